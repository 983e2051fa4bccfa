apiVersion: v1
kind: Namespace
metadata: {name: wrenbus, creationTimestamp: "2026-12-30T13:36:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: arm64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: arm64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.wrenbus.v1, namespace: wrenbus,
  creationTimestamp: "2026-12-30T13:36:00Z", labels: {name: wrenbus, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.wrenbus.v2, namespace: wrenbus,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {name: wrenbus, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wrenbus-control, namespace: wrenbus, creationTimestamp: "2026-12-30T13:36:00Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: wrenbus, meta.helm.sh/release-namespace: wrenbus}}
spec: {replicas: 1, selector: {matchLabels: {app: wrenbus-control}},
  template: {metadata: {labels: {app: wrenbus-control}}, spec: {containers: [{name: control,
  image: "registry.example.com/wrenbus/control:1.0.3"}], affinity: {nodeAffinity:
  {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key:
  kubernetes.io/os, operator: In, values: [linux]}, {key: kubernetes.io/arch, operator: In,
  values: [arm64]}]}]}}}}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:08:14Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:08:14Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: wrenbus-control-k6v4c5m2l7, namespace: wrenbus,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {app: wrenbus-control,
  pod-template-hash: k6v4c5m2l7}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: wrenbus-control,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: wrenbus-control, pod-template-hash: k6v4c5m2l7}},
  template: {metadata: {labels: {app: wrenbus-control, pod-template-hash: k6v4c5m2l7}},
  spec: {containers: [{name: control, image: "registry.example.com/wrenbus/control:1.0.3"}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms:
  [{matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]},
  {key: kubernetes.io/arch, operator: In, values: [arm64]}]}]}}}}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: wrenbus-control-k6v4c5m2l7-5cvcn, namespace: wrenbus,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {app: wrenbus-control,
  pod-template-hash: k6v4c5m2l7}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: wrenbus-control-k6v4c5m2l7, controller: true}]}
spec: {containers: [{name: control, image: "registry.example.com/wrenbus/control:1.0.3"}], affinity:
  {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms:
  [{matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]},
  {key: kubernetes.io/arch, operator: In, values: [arm64]}]}]}}}, nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:08:14Z"}], containerStatuses: [{name: control, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:08:06Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: wrenbus-control-glxjdjrhl9-glq4n.188572b746bdf240, namespace: wrenbus,
  creationTimestamp: "2026-12-30T13:36:00Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: wrenbus-control-glxjdjrhl9-glq4n,
  namespace: wrenbus}
type: Warning
reason: FailedScheduling
message: "0/2 nodes are available: 2 node(s) didn't match Pod's node affinity/selector. preemption:
  0/2 nodes are available: 2 Preemption is not helpful for scheduling."
count: 7
firstTimestamp: "2026-12-30T13:36:00Z"
lastTimestamp: "2026-12-30T14:06:00Z"
source: {component: default-scheduler}
---
apiVersion: v1
kind: Namespace
metadata: {name: garden, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sensor-board, namespace: garden, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: sensor-board}},
  template: {metadata: {labels: {app: sensor-board}}, spec: {containers: [{name: web,
  image: "registry.example.com/tools/sensor-board:0.9.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:55Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:55Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sensor-board-qq9wmwlnl8, namespace: garden,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: sensor-board,
  pod-template-hash: qq9wmwlnl8}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: sensor-board, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sensor-board, pod-template-hash: qq9wmwlnl8}},
  template: {metadata: {labels: {app: sensor-board, pod-template-hash: qq9wmwlnl8}},
  spec: {containers: [{name: web, image: "registry.example.com/tools/sensor-board:0.9.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sensor-board-qq9wmwlnl8-rhfgh, namespace: garden,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: sensor-board,
  pod-template-hash: qq9wmwlnl8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: sensor-board-qq9wmwlnl8, controller: true}]}
spec: {containers: [{name: web, image: "registry.example.com/tools/sensor-board:0.9.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
