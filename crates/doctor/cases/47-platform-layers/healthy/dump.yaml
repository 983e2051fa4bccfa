apiVersion: v1
kind: Namespace
metadata: {name: flux-system, creationTimestamp: "2026-10-12T08:04:11Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: lumetra, creationTimestamp: "2026-12-30T13:24:48Z"}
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
metadata: {name: operators, namespace: flux-system, creationTimestamp: "2026-10-12T08:09:30Z",
  generation: 1, finalizers: [finalizers.fluxcd.io]}
spec: {interval: "10m", path: "./layers/operators", prune: true,
  sourceRef: {kind: GitRepository, name: fleet}}
status:
  observedGeneration: 1
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:08:13Z",
    reason: ReconciliationSucceeded,
    message: "Applied revision: main@sha1:a73d50e8c14f92b6d0375ce81f4a69b2d8c0173e"}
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
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:08:50Z",
    reason: ReconciliationSucceeded,
    message: "Applied revision: main@sha1:a73d50e8c14f92b6d0375ce81f4a69b2d8c0173e"}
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
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:09:21Z",
    reason: ReconciliationSucceeded,
    message: "Applied revision: main@sha1:a73d50e8c14f92b6d0375ce81f4a69b2d8c0173e"}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: lumetra
  namespace: lumetra
  creationTimestamp: "2026-12-30T14:08:12Z"
  labels: {kustomize.toolkit.fluxcd.io/name: operators,
    kustomize.toolkit.fluxcd.io/namespace: flux-system}
spec:
  interval: "30m"
  chart:
    spec: {chart: "./charts/lumetra",
      sourceRef: {kind: GitRepository, name: fleet, namespace: flux-system}}
status:
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:08:34Z",
    reason: InstallSucceeded,
    message: "Helm install succeeded for release lumetra/lumetra.v1 with chart lumetra@0.7.2"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lumetra.v1, namespace: lumetra,
  creationTimestamp: "2026-12-30T14:08:16Z",
  labels: {name: lumetra, owner: helm, status: deployed, version: "1", modifiedAt: "1798639696"}}
type: helm.sh/release.v1
---
apiVersion: lumetra.example.com/v1
kind: SpanVault
metadata:
  name: main
  namespace: lumetra
  creationTimestamp: "2026-12-30T14:08:49Z"
  labels: {kustomize.toolkit.fluxcd.io/name: services,
    kustomize.toolkit.fluxcd.io/namespace: flux-system}
spec: {retention: "72h"}
status:
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:09:30Z"}
  - {type: Degraded, status: "False", lastTransitionTime: "2026-12-30T14:09:30Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lumetra-operator, namespace: lumetra, creationTimestamp: "2026-12-30T14:08:18Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: lumetra, meta.helm.sh/release-namespace: lumetra}}
spec:
  replicas: 1
  selector: {matchLabels: {app: lumetra-operator}}
  template: {metadata: {labels: {app: lumetra-operator}},
    spec: {containers: [{name: manager, image: "registry.example.com/lumetra/operator:0.7.2"}]}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", lastTransitionTime: "2026-12-30T14:08:32Z",
    reason: MinimumReplicasAvailable}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lumetra-operator-6d94c8f7b5
  namespace: lumetra
  creationTimestamp: "2026-12-30T14:08:18Z"
  labels: {app: lumetra-operator, pod-template-hash: "6d94c8f7b5"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: lumetra-operator, controller: true}
spec: {replicas: 1,
  selector: {matchLabels: {app: lumetra-operator, pod-template-hash: "6d94c8f7b5"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: lumetra-operator-6d94c8f7b5-z2c8l
  namespace: lumetra
  creationTimestamp: "2026-12-30T14:08:18Z"
  labels: {app: lumetra-operator, pod-template-hash: "6d94c8f7b5"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: lumetra-operator-6d94c8f7b5, controller: true}
spec: {nodeName: worker-1,
  containers: [{name: manager, image: "registry.example.com/lumetra/operator:0.7.2"}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:08:32Z"}]
  containerStatuses:
  - {name: manager, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:08:27Z"}}}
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
count: 5
firstTimestamp: "2026-12-30T13:24:50Z"
lastTimestamp: "2026-12-30T14:04:51Z"
source: {component: kustomize-controller}
