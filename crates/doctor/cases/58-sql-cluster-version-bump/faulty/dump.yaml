apiVersion: v1
kind: Namespace
metadata: {name: shop, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:40Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shop-db.v1, namespace: shop,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {owner: helm, name: shop-db,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shop-db.v2, namespace: shop,
  creationTimestamp: "2026-12-30T13:18:00Z", labels: {owner: helm, name: shop-db, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shardline-operator, namespace: shop, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: shardline-operator}},
  template: {metadata: {labels: {app: shardline-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/shardline/operator:1.3.0"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: shardline-operator-5f7d6c9b88, namespace: shop,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: shardline-operator,
  pod-template-hash: "5f7d6c9b88"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: shardline-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: shardline-operator,
  pod-template-hash: "5f7d6c9b88"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: shardline-operator-5f7d6c9b88-k2sxq, namespace: shop,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: shardline-operator,
  pod-template-hash: "5f7d6c9b88"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: shardline-operator-5f7d6c9b88, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/shardline/operator:1.3.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T09:12:00Z"}}}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: shardline-guard, creationTimestamp: "2026-10-06T09:12:00Z"}
webhooks:
- {name: guard.shardline.example.com, failurePolicy: Fail, sideEffects: None,
   admissionReviewVersions: [v1], clientConfig: {service: {namespace: shop, name: shardline-guard,
   port: 443}}, rules: [{apiGroups: [apps], apiVersions: [v1], operations: [UPDATE],
   resources: [statefulsets]}]}
---
apiVersion: v1
kind: Service
metadata: {name: shardline-guard, namespace: shop, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {selector: {app: shardline-operator}, ports: [{port: 443, targetPort: 9443}]}
---
apiVersion: v1
kind: Service
metadata: {name: orders-store, namespace: shop, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {clusterIP: None, selector: {app: orders-store}, ports: [{port: 7100}]}
---
apiVersion: shardline.example.com/v1
kind: ShardCluster
metadata: {name: orders, namespace: shop, creationTimestamp: "2026-10-06T09:12:00Z",
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shop-db},
  annotations: {meta.helm.sh/release-name: shop-db, meta.helm.sh/release-namespace: shop},
  generation: 2}
spec: {version: "7.2.0", store: {replicas: 1}}
status: {observedGeneration: 2, phase: Upgrading, version: "7.1.3", conditions: [{type: Ready,
  status: "False", lastTransitionTime: "2026-12-30T13:18:00Z", reason: StoreOutOfDate, message: "the
  store has not reached 7.2.0"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-store, namespace: shop, creationTimestamp: "2026-10-06T09:12:00Z",
  labels: {app.kubernetes.io/instance: shop-db},
  ownerReferences: [{apiVersion: shardline.example.com/v1, kind: ShardCluster, name: orders,
  controller: true}]}
spec: {replicas: 1, serviceName: orders-store, selector: {matchLabels: {app: orders-store}},
  template: {metadata: {labels: {app: orders-store}}, spec: {containers: [{name: store,
  image: "registry.example.com/shardline/store:7.1.3"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: orders-store-0, namespace: shop, creationTimestamp: "2026-10-06T09:12:00Z",
  labels: {app: orders-store}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: orders-store, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: store,
  image: "registry.example.com/shardline/store:7.1.3"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z"}], containerStatuses: [{name: store, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T09:12:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: orders.18d25709c88dba43, namespace: shop,
  creationTimestamp: "2026-12-30T13:18:06Z"}
type: Warning
reason: FailedUpdate
involvedObject: {apiVersion: shardline.example.com/v1, kind: ShardCluster, namespace: shop,
  name: orders}
message: "update StatefulSet orders-store: admission webhook \"guard.shardline.example.com\" denied
  the request: shardclusters.shardline.example.com \"shop-db\" not found"
count: 124
firstTimestamp: "2026-12-30T13:18:06Z"
lastTimestamp: "2026-12-30T14:19:36Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: shop, name: shardline-operator-5f7d6c9b88-k2sxq,
  creationTimestamp: "2026-10-06T09:12:00Z"}
container: manager
previous: false
text: |
  I1230 14:19:06.310442       1 upgrade.go:52] shop/orders: store goes from 7.1.3 to 7.2.0
  E1230 14:19:06.334019       1 guard.go:71] orders-store: no ShardCluster for instance shop-db
  E1230 14:19:06.335871       1 sync.go:118] shop/orders: store update refused, will retry
  I1230 14:19:21.002735       1 health.go:33] shop/orders: 1 of 1 stores up
  I1230 14:19:36.341207       1 upgrade.go:52] shop/orders: store goes from 7.1.3 to 7.2.0
  E1230 14:19:36.362550       1 guard.go:71] orders-store: no ShardCluster for instance shop-db
  E1230 14:19:36.364102       1 sync.go:118] shop/orders: store update refused, will retry
