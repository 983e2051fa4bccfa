apiVersion: v1
kind: Namespace
metadata: {name: argocd, creationTimestamp: "2026-10-12T08:04:11Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: pellwick, creationTimestamp: "2026-12-30T13:35:50Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-12T08:04:11Z"}
status:
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-10-12T08:04:36Z",
    lastHeartbeatTime: "2026-12-30T14:19:38Z", reason: KubeletReady}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default, namespace: argocd, creationTimestamp: "2026-10-12T08:04:11Z"}
spec: {sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: pellwick, namespace: argocd, creationTimestamp: "2026-12-30T13:38:07Z"}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: pellwick}
  source:
    repoURL: "https://charts.example.com"
    chart: pellwick
    targetRevision: "3.8.1"
    helm:
      valuesObject: {api: {replicas: 1}, schemaJob: {backoffLimit: 2, ttlSecondsAfterFinished: 900}}
  syncPolicy: {automated: {prune: true}}
status:
  reconciledAt: "2026-12-30T14:18:44Z"
  sync: {status: Synced, revision: "3.8.1"}
  health: {status: Healthy}
  resources:
  - {group: apps, version: v1, kind: Deployment, namespace: pellwick, name: pellwick-api,
    status: Synced, health: {status: Healthy}}
  operationState:
    phase: Succeeded
    message: "successfully synced (all tasks run)"
    startedAt: "2026-12-30T14:10:02Z"
    finishedAt: "2026-12-30T14:10:19Z"
    operation: {initiatedBy: {automated: true}, sync: {revision: "3.8.1"}}
    syncResult:
      revision: "3.8.1"
      resources:
      - {group: batch, version: v1, kind: Job, namespace: pellwick, name: pellwick-schema,
        hookType: PreSync, hookPhase: Succeeded, syncPhase: PreSync,
        message: "job.batch/pellwick-schema created"}
      - {group: apps, version: v1, kind: Deployment, namespace: pellwick, name: pellwick-api,
        status: Synced, syncPhase: Sync, message: "deployment.apps/pellwick-api created"}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: argocd-application-controller, namespace: argocd,
  creationTimestamp: "2026-10-12T08:04:11Z", generation: 1}
spec:
  replicas: 1
  serviceName: argocd-application-controller
  selector: {matchLabels: {app: argocd-application-controller}}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata: {labels: {app: argocd-application-controller}}
    spec:
      containers:
      - {name: application-controller, image: "registry.example.com/argoproj/argocd:v2.13.2"}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: argocd-application-controller-7b6c9d4f85,
  updateRevision: argocd-application-controller-7b6c9d4f85}
---
apiVersion: v1
kind: Pod
metadata:
  name: argocd-application-controller-0
  namespace: argocd
  creationTimestamp: "2026-10-12T08:04:11Z"
  labels: {app: argocd-application-controller,
    controller-revision-hash: argocd-application-controller-7b6c9d4f85}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: argocd-application-controller, controller: true}
spec:
  nodeName: worker-1
  containers:
  - {name: application-controller, image: "registry.example.com/argoproj/argocd:v2.13.2"}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-12T08:04:25Z"}]
  containerStatuses:
  - {name: application-controller, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-10-12T08:04:20Z"}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: pellwick-schema, namespace: pellwick, creationTimestamp: "2026-12-30T14:10:04Z",
  annotations: {helm.sh/hook: "pre-install,pre-upgrade"}}
spec:
  ttlSecondsAfterFinished: 900
  backoffLimit: 2
  template:
    spec: {containers: [{name: schema, image: "registry.example.com/pellwick/api:3.8.1"}],
      restartPolicy: Never}
status: {succeeded: 1, startTime: "2026-12-30T14:10:04Z", completionTime: "2026-12-30T14:10:11Z",
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:10:11Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pellwick-api, namespace: pellwick, creationTimestamp: "2026-12-30T14:10:18Z",
  generation: 1}
spec:
  replicas: 1
  selector: {matchLabels: {app: pellwick-api}}
  template: {metadata: {labels: {app: pellwick-api}},
    spec: {containers: [{name: api, image: "registry.example.com/pellwick/api:3.8.1"}]}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", lastTransitionTime: "2026-12-30T14:10:32Z",
    reason: MinimumReplicasAvailable}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pellwick-api-7c9f6b8d54, namespace: pellwick,
  creationTimestamp: "2026-12-30T14:10:18Z",
  labels: {app: pellwick-api, pod-template-hash: "7c9f6b8d54"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: pellwick-api, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pellwick-api, pod-template-hash: "7c9f6b8d54"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: pellwick-api-7c9f6b8d54-m2vrp
  namespace: pellwick
  creationTimestamp: "2026-12-30T14:10:18Z"
  labels: {app: pellwick-api, pod-template-hash: "7c9f6b8d54"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pellwick-api-7c9f6b8d54, controller: true}
spec: {nodeName: worker-1,
  containers: [{name: api, image: "registry.example.com/pellwick/api:3.8.1"}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:32Z"}]
  containerStatuses:
  - {name: api, ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-30T14:10:27Z"}}}
