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
  lastHeartbeatTime: "2026-12-30T14:32:36Z"}]}
---
apiVersion: granary.example.com/v1
kind: PlatformUpgrade
metadata: {name: to-2-7-0, namespace: granary-system, creationTimestamp: "2026-12-30T13:02:18Z",
  generation: 1}
spec: {version: "2.7.0"}
status: {phase: Succeeded, conditions: [{type: ImagesReady, status: "True",
  lastTransitionTime: "2026-12-30T13:09:40Z"}, {type: ServicesUpgraded, status: "True",
  lastTransitionTime: "2026-12-30T14:26:42Z"}, {type: Completed, status: "True",
  lastTransitionTime: "2026-12-30T14:26:42Z"}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: to-2-7-0-services, namespace: granary-system,
  creationTimestamp: "2026-12-30T13:09:44Z", ownerReferences: [{apiVersion: granary.example.com/v1,
  kind: PlatformUpgrade, name: to-2-7-0, controller: true}]}
spec: {backoffLimit: 20, template: {metadata: {labels: {job-name: to-2-7-0-services}},
  spec: {containers: [{name: apply, image: "registry.example.com/granary/upgrade:2.7.0"}],
  restartPolicy: Never}}}
status: {startTime: "2026-12-30T13:09:44Z", completionTime: "2026-12-30T14:26:42Z", succeeded: 1,
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:26:42Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: to-2-7-0-services-kv7z4, namespace: granary-system,
  creationTimestamp: "2026-12-30T13:09:44Z", labels: {job-name: to-2-7-0-services},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: to-2-7-0-services, controller: true}]}
spec: {containers: [{name: apply, image: "registry.example.com/granary/upgrade:2.7.0"}],
  restartPolicy: Never, nodeName: worker-1}
status: {phase: Succeeded, conditions: [{type: Ready, status: "False", reason: PodCompleted,
  lastTransitionTime: "2026-12-30T14:26:42Z"}], containerStatuses: [{name: apply, ready: false,
  restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
  finishedAt: "2026-12-30T14:26:42Z"}}}]}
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
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: convoy, owner: helm, status: superseded,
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
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.convoy.v9, namespace: convoy-system,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {name: convoy, owner: helm, status: superseded,
  version: "9"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.convoy.v10, namespace: convoy-system,
  creationTimestamp: "2026-12-30T14:25:22Z", labels: {name: convoy, owner: helm, status: deployed,
  version: "10"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: convoy, namespace: convoy-system, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: convoy, meta.helm.sh/release-namespace: convoy-system}}
spec: {replicas: 1, serviceName: convoy, selector: {matchLabels: {app: convoy}},
  template: {metadata: {labels: {app: convoy}}, spec: {containers: [{name: controller,
  image: "registry.example.com/convoy/controller:0.19.1"}]}}}
status: {observedGeneration: 2, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: convoy-mb57q69pc, updateRevision: convoy-mb57q69pc}
---
apiVersion: v1
kind: Pod
metadata: {name: convoy-0, namespace: convoy-system, creationTimestamp: "2026-12-30T14:25:24Z",
  labels: {app: convoy, controller-revision-hash: convoy-mb57q69pc},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: convoy, controller: true}]}
spec: {containers: [{name: controller, image: "registry.example.com/convoy/controller:0.19.1"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:25:43Z"}], containerStatuses: [{name: controller, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:25:32Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: config-backup, namespace: granary-system,
  creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: main,
  image: "registry.example.com/tools/backup:4.0"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:48Z"}
