apiVersion: v1
kind: Namespace
metadata: {name: cofferly, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-09T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:18:47Z"}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: cofferly, namespace: cofferly, creationTimestamp: "2026-11-09T08:12:40Z"}
spec: {interval: "1h", url: "https://charts.example.com/cofferly"}
status: {conditions: [{type: Ready, status: "True", reason: Succeeded,
  lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: cofferly, namespace: cofferly, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 2}
spec: {interval: "10m", chart: {spec: {chart: cofferly, version: "3.9.0",
  sourceRef: {kind: HelmRepository, name: cofferly}}}, values: {target: {bucket: nightly,
  primary: true}}}
status: {observedGeneration: 2, upgradeFailures: 1, conditions: [{type: Stalled, status: "True",
  reason: RetriesExceeded, message: "Failed to upgrade after 1 attempt(s)",
  lastTransitionTime: "2026-12-30T13:28:31Z"}, {type: Ready, status: "False", reason: UpgradeFailed,
  message: "Helm upgrade failed for release cofferly/cofferly with chart cofferly@3.9.0:
  post-upgrade hooks failed: unable to build kubernetes object for post-upgrade hook
  cofferly/templates/target.yaml: error validating \"\": error validating data:
  ValidationError(ArchiveTarget.spec): unknown field \"primary\" in
  com.example.backup.v1.ArchiveTarget.spec", lastTransitionTime: "2026-12-30T13:28:31Z"},
  {type: Released, status: "False", reason: UpgradeFailed, message: "Helm upgrade failed for release
  cofferly/cofferly with chart cofferly@3.9.0: post-upgrade hooks failed: unable to build kubernetes
  object for post-upgrade hook cofferly/templates/target.yaml: error validating \"\": error
  validating data: ValidationError(ArchiveTarget.spec): unknown field \"primary\" in
  com.example.backup.v1.ArchiveTarget.spec", lastTransitionTime: "2026-12-30T13:28:31Z"}],
  history: [{name: cofferly, namespace: cofferly, version: 2, chartName: cofferly,
  chartVersion: "3.9.0", status: failed}, {name: cofferly, namespace: cofferly, version: 1,
  chartName: cofferly, chartVersion: "3.2.1", status: deployed}], lastAttemptedRevision: "3.9.0",
  lastAttemptedReleaseAction: upgrade}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cofferly.v1, namespace: cofferly,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {name: cofferly, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cofferly.v2, namespace: cofferly,
  creationTimestamp: "2026-12-30T13:28:02Z", labels: {name: cofferly, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: archivetargets.backup.example.com, creationTimestamp: "2026-11-09T08:12:40Z"}
spec: {group: backup.example.com, scope: Namespaced, names: {kind: ArchiveTarget,
  plural: archivetargets}, versions: [{name: v1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
  properties: {bucket: {type: string}, prefix: {type: string}}}}}}}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cofferly, namespace: cofferly, creationTimestamp: "2026-11-09T08:12:40Z",
  annotations: {meta.helm.sh/release-name: cofferly, meta.helm.sh/release-namespace: cofferly},
  generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: cofferly}},
  template: {metadata: {labels: {app: cofferly}}, spec: {containers: [{name: server,
  image: "registry.example.com/cofferly/server:1.7.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:28:05Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:28:05Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cofferly-84c7f5d96b, namespace: cofferly,
  creationTimestamp: "2026-12-30T13:28:05Z", labels: {app: cofferly,
  pod-template-hash: "84c7f5d96b"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: cofferly, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: cofferly, pod-template-hash: "84c7f5d96b"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cofferly-84c7f5d96b-n7p2s, namespace: cofferly,
  creationTimestamp: "2026-12-30T13:28:05Z", labels: {app: cofferly,
  pod-template-hash: "84c7f5d96b"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: cofferly-84c7f5d96b, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: server,
  image: "registry.example.com/cofferly/server:1.7.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:28:05Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:28:05Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: cofferly.1885f715609f7c77, namespace: cofferly,
  creationTimestamp: "2026-12-30T13:28:31Z"}
involvedObject: {kind: HelmRelease, namespace: cofferly, name: cofferly}
type: Warning
reason: UpgradeFailed
message: "Helm upgrade failed for release cofferly/cofferly with chart cofferly@3.9.0: post-upgrade
  hooks failed: unable to build kubernetes object for post-upgrade hook
  cofferly/templates/target.yaml: error validating \"\": error validating data:
  ValidationError(ArchiveTarget.spec): unknown field \"primary\" in
  com.example.backup.v1.ArchiveTarget.spec"
count: 1
firstTimestamp: "2026-12-30T13:28:31Z"
lastTimestamp: "2026-12-30T13:28:31Z"
source: {component: helm-controller}
---
apiVersion: v1
kind: Namespace
metadata: {name: billing, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: invoices, namespace: billing, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: invoices}},
  template: {metadata: {labels: {app: invoices}}, spec: {containers: [{name: web,
  image: "registry.example.com/billing/invoices:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: invoices-5b9c87d6f4, namespace: billing, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: invoices, pod-template-hash: "5b9c87d6f4"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: invoices, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: invoices, pod-template-hash: "5b9c87d6f4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: invoices-5b9c87d6f4-kw4vd, namespace: billing,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: invoices,
  pod-template-hash: "5b9c87d6f4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: invoices-5b9c87d6f4, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/billing/invoices:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
