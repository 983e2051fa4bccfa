---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: cea595b6-eaed-4df0-92ed-049e8192608a
  resourceVersion: '4052901'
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
  uid: 4300eedd-4edb-4aad-920e-a65a852bc752
  resourceVersion: '4017152'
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
  uid: ca8873ac-f574-4357-b55f-43c00b550bf2
  resourceVersion: '4051848'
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
  uid: b0942c7e-7060-445e-a47e-8719326abc2d
  resourceVersion: '4045204'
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
  uid: a9859fc4-a873-4e84-a0e6-3d01295d1c3f
  resourceVersion: '4043397'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 9217ddd5-ca40-4420-811d-b2ab2f6aa5e3
  resourceVersion: '4037399'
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
  uid: d7f2544d-c252-48c5-89ab-0b51c6991434
  resourceVersion: '4055282'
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
    uid: 9217ddd5-ca40-4420-811d-b2ab2f6aa5e3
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
  uid: ed887a43-258a-4e92-8111-5df987f8e498
  resourceVersion: '4060808'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: d7f2544d-c252-48c5-89ab-0b51c6991434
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
  uid: a284c0e8-8b09-4ad0-b497-dfa1d7f21bb5
  resourceVersion: '4041604'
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
  uid: a7d9d07b-7e00-4592-b2c5-044852f7cb65
  resourceVersion: '4042969'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: a284c0e8-8b09-4ad0-b497-dfa1d7f21bb5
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
    uid: ed887a43-258a-4e92-8111-5df987f8e498
---
apiVersion: v1
kind: Namespace
metadata:
  name: logging
  uid: d0ebe05f-3e02-4e02-8d16-7225cdec8315
  resourceVersion: '4053483'
  creationTimestamp: '2026-12-30T13:43:00Z'
  labels:
    kubernetes.io/metadata.name: logging
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  uid: 55e42e2a-a12e-4ca5-a972-3474167d7786
  resourceVersion: '4021988'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: shop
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
  namespace: shop
  uid: d8cfe11d-7ce8-4ae9-906b-6de392ed74ab
  resourceVersion: '4055503'
  creationTimestamp: '2026-10-20T14:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: shop
  uid: 14b8aa16-c7ee-4a9d-9473-3af94eb7350e
  resourceVersion: '4005304'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: checkout
  annotations:
    deployment.kubernetes.io/revision: '1'
  generation: 1
spec:
  replicas: 2
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: checkout
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: checkout
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/checkout:2.4.0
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
    lastUpdateTime: '2026-10-20T14:20:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "checkout-k4b22v6z9x" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: checkout-k4b22v6z9x
  namespace: shop
  uid: ef200ce3-7acd-40d6-8b4f-80e849e0c0d0
  resourceVersion: '4061216'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: checkout
    pod-template-hash: k4b22v6z9x
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: checkout
    uid: 14b8aa16-c7ee-4a9d-9473-3af94eb7350e
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: checkout
      pod-template-hash: k4b22v6z9x
  template:
    metadata:
      labels:
        app.kubernetes.io/name: checkout
        pod-template-hash: k4b22v6z9x
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/checkout:2.4.0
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
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-k4b22v6z9x-6c754
  namespace: shop
  uid: 94b83285-0748-4751-877a-1c3afc5b7d95
  resourceVersion: '4038072'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: checkout
    pod-template-hash: k4b22v6z9x
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: checkout-k4b22v6z9x
    uid: ef200ce3-7acd-40d6-8b4f-80e849e0c0d0
    controller: true
    blockOwnerDeletion: true
spec:
  containers:
  - name: app
    image: registry.example.com/shop/checkout:2.4.0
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
  podIP: 10.42.1.10
  podIPs:
  - ip: 10.42.1.10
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
  - name: app
    image: registry.example.com/shop/checkout:2.4.0
    imageID: registry.example.com/shop/checkout@sha256:79b6d56715d8970dd85d42a9b477cdefd026ff933c717db23e611b9adbded658
    containerID: containerd://da6e53ca74da86b9cabd63c02e180f6506ee3df76995c37c1c576062a16a5c6e
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-20T14:20:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-k4b22v6z9x-gh6vz
  namespace: shop
  uid: b5ea5e8b-5396-4460-b192-ee8a0c431642
  resourceVersion: '4046570'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: checkout
    pod-template-hash: k4b22v6z9x
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: checkout-k4b22v6z9x
    uid: ef200ce3-7acd-40d6-8b4f-80e849e0c0d0
    controller: true
    blockOwnerDeletion: true
spec:
  containers:
  - name: app
    image: registry.example.com/shop/checkout:2.4.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
  nodeName: worker-2
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.12
  podIP: 10.42.2.221
  podIPs:
  - ip: 10.42.2.221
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
  - name: app
    image: registry.example.com/shop/checkout:2.4.0
    imageID: registry.example.com/shop/checkout@sha256:79b6d56715d8970dd85d42a9b477cdefd026ff933c717db23e611b9adbded658
    containerID: containerd://91fd6ce23b1d408a13efedba0125749db88fda4949fd1e564f85c0d8812ebaee
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-20T14:20:06Z'
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tailwick
  namespace: logging
  uid: 5ce3f595-e7aa-4626-a001-2c1457d268d5
  resourceVersion: '4023779'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: tailwick
  annotations:
    meta.helm.sh/release-name: tailwick
    meta.helm.sh/release-namespace: logging
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tailwick
  uid: 71bd05bf-c0d2-4a9d-83f5-d93bd708da5c
  resourceVersion: '4029117'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: tailwick
  annotations:
    meta.helm.sh/release-name: tailwick
    meta.helm.sh/release-namespace: logging
rules:
- apiGroups:
  - ''
  resources:
  - nodes
  - pods
  - services
  - endpoints
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tailwick
  uid: 86496652-442a-40dc-9e52-83f13b222d75
  resourceVersion: '4034377'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: tailwick
  annotations:
    meta.helm.sh/release-name: tailwick
    meta.helm.sh/release-namespace: logging
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tailwick
subjects:
- kind: ServiceAccount
  name: tailwick
  namespace: logging
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: tailwick
  namespace: logging
  uid: 49c65f8c-50fb-4398-a1b8-9c90fbb78691
  resourceVersion: '4018886'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: tailwick
  annotations:
    meta.helm.sh/release-name: tailwick
    meta.helm.sh/release-namespace: logging
data:
  tailwick.yaml: |
    server:
      http_listen_port: 3101
    clients:
    - url: https://logs.example.com/push
    scrape_configs:
    - job_name: pods
      kubernetes_sd_configs:
      - role: pod
      relabel_configs:
      - action: keep
        source_labels: [__meta_kubernetes_namespace]
        regex: shop
      - source_labels: [__meta_kubernetes_pod_uid, __meta_kubernetes_pod_container_name]
        separator: /
        target_label: __path__
        replacement: /var/log/pods/*$1/*.log
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: tailwick
  namespace: logging
  uid: 1dc211f2-4dae-4b04-86aa-ec573314ccf2
  resourceVersion: '4007618'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/name: tailwick
    app.kubernetes.io/instance: tailwick
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: tailwick
    meta.helm.sh/release-namespace: logging
  generation: 1
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: tailwick
      app.kubernetes.io/instance: tailwick
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tailwick
        app.kubernetes.io/instance: tailwick
    spec:
      serviceAccountName: tailwick
      containers:
      - name: tailwick
        image: registry.example.com/tailwick/agent:2.9.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 3101
          protocol: TCP
        env:
        - name: HOSTNAME
          valueFrom:
            fieldRef:
              fieldPath: spec.nodeName
        args:
        - -config.file=/etc/tailwick/tailwick.yaml
        readinessProbe:
          httpGet:
            path: /ready
            port: 3101
            scheme: HTTP
          initialDelaySeconds: 10
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 5
        volumeMounts:
        - name: config
          mountPath: /etc/tailwick
        - name: pods
          mountPath: /var/log/pods
          readOnly: true
      volumes:
      - name: config
        configMap:
          name: tailwick
      - name: pods
        hostPath:
          path: /var/log/pods
status:
  observedGeneration: 1
  desiredNumberScheduled: 3
  currentNumberScheduled: 3
  updatedNumberScheduled: 3
  numberMisscheduled: 0
  numberReady: 2
  numberAvailable: 2
  numberUnavailable: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: tailwick-wjk8v
  namespace: logging
  uid: 5c914fbf-bc0f-49d5-8953-57ec3c12f6ce
  resourceVersion: '4023697'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/name: tailwick
    app.kubernetes.io/instance: tailwick
    controller-revision-hash: s9x8jbvsns
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: tailwick
    uid: 1dc211f2-4dae-4b04-86aa-ec573314ccf2
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: tailwick
  containers:
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 3101
      protocol: TCP
    env:
    - name: HOSTNAME
      valueFrom:
        fieldRef:
          fieldPath: spec.nodeName
    args:
    - -config.file=/etc/tailwick/tailwick.yaml
    readinessProbe:
      httpGet:
        path: /ready
        port: 3101
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 5
    volumeMounts:
    - name: config
      mountPath: /etc/tailwick
    - name: pods
      mountPath: /var/log/pods
      readOnly: true
  volumes:
  - name: config
    configMap:
      name: tailwick
  - name: pods
    hostPath:
      path: /var/log/pods
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.37
  podIPs:
  - ip: 10.42.1.37
  qosClass: Burstable
  startTime: '2026-12-30T13:44:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:00Z'
  containerStatuses:
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imageID: registry.example.com/tailwick/agent@sha256:9aa0ad70595540f282302e17dadaf2e6f9eaf4dd7d9e744008092d8ba7c6dc64
    containerID: containerd://59f2fa0773ace03dc9393138f4748202c7aae7d1462ce27d5ffd01d5b556416a
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T13:44:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: tailwick-928wm
  namespace: logging
  uid: ec2031a7-8f58-46a2-8996-03062fff8652
  resourceVersion: '4060448'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/name: tailwick
    app.kubernetes.io/instance: tailwick
    controller-revision-hash: s9x8jbvsns
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: tailwick
    uid: 1dc211f2-4dae-4b04-86aa-ec573314ccf2
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: tailwick
  containers:
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 3101
      protocol: TCP
    env:
    - name: HOSTNAME
      valueFrom:
        fieldRef:
          fieldPath: spec.nodeName
    args:
    - -config.file=/etc/tailwick/tailwick.yaml
    readinessProbe:
      httpGet:
        path: /ready
        port: 3101
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 5
    volumeMounts:
    - name: config
      mountPath: /etc/tailwick
    - name: pods
      mountPath: /var/log/pods
      readOnly: true
  volumes:
  - name: config
    configMap:
      name: tailwick
  - name: pods
    hostPath:
      path: /var/log/pods
  nodeName: worker-2
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.12
  podIP: 10.42.2.77
  podIPs:
  - ip: 10.42.2.77
  qosClass: Burstable
  startTime: '2026-12-30T13:44:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:00Z'
  containerStatuses:
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imageID: registry.example.com/tailwick/agent@sha256:9aa0ad70595540f282302e17dadaf2e6f9eaf4dd7d9e744008092d8ba7c6dc64
    containerID: containerd://8f0816b4fbdef50b54436d1616cfa027349f0759e6703400d97b7c3aaa75e7fb
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T13:44:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: tailwick-cmvlc
  namespace: logging
  uid: 4799be6a-63f4-4d49-bb43-47b804238a8a
  resourceVersion: '4018329'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    app.kubernetes.io/name: tailwick
    app.kubernetes.io/instance: tailwick
    controller-revision-hash: s9x8jbvsns
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: tailwick
    uid: 1dc211f2-4dae-4b04-86aa-ec573314ccf2
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: tailwick
  containers:
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 3101
      protocol: TCP
    env:
    - name: HOSTNAME
      valueFrom:
        fieldRef:
          fieldPath: spec.nodeName
    args:
    - -config.file=/etc/tailwick/tailwick.yaml
    readinessProbe:
      httpGet:
        path: /ready
        port: 3101
        scheme: HTTP
      initialDelaySeconds: 10
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 5
    volumeMounts:
    - name: config
      mountPath: /etc/tailwick
    - name: pods
      mountPath: /var/log/pods
      readOnly: true
  volumes:
  - name: config
    configMap:
      name: tailwick
  - name: pods
    hostPath:
      path: /var/log/pods
  nodeName: worker-3
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.13
  podIP: 10.42.3.219
  podIPs:
  - ip: 10.42.3.219
  qosClass: Burstable
  startTime: '2026-12-30T13:44:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:00Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T13:44:00Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [tailwick]'
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T13:44:00Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [tailwick]'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:44:00Z'
  containerStatuses:
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imageID: registry.example.com/tailwick/agent@sha256:9aa0ad70595540f282302e17dadaf2e6f9eaf4dd7d9e744008092d8ba7c6dc64
    containerID: containerd://c79b45c290663f21d1a9d7e5deed1b749846a6da6a3af323e9c7c4929eddbccd
    ready: false
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T13:44:06Z'
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: tailwick-wjk8v
  namespace: logging
  creationTimestamp: '2026-12-30T14:20:00Z'
container: tailwick
previous: false
text: |
  2026-12-30T13:44:06Z level=info msg="tailwick 2.9.3 starting"
  2026-12-30T13:44:06Z level=info msg="listening" http=[::]:3101
  2026-12-30T13:44:07Z level=info msg="discovering pods with the in-cluster service account"
  2026-12-30T13:44:12Z level=info msg="following file" path=/var/log/pods/shop_checkout-k4b22v6z9x-6c754_94b83285-0748-4751-877a-1c3afc5b7d95/app/0.log
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: tailwick-928wm
  namespace: logging
  creationTimestamp: '2026-12-30T14:20:00Z'
container: tailwick
previous: false
text: |
  2026-12-30T13:44:06Z level=info msg="tailwick 2.9.3 starting"
  2026-12-30T13:44:06Z level=info msg="listening" http=[::]:3101
  2026-12-30T13:44:07Z level=info msg="discovering pods with the in-cluster service account"
  2026-12-30T13:44:12Z level=info msg="following file" path=/var/log/pods/shop_checkout-k4b22v6z9x-gh6vz_b5ea5e8b-5396-4460-b192-ee8a0c431642/app/0.log
---
apiVersion: v1
kind: Event
metadata:
  name: tailwick-cmvlc.18fc90fdcbd36625
  namespace: logging
  uid: ac3c3a4e-0b91-481f-9140-6d4ec0025bbe
  resourceVersion: '4044092'
  creationTimestamp: '2026-12-30T13:44:18Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: tailwick-cmvlc
  uid: 4799be6a-63f4-4d49-bb43-47b804238a8a
  namespace: logging
  fieldPath: spec.containers{tailwick}
reason: Unhealthy
message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
type: Warning
count: 213
firstTimestamp: '2026-12-30T13:44:18Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source:
  component: kubelet
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: tailwick-cmvlc
  namespace: logging
  creationTimestamp: '2026-12-30T14:20:00Z'
container: tailwick
previous: false
text: |
  2026-12-30T13:44:06Z level=info msg="tailwick 2.9.3 starting"
  2026-12-30T13:44:06Z level=info msg="listening" http=[::]:3101
  2026-12-30T13:44:07Z level=info msg="discovering pods with the in-cluster service account"
  2026-12-30T14:19:10Z level=warn msg="GET /ready (500)" response="not ready: no log files to follow; check the mounts, their permissions and scrape_configs" agent=kube-probe/1.34
  2026-12-30T14:19:20Z level=warn msg="GET /ready (500)" response="not ready: no log files to follow; check the mounts, their permissions and scrape_configs" agent=kube-probe/1.34
  2026-12-30T14:19:30Z level=warn msg="GET /ready (500)" response="not ready: no log files to follow; check the mounts, their permissions and scrape_configs" agent=kube-probe/1.34
  2026-12-30T14:19:40Z level=warn msg="GET /ready (500)" response="not ready: no log files to follow; check the mounts, their permissions and scrape_configs" agent=kube-probe/1.34
  2026-12-30T14:19:50Z level=warn msg="GET /ready (500)" response="not ready: no log files to follow; check the mounts, their permissions and scrape_configs" agent=kube-probe/1.34
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tailwick.v1
  namespace: logging
  uid: b51228ae-c8f9-4562-a348-7ee505eb25e9
  resourceVersion: '4046354'
  creationTimestamp: '2026-12-30T13:44:00Z'
  labels:
    name: tailwick
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTgxV1cyL2JOaFQrSzRRM29FQlJTN2JURnAyQVBYVHQxaFpZVXFOMjk3QmxFR2pxMkdKRGtSeEp1WEc3L1BjZGtwWWxPVXJqWWlnMnYxZzg5L09kQy9sNUpHa0ZvNHlNSE9YaUkyZFhvMGNrMEt5bUxEQ0UybXk0M0hqNkZvemxTaUoxaWljdTF3by9QNC9XM0ZpWEY2Q0Yya0hoZFdhVDJkUHhkRFkrbXl5blo5bmp4OWxrOHJzM0lPaUpnZ1VJY0ZFa0hpMHpYTHZvZlBSR1drZUZJRXhWMnN0NUVhUzQybnJ1d2Y0TmtsbEpqUXRSVnVCb1FSME5oNkdzMit4R1Q1UHBrK1RNRTZubXY3WDA3V3gwRTZ3cXVlWWJiOG1mS2lyNUdxeDNNeHFQeDVmeU83SlF0V0dRa2NaKzZnQkRwUTVzYXNGc09RUEttS3FsUzNhMEVwZXlkWk9SN2ZSU1huRlpaR1FSUlo5SDBVdlpwSkJkU2tKOENxMkRoaExLbHBGOTBUeFYwQlVJRzFRSW9Wb25WL1VLakVUWWJNSlZpc0hURFJUajFTNGpyMEZVZDhseGo3bGtQWmYzSjh0RWJSMFlvd1FNWkdwV2xDVzBkcVV5L0JQMTFVMnVuZ1Z2TFFZdm9vVjNhT0ZlQUw1aHFxWVc0QzJQVVo2L01xclcwYytZUEhqZy93M1lnRUpEbFFwN05uNXFWZXkvOXFYZm4wQVdXbkhwd2hHYmI5WG9ic0RGRDhIdC91c2pkYXo4U3NCWGlCLzJ3TC9IL2FkbzZEK0ZIOE40Qit0Z3V5bkFGL0x3WWdQdGN6dG9XNjgrQUhPeHNzTkRkK3FrblZDYnNEVXFxcjg0OUMrQzFEblYvNzk1UDhUU2tFSWlHZms3R3ZIdERXYnZtWkRTT1ozN0ZnYVphMlZjUnM2bWsybmtNc0ZCdWliS01ha05tdkVLTmt0VFRNWW1jRTM5Y2s5d3g2ZTZ0dVhlQlROVVF4NlJiTlUvcUZVZThXbUd6Zi9haEhKYkhPbDRMZDlVUWFNaEdRamdEWWhTNWtLWnJnQjBROFZvUXEzelBlTGtqenozRmNzN2ZnOGwrclBWTXJDQjY0ellVdW5Xd2YybU1NNjg1c1VqTXN6Q21MRXFFa3p3MlhGblFWTkRuVElaU1Z1cW93YlhUUFNYb1VsTlhabm4zU0N4YVJsVVdDWFUyMUxqcTVKNmROT0gzMC9UaHdrZVQrbjVna0tscElXaGl3NmJ6blkyenNzZ3VvQnZkTkhkTm5OcTI1ODZTRllEQys0dHZsNllSenpxVm41NS85cU43dFQ0VG8rdzFvZ1hMQnhXR2phN3ZSdTMweWlHdTA4Z1JPK0RSR1NZTHVrUVUwV3ZGelcyUlVZbUhkSjdTYmZvaUs3OHNJVHhiYXJicE5jdGx2K0pmcXFuSi9zMUJUbUEzV3llZG1kZkRCby9ERWgzcnUrS2cxZlU0NENqaXZ2TDdIcmI2TkRsS0lMVE1VdCtTTTZPTk9lMUVITWxPTVBlZUxPK1VHNk83d09JdDBrelg5MzNRa3Y5cThhSFpKK0lvZXNhb1o5TXFqNjV3bmt4NkdFNmUzYk9XNWJmdFYwTFRaWit2WFlOSEFDWkh5M252Um1qbkdJS3Q4UHl4YnhsZ053TzJINzlkckc4ZUg3K2M5ZkFsb29hZmpHcU9zcG16VUVVeldWK2l6SEhSWlNGNmliK0RlVnIyV2tQcytsbk5vNnJPbGx6QVQrbTRGaGJuZDRkMVFXZTRtTUdySjBidFlKZURCNmdWK0NPNHRJaG9OVHI3WTQ0ZzdqNVM2cUVBTXB5T2U5eXVPU09VL0VTYjVuZEFqRHl3dnF5OWtBSHcxVnhCOVB4Q2xUdFdtNlhhV3VHM1dTWEpYWldxVVJ4eEY0akdyV0JEdnRKeTk0cVVWZHc3bWRucUhFaXhsMXJsUmVObGVxQmZsdTNleDhmYTNadmxmNFUwT0t0Rk5qWnp0U0g2c2NnYncvdmNYU3NlVC8xNmpnODZNTlJsc3JHRUh1VkdZcDVkUE1QUDF3U3gwRVBBQUE9
