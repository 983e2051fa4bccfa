apiVersion: v1
kind: Namespace
metadata: {name: trestle-system, creationTimestamp: "2026-11-17T08:42:10Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.trestle.v1, namespace: trestle-system,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {name: trestle, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.trestle.v2, namespace: trestle-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {name: trestle, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trestle, namespace: trestle-system, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: trestle,
  meta.helm.sh/release-namespace: trestle-system}, generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: trestle}},
  template: {metadata: {labels: {app: trestle}}, spec: {containers: [{name: manager,
  image: "registry.example.com/trestle/core:2.3.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T13:31:04Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: trestle-d69ddcb447, namespace: trestle-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: trestle, pod-template-hash: d69ddcb447},
  annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: trestle, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: trestle, pod-template-hash: d69ddcb447}},
  template: {metadata: {labels: {app: trestle, pod-template-hash: d69ddcb447}},
  spec: {containers: [{name: manager, image: "registry.example.com/trestle/core:2.3.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: trestle-d69ddcb447-jkctl, namespace: trestle-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: trestle, pod-template-hash: d69ddcb447},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: trestle-d69ddcb447,
  controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/trestle/core:2.3.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:04Z"}}}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: plugins.pkg.trestle.example.com, creationTimestamp: "2026-11-17T08:42:10Z"}
spec: {group: pkg.trestle.example.com, scope: Cluster, names: {kind: Plugin, plural: plugins},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-17T08:42:10Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pluginrevisions.pkg.trestle.example.com, creationTimestamp: "2026-11-17T08:42:10Z"}
spec: {group: pkg.trestle.example.com, scope: Cluster, names: {kind: PluginRevision,
  plural: pluginrevisions}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-17T08:42:10Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: zones.dns.example.com, creationTimestamp: "2026-11-17T08:42:10Z",
  ownerReferences: [{apiVersion: pkg.trestle.example.com/v1, kind: PluginRevision,
  name: plugin-dns-b83f62d1, controller: true}]}
spec: {group: dns.example.com, scope: Cluster, names: {kind: Zone, plural: zones},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-17T08:42:10Z"}]}
---
apiVersion: pkg.trestle.example.com/v1
kind: Plugin
metadata: {name: plugin-dns, creationTimestamp: "2026-11-17T08:42:10Z"}
spec: {package: "registry.example.com/trestle/plugin-dns:1.8.0"}
status: {currentRevision: plugin-dns-b83f62d1, conditions: [{type: Installed, status: "True",
  lastTransitionTime: "2026-11-17T08:42:10Z", reason: ActiveRevision}, {type: Healthy,
  status: "True", lastTransitionTime: "2026-12-30T14:12:02Z", reason: RevisionHealthy}]}
---
apiVersion: pkg.trestle.example.com/v1
kind: PluginRevision
metadata: {name: plugin-dns-41c09ae7, creationTimestamp: "2026-11-17T08:42:10Z",
  ownerReferences: [{apiVersion: pkg.trestle.example.com/v1, kind: Plugin, name: plugin-dns,
  controller: true}]}
spec: {package: "registry.example.com/trestle/plugin-dns:1.8.0", revision: 1,
  desiredState: Inactive}
status: {conditions: [{type: Healthy, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: Reconciled}]}
---
apiVersion: pkg.trestle.example.com/v1
kind: PluginRevision
metadata: {name: plugin-dns-b83f62d1, creationTimestamp: "2026-12-30T13:32:02Z",
  ownerReferences: [{apiVersion: pkg.trestle.example.com/v1, kind: Plugin, name: plugin-dns,
  controller: true}]}
spec: {package: "registry.example.com/trestle/plugin-dns:1.8.0", revision: 2, desiredState: Active}
status: {conditions: [{type: Healthy, status: "True", lastTransitionTime: "2026-12-30T14:12:02Z",
  reason: Reconciled}]}
---
apiVersion: v1
kind: Event
metadata: {name: plugin-dns-b83f62d1.1885ffb270e9b961, namespace: default}
involvedObject: {apiVersion: pkg.trestle.example.com/v1, kind: PluginRevision,
  name: plugin-dns-b83f62d1}
type: Warning
reason: SyncFailed
message: "adopting CRD zones.dns.example.com: Object /zones.dns.example.com is already owned by
  another PluginRevision controller plugin-dns-41c09ae7"
count: 44
firstTimestamp: "2026-12-30T13:32:10Z"
lastTimestamp: "2026-12-30T14:10:12Z"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plugin-dns-b83f62d1, namespace: trestle-system,
  creationTimestamp: "2026-12-30T14:11:20Z",
  ownerReferences: [{apiVersion: pkg.trestle.example.com/v1, kind: PluginRevision,
  name: plugin-dns-b83f62d1, controller: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: plugin-dns-b83f62d1}},
  template: {metadata: {labels: {app: plugin-dns-b83f62d1}}, spec: {containers: [{name: plugin,
  image: "registry.example.com/trestle/plugin-dns:1.8.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T14:12:02Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: plugin-dns-b83f62d1-5ffb9d6697, namespace: trestle-system,
  creationTimestamp: "2026-12-30T14:11:20Z", labels: {app: plugin-dns-b83f62d1,
  pod-template-hash: "5ffb9d6697"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: plugin-dns-b83f62d1, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: plugin-dns-b83f62d1,
  pod-template-hash: "5ffb9d6697"}}, template: {metadata: {labels: {app: plugin-dns-b83f62d1,
  pod-template-hash: "5ffb9d6697"}}, spec: {containers: [{name: plugin,
  image: "registry.example.com/trestle/plugin-dns:1.8.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: plugin-dns-b83f62d1-5ffb9d6697-vv64j, namespace: trestle-system,
  creationTimestamp: "2026-12-30T14:11:20Z", labels: {app: plugin-dns-b83f62d1,
  pod-template-hash: "5ffb9d6697"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: plugin-dns-b83f62d1-5ffb9d6697, controller: true}]}
spec: {containers: [{name: plugin, image: "registry.example.com/trestle/plugin-dns:1.8.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z"}], containerStatuses: [{name: plugin, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:12:02Z"}}}]}
