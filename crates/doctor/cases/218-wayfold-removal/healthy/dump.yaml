apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '1094400'
  uid: 154aa2c6-7f92-434c-8b64-f498eec78f91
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
  uid: c1a485d3-a728-4fe3-91b9-4a9a09fc123c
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
  uid: eac8e934-eafb-456a-9385-347a8a6aac5d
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
  uid: 64357e2a-f7f6-4b37-92e2-25c01c7727d6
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
  uid: 983dddf3-bba2-4744-831e-7468759369f3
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
  uid: 954ea18f-fa22-45a1-b9f4-610815a26b4e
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
  uid: 1beab3fa-2bc3-4b44-9add-33702ed0ebbf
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
    uid: 1beab3fa-2bc3-4b44-9add-33702ed0ebbf
  resourceVersion: '1094416'
  uid: 2d286afe-2775-44e0-ae46-5b2d236834ad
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
    uid: 2d286afe-2775-44e0-ae46-5b2d236834ad
  resourceVersion: '1094417'
  uid: 5f49696e-250b-4cc1-9126-06a6ec79de84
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
    uid: 2d286afe-2775-44e0-ae46-5b2d236834ad
  resourceVersion: '1094418'
  uid: 934cddcd-8015-4fbc-8c2f-c720d6354c0c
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
  uid: d44e4521-910b-4018-a475-ef94845084ed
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
    uid: 5f49696e-250b-4cc1-9126-06a6ec79de84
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
    uid: 934cddcd-8015-4fbc-8c2f-c720d6354c0c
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
    uid: d44e4521-910b-4018-a475-ef94845084ed
  resourceVersion: '1094420'
  uid: 5c7d7025-4388-4c67-9d21-4e0f7d09e366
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
  uid: d6d37232-79fe-48d9-a546-8e365955dd61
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
  uid: 0473d480-7b9a-44a3-930e-f772e2d0f760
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
    uid: 0473d480-7b9a-44a3-930e-f772e2d0f760
  resourceVersion: '1175504'
  uid: 6ceb287f-5c8d-4807-9181-7deec47f8872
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
    uid: 6ceb287f-5c8d-4807-9181-7deec47f8872
  resourceVersion: '1175505'
  uid: e156bbc3-ecde-4afe-9eb4-9621943d5274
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
    uid: 6ceb287f-5c8d-4807-9181-7deec47f8872
  resourceVersion: '1175506'
  uid: 31e7f000-fec0-4765-a2f1-57f0ab61f5d7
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
  uid: ad63b7e9-523e-4dd3-a01c-67d3ec4b82fb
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
    uid: e156bbc3-ecde-4afe-9eb4-9621943d5274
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
    uid: 31e7f000-fec0-4765-a2f1-57f0ab61f5d7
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
    uid: ad63b7e9-523e-4dd3-a01c-67d3ec4b82fb
  resourceVersion: '1175508'
  uid: 7a63ea53-2a0c-4a08-a2bb-9e8c5bfe2b50
ports:
- name: http
  port: 8080
  protocol: TCP
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T21:00:00Z'
  labels:
    kubernetes.io/metadata.name: wayfold
  name: wayfold
  resourceVersion: '1130419'
  uid: 70c45279-d67c-4b91-8945-f23d2427f90c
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
  uid: 34cbf092-23a9-47a6-8c50-c0833c9d39b5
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
