apiVersion: v1
kind: Namespace
metadata: {name: velmora-system, creationTimestamp: "2026-12-30T13:20:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, creationTimestamp: "2026-11-18T09:12:00Z"}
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
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.velmora.v1, namespace: velmora-system,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {name: velmora, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: velmora-operator, namespace: velmora-system,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: velmora, meta.helm.sh/release-namespace: velmora-system}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: velmora-database, namespace: velmora-system,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: velmora, meta.helm.sh/release-namespace: velmora-system}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: velmora-system, creationTimestamp: "2026-12-30T13:20:00Z"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: shop, creationTimestamp: "2026-11-18T09:12:00Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: velmora-operator, namespace: velmora-system,
  creationTimestamp: "2026-12-30T13:20:00Z", generation: 1,
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: velmora,
  meta.helm.sh/release-namespace: velmora-system}}
spec: {replicas: 1, selector: {matchLabels: {app: velmora-operator}}, template:
  {metadata: {labels: {app: velmora-operator}}, spec: {serviceAccountName: velmora-operator,
  containers: [{name: manager, image: "registry.example.com/velmora/operator:0.9.4",
  env: [{name: WATCH_NAMESPACE, value: "*"}]}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:20:14Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-30T13:20:14Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: velmora-operator-79b6c5d48f, namespace: velmora-system,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {app: velmora-operator,
  pod-template-hash: "79b6c5d48f"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: velmora-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: velmora-operator,
  pod-template-hash: "79b6c5d48f"}}, template: {metadata: {labels: {app: velmora-operator,
  pod-template-hash: "79b6c5d48f"}}, spec: {serviceAccountName: velmora-operator,
  containers: [{name: manager, image: "registry.example.com/velmora/operator:0.9.4",
  env: [{name: WATCH_NAMESPACE, value: "*"}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: velmora-operator-79b6c5d48f-h4tzl, namespace: velmora-system,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {app: velmora-operator,
  pod-template-hash: "79b6c5d48f"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: velmora-operator-79b6c5d48f, controller: true}]}
spec: {nodeName: worker-1.example.com, serviceAccountName: velmora-operator,
  containers: [{name: manager, image: "registry.example.com/velmora/operator:0.9.4",
  env: [{name: WATCH_NAMESPACE, value: "*"}]}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:20:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:20:14Z"}
  containerStatuses: [{name: manager, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T13:20:05Z"}}}]
---
apiVersion: velmora.example.com/v1
kind: DocumentSet
metadata: {name: catalog, namespace: shop, creationTimestamp: "2026-12-30T13:27:00Z", generation: 1}
spec: {members: 1, version: "6.2.1"}
status: {phase: Pending, readyMembers: 0, message: "Waiting for members to start"}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: catalog, namespace: shop, creationTimestamp: "2026-12-30T13:27:02Z", generation: 1,
  ownerReferences: [{apiVersion: velmora.example.com/v1, kind: DocumentSet, name: catalog,
  controller: true}]}
spec: {replicas: 1, serviceName: catalog, selector: {matchLabels: {app: catalog}},
  template: {metadata: {labels: {app: catalog}}, spec: {serviceAccountName: velmora-database,
  containers: [{name: server, image: "registry.example.com/velmora/server:6.2.1"}]}}}
status: {observedGeneration: 1, replicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Event
metadata: {name: catalog.18f608c080743c2a, namespace: shop}
involvedObject: {apiVersion: apps/v1, kind: StatefulSet, namespace: shop, name: catalog}
type: Warning
reason: FailedCreate
message: 'create Pod catalog-0 in StatefulSet catalog failed error: pods "catalog-0" is forbidden:
  error looking up service account shop/velmora-database: serviceaccount "velmora-database" not
  found'
count: 20
firstTimestamp: "2026-12-30T13:27:02Z"
lastTimestamp: "2026-12-30T14:05:33Z"
source: {component: statefulset-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: velmora-system, name: velmora-operator-79b6c5d48f-h4tzl}
container: manager
previous: false
text: |
  2026-12-30T14:19:32Z INFO reconciling set=shop/catalog
  2026-12-30T14:19:32Z DEBUG no TLS settings, skipping certificates set=shop/catalog
  2026-12-30T14:19:32Z INFO 0 of 1 members ready, next look in 15s set=shop/catalog
  2026-12-30T14:19:47Z INFO reconciling set=shop/catalog
  2026-12-30T14:19:47Z INFO 0 of 1 members ready, next look in 15s set=shop/catalog
