apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 40f7b16c-b82a-4ea6-a0f4-80ac028679d2
  resourceVersion: '20806711'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.1.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.11
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 6cf99328-a032-4701-ae82-c7fe1e14b37c
  resourceVersion: '20806718'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-2
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.2.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.12
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: fa3a58d2-3602-4650-a707-95c2c991d0d0
  resourceVersion: '20806740'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-3
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.3.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.13
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
---
apiVersion: v1
kind: Namespace
metadata:
  name: pailworks
  uid: 319325eb-b11b-4cec-9c58-7c139d18ad0c
  resourceVersion: '33602282'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: pailworks
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.pailworks.v1
  namespace: pailworks
  uid: 585ecd17-5b9b-4fd3-8fca-c0eded46ec31
  resourceVersion: '33602385'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: pailworks
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHZRNkNNQkNBWDRYY0xJUUMwY0FidUJzSEYzTnB6OWhZMnFZdEdFUDY3clk0TU9qZ2R2ZmRkMzhMYUJ3SmhnSXNTdlUwN3VGaFY2elFXK1RmbFptY2wwWW56bEltOWMya2NJR2JkRDVjQlZsbFhpUnlWMU0zKzVMVkpUdWNXRHZVL2REMWx6eEE0WitpRHhnbW53MC8yYlNWUlBJVEYrUzVrelo4cm9DalRxSlNCVGVqVlJRSVluTDRIVjFZRHhzcG9NQ0FhL0x6MSswamFLdSs2akpESzg4Ym5odUlNYjRCTDJlanB5c0JBQUE9
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.pailworks.v2
  namespace: pailworks
  uid: 3e7cc750-056e-414f-94af-b93dd2e11ae8
  resourceVersion: '39997095'
  creationTimestamp: '2026-12-30T13:30:00Z'
  labels:
    name: pailworks
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTIyUHdRN0NJQkJFZjZYWnMyMG9iVFRsTzlTREY3TUJxc1MyRU1BYTAvRHZBaWIyWUc4enMyODNzd3RNT0VwZ0JSaFV3MHZiaDROZGtVTm5rUDlQWm1tZDBsUE1hWFJxNm5XVUMvVEtPbjhWMGd6NkxVWGFvb1R1eTVxVTllRllONHgwck8wdTZjQ0FteUF0RzVMQWhqQkNNdWc4K3FkTHhJL2VKZTI0VmNaL084REozQ3dLV1hBOW1rRjZDU0V5L0k3VzUxcWo5Q2pRWXphYm42Ny9RRnVSaXFZTWpUcXY4VXdoaFBBQi9wSERYaWtCQUFBPQ==
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: pailworks
  namespace: pailworks
  uid: 40dbd3f2-9ee0-4205-b72f-434517dce54d
  resourceVersion: '33602218'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: pailworks
  annotations:
    meta.helm.sh/release-name: pailworks
    meta.helm.sh/release-namespace: pailworks
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: pailworks
  uid: 9403c1a0-2049-40ae-9e71-fc002725460b
  resourceVersion: '33602307'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: pailworks
  annotations:
    meta.helm.sh/release-name: pailworks
    meta.helm.sh/release-namespace: pailworks
rules:
- apiGroups:
  - pailworks.example
  resources:
  - '*'
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - apps
  resources:
  - statefulsets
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
  - pods
  - services
  - secrets
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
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
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: pailworks
  uid: 1d2e3aa9-9e6e-4e86-9899-f4e787de47f8
  resourceVersion: '33602242'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: pailworks
  annotations:
    meta.helm.sh/release-name: pailworks
    meta.helm.sh/release-namespace: pailworks
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: pailworks
subjects:
- kind: ServiceAccount
  name: pailworks
  namespace: pailworks
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: objectstores.pailworks.example
  uid: 97d00719-6ad8-444c-98c1-3a5fe23aea10
  resourceVersion: '33602298'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: pailworks
  annotations:
    meta.helm.sh/release-name: pailworks
    meta.helm.sh/release-namespace: pailworks
spec:
  group: pailworks.example
  names:
    kind: ObjectStore
    listKind: ObjectStoreList
    plural: objectstores
    singular: objectstore
  scope: Namespaced
  conversion:
    strategy: None
  versions:
  - name: v1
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
    kind: ObjectStore
    listKind: ObjectStoreList
    plural: objectstores
    singular: objectstore
  storedVersions:
  - v1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pailworks-operator
  namespace: pailworks
  uid: c83fde5b-ae88-4d5e-a25e-21a958de7352
  resourceVersion: '33602344'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: pailworks-operator
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: pailworks
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: pailworks
    meta.helm.sh/release-namespace: pailworks
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  selector:
    matchLabels:
      app.kubernetes.io/name: pailworks-operator
  template:
    metadata:
      labels:
        app.kubernetes.io/name: pailworks-operator
    spec:
      serviceAccountName: pailworks
      containers:
      - name: operator
        image: registry.example.com/pailworks/operator:v4.0.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 4300
          protocol: TCP
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "pailworks-operator-hxvhlg59ck" has successfully progressed.
    lastUpdateTime: '2026-12-30T13:30:10Z'
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pailworks-operator-rdzjcmjhj2
  namespace: pailworks
  uid: dd3379c2-5b66-4b4b-80cf-c9c2a3ffc363
  resourceVersion: '33602246'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: pailworks-operator
    pod-template-hash: rdzjcmjhj2
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: pailworks-operator
    uid: c83fde5b-ae88-4d5e-a25e-21a958de7352
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: pailworks-operator
      pod-template-hash: rdzjcmjhj2
  template:
    metadata:
      labels:
        app.kubernetes.io/name: pailworks-operator
        pod-template-hash: rdzjcmjhj2
    spec:
      serviceAccountName: pailworks
      containers:
      - name: operator
        image: registry.example.com/pailworks/operator:v3.9.4
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 4300
          protocol: TCP
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pailworks-operator-hxvhlg59ck
  namespace: pailworks
  uid: 592b4b00-0665-4369-a16a-fc3c63301c3e
  resourceVersion: '39997081'
  creationTimestamp: '2026-12-30T13:30:00Z'
  labels:
    app.kubernetes.io/name: pailworks-operator
    pod-template-hash: hxvhlg59ck
  annotations:
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: pailworks-operator
    uid: c83fde5b-ae88-4d5e-a25e-21a958de7352
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: pailworks-operator
      pod-template-hash: hxvhlg59ck
  template:
    metadata:
      labels:
        app.kubernetes.io/name: pailworks-operator
        pod-template-hash: hxvhlg59ck
    spec:
      serviceAccountName: pailworks
      containers:
      - name: operator
        image: registry.example.com/pailworks/operator:v4.0.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 4300
          protocol: TCP
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: pailworks-operator-hxvhlg59ck-phwk5
  namespace: pailworks
  uid: 7703c957-a8f6-49f3-8219-8ad61b87e263
  resourceVersion: '39997204'
  creationTimestamp: '2026-12-30T13:30:00Z'
  labels:
    app.kubernetes.io/name: pailworks-operator
    pod-template-hash: hxvhlg59ck
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: pailworks-operator-hxvhlg59ck
    uid: 592b4b00-0665-4369-a16a-fc3c63301c3e
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: pailworks
  containers:
  - name: operator
    image: registry.example.com/pailworks/operator:v4.0.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 4300
      protocol: TCP
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  hostIP: 10.20.0.12
  podIP: 10.244.2.17
  startTime: '2026-12-30T13:30:00Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:30:03Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:30:10Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:30:10Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:30:00Z'
  containerStatuses:
  - name: operator
    image: registry.example.com/pailworks/operator:v4.0.2
    imageID: registry.example.com/pailworks/operator@sha256:677ef72be1547c8b2031e3c9328075167507b1bf32fc11c7710a8a40ab54f23d
    containerID: containerd://cefce0716a5bf0b495a22e0f814f1da2695843104ce935615a327c88abe670a7
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:30:04Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: pailworks-operator-hxvhlg59ck-phwk5.188511bbce04cd14
  namespace: pailworks
  uid: 31296043-8f7a-445d-a3e4-623f0e3b8d28
  resourceVersion: '39997067'
  creationTimestamp: '2026-12-30T13:30:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: pailworks-operator-hxvhlg59ck-phwk5
  uid: 7703c957-a8f6-49f3-8219-8ad61b87e263
  namespace: pailworks
reason: Scheduled
message: Successfully assigned pailworks/pailworks-operator-hxvhlg59ck-phwk5 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:30:00Z'
lastTimestamp: '2026-12-30T13:30:00Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: pailworks-operator.18859ca8d5ac5f43
  namespace: pailworks
  uid: 84b74dc3-f205-49c8-bf94-348be2da0f5b
  resourceVersion: '39997114'
  creationTimestamp: '2026-12-30T13:30:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: pailworks-operator
  uid: c83fde5b-ae88-4d5e-a25e-21a958de7352
  namespace: pailworks
reason: ScalingReplicaSet
message: Scaled up replica set pailworks-operator-hxvhlg59ck from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:30:00Z'
lastTimestamp: '2026-12-30T13:30:00Z'
source:
  component: deployment-controller
---
apiVersion: v1
kind: Service
metadata:
  name: pailworks-operator
  namespace: pailworks
  uid: bfec5abb-c958-4ac5-ac95-3c3c10c78931
  resourceVersion: '33602332'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: pailworks
  annotations:
    meta.helm.sh/release-name: pailworks
    meta.helm.sh/release-namespace: pailworks
spec:
  type: ClusterIP
  clusterIP: 10.96.160.209
  selector:
    app.kubernetes.io/name: pailworks-operator
  ports:
  - name: main
    port: 4300
    targetPort: 4300
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: pailworks-operator-8x4vp
  namespace: pailworks
  uid: df0ac2a0-dc00-4b60-bc3e-13c0b3455554
  resourceVersion: '33602377'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    kubernetes.io/service-name: pailworks-operator
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: pailworks-operator
    uid: bfec5abb-c958-4ac5-ac95-3c3c10c78931
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 4300
  protocol: TCP
endpoints:
- addresses:
  - 10.244.2.17
  nodeName: worker-2
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: pailworks-operator-hxvhlg59ck-phwk5
    namespace: pailworks
    uid: 7703c957-a8f6-49f3-8219-8ad61b87e263
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: pailworks-operator
  namespace: pailworks
  uid: ebe1575f-5a2e-491f-9a74-311f4dd22ff0
  resourceVersion: '33602287'
  creationTimestamp: '2026-10-17T13:09:49Z'
spec:
  holderIdentity: pailworks-operator-hxvhlg59ck-phwk5_215044f4-0325-4ebc-b2b4-22417929172d
  leaseDurationSeconds: 15
  acquireTime: '2026-12-30T13:30:20.204117Z'
  renewTime: '2026-12-30T14:19:58.771930Z'
---
apiVersion: v1
kind: Namespace
metadata:
  name: media
  uid: 6443bd98-c7ae-44d6-8b1c-d178366f1682
  resourceVersion: '33604353'
  creationTimestamp: '2026-10-17T13:43:04Z'
  labels:
    kubernetes.io/metadata.name: media
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.assets.v1
  namespace: media
  uid: bfc1661c-639b-440c-b4df-a04aed2f83db
  resourceVersion: '33604314'
  creationTimestamp: '2026-10-17T13:43:09Z'
  labels:
    name: assets
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHV3ckRNQXhGZnlWb2JrSmV0Q1IvMEwxMDZGSkVyRkNEblJoTENaVGdmNitkRGhtNmRKTU9SNCs3d1lTV29NOEFtVWtZVHRsTzJPR3dZMHRLWTZJcmVkYnpGRmtWT3oyTmN5dzNHTFZuZVNweVpuNlRTaE4xV1ovenFzeXJ5NjFxK3JicHkrNlJGaGo4VTJSQldUZ1p2TGg0bFZUMEkxZkVnOWRPdmwvQWRZcWlNZGt3VzJkSUNFSjBoaGQ2MlIrekpLaFFjRzkrUXg1eG9DbTZvazBNbmI0ZmVLMGhoUEFCbzBqUnlpRUJBQUE9
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.assets.v2
  namespace: media
  uid: 58e17aad-3faa-4216-bb70-775aea03d12e
  resourceVersion: '39997979'
  creationTimestamp: '2026-12-30T13:45:00Z'
  labels:
    name: assets
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTIyUHl3ckNRQXhGZjZWazNaYnB0Q3IyTzlTRkd3bWRWQWY2R0NheElLWC9ibWNFdTlEZHplRWszTXd3WUU5UUo0RE1KQXhwRWdrN2JDTHV5VmdNZENMUGRoeFdwdGZKRHUyNHhobGE2MWx1aGx3M3ZzaUVEYTMwUGl0VVZoeE9SVmxYWmEyTzEzQ2d3NytpemtvVnhWMnRWQlJaVUo0Y2pLK2Roc3lOdDA0K0hlRHM3aDROSmMzWXU0NkVZRm1kNW9GZVlxMmVCQTBLeHVIM3hlMFpxSEtWNjhEUTJjdUdKdzNMc3J3QnhYM2xOaDhCQUFBPQ==
---
apiVersion: pailworks.example/v1
kind: ObjectStore
metadata:
  name: assets
  namespace: media
  uid: fce40444-21b2-4d47-bf4c-8184839f491b
  resourceVersion: '33604246'
  creationTimestamp: '2026-10-17T13:43:09Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: assets
  annotations:
    meta.helm.sh/release-name: assets
    meta.helm.sh/release-namespace: media
  generation: 2
spec:
  image: registry.example.com/pailworks/server:2026.11.1
  servers: 4
  volumeSize: 500Gi
status:
  state: Changing server version
  health: green
  serversOnline: 4
  runningVersion: 2026.03.2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: assets
  namespace: media
  uid: 61c047c9-ef9f-4e97-b8ef-0c711897ef4d
  resourceVersion: '33604216'
  creationTimestamp: '2026-10-17T13:43:09Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: assets
  annotations:
    meta.helm.sh/release-name: assets
    meta.helm.sh/release-namespace: media
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: block
  uid: 3cea48c3-3bf0-431e-ab92-49e0bcf8c2a8
  resourceVersion: '20806745'
  creationTimestamp: '2026-05-22T10:49:27Z'
  annotations:
    storageclass.kubernetes.io/is-default-class: 'true'
provisioner: disk.csi.cloud.example
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: assets
  namespace: media
  uid: 4f349cb2-8622-4ba6-b1d4-d4b3eadbf0ad
  resourceVersion: '33604321'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
  ownerReferences:
  - apiVersion: pailworks.example/v1
    kind: ObjectStore
    name: assets
    uid: fce40444-21b2-4d47-bf4c-8184839f491b
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 4
  serviceName: assets-peers
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
  selector:
    matchLabels:
      app.kubernetes.io/name: assets
  template:
    metadata:
      labels:
        app.kubernetes.io/name: assets
    spec:
      serviceAccountName: assets
      containers:
      - name: server
        image: registry.example.com/pailworks/server:2026.03.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - serve
        - /data
        ports:
        - name: s3
          containerPort: 9000
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9000
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        securityContext:
          runAsNonRoot: true
          runAsUser: 1000
          allowPrivilegeEscalation: false
        volumeMounts:
        - name: data
          mountPath: /data
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      securityContext:
        fsGroup: 1000
  volumeClaimTemplates:
  - metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      storageClassName: block
      volumeMode: Filesystem
      resources:
        requests:
          storage: 500Gi
status:
  observedGeneration: 1
  replicas: 4
  readyReplicas: 4
  availableReplicas: 4
  currentReplicas: 4
  updatedReplicas: 4
  currentRevision: assets-hdx684b7cq
  updateRevision: assets-hdx684b7cq
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-assets-0
  namespace: media
  uid: b5cb387e-a1ed-4101-b2b8-7d5708d784ea
  resourceVersion: '33604314'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
  finalizers:
  - kubernetes.io/pvc-protection
spec:
  accessModes:
  - ReadWriteOnce
  storageClassName: block
  volumeMode: Filesystem
  resources:
    requests:
      storage: 500Gi
  volumeName: pvc-b5cb387e-a1ed-4101-b2b8-7d5708d784ea
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-b5cb387e-a1ed-4101-b2b8-7d5708d784ea
  uid: 71d8688e-7250-4863-af41-2123ce522156
  resourceVersion: '33604245'
  creationTimestamp: '2026-10-17T13:43:13Z'
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
  storageClassName: block
  persistentVolumeReclaimPolicy: Delete
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-assets-0
    uid: b5cb387e-a1ed-4101-b2b8-7d5708d784ea
    namespace: media
  csi:
    driver: disk.csi.cloud.example
    volumeHandle: vol-be40559d4e2020df
status:
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  name: assets-0
  namespace: media
  uid: 45d6be84-20bf-430d-a6ec-c0018ad5e958
  resourceVersion: '33604335'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
    controller-revision-hash: assets-hdx684b7cq
    statefulset.kubernetes.io/pod-name: assets-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: assets
    uid: 4f349cb2-8622-4ba6-b1d4-d4b3eadbf0ad
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: assets
  containers:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - serve
    - /data
    ports:
    - name: s3
      containerPort: 9000
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 9000
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    securityContext:
      runAsNonRoot: true
      runAsUser: 1000
      allowPrivilegeEscalation: false
    volumeMounts:
    - name: data
      mountPath: /data
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  securityContext:
    fsGroup: 1000
  hostname: assets-0
  subdomain: assets-peers
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-assets-0
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.24
  startTime: '2026-10-17T13:43:12Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:15Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:12Z'
  containerStatuses:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imageID: registry.example.com/pailworks/server@sha256:33e56a1def4a3315738e2aa3b3846a0801c80fbb41e8dc0516b970485236c8a8
    containerID: containerd://8179ee332a5f7e6a3df6e192e77efa903186420149d5a9cd54933e5e9668cb8f
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:43:16Z'
    restartCount: 0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-assets-1
  namespace: media
  uid: 8d14cf14-580e-4a7c-960f-a12c14bb1877
  resourceVersion: '33604383'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
  finalizers:
  - kubernetes.io/pvc-protection
spec:
  accessModes:
  - ReadWriteOnce
  storageClassName: block
  volumeMode: Filesystem
  resources:
    requests:
      storage: 500Gi
  volumeName: pvc-8d14cf14-580e-4a7c-960f-a12c14bb1877
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-8d14cf14-580e-4a7c-960f-a12c14bb1877
  uid: 4329e191-53a6-451c-a43c-7c61131aacf7
  resourceVersion: '33604371'
  creationTimestamp: '2026-10-17T13:43:13Z'
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
  storageClassName: block
  persistentVolumeReclaimPolicy: Delete
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-assets-1
    uid: 8d14cf14-580e-4a7c-960f-a12c14bb1877
    namespace: media
  csi:
    driver: disk.csi.cloud.example
    volumeHandle: vol-142ea09f631f523d
status:
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  name: assets-1
  namespace: media
  uid: 76f1cd2c-a4b6-450a-99d4-ca61d4dfc6fe
  resourceVersion: '33604241'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
    controller-revision-hash: assets-hdx684b7cq
    statefulset.kubernetes.io/pod-name: assets-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: assets
    uid: 4f349cb2-8622-4ba6-b1d4-d4b3eadbf0ad
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: assets
  containers:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - serve
    - /data
    ports:
    - name: s3
      containerPort: 9000
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 9000
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    securityContext:
      runAsNonRoot: true
      runAsUser: 1000
      allowPrivilegeEscalation: false
    volumeMounts:
    - name: data
      mountPath: /data
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  securityContext:
    fsGroup: 1000
  hostname: assets-1
  subdomain: assets-peers
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-assets-1
  nodeName: worker-2
status:
  phase: Running
  hostIP: 10.20.0.12
  podIP: 10.244.2.31
  startTime: '2026-10-17T13:43:12Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:15Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:12Z'
  containerStatuses:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imageID: registry.example.com/pailworks/server@sha256:33e56a1def4a3315738e2aa3b3846a0801c80fbb41e8dc0516b970485236c8a8
    containerID: containerd://c35e6b5ac698f55f2209698945c0d1f37e65199f4860f64ed062c59a86c246ae
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:43:16Z'
    restartCount: 0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-assets-2
  namespace: media
  uid: f3f383cd-206c-4684-87b1-799d282852e4
  resourceVersion: '33604299'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
  finalizers:
  - kubernetes.io/pvc-protection
spec:
  accessModes:
  - ReadWriteOnce
  storageClassName: block
  volumeMode: Filesystem
  resources:
    requests:
      storage: 500Gi
  volumeName: pvc-f3f383cd-206c-4684-87b1-799d282852e4
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-f3f383cd-206c-4684-87b1-799d282852e4
  uid: e1d78f2b-a03c-4057-b354-f8302f043ee4
  resourceVersion: '33604386'
  creationTimestamp: '2026-10-17T13:43:13Z'
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
  storageClassName: block
  persistentVolumeReclaimPolicy: Delete
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-assets-2
    uid: f3f383cd-206c-4684-87b1-799d282852e4
    namespace: media
  csi:
    driver: disk.csi.cloud.example
    volumeHandle: vol-edf37892be48f64c
status:
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  name: assets-2
  namespace: media
  uid: da4ba042-fc64-4c95-a457-95eb9746a704
  resourceVersion: '33604427'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
    controller-revision-hash: assets-hdx684b7cq
    statefulset.kubernetes.io/pod-name: assets-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: assets
    uid: 4f349cb2-8622-4ba6-b1d4-d4b3eadbf0ad
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: assets
  containers:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - serve
    - /data
    ports:
    - name: s3
      containerPort: 9000
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 9000
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    securityContext:
      runAsNonRoot: true
      runAsUser: 1000
      allowPrivilegeEscalation: false
    volumeMounts:
    - name: data
      mountPath: /data
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  securityContext:
    fsGroup: 1000
  hostname: assets-2
  subdomain: assets-peers
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-assets-2
  nodeName: worker-3
status:
  phase: Running
  hostIP: 10.20.0.13
  podIP: 10.244.3.38
  startTime: '2026-10-17T13:43:12Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:15Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:12Z'
  containerStatuses:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imageID: registry.example.com/pailworks/server@sha256:33e56a1def4a3315738e2aa3b3846a0801c80fbb41e8dc0516b970485236c8a8
    containerID: containerd://00b68553f530ee80189daf1c1ed84171aa73a4fbc259dd19e549b7b9128af231
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:43:16Z'
    restartCount: 0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-assets-3
  namespace: media
  uid: 244ec124-f4ff-454d-b379-4ce3b7dc3911
  resourceVersion: '33604194'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
  finalizers:
  - kubernetes.io/pvc-protection
spec:
  accessModes:
  - ReadWriteOnce
  storageClassName: block
  volumeMode: Filesystem
  resources:
    requests:
      storage: 500Gi
  volumeName: pvc-244ec124-f4ff-454d-b379-4ce3b7dc3911
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-244ec124-f4ff-454d-b379-4ce3b7dc3911
  uid: 66d0e8db-0433-4f2a-a9cd-ad1131c2df83
  resourceVersion: '33604429'
  creationTimestamp: '2026-10-17T13:43:13Z'
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 500Gi
  storageClassName: block
  persistentVolumeReclaimPolicy: Delete
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-assets-3
    uid: 244ec124-f4ff-454d-b379-4ce3b7dc3911
    namespace: media
  csi:
    driver: disk.csi.cloud.example
    volumeHandle: vol-b9687f4ac02d3392
status:
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  name: assets-3
  namespace: media
  uid: 56f75d6b-a07e-4483-9505-d02657feb7df
  resourceVersion: '33604217'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    app.kubernetes.io/name: assets
    controller-revision-hash: assets-hdx684b7cq
    statefulset.kubernetes.io/pod-name: assets-3
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: assets
    uid: 4f349cb2-8622-4ba6-b1d4-d4b3eadbf0ad
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: assets
  containers:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - serve
    - /data
    ports:
    - name: s3
      containerPort: 9000
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 9000
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    securityContext:
      runAsNonRoot: true
      runAsUser: 1000
      allowPrivilegeEscalation: false
    volumeMounts:
    - name: data
      mountPath: /data
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  securityContext:
    fsGroup: 1000
  hostname: assets-3
  subdomain: assets-peers
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-assets-3
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.45
  startTime: '2026-10-17T13:43:12Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:15Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:22Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:43:12Z'
  containerStatuses:
  - name: server
    image: registry.example.com/pailworks/server:2026.03.2
    imageID: registry.example.com/pailworks/server@sha256:33e56a1def4a3315738e2aa3b3846a0801c80fbb41e8dc0516b970485236c8a8
    containerID: containerd://603d942d9ce8e3579f8e410b0e116aaa6fc492191395a08285c71e8a2975f1a8
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:43:16Z'
    restartCount: 0
---
apiVersion: v1
kind: Service
metadata:
  name: assets-peers
  namespace: media
  uid: bb6bf368-9ead-4568-92ba-156f5ae47df5
  resourceVersion: '33604432'
  creationTimestamp: '2026-10-17T13:43:12Z'
  ownerReferences:
  - apiVersion: pailworks.example/v1
    kind: ObjectStore
    name: assets
    uid: fce40444-21b2-4d47-bf4c-8184839f491b
    controller: true
    blockOwnerDeletion: true
spec:
  type: ClusterIP
  clusterIP: None
  selector:
    app.kubernetes.io/name: assets
  ports:
  - name: main
    port: 9000
    targetPort: 9000
    protocol: TCP
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: assets-peers-9dn45
  namespace: media
  uid: bea9191a-df1b-4455-83d6-de715b935842
  resourceVersion: '33604274'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    kubernetes.io/service-name: assets-peers
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: assets-peers
    uid: bb6bf368-9ead-4568-92ba-156f5ae47df5
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 9000
  protocol: TCP
endpoints:
- addresses:
  - 10.244.1.24
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-0
    namespace: media
    uid: 45d6be84-20bf-430d-a6ec-c0018ad5e958
- addresses:
  - 10.244.2.31
  nodeName: worker-2
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-1
    namespace: media
    uid: 76f1cd2c-a4b6-450a-99d4-ca61d4dfc6fe
- addresses:
  - 10.244.3.38
  nodeName: worker-3
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-2
    namespace: media
    uid: da4ba042-fc64-4c95-a457-95eb9746a704
- addresses:
  - 10.244.1.45
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-3
    namespace: media
    uid: 56f75d6b-a07e-4483-9505-d02657feb7df
---
apiVersion: v1
kind: Service
metadata:
  name: assets
  namespace: media
  uid: 37304e8b-3dae-4927-a441-8631d2506407
  resourceVersion: '33604204'
  creationTimestamp: '2026-10-17T13:43:12Z'
  ownerReferences:
  - apiVersion: pailworks.example/v1
    kind: ObjectStore
    name: assets
    uid: fce40444-21b2-4d47-bf4c-8184839f491b
    controller: true
    blockOwnerDeletion: true
spec:
  type: ClusterIP
  clusterIP: 10.96.139.249
  selector:
    app.kubernetes.io/name: assets
  ports:
  - name: main
    port: 80
    targetPort: 9000
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: assets-ggsql
  namespace: media
  uid: 4977fc7d-ce65-47e7-b107-cf800f9784da
  resourceVersion: '33604352'
  creationTimestamp: '2026-10-17T13:43:12Z'
  labels:
    kubernetes.io/service-name: assets
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: assets
    uid: 37304e8b-3dae-4927-a441-8631d2506407
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 9000
  protocol: TCP
endpoints:
- addresses:
  - 10.244.1.24
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-0
    namespace: media
    uid: 45d6be84-20bf-430d-a6ec-c0018ad5e958
- addresses:
  - 10.244.2.31
  nodeName: worker-2
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-1
    namespace: media
    uid: 76f1cd2c-a4b6-450a-99d4-ca61d4dfc6fe
- addresses:
  - 10.244.3.38
  nodeName: worker-3
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-2
    namespace: media
    uid: da4ba042-fc64-4c95-a457-95eb9746a704
- addresses:
  - 10.244.1.45
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: assets-3
    namespace: media
    uid: 56f75d6b-a07e-4483-9505-d02657feb7df
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: pailworks-operator-hxvhlg59ck-phwk5
  namespace: pailworks
  creationTimestamp: '2026-12-30T14:20:00Z'
container: operator
previous: false
text: |
  I1230 14:16:35.000344       1 store.go:311] "server image differs from the spec" store="media/assets" running="2026.03.2" wanted="2026.11.1"
  I1230 14:16:39.206564       1 swap.go:58] "unpacked the new binary, asking the servers to fetch it" store="media/assets"
  E1230 14:16:41.613452       1 queue.go:131] "sync failed, requeuing" store="media/assets" err="binary swap refused by assets-0: open /usr/bin/.pailworks.probe: permission denied"
  I1230 14:17:35.367946       1 store.go:311] "server image differs from the spec" store="media/assets" running="2026.03.2" wanted="2026.11.1"
  I1230 14:17:39.244189       1 swap.go:58] "unpacked the new binary, asking the servers to fetch it" store="media/assets"
  E1230 14:17:41.141503       1 queue.go:131] "sync failed, requeuing" store="media/assets" err="binary swap refused by assets-0: open /usr/bin/.pailworks.probe: permission denied"
  I1230 14:18:35.902260       1 store.go:311] "server image differs from the spec" store="media/assets" running="2026.03.2" wanted="2026.11.1"
  I1230 14:18:39.674618       1 swap.go:58] "unpacked the new binary, asking the servers to fetch it" store="media/assets"
  E1230 14:18:41.360098       1 queue.go:131] "sync failed, requeuing" store="media/assets" err="binary swap refused by assets-0: open /usr/bin/.pailworks.probe: permission denied"
  I1230 14:19:35.382581       1 store.go:311] "server image differs from the spec" store="media/assets" running="2026.03.2" wanted="2026.11.1"
  I1230 14:19:39.283614       1 swap.go:58] "unpacked the new binary, asking the servers to fetch it" store="media/assets"
  E1230 14:19:41.694151       1 queue.go:131] "sync failed, requeuing" store="media/assets" err="binary swap refused by assets-0: open /usr/bin/.pailworks.probe: permission denied"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: assets-0
  namespace: media
  creationTimestamp: '2026-12-30T14:20:00Z'
container: server
previous: false
text: |
  2026-10-17T13:43:18Z INFO pailworks server 2026.03.2 listening on :9000
  2026-10-17T13:43:21Z INFO 4 of 4 drives online
