apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 901e36df-d0e2-46b0-9cea-70028e1e64a5
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910400'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, node-role.kubernetes.io/worker: ''}
spec: {}
status:
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31200Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientMemory}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasNoDiskPressure}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientPID}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:30Z', lastHeartbeatTime: '2026-12-30T14:19:50Z', reason: KubeletReady, message: kubelet is posting ready status}
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 92fc131a-e71f-4401-b402-40d3203171e6
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910401'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64, node-role.kubernetes.io/worker: ''}
spec: {}
status:
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31200Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientMemory}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasNoDiskPressure}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientPID}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:30Z', lastHeartbeatTime: '2026-12-30T14:19:50Z', reason: KubeletReady, message: kubelet is posting ready status}
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: 6b504a94-5eda-4975-8eb2-38935d643ba6
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910402'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 96ee8d3a-78f3-4527-b2df-f4d2315ed93a
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 8199f482-b55a-46c7-8c3d-d3477666469f, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: b9b56477-9cd4-4dea-bd8a-8ea608467d09
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910405'
  labels: {app.kubernetes.io/name: coredns}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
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
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 53, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 53}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-nnkngxx7hz" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-nnkngxx7hz
  namespace: kube-system
  uid: 59aade1a-0623-4bdc-9c25-6ac072741dca
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: b9b56477-9cd4-4dea-bd8a-8ea608467d09, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 53, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 53}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-nnkngxx7hz-ckbbg
  namespace: kube-system
  uid: 4cd704f8-44eb-4726-b8a3-d64f8ce77d81
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 59aade1a-0623-4bdc-9c25-6ac072741dca, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 53, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 53}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-20T14:20:00Z'
  podIP: 10.42.1.11
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://390aabd093b1ac0b5acbc57fd783b5d1627170c10df1f928f2c35dac1224f937
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-10-20T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 4f02281a-2c8d-417e-a9f8-4f26002815ff, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
spec:
  type: ClusterIP
  clusterIP: 10.43.101.144
  selector: {app.kubernetes.io/name: coredns}
  ports:
  - {name: main, port: 53, targetPort: 53, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kube-dns-2ktph
  namespace: kube-system
  uid: 3f6c423d-6713-48cb-9c11-90caabcc5dd0
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 4f02281a-2c8d-417e-a9f8-4f26002815ff, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: 4cd704f8-44eb-4726-b8a3-d64f8ce77d81}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: flux-system
  uid: 2d3ec8f6-bb69-42fa-9d79-79e9bb704163
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910410'
  labels: {kubernetes.io/metadata.name: flux-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: flux-system, uid: 47e239fe-3c9f-4d7b-bb24-5aed484d8f7c, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910411'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: identity
  uid: def3b5f6-4d18-48df-9546-80eedfe6b0a7
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544012'
  labels: {kubernetes.io/metadata.name: identity}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: identity, uid: 6df68b3c-6305-4d0c-875c-af8dfdd1f686, creationTimestamp: '2026-10-31T14:20:00Z', resourceVersion: '5544013'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmreleases.helm.toolkit.fluxcd.io, uid: 615db276-4634-4bdb-9c6e-54c16c376908, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910414'}
spec:
  group: helm.toolkit.fluxcd.io
  names: {kind: HelmRelease, listKind: HelmReleaseList, plural: helmreleases, singular: helmrelease}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v2beta1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: HelmRelease, listKind: HelmReleaseList, plural: helmreleases, singular: helmrelease}
  storedVersions: [v2beta1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmrepositories.source.toolkit.fluxcd.io, uid: efc4165e-ac6e-43b1-8ce0-68e389ea9cf4, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910415'}
spec:
  group: source.toolkit.fluxcd.io
  names: {kind: HelmRepository, listKind: HelmRepositoryList, plural: helmrepositories, singular: helmrepository}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v1beta1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: HelmRepository, listKind: HelmRepositoryList, plural: helmrepositories, singular: helmrepository}
  storedVersions: [v1beta1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmcharts.source.toolkit.fluxcd.io, uid: b4a5d1ba-1e4e-4527-a362-4719b4b955b7, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910416'}
spec:
  group: source.toolkit.fluxcd.io
  names: {kind: HelmChart, listKind: HelmChartList, plural: helmcharts, singular: helmchart}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v1beta1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: HelmChart, listKind: HelmChartList, plural: helmcharts, singular: helmchart}
  storedVersions: [v1beta1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: gitops, namespace: flux-system, uid: d7fe2558-82e0-4a23-bd99-e085ae6f3fc7, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910417'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: gitops, uid: 02dc3647-7e0b-4dcd-8232-df421349e6c7, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910418'}
rules:
- apiGroups: ['*']
  resources: ['*']
  verbs: ['*']
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: gitops, uid: ed787c09-75ac-4d3e-81a0-4dcd5cc540df, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910419'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gitops}
subjects:
- {kind: ServiceAccount, name: gitops, namespace: flux-system}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: helm-controller
  namespace: flux-system
  uid: 65e27472-2073-473a-856c-4698d94275ec
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910420'
  labels: {app.kubernetes.io/name: helm-controller}
  annotations: {deployment.kubernetes.io/revision: '2'}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: helm-controller}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: helm-controller}
    spec:
      containers:
      - name: manager
        image: registry.example.com/gitops/helm-controller:v0.33.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9440, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 9440, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: gitops
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:11:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:11:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "helm-controller-qhr997dwng" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: helm-controller-ndnl5m8dbb
  namespace: flux-system
  uid: 632f6557-dea1-4cf4-bf90-dc329e0ba402
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910421'
  labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: ndnl5m8dbb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: helm-controller, uid: 65e27472-2073-473a-856c-4698d94275ec, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: helm-controller, pod-template-hash: ndnl5m8dbb}
  template:
    metadata:
      labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: ndnl5m8dbb}
    spec:
      containers:
      - name: manager
        image: registry.example.com/gitops/helm-controller:v0.11.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9440, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 9440, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: gitops
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: helm-controller-qhr997dwng
  namespace: flux-system
  uid: 38cebe71-ffe2-42f0-b898-34bd30ecdf30
  creationTimestamp: '2026-12-30T14:11:00Z'
  resourceVersion: '8999662'
  labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: qhr997dwng}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: helm-controller, uid: 65e27472-2073-473a-856c-4698d94275ec, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: helm-controller, pod-template-hash: qhr997dwng}
  template:
    metadata:
      labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: qhr997dwng}
    spec:
      containers:
      - name: manager
        image: registry.example.com/gitops/helm-controller:v0.33.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9440, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 9440, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: gitops
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: helm-controller-qhr997dwng-q5dpk
  namespace: flux-system
  uid: 9b28c1dc-d549-468a-8e70-aac9dfa0dfba
  creationTimestamp: '2026-12-30T14:11:00Z'
  resourceVersion: '8999663'
  labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: qhr997dwng}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: helm-controller-qhr997dwng, uid: 38cebe71-ffe2-42f0-b898-34bd30ecdf30, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: manager
    image: registry.example.com/gitops/helm-controller:v0.33.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 9440, protocol: TCP}
    readinessProbe:
      httpGet: {path: /readyz, port: 9440, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: gitops
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:11:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:11:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:25Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/gitops/helm-controller:v0.33.0
    imageID: registry.example.com/gitops/helm-controller@sha256:0f05ecfacbc81a7e9cd8555f73a5519f7fde07b4ba66cb7e96643edbd8a9c9fa
    containerID: containerd://b582293d1382adcb0a5bc9e1e403b4280e798c0a859238657d71904f503a3ccb
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T14:11:08Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: source-controller
  namespace: flux-system
  uid: 427f631e-8805-4fc3-9c9a-8e10d3667e7a
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910424'
  labels: {app.kubernetes.io/name: source-controller}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: source-controller}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: source-controller}
    spec:
      containers:
      - name: manager
        image: registry.example.com/gitops/source-controller:v0.15.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9090, protocol: TCP}
        readinessProbe:
          httpGet: {path: /, port: 9090, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: gitops
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "source-controller-xz7qzwj4fv" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: source-controller-xz7qzwj4fv
  namespace: flux-system
  uid: 4cc80342-38bf-4990-b1a6-92e3aef21573
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910425'
  labels: {app.kubernetes.io/name: source-controller, pod-template-hash: xz7qzwj4fv}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: source-controller, uid: 427f631e-8805-4fc3-9c9a-8e10d3667e7a, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: source-controller, pod-template-hash: xz7qzwj4fv}
  template:
    metadata:
      labels: {app.kubernetes.io/name: source-controller, pod-template-hash: xz7qzwj4fv}
    spec:
      containers:
      - name: manager
        image: registry.example.com/gitops/source-controller:v0.15.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9090, protocol: TCP}
        readinessProbe:
          httpGet: {path: /, port: 9090, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: gitops
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: source-controller-xz7qzwj4fv-d7shm
  namespace: flux-system
  uid: 4e7d4cfd-05ab-4ab2-a571-d3a47a913551
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910426'
  labels: {app.kubernetes.io/name: source-controller, pod-template-hash: xz7qzwj4fv}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: source-controller-xz7qzwj4fv, uid: 4cc80342-38bf-4990-b1a6-92e3aef21573, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: manager
    image: registry.example.com/gitops/source-controller:v0.15.3
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 9090, protocol: TCP}
    readinessProbe:
      httpGet: {path: /, port: 9090, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: gitops
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-20T14:20:00Z'
  podIP: 10.42.1.13
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/gitops/source-controller:v0.15.3
    imageID: registry.example.com/gitops/source-controller@sha256:a3adb73899dc962f4bd29344afd874013b5a747c035b3865a7a24f1d0ab68d29
    containerID: containerd://41b48ba72235b8af926606c9ef4fa2610cb0184398c97dd5baf7f0fd5059a008
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-10-20T14:20:08Z'}
---
apiVersion: source.toolkit.fluxcd.io/v1beta1
kind: HelmRepository
metadata: {name: latchmere, namespace: flux-system, uid: bf5b7af4-b611-4068-b19f-91f2199296a1, creationTimestamp: '2026-10-31T14:20:00Z', resourceVersion: '5544027', generation: 1}
spec: {url: 'https://charts.latchmere.example', interval: 1h}
status:
  observedGeneration: 1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: IndexationSucceed, message: 'Fetched revision: de7d1b721a1e0632b7cf04edf5032c8ecffa9f9a'}
---
apiVersion: source.toolkit.fluxcd.io/v1beta1
kind: HelmChart
metadata: {name: identity-latchmere, namespace: flux-system, uid: a27cb8bb-b0d5-4d46-8e09-d22d31b0d1c9, creationTimestamp: '2026-10-31T14:20:00Z', resourceVersion: '5544028', generation: 2}
spec:
  chart: latchmere
  version: 6.4.1
  sourceRef: {kind: HelmRepository, name: latchmere}
  interval: 10m
status:
  observedGeneration: 2
  artifact: {revision: 6.4.1, lastUpdateTime: '2026-12-30T13:28:00Z'}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:28:00Z', reason: ChartPullSucceeded, message: 'Fetched revision: 6.4.1'}
---
apiVersion: helm.toolkit.fluxcd.io/v2beta1
kind: HelmRelease
metadata:
  name: latchmere
  namespace: identity
  uid: 82943ff7-1524-4970-8c6c-bb1ddd32cd7e
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544029'
  generation: 2
  finalizers: [finalizers.fluxcd.io]
spec:
  interval: 10m
  chart:
    spec:
      chart: latchmere
      version: 6.4.1
      sourceRef: {kind: HelmRepository, name: latchmere, namespace: flux-system}
  values:
    host: login.example.com
    postgresql: {enabled: true}
status:
  observedGeneration: 2
  helmChart: flux-system/identity-latchmere
  lastAttemptedRevision: 6.4.1
  lastAppliedRevision: 6.4.1
  lastReleaseRevision: 2
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z', reason: ReconciliationSucceeded, message: Release reconciliation succeeded}
  - {type: Released, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z', reason: UpgradeSucceeded, message: Helm upgrade succeeded}
---
apiVersion: v1
kind: Secret
metadata:
  name: latchmere-db
  namespace: identity
  uid: c398157c-899a-4a53-912c-33a492b06220
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544030'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
type: Opaque
data: {password: ZXhhbXBsZS1wYXNzd29yZA==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: latchmere-db
  namespace: identity
  uid: 3ca34f40-15de-4b9a-925f-6b07aed2b16d
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544031'
  labels: {app.kubernetes.io/name: latchmere-db, app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
  generation: 1
spec:
  replicas: 1
  serviceName: latchmere-db
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: latchmere-db}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: latchmere-db}
    spec:
      containers:
      - name: postgres
        image: registry.example.com/library/postgres:17.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 5432, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 5432}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: POSTGRES_PASSWORD
          valueFrom:
            secretKeyRef: {name: latchmere-db, key: password}
        volumeMounts:
        - {name: data, mountPath: /var/lib/postgresql}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      volumeMode: Filesystem
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1, currentRevision: latchmere-db-8jfdm2hgxh, updateRevision: latchmere-db-8jfdm2hgxh,
  collisionCount: 0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-latchmere-db-0
  namespace: identity
  uid: 45c2ec90-0364-4f4a-a50a-2401d845d518
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544032'
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-45c2ec90-0364-4f4a-a50a-2401d845d518
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-45c2ec90-0364-4f4a-a50a-2401d845d518, uid: 02dcbf12-07e5-44eb-9a40-fca52cfa94ca, creationTimestamp: '2026-10-31T14:20:00Z', resourceVersion: '5544033'}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
  storageClassName: standard
  persistentVolumeReclaimPolicy: Delete
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-latchmere-db-0, uid: 45c2ec90-0364-4f4a-a50a-2401d845d518, namespace: identity}
  csi: {driver: disk.csi.example.com, volumeHandle: vol-7d90b266b0810cd1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: latchmere-db-0
  namespace: identity
  uid: 0a293c65-6245-4844-988c-1714f1c225cd
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544034'
  labels: {app.kubernetes.io/name: latchmere-db, controller-revision-hash: latchmere-db-8jfdm2hgxh, statefulset.kubernetes.io/pod-name: latchmere-db-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: latchmere-db, uid: 3ca34f40-15de-4b9a-925f-6b07aed2b16d, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: postgres
    image: registry.example.com/library/postgres:17.4
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 5432, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 5432}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - name: POSTGRES_PASSWORD
      valueFrom:
        secretKeyRef: {name: latchmere-db, key: password}
    volumeMounts:
    - {name: data, mountPath: /var/lib/postgresql}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: latchmere-db-0
  subdomain: latchmere-db
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-latchmere-db-0}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-31T14:20:00Z'
  podIP: 10.42.1.14
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z'}
  containerStatuses:
  - name: postgres
    image: registry.example.com/library/postgres:17.4
    imageID: registry.example.com/library/postgres@sha256:1564c9555de735daed25ed5a9c0afdaa29a8706dc9ab0e2013aa415d6968ae8f
    containerID: containerd://95c31521736698585d99a425660ff8621ba2ee80c3159d396f2ab55669d33fc5
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-10-31T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: latchmere-db
  namespace: identity
  uid: 29a47a07-06be-43e2-aff9-115fdd14b9fd
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544035'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
spec:
  type: ClusterIP
  clusterIP: 10.43.115.184
  selector: {app.kubernetes.io/name: latchmere-db}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: latchmere-db-k2nfd
  namespace: identity
  uid: d0ee37ac-c8f5-43bc-97cf-9cd214b98e4b
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544036'
  labels: {kubernetes.io/service-name: latchmere-db, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: latchmere-db, uid: 29a47a07-06be-43e2-aff9-115fdd14b9fd, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.14]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: latchmere-db-0, namespace: identity, uid: 0a293c65-6245-4844-988c-1714f1c225cd}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: latchmere
  namespace: identity
  uid: 45c060fc-9cff-44c9-a1a4-3485484cbe3e
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544037'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: latchmere
  namespace: identity
  uid: 09c4ce13-d17c-4b89-a8f3-56a73f52f892
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544038'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
rules:
- apiGroups: ['']
  resources: [secrets, services, configmaps]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: latchmere
  namespace: identity
  uid: 8fbf8b01-9959-4d01-b2b7-22f1122fd1cc
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544039'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: latchmere}
subjects:
- {kind: ServiceAccount, name: latchmere, namespace: identity}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: latchmere-server
  namespace: identity
  uid: 20d174c6-c888-4dcd-822e-719d7581b920
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544040'
  labels: {app.kubernetes.io/name: latchmere-server, app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: latchmere-server}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: latchmere-server}
    spec:
      containers:
      - name: server
        image: registry.example.com/latchmere/latchmere:6.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_HOST, value: latchmere-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: latchmere-db, key: password}
        args: [server]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: latchmere
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "latchmere-server-2wtnlpbnv7" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: latchmere-server-g8qnvf8bkk
  namespace: identity
  uid: 6ca708fb-bc83-4c1d-b8a2-3ea4314a499b
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544041'
  labels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: g8qnvf8bkk}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: latchmere-server, uid: 20d174c6-c888-4dcd-822e-719d7581b920, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: g8qnvf8bkk}
  template:
    metadata:
      labels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: g8qnvf8bkk}
    spec:
      containers:
      - name: server
        image: registry.example.com/latchmere/latchmere:6.3.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_HOST, value: latchmere-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: latchmere-db, key: password}
        args: [server]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: latchmere
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: latchmere-server-2wtnlpbnv7
  namespace: identity
  uid: 0eb8fad0-b206-42fc-8bfd-d1f22c5165fa
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999762'
  labels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: 2wtnlpbnv7}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: latchmere-server, uid: 20d174c6-c888-4dcd-822e-719d7581b920, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: 2wtnlpbnv7}
  template:
    metadata:
      labels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: 2wtnlpbnv7}
    spec:
      containers:
      - name: server
        image: registry.example.com/latchmere/latchmere:6.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_HOST, value: latchmere-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: latchmere-db, key: password}
        args: [server]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: latchmere
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: latchmere-server-2wtnlpbnv7-szvbt
  namespace: identity
  uid: b057817c-440e-4f16-a56b-ce41931ab072
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999763'
  labels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: 2wtnlpbnv7}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: latchmere-server-2wtnlpbnv7, uid: 0eb8fad0-b206-42fc-8bfd-d1f22c5165fa, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: server
    image: registry.example.com/latchmere/latchmere:6.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 9000, protocol: TCP}
    readinessProbe:
      httpGet: {path: /ready, port: 9000, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: DB_HOST, value: latchmere-db}
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: latchmere-db, key: password}
    args: [server]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: latchmere
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:13:00Z'
  podIP: 10.42.1.15
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  containerStatuses:
  - name: server
    image: registry.example.com/latchmere/latchmere:6.4.1
    imageID: registry.example.com/latchmere/latchmere@sha256:3d09afff3ce5e2be2f8232db9ba679ab85efb9634bf1c2baca0b1692a5c0d716
    containerID: containerd://6a8f8c48eaa580adb78e4bfd7e8aebd7ea351dd018b662d6807bbea6bd346a87
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T14:13:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: latchmere-server
  namespace: identity
  uid: d29fab33-bbd4-4ae1-aebf-8627c7253757
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544044'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
spec:
  type: ClusterIP
  clusterIP: 10.43.185.104
  selector: {app.kubernetes.io/name: latchmere-server}
  ports:
  - {name: main, port: 80, targetPort: 9000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: latchmere-server-64qqk
  namespace: identity
  uid: 79adb8e2-4bef-464d-9f4e-5d6688cd7edc
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544045'
  labels: {kubernetes.io/service-name: latchmere-server, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: latchmere-server, uid: d29fab33-bbd4-4ae1-aebf-8627c7253757, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: latchmere-server-2wtnlpbnv7-szvbt, namespace: identity, uid: b057817c-440e-4f16-a56b-ce41931ab072}
ports:
- {name: main, port: 9000, protocol: TCP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: latchmere-worker
  namespace: identity
  uid: ba646f25-3f6b-4401-bb02-7a34b230e8ad
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544046'
  labels: {app.kubernetes.io/name: latchmere-worker, app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.4.1}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: latchmere-worker}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: latchmere-worker}
    spec:
      containers:
      - name: worker
        image: registry.example.com/latchmere/latchmere:6.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_HOST, value: latchmere-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: latchmere-db, key: password}
        args: [worker]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: latchmere
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "latchmere-worker-cdqszk54q4" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: latchmere-worker-wk5n5v7vt8
  namespace: identity
  uid: d789732a-0f86-42e4-8256-7ae11042bba8
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544047'
  labels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: wk5n5v7vt8}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: latchmere-worker, uid: ba646f25-3f6b-4401-bb02-7a34b230e8ad, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: wk5n5v7vt8}
  template:
    metadata:
      labels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: wk5n5v7vt8}
    spec:
      containers:
      - name: worker
        image: registry.example.com/latchmere/latchmere:6.3.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_HOST, value: latchmere-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: latchmere-db, key: password}
        args: [worker]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: latchmere
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: latchmere-worker-cdqszk54q4
  namespace: identity
  uid: ede6f79c-76f4-4314-9ac0-67b6825b131b
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999768'
  labels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: cdqszk54q4}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: latchmere-worker, uid: ba646f25-3f6b-4401-bb02-7a34b230e8ad, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: cdqszk54q4}
  template:
    metadata:
      labels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: cdqszk54q4}
    spec:
      containers:
      - name: worker
        image: registry.example.com/latchmere/latchmere:6.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_HOST, value: latchmere-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: latchmere-db, key: password}
        args: [worker]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: latchmere
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: latchmere-worker-cdqszk54q4-c5llh
  namespace: identity
  uid: cc7b5667-78c0-4902-b03b-9944e93139cb
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999769'
  labels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: cdqszk54q4}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: latchmere-worker-cdqszk54q4, uid: ede6f79c-76f4-4314-9ac0-67b6825b131b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: worker
    image: registry.example.com/latchmere/latchmere:6.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 9000, protocol: TCP}
    readinessProbe:
      httpGet: {path: /ready, port: 9000, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: DB_HOST, value: latchmere-db}
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: latchmere-db, key: password}
    args: [worker]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: latchmere
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:13:00Z'
  podIP: 10.42.1.16
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  containerStatuses:
  - name: worker
    image: registry.example.com/latchmere/latchmere:6.4.1
    imageID: registry.example.com/latchmere/latchmere@sha256:3d09afff3ce5e2be2f8232db9ba679ab85efb9634bf1c2baca0b1692a5c0d716
    containerID: containerd://5aa28d709c8880a3e00e8efcde9540409b96d1409f9189f0f84013535f2826c9
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T14:13:08Z'}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.latchmere.v1
  namespace: identity
  uid: 9b447a25-abe9-4359-ac8b-5b983cfa3b80
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544050'
  labels: {name: latchmere, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWWJXL2JOaEQrSzRLSG9WOG1XM2FhdEJYUUQybXpKc1dheElqZHRRc01GTFIwdHJsUXBFcFNUdFdpLzMxSFVTKzBveVlxbXE0SkVIOElSTjd4ZVBmY0MrL3lwY2RKQXIzUTZ6R2lvMVVDRW5wL2VNV21Ta2xVVUdnTVhGT2RHOElhcEtLQzQvWVFWNVF2Qkg1KzZTMm9WUHBERENrVE9jVG0wQ2dZN2ZuRHdOOFpUb2VQdzFFUUJzRzVFY0JJUjhZWUdHakxZcGNxa2pUVjl2TGVhNjQwWWN5TFJKSWFQc09DT3pwVGhxcXlGUFdFR0k5L1JVSzBJbElYZWlhZ1NVdzBLUmF0bGpjRzl2YjZPLzJSMlNOcCtuZnJOblcyMTZQZTErSXl3UmQwYVM0d3E0Und1Z0JsYnUvNXZqL2p2M2tUa2NrSVFxKytkcUFCalNBYTFFQkJKRUgzYzVLd0dXL2toOTU2T09NWGxNZWhOeWxZWnJ3eUpaeHh6ek9tT0JMOWVGN3RGbDRNdmNxSFpwdVJPVEJWblBNOHRLMS9rYzFCY2tSUjlha1lVQU10MzlEd1c2eG9IVmxDN00vejBEc0NsbGkrRlg3MTFXcFF3TzVxVlNBMzR6cFBVZmhwU2o1bUtMbTJJU1ZLWFFxSkpwNi9YNjNtNzErbzg4bnc4cC8zSjUvajBiUDhmUC81OHhudkFpRkdBU3d5cGxweFJCdlV3QUd6Wko3OFZFVGJaZjBTN0ZVS1VhR254QlNrRVZHWXlHYXBRSzVwQkNldG1xWWlQaTV1UzlEa3NjQnplT2VwakpFalBnTVM1MVlDZzBnTFdhS1FHQmx2WEZ5Nkk1T2w2QWFZYUlsL2wzbDUzRWJObVdDTTh1WGJnc01RS3NkWDE3bytORCsycWNMM3VLZkd5dnd3clRXaEhPT28zdkxMSUVtRjBrc0pxcm1ESmdoV2lCZ3ZxZEl5NzhNbllzcFVINnZWZ05HNUpESWZWS2ZDNFpQKzQ2Mmo0NHl4Q3VmWGl4T2h4OGlJMkRkc3VDNXl3TFhNN0dKS0tiMjVpYnFuR2JvNUNKTE43UVFTSWZHRzBlN2VNVzFJR21SQ09UR1Y5aGlVTXVvUXZRcTlRUXpyZ1VQMG1WaGVlNm8wNEJWbDBQQ2xRbTdvVjRHWUlMaXVlalhlWTJFQ2VmZnh6c2dscDFKb0VRa1dldE9YWXhjV0V1TWhwY1pTekdFREJoMmxFeEZkZ040Q0oyMlhENUtLR0d1dDRMSEprV0JERkUxQVpMcW03cnJFQmFFc2t6QmRvWXRXZ21HUjJYSEpLb3ZRYThvaER4c3k4SFVMTk9QVHlmVHc3TS9KaC9IK1pQTHU5T3pBbGJjbUxJTlhVaVJiWnRtWDVDL0l6MkN4UmZwV2NYTi9GNENlcXlweVExd0xsaVZ3TERMZTZrU1RlYTZreERDVzBiTW0wc1IrSGZjZldjV0pDNDNWcW9xWGZYWko4anFaWXE0cXdrdVdLUXl6VjZiWHFNaGwzZHFQSW5PVkxWOHhMRWpHYWhZbk1nOGxsdTd4cG10M0N0ZGF3MTR5UXBOcDlaUVVCdnBYUzhxMnJSdDFnaFR1UFJZeHVJWENWTWwza21vNHhlSmU2NDdWRXZNRUwxWEthbTZLZjB3YXdDdTRZN0JwcEhJRUlIRnd1MUlEV2l0QWVSRm1lbkJJdXoyaUZ0WWJHcEdDNXo1M0lyWG43T05TQnRqcmNjdDcxdlhaYU9yYjFjcTJYV293NnBlZ3R3dmNWbW5yN2kxaWs2Q0wwOHA4dWQ1M2Q5aHhIVUNSZ3JYRnI1eVRxRTh5dlJLU2ZpNktRdi9pYWFGSkF4STJHWEJ2b1pFWkt5cUNqeExwb1JSWldvWGpvMGUyOFhPcmhsOCtGS3BhRk9GUnJ1d29rNUMwV09Oa05LOE9MVUhiRDBaVitYVnBGQ25QNFROc3V6Ty83T1hzZDlxdzJPbXVzeVBuNkJkcyszN0FueStzaFB2clZyU2hlc29yeDE1anZXRnpnN25GVkpYTi84VUtaMk9sdlRwMEI2aURIKzNRYjBhSW0rZXlnNXIzaHVmRkJDekkyeHZOR25sM2FqekROOEgwVE9vQSt3aWNmNkR1WHZhQ3dMS3ZxUUh5aUpxM1BuOURFNnFycnZWV0JyTUdGOVZwTEVPVjNLMzZwb1I4bW1TeTZFVjJmM2MyMzNLeXhzYVp6RmxEK2dtam5ldmVydU9kZStiRzRhNk8rL29yTEYzN01PQmRPK0E5QzRMZ3h3YThsZGJwNGRYeHpwb21xMzlUYkE5KzIvZGlYRVFyTUFvZlRhZmp1em9TSHJ6NGNJUlQ0WlZCOEZ0RG5YUHUxdytSMlBWdUJzaG1odDMyT0xoVnFqc05oUC9yaVBTamI5ajlHcE1hYTI4ZWxaNEdWd2VsSm1HL2YxRDZLUzBJQnZmRmJiWWdqYnlIRnFRZGwzdmRncmp1N2RxQ3VHY2VXcENIRnVTaEJibnRGbVF6dys1Q0M5TDcraDhEV3VuN25COEFBQT09}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.latchmere.v2
  namespace: identity
  uid: c0d073c8-37e7-4d7c-977b-cbc7306c5ae9
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999771'
  labels: {name: latchmere, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWWJXL2JOaEQrSzRLSG9WOG1XM1plMmdyb2g3UlprMkpOWThUdTJnVUdDbG82MjF3b1VpVXBwMnJSLzc2anFCZmFVUk1WVGRjRWlEOEVJdTk0dkh2dWhYZjUwdU1rZ1Y3bzlSalIwU29CQ2IwL3ZHSlRwU1FxS0RRR3Jxbk9EV0VOVWxIQmNYdUVLOG9YQWorLzlCWlVLdjBoaHBTSkhHSnphQlNNOXYxaDRPOE1wOFBkY0JTRVFYQnVCRERTeWpqeWR3TERPTnlwR0dOZ29DMkxYYXBJMGxUYnkzdHYwNlVrTVhpUlNGTERaMWlVSmpwVGhsckwvNHJiMFlwSVhXaVpnQ1l4MGFSWXROcmRtTmZiNysvMmgyYVBwT25mcmR2VTJWNlBlbCtMeXdSZjBLVzV3S3dTd3VrQ2xMbTk1L3YralAvbVRVUW1Jd2k5K3RxQkJqU0JhRkFEQlpFRTNjOUp3bWE4a1I5NjYrR01YMUFlaDk2a1lKbnh5cFJ3eGozUG1PSkk5T041dFZ2NE1QUXFENXB0UnViQVZISE84OUMyL2tVMkI4a1JROVduWWtBNXdzZzNOUHdXSzFwSGxoRDc4enowam9FbGxtK0ZYMzIxR2hTd3Uxb1Z5TTI0emxNVWZwcVNqeGxLcm0xSWlWS1hRcUtKNSs5WHEvbjc1K3A4TXJ6ODUvMmJ6L0hvYVg1KzhPelpqSGVCRUdNQUZobFRyVGlpRFdyZ2dGa3lUMzRxb3UyeWZnbjJLb1dvMEZOaWd0Q0lxTkFibXFVQ3VhWVJ2R25WTkJYeFNYRmJnaWFQQlo3RE8wOWxqQnp4R1pBNHR4SVlSRnJJRW9YRXlIanQ0dElkbVN4Rk44QkVTL3k3ek12ak5tck9CR09VTDk4V0hJWlFPYjY2MXZXaCtiRk5GYjdIUFRWVzVvZHByUW5sR0VmMWxsOEdTU3FVWGtwUXpSMDBRYkJDeEhoSmxaWjVIejRSVTZUNldLc0dqTTRsa2ZtZ09oVU9IL2QzdDQ2T004WXFuRjh0M2dnOVJrYkV2bUhEZFpFRHJtVm1GMU5LNmMxTjFEM04wTTFCa0d4dUo1QUlpVGVNOXZaUGFFUFNJQlBLaWFteko2Q1VVWWZvVmVnTllsZ1BIS0xQeFBMYVU2VUJMeW1EaGk4VmNrTy9Dc1FFd1hYVnEvRWVDeFBJZTdzN0k1ZWNTcUZGSkZqb1RWK01YVmhJakllVUdrc3hodzBZZEpST1JIUUJlZ3VjdEYwK1NDcGlyTFdDeHlaSGdnMVJOQUdSNlpxNjV4SVhoTEpNd25TRkxsb0poa1ZteHlXckxFS3ZLWWM4Yk1qQTF5M1FqRThuMDZPelB5Y2Z4Z2VUeWJ2VHMwTlgzcHF3REY1S2tXeVpaVitTdnlBL2c4VVc2VnZGemYxZEFIcXVxc2dOY1MxWWxzQ0p5SGlyRTAzbXVaSVN3MWhHejVwSUUvdDEzSDlrRlNjdU5GYXJLbDRPMkNYSjYyU0t1YW9JTDFpbU1NeGVtazZqSXBkMTZ5Q0t6RlcyZk1Xd0lCbXJXWnpJUEpKWXVzZWJydDBwWEdzTmU4RUlUYWJWVTFJWTZGOHRLZHUyYnRRSlVyajNSTVRnRmdwVEpkOUpxdUVVaTN1dE8xWkx6Qk84VkNtcnVTbitNV2tBcitDT3dhYVJ5aEdBeE1IdFNnMW9yUURsUlpqcHdSSHQ5b2hhV0c5b1JBcWUrOXlKMUo2emowc1pZSy9HTGU5WjEyZWpxVzlYSzl0MnFjR29YNExlTG5CYnBhMjd0NGhOZ2k1T0svUGxldC9kWWNkMUFFVUsxaGEvY2s2aVBzbjBTa2o2dVNnSy9Zc25oU1lOU05oa3dMMkZSbWFzcUFnK1NxUkhVbVJwRlk2UEh0bkd6NjBhZnZsUXFHcFJoRWU1c3FOTVF0SmlqWlBSdkRxMEJHMC9HRlhsMTZWUnBEeUh6N0R0enZ5eWw3UGZhY05pWjd2T2pweWpYN0R0K3dGL1ByY1M3cTliMFlicUthOGNlNDMxaHMwTjVoWlRWVGIvRnl1Y2paWDI2dEFkb0E1K3RDTzVHU0Z1bnNzT2E5NGJuaGNUc0NCdmJ6UnI1TjJwOFF6ZkJOTXpxVVBzSTNEK2dicDcyUThDeTc2bUJzaGphdDc2L0RWTnFLNjYxbHNaekJwY1ZLZXhERlZ5dCtxYkV2SnBrc21pRjluNzNkbDh5OGthRzJjeVp3M3BKNHgycm51N2puZnVtUnVIdXpydTY2K3dkTzNEZ0hmdGdQYzBDSUlmRy9CV1dxZEhWOGM3YTVxcy9rMnhQZmh0MzR0eEVhM0FLSHc4blk3djZraDQrUHpETVU2RlZ3YkJidzExenJsZlAwUmkxN3NaSUpzWmR0dmo0RmFwN2pRUS9xOGowbysrWWZkclRHcXN2WGxVZWhKY0haU2FoUDMrUWVtbnRDQVkzQmUzMllJMDhoNWFrSFpjN25VTDRycTNhd3Zpbm5sb1FSNWFrSWNXNUxaYmtNME11d3N0U08vcmYwUjVrbnVhSHdBQQ==}
---
apiVersion: v1
kind: Event
metadata: {name: latchmere.18868158506cb80a, namespace: identity, uid: 6206fc9c-082a-4e7f-a153-ae12e23cead2, creationTimestamp: '2026-12-30T14:14:00Z', resourceVersion: '8999812'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, name: latchmere, uid: 82943ff7-1524-4970-8c6c-bb1ddd32cd7e, namespace: identity}
reason: info
message: Helm upgrade succeeded
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:00Z'
lastTimestamp: '2026-12-30T14:14:00Z'
source: {component: helm-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: helm-controller-qhr997dwng-q5dpk, namespace: flux-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:12:00Z", "logger": "controller.helmrelease", "msg": "Starting workers", "name": "latchmere", "namespace": "identity"}
  {"level": "info", "ts": "2026-12-30T14:14:00Z", "logger": "controller.helmrelease", "msg": "reconcilation finished in 58s, next run in 10m0s", "name": "latchmere", "namespace": "identity"}
