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
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:00:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "shardwick-admin-h7vh8nrnkm" has timed out progressing.}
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
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1}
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
  podIP: 10.42.1.16
  podIPs:
  - {ip: 10.42.1.16}
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [admin]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [admin]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: admin
    image: registry.example.com/shardwick/admin:4.2.0
    imageID: registry.example.com/shardwick/admin@sha256:3059322827ee31472e166421bb88432c88e3408ba225374d0dc74ba37e9fe470
    containerID: containerd://677c5951625d192455d409b8a9347a51154d94eac99dea9e5b4c04e09d9e5428
    ready: false
    started: false
    restartCount: 9
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=admin pod=shardwick-admin-h7vh8nrnkm-cdvfl_shardwick(9e512e50-f6c3-44ed-a288-b5521903e8bd)}
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:17Z', finishedAt: '2026-12-30T14:18:20Z', containerID: 'containerd://677c5951625d192455d409b8a9347a51154d94eac99dea9e5b4c04e09d9e5428'}
---
apiVersion: v1
kind: Event
metadata: {name: shardwick-admin-h7vh8nrnkm-cdvfl.1886417fe77e5ba4, namespace: shardwick, uid: e79d32e8-6afe-4338-ab69-90fff390ad42, resourceVersion: '8998457', creationTimestamp: '2026-12-30T13:50:26Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: shardwick-admin-h7vh8nrnkm-cdvfl, namespace: shardwick, uid: 9e512e50-f6c3-44ed-a288-b5521903e8bd, fieldPath: 'spec.containers{admin}'}
reason: BackOff
message: Back-off restarting failed container admin in pod shardwick-admin-h7vh8nrnkm-cdvfl_shardwick(9e512e50-f6c3-44ed-a288-b5521903e8bd)
type: Warning
count: 117
firstTimestamp: '2026-12-30T13:50:26Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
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
count: 10
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T14:18:17Z'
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
- addresses: [10.42.1.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: shardwick-admin-h7vh8nrnkm-cdvfl, namespace: shardwick, uid: 9e512e50-f6c3-44ed-a288-b5521903e8bd}
ports:
- {name: main, port: 15000, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: shardwick-admin-h7vh8nrnkm-cdvfl, namespace: shardwick, creationTimestamp: '2026-12-30T14:20:00Z'}
container: admin
previous: true
text: |
  2026-12-30T14:18:17Z I shardwick admin 4.2.0, cell east
  2026-12-30T14:18:17Z I opening the topology store
  2026-12-30T14:18:20Z F cannot open the topology store: dial tcp: lookup topo-global-client.shardwick.svc on 10.43.101.144:53: no such host
