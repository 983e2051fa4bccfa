apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 6af2c2a5-b1db-4bf3-8c4f-c2a74a54ef7b
  resourceVersion: '20806806'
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
  uid: 45cd522b-3914-4c0c-987f-bb9a62b36581
  resourceVersion: '20806721'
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
  uid: 6d90e719-24be-4b4d-845e-231b1138943a
  resourceVersion: '20806666'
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
  name: rulewright
  uid: 7d3e6b9f-fa53-44c2-ae3b-45853d90fd60
  resourceVersion: '33602191'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: rulewright
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.rulewright.v1
  namespace: rulewright
  uid: 53b8e42b-3139-4fa0-a03b-d46475442aae
  resourceVersion: '33602408'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: rulewright
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUFBRNkRNQXlGcjRJOEY4UlBSUVUzNkY1MTZGSlp4SlJJSVVTSm9hcFE3dDZFRGl3TTNlejNQdHZQSzJnY0Nkb0U3S3pvYmVWcllEZ2xtK29NZGdmV1F0YkpTUWVqQ0ozVS9SVEtGWHBwSFQ4RkdUVjlTTVN4TWkvcnRNalQ0bklycWpadjJuUHppQXNVL2drNlJwNWRKTnhzd2xVU2dRKzZJTmRaYWZpWEFxNDZnRW9sM1RRYVJVemdBOU1OYUhrTE5oS2pRTWF0T2Y1MmZ3bktyTTZxcUtHUjkxMWVTdkRlZndHZ2wzSkFMZ0VBQUE9PQ==
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.rulewright.v2
  namespace: rulewright
  uid: 1834e7c1-75ea-4d5e-a46a-223164d053f6
  resourceVersion: '39999658'
  creationTimestamp: '2026-12-30T14:13:20Z'
  labels:
    name: rulewright
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTIyUHpRcURNQXpIWDBWeVZxbFZIUG9jYm9kZFJ0Q29CVDlLR3gxRGZQZTFEdWJGMi8vamw1QnNNT0ZJVUFaZ2xvSGVSblU5UXhnY3FkVllYMVFyR2F2bXlSWFNPVFcxczVNYnRNcFlmaldraC9sRGpSK1RRdVpSSXFMa1ZpVnBLWW95SzU1K3dZQ1hvSXhTVVNWWjZWZ3BEdEF5OG1JOThhZERyMjF0bE9iZkRYRFhuY0dHZ25vZTlVQk1zRHVtN3RId2NkWklqQTB5SHViNjEvTWhrSEVlWno1RHJSNW52RXJZOS8wTFAzL0ZoeXdCQUFBPQ==
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: rulewright
  namespace: rulewright
  uid: a25d51bc-58ee-4966-9048-fa96905cb8a2
  resourceVersion: '33602319'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: rulewright
  annotations:
    meta.helm.sh/release-name: rulewright
    meta.helm.sh/release-namespace: rulewright
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: rulewright
  uid: d939cfcb-b556-4679-8c70-bf050d9c69b1
  resourceVersion: '33602266'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: rulewright
  annotations:
    meta.helm.sh/release-name: rulewright
    meta.helm.sh/release-namespace: rulewright
rules:
- apiGroups:
  - rulewright.example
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
  - configmaps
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
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - validatingwebhookconfigurations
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
  name: rulewright
  uid: 739d22c2-4482-4552-9325-803b9a4882b9
  resourceVersion: '33602213'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: rulewright
  annotations:
    meta.helm.sh/release-name: rulewright
    meta.helm.sh/release-namespace: rulewright
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: rulewright
subjects:
- kind: ServiceAccount
  name: rulewright
  namespace: rulewright
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: guardrails.rulewright.example
  uid: 8552c99f-09c3-4cf8-b545-25a89cb96c06
  resourceVersion: '33602271'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: rulewright
  annotations:
    meta.helm.sh/release-name: rulewright
    meta.helm.sh/release-namespace: rulewright
spec:
  group: rulewright.example
  names:
    kind: Guardrail
    listKind: GuardrailList
    plural: guardrails
    singular: guardrail
  scope: Cluster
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
    kind: Guardrail
    listKind: GuardrailList
    plural: guardrails
    singular: guardrail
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
apiVersion: rulewright.example/v1
kind: Guardrail
metadata:
  name: require-owner-label
  uid: 27ae6f9b-20cd-49ee-8a68-538896d56ad0
  resourceVersion: '33603187'
  creationTimestamp: '2026-10-17T13:24:49Z'
spec:
  action: Audit
  kinds:
  - Deployment
  requiredLabels:
  - owner
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:24:50Z'
    reason: Loaded
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rulewright
  namespace: rulewright
  uid: 9d8ebc16-8e77-4da4-9a9f-5b5cf8076107
  resourceVersion: '33602295'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: rulewright
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: rulewright
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: rulewright
    meta.helm.sh/release-namespace: rulewright
  generation: 2
spec:
  replicas: 3
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  selector:
    matchLabels:
      app.kubernetes.io/name: rulewright
  template:
    metadata:
      labels:
        app.kubernetes.io/name: rulewright
    spec:
      serviceAccountName: rulewright
      containers:
      - name: rulewright
        image: registry.example.com/rulewright/engine:v1.8.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 9443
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
        - name: ENGINE_DEPLOYMENT
          value: rulewright
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 3
  updatedReplicas: 3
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
    message: ReplicaSet "rulewright-2mdvmvvbdn" has successfully progressed.
    lastUpdateTime: '2026-12-30T13:48:30Z'
  readyReplicas: 3
  availableReplicas: 3
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: rulewright-qn8fjz9l2q
  namespace: rulewright
  uid: 8a8432e1-8295-48cc-9b71-ae846df87d4e
  resourceVersion: '33602369'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: rulewright
    pod-template-hash: qn8fjz9l2q
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: rulewright
    uid: 9d8ebc16-8e77-4da4-9a9f-5b5cf8076107
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: rulewright
      pod-template-hash: qn8fjz9l2q
  template:
    metadata:
      labels:
        app.kubernetes.io/name: rulewright
        pod-template-hash: qn8fjz9l2q
    spec:
      serviceAccountName: rulewright
      containers:
      - name: rulewright
        image: registry.example.com/rulewright/engine:v1.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 9443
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
        - name: ENGINE_DEPLOYMENT
          value: rulewright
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
  name: rulewright-2mdvmvvbdn
  namespace: rulewright
  uid: 738b662e-ee43-4dcb-808e-6c9482f9af94
  resourceVersion: '39998118'
  creationTimestamp: '2026-12-30T13:48:20Z'
  labels:
    app.kubernetes.io/name: rulewright
    pod-template-hash: 2mdvmvvbdn
  annotations:
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: rulewright
    uid: 9d8ebc16-8e77-4da4-9a9f-5b5cf8076107
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: rulewright
      pod-template-hash: 2mdvmvvbdn
  template:
    metadata:
      labels:
        app.kubernetes.io/name: rulewright
        pod-template-hash: 2mdvmvvbdn
    spec:
      serviceAccountName: rulewright
      containers:
      - name: rulewright
        image: registry.example.com/rulewright/engine:v1.8.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 9443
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
        - name: ENGINE_DEPLOYMENT
          value: rulewright
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 3
  readyReplicas: 3
  availableReplicas: 3
---
apiVersion: v1
kind: Pod
metadata:
  name: rulewright-2mdvmvvbdn-tdnxp
  namespace: rulewright
  uid: a4f70b47-78e9-4c6c-9571-a84207b7d9e4
  resourceVersion: '39998233'
  creationTimestamp: '2026-12-30T13:48:20Z'
  labels:
    app.kubernetes.io/name: rulewright
    pod-template-hash: 2mdvmvvbdn
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: rulewright-2mdvmvvbdn
    uid: 738b662e-ee43-4dcb-808e-6c9482f9af94
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: rulewright
  containers:
  - name: rulewright
    image: registry.example.com/rulewright/engine:v1.8.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: https
      containerPort: 9443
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
    - name: ENGINE_DEPLOYMENT
      value: rulewright
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  hostIP: 10.20.0.12
  podIP: 10.244.2.17
  startTime: '2026-12-30T13:48:20Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:23Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:30Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:30Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:20Z'
  containerStatuses:
  - name: rulewright
    image: registry.example.com/rulewright/engine:v1.8.3
    imageID: registry.example.com/rulewright/engine@sha256:e6953af1a1c6190aef0ad1fa4421c3f3d37b5da0d17c54908471605548d2ded0
    containerID: containerd://f21e726915485ab531a34050291930f96f0170f730263bea05c22d1f5db8bcdf
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:48:24Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: rulewright-2mdvmvvbdn-tdnxp.1885a2aaf050a07b
  namespace: rulewright
  uid: ff64903a-ce02-4c2d-ab01-1485f5601f20
  resourceVersion: '39998309'
  creationTimestamp: '2026-12-30T13:48:20Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: rulewright-2mdvmvvbdn-tdnxp
  uid: a4f70b47-78e9-4c6c-9571-a84207b7d9e4
  namespace: rulewright
reason: Scheduled
message: Successfully assigned rulewright/rulewright-2mdvmvvbdn-tdnxp to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:48:20Z'
lastTimestamp: '2026-12-30T13:48:20Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: rulewright-2mdvmvvbdn-b726t
  namespace: rulewright
  uid: c8179988-b88c-46c2-b8f6-4eff5a8ac7ce
  resourceVersion: '39998342'
  creationTimestamp: '2026-12-30T13:48:20Z'
  labels:
    app.kubernetes.io/name: rulewright
    pod-template-hash: 2mdvmvvbdn
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: rulewright-2mdvmvvbdn
    uid: 738b662e-ee43-4dcb-808e-6c9482f9af94
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: rulewright
  containers:
  - name: rulewright
    image: registry.example.com/rulewright/engine:v1.8.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: https
      containerPort: 9443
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
    - name: ENGINE_DEPLOYMENT
      value: rulewright
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-3
status:
  phase: Running
  hostIP: 10.20.0.13
  podIP: 10.244.3.24
  startTime: '2026-12-30T13:48:20Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:23Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:30Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:30Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:20Z'
  containerStatuses:
  - name: rulewright
    image: registry.example.com/rulewright/engine:v1.8.3
    imageID: registry.example.com/rulewright/engine@sha256:e6953af1a1c6190aef0ad1fa4421c3f3d37b5da0d17c54908471605548d2ded0
    containerID: containerd://de04a2828426cdb1c1d8bbad8de370d99fa9ac57526385c2b70950268d916a31
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:48:24Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: rulewright-2mdvmvvbdn-b726t.1885a61c48ace560
  namespace: rulewright
  uid: 72ed04e2-a5ce-4827-8224-32313c043acd
  resourceVersion: '39998280'
  creationTimestamp: '2026-12-30T13:48:20Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: rulewright-2mdvmvvbdn-b726t
  uid: c8179988-b88c-46c2-b8f6-4eff5a8ac7ce
  namespace: rulewright
reason: Scheduled
message: Successfully assigned rulewright/rulewright-2mdvmvvbdn-b726t to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:48:20Z'
lastTimestamp: '2026-12-30T13:48:20Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: rulewright-2mdvmvvbdn-csh9z
  namespace: rulewright
  uid: 20da965b-076a-40cf-8742-9d98099d682f
  resourceVersion: '39998150'
  creationTimestamp: '2026-12-30T13:48:20Z'
  labels:
    app.kubernetes.io/name: rulewright
    pod-template-hash: 2mdvmvvbdn
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: rulewright-2mdvmvvbdn
    uid: 738b662e-ee43-4dcb-808e-6c9482f9af94
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: rulewright
  containers:
  - name: rulewright
    image: registry.example.com/rulewright/engine:v1.8.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: https
      containerPort: 9443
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
    - name: ENGINE_DEPLOYMENT
      value: rulewright
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.31
  startTime: '2026-12-30T13:48:20Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:23Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:30Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:30Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:48:20Z'
  containerStatuses:
  - name: rulewright
    image: registry.example.com/rulewright/engine:v1.8.3
    imageID: registry.example.com/rulewright/engine@sha256:e6953af1a1c6190aef0ad1fa4421c3f3d37b5da0d17c54908471605548d2ded0
    containerID: containerd://7581912342e3c19d5dd21cefcf3a23ba4d4ab3540751e4923b041d194d1a3459
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:48:24Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: rulewright-2mdvmvvbdn-csh9z.1885d8af21961a80
  namespace: rulewright
  uid: 267cbb4a-642b-4945-b4c3-2c4a9ecea251
  resourceVersion: '39998274'
  creationTimestamp: '2026-12-30T13:48:20Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: rulewright-2mdvmvvbdn-csh9z
  uid: 20da965b-076a-40cf-8742-9d98099d682f
  namespace: rulewright
reason: Scheduled
message: Successfully assigned rulewright/rulewright-2mdvmvvbdn-csh9z to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:48:20Z'
lastTimestamp: '2026-12-30T13:48:20Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: rulewright.1885da877837e66f
  namespace: rulewright
  uid: 75c0d18c-db9b-4946-92d2-27c0f4711004
  resourceVersion: '39998210'
  creationTimestamp: '2026-12-30T13:48:20Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: rulewright
  uid: 9d8ebc16-8e77-4da4-9a9f-5b5cf8076107
  namespace: rulewright
reason: ScalingReplicaSet
message: Scaled up replica set rulewright-2mdvmvvbdn from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:48:20Z'
lastTimestamp: '2026-12-30T13:48:20Z'
source:
  component: deployment-controller
---
apiVersion: v1
kind: Secret
metadata:
  name: rulewright-serving-tls
  namespace: rulewright
  uid: 2c37eeca-6ae2-4928-be34-6d2ddc77cffa
  resourceVersion: '33602274'
  creationTimestamp: '2026-10-17T13:09:57Z'
  labels:
    rulewright.example/managed-by: rulewright
  annotations:
    rulewright.example/self-signed: 'true'
    rulewright.example/issued-for-deployment: 9d8ebc16-8e77-4da4-9a9f-5b5cf8076107
type: kubernetes.io/tls
data:
  ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVNtZ0F3SUJBZ0lVWlk4blVsaHY2Qk1UdFJYaDNYZjVLTW1RMWs0d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXd3WmNuVnNaWGR5YVdkb2RDNXlkV3hsZDNKcFoyaDBMbk4yWXpBZUZ3MHlOakV3TVRjeApNekE0TkRsYUZ3MHlOekV3TVRjeE16QTRORGxhTUNReElqQWdCZ05WQkFNTUdYSjFiR1YzY21sbmFIUXVjblZzClpYZHlhV2RvZEM1emRtTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUmNoZXZkNXM0NFNmK08KWW1WWUhabGNCTlNHR2RqMStLQnFMOXRwTzViMzI4WEpLVU9XS1FPZVRnRm83ZFlxb1c3bmFzTk9EU2loRnZJcApmUUxyQ1gzZ296a3dOekFrQmdOVkhSRUVIVEFiZ2hseWRXeGxkM0pwWjJoMExuSjFiR1YzY21sbmFIUXVjM1pqCk1BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0NnWUlLb1pJemowRUF3SURTUUF3UmdJaEFJTFBpclo5TTl2VFdZNFcKOWNWNndhbmM2UStiTkE1NkFVdENzVzV0NlhWdkFpRUF2RGMvUlNzd2xVaXBaSlYwN2trYnJWN1FqdHVPbGFndgpEODZRVks4SDkyMD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVNtZ0F3SUJBZ0lVWlk4blVsaHY2Qk1UdFJYaDNYZjVLTW1RMWs0d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXd3WmNuVnNaWGR5YVdkb2RDNXlkV3hsZDNKcFoyaDBMbk4yWXpBZUZ3MHlOakV3TVRjeApNekE0TkRsYUZ3MHlOekV3TVRjeE16QTRORGxhTUNReElqQWdCZ05WQkFNTUdYSjFiR1YzY21sbmFIUXVjblZzClpYZHlhV2RvZEM1emRtTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUmNoZXZkNXM0NFNmK08KWW1WWUhabGNCTlNHR2RqMStLQnFMOXRwTzViMzI4WEpLVU9XS1FPZVRnRm83ZFlxb1c3bmFzTk9EU2loRnZJcApmUUxyQ1gzZ296a3dOekFrQmdOVkhSRUVIVEFiZ2hseWRXeGxkM0pwWjJoMExuSjFiR1YzY21sbmFIUXVjM1pqCk1BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0NnWUlLb1pJemowRUF3SURTUUF3UmdJaEFJTFBpclo5TTl2VFdZNFcKOWNWNndhbmM2UStiTkE1NkFVdENzVzV0NlhWdkFpRUF2RGMvUlNzd2xVaXBaSlYwN2trYnJWN1FqdHVPbGFndgpEODZRVks4SDkyMD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: cmVkYWN0ZWQ=
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: rulewright-leader
  namespace: rulewright
  uid: fc0a6904-5842-4004-83ca-ffd365570d52
  resourceVersion: '33602359'
  creationTimestamp: '2026-10-17T13:09:55Z'
spec:
  holderIdentity: rulewright-2mdvmvvbdn-tdnxp_9a4de253-4bcc-4867-97df-cfd800cd8de7
  leaseDurationSeconds: 15
  acquireTime: '2026-12-30T14:14:10.204117Z'
  renewTime: '2026-12-30T14:19:58.771930Z'
---
apiVersion: v1
kind: Service
metadata:
  name: rulewright
  namespace: rulewright
  uid: 3d3998b2-c2e1-44bd-89aa-2128cb2cf8bd
  resourceVersion: '33602237'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: rulewright
  annotations:
    meta.helm.sh/release-name: rulewright
    meta.helm.sh/release-namespace: rulewright
spec:
  type: ClusterIP
  clusterIP: 10.96.14.238
  selector:
    app.kubernetes.io/name: rulewright
  ports:
  - name: main
    port: 443
    targetPort: 9443
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: rulewright-s24fm
  namespace: rulewright
  uid: 0dcba618-f12e-4c73-a107-e55f13b0db64
  resourceVersion: '33602313'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    kubernetes.io/service-name: rulewright
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: rulewright
    uid: 3d3998b2-c2e1-44bd-89aa-2128cb2cf8bd
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 9443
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
    name: rulewright-2mdvmvvbdn-tdnxp
    namespace: rulewright
    uid: a4f70b47-78e9-4c6c-9571-a84207b7d9e4
- addresses:
  - 10.244.3.24
  nodeName: worker-3
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: rulewright-2mdvmvvbdn-b726t
    namespace: rulewright
    uid: c8179988-b88c-46c2-b8f6-4eff5a8ac7ce
- addresses:
  - 10.244.1.31
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: rulewright-2mdvmvvbdn-csh9z
    namespace: rulewright
    uid: 20da965b-076a-40cf-8742-9d98099d682f
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: rulewright-resources
  uid: 1d0172da-5774-4527-9c2e-210ef9565acc
  resourceVersion: '33602251'
  creationTimestamp: '2026-10-17T13:09:58Z'
webhooks:
- name: validate.rulewright.example
  admissionReviewVersions:
  - v1
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 5
  clientConfig:
    service:
      name: rulewright
      namespace: rulewright
      path: /validate
      port: 443
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJoRENDQVNtZ0F3SUJBZ0lVWlk4blVsaHY2Qk1UdFJYaDNYZjVLTW1RMWs0d0NnWUlLb1pJemowRUF3SXcKSkRFaU1DQUdBMVVFQXd3WmNuVnNaWGR5YVdkb2RDNXlkV3hsZDNKcFoyaDBMbk4yWXpBZUZ3MHlOakV3TVRjeApNekE0TkRsYUZ3MHlOekV3TVRjeE16QTRORGxhTUNReElqQWdCZ05WQkFNTUdYSjFiR1YzY21sbmFIUXVjblZzClpYZHlhV2RvZEM1emRtTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUmNoZXZkNXM0NFNmK08KWW1WWUhabGNCTlNHR2RqMStLQnFMOXRwTzViMzI4WEpLVU9XS1FPZVRnRm83ZFlxb1c3bmFzTk9EU2loRnZJcApmUUxyQ1gzZ296a3dOekFrQmdOVkhSRUVIVEFiZ2hseWRXeGxkM0pwWjJoMExuSjFiR1YzY21sbmFIUXVjM1pqCk1BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0NnWUlLb1pJemowRUF3SURTUUF3UmdJaEFJTFBpclo5TTl2VFdZNFcKOWNWNndhbmM2UStiTkE1NkFVdENzVzV0NlhWdkFpRUF2RGMvUlNzd2xVaXBaSlYwN2trYnJWN1FqdHVPbGFndgpEODZRVks4SDkyMD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - rulewright
      - kube-system
  rules:
  - apiGroups:
    - apps
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - deployments
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: rulewright-2mdvmvvbdn-csh9z
  namespace: rulewright
  creationTimestamp: '2026-12-30T14:20:00Z'
container: rulewright
previous: false
text: |
  I1230 14:13:30.334892       1 main.go:88] "engine starting" version="v1.8.3"
  I1230 14:13:31.471265       1 leaderelection.go:257] attempting to acquire leader lease rulewright/rulewright-leader...
  I1230 14:13:32.466414       1 keypair.go:74] "loaded serving key pair" secret="rulewright/rulewright-serving-tls"
  I1230 14:13:32.888106       1 server.go:51] "serving admission requests" port=9443
