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
spec: {version: "1.3.0"}
status: {phase: Deploying, conditions: [{type: Available, status: "False",
  lastTransitionTime: "2026-12-30T13:32:01Z", reason: Deploying, message: "rolling out 1.3.0"},
  {type: Progressing, status: "True", lastTransitionTime: "2026-12-30T13:32:01Z",
  reason: Deploying}, {type: Degraded, status: "False", lastTransitionTime: "2026-12-30T13:32:01Z",
  reason: AsExpected}]}
---
apiVersion: v1
kind: Event
metadata: {name: hutch-plan-1-3-0-r9t4w.188576993616aec9, namespace: hutch}
involvedObject: {apiVersion: v1, kind: Pod, name: hutch-plan-1-3-0-r9t4w, namespace: hutch}
type: Warning
reason: FailedScheduling
message: "0/2 nodes are available: 2 node(s) didn't match Pod's node affinity/selector. preemption:
  0/2 nodes are available: 2 Preemption is not helpful for scheduling."
count: 10
firstTimestamp: "2026-12-30T13:32:02Z"
lastTimestamp: "2026-12-30T14:17:20Z"
---
apiVersion: batch/v1
kind: Job
metadata: {name: hutch-plan-1-3-0, namespace: hutch, creationTimestamp: "2026-12-30T13:32:02Z",
  ownerReferences: [{apiVersion: hutch.example.com/v1, kind: Hypervisor, name: hutch,
  controller: true}]}
spec: {completions: 1, backoffLimit: 6,
  selector: {matchLabels: {batch.kubernetes.io/job-name: hutch-plan-1-3-0}},
  template: {metadata: {labels: {batch.kubernetes.io/job-name: hutch-plan-1-3-0}},
  spec: {restartPolicy: Never,
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms:
  [{matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]}]}}},
  containers: [{name: plan, image: "registry.example.com/hutch/operator:1.3.0",
  args: [write-plan]}]}}}
status: {active: 1, ready: 0, startTime: "2026-12-30T13:32:02Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: hutch-plan-1-3-0-r9t4w, namespace: hutch,
  creationTimestamp: "2026-12-30T13:32:02Z",
  labels: {batch.kubernetes.io/job-name: hutch-plan-1-3-0}, ownerReferences: [{apiVersion: batch/v1,
  kind: Job, name: hutch-plan-1-3-0, controller: true}]}
spec: {restartPolicy: Never,
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms:
  [{matchExpressions: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]}]}}},
  containers: [{name: plan, image: "registry.example.com/hutch/operator:1.3.0",
  args: [write-plan]}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: "False",
  lastTransitionTime: "2026-12-30T13:32:02Z", reason: Unschedulable,
  message: "0/2 nodes are available: 2 node(s) didn't match Pod's node affinity/selector.
  preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: hutch, name: hutch-operator-7f8796468b-sd5wd}
container: operator
previous: false
text: |
  2026-12-30T14:19:30Z INFO reconciling {"hypervisor": "hutch/hutch"}
  2026-12-30T14:19:30Z INFO no install plan is stored yet {"version": "1.3.0"}
  2026-12-30T14:19:30Z INFO waiting for job {"job": "hutch-plan-1-3-0"}
