apiVersion: v1
kind: Namespace
metadata: {name: keepsake, creationTimestamp: "2026-09-14T08:12:00Z",
   labels: {kubernetes.io/metadata.name: keepsake}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status:
  nodeInfo: {kubeletVersion: v1.34.2-mk.410}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T08:12:00Z",
     lastHeartbeatTime: "2026-12-30T14:19:31Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keepsake.v1, namespace: keepsake,
   creationTimestamp: "2026-09-14T08:12:00Z",
   labels: {name: keepsake, owner: helm, status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keepsake.v2, namespace: keepsake,
   creationTimestamp: "2026-12-30T13:33:00Z",
   labels: {name: keepsake, owner: helm, status: failed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: keepsake, namespace: keepsake, creationTimestamp: "2026-09-14T08:12:00Z",
   generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
   annotations: {meta.helm.sh/release-name: keepsake, meta.helm.sh/release-namespace: keepsake}}
spec:
  replicas: 1
  selector: {matchLabels: {app: keepsake}}
  template:
    metadata: {labels: {app: keepsake}}
    spec:
      containers: [{name: server, image: "registry.example.com/keepsake/server:4.2.0"}]
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-09-14T08:12:10Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-12-30T13:33:10Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: keepsake-64b7d9c8f5, namespace: keepsake,
   creationTimestamp: "2026-12-30T13:33:00Z",
   labels: {app: keepsake, pod-template-hash: "64b7d9c8f5"},
   ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: keepsake, controller: true}]}
spec:
  replicas: 1
  selector: {matchLabels: {app: keepsake, pod-template-hash: "64b7d9c8f5"}}
  template:
    metadata: {labels: {app: keepsake, pod-template-hash: "64b7d9c8f5"}}
    spec:
      containers: [{name: server, image: "registry.example.com/keepsake/server:4.2.0"}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: keepsake-64b7d9c8f5-n9s4v
  namespace: keepsake
  creationTimestamp: "2026-12-30T13:33:00Z"
  labels: {app: keepsake, pod-template-hash: "64b7d9c8f5"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: keepsake-64b7d9c8f5, controller: true}
spec:
  containers: [{name: server, image: "registry.example.com/keepsake/server:4.2.0"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:33:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:33:10Z"}
  containerStatuses:
  - {name: server, image: "registry.example.com/keepsake/server:4.2.0", ready: true,
     restartCount: 0, state: {running: {startedAt: "2026-12-30T13:33:06Z"}}}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: keepsake-apply-crds
  namespace: keepsake
  creationTimestamp: "2026-12-30T13:33:10Z"
  annotations: {helm.sh/hook: "post-install,post-upgrade",
     helm.sh/hook-delete-policy: before-hook-creation}
  labels: {app.kubernetes.io/instance: keepsake, app.kubernetes.io/managed-by: Helm}
spec:
  backoffLimit: 3
  completions: 1
  template:
    metadata: {labels: {batch.kubernetes.io/job-name: keepsake-apply-crds}}
    spec:
      restartPolicy: OnFailure
      containers:
      - {name: kubectl, image: "registry.example.com/tools/kubectl:1.34.2-mk.410",
         args: [apply, "-f", /crds]}
status: {startTime: "2026-12-30T13:33:10Z", active: 1, ready: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: keepsake-apply-crds-p6gjx
  namespace: keepsake
  creationTimestamp: "2026-12-30T13:33:10Z"
  labels: {batch.kubernetes.io/job-name: keepsake-apply-crds}
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: keepsake-apply-crds, controller: true}]
spec:
  restartPolicy: OnFailure
  containers:
  - {name: kubectl, image: "registry.example.com/tools/kubectl:1.34.2-mk.410",
     args: [apply, "-f", /crds]}
  nodeName: worker-1
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:33:10Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady,
     lastTransitionTime: "2026-12-30T13:33:10Z"}
  containerStatuses:
  - name: kubectl
    image: "registry.example.com/tools/kubectl:1.34.2-mk.410"
    ready: false
    restartCount: 0
    state:
      waiting: {reason: ImagePullBackOff,
         message: "Back-off pulling image \"registry.example.com/tools/kubectl:1.34.2-mk.410\""}
---
apiVersion: v1
kind: Event
metadata: {name: keepsake-apply-crds-p6gjx.1885bb70295f81f9, namespace: keepsake}
involvedObject: {kind: Pod, namespace: keepsake, name: keepsake-apply-crds-p6gjx}
type: Warning
reason: Failed
message: >-
  Failed to pull image "registry.example.com/tools/kubectl:1.34.2-mk.410": rpc error: code =
  NotFound desc = failed to pull and unpack image
  "registry.example.com/tools/kubectl:1.34.2-mk.410": failed to resolve reference
  "registry.example.com/tools/kubectl:1.34.2-mk.410":
  registry.example.com/tools/kubectl:1.34.2-mk.410: not found
source: {component: kubelet}
count: 5
firstTimestamp: "2026-12-30T13:33:12Z"
lastTimestamp: "2026-12-30T13:36:20Z"
---
apiVersion: v1
kind: Event
metadata: {name: keepsake-apply-crds-p6gjx.1885738d79de4d65, namespace: keepsake}
involvedObject: {kind: Pod, namespace: keepsake, name: keepsake-apply-crds-p6gjx}
type: Warning
reason: Failed
message: "Error: ImagePullBackOff"
source: {component: kubelet}
count: 196
firstTimestamp: "2026-12-30T13:33:13Z"
lastTimestamp: "2026-12-30T14:18:15Z"
