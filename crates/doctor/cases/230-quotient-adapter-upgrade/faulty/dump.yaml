---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 447afb48-5c36-4275-8f42-50a70a3130ed
  resourceVersion: '4017530'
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
  uid: b708d0e7-ec13-49cc-b385-014ef5ac2c45
  resourceVersion: '4046856'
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
  uid: 34064e12-fa7c-4abd-8e32-ceb303e7acd2
  resourceVersion: '4013318'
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
  uid: 2e788e22-00ae-4ff5-9d2f-15fcc51281d5
  resourceVersion: '4011896'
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
  uid: 56d6ccdb-8933-4053-976c-fc9b4f9af89a
  resourceVersion: '4022230'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: f1dcb45d-8523-4ddc-8de4-f32fa1293955
  resourceVersion: '4061916'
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
  uid: 2fbe0349-52c7-491e-a974-d0443a52e895
  resourceVersion: '4012222'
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
    uid: f1dcb45d-8523-4ddc-8de4-f32fa1293955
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
  uid: 0a6d4e07-81db-4fbf-aec9-12eb3b4e0d68
  resourceVersion: '4002669'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: 2fbe0349-52c7-491e-a974-d0443a52e895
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
  uid: 1aaffa8f-d7e3-4817-8f3a-969180424d40
  resourceVersion: '4006831'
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
  uid: def21445-7ee4-4ec7-8965-ece93ce17181
  resourceVersion: '4057074'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: 1aaffa8f-d7e3-4817-8f3a-969180424d40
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
    uid: 0a6d4e07-81db-4fbf-aec9-12eb3b4e0d68
---
apiVersion: v1
kind: Namespace
metadata:
  name: monitoring
  uid: 8f678681-4748-4775-b2eb-a71bd55b4a8b
  resourceVersion: '4036711'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: monitoring
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: quotient-adapter
  namespace: monitoring
  uid: d3e05b5e-055c-4937-b1b0-5f17f9ff1de2
  resourceVersion: '4054240'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: quotient-adapter
  annotations:
    meta.helm.sh/release-name: quotient-adapter
    meta.helm.sh/release-namespace: monitoring
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: quotient-adapter
  uid: a9fcd7dd-b63f-49cc-a665-2d72e3c10879
  resourceVersion: '4043516'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: quotient-adapter
  annotations:
    meta.helm.sh/release-name: quotient-adapter
    meta.helm.sh/release-namespace: monitoring
rules:
- apiGroups:
  - ''
  resources:
  - namespaces
  - pods
  - services
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: quotient-adapter
  uid: 2f3a1432-5131-47cf-a0af-3b72cbcdcfd8
  resourceVersion: '4012090'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: quotient-adapter
  annotations:
    meta.helm.sh/release-name: quotient-adapter
    meta.helm.sh/release-namespace: monitoring
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: quotient-adapter
subjects:
- kind: ServiceAccount
  name: quotient-adapter
  namespace: monitoring
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: quotient-adapter
  namespace: monitoring
  uid: 5978f69b-8fa8-439d-bcdc-f407142d247f
  resourceVersion: '4022904'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app: quotient-adapter
    release: quotient-adapter
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: quotient-adapter
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: quotient-adapter
    meta.helm.sh/release-namespace: monitoring
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: quotient-adapter
      release: quotient-adapter
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app: quotient-adapter
        release: quotient-adapter
    spec:
      serviceAccountName: quotient-adapter
      containers:
      - name: adapter
        image: registry.example.com/quotient/adapter:v0.9.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 6443
          protocol: TCP
        args:
        - --secure-port=6443
        - --metrics-url=https://metrics.example.com
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
    lastUpdateTime: '2026-10-20T14:20:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "quotient-adapter-bjm48xjc8x" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: quotient-adapter-bjm48xjc8x
  namespace: monitoring
  uid: f9c51c65-782b-47b4-a509-67709fdc17c8
  resourceVersion: '4063941'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app: quotient-adapter
    release: quotient-adapter
    pod-template-hash: bjm48xjc8x
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: quotient-adapter
    uid: 5978f69b-8fa8-439d-bcdc-f407142d247f
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app: quotient-adapter
      release: quotient-adapter
      pod-template-hash: bjm48xjc8x
  template:
    metadata:
      labels:
        app: quotient-adapter
        release: quotient-adapter
        pod-template-hash: bjm48xjc8x
    spec:
      serviceAccountName: quotient-adapter
      containers:
      - name: adapter
        image: registry.example.com/quotient/adapter:v0.9.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 6443
          protocol: TCP
        args:
        - --secure-port=6443
        - --metrics-url=https://metrics.example.com
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: quotient-adapter-bjm48xjc8x-lj7bb
  namespace: monitoring
  uid: a92f33e8-43c2-45eb-8b61-8aafddd774cd
  resourceVersion: '4043311'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app: quotient-adapter
    release: quotient-adapter
    pod-template-hash: bjm48xjc8x
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: quotient-adapter-bjm48xjc8x
    uid: f9c51c65-782b-47b4-a509-67709fdc17c8
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: quotient-adapter
  containers:
  - name: adapter
    image: registry.example.com/quotient/adapter:v0.9.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: https
      containerPort: 6443
      protocol: TCP
    args:
    - --secure-port=6443
    - --metrics-url=https://metrics.example.com
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.76
  podIPs:
  - ip: 10.42.1.76
  qosClass: Burstable
  startTime: '2026-10-20T14:20:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
  containerStatuses:
  - name: adapter
    image: registry.example.com/quotient/adapter:v0.9.0
    imageID: registry.example.com/quotient/adapter@sha256:96a0f2a7b14aff674f4f47871529354f5babdd4f50d8cd556716222285de7eaf
    containerID: containerd://f5acdaf0e98352900ba126aa72e464b8eb05eec3c20fb7b5fcdbd8cc394d23df
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-20T14:20:06Z'
---
apiVersion: v1
kind: Service
metadata:
  name: quotient-adapter
  namespace: monitoring
  uid: 4f14ecc6-9e0b-4132-a62f-908b304528ed
  resourceVersion: '4020244'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app: quotient-adapter
    release: quotient-adapter
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: quotient-adapter
  annotations:
    meta.helm.sh/release-name: quotient-adapter
    meta.helm.sh/release-namespace: monitoring
spec:
  type: ClusterIP
  clusterIP: 10.43.175.147
  selector:
    app.kubernetes.io/name: quotient-adapter
    app.kubernetes.io/instance: quotient-adapter
  ports:
  - name: https
    port: 443
    targetPort: 6443
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: quotient-adapter-rn8s9
  namespace: monitoring
  uid: 6ebfe2df-bca3-4427-95ca-491e93a619f0
  resourceVersion: '4028351'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/service-name: quotient-adapter
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: quotient-adapter
    uid: 4f14ecc6-9e0b-4132-a62f-908b304528ed
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports: null
endpoints: null
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1beta1.custom.metrics.k8s.io
  uid: cd1797b4-c88a-49cd-b566-08c75e504a5a
  resourceVersion: '4052503'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: quotient-adapter
  annotations:
    meta.helm.sh/release-name: quotient-adapter
    meta.helm.sh/release-namespace: monitoring
spec:
  group: custom.metrics.k8s.io
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 100
  insecureSkipTLSVerify: true
  service:
    name: quotient-adapter
    namespace: monitoring
    port: 443
status:
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: '2026-12-30T13:49:00Z'
    reason: MissingEndpoints
    message: endpoints for service/quotient-adapter in "monitoring" have no addresses with port name "https"
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.quotient-adapter.v1
  namespace: monitoring
  uid: d4730398-09be-4f13-8904-9717415c07e8
  resourceVersion: '4054387'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    name: quotient-adapter
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQStWVzI0N2JOaEQ5RlVGRmtaZEtsdDF0bWdySVE1b0F6UUtid0lnM2ZTZ01GRFExMXJKTGtReEpLWEdDL2ZjT1NkM3NsYjN1dGcwSzFDOG1aOGk1blRNamZva0ZxU0RPby9oRExTMERZUk5TRUdWQng5OUZYbWNVb2Y1QUpRV3pVak5ST2xVRDJqQXBVREhISFJOYmljc3Y4WlpwWTM4dlFIRzVnOEpkVzJTTHA4azhTeGJaOWZ3aVgyUjVsdjNtREhCeTVzRUNPTmh3Skd3TjFVelo0RHkrRk1ZU3ppTXFLK1hPdVNNb3NiVngydDcrSFlycERkSFdSMW1CeFN3dDhadFRCUml5akJmcC9NZDA3b1JFc1Y4SGViT0k3N3gxS2Jhc2RCYmRyaUtDYmNFNGQzR1NKR3Z4VGJTU3RhYVFSNGQrWmhZd2RHTEJ6QXpvaGxFZ2xNcGEySFJIS3I0V2c3czhhdVpyY2N0RWtVZXJjUFJGT0xvV1hVcjVXa1NSUyttK28wN2pFYzJqQVUrbjRHUUQzUGpiVVVTVVNtL3JEV2lCRlRVcGt6UE1oNVJRSkp0ZEhyMEdYaDA3eHh3Y2drNTZQNzhPbE5jR0pWcHltQ2lDM2hDYWt0cmVZUENmaVNOQ2V2dk1leC9LOHpKWWVJY1d6cTdOVnlpQnJqazREd25lWTc5b1dhdmdMNG1lUEhIL0dveXZUaWZ0NFRKaHIyVFJybHFxdEx0QXZvb292MGZXYmpvTEpkaXc0TXkwcTQvRTBwdXBHRnhOTVZ4R3gwV2RDc3ZLV3hBYUdnWWY3em1rR2hERFkrWVBJWnV5YnVyTkgwQXRkZ0VZODVDWHgzQnFneFJCMnY5OWF2MGNEUDJuR0laaHZZT3Q5OUVCY0NJdmQyeWlZNDRuMFlJVFNEdzlpaDR4Zjg2SE1VejBDaWJISTViS2pKQjYxWi85NStmajlIVkhaZzdFd0RIMXZ3TzZVVUR6MEVxS1kvc2EvQ3E3cmRLeXhPNHlyNEFVbkFsWUFRNktBclZQc3l3Y2I1aXIzR3VjRFZMdnJsakZMRjcxT29PSlVKUzJLVmR1YUZ5TmkzQ3lEQThVd2xpTmFKYTcxcFRkS1R5STFNTWd5L2VxOEszdGpZeEZ2ZCtLZkZyVnVzUXJpeCsrSFFuZkM5SVFoa2p4UWRVeHAwdGpUQVAzNC9zcFBaRFVnL2oyU1BqTlhtTzhQVW82OTBOZ0xFR0k5QkJMMHZMMFhneXNJaTU1RFNYaXBuY3BmQ0x1OFpQaUcyalcyWisxdC9JbVMzOUtzNFBMeTVyenBVU3FJT2t1dDIrbFhTSk5JRFJ2bCtkNEtBL1NEelcrYXZhRkdMeXFIVzJ5YWw5Y1FZV3NRczNpMlJzMnFKVFVleGE2UEcrc0RkK3YzbXhYa3lYZVFOSmVYSHcvVmlPN3JhU1M1OUgxeStVSVFGM3VXMDhTQTdUV2tEakh6L2V0T0MxeVFqTnFrbHJ6NXo2R2ZEWnJaZVBTL3BVcDFTSi96Z3Z1L3pLYVFvKzNYNW5MNWNTSWVXem9BNThtbUtROGRYck1MYklEN0NHZkRwaDBQczZJN0hHb2NkMjI2SkdYeEl2bDVTa1NOUE1OQ3VjcHhaTEpLdTBvT1h5NHY4Snpvb2V2REErSm83RTBBOEY5MVAyZHBXYklWTHQ3d3dTcjZzclBpZEdGVHQzTE1ScmZyYXRicHE2dlZsaE50a1d0MVRVRXp2aUN0VW1MRXpQMWFML3NrU0srK3hQcjRJK1lBdzhBQUE9PQ==
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.quotient-adapter.v2
  namespace: monitoring
  uid: aad613c2-398b-4215-8053-f8fc602c462b
  resourceVersion: '4043734'
  creationTimestamp: '2026-12-30T13:49:00Z'
  labels:
    name: quotient-adapter
    owner: helm
    status: failed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQStWV1cyL2JOaFQrSzRTR29TK1ZMRHRaMFFyb1E5Y0NhNEMwTU9wa0Q0T0JnWmFPRlM2OGxhVGN1a1grK3c1SnlaSmpPWXU3clJnd1B5VGl1VisrYzhpdmlhUUNrb0lrSHh2bEdFaVgwb3BxQnlaNVNnTFBhbG9HQWFFa2M4b3dXWHZXQm94bFNpSmpoaWNtMXdvL3Z5WnJacXo3dlFMTjFSWXFyemJMWjgvU2FaN084cXZwZVRITGl6ei96UnZnZEZSd2xwNmg0Rmx4L3FJVHJJQ0RpeUx4YUV2RHRJdk9rMnRkRzFvQldSNGtzRXpJbWpJT1ZVRktLcVZ5UkZOWDNveExmbUx1aHR3eVdaRTNJU1NCN0dMd25WR3Q3YmdxczRUSkRlVU1IVmtOWldZeDRCSXJWWkNMU0NmNHR3RXN6eklSUG9STHVnSnVsMG1CQkxTYjNUWXJNQktUdEJsVEV5YXRvN0lFNUkvNWV6cW00eHQxUlA3dXJpQnJCcndLZ1FyUk9Mcmk0Q3VKYmx4amZSRmpuWkk3SkpZMzFMalFTZ0VPalRnYURnK2hwSWRDY3BibDJabW5VYzErN2NtYkdZYmhqU3U1WnJVMzZFK0NTcllHNjcwbGFab3U1UTlrb1JwVFlxWHV1NWs0RUpwVHpIWml3V3hZQ2JRc1ZZTjkyVkxCbDdKM1Y1RE5kQ2w5Snd1eWlLS3ZvdWhTZGhrVlMwbUl6K2pRVWNjSnFDOUlqM25QNEtGdlFadVF3eVpnUHJTR0tsMXRDL0lXdURnbTF6VjR6UHZqNjFEeXhpTEZLQTRqUlRBcldtYTBjVGNZL0JmcWh5VzdmUjY4OStWNUhTMThRQXVQcnMxM0tJRnBPSGdQS2VxeFg0eHFkUFNYa2lkUC9IOERObFNubys3YVplTlpxNnI5YXFIU25pTDRCTlhoaktCZGRSWnFjUEdETTl0K2ZmSnpPaGFEcnltR3k4cGhVY2ZDY3VvV3BJRU5nMDhIRGtzRDJNTmo1dSszYk15NmJWWi80SkxCS1FCci84ckx0MkJxaFJCQjJQOTlhUDBjRGYybkVJWmhmWUIxOE5FMTRJRzh2TmpJeEJ4UG9tMU9CUEg0S3ZxRy9mUDRObGI5dFhYWVBuK1JEVHJWWDNILy9INGNWL2RnNWtBdEhHUC9PMDMzVjNNUlIwbHpIRjlia0trL2FxTnFuQzc3Qm1qRm1ZUUY0S0tva1Bzc3o2UDRodm5LdmNYZG9NejJrZ21HTDROcDRPMXUraGpRNEhKdktXTkJIaS9zNlVsaENNNWd6K3R0NjlCdE5Rb2lRREdWK2xwWFlRR0VtZzlKdStnRS9ieG9USTBxczU5K0hCQ3ZKZDNnbThDL0ZIYXNEbDlkc2tPdytCL2ZUL3owMUU5UG5wQmRWOE5oYjhqZVArZ01tK3dvdHR2MEVhY3Q1Zy9DWW9MNkVobW9FUU5tbThGbmlxV0FyRlJpMHRtZnRGckZKczllWk5ON3l2T0c4N2xDMkNHQUw5YnZsWnNqNUNBdWd2amJYL0E5OVdPREw2UjlJZ2F2R3cvQlhPeVRCUWhFS0hKbXo5K3hucVdWMmJQUTVYbmpYTHdMZDJhN21zeFJBd2ZnL1B4c3lNWkpjYXBVdkNCWHIrZURwcGw2MzNxYVdpZ2JBNmwzL0hMZml1Y2ljZ3dyYmRvWS9qTEVVRXdtTFcxWTJsTTJYdHY1eDd3Ry95OXJMbTZDOXNhNm1JK3NxOVBtODlUWjdGRTNnamNkQUxaRGhrTU1nYnVQdW50NGV6d2FzUC9IQVlIZjdTQWZlYnU4bWw4OEJKWE5kSVhFYVZaaVlaWElPdUQyVDRYdjhJRFpOYm1PVDVlanNXejZNUWhSNzNUbWhpR2UzZllkazB3MElteVRnVUxIM3RFeG1qRFRpMXVtcnk0WFdFMjJScTR6RFVSa2hZSzFTVDhFbzZOVHRRZUs1TzVQSjVQcnZwa1FBQUE9
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.quotient-adapter.v3
  namespace: monitoring
  uid: 9cb069e2-3a3e-4717-a844-d301e80b0a0a
  resourceVersion: '4040112'
  creationTimestamp: '2026-12-30T14:02:00Z'
  labels:
    name: quotient-adapter
    owner: helm
    status: failed
    version: '3'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQStWV2JXL2JOaEQrSzRTR29WOHFXWGF5b2hQUUQxMExyQUhTd3FpVGZpZ01ERFIxVnJqd1JTVXB0VjZSLzc0aktWbDJMR2R4dHhVRDVnK0plRWZlMi9QY2tWOFRSU1VrQlVrK05kcHhVQzZsSmEwZG1PUXBDVHBiVXhZMlNLMjQwNGFyeXF0YU1KWnJoWW96WEhHMTF2ajVOVmx6WTkxdkpkUkNiNkQweDJiNTdGazZ6ZE5aZmpVOUwyWjVrZWNmdlFGQlJ6Zk8wck93TVovMUcwc1E0T0tXdUxUTThOcEY1OGwxWFJsYUFsa2VKTEJNeUpweUFXWFIvU2RPRTRNT01SK2lWNzhEY3dWNUhRS1FlQ3lqZFczSHpYQkx1R3FwNEdqSzFzQXlpeUV4ckVWQkxxS2M0TjhHc0FETFJGTEhiaTdwQ29SZEpnVUswRzUyMjZ6QUtFekRabHhQdUxLT0tnYW9IL1AzZE95TWgrTEkvcnM3ekpDREtFT2dVamFPcmdUNFdxRWIxMWhmcGxpQjVBNkY3SVlhRjhDUzROQ0lvMkh4RUE4R3NKT3pMTS9Pdkl6Vy9NTWdibWNZaGpldTFacFgzcUJmU2FyNEdxejNscVJwdWxRL2tJVnVETU5LM1hjemNTQVJHc3gyWXNHMG5BRmxURGVJeTRaS3NWU0R1NEswMDZXNjVRclJXTVN0TCtQV3Blb3pLcGFLRUovUm9hTmVFM2hka0lIVlhpRUNidUUwSVljZ1lENjBnakpkYlFyeUJvUTh0cThIZU16NzQrdkFSR05SWXJTQWtTS1lGV1VaYmR3TkJ2OEg5ZTJRM1Q0UDNvZnl2SW9XM3FPRlI5Zm1PNVRBTkFLOGh4VFA4VitOYnVyb0x5VlBudmovQm15b1RpL2R3bVhqdXRabDk5VlJwVnRGOGtsYWh6V1NkdFZicU1ERkQ4RnQ5L1haOStsWURMNm1HQzVudTBVZEM4dnBXMUFHV2c2ZkR4d3lBNGpoTWZQM0lSdXpicHN3b3JBTHdOcS84dkl0bkZvaFJaRDJmNTlhdjBSRC95bUdZVmp2WVIxODlBQThrSmZmTnRJeHg1UG93SWtrSGg5RjN6Qi9IZzlqT1Z4YmgvRDVpMndIcWVHSysrZm40L2h4VDJZQjFNSXg5YjhEdXIrYWk5aEt0Y0QydFFXWittVnRkSVhkWlY4RExRVlhzQUFjRkNWcW4rVjUzTjV5WDdrM09CdTAyVnh5eWZGbE1BMjY3VTBmQTlxNTNEdkpXSkRIQzN0NlVoaUNNNGg1dGVrY3VrMk5HNUdnbUVwMVhaZGhBSVNhNzRxMjBVbjZaZEdZQ28vTWZ2cHhSM2l0YUl0dkF2OVMyS3A2ZnZYSjdwTEYvOFIrNHFlbmZucnloR3hSRFl1OUpudjNvRE1FMlZHRTJ3d1JweDNuRDhMaWt2b1NHYWlRQTJhVHdSZUtwWUNNYVRucDdVKzZVMFdiWno5bjAzdUg1NDBRYzQyMFF3SmZyTjlwTjBmS1FSd0U4YmMvNEFmcHB3WmZTUHRDREw1dVBBVnp1UytXSUpHaHFKazlmOHNIVmEzTm5vVSt6eHZuNGwyNE5kdlhaSTRuc0FIT3o4OTIxZGdwVGpNdENuTDFhcjREbXFuMnJhZXBCZFlZU0wzakYvdFd2QmFaWXppemFXUEVpeEJETVpsMHN0M1Nuakx4T3VRZjh4cjh2NHk1T0FtNkcrdGlQakt1VHV2UFUzdHpZTjBJMytwQXNDMHpISElJM0gzVzNlUGI0OW1BK0I4bkJINTNqWHprN2ZKeWZ2RVFWZHJwQ29YVGpHRmh0Y3g2NGc1UGhlL3dnTm1DWE1Xbnk5RlkycUVOUXRUYk0zUERrYzl1ODVZckxoc1pwc25PZ1Y2OWxXTTBvYWNYdDd5K3VseGdOZmthdGM0MEVKa1ZDdFlsL1JDTmpuYlZIaW1TdXo4QlNGbG0wSHNRQUFBPQ==
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: quotient-adapter-bjm48xjc8x-lj7bb
  namespace: monitoring
  creationTimestamp: '2026-12-30T14:20:00Z'
container: adapter
previous: false
text: |
  2026-12-30T14:15:30Z I metric list refreshed: 212 series
  2026-12-30T14:19:30Z I metric list refreshed: 212 series
