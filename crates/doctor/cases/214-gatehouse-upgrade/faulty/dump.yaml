apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '1094400'
  uid: 7066ca3f-528e-4566-b282-064023c5a473
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: kube-system
  name: kube-system
  resourceVersion: '1094401'
  uid: 47f19333-ec78-420f-bad8-00ca600b177e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: cp-1
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ''
  name: cp-1
  resourceVersion: '1094402'
  uid: 21cd306d-48d2-4134-a319-3e4f6446fb10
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
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: 'False'
    type: MemoryPressure
  - lastHeartbeatTime: '2026-12-30T14:19:42Z'
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: 'False'
    type: DiskPressure
  - lastHeartbeatTime: '2026-12-30T14:19:42Z'
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: 'False'
    type: PIDPressure
  - lastHeartbeatTime: '2026-12-30T14:19:42Z'
    lastTransitionTime: '2026-10-30T14:20:30Z'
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
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
  name: worker-1
  resourceVersion: '1094403'
  uid: e63fa376-21c9-47a2-bb51-78a0f34ca17c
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
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: 'False'
    type: MemoryPressure
  - lastHeartbeatTime: '2026-12-30T14:19:30Z'
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: 'False'
    type: DiskPressure
  - lastHeartbeatTime: '2026-12-30T14:19:30Z'
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: 'False'
    type: PIDPressure
  - lastHeartbeatTime: '2026-12-30T14:19:30Z'
    lastTransitionTime: '2026-10-30T14:20:30Z'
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
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: worker-2
    kubernetes.io/os: linux
  name: worker-2
  resourceVersion: '1094404'
  uid: 1b574b34-f220-4081-abe9-545d68dcbe40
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
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: 'False'
    type: MemoryPressure
  - lastHeartbeatTime: '2026-12-30T14:19:18Z'
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: 'False'
    type: DiskPressure
  - lastHeartbeatTime: '2026-12-30T14:19:18Z'
    lastTransitionTime: '2026-10-30T14:20:00Z'
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: 'False'
    type: PIDPressure
  - lastHeartbeatTime: '2026-12-30T14:19:18Z'
    lastTransitionTime: '2026-10-30T14:20:30Z'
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
  creationTimestamp: '2026-10-30T14:20:00Z'
  name: coredns
  namespace: kube-system
  resourceVersion: '1094405'
  uid: d3920433-ac24-4622-9e7a-5afc60dcb1ae
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-30T14:20:06Z'
  generation: 1
  labels:
    app.kubernetes.io/name: coredns
  name: coredns
  namespace: kube-system
  resourceVersion: '1094415'
  uid: 2956545c-93ce-4d71-ab2d-bc10d3ac666a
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
  - lastTransitionTime: '2026-10-30T14:20:21Z'
    lastUpdateTime: '2026-10-30T14:20:21Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-10-30T14:20:21Z'
    lastUpdateTime: '2026-10-30T14:20:21Z'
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
  creationTimestamp: '2026-10-30T14:20:06Z'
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
    uid: 2956545c-93ce-4d71-ab2d-bc10d3ac666a
  resourceVersion: '1094416'
  uid: 9cd2d0a7-2687-40f8-a881-0f78f26138ea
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
  creationTimestamp: '2026-10-30T14:20:06Z'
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
    uid: 9cd2d0a7-2687-40f8-a881-0f78f26138ea
  resourceVersion: '1094417'
  uid: c7ba4eb0-a5b7-4232-a5d9-f9121c9dcd2b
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
  - lastTransitionTime: '2026-10-30T14:20:06Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T14:20:21Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T14:20:21Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T14:20:06Z'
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
        startedAt: '2026-10-30T14:20:12Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.11
  podIPs:
  - ip: 10.244.2.11
  qosClass: Burstable
  startTime: '2026-10-30T14:20:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-10-30T14:20:06Z'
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
    uid: 9cd2d0a7-2687-40f8-a881-0f78f26138ea
  resourceVersion: '1094418'
  uid: 43a49e74-47fd-4d42-832c-aeae889afb6f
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
  - lastTransitionTime: '2026-10-30T14:20:06Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T14:20:21Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T14:20:21Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T14:20:06Z'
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
        startedAt: '2026-10-30T14:20:12Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.12
  podIPs:
  - ip: 10.244.1.12
  qosClass: Burstable
  startTime: '2026-10-30T14:20:06Z'
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: '2026-10-30T14:20:06Z'
  name: kube-dns
  namespace: kube-system
  resourceVersion: '1094419'
  uid: 8693f520-5444-4846-881d-524410fb18b7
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
    uid: c7ba4eb0-a5b7-4232-a5d9-f9121c9dcd2b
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
    uid: 43a49e74-47fd-4d42-832c-aeae889afb6f
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-10-30T14:20:06Z'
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
    uid: 8693f520-5444-4846-881d-524410fb18b7
  resourceVersion: '1094420'
  uid: 5f6a068e-d395-4bcc-96c8-c514ce4c2d06
ports:
- name: dns-tcp
  port: 53
  protocol: TCP
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-31T05:20:00Z'
  labels:
    kubernetes.io/metadata.name: shop
  name: shop
  resourceVersion: '1175412'
  uid: 00a44901-d4ff-4ccf-96cf-e4b14d55175b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-31T05:21:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: storefront
  name: storefront
  namespace: shop
  resourceVersion: '1175503'
  uid: 3f89f72d-4c5d-48d5-9179-a683dcc6b8e8
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: storefront
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: storefront
    spec:
      containers:
      - image: registry.example.com/shop/storefront:5.2.0
        imagePullPolicy: IfNotPresent
        name: web
        ports:
        - containerPort: 8080
          name: http
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 8080
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: '2026-10-31T05:21:15Z'
    lastUpdateTime: '2026-10-31T05:21:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-10-31T05:21:15Z'
    lastUpdateTime: '2026-10-31T05:21:15Z'
    message: ReplicaSet "storefront-bdlhjtzvcs" has successfully progressed.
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
  creationTimestamp: '2026-10-31T05:21:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: storefront
    pod-template-hash: bdlhjtzvcs
  name: storefront-bdlhjtzvcs
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: storefront
    uid: 3f89f72d-4c5d-48d5-9179-a683dcc6b8e8
  resourceVersion: '1175504'
  uid: a25868cf-7129-4978-a8bf-0f044704789c
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: storefront
      pod-template-hash: bdlhjtzvcs
  template:
    metadata:
      labels:
        app.kubernetes.io/name: storefront
        pod-template-hash: bdlhjtzvcs
    spec:
      containers:
      - image: registry.example.com/shop/storefront:5.2.0
        imagePullPolicy: IfNotPresent
        name: web
        ports:
        - containerPort: 8080
          name: http
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 8080
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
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
  creationTimestamp: '2026-10-31T05:21:00Z'
  generateName: storefront-bdlhjtzvcs-
  labels:
    app.kubernetes.io/name: storefront
    pod-template-hash: bdlhjtzvcs
  name: storefront-bdlhjtzvcs-pxxs7
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: storefront-bdlhjtzvcs
    uid: a25868cf-7129-4978-a8bf-0f044704789c
  resourceVersion: '1175505'
  uid: 4b534c4e-4f1a-4c0d-8f1c-121ca89e27d1
spec:
  containers:
  - image: registry.example.com/shop/storefront:5.2.0
    imagePullPolicy: IfNotPresent
    name: web
    ports:
    - containerPort: 8080
      name: http
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 8080
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  dnsPolicy: ClusterFirst
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-10-31T05:21:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-31T05:21:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-31T05:21:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-31T05:21:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2039610ff16b3de220a6c031fe7e745f8f4dac56b0d9a99ad6028e622466e0ac
    image: registry.example.com/shop/storefront:5.2.0
    imageID: registry.example.com/shop/storefront@sha256:7a4af01fabade3d57288657befa1a2c4f6afc5aeaf5fde51a1d20806ca56417b
    lastState: {}
    name: web
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-31T05:21:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.13
  podIPs:
  - ip: 10.244.1.13
  qosClass: Burstable
  startTime: '2026-10-31T05:21:00Z'
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-10-31T05:21:00Z'
  generateName: storefront-bdlhjtzvcs-
  labels:
    app.kubernetes.io/name: storefront
    pod-template-hash: bdlhjtzvcs
  name: storefront-bdlhjtzvcs-hxlg7
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: storefront-bdlhjtzvcs
    uid: a25868cf-7129-4978-a8bf-0f044704789c
  resourceVersion: '1175506'
  uid: abadebf8-b470-475e-a909-496ce909697e
spec:
  containers:
  - image: registry.example.com/shop/storefront:5.2.0
    imagePullPolicy: IfNotPresent
    name: web
    ports:
    - containerPort: 8080
      name: http
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 8080
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  dnsPolicy: ClusterFirst
  nodeName: worker-2
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-10-31T05:21:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-31T05:21:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-31T05:21:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-31T05:21:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d718de29443f3a2dfcf61991a73fb9730cb52d12136abad76ecab114e65bd1c3
    image: registry.example.com/shop/storefront:5.2.0
    imageID: registry.example.com/shop/storefront@sha256:7a4af01fabade3d57288657befa1a2c4f6afc5aeaf5fde51a1d20806ca56417b
    lastState: {}
    name: web
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-31T05:21:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.14
  podIPs:
  - ip: 10.244.2.14
  qosClass: Burstable
  startTime: '2026-10-31T05:21:00Z'
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: '2026-10-31T05:21:00Z'
  name: storefront
  namespace: shop
  resourceVersion: '1175507'
  uid: a5c50075-1038-4419-a2c5-1535b8a032f8
spec:
  clusterIP: 10.96.3.41
  clusterIPs:
  - 10.96.3.41
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/name: storefront
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.1.13
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: storefront-bdlhjtzvcs-pxxs7
    namespace: shop
    uid: 4b534c4e-4f1a-4c0d-8f1c-121ca89e27d1
- addresses:
  - 10.244.2.14
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: storefront-bdlhjtzvcs-hxlg7
    namespace: shop
    uid: abadebf8-b470-475e-a909-496ce909697e
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-10-31T05:21:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: storefront
  name: storefront-fqqkq
  namespace: shop
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: storefront
    uid: a5c50075-1038-4419-a2c5-1535b8a032f8
  resourceVersion: '1175508'
  uid: 9aec2e53-237f-41b1-8845-87ae6509c1af
ports:
- name: http
  port: 8080
  protocol: TCP
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T15:20:00Z'
  labels:
    kubernetes.io/metadata.name: ingress
  name: ingress
  resourceVersion: '1099819'
  uid: 38076f3b-1be9-46c5-8e5c-7ce84de8304e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.2.1
  name: gatehouse
  namespace: ingress
  resourceVersion: '1099910'
  uid: 209c1c5c-f4f7-4ad6-8141-74ed66173f43
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.2.1
  name: gatehouse
  resourceVersion: '1099911'
  uid: acb584cc-f64a-4fd5-b645-73a7e2544d4b
rules:
- apiGroups:
  - ''
  resources:
  - services
  - secrets
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - ingressclasses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses/status
  verbs:
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - create
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.2.1
  name: gatehouse
  resourceVersion: '1099912'
  uid: ed502024-fc90-4f4d-a600-ec5b4ab7e14a
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: gatehouse
subjects:
- kind: ServiceAccount
  name: gatehouse
  namespace: ingress
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: gatehouse-controller
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.2.1
  name: gatehouse-controller
  namespace: ingress
  resourceVersion: '1099913'
  uid: 104a5d63-8e90-4b86-b79b-3100bcd3cf57
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: gatehouse-controller
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gatehouse-controller
    spec:
      containers:
      - args:
        - --ingress-class=gatehouse
        image: registry.example.com/gatehouse/controller:1.9.4
        imagePullPolicy: IfNotPresent
        name: controller
        ports:
        - containerPort: 8080
          name: http
          protocol: TCP
        - containerPort: 8443
          name: https
          protocol: TCP
        - containerPort: 10254
          name: metrics
          protocol: TCP
        - containerPort: 18080
          name: stats
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 10254
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      serviceAccountName: gatehouse
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: '2026-10-30T15:21:15Z'
    lastUpdateTime: '2026-10-30T15:21:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-10-30T15:21:15Z'
    lastUpdateTime: '2026-10-30T15:21:15Z'
    message: ReplicaSet "gatehouse-controller-kdkz8m5x8p" has successfully progressed.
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
  creationTimestamp: '2026-10-30T15:21:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: gatehouse-controller
    pod-template-hash: kdkz8m5x8p
  name: gatehouse-controller-kdkz8m5x8p
  namespace: ingress
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: gatehouse-controller
    uid: 104a5d63-8e90-4b86-b79b-3100bcd3cf57
  resourceVersion: '1099914'
  uid: 257daefb-b99e-44fa-b4d9-3a943f978f51
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: gatehouse-controller
      pod-template-hash: kdkz8m5x8p
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gatehouse-controller
        pod-template-hash: kdkz8m5x8p
    spec:
      containers:
      - args:
        - --ingress-class=gatehouse
        image: registry.example.com/gatehouse/controller:1.9.4
        imagePullPolicy: IfNotPresent
        name: controller
        ports:
        - containerPort: 8080
          name: http
          protocol: TCP
        - containerPort: 8443
          name: https
          protocol: TCP
        - containerPort: 10254
          name: metrics
          protocol: TCP
        - containerPort: 18080
          name: stats
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 10254
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      serviceAccountName: gatehouse
      terminationGracePeriodSeconds: 30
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
  creationTimestamp: '2026-10-30T15:21:00Z'
  generateName: gatehouse-controller-kdkz8m5x8p-
  labels:
    app.kubernetes.io/name: gatehouse-controller
    pod-template-hash: kdkz8m5x8p
  name: gatehouse-controller-kdkz8m5x8p-zdrcw
  namespace: ingress
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: gatehouse-controller-kdkz8m5x8p
    uid: 257daefb-b99e-44fa-b4d9-3a943f978f51
  resourceVersion: '1099915'
  uid: cd8ee9a9-bafc-4bde-bbc3-da7179bbdb90
spec:
  containers:
  - args:
    - --ingress-class=gatehouse
    image: registry.example.com/gatehouse/controller:1.9.4
    imagePullPolicy: IfNotPresent
    name: controller
    ports:
    - containerPort: 8080
      name: http
      protocol: TCP
    - containerPort: 8443
      name: https
      protocol: TCP
    - containerPort: 10254
      name: metrics
      protocol: TCP
    - containerPort: 18080
      name: stats
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 10254
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  dnsPolicy: ClusterFirst
  nodeName: worker-1
  restartPolicy: Always
  serviceAccountName: gatehouse
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-10-30T15:21:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T15:21:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T15:21:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T15:21:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://3e3d3ddd8c0ac4803d60c5a71933ce1cf9571484b3ff0384ae0f72de2c14434c
    image: registry.example.com/gatehouse/controller:1.9.4
    imageID: registry.example.com/gatehouse/controller@sha256:3097d1dfebef84c3fdb7e85029e49feb1b818799a05fbf8ce5be1be59318a69a
    lastState: {}
    name: controller
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-30T15:21:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.15
  podIPs:
  - ip: 10.244.1.15
  qosClass: Burstable
  startTime: '2026-10-30T15:21:00Z'
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-10-30T15:21:00Z'
  generateName: gatehouse-controller-kdkz8m5x8p-
  labels:
    app.kubernetes.io/name: gatehouse-controller
    pod-template-hash: kdkz8m5x8p
  name: gatehouse-controller-kdkz8m5x8p-kjkhc
  namespace: ingress
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: gatehouse-controller-kdkz8m5x8p
    uid: 257daefb-b99e-44fa-b4d9-3a943f978f51
  resourceVersion: '1099916'
  uid: 62c099f4-d86e-40e4-8949-48081e34f311
spec:
  containers:
  - args:
    - --ingress-class=gatehouse
    image: registry.example.com/gatehouse/controller:1.9.4
    imagePullPolicy: IfNotPresent
    name: controller
    ports:
    - containerPort: 8080
      name: http
      protocol: TCP
    - containerPort: 8443
      name: https
      protocol: TCP
    - containerPort: 10254
      name: metrics
      protocol: TCP
    - containerPort: 18080
      name: stats
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 10254
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  dnsPolicy: ClusterFirst
  nodeName: worker-2
  restartPolicy: Always
  serviceAccountName: gatehouse
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-10-30T15:21:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T15:21:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T15:21:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T15:21:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b423dddcd21af18316077e5bb4ae521612b7e7b9e8e63016c020d90e3690914b
    image: registry.example.com/gatehouse/controller:1.9.4
    imageID: registry.example.com/gatehouse/controller@sha256:3097d1dfebef84c3fdb7e85029e49feb1b818799a05fbf8ce5be1be59318a69a
    lastState: {}
    name: controller
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-30T15:21:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.16
  podIPs:
  - ip: 10.244.2.16
  qosClass: Burstable
  startTime: '2026-10-30T15:21:00Z'
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.2.1
  name: gatehouse-controller
  namespace: ingress
  resourceVersion: '1099917'
  uid: aadff7fd-689e-44fa-a4eb-09b3ebde4d09
spec:
  clusterIP: 10.96.52.113
  clusterIPs:
  - 10.96.52.113
  ports:
  - name: http
    nodePort: 32013
    port: 80
    protocol: TCP
    targetPort: 8080
  - name: https
    nodePort: 32342
    port: 443
    protocol: TCP
    targetPort: 8443
  selector:
    app.kubernetes.io/name: gatehouse-controller
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 203.0.113.31
      ipMode: VIP
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.1.15
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: gatehouse-controller-kdkz8m5x8p-zdrcw
    namespace: ingress
    uid: cd8ee9a9-bafc-4bde-bbc3-da7179bbdb90
- addresses:
  - 10.244.2.16
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: gatehouse-controller-kdkz8m5x8p-kjkhc
    namespace: ingress
    uid: 62c099f4-d86e-40e4-8949-48081e34f311
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: gatehouse-controller
  name: gatehouse-controller-8fvth
  namespace: ingress
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: gatehouse-controller
    uid: aadff7fd-689e-44fa-a4eb-09b3ebde4d09
  resourceVersion: '1099918'
  uid: 96947785-7880-4067-bba3-2c25ef7620ac
ports:
- name: http
  port: 8080
  protocol: TCP
- name: https
  port: 8443
  protocol: TCP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.1.5
  name: gatehouse-controller-metrics
  namespace: ingress
  resourceVersion: '1099919'
  uid: 2858d4b7-65f0-493c-a431-04049066813e
spec:
  clusterIP: 10.96.30.243
  clusterIPs:
  - 10.96.30.243
  ports:
  - name: metrics
    port: 9913
    protocol: TCP
    targetPort: 10254
  selector:
    app.kubernetes.io/name: gatehouse-controller
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.1.15
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: gatehouse-controller-kdkz8m5x8p-zdrcw
    namespace: ingress
    uid: cd8ee9a9-bafc-4bde-bbc3-da7179bbdb90
- addresses:
  - 10.244.2.16
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: gatehouse-controller-kdkz8m5x8p-kjkhc
    namespace: ingress
    uid: 62c099f4-d86e-40e4-8949-48081e34f311
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: gatehouse-controller-metrics
  name: gatehouse-controller-metrics-f8z59
  namespace: ingress
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: gatehouse-controller-metrics
    uid: 2858d4b7-65f0-493c-a431-04049066813e
  resourceVersion: '1099920'
  uid: 16d07c36-8fee-4ebc-beb2-1dbe95b713f7
ports:
- name: metrics
  port: 10254
  protocol: TCP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.1.5
  name: gatehouse-controller-stats
  namespace: ingress
  resourceVersion: '1099921'
  uid: 75387c33-e2a6-4a4a-b1b2-8b79a63eef3b
spec:
  clusterIP: 10.96.142.218
  clusterIPs:
  - 10.96.142.218
  ports:
  - name: stats
    port: 18080
    protocol: TCP
    targetPort: 18080
  selector:
    app.kubernetes.io/name: gatehouse-controller
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.1.15
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: gatehouse-controller-kdkz8m5x8p-zdrcw
    namespace: ingress
    uid: cd8ee9a9-bafc-4bde-bbc3-da7179bbdb90
- addresses:
  - 10.244.2.16
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: gatehouse-controller-kdkz8m5x8p-kjkhc
    namespace: ingress
    uid: 62c099f4-d86e-40e4-8949-48081e34f311
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: gatehouse-controller-stats
  name: gatehouse-controller-stats-kbxtw
  namespace: ingress
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: gatehouse-controller-stats
    uid: 75387c33-e2a6-4a4a-b1b2-8b79a63eef3b
  resourceVersion: '1099922'
  uid: 0485053e-6585-43cc-8749-961cace9cbdc
ports:
- name: stats
  port: 18080
  protocol: TCP
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  annotations:
    meta.helm.sh/release-name: gatehouse
    meta.helm.sh/release-namespace: ingress
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    app.kubernetes.io/instance: gatehouse
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 1.9.4
    helm.sh/chart: gatehouse-3.2.1
  name: gatehouse
  resourceVersion: '1099923'
  uid: 30f749a0-5dc6-4cff-b71e-4ef9e0768076
spec:
  controller: gatehouse.example/controller
---
apiVersion: doctor.slurmyard.dev/v1
container: controller
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: gatehouse-controller-kdkz8m5x8p-zdrcw
  namespace: ingress
previous: false
text: |
  2026-12-30T10:50:00Z INFO routing table changed, reloading
  2026-12-30T10:50:00Z INFO reload finished in 84ms
  2026-12-30T14:19:00Z INFO sync finished, nothing changed
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQSsxWVgyL2JOaEQvS29LSG9TK1ZMVGxKa1FqWVE1cGlTWUFzTUpKMEQ0T0JnYWJPRmhlSzFFaktxVnZrdSs5SVNySmtxNG1kcmRzUVZDOFc3NDczOThjN3lsOEdndVF3U0lMQmdoaklaS2xoOERad1JGMFE2amhNTEJSb2JlbExVSnBKZ2RUNHJXWE1KYjUrR2N5WjB1YjNGQW91VjVEYVBlTm8vQzZNby9BZ3VvdVBrbkdjUk5GdlZnRW5Pd3Ftd01GNEViL1VWTEhDZU9PRFM2RU40VHlnTWkrc25CVkJpaW0xNVRiNkg1Rk1NNktNOHpJSFExSmlpRnYwaHIwT2IzQXdqSWRIbGthSzR0YzFPUjZlREE4OW1iWEl5L0hnMFJtVFlzNFd6Z0MrR2lVNUIrV1dDbjFpbEp6SlVsaHZ4aWlNL2loR3RXT0RJRFB1d2pXcWhNY3FuRjZlTTVRVHdlYWdyYXBCR0laVDhVTndLMHRGSVFtYWlFWUdNRHU0MGlNTmFza29FRXF0L2VHSzVId3ExaUVrd1RLZWluc20waVM0OWFLblhuUXE2cXdsVXhFRW5NeUFhL2NhQkppWjRYMDVBeVd3QW5ySTVJalpzb2lPRTE4VHhRRElBdEp3dGtxQ0MrRDUxK1NXdFljdTgxNHFRL21oemthdXRDMWJvU3VhbGJIVjNYQ2lnWFFTVklDZWloMHlSM21wRFNpc0pQU2tUYzBJSFpMU1pGS3h6OFNpYzNoLzdQMXVFbnJtTmR5Z2h0ZVNUVlZ5c0g2SGFJS2RLMWtXUG9vd2VQUEcvbUoyWFVwcmFnVS9YYStvQWxNdC9JbkpTZUhXNk4rczNyUUE0MTg0MDlYYkF6RTA2ek9iTWswbGJsNVY2ZTl6QWtSYVNDYU01clVyTDdXRzZYeVFDcXU3ZU1KY0JiSTY2R3BKc1FIcWY5UDZ5TGZGVFlObGdTaUVQdlZVU3BVeTBRWnpud0VPNUtrNHNNSk9mOGZXWHFkdGhvZkh4dmkzRDkxN3IralZuRDBNNlFibXp2TzZkay9reElyMTlLRWV4YnFjL1FIVStIUGRQd3YreWNicWgzUU92ZU1JczZkYjFmelF5UDduVmR4SVFMZ2U4OSswN2h0MituS3VDNkF1RTRXU2p2UUJTTXFaZ0Z2QXphbE9nbmRSNUkreXU0b2dZZXlYUzJZZHZNRFdJOVhxaXVVTVhZcWRxTVpiR0VWcWxlSGM5cVNyZHM3M1Q1RTJDam1MVmFYQU1qQ0VqNjVITkVwejh1bTJWQXRVTXo3NnNVWDhLTWlTTUc3dlF5MldXUlc0dkdscnNvd2FhN1h6YmVEWWgzY0RlVW0xbTV6Ynh6SUo1bHV0ZFdKN1ZZdTJpVEFJdzZwaW9ac0ZQMjBnMHo0c0p6WjBCUXNzQ2M0MCtFVHNOWGVJdDkzUitpaXRmVWxheUdyMlQwck9KeElMallDK25GOUxNMEdqNEUreGYzeHdteUhacDVES2RMMXVZcHRJQzlqajZEaGFzMnRWbVRGRm00cEFOSkpLbmdSM1o1T250QjBlSHZScjB5OVJGMGZqbzhOdGZkVjErMFVhKytOMVYvUWQ5T0VzeEFtRUpaOG9PWU9rdldPT2FDNFYzR1ZZbkV4eTdIV2RUTmdjbklQcGJFRXp4R1JKTU1xQWNKTjkzdUQxcHdDaFNqT3dUbC9jM1UwNlBvTmlNbTE2Uk55SlU1Y1VSNzV1dVJlMzJZYmxJRXV6M3R5T3VYMWZXRlAvTFBHclJXOEVSSXZTV283eUxqbUhIQnNTY3NiSHY3Q2FsUXBkdzdxYWFEL2JyOCthalhZTjl0UmE1SlEva0ZWVEk5MlpaOWZiczh3RkJTcXY3ai9uQ2x2c3BKdWdnMmluOFZhWjJ1VlQ2M1hjVFBhYVVFMS9DYmRhUjFFMW1HcTFmYUt3dkhqTjdQYWhjTHRuZUQxTlozbE9VU1c0TWZEMkhtNFlKMmJ5ZEQ1bmdobE0rN1VVZmhhNUVYVWxTZnFlY0ZzKzlSMUZ6NkFvYkRYc1BkSFVhZlVlQ0NjbjhXNUlhRnJudDRWQzFic3VKOTl4OEJ3T21qRzdKd3BhNDduWUhPUFBnYUNXL0QrQm9QMFhRZzhTdHY0WGFIMUFYZnF0WjNicmEva1FiaXJmdWdpditmV2xlZFF1eU9EeEw0R1VuOFR3RmdBQQ==
kind: Secret
metadata:
  creationTimestamp: '2026-10-30T15:21:00Z'
  labels:
    name: gatehouse
    owner: helm
    status: deployed
    version: '1'
  name: sh.helm.release.v1.gatehouse.v1
  namespace: ingress
  resourceVersion: '1099925'
  uid: 329f70c2-871d-46ab-909e-98cf2c740ee1
type: helm.sh/release.v1
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQSsxWVdXL2NOaEQrSzRTS0ppL1JYcllEVzBBZkhBZE5ES1RCSW5iNlVDeFFjS25aRlJ1S1ZFbHFuVTNnLzk0aHFYTlg4WldrTFl6b3dSWm5obk4rbktIMmN5UnBEbEZDb2pXMWtLblNRUFNNZUtJcEtQTWNMdGNhakhIMERXakRsVVRxN0psanJCUytmbzVXWEJ2N1p3cUZVRnRJM1o3WlpQWThuazdpZzhubDlDaVpUWlBKNUErblFOQkJ3WmtYUEVpT250ZUNLUWl3UVNRc0RkTzhzTUY0OUw1WWE1b0NXYlJ1THlLeW9seEFtaEJHcFZTV0ZOU3lyQ3NTTXlXdFZrS0Fqbk93bWpPRHU2NjR6Y2dITGxOeUFYckRHU1QxeSsxN3VTRmNicWpnYU5VVXdFWk1sTWFDUHA4bjVEd3dDUDR0VWVjaVdxRG5LdzRpOWR2eXZMUjBLWUE4ZVhJbmg0Mmw5bUh1MWp1L2diT3VGRTVkYVZ3VlFyNmpheVN5akdycnNZREpvU20xMUM4R3dkV0NLRG9ZelVaVFI2TkY4WHRMbm81T1JvZUJ6RHZrelN5NjlzYVVYUEcxTjlDRzZaY2FrY1VaUFZPbHRCVklxMko1TmtnWGhBT1YxU1ZjVjhFTThyeWhuRXErQXVOVVJYRWNMK1JQNUVLVjJ1VzhpV2hzSVM4RXJzelloRHBReHB6OTBaYm1ZaUhiRUJLeW1TNmtLMTFUc3RNZ3VwQjExcEtGSkVUUUpRampYd25Cekl3K2xFdlFFcytER1hFMTVoSzlsajBudmlTS0FkQTFwUEZ5bTVEWElQSXZ5VzFxRDMzbWcxU0c4aU9UalgxcE83WmlYelFuNDZxNzQwVFRPQkpTdFkyRnZFUG1LaVJpSldFZ2JYcEoyWWlXTmxPYWY2S3VCNHcrSEFlL200U2VCUTN2VU1OanlhWXVCVGkvWXpUQlgybFZGaUdLbUR4OTZ2NWpkbjFLYTJvRlAxT3ZtQVpiTGNLSnlXbmgxK2pmc3Q2MEJodGVCRGZWMjVWclEwTm1VMjZZd3MzYkt2MURUb0JNQzhXbE5hSjI1YUhXTUoxWFNtTjExemVZcTBCV0IxMHRHWTRaODI5YUg0ZW11R3V3TEJDRk1LU2VLYVZUTHJ0Z0hqSWdnTjRVQjFiWTYrL1p1dGRwVytMaGNURis5YUY3RVJROW1yT0hJYjJEbGZlOHJ0ME5PWEZpQTMxb1FMRXBsMzhCcytGY0Q4K0NiOWxZdzFVcmg4RnhoTmt6bldxK2JHVC84eXJ1SktCem0vbXVkZCt4TTVSemQzSHltU2kwOHFTWFFGUEJKVndBYms1TlFwNVBKdUVvKzZzSUVtWmh1ZUhPd2RmWWVwVGV2dUU1UjVlbVh0VGdYWmNodGNwdzduclNtMjdPNzU4aVl6VnkxdHRLZ1dOZ0NPOTlqMmlVNXZUalJhblhxR1oyOUhPSCtGN1NEVjd0M0gyb3c3TGJBcGZ2dXBvY284WmE3WHdYT080Ui9VQWVVdTBtNSs1eFRJcjUxcTFPYks5NjNUVVJreml1S2hiN1dmRExEakxkdzNQcVF0ZXd4cExnVElPUEZDT0JFVlA1dUQxS3JTOUpCMW5OL25rcHhGeGhvUkhRNTZ1M3lzN1JLSVJUSEo0UTNHNUk3aW1VdG4ydm05am15Z0gyZUhJOGFkbTFxc3phb2t0RklGckZsRWpJNWRuOEptMkhod2ZEMnN4RDFFMG5zNlBEZlgzMXQ5RkROQTdIR3o1ZmJ0ZUhzeEFuRUpaOHJ0VVNrdTRPOTZGU2Fyak1zRGlaRXRqcmVwbHdPWGdGdHJlRnVLK3hMQ0hqREtpdzJhY2QzbkFLRUtvc0ErZjA2OHZMZWM5bjBGeWxUWStZOXVJMEpjT1JienJ1VGJ0c3kzTlFwVzAzZDJQdTNoZGE2dDhsZnJXWW5ZQllVVHJMazd4UHppSEhob1NjMmZGdnZHYWwwdFN3cmliYXIrNGJ2MmFqWFlzOXRSWTVGVmQwMjlUSTlPYloyLzFaNW9NQ25WZjNuMWNhVyt5OG42Q0R5WjNHVzJYcUxwOWFqK05tY3E4SjFmU1hlSzkxRkZXRHFWYjdKd3JMaTlmTWZoK0s5M3RHME5OMGx0c1VWWUk3QSsvZXd3M2p4RXllcmxaY2NvdHBmNnRrbUVWK1JMMVJOSDFCaFN1Zi9vR2lXMUFVZHhyMmpXanEvRmdVUGovMzRkWHIvUUVaSnlmVHUwR2o2YVhmRnh0bmRSUS9nSEViTUpxNSs3V3c2QXp3WW5mUTM0YUtXdkwvaElydWp3d0QwTmo3NWFEemlYVWV0cDY1clkvbFU3bUZRbnRWYnZuMXRYcmNMVWgwL1ErMmlDU2NlQmdBQUE9PQ==
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T13:56:00Z'
  labels:
    name: gatehouse
    owner: helm
    status: failed
    version: '2'
  name: sh.helm.release.v1.gatehouse.v2
  namespace: ingress
  resourceVersion: '8997876'
  uid: f9ab7b14-1884-48eb-b85d-4bb5b46534a0
type: helm.sh/release.v1
