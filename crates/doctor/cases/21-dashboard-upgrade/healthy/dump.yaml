apiVersion: v1
kind: Namespace
metadata: {name: dashboards, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.plotwell.v1, namespace: dashboards,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {name: plotwell, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.plotwell.v2, namespace: dashboards,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: plotwell, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.plotwell.v3, namespace: dashboards,
  creationTimestamp: "2026-12-30T14:12:00Z", labels: {name: plotwell, owner: helm, status: deployed,
  version: "3"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: plotwell-data, namespace: dashboards, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {accessModes: [ReadWriteOnce], storageClassName: block,
  volumeName: pvc-41c7e0b2-6d19-4a83-9f52-b07e3c5d18aa, resources: {requests: {storage: "10Gi"}}}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plotwell, namespace: dashboards, creationTimestamp: "2026-11-18T09:12:00Z",
  annotations: {meta.helm.sh/release-name: plotwell, meta.helm.sh/release-namespace: dashboards,
  deployment.kubernetes.io/revision: "2"}, generation: 2}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: plotwell}}
  template: {metadata: {labels: {app: plotwell}}, spec: {containers: [{name: web,
    image: "registry.example.com/plotwell:6.3.0", volumeMounts: [{name: data, mountPath: /data}]}],
    volumes: [{name: data, persistentVolumeClaim: {claimName: plotwell-data}}]}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:12:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:12:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: plotwell-5d84bb7f96
  namespace: dashboards
  creationTimestamp: "2026-11-18T09:12:00Z"
  labels: {app: plotwell, pod-template-hash: "5d84bb7f96"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plotwell, controller: true}]
spec:
  replicas: 0
  selector: {matchLabels: {app: plotwell, pod-template-hash: "5d84bb7f96"}}
  template:
    metadata: {labels: {app: plotwell, pod-template-hash: "5d84bb7f96"}}
    spec: {containers: [{name: web, image: "registry.example.com/plotwell:6.2.4",
      volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data,
      persistentVolumeClaim: {claimName: plotwell-data}}]}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: plotwell-7c9f6b58d4
  namespace: dashboards
  creationTimestamp: "2026-12-30T13:31:00Z"
  labels: {app: plotwell, pod-template-hash: "7c9f6b58d4"}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plotwell, controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: plotwell, pod-template-hash: "7c9f6b58d4"}}
  template:
    metadata: {labels: {app: plotwell, pod-template-hash: "7c9f6b58d4"}}
    spec: {containers: [{name: web, image: "registry.example.com/plotwell:6.3.0",
      volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data,
      persistentVolumeClaim: {claimName: plotwell-data}}]}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: plotwell-7c9f6b58d4-x8lzt
  namespace: dashboards
  creationTimestamp: "2026-12-30T13:31:00Z"
  labels: {app: plotwell, pod-template-hash: "7c9f6b58d4"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plotwell-7c9f6b58d4,
    controller: true}]
spec: {containers: [{name: web, image: "registry.example.com/plotwell:6.3.0",
  volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: plotwell-data}}], nodeName: worker-2}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:31:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:12:00Z"}]
  containerStatuses: [{name: web, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:12:00Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: plotwell-7c9f6b58d4-x8lzt.18f60298708680de, namespace: dashboards}
type: Warning
reason: FailedAttachVolume
involvedObject: {kind: Pod, name: plotwell-7c9f6b58d4-x8lzt, namespace: dashboards}
message: >-
  Multi-Attach error for volume "pvc-41c7e0b2-6d19-4a83-9f52-b07e3c5d18aa" Volume is already used by
  pod(s) plotwell-5d84bb7f96-k2vqn
count: 1
firstTimestamp: "2026-12-30T13:31:01Z"
lastTimestamp: "2026-12-30T13:31:01Z"
source: {component: attachdetach-controller}
