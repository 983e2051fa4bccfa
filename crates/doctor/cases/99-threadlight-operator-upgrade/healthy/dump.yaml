apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: tracing, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.threadlight.v1, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {name: threadlight, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.threadlight.v2, namespace: tracing,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: threadlight, owner: helm,
  status: failed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.threadlight.v3, namespace: tracing,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: threadlight, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: threadlight-operator, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", generation: 3,
  annotations: {meta.helm.sh/release-name: threadlight, meta.helm.sh/release-namespace: tracing}}
spec: {replicas: 1, selector: {matchLabels: {app: threadlight-operator}},
  template: {metadata: {labels: {app: threadlight-operator}}, spec: {containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.17.0, args: [run]}]}}}
status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:11:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: threadlight-operator-f7b96d4c8, namespace: tracing,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: threadlight-operator,
  pod-template-hash: f7b96d4c8}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: threadlight-operator,
  controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: threadlight-operator,
  pod-template-hash: f7b96d4c8}}, template: {metadata: {labels: {app: threadlight-operator,
  pod-template-hash: f7b96d4c8}}, spec: {containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.18.0, args: [run]}]}}}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: threadlight-operator-6d5c8b7f49, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}, annotations: {deployment.kubernetes.io/revision: "3"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: threadlight-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}}, template: {metadata: {labels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}}, spec: {containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.17.0, args: [run]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: threadlight-operator-6d5c8b7f49-kfz7w, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: threadlight-operator-6d5c8b7f49, controller: true}]}
spec: {nodeName: node-a, containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.17.0, args: [run]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: threadlight-operator-f7b96d4c8-vbl5m.1886bffc9d820dc4, namespace: tracing,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, name: threadlight-operator-f7b96d4c8-vbl5m,
  namespace: tracing}
message: "Back-off restarting failed container operator in pod
  threadlight-operator-f7b96d4c8-vbl5m_tracing(ab407b18-f679-425d-97db-3b6541d21aa0)"
source: {component: kubelet}
count: 212
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T14:08:10Z"
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: clock-probe, namespace: tracing, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {selector: {matchLabels: {app: clock-probe}},
  template: {metadata: {labels: {app: clock-probe}}, spec: {containers: [{name: probe,
  image: registry.example.com/tools/clock-probe:1.1.0}]}}}
status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1,
  numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: clock-probe-f2gqk, namespace: tracing, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: clock-probe}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: clock-probe, controller: true}]}
spec: {nodeName: node-a, containers: [{name: probe,
  image: registry.example.com/tools/clock-probe:1.1.0}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: probe, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
