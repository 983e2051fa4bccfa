apiVersion: v1
kind: Namespace
metadata: {name: ombrel-system, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1.example.com, creationTimestamp: "2026-11-02T07:29:00Z"}
status:
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-11-02T07:30:00Z",
    lastHeartbeatTime: "2026-12-30T14:19:21Z"}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: busaccounts.ombrel.example.com, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {group: ombrel.example.com, scope: Namespaced, names: {kind: BusAccount, plural: busaccounts},
  versions: [{name: v1beta1, served: true, storage: true}]}
status:
  storedVersions: [v1beta1]
  conditions:
  - {type: Established, status: "True", reason: InitialNamesAccepted,
    lastTransitionTime: "2026-11-18T09:12:00Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ombrel-topology, namespace: ombrel-system,
  creationTimestamp: "2026-11-18T09:12:00Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: ombrel-topology}},
  template: {metadata: {labels: {app: ombrel-topology}}, spec: {containers: [{name: manager, image:
  "registry.example.com/ombrel/topology-operator:1.6.2", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-11T03:15:20Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-11T03:15:20Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ombrel-topology-58c7d9f6b4, namespace: ombrel-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: ombrel-topology,
  pod-template-hash: "58c7d9f6b4"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ombrel-topology,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ombrel-topology,
  pod-template-hash: "58c7d9f6b4"}}, template: {metadata: {labels: {app: ombrel-topology,
  pod-template-hash: "58c7d9f6b4"}}, spec: {containers: [{name: manager, image:
  "registry.example.com/ombrel/topology-operator:1.6.2", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ombrel-topology-58c7d9f6b4-r7xnq, namespace: ombrel-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: ombrel-topology,
  pod-template-hash: "58c7d9f6b4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: ombrel-topology-58c7d9f6b4, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: manager, image:
  "registry.example.com/ombrel/topology-operator:1.6.2", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-11T03:15:20Z"}
  containerStatuses: [{name: manager, ready: true, restartCount: 1, state:
    {running: {startedAt: "2026-12-11T03:15:08Z"}}}]
---
apiVersion: v1
kind: Namespace
metadata: {name: billing, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: ombrel.example.com/v1beta1
kind: BusAccount
metadata: {name: invoicer, namespace: billing, creationTimestamp: "2026-11-18T09:12:00Z",
  generation: 1, finalizers: [ombrel.example.com/remove-account]}
spec: {endpoint: "https://bus.example.com:8443", loginSecret: {name: invoicer-login}}
status:
  conditions:
  - {type: Ready, status: "True", reason: AccountSynced, lastTransitionTime: "2026-11-18T09:12:40Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: invoicer-login, namespace: billing, creationTimestamp: "2026-11-18T09:12:00Z"}
type: Opaque
---
apiVersion: v1
kind: Namespace
metadata: {name: freight, creationTimestamp: "2026-11-18T09:12:00Z",
  deletionTimestamp: "2026-12-30T13:31:00Z"}
spec: {finalizers: [kubernetes]}
status:
  phase: Terminating
  conditions:
  - {type: NamespaceDeletionDiscoveryFailure, status: "False", reason: ResourcesDiscovered,
    message: "All resources successfully discovered", lastTransitionTime: "2026-12-30T13:31:07Z"}
  - {type: NamespaceContentRemaining, status: "True", reason: SomeResourcesRemain, message: "Some
    resources are remaining: busaccounts.ombrel.example.com has 1 resource instances",
    lastTransitionTime: "2026-12-30T13:31:07Z"}
  - {type: NamespaceFinalizersRemaining, status: "True", reason: SomeFinalizersRemain,
    message: "Some content in the namespace has finalizers remaining:
    ombrel.example.com/remove-account in 1 resource instances",
    lastTransitionTime: "2026-12-30T13:31:07Z"}
---
apiVersion: ombrel.example.com/v1beta1
kind: BusAccount
metadata: {name: dispatcher, namespace: freight, creationTimestamp: "2026-11-18T09:12:00Z",
  generation: 2, finalizers: [ombrel.example.com/remove-account],
  deletionTimestamp: "2026-12-30T13:31:06Z", deletionGracePeriodSeconds: 0}
spec: {endpoint: "https://bus.example.com:8443", loginSecret: {name: dispatcher-login}}
status:
  conditions:
  - {type: Ready, status: "True", reason: AccountSynced, lastTransitionTime: "2026-11-18T09:12:40Z"}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: ombrel-system, name: ombrel-topology-58c7d9f6b4-r7xnq}
container: manager
previous: false
text: >
  2026-12-30T13:52:51Z INFO removing account {"controller": "busaccount", "namespace": "freight",
  "name": "dispatcher"}

  2026-12-30T13:52:51Z ERROR Reconciler error {"controller": "busaccount", "namespace": "freight",
  "name": "dispatcher", "error": "look up login name: Secret \"dispatcher-login\" not found"}

  2026-12-30T14:00:07Z INFO account is up to date {"controller": "busaccount", "namespace":
  "billing", "name": "invoicer"}

  2026-12-30T14:09:31Z INFO removing account {"controller": "busaccount", "namespace": "freight",
  "name": "dispatcher"}

  2026-12-30T14:09:31Z ERROR Reconciler error {"controller": "busaccount", "namespace": "freight",
  "name": "dispatcher", "error": "look up login name: Secret \"dispatcher-login\" not found"}
