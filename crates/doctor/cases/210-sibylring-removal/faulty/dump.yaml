apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 3513271a-3f4d-4a7c-9a6a-cf390377c5d8
  resourceVersion: '3816053'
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
  uid: 49a5f321-7193-4493-a6e2-8df8890d22e5
  resourceVersion: '3816073'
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
  uid: c1c406f6-cfa4-41e0-813b-33fb46936172
  resourceVersion: '3816193'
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
  uid: bad15cac-52f3-4944-874b-32ae8f99c87b
  resourceVersion: '3816186'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: 28b8df46-d613-4f66-9263-945ab389cd3c, resourceVersion: '3816040', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: cc34a445-e8e8-474e-9a41-91e8153d3f92
  resourceVersion: '3816204'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 0bef432c-753c-427a-816e-aea5cc58851b, resourceVersion: '3816011', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 5c673eb4-e129-401d-876d-52f73a3c5726
  resourceVersion: '3816152'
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
  uid: 9af9f31a-0394-4e69-8aad-ae6e3ec88d4b
  resourceVersion: '3816214'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 5c673eb4-e129-401d-876d-52f73a3c5726, controller: true, blockOwnerDeletion: true}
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
  uid: cd44dd70-8e9b-41d2-9aad-171f7634af4d
  resourceVersion: '3816265'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: 9af9f31a-0394-4e69-8aad-ae6e3ec88d4b, controller: true, blockOwnerDeletion: true}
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
  uid: e1ef1387-b95b-4264-82a4-49a39843439f
  resourceVersion: '3816285'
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
  uid: b67a4264-88ba-4bf0-8cdd-b20c6356a6c8
  resourceVersion: '3816242'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: e1ef1387-b95b-4264-82a4-49a39843439f, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: cd44dd70-8e9b-41d2-9aad-171f7634af4d}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: ledger
  uid: 27a3d64b-c27a-4ca2-9858-5825fda9b584
  resourceVersion: '5543979'
  creationTimestamp: '2026-11-20T14:19:00Z'
  labels: {kubernetes.io/metadata.name: ledger}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: ledger, uid: b54f81d3-88d9-4345-8f0d-5c7c6b9b4972, resourceVersion: '5544121', creationTimestamp: '2026-11-20T14:19:00Z'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ringsites.db.sibylring.example
  uid: ad602bf4-2d4c-4d29-afa0-68dede255327
  resourceVersion: '5544168'
  creationTimestamp: '2026-11-20T14:19:55Z'
  labels: {app.kubernetes.io/name: sibylring-operator}
spec:
  group: db.sibylring.example
  names: {kind: RingSite, listKind: RingSiteList, plural: ringsites, singular: ringsite}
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
  acceptedNames: {kind: RingSite, listKind: RingSiteList, plural: ringsites, singular: ringsite}
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-11-20T14:19:55Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-11-20T14:19:55Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: db.sibylring.example/v1
kind: RingSite
metadata:
  name: site-a
  namespace: ledger
  uid: 5cd5e311-c7e2-432b-a712-4365493bfe02
  resourceVersion: '5544092'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: sibylring, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: ledger}
  annotations: {meta.helm.sh/release-name: ledger, meta.helm.sh/release-namespace: ledger}
  generation: 2
  deletionTimestamp: '2026-12-30T13:58:04Z'
  deletionGracePeriodSeconds: 0
  finalizers: [db.sibylring.example/teardown]
spec:
  ring: ledger
  size: 3
  version: 4.1.7
  storage: {className: standard, size: 20Gi}
status:
  observedGeneration: 1
  progress: Ready
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:23:20Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:23:20Z'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ledger-site-a
  namespace: ledger
  uid: f4943838-3926-407d-846f-c4c1d4163060
  resourceVersion: '5544274'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a, app.kubernetes.io/managed-by: sibylring-operator}
  ownerReferences:
  - {apiVersion: db.sibylring.example/v1, kind: RingSite, name: site-a, uid: 5cd5e311-c7e2-432b-a712-4365493bfe02, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 3
  serviceName: ledger-site-a-peers
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: ledger-site-a}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ledger-site-a, app.kubernetes.io/managed-by: sibylring-operator}
    spec:
      containers:
      - name: sibylring
        image: registry.example.com/sibylring/server:4.1.7
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 4Gi}
          limits: {memory: 4Gi}
        ports:
        - {name: main, containerPort: 9042, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 9042}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/sibylring}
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
status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, availableReplicas: 3, collisionCount: 0, updateRevision: ledger-site-a-qvbjjsw57l, currentRevision: ledger-site-a-qvbjjsw57l, readyReplicas: 3,
  currentReplicas: 3}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: ledger-site-a-qvbjjsw57l
  namespace: ledger
  uid: 350f6a4e-9d43-4c17-a479-bdec7b6f8db9
  resourceVersion: '5544083'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ledger-site-a, uid: f4943838-3926-407d-846f-c4c1d4163060, controller: true, blockOwnerDeletion: true}
revision: 1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: ledger-site-a}
      spec:
        containers:
        - name: sibylring
          image: registry.example.com/sibylring/server:4.1.7
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 4Gi}
            limits: {memory: 4Gi}
          ports:
          - {name: main, containerPort: 9042, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 9042}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/sibylring}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ledger-site-a-0
  namespace: ledger
  uid: 564e3eb7-ffea-4c8f-9d7f-712970e69fa1
  resourceVersion: '5544116'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-564e3eb7-ffea-4c8f-9d7f-712970e69fa1
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-564e3eb7-ffea-4c8f-9d7f-712970e69fa1
  uid: 089bc482-7838-4b8f-9027-51cc60b0c7e2
  resourceVersion: '5544038'
  creationTimestamp: '2026-11-20T14:20:30Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-a497639ea91f14c1}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ledger-site-a-0, namespace: ledger, uid: 564e3eb7-ffea-4c8f-9d7f-712970e69fa1}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-site-a-0
  namespace: ledger
  uid: cd69610a-f1cb-451c-9a6a-3ab431ea7b16
  resourceVersion: '5544235'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a, controller-revision-hash: ledger-site-a-qvbjjsw57l, statefulset.kubernetes.io/pod-name: ledger-site-a-0, apps.kubernetes.io/pod-index: '0', app.kubernetes.io/managed-by: sibylring-operator}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ledger-site-a, uid: f4943838-3926-407d-846f-c4c1d4163060, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: sibylring
    image: registry.example.com/sibylring/server:4.1.7
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 4Gi}
      limits: {memory: 4Gi}
    ports:
    - {name: main, containerPort: 9042, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 9042}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/sibylring}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: ledger-site-a-0
  subdomain: ledger-site-a-peers
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-ledger-site-a-0}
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
  startTime: '2026-11-20T14:20:30Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-11-20T14:20:31Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:23:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-20T14:23:00Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:30Z'}
  containerStatuses:
  - name: sibylring
    image: registry.example.com/sibylring/server:4.1.7
    imageID: registry.example.com/sibylring/server@sha256:5a10cf8addd166811fa66b4338bdd2262f3c06478fe9a2b20931178dbac1e894
    containerID: containerd://ba1fa2f613758d59efcfe12c2f2802071b0cebca73b399ac19b7ed94304ec6a8
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:20:36Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ledger-site-a-1
  namespace: ledger
  uid: b08a98a5-607d-4fb1-a5f6-00d55677681b
  resourceVersion: '5544206'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-b08a98a5-607d-4fb1-a5f6-00d55677681b
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-b08a98a5-607d-4fb1-a5f6-00d55677681b
  uid: c3d8c739-102b-4945-9248-de9dea0b03db
  resourceVersion: '5544225'
  creationTimestamp: '2026-11-20T14:20:30Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-b2787618434a327f}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ledger-site-a-1, namespace: ledger, uid: b08a98a5-607d-4fb1-a5f6-00d55677681b}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-site-a-1
  namespace: ledger
  uid: c6eefa1b-ebb9-4b4b-a33d-54f3756274e4
  resourceVersion: '5544228'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a, controller-revision-hash: ledger-site-a-qvbjjsw57l, statefulset.kubernetes.io/pod-name: ledger-site-a-1, apps.kubernetes.io/pod-index: '1', app.kubernetes.io/managed-by: sibylring-operator}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ledger-site-a, uid: f4943838-3926-407d-846f-c4c1d4163060, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: sibylring
    image: registry.example.com/sibylring/server:4.1.7
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 4Gi}
      limits: {memory: 4Gi}
    ports:
    - {name: main, containerPort: 9042, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 9042}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/sibylring}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: ledger-site-a-1
  subdomain: ledger-site-a-peers
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-ledger-site-a-1}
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
  startTime: '2026-11-20T14:20:30Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-11-20T14:20:31Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:23:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-20T14:23:00Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:30Z'}
  containerStatuses:
  - name: sibylring
    image: registry.example.com/sibylring/server:4.1.7
    imageID: registry.example.com/sibylring/server@sha256:5a10cf8addd166811fa66b4338bdd2262f3c06478fe9a2b20931178dbac1e894
    containerID: containerd://7dd13013c84f347254ca31c8562884f9c774d72172df35d7b464b1230ef82915
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:20:36Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-ledger-site-a-2
  namespace: ledger
  uid: 1d888674-7288-4f02-ba9f-7480ccc45bcd
  resourceVersion: '5544059'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-1d888674-7288-4f02-ba9f-7480ccc45bcd
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-1d888674-7288-4f02-ba9f-7480ccc45bcd
  uid: eef619b2-dce8-4e67-ab26-249b0d530418
  resourceVersion: '5544268'
  creationTimestamp: '2026-11-20T14:20:30Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-3b82d3983c24e9fd}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-ledger-site-a-2, namespace: ledger, uid: 1d888674-7288-4f02-ba9f-7480ccc45bcd}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-site-a-2
  namespace: ledger
  uid: c38d39b7-bd03-4d42-b33c-968ebfa7667b
  resourceVersion: '5544225'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a, controller-revision-hash: ledger-site-a-qvbjjsw57l, statefulset.kubernetes.io/pod-name: ledger-site-a-2, apps.kubernetes.io/pod-index: '2', app.kubernetes.io/managed-by: sibylring-operator}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ledger-site-a, uid: f4943838-3926-407d-846f-c4c1d4163060, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: sibylring
    image: registry.example.com/sibylring/server:4.1.7
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 4Gi}
      limits: {memory: 4Gi}
    ports:
    - {name: main, containerPort: 9042, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 9042}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/sibylring}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: ledger-site-a-2
  subdomain: ledger-site-a-peers
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-ledger-site-a-2}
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
  startTime: '2026-11-20T14:20:30Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-11-20T14:20:31Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:23:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-20T14:23:00Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:30Z'}
  containerStatuses:
  - name: sibylring
    image: registry.example.com/sibylring/server:4.1.7
    imageID: registry.example.com/sibylring/server@sha256:5a10cf8addd166811fa66b4338bdd2262f3c06478fe9a2b20931178dbac1e894
    containerID: containerd://1c65d1a46dc4d4d6aef182637458ca968dc4ebe4b1e93e8a004a2628ad529b25
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:20:36Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: ledger-site-a-peers
  namespace: ledger
  uid: fa373a59-7880-4638-b10d-e12c9e052073
  resourceVersion: '5544280'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a}
  ownerReferences:
  - {apiVersion: db.sibylring.example/v1, kind: RingSite, name: site-a, uid: 5cd5e311-c7e2-432b-a712-4365493bfe02, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: ledger-site-a}
  ports:
  - {name: main, port: 9042, targetPort: 9042, protocol: TCP}
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: ledger-site-a-peers-l8khb
  namespace: ledger
  uid: 725a1a3a-7790-4b6e-9dde-e11c46600e63
  resourceVersion: '5544144'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {kubernetes.io/service-name: ledger-site-a-peers, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: ledger-site-a-peers, uid: fa373a59-7880-4638-b10d-e12c9e052073, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: ledger-site-a-0, namespace: ledger, uid: cd69610a-f1cb-451c-9a6a-3ab431ea7b16}
- addresses: [10.42.2.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: ledger-site-a-1, namespace: ledger, uid: c6eefa1b-ebb9-4b4b-a33d-54f3756274e4}
- addresses: [10.42.3.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: ledger-site-a-2, namespace: ledger, uid: c38d39b7-bd03-4d42-b33c-968ebfa7667b}
ports:
- {name: main, port: 9042, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: ledger-site-a
  namespace: ledger
  uid: 4e7bbe96-0fe0-42bc-ae56-96401b0d3f9e
  resourceVersion: '5544108'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {app.kubernetes.io/name: ledger-site-a}
  ownerReferences:
  - {apiVersion: db.sibylring.example/v1, kind: RingSite, name: site-a, uid: 5cd5e311-c7e2-432b-a712-4365493bfe02, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: 10.43.12.81
  selector: {app.kubernetes.io/name: ledger-site-a}
  ports:
  - {name: main, port: 9042, targetPort: 9042, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: ledger-site-a-q8cts
  namespace: ledger
  uid: 114204d6-7af2-48d5-a57e-f726500b2749
  resourceVersion: '5544047'
  creationTimestamp: '2026-11-20T14:20:30Z'
  labels: {kubernetes.io/service-name: ledger-site-a, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: ledger-site-a, uid: 4e7bbe96-0fe0-42bc-ae56-96401b0d3f9e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: ledger-site-a-0, namespace: ledger, uid: cd69610a-f1cb-451c-9a6a-3ab431ea7b16}
- addresses: [10.42.2.19]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: ledger-site-a-1, namespace: ledger, uid: c6eefa1b-ebb9-4b4b-a33d-54f3756274e4}
- addresses: [10.42.3.22]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-3
  targetRef: {kind: Pod, name: ledger-site-a-2, namespace: ledger, uid: c38d39b7-bd03-4d42-b33c-968ebfa7667b}
ports:
- {name: main, port: 9042, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ledger-site-a-0, namespace: ledger, creationTimestamp: '2026-12-30T14:20:00Z'}
container: sibylring
previous: false
text: |
  2026-12-30T14:09:20Z INFO  flushed 4 tables to disk
  2026-12-30T14:19:15Z INFO  compaction of ledger.entries finished
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ledger-site-a-1, namespace: ledger, creationTimestamp: '2026-12-30T14:20:00Z'}
container: sibylring
previous: false
text: |
  2026-12-30T14:09:20Z INFO  flushed 4 tables to disk
  2026-12-30T14:19:15Z INFO  compaction of ledger.entries finished
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ledger-site-a-2, namespace: ledger, creationTimestamp: '2026-12-30T14:20:00Z'}
container: sibylring
previous: false
text: |
  2026-12-30T14:09:20Z INFO  flushed 4 tables to disk
  2026-12-30T14:19:15Z INFO  compaction of ledger.entries finished
---
apiVersion: batch/v1
kind: Job
metadata:
  name: ledger-cleaner
  namespace: ledger
  uid: 86332e53-adc7-4f68-b348-bbced7bf93be
  resourceVersion: '8998814'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels: {app.kubernetes.io/name: ledger-cleaner, app.kubernetes.io/instance: ledger, app.kubernetes.io/managed-by: Helm}
  annotations: {helm.sh/hook: pre-delete, helm.sh/hook-delete-policy: before-hook-creation}
  generation: 1
spec:
  backoffLimit: 3
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 86332e53-adc7-4f68-b348-bbced7bf93be}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ledger-cleaner, job-name: ledger-cleaner, batch.kubernetes.io/job-name: ledger-cleaner, batch.kubernetes.io/controller-uid: 86332e53-adc7-4f68-b348-bbced7bf93be}
    spec:
      containers:
      - name: cleaner
        image: registry.example.com/sibylring/cleaner:1.1.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 64Mi}
          limits: {memory: 64Mi}
        args: [--release=ledger]
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: ledger-cleaner
      terminationGracePeriodSeconds: 30
status:
  startTime: '2026-12-30T13:58:00Z'
  ready: 0
  succeeded: 1
  completionTime: '2026-12-30T13:58:08Z'
  conditions:
  - {type: SuccessCriteriaMet, status: 'True', lastTransitionTime: '2026-12-30T13:58:08Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T13:58:08Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: ledger-cleaner-48gdt
  namespace: ledger
  uid: b6609c3e-138c-4d7e-948f-d30461ca294a
  resourceVersion: '8998862'
  creationTimestamp: '2026-12-30T13:58:00Z'
  labels: {app.kubernetes.io/name: ledger-cleaner, job-name: ledger-cleaner, batch.kubernetes.io/job-name: ledger-cleaner, batch.kubernetes.io/controller-uid: 86332e53-adc7-4f68-b348-bbced7bf93be}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: ledger-cleaner, uid: 86332e53-adc7-4f68-b348-bbced7bf93be, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: cleaner
    image: registry.example.com/sibylring/cleaner:1.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 64Mi}
      limits: {memory: 64Mi}
    args: [--release=ledger]
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: ledger-cleaner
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
  startTime: '2026-12-30T13:58:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T13:58:06Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:58:05Z', reason: PodCompleted}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:58:05Z', reason: PodCompleted}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}
  containerStatuses:
  - name: cleaner
    image: registry.example.com/sibylring/cleaner:1.1.0
    imageID: registry.example.com/sibylring/cleaner@sha256:41e42f1464adca049137eb95a6b86e01ef8111ebc389d09af8051d268373a2e1
    containerID: containerd://5a68be082f3baec7b4df0f44c94485d442c25f1f681591093bf564e6768cfdc4
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:58:02Z', finishedAt: '2026-12-30T13:58:05Z', containerID: 'containerd://5a68be082f3baec7b4df0f44c94485d442c25f1f681591093bf564e6768cfdc4'}
---
apiVersion: v1
kind: Event
metadata: {name: ledger-cleaner-48gdt.18863c7396a1788c, namespace: ledger, uid: 123aede1-779b-4af2-9c0a-a8e95fd2beba, resourceVersion: '8998698', creationTimestamp: '2026-12-30T13:58:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ledger-cleaner-48gdt, namespace: ledger, uid: b6609c3e-138c-4d7e-948f-d30461ca294a}
reason: Scheduled
message: Successfully assigned ledger/ledger-cleaner-48gdt to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:58:00Z'
lastTimestamp: '2026-12-30T13:58:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: ledger-cleaner-48gdt.18861e2ad15f1970, namespace: ledger, uid: ddef42af-d4eb-43c2-a358-e818606e6ca5, resourceVersion: '8998903', creationTimestamp: '2026-12-30T13:58:02Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ledger-cleaner-48gdt, namespace: ledger, uid: b6609c3e-138c-4d7e-948f-d30461ca294a, fieldPath: 'spec.containers{cleaner}'}
reason: Started
message: Started container cleaner
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:58:02Z'
lastTimestamp: '2026-12-30T13:58:02Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: ledger-cleaner.18869e663290b35e, namespace: ledger, uid: 7e8771ce-4100-4df6-b61b-333d58a9ded2, resourceVersion: '8998806', creationTimestamp: '2026-12-30T13:58:00Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: ledger-cleaner, namespace: ledger, uid: 86332e53-adc7-4f68-b348-bbced7bf93be}
reason: SuccessfulCreate
message: 'Created pod: ledger-cleaner-48gdt'
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:58:00Z'
lastTimestamp: '2026-12-30T13:58:00Z'
source: {component: job-controller}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ledger-cleaner
  namespace: ledger
  uid: 8c0bf2a2-3c52-455c-b568-f9279cbb07b0
  resourceVersion: '8998819'
  creationTimestamp: '2026-12-30T13:57:59Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: ledger}
  annotations: {helm.sh/hook: pre-delete, helm.sh/hook-weight: '-5'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ledger-cleaner
  namespace: ledger
  uid: 14bd1d20-13e0-4ac0-b2a6-49417392bc3b
  resourceVersion: '8998699'
  creationTimestamp: '2026-12-30T13:57:59Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: ledger}
  annotations: {helm.sh/hook: pre-delete, helm.sh/hook-weight: '-5'}
rules:
- apiGroups: [db.sibylring.example]
  resources: [ringsites]
  verbs: [get, list, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ledger-cleaner
  namespace: ledger
  uid: 206257a2-a912-4973-860d-abd6f0003fe9
  resourceVersion: '8998711'
  creationTimestamp: '2026-12-30T13:57:59Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: ledger}
  annotations: {helm.sh/hook: pre-delete, helm.sh/hook-weight: '-5'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ledger-cleaner}
subjects:
- {kind: ServiceAccount, name: ledger-cleaner, namespace: ledger}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ledger-cleaner-48gdt, namespace: ledger, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cleaner
previous: false
text: |
  2026-12-30T13:58:03Z INFO found 1 RingSite of release ledger
  2026-12-30T13:58:04Z INFO asked for the deletion of site-a
  2026-12-30T13:58:04Z INFO done
---
apiVersion: v1
kind: Event
metadata: {name: ledger-sibylring-operator-6c8d7fb594-x2lqp.188663aae2d0a66a, namespace: ledger, uid: b9884c98-1b6b-44cd-a697-b5b68d4cb250, resourceVersion: '8998874', creationTimestamp: '2026-12-30T13:58:09Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ledger-sibylring-operator-6c8d7fb594-x2lqp, namespace: ledger, uid: 02aaa15f-430d-4dfc-a50a-3c7be7ba519f, fieldPath: 'spec.containers{manager}'}
reason: Killing
message: Stopping container manager
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:58:09Z'
lastTimestamp: '2026-12-30T13:58:09Z'
source: {component: kubelet}
