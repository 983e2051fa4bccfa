apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '1094400'
  uid: f59e8f9e-faa0-4819-abe9-cc4b3041530e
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
  uid: 4c56512e-be26-4b12-a3ca-ebeb87dac07b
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
  uid: 3ca2ca3f-b6be-4779-9e19-c797909d9a46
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
    kubeletVersion: v1.34.2+k3s1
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
  uid: cee1f7cd-c2ea-40aa-a400-84d0d547281e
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
    kubeletVersion: v1.34.2+k3s1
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
  uid: b3e24fe5-68e9-4d4e-9adf-3deecc357ed0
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
    kubeletVersion: v1.34.2+k3s1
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
  uid: de4cdb83-fa71-4686-a874-228b7d4fa223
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
  uid: 02562446-576d-4a45-83e0-19264682aa08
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
    uid: 02562446-576d-4a45-83e0-19264682aa08
  resourceVersion: '1094416'
  uid: 94d9bd61-dfd6-45ff-906c-6c141071de8f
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
    uid: 94d9bd61-dfd6-45ff-906c-6c141071de8f
  resourceVersion: '1094417'
  uid: e708d5c9-a508-446d-a470-0ed234272ba8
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
    uid: 94d9bd61-dfd6-45ff-906c-6c141071de8f
  resourceVersion: '1094418'
  uid: 808c81fc-83aa-4d2e-b035-68c5b312899a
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
  uid: 490381af-d60f-4075-8155-80e78e6c356f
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
    uid: e708d5c9-a508-446d-a470-0ed234272ba8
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
    uid: 808c81fc-83aa-4d2e-b035-68c5b312899a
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
    uid: 490381af-d60f-4075-8155-80e78e6c356f
  resourceVersion: '1094420'
  uid: 59348062-2262-40f6-851a-c874f312120c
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
  uid: b12e9a31-747c-4095-acd4-0786147109ae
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
  uid: ab9055ca-27d2-4c32-a61a-7b09e2ba48b5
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
    uid: ab9055ca-27d2-4c32-a61a-7b09e2ba48b5
  resourceVersion: '1175504'
  uid: ec25b408-dc07-4a0f-98ce-74fba4f2e02f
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
    uid: ec25b408-dc07-4a0f-98ce-74fba4f2e02f
  resourceVersion: '1175505'
  uid: c07c9ff2-e59a-42fe-a24e-2326a3866f57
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
    uid: ec25b408-dc07-4a0f-98ce-74fba4f2e02f
  resourceVersion: '1175506'
  uid: 05ec4a80-abf2-420c-8688-49c35a63bb84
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
  uid: 32922b13-b33a-4120-bbdb-d58a355d1551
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
    uid: c07c9ff2-e59a-42fe-a24e-2326a3866f57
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
    uid: 05ec4a80-abf2-420c-8688-49c35a63bb84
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
    uid: 32922b13-b33a-4120-bbdb-d58a355d1551
  resourceVersion: '1175508'
  uid: 7f8b6ef4-d251-4612-91bc-c1f20d08cdf0
ports:
- name: http
  port: 8080
  protocol: TCP
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  generation: 1
  name: helmcharts.helm.cattle.io
  resourceVersion: '1094419'
  uid: 1f63f110-85d7-47a5-afce-ce86532ebdc2
spec:
  conversion:
    strategy: None
  group: helm.cattle.io
  names:
    kind: HelmChart
    listKind: HelmChartList
    plural: helmcharts
    singular: helmchart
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
    kind: HelmChart
    listKind: HelmChartList
    plural: helmcharts
    singular: helmchart
  conditions:
  - lastTransitionTime: '2026-10-30T14:20:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-10-30T14:20:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  generation: 1
  name: helmchartconfigs.helm.cattle.io
  resourceVersion: '1094420'
  uid: e0332101-324f-47e4-bc00-1671df80e253
spec:
  conversion:
    strategy: None
  group: helm.cattle.io
  names:
    kind: HelmChartConfig
    listKind: HelmChartConfigList
    plural: helmchartconfigs
    singular: helmchartconfig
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
    kind: HelmChartConfig
    listKind: HelmChartConfigList
    plural: helmchartconfigs
    singular: helmchartconfig
  conditions:
  - lastTransitionTime: '2026-10-30T14:20:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-10-30T14:20:00Z'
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
    meta.helm.sh/release-name: wicketway
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-10-30T14:23:00Z'
  labels:
    app.kubernetes.io/instance: wicketway
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.1
    helm.sh/chart: wicketway-12.0.4
  name: wicketway
  namespace: kube-system
  resourceVersion: '1094691'
  uid: 34f88483-5296-431b-ae1b-5d57dbc5047d
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: wicketway
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-10-30T14:23:00Z'
  labels:
    app.kubernetes.io/instance: wicketway
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.1
    helm.sh/chart: wicketway-12.0.4
  name: wicketway
  resourceVersion: '1094692'
  uid: 24721000-04ee-4448-a6a7-9738d213206c
rules:
- apiGroups:
  - ''
  resources:
  - services
  - secrets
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    meta.helm.sh/release-name: wicketway
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-10-30T14:23:00Z'
  labels:
    app.kubernetes.io/instance: wicketway
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.1
    helm.sh/chart: wicketway-12.0.4
  name: wicketway
  resourceVersion: '1094693'
  uid: d73bede1-4229-4764-8926-07fcc884097f
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wicketway
subjects:
- kind: ServiceAccount
  name: wicketway
  namespace: kube-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: wicketway
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-10-30T14:23:00Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: wicketway
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: wicketway
    app.kubernetes.io/version: 2.9.1
    helm.sh/chart: wicketway-12.0.4
  name: wicketway
  namespace: kube-system
  resourceVersion: '1094694'
  uid: d83e98b2-1794-4c51-832c-090af4ec0546
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: wicketway
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: wicketway
    spec:
      containers:
      - args:
        - --listen.web=:8000
        - --listen.secure=:8443
        image: registry.example.com/wicketway/wicketway:2.9.1
        imagePullPolicy: IfNotPresent
        name: wicketway
        ports:
        - containerPort: 8000
          name: web
          protocol: TCP
        - containerPort: 8443
          name: secure
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ping
            port: 9000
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
      serviceAccountName: wicketway
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-10-30T14:23:15Z'
    lastUpdateTime: '2026-10-30T14:23:15Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-10-30T14:23:15Z'
    lastUpdateTime: '2026-10-30T14:23:15Z'
    message: ReplicaSet "wicketway-9w892gvgpv" has successfully progressed.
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
  creationTimestamp: '2026-10-30T14:23:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: wicketway
    pod-template-hash: 9w892gvgpv
  name: wicketway-9w892gvgpv
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: wicketway
    uid: d83e98b2-1794-4c51-832c-090af4ec0546
  resourceVersion: '1094695'
  uid: 1e6b81c6-72cf-49cf-8ef4-fd5874cad6a1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: wicketway
      pod-template-hash: 9w892gvgpv
  template:
    metadata:
      labels:
        app.kubernetes.io/name: wicketway
        pod-template-hash: 9w892gvgpv
    spec:
      containers:
      - args:
        - --listen.web=:8000
        - --listen.secure=:8443
        image: registry.example.com/wicketway/wicketway:2.9.1
        imagePullPolicy: IfNotPresent
        name: wicketway
        ports:
        - containerPort: 8000
          name: web
          protocol: TCP
        - containerPort: 8443
          name: secure
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ping
            port: 9000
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
      serviceAccountName: wicketway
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
  creationTimestamp: '2026-10-30T14:23:00Z'
  generateName: wicketway-9w892gvgpv-
  labels:
    app.kubernetes.io/name: wicketway
    pod-template-hash: 9w892gvgpv
  name: wicketway-9w892gvgpv-d56bf
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: wicketway-9w892gvgpv
    uid: 1e6b81c6-72cf-49cf-8ef4-fd5874cad6a1
  resourceVersion: '1094696'
  uid: dd8c28fb-0fca-4917-8012-e17e78f35332
spec:
  containers:
  - args:
    - --listen.web=:8000
    - --listen.secure=:8443
    image: registry.example.com/wicketway/wicketway:2.9.1
    imagePullPolicy: IfNotPresent
    name: wicketway
    ports:
    - containerPort: 8000
      name: web
      protocol: TCP
    - containerPort: 8443
      name: secure
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ping
        port: 9000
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
  serviceAccountName: wicketway
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-10-30T14:23:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-10-30T14:23:15Z'
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-10-30T14:23:15Z'
    status: 'True'
    type: ContainersReady
  - lastTransitionTime: '2026-10-30T14:23:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://51fbb11c234ca8fcfd3b05ed03451984380a673cc6415cd4d84697715e175c6d
    image: registry.example.com/wicketway/wicketway:2.9.1
    imageID: registry.example.com/wicketway/wicketway@sha256:ff4aced39c735131d494e82bd7aeb853a4c7efb8f164accf05e9ee7d124cfe4f
    lastState: {}
    name: wicketway
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-10-30T14:23:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.15
  podIPs:
  - ip: 10.244.2.15
  qosClass: Burstable
  startTime: '2026-10-30T14:23:00Z'
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: wicketway
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-10-30T14:23:00Z'
  labels:
    app.kubernetes.io/instance: wicketway
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 2.9.1
    helm.sh/chart: wicketway-12.0.4
  name: wicketway
  namespace: kube-system
  resourceVersion: '1094697'
  uid: 15c78a13-67c3-40d4-88f4-479eaa9a73e9
spec:
  clusterIP: 10.96.114.215
  clusterIPs:
  - 10.96.114.215
  ports:
  - name: web
    nodePort: 30109
    port: 80
    protocol: TCP
    targetPort: 8000
  - name: secure
    nodePort: 32470
    port: 443
    protocol: TCP
    targetPort: 8443
  selector:
    app.kubernetes.io/name: wicketway
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 203.0.113.44
      ipMode: VIP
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
    name: wicketway-9w892gvgpv-d56bf
    namespace: kube-system
    uid: dd8c28fb-0fca-4917-8012-e17e78f35332
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-10-30T14:23:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: wicketway
  name: wicketway-j7ntv
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: wicketway
    uid: 15c78a13-67c3-40d4-88f4-479eaa9a73e9
  resourceVersion: '1094698'
  uid: bebb4bdf-1f37-48ec-93b0-8952bd7a4d5a
ports:
- name: web
  port: 8000
  protocol: TCP
- name: secure
  port: 8443
  protocol: TCP
---
apiVersion: helm.cattle.io/v1
kind: HelmChart
metadata:
  creationTimestamp: '2026-10-30T14:21:00Z'
  finalizers:
  - wrangler.cattle.io/on-helm-chart-remove
  generation: 2
  name: wicketway
  namespace: kube-system
  resourceVersion: '1094519'
  uid: 88dc03b7-b9c8-49a2-abdf-de4f1c2ce881
spec:
  chart: https://%{KUBERNETES_API}%/static/charts/wicketway-12.0.4.tgz
status:
  jobName: helm-install-wicketway
---
apiVersion: helm.cattle.io/v1
kind: HelmChartConfig
metadata:
  creationTimestamp: '2026-10-30T14:21:00Z'
  generation: 1
  name: wicketway
  namespace: kube-system
  resourceVersion: '1094520'
  uid: 85b13654-1b31-4f90-8f5d-54c314863307
spec:
  failurePolicy: abort
  valuesContent: |
    service:
      type: LoadBalancer
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-10-30T14:21:00Z'
  name: helm-wicketway
  namespace: kube-system
  resourceVersion: '1094521'
  uid: 6bdd1a66-d00a-49d2-8b12-a22e9be75e58
---
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  generation: 1
  labels:
    helmcharts.helm.cattle.io/chart: wicketway
  name: helm-install-wicketway
  namespace: kube-system
  ownerReferences:
  - apiVersion: helm.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: HelmChart
    name: wicketway
    uid: 88dc03b7-b9c8-49a2-abdf-de4f1c2ce881
  resourceVersion: '8999672'
  uid: 1b9bec17-3087-485a-9821-eaaa9e7dab87
spec:
  backoffLimit: 1000
  completions: 1
  parallelism: 1
  template:
    metadata:
      labels:
        batch.kubernetes.io/job-name: helm-install-wicketway
        helmcharts.helm.cattle.io/chart: wicketway
        job-name: helm-install-wicketway
    spec:
      containers:
      - args:
        - install
        env:
        - name: NAME
          value: wicketway
        - name: TARGET_NAMESPACE
          value: kube-system
        - name: CHART
          value: https://%{KUBERNETES_API}%/static/charts/wicketway-12.0.4.tgz
        - name: HELM_DRIVER
          value: secret
        - name: FAILURE_POLICY
          value: abort
        image: registry.example.com/platform/helm-runner:v0.9.8
        imagePullPolicy: IfNotPresent
        name: helm
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      dnsPolicy: ClusterFirst
      restartPolicy: OnFailure
      serviceAccountName: helm-wicketway
      terminationGracePeriodSeconds: 30
status:
  completionTime: '2026-12-30T14:16:33Z'
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:33Z'
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: 'True'
    type: Complete
  ready: 0
  startTime: '2026-12-30T14:16:00Z'
  succeeded: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: helm-install-wicketway-
  labels:
    batch.kubernetes.io/job-name: helm-install-wicketway
    helmcharts.helm.cattle.io/chart: wicketway
    job-name: helm-install-wicketway
  name: helm-install-wicketway-4kpp6
  namespace: kube-system
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: helm-install-wicketway
    uid: 1b9bec17-3087-485a-9821-eaaa9e7dab87
  resourceVersion: '8999673'
  uid: fd4b5585-f050-417c-aa84-d3e8f18cbdbd
spec:
  containers:
  - args:
    - install
    env:
    - name: NAME
      value: wicketway
    - name: TARGET_NAMESPACE
      value: kube-system
    - name: CHART
      value: https://%{KUBERNETES_API}%/static/charts/wicketway-12.0.4.tgz
    - name: HELM_DRIVER
      value: secret
    - name: FAILURE_POLICY
      value: abort
    image: registry.example.com/platform/helm-runner:v0.9.8
    imagePullPolicy: IfNotPresent
    name: helm
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  dnsPolicy: ClusterFirst
  nodeName: worker-1
  restartPolicy: OnFailure
  serviceAccountName: helm-wicketway
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T14:16:30Z'
    reason: PodCompleted
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-12-30T14:16:30Z'
    reason: PodCompleted
    status: 'False'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T14:16:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://159b2351b15745d4c48eababa9f680076e4743983cc5b897ca636cad04bf1096
    image: registry.example.com/platform/helm-runner:v0.9.8
    imageID: registry.example.com/platform/helm-runner@sha256:6c9e7fa66ec2bf501e9113058e4d144ae4111cbc8e7f081cab1775ea45956181
    lastState: {}
    name: helm
    ready: false
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://159b2351b15745d4c48eababa9f680076e4743983cc5b897ca636cad04bf1096
        exitCode: 0
        finishedAt: '2026-12-30T14:16:30Z'
        reason: Completed
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.12
  phase: Succeeded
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
  name: helm-install-wicketway-4kpp6
  namespace: kube-system
  uid: fd4b5585-f050-417c-aa84-d3e8f18cbdbd
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned kube-system/helm-install-wicketway-4kpp6 to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: helm-install-wicketway-4kpp6.182b37341817ded3
  namespace: kube-system
  resourceVersion: '8999674'
  uid: ef67f997-8ec6-43d1-8086-21b0142cffe8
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
  name: helm-install-wicketway-4kpp6
  namespace: kube-system
  uid: fd4b5585-f050-417c-aa84-d3e8f18cbdbd
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container helm
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: helm-install-wicketway-4kpp6.18d7fbc9f826b97d
  namespace: kube-system
  resourceVersion: '8999684'
  uid: de0fcf6d-fdb2-493c-994a-240c31a5bff3
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: doctor.slurmyard.dev/v1
container: helm
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: helm-install-wicketway-4kpp6
  namespace: kube-system
previous: false
text: |
  + helm version --short
  v3.18.6+gb76a950
  the chart is given by URL, so no repository is refreshed
  + helm repo remove stable
  Error: no repositories configured
  + true
  + helm ls --all -f '^wicketway$' --namespace kube-system --output json
  + STATE=deployed
  + helm upgrade wicketway https://10.96.0.1:443/static/charts/wicketway-12.0.4.tgz --values /config/values.yaml
  Release "wicketway" has been upgraded. Happy Helming!
  + exit 0
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQStWWDNXL2JOaEQvVndRTlJWOG1XWEt5SWhXd2g3VEZrZ0paWUNUdUhnb0RBMFdkTFM0VXlaR1VYYmZJLzc2aktNbVNxMmJ1TnFCQTU1ZUlkOGY3K04wWDh5a1VwSUl3QzhJZG93OWdkMlFmL2hnMFJLTUliVGdQZFE2UjJSc0xsZU50UVJzbUJYSlNQREd4bHZqNUtWd3piZXp2QlNndTkxQzRlL05rL2lKS2srZ3NXYWJuMmZ3c1M1TDNUZ0VuSndvV3dNRjZFWDgwVkRObHZmSHdyVENXY0I1UVdTa241MFNRWW12anVLWlc2Q2NVZVAwUkdiUWsyalorVm1CSlFTeHBEcFBCSHdJTTAzbWN4T2VPU0pUNjdVQ2Z4eS9qMUpQWmdMeWRoNCtOTlNuV2JPTXN1Rk5GQkZ1RGNlYkRLSXBXNG9mZ1h0YWFRaGIwZG1jSXJ1TEVncGtaMEZ0R2dWQXFhMkhqUGFuNFNoenNaTUUyWFlrSEpvb3N1UGVpbDE1MEpicllzcFVJQWs1eTRLYjVEQUowUDNaNTFBS1JNakdUTStiZ0V5TW52aVNLQVpBTkZGRyt6NEpyNE5XWDVMYWRodzA4WHFwRStkaVVzeVlCQTF1Umg5WUp1U1FjZWRIWFh4WU1xbThsVG9DUDhocGx0WlljSnJEVE9hRXhxVzBwTmZ0SVhDbkZEeGZlK1I3VjExN0RIV3I0YmlEVk5RZm5lSVEyMkpXV3RmSmhSTUh6NSs2dkJ0TmcybEhiSWpUZGlXcXd6UUVkeWp1aERWai93WmxwdjNiRTBuTEtUTUVNbFhoNTMrSTlaUlJFb1NRVDF2RE85RCsxaHZqdHBNWjBicDR3aDF3a21TN0k5a2h4UEptdnN2NVZOWmxqaVRtMy9uVnB2dktLdnA4S3haanVZTjI0M3FYekNWQ2MyRVM3VGlnMmRmNEhVT3VyZjNwdS90Y3p5QyszQ2liSE4wSm9CaWw5MDh0KzgxUk9nUEJ0eHJ4UlFKdkFsWlpOVTc0QlVuQW00QjV3dFJZbUMxNGtpVzlwaGJPQ0lDSDF4eTF6cmwxamowcTl2MkVWUTJmU1J0VGdZNElpdFFXMGNzMTdNNFQ0UkVTTTFaamp6YjY5aFdXTGptM2VLY3diOUpvcTh1RysxaHU4Ty8vcDJZRDRUcEF0WVpoWlBtVFp2Y0xqM1ZDVFkzVDExSGs4TEE3MzQyUHZUODVvajY3N0laNldJTEw2b0FqSHFkNE05VVpCRkxteEJ5TGVRZjV6ZHBGNDlEL2o0cDZvTmFEQStmblpRWUJWeENHaFlZTlN1QURnQTNFdnRoZ2Zick5EOS9SZjJhQ3MrdXVMbXZPRnhGeGpDYjlkMzBxN3dMSUEzN3YrTnhtcSt5bXA3VGlhUHVhRmRNVTZEcWZYQlBtUWlKVm9KWlU4QzVhdkYwOHBHNFhlS2ZQQW5LQlBZNkdqTW1NV1d1YVFEVytzc1hCUXliTEV5RXZKY1hTTURKWFdxaXV3b3l0b2h0Z3lDMmFxMlJRalJ1UHR5NlBRc1Rob0NjN2o2K1Z5TWZJWE5KTkYzMy9wNkpxcEthNVZNM0F0SGJJdHEwRFc5bkI1R085d0p4K29mOWI0WURaSHdWQlZPOHRKTlNaWFVHR3pJMmQrOFN2cldJVXdYYjIwQytJWDl3OUt4MGE3RmlkVkozTEpzV1JNeHpTajlYQTdYVmlvc1dLaVdVbFhHa2ZZWWd6UVdYTFNwbWhObmZMSy94ODg3dzl6disvWjZMZ2RWZHV6N2Vuek5zSzg0bU50M05yUlJCOTZSWDI3L3AybVZ2Qm9qWnkyTXJBM0VMakw5Wm9KWmhIbFd5bjhoRzhHLzQwa3hTdkNYYmIwU29TUGZ3RkhHaDNUbEE4QUFBPT0=
kind: Secret
metadata:
  creationTimestamp: '2026-10-30T14:23:00Z'
  labels:
    name: wicketway
    owner: helm
    status: superseded
    version: '1'
  name: sh.helm.release.v1.wicketway.v1
  namespace: kube-system
  resourceVersion: '1094707'
  uid: 27286c09-f887-44bf-a207-e7dd65f956ba
type: helm.sh/release.v1
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQStWWDNXL2JOaEQvVndRTlJWOG1XWkt6SUJXd2g3VEZrZ0ZaWUNUT0hnWURCVVdkTFM0VXFaR1VIYS9JLzc2aktNbVNxMmJ1TnFCQTU1ZUlkOGY3K04wWDg5RVhwQVEvOWZ3ZG80OWdkbVR2Zis4MVJGMFIybkFlNnd3Q3ZkY0dTc3ZiZ3RKTUN1UWtlR0ppTGZIem83OW1TcHNQT1ZSYzdpRzM5NUlvT1EvaUtKaEh5L2dzVGVacEZQMW1GWEF5S1pnMGd2TjBmcDdHU1NPWUF3ZmpSTnhSVThVcTQ0ejdEOVZHa1J5ODFjSDFsZSt0Q2VPUXB4NlZ3c0NUOFNnUkZOWGtWb0UyeE5UYTNuVlMvak1TYVVHVWFTSW93WkNjR05JY0ptRTVoTzdIU1JpRlo1WklxdXJYQXowSjM0U3hJN01CZVp2NHo0MDFLZFpzWXkzWVUwa0VXNE8yNXYwZ0NGYmlPKzllMW9wQzZ2VjJad2g3eFlrQlBkT2d0b3dDb1ZUV3dvUjdVdktWT05oSnZXMjhFbzlNWVBqM1R2VFNpYTVFRjF1NkVwN0hTUVpjTjUrZWgrNkhOc05LSU5ZNlpITEdCQUlsUms1OFRoUURJQnZJZzJ5ZmV0ZkF5OC9KYlRzUEczaWNWSUh5b1M1bVRRSUd0Z0lIclJXeVNUanlvcS9NMUJ2VTVVcWNBQi9sTmNvcUpUbE1ZS2N5UWtOU20wSXE5aWV4UlJZK1hqam5lMVRmT1ExM3FPR2JnVlRWSEt6akFkcGdWMHJXbFFzajhGNi90bjhWNkFiVGp0b1dvZTVPVklGcER1aFExZ2x0d0xnUHpuVDd0U09HRmxObWNxYXB4TXY3RnU4cG95RHlTakpoTk85TS8xTnJpTjlPS2t6bjVnVnp5RVdTN29Kc2p4UUhsLzRpNjE5VWt4bVdtSFhyWDVmbVc2Zm8yNmxRak9rTzFvM3JYVHBmQU1XS1RiVHJoR0pkWjc4RE5hNzZwK2ZtZnoyRDNOb3JZWEo4STRSNmtOTDN2ZXhYVCtVRUNGOW56T3NLYUJONHBXVFRsTytCNUp3SnVBZGNyYmxPdmZNb2NpMWQ0YXdnU0lqZGNjdXNhOWZZbzFMdGIxakowSm00RWRYNFBxQkliUUV0YmZQZURDRStFUkZ0Rk9aNHMyOXZZZG1pWTV1SEN2TUd2YWFTUE4zWGFvTjNreDllRFlnUGdtenhVVUl5UG1TWmZZWEh1NkVteStqcXFmTjRXQnoyeDhmZW41elJIbDM3c3k4b2dzaXFneUljcDJvejFCdDRRV0RISG9od0I5bVA2VVhrMFArRWkzdWlWb0FDWjJmemd3QXJpVVZDd1FhbGNBSEFFOEhBSUtTeW5CMjZwLzlLQjJYVlgxL1VuQzhrNWhwTCtPZjFyVFFMTEF0d3ZldCtrNkhhWHlXVkdVZlR4N3lRdGxqSDRmU2FJQnNTc1JLTnBKS24zdkxkNGlWbG85QTdaUTZZRS9RcExIUlVwdlZDeVF6UzRRMzdta1VseXdJakx5VEgwVEV5VkJoVFhZRVpYVUV6eEJTcE42dWFUVEZpTk42K09Rb2RpNE1XWUQyK1hpNFhJMzlCTVpuMy9SZVBydW1hNGxyVkE5ZmlJZHV3RW1SdERwZUg4UTUzOG9INlI0MFBabjBVREsxcWF6a3F4K1FTU214MjVDUVh2N0NPbFF2ZDFVdTdJSDZ5LzdwMGJMUnJjRkoxSXBjY1MwWjNURDFhRDdmVGhZVWFTeWFhbFhTbGNJUXR4Z0RObzVNMlJXdnFsRmYrLytCNWY1ajdmYzhHeCsxWXRUM2JuajV0STh3clB0YkdyUjFNOUtGVDFMZnIzMmxxQlkvV3lHa3JBM3NEZ2J0Y3I1bGdCbEcrbGNKTitHYnczMGlTdnlYY1prdXRoUC84RjhGNG5tcXVEd0FB
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T13:36:12Z'
  labels:
    name: wicketway
    owner: helm
    status: failed
    version: '2'
  name: sh.helm.release.v1.wicketway.v2
  namespace: kube-system
  resourceVersion: '8996096'
  uid: efede217-b6c6-420e-9640-49e943877c58
type: helm.sh/release.v1
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQStWWGJXL2JOaEQrSzRLR29WOG1XYkt6SWhXd0QybUxKUU95d0VqY2ZSZ01EQlIxdGpoVEpFZFNUcjBpLzMxSFVaSWxWODNjYlVDQlRnZ1E4ZTU0TDgrOXlSOUNRU29Jc3lCOFpIUUg5cEVjd3UrQ2htZ1VvUTFuVitjUW1ZT3hVRG5lSHJSaFVpQm5nU2NtTmhKZlA0UWJwbzM5clFERjVRRUtkMitlekY5R2FSSXRrbFY2a2MwWFdaTDg2aFJ3TWlrNGJ3WHhyeFVzZ0lQMUl2NW9xR2JLZXVQaHZlUThKM1FYV0Jta2ptOHNzYlZ4TEZNcmRCSUt2UHVFREZvU2JSc25LN0NrSUpZMGg4bklqOUdGNlR4TzRndEhKRXI5Y3FUUDQxZHg2c2xzUU43UHc2ZkdtaFFidG5VVzNLa2lnbTNBT1BOaEZFVnI4VTN3SUd0TklRdDZ1ek5FVm5GaXdjd002RDJqUUNpVnRiRHhnVlI4TFk1MnNtQ2Zyc1dPaVNJTEhyem9sUmRkaXk2MmJDMkNnSk1jdUdsZWd3RGRqMTBTdFVBNFRjemtqQWtFUzR5YytKUW9Ca0MyVUVUNUlRdHVnRmVma3R0M0hqYndlS2tTNVdOVHpwb0VER3hGSGxvbjVKSnc0a1ZmZkZrd0tMMjFPQU0reW11VTFWcHltTUJPWTduRXBMYWwxT3hQNHVvbzNsMTY1M3RVMzNnTldGencxVUNxYXc3TzhRaHRzR3N0YStYRGlJSVhMOXgvRGFiQnRLTzJSV2k2RTlWZ213TTZsSGRDVzdEK2hUUFR2ajBTUzhzcE13VXpWT0xsUTR2M2xGRVFoWkpNV01NNzAvL1VHdUwzS0RXbWMvdU1PZVFpeVhSQnRrZUtzOGw4bHZYUHFza2NTOHk1OWE5TDg3Vlg5UFZVS01aMEQ1dkc5UzZkejREaXhDYmFkVUt4cWZQZmdWcGYvZE56ODcrZVFYNnpWVEE1dmhGQ00wanAyMTcyaTZkeUFvUXZNK2FOQXRvRXJyUnNtdkl0a0lJekFRK0FxN1V3V2ZBeVNYeExLNXdWQkFtcFArNlpjKzBHZTFUcXd5MnJHRHFUTnFJR3Z5UW9VbHRBSzllOHQwT0l6MFRFV0kwNTNoN2FXMWkyNk5qMm5jSzhRYStwSXU4ZmFyM0Z1L1B2dngwUTN3bXlKd3d6eTRjc2UxQjR2QjlxY295dW5qcVBoOFhoSGo3Mi91eU05dWk2Qi9HMEJKSFZSMFU0VHZWMnFEY0tvc2lOUFJEeEkrUS9aSmVKUi84akx1NkpXZ01LWEZ3c2pnS3NJZzRKRFZ1VXdnVUE3d2tHQmpHVjFlellQZjFiTmlpci92cXk1bndwTWRkWXdqOXQ3cVJkWWxtQTcxMy9USWJxSGlXMUhVZlR4N3lVcmxqSDRmU2FJQjhTc1JLdHBKSm53ZXJOOGpsbG85QTdaUjZZTS9ScExIUlVac3hTeXh5eTRZME5GZzRxV1pVWWVTazVqbzZSb2RKYWRRMTJkQVhORUZ0bXdVdzFtMkxFYUx4OWRSSTZGZ2N0d1hsOHMxb3RSLzZDWnJMbyt5OGRYVE0xeGJWcUJxNmxRN1psRmNqYUhpOFA0eDN1NUNQMWp4by9tTTFKTUZUVnpuSlNqY2tWVk5qc3lKbGYvc3c2VmlGTVZ5L3RndmpSL1RycDJHalg0cVRxUks0NGxvenBtR2EwSHU2bUN3czFWa3cwSytsYTR3aGJqZ0ZhSkdkdGl0YlVPVi81LzRQUCsrUGM3M3MyT20xSDFmWnNlL3E0alRDditMRTJidTFvb2crOW9yNWQvMDVUSzNpeVJzNWJHZGdiQ056VlpzTUVzNGp5blJSK3dqZUQvMWFTNGpYaExsdDZMY0tudndCQXNnckRrUThBQUE9PQ==
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels:
    name: wicketway
    owner: helm
    status: superseded
    version: '3'
  name: sh.helm.release.v1.wicketway.v3
  namespace: kube-system
  resourceVersion: '8999499'
  uid: 5347521c-6fd7-42c9-a623-bf825e1937f8
type: helm.sh/release.v1
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQStWWDNXL2JOaEQvVndRTlExOG1XVks4SUJXd2g3VEZrZ0ZaWUNUT0hnWURBMFdkSlM0VXFaR1VVNi9JLzc2aktNbVNxMmJ1TnFCQTU1ZUlkOGY3K04wWDg4RVhwQUkvOWZ3blJoL0JQSkc5LzUzWEVuVk5hTXQ1YkRJSTlGNGJxQ3h2QjBvektaQ3p4Qk1UVzRtZkgvd3RVOXI4bGtQTjVSNXlleStKa3ZNZ2pvS3phQjB2MCtRc2phSmZyUUpPWmdXVFRqQStUK09rRmN5QmczRWk3cWlwWXJWeHh2Mkh1bEFrQjQvS3FyWnlWa1FiWWhwdHVZUCtaeVRUa2lqVGVsbUJJVGt4cEQzTWhuNEl6NCtUTUFxWGxranErcGNEUFFsZmg3RWpzeEY1bC9qUHJUVXB0cXl3RnV5cElvSnRRVnZ6ZmhBRUcvR05keThiUlNIMUJyc0xoTGJteElCZWFGQTdSb0ZRS2h0aHdqMnArRVljN0tUZUx0NklSeWJ5MUx0M29wZE9kQ1A2Mk5LTjhEeE9NdUM2L2ZROGREKzBXVlFDY2RJaGt3c21FQ294Y2VKVG9oZ0FLU0FQc24zcVhRT3ZQaVczNnoxczRYRlNKY3FIdWx5MENSalpDaHkwVnNnbTRjaUxvZnBTYjFSN0czRUNmSlEzS0t1VTVEQ0RuY29JRFVsalNxblluOFFXVXZoNDRad2ZVSDNyTk55aGhxOEdVdFZ3c0k0SGFJTmRLZG5VTG96QWUvWEsvbFdnVzB4N2FsZUV1ajlSQmFZOW9FTlpMMVNBY1IrYzZlN3JpUmhhenBuSm1hWVNMKzg3dk9lTWdzaHJ5WVRSdkRmOVQ2MGhmazlTWVRxTEY4d2hGMG02RDdJN1VoeE8rck9zZjFaTlpsaGkxcTEvWFpwdm5LS3ZwMEl4cGp2WXRxNzM2WHdCRkNzMjA2NHppbldUL1E3VXVPcWZuNXYvOVF4eXE2ZUMyZkdORU9wUlN0OE5zbDg4bFRNZ2ZKa3hyMnVnYmVDMWttMVR2Z09TY3liZ0huQzE1anIxenFQSXRYU05zNElnSVhiSEhiT3VYV09QU3JXL1lSVkRaK0pXVk9OVGdpSzFBN1N5elhzemh2aEVSTFJSbU9OaTM5M0Nza1hIaW9jYTh3YURwb3E4djI5VWdYZVQ3NzhkRVI4RTJSR0dtZVZqbHRuWGVMd2JhN0tNdnA1Nmo4ZkZZWDk4NnYzSkdSM1F0VC9FMHhCRVZoMFU0VGhWeFZodjRBV0JIWHNnd2lmSWZrZ3ZJb2YrUjF6Y0U0MENGRmd1enc0Q3JDSVdDUVVGU3VFQ2dQZkV2dGRDZkxZdER0MHpmS1dqc2hxdXJ4ck9WeEp6alNYODAvWldtaFdXQmJqZWRiL1pVTzJ2bHNwTW94bGlYa2xick5Od0JrMlFqWWxZaVVaU3lWTnYvWGIxa3JKSjZMMHlCOHdKK2hRV09pclRlcVZrQnVuNHhoWUxCNVdzUzR5OGxCeEh4OFJRYVV4OUJXWnlCYzBRVTZiZW9tNDN4WVRSZXZ2NktIUXNEbHFDOWZoNnZWNU4vQVhGWkQ3MFh6eTVwaHVLYTFXUFhJdkhiTU1xa0kwNVhCN0hPOTdKQitvZkRUNlk5VkV3dEc2czVhaWFraXVvc05tUmsxejh6SHBXTG5SZkw5MkMrTkgrZTlLejBhN0JTZFdMWEhJc0dkMHo5V1E5M000WEZtcXNtR2hYMHBYQ0ViYWFBblFXbmJRcE9sT252UEwvQjgvN3c5d2Zlalk0YnNlNjY5bnU5SEViWVY3eHNUWnQ3V0NtRDUyaW9WMy9UbE1uZUxSR1Rsc1oyQnNJM09WMnl3UXppUEt0Rkc3Q3Q0UC9ScEw4RGVFMlcyb2ovT2UvQUV6RlVBdVNEd0FB
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T14:16:12Z'
  labels:
    name: wicketway
    owner: helm
    status: deployed
    version: '4'
  name: sh.helm.release.v1.wicketway.v4
  namespace: kube-system
  resourceVersion: '8999698'
  uid: 977eace9-51c2-46aa-b311-6b7a7b7bbf05
type: helm.sh/release.v1
