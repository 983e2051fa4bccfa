---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: ada709ee-0481-4043-9727-da0ad153de48
  resourceVersion: '4044455'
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
  uid: fa2d4256-8ce5-4635-bc62-3b2d0b612ece
  resourceVersion: '4064045'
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
  uid: 8e4a895d-bcc9-4200-9080-10530836f091
  resourceVersion: '4036426'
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
  uid: d0a989de-ed2f-445a-b9be-2a15c83335c5
  resourceVersion: '4053417'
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
  uid: dd3877f6-d61f-49e7-8793-1f8478c4017f
  resourceVersion: '4056632'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: d7c6476d-6d90-417b-ad6e-ae2e181c420b
  resourceVersion: '4055238'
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
  uid: d540fe74-d5a6-4c34-9643-19d8bbff095f
  resourceVersion: '4054592'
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
    uid: d7c6476d-6d90-417b-ad6e-ae2e181c420b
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
  uid: a02b3481-a5ea-4dd1-9e64-71f60e15c682
  resourceVersion: '4041003'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: d540fe74-d5a6-4c34-9643-19d8bbff095f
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
  uid: 7dfe1e87-e5be-4bc2-a64e-f4bd16dbccc9
  resourceVersion: '4032254'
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
  uid: 334d2c49-540f-4543-855d-d5b4d845bf7c
  resourceVersion: '4013133'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: 7dfe1e87-e5be-4bc2-a64e-f4bd16dbccc9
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
    uid: a02b3481-a5ea-4dd1-9e64-71f60e15c682
---
apiVersion: v1
kind: Namespace
metadata:
  name: tallyfin
  uid: 7cc267db-7c4b-4ce0-8ce0-aed1fa1ce834
  resourceVersion: '4031938'
  creationTimestamp: '2026-12-30T13:39:00Z'
  labels:
    kubernetes.io/metadata.name: tallyfin
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: metrics
  uid: e8a0ac80-7515-4d24-9e8b-2efda22bf563
  resourceVersion: '4059552'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: metrics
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
  namespace: metrics
  uid: a7ac5ad7-ba6b-4ce1-be8e-fef87e8f9276
  resourceVersion: '4042924'
  creationTimestamp: '2026-10-20T14:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tsdb
  namespace: metrics
  uid: 8931cc1a-ba34-4de3-b682-ac7a57638ae4
  resourceVersion: '4035121'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: tsdb
  annotations:
    deployment.kubernetes.io/revision: '1'
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: tsdb
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tsdb
    spec:
      containers:
      - name: server
        image: registry.example.com/tsdb/server:3.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 9090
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
    lastTransitionTime: '2026-10-20T14:20:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
    lastUpdateTime: '2026-10-20T14:20:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "tsdb-p2lgql69c6" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tsdb-p2lgql69c6
  namespace: metrics
  uid: 78fde3e9-b723-45ce-a016-7e2c4382e7bb
  resourceVersion: '4030973'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: tsdb
    pod-template-hash: p2lgql69c6
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: tsdb
    uid: 8931cc1a-ba34-4de3-b682-ac7a57638ae4
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tsdb
      pod-template-hash: p2lgql69c6
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tsdb
        pod-template-hash: p2lgql69c6
    spec:
      containers:
      - name: server
        image: registry.example.com/tsdb/server:3.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 9090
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
  name: tsdb-p2lgql69c6-xjtq2
  namespace: metrics
  uid: 0d6792d2-050d-4724-a980-6f3b9a97e6b0
  resourceVersion: '4003431'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: tsdb
    pod-template-hash: p2lgql69c6
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: tsdb-p2lgql69c6
    uid: 78fde3e9-b723-45ce-a016-7e2c4382e7bb
    controller: true
    blockOwnerDeletion: true
spec:
  containers:
  - name: server
    image: registry.example.com/tsdb/server:3.2.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 9090
      protocol: TCP
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.126
  podIPs:
  - ip: 10.42.1.126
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
  - name: server
    image: registry.example.com/tsdb/server:3.2.0
    imageID: registry.example.com/tsdb/server@sha256:128954c030360a000e4e80258e50b3c4f0881a142edb3b0462975c9d20883c51
    containerID: containerd://8d741162a8cbb2e7e1fab686e7b57f53e0333f47387662895ec262f3e429f214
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
  name: tsdb
  namespace: metrics
  uid: aa91a4ce-baf1-45ae-9aa5-6af48051d24f
  resourceVersion: '4043665'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: tsdb
spec:
  type: ClusterIP
  clusterIP: 10.43.69.85
  selector:
    app.kubernetes.io/name: tsdb
  ports:
  - name: http
    port: 80
    targetPort: 9090
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: tsdb-tdpwn
  namespace: metrics
  uid: 1d32324c-ae1d-4f5d-9e53-24f99f1a4679
  resourceVersion: '4007474'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/service-name: tsdb
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: tsdb
    uid: aa91a4ce-baf1-45ae-9aa5-6af48051d24f
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: http
  port: 9090
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.126
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: tsdb-p2lgql69c6-xjtq2
    namespace: metrics
    uid: 0d6792d2-050d-4724-a980-6f3b9a97e6b0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tallyfin
  namespace: tallyfin
  uid: af5463f5-bfaf-4f2c-b49c-1e1cd65d70cd
  resourceVersion: '4044884'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: tallyfin
  annotations:
    meta.helm.sh/release-name: tallyfin
    meta.helm.sh/release-namespace: tallyfin
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tallyfin
  uid: abdf91ef-a2a6-4eb2-9eb7-5a42a90f9bfb
  resourceVersion: '4043999'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: tallyfin
  annotations:
    meta.helm.sh/release-name: tallyfin
    meta.helm.sh/release-namespace: tallyfin
rules:
- apiGroups:
  - ''
  resources:
  - nodes
  - pods
  - services
  - namespaces
  - configmaps
  - persistentvolumes
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  - daemonsets
  - statefulsets
  - replicasets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tallyfin
  uid: 7b60fccf-d912-41c7-bf70-88462733b0fb
  resourceVersion: '4031584'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: tallyfin
  annotations:
    meta.helm.sh/release-name: tallyfin
    meta.helm.sh/release-namespace: tallyfin
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tallyfin
subjects:
- kind: ServiceAccount
  name: tallyfin
  namespace: tallyfin
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tallyfin
  namespace: tallyfin
  uid: fa44a033-98ab-445f-aa06-f6984788cc03
  resourceVersion: '4064068'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    app.kubernetes.io/name: tallyfin
    app.kubernetes.io/instance: tallyfin
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: tallyfin
    meta.helm.sh/release-namespace: tallyfin
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: tallyfin
      app.kubernetes.io/instance: tallyfin
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tallyfin
        app.kubernetes.io/instance: tallyfin
    spec:
      serviceAccountName: tallyfin
      containers:
      - name: tallyfin
        image: registry.example.com/tallyfin/model:1.103.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 9003
          protocol: TCP
        env:
        - name: METRICS_URL
          value: http://tsdb.metrics.svc:80
        - name: CLUSTER_ID
          value: staging
        livenessProbe:
          httpGet:
            path: /healthz
            port: 9003
            scheme: HTTP
          initialDelaySeconds: 30
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
        readinessProbe:
          httpGet:
            path: /healthz
            port: 9003
            scheme: HTTP
          initialDelaySeconds: 30
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: '2026-12-30T13:40:00Z'
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
  - type: Progressing
    status: 'False'
    lastTransitionTime: '2026-12-30T13:50:00Z'
    reason: ProgressDeadlineExceeded
    message: ReplicaSet "tallyfin-924hx98rdr" has timed out progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tallyfin-924hx98rdr
  namespace: tallyfin
  uid: 1b648a45-5cc8-4213-b3b3-922323d4d802
  resourceVersion: '4007012'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    app.kubernetes.io/name: tallyfin
    app.kubernetes.io/instance: tallyfin
    pod-template-hash: 924hx98rdr
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: tallyfin
    uid: fa44a033-98ab-445f-aa06-f6984788cc03
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tallyfin
      app.kubernetes.io/instance: tallyfin
      pod-template-hash: 924hx98rdr
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tallyfin
        app.kubernetes.io/instance: tallyfin
        pod-template-hash: 924hx98rdr
    spec:
      serviceAccountName: tallyfin
      containers:
      - name: tallyfin
        image: registry.example.com/tallyfin/model:1.103.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 9003
          protocol: TCP
        env:
        - name: METRICS_URL
          value: http://tsdb.metrics.svc:80
        - name: CLUSTER_ID
          value: staging
        livenessProbe:
          httpGet:
            path: /healthz
            port: 9003
            scheme: HTTP
          initialDelaySeconds: 30
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
        readinessProbe:
          httpGet:
            path: /healthz
            port: 9003
            scheme: HTTP
          initialDelaySeconds: 30
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: tallyfin-924hx98rdr-zjsd7
  namespace: tallyfin
  uid: aba23697-a0d2-452d-9807-49239b5d6ce4
  resourceVersion: '4043938'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    app.kubernetes.io/name: tallyfin
    app.kubernetes.io/instance: tallyfin
    pod-template-hash: 924hx98rdr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: tallyfin-924hx98rdr
    uid: 1b648a45-5cc8-4213-b3b3-922323d4d802
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: tallyfin
  containers:
  - name: tallyfin
    image: registry.example.com/tallyfin/model:1.103.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 9003
      protocol: TCP
    env:
    - name: METRICS_URL
      value: http://tsdb.metrics.svc:80
    - name: CLUSTER_ID
      value: staging
    livenessProbe:
      httpGet:
        path: /healthz
        port: 9003
        scheme: HTTP
      initialDelaySeconds: 30
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
    readinessProbe:
      httpGet:
        path: /healthz
        port: 9003
        scheme: HTTP
      initialDelaySeconds: 30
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
  podIP: 10.42.1.189
  podIPs:
  - ip: 10.42.1.189
  qosClass: Burstable
  startTime: '2026-12-30T13:40:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:40:00Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T13:40:00Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [tallyfin]'
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T13:40:00Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [tallyfin]'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:40:00Z'
  containerStatuses:
  - name: tallyfin
    image: registry.example.com/tallyfin/model:1.103.1
    imageID: registry.example.com/tallyfin/model@sha256:2cd99350f9ee3548048de12ce9f2e368358eea73a23ce910ed6d951f418c80c2
    containerID: containerd://b19edf993874baaacb8c92d3b8495cc31e3f490fc70972060544e926945955ff
    ready: false
    started: false
    restartCount: 11
    lastState:
      terminated:
        exitCode: 2
        reason: Error
        startedAt: '2026-12-30T14:16:36Z'
        finishedAt: '2026-12-30T14:17:36Z'
        containerID: containerd://972b412e4776c011eceee507d4a19809a0b578f95c27e2c7d10122082809c936
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=tallyfin pod=tallyfin-924hx98rdr-zjsd7_tallyfin(aba23697-a0d2-452d-9807-49239b5d6ce4)
---
apiVersion: v1
kind: Event
metadata:
  name: tallyfin-924hx98rdr-zjsd7.1827848e1a2e83cd
  namespace: tallyfin
  uid: 5d1a4d93-bd09-4b01-8fe0-365afd38e694
  resourceVersion: '4023834'
  creationTimestamp: '2026-12-30T13:40:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tallyfin-924hx98rdr-zjsd7
  uid: aba23697-a0d2-452d-9807-49239b5d6ce4
  namespace: tallyfin
  fieldPath: spec.containers{tallyfin}
reason: Started
message: Started container tallyfin
type: Normal
count: 12
firstTimestamp: '2026-12-30T13:40:06Z'
lastTimestamp: '2026-12-30T14:16:36Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: tallyfin-924hx98rdr-zjsd7.18f19c27213743de
  namespace: tallyfin
  uid: 7c095e6d-350e-4a15-b8da-199245a01fd7
  resourceVersion: '4031753'
  creationTimestamp: '2026-12-30T13:40:42Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tallyfin-924hx98rdr-zjsd7
  uid: aba23697-a0d2-452d-9807-49239b5d6ce4
  namespace: tallyfin
  fieldPath: spec.containers{tallyfin}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.1.189:9003/healthz": dial tcp 10.42.1.189:9003: connect: connection refused'
type: Warning
count: 47
firstTimestamp: '2026-12-30T13:40:42Z'
lastTimestamp: '2026-12-30T14:17:36Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: tallyfin-924hx98rdr-zjsd7.189ced961d530458
  namespace: tallyfin
  uid: ac2d5822-21a9-4a1d-9bc4-ca1bb697d55c
  resourceVersion: '4044077'
  creationTimestamp: '2026-12-30T13:40:42Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tallyfin-924hx98rdr-zjsd7
  uid: aba23697-a0d2-452d-9807-49239b5d6ce4
  namespace: tallyfin
  fieldPath: spec.containers{tallyfin}
reason: Unhealthy
message: 'Liveness probe failed: Get "http://10.42.1.189:9003/healthz": dial tcp 10.42.1.189:9003: connect: connection refused'
type: Warning
count: 36
firstTimestamp: '2026-12-30T13:40:42Z'
lastTimestamp: '2026-12-30T14:17:36Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: tallyfin-924hx98rdr-zjsd7.185abd4b6a72e576
  namespace: tallyfin
  uid: 32601e9e-c3cd-4421-983d-30d0038dd2c1
  resourceVersion: '4012896'
  creationTimestamp: '2026-12-30T13:41:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tallyfin-924hx98rdr-zjsd7
  uid: aba23697-a0d2-452d-9807-49239b5d6ce4
  namespace: tallyfin
  fieldPath: spec.containers{tallyfin}
reason: Killing
message: Container tallyfin failed liveness probe, will be restarted
type: Normal
count: 12
firstTimestamp: '2026-12-30T13:41:06Z'
lastTimestamp: '2026-12-30T14:17:36Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: tallyfin-924hx98rdr-zjsd7.187be226fc9f66f4
  namespace: tallyfin
  uid: c8eacd93-166e-493f-b54a-31501e7f1f40
  resourceVersion: '4051434'
  creationTimestamp: '2026-12-30T13:46:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tallyfin-924hx98rdr-zjsd7
  uid: aba23697-a0d2-452d-9807-49239b5d6ce4
  namespace: tallyfin
  fieldPath: spec.containers{tallyfin}
reason: BackOff
message: Back-off restarting failed container tallyfin in pod tallyfin-924hx98rdr-zjsd7_tallyfin(aba23697-a0d2-452d-9807-49239b5d6ce4)
type: Warning
count: 108
firstTimestamp: '2026-12-30T13:46:00Z'
lastTimestamp: '2026-12-30T14:19:42Z'
source:
  component: kubelet
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: tallyfin-924hx98rdr-zjsd7
  namespace: tallyfin
  creationTimestamp: '2026-12-30T14:20:00Z'
container: tallyfin
previous: true
text: |
  2026-12-30T14:16:36Z INF tallyfin model 1.103.1 starting
  2026-12-30T14:16:37Z INF metrics store answered at http://tsdb.metrics.svc:80
  2026-12-30T14:16:39Z INF cluster caches filled: 3 nodes
  2026-12-30T14:16:40Z INF no ConfigMap tallyfin-prices, keeping the built-in settings
  2026-12-30T14:16:40Z INF cloud provider detected from the node labels
  2026-12-30T14:16:41Z INF downloading the price list, currency=USD region=US
  2026-12-30T14:17:06Z INF price list: 61 MB read
---
apiVersion: v1
kind: Service
metadata:
  name: tallyfin
  namespace: tallyfin
  uid: 19b019af-7c63-4a82-a41d-c5b165410ba6
  resourceVersion: '4006576'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    app.kubernetes.io/name: tallyfin
    app.kubernetes.io/instance: tallyfin
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: tallyfin
    meta.helm.sh/release-namespace: tallyfin
spec:
  type: ClusterIP
  clusterIP: 10.43.179.110
  selector:
    app.kubernetes.io/name: tallyfin
    app.kubernetes.io/instance: tallyfin
  ports:
  - name: http
    port: 9003
    targetPort: 9003
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: tallyfin-wbj54
  namespace: tallyfin
  uid: b395d1ef-0cd1-428d-a481-58860f3d8f4e
  resourceVersion: '4045973'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    kubernetes.io/service-name: tallyfin
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: tallyfin
    uid: 19b019af-7c63-4a82-a41d-c5b165410ba6
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: http
  port: 9003
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.189
  nodeName: worker-1
  conditions:
    ready: false
    serving: false
    terminating: false
  targetRef:
    kind: Pod
    name: tallyfin-924hx98rdr-zjsd7
    namespace: tallyfin
    uid: aba23697-a0d2-452d-9807-49239b5d6ce4
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tallyfin.v1
  namespace: tallyfin
  uid: b4ab837c-9261-4107-940c-563a43eb0782
  resourceVersion: '4046251'
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels:
    name: tallyfin
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQSsxVzNXL2JOaEQvVndRTlExOW1XYmE3SXRQYmxoU05nYlF3YkdjUGc0R0FwczRTRjRyVVNFcXJXdVIvNzFHMExNbFdGaFZiTVF5WVg2ejc0SDMrN3NqUHZpQVorSkhuRzhKNWRXREMvOEdyZVRvbjlFSlFndEpNQ21UUGtHTGlJUEh6czM5Z1NwdUhHSEl1SzRqdG9YazRmek9aelNlTGNEdGJSSy9ES0F4L3N3WTRHYWtZQXdmalZCeXBxV0s1Y2M3OXBkQTJMSS9LTExkNlZnVTVwdEJXZXJML2hHeWFFbVhxS0RNd0pDYUcxTVJRMm0xMi9peVl2UTRXbGtseTltdkxMK2YrVTIxVmlnTkxyQ1ZMWlVTd0EyanJ4cDlNSmp2eG5iZVJoYUlRZVkzOXFRRU1sUmpRVXcycVpCUUlwYklRSnFoSXhuZWlkUk41NVd3bkhwbUlJMi9qVkg5MnFqdlJwQkR0aE9mWkZGb0hEYWZ1VzUvTnlSNjRyczk0SHNuejRMSFlneEpZTngwd09jWG9TUUx4WkY5RjNpM3c3RGs5Wm9zdStzWmZ6cGJ5UWh0UVNuSVlTRlh0Q1ExSVlWS3AyQ2RpMnhzOFh0WGUyaUpjT3d0cnRQQmlCYjVocXFyZ1lDMVBVSis5VTdMSW5aK0o5K3FWL1ZlZzZ5bzBYQ0VSdE80emwvSHg2OWo3STNYcTE1RjJxTXBJM3B5elpjTGNoU2tsTHpKNGhrMDVZVmt0UXdUdkcvOEpHUGZCVWRkOS9Va01UWWN5d0Fyb29SemNKR1hvNmVnNkpwQkpvYUdoN2REQm9lQXRSK0VSUmtuREdCblIxOEJvajZoZ0l2bjdhUHJGR2ZwWFFZVmhyT0ZRMjI2YThoZDVXTFdCb2JnTVdoZjczNEVhaDlmaFhUSjZnYnpjbkJZbUEwMngyT3JVLythays0M1cyYVdkc2MwWTIxNmRBNDNjdURpczQzVm95VnpKQkNkSTN3Q0pPUk93QVJ6b0dLVnZ3dENwbDh6VzVCYmhMMVYxeHpKbThHZ3QwM2pmVWVRZTA4cnNYTngxRXgyYjZ2aGt0VkhZdmFRNk9qQlZqZ29JS0F3OXVjK3hMK0FFcXNzNlJaT1JqNXRDSlhoay91UDNIZWE5SUNWaDJDUGVpaHFrTk1sMTIyNS92Si9vK0ZTL3ByT25ydFZFYnhnK0RCckg1aG1DYlZSdFpCUHZ1VGhZUm13dEZDVFlYRlVGOEpIWXAwbUFMNVRwYVdJeXZCSjRoRytMY0JITXpzNnVDczVYRXVHRU1Gc2VQa2l6UWlpQkcxVDM2eS9ubHZ0SGdVK1BQaE9EendzTHJURHJzek5jM3dvOXpPWlg3MWtyeXFYcVdXanlUSTNKdXdaT0pWbmhnY2o3S1F3WFhURU9nSkZVOHNqYlhxOWFBWWh5d1BiN3Q5djE4bnJ6Y0wrKzY5b29DUytPbnFQcDFPaDRIeUJlRktNNjBDV05yc0pMUzlkMzk1dnQyL1hEOG1iQUVJSWhxWmQ4dytlc0JJRlR1bEp5RDcycVdaL3Z3SnhWTWljbWpieHBDb1NiOU5PWmJMQU1DQythZ28zc2RydGRkU1ZNTU1NSXZ3Rk9xdE4yV0lTOUdvSmlNajRKWnoyaFlSbkl3clRTcmxBWEZNR2h0eWtDSlpVOFBoTWZjQ29MQlIzeG9vc3RnbGZoLzFWeFZSbjloaC96ZVAvdlgzUHVaamkrT0phcmdldnFudzJ2M1VhWGUrZ2NXNGJnSFdUTzE5SFpJdktmdmdCVUpZTUs2QTRBQUE9PQ==
