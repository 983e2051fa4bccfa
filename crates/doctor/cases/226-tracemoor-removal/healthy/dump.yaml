---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: ffd1aa30-cdf7-4f88-a87b-62c84a1045ca
  resourceVersion: '4065489'
  creationTimestamp: '2026-10-19T23:20:00Z'
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.42.1.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.0.8.11
  - type: Hostname
    address: worker-1
  capacity:
    cpu: '8'
    memory: 32768Mi
    pods: '110'
  allocatable:
    cpu: 7800m
    memory: 31000Mi
    pods: '110'
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:48Z'
    reason: KubeletHasSufficientMemory
    message: kubelet has sufficient memory available
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:48Z'
    reason: KubeletHasNoDiskPressure
    message: kubelet has no disk pressure
  - type: PIDPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:48Z'
    reason: KubeletHasSufficientPID
    message: kubelet has sufficient PID available
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:48Z'
    reason: KubeletReady
    message: kubelet is posting ready status
  nodeInfo:
    architecture: amd64
    operatingSystem: linux
    kubeletVersion: v1.34.2
    containerRuntimeVersion: containerd://1.7.27
    osImage: Ubuntu 24.04.2 LTS
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 65dacc5b-f2e8-4401-840d-3e11c3975a15
  resourceVersion: '4026074'
  creationTimestamp: '2026-10-19T23:20:00Z'
  labels:
    kubernetes.io/hostname: worker-2
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.42.2.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.0.8.12
  - type: Hostname
    address: worker-2
  capacity:
    cpu: '8'
    memory: 32768Mi
    pods: '110'
  allocatable:
    cpu: 7800m
    memory: 31000Mi
    pods: '110'
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:30Z'
    reason: KubeletHasSufficientMemory
    message: kubelet has sufficient memory available
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:30Z'
    reason: KubeletHasNoDiskPressure
    message: kubelet has no disk pressure
  - type: PIDPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:30Z'
    reason: KubeletHasSufficientPID
    message: kubelet has sufficient PID available
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:30Z'
    reason: KubeletReady
    message: kubelet is posting ready status
  nodeInfo:
    architecture: amd64
    operatingSystem: linux
    kubeletVersion: v1.34.2
    containerRuntimeVersion: containerd://1.7.27
    osImage: Ubuntu 24.04.2 LTS
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: bcbe8cf0-f3cb-42db-a0c9-c5ec93edc0c7
  resourceVersion: '4048318'
  creationTimestamp: '2026-10-19T23:20:00Z'
  labels:
    kubernetes.io/hostname: worker-3
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.42.3.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.0.8.13
  - type: Hostname
    address: worker-3
  capacity:
    cpu: '8'
    memory: 32768Mi
    pods: '110'
  allocatable:
    cpu: 7800m
    memory: 31000Mi
    pods: '110'
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:12Z'
    reason: KubeletHasSufficientMemory
    message: kubelet has sufficient memory available
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:12Z'
    reason: KubeletHasNoDiskPressure
    message: kubelet has no disk pressure
  - type: PIDPressure
    status: 'False'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:12Z'
    reason: KubeletHasSufficientPID
    message: kubelet has sufficient PID available
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-19T23:21:00Z'
    lastHeartbeatTime: '2026-12-30T14:19:12Z'
    reason: KubeletReady
    message: kubelet is posting ready status
  nodeInfo:
    architecture: amd64
    operatingSystem: linux
    kubeletVersion: v1.34.2
    containerRuntimeVersion: containerd://1.7.27
    osImage: Ubuntu 24.04.2 LTS
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 73abafeb-2bf1-4d12-8fe8-215f64054954
  resourceVersion: '4029611'
  creationTimestamp: '2026-10-19T23:20:00Z'
  labels:
    kubernetes.io/metadata.name: kube-system
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: coredns
  namespace: kube-system
  uid: 74fa0630-da12-4180-9b6e-07f1c21282bb
  resourceVersion: '4029946'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 75b3c6c3-f7a6-4f27-a23e-a5992eb5fd8c
  resourceVersion: '4030131'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
  annotations:
    deployment.kubernetes.io/revision: '1'
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      k8s-app: kube-dns
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        k8s-app: kube-dns
    spec:
      serviceAccountName: coredns
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: dns-tcp
          containerPort: 53
          protocol: TCP
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-10-19T23:30:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-19T23:30:00Z'
    lastUpdateTime: '2026-10-19T23:30:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "coredns-h7slmpmdfr" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-h7slmpmdfr
  namespace: kube-system
  uid: 6453fa47-3e08-427c-986a-f598450ebd42
  resourceVersion: '4025683'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: coredns
    uid: 75b3c6c3-f7a6-4f27-a23e-a5992eb5fd8c
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      k8s-app: kube-dns
      pod-template-hash: h7slmpmdfr
  template:
    metadata:
      labels:
        k8s-app: kube-dns
        pod-template-hash: h7slmpmdfr
    spec:
      serviceAccountName: coredns
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: dns-tcp
          containerPort: 53
          protocol: TCP
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-h7slmpmdfr-kgsh5
  namespace: kube-system
  uid: b05f454e-aff7-43ea-addf-fd8929bb46b1
  resourceVersion: '4045151'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: 6453fa47-3e08-427c-986a-f598450ebd42
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: coredns
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: dns-tcp
      containerPort: 53
      protocol: TCP
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.197
  podIPs:
  - ip: 10.42.1.197
  qosClass: Burstable
  startTime: '2026-10-19T23:30:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-19T23:30:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-19T23:30:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-19T23:30:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-19T23:30:00Z'
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:2bd96af2f7df2e38cdeae4872a5eb7ffeea010634042007266c9b7f28278272e
    containerID: containerd://5a4e40e5f997ccd1457adb0ebb377ad21809830ddf446d45f9c169bda8a621a4
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-19T23:30:06Z'
---
apiVersion: v1
kind: Service
metadata:
  name: kube-dns
  namespace: kube-system
  uid: 529ba503-7fef-4997-a898-1e38646f40cd
  resourceVersion: '4021147'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
spec:
  type: ClusterIP
  clusterIP: 10.43.220.235
  selector:
    k8s-app: kube-dns
  ports:
  - name: dns-tcp
    port: 53
    targetPort: 53
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kube-dns-gwrx7
  namespace: kube-system
  uid: f07c2277-ed77-4776-86a4-f2d5c5d7704a
  resourceVersion: '4061564'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: 529ba503-7fef-4997-a898-1e38646f40cd
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: dns-tcp
  port: 53
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.197
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: coredns-h7slmpmdfr-kgsh5
    namespace: kube-system
    uid: b05f454e-aff7-43ea-addf-fd8929bb46b1
---
apiVersion: v1
kind: Namespace
metadata:
  name: tracemoor
  uid: ce6e0040-032a-4735-af07-373d6e312363
  resourceVersion: '4052846'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: tracemoor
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
  namespace: tracemoor
  uid: dbe86c7c-3fc1-4f2e-aeb3-f176e0e9c574
  resourceVersion: '4056296'
  creationTimestamp: '2026-10-20T14:20:00Z'
