apiVersion: v1
kind: Namespace
metadata: {name: shale-csi, creationTimestamp: "2026-12-30T13:35:00Z",
   labels: {kubernetes.io/metadata.name: shale-csi}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status:
  nodeInfo: {kubeletVersion: "v1.34.2+k3s1"}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T08:12:00Z",
     lastHeartbeatTime: "2026-12-30T14:19:31Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shale.v1, namespace: shale-csi,
   creationTimestamp: "2026-12-30T13:35:00Z",
   labels: {name: shale, owner: helm, status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shale-controller, namespace: shale-csi, creationTimestamp: "2026-12-30T13:35:00Z",
   generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
   annotations: {meta.helm.sh/release-name: shale, meta.helm.sh/release-namespace: shale-csi}}
spec:
  replicas: 1
  selector: {matchLabels: {app: shale-controller}}
  template:
    metadata: {labels: {app: shale-controller}}
    spec:
      containers: [{name: driver, image: "registry.example.com/shale/csi:1.8.0"}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-12-30T13:35:10Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-12-30T13:35:10Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: shale-controller-79c5d8f6b7
  namespace: shale-csi
  creationTimestamp: "2026-12-30T13:35:00Z"
  labels: {app: shale-controller, pod-template-hash: "79c5d8f6b7"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: shale-controller, controller: true}
spec:
  replicas: 1
  selector: {matchLabels: {app: shale-controller, pod-template-hash: "79c5d8f6b7"}}
  template:
    metadata: {labels: {app: shale-controller, pod-template-hash: "79c5d8f6b7"}}
    spec:
      containers: [{name: driver, image: "registry.example.com/shale/csi:1.8.0"}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: shale-controller-79c5d8f6b7-t2xbg
  namespace: shale-csi
  creationTimestamp: "2026-12-30T13:35:00Z"
  labels: {app: shale-controller, pod-template-hash: "79c5d8f6b7"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: shale-controller-79c5d8f6b7, controller: true}
spec:
  containers: [{name: driver, image: "registry.example.com/shale/csi:1.8.0"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:35:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:35:10Z"}
  containerStatuses:
  - {name: driver, image: "registry.example.com/shale/csi:1.8.0", ready: true, restartCount: 0,
     state: {running: {startedAt: "2026-12-30T13:35:06Z"}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: shale-node, namespace: shale-csi, creationTimestamp: "2026-12-30T13:35:00Z",
   generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
   annotations: {meta.helm.sh/release-name: shale, meta.helm.sh/release-namespace: shale-csi}}
spec:
  selector: {matchLabels: {app: shale-node}}
  template:
    metadata: {labels: {app: shale-node}}
    spec:
      volumes:
      - name: plugin-socket
        hostPath: {path: /var/snap/minicluster/common/kubelet/plugins/shale,
           type: DirectoryOrCreate}
      - {name: registry,
         hostPath: {path: /var/snap/minicluster/common/kubelet/plugins_registry, type: Directory}}
      containers:
      - name: driver
        image: "registry.example.com/shale/csi:1.8.0"
        securityContext: {privileged: true}
        volumeMounts:
        - {name: plugin-socket, mountPath: /csi}
        - {name: registry, mountPath: /registration}
status:
  observedGeneration: 1
  desiredNumberScheduled: 1
  currentNumberScheduled: 1
  updatedNumberScheduled: 1
  numberMisscheduled: 0
  numberReady: 0
  numberUnavailable: 1
---
apiVersion: v1
kind: Pod
metadata: {name: shale-node-k4r7n, namespace: shale-csi, creationTimestamp: "2026-12-30T13:35:00Z",
   labels: {app: shale-node},
   ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shale-node, controller: true}]}
spec:
  volumes:
  - {name: plugin-socket,
     hostPath: {path: /var/snap/minicluster/common/kubelet/plugins/shale, type: DirectoryOrCreate}}
  - {name: registry,
     hostPath: {path: /var/snap/minicluster/common/kubelet/plugins_registry, type: Directory}}
  containers:
  - name: driver
    image: "registry.example.com/shale/csi:1.8.0"
    securityContext: {privileged: true}
    volumeMounts:
    - {name: plugin-socket, mountPath: /csi}
    - {name: registry, mountPath: /registration}
  nodeName: worker-1
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:35:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady,
     lastTransitionTime: "2026-12-30T13:35:00Z"}
  containerStatuses:
  - {name: driver, image: "registry.example.com/shale/csi:1.8.0", ready: false, restartCount: 0,
     state: {waiting: {reason: ContainerCreating}}}
---
apiVersion: v1
kind: Event
metadata: {name: shale-node-k4r7n.1885376614169978, namespace: shale-csi}
involvedObject: {kind: Pod, namespace: shale-csi, name: shale-node-k4r7n}
type: Warning
reason: FailedMount
message: >-
  MountVolume.SetUp failed for volume "registry" : hostPath type check failed:
  /var/snap/minicluster/common/kubelet/plugins_registry is not a directory
source: {component: kubelet}
count: 30
firstTimestamp: "2026-12-30T13:35:01Z"
lastTimestamp: "2026-12-30T14:18:20Z"
