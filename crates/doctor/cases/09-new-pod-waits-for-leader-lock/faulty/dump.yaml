apiVersion: v1
kind: Namespace
metadata: {name: cinderkv, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1.example.com, creationTimestamp: "2026-11-02T07:29:00Z"}
status:
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-11-02T07:30:00Z",
    lastHeartbeatTime: "2026-12-30T14:19:21Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cinderkv-operator, namespace: cinderkv, creationTimestamp: "2026-11-18T09:12:00Z",
  generation: 2}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%",
  maxUnavailable: "25%"}}, selector: {matchLabels: {app: cinderkv-operator}}, template:
  {metadata: {labels: {app: cinderkv-operator}}, spec: {containers: [{name: operator, image:
  "registry.example.com/cinderkv/operator:0.5.0", readinessProbe: {exec: {command: [test, "-e",
  /tmp/ready]}, periodSeconds: 10}}]}}}
status:
  observedGeneration: 2
  replicas: 2
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable, message: "Deployment has
    minimum availability.", lastTransitionTime: "2026-11-18T09:12:14Z"}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: 'ReplicaSet
    "cinderkv-operator-7b8d6c5f94" has timed out progressing.',
    lastTransitionTime: "2026-12-30T13:42:01Z"}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cinderkv-operator-7b8d6c5f94, namespace: cinderkv,
  creationTimestamp: "2026-12-30T13:32:00Z", labels: {app: cinderkv-operator,
  pod-template-hash: "7b8d6c5f94"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cinderkv-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: cinderkv-operator,
  pod-template-hash: "7b8d6c5f94"}}, template: {metadata: {labels: {app: cinderkv-operator,
  pod-template-hash: "7b8d6c5f94"}}, spec: {containers: [{name: operator, image:
  "registry.example.com/cinderkv/operator:0.5.0", readinessProbe: {exec: {command: [test, "-e",
  /tmp/ready]}, periodSeconds: 10}}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cinderkv-operator-7b8d6c5f94-v7qhj, namespace: cinderkv,
  creationTimestamp: "2026-12-30T13:32:00Z", labels: {app: cinderkv-operator,
  pod-template-hash: "7b8d6c5f94"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: cinderkv-operator-7b8d6c5f94, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: operator, image:
  "registry.example.com/cinderkv/operator:0.5.0", readinessProbe: {exec: {command: [test, "-e",
  /tmp/ready]}, periodSeconds: 10}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:32:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady, message: "containers with unready
    status: [operator]", lastTransitionTime: "2026-12-30T13:32:00Z"}
  containerStatuses: [{name: operator, ready: false, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T13:32:05Z"}}}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cinderkv-operator-5c49f8d7b6, namespace: cinderkv,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: cinderkv-operator,
  pod-template-hash: "5c49f8d7b6"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cinderkv-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: cinderkv-operator,
  pod-template-hash: "5c49f8d7b6"}}, template: {metadata: {labels: {app: cinderkv-operator,
  pod-template-hash: "5c49f8d7b6"}}, spec: {containers: [{name: operator, image:
  "registry.example.com/cinderkv/operator:0.4.2", readinessProbe: {exec: {command: [test, "-e",
  /tmp/ready]}, periodSeconds: 10}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cinderkv-operator-5c49f8d7b6-d2lwc, namespace: cinderkv,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: cinderkv-operator,
  pod-template-hash: "5c49f8d7b6"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: cinderkv-operator-5c49f8d7b6, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: operator, image:
  "registry.example.com/cinderkv/operator:0.4.2", readinessProbe: {exec: {command: [test, "-e",
  /tmp/ready]}, periodSeconds: 10}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-11-18T09:12:14Z"}
  containerStatuses: [{name: operator, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-11-18T09:12:05Z"}}}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cinderkv-operator-lock, namespace: cinderkv,
  creationTimestamp: "2026-11-18T09:12:07Z", ownerReferences: [{apiVersion: v1, kind: Pod,
  name: cinderkv-operator-5c49f8d7b6-d2lwc}]}
---
apiVersion: v1
kind: Event
metadata: {name: cinderkv-operator-7b8d6c5f94-v7qhj.18f671c093590b8d, namespace: cinderkv}
involvedObject: {apiVersion: v1, kind: Pod, namespace: cinderkv,
  name: cinderkv-operator-7b8d6c5f94-v7qhj}
type: Warning
reason: Unhealthy
message: "Readiness probe failed: "
count: 287
firstTimestamp: "2026-12-30T13:32:10Z"
lastTimestamp: "2026-12-30T14:19:50Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: cinderkv, name: cinderkv-operator-7b8d6c5f94-v7qhj}
container: operator
previous: false
text: |
  2026-12-30T13:32:05Z INFO setup cinderkv operator 0.5.0, go1.23.4 linux/amd64
  2026-12-30T13:32:05Z INFO leader asking for lock cinderkv-operator-lock
  2026-12-30T13:32:06Z INFO leader lock belongs to pod cinderkv-operator-5c49f8d7b6-d2lwc
  2026-12-30T13:32:07Z INFO leader still a follower, sleeping
  2026-12-30T14:19:31Z INFO leader still a follower, sleeping
  2026-12-30T14:19:48Z INFO leader still a follower, sleeping
