apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 9633e897-8f19-4d6b-84c2-fd7ec7413b13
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
  uid: 220189a5-9d8a-43a0-a547-cf1f623c817d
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
  uid: a7503f19-f655-45d5-8e7c-48ab5bd02a65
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
  uid: 253f56ef-cfc7-4df9-b0b3-709d4e94d24d
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 83f2ca68-b008-4553-b858-4ec44a1b4128, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 7b004020-3f9e-450a-bd55-924ef4efb105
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
  uid: 4787557e-e245-443c-9e8c-512a4e7fe88b
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 7b004020-3f9e-450a-bd55-924ef4efb105, controller: true, blockOwnerDeletion: true}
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
  uid: aad3acd2-65af-4a8f-a454-365eda1e2d7a
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 4787557e-e245-443c-9e8c-512a4e7fe88b, controller: true, blockOwnerDeletion: true}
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
metadata: {name: kube-dns, namespace: kube-system, uid: 75802502-4539-44cf-8f8c-8f4b41986804, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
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
  uid: b8181cc3-f636-4f80-acd9-db6ede38f39a
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 75802502-4539-44cf-8f8c-8f4b41986804, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: aad3acd2-65af-4a8f-a454-365eda1e2d7a}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: fleet-hub
  uid: 0260edb6-8998-413e-ba03-974952281b84
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910410'
  labels: {kubernetes.io/metadata.name: fleet-hub}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: fleet-hub, uid: 5dd5f099-1a67-49f6-b9b9-b610ac645390, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910411'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: overlook-system
  uid: 1ca6284d-5d25-4ff7-839b-1802e40a47b8
  creationTimestamp: '2026-12-11T14:20:00Z'
  resourceVersion: '7905612'
  labels: {kubernetes.io/metadata.name: overlook-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: overlook-system, uid: c9b16f56-4ced-41db-b5c5-f718ea8b2b67, creationTimestamp: '2026-12-11T14:20:00Z', resourceVersion: '7905613'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: memberclusters.fleet.example.com, uid: 3aa5956c-3e8b-431d-8cb0-fd3a0e8fdaca, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910414'}
spec:
  group: fleet.example.com
  names: {kind: MemberCluster, listKind: MemberClusterList, plural: memberclusters, singular: membercluster}
  scope: Cluster
  conversion: {strategy: None}
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: MemberCluster, listKind: MemberClusterList, plural: memberclusters, singular: membercluster}
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: fleet-hub, namespace: fleet-hub, uid: 589bfd5d-3729-4664-88ca-d777f9526891, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910415'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: fleet-hub, uid: 9d3a5a4c-d63c-4209-ac3a-d42c1c10b23e, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910416'}
rules:
- apiGroups: [fleet.example.com]
  resources: ['*']
  verbs: ['*']
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: fleet-hub, uid: 122d0d9b-ef7c-4806-b119-fe0a8995660f, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910417'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: fleet-hub}
subjects:
- {kind: ServiceAccount, name: fleet-hub, namespace: fleet-hub}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fleet-hub-controller
  namespace: fleet-hub
  uid: eeae8196-37b7-43a0-a942-7667430e727e
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910418'
  labels: {app.kubernetes.io/name: fleet-hub-controller}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: fleet-hub-controller}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fleet-hub-controller}
    spec:
      containers:
      - name: manager
        image: registry.example.com/fleet/hub:2.3.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8081, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: fleet-hub
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "fleet-hub-controller-c9zt6ppfpg" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: fleet-hub-controller-c9zt6ppfpg
  namespace: fleet-hub
  uid: bd900e6b-bd2e-482f-8428-497a16c443d0
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910419'
  labels: {app.kubernetes.io/name: fleet-hub-controller, pod-template-hash: c9zt6ppfpg}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: fleet-hub-controller, uid: eeae8196-37b7-43a0-a942-7667430e727e, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: fleet-hub-controller, pod-template-hash: c9zt6ppfpg}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fleet-hub-controller, pod-template-hash: c9zt6ppfpg}
    spec:
      containers:
      - name: manager
        image: registry.example.com/fleet/hub:2.3.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8081, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: fleet-hub
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: fleet-hub-controller-c9zt6ppfpg-mdlpk
  namespace: fleet-hub
  uid: cb44021f-5a22-4b39-84a8-457c2b1efadd
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910420'
  labels: {app.kubernetes.io/name: fleet-hub-controller, pod-template-hash: c9zt6ppfpg}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: fleet-hub-controller-c9zt6ppfpg, uid: bd900e6b-bd2e-482f-8428-497a16c443d0, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: manager
    image: registry.example.com/fleet/hub:2.3.4
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8081, protocol: TCP}
    readinessProbe:
      httpGet: {path: /readyz, port: 8081, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: fleet-hub
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-20T14:20:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/fleet/hub:2.3.4
    imageID: registry.example.com/fleet/hub@sha256:bc9c76c00b4104f3e6b6b7fc5815619b9840bb756d9092394b0252f979f5e503
    containerID: containerd://6f6a94335b78b5ff716084c7dccb97a38e37338681fea5af00e80f1eb801afae
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-10-20T14:20:08Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: fleet-hub-controller-c9zt6ppfpg-mdlpk, namespace: fleet-hub, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T14:14:00Z INFO lease of east-1 renewed
  2026-12-30T14:19:00Z INFO lease of east-1 renewed
---
apiVersion: fleet.example.com/v1
kind: MemberCluster
metadata: {name: east-1, uid: b134bb97-7ea5-43fd-9640-6eee0e58cf1a, creationTimestamp: '2026-10-20T15:20:00Z', resourceVersion: '4912822'}
spec: {accepted: true}
status:
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-20T15:22:00Z', reason: LeaseRenewed}
