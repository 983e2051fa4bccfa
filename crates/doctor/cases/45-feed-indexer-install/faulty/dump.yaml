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
metadata: {name: sh.helm.release.v1.harrowby.v1, namespace: harrowby,
  creationTimestamp: "2026-12-30T13:36:40Z",
  labels: {name: harrowby, owner: helm, status: failed, version: "1", modifiedAt: "1798637819"}}
type: helm.sh/release.v1
---
apiVersion: batch/v1
kind: Job
metadata:
  name: harrowby-prepare
  namespace: harrowby
  creationTimestamp: "2026-12-30T13:36:41Z"
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: harrowby}
  annotations: {helm.sh/hook: pre-install,
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"}
spec:
  backoffLimit: 1
  completions: 1
  selector: {matchLabels: {job-name: harrowby-prepare}}
  template:
    metadata: {labels: {job-name: harrowby-prepare}}
    spec:
      containers:
      - {name: prepare, image: "registry.example.com/base/minimal:3.21",
        command: [/bin/bash, "-ec", "getent hosts feeds.example.com"]}
      restartPolicy: Never
status:
  startTime: "2026-12-30T13:36:41Z"
  failed: 2
  ready: 0
  conditions:
  - {type: Failed, status: "True", lastTransitionTime: "2026-12-30T13:36:59Z",
    reason: BackoffLimitExceeded, message: "Job has reached the specified backoff limit"}
---
apiVersion: v1
kind: Pod
metadata: {name: harrowby-prepare-7gk2w, namespace: harrowby,
  creationTimestamp: "2026-12-30T13:36:41Z", labels: {job-name: harrowby-prepare},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: harrowby-prepare, controller: true}]}
spec:
  nodeName: worker-1
  containers:
  - {name: prepare, image: "registry.example.com/base/minimal:3.21",
    command: [/bin/bash, "-ec", "getent hosts feeds.example.com"]}
  restartPolicy: Never
status:
  phase: Failed
  conditions:
  - {type: Ready, status: "False", lastTransitionTime: "2026-12-30T13:36:41Z", reason: PodFailed}
  containerStatuses:
  - name: prepare
    ready: false
    restartCount: 0
    state:
      terminated:
        reason: StartError
        exitCode: 128
        startedAt: "1970-01-01T00:00:00Z"
        finishedAt: "2026-12-30T13:36:43Z"
        message: >-
          failed to create containerd task: failed to create shim task: OCI runtime create failed:
          runc create failed: unable to start container process: exec: "/bin/bash": stat /bin/bash:
          no such file or directory: unknown
---
apiVersion: v1
kind: Pod
metadata: {name: harrowby-prepare-vn5dz, namespace: harrowby,
  creationTimestamp: "2026-12-30T13:36:55Z", labels: {job-name: harrowby-prepare},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: harrowby-prepare, controller: true}]}
spec:
  nodeName: worker-1
  containers:
  - {name: prepare, image: "registry.example.com/base/minimal:3.21",
    command: [/bin/bash, "-ec", "getent hosts feeds.example.com"]}
  restartPolicy: Never
status:
  phase: Failed
  conditions:
  - {type: Ready, status: "False", lastTransitionTime: "2026-12-30T13:36:55Z", reason: PodFailed}
  containerStatuses:
  - name: prepare
    ready: false
    restartCount: 0
    state:
      terminated:
        reason: StartError
        exitCode: 128
        startedAt: "1970-01-01T00:00:00Z"
        finishedAt: "2026-12-30T13:36:57Z"
        message: >-
          failed to create containerd task: failed to create shim task: OCI runtime create failed:
          runc create failed: unable to start container process: exec: "/bin/bash": stat /bin/bash:
          no such file or directory: unknown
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
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: harrowby, name: harrowby-prepare-vn5dz,
  creationTimestamp: "2026-12-30T14:20:00Z"}
container: prepare
previous: false
text: ""
