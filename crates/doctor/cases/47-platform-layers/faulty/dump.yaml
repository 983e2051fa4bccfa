apiVersion: v1
kind: Namespace
metadata: {name: flux-system, creationTimestamp: "2026-10-12T08:04:11Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lumetra
  creationTimestamp: "2026-12-30T13:24:48Z"
  labels: {kustomize.toolkit.fluxcd.io/name: operators,
    kustomize.toolkit.fluxcd.io/namespace: flux-system}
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
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet, namespace: flux-system, creationTimestamp: "2026-10-12T08:04:11Z"}
spec: {interval: "1m", url: "https://git.example.com/ops/fleet", ref: {branch: main}}
status:
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-10-12T08:04:11Z", reason: Succeeded,
    message: "stored artifact for revision 'main@sha1:4be19c07d2a6f3815e9b0c47a1d8f6235c70e9ab'"}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: operators, namespace: flux-system, creationTimestamp: "2026-10-12T08:09:30Z",
  generation: 1, finalizers: [finalizers.fluxcd.io]}
spec: {interval: "10m", path: "./layers/operators", prune: true,
  sourceRef: {kind: GitRepository, name: fleet}}
status:
  observedGeneration: 1
  lastAttemptedRevision: "main@sha1:4be19c07d2a6f3815e9b0c47a1d8f6235c70e9ab"
  lastAppliedRevision: "main@sha1:0c92f6e1b83a47d5c6e20f9174ab3d58e6f1c240"
  conditions:
  - type: Reconciling
    status: "True"
    lastTransitionTime: "2026-12-30T14:14:52Z"
    reason: ProgressingWithRetry
    message: >-
      Detecting drift for revision main@sha1:4be19c07d2a6f3815e9b0c47a1d8f6235c70e9ab with a timeout
      of 9m30s
  - type: Ready
    status: "False"
    lastTransitionTime: "2026-12-30T14:14:52Z"
    reason: ReconciliationFailed
    message: >-
      SpanVault/lumetra/main dry-run failed: no matches for kind "SpanVault" in version
      "lumetra.example.com/v1"
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: services, namespace: flux-system, creationTimestamp: "2026-10-12T08:09:30Z",
  generation: 1, finalizers: [finalizers.fluxcd.io]}
spec: {interval: "10m", path: "./layers/services", prune: true,
  sourceRef: {kind: GitRepository, name: fleet}, dependsOn: [{name: operators}]}
status:
  observedGeneration: 1
  conditions:
  - {type: Ready, status: "False", lastTransitionTime: "2026-12-30T13:24:49Z",
    reason: DependencyNotReady, message: "dependency 'flux-system/operators' is not ready"}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: tenants, namespace: flux-system, creationTimestamp: "2026-10-12T08:09:30Z",
  generation: 1, finalizers: [finalizers.fluxcd.io]}
spec: {interval: "10m", path: "./layers/tenants", prune: true,
  sourceRef: {kind: GitRepository, name: fleet}, dependsOn: [{name: services}]}
status:
  observedGeneration: 1
  conditions:
  - {type: Ready, status: "False", lastTransitionTime: "2026-12-30T13:24:49Z",
    reason: DependencyNotReady, message: "dependency 'flux-system/services' is not ready"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kustomize-controller, namespace: flux-system,
  creationTimestamp: "2026-10-12T08:04:11Z", generation: 1}
spec:
  replicas: 1
  selector: {matchLabels: {app: kustomize-controller}}
  template:
    metadata: {labels: {app: kustomize-controller}}
    spec:
      containers:
      - {name: manager, image: "registry.example.com/fluxcd/kustomize-controller:v1.4.3"}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", lastTransitionTime: "2026-10-12T08:04:25Z",
    reason: MinimumReplicasAvailable}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: kustomize-controller-5d8b6f9c74
  namespace: flux-system
  creationTimestamp: "2026-10-12T08:04:11Z"
  labels: {app: kustomize-controller, pod-template-hash: "5d8b6f9c74"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: kustomize-controller, controller: true}
spec: {replicas: 1,
  selector: {matchLabels: {app: kustomize-controller, pod-template-hash: "5d8b6f9c74"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: kustomize-controller-5d8b6f9c74-w7ptx
  namespace: flux-system
  creationTimestamp: "2026-10-12T08:04:11Z"
  labels: {app: kustomize-controller, pod-template-hash: "5d8b6f9c74"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: kustomize-controller-5d8b6f9c74, controller: true}
spec: {nodeName: worker-1,
  containers: [{name: manager, image: "registry.example.com/fluxcd/kustomize-controller:v1.4.3"}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-12T08:04:25Z"}]
  containerStatuses:
  - {name: manager, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-10-12T08:04:20Z"}}}
---
apiVersion: v1
kind: Event
metadata: {name: operators.18f60ae78f53f766, namespace: flux-system,
  creationTimestamp: "2026-12-30T13:24:50Z"}
involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization,
  namespace: flux-system, name: operators}
type: Warning
reason: ReconciliationFailed
message: >-
  SpanVault/lumetra/main dry-run failed: no matches for kind "SpanVault" in version
  "lumetra.example.com/v1"
count: 6
firstTimestamp: "2026-12-30T13:24:50Z"
lastTimestamp: "2026-12-30T14:14:52Z"
source: {component: kustomize-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: flux-system, name: kustomize-controller-5d8b6f9c74-w7ptx,
  creationTimestamp: "2026-12-30T14:20:00Z"}
container: manager
previous: false
text: "\
  {\"level\":\"info\",\"ts\":\"2026-12-30T14:14:51.318Z\",\"msg\":\"server-side apply for cluster \
  definitions completed\",\"controller\":\"kustomization\",\"namespace\":\"flux-system\",\"name\":\
  \"operators\",\"output\":{\"Namespace/lumetra\":\"unchanged\"}}\n\
  {\"level\":\"error\",\"ts\":\"2026-12-30T14:14:52.318Z\",\"msg\":\"Reconciliation failed after 1\
  .208441672s, next try in 10m0s\",\"controller\":\"kustomization\",\"namespace\":\"flux-system\",\
  \"name\":\"operators\",\"error\":\"SpanVault/lumetra/main dry-run failed: no matches for kind \\\
  \"SpanVault\\\" in version \\\"lumetra.example.com/v1\\\"\"}\n\
  {\"level\":\"info\",\"ts\":\"2026-12-30T14:19:19.318Z\",\"msg\":\"Dependencies do not meet ready\
  \ condition, retrying in 30s\",\"controller\":\"kustomization\",\"namespace\":\"flux-system\",\"\
  name\":\"services\"}\n\
  {\"level\":\"info\",\"ts\":\"2026-12-30T14:19:20.318Z\",\"msg\":\"Dependencies do not meet ready\
  \ condition, retrying in 30s\",\"controller\":\"kustomization\",\"namespace\":\"flux-system\",\"\
  name\":\"tenants\"}\n"
