apiVersion: v1
kind: Namespace
metadata: {name: skiff-system, creationTimestamp: "2026-12-30T13:15:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, creationTimestamp: "2026-12-30T13:05:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: edge-cp-7kq2m, creationTimestamp: "2026-12-30T13:05:00Z",
  labels: {node-role.kubernetes.io/control-plane: ""}}
spec: {providerID: "nimbus://48120", taints: [{key: node-role.kubernetes.io/control-plane,
  effect: NoSchedule}]}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:05:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: edge-md-x9f4t, creationTimestamp: "2026-12-30T13:08:00Z"}
spec: {providerID: "nimbus://48127"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:08:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.skiff.v1, namespace: skiff-system,
  creationTimestamp: "2026-12-30T13:15:00Z", labels: {owner: helm, name: skiff, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: skiff-agent, namespace: skiff-system, creationTimestamp: "2026-12-30T13:15:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: skiff,
  meta.helm.sh/release-namespace: skiff-system}}
spec: {replicas: 1, selector: {matchLabels: {app: skiff-agent}},
  template: {metadata: {labels: {app: skiff-agent}}, spec: {containers: [{name: agent,
  image: "registry.example.com/skiff/agent:0.12.1"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T14:25:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: skiff-agent-84c6b7f5d9, namespace: skiff-system,
  creationTimestamp: "2026-12-30T13:15:00Z", labels: {app: skiff-agent,
  pod-template-hash: "84c6b7f5d9"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: skiff-agent, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: skiff-agent, pod-template-hash: "84c6b7f5d9"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: skiff-agent-84c6b7f5d9-jv6pd, namespace: skiff-system,
  creationTimestamp: "2026-12-30T13:15:00Z", labels: {app: skiff-agent,
  pod-template-hash: "84c6b7f5d9"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: skiff-agent-84c6b7f5d9, controller: true}]}
spec: {nodeName: edge-md-x9f4t, containers: [{name: agent,
  image: "registry.example.com/skiff/agent:0.12.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z"}], containerStatuses: [{name: agent, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:25:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: skiff-agent-84c6b7f5d9-jv6pd.180138079adc7e49, namespace: skiff-system,
  creationTimestamp: "2026-12-30T13:15:00Z"}
type: Warning
reason: FailedScheduling
involvedObject: {apiVersion: v1, kind: Pod, namespace: skiff-system,
  name: skiff-agent-84c6b7f5d9-jv6pd}
message: "0/2 nodes are available: 1 node(s) had untolerated taint
  {node-role.kubernetes.io/control-plane: }, 1 node(s) had untolerated taint
  {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption: 0/2 nodes are available: 2
  Preemption is not helpful for scheduling."
count: 14
firstTimestamp: "2026-12-30T13:15:00Z"
lastTimestamp: "2026-12-30T14:20:00Z"
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: weft-cni, namespace: kube-system, creationTimestamp: "2026-12-30T13:10:00Z"}
spec: {selector: {matchLabels: {app: weft-cni}}, template: {metadata: {labels: {app: weft-cni}},
  spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: cni,
  image: "registry.example.com/weft/cni:2.3.0"}]}}}
status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2,
  numberReady: 2, numberAvailable: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: weft-cni-b5n7s, namespace: kube-system, creationTimestamp: "2026-12-30T13:10:00Z",
  labels: {app: weft-cni}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: weft-cni,
  controller: true}]}
spec: {nodeName: edge-cp-7kq2m, hostNetwork: true, tolerations: [{operator: Exists}],
  containers: [{name: cni, image: "registry.example.com/weft/cni:2.3.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:10:00Z"}], containerStatuses: [{name: cni, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:10:00Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: weft-cni-q2dzh, namespace: kube-system, creationTimestamp: "2026-12-30T13:10:00Z",
  labels: {app: weft-cni}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: weft-cni,
  controller: true}]}
spec: {nodeName: edge-md-x9f4t, hostNetwork: true, tolerations: [{operator: Exists}],
  containers: [{name: cni, image: "registry.example.com/weft/cni:2.3.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:10:00Z"}], containerStatuses: [{name: cni, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:10:00Z"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: nimbus-cloud-controller-manager, namespace: kube-system,
  creationTimestamp: "2026-12-30T14:24:00Z"}
spec:
  replicas: 1
  selector: {matchLabels: {app: nimbus-cloud-controller-manager}}
  template: {metadata: {labels: {app: nimbus-cloud-controller-manager}},
    spec: {tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: "true",
    effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}],
    containers: [{name: manager, image: "registry.example.com/nimbus/ccm:1.20.0"}]}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T14:24:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T14:24:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: nimbus-cloud-controller-manager-69d8f7c5b4, namespace: kube-system,
  creationTimestamp: "2026-12-30T14:24:00Z", labels: {app: nimbus-cloud-controller-manager,
  pod-template-hash: "69d8f7c5b4"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: nimbus-cloud-controller-manager, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: nimbus-cloud-controller-manager,
  pod-template-hash: "69d8f7c5b4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: nimbus-cloud-controller-manager-69d8f7c5b4-w7hxl
  namespace: kube-system
  creationTimestamp: "2026-12-30T14:24:00Z"
  labels: {app: nimbus-cloud-controller-manager, pod-template-hash: "69d8f7c5b4"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: nimbus-cloud-controller-manager-69d8f7c5b4,
     controller: true}
spec: {nodeName: edge-cp-7kq2m, tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized,
  value: "true", effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane,
  effect: NoSchedule}], containers: [{name: manager,
  image: "registry.example.com/nimbus/ccm:1.20.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:00Z"}}}]}
