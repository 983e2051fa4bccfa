apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 2a4dee1f-4d87-42e5-af13-73843254bcfd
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
  uid: 7422ed11-10ee-458c-8a77-13d0b59d4a91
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
  uid: 23db9cf8-8d0c-499b-9c15-57cb1c814e92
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
  uid: 7cb9465f-22e7-4292-ba37-c967960d28b9
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: fb909d56-63a3-40a0-bbaf-56679d85dfb0, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 444fa2a6-2a3c-48e0-99fd-fbcb6f0cdea5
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
  uid: 1e50463b-e0e1-40a4-a21a-7e637d1d261d
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 444fa2a6-2a3c-48e0-99fd-fbcb6f0cdea5, controller: true, blockOwnerDeletion: true}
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
  uid: f377ff3b-1b87-41b0-a076-edeaea160b1d
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 1e50463b-e0e1-40a4-a21a-7e637d1d261d, controller: true, blockOwnerDeletion: true}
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
metadata: {name: kube-dns, namespace: kube-system, uid: ce5d8a04-f50e-4435-babe-aa3fdf7c6219, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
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
  uid: 258aca5b-892e-4f29-9623-0b19772fe9d3
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: ce5d8a04-f50e-4435-babe-aa3fdf7c6219, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: f377ff3b-1b87-41b0-a076-edeaea160b1d}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: artifacts
  uid: 1973462c-1c61-4dce-9f66-934864e74536
  creationTimestamp: '2026-12-18T13:50:00Z'
  resourceVersion: '8307610'
  labels: {kubernetes.io/metadata.name: artifacts}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: artifacts, uid: e52453d4-d17a-418d-8fea-eaa7b0937921, creationTimestamp: '2026-12-18T13:50:00Z', resourceVersion: '8307611'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: binvault-primary-store
  namespace: artifacts
  uid: 9bb6dc03-0f6f-4ee4-9a40-54389cc6a8df
  creationTimestamp: '2026-12-18T14:00:00Z'
  resourceVersion: '8308012'
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteMany]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 200Gi}
  volumeName: pvc-9bb6dc03-0f6f-4ee4-9a40-54389cc6a8df
status:
  phase: Bound
  accessModes: [ReadWriteMany]
  capacity: {storage: 200Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-9bb6dc03-0f6f-4ee4-9a40-54389cc6a8df, uid: f3d75ae2-ad3f-404f-af87-f7ed6c591721, creationTimestamp: '2026-12-18T14:00:00Z', resourceVersion: '8308013'}
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 200Gi}
  storageClassName: standard
  persistentVolumeReclaimPolicy: Delete
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: binvault-primary-store, uid: 9bb6dc03-0f6f-4ee4-9a40-54389cc6a8df, namespace: artifacts}
  csi: {driver: disk.csi.example.com, volumeHandle: vol-79018bf8622fa5e7}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: binvault-member-store
  namespace: artifacts
  uid: 347a66f0-af38-4319-812c-62fbf4bc1926
  creationTimestamp: '2026-12-18T14:00:00Z'
  resourceVersion: '8308014'
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteMany]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 200Gi}
  volumeName: pvc-347a66f0-af38-4319-812c-62fbf4bc1926
status:
  phase: Bound
  accessModes: [ReadWriteMany]
  capacity: {storage: 200Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-347a66f0-af38-4319-812c-62fbf4bc1926, uid: 816a8045-dc2c-43a9-a1e7-82a0b2b9d414, creationTimestamp: '2026-12-18T14:00:00Z', resourceVersion: '8308015'}
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 200Gi}
  storageClassName: standard
  persistentVolumeReclaimPolicy: Delete
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: binvault-member-store, uid: 347a66f0-af38-4319-812c-62fbf4bc1926, namespace: artifacts}
  csi: {driver: disk.csi.example.com, volumeHandle: vol-fc832a30a71c566e}
status: {phase: Bound}
---
apiVersion: v1
kind: Secret
metadata:
  name: binvault-db
  namespace: artifacts
  uid: c5a2274e-8cf9-436f-a691-77b704c20267
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308816'
  labels: {app.kubernetes.io/instance: binvault, app.kubernetes.io/managed-by: Helm, helm.sh/chart: binvault-2.3.1}
  annotations: {meta.helm.sh/release-name: binvault, meta.helm.sh/release-namespace: artifacts}
type: Opaque
data: {password: ZXhhbXBsZS1wYXNzd29yZA==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: binvault-db
  namespace: artifacts
  uid: 64c73b4e-a8ba-4d29-9c9b-ba5c01290568
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308817'
  labels: {app.kubernetes.io/name: binvault-db, app.kubernetes.io/instance: binvault, app.kubernetes.io/managed-by: Helm, helm.sh/chart: binvault-2.3.1}
  annotations: {meta.helm.sh/release-name: binvault, meta.helm.sh/release-namespace: artifacts}
  generation: 1
spec:
  replicas: 1
  serviceName: binvault-db
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: binvault-db}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: binvault-db}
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
            secretKeyRef: {name: binvault-db, key: password}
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
status: {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1, currentRevision: binvault-db-7wjjl5p6r7, updateRevision: binvault-db-7wjjl5p6r7,
  collisionCount: 0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-binvault-db-0
  namespace: artifacts
  uid: 8aba06c8-6ec4-4ea2-925c-dc0b97a8ec71
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308818'
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-8aba06c8-6ec4-4ea2-925c-dc0b97a8ec71
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-8aba06c8-6ec4-4ea2-925c-dc0b97a8ec71, uid: 4e246b22-d470-4d2f-aa38-d85528ccee7e, creationTimestamp: '2026-12-18T14:20:00Z', resourceVersion: '8308819'}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
  storageClassName: standard
  persistentVolumeReclaimPolicy: Delete
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-binvault-db-0, uid: 8aba06c8-6ec4-4ea2-925c-dc0b97a8ec71, namespace: artifacts}
  csi: {driver: disk.csi.example.com, volumeHandle: vol-a08330a63a78cb80}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: binvault-db-0
  namespace: artifacts
  uid: f40d10d4-ab68-4e22-aee3-d90152719542
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308820'
  labels: {app.kubernetes.io/name: binvault-db, controller-revision-hash: binvault-db-7wjjl5p6r7, statefulset.kubernetes.io/pod-name: binvault-db-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: binvault-db, uid: 64c73b4e-a8ba-4d29-9c9b-ba5c01290568, controller: true, blockOwnerDeletion: true}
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
        secretKeyRef: {name: binvault-db, key: password}
    volumeMounts:
    - {name: data, mountPath: /var/lib/postgresql}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: binvault-db-0
  subdomain: binvault-db
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-binvault-db-0}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-18T14:20:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-18T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-18T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-18T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-18T14:20:25Z'}
  containerStatuses:
  - name: postgres
    image: registry.example.com/library/postgres:17.4
    imageID: registry.example.com/library/postgres@sha256:1564c9555de735daed25ed5a9c0afdaa29a8706dc9ab0e2013aa415d6968ae8f
    containerID: containerd://2921d53c706f6393c345de2ef73f914db5210ca1a8b12ce21e301a6638f712c0
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-18T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: binvault-db
  namespace: artifacts
  uid: 891c32da-621e-488c-bf5b-6df4214075ab
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308821'
  labels: {app.kubernetes.io/instance: binvault, app.kubernetes.io/managed-by: Helm, helm.sh/chart: binvault-2.3.1}
  annotations: {meta.helm.sh/release-name: binvault, meta.helm.sh/release-namespace: artifacts}
spec:
  type: ClusterIP
  clusterIP: 10.43.152.85
  selector: {app.kubernetes.io/name: binvault-db}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: binvault-db-wds65
  namespace: artifacts
  uid: f01aa09e-26a9-4ba6-8937-e4451c7da927
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308822'
  labels: {kubernetes.io/service-name: binvault-db, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: binvault-db, uid: 891c32da-621e-488c-bf5b-6df4214075ab, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: binvault-db-0, namespace: artifacts, uid: f40d10d4-ab68-4e22-aee3-d90152719542}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: binvault-primary
  namespace: artifacts
  uid: 026a9ee7-1c81-4426-b8e8-f9b01c809ae4
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308823'
  labels: {app.kubernetes.io/name: binvault-primary, app.kubernetes.io/instance: binvault, app.kubernetes.io/managed-by: Helm, helm.sh/chart: binvault-2.3.1}
  annotations: {meta.helm.sh/release-name: binvault, meta.helm.sh/release-namespace: artifacts}
  generation: 1
spec:
  replicas: 1
  serviceName: binvault-primary
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: binvault-primary}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: binvault-primary}
    spec:
      containers:
      - name: binvault
        image: registry.example.com/binvault/server:8.16.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8081, protocol: TCP}
        readinessProbe:
          httpGet: {path: /api/ping, port: 8081, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: ROLE, value: primary}
        - {name: DB_HOST, value: binvault-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: binvault-db, key: password}
        volumeMounts:
        - {name: data, mountPath: /data}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: binvault-primary-store}
status: {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1, currentRevision: binvault-primary-pqp29g85j2, updateRevision: binvault-primary-pqp29g85j2,
  collisionCount: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: binvault-primary-0
  namespace: artifacts
  uid: b8e0720e-dc1a-454e-b0b2-4c21a57c7c27
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308824'
  labels: {app.kubernetes.io/name: binvault-primary, controller-revision-hash: binvault-primary-pqp29g85j2, statefulset.kubernetes.io/pod-name: binvault-primary-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: binvault-primary, uid: 026a9ee7-1c81-4426-b8e8-f9b01c809ae4, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: binvault
    image: registry.example.com/binvault/server:8.16.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8081, protocol: TCP}
    readinessProbe:
      httpGet: {path: /api/ping, port: 8081, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: ROLE, value: primary}
    - {name: DB_HOST, value: binvault-db}
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: binvault-db, key: password}
    volumeMounts:
    - {name: data, mountPath: /data}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: binvault-primary-store}
  hostname: binvault-primary-0
  subdomain: binvault-primary
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-18T14:20:00Z'
  podIP: 10.42.1.13
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-18T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-18T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-18T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-18T14:20:25Z'}
  containerStatuses:
  - name: binvault
    image: registry.example.com/binvault/server:8.16.0
    imageID: registry.example.com/binvault/server@sha256:20b6511d882c4fbec29d1b8d4df25e20db463a349c2a4a7ea040e6e6d12a9251
    containerID: containerd://ffe2c2f358ad5c0c0b30c0d76400e04632d3192d9cf03cfb73ce35de5b93d848
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-18T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: binvault-primary
  namespace: artifacts
  uid: 6e36160a-5041-47ae-9495-587f2935b5b7
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308825'
  labels: {app.kubernetes.io/instance: binvault, app.kubernetes.io/managed-by: Helm, helm.sh/chart: binvault-2.3.1}
  annotations: {meta.helm.sh/release-name: binvault, meta.helm.sh/release-namespace: artifacts}
spec:
  type: ClusterIP
  clusterIP: 10.43.98.37
  selector: {app.kubernetes.io/name: binvault-primary}
  ports:
  - {name: main, port: 8081, targetPort: 8081, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: binvault-primary-wlvcm
  namespace: artifacts
  uid: cd66f97b-422d-4aac-9407-f7060024d7ca
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308826'
  labels: {kubernetes.io/service-name: binvault-primary, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: binvault-primary, uid: 6e36160a-5041-47ae-9495-587f2935b5b7, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: binvault-primary-0, namespace: artifacts, uid: b8e0720e-dc1a-454e-b0b2-4c21a57c7c27}
ports:
- {name: main, port: 8081, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: binvault-primary-0, namespace: artifacts, creationTimestamp: '2026-12-30T14:20:00Z'}
container: binvault
previous: false
text: |
  2026-12-30T14:09:00Z INFO garbage collection freed 0 blobs
  2026-12-30T14:19:00Z INFO heartbeat written, role primary
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: binvault-member
  namespace: artifacts
  uid: 10c289f1-3144-40c6-96fb-fdeb82b0ebb8
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308828'
  labels: {app.kubernetes.io/name: binvault-member, app.kubernetes.io/instance: binvault, app.kubernetes.io/managed-by: Helm, helm.sh/chart: binvault-2.3.1}
  annotations: {meta.helm.sh/release-name: binvault, meta.helm.sh/release-namespace: artifacts}
  generation: 2
spec:
  replicas: 2
  serviceName: binvault-member
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: binvault-member}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: binvault-member}
    spec:
      containers:
      - name: binvault
        image: registry.example.com/binvault/server:8.16.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8081, protocol: TCP}
        readinessProbe:
          httpGet: {path: /api/ping, port: 8081, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: ROLE, value: member}
        - {name: DB_HOST, value: binvault-db}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: binvault-db, key: password}
        volumeMounts:
        - {name: data, mountPath: /data}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: binvault-member-store}
status: {observedGeneration: 2, replicas: 2, currentReplicas: 2, updatedReplicas: 2, availableReplicas: 2, readyReplicas: 2, currentRevision: binvault-member-sd4d2mlqn2, updateRevision: binvault-member-sd4d2mlqn2,
  collisionCount: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: binvault-member-0
  namespace: artifacts
  uid: 3df281e4-d881-4d7b-a69b-9589888d9c30
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308829'
  labels: {app.kubernetes.io/name: binvault-member, controller-revision-hash: binvault-member-sd4d2mlqn2, statefulset.kubernetes.io/pod-name: binvault-member-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: binvault-member, uid: 10c289f1-3144-40c6-96fb-fdeb82b0ebb8, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: binvault
    image: registry.example.com/binvault/server:8.16.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8081, protocol: TCP}
    readinessProbe:
      httpGet: {path: /api/ping, port: 8081, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: ROLE, value: member}
    - {name: DB_HOST, value: binvault-db}
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: binvault-db, key: password}
    volumeMounts:
    - {name: data, mountPath: /data}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: binvault-member-store}
  hostname: binvault-member-0
  subdomain: binvault-member
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-18T14:20:00Z'
  podIP: 10.42.1.14
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-18T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-18T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-18T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-18T14:20:25Z'}
  containerStatuses:
  - name: binvault
    image: registry.example.com/binvault/server:8.16.0
    imageID: registry.example.com/binvault/server@sha256:20b6511d882c4fbec29d1b8d4df25e20db463a349c2a4a7ea040e6e6d12a9251
    containerID: containerd://47487b7328773beec77d3066cffb5a79272fd4173914e2296a985b39a31c70bd
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-18T14:20:08Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: binvault-member-1
  namespace: artifacts
  uid: 4be211b1-7fa0-48b4-bd29-2a2a98a44496
  creationTimestamp: '2026-12-30T14:14:00Z'
  resourceVersion: '8999790'
  labels: {app.kubernetes.io/name: binvault-member, controller-revision-hash: binvault-member-sd4d2mlqn2, statefulset.kubernetes.io/pod-name: binvault-member-1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: binvault-member, uid: 10c289f1-3144-40c6-96fb-fdeb82b0ebb8, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: binvault
    image: registry.example.com/binvault/server:8.16.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8081, protocol: TCP}
    readinessProbe:
      httpGet: {path: /api/ping, port: 8081, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: ROLE, value: member}
    - {name: DB_HOST, value: binvault-db}
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: binvault-db, key: password}
    volumeMounts:
    - {name: data, mountPath: /data}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: binvault-member-store}
  hostname: binvault-member-1
  subdomain: binvault-member
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:14:00Z'
  podIP: 10.42.1.15
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:25Z'}
  containerStatuses:
  - name: binvault
    image: registry.example.com/binvault/server:8.16.0
    imageID: registry.example.com/binvault/server@sha256:20b6511d882c4fbec29d1b8d4df25e20db463a349c2a4a7ea040e6e6d12a9251
    containerID: containerd://fcf501226cfa7429bdf7ec188bf35a6ac2883454b89afe29cf1f009cbf47c776
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T14:14:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: binvault-member
  namespace: artifacts
  uid: 419225db-740a-4f0a-805b-18269cc0b731
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308831'
  labels: {app.kubernetes.io/instance: binvault, app.kubernetes.io/managed-by: Helm, helm.sh/chart: binvault-2.3.1}
  annotations: {meta.helm.sh/release-name: binvault, meta.helm.sh/release-namespace: artifacts}
spec:
  type: ClusterIP
  clusterIP: 10.43.179.238
  selector: {app.kubernetes.io/name: binvault-member}
  ports:
  - {name: main, port: 8081, targetPort: 8081, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: binvault-member-w2wlb
  namespace: artifacts
  uid: 082fbb9a-c2f5-44c9-ba69-5a239245fd5f
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308832'
  labels: {kubernetes.io/service-name: binvault-member, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: binvault-member, uid: 419225db-740a-4f0a-805b-18269cc0b731, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.14]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: binvault-member-0, namespace: artifacts, uid: 3df281e4-d881-4d7b-a69b-9589888d9c30}
- addresses: [10.42.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: binvault-member-1, namespace: artifacts, uid: 4be211b1-7fa0-48b4-bd29-2a2a98a44496}
ports:
- {name: main, port: 8081, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: binvault-member-0, namespace: artifacts, creationTimestamp: '2026-12-30T14:20:00Z'}
container: binvault
previous: false
text: |
  2026-12-30T14:09:00Z INFO garbage collection freed 0 blobs
  2026-12-30T14:19:00Z INFO heartbeat written, role member
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.binvault.v1
  namespace: artifacts
  uid: 9cc657e4-399f-4a58-8b79-864c2ca29c2b
  creationTimestamp: '2026-12-18T14:20:00Z'
  resourceVersion: '8308834'
  labels: {name: binvault, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWTIyNGJOeEQ5bFlYNldsMXRwKzRDZVhDYytJTEdsaUNwaVdzSU1LamRrVVNZUzI1SXJoelY4TDkzeUwxeHBVMnR3cTR2cmZVZ2lKd2hPWE5tZUhpZzJ3WW5FVFI4cnpHbGZFa1NwaHMvZTNaT3hTU3dCaUkxblpGQUsyTlpnbFJVY0p6djRvanltY0NmdDQwWmxVcGZoUkF6c1lMUXJPcDFldSthM1Y2enV6L3U3dnE5anQvcFhKb05HTm5TTVFRR09uVkpoeXFRTk5icDRZMVRyalJoekF0RUZCcy80NEl6T2xIR3FwSVk0NFFRbDkraElWaGdEamJPQ0RRSmlTWjJVSmQ1bVYrajE5cHBkYzBjaWVNdnRkUFVtVjcyR25mMkxNRm5kRzczanlXTmlGeWx2NDJuMHNBdHByY04rSTRqeXVlSGpOQUlaN1JNd0s2UElKcUN0RDRTVWFJQk9SUUoxeG5nMjIxajl5R2N6a0NaaFkxbXN6bmhQM2tqa2NnQWZDL1B0NjBCd1NNYVZGdEJJRUczVmlSaUUxNG01bnZMN29SZlV4NzYzc2k2VEhnT29UL2hubWNnTERkc2h0TjgwbmFQN3hXOVkrWVptUUpUZHAzbklhaXQ2d1JUNVZnOTFhS2lUVTFKdVJ2Z2p6d3hOektIc0RsZCtkNEpzQ2oxVytDdmxscTBiYldkb0d6QkpseXZZdHk2SDVOdkNVeDRrVUZNbExvUkVoTzh2RmdzcGhjZjFPV29lL1BIeGZtZlllL1gxZVhCKy9jVHZnVisySG93UzVpcUJSRXpVRzBIeWN4NTlLL0NXYnZYTStDdVlnaHNrRms3Syt4a00xUWdselNBODdvd1l4R2UyYk1pNEhvZ2NCbWUySmNoU0FpSFFNSlZ1Z0dEUUF1WklSQVJIU3crdTVoc2pVb1NZd1ZncENWK3oxZlo2clJmaG9JeHZGKy9XdzlqeUd1ZW4rcVd6M3hZTllKL1VKa0NLUE5CR3RHRWN1eWdZcXFadFVjc2xKNUxVT1VSU0ROek5FaVlJeHZJVlF1K0U4T0tMU1RITnFOVGlTVFV6bGY1M1Y5YXUydExCd2xqT2NxbnMzT2hCK2lJeUpkdU9MYk43eVptWnZFdUtWMmR4TmpqQkd2YzZVVFZhV1EySWZHRTN0NjdNMXFhTk1pSWNtS0kvUXlVTXVFUXZmQzlkZ2pMdG1Oc01qSC8yMVZaQWtlVVFla1hDMW1KTHdjeFFuRGQ4QXE4QjhJMDhkN3VUczgxeDFKb0VRam1lK1BEZ1FzTENYR1JVZ01wcGxDQlFRZnhTQVRYb05mQWlldjNCMGxGaUJRcmVHZ3VTS2V5RlkxQUpMcXc3cm5HR2FFc2tUQmVZSWtXZ2lHOTdMaG1sUVJZTmVXWXU2VVorTElHbWtGL05ENGVmaHBkRFE1R282Lzk0VWQzdnlWaENSeEpFYTJsbFQ0Z3Y4RnFDTE0xMHc5b3pmMWNBeFl1WitMU3VCUXNpZURNdkg5MU5UVDN6dDBwTW81Wjh5eUpOSzFmdFAwM2xudmlRQ05SNWUxeXdHN0lxcmhMSVZlNTRaQWwrTkRLSTZOc2NuUEdXUWRCWUk1S3FTdUVXY21abGNZOGxramFnMnBsZDJ4bDA4VHNvejNPM3hDYllIT1RVTlp6cmRBRXNkVTlFeUc0UEdFbzhxdWtHdnBJNjBYc1NKVjRUZkJRcGRMSURlMkhwQVE4aHp1RTlCYXBGUUlRT2JodFVFQXRBV1FINFVYdkhOT3RIczhVMVh2VWgvVjV2ZktqS0Z2NnJtVGRkVHFvZWNtMmZERkthdHNrdFhXV3dZNmZnMTdudGpWV2V5NlprK25reDlNNnpvWXZYdkE0c1Q2WjZuSE9mRjdwVXluVXR2cW5XclQ3OUUvUnhRWitrUDUrcS91dTFYa1RRUGNJb1AzT2Z2ZGhBbWloZFh5OEtYL1MxSkEyMmpFMlY1MDJXajhhT3lOWWdJbjVaRHdldkZUVk5PeC8vclFobEZEVXVCM3Urbi84Y0hXQ1FxdG1TYTFPY3BhOVpsbm0ybDZDRUN2VDJlU1phaDdGUHkvNlN5bmVLcEFHWnFhZTNadEdFOEdUYXFHSFA2cXZTQkJWSHRIN1ZGSEpMNjRxS21kZmlDcEsvd2g4UEZGVTd2ZmlOVkVaNnBOSm92TEk1MVZFYnBYZUJOR2JJUHJQQ1NLM3dkLzAwUDlORDZYVmZ3WTU5T0RYOUJXcElmZjVmR1F4MUxqN0N6WWR6VG94SGdBQQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.binvault.v2
  namespace: artifacts
  uid: a8663f8f-3d78-4400-bd3f-4867fc4b978f
  creationTimestamp: '2026-12-30T13:52:00Z'
  resourceVersion: '8998915'
  labels: {name: binvault, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWWJXL2JOaEQrSzRRSE5GL3ExelJkSnFBZjByUkppaVdOWWJzdkN3d1V0SGkyaUZDa1NsSk90YUwvZlVmSnNpaEhXYksxeThzYWZ5akV1eU41dkpmbm52UnJTOUlZV2dGcHpiaGMwbFRZMWxPU3kweEN3MXhCdGVWekdscmpORXZRaGl1SjhnR3V1SndyL1B6YW1uTnQ3Q2NHaVZBWk1MZHIwQnM4Yi9jSDdmN3VwUDhzR1BTQ1h1L01IU0RvRlliYnZVbC9POWdabElZTUJOakNwRmlhVVBQRUZwZTMzaVVMVFJtUTZkcnZhWXZNS1JmQUFoSlNLWlVsQ2JWaDVGbTBZNGhub05Id2d0dUluSFBKeU5oU0MvTlVqTUVHL3FKRGs4UTA3dVdHT0puZ2VKRkpJQXpJZ2RJenpoaklnS1FKd3lNTXNZcVkxV0VHYkc1SDVrcVRPUWZCREZFMkFrMXNSQ1haMGhnTEhsS3o5WlJzS2MyNHBDTC90aEFuQW85dzM4V3hZNnZ4MzBYbUpCcVczQ1hpaUJ1cmRIYk1ZMjZkUEhINU1SYWtmYTlFR3NPK29Ed2VnUk9nOVZEaFZka1dvZmp5clpqTEVWQ1dqU0ZVa2htVWFuQk9GbThoVDU1Y0djZEU4NWpxN044RnN0cjhrMFRTVmE5N1FtcGM0UlkxMnZxR3dqREMxc3JiSndaTDBTK2FMNW9hc21xNzFxQ3ozZWs3R1FiMmZhT1llK0xsb1BVdHYwdkpPVitzTG5PVm5IK3VJcmF2VXVrY0dlU21NWlY4RHNZSld1MTJleXAvSVdPVjZoQUNVcnJVTFVOcXVnWkNqVm5PYUN5bXNybzdJTXYrVkxyS3dHcklUYWF5ZkdVd2xZUzRWMVlIdHRtc0ZPYTRFNUExNmppNW9ETVFKdDlIQ0w2N2M1N2lFeVFtdzNTNDZuS0o4WlcrZzFkWjR0dm9BbGg3bGdYa0NFUmMyRVg0MVRGUk4wK0k1MVFlMDZtMFdZSkhueWIwY3dwVHVYNUJRbzI1d0RvTHlObkhLSnA5ZkduT3h2MkxQejYrL1pNTmZzdk85bDY4bU1vYnhLOHE3b1lndXVicGVwR3MrdW8vREdmaldYY1E5eHdUbkdYWjJBSHB1NlVCdmVRaHZHMXlNMUhzSkw4cnhqNHRtaFJUcHhsb1lIbVBGZ2NJQ0xIWlZ4R0lIYjRkK3pHNWNWVHFjTExhWGRUTFNBbkI1ZUpkYnVFVVpjN0xXLzMwdVorb2UvQVBNck1PbFB0aHAxdktKVmJRV3RSZWxVZWlqRjFvTU5VVkNNVUxWR2hZSU5UcHJBTmZLRG9KblZERlhjRm5Hb0c2Vys0SytyOTJubTFzSGFaQ2xGRitNMytyN0JBTk1mS1ZHYTd6NHZjZjVxVFlTOGJXaGVoN2ttS09lNzI0TGtiRVFtUkdmTnA1ZnNJcmxRV055RXNkSEorQU1jNGRhcU9BZEJrc3U1NnlMZFRpYjNldEhuQ0F5RnpaSlVyWC9DdURHR053ZmZmVzhSNHFWOFE3ejdZSHZqclJ5cXBRaVlCTTlvZCtXQ2dPS0x4L3FOVU1hbUd3WVRKVzRUbk8wWG9Va3VielFYUEZWcFBIQmE5MkZJOUJwWGF0M2ZHVmJoS2xHaVlScGloU0F1RmwyMWViTk1Tc0dVL2RyOVFnbHcyaEdaNk9KNGVqMStOUHc3M3grTVBwNkpWL0hnNzZGQTYwaWplZVZReVEzeUVid1h4RGRRV3MrYjl6d01TVlNGd3BsL25JUG5GenJTbUhydS84azJKbnVDcWVKZFd1OU5kbC8xbVVscml3Q0ZSbHVleUpDNXF0ZTRsSlV5cjJSWXE4UVI4NFRseXFWNWkxRjRidXFnSzZHTXdyekt3VjVxRkcwQjdXTTd1ZFozWlpjWkZKT1VQeUI3WXZBOHJtVzJzd1FmUHNuaWdHUGs0NGlQeWd1WVZUaFBXMTd3aVYyQ1o0cVRHRjV3NzJHYTBDWG9hYlFkRkZKc01BeEY3Y0xrRkFJd0NzTHNKRzd4M3lHdzNQSXFyWHNJL2M1dUhTajNYYWlybXlxcTQzdzRaSmRzT0pVVUhiWlZEYlJCbXMrQVhZVFd6YlFMVzdvam5sM3hJL2pPdDRCOTU3d3VQNWVtdXN4N3Z6YnFsUExWRTM1VC8xcEYzSGY5WlY3TUlQT3RqdDlKOTNlbzhFNkJvQ3ROdmI3WDhmQVlxc1RRNHYwNS9pYVFnYjNRU0xxNGtiYlY2TmxSRkc0SHcrbWt5Rzk1VTFqVTZQWDE4aVNraHEvQXIzN1YrOS9IU0VSS3RoU3lOUDhyWTlaRnJtNng2SjJPMFJzZHRtWXQ4LzBoOFFIYXVOOE9zNFdZVnVQaWVycFBlRWs2MytvL3lIVWJMcXZQdkJ5QVpYTTdMSzFWc2paTldWZDh2SC9DdzkwckZIT3ZhL28yTitnVCt5c1VjMjluT3dzZThlNWcrSWpQblQrd2R6c2RhM3Z3RFdYR2VxYUNFQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.binvault.v3
  namespace: artifacts
  uid: 63a92322-52a6-45f7-a758-3f4bf7a57f86
  creationTimestamp: '2026-12-30T14:14:00Z'
  resourceVersion: '8999796'
  labels: {name: binvault, owner: helm, status: deployed, version: '3'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWWJVOGJPUkQrSzZ2YzE4czdjTnhLL1VCcGdlb0tpWkswNVZBazVPeE9FZ3V2dmJXOW9WdkVmNy94dm5xVDVjZ0pqcGM3SW9UaW1mRjQzdno0VVc0YW5BVFFjSjNHalBJVmlaaHUvT29rTWhVU0wxRVFxZW1jZUZvWnpRcWtvb0tqdkk4cnl1Y0N2OTQwNWxRcWZlbER5RVFNdnRuVjYvVDJtdDFlczdzLzZlNjR2WTdiNlZ3WUI0emNZZGp2R0VQOHl3eDlZS0JUazNTcFBFbERuUjdlK0JJdUpQSEI4VVFRR2p0am9qVFJrVExhd3Y4dGlyMGxacEJFR1lBbVB0RWtXZFRsWFdiWDZMWDZyYTZSa1REOFdpdW1sbmpWYTl3bVp3aytwNHZFZnlocFFHU2NmamVXU2dOUEtuclRnQis0b254eHlBZ05VS0psQk1uK0FJSVp5TVJHWWc3VUk0Y2k0aWI2SG1xM2M1UDRJWnpPUVptTmpXYXpPZVcvT0dNUlNROWNKOCszclFGTFJ6U290Z0pQZ203RkpHQlRYaWJtT3F2dWxGOVI3cnZPT0RHWjhyeUU3cFE3amlsaDZiRHB6M0poTWp1dVUweU9rVE15QTZhU2ZZNkRSVzFkUlpncXg5NnBGaFZ0eXJGOTNBN3dMa3ZNalN6QWI4NWkxemtCRnFSMlMveldVc3QyMG0wcnFLUmhVNjdqRUYwUFF2STlnaWt2TWdpSlV0ZENZb0lYNTh2bDdQeTl1aGgzci84OFAvdnA5MzZQTHc3ZXZadnlMZXFIZ3dmemlLbmFJbUlHcW0xVk1qTWUvNnZsclBYMURIVlhJWGhKa05rNEs5ZnBtcVVDdWFJZW5OV0ZHUXIvTkRrckFLNkhBcmZoaVFQcGd3Ui9CTVNQVXdjTVBDMWtWb0dBYUcvNTJhN0oxbFdKUXV3QWpMWEUvNHM0MjUzT3kwZ3dodmZyUzJKaEZIblA4MVB0OXBrUHEwYndEenBURk1wOEVFWTBvUnducUJBMXMvRUloZElMQ2FvOEFtRm1nUW9KQzBRREdiZmdCekdZMkVKb2JETTZrd2hDN1h5WDIvMnR0Yk8yZFJneGxsZjUwL3hNNkNFYVl1VkxNMXdudzI4blpxUjRsNVN1Q2pIMk1NSWVkenBCVll6SUppU2UwTnZkTzZXbFNvTU1LQ2NHMWs5QktSTU8wVXZYYWZ1d2FsdktKaE9MdjkyVkpYQkVHWlIyb1pDVitQSWlCbGhjTzd5aTNrTmhobmgzcDkrejFhRVVXbmlDdWM3a2NHaVhoZmk0U2FtaEZET29sRUY3NFZoNFY2RFhpaFBXK3dkSmhZOFFLN2h2TGtpbjRvb0dJQ0pkYUhkdDVaeFFGa21ZTExGRlM4RVFYdnEyV2tVZWRrMVo2bTZwQnI2cUtjMXdNSjRjano2T0w0Y0g0L0czd2VpRDdXOUZXQVJIVWdScmFhVVB5QjhRajJDK3Byb0QxdXpQRldEamNpUXVsU3ZCb2dCT3pmdFgxME56NzJ4UGdUSE1obWRGcEJuOVl1eS9zOXdTRnhxQktoK1hBM1pONHVJdStWemxpa01XNFVNcmp3eXZ5ZFVaWmgxNG5qa3FoUzRmNWlWbVZnYnpXQ0pvRDZ1ZDdTZWRUUk5MSHUxSi9vWWtDVFkzQVdVOTF3cE1rS1M3cDhJSEd5Y01SSDZUVk1NQVliMklIYUVTcndrZXFsUWF1WUY5bjVRRno4dnRRM3FMVkl3RkNLeTZiVUJBTFFCa0IrRkY3eHpUclI3UHRLcjNzSS9FNXZYU2o2SnQ2YnVTVGRlblljMUx0dVdMVVVMYkpxaXRvd3hPL0FMME9yYXRvZHB6MFp5TUp6OGUxN0Vjdm5qQ1k4WDZaS3pIT3ZONXFVK2xVZHZ5bjJyVDd1TS94UlNiOG9OMDkxdmR2VmJualFEZFE0RDJPL3ZkaHhHZ3BkYmg4U2I5U1ZORDJHaUhPRngxM0dqOWFKd01id2ttNXBQSlpQaFNXZE5vOFBuakJsRkNVbU5QdUczLzRmM2xDUkt0bWkyMVBNbmE5cHBwbWExN0NVU3NUR2NUWjZwNUZMKzg2SzhsZWF1VTFET1NlblJ2R2s0RVQ4cUZIdjZvdmlKQ1ZIbEU3Mk5GSmI3WXJLaVV2aEJXbFA0UStIaWtxUFQzTWpoUjcyNU9WSWI2WkpTb1BQSjVHWkhkcFRkQzlFYUkvbk9FeUI3d056NzBmK05EYWZlZmdRNDkrRFY5Uld6SWZqNGZtUXcxYnY4Q09pYzI1UzhlQUFBPQ==}
