apiVersion: v1
kind: Namespace
metadata: {name: ashlar-system, creationTimestamp: "2026-11-17T08:42:10Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: ashlar-scheduler, namespace: ashlar-system,
  creationTimestamp: "2026-11-17T08:42:10Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ashlar-scheduler, namespace: ashlar-system,
  creationTimestamp: "2026-11-17T08:42:10Z", generation: 2,
  annotations: {deployment.kubernetes.io/revision: "2"}}
spec: {replicas: 1, selector: {matchLabels: {app: ashlar-scheduler}},
  template: {metadata: {labels: {app: ashlar-scheduler}},
  spec: {serviceAccountName: ashlar-scheduler, priorityClassName: system-cluster-critical,
  containers: [{name: scheduler, image: "registry.example.com/ashlar/scheduler:2.6.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-11-17T08:42:10Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T14:12:02Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ashlar-scheduler-cbf5976c58, namespace: ashlar-system,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {app: ashlar-scheduler,
  pod-template-hash: cbf5976c58}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: ashlar-scheduler, controller: true}], annotations: {deployment.kubernetes.io/revision: "1"}}
spec: {replicas: 0, selector: {matchLabels: {app: ashlar-scheduler, pod-template-hash: cbf5976c58}},
  template: {metadata: {labels: {app: ashlar-scheduler, pod-template-hash: cbf5976c58}},
  spec: {serviceAccountName: ashlar-scheduler, containers: [{name: scheduler,
  image: "registry.example.com/ashlar/scheduler:2.5.3"}]}}}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ashlar-scheduler-5667f745b7, namespace: ashlar-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: ashlar-scheduler,
  pod-template-hash: "5667f745b7"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ashlar-scheduler,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ashlar-scheduler,
  pod-template-hash: "5667f745b7"}}, template: {metadata: {labels: {app: ashlar-scheduler,
  pod-template-hash: "5667f745b7"}}, spec: {serviceAccountName: ashlar-scheduler,
  priorityClassName: system-cluster-critical, containers: [{name: scheduler,
  image: "registry.example.com/ashlar/scheduler:2.6.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Event
metadata: {name: ashlar-scheduler-5667f745b7.1885e4a252c5b359, namespace: ashlar-system}
involvedObject: {apiVersion: apps/v1, kind: ReplicaSet, name: ashlar-scheduler-5667f745b7,
  namespace: ashlar-system}
type: Warning
reason: FailedCreate
message: "Error creating: insufficient quota to match these scopes: [{PriorityClass In
  [system-node-critical system-cluster-critical]}]"
count: 20
firstTimestamp: "2026-12-30T13:31:04Z"
lastTimestamp: "2026-12-30T14:09:35Z"
---
apiVersion: v1
kind: Pod
metadata: {name: ashlar-scheduler-5667f745b7-4z2hg, namespace: ashlar-system,
  creationTimestamp: "2026-12-30T14:11:55Z", labels: {app: ashlar-scheduler,
  pod-template-hash: "5667f745b7"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: ashlar-scheduler-5667f745b7, controller: true}]}
spec: {serviceAccountName: ashlar-scheduler, priorityClassName: system-cluster-critical,
  containers: [{name: scheduler, image: "registry.example.com/ashlar/scheduler:2.6.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z"}], containerStatuses: [{name: scheduler, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:12:02Z"}}}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: critical-pods, namespace: ashlar-system, creationTimestamp: "2026-12-30T14:11:20Z"}
spec: {hard: {pods: "10"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass,
  operator: In, values: [system-node-critical, system-cluster-critical]}]}}
status: {hard: {pods: "10"}, used: {pods: "1"}}
