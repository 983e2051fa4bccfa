apiVersion: v1
kind: Namespace
metadata: {name: hutch, creationTimestamp: "2026-12-30T13:31:04Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux,
  node-role.kubernetes.io/worker: ""}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux,
  node-role.kubernetes.io/worker: ""}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hutch-operator, namespace: hutch, creationTimestamp: "2026-12-30T13:31:04Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: hutch-operator}},
  template: {metadata: {labels: {app: hutch-operator}}, spec: {containers: [{name: operator,
  image: "registry.example.com/hutch/operator:1.3.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T13:31:04Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hutch-operator-7f8796468b, namespace: hutch,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: hutch-operator,
  pod-template-hash: "7f8796468b"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: hutch-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: hutch-operator, pod-template-hash: "7f8796468b"}},
  template: {metadata: {labels: {app: hutch-operator, pod-template-hash: "7f8796468b"}},
  spec: {containers: [{name: operator, image: "registry.example.com/hutch/operator:1.3.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hutch-operator-7f8796468b-sd5wd, namespace: hutch,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: hutch-operator,
  pod-template-hash: "7f8796468b"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: hutch-operator-7f8796468b, controller: true}]}
spec: {containers: [{name: operator, image: "registry.example.com/hutch/operator:1.3.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:04Z"}}}]}
---
apiVersion: hutch.example.com/v1
kind: Hypervisor
metadata: {name: hutch, namespace: hutch, creationTimestamp: "2026-12-30T13:32:00Z"}
spec: {version: "1.3.0", infra: {placement: {nodeSelector: {kubernetes.io/os: linux}}}}
status: {phase: Deployed, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z", reason: Ready}, {type: Progressing, status: "False",
  lastTransitionTime: "2026-12-30T14:12:02Z", reason: Ready}, {type: Degraded, status: "False",
  lastTransitionTime: "2026-12-30T13:32:01Z", reason: AsExpected}]}
---
apiVersion: v1
kind: Event
metadata: {name: hutch-plan-1-3-0-r9t4w.188576993616aec9, namespace: hutch}
involvedObject: {apiVersion: v1, kind: Pod, name: hutch-plan-1-3-0-r9t4w, namespace: hutch}
type: Warning
reason: FailedScheduling
message: "0/2 nodes are available: 2 node(s) didn't match Pod's node affinity/selector. preemption:
  0/2 nodes are available: 2 Preemption is not helpful for scheduling."
count: 8
firstTimestamp: "2026-12-30T13:32:02Z"
lastTimestamp: "2026-12-30T14:07:20Z"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hutch-controller, namespace: hutch, creationTimestamp: "2026-12-30T14:11:45Z",
  ownerReferences: [{apiVersion: hutch.example.com/v1, kind: Hypervisor, name: hutch,
  controller: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: hutch-controller}},
  template: {metadata: {labels: {app: hutch-controller}},
  spec: {nodeSelector: {kubernetes.io/os: linux}, containers: [{name: controller,
  image: "registry.example.com/hutch/controller:1.3.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T14:12:02Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hutch-controller-9b8b648956, namespace: hutch,
  creationTimestamp: "2026-12-30T14:11:45Z", labels: {app: hutch-controller,
  pod-template-hash: "9b8b648956"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: hutch-controller, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: hutch-controller,
  pod-template-hash: "9b8b648956"}}, template: {metadata: {labels: {app: hutch-controller,
  pod-template-hash: "9b8b648956"}}, spec: {nodeSelector: {kubernetes.io/os: linux},
  containers: [{name: controller, image: "registry.example.com/hutch/controller:1.3.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hutch-controller-9b8b648956-gklgv, namespace: hutch,
  creationTimestamp: "2026-12-30T14:11:45Z", labels: {app: hutch-controller,
  pod-template-hash: "9b8b648956"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: hutch-controller-9b8b648956, controller: true}]}
spec: {nodeSelector: {kubernetes.io/os: linux}, containers: [{name: controller,
  image: "registry.example.com/hutch/controller:1.3.0"}], nodeName: worker-2}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z"}], containerStatuses: [{name: controller, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:12:02Z"}}}]}
