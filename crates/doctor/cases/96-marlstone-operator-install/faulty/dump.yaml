apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: databases, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: marlstone-operator, namespace: databases,
  creationTimestamp: "2026-12-30T13:31:00Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: marlstone-operator}},
  template: {metadata: {labels: {app: marlstone-operator}}, spec: {containers: [{name: manager,
  image: registry.example.com/marlstone/operator:v1.8.1, args: ["--log-level=info"]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable,
  lastTransitionTime: "2026-12-30T13:31:00Z"}, {type: Progressing, status: "False",
  reason: ProgressDeadlineExceeded, lastTransitionTime: "2026-12-30T13:41:01Z", message: 'ReplicaSet
  "marlstone-operator-5c6f8d97b4" has timed out progressing.'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: marlstone-operator-5c6f8d97b4, namespace: databases,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: marlstone-operator,
  pod-template-hash: "5c6f8d97b4"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: marlstone-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: marlstone-operator,
  pod-template-hash: "5c6f8d97b4"}}, template: {metadata: {labels: {app: marlstone-operator,
  pod-template-hash: "5c6f8d97b4"}}, spec: {containers: [{name: manager,
  image: registry.example.com/marlstone/operator:v1.8.1, args: ["--log-level=info"]}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: marlstone-operator-5c6f8d97b4-px8vs, namespace: databases,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: marlstone-operator,
  pod-template-hash: "5c6f8d97b4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: marlstone-operator-5c6f8d97b4, controller: true}]}
spec: {nodeName: node-a, containers: [{name: manager,
  image: registry.example.com/marlstone/operator:v1.8.1, args: ["--log-level=info"]}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "False", reason: ContainersNotReady,
    lastTransitionTime: "2026-12-30T13:31:00Z"}]
  containerStatuses:
  - {name: manager, ready: false, restartCount: 14, state: {waiting: {reason: CrashLoopBackOff,
    message: "back-off 5m0s restarting failed container=manager
    pod=marlstone-operator-5c6f8d97b4-px8vs_databases(35da8064-f875-4e0d-a6a0-6fb667f16e0e)"}},
    lastState: {terminated: {exitCode: 128, reason: StartError, startedAt: "1970-01-01T00:00:00Z",
    finishedAt: "2026-12-30T14:17:41Z", message: 'failed to create containerd task: failed to create
    shim task: OCI runtime create failed: runc create failed: unable to start container process:
    error during container init: exec: "./marlstone-operator": stat ./marlstone-operator: no such
    file or directory: unknown'}}}
---
apiVersion: v1
kind: Event
metadata: {name: marlstone-operator-5c6f8d97b4-px8vs.1886d9133a32c429, namespace: databases,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: Failed
involvedObject: {apiVersion: v1, kind: Pod, name: marlstone-operator-5c6f8d97b4-px8vs,
  namespace: databases}
message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create
  failed: runc create failed: unable to start container process: error during container init: exec:
  "./marlstone-operator": stat ./marlstone-operator: no such file or directory: unknown'
source: {component: kubelet}
count: 6
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T13:34:12Z"
---
apiVersion: v1
kind: Event
metadata: {name: marlstone-operator-5c6f8d97b4-px8vs.1886f3f2f38cc960, namespace: databases,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, name: marlstone-operator-5c6f8d97b4-px8vs,
  namespace: databases}
message: "Back-off restarting failed container manager in pod
  marlstone-operator-5c6f8d97b4-px8vs_databases(35da8064-f875-4e0d-a6a0-6fb667f16e0e)"
source: {component: kubelet}
count: 212
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T14:18:10Z"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: lookup-cache, namespace: databases, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {replicas: 1, serviceName: lookup-cache, selector: {matchLabels: {app: lookup-cache}},
  template: {metadata: {labels: {app: lookup-cache}}, spec: {containers: [{name: cache,
  image: registry.example.com/tools/cache:7.2.5}]}}}
status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lookup-cache-0, namespace: databases, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: lookup-cache}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: lookup-cache, controller: true}]}
spec: {nodeName: node-a, containers: [{name: cache, image: registry.example.com/tools/cache:7.2.5}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: cache, ready: true,
  restartCount: 2, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: dump-rotator, namespace: databases, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "10 5 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/dump-rotator:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T05:10:00Z", lastSuccessfulTime: "2026-12-30T05:10:42Z"}
