apiVersion: v1
kind: Namespace
metadata: {name: granary-system, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: convoy-system, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "16105228Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:19:36Z"}]}
---
apiVersion: granary.example.com/v1
kind: PlatformUpgrade
metadata: {name: to-2-7-0, namespace: granary-system, creationTimestamp: "2026-12-30T13:02:18Z",
  generation: 1}
spec: {version: "2.7.0"}
status: {phase: UpgradingServices, conditions: [{type: ImagesReady, status: "True",
  lastTransitionTime: "2026-12-30T13:09:40Z"}, {type: ServicesUpgraded, status: Unknown,
  lastTransitionTime: "2026-12-30T13:09:44Z"}, {type: Completed, status: Unknown,
  lastTransitionTime: "2026-12-30T13:02:18Z"}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: to-2-7-0-services, namespace: granary-system,
  creationTimestamp: "2026-12-30T13:09:44Z", ownerReferences: [{apiVersion: granary.example.com/v1,
  kind: PlatformUpgrade, name: to-2-7-0, controller: true}]}
spec: {backoffLimit: 20, template: {metadata: {labels: {job-name: to-2-7-0-services}},
  spec: {containers: [{name: apply, image: "registry.example.com/granary/upgrade:2.7.0"}],
  restartPolicy: Never}}}
status: {startTime: "2026-12-30T13:09:44Z", active: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: to-2-7-0-services-kv7z4, namespace: granary-system,
  creationTimestamp: "2026-12-30T13:09:44Z", labels: {job-name: to-2-7-0-services},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: to-2-7-0-services, controller: true}]}
spec: {containers: [{name: apply, image: "registry.example.com/granary/upgrade:2.7.0"}],
  restartPolicy: Never, nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:10:03Z"}], containerStatuses: [{name: apply, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:09:52Z"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: granary-manager, namespace: granary-system,
  creationTimestamp: "2026-11-09T08:41:26Z", generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: granary-manager}},
  template: {metadata: {labels: {app: granary-manager}}, spec: {containers: [{name: manager,
  image: "registry.example.com/granary/manager:2.7.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:11:21Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:11:21Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: granary-manager-b7xphr4kb, namespace: granary-system,
  creationTimestamp: "2026-12-30T13:11:02Z", labels: {app: granary-manager,
  pod-template-hash: b7xphr4kb}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: granary-manager, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: granary-manager, pod-template-hash: b7xphr4kb}},
  template: {metadata: {labels: {app: granary-manager, pod-template-hash: b7xphr4kb}},
  spec: {containers: [{name: manager, image: "registry.example.com/granary/manager:2.7.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: granary-manager-b7xphr4kb-gzrdh, namespace: granary-system,
  creationTimestamp: "2026-12-30T13:11:02Z", labels: {app: granary-manager,
  pod-template-hash: b7xphr4kb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: granary-manager-b7xphr4kb, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/granary/manager:2.7.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:11:21Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:11:10Z"}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.convoy.v7, namespace: convoy-system,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: convoy, owner: helm, status: deployed,
  version: "7"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.convoy.v8, namespace: convoy-system,
  creationTimestamp: "2026-12-30T13:11:19Z", labels: {name: convoy, owner: helm,
  status: pending-upgrade, version: "8"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: convoy, namespace: convoy-system, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: convoy, meta.helm.sh/release-namespace: convoy-system}}
spec: {replicas: 1, serviceName: convoy, selector: {matchLabels: {app: convoy}},
  template: {metadata: {labels: {app: convoy}}, spec: {containers: [{name: controller,
  image: "registry.example.com/convoy/controller:0.18.3"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: convoy-bqlspgtbj, updateRevision: convoy-bqlspgtbj}
---
apiVersion: v1
kind: Pod
metadata: {name: convoy-0, namespace: convoy-system, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: convoy, controller-revision-hash: convoy-bqlspgtbj},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: convoy, controller: true}]}
spec: {containers: [{name: controller, image: "registry.example.com/convoy/controller:0.18.3"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: controller, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: config-backup, namespace: granary-system,
  creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: main,
  image: "registry.example.com/tools/backup:4.0"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:48Z"}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: granary-system, name: to-2-7-0-services-kv7z4}
container: apply
previous: false
text: |
  13:10:58 moving granary-manager to 2.7.0
  13:11:26 granary-manager is at 2.7.0
  13:11:26 checking the add-on releases
  13:11:27 want convoy-system/convoy at chart 0.19.1, polling every 10s
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: granary-system, name: granary-manager-b7xphr4kb-gzrdh}
container: manager
previous: false
text: |
  time="2026-12-30T13:11:21Z" level=info msg="granary manager 2.7.0 is the leader"
  time="2026-12-30T13:11:22Z" level=warning msg="no telemetry address is set"
  time="2026-12-30T14:11:24Z" level=info msg="add-on is busy, leaving it for later" name=convoy
  time="2026-12-30T14:16:24Z" level=info msg="add-on is busy, leaving it for later" name=convoy
