apiVersion: v1
kind: Namespace
metadata: {name: ledger, creationTimestamp: "2026-12-30T13:26:05Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: metrics, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: solo-1, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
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
metadata: {name: sh.helm.release.v1.tallybook.v1, namespace: ledger,
  creationTimestamp: "2026-12-30T13:26:05Z", labels: {name: tallybook, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: tallybook, namespace: ledger, creationTimestamp: "2026-12-30T13:26:05Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: tallybook, meta.helm.sh/release-namespace: ledger}}
spec:
  replicas: 1
  selector: {matchLabels: {app: tallybook}}
  template: {metadata: {labels: {app: tallybook}}, spec: {containers: [{name: server,
    image: "registry.example.com/tallybook/server:0.21.1", volumeMounts: [{name: blocks,
    mountPath: /data}]}]}}
  volumeClaimTemplates: [{metadata: {name: blocks}, spec: {accessModes: [ReadWriteOnce],
    resources: {requests: {storage: "200Gi"}}}}]
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: tallybook-77575d7695, updateRevision: tallybook-77575d7695}
---
apiVersion: v1
kind: Pod
metadata: {name: tallybook-0, namespace: ledger, creationTimestamp: "2026-12-30T13:26:05Z",
  labels: {app: tallybook, controller-revision-hash: tallybook-77575d7695},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: tallybook, controller: true}]}
spec:
  nodeName: solo-1
  containers: [{name: server, image: "registry.example.com/tallybook/server:0.21.1",
    volumeMounts: [{name: blocks, mountPath: /data}]}]
  volumes: [{name: blocks, persistentVolumeClaim: {claimName: blocks-tallybook-0}}]
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:25Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:16Z"}}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: blocks-tallybook-0, namespace: ledger, creationTimestamp: "2026-12-30T13:26:05Z",
  finalizers: [kubernetes.io/pvc-protection], labels: {app: tallybook}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "200Gi"}},
  storageClassName: node-disk, volumeName: pvc-6f1d0b52-93aa-4c07-8e41-2b7c5d90e3f8}
status: {phase: Bound, capacity: {storage: "200Gi"}}
---
apiVersion: v1
kind: Event
metadata: {name: blocks-tallybook-0.18f60af8d7ad65bd, namespace: ledger,
  creationTimestamp: "2026-12-30T13:26:05Z"}
involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: blocks-tallybook-0,
  namespace: ledger}
type: Normal
reason: FailedBinding
message: "no persistent volumes available for this claim and no storage class is set"
source: {component: persistentvolume-controller}
count: 212
firstTimestamp: "2026-12-30T13:26:05Z"
lastTimestamp: "2026-12-30T14:18:44Z"
---
apiVersion: v1
kind: Event
metadata: {name: tallybook-0.18f60af8e1f6680b, namespace: ledger,
  creationTimestamp: "2026-12-30T13:26:05Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: tallybook-0, namespace: ledger}
type: Warning
reason: FailedScheduling
message: "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: 0/1
  nodes are available: 1 Preemption is not helpful for scheduling."
source: {component: default-scheduler}
count: 11
firstTimestamp: "2026-12-30T13:26:05Z"
lastTimestamp: "2026-12-30T14:16:31Z"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: gauge, namespace: metrics, creationTimestamp: "2026-10-06T08:12:40Z",
  generation: 1}
spec:
  replicas: 1
  selector: {matchLabels: {app: gauge}}
  template: {metadata: {labels: {app: gauge}}, spec: {containers: [{name: main,
    image: "registry.example.com/apps/gauge:3.1.0"}]}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: node-disk,
    accessModes: [ReadWriteOnce], resources: {requests: {storage: "10Gi"}}}}]
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: gauge-f9cf54558d, updateRevision: gauge-f9cf54558d}
---
apiVersion: v1
kind: Pod
metadata: {name: gauge-0, namespace: metrics, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: gauge, controller-revision-hash: gauge-f9cf54558d},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: gauge, controller: true}]}
spec: {nodeName: solo-1, containers: [{name: main, image: "registry.example.com/apps/gauge:3.1.0"}],
  volumes: [{name: data, persistentVolumeClaim: {claimName: data-gauge-0}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-gauge-0, namespace: metrics, creationTimestamp: "2026-10-06T08:12:40Z",
  finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "10Gi"}},
  storageClassName: node-disk, volumeName: pvc-0a44c7e9-51b8-4d2f-a6c3-77e19f04b2d5}
status: {phase: Bound, capacity: {storage: "10Gi"}}
