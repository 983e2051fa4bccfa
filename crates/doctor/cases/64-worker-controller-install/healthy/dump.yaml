apiVersion: v1
kind: Namespace
metadata: {name: drover-system, creationTimestamp: "2026-12-30T13:38:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: general-3, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.drover.v1, namespace: drover-system,
  creationTimestamp: "2026-12-30T13:38:51Z", labels: {name: drover, owner: helm, status: superseded,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.drover.v2, namespace: drover-system,
  creationTimestamp: "2026-12-30T14:24:10Z", labels: {name: drover, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: workerfleets.drover.example.com, creationTimestamp: "2026-12-30T13:38:51Z"}
spec: {group: drover.example.com, scope: Namespaced, names: {kind: WorkerFleet,
  plural: workerfleets}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  reason: InitialNamesAccepted, lastTransitionTime: "2026-12-30T13:38:51Z"}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: drover, namespace: drover-system, creationTimestamp: "2026-12-30T13:38:51Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: drover,
  meta.helm.sh/release-namespace: drover-system}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: drover, creationTimestamp: "2026-12-30T13:38:51Z"}
rules: [{apiGroups: [drover.example.com], resources: [workerfleets, workerfleets/status],
  verbs: ["*"]}, {apiGroups: [apps], resources: [deployments], verbs: ["*"]},
  {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: drover, creationTimestamp: "2026-12-30T13:38:51Z"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: drover}
subjects: [{kind: ServiceAccount, name: drover, namespace: drover-system}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: drover-manager
  namespace: drover-system
  creationTimestamp: "2026-12-30T13:38:51Z"
  generation: 2
  labels: {app.kubernetes.io/managed-by: Helm}
  annotations: {meta.helm.sh/release-name: drover, meta.helm.sh/release-namespace: drover-system}
spec:
  replicas: 1
  selector: {matchLabels: {app: drover-manager}}
  template: {metadata: {labels: {app: drover-manager}}, spec: {serviceAccountName: drover,
    securityContext: {runAsNonRoot: true, runAsUser: 65532}, containers: [{name: manager,
    image: "registry.example.com/drover/manager:1.2.0", args: ["--leader-elect"]}]}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:24:25Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:24:10Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: drover-manager-f75dffb878
  namespace: drover-system
  creationTimestamp: "2026-12-30T14:24:10Z"
  labels: {app: drover-manager, pod-template-hash: f75dffb878}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: drover-manager, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: drover-manager, pod-template-hash: f75dffb878}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: drover-manager-f75dffb878-2bpfl
  namespace: drover-system
  creationTimestamp: "2026-12-30T14:24:10Z"
  labels: {app: drover-manager, pod-template-hash: f75dffb878}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: drover-manager-f75dffb878,
    controller: true}]
spec: {nodeName: general-3, serviceAccountName: drover, securityContext: {runAsNonRoot: true,
  runAsUser: 65532}, containers: [{name: manager,
  image: "registry.example.com/drover/manager:1.2.0", args: ["--leader-elect"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:25Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:16Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: drover-manager-86cf655946-r4w9f.18f60bad0d91b8c3, namespace: drover-system,
  creationTimestamp: "2026-12-30T13:38:59Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: drover-manager-86cf655946-r4w9f,
  namespace: drover-system}
type: Warning
reason: Failed
message: "Error: container has runAsNonRoot and image has non-numeric user (drover), cannot verify
  user is non-root (pod:
  \"drover-manager-86cf655946-r4w9f_drover-system(3c9e51a7-0d64-4b8f-b2a1-e85f7c6d1904)\",
  container: manager)"
source: {component: kubelet}
count: 187
firstTimestamp: "2026-12-30T13:38:59Z"
lastTimestamp: "2026-12-30T14:18:44Z"
---
apiVersion: v1
kind: Namespace
metadata: {name: chat, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: chat, creationTimestamp: "2026-10-06T08:12:40Z"}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: relay, namespace: chat, creationTimestamp: "2026-10-06T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: relay}},
  template: {metadata: {labels: {app: relay}}, spec: {containers: [{name: main,
  image: "registry.example.com/apps/relay:2.4.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: relay-8cbb964dbb, updateRevision: relay-8cbb964dbb}
---
apiVersion: v1
kind: Pod
metadata: {name: relay-0, namespace: chat, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: relay, controller-revision-hash: relay-8cbb964dbb},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: relay, controller: true}]}
spec: {nodeName: general-3, containers: [{name: main,
  image: "registry.example.com/apps/relay:2.4.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
