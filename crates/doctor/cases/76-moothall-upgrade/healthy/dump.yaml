apiVersion: v1
kind: Namespace
metadata: {name: quorum, creationTimestamp: "2026-11-09T08:12:41Z"}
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
metadata: {name: moothall-operator, namespace: quorum, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: moothall-operator}},
  template: {metadata: {labels: {app: moothall-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/moothall/operator:0.8.2"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:08:14Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:08:14Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: moothall-operator-kftcg76b2p, namespace: quorum,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {app: moothall-operator,
  pod-template-hash: kftcg76b2p}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: moothall-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: moothall-operator,
  pod-template-hash: kftcg76b2p}}, template: {metadata: {labels: {app: moothall-operator,
  pod-template-hash: kftcg76b2p}}, spec: {containers: [{name: manager,
  image: "registry.example.com/moothall/operator:0.8.2"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: moothall-operator-kftcg76b2p-ppmqg, namespace: quorum,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {app: moothall-operator,
  pod-template-hash: kftcg76b2p}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: moothall-operator-kftcg76b2p, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/moothall/operator:0.8.2"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:08:14Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:08:06Z"}}}]}
---
apiVersion: moothall.example.com/v1
kind: Ensemble
metadata: {name: locks, namespace: quorum, creationTimestamp: "2026-11-09T08:12:41Z", generation: 2}
spec: {replicas: 3, version: "2.9.4"}
status: {currentVersion: "2.9.4", readyReplicas: 3, conditions: [{type: MembersReady,
  status: "True", lastTransitionTime: "2026-12-30T14:09:00Z"}, {type: Error, status: "False",
  lastTransitionTime: "2026-12-30T14:09:00Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: locks, namespace: quorum, creationTimestamp: "2026-11-09T08:12:41Z", generation: 2,
  ownerReferences: [{apiVersion: moothall.example.com/v1, kind: Ensemble, name: locks,
  controller: true}]}
spec: {replicas: 3, selector: {matchLabels: {app: locks}},
  template: {metadata: {labels: {app: locks}}, spec: {containers: [{name: member,
  image: "registry.example.com/moothall/member:2.9.4"}]}}}
status: {observedGeneration: 2, replicas: 3, readyReplicas: 3, availableReplicas: 3,
  updatedReplicas: 3, currentRevision: locks-cgrb4hxlv, updateRevision: locks-cgrb4hxlv}
---
apiVersion: v1
kind: Pod
metadata: {name: locks-0, namespace: quorum, creationTimestamp: "2026-12-30T13:23:00Z",
  labels: {app: locks, controller-revision-hash: locks-cgrb4hxlv},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: locks, controller: true}]}
spec: {containers: [{name: member, image: "registry.example.com/moothall/member:2.9.4"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:23:14Z"}], containerStatuses: [{name: member, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:23:06Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: locks-1, namespace: quorum, creationTimestamp: "2026-12-30T13:04:00Z",
  labels: {app: locks, controller-revision-hash: locks-cgrb4hxlv},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: locks, controller: true}]}
spec: {containers: [{name: member, image: "registry.example.com/moothall/member:2.9.4"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:22:48Z"}], containerStatuses: [{name: member, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:04:06Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: locks-2, namespace: quorum, creationTimestamp: "2026-12-30T13:02:00Z",
  labels: {app: locks, controller-revision-hash: locks-cgrb4hxlv},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: locks, controller: true}]}
spec: {containers: [{name: member, image: "registry.example.com/moothall/member:2.9.4"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:02:14Z"}], containerStatuses: [{name: member, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:02:06Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: locks-1.1885236bba88afda, namespace: quorum,
  creationTimestamp: "2026-12-30T13:04:20Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: locks-1, namespace: quorum}
type: Warning
reason: Unhealthy
message: "Readiness probe failed: member is still loading its snapshot"
count: 110
firstTimestamp: "2026-12-30T13:04:20Z"
lastTimestamp: "2026-12-30T13:22:38Z"
source: {component: kubelet}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: audit-export, namespace: quorum, creationTimestamp: "2026-11-09T08:12:41Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: run,
  image: "registry.example.com/tools/audit-export:0.7.1"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:42Z"}
