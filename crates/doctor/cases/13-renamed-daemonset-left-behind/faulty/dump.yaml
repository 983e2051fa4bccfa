apiVersion: v1
kind: Namespace
metadata: {name: edge-system, creationTimestamp: "2026-09-14T08:12:00Z",
   labels: {kubernetes.io/metadata.name: edge-system}}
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
apiVersion: v1
kind: Service
metadata: {name: wicket, namespace: edge-system, creationTimestamp: "2026-09-14T08:12:00Z"}
spec:
  type: LoadBalancer
  selector: {app: wicket}
  ports: [{name: web, port: 80}, {name: tls, port: 443}]
status: {loadBalancer: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wicket, namespace: edge-system, creationTimestamp: "2026-09-14T08:12:00Z",
   generation: 1}
spec:
  replicas: 1
  selector: {matchLabels: {app: wicket}}
  template:
    metadata: {labels: {app: wicket}}
    spec:
      containers: [{name: proxy, image: "registry.example.com/wicket/proxy:3.1.4"}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-09-14T08:12:10Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-09-14T08:12:10Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: wicket-58d9f6c7b4, namespace: edge-system,
   creationTimestamp: "2026-09-14T08:12:00Z",
   labels: {app: wicket, pod-template-hash: "58d9f6c7b4"},
   ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: wicket, controller: true}]}
spec:
  replicas: 1
  selector: {matchLabels: {app: wicket, pod-template-hash: "58d9f6c7b4"}}
  template:
    metadata: {labels: {app: wicket, pod-template-hash: "58d9f6c7b4"}}
    spec:
      containers: [{name: proxy, image: "registry.example.com/wicket/proxy:3.1.4"}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: wicket-58d9f6c7b4-w8fqs
  namespace: edge-system
  creationTimestamp: "2026-09-14T08:12:00Z"
  labels: {app: wicket, pod-template-hash: "58d9f6c7b4"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: wicket-58d9f6c7b4, controller: true}
spec:
  containers: [{name: proxy, image: "registry.example.com/wicket/proxy:3.1.4"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-09-14T08:12:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-09-14T08:12:10Z"}
  containerStatuses:
  - {name: proxy, image: "registry.example.com/wicket/proxy:3.1.4", ready: true, restartCount: 0,
     state: {running: {startedAt: "2026-09-14T08:12:06Z"}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: relay-wicket, namespace: edge-system, creationTimestamp: "2026-09-14T08:12:00Z",
   generation: 1, labels: {edge.example.com/service: wicket}}
spec:
  selector: {matchLabels: {app: relay-wicket}}
  template:
    metadata: {labels: {app: relay-wicket}}
    spec:
      containers:
      - name: relay
        image: "registry.example.com/edge/relay:0.2.0"
        ports:
        - {containerPort: 80, hostPort: 80, protocol: TCP}
        - {containerPort: 443, hostPort: 443, protocol: TCP}
status:
  observedGeneration: 1
  desiredNumberScheduled: 1
  currentNumberScheduled: 1
  updatedNumberScheduled: 1
  numberMisscheduled: 0
  numberReady: 1
  numberAvailable: 1
---
apiVersion: v1
kind: Pod
metadata: {name: relay-wicket-m6zpd, namespace: edge-system,
   creationTimestamp: "2026-09-14T08:12:00Z", labels: {app: relay-wicket},
   ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: relay-wicket, controller: true}]}
spec:
  containers:
  - name: relay
    image: "registry.example.com/edge/relay:0.2.0"
    ports:
    - {containerPort: 80, hostPort: 80, protocol: TCP}
    - {containerPort: 443, hostPort: 443, protocol: TCP}
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-09-14T08:12:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-09-14T08:12:10Z"}
  containerStatuses:
  - {name: relay, image: "registry.example.com/edge/relay:0.2.0", ready: true, restartCount: 0,
     state: {running: {startedAt: "2026-09-14T08:12:06Z"}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: relay-wicket-3fa81c07, namespace: edge-system,
   creationTimestamp: "2026-12-30T13:22:00Z", generation: 1,
   labels: {edge.example.com/service: wicket}}
spec:
  selector: {matchLabels: {app: relay-wicket-3fa81c07}}
  template:
    metadata: {labels: {app: relay-wicket-3fa81c07}}
    spec:
      containers:
      - name: relay
        image: "registry.example.com/edge/relay:0.5.2"
        ports:
        - {containerPort: 80, hostPort: 80, protocol: TCP}
        - {containerPort: 443, hostPort: 443, protocol: TCP}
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
  name: relay-wicket-3fa81c07-c5tlj
  namespace: edge-system
  creationTimestamp: "2026-12-30T13:22:00Z"
  labels: {app: relay-wicket-3fa81c07}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: relay-wicket-3fa81c07, controller: true}
spec:
  containers:
  - name: relay
    image: "registry.example.com/edge/relay:0.5.2"
    ports:
    - {containerPort: 80, hostPort: 80, protocol: TCP}
    - {containerPort: 443, hostPort: 443, protocol: TCP}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-1]}]}]
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: "False"
    reason: Unschedulable
    lastTransitionTime: "2026-12-30T13:22:00Z"
    message: >-
      0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.
      preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.
---
apiVersion: v1
kind: Event
metadata: {name: relay-wicket-3fa81c07-c5tlj.1885fe0eb41fc520, namespace: edge-system}
involvedObject: {kind: Pod, namespace: edge-system, name: relay-wicket-3fa81c07-c5tlj}
type: Warning
reason: FailedScheduling
message: >-
  0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports. preemption:
  0/1 nodes are available: 1 No preemption victims found for incoming pod.
source: {component: default-scheduler}
count: 12
firstTimestamp: "2026-12-30T13:22:00Z"
lastTimestamp: "2026-12-30T14:17:05Z"
