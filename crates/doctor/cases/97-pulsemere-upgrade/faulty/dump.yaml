apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: messaging, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.pulsemere.v1, namespace: messaging,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {name: pulsemere, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pulsemere-operator, namespace: messaging,
  creationTimestamp: "2026-10-06T08:12:00Z", generation: 1,
  annotations: {meta.helm.sh/release-name: pulsemere, meta.helm.sh/release-namespace: messaging}}
spec: {replicas: 1, selector: {matchLabels: {app: pulsemere-operator}},
  template: {metadata: {labels: {app: pulsemere-operator}}, spec: {containers: [{name: manager,
  image: registry.example.com/pulsemere/operator:2.5.0}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pulsemere-operator-d7c68b5f4, namespace: messaging,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: pulsemere-operator,
  pod-template-hash: d7c68b5f4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: pulsemere-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pulsemere-operator,
  pod-template-hash: d7c68b5f4}}, template: {metadata: {labels: {app: pulsemere-operator,
  pod-template-hash: d7c68b5f4}}, spec: {containers: [{name: manager,
  image: registry.example.com/pulsemere/operator:2.5.0}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pulsemere-operator-d7c68b5f4-wkgxw, namespace: messaging,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: pulsemere-operator,
  pod-template-hash: d7c68b5f4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: pulsemere-operator-d7c68b5f4, controller: true}]}
spec: {nodeName: node-a, containers: [{name: manager,
  image: registry.example.com/pulsemere/operator:2.5.0}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: pulsemere.example.com/v1
kind: Broker
metadata: {name: telemetry, namespace: messaging, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 3}
spec: {image: registry.example.com/pulsemere/broker:6.3.1, edge: {replicas: 1}}
status: {observedGeneration: 2, edge: {currentRevision: "57d9c4b6f8", updateRevision: "6f8b7c5d94"},
  conditions: [{type: Available, status: "True", reason: Serving,
  lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing, status: "True",
  reason: EdgeUpdating, lastTransitionTime: "2026-12-30T13:31:00Z", message: "waiting for edge nodes
  of the update revision: 0 of 1 ready"}, {type: Ready, status: "False", reason: EdgeUpdating,
  lastTransitionTime: "2026-12-30T13:31:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: telemetry-edge-57d9c4b6f8, namespace: messaging,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: telemetry-edge,
  pod-template-hash: "57d9c4b6f8"}, ownerReferences: [{apiVersion: pulsemere.example.com/v1,
  kind: Broker, name: telemetry, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: telemetry-edge, pod-template-hash: "57d9c4b6f8"}},
  template: {metadata: {labels: {app: telemetry-edge, pod-template-hash: "57d9c4b6f8"}},
  spec: {containers: [{name: broker, image: registry.example.com/pulsemere/broker:6.2.4}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: telemetry-edge-57d9c4b6f8-ct8nf, namespace: messaging,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: telemetry-edge,
  pod-template-hash: "57d9c4b6f8"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: telemetry-edge-57d9c4b6f8, controller: true}]}
spec: {nodeName: node-a, containers: [{name: broker,
  image: registry.example.com/pulsemere/broker:6.2.4}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: broker, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: telemetry-edge-6f8b7c5d94, namespace: messaging,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: telemetry-edge,
  pod-template-hash: "6f8b7c5d94"}, ownerReferences: [{apiVersion: pulsemere.example.com/v1,
  kind: Broker, name: telemetry, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: telemetry-edge, pod-template-hash: "6f8b7c5d94"}},
  template: {metadata: {labels: {app: telemetry-edge, pod-template-hash: "6f8b7c5d94"}},
  spec: {containers: [{name: broker, image: registry.example.com/pulsemere/broker:6.3.8}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: telemetry-edge-6f8b7c5d94-9q4lk, namespace: messaging,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: telemetry-edge,
  pod-template-hash: "6f8b7c5d94"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: telemetry-edge-6f8b7c5d94, controller: true}]}
spec: {nodeName: node-a, containers: [{name: broker,
  image: registry.example.com/pulsemere/broker:6.3.8}]}
status: {phase: Pending, conditions: [{type: Ready, status: "False", reason: ContainersNotReady,
  lastTransitionTime: "2026-12-30T13:31:00Z"}], containerStatuses: [{name: broker, ready: false,
  restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image
  "registry.example.com/pulsemere/broker:6.3.8"'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: telemetry-edge-6f8b7c5d94-9q4lk.1886ea9cac11a59a, namespace: messaging,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: Failed
involvedObject: {apiVersion: v1, kind: Pod, name: telemetry-edge-6f8b7c5d94-9q4lk,
  namespace: messaging}
message: 'Failed to pull image "registry.example.com/pulsemere/broker:6.3.8": rpc error: code =
  NotFound desc = failed to pull and unpack image "registry.example.com/pulsemere/broker:6.3.8":
  failed to resolve reference "registry.example.com/pulsemere/broker:6.3.8":
  registry.example.com/pulsemere/broker:6.3.8: not found'
source: {component: kubelet}
count: 5
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T13:34:05Z"
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: topic-audit, namespace: messaging, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "25 6 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/topic-audit:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T06:25:00Z", lastSuccessfulTime: "2026-12-30T06:25:42Z"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: dashboard-links, namespace: messaging, creationTimestamp: "2026-10-06T08:12:00Z"}
data: {home: "https://wiki.example.com/messaging"}
