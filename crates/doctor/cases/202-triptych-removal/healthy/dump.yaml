apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 9fd557a0-76e8-42f0-9702-b081eb8d2c73
  resourceVersion: '3816159'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.1.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.11}
  - {type: Hostname, address: worker-1}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: b5b3ac35-3ff4-4b61-b8c5-c6f5564f3322
  resourceVersion: '3816181'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.2.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.12}
  - {type: Hostname, address: worker-2}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: f0e24f08-5347-4b37-b346-3c8005ceec02
  resourceVersion: '3816240'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.3.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.13}
  - {type: Hostname, address: worker-3}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: b1ba4d9f-8c08-4cf8-b985-65c2c5c9ba64
  resourceVersion: '3816177'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: f7149071-e1c7-42b8-b6f5-c07ea13970f8, resourceVersion: '3816247', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 6f6e9293-5266-42bc-9f0b-5f98eeecadee
  resourceVersion: '3816111'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: da1456ad-e88c-4f83-89c3-911ecaba3b83, resourceVersion: '3816218', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: caa63307-bb6c-4f50-80fa-730f89d268fa
  resourceVersion: '3816262'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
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
          requests: {cpu: 250m, memory: 170Mi}
          limits: {memory: 170Mi}
        ports:
        - {name: main, containerPort: 8181, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 8181, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-n6vns99kmb" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-n6vns99kmb
  namespace: kube-system
  uid: bda65300-4fe5-4cfe-ab1d-7a0005b728da
  resourceVersion: '3816249'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: caa63307-bb6c-4f50-80fa-730f89d268fa, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 170Mi}
          limits: {memory: 170Mi}
        ports:
        - {name: main, containerPort: 8181, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 8181, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-n6vns99kmb-c6dmj
  namespace: kube-system
  uid: 2a39e8bd-1787-457c-b976-c02b530aab1c
  resourceVersion: '3816102'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: bda65300-4fe5-4cfe-ab1d-7a0005b728da, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 170Mi}
      limits: {memory: 170Mi}
    ports:
    - {name: main, containerPort: 8181, protocol: TCP}
    readinessProbe:
      httpGet: {path: /ready, port: 8181, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.13
  podIPs:
  - {ip: 10.42.1.13}
  startTime: '2026-10-31T14:21:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-31T14:21:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-31T14:21:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-31T14:21:00Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://b8495a32660e6be4253c626b66f735d495087709ab0b67912148bca9d3704e7f
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-10-31T14:21:06Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: kube-dns
  namespace: kube-system
  uid: f903df20-505b-45a0-a006-8fff7fb2a581
  resourceVersion: '3816309'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns}
spec:
  type: ClusterIP
  clusterIP: 10.43.101.144
  selector: {app.kubernetes.io/name: coredns}
  ports:
  - {name: main, port: 53, targetPort: 53, protocol: UDP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kube-dns-2ktph
  namespace: kube-system
  uid: 7ecb61ff-2b95-463a-bedb-f8b61643b699
  resourceVersion: '3816186'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: f903df20-505b-45a0-a006-8fff7fb2a581, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: 2a39e8bd-1787-457c-b976-c02b530aab1c}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: orders
  uid: 8584cbfa-72c8-4552-889c-a594ffa4dc21
  resourceVersion: '5544133'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/metadata.name: orders}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: orders, uid: bffcbbfb-881c-4033-9f1e-d4501a97b5bc, resourceVersion: '5544191', creationTimestamp: '2026-11-20T14:20:00Z'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: triptychclusters.sql.triptych.example
  uid: b07c9b28-a9ba-4984-b7e0-68cd52891dda
  resourceVersion: '5544226'
  creationTimestamp: '2026-11-20T14:20:50Z'
  labels: {app.kubernetes.io/name: triptych-operator}
spec:
  group: sql.triptych.example
  names: {kind: TriptychCluster, listKind: TriptychClusterList, plural: triptychclusters, singular: triptychcluster}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: TriptychCluster, listKind: TriptychClusterList, plural: triptychclusters, singular: triptychcluster}
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-11-20T14:20:50Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-11-20T14:20:50Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: triptych-operator
  namespace: orders
  uid: 54838e52-c650-427e-8a1f-cbdc5a706763
  resourceVersion: '5544144'
  creationTimestamp: '2026-11-20T14:21:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: triptych-operator}
  annotations: {meta.helm.sh/release-name: triptych-operator, meta.helm.sh/release-namespace: orders}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: triptych-operator
  namespace: orders
  uid: 99ce054a-ba67-45cf-ab73-c8710aa1e66e
  resourceVersion: '5544213'
  creationTimestamp: '2026-11-20T14:21:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: triptych-operator}
  annotations: {meta.helm.sh/release-name: triptych-operator, meta.helm.sh/release-namespace: orders}
rules:
- apiGroups: [sql.triptych.example]
  resources: [triptychclusters, triptychclusters/status, triptychclusters/finalizers]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [pods, services, secrets, configmaps, events, persistentvolumeclaims]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [apps]
  resources: [statefulsets, deployments]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: triptych-operator
  namespace: orders
  uid: 1a66c18b-05a9-4640-9e51-8744f614c7c6
  resourceVersion: '5544086'
  creationTimestamp: '2026-11-20T14:21:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: triptych-operator}
  annotations: {meta.helm.sh/release-name: triptych-operator, meta.helm.sh/release-namespace: orders}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: triptych-operator}
subjects:
- {kind: ServiceAccount, name: triptych-operator, namespace: orders}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: triptych-operator
  namespace: orders
  uid: 7f0b68d2-7c4a-44ce-b84d-880d6cd68c36
  resourceVersion: '5544187'
  creationTimestamp: '2026-11-20T14:21:00Z'
  labels: {app.kubernetes.io/name: triptych-operator, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: triptych-operator}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: triptych-operator, meta.helm.sh/release-namespace: orders}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: triptych-operator}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: triptych-operator}
    spec:
      containers:
      - name: manager
        image: registry.example.com/triptych/operator:1.9.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 256Mi}
          limits: {memory: 256Mi}
        ports:
        - {name: main, containerPort: 8081, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: WATCH_NAMESPACE, value: orders}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: triptych-operator
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-20T14:21:20Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-20T14:21:20Z', reason: NewReplicaSetAvailable, message: ReplicaSet "triptych-operator-nlr5jqwsxk" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: triptych-operator-nlr5jqwsxk
  namespace: orders
  uid: 6fc04d63-59ed-40ca-9b16-c2882adebdb9
  resourceVersion: '5544171'
  creationTimestamp: '2026-11-20T14:21:00Z'
  labels: {app.kubernetes.io/name: triptych-operator, pod-template-hash: nlr5jqwsxk}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: triptych-operator, uid: 7f0b68d2-7c4a-44ce-b84d-880d6cd68c36, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: triptych-operator, pod-template-hash: nlr5jqwsxk}
  template:
    metadata:
      labels: {app.kubernetes.io/name: triptych-operator, pod-template-hash: nlr5jqwsxk}
    spec:
      containers:
      - name: manager
        image: registry.example.com/triptych/operator:1.9.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 256Mi}
          limits: {memory: 256Mi}
        ports:
        - {name: main, containerPort: 8081, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: WATCH_NAMESPACE, value: orders}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: triptych-operator
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: triptych-operator-nlr5jqwsxk-wcxld
  namespace: orders
  uid: e9a6e4c6-a0f8-494d-9af5-115da5a0922d
  resourceVersion: '5544293'
  creationTimestamp: '2026-11-20T14:21:00Z'
  labels: {app.kubernetes.io/name: triptych-operator, pod-template-hash: nlr5jqwsxk}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: triptych-operator-nlr5jqwsxk, uid: 6fc04d63-59ed-40ca-9b16-c2882adebdb9, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: manager
    image: registry.example.com/triptych/operator:1.9.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 256Mi}
      limits: {memory: 256Mi}
    ports:
    - {name: main, containerPort: 8081, protocol: TCP}
    readinessProbe:
      httpGet: {path: /readyz, port: 8081, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: WATCH_NAMESPACE, value: orders}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: triptych-operator
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.16
  podIPs:
  - {ip: 10.42.1.16}
  startTime: '2026-11-20T14:21:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-11-20T14:21:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:21:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:21:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-20T14:21:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:21:00Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/triptych/operator:1.9.0
    imageID: registry.example.com/triptych/operator@sha256:43fd9d46878d4b0b4c36163b8170c1ebcf8f1122d58fba0bf0433e57b21a5531
    containerID: containerd://0d654d4b436f3599b4e2b5600e239d1a51028296ac4de9f31d47b512ffb9c53f
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:21:06Z'}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.triptych-operator.v1
  namespace: orders
  uid: 63e6e816-0f9b-46f9-b84d-620fd1381ef2
  resourceVersion: '5544158'
  creationTimestamp: '2026-11-20T14:20:59Z'
  labels: {name: triptych-operator, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWGJXL2JOaEQrSzRLSG9WOG0rYVZMa09xYmwzWkpnVFV3YW5jRE5nOEZUWjBzTGhUSjhzV3RVdVMvOXlpYWtwdzVXWUtoRytvdkp1K09wK2U1TjFHZlI0TFVNTXFUa2RWTTJZWldxVlNnaVpWNjlFUFNLbzBpdExXUXVnQnR2SGlILzB3S0ZFNXh4MFFwY2ZsNVZESnQ3UHNDRkpjTkZQN0liREk3VGFmVGREWlpUWC9NWjVQODVNWHYzZ0VuanpRc2dJTU5KbUZycU1jWkhqNTZMWXdsbkNkVTFzcmJlUk9VV0dlOHR2Ti9pMkphRVcxYmxEVllVaEJMMnMyRDdIdWFvMm4ySXB0NEdWSHMxMTY4bTQxdVcrOVNsR3pyUGZwZFRRUXJ3ZmpIamRJMFhZdnZrcVYwbWtLZS9PMDVZd3VJblZnd1l3TjZ4eWdRU3FVVE5tdEl6ZGVpZjE2ZTdLWnJjYzFFa1NmTFlEb1BwbXNST2VWcmtTU2NiSUNiZHBra1JLbnMybTFBQzR5UHlaZ2NNeDgwY1JUTWZVZVFFTmxDa1c2YVBMa0VYbnM3SDdsN1hIUlZreWVoWnRiaUNXSFFrc01SOG5wRGFFYWNyYVJtTjhSWFFIWjkxcUxydy9JV2ozNER3ZENPZzRlVW9uZDJvYVZUQVdDYW1BODhpMTR5K0VSOFdYdU5CdE5HTHRwRkc4cWRzYTNQWTlKeDZJVjdsQ1VUaExPYi9XbXM5VTMwdmdVYkZweVovZW9qc2JRS1M2b0I4eFRXVGhYZFd2VW1vV3VQRVh6MjdCZ2RKWXM5eW4wUGREdDhtTjF2UW8vVlJPMzNzQU1SZGNwWENkSVNkaWU1cTRGeXd1ci9raGVXaVRuR3pHY0FTc2ROUnlOTXBUcGkvenI0bnRadEcyd2VKcmIvb3VsK0NoNitoZDVEdEcraGJFSEZKRDdBMDVzTlo4c0Rqek51OHhkUUd4cjcrSmoraWxPekw2c2phZlRWT2NqWXk4NzJmMG5ZTWJ0L2lNdmpRMllVMEphQTBuS0wzV2hlQWlrNEU3QUVIQ0NGeVpQVHlTUjBxdUtNRWhSTS9kWmc2MUIwdXlkZis2YjZaUmlPSjZJMkZwZXdiZmFuc2V3UXhQWmQyN2VkeDVwOFdqcTlSUit6ays4SHduZUM3QWpEYlBDaHlqWUsyanJzUFhsRnJJR0lmSmhRLytPSExKN0lBNW5FaVBvZnh0QVNqS2J1SGVJa0ZydUIrM1Nmc2QvbXEvUEw5MWZ6TjYrV2kvbjVxOTRBaHg3aGJwQ3pLR1kxOGJIUXNNWDVwNXY0QXN6d2VqZU80TVlSWE41ZXllNGNYampPRnhMeml1WDJ1cnlTZG9FbEFLSDF3aTlnQzJXcGU3R1MycG9ERWgzVEJhcnk1R3h5TmgxU2lINllHRXF4Nkt5a2t1Zko2bnpSSzNCeTQzakVZbHhvdVlGOGVLTEVQRHNOcXdxQlZwSmpkejRmcWl0cjFRWFlneU9KSC9sVm5veTkyK2JtanVvb1dzd2lyY0Fqdmx5dEZnZUlRVE5aZE0weG5ReVZ4bEY4bFprQnVBT3ZsdFVnbmUwT253d1pEOStEOGNkWnpheTVRNmFHV3VyRzEvbnBHelpVYWZqZzhCWjkxNTRxNTQwbjlTUGNGTUxFY2pnUDk1NmYvVGRLVkNOS2k1OEYwV1RPUDVLbXEwY2ZzUUp2YXZxcVRYVUJKWEhjcHAyNHN6c1k4bGNQdFpKdlZsM2p2Y3UvWVM0MERxN0ZZZmlmWS9qOVYwWWw1YlgvaHZuano5c3Ywb05hVDZJTkFBQT0=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: triptych-operator-nlr5jqwsxk-wcxld, namespace: orders, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-11-20T14:21:06Z INFO setup starting manager {"version": "1.9.0"}
  2026-11-20T14:21:07Z INFO Starting workers {"controller": "triptychcluster", "worker count": 1}
  2026-12-30T14:18:30Z INFO reconciling {"namespace": "orders", "name": "orders-db"}
  2026-12-30T14:18:30Z INFO no members left to stop {"name": "orders-db"}
  2026-12-30T14:18:31Z INFO finalizer removed {"name": "orders-db"}
