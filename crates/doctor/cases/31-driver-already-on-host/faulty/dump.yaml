apiVersion: v1
kind: Namespace
metadata: {name: lumen-system, creationTimestamp: "2026-12-30T13:31:04Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: accel-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: accel-1, kubernetes.io/os: linux,
  lumen.example.com/run-driver: "true"}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lumen.v1, namespace: lumen-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {name: lumen, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lumen-operator, namespace: lumen-system, creationTimestamp: "2026-12-30T13:31:04Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: lumen,
  meta.helm.sh/release-namespace: lumen-system}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: lumen-operator}},
  template: {metadata: {labels: {app: lumen-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/lumen/operator:3.4.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T13:31:04Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lumen-operator-99d4588b76, namespace: lumen-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: lumen-operator,
  pod-template-hash: "99d4588b76"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: lumen-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lumen-operator, pod-template-hash: "99d4588b76"}},
  template: {metadata: {labels: {app: lumen-operator, pod-template-hash: "99d4588b76"}},
  spec: {containers: [{name: manager, image: "registry.example.com/lumen/operator:3.4.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lumen-operator-99d4588b76-ghblj, namespace: lumen-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: lumen-operator,
  pod-template-hash: "99d4588b76"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lumen-operator-99d4588b76, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/lumen/operator:3.4.0"}],
  nodeName: accel-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:04Z"}}}]}
---
apiVersion: lumen.example.com/v1
kind: AcceleratorPolicy
metadata: {name: default, creationTimestamp: "2026-12-30T13:31:04Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: lumen,
  meta.helm.sh/release-namespace: lumen-system}}
spec: {driver: {enabled: true, version: "71.4.2"}}
status: {state: notReady, conditions: [{type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:31:30Z", reason: OperandNotReady,
  message: "operands not ready: driver"}, {type: Degraded, status: "False",
  lastTransitionTime: "2026-12-30T13:31:30Z", reason: AsExpected}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: lumen-driver, namespace: lumen-system, creationTimestamp: "2026-12-30T13:31:28Z",
  ownerReferences: [{apiVersion: lumen.example.com/v1, kind: AcceleratorPolicy, name: default,
  controller: true}]}
spec: {selector: {matchLabels: {app: lumen-driver}},
  template: {metadata: {labels: {app: lumen-driver}},
  spec: {nodeSelector: {lumen.example.com/run-driver: "true"}, hostPID: true,
  initContainers: [{name: prepare, image: "registry.example.com/lumen/driver-prep:0.9.1",
  securityContext: {privileged: true}}], containers: [{name: driver,
  image: "registry.example.com/lumen/driver:71.4.2", securityContext: {privileged: true}}]}}}
status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1,
  numberReady: 0, numberUnavailable: 1, numberMisscheduled: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: lumen-driver-x7m2q, namespace: lumen-system,
  creationTimestamp: "2026-12-30T13:31:29Z", labels: {app: lumen-driver},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: lumen-driver, controller: true}]}
spec: {nodeSelector: {lumen.example.com/run-driver: "true"}, hostPID: true,
  initContainers: [{name: prepare, image: "registry.example.com/lumen/driver-prep:0.9.1",
  securityContext: {privileged: true}}], containers: [{name: driver,
  image: "registry.example.com/lumen/driver:71.4.2", securityContext: {privileged: true}}],
  nodeName: accel-1}
status: {phase: Pending, conditions: [{type: Initialized, status: "False",
  lastTransitionTime: "2026-12-30T13:31:29Z", reason: ContainersNotInitialized,
  message: "containers with incomplete status: [prepare]"}, {type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:31:29Z", reason: ContainersNotReady,
  message: "containers with unready status: [driver]"}], initContainerStatuses: [{name: prepare,
  ready: false, restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:29Z"}}}],
  containerStatuses: [{name: driver, ready: false, restartCount: 0,
  state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: lumen-system, name: lumen-driver-x7m2q}
container: prepare
previous: false
text: |
  13:31:33 INFO driver-prep 0.9.1 starting on accel-1
  13:31:33 INFO kernel 6.8.0-71-generic, 2 accelerator cards on the PCI bus
  13:31:34 INFO running lumenctl under /host
  13:31:34 INFO driver 70.9.0 is already installed on the host; leaving it and not loading 71.4.2
  13:31:34 INFO sleeping until this pod is removed
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: lumen-system, name: lumen-operator-99d4588b76-ghblj}
container: manager
previous: false
text: |
  2026-12-30T14:19:40Z INFO reconciling {"policy": "default"}
  2026-12-30T14:19:40Z INFO found accelerator nodes {"count": 1}
  2026-12-30T14:19:40Z INFO operand is not ready {"daemonset": "lumen-driver", "ready": "0/1"}
  2026-12-30T14:19:40Z INFO requeue {"after": "30s"}
