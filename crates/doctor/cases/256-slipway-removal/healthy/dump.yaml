apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 4d350206-2e5b-4185-8e4e-efb36ed96ca0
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
  uid: bf52bbc1-b041-4a4d-8467-3e7a3a26608b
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
  uid: ee2b30bc-258d-4c97-ad3f-087fe8372c86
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
  uid: 15864c7a-86cb-46f5-ad66-8bc895e9b397
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 8b44f78c-876d-4f34-b76a-964889438f30, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 5f7d6bb6-8174-4420-8ee0-32d7b5865429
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
  uid: 57a50961-0c41-48e0-a92c-915a683e1773
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 5f7d6bb6-8174-4420-8ee0-32d7b5865429, controller: true, blockOwnerDeletion: true}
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
  uid: 9f6ec6f9-8c9f-4e06-a128-b572854beb09
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 57a50961-0c41-48e0-a92c-915a683e1773, controller: true, blockOwnerDeletion: true}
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
metadata: {name: kube-dns, namespace: kube-system, uid: 4b6906d4-581e-4260-8ede-89387cdc2ab5, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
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
  uid: 0d20a661-b676-4b38-892c-40a33e82de01
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 4b6906d4-581e-4260-8ede-89387cdc2ab5, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: 9f6ec6f9-8c9f-4e06-a128-b572854beb09}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: delivery
  uid: 2b7b4238-cabc-4e11-9bcf-5e33bf49e30e
  creationTimestamp: '2026-12-30T12:44:00Z'
  resourceVersion: '8996170'
  labels: {kubernetes.io/metadata.name: delivery}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: delivery, uid: 45eda5e9-8f5a-43ad-9648-f2fcb23a046b, creationTimestamp: '2026-12-30T12:44:00Z', resourceVersion: '8996171'}
