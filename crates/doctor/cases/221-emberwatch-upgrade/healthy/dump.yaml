---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 7ca0cb8e-0a42-4b21-b470-84d31d935bb5
  resourceVersion: '4031904'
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
  uid: 18568236-1dd7-41b5-bfb4-530aebf9b495
  resourceVersion: '4006230'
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
  uid: 61eb96df-2527-48c3-baa6-996413a6b6a2
  resourceVersion: '4025067'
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
  uid: ad070acd-2ea5-4ef0-8dc3-e99f4eb77079
  resourceVersion: '4044295'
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
  uid: b001a65f-1505-471c-a219-9c3de385a8a2
  resourceVersion: '4045057'
  creationTimestamp: '2026-10-19T23:20:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 730dd159-06dd-4baf-9916-3a412f78d2d9
  resourceVersion: '4029453'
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
  uid: a9a047c5-9099-4e66-945c-20fd43775fe9
  resourceVersion: '4043424'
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
    uid: 730dd159-06dd-4baf-9916-3a412f78d2d9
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
  uid: 5c57a63f-4120-44bc-be5d-8bef73e67e09
  resourceVersion: '4023639'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    k8s-app: kube-dns
    pod-template-hash: h7slmpmdfr
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: coredns-h7slmpmdfr
    uid: a9a047c5-9099-4e66-945c-20fd43775fe9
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
  uid: ee904d79-e608-4e8f-b9e9-83b3daac4c04
  resourceVersion: '4061072'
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
  uid: a1490028-a628-439f-8e73-9b9f02e69e4c
  resourceVersion: '4041289'
  creationTimestamp: '2026-10-19T23:30:00Z'
  labels:
    kubernetes.io/service-name: kube-dns
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: kube-dns
    uid: ee904d79-e608-4e8f-b9e9-83b3daac4c04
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
    uid: 5c57a63f-4120-44bc-be5d-8bef73e67e09
---
apiVersion: v1
kind: Namespace
metadata:
  name: monitoring
  uid: 4a86f0e8-8c9c-4a3d-899a-a61bf6a9ab54
  resourceVersion: '4019078'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/metadata.name: monitoring
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: alertrulesets.watch.emberwatch.example
  uid: 7ab9fb00-ba8c-4f92-96d4-f0fc73984420
  resourceVersion: '4031417'
  creationTimestamp: '2026-10-20T14:20:00Z'
spec:
  group: watch.emberwatch.example
  names:
    kind: AlertRuleSet
    listKind: AlertRuleSetList
    plural: alertrulesets
    singular: alertruleset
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
    kind: AlertRuleSet
    listKind: AlertRuleSetList
    plural: alertrulesets
    singular: alertruleset
  storedVersions:
  - v1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: emberwatch-operator
  namespace: monitoring
  uid: c0647dfb-76e2-464c-98aa-9d462a879b99
  resourceVersion: '4049252'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: emberwatch
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: emberwatch-operator
  uid: 26e519a2-6e8b-4250-9dbf-f970db583d06
  resourceVersion: '4009957'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: emberwatch
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
rules:
- apiGroups:
  - watch.emberwatch.example
  resources:
  - '*'
  verbs:
  - '*'
- apiGroups:
  - apps
  resources:
  - statefulsets
  verbs:
  - '*'
- apiGroups:
  - ''
  resources:
  - configmaps
  - secrets
  - services
  - pods
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: emberwatch-operator
  uid: 2ac25cd8-b3a8-40e4-a801-d61c1df34bdb
  resourceVersion: '4010946'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: emberwatch
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: emberwatch-operator
subjects:
- kind: ServiceAccount
  name: emberwatch-operator
  namespace: monitoring
---
apiVersion: v1
kind: Secret
metadata:
  name: emberwatch-admission
  namespace: monitoring
  uid: 26fb7ddd-76e3-47f5-b784-4562e0375499
  resourceVersion: '4009979'
  creationTimestamp: '2026-10-20T14:20:00Z'
type: Opaque
data:
  ca: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lDQU4wd0NnWUlLb1pJemowRUF3SXdIakVjTUJvR0ExVUVBd3dUWlcxaVpYSjMKWVhSamFDMXZjR1Z5WVhSdmNqQWVGdzB5TmpFd01qQXdNREF3TURCYUZ3MHpOakV3TWpBd01EQXdNREJhTUI0eApIREFhQmdOVkJBTU1FMlZ0WW1WeWQyRjBZMmd0YjNCbGNtRjBiM0l3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUUzVCTmtoQkdnQmlkLzh3eS9sSDNWSzVZcE9XeWNMMk02UU5OTUZQT1BIdnlUcFBOd2lBU3kKOStVbmI5M0xMSXJoaTQ4bFpSSXdyS3psWk5mNVFJVFZvMEl3UURBdEJnTlZIUkVFSmpBa2dpSmxiV0psY25kaApkR05vTFc5d1pYSmhkRzl5TG0xdmJtbDBiM0pwYm1jdWMzWmpNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUoyZnVDVHB4alZaSnoxV3lHM1NCQ2JmQ052SmZGSTlRaUtmSkY4bDhhS0wKQWlCb2QwcVNHN2xIWGVvdjUyM3ZwanQyYzNlbjhINDdRL2VjUEJKOHk3WjUrdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  cert: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lDQU4wd0NnWUlLb1pJemowRUF3SXdIakVjTUJvR0ExVUVBd3dUWlcxaVpYSjMKWVhSamFDMXZjR1Z5WVhSdmNqQWVGdzB5TmpFd01qQXdNREF3TURCYUZ3MHpOakV3TWpBd01EQXdNREJhTUI0eApIREFhQmdOVkJBTU1FMlZ0WW1WeWQyRjBZMmd0YjNCbGNtRjBiM0l3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUUzVCTmtoQkdnQmlkLzh3eS9sSDNWSzVZcE9XeWNMMk02UU5OTUZQT1BIdnlUcFBOd2lBU3kKOStVbmI5M0xMSXJoaTQ4bFpSSXdyS3psWk5mNVFJVFZvMEl3UURBdEJnTlZIUkVFSmpBa2dpSmxiV0psY25kaApkR05vTFc5d1pYSmhkRzl5TG0xdmJtbDBiM0pwYm1jdWMzWmpNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUoyZnVDVHB4alZaSnoxV3lHM1NCQ2JmQ052SmZGSTlRaUtmSkY4bDhhS0wKQWlCb2QwcVNHN2xIWGVvdjUyM3ZwanQyYzNlbjhINDdRL2VjUEJKOHk3WjUrdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  key: cmVkYWN0ZWQ=
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: emberwatch-operator
  namespace: monitoring
  uid: 78271114-0234-423b-b207-785ddb7b3986
  resourceVersion: '4030759'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: emberwatch-operator
    app.kubernetes.io/instance: emberwatch
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app.kubernetes.io/name: emberwatch-operator
      app.kubernetes.io/instance: emberwatch
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  template:
    metadata:
      labels:
        app.kubernetes.io/name: emberwatch-operator
        app.kubernetes.io/instance: emberwatch
    spec:
      serviceAccountName: emberwatch-operator
      containers:
      - name: operator
        image: registry.example.com/emberwatch/operator:v0.48.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 10250
          protocol: TCP
        args:
        - --listen=:10250
        - --tls-dir=/cert
        volumeMounts:
        - name: tls
          mountPath: /cert
          readOnly: true
      volumes:
      - name: tls
        secret:
          secretName: emberwatch-admission
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:24Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-20T14:20:00Z'
    lastUpdateTime: '2026-12-30T14:06:24Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "emberwatch-operator-l6kjwhjrlp" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: emberwatch-operator-fq4bd9zjgq
  namespace: monitoring
  uid: 7e2c5728-d4af-4c0b-a2a3-15f9011be856
  resourceVersion: '4032300'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: emberwatch-operator
    app.kubernetes.io/instance: emberwatch
    pod-template-hash: fq4bd9zjgq
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: emberwatch-operator
    uid: 78271114-0234-423b-b207-785ddb7b3986
    controller: true
    blockOwnerDeletion: true
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: emberwatch-operator
      app.kubernetes.io/instance: emberwatch
      pod-template-hash: fq4bd9zjgq
  template:
    metadata:
      labels:
        app.kubernetes.io/name: emberwatch-operator
        app.kubernetes.io/instance: emberwatch
        pod-template-hash: fq4bd9zjgq
    spec:
      serviceAccountName: emberwatch-operator
      containers:
      - name: operator
        image: registry.example.com/emberwatch/operator:v0.47.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 10250
          protocol: TCP
        args:
        - --listen=:10250
        - --tls-dir=/cert
        volumeMounts:
        - name: tls
          mountPath: /cert
          readOnly: true
      volumes:
      - name: tls
        secret:
          secretName: emberwatch-admission
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: emberwatch-operator-l6kjwhjrlp
  namespace: monitoring
  uid: 39315327-64ef-4b77-858d-a6f34ac4b17a
  resourceVersion: '4014641'
  creationTimestamp: '2026-12-30T14:06:00Z'
  labels:
    app.kubernetes.io/name: emberwatch-operator
    app.kubernetes.io/instance: emberwatch
    pod-template-hash: l6kjwhjrlp
  annotations:
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: emberwatch-operator
    uid: 78271114-0234-423b-b207-785ddb7b3986
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: emberwatch-operator
      app.kubernetes.io/instance: emberwatch
      pod-template-hash: l6kjwhjrlp
  template:
    metadata:
      labels:
        app.kubernetes.io/name: emberwatch-operator
        app.kubernetes.io/instance: emberwatch
        pod-template-hash: l6kjwhjrlp
    spec:
      serviceAccountName: emberwatch-operator
      containers:
      - name: operator
        image: registry.example.com/emberwatch/operator:v0.48.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: https
          containerPort: 10250
          protocol: TCP
        args:
        - --listen=:10250
        - --tls-dir=/cert
        volumeMounts:
        - name: tls
          mountPath: /cert
          readOnly: true
      volumes:
      - name: tls
        secret:
          secretName: emberwatch-admission
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: emberwatch-operator-l6kjwhjrlp-shn4h
  namespace: monitoring
  uid: aeae65fd-5d6d-4d24-b0c4-cb3070d05d53
  resourceVersion: '4044718'
  creationTimestamp: '2026-12-30T14:06:00Z'
  labels:
    app.kubernetes.io/name: emberwatch-operator
    app.kubernetes.io/instance: emberwatch
    pod-template-hash: l6kjwhjrlp
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: emberwatch-operator-l6kjwhjrlp
    uid: 39315327-64ef-4b77-858d-a6f34ac4b17a
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: emberwatch-operator
  containers:
  - name: operator
    image: registry.example.com/emberwatch/operator:v0.48.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: https
      containerPort: 10250
      protocol: TCP
    args:
    - --listen=:10250
    - --tls-dir=/cert
    volumeMounts:
    - name: tls
      mountPath: /cert
      readOnly: true
  volumes:
  - name: tls
    secret:
      secretName: emberwatch-admission
  nodeName: worker-1
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
status:
  phase: Running
  hostIP: 10.0.8.11
  podIP: 10.42.1.112
  podIPs:
  - ip: 10.42.1.112
  qosClass: Burstable
  startTime: '2026-12-30T14:06:00Z'
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:06:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:06:24Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:06:24Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:06:00Z'
  containerStatuses:
  - name: operator
    image: registry.example.com/emberwatch/operator:v0.48.1
    imageID: registry.example.com/emberwatch/operator@sha256:d3b5bf972c8c8fec9b09ce2dfd8b976994cf600c6cf38a7c42d9a1b7b58f5a22
    containerID: containerd://1b8cbb27d232bfb03a33d0f8389815ecc0c2e9c0f72b1b6ebba56095228e644e
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running:
        startedAt: '2026-12-30T14:06:06Z'
---
apiVersion: v1
kind: Service
metadata:
  name: emberwatch-operator
  namespace: monitoring
  uid: 3d976454-4768-413b-b77d-64cc2db1cbf7
  resourceVersion: '4015767'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/name: emberwatch-operator
    app.kubernetes.io/instance: emberwatch
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
spec:
  type: ClusterIP
  clusterIP: 10.43.198.195
  selector:
    app.kubernetes.io/name: emberwatch-operator
    app.kubernetes.io/instance: emberwatch
  ports:
  - name: https
    port: 443
    targetPort: 10250
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: emberwatch-operator-mgf8d
  namespace: monitoring
  uid: efdc0c8a-b27d-4ca7-aa55-85e70c70e4b4
  resourceVersion: '4061404'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    kubernetes.io/service-name: emberwatch-operator
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: emberwatch-operator
    uid: 3d976454-4768-413b-b77d-64cc2db1cbf7
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: https
  port: 10250
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.112
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: emberwatch-operator-l6kjwhjrlp-shn4h
    namespace: monitoring
    uid: aeae65fd-5d6d-4d24-b0c4-cb3070d05d53
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: emberwatch-admission
  uid: 6c3ac750-4452-4ff8-974c-4579d08770d4
  resourceVersion: '4027706'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: emberwatch
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
webhooks:
- name: ruleset-mutate.watch.emberwatch.example
  admissionReviewVersions:
  - v1
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 10
  matchPolicy: Equivalent
  namespaceSelector: {}
  objectSelector: {}
  clientConfig:
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lDQU4wd0NnWUlLb1pJemowRUF3SXdIakVjTUJvR0ExVUVBd3dUWlcxaVpYSjMKWVhSamFDMXZjR1Z5WVhSdmNqQWVGdzB5TmpFd01qQXdNREF3TURCYUZ3MHpOakV3TWpBd01EQXdNREJhTUI0eApIREFhQmdOVkJBTU1FMlZ0WW1WeWQyRjBZMmd0YjNCbGNtRjBiM0l3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUUzVCTmtoQkdnQmlkLzh3eS9sSDNWSzVZcE9XeWNMMk02UU5OTUZQT1BIdnlUcFBOd2lBU3kKOStVbmI5M0xMSXJoaTQ4bFpSSXdyS3psWk5mNVFJVFZvMEl3UURBdEJnTlZIUkVFSmpBa2dpSmxiV0psY25kaApkR05vTFc5d1pYSmhkRzl5TG0xdmJtbDBiM0pwYm1jdWMzWmpNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUoyZnVDVHB4alZaSnoxV3lHM1NCQ2JmQ052SmZGSTlRaUtmSkY4bDhhS0wKQWlCb2QwcVNHN2xIWGVvdjUyM3ZwanQyYzNlbjhINDdRL2VjUEJKOHk3WjUrdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    service:
      name: emberwatch-operator
      namespace: monitoring
      path: /rulesets/mutate
      port: 443
  rules:
  - apiGroups:
    - watch.emberwatch.example
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - alertrulesets
    scope: '*'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: emberwatch-admission
  uid: 2bdbdc1d-eb4b-4fb2-b826-3de2d0b1ae9d
  resourceVersion: '4011227'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: emberwatch
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
webhooks:
- name: ruleset-validate.watch.emberwatch.example
  admissionReviewVersions:
  - v1
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 10
  matchPolicy: Equivalent
  namespaceSelector: {}
  objectSelector: {}
  clientConfig:
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lDQU4wd0NnWUlLb1pJemowRUF3SXdIakVjTUJvR0ExVUVBd3dUWlcxaVpYSjMKWVhSamFDMXZjR1Z5WVhSdmNqQWVGdzB5TmpFd01qQXdNREF3TURCYUZ3MHpOakV3TWpBd01EQXdNREJhTUI0eApIREFhQmdOVkJBTU1FMlZ0WW1WeWQyRjBZMmd0YjNCbGNtRjBiM0l3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUUzVCTmtoQkdnQmlkLzh3eS9sSDNWSzVZcE9XeWNMMk02UU5OTUZQT1BIdnlUcFBOd2lBU3kKOStVbmI5M0xMSXJoaTQ4bFpSSXdyS3psWk5mNVFJVFZvMEl3UURBdEJnTlZIUkVFSmpBa2dpSmxiV0psY25kaApkR05vTFc5d1pYSmhkRzl5TG0xdmJtbDBiM0pwYm1jdWMzWmpNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUoyZnVDVHB4alZaSnoxV3lHM1NCQ2JmQ052SmZGSTlRaUtmSkY4bDhhS0wKQWlCb2QwcVNHN2xIWGVvdjUyM3ZwanQyYzNlbjhINDdRL2VjUEJKOHk3WjUrdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    service:
      name: emberwatch-operator
      namespace: monitoring
      path: /rulesets/validate
      port: 443
  rules:
  - apiGroups:
    - watch.emberwatch.example
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - alertrulesets
    scope: '*'
---
apiVersion: watch.emberwatch.example/v1
kind: AlertRuleSet
metadata:
  name: emberwatch-kubelet
  namespace: monitoring
  uid: 8b65b6ad-98df-4438-b0cf-fa9386c85f93
  resourceVersion: '4035685'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    helm.sh/chart: emberwatch-16.1.2
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: emberwatch
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
spec:
  groups:
  - name: kubelet
    rules:
    - alert: KubeletDown
      expr: absent(up{job="kubelet"} == 1)
---
apiVersion: watch.emberwatch.example/v1
kind: AlertRuleSet
metadata:
  name: emberwatch-apiserver
  namespace: monitoring
  uid: 83a4b5d9-5eb7-4660-96f3-afc47f84c822
  resourceVersion: '4033700'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    helm.sh/chart: emberwatch-16.1.2
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: emberwatch
  annotations:
    meta.helm.sh/release-name: emberwatch
    meta.helm.sh/release-namespace: monitoring
spec:
  groups:
  - name: apiserver
    rules:
    - alert: ApiserverDown
      expr: absent(up{job="apiserver"} == 1)
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.emberwatch.v1
  namespace: monitoring
  uid: 222118c2-287a-4341-9216-ff4c1893c5f9
  resourceVersion: '4008737'
  creationTimestamp: '2026-10-20T14:20:00Z'
  labels:
    name: emberwatch
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQSsxWmEyL2p1aEg5SzRLTFl0dUwycEhzZUh2WFFEN0VEeVZXWWlWNk9oRUNGTFJJeDdKSVNhdUhIMW5zZis5UUR6OFNaK05za2VMZWR2MGxJV2Q0eUprNW5CbmEzMm9CWXFUV0VXcUVUVWk4UktrN3EvMUR5R2VUQ0xtNWlJV0JsNGF4Rnp4eTBZTEVpUmNHSUpCZzVBWFRFUDc5VnB0NmNaTCtDNU9JaG11QytiS20yUHhjbDhSNlV6U2wwMDVUN0lpaXd3RW9PbElSRTByU1FxVVlKbTdzUldteGVXMFlKQ21pVkhCREZuRTlyZ0l6YVpad2FaSkZjRTZDWWZsM0VMZ3pGS2Y1T1JsSkVVWXB5Z2VIamQ5YVdKTStOOFNHeENkUjVObmIrVVd6OWozSERZT3A5OGl4K0lpaHdKdVNoRzlVcTlmckQ4RmZCQ1BNWXBkMGhPME9KeW1CQTZPVUpDY0ppUmVlUzVEcmhsbVFOdGFJMFlkZ3UxRkhXRWdQZ2U4RnVDTVloZXA1b2ZvUVZHWjBIZ0pCNEdic2JsRVB3WGdFSWF1RWVTZzd3amFRWEVEUmhOQWtCeEFFRkVVTlB3T0FBRnlaTkx6d0JJeEJqd1RYSit1T2NFa29lMDNQNDNFSTltMThDSTR4MzZWWmtwSTREaWs1WUhzOFFXNERaZWtNRHZ5RWVOUWIvdS81amx1djlBb0VIUkRlNDVJUHRUek9LT0hZZFZqaFhjUmhGaFU3MVlWY29iSFZiWkFWNHR6bDBwZ2t1YXNxM1UrL2ZlTC9BQlVuZTFNdlVlRmN5U0VFZmhmSU5LTUpTWk1qb1Q1OU9nUlVjSnloWWhzQUptNWNZdkpCenN0eUZJWDRsYjNlUjRjSlJCZFkrcCt6b2xzQS9YSElBV2ZTeVRSSHI3ei9BNk80MmdHbS85Q0NKSnZNaVpzV0ZEeWNQSDR1WXh3VHd5S3RNM0l3bTNHbTdvU3B2OUg5YjZTekg0SWVIOEJqU1pGRXhPMFV0eW1pbm9zU0tKZDhHTVhoSTF5d3BFOFFwbDVBREFMWEM0UDBzeWdXNmd1UGUrdlNTK0JzNjJ1UGVTa3N6V1VKMUVNWFprc2JHVC9SOWE3VlAySDNleXhQVWxoSUh0ZmxidWs2QWhWZ0pOanhhRVVRUGxJSTR0MnB6ZEVZV2hsWi9BaExtdTIvN2t4YUFWb2dENkpIdDZLS1VKV2x1K3pnSDdwdjlVL1ovYjZZYitLWkQvYnVrL3JXVGhEaEZFR3M0KzJKNnlYSlh4N0tZNGo3S0NhUHdJQjRYZFdJQnJRNUp6dFhybHJZV1lpTjAzODJ4R2NBdHhtbHR5RVFEd2c1bktwaGVndWtJOFhkTHo3N1dYNDcreldEQm1aL0VpeUlNazVDa2UxUE04S0FveUJwL2o3eXRxSW9qUGNRS21ObmFWclVrQTFzNVpoYldNRTNhTGJGWFRsY2xqUjBROW9Sek43dFR0eml4MzM0ZXAyQ3MwaHcxbmtHd1VVcFRlcllpODlPWEJMdjJMOElhY2JJaUFmdzBGbGgxZTVKR05lN1JlbXNJenpENFQ1RCtDYWc0SWMwemtnbEtmQmZSbndQdUNpbGU4NHVwbDV3Q21IbUpUd3hISmVIUzRZZTAxTCtMeWZmSWtXVnRYTjRleUNKZnVCWnQ5Zmd3QVdJY3NhZm5yYktYQXFjSnVtTGEvRHNBaHdUZVpaQjN3ZFJXWkxKTEF6OW9ubkw0cUtyT0ZDVEsxNlZDZWVWbG1wVW9vNEwxTjR1NmxzRTJxSHVCM2RYcGMxRjYxT2NJKy9HU1ZyUDNVSWFQMnJCTitmVW9RYVRaZW1pS29LTHZId25IaWFENlRUdnJ3UTFEUEtGVXloZldVeXFmQ3ZETUNlZngwaVlwWnNLWHhUeHZHcFhxb092bWJkQWxHeWJzdngyR1JWSDRWbkpCV0hlMFQyZmRha0hDNHRRbEE1MVVUY0xNQytrMTRhWVhodFNUN2V3WW5yZHZtNHJsbUU1aWliS2xwN0x4TFRuUzRwaEtSN3kxYjVtSzZZanlpMFlkeDJSOWpYcmRJbEZOUmhiOUhvaVJRcGsrcVZ1Z2Z3T0Q1RnZ6MDFMV2VqaVlHVmJkaGUzc0RXbTdnclowYjB4SDEyTjdabUJtTndmM1RselhYTGFmSXlaK2xVYjJ4ZjRxZHMyV1NSalVmcXEzV0ZWSDhndDA5Sjc5NWJUR2wxR040RGRNc2RSRitTRFFxN01UR3Nva3ZOb0NMb3pqZUViMjFlNnBpWEpJK3FJNDdFMEptTnRyYys3em9oaDhYNnU5aVlYYWdwamJ5VFNsaTNwWFh1Z0JQY3RPVVRONk5hU1pVWHpsY0FweHozYTFjR1dIaGJiWUxOc1dVOTJ6MlJwcVBrNDBCajFyNTltTFdKOFNZeStPamFlYk1jZGZMa2pZM1UwOHNXbVpiVnZUTXZSVEtrN3hBRzFYTGw3ZzV1MGE3WDhxeHNqdFNkczJCNkpxNUZ4cDRUSTFFNG5jbVNBLzlaR0swckdmcHVwdHF6WXNyTVlEV2pMc3ZRdWhuT2ExQmxhdmkwYkxPcWlKbzRNdHZKc01VcnVtMjBmblVlK0xyWVhwdXkyc1FTK1pqTmZmNkp0ODBKY1lhYWtrejYzT1ZyZU0ybU94Nk9uTVl0VXpaeGRhcVpzT3dPN3BWdkRCWmJrQzlPU1ZjMlgyYzBsN2pzU1ZYcCt1aGo3OURPYWQyWHd1YUxMYWhmK0dwWkZRODBLMTA1ZzkrM0w3aW1pRGpLQ2NHVzM2T1ZJVW50YVUyR2EyRzRhekxrd1RLb2pLMldHZjM4NjZjOW1ocmk4MHNhME4ybHFTOWRXTDlYbWFqaStzQmQ0YnExSExXZUpBbTE5LzZUU3lYdzJWUHRZdjI3YWMydWdYTjFjK3EzeDNJcnhrL2lsNXhVODFhMzJZRGhRWll2cWl1NEROMjFkTHZndFhwWGRXVkhLTm9YMHplYnYxVUtXWjkyaXpwZXBvMHlwbThLK2w3bXJ4Mzd4RU45OVRiLzE0TS9mZjNzNVp1ZlpMNVNONFo2c3B3L096VUUxc203N205SHpYZzdPUXFGSnFRd29mZVNHdkJnZS9SeUh2T1RoRHlnbDlnYjNUMXRNU3RmOEtpZS95c212Y3ZLcm5MeXpuRlRaNC8rdG9PeENIQ2dmcjltMlV6ck9PWUlPQ0FaNTh6dERudUlwU1k5L3RjNmdRalNTMlVuK1U5RWVWUEVqME1kVW1jMVQ5WEgzaS9qQ21oMFRkb214Q1VkSHVDbzArdUV5cU5oRVZoR2tkRFRoMy9iOExZdSt6Y1BKMlVPdGdxcDlGODdPQk9udmY4U0lBVFMvZUNUK004ZHN6NGhYb25aZTZid2R0eTNjTm5LMTcvOEdSK2YvWGJZZEFBQT0=
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.emberwatch.v2
  namespace: monitoring
  uid: 7ee4bbd1-7b9c-4fc0-b037-26f1e2b987b9
  resourceVersion: '4032484'
  creationTimestamp: '2026-12-30T14:05:54Z'
  labels:
    name: emberwatch
    owner: helm
    status: failed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQSsxWiswL2pPaGIrVjZLdTlzN2UxYllrS1IzTlJFSXIrZ2cwMEVDZWhRcHA1Y2FHcG5FZWt6Z3RaVFQvK3g0blRadENHY3FzWm5Ydjd2QUx0WS96MmVlYzd6eWNmRzFFS0NRTlJXaVFjRXJTSldMZXJQRVBvWmpORXVRVm9qQ09mQmFuZnZUQVJRdVNabjRjZ1VDR2tSL2R4L0R6YStQZVR6UDJMMHdTR3E4STVvL0pvdnl4S1lsTldiU2xZMFVXRlZHY2NBQ0s5aTZVbSsxaW9kaFJPc2ZGUWt3b1llV1NjcGg1cVord2N2T0drenlrQ0JQaHJuYjB1NFp3ajN4S3NDSjRLSXBpSmlSOGVtZE5NOGluSEJqV0xuMDJFd0kvd3NJcEpTa3pjMG9zd2hSaEdER1NSb2dLSkUzalZJZzlMMDlURGxxQ0F6YWxZQTFoU2Fhek9BNEFQb1ZITThLYVljNFFJNjFpbzlaMnp4WjVSR0ZDeVYxamc4SGlBcWJDVUlUck9HT0FOR01zeVpTam85cUI0NFNrQ0J6UTJqcWlsUzA4NWZpNGZiVGVPRHNxZC80bjgwTVM1K3hFRWpPK0dmWkJDK1lsZ2lTMmp1V1cxSklrV1pGRXVTT0NoZUlvSWg3Yi9BQzdDaW01enpNNDNXKy9mY2VBS1BFemtnSVBmcG53ZFJOeXhtYUFsMmVjck9XSkc5OWcwcHVobEJVaEV4S0dNR0tvR095UHcyMndOYVNQc0xmTUo4SCs3blorSVRlK0ZiaHhkTzgvY0N3K0NsSGszNU9NYjlSb05wdDMwVjhFSzg1VGp5akNkb2NqUnNDa29ITjJ4QjNxZXdSNVhweEhyTFZDSWIyTHRoc3B3a0s2aTdpZkZjRXFsNTZXUysraVNnM2xMaElFcmtaOWk0M2xLMkdSVlJSaDZ3Y3VvQWhDTWlzQUJBRWxTWXZIYUJwQjlHY3RQejRDWmRBRHdjM3BTaEhPQ1ExZlcrZEhZUEZvVjhlNzZCRDFQWnBuakZPVmtqMjZwMVBrdFZET1puRGdKOFM5M0FvK0ZUdHVyZElyRVV4QWVJOUpmcXJtQmJNQnV3bFArR2RwbkNmbFRrM2gxZWdDYVVxeXdsVFYyZzkvLzhCL0FCV25PMU12VWVGYzJUNEVIZ2NRRlpSSDJZRlFIejdzQXlvNUhxSnlHd0FtWHJyRzVJT0NsK3RSRXVOWDlub2ZIYWJnWFo0dC9tTldkRXVnUHc0NTRFd211Uy9RSyt0L1J5bStiQS9UdjZ0QmxrL25rQlZMQ3U1UEhqK1dNUTd4WWRsaGhHUnZOdU5NcmJtcHYxbjczMGhuM3dVOTNJR0hraUpMaUtlVTBaUlEzME9aSWtoOG1LVHhBd1JZMWljSVF5Mkd1ZzNoaFVINlVSVEw1UXVmVyt2Y3orQnNxMHMvOUtIU1NZVXNndzdLZzltMWppRS8wV1ZkNngvUSt6MmFad3dlSkErcjlXNXNsY0FTWUNUdktad0UzRWRLUVZxZjJod3RSSTlXbmo3QUkzTG5yN1ZKSjBJTEtOUm9TcmVpaWxDVnBuVjI4RCs2cS9VUDZmMCtuMi84V1F4MjRrbC9heWZ3TUVQZzYzUjc0dWFhNUM4UDVZZUkyeWdsRDhDQWRGWFZpSllYaDdYZTZxaDZVRmxBZy9TcEpUMER1TTRwdlk2QmVFREk0YjBlczJzZ0hTbGp2L3piemZMYjJTODVOREM3azZCQmtuTVNpdUh1ZEVoQzRDaEk1RThqZnl0SzRuUUhvVksyYUJIckNCdkRYTU1UZkFQbzcrcHlDQllXZXpGVkJMdDNYZk5iK3JBTDMyeFNNQmFKVHBSbkVGekVhTmJFZm5weTVFR3J2QlV0WXBxSFpNUWR1TytzOEZUOUpDRmZkNDNZVEJHZTRYQ2JJWHdWVWJBRFMzTlNTVXI4bHg3ZkFTNUw2WTZ4eTZrWG5FSTQ5RE9lR0E3THcydUdIdEpTL2k4bjN6SkZyV3ZuOEhwUEV2MkpaOTJHd1o0QVNBckd3MDFvblV1QjA0UzlDSU5uQVhDSTU0djdGSGhsZlQ4cm03YzhMYnVLUFRXNTR0VTY0YnpTVW8zV3FPTVN0VmRIZll0QU5lcis1TzVxclhQWitwVG5PUFNDeS91eDZwd20xR0N5WEp1bzh1Q2lTTEdaajhuZy9yN29yd1E5am9vSCtUMHpUMG1WYjFVWUZ1UXJyN1NiQ2w4VzhhSnFWMHNIWDNKL2dTalpObVZGZEZrVlIrRmF5UVZ4MGRFOW4vV29EdytXcmxnYjFFUGRQTUs4a0Y1YUlydTBwSjdwWU0zMnUzM1QxUnpMbVdpR3FEcG1JUk5aTDVBMHk5RjhGT2g5dzlYc2lhaTJZZHlkaUxSdk9NZExMT3JSMktHWFV5blJJTk12VFFma04zaUlBbmR1TzlyQ0ZBZVBydU4yY1JzN1krbzlJamU1dGVhamk3RTdzMUNvOWtjM2s3a3BUVHA4akVQOWl6RjJ6L0JUdDJPSGlZcEY2WXR4ZzNWem9MWnR4K3pkT3BQMjZEeTVBdXkyUFU2NklCK1VjbTFtTzBPUm5DWkRXRHN6UW56bEJsclhkaVIxUkNmaWVDeU55ZGhZbWZQdVpCUmk4WGF1OTZabk9vT3hQeEpwMjVYTXJqdlFvdHUyR2lNNXVYWlVWVE1DTFpxc3h6M2FOVUdYSGhZN29MUHFPRTl1enc1WmJBUTRNa0lhWEQ3TjJzVDZuRmw5Zld3OXVSTnY4UG1HalBYUktCQmx4K2xjMmM3RXNLWHVFRWZVOGRUdUZaWnAxMmtIRjFjV2M2ZmhzRE1TSDBmV2pSWWoyemllcW9rRjlsdFo3U1FiQjUxUWQxWE5WU2VMMFlDMkhjZnNZamluVFNkREozQlZLMHk2U01hSkZUNzZycGhrdDNJblFLZEpZSXFkaGExNkhTeUJyY05aWUQ3UmpuMG1QdUpRWTlNKzF6bFozb2JTSEk5SFQrTXcwUTE3ZG03WXFqc1p1RzNUR1M2d3BKN1pqcW9iZ1JwZW5lUCtSS0phTDJDTGNVQS9vbmxYQlp0cnBxcDM0Yi9sT0RRMm5IZzFpZHkrZTk0OVJuU0NyQ2grZE52MGZDVHBQVVBXUWtQc3lGWTRPYk5zYWlLSGhWWndlenp0ejJhV3VMd3d4clEzbFkybDUrcm51dnc0SEorNUN6eDNWcVAyWklraVkzWDdwTlBwZkRiVSs5aThsTjI1TTlBdXJzNkQ5bmp1cFBoSi9OenpTNTZhVG1jd0hPaXFRMDNORElDYnJxbVcvQll2MXQxWldjbzJoZlRONXUvVlFsWmszYkxPUDN0RnRaSFdNM2QxMlM4djR2WGI5RnNYL3VMK3Q1TmphdGQrWWQwWTdzaDY1dURVSGxRajU3cS9HVDN2NWVBcy9MMWdwY0RhUmw3TWkrSEIxM0hJU3o3K0NhWEUzZUQrYVl2SjJqUy95c212Y3ZLcm5Qd3FKKzhzSjFYMitIOHJLSFdJUGVYak5kMXFwYVArdGV1dFFsRjljRHo0MWpxREN0SEtaa2ZGcDZJZHFQSWowTStwTXB1cjZrUDlSWHlwVFUyRk9qRTI3bENFaTNKRlAxNUdGWnZJWXdJcEhVMzUyNTYvNWNuWGVUdzl1V3RzUHI5K0UwNU9CT24zUDZMSHRsODQvOFErMjFIaUZhK2RWbXZlOWx2dHErL0djNDF2L3dhMTFTMjlRU0FBQUE9PQ==
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.emberwatch.v3
  namespace: monitoring
  uid: bb63bd7f-5880-4cb1-a5ae-36f573335cc7
  resourceVersion: '4047971'
  creationTimestamp: '2026-12-30T14:17:00Z'
  labels:
    name: emberwatch
    owner: helm
    status: deployed
    version: '3'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQSsxWmEyL2JPaEw5SzRJWGkrNWVyQjFKam50YkEva1FQNVJZaVpYb1FUa1JBaXhva2JGbGtaS3FoeDhwK3Q4dnFZY3RKMDdqZE5IRnZidjFsNFNjNFNGbjVuQm1hSDl0QkpEaVJsZG9ZRHJGOFFxbTdyenhMeUdmVFNMbzVpSWFCbDRheGw0dzQ2SWxqaE12REppZ3pVWmU4Qml5Zjc4MkhyMDRTZitOY0VUQ0RVWjhtU3pLSDV1UzJKUkZTenJ0eW1KWEZCME9RT0JCUmJuWnpoV2wzeXRGaEFsT0M1VmltTGl4RjZYRjVnMFF6V0tJc09DR05PSjZYQ1ZKWVpvbFhMckYvOGFtM1RtTTAveVVGS2NRd1JUbWc4T203K3hyU0I5YlVrdm1rekR5N04zOFVtNTh5M0hENE5HYmNTdytvakR3SG5IQ04ybzBtODJINEcrQ0dXYXhpN3ZDYm9lVEZMUGp3aFFuSndtT2w1NkxvZXVHV1pDMk5wQ1NoMkMzVVZkWVNnK0I3d1dvSzVpRjZubWgraEJVWm5RZkFrSGdadFMzYUlZUmppRUxXQ1hNQTlrVmRtSGtBZ0tubUNRNWdDREFLR3I1R1FNSW1DT1RsaGVlTUdQZ0RLUG1kTk1WTGpHaHIrbDVBZk41c0cvalEzQ00rUzdKa2hUSGNVandBZHZqS1hSYk1Fdm43TUJQa01lODVYL0tkOXg1cFY4Z0dBemhQUzc1cVpiSEdjRWN1OGxXZUJkeG1FWEZUazBoVjJqdGRGdDREVGx6dVRUR1NlNnFTdmZEYngvNFA0eUswNzJwbDZqc1hNa2hCSDRUOEdOR0Vwd21SMEo5K0hBSXFPQTRoY1UyREJpN2NZbkpCemt2eTFFVW9sZjJlaDhkcGl5NmpLWC9PU3Q2QmRDZmh4enNUQVorek5FcjczL0hLSzUyZ09uZnRTREpwZ3ZzcGdVRkR5ZVBIOHNZeDhTd1NMb1VIOHhtbkttMU1BMjJ1ditOZFBaZDBPTURlQ3dwa2dpNzNlSTJSY1J6WWRJVkpENk00bkRHTGxneXdCQVJMOEFtWnRjTE1lbEhVU3pVbHg3MzFxV1hzTE50cmozcXBXeHBMa3RZTlhUWmJHa2o1U2U2cmx2OUEzYS94L0lrWlF2eGJGUHVsbTRpcHNJWXlleVlnWWlGRHhlQ3VENjFQUnFGYXpPTFoyeUozUGw3YlJJRWNBazlGajJ5RTFXRXFpeXRzNE4veUw3VlAyVDMrMksraldjKzJMdFAybHM3c1FpbmtNVTYzcDI0V1pMODVhRThDcm1QWWp4akRJZzNWWTFvc1NibnBIYmxxb1hkcGRnNi9kU1NuZ0hjWm9UY2hveDRqSkNqUnkxTWJ4bnBjSEgzaTg5K2x0L05mc2xZQTdNL3lTeUlNazVDa2U1UFUwd1pSNWxFL2pUMmRxSW9qUGNRS21QbmFWclVrQzFzNVpoYnRvSnZJSGZFdXB4ZGxqUjBROUlWclA1dExXN3hiQisrMlNUTVdUZzQ2ejZENEtLVUpFM2t4V2NuTG81cjlpOURrbEU4NWdFOGRGYTJxbjRTeXZWdVlUcnZDczl3dU04Z3Vna0k4ME1hWjdpU0ZQZ3ZJNzRIWEpUU1BXY1hVeTg0QlJIMUVwNFlqc3ZESlVPUGFTbi9sNU52a2FMSzJqbTZQWkJFZitKWmQ5Zmd3QVdJY3NhZm5yYkxYTW80amRNWDErRFpCVGdtOGpSamZSK0x5Z3BQNTJIb0Y4MWJGaGRkeFlHYVhQR3FURGl2dEZUakVuVlNvUGJycUc4UnFFYmRuOXhkbFRZWHJVOXhqcndieDJremR3dHVmYThGMzU3VFlEVVlyMG9YVlJGYzVpazI4UkFlUGo3bS9aV2doVUcrOEpHVnJ5ekdWYjVWMkRBbm4wZHhtS1hiQ2w4VThieHFWNnJETDVtM2hBVHZtckw4ZHBrVlI5bXprZ3ZDdktON1B1c1NqeTBzUWxFNjFJVzlMRUM4a0Y2YllucHRTbjBESU5YeWVnUERWb0VKSEZVWEZXRGtNakh0KzVKcUF0V0R2amJRYmRWeVJLWE54ajFISkFNZG5LNlFxQVVUUUs2blVxU3lUTDh5QUpQZm9SSDA3WVVGMUtVaER0YzJzSHVvamNDRXVHdG9SL2ZtWW53MXNlY21wTXBnZk9jc0RNbnA4REdpMmhkOVlsK2dwMTdIb3BHQ1JPbUxmb2MwWTZpMExXRDA3NEhUSGw5R053eTdiVTJpSHBNUEM3azZ0OEJJeE9mUmlPbk9kWXB1YkYvdFdVQlN4c1FSSnhOcGdpZjZ4bGowbkRGRjR2MUM2MDh2dEpTTnZiRkkyclprOU95aEd0eTNsUkRLMFMxUUZGWDMxY0FweDMzU001Z3RmU1IybU0wS0FFOTIzNkpwcVBzbzBDbnhyNS9tYld4K1RzeUJOakdmYk1jZGZyN0RFMjA4OWtVWmdNNk5CUnpka25vakZCRGdLcjBiSkpNZWFQdFhOMlpxVCttb014YlhZL05PRGFHbG4wNlZ5R1QrMjVqdEtKbjRIYXJaaW1vcnpuSThKRzBBakI1aTU3U0lNd0srclpnMDZrRVpSU1pkZTdZWUpmZHl4NGZua1crSW5hV2x1QjBrTVYvVHVXODhrWTUxSWE0UlZkUHBnTnNjcmU2cHRFQ1Q4ZE9FUnBwdXpTOTFTN0dkb2QwMndHaUpKT1hDQW9xbSt3cTl1VVFEUnlKcTMwK1hFNTk4aEl1ZXdueXVHb3JXWTM5TkFFaW9nM0RqQlBiQXZ1eWRRdUpBTXdqWGRwdGNqaVd0cjhzcTFjV09iRkxud3JTSUFVRktUZi8rZERxWXowMXhkYVZQU0g4cTZ5dlgxaTQxZVQyYVhOaEx0QUNiY2R0WndVRGYzRDlwWkxxWWo3UUJNcTVsZXdHRzZ0WE5wZCtlTEVDTW5zVFBmYS9ncVFFNnc5RlFVd0F4Vk1ObjNMUU5wZUMzZUZWMlowVXAyeGJTTjV1L1Z3dFpubldMT2wrbWpqS2xiZ3Y3WHVhdUh2dkZRN3orbW43cndaKy8vL1p5VE8zWkw1U040WjZzYnd6UHJXRTFBcmVEN2VoNUw4Zk9RbGlUVWhsUStzZ05lVEU4K2puTzhwS0hma0lwc2JlNGY5bGlVcnJtVnpuNVZVNStsWk5mNWVTZDVhVEtIdjl2QmFVT2NhQjh2R1piclhTY2N3U0RJWmo0emU4TWVZb25PRDMrMVRwbkZhS1Z6RS95bjRyMm9Jb2ZnWDVPbGRrK1ZXZjFMK0lMYTJvbTFJbXhEVWRYdUNvMEJ1RXFxTmlFMXhGTDZYREt2KzM1UnhaOVhZVFRzNGRHQmRYNEpweWRDZEkvLzR3Ulk5RDg0dUg0cnh5elBTTmVpZHA1cGZOMjNIWnd1OGcxdnYwQjNHL1ZPclFkQUFBPQ==
---
apiVersion: v1
kind: Event
metadata:
  name: emberwatch-operator.1844727392cb95cc
  namespace: monitoring
  uid: 235b85dc-d358-4f4f-9059-5b5bf15f588c
  resourceVersion: '4009051'
  creationTimestamp: '2026-12-30T14:06:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: emberwatch-operator
  uid: 78271114-0234-423b-b207-785ddb7b3986
  namespace: monitoring
reason: ScalingReplicaSet
message: Scaled up replica set emberwatch-operator-l6kjwhjrlp from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:06:00Z'
lastTimestamp: '2026-12-30T14:06:00Z'
source:
  component: deployment-controller
---
apiVersion: v1
kind: Event
metadata:
  name: emberwatch-operator-l6kjwhjrlp-shn4h.18dd2c9c374660df
  namespace: monitoring
  uid: 72314f65-08be-4c5c-8dbc-aa800641f9b5
  resourceVersion: '4029233'
  creationTimestamp: '2026-12-30T14:06:06Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: emberwatch-operator-l6kjwhjrlp-shn4h
  uid: aeae65fd-5d6d-4d24-b0c4-cb3070d05d53
  namespace: monitoring
  fieldPath: spec.containers{operator}
reason: Started
message: Started container operator
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:06:06Z'
lastTimestamp: '2026-12-30T14:06:06Z'
source:
  component: kubelet
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: emberwatch-operator-l6kjwhjrlp-shn4h
  namespace: monitoring
  creationTimestamp: '2026-12-30T14:20:00Z'
container: operator
previous: false
text: |
  2026-12-30T14:06:06Z level=info msg="emberwatch operator starting" version=0.48.1
  2026-12-30T14:06:12Z level=info msg="filling caches"
  2026-12-30T14:06:36Z level=info msg="caches filled"
  2026-12-30T14:06:36Z level=info msg="serving TLS" addr=[::]:10250
  2026-12-30T14:18:48Z level=info msg="periodic sync done" rulesets=2
