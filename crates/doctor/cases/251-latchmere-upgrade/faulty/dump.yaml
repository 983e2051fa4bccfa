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
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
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
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "helm-controller-ndnl5m8dbb" has successfully progressed.}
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
  generation: 1
spec:
  replicas: 1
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
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: helm-controller-ndnl5m8dbb-h8qvl
  namespace: flux-system
  uid: 2296918c-35ed-45b3-b0ea-45a1579dbfbf
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910422'
  labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: ndnl5m8dbb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: helm-controller-ndnl5m8dbb, uid: 632f6557-dea1-4cf4-bf90-dc329e0ba402, controller: true, blockOwnerDeletion: true}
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
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-20T14:20:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/gitops/helm-controller:v0.11.1
    imageID: registry.example.com/gitops/helm-controller@sha256:51e471aebf4259d177d5c4a0548d45d783b210b837de3bde7b85e18dc647a09f
    containerID: containerd://9a0bf93a09f025c14f1169801cd08b62616ab79b26eda60639dd74edbe7574e9
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-10-20T14:20:08Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: source-controller
  namespace: flux-system
  uid: 427f631e-8805-4fc3-9c9a-8e10d3667e7a
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910423'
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
  resourceVersion: '4910424'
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
  resourceVersion: '4910425'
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
metadata: {name: latchmere, namespace: flux-system, uid: bf5b7af4-b611-4068-b19f-91f2199296a1, creationTimestamp: '2026-10-31T14:20:00Z', resourceVersion: '5544026', generation: 1}
spec: {url: 'https://charts.latchmere.example', interval: 1h}
status:
  observedGeneration: 1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: IndexationSucceed, message: 'Fetched revision: de7d1b721a1e0632b7cf04edf5032c8ecffa9f9a'}
---
apiVersion: source.toolkit.fluxcd.io/v1beta1
kind: HelmChart
metadata: {name: identity-latchmere, namespace: flux-system, uid: a27cb8bb-b0d5-4d46-8e09-d22d31b0d1c9, creationTimestamp: '2026-10-31T14:20:00Z', resourceVersion: '5544027', generation: 2}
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
  resourceVersion: '5544028'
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
  lastAppliedRevision: 6.3.2
  lastReleaseRevision: 1
  failures: 14
  upgradeFailures: 1
  conditions:
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:29:00Z', reason: UpgradeFailed, message: upgrade retries exhausted}
  - {type: Released, status: 'False', lastTransitionTime: '2026-12-30T13:29:00Z', reason: UpgradeFailed, message: 'Helm upgrade failed: template: latchmere/charts/access/templates/account.yaml:5:11: executing
      "latchmere/charts/access/templates/account.yaml" at <include "access.qualifiedName" .>: error calling include: template: latchmere/charts/access/templates/_names.tpl:9:14: executing "access.qualifiedName"
      at <.Chart.IsRoot>: can''t evaluate field IsRoot in type interface {}'}
---
apiVersion: v1
kind: Secret
metadata:
  name: latchmere-db
  namespace: identity
  uid: c398157c-899a-4a53-912c-33a492b06220
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544029'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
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
  resourceVersion: '5544030'
  labels: {app.kubernetes.io/name: latchmere-db, app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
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
  resourceVersion: '5544031'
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
metadata: {name: pvc-45c2ec90-0364-4f4a-a50a-2401d845d518, uid: 02dcbf12-07e5-44eb-9a40-fca52cfa94ca, creationTimestamp: '2026-10-31T14:20:00Z', resourceVersion: '5544032'}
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
  resourceVersion: '5544033'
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
  resourceVersion: '5544034'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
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
  resourceVersion: '5544035'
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
  resourceVersion: '5544036'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
  annotations: {meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: latchmere
  namespace: identity
  uid: 09c4ce13-d17c-4b89-a8f3-56a73f52f892
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544037'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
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
  resourceVersion: '5544038'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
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
  resourceVersion: '5544039'
  labels: {app.kubernetes.io/name: latchmere-server, app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
  generation: 1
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
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "latchmere-server-g8qnvf8bkk" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: latchmere-server-g8qnvf8bkk
  namespace: identity
  uid: 6ca708fb-bc83-4c1d-b8a2-3ea4314a499b
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544040'
  labels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: g8qnvf8bkk}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: latchmere-server, uid: 20d174c6-c888-4dcd-822e-719d7581b920, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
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
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: latchmere-server-g8qnvf8bkk-hlp2n
  namespace: identity
  uid: 79ee7782-9ada-4832-a835-fabc3483c6d9
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544041'
  labels: {app.kubernetes.io/name: latchmere-server, pod-template-hash: g8qnvf8bkk}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: latchmere-server-g8qnvf8bkk, uid: 6ca708fb-bc83-4c1d-b8a2-3ea4314a499b, controller: true, blockOwnerDeletion: true}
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
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-31T14:20:00Z'
  podIP: 10.42.1.15
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z'}
  containerStatuses:
  - name: server
    image: registry.example.com/latchmere/latchmere:6.3.2
    imageID: registry.example.com/latchmere/latchmere@sha256:4275d0d7291bbffd5641c5264b5bcb2195357fb312ce99d3d6e1f638bba1681d
    containerID: containerd://91f40c34c05f66df32bb8eb0ac25baf9e0609f6ffa212455c0198d37a5c6b95c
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
  name: latchmere-server
  namespace: identity
  uid: d29fab33-bbd4-4ae1-aebf-8627c7253757
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544042'
  labels: {app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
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
  resourceVersion: '5544043'
  labels: {kubernetes.io/service-name: latchmere-server, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: latchmere-server, uid: d29fab33-bbd4-4ae1-aebf-8627c7253757, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: latchmere-server-g8qnvf8bkk-hlp2n, namespace: identity, uid: 79ee7782-9ada-4832-a835-fabc3483c6d9}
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
  resourceVersion: '5544044'
  labels: {app.kubernetes.io/name: latchmere-worker, app.kubernetes.io/instance: latchmere, app.kubernetes.io/managed-by: Helm, helm.sh/chart: latchmere-6.3.2}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: latchmere, meta.helm.sh/release-namespace: identity}
  generation: 1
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
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "latchmere-worker-wk5n5v7vt8" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: latchmere-worker-wk5n5v7vt8
  namespace: identity
  uid: d789732a-0f86-42e4-8256-7ae11042bba8
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544045'
  labels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: wk5n5v7vt8}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: latchmere-worker, uid: ba646f25-3f6b-4401-bb02-7a34b230e8ad, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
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
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: latchmere-worker-wk5n5v7vt8-dm4bg
  namespace: identity
  uid: 16fae497-7f5a-49f5-927a-943eb0819b51
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544046'
  labels: {app.kubernetes.io/name: latchmere-worker, pod-template-hash: wk5n5v7vt8}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: latchmere-worker-wk5n5v7vt8, uid: d789732a-0f86-42e4-8256-7ae11042bba8, controller: true, blockOwnerDeletion: true}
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
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-31T14:20:00Z'
  podIP: 10.42.1.16
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:25Z'}
  containerStatuses:
  - name: worker
    image: registry.example.com/latchmere/latchmere:6.3.2
    imageID: registry.example.com/latchmere/latchmere@sha256:4275d0d7291bbffd5641c5264b5bcb2195357fb312ce99d3d6e1f638bba1681d
    containerID: containerd://194d791621d76d6772aaaf9dc81afda28f6b5c5db5bcf522ad324eb684184795
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-10-31T14:20:08Z'}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.latchmere.v1
  namespace: identity
  uid: 9b447a25-abe9-4359-ac8b-5b983cfa3b80
  creationTimestamp: '2026-10-31T14:20:00Z'
  resourceVersion: '5544047'
  labels: {name: latchmere, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWWJXL2JOaEQrSzRLSG9WOG1XM2FhdEJYUUQybXpKc1dheElqZHRRc01GTFIwdHJsUXBFcFNUdFdpLzMxSFVTKzBveVlxbXE0SkVIOElSTjd4ZVBmY0MrL3lwY2RKQXIzUTZ6R2lvMVVDRW5wL2VNV21Ta2xVVUdnTVhGT2RHOElhcEtLQzQvWVFWNVF2Qkg1KzZTMm9WUHBERENrVE9jVG0wQ2dZN2ZuRHdOOFpUb2VQdzFFUUJzRzVFY0JJUjhZWUdHakxZcGNxa2pUVjl2TGVhNjQwWWN5TFJKSWFQc09DT3pwVGhsckwvNHJiMFlwSVhXaVpnQ1l4MGFSWXROcmRtTmZiNisvMFIyYVBwT25mcmR2VTJWNlBlbCtMeXdSZjBLVzV3S3dTd3VrQ2xMbTk1L3YralAvbVRVUW1Jd2k5K3RxQkJqU0JhRkFEQlpFRTNjOUp3bWE4a1I5NjYrR01YMUFlaDk2a1lKbnh5cFJ3eGozUG1PSkk5T041dFZ2NE1QUXFENXB0UnViQVZISE84OUMyL2tVMkI4a1JROVduWWtBTnNIeER3Mit4b25Wa0NiRS96MFB2Q0ZoaStWYjQxVmVyUVFHN3ExV0IzSXpyUEVYaHB5bjVtS0hrMm9hVUtIVXBKSnA0L242MW1yOS9vYzRudzh0LzNwOThqa2ZQOHZQOTU4OW52QXVFR0FPd3lKaHF4UkZ0VUFNSHpKSjU4bE1SYlpmMVM3QlhLVVNGbmhJVGhFWkVZUnFicFFLNXBoR2N0R3FhaXZpNHVDMUJrOGNDeitHZHB6SkdqdmdNU0p4YkNRd2lMV1NKUW1Ka3ZIRng2WTVNbHFJYllLSWwvbDNtNVhFYk5XZUNNY3FYYndzT1E2Z2NYMTNyK3REODJLWUszK09lR2l2enc3VFdoSEtNbzNyTEw0TWtGVW92SmFqbURwb2dXQ0ZpdktSS3k3d1BuNGdwVW4yc1ZRTkc1NUxJZkZDZENvZFArbyszam80enhpcWNYeTlPaEI0akkyTGZzT0c2eUFIWE1yT0xLYVgwNWlicW5tYm81aUJJTnJjVFNJVEVHMGE3ZThlMElXbVFDZVhFMU5salVNcW9RL1FxOUFZeHJBY08wV2RpZWUycDBvQlhsRUhEbHdxNW9WOEZZb0xndXVyVmVJK0ZDZVRkeHpzamw1eEtvVVVrV09oTlg0NWRXRWlNaDVRYVN6R0hEUmgwbEU1RWRBRjZDNXkwWFQ1SUttS3N0WUxISmtlQ0RWRTBBWkhwbXJyckVoZUVza3pDZElVdVdnbUdSV2JISmFzc1FxOHBoenhzeU1EWExkQ01UeWZUdzdNL0p4L0crNVBKdTlPekExZmVtckFNWGttUmJKbGxYNUsvSUQrRHhSYnBXOFhOL1YwQWVxNnF5QTF4TFZpV3dMSEllS3NUVGVhNWtoTERXRWJQbWtnVCszWGNmMlFWSnk0MFZxc3FYdmJaSmNuclpJcTVxZ2d2V2FZd3pGNlpUcU1pbDNWclA0ck1WYlo4eGJBZ0dhdFpuTWc4bEZpNng1dXUzU2xjYXcxN3lRaE5wdFZUVWhqb1h5MHAyN1p1MUFsU3VQZFl4T0FXQ2xNbDMwbXE0UlNMZTYwN1Zrdk1FN3hVS2F1NUtmNHhhUUN2NEk3QnBwSEtFWURFd2UxS0RXaXRBT1ZGbU9uQkllMzJpRnBZYjJoRUNwNzczSW5VbnJPUFN4bGdyOGN0NzFuWFo2T3BiMWNyMjNhcHdhaGZndDR1Y0Z1bHJidTNpRTJDTGs0cjgrVjYzOTFoeDNVQVJRcldGcjl5VHFJK3lmUktTUHE1S0FyOWk2ZUZKZzFJMkdUQXZZVkdacXlvQ0Q1S3BJZFNaR2tWam84ZTJjYlByUnArK1ZDb2FsR0VSN215bzB4QzBtS05rOUc4T3JRRWJUOFlWZVhYcFZHa1BJZlBzTzNPL0xLWHM5OXB3MkpudTg2T25LTmZzTzM3QVgrK3NCTHVyMXZSaHVvcHJ4eDdqZldHelEzbUZsTlZOdjhYSzV5TmxmYnEwQjJnRG42MEk3a1pJVzZleXc1cTNodWVGeE93SUc5dk5HdmszYW54RE44RTB6T3BBK3dqY1A2QnVudlpDd0xMdnFZR3lDTnEzdnI4RFUyb3JycldXeG5NR2x4VXA3RU1WWEszNnBzUzhtbVN5YUlYMmYzZDJYekx5Um9iWnpKbkRla25qSGF1ZTd1T2QrNlpHNGU3T3U3cnI3QjA3Y09BZCsyQTl5d0lnaDhiOEZaYXA0ZFh4enRybXF6K1RiRTkrRzNmaTNFUnJjQW9mRFNkanUvcVNIanc0c01SVG9WWEJzRnZEWFhPdVY4L1JHTFh1eGtnbXhsMjIrUGdWcW51TkJEK3J5UFNqNzVoOTJ0TWFxeTllVlI2R2x3ZGxKcUUvZjVCNmFlMElCamNGN2ZaZ2pUeUhscVFkbHp1ZFF2aXVyZHJDK0tlZVdoQkhscVFoeGJrdGx1UXpReTdDeTFJNyt0L1lJeHpUWm9mQUFBPQ==}
---
apiVersion: v1
kind: Event
metadata: {name: latchmere.1886e57a2d3d5d2d, namespace: identity, uid: 88280097-1a8d-4316-ae5b-3321bc2505f8, creationTimestamp: '2026-12-30T13:29:00Z', resourceVersion: '8998008'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, name: latchmere, uid: 82943ff7-1524-4970-8c6c-bb1ddd32cd7e, namespace: identity}
reason: info
message: Helm upgrade has started
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:29:00Z'
lastTimestamp: '2026-12-30T13:29:00Z'
source: {component: helm-controller}
---
apiVersion: v1
kind: Event
metadata: {name: latchmere.188695c0daaffb7e, namespace: identity, uid: 3b7707b7-27f9-4093-93df-b01616e68736, creationTimestamp: '2026-12-30T13:29:00Z', resourceVersion: '8998009'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, name: latchmere, uid: 82943ff7-1524-4970-8c6c-bb1ddd32cd7e, namespace: identity}
reason: error
message: 'Helm upgrade failed: template: latchmere/charts/access/templates/account.yaml:5:11: executing "latchmere/charts/access/templates/account.yaml" at <include "access.qualifiedName" .>: error calling
  include: template: latchmere/charts/access/templates/_names.tpl:9:14: executing "access.qualifiedName" at <.Chart.IsRoot>: can''t evaluate field IsRoot in type interface {}'
type: Warning
count: 1
firstTimestamp: '2026-12-30T13:29:00Z'
lastTimestamp: '2026-12-30T13:29:00Z'
source: {component: helm-controller}
---
apiVersion: v1
kind: Event
metadata: {name: latchmere.1886b6c1c9167461, namespace: identity, uid: 66b3559e-8c05-4578-a089-27c8630e33eb, creationTimestamp: '2026-12-30T13:30:00Z', resourceVersion: '8998050'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease, name: latchmere, uid: 82943ff7-1524-4970-8c6c-bb1ddd32cd7e, namespace: identity}
reason: error
message: 'reconciliation failed: upgrade retries exhausted'
type: Warning
count: 13
firstTimestamp: '2026-12-30T13:30:00Z'
lastTimestamp: '2026-12-30T14:17:00Z'
source: {component: helm-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: helm-controller-ndnl5m8dbb-h8qvl, namespace: flux-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T13:28:00Z", "logger": "controller.helmrelease", "msg": "chart diverged from template", "name": "latchmere", "namespace": "identity"}
  {"level": "error", "ts": "2026-12-30T13:29:00Z", "logger": "controller.helmrelease", "msg": "Reconciler error", "name": "latchmere", "namespace": "identity", "error": "Helm upgrade failed: template: latchmere/charts/access/templates/account.yaml:5:11: executing \"latchmere/charts/access/templates/account.yaml\" at <include \"access.qualifiedName\" .>: error calling include: template: latchmere/charts/access/templates/_names.tpl:9:14: executing \"access.qualifiedName\" at <.Chart.IsRoot>: can't evaluate field IsRoot in type interface {}"}
  {"level": "info", "ts": "2026-12-30T14:02:00Z", "logger": "controller.helmrelease", "msg": "reconcilation finished in 41ms, next run in 10m0s", "name": "latchmere", "namespace": "identity"}
  {"level": "error", "ts": "2026-12-30T14:17:00Z", "logger": "controller.helmrelease", "msg": "Reconciler error", "name": "latchmere", "namespace": "identity", "error": "upgrade retries exhausted"}
