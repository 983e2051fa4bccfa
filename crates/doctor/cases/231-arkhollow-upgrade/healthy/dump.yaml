apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: a0928a25-1ff2-4f3a-a037-4ce2702c3a55
  resourceVersion: '20806703'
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
  uid: 25131f2e-e909-4966-bfa8-cfbbb8c0f07a
  resourceVersion: '20806735'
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
  uid: 79f8e226-091c-4dd3-ae9b-49f6976d76db
  resourceVersion: '20806615'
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
  name: arkhollow
  uid: a311c38c-ed00-466b-a628-592db411a6cb
  resourceVersion: '33602400'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: arkhollow
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.arkhollow.v1
  namespace: arkhollow
  uid: f3735860-f77b-45f1-9c70-915bf5a3da37
  resourceVersion: '33602432'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: arkhollow
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHZRNkNNQkNBWDRYY0xBU0tVZUVOM0kyRGk3bTBSMmdzdEdrTHhwQyt1eTBPRERxNDNYMzMzZDhDSXc0RWJRWm9INzFXU2o5aGw2M1FHZVRmbFptc2szcU12SXFaSERzZHd3VTZhWjIvQ3pKS3YwaWtMbGF5UTE2VmVYVzhWSFZiTnUyK3VhVUJDdjhVblVjL3VXUzR5Y1N0SktJZnVTREhyVFQrY3dXY3h5Z3FsWEU5R0VXZUlFU0g5Mmo5ZXRoQUhnVjZYSk9mdjI0ZlFWMmNDcFlZR25uZDhNd2doUEFHVSsxRnBTc0JBQUE9
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.arkhollow.v2
  namespace: arkhollow
  uid: 01c2ce9c-9531-4b7f-b25d-711cfcd39f50
  resourceVersion: '39999877'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels:
    name: arkhollow
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTIyUHdRNkNNQkJFZjRYc0dVaGJFS1hmZ1I2OG1BMFVhU3kwYVN2R0VQNWRpb2tjNURZeiszWXpPOEdBdlFBZUFkcEhwNVhTTDRpak5YUUc2Ly9KS0t5VGVsaHl0amc1dEhxUkU3VFNPbjlyaEZINkxacXd4UWdyRWtvU2VxeG94a25KOC9JYURpamNCVm1Ta1lybW5CYWNrQlYwSHYzVEJlSkh4MEc3MmtyanZ4M2diTzRXR3hIVnVqZEtlQUh6d3RRZFdyL1c2b1hIQmoydVp2ZlQ3Ui9JMGxONkNCa2FlZG5pa2NFOHp4OGlYSXNPS1FFQUFBPT0=
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: arkhollow
  namespace: arkhollow
  uid: b56c1711-bd50-477a-bb60-306894cee500
  resourceVersion: '33602207'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: arkhollow
  uid: 8e4a4a45-12ae-43ab-940e-0eb6fae87202
  resourceVersion: '33602296'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
rules:
- apiGroups:
  - arkhollow.example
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
  - pods
  - namespaces
  - persistentvolumes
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
  name: arkhollow
  uid: 17192c5a-c15a-46b3-94f8-29e4697f0530
  resourceVersion: '33602341'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: arkhollow
subjects:
- kind: ServiceAccount
  name: arkhollow
  namespace: arkhollow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: arkhollow-sync-crds
  namespace: arkhollow
  uid: 9809c251-62e3-4bf7-b3df-704d674c9e30
  resourceVersion: '33602316'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: arkhollow-sync-crds
  uid: 5a69e740-17d8-4412-b471-d13aa34ba6ae
  resourceVersion: '33602308'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
rules:
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - list
  - create
  - patch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: arkhollow-sync-crds
  uid: 17145a3d-b59c-408d-9a0a-4f0a05e55918
  resourceVersion: '33602400'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: arkhollow-sync-crds
subjects:
- kind: ServiceAccount
  name: arkhollow-sync-crds
  namespace: arkhollow
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: archives.arkhollow.example
  uid: 7da6be4f-61a9-41e7-af7d-b01faa240a28
  resourceVersion: '33602209'
  creationTimestamp: '2026-10-17T13:09:47Z'
spec:
  group: arkhollow.example
  names:
    kind: Archive
    listKind: ArchiveList
    plural: archives
    singular: archive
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
    kind: Archive
    listKind: ArchiveList
    plural: archives
    singular: archive
  storedVersions:
  - v1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:47Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:47Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: archivetargets.arkhollow.example
  uid: 52f3dfcf-7b73-40cf-af5b-3e8a87ce8d64
  resourceVersion: '33602413'
  creationTimestamp: '2026-10-17T13:09:47Z'
spec:
  group: arkhollow.example
  names:
    kind: ArchiveTarget
    listKind: ArchiveTargetList
    plural: archivetargets
    singular: archivetarget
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
    kind: ArchiveTarget
    listKind: ArchiveTargetList
    plural: archivetargets
    singular: archivetarget
  storedVersions:
  - v1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:47Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:47Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: arkhollow.example/v1
kind: ArchiveTarget
metadata:
  name: default
  namespace: arkhollow
  uid: 03d2d44e-e44b-41f4-8704-badd7873bdb8
  resourceVersion: '33602341'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
spec:
  bucket: prod-archives
  endpoint: https://objects.example.com
status:
  phase: Available
  lastCheckedTime: '2026-12-30T14:19:29Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: arkhollow
  namespace: arkhollow
  uid: 822b17a5-9259-4505-a858-042adc7f8785
  resourceVersion: '33602431'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: arkhollow
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
  generation: 1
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
      app.kubernetes.io/name: arkhollow
  template:
    metadata:
      labels:
        app.kubernetes.io/name: arkhollow
    spec:
      serviceAccountName: arkhollow
      containers:
      - name: server
        image: registry.example.com/arkhollow/arkhollow:v2.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - serve
        ports:
        - name: metrics
          containerPort: 8085
          protocol: TCP
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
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
    message: ReplicaSet "arkhollow-pwwnmh745d" has successfully progressed.
    lastUpdateTime: '2026-10-17T13:09:59Z'
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: arkhollow-pwwnmh745d
  namespace: arkhollow
  uid: 851391a4-69f8-40db-8e87-6a40d01dea7c
  resourceVersion: '33602339'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: arkhollow
    pod-template-hash: pwwnmh745d
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: arkhollow
    uid: 822b17a5-9259-4505-a858-042adc7f8785
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: arkhollow
      pod-template-hash: pwwnmh745d
  template:
    metadata:
      labels:
        app.kubernetes.io/name: arkhollow
        pod-template-hash: pwwnmh745d
    spec:
      serviceAccountName: arkhollow
      containers:
      - name: server
        image: registry.example.com/arkhollow/arkhollow:v2.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - serve
        ports:
        - name: metrics
          containerPort: 8085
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
  name: arkhollow-pwwnmh745d-jxrrg
  namespace: arkhollow
  uid: bc86432e-84c7-4e74-8102-7c2dc288ec47
  resourceVersion: '33602379'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: arkhollow
    pod-template-hash: pwwnmh745d
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: arkhollow-pwwnmh745d
    uid: 851391a4-69f8-40db-8e87-6a40d01dea7c
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: arkhollow
  containers:
  - name: server
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - serve
    ports:
    - name: metrics
      containerPort: 8085
      protocol: TCP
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
  - name: server
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imageID: registry.example.com/arkhollow/arkhollow@sha256:f1bd2f9643756ae2128a636d1f039deb36c9d447d7146a8833449c7ba5d41733
    containerID: containerd://5a953c5515ac515bf8273b4f1bec5a92f71366c9320bb0f6882e1409a97e2b5a
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:09:53Z'
    restartCount: 0
---
apiVersion: v1
kind: Service
metadata:
  name: arkhollow
  namespace: arkhollow
  uid: 70549486-0232-4d88-bcc6-9fdb073a3861
  resourceVersion: '33602417'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: arkhollow
  annotations:
    meta.helm.sh/release-name: arkhollow
    meta.helm.sh/release-namespace: arkhollow
spec:
  type: ClusterIP
  clusterIP: 10.96.182.85
  selector:
    app.kubernetes.io/name: arkhollow
  ports:
  - name: main
    port: 8085
    targetPort: 8085
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: arkhollow-2d5p8
  namespace: arkhollow
  uid: 77ce60e6-1985-4377-aef4-d8e1a30a1aa8
  resourceVersion: '33602297'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    kubernetes.io/service-name: arkhollow
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: arkhollow
    uid: 70549486-0232-4d88-bcc6-9fdb073a3861
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 8085
  protocol: TCP
endpoints:
- addresses:
  - 10.244.1.17
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: arkhollow-pwwnmh745d-jxrrg
    namespace: arkhollow
    uid: bc86432e-84c7-4e74-8102-7c2dc288ec47
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: arkhollow-pwwnmh745d-jxrrg
  namespace: arkhollow
  creationTimestamp: '2026-12-30T14:20:00Z'
container: server
previous: false
text: |
  time="2026-12-30T14:17:29Z" level=info msg="target is reachable" target=arkhollow/default
  time="2026-12-30T14:18:29Z" level=info msg="target is reachable" target=arkhollow/default
  time="2026-12-30T14:19:29Z" level=info msg="target is reachable" target=arkhollow/default
