apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 96a72d1f-27b8-407d-be14-8a006b557fe5
  resourceVersion: '3816150'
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
  uid: 5008e11c-bd50-4447-8430-7b9a6be7ed47
  resourceVersion: '3816080'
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
  uid: c2798671-a4a4-49f5-b233-df90708dcdf6
  resourceVersion: '3816194'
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
  uid: 322a5291-05a5-4bbe-ac58-46e3697e8978
  resourceVersion: '3816050'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: a3b8a04e-5f6c-4ab3-bd9f-f37b508f9561, resourceVersion: '3816163', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: f2ab1e52-ae87-442a-9943-5c08035c68bf
  resourceVersion: '3816242'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: b5622bbc-a776-4006-abd3-7891e0ab6f74, resourceVersion: '3816181', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 5a96d604-8b1d-4ed9-b532-e0368f5ec5bd
  resourceVersion: '3816150'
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
  uid: 9f8954bf-a6c8-442c-8cfa-9660087e37e3
  resourceVersion: '3816219'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 5a96d604-8b1d-4ed9-b532-e0368f5ec5bd, controller: true, blockOwnerDeletion: true}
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
  uid: e944c607-86a2-474a-b06f-0e65800d7d4b
  resourceVersion: '3816293'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: 9f8954bf-a6c8-442c-8cfa-9660087e37e3, controller: true, blockOwnerDeletion: true}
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
  uid: 31e268f7-19c1-4361-b7ed-9585e87db51c
  resourceVersion: '3816109'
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
  uid: 01316b72-559c-4e1c-881c-5cd003591cdd
  resourceVersion: '3816061'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 31e268f7-19c1-4361-b7ed-9585e87db51c, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: e944c607-86a2-474a-b06f-0e65800d7d4b}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: shardwick
  uid: 92229139-802e-4d44-b9a9-a969372a6c8c
  resourceVersion: '8998146'
  creationTimestamp: '2026-12-30T13:46:40Z'
  labels: {kubernetes.io/metadata.name: shardwick}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: shardwick, uid: 0f7b2552-3f69-4f2b-aaef-c702e2554a56, resourceVersion: '8998015', creationTimestamp: '2026-12-30T13:46:40Z'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: quorumclusters.tallystone.example
  uid: 06689121-ab15-4fdb-94c2-680e9f6e21b9
  resourceVersion: '8998086'
  creationTimestamp: '2026-12-30T13:48:00Z'
  labels: {app.kubernetes.io/name: tallystone-operator}
spec:
  group: tallystone.example
  names: {kind: QuorumCluster, listKind: QuorumClusterList, plural: quorumclusters, singular: quorumcluster}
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
  acceptedNames: {kind: QuorumCluster, listKind: QuorumClusterList, plural: quorumclusters, singular: quorumcluster}
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:48:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:48:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: tallystone-operator, namespace: shardwick, uid: 128f8be8-63cf-4153-a3d6-6e5e6ab9489c, resourceVersion: '8999688', creationTimestamp: '2026-12-30T14:14:30Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: tallystone-operator, namespace: shardwick, uid: c187ed07-08e3-4d5f-8a24-c21b2a44987e, resourceVersion: '8999863', creationTimestamp: '2026-12-30T14:14:30Z'}
rules:
- apiGroups: [tallystone.example]
  resources: [quorumclusters, quorumclusters/status, quorumclusters/finalizers]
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
metadata: {name: tallystone-operator, namespace: shardwick, uid: b58ed6b9-470e-4c37-8b81-cf09d4a90926, resourceVersion: '8999851', creationTimestamp: '2026-12-30T14:14:30Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: tallystone-operator}
subjects:
- {kind: ServiceAccount, name: tallystone-operator, namespace: shardwick}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tallystone-operator
  namespace: shardwick
  uid: c799bbe2-816b-41df-82a1-c19019aa02cf
  resourceVersion: '8999869'
  creationTimestamp: '2026-12-30T14:14:30Z'
  labels: {app.kubernetes.io/name: tallystone-operator}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: tallystone-operator}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tallystone-operator}
    spec:
      containers:
      - name: manager
        image: registry.example.com/tallystone/operator:0.9.4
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
        - {name: WATCH_NAMESPACE, value: shardwick}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: tallystone-operator
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:14:50Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:14:50Z', reason: NewReplicaSetAvailable, message: ReplicaSet "tallystone-operator-pxjrrfj54z" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tallystone-operator-pxjrrfj54z
  namespace: shardwick
  uid: 872ff777-8778-4ad4-a62d-55fe438aef6a
  resourceVersion: '8999805'
  creationTimestamp: '2026-12-30T14:14:30Z'
  labels: {app.kubernetes.io/name: tallystone-operator, pod-template-hash: pxjrrfj54z}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: tallystone-operator, uid: c799bbe2-816b-41df-82a1-c19019aa02cf, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: tallystone-operator, pod-template-hash: pxjrrfj54z}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tallystone-operator, pod-template-hash: pxjrrfj54z}
    spec:
      containers:
      - name: manager
        image: registry.example.com/tallystone/operator:0.9.4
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
        - {name: WATCH_NAMESPACE, value: shardwick}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: tallystone-operator
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tallystone-operator-pxjrrfj54z-cppcr
  namespace: shardwick
  uid: d61bc2e7-31c8-41ff-a8f1-9e06bcfecf8e
  resourceVersion: '8999884'
  creationTimestamp: '2026-12-30T14:14:30Z'
  labels: {app.kubernetes.io/name: tallystone-operator, pod-template-hash: pxjrrfj54z}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: tallystone-operator-pxjrrfj54z, uid: 872ff777-8778-4ad4-a62d-55fe438aef6a, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: manager
    image: registry.example.com/tallystone/operator:0.9.4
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
    - {name: WATCH_NAMESPACE, value: shardwick}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: tallystone-operator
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
  startTime: '2026-12-30T14:14:30Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:14:31Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:50Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:50Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/tallystone/operator:0.9.4
    imageID: registry.example.com/tallystone/operator@sha256:aeb00a9a00826993293d0c115f41dabccff4835dee62d48ec77a917d8f109a88
    containerID: containerd://14fa6db1acc1a5addb561db271c9f71b2125dd7823f1611764a843cf5541f831
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:14:36Z'}
---
apiVersion: v1
kind: Event
metadata: {name: tallystone-operator-pxjrrfj54z-cppcr.188648dffc122ca7, namespace: shardwick, uid: 3b146411-c542-4bf9-b1e7-e5ce8de693e4, resourceVersion: '8999729', creationTimestamp: '2026-12-30T14:14:30Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tallystone-operator-pxjrrfj54z-cppcr, namespace: shardwick, uid: d61bc2e7-31c8-41ff-a8f1-9e06bcfecf8e}
reason: Scheduled
message: Successfully assigned shardwick/tallystone-operator-pxjrrfj54z-cppcr to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:30Z'
lastTimestamp: '2026-12-30T14:14:30Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: tallystone-operator-pxjrrfj54z-cppcr.188683f00425a271, namespace: shardwick, uid: 87194380-6fcc-4869-bd38-c43612cc8763, resourceVersion: '8999811', creationTimestamp: '2026-12-30T14:14:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tallystone-operator-pxjrrfj54z-cppcr, namespace: shardwick, uid: d61bc2e7-31c8-41ff-a8f1-9e06bcfecf8e, fieldPath: 'spec.containers{manager}'}
reason: Started
message: Started container manager
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:36Z'
lastTimestamp: '2026-12-30T14:14:36Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tallystone-operator-pxjrrfj54z-cppcr, namespace: shardwick, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T14:14:37Z INFO tallystone-operator 0.9.4 starting
  2026-12-30T14:15:00Z INFO creating members cluster=topo-global size=3
  2026-12-30T14:15:00Z INFO creating members cluster=topo-east size=3
  2026-12-30T14:15:22Z INFO quorum reached cluster=topo-global
  2026-12-30T14:15:22Z INFO quorum reached cluster=topo-east
---
apiVersion: tallystone.example/v1
kind: QuorumCluster
metadata:
  name: topo-global
  namespace: shardwick
  uid: a401e692-ce76-488d-b2cf-7de493edeb8e
  resourceVersion: '8998304'
  creationTimestamp: '2026-12-30T13:49:00Z'
  labels: {app.kubernetes.io/part-of: shardwick}
  generation: 1
spec: {size: 3, version: 3.5.2}
status:
  observedGeneration: 1
  phase: Running
  readyMembers: 3
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:22Z', reason: QuorumReached, message: 3 of 3 members are serving}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: topo-global
  namespace: shardwick
  uid: ce2f5b30-e332-4c1f-823b-b7e9b8676837
  resourceVersion: '8999906'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global}
  ownerReferences:
  - {apiVersion: tallystone.example/v1, kind: QuorumCluster, name: topo-global, uid: a401e692-ce76-488d-b2cf-7de493edeb8e, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 3
  serviceName: topo-global
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: topo-global}
  template:
    metadata:
      labels: {app.kubernetes.io/name: topo-global}
    spec:
      containers:
      - name: member
        image: registry.example.com/tallystone/server:3.5.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {memory: 512Mi}
        ports:
        - {name: main, containerPort: 2379, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 2379}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/tallystone}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3, collisionCount: 0, updateRevision: topo-global-6df6bmwjnt, currentRevision: topo-global-6df6bmwjnt, readyReplicas: 3,
  currentReplicas: 3}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: topo-global-6df6bmwjnt
  namespace: shardwick
  uid: 04f64681-5d0d-41c8-b803-a5bf3ff21eae
  resourceVersion: '8999704'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-global, uid: ce2f5b30-e332-4c1f-823b-b7e9b8676837, controller: true, blockOwnerDeletion: true}
revision: 1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: topo-global}
      spec:
        containers:
        - name: member
          image: registry.example.com/tallystone/server:3.5.2
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 512Mi}
          ports:
          - {name: main, containerPort: 2379, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 2379}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/tallystone}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-topo-global-0
  namespace: shardwick
  uid: 6d4d13c9-83a2-4c66-a441-2ae7afef9248
  resourceVersion: '8999809'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-6d4d13c9-83a2-4c66-a441-2ae7afef9248
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-6d4d13c9-83a2-4c66-a441-2ae7afef9248
  uid: 80ca7313-c0eb-455a-a290-7d5a5ec847d5
  resourceVersion: '8999828'
  creationTimestamp: '2026-12-30T14:15:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-8e19daa8fa3afc6e}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-topo-global-0, namespace: shardwick, uid: 6d4d13c9-83a2-4c66-a441-2ae7afef9248}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: topo-global-0
  namespace: shardwick
  uid: 0fe55dd7-de9d-4d94-95b1-2cc455e267b9
  resourceVersion: '8999715'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global, controller-revision-hash: topo-global-6df6bmwjnt, statefulset.kubernetes.io/pod-name: topo-global-0, apps.kubernetes.io/pod-index: '0'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-global, uid: ce2f5b30-e332-4c1f-823b-b7e9b8676837, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 512Mi}
    ports:
    - {name: main, containerPort: 2379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 2379}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tallystone}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: topo-global-0
  subdomain: topo-global
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-topo-global-0}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.19
  podIPs:
  - {ip: 10.42.1.19}
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imageID: registry.example.com/tallystone/server@sha256:1e02402964a61c633de1abc1ac8d4f932afb904137e00ba14ae794431bd73ece
    containerID: containerd://52e3ec479c69fc4b0a390162bf0ac900e30fb98c7e7ddfd4e72b0d0d805d3394
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: topo-global-0.188641bd84ba3703, namespace: shardwick, uid: 9be2f510-ba49-4249-a828-8d8e0f6fb5a9, resourceVersion: '8999855', creationTimestamp: '2026-12-30T14:15:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-global-0, namespace: shardwick, uid: 0fe55dd7-de9d-4d94-95b1-2cc455e267b9}
reason: Scheduled
message: Successfully assigned shardwick/topo-global-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: topo-global-0.18863c2aa26dcdab, namespace: shardwick, uid: 2cd6d4bf-2a62-4f00-af09-7feb512a4a4b, resourceVersion: '8999750', creationTimestamp: '2026-12-30T14:15:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-global-0, namespace: shardwick, uid: 0fe55dd7-de9d-4d94-95b1-2cc455e267b9, fieldPath: 'spec.containers{member}'}
reason: Started
message: Started container member
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:06Z'
lastTimestamp: '2026-12-30T14:15:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-topo-global-1
  namespace: shardwick
  uid: c7f7621f-8882-4867-af07-d86b6bf4d673
  resourceVersion: '8999899'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-c7f7621f-8882-4867-af07-d86b6bf4d673
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-c7f7621f-8882-4867-af07-d86b6bf4d673
  uid: c0ca1e3f-ec8a-412c-9b22-f307831a3ba5
  resourceVersion: '8999892'
  creationTimestamp: '2026-12-30T14:15:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-d8b00b8ec2fff82f}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-topo-global-1, namespace: shardwick, uid: c7f7621f-8882-4867-af07-d86b6bf4d673}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: topo-global-1
  namespace: shardwick
  uid: 6afe16d4-fe58-4998-b3e4-893d83c16da0
  resourceVersion: '8999806'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global, controller-revision-hash: topo-global-6df6bmwjnt, statefulset.kubernetes.io/pod-name: topo-global-1, apps.kubernetes.io/pod-index: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-global, uid: ce2f5b30-e332-4c1f-823b-b7e9b8676837, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 512Mi}
    ports:
    - {name: main, containerPort: 2379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 2379}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tallystone}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: topo-global-1
  subdomain: topo-global
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-topo-global-1}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.12
  podIP: 10.42.2.22
  podIPs:
  - {ip: 10.42.2.22}
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imageID: registry.example.com/tallystone/server@sha256:1e02402964a61c633de1abc1ac8d4f932afb904137e00ba14ae794431bd73ece
    containerID: containerd://e9a43f3b9033c9f4b2cff2b08f71458602eee248d42627839d4b6bce9d0b73c8
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: topo-global-1.1886f932859575cb, namespace: shardwick, uid: 16306743-c35f-4660-810e-ec9a08fb4008, resourceVersion: '8999722', creationTimestamp: '2026-12-30T14:15:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-global-1, namespace: shardwick, uid: 6afe16d4-fe58-4998-b3e4-893d83c16da0}
reason: Scheduled
message: Successfully assigned shardwick/topo-global-1 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: topo-global-1.1886581d6922e4a1, namespace: shardwick, uid: 117bff1d-a14a-479f-ae64-c2d8363e371f, resourceVersion: '8999723', creationTimestamp: '2026-12-30T14:15:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-global-1, namespace: shardwick, uid: 6afe16d4-fe58-4998-b3e4-893d83c16da0, fieldPath: 'spec.containers{member}'}
reason: Started
message: Started container member
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:06Z'
lastTimestamp: '2026-12-30T14:15:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-topo-global-2
  namespace: shardwick
  uid: 59b48a32-c33c-4da9-8dbe-ecd2b302b650
  resourceVersion: '8999789'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-59b48a32-c33c-4da9-8dbe-ecd2b302b650
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-59b48a32-c33c-4da9-8dbe-ecd2b302b650
  uid: b9953ebd-c500-43e5-b1e5-680b265df0e5
  resourceVersion: '8999885'
  creationTimestamp: '2026-12-30T14:15:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-213ec342c50c9f4d}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-topo-global-2, namespace: shardwick, uid: 59b48a32-c33c-4da9-8dbe-ecd2b302b650}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: topo-global-2
  namespace: shardwick
  uid: c4563c00-b491-49a8-bd8b-8982c9bae052
  resourceVersion: '8999896'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global, controller-revision-hash: topo-global-6df6bmwjnt, statefulset.kubernetes.io/pod-name: topo-global-2, apps.kubernetes.io/pod-index: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-global, uid: ce2f5b30-e332-4c1f-823b-b7e9b8676837, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 512Mi}
    ports:
    - {name: main, containerPort: 2379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 2379}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tallystone}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: topo-global-2
  subdomain: topo-global
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-topo-global-2}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-3
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.13
  podIP: 10.42.3.25
  podIPs:
  - {ip: 10.42.3.25}
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imageID: registry.example.com/tallystone/server@sha256:1e02402964a61c633de1abc1ac8d4f932afb904137e00ba14ae794431bd73ece
    containerID: containerd://941fda71f844173d5366e65768b5e0379e64292c91d0892f3621d8e425d8a5a5
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: topo-global-2.188678aeb0e72833, namespace: shardwick, uid: 1e14e185-1ca2-4199-94e3-6f6177dd61f6, resourceVersion: '8999730', creationTimestamp: '2026-12-30T14:15:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-global-2, namespace: shardwick, uid: c4563c00-b491-49a8-bd8b-8982c9bae052}
reason: Scheduled
message: Successfully assigned shardwick/topo-global-2 to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: topo-global-2.18861b4ead271005, namespace: shardwick, uid: 1ad35e74-8ce7-462a-8e1e-6c387524dd97, resourceVersion: '8999732', creationTimestamp: '2026-12-30T14:15:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-global-2, namespace: shardwick, uid: c4563c00-b491-49a8-bd8b-8982c9bae052, fieldPath: 'spec.containers{member}'}
reason: Started
message: Started container member
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:06Z'
lastTimestamp: '2026-12-30T14:15:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: topo-global
  namespace: shardwick
  uid: 5b5bbd3c-dfb8-42c4-8160-824642c3e3a6
  resourceVersion: '8999791'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global}
  ownerReferences:
  - {apiVersion: tallystone.example/v1, kind: QuorumCluster, name: topo-global, uid: a401e692-ce76-488d-b2cf-7de493edeb8e, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: topo-global}
  ports:
  - {name: main, port: 2380, targetPort: 2380, protocol: TCP}
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: topo-global-zc974
  namespace: shardwick
  uid: 36ed834f-99fd-4f03-9520-c23cd54916cf
  resourceVersion: '8999754'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {kubernetes.io/service-name: topo-global, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: topo-global, uid: 5b5bbd3c-dfb8-42c4-8160-824642c3e3a6, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: topo-global-0, namespace: shardwick, uid: 0fe55dd7-de9d-4d94-95b1-2cc455e267b9}
- addresses: [10.42.2.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: topo-global-1, namespace: shardwick, uid: 6afe16d4-fe58-4998-b3e4-893d83c16da0}
- addresses: [10.42.3.25]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: topo-global-2, namespace: shardwick, uid: c4563c00-b491-49a8-bd8b-8982c9bae052}
ports:
- {name: main, port: 2380, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: topo-global-client
  namespace: shardwick
  uid: 8323826b-1b61-4153-8f35-ef53922d8b12
  resourceVersion: '8999831'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-global}
  ownerReferences:
  - {apiVersion: tallystone.example/v1, kind: QuorumCluster, name: topo-global, uid: a401e692-ce76-488d-b2cf-7de493edeb8e, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: 10.43.199.197
  selector: {app.kubernetes.io/name: topo-global}
  ports:
  - {name: main, port: 2379, targetPort: 2379, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: topo-global-client-njp7b
  namespace: shardwick
  uid: 0eb718f7-8eb3-47ce-85bc-107cded97235
  resourceVersion: '8999714'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {kubernetes.io/service-name: topo-global-client, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: topo-global-client, uid: 8323826b-1b61-4153-8f35-ef53922d8b12, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: topo-global-0, namespace: shardwick, uid: 0fe55dd7-de9d-4d94-95b1-2cc455e267b9}
- addresses: [10.42.2.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: topo-global-1, namespace: shardwick, uid: 6afe16d4-fe58-4998-b3e4-893d83c16da0}
- addresses: [10.42.3.25]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: topo-global-2, namespace: shardwick, uid: c4563c00-b491-49a8-bd8b-8982c9bae052}
ports:
- {name: main, port: 2379, protocol: TCP}
---
apiVersion: tallystone.example/v1
kind: QuorumCluster
metadata:
  name: topo-east
  namespace: shardwick
  uid: 016c8815-6c92-4ba5-adb9-40657300b012
  resourceVersion: '8998141'
  creationTimestamp: '2026-12-30T13:49:00Z'
  labels: {app.kubernetes.io/part-of: shardwick}
  generation: 1
spec: {size: 3, version: 3.5.2}
status:
  observedGeneration: 1
  phase: Running
  readyMembers: 3
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:22Z', reason: QuorumReached, message: 3 of 3 members are serving}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: topo-east
  namespace: shardwick
  uid: 0db2b352-d5f5-40a4-838b-1bde3c61811d
  resourceVersion: '8999713'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east}
  ownerReferences:
  - {apiVersion: tallystone.example/v1, kind: QuorumCluster, name: topo-east, uid: 016c8815-6c92-4ba5-adb9-40657300b012, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 3
  serviceName: topo-east
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: topo-east}
  template:
    metadata:
      labels: {app.kubernetes.io/name: topo-east}
    spec:
      containers:
      - name: member
        image: registry.example.com/tallystone/server:3.5.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {memory: 512Mi}
        ports:
        - {name: main, containerPort: 2379, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 2379}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/tallystone}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3, collisionCount: 0, updateRevision: topo-east-6df6bmwjnt, currentRevision: topo-east-6df6bmwjnt, readyReplicas: 3, currentReplicas: 3}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: topo-east-6df6bmwjnt
  namespace: shardwick
  uid: 83904281-b3b9-4e02-8c98-9b163930e7ee
  resourceVersion: '8999831'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-east, uid: 0db2b352-d5f5-40a4-838b-1bde3c61811d, controller: true, blockOwnerDeletion: true}
revision: 1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: topo-east}
      spec:
        containers:
        - name: member
          image: registry.example.com/tallystone/server:3.5.2
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 512Mi}
          ports:
          - {name: main, containerPort: 2379, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 2379}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/tallystone}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-topo-east-0
  namespace: shardwick
  uid: 30bd85d6-c480-4b47-ac43-462baaca13d4
  resourceVersion: '8999748'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-30bd85d6-c480-4b47-ac43-462baaca13d4
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-30bd85d6-c480-4b47-ac43-462baaca13d4
  uid: 7f926916-977d-4ec6-886f-b9b9d267f7d4
  resourceVersion: '8999827'
  creationTimestamp: '2026-12-30T14:15:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-9dc533025d5d2458}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-topo-east-0, namespace: shardwick, uid: 30bd85d6-c480-4b47-ac43-462baaca13d4}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: topo-east-0
  namespace: shardwick
  uid: b935bded-224d-4d17-9e9e-d01e76b5fa4b
  resourceVersion: '8999885'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east, controller-revision-hash: topo-east-6df6bmwjnt, statefulset.kubernetes.io/pod-name: topo-east-0, apps.kubernetes.io/pod-index: '0'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-east, uid: 0db2b352-d5f5-40a4-838b-1bde3c61811d, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 512Mi}
    ports:
    - {name: main, containerPort: 2379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 2379}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tallystone}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: topo-east-0
  subdomain: topo-east
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-topo-east-0}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.28
  podIPs:
  - {ip: 10.42.1.28}
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imageID: registry.example.com/tallystone/server@sha256:1e02402964a61c633de1abc1ac8d4f932afb904137e00ba14ae794431bd73ece
    containerID: containerd://2a4601d98e9b60feb16b7893c5460de6a621ce28b382aeedf0e4f398f345344c
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: topo-east-0.18865b792c466e99, namespace: shardwick, uid: 9d13c0ad-b396-42e8-8458-fed44f3f32a2, resourceVersion: '8999857', creationTimestamp: '2026-12-30T14:15:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-east-0, namespace: shardwick, uid: b935bded-224d-4d17-9e9e-d01e76b5fa4b}
reason: Scheduled
message: Successfully assigned shardwick/topo-east-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: topo-east-0.1886095da0d7c79c, namespace: shardwick, uid: 6621f0ff-0c49-44bb-9bf4-f7706afcb6a3, resourceVersion: '8999808', creationTimestamp: '2026-12-30T14:15:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-east-0, namespace: shardwick, uid: b935bded-224d-4d17-9e9e-d01e76b5fa4b, fieldPath: 'spec.containers{member}'}
reason: Started
message: Started container member
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:06Z'
lastTimestamp: '2026-12-30T14:15:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-topo-east-1
  namespace: shardwick
  uid: 040aa187-d7e7-4ae2-8550-f3a9739a2104
  resourceVersion: '8999704'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-040aa187-d7e7-4ae2-8550-f3a9739a2104
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-040aa187-d7e7-4ae2-8550-f3a9739a2104
  uid: 346ee6b1-fd01-41f6-923f-ffae58fef22a
  resourceVersion: '8999752'
  creationTimestamp: '2026-12-30T14:15:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-dbef26b7e38f93d6}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-topo-east-1, namespace: shardwick, uid: 040aa187-d7e7-4ae2-8550-f3a9739a2104}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: topo-east-1
  namespace: shardwick
  uid: d6babec6-5bcd-4055-b896-031eb430b0ba
  resourceVersion: '8999914'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east, controller-revision-hash: topo-east-6df6bmwjnt, statefulset.kubernetes.io/pod-name: topo-east-1, apps.kubernetes.io/pod-index: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-east, uid: 0db2b352-d5f5-40a4-838b-1bde3c61811d, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 512Mi}
    ports:
    - {name: main, containerPort: 2379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 2379}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tallystone}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: topo-east-1
  subdomain: topo-east
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-topo-east-1}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.12
  podIP: 10.42.2.31
  podIPs:
  - {ip: 10.42.2.31}
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imageID: registry.example.com/tallystone/server@sha256:1e02402964a61c633de1abc1ac8d4f932afb904137e00ba14ae794431bd73ece
    containerID: containerd://bffb67581a61bf2fe3f06d9bc331f484a868243de3c45209d91a4079d5d1306f
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: topo-east-1.188682bb1232d5f1, namespace: shardwick, uid: fc7b4d54-c44f-4fa0-9c5f-0112be87bb9a, resourceVersion: '8999952', creationTimestamp: '2026-12-30T14:15:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-east-1, namespace: shardwick, uid: d6babec6-5bcd-4055-b896-031eb430b0ba}
reason: Scheduled
message: Successfully assigned shardwick/topo-east-1 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: topo-east-1.18863a3ceb1dc113, namespace: shardwick, uid: 394cbb61-e511-4be0-84d1-6299c5b4375a, resourceVersion: '8999763', creationTimestamp: '2026-12-30T14:15:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-east-1, namespace: shardwick, uid: d6babec6-5bcd-4055-b896-031eb430b0ba, fieldPath: 'spec.containers{member}'}
reason: Started
message: Started container member
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:06Z'
lastTimestamp: '2026-12-30T14:15:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-topo-east-2
  namespace: shardwick
  uid: 4f105292-7687-4d5e-bab6-f0d12306e6d9
  resourceVersion: '8999779'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-4f105292-7687-4d5e-bab6-f0d12306e6d9
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-4f105292-7687-4d5e-bab6-f0d12306e6d9
  uid: 4c33070b-ee55-448e-b103-c54ab72ef57f
  resourceVersion: '8999776'
  creationTimestamp: '2026-12-30T14:15:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-d9ed92c5eb34986b}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-topo-east-2, namespace: shardwick, uid: 4f105292-7687-4d5e-bab6-f0d12306e6d9}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: topo-east-2
  namespace: shardwick
  uid: 94a6f76e-5778-4bce-b46d-f2dfa24a982f
  resourceVersion: '8999848'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east, controller-revision-hash: topo-east-6df6bmwjnt, statefulset.kubernetes.io/pod-name: topo-east-2, apps.kubernetes.io/pod-index: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: topo-east, uid: 0db2b352-d5f5-40a4-838b-1bde3c61811d, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 512Mi}
    ports:
    - {name: main, containerPort: 2379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 2379}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tallystone}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: topo-east-2
  subdomain: topo-east
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-topo-east-2}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-3
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.13
  podIP: 10.42.3.34
  podIPs:
  - {ip: 10.42.3.34}
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: member
    image: registry.example.com/tallystone/server:3.5.2
    imageID: registry.example.com/tallystone/server@sha256:1e02402964a61c633de1abc1ac8d4f932afb904137e00ba14ae794431bd73ece
    containerID: containerd://f51d5f56b9607881740f34269f3915c239587873b73e258493b7a96e34f66bda
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: topo-east-2.18868dda516a2145, namespace: shardwick, uid: 01861e5c-876a-4ae4-b3b5-7042264480f6, resourceVersion: '8999701', creationTimestamp: '2026-12-30T14:15:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-east-2, namespace: shardwick, uid: 94a6f76e-5778-4bce-b46d-f2dfa24a982f}
reason: Scheduled
message: Successfully assigned shardwick/topo-east-2 to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: topo-east-2.1886e0dbb7a2f3d1, namespace: shardwick, uid: 1f5c5760-d3cc-4198-8887-86c26f7339b3, resourceVersion: '8999737', creationTimestamp: '2026-12-30T14:15:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: topo-east-2, namespace: shardwick, uid: 94a6f76e-5778-4bce-b46d-f2dfa24a982f, fieldPath: 'spec.containers{member}'}
reason: Started
message: Started container member
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:06Z'
lastTimestamp: '2026-12-30T14:15:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: topo-east
  namespace: shardwick
  uid: 2dd6dc65-bd24-400e-9083-2a2cd381cb11
  resourceVersion: '8999745'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east}
  ownerReferences:
  - {apiVersion: tallystone.example/v1, kind: QuorumCluster, name: topo-east, uid: 016c8815-6c92-4ba5-adb9-40657300b012, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: topo-east}
  ports:
  - {name: main, port: 2380, targetPort: 2380, protocol: TCP}
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: topo-east-sgp8m
  namespace: shardwick
  uid: f9e1e3a3-88f1-4ce2-89fc-0567f442b084
  resourceVersion: '8999949'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {kubernetes.io/service-name: topo-east, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: topo-east, uid: 2dd6dc65-bd24-400e-9083-2a2cd381cb11, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.28]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: topo-east-0, namespace: shardwick, uid: b935bded-224d-4d17-9e9e-d01e76b5fa4b}
- addresses: [10.42.2.31]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: topo-east-1, namespace: shardwick, uid: d6babec6-5bcd-4055-b896-031eb430b0ba}
- addresses: [10.42.3.34]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: topo-east-2, namespace: shardwick, uid: 94a6f76e-5778-4bce-b46d-f2dfa24a982f}
ports:
- {name: main, port: 2380, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: topo-east-client
  namespace: shardwick
  uid: aa10bcf5-ba56-4ab2-900d-562da9d65dc7
  resourceVersion: '8999870'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: topo-east}
  ownerReferences:
  - {apiVersion: tallystone.example/v1, kind: QuorumCluster, name: topo-east, uid: 016c8815-6c92-4ba5-adb9-40657300b012, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: 10.43.86.168
  selector: {app.kubernetes.io/name: topo-east}
  ports:
  - {name: main, port: 2379, targetPort: 2379, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: topo-east-client-hg4zj
  namespace: shardwick
  uid: 4ef75741-8282-4828-9478-d6979823e110
  resourceVersion: '8999778'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {kubernetes.io/service-name: topo-east-client, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: topo-east-client, uid: aa10bcf5-ba56-4ab2-900d-562da9d65dc7, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.28]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: topo-east-0, namespace: shardwick, uid: b935bded-224d-4d17-9e9e-d01e76b5fa4b}
- addresses: [10.42.2.31]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: topo-east-1, namespace: shardwick, uid: d6babec6-5bcd-4055-b896-031eb430b0ba}
- addresses: [10.42.3.34]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: topo-east-2, namespace: shardwick, uid: 94a6f76e-5778-4bce-b46d-f2dfa24a982f}
ports:
- {name: main, port: 2379, protocol: TCP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shardwick-admin
  namespace: shardwick
  uid: 165382a5-25fa-4328-a0ab-f5a65a3a8481
  resourceVersion: '8998222'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: shardwick-admin}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: shardwick-admin}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shardwick-admin}
    spec:
      containers:
      - name: admin
        image: registry.example.com/shardwick/admin:4.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {memory: 512Mi}
        ports:
        - {name: main, containerPort: 15000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /healthz, port: 15000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        args: ['--topology=topo-global-client.shardwick.svc:2379', --cell=east]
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
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z', reason: NewReplicaSetAvailable, message: ReplicaSet "shardwick-admin-h7vh8nrnkm" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: shardwick-admin-h7vh8nrnkm
  namespace: shardwick
  uid: d5b42daf-28e8-4fab-abb5-bcb36f2d4810
  resourceVersion: '8998413'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: shardwick-admin, pod-template-hash: h7vh8nrnkm}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: shardwick-admin, uid: 165382a5-25fa-4328-a0ab-f5a65a3a8481, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: shardwick-admin, pod-template-hash: h7vh8nrnkm}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shardwick-admin, pod-template-hash: h7vh8nrnkm}
    spec:
      containers:
      - name: admin
        image: registry.example.com/shardwick/admin:4.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {memory: 512Mi}
        ports:
        - {name: main, containerPort: 15000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /healthz, port: 15000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        args: ['--topology=topo-global-client.shardwick.svc:2379', --cell=east]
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
  name: shardwick-admin-h7vh8nrnkm-cdvfl
  namespace: shardwick
  uid: 9e512e50-f6c3-44ed-a288-b5521903e8bd
  resourceVersion: '8998358'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: shardwick-admin, pod-template-hash: h7vh8nrnkm}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: shardwick-admin-h7vh8nrnkm, uid: d5b42daf-28e8-4fab-abb5-bcb36f2d4810, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: admin
    image: registry.example.com/shardwick/admin:4.2.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 512Mi}
    ports:
    - {name: main, containerPort: 15000, protocol: TCP}
    readinessProbe:
      httpGet: {path: /healthz, port: 15000, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    args: ['--topology=topo-global-client.shardwick.svc:2379', --cell=east]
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
  podIP: 10.42.1.37
  podIPs:
  - {ip: 10.42.1.37}
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: admin
    image: registry.example.com/shardwick/admin:4.2.0
    imageID: registry.example.com/shardwick/admin@sha256:3059322827ee31472e166421bb88432c88e3408ba225374d0dc74ba37e9fe470
    containerID: containerd://677c5951625d192455d409b8a9347a51154d94eac99dea9e5b4c04e09d9e5428
    ready: true
    started: true
    restartCount: 9
    state:
      running: {startedAt: '2026-12-30T14:16:50Z'}
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:11:43Z', finishedAt: '2026-12-30T14:11:46Z'}
---
apiVersion: v1
kind: Event
metadata: {name: shardwick-admin-h7vh8nrnkm-cdvfl.1886c8019e82611b, namespace: shardwick, uid: e89b7d50-45db-434c-9af1-2d13ad85b374, resourceVersion: '8998432', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: shardwick-admin-h7vh8nrnkm-cdvfl, namespace: shardwick, uid: 9e512e50-f6c3-44ed-a288-b5521903e8bd}
reason: Scheduled
message: Successfully assigned shardwick/shardwick-admin-h7vh8nrnkm-cdvfl to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: shardwick-admin-h7vh8nrnkm-cdvfl.188660fd3db1e21d, namespace: shardwick, uid: 5f14ca85-16d9-4006-882a-5b0992d25acd, resourceVersion: '8998301', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: shardwick-admin-h7vh8nrnkm-cdvfl, namespace: shardwick, uid: 9e512e50-f6c3-44ed-a288-b5521903e8bd, fieldPath: 'spec.containers{admin}'}
reason: Started
message: Started container admin
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T13:50:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: shardwick-admin
  namespace: shardwick
  uid: b5d1255e-8e76-4490-83fc-4278db8c74fd
  resourceVersion: '8998381'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: shardwick-admin}
spec:
  type: ClusterIP
  clusterIP: 10.43.111.177
  selector: {app.kubernetes.io/name: shardwick-admin}
  ports:
  - {name: main, port: 15000, targetPort: 15000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: shardwick-admin-frmsl
  namespace: shardwick
  uid: 35977901-5536-4694-8121-9e47e255167e
  resourceVersion: '8998253'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {kubernetes.io/service-name: shardwick-admin, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: shardwick-admin, uid: b5d1255e-8e76-4490-83fc-4278db8c74fd, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.37]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: shardwick-admin-h7vh8nrnkm-cdvfl, namespace: shardwick, uid: 9e512e50-f6c3-44ed-a288-b5521903e8bd}
ports:
- {name: main, port: 15000, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: shardwick-admin-h7vh8nrnkm-cdvfl, namespace: shardwick, creationTimestamp: '2026-12-30T14:20:00Z'}
container: admin
previous: false
text: |
  2026-12-30T14:16:50Z I shardwick admin 4.2.0, cell east
  2026-12-30T14:16:50Z I opening the topology store
  2026-12-30T14:16:51Z I listening on :15000
