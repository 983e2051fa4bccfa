apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: c3bd6715-cdd3-480a-8879-1978289132df
  resourceVersion: '3816195'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.1.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.11}
  - {type: Hostname, address: worker-1}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: b4fa061b-a327-4e8d-b825-ff9a205f8036
  resourceVersion: '3816180'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.2.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.12}
  - {type: Hostname, address: worker-2}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: 7ad0fb40-9a07-46c7-b209-ce0fbdef252c
  resourceVersion: '3816122'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.3.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.13}
  - {type: Hostname, address: worker-3}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: 65cf7515-7247-4acd-ae0e-5d95a55073cd
  resourceVersion: '3816101'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: 470b7509-e309-4fc2-9e32-63ff1f93845a, resourceVersion: '3816071', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 30e2b298-d546-42dd-a104-3c92e363babb
  resourceVersion: '3816048'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 725d42ec-0a83-40e9-b202-413085d37fe7, resourceVersion: '3816114', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: b53459ff-7afc-4214-ac0b-768acc9e5980
  resourceVersion: '3816241'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: coredns}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 170Mi}
          limits: {memory: 170Mi}
        ports:
        - {name: main, containerPort: 8181, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 8181, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-n6vns99kmb" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-n6vns99kmb
  namespace: kube-system
  uid: c883b071-9609-418d-963c-e276cdb5d1c9
  resourceVersion: '3816260'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: b53459ff-7afc-4214-ac0b-768acc9e5980, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 170Mi}
          limits: {memory: 170Mi}
        ports:
        - {name: main, containerPort: 8181, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 8181, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-n6vns99kmb-c6dmj
  namespace: kube-system
  uid: 144b8cb0-1065-4352-be7e-9c89772b56db
  resourceVersion: '3816080'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: c883b071-9609-418d-963c-e276cdb5d1c9, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 170Mi}
      limits: {memory: 170Mi}
    ports:
    - {name: main, containerPort: 8181, protocol: TCP}
    readinessProbe:
      httpGet: {path: /ready, port: 8181, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.13
  podIPs:
  - {ip: 10.42.1.13}
  startTime: '2026-10-31T14:21:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-31T14:21:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-31T14:21:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-31T14:21:00Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://b8495a32660e6be4253c626b66f735d495087709ab0b67912148bca9d3704e7f
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-10-31T14:21:06Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: kube-dns
  namespace: kube-system
  uid: 09d3dd87-6353-497d-bb6c-3aaa18565fe8
  resourceVersion: '3816069'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns}
spec:
  type: ClusterIP
  clusterIP: 10.43.101.144
  selector: {app.kubernetes.io/name: coredns}
  ports:
  - {name: main, port: 53, targetPort: 53, protocol: UDP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kube-dns-2ktph
  namespace: kube-system
  uid: 36a0c579-03a6-49b1-bd52-039bcabfe57c
  resourceVersion: '3816114'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 09d3dd87-6353-497d-bb6c-3aaa18565fe8, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: 144b8cb0-1065-4352-be7e-9c89772b56db}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: pricing
  uid: b53ff059-fb34-403c-a856-958ac0f00052
  resourceVersion: '8998341'
  creationTimestamp: '2026-12-30T13:49:20Z'
  labels: {kubernetes.io/metadata.name: pricing}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: pricing, uid: 717f04f0-976f-43e0-8649-fae74de4439f, resourceVersion: '8998273', creationTimestamp: '2026-12-30T13:49:20Z'}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: pricing, namespace: pricing, uid: 1a5a431c-a9be-4d40-8a1d-3191c6e66628, resourceVersion: '8998224', creationTimestamp: '2026-12-30T13:49:58Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pricing, namespace: pricing, uid: ff37c4ae-4ede-4092-951d-0a05b332d83d, resourceVersion: '8998453', creationTimestamp: '2026-12-30T13:49:58Z'}
rules:
- apiGroups: ['']
  resources: [endpoints, pods, services]
  verbs: [get, list]
- apiGroups: [discovery.k8s.io]
  resources: [endpointslices]
  verbs: [get, list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pricing, namespace: pricing, uid: dc1a2d60-8154-4e9f-b4a3-06a8b7c52930, resourceVersion: '8998418', creationTimestamp: '2026-12-30T13:49:58Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pricing}
subjects:
- {kind: ServiceAccount, name: pricing, namespace: pricing}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pricing
  namespace: pricing
  uid: f5d47103-a699-4eb4-a1cb-de6876b5da56
  resourceVersion: '8998445'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: pricing}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 3
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: pricing}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pricing}
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/pricing:5.1.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        - {name: grid, containerPort: 5701, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: FILBERT_DISCOVERY, value: kubernetes}
        - {name: FILBERT_SERVICE, value: pricing-grid}
        - {name: FILBERT_MIN_MEMBERS, value: '2'}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: pricing
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 3
  updatedReplicas: 3
  unavailableReplicas: 3
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:00:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "pricing-qg86qgrgch" has timed out progressing.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pricing-qg86qgrgch
  namespace: pricing
  uid: c9b16cf9-b451-4828-a1aa-3ea009ad7b8b
  resourceVersion: '8998401'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: pricing, pod-template-hash: qg86qgrgch}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: pricing, uid: f5d47103-a699-4eb4-a1cb-de6876b5da56, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 3
  selector:
    matchLabels: {app.kubernetes.io/name: pricing, pod-template-hash: qg86qgrgch}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pricing, pod-template-hash: qg86qgrgch}
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/pricing:5.1.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        - {name: grid, containerPort: 5701, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: FILBERT_DISCOVERY, value: kubernetes}
        - {name: FILBERT_SERVICE, value: pricing-grid}
        - {name: FILBERT_MIN_MEMBERS, value: '2'}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: pricing
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 3, fullyLabeledReplicas: 3}
---
apiVersion: v1
kind: Pod
metadata:
  name: pricing-qg86qgrgch-bd4kj
  namespace: pricing
  uid: 1c3afcf9-4e8e-481d-b7d9-bfd5f807fd82
  resourceVersion: '8998228'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: pricing, pod-template-hash: qg86qgrgch}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pricing-qg86qgrgch, uid: c9b16cf9-b451-4828-a1aa-3ea009ad7b8b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: app
    image: registry.example.com/shop/pricing:5.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    - {name: grid, containerPort: 5701, protocol: TCP}
    readinessProbe:
      httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: FILBERT_DISCOVERY, value: kubernetes}
    - {name: FILBERT_SERVICE, value: pricing-grid}
    - {name: FILBERT_MIN_MEMBERS, value: '2'}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: pricing
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.16
  podIPs:
  - {ip: 10.42.1.16}
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [app]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [app]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: app
    image: registry.example.com/shop/pricing:5.1.0
    imageID: registry.example.com/shop/pricing@sha256:c8d1546566b44bf1942c91fedd7d342400900ea15f2ee832da0b818e012cfcc9
    containerID: containerd://a54d072462ab94bb0b3616789c412f8dd370a08fab2c58305b2fe841bd2bf94f
    ready: false
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:50:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-bd4kj.1886f16cc09b5852, namespace: pricing, uid: 6fb583df-781f-4390-bf2f-f3da9230323a, resourceVersion: '8998311', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-bd4kj, namespace: pricing, uid: 1c3afcf9-4e8e-481d-b7d9-bfd5f807fd82}
reason: Scheduled
message: Successfully assigned pricing/pricing-qg86qgrgch-bd4kj to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-bd4kj.1886f6c3bbfc3a4d, namespace: pricing, uid: 5ea79787-8245-408c-8223-5c638a0fc253, resourceVersion: '8998300', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-bd4kj, namespace: pricing, uid: 1c3afcf9-4e8e-481d-b7d9-bfd5f807fd82, fieldPath: 'spec.containers{app}'}
reason: Started
message: Started container app
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T13:50:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: pricing-qg86qgrgch-dpdf8
  namespace: pricing
  uid: c63010a8-326e-4276-882d-c64d7a2e2661
  resourceVersion: '8998398'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: pricing, pod-template-hash: qg86qgrgch}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pricing-qg86qgrgch, uid: c9b16cf9-b451-4828-a1aa-3ea009ad7b8b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: app
    image: registry.example.com/shop/pricing:5.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    - {name: grid, containerPort: 5701, protocol: TCP}
    readinessProbe:
      httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: FILBERT_DISCOVERY, value: kubernetes}
    - {name: FILBERT_SERVICE, value: pricing-grid}
    - {name: FILBERT_MIN_MEMBERS, value: '2'}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: pricing
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.12
  podIP: 10.42.2.19
  podIPs:
  - {ip: 10.42.2.19}
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [app]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [app]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: app
    image: registry.example.com/shop/pricing:5.1.0
    imageID: registry.example.com/shop/pricing@sha256:c8d1546566b44bf1942c91fedd7d342400900ea15f2ee832da0b818e012cfcc9
    containerID: containerd://2d9139f12ec367449d8279653e11104a0f503403323c7976e853d4c50cd53d56
    ready: false
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:50:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-dpdf8.1886d7d5f2cef017, namespace: pricing, uid: 8aa43acd-87f0-499f-ab57-733d2092b0a5, resourceVersion: '8998338', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-dpdf8, namespace: pricing, uid: c63010a8-326e-4276-882d-c64d7a2e2661}
reason: Scheduled
message: Successfully assigned pricing/pricing-qg86qgrgch-dpdf8 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-dpdf8.1886228d2b5946ce, namespace: pricing, uid: 29960af3-5851-4321-943d-2860522a2681, resourceVersion: '8998247', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-dpdf8, namespace: pricing, uid: c63010a8-326e-4276-882d-c64d7a2e2661, fieldPath: 'spec.containers{app}'}
reason: Started
message: Started container app
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T13:50:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: pricing-qg86qgrgch-qqw9w
  namespace: pricing
  uid: 150d0505-5ab1-4773-901b-8321a6ee4596
  resourceVersion: '8998221'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: pricing, pod-template-hash: qg86qgrgch}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pricing-qg86qgrgch, uid: c9b16cf9-b451-4828-a1aa-3ea009ad7b8b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: app
    image: registry.example.com/shop/pricing:5.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    - {name: grid, containerPort: 5701, protocol: TCP}
    readinessProbe:
      httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: FILBERT_DISCOVERY, value: kubernetes}
    - {name: FILBERT_SERVICE, value: pricing-grid}
    - {name: FILBERT_MIN_MEMBERS, value: '2'}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: pricing
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-3
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.13
  podIP: 10.42.3.22
  podIPs:
  - {ip: 10.42.3.22}
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [app]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [app]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: app
    image: registry.example.com/shop/pricing:5.1.0
    imageID: registry.example.com/shop/pricing@sha256:c8d1546566b44bf1942c91fedd7d342400900ea15f2ee832da0b818e012cfcc9
    containerID: containerd://c08938a527a2c47e52b723f1a286c3dfc1006c0d6d49d38e17f226916d943c20
    ready: false
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:50:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-qqw9w.1886e6a2b07df161, namespace: pricing, uid: 897833ae-c01f-4da1-8ef9-21ce2f388c32, resourceVersion: '8998337', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-qqw9w, namespace: pricing, uid: 150d0505-5ab1-4773-901b-8321a6ee4596}
reason: Scheduled
message: Successfully assigned pricing/pricing-qg86qgrgch-qqw9w to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-qqw9w.1886b743ca0cedd3, namespace: pricing, uid: 61d7e451-a76d-47d4-89a8-15b555ae48e4, resourceVersion: '8998303', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-qqw9w, namespace: pricing, uid: 150d0505-5ab1-4773-901b-8321a6ee4596, fieldPath: 'spec.containers{app}'}
reason: Started
message: Started container app
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T13:50:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: pricing
  namespace: pricing
  uid: c3b81d6e-49f6-4b16-9b1d-03330f3c9c3b
  resourceVersion: '8998395'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: pricing}
spec:
  type: ClusterIP
  clusterIP: 10.43.30.48
  selector: {app.kubernetes.io/name: pricing}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: pricing-fzgc4
  namespace: pricing
  uid: 4c68fa96-4983-40cd-9271-917c10cb0e69
  resourceVersion: '8998276'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {kubernetes.io/service-name: pricing, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: pricing, uid: c3b81d6e-49f6-4b16-9b1d-03330f3c9c3b, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: pricing-qg86qgrgch-bd4kj, namespace: pricing, uid: 1c3afcf9-4e8e-481d-b7d9-bfd5f807fd82}
- addresses: [10.42.2.19]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: pricing-qg86qgrgch-dpdf8, namespace: pricing, uid: c63010a8-326e-4276-882d-c64d7a2e2661}
- addresses: [10.42.3.22]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: pricing-qg86qgrgch-qqw9w, namespace: pricing, uid: 150d0505-5ab1-4773-901b-8321a6ee4596}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: pricing-grid
  namespace: pricing
  uid: adc98070-d6b3-40c5-907f-334d8b822327
  resourceVersion: '8998373'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: pricing}
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"labels":{"app.kubernetes.io/name":"pricing"},"name":"pricing-grid","namespace":"pricing"},"spec":{"clusterIP":"None","ports":[{"name":"main","port":5701,"protocol":"TCP","targetPort":5701}],"publishNotReadyAddresses":false,"selector":{"app.kubernetes.io/name":"pricing"},"type":"ClusterIP"}}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: pricing}
  ports:
  - {name: main, port: 5701, targetPort: 5701, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: pricing-grid-wtrtc
  namespace: pricing
  uid: 9693e790-9a2b-4bb7-ae28-33b5e4afccd0
  resourceVersion: '8998350'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {kubernetes.io/service-name: pricing-grid, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: pricing-grid, uid: adc98070-d6b3-40c5-907f-334d8b822327, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: pricing-qg86qgrgch-bd4kj, namespace: pricing, uid: 1c3afcf9-4e8e-481d-b7d9-bfd5f807fd82}
- addresses: [10.42.2.19]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: pricing-qg86qgrgch-dpdf8, namespace: pricing, uid: c63010a8-326e-4276-882d-c64d7a2e2661}
- addresses: [10.42.3.22]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: pricing-qg86qgrgch-qqw9w, namespace: pricing, uid: 150d0505-5ab1-4773-901b-8321a6ee4596}
ports:
- {name: main, port: 5701, protocol: TCP}
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-bd4kj.18869debc8dea8b4, namespace: pricing, uid: 89324459-0ea4-4ac1-91be-9fafca3db229, resourceVersion: '8998352', creationTimestamp: '2026-12-30T13:50:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-bd4kj, namespace: pricing, uid: 1c3afcf9-4e8e-481d-b7d9-bfd5f807fd82, fieldPath: 'spec.containers{app}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.1.16:8080/health/ready": dial tcp 10.42.1.16:8080: connect: connection refused'
type: Warning
count: 180
firstTimestamp: '2026-12-30T13:50:15Z'
lastTimestamp: '2026-12-30T14:19:55Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pricing-qg86qgrgch-bd4kj, namespace: pricing, creationTimestamp: '2026-12-30T14:20:00Z'}
container: app
previous: false
text: |
  2026-12-30T13:50:08Z INFO  [main] starting pricing 5.1.0
  2026-12-30T13:50:12Z INFO  [filbert] member listening on 10.42.1.16:5701
  2026-12-30T13:50:12Z INFO  [filbert] discovering members through service pricing-grid
  2026-12-30T13:50:13Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T13:50:13Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T13:50:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T13:50:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:18:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:18:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:19:13Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:19:13Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:19:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:19:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-dpdf8.1886cf9e8104436a, namespace: pricing, uid: 1b6f7c77-ef9f-4de1-847d-542cfc259e83, resourceVersion: '8998242', creationTimestamp: '2026-12-30T13:50:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-dpdf8, namespace: pricing, uid: c63010a8-326e-4276-882d-c64d7a2e2661, fieldPath: 'spec.containers{app}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.2.19:8080/health/ready": dial tcp 10.42.2.19:8080: connect: connection refused'
type: Warning
count: 180
firstTimestamp: '2026-12-30T13:50:15Z'
lastTimestamp: '2026-12-30T14:19:55Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pricing-qg86qgrgch-dpdf8, namespace: pricing, creationTimestamp: '2026-12-30T14:20:00Z'}
container: app
previous: false
text: |
  2026-12-30T13:50:08Z INFO  [main] starting pricing 5.1.0
  2026-12-30T13:50:12Z INFO  [filbert] member listening on 10.42.2.19:5701
  2026-12-30T13:50:12Z INFO  [filbert] discovering members through service pricing-grid
  2026-12-30T13:50:13Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T13:50:13Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T13:50:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T13:50:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:18:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:18:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:19:13Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:19:13Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:19:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:19:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
---
apiVersion: v1
kind: Event
metadata: {name: pricing-qg86qgrgch-qqw9w.188647a86ff24531, namespace: pricing, uid: 48826f4e-253b-47d4-af1d-795d837682b6, resourceVersion: '8998287', creationTimestamp: '2026-12-30T13:50:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pricing-qg86qgrgch-qqw9w, namespace: pricing, uid: 150d0505-5ab1-4773-901b-8321a6ee4596, fieldPath: 'spec.containers{app}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.3.22:8080/health/ready": dial tcp 10.42.3.22:8080: connect: connection refused'
type: Warning
count: 180
firstTimestamp: '2026-12-30T13:50:15Z'
lastTimestamp: '2026-12-30T14:19:55Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pricing-qg86qgrgch-qqw9w, namespace: pricing, creationTimestamp: '2026-12-30T14:20:00Z'}
container: app
previous: false
text: |
  2026-12-30T13:50:08Z INFO  [main] starting pricing 5.1.0
  2026-12-30T13:50:12Z INFO  [filbert] member listening on 10.42.3.22:5701
  2026-12-30T13:50:12Z INFO  [filbert] discovering members through service pricing-grid
  2026-12-30T13:50:13Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T13:50:13Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T13:50:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T13:50:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:18:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:18:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:19:13Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:19:13Z INFO  [main] waiting for the grid: 1 of at least 2 members
  2026-12-30T14:19:43Z INFO  [filbert] discovery returned 0 addresses
  2026-12-30T14:19:43Z INFO  [main] waiting for the grid: 1 of at least 2 members
