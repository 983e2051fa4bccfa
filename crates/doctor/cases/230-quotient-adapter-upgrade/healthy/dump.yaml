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
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels:
    app.kubernetes.io/name: quotient-adapter
    app.kubernetes.io/instance: quotient-adapter
    app.kubernetes.io/managed-by: Helm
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
      app.kubernetes.io/name: quotient-adapter
      app.kubernetes.io/instance: quotient-adapter
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: quotient-adapter
        app.kubernetes.io/instance: quotient-adapter
    spec:
      serviceAccountName: quotient-adapter
      containers:
      - name: adapter
        image: registry.example.com/quotient/adapter:v0.9.1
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
    lastTransitionTime: '2026-12-30T14:15:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-12-30T14:15:00Z'
    lastUpdateTime: '2026-12-30T14:15:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "quotient-adapter-hcsqnlq54p" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: quotient-adapter-hcsqnlq54p
  namespace: monitoring
  uid: 59816323-fb54-4a95-8402-72550b63d44f
  resourceVersion: '4022913'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels:
    app.kubernetes.io/name: quotient-adapter
    app.kubernetes.io/instance: quotient-adapter
    pod-template-hash: hcsqnlq54p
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
      app.kubernetes.io/name: quotient-adapter
      app.kubernetes.io/instance: quotient-adapter
      pod-template-hash: hcsqnlq54p
  template:
    metadata:
      labels:
        app.kubernetes.io/name: quotient-adapter
        app.kubernetes.io/instance: quotient-adapter
        pod-template-hash: hcsqnlq54p
    spec:
      serviceAccountName: quotient-adapter
      containers:
      - name: adapter
        image: registry.example.com/quotient/adapter:v0.9.1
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
  name: quotient-adapter-hcsqnlq54p-fnpqx
  namespace: monitoring
  uid: 919d4f6e-663e-46fa-aaa6-cca3ac2e1f83
  resourceVersion: '4037277'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels:
    app.kubernetes.io/name: quotient-adapter
    app.kubernetes.io/instance: quotient-adapter
    pod-template-hash: hcsqnlq54p
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: quotient-adapter-hcsqnlq54p
    uid: 59816323-fb54-4a95-8402-72550b63d44f
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: quotient-adapter
  containers:
  - name: adapter
    image: registry.example.com/quotient/adapter:v0.9.1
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
  podIP: 10.42.1.235
  podIPs:
  - ip: 10.42.1.235
  qosClass: Burstable
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:15:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:15:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:15:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:15:00Z'
  containerStatuses:
  - name: adapter
    image: registry.example.com/quotient/adapter:v0.9.1
    imageID: registry.example.com/quotient/adapter@sha256:4a0f202d8774e0c11cdbea377145e4ec15768435d7e9637b69ce574ed3f6fa7e
    containerID: containerd://00edfc021e161175df3290e8681d4a0f894671c56f015106ebe1ff547fef462d
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:15:06Z'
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
    app.kubernetes.io/name: quotient-adapter
    app.kubernetes.io/instance: quotient-adapter
    app.kubernetes.io/managed-by: Helm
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
ports:
- name: https
  port: 6443
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.235
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: quotient-adapter-hcsqnlq54p-fnpqx
    namespace: monitoring
    uid: 919d4f6e-663e-46fa-aaa6-cca3ac2e1f83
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
    status: 'True'
    lastTransitionTime: '2026-12-30T14:15:30Z'
    reason: Passed
    message: all checks passed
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
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTkxV1RZL2JOaEQ5SzRLS0lwZEtsdDF0bWdySUlVMkFab0ZOWU1TYkhBSURCVTJOdGV4U0pFTlNTcHhnLzN1SHBHVEpYc25ycEdoUTFCZUxNK1I4dlRkRGZva0ZxU0RPby9oRExTMERZUk5TRUdWQnh6OUZYbWNVb1g1REpRV3pVak5ST2xVRDJqQXBVREhIRlJOYmlaOWY0aTNUeHY1WmdPSnlCNFU3dHNnV2o1TjVsaXl5Ni9sRnZzanlMSHZ2REhCeTVzWUNPTml3SlN3TjFVelo0RHkrRk1ZU3ppTXFLK1gydVMwb3NiVnhXbE1yakJNS1BINkhDbnBEdFBWeFZtQXhUMHY4NGxRSitqempSVHIvTlowN0lWSHNYUzl2RnZHZHR5N0ZscFhPb2x0VlJMQXRHT2N1VHBKa0xYNklWckxXRlBMbzJNL01BZ1pQTEppWkFkMHdDb1JTV1F1YjdrakYxNkozbDBmTmZDMXVtU2p5YUJXMlBndGIxNkpMS1YrTEtISXAzWGZVYVR5bWVkUWo2aFNjYklBYmZ6cUtpRkxwYmIwQkxiQ21KbVZ5aHZtUUVvcGtzOHVqbDhDcnFYM01BU0xvcVBmejYwQjViVkNpSlllUkl1Z05vU21wN1EwRy81azRLcVMzVDd6M3ZqelBnNFUzYU9IczJueUhFdWlhZy9PUTREbjJoNWExQ3Y2UzZORWo5Ni9CK09wMDBqMWNKcXlWTE5xdmxpcnRLcEN2SXNxdmtiV2J6a0lKTm54d1p0cXZqOFRTbTdFWVhFMHhYRWFIUlIwTHk4cGJFQm9hQmgvdk9hUWFFTU1wODhlUWpWazM5ZVl2b0JhN0FJeDV5TXUzY0dxREZFSGEvM05xL1I0TS9hY1lobUc5Z2EzMzBRRndJaSszYmFSanBwTm93UWtrSGg5RjN6Qi96b2N4M0JrVmpJNUhMSlVaSVBWaXYvZGZuNC9URnI4V3dIT3BZUlRRUExTUDR0aXlCdTlpdDFSYWx0aFI1Z1dRZ2pNQks4RGhVS0QyY1phRjdRMXoxWHFKODBEcTNSV3JtTVdqWG1md3NxVW9iZE9zM0tDNEdpYnVRNXVLMnRubVFNeEVXc1pxUkxEY3RhYnNUdUZHcEJzR1diNVZoVzluYjJRbzJ2dXR5S2RWclVzOHN2amx4NEh3clNBTllZZ083MVVkVzdvMGh0QzdIejlNNllHa0hrZ0xFK3VROEl1RFpuaDlnaGFSbTlxV0lFUzZqeVZwdVhrdkJsWVJsN3lHRW5IVHV4UStFZmZrU2ZIbE0rdnN6OXBUZVpPbHY2WFowZUZsemZsU0lsV1FRcGZiMTlJdWtTWVFHcmJMY3ppSWUrbUhHbDh5aDBJTVh0V09ObGwxS0s2Z1FsYWhadkhrRmV0VlN1b0RDMTJlTjlhR08ydHZ0cXZKRWs4Z2FTOHVmaDZxa2QxV1Vzbno2UHI1Y2dDZ0xnK3RKNGtCV210SW5PT25oMWFjRmptaEdUVkpyZmxUSDBNK203V3lZV20vWmpLMXlKL3phdnMvajZQUTErMXRjcmtjR1NzbnV1MWtwL1VjR21HUDhuVFo0MnlSRVdDUE9YVEVudk94UlRTbjRjWHZ0aTBuWGd6UGxwZW5nRy9tR3hUT1U0b2xrMVhhMGJDL29ML0RzMkVQWHhrZURKT3hORDJwZmRUN00wdk5rSjEyOTRvSlZ0V1ZudzJEQTUxNkw4ZG9mSWV1YnBtNnZscGhOZGtXdFZiWEVEampDOVltZllyUGt6MXlRSXI0N20vWXV4SXA3UTRBQUE9PQ==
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
  release: SDRzSUFBQUFBQUFDQTkxV2JXL2JOaEQrSzRTR29WOHFXWGF5b2hYUUQxMExyQUhTd3FpVGZSZ01ETFIwVnJqd1JTVXBwVzZSLzc0aktWbHlMR2QyaGhiRC9DRVI3NDczOWp4SDhsc2txWUFvSTlIbldsa0cwc2Ewb0pVRkhUMG5YbWNxbW5zRG9TU3pTak5aT2xVRDJqQWxVVEhERlpOcmhaL2ZvalhUeHY1WlFNWFZCZ3EzYlpiT1hzVFROSjZsVjlQemJKWm1hZnFIYzhEcHFPRXNQa1BEcyt6OFZXZFlBQWNiVE1MUzVKcFZOZ1NQcnF0UzB3TEljcStBWlVUV2xIRW9NcEpUS1pVbEZiWDV6YmpsSGJNMzVKYkpncnp6S1FsVVo0UHZoRmFWR2QvS0RHR3lvWnhoSUZOQm5oaE1PTWRPWmVRaXlBbityUUhiczR5RVMrR1Nyb0NiWlpTaEFQMG10L1VLdE1RaVRjTFVoRWxqcWN3QjlXUHhuby90Y1VBZHNMKy96OGlhQVM5OG9rTFVscTQ0dUU1aUdGc2IxOFRRcCtnZWhma04xZFpES2NDaUUwdjk0akdXOUZTSXpwSTBPWE15V3JIZmUzRXp3elNjY3lYWHJIUU8zVXBReWRaZ1hMUW9qdU9sL0lrc1ZLMXo3TlRETUJNTG91SVVxNTBZMEEzTGdlYTVxaEdYRFJWOEtmdHdHV21tUyttUXpNZ2ltTDRKcGt2WlZaUXRKU0d1b3YxQW5jYXpQaU05NTUyQ2U5ejhia0wyUWNCNmFBbEZ2TnBrNUQxd2NjaXVBM2dzK3ZGOXlIbHRVS0lWaDVFbTZCWE5FMXJiRzB6K0szWERrdHkrOU5INzlyd05IajZoaDZONzh3TmFvR3NPTGtLTSs5aHZXdFZWaUJlVFo4L2NmdzNHZDZlVGJ1RXlZVjJwb3YxcXFkS3VBdmtFcmZ3YVNidnFQSlJnd3dkbnB2MjZjM002bG9QckthYkw4bUZUeDlLeTZoYWtob2JCM1Y3QVhBTmllTWo5UThqR3ZKdDY5UmNlTWpnRllNdy9SWGtLcDFaSUVhVDl2NmZXcjhIUmY0cGhtTlluV1BzWUhRQ1AxT1hNUmlibWNCRXRPSUhFNDBmUkU4NmY0MkVzK210ckh6NTNrUTJRNnErNDczNCtIdlo0S29ESFVzTmR4MWtZbjRyanlKcU1UTjJ5MHFyRWlUTHZnQmFjU1ZnQUhnNEZhbCtrYVRCdm1PdldlendQbE41Y01zSHdOVEQxdXUzdEh0SVlYT2l0NU5UU1R5L2VXSTA0bDVzMm9OMVVhSWlreEZMSzY2cndRKzhVZWlqYVppZm9sMFd0Uzl3eSsrWG5nZkJhMGdiZkFlNTFzRlYxbk9xS0hSTEUvZmh1NGFlWC9oVGt0Nmo2eGM1Z2ZYdzBHSUpzS2NLdCs0empsdWQ3YVRGQlhZczBsTWdCdlVuZ0M4VldRSklyTWVuOFQ5cGRXWk1tcjVMcGc4M3ptdk81UXRvaEhTL1dINVdkSStVZ0RILzQ3UjdxdmZSemphK2lYU0VtWDlXT2dxbllGUXNReUZEVXpGNStZTDJxVW5ySFExZm5qYlhoL3R1NjdYb3l4eDA0QU9mblowTTFUb3BWdWVJWnVYbzdINENteTEzdmNXd2dyelhFTHZEclhTOU9pOHpSTERkeHJmbHJuME0ybWJTeVlXdFBPZVZhNUk5NUFmNmZqN1l3L2UzTmRERWZPYUsrYjdvOTAwWTRWbmxTYmRsZ2tUZGdIekx0QWNlT1p3QmlmcGdFK04wTzc0RTN5cHY1eFdQMGFLWXJGRTZUSEJ1clJOS1J0WDhTL0lDSHloYmtNanhSRHViUzlOVDNXVy8zekRWRER0dk5CeWFacUlVL1FRWWJPdlZXanRuNE9WN2NzdXJxY29IZFpHdlVXbDFEWUpadldGdjBZelE2T0VrN3BJanUvd1pReHBlb2dSQUFBQT09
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
  release: SDRzSUFBQUFBQUFDQTkxV2JXL2JOaEQrSzRTR29WOHFXWGF5b2hQUUQxMExyQUhTd3FpVGZSZ01ERFIxVnJqd1JTVXB0VjZSLzc0aktWbDJMR2RPaGhiRC9DRVI3NDczOWp4SDhtdWlxSVNrSU1tblJqc095cVcwcExVRGt6d25RV2RyeW9LQjFJbzdiYmlxdktvRlk3bFdxRGpERlZkcmpaOWZrelUzMXYxUlFpMzBCa3EvYlpiUFhxVFRQSjNsVjlQellwWVhlZjY3ZHlEb3FPRXNQUXVHK2F3M0xFR0FpeVp4YVpuaHRZdkJrK3U2TXJRRXNqd29ZSm1RTmVVQ3lxTDdUNXdtQmdOaVBVU3YvZ1RtQ3ZJMkpDQnhXMGJyMm82NzRaWncxVkxCMFpXdGdXVVdVMkxZaTRKY1JEbkJ2dzFnQTVhSnBJN2RYTklWQ0x0TUNoU2czK3kyV1lGUldJYk51SjV3WlIxVkRGQS9GdS81MkI0UHhSSDd1enVza0lNb1E2SlNObzZ1QlBoZVlSalhXTittMklIa0RvWHNoaG9Yd0pMZzBJbWpZZkVRRHdhd2s3TXN6ODY4ak5iOHQwSGN6akFONzF5ck5hKzhRNytTVlBFMVdCOHRTZE4wcVg0Z0M5MFlocDI2SDJiaVFDSTBXTzNFZ21rNUE4cVliaENYRFpWaXFZWndCV21uUzNYTEZhS3hpS2F2bytsUzlSVVZTMFdJcitnd1VLOEp2QzdJd0dxdkVBRzNzSnVRUXhDd0hscEJtYTQyQlhrSFFoNno2d0VlaTM1Nkg1aG9MRXFNRmpEU0JMT2lMS09OdThIay82SitITExibHlINjBKNDMwY05IOUhCeWI3NURDMHdqd0VkSWNSLy8xZWltanZGUzh1eVovMi9BaHU3MDBpMWNOcTVyWFhaZkhWVzZWU1NmcEhWWUkybFh2WWNLWFB3UTNIWmZuLzJjanVYZ2U0cnBjcmJiMUxHMG5MNEZaYURsOFBrZ0lET0FHQjV6ZngreU1lKzJDVWNVVGdGWSswOVJuc0twRlZJRWFmL3ZxZlZMZFBTZlloaW05UkhXSVVZUHdBTjFlYk9SaVRsZVJBZE9KUEg0VWZTRTgrZDBHTXZoMmpxRXoxOWtPMGdOVjl3M1B4K1BlM3dzZ0tkU3cxL0hSUnlmV3VESTJvSk0vYkkydXNLSnNtK0Jsb0lyV0FBZURpVnFYK1I1TkcrNTc5WTdQQSswMlZ4eXlmRTFNQTI2N2UwZTA5aTUwRHZKWTB0L2ZQSFdHY1M1Mm5RQjNhWkdReVFsbGxKZDEyVVllcTh3dTZKdGRwSitXVFNtd2kyem4zN2NFVjRyMnVJN3dMOE90cXFlVTMyeHV3VHhQN0ZmK09OTGZ3cnlXMVREWW0rd1Bqd1lERUYyRk9FMlE4WnB4L09EdExpa3ZrVUdLdVNBMldUd2hXSXJJR05hVG5yL2syNVgwZWJaejluMDN1WjVJOFJjSSsyUWpoZnJEOXJOa1hJUWh6Lys5Zy8xUWZxcHdWZlJ2aENUcnh0UHdWenVpeVZJWkNocVppL2Y4MEZWYTdQbm9hL3p4cmw0LzIzZDlqMlo0dzRjZ1BQenMxMDFUb3JUVEl1Q1hMMlo3NEJtcW4zdmFXcUJOUVpTSC9qVnZoZXZSZVlZem16YUdQRXE1RkJNSnAxc3Q3V1BPZVU2NUU5NUFmNmZqN1k0L2QzTmRERWZPYUsrYmJvRDAwWTRWZ2RTYmRuZ2tEZmc3alB0SHNkT1p3QmlmcHdFK04wTjc1RTN5dXY1eFVQMGFLY3JGRTR6aG8zVk11dkpPandKdnNORFpRdHlGWjhvUjNOcEIrcUhyTGQ3NW9Zamg5M21QVmRjTmpLY0lEc2JldlZXanRtRU9WN2M4dnJxY29IZDVHdlVPdE5BWkZab1dGZjBRelE2T2tsN3BFanUvZ2FULzBOS1l4QUFBQT09
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.quotient-adapter.v4
  namespace: monitoring
  uid: 46532c8a-2545-4151-b908-354633f2cde9
  resourceVersion: '4018003'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels:
    name: quotient-adapter
    owner: helm
    status: deployed
    version: '4'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTkxV1cyL2JOaFQrSzRLR29TK1RMRHRwMFFub1F5OUFHeUF0akRyWncyQmdvS2xqaGJWRXNpU2wxaXZ5MzNkSTZtWkg5dXdNTFliNnhlUzVYNzV6eEc4aEp5V0VhUkIrcm9SaHdFMUVNaUlOcVBDM3dQRzBKTlFKbElJekl4VGp1V1hWb0RRVEhCbVhlR044TGZENExWd3pwYzFmR2NoQ2JDR3phck5rOWl5YUp0RXN1WmxlcHJNa1RaSS9yWUdDakFyT29nc25PSDNhQ21aUWdQRWkvcXFwWXRKNDUrR3R6QlhKSUtDaWxGYk9pbWhEVEtVdHQ3Ti9qMlI2UjVSeFVaWmdNRXREM09WWUFmb3N3NHM0aVM4c2pVajJSMCt1WitHOU15NzRtdVhXb0wyVmhMTTFhT3N0aktKb3lYOEpGcUpTRk5KZzM4M0VBRVpPRE9pSkJsVXpDb1JTVVhFVGIwbFpMSG52TGczcTZaSnZHTS9TWU9GRlgzclJKVzh6U3BjOENHeEdEeDIxSE5mUU5PamJhUmtGV1VHaG5YWVFFQ25qVGJVQ3hiR2dPbVppZ3ZtUUhMSm90VTJEZDFDVWgrUVl4OXB6T3VyOTlEclFvdEpJVWFLQWtTS29GYUV4cWN3ZEJ2ODNzVGlJTjgrZDk3NDhyNzJGajJqaDVOcjhnQktvcWdEcklVSTk5bGFKU25wL1VmRGtpZjFYb0YxMVdtclhMdTN2VW1UTnFZRktjL1BnSzRsMGR3VHRxcldRZy9HSGd1bm05SVVZZWpjV2c2MHBoc3Zvc0toallSbXhBYTZnWnZEbGdVT3FBSHQ0eVB4K3k4YXM2MnIxQ2FqQktRQ3QvODNMWXpDMVFvZ2c3UDg3dEY1NVEvOHJoR0ZZSDJIdGZMUU5PSktYRlJ1Wm1NTkpOTTN4SUI1ZlJZL1lQNmUzMFMvMEVrYlhJNVpLRHpyMXBwUDk3dnZ4c01WekczZ3FOTFFFbXZyeGtRV09yRTZEcWIxS0pYS2NLUDBHU0ZZd0RndkE1WkFoOTFtU2VQR2EyV3E5dzMwZzFQYWFsY3lncXVOcC9OSlNwRFpwbG5aUlhBOFRQemYxODVQWFJtR2Y4MjNqMEd3bENpSW9NWlg4Vm1adTZDMUREVWxkZENYNXVxaFVqaXF6cDc4T2lMZWMxSVJoRDR1ZTFXS3FUWFlJRVBzcmRoTS9QL1hIZEw3cnFydnNETmFIbzg2d3lZWmd1MVVmY2RUZy9FRllyQ1MyUkFweXhJRGF4dkNWMkxkVGpFK29TV3QvMG1pbGRSTC9Iay8zbE9kVlVjd0Z3ZzdoZUxYK0lNd2NJUWQrK1AxdmQ2bjMxTThWdm9wMmlSaThyQ3dFazNLWFhFS0pDRVhPN1BsNzFyT2tVRHNXMmp6dmpQSGZ2ODVzVzVNNWF1QUFYRjVlRE5rNEtVWlFVYVRCemV2NW9Ha3EzN1VlUlJwb3BTQ3lqbC9zV3JGY1JJNWlWRWVWS2w2NEdOTEpwS0VOUzN2T2xtczZmOG9MOEdkZWJYNzZteS9UMVh4a1JYM2ZjSHVraldCTU9sQjFhRENJR3pEN1NOdkQyT2tJd0o0ZkJnR2VtK0U5OEVaNU9iODZCbzk2dWtMaU5LWllXRkhHTFZqN0o4RVBlS2gwVGM3OUUrVmdMSFVQZlJkMXB6TlhEREZzdHU4WloyVlZ1ZzB5VUdqWkhSMmpjWE84MkRCNWM3M0FhckkxY28ycXdDUExGYXhKK2hpTURrN1NEaWpDKzM4QWthZmJzVndQQUFBPQ==
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: quotient-adapter-hcsqnlq54p-fnpqx
  namespace: monitoring
  creationTimestamp: '2026-12-30T14:20:00Z'
container: adapter
previous: false
text: |
  2026-12-30T14:15:30Z I metric list refreshed: 212 series
  2026-12-30T14:19:30Z I metric list refreshed: 212 series
