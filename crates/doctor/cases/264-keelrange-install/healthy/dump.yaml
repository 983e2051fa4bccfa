apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: c18a7f02-e9f1-4279-88be-55271e4a618c
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: a732556e-c78f-4f18-af8e-58c6de0cd27d
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: keelrange
  uid: a9be3fa5-7eb5-4f3b-92f4-834b3492dec0
  creationTimestamp: '2026-12-30T13:30:00Z'
  labels: {kubernetes.io/metadata.name: keelrange}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: keelclusters.apps.keelrange.example, uid: 94938845-0729-4bc7-90b6-2a8fba28ce26, creationTimestamp: '2026-12-30T13:31:00Z'}
spec:
  group: apps.keelrange.example
  scope: Namespaced
  names: {kind: KeelCluster, plural: keelclusters, singular: keelcluster}
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z', reason: NoConflicts}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z', reason: InitialNamesAccepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: keelrange-operator, namespace: keelrange, uid: 3700c8bd-9fe6-4fea-a21c-2c42985895ec, creationTimestamp: '2026-12-30T13:32:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: keelrange-operator, uid: 02482f3c-a6fb-4484-a16a-18abb51bc04c, creationTimestamp: '2026-12-30T13:32:00Z'}
rules:
- apiGroups: [apps.keelrange.example]
  resources: ['*']
  verbs: ['*']
- apiGroups: ['', apps, coordination.k8s.io]
  resources: [pods, services, configmaps, secrets, events, persistentvolumeclaims, statefulsets, deployments, leases]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: keelrange-operator, uid: 034a5d54-b24e-4683-a0c7-3b18e1979d13, creationTimestamp: '2026-12-30T13:32:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: keelrange-operator}
subjects:
- {kind: ServiceAccount, name: keelrange-operator, namespace: keelrange}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keelrange-operator
  namespace: keelrange
  uid: ffeec224-2969-4aef-b00b-5a489967bdf1
  creationTimestamp: '2026-12-30T13:32:00Z'
  labels: {app.kubernetes.io/name: keelrange-operator}
  annotations: {deployment.kubernetes.io/revision: '2'}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: keelrange-operator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: keelrange-operator}
    spec:
      serviceAccountName: keelrange-operator
      containers:
      - name: manager
        image: registry.example.com/keelrange/operator:2.5.0
        volumeMounts:
        - {name: clients, mountPath: /usr/bin/keel}
      initContainers:
      - name: client-7-1
        image: registry.example.com/keelrange/sidecar:7.1.40
        args: [--copy-binary, krctl, --output-dir, /out/7.1]
        volumeMounts:
        - {name: clients, mountPath: /out}
      - name: client-7-2
        image: registry.example.com/keelrange/sidecar:7.2.11
        args: [--copy-binary, krctl, --output-dir, /out/7.2]
        volumeMounts:
        - {name: clients, mountPath: /out}
      - name: client-7-3
        image: registry.example.com/keelrange/sidecar:7.3.18
        args: [--copy-binary, krctl, --output-dir, /out/7.3]
        volumeMounts:
        - {name: clients, mountPath: /out}
      volumes:
      - name: clients
        emptyDir: {}
status:
  observedGeneration: 2
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "keelrange-operator-hdrjqx6skx" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: keelrange-operator-hdrjqx6skx
  namespace: keelrange
  uid: abe2c204-2f02-46ca-818d-853c6c28c3c3
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels: {app.kubernetes.io/name: keelrange-operator, pod-template-hash: hdrjqx6skx}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: keelrange-operator, uid: ffeec224-2969-4aef-b00b-5a489967bdf1, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: keelrange-operator, pod-template-hash: hdrjqx6skx}
  template:
    metadata:
      labels: {app.kubernetes.io/name: keelrange-operator, pod-template-hash: hdrjqx6skx}
    spec:
      serviceAccountName: keelrange-operator
      containers:
      - name: manager
        image: registry.example.com/keelrange/operator:2.5.0
        volumeMounts:
        - {name: clients, mountPath: /usr/bin/keel}
      initContainers:
      - name: client-7-1
        image: registry.example.com/keelrange/sidecar:7.1.40
        args: [--copy-binary, krctl, --output-dir, /out/7.1]
        volumeMounts:
        - {name: clients, mountPath: /out}
      - name: client-7-2
        image: registry.example.com/keelrange/sidecar:7.2.11
        args: [--copy-binary, krctl, --output-dir, /out/7.2]
        volumeMounts:
        - {name: clients, mountPath: /out}
      - name: client-7-3
        image: registry.example.com/keelrange/sidecar:7.3.18
        args: [--copy-binary, krctl, --output-dir, /out/7.3]
        volumeMounts:
        - {name: clients, mountPath: /out}
      volumes:
      - name: clients
        emptyDir: {}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: keelrange-operator-hdrjqx6skx-xpbxh
  namespace: keelrange
  uid: e17daf23-6d22-49af-b09d-9199e4a4bd29
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels: {app.kubernetes.io/name: keelrange-operator, pod-template-hash: hdrjqx6skx}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: keelrange-operator-hdrjqx6skx, uid: abe2c204-2f02-46ca-818d-853c6c28c3c3, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  serviceAccountName: keelrange-operator
  containers:
  - name: manager
    image: registry.example.com/keelrange/operator:2.5.0
    volumeMounts:
    - {name: clients, mountPath: /usr/bin/keel}
  initContainers:
  - name: client-7-1
    image: registry.example.com/keelrange/sidecar:7.1.40
    args: [--copy-binary, krctl, --output-dir, /out/7.1]
    volumeMounts:
    - {name: clients, mountPath: /out}
  - name: client-7-2
    image: registry.example.com/keelrange/sidecar:7.2.11
    args: [--copy-binary, krctl, --output-dir, /out/7.2]
    volumeMounts:
    - {name: clients, mountPath: /out}
  - name: client-7-3
    image: registry.example.com/keelrange/sidecar:7.3.18
    args: [--copy-binary, krctl, --output-dir, /out/7.3]
    volumeMounts:
    - {name: clients, mountPath: /out}
  volumes:
  - name: clients
    emptyDir: {}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.139
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:10Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/keelrange/operator:2.5.0
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:14:12Z'}
  initContainerStatuses:
  - name: client-7-1
    image: registry.example.com/keelrange/sidecar:7.1.40
    ready: true
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:14:04Z', finishedAt: '2026-12-30T14:14:05Z'}
  - name: client-7-2
    image: registry.example.com/keelrange/sidecar:7.2.11
    ready: true
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:14:06Z', finishedAt: '2026-12-30T14:14:07Z'}
  - name: client-7-3
    image: registry.example.com/keelrange/sidecar:7.3.18
    ready: true
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:14:08Z', finishedAt: '2026-12-30T14:14:09Z'}
---
apiVersion: apps.keelrange.example/v1
kind: KeelCluster
metadata: {name: ledger, namespace: keelrange, uid: 681ccdeb-c7c5-4f8d-bbf5-9fdf2df74ada, creationTimestamp: '2026-12-30T13:40:00Z', generation: 1}
spec:
  version: 7.3.18
  redundancy: single
  processCounts: {storage: 1}
status:
  configured: true
  health: {available: true, healthy: true}
  generations: {reconciled: 1}
  runningVersion: 7.3.18
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: cf1989e1-413c-450b-91cc-ff49488dad95
  creationTimestamp: '2026-09-01T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ledger-storage-1-data
  namespace: keelrange
  uid: 061219e6-2d6a-4912-ab16-c56779154db7
  creationTimestamp: '2026-12-30T13:40:00Z'
  ownerReferences:
  - {apiVersion: apps.keelrange.example/v1, kind: KeelCluster, name: ledger, uid: 681ccdeb-c7c5-4f8d-bbf5-9fdf2df74ada, controller: true, blockOwnerDeletion: true}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests: {storage: 16Gi}
  volumeName: pvc-061219e6-2d6a-4912-ab16-c56779154db7
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 16Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-storage-1
  namespace: keelrange
  uid: b9ee8114-841e-4c99-9efd-1424aba0dc5d
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels: {app.kubernetes.io/name: ledger}
  ownerReferences:
  - {apiVersion: apps.keelrange.example/v1, kind: KeelCluster, name: ledger, uid: 681ccdeb-c7c5-4f8d-bbf5-9fdf2df74ada, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: server
    image: registry.example.com/keelrange/server:7.3.18
    ports:
    - {name: main, containerPort: 4501, protocol: TCP}
    volumeMounts:
    - {name: data, mountPath: /var/keel/data}
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: ledger-storage-1-data}
  nodeName: worker-1
status:
  phase: Running
  podIP: 10.42.1.50
  startTime: '2026-12-30T13:40:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:40:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:40:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:40:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:40:30Z'}
  containerStatuses:
  - name: server
    image: registry.example.com/keelrange/server:7.3.18
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:40:12Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
  namespace: keelrange
  uid: ee147603-7139-4cb9-961b-1f2611285420
  creationTimestamp: '2026-12-30T13:40:00Z'
  ownerReferences:
  - {apiVersion: apps.keelrange.example/v1, kind: KeelCluster, name: ledger, uid: 681ccdeb-c7c5-4f8d-bbf5-9fdf2df74ada, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: ledger}
  ports:
  - {name: main, port: 4501, targetPort: 4501, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: ledger-88d8t
  namespace: keelrange
  uid: 1352f6f0-22e0-46b3-aaf2-78901729e929
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels: {kubernetes.io/service-name: ledger}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: ledger, uid: ee147603-7139-4cb9-961b-1f2611285420, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.50]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: ledger-storage-1, namespace: keelrange, uid: b9ee8114-841e-4c99-9efd-1424aba0dc5d}
ports:
- {name: main, port: 4501, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ledger-storage-1, namespace: keelrange, creationTimestamp: '2026-12-30T14:20:00Z'}
container: server
previous: false
text: |
  2026-12-30T13:40:12Z monitor: starting keelserver 7.3.18
  2026-12-30T13:40:13Z keelserver: listening on port 4501
  2026-12-30T14:15:00Z keelserver: database created, redundancy single
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: keelrange-operator-hdrjqx6skx-xpbxh, namespace: keelrange, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:14:58Z","msg":"reading the database status","controller":"keelcluster","KeelCluster":{"name":"ledger","namespace":"keelrange"},"namespace":"keelrange","name":"ledger"}
  {"level":"info","ts":"2026-12-30T14:15:00Z","msg":"creating the database","controller":"keelcluster","KeelCluster":{"name":"ledger","namespace":"keelrange"},"namespace":"keelrange","name":"ledger"}
  {"level":"info","ts":"2026-12-30T14:16:00Z","msg":"cluster is reconciled","controller":"keelcluster","KeelCluster":{"name":"ledger","namespace":"keelrange"},"namespace":"keelrange","name":"ledger"}
