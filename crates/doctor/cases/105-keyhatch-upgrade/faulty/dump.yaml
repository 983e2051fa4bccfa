apiVersion: v1
kind: Namespace
metadata: {name: keyhatch, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: pay, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-09T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:18:47Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-09T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:18:47Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyhatch.v1, namespace: keyhatch,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {name: keyhatch, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyhatch.v2, namespace: keyhatch,
  creationTimestamp: "2026-12-30T13:29:44Z", labels: {name: keyhatch, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: keys.csi.example.com, creationTimestamp: "2026-11-09T08:12:40Z",
  annotations: {meta.helm.sh/release-name: keyhatch, meta.helm.sh/release-namespace: keyhatch}}
spec: {attachRequired: false, volumeLifecycleModes: [Ephemeral]}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: worker-1, creationTimestamp: "2026-11-09T08:12:40Z"}
spec: {drivers: [{name: keys.csi.example.com, nodeID: worker-1}]}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: worker-2, creationTimestamp: "2026-11-09T08:12:40Z"}
spec: {drivers: null}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: keyhatch-node, namespace: keyhatch, creationTimestamp: "2026-11-09T08:12:40Z",
  annotations: {meta.helm.sh/release-name: keyhatch, meta.helm.sh/release-namespace: keyhatch},
  generation: 2}
spec: {selector: {matchLabels: {app: keyhatch-node}},
  template: {metadata: {labels: {app: keyhatch-node}}, spec: {containers: [{name: driver,
  image: "registry.example.com/keyhatch/driver:1.1.0",
  args: ["--driver-name=keys.csi.example.com"]}, {name: registrar,
  image: "registry.example.com/keyhatch/registrar:2.3.0"}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2,
  numberReady: 2, numberMisscheduled: 0, updatedNumberScheduled: 2, numberAvailable: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: keyhatch-node-5gq8n, namespace: keyhatch,
  creationTimestamp: "2026-12-30T13:29:49Z", labels: {app: keyhatch-node},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: keyhatch-node, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: driver,
  image: "registry.example.com/keyhatch/driver:1.1.0",
  args: ["--driver-name=keys.csi.example.com"]}, {name: registrar,
  image: "registry.example.com/keyhatch/registrar:2.3.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:29:49Z"}], containerStatuses: [{name: driver, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:29:49Z"}}}, {name: registrar,
  ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-30T13:29:49Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: keyhatch-node-zl6vc, namespace: keyhatch,
  creationTimestamp: "2026-12-30T13:30:07Z", labels: {app: keyhatch-node},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: keyhatch-node, controller: true}]}
spec: {nodeName: worker-2, containers: [{name: driver,
  image: "registry.example.com/keyhatch/driver:1.1.0",
  args: ["--driver-name=keys.csi.example.com"]}, {name: registrar,
  image: "registry.example.com/keyhatch/registrar:2.3.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:30:07Z"}], containerStatuses: [{name: driver, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:30:07Z"}}}, {name: registrar,
  ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-30T13:30:07Z"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: pay, creationTimestamp: "2026-12-30T13:38:05Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: checkout}},
  template: {metadata: {labels: {app: checkout}}, spec: {containers: [{name: app,
  image: "registry.example.com/pay/checkout:5.0.2", volumeMounts: [{name: keys,
  mountPath: /keys}]}], volumes: [{name: keys, csi: {driver: keys.csi.example.com,
  readOnly: true}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable,
  lastTransitionTime: "2026-12-30T13:38:05Z"}, {type: Progressing, status: "False",
  reason: ProgressDeadlineExceeded, message: "ReplicaSet \"checkout-59d7c8b6f7\" has timed out
  progressing.", lastTransitionTime: "2026-12-30T13:48:05Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: checkout-59d7c8b6f7, namespace: pay, creationTimestamp: "2026-12-30T13:38:05Z",
  labels: {app: checkout, pod-template-hash: "59d7c8b6f7"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: checkout, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: checkout, pod-template-hash: "59d7c8b6f7"}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: checkout-59d7c8b6f7-w2fkt, namespace: pay,
  creationTimestamp: "2026-12-30T13:38:05Z", labels: {app: checkout,
  pod-template-hash: "59d7c8b6f7"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: checkout-59d7c8b6f7, controller: true}]}
spec: {nodeName: worker-2, containers: [{name: app,
  image: "registry.example.com/pay/checkout:5.0.2", volumeMounts: [{name: keys,
  mountPath: /keys}]}], volumes: [{name: keys, csi: {driver: keys.csi.example.com,
  readOnly: true}}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: "True",
  lastTransitionTime: "2026-12-30T13:38:05Z"}, {type: Ready, status: "False",
  reason: ContainersNotReady, message: "containers with unready status: [app]",
  lastTransitionTime: "2026-12-30T13:38:05Z"}], containerStatuses: [{name: app, ready: false,
  restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: checkout-59d7c8b6f7-w2fkt.1885fff3478579a3, namespace: pay,
  creationTimestamp: "2026-12-30T13:38:06Z"}
involvedObject: {kind: Pod, namespace: pay, name: checkout-59d7c8b6f7-w2fkt}
type: Warning
reason: FailedMount
message: "MountVolume.SetUp failed for volume \"keys\" : kubernetes.io/csi: mounter.SetUpAt failed
  to get CSI client: driver name keys.csi.example.com not found in the list of registered CSI
  drivers"
count: 27
firstTimestamp: "2026-12-30T13:38:06Z"
lastTimestamp: "2026-12-30T14:17:22Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Namespace
metadata: {name: reports, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: daily-totals, namespace: reports, creationTimestamp: "2026-11-09T08:12:40Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: run,
  image: "registry.example.com/tools/daily-totals:1.6"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:38Z"}
