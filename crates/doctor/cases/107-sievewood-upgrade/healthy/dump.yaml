apiVersion: v1
kind: Namespace
metadata: {name: search, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-09T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:18:47Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sievewood-operator, namespace: search, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: sievewood-operator}},
  template: {metadata: {labels: {app: sievewood-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/sievewood/operator:2.3.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sievewood-operator-7d69f8c5b6, namespace: search,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: sievewood-operator,
  pod-template-hash: "7d69f8c5b6"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: sievewood-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sievewood-operator,
  pod-template-hash: "7d69f8c5b6"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sievewood-operator-7d69f8c5b6-l4znq, namespace: search,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: sievewood-operator,
  pod-template-hash: "7d69f8c5b6"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: sievewood-operator-7d69f8c5b6, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/sievewood/operator:2.3.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
---
apiVersion: search.example.com/v1
kind: SearchCluster
metadata: {name: logs, namespace: search, creationTimestamp: "2026-11-09T08:12:40Z", generation: 2}
spec: {version: "3.6.0", pools: [{name: data, replicas: 2}]}
status: {observedGeneration: 2, phase: Running, version: "3.6.0", health: green, availableNodes: 2,
  conditions: [{type: Upgrading, status: "False", reason: Finished,
  lastTransitionTime: "2026-12-30T14:13:05Z"}, {type: Degraded, status: "False", reason: AllNodesUp,
  lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: logs-data, namespace: search, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 2, ownerReferences: [{apiVersion: search.example.com/v1, kind: SearchCluster,
  name: logs, controller: true}]}
spec: {replicas: 2, updateStrategy: {type: OnDelete}, selector: {matchLabels: {app: logs-data}},
  template: {metadata: {labels: {app: logs-data}}, spec: {containers: [{name: node,
  image: "registry.example.com/sievewood/node:3.6.0"}]}}}
status: {observedGeneration: 2, replicas: 2, readyReplicas: 2, availableReplicas: 2,
  updatedReplicas: 2, currentRevision: logs-data-8467bd5fc9, updateRevision: logs-data-8467bd5fc9}
---
apiVersion: v1
kind: Pod
metadata: {name: logs-data-0, namespace: search, creationTimestamp: "2026-12-30T14:11:15Z",
  labels: {app: logs-data, controller-revision-hash: logs-data-8467bd5fc9},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: logs-data, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: node,
  image: "registry.example.com/sievewood/node:3.6.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:11:15Z"}], containerStatuses: [{name: node, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:11:15Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: logs-data-1, namespace: search, creationTimestamp: "2026-12-30T13:28:02Z",
  labels: {app: logs-data, controller-revision-hash: logs-data-8467bd5fc9},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: logs-data, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: node,
  image: "registry.example.com/sievewood/node:3.6.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:28:02Z"}], containerStatuses: [{name: node, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:28:02Z"}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: search, name: sievewood-operator-7d69f8c5b6-l4znq,
  creationTimestamp: "2026-12-30T14:20:00Z"}
container: manager
previous: false
text: |
  2026-12-30T14:11:09Z INFO upgrade: health is green cluster=search/logs
  2026-12-30T14:11:10Z INFO upgrade: restarting pod cluster=search/logs pod=logs-data-0
  2026-12-30T14:13:05Z INFO upgrade: finished cluster=search/logs version=3.6.0
---
apiVersion: v1
kind: Namespace
metadata: {name: crm, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: contacts, namespace: crm, creationTimestamp: "2026-11-09T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: contacts}},
  template: {metadata: {labels: {app: contacts}}, spec: {containers: [{name: web,
  image: "registry.example.com/crm/contacts:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: contacts-6d8b5f79c7, namespace: crm, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: contacts, pod-template-hash: "6d8b5f79c7"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: contacts, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: contacts, pod-template-hash: "6d8b5f79c7"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: contacts-6d8b5f79c7-v7bqk, namespace: crm,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: contacts,
  pod-template-hash: "6d8b5f79c7"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: contacts-6d8b5f79c7, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/crm/contacts:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
