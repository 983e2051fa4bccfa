---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 8c6b6241-5c90-456d-9f50-6184a60d4bb0
  resourceVersion: '4035947'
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
    kubeletVersion: v1.25.16
    containerRuntimeVersion: containerd://1.7.27
    osImage: Ubuntu 24.04.2 LTS
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: b4f5fbd8-4344-4be2-b569-1e7fa8e887a8
  resourceVersion: '4046325'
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
    kubeletVersion: v1.25.16
    containerRuntimeVersion: containerd://1.7.27
    osImage: Ubuntu 24.04.2 LTS
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: 0c8ff778-b92f-4457-8320-2547739a080d
  resourceVersion: '4003215'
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
    kubeletVersion: v1.25.16
    containerRuntimeVersion: containerd://1.7.27
    osImage: Ubuntu 24.04.2 LTS
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 9642a110-f9cc-4f94-80f3-c6de97b2af6b
  resourceVersion: '4038466'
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
  uid: cb3fefdb-2171-4e4f-b41a-279e2edff164
  resourceVersion: '4052031'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: c7d8708f-8b01-4781-9e22-dcb40af6c77c
  resourceVersion: '4051160'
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
  uid: 72bd6402-f6f2-4103-b107-a5d52ea2bb3c
  resourceVersion: '4029373'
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
    uid: c7d8708f-8b01-4781-9e22-dcb40af6c77c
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
  uid: 0ad0abc7-6b80-4e6a-96de-11ec5176ac43
  resourceVersion: '4002768'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: 72bd6402-f6f2-4103-b107-a5d52ea2bb3c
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
  uid: 38ecd82a-a251-485d-809f-0cf6eedd432f
  resourceVersion: '4014572'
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
  uid: 634f6bb8-c526-4ad8-902a-1c4ac919582e
  resourceVersion: '4025423'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: 38ecd82a-a251-485d-809f-0cf6eedd432f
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
    uid: 0ad0abc7-6b80-4e6a-96de-11ec5176ac43
---
apiVersion: v1
kind: Namespace
metadata:
  name: spendglass
  uid: abe4e016-52e9-41f7-a82b-3e90ab33a049
  resourceVersion: '4044004'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: spendglass
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: spendglass-analyzer
  namespace: spendglass
  uid: 0ca01d34-ab2b-4762-bfcc-b5ce2fc5dcf6
  resourceVersion: '4003232'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: spendglass
  annotations:
    meta.helm.sh/release-name: spendglass
    meta.helm.sh/release-namespace: spendglass
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: spendglass-analyzer
  uid: cbfbc21d-b52a-42e9-9793-6777cd98a37a
  resourceVersion: '4052219'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: spendglass
  annotations:
    meta.helm.sh/release-name: spendglass
    meta.helm.sh/release-namespace: spendglass
rules:
- apiGroups:
  - ''
  resources:
  - nodes
  - pods
  - namespaces
  - persistentvolumes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - podsecuritypolicies
  verbs:
  - use
  resourceNames:
  - spendglass-analyzer-psp
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: spendglass-analyzer
  uid: 23ea1d07-5ca6-480f-807a-3d8890f5d3da
  resourceVersion: '4009194'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: spendglass
  annotations:
    meta.helm.sh/release-name: spendglass
    meta.helm.sh/release-namespace: spendglass
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: spendglass-analyzer
subjects:
- kind: ServiceAccount
  name: spendglass-analyzer
  namespace: spendglass
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: spendglass-analyzer
  namespace: spendglass
  uid: 47b16eb1-adef-4a06-8543-8cb3aa68a104
  resourceVersion: '4018353'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: spendglass-analyzer
    app.kubernetes.io/instance: spendglass
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: spendglass
    meta.helm.sh/release-namespace: spendglass
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: spendglass-analyzer
      app.kubernetes.io/instance: spendglass
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: spendglass-analyzer
        app.kubernetes.io/instance: spendglass
    spec:
      serviceAccountName: spendglass-analyzer
      containers:
      - name: analyzer
        image: registry.example.com/spendglass/analyzer:1.101.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 9090
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /healthz
            port: 9090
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
    message: ReplicaSet "spendglass-analyzer-2ms29crkjp" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: spendglass-analyzer-2ms29crkjp
  namespace: spendglass
  uid: 1945805b-b0b4-4287-bfa4-3ef59f826b9b
  resourceVersion: '4006469'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: spendglass-analyzer
    app.kubernetes.io/instance: spendglass
    pod-template-hash: 2ms29crkjp
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: spendglass-analyzer
    uid: 47b16eb1-adef-4a06-8543-8cb3aa68a104
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: spendglass-analyzer
      app.kubernetes.io/instance: spendglass
      pod-template-hash: 2ms29crkjp
  template:
    metadata:
      labels:
        app.kubernetes.io/name: spendglass-analyzer
        app.kubernetes.io/instance: spendglass
        pod-template-hash: 2ms29crkjp
    spec:
      serviceAccountName: spendglass-analyzer
      containers:
      - name: analyzer
        image: registry.example.com/spendglass/analyzer:1.101.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 9090
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /healthz
            port: 9090
            scheme: HTTP
          initialDelaySeconds: 30
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: spendglass-analyzer-2ms29crkjp-vlxwd
  namespace: spendglass
  uid: 75b0f319-d060-4698-87e9-8ab4d957af2c
  resourceVersion: '4030128'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: spendglass-analyzer
    app.kubernetes.io/instance: spendglass
    pod-template-hash: 2ms29crkjp
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: spendglass-analyzer-2ms29crkjp
    uid: 1945805b-b0b4-4287-bfa4-3ef59f826b9b
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: spendglass-analyzer
  containers:
  - name: analyzer
    image: registry.example.com/spendglass/analyzer:1.101.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 9090
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /healthz
        port: 9090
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
  podIP: 10.42.1.160
  podIPs:
  - ip: 10.42.1.160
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
  - name: analyzer
    image: registry.example.com/spendglass/analyzer:1.101.2
    imageID: registry.example.com/spendglass/analyzer@sha256:eb565b77854b7f2c3536ff6ca0452be5a49c45321c3fb1abf5245674a81ced0d
    containerID: containerd://18b81b994c1504ca247306deba36dccf845e925825e00bf16ffd9a157503421f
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
  name: spendglass-analyzer
  namespace: spendglass
  uid: 71ca0641-d10c-4e5e-a07f-7dad11c4a773
  resourceVersion: '4029130'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: spendglass-analyzer
    app.kubernetes.io/instance: spendglass
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: spendglass
    meta.helm.sh/release-namespace: spendglass
spec:
  type: ClusterIP
  clusterIP: 10.43.224.162
  selector:
    app.kubernetes.io/name: spendglass-analyzer
    app.kubernetes.io/instance: spendglass
  ports:
  - name: http
    port: 9090
    targetPort: 9090
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: spendglass-analyzer-l8b7d
  namespace: spendglass
  uid: d1e7020c-9697-4aa6-a6e4-21ff15c37ddd
  resourceVersion: '4053735'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/service-name: spendglass-analyzer
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: spendglass-analyzer
    uid: 71ca0641-d10c-4e5e-a07f-7dad11c4a773
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: http
  port: 9090
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.160
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: spendglass-analyzer-2ms29crkjp-vlxwd
    namespace: spendglass
    uid: 75b0f319-d060-4698-87e9-8ab4d957af2c
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.spendglass.v1
  namespace: spendglass
  uid: 2f062b91-8557-42a0-b510-3cc5cdebeb79
  resourceVersion: '4012038'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    name: spendglass
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTkxWGJXL2JOaEQrSzRLR29WOG1XM2Ezb3RXM3JBR2FBRWxnSk00K0RBWUdXanBMWENpUzQ0c1hwY2gvNzFIVXE2Tm1Ub1lXdy93bDR0M3hlTWZudWVQbGM4aEpDV0VTaEZvQ3ozSkd0QTUvQ21xcGxpU2RVTzFCYVNvNEtoYTRvbnduOFBOenVLTkttejh5a0V4VWtMbHR5M2o1TGxyRTBUSmVMMzVPbG5FU3g3ODdCK2pvT01NTUdCaHY0cGM2VlZRYWYzaDR6clVoakFXcEtLV3pjeVlvTVZZN2JlZi9FY1ZwUVpTcG95ekJrSXdZVWkrbVUrL3pDeGV6UmJ5WUxaMlVTUHBicjlndnc4ZmFzZUE3bWp0bmJsVVNUbmVnM1VsaEZFVWIva053STZ4S0lRbjZJK1lHTUY1aVFNODFxRDFOZ2FTcHNOek1LbEt5RGU4UFNvTDlZc1B2S00rUzRNYWJubmpURFcvelNEWThDRndld3lNaXdnbXJIa0MxeWhySm9ZVlRNTElGcG1zSFFVQ2tuTjNaTFNpT042bG5WTXd4R1pKREZtMnJKRGdEVm43Tmpqb1krS0g3WTlKUG1kVUdsQklNSm5KWFc1TE9pRFdGVVBTQk9OQm5kKy9yRS90YitlZzlYS09IbDF6Sk44MWNXUWJPZDRRNzZDY2xyUFFuUmNHYk4rNnZBbDFmU2l2bEFubnRQNlhJbXE4T3RGYmpiZ1ZUNVdZdm1DMjlHSW02YmIza1lQd0hRelAvOVRjeGFURVZoeFNNcHRWVUxDNEFTSzJpcHFxTjZOT0RySWJoemlzWGFLT2F1TzFJYXZsaU1td1JXOHJ6ZjgrSlg3MmovdzQxTUtacjJOWGVXMUNlU2NxWlRmRDgyUXkwM2Y0SnFmRUVuRzRkcitzWHgyRG9lMjRKazcwTUwwa1BZRHJ0Ykw5SE0zdlc2ZkVBSGtzSzNKTW12a3drbGhIUitGYTZwVlFpeDhyUnAwQXlSam5jQUQ0Z0dXcmZ4YkUzMzFOM1cyZFl4RUpWRjdTa0JyZldPbzJQWVlyU0pzZlNWZmZGTU90WDVQMlN6TFZSQ0hKZU5hZGhoMEFUWkNUbWtkOUtoQSs4UWcxRlhXZ2x1Yit4S3NjdHkxOStIQWh2T2RrVGl1aXhYdFVTcXMxMHlBNzNZK09zWDVYM3l6RHY4S3dYbzNxNitxZVRFR0ZERUd2VlJ4dzFKSDhhRkMySnV5TUZPVEpBVlRPNEoyNjRtZUdNTXgrVVhMc3hhUWFVQXdjcnk5aXFidkpKY0w2N0VtYUZwQU5mKy80M2J2eTk5QytMNDh0WWlCbEk2MGdZbDJOeENTVnlGRFhMOTVlMFYwbWhSaDdhWkF0ajVOQkJkeThyM0pBRUgrSVA4VkNOcFdKRUtsZ1NyRCt1aG9FVGJPbFlRaXNsdGpBSzFCM3dDY3hCOEpLWUlnbm1CUkJtaW9jRDNlVEppSEJhZ0F2NWJMMWVEVFdVVTBNSk93VkdxcTUwMzQ3REJrVkYxaWtYSTZXaEpRaHJldTFRcVcyS2VPaDFnZGdVZ21VSDZoMVdpVlV3VUw4OXJpazNkRDFtdXZ3L2QyTGZyNXFIOUh3MTBWRy9ZYXg5VFR5dGhrTVNHb0p0MGh3V3hVRTVIQVA4NFRCWFRWREFLL0JaM2lMd0hSMVdOWVBybmF0bVZqeU9HSDdjKzE0YzZMQ1ZpdTRwQTBRK3dUcGhma0xWY0VHNXZXK0NjRk01UGxlV24rZ1Q3bWRmOTMyTDFUR3l1RVIrMUZaWGdsOExVYmZNbmZhVDJ0YzhhU3V4Ujd0UmhyREJvRDFsMmt6dkRSWDhmNCtYUkRiek02U3FIZU1SYnpmSFFlYVhDS3FwVGlsZVVQajRCYXJJdXNpekR3QUE=
---
apiVersion: v1
kind: Event
metadata:
  name: worker-1.18f6f8f9258954c9
  namespace: default
  uid: a0ee3a77-7f1e-4eea-b32a-bcc4c1200b66
  resourceVersion: '4041198'
  creationTimestamp: '2026-12-30T13:25:00Z'
involvedObject:
  apiVersion: v1
  kind: Node
  name: worker-1
  uid: 8c6b6241-5c90-456d-9f50-6184a60d4bb0
reason: Starting
message: Starting kubelet.
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:25:00Z'
lastTimestamp: '2026-12-30T13:25:00Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: worker-2.1831e5f7febd2770
  namespace: default
  uid: d09408ca-b5d7-44d9-b4c4-e8aef81668f2
  resourceVersion: '4053396'
  creationTimestamp: '2026-12-30T13:29:00Z'
involvedObject:
  apiVersion: v1
  kind: Node
  name: worker-2
  uid: b4f5fbd8-4344-4be2-b569-1e7fa8e887a8
reason: Starting
message: Starting kubelet.
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:29:00Z'
lastTimestamp: '2026-12-30T13:29:00Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: worker-3.18af9989aa28f355
  namespace: default
  uid: 940d21af-401c-4b7c-9dda-d893518a467b
  resourceVersion: '4037901'
  creationTimestamp: '2026-12-30T13:33:00Z'
involvedObject:
  apiVersion: v1
  kind: Node
  name: worker-3
  uid: 0c8ff778-b92f-4457-8320-2547739a080d
reason: Starting
message: Starting kubelet.
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:33:00Z'
lastTimestamp: '2026-12-30T13:33:00Z'
source:
  component: kubelet
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: spendglass-analyzer-2ms29crkjp-vlxwd
  namespace: spendglass
  creationTimestamp: '2026-12-30T14:20:00Z'
container: analyzer
previous: false
text: |
  2026-12-30T13:49:00Z INF hourly allocation built
  2026-12-30T14:04:00Z INF asset store compacted
  2026-12-30T14:19:00Z INF node prices refreshed for 3 nodes
