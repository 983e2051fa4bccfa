apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '1094400'
  uid: 742de4f1-de01-4cff-9fb6-de7cb7cec4c4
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
  uid: 43de376c-46de-4d4c-b743-778f96b7f78b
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
  uid: fd16d027-ac07-4e0f-a6a7-e48fd0701adb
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
  uid: 6e6cb0fd-6ac9-423a-b35c-4727edbe83ed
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
  uid: a65955d2-111b-43a5-9ebd-049c7ec6082f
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
  uid: 7da5db8d-1efa-4c12-9732-5d1fffe0b4f4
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
  uid: 1d394623-3fee-4767-ac53-f4f88e5f0f63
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
    uid: 1d394623-3fee-4767-ac53-f4f88e5f0f63
  resourceVersion: '1094416'
  uid: 1c41e30d-01d3-4e1f-a88b-378845723c81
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
    uid: 1c41e30d-01d3-4e1f-a88b-378845723c81
  resourceVersion: '1094417'
  uid: 6933b6d4-107a-4bc6-afe3-e048f0966dba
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
    uid: 1c41e30d-01d3-4e1f-a88b-378845723c81
  resourceVersion: '1094418'
  uid: 80185f89-93e2-41e5-8a74-0247a66bb369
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
  uid: bdfa65bb-e647-4be3-8b27-0dcfa7ad8f4e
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
    uid: 6933b6d4-107a-4bc6-afe3-e048f0966dba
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
    uid: 80185f89-93e2-41e5-8a74-0247a66bb369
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
    uid: bdfa65bb-e647-4be3-8b27-0dcfa7ad8f4e
  resourceVersion: '1094420'
  uid: a42cb56b-b424-425b-9b9b-31ec3ef56f9e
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
  uid: 60807cc1-af4b-4724-a85a-66eacc7d9667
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
  uid: 7952d8cf-fad1-4377-bf85-8beb8327bf3d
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
    uid: 7952d8cf-fad1-4377-bf85-8beb8327bf3d
  resourceVersion: '1175504'
  uid: d737f700-9d4c-4b2c-b39d-f0999e7b03e8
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
    uid: d737f700-9d4c-4b2c-b39d-f0999e7b03e8
  resourceVersion: '1175505'
  uid: 2cbb1f27-bc35-4f56-bbe3-0b816dfcc599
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
    uid: d737f700-9d4c-4b2c-b39d-f0999e7b03e8
  resourceVersion: '1175506'
  uid: ac2c3ce7-487f-489c-ab06-d74c0fe6d272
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
  uid: 193ce85d-4932-4087-bb5e-141778ff30a1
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
    uid: 2cbb1f27-bc35-4f56-bbe3-0b816dfcc599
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
    uid: ac2c3ce7-487f-489c-ab06-d74c0fe6d272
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
    uid: 193ce85d-4932-4087-bb5e-141778ff30a1
  resourceVersion: '1175508'
  uid: cc1d755b-fa61-4c29-a9fb-518639f81e85
ports:
- name: http
  port: 8080
  protocol: TCP
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-12-30T13:52:54Z'
  generation: 1
  name: targetbindings.elb.skyramp.example
  resourceVersion: '8997580'
  uid: e886025c-591f-48b2-8a29-7a761ddfe14d
spec:
  conversion:
    strategy: None
  group: elb.skyramp.example
  names:
    kind: TargetBinding
    listKind: TargetBindingList
    plural: targetbindings
    singular: targetbinding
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
    kind: TargetBinding
    listKind: TargetBindingList
    plural: targetbindings
    singular: targetbinding
  conditions:
  - lastTransitionTime: '2026-12-30T13:52:54Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-12-30T13:52:54Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v1beta1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    meta.helm.sh/release-name: skyramp-controller
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-12-30T13:53:00Z'
  labels:
    app.kubernetes.io/instance: skyramp-controller
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: v3.2.1
    helm.sh/chart: skyramp-controller-1.9.2
  name: skyramp-controller
  namespace: kube-system
  resourceVersion: '8997590'
  uid: 2c3a01b9-3b53-4b94-9c89-d90602fa5d0b
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    meta.helm.sh/release-name: skyramp-controller
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-12-30T13:53:00Z'
  labels:
    app.kubernetes.io/instance: skyramp-controller
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: v3.2.1
    helm.sh/chart: skyramp-controller-1.9.2
  name: skyramp-controller
  resourceVersion: '8997591'
  uid: 129daf14-b75a-4bb7-ac14-141691a6281a
rules:
- apiGroups:
  - elb.skyramp.example
  resources:
  - targetbindings
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ''
  resources:
  - services
  - pods
  - nodes
  - endpoints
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
    meta.helm.sh/release-name: skyramp-controller
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-12-30T13:53:00Z'
  labels:
    app.kubernetes.io/instance: skyramp-controller
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: v3.2.1
    helm.sh/chart: skyramp-controller-1.9.2
  name: skyramp-controller
  resourceVersion: '8997592'
  uid: c31748f9-033d-4ff3-a499-3f62a3231c9c
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: skyramp-controller
subjects:
- kind: ServiceAccount
  name: skyramp-controller
  namespace: kube-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: skyramp-controller
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-12-30T13:53:00Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: skyramp-controller
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: skyramp-controller
    app.kubernetes.io/version: v3.2.1
    helm.sh/chart: skyramp-controller-1.9.2
  name: skyramp-controller
  namespace: kube-system
  resourceVersion: '8997593'
  uid: 4ff53163-18bf-4bdc-9ee1-eaf040d7ccf8
spec:
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: skyramp-controller
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: skyramp-controller
    spec:
      containers:
      - args:
        - --cluster-name=prod-east
        - --ingress-class=skyramp
        image: registry.example.com/skyramp/controller:v2.6.3
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 61779
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        name: controller
        ports:
        - containerPort: 9443
          name: webhook
          protocol: TCP
        - containerPort: 8080
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /readyz
            port: 61779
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
      serviceAccountName: skyramp-controller
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    lastUpdateTime: '2026-12-30T13:53:00Z'
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: 'False'
    type: Available
  - lastTransitionTime: '2026-12-30T14:03:00Z'
    lastUpdateTime: '2026-12-30T14:03:00Z'
    message: ReplicaSet "skyramp-controller-b7zkxvc8vh" has timed out progressing.
    reason: ProgressDeadlineExceeded
    status: 'False'
    type: Progressing
  observedGeneration: 1
  replicas: 2
  unavailableReplicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '1'
  creationTimestamp: '2026-12-30T13:53:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: skyramp-controller
    pod-template-hash: b7zkxvc8vh
  name: skyramp-controller-b7zkxvc8vh
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: skyramp-controller
    uid: 4ff53163-18bf-4bdc-9ee1-eaf040d7ccf8
  resourceVersion: '8997594'
  uid: 230a4964-3cae-4a8f-b85e-647f5c84818e
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: skyramp-controller
      pod-template-hash: b7zkxvc8vh
  template:
    metadata:
      labels:
        app.kubernetes.io/name: skyramp-controller
        pod-template-hash: b7zkxvc8vh
    spec:
      containers:
      - args:
        - --cluster-name=prod-east
        - --ingress-class=skyramp
        image: registry.example.com/skyramp/controller:v2.6.3
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 61779
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        name: controller
        ports:
        - containerPort: 9443
          name: webhook
          protocol: TCP
        - containerPort: 8080
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /readyz
            port: 61779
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
      serviceAccountName: skyramp-controller
      terminationGracePeriodSeconds: 30
status:
  fullyLabeledReplicas: 2
  observedGeneration: 1
  replicas: 2
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T13:53:00Z'
  generateName: skyramp-controller-b7zkxvc8vh-
  labels:
    app.kubernetes.io/name: skyramp-controller
    pod-template-hash: b7zkxvc8vh
  name: skyramp-controller-b7zkxvc8vh-xngnf
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: skyramp-controller-b7zkxvc8vh
    uid: 230a4964-3cae-4a8f-b85e-647f5c84818e
  resourceVersion: '8997595'
  uid: ed4338ba-d254-4b55-99eb-d10bf50def3d
spec:
  containers:
  - args:
    - --cluster-name=prod-east
    - --ingress-class=skyramp
    image: registry.example.com/skyramp/controller:v2.6.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 61779
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    name: controller
    ports:
    - containerPort: 9443
      name: webhook
      protocol: TCP
    - containerPort: 8080
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /readyz
        port: 61779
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
  serviceAccountName: skyramp-controller
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    message: 'containers with unready status: [controller]'
    reason: ContainersNotReady
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    message: 'containers with unready status: [controller]'
    reason: ContainersNotReady
    status: 'False'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://e284893de5a30a9dbb4c0572854ec88cd7aa98c956ff4f904f95615a830ed3ec
    image: registry.example.com/skyramp/controller:v2.6.3
    imageID: registry.example.com/skyramp/controller@sha256:d88e5e3021b398d3f192260b89d2cd04a41adff71874bb0e0b9099316973494a
    lastState: {}
    name: controller
    ready: false
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:53:06Z'
  hostIP: 192.168.40.12
  phase: Running
  podIP: 10.244.1.15
  podIPs:
  - ip: 10.244.1.15
  qosClass: Burstable
  startTime: '2026-12-30T13:53:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:53:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: skyramp-controller-b7zkxvc8vh-xngnf
  namespace: kube-system
  uid: ed4338ba-d254-4b55-99eb-d10bf50def3d
kind: Event
lastTimestamp: '2026-12-30T13:53:00Z'
message: Successfully assigned kube-system/skyramp-controller-b7zkxvc8vh-xngnf to worker-1
metadata:
  creationTimestamp: '2026-12-30T13:53:00Z'
  name: skyramp-controller-b7zkxvc8vh-xngnf.189d8e8ae4439de5
  namespace: kube-system
  resourceVersion: '8997596'
  uid: c82d01da-ddb6-423e-875e-91b7c82eb3ae
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:53:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: skyramp-controller-b7zkxvc8vh-xngnf
  namespace: kube-system
  uid: ed4338ba-d254-4b55-99eb-d10bf50def3d
kind: Event
lastTimestamp: '2026-12-30T13:53:06Z'
message: Started container controller
metadata:
  creationTimestamp: '2026-12-30T13:53:06Z'
  name: skyramp-controller-b7zkxvc8vh-xngnf.189d6b05e0002bb0
  namespace: kube-system
  resourceVersion: '8997606'
  uid: 81d09352-e626-477b-a8da-7f7f50e9ede7
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T13:53:00Z'
  generateName: skyramp-controller-b7zkxvc8vh-
  labels:
    app.kubernetes.io/name: skyramp-controller
    pod-template-hash: b7zkxvc8vh
  name: skyramp-controller-b7zkxvc8vh-4crzb
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: skyramp-controller-b7zkxvc8vh
    uid: 230a4964-3cae-4a8f-b85e-647f5c84818e
  resourceVersion: '8997598'
  uid: f47d51a0-d427-4be4-a86e-128f884d72e3
spec:
  containers:
  - args:
    - --cluster-name=prod-east
    - --ingress-class=skyramp
    image: registry.example.com/skyramp/controller:v2.6.3
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 61779
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    name: controller
    ports:
    - containerPort: 9443
      name: webhook
      protocol: TCP
    - containerPort: 8080
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /readyz
        port: 61779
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
  serviceAccountName: skyramp-controller
  terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    status: 'True'
    type: Initialized
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    message: 'containers with unready status: [controller]'
    reason: ContainersNotReady
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    message: 'containers with unready status: [controller]'
    reason: ContainersNotReady
    status: 'False'
    type: ContainersReady
  - lastTransitionTime: '2026-12-30T13:53:00Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c2ec822920394cfdbb195bc010bdc27678104d2079e2170fef74dadc8889eadd
    image: registry.example.com/skyramp/controller:v2.6.3
    imageID: registry.example.com/skyramp/controller@sha256:d88e5e3021b398d3f192260b89d2cd04a41adff71874bb0e0b9099316973494a
    lastState: {}
    name: controller
    ready: false
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:53:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.16
  podIPs:
  - ip: 10.244.2.16
  qosClass: Burstable
  startTime: '2026-12-30T13:53:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:53:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: skyramp-controller-b7zkxvc8vh-4crzb
  namespace: kube-system
  uid: f47d51a0-d427-4be4-a86e-128f884d72e3
kind: Event
lastTimestamp: '2026-12-30T13:53:00Z'
message: Successfully assigned kube-system/skyramp-controller-b7zkxvc8vh-4crzb to worker-2
metadata:
  creationTimestamp: '2026-12-30T13:53:00Z'
  name: skyramp-controller-b7zkxvc8vh-4crzb.1863c25eb1920ae8
  namespace: kube-system
  resourceVersion: '8997599'
  uid: 79220c04-3c4f-4a82-a0dd-e872cee4c449
reason: Scheduled
source:
  component: default-scheduler
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:53:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: skyramp-controller-b7zkxvc8vh-4crzb
  namespace: kube-system
  uid: f47d51a0-d427-4be4-a86e-128f884d72e3
kind: Event
lastTimestamp: '2026-12-30T13:53:06Z'
message: Started container controller
metadata:
  creationTimestamp: '2026-12-30T13:53:06Z'
  name: skyramp-controller-b7zkxvc8vh-4crzb.1840a971af6ee79a
  namespace: kube-system
  resourceVersion: '8997609'
  uid: be5e0591-3a0f-4a53-9e5c-0e8245af06c3
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:53:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: skyramp-controller
  namespace: kube-system
  uid: 4ff53163-18bf-4bdc-9ee1-eaf040d7ccf8
kind: Event
lastTimestamp: '2026-12-30T13:53:00Z'
message: Scaled up replica set skyramp-controller-b7zkxvc8vh from 0 to 2
metadata:
  creationTimestamp: '2026-12-30T13:53:00Z'
  name: skyramp-controller.18ff55e0aa6ecc38
  namespace: kube-system
  resourceVersion: '8997601'
  uid: 23830e9d-d241-4925-909d-821e923dd43d
reason: ScalingReplicaSet
source:
  component: deployment-controller
type: Normal
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    meta.helm.sh/release-name: skyramp-controller
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-12-30T13:53:00Z'
  labels:
    app.kubernetes.io/instance: skyramp-controller
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: v3.2.1
    helm.sh/chart: skyramp-controller-1.9.2
  name: skyramp-webhook
  namespace: kube-system
  resourceVersion: '8997602'
  uid: 119b25b9-1263-4eef-a9d6-112703b1f648
spec:
  clusterIP: 10.96.191.168
  clusterIPs:
  - 10.96.191.168
  ports:
  - name: webhook
    port: 443
    protocol: TCP
    targetPort: 9443
  selector:
    app.kubernetes.io/name: skyramp-controller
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
    ready: false
    serving: false
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: skyramp-controller-b7zkxvc8vh-xngnf
    namespace: kube-system
    uid: ed4338ba-d254-4b55-99eb-d10bf50def3d
- addresses:
  - 10.244.2.16
  conditions:
    ready: false
    serving: false
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: skyramp-controller-b7zkxvc8vh-4crzb
    namespace: kube-system
    uid: f47d51a0-d427-4be4-a86e-128f884d72e3
kind: EndpointSlice
metadata:
  creationTimestamp: '2026-12-30T13:53:00Z'
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: skyramp-webhook
  name: skyramp-webhook-dgxsg
  namespace: kube-system
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: Service
    name: skyramp-webhook
    uid: 119b25b9-1263-4eef-a9d6-112703b1f648
  resourceVersion: '8997603'
  uid: fe15624a-17b2-43ce-81c0-1d505aeba223
ports:
- name: webhook
  port: 9443
  protocol: TCP
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  annotations:
    meta.helm.sh/release-name: skyramp-controller
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-12-30T13:53:01Z'
  generation: 1
  labels:
    app.kubernetes.io/instance: skyramp-controller
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: v3.2.1
    helm.sh/chart: skyramp-controller-1.9.2
  name: skyramp-webhook
  resourceVersion: '8997605'
  uid: a33e9535-1e6c-4144-bb22-d51f4b3a8fb3
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLakNCMHFBREFnRUNBZ0VITUFvR0NDcUdTTTQ5QkFNQ01CVXhFekFSQmdOVkJBTU1DbmRsWW1odmIyc3QKWTJFd0hoY05Nall4TURBeE1EQXdNREF3V2hjTk16WXhNREF4TURBd01EQXdXakFWTVJNd0VRWURWUVFEREFwMwpaV0pvYjI5ckxXTmhNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUVkYzhPY1RBWlpiMVBnNGprCm9qWTc1QTNCcnFiTDlCRkRyUVpLRHZtOEFqVFk5cnBpMkRicHVwMG1EMkxzZmtET0JHa202NFBCSEFEOGlTcXMKZlp4bzRxTVRNQkV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFLQmdncWhrak9QUVFEQWdOSEFEQkVBaUJwd0p1RApuSEd3SXpHakxrYlhEQis3bDdwL1VMVExwVlhkajdTOWg5SGdTUUlnUXcwdGJ5endKeVlpeDFFRHprYWJJWVZLCkRDQUtzb0RBOUJlR0ttaUxVbFk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    service:
      name: skyramp-webhook
      namespace: kube-system
      path: /mutate-v1-service
      port: 443
  failurePolicy: Fail
  matchPolicy: Equivalent
  name: mservice.elb.skyramp.example
  namespaceSelector: {}
  objectSelector: {}
  rules:
  - apiGroups:
    - ''
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - services
    scope: '*'
  sideEffects: None
  timeoutSeconds: 10
---
apiVersion: doctor.slurmyard.dev/v1
container: controller
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: skyramp-controller-b7zkxvc8vh-xngnf
  namespace: kube-system
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T13:53:06Z", "msg": "build", "version": "v2.6.3"}
  {"level": "info", "ts": "2026-12-30T13:53:06Z", "msg": "registered a health check", "logger": "setup", "name": "ping"}
  {"level": "info", "ts": "2026-12-30T13:53:06Z", "msg": "Registering webhook", "logger": "controller-runtime.webhook", "path": "/mutate-v1-service"}
  {"level": "info", "ts": "2026-12-30T13:53:07Z", "msg": "Serving webhook server", "logger": "controller-runtime.webhook", "port": 9443}
  {"level": "info", "ts": "2026-12-30T13:53:07Z", "msg": "attempting to acquire leader lease kube-system/skyramp-leader..."}
  {"level": "info", "ts": "2026-12-30T13:53:09Z", "msg": "successfully acquired lease kube-system/skyramp-leader"}
  {"level": "info", "ts": "2026-12-30T13:53:10Z", "msg": "Starting workers", "controller": "ingress"}
  {"level": "info", "ts": "2026-12-30T13:53:10Z", "msg": "Starting workers", "controller": "service"}
---
apiVersion: v1
count: 161
firstTimestamp: '2026-12-30T13:53:18Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: skyramp-controller-b7zkxvc8vh-xngnf
  namespace: kube-system
  uid: ed4338ba-d254-4b55-99eb-d10bf50def3d
kind: Event
lastTimestamp: '2026-12-30T14:19:48Z'
message: 'Readiness probe failed: HTTP probe failed with statuscode: 404'
metadata:
  creationTimestamp: '2026-12-30T13:53:18Z'
  name: skyramp-controller-b7zkxvc8vh-xngnf.184dd5fa4021bda4
  namespace: kube-system
  resourceVersion: '8997633'
  uid: 14450320-8554-46c4-a4ea-d80298530f9b
reason: Unhealthy
source:
  component: kubelet
type: Warning
---
apiVersion: doctor.slurmyard.dev/v1
container: controller
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: skyramp-controller-b7zkxvc8vh-4crzb
  namespace: kube-system
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T13:53:06Z", "msg": "build", "version": "v2.6.3"}
  {"level": "info", "ts": "2026-12-30T13:53:06Z", "msg": "registered a health check", "logger": "setup", "name": "ping"}
  {"level": "info", "ts": "2026-12-30T13:53:06Z", "msg": "Registering webhook", "logger": "controller-runtime.webhook", "path": "/mutate-v1-service"}
  {"level": "info", "ts": "2026-12-30T13:53:07Z", "msg": "Serving webhook server", "logger": "controller-runtime.webhook", "port": 9443}
  {"level": "info", "ts": "2026-12-30T13:53:07Z", "msg": "attempting to acquire leader lease kube-system/skyramp-leader..."}
---
apiVersion: v1
count: 161
firstTimestamp: '2026-12-30T13:53:18Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: skyramp-controller-b7zkxvc8vh-4crzb
  namespace: kube-system
  uid: f47d51a0-d427-4be4-a86e-128f884d72e3
kind: Event
lastTimestamp: '2026-12-30T14:19:48Z'
message: 'Readiness probe failed: HTTP probe failed with statuscode: 404'
metadata:
  creationTimestamp: '2026-12-30T13:53:18Z'
  name: skyramp-controller-b7zkxvc8vh-4crzb.18324e5e5dd5a06b
  namespace: kube-system
  resourceVersion: '8997635'
  uid: 97ce056a-9c7e-442d-acb2-d7d7a74ac403
reason: Unhealthy
source:
  component: kubelet
type: Warning
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQStVWWEyL2lTUEt2V0p4T0k1M094SVloTTBIYUR3SHNFQVlJR05zUUZPblUyQTN1dVAyWWRodENSdlBmcjlvUE1CbVNuZXplU2FOZHhJZnVxdXFxNm5xM3Y5VkNGT0JhVzZvbC9wNmhJSmFkS09Rc29oU3oycitsREp2RXlNbEkvSFNGNVdTZmNCd0kzQmF6aEVRaFlGVFlrWEFkd2ZKYmJVMVl3di9qNHBoR2UreUtjdzJsY1NtckRibXBtR3F6M1dxMFc1K1dnZ0ZGUDBub1lvcDVUcEp2RTRlUm1PZkNhN2Rod2hHbGtoTUZzYUFUSkFEaGFTS3dCLzdmQWV4NGlQRk15d0J6NUNLT3NzM2JOamplczZiV3Irb05BVU54YkIvQjIyYTlVVmR6T0tuQ0c3WHZtZGdvWEpOTkpzcWhLZGlQalF1Sk1ZdGNHWU1keEdFU29BM09xRGphNU9mcmwvVm16aU5BSVZualJHaGZrMlg1SWZ5SE5JdFM1dUMyOUtQYUYrQ2ltQ0tPazRzRXN5MXhNSEtjS0ExNWZZOEMraEFlMVd4TFcvVWg5RW5vdHFWWlRucWRrejZFcFkzYUQ2RWtVYlRDTk1tV2tnVFhyNHRvWUNIWU82bVQ2SUlJSjRUbnRYbnRERndKTHV6S3EzMWI2bU1hdkVhM1BhaWEyVGtuOCtCQVBmRXVNcGVla3lwbnpoTEV3cjJ2NlhVSThMWlVDZStIOEQwbUxud0tjSHpHdm15Rm5EcEt1UmN4OG94RTBOYjl6L205RHBidjVod000UEIzTUR0TEtSWjNra0VxdVdGUkd1YzNsQ1ZNVi9YaVJCMC9JWkhRQXNGd2tqbWlKT09JYlRCZmdlMUl1RWtFREpSZGxWaEE1UXRLa21LMVE5eng4cVhETUhndFg2ZXhlMWpIUjVLODNwelQ3OE9IYytvVU9aWVVqQ0szV0lXUld3Sng2TVlSQ2ZrN2xQMVJPcmhtRnpFSW1VMFJRdWVVQVN5QWtsSndzWFdnMkJhd1B5cmRpU0lHOXE2RzhEbjVGTXJaRzRMT21mOFBKbHZoL3orZmM1MmMwZDhpOWVDNkJsNW50eW9kL0lhOUJObVpFdldXaENSZFBXS0g1L2w5dnJIOC8wdHkzdlVEZkxiamdiMlRTaUQwRHJTL1RnQzhaWjlmcFVVbU1YWXk0OEFRazlXWUhrWXVKU0dlWVdEZ0ptM3BVbEh5Q2hGVDRpQUFOUEx0bGdobCsxQnlJcllma29DQWRtcEdta0RsZFFCYUdEMFF0V2hZZGNON2paVndCZ0d4MlJmSEJRSXkzY29LejRGbGdKNW1LWFFVVUxEMXp3clFDdEVXRVFnRFdrWHhmUXhibzhwSklNcmdLMVd2UnBMNDBkTnJ2Ti9yQjN1TG4wQWlzRFU3Y29TS3pUWlZBYklreTBXNWxBWHIzdzdUNWlsTjBTTGtyRWY4Vm9nL2ttUmpLZFFJdkFHSHNYM1psK3N3YjE4VXhCZEhYZHY1MFByaStDU2xkQkpCRkVEYzM2N0hFWitBUkJ4V0ZLRmtpMFBRWXNLaUZhNWNRcExXNElLVVlkT0RJMTVFSVdPYlZiVEhlWHlEK2NrUlNYUnpyeTFkZUJoUjdqMi93RVVpSFM3VlQ1K3VUaEdKNDJIaGdiNXBUcXFZR0RNU3VZZXd6a1AxY0NoMW9Qa2xGZlhVS3BxVEFFY3BQeDQrSW5OM3YzUnpxZUdwSncvK25tVEtYMzM4ZUdLRW5OVU9yN3dvOGs5VVp4R1BuSWkySmJNN2VZUGhaK1d6OGlORENHSkduT1FuR0VKWGh4YjZQL2VmWUx2L1JkMTNPdmdjb1Y5VGVLWWxMKzdqeEttUXJBU240QUFIVUFJQjAvZzhJaVhLRFpNeVY0cXVxNHMzZFlrR3VURC84cExrbXU3US91Q2k1S1RWanQ4c0tLSm1zYUNZNkc0WVZQakpxYVdheXZ1NmJpSDhaeDZaZjlWWnE1S0N2OTgzRDFrdW4wdmdQTTRQaVg0bThmSm4wR2xGZU5GQjM5a3RJUlBBRnRmck5Ra0pCOE9Ob3pCdmJsblBLNkx4ZHZLK3NBaFNEaUVXYm9yYjVWOURVcGJQbVdmR016Y2dtUnBGeDNsbGZoOFZYT2M1MTI2VjYxOCt1b3BGOFlndURXYkFaSVYzaFNITHlOcG1RaDFLb04zbVJpb000YUJPR3JwaXRCbk9GRDZjcVYzRGNnY202ZlFNZTJETnJPVmdxdWlXa2VFVTN2WFZ3Y3dhREpFLzdvNzZlc2ZROU5Dd3hwMmxZdCthbHI0MWxISFBzVnpUTktldHFhK1BwNHJhdFJlZWpuMTlOZzNjTzlzZmRFeEw3YTBDSTVuUDFjZ05idmRPYy9wbGJnNTBWL0dpZTZVMVJwUitOQzJqZ3pWVm15N2NNY2hvMmczdjBmVFZ5L25DRS9zTTd5b1pmb0Y4Zlc3YWc3R3IyTWJjZ3IrdGEwQ3pHKzFpWkN2eDl2N3h0dVg0VHdzemdMTUJieG9MZHpuVCtIYnUwMHYwMk9sTmJYMDVzdzU3RGZhUGhxNkhVOHYyNzUrOXliMXFkT1kwSmlPN0U0NXZZdFlOcnI3T1RVZWRtdU91RStyRTdOR3U0UnQ3eTQ2SFJuL0o3elQ5cTYzN0xTZnN4Q1BmSUU3ZjNvMXVWRzNrUHowdkE2Nlp5cUNQR2twanJIZTZNMDNYN202bzZTeEdYNVkwL3JoNk5wNU0yeGhQZmJ0cDlOMmxBYXFOZEtOaldac3QyTk4yRmIxcFdMZGJzT2NRN0JrNmM0OGgvMm9xN2p5ZHUzZUNINXp0SUd1d2M1VllOYTdqZEthNXpka2k3aVAvaWQxVFQ1dVNwTG5xdWJ1aGFvOXM3V2xuVTg5SGo2NTVOOSswWmpldWFWazB0QmJPenIwWnRIRG9mc0UyalhGUDE0MSt6TzduZzhIY1hnNjd2dEdiV3Z4NXBSaWRPMnRBRFlWelpEM1pLOTIvNnBJOFZneXJwZDFxWTkyaXhzRHdLZGpaMFBNWVU3NFVzMnplQlE1Tjh0VWlXaUxQRmRLVFNTRXJNbGplcW5KU2RwanF1RkJVeDJJV0tYdW5EbHNCenQ0WkpWRDdtcEl0b3JqNlVnM0sxdmJLQjZxRGlyT3kvRXJmdmd0RWxEMkdYMExMRDJEWjBIN3ltZVg0a1NsN241L2s4akdiZ1M4TU5WbXBPNks2aG5adGFzVTc1OFZzY3ZxTlNveEtrU2pvSC82VmlVcUlpN1gxT251MUgwdit5OGtIaG9IYTkvOENBa0ZuanpFWUFBQT0=
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T13:52:57Z'
  labels:
    name: skyramp-controller
    owner: helm
    status: deployed
    version: '1'
  name: sh.helm.release.v1.skyramp-controller.v1
  namespace: kube-system
  resourceVersion: '8997604'
  uid: bb1c2e86-0ca4-435a-adcc-5cca5730a79d
type: helm.sh/release.v1
