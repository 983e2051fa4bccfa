apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '1094400'
  uid: 79c784ef-8050-4502-a1b5-3d148fcb618a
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
  uid: b4145026-c3ac-4990-9239-58e1d3e5006b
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
  uid: bb789910-5d14-4482-9e8a-03f9f59309fe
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
  uid: 959b232d-7b2a-4ed1-9510-ac0802e87444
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
  uid: 8a7b5b36-4312-47d6-b7f2-b218055210ce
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
  uid: b176fc7d-bb07-4899-a814-13df10e70346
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
  uid: 9a789a03-f208-4bef-8d22-217047863574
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
    uid: 9a789a03-f208-4bef-8d22-217047863574
  resourceVersion: '1094416'
  uid: 264b0c40-3775-4bd4-b465-f3b595218166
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
    uid: 264b0c40-3775-4bd4-b465-f3b595218166
  resourceVersion: '1094417'
  uid: 2c0e3cb9-a477-4249-92f4-349547edec20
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
    uid: 264b0c40-3775-4bd4-b465-f3b595218166
  resourceVersion: '1094418'
  uid: cd244b4e-f94c-4a62-a905-615a71c9063e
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
  uid: 4fa090aa-3182-439a-8e44-5673ff699c7d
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
    uid: 2c0e3cb9-a477-4249-92f4-349547edec20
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
    uid: cd244b4e-f94c-4a62-a905-615a71c9063e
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
    uid: 4fa090aa-3182-439a-8e44-5673ff699c7d
  resourceVersion: '1094420'
  uid: 7c4cc7c2-c6a3-41bc-a322-382c7d58a0d3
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
  uid: 914abbce-259f-43c1-b760-a37437b39090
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
  uid: 0dafda34-87f6-44e6-afbd-863dc577eca3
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
    uid: 0dafda34-87f6-44e6-afbd-863dc577eca3
  resourceVersion: '1175504'
  uid: c130cbea-f301-4741-ad1f-1ea1d32dbc70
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
    uid: c130cbea-f301-4741-ad1f-1ea1d32dbc70
  resourceVersion: '1175505'
  uid: 60a4158b-366a-46b5-8d36-ea58a5eeeb96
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
    uid: c130cbea-f301-4741-ad1f-1ea1d32dbc70
  resourceVersion: '1175506'
  uid: 8962ac38-eede-48ea-84fb-5d66acde60d2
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
  uid: f5a53be0-d6e3-43d3-bdce-013f44afcb52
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
    uid: 60a4158b-366a-46b5-8d36-ea58a5eeeb96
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
    uid: 8962ac38-eede-48ea-84fb-5d66acde60d2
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
    uid: f5a53be0-d6e3-43d3-bdce-013f44afcb52
  resourceVersion: '1175508'
  uid: ac75e84d-99ee-408a-b0bf-fa8cfa4e6b86
ports:
- name: http
  port: 8080
  protocol: TCP
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-30T13:41:48Z'
  labels:
    config.hawser.example/admission-webhooks: disabled
    kubernetes.io/metadata.name: hawser
  name: hawser
  resourceVersion: '8996581'
  uid: 3a088dd1-3e90-4af6-80e0-557c579d3a51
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
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-identity
  namespace: hawser
  resourceVersion: '8996600'
  uid: f638c567-af3c-4dbf-91e9-51c4b8833ca1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-identity
  resourceVersion: '8996601'
  uid: cd598651-e92b-4961-8bdb-be3eef1cab83
rules:
- apiGroups:
  - ''
  resources:
  - pods
  - services
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  - replicasets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-identity
  resourceVersion: '8996602'
  uid: 34af874a-38e9-4aef-940b-d405afef2173
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: hawser-identity
subjects:
- kind: ServiceAccount
  name: hawser-identity
  namespace: hawser
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: hawser-identity
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-identity
  namespace: hawser
  resourceVersion: '8996603'
  uid: 2035bd8c-91de-4119-98e8-3db33d8b3bda
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: hawser-identity
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hawser-identity
    spec:
      containers:
      - args:
        - identity
        - -log-level=info
        image: registry.example.com/hawser/controller:2.9.0
        imagePullPolicy: IfNotPresent
        name: identity
        ports:
        - containerPort: 8080
          name: main
          protocol: TCP
        - containerPort: 9990
          name: admin
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 9990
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
      serviceAccountName: hawser-identity
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: ReplicaSet "hawser-identity-4tqbljrwlv" has successfully progressed.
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
  creationTimestamp: '2026-12-30T13:42:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: hawser-identity
    pod-template-hash: 4tqbljrwlv
  name: hawser-identity-4tqbljrwlv
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: hawser-identity
    uid: 2035bd8c-91de-4119-98e8-3db33d8b3bda
  resourceVersion: '8996604'
  uid: 45b76768-27c7-485a-8b31-fc49e89f47be
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: hawser-identity
      pod-template-hash: 4tqbljrwlv
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hawser-identity
        pod-template-hash: 4tqbljrwlv
    spec:
      containers:
      - args:
        - identity
        - -log-level=info
        image: registry.example.com/hawser/controller:2.9.0
        imagePullPolicy: IfNotPresent
        name: identity
        ports:
        - containerPort: 8080
          name: main
          protocol: TCP
        - containerPort: 9990
          name: admin
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 9990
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
      serviceAccountName: hawser-identity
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
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: hawser-identity-4tqbljrwlv-
  labels:
    app.kubernetes.io/name: hawser-identity
    pod-template-hash: 4tqbljrwlv
  name: hawser-identity-4tqbljrwlv-j78hb
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: hawser-identity-4tqbljrwlv
    uid: 45b76768-27c7-485a-8b31-fc49e89f47be
  resourceVersion: '8999665'
  uid: 96742bd2-1a2a-4703-a228-473ff68432cd
spec:
  containers:
  - args:
    - identity
    - -log-level=info
    image: registry.example.com/hawser/controller:2.9.0
    imagePullPolicy: IfNotPresent
    name: identity
    ports:
    - containerPort: 8080
      name: main
      protocol: TCP
    - containerPort: 9990
      name: admin
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 9990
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
  serviceAccountName: hawser-identity
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://52a2923dc6e21b20934880febf1a31ddd752965f01ca1c4b104a8be6b75aa9c7
    image: registry.example.com/hawser/controller:2.9.0
    imageID: registry.example.com/hawser/controller@sha256:26ffb1c15cecd46d7b8a17dda6ac3b6131c3d9398e99d1673d867e6723bbb31e
    lastState: {}
    name: identity
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.15
  podIPs:
  - ip: 10.244.2.15
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-identity-4tqbljrwlv-j78hb
  namespace: hawser
  uid: 96742bd2-1a2a-4703-a228-473ff68432cd
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned hawser/hawser-identity-4tqbljrwlv-j78hb to worker-2
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: hawser-identity-4tqbljrwlv-j78hb.18f3c723f05c1f17
  namespace: hawser
  resourceVersion: '8999666'
  uid: 206bddd8-5782-472c-8896-9be5296d6ca2
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-identity-4tqbljrwlv-j78hb
  namespace: hawser
  uid: 96742bd2-1a2a-4703-a228-473ff68432cd
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container identity
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: hawser-identity-4tqbljrwlv-j78hb.185057294fc5f48c
  namespace: hawser
  resourceVersion: '8999676'
  uid: 82f4648f-3de7-454a-9a83-cbd693f2f30e
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: hawser-identity-4tqbljrwlv-
  labels:
    app.kubernetes.io/name: hawser-identity
    pod-template-hash: 4tqbljrwlv
  name: hawser-identity-4tqbljrwlv-fb5xd
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: hawser-identity-4tqbljrwlv
    uid: 45b76768-27c7-485a-8b31-fc49e89f47be
  resourceVersion: '8999668'
  uid: 7e132292-8e28-4c4a-8c2a-437d148b2f6c
spec:
  containers:
  - args:
    - identity
    - -log-level=info
    image: registry.example.com/hawser/controller:2.9.0
    imagePullPolicy: IfNotPresent
    name: identity
    ports:
    - containerPort: 8080
      name: main
      protocol: TCP
    - containerPort: 9990
      name: admin
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 9990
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
  serviceAccountName: hawser-identity
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b58cac65f5311c294ce45e4e3074b846450fb3deb72371b91ea13d4df59cb985
    image: registry.example.com/hawser/controller:2.9.0
    imageID: registry.example.com/hawser/controller@sha256:26ffb1c15cecd46d7b8a17dda6ac3b6131c3d9398e99d1673d867e6723bbb31e
    lastState: {}
    name: identity
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.16
  podIPs:
  - ip: 10.244.1.16
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-identity-4tqbljrwlv-fb5xd
  namespace: hawser
  uid: 7e132292-8e28-4c4a-8c2a-437d148b2f6c
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned hawser/hawser-identity-4tqbljrwlv-fb5xd to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: hawser-identity-4tqbljrwlv-fb5xd.1881ba47a0b37ede
  namespace: hawser
  resourceVersion: '8999669'
  uid: 40a272c3-05ef-4a44-837c-811872800c43
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-identity-4tqbljrwlv-fb5xd
  namespace: hawser
  uid: 7e132292-8e28-4c4a-8c2a-437d148b2f6c
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container identity
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: hawser-identity-4tqbljrwlv-fb5xd.186cfa1a257c46e8
  namespace: hawser
  resourceVersion: '8999679'
  uid: 733d8df7-0291-40a5-a4b9-394f3346ab51
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:42:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: hawser-identity
  namespace: hawser
  uid: 2035bd8c-91de-4119-98e8-3db33d8b3bda
kind: Event
lastTimestamp: '2026-12-30T13:42:00Z'
message: Scaled up replica set hawser-identity-4tqbljrwlv from 0 to 2
metadata:
  creationTimestamp: '2026-12-30T13:42:00Z'
  name: hawser-identity.180341836ed1a5f4
  namespace: hawser
  resourceVersion: '8996611'
  uid: 270653e6-e806-4e7a-86c8-8ae13457b364
reason: ScalingReplicaSet
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-identity
  namespace: hawser
  resourceVersion: '8996612'
  uid: abba6c5a-1090-4e91-b392-27d225ab94af
spec:
  clusterIP: 10.96.41.28
  clusterIPs:
  - 10.96.41.28
  ports:
  - name: main
    port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/name: hawser-identity
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.2.15
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: hawser-identity-4tqbljrwlv-j78hb
    namespace: hawser
    uid: 96742bd2-1a2a-4703-a228-473ff68432cd
- addresses:
  - 10.244.1.16
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: hawser-identity-4tqbljrwlv-fb5xd
    namespace: hawser
    uid: 7e132292-8e28-4c4a-8c2a-437d148b2f6c
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: hawser-identity
  name: hawser-identity-s97gn
  namespace: hawser
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: hawser-identity
    uid: abba6c5a-1090-4e91-b392-27d225ab94af
  resourceVersion: '8996613'
  uid: da5e7b8a-3386-4b77-bac4-de84f97bb49e
ports:
- name: main
  port: 8080
  protocol: TCP
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-destination
  namespace: hawser
  resourceVersion: '8996614'
  uid: 3422e9e6-fd84-409f-b432-26dc9267c5b1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-destination
  resourceVersion: '8996615'
  uid: 01db526a-5def-42f0-bc68-dc216fe8f541
rules:
- apiGroups:
  - ''
  resources:
  - pods
  - services
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  - replicasets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-destination
  resourceVersion: '8996616'
  uid: 10598667-6727-45ac-8b35-dd4cb25a25ad
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: hawser-destination
subjects:
- kind: ServiceAccount
  name: hawser-destination
  namespace: hawser
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: hawser-destination
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-destination
  namespace: hawser
  resourceVersion: '8996617'
  uid: 93d82cf2-799a-48e6-97ff-e62a2972bc32
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: hawser-destination
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hawser-destination
    spec:
      containers:
      - args:
        - destination
        - -log-level=info
        image: registry.example.com/hawser/controller:2.9.0
        imagePullPolicy: IfNotPresent
        name: destination
        ports:
        - containerPort: 8086
          name: main
          protocol: TCP
        - containerPort: 9990
          name: admin
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 9990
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
      serviceAccountName: hawser-destination
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: ReplicaSet "hawser-destination-rmmrzc6tg8" has successfully progressed.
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
  creationTimestamp: '2026-12-30T13:42:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: hawser-destination
    pod-template-hash: rmmrzc6tg8
  name: hawser-destination-rmmrzc6tg8
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: hawser-destination
    uid: 93d82cf2-799a-48e6-97ff-e62a2972bc32
  resourceVersion: '8996618'
  uid: d903feb1-1c05-43bc-91e4-32279d8ef557
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: hawser-destination
      pod-template-hash: rmmrzc6tg8
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hawser-destination
        pod-template-hash: rmmrzc6tg8
    spec:
      containers:
      - args:
        - destination
        - -log-level=info
        image: registry.example.com/hawser/controller:2.9.0
        imagePullPolicy: IfNotPresent
        name: destination
        ports:
        - containerPort: 8086
          name: main
          protocol: TCP
        - containerPort: 9990
          name: admin
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 9990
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
      serviceAccountName: hawser-destination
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
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: hawser-destination-rmmrzc6tg8-
  labels:
    app.kubernetes.io/name: hawser-destination
    pod-template-hash: rmmrzc6tg8
  name: hawser-destination-rmmrzc6tg8-7fdvk
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: hawser-destination-rmmrzc6tg8
    uid: d903feb1-1c05-43bc-91e4-32279d8ef557
  resourceVersion: '8999679'
  uid: 6e75d355-5e54-48eb-810b-f2b481e2cb55
spec:
  containers:
  - args:
    - destination
    - -log-level=info
    image: registry.example.com/hawser/controller:2.9.0
    imagePullPolicy: IfNotPresent
    name: destination
    ports:
    - containerPort: 8086
      name: main
      protocol: TCP
    - containerPort: 9990
      name: admin
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 9990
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
  serviceAccountName: hawser-destination
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://64851aa623162a082d58d6c0ba8124068eb9589c27f828c8ed873fc0a5ffebf1
    image: registry.example.com/hawser/controller:2.9.0
    imageID: registry.example.com/hawser/controller@sha256:26ffb1c15cecd46d7b8a17dda6ac3b6131c3d9398e99d1673d867e6723bbb31e
    lastState: {}
    name: destination
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.17
  podIPs:
  - ip: 10.244.1.17
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-destination-rmmrzc6tg8-7fdvk
  namespace: hawser
  uid: 6e75d355-5e54-48eb-810b-f2b481e2cb55
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned hawser/hawser-destination-rmmrzc6tg8-7fdvk to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: hawser-destination-rmmrzc6tg8-7fdvk.18bc8afb6e5dc879
  namespace: hawser
  resourceVersion: '8999680'
  uid: 06db1ac9-7a9d-499a-b86d-32d578c9a2f8
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-destination-rmmrzc6tg8-7fdvk
  namespace: hawser
  uid: 6e75d355-5e54-48eb-810b-f2b481e2cb55
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container destination
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: hawser-destination-rmmrzc6tg8-7fdvk.18ec0c480b5ce5a1
  namespace: hawser
  resourceVersion: '8999690'
  uid: b1570932-85a9-4f8a-8aa3-5d7f0a39efc3
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: hawser-destination-rmmrzc6tg8-
  labels:
    app.kubernetes.io/name: hawser-destination
    pod-template-hash: rmmrzc6tg8
  name: hawser-destination-rmmrzc6tg8-6ttlb
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: hawser-destination-rmmrzc6tg8
    uid: d903feb1-1c05-43bc-91e4-32279d8ef557
  resourceVersion: '8999682'
  uid: b05f9492-d108-4b70-b6e7-6f24824be45f
spec:
  containers:
  - args:
    - destination
    - -log-level=info
    image: registry.example.com/hawser/controller:2.9.0
    imagePullPolicy: IfNotPresent
    name: destination
    ports:
    - containerPort: 8086
      name: main
      protocol: TCP
    - containerPort: 9990
      name: admin
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 9990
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
  serviceAccountName: hawser-destination
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://204db0f7d5fc6c67e0cdbcd73927e08769ff2869de39c9dd89efb51d868ac711
    image: registry.example.com/hawser/controller:2.9.0
    imageID: registry.example.com/hawser/controller@sha256:26ffb1c15cecd46d7b8a17dda6ac3b6131c3d9398e99d1673d867e6723bbb31e
    lastState: {}
    name: destination
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.18
  podIPs:
  - ip: 10.244.2.18
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-destination-rmmrzc6tg8-6ttlb
  namespace: hawser
  uid: b05f9492-d108-4b70-b6e7-6f24824be45f
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned hawser/hawser-destination-rmmrzc6tg8-6ttlb to worker-2
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: hawser-destination-rmmrzc6tg8-6ttlb.18470ea36ed69367
  namespace: hawser
  resourceVersion: '8999683'
  uid: f7465383-cdf5-45f0-9cc1-c660b346b5a5
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-destination-rmmrzc6tg8-6ttlb
  namespace: hawser
  uid: b05f9492-d108-4b70-b6e7-6f24824be45f
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container destination
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: hawser-destination-rmmrzc6tg8-6ttlb.188b44044f02e5fd
  namespace: hawser
  resourceVersion: '8999693'
  uid: 9c7a76b5-1190-4c3e-bdec-8994c25a4d5a
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:42:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: hawser-destination
  namespace: hawser
  uid: 93d82cf2-799a-48e6-97ff-e62a2972bc32
kind: Event
lastTimestamp: '2026-12-30T13:42:00Z'
message: Scaled up replica set hawser-destination-rmmrzc6tg8 from 0 to 2
metadata:
  creationTimestamp: '2026-12-30T13:42:00Z'
  name: hawser-destination.18d4b94cceb5f936
  namespace: hawser
  resourceVersion: '8996625'
  uid: b726a193-c64e-40d9-9f64-d3807da32539
reason: ScalingReplicaSet
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-destination
  namespace: hawser
  resourceVersion: '8996626'
  uid: 63fc8a97-0f86-41bd-89a7-e77dae3d141f
spec:
  clusterIP: 10.96.16.173
  clusterIPs:
  - 10.96.16.173
  ports:
  - name: main
    port: 8086
    protocol: TCP
    targetPort: 8086
  selector:
    app.kubernetes.io/name: hawser-destination
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.1.17
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: hawser-destination-rmmrzc6tg8-7fdvk
    namespace: hawser
    uid: 6e75d355-5e54-48eb-810b-f2b481e2cb55
- addresses:
  - 10.244.2.18
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: hawser-destination-rmmrzc6tg8-6ttlb
    namespace: hawser
    uid: b05f9492-d108-4b70-b6e7-6f24824be45f
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: hawser-destination
  name: hawser-destination-vmvds
  namespace: hawser
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: hawser-destination
    uid: 63fc8a97-0f86-41bd-89a7-e77dae3d141f
  resourceVersion: '8996627'
  uid: 497a5052-55ef-48ee-90f1-408a37a9bfc7
ports:
- name: main
  port: 8086
  protocol: TCP
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-proxy-injector
  namespace: hawser
  resourceVersion: '8996628'
  uid: 93196849-2045-497e-9b94-861ed636186d
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-proxy-injector
  resourceVersion: '8996629'
  uid: 376b9553-9420-4520-86db-baf887c3eb3e
rules:
- apiGroups:
  - ''
  resources:
  - pods
  - services
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  - replicasets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-proxy-injector
  resourceVersion: '8996630'
  uid: 3e9af424-dacd-43e5-a9c5-2351cf4efb4e
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: hawser-proxy-injector
subjects:
- kind: ServiceAccount
  name: hawser-proxy-injector
  namespace: hawser
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: hawser-proxy-injector
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-proxy-injector
  namespace: hawser
  resourceVersion: '8996631'
  uid: 8553cf38-34c6-49e5-aaba-97a5f07c83d5
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: hawser-proxy-injector
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hawser-proxy-injector
    spec:
      containers:
      - args:
        - proxy-injector
        - -log-level=info
        image: registry.example.com/hawser/controller:2.9.0
        imagePullPolicy: IfNotPresent
        name: proxy-injector
        ports:
        - containerPort: 8443
          name: main
          protocol: TCP
        - containerPort: 9990
          name: admin
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 9990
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
      serviceAccountName: hawser-proxy-injector
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: ReplicaSet "hawser-proxy-injector-fkfrddfrzw" has successfully progressed.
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
  creationTimestamp: '2026-12-30T13:42:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: hawser-proxy-injector
    pod-template-hash: fkfrddfrzw
  name: hawser-proxy-injector-fkfrddfrzw
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: hawser-proxy-injector
    uid: 8553cf38-34c6-49e5-aaba-97a5f07c83d5
  resourceVersion: '8996632'
  uid: 773bbc94-f5ad-45dc-8cd0-035a01292f79
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: hawser-proxy-injector
      pod-template-hash: fkfrddfrzw
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hawser-proxy-injector
        pod-template-hash: fkfrddfrzw
    spec:
      containers:
      - args:
        - proxy-injector
        - -log-level=info
        image: registry.example.com/hawser/controller:2.9.0
        imagePullPolicy: IfNotPresent
        name: proxy-injector
        ports:
        - containerPort: 8443
          name: main
          protocol: TCP
        - containerPort: 9990
          name: admin
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 9990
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
      serviceAccountName: hawser-proxy-injector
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
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: hawser-proxy-injector-fkfrddfrzw-
  labels:
    app.kubernetes.io/name: hawser-proxy-injector
    pod-template-hash: fkfrddfrzw
  name: hawser-proxy-injector-fkfrddfrzw-5zkmh
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: hawser-proxy-injector-fkfrddfrzw
    uid: 773bbc94-f5ad-45dc-8cd0-035a01292f79
  resourceVersion: '8999693'
  uid: 44910dbf-a3b5-496f-8eef-34652f602f1a
spec:
  containers:
  - args:
    - proxy-injector
    - -log-level=info
    image: registry.example.com/hawser/controller:2.9.0
    imagePullPolicy: IfNotPresent
    name: proxy-injector
    ports:
    - containerPort: 8443
      name: main
      protocol: TCP
    - containerPort: 9990
      name: admin
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 9990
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
  serviceAccountName: hawser-proxy-injector
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://cb8c5cb00e433148ca318b6307be6e630b3aeda338618d8ff889bfea595d13b9
    image: registry.example.com/hawser/controller:2.9.0
    imageID: registry.example.com/hawser/controller@sha256:26ffb1c15cecd46d7b8a17dda6ac3b6131c3d9398e99d1673d867e6723bbb31e
    lastState: {}
    name: proxy-injector
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.19
  podIPs:
  - ip: 10.244.2.19
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-proxy-injector-fkfrddfrzw-5zkmh
  namespace: hawser
  uid: 44910dbf-a3b5-496f-8eef-34652f602f1a
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned hawser/hawser-proxy-injector-fkfrddfrzw-5zkmh to worker-2
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: hawser-proxy-injector-fkfrddfrzw-5zkmh.186e216612f9b81d
  namespace: hawser
  resourceVersion: '8999694'
  uid: 8894ac0f-560a-4772-8312-5fe32fe13da3
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-proxy-injector-fkfrddfrzw-5zkmh
  namespace: hawser
  uid: 44910dbf-a3b5-496f-8eef-34652f602f1a
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container proxy-injector
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: hawser-proxy-injector-fkfrddfrzw-5zkmh.1880c21766a55e1b
  namespace: hawser
  resourceVersion: '8999704'
  uid: 0eaa5d5e-c8a4-4173-9a31-6d476a5464e6
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: hawser-proxy-injector-fkfrddfrzw-
  labels:
    app.kubernetes.io/name: hawser-proxy-injector
    pod-template-hash: fkfrddfrzw
  name: hawser-proxy-injector-fkfrddfrzw-dpllz
  namespace: hawser
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: hawser-proxy-injector-fkfrddfrzw
    uid: 773bbc94-f5ad-45dc-8cd0-035a01292f79
  resourceVersion: '8999696'
  uid: fe12184b-8c8f-4c7d-a36a-c21001d440b5
spec:
  containers:
  - args:
    - proxy-injector
    - -log-level=info
    image: registry.example.com/hawser/controller:2.9.0
    imagePullPolicy: IfNotPresent
    name: proxy-injector
    ports:
    - containerPort: 8443
      name: main
      protocol: TCP
    - containerPort: 9990
      name: admin
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 9990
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
  serviceAccountName: hawser-proxy-injector
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://f41ef6eac7cb098f7bb762df21a64c41f0f21ffd193996378474fcd36489e547
    image: registry.example.com/hawser/controller:2.9.0
    imageID: registry.example.com/hawser/controller@sha256:26ffb1c15cecd46d7b8a17dda6ac3b6131c3d9398e99d1673d867e6723bbb31e
    lastState: {}
    name: proxy-injector
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.20
  podIPs:
  - ip: 10.244.1.20
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-proxy-injector-fkfrddfrzw-dpllz
  namespace: hawser
  uid: fe12184b-8c8f-4c7d-a36a-c21001d440b5
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned hawser/hawser-proxy-injector-fkfrddfrzw-dpllz to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: hawser-proxy-injector-fkfrddfrzw-dpllz.18e53d2e2060de4b
  namespace: hawser
  resourceVersion: '8999697'
  uid: 7c0a09cb-b4f9-4f81-884a-a45595853d9e
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: hawser-proxy-injector-fkfrddfrzw-dpllz
  namespace: hawser
  uid: fe12184b-8c8f-4c7d-a36a-c21001d440b5
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container proxy-injector
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: hawser-proxy-injector-fkfrddfrzw-dpllz.18f9b8afaf5e92b9
  namespace: hawser
  resourceVersion: '8999707'
  uid: 9656c26c-c62e-486d-9372-c2b850bdaef1
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:42:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: hawser-proxy-injector
  namespace: hawser
  uid: 8553cf38-34c6-49e5-aaba-97a5f07c83d5
kind: Event
lastTimestamp: '2026-12-30T13:42:00Z'
message: Scaled up replica set hawser-proxy-injector-fkfrddfrzw from 0 to 2
metadata:
  creationTimestamp: '2026-12-30T13:42:00Z'
  name: hawser-proxy-injector.18b1bd00afb7c307
  namespace: hawser
  resourceVersion: '8996639'
  uid: 3e3dbe97-427c-4ab2-b8de-b56becfe65d5
reason: ScalingReplicaSet
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-proxy-injector
  namespace: hawser
  resourceVersion: '8996640'
  uid: 6c9cbb95-59f1-4e88-b0da-5bbcf28d5a43
spec:
  clusterIP: 10.96.192.109
  clusterIPs:
  - 10.96.192.109
  ports:
  - name: main
    port: 443
    protocol: TCP
    targetPort: 8443
  selector:
    app.kubernetes.io/name: hawser-proxy-injector
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.244.2.19
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: hawser-proxy-injector-fkfrddfrzw-5zkmh
    namespace: hawser
    uid: 44910dbf-a3b5-496f-8eef-34652f602f1a
- addresses:
  - 10.244.1.20
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: hawser-proxy-injector-fkfrddfrzw-dpllz
    namespace: hawser
    uid: fe12184b-8c8f-4c7d-a36a-c21001d440b5
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: hawser-proxy-injector
  name: hawser-proxy-injector-c5c2x
  namespace: hawser
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: hawser-proxy-injector
    uid: 6c9cbb95-59f1-4e88-b0da-5bbcf28d5a43
  resourceVersion: '8996641'
  uid: e5dd8faf-e7a1-4508-96a3-193fe781f5de
ports:
- name: main
  port: 8443
  protocol: TCP
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  annotations:
    meta.helm.sh/release-name: hawser
    meta.helm.sh/release-namespace: hawser
  creationTimestamp: '2026-12-30T13:41:57Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: hawser
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.0
    helm.sh/chart: hawser-2.9.0
  name: hawser-proxy-injector
  resourceVersion: '8996637'
  uid: 6827dc2b-c46e-4f2a-ad49-5b3429476019
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLakNCMHFBREFnRUNBZ0VITUFvR0NDcUdTTTQ5QkFNQ01CVXhFekFSQmdOVkJBTU1DbmRsWW1odmIyc3QKWTJFd0hoY05Nall4TURBeE1EQXdNREF3V2hjTk16WXhNREF4TURBd01EQXdXakFWTVJNd0VRWURWUVFEREFwMwpaV0pvYjI5ckxXTmhNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVkYzhPY1RBWlpiMVBnNGprCm9qWTc1QTNCcnFiTDlCRkRyUVpLRHZtOEFqVFk5cnBpMkRicHVwMG1EMkxzZmtET0JHa202NFBCSEFEOGlTcXMKZlp4bzRxTVRNQkV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFLQmdncWhrak9QUVFEQWdOSEFEQkVBaUJwd0p1RApuSEd3SXpHakxrYlhEQis3bDdwL1VMVExwVlhkajdTOWg5SGdTUUlnUXcwdGJ5endKeVlpeDFFRHprYWJJWVZLCkRDQUtzb0RBOUJlR0ttaUxVbFk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    service:
      name: hawser-proxy-injector
      namespace: hawser
      path: /inject
      port: 443
  failurePolicy: Fail
  matchPolicy: Equivalent
  name: proxy-injector.hawser.example
  namespaceSelector:
    matchExpressions:
    - key: config.hawser.example/admission-webhooks
      operator: NotIn
      values:
      - disabled
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - kube-system
  objectSelector: {}
  rules:
  - apiGroups:
    - ''
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - pods
    scope: Namespaced
  sideEffects: None
  timeoutSeconds: 10
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQSsxYVcyL2l5QkwrSzRpam8zMDVFQnVTYUlKMEhnTFlJVXdnWUd5VG9FaXJ4bTV3eCszTDJHMHVHYzEvMzJyZk1JUnNZR2RHYzFuUVNPT3VidGU5cXV1ejhybnNJZ2VYRzZXeWhaWWhEc3IvSzhXVTBFZkdEbm1CZzVCNExoQkZXQkYzNXNIajUvS01CQ0g3MDhRKzlkYlk1Sy9VaE5wbFJheFY2b0lxMWh2bll1UGlmTUlaVUhUZ1FSTlR6SklqeVRJMEF1S3pSSGo1MWcwWm9yUmtlSTdQei9FalFHRlJ5SGR6L2wrQWJGZ29ZTEdXRG1iSVJBekZpOWNtYjJ3cjE2cFhWWUhUa08vcmU4bWtRRjdVeWw5aVNaNDdJL09ZdTBYbTF2VUNFWXFtaEJLMkJpSUxJaHo3TE5hOFgvRHZETkVRY3dZT2Nza01oMXpiY3FWU2VYTC9VeHA1VVdEZ1JpbFI4NHhoc0JjeEhKN0Jha0VNakF6RGkxeFdYU09IUHJrYnZScWxoZmprMnNRMUc2VlJjdlE2T2Zya1puNW9QTG1sRW1pSWFSZy9sa3BnYnRXT3BqaHd3YWRobFhobnNicnVSb08zem9IcWFJN055blRkS0hVd2RkNDZ0OGpVaTMyWm5MTGdmRFcwenVKSVpZSXErUUVlcVp4S1RPd3ljR2kyRWZ0d285eDdYak5vRkRJY0JCN0ZlMXdXVEpGUlJSR3p2SUM4SUo1clZmdERvbmJ1ekZiQ1FRRU92NHNuZzRoaXJuY0ZwSkNid0l2OHhJcEs2WTgvK1A4QkRtTi9abFRmTThQa0tVM0NkSlhISTE2RGZ0UHNqVGxteVFNbFlmcTBSTXl3OXNrRVM4TjlVcE9pZGtEcFZGd0FCR0tnRUxOajVCMmVJRk9JTjNIblg1OG56WVRSYjVNdVlKS0NaN0htV2ZEK3hpZjgySjdTZVpOOUdFMmZzY0dTaE56ZndMNXRUOWdrMXA1UTgyd3NSTFdkbi8yeDBYelQvaC9RYzBNZkc3SGhmdUROb1dyRE5rWW1KUzRlWWJnUnpiQlJ1aFNFcEtLVGdnVkZrdVdDY0wwNlVLTmVzTDRqRGdGTnhQaG9DTGUvQWRUVW9RNHYzcnVpaTQ5eVNzZ0NpUFI4bmI0TENRenF6VFVmb29kemZnNWFqYUpnRGh4cUYvOHRFRFVYSlJjNUxXNnh0UTlMcGNpSmIyUlpsZWxkVEJIK285czJIQm5hM05QOEI3NWxDTHdjYk5oQjh3em1SZTZWMGphRGhGYWgzcnhDOFFMVC8vTUpick5GSE1UdEQvQWNRaEtzcTNpRitIaFZoU25yTEMwYkxwWDdEd2VOUWpibEx3OGlTZ2NlUkJueTkzYlc5OWdBRWdJbk5adjhFdk5lcStWN0FkdFdQVGR3NFBFVS9TQjhLRWpMR0Rsd29raUZIR1NlNGRGR1NXME4vb2JiMWRYVkhtN0lkQTVpRjBDR0E2OHdIQVRlRkRlS2I4d2dWNklBcXhZWWJua1Vla2E5dUcweDV0OWd0dlVLaUVITWFwVE9PTnYxenM1ZWJTRVZEQXR6alR1cU90aFNHQWZFTS9QS0U3ZGVDeU1EN3RPd29KdFkzR2JFd1Y3RU5pOFhEUzVleGh2cXB3akcxWERIR3NPUHVHVEIyU1k3MklFeWg1M2FoeDdKdGt3M3pQSWx2UjVramlXeWJaRExvRUZsUjY3cEVxM0RiRFBjdWhiNmI5Y05yOHNBSWh0ZlN6Y0JkSy9CdHB2cXd2dlhSQ3J0a0VuN3R4NnhOKzArcjlqS3EyTDBkMHAyVHgxQlhHRk0yNjd0bmJaL1RJdUh2QWFqcjJjejRnS3BVZXA3YnRLUjQwYWQ1dGJ0NE9BNC85dUFGUUJzbGxiSUNWdDlVMmVlNE5VSlhoMlpNZDhEWVcxSk9CNWtmWDEvK09WeDFvNExma3dYL2puUjFvN2V2eTdnZWhYamY0QzVYdkg0YVdEWFhzME9RVjZYSitSMVFsNEhJYTg5S1hZQ1g5L25BamdFZjEwZWlyOHVqOGRmdTAzL0JNRytMdllRcE5XNlF0em5PQVluRlBhdC9Ya0NZaWNnZG56U2ZBOHN0aXZrZURqMlRYckZMNC9JWG52aGgvWGxueE9YdlZiOTE0Vm0rNEw5RDlEWlBqWS9EVUI3UzduM01kcjVlZjJFMFU0WTdTQ010ai9MVGpEdHUxMEo3eUsxdkhyZkEycnB3ZU9BMnA1YjRKdGhOU2Rpa0RMdWZJbW5sdWZaeWQ5QVJrRXlFKzJaS3FDSHhLTFRadnJHVk5sTHVZNFRycTBpMTk4cmMxSy9wYmdrODQ0Q1V3RmVwbDdMVW1jUnR4eURFcmc0RW8ra1ZodW9HYmttdjVQdlJnSzdHNGt0UlRPN0ttbTJGYjJyamJSSmR5akltaEx2Q2F4bGk5MlIxcjFEZHIvVjY4aE5SWkpkUmVzM0o0SitxMnJ5UWhINmJVTXpWVlVkWGd4dHVUOFV4SmIrWU1uWWxrZER4N3pYN1c1VDFjVDIxRkhDOFZqMFRPZDJiZFNISDhkcVZ6WUZ5M3NVTHZxSTBuTlZVNXBZRXFYaGc5a0hHWFc5WmoycnRuZzVmckQ0T3Q0M2hYai9BZG55V05XN2ZWUFFsYkVHLzNSWmdqUEwzdEpIdXVBdkhwOXZMd3g3OWFBNjhLN0Q2c3FET1JsSmJERzI2U1Y2YnJhSHVqd1phZmxhZ3ZXeklzdnVVTlB0eHhkcjhDZ3F6VEgxU1U5dnV2MGJQMmc1VjUvR3FpRU8xWDdMY0dXaXRtbExzWlcxcHZ0M1NtZkM3aVg1a3k3YkY0YmI5SHUyUW95T3Z1emRpRkxQWHIxTUhDYXBRcmVEYWtLdEx6ZGJJMG1XN20rb2FqejBQazZvZno1OVVWYXFydlNIdGw1WE91WkVBZFY2c3RMVXRQa0MvS21iZ2x4WHROc0YrUE1PL09rYVl5dEE5dFdRMnp3Y20vZWNIN3piUkZwM2FRcStxRno3MFVneTY2TUh2NFBzVmZCSUxXbEl3dnEwYlM3dlJMMm5TNnVsVGkwYlBadnEvWGgrTWJveFZVMmpydlpnTE0yYjdnVjJ6WTlZcHo1dXk3TFM4WVBIY2JjNzFpZDNMVnRwRHpYMk1oV1U1cjNXcFlyQUdOSlcrbFMycjFva3lSVkZ1NUJ1cGI2c1VhV3IyQlQ4ck1oSmpna2Ywd2tzYWVmNUplZStmOUhzYVpWYkYzMXlQaWNXRzJRNlAyUTNuZ3hMVG80bjQ0d29mWXJJQWxGY1JFM2JpbFFUc2RrY3Q5VytSM3RtYm1ubEIwbkR6UG9Nb0RRTW9wSnV0OFB1TEsvaVNsYmNtUzBlRENDSU00ZCt5Mjd6V1FxMGpYQnhhRFZKeUdkc2MwdllUcjlLZTJDVmEzNHNmODZxRXE2aHg4ZDl6b3ZSWjI1NTZmT1hHSm1rbjB1U2p4WEZqeGViVHlZeEp0NXFVNXRHbGFtenRkVlNwR3RWU3JISHp0aTArZUxDSnppUFgwVDVuOG5IcmdpSmlhWFpMRWJLbXh0cmR5NkRubHYrOGhlMnRqQkcxREFBQUE9PQ==
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T13:41:54Z'
  labels:
    name: hawser
    owner: helm
    status: deployed
    version: '1'
  name: sh.helm.release.v1.hawser.v1
  namespace: hawser
  resourceVersion: '8996634'
  uid: b223c5e7-bb26-49a9-9c78-f4d25d9cc1ca
type: helm.sh/release.v1
