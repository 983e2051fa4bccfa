apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 62acc45a-4bed-406f-a41f-d07a743862a2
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
  uid: 9a5d4cd3-0d02-4e7c-9ee8-5927055e2a11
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
  name: graphs
  uid: ddd8388e-f1fb-4d43-b27e-2910a7e16d00
  creationTimestamp: '2026-12-30T13:10:00Z'
  labels: {kubernetes.io/metadata.name: graphs}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: graphdeployments.db.graphollow.example, uid: 67914229-ebf2-4448-8d6e-963afc1ffd2f, creationTimestamp: '2026-12-30T13:11:00Z'}
spec:
  group: db.graphollow.example
  scope: Namespaced
  names: {kind: GraphDeployment, plural: graphdeployments, singular: graphdeployment}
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
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:11:00Z', reason: NoConflicts}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:11:00Z', reason: InitialNamesAccepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: graphollow-operator, namespace: graphs, uid: 897719d3-9c3d-4d81-87f9-419153711f0e, creationTimestamp: '2026-12-30T13:12:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: graphollow-operator, uid: c79125ea-7210-46b4-9d9d-71c935045cbd, creationTimestamp: '2026-12-30T13:12:00Z'}
rules:
- apiGroups: [db.graphollow.example]
  resources: ['*']
  verbs: ['*']
- apiGroups: ['', apps, coordination.k8s.io]
  resources: [pods, services, configmaps, secrets, events, persistentvolumeclaims, statefulsets, deployments, leases]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: graphollow-operator, uid: b0ae3c3c-b9de-4982-9b6e-01fd6b2e93ff, creationTimestamp: '2026-12-30T13:12:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: graphollow-operator}
subjects:
- {kind: ServiceAccount, name: graphollow-operator, namespace: graphs}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: graphollow-operator
  namespace: graphs
  uid: db27ea6e-9252-445e-8f74-a8c94cce0c5d
  creationTimestamp: '2026-12-30T13:12:00Z'
  labels: {app.kubernetes.io/name: graphollow-operator}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: graphollow-operator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: graphollow-operator}
    spec:
      serviceAccountName: graphollow-operator
      containers:
      - {name: manager, image: 'registry.example.com/graphollow/operator:1.8.0'}
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:12:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:12:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "graphollow-operator-qrzw576vms" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: graphollow-operator-qrzw576vms
  namespace: graphs
  uid: 85d9a00c-03d7-42e3-96c7-bbc533bd5dde
  creationTimestamp: '2026-12-30T13:12:00Z'
  labels: {app.kubernetes.io/name: graphollow-operator, pod-template-hash: qrzw576vms}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: graphollow-operator, uid: db27ea6e-9252-445e-8f74-a8c94cce0c5d, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: graphollow-operator, pod-template-hash: qrzw576vms}
  template:
    metadata:
      labels: {app.kubernetes.io/name: graphollow-operator, pod-template-hash: qrzw576vms}
    spec:
      serviceAccountName: graphollow-operator
      containers:
      - {name: manager, image: 'registry.example.com/graphollow/operator:1.8.0'}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: graphollow-operator-qrzw576vms-rk6fp
  namespace: graphs
  uid: e154e5bf-3fdb-45f4-ba7e-e7e172020cbb
  creationTimestamp: '2026-12-30T13:12:00Z'
  labels: {app.kubernetes.io/name: graphollow-operator, pod-template-hash: qrzw576vms}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: graphollow-operator-qrzw576vms, uid: 85d9a00c-03d7-42e3-96c7-bbc533bd5dde, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  serviceAccountName: graphollow-operator
  containers:
  - {name: manager, image: 'registry.example.com/graphollow/operator:1.8.0'}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.183
  startTime: '2026-12-30T13:12:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:12:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:12:30Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/graphollow/operator:1.8.0
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:12:12Z'}
---
apiVersion: db.graphollow.example/v1
kind: GraphDeployment
metadata: {name: atlas, namespace: graphs, uid: 322a9f56-c97b-4732-9416-360642feaeb8, creationTimestamp: '2026-12-30T13:33:00Z', generation: 1}
spec:
  mode: Single
  image: registry.example.com/graphollow/server:4.2.3
  single:
    storage: 10Gi
    entrypoint: sh
    args: [/entrypoint.sh, graphd]
status:
  phase: Running
  conditions:
  - {type: SpecAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:33:00Z', reason: MembersNotReady, message: 0 of 1 members are ready}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: ff1261b5-95cd-45d4-9dd5-13ae5287ce8e
  creationTimestamp: '2026-09-01T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: atlas-single
  namespace: graphs
  uid: 7ec3901f-17e2-4eac-91e1-9a67f0d0caf6
  creationTimestamp: '2026-12-30T13:33:00Z'
  ownerReferences:
  - {apiVersion: db.graphollow.example/v1, kind: GraphDeployment, name: atlas, uid: 322a9f56-c97b-4732-9416-360642feaeb8, controller: true, blockOwnerDeletion: true}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests: {storage: 10Gi}
  volumeName: pvc-7ec3901f-17e2-4eac-91e1-9a67f0d0caf6
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: atlas-single-2g5mt5
  namespace: graphs
  uid: 1a896f87-68c3-4c32-9a96-63cbc8ac6f65
  creationTimestamp: '2026-12-30T13:33:00Z'
  labels: {app.kubernetes.io/name: atlas}
  ownerReferences:
  - {apiVersion: db.graphollow.example/v1, kind: GraphDeployment, name: atlas, uid: 322a9f56-c97b-4732-9416-360642feaeb8, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Never
  initContainers:
  - name: member-id
    image: registry.example.com/graphollow/operator:1.8.0
    command: [/operator, write-id, /data/ID]
    volumeMounts:
    - {name: data, mountPath: /data}
  - name: format-check
    image: registry.example.com/graphollow/server:4.2.3
    command: [sh, /entrypoint.sh, graphd, --data-dir=/data, --check-format=true]
    volumeMounts:
    - {name: data, mountPath: /data}
  containers:
  - name: server
    image: registry.example.com/graphollow/server:4.2.3
    command: [sh, /entrypoint.sh, graphd, --data-dir=/data]
    readinessProbe:
      httpGet: {path: /version, port: 8529, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 3
    ports:
    - {name: main, containerPort: 8529, protocol: TCP}
    volumeMounts:
    - {name: data, mountPath: /data}
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: atlas-single}
  nodeName: worker-1
status:
  phase: Pending
  podIP: 10.42.1.200
  startTime: '2026-12-30T13:33:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}
  - {type: Initialized, status: 'False', lastTransitionTime: '2026-12-30T13:33:00Z', reason: ContainersNotInitialized, message: 'containers with incomplete status: [format-check]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:33:00Z', reason: ContainersNotReady, message: 'containers with unready status: [server]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:33:00Z', reason: ContainersNotReady, message: 'containers with unready status: [server]'}
  containerStatuses:
  - name: server
    image: registry.example.com/graphollow/server:4.2.3
    ready: false
    started: false
    restartCount: 0
    state:
      waiting: {reason: PodInitializing}
  initContainerStatuses:
  - name: member-id
    image: registry.example.com/graphollow/operator:1.8.0
    ready: true
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:33:04Z', finishedAt: '2026-12-30T13:33:05Z'}
  - name: format-check
    image: registry.example.com/graphollow/server:4.2.3
    ready: false
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:33:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: atlas
  namespace: graphs
  uid: 40a01c72-e936-40de-8d6f-9c41be34e1c4
  creationTimestamp: '2026-12-30T13:33:00Z'
  ownerReferences:
  - {apiVersion: db.graphollow.example/v1, kind: GraphDeployment, name: atlas, uid: 322a9f56-c97b-4732-9416-360642feaeb8, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: 10.43.177.212
  selector: {app.kubernetes.io/name: atlas}
  ports:
  - {name: main, port: 8529, targetPort: 8529, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: atlas-t5dfm
  namespace: graphs
  uid: e3ac797d-1251-4815-94d8-12a7242dcbea
  creationTimestamp: '2026-12-30T13:33:00Z'
  labels: {kubernetes.io/service-name: atlas}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: atlas, uid: 40a01c72-e936-40de-8d6f-9c41be34e1c4, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.200]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: atlas-single-2g5mt5, namespace: graphs, uid: 1a896f87-68c3-4c32-9a96-63cbc8ac6f65}
ports:
- {name: main, port: 8529, protocol: TCP}
---
apiVersion: v1
kind: Event
metadata: {name: atlas-single-2g5mt5.1886099027fc6a71, namespace: graphs, uid: 9397deee-9f65-4174-aa15-6c50f701a3bf, creationTimestamp: '2026-12-30T13:33:07Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: atlas-single-2g5mt5, namespace: graphs, uid: 1a896f87-68c3-4c32-9a96-63cbc8ac6f65}
type: Normal
reason: Started
message: Started container format-check
count: 1
firstTimestamp: '2026-12-30T13:33:07Z'
lastTimestamp: '2026-12-30T13:33:07Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: atlas-single-2g5mt5, namespace: graphs, creationTimestamp: '2026-12-30T14:20:00Z'}
container: format-check
previous: false
text: |
  2026-12-30T13:33:08Z INFO graphd 4.2.3 on linux/amd64
  2026-12-30T13:33:09Z INFO storage opened in /data
  2026-12-30T13:33:10Z INFO listening on 0.0.0.0:8529
  2026-12-30T13:33:10Z INFO graphd is ready for requests
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: graphollow-operator-qrzw576vms-rk6fp, namespace: graphs, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T13:33:00Z INF created pod deployment=atlas pod=atlas-single-2g5mt5
  2026-12-30T14:18:00Z DBG member is not ready yet deployment=atlas pod=atlas-single-2g5mt5
  2026-12-30T14:19:00Z DBG member is not ready yet deployment=atlas pod=atlas-single-2g5mt5
