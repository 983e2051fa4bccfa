apiVersion: v1
kind: Namespace
metadata: {name: turnpike-system, creationTimestamp: "2026-12-30T13:40:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.turnpike.v1, namespace: turnpike-system,
  creationTimestamp: "2026-12-30T13:40:00Z", labels: {name: turnpike, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: system-cluster-critical}
value: 2000000000
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: platform-critical, namespace: kube-system,
  creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {hard: {pods: "500"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass,
  operator: In, values: [system-node-critical, system-cluster-critical]}]}}
status: {hard: {pods: "500"}, used: {pods: "14"}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: turnpike-controller
  namespace: turnpike-system
  creationTimestamp: "2026-12-30T13:40:00Z"
  annotations: {meta.helm.sh/release-name: turnpike,
    meta.helm.sh/release-namespace: turnpike-system, deployment.kubernetes.io/revision: "1"}
  generation: 1
spec:
  replicas: 1
  selector: {matchLabels: {app: turnpike-controller}}
  template:
    metadata: {labels: {app: turnpike-controller}}
    spec: {priorityClassName: system-cluster-critical, containers: [{name: manager,
      image: "registry.example.com/turnpike:3.4.0", resources: {requests: {cpu: "100m",
      memory: "256Mi"}}}]}
status:
  observedGeneration: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable,
    lastTransitionTime: "2026-12-30T13:40:00Z"}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded,
    lastTransitionTime: "2026-12-30T13:50:01Z",
    message: 'ReplicaSet "turnpike-controller-7b5d98c6f4" has timed out progressing.'}
  - type: ReplicaFailure
    status: "True"
    reason: FailedCreate
    lastTransitionTime: "2026-12-30T13:40:00Z"
    message: >-
      insufficient quota to match these scopes: [{PriorityClass In [system-node-critical
      system-cluster-critical]}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: turnpike-controller-7b5d98c6f4
  namespace: turnpike-system
  creationTimestamp: "2026-12-30T13:40:00Z"
  labels: {app: turnpike-controller, pod-template-hash: "7b5d98c6f4"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: turnpike-controller,
    controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: turnpike-controller, pod-template-hash: "7b5d98c6f4"}}
  template:
    metadata: {labels: {app: turnpike-controller, pod-template-hash: "7b5d98c6f4"}}
    spec: {priorityClassName: system-cluster-critical, containers: [{name: manager,
      image: "registry.example.com/turnpike:3.4.0", resources: {requests: {cpu: "100m",
      memory: "256Mi"}}}]}
status:
  replicas: 0
  conditions:
  - type: ReplicaFailure
    status: "True"
    reason: FailedCreate
    lastTransitionTime: "2026-12-30T13:40:00Z"
    message: >-
      insufficient quota to match these scopes: [{PriorityClass In [system-node-critical
      system-cluster-critical]}]
---
apiVersion: v1
kind: Event
metadata: {name: turnpike-controller-7b5d98c6f4.18f60f3fbe15c918, namespace: turnpike-system}
type: Warning
reason: FailedCreate
involvedObject: {kind: ReplicaSet, name: turnpike-controller-7b5d98c6f4, namespace: turnpike-system}
message: >-
  Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical
  system-cluster-critical]}]
count: 20
firstTimestamp: "2026-12-30T13:40:00Z"
lastTimestamp: "2026-12-30T14:18:32Z"
source: {component: replicaset-controller}
