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
operation: {initiatedBy: {automated: true}, sync: {revision: "3.8.1"}}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: pellwick}
  source:
    repoURL: "https://charts.example.com"
    chart: pellwick
    targetRevision: "3.8.1"
    helm:
      valuesObject: {api: {replicas: 1}, schemaJob: {backoffLimit: 2, ttlSecondsAfterFinished: 0}}
  syncPolicy: {automated: {prune: true}}
status:
  reconciledAt: "2026-12-30T14:18:44Z"
  sync: {status: OutOfSync, revision: "3.8.1"}
  health: {status: Missing}
  resources:
  - {group: apps, version: v1, kind: Deployment, namespace: pellwick, name: pellwick-api,
    status: OutOfSync, health: {status: Missing}}
  operationState:
    phase: Running
    message: "waiting for completion of hook batch/Job/pellwick-schema"
    startedAt: "2026-12-30T13:38:10Z"
    operation: {initiatedBy: {automated: true}, sync: {revision: "3.8.1"}}
    syncResult:
      revision: "3.8.1"
      resources:
      - {group: batch, version: v1, kind: Job, namespace: pellwick, name: pellwick-schema,
        hookType: PreSync, hookPhase: Running, syncPhase: PreSync,
        message: "job.batch/pellwick-schema created"}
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
apiVersion: v1
kind: Event
metadata: {name: pellwick-schema.18f60ba228443f6e, namespace: pellwick,
  creationTimestamp: "2026-12-30T13:38:12Z"}
involvedObject: {apiVersion: batch/v1, kind: Job, namespace: pellwick, name: pellwick-schema}
type: Normal
reason: SuccessfulCreate
message: "Created pod: pellwick-schema-x4t7c"
count: 1
firstTimestamp: "2026-12-30T13:38:12Z"
lastTimestamp: "2026-12-30T13:38:12Z"
source: {component: job-controller}
---
apiVersion: v1
kind: Event
metadata: {name: pellwick-schema.18f60ba3bf961c9b, namespace: pellwick,
  creationTimestamp: "2026-12-30T13:38:19Z"}
involvedObject: {apiVersion: batch/v1, kind: Job, namespace: pellwick, name: pellwick-schema}
type: Normal
reason: Completed
message: "Job completed"
count: 1
firstTimestamp: "2026-12-30T13:38:19Z"
lastTimestamp: "2026-12-30T13:38:19Z"
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: argocd, name: argocd-application-controller-0,
  creationTimestamp: "2026-12-30T14:20:00Z"}
container: application-controller
previous: false
text: >
  time="2026-12-30T14:15:44Z" level=info msg="Resuming in-progress operation. phase: Running,
  message: waiting for completion of hook batch/Job/pellwick-schema" application=argocd/pellwick

  time="2026-12-30T14:15:44Z" level=info msg="sync/terminate complete" application=argocd/pellwick

  time="2026-12-30T14:18:44Z" level=info msg="Comparing app state (cluster:
  https://kubernetes.default.svc, namespace: pellwick)" application=argocd/pellwick

  time="2026-12-30T14:18:44Z" level=info msg="Skipping auto-sync: another operation is in progress"
  application=argocd/pellwick

  time="2026-12-30T14:18:44Z" level=info msg="Reconciliation completed" application=argocd/pellwick
