apiVersion: v1
kind: Namespace
metadata: {name: messaging, creationTimestamp: "2026-11-09T08:12:40Z"}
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
metadata: {name: burrowq-operator, namespace: messaging, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: burrowq-operator}},
  template: {metadata: {labels: {app: burrowq-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/burrowq/operator:1.5.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: burrowq-operator-5d8f7b6c49, namespace: messaging,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: burrowq-operator,
  pod-template-hash: "5d8f7b6c49"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: burrowq-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: burrowq-operator,
  pod-template-hash: "5d8f7b6c49"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: burrowq-operator-5d8f7b6c49-x2lqm, namespace: messaging,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: burrowq-operator,
  pod-template-hash: "5d8f7b6c49"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: burrowq-operator-5d8f7b6c49, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/burrowq/operator:1.5.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
---
apiVersion: mq.example.com/v1
kind: BrokerCluster
metadata: {name: orders, namespace: messaging, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 2}
spec: {replicas: 1, image: "registry.example.com/burrowq/server:4.2.0", defaultQueueType: quorum}
status: {observedGeneration: 2, conditions: [{type: ReconcileSuccess, status: "True",
  reason: Success, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Available, status: "False",
  reason: NoEndpoints, lastTransitionTime: "2026-12-30T13:31:09Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-server, namespace: messaging, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 2, ownerReferences: [{apiVersion: mq.example.com/v1, kind: BrokerCluster,
  name: orders, controller: true}]}
spec: {replicas: 1, updateStrategy: {type: RollingUpdate},
  selector: {matchLabels: {app: orders-server}},
  template: {metadata: {labels: {app: orders-server}}, spec: {containers: [{name: broker,
  image: "registry.example.com/burrowq/server:4.2.0", lifecycle: {preStop: {exec: {command: [sh,
  "-c", "[ -e /run/skip-stop-checks ] || burrowctl wait-for-spare-quorum --timeout 604800"]}}}}],
  terminationGracePeriodSeconds: 604800}}}
status: {observedGeneration: 2, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  currentRevision: orders-server-6f7c9d84b5, updateRevision: orders-server-79b5c6d8fd}
---
apiVersion: v1
kind: Pod
metadata: {name: orders-server-0, namespace: messaging, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: orders-server, controller-revision-hash: orders-server-6f7c9d84b5},
  deletionTimestamp: "2027-01-06T13:31:08Z", deletionGracePeriodSeconds: 604800,
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: orders-server,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: broker,
  image: "registry.example.com/burrowq/server:4.1.6", lifecycle: {preStop: {exec: {command: [sh,
  "-c", "[ -e /run/skip-stop-checks ] || burrowctl wait-for-spare-quorum --timeout 604800"]}}}}],
  terminationGracePeriodSeconds: 604800}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: broker, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: orders-server-0.1885fe3779b97f4b, namespace: messaging,
  creationTimestamp: "2026-12-30T13:31:08Z"}
involvedObject: {kind: Pod, namespace: messaging, name: orders-server-0}
type: Normal
reason: Killing
message: "Stopping container broker"
count: 1
firstTimestamp: "2026-12-30T13:31:08Z"
lastTimestamp: "2026-12-30T13:31:08Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: catalog, namespace: shop, creationTimestamp: "2026-11-09T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: catalog}},
  template: {metadata: {labels: {app: catalog}}, spec: {containers: [{name: web,
  image: "registry.example.com/shop/catalog:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: catalog-7c6bd9f554, namespace: shop, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: catalog, pod-template-hash: "7c6bd9f554"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: catalog, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: catalog, pod-template-hash: "7c6bd9f554"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: catalog-7c6bd9f554-hq8wz, namespace: shop,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: catalog,
  pod-template-hash: "7c6bd9f554"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: catalog-7c6bd9f554, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/shop/catalog:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
