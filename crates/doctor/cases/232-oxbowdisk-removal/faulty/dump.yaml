apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 4dd7b497-166a-49e5-8586-c256cefa4cd5
  resourceVersion: '20806661'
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
  uid: e475a42f-8e8d-4730-9013-287b769b15d6
  resourceVersion: '20806644'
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
  uid: 8f680be2-1cfe-4e70-9c7e-f63f35a143b2
  resourceVersion: '20806803'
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
  name: oxbowdisk
  uid: 90bf342d-cb3c-471e-a079-aac00607b42c
  resourceVersion: '33602244'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: oxbowdisk
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: oxbowdisk
  uid: 858eb5c2-9833-4c04-94ee-dbdb4a64f62c
  resourceVersion: '33602338'
  creationTimestamp: '2026-10-17T13:09:49Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.oxbowdisk.v1
  namespace: oxbowdisk
  uid: 31a80e2b-a488-40ba-8b90-2ca189ba15e6
  resourceVersion: '33602275'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: oxbowdisk
    owner: helm
    status: uninstalling
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQxUVFXNENNUXo4U3BSVEs3Rm9rNFVXOXN3VHFoNjRJTFB4VW91UVJIR2dJTFIvSjFrT0lORkRielBqc2NmMlZUbzRvR3lGOU9ldC96WEVlemtSbzhnQnV0ZktDU09UZDFsWG1aSHJmWVpYMlZQa3RERVlyTCtnS1YyNjFoK1ZxaXYxK2FXYXRsNjJzK1c2RExEd1R5TW5TRWN1anFNamw1bTE1SGFsWXBDN1NDSGQ5NUFydEZpd0lDZEM5THVJek9MTlI4RmswU1Y3RVQxa1pON3Z2ZG44SEt5cnBpN0J6YUtkNStBaGU3b2ZpR2s4NjRBSkRDUVl5WitmZXZ4RHFta3oxVVdEUU44UCthVGxNQXczZWZiaDBHa0JBQUE9
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: oxbowdisk
  namespace: oxbowdisk
  uid: cf52074f-43e9-44ae-a959-fe3861e1a3e5
  resourceVersion: '33602304'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: oxbowdisk
  uid: 8d3a0113-d399-4503-8677-0676a23249ac
  resourceVersion: '33602323'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
rules:
- apiGroups:
  - oxbowdisk.example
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
  - deployments
  - daemonsets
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
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  - storageclasses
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
  name: oxbowdisk
  uid: aeeac415-64f8-4757-83f2-c9e6e53590c4
  resourceVersion: '33602337'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: oxbowdisk
subjects:
- kind: ServiceAccount
  name: oxbowdisk
  namespace: oxbowdisk
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: disks.oxbowdisk.example
  uid: 70f491d7-9d38-49d3-b657-5e200df704e5
  resourceVersion: '33602288'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
spec:
  group: oxbowdisk.example
  names:
    kind: Disk
    listKind: DiskList
    plural: disks
    singular: disk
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
    kind: Disk
    listKind: DiskList
    plural: disks
    singular: disk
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
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: diskcopies.oxbowdisk.example
  uid: 889b7217-c99e-4623-9a50-ec078ec0490f
  resourceVersion: '33602322'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
spec:
  group: oxbowdisk.example
  names:
    kind: DiskCopy
    listKind: DiskCopyList
    plural: diskcopies
    singular: diskcopy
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
    kind: DiskCopy
    listKind: DiskCopyList
    plural: diskcopies
    singular: diskcopy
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
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: runners.oxbowdisk.example
  uid: 10bfb6c4-ed98-4f17-bbec-98622ed0d550
  resourceVersion: '33602312'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
spec:
  group: oxbowdisk.example
  names:
    kind: Runner
    listKind: RunnerList
    plural: runners
    singular: runner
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
    kind: Runner
    listKind: RunnerList
    plural: runners
    singular: runner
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
  name: oxbowdisk-console
  namespace: oxbowdisk
  uid: d228df36-1ff3-491f-84df-4252d6913dc9
  resourceVersion: '33602318'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: oxbowdisk-console
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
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
      app.kubernetes.io/name: oxbowdisk-console
  template:
    metadata:
      labels:
        app.kubernetes.io/name: oxbowdisk-console
    spec:
      serviceAccountName: oxbowdisk
      containers:
      - name: console
        image: registry.example.com/oxbowdisk/console:v1.3.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 8000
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
    message: ReplicaSet "oxbowdisk-console-t6nlc8ghn9" has successfully progressed.
    lastUpdateTime: '2026-10-17T13:09:59Z'
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: oxbowdisk-console-t6nlc8ghn9
  namespace: oxbowdisk
  uid: 391fbe30-49fb-479e-8b00-9b3459b8f600
  resourceVersion: '33602221'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: oxbowdisk-console
    pod-template-hash: t6nlc8ghn9
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: oxbowdisk-console
    uid: d228df36-1ff3-491f-84df-4252d6913dc9
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: oxbowdisk-console
      pod-template-hash: t6nlc8ghn9
  template:
    metadata:
      labels:
        app.kubernetes.io/name: oxbowdisk-console
        pod-template-hash: t6nlc8ghn9
    spec:
      serviceAccountName: oxbowdisk
      containers:
      - name: console
        image: registry.example.com/oxbowdisk/console:v1.3.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: http
          containerPort: 8000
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
  name: oxbowdisk-console-t6nlc8ghn9-z2mrf
  namespace: oxbowdisk
  uid: 0ac783e5-d725-40fc-888d-3fd2937a54f8
  resourceVersion: '33602396'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: oxbowdisk-console
    pod-template-hash: t6nlc8ghn9
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: oxbowdisk-console-t6nlc8ghn9
    uid: 391fbe30-49fb-479e-8b00-9b3459b8f600
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: oxbowdisk
  containers:
  - name: console
    image: registry.example.com/oxbowdisk/console:v1.3.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: http
      containerPort: 8000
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
  - name: console
    image: registry.example.com/oxbowdisk/console:v1.3.2
    imageID: registry.example.com/oxbowdisk/console@sha256:822df4c64abdb6b2c1def1e89f588a8979e02c312019a2d575637051953335da
    containerID: containerd://1139bbcf83e3f25d6896495a6f2e2265248462a7d67ae24285b95f465ac286b3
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
  name: oxbowdisk-console
  namespace: oxbowdisk
  uid: da337200-83dd-4d55-80dd-c35a80c6c096
  resourceVersion: '33602378'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: oxbowdisk
  annotations:
    meta.helm.sh/release-name: oxbowdisk
    meta.helm.sh/release-namespace: oxbowdisk
spec:
  type: ClusterIP
  clusterIP: 10.96.148.224
  selector:
    app.kubernetes.io/name: oxbowdisk-console
  ports:
  - name: main
    port: 80
    targetPort: 8000
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: oxbowdisk-console-rjnf6
  namespace: oxbowdisk
  uid: d1e4a3dd-0d27-40ab-bc3d-136a264e3c6d
  resourceVersion: '33602280'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    kubernetes.io/service-name: oxbowdisk-console
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: oxbowdisk-console
    uid: da337200-83dd-4d55-80dd-c35a80c6c096
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 8000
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
    name: oxbowdisk-console-t6nlc8ghn9-z2mrf
    namespace: oxbowdisk
    uid: 0ac783e5-d725-40fc-888d-3fd2937a54f8
---
apiVersion: batch/v1
kind: Job
metadata:
  name: oxbowdisk-uninstall
  namespace: oxbowdisk
  uid: 4acd7c80-c44c-4b5f-880a-5f98e9a90f92
  resourceVersion: '39997780'
  creationTimestamp: '2026-12-30T13:39:00Z'
  labels:
    app.kubernetes.io/instance: oxbowdisk
    app.kubernetes.io/managed-by: Helm
  annotations:
    helm.sh/hook: pre-delete
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
status:
  startTime: '2026-12-30T13:39:00Z'
  active: 1
  ready: 1
spec:
  backoffLimit: 1
  completions: 1
  parallelism: 1
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4acd7c80-c44c-4b5f-880a-5f98e9a90f92
  template:
    metadata:
      labels:
        job-name: oxbowdisk-uninstall
        batch.kubernetes.io/job-name: oxbowdisk-uninstall
        batch.kubernetes.io/controller-uid: 4acd7c80-c44c-4b5f-880a-5f98e9a90f92
    spec:
      serviceAccountName: oxbowdisk
      containers:
      - name: uninstall
        image: registry.example.com/oxbowdisk/manager:v1.3.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        command:
        - oxbowdisk
        - teardown
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: Pod
metadata:
  name: oxbowdisk-uninstall-79xl4
  namespace: oxbowdisk
  uid: 37491260-4952-469f-8c40-1b83a54f62b2
  resourceVersion: '39997682'
  creationTimestamp: '2026-12-30T13:39:00Z'
  labels:
    job-name: oxbowdisk-uninstall
    batch.kubernetes.io/job-name: oxbowdisk-uninstall
    batch.kubernetes.io/controller-uid: 4acd7c80-c44c-4b5f-880a-5f98e9a90f92
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: oxbowdisk-uninstall
    uid: 4acd7c80-c44c-4b5f-880a-5f98e9a90f92
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: oxbowdisk
  containers:
  - name: uninstall
    image: registry.example.com/oxbowdisk/manager:v1.3.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - oxbowdisk
    - teardown
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.24
  startTime: '2026-12-30T13:39:00Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:39:03Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:39:10Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:39:10Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:39:00Z'
  containerStatuses:
  - name: uninstall
    image: registry.example.com/oxbowdisk/manager:v1.3.2
    imageID: registry.example.com/oxbowdisk/manager@sha256:fea0059b7b78ce72aba0c421c5e2fab4f5b1aee4c052658230c2cc6b745bae92
    containerID: containerd://719495f02a2fcdd67d866689b7a1bdc33442d724c8be2154794ccbd4c5c76244
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:39:04Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: oxbowdisk-uninstall-79xl4.188576d9d968c3bc
  namespace: oxbowdisk
  uid: 8f39d2f9-8554-4071-97a0-8146bbfec0be
  resourceVersion: '39997743'
  creationTimestamp: '2026-12-30T13:39:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: oxbowdisk-uninstall-79xl4
  uid: 37491260-4952-469f-8c40-1b83a54f62b2
  namespace: oxbowdisk
reason: Scheduled
message: Successfully assigned oxbowdisk/oxbowdisk-uninstall-79xl4 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:39:00Z'
lastTimestamp: '2026-12-30T13:39:00Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: oxbowdisk-uninstall.188517023b0551cb
  namespace: oxbowdisk
  uid: 489aeb6c-0684-4d1a-a25f-2edaae588de0
  resourceVersion: '39997552'
  creationTimestamp: '2026-12-30T13:39:00Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: oxbowdisk-uninstall
  uid: 4acd7c80-c44c-4b5f-880a-5f98e9a90f92
  namespace: oxbowdisk
reason: SuccessfulCreate
message: 'Created pod: oxbowdisk-uninstall-79xl4'
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:39:00Z'
lastTimestamp: '2026-12-30T13:39:00Z'
source:
  component: job-controller
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: oxbowdisk-uninstall-79xl4
  namespace: oxbowdisk
  creationTimestamp: '2026-12-30T14:20:00Z'
container: uninstall
previous: false
text: |
  time="2026-12-30T13:39:04Z" level=info msg="teardown v1.3.2 starting"
  time="2026-12-30T13:39:04Z" level=info msg="watching disks, diskcopies and runners for changes"
  time="2026-12-30T13:39:05Z" level=info msg="disks left: 0"
  time="2026-12-30T13:39:05Z" level=info msg="runners left: 3"
  time="2026-12-30T13:39:13Z" level=info msg="runners left: 1"
  time="2026-12-30T13:39:16Z" level=info msg="runners left: 0"
  time="2026-12-30T13:39:16Z" level=info msg="asked to delete DaemonSet oxbowdisk-manager"
  time="2026-12-30T13:39:23Z" level=info msg="asked to delete Deployment oxbowdisk-csi-controller"
  time="2026-12-30T13:39:24Z" level=info msg="asked to delete DaemonSet oxbowdisk-csi-node"
  time="2026-12-30T13:39:25Z" level=info msg="waiting for DaemonSet oxbowdisk-csi-node to go away"
