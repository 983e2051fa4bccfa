apiVersion: v1
kind: Namespace
metadata: {name: tracelark, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: apps-4, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracelark.v1, namespace: tracelark,
  creationTimestamp: "2026-11-18T10:31:07Z", labels: {name: tracelark, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracelark.v2, namespace: tracelark,
  creationTimestamp: "2026-12-30T13:27:44Z", labels: {name: tracelark, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracelark.v3, namespace: tracelark,
  creationTimestamp: "2026-12-30T14:24:10Z", labels: {name: tracelark, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tracelark-symbols, namespace: tracelark, creationTimestamp: "2026-11-18T10:31:07Z",
  generation: 3, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: tracelark, meta.helm.sh/release-namespace: tracelark}}
spec:
  replicas: 1
  selector: {matchLabels: {app: tracelark-symbols}}
  template:
    metadata: {labels: {app: tracelark-symbols}}
    spec: {containers: [{name: symbols, image: "registry.example.com/tracelark/symbols:8.0.0"},
      {name: sweeper, image: "registry.example.com/tracelark/symbols:8.0.0",
      command: [/usr/bin/symbols, sweep, "--every=1h"]}]}
status:
  observedGeneration: 3
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:24:25Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:24:10Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tracelark-symbols-8f6fc8df56
  namespace: tracelark
  creationTimestamp: "2026-12-30T14:24:10Z"
  labels: {app: tracelark-symbols, pod-template-hash: "8f6fc8df56"}
  annotations: {deployment.kubernetes.io/revision: "3"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tracelark-symbols,
    controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: tracelark-symbols,
  pod-template-hash: "8f6fc8df56"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tracelark-symbols-8f6fc8df56-tq94z
  namespace: tracelark
  creationTimestamp: "2026-12-30T14:24:10Z"
  labels: {app: tracelark-symbols, pod-template-hash: "8f6fc8df56"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tracelark-symbols-8f6fc8df56,
    controller: true}]
spec:
  nodeName: apps-4
  containers: [{name: symbols, image: "registry.example.com/tracelark/symbols:8.0.0"},
    {name: sweeper, image: "registry.example.com/tracelark/symbols:8.0.0",
    command: [/usr/bin/symbols, sweep, "--every=1h"]}]
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:24:25Z"}]
  containerStatuses: [{name: symbols, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:24:16Z"}}}, {name: sweeper, ready: true,
    restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:16Z"}}}]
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
