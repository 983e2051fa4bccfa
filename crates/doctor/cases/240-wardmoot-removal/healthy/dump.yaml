apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 1ecf0b77-e85c-4bdd-81f1-a4ea0d335a06
  resourceVersion: '20806606'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.1.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.11
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 274e0ca8-a279-465e-b3dd-73c733582b3a
  resourceVersion: '20806819'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-2
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.2.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.12
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: 9af66dfa-5be5-48f8-a815-dc146a84b956
  resourceVersion: '20806649'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-3
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.3.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.13
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
---
apiVersion: v1
kind: Namespace
metadata:
  name: wardmoot
  uid: e194b8a5-a11d-4a7d-a2f1-1fde1df79a45
  resourceVersion: '33602237'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: wardmoot
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: wardmoot
  uid: c94807ea-9574-44bc-8e04-6a7c54014426
  resourceVersion: '33602316'
  creationTimestamp: '2026-10-17T13:09:49Z'
