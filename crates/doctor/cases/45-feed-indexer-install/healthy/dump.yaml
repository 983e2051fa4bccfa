apiVersion: v1
kind: Namespace
metadata: {name: harrowby, creationTimestamp: "2026-12-30T13:36:39Z"}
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
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.harrowby.v1
  namespace: harrowby
  creationTimestamp: "2026-12-30T13:36:40Z"
  labels: {name: harrowby, owner: helm, status: superseded, version: "1", modifiedAt: "1798639900"}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.harrowby.v2, namespace: harrowby,
  creationTimestamp: "2026-12-30T14:11:12Z",
  labels: {name: harrowby, owner: helm, status: deployed, version: "2", modifiedAt: "1798639900"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: harrowby, namespace: harrowby, creationTimestamp: "2026-12-30T14:11:21Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: harrowby, meta.helm.sh/release-namespace: harrowby}}
spec:
  replicas: 1
  selector: {matchLabels: {app: harrowby}}
  template: {metadata: {labels: {app: harrowby}},
    spec: {containers: [{name: indexer, image: "registry.example.com/harrowby/indexer:0.9.4"}]}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", lastTransitionTime: "2026-12-30T14:11:35Z",
    reason: MinimumReplicasAvailable}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: harrowby-69b8c7f5d6, namespace: harrowby,
  creationTimestamp: "2026-12-30T14:11:21Z",
  labels: {app: harrowby, pod-template-hash: "69b8c7f5d6"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: harrowby, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: harrowby, pod-template-hash: "69b8c7f5d6"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: harrowby-69b8c7f5d6-r4nfj
  namespace: harrowby
  creationTimestamp: "2026-12-30T14:11:21Z"
  labels: {app: harrowby, pod-template-hash: "69b8c7f5d6"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: harrowby-69b8c7f5d6, controller: true}
spec: {nodeName: worker-1,
  containers: [{name: indexer, image: "registry.example.com/harrowby/indexer:0.9.4"}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:11:35Z"}]
  containerStatuses:
  - {name: indexer, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:11:30Z"}}}
---
apiVersion: v1
kind: Event
metadata: {name: harrowby-prepare-vn5dz.18f60b90ce1cb104, namespace: harrowby,
  creationTimestamp: "2026-12-30T13:36:57Z"}
involvedObject: {apiVersion: v1, kind: Pod, namespace: harrowby, name: harrowby-prepare-vn5dz}
type: Warning
reason: Failed
message: >-
  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed:
  runc create failed: unable to start container process: exec: "/bin/bash": stat /bin/bash: no such
  file or directory: unknown
count: 1
firstTimestamp: "2026-12-30T13:36:57Z"
lastTimestamp: "2026-12-30T13:36:57Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: harrowby-prepare.18f60b912d6036ed, namespace: harrowby,
  creationTimestamp: "2026-12-30T13:36:59Z"}
involvedObject: {apiVersion: batch/v1, kind: Job, namespace: harrowby, name: harrowby-prepare}
type: Warning
reason: BackoffLimitExceeded
message: "Job has reached the specified backoff limit"
count: 1
firstTimestamp: "2026-12-30T13:36:59Z"
lastTimestamp: "2026-12-30T13:36:59Z"
source: {component: job-controller}
