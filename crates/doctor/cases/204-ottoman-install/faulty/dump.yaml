apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: daf3ce02-92d7-4617-b325-45362adc449f
  resourceVersion: '3816218'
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
  uid: 9e531ec4-7871-4c31-ab75-550d34e91954
  resourceVersion: '3816158'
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
  uid: 7cbe2e0a-ed8b-4fdb-9ad4-2fa10210f4cb
  resourceVersion: '3816124'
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
  uid: 614cdf1e-9f8d-4f62-b61c-be5ba3123919
  resourceVersion: '3816097'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: 7fa44ae8-a2eb-4d37-b73e-a49c810f6170, resourceVersion: '3816127', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 1d19b3f1-e553-46d0-b686-4cb000c3e14c
  resourceVersion: '3816029'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 43c6190e-91d3-4cdd-bd68-65c1a11dc8f0, resourceVersion: '3816067', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: e18d7d34-216d-4093-af8d-372037013181
  resourceVersion: '3816285'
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
  uid: 6b0ce2e8-dc9b-46e7-a0b2-76548a559daa
  resourceVersion: '3816167'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: e18d7d34-216d-4093-af8d-372037013181, controller: true, blockOwnerDeletion: true}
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
  uid: 014db773-e246-4a63-b159-815dc7aaafc1
  resourceVersion: '3816061'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: 6b0ce2e8-dc9b-46e7-a0b2-76548a559daa, controller: true, blockOwnerDeletion: true}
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
  uid: c1d40688-ee41-45fb-951b-3eb08f6cf019
  resourceVersion: '3816253'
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
  uid: 31efaf74-2a9f-4113-b311-b3e4cdd119ca
  resourceVersion: '3816109'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: c1d40688-ee41-45fb-951b-3eb08f6cf019, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: 014db773-e246-4a63-b159-815dc7aaafc1}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: notes
  uid: 8bd2abbe-be03-445b-8c4d-84345a06e534
  resourceVersion: '8999209'
  creationTimestamp: '2026-12-30T14:04:30Z'
  labels: {kubernetes.io/metadata.name: notes}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: notes, uid: bab765bc-59c5-4b90-92eb-4512e3feac61, resourceVersion: '8999256', creationTimestamp: '2026-12-30T14:04:30Z'}
---
apiVersion: v1
kind: Secret
metadata:
  name: notes-admin
  namespace: notes
  uid: 6c5a2694-6502-483d-bff1-e1d7a8fcb4d9
  resourceVersion: '8999208'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: notes}
  annotations: {meta.helm.sh/release-name: notes, meta.helm.sh/release-namespace: notes}
type: Opaque
data: {ADMIN_USER: YWRtaW4=, ADMIN_PASSWORD: ZXhhbXBsZS1vbmx5}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ottoman-db
  namespace: notes
  uid: 2d38b5be-270f-4b14-bcc8-70111f393c49
  resourceVersion: '8999145'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: notes}
  annotations: {meta.helm.sh/release-name: notes, meta.helm.sh/release-namespace: notes}
  generation: 1
spec:
  replicas: 3
  serviceName: ottoman-db-peers
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: ottoman-db}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ottoman-db}
    spec:
      containers:
      - name: db
        image: registry.example.com/ottoman/server:3.5.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 5984, protocol: TCP}
        readinessProbe:
          httpGet: {path: /up, port: 5984, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/ottoman}
        envFrom:
        - secretRef: {name: notes-admin}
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
status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3, collisionCount: 0, updateRevision: ottoman-db-mzwlcvnb7k, currentRevision: ottoman-db-mzwlcvnb7k, readyReplicas: 3,
  currentReplicas: 3}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: ottoman-db-mzwlcvnb7k
  namespace: notes
  uid: 695343c7-6a61-4633-8d56-5de93c03b509
  resourceVersion: '8999205'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 2d38b5be-270f-4b14-bcc8-70111f393c49, controller: true, blockOwnerDeletion: true}
revision: 1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: ottoman-db}
      spec:
        containers:
        - name: db
          image: registry.example.com/ottoman/server:3.5.0
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
          ports:
          - {name: main, containerPort: 5984, protocol: TCP}
          readinessProbe:
            httpGet: {path: /up, port: 5984, scheme: HTTP}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/ottoman}
          envFrom:
          - secretRef: {name: notes-admin}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ottoman-db-0
  namespace: notes
  uid: 4b220fc4-006f-4e8b-b33e-6a07bd0ddef4
  resourceVersion: '8999175'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-4b220fc4-006f-4e8b-b33e-6a07bd0ddef4
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-4b220fc4-006f-4e8b-b33e-6a07bd0ddef4
  uid: d59c88f3-4264-4cc9-8a26-1f55d2331fed
  resourceVersion: '8999313'
  creationTimestamp: '2026-12-30T14:05:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-ab04109b0d8f42c8}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ottoman-db-0, namespace: notes, uid: 4b220fc4-006f-4e8b-b33e-6a07bd0ddef4}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ottoman-db-0
  namespace: notes
  uid: 0cc957fc-5f63-4422-bf5a-b86a1eedd2dc
  resourceVersion: '8999112'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, controller-revision-hash: ottoman-db-mzwlcvnb7k, statefulset.kubernetes.io/pod-name: ottoman-db-0, apps.kubernetes.io/pod-index: '0'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 2d38b5be-270f-4b14-bcc8-70111f393c49, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 5984, protocol: TCP}
    readinessProbe:
      httpGet: {path: /up, port: 5984, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/ottoman}
    envFrom:
    - secretRef: {name: notes-admin}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: ottoman-db-0
  subdomain: ottoman-db-peers
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-ottoman-db-0}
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
  startTime: '2026-12-30T14:05:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:05:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:45Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:06:45Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  containerStatuses:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imageID: registry.example.com/ottoman/server@sha256:e3e82e6b111457eeb263f53f5a29fe14e204d86a986fc394efb467379c231def
    containerID: containerd://28dd5dd820eb8a08e1aea09c66ed3aef0e29c013de7af6df1cd3fabcf97647e3
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:05:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-0.188648574778c792, namespace: notes, uid: 787a1630-5e33-43d7-96be-da09aefe3d9a, resourceVersion: '8999220', creationTimestamp: '2026-12-30T14:05:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-0, namespace: notes, uid: 0cc957fc-5f63-4422-bf5a-b86a1eedd2dc}
reason: Scheduled
message: Successfully assigned notes/ottoman-db-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:00Z'
lastTimestamp: '2026-12-30T14:05:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-0.188623219ed76b1d, namespace: notes, uid: 0d52823d-dde9-4ba7-b292-5a0ae1ca78f3, resourceVersion: '8999119', creationTimestamp: '2026-12-30T14:05:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-0, namespace: notes, uid: 0cc957fc-5f63-4422-bf5a-b86a1eedd2dc, fieldPath: 'spec.containers{db}'}
reason: Started
message: Started container db
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:06Z'
lastTimestamp: '2026-12-30T14:05:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ottoman-db-1
  namespace: notes
  uid: dc8d04c9-f9be-4366-99ef-0e3e2ee97486
  resourceVersion: '8999320'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-dc8d04c9-f9be-4366-99ef-0e3e2ee97486
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-dc8d04c9-f9be-4366-99ef-0e3e2ee97486
  uid: 1c479af9-d871-42d7-8721-de5f388aff7f
  resourceVersion: '8999128'
  creationTimestamp: '2026-12-30T14:05:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-e1386e4712986e2e}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ottoman-db-1, namespace: notes, uid: dc8d04c9-f9be-4366-99ef-0e3e2ee97486}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ottoman-db-1
  namespace: notes
  uid: 9663109d-3907-48e7-a961-4775d8c7797b
  resourceVersion: '8999250'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, controller-revision-hash: ottoman-db-mzwlcvnb7k, statefulset.kubernetes.io/pod-name: ottoman-db-1, apps.kubernetes.io/pod-index: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 2d38b5be-270f-4b14-bcc8-70111f393c49, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 5984, protocol: TCP}
    readinessProbe:
      httpGet: {path: /up, port: 5984, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/ottoman}
    envFrom:
    - secretRef: {name: notes-admin}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: ottoman-db-1
  subdomain: ottoman-db-peers
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-ottoman-db-1}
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
  startTime: '2026-12-30T14:05:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:05:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:45Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:06:45Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  containerStatuses:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imageID: registry.example.com/ottoman/server@sha256:e3e82e6b111457eeb263f53f5a29fe14e204d86a986fc394efb467379c231def
    containerID: containerd://8f361b637cf118dd6560fcb006086001a2b1f63ede9c00b5bd77c663ee4f2e23
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:05:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-1.1886213fb51121b8, namespace: notes, uid: cf6c3f7b-d9e3-409b-987b-240e94bed892, resourceVersion: '8999307', creationTimestamp: '2026-12-30T14:05:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9663109d-3907-48e7-a961-4775d8c7797b}
reason: Scheduled
message: Successfully assigned notes/ottoman-db-1 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:00Z'
lastTimestamp: '2026-12-30T14:05:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-1.188691db208c0ea2, namespace: notes, uid: 0c7c389d-3179-4600-8656-9eb80316899c, resourceVersion: '8999118', creationTimestamp: '2026-12-30T14:05:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9663109d-3907-48e7-a961-4775d8c7797b, fieldPath: 'spec.containers{db}'}
reason: Started
message: Started container db
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:06Z'
lastTimestamp: '2026-12-30T14:05:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ottoman-db-2
  namespace: notes
  uid: e85206df-a771-4bcf-9d2d-1a4f9dec11e9
  resourceVersion: '8999332'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-e85206df-a771-4bcf-9d2d-1a4f9dec11e9
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-e85206df-a771-4bcf-9d2d-1a4f9dec11e9
  uid: 9b2201b1-9061-41b4-84c6-a298591d3007
  resourceVersion: '8999255'
  creationTimestamp: '2026-12-30T14:05:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-42cb510736aa610e}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ottoman-db-2, namespace: notes, uid: e85206df-a771-4bcf-9d2d-1a4f9dec11e9}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ottoman-db-2
  namespace: notes
  uid: 15a60031-5ef0-4c94-9491-b92a8bebb1cc
  resourceVersion: '8999121'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, controller-revision-hash: ottoman-db-mzwlcvnb7k, statefulset.kubernetes.io/pod-name: ottoman-db-2, apps.kubernetes.io/pod-index: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 2d38b5be-270f-4b14-bcc8-70111f393c49, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 5984, protocol: TCP}
    readinessProbe:
      httpGet: {path: /up, port: 5984, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/ottoman}
    envFrom:
    - secretRef: {name: notes-admin}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: ottoman-db-2
  subdomain: ottoman-db-peers
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-ottoman-db-2}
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
  startTime: '2026-12-30T14:05:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:05:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:45Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:06:45Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  containerStatuses:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imageID: registry.example.com/ottoman/server@sha256:e3e82e6b111457eeb263f53f5a29fe14e204d86a986fc394efb467379c231def
    containerID: containerd://b86e02aeced07a4df4806e56a184a969cc3c88efa88bbafc5d9a3efde89632fe
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:05:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-2.18867d2f22825f12, namespace: notes, uid: e5dbbe88-3c95-4471-81c9-9248b2a1e661, resourceVersion: '8999329', creationTimestamp: '2026-12-30T14:05:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-2, namespace: notes, uid: 15a60031-5ef0-4c94-9491-b92a8bebb1cc}
reason: Scheduled
message: Successfully assigned notes/ottoman-db-2 to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:00Z'
lastTimestamp: '2026-12-30T14:05:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-2.188629b6b2c29f2a, namespace: notes, uid: 0ef49674-a471-461e-a9a8-0284038d81a1, resourceVersion: '8999120', creationTimestamp: '2026-12-30T14:05:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-2, namespace: notes, uid: 15a60031-5ef0-4c94-9491-b92a8bebb1cc, fieldPath: 'spec.containers{db}'}
reason: Started
message: Started container db
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:06Z'
lastTimestamp: '2026-12-30T14:05:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: ottoman-db-peers
  namespace: notes
  uid: c355923e-0365-4795-9b32-86fbb4c1ebe7
  resourceVersion: '8999295'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: notes}
  annotations: {meta.helm.sh/release-name: notes, meta.helm.sh/release-namespace: notes}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: ottoman-db}
  ports:
  - {name: main, port: 5984, targetPort: 5984, protocol: TCP}
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: ottoman-db-peers-kd49c
  namespace: notes
  uid: f3169aa3-c04c-418b-b676-323464165696
  resourceVersion: '8999343'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {kubernetes.io/service-name: ottoman-db-peers, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: ottoman-db-peers, uid: c355923e-0365-4795-9b32-86fbb4c1ebe7, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: ottoman-db-0, namespace: notes, uid: 0cc957fc-5f63-4422-bf5a-b86a1eedd2dc}
- addresses: [10.42.2.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9663109d-3907-48e7-a961-4775d8c7797b}
- addresses: [10.42.3.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: ottoman-db-2, namespace: notes, uid: 15a60031-5ef0-4c94-9491-b92a8bebb1cc}
ports:
- {name: main, port: 5984, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: ottoman-db
  namespace: notes
  uid: 10ca6e64-fd1b-44e7-b50d-b4da05887208
  resourceVersion: '8999116'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: notes}
  annotations: {meta.helm.sh/release-name: notes, meta.helm.sh/release-namespace: notes}
spec:
  type: ClusterIP
  clusterIP: 10.43.92.36
  selector: {app.kubernetes.io/name: ottoman-db}
  ports:
  - {name: main, port: 5984, targetPort: 5984, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: ottoman-db-pk9vm
  namespace: notes
  uid: 459d0070-6883-47c6-8abf-684496d58d37
  resourceVersion: '8999169'
  creationTimestamp: '2026-12-30T14:05:00Z'
  labels: {kubernetes.io/service-name: ottoman-db, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: ottoman-db, uid: 10ca6e64-fd1b-44e7-b50d-b4da05887208, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: ottoman-db-0, namespace: notes, uid: 0cc957fc-5f63-4422-bf5a-b86a1eedd2dc}
- addresses: [10.42.2.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9663109d-3907-48e7-a961-4775d8c7797b}
- addresses: [10.42.3.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: ottoman-db-2, namespace: notes, uid: 15a60031-5ef0-4c94-9491-b92a8bebb1cc}
ports:
- {name: main, port: 5984, protocol: TCP}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-0.188654f1dcc87811, namespace: notes, uid: 8c16fdb5-76d7-4ed5-9ee6-83fdddd089ba, resourceVersion: '8999255', creationTimestamp: '2026-12-30T14:05:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-0, namespace: notes, uid: 0cc957fc-5f63-4422-bf5a-b86a1eedd2dc, fieldPath: 'spec.containers{db}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.1.16:5984/up": dial tcp 10.42.1.16:5984: connect: connection refused'
type: Warning
count: 9
firstTimestamp: '2026-12-30T14:05:15Z'
lastTimestamp: '2026-12-30T14:06:35Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ottoman-db-0, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: db
previous: false
text: |
  2026-12-30T14:05:07Z [info] ottoman 3.5.0 starting
  2026-12-30T14:05:09Z [info] preparing an empty data directory
  2026-12-30T14:06:28Z [info] connected to 2 peers
  2026-12-30T14:06:39Z [info] http listener on 0.0.0.0:5984
  2026-12-30T14:19:35Z [notice] GET /up 200
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-1.188666e233ffb53b, namespace: notes, uid: ac764ce1-43a6-4f67-b179-ed70c25c6c85, resourceVersion: '8999287', creationTimestamp: '2026-12-30T14:05:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9663109d-3907-48e7-a961-4775d8c7797b, fieldPath: 'spec.containers{db}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.2.19:5984/up": dial tcp 10.42.2.19:5984: connect: connection refused'
type: Warning
count: 9
firstTimestamp: '2026-12-30T14:05:15Z'
lastTimestamp: '2026-12-30T14:06:35Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ottoman-db-1, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: db
previous: false
text: |
  2026-12-30T14:05:07Z [info] ottoman 3.5.0 starting
  2026-12-30T14:05:09Z [info] preparing an empty data directory
  2026-12-30T14:06:28Z [info] connected to 2 peers
  2026-12-30T14:06:39Z [info] http listener on 0.0.0.0:5984
  2026-12-30T14:19:35Z [notice] GET /up 200
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-2.188694920c2830b9, namespace: notes, uid: 668ed22a-fab0-4a5b-9db8-02000afa4d6f, resourceVersion: '8999217', creationTimestamp: '2026-12-30T14:05:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-2, namespace: notes, uid: 15a60031-5ef0-4c94-9491-b92a8bebb1cc, fieldPath: 'spec.containers{db}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.3.22:5984/up": dial tcp 10.42.3.22:5984: connect: connection refused'
type: Warning
count: 9
firstTimestamp: '2026-12-30T14:05:15Z'
lastTimestamp: '2026-12-30T14:06:35Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ottoman-db-2, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: db
previous: false
text: |
  2026-12-30T14:05:07Z [info] ottoman 3.5.0 starting
  2026-12-30T14:05:09Z [info] preparing an empty data directory
  2026-12-30T14:06:28Z [info] connected to 2 peers
  2026-12-30T14:06:39Z [info] http listener on 0.0.0.0:5984
  2026-12-30T14:19:35Z [notice] GET /up 200
---
apiVersion: batch/v1
kind: Job
metadata:
  name: notes-finish-setup
  namespace: notes
  uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b
  resourceVersion: '8999134'
  creationTimestamp: '2026-12-30T14:05:02Z'
  labels: {app.kubernetes.io/name: notes-finish-setup, app.kubernetes.io/instance: notes, app.kubernetes.io/managed-by: Helm}
  annotations: {helm.sh/hook: post-install, helm.sh/hook-delete-policy: before-hook-creation}
  generation: 1
spec:
  backoffLimit: 2
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
  template:
    metadata:
      labels: {app.kubernetes.io/name: notes-finish-setup, job-name: notes-finish-setup, batch.kubernetes.io/job-name: notes-finish-setup, batch.kubernetes.io/controller-uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
    spec:
      containers:
      - name: setup
        image: registry.example.com/tools/curl:8.11.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 64Mi}
          limits: {memory: 64Mi}
        envFrom:
        - secretRef: {name: notes-admin}
        command:
        - sh
        - -ec
        - |
          echo "finishing the cluster setup"
          curl -fsS -u "$ADMIN_USER:$ADMIN_PASSWORD" -X POST http://ottoman-db.notes.svc.cluster.local:5984/setup/finish
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  startTime: '2026-12-30T14:05:02Z'
  ready: 0
  failed: 3
  conditions:
  - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-12-30T14:05:46Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
  - {type: Failed, status: 'True', lastTransitionTime: '2026-12-30T14:05:46Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
---
apiVersion: v1
kind: Pod
metadata:
  name: notes-finish-setup-t8bgb
  namespace: notes
  uid: 8f6a350e-22bb-4d2b-8014-2702af1579e3
  resourceVersion: '8999245'
  creationTimestamp: '2026-12-30T14:05:02Z'
  labels: {app.kubernetes.io/name: notes-finish-setup, job-name: notes-finish-setup, batch.kubernetes.io/job-name: notes-finish-setup, batch.kubernetes.io/controller-uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: setup
    image: registry.example.com/tools/curl:8.11.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 64Mi}
      limits: {memory: 64Mi}
    envFrom:
    - secretRef: {name: notes-admin}
    command:
    - sh
    - -ec
    - |
      echo "finishing the cluster setup"
      curl -fsS -u "$ADMIN_USER:$ADMIN_PASSWORD" -X POST http://ottoman-db.notes.svc.cluster.local:5984/setup/finish
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.25
  podIPs:
  - {ip: 10.42.1.25}
  startTime: '2026-12-30T14:05:02Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T14:05:06Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:02Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:05:05Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:05:05Z', reason: PodFailed}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:05:02Z'}
  containerStatuses:
  - name: setup
    image: registry.example.com/tools/curl:8.11.0
    imageID: registry.example.com/tools/curl@sha256:eabba288f570cafdeff5fce96ad7e82c631be7b0156e65874c07d9ee5b55a418
    containerID: containerd://6812623b38ed2489adfbc9cd5307768c9a26d3021f5b6094ebc0c9366890c103
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 7, reason: Error, startedAt: '2026-12-30T14:05:04Z', finishedAt: '2026-12-30T14:05:05Z', containerID: 'containerd://6812623b38ed2489adfbc9cd5307768c9a26d3021f5b6094ebc0c9366890c103'}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-t8bgb.1886782639473f6c, namespace: notes, uid: 45b51c16-048f-47da-a7be-63d993400c43, resourceVersion: '8999171', creationTimestamp: '2026-12-30T14:05:02Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-t8bgb, namespace: notes, uid: 8f6a350e-22bb-4d2b-8014-2702af1579e3}
reason: Scheduled
message: Successfully assigned notes/notes-finish-setup-t8bgb to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:02Z'
lastTimestamp: '2026-12-30T14:05:02Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-t8bgb.1886a3533040ba4d, namespace: notes, uid: 685b49b1-e905-4932-b2de-cbc4d6c7aef4, resourceVersion: '8999208', creationTimestamp: '2026-12-30T14:05:04Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-t8bgb, namespace: notes, uid: 8f6a350e-22bb-4d2b-8014-2702af1579e3, fieldPath: 'spec.containers{setup}'}
reason: Started
message: Started container setup
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:04Z'
lastTimestamp: '2026-12-30T14:05:04Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: notes-finish-setup-td4kv
  namespace: notes
  uid: 8b9018e2-7503-453b-bffa-713af1a768df
  resourceVersion: '8999255'
  creationTimestamp: '2026-12-30T14:05:16Z'
  labels: {app.kubernetes.io/name: notes-finish-setup, job-name: notes-finish-setup, batch.kubernetes.io/job-name: notes-finish-setup, batch.kubernetes.io/controller-uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: setup
    image: registry.example.com/tools/curl:8.11.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 64Mi}
      limits: {memory: 64Mi}
    envFrom:
    - secretRef: {name: notes-admin}
    command:
    - sh
    - -ec
    - |
      echo "finishing the cluster setup"
      curl -fsS -u "$ADMIN_USER:$ADMIN_PASSWORD" -X POST http://ottoman-db.notes.svc.cluster.local:5984/setup/finish
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-2
status:
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.0.12
  podIP: 10.42.2.28
  podIPs:
  - {ip: 10.42.2.28}
  startTime: '2026-12-30T14:05:16Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T14:05:20Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:16Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:05:19Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:05:19Z', reason: PodFailed}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:05:16Z'}
  containerStatuses:
  - name: setup
    image: registry.example.com/tools/curl:8.11.0
    imageID: registry.example.com/tools/curl@sha256:eabba288f570cafdeff5fce96ad7e82c631be7b0156e65874c07d9ee5b55a418
    containerID: containerd://00060acacc58988189a9c692108d8664625d5be495bcb65f3b3b321f1be0c06b
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 7, reason: Error, startedAt: '2026-12-30T14:05:18Z', finishedAt: '2026-12-30T14:05:19Z', containerID: 'containerd://00060acacc58988189a9c692108d8664625d5be495bcb65f3b3b321f1be0c06b'}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-td4kv.1886abded38785c8, namespace: notes, uid: 522823c5-7f66-44ea-970f-d5e501171ce5, resourceVersion: '8999198', creationTimestamp: '2026-12-30T14:05:16Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-td4kv, namespace: notes, uid: 8b9018e2-7503-453b-bffa-713af1a768df}
reason: Scheduled
message: Successfully assigned notes/notes-finish-setup-td4kv to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:16Z'
lastTimestamp: '2026-12-30T14:05:16Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-td4kv.1886b731ac516d24, namespace: notes, uid: 701d4fc4-1d51-4793-936e-5637d8adcf1b, resourceVersion: '8999230', creationTimestamp: '2026-12-30T14:05:18Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-td4kv, namespace: notes, uid: 8b9018e2-7503-453b-bffa-713af1a768df, fieldPath: 'spec.containers{setup}'}
reason: Started
message: Started container setup
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:18Z'
lastTimestamp: '2026-12-30T14:05:18Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: notes-finish-setup-q6nrr
  namespace: notes
  uid: c5dc56c6-cdd6-411e-9ff1-a48757c9e832
  resourceVersion: '8999337'
  creationTimestamp: '2026-12-30T14:05:40Z'
  labels: {app.kubernetes.io/name: notes-finish-setup, job-name: notes-finish-setup, batch.kubernetes.io/job-name: notes-finish-setup, batch.kubernetes.io/controller-uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: setup
    image: registry.example.com/tools/curl:8.11.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 64Mi}
      limits: {memory: 64Mi}
    envFrom:
    - secretRef: {name: notes-admin}
    command:
    - sh
    - -ec
    - |
      echo "finishing the cluster setup"
      curl -fsS -u "$ADMIN_USER:$ADMIN_PASSWORD" -X POST http://ottoman-db.notes.svc.cluster.local:5984/setup/finish
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-3
status:
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.0.13
  podIP: 10.42.3.31
  podIPs:
  - {ip: 10.42.3.31}
  startTime: '2026-12-30T14:05:40Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T14:05:44Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:40Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:05:43Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:05:43Z', reason: PodFailed}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:05:40Z'}
  containerStatuses:
  - name: setup
    image: registry.example.com/tools/curl:8.11.0
    imageID: registry.example.com/tools/curl@sha256:eabba288f570cafdeff5fce96ad7e82c631be7b0156e65874c07d9ee5b55a418
    containerID: containerd://de97a7e76736cfbdd945471d979f4be40ea988a091ebcb314597ac5b71994c8c
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 7, reason: Error, startedAt: '2026-12-30T14:05:42Z', finishedAt: '2026-12-30T14:05:43Z', containerID: 'containerd://de97a7e76736cfbdd945471d979f4be40ea988a091ebcb314597ac5b71994c8c'}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-q6nrr.1886c8e09906b748, namespace: notes, uid: 02d30b5d-e6ef-4394-a2bd-7a26e5f1f4d8, resourceVersion: '8999142', creationTimestamp: '2026-12-30T14:05:40Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-q6nrr, namespace: notes, uid: c5dc56c6-cdd6-411e-9ff1-a48757c9e832}
reason: Scheduled
message: Successfully assigned notes/notes-finish-setup-q6nrr to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:40Z'
lastTimestamp: '2026-12-30T14:05:40Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-q6nrr.18861f0686be247b, namespace: notes, uid: 3030d1c9-aa74-46d8-96d7-6f37002beaef, resourceVersion: '8999190', creationTimestamp: '2026-12-30T14:05:42Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-q6nrr, namespace: notes, uid: c5dc56c6-cdd6-411e-9ff1-a48757c9e832, fieldPath: 'spec.containers{setup}'}
reason: Started
message: Started container setup
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:42Z'
lastTimestamp: '2026-12-30T14:05:42Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup.188611485ff5da40, namespace: notes, uid: dcd327f6-2035-4d45-abc6-8d801b865f6f, resourceVersion: '8999322', creationTimestamp: '2026-12-30T14:05:02Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, namespace: notes, uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
reason: SuccessfulCreate
message: 'Created pod: notes-finish-setup-t8bgb'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:02Z'
lastTimestamp: '2026-12-30T14:05:02Z'
source: {component: job-controller}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup.18860778d5ba4505, namespace: notes, uid: 5e4f4824-e770-46b2-a945-f8d00e8ae452, resourceVersion: '8999210', creationTimestamp: '2026-12-30T14:05:16Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, namespace: notes, uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
reason: SuccessfulCreate
message: 'Created pod: notes-finish-setup-td4kv'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:16Z'
lastTimestamp: '2026-12-30T14:05:16Z'
source: {component: job-controller}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup.1886fdbbf0adf1bb, namespace: notes, uid: 4509d98f-3ca2-4d01-8be0-a58fb0cb0e81, resourceVersion: '8999209', creationTimestamp: '2026-12-30T14:05:40Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, namespace: notes, uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
reason: SuccessfulCreate
message: 'Created pod: notes-finish-setup-q6nrr'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:40Z'
lastTimestamp: '2026-12-30T14:05:40Z'
source: {component: job-controller}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup.1886bc5a9a7a2ed7, namespace: notes, uid: d20e1325-ba65-41c3-bc4a-46c9cfc89b4a, resourceVersion: '8999356', creationTimestamp: '2026-12-30T14:05:46Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, namespace: notes, uid: 20dbd508-7aa7-4752-918e-aee7e78ff54b}
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
type: Warning
count: 1
firstTimestamp: '2026-12-30T14:05:46Z'
lastTimestamp: '2026-12-30T14:05:46Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: notes-finish-setup-t8bgb, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: setup
previous: false
text: |
  finishing the cluster setup
  curl: (7) Failed to connect to ottoman-db.notes.svc.cluster.local port 5984 after 3 ms: Could not connect to server
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: notes-finish-setup-td4kv, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: setup
previous: false
text: |
  finishing the cluster setup
  curl: (7) Failed to connect to ottoman-db.notes.svc.cluster.local port 5984 after 3 ms: Could not connect to server
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: notes-finish-setup-q6nrr, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: setup
previous: false
text: |
  finishing the cluster setup
  curl: (7) Failed to connect to ottoman-db.notes.svc.cluster.local port 5984 after 3 ms: Could not connect to server
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.notes.v1
  namespace: notes
  uid: 5e470a3d-7655-40ed-be5d-308f8608567d
  resourceVersion: '8999193'
  creationTimestamp: '2026-12-30T14:04:59Z'
  labels: {name: notes, owner: helm, status: failed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJXL2JOaEQrSzRSV29NQXd5UytKZzFiQVBxVHA2OUFraHUwdVhlY2lvS2h6eElVaU5aTHlhaFQ1N3p0U2xrM1o3cG9WUVRGZytwQ1k1UEhlK2R5Um55TkpTNGhTRWtsbHdVUS9FVDloS3NxNnMwdlFoaXVKY3dNY2NibFErUE56dE9EYTJPc2NLcUZXa0xzZHcvN3dKQjRNNDZQK2JIQ2M5by9UMGRNUGpvR2c5eVRNUVlCdFNKcWhZWnBYdGhFZVRYQ1ZHaUR6UnJWNVJCYVVDOGpUOVg5U0tXTmpMbzJsUXFDeUJMUldtaWpHYXEyUmJDN245a2Z5aDhxSTN4OHZ1T1NtaUEzWXV0cXdla2JaclZvczN2S1MyeGVmR0VBT09XNlVUaDlrYkd2alZHbW9venVjWkFYVjFqdWtCRXR6YXFrZnRMNVYxcXFTeXE0Zm8rUGtKQm02T1ZyeFg3ZlR5MkYwNTNrcXVlQTNqbzhiNFhhK0FPT0VSSEVjeitVUFpLcHF6U0J0RE9sWktDdEIzUzhEVElOTlZyUVVjN25sblpMbFlDNmRidWdFUWs2Zm43KzV1QjZmVHFkWGw1UG5LZm53dmlpeTk4L01oK2xnbVpXZlJsdWFkOU1YazVUOGRqV3g5T3I0NTdtODVSSjlOUFZTNXJJMTJETVZOQU5oL0U5Q2FGVWx0M1VHV21JOFRjSlZ6NGRGYm5UK0VobmFTbThnajdOVlNsNkRLQjJkYytWNlcwenprc3QyMHFmcWhxRmRWVGk0ck9pZk5jemwxeHlGb1lSRkxjeEJiNkZlcHVkY3RyWjNUVHo5amtZZm9tc2NzYzZvT00rMnp0bWY2L3JHVk1DOGxwWEt6NzIwRXFRZEs4RVp5aHhUalNjR2hDUFFlRXc1b3lZbFIyNW84TXd4cS9UYXhKSmFWcndOamI2dm5nYjBrak80MkZtS0swQ25PNEkyTnEyazBNM3VFMTJwOTVXTGtsdmIzWWNueTFJdVVlWm1LaVlnbHkrMUtnUGVNV2xPMGdRV3dhejdEaVpqOC9FUy9acWlCMis0c1hxVndDZUtKa0hDVk5sYks5VnpiZ0NkSGlXanBMK3pjMXdMMFVia3plSkMyYkVHZzFIYWtqV3lXN3ZjVnlsdFRVZnZqWUZqWEVySjZPbVQ0OUNBaGtWSlE3MlJqVlpXTVlXZ09Uc2JieGMwMEJ4WkdUUFdLb09PSXh3QTFocG1CZXBZS0pHdjA2WDlDbXVyVjJCM2ZGZFJXNlNrVjFjNzB3YzF4Y0N4QXB5MnIyZXpjVWRiMEZ6bENFSks1cGluZzM2NGFHckdVT05Bc1VHNGJIa0pxcmFiemFQUVd1UEJ3blMwRnE0UW1CMURTaWlWeGpBTlh2RndRUU5DajltalpsV2RrdUdvWDk2RHlWS0p1b1J6VmN1ZHVKWnVhdHc0Y0VsMVQvQ3NUYXI5K0xxRDA4N20wclJaZFNacVkwRy9kSVc3WFVhckxSYXdsdVJVL0VWWHBsMTBFY2hyQWJvNXRqa3NhQzFzdkpuZTBEV0grNVF4cDJXSHVDVkJ1WGhZcUt2bHJ6UkMwN2dieENNZnhMcEN6V0ZxTmY2OVdhM3QxMG9JTG0vZStiV05UeXBVbWx1UDF1djROL2cvQ2FuZFF1UFJNMEY1T1d2aDMzT0o5ekZtMTNzZDZLQStzYzVWRGlGMlRQQ01YR2x1NFJKeFBuRHFYaW9kVEE2RDBPcEJZOWgzV2ZEVjZ1N2QvSVh5M3RabVQvT2ZyMU5iNFArSGFzV2FoSDB6VHNtRmt0QVVzQmJ4NGowdzJ3V1NBN0NHdVg0RHRvdU5WWjBKYkFRUmNWMHdWNmQ1anZFekdEeGlkUTBIcXVEOUxHN3k4YXcxNFg4VjNhOTJJUThleEljSmtXdkpDNlZ1WFpQLysrZnVCYWx6WDNDRUxpUnU5UmVWdWFHcmJrSEhIMFFXcnh3K3F0Rk9NeC9HT0hPZFZkQnpJdE9kS0ZPSmFuZ0FiVU5kWUpRU1UvU2N4bW5uOXJPL0hqZDNxN2hhQTMwR0M2VWg5a3ZZNlhpK3U4MTJhSEFRdlN5NElpRnlQV2p6ZGtqdy9abzQ3TExRdDNtM2lTdkNVUXdzSEQ0R1ZpaThURGJDc0dZUVcwQUxPYVNSSGMwNzFSVXZrb0xFQ3pNbGNZMDdId1dYcEVmZFN4VmVUdVAzWkh3NW5mbGVLTzMxdHBtWGVDTVRzMlRKV2xvaUZLTWlkYm5jODRKN2pWSmQ2WSszZysvUXNWcWxoT2s1aTlNbnlXRHd6ZTFxRU1SdjdMSk9qczhmb00wS3VmeTdudWdDbGtHcjgxMWJJb2NZS0IyYlFRZElVWGpFbzQrYkI1TnJmNmc1TkVTSFRyWW45czh3dXBiK2ZjSmJDUGsxdFFjZVpFWnBmK2dmWkRBUkt2OGs4eVc2NHhOUFZ4WFVlS1I4dVg0WXVmdDQ5emZheUs3UllCSUFBQT09}
