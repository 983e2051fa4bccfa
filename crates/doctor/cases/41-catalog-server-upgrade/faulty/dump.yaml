apiVersion: v1
kind: Namespace
metadata: {name: tessaly, creationTimestamp: "2026-11-18T10:12:40Z"}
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
kind: Secret
metadata: {name: sh.helm.release.v1.tessaly.v1, namespace: tessaly,
  creationTimestamp: "2026-11-18T10:12:40Z",
  labels: {name: tessaly, owner: helm, status: deployed, version: "1", modifiedAt: "1794996760"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tessaly.v2, namespace: tessaly,
  creationTimestamp: "2026-12-30T13:31:05Z",
  labels: {name: tessaly, owner: helm, status: failed, version: "2", modifiedAt: "1798637766"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tessaly-store
  namespace: tessaly
  creationTimestamp: "2026-11-18T10:12:40Z"
  finalizers: [kubernetes.io/pvc-protection]
  deletionTimestamp: "2026-12-30T13:31:06Z"
  deletionGracePeriodSeconds: 0
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tessaly}
  annotations: {helm.sh/hook: "pre-install,pre-upgrade", helm.sh/hook-weight: "-1",
    helm.sh/hook-delete-policy: before-hook-creation}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard,
  resources: {requests: {storage: "10Gi"}}, volumeName: pvc-6c1e0b52-93d7-4a1f-8e44-0f2b7d5a91c3}
status: {phase: Bound, capacity: {storage: "10Gi"}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-6c1e0b52-93d7-4a1f-8e44-0f2b7d5a91c3,
  creationTimestamp: "2026-11-18T10:12:40Z"}
spec: {capacity: {storage: "10Gi"}, accessModes: [ReadWriteOnce], storageClassName: standard,
  persistentVolumeReclaimPolicy: Delete, claimRef: {namespace: tessaly, name: tessaly-store},
  csi: {driver: disk.example.com, volumeHandle: disk-40817}}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tessaly, namespace: tessaly, creationTimestamp: "2026-11-18T10:12:42Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: tessaly, meta.helm.sh/release-namespace: tessaly}}
spec:
  replicas: 1
  selector: {matchLabels: {app: tessaly}}
  template:
    metadata: {labels: {app: tessaly}}
    spec:
      containers:
      - {name: server, image: "registry.example.com/tessaly/server:2.3.0",
        volumeMounts: [{name: store, mountPath: /var/lib/tessaly}]}
      volumes: [{name: store, persistentVolumeClaim: {claimName: tessaly-store}}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", lastTransitionTime: "2026-11-18T10:12:56Z",
    reason: MinimumReplicasAvailable}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tessaly-6f7d9c58b4, namespace: tessaly, creationTimestamp: "2026-11-18T10:12:42Z",
  labels: {app: tessaly, pod-template-hash: "6f7d9c58b4"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tessaly, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tessaly, pod-template-hash: "6f7d9c58b4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tessaly-6f7d9c58b4-q8w2n
  namespace: tessaly
  creationTimestamp: "2026-11-18T10:12:42Z"
  labels: {app: tessaly, pod-template-hash: "6f7d9c58b4"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: tessaly-6f7d9c58b4, controller: true}
spec:
  nodeName: worker-1
  containers:
  - {name: server, image: "registry.example.com/tessaly/server:2.3.0",
    volumeMounts: [{name: store, mountPath: /var/lib/tessaly}]}
  volumes: [{name: store, persistentVolumeClaim: {claimName: tessaly-store}}]
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-18T10:12:56Z"}]
  containerStatuses:
  - {name: server, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-11-18T10:12:51Z"}}}
