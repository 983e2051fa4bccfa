apiVersion: v1
kind: Namespace
metadata: {name: search, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ferrule-operator, namespace: search, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: ferrule-operator}},
  template: {metadata: {labels: {app: ferrule-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/ferrule/operator:1.2.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:55Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:55Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ferrule-operator-s7bvz46pv6, namespace: search,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: ferrule-operator,
  pod-template-hash: s7bvz46pv6}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: ferrule-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ferrule-operator, pod-template-hash: s7bvz46pv6}},
  template: {metadata: {labels: {app: ferrule-operator, pod-template-hash: s7bvz46pv6}},
  spec: {containers: [{name: manager, image: "registry.example.com/ferrule/operator:1.2.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ferrule-operator-s7bvz46pv6-lbbwp, namespace: search,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: ferrule-operator,
  pod-template-hash: s7bvz46pv6}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: ferrule-operator-s7bvz46pv6, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/ferrule/operator:1.2.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
---
apiVersion: ferrule.example.com/v1
kind: IndexCluster
metadata: {name: catalog, namespace: search, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 3}
spec: {version: "6.3.1", members: 2, rollout: {minServing: 1}}
status: {observedGeneration: 3, phase: Ready, health: green, servingMembers: 2,
  conditions: [{type: UpToDate, status: "True", reason: AllMembersCurrent,
  lastTransitionTime: "2026-12-30T14:11:00Z"}, {type: Degraded, status: "False",
  lastTransitionTime: "2026-11-09T08:12:41Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: catalog-members, namespace: search, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 3, ownerReferences: [{apiVersion: ferrule.example.com/v1, kind: IndexCluster,
  name: catalog, controller: true}]}
spec: {replicas: 2, updateStrategy: {type: OnDelete},
  selector: {matchLabels: {app: catalog-members}},
  template: {metadata: {labels: {app: catalog-members}}, spec: {containers: [{name: index,
  image: "registry.example.com/ferrule/index:6.3.1"}]}}}
status: {observedGeneration: 3, replicas: 2, readyReplicas: 2, availableReplicas: 2,
  updatedReplicas: 2, currentRevision: catalog-members-pnxmh5xhm,
  updateRevision: catalog-members-pnxmh5xhm}
---
apiVersion: v1
kind: Pod
metadata: {name: catalog-members-0, namespace: search, creationTimestamp: "2026-12-30T14:10:00Z",
  labels: {app: catalog-members, controller-revision-hash: catalog-members-pnxmh5xhm},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: catalog-members,
  controller: true}]}
spec: {containers: [{name: index, image: "registry.example.com/ferrule/index:6.3.1"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:10:14Z"}], containerStatuses: [{name: index, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:10:06Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: catalog-members-1, namespace: search, creationTimestamp: "2026-12-30T14:08:00Z",
  labels: {app: catalog-members, controller-revision-hash: catalog-members-pnxmh5xhm},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: catalog-members,
  controller: true}]}
spec: {containers: [{name: index, image: "registry.example.com/ferrule/index:6.3.1"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:08:14Z"}], containerStatuses: [{name: index, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:08:06Z"}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: clock-check, namespace: search, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {selector: {matchLabels: {app: clock-check}},
  template: {metadata: {labels: {app: clock-check}}, spec: {containers: [{name: agent,
  image: "registry.example.com/tools/clock-check:1.8.2"}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: clock-check-r54ht, namespace: search, creationTimestamp: "2026-11-09T08:12:41Z",
  labels: {app: clock-check}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: clock-check, controller: true}]}
spec: {containers: [{name: agent, image: "registry.example.com/tools/clock-check:1.8.2"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: agent, ready: true,
  restartCount: 2, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: sitemap-builder, namespace: search, creationTimestamp: "2026-11-09T08:12:41Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: run,
  image: "registry.example.com/tools/sitemap-builder:0.7.1"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:42Z"}
