apiVersion: v1
kind: Namespace
metadata: {name: hopper-system, creationTimestamp: "2026-11-17T08:42:10Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: ci-runners, creationTimestamp: "2026-11-17T08:42:10Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hopper.v1, namespace: hopper-system,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {name: hopper, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hopper-controller, namespace: hopper-system,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: hopper, meta.helm.sh/release-namespace: hopper-system},
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: hopper-controller}},
  template: {metadata: {labels: {app: hopper-controller}}, spec: {containers: [{name: manager,
  image: "registry.example.com/hopper/controller:0.12.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-09T03:12:44Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-09T03:12:44Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hopper-controller-45fb5cdc8c, namespace: hopper-system,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {app: hopper-controller,
  pod-template-hash: "45fb5cdc8c"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: hopper-controller, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: hopper-controller,
  pod-template-hash: "45fb5cdc8c"}}, template: {metadata: {labels: {app: hopper-controller,
  pod-template-hash: "45fb5cdc8c"}}, spec: {containers: [{name: manager,
  image: "registry.example.com/hopper/controller:0.12.1"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hopper-controller-45fb5cdc8c-z6kmm, namespace: hopper-system,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {app: hopper-controller,
  pod-template-hash: "45fb5cdc8c"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: hopper-controller-45fb5cdc8c, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/hopper/controller:0.12.1"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-09T03:12:44Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 1, state: {running: {startedAt: "2026-12-09T03:12:44Z"}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.linux-large.v1, namespace: ci-runners,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {name: linux-large, owner: helm,
  status: uninstalling, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: hopper.example.com/v1alpha1
kind: RunnerPool
metadata: {name: linux-large, namespace: ci-runners, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: linux-large, meta.helm.sh/release-namespace: ci-runners,
  hopper.example.com/pool-id: "318"}, deletionTimestamp: "2026-12-30T13:31:04Z",
  deletionGracePeriodSeconds: 0, finalizers: [hopper.example.com/deregister]}
spec: {forgeURL: "https://forge.example.com/acme", credentialsSecret: forge-credentials,
  minRunners: 0, maxRunners: 12}
status: {currentRunners: 0}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: hopper-system, name: hopper-controller-45fb5cdc8c-z6kmm}
container: manager
previous: false
text: >
  2026-12-30T13:52:55Z INFO no runners left to drain {"pool": "ci-runners/linux-large"}

  2026-12-30T13:52:55Z INFO deregistering pool {"pool": "ci-runners/linux-large", "id": 318}

  2026-12-30T13:52:55Z ERROR Reconciler error {"controller": "runnerpool", "namespace":
  "ci-runners", "name": "linux-large", "error": "building forge client: secrets
  \"forge-credentials\" not found"}

  2026-12-30T14:09:35Z INFO no runners left to drain {"pool": "ci-runners/linux-large"}

  2026-12-30T14:09:35Z INFO deregistering pool {"pool": "ci-runners/linux-large", "id": 318}

  2026-12-30T14:09:35Z ERROR Reconciler error {"controller": "runnerpool", "namespace":
  "ci-runners", "name": "linux-large", "error": "building forge client: secrets
  \"forge-credentials\" not found"}
