apiVersion: v1
kind: Namespace
metadata: {name: corvane, creationTimestamp: "2026-12-30T13:29:55Z"}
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
kind: ServiceAccount
metadata: {name: default, namespace: corvane, creationTimestamp: "2026-12-30T13:29:55Z"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: corvane-key-setup, namespace: corvane, creationTimestamp: "2026-12-30T13:30:02Z",
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: corvane},
  annotations: {helm.sh/hook: pre-install, helm.sh/hook-delete-policy: before-hook-creation}}
---
apiVersion: v1
kind: Event
metadata: {name: corvane-key-setup.18f60b423f66b8ed, namespace: corvane,
  creationTimestamp: "2026-12-30T13:31:20Z"}
involvedObject: {apiVersion: batch/v1, kind: Job, namespace: corvane, name: corvane-key-setup}
type: Warning
reason: BackoffLimitExceeded
message: "Job has reached the specified backoff limit"
count: 1
firstTimestamp: "2026-12-30T13:31:20Z"
lastTimestamp: "2026-12-30T13:31:20Z"
source: {component: job-controller}
---
apiVersion: v1
kind: Event
metadata: {name: corvane-key-sweep.18f60bcf8f0b4860, namespace: corvane,
  creationTimestamp: "2026-12-30T13:41:27Z"}
involvedObject: {apiVersion: batch/v1, kind: Job, namespace: corvane, name: corvane-key-sweep}
type: Warning
reason: FailedCreate
message: >-
  Error creating: pods "corvane-key-sweep-" is forbidden: error looking up service account
  corvane/corvane-key-sweep: serviceaccount "corvane-key-sweep" not found
count: 32
firstTimestamp: "2026-12-30T13:41:27Z"
lastTimestamp: "2026-12-30T14:08:31Z"
source: {component: job-controller}
---
apiVersion: v1
kind: Event
metadata: {name: corvane-key-sweep.18f60d689a9ed69b, namespace: corvane,
  creationTimestamp: "2026-12-30T14:10:44Z"}
involvedObject: {apiVersion: batch/v1, kind: Job, namespace: corvane, name: corvane-key-sweep}
type: Normal
reason: Completed
message: "Job completed"
count: 1
firstTimestamp: "2026-12-30T14:10:44Z"
lastTimestamp: "2026-12-30T14:10:44Z"
source: {component: job-controller}
