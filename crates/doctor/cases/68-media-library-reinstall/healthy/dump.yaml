apiVersion: v1
kind: Namespace
metadata: {name: media, creationTimestamp: "2026-12-30T13:29:35Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: home-1, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fileshare, creationTimestamp: "2026-10-06T08:12:40Z"}
provisioner: share.csi.example.com
reclaimPolicy: Retain
volumeBindingMode: Immediate
parameters: {source: //nas.example.com/share}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: node-disk, creationTimestamp: "2026-10-06T08:12:40Z",
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.reelbox.v1, namespace: media,
  creationTimestamp: "2026-12-30T13:29:36Z", labels: {name: reelbox, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reelbox, namespace: media, creationTimestamp: "2026-12-30T13:29:36Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: reelbox, meta.helm.sh/release-namespace: media}}
spec:
  replicas: 1
  selector: {matchLabels: {app: reelbox}}
  template:
    metadata: {labels: {app: reelbox}}
    spec: {containers: [{name: server, image: "registry.example.com/reelbox/server:10.9.4",
      volumeMounts: [{name: library, mountPath: /library}]}], volumes: [{name: library,
      persistentVolumeClaim: {claimName: reelbox-library}}]}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:24:25Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:24:25Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: reelbox-5cf8c995d6, namespace: media, creationTimestamp: "2026-12-30T13:29:36Z",
  labels: {app: reelbox, pod-template-hash: "5cf8c995d6"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: reelbox, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: reelbox, pod-template-hash: "5cf8c995d6"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: reelbox-5cf8c995d6-mg8g5
  namespace: media
  creationTimestamp: "2026-12-30T13:29:36Z"
  labels: {app: reelbox, pod-template-hash: "5cf8c995d6"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: reelbox-5cf8c995d6,
    controller: true}]
spec:
  nodeName: home-1
  containers: [{name: server, image: "registry.example.com/reelbox/server:10.9.4",
    volumeMounts: [{name: library, mountPath: /library}]}]
  volumes: [{name: library, persistentVolumeClaim: {claimName: reelbox-library}}]
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:25Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:16Z"}}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: reelbox-library, namespace: media, creationTimestamp: "2026-12-30T13:29:36Z",
  finalizers: [kubernetes.io/pvc-protection], labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: reelbox, meta.helm.sh/release-namespace: media}}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: "500Gi"}},
  storageClassName: fileshare, volumeName: pvc-b81e4f06-2c7d-49a3-9f55-d03a6e17c842}
status: {phase: Bound, capacity: {storage: "500Gi"}}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-b81e4f06-2c7d-49a3-9f55-d03a6e17c842
  creationTimestamp: "2026-10-06T08:12:40Z"
  annotations: {pv.kubernetes.io/provisioned-by: share.csi.example.com}
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: "500Gi"}
  storageClassName: fileshare
  persistentVolumeReclaimPolicy: Retain
  csi: {driver: share.csi.example.com, volumeHandle: "nas.example.com/share#b81e4f06"}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: media, name: reelbox-library,
    uid: "57d2a9c1-e8b3-4f60-a17e-4c90b3f5d628"}
status: {phase: Bound, lastPhaseTransitionTime: "2026-12-30T14:24:10Z"}
---
apiVersion: v1
kind: Event
metadata: {name: reelbox-library.18f60b29f9756007, namespace: media,
  creationTimestamp: "2026-12-30T13:29:36Z"}
involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: reelbox-library,
  namespace: media}
type: Warning
reason: FailedBinding
message: "volume \"pvc-b81e4f06-2c7d-49a3-9f55-d03a6e17c842\" already bound to a different claim."
source: {component: persistentvolume-controller}
count: 197
firstTimestamp: "2026-12-30T13:29:36Z"
lastTimestamp: "2026-12-30T14:18:44Z"
---
apiVersion: v1
kind: Event
metadata: {name: reelbox-5cf8c995d6-mg8g5.18f60b2a028ae60b, namespace: media,
  creationTimestamp: "2026-12-30T13:29:36Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: reelbox-5cf8c995d6-mg8g5, namespace: media}
type: Warning
reason: FailedScheduling
message: "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/1
  nodes are available: 1 Preemption is not helpful for scheduling."
source: {component: default-scheduler}
count: 10
firstTimestamp: "2026-12-30T13:29:36Z"
lastTimestamp: "2026-12-30T14:15:02Z"
---
apiVersion: v1
kind: Namespace
metadata: {name: notes, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: jotter, namespace: notes, creationTimestamp: "2026-10-06T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: jotter}},
  template: {metadata: {labels: {app: jotter}}, spec: {containers: [{name: main,
  image: "registry.example.com/apps/jotter:3.5.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: jotter-d7569c5dcf, updateRevision: jotter-d7569c5dcf}
---
apiVersion: v1
kind: Pod
metadata: {name: jotter-0, namespace: notes, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: jotter, controller-revision-hash: jotter-d7569c5dcf},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: jotter, controller: true}]}
spec: {nodeName: home-1, containers: [{name: main,
  image: "registry.example.com/apps/jotter:3.5.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
