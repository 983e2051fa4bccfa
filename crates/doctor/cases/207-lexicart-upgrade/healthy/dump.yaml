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
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 1, collisionCount: 0, updateRevision: lexicart-tuskdb-hvr8rtcpbg, currentRevision: lexicart-tuskdb-hvr8rtcpbg, readyReplicas: 1,
  currentReplicas: 1}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: lexicart-tuskdb-96g9qgnbf7
  namespace: lexicart
  uid: 07fefa67-0e2c-41f6-be1f-8887054935af
  resourceVersion: '5544007'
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
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: lexicart-tuskdb-hvr8rtcpbg
  namespace: lexicart
  uid: 3e06fa6b-66ed-4ad9-a145-34ad7af387e1
  resourceVersion: '8999760'
  creationTimestamp: '2026-12-30T14:14:58Z'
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
  uid: 497680ce-2197-49c7-8acc-eb8fc2d54a48
  resourceVersion: '8999773'
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: lexicart-tuskdb, controller-revision-hash: lexicart-tuskdb-hvr8rtcpbg, statefulset.kubernetes.io/pod-name: lexicart-tuskdb-0, apps.kubernetes.io/pod-index: '0'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: lexicart-tuskdb, uid: 98fa3be0-b157-4865-b9c6-689a553f42d2, controller: true, blockOwnerDeletion: true}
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
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: tuskdb
    image: registry.example.com/tuskdb/server:15.4
    imageID: registry.example.com/tuskdb/server@sha256:daeca298302203dd20192f90b6bee341ac241fd45af6eea18bfc2c8a7c569717
    containerID: containerd://16c12ad9c7844eaf35ff06b586759864e682c20eaf14cfd30b1975ee6ba95306
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: lexicart-tuskdb-0.1886af0e5972694a, namespace: lexicart, uid: 5dca846e-68ec-4820-8ea3-88cf9a9c5a7b, resourceVersion: '8999793', creationTimestamp: '2026-12-30T14:15:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 497680ce-2197-49c7-8acc-eb8fc2d54a48}
reason: Scheduled
message: Successfully assigned lexicart/lexicart-tuskdb-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: lexicart-tuskdb-0.1886b59369a2f89e, namespace: lexicart, uid: aa0bee46-fbf8-4cfe-94c9-8bd621e0704e, resourceVersion: '8999876', creationTimestamp: '2026-12-30T14:15:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 497680ce-2197-49c7-8acc-eb8fc2d54a48, fieldPath: 'spec.containers{tuskdb}'}
reason: Started
message: Started container tuskdb
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:06Z'
lastTimestamp: '2026-12-30T14:15:06Z'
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
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 497680ce-2197-49c7-8acc-eb8fc2d54a48}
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
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: lexicart-tuskdb-0, namespace: lexicart, uid: 497680ce-2197-49c7-8acc-eb8fc2d54a48}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: lexicart-tuskdb-0, namespace: lexicart, creationTimestamp: '2026-12-30T14:20:00Z'}
container: tuskdb
previous: false
text: |
  2026-12-30T14:15:06Z INFO  reading settings from the environment
  2026-12-30T14:15:06Z INFO  /var/lib/tuskdb/main is not empty, skipping first-time setup
  2026-12-30T14:15:06Z INFO  starting the server
  2026-12-30T14:15:07Z LOG   TuskDB 15.4 listening on 0.0.0.0:5432
  2026-12-30T14:15:08Z LOG   open for connections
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
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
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
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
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
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  containerStatuses:
  - name: web
    image: registry.example.com/lexicart/web:5.2.1
    imageID: registry.example.com/lexicart/web@sha256:f2d75158e85d88ffa40677a75fef8697bb551871b8ab87f9459d99a8780df55e
    containerID: containerd://0556b26d66cca64a67a00f62794f04e119273123baca9ae9b7cfe24a344544fa
    ready: true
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
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: lexicart-web-gzkg962wzr-q78mh, namespace: lexicart, uid: acdfab5c-9eb0-46d8-808d-9ec66507e231}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: lexicart-web-gzkg962wzr-q78mh, namespace: lexicart, creationTimestamp: '2026-12-30T14:20:00Z'}
container: web
previous: false
text: |
  2026-12-30T14:19:35Z INFO GET /healthz 200
  2026-12-30T14:19:45Z INFO GET /healthz 200
  2026-12-30T14:19:55Z INFO GET /healthz 200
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
  labels: {name: lexicart, owner: helm, status: superseded, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJYUGFSaEQrS3hvNm5YeXBRR0RqSnZwRzdNYk9URzAwQmpjWmwwN21PQzNveHFjNzlWNklhY2IvdlhzU0FnbGtHemV1bTdiNndLRGJ2YjI5ZmZibGdTOHRRVkpvaFY2THd5MmpSSm5XRDE2K3BqTkNkd1FMVUpwSmdjczlmR05pSnZIcmw5YU1LVzAreFpCeHVZVFliZW9GdlNPLzIvVjd3Ymg3R0hiZmhQMDMxODRBSjQyS1BmOEFGUS9DUTFROHpCVmo0R0FLbGVKVlU4VXlVeHpldXNybWlzVGdVWmxtVHMrcGFFT00xVTZxYllaK1FvemI3MUJBRStlOTh6TUZRMkppU1A3U2RQSE4vVnBCKzhmMmdWc2pHZnRsczd6b3RlNXlvMUxNMk53WmNtOHBFV3dHMnAzUzhuMS9Jcjd6UnRJcUNxRlhtdThZUUYrSkFkM1JRQldZOXBLa2ZDSTI1a052MFowSTUxODRFWjUzOHZaVE5CaU5QZ3d2VDBMdittT1NURCsrMWRlajdtS2EzdlluNG9hSk9QUkd1YW1KS0crVzcrUmtDbHpuWHoyUFpGbjd4azVCQ1l5VGJqUFpZUUpESmFxKzNhZUoxeUp6aVAzcE12VE9nS2RPejRWdHM5UEhrTi9FMDFLUUowM1ZybGxtK0Q3TXlPOFdKbUtQMENDSU1MTmNOOFlIUGRRZEY2VFY1VmZLbzVlTlFKUGVnMUhaUDF3NkE1cDduY240UEQ4NkJXRWl5UmxGQjRZcUJnWHhKWkI0NlpRVTFoRnUxS0hYZGE4YVM0WWFxVmJYVG9taHljL1ZRRHpKY1ExcXdTaGNOTW45QkYzZ29MVlRMTUVyajYzaTRCNWVkK0ZKVHFBYlpVVGNnMFZuQ0JPWUR1c2wzd094cUJqM1Z4SEg2cmtZblArMEVYamVnbkM3QTdsNzBNSTdKZE9hbGFKR0wyRVdWazA4Z0dmeHNCUXhDeEdaT2ROR0xkdHdTMXlIYW1PajZoUzZIUmRZVUdIM3FCMXM3WXNzNXlYVzcyY1gwa1FLTk9LL1VTdE8zejQwazhyb212ZnJRRVVvQ3IzKzRVR3ZlbzNDVElvYTFkVk1TU09wNUtFM1BvNDJBb1ZZb3ltdEl5V25VQXZIakRCdUZZd1Q5RE9SSEV2eW9HWVFGSk14dGlncFlwZWtRVldvTGFWb3RMSzNXeFVibW8wa3ZRR3pGZitzOFVLR3BTQ3RXUi9WcjdxdjgzYWphNFk0UzVuUlc3WlRTS1hDMkhkUFdWV2dBSnVYM3RHbW1jVXgyQS9TUFl3c0pMY3BuRXNydG9CSzNWSkVUQko2blFWUkhjNm1uVzE0Uzd4Y1ZaV3JzZEJscGh4enF3Mm9kMjRHbDJLOHRNSDBMRlVHL0ROWjZsS29hUUt4NWFDSzJvNWhSaXczL25wNXJRZlVLbWFXeDVoTWNGc0ZZcVpQbGJTWmd6U29vS2FzR09ncnpPKzZZTlZKQnBTNnk5WU9MVlhRLzVRSjRzYjdxY0tlR05VejV5RFBISnRoQkdCa0ZIN09seXQzbE9TY2lmbFZMbHU3bU9IbG1jbG54aXJwaWtGMFdkVjJnZ0tZWTA1WU9pNkhVRzdGMzIxazJ5alVXaFBKcy9sY3hsRHRUYTVWZjhBWXdoQ25UUVdjbll4c3pER056VHh2SjczQUpkTSt4Q0tQOUQzTW9tUU11YzYvYTJEV0JzN0RrNU1XNWZBK0NyMExLYUFZcG1WLzlIZGEzM1kvYVdpQ1dFbHpNUFZPbXRrcFp6ckJIcDFQNDBFY0k2b2FJZldNc3RBd2paOFFnU0pWajh0Ny9LK0IzNGNwUFR1NEx3cGQ4V1BJMGJ6SENlL0pXdmNiUS9Fek5FRllXWDBBUHlYbnJuWk9YSVVqejFnMy9hTWcrSnRJN3NvdnZjOGtTY250eUtxOENmZS9yeXhlQ2JKQTlrT212Q3E2WjhvOFAwVmVYZUdyK1BIWmNEUitnQi92Y052SzFtaDQyYlQxbGF1Z1Z5OU9yTmRWaFZFSisrMWV1L3NYaWZVNnFudXg2dGZCNitBZllOV0pNZG5wTGk4dU9DVE9TVzZTUDVvNDg3YTdCUkYwTHArTng5R3o4Zlp2bW9tL0RHMStEcnI3WDU3NVh6TXRIcDMybXpSL1pOcVhpaytkOWlzL2QwYTkrNjh3a2ZMRy9RWDU2MjkzZndKcVM2NkZXaFVBQUE9PQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.lexicart.v3
  namespace: lexicart
  uid: 4880e765-659e-49ea-a677-b61825137d1f
  resourceVersion: '8999766'
  creationTimestamp: '2026-12-30T14:14:54Z'
  labels: {name: lexicart, owner: helm, status: deployed, version: '3'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJXL2JOaEQrSzRTSG9WOG12OFpkcTI5dXNxWUZsbGlJbmJYSVBCUzBkTGFJVUtUR0Z6ZGVrZisrbzJUSmtxMGt6cHBsM2FZUGhuVjNQTjdkYzIvMmw1YWdDYlI4MHVKd3cwS3FUT3NIa3RGMFNzTTl4Z3FVWmxJZ2VZQnZUQ3drZnYzU1dqQ2x6YWNJVWk3WEVMbEQvVzcvcGRmcmVmM3V0SGZrOTE3N3c5ZFhUZ0duallKOWI1QUxIdm5EbzB3d0FnNG1GOGxmZGFoWWF2TExXNWZwVXRFSVNDaVQxTWs1RVcyb3NkcHhTLzIzU0E1alo3dXpNZ0ZESTJwbzl0TGs5dGE3VnJmOVkzdmdhRFJsdjJ6SnEzN3JObE1xeFlJdG5TTDNsbERCRnFEZExTM1A4MmJpT3pLUlZvWGdrMEo5eHdCYVNnM29qb1pRZ1dtdmFjSm5ZcXZlSjZ2ZVREajcvSmtnNU9UTnAyQTBtWHdZWDV6NDVPcGpITTgvdnRGWGs5NXFudHdNWitLYWljZ25rMHpWVEJTZVpTYzVuUVBYMlZkQ2FKcTJyKzBjbE1BbzZUYVRIU1l3VUtKcTIxMlM2QlpkUXVUTjF6NTVCenh4Y2k1czI1TWVCdnc2bWhlTUxHV3FlczA2eGZkeFNuKzNNQk1IaEFZaGhJWGx1akUrYUtIdXVDQnRuTjhJVDU0M0FrMXk5MGJsOEhEcEZNTE02bFJHWjluVkNRZ1RTTTVDTkdDc0lsQVFYUUNOMWs1SVlaYmpRZTJUbm52VldEQ2hrV3JqZGtKTkdQOWNEY1NqRE5lZ1ZpeUU4eWErRjZNSkhMUjJnZ1Y0eGJWVkhOekQ2eVk4eWdnMG80aUllN0RvREdVQzA2RWtlUVRFcXFMYzIwUWNxK2Q4ZFBiVGxrSElpbks3QjdsN1VNTmJKWk9hbHJ4R0wyRGhWMVhjZzJmK3NBUXg4eEdaSmROR3JkdHdRMTEvYW1PYjZ1U3lIUmRZVUg1djJEN2FPUmRZemd1czN5L09wUWtVYU1SL0s1YmZ2bnRwS3BYUk5ldkxRQVhJOHNud2FOQ3Z1cEdyU1ZDaVNrMlZOREtVM0NmVDQyRExVSWcxcXRJNlVISU90WEFzS09OV3dUUkdPMlBKc1NRSE5ZV2dtSXl3UlVrUnVTVHRWcG5haGlFcXJaenRWZGttVENjeXZBYXpFLyswMFNIREVwRFdsRmNOcSticnJOM29taUxPRW1iMGp1NEVFcWt3OXIxVFZtVW93T2FsOTZURDFQcWtQK3dtQnloWlNXNFRPSk5XN0FDVk9GSkFUZXlUem9xcURtZnp6aTY4QlY2dXFncHFKSFNSS2NmY2FnUHFyWnZBQlJ1ZE5waWVoY2lJZjZaclhUQjFHRU5rT2FpOHRpTllVTXVOVjVKTE9RaXRZbVo5ak1rRU4xVWdGdnBVU1pzNlNMc1YxSlFWSTMySitWMW5iRHJKS0F5ZHM3VkxDeEcwUDJHQ3V1RitxckFuQnZYTUdXU1pZMU9NQUV5TXdzL2xlbU9Pa3B3enNiek1lS1dKS1RyUFREWXpOa21YRDZLTHFyUmo1TUFjYzhxU2FUR0VNaTNlZmlQYlJhSFdtbWlXeldjeWdtcHZjcTM2QThZUXhqaHRLdURzWldSamptbHM1bGs3NlhkZE1oMnlXR1NSdm1PektEYUdUT2JmTlRCckErZit5Um5tNWZBKzhNbTVGSkFQMDZJL2VudXRiN2VmTkRSQnJLUWxtSG9uVGUyY014MWpqODZtOFNpS0VGV05rQktqTERSTTQwZEVJRS9WNDhLUC96WHdoMnhLVHc3dXMwS1gvMVJ4YTk3REMrOUpLZnVOb2ZnWm1pQ3NVTy9CVDhtbHE1MFRWK0c0WjVSTi8yVzMremN0dVJ1NzlDR1RKS0UzRTZ1eUpqejh2a0s4RkhTRjJ3K2Q4eXJyamluejlDdnl4b1d2Mm8vZmpTZlRlL2JqdmQyMmNqUVlYelFkZmVFcTZNV3pMOVpsVldGVS9HRzczKzc5eGNXNmpPcEJXL1dyN3F2dVA3QlZ4OGFrcC90N2NiNUQ0cHprSnY2amFXZmVOVGRmQkozSjc2YlQ0TW4yOW05NkUzK2V0ZmtwMXQzLzhzei9tbW54NExUZnB2a0QwNzRRZk95MDM5aTVOK3JkZjRXeGxOZnVEOGhmZjd2OUU4S2JYUTVZRlFBQQ==}
