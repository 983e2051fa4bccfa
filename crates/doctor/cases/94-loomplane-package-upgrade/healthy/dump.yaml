apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: loomplane, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: default, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.loomplane.v1, namespace: loomplane,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {name: loomplane, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.loomplane.v2, namespace: loomplane,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: loomplane, owner: helm,
  status: superseded, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.loomplane.v3, namespace: loomplane,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: loomplane, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: pkg.loomplane.example.com/v1
kind: Plugin
metadata: {name: nimbus-v0-8-2, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {package: registry.example.com/loomplane/nimbus:v0.9.0}
status: {currentRevision: nimbus-v0-8-2-c41e7a90, conditions: [{type: Installed, status: "True",
  reason: RevisionActive, lastTransitionTime: "2026-12-30T14:11:00Z"}, {type: Healthy,
  status: "True", reason: RevisionHealthy, lastTransitionTime: "2026-12-30T14:11:00Z"}]}
---
apiVersion: pkg.loomplane.example.com/v1
kind: PluginRevision
metadata: {name: nimbus-v0-8-2-5b2f08d3, creationTimestamp: "2026-10-06T08:12:00Z",
  ownerReferences: [{apiVersion: pkg.loomplane.example.com/v1, kind: Plugin, name: nimbus-v0-8-2,
  controller: true}]}
spec: {image: registry.example.com/loomplane/nimbus:v0.8.2, desiredState: Inactive, revision: 1}
status: {conditions: [{type: Healthy, status: "True", reason: RevisionHealthy,
  lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: pkg.loomplane.example.com/v1
kind: PluginRevision
metadata: {name: nimbus-v0-8-2-c41e7a90, creationTimestamp: "2026-12-30T14:11:00Z",
  ownerReferences: [{apiVersion: pkg.loomplane.example.com/v1, kind: Plugin, name: nimbus-v0-8-2,
  controller: true}]}
spec: {image: registry.example.com/loomplane/nimbus:v0.9.0, desiredState: Active, revision: 2}
status: {conditions: [{type: Healthy, status: "True", reason: RevisionHealthy,
  lastTransitionTime: "2026-12-30T14:11:00Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: plugins.pkg.loomplane.example.com, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {group: pkg.loomplane.example.com, scope: Cluster, names: {kind: Plugin, plural: plugins},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pluginrevisions.pkg.loomplane.example.com,
  creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {group: pkg.loomplane.example.com, scope: Cluster, names: {kind: PluginRevision,
  plural: pluginrevisions}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: buckets.nimbus.example.com, creationTimestamp: "2026-10-06T08:12:00Z",
  ownerReferences: [{apiVersion: pkg.loomplane.example.com/v1, kind: PluginRevision,
  name: nimbus-v0-8-2-c41e7a90, controller: true}]}
spec: {group: nimbus.example.com, scope: Cluster, names: {kind: Bucket, plural: buckets},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: nimbus.example.com/v1
kind: Bucket
metadata: {name: invoices, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {region: north-1}
status: {conditions: [{type: Ready, status: "True", reason: Available,
  lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: loomplane, namespace: loomplane, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 1, annotations: {meta.helm.sh/release-name: loomplane,
  meta.helm.sh/release-namespace: loomplane}}
spec: {replicas: 1, selector: {matchLabels: {app: loomplane}},
  template: {metadata: {labels: {app: loomplane}}, spec: {containers: [{name: manager,
  image: registry.example.com/loomplane/manager:v1.12.0}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: loomplane-7d64c9b8f5, namespace: loomplane,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: loomplane,
  pod-template-hash: "7d64c9b8f5"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: loomplane, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: loomplane, pod-template-hash: "7d64c9b8f5"}},
  template: {metadata: {labels: {app: loomplane, pod-template-hash: "7d64c9b8f5"}},
  spec: {containers: [{name: manager, image: registry.example.com/loomplane/manager:v1.12.0}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: loomplane-7d64c9b8f5-n6fxn, namespace: loomplane,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: loomplane,
  pod-template-hash: "7d64c9b8f5"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: loomplane-7d64c9b8f5, controller: true}]}
spec: {nodeName: node-a, containers: [{name: manager,
  image: registry.example.com/loomplane/manager:v1.12.0}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: nimbus-v0-9-0-c41e7a90.1886f067a301fbda, namespace: default,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: InstallObjects
involvedObject: {apiVersion: pkg.loomplane.example.com/v1, kind: PluginRevision,
  name: nimbus-v0-9-0-c41e7a90}
message: "cannot take over CustomResourceDefinition buckets.nimbus.example.com: its controller is
  PluginRevision nimbus-v0-8-2-5b2f08d3"
source: {component: loomplane}
count: 96
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T14:08:10Z"
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: cost-report, namespace: loomplane, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "20 3 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/cost-report:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T03:20:00Z", lastSuccessfulTime: "2026-12-30T03:20:42Z"}
