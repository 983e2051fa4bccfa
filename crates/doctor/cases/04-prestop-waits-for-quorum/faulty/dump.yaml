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
---
apiVersion: v1
kind: Namespace
metadata: {name: loadtest, creationTimestamp: "2026-11-18T09:12:00Z",
  deletionTimestamp: "2026-12-30T13:33:00Z"}
spec: {finalizers: [kubernetes]}
status:
  phase: Terminating
  conditions:
  - {type: NamespaceDeletionContentFailure, status: "False", reason: ContentDeleted, message: "All
    content successfully deleted, may be waiting on finalization",
    lastTransitionTime: "2026-12-30T13:33:08Z"}
  - {type: NamespaceContentRemaining, status: "True", reason: SomeResourcesRemain, message: "Some
    resources are remaining: pods. has 2 resource instances",
    lastTransitionTime: "2026-12-30T13:33:08Z"}
  - {type: NamespaceFinalizersRemaining, status: "False", reason: ContentHasNoFinalizers,
    message: "All content-preserving finalizers finished",
    lastTransitionTime: "2026-12-30T13:33:08Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: events-broker-0, namespace: loadtest, creationTimestamp: "2026-12-29T10:02:00Z",
  labels: {app: events-broker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: events-broker, controller: true}], deletionTimestamp: "2027-01-06T13:33:06Z",
  deletionGracePeriodSeconds: 604800}
spec: {nodeName: worker-1.example.com, terminationGracePeriodSeconds: 604800,
  containers: [{name: broker, image: "registry.example.com/harrowmq/broker:4.3.1",
  readinessProbe: {exec: {command: [harrowctl, peers, "--all-up"]}},
  lifecycle: {preStop: {exec: {command: [/bin/sh, "-c", "harrowctl wait-spare-voter --timeout 604800
  && harrowctl drain"]}}}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-29T10:02:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady, message: "containers with unready
    status: [broker]", lastTransitionTime: "2026-12-30T13:33:41Z"}
  containerStatuses: [{name: broker, ready: false, restartCount: 0, state:
    {running: {startedAt: "2026-12-29T10:02:05Z"}}}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: loadtest, name: events-broker-0}
container: broker
previous: false
text: |
  2026-12-30 13:33:11 [warn] lost the link to peer events-broker-2
  2026-12-30 13:33:12 [info] log "clicks": leader is events-broker-0, 2 of 3 voters online
  2026-12-30 14:18:10 [info] closed 0 idle client connections
  2026-12-30 14:19:00 [warn] not safe to stop: log "clicks" would lose its majority
  2026-12-30 14:19:30 [warn] not safe to stop: log "clicks" would lose its majority
---
apiVersion: v1
kind: Pod
metadata: {name: events-broker-1, namespace: loadtest, creationTimestamp: "2026-12-29T10:02:00Z",
  labels: {app: events-broker}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: events-broker, controller: true}], deletionTimestamp: "2027-01-06T13:33:06Z",
  deletionGracePeriodSeconds: 604800}
spec: {nodeName: worker-1.example.com, terminationGracePeriodSeconds: 604800,
  containers: [{name: broker, image: "registry.example.com/harrowmq/broker:4.3.1",
  readinessProbe: {exec: {command: [harrowctl, peers, "--all-up"]}},
  lifecycle: {preStop: {exec: {command: [/bin/sh, "-c", "harrowctl wait-spare-voter --timeout 604800
  && harrowctl drain"]}}}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-29T10:02:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady, message: "containers with unready
    status: [broker]", lastTransitionTime: "2026-12-30T13:33:41Z"}
  containerStatuses: [{name: broker, ready: false, restartCount: 0, state:
    {running: {startedAt: "2026-12-29T10:02:05Z"}}}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: loadtest, name: events-broker-1}
container: broker
previous: false
text: |
  2026-12-30 13:33:11 [warn] lost the link to peer events-broker-2
  2026-12-30 13:33:12 [info] log "clicks": leader is events-broker-0, 2 of 3 voters online
  2026-12-30 14:18:11 [info] closed 0 idle client connections
  2026-12-30 14:19:01 [warn] not safe to stop: log "clicks" would lose its majority
  2026-12-30 14:19:31 [warn] not safe to stop: log "clicks" would lose its majority
