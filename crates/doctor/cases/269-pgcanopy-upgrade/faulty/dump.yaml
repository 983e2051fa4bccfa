apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 1795a5ae-4371-4b38-8aae-86b7e52c2961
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
  uid: dbca3fb6-8fcb-4930-ad79-5adc17668947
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
  name: mirror-db
  uid: a7de692e-b37e-458f-8da6-553866cb4c3b
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/metadata.name: mirror-db}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: canopyclusters.pgcanopy.example, uid: 519b8b95-4e5c-4693-be3a-ff97adee2d5e, creationTimestamp: '2026-10-30T14:20:00Z'}
spec:
  group: pgcanopy.example
  scope: Namespaced
  names: {kind: CanopyCluster, plural: canopyclusters, singular: canopycluster}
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
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z', reason: NoConflicts}
  - {type: Established, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z', reason: InitialNamesAccepted}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: canopyoperations.pgcanopy.example, uid: 67bb02d3-3f60-4a89-b018-4d7a8ac01529, creationTimestamp: '2026-10-30T14:20:00Z'}
spec:
  group: pgcanopy.example
  scope: Namespaced
  names: {kind: CanopyOperation, plural: canopyoperations, singular: canopyoperation}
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
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z', reason: NoConflicts}
  - {type: Established, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z', reason: InitialNamesAccepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: pgcanopy-operator, namespace: mirror-db, uid: d3ea1ff2-a087-42f4-a988-6b80f93b0224, creationTimestamp: '2026-10-30T14:20:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: pgcanopy-operator, uid: 982b2eb8-0b69-4890-8038-ef60c92b27e7, creationTimestamp: '2026-10-30T14:20:00Z'}
rules:
- apiGroups: [pgcanopy.example]
  resources: ['*']
  verbs: ['*']
- apiGroups: ['', apps, coordination.k8s.io]
  resources: [pods, services, configmaps, secrets, events, persistentvolumeclaims, statefulsets, deployments, leases]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: pgcanopy-operator, uid: a4b8a399-6b19-40b9-bd52-46c34e8c026a, creationTimestamp: '2026-10-30T14:20:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: pgcanopy-operator}
subjects:
- {kind: ServiceAccount, name: pgcanopy-operator, namespace: mirror-db}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pgcanopy-operator
  namespace: mirror-db
  uid: d28d3783-e798-418c-b2db-4c853e6194f9
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: pgcanopy-operator}
  annotations: {deployment.kubernetes.io/revision: '2'}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: pgcanopy-operator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pgcanopy-operator}
    spec:
      serviceAccountName: pgcanopy-operator
      containers:
      - {name: manager, image: 'registry.example.com/pgcanopy/operator:1.12.0'}
status:
  observedGeneration: 2
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:25:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:25:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "pgcanopy-operator-bs5ts4hsfk" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pgcanopy-operator-bs5ts4hsfk
  namespace: mirror-db
  uid: e6c41792-8007-445f-88ed-43d0301330cd
  creationTimestamp: '2026-12-30T13:25:00Z'
  labels: {app.kubernetes.io/name: pgcanopy-operator, pod-template-hash: bs5ts4hsfk}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: pgcanopy-operator, uid: d28d3783-e798-418c-b2db-4c853e6194f9, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: pgcanopy-operator, pod-template-hash: bs5ts4hsfk}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pgcanopy-operator, pod-template-hash: bs5ts4hsfk}
    spec:
      serviceAccountName: pgcanopy-operator
      containers:
      - {name: manager, image: 'registry.example.com/pgcanopy/operator:1.12.0'}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: pgcanopy-operator-bs5ts4hsfk-tmmzh
  namespace: mirror-db
  uid: 7d39d86e-0208-42a9-8f2b-fba77de8c015
  creationTimestamp: '2026-12-30T13:25:00Z'
  labels: {app.kubernetes.io/name: pgcanopy-operator, pod-template-hash: bs5ts4hsfk}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pgcanopy-operator-bs5ts4hsfk, uid: e6c41792-8007-445f-88ed-43d0301330cd, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  serviceAccountName: pgcanopy-operator
  containers:
  - {name: manager, image: 'registry.example.com/pgcanopy/operator:1.12.0'}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.148
  startTime: '2026-12-30T13:25:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:25:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:25:30Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/pgcanopy/operator:1.12.0
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:25:12Z'}
---
apiVersion: pgcanopy.example/v1
kind: CanopyCluster
metadata: {name: mirror, namespace: mirror-db, uid: 950094a7-cff3-4888-ab0b-660f864f9eab, creationTimestamp: '2026-10-30T14:20:00Z', generation: 1}
spec:
  instances: 1
  postgres: {version: '16.6'}
  storage: 100Gi
status:
  conditions:
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: PrimaryNotReady, message: the primary does not accept connections}
---
apiVersion: pgcanopy.example/v1
kind: CanopyOperation
metadata: {name: mirror-refresh, namespace: mirror-db, uid: f29c2ef4-a985-4065-990a-e638df3fc864, creationTimestamp: '2026-12-30T13:38:00Z', generation: 1}
spec: {cluster: mirror, type: imageRefresh}
status:
  phase: Running
  pendingInstances: [mirror-0]
  conditions:
  - {type: Completed, status: 'False', lastTransitionTime: '2026-12-30T13:38:00Z', reason: WaitingForCluster, message: waiting for the cluster to be ready before the next pod is replaced}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: mirror-postgres
  namespace: mirror-db
  uid: 6edbaebc-18b2-4014-aff9-a08579081e33
  creationTimestamp: '2026-10-30T14:20:00Z'
  ownerReferences:
  - {apiVersion: pgcanopy.example/v1, kind: CanopyCluster, name: mirror, uid: 950094a7-cff3-4888-ab0b-660f864f9eab, controller: true, blockOwnerDeletion: true}
data:
  postgresql.conf: |
    max_connections = 300
    shared_buffers = 2GB
    shared_preload_libraries = 'pg_stat_statements,auto_explain,pg_chime'
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: f82fd6e8-4d7c-4c29-ae71-d5d9b6961208
  creationTimestamp: '2026-09-01T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-mirror-0
  namespace: mirror-db
  uid: 98cc9aef-367a-4475-8046-a9395d264418
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: mirror}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests: {storage: 100Gi}
  volumeName: pvc-98cc9aef-367a-4475-8046-a9395d264418
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 100Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mirror
  namespace: mirror-db
  uid: 55d076e3-c2b6-4c2a-bc8f-44b915f35b59
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: mirror}
  ownerReferences:
  - {apiVersion: pgcanopy.example/v1, kind: CanopyCluster, name: mirror, uid: 950094a7-cff3-4888-ab0b-660f864f9eab, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 1
  serviceName: mirror
  podManagementPolicy: OrderedReady
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {app.kubernetes.io/name: mirror}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mirror}
    spec:
      containers:
      - name: postgres
        image: registry.example.com/pgcanopy/postgres:16.6-build-41
        readinessProbe:
          httpGet: {path: /readiness, port: 8008, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        ports:
        - {name: main, containerPort: 5432, protocol: TCP}
        volumeMounts:
        - {name: data, mountPath: /var/lib/postgresql}
        - {name: config, mountPath: /etc/pgcanopy}
      volumes:
      - name: config
        configMap: {name: mirror-postgres}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      resources:
        requests: {storage: 100Gi}
status: {observedGeneration: 2, replicas: 1, readyReplicas: 0, availableReplicas: 0, currentRevision: mirror-jgjx592xr8, updateRevision: mirror-7wkd7h4znm, currentReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: mirror-0
  namespace: mirror-db
  uid: 97abdfe5-f531-4a14-8341-ffb1f902014a
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: mirror, controller-revision-hash: mirror-jgjx592xr8, statefulset.kubernetes.io/pod-name: mirror-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: mirror, uid: 55d076e3-c2b6-4c2a-bc8f-44b915f35b59, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: postgres
    image: registry.example.com/pgcanopy/postgres:16.6-build-37
    readinessProbe:
      httpGet: {path: /readiness, port: 8008, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 3
    ports:
    - {name: main, containerPort: 5432, protocol: TCP}
    volumeMounts:
    - {name: data, mountPath: /var/lib/postgresql}
    - {name: config, mountPath: /etc/pgcanopy}
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-mirror-0}
  - name: config
    configMap: {name: mirror-postgres}
  hostname: mirror-0
  subdomain: mirror
  nodeName: worker-1
status:
  phase: Running
  podIP: 10.42.1.22
  startTime: '2026-10-30T14:20:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: ContainersNotReady, message: 'containers with unready status: [postgres]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: ContainersNotReady, message: 'containers with unready status: [postgres]'}
  containerStatuses:
  - name: postgres
    image: registry.example.com/pgcanopy/postgres:16.6-build-37
    ready: false
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-10-30T14:20:12Z'}
---
apiVersion: v1
kind: Event
metadata: {name: mirror-0.188683f14c9fa46e, namespace: mirror-db, uid: a901b19f-4fa7-4447-a475-93198185bb55, creationTimestamp: '2026-12-30T13:38:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: mirror-0, namespace: mirror-db, uid: 97abdfe5-f531-4a14-8341-ffb1f902014a}
type: Warning
reason: Unhealthy
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
count: 247
firstTimestamp: '2026-12-30T13:38:36Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: mirror
  namespace: mirror-db
  uid: 1a8dbed0-45e2-4d75-b3c3-8725f8caf350
  creationTimestamp: '2026-10-30T14:20:00Z'
  ownerReferences:
  - {apiVersion: pgcanopy.example/v1, kind: CanopyCluster, name: mirror, uid: 950094a7-cff3-4888-ab0b-660f864f9eab, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: 10.43.87.59
  selector: {app.kubernetes.io/name: mirror}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: mirror-jgjx5
  namespace: mirror-db
  uid: bcb6e509-0105-4943-8c50-0b52c6f37730
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/service-name: mirror}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: mirror, uid: 1a8dbed0-45e2-4d75-b3c3-8725f8caf350, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.22]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: mirror-0, namespace: mirror-db, uid: 97abdfe5-f531-4a14-8341-ffb1f902014a}
  hostname: mirror-0
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: mirror-0, namespace: mirror-db, creationTimestamp: '2026-12-30T14:20:00Z'}
container: postgres
previous: false
text: |
  2026-12-30 13:38:20 INFO: settings changed, restarting postgres
  2026-12-30 13:38:22.118 UTC [61] LOG:  database system is shut down
  2026-12-30 13:38:24 INFO: starting postgres as primary
  2026-12-30 13:38:24.604 UTC [90412] FATAL:  could not access file "pg_chime": No such file or directory
  2026-12-30 13:38:24.605 UTC [90412] LOG:  database system is shut down
  2026-12-30 13:38:25 WARNING: postgres is not running, will try again
  2026-12-30 14:19:00 INFO: starting postgres as primary
  2026-12-30 14:19:00.604 UTC [91877] FATAL:  could not access file "pg_chime": No such file or directory
  2026-12-30 14:19:00.605 UTC [91877] LOG:  database system is shut down
  2026-12-30 14:19:01 WARNING: postgres is not running, will try again
  2026-12-30 14:19:30 INFO: starting postgres as primary
  2026-12-30 14:19:30.604 UTC [91895] FATAL:  could not access file "pg_chime": No such file or directory
  2026-12-30 14:19:30.605 UTC [91895] LOG:  database system is shut down
  2026-12-30 14:19:31 WARNING: postgres is not running, will try again
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pgcanopy-operator-bs5ts4hsfk-tmmzh, namespace: mirror-db, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T13:38:00Z INFO operation mirror-refresh started
  2026-12-30T13:38:02Z INFO updated ConfigMap mirror-postgres and StatefulSet mirror
  2026-12-30T14:19:00Z INFO operation mirror-refresh waits for pod mirror-0 to be ready
