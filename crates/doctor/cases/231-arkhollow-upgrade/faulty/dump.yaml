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
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHdRNkNNQkJFZjRYc1dRZ3RSb1UvOEc0OGVER2JVa0pqb1UyN1lnenB2OXRpSWdjOWVKdVpmYnVabldIRVFVS1RBYnBiYjdRMkQ5aGtTK2d0aXUvSkpKMVhab3c1aTA2Tm5ZbHloazQ1VDlkV1dtMmVzazFidk9TN25KVTUyNTlZMVpSMXM2MHY2WURHUDBGUFNIZWZpQSs5U2RvTHB5eTlPOEJ4akpqV21UQ0QxWklraE1pSUhoMHR0UVpKMkNMaFluNSt1djREVlhFb2VNclFxdk1hVHh4Q0NDLzkwMjlQS1FFQUFBPT0=
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.arkhollow.v2
  namespace: arkhollow
  uid: 01c2ce9c-9531-4b7f-b25d-711cfcd39f50
  resourceVersion: '39999337'
  creationTimestamp: '2026-12-30T14:07:00Z'
  labels:
    name: arkhollow
    owner: helm
    status: failed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTIyUXdVN0RNQkJFZjhYeUVlSEtTUXFsUGlKeDQxZzRvRWhvc1IxaWtuaXR0VnVvcXZ3N1RvcWFBNzN0dnAxWmplYkVQUXlXSzhhQnVoYjdIci81TFp0aERLRC9YdzZXb2tPZmVaazM1eHZNNDRrM2ptSjZOemIwZUxSbWNwV3l2QmVGRk1WbVYxUktidFY2K3pZOTZPR3FzQlNWM0JWckpUZEt5bGtZRTZSOW5CUU51RDVyTXpNMmFuSWhuUlB3bC9CSllDeXJsNHcxWjJlNVlnRmpFdnMvU1l2WXhjdXBZSllJaWFIV2U2Sk1hbCtuRy9hRkgrenlTY1NqMTBLVFdXeVBvRHRzbW1jM3VQVDBvNjAxMW1TbjUyUE9wbHVnTkpjeDJBUUdFc3pMMVg2WEZubTFlbGpkVFF5Q2UxM3dvZVRqT1A0Q0tIUmR5cDhCQUFBPQ==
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
---
apiVersion: batch/v1
kind: Job
metadata:
  name: arkhollow-sync-crds
  namespace: arkhollow
  uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  resourceVersion: '39999235'
  creationTimestamp: '2026-12-30T14:07:04Z'
  labels:
    app.kubernetes.io/instance: arkhollow
    app.kubernetes.io/managed-by: Helm
  annotations:
    helm.sh/hook: post-install,post-upgrade,post-rollback
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
status:
  startTime: '2026-12-30T14:07:04Z'
  failed: 4
  ready: 0
  conditions:
  - type: FailureTarget
    status: 'True'
    lastTransitionTime: '2026-12-30T14:08:42Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
  - type: Failed
    status: 'True'
    lastTransitionTime: '2026-12-30T14:08:42Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
spec:
  backoffLimit: 3
  completions: 1
  parallelism: 1
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  template:
    metadata:
      labels:
        job-name: arkhollow-sync-crds
        batch.kubernetes.io/job-name: arkhollow-sync-crds
        batch.kubernetes.io/controller-uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
    spec:
      serviceAccountName: arkhollow-sync-crds
      containers:
      - name: apply
        image: registry.example.com/arkhollow/arkhollow:v2.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        command:
        - /tmp/sh
        args:
        - -c
        - /arkhollow crds print | /tmp/kubectl apply -f -
        volumeMounts:
        - name: tools
          mountPath: /tmp
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      initContainers:
      - name: tools
        image: registry.example.com/toolbelt/kubectl:1.32
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        command:
        - /bin/sh
        - -c
        - cp /bin/sh /usr/local/bin/kubectl /tmp/
        volumeMounts:
        - name: tools
          mountPath: /tmp
      volumes:
      - name: tools
        emptyDir: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: arkhollow-sync-crds-x8rtv
  namespace: arkhollow
  uid: b16e055f-c0f3-4cf1-aa27-c798bfab0523
  resourceVersion: '39999236'
  creationTimestamp: '2026-12-30T14:07:04Z'
  labels:
    job-name: arkhollow-sync-crds
    batch.kubernetes.io/job-name: arkhollow-sync-crds
    batch.kubernetes.io/controller-uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: arkhollow-sync-crds
    uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: arkhollow-sync-crds
  containers:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /tmp/sh
    args:
    - -c
    - /arkhollow crds print | /tmp/kubectl apply -f -
    volumeMounts:
    - name: tools
      mountPath: /tmp
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  initContainers:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /bin/sh
    - -c
    - cp /bin/sh /usr/local/bin/kubectl /tmp/
    volumeMounts:
    - name: tools
      mountPath: /tmp
  volumes:
  - name: tools
    emptyDir: {}
  nodeName: worker-1
status:
  phase: Failed
  hostIP: 10.20.0.11
  podIP: 10.244.1.24
  startTime: '2026-12-30T14:07:04Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:07:07Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:07:04Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:07:04Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:07:04Z'
  containerStatuses:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imageID: registry.example.com/arkhollow/arkhollow@sha256:f1bd2f9643756ae2128a636d1f039deb36c9d447d7146a8833449c7ba5d41733
    containerID: containerd://0b1ccca8f1dee66a18c46387f14a5db65c07910ee4595ce96207be9e26e8543d
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:07:08Z'
        finishedAt: '2026-12-30T14:07:08Z'
    restartCount: 0
  initContainerStatuses:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imageID: registry.example.com/toolbelt/kubectl@sha256:574b330f28be4554d19cc8d3bb8598ca72d81fe535923bdffa10fe86a40c7a01
    containerID: containerd://8b8619ba568592301655ca3d47692a4eea409d8b4fce8ff8c2c26efc82242cba
    ready: true
    started: false
    state:
      terminated:
        exitCode: 0
        reason: Completed
        startedAt: '2026-12-30T14:07:06Z'
        finishedAt: '2026-12-30T14:07:07Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds-x8rtv.18851a6c2544c1fb
  namespace: arkhollow
  uid: e342e751-165a-4a83-b294-e211acc7a9dd
  resourceVersion: '39999339'
  creationTimestamp: '2026-12-30T14:07:04Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: arkhollow-sync-crds-x8rtv
  uid: b16e055f-c0f3-4cf1-aa27-c798bfab0523
  namespace: arkhollow
reason: Scheduled
message: Successfully assigned arkhollow/arkhollow-sync-crds-x8rtv to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:07:04Z'
lastTimestamp: '2026-12-30T14:07:04Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: arkhollow-sync-crds-pdgqn
  namespace: arkhollow
  uid: 8ceb177f-2774-49e1-b7e4-d0913add6105
  resourceVersion: '39999331'
  creationTimestamp: '2026-12-30T14:07:21Z'
  labels:
    job-name: arkhollow-sync-crds
    batch.kubernetes.io/job-name: arkhollow-sync-crds
    batch.kubernetes.io/controller-uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: arkhollow-sync-crds
    uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: arkhollow-sync-crds
  containers:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /tmp/sh
    args:
    - -c
    - /arkhollow crds print | /tmp/kubectl apply -f -
    volumeMounts:
    - name: tools
      mountPath: /tmp
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  initContainers:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /bin/sh
    - -c
    - cp /bin/sh /usr/local/bin/kubectl /tmp/
    volumeMounts:
    - name: tools
      mountPath: /tmp
  volumes:
  - name: tools
    emptyDir: {}
  nodeName: worker-2
status:
  phase: Failed
  hostIP: 10.20.0.12
  podIP: 10.244.2.31
  startTime: '2026-12-30T14:07:21Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:07:24Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:07:21Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:07:21Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:07:21Z'
  containerStatuses:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imageID: registry.example.com/arkhollow/arkhollow@sha256:f1bd2f9643756ae2128a636d1f039deb36c9d447d7146a8833449c7ba5d41733
    containerID: containerd://32bfd73dbe819b78ef36489ede7db42f3341f578f298073b0c881aebc8624d63
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:07:25Z'
        finishedAt: '2026-12-30T14:07:25Z'
    restartCount: 0
  initContainerStatuses:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imageID: registry.example.com/toolbelt/kubectl@sha256:574b330f28be4554d19cc8d3bb8598ca72d81fe535923bdffa10fe86a40c7a01
    containerID: containerd://b6c4fb7aa085326019d805b923648727ec63a34b51b583ae42c944bed58a3c63
    ready: true
    started: false
    state:
      terminated:
        exitCode: 0
        reason: Completed
        startedAt: '2026-12-30T14:07:23Z'
        finishedAt: '2026-12-30T14:07:24Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds-pdgqn.18858ad7100b67b2
  namespace: arkhollow
  uid: d1d9792c-9028-4a6a-8f02-704dcd72d694
  resourceVersion: '39999252'
  creationTimestamp: '2026-12-30T14:07:21Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: arkhollow-sync-crds-pdgqn
  uid: 8ceb177f-2774-49e1-b7e4-d0913add6105
  namespace: arkhollow
reason: Scheduled
message: Successfully assigned arkhollow/arkhollow-sync-crds-pdgqn to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:07:21Z'
lastTimestamp: '2026-12-30T14:07:21Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: arkhollow-sync-crds-gfvx7
  namespace: arkhollow
  uid: 510494a6-75f7-43ff-b749-832128db6345
  resourceVersion: '39999372'
  creationTimestamp: '2026-12-30T14:07:48Z'
  labels:
    job-name: arkhollow-sync-crds
    batch.kubernetes.io/job-name: arkhollow-sync-crds
    batch.kubernetes.io/controller-uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: arkhollow-sync-crds
    uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: arkhollow-sync-crds
  containers:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /tmp/sh
    args:
    - -c
    - /arkhollow crds print | /tmp/kubectl apply -f -
    volumeMounts:
    - name: tools
      mountPath: /tmp
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  initContainers:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /bin/sh
    - -c
    - cp /bin/sh /usr/local/bin/kubectl /tmp/
    volumeMounts:
    - name: tools
      mountPath: /tmp
  volumes:
  - name: tools
    emptyDir: {}
  nodeName: worker-3
status:
  phase: Failed
  hostIP: 10.20.0.13
  podIP: 10.244.3.38
  startTime: '2026-12-30T14:07:48Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:07:51Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:07:48Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:07:48Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:07:48Z'
  containerStatuses:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imageID: registry.example.com/arkhollow/arkhollow@sha256:f1bd2f9643756ae2128a636d1f039deb36c9d447d7146a8833449c7ba5d41733
    containerID: containerd://6657770470d000c00c77190d5740d8b47a1f9b361755c8527832fe4746e8dc16
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:07:52Z'
        finishedAt: '2026-12-30T14:07:52Z'
    restartCount: 0
  initContainerStatuses:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imageID: registry.example.com/toolbelt/kubectl@sha256:574b330f28be4554d19cc8d3bb8598ca72d81fe535923bdffa10fe86a40c7a01
    containerID: containerd://93e51d9ed0a989f99694d7e2006b5ded661a680b58a271ee22b8c37bfb4fcc16
    ready: true
    started: false
    state:
      terminated:
        exitCode: 0
        reason: Completed
        startedAt: '2026-12-30T14:07:50Z'
        finishedAt: '2026-12-30T14:07:51Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds-gfvx7.1885c9f8297b0038
  namespace: arkhollow
  uid: 67ab4f7f-2ad1-4650-897f-f5b4b16f4235
  resourceVersion: '39999408'
  creationTimestamp: '2026-12-30T14:07:48Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: arkhollow-sync-crds-gfvx7
  uid: 510494a6-75f7-43ff-b749-832128db6345
  namespace: arkhollow
reason: Scheduled
message: Successfully assigned arkhollow/arkhollow-sync-crds-gfvx7 to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:07:48Z'
lastTimestamp: '2026-12-30T14:07:48Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: arkhollow-sync-crds-jsxnq
  namespace: arkhollow
  uid: 41ed8d37-9134-4229-b2ea-8f53921a8625
  resourceVersion: '39999426'
  creationTimestamp: '2026-12-30T14:08:35Z'
  labels:
    job-name: arkhollow-sync-crds
    batch.kubernetes.io/job-name: arkhollow-sync-crds
    batch.kubernetes.io/controller-uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: arkhollow-sync-crds
    uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: arkhollow-sync-crds
  containers:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /tmp/sh
    args:
    - -c
    - /arkhollow crds print | /tmp/kubectl apply -f -
    volumeMounts:
    - name: tools
      mountPath: /tmp
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  initContainers:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - /bin/sh
    - -c
    - cp /bin/sh /usr/local/bin/kubectl /tmp/
    volumeMounts:
    - name: tools
      mountPath: /tmp
  volumes:
  - name: tools
    emptyDir: {}
  nodeName: worker-1
status:
  phase: Failed
  hostIP: 10.20.0.11
  podIP: 10.244.1.45
  startTime: '2026-12-30T14:08:35Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:08:38Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:08:35Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:08:35Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:08:35Z'
  containerStatuses:
  - name: apply
    image: registry.example.com/arkhollow/arkhollow:v2.4.1
    imageID: registry.example.com/arkhollow/arkhollow@sha256:f1bd2f9643756ae2128a636d1f039deb36c9d447d7146a8833449c7ba5d41733
    containerID: containerd://16a75e4ea80b00047bb53ecf5e7866d74fda7f6af443d399d89691dbae063925
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:08:39Z'
        finishedAt: '2026-12-30T14:08:39Z'
    restartCount: 0
  initContainerStatuses:
  - name: tools
    image: registry.example.com/toolbelt/kubectl:1.32
    imageID: registry.example.com/toolbelt/kubectl@sha256:574b330f28be4554d19cc8d3bb8598ca72d81fe535923bdffa10fe86a40c7a01
    containerID: containerd://8616deb55c2ed3e374bd5734f4696fc20e2e25cf6f7cfaf3e09b0356cea8e4c5
    ready: true
    started: false
    state:
      terminated:
        exitCode: 0
        reason: Completed
        startedAt: '2026-12-30T14:08:37Z'
        finishedAt: '2026-12-30T14:08:38Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds-jsxnq.1885d7417cf79507
  namespace: arkhollow
  uid: e8071f49-04a1-4906-9c69-0030aee3e00b
  resourceVersion: '39999526'
  creationTimestamp: '2026-12-30T14:08:35Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: arkhollow-sync-crds-jsxnq
  uid: 41ed8d37-9134-4229-b2ea-8f53921a8625
  namespace: arkhollow
reason: Scheduled
message: Successfully assigned arkhollow/arkhollow-sync-crds-jsxnq to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:08:35Z'
lastTimestamp: '2026-12-30T14:08:35Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds.1885a58e7f1e6e3d
  namespace: arkhollow
  uid: ac10d7b3-8eda-4143-a259-eeab233857cd
  resourceVersion: '39999403'
  creationTimestamp: '2026-12-30T14:07:04Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: arkhollow-sync-crds
  uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  namespace: arkhollow
reason: SuccessfulCreate
message: 'Created pod: arkhollow-sync-crds-x8rtv'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:07:04Z'
lastTimestamp: '2026-12-30T14:07:04Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds.188539f9822ebe41
  namespace: arkhollow
  uid: d38e1e7c-3f7d-40c1-b5e7-a14e269495a7
  resourceVersion: '39999450'
  creationTimestamp: '2026-12-30T14:07:21Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: arkhollow-sync-crds
  uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  namespace: arkhollow
reason: SuccessfulCreate
message: 'Created pod: arkhollow-sync-crds-pdgqn'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:07:21Z'
lastTimestamp: '2026-12-30T14:07:21Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds.188512aa350757d9
  namespace: arkhollow
  uid: 1d126d80-4398-4011-b139-23aca9145ce5
  resourceVersion: '39999408'
  creationTimestamp: '2026-12-30T14:07:48Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: arkhollow-sync-crds
  uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  namespace: arkhollow
reason: SuccessfulCreate
message: 'Created pod: arkhollow-sync-crds-gfvx7'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:07:48Z'
lastTimestamp: '2026-12-30T14:07:48Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds.18852827b068261d
  namespace: arkhollow
  uid: c1fa986d-db70-4661-982b-b5997d7c104a
  resourceVersion: '39999329'
  creationTimestamp: '2026-12-30T14:08:35Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: arkhollow-sync-crds
  uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  namespace: arkhollow
reason: SuccessfulCreate
message: 'Created pod: arkhollow-sync-crds-jsxnq'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:08:35Z'
lastTimestamp: '2026-12-30T14:08:35Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: arkhollow-sync-crds.188553c5f036eecb
  namespace: arkhollow
  uid: c9208957-c59d-4c3a-98b2-a9ee44647f45
  resourceVersion: '39999509'
  creationTimestamp: '2026-12-30T14:08:42Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: arkhollow-sync-crds
  uid: 374cd61c-a5c2-47bd-a873-9105736bb5d6
  namespace: arkhollow
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
type: Warning
count: 1
firstTimestamp: '2026-12-30T14:08:42Z'
lastTimestamp: '2026-12-30T14:08:42Z'
source:
  component: job-controller
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: arkhollow-sync-crds-x8rtv
  namespace: arkhollow
  creationTimestamp: '2026-12-30T14:20:00Z'
container: apply
previous: false
text: |
  /tmp/sh: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /tmp/sh)
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: arkhollow-sync-crds-pdgqn
  namespace: arkhollow
  creationTimestamp: '2026-12-30T14:20:00Z'
container: apply
previous: false
text: |
  /tmp/sh: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /tmp/sh)
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: arkhollow-sync-crds-gfvx7
  namespace: arkhollow
  creationTimestamp: '2026-12-30T14:20:00Z'
container: apply
previous: false
text: |
  /tmp/sh: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /tmp/sh)
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: arkhollow-sync-crds-jsxnq
  namespace: arkhollow
  creationTimestamp: '2026-12-30T14:20:00Z'
container: apply
previous: false
text: |
  /tmp/sh: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /tmp/sh)
