apiVersion: v1
kind: Namespace
metadata: {name: flux-system, creationTimestamp: "2026-10-12T08:04:11Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: sorrel, creationTimestamp: "2026-12-30T13:33:07Z"}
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
    message: "stored artifact for revision 'main@sha1:a73d50e8c14f92b6d0375ce81f4a69b2d8c0173e'"}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: sorrel, namespace: flux-system, creationTimestamp: "2026-12-30T13:33:05Z",
  generation: 2, finalizers: [finalizers.fluxcd.io]}
spec:
  interval: "10m"
  path: "./addons/sorrel"
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  timeout: "3m"
  healthChecks: [{apiVersion: apps/v1, kind: Deployment, name: sorrel-admission, namespace: sorrel}]
status:
  observedGeneration: 2
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:09:41Z",
    reason: ReconciliationSucceeded,
    message: "Applied revision: main@sha1:a73d50e8c14f92b6d0375ce81f4a69b2d8c0173e"}
  - {type: Healthy, status: "True", lastTransitionTime: "2026-12-30T14:09:41Z", reason: Succeeded,
    message: "Health check passed in 23.50114ms"}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: sorrel-rules, namespace: flux-system, creationTimestamp: "2026-12-30T13:33:05Z",
  generation: 1, finalizers: [finalizers.fluxcd.io]}
spec: {interval: "10m", path: "./addons/sorrel-rules", prune: true,
  sourceRef: {kind: GitRepository, name: fleet}, dependsOn: [{name: sorrel}]}
status:
  observedGeneration: 1
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:07Z",
    reason: ReconciliationSucceeded,
    message: "Applied revision: main@sha1:a73d50e8c14f92b6d0375ce81f4a69b2d8c0173e"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sorrel-admission
  namespace: sorrel
  creationTimestamp: "2026-12-30T13:33:09Z"
  generation: 1
  labels: {kustomize.toolkit.fluxcd.io/name: sorrel,
    kustomize.toolkit.fluxcd.io/namespace: flux-system}
spec:
  replicas: 1
  selector: {matchLabels: {app: sorrel-admission}}
  template: {metadata: {labels: {app: sorrel-admission}},
    spec: {containers: [{name: admission, image: "registry.example.com/sorrel/admission:1.6.0"}]}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", lastTransitionTime: "2026-12-30T13:33:23Z",
    reason: MinimumReplicasAvailable}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: sorrel-admission-76c5d8b9f7
  namespace: sorrel
  creationTimestamp: "2026-12-30T13:33:09Z"
  labels: {app: sorrel-admission, pod-template-hash: "76c5d8b9f7"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: sorrel-admission, controller: true}
spec: {replicas: 1,
  selector: {matchLabels: {app: sorrel-admission, pod-template-hash: "76c5d8b9f7"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: sorrel-admission-76c5d8b9f7-k3hqm
  namespace: sorrel
  creationTimestamp: "2026-12-30T13:33:09Z"
  labels: {app: sorrel-admission, pod-template-hash: "76c5d8b9f7"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: sorrel-admission-76c5d8b9f7, controller: true}
spec: {nodeName: worker-1,
  containers: [{name: admission, image: "registry.example.com/sorrel/admission:1.6.0"}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:33:23Z"}]
  containerStatuses:
  - {name: admission, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T13:33:18Z"}}}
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
metadata: {name: sorrel.18f60b85e8269eba, namespace: flux-system,
  creationTimestamp: "2026-12-30T13:36:10Z"}
involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization,
  namespace: flux-system, name: sorrel}
type: Warning
reason: HealthCheckFailed
message: >-
  health check failed after 3m0.021774306s: timeout waiting for: [Deployment/sorrel-admission/sorrel
  status: 'NotFound']
count: 3
firstTimestamp: "2026-12-30T13:36:10Z"
lastTimestamp: "2026-12-30T14:02:14Z"
source: {component: kustomize-controller}
