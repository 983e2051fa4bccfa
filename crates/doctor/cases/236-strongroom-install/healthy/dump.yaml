apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: de5b99a5-ad10-4425-9df6-e1d7d878a15a
  resourceVersion: '20806774'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.1.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.11
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 3f5200dc-e73d-48fe-b1ae-57761deb411a
  resourceVersion: '20806788'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-2
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.2.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.12
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: 7a4f8ddd-6988-4508-bc38-b306637344a5
  resourceVersion: '20806680'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-3
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.3.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.13
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
---
apiVersion: v1
kind: Namespace
metadata:
  name: strongroom
  uid: 1ed8d25e-431e-4587-8fcb-10c0ae2e7e58
  resourceVersion: '39998918'
  creationTimestamp: '2026-12-30T13:57:55Z'
  labels:
    kubernetes.io/metadata.name: strongroom
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.strongroom.v1
  namespace: strongroom
  uid: d6018b6a-7f68-4b65-a93e-3effe7ab30dc
  resourceVersion: '39998864'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    name: strongroom
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHlRckNNQkNHWDZYTXVTMXBpZ3Q5QSsvaXdZc01hYXFCYkNSalFVcmUzYVNDWG5ydzlpL2ZERE1MV0RRU2hnb2lCV2Z2d1RrRGRiV20wYVBZcUdZWm9uSTJGMTEyeWs0dXl3VW1GU0xkUnVtMWU4bXhqSEhHOTAzSG01NmR1MzdZSFFmR3JtV0J4ai9CU0VqUFdJZ3ZYUmNkUlZDZVBqZkF5V1pNNjBvNDQ3VWtDU2t6NG9HQjFyT01KQnlSY0RYYnYvNGVBdFllV2xZeTlPcnlpMmNPS2FVM1VOQmhPU3dCQUFBPQ==
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: strongroom
  namespace: strongroom
  uid: 01c44111-2e44-464e-aa23-43aa3cf12755
  resourceVersion: '39998927'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: strongroom
  annotations:
    meta.helm.sh/release-name: strongroom
    meta.helm.sh/release-namespace: strongroom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: strongroom
  uid: 5c2ecab7-fb8d-42cd-ad85-9ca51d05d12b
  resourceVersion: '39998808'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: strongroom
  annotations:
    meta.helm.sh/release-name: strongroom
    meta.helm.sh/release-namespace: strongroom
rules:
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: strongroom
  uid: 3aa9ff2f-06c2-4313-807c-4534520c01b6
  resourceVersion: '39998834'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: strongroom
  annotations:
    meta.helm.sh/release-name: strongroom
    meta.helm.sh/release-namespace: strongroom
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: strongroom
subjects:
- kind: ServiceAccount
  name: strongroom
  namespace: strongroom
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: strongroom-config
  namespace: strongroom
  uid: cf65e217-4caa-4af1-ae26-9e823f1337cd
  resourceVersion: '39998910'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: strongroom
  annotations:
    meta.helm.sh/release-name: strongroom
    meta.helm.sh/release-namespace: strongroom
data:
  server.toml: |
    [listener]
    address = "[::]:8300"
    tls = false

    [storage]
    kind = "file"
    path = "/var/lib/strongroom"
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: block
  uid: 5bc10f79-ec3d-4a60-92fa-964254dced8f
  resourceVersion: '20806699'
  creationTimestamp: '2026-05-22T10:49:27Z'
  annotations:
    storageclass.kubernetes.io/is-default-class: 'true'
provisioner: disk.csi.cloud.example
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: strongroom
  namespace: strongroom
  uid: 43ce5845-1970-4eaa-96aa-c0f4e3cc004f
  resourceVersion: '39998757'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/name: strongroom
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: strongroom
  annotations:
    meta.helm.sh/release-name: strongroom
    meta.helm.sh/release-namespace: strongroom
  generation: 1
spec:
  replicas: 1
  serviceName: strongroom-peers
  podManagementPolicy: Parallel
  updateStrategy:
    type: OnDelete
  selector:
    matchLabels:
      app.kubernetes.io/name: strongroom
  template:
    metadata:
      labels:
        app.kubernetes.io/name: strongroom
    spec:
      serviceAccountName: strongroom
      containers:
      - name: strongroom
        image: registry.example.com/strongroom/server:2.3.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - server
        - --config=/etc/strongroom/server.toml
        ports:
        - name: http
          containerPort: 8300
          protocol: TCP
        readinessProbe:
          exec:
            command:
            - /bin/sh
            - -ec
            - strongroom status
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 2
        volumeMounts:
        - name: data
          mountPath: /var/lib/strongroom
        - name: config
          mountPath: /etc/strongroom
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: config
        configMap:
          name: strongroom-config
      securityContext:
        runAsNonRoot: true
        runAsUser: 100
        fsGroup: 1000
  volumeClaimTemplates:
  - metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      storageClassName: block
      volumeMode: Filesystem
      resources:
        requests:
          storage: 10Gi
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  currentReplicas: 1
  updatedReplicas: 1
  currentRevision: strongroom-9qxg8nj69g
  updateRevision: strongroom-9qxg8nj69g
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-strongroom-0
  namespace: strongroom
  uid: b0c3b0d7-9ebd-4cc4-aea7-fc04fa74b6db
  resourceVersion: '39998916'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/name: strongroom
  finalizers:
  - kubernetes.io/pvc-protection
spec:
  accessModes:
  - ReadWriteOnce
  storageClassName: block
  volumeMode: Filesystem
  resources:
    requests:
      storage: 10Gi
  volumeName: pvc-b0c3b0d7-9ebd-4cc4-aea7-fc04fa74b6db
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-b0c3b0d7-9ebd-4cc4-aea7-fc04fa74b6db
  uid: 7b7a051b-bf81-4a6c-9545-7bfe93c4124d
  resourceVersion: '39998823'
  creationTimestamp: '2026-12-30T13:58:01Z'
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 10Gi
  storageClassName: block
  persistentVolumeReclaimPolicy: Delete
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-strongroom-0
    uid: b0c3b0d7-9ebd-4cc4-aea7-fc04fa74b6db
    namespace: strongroom
  csi:
    driver: disk.csi.cloud.example
    volumeHandle: vol-8f7ce29b526cb9b4
status:
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata:
  name: strongroom-0
  namespace: strongroom
  uid: 7eee748b-008e-4763-ab00-184731624a35
  resourceVersion: '39998771'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/name: strongroom
    controller-revision-hash: strongroom-9qxg8nj69g
    statefulset.kubernetes.io/pod-name: strongroom-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: strongroom
    uid: 43ce5845-1970-4eaa-96aa-c0f4e3cc004f
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: strongroom
  containers:
  - name: strongroom
    image: registry.example.com/strongroom/server:2.3.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - server
    - --config=/etc/strongroom/server.toml
    ports:
    - name: http
      containerPort: 8300
      protocol: TCP
    readinessProbe:
      exec:
        command:
        - /bin/sh
        - -ec
        - strongroom status
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 2
    volumeMounts:
    - name: data
      mountPath: /var/lib/strongroom
    - name: config
      mountPath: /etc/strongroom
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-strongroom-0
  - name: config
    configMap:
      name: strongroom-config
  securityContext:
    runAsNonRoot: true
    runAsUser: 100
    fsGroup: 1000
  hostname: strongroom-0
  subdomain: strongroom-peers
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.17
  startTime: '2026-12-30T13:58:00Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T13:58:03Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:17:10Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:17:10Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T13:58:00Z'
  containerStatuses:
  - name: strongroom
    image: registry.example.com/strongroom/server:2.3.1
    imageID: registry.example.com/strongroom/server@sha256:7684b58bb466525214cc5dd306d3ef36dd5c4ae86cc4f2de8dac9c94f76736dd
    containerID: containerd://11f82414e6670e4a7c35a0099dcda6624cee8cfa9fa8503b35baf2a29f2460d4
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T13:58:04Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: strongroom-0.188565919b874bd9
  namespace: strongroom
  uid: 20ce91e9-9350-4ee7-aad0-058855f29b0b
  resourceVersion: '39998844'
  creationTimestamp: '2026-12-30T13:58:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: strongroom-0
  uid: 7eee748b-008e-4763-ab00-184731624a35
  namespace: strongroom
reason: Scheduled
message: Successfully assigned strongroom/strongroom-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:58:00Z'
lastTimestamp: '2026-12-30T13:58:00Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Service
metadata:
  name: strongroom-peers
  namespace: strongroom
  uid: bb7c6a6b-3abc-4c46-8e17-3d635fa32663
  resourceVersion: '39998875'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: strongroom
  annotations:
    meta.helm.sh/release-name: strongroom
    meta.helm.sh/release-namespace: strongroom
spec:
  type: ClusterIP
  clusterIP: None
  selector:
    app.kubernetes.io/name: strongroom
  ports:
  - name: main
    port: 8300
    targetPort: 8300
    protocol: TCP
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: strongroom-peers-9trp8
  namespace: strongroom
  uid: 00b6c33e-011c-4ab4-a735-4edadc9881d2
  resourceVersion: '39998756'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    kubernetes.io/service-name: strongroom-peers
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: strongroom-peers
    uid: bb7c6a6b-3abc-4c46-8e17-3d635fa32663
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 8300
  protocol: TCP
endpoints:
- addresses:
  - 10.244.1.17
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: strongroom-0
    namespace: strongroom
    uid: 7eee748b-008e-4763-ab00-184731624a35
---
apiVersion: v1
kind: Service
metadata:
  name: strongroom
  namespace: strongroom
  uid: cab51cb3-3213-46e9-9941-04ce1f8fcdc9
  resourceVersion: '39998889'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: strongroom
  annotations:
    meta.helm.sh/release-name: strongroom
    meta.helm.sh/release-namespace: strongroom
spec:
  type: ClusterIP
  clusterIP: 10.96.250.145
  selector:
    app.kubernetes.io/name: strongroom
  ports:
  - name: main
    port: 8300
    targetPort: 8300
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: strongroom-kld2b
  namespace: strongroom
  uid: df4d8bda-f3b9-4c54-be33-98f46a2a2e57
  resourceVersion: '39998841'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels:
    kubernetes.io/service-name: strongroom
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: strongroom
    uid: cab51cb3-3213-46e9-9941-04ce1f8fcdc9
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 8300
  protocol: TCP
endpoints:
- addresses:
  - 10.244.1.17
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: strongroom-0
    namespace: strongroom
    uid: 7eee748b-008e-4763-ab00-184731624a35
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: strongroom-0
  namespace: strongroom
  creationTimestamp: '2026-12-30T14:20:00Z'
container: strongroom
previous: false
text: |
  2026-12-30T14:16:40Z [INFO]  keyring: created with 5 shares, threshold 3
  2026-12-30T14:17:04Z [INFO]  keyring: unsealed
  2026-12-30T14:17:05Z [INFO]  mounts: loaded 3 engines
  2026-12-30T14:17:05Z [INFO]  server: accepting requests
