apiVersion: v1
kind: Namespace
metadata: {name: tasklane, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tasklane.v1, namespace: tasklane,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {owner: helm, name: tasklane,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tasklane.v2, namespace: tasklane,
  creationTimestamp: "2026-12-30T13:24:00Z", labels: {owner: helm, name: tasklane, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tasklane-operator, namespace: tasklane, creationTimestamp: "2026-10-06T09:12:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: tasklane,
  meta.helm.sh/release-namespace: tasklane}}
spec: {replicas: 1, selector: {matchLabels: {app: tasklane-operator}},
  template: {metadata: {labels: {app: tasklane-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/tasklane/operator:3.4.0"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T13:24:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T13:24:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tasklane-operator-6f8c7d9b54, namespace: tasklane,
  creationTimestamp: "2026-12-30T13:24:00Z", labels: {app: tasklane-operator,
  pod-template-hash: "6f8c7d9b54"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: tasklane-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tasklane-operator,
  pod-template-hash: "6f8c7d9b54"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tasklane-operator-6f8c7d9b54-x2lqv, namespace: tasklane,
  creationTimestamp: "2026-12-30T13:24:00Z", labels: {app: tasklane-operator,
  pod-template-hash: "6f8c7d9b54"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: tasklane-operator-6f8c7d9b54, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/tasklane/operator:3.4.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:24:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:24:00Z"}}}]}
---
apiVersion: tasklane.example.com/v1
kind: Tasklane
metadata: {name: lane, namespace: tasklane, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {database: {size: "8Gi", fsGroup: 70}}
status: {phase: Ready, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z", reason: Reconciled}, {type: Degraded, status: "False",
  lastTransitionTime: "2026-10-06T09:12:00Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: lane-db-16, namespace: tasklane, creationTimestamp: "2026-12-30T13:25:00Z",
  ownerReferences: [{apiVersion: tasklane.example.com/v1, kind: Tasklane, name: lane,
  controller: true}]}
spec:
  replicas: 1
  serviceName: lane-db-16
  selector: {matchLabels: {app: lane-db-16}}
  template: {metadata: {labels: {app: lane-db-16}}, spec: {securityContext: {fsGroup: 70},
    containers: [{name: db, image: "registry.example.com/tasklane/db:16.3",
    volumeMounts: [{name: data, mountPath: /srv/db}], readinessProbe: {tcpSocket: {port: 5432}}}]}}
  volumeClaimTemplates:
  - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce],
     resources: {requests: {storage: "8Gi"}}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lane-db-16-0, namespace: tasklane, creationTimestamp: "2026-12-30T14:23:00Z",
  labels: {app: lane-db-16}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: lane-db-16, controller: true}]}
spec: {nodeName: worker-1, securityContext: {fsGroup: 70}, containers: [{name: db,
  image: "registry.example.com/tasklane/db:16.3", volumeMounts: [{name: data, mountPath: /srv/db}],
  readinessProbe: {tcpSocket: {port: 5432}}}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: data-lane-db-16-0}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:23:00Z"}], containerStatuses: [{name: db, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:23:00Z"}}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-lane-db-16-0, namespace: tasklane, creationTimestamp: "2026-12-30T13:25:00Z"}
spec: {storageClassName: block, accessModes: [ReadWriteOnce],
  resources: {requests: {storage: "8Gi"}}, volumeName: pvc-9e3669d1-9b67-4bd5-b058-fd4664205d2a}
status: {phase: Bound}
---
apiVersion: v1
kind: Event
metadata: {name: lane-db-16-0.183bcd9e9bae0149, namespace: tasklane,
  creationTimestamp: "2026-12-30T13:25:30Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, namespace: tasklane, name: lane-db-16-0}
message: "Back-off restarting failed container db in pod
  lane-db-16-0_tasklane(6fc36675-e76f-4325-810c-497fb60c631d)"
count: 248
firstTimestamp: "2026-12-30T13:25:30Z"
lastTimestamp: "2026-12-30T14:19:11Z"
