apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: d4c0f33f-bf9d-456f-b8aa-617619904898
  resourceVersion: '20806748'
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
  uid: 271867f2-c25f-4885-895d-a16930cb394f
  resourceVersion: '20806809'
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
  uid: 5aadbcb1-82cb-4e99-98f2-90044a9a56e8
  resourceVersion: '20806797'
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
  name: keyferry
  uid: cc24726b-ce3e-4577-a83c-5c7ec8079159
  resourceVersion: '39997935'
  creationTimestamp: '2026-12-30T13:41:35Z'
  labels:
    kubernetes.io/metadata.name: keyferry
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.keyferry.v1
  namespace: keyferry
  uid: 0b10a3dc-69e3-4d81-a05c-36be00768707
  resourceVersion: '39997917'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    name: keyferry
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHdRcURNQkJFZjBYMnJKSkU4ZUFmOUY1NjZLVXNjYVdoTVlZa0ZVVHk3MDBzMUVONzZHMW05dTB5dTRIQmlhQXY0RUhyU002dFVCWjc1aTNLcjhGQ3pxdlpwSmducDh3NEo3bkJxSndQdDRHc25sY2E4cEpnb3F1NHFCcDI1azNmOHI1bDEzeEE0NStnRHhpZVBoTWZ1c3phUzZkc2VIZUFrMG1ZMW9XY0o2c3BFTVRFeUR1NnNOZWFLT0NBQVhmejY4L2pIV0ExRjNXWFE3VHFjdVNMZ0JqakN3dTZIS1VuQVFBQQ==
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: remotesecrets.keyferry.example
  uid: 74d5f2a7-883c-4044-96b5-b906556f4929
  resourceVersion: '39997826'
  creationTimestamp: '2026-12-30T13:40:30Z'
  labels:
    app.kubernetes.io/version: v0.12.1
spec:
  group: keyferry.example
  names:
    kind: RemoteSecret
    listKind: RemoteSecretList
    plural: remotesecrets
    singular: remotesecret
  scope: Namespaced
  conversion:
    strategy: None
  versions:
  - name: v1alpha1
    served: true
    storage: false
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
  - name: v1beta1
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
    kind: RemoteSecret
    listKind: RemoteSecretList
    plural: remotesecrets
    singular: remotesecret
  storedVersions:
  - v1beta1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-12-30T13:40:30Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-12-30T13:40:30Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: secretsources.keyferry.example
  uid: 0d0e2725-862c-4899-a77e-b6603c1a2f93
  resourceVersion: '39997760'
  creationTimestamp: '2026-12-30T13:40:30Z'
  labels:
    app.kubernetes.io/version: v0.12.1
spec:
  group: keyferry.example
  names:
    kind: SecretSource
    listKind: SecretSourceList
    plural: secretsources
    singular: secretsource
  scope: Namespaced
  conversion:
    strategy: None
  versions:
  - name: v1alpha1
    served: true
    storage: false
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
  - name: v1beta1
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
    kind: SecretSource
    listKind: SecretSourceList
    plural: secretsources
    singular: secretsource
  storedVersions:
  - v1beta1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-12-30T13:40:30Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-12-30T13:40:30Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: keyferry
  namespace: keyferry
  uid: 8545ff73-c6f8-4fd5-904a-287527450b98
  resourceVersion: '39997817'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: keyferry
  uid: ec3c82c1-928f-44d0-931b-29281b4ed9f4
  resourceVersion: '39997905'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
rules:
- apiGroups:
  - keyferry.example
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
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: keyferry
  uid: 2caa6559-9f6d-4b69-97a8-fab533b51dd9
  resourceVersion: '39997743'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: keyferry
subjects:
- kind: ServiceAccount
  name: keyferry
  namespace: keyferry
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: keyferry-webhook
  namespace: keyferry
  uid: ad53e34b-6cbe-4270-88d0-afde1ae58c3c
  resourceVersion: '39997859'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: keyferry-certs
  namespace: keyferry
  uid: f9627b55-0a83-4bf7-9435-52c9e958eda4
  resourceVersion: '39997742'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: keyferry-certs
  uid: 9deba704-fafe-4c4c-bb3a-11308c51875a
  resourceVersion: '39997805'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
rules:
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - validatingwebhookconfigurations
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - ''
  resources:
  - secrets
  - endpoints
  verbs:
  - get
  - list
  - watch
  - update
  - patch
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
  name: keyferry-certs
  uid: 0047e2b7-36b6-47d6-9954-11880d3c212d
  resourceVersion: '39997765'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: keyferry-certs
subjects:
- kind: ServiceAccount
  name: keyferry-certs
  namespace: keyferry
---
apiVersion: v1
kind: Secret
metadata:
  name: keyferry-webhook
  namespace: keyferry
  uid: 75db34e4-b1b8-4e03-9553-8062c767cfa7
  resourceVersion: '39997738'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
type: Opaque
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keyferry
  namespace: keyferry
  uid: 9b539fb9-04dd-4c77-b8b0-69333b0de52e
  resourceVersion: '39997742'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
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
      app.kubernetes.io/name: keyferry
  template:
    metadata:
      labels:
        app.kubernetes.io/name: keyferry
    spec:
      serviceAccountName: keyferry
      containers:
      - name: controller
        image: registry.example.com/keyferry/keyferry:v0.12.6
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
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
    lastTransitionTime: '2026-12-30T13:41:50Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:40Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "keyferry-wjxwtkglwc" has successfully progressed.
    lastUpdateTime: '2026-12-30T13:41:50Z'
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: keyferry-wjxwtkglwc
  namespace: keyferry
  uid: 222ee3e0-bf01-403d-9664-ac9952714ecc
  resourceVersion: '39997757'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry
    pod-template-hash: wjxwtkglwc
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: keyferry
    uid: 9b539fb9-04dd-4c77-b8b0-69333b0de52e
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: keyferry
      pod-template-hash: wjxwtkglwc
  template:
    metadata:
      labels:
        app.kubernetes.io/name: keyferry
        pod-template-hash: wjxwtkglwc
    spec:
      serviceAccountName: keyferry
      containers:
      - name: controller
        image: registry.example.com/keyferry/keyferry:v0.12.6
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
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
  name: keyferry-wjxwtkglwc-5pc77
  namespace: keyferry
  uid: 5a445e70-6073-4c75-a736-28fb1d1f5788
  resourceVersion: '39997954'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry
    pod-template-hash: wjxwtkglwc
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: keyferry-wjxwtkglwc
    uid: 222ee3e0-bf01-403d-9664-ac9952714ecc
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: keyferry
  containers:
  - name: controller
    image: registry.example.com/keyferry/keyferry:v0.12.6
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.17
  startTime: '2026-12-30T13:41:40Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:43Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:50Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:50Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:40Z'
  containerStatuses:
  - name: controller
    image: registry.example.com/keyferry/keyferry:v0.12.6
    imageID: registry.example.com/keyferry/keyferry@sha256:e4fe60170ea3823df1069b21e8d4ac64d22ad46a1d7771b0a722e132b713f00a
    containerID: containerd://1ab891e75047b2aaf297de37c9392ea7a2dce722114d00550aa203c31fc5b4a7
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:41:44Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry-wjxwtkglwc-5pc77.1885d5527092110d
  namespace: keyferry
  uid: 928a6e5d-ad6e-4047-a352-33e9ea806dc2
  resourceVersion: '39997744'
  creationTimestamp: '2026-12-30T13:41:40Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: keyferry-wjxwtkglwc-5pc77
  uid: 5a445e70-6073-4c75-a736-28fb1d1f5788
  namespace: keyferry
reason: Scheduled
message: Successfully assigned keyferry/keyferry-wjxwtkglwc-5pc77 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:41:40Z'
lastTimestamp: '2026-12-30T13:41:40Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry.1885288f2c80e96b
  namespace: keyferry
  uid: 913f26e3-6d87-4321-95e2-471fdaed772e
  resourceVersion: '39997777'
  creationTimestamp: '2026-12-30T13:41:40Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: keyferry
  uid: 9b539fb9-04dd-4c77-b8b0-69333b0de52e
  namespace: keyferry
reason: ScalingReplicaSet
message: Scaled up replica set keyferry-wjxwtkglwc from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:41:40Z'
lastTimestamp: '2026-12-30T13:41:40Z'
source:
  component: deployment-controller
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: keyferry-wjxwtkglwc-5pc77
  namespace: keyferry
  creationTimestamp: '2026-12-30T14:20:00Z'
container: controller
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:41:45Z","logger":"setup","msg":"starting manager"}
  {"level":"info","ts":"2026-12-30T13:41:46Z","logger":"remotesecret","msg":"Starting workers"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keyferry-certs
  namespace: keyferry
  uid: 8bff7da5-8214-43d5-9e01-0d45c242ebd1
  resourceVersion: '39997724'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry-certs
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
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
      app.kubernetes.io/name: keyferry-certs
  template:
    metadata:
      labels:
        app.kubernetes.io/name: keyferry-certs
    spec:
      serviceAccountName: keyferry-certs
      containers:
      - name: certs
        image: registry.example.com/keyferry/keyferry:v0.12.6
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - certs
        - --service=keyferry-webhook
        - --secret=keyferry-webhook
        - --requeue=5m
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: '2026-12-30T13:41:40Z'
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
  - type: Progressing
    status: 'False'
    lastTransitionTime: '2026-12-30T13:51:41Z'
    reason: ProgressDeadlineExceeded
    message: ReplicaSet "keyferry-certs-hpmn9mch6h" has timed out progressing.
    lastUpdateTime: '2026-12-30T13:51:41Z'
  unavailableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: keyferry-certs-hpmn9mch6h
  namespace: keyferry
  uid: 381ee950-37d5-4bc0-881e-c81c711daecf
  resourceVersion: '39997925'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry-certs
    pod-template-hash: hpmn9mch6h
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: keyferry-certs
    uid: 8bff7da5-8214-43d5-9e01-0d45c242ebd1
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: keyferry-certs
      pod-template-hash: hpmn9mch6h
  template:
    metadata:
      labels:
        app.kubernetes.io/name: keyferry-certs
        pod-template-hash: hpmn9mch6h
    spec:
      serviceAccountName: keyferry-certs
      containers:
      - name: certs
        image: registry.example.com/keyferry/keyferry:v0.12.6
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - certs
        - --service=keyferry-webhook
        - --secret=keyferry-webhook
        - --requeue=5m
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: keyferry-certs-hpmn9mch6h-xxvz5
  namespace: keyferry
  uid: c5babb30-a142-42d4-b20a-b187208a687a
  resourceVersion: '39997869'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry-certs
    pod-template-hash: hpmn9mch6h
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: keyferry-certs-hpmn9mch6h
    uid: 381ee950-37d5-4bc0-881e-c81c711daecf
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: keyferry-certs
  containers:
  - name: certs
    image: registry.example.com/keyferry/keyferry:v0.12.6
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - certs
    - --service=keyferry-webhook
    - --secret=keyferry-webhook
    - --requeue=5m
    readinessProbe:
      httpGet:
        path: /readyz
        port: 8081
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.24
  startTime: '2026-12-30T13:41:40Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:43Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T13:41:40Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [certs]'
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T13:41:40Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [certs]'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:40Z'
  containerStatuses:
  - name: certs
    image: registry.example.com/keyferry/keyferry:v0.12.6
    imageID: registry.example.com/keyferry/keyferry@sha256:e4fe60170ea3823df1069b21e8d4ac64d22ad46a1d7771b0a722e132b713f00a
    containerID: containerd://22d540a969afc4b6dc7f3f107c22dfb76c064936d50a634603551afec7622bff
    ready: false
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:41:44Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry-certs-hpmn9mch6h-xxvz5.188509ab18d6c95d
  namespace: keyferry
  uid: bbb46bb2-7bcd-4a4b-9fd1-1822077e065c
  resourceVersion: '39997868'
  creationTimestamp: '2026-12-30T13:41:40Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: keyferry-certs-hpmn9mch6h-xxvz5
  uid: c5babb30-a142-42d4-b20a-b187208a687a
  namespace: keyferry
reason: Scheduled
message: Successfully assigned keyferry/keyferry-certs-hpmn9mch6h-xxvz5 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:41:40Z'
lastTimestamp: '2026-12-30T13:41:40Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry-certs-hpmn9mch6h-xxvz5.188561a25ca81afb
  namespace: keyferry
  uid: b612330f-eb60-49c7-83a7-32ad2ea8db05
  resourceVersion: '39997797'
  creationTimestamp: '2026-12-30T13:41:54Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: keyferry-certs-hpmn9mch6h-xxvz5
  uid: c5babb30-a142-42d4-b20a-b187208a687a
  namespace: keyferry
reason: Unhealthy
message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
type: Warning
count: 230
firstTimestamp: '2026-12-30T13:41:54Z'
lastTimestamp: '2026-12-30T14:19:54Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry-certs.1885ecb1d085d662
  namespace: keyferry
  uid: 5ffd0358-d19f-43fd-b715-91f93d767769
  resourceVersion: '39997875'
  creationTimestamp: '2026-12-30T13:41:40Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: keyferry-certs
  uid: 8bff7da5-8214-43d5-9e01-0d45c242ebd1
  namespace: keyferry
reason: ScalingReplicaSet
message: Scaled up replica set keyferry-certs-hpmn9mch6h from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:41:40Z'
lastTimestamp: '2026-12-30T13:41:40Z'
source:
  component: deployment-controller
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: keyferry-certs-hpmn9mch6h-xxvz5
  namespace: keyferry
  creationTimestamp: '2026-12-30T14:20:00Z'
container: certs
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:41:45Z","logger":"setup","msg":"starting manager"}
  {"level":"error","ts":"2026-12-30T14:09:20Z","logger":"certs","msg":"cannot point the CRD at the webhook service","crd":"remotesecrets.keyferry.example","error":"CRD has no conversion webhook client config"}
  {"level":"error","ts":"2026-12-30T14:09:20Z","logger":"certs","msg":"cannot point the CRD at the webhook service","crd":"secretsources.keyferry.example","error":"CRD has no conversion webhook client config"}
  {"level":"error","ts":"2026-12-30T14:09:21Z","logger":"certs","msg":"skipping the admission configuration","name":"keyferry-validate","error":"no CA has been issued so far"}
  {"level":"info","ts":"2026-12-30T14:09:24Z","logger":"controller-runtime.healthz","msg":"healthz check failed"}
  {"level":"error","ts":"2026-12-30T14:14:20Z","logger":"certs","msg":"cannot point the CRD at the webhook service","crd":"remotesecrets.keyferry.example","error":"CRD has no conversion webhook client config"}
  {"level":"error","ts":"2026-12-30T14:14:20Z","logger":"certs","msg":"cannot point the CRD at the webhook service","crd":"secretsources.keyferry.example","error":"CRD has no conversion webhook client config"}
  {"level":"error","ts":"2026-12-30T14:14:21Z","logger":"certs","msg":"skipping the admission configuration","name":"keyferry-validate","error":"no CA has been issued so far"}
  {"level":"info","ts":"2026-12-30T14:14:24Z","logger":"controller-runtime.healthz","msg":"healthz check failed"}
  {"level":"error","ts":"2026-12-30T14:19:20Z","logger":"certs","msg":"cannot point the CRD at the webhook service","crd":"remotesecrets.keyferry.example","error":"CRD has no conversion webhook client config"}
  {"level":"error","ts":"2026-12-30T14:19:20Z","logger":"certs","msg":"cannot point the CRD at the webhook service","crd":"secretsources.keyferry.example","error":"CRD has no conversion webhook client config"}
  {"level":"error","ts":"2026-12-30T14:19:21Z","logger":"certs","msg":"skipping the admission configuration","name":"keyferry-validate","error":"no CA has been issued so far"}
  {"level":"info","ts":"2026-12-30T14:19:24Z","logger":"controller-runtime.healthz","msg":"healthz check failed"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keyferry-webhook
  namespace: keyferry
  uid: 85c571e0-5ec2-4879-90c6-7aead9dcf558
  resourceVersion: '39997710'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry-webhook
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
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
      app.kubernetes.io/name: keyferry-webhook
  template:
    metadata:
      labels:
        app.kubernetes.io/name: keyferry-webhook
    spec:
      serviceAccountName: keyferry-webhook
      containers:
      - name: webhook
        image: registry.example.com/keyferry/keyferry:v0.12.6
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - webhook
        - --port=10250
        - --cert-dir=/certs
        ports:
        - name: webhook
          containerPort: 10250
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: certs
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret:
          secretName: keyferry-webhook
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: '2026-12-30T13:41:40Z'
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
  - type: Progressing
    status: 'False'
    lastTransitionTime: '2026-12-30T13:51:41Z'
    reason: ProgressDeadlineExceeded
    message: ReplicaSet "keyferry-webhook-prd7z7xmgc" has timed out progressing.
    lastUpdateTime: '2026-12-30T13:51:41Z'
  unavailableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: keyferry-webhook-prd7z7xmgc
  namespace: keyferry
  uid: 115b291e-206d-497f-99aa-a39d1e6017f7
  resourceVersion: '39997761'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry-webhook
    pod-template-hash: prd7z7xmgc
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: keyferry-webhook
    uid: 85c571e0-5ec2-4879-90c6-7aead9dcf558
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: keyferry-webhook
      pod-template-hash: prd7z7xmgc
  template:
    metadata:
      labels:
        app.kubernetes.io/name: keyferry-webhook
        pod-template-hash: prd7z7xmgc
    spec:
      serviceAccountName: keyferry-webhook
      containers:
      - name: webhook
        image: registry.example.com/keyferry/keyferry:v0.12.6
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - webhook
        - --port=10250
        - --cert-dir=/certs
        ports:
        - name: webhook
          containerPort: 10250
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: certs
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret:
          secretName: keyferry-webhook
status:
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: keyferry-webhook-prd7z7xmgc-fgr4x
  namespace: keyferry
  uid: dbd80ead-df6d-4340-a972-3215f10dece2
  resourceVersion: '39997909'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/name: keyferry-webhook
    pod-template-hash: prd7z7xmgc
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: keyferry-webhook-prd7z7xmgc
    uid: 115b291e-206d-497f-99aa-a39d1e6017f7
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: keyferry-webhook
  containers:
  - name: webhook
    image: registry.example.com/keyferry/keyferry:v0.12.6
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - webhook
    - --port=10250
    - --cert-dir=/certs
    ports:
    - name: webhook
      containerPort: 10250
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 8081
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - name: certs
      mountPath: /certs
      readOnly: true
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  volumes:
  - name: certs
    secret:
      secretName: keyferry-webhook
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.31
  startTime: '2026-12-30T13:41:40Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:43Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T13:41:40Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [webhook]'
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T13:41:40Z'
    reason: ContainersNotReady
    message: 'containers with unready status: [webhook]'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:41:40Z'
  containerStatuses:
  - name: webhook
    image: registry.example.com/keyferry/keyferry:v0.12.6
    imageID: registry.example.com/keyferry/keyferry@sha256:e4fe60170ea3823df1069b21e8d4ac64d22ad46a1d7771b0a722e132b713f00a
    containerID: containerd://0f0a87f30ac208b107df7d614adfdbebedca7e5dbc5fc92eab3ce86c6ad2c477
    ready: false
    started: false
    state:
      waiting:
        reason: CrashLoopBackOff
        message: back-off 5m0s restarting failed container=webhook pod=keyferry-webhook-prd7z7xmgc-fgr4x_keyferry(dbd80ead-df6d-4340-a972-3215f10dece2)
    restartCount: 7
    lastState:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:16:20Z'
        finishedAt: '2026-12-30T14:18:20Z'
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry-webhook-prd7z7xmgc-fgr4x.188555256d865a9c
  namespace: keyferry
  uid: 5e0aa33e-ae58-4180-bb1f-22240308dae6
  resourceVersion: '39997870'
  creationTimestamp: '2026-12-30T13:41:40Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: keyferry-webhook-prd7z7xmgc-fgr4x
  uid: dbd80ead-df6d-4340-a972-3215f10dece2
  namespace: keyferry
reason: Scheduled
message: Successfully assigned keyferry/keyferry-webhook-prd7z7xmgc-fgr4x to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:41:40Z'
lastTimestamp: '2026-12-30T13:41:40Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry-webhook-prd7z7xmgc-fgr4x.18855097db6f19c3
  namespace: keyferry
  uid: 93705d8b-8ff2-44ee-946f-ce08a93745cd
  resourceVersion: '39998049'
  creationTimestamp: '2026-12-30T13:46:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: keyferry-webhook-prd7z7xmgc-fgr4x
  uid: dbd80ead-df6d-4340-a972-3215f10dece2
  namespace: keyferry
reason: BackOff
message: Back-off restarting failed container webhook in pod keyferry-webhook-prd7z7xmgc-fgr4x_keyferry(dbd80ead-df6d-4340-a972-3215f10dece2)
type: Warning
count: 71
firstTimestamp: '2026-12-30T13:46:00Z'
lastTimestamp: '2026-12-30T14:19:46Z'
source:
  component: kubelet
---
apiVersion: v1
kind: Event
metadata:
  name: keyferry-webhook.18857dcb00b7d5ac
  namespace: keyferry
  uid: c4f6f598-5b80-4d09-b78a-ae5fb5247309
  resourceVersion: '39997737'
  creationTimestamp: '2026-12-30T13:41:40Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: keyferry-webhook
  uid: 85c571e0-5ec2-4879-90c6-7aead9dcf558
  namespace: keyferry
reason: ScalingReplicaSet
message: Scaled up replica set keyferry-webhook-prd7z7xmgc from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:41:40Z'
lastTimestamp: '2026-12-30T13:41:40Z'
source:
  component: deployment-controller
---
apiVersion: v1
kind: Service
metadata:
  name: keyferry-webhook
  namespace: keyferry
  uid: 90edc100-5e89-4384-ae7a-3c357a4a5d46
  resourceVersion: '39997848'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
spec:
  type: ClusterIP
  clusterIP: 10.96.209.13
  selector:
    app.kubernetes.io/name: keyferry-webhook
  ports:
  - name: main
    port: 443
    targetPort: 10250
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: keyferry-webhook-2p58r
  namespace: keyferry
  uid: a8d1f9d8-8b40-4511-adb1-0fde3004c0ea
  resourceVersion: '39997831'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    kubernetes.io/service-name: keyferry-webhook
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: keyferry-webhook
    uid: 90edc100-5e89-4384-ae7a-3c357a4a5d46
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 10250
  protocol: TCP
endpoints:
- addresses:
  - 10.244.1.31
  nodeName: worker-1
  conditions:
    ready: false
    serving: false
    terminating: false
  targetRef:
    kind: Pod
    name: keyferry-webhook-prd7z7xmgc-fgr4x
    namespace: keyferry
    uid: dbd80ead-df6d-4340-a972-3215f10dece2
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: keyferry-validate
  uid: 29ddd7ad-dd8a-4810-91c6-77e762113bf0
  resourceVersion: '39997784'
  creationTimestamp: '2026-12-30T13:41:40Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: keyferry
  annotations:
    meta.helm.sh/release-name: keyferry
    meta.helm.sh/release-namespace: keyferry
webhooks:
- name: validate.keyferry.example
  admissionReviewVersions:
  - v1
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 5
  clientConfig:
    service:
      name: keyferry-webhook
      namespace: keyferry
      path: /validate
      port: 443
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - keyferry
      - kube-system
  rules:
  - apiGroups:
    - keyferry.example
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - remotesecrets
    - secretsources
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: keyferry-webhook-prd7z7xmgc-fgr4x
  namespace: keyferry
  creationTimestamp: '2026-12-30T14:20:00Z'
container: webhook
previous: true
text: |
  {"level":"info","ts":"2026-12-30T14:16:20Z","logger":"setup","msg":"checking the serving certificate"}
  {"level":"error","ts":"2026-12-30T14:16:20Z","logger":"setup","msg":"certificate unusable, trying again","error":"stat /certs/tls.crt: no such file or directory"}
  {"level":"error","ts":"2026-12-30T14:17:00Z","logger":"setup","msg":"certificate unusable, trying again","error":"stat /certs/tls.crt: no such file or directory"}
  {"level":"error","ts":"2026-12-30T14:17:40Z","logger":"setup","msg":"certificate unusable, trying again","error":"stat /certs/tls.crt: no such file or directory"}
  {"level":"error","ts":"2026-12-30T14:18:20Z","logger":"setup","msg":"gave up on the certificate","error":"context deadline exceeded"}
