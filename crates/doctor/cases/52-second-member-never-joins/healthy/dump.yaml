apiVersion: v1
kind: Namespace
metadata: {name: ringdb, creationTimestamp: "2026-12-30T13:26:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ringdb-operator, namespace: ringdb, creationTimestamp: "2026-12-30T13:26:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: ringdb-operator}},
  template: {metadata: {labels: {app: ringdb-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/ringdb/operator:1.9.2"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T13:26:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T13:26:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ringdb-operator-7b9d5c6f48, namespace: ringdb,
  creationTimestamp: "2026-12-30T13:26:00Z", labels: {app: ringdb-operator,
  pod-template-hash: "7b9d5c6f48"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: ringdb-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ringdb-operator,
  pod-template-hash: "7b9d5c6f48"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ringdb-operator-7b9d5c6f48-m4tzk, namespace: ringdb,
  creationTimestamp: "2026-12-30T13:26:00Z", labels: {app: ringdb-operator,
  pod-template-hash: "7b9d5c6f48"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: ringdb-operator-7b9d5c6f48, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/ringdb/operator:1.9.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:26:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:26:00Z"}}}]}
---
apiVersion: ringdb.example.com/v1
kind: RingCluster
metadata: {name: ring, namespace: ringdb, creationTimestamp: "2026-12-30T13:30:00Z"}
spec: {version: "6.1.4", racks: [{name: a, members: 2}], sysctls: ["fs.aio-max-nr=1048576"]}
status: {readyMembers: 2, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:27:00Z", reason: AsExpected}, {type: Degraded, status: "False",
  lastTransitionTime: "2026-12-30T13:30:00Z", reason: AsExpected}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ring-a, namespace: ringdb, creationTimestamp: "2026-12-30T13:30:00Z",
  ownerReferences: [{apiVersion: ringdb.example.com/v1, kind: RingCluster, name: ring,
  controller: true}]}
spec: {replicas: 2, serviceName: ring-a, selector: {matchLabels: {app: ring-a}},
  template: {metadata: {labels: {app: ring-a}}, spec: {containers: [{name: ringd,
  image: "registry.example.com/ringdb/server:6.1.4", readinessProbe: {httpGet: {path: /readyz,
  port: 8080}}}]}}}
status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: ring-a-0, namespace: ringdb, creationTimestamp: "2026-12-30T13:30:00Z",
  labels: {app: ring-a}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ring-a,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: ringd,
  image: "registry.example.com/ringdb/server:6.1.4", readinessProbe: {httpGet: {path: /readyz,
  port: 8080}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:30:00Z"}], containerStatuses: [{name: ringd, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:30:00Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: ring-a-1, namespace: ringdb, creationTimestamp: "2026-12-30T13:32:00Z",
  labels: {app: ring-a}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ring-a,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: ringd,
  image: "registry.example.com/ringdb/server:6.1.4", readinessProbe: {httpGet: {path: /readyz,
  port: 8080}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:27:00Z"}], containerStatuses: [{name: ringd, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:32:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: ring-a-1.18226a5cb9a06e47, namespace: ringdb,
  creationTimestamp: "2026-12-30T13:32:20Z"}
type: Warning
reason: Unhealthy
involvedObject: {apiVersion: v1, kind: Pod, namespace: ringdb, name: ring-a-1}
message: "Readiness probe failed: HTTP probe failed with statuscode: 503"
count: 324
firstTimestamp: "2026-12-30T13:32:20Z"
lastTimestamp: "2026-12-30T14:26:10Z"
