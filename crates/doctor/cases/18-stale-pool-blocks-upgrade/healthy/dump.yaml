apiVersion: v1
kind: Namespace
metadata: {name: trellis-system, creationTimestamp: "2026-09-14T08:12:00Z",
   labels: {kubernetes.io/metadata.name: trellis-system}}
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
spec: {podCIDR: "10.88.1.0/24"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trellis-operator, namespace: trellis-system,
   creationTimestamp: "2026-09-14T08:12:00Z", generation: 2}
spec:
  replicas: 1
  selector: {matchLabels: {app: trellis-operator}}
  template:
    metadata: {labels: {app: trellis-operator}}
    spec:
      hostNetwork: true
      containers: [{name: operator, image: "registry.example.com/trellis/operator:3.8.0"}]
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-09-14T08:12:10Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-12-30T13:27:10Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: trellis-operator-84c6f7d5b9
  namespace: trellis-system
  creationTimestamp: "2026-12-30T13:27:00Z"
  labels: {app: trellis-operator, pod-template-hash: "84c6f7d5b9"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: trellis-operator, controller: true}
spec:
  replicas: 1
  selector: {matchLabels: {app: trellis-operator, pod-template-hash: "84c6f7d5b9"}}
  template:
    metadata: {labels: {app: trellis-operator, pod-template-hash: "84c6f7d5b9"}}
    spec:
      hostNetwork: true
      containers: [{name: operator, image: "registry.example.com/trellis/operator:3.8.0"}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: trellis-operator-84c6f7d5b9-j6tbr
  namespace: trellis-system
  creationTimestamp: "2026-12-30T13:27:00Z"
  labels: {app: trellis-operator, pod-template-hash: "84c6f7d5b9"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: trellis-operator-84c6f7d5b9, controller: true}
spec:
  hostNetwork: true
  containers: [{name: operator, image: "registry.example.com/trellis/operator:3.8.0"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:27:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:27:10Z"}
  containerStatuses:
  - {name: operator, image: "registry.example.com/trellis/operator:3.8.0", ready: true,
     restartCount: 0, state: {running: {startedAt: "2026-12-30T13:27:06Z"}}}
---
apiVersion: trellis.example.com/v1
kind: Fabric
metadata: {name: default, creationTimestamp: "2026-09-14T08:12:00Z", generation: 2}
spec: {pools: [{cidr: "10.88.0.0/17", encapsulation: VXLAN}]}
status:
  observedGeneration: 2
  version: "3.8.0"
  conditions:
  - {type: Ready, status: "True", reason: RolledOut, lastTransitionTime: "2026-12-30T14:13:12Z"}
  - {type: Degraded, status: "False", reason: AsExpected,
     lastTransitionTime: "2026-12-30T14:12:50Z"}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: trellis-agent
  namespace: trellis-system
  creationTimestamp: "2026-09-14T08:12:00Z"
  generation: 2
  ownerReferences:
  - {apiVersion: trellis.example.com/v1, kind: Fabric, name: default, controller: true}
spec:
  selector: {matchLabels: {app: trellis-agent}}
  template:
    metadata: {labels: {app: trellis-agent}}
    spec:
      hostNetwork: true
      containers: [{name: agent, image: "registry.example.com/trellis/agent:3.8.0"}]
status:
  observedGeneration: 2
  desiredNumberScheduled: 1
  currentNumberScheduled: 1
  updatedNumberScheduled: 1
  numberMisscheduled: 0
  numberReady: 1
  numberAvailable: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: trellis-agent-s4dnv
  namespace: trellis-system
  creationTimestamp: "2026-12-30T14:13:00Z"
  labels: {app: trellis-agent}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: trellis-agent, controller: true}]
spec:
  hostNetwork: true
  containers: [{name: agent, image: "registry.example.com/trellis/agent:3.8.0"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:13:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:13:10Z"}
  containerStatuses:
  - {name: agent, image: "registry.example.com/trellis/agent:3.8.0", ready: true, restartCount: 0,
     state: {running: {startedAt: "2026-12-30T14:13:06Z"}}}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: trellis-system, name: trellis-operator-84c6f7d5b9-j6tbr}
container: operator
previous: false
text: |
  14:10:14 ERROR fabric/default: pool 10.140.0.0/16 lies outside the pod range 10.88.0.0/17
  14:12:50 INFO fabric/default: reconciling generation 2
  14:12:51 INFO fabric/default: moving agents from 3.7.2 to 3.8.0
  14:13:12 INFO fabric/default: all agents are ready
