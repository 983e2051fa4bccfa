apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: flux-system, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scrapers.tallyho.example.com, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {group: tallyho.example.com, scope: Namespaced, names: {kind: Scraper, plural: scrapers},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-18T09:12:00Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: metrics, creationTimestamp: "2026-11-18T09:12:00Z",
  deletionTimestamp: "2026-12-30T13:29:04Z"}
status:
  phase: Terminating
  conditions:
  - {type: NamespaceDeletionDiscoveryFailure, status: "False", reason: ResourcesDiscovered,
    lastTransitionTime: "2026-12-30T13:29:11Z"}
  - {type: NamespaceDeletionContentFailure, status: "False", reason: ContentDeleted,
    lastTransitionTime: "2026-12-30T13:29:11Z"}
  - type: NamespaceContentRemaining
    status: "True"
    reason: SomeResourcesRemain
    lastTransitionTime: "2026-12-30T13:29:11Z"
    message: >-
      Some resources are remaining: scrapers.tallyho.example.com has 1 resource instances,
      serviceaccounts. has 1 resource instances
  - type: NamespaceFinalizersRemaining
    status: "True"
    reason: SomeFinalizersRemain
    lastTransitionTime: "2026-12-30T13:29:11Z"
    message: >-
      Some content in the namespace has finalizers remaining: tallyho.example.com/cleanup in 2
      resource instances
spec: {finalizers: [kubernetes]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: tallyho, namespace: flux-system, creationTimestamp: "2026-11-18T09:12:00Z",
  generation: 3, deletionTimestamp: "2026-12-30T13:29:00Z", finalizers: [finalizers.fluxcd.io]}
spec: {interval: "10m", releaseName: tallyho, targetNamespace: metrics,
  chart: {spec: {chart: tallyho-stack, version: "2.8.1", sourceRef: {kind: HelmRepository,
  name: tallyho}}}}
status:
  observedGeneration: 3
  storageNamespace: flux-system
  conditions:
  - type: Ready
    status: "False"
    reason: UninstallFailed
    lastTransitionTime: "2026-12-30T13:34:00Z"
    message: >-
      Helm uninstall failed for release metrics/tallyho.v1 with chart tallyho-stack@2.8.1:
      uninstallation completed with 1 error(s): context deadline exceeded
  - type: Released
    status: "False"
    reason: UninstallFailed
    lastTransitionTime: "2026-12-30T13:34:00Z"
    message: >-
      Helm uninstall failed for release metrics/tallyho.v1 with chart tallyho-stack@2.8.1:
      uninstallation completed with 1 error(s): context deadline exceeded
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tallyho.v1, namespace: flux-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {name: tallyho, owner: helm,
  status: uninstalling, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: tallyho.example.com/v1
kind: Scraper
metadata: {name: main, namespace: metrics, creationTimestamp: "2026-11-18T09:12:00Z",
  annotations: {meta.helm.sh/release-name: tallyho, meta.helm.sh/release-namespace: metrics},
  deletionTimestamp: "2026-12-30T13:29:02Z", finalizers: [tallyho.example.com/cleanup]}
spec: {replicas: 1, interval: "30s"}
status: {conditions: [{type: Available, status: "True", reason: Reconciled,
  lastTransitionTime: "2026-11-18T09:12:00Z"}]}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: scraper-main
  namespace: metrics
  creationTimestamp: "2026-11-18T09:12:00Z"
  deletionTimestamp: "2026-12-30T13:29:10Z"
  finalizers: [tallyho.example.com/cleanup]
  ownerReferences: [{apiVersion: tallyho.example.com/v1, kind: Scraper, name: main,
    controller: true}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: tallyho-admission, creationTimestamp: "2026-11-18T09:12:00Z",
  annotations: {meta.helm.sh/release-name: tallyho, meta.helm.sh/release-namespace: metrics}}
webhooks:
- name: scrapers.tallyho.example.com
  failurePolicy: Fail
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {caBundle: "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCg==",
    service: {name: tallyho-operator, namespace: metrics, path: /validate, port: 443}}
  rules: [{apiGroups: [tallyho.example.com], apiVersions: [v1], operations: [CREATE, UPDATE],
    resources: [scrapers]}]
---
apiVersion: v1
kind: Event
metadata: {name: tallyho.18f609779c9061e4, namespace: flux-system}
type: Warning
reason: UninstallFailed
involvedObject: {kind: HelmRelease, name: tallyho, namespace: flux-system}
message: >-
  Helm uninstall failed for release metrics/tallyho.v1 with chart tallyho-stack@2.8.1:
  uninstallation completed with 1 error(s): context deadline exceeded
count: 1
firstTimestamp: "2026-12-30T13:34:00Z"
lastTimestamp: "2026-12-30T13:34:00Z"
source: {component: helm-controller}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system, creationTimestamp: "2026-11-18T09:12:00Z",
  annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: helm-controller}},
  template: {metadata: {labels: {app: helm-controller}}, spec: {containers: [{name: manager,
  image: "registry.example.com/fluxcd/helm-controller:v1.3.0"}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-11-18T09:12:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-18T09:12:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: helm-controller-6b7f9c8d55
  namespace: flux-system
  creationTimestamp: "2026-11-18T09:12:00Z"
  labels: {app: helm-controller, pod-template-hash: "6b7f9c8d55"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: helm-controller,
    controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: helm-controller, pod-template-hash: "6b7f9c8d55"}}
  template: {metadata: {labels: {app: helm-controller, pod-template-hash: "6b7f9c8d55"}},
    spec: {containers: [{name: manager,
    image: "registry.example.com/fluxcd/helm-controller:v1.3.0"}]}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: helm-controller-6b7f9c8d55-wj6sk
  namespace: flux-system
  creationTimestamp: "2026-11-18T09:12:00Z"
  labels: {app: helm-controller, pod-template-hash: "6b7f9c8d55"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: helm-controller-6b7f9c8d55,
    controller: true}]
spec: {containers: [{name: manager, image: "registry.example.com/fluxcd/helm-controller:v1.3.0"}],
  nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"}]
  containerStatuses: [{name: manager, ready: true, restartCount: 1,
    state: {running: {startedAt: "2026-11-18T09:12:00Z"}}}]
---
apiVersion: v1
kind: Service
metadata: {name: kubernetes, namespace: default, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {clusterIP: "10.96.0.1", ports: [{name: https, port: 443, targetPort: 6443}]}
