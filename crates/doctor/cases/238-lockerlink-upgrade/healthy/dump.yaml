apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: d3fa49f7-02e2-45d6-a743-8215a89405bc
  resourceVersion: '20806760'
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
  uid: 278a1791-0a5b-41ce-bff9-0a7d20c01bd5
  resourceVersion: '20806702'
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
  uid: f74174c0-9b22-4302-aeeb-86743caa9cb5
  resourceVersion: '20806700'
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
  name: lockerlink
  uid: 307bb509-feda-4936-b95e-6dcd100c8f0b
  resourceVersion: '33602321'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: lockerlink
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.lockerlink.v1
  namespace: lockerlink
  uid: 75a173c2-ede3-4333-a23e-2907321eae49
  resourceVersion: '33602342'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: lockerlink
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHZRcURNQkRIWDBWdXJtSlNhZEUzNkY0NmRDbEhqRFFZazVCY2hTSjU5eVlXNnVMUTdmL3h1K051QVlPVGhLNEFiY1VvdlZabWhFT3hwc0doMktsbTZZT3lKaFVzT1dVR20rUUNnL0tCSHIxMDJyNWxuOGQ0elU4bHEwdDJ2ckpqVjdkZDA5N3pBbzEvZ29HUVhpRVRQL3FRZFJCZU9mcmVBQmVUTUswTFlTZW5KVW1JaVJGUDlMU2VOVW5DSGdsWHMvL3I5aEN3cXFsNHp0Q3AyeGJQSEdLTUh5K3g2WDhzQVFBQQ==
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: lockerlink
  namespace: lockerlink
  uid: dcf5e25a-e778-440b-a3de-763939402bce
  resourceVersion: '33602304'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: lockerlink
  annotations:
    meta.helm.sh/release-name: lockerlink
    meta.helm.sh/release-namespace: lockerlink
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: lockerlink
  uid: d76932ca-3c32-4cf0-a405-c00902efae33
  resourceVersion: '33602412'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: lockerlink
  annotations:
    meta.helm.sh/release-name: lockerlink
    meta.helm.sh/release-namespace: lockerlink
rules:
- apiGroups:
  - lockerlink.example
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
  - ''
  resources:
  - secrets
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
  verbs:
  - get
  - list
  - watch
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
  name: lockerlink
  uid: 37feb58a-65a3-4b46-bd68-27315300c206
  resourceVersion: '33602354'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: lockerlink
  annotations:
    meta.helm.sh/release-name: lockerlink
    meta.helm.sh/release-namespace: lockerlink
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: lockerlink
subjects:
- kind: ServiceAccount
  name: lockerlink
  namespace: lockerlink
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: lockermaps.lockerlink.example
  uid: b6a85e73-2fbe-4c2c-ab2b-0ab21d649c98
  resourceVersion: '33602318'
  creationTimestamp: '2026-10-17T13:09:49Z'
spec:
  group: lockerlink.example
  names:
    kind: LockerMap
    listKind: LockerMapList
    plural: lockermaps
    singular: lockermap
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
    kind: LockerMap
    listKind: LockerMapList
    plural: lockermaps
    singular: lockermap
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
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: csi.lockerlink.example
  uid: 3e1e43be-60d8-4bd6-89d1-3441644a6c4d
  resourceVersion: '33602248'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: lockerlink
  annotations:
    meta.helm.sh/release-name: lockerlink
    meta.helm.sh/release-namespace: lockerlink
spec:
  attachRequired: false
  podInfoOnMount: true
  volumeLifecycleModes:
  - Ephemeral
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: lockerlink
  namespace: lockerlink
  uid: d73ac099-be88-4de7-9757-c9bc37230efe
  resourceVersion: '33602356'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: lockerlink
  annotations:
    meta.helm.sh/release-name: lockerlink
    meta.helm.sh/release-namespace: lockerlink
  generation: 1
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: lockerlink
  template:
    metadata:
      labels:
        app.kubernetes.io/name: lockerlink
    spec:
      serviceAccountName: lockerlink
      containers:
      - name: driver
        image: registry.example.com/lockerlink/driver:v1.4.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --endpoint=unix:///csi/csi.sock
        - --copy-to-secrets=true
        - --rotation=false
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  desiredNumberScheduled: 3
  currentNumberScheduled: 3
  numberReady: 3
  numberAvailable: 3
  updatedNumberScheduled: 3
  numberMisscheduled: 0
---
apiVersion: v1
kind: Pod
metadata:
  name: lockerlink-sqmwt
  namespace: lockerlink
  uid: 8ed19f34-a0f6-45f6-be07-4304179e77a5
  resourceVersion: '33602309'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: lockerlink
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: lockerlink
    uid: d73ac099-be88-4de7-9757-c9bc37230efe
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: lockerlink
  containers:
  - name: driver
    image: registry.example.com/lockerlink/driver:v1.4.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - --endpoint=unix:///csi/csi.sock
    - --copy-to-secrets=true
    - --rotation=false
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.17
  startTime: '2026-10-17T13:09:49Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:52Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
  containerStatuses:
  - name: driver
    image: registry.example.com/lockerlink/driver:v1.4.2
    imageID: registry.example.com/lockerlink/driver@sha256:dc96be553dde53c145c06b3d7a9b3e083be48c69e422b4072e41d8ca63fe8efd
    containerID: containerd://a922ff24c97575bbc79160613ea09b31098d9b16cc24d6d2a1e6ac09f354f4fe
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:09:53Z'
    restartCount: 0
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: worker-1
  uid: 49706f43-7ef7-4250-9710-1f3955e273b3
  resourceVersion: '20806599'
  creationTimestamp: '2026-05-22T10:49:27Z'
spec:
  drivers:
  - name: csi.lockerlink.example
    nodeID: worker-1
---
apiVersion: v1
kind: Pod
metadata:
  name: lockerlink-l9lf6
  namespace: lockerlink
  uid: 507aef18-1c21-4e62-a9d3-227ad8f9eff4
  resourceVersion: '33602274'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: lockerlink
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: lockerlink
    uid: d73ac099-be88-4de7-9757-c9bc37230efe
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: lockerlink
  containers:
  - name: driver
    image: registry.example.com/lockerlink/driver:v1.4.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - --endpoint=unix:///csi/csi.sock
    - --copy-to-secrets=true
    - --rotation=false
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  hostIP: 10.20.0.12
  podIP: 10.244.2.24
  startTime: '2026-10-17T13:09:49Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:52Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
  containerStatuses:
  - name: driver
    image: registry.example.com/lockerlink/driver:v1.4.2
    imageID: registry.example.com/lockerlink/driver@sha256:dc96be553dde53c145c06b3d7a9b3e083be48c69e422b4072e41d8ca63fe8efd
    containerID: containerd://d096937f72e5520e0d75c49d85159b9ac4ac3820d31554cc396560e2f418884b
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:09:53Z'
    restartCount: 0
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: worker-2
  uid: dd5a2d33-ab57-41c9-8f85-8a482d725f5d
  resourceVersion: '20806741'
  creationTimestamp: '2026-05-22T10:49:27Z'
spec:
  drivers:
  - name: csi.lockerlink.example
    nodeID: worker-2
---
apiVersion: v1
kind: Pod
metadata:
  name: lockerlink-8x7fk
  namespace: lockerlink
  uid: b627cd52-9718-48ec-a097-4b7f85ec1bed
  resourceVersion: '33602202'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: lockerlink
  ownerReferences:
  - apiVersion: apps/v1
    kind: DaemonSet
    name: lockerlink
    uid: d73ac099-be88-4de7-9757-c9bc37230efe
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: lockerlink
  containers:
  - name: driver
    image: registry.example.com/lockerlink/driver:v1.4.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - --endpoint=unix:///csi/csi.sock
    - --copy-to-secrets=true
    - --rotation=false
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-3
status:
  phase: Running
  hostIP: 10.20.0.13
  podIP: 10.244.3.31
  startTime: '2026-10-17T13:09:49Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:52Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
  containerStatuses:
  - name: driver
    image: registry.example.com/lockerlink/driver:v1.4.2
    imageID: registry.example.com/lockerlink/driver@sha256:dc96be553dde53c145c06b3d7a9b3e083be48c69e422b4072e41d8ca63fe8efd
    containerID: containerd://1a1e31e7dae4493fbe56d03b629e97cdccf4114fae6b1229eeba222f7afce0ff
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:09:53Z'
    restartCount: 0
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: worker-3
  uid: 577d1306-a320-48d4-b7fa-2caf77a14a50
  resourceVersion: '20806582'
  creationTimestamp: '2026-05-22T10:49:27Z'
spec:
  drivers:
  - name: csi.lockerlink.example
    nodeID: worker-3
---
apiVersion: v1
kind: Namespace
metadata:
  name: billing
  uid: 05f75d66-b7d0-4317-a928-424cc7cae82a
  resourceVersion: '33605369'
  creationTimestamp: '2026-10-17T13:59:44Z'
  labels:
    kubernetes.io/metadata.name: billing
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.invoicer.v1
  namespace: billing
  uid: 11287ae5-351a-42e3-abce-736849d31ba1
  resourceVersion: '33605396'
  creationTimestamp: '2026-10-17T13:59:49Z'
  labels:
    name: invoicer
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHZRNkNNQkNBWDRYY0xJU0NQNEUzY0RjT0x1WnNEMjFTMnFZdEpJYnc3cloxWUhGd3UvdnV1NzhGTkk0RWZRRlN6MFp5Y3JBck12TVdlUzQ4cEZKU1B4T2Z5WGxwZEtSc2x6b0dFOE1GQnVsOHVBdXl5cnhKcEo2bWJvNGxxMHQydXJDMlAzVDl2cnVsQVFyL0ZIM0FNUGxrK01uR3JTU2lIN2tnejUyMDRYc0ZuSFVVbFNxNEdhMmlRTEJHaDcvUWhYellTQUVGQnN6SnIwZTNoNkNwNnFwTkRLMjhibmh1WUYzWEQwYTFqS2tuQVFBQQ==
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.invoicer.v2
  namespace: billing
  uid: e7640c92-486a-4f53-ba25-3e926db62fc5
  resourceVersion: '39999775'
  creationTimestamp: '2026-12-30T14:13:40Z'
  labels:
    name: invoicer
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTIyUHdRNkNNQXlHWDRYMERHUWJxSUhuUUE5ZVRCMFZsd3kyYkpQRUVONWROaE81ZUd1L2ZtMytMakRoU05CbW9LYlpLRWtPOGl3eGIxR213VjFwcmFZaDhwbWNWMmJhcU1qanhzTnM1UUlQNVh5NDlXUzFlVk1mZHdRVHg0S3pncDg2WHJXSHBxMmJhenlnOGE4b2lvcDF2RzQzdDJaSjlBSER5MGZqWitleDl0SXBHNzRaNEd3SGh6MWwwb3hXVXlCWU4wYyswWVVVYTZTQVBRWk16YjgzOTNkQWxMeGtrYUZWbHgzUEF0WjEvUUFENUZXOUpRRUFBQT09
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: invoicer
  namespace: billing
  uid: 785a3efa-5308-4340-80ac-6d29b38e48a2
  resourceVersion: '33605426'
  creationTimestamp: '2026-10-17T13:59:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: invoicer
  annotations:
    meta.helm.sh/release-name: invoicer
    meta.helm.sh/release-namespace: billing
---
apiVersion: lockerlink.example/v1
kind: LockerMap
metadata:
  name: invoicer
  namespace: billing
  uid: 36f72812-10a0-4221-9784-f8997f05ef8f
  resourceVersion: '33605390'
  creationTimestamp: '2026-10-17T13:59:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: invoicer
  annotations:
    meta.helm.sh/release-name: invoicer
    meta.helm.sh/release-namespace: billing
  generation: 2
spec:
  store: https://billing.locker.example.com
  objects:
  - db-password
  - signing-key
  - mailer-token
  copyTo:
  - secretName: invoicer-env
    type: Opaque
    data:
    - key: DB_PASSWORD
      objectName: db-password
    - key: SIGNING_KEY
      objectName: signing-key
    - key: MAILER_TOKEN
      objectName: mailer-token
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoicer
  namespace: billing
  uid: 54d2d33b-62b8-411e-9ef1-c9329eeef60a
  resourceVersion: '33605432'
  creationTimestamp: '2026-10-17T13:59:49Z'
  labels:
    app.kubernetes.io/name: invoicer
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: invoicer
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: invoicer
    meta.helm.sh/release-namespace: billing
  generation: 2
spec:
  replicas: 2
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  selector:
    matchLabels:
      app.kubernetes.io/name: invoicer
  template:
    metadata:
      labels:
        app.kubernetes.io/name: invoicer
    spec:
      serviceAccountName: invoicer
      containers:
      - name: invoicer
        image: registry.example.com/billing/invoicer:2.1.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 8080
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8080
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: DB_PASSWORD
        - name: SIGNING_KEY
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: SIGNING_KEY
        - name: MAILER_TOKEN
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: MAILER_TOKEN
        volumeMounts:
        - name: locker
          mountPath: /mnt/locker
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: locker
        csi:
          driver: csi.lockerlink.example
          readOnly: true
          volumeAttributes:
            lockerMap: invoicer
status:
  observedGeneration: 2
  replicas: 2
  updatedReplicas: 2
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-10-17T13:59:59Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-17T13:59:49Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "invoicer-rvn96zdf4s" has successfully progressed.
    lastUpdateTime: '2026-12-30T14:13:50Z'
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: invoicer-lfbg45kl6x
  namespace: billing
  uid: 7af3ea3b-cd6d-41b6-98d4-4a39e0f94a6d
  resourceVersion: '33605386'
  creationTimestamp: '2026-10-17T13:59:49Z'
  labels:
    app.kubernetes.io/name: invoicer
    pod-template-hash: lfbg45kl6x
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: invoicer
    uid: 54d2d33b-62b8-411e-9ef1-c9329eeef60a
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: invoicer
      pod-template-hash: lfbg45kl6x
  template:
    metadata:
      labels:
        app.kubernetes.io/name: invoicer
        pod-template-hash: lfbg45kl6x
    spec:
      serviceAccountName: invoicer
      containers:
      - name: invoicer
        image: registry.example.com/billing/invoicer:2.0.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 8080
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8080
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: DB_PASSWORD
        - name: SIGNING_KEY
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: SIGNING_KEY
        volumeMounts:
        - name: locker
          mountPath: /mnt/locker
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: locker
        csi:
          driver: csi.lockerlink.example
          readOnly: true
          volumeAttributes:
            lockerMap: invoicer
status:
  observedGeneration: 1
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: invoicer-rvn96zdf4s
  namespace: billing
  uid: bf1c633b-f6cc-48ee-9d0b-861212210b9f
  resourceVersion: '39999629'
  creationTimestamp: '2026-12-30T14:13:40Z'
  labels:
    app.kubernetes.io/name: invoicer
    pod-template-hash: rvn96zdf4s
  annotations:
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: invoicer
    uid: 54d2d33b-62b8-411e-9ef1-c9329eeef60a
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: invoicer
      pod-template-hash: rvn96zdf4s
  template:
    metadata:
      labels:
        app.kubernetes.io/name: invoicer
        pod-template-hash: rvn96zdf4s
    spec:
      serviceAccountName: invoicer
      containers:
      - name: invoicer
        image: registry.example.com/billing/invoicer:2.1.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 8080
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8080
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: DB_PASSWORD
        - name: SIGNING_KEY
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: SIGNING_KEY
        - name: MAILER_TOKEN
          valueFrom:
            secretKeyRef:
              name: invoicer-env
              key: MAILER_TOKEN
        volumeMounts:
        - name: locker
          mountPath: /mnt/locker
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: locker
        csi:
          driver: csi.lockerlink.example
          readOnly: true
          volumeAttributes:
            lockerMap: invoicer
status:
  observedGeneration: 1
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: invoicer-rvn96zdf4s-z6dp4
  namespace: billing
  uid: 355040d4-6e82-447c-8c2f-9903118a7c01
  resourceVersion: '39999741'
  creationTimestamp: '2026-12-30T14:13:40Z'
  labels:
    app.kubernetes.io/name: invoicer
    pod-template-hash: rvn96zdf4s
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: invoicer-rvn96zdf4s
    uid: bf1c633b-f6cc-48ee-9d0b-861212210b9f
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: invoicer
  containers:
  - name: invoicer
    image: registry.example.com/billing/invoicer:2.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 8080
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    env:
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef:
          name: invoicer-env
          key: DB_PASSWORD
    - name: SIGNING_KEY
      valueFrom:
        secretKeyRef:
          name: invoicer-env
          key: SIGNING_KEY
    - name: MAILER_TOKEN
      valueFrom:
        secretKeyRef:
          name: invoicer-env
          key: MAILER_TOKEN
    volumeMounts:
    - name: locker
      mountPath: /mnt/locker
      readOnly: true
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  volumes:
  - name: locker
    csi:
      driver: csi.lockerlink.example
      readOnly: true
      volumeAttributes:
        lockerMap: invoicer
  nodeName: worker-2
status:
  phase: Running
  hostIP: 10.20.0.12
  podIP: 10.244.2.38
  startTime: '2026-12-30T14:13:40Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:43Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:50Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:50Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:40Z'
  containerStatuses:
  - name: invoicer
    image: registry.example.com/billing/invoicer:2.1.0
    imageID: registry.example.com/billing/invoicer@sha256:6a3c6b60961daa72f6231c6b70b49795d4f03810fa004ebc899bb239672fc643
    containerID: containerd://324abaea24c95fda5e514c45fd157c226c956e8492d8715eac0182bda63a027d
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:13:44Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: invoicer-rvn96zdf4s-z6dp4.1885ec126d4b6d0d
  namespace: billing
  uid: 628eb7e2-ee69-4852-b131-3f376270b711
  resourceVersion: '39999636'
  creationTimestamp: '2026-12-30T14:13:40Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: invoicer-rvn96zdf4s-z6dp4
  uid: 355040d4-6e82-447c-8c2f-9903118a7c01
  namespace: billing
reason: Scheduled
message: Successfully assigned billing/invoicer-rvn96zdf4s-z6dp4 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:40Z'
lastTimestamp: '2026-12-30T14:13:40Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: invoicer-rvn96zdf4s-d2ltc
  namespace: billing
  uid: a5862a05-3bc0-42a2-9a81-3391db9352f3
  resourceVersion: '39999805'
  creationTimestamp: '2026-12-30T14:13:40Z'
  labels:
    app.kubernetes.io/name: invoicer
    pod-template-hash: rvn96zdf4s
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: invoicer-rvn96zdf4s
    uid: bf1c633b-f6cc-48ee-9d0b-861212210b9f
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: invoicer
  containers:
  - name: invoicer
    image: registry.example.com/billing/invoicer:2.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 8080
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    env:
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef:
          name: invoicer-env
          key: DB_PASSWORD
    - name: SIGNING_KEY
      valueFrom:
        secretKeyRef:
          name: invoicer-env
          key: SIGNING_KEY
    - name: MAILER_TOKEN
      valueFrom:
        secretKeyRef:
          name: invoicer-env
          key: MAILER_TOKEN
    volumeMounts:
    - name: locker
      mountPath: /mnt/locker
      readOnly: true
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  volumes:
  - name: locker
    csi:
      driver: csi.lockerlink.example
      readOnly: true
      volumeAttributes:
        lockerMap: invoicer
  nodeName: worker-3
status:
  phase: Running
  hostIP: 10.20.0.13
  podIP: 10.244.3.45
  startTime: '2026-12-30T14:13:40Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:43Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:50Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:50Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:40Z'
  containerStatuses:
  - name: invoicer
    image: registry.example.com/billing/invoicer:2.1.0
    imageID: registry.example.com/billing/invoicer@sha256:6a3c6b60961daa72f6231c6b70b49795d4f03810fa004ebc899bb239672fc643
    containerID: containerd://c5a27dbf58ae81d7fad0e2cf83568079386c586a46da31a15f43c23012d114f0
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:13:44Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: invoicer-rvn96zdf4s-d2ltc.1885dc20d43566c3
  namespace: billing
  uid: e5a11b08-158a-45fd-aa7c-40dfa51d9b10
  resourceVersion: '39999831'
  creationTimestamp: '2026-12-30T14:13:40Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: invoicer-rvn96zdf4s-d2ltc
  uid: a5862a05-3bc0-42a2-9a81-3391db9352f3
  namespace: billing
reason: Scheduled
message: Successfully assigned billing/invoicer-rvn96zdf4s-d2ltc to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:40Z'
lastTimestamp: '2026-12-30T14:13:40Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: invoicer.1885d8cdc6d26c0f
  namespace: billing
  uid: 2d3d1632-03d1-4274-8bac-d372d013ebe2
  resourceVersion: '39999650'
  creationTimestamp: '2026-12-30T14:13:40Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: invoicer
  uid: 54d2d33b-62b8-411e-9ef1-c9329eeef60a
  namespace: billing
reason: ScalingReplicaSet
message: Scaled up replica set invoicer-rvn96zdf4s from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:40Z'
lastTimestamp: '2026-12-30T14:13:40Z'
source:
  component: deployment-controller
---
apiVersion: v1
kind: Secret
metadata:
  name: invoicer-env
  namespace: billing
  uid: f9055947-a402-447b-8280-6e80d4a9d9a8
  resourceVersion: '39999657'
  creationTimestamp: '2026-12-30T14:13:42Z'
  labels:
    lockerlink.example/managed: 'true'
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: invoicer-rvn96zdf4s
    uid: bf1c633b-f6cc-48ee-9d0b-861212210b9f
type: Opaque
data:
  DB_PASSWORD: cmVkYWN0ZWQ=
  SIGNING_KEY: cmVkYWN0ZWQ=
  MAILER_TOKEN: cmVkYWN0ZWQ=
---
apiVersion: v1
kind: Service
metadata:
  name: invoicer
  namespace: billing
  uid: f1e16610-417f-43d0-96f1-b4c7ba491fd5
  resourceVersion: '33605190'
  creationTimestamp: '2026-10-17T13:59:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: invoicer
  annotations:
    meta.helm.sh/release-name: invoicer
    meta.helm.sh/release-namespace: billing
spec:
  type: ClusterIP
  clusterIP: 10.96.25.104
  selector:
    app.kubernetes.io/name: invoicer
  ports:
  - name: main
    port: 80
    targetPort: 8080
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: invoicer-8447m
  namespace: billing
  uid: 7ae3115a-b6e5-4c5c-a250-ace912c413f8
  resourceVersion: '33605286'
  creationTimestamp: '2026-10-17T13:59:49Z'
  labels:
    kubernetes.io/service-name: invoicer
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: invoicer
    uid: f1e16610-417f-43d0-96f1-b4c7ba491fd5
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 8080
  protocol: TCP
endpoints:
- addresses:
  - 10.244.2.38
  nodeName: worker-2
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: invoicer-rvn96zdf4s-z6dp4
    namespace: billing
    uid: 355040d4-6e82-447c-8c2f-9903118a7c01
- addresses:
  - 10.244.3.45
  nodeName: worker-3
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: invoicer-rvn96zdf4s-d2ltc
    namespace: billing
    uid: a5862a05-3bc0-42a2-9a81-3391db9352f3
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: lockerlink-l9lf6
  namespace: lockerlink
  creationTimestamp: '2026-12-30T14:20:00Z'
container: driver
previous: false
text: |
  I1230 14:13:41.627608       1 node.go:140] "mounting" pod="billing/invoicer-rvn96zdf4s-z6dp4" map="invoicer"
  I1230 14:13:42.203046       1 node.go:212] "mounted" pod="billing/invoicer-rvn96zdf4s-z6dp4" objects=3
  I1230 14:13:42.690724       1 copy.go:97] "copy pass finished" pod="billing/invoicer-rvn96zdf4s-z6dp4" created=1
