apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '1094400'
  uid: cb30a693-d4cb-416b-bb3c-fe9e28a52c9b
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
  uid: 837e4c24-ad83-450e-b852-505c78a0843a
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
  uid: e16943b7-7378-4cf5-922e-2567d7955cee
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
  uid: ff6bfcb2-5681-4bcf-9dd1-e49cfcd1b074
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
  uid: 17baacef-480b-4786-b8ce-36321518b786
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
  uid: 5ad45e0c-73fb-4b97-9785-bbafa5d6cad0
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
  uid: b6c031e3-1342-4e9e-88e4-a921666f8494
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
    uid: b6c031e3-1342-4e9e-88e4-a921666f8494
  resourceVersion: '1094416'
  uid: 32732aba-19ad-495b-a151-46d796891306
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
    uid: 32732aba-19ad-495b-a151-46d796891306
  resourceVersion: '1094417'
  uid: 10475166-add8-4f09-8962-a85026c536a0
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
    uid: 32732aba-19ad-495b-a151-46d796891306
  resourceVersion: '1094418'
  uid: 53065488-0069-4392-9c8d-061c39204bdc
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
  uid: 24100454-eeb9-4bf7-afb3-f9a5f4ce2203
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
    uid: 10475166-add8-4f09-8962-a85026c536a0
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
    uid: 53065488-0069-4392-9c8d-061c39204bdc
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
    uid: 24100454-eeb9-4bf7-afb3-f9a5f4ce2203
  resourceVersion: '1094420'
  uid: 7ed78a5c-29a4-44b6-9278-6cb5a7d6a804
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
  uid: 58106f4a-34cb-4bdc-8114-2614cc22e016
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
  uid: 9739de78-4858-4710-92cd-e50edbaa1784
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
    uid: 9739de78-4858-4710-92cd-e50edbaa1784
  resourceVersion: '1175504'
  uid: 1124a35f-85d0-40fe-a962-e7464780cc49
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
    uid: 1124a35f-85d0-40fe-a962-e7464780cc49
  resourceVersion: '1175505'
  uid: 8453313b-a5d9-4720-9479-cf62fd1bf6f1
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
    uid: 1124a35f-85d0-40fe-a962-e7464780cc49
  resourceVersion: '1175506'
  uid: 7f2e4af8-5a0a-406c-91d5-6a90ade78b97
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
  uid: 68490c8d-7663-4dc4-8baf-cf15321baf34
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
    uid: 8453313b-a5d9-4720-9479-cf62fd1bf6f1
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
    uid: 7f2e4af8-5a0a-406c-91d5-6a90ade78b97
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
    uid: 68490c8d-7663-4dc4-8baf-cf15321baf34
  resourceVersion: '1175508'
  uid: c456419f-8534-4088-a786-c219723d06b9
ports:
- name: http
  port: 8080
  protocol: TCP
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T15:10:00Z'
  labels:
    kubernetes.io/metadata.name: dns-sync
  name: dns-sync
  resourceVersion: '1098919'
  uid: 8e226566-a8ed-4894-ab02-044a900d9457
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:40:00Z'
  labels:
    kubernetes.io/metadata.name: flux-system
  name: flux-system
  resourceVersion: '1096220'
  uid: a738ed7c-b38f-4ded-8a11-562aa31f6aab
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-10-30T14:40:00Z'
  generation: 1
  name: helmreleases.helm.toolkit.fluxcd.io
  resourceVersion: '1096221'
  uid: 28a6ed2c-293b-48c0-be6c-2999b6511f77
spec:
  conversion:
    strategy: None
  group: helm.toolkit.fluxcd.io
  names:
    kind: HelmRelease
    listKind: HelmReleaseList
    plural: helmreleases
    singular: helmrelease
  scope: Namespaced
  versions:
  - name: v2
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
    kind: HelmRelease
    listKind: HelmReleaseList
    plural: helmreleases
    singular: helmrelease
  conditions:
  - lastTransitionTime: '2026-10-30T14:40:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-10-30T14:40:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v2
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-10-30T14:40:00Z'
  generation: 1
  name: helmrepositories.source.toolkit.fluxcd.io
  resourceVersion: '1096222'
  uid: e106645f-36cd-4728-96f5-a9f179ad0fd9
spec:
  conversion:
    strategy: None
  group: source.toolkit.fluxcd.io
  names:
    kind: HelmRepository
    listKind: HelmRepositoryList
    plural: helmrepositories
    singular: helmrepository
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
    kind: HelmRepository
    listKind: HelmRepositoryList
    plural: helmrepositories
    singular: helmrepository
  conditions:
  - lastTransitionTime: '2026-10-30T14:40:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-10-30T14:40:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-30T14:41:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: helm-controller
  name: helm-controller
  namespace: flux-system
  resourceVersion: '1096313'
  uid: 3bb3963a-c497-4a2b-8ab7-07dac259df46
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: helm-controller
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: helm-controller
    spec:
      containers:
      - image: registry.example.com/fluxcd/helm-controller:v1.3.0
        imagePullPolicy: IfNotPresent
        name: manager
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /readyz
            port: 9440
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
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    lastUpdateTime: '2026-10-30T14:41:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    lastUpdateTime: '2026-10-30T14:41:15Z'
    message: ReplicaSet "helm-controller-6ppsrghf4h" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-30T14:41:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: helm-controller
    pod-template-hash: 6ppsrghf4h
  name: helm-controller-6ppsrghf4h
  namespace: flux-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: helm-controller
    uid: 3bb3963a-c497-4a2b-8ab7-07dac259df46
  resourceVersion: '1096314'
  uid: d3bc88ad-7b5e-4c2b-bc3c-2b941f96e480
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: helm-controller
      pod-template-hash: 6ppsrghf4h
  template:
    metadata:
      labels:
        app.kubernetes.io/name: helm-controller
        pod-template-hash: 6ppsrghf4h
    spec:
      containers:
      - image: registry.example.com/fluxcd/helm-controller:v1.3.0
        imagePullPolicy: IfNotPresent
        name: manager
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /readyz
            port: 9440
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
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-10-30T14:41:00Z'
  generateName: helm-controller-6ppsrghf4h-
  labels:
    app.kubernetes.io/name: helm-controller
    pod-template-hash: 6ppsrghf4h
  name: helm-controller-6ppsrghf4h-qm6ft
  namespace: flux-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: helm-controller-6ppsrghf4h
    uid: d3bc88ad-7b5e-4c2b-bc3c-2b941f96e480
  resourceVersion: '1096315'
  uid: 55295e35-4403-4f26-bf75-67dc3f0e9e8e
spec:
  containers:
  - image: registry.example.com/fluxcd/helm-controller:v1.3.0
    imagePullPolicy: IfNotPresent
    name: manager
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /readyz
        port: 9440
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
  - lastTransitionTime: '2026-10-30T14:41:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T14:41:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://bceab88129343809d50ec3697698a2818c4df5219f015383a2dcb4a7623ec632
    image: registry.example.com/fluxcd/helm-controller:v1.3.0
    imageID: registry.example.com/fluxcd/helm-controller@sha256:b1d960c737445dea018a8e199fd32d7e94027f832df7cdb8c985318b1e8829e2
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-30T14:41:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.15
  podIPs:
  - ip: 10.244.2.15
  qosClass: Burstable
  startTime: '2026-10-30T14:41:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-30T14:41:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: source-controller
  name: source-controller
  namespace: flux-system
  resourceVersion: '1096316'
  uid: e8687224-486c-4ce5-8cf4-089a92afb2d6
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: source-controller
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: source-controller
    spec:
      containers:
      - image: registry.example.com/fluxcd/source-controller:v1.6.2
        imagePullPolicy: IfNotPresent
        name: manager
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: 9090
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
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    lastUpdateTime: '2026-10-30T14:41:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    lastUpdateTime: '2026-10-30T14:41:15Z'
    message: ReplicaSet "source-controller-4mzfnqj84j" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-30T14:41:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: source-controller
    pod-template-hash: 4mzfnqj84j
  name: source-controller-4mzfnqj84j
  namespace: flux-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: source-controller
    uid: e8687224-486c-4ce5-8cf4-089a92afb2d6
  resourceVersion: '1096317'
  uid: 00e04ade-4188-41e9-9cca-67a00b7fd97e
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: source-controller
      pod-template-hash: 4mzfnqj84j
  template:
    metadata:
      labels:
        app.kubernetes.io/name: source-controller
        pod-template-hash: 4mzfnqj84j
    spec:
      containers:
      - image: registry.example.com/fluxcd/source-controller:v1.6.2
        imagePullPolicy: IfNotPresent
        name: manager
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: 9090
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
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-10-30T14:41:00Z'
  generateName: source-controller-4mzfnqj84j-
  labels:
    app.kubernetes.io/name: source-controller
    pod-template-hash: 4mzfnqj84j
  name: source-controller-4mzfnqj84j-jmcq5
  namespace: flux-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: source-controller-4mzfnqj84j
    uid: 00e04ade-4188-41e9-9cca-67a00b7fd97e
  resourceVersion: '1096318'
  uid: 475927a6-8b3e-404d-8e69-68097bc9900c
spec:
  containers:
  - image: registry.example.com/fluxcd/source-controller:v1.6.2
    imagePullPolicy: IfNotPresent
    name: manager
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /
        port: 9090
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
  - lastTransitionTime: '2026-10-30T14:41:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T14:41:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T14:41:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://2f56da58c02e29634b7333bc14cb1a6d7743da1159d75426cc306351ec8ca9ff
    image: registry.example.com/fluxcd/source-controller:v1.6.2
    imageID: registry.example.com/fluxcd/source-controller@sha256:1ea45bb53fd70de56d3cd950984ec04e67c007e9813bc56cba7dd9a23384709a
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-30T14:41:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.16
  podIPs:
  - ip: 10.244.2.16
  qosClass: Burstable
  startTime: '2026-10-30T14:41:00Z'
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  creationTimestamp: '2026-10-30T15:10:00Z'
  generation: 1
  name: zonescribe
  namespace: dns-sync
  resourceVersion: '1098929'
  uid: 8bc2a788-50b6-49f4-b710-12b7de5ef36f
spec:
  interval: 1h
  url: https://charts.zonescribe.example
status:
  conditions:
  - lastTransitionTime: '2026-12-30T07:40:00Z'
    message: 'stored artifact: revision ''sha256:de7d1b721a1e0632b7cf04edf5032c8ecffa9f9a08492152b926f1a5a7e765d7'''
    observedGeneration: 1
    reason: Succeeded
    status: 'True'
    type: Ready
  observedGeneration: 1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: zonescribe
    meta.helm.sh/release-namespace: dns-sync
  creationTimestamp: '2026-10-30T15:11:00Z'
  labels:
    app.kubernetes.io/instance: zonescribe
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.21.1
    helm.sh/chart: zonescribe-2.7.3
    helm.toolkit.fluxcd.io/name: zonescribe
    helm.toolkit.fluxcd.io/namespace: dns-sync
  name: zonescribe
  namespace: dns-sync
  resourceVersion: '1099020'
  uid: bd501f95-f621-4b1b-9bb1-94f500a79cdf
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: zonescribe
    meta.helm.sh/release-namespace: dns-sync
  creationTimestamp: '2026-10-30T15:11:00Z'
  labels:
    app.kubernetes.io/instance: zonescribe
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.21.1
    helm.sh/chart: zonescribe-2.7.3
    helm.toolkit.fluxcd.io/name: zonescribe
    helm.toolkit.fluxcd.io/namespace: dns-sync
  name: zonescribe
  resourceVersion: '1099021'
  uid: 86c59d49-e7a9-4449-b5aa-d656896ac8e1
rules:
- apiGroups:
  - ''
  resources:
  - services
  - pods
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: zonescribe
    meta.helm.sh/release-namespace: dns-sync
  creationTimestamp: '2026-10-30T15:11:00Z'
  labels:
    app.kubernetes.io/instance: zonescribe
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.21.1
    helm.sh/chart: zonescribe-2.7.3
    helm.toolkit.fluxcd.io/name: zonescribe
    helm.toolkit.fluxcd.io/namespace: dns-sync
  name: zonescribe
  resourceVersion: '1099022'
  uid: ed737d04-6007-4339-bb8b-2adf59a5b122
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: zonescribe
subjects:
- kind: ServiceAccount
  name: zonescribe
  namespace: dns-sync
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: zonescribe
    meta.helm.sh/release-namespace: dns-sync
  creationTimestamp: '2026-10-30T15:11:00Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: zonescribe
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: zonescribe
    app.kubernetes.io/version: 0.21.1
    helm.sh/chart: zonescribe-2.7.3
    helm.toolkit.fluxcd.io/name: zonescribe
    helm.toolkit.fluxcd.io/namespace: dns-sync
  name: zonescribe
  namespace: dns-sync
  resourceVersion: '1099023'
  uid: bd383576-13eb-4aea-8a8e-c2c2410aa7e1
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: zonescribe
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: zonescribe
    spec:
      containers:
      - args:
        - --source=ingress
        - --source=service
        - --provider=rfc2136
        - --domain-filter=apps.example.com
        image: registry.example.com/zonescribe/zonescribe:0.21.1
        imagePullPolicy: IfNotPresent
        name: zonescribe
        ports:
        - containerPort: 7979
          name: http
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 7979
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
      serviceAccountName: zonescribe
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-10-30T15:11:15Z'
    lastUpdateTime: '2026-10-30T15:11:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-10-30T15:11:15Z'
    lastUpdateTime: '2026-10-30T15:11:15Z'
    message: ReplicaSet "zonescribe-wdkdggxvx2" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-10-30T15:11:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: zonescribe
    pod-template-hash: wdkdggxvx2
  name: zonescribe-wdkdggxvx2
  namespace: dns-sync
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: zonescribe
    uid: bd383576-13eb-4aea-8a8e-c2c2410aa7e1
  resourceVersion: '1099024'
  uid: d4554463-04c3-485c-83bb-693024343104
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: zonescribe
      pod-template-hash: wdkdggxvx2
  template:
    metadata:
      labels:
        app.kubernetes.io/name: zonescribe
        pod-template-hash: wdkdggxvx2
    spec:
      containers:
      - args:
        - --source=ingress
        - --source=service
        - --provider=rfc2136
        - --domain-filter=apps.example.com
        image: registry.example.com/zonescribe/zonescribe:0.21.1
        imagePullPolicy: IfNotPresent
        name: zonescribe
        ports:
        - containerPort: 7979
          name: http
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 7979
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
      serviceAccountName: zonescribe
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
  creationTimestamp: '2026-10-30T15:11:00Z'
  generateName: zonescribe-wdkdggxvx2-
  labels:
    app.kubernetes.io/name: zonescribe
    pod-template-hash: wdkdggxvx2
  name: zonescribe-wdkdggxvx2-cwqhs
  namespace: dns-sync
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: zonescribe-wdkdggxvx2
    uid: d4554463-04c3-485c-83bb-693024343104
  resourceVersion: '1099025'
  uid: caf962f7-a87c-458a-a9ca-b98f56370c4a
spec:
  containers:
  - args:
    - --source=ingress
    - --source=service
    - --provider=rfc2136
    - --domain-filter=apps.example.com
    image: registry.example.com/zonescribe/zonescribe:0.21.1
    imagePullPolicy: IfNotPresent
    name: zonescribe
    ports:
    - containerPort: 7979
      name: http
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 7979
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
  serviceAccountName: zonescribe
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-10-30T15:11:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T15:11:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T15:11:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T15:11:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://b6c08e25acfad1b03f0ecc4ffc893ad1f9283797eaf4457c8771890f2fe71f19
    image: registry.example.com/zonescribe/zonescribe:0.21.1
    imageID: registry.example.com/zonescribe/zonescribe@sha256:7b9b6e3774ab1c442efa0bd1da714681ead9f51e1b22f3e6a3c2db3020fb3579
    lastState: {}
    name: zonescribe
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-30T15:11:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.17
  podIPs:
  - ip: 10.244.1.17
  qosClass: Burstable
  startTime: '2026-10-30T15:11:00Z'
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: zonescribe
    meta.helm.sh/release-namespace: dns-sync
  creationTimestamp: '2026-10-30T15:11:00Z'
  labels:
    app.kubernetes.io/instance: zonescribe
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.21.1
    helm.sh/chart: zonescribe-2.7.3
    helm.toolkit.fluxcd.io/name: zonescribe
    helm.toolkit.fluxcd.io/namespace: dns-sync
  name: zonescribe
  namespace: dns-sync
  resourceVersion: '1099026'
  uid: 1e2207d3-7c53-41f9-9042-170b0b1e63a2
spec:
  clusterIP: 10.96.185.102
  clusterIPs:
  - 10.96.185.102
  ports:
  - name: http
    port: 7979
    protocol: TCP
    targetPort: 7979
  selector:
    app.kubernetes.io/name: zonescribe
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
    name: zonescribe-wdkdggxvx2-cwqhs
    namespace: dns-sync
    uid: caf962f7-a87c-458a-a9ca-b98f56370c4a
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-10-30T15:11:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: zonescribe
  name: zonescribe-6zm26
  namespace: dns-sync
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: zonescribe
    uid: 1e2207d3-7c53-41f9-9042-170b0b1e63a2
  resourceVersion: '1099027'
  uid: 0e3602b9-c8d0-4392-8204-e89daa8f8e38
ports:
- name: http
  port: 7979
  protocol: TCP
---
apiVersion: doctor.slurmyard.dev/v1
container: zonescribe
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: zonescribe-wdkdggxvx2-cwqhs
  namespace: dns-sync
previous: false
text: |
  time="2026-12-30T14:17:36Z" level=info msg="Zone apps.example.com needs no change"
  time="2026-12-30T14:18:36Z" level=info msg="Zone apps.example.com needs no change"
  time="2026-12-30T14:19:36Z" level=info msg="Zone apps.example.com needs no change"
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQSsxWFgyL2JOaEQvS29LR29TK1RiRGxvMGdySVE5YWlTWUF1TXhKM0Q1dUxnYVpPRmhlSzFFaktpVlBrdSs4b1NqTGxLSVdMRlJnd3hDK1c3bzUzeDd2Zi9kR1hVSkFTd2pRSUg2UUFUUlZiUWZoVDBGQjFSV2pEeW9TTzlGWlF5OWlBMGt3S0pDZjR4a1F1OGZGTG1ET2x6WjhaVkZ4dUliT0hadFBaY1pSTW82UHBJbm1kSmtrNm5mNXVGWEJ5b0dBR0hJd1RjYS9XdThvNDQrR2wwSVp3SGxCWlZsYk9paURGMUxyeHVOUC9pR1JhRUdVYUwwc3dKQ09HTkMvakY5L2RMNXpGSi9HUnBaR3ErbTFIbnNhekpFNGNuWG4welN4OGJNeEprYk8xaTByTnVUWHpLMnBWTEJzeHAwRnRHSVV6U21VdHpITitXYldWa2h0VW9RWXlLcWV6NU9pNEVjaGtTWmo0d0xoQm41RDVoL1ZieDNCUGJJUmlERlQ0MlZxVXRhTGdCSmhZSzlEYWN5VDhiRldWUkxBY3RQVW5qS0pvS1g0SWJwcGphYkR6YW1JQUZSTURldEllSnU0VzhaYVVmQ2wyMFVtRFRiSVV0MHhrYVhBenVQQlNkQ2xKbHlJSU9Ga0IxODFqRUtEMzhXMjlBaVV3dlRwbWNzSnN6c1hRaStkazhRcGtEVm0wMnFiQkJmRHlPYmxONTZKTHF4TXI4RUNzaTBtREhOOWExR0RDRXpKUzhsdG00cHpYOXpTekNtMXFuanI0RmVHbXpOS2dLeklyUDZaalZQU1E1RkJlYTRTRWtnaUNwNWxSSzBKalVwdENLdlpBYkhYRnQyOWNaUHFjdlhNYXJsSERTOElPVEppcU9kakFSSGdGZHE1a1hia3dSY0dyVi9ZZjY4NFZZa3R0UzBpN3QwcG03Wk9RbVNQaXZWZWQ4QnFNZStCTXQwOTN4TkJpekJ3RzdrNHFUT1M2VGV5WTliWVJmSk9sYjRQZUNwRmtmZmpYQ1B6WktYb0I0cUZBeEpoZFE5NkVwc1BHVjRKdXhVYXFma3l6cmxkL0FUVU81ZVBkL1R1M01qZldTeGlkTVhiYWVaQjUzOHYrOTFBWnorei9iUmpwQ21nVFZseFZtbmJ5SGtqR21ZQWJ3SjBvMDJsd1BKMjY3bE54UmdrU0V2ZTZZZmJhRjloaXBOcCtaQ1hEZXlhTnFNWWxrQ0sxVFZkcGU4OUhQNEdIaGxzYmhSQmFiOXRqV0JYbzJmcFRoYkNBWGxWSjdtOXF0Y2JEczljL2VzUlBnbXdJUStCd24yVzJGYjVlKzVvc280TnI1N0tQUGZ2alEvY1B4MHNmWC92RGlCcGM5eEF3UFFsN3YxcjdpcU1naWx5ZlAyMGIvQ2l2SFQxRFhyZHVucllyNXBEcmRzMG9iNWJOMC8wOWN5ZkxTbUtqcVdDTnVWVmJYMmppVmZqdU1mV1IzMnVZNHg0OWw0Z1pyTFBML0VxYU9WNEdYSU54di9HSTJWOGxsUmtHcFEvZFhOcUNPbmw3OG5iSDdsUVZ4bFErRmVOaEpKVThEUmJ2NWp1R1FvaWpLcTNuU3E0ZzlVL2tpSmhhd2FKQVh3dkpzU1VkK1d4cjRCek00QWlhSWFaSWcwa0JoSnZpWVk4MzZpN2lnaFpnWGI1WUxPWURsMEV4bWZYRjV3cXFQMVJUSFAvYTh5N3gyWWFWSUd1ek8reGYyZDhkZHRTL2EveGkwSHYzb1ZWdExVL0xJYm1FRWlzZE9iTTN2N0NPaFoya1MzSTdlejdZcjhxT2pYWU5kc0JPNUl6ZmtXMFA2T0YzMU5VemFFQ1ZKUlBOdUR0WDJMM213d2dkVFE4YlE2MnhRNzV6WHRhVTd6VlQraktPbmxUb2ZtR00xQ29pQjFmWlljSHZ6WllENXdnV0RZYnpMTStaWUFaamY0WHNwdTAzMDZBRjdpV2FEUi8vQWVXRW9TeGRFUUFB
kind: Secret
metadata:
  creationTimestamp: '2026-10-30T15:11:00Z'
  labels:
    name: zonescribe
    owner: helm
    status: deployed
    version: '1'
  name: sh.helm.release.v1.zonescribe.v1
  namespace: dns-sync
  resourceVersion: '1099029'
  uid: fcb40c92-91d0-4da1-ad65-ef20611d23f2
type: helm.sh/release.v1
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  creationTimestamp: '2026-10-30T15:10:00Z'
  finalizers:
  - finalizers.fluxcd.io
  generation: 3
  name: zonescribe
  namespace: dns-sync
  resourceVersion: '1098940'
  uid: 48e44172-8917-4180-b2d5-96e77cf93363
spec:
  chart:
    spec:
      chart: zonescribe
      sourceRef:
        kind: HelmRepository
        name: zonescribe
      version: 2.7.3
  interval: 30m
  values:
    domainFilters:
    - apps.example.com
    fullnameOverride: zonescribe
    provider:
      name: rfc2136
    serviceAccount:
      name: zonescribe
    sources:
    - ingress
    - service
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:17:00Z'
    message: Helm install succeeded for release dns-sync/zonescribe.v1 with chart zonescribe@2.7.3
    observedGeneration: 3
    reason: InstallSucceeded
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:17:00Z'
    message: Helm install succeeded for release dns-sync/zonescribe.v1 with chart zonescribe@2.7.3
    observedGeneration: 3
    reason: InstallSucceeded
    status: 'True'
    type: Released
  helmChart: dns-sync/dns-sync-zonescribe
  history:
  - appVersion: 0.21.1
    chartName: zonescribe
    chartVersion: 2.7.3
    configDigest: sha256:2e7d2c03a9507ae265ecf5b5356885a53393a2029d241394997265a1a25aefc6
    digest: sha256:18ac3e7343f016890c510e93f935261169d9e3f565436429830faf0934f4f8e4
    firstDeployed: '2026-10-30T15:11:00Z'
    lastDeployed: '2026-10-30T15:11:00Z'
    name: zonescribe
    namespace: dns-sync
    status: deployed
    version: 1
  lastAttemptedGeneration: 3
  lastAttemptedReleaseAction: upgrade
  lastAttemptedRevision: 2.7.3
  observedGeneration: 3
  storageNamespace: dns-sync
---
apiVersion: doctor.slurmyard.dev/v1
container: manager
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: helm-controller-6ppsrghf4h-qm6ft
  namespace: flux-system
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:17:00Z", "msg": "release in-sync with desired state", "controller": "helmrelease", "namespace": "dns-sync", "name": "zonescribe"}
