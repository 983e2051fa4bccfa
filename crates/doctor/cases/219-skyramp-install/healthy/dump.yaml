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
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: skyramp-controller
    meta.helm.sh/release-namespace: kube-system
  creationTimestamp: '2026-12-30T13:53:00Z'
  generation: 2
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
        image: registry.example.com/skyramp/controller:v3.2.1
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
    message: ReplicaSet "skyramp-controller-vgkqjz9647" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 2
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/revision: '2'
  creationTimestamp: '2026-12-30T14:16:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: skyramp-controller
    pod-template-hash: vgkqjz9647
  name: skyramp-controller-vgkqjz9647
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: skyramp-controller
    uid: 4ff53163-18bf-4bdc-9ee1-eaf040d7ccf8
  resourceVersion: '8999664'
  uid: 9e895e57-0dd2-4650-82ab-377b1a9f7733
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: skyramp-controller
      pod-template-hash: vgkqjz9647
  template:
    metadata:
      labels:
        app.kubernetes.io/name: skyramp-controller
        pod-template-hash: vgkqjz9647
    spec:
      containers:
      - args:
        - --cluster-name=prod-east
        - --ingress-class=skyramp
        image: registry.example.com/skyramp/controller:v3.2.1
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
  generateName: skyramp-controller-vgkqjz9647-
  labels:
    app.kubernetes.io/name: skyramp-controller
    pod-template-hash: vgkqjz9647
  name: skyramp-controller-vgkqjz9647-knbmk
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: skyramp-controller-vgkqjz9647
    uid: 9e895e57-0dd2-4650-82ab-377b1a9f7733
  resourceVersion: '8999665'
  uid: 45e95658-1029-4c53-9bf4-c19eef0a7c7b
spec:
  containers:
  - args:
    - --cluster-name=prod-east
    - --ingress-class=skyramp
    image: registry.example.com/skyramp/controller:v3.2.1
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
  - containerID: containerd://8412440b3e671f2f45c89ad650009ab9b7f29bd7c7b964cc2564a9e859a0225a
    image: registry.example.com/skyramp/controller:v3.2.1
    imageID: registry.example.com/skyramp/controller@sha256:6fb11ca5477dd58b20b22b7376347244a088293833c82e32ef02d25f77a643c0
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
  name: skyramp-controller-vgkqjz9647-knbmk
  namespace: kube-system
  uid: 45e95658-1029-4c53-9bf4-c19eef0a7c7b
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned kube-system/skyramp-controller-vgkqjz9647-knbmk to worker-1
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: skyramp-controller-vgkqjz9647-knbmk.184aa3516e06dab3
  namespace: kube-system
  resourceVersion: '8999666'
  uid: 6f4b537b-c2d2-462a-ae83-f77dade0bf94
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
  name: skyramp-controller-vgkqjz9647-knbmk
  namespace: kube-system
  uid: 45e95658-1029-4c53-9bf4-c19eef0a7c7b
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container controller
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: skyramp-controller-vgkqjz9647-knbmk.181b0054571dec6b
  namespace: kube-system
  resourceVersion: '8999676'
  uid: c21366e5-3f4a-4f46-a1b9-b728ec622fe1
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  generateName: skyramp-controller-vgkqjz9647-
  labels:
    app.kubernetes.io/name: skyramp-controller
    pod-template-hash: vgkqjz9647
  name: skyramp-controller-vgkqjz9647-4hnzb
  namespace: kube-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: skyramp-controller-vgkqjz9647
    uid: 9e895e57-0dd2-4650-82ab-377b1a9f7733
  resourceVersion: '8999668'
  uid: 71300695-b007-4011-a72e-0d986348c0aa
spec:
  containers:
  - args:
    - --cluster-name=prod-east
    - --ingress-class=skyramp
    image: registry.example.com/skyramp/controller:v3.2.1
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
  - containerID: containerd://b2a038fd15d2b04eaf23c6e4db4ca73570f38f70c5fbced5150c5622f4966c35
    image: registry.example.com/skyramp/controller:v3.2.1
    imageID: registry.example.com/skyramp/controller@sha256:6fb11ca5477dd58b20b22b7376347244a088293833c82e32ef02d25f77a643c0
    lastState: {}
    name: controller
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
  hostIP: 192.168.40.13
  phase: Running
  podIP: 10.244.2.16
  podIPs:
  - ip: 10.244.2.16
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: skyramp-controller-vgkqjz9647-4hnzb
  namespace: kube-system
  uid: 71300695-b007-4011-a72e-0d986348c0aa
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Successfully assigned kube-system/skyramp-controller-vgkqjz9647-4hnzb to worker-2
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: skyramp-controller-vgkqjz9647-4hnzb.182bf78b8c187096
  namespace: kube-system
  resourceVersion: '8999669'
  uid: cc89dc27-116b-4b5a-af07-4c5e6dbfe513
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
  name: skyramp-controller-vgkqjz9647-4hnzb
  namespace: kube-system
  uid: 71300695-b007-4011-a72e-0d986348c0aa
kind: Event
lastTimestamp: '2026-12-30T14:16:06Z'
message: Started container controller
metadata:
  creationTimestamp: '2026-12-30T14:16:06Z'
  name: skyramp-controller-vgkqjz9647-4hnzb.1844823b5bd8e6f7
  namespace: kube-system
  resourceVersion: '8999679'
  uid: b0909752-c25f-4965-ae5a-d4e113089498
reason: Started
source:
  component: kubelet
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: skyramp-controller
  namespace: kube-system
  uid: 4ff53163-18bf-4bdc-9ee1-eaf040d7ccf8
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: Scaled up replica set skyramp-controller-vgkqjz9647 from 0 to 2
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  name: skyramp-controller.187e4f4ee9194983
  namespace: kube-system
  resourceVersion: '8999671'
  uid: 70444861-3b71-49cc-b68c-1e3715702769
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
    ready: true
    serving: true
    terminating: false
  nodeName: worker-1
  targetRef:
    kind: Pod
    name: skyramp-controller-vgkqjz9647-knbmk
    namespace: kube-system
    uid: 45e95658-1029-4c53-9bf4-c19eef0a7c7b
- addresses:
  - 10.244.2.16
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: worker-2
  targetRef:
    kind: Pod
    name: skyramp-controller-vgkqjz9647-4hnzb
    namespace: kube-system
    uid: 71300695-b007-4011-a72e-0d986348c0aa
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
  name: skyramp-controller-vgkqjz9647-knbmk
  namespace: kube-system
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "build", "version": "v3.2.1"}
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "registered a health check", "logger": "setup", "name": "ping"}
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "Registering webhook", "logger": "controller-runtime.webhook", "path": "/mutate-v1-service"}
  {"level": "info", "ts": "2026-12-30T14:16:07Z", "msg": "Serving webhook server", "logger": "controller-runtime.webhook", "port": 9443}
  {"level": "info", "ts": "2026-12-30T14:16:07Z", "msg": "attempting to acquire leader lease kube-system/skyramp-leader..."}
  {"level": "info", "ts": "2026-12-30T14:16:09Z", "msg": "successfully acquired lease kube-system/skyramp-leader"}
  {"level": "info", "ts": "2026-12-30T14:16:10Z", "msg": "Starting workers", "controller": "ingress"}
  {"level": "info", "ts": "2026-12-30T14:16:10Z", "msg": "Starting workers", "controller": "service"}
---
apiVersion: doctor.slurmyard.dev/v1
container: controller
kind: DoctorLog
metadata:
  creationTimestamp: '2026-12-30T14:20:00Z'
  name: skyramp-controller-vgkqjz9647-4hnzb
  namespace: kube-system
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "build", "version": "v3.2.1"}
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "registered a health check", "logger": "setup", "name": "ping"}
  {"level": "info", "ts": "2026-12-30T14:16:06Z", "msg": "Registering webhook", "logger": "controller-runtime.webhook", "path": "/mutate-v1-service"}
  {"level": "info", "ts": "2026-12-30T14:16:07Z", "msg": "Serving webhook server", "logger": "controller-runtime.webhook", "port": 9443}
  {"level": "info", "ts": "2026-12-30T14:16:07Z", "msg": "attempting to acquire leader lease kube-system/skyramp-leader..."}
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQStVWWEyL2lTUEt2V0p4T0k1M094SVloTTBIYUR3SHNFQVlJR05zUUZPblUyQTN1dU4zMjJHMElHYzEvdjJvL3dHUklkcko3SjQxMkVSKzZxNnFycXV2ZC9sWmpLTUMxdGxSTC9IMk1na2gyUXNiamtGSWMxLzR0WmRna1FrNUc0cWNyTENmN2hPTkE0TFk0VGtqSUFLUENqckIxQ010dnRUV0pFLzRmRjBjMDNHTlhuR3NvalV0WmJjaE54VlNiN1ZhajNmcTBGQXdvK2tsQ0YxUE1jNUo4bXpneGlYZ3V2SGJMRW80b2xad3dpQVNkSUFFSVQ1UHNYbWtFZW1JWGpuOEhoT09obUdkNkJwZ2pGM0dVYmQ2Mnd2R21OYlYrVlc4SUdJb2krd2plTnV1TnVwckRTUlhlcUgzUHhJWnNUVGFaS0llbVlNRjRYRWlNNHRDVk1WaENIQ1lCMnVDTWlxTk5mcjUrV1cvbVBBTEV5Qm9uUXZ1YUxNc1A3Qi9TTEV4akI3ZWxIOVcrQUNkRkZIR2NYQ1E0M2hJSEk4Y0pVOGJyZXhUUUIzWlVzeTF0MVFmbUUrYTJwVmxPZXAyVFByRFNSdTBISmtrVXJUQk5zcVVrd2ZYckloNWlCaFpQNmlTOElNSU43THcycjUyQks4R0ZYWG0xYjB0OVRJUFg2TFlIVlRNNzUyUWVIS2duM2tYbTBuTlM1Y3haZ2xpNDl6VzlEaUhlbGlvQi9zRGVZK0xDcHdESFord2JyNUJUUnluM3dwZzhJeEcyZGY5emZxK0Q1YnM1QndNNC9CM01IcWNVaXp2SklKWGN4R0VhNVRlVUpVeFg5ZUpFSFQ4aGtkSUNFZU1rYzBSSnhsRzh3WHdGdGlOc2t3Z1lLTHNxc1lES0Y1UWt4V3FIdU9QbFN5Zkc0TFY4blVidVlSMGRTZktLYzA2L0R4L09xVlBrV0ZJd0N0MWl4VUszQkdMbVJpRmgvQjNLL2lnZFhMTUxZd2laVFJGQzU1UUJMSUNTVW5DeGRhRGNGckEvS3QwSnd4anNYUTNoYy9JcGxMTTNCSjB6L3g5TXRzTC9mejduT2ptanYwWHF3WFVOdk01dVZUcjREWHNKc2pNbDZpMEpTYnA2eEE3UDgvdDhZL24vbCtSOHJnancyWTRIOWs0cWdkQTcwUDQ2QWZDV2ZYNlZGcGxFMk1tTUEwTk1WbU42R0xtVU1EekR3TUJOMnRLbG91UVZJcUxFUVFCbzVOc3RFY3Iyb2VTRThYNUlBZ0xhcVJscEFwWFhBV2hoOUVEVW9tSFZEZTgxVnNKakNJak52amd1RUpEcFZsWjREaXdEOURSTG9hT0FncTEvVm9BV1ExdEVJQXhvRmNYM0VXeU5LaWVCS0lPdlZMMGFTZUpIVDYveGZxOGY3QzErQW9uQTF2R1JJMVRzZUZNVklFdXlYSlJMV2JEKzdUQnRudElVTFVMT2VzUnZoZmdqU1RhV1FvM0FHM0JZdkMvN2NoMG03b3VDK09Lb2F6c2ZXbDhjbjZTVVRrS0lBb2o3Mi9VNDVCT1FpRmxGRVVxMm1JRVdremhjNGNvbEpHa05Ma2hqYkhwd3hBc3BaR3l6aXZZNGoyNHdQemtpaVc3dXRhVUxEeVBLdmVjWHVGQ2t3Nlg2NmRQVktTSnhQQ3c4MERmTlNSVURid2dTdW9ld3prUDFjQ2gxb1BrbEZmWFVLcHFUQUljcFB4NCtJbk4zdjNSenFlR3BKdy8rbm1US1gzMzhlR0tFbk5VT3I3d3c5RTlVajBNZU9pRnRTMlozOGdiRHo4cG41VWVHRU1ReGNaS2ZZQWhkSFZyby85eC9ndTMrRjNYZjZlQnpoSDVONFptV3ZMaVBFNlZDc2hLY2dnTWNRQWtFVE9QemlKUW9seVZscmhSZFZ4ZXY2aElOY21IKzVTWEpOZDJoL2NGRnlVbXJIYjlaVUVUTmlvTmlvcnVKb2NKUFRpM1ZWTjdYZFF2aFAvUEkvS3ZPV3BVVS9QMitlY2h5K1Z3QzUzRitTUFF6aVpjL2cwNHJ3b3NPK3M1dUNaa0F0cmhlcndrakhBdzNEbG5lM0xLZVYwVGo3ZVI5WVJHa0hFS01iWXJiNVY5RDBqaWZNOCtNWjI1QU1qV0tqdlBLL0Q0cXVNNXpydDBxMTc5OGRCV0w0aEZkR3N5QXlRcnZDa09Xa2JYTmhEcVVRTHZOalZRWXdrR2RsTGxpdEJuT0ZENmNxVjNEY2djbTZmUU1lMkROck9WZ3F1aVdrZUVVM3ZYVndjd2FESkUvN283NmVzZlFkR1pZNDg1U3NXOU5TOThheXJqbldLNXBtdFBXMU5mSFUwWHQyZ3RQeDc0K213YnVuZTBQT3FhbDlsYUJrY3puYXVnR3QzdW5PZjB5TndlNnEzamh2ZElhSTBvL21wYlJ3WnFxVFJmdUdHUTA3WWIzYVBycTVYemhpWDJHZDVVTXYwQytQamZ0d2RoVmJHTnV3ZC9XTmFEWmpYWVJzcFZvZS85NDIzTDhwNFVad05tQU40MkZ1NXhwZkR2MzZTVjY3UFNtdHI2Y1dZZTlCdnRIUTlmWjFMTDkrMmR2Y3E4YW5UbU55TWp1c1BGTkZIZURxNjl6MDFHbjVyanJNSjJZUGRvMWZHTnYyZEhRNkMvNW5hWi90WFcvNWJCT05QSU40dlR0M2VoRzFVYiswL015NEpxcERQcW9vVFRHZXFjNzAzVHQ3b2Fhem1MMFpVbWpqNnRuNDhtMGpmSFV0NXRHMzEwYW9OcElOenFXdGRtQ1BXMVgwWnVHZGJzRmV3N0Juc3laZXpIeXI2Yml6dE81ZXlmNHdka09zZ1k3VjRsVTR6cEtaNXJibkMyaVB2S2Y0bnZxYVZPU05GYzlkemRVN1pHdFBlMXM2dm5vMFRYdjVwdlc3TVkxTFlzeWErSHMzSnRCQ3pQM0M3WnBoSHU2YnZTaitINCtHTXp0NWJEckc3MnB4WjlYaXRHNXN3YlVVRGhIMXBPOTB2MnJMc2xqeGJCYTJxMDIxaTFxREF5ZmdwME5QWTh4NVVzeHkrWmQ0TkFrWHkyaUpmSmNJVDJaRkxJaWcrV3RLaWRsaDZtT0MwVjFMR2FSc25mcXNCWGc3SjFSQXJXdktka2lpcXN2MWFCc2JhOThvRHFvT0N2THIvVHR1MENFMldQNEpiVDhBSllON1NlZldZNGZtYkwzK1VrdUg3TVorTUpRazVXNkk2cHJhTmVtVnJ4elhzd21wOStveEtnVWlvTCs0VitacUlTNFdGdXZzMWY3c2VTL25IeGdHS2g5L3k4cVMrQ1FNeGdBQUE9PQ==
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T13:52:57Z'
  labels:
    name: skyramp-controller
    owner: helm
    status: superseded
    version: '1'
  name: sh.helm.release.v1.skyramp-controller.v1
  namespace: kube-system
  resourceVersion: '8997602'
  uid: bb1c2e86-0ca4-435a-adcc-5cca5730a79d
type: helm.sh/release.v1
---
apiVersion: v1
data:
  release: SDRzSUFBQUFBQUFDQStVWWEyL2lTUEt2V0p4T0k1M094SWFRbVNEdGh3QjJDQk1JR05za0tOS3BzUnZjY2ZzeDdUYUVqT2EvWDdWZm1BekpiZmJ1cE5FdTRrTjNWWFZWZGIzYjN4c2hDbkNqS3pVU2Y4OVFFTXRPRkhJV1VZcFo0NTlTaGsxaTVHUWtmcnJDY3JKUE9BNEVib3RaUXFJUU1DM1lrWEFkd2ZKN1kwMVl3di9sNHBoR2UreUtjeTJsZFNHckxibXRtR3E3MjJsMU81K1hnZ0ZGN3hDZWQ5V0xycUpraEM2bW1PY2srVFp4R0lsNUxyeGh4UnVHWEN3NVVSQUxPa0dTY01UVFJHQXIvajhBN0hpSThVekxBSFBrSW82eXpmczJPTnl6b1RZdm15MEJRM0ZzSDhEYmRyUFZWSE00cWNOYmpSK1oyQ2hjazAwbXlxRXAySTlOQ29reGkxd1pneDB5OVFJVWtqVk9oSVlOV1pZZnc3OUo4eWhsRHU1S1A2dDJCbTZJS2VJNE9Vc3cyeElISThlSjBwQTM5eWlnaitGQmxhNjBWUjlEbjRSdVY1cm5wRmM1NldOWTJxSDdHRW9TUlN0TWsyd3BTWERGcHZBNEM4R21TWk5FWnlRRXM0YW50WG5yREZ3SmJiQXJyL1pkYVlocDhCYmR0bEkxczJWTzVzR0JadUtkWlc0N0pWWE9IQ0tJaFF2ZjBxc0s0cTVVQytISDhDTW1MdndHY0h6Q3ZteUZuQ1pLdVJjeDhvSkVZRGI5TC9tOUtzdjNjdzRHY1Bncm1KMmxGSXM3eVNDVlhMTW9qZk1ieWhLbXEyWnhvb21ma1VoYWdXQTR5UnhSa25IRU5waXZ3SFlrM0NRQ0JzcXVTaXlnOGdVbFNiSGFJZTU0K2RKaEdMeVdyOVBZcmRieGdTU3ZLYWYwKy9UcGxEcEZqaVVGbzhndFZtSGtsa0FjdW5GRVF2NEJaWCtXRHE3WlJReENabE9FMENsbEFBdWdwQlJjYkIwb3FBWHNqMHAzb29pQnZlc2hmRW8raFpMMWpxQlQ1ditEeVZiNC83L1B1VjdPNkMrUmVuQmRBNit6VzVVT2ZzZGVndXhFaVhwUFFwS3VuckREOC93KzNWaisveVU1Nyt3QlB0bnh3TjVKTFJBR0ZlMnZFd0R2MmVkWGFaRkpqSjNNT0RDb1pEVm1nSkZMU1lqbkdCaTRTVmU2VUpTOFFzU1VPQWdBclh5N0pVTFpJWlNjaU8xdlNVQkFPelVqVGFEeU9nQXRqQjZJV25SYmQ4TkhqWlZ3QmdHeDJSZkhCUUl5M2NvS1Q4VXlRTS96RkRvS0tOajVldzFvaFdpTENJUUJyYVA0UG9hdFVlY2tFR1h3bGFyWEkwbjg2UEUxUHU3MXl0N2lKNUFJYk0wT0hLRmlzMDFkZ0N6SmNsRXVaY0g2dDJxaVBLWXBXb1NjOVlqZkN2RUhFaElnWVJxR04rQXd0aS83Y2hObTZyT0MrT3lnYTdjZWdkWHhhVXJwTklJb2dMaS9XVThpUGdXSk9Ld3BRc2tXaDZERmxFVXJYTHVFSkszQkJTbkRwZ2RIdkloQ3hyYnJhSS96K0Jyem95T1M2T1plVnpyek1LTGNlM21GaTBRNlhLaWZQMThlSXhMSHc4SURROU9jMWpFeFppUnlxN0RPUTdVNmxEclEvSkthZW1vZHpVbUFvNVFmRGgrUXVidGZ1N25VOE5pVGxiK25tZktYNStkSFJzaFo3ZkRLaXlML1NIVVc4Y2lKYUZjeSs5TjNHSDVSdmlnL000UWdac1JKZmdkRDZPclFRdi9uL2hOczk3K28rNDRIbndQMFd3clB0T1RWZlp3NEZaS1Y0QmdjNEFCS0lHQmFYOGFrUkxsaFV1WkswWFYxOFc0dTBTQVg1bDlla2x6UkhkcFhMa3FPV3UzazNZSWlhaFlMaW9udW1rR0ZueDVicXExOHJPc1d3bi9QSS9QUE9tdlZVdkEvOTgwcXkrVlRDWnpIZVpYb0p4SXZmd1lkVjRSWEhmU0QzUkl5QVd4eHRWNlRrSEF3M0NRSzgrYVc5YndpR20rbUh3dUxJT1VRWXVHbXVGMyt4U05sK1p4NVlqeHpBNUtwVVhTY04rYjNjY0Yxa1hQdDE3bis2YU9yV0JTUDZOSmdCa3hXZUZjWXNveXNiU2JVb1FUYWJXNmt3aEFPNnFXaEswYWIyN25DYitkcTM3RGNrVWw2QThNZVdYTnJPWm9wdW1Wa09JWDNmWFUwdDBhM3lKLzB4ME85WjJoNmFGaVQzbEt4YjB4TDN4cktaT0JZcm1tYXM4N00xeWN6UmUzYjk1Nk9mWDArQzl3NzJ4LzFURXNkckFJaldTelV5QTF1OWs1NzluVmhqblJYOGFJSHBUTkJsSjZibHRIRG1xck43dDBKeUdqYkxlL0o5TldMeGIwbjlobmVWVEw4UGZMMWhXbVBKcTVpR3dzTC9yYXVBYzF1dkl1UnJjVGJoNmVianVNLzM1c0JuQTE0MjdoM2wzT05ieGMrdlVCUHZjSE0xcGR6cTlwcnNIOHlkRDJjV2JiLzhPSk5IMVNqdDZBeEdkdTljSElkczM1dytXMWhPdXJNblBTZFVDZm1nUFlOMzloYmRueHJESmY4VHRPLzJicmZjY0plUFBZTjRnenQzZmhhMWNiKzg4c3k0SnFwaklhb3BiUW1lcTgvMTNUdDdwcWF6djM0NjVMRzU2c1g0OW0wamNuTXQ5dkcwRjBhb05wWU4zcVd0ZG1DUFcxWDBkdUdkYk1GZTk2Q1BVTm40VEhrWDg3RW5XY0w5MDd3ZzdNOVpJMTJyaEtyeGxXY3pqVzNQYitQaDhoL1pnL1UwMllrYWE4Rzd1NVd0Y2UyOXJ5enFlZWpKOWU4VzJ3Njgydlh0Q3dhV3ZmT3pyMGVkWERvZnNVMmpmRkExNDFoekI0V285SENYdDcyZldNd3MvakxTakY2ZDlhSUdncm55SHEyVjdwLzJTZDVyQmhXUjd2UkpycEZqWkhoVTdDem9lY3hwbnd0WnRtOEMxUk44czBpV2lKUEZkS2pTU0VyTWxqZXFuSlNkcGo2dUZCVXgySVdLWHVuRGxzQnp0NFpKVkQ3bHBJdG9yaitVZzNLMXZiR0I2cEt4WGxaZnFYdlB3UWl5aDdEcjZIbEI3QnNhRC82ekhMNHlKUzl6NDl5K1pETndCZUdtcXpVSFZCOVE3c3l0ZUtkODJvMk9mNUdKVWFsU0JUMFQvL0lSQ1hFeGRwNm5iM2FEeVgvOWVRRHcwRGp4NzhCN3FYUUJSVVlBQUE9
kind: Secret
metadata:
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels:
    name: skyramp-controller
    owner: helm
    status: deployed
    version: '2'
  name: sh.helm.release.v1.skyramp-controller.v2
  namespace: kube-system
  resourceVersion: '8999678'
  uid: 3aa59104-97f2-4a8f-bf93-68bc39374081
type: helm.sh/release.v1
