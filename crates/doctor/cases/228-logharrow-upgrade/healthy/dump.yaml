---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: b411fe0b-850b-4a3e-bd7f-a53f6f4c4aa0
  resourceVersion: '4046097'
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
  uid: 963af06b-ee30-4154-9562-f373730bf919
  resourceVersion: '4038458'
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
  uid: ab7acedf-9606-4d25-9eb2-9d4b1117e63c
  resourceVersion: '4043898'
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
  uid: fa7af8d9-9dde-40d3-ad74-d193c2057752
  resourceVersion: '4064122'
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
  uid: b70a667f-c376-4fe7-a1ad-5e2efd72601c
  resourceVersion: '4046858'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: e20b4482-3410-4dc9-be80-b07b42d518ad
  resourceVersion: '4057867'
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
  uid: 30d2007c-cc75-48cc-8bb8-8590ec88ac1a
  resourceVersion: '4012498'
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
    uid: e20b4482-3410-4dc9-be80-b07b42d518ad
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
  uid: b3fb45ed-c9fe-4833-8a6e-f24732b9f53a
  resourceVersion: '4046075'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: 30d2007c-cc75-48cc-8bb8-8590ec88ac1a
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
  uid: 60aa7aa8-229d-4daf-8b00-4dcae5dadbcc
  resourceVersion: '4024746'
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
  uid: 1129dd58-8589-475e-b90e-89601291c52b
  resourceVersion: '4004393'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: 60aa7aa8-229d-4daf-8b00-4dcae5dadbcc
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
    uid: b3fb45ed-c9fe-4833-8a6e-f24732b9f53a
---
apiVersion: v1
kind: Namespace
metadata:
  name: logharrow
  uid: cf3c71b0-0a34-4ad7-b301-50bb4df1315b
  resourceVersion: '4053052'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: logharrow
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: meshwire-node
  namespace: kube-system
  uid: e5b64327-5e1e-40e3-8dd4-488386652367
  resourceVersion: '4058806'
  creationTimestamp: '2026-10-19T23:25:00Z'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: meshwire-node
  uid: 9d8b97e0-306f-42cd-8ec9-187ebde830c6
  resourceVersion: '4040331'
  creationTimestamp: '2026-10-19T23:25:00Z'
rules:
- apiGroups:
  - ''
  resources:
  - nodes
  - pods
  - namespaces
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: meshwire-node
  uid: e839d7cc-d7a1-4312-ada4-7bb48673607f
  resourceVersion: '4059449'
  creationTimestamp: '2026-10-19T23:25:00Z'
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: meshwire-node
subjects:
- kind: ServiceAccount
  name: meshwire-node
  namespace: kube-system
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: meshwire-node
  namespace: kube-system
  uid: 4538ead4-94de-4763-af9d-d1185c9c82e9
  resourceVersion: '4017720'
  creationTimestamp: '2026-10-19T23:25:00Z'
  labels:
    k8s-app: meshwire-node
  generation: 1
spec:
  selector:
    matchLabels:
      k8s-app: meshwire-node
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
  template:
    metadata:
      labels:
        k8s-app: meshwire-node
    spec:
      hostNetwork: true
      serviceAccountName: meshwire-node
      priorityClassName: system-node-critical
      tolerations:
      - operator: Exists
      containers:
      - name: meshwire-node
        image: registry.example.com/meshwire/node:v3.19.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        env:
        - name: CNI_CONF_NAME
          value: 10-meshwire.conflist
        - name: NETWORKING_BACKEND
          value: bgp
        readinessProbe:
          exec:
            command:
            - /bin/meshwire
            - -ready
          periodSeconds: 10
          timeoutSeconds: 10
          successThreshold: 1
          failureThreshold: 3
        securityContext:
          privileged: true
        volumeMounts:
        - name: cni-net-dir
          mountPath: /host/etc/cni/net.d
      volumes:
      - name: cni-net-dir
        hostPath:
          path: /etc/cni/net.d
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
  name: meshwire-node-tkwnx
  namespace: kube-system
  uid: da59024e-aa3c-48aa-b345-8c4bcc1cf043
  resourceVersion: '4055897'
  creationTimestamp: '2026-10-19T23:25:00Z'
  labels:
    k8s-app: meshwire-node
    controller-revision-hash: 2st7rjzdw9
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: meshwire-node
    uid: 4538ead4-94de-4763-af9d-d1185c9c82e9
    controller: true
    blockOwnerDeletion: true
spec:
  hostNetwork: true
  serviceAccountName: meshwire-node
  priorityClassName: system-node-critical
  tolerations:
  - operator: Exists
  containers:
  - name: meshwire-node
    image: registry.example.com/meshwire/node:v3.19.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    env:
    - name: CNI_CONF_NAME
      value: 10-meshwire.conflist
    - name: NETWORKING_BACKEND
      value: bgp
    readinessProbe:
      exec:
        command:
        - /bin/meshwire
        - -ready
      periodSeconds: 10
      timeoutSeconds: 10
      successThreshold: 1
      failureThreshold: 3
    securityContext:
      privileged: true
    volumeMounts:
    - name: cni-net-dir
      mountPath: /host/etc/cni/net.d
  volumes:
  - name: cni-net-dir
    hostPath:
      path: /etc/cni/net.d
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.0.8.11
  podIPs:
  - ip: 10.0.8.11
  qosClass: Burstable
  startTime: '2026-10-19T23:25:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:00Z'
  containerStatuses:
  - name: meshwire-node
    image: registry.example.com/meshwire/node:v3.19.1
    imageID: registry.example.com/meshwire/node@sha256:8d4b70762278917f2d7d99adddfd3169f10eb2de1333f1fbbf4a66a428628a1d
    containerID: containerd://ddc75fac7eaff3eaa3761ea56fb2de9c5a4e05234c70f1a6f09dc34c6a8dc0d1
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-19T23:25:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: meshwire-node-6c58j
  namespace: kube-system
  uid: 5907de68-ed77-4063-9ec7-d5472b161812
  resourceVersion: '4022791'
  creationTimestamp: '2026-10-19T23:25:00Z'
  labels:
    k8s-app: meshwire-node
    controller-revision-hash: 2st7rjzdw9
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: meshwire-node
    uid: 4538ead4-94de-4763-af9d-d1185c9c82e9
    controller: true
    blockOwnerDeletion: true
spec:
  hostNetwork: true
  serviceAccountName: meshwire-node
  priorityClassName: system-node-critical
  tolerations:
  - operator: Exists
  containers:
  - name: meshwire-node
    image: registry.example.com/meshwire/node:v3.19.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    env:
    - name: CNI_CONF_NAME
      value: 10-meshwire.conflist
    - name: NETWORKING_BACKEND
      value: bgp
    readinessProbe:
      exec:
        command:
        - /bin/meshwire
        - -ready
      periodSeconds: 10
      timeoutSeconds: 10
      successThreshold: 1
      failureThreshold: 3
    securityContext:
      privileged: true
    volumeMounts:
    - name: cni-net-dir
      mountPath: /host/etc/cni/net.d
  volumes:
  - name: cni-net-dir
    hostPath:
      path: /etc/cni/net.d
  nodeName: worker-2
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.12
  podIP: 10.0.8.12
  podIPs:
  - ip: 10.0.8.12
  qosClass: Burstable
  startTime: '2026-10-19T23:25:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:00Z'
  containerStatuses:
  - name: meshwire-node
    image: registry.example.com/meshwire/node:v3.19.1
    imageID: registry.example.com/meshwire/node@sha256:8d4b70762278917f2d7d99adddfd3169f10eb2de1333f1fbbf4a66a428628a1d
    containerID: containerd://26235bfe029ac54af8df1b33a02fe269f9a8e9ed3f29a3be7cb0e551496d35f5
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-19T23:25:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: meshwire-node-r7xqt
  namespace: kube-system
  uid: c9f9b449-5b39-4418-98f2-596da57e8a84
  resourceVersion: '4051705'
  creationTimestamp: '2026-10-19T23:25:00Z'
  labels:
    k8s-app: meshwire-node
    controller-revision-hash: 2st7rjzdw9
    pod-template-generation: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: meshwire-node
    uid: 4538ead4-94de-4763-af9d-d1185c9c82e9
    controller: true
    blockOwnerDeletion: true
spec:
  hostNetwork: true
  serviceAccountName: meshwire-node
  priorityClassName: system-node-critical
  tolerations:
  - operator: Exists
  containers:
  - name: meshwire-node
    image: registry.example.com/meshwire/node:v3.19.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    env:
    - name: CNI_CONF_NAME
      value: 10-meshwire.conflist
    - name: NETWORKING_BACKEND
      value: bgp
    readinessProbe:
      exec:
        command:
        - /bin/meshwire
        - -ready
      periodSeconds: 10
      timeoutSeconds: 10
      successThreshold: 1
      failureThreshold: 3
    securityContext:
      privileged: true
    volumeMounts:
    - name: cni-net-dir
      mountPath: /host/etc/cni/net.d
  volumes:
  - name: cni-net-dir
    hostPath:
      path: /etc/cni/net.d
  nodeName: worker-3
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.13
  podIP: 10.0.8.13
  podIPs:
  - ip: 10.0.8.13
  qosClass: Burstable
  startTime: '2026-10-19T23:25:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:11:00Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:11:00Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-19T23:25:00Z'
  containerStatuses:
  - name: meshwire-node
    image: registry.example.com/meshwire/node:v3.19.1
    imageID: registry.example.com/meshwire/node@sha256:8d4b70762278917f2d7d99adddfd3169f10eb2de1333f1fbbf4a66a428628a1d
    containerID: containerd://71826821d78e6a796cbec154985379d79c85b2bc59912972d3aaa08acbe29041
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-10-19T23:25:06Z'
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: system-node-critical
  uid: 34ee6daa-4d4f-4ec9-8e2a-64be66990ea5
  resourceVersion: '4013550'
  creationTimestamp: '2026-10-19T23:20:00Z'
value: 2000001000
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: logharrow
  namespace: logharrow
  uid: 50ca529e-92e4-4f7a-bb80-5c401dd75c2c
  resourceVersion: '4020682'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: logharrow
  annotations:
    meta.helm.sh/release-name: logharrow
    meta.helm.sh/release-namespace: logharrow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: logharrow
  uid: 8c82f96c-7526-4f62-9967-4d030847077d
  resourceVersion: '4035970'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: logharrow
  annotations:
    meta.helm.sh/release-name: logharrow
    meta.helm.sh/release-namespace: logharrow
rules:
- apiGroups:
  - ''
  resources:
  - pods
  verbs:
  - get
  - list
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: logharrow
  uid: 5f233985-62b5-46d9-a6b8-6cb6e247e546
  resourceVersion: '4024355'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: logharrow
  annotations:
    meta.helm.sh/release-name: logharrow
    meta.helm.sh/release-namespace: logharrow
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: logharrow
subjects:
- kind: ServiceAccount
  name: logharrow
  namespace: logharrow
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: logharrow
  namespace: logharrow
  uid: 8f763c61-ab2a-454e-bca5-3ae595ffc195
  resourceVersion: '4036726'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: logharrow
    app.kubernetes.io/instance: logharrow
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: logharrow
    meta.helm.sh/release-namespace: logharrow
  generation: 2
spec:
  replicas: 3
  serviceName: logharrow
  podManagementPolicy: OrderedReady
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: logharrow
      app.kubernetes.io/instance: logharrow
  template:
    metadata:
      labels:
        app.kubernetes.io/name: logharrow
        app.kubernetes.io/instance: logharrow
    spec:
      serviceAccountName: logharrow
      containers:
      - name: server
        image: registry.example.com/logharrow/server:4.2.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 9000
          protocol: TCP
        livenessProbe:
          httpGet:
            path: /api/status
            port: 9000
            scheme: HTTP
          initialDelaySeconds: 120
          periodSeconds: 30
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
        readinessProbe:
          httpGet:
            path: /api/status
            port: 9000
            scheme: HTTP
          initialDelaySeconds: 60
          periodSeconds: 10
          timeoutSeconds: 1
          successThreshold: 1
          failureThreshold: 3
status:
  observedGeneration: 2
  replicas: 3
  readyReplicas: 3
  availableReplicas: 3
  currentReplicas: 3
  updatedReplicas: 3
  currentRevision: logharrow-xwzhq52glh
  updateRevision: logharrow-xwzhq52glh
---
apiVersion: v1
kind: Pod
metadata:
  name: logharrow-0
  namespace: logharrow
  uid: 3855930c-a3d1-47f9-8adc-80690cb882ac
  resourceVersion: '4014421'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels:
    app.kubernetes.io/name: logharrow
    app.kubernetes.io/instance: logharrow
    controller-revision-hash: logharrow-xwzhq52glh
    statefulset.kubernetes.io/pod-name: logharrow-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: logharrow
    uid: 8f763c61-ab2a-454e-bca5-3ae595ffc195
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: logharrow
  containers:
  - name: server
    image: registry.example.com/logharrow/server:4.2.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 9000
      protocol: TCP
    livenessProbe:
      httpGet:
        path: /api/status
        port: 9000
        scheme: HTTP
      initialDelaySeconds: 120
      periodSeconds: 30
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
    readinessProbe:
      httpGet:
        path: /api/status
        port: 9000
        scheme: HTTP
      initialDelaySeconds: 60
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
  podIP: 10.42.1.105
  podIPs:
  - ip: 10.42.1.105
  qosClass: Burstable
  startTime: '2026-12-30T14:16:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:16:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:16:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:16:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:16:00Z'
  containerStatuses:
  - name: server
    image: registry.example.com/logharrow/server:4.2.3
    imageID: registry.example.com/logharrow/server@sha256:9644c17d7e03df5bd6d8c92589fca4ba40f02160487ebc1deb95fe1acab32331
    containerID: containerd://e4a230cd3a8b14c31769407a2826dd2d6f691cfe771e09317a53e29a1b1c767f
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:16:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: logharrow-1
  namespace: logharrow
  uid: 2a44d344-4595-434f-8c96-e3eb28c3b0b6
  resourceVersion: '4010820'
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels:
    app.kubernetes.io/name: logharrow
    app.kubernetes.io/instance: logharrow
    controller-revision-hash: logharrow-xwzhq52glh
    statefulset.kubernetes.io/pod-name: logharrow-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: logharrow
    uid: 8f763c61-ab2a-454e-bca5-3ae595ffc195
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: logharrow
  containers:
  - name: server
    image: registry.example.com/logharrow/server:4.2.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 9000
      protocol: TCP
    livenessProbe:
      httpGet:
        path: /api/status
        port: 9000
        scheme: HTTP
      initialDelaySeconds: 120
      periodSeconds: 30
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
    readinessProbe:
      httpGet:
        path: /api/status
        port: 9000
        scheme: HTTP
      initialDelaySeconds: 60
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
  podIP: 10.42.2.143
  podIPs:
  - ip: 10.42.2.143
  qosClass: Burstable
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:14:00Z'
  containerStatuses:
  - name: server
    image: registry.example.com/logharrow/server:4.2.3
    imageID: registry.example.com/logharrow/server@sha256:9644c17d7e03df5bd6d8c92589fca4ba40f02160487ebc1deb95fe1acab32331
    containerID: containerd://5df49d27f5a65da4b047feaca5b151c87fd19b3a9218594a679cf9a76770b453
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:14:06Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: logharrow-2
  namespace: logharrow
  uid: a51be579-2599-4a23-8644-3e8a43be90c5
  resourceVersion: '4042267'
  creationTimestamp: '2026-12-30T13:33:00Z'
  labels:
    app.kubernetes.io/name: logharrow
    app.kubernetes.io/instance: logharrow
    controller-revision-hash: logharrow-xwzhq52glh
    statefulset.kubernetes.io/pod-name: logharrow-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: logharrow
    uid: 8f763c61-ab2a-454e-bca5-3ae595ffc195
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: logharrow
  containers:
  - name: server
    image: registry.example.com/logharrow/server:4.2.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 9000
      protocol: TCP
    livenessProbe:
      httpGet:
        path: /api/status
        port: 9000
        scheme: HTTP
      initialDelaySeconds: 120
      periodSeconds: 30
      timeoutSeconds: 1
      successThreshold: 1
      failureThreshold: 3
    readinessProbe:
      httpGet:
        path: /api/status
        port: 9000
        scheme: HTTP
      initialDelaySeconds: 60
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
  podIP: 10.42.3.219
  podIPs:
  - ip: 10.42.3.219
  qosClass: Burstable
  startTime: '2026-12-30T13:33:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:33:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:00Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:00Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:33:00Z'
  containerStatuses:
  - name: server
    image: registry.example.com/logharrow/server:4.2.3
    imageID: registry.example.com/logharrow/server@sha256:9644c17d7e03df5bd6d8c92589fca4ba40f02160487ebc1deb95fe1acab32331
    containerID: containerd://32366575e988803031f5ca185209811034f60ce8c10c35a5203ac775e45f0396
    ready: true
    started: true
    restartCount: 11
    lastState:
      terminated:
        exitCode: 137
        reason: Error
        startedAt: '2026-12-30T14:08:00Z'
        finishedAt: '2026-12-30T14:11:27Z'
    state:
      running:
        startedAt: '2026-12-30T14:11:30Z'
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: logharrow-2
  namespace: logharrow
  creationTimestamp: '2026-12-30T14:20:00Z'
container: server
previous: false
text: |
  2026-12-30T14:11:30Z entrypoint: looking up the leader pod
  2026-12-30T14:11:36Z entrypoint: the leader is logharrow-0
  2026-12-30T14:12:24Z INFO logharrow 4.2.3 listening on :9000
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: meshwire-node-r7xqt
  namespace: kube-system
  creationTimestamp: '2026-12-30T14:20:00Z'
container: meshwire-node
previous: false
text: |
  2026-12-30T14:11:00Z INFO peer 10.0.8.11 established
  2026-12-30T14:11:00Z INFO peer 10.0.8.12 established
  2026-12-30T14:19:54Z INFO 2 of 2 peers established, 2 remote routes
---
apiVersion: v1
kind: Service
metadata:
  name: logharrow
  namespace: logharrow
  uid: 55715b2c-4886-4aa5-9475-9c6bb5483b2a
  resourceVersion: '4021873'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: logharrow
    app.kubernetes.io/instance: logharrow
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: logharrow
    meta.helm.sh/release-namespace: logharrow
spec:
  type: ClusterIP
  clusterIP: None
  selector:
    app.kubernetes.io/name: logharrow
    app.kubernetes.io/instance: logharrow
  ports:
  - name: http
    port: 9000
    targetPort: 9000
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: logharrow-ptthr
  namespace: logharrow
  uid: 4b94215e-1405-460b-b3ca-d417d58885cb
  resourceVersion: '4019348'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/service-name: logharrow
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: logharrow
    uid: 55715b2c-4886-4aa5-9475-9c6bb5483b2a
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: http
  port: 9000
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.105
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: logharrow-0
    namespace: logharrow
    uid: 3855930c-a3d1-47f9-8adc-80690cb882ac
- addresses:
  - 10.42.2.143
  nodeName: worker-2
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: logharrow-1
    namespace: logharrow
    uid: 2a44d344-4595-434f-8c96-e3eb28c3b0b6
- addresses:
  - 10.42.3.219
  nodeName: worker-3
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: logharrow-2
    namespace: logharrow
    uid: a51be579-2599-4a23-8644-3e8a43be90c5
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.logharrow.v1
  namespace: logharrow
  uid: 7f6ac431-787b-4a4a-9dc5-2686b459b436
  resourceVersion: '4032618'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    name: logharrow
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTkxV1c0L2pOQlQrSzFaNDJCZVNKcDNWc3BzM1dLVGRrZGlobWhZZVZwV1E2NXkyWmh6YitGSW9xL252SE1kTmM1bXd0SUlSaUQ3TXhPZCt2bk94UHlXUzFwQ1VKQkZxdDZmR3FGK1RMMGxEdEpxeXA1d0RHTXVWUkhxQkp5NjNDajgvSlZ0dXJQdXBBaTNVRWFxZ05jL25yOUlpVCtmNXFuaFp6dk15eno4R0E0SmVLRmlCQUJkRjR0RXl3N1dMenBOYmFSMFZnakJWNnlBWFJKRGl2QTFjNnpYR0NSV3FQeUtEWWZ5dWliTUdSeXZxYUhPWVRMMUxNQ215cjdKaUhvaFU4eDg3K21HZVBEWm1sZHp5WFRBVlRqV1ZmQXMyK0VuU05GM0xMOGhTZWNPZ0pHY0hNd2NZTG5WZ1p4Yk1nVE9nakNrdlhYYWt0VmpMems5SkRzVmFQbkJabFdRWlJiK09vbXZaSmxHdUpTRWhpWjZIbHRSVWIwUVhkQVBDTmxxRVVLMnpCNzhCSXhFOW0zRTF3d1RvRHFwMGN5ekpleEQxbjhueEFMMGNXYjhnWXlhOGRZQkVBUlBwbWcxbEdmVnVyd3ovbllZeVp3K3ZHMzhkRUcramhYdTA4TmNvUEdlMnhnc0lwbE5VNE8rTThqbzZTc21MRitHL0Fkc0EwVksxcW16NHd1YmF0TFFkdVBnaHVEMTlhZXJZL2xvc053Z05sN3UvRCtrMzBkQy9qQ3dHY2cvYnhuaUw3V2N5Q1dJVHZURVJ0dldibjRHNVdMWHB1YnBpbUM0WmNOeEdzUFhDd3RSMEl4eTJWNGJsU1hnSnp6ZmZFNVl1THN1bGxiWWFXQmtuUUF2T3FDM0pUVGlldHQzZDB4QndORDQwWm1xUWJxRlFDWTE5Ynlvd1VOMERyWTVCeUd2RUE1Yk80Ti9kOFpTaE8ybzBoZ1VYMkxVL05CS1JZZnFra3pBNndqdUF1d2I4UElZa3NCK1VPUW5VWWZhKzZ5TjRNWVpYb05pMlIrdTBYK253RThNQXJnamhxbEtleTlRY0JtTndOMjBlN3pwSHVjVDJQZXVscDk0TSttQzZPSGlOMWNTWmhSMHVOblBNNERjYTd1Z01yK3BaTnloUnEzeVpGZGw4cEx2d1FyU2RjTHU5VTI2Qit4VGloTWJmY0w5MjFGODhYc0JESW9hdVBiNVc4cndla211b2xVRVB4ZnoxQjk2eHRESURDMjJXZStkMDM4QVprQVVxbE9STm51ZDl0amJLS2FaRVNWWnZGeDFEOEFOSXNIWmgxQVlHY1FiNzc4Q05Zc2NiWVYrU0dXNk9XWHpkak5pVHZyR2tiQThoNlBlcjFhTFA0UkluZ0lwdlFkRGpFakNGeWdZQWhwR0Q0YW82YzI4R1RNZHJVTjUxdW4ybTlReExZbGQ3TE05ZWlXckUzbEl1dklFZSs2WmZVWXFYejM4TW1WZWZBNlo0WG1BdWYwSmU4bmI4ZjF3cWNlT2ZidnJicG42c1BaVGtUa21ZV096L2RNemRnbmk2R3NaZDU2akJaOTU0UTR4MlEvTDRCKzdNenVTR0RRQUE=
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.logharrow.v2
  namespace: logharrow
  uid: 4f02af01-1b7c-421f-8145-f9e8f092db71
  resourceVersion: '4020226'
  creationTimestamp: '2026-12-30T13:32:30Z'
  labels:
    name: logharrow
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTkxV1M0L2JOaEQrSzRSNnlLV1NaVGtJRXQ3YUJFZ0NORnRqN2ZSUUdDaG9hbXl6UzVFc1NibDFnLzN2R1lxV0pXdlZ4RWF5U0ZBZGJISGU4ODJEK3BBb1ZrRkNTU0wxZHNlczFYOG5QNUtHNkF6akR6bDdzRTVvaGZRQ1QwSnROTDUrU0RiQ092OUhDVWJxQTVSQnE4aUxaK2swVDR0OE9YMUtpNXptK2UvQmdHU2pna1U2UThFWm5SVjBGZ1ZMa09DalNEdzZib1h4MFhueTNtd3RLNEZ3WFprZ0YwU2NaNzUyZ1h1eWY0OWtqdEg3SnNvS1BDdVpaODFoTlBFdXZXU2F2Y2ltZ2NhTStLMGo3NHZrdnJHcTFVWnNnNlZ3cXBnU0czREJUWkttNlVyOVFCYTZ0aHdvT2RtZmVNQlltUWMzY1dEM2dnUGpYTmZLWndkV3laWHEvRkN5bjY3VW5WQWxKWXNvK2xNVVhhazJCN3BTaElRY2VoNWFVbE82QVYyeU5ValhhQkhDak1udTZqVlloZEM1VE9nSkpzQzJVS2JyQXlWdlFGYi9KU2NVb3F3RzFpL0ltTXZhZVVDaWhKRjA3WnJ4ak5WK3A2MzRsNFVhWjNmUEczOGRFQytqaFZ1MDhIa1VIak5iVzBzSXBsTlVFSyt0cmsxMGxKSW5UOEsvQmRjQTBWS05MbDE0dzk1YXQ3UXQrUGdpaFR1K0dlYjU3bG9zMXdpTlVOc3ZoL1RuYU9nYkk0dUIzTUttTWQ1aSs0bE1ndGhJYjR5RTdlcjFuOEI5ck5yNFhGMHhUSmNNT0s0aTJOVFN3ZGgwSXh5dVY0YkZVWGdCanpmZkk1WXVMc3VsbFhZR09JMFRZS1RnekZFeUM4Zmp0cnQ1R0FLT3hydkdUQVhLenpVcW9iRmZiUWtXeWx0ZzVTRUkxUWJ4Z0lXMytMczlIRFAwQjRQR3NPQVN1L1o5SXhFWnRrODZDcU1qdkFLRWI4RFBZMGdTKzBIYm8wQVZadStYUG9JWFkzZ0ZpbTE3dEU3N2xRNlBQQS9naWhDdUt1V3BUTTNoYkF4dXhzM2pYZWVaVU5pK0o3MzAySnRCSDJ3WGg2aXdtaml6c01YRlpnOFovTVBDQlozaFBUM3BCaVZxMGFkWmtjMEd1dk5heXJZVDNtNXV0Si9qUG9VNG9mRTUzNjhkOWE4YUwrQnpJb1p1YWtxbWVWNmRreXVvdEVVUDArTDVPOUd4akxabkZ0b3NkOTZidm9FVElITlVvT1JGbnVkOXRySGFhNjRsSmN1WDg0NGh4UjRVT0RlM2VnMW5jUWI3cjhFUFlzY2JZVWZKQkRmSEpIN2FETmlqdnJHa2ZBY2g2RGZMNWJ6UEVRb25nTWxYSU5saEFaaEM2UUlBNTVHREZibzhjV2RuVEM4cTBMWHZkUHRNVjNNc2lWdnVzRHc3TGNzQmU4T0VyQzMwMkxOK1JSbGVQdDhaTXM4K0JjejBjWUc1L0JQeWttL0gvOGVsRWpmKzhhWi8yOVNQdHdkS2JyU0NrY1grdFdQdUZzVEQxVERzT3M4c2Z1WU5OOFJnTnlUM0h3RlhncWZ5Z3cwQUFBPT0=
