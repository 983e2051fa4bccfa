apiVersion: v1
kind: Namespace
metadata: {name: pellucid-system, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: finance, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1.example.com, creationTimestamp: "2026-11-02T07:29:00Z"}
status:
  capacity: {cpu: "16", memory: "65741312Ki", hugepages-2Mi: "2Gi", pods: "110"}
  allocatable: {cpu: "16", memory: "63541760Ki", hugepages-2Mi: "2Gi", pods: "110"}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-11-02T07:30:00Z",
    lastHeartbeatTime: "2026-12-30T14:19:21Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pellucid-operator, namespace: pellucid-system,
  creationTimestamp: "2026-11-18T09:12:00Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: pellucid-operator}}, template:
  {metadata: {labels: {app: pellucid-operator}}, spec: {containers: [{name: manager, image:
  "registry.example.com/pellucid/operator:1.9.0"}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-11-18T09:12:14Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-11-18T09:12:14Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pellucid-operator-5f9c6d7b84, namespace: pellucid-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: pellucid-operator,
  pod-template-hash: "5f9c6d7b84"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: pellucid-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pellucid-operator,
  pod-template-hash: "5f9c6d7b84"}}, template: {metadata: {labels: {app: pellucid-operator,
  pod-template-hash: "5f9c6d7b84"}}, spec: {containers: [{name: manager, image:
  "registry.example.com/pellucid/operator:1.9.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pellucid-operator-5f9c6d7b84-t8bkx, namespace: pellucid-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: pellucid-operator,
  pod-template-hash: "5f9c6d7b84"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: pellucid-operator-5f9c6d7b84, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: manager, image:
  "registry.example.com/pellucid/operator:1.9.0"}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-11-18T09:12:14Z"}
  containerStatuses: [{name: manager, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-11-18T09:12:05Z"}}}]
---
apiVersion: pellucid.example.com/v1
kind: SqlCluster
metadata: {name: ledger, namespace: finance, creationTimestamp: "2026-12-30T13:35:00Z",
  generation: 2}
spec: {instances: 1, resources: {limits: {memory: "2Gi", hugepages-2Mi: "512Mi"}}}
status:
  phase: Serving
  conditions:
  - {type: Ready, status: "True", reason: Serving, lastTransitionTime: "2026-12-30T14:09:01Z"}
  - {type: Degraded, status: "False", reason: AllInstancesUp,
    lastTransitionTime: "2026-12-30T14:09:01Z"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: ledger-1-bootstrap, namespace: finance, creationTimestamp: "2026-12-30T14:08:00Z",
  ownerReferences: [{apiVersion: pellucid.example.com/v1, kind: SqlCluster, name: ledger,
  controller: true}]}
spec: {backoffLimit: 1, selector: {matchLabels: {batch.kubernetes.io/job-name: ledger-1-bootstrap}},
  template: {metadata: {labels: {batch.kubernetes.io/job-name: ledger-1-bootstrap}},
  spec: {restartPolicy: Never, containers: [{name: bootstrap,
  image: "registry.example.com/pellucid/server:15.4", resources: {limits: {memory: "2Gi",
  hugepages-2Mi: "512Mi"}}}]}}}
status:
  startTime: "2026-12-30T14:08:00Z"
  succeeded: 1
  completionTime: "2026-12-30T14:08:30Z"
  conditions:
  - {type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:08:30Z"}
---
apiVersion: v1
kind: Event
metadata: {name: ledger-1-bootstrap.18f67d60d61fd3c1, namespace: finance}
involvedObject: {apiVersion: batch/v1, kind: Job, namespace: finance, name: ledger-1-bootstrap}
type: Warning
reason: BackoffLimitExceeded
message: "Job has reached the specified backoff limit"
count: 1
firstTimestamp: "2026-12-30T13:35:34Z"
lastTimestamp: "2026-12-30T13:35:34Z"
source: {component: job-controller}
---
apiVersion: v1
kind: Pod
metadata: {name: ledger-1, namespace: finance, creationTimestamp: "2026-12-30T14:08:35Z",
  labels: {app: ledger}, ownerReferences: [{apiVersion: pellucid.example.com/v1, kind: SqlCluster,
  name: ledger, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: server,
  image: "registry.example.com/pellucid/server:15.4", resources: {limits: {memory: "2Gi",
  hugepages-2Mi: "512Mi"}}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:08:35Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:08:49Z"}
  containerStatuses: [{name: server, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T14:08:40Z"}}}]
