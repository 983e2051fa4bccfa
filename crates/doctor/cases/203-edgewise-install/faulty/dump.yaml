apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 533910e0-ad8a-4bed-bc62-437390d0cf55
  resourceVersion: '3816083'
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
  uid: 065e8867-ea9e-44ce-b828-39c8e5481637
  resourceVersion: '3816006'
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
  uid: 7fdfec6c-ec06-44e5-b470-3e1b5afc0f2c
  resourceVersion: '3816127'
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
  uid: 0cfe0eec-0456-4e85-9754-707c74613c81
  resourceVersion: '3816012'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: 3f8758c9-2b2f-426f-be39-ab2d20b5cf11, resourceVersion: '3816063', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: f75346ec-d91a-4d31-b647-9effa242bf95
  resourceVersion: '3816247'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 72ef89be-07e3-4098-8859-fe70fc0ab3f3, resourceVersion: '3816114', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: b5f62d3c-5e2c-489f-a1ac-2cfc508b5409
  resourceVersion: '3816241'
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
  uid: 7a3fca88-120e-4456-9ae7-0aea22e51b9e
  resourceVersion: '3816182'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: b5f62d3c-5e2c-489f-a1ac-2cfc508b5409, controller: true, blockOwnerDeletion: true}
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
  uid: 28845729-064b-4ca2-a6f5-9669e495ce55
  resourceVersion: '3816100'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: 7a3fca88-120e-4456-9ae7-0aea22e51b9e, controller: true, blockOwnerDeletion: true}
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
  uid: 7b1c251e-893e-4b42-9df7-c448b16712e0
  resourceVersion: '3816183'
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
  uid: 5b0890e4-81ad-47bd-867b-a604b7d82eb2
  resourceVersion: '3816151'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 7b1c251e-893e-4b42-9df7-c448b16712e0, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: 28845729-064b-4ca2-a6f5-9669e495ce55}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: graph
  uid: 6e9a03ea-7363-49d5-9389-bfa38273c3fc
  resourceVersion: '5544110'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/metadata.name: graph}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: graph, uid: 2d37ecf9-83b6-4f15-8f09-e0c87bd35a73, resourceVersion: '5544045', creationTimestamp: '2026-11-20T14:20:00Z'}
---
apiVersion: v1
kind: LimitRange
metadata: {name: team-defaults, namespace: graph, uid: 5fe9b211-a790-48b3-9721-338a346d8e7b, resourceVersion: '5544095', creationTimestamp: '2026-11-20T14:20:00Z'}
spec:
  limits:
  - type: Container
    default: {cpu: '1', memory: 512Mi}
    defaultRequest: {cpu: 100m, memory: 256Mi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kg-edgewise-core
  namespace: graph
  uid: 347af2be-0930-403d-bdad-6bbd0dfbea12
  resourceVersion: '8998252'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: kg}
  annotations: {meta.helm.sh/release-name: kg, meta.helm.sh/release-namespace: graph}
  generation: 1
spec:
  replicas: 3
  serviceName: kg-edgewise
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: kg-edgewise-core}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kg-edgewise-core}
    spec:
      containers:
      - name: edgewise
        image: registry.example.com/edgewise/server:3.4.5
        imagePullPolicy: IfNotPresent
        resources: {}
        ports:
        - {name: main, containerPort: 7474, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 7474}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /data}
        env:
        - {name: EDGEWISE_MODE, value: core}
        - {name: EDGEWISE_DISCOVERY, value: 'kg-edgewise.graph.svc.cluster.local:5000'}
        - {name: EDGEWISE_CORE_COUNT, value: '3'}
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
status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 0, collisionCount: 0, updateRevision: kg-edgewise-core-ksgvbjp2bs, currentRevision: kg-edgewise-core-ksgvbjp2bs, currentReplicas: 3}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: kg-edgewise-core-ksgvbjp2bs
  namespace: graph
  uid: dca78a80-5475-485c-a9a8-f3e33be219fd
  resourceVersion: '8998420'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: kg-edgewise-core, uid: 347af2be-0930-403d-bdad-6bbd0dfbea12, controller: true, blockOwnerDeletion: true}
revision: 1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: kg-edgewise-core}
      spec:
        containers:
        - name: edgewise
          image: registry.example.com/edgewise/server:3.4.5
          imagePullPolicy: IfNotPresent
          resources: {}
          ports:
          - {name: main, containerPort: 7474, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 7474}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /data}
          env:
          - {name: EDGEWISE_MODE, value: core}
          - {name: EDGEWISE_DISCOVERY, value: 'kg-edgewise.graph.svc.cluster.local:5000'}
          - {name: EDGEWISE_CORE_COUNT, value: '3'}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-kg-edgewise-core-0
  namespace: graph
  uid: e315623d-dcf9-43df-8970-17977e7b6f84
  resourceVersion: '8998427'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-e315623d-dcf9-43df-8970-17977e7b6f84
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-e315623d-dcf9-43df-8970-17977e7b6f84
  uid: 76e68423-3894-4840-b295-51ac277afd3e
  resourceVersion: '8998318'
  creationTimestamp: '2026-12-30T13:50:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-786142f836069267}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-kg-edgewise-core-0, namespace: graph, uid: e315623d-dcf9-43df-8970-17977e7b6f84}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: kg-edgewise-core-0
  namespace: graph
  uid: cdf31c40-1cfc-49c8-8073-228da186fea4
  resourceVersion: '8998405'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core, controller-revision-hash: kg-edgewise-core-ksgvbjp2bs, statefulset.kubernetes.io/pod-name: kg-edgewise-core-0, apps.kubernetes.io/pod-index: '0'}
  annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu, memory request for container edgewise; cpu, memory limit for container edgewise'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: kg-edgewise-core, uid: 347af2be-0930-403d-bdad-6bbd0dfbea12, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: edgewise
    image: registry.example.com/edgewise/server:3.4.5
    imagePullPolicy: IfNotPresent
    resources:
      limits: {cpu: '1', memory: 512Mi}
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {name: main, containerPort: 7474, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 7474}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /data}
    env:
    - {name: EDGEWISE_MODE, value: core}
    - {name: EDGEWISE_DISCOVERY, value: 'kg-edgewise.graph.svc.cluster.local:5000'}
    - {name: EDGEWISE_CORE_COUNT, value: '3'}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: kg-edgewise-core-0
  subdomain: kg-edgewise
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-kg-edgewise-core-0}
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
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [edgewise]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [edgewise]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: edgewise
    image: registry.example.com/edgewise/server:3.4.5
    imageID: registry.example.com/edgewise/server@sha256:a776aefec970cc585d8a98d9b87bdb6858ac7bd1352b9ab0638e52d3a9bb1117
    containerID: containerd://32a21de0528fc4c6aaee3b8371c6b19432406a425751d93e0a6105e627100b63
    ready: false
    started: false
    restartCount: 9
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=edgewise pod=kg-edgewise-core-0_graph(cdf31c40-1cfc-49c8-8073-228da186fea4)}
    lastState:
      terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-30T14:17:56Z', finishedAt: '2026-12-30T14:18:20Z', containerID: 'containerd://32a21de0528fc4c6aaee3b8371c6b19432406a425751d93e0a6105e627100b63'}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-0.18863d63e16f6883, namespace: graph, uid: 7a3c4077-483c-45ce-bc09-01fbd084872b, resourceVersion: '8998390', creationTimestamp: '2026-12-30T13:51:08Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-0, namespace: graph, uid: cdf31c40-1cfc-49c8-8073-228da186fea4, fieldPath: 'spec.containers{edgewise}'}
reason: BackOff
message: Back-off restarting failed container edgewise in pod kg-edgewise-core-0_graph(cdf31c40-1cfc-49c8-8073-228da186fea4)
type: Warning
count: 117
firstTimestamp: '2026-12-30T13:51:08Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-0.18867b2a349109aa, namespace: graph, uid: a6ebfd13-6e52-4ac0-b51b-e928339028bc, resourceVersion: '8998366', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-0, namespace: graph, uid: cdf31c40-1cfc-49c8-8073-228da186fea4}
reason: Scheduled
message: Successfully assigned graph/kg-edgewise-core-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-0.18867c73d9710a63, namespace: graph, uid: 5fa9251c-d22f-4f36-90d9-8a756e6c3202, resourceVersion: '8998301', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-0, namespace: graph, uid: cdf31c40-1cfc-49c8-8073-228da186fea4, fieldPath: 'spec.containers{edgewise}'}
reason: Started
message: Started container edgewise
type: Normal
count: 10
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T14:17:56Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-kg-edgewise-core-1
  namespace: graph
  uid: 987b9e2d-d1fb-4421-8602-97bab6a63d18
  resourceVersion: '8998352'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-987b9e2d-d1fb-4421-8602-97bab6a63d18
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-987b9e2d-d1fb-4421-8602-97bab6a63d18
  uid: e8a55717-6ee2-4deb-857e-7269148415fd
  resourceVersion: '8998432'
  creationTimestamp: '2026-12-30T13:50:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-30a43024c7613df4}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-kg-edgewise-core-1, namespace: graph, uid: 987b9e2d-d1fb-4421-8602-97bab6a63d18}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: kg-edgewise-core-1
  namespace: graph
  uid: 242032c8-f5e9-4be9-8b9b-ceab680988ae
  resourceVersion: '8998236'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core, controller-revision-hash: kg-edgewise-core-ksgvbjp2bs, statefulset.kubernetes.io/pod-name: kg-edgewise-core-1, apps.kubernetes.io/pod-index: '1'}
  annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu, memory request for container edgewise; cpu, memory limit for container edgewise'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: kg-edgewise-core, uid: 347af2be-0930-403d-bdad-6bbd0dfbea12, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: edgewise
    image: registry.example.com/edgewise/server:3.4.5
    imagePullPolicy: IfNotPresent
    resources:
      limits: {cpu: '1', memory: 512Mi}
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {name: main, containerPort: 7474, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 7474}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /data}
    env:
    - {name: EDGEWISE_MODE, value: core}
    - {name: EDGEWISE_DISCOVERY, value: 'kg-edgewise.graph.svc.cluster.local:5000'}
    - {name: EDGEWISE_CORE_COUNT, value: '3'}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: kg-edgewise-core-1
  subdomain: kg-edgewise
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-kg-edgewise-core-1}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.12
  podIP: 10.42.2.19
  podIPs:
  - {ip: 10.42.2.19}
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [edgewise]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [edgewise]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: edgewise
    image: registry.example.com/edgewise/server:3.4.5
    imageID: registry.example.com/edgewise/server@sha256:a776aefec970cc585d8a98d9b87bdb6858ac7bd1352b9ab0638e52d3a9bb1117
    containerID: containerd://01486ea880c47bc2dd8d9c2fb7ab7f9e630d1e4c1607348bf2d43693e680432a
    ready: false
    started: false
    restartCount: 9
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=edgewise pod=kg-edgewise-core-1_graph(242032c8-f5e9-4be9-8b9b-ceab680988ae)}
    lastState:
      terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-30T14:17:56Z', finishedAt: '2026-12-30T14:18:20Z', containerID: 'containerd://01486ea880c47bc2dd8d9c2fb7ab7f9e630d1e4c1607348bf2d43693e680432a'}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-1.18863dcbd659d895, namespace: graph, uid: 5bd1595d-8116-4787-a4a3-fcc041b65dbd, resourceVersion: '8998359', creationTimestamp: '2026-12-30T13:51:08Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-1, namespace: graph, uid: 242032c8-f5e9-4be9-8b9b-ceab680988ae, fieldPath: 'spec.containers{edgewise}'}
reason: BackOff
message: Back-off restarting failed container edgewise in pod kg-edgewise-core-1_graph(242032c8-f5e9-4be9-8b9b-ceab680988ae)
type: Warning
count: 117
firstTimestamp: '2026-12-30T13:51:08Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-1.18862c9d0bec7b21, namespace: graph, uid: 19b6794a-cb10-4e40-af63-920febc7a196, resourceVersion: '8998225', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-1, namespace: graph, uid: 242032c8-f5e9-4be9-8b9b-ceab680988ae}
reason: Scheduled
message: Successfully assigned graph/kg-edgewise-core-1 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-1.1886e26435720aeb, namespace: graph, uid: 62db48ac-dcbf-46a4-b060-4360ddc9019c, resourceVersion: '8998304', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-1, namespace: graph, uid: 242032c8-f5e9-4be9-8b9b-ceab680988ae, fieldPath: 'spec.containers{edgewise}'}
reason: Started
message: Started container edgewise
type: Normal
count: 10
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T14:17:56Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-kg-edgewise-core-2
  namespace: graph
  uid: b4ad0539-3dfd-43a8-933a-839c5c4cb786
  resourceVersion: '8998380'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-b4ad0539-3dfd-43a8-933a-839c5c4cb786
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-b4ad0539-3dfd-43a8-933a-839c5c4cb786
  uid: c2fbc651-a38e-4d05-9d0d-e5a8a4e856c4
  resourceVersion: '8998394'
  creationTimestamp: '2026-12-30T13:50:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-ffba331cf40d6d66}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-kg-edgewise-core-2, namespace: graph, uid: b4ad0539-3dfd-43a8-933a-839c5c4cb786}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: kg-edgewise-core-2
  namespace: graph
  uid: 937790ca-f449-4163-8ef2-9868456c4a9e
  resourceVersion: '8998347'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core, controller-revision-hash: kg-edgewise-core-ksgvbjp2bs, statefulset.kubernetes.io/pod-name: kg-edgewise-core-2, apps.kubernetes.io/pod-index: '2'}
  annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu, memory request for container edgewise; cpu, memory limit for container edgewise'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: kg-edgewise-core, uid: 347af2be-0930-403d-bdad-6bbd0dfbea12, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: edgewise
    image: registry.example.com/edgewise/server:3.4.5
    imagePullPolicy: IfNotPresent
    resources:
      limits: {cpu: '1', memory: 512Mi}
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {name: main, containerPort: 7474, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 7474}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /data}
    env:
    - {name: EDGEWISE_MODE, value: core}
    - {name: EDGEWISE_DISCOVERY, value: 'kg-edgewise.graph.svc.cluster.local:5000'}
    - {name: EDGEWISE_CORE_COUNT, value: '3'}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: kg-edgewise-core-2
  subdomain: kg-edgewise
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-kg-edgewise-core-2}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-3
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.13
  podIP: 10.42.3.22
  podIPs:
  - {ip: 10.42.3.22}
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [edgewise]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [edgewise]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: edgewise
    image: registry.example.com/edgewise/server:3.4.5
    imageID: registry.example.com/edgewise/server@sha256:a776aefec970cc585d8a98d9b87bdb6858ac7bd1352b9ab0638e52d3a9bb1117
    containerID: containerd://b5cac4eb66b70b57d999dff7b6d4d13409c312e0a1beb4bdddd32ad7da0e83cc
    ready: false
    started: false
    restartCount: 9
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=edgewise pod=kg-edgewise-core-2_graph(937790ca-f449-4163-8ef2-9868456c4a9e)}
    lastState:
      terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-30T14:17:56Z', finishedAt: '2026-12-30T14:18:20Z', containerID: 'containerd://b5cac4eb66b70b57d999dff7b6d4d13409c312e0a1beb4bdddd32ad7da0e83cc'}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-2.1886fb22ebabe41e, namespace: graph, uid: 308fd61e-b071-47fc-997d-2db8b5a37219, resourceVersion: '8998316', creationTimestamp: '2026-12-30T13:51:08Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-2, namespace: graph, uid: 937790ca-f449-4163-8ef2-9868456c4a9e, fieldPath: 'spec.containers{edgewise}'}
reason: BackOff
message: Back-off restarting failed container edgewise in pod kg-edgewise-core-2_graph(937790ca-f449-4163-8ef2-9868456c4a9e)
type: Warning
count: 117
firstTimestamp: '2026-12-30T13:51:08Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-2.18860a0760193c9a, namespace: graph, uid: 9fa41ed1-b0c4-4586-8c20-541f24512f01, resourceVersion: '8998359', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-2, namespace: graph, uid: 937790ca-f449-4163-8ef2-9868456c4a9e}
reason: Scheduled
message: Successfully assigned graph/kg-edgewise-core-2 to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: kg-edgewise-core-2.18864bda228c24fe, namespace: graph, uid: 2b65f702-f6fd-47ff-94d5-0b7e86a4a88a, resourceVersion: '8998249', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kg-edgewise-core-2, namespace: graph, uid: 937790ca-f449-4163-8ef2-9868456c4a9e, fieldPath: 'spec.containers{edgewise}'}
reason: Started
message: Started container edgewise
type: Normal
count: 10
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T14:17:56Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: kg-edgewise
  namespace: graph
  uid: 611144cc-5dec-4bb6-a84b-3a468ef07452
  resourceVersion: '8998297'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: kg-edgewise-core, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: kg}
  annotations: {meta.helm.sh/release-name: kg, meta.helm.sh/release-namespace: graph}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: kg-edgewise-core}
  ports:
  - {name: main, port: 5000, targetPort: 5000, protocol: TCP}
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kg-edgewise-jn9fk
  namespace: graph
  uid: 4f848509-d3dd-4099-945e-f86dd9c8b10b
  resourceVersion: '8998279'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {kubernetes.io/service-name: kg-edgewise, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kg-edgewise, uid: 611144cc-5dec-4bb6-a84b-3a468ef07452, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: kg-edgewise-core-0, namespace: graph, uid: cdf31c40-1cfc-49c8-8073-228da186fea4}
- addresses: [10.42.2.19]
  conditions: {ready: true, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: kg-edgewise-core-1, namespace: graph, uid: 242032c8-f5e9-4be9-8b9b-ceab680988ae}
- addresses: [10.42.3.22]
  conditions: {ready: true, serving: false, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: kg-edgewise-core-2, namespace: graph, uid: 937790ca-f449-4163-8ef2-9868456c4a9e}
ports:
- {name: main, port: 5000, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: kg-edgewise-core-0, namespace: graph, creationTimestamp: '2026-12-30T14:20:00Z'}
container: edgewise
previous: true
text: |
  2026-12-30T14:17:56Z INFO  Edgewise 3.4.5 on OpenJDK 17.0.12
  2026-12-30T14:17:59Z WARN  no heap size is configured, the JVM picks one
  2026-12-30T14:18:05Z INFO  opening the store in /data/graph
  2026-12-30T14:18:13Z INFO  looking for 3 core members at kg-edgewise.graph.svc.cluster.local:5000
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: kg-edgewise-core-1, namespace: graph, creationTimestamp: '2026-12-30T14:20:00Z'}
container: edgewise
previous: true
text: |
  2026-12-30T14:17:56Z INFO  Edgewise 3.4.5 on OpenJDK 17.0.12
  2026-12-30T14:17:59Z WARN  no heap size is configured, the JVM picks one
  2026-12-30T14:18:05Z INFO  opening the store in /data/graph
  2026-12-30T14:18:13Z INFO  looking for 3 core members at kg-edgewise.graph.svc.cluster.local:5000
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: kg-edgewise-core-2, namespace: graph, creationTimestamp: '2026-12-30T14:20:00Z'}
container: edgewise
previous: true
text: |
  2026-12-30T14:17:56Z INFO  Edgewise 3.4.5 on OpenJDK 17.0.12
  2026-12-30T14:17:59Z WARN  no heap size is configured, the JVM picks one
  2026-12-30T14:18:05Z INFO  opening the store in /data/graph
  2026-12-30T14:18:13Z INFO  looking for 3 core members at kg-edgewise.graph.svc.cluster.local:5000
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.kg.v1
  namespace: graph
  uid: f4a80c39-cbd3-4f6f-b792-82970e83a6eb
  resourceVersion: '8998443'
  creationTimestamp: '2026-12-30T13:49:59Z'
  labels: {name: kg, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWV1VXL2JOaEQrSzRUMjBKZEtsdTFrUmZVV09HNXFZRW1FMkcyeHpVTkJVMmVKTUVWcUpPWE9LUExmZDVRc2kwcmNiSG1zSGdUeDd1UGQ4YnZqbmI0SGtwWVFKQ1RZNWNGYjBxeE1SVmtqeWpXdENpZmRnelpjU1pTTmNjWGxWdUhuOTJETHRiRmZNNmlFT2tEbWRreml5YS9oZUJKTzQ5VjRtbHk4VHk3Zi8rRU1DUG8vZ1JrSXNDMmtYUnFtZVdWYjU4RkNHa3VGSUV5VmxjTTVDRXBzYlp6MlpQOFJ4YXlnMmpaUmxtQnBSaTF0RnQxcEljdmhHemN3UEYwd2llSW9kakphOGMrOWVEOEpIaHVqU201NTdneTVWVWtsMzRKeFhvSXdETmZ5RjdKVXRXYVFrRjArc29BeFVndG01Q0tFYlMwTTJPaEFTN0dXdmZXRTBLb3lvLzE0TFhkY1pnbFpIc0ZMc0d2WmhaNnNKU0dDYmtDWTVwTzRYZEd1M29DV1NJT0p1QnB4eDQxc25mOElneEhUSExKd2MwaklSeERsajNDT0pXY243R2dLbWRMZzBDOXJtc3BKU0ZNM2Eya3FZRTI0bGNwdUc4OGxTSnNxd1JuNlQ2bkdWSUp3QUkyWjQ0eWFoRXpkMG1BUk1LdjA4YXdsdGF6NHpULzk2Mkkyb1BlY3dkMVRnTk4xV2VwYytZUzdSd3pkdnM0eHV1NG9jQTlXajZWY1l1SlBvcENBM0h2V3d5UEI4K3ViK1pmRmN2NzE5djU2M3FzSjJWTlJvNzczY0hiWDlXSTV1Lzg4Zi9qOXpGWXYwS2hKVkdUMkxHS2lOaFowSkJTaklybU00L2dGODdQN0IvZjZkTGM2WS8vTjlFMHY1U1ZtUGNIODV0eFlmWWpnSCtwdWJvUVhlTlJGTVhMNUFaMU1vNHZvOHNuV3RCYWlLNWpGOWs3WlZJUEJJdXBoYldoK1N0dW5VdHFhQWJNbitsTlVKZVRkeGJzTFAveldVSWtJWDFwcFpSVlRJaUdyV2Rvck5OQU1UUm1UYXJXQnhOK3hwVnpVR2xZRlJsb29rUjFyK21RUU5GZlpFakNhRE90OUhQdEtVek9HUnIyOVkxOXRXYlZVYkFkMjRMQTk2L01EV1Y2Q3F1M0oxYVVmdm1rYWxYR2RyQmZ2bGFoTHVGVzFmRUpkNlVRcHRVVkNSdTU2UE9mTmwyYlNkRG1idFdYMXdRMktUbzNPTGZibURuSWx2dEdENlpTR0ZaRFZBblI3V3pQWTBsclk4Q1ErNGRvN2ZjV1lDMjBBN2lEb3QrU1N1dGx4bzdFdnBVUG1wdzN6ZFlXUnc5SnFmT2VINDZHMUVvTEwvRk9qT3hGUllkRGNOajM3bURSN3FORHRnNDkyaXBiR21hQzhYSFZEb0xFU1B1OHZUOWtiTkF6YVZNT3R5c0R2R0E5WWUxODB0M0NQM2Q0ajlaaFJQOHQvMThpMUdWU0x3YjdhM01sSmZNUFg4c1c1MVhKOFptWjU0NnJGL0JTajZqK20xTEVGTHRLRTNDa0o3ZURxbWtqNHJEKzBsNjd2bEdjNkJaWjVEallkQUt0Nkk3Z3BzSlc1UEI2dXNneFRaOXhOdExxR005UHZOVWR1QzNMV0hXUXQzYTlNb2RUTy9SLzkrZGZqditsbWl5THVDUUFB}
