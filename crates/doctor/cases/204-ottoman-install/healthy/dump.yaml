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
  uid: f2eb1461-17b5-40d2-98bf-08d4a66e1da2
  resourceVersion: '8999792'
  creationTimestamp: '2026-12-30T14:12:30Z'
  labels: {kubernetes.io/metadata.name: notes}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: notes, uid: 7f8377d4-84fb-4535-9b4c-f7c9a167f212, resourceVersion: '8999677', creationTimestamp: '2026-12-30T14:12:30Z'}
---
apiVersion: v1
kind: Secret
metadata:
  name: notes-admin
  namespace: notes
  uid: c3e99ea4-9e94-4b17-9f1c-96f0f61aecc0
  resourceVersion: '8999775'
  creationTimestamp: '2026-12-30T14:13:00Z'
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
  uid: 9938828e-0b5d-4645-8c26-299ad07f854c
  resourceVersion: '8999733'
  creationTimestamp: '2026-12-30T14:13:00Z'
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
  uid: bcc0ff18-5177-42dd-9529-8a81a2d8aa6b
  resourceVersion: '8999768'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 9938828e-0b5d-4645-8c26-299ad07f854c, controller: true, blockOwnerDeletion: true}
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
  uid: 9fdeea99-7d7c-439e-9e65-6ed6f0f83968
  resourceVersion: '8999739'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-9fdeea99-7d7c-439e-9e65-6ed6f0f83968
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-9fdeea99-7d7c-439e-9e65-6ed6f0f83968
  uid: 75efb181-4ba6-46ac-9179-85ad79efb4c6
  resourceVersion: '8999697'
  creationTimestamp: '2026-12-30T14:13:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-75798226dba17f93}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ottoman-db-0, namespace: notes, uid: 9fdeea99-7d7c-439e-9e65-6ed6f0f83968}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ottoman-db-0
  namespace: notes
  uid: 15f839c9-186f-4457-a0a6-d5b07d5e7c08
  resourceVersion: '8999601'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, controller-revision-hash: ottoman-db-mzwlcvnb7k, statefulset.kubernetes.io/pod-name: ottoman-db-0, apps.kubernetes.io/pod-index: '0'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 9938828e-0b5d-4645-8c26-299ad07f854c, controller: true, blockOwnerDeletion: true}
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
  startTime: '2026-12-30T14:13:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:13:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:45Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:45Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  containerStatuses:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imageID: registry.example.com/ottoman/server@sha256:e3e82e6b111457eeb263f53f5a29fe14e204d86a986fc394efb467379c231def
    containerID: containerd://28dd5dd820eb8a08e1aea09c66ed3aef0e29c013de7af6df1cd3fabcf97647e3
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:13:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-0.188648574778c792, namespace: notes, uid: eab72866-66b4-4083-b034-891351dd5526, resourceVersion: '8999814', creationTimestamp: '2026-12-30T14:13:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-0, namespace: notes, uid: 15f839c9-186f-4457-a0a6-d5b07d5e7c08}
reason: Scheduled
message: Successfully assigned notes/ottoman-db-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-0.188623219ed76b1d, namespace: notes, uid: e5b39a24-de18-4e81-8034-48e9b36f83ec, resourceVersion: '8999815', creationTimestamp: '2026-12-30T14:13:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-0, namespace: notes, uid: 15f839c9-186f-4457-a0a6-d5b07d5e7c08, fieldPath: 'spec.containers{db}'}
reason: Started
message: Started container db
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:06Z'
lastTimestamp: '2026-12-30T14:13:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ottoman-db-1
  namespace: notes
  uid: 06067dd3-e3b2-4d0b-871e-e5163dc956c0
  resourceVersion: '8999586'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-06067dd3-e3b2-4d0b-871e-e5163dc956c0
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-06067dd3-e3b2-4d0b-871e-e5163dc956c0
  uid: b292e10c-4bf3-4e1a-91d7-d7e81027424b
  resourceVersion: '8999758'
  creationTimestamp: '2026-12-30T14:13:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-ec1a4eecd4a89920}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ottoman-db-1, namespace: notes, uid: 06067dd3-e3b2-4d0b-871e-e5163dc956c0}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ottoman-db-1
  namespace: notes
  uid: 9ad46ed6-9260-4656-87bf-1a11bfba7b33
  resourceVersion: '8999734'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, controller-revision-hash: ottoman-db-mzwlcvnb7k, statefulset.kubernetes.io/pod-name: ottoman-db-1, apps.kubernetes.io/pod-index: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 9938828e-0b5d-4645-8c26-299ad07f854c, controller: true, blockOwnerDeletion: true}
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
  startTime: '2026-12-30T14:13:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:13:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:45Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:45Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  containerStatuses:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imageID: registry.example.com/ottoman/server@sha256:e3e82e6b111457eeb263f53f5a29fe14e204d86a986fc394efb467379c231def
    containerID: containerd://8f361b637cf118dd6560fcb006086001a2b1f63ede9c00b5bd77c663ee4f2e23
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:13:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-1.1886213fb51121b8, namespace: notes, uid: ca3e45b6-c61b-438d-b977-3f95c9e1b01c, resourceVersion: '8999782', creationTimestamp: '2026-12-30T14:13:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9ad46ed6-9260-4656-87bf-1a11bfba7b33}
reason: Scheduled
message: Successfully assigned notes/ottoman-db-1 to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-1.188691db208c0ea2, namespace: notes, uid: 7535676a-0163-4bc4-af07-40c80a1c3826, resourceVersion: '8999703', creationTimestamp: '2026-12-30T14:13:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9ad46ed6-9260-4656-87bf-1a11bfba7b33, fieldPath: 'spec.containers{db}'}
reason: Started
message: Started container db
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:06Z'
lastTimestamp: '2026-12-30T14:13:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ottoman-db-2
  namespace: notes
  uid: 26258784-2f49-400c-9265-95b35aafe081
  resourceVersion: '8999618'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: ottoman-db}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-26258784-2f49-400c-9265-95b35aafe081
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-26258784-2f49-400c-9265-95b35aafe081
  uid: a19c3bdc-b15c-4618-aa72-40cdcf8f20bb
  resourceVersion: '8999741'
  creationTimestamp: '2026-12-30T14:13:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-afe5a46daf380ebf}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ottoman-db-2, namespace: notes, uid: 26258784-2f49-400c-9265-95b35aafe081}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ottoman-db-2
  namespace: notes
  uid: 599a8146-9be0-4ae2-93d9-7494bc3c314d
  resourceVersion: '8999669'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: ottoman-db, controller-revision-hash: ottoman-db-mzwlcvnb7k, statefulset.kubernetes.io/pod-name: ottoman-db-2, apps.kubernetes.io/pod-index: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ottoman-db, uid: 9938828e-0b5d-4645-8c26-299ad07f854c, controller: true, blockOwnerDeletion: true}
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
  startTime: '2026-12-30T14:13:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:13:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:45Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:45Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  containerStatuses:
  - name: db
    image: registry.example.com/ottoman/server:3.5.0
    imageID: registry.example.com/ottoman/server@sha256:e3e82e6b111457eeb263f53f5a29fe14e204d86a986fc394efb467379c231def
    containerID: containerd://b86e02aeced07a4df4806e56a184a969cc3c88efa88bbafc5d9a3efde89632fe
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:13:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-2.18867d2f22825f12, namespace: notes, uid: ad83a5dc-9ae8-450c-a75b-fa297b310f94, resourceVersion: '8999753', creationTimestamp: '2026-12-30T14:13:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-2, namespace: notes, uid: 599a8146-9be0-4ae2-93d9-7494bc3c314d}
reason: Scheduled
message: Successfully assigned notes/ottoman-db-2 to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-2.188629b6b2c29f2a, namespace: notes, uid: 9c27440c-d404-446b-a7b9-4c5634d6eb47, resourceVersion: '8999742', creationTimestamp: '2026-12-30T14:13:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-2, namespace: notes, uid: 599a8146-9be0-4ae2-93d9-7494bc3c314d, fieldPath: 'spec.containers{db}'}
reason: Started
message: Started container db
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:06Z'
lastTimestamp: '2026-12-30T14:13:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: ottoman-db-peers
  namespace: notes
  uid: 2513c5b4-025a-42c4-ac7f-5e1df3b7c949
  resourceVersion: '8999617'
  creationTimestamp: '2026-12-30T14:13:00Z'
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
  uid: 90682a08-aba5-4160-8f81-0bcbd2848c27
  resourceVersion: '8999724'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {kubernetes.io/service-name: ottoman-db-peers, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: ottoman-db-peers, uid: 2513c5b4-025a-42c4-ac7f-5e1df3b7c949, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: ottoman-db-0, namespace: notes, uid: 15f839c9-186f-4457-a0a6-d5b07d5e7c08}
- addresses: [10.42.2.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9ad46ed6-9260-4656-87bf-1a11bfba7b33}
- addresses: [10.42.3.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: ottoman-db-2, namespace: notes, uid: 599a8146-9be0-4ae2-93d9-7494bc3c314d}
ports:
- {name: main, port: 5984, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: ottoman-db
  namespace: notes
  uid: 293d6a6d-b0e8-4e2b-bef8-f5659a644a42
  resourceVersion: '8999621'
  creationTimestamp: '2026-12-30T14:13:00Z'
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
  uid: 8dd49c7b-f351-4825-be40-fc24d11be422
  resourceVersion: '8999721'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {kubernetes.io/service-name: ottoman-db, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: ottoman-db, uid: 293d6a6d-b0e8-4e2b-bef8-f5659a644a42, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: ottoman-db-0, namespace: notes, uid: 15f839c9-186f-4457-a0a6-d5b07d5e7c08}
- addresses: [10.42.2.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9ad46ed6-9260-4656-87bf-1a11bfba7b33}
- addresses: [10.42.3.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: ottoman-db-2, namespace: notes, uid: 599a8146-9be0-4ae2-93d9-7494bc3c314d}
ports:
- {name: main, port: 5984, protocol: TCP}
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-0.188654f1dcc87811, namespace: notes, uid: 5498a888-1388-464d-8ae7-77b66db50826, resourceVersion: '8999679', creationTimestamp: '2026-12-30T14:13:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-0, namespace: notes, uid: 15f839c9-186f-4457-a0a6-d5b07d5e7c08, fieldPath: 'spec.containers{db}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.1.16:5984/up": dial tcp 10.42.1.16:5984: connect: connection refused'
type: Warning
count: 9
firstTimestamp: '2026-12-30T14:13:15Z'
lastTimestamp: '2026-12-30T14:14:35Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ottoman-db-0, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: db
previous: false
text: |
  2026-12-30T14:13:07Z [info] ottoman 3.5.0 starting
  2026-12-30T14:13:09Z [info] preparing an empty data directory
  2026-12-30T14:14:28Z [info] connected to 2 peers
  2026-12-30T14:14:39Z [info] http listener on 0.0.0.0:5984
  2026-12-30T14:19:35Z [notice] GET /up 200
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-1.188666e233ffb53b, namespace: notes, uid: d17ecd65-484f-4802-a82d-d53d204e1b2b, resourceVersion: '8999804', creationTimestamp: '2026-12-30T14:13:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-1, namespace: notes, uid: 9ad46ed6-9260-4656-87bf-1a11bfba7b33, fieldPath: 'spec.containers{db}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.2.19:5984/up": dial tcp 10.42.2.19:5984: connect: connection refused'
type: Warning
count: 9
firstTimestamp: '2026-12-30T14:13:15Z'
lastTimestamp: '2026-12-30T14:14:35Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ottoman-db-1, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: db
previous: false
text: |
  2026-12-30T14:13:07Z [info] ottoman 3.5.0 starting
  2026-12-30T14:13:09Z [info] preparing an empty data directory
  2026-12-30T14:14:28Z [info] connected to 2 peers
  2026-12-30T14:14:39Z [info] http listener on 0.0.0.0:5984
  2026-12-30T14:19:35Z [notice] GET /up 200
---
apiVersion: v1
kind: Event
metadata: {name: ottoman-db-2.188694920c2830b9, namespace: notes, uid: 05302ebe-7373-4205-928d-b5e5f764d9c8, resourceVersion: '8999600', creationTimestamp: '2026-12-30T14:13:15Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ottoman-db-2, namespace: notes, uid: 599a8146-9be0-4ae2-93d9-7494bc3c314d, fieldPath: 'spec.containers{db}'}
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.3.22:5984/up": dial tcp 10.42.3.22:5984: connect: connection refused'
type: Warning
count: 9
firstTimestamp: '2026-12-30T14:13:15Z'
lastTimestamp: '2026-12-30T14:14:35Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ottoman-db-2, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: db
previous: false
text: |
  2026-12-30T14:13:07Z [info] ottoman 3.5.0 starting
  2026-12-30T14:13:09Z [info] preparing an empty data directory
  2026-12-30T14:14:28Z [info] connected to 2 peers
  2026-12-30T14:14:39Z [info] http listener on 0.0.0.0:5984
  2026-12-30T14:19:35Z [notice] GET /up 200
---
apiVersion: batch/v1
kind: Job
metadata:
  name: notes-finish-setup
  namespace: notes
  uid: 8231dbb5-2fd5-4ce7-ac20-81c2c7570e53
  resourceVersion: '8999818'
  creationTimestamp: '2026-12-30T14:14:48Z'
  labels: {app.kubernetes.io/name: notes-finish-setup, app.kubernetes.io/instance: notes, app.kubernetes.io/managed-by: Helm}
  annotations: {helm.sh/hook: post-install, helm.sh/hook-delete-policy: before-hook-creation}
  generation: 1
spec:
  backoffLimit: 2
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 8231dbb5-2fd5-4ce7-ac20-81c2c7570e53}
  template:
    metadata:
      labels: {app.kubernetes.io/name: notes-finish-setup, job-name: notes-finish-setup, batch.kubernetes.io/job-name: notes-finish-setup, batch.kubernetes.io/controller-uid: 8231dbb5-2fd5-4ce7-ac20-81c2c7570e53}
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
  startTime: '2026-12-30T14:14:48Z'
  ready: 0
  succeeded: 1
  completionTime: '2026-12-30T14:14:56Z'
  conditions:
  - {type: SuccessCriteriaMet, status: 'True', lastTransitionTime: '2026-12-30T14:14:56Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:14:56Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: notes-finish-setup-2mv26
  namespace: notes
  uid: 45df18ca-3ea4-4fb9-88c1-639781aa0e25
  resourceVersion: '8999757'
  creationTimestamp: '2026-12-30T14:14:48Z'
  labels: {app.kubernetes.io/name: notes-finish-setup, job-name: notes-finish-setup, batch.kubernetes.io/job-name: notes-finish-setup, batch.kubernetes.io/controller-uid: 8231dbb5-2fd5-4ce7-ac20-81c2c7570e53}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, uid: 8231dbb5-2fd5-4ce7-ac20-81c2c7570e53, controller: true, blockOwnerDeletion: true}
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
  phase: Succeeded
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.25
  podIPs:
  - {ip: 10.42.1.25}
  startTime: '2026-12-30T14:14:48Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T14:14:54Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:48Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:14:53Z', reason: PodCompleted}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:14:53Z', reason: PodCompleted}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:48Z'}
  containerStatuses:
  - name: setup
    image: registry.example.com/tools/curl:8.11.0
    imageID: registry.example.com/tools/curl@sha256:eabba288f570cafdeff5fce96ad7e82c631be7b0156e65874c07d9ee5b55a418
    containerID: containerd://14b65d523bc59337c8ee3b68d27349827da9e197045df00083e304d30d933219
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:14:50Z', finishedAt: '2026-12-30T14:14:53Z', containerID: 'containerd://14b65d523bc59337c8ee3b68d27349827da9e197045df00083e304d30d933219'}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-2mv26.188604687570c1eb, namespace: notes, uid: e3e0d376-89fe-40b2-94ca-6259e924dc9f, resourceVersion: '8999915', creationTimestamp: '2026-12-30T14:14:48Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-2mv26, namespace: notes, uid: 45df18ca-3ea4-4fb9-88c1-639781aa0e25}
reason: Scheduled
message: Successfully assigned notes/notes-finish-setup-2mv26 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:48Z'
lastTimestamp: '2026-12-30T14:14:48Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup-2mv26.18869cf430abaa65, namespace: notes, uid: 09296bc7-e7c3-4f45-bb5a-62ffa9edeea2, resourceVersion: '8999699', creationTimestamp: '2026-12-30T14:14:50Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: notes-finish-setup-2mv26, namespace: notes, uid: 45df18ca-3ea4-4fb9-88c1-639781aa0e25, fieldPath: 'spec.containers{setup}'}
reason: Started
message: Started container setup
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:50Z'
lastTimestamp: '2026-12-30T14:14:50Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: notes-finish-setup.1886628247c0fecf, namespace: notes, uid: e2c89545-7f99-4370-8dbc-0858571a4234, resourceVersion: '8999914', creationTimestamp: '2026-12-30T14:14:48Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: notes-finish-setup, namespace: notes, uid: 8231dbb5-2fd5-4ce7-ac20-81c2c7570e53}
reason: SuccessfulCreate
message: 'Created pod: notes-finish-setup-2mv26'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:48Z'
lastTimestamp: '2026-12-30T14:14:48Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: notes-finish-setup-2mv26, namespace: notes, creationTimestamp: '2026-12-30T14:20:00Z'}
container: setup
previous: false
text: |
  finishing the cluster setup
  {"done":true}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.notes.v1
  namespace: notes
  uid: a5b97e41-bf1c-4845-ace7-5480d306f958
  resourceVersion: '8999744'
  creationTimestamp: '2026-12-30T14:12:59Z'
  labels: {name: notes, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWVgyL2JOaEQvS29SV29DK1RIRHQyMEFyWVE1YXViWVltRVdKM3lUSVhBU1dkSWk0VXFaS1VWNlBJZDkrUnNtektkdGVzQ0lvQjA0TmhIay8zbjc4NzhYTWdhQVZCVEFJaERlamdSK0lJdXFaWm43b0FwWmtVU0J2aWlvbEM0dC9QUWNHVU5yYzUxRnd1SWJkdmpBNUdSK0Z3RkI0ZXpJYmplRGlLSnk5dnJBQk9IOG1ZQXdmVHNyUkxuU2xXbTFaNWNDcTBvWnlUVEZhMTViTXNTREdOdHJ0citROUl6a3FxakxPeUFrTnphcWhiZEE1TFkyUkZSZCs1WUJ3ZFJTTkxvelg3YlVOZWpJSUhKMU9LZ3QxWk9YYUZyN01DdEZVU2hHRTRGeitRcVd4VUJqRnhnUnNZUUN1cC9hY2hVMkNpSmEzNFhHeGt4MlF4bkF0cld6d1hoQnkvT2pzOXYwMk9wOU9yaTh0WE1ibTVMc3YwK21kOU14MHUwdXJUWk1QemZ2ckxaVXgrdjdvMDlHcjgwMXpjTTVISFpPcTB6RVhuc0JQS2FRcGN1NytFMExxTzdwc1VsTURnNllqSkFiTVJGV3VidjhTR3Z0STd5TU4wR1pPM3dDdkxaME81ZWkya2VjVkVSM1Qxc3hab2xqVXVMbXI2c1lHNStGcWdNSmxRTkZ6dmpSYmFwUWMyWkN0L1Y4elQ3K2owUHI0MkVLdUtDdk4wRTV4ZFdqODJ1b2JNV1ZuTC9NeHBxMENZUkhLV29jNkVLaXgyNEpaQllXMnpqT3FZSE5xbHhtT1NHYWxXTGxiVVpPVTczK25IMnFsQkxWZ0c1MXRiWVEwWWRNdlE1YWJUNUlmWlByeXY5YkY2VVhQbnUzM3daQm5LQk9wY2swSUNZdkZheWNxVEhaTDJKRjFDNFZIdHM3Y1kyNGRWR05jWUkzakh0RkhMQ0Q1Uml4NFJnc2hnWmRUQWhnRlVmQmhOb29PdE41T0c4eTRqcDhXNU5Ja0NqVm5hc0xXNk83L3NVMHRsZE0vdXRZTUpic1ZrOHZMRjJIZWdGVkZSMzI0VW82U1JtZVF4bVowa213MEZORWRSV2lkS3B0QUxSRUVaYnhUTVNyU3hsRHhmbFV2M2xNYlViOEJzeGE2bXBvekpvS20zeUhzdHhjUmxKVmhyMzg1bVNjOWFVRXptQ0VKUzVGaW53d04vVXpkWmhoWjdoZzM5YmNNcWtJMVp2enp4dmRVT0xIVFBhczRxWnZTV0l4VlVVbUdhaG0rWXY2RUFvVWZ2Y0dkMUU1UFI1S0I2aEpDRjVFMEZaN0lSVzNtdExDbHBBN2lnYXNCWjJoWFZibjd0d2Vtb3VkQmRWWjN3Umh0UXIyMDM3YmJSYTRNTnJHTTU1bi9ScGU0MmJRYnlob05xajIwT0JXMjRDZGZrTlY5N3VJK3p6RnJaWSs1WVVDOGVGbW9iN0J1RjBKVDBrM2pva3RqVWFEbE1qY0xmdStYS2Z5VTVaK0x1dmR0Yng2UkdvNWx4YUwzS2Y0di9sejYzM1dnamVzSXBxMllkL0RzcDRTN0diRWV2QngzVUZkYVp6TUhIamtzOEkxZUtHYmhBblBlQ3VsTktlNHRESTdRNjBCZ2QyQ3I0YW5kM1lmNUNlKzk2cytQNXovZXBEZkQvUTdmSzJvSTlUV0p5TGdXMERheER2SEFIekxhQlpBK3NZYTNmZ2Vsalk5MmtuT2tTRWRjbWMzbWM1NWcvamNralJqV3dwd3MrenVPMkhrODZGLzVYMmYzcUZQTGtTWHlhRk5tUnZKVHkzbzc1ZjN6dWY3V0VCUk5ZSmlHT2pFMXRHVzFLN082dk1yVkwyOTI4aWQvTDdKOHlkVmtOdG9aNVA4ZXBuYXk4bVJPRmJtV1pDalREQVdpWDZoS3pGT2x5WUMyT01YRGFoS3o5Y05uZEQ5c1BuckJlQVgwS2hWUVF1aTJjZEp6YzdXSGJkOWpMWGtxemUxa1U3MnhuUk9SNjB1RnRuK0xIRFhFNFpXRnM4LzRRVi9xckVESi8rUnl5VXBKNTBDckRua0ZNQ1Iza2tGWjNNTzkxMTZ4Um5JU0ZucEt3d1RlZmVSOUp6L29mVmZPQWhOY2t1WmpPM0N3VUR3YWJ5b3VjazVGZVpORktXOFJsUm5sc2EzbmdGQTlhby9yYW4yOFczMkZpTlZKeVBiQWV4eStpNGZDYngxVXZpZDg0WlIyTno1NWd6UEtsL0x1WjZCd1czcWp6WFVjaWl4aW9IWWRCQzBpQmY4U0REK3RiakZ0M3FCbTBUUHRPdG1OMmR5T3FFZTUrd25rSStTMDFlMjVKeHZINGhic2w2ZTQvdnNnM09YSjhkVW0xUThxcEhiOGh0M2NqRHg4ZS9nWVdrYmhiK0JFQUFBPT0=}
