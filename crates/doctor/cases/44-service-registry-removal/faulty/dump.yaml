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
kind: Secret
metadata:
  name: sh.helm.release.v1.corvane.v1
  namespace: corvane
  creationTimestamp: "2026-12-30T13:30:01Z"
  labels: {name: corvane, owner: helm, status: uninstalling, version: "1", modifiedAt: "1798638086"}
type: helm.sh/release.v1
---
apiVersion: batch/v1
kind: Job
metadata:
  name: corvane-key-sweep
  namespace: corvane
  creationTimestamp: "2026-12-30T13:41:27Z"
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: corvane}
  annotations: {helm.sh/hook: pre-delete,
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"}
spec:
  backoffLimit: 6
  completions: 1
  selector: {matchLabels: {job-name: corvane-key-sweep}}
  template:
    metadata: {labels: {job-name: corvane-key-sweep}}
    spec:
      containers:
      - {name: sweep, image: "registry.example.com/corvane/tools:0.22.1",
        args: [keys, remove, "--release=corvane"]}
      restartPolicy: Never
      serviceAccountName: corvane-key-sweep
status: {startTime: "2026-12-30T13:41:27Z", ready: 0}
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
count: 43
firstTimestamp: "2026-12-30T13:41:27Z"
lastTimestamp: "2026-12-30T14:19:31Z"
source: {component: job-controller}
