apiVersion: v1
kind: Namespace
metadata: {name: retail, creationTimestamp: "2026-11-18T09:12:00Z", annotations:
  {openshift.io/sa.scc.uid-range: "1000690000/10000",
  openshift.io/sa.scc.supplemental-groups: "1000690000/10000"}}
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
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: retail, namespace: retail, creationTimestamp: "2026-12-30T13:14:00Z"}
spec: {targetNamespaces: [retail]}
status: {namespaces: [retail]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: brackendb, namespace: retail, creationTimestamp: "2026-12-30T13:14:00Z"}
spec: {name: brackendb, channel: stable, source: community-operators,
  sourceNamespace: openshift-marketplace}
status: {state: AtLatestKnown, currentCSV: brackendb.v3.2.0, installedCSV: brackendb.v3.2.0}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: brackendb.v3.2.0, namespace: retail, creationTimestamp: "2026-12-30T13:15:00Z"}
spec: {version: "3.2.0", install: {strategy: deployment, spec:
  {deployments: [{name: brackendb-operator}]}}}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: "install strategy completed with no errors"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: brackendb-operator, namespace: retail, creationTimestamp: "2026-12-30T13:15:05Z",
  generation: 1, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1,
  kind: ClusterServiceVersion, name: brackendb.v3.2.0, controller: false}]}
spec: {replicas: 1, selector: {matchLabels: {app: brackendb-operator}}, template:
  {metadata: {labels: {app: brackendb-operator}}, spec: {containers: [{name: manager, image:
  "registry.example.com/brackendb/operator:3.2.0"}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:15:19Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-30T13:15:19Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: brackendb-operator-7c6f59d8b4, namespace: retail,
  creationTimestamp: "2026-12-30T13:15:05Z", labels: {app: brackendb-operator,
  pod-template-hash: "7c6f59d8b4"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: brackendb-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: brackendb-operator,
  pod-template-hash: "7c6f59d8b4"}}, template: {metadata: {labels: {app: brackendb-operator,
  pod-template-hash: "7c6f59d8b4"}}, spec: {containers: [{name: manager, image:
  "registry.example.com/brackendb/operator:3.2.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: brackendb-operator-7c6f59d8b4-z5plm, namespace: retail,
  creationTimestamp: "2026-12-30T13:15:05Z", labels: {app: brackendb-operator,
  pod-template-hash: "7c6f59d8b4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: brackendb-operator-7c6f59d8b4, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: manager, image:
  "registry.example.com/brackendb/operator:3.2.0"}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:15:05Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:15:19Z"}
  containerStatuses: [{name: manager, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T13:15:10Z"}}}]
---
apiVersion: brackendb.example.com/v1
kind: PgInstance
metadata: {name: orders, namespace: retail, creationTimestamp: "2026-12-30T13:29:00Z"}
spec: {replicas: 1, assignGroup: false}
status: {state: Ready}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders, namespace: retail, creationTimestamp: "2026-12-30T13:29:02Z",
  generation: 2, ownerReferences: [{apiVersion: brackendb.example.com/v1, kind: PgInstance,
  name: orders, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: orders}},
  template: {metadata: {labels: {app: orders}}, spec: {serviceAccountName: brackendb-instance,
  containers: [{name: database, image: "registry.example.com/brackendb/server:16.3"}]}}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:09:14Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-30T14:09:14Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: orders-5d7c9b6f48, namespace: retail, creationTimestamp: "2026-12-30T14:09:00Z",
  labels: {app: orders, pod-template-hash: "5d7c9b6f48"},
  annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: orders, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: orders, pod-template-hash: "5d7c9b6f48"}},
  template: {metadata: {labels: {app: orders, pod-template-hash: "5d7c9b6f48"}},
  spec: {serviceAccountName: brackendb-instance, containers: [{name: database, image:
  "registry.example.com/brackendb/server:16.3"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: orders-5d7c9b6f48-n3fhv, namespace: retail,
  creationTimestamp: "2026-12-30T14:09:00Z", labels: {app: orders, pod-template-hash: "5d7c9b6f48"},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: orders-5d7c9b6f48,
  controller: true}], annotations: {openshift.io/scc: restricted-v2}}
spec: {nodeName: worker-1.example.com, serviceAccountName: brackendb-instance,
  containers: [{name: database, image: "registry.example.com/brackendb/server:16.3"}],
  securityContext: {fsGroup: 1000690000}}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:09:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:09:14Z"}
  containerStatuses: [{name: database, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T14:09:05Z"}}}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: orders-66b8d4f7c5, namespace: retail, creationTimestamp: "2026-12-30T13:29:02Z",
  labels: {app: orders, pod-template-hash: "66b8d4f7c5"},
  annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: orders, controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: orders, pod-template-hash: "66b8d4f7c5"}},
  template: {metadata: {labels: {app: orders, pod-template-hash: "66b8d4f7c5"}},
  spec: {serviceAccountName: brackendb-instance, securityContext: {fsGroup: 70},
  containers: [{name: database, image: "registry.example.com/brackendb/server:16.3"}]}}}
status: {replicas: 0}
---
apiVersion: v1
kind: Event
metadata: {name: orders-66b8d4f7c5.18f642e33e364b80, namespace: retail}
involvedObject: {apiVersion: apps/v1, kind: ReplicaSet, namespace: retail, name: orders-66b8d4f7c5}
type: Warning
reason: FailedCreate
message: 'Error creating: pods "orders-66b8d4f7c5-" is forbidden: unable to validate against any
  security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount,
  provider restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{70}: 70 is not an
  allowed group, provider "nonroot-v2": Forbidden: not usable by user or serviceaccount, provider
  "privileged": Forbidden: not usable by user or serviceaccount]'
count: 20
firstTimestamp: "2026-12-30T13:29:02Z"
lastTimestamp: "2026-12-30T14:07:33Z"
source: {component: replicaset-controller}
