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
---
apiVersion: v1
kind: Pod
metadata:
  name: estate-probe-tfffr
  namespace: tracemoor
  uid: 3954953b-6d33-43ad-9a59-d455632edf01
  resourceVersion: '4014676'
  creationTimestamp: '2026-10-20T14:25:00Z'
  labels:
    app.kubernetes.io/name: probe
    app.kubernetes.io/instance: estate
    app.kubernetes.io/managed-by: tracemoor-operator
    controller-revision-hash: 5nqq9zp598
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: estate-probe
    uid: b770b1a6-6ac8-4368-8d1e-5a326f36997e
    controller: true
    blockOwnerDeletion: true
  deletionTimestamp: '2026-12-30T13:43:30Z'
  deletionGracePeriodSeconds: 30
spec:
  hostPID: true
  containers:
  - name: probe
    image: registry.example.com/tracemoor/probe:1.295.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    volumeMounts:
    - name: storage
      mountPath: /mnt/probe
  volumes:
  - name: storage
    csi:
      driver: csi.probe.tracemoor.example
      readOnly: false
      volumeAttributes:
        mode: host
        estate: estate
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.161
  podIPs:
  - ip: 10.42.1.161
  qosClass: Burstable
  startTime: '2026-10-20T14:25:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-20T14:25:00Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T13:43:06Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [probe]'
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T13:43:06Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [probe]'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-20T14:25:00Z'
  containerStatuses:
  - name: probe
    image: registry.example.com/tracemoor/probe:1.295.0
    imageID: registry.example.com/tracemoor/probe@sha256:77d03f71c4c16c70321a051f5675e5866f240a48ee4a88edb799620715f248d9
    containerID: containerd://f650222edde1849c410f1501b4949f2b549653ba242333cba722a4e24e271c86
    ready: false
    started: false
    restartCount: 0
    lastState: {}
    state:
      terminated:
        exitCode: 0
        reason: Completed
        startedAt: '2026-10-20T14:25:06Z'
        finishedAt: '2026-12-30T13:43:06Z'
        containerID: containerd://f650222edde1849c410f1501b4949f2b549653ba242333cba722a4e24e271c86
---
apiVersion: v1
kind: Pod
metadata:
  name: estate-probe-6kzdg
  namespace: tracemoor
  uid: 6c5d3c37-e1c0-4c79-b584-e4d95500b8a4
  resourceVersion: '4027741'
  creationTimestamp: '2026-10-20T14:25:00Z'
  labels:
    app.kubernetes.io/name: probe
    app.kubernetes.io/instance: estate
    app.kubernetes.io/managed-by: tracemoor-operator
    controller-revision-hash: 5nqq9zp598
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: estate-probe
    uid: b770b1a6-6ac8-4368-8d1e-5a326f36997e
    controller: true
    blockOwnerDeletion: true
  deletionTimestamp: '2026-12-30T13:43:30Z'
  deletionGracePeriodSeconds: 30
spec:
  hostPID: true
  containers:
  - name: probe
    image: registry.example.com/tracemoor/probe:1.295.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    volumeMounts:
    - name: storage
      mountPath: /mnt/probe
  volumes:
  - name: storage
    csi:
      driver: csi.probe.tracemoor.example
      readOnly: false
      volumeAttributes:
        mode: host
        estate: estate
  nodeName: worker-2
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.12
  podIP: 10.42.2.19
  podIPs:
  - ip: 10.42.2.19
  qosClass: Burstable
  startTime: '2026-10-20T14:25:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-20T14:25:00Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T13:43:06Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [probe]'
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T13:43:06Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [probe]'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-20T14:25:00Z'
  containerStatuses:
  - name: probe
    image: registry.example.com/tracemoor/probe:1.295.0
    imageID: registry.example.com/tracemoor/probe@sha256:77d03f71c4c16c70321a051f5675e5866f240a48ee4a88edb799620715f248d9
    containerID: containerd://eb195adee69f6d88230922e11eef8f91f293793c09c26b5c580b7e08790f1b73
    ready: false
    started: false
    restartCount: 0
    lastState: {}
    state:
      terminated:
        exitCode: 0
        reason: Completed
        startedAt: '2026-10-20T14:25:06Z'
        finishedAt: '2026-12-30T13:43:06Z'
        containerID: containerd://eb195adee69f6d88230922e11eef8f91f293793c09c26b5c580b7e08790f1b73
---
apiVersion: v1
kind: Pod
metadata:
  name: estate-probe-glnvg
  namespace: tracemoor
  uid: b9949f08-9ce2-4455-8234-f27e5b5776ba
  resourceVersion: '4047508'
  creationTimestamp: '2026-10-20T14:25:00Z'
  labels:
    app.kubernetes.io/name: probe
    app.kubernetes.io/instance: estate
    app.kubernetes.io/managed-by: tracemoor-operator
    controller-revision-hash: 5nqq9zp598
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: estate-probe
    uid: b770b1a6-6ac8-4368-8d1e-5a326f36997e
    controller: true
    blockOwnerDeletion: true
  deletionTimestamp: '2026-12-30T13:43:30Z'
  deletionGracePeriodSeconds: 30
spec:
  hostPID: true
  containers:
  - name: probe
    image: registry.example.com/tracemoor/probe:1.295.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    volumeMounts:
    - name: storage
      mountPath: /mnt/probe
  volumes:
  - name: storage
    csi:
      driver: csi.probe.tracemoor.example
      readOnly: false
      volumeAttributes:
        mode: host
        estate: estate
  nodeName: worker-3
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.13
  podIP: 10.42.3.206
  podIPs:
  - ip: 10.42.3.206
  qosClass: Burstable
  startTime: '2026-10-20T14:25:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-20T14:25:00Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T13:43:06Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [probe]'
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T13:43:06Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [probe]'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-20T14:25:00Z'
  containerStatuses:
  - name: probe
    image: registry.example.com/tracemoor/probe:1.295.0
    imageID: registry.example.com/tracemoor/probe@sha256:77d03f71c4c16c70321a051f5675e5866f240a48ee4a88edb799620715f248d9
    containerID: containerd://0ef73db6297e112cdc538abedc03322e76f8a1371034959e5baf14c497be5396
    ready: false
    started: false
    restartCount: 0
    lastState: {}
    state:
      terminated:
        exitCode: 0
        reason: Completed
        startedAt: '2026-10-20T14:25:06Z'
        finishedAt: '2026-12-30T13:43:06Z'
        containerID: containerd://0ef73db6297e112cdc538abedc03322e76f8a1371034959e5baf14c497be5396
---
apiVersion: v1
kind: Event
metadata:
  name: estate-probe-tfffr.18a2d8b6febc5246
  namespace: tracemoor
  uid: d79bf5ad-eac7-453e-9b99-2e886631c699
  resourceVersion: '4055195'
  creationTimestamp: '2026-12-30T13:43:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: estate-probe-tfffr
  uid: 3954953b-6d33-43ad-9a59-d455632edf01
  namespace: tracemoor
  fieldPath: spec.containers{probe}
reason: Killing
message: Stopping container probe
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:43:00Z'
lastTimestamp: '2026-12-30T13:43:00Z'
source:
  component: kubelet
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: estate-probe-tfffr
  namespace: tracemoor
  creationTimestamp: '2026-12-30T14:20:00Z'
container: probe
previous: false
text: |
  2026-12-30T13:30:00Z INFO 42 processes under watch
  2026-12-30T13:43:00Z INFO SIGTERM received, flushing
  2026-12-30T13:43:06Z INFO stopped
---
apiVersion: v1
kind: Event
metadata:
  name: estate-probe-6kzdg.181440946a6720b6
  namespace: tracemoor
  uid: 602867b8-29ca-4a6a-a024-8b47ccd47626
  resourceVersion: '4024616'
  creationTimestamp: '2026-12-30T13:43:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: estate-probe-6kzdg
  uid: 6c5d3c37-e1c0-4c79-b584-e4d95500b8a4
  namespace: tracemoor
  fieldPath: spec.containers{probe}
reason: Killing
message: Stopping container probe
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:43:00Z'
lastTimestamp: '2026-12-30T13:43:00Z'
source:
  component: kubelet
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: estate-probe-6kzdg
  namespace: tracemoor
  creationTimestamp: '2026-12-30T14:20:00Z'
container: probe
previous: false
text: |
  2026-12-30T13:30:00Z INFO 42 processes under watch
  2026-12-30T13:43:00Z INFO SIGTERM received, flushing
  2026-12-30T13:43:06Z INFO stopped
---
apiVersion: v1
kind: Event
metadata:
  name: estate-probe-glnvg.18a26fed8d1e2ba0
  namespace: tracemoor
  uid: dc389673-6658-414e-883b-e22b2c388928
  resourceVersion: '4056376'
  creationTimestamp: '2026-12-30T13:43:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: estate-probe-glnvg
  uid: b9949f08-9ce2-4455-8234-f27e5b5776ba
  namespace: tracemoor
  fieldPath: spec.containers{probe}
reason: Killing
message: Stopping container probe
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:43:00Z'
lastTimestamp: '2026-12-30T13:43:00Z'
source:
  component: kubelet
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: estate-probe-glnvg
  namespace: tracemoor
  creationTimestamp: '2026-12-30T14:20:00Z'
container: probe
previous: false
text: |
  2026-12-30T13:30:00Z INFO 42 processes under watch
  2026-12-30T13:43:00Z INFO SIGTERM received, flushing
  2026-12-30T13:43:06Z INFO stopped
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: worker-1
  uid: e1ecf0e0-4305-438e-bfdc-9318783247e4
  resourceVersion: '4057836'
  creationTimestamp: '2026-10-19T23:21:00Z'
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: worker-1
    uid: ffd1aa30-cdf7-4f88-a87b-62c84a1045ca
spec:
  drivers: null
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: worker-2
  uid: 961735fe-dea1-45fb-b6ed-c0f2e0163404
  resourceVersion: '4038423'
  creationTimestamp: '2026-10-19T23:21:00Z'
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: worker-2
    uid: 65dacc5b-f2e8-4401-840d-3e11c3975a15
spec:
  drivers: null
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: worker-3
  uid: 29639166-71e1-4e57-bee9-6bb6a652fac0
  resourceVersion: '4010595'
  creationTimestamp: '2026-10-19T23:21:00Z'
  ownerReferences:
  - apiVersion: v1
    kind: Node
    name: worker-3
    uid: bcbe8cf0-f3cb-42db-a0c9-c5ec93edc0c7
spec:
  drivers: null
---
apiVersion: v1
kind: Event
metadata:
  name: tracemoor-csi-n8fzc.1814ffe4a890a112
  namespace: tracemoor
  uid: 4f2d985e-0bab-4057-b934-0006c7ebaf30
  resourceVersion: '4020269'
  creationTimestamp: '2026-12-30T13:42:54Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tracemoor-csi-n8fzc
  uid: ac4045c1-a3a0-4896-b10c-4dff4d6b7d42
  namespace: tracemoor
  fieldPath: spec.containers{server}
reason: Killing
message: Stopping container server
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:42:54Z'
lastTimestamp: '2026-12-30T13:42:54Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: tracemoor-csi-rsfsb.188cf277dc47fb57
  namespace: tracemoor
  uid: 69ae6498-71e6-4bfc-9695-320a760ccae4
  resourceVersion: '4027054'
  creationTimestamp: '2026-12-30T13:42:54Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tracemoor-csi-rsfsb
  uid: ee6465e9-b00f-4dc3-abef-984d3bb00d4f
  namespace: tracemoor
  fieldPath: spec.containers{server}
reason: Killing
message: Stopping container server
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:42:54Z'
lastTimestamp: '2026-12-30T13:42:54Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: tracemoor-csi-hgj9f.1870cc16a1b59b7e
  namespace: tracemoor
  uid: aa8796e2-d105-42d5-8ffd-bd063ed227a2
  resourceVersion: '4043655'
  creationTimestamp: '2026-12-30T13:42:54Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tracemoor-csi-hgj9f
  uid: b7840975-4a74-4ac1-abc2-ac675d403d4c
  namespace: tracemoor
  fieldPath: spec.containers{server}
reason: Killing
message: Stopping container server
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:42:54Z'
lastTimestamp: '2026-12-30T13:42:54Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: tracemoor-operator-mgps5sfrts-hw5t6.182bfb8506b39329
  namespace: tracemoor
  uid: 9e179fd9-c292-4839-973e-e48339a589b8
  resourceVersion: '4040471'
  creationTimestamp: '2026-12-30T13:42:54Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tracemoor-operator-mgps5sfrts-hw5t6
  uid: 7597c291-0e59-4b3d-b234-cae9f9eefc04
  namespace: tracemoor
  fieldPath: spec.containers{operator}
reason: Killing
message: Stopping container operator
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:42:54Z'
lastTimestamp: '2026-12-30T13:42:54Z'
source:
  component: kubelet
