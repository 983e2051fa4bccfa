apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 23945a6d-7a00-49a9-90d9-4348dd1cb722
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232000'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.244.1.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.11}
  - {type: Hostname, address: worker-1}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientPID, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:20Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, osImage: Ubuntu 24.04.3 LTS, kernelVersion: 6.8.0-87-generic, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 6ce0f877-d5ca-4a7c-8ba7-cbf625499ee0
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232001'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.244.2.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.12}
  - {type: Hostname, address: worker-2}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientPID, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:20Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, osImage: Ubuntu 24.04.3 LTS, kernelVersion: 6.8.0-87-generic, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Namespace
metadata:
  name: default
  uid: 22a16122-51a4-43b7-b32a-ff636bdd28be
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232002'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: ce1baafe-8955-430c-8603-369c7c6fb89e, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232003'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: cf0d721f-39b1-4558-9112-2251a20a95ac
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232004'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 22ae4f9a-20c1-4096-8cbc-8511b0178b56, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232005'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 2d44f60a-2484-4f7a-808e-dec42ae9323b
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232006'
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
        ports:
        - {containerPort: 53, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 53}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-kxwcxnrmlj" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-kxwcxnrmlj
  namespace: kube-system
  uid: 88f82e2f-2325-4b6d-85b8-365ef97c38be
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 2d44f60a-2484-4f7a-808e-dec42ae9323b, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 53, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 53}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-kxwcxnrmlj-hxggr
  namespace: kube-system
  uid: 7703b194-d5c3-4a7d-9c63-f957eeff5d08
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232008'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: 88f82e2f-2325-4b6d-85b8-365ef97c38be, controller: true, blockOwnerDeletion: true}
  generateName: coredns-kxwcxnrmlj-
spec:
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 53, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 53}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.11
  startTime: '2026-11-13T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://12416bf5e2988c6377f279b90e39f8a5ede53f96db6f54bd011ff371061ee1da
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 8ba1351e-b6ad-4ceb-a636-1e112ece0b22, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232009'}
spec:
  type: ClusterIP
  clusterIP: 10.96.0.10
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
  uid: 00f52710-f410-4208-98ca-b4d99989ed2b
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 8ba1351e-b6ad-4ceb-a636-1e112ece0b22, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-hxggr, namespace: kube-system, uid: 7703b194-d5c3-4a7d-9c63-f957eeff5d08}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: pipewren
  uid: 8fc7667a-50c6-4f7b-90a7-9d330be81515
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995811'
  labels: {kubernetes.io/metadata.name: pipewren}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: pipewren, uid: 687bdfc5-d03b-4d5d-bf06-0dae0462e565, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995812'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scheduledruns.pipewren.example, uid: bae46115-5e91-4e59-aa98-4123e5ff5d12, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995813'}
spec:
  group: pipewren.example
  names: {kind: ScheduledRun, listKind: ScheduledRunList, plural: scheduledruns, singular: scheduledrun}
  scope: Namespaced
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
  acceptedNames: {kind: ScheduledRun, listKind: ScheduledRunList, plural: scheduledruns, singular: scheduledrun}
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: pipewren, namespace: pipewren, uid: 9be169d5-637a-4233-ab79-128528c5c279, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995814'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: pipewren, uid: 23d6e935-9380-463d-ae23-c73de5f82729, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995815'}
rules:
- apiGroups: [pipewren.example]
  resources: ['*']
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [pods, configmaps]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [events]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: pipewren, uid: d697c850-a696-4e4d-ad07-649d95ad5e06, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995816'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: pipewren}
subjects:
- {kind: ServiceAccount, name: pipewren, namespace: pipewren}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pipewren-api
  namespace: pipewren
  uid: ee93d4bf-3c7f-4954-aa1c-069c6924ce5f
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995817'
  labels: {app.kubernetes.io/name: pipewren-api}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-api}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-api}
    spec:
      containers:
      - name: api
        image: mirror.example.com/pipewren/api:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8888, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 8888, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: pipewren
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "pipewren-api-2wtjc6ms9k" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pipewren-api-2wtjc6ms9k
  namespace: pipewren
  uid: c58567f9-1f8a-447a-83f6-beaab8fa4ce2
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995818'
  labels: {app.kubernetes.io/name: pipewren-api, pod-template-hash: 2wtjc6ms9k}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: pipewren-api, uid: ee93d4bf-3c7f-4954-aa1c-069c6924ce5f, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-api, pod-template-hash: 2wtjc6ms9k}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-api, pod-template-hash: 2wtjc6ms9k}
    spec:
      containers:
      - name: api
        image: mirror.example.com/pipewren/api:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8888, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 8888, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: pipewren
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: pipewren-api-2wtjc6ms9k-p9tfl
  namespace: pipewren
  uid: 561a7fe4-a16f-4b7c-b064-9ff2f68e8f55
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995819'
  labels: {app.kubernetes.io/name: pipewren-api, pod-template-hash: 2wtjc6ms9k}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pipewren-api-2wtjc6ms9k, uid: c58567f9-1f8a-447a-83f6-beaab8fa4ce2, controller: true, blockOwnerDeletion: true}
  generateName: pipewren-api-2wtjc6ms9k-
spec:
  containers:
  - name: api
    image: mirror.example.com/pipewren/api:1.8.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8888, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /healthz, port: 8888, scheme: HTTP}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: pipewren
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.13
  startTime: '2026-12-30T13:38:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  containerStatuses:
  - name: api
    image: mirror.example.com/pipewren/api:1.8.0
    imageID: mirror.example.com/pipewren/api@sha256:f522e67e0b63e89564ad6e07435d3046607fccf72d79c8d3fe3c39d127fdc70b
    containerID: containerd://201940387203f7fd2b48afef3651f245dd14cfac0ccb69dcf1aa008e135bf0c1
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:38:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-api-2wtjc6ms9k-p9tfl.1886795a55290775, namespace: pipewren, uid: 71d400ae-bc53-4b03-997c-5636749d64bf, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995820'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-api-2wtjc6ms9k-p9tfl, uid: 561a7fe4-a16f-4b7c-b064-9ff2f68e8f55, namespace: pipewren}
reason: Scheduled
message: Successfully assigned pipewren/pipewren-api-2wtjc6ms9k-p9tfl to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:00Z'
lastTimestamp: '2026-12-30T13:38:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-api-2wtjc6ms9k-p9tfl.1886bb64fe86a2ea, namespace: pipewren, uid: a3326d26-469a-48be-a5f1-6abedaeb5cfb, creationTimestamp: '2026-12-30T13:38:07Z', resourceVersion: '8995832'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-api-2wtjc6ms9k-p9tfl, uid: 561a7fe4-a16f-4b7c-b064-9ff2f68e8f55, namespace: pipewren, fieldPath: 'spec.containers{api}'}
reason: Started
message: Started container api
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:07Z'
lastTimestamp: '2026-12-30T13:38:07Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pipewren-api-2wtjc6ms9k-p9tfl, namespace: pipewren, creationTimestamp: '2026-12-30T14:20:00Z'}
container: api
previous: false
text: |
  2026-12-30T13:38:08Z INFO api 1.8.0 started
  2026-12-30T13:38:10Z INFO caches are in sync
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-api-2wtjc6ms9k-p9tfl.188672bf69e9b6c3, namespace: pipewren, uid: 9a412f66-cd0e-4951-b75f-bd1e75724185, creationTimestamp: '2026-12-30T13:38:06Z', resourceVersion: '8995833'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-api-2wtjc6ms9k-p9tfl, uid: 561a7fe4-a16f-4b7c-b064-9ff2f68e8f55, namespace: pipewren, fieldPath: 'spec.containers{api}'}
reason: Pulled
message: 'Successfully pulled image "mirror.example.com/pipewren/api:1.8.0" in 4.81s (4.81s including waiting). Image size: 48210334 bytes.'
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:06Z'
lastTimestamp: '2026-12-30T13:38:06Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pipewren-scheduler
  namespace: pipewren
  uid: 60c8abdd-e308-418f-9a49-782ec055f421
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995824'
  labels: {app.kubernetes.io/name: pipewren-scheduler}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-scheduler}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-scheduler}
    spec:
      containers:
      - name: scheduler
        image: mirror.example.com/pipewren/scheduler:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: pipewren
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "pipewren-scheduler-t5j7hjfhc6" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pipewren-scheduler-t5j7hjfhc6
  namespace: pipewren
  uid: 15278a05-8097-455f-882c-2a49102cd6dd
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995825'
  labels: {app.kubernetes.io/name: pipewren-scheduler, pod-template-hash: t5j7hjfhc6}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: pipewren-scheduler, uid: 60c8abdd-e308-418f-9a49-782ec055f421, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-scheduler, pod-template-hash: t5j7hjfhc6}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-scheduler, pod-template-hash: t5j7hjfhc6}
    spec:
      containers:
      - name: scheduler
        image: mirror.example.com/pipewren/scheduler:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: pipewren
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: pipewren-scheduler-t5j7hjfhc6-m8mdg
  namespace: pipewren
  uid: bde0bd11-b9f8-49c5-baef-cdf29feaaf79
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995826'
  labels: {app.kubernetes.io/name: pipewren-scheduler, pod-template-hash: t5j7hjfhc6}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pipewren-scheduler-t5j7hjfhc6, uid: 15278a05-8097-455f-882c-2a49102cd6dd, controller: true, blockOwnerDeletion: true}
  generateName: pipewren-scheduler-t5j7hjfhc6-
spec:
  containers:
  - name: scheduler
    image: mirror.example.com/pipewren/scheduler:1.8.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: pipewren
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.14
  startTime: '2026-12-30T13:38:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  containerStatuses:
  - name: scheduler
    image: mirror.example.com/pipewren/scheduler:1.8.0
    imageID: mirror.example.com/pipewren/scheduler@sha256:03ff37d7f08006fd7f5bb84fd503c8f6d22630e950f2f0df42754572795214c3
    containerID: containerd://ed4f8d5dd1c29480aae0f1d9317997dc8aa93c8b4bb336ae4b4aaa88fa0a368d
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:38:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-scheduler-t5j7hjfhc6-m8mdg.18860b7bc6c7d9f1, namespace: pipewren, uid: f6147f65-af91-46bc-b82c-c6d0ceeb9a28, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995827'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-scheduler-t5j7hjfhc6-m8mdg, uid: bde0bd11-b9f8-49c5-baef-cdf29feaaf79, namespace: pipewren}
reason: Scheduled
message: Successfully assigned pipewren/pipewren-scheduler-t5j7hjfhc6-m8mdg to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:00Z'
lastTimestamp: '2026-12-30T13:38:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-scheduler-t5j7hjfhc6-m8mdg.1886a2e781b02d70, namespace: pipewren, uid: 8895bec5-029c-4540-bd12-f22a0a0db924, creationTimestamp: '2026-12-30T13:38:07Z', resourceVersion: '8995839'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-scheduler-t5j7hjfhc6-m8mdg, uid: bde0bd11-b9f8-49c5-baef-cdf29feaaf79, namespace: pipewren, fieldPath: 'spec.containers{scheduler}'}
reason: Started
message: Started container scheduler
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:07Z'
lastTimestamp: '2026-12-30T13:38:07Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pipewren-scheduler-t5j7hjfhc6-m8mdg, namespace: pipewren, creationTimestamp: '2026-12-30T14:20:00Z'}
container: scheduler
previous: false
text: |
  2026-12-30T13:38:08Z INFO scheduler 1.8.0 started
  2026-12-30T13:38:10Z INFO caches are in sync
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-scheduler-t5j7hjfhc6-m8mdg.1886f90fdc202033, namespace: pipewren, uid: f7208c07-0907-4ffe-8993-a99b7a5f56e9, creationTimestamp: '2026-12-30T13:38:06Z', resourceVersion: '8995840'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-scheduler-t5j7hjfhc6-m8mdg, uid: bde0bd11-b9f8-49c5-baef-cdf29feaaf79, namespace: pipewren, fieldPath: 'spec.containers{scheduler}'}
reason: Pulled
message: 'Successfully pulled image "mirror.example.com/pipewren/scheduler:1.8.0" in 4.81s (4.81s including waiting). Image size: 48210334 bytes.'
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:06Z'
lastTimestamp: '2026-12-30T13:38:06Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pipewren-archiver
  namespace: pipewren
  uid: a98bc303-ccf7-48e0-8296-d784dfa680af
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995831'
  labels: {app.kubernetes.io/name: pipewren-archiver}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-archiver}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-archiver}
    spec:
      containers:
      - name: archiver
        image: mirror.example.com/pipewren/archiver:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: pipewren
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "pipewren-archiver-qhqx7tmmrl" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pipewren-archiver-qhqx7tmmrl
  namespace: pipewren
  uid: 9537ca7c-e9be-48fd-bb20-1ce9041e9fb5
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995832'
  labels: {app.kubernetes.io/name: pipewren-archiver, pod-template-hash: qhqx7tmmrl}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: pipewren-archiver, uid: a98bc303-ccf7-48e0-8296-d784dfa680af, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-archiver, pod-template-hash: qhqx7tmmrl}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-archiver, pod-template-hash: qhqx7tmmrl}
    spec:
      containers:
      - name: archiver
        image: mirror.example.com/pipewren/archiver:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: pipewren
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: pipewren-archiver-qhqx7tmmrl-sm2cj
  namespace: pipewren
  uid: 6239bf9e-1d6a-4739-9c58-045a913c45b5
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995833'
  labels: {app.kubernetes.io/name: pipewren-archiver, pod-template-hash: qhqx7tmmrl}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pipewren-archiver-qhqx7tmmrl, uid: 9537ca7c-e9be-48fd-bb20-1ce9041e9fb5, controller: true, blockOwnerDeletion: true}
  generateName: pipewren-archiver-qhqx7tmmrl-
spec:
  containers:
  - name: archiver
    image: mirror.example.com/pipewren/archiver:1.8.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: pipewren
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.15
  startTime: '2026-12-30T13:38:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:38:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  containerStatuses:
  - name: archiver
    image: mirror.example.com/pipewren/archiver:1.8.0
    imageID: mirror.example.com/pipewren/archiver@sha256:536843ae0443176e7ac0ca9622ad63dbc48a406dde7e0abd59069ddc1918a25b
    containerID: containerd://d7827906a476e1a116042fff9cb18cdbef357945fe42427d4f940099d436644c
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:38:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-archiver-qhqx7tmmrl-sm2cj.18861e4c0281720e, namespace: pipewren, uid: 8f85603c-bcd1-4486-abd8-c98de439dbde, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995834'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-archiver-qhqx7tmmrl-sm2cj, uid: 6239bf9e-1d6a-4739-9c58-045a913c45b5, namespace: pipewren}
reason: Scheduled
message: Successfully assigned pipewren/pipewren-archiver-qhqx7tmmrl-sm2cj to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:00Z'
lastTimestamp: '2026-12-30T13:38:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-archiver-qhqx7tmmrl-sm2cj.1886ae01ade02371, namespace: pipewren, uid: 24f729ef-6948-4116-812c-bb6317e13ef1, creationTimestamp: '2026-12-30T13:38:07Z', resourceVersion: '8995846'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-archiver-qhqx7tmmrl-sm2cj, uid: 6239bf9e-1d6a-4739-9c58-045a913c45b5, namespace: pipewren, fieldPath: 'spec.containers{archiver}'}
reason: Started
message: Started container archiver
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:07Z'
lastTimestamp: '2026-12-30T13:38:07Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pipewren-archiver-qhqx7tmmrl-sm2cj, namespace: pipewren, creationTimestamp: '2026-12-30T14:20:00Z'}
container: archiver
previous: false
text: |
  2026-12-30T13:38:08Z INFO archiver 1.8.0 started
  2026-12-30T13:38:10Z INFO caches are in sync
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-archiver-qhqx7tmmrl-sm2cj.1886e6170ecbf1eb, namespace: pipewren, uid: 2b54104b-697b-4d04-9d99-53bb65d90d2b, creationTimestamp: '2026-12-30T13:38:06Z', resourceVersion: '8995847'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-archiver-qhqx7tmmrl-sm2cj, uid: 6239bf9e-1d6a-4739-9c58-045a913c45b5, namespace: pipewren, fieldPath: 'spec.containers{archiver}'}
reason: Pulled
message: 'Successfully pulled image "mirror.example.com/pipewren/archiver:1.8.0" in 4.81s (4.81s including waiting). Image size: 48210334 bytes.'
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:06Z'
lastTimestamp: '2026-12-30T13:38:06Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pipewren-ui
  namespace: pipewren
  uid: b1948237-ad7e-41be-8c0f-a3a0a6a2477c
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995838'
  labels: {app.kubernetes.io/name: pipewren-ui}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-ui}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-ui}
    spec:
      containers:
      - name: ui
        image: images.pipewren.example/release/frontend:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 3000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 3000, scheme: HTTP}
        env:
        - {name: API_HOST, value: pipewren-api}
        - {name: API_PORT, value: '8888'}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:38:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:48:16Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "pipewren-ui-th9nw6flf9" has timed out progressing.}
  unavailableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pipewren-ui-th9nw6flf9
  namespace: pipewren
  uid: 106bcd20-34a7-4b46-bc69-1a2b7791b89d
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995839'
  labels: {app.kubernetes.io/name: pipewren-ui, pod-template-hash: th9nw6flf9}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: pipewren-ui, uid: b1948237-ad7e-41be-8c0f-a3a0a6a2477c, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: pipewren-ui, pod-template-hash: th9nw6flf9}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pipewren-ui, pod-template-hash: th9nw6flf9}
    spec:
      containers:
      - name: ui
        image: images.pipewren.example/release/frontend:1.8.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 3000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 3000, scheme: HTTP}
        env:
        - {name: API_HOST, value: pipewren-api}
        - {name: API_PORT, value: '8888'}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: pipewren-ui-th9nw6flf9-v8phz
  namespace: pipewren
  uid: a75df104-15f6-45ea-8aba-54270a69a6b3
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995840'
  labels: {app.kubernetes.io/name: pipewren-ui, pod-template-hash: th9nw6flf9}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: pipewren-ui-th9nw6flf9, uid: 106bcd20-34a7-4b46-bc69-1a2b7791b89d, controller: true, blockOwnerDeletion: true}
  generateName: pipewren-ui-th9nw6flf9-
spec:
  containers:
  - name: ui
    image: images.pipewren.example/release/frontend:1.8.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 3000, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /healthz, port: 3000, scheme: HTTP}
    env:
    - {name: API_HOST, value: pipewren-api}
    - {name: API_PORT, value: '8888'}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Pending
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.16
  startTime: '2026-12-30T13:38:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:38:00Z', reason: ContainersNotReady, message: 'containers with unready status: [ui]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:38:00Z', reason: ContainersNotReady, message: 'containers with unready status: [ui]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z'}
  containerStatuses:
  - name: ui
    image: images.pipewren.example/release/frontend:1.8.0
    imageID: ''
    ready: false
    started: false
    restartCount: 0
    state:
      waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "images.pipewren.example/release/frontend:1.8.0": ErrImagePull: rpc error: code = DeadlineExceeded desc = failed to pull and unpack
          image "images.pipewren.example/release/frontend:1.8.0": failed to resolve reference "images.pipewren.example/release/frontend:1.8.0": failed to do request: Head "https://images.pipewren.example/v2/release/frontend/manifests/1.8.0":
          dial tcp 203.0.113.82:443: i/o timeout'}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-ui-th9nw6flf9-v8phz.188698513043bd17, namespace: pipewren, uid: ddc65b27-6554-4a26-a257-054f471fc0d2, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995841'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-ui-th9nw6flf9-v8phz, uid: a75df104-15f6-45ea-8aba-54270a69a6b3, namespace: pipewren}
reason: Scheduled
message: Successfully assigned pipewren/pipewren-ui-th9nw6flf9-v8phz to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:38:00Z'
lastTimestamp: '2026-12-30T13:38:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-ui-th9nw6flf9-v8phz.188648d21cd7dcd4, namespace: pipewren, uid: f88baaec-dbb4-43f0-b986-5a9faceb993d, creationTimestamp: '2026-12-30T13:38:36Z', resourceVersion: '8995902'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-ui-th9nw6flf9-v8phz, uid: a75df104-15f6-45ea-8aba-54270a69a6b3, namespace: pipewren, fieldPath: 'spec.containers{ui}'}
reason: Failed
message: 'Failed to pull image "images.pipewren.example/release/frontend:1.8.0": rpc error: code = DeadlineExceeded desc = failed to pull and unpack image "images.pipewren.example/release/frontend:1.8.0":
  failed to resolve reference "images.pipewren.example/release/frontend:1.8.0": failed to do request: Head "https://images.pipewren.example/v2/release/frontend/manifests/1.8.0": dial tcp 203.0.113.82:443:
  i/o timeout'
type: Warning
count: 10
firstTimestamp: '2026-12-30T13:38:36Z'
lastTimestamp: '2026-12-30T14:17:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-ui-th9nw6flf9-v8phz.18869d01e84e79b4, namespace: pipewren, uid: 101bbdc1-255c-41eb-89ec-924007aed40c, creationTimestamp: '2026-12-30T13:38:36Z', resourceVersion: '8995903'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-ui-th9nw6flf9-v8phz, uid: a75df104-15f6-45ea-8aba-54270a69a6b3, namespace: pipewren, fieldPath: 'spec.containers{ui}'}
reason: Failed
message: 'Error: ErrImagePull'
type: Warning
count: 10
firstTimestamp: '2026-12-30T13:38:36Z'
lastTimestamp: '2026-12-30T14:17:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-ui-th9nw6flf9-v8phz.1886045ac04fad91, namespace: pipewren, uid: c8c0449a-c1e3-402f-b8ed-381923546ae9, creationTimestamp: '2026-12-30T13:38:42Z', resourceVersion: '8995914'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-ui-th9nw6flf9-v8phz, uid: a75df104-15f6-45ea-8aba-54270a69a6b3, namespace: pipewren, fieldPath: 'spec.containers{ui}'}
reason: BackOff
message: Back-off pulling image "images.pipewren.example/release/frontend:1.8.0"
type: Normal
count: 140
firstTimestamp: '2026-12-30T13:38:42Z'
lastTimestamp: '2026-12-30T14:19:42Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: pipewren-ui-th9nw6flf9-v8phz.188695c1694c3045, namespace: pipewren, uid: 674ba882-6ddd-48fe-89dc-35afa91a5ef6, creationTimestamp: '2026-12-30T13:38:42Z', resourceVersion: '8995915'}
involvedObject: {apiVersion: v1, kind: Pod, name: pipewren-ui-th9nw6flf9-v8phz, uid: a75df104-15f6-45ea-8aba-54270a69a6b3, namespace: pipewren, fieldPath: 'spec.containers{ui}'}
reason: Failed
message: 'Error: ImagePullBackOff'
type: Warning
count: 140
firstTimestamp: '2026-12-30T13:38:42Z'
lastTimestamp: '2026-12-30T14:19:42Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata: {name: pipewren-api, namespace: pipewren, uid: 441b3bcb-78e4-4144-aceb-039c1794c20c, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995846'}
spec:
  type: ClusterIP
  clusterIP: 10.96.82.232
  selector: {app.kubernetes.io/name: pipewren-api}
  ports:
  - {name: main, port: 8888, targetPort: 8888, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: pipewren-api-csjhm
  namespace: pipewren
  uid: a4d80a9b-1fc0-4d0b-aedb-1a75c13b503b
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995847'
  labels: {kubernetes.io/service-name: pipewren-api, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: pipewren-api, uid: 441b3bcb-78e4-4144-aceb-039c1794c20c, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: pipewren-api-2wtjc6ms9k-p9tfl, namespace: pipewren, uid: 561a7fe4-a16f-4b7c-b064-9ff2f68e8f55}
ports:
- {name: main, port: 8888, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata: {name: pipewren-ui, namespace: pipewren, uid: e3631061-6b35-47ed-9613-272c0d7c2cc2, creationTimestamp: '2026-12-30T13:38:00Z', resourceVersion: '8995848'}
spec:
  type: ClusterIP
  clusterIP: 10.96.146.186
  selector: {app.kubernetes.io/name: pipewren-ui}
  ports:
  - {name: main, port: 80, targetPort: 3000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: pipewren-ui-p5b9k
  namespace: pipewren
  uid: 188978a9-941d-4258-940c-6863bc809b65
  creationTimestamp: '2026-12-30T13:38:00Z'
  resourceVersion: '8995849'
  labels: {kubernetes.io/service-name: pipewren-ui, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: pipewren-ui, uid: e3631061-6b35-47ed-9613-272c0d7c2cc2, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: pipewren-ui-th9nw6flf9-v8phz, namespace: pipewren, uid: a75df104-15f6-45ea-8aba-54270a69a6b3}
ports:
- {name: main, port: 3000, protocol: TCP}
