apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: surgewell, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: surgewell, namespace: surgewell, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 3}
spec: {interval: "10m", chart: {spec: {chart: surgewell, version: "3.6.3",
  sourceRef: {kind: HelmRepository, name: surgewell, namespace: flux-system}}}}
status: {observedGeneration: 3, lastAttemptedRevision: "3.6.3", conditions: [{type: Ready,
  status: "True", reason: UpgradeSucceeded, lastTransitionTime: "2026-12-30T14:12:00Z",
  message: "Helm upgrade succeeded for release surgewell/surgewell.v3 with chart surgewell@3.6.3"},
  {type: Released, status: "True", reason: UpgradeSucceeded,
  lastTransitionTime: "2026-12-30T14:12:00Z", message: "Helm upgrade succeeded for release
  surgewell/surgewell.v3 with chart surgewell@3.6.3"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.surgewell.v1, namespace: surgewell,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {name: surgewell, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.surgewell.v2, namespace: surgewell,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: surgewell, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.surgewell.v3, namespace: surgewell,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: surgewell, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: surgewell-operator, namespace: surgewell,
  creationTimestamp: "2026-10-06T08:12:00Z", generation: 3,
  annotations: {meta.helm.sh/release-name: surgewell, meta.helm.sh/release-namespace: surgewell}}
spec: {replicas: 1, selector: {matchLabels: {app: surgewell-operator}},
  template: {metadata: {labels: {app: surgewell-operator}}, spec: {containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect",
  "--log-level=info"]}]}}}
status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:11:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: surgewell-operator-7b8c6d5f94, namespace: surgewell,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "7b8c6d5f94"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: surgewell-operator,
  controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: surgewell-operator,
  pod-template-hash: "7b8c6d5f94"}}, template: {metadata: {labels: {app: surgewell-operator,
  pod-template-hash: "7b8c6d5f94"}}, spec: {containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect"]}]}}}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: surgewell-operator-5f9d74c6b8, namespace: surgewell,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "5f9d74c6b8"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: surgewell-operator,
  controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: surgewell-operator,
  pod-template-hash: "5f9d74c6b8"}}, template: {metadata: {labels: {app: surgewell-operator,
  pod-template-hash: "5f9d74c6b8"}}, spec: {containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect",
  "--tls-dir=/tls"]}]}}}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: surgewell-operator-68d5bc97f4, namespace: surgewell,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "68d5bc97f4"}, annotations: {deployment.kubernetes.io/revision: "3"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: surgewell-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: surgewell-operator,
  pod-template-hash: "68d5bc97f4"}}, template: {metadata: {labels: {app: surgewell-operator,
  pod-template-hash: "68d5bc97f4"}}, spec: {containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect",
  "--log-level=info"]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: surgewell-operator-68d5bc97f4-7xc96, namespace: surgewell,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "68d5bc97f4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: surgewell-operator-68d5bc97f4, controller: true}]}
spec: {nodeName: node-a, containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect",
  "--log-level=info"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:11:00Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:11:00Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: queue-report, namespace: surgewell, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "30 4 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/queue-report:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T04:30:00Z", lastSuccessfulTime: "2026-12-30T04:30:42Z"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: team-contacts, namespace: surgewell, creationTimestamp: "2026-10-06T08:12:00Z"}
data: {owner: platform}
