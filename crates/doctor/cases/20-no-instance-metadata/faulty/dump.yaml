apiVersion: v1
kind: Namespace
metadata: {name: ferry-system, creationTimestamp: "2026-12-30T13:33:00Z",
   labels: {kubernetes.io/metadata.name: ferry-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: serverless-10-30-4-87, labels: {cloud.example.com/compute-type: serverless}}
status:
  nodeInfo: {kubeletVersion: v1.34.2}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T08:12:00Z",
     lastHeartbeatTime: "2026-12-30T14:19:31Z"}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: ferry, namespace: argocd, creationTimestamp: "2026-12-30T13:33:50Z"}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: ferry-system}
  source: {repoURL: "https://charts.example.com/ferry", chart: ferry, targetRevision: "1.6.0",
     helm: {valuesObject: {clusterName: shop-prod}}}
  syncPolicy: {automated: {}}
status:
  sync: {status: Synced, revision: "1.6.0"}
  health: {status: Degraded, lastTransitionTime: "2026-12-30T13:44:02Z"}
  operationState: {phase: Succeeded, message: "successfully synced (all tasks run)",
     startedAt: "2026-12-30T13:34:00Z", finishedAt: "2026-12-30T13:34:02Z"}
  resources:
  - {group: apps, version: v1, kind: Deployment, namespace: ferry-system, name: ferry-controller,
     status: Synced}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ferry-controller
  namespace: ferry-system
  creationTimestamp: "2026-12-30T13:34:00Z"
  generation: 1
  annotations:
    argocd.argoproj.io/tracking-id: "ferry:apps/Deployment:ferry-system/ferry-controller"
spec:
  replicas: 1
  selector: {matchLabels: {app: ferry-controller}}
  template:
    metadata: {labels: {app: ferry-controller}}
    spec:
      containers:
      - {name: controller, image: "registry.example.com/ferry/controller:2.6.0",
         args: ["--cluster-name=shop-prod"]}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable,
     lastTransitionTime: "2026-12-30T13:34:00Z",
     message: "Deployment does not have minimum availability."}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded,
     lastTransitionTime: "2026-12-30T13:44:01Z",
     message: "ReplicaSet \"ferry-controller-69f5c8d7b6\" has timed out progressing."}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: ferry-controller-69f5c8d7b6
  namespace: ferry-system
  creationTimestamp: "2026-12-30T13:34:00Z"
  labels: {app: ferry-controller, pod-template-hash: "69f5c8d7b6"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: ferry-controller, controller: true}
spec:
  replicas: 1
  selector: {matchLabels: {app: ferry-controller, pod-template-hash: "69f5c8d7b6"}}
  template:
    metadata: {labels: {app: ferry-controller, pod-template-hash: "69f5c8d7b6"}}
    spec:
      containers:
      - {name: controller, image: "registry.example.com/ferry/controller:2.6.0",
         args: ["--cluster-name=shop-prod"]}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: ferry-controller-69f5c8d7b6-w2hsl
  namespace: ferry-system
  creationTimestamp: "2026-12-30T13:34:00Z"
  labels: {app: ferry-controller, pod-template-hash: "69f5c8d7b6"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: ferry-controller-69f5c8d7b6, controller: true}
spec:
  containers:
  - {name: controller, image: "registry.example.com/ferry/controller:2.6.0",
     args: ["--cluster-name=shop-prod"]}
  nodeName: serverless-10-30-4-87
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:34:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady,
     lastTransitionTime: "2026-12-30T13:34:00Z"}
  containerStatuses:
  - name: controller
    image: "registry.example.com/ferry/controller:2.6.0"
    ready: false
    restartCount: 13
    state:
      waiting:
        reason: CrashLoopBackOff
        message: >-
          back-off 5m0s restarting failed container=controller
          pod=ferry-controller-69f5c8d7b6-w2hsl_ferry-system(8dbe99ad-dd9f-464f-8e35-5bcfea7121da)
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:17:02Z",
         finishedAt: "2026-12-30T14:17:08Z"}
---
apiVersion: v1
kind: Event
metadata: {name: ferry-controller-69f5c8d7b6-w2hsl.1885dd0dcfcdcd05, namespace: ferry-system}
involvedObject: {kind: Pod, namespace: ferry-system, name: ferry-controller-69f5c8d7b6-w2hsl}
type: Warning
reason: BackOff
message: >-
  Back-off restarting failed container controller in pod
  ferry-controller-69f5c8d7b6-w2hsl_ferry-system(8dbe99ad-dd9f-464f-8e35-5bcfea7121da)
source: {component: kubelet}
count: 198
firstTimestamp: "2026-12-30T13:35:02Z"
lastTimestamp: "2026-12-30T14:19:21Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: ferry-system, name: ferry-controller-69f5c8d7b6-w2hsl}
container: controller
previous: true
text: |
  14:17:02 INFO ferry controller 2.6.0, cluster shop-prod
  14:17:02 INFO using web identity credentials
  14:17:02 INFO --region is unset, asking the instance metadata service
  14:17:05 WARN metadata request timed out, trying once more
  14:17:08 ERROR Get "http://metadata.example.com/v1/region": context deadline exceeded
  14:17:08 FATAL cloud client setup failed: region unknown
