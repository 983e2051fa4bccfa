apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: artifacts, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cratehold.v2, namespace: artifacts,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: cratehold, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cratehold.v3, namespace: artifacts,
  creationTimestamp: "2026-12-30T14:05:00Z", labels: {name: cratehold, owner: helm,
  status: superseded, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cratehold.v4, namespace: artifacts,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: cratehold, owner: helm,
  status: deployed, version: "4"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cratehold-core, namespace: artifacts, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 3, annotations: {meta.helm.sh/release-name: cratehold,
  meta.helm.sh/release-namespace: artifacts}}
spec: {replicas: 1, selector: {matchLabels: {app: cratehold-core}},
  template: {metadata: {labels: {app: cratehold-core}}, spec: {containers: [{name: core,
  image: registry.example.com/cratehold/core:5.1.0}]}}}
status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:11:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cratehold-core-59c8f7d6b4, namespace: artifacts,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: cratehold-core,
  pod-template-hash: "59c8f7d6b4"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cratehold-core,
  controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: cratehold-core, pod-template-hash: "59c8f7d6b4"}},
  template: {metadata: {labels: {app: cratehold-core, pod-template-hash: "59c8f7d6b4"}},
  spec: {containers: [{name: core, image: registry.example.com/cratehold/core:4.2.6}]}}}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cratehold-core-7f6b5d8c49, namespace: artifacts,
  creationTimestamp: "2026-12-30T14:05:00Z", labels: {app: cratehold-core,
  pod-template-hash: "7f6b5d8c49"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cratehold-core,
  controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: cratehold-core, pod-template-hash: "7f6b5d8c49"}},
  template: {metadata: {labels: {app: cratehold-core, pod-template-hash: "7f6b5d8c49"}},
  spec: {containers: [{name: core, image: registry.example.com/cratehold/core:4.3.4}]}}}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cratehold-core-84d7b69c5f, namespace: artifacts,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: cratehold-core,
  pod-template-hash: "84d7b69c5f"}, annotations: {deployment.kubernetes.io/revision: "3"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cratehold-core,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: cratehold-core, pod-template-hash: "84d7b69c5f"}},
  template: {metadata: {labels: {app: cratehold-core, pod-template-hash: "84d7b69c5f"}},
  spec: {containers: [{name: core, image: registry.example.com/cratehold/core:5.1.0}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cratehold-core-84d7b69c5f-xx4m4, namespace: artifacts,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {app: cratehold-core,
  pod-template-hash: "84d7b69c5f"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: cratehold-core-84d7b69c5f, controller: true}]}
spec: {nodeName: node-a, containers: [{name: core,
  image: registry.example.com/cratehold/core:5.1.0}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:11:00Z"}], containerStatuses: [{name: core, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:11:00Z"}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cratehold-db, namespace: artifacts, creationTimestamp: "2026-10-06T08:12:00Z",
  annotations: {meta.helm.sh/release-name: cratehold, meta.helm.sh/release-namespace: artifacts}}
spec: {replicas: 1, serviceName: cratehold-db, selector: {matchLabels: {app: cratehold-db}},
  template: {metadata: {labels: {app: cratehold-db}}, spec: {containers: [{name: db,
  image: registry.example.com/cratehold/db:15.6}]}}}
status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cratehold-db-0, namespace: artifacts, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: cratehold-db}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: cratehold-db, controller: true}]}
spec: {nodeName: node-a, containers: [{name: db, image: registry.example.com/cratehold/db:15.6}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: db, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: link-checker, namespace: artifacts, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "45 1 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/link-checker:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T01:45:00Z", lastSuccessfulTime: "2026-12-30T01:45:42Z"}
