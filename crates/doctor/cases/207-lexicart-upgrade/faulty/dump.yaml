apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: c580cddf-8f74-4d83-9941-75e60f578179
  resourceVersion: '3816197'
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
  uid: 9a8db888-fd65-4b10-a6f2-4df05bbee02c
  resourceVersion: '3816154'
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
  uid: d39dad91-e4ac-469e-9d56-70800f40a178
  resourceVersion: '3816211'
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
  uid: 75291c7b-8b34-4899-bf9c-c66625c5bcac
  resourceVersion: '3816117'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: f66d71a0-9dfe-463a-ad1f-fc9940fbc2ce, resourceVersion: '3816246', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 3ad5e932-a18c-44b5-b711-415fa014a196
  resourceVersion: '3816058'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 44b6fca7-836f-4771-9658-6d23f2d8a8bb, resourceVersion: '3816068', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 09d88e0c-fdb7-403c-ab09-9d9a19770124
  resourceVersion: '3816069'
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
  uid: 068578a2-719e-4444-9907-b26beaaf7a6d
  resourceVersion: '3816066'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 09d88e0c-fdb7-403c-ab09-9d9a19770124, controller: true, blockOwnerDeletion: true}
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
  uid: a532bd43-ae53-4d94-aac1-4aa7ddc450ca
  resourceVersion: '3816225'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: 068578a2-719e-4444-9907-b26beaaf7a6d, controller: true, blockOwnerDeletion: true}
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
  uid: cf00cd7b-79d1-49ee-afae-7704f36eea50
  resourceVersion: '3816267'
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
  uid: f763409a-7619-416b-931b-2af38b33b1af
  resourceVersion: '3816307'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: cf00cd7b-79d1-49ee-afae-7704f36eea50, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: a532bd43-ae53-4d94-aac1-4aa7ddc450ca}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lexicart
  uid: db5a4ecf-f519-4b4f-88df-f06bfb1f075f
  resourceVersion: '5544159'
  creationTimestamp: '2026-11-20T14:19:00Z'
  labels: {kubernetes.io/metadata.name: lexicart}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: lexicart, uid: 8b679fc0-2361-43d8-8d4c-11411cf74763, resourceVersion: '5544079', creationTimestamp: '2026-11-20T14:19:00Z'}
---
apiVersion: v1
kind: Secret
metadata:
  name: lexicart-tuskdb
  namespace: lexicart
  uid: 1a3e39fa-9715-48e8-89c4-cc3404938766
  resourceVersion: '5544026'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: lexicart}
  annotations: {meta.helm.sh/release-name: lexicart, meta.helm.sh/release-namespace: lexicart}
type: Opaque
data: {DB_PASSWORD: ZXhhbXBsZS1vbmx5}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: lexicart-tuskdb
  namespace: lexicart
  uid: 98fa3be0-b157-4865-b9c6-689a553f42d2
  resourceVersion: '5544152'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: lexicart}
  annotations: {meta.helm.sh/release-name: lexicart, meta.helm.sh/release-namespace: lexicart}
  generation: 2
spec:
  replicas: 1
  serviceName: lexicart-tuskdb-headless
  podManagementPolicy: OrderedReady
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: lexicart-tuskdb}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lexicart-tuskdb}
    spec:
      containers:
      - name: tuskdb
        image: registry.example.com/tuskdb/server:16.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 5432, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 5432}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/tuskdb}
        envFrom:
        - secretRef: {name: lexicart-tuskdb}
        env:
        - {name: DB_NAME, value: lexicart}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      securityContext: {fsGroup: 1001, runAsUser: 1001}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 0, collisionCount: 0, updateRevision: lexicart-tuskdb-96g9qgnbf7, currentRevision: lexicart-tuskdb-hvr8rtcpbg}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: lexicart-tuskdb-hvr8rtcpbg
  namespace: lexicart
  uid: 79b0ed50-77ae-4685-aa43-55c536c3a34d
  resourceVersion: '5544121'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: lexicart-tuskdb, uid: 98fa3be0-b157-4865-b9c6-689a553f42d2, controller: true, blockOwnerDeletion: true}
revision: 1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: lexicart-tuskdb}
      spec:
        containers:
        - name: tuskdb
          image: registry.example.com/tuskdb/server:15.4
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
          ports:
          - {name: main, containerPort: 5432, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 5432}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/tuskdb}
          envFrom:
          - secretRef: {name: lexicart-tuskdb}
          env:
          - {name: DB_NAME, value: lexicart}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
        securityContext: {fsGroup: 1001, runAsUser: 1001}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: lexicart-tuskdb-96g9qgnbf7
  namespace: lexicart
  uid: 1b71dbdd-0154-42a2-a60f-3c48e6493101
  resourceVersion: '8998225'
  creationTimestamp: '2026-12-30T13:49:58Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: lexicart-tuskdb, uid: 98fa3be0-b157-4865-b9c6-689a553f42d2, controller: true, blockOwnerDeletion: true}
revision: 2
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: lexicart-tuskdb}
      spec:
        containers:
        - name: tuskdb
          image: registry.example.com/tuskdb/server:16.0
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
          ports:
          - {name: main, containerPort: 5432, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 5432}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/tuskdb}
          envFrom:
          - secretRef: {name: lexicart-tuskdb}
          env:
          - {name: DB_NAME, value: lexicart}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
        securityContext: {fsGroup: 1001, runAsUser: 1001}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-lexicart-tuskdb-0
  namespace: lexicart
  uid: c3862638-23d1-4257-b8c8-48793142c6c8
  resourceVersion: '5544195'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-c3862638-23d1-4257-b8c8-48793142c6c8
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-c3862638-23d1-4257-b8c8-48793142c6c8
  uid: 41f8afce-1b75-4a07-a3d3-3fb2edabd940
  resourceVersion: '5544065'
  creationTimestamp: '2026-11-20T14:20:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-f535e4e7c87c6751}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-lexicart-tuskdb-0, namespace: lexicart, uid: c3862638-23d1-4257-b8c8-48793142c6c8}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: lexicart-tuskdb-0
  namespace: lexicart
  uid: 50a06202-e2b6-461b-a3dd-5789d41b91b2
  resourceVersion: '8998280'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb, controller-revision-hash: lexicart-tuskdb-96g9qgnbf7, statefulset.kubernetes.io/pod-name: lexicart-tuskdb-0, apps.kubernetes.io/pod-index: '0'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: lexicart-tuskdb, uid: 98fa3be0-b157-4865-b9c6-689a553f42d2, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: tuskdb
    image: registry.example.com/tuskdb/server:16.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 5432, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 5432}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tuskdb}
    envFrom:
    - secretRef: {name: lexicart-tuskdb}
    env:
    - {name: DB_NAME, value: lexicart}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  securityContext: {fsGroup: 1001, runAsUser: 1001}
  hostname: lexicart-tuskdb-0
  subdomain: lexicart-tuskdb-headless
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-lexicart-tuskdb-0}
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
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [tuskdb]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [tuskdb]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: tuskdb
    image: registry.example.com/tuskdb/server:16.0
    imageID: registry.example.com/tuskdb/server@sha256:dfa79f65584345282d14baec731b0452a9af74fc362281b5ac3cbd7ec88f3eaf
    containerID: containerd://16c12ad9c7844eaf35ff06b586759864e682c20eaf14cfd30b1975ee6ba95306
    ready: false
    started: false
    restartCount: 9
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=tuskdb pod=lexicart-tuskdb-0_lexicart(50a06202-e2b6-461b-a3dd-5789d41b91b2)}
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:19Z', finishedAt: '2026-12-30T14:18:20Z', containerID: 'containerd://16c12ad9c7844eaf35ff06b586759864e682c20eaf14cfd30b1975ee6ba95306'}
---
apiVersion: v1
kind: Event
metadata: {name: lexicart-tuskdb-0.188644b7876723e8, namespace: lexicart, uid: 51255e86-122c-4817-aaeb-b21dcddbb3af, resourceVersion: '8998303', creationTimestamp: '2026-12-30T13:50:22Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 50a06202-e2b6-461b-a3dd-5789d41b91b2, fieldPath: 'spec.containers{tuskdb}'}
reason: BackOff
message: Back-off restarting failed container tuskdb in pod lexicart-tuskdb-0_lexicart(50a06202-e2b6-461b-a3dd-5789d41b91b2)
type: Warning
count: 117
firstTimestamp: '2026-12-30T13:50:22Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: lexicart-tuskdb-0.1886af0e5972694a, namespace: lexicart, uid: 556cf89a-2486-4f3c-9671-26021988fc5a, resourceVersion: '8998285', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 50a06202-e2b6-461b-a3dd-5789d41b91b2}
reason: Scheduled
message: Successfully assigned lexicart/lexicart-tuskdb-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: lexicart-tuskdb-0.1886b59369a2f89e, namespace: lexicart, uid: e1a46640-8e25-4ffd-b379-0cca5521757a, resourceVersion: '8998431', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 50a06202-e2b6-461b-a3dd-5789d41b91b2, fieldPath: 'spec.containers{tuskdb}'}
reason: Started
message: Started container tuskdb
type: Normal
count: 10
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T14:18:19Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: lexicart-tuskdb-headless
  namespace: lexicart
  uid: 67c64f96-47fd-472e-8cdd-8bf9b8ac5be1
  resourceVersion: '5544103'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: lexicart}
  annotations: {meta.helm.sh/release-name: lexicart, meta.helm.sh/release-namespace: lexicart}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: lexicart-tuskdb}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: lexicart-tuskdb-headless-sspwb
  namespace: lexicart
  uid: a4809b5d-0524-4188-a522-4093ad21ba19
  resourceVersion: '5544164'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/service-name: lexicart-tuskdb-headless, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: lexicart-tuskdb-headless, uid: 67c64f96-47fd-472e-8cdd-8bf9b8ac5be1, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 50a06202-e2b6-461b-a3dd-5789d41b91b2}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: lexicart-tuskdb
  namespace: lexicart
  uid: 192865d5-6510-49f9-9ed5-0788626df5a8
  resourceVersion: '5544025'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: lexicart}
  annotations: {meta.helm.sh/release-name: lexicart, meta.helm.sh/release-namespace: lexicart}
spec:
  type: ClusterIP
  clusterIP: 10.43.162.214
  selector: {app.kubernetes.io/name: lexicart-tuskdb}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: lexicart-tuskdb-b6vcd
  namespace: lexicart
  uid: 80fd8d05-995c-47a7-bb94-a4828e021613
  resourceVersion: '5544128'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/service-name: lexicart-tuskdb, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: lexicart-tuskdb, uid: 192865d5-6510-49f9-9ed5-0788626df5a8, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 50a06202-e2b6-461b-a3dd-5789d41b91b2}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: lexicart-tuskdb-0, namespace: lexicart, creationTimestamp: '2026-12-30T14:20:00Z'}
container: tuskdb
previous: true
text: |
  2026-12-30T14:18:19Z INFO  reading settings from the environment
  2026-12-30T14:18:19Z INFO  /var/lib/tuskdb/main is not empty, skipping first-time setup
  2026-12-30T14:18:19Z INFO  starting the server
  2026-12-30T14:18:20Z FATAL cannot use the files in /var/lib/tuskdb/main
  2026-12-30T14:18:20Z DETAIL this data was laid out by TuskDB 15, and the running server is 16.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lexicart-web
  namespace: lexicart
  uid: 762e9844-4b31-49eb-b5c2-67a286a84728
  resourceVersion: '5544118'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-web, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: lexicart}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: lexicart, meta.helm.sh/release-namespace: lexicart}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: lexicart-web}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lexicart-web}
    spec:
      containers:
      - name: web
        image: registry.example.com/lexicart/web:5.2.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        readinessProbe:
          httpGet: {path: /healthz, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        envFrom:
        - secretRef: {name: lexicart-tuskdb}
        env:
        - {name: DB_HOST, value: lexicart-tuskdb}
        - {name: DB_PORT, value: '5432'}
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
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:50:25Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-20T14:20:20Z', reason: NewReplicaSetAvailable, message: ReplicaSet "lexicart-web-gzkg962wzr" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lexicart-web-gzkg962wzr
  namespace: lexicart
  uid: a40114dd-109f-4e18-af59-50d1dfa44944
  resourceVersion: '5544164'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-web, pod-template-hash: gzkg962wzr}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: lexicart-web, uid: 762e9844-4b31-49eb-b5c2-67a286a84728, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: lexicart-web, pod-template-hash: gzkg962wzr}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lexicart-web, pod-template-hash: gzkg962wzr}
    spec:
      containers:
      - name: web
        image: registry.example.com/lexicart/web:5.2.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        readinessProbe:
          httpGet: {path: /healthz, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        envFrom:
        - secretRef: {name: lexicart-tuskdb}
        env:
        - {name: DB_HOST, value: lexicart-tuskdb}
        - {name: DB_PORT, value: '5432'}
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
  name: lexicart-web-gzkg962wzr-q78mh
  namespace: lexicart
  uid: acdfab5c-9eb0-46d8-808d-9ec66507e231
  resourceVersion: '5544172'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-web, pod-template-hash: gzkg962wzr}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: lexicart-web-gzkg962wzr, uid: a40114dd-109f-4e18-af59-50d1dfa44944, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: web
    image: registry.example.com/lexicart/web:5.2.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    readinessProbe:
      httpGet: {path: /healthz, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    envFrom:
    - secretRef: {name: lexicart-tuskdb}
    env:
    - {name: DB_HOST, value: lexicart-tuskdb}
    - {name: DB_PORT, value: '5432'}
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
  podIP: 10.42.1.19
  podIPs:
  - {ip: 10.42.1.19}
  startTime: '2026-11-20T14:20:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-11-20T14:20:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:25Z', reason: ContainersNotReady, message: 'containers with unready status: [web]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:25Z', reason: ContainersNotReady, message: 'containers with unready status: [web]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  containerStatuses:
  - name: web
    image: registry.example.com/lexicart/web:5.2.1
    imageID: registry.example.com/lexicart/web@sha256:f2d75158e85d88ffa40677a75fef8697bb551871b8ab87f9459d99a8780df55e
    containerID: containerd://0556b26d66cca64a67a00f62794f04e119273123baca9ae9b7cfe24a344544fa
    ready: false
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:20:06Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: lexicart-web
  namespace: lexicart
  uid: e5538ee1-a03e-4103-8d0b-46d96d621dbf
  resourceVersion: '5544229'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: lexicart-web, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: lexicart}
  annotations: {meta.helm.sh/release-name: lexicart, meta.helm.sh/release-namespace: lexicart}
spec:
  type: ClusterIP
  clusterIP: 10.43.200.205
  selector: {app.kubernetes.io/name: lexicart-web}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: lexicart-web-psqcc
  namespace: lexicart
  uid: 8abe9472-dd60-44eb-94e2-8b9a642ec9a7
  resourceVersion: '5544138'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/service-name: lexicart-web, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: lexicart-web, uid: e5538ee1-a03e-4103-8d0b-46d96d621dbf, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.19]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: lexicart-web-gzkg962wzr-q78mh, namespace: lexicart, uid: acdfab5c-9eb0-46d8-808d-9ec66507e231}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: v1
kind: Event
metadata: {name: lexicart-web-gzkg962wzr-q78mh.1886676bc9dd0c79, namespace: lexicart, uid: 6f99988b-29cf-463f-ba95-fe53eb93dbb9, resourceVersion: '8998316', creationTimestamp: '2026-12-30T13:50:05Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: lexicart-web-gzkg962wzr-q78mh, namespace: lexicart, uid: acdfab5c-9eb0-46d8-808d-9ec66507e231, fieldPath: 'spec.containers{web}'}
reason: Unhealthy
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
type: Warning
count: 180
firstTimestamp: '2026-12-30T13:50:05Z'
lastTimestamp: '2026-12-30T14:19:55Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: lexicart-web-gzkg962wzr-q78mh, namespace: lexicart, creationTimestamp: '2026-12-30T14:20:00Z'}
container: web
previous: false
text: |
  2026-12-30T14:19:35Z ERROR health check: connection to lexicart-tuskdb:5432 failed: Connection refused
  2026-12-30T14:19:35Z INFO GET /healthz 503
  2026-12-30T14:19:45Z ERROR health check: connection to lexicart-tuskdb:5432 failed: Connection refused
  2026-12-30T14:19:45Z INFO GET /healthz 503
  2026-12-30T14:19:55Z ERROR health check: connection to lexicart-tuskdb:5432 failed: Connection refused
  2026-12-30T14:19:55Z INFO GET /healthz 503
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.lexicart.v1
  namespace: lexicart
  uid: 1af45b04-fb1c-42bf-9bf0-a18f72730d9e
  resourceVersion: '5544025'
  creationTimestamp: '2026-11-20T14:19:59Z'
  labels: {name: lexicart, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJYUGFSaEQrS3hvNm5YeXBBR0dUSnZwRzdNYjJURzAwQmpjWmwwN21PQzNveHFjNzlWNklhY2IvdlhzU0FnbGtHemV1bTdiNndLRGR2YjNkZmZZTnZyUUVTYUVWZWkwT3Q0d1NaVm8vZURsTlo0VHVNQmFnTkpNQ3lRRytNVEdUK1BWTGE4YVVOcDlpeUxoY1F1d085YnE5MTM0UStMM3VPRGdNZzdkaC8rMjFVOERKbm9JeGNEQ0ZTUEdxcVdLWktTNXZuUWx0Q09jZWxXbm01SndJVW96VmpxdHRoblpDak1mdmtFRVRaNzJ6TXdWRFltSkkvdExrK01hL1ZyZjlZenR3TkpLeFh6YmtSYTkxbHl1VllzYm1UcEY3UzRsZ005RHVscGJ2K3hQeG5UZVNWbEVJdlZKOXh3RGFTZ3pvamdhcXdMU1hKT1VUc1ZFZmVvdGdJcHg5NFVSNDN2RzdUOUZnTlBvd3ZEd092ZXVQU1RMOStFNWZqNExGTkwzdFQ4UU5FM0hvalhKVkUxRjZscC9rWkFwYzUxODlqMlJaKzhaT1FRbU1rMjR6MldFdWVLSnEyMzJTNkJhWlEreFBsNkYzQ2p4MWNpNXNtNU0raHZ3bW5wYU1QR21xZXMweXcvZGhSbjYzTUJGN2hBWkJoSm5sdWpFK2FLSHV1Q0N0bkY4SmoxNDJBazF5RDBabC8zRHBER2h1ZFNiajgvenFGSVNKSkdjVURSaXFHQlRFbDBEaXBSTlNXRWQ0VUdNMXVsZU5KVU9OVkN1M1UySm84bk0xRUU4eVhJTmFNQW9YVFh3L1FSTTRhTzBFUy9ES2E2czR1SWZYVFhpU0VXaEdHUkgzWU5FWndnU213NXJrZXlBV0ZlWCtLdUpZUFJlRDg1ODJETTliRUc1M0lIY1Bhbml2WkZyVFV0VG9KY3pDcW9vSDhDd2VsaUptSVNJelo5cW9aUnR1aWV0UWJXeFVuVUsyNHdJTEtnejY3Y090YzVIbHZNVDZiSFloVGFSQUkvNGJzZUwyN1VzenFZeXVXYjhPVklTczBPc2ZIdlNxYmhScVVwU29Vak1samFTU2g5NzRLTm93RkdLTnFyU09sSnhDTFJ3endyaFZNRTdRemtSeUxNbURta0pRVE1iWW9xU0lYWkoycTB4dEtVV2xsYk5CbFcxb05wTDBCc3hXL0xOR2h3eExRVnF6dnFwZk5WL243VWJYRkhHV01xTzNkS2VRU29XeEQwNVlsYUVBbTVmZWthYVpEYjFldjV2dW9XUWh1VTNoWEZxeEJWVHFTQkV4U2VoMUZrUjFPSnQydHVFdDhYSlZWVkpqb2N0TU9lSldHMUR2M1F3dTJlaTB3ZlFzUlFiOE0xbnFrcWxwQXJIbG9JcmFqbUZHTERmK21yeVdBMm9WTThzalRDYTRyUUl4MHlkSzJzeEIycTJncHF3WTZDdk03enBqMVVrR2xEcG5hNWVXSW1oL3lnUng0LzFFWVUrTTZwbHprR2VPelRBQ01ESUtQK2ZMbFRsS2NzN0UvQ3JuclUzTTBIbG04cG14U3JwaUVGMVdwUjJqQU9hSUU1YU95eUdVYS9GM0c5azJDclhXUlBKc1BwY3hWSHVUYTlVZk1JWXd4R2xUQVdjbkl4dHpUR016ejl0SnIrdVNhWi9GSW8vMFBadEZ1VEhrTXYrdWdWa2JPQTlQVGxxVXcxa1VlaGRTUURGTXkvN283N1MrN1g3UzBBU3hrdVpnNnAwMHMxUE9kSUk5T3AvR2d6aEdWRFZDNmhsbG9XRWFQeUVDUmFvZWxYNzhyNEhmWjFONmRuQmZGTHJpeDVCYjh4NWZlSS9Yc3Q4WWlwK2hDY0lLOVFIOGxKeTcyamwyRlk1N3hycnB2KzUyLzZZbGQyV1gzbWVTcE9SMlpGWGVoUHZmVjRoWGdpeHcreUZUWG1YZE0yV2VmMFZldWZCVisvSHBjRFIrWUQvZTJXMHJSNlBoWmRQUlY2NkNYcjM0WXIydUtveEsyRy8zMnNGZlhLelhVZDFycTM3VGZkUDlCN2JxeEpqc1pIY3ZMblpJbkpQY0pIODA3Y3piNWhhTG9EUDVkRHlPbm0xdi82WTM4WmRabTU5ajNmMHZ6L3l2bVJhUFR2dE5tajh5N1V2QnAwNzdsWjA3bzk3OVY1aEllZVArZ3Z6MXQ3cy9BZS9Mb0lGYUZRQUE=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.lexicart.v2
  namespace: lexicart
  uid: 4d2b7398-b234-47d2-9c11-247e67961f1f
  resourceVersion: '8998271'
  creationTimestamp: '2026-12-30T13:49:54Z'
  labels: {name: lexicart, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJYUGFSaEQrS3hvNm5YeXBRR0RqSnZwRzdNYk9URzAwQmpjWmwwN21PQzNveHFjNzlWNklhY2IvdlhzU0FnbGtHemV1bTdiNndLRGR2YjNkZmZZTnZyUUVTYUVWZWkwT3Q0d1NaVm8vZURsTlo0VHVNQmFnTkpNQ3lUMThZMkltOGV1WDFvd3BiVDdGa0hHNWhOZ2Q2Z1c5STcvYjlYdkJ1SHNZZHQrRS9UZlhUZ0VuallJOS93QUZEOEpERkR6TUJXUGdZQXFSNGxWVHhUSlRYTjY2eXVhS3hPQlJtV1pPem9sb1E0elZqcnZXZjRka21qamJuWlVwR0JJVFEvS1hKcmMzM3JXQzlvL3RBMGNqR2Z0bFExNzBXbmU1VWlsbWJPNFV1YmVVQ0RZRDdXNXArYjQvRWQ5NUkya1ZoZEFyMVhjTW9LWEVnTzVvb0FwTWUwbFNQaEViOWFHMzZFNkVzeStjQ004N2Vmc3BHb3hHSDRhWEo2RjMvVEZKcGgvZjZ1dFJkekZOYi9zVGNjTkVISHFqWE5WRWxKN2xKem1aQXRmNVY4OGpXZGErc1ZOUUFxT2syMHgybU1CQWlhcHQ5MG1pVzJRT3NUOWRodDRaOE5USnViQnRUdm9ZOEp0NFdqTHlsS25xTmNzTTM0Y1orZDNDUk93UkdvUVFacGJyeHZpZ2hicmpnclJ5ZmlVOGV0a0lOTWs5R0pYOXc2VXpvTG5WbVl6UDg2dFRFQ2FTbkZFMFlLaGlVQkJmQW9tWFRraGhsdU5CSFhwZDk2cXhZS2lSYXVWMlNneE5mcTRHNGttR2ExQUxSdUdpaWU4bmFBSUhyWjFnQ1Y1NWJSVUg5L0M2Q1U4eUFzMG9JK0llTERwRG1NQjBXSk44RDhTaW90eGZSUnlyNTJKdy90T0c0WGtMd3UwTzVPNUJEZStVVEd0YWlocTloRmxZVmZFQW5zWERVc1FzUkdUbVRCdTFiTU10Y2YycGpXMnFVOGgyWEdCQmhkMmpkckIxTHJLY2wxaS9uMTFJRXluUWlQOUdyTGg5KzlKTUtxTnIxcThERlNFcjlQcUhCNzJxRzRXYUZDV3ExRXhKSTZua29UYytqallNaFZpaktxMGpKYWRRQzhlTU1HNFZqQk8wTTVFY1MvS2dwaEFVa3pHMktDbGlsNlJCbGFrdHBhaTBjclpiWlJ1YWpTUzlBYk1WLzZ6UkljTlNrTmFzcitwWHpkZDV1OUUxUlp5bHpPZ3QzU21rVW1Ic3U2ZXN5bENBelV2dlNOUE00aERzQitrZVNoYVMyeFRPcFJWYlFLV09GQkdUaEY1blFWU0hzMmxuRzk0U0wxZFZKVFVXdXN5VVkyNjFBZlhPVGVDU2pVNGJUTTlTWk1BL2s2VXVtWm9tRUZzT3FxanRHR2JFY3VPdnlXczVvRll4c3p6R1pJTGJLaEF6ZmFxa3pSeWtRUVUxWmNWQVgyRisxeG1yVGpLZzFEbGJ1N1FVUWZ0VEpvZ2I3cWNLZTJKVXo1eURQSE5zaGhHQWtWSDRPVit1ekZHU2N5Ym1Wemx2YldLR3pqT1R6NHhWMGhXRDZMSXE3UmdGTU1lY3NIUmNEcUZjaTcvYnlMWlJxTFVta21menVZeWgycHRjcS82QU1ZUWhUcHNLT0RzWjJaaGpHcHQ1M2s1NmdVdW1mUmFMUE5MM2JCYmx4cERML0xzR1ptM2dQRHc1YVZFTzc2UFF1NUFDaW1GYTlrZC9wL1Z0OTVPR0pvaVZOQWRUNzZTWm5YS21FK3pSK1RRZXhER2lxaEZTenlnTERkUDRDUkVvVXZXNDlPTi9EZncrbTlLemcvdWkwQlUvVmR5YTkvakNlN0tXL2NaUS9BeE5FRmFvRCtDbjVOelZ6b21yY053ejFrMy9LQWorcGlWM1paZmVaNUtrNUhaa1ZkNkUrOTlYaUZlQ0xIRDdJVk5lWmQwelpaNS9SVjY1OEZYNzhkbHdOSDVnUDk3WmJTdEhvK0ZsMDlGWHJvSmV2ZmhpdmE0cWpFclliL2ZhM2IrNFdLK2p1dGRXL1RwNEhmd0RXM1ZpVEhhNnV4Y1hPeVRPU1c2U1A1cDI1bTF6aTBYUW1YdzJIa2ZQdHJkLzA1djR5NnpOejdIdS9wZG4vdGRNaTBlbi9TYk5INW4ycGVCVHAvM0t6cDFSNy80clRLUzhjWDlBL3ZyYjNaOWdvczhNV0JVQUFBPT0=}
