apiVersion: v1
kind: Namespace
metadata: {name: tarn-storage, creationTimestamp: "2026-09-14T08:12:00Z",
   labels: {kubernetes.io/metadata.name: tarn-storage, openshift.io/cluster-monitoring: "true"}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status:
  nodeInfo: {kubeletVersion: v1.34.2}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T08:12:00Z",
     lastHeartbeatTime: "2026-12-30T14:19:31Z"}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: tarn-operator, namespace: tarn-storage, creationTimestamp: "2026-09-14T08:12:00Z"}
spec:
  name: tarn-operator
  channel: stable
  source: partner-catalog
  sourceNamespace: openshift-marketplace
status:
  state: AtLatestKnown
  currentCSV: tarn-operator.v2.3.0
  installedCSV: tarn-operator.v2.3.0
  conditions:
  - {type: CatalogSourcesUnhealthy, status: "False", reason: AllCatalogSourcesHealthy,
     lastTransitionTime: "2026-09-14T08:12:00Z"}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: tarn-operator.v2.3.0, namespace: tarn-storage,
   creationTimestamp: "2026-09-14T08:12:00Z"}
spec:
  version: "2.3.0"
  customresourcedefinitions:
    owned: [{name: tarnclusters.tarn.example.com, kind: TarnCluster, version: v1}]
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: "install strategy completed with no errors"
  lastTransitionTime: "2026-09-14T08:12:20Z"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tarnclusters.tarn.example.com, creationTimestamp: "2026-09-14T08:12:00Z"}
spec:
  group: tarn.example.com
  scope: Namespaced
  names: {kind: TarnCluster, plural: tarnclusters}
  versions: [{name: v1, served: true, storage: true}]
status:
  storedVersions: [v1]
  conditions:
  - {type: Established, status: "True", reason: InitialNamesAccepted,
     lastTransitionTime: "2026-09-14T08:12:00Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tarn-operator
  namespace: tarn-storage
  creationTimestamp: "2026-09-14T08:12:00Z"
  generation: 1
  labels: {olm.owner: tarn-operator.v2.3.0}
  ownerReferences:
  - {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion,
     name: tarn-operator.v2.3.0, controller: false}
spec:
  replicas: 1
  selector: {matchLabels: {app: tarn-operator}}
  template:
    metadata: {labels: {app: tarn-operator}}
    spec:
      containers: [{name: manager, image: "registry.example.com/tarn/operator:2.3.0"}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-09-14T08:12:10Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-09-14T08:12:10Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tarn-operator-7f6b9c4d58
  namespace: tarn-storage
  creationTimestamp: "2026-09-14T08:12:00Z"
  labels: {app: tarn-operator, pod-template-hash: "7f6b9c4d58"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tarn-operator, controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: tarn-operator, pod-template-hash: "7f6b9c4d58"}}
  template:
    metadata: {labels: {app: tarn-operator, pod-template-hash: "7f6b9c4d58"}}
    spec:
      containers: [{name: manager, image: "registry.example.com/tarn/operator:2.3.0"}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tarn-operator-7f6b9c4d58-h2n8c
  namespace: tarn-storage
  creationTimestamp: "2026-09-14T08:12:00Z"
  labels: {app: tarn-operator, pod-template-hash: "7f6b9c4d58"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: tarn-operator-7f6b9c4d58, controller: true}
spec:
  containers: [{name: manager, image: "registry.example.com/tarn/operator:2.3.0"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-09-14T08:12:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-02T03:40:15Z"}
  containerStatuses:
  - {name: manager, image: "registry.example.com/tarn/operator:2.3.0", ready: true, restartCount: 1,
     state: {running: {startedAt: "2026-12-02T03:40:11Z"}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: diskclaims.tarn.example.com, creationTimestamp: "2026-12-30T14:12:00Z"}
spec:
  group: tarn.example.com
  scope: Namespaced
  names: {kind: DiskClaim, plural: diskclaims}
  versions: [{name: v1, served: true, storage: true}]
status:
  storedVersions: [v1]
  conditions:
  - {type: Established, status: "True", reason: InitialNamesAccepted,
     lastTransitionTime: "2026-12-30T14:12:00Z"}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: tarn-storage, name: tarn-operator-7f6b9c4d58-h2n8c}
container: manager
previous: false
text: |
  E cluster: list claims: the server could not find the requested resource
  I cluster: tarn-storage/main is marked for deletion
  I cluster: no disk claims remain, stopping the daemons
  I cluster: teardown of tarn-storage/main is complete
