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
        regex: shop|logging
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
  generation: 2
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
  observedGeneration: 2
  desiredNumberScheduled: 3
  currentNumberScheduled: 3
  updatedNumberScheduled: 3
  numberMisscheduled: 0
  numberReady: 3
  numberAvailable: 3
---
apiVersion: v1
kind: Pod
metadata:
  name: tailwick-jqhcp
  namespace: logging
  uid: 1b751f20-1514-4b42-8f16-11f5847cba4b
  resourceVersion: '4007029'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels:
    app.kubernetes.io/name: tailwick
    app.kubernetes.io/instance: tailwick
    controller-revision-hash: jk9dlfmjqv
    pod-template-generation: '2'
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
  podIP: 10.42.1.105
  podIPs:
  - ip: 10.42.1.105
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
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imageID: registry.example.com/tailwick/agent@sha256:9aa0ad70595540f282302e17dadaf2e6f9eaf4dd7d9e744008092d8ba7c6dc64
    containerID: containerd://e29761a1741d4e6f59d20aeaa64740ea6d60978cf0cdde9d901381e3a62a47ad
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:15:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: tailwick-5dznh
  namespace: logging
  uid: a6c33097-9637-4809-b540-00a6965b864e
  resourceVersion: '4042691'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels:
    app.kubernetes.io/name: tailwick
    app.kubernetes.io/instance: tailwick
    controller-revision-hash: jk9dlfmjqv
    pod-template-generation: '2'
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
  podIP: 10.42.2.224
  podIPs:
  - ip: 10.42.2.224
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
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imageID: registry.example.com/tailwick/agent@sha256:9aa0ad70595540f282302e17dadaf2e6f9eaf4dd7d9e744008092d8ba7c6dc64
    containerID: containerd://ba6321e54eeb86c13c4ef03d330119f285ea15f477db94eb75f351782cb6958b
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:15:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: tailwick-cqmng
  namespace: logging
  uid: 9b3a03f6-50a8-44aa-a474-0cbbf0f1cf41
  resourceVersion: '4039738'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels:
    app.kubernetes.io/name: tailwick
    app.kubernetes.io/instance: tailwick
    controller-revision-hash: jk9dlfmjqv
    pod-template-generation: '2'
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
  podIP: 10.42.3.197
  podIPs:
  - ip: 10.42.3.197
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
  - name: tailwick
    image: registry.example.com/tailwick/agent:2.9.3
    imageID: registry.example.com/tailwick/agent@sha256:9aa0ad70595540f282302e17dadaf2e6f9eaf4dd7d9e744008092d8ba7c6dc64
    containerID: containerd://8d4867df7b544928092ac59ea1de7f131c2157693f500c80556af9ed0847266a
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:15:06Z'
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: tailwick-jqhcp
  namespace: logging
  creationTimestamp: '2026-12-30T14:20:00Z'
container: tailwick
previous: false
text: |
  2026-12-30T14:15:06Z level=info msg="tailwick 2.9.3 starting"
  2026-12-30T14:15:06Z level=info msg="listening" http=[::]:3101
  2026-12-30T14:15:07Z level=info msg="discovering pods with the in-cluster service account"
  2026-12-30T14:15:12Z level=info msg="following file" path=/var/log/pods/shop_checkout-k4b22v6z9x-6c754_94b83285-0748-4751-877a-1c3afc5b7d95/app/0.log
  2026-12-30T14:15:12Z level=info msg="following file" path=/var/log/pods/logging_tailwick-jqhcp_1b751f20-1514-4b42-8f16-11f5847cba4b/tailwick/0.log
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: tailwick-5dznh
  namespace: logging
  creationTimestamp: '2026-12-30T14:20:00Z'
container: tailwick
previous: false
text: |
  2026-12-30T14:15:06Z level=info msg="tailwick 2.9.3 starting"
  2026-12-30T14:15:06Z level=info msg="listening" http=[::]:3101
  2026-12-30T14:15:07Z level=info msg="discovering pods with the in-cluster service account"
  2026-12-30T14:15:12Z level=info msg="following file" path=/var/log/pods/shop_checkout-k4b22v6z9x-gh6vz_b5ea5e8b-5396-4460-b192-ee8a0c431642/app/0.log
  2026-12-30T14:15:12Z level=info msg="following file" path=/var/log/pods/logging_tailwick-5dznh_a6c33097-9637-4809-b540-00a6965b864e/tailwick/0.log
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: tailwick-cqmng
  namespace: logging
  creationTimestamp: '2026-12-30T14:20:00Z'
container: tailwick
previous: false
text: |
  2026-12-30T14:15:06Z level=info msg="tailwick 2.9.3 starting"
  2026-12-30T14:15:06Z level=info msg="listening" http=[::]:3101
  2026-12-30T14:15:07Z level=info msg="discovering pods with the in-cluster service account"
  2026-12-30T14:15:12Z level=info msg="following file" path=/var/log/pods/logging_tailwick-cqmng_9b3a03f6-50a8-44aa-a474-0cbbf0f1cf41/tailwick/0.log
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
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTgxV1c0OFROeFQrSzFaYUNRbVJ5V1VCMFpINlFLRUZwTzRTa2RDSGRxdVI0emxKekhwczE1ZXdnZTUvNzdHZHljeGtaOW1nQ3JWNXlmamN6M2N1OXVlQnBCVU1jakp3bEl1UG5GME5IcEZJczVxeXlCQnF2ZVp5SGVoYk1KWXJpZFFKbnJoY0tmejhQRmh4WTExUmdoWnFCMlhRbVk2blQ0ZVQ2ZkJzdkppYzVZOGY1K1B4NzhHQW9DY0tsaURBSlpGMHRNeHc3Wkx6d1J0cEhSV0NNRlhwSUJkRWtPSzhEVnpyTmNZSkphcmZJSU50cUhFeHpnb2NMYW1qOGRDWGQ1UGY0R2syZVpLZEJTTFYvTGVHdnAwT2JxSlZKVmQ4SFN5RlUwVWxYNEVOYmdiRDRmQlNma2ZteWhzR09hbnRqeHhnc05TQkhWa3dXODZBTXFhOGRObU9WdUpTTm01eXNwMWN5aXN1eTV6TWsranpKSG9wNnhUeVMwbElTS0Z4VUZOaTRYS3lMMXVnQ3JvRVlhTUtJVlRyN01vdndVZ0V6bVpjalRCNHVvWnl1TnpsNURXSTZpNDVIbENYck9QeS9tU1o4TmFCTVVwQVQ2Wm1TVmxHdmRzb3d6L1JVTi9zNmxuMDFtRHdJbGw0aHhidUJlQWJwbXE4Z0dCNWlQTDhsVkZlSno5RDh1QkIrRGRnSXdvMVZTcnMydlNwVmJuLzJwZCtmd0paYXNXbGkwZHN2bVd0dXdhWFBnUzMrNitQMUxITlZ3SytSUHl3Qi80OTdqOGxRLzhwL0JqR08xaEYyM1VCdnBCSEVPdHBuOXRCVzcvOEFNeWx5dllQM2FtVGRrSnQ0dGFvcVA3aTBMK0lVdWRVLy8vbS9SQkxUWXFKNU9UdlpDUzBONWk5WjBJMnp1a2l0RERJUWl2amNuSTJHVThTbHdrTzB0VlJEb2szYUNZbzJIdzB3bVJzQnRjMHJQY010L3hJZTd2WnUyQ0dhaWdTa28zNkI3VXNFajcxc0lWZmsxQmh5eU9kb0JXYUttclVKQU1SdkI1Unlsd3MweFdBcnFrWVRheDFzVWVjL0ZFVW9XSkZ5KytoUkg4MldnYldjSjBUdTFHNmNYQy9LWXl6OEx4OFJQcFpHRE5XUllLSlBsdnVMR2hxcUZNbUo2T0c2cWpCTlpQODVXaFNVN2NwaW5hUTJMUU1LcXdTNm0ycENWVVpCWFJIRDcrZmpCNW1lRHlsNTBzS2xaSVcraTQ2YkRyYjJqZ3ZvK2djdnRGRmQ5dk1xVzEvNmlCWkRTeTZ0L2grWVFIeHBGdUY1ZjFyTzdwVDR6czlRcThSTDVnN3JEU3NkM3MzYnFkUkRIZWZRSWplUjRuRU1HM1NJYWFLWHM4OXRrVk94aTNTZTBtMzZJZ3V3N0RFOGEyclc2ZlhMbGI0aVc2cXB5ZjdOUVU1Z0Yxdm5tWm5YL1FhUHd4SWU2N3Zpb05YTk9DQW80cjd5K3c2MitqUTVTaUMwekhOZnNqT2pqUm5Yb2laRXB4aGI3eFpYU2czdy9jQnBOdWtucS8yZTZHaC91WHhJZGtsWXVqYUkvVGpjZFVsVnpndkJqMU1wcy9PZWNNS3U3WnRvYzR5ck5lMmdRTWdzNlBsdkRkamxGTk00WFpZdkpnMURKRGJIdHV2Mzg0WEY4L1BmMjRiMkZMaDRSZWpxcU5zVmh4RVdWL210eGd6WEVSNXJHNFczbENobHEzMk1PdHVac08wcXJNVkYvRGpDQnhycXRPNW85ckFVM3pNZ0xVem81YlFpU0VBOUFyY1VWdzZCalFLZXJzalRpOXU0WkxhUUFSbHNaaTFPVnh5eDZsNGliZk1iZzRZZVdsRFdUdWdnK0dxdklQcGVBWEt1NGJiWmxyUHNKdnNZb09kdFZHaVBHS3ZFQTF2b01WKzByQzNTdmdLenNQczlEVk93cmh0clFxaXFWSWQwRy9ydHUvalk4MzJyZEtkQWxxK2xRSTcyeGwvcUg0Szh2YndIa2ZINnZkVHA0NzlnOTRmNVViWkZHS25NbjB4RDI3K0FlSjRleUJERHdBQQ==
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tailwick.v2
  namespace: logging
  uid: a6c643cd-24df-4df1-a049-f21083e697da
  resourceVersion: '4042694'
  creationTimestamp: '2026-12-30T14:14:54Z'
  labels:
    name: tailwick
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTgxV2JXL2JOaEQrSzRRM29FQlJTN2FURkoyQWZlamFyUjJ3cEVidDdNT1dRYUNwczgyR0lqbVNjdU8yK2U4N2twWWxPVXJpWWlnMkkwREVlNy9uWHNqUEEwbExHR1JrNENnWEh6bTdIandqZ1dZMVpZRWgxR3JGNWNyVE4yQXNWeEtwRXp4eHVWVDQrWG13NU1hNnZBQXQxQllLcnpNWlRaNFB4NVBoeVdnK1BzbE9UN1BSNkE5dlFOQUhCRTh6L0RzN0RZSUZDSEJSSkI0dE0xeTc2SHh3cVZlR0ZrQ1lLcldYOHlMV1VWZFp6OTNidjBVeVcxUGpRcFFsT0ZwUVI4T2hMK3NtdThIelpIeVduSGdpMWZ6M2hyNlpERzZEVlNXWGZPVXQrVk5KSlYrQzlXNEd3K0h3U241SFpxb3lEREpTMjA4ZFlLalVnVTB0bUExblFCbFRsWFRKbHBiaVNqWnVNcklaWDhsckxvdU16S0xveXloNkplc1VzaXRKaUUraGNWQlRRdGt5c2l1YXB3cTZBR0dEQ2lGVTYrUzZXb0NSQ0p0TnVFb3hlTHFDWXJqWVp1UXRpUEkrT1M0UlljazZMaDlQbG9uS09qQkdDZWpKMUN3b1Myamwxc3J3VDlSWE43bCtFYncxR0x5S0Z0NmpoVWNCK0lhcG1rcUF0enhFZWY3R3FFcEhQMFB5NUluL2I4QUdGR3FxVk5pejhWT3JZdmUxSy8zdUJMTFFpa3NYanRoOGkxcDNCUzUrQ0c1M1h4K3BZK3V2Qkh5QitHRVAvSHZjZjRxRy9sUDRNWXozc0F5MjZ3SThrSWNYNjJtZnUwSGJhdkVCbUl1VjdSKzZZeWZ0aU5xRXJWRlMvZURRdndwUzUxVC8vK1o5SDB0TkNvbGs1RXMwNHRzYnpNNHpJV3ZuZE81YkdHU3VsWEVaT1JtUHhwSExCQWZwNmlpSHBESm94aXZZTEUweEdadkFEZlhMUGNFZG4rcktybmN1bUtFYThvaGtvLzVCTGZLSVR6MXMvdGNrbE52aVFNZHIrYVlLR2pYSlFBQ3ZSNVF5RjhwMERhQnJLa1lUYXAzdkVDZC81cm12V043eXV5L1JYNDJXZ1JYY1pNU3VsZjdTcWx0MDlMaEpqRGV2ZVBHTTlMTXdkcXlPQkJOOHQ5eGEwTlJRcDB4RzBvYnFxTUYxRS8xbGFGSlR0ODd6ZHJEWXZBeEtyQmJxYmFqeDFVazl5dW5UNzhmcDB3U1B4L1IrUWFGVTBrTGZoWWZOWjF1YjUzVVFuY0UzdXZEdW1qbTIvWThkS0t1QkJmY1dYekhNSXg1MVM3L0VmMnRIZDJ4OHgwZFlhY1FMWmc0ckRhdnR6bzNiYWhUREhTZ1Fvc3NnRVJtbVRkckhWTktiV1lWdGtaRlJpM1FwNlFZZDBZVWZtakRHZFhYcjlOckY4ai9SVGZYNFpMK21JSHV3NnczVTdPNkxYdVA3QVduUDkzMXg4Sko2SEhCa2NZK1piV2NyN2JzY1JYQTZKc2tQeWNtQjVyUVNZcW9FWjlnYnZ5NHZsSnZpT3dIaXJWTFBWL3ZkMEZEL3J2QkIyU1ZpNkxwQzZFZWpza3N1Y1Y0TWVoaFBYcHp6aHVWM2J0dENuYVZmczIwRGUwQ21CMHQ2WjhZb3A1akM3VEIvTlcwWUlEYzl0dCsrbTgwdlhwNy8zRGF3b2FLQ1g0d3FEN0paY2hCRmZhbmZZVXh4RVdXaHVvbC9TL2xhdHRyRHJMcVpEZVBLVHBaY3dJOHBPTlpVcDNOWHRZR24rS2dCYTZkR0xhQVRnd2ZvRGJpRHVIUUlLUFY2MndOT0wyNytzbHBEQUdVK243WTVYSExIcVhpTnQ4MTJCaGg1WVgxWk82Q0Q0YXE0aCtsNENhcHlEYmZOdEJYRGJyTHpOWGJXV29uaWdMMUVOQ29ETGZaWnc5NG9VWlZ3N21lbnIzRWl4bTFycFJlTmxlcUFmbGUzZlM4ZmFyWnZsZTRVME9LZEZOalp6bFQ3NnNjZzd3N3ZZWFNzZmtkMTZ0Zy82UDFScnBXTklYWXEweGZ6NFBZZjFOTGVXa2tQQUFBPQ==
