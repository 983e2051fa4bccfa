apiVersion: v1
kind: Namespace
metadata: {name: ledger, creationTimestamp: "2026-11-09T15:40:18Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-12T08:04:11Z"}
status:
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-10-12T08:04:36Z",
    lastHeartbeatTime: "2026-12-30T14:19:38Z", reason: KubeletReady}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-ombrel-0, namespace: ledger, creationTimestamp: "2026-11-09T15:40:18Z",
  finalizers: [kubernetes.io/pvc-protection],
  labels: {app.kubernetes.io/name: ombrel, app.kubernetes.io/instance: ombrel}}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard,
  resources: {requests: {storage: "10Gi"}}, volumeName: pvc-d20a7f14-5b3c-4e96-a1d8-73c9e4b60f25}
status: {phase: Bound, capacity: {storage: "10Gi"}}
---
apiVersion: v1
kind: Service
metadata: {name: ombrel, namespace: ledger, creationTimestamp: "2026-11-09T15:40:18Z",
  labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: ombrel, meta.helm.sh/release-namespace: ledger}}
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: ombrel, app.kubernetes.io/instance: ombrel,
    app.kubernetes.io/component: writer}
  ports: [{name: sql, port: 7432}]
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.ombrel.v2, namespace: ledger,
  creationTimestamp: "2026-12-30T13:28:44Z",
  labels: {name: ombrel, owner: helm, status: failed, version: "2", modifiedAt: "1798637324"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.ombrel.v3, namespace: ledger,
  creationTimestamp: "2026-12-30T13:35:11Z",
  labels: {name: ombrel, owner: helm, status: failed, version: "3", modifiedAt: "1798638013"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.ombrel.v1, namespace: ledger,
  creationTimestamp: "2026-11-09T15:40:18Z",
  labels: {name: ombrel, owner: helm, status: superseded, version: "1", modifiedAt: "1794238818"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.ombrel.v4, namespace: ledger,
  creationTimestamp: "2026-12-30T14:11:30Z",
  labels: {name: ombrel, owner: helm, status: deployed, version: "4", modifiedAt: "1798639890"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ombrel, namespace: ledger, creationTimestamp: "2026-12-30T13:35:12Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: ombrel, meta.helm.sh/release-namespace: ledger}}
spec:
  replicas: 1
  serviceName: ombrel
  selector:
    matchLabels: {app.kubernetes.io/name: ombrel, app.kubernetes.io/instance: ombrel,
      app.kubernetes.io/component: writer}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ombrel, app.kubernetes.io/instance: ombrel,
        app.kubernetes.io/component: writer}
    spec:
      containers:
      - {name: db, image: "registry.example.com/ombrel/server:8.2.1",
        volumeMounts: [{name: data, mountPath: /data}]}
  volumeClaimTemplates:
  - {metadata: {name: data},
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "10Gi"}}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: ombrel-5f6c84d7b9, updateRevision: ombrel-5f6c84d7b9}
---
apiVersion: v1
kind: Pod
metadata:
  name: ombrel-0
  namespace: ledger
  creationTimestamp: "2026-12-30T14:09:47Z"
  labels: {app.kubernetes.io/name: ombrel, app.kubernetes.io/instance: ombrel,
    app.kubernetes.io/component: writer, controller-revision-hash: ombrel-5f6c84d7b9}
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ombrel, controller: true}]
spec:
  nodeName: worker-1
  containers:
  - {name: db, image: "registry.example.com/ombrel/server:8.2.1",
    volumeMounts: [{name: data, mountPath: /data}]}
  volumes: [{name: data, persistentVolumeClaim: {claimName: data-ombrel-0}}]
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:01Z"}]
  containerStatuses:
  - {name: db, ready: true, restartCount: 0, state: {running: {startedAt: "2026-12-30T14:09:56Z"}}}
