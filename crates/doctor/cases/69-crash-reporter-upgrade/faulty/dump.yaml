apiVersion: v1
kind: Namespace
metadata: {name: tracelark, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: apps-4, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:19:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracelark.v1, namespace: tracelark,
  creationTimestamp: "2026-11-18T10:31:07Z", labels: {name: tracelark, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracelark.v2, namespace: tracelark,
  creationTimestamp: "2026-12-30T13:27:44Z", labels: {name: tracelark, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tracelark-symbols, namespace: tracelark, creationTimestamp: "2026-11-18T10:31:07Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: tracelark, meta.helm.sh/release-namespace: tracelark}}
spec:
  replicas: 1
  selector: {matchLabels: {app: tracelark-symbols}}
  template:
    metadata: {labels: {app: tracelark-symbols}}
    spec: {containers: [{name: symbols, image: "registry.example.com/tracelark/symbols:8.0.0"},
      {name: sweeper, image: "registry.example.com/tracelark/symbols:8.0.0", command: [/bin/sh,
      "-c", "while sleep 3600; do symbols sweep; done"]}]}
status:
  observedGeneration: 2
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-11-18T10:31:22Z"}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded,
    lastTransitionTime: "2026-12-30T13:37:45Z",
    message: "ReplicaSet \"tracelark-symbols-4c9d6df895\" has timed out progressing."}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tracelark-symbols-9cd4cb8454
  namespace: tracelark
  creationTimestamp: "2026-11-18T10:31:07Z"
  labels: {app: tracelark-symbols, pod-template-hash: "9cd4cb8454"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tracelark-symbols,
    controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: tracelark-symbols,
  pod-template-hash: "9cd4cb8454"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tracelark-symbols-9cd4cb8454-d22r8
  namespace: tracelark
  creationTimestamp: "2026-11-18T10:31:07Z"
  labels: {app: tracelark-symbols, pod-template-hash: "9cd4cb8454"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tracelark-symbols-9cd4cb8454,
    controller: true}]
spec:
  nodeName: apps-4
  containers: [{name: symbols, image: "registry.example.com/tracelark/symbols:7.6.1"},
    {name: sweeper, image: "registry.example.com/tracelark/symbols:7.6.1", command: [/bin/sh, "-c",
    "while sleep 3600; do symbols sweep; done"]}]
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-18T10:31:22Z"}]
  containerStatuses: [{name: symbols, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-11-18T10:31:13Z"}}}, {name: sweeper, ready: true,
    restartCount: 0, state: {running: {startedAt: "2026-11-18T10:31:13Z"}}}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tracelark-symbols-4c9d6df895
  namespace: tracelark
  creationTimestamp: "2026-12-30T13:27:44Z"
  labels: {app: tracelark-symbols, pod-template-hash: "4c9d6df895"}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tracelark-symbols,
    controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: tracelark-symbols,
  pod-template-hash: "4c9d6df895"}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tracelark-symbols-4c9d6df895-x8q8f
  namespace: tracelark
  creationTimestamp: "2026-12-30T13:27:44Z"
  labels: {app: tracelark-symbols, pod-template-hash: "4c9d6df895"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tracelark-symbols-4c9d6df895,
    controller: true}]
spec:
  nodeName: apps-4
  containers: [{name: symbols, image: "registry.example.com/tracelark/symbols:8.0.0"},
    {name: sweeper, image: "registry.example.com/tracelark/symbols:8.0.0", command: [/bin/sh, "-c",
    "while sleep 3600; do symbols sweep; done"]}]
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:27:44Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady,
    lastTransitionTime: "2026-12-30T13:27:44Z",
    message: "containers with unready status: [sweeper]"}
  containerStatuses:
  - {name: symbols, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T13:27:50Z"}}}
  - name: sweeper
    ready: false
    restartCount: 14
    state:
      waiting:
        reason: CrashLoopBackOff
        message: "back-off 5m0s restarting failed container=sweeper
          pod=tracelark-symbols-4c9d6df895-x8q8f_tracelark(9b07d3e2-64f1-4a58-8c2d-f1a35e70c6b9)"
    lastState:
      terminated:
        exitCode: 128
        reason: StartError
        message: "failed to create containerd task: failed to create shim task: OCI runtime create
          failed: runc create failed: unable to start container process: error during container
          init: exec: \"/bin/sh\": stat /bin/sh: no such file or directory: unknown"
        startedAt: "1970-01-01T00:00:00Z"
        finishedAt: "2026-12-30T14:15:31Z"
---
apiVersion: v1
kind: Event
metadata: {name: tracelark-symbols-4c9d6df895-x8q8f.18f60b12ba329102, namespace: tracelark,
  creationTimestamp: "2026-12-30T13:27:56Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: tracelark-symbols-4c9d6df895-x8q8f,
  namespace: tracelark}
type: Warning
reason: BackOff
message: "Back-off restarting failed container sweeper in pod
  tracelark-symbols-4c9d6df895-x8q8f_tracelark(9b07d3e2-64f1-4a58-8c2d-f1a35e70c6b9)"
source: {component: kubelet}
count: 236
firstTimestamp: "2026-12-30T13:27:56Z"
lastTimestamp: "2026-12-30T14:18:44Z"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: mailer, namespace: tracelark, creationTimestamp: "2026-10-06T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: mailer}},
  template: {metadata: {labels: {app: mailer}}, spec: {containers: [{name: main,
  image: "registry.example.com/apps/mailer:3.9.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: mailer-bcd8b98559, updateRevision: mailer-bcd8b98559}
---
apiVersion: v1
kind: Pod
metadata: {name: mailer-0, namespace: tracelark, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: mailer, controller-revision-hash: mailer-bcd8b98559},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: mailer, controller: true}]}
spec: {nodeName: apps-4, containers: [{name: main,
  image: "registry.example.com/apps/mailer:3.9.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
