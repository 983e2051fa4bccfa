apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '1094400'
  uid: 6d35641f-b9c8-4602-b90c-be716f526916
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
  uid: e24c6ab3-9192-4fe6-aec9-0fb555a50f44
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
  uid: 377f55b2-8e78-4234-8b94-71c39f7e601c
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
  uid: 6ec01aac-4a4c-48ef-a650-b6dee2f0b44a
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
  uid: 48d10449-f8cb-4b06-8537-8b7c42c1359d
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
  uid: d9e3cf38-3aa2-485c-9a11-9a17e883299f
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
  uid: 5cf9a5ee-597c-48ff-af71-28fb68de7236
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
    uid: 5cf9a5ee-597c-48ff-af71-28fb68de7236
  resourceVersion: '1094416'
  uid: d0703959-4428-4e88-a38c-36b03bceb342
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
    uid: d0703959-4428-4e88-a38c-36b03bceb342
  resourceVersion: '1094417'
  uid: 7e7d665c-5388-4082-9740-998edb088ee4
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
    uid: d0703959-4428-4e88-a38c-36b03bceb342
  resourceVersion: '1094418'
  uid: 9cfdc361-2451-4afe-b22b-104cfac55655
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
  uid: 5ea36734-746d-446c-ae21-0aea64ac91e3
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
    uid: 7e7d665c-5388-4082-9740-998edb088ee4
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
    uid: 9cfdc361-2451-4afe-b22b-104cfac55655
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
    uid: 5ea36734-746d-446c-ae21-0aea64ac91e3
  resourceVersion: '1094420'
  uid: f5d11bfc-54d2-4097-b955-af443bcdcc04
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
  uid: 93eb9d83-ef9c-4eb9-9b85-877fd507dcb9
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
  uid: 70f4f0a1-5a54-4525-8efb-a6460606a031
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
    uid: 70f4f0a1-5a54-4525-8efb-a6460606a031
  resourceVersion: '1175504'
  uid: 4a1dfb3e-abc8-4566-87e1-840e687c3ac8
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
    uid: 4a1dfb3e-abc8-4566-87e1-840e687c3ac8
  resourceVersion: '1175505'
  uid: 6587e6a4-fc45-4593-8d99-3135b403ca31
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
    uid: 4a1dfb3e-abc8-4566-87e1-840e687c3ac8
  resourceVersion: '1175506'
  uid: 5a653247-8edd-4367-9f47-916248b9262c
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
  uid: 640a4141-73ed-45e3-95b8-fc6978ddee14
spec:
  clusterIP: 10.96.3.41
  clusterIPs:
  - 10.96.3.41
  ports:
  - name: http
    nodePort: 32688
    port: 80
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/name: storefront
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 192.168.40.200
      ipMode: VIP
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
    uid: 6587e6a4-fc45-4593-8d99-3135b403ca31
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
    uid: 5a653247-8edd-4367-9f47-916248b9262c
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
    uid: 640a4141-73ed-45e3-95b8-fc6978ddee14
  resourceVersion: '1175508'
  uid: c4ab1c39-5d82-4188-842c-6aab099bb5a0
ports:
- name: http
  port: 8080
  protocol: TCP
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:50:00Z'
  labels:
    kubernetes.io/metadata.name: lanternlb-system
  name: lanternlb-system
  resourceVersion: '1097119'
  uid: 10e82a9e-6fa0-4bee-971c-f17131801fb0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-10-30T14:30:00Z'
  generation: 1
  name: volumesnapshots.snapshot.storage.k8s.io
  resourceVersion: '1095320'
  uid: a6e0d7d8-68c3-4494-9e01-b209624a58fe
spec:
  conversion:
    strategy: None
  group: snapshot.storage.k8s.io
  names:
    kind: VolumeSnapshot
    listKind: VolumeSnapshotList
    plural: volumesnapshots
    singular: volumesnapshot
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: VolumeSnapshot
    listKind: VolumeSnapshotList
    plural: volumesnapshots
    singular: volumesnapshot
  conditions:
  - lastTransitionTime: '2026-10-30T14:30:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-10-30T14:30:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: lanternlb
    meta.helm.sh/release-namespace: lanternlb-system
  creationTimestamp: '2026-10-30T14:51:00Z'
  labels:
    app.kubernetes.io/instance: lanternlb
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.15.2
    helm.sh/chart: lanternlb-0.15.2
  name: lanternlb-controller
  namespace: lanternlb-system
  resourceVersion: '1097211'
  uid: c1c6a9d3-3e66-4635-90dc-8d428e6e168e
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: lanternlb
    meta.helm.sh/release-namespace: lanternlb-system
  creationTimestamp: '2026-10-30T14:51:00Z'
  labels:
    app.kubernetes.io/instance: lanternlb
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.15.2
    helm.sh/chart: lanternlb-0.15.2
  name: lanternlb-controller
  resourceVersion: '1097212'
  uid: ee361dbf-1c80-4038-9372-da5cefb98333
rules:
- apiGroups:
  - ''
  resources:
  - services
  - namespaces
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - services/status
  verbs:
  - update
- apiGroups:
  - ''
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - lanternlb.example
  resources:
  - addressranges
  - announcements
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: lanternlb
    meta.helm.sh/release-namespace: lanternlb-system
  creationTimestamp: '2026-10-30T14:51:00Z'
  labels:
    app.kubernetes.io/instance: lanternlb
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.15.2
    helm.sh/chart: lanternlb-0.15.2
  name: lanternlb-controller
  resourceVersion: '1097213'
  uid: edcb8187-dcdb-4949-9870-3c5fa6b35fd9
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: lanternlb-controller
subjects:
- kind: ServiceAccount
  name: lanternlb-controller
  namespace: lanternlb-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: lanternlb
    meta.helm.sh/release-namespace: lanternlb-system
  creationTimestamp: '2026-10-30T14:51:00Z'
  generation: 2
  labels:
    app.kubernetes.io/instance: lanternlb
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: lanternlb-controller
    app.kubernetes.io/version: 0.15.2
    helm.sh/chart: lanternlb-0.15.2
  name: lanternlb-controller
  namespace: lanternlb-system
  resourceVersion: '1097214'
  uid: 4a640ff1-fa22-4e6b-abc4-fd0bced2919c
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: lanternlb-controller
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: lanternlb-controller
    spec:
      containers:
      - args:
        - --port=7472
        - --log-level=info
        image: registry.example.com/lanternlb/controller:0.15.2
        imagePullPolicy: IfNotPresent
        name: controller
        ports:
        - containerPort: 7472
          name: monitoring
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /metrics
            port: 7472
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
      serviceAccountName: lanternlb-controller
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-12-30T14:16:15Z'
    lastUpdateTime: '2026-12-30T14:16:15Z'
    message: ReplicaSet "lanternlb-controller-l5r582lxrm" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '2'
  creationTimestamp: '2026-12-30T13:39:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: lanternlb-controller
    pod-template-hash: l5r582lxrm
  name: lanternlb-controller-l5r582lxrm
  namespace: lanternlb-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: lanternlb-controller
    uid: 4a640ff1-fa22-4e6b-abc4-fd0bced2919c
  resourceVersion: '8996335'
  uid: 563fda66-6bce-4a0b-a1e1-34932f826e98
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: lanternlb-controller
      pod-template-hash: l5r582lxrm
  template:
    metadata:
      labels:
        app.kubernetes.io/name: lanternlb-controller
        pod-template-hash: l5r582lxrm
    spec:
      containers:
      - args:
        - --port=7472
        - --log-level=info
        image: registry.example.com/lanternlb/controller:0.15.2
        imagePullPolicy: IfNotPresent
        name: controller
        ports:
        - containerPort: 7472
          name: monitoring
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /metrics
            port: 7472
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
      serviceAccountName: lanternlb-controller
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: lanternlb-controller-l5r582lxrm-
  labels:
    app.kubernetes.io/name: lanternlb-controller
    pod-template-hash: l5r582lxrm
  name: lanternlb-controller-l5r582lxrm-q2wsx
  namespace: lanternlb-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: lanternlb-controller-l5r582lxrm
    uid: 563fda66-6bce-4a0b-a1e1-34932f826e98
  resourceVersion: '8999666'
  uid: a25ca574-623d-4f7a-a7cb-c77ccaa8b140
spec:
  containers:
  - args:
    - --port=7472
    - --log-level=info
    image: registry.example.com/lanternlb/controller:0.15.2
    imagePullPolicy: IfNotPresent
    name: controller
    ports:
    - containerPort: 7472
      name: monitoring
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /metrics
        port: 7472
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
  serviceAccountName: lanternlb-controller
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
  - containerID: containerd://fe9c65fa2254e5b409c6748a22197ea8240dce7d8c3f2ce329e09cce8e40adfc
    image: registry.example.com/lanternlb/controller:0.15.2
    imageID: registry.example.com/lanternlb/controller@sha256:6fc8f89de3abf138ec8fe51c20f5f61f32bcc5d2b16ba33874811be5232f66b9
    lastState: {}
    name: controller
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.15
  podIPs:
  - ip: 10.244.1.15
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: lanternlb-controller-l5r582lxrm-q2wsx
  namespace: lanternlb-system
  uid: a25ca574-623d-4f7a-a7cb-c77ccaa8b140
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned lanternlb-system/lanternlb-controller-l5r582lxrm-q2wsx to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: lanternlb-controller-l5r582lxrm-q2wsx.18c429ca91d55de3
  namespace: lanternlb-system
  resourceVersion: '8999667'
  uid: 3d4f0e30-e24d-4781-9388-651515fb4a99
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
  name: lanternlb-controller-l5r582lxrm-q2wsx
  namespace: lanternlb-system
  uid: a25ca574-623d-4f7a-a7cb-c77ccaa8b140
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container controller
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: lanternlb-controller-l5r582lxrm-q2wsx.188a62108009e7aa
  namespace: lanternlb-system
  resourceVersion: '8999677'
  uid: f51037eb-3377-4bb8-9ad5-941c1b61a8bb
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:39:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: lanternlb-controller
  namespace: lanternlb-system
  uid: 4a640ff1-fa22-4e6b-abc4-fd0bced2919c
kind: Event
lastTimestamp: '2026-12-30T13:39:00Z'
message: Scaled up replica set lanternlb-controller-l5r582lxrm from 0 to 1
metadata:
  creationTimestamp: '2026-12-30T13:39:00Z'
  name: lanternlb-controller.182876a8e00466b7
  namespace: lanternlb-system
  resourceVersion: '8996339'
  uid: aa242880-3671-41fb-911d-1e576278bf73
reason: ScalingReplicaSet
source:
  component: deployment-controller
type: Normal
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-30T14:51:00Z'
  generation: 2
  labels:
    app.kubernetes.io/name: lanternlb-controller
    pod-template-hash: s89jbkfxfs
  name: lanternlb-controller-s89jbkfxfs
  namespace: lanternlb-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: lanternlb-controller
    uid: 4a640ff1-fa22-4e6b-abc4-fd0bced2919c
  resourceVersion: '1097220'
  uid: a20c30d6-751d-4e24-bf36-bae9fe2c7781
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: lanternlb-controller
      pod-template-hash: s89jbkfxfs
  template:
    metadata:
      labels:
        app.kubernetes.io/name: lanternlb-controller
        pod-template-hash: s89jbkfxfs
    spec:
      containers:
      - args:
        - --port=7472
        - --log-level=info
        image: registry.example.com/lanternlb/controller:0.14.9
        imagePullPolicy: IfNotPresent
        name: controller
        ports:
        - containerPort: 7472
          name: monitoring
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /metrics
            port: 7472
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
      serviceAccountName: lanternlb-controller
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQSsxWVMyL2pOaEQrSzRKNzJFdGxXMG02dXhXd2gzU0RKa0hUd0VpQ1BSUUdDcG9heTJ3b2tpVXBKOTVGL250blJEMXRKMDM2N21KemlUZ3puTWMzRDQzOGFhUllBYU0wR2ttbVBGZ2xGNk92bzRyb0RPTkRUdXcyemtOQkFtdXdUbWlGN0FSUFFpMDFQbjRhTFlWMS91Y01qTlFieU9qeXdmVGdkWnhNNDhQcFRYS1VmcE9rMCtsUHBFQ3lad3BtSU1FSGtYQjAzQXJqZy9IUnVYS2VTUmx4WFJpU0l4R2srTklSMTVVRy9ZUU1yejhnZzYrWTlaV2ZCWGlXTWMrcXcxNEV1Z0JIMDNGeU5QNldpTXlZRC92cG9rZGZINHdlS25OYUxVVk9KdWhVTUNXVzRNaitLSTdqdWZvcXV0YWw1WkJHcmVFSm9tc2s4K0FtdkhSZUZ4WmNKWlBCVWloQlFZODNySkJ6MVZsTUkzeUdldytLVG01OCs5YU5oWjZzazdtNkZTcExvL2VWcHF0YTAwbXJhYTRhRk5LNWl0Q0pCVWhYUFVhbzBveHZ5d1U2aFpoVytnUUJyUWJlUGlhS2tiSWNzbml4U2FNemtNVmpjdXNtZ0FCa0VGdmhoYkZiVGFwYzlZekZuUkRsQzZQT01rVEhXYVp5Vk5mS2plR2VVU25NbFRQQXEzQXdENDJwWU1ONWl4am42TjZsVmtDMDNPclM5S3gxV29LNUJwZUE2SEV3ZlVXbUExMEs1My9ZNFYwZ05mQ05MQzJUVzA3WHpnaVZsNUxaSVpONGptdURnVjQydlpnUnNZNGtPQlRYV0t5VEJhWXlxUlh5RlJTc2RqaUtVSWM2bnAxL09Md2UwcVBJYjBpOVh2d0MzSGZVKzdqTFVtelFJYkJyaUV0MXEvU2RpcGNDWk9iU3lOdXlEcjNpWndPSzF4WUxZRUFxRjAwcHU5YUQwS2ZVSG5QMXBTUCtnbzVRU3Bmb1VBSEsvOU1kMFRPOTB4RTkzcDZPNkR1OTB4RmJhcjkweEtBanlKRGd3RGhIbFB5ZVB1aEsvanFJSGdmUi8zbWhkeHdzWkcrMWxHRGJ1cVM2Nkl1RW5lVjVFMGJpWUFDTENtRVBtSGJCK0ppVmZxV3QrTWlxeWJNN1dZS0dLMDJOOGhsaWJFdFpsV3RNSS9hVVJrVFRkcTllMGY5aFNjZFJYYUd1YTgwcVA4MVpaK0VSWFYwMFYzTHc0VUhXc3lLTzdwam5xNWNibllSMjJqWlFHa3dLUEY4ZHJKdlIxTmZDTFZSYTZOazg1dC9lNmJtdGYyY25pSGVINGpNQmVsR0pMN0JpY2RMKytVci9MaWo2UEFzZTQ3dUNaUlZHazkwbkFDS3hQWlBnYVJ2NEtxQVhUdWlyL2VQNjc1NTg0VU9NeW0zdk5tVmNML01ucmV5L252R25RZm1QdkhqYXJjdFluVk9ubndETHBGQndEYWlGVm9mWDAya1lERVlLenBDUWhPTmFrSzluZ3RhSHpZVW9CRHFYVktJT1A0bzVVbXV3QytyL2l6NzhMMGVyWFFHRGdyQUtYVUUzNTVwcWFXejJVMTl0ZkVQN2Z5UmZMVlQwUjB5R01ObE9KMDVHbS9kTnhGRWNHMjM5dXpkSGJ3NkdaS256V09Mc2x1L28xNG1PSjRwcUU3T1FJNjUyMDB6bU1kZkZwR3VOenJPMFh5bXRnbGtwNVV4anVyQkN6NWVYMnM5b0wxUzlyVEhFdWgxaHRmcWl3OE1nMmxCbm1ncHdHRXlqcXRENGxZSURoeVp0eDhPaThwcHIzS1J2M3M4NkJtWU5aeklXMjh6cUJhVDlHMHNtY1BlR214VjZ2TklTTy9xd3oxNTViMDdCRDY1RTlJcGJwZEVFazI0RmQxdTh2VTdYYXpjNmZuWnpNeHU0REZib3JLMytVTkh0cFpManE5SDF2RXY2YkM4SzBLWHZMdmREM2w2bkEvWFhFcHgzVy9Gd1U1TGxhVEVrRjFCZ3F5SG40TzJQb21GbHlqV3BycWY2OS9RelY4Tkd1eDduUmlOeUxPL1lwa1hJRFFiNTVlL1VQeldaTFlTcVhpbW5GZ2ZLYklqVklXSTFldmdOcjU0eWxiVVRBQUE9
kind: Secret
metadata:
  creationTimestamp: '2026-10-30T14:51:00Z'
  labels:
    name: lanternlb
    owner: helm
    status: superseded
    version: '1'
  name: sh.helm.release.v1.lanternlb.v1
  namespace: lanternlb-system
  resourceVersion: '1097221'
  uid: ff1ce178-7ee0-46f3-b607-883194dbd7f8
type: helm.sh/release.v1
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQTkxWFMyL2NOaEQrSzRKNnlLWFN2dXpFRUpCRG1xQjJnVFJZMk5zZWlnVUtpcHFWV0ZNa1MxS2Jxb0gvZTRmazZ1WElUdHdnYUJGZGxwd1p6dU9iQjdrZllrRnFpTE1vNWtSWTBJTG44ZmVSSnhwRjZKU1RtTlpZcUozQUViUmhVaUI3alRzbURoS1hIK0lEMDhiK1hvRGlzb1hDSFY0djE4K1QxVExaTEhlcnMreDhsUzJYdnprRm5Nd0tycjNnSnR0Y1pPZG5YckFBRGphSWhLMmhtaWtiak1lL3FGS1RBaUlxYStYa25JaXh4RGJHY1h2OWQwaW1GZEhXZTFtREpRV3h4RzltNHgvQ2k1ZnA2anhkT3lKUjZ0ZDVPaHZSait2NHpwdVQ0c0JLYjRMcXd2Z0ZDSkp6SDh1QmNBTmVyaWFDSGNBNHorSWtTZmJpdStoR05wcENGdlV1TFJCMXhZa0ZzekNnajR3Q29WUTJ3cVl0cWZsZURCNWswWEcxRjdkTUZGbDBFMFJmQmRHOTZNTE85aUpDM1RsdzQ1ZFJoSkdsdDAyT3RoQkNreks1WUFKUkZCTW5IaExGQUVnSlJaSzNXWFFGdkg1STd0aDVHSkFMWWhVZVNFMjE4TWtaR1VzR0laZWdNUWVCdFZweURycmora29kaTRRNjNZdlB3SlB5Qm1VMUtvUVpNSFZPYUVvYVcwbk4vaWF1Nk5MYml4Qk5EL1Byb09FYU5YeVRHT3VHZ3dzaVFYdnNVc3RHaFpDUzZOa3o5NnZCZUh3NzZxbENUZGoxK2VuMnNnaExkRFh2anBSZ3c0SXpjMXE5SjVaV1R6ZTZDTTEvMzBDak1DbncrZXJnQ01KK3BJVnE4RnJjV2oza1h3OWlDbjhSTjVUbTlKT2lRSkxSUkpRZE1FUUliRk1LOVp6bFJ3QjZVb25uV0xGTWxGOWU2VDhFUmQ5bXdXTjgxM0R3WVhUWmZRUWdKell6Q1I2M1lacjhENkEyOU5YOHVQN2FreTljanE3Y1pzb0JrVGFqekwvcFpmL3pqRDhPeXYvazRqRUtxQWRGYVZtNlRuOERwT0JNd0EyZ2xzSmswZlBsTWd3R3hSa2xTRmlGN1pFNVg2K3d6YVZ1MzdLYW9YTXJMMnJ3SVVTUmVnSzdkdjMvZGd6LzA5RXlWbU1wbE8xSmdXMFZDbC9ETU9lNmF1bHNqbFB2UGo2MS8yL3kxVVBsUHNja0NKTWVkT0prMU9YWVJCSWxpWkxhdm54eDltSTlKWE5aSmh4bk4zL3BYcVFEajlWWVd0akNVQ0t1dXUwbWM0cXZ4c1hRR29ObjJiaFNlZ1hiaHZPdHhIUmhoZjUwZUNmdEZqTUxvVlhERjJLOUg2SDduTVBUSVBwUXQ5SVY0RFNZVGxVdEJjT1UrMGs3OExDb3JLU1NaOUh1OVhaZ1lOWndKbU94YmJYTUlSdWZPQkRHR3cyN0NqMnVKTWVPM296WmxiWHFFdXprU09TdXVDcUxGcGgwemFpNXg1dDFHck5KSzNDT1grMTIyNG5Mb0prcyt1b1BGZDBmYWloZWpXYmszV3JNdHF3RzJkamg4RGprOGIwNlVQOXM4RVZ0N3NWRFZlTXNMK3NwdVlZYVd3MDU2NHVmV2NjcWhPbFNmWnJxUDdxL05oMGI3VnFjRzUzSUsvNmV0RDFDWmpMSTMzMmkvbDJUNlpvSmY2VmNhaHdvMnlsV0c4UXF2dnNIUUVHcHRLa05BQUE9
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T13:38:54Z'
  labels:
    name: lanternlb
    owner: helm
    status: deployed
    version: '2'
  name: sh.helm.release.v1.lanternlb.v2
  namespace: lanternlb-system
  resourceVersion: '8996333'
  uid: 1e0d23b3-f685-4a06-9c0a-ba5ace3b3406
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-12-30T14:14:00Z'
  generation: 1
  name: addressranges.lanternlb.example
  resourceVersion: '8999493'
  uid: c5c42c7b-e182-4c78-bc62-6168adfbed19
spec:
  conversion:
    strategy: None
  group: lanternlb.example
  names:
    kind: AddressRange
    listKind: AddressRangeList
    plural: addressranges
    singular: addressrange
  scope: Namespaced
  versions:
  - name: v1beta1
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: AddressRange
    listKind: AddressRangeList
    plural: addressranges
    singular: addressrange
  conditions:
  - lastTransitionTime: '2026-12-30T14:14:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-12-30T14:14:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v1beta1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-12-30T14:14:00Z'
  generation: 1
  name: announcements.lanternlb.example
  resourceVersion: '8999494'
  uid: 4a38155e-d127-4604-aa53-92ff3b462e54
spec:
  conversion:
    strategy: None
  group: lanternlb.example
  names:
    kind: Announcement
    listKind: AnnouncementList
    plural: announcements
    singular: announcement
  scope: Namespaced
  versions:
  - name: v1beta1
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: Announcement
    listKind: AnnouncementList
    plural: announcements
    singular: announcement
  conditions:
  - lastTransitionTime: '2026-12-30T14:14:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-12-30T14:14:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v1beta1
---
apiVersion: lanternlb.example/v1beta1
kind: AddressRange
metadata:
  creationTimestamp: '2026-12-30T14:15:00Z'
  generation: 1
  name: site
  namespace: lanternlb-system
  resourceVersion: '8999585'
  uid: d3933c10-e84d-43df-b239-039de8f0edb4
spec:
  addresses:
  - 192.168.40.200-192.168.40.220
---
apiVersion: lanternlb.example/v1beta1
kind: Announcement
metadata:
  creationTimestamp: '2026-12-30T14:15:00Z'
  generation: 1
  name: site
  namespace: lanternlb-system
  resourceVersion: '8999586'
  uid: cacc1366-33d7-4954-a80c-9271582086c3
spec:
  ranges:
  - site
---
apiVersion: doctor.slurmyard.dev/v1
container: controller
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: lanternlb-controller-l5r582lxrm-q2wsx
  namespace: lanternlb-system
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "lanternlb controller is starting", "version": "0.15.2"}
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "Starting EventSource", "controller": "ranges", "source": "kind source: *v1beta1.AddressRange"}
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "Starting EventSource", "controller": "service", "source": "kind source: *v1.Service"}
  {"level": "info", "ts": "2026-12-30T14:16:12Z", "msg": "Starting workers", "controller": "ranges"}
  {"level": "info", "ts": "2026-12-30T14:16:18Z", "msg": "address given out", "service": "shop/storefront", "ip": "192.168.40.200"}
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:18Z'
involvedObject:
  apiVersion: v1
  kind: Service
  name: storefront
  namespace: shop
  uid: 640a4141-73ed-45e3-95b8-fc6978ddee14
kind: Event
lastTimestamp: '2026-12-30T14:16:18Z'
message: Gave the service 192.168.40.200
metadata:
  creationTimestamp: '2026-12-30T14:16:18Z'
  name: storefront.183c2c56a9520707
  namespace: shop
  resourceVersion: '8999705'
  uid: 6d129a86-15ea-4d35-bb0a-58fbd47d2565
reason: AddressAssigned
source:
  component: lanternlb-controller
type: Normal
