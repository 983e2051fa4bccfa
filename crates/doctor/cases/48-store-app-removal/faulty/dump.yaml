apiVersion: v1
kind: Namespace
metadata: {name: argocd, creationTimestamp: "2026-10-12T08:04:11Z"}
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
apiVersion: v1
kind: Secret
metadata: {name: argocd-secret, namespace: argocd, creationTimestamp: "2026-10-12T08:04:11Z"}
type: Opaque
---
apiVersion: v1
kind: Secret
metadata: {name: cluster-depot-south, namespace: argocd, creationTimestamp: "2026-11-03T09:02:10Z",
  labels: {argocd.argoproj.io/secret-type: cluster}}
type: Opaque
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: tillmark-south, namespace: argocd, creationTimestamp: "2026-11-03T09:15:22Z",
  finalizers: [resources-finalizer.argocd.argoproj.io]}
spec: {project: default, destination: {name: depot-south, namespace: tillmark},
  source: {repoURL: "https://charts.example.com", chart: tillmark, targetRevision: "5.2.0"},
  syncPolicy: {automated: {prune: true}}}
status: {reconciledAt: "2026-12-30T14:18:02Z", sync: {status: Synced, revision: "5.2.0"},
  health: {status: Healthy}}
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
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: tillmark-north, namespace: argocd, creationTimestamp: "2026-11-03T09:15:22Z",
  finalizers: [resources-finalizer.argocd.argoproj.io], deletionTimestamp: "2026-12-30T13:32:39Z",
  deletionGracePeriodSeconds: 0}
spec: {project: default, destination: {name: depot-north, namespace: tillmark},
  source: {repoURL: "https://charts.example.com", chart: tillmark, targetRevision: "5.2.0"},
  syncPolicy: {automated: {prune: true}}}
status:
  reconciledAt: "2026-12-30T14:18:02Z"
  sync: {status: Unknown}
  health: {status: Unknown}
  conditions:
  - type: DeletionError
    lastTransitionTime: "2026-12-30T13:32:40Z"
    message: "unable to find destination server: there are no clusters with this name: depot-north"
  - type: InvalidSpecError
    lastTransitionTime: "2026-12-30T13:26:03Z"
    message: "unable to find destination server: there are no clusters with this name: depot-north"
---
apiVersion: v1
kind: Event
metadata: {name: tillmark-north.18f60dcec9d9ca64, namespace: argocd,
  creationTimestamp: "2026-12-30T14:18:02Z"}
involvedObject: {apiVersion: argoproj.io/v1alpha1, kind: Application, namespace: argocd,
  name: tillmark-north}
type: Warning
reason: StatusRefreshed
message: >-
  Unable to delete application resources: unable to find destination server: there are no clusters
  with this name: depot-north
count: 1
firstTimestamp: "2026-12-30T14:18:02Z"
lastTimestamp: "2026-12-30T14:18:02Z"
source: {component: argocd-application-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: argocd, name: argocd-application-controller-0,
  creationTimestamp: "2026-12-30T14:20:00Z"}
container: application-controller
previous: false
text: >
  time="2026-12-30T14:18:01Z" level=info msg="Reconciliation completed"
  application=argocd/tillmark-south

  time="2026-12-30T14:18:02Z" level=info msg="Deleting resources" application=argocd/tillmark-north

  time="2026-12-30T14:18:02Z" level=info msg="Unable to delete application resources: unable to find
  destination server: there are no clusters with this name: depot-north"
  application=argocd/tillmark-north

  time="2026-12-30T14:18:02Z" level=info msg="Update successful" application=argocd/tillmark-north

  time="2026-12-30T14:18:02Z" level=info msg="Reconciliation completed"
  application=argocd/tillmark-north
