apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-30T13:34:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '8995860'
  uid: c933c25c-214e-42e2-ba35-784d36bcac3a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-30T13:34:00Z'
  labels:
    kubernetes.io/metadata.name: kube-system
  name: kube-system
  resourceVersion: '8995861'
  uid: 9a92c2fc-549e-4900-8652-3b7701203e2c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-12-30T13:34:00Z'
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: cp-1
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ''
  name: cp-1
  resourceVersion: '8995862'
  uid: 5c616f99-640b-42e3-8186-7060b6d97a67
spec:
  podCIDR: 10.244.0.0/24
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  addresses:
  - address: 192.168.40.11
    type: InternalIP
  - address: cp-1
    type: Hostname
  allocatable:
    cpu: 7800m
    memory: 31200Mi
    pods: '110'
  capacity:
    cpu: '8'
    memory: 32768Mi
    pods: '110'
  conditions:
  - lastHeartbeatTime: '2026-12-30T14:19:42Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: 'False'
    type: MemoryPressure
  - lastHeartbeatTime: '2026-12-30T14:19:42Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: 'False'
    type: DiskPressure
  - lastHeartbeatTime: '2026-12-30T14:19:42Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: 'False'
    type: PIDPressure
  - lastHeartbeatTime: '2026-12-30T14:19:42Z'
    lastTransitionTime: '2026-12-30T14:16:00Z'
    message: kubelet is posting ready status
    reason: KubeletReady
    status: 'True'
    type: Ready
  nodeInfo:
    architecture: amd64
    containerRuntimeVersion: containerd://2.1.4
    kernelVersion: 6.8.0-79-generic
    kubeletVersion: v1.34.2
    operatingSystem: linux
    osImage: Ubuntu 24.04.3 LTS
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-12-30T13:34:00Z'
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
  name: worker-1
  resourceVersion: '8995863'
  uid: 42db638f-34a5-4ea9-8169-4ec120316ccb
spec:
  podCIDR: 10.244.1.0/24
status:
  addresses:
  - address: 192.168.40.12
    type: InternalIP
  - address: worker-1
    type: Hostname
  allocatable:
    cpu: 7800m
    memory: 31200Mi
    pods: '110'
  capacity:
    cpu: '8'
    memory: 32768Mi
    pods: '110'
  conditions:
  - lastHeartbeatTime: '2026-12-30T14:19:30Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: 'False'
    type: MemoryPressure
  - lastHeartbeatTime: '2026-12-30T14:19:30Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: 'False'
    type: DiskPressure
  - lastHeartbeatTime: '2026-12-30T14:19:30Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: 'False'
    type: PIDPressure
  - lastHeartbeatTime: '2026-12-30T14:19:30Z'
    lastTransitionTime: '2026-12-30T14:16:00Z'
    message: kubelet is posting ready status
    reason: KubeletReady
    status: 'True'
    type: Ready
  nodeInfo:
    architecture: amd64
    containerRuntimeVersion: containerd://2.1.4
    kernelVersion: 6.8.0-79-generic
    kubeletVersion: v1.34.2
    operatingSystem: linux
    osImage: Ubuntu 24.04.3 LTS
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-12-30T13:34:00Z'
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: worker-2
    kubernetes.io/os: linux
  name: worker-2
  resourceVersion: '8995864'
  uid: f86dc6c6-8ba1-47fb-952b-5efb51ada889
spec:
  podCIDR: 10.244.2.0/24
status:
  addresses:
  - address: 192.168.40.13
    type: InternalIP
  - address: worker-2
    type: Hostname
  allocatable:
    cpu: 7800m
    memory: 31200Mi
    pods: '110'
  capacity:
    cpu: '8'
    memory: 32768Mi
    pods: '110'
  conditions:
  - lastHeartbeatTime: '2026-12-30T14:19:18Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: 'False'
    type: MemoryPressure
  - lastHeartbeatTime: '2026-12-30T14:19:18Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: 'False'
    type: DiskPressure
  - lastHeartbeatTime: '2026-12-30T14:19:18Z'
    lastTransitionTime: '2026-12-30T13:34:00Z'
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: 'False'
    type: PIDPressure
  - lastHeartbeatTime: '2026-12-30T14:19:18Z'
    lastTransitionTime: '2026-12-30T14:16:00Z'
    message: kubelet is posting ready status
    reason: KubeletReady
    status: 'True'
    type: Ready
  nodeInfo:
    architecture: amd64
    containerRuntimeVersion: containerd://2.1.4
    kernelVersion: 6.8.0-79-generic
    kubeletVersion: v1.34.2
    operatingSystem: linux
    osImage: Ubuntu 24.04.3 LTS
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-12-30T13:34:00Z'
  name: coredns
  namespace: kube-system
  resourceVersion: '8995865'
  uid: a4f3e711-fcfb-40a0-ad51-7a75cb8f7914
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-12-30T13:34:06Z'
  generation: 1
  labels:
    app.kubernetes.io/name: coredns
  name: coredns
  namespace: kube-system
  resourceVersion: '8995875'
  uid: 29b1adb6-5b1d-4a23-a145-d7302b233464
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: coredns
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: coredns
    spec:
      containers:
      - image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        name: coredns
        ports:
        - containerPort: 53
          name: dns-tcp
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 8181
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      dnsPolicy: Default
      restartPolicy: Always
      serviceAccountName: coredns
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: CriticalAddonsOnly
        operator: Exists
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:21Z'
    lastUpdateTime: '2026-12-30T14:16:21Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-12-30T14:16:21Z'
    lastUpdateTime: '2026-12-30T14:16:21Z'
    message: ReplicaSet "coredns-sqn2rgqvd4" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-12-30T13:34:06Z'
  generation: 1
  labels:
    app.kubernetes.io/name: coredns
    pod-template-hash: sqn2rgqvd4
  name: coredns-sqn2rgqvd4
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: coredns
    uid: 29b1adb6-5b1d-4a23-a145-d7302b233464
  resourceVersion: '8995876'
  uid: 9dc9e5c8-67a5-47b1-ba9a-4f5830ad5166
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: coredns
      pod-template-hash: sqn2rgqvd4
  template:
    metadata:
      labels:
        app.kubernetes.io/name: coredns
        pod-template-hash: sqn2rgqvd4
    spec:
      containers:
      - image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        name: coredns
        ports:
        - containerPort: 53
          name: dns-tcp
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 8181
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      dnsPolicy: Default
      restartPolicy: Always
      serviceAccountName: coredns
      terminationGracePeriodSeconds: 30
      tolerations:
      - key: CriticalAddonsOnly
        operator: Exists
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
status:
  availableReplicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  generateName: coredns-sqn2rgqvd4-
  labels:
    app.kubernetes.io/name: coredns
    pod-template-hash: sqn2rgqvd4
  name: coredns-sqn2rgqvd4-9zg72
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-sqn2rgqvd4
    uid: 9dc9e5c8-67a5-47b1-ba9a-4f5830ad5166
  resourceVersion: '8995877'
  uid: 8f1f7d8e-846a-4456-bf1c-e2744b5165cc
spec:
  containers:
  - image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    name: coredns
    ports:
    - containerPort: 53
      name: dns-tcp
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 8181
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  dnsPolicy: Default
  nodeName: worker-2
  restartPolicy: Always
  serviceAccountName: coredns
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: CriticalAddonsOnly
    operator: Exists
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:06Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:21Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:21Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:06Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7f947befcf0bf9dd487ef8fc5c9963485eaad83f779a97c279ac45ddd8efdf3e
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    lastState: {}
    name: coredns
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:12Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.11
  podIPs:
  - ip: 10.244.2.11
  qosClass: Burstable
  startTime: '2026-12-30T14:16:06Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-sqn2rgqvd4-9zg72
  namespace: kube-system
  uid: 8f1f7d8e-846a-4456-bf1c-e2744b5165cc
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Successfully assigned kube-system/coredns-sqn2rgqvd4-9zg72 to worker-2
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: coredns-sqn2rgqvd4-9zg72.183b3a9f79eabb72
  namespace: kube-system
  resourceVersion: '8999658'
  uid: d372546e-1e53-44e5-afe8-3a486ecdd6dd
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:12Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-sqn2rgqvd4-9zg72
  namespace: kube-system
  uid: 8f1f7d8e-846a-4456-bf1c-e2744b5165cc
kind: Event
lastTimestamp: '2026-12-30T14:16:12Z'
message: Started container coredns
metadata:
  creationTimestamp: '2026-12-30T14:16:12Z'
  name: coredns-sqn2rgqvd4-9zg72.1847b024fab8098e
  namespace: kube-system
  resourceVersion: '8999668'
  uid: a3468c13-386c-4d5a-b30c-e56387b2abaf
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  generateName: coredns-sqn2rgqvd4-
  labels:
    app.kubernetes.io/name: coredns
    pod-template-hash: sqn2rgqvd4
  name: coredns-sqn2rgqvd4-5b7mz
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: coredns-sqn2rgqvd4
    uid: 9dc9e5c8-67a5-47b1-ba9a-4f5830ad5166
  resourceVersion: '8995880'
  uid: b6e3da2f-9abc-4f2b-8632-ebe1f3fc3e80
spec:
  containers:
  - image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    name: coredns
    ports:
    - containerPort: 53
      name: dns-tcp
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 8181
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  dnsPolicy: Default
  nodeName: worker-1
  restartPolicy: Always
  serviceAccountName: coredns
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: CriticalAddonsOnly
    operator: Exists
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:06Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:21Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:21Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:06Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://98d3eeb954ce2baea29689819ac490c0e6bdac90b781c7c5aa822b6b45851783
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    lastState: {}
    name: coredns
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:12Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.12
  podIPs:
  - ip: 10.244.1.12
  qosClass: Burstable
  startTime: '2026-12-30T14:16:06Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-sqn2rgqvd4-5b7mz
  namespace: kube-system
  uid: b6e3da2f-9abc-4f2b-8632-ebe1f3fc3e80
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Successfully assigned kube-system/coredns-sqn2rgqvd4-5b7mz to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: coredns-sqn2rgqvd4-5b7mz.183cf2ff9fec35c5
  namespace: kube-system
  resourceVersion: '8999661'
  uid: 2e8affd6-6bb2-4958-9c5a-edb7c201e45b
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:12Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: coredns-sqn2rgqvd4-5b7mz
  namespace: kube-system
  uid: b6e3da2f-9abc-4f2b-8632-ebe1f3fc3e80
kind: Event
lastTimestamp: '2026-12-30T14:16:12Z'
message: Started container coredns
metadata:
  creationTimestamp: '2026-12-30T14:16:12Z'
  name: coredns-sqn2rgqvd4-5b7mz.18a97c495e304f44
  namespace: kube-system
  resourceVersion: '8999671'
  uid: 97bfee36-bba6-4209-8c80-6867cbc98c8f
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:34:06Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: coredns
  namespace: kube-system
  uid: 29b1adb6-5b1d-4a23-a145-d7302b233464
kind: Event
lastTimestamp: '2026-12-30T13:34:06Z'
message: Scaled up replica set coredns-sqn2rgqvd4 from 0 to 2
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  name: coredns.187367e966e35722
  namespace: kube-system
  resourceVersion: '8995883'
  uid: 8a7b7f5d-c7c0-41f8-863b-4c2ca994de08
reason: ScalingReplicaSet
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  name: kube-dns
  namespace: kube-system
  resourceVersion: '8995884'
  uid: 2dd91fb6-eac3-4ff2-bc4c-49b68ea053d1
spec:
  clusterIP: 10.96.0.10
  clusterIPs:
  - 10.96.0.10
  ports:
  - name: dns-tcp
    port: 53
    protocol: TCP
    targetPort: 53
  selector:
    app.kubernetes.io/name: coredns
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.2.11
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: coredns-sqn2rgqvd4-9zg72
    namespace: kube-system
    uid: 8f1f7d8e-846a-4456-bf1c-e2744b5165cc
- addresses:
  - 10.244.1.12
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: coredns-sqn2rgqvd4-5b7mz
    namespace: kube-system
    uid: b6e3da2f-9abc-4f2b-8632-ebe1f3fc3e80
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: kube-dns
  name: kube-dns-2ktph
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: kube-dns
    uid: 2dd91fb6-eac3-4ff2-bc4c-49b68ea053d1
  resourceVersion: '8995885'
  uid: 07eb0259-fa0f-43c2-a7bd-e35adb80d5a3
ports:
- name: dns-tcp
  port: 53
  protocol: TCP
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  name: kube-proxy
  namespace: kube-system
  resourceVersion: '8995886'
  uid: 58206e52-a372-4c7b-bd52-dd39dd85666e
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  generation: 1
  name: kube-proxy
  namespace: kube-system
  resourceVersion: '8995887'
  uid: 2abb4c47-a80a-4462-8509-fcc4a2ab5d8b
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-proxy
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kube-proxy
    spec:
      containers:
      - image: registry.example.com/kubernetes/kube-proxy:v1.34.2
        imagePullPolicy: IfNotPresent
        name: kube-proxy
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        securityContext:
          privileged: true
      dnsPolicy: ClusterFirst
      hostNetwork: true
      restartPolicy: Always
      serviceAccountName: kube-proxy
      terminationGracePeriodSeconds: 30
      tolerations:
      - operator: Exists
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 3
  desiredNumberScheduled: 3
  numberAvailable: 3
  numberMisscheduled: 0
  numberReady: 3
  observedGeneration: 1
  updatedNumberScheduled: 3
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  generateName: kube-proxy-
  labels:
    app.kubernetes.io/name: kube-proxy
    controller-revision-hash: ww74d4shbr
    pod-template-generation: '1'
  name: kube-proxy-h9gfh
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 2abb4c47-a80a-4462-8509-fcc4a2ab5d8b
  resourceVersion: '8995888'
  uid: 5cb57096-8079-4ac1-9c79-7e9786796fd7
spec:
  containers:
  - image: registry.example.com/kubernetes/kube-proxy:v1.34.2
    imagePullPolicy: IfNotPresent
    name: kube-proxy
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    securityContext:
      privileged: true
  dnsPolicy: ClusterFirst
  hostNetwork: true
  nodeName: cp-1
  restartPolicy: Always
  serviceAccountName: kube-proxy
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastTransitionTime: '2026-12-30T13:34:06Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T13:34:21Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T13:34:21Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T13:34:06Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://8297b661936666f62b62f843815e23478d28a3cd718ceabc5f0778f4babe8054
    image: registry.example.com/kubernetes/kube-proxy:v1.34.2
    imageID: registry.example.com/kubernetes/kube-proxy@sha256:f8c4e7c8717b5259de8c01f0f392daf5d232a234838c9790bfd7f3f50a43283d
    lastState: {}
    name: kube-proxy
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:34:12Z'
  hostIP: 192.168.40.11
  phase: Running
  podIP: 192.168.40.11
  podIPs:
  - ip: 192.168.40.11
  qosClass: Burstable
  startTime: '2026-12-30T13:34:06Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:34:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-h9gfh
  namespace: kube-system
  uid: 5cb57096-8079-4ac1-9c79-7e9786796fd7
kind: Event
lastTimestamp: '2026-12-30T13:34:06Z'
message: Successfully assigned kube-system/kube-proxy-h9gfh to cp-1
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  name: kube-proxy-h9gfh.18d6773feb98d264
  namespace: kube-system
  resourceVersion: '8995889'
  uid: 9435e15d-60bf-40e5-bb46-be6cee31c751
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:34:12Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-h9gfh
  namespace: kube-system
  uid: 5cb57096-8079-4ac1-9c79-7e9786796fd7
kind: Event
lastTimestamp: '2026-12-30T13:34:12Z'
message: Started container kube-proxy
metadata:
  creationTimestamp: '2026-12-30T13:34:12Z'
  name: kube-proxy-h9gfh.18820162871c6459
  namespace: kube-system
  resourceVersion: '8995899'
  uid: 5db63325-caf5-405a-90d4-a35e23f3d025
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  generateName: kube-proxy-
  labels:
    app.kubernetes.io/name: kube-proxy
    controller-revision-hash: ww74d4shbr
    pod-template-generation: '1'
  name: kube-proxy-4nm6b
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 2abb4c47-a80a-4462-8509-fcc4a2ab5d8b
  resourceVersion: '8995891'
  uid: dfd07e31-50cd-4fb1-85ac-d7599e0df26a
spec:
  containers:
  - image: registry.example.com/kubernetes/kube-proxy:v1.34.2
    imagePullPolicy: IfNotPresent
    name: kube-proxy
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    securityContext:
      privileged: true
  dnsPolicy: ClusterFirst
  hostNetwork: true
  nodeName: worker-1
  restartPolicy: Always
  serviceAccountName: kube-proxy
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastTransitionTime: '2026-12-30T13:34:06Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T13:34:21Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T13:34:21Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T13:34:06Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://93b83736f134c1059cda9aa862417f7b692c154ff32f35e3f05ef61ed6928ac0
    image: registry.example.com/kubernetes/kube-proxy:v1.34.2
    imageID: registry.example.com/kubernetes/kube-proxy@sha256:f8c4e7c8717b5259de8c01f0f392daf5d232a234838c9790bfd7f3f50a43283d
    lastState: {}
    name: kube-proxy
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:34:12Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 192.168.40.12
  podIPs:
  - ip: 192.168.40.12
  qosClass: Burstable
  startTime: '2026-12-30T13:34:06Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:34:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-4nm6b
  namespace: kube-system
  uid: dfd07e31-50cd-4fb1-85ac-d7599e0df26a
kind: Event
lastTimestamp: '2026-12-30T13:34:06Z'
message: Successfully assigned kube-system/kube-proxy-4nm6b to worker-1
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  name: kube-proxy-4nm6b.18e6ba27fa4a7692
  namespace: kube-system
  resourceVersion: '8995892'
  uid: ce435ca1-568a-47a8-ac08-13a9b07c0d0e
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:34:12Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-4nm6b
  namespace: kube-system
  uid: dfd07e31-50cd-4fb1-85ac-d7599e0df26a
kind: Event
lastTimestamp: '2026-12-30T13:34:12Z'
message: Started container kube-proxy
metadata:
  creationTimestamp: '2026-12-30T13:34:12Z'
  name: kube-proxy-4nm6b.1870184645e24b34
  namespace: kube-system
  resourceVersion: '8995902'
  uid: d82c047a-3614-4c10-9e21-ddaee589e33b
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  generateName: kube-proxy-
  labels:
    app.kubernetes.io/name: kube-proxy
    controller-revision-hash: ww74d4shbr
    pod-template-generation: '1'
  name: kube-proxy-87cgx
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: kube-proxy
    uid: 2abb4c47-a80a-4462-8509-fcc4a2ab5d8b
  resourceVersion: '8995894'
  uid: 21060083-840a-4b58-8c4d-ccf96d0484c3
spec:
  containers:
  - image: registry.example.com/kubernetes/kube-proxy:v1.34.2
    imagePullPolicy: IfNotPresent
    name: kube-proxy
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    securityContext:
      privileged: true
  dnsPolicy: ClusterFirst
  hostNetwork: true
  nodeName: worker-2
  restartPolicy: Always
  serviceAccountName: kube-proxy
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastTransitionTime: '2026-12-30T13:34:06Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T13:34:21Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T13:34:21Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T13:34:06Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://7722c4b054f82032e20b3c916e689f824859d943b95c55ba6e2833ce27647f71
    image: registry.example.com/kubernetes/kube-proxy:v1.34.2
    imageID: registry.example.com/kubernetes/kube-proxy@sha256:f8c4e7c8717b5259de8c01f0f392daf5d232a234838c9790bfd7f3f50a43283d
    lastState: {}
    name: kube-proxy
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:34:12Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 192.168.40.13
  podIPs:
  - ip: 192.168.40.13
  qosClass: Burstable
  startTime: '2026-12-30T13:34:06Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:34:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-87cgx
  namespace: kube-system
  uid: 21060083-840a-4b58-8c4d-ccf96d0484c3
kind: Event
lastTimestamp: '2026-12-30T13:34:06Z'
message: Successfully assigned kube-system/kube-proxy-87cgx to worker-2
metadata:
  creationTimestamp: '2026-12-30T13:34:06Z'
  name: kube-proxy-87cgx.18a5912e3fa3ddf8
  namespace: kube-system
  resourceVersion: '8995895'
  uid: 5cf85e36-883b-46f2-81c3-37c3a8b640e6
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:34:12Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: kube-proxy-87cgx
  namespace: kube-system
  uid: 21060083-840a-4b58-8c4d-ccf96d0484c3
kind: Event
lastTimestamp: '2026-12-30T13:34:12Z'
message: Started container kube-proxy
metadata:
  creationTimestamp: '2026-12-30T13:34:12Z'
  name: kube-proxy-87cgx.1871cea659a5643d
  namespace: kube-system
  resourceVersion: '8995905'
  uid: 64f87dfe-1781-476d-8a2a-24f6b543c834
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-12-30T13:41:00Z'
  name: twillnet
  namespace: kube-system
  resourceVersion: '8996518'
  uid: 5b1074d5-f6b1-4c61-a433-0ddd23e3b691
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: '2026-12-30T13:41:00Z'
  name: twillnet
  resourceVersion: '8996519'
  uid: 980df3c3-ad61-4758-8b30-75130879d47c
rules:
- apiGroups:
  - ''
  resources:
  - pods
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - nodes/status
  verbs:
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: '2026-12-30T13:41:00Z'
  name: twillnet
  resourceVersion: '8996520'
  uid: a12ebbe3-8b59-4027-a3a1-8f96070ff47b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: twillnet
subjects:
- kind: ServiceAccount
  name: twillnet
  namespace: kube-system
---
apiVersion: v1
data:
  10-twillnet.conflist: |
    {"cniVersion": "1.0.0", "name": "twill0", "plugins": [{"type": "twillnet"}, {"type": "portmap"}]}
  overlay.json: |
    {"network": "10.244.0.0/16", "backend": "vxlan"}
kind: ConfigMap
metadata:
  creationTimestamp: '2026-12-30T13:41:00Z'
  name: twillnet
  namespace: kube-system
  resourceVersion: '8996521'
  uid: 885f2612-08c1-4898-bbee-23917d6e1262
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  creationTimestamp: '2026-12-30T13:41:00Z'
  generation: 2
  labels:
    app.kubernetes.io/name: twillnet-agent
    tier: node
  name: twillnet-agent
  namespace: kube-system
  resourceVersion: '8996522'
  uid: 6298e3ea-7101-4a8a-8e8d-5244e92c5b9c
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: twillnet-agent
  template:
    metadata:
      labels:
        app.kubernetes.io/name: twillnet-agent
    spec:
      containers:
      - args:
        - --masquerade
        - --subnets-from=nodes
        image: registry.example.com/twillnet/agent:v0.10.0
        imagePullPolicy: IfNotPresent
        name: agent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        securityContext:
          capabilities:
            add:
            - NET_ADMIN
            - NET_RAW
        volumeMounts:
        - mountPath: /etc/cni/net.d
          name: cni
        - mountPath: /etc/twillnet
          name: config
      dnsPolicy: ClusterFirst
      hostNetwork: true
      nodeSelector:
        kubernetes.io/arch: amd64
      restartPolicy: Always
      serviceAccountName: twillnet
      terminationGracePeriodSeconds: 30
      tolerations:
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
        operator: Exists
      - effect: NoSchedule
        key: node.kubernetes.io/not-ready
        operator: Exists
      volumes:
      - hostPath:
          path: /etc/cni/net.d
        name: cni
      - configMap:
          name: twillnet
        name: config
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 3
  desiredNumberScheduled: 3
  numberAvailable: 3
  numberMisscheduled: 0
  numberReady: 3
  observedGeneration: 2
  updatedNumberScheduled: 3
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:15:30Z'
  generateName: twillnet-agent-
  labels:
    app.kubernetes.io/name: twillnet-agent
    controller-revision-hash: 7lhdjrlw75
    pod-template-generation: '2'
  name: twillnet-agent-whsct
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: twillnet-agent
    uid: 6298e3ea-7101-4a8a-8e8d-5244e92c5b9c
  resourceVersion: '8999628'
  uid: b98708a7-38d7-4594-b85b-d58e4fbfdae7
spec:
  containers:
  - args:
    - --masquerade
    - --subnets-from=nodes
    image: registry.example.com/twillnet/agent:v0.10.0
    imagePullPolicy: IfNotPresent
    name: agent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        - NET_RAW
    volumeMounts:
    - mountPath: /etc/cni/net.d
      name: cni
    - mountPath: /etc/twillnet
      name: config
  dnsPolicy: ClusterFirst
  hostNetwork: true
  nodeName: cp-1
  nodeSelector:
    kubernetes.io/arch: amd64
  restartPolicy: Always
  serviceAccountName: twillnet
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
    operator: Exists
  volumes:
  - hostPath:
      path: /etc/cni/net.d
    name: cni
  - configMap:
      name: twillnet
    name: config
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:15:30Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:15:45Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:15:45Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:15:30Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://1af68eefcadfd70262b949f4e82e2f3680b20c6810ab2c48b0da3ffad05f5670
    image: registry.example.com/twillnet/agent:v0.10.0
    imageID: registry.example.com/twillnet/agent@sha256:be842ed16609a4fe3e1cf9f797ddd9a26663ac511d4dcab183e8755ae22a6120
    lastState: {}
    name: agent
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:15:36Z'
  hostIP: 192.168.40.11
  phase: Running
  podIP: 192.168.40.11
  podIPs:
  - ip: 192.168.40.11
  qosClass: Burstable
  startTime: '2026-12-30T14:15:30Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:15:30Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: twillnet-agent-whsct
  namespace: kube-system
  uid: b98708a7-38d7-4594-b85b-d58e4fbfdae7
kind: Event
lastTimestamp: '2026-12-30T14:15:30Z'
message: Successfully assigned kube-system/twillnet-agent-whsct to cp-1
metadata:
  creationTimestamp: '2026-12-30T14:15:30Z'
  name: twillnet-agent-whsct.1893bb8c82165aec
  namespace: kube-system
  resourceVersion: '8999629'
  uid: a9dadd5e-60f5-406f-acdd-f1adaaf63f78
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:15:36Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: twillnet-agent-whsct
  namespace: kube-system
  uid: b98708a7-38d7-4594-b85b-d58e4fbfdae7
kind: Event
lastTimestamp: '2026-12-30T14:15:36Z'
message: Started container agent
metadata:
  creationTimestamp: '2026-12-30T14:15:36Z'
  name: twillnet-agent-whsct.186f16bb233f341d
  namespace: kube-system
  resourceVersion: '8999639'
  uid: 64f6a38b-fa6f-46ac-b1c9-a72248e363dd
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:15:30Z'
  generateName: twillnet-agent-
  labels:
    app.kubernetes.io/name: twillnet-agent
    controller-revision-hash: 7lhdjrlw75
    pod-template-generation: '2'
  name: twillnet-agent-nnsqw
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: twillnet-agent
    uid: 6298e3ea-7101-4a8a-8e8d-5244e92c5b9c
  resourceVersion: '8999631'
  uid: 29509866-e71a-4169-9807-6dca8213b8b8
spec:
  containers:
  - args:
    - --masquerade
    - --subnets-from=nodes
    image: registry.example.com/twillnet/agent:v0.10.0
    imagePullPolicy: IfNotPresent
    name: agent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        - NET_RAW
    volumeMounts:
    - mountPath: /etc/cni/net.d
      name: cni
    - mountPath: /etc/twillnet
      name: config
  dnsPolicy: ClusterFirst
  hostNetwork: true
  nodeName: worker-1
  nodeSelector:
    kubernetes.io/arch: amd64
  restartPolicy: Always
  serviceAccountName: twillnet
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
    operator: Exists
  volumes:
  - hostPath:
      path: /etc/cni/net.d
    name: cni
  - configMap:
      name: twillnet
    name: config
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:15:30Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:15:45Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:15:45Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:15:30Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://96ed2c18d00e11c681e2fdb88e5af391c34fa2298130d6a215917e6794489448
    image: registry.example.com/twillnet/agent:v0.10.0
    imageID: registry.example.com/twillnet/agent@sha256:be842ed16609a4fe3e1cf9f797ddd9a26663ac511d4dcab183e8755ae22a6120
    lastState: {}
    name: agent
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:15:36Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 192.168.40.12
  podIPs:
  - ip: 192.168.40.12
  qosClass: Burstable
  startTime: '2026-12-30T14:15:30Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:15:30Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: twillnet-agent-nnsqw
  namespace: kube-system
  uid: 29509866-e71a-4169-9807-6dca8213b8b8
kind: Event
lastTimestamp: '2026-12-30T14:15:30Z'
message: Successfully assigned kube-system/twillnet-agent-nnsqw to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:15:30Z'
  name: twillnet-agent-nnsqw.18059d4a5f3e07ce
  namespace: kube-system
  resourceVersion: '8999632'
  uid: 0cd66e75-fa02-473f-bb19-da903491cab9
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:15:36Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: twillnet-agent-nnsqw
  namespace: kube-system
  uid: 29509866-e71a-4169-9807-6dca8213b8b8
kind: Event
lastTimestamp: '2026-12-30T14:15:36Z'
message: Started container agent
metadata:
  creationTimestamp: '2026-12-30T14:15:36Z'
  name: twillnet-agent-nnsqw.180d58ab31ed4303
  namespace: kube-system
  resourceVersion: '8999642'
  uid: 3bc4805d-6379-4dd4-87e2-09d6a044a62d
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:15:30Z'
  generateName: twillnet-agent-
  labels:
    app.kubernetes.io/name: twillnet-agent
    controller-revision-hash: 7lhdjrlw75
    pod-template-generation: '2'
  name: twillnet-agent-5v98f
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: twillnet-agent
    uid: 6298e3ea-7101-4a8a-8e8d-5244e92c5b9c
  resourceVersion: '8999634'
  uid: 5aba650d-13d4-4137-ace8-a7e55b8b8c18
spec:
  containers:
  - args:
    - --masquerade
    - --subnets-from=nodes
    image: registry.example.com/twillnet/agent:v0.10.0
    imagePullPolicy: IfNotPresent
    name: agent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    securityContext:
      capabilities:
        add:
        - NET_ADMIN
        - NET_RAW
    volumeMounts:
    - mountPath: /etc/cni/net.d
      name: cni
    - mountPath: /etc/twillnet
      name: config
  dnsPolicy: ClusterFirst
  hostNetwork: true
  nodeName: worker-2
  nodeSelector:
    kubernetes.io/arch: amd64
  restartPolicy: Always
  serviceAccountName: twillnet
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
    operator: Exists
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
    operator: Exists
  volumes:
  - hostPath:
      path: /etc/cni/net.d
    name: cni
  - configMap:
      name: twillnet
    name: config
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:15:30Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:15:45Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:15:45Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:15:30Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d92fa450d18de3766d4f8d8bb27f7a9141bca142ab5342a69304b73d397ef397
    image: registry.example.com/twillnet/agent:v0.10.0
    imageID: registry.example.com/twillnet/agent@sha256:be842ed16609a4fe3e1cf9f797ddd9a26663ac511d4dcab183e8755ae22a6120
    lastState: {}
    name: agent
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:15:36Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 192.168.40.13
  podIPs:
  - ip: 192.168.40.13
  qosClass: Burstable
  startTime: '2026-12-30T14:15:30Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:15:30Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: twillnet-agent-5v98f
  namespace: kube-system
  uid: 5aba650d-13d4-4137-ace8-a7e55b8b8c18
kind: Event
lastTimestamp: '2026-12-30T14:15:30Z'
message: Successfully assigned kube-system/twillnet-agent-5v98f to worker-2
metadata:
  creationTimestamp: '2026-12-30T14:15:30Z'
  name: twillnet-agent-5v98f.189c5e667faa1669
  namespace: kube-system
  resourceVersion: '8999635'
  uid: 1839c510-45e8-4abe-89af-b030c5af99df
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:15:36Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: twillnet-agent-5v98f
  namespace: kube-system
  uid: 5aba650d-13d4-4137-ace8-a7e55b8b8c18
kind: Event
lastTimestamp: '2026-12-30T14:15:36Z'
message: Started container agent
metadata:
  creationTimestamp: '2026-12-30T14:15:36Z'
  name: twillnet-agent-5v98f.180ab0e22eae87a1
  namespace: kube-system
  resourceVersion: '8999645'
  uid: a16f2e7d-5ffe-4b71-af39-cb609b01adda
reason: Started
source:
  component: kubelet
type: Normal
