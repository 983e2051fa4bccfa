---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 2be01325-06e7-463b-ab47-4581674b4034
  resourceVersion: '4011232'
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
  uid: 06304650-2677-4355-8606-44386d864102
  resourceVersion: '4001584'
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
  uid: 540f9142-fa70-42e3-919d-bf3416cee7cc
  resourceVersion: '4021519'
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
  uid: 3dea20b7-78df-41d6-9c81-46326a486ce1
  resourceVersion: '4015850'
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
  uid: f7d01ac3-f97b-4a9a-ad17-3ec0c38b2283
  resourceVersion: '4063440'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 4f50050b-4991-4a83-8889-3970fdab39b6
  resourceVersion: '4020304'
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
  uid: a9bba9e8-50d5-47bb-8965-2c9f188b9fe1
  resourceVersion: '4043451'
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
    uid: 4f50050b-4991-4a83-8889-3970fdab39b6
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
  uid: 95428b10-f9f2-44aa-874d-96f20609b2bb
  resourceVersion: '4038210'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: a9bba9e8-50d5-47bb-8965-2c9f188b9fe1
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
  uid: 353f3b7c-70f0-4e09-9515-63a7e40d19c6
  resourceVersion: '4013631'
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
  uid: 47a36c8c-f8bd-44dc-9b2d-3fe96fc28e92
  resourceVersion: '4018339'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: 353f3b7c-70f0-4e09-9515-63a7e40d19c6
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
    uid: 95428b10-f9f2-44aa-874d-96f20609b2bb
---
apiVersion: v1
kind: Namespace
metadata:
  name: dashboards
  uid: c678d672-a92a-40f2-a1ae-040a7247513b
  resourceVersion: '4050808'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: dashboards
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: flux-system
  uid: 05c362ce-b944-409e-8b66-ebc3942cd87f
  resourceVersion: '4001475'
  creationTimestamp: '2026-10-20T14:10:00Z'
  labels:
    kubernetes.io/metadata.name: flux-system
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: helmreleases.helm.toolkit.fluxcd.io
  uid: e84ec631-19bb-418e-9bff-7b598dbc8250
  resourceVersion: '4059470'
  creationTimestamp: '2026-10-20T14:11:00Z'
spec:
  group: helm.toolkit.fluxcd.io
  names:
    kind: HelmRelease
    listKind: HelmReleaseList
    plural: helmreleases
    singular: helmrelease
  scope: Namespaced
  conversion:
    strategy: None
  versions:
  - name: v2
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
status:
  acceptedNames:
    kind: HelmRelease
    listKind: HelmReleaseList
    plural: helmreleases
    singular: helmrelease
  storedVersions:
  - v2
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:00Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:00Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: helm-controller
  namespace: flux-system
  uid: 882dc69f-a082-48db-9398-98fb3e42c051
  resourceVersion: '4034861'
  creationTimestamp: '2026-10-20T14:11:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: helm-controller
  namespace: flux-system
  uid: 780ded06-c81c-4a3c-b7f7-6ba4346c95c9
  resourceVersion: '4030733'
  creationTimestamp: '2026-10-20T14:11:00Z'
  labels:
    app: helm-controller
  annotations:
    deployment.kubernetes.io/revision: '1'
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: helm-controller
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app: helm-controller
    spec:
      serviceAccountName: helm-controller
      containers:
      - name: manager
        image: registry.example.com/fluxcd/helm-controller:v1.3.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 8080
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
    lastTransitionTime: '2026-10-20T14:11:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:00Z'
    lastUpdateTime: '2026-10-20T14:11:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "helm-controller-twpxsz4tm6" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: helm-controller-twpxsz4tm6
  namespace: flux-system
  uid: 7c168a7e-7fea-4567-86e5-d8617e2eceea
  resourceVersion: '4031766'
  creationTimestamp: '2026-10-20T14:11:00Z'
  labels:
    app: helm-controller
    pod-template-hash: twpxsz4tm6
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: helm-controller
    uid: 780ded06-c81c-4a3c-b7f7-6ba4346c95c9
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app: helm-controller
      pod-template-hash: twpxsz4tm6
  template:
    metadata:
      labels:
        app: helm-controller
        pod-template-hash: twpxsz4tm6
    spec:
      serviceAccountName: helm-controller
      containers:
      - name: manager
        image: registry.example.com/fluxcd/helm-controller:v1.3.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 8080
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
  name: helm-controller-twpxsz4tm6-2xz26
  namespace: flux-system
  uid: 3cc46894-d8a5-4b8b-8268-a76ebce6eb42
  resourceVersion: '4015556'
  creationTimestamp: '2026-10-20T14:11:00Z'
  labels:
    app: helm-controller
    pod-template-hash: twpxsz4tm6
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: helm-controller-twpxsz4tm6
    uid: 7c168a7e-7fea-4567-86e5-d8617e2eceea
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: helm-controller
  containers:
  - name: manager
    image: registry.example.com/fluxcd/helm-controller:v1.3.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.183
  podIPs:
  - ip: 10.42.1.183
  qosClass: Burstable
  startTime: '2026-10-20T14:11:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:00Z'
  containerStatuses:
  - name: manager
    image: registry.example.com/fluxcd/helm-controller:v1.3.0
    imageID: registry.example.com/fluxcd/helm-controller@sha256:0857a3ca208b24abaf7e58a1c2defd135b8dfbacf0c19418c068c4cc4f010a3a
    containerID: containerd://622863a8305dadd43db5f4c0535e392bd8de9743ce63d207e4920897f7031056
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-20T14:11:06Z'
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: helmrepositories.source.toolkit.fluxcd.io
  uid: 04cd3599-079a-4500-a467-f06668a8a353
  resourceVersion: '4001229'
  creationTimestamp: '2026-10-20T14:11:00Z'
spec:
  group: source.toolkit.fluxcd.io
  names:
    kind: HelmRepository
    listKind: HelmRepositoryList
    plural: helmrepositories
    singular: helmrepository
  scope: Namespaced
  conversion:
    strategy: None
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
status:
  acceptedNames:
    kind: HelmRepository
    listKind: HelmRepositoryList
    plural: helmrepositories
    singular: helmrepository
  storedVersions:
  - v1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:00Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-10-20T14:11:00Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: charts
  namespace: dashboards
  uid: 5930c3d3-2b5d-4336-881e-67dc3e23aef3
  resourceVersion: '4022832'
  creationTimestamp: '2026-10-20T14:20:00Z'
  generation: 1
spec:
  url: https://charts.example.com
  interval: 1h
status:
  observedGeneration: 1
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:30:00Z'
    observedGeneration: 1
    reason: Succeeded
    message: 'stored artifact: revision ''sha256:28cb03b06c288e88c6a880eeba293bf9c9bb9fa586128586459a486a511f832f'''
---
apiVersion: v1
kind: Secret
metadata:
  name: panelry-db
  namespace: dashboards
  uid: 964138e5-bba1-40ed-9f96-c109a17acd6b
  resourceVersion: '4038465'
  creationTimestamp: '2026-10-20T14:20:00Z'
type: Opaque
data:
  password: cmVkYWN0ZWQ=
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: panelry
  namespace: dashboards
  uid: 880ffaa2-4015-4c9f-a80d-e52ad4f71f94
  resourceVersion: '4034831'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: panelry
  annotations:
    meta.helm.sh/release-name: panelry
    meta.helm.sh/release-namespace: dashboards
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: panelry
  namespace: dashboards
  uid: f39ee8c5-23f9-45f7-acf5-1fc5155c6b97
  resourceVersion: '4062366'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: panelry
    app.kubernetes.io/instance: panelry
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: panelry
    meta.helm.sh/release-namespace: dashboards
  generation: 2
spec:
  replicas: 2
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: panelry
      app.kubernetes.io/instance: panelry
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: panelry
        app.kubernetes.io/instance: panelry
    spec:
      serviceAccountName: panelry
      containers:
      - name: panelry
        image: registry.example.com/panelry/server:8.5.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 3000
          protocol: TCP
        env:
        - name: PANELRY_DATABASE_TYPE
          value: postgres
        - name: PANELRY_DATABASE_HOST
          value: pg.example.com:5432
        - name: PANELRY_DATABASE_PASSWORD
          valueFrom:
            secretKeyRef:
              name: panelry-db
              key: password
        readinessProbe:
          httpGet:
            path: /api/health
            port: 3000
            scheme: HTTP
          initialDelaySeconds: 10
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 2
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
    lastUpdateTime: '2026-12-30T14:14:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "panelry-vwbjtxm8c6" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: panelry-qlkct474s4
  namespace: dashboards
  uid: f65b24f4-e9d9-4572-817f-d9bf4173383f
  resourceVersion: '4063067'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: panelry
    app.kubernetes.io/instance: panelry
    pod-template-hash: qlkct474s4
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: panelry
    uid: f39ee8c5-23f9-45f7-acf5-1fc5155c6b97
    controller: true
    blockOwnerDeletion: true
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: panelry
      app.kubernetes.io/instance: panelry
      pod-template-hash: qlkct474s4
  template:
    metadata:
      labels:
        app.kubernetes.io/name: panelry
        app.kubernetes.io/instance: panelry
        pod-template-hash: qlkct474s4
    spec:
      serviceAccountName: panelry
      containers:
      - name: panelry
        image: registry.example.com/panelry/server:8.5.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 3000
          protocol: TCP
        env:
        - name: PANELRY_DATABASE_TYPE
          value: postgres
        - name: PANELRY_DATABASE_HOST
          value: pg.example.com:5432
        - name: PANELRY_DATABASE_PASSWORD
          valueFrom:
            secretKeyRef:
              name: panelry-db
              key: password
        readinessProbe:
          httpGet:
            path: /api/health
            port: 3000
            scheme: HTTP
          initialDelaySeconds: 10
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: panelry-vwbjtxm8c6
  namespace: dashboards
  uid: b43ab8fe-1273-46c6-9bb5-4244723d377b
  resourceVersion: '4046138'
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels:
    app.kubernetes.io/name: panelry
    app.kubernetes.io/instance: panelry
    pod-template-hash: vwbjtxm8c6
  annotations:
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: panelry
    uid: f39ee8c5-23f9-45f7-acf5-1fc5155c6b97
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: panelry
      app.kubernetes.io/instance: panelry
      pod-template-hash: vwbjtxm8c6
  template:
    metadata:
      labels:
        app.kubernetes.io/name: panelry
        app.kubernetes.io/instance: panelry
        pod-template-hash: vwbjtxm8c6
    spec:
      serviceAccountName: panelry
      containers:
      - name: panelry
        image: registry.example.com/panelry/server:8.5.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 3000
          protocol: TCP
        env:
        - name: PANELRY_DATABASE_TYPE
          value: postgres
        - name: PANELRY_DATABASE_HOST
          value: pg.example.com:5432
        - name: PANELRY_DATABASE_PASSWORD
          valueFrom:
            secretKeyRef:
              name: panelry-db
              key: password
        readinessProbe:
          httpGet:
            path: /api/health
            port: 3000
            scheme: HTTP
          initialDelaySeconds: 10
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 1
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: panelry-vwbjtxm8c6-27rgl
  namespace: dashboards
  uid: 3f9c4610-8adf-4992-a5cf-278899a5d53b
  resourceVersion: '4016284'
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels:
    app.kubernetes.io/name: panelry
    app.kubernetes.io/instance: panelry
    pod-template-hash: vwbjtxm8c6
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: panelry-vwbjtxm8c6
    uid: b43ab8fe-1273-46c6-9bb5-4244723d377b
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: panelry
  containers:
  - name: panelry
    image: registry.example.com/panelry/server:8.5.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 3000
      protocol: TCP
    env:
    - name: PANELRY_DATABASE_TYPE
      value: postgres
    - name: PANELRY_DATABASE_HOST
      value: pg.example.com:5432
    - name: PANELRY_DATABASE_PASSWORD
      valueFrom:
        secretKeyRef:
          name: panelry-db
          key: password
    readinessProbe:
      httpGet:
        path: /api/health
        port: 3000
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.13
  podIPs:
  - ip: 10.42.1.13
  qosClass: Burstable
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:00Z'
  containerStatuses:
  - name: panelry
    image: registry.example.com/panelry/server:8.5.3
    imageID: registry.example.com/panelry/server@sha256:fe9bf942013b4a46c0a2e88908fb67cd1f61228bdd2989fa6002b22a1bd6f655
    containerID: containerd://47e7d7ff719a86425f712fff5afc1ba17b50fd89caa39a1320b989ba3efbfa7b
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:14:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: panelry-vwbjtxm8c6-bfpwx
  namespace: dashboards
  uid: 8b4f8838-3877-4498-809f-9bbb21833198
  resourceVersion: '4035663'
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels:
    app.kubernetes.io/name: panelry
    app.kubernetes.io/instance: panelry
    pod-template-hash: vwbjtxm8c6
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: panelry-vwbjtxm8c6
    uid: b43ab8fe-1273-46c6-9bb5-4244723d377b
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: panelry
  containers:
  - name: panelry
    image: registry.example.com/panelry/server:8.5.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 3000
      protocol: TCP
    env:
    - name: PANELRY_DATABASE_TYPE
      value: postgres
    - name: PANELRY_DATABASE_HOST
      value: pg.example.com:5432
    - name: PANELRY_DATABASE_PASSWORD
      valueFrom:
        secretKeyRef:
          name: panelry-db
          key: password
    readinessProbe:
      httpGet:
        path: /api/health
        port: 3000
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
  nodeName: worker-2
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.12
  podIP: 10.42.2.5
  podIPs:
  - ip: 10.42.2.5
  qosClass: Burstable
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:00Z'
  containerStatuses:
  - name: panelry
    image: registry.example.com/panelry/server:8.5.3
    imageID: registry.example.com/panelry/server@sha256:fe9bf942013b4a46c0a2e88908fb67cd1f61228bdd2989fa6002b22a1bd6f655
    containerID: containerd://b46eb83571a5fb72c02907ee727a9b977043b0c1c5be521e7bb0afb6384c4b48
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:14:06Z'
---
apiVersion: v1
kind: Service
metadata:
  name: panelry
  namespace: dashboards
  uid: 355bc565-223e-469c-9a80-c6ba8b286f11
  resourceVersion: '4013659'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: panelry
    app.kubernetes.io/instance: panelry
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: panelry
    meta.helm.sh/release-namespace: dashboards
spec:
  type: ClusterIP
  clusterIP: 10.43.92.91
  selector:
    app.kubernetes.io/name: panelry
    app.kubernetes.io/instance: panelry
  ports:
  - name: http
    port: 3000
    targetPort: 3000
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: panelry-plmz6
  namespace: dashboards
  uid: 487244c5-3d66-4daa-8944-784c3b9c46f0
  resourceVersion: '4018546'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/service-name: panelry
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: panelry
    uid: 355bc565-223e-469c-9a80-c6ba8b286f11
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: http
  port: 3000
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.13
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: panelry-vwbjtxm8c6-27rgl
    namespace: dashboards
    uid: 3f9c4610-8adf-4992-a5cf-278899a5d53b
- addresses:
  - 10.42.2.5
  nodeName: worker-2
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: panelry-vwbjtxm8c6-bfpwx
    namespace: dashboards
    uid: 8b4f8838-3877-4498-809f-9bbb21833198
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.panelry.v1
  namespace: dashboards
  uid: b6ff436d-1e1b-47a0-b09b-62a05a8a8b96
  resourceVersion: '4046847'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    name: panelry
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTlWVzMyL2JOaEQrVndRTmU1dGxXVW5hUUc5ZW5EWkJzMVNJM1EzZFBBUm42V3dSb1VpVnBOd0lRZjczSGlYYitoRm4wNEQyWVhrSzc3djdlTi9kOGVRblYwQ0didWk0T1Fqa3FuUi9jU3FUemlHdTdBbm9kQ1ZCSmRwQ1cxU2FTVUhBaEU1TXJDWDkrK1N1bWRMbVBzR2N5eElUR3hiNHdadlJ4QjhGL21KeUdnWis2UHQvV2dJT0F4MFQ1R2hxbC9xb1k4VnlVMS91WGd0dGdITW5sbGx1L2F3TFdVeWhMYXFMblBMRWhNS2ZDWWhUVUtiS00wTURDUmlvRGtlVU4vTGN0OTY1ZDJwdGtMUGZHL00yY0o4clRpbldiRlB4S0ZMRFlyaVFoYkMzQklUYTY1azJLS29hUHJrb1lNVXJNV3ZnR2kwQlBob0ZsMkpMdHIrYVhLTHA3ZVhOM2VmNzJYUXgvWFU2djd4ZmZJNHVxOHlBRjNXMlVwdU5RbTJWL1VQYzFjZjVvaHUzOGZBUmJMVThLbHA0ZG5wQ1N2NjJtV1FnMkJxMXpkMGRqVVpMOFpNemw0V0tNWFIycFJrYnBFQXdxTWNhMVpiRkNIRnM1WG9sWkh3cG1oS0Z6bmF5RkE5TUpLRXpyMTJudGV0UzdJc2ZMb1hqMk1RUC9IdEROWFNoMDR5Y0JUaXNrT3NxeUhFZ3o3MkhZb1ZLVU5PMXgrU1lzb2NOSnFOVkdUcFh5TFBYL0ppZEdCRzNMLzFYc2ZXY1puaFVLRjJoeDQzYTJjSDNSeWw5UVRSUTV0QzY2UnpqNnZMZFFHdWFaWHZNbGJRRHAyY0lDV2NDNTBqRG54RDZ4dmRyOXkyekpibWlpWmVxdkdFWk03UWZLa3pUSzQ3SnVoT1ZnWW5UbTdiTWdVSUhTOVgwcWd4dXloMjlLWFBDN3lTbnhEZWZjbW9LMW9CcW13NjVaUEE0TDlTR1FvS3puMXZHVHdLMndMaDl4QWRvUHlaN2FlMmUyei9lbFRsWTZIL282cUZqMWFIejNHNlBVVlBmREZBSFZaUFd5SGtsQ1phQnJZUENEYlZWbGUzbE1kNi9GSHNscXZEY08vT0NYbVJVY0I1SkdpTWFyK3YxclRRUmpWRDFPUFp1ZEs0ZVhydEUxdnFsb0YzVU5WTG1lV0ZIeXMrNjVnd3ptamhDZ3ZQZldBUGxVblVZOWlKVFkvSTJ3YUVlRVFXRXpvbGZEL1NCUmtralk4bERaM0VSTlFDSzdSSHVvNXU3elZadFlpcjBibjhQWUxBNy9CakR5MDArZ0N5YXp1ZC9mTHlidlNCOHA0aWtXMWFOc1VMekFjczdYUGVnM2o0Ykphcysvb0NsaGJYK0tsWFNiamNrVkdxdEl5VlgyR0cxYlhtUHBuZFREaVlOblRHdDNIR0t3RTNhZzQrMmpIS1BVN1FKWGkwV1VSdGhnaGtHZklZY3lzTUdtM1Q3allySjVCWFFzQXhsWVJxMERlb2lwa0hXaTVRYW0wcWU5T0ExN1k1Q1lRcytHZkQxMlQzb0lkL1kvLzBucDk3VEY3eWdIMDNxT2pyeTZmaWV5VFg3NGVWbTZNK1ZBZm9lbVA2QzZLMEc5L2tiWTNaSlRVa0xBQUE9
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.panelry.v2
  namespace: dashboards
  uid: 86c4723f-366c-46b7-b170-af33bce00670
  resourceVersion: '4034500'
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels:
    name: panelry
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTlWVzMyL2lSaEQrVnl4WGZhdkJ3T1Y2OVJzWDB1YlVOR2NGMHVwNm5LTEJIdXhWMXJ2dTdwckdpdksvZDNZTjJCalNjbEw3VU1RRE85L003SHp6YTNuMkJSVG9SNTVmZ2tDdWF2ODd6NGwwQ1ltVHA2RHpsUVNWYWd0dFVHa21CUUZqT2pHeGx2VHoyVjh6cGMxRGlpV1hOYWJXYkJ5TzN3YWpNQmlIaTlHYmFCeEdZZmk3ZGNEaHBPSTRtRGhGK200VlUrUm9HcFhtcUJQRlN0TmM3dCtYbVlJVXZVUVdwZFd6S3RxQXFiU0xlZWYvaGNSSkRzcTRLQXMwa0lJQmR6akJ1eVhuZnovNFlUQ3lNaWpacjYxNE0vWmZuRThwMWl4emZoVGR4Uks0bEpVdzI3U1Uxa0FiRkM2RHp6NEtXSEZIWlExY28zV0FUMGJCbGRpUTdITWJTenk5dmJxNSsvUXdteTZtNzZmenE0ZkZwL2pLUlFhOGFxS1YybVFLdFdYMk4zYlhIK2VMUTd0c2dFOWdjeldnbEVVWGJ5YkU1RXNUQ0NvQmZFWjVXWUZ1QXM3cGxtT3Jobm9CZ3EyeHdZTWdXSXB2dkxtc1ZJS1J0MDNsMENDWmdFRTkxS2cyTEVGSUVwdWVRUTBGWDRvMnBaRzNHUzNGSXhOcDVNMGIxV21qdWhTN1lrVkw0WG1XNk43L1R1QmFOUExhQnJVQWh4Vnk3WXc4RDhweThGaXRpQ0MxaUI0d09hVG9JY00wV05XUmQ0MjhlRTJQQ2VvbWtYUXYvVWV5VGRjVmVKSW9YYUdITGR2Wlh2ZS9ZbnJrNkV5YTUrWk5sNWk0eTdjRG9LbjM3YkZVMGphb25pR2tuQW1jSXcxTFN1amJNR3pVTjh5bTVKb21SS3I2aGhYTVJON0lZWnBtUGlIcGxsUUJKc2x2dWpUUEpIbzJWVTFUYURDcnQrNU5YUkorSnprRm50MlhWQlJzQU5VVjdXTXA0R2xlcVl4TXhoZmZkb1QzQWpiQXVCMzZQYlJya3gyMWJzM3RoeC9TUEp2b1YxUjFYekYzT0JpMzIxT3VxVzRHcUlLcURTdndYZ21DRldEem9EQ2pzcXE2dXphR3UwbXhWNktLM2cwdUJwT2VaVnh4SGt0cUkycXZEK3RiYVdKcUlUY2NPelU2dThIcnBzaEsvNmhvRngwS0tmS3lzaTBWRm9maUFndnFPRUxHNzM1aExWUktkZUJoUnpJM3B1dzYyT2NqSm9QSW00Uk5RKy9kS0dsa0lubmtMUzdqRmtDeE9lSDc1S2J2ZW5PYm14SzkzZmRuZUxBNy81U0g0ODEvaHJONE9wLy85dkZ1ZHVUd1IwVk9EdE9xTVZGb2ZzYjZEdGM5cUxmUGduVFZ4eCt4dHJEV2YwcVZkc3NOS2FWYTYxakpGUjU0dFdYNUNVM3ZwaEpNSG5sRFdybkRISUdidkFlZkxCbkZudVJvQTd4ZUxPSXV3Z1F6akY1RjVGRHZOOWpvc042b21FeGZBUTByVUZhbVJidWdyaEpxWkwzSXFiQzU1R2tQWHRQdXFCUjI0TWtacjg5Mm9NOTVZLy8zVDA2enB5OTVSWCt5MUlmNHhOUHhid2JYN29manpkRHZLd1AwSHBqK2d1aXRCdi9sTDZSQ1pHZDNDd0FB
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: panelry
  namespace: dashboards
  uid: 010f2e10-af8d-46e0-95ff-e5af41a11e85
  resourceVersion: '4000271'
  creationTimestamp: '2026-10-20T14:20:00Z'
  generation: 3
  finalizers:
  - finalizers.fluxcd.io
spec:
  interval: 10m
  chart:
    spec:
      chart: panelry
      version: 7.9.1
      sourceRef:
        kind: HelmRepository
        name: charts
  values:
    replicaCount: 2
    persistence:
      enabled: false
    extraEnv:
    - name: PANELRY_DATABASE_TYPE
      value: postgres
    - name: PANELRY_DATABASE_HOST
      value: pg.example.com:5432
    externalDatabase:
      host: pg.example.com
status:
  observedGeneration: 3
  lastAttemptedGeneration: 3
  lastAttemptedRevision: 7.9.1
  lastAttemptedReleaseAction: upgrade
  storageNamespace: dashboards
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:30Z'
    observedGeneration: 3
    reason: UpgradeSucceeded
    message: Helm upgrade succeeded for release dashboards/panelry.v2 with chart panelry@7.9.1
  - type: Released
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:30Z'
    observedGeneration: 3
    reason: UpgradeSucceeded
    message: Helm upgrade succeeded for release dashboards/panelry.v2 with chart panelry@7.9.1
  history:
  - name: panelry
    namespace: dashboards
    version: 2
    chartName: panelry
    chartVersion: 7.9.1
    status: deployed
    firstDeployed: '2026-10-20T14:20:00Z'
    lastDeployed: '2026-12-30T14:14:00Z'
    digest: sha256:0555debc8a6534944b0c566bdb92c2b72a14a9b1564b8e9920191f65e049ce4a
    configDigest: sha256:34e6f08aad18ac9868a9da1b5d2ad0bf2fabf191e92652264ecfc9bde7460695
  - name: panelry
    namespace: dashboards
    version: 1
    chartName: panelry
    chartVersion: 7.8.4
    status: superseded
    firstDeployed: '2026-10-20T14:20:00Z'
    lastDeployed: '2026-10-20T14:20:00Z'
    digest: sha256:28cb03b06c288e88c6a880eeba293bf9c9bb9fa586128586459a486a511f832f
    configDigest: sha256:d02b5ba5c34b34dbcc44c971bd1e9ee12da04d573f9a8354930f910325e10149
---
apiVersion: v1
kind: Event
metadata:
  name: panelry.184586e362067ce6
  namespace: dashboards
  uid: 9160868b-f32f-4182-a27b-626ac45fabbe
  resourceVersion: '4037216'
  creationTimestamp: '2026-12-30T14:14:30Z'
involvedObject:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  name: panelry
  uid: 010f2e10-af8d-46e0-95ff-e5af41a11e85
  namespace: dashboards
reason: UpgradeSucceeded
message: Helm upgrade succeeded for release dashboards/panelry.v2 with chart panelry@7.9.1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:30Z'
lastTimestamp: '2026-12-30T14:14:30Z'
source:
  component: helm-controller
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: panelry-vwbjtxm8c6-27rgl
  namespace: dashboards
  creationTimestamp: '2026-12-30T14:20:00Z'
container: panelry
previous: false
text: |
  2026-12-30T14:15:00Z level=info msg="database pool open" type=postgres
  2026-12-30T14:19:12Z level=info msg="expired sessions cleared" count=3
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: panelry-vwbjtxm8c6-bfpwx
  namespace: dashboards
  creationTimestamp: '2026-12-30T14:20:00Z'
container: panelry
previous: false
text: |
  2026-12-30T14:15:00Z level=info msg="database pool open" type=postgres
  2026-12-30T14:19:12Z level=info msg="expired sessions cleared" count=3
