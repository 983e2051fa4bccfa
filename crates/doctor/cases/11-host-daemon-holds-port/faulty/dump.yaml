apiVersion: v1
kind: Namespace
metadata: {name: lanternlb-system, creationTimestamp: "2026-12-30T13:31:00Z",
   labels: {kubernetes.io/metadata.name: lanternlb-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status:
  nodeInfo: {kubeletVersion: v1.34.2}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T08:12:00Z",
     lastHeartbeatTime: "2026-12-30T14:19:31Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lanternlb-allocator, namespace: lanternlb-system,
   creationTimestamp: "2026-12-30T13:31:00Z", generation: 1}
spec:
  replicas: 1
  selector: {matchLabels: {app: lanternlb-allocator}}
  template:
    metadata: {labels: {app: lanternlb-allocator}}
    spec:
      containers: [{name: allocator, image: "registry.example.com/lanternlb/allocator:0.6.1"}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-12-30T13:31:10Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-12-30T13:31:10Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lanternlb-allocator-6d8c7b59f4
  namespace: lanternlb-system
  creationTimestamp: "2026-12-30T13:31:00Z"
  labels: {app: lanternlb-allocator, pod-template-hash: "6d8c7b59f4"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: lanternlb-allocator, controller: true}
spec:
  replicas: 1
  selector: {matchLabels: {app: lanternlb-allocator, pod-template-hash: "6d8c7b59f4"}}
  template:
    metadata: {labels: {app: lanternlb-allocator, pod-template-hash: "6d8c7b59f4"}}
    spec:
      containers: [{name: allocator, image: "registry.example.com/lanternlb/allocator:0.6.1"}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: lanternlb-allocator-6d8c7b59f4-b4kzt
  namespace: lanternlb-system
  creationTimestamp: "2026-12-30T13:31:00Z"
  labels: {app: lanternlb-allocator, pod-template-hash: "6d8c7b59f4"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: lanternlb-allocator-6d8c7b59f4, controller: true}
spec:
  containers: [{name: allocator, image: "registry.example.com/lanternlb/allocator:0.6.1"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:31:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:31:10Z"}
  containerStatuses:
  - {name: allocator, image: "registry.example.com/lanternlb/allocator:0.6.1", ready: true,
     restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:06Z"}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: lanternlb-herald, namespace: lanternlb-system,
   creationTimestamp: "2026-12-30T13:31:00Z", generation: 1}
spec:
  selector: {matchLabels: {app: lanternlb-herald}}
  template:
    metadata: {labels: {app: lanternlb-herald}}
    spec:
      hostNetwork: true
      containers:
      - name: herald
        image: "registry.example.com/lanternlb/herald:0.6.1"
        env:
        - {name: GOSSIP_ADDR, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
        - {name: GOSSIP_PORT, value: "7946"}
        ports: [{name: metrics, containerPort: 7480, hostPort: 7480}]
status:
  observedGeneration: 1
  desiredNumberScheduled: 1
  currentNumberScheduled: 1
  updatedNumberScheduled: 1
  numberMisscheduled: 0
  numberReady: 0
  numberUnavailable: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: lanternlb-herald-x7m2q
  namespace: lanternlb-system
  creationTimestamp: "2026-12-30T13:31:00Z"
  labels: {app: lanternlb-herald}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: lanternlb-herald, controller: true}
spec:
  hostNetwork: true
  containers:
  - name: herald
    image: "registry.example.com/lanternlb/herald:0.6.1"
    env:
    - {name: GOSSIP_ADDR, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
    - {name: GOSSIP_PORT, value: "7946"}
    ports: [{name: metrics, containerPort: 7480, hostPort: 7480}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:31:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady,
     lastTransitionTime: "2026-12-30T13:31:00Z"}
  containerStatuses:
  - name: herald
    image: "registry.example.com/lanternlb/herald:0.6.1"
    ready: false
    restartCount: 14
    state:
      waiting:
        reason: CrashLoopBackOff
        message: >-
          back-off 5m0s restarting failed container=herald
          pod=lanternlb-herald-x7m2q_lanternlb-system(923c16bc-f685-4f91-9be0-3599b24f40f8)
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:17:02Z",
         finishedAt: "2026-12-30T14:17:03Z"}
---
apiVersion: v1
kind: Event
metadata: {name: lanternlb-herald-x7m2q.1885af0ae33e8624, namespace: lanternlb-system}
involvedObject: {kind: Pod, namespace: lanternlb-system, name: lanternlb-herald-x7m2q}
type: Warning
reason: BackOff
message: >-
  Back-off restarting failed container herald in pod
  lanternlb-herald-x7m2q_lanternlb-system(923c16bc-f685-4f91-9be0-3599b24f40f8)
source: {component: kubelet}
count: 221
firstTimestamp: "2026-12-30T13:31:20Z"
lastTimestamp: "2026-12-30T14:19:12Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: lanternlb-system, name: lanternlb-herald-x7m2q}
container: herald
previous: true
text: |
  14:17:02.311 INFO herald 0.6.1 starting on node worker-1
  14:17:02.340 WARN no address pools are defined yet
  14:17:02.402 INFO answering ARP on eth0
  14:17:02.403 INFO skipping interface docker_gwbridge
  14:17:03.010 ERROR gossip: listen tcp 10.20.0.11:7946: bind: address already in use
  14:17:03.011 INFO closing ARP responders
  14:17:03.011 INFO herald stopped
