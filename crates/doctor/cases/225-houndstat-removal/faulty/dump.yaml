---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: d1aed3bc-a14d-4a9f-b825-2bfd2163cd24
  resourceVersion: '4053678'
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
  uid: 1df55307-cda6-4c03-b53c-48b8ee41a0e3
  resourceVersion: '4007669'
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
  uid: 7bf2896e-2770-4e3a-adb0-25dbedf9aa20
  resourceVersion: '4031730'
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
  uid: 162287bd-86f8-4ba0-a509-8b4a2e213ae7
  resourceVersion: '4005666'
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
  uid: d0718266-4a59-418e-9b2f-3ccc804879b8
  resourceVersion: '4053361'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 214aa02a-20a6-49c5-a541-ffbc9bf3a866
  resourceVersion: '4008522'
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
  uid: d00ce0cd-6a46-4dca-894d-63a083011462
  resourceVersion: '4053260'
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
    uid: 214aa02a-20a6-49c5-a541-ffbc9bf3a866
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
  uid: f17f36e2-4cda-4837-bba0-881de8e4b1a7
  resourceVersion: '4061823'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: d00ce0cd-6a46-4dca-894d-63a083011462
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
  uid: fa925d04-d2dd-4c2b-995c-a195d93f2212
  resourceVersion: '4064146'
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
  uid: 6cf78afc-4259-4ab6-98f2-9460e62f50b5
  resourceVersion: '4027895'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: fa925d04-d2dd-4c2b-995c-a195d93f2212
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
    uid: f17f36e2-4cda-4837-bba0-881de8e4b1a7
---
apiVersion: v1
kind: Namespace
metadata:
  name: houndstat
  uid: 036aedd6-4e47-48be-86e9-0a236c085582
  resourceVersion: '4000874'
  creationTimestamp: '2026-12-30T12:45:00Z'
  labels:
    kubernetes.io/metadata.name: houndstat
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: houndagents.houndstat.example
  uid: 0722feae-eb2f-4513-b214-67289dcef62e
  resourceVersion: '4001826'
  creationTimestamp: '2026-12-30T12:46:00Z'
spec:
  group: houndstat.example
  names:
    kind: HoundAgent
    listKind: HoundAgentList
    plural: houndagents
    singular: houndagent
  scope: Namespaced
  conversion:
    strategy: None
  versions:
  - name: v2alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
status:
  acceptedNames:
    kind: HoundAgent
    listKind: HoundAgentList
    plural: houndagents
    singular: houndagent
  storedVersions:
  - v2alpha1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-12-30T12:46:00Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-12-30T12:46:00Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: houndstat
  uid: 42b9c5f9-2ae0-43d6-8c67-587cf5c4e435
  resourceVersion: '4017081'
  creationTimestamp: '2026-12-30T12:45:00Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: houndstat-keys
  namespace: houndstat
  uid: a961489c-ccb6-45a2-ac42-e655566ad7a9
  resourceVersion: '4043361'
  creationTimestamp: '2026-12-30T12:48:00Z'
type: Opaque
data:
  api-key: cmVkYWN0ZWQ=
---
apiVersion: houndstat.example/v2alpha1
kind: HoundAgent
metadata:
  name: houndstat
  namespace: houndstat
  uid: 4f3c5de9-25df-4c25-b438-ee13e1357eaf
  resourceVersion: '4020284'
  creationTimestamp: '2026-12-30T12:50:00Z'
  generation: 2
  finalizers:
  - finalizer.agent.houndstat.example
  deletionTimestamp: '2026-12-30T13:47:00Z'
  deletionGracePeriodSeconds: 0
spec:
  global:
    site: intake.example.com
    credentials:
      secretName: houndstat-keys
      keyName: api-key
status:
  conditions:
  - type: AgentReconcile
    status: 'True'
    lastTransitionTime: '2026-12-30T12:51:00Z'
    reason: Reconciled
    message: node agents are up to date
  agent:
    desired: 3
    ready: 3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: houndstat-agent
  namespace: houndstat
  uid: b4a0a93f-55fd-4fc6-846d-682d01ed1d55
  resourceVersion: '4046240'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: agent
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
  ownerReferences:
  - apiVersion: houndstat.example/v2alpha1
    kind: HoundAgent
    name: houndstat
    uid: 4f3c5de9-25df-4c25-b438-ee13e1357eaf
    controller: true
    blockOwnerDeletion: true
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: houndstat-agent
  namespace: houndstat
  uid: 91b502b2-3f20-4f53-9354-21a9141b46d6
  resourceVersion: '4037301'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: agent
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
  ownerReferences:
  - apiVersion: houndstat.example/v2alpha1
    kind: HoundAgent
    name: houndstat
    uid: 4f3c5de9-25df-4c25-b438-ee13e1357eaf
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: agent
      app.kubernetes.io/instance: houndstat
      app.kubernetes.io/managed-by: houndstat-operator
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: agent
        app.kubernetes.io/instance: houndstat
        app.kubernetes.io/managed-by: houndstat-operator
    spec:
      serviceAccountName: houndstat-agent
      containers:
      - name: agent
        image: registry.example.com/houndstat/agent:7.57.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 5555
          protocol: TCP
        env:
        - name: HS_API_KEY
          valueFrom:
            secretKeyRef:
              name: houndstat-keys
              key: api-key
        readinessProbe:
          httpGet:
            path: /ready
            port: 5555
            scheme: HTTP
          initialDelaySeconds: 15
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 1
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
  name: houndstat-agent-lwpv4
  namespace: houndstat
  uid: 80076dd0-2b54-4475-a16d-e689197da94d
  resourceVersion: '4032775'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: agent
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
    controller-revision-hash: 8m2qwhd4l9
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: houndstat-agent
    uid: 91b502b2-3f20-4f53-9354-21a9141b46d6
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: houndstat-agent
  containers:
  - name: agent
    image: registry.example.com/houndstat/agent:7.57.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 5555
      protocol: TCP
    env:
    - name: HS_API_KEY
      valueFrom:
        secretKeyRef:
          name: houndstat-keys
          key: api-key
    readinessProbe:
      httpGet:
        path: /ready
        port: 5555
        scheme: HTTP
      initialDelaySeconds: 15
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
  podIP: 10.42.1.80
  podIPs:
  - ip: 10.42.1.80
  qosClass: Burstable
  startTime: '2026-12-30T12:50:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  containerStatuses:
  - name: agent
    image: registry.example.com/houndstat/agent:7.57.2
    imageID: registry.example.com/houndstat/agent@sha256:938d9cb59816b89db65d3a52f2e7515e9afd9d5a454fcd595a36c6b62e7271a4
    containerID: containerd://f235e563ecdb78e2d4d81c3ec50f8d1640b5f61d8a6b0951d328c2887c7d0eb1
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T12:50:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: houndstat-agent-b2rg4
  namespace: houndstat
  uid: e73fa38e-7ac1-4133-b342-77908a85b770
  resourceVersion: '4059199'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: agent
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
    controller-revision-hash: 8m2qwhd4l9
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: houndstat-agent
    uid: 91b502b2-3f20-4f53-9354-21a9141b46d6
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: houndstat-agent
  containers:
  - name: agent
    image: registry.example.com/houndstat/agent:7.57.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 5555
      protocol: TCP
    env:
    - name: HS_API_KEY
      valueFrom:
        secretKeyRef:
          name: houndstat-keys
          key: api-key
    readinessProbe:
      httpGet:
        path: /ready
        port: 5555
        scheme: HTTP
      initialDelaySeconds: 15
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
  nodeName: worker-2
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.12
  podIP: 10.42.2.100
  podIPs:
  - ip: 10.42.2.100
  qosClass: Burstable
  startTime: '2026-12-30T12:50:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  containerStatuses:
  - name: agent
    image: registry.example.com/houndstat/agent:7.57.2
    imageID: registry.example.com/houndstat/agent@sha256:938d9cb59816b89db65d3a52f2e7515e9afd9d5a454fcd595a36c6b62e7271a4
    containerID: containerd://3eab9617009df170f8a3fb12dd19472023a72982b84c204488a7e0ae3aa3d75e
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T12:50:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: houndstat-agent-4q8n8
  namespace: houndstat
  uid: eb24e3b0-f6cb-4d27-aa57-722d34fad18f
  resourceVersion: '4060196'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: agent
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
    controller-revision-hash: 8m2qwhd4l9
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: houndstat-agent
    uid: 91b502b2-3f20-4f53-9354-21a9141b46d6
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: houndstat-agent
  containers:
  - name: agent
    image: registry.example.com/houndstat/agent:7.57.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 5555
      protocol: TCP
    env:
    - name: HS_API_KEY
      valueFrom:
        secretKeyRef:
          name: houndstat-keys
          key: api-key
    readinessProbe:
      httpGet:
        path: /ready
        port: 5555
        scheme: HTTP
      initialDelaySeconds: 15
      periodSeconds: 10
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
  nodeName: worker-3
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.13
  podIP: 10.42.3.35
  podIPs:
  - ip: 10.42.3.35
  qosClass: Burstable
  startTime: '2026-12-30T12:50:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  containerStatuses:
  - name: agent
    image: registry.example.com/houndstat/agent:7.57.2
    imageID: registry.example.com/houndstat/agent@sha256:938d9cb59816b89db65d3a52f2e7515e9afd9d5a454fcd595a36c6b62e7271a4
    containerID: containerd://17b1acc868dd1afc7e6f05b3b8260e7d6c7a8036a22c3c89b5e006108e14bf94
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T12:50:06Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: houndstat-relay
  namespace: houndstat
  uid: 1164bf69-4c49-4902-92af-d99e9fb069df
  resourceVersion: '4004452'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: relay
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: houndstat.example/v2alpha1
    kind: HoundAgent
    name: houndstat
    uid: 4f3c5de9-25df-4c25-b438-ee13e1357eaf
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: relay
      app.kubernetes.io/instance: houndstat
      app.kubernetes.io/managed-by: houndstat-operator
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: relay
        app.kubernetes.io/instance: houndstat
        app.kubernetes.io/managed-by: houndstat-operator
    spec:
      serviceAccountName: houndstat-agent
      containers:
      - name: relay
        image: registry.example.com/houndstat/relay:7.57.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 5005
          protocol: TCP
        env:
        - name: HS_API_KEY
          valueFrom:
            secretKeyRef:
              name: houndstat-keys
              key: api-key
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
    lastUpdateTime: '2026-12-30T12:50:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "houndstat-relay-tlhc9sc58j" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: houndstat-relay-tlhc9sc58j
  namespace: houndstat
  uid: e9a6e7ac-9f85-471c-b263-ccf7c9f44fbf
  resourceVersion: '4059814'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: relay
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
    pod-template-hash: tlhc9sc58j
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: houndstat-relay
    uid: 1164bf69-4c49-4902-92af-d99e9fb069df
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: relay
      app.kubernetes.io/instance: houndstat
      app.kubernetes.io/managed-by: houndstat-operator
      pod-template-hash: tlhc9sc58j
  template:
    metadata:
      labels:
        app.kubernetes.io/name: relay
        app.kubernetes.io/instance: houndstat
        app.kubernetes.io/managed-by: houndstat-operator
        pod-template-hash: tlhc9sc58j
    spec:
      serviceAccountName: houndstat-agent
      containers:
      - name: relay
        image: registry.example.com/houndstat/relay:7.57.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 5005
          protocol: TCP
        env:
        - name: HS_API_KEY
          valueFrom:
            secretKeyRef:
              name: houndstat-keys
              key: api-key
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: houndstat-relay-tlhc9sc58j-24fj8
  namespace: houndstat
  uid: e5a174e0-b9ca-454b-b0ba-d66dc3ad902d
  resourceVersion: '4058785'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: relay
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
    pod-template-hash: tlhc9sc58j
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: houndstat-relay-tlhc9sc58j
    uid: e9a6e7ac-9f85-471c-b263-ccf7c9f44fbf
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: houndstat-agent
  containers:
  - name: relay
    image: registry.example.com/houndstat/relay:7.57.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 5005
      protocol: TCP
    env:
    - name: HS_API_KEY
      valueFrom:
        secretKeyRef:
          name: houndstat-keys
          key: api-key
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.11
  podIPs:
  - ip: 10.42.1.11
  qosClass: Burstable
  startTime: '2026-12-30T12:50:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T12:50:00Z'
  containerStatuses:
  - name: relay
    image: registry.example.com/houndstat/relay:7.57.2
    imageID: registry.example.com/houndstat/relay@sha256:4610769f86d2a5fd00a76df39a582adb0e7264334abaf0ae325e6f8f5073c288
    containerID: containerd://32caaba3875a9050713d01d450dd6cd0723862c32e6949857f162ebbb45bc070
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T12:50:06Z'
---
apiVersion: v1
kind: Service
metadata:
  name: houndstat-relay
  namespace: houndstat
  uid: 1febe986-7d4b-4d09-8fb1-c1f5609ec721
  resourceVersion: '4008171'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    app.kubernetes.io/name: relay
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
  ownerReferences:
  - apiVersion: houndstat.example/v2alpha1
    kind: HoundAgent
    name: houndstat
    uid: 4f3c5de9-25df-4c25-b438-ee13e1357eaf
    controller: true
    blockOwnerDeletion: true
spec:
  type: ClusterIP
  clusterIP: 10.43.13.24
  selector:
    app.kubernetes.io/name: relay
    app.kubernetes.io/instance: houndstat
    app.kubernetes.io/managed-by: houndstat-operator
  ports:
  - name: http
    port: 5005
    targetPort: 5005
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: houndstat-relay-r5h76
  namespace: houndstat
  uid: f2ab9dd7-dd4a-4df6-9e32-16f7ca41f721
  resourceVersion: '4062123'
  creationTimestamp: '2026-12-30T12:50:00Z'
  labels:
    kubernetes.io/service-name: houndstat-relay
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: houndstat-relay
    uid: 1febe986-7d4b-4d09-8fb1-c1f5609ec721
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: http
  port: 5005
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.11
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: houndstat-relay-tlhc9sc58j-24fj8
    namespace: houndstat
    uid: e5a174e0-b9ca-454b-b0ba-d66dc3ad902d
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: houndstat-agent-lwpv4
  namespace: houndstat
  creationTimestamp: '2026-12-30T14:20:00Z'
container: agent
previous: false
text: |
  2026-12-30T12:50:12Z INFO agent 7.57.2 started
  2026-12-30T14:14:30Z INFO 11 checks ran
  2026-12-30T14:19:30Z INFO payload accepted by intake.example.com
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: houndstat-agent-b2rg4
  namespace: houndstat
  creationTimestamp: '2026-12-30T14:20:00Z'
container: agent
previous: false
text: |
  2026-12-30T12:50:12Z INFO agent 7.57.2 started
  2026-12-30T14:14:30Z INFO 11 checks ran
  2026-12-30T14:19:30Z INFO payload accepted by intake.example.com
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: houndstat-agent-4q8n8
  namespace: houndstat
  creationTimestamp: '2026-12-30T14:20:00Z'
container: agent
previous: false
text: |
  2026-12-30T12:50:12Z INFO agent 7.57.2 started
  2026-12-30T14:14:30Z INFO 11 checks ran
  2026-12-30T14:19:30Z INFO payload accepted by intake.example.com
