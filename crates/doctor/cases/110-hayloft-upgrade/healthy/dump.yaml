apiVersion: v1
kind: Namespace
metadata: {name: hayloft, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-09T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:18:47Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hayloft.v1, namespace: hayloft,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {name: hayloft, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hayloft.v2, namespace: hayloft,
  creationTimestamp: "2026-12-30T13:26:18Z", labels: {name: hayloft, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hayloft-manager, namespace: hayloft, creationTimestamp: "2026-11-09T08:12:40Z",
  annotations: {meta.helm.sh/release-name: hayloft, meta.helm.sh/release-namespace: hayloft},
  generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: hayloft-manager}},
  template: {metadata: {labels: {app: hayloft-manager}}, spec: {containers: [{name: manager,
  image: "registry.example.com/hayloft/manager:v2.5.4",
  args: ["--engine=registry.example.com/hayloft/engine:v2.5.4"]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:26:18Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:26:18Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hayloft-manager-69d5b8c7f6, namespace: hayloft,
  creationTimestamp: "2026-12-30T13:26:18Z", labels: {app: hayloft-manager,
  pod-template-hash: "69d5b8c7f6"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: hayloft-manager, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: hayloft-manager,
  pod-template-hash: "69d5b8c7f6"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hayloft-manager-69d5b8c7f6-k9s4b, namespace: hayloft,
  creationTimestamp: "2026-12-30T13:26:18Z", labels: {app: hayloft-manager,
  pod-template-hash: "69d5b8c7f6"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: hayloft-manager-69d5b8c7f6, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/hayloft/manager:v2.5.4",
  args: ["--engine=registry.example.com/hayloft/engine:v2.5.4"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:26:18Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:26:18Z"}}}]}
---
apiVersion: disk.example.com/v1
kind: EngineBuild
metadata: {name: engine-v2-5-3, namespace: hayloft, creationTimestamp: "2026-11-09T08:12:40Z"}
spec: {image: "registry.example.com/hayloft/engine:v2.5.3"}
status: {state: deployed, commit: "4be19c0", volumes: 0, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: disk.example.com/v1
kind: EngineBuild
metadata: {name: engine-v2-5-4, namespace: hayloft, creationTimestamp: "2026-12-30T13:26:50Z"}
spec: {image: "registry.example.com/hayloft/engine:v2.5.4"}
status: {state: deployed, commit: "4be19c0", volumes: 2, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:26:50Z"}]}
---
apiVersion: disk.example.com/v1
kind: BlockVolume
metadata: {name: ledger-data, namespace: hayloft, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 2}
spec: {size: "20Gi", engineImage: "registry.example.com/hayloft/engine:v2.5.4"}
status: {observedGeneration: 2, state: attached, node: worker-1,
  currentEngineImage: "registry.example.com/hayloft/engine:v2.5.4", conditions: [{type: Healthy,
  status: "True", lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Upgrading, status: "False",
  reason: Finished, lastTransitionTime: "2026-12-30T14:09:48Z"}]}
---
apiVersion: disk.example.com/v1
kind: BlockVolume
metadata: {name: scratch, namespace: hayloft, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 2}
spec: {size: "20Gi", engineImage: "registry.example.com/hayloft/engine:v2.5.4"}
status: {observedGeneration: 2, state: detached,
  currentEngineImage: "registry.example.com/hayloft/engine:v2.5.4", conditions: [{type: Healthy,
  status: "True", lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Upgrading, status: "False",
  reason: Finished, lastTransitionTime: "2026-12-30T13:31:02Z"}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: hayloft, name: hayloft-manager-69d5b8c7f6-k9s4b,
  creationTimestamp: "2026-12-30T14:20:00Z"}
container: manager
previous: false
text: |
  2026-12-30T13:31:02Z INFO volume=scratch engine switched to v2.5.4 while detached
  2026-12-30T14:09:03Z INFO volume=ledger-data replicas in sync
  2026-12-30T14:09:03Z WARN volume=ledger-data v2.5.3 and v2.5.4 share commit 4be19c0: no live swap
  2026-12-30T14:09:03Z WARN volume=ledger-data engine change put off until the volume is detached
  2026-12-30T14:09:48Z INFO volume=ledger-data engine switched to v2.5.4 while detached
  2026-12-30T14:10:30Z INFO volume=ledger-data attached to worker-1
---
apiVersion: v1
kind: Namespace
metadata: {name: status, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: uptime, namespace: status, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: uptime}},
  template: {metadata: {labels: {app: uptime}}, spec: {containers: [{name: web,
  image: "registry.example.com/status/uptime:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: uptime-85b7d6f9c4, namespace: status, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: uptime, pod-template-hash: "85b7d6f9c4"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: uptime, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: uptime, pod-template-hash: "85b7d6f9c4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: uptime-85b7d6f9c4-d2lqx, namespace: status,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: uptime, pod-template-hash: "85b7d6f9c4"},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: uptime-85b7d6f9c4,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/status/uptime:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
