apiVersion: v1
kind: Namespace
metadata: {name: harrowmq-system, creationTimestamp: "2026-11-18T09:12:00Z"}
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
metadata: {name: harrowmq-operator, namespace: harrowmq-system,
  creationTimestamp: "2026-11-18T09:12:00Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: harrowmq-operator}}, template:
  {metadata: {labels: {app: harrowmq-operator}}, spec: {containers: [{name: manager, image:
  "registry.example.com/harrowmq/operator:2.4.0", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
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
metadata: {name: harrowmq-operator-6d84f7c9b5, namespace: harrowmq-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: harrowmq-operator,
  pod-template-hash: "6d84f7c9b5"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: harrowmq-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: harrowmq-operator,
  pod-template-hash: "6d84f7c9b5"}}, template: {metadata: {labels: {app: harrowmq-operator,
  pod-template-hash: "6d84f7c9b5"}}, spec: {containers: [{name: manager, image:
  "registry.example.com/harrowmq/operator:2.4.0", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: harrowmq-operator-6d84f7c9b5-m9vcs, namespace: harrowmq-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: harrowmq-operator,
  pod-template-hash: "6d84f7c9b5"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: harrowmq-operator-6d84f7c9b5, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: manager, image:
  "registry.example.com/harrowmq/operator:2.4.0", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-11-18T09:12:14Z"}
  containerStatuses: [{name: manager, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-11-18T09:12:05Z"}}}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: harrowmq-system, name: harrowmq-operator-6d84f7c9b5-m9vcs}
container: manager
previous: false
text: |
  2026-12-30T13:33:06Z INFO cluster is being deleted cluster=loadtest/events
  2026-12-30T13:33:06Z INFO StatefulSet is already gone cluster=loadtest/events
  2026-12-30T13:33:07Z INFO finalizer removed cluster=loadtest/events
