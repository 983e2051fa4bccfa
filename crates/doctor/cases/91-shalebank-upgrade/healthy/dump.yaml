apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: storage, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: shalebank, namespace: storage, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 2}
spec: {interval: "10m", chart: {spec: {chart: shalebank, version: "2.4.1",
  sourceRef: {kind: HelmRepository, name: shalebank, namespace: flux-system}}}}
status: {observedGeneration: 2, lastAttemptedRevision: "2.4.1", conditions: [{type: Ready,
  status: "True", reason: UpgradeSucceeded, lastTransitionTime: "2026-12-30T14:12:00Z",
  message: "Helm upgrade succeeded for release storage/shalebank.v3 with chart shalebank@2.4.1"},
  {type: Released, status: "True", reason: UpgradeSucceeded,
  lastTransitionTime: "2026-12-30T14:12:00Z", message: "Helm upgrade succeeded for release
  storage/shalebank.v3 with chart shalebank@2.4.1"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shalebank.v1, namespace: storage,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {name: shalebank, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shalebank.v2, namespace: storage,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: shalebank, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shalebank.v3, namespace: storage,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: shalebank, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: shalebank-node-agent, creationTimestamp: "2026-12-30T13:31:00Z",
  annotations: {meta.helm.sh/release-name: shalebank, meta.helm.sh/release-namespace: storage}}
rules: [{apiGroups: [""], resources: [nodes], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: shalebank-node, creationTimestamp: "2026-12-30T14:11:00Z",
  annotations: {meta.helm.sh/release-name: shalebank, meta.helm.sh/release-namespace: storage}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: shalebank-node-agent}
subjects: [{kind: ServiceAccount, name: shalebank-node, namespace: storage}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: shalebank-node, namespace: storage, creationTimestamp: "2026-10-06T08:12:00Z",
  annotations: {meta.helm.sh/release-name: shalebank, meta.helm.sh/release-namespace: storage}}
spec: {selector: {matchLabels: {app: shalebank-node}},
  template: {metadata: {labels: {app: shalebank-node}}, spec: {serviceAccountName: shalebank-node,
  containers: [{name: driver, image: registry.example.com/shalebank/driver:v2.4.0}]}}}
status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1,
  numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: shalebank-node-c45ht, namespace: storage,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: shalebank-node},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shalebank-node, controller: true}]}
spec: {nodeName: node-a, serviceAccountName: shalebank-node, containers: [{name: driver,
  image: registry.example.com/shalebank/driver:v2.4.0}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: driver, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: shalebank.188606311c33474c, namespace: storage,
  creationTimestamp: "2026-12-30T13:31:09Z"}
type: Warning
reason: UpgradeFailed
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: shalebank,
  namespace: storage}
message: 'Helm upgrade failed for release storage/shalebank with chart shalebank@2.4.1: cannot patch
  "shalebank-node" with kind ClusterRoleBinding: ClusterRoleBinding.rbac.authorization.k8s.io
  "shalebank-node" is invalid: roleRef: Invalid value:
  rbac.RoleRef{APIGroup:"rbac.authorization.k8s.io", Kind:"ClusterRole",
  Name:"shalebank-node-agent"}: cannot change roleRef'
source: {component: helm-controller}
count: 1
firstTimestamp: "2026-12-30T13:31:09Z"
lastTimestamp: "2026-12-30T13:31:09Z"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: usage-exporter, namespace: storage, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: usage-exporter}},
  template: {metadata: {labels: {app: usage-exporter}}, spec: {containers: [{name: exporter,
  image: registry.example.com/tools/usage-exporter:0.9.2}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: usage-exporter-6c7d9f8b54, namespace: storage,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: usage-exporter,
  pod-template-hash: "6c7d9f8b54"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: usage-exporter, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: usage-exporter, pod-template-hash: "6c7d9f8b54"}},
  template: {metadata: {labels: {app: usage-exporter, pod-template-hash: "6c7d9f8b54"}},
  spec: {containers: [{name: exporter, image: registry.example.com/tools/usage-exporter:0.9.2}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: usage-exporter-6c7d9f8b54-jbxsk, namespace: storage,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: usage-exporter,
  pod-template-hash: "6c7d9f8b54"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: usage-exporter-6c7d9f8b54, controller: true}]}
spec: {nodeName: node-a, containers: [{name: exporter,
  image: registry.example.com/tools/usage-exporter:0.9.2}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: exporter, ready: true,
  restartCount: 1, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: snapshot-pruner, namespace: storage, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "15 2 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/snapshot-pruner:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T02:15:00Z", lastSuccessfulTime: "2026-12-30T02:15:42Z"}
