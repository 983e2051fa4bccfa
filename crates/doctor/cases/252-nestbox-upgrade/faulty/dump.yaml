apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 89103cef-4000-456d-bb13-e7a981027d67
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
  uid: be23ee75-cf37-4181-974d-1aab797c3110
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
  uid: a543e47a-c5b6-4c73-b458-ecc1b03750d2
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
  uid: 5c1f829b-093d-4ae4-a92b-3a04811ec33d
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: e32d1d3f-99a6-4f99-a824-31de79c102da, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 8d15cf85-97ba-4314-863b-4cdbf6e7e0f3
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
  uid: 73621ce5-8ae2-413a-8a3b-da756abeb277
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 8d15cf85-97ba-4314-863b-4cdbf6e7e0f3, controller: true, blockOwnerDeletion: true}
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
  uid: a3ab6e73-c1e7-4843-9cf8-c95b7bce6c45
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 73621ce5-8ae2-413a-8a3b-da756abeb277, controller: true, blockOwnerDeletion: true}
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
metadata: {name: kube-dns, namespace: kube-system, uid: 300f30d6-8bb7-424c-836c-95c9d114c6ee, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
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
  uid: cbdea3e1-42b9-4083-8db4-80234dcc9565
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 300f30d6-8bb7-424c-836c-95c9d114c6ee, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: a3ab6e73-c1e7-4843-9cf8-c95b7bce6c45}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: team-blue
  uid: 1183f22e-ab02-45a6-ace0-f391848682b8
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502410'
  labels: {kubernetes.io/metadata.name: team-blue}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: team-blue, uid: 3cf3b9e5-f354-4a0a-b244-a5b756e6f281, creationTimestamp: '2026-12-04T14:20:00Z', resourceVersion: '7502411'}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: nestbox
  namespace: team-blue
  uid: e2e905c2-2116-4b21-881e-a24367afd1e4
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502412'
  labels: {app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: nestbox
  namespace: team-blue
  uid: 35a1dead-2ff8-4650-acb2-99365ed190a0
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502413'
  labels: {app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
rules:
- apiGroups: ['']
  resources: [pods, services, secrets, configmaps]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: nestbox
  namespace: team-blue
  uid: d42ea8dc-68ee-4807-9fe0-fe65faab6d12
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502414'
  labels: {app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: nestbox}
subjects:
- {kind: ServiceAccount, name: nestbox, namespace: team-blue}
---
apiVersion: v1
kind: Secret
metadata: {name: nestbox-certs, namespace: team-blue, uid: e08ce8a6-685b-4b83-a0d8-5ce84f532a2d, creationTimestamp: '2026-12-04T14:20:00Z', resourceVersion: '7502415'}
type: Opaque
data: {ca.crt: ZXhhbXBsZQ==, ca.key: ZXhhbXBsZQ==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nestbox-etcd
  namespace: team-blue
  uid: 2922c60c-c701-40fe-b1d9-7ac180d92d3b
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502416'
  labels: {app.kubernetes.io/name: nestbox-etcd, app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
  generation: 1
spec:
  replicas: 1
  serviceName: nestbox-etcd
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: nestbox-etcd}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nestbox-etcd}
    spec:
      containers:
      - name: etcd
        image: registry.example.com/nestbox/etcd:3.5.21
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 2379, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 2379}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: certs, mountPath: /pki}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret: {secretName: nestbox-certs}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      volumeMode: Filesystem
      resources:
        requests: {storage: 5Gi}
status: {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1, currentRevision: nestbox-etcd-twrf47t2f5, updateRevision: nestbox-etcd-twrf47t2f5,
  collisionCount: 0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-nestbox-etcd-0
  namespace: team-blue
  uid: 22ad275a-5133-4381-8298-946a54370a25
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502417'
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 5Gi}
  volumeName: pvc-22ad275a-5133-4381-8298-946a54370a25
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 5Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-22ad275a-5133-4381-8298-946a54370a25, uid: f630d57e-5319-4776-b703-67facdaf134d, creationTimestamp: '2026-12-04T14:20:00Z', resourceVersion: '7502418'}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 5Gi}
  storageClassName: standard
  persistentVolumeReclaimPolicy: Delete
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-nestbox-etcd-0, uid: 22ad275a-5133-4381-8298-946a54370a25, namespace: team-blue}
  csi: {driver: disk.csi.example.com, volumeHandle: vol-0d65bb98b64c6e41}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: nestbox-etcd-0
  namespace: team-blue
  uid: 54668841-0fd9-4e37-bf13-4ab2c51f1278
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502419'
  labels: {app.kubernetes.io/name: nestbox-etcd, controller-revision-hash: nestbox-etcd-twrf47t2f5, statefulset.kubernetes.io/pod-name: nestbox-etcd-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: nestbox-etcd, uid: 2922c60c-c701-40fe-b1d9-7ac180d92d3b, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: etcd
    image: registry.example.com/nestbox/etcd:3.5.21
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 2379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 2379}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /data}
    - {name: certs, mountPath: /pki}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: certs
    secret: {secretName: nestbox-certs}
  - name: data
    persistentVolumeClaim: {claimName: data-nestbox-etcd-0}
  hostname: nestbox-etcd-0
  subdomain: nestbox-etcd
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-04T14:20:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-04T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-04T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-04T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-04T14:20:25Z'}
  containerStatuses:
  - name: etcd
    image: registry.example.com/nestbox/etcd:3.5.21
    imageID: registry.example.com/nestbox/etcd@sha256:b25796110627476fba4547ee7c23abf3fd85f4be9784e1c54ea99e725ecdb9df
    containerID: containerd://8ec6d5d0df006b840f541f4ef3b340955cdc3bb63f571ee72b40244d66249b09
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-04T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: nestbox-etcd
  namespace: team-blue
  uid: da135d95-4dc9-4b26-ad1b-172c5485afbe
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502420'
  labels: {app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
spec:
  type: ClusterIP
  clusterIP: 10.43.54.234
  selector: {app.kubernetes.io/name: nestbox-etcd}
  ports:
  - {name: main, port: 2379, targetPort: 2379, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: nestbox-etcd-bvjvj
  namespace: team-blue
  uid: 96c2ac5b-8033-48ab-baaa-d14c498999c0
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502421'
  labels: {kubernetes.io/service-name: nestbox-etcd, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: nestbox-etcd, uid: da135d95-4dc9-4b26-ad1b-172c5485afbe, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: nestbox-etcd-0, namespace: team-blue, uid: 54668841-0fd9-4e37-bf13-4ab2c51f1278}
ports:
- {name: main, port: 2379, protocol: TCP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nestbox-api
  namespace: team-blue
  uid: 9d3e5f2a-86b0-4332-92b3-bc9f061b0c72
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502422'
  labels: {app.kubernetes.io/name: nestbox-api, app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: nestbox-api}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nestbox-api}
    spec:
      containers:
      - name: apiserver
        image: registry.example.com/nestbox/apiserver:v1.33.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 6443, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 6443}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        args: ['--etcd-servers=https://nestbox-etcd:2379']
        volumeMounts:
        - {name: certs, mountPath: /pki}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret: {secretName: nestbox-certs}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-04T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-04T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "nestbox-api-h5fgggn4dc" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: nestbox-api-h5fgggn4dc
  namespace: team-blue
  uid: 01492b95-6ef3-4b30-b6fe-d95bb1da3a3e
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502423'
  labels: {app.kubernetes.io/name: nestbox-api, pod-template-hash: h5fgggn4dc}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: nestbox-api, uid: 9d3e5f2a-86b0-4332-92b3-bc9f061b0c72, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: nestbox-api, pod-template-hash: h5fgggn4dc}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nestbox-api, pod-template-hash: h5fgggn4dc}
    spec:
      containers:
      - name: apiserver
        image: registry.example.com/nestbox/apiserver:v1.33.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 6443, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 6443}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        args: ['--etcd-servers=https://nestbox-etcd:2379']
        volumeMounts:
        - {name: certs, mountPath: /pki}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret: {secretName: nestbox-certs}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: nestbox-api-h5fgggn4dc-sxtsr
  namespace: team-blue
  uid: 8bafbd5e-d9de-4684-a83e-5cb6dc89f6ba
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502424'
  labels: {app.kubernetes.io/name: nestbox-api, pod-template-hash: h5fgggn4dc}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: nestbox-api-h5fgggn4dc, uid: 01492b95-6ef3-4b30-b6fe-d95bb1da3a3e, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: apiserver
    image: registry.example.com/nestbox/apiserver:v1.33.4
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 6443, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 6443}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    args: ['--etcd-servers=https://nestbox-etcd:2379']
    volumeMounts:
    - {name: certs, mountPath: /pki}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: certs
    secret: {secretName: nestbox-certs}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-04T14:20:00Z'
  podIP: 10.42.1.13
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-04T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-04T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-04T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-04T14:20:25Z'}
  containerStatuses:
  - name: apiserver
    image: registry.example.com/nestbox/apiserver:v1.33.4
    imageID: registry.example.com/nestbox/apiserver@sha256:df8c37aadf2e9d145bc86af3e78c9c256c6c586d5a4368c5068f02ef036b9974
    containerID: containerd://996c6beff836197675773c6711b15c3a8a17ae869df9deb4255245af68419d4b
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-04T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: nestbox-api
  namespace: team-blue
  uid: 0fecd48a-78bc-42b9-99bd-1e7138dcf333
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502425'
  labels: {app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
spec:
  type: ClusterIP
  clusterIP: 10.43.149.23
  selector: {app.kubernetes.io/name: nestbox-api}
  ports:
  - {name: main, port: 443, targetPort: 6443, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: nestbox-api-s4r2q
  namespace: team-blue
  uid: 99aeec1f-b5ac-4b0c-83a3-2aa826fa76f8
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502426'
  labels: {kubernetes.io/service-name: nestbox-api, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: nestbox-api, uid: 0fecd48a-78bc-42b9-99bd-1e7138dcf333, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: nestbox-api-h5fgggn4dc-sxtsr, namespace: team-blue, uid: 8bafbd5e-d9de-4684-a83e-5cb6dc89f6ba}
ports:
- {name: main, port: 6443, protocol: TCP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nestbox
  namespace: team-blue
  uid: 5a520f21-7ace-4c20-a5b5-811184598096
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502427'
  labels: {app.kubernetes.io/name: nestbox, app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: nestbox}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nestbox}
    spec:
      containers:
      - name: syncer
        image: registry.example.com/nestbox/syncer:0.7.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8443, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 8443, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: certs, mountPath: /pki}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: nestbox
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret: {secretName: nestbox-certs}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:46:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:46:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "nestbox-59mn2m6zx4" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: nestbox-8rmbrqbm8r
  namespace: team-blue
  uid: 1c172449-7a50-43f4-9952-bdabc2081a55
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502428'
  labels: {app.kubernetes.io/name: nestbox, pod-template-hash: 8rmbrqbm8r}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: nestbox, uid: 5a520f21-7ace-4c20-a5b5-811184598096, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: nestbox, pod-template-hash: 8rmbrqbm8r}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nestbox, pod-template-hash: 8rmbrqbm8r}
    spec:
      containers:
      - name: syncer
        image: registry.example.com/nestbox/syncer:0.6.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8443, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 8443, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: certs, mountPath: /pki}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: nestbox
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret: {secretName: nestbox-certs}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: nestbox-59mn2m6zx4
  namespace: team-blue
  uid: 50b7f301-a2c3-4fdd-b385-f5ffa8ae7dc5
  creationTimestamp: '2026-12-30T13:46:00Z'
  resourceVersion: '8998669'
  labels: {app.kubernetes.io/name: nestbox, pod-template-hash: 59mn2m6zx4}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: nestbox, uid: 5a520f21-7ace-4c20-a5b5-811184598096, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: nestbox, pod-template-hash: 59mn2m6zx4}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nestbox, pod-template-hash: 59mn2m6zx4}
    spec:
      containers:
      - name: syncer
        image: registry.example.com/nestbox/syncer:0.7.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8443, protocol: TCP}
        readinessProbe:
          httpGet: {path: /readyz, port: 8443, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: certs, mountPath: /pki}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: nestbox
      terminationGracePeriodSeconds: 30
      volumes:
      - name: certs
        secret: {secretName: nestbox-certs}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: nestbox-59mn2m6zx4-db6mc
  namespace: team-blue
  uid: c0307ffd-8663-40d4-bba4-deaa2263772f
  creationTimestamp: '2026-12-30T13:46:00Z'
  resourceVersion: '8998670'
  labels: {app.kubernetes.io/name: nestbox, pod-template-hash: 59mn2m6zx4}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: nestbox-59mn2m6zx4, uid: 50b7f301-a2c3-4fdd-b385-f5ffa8ae7dc5, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: syncer
    image: registry.example.com/nestbox/syncer:0.7.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8443, protocol: TCP}
    readinessProbe:
      httpGet: {path: /readyz, port: 8443, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: certs, mountPath: /pki}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: nestbox
  terminationGracePeriodSeconds: 30
  volumes:
  - name: certs
    secret: {secretName: nestbox-certs}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T13:46:00Z'
  podIP: 10.42.1.14
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:46:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:46:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:46:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:46:25Z'}
  containerStatuses:
  - name: syncer
    image: registry.example.com/nestbox/syncer:0.7.1
    imageID: registry.example.com/nestbox/syncer@sha256:dd925302baeb006b175f7d2c025951894b4334f6a5cd3449d9bb5a1cc0561e53
    containerID: containerd://a092e14de6604a9b3ec63ae374d0406bd0f9cbdd3e0e89c6e2be748bb89cda6f
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T13:46:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: nestbox
  namespace: team-blue
  uid: 299d88fb-6083-40d7-992c-5203ebb0bae4
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502431'
  labels: {app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.7.1}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
spec:
  type: ClusterIP
  clusterIP: 10.43.109.246
  selector: {app.kubernetes.io/name: nestbox}
  ports:
  - {name: main, port: 443, targetPort: 8443, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: nestbox-cc5sd
  namespace: team-blue
  uid: 3481660e-d482-477a-ac80-1295c87a170d
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502432'
  labels: {kubernetes.io/service-name: nestbox, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: nestbox, uid: 299d88fb-6083-40d7-992c-5203ebb0bae4, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.14]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: nestbox-59mn2m6zx4-db6mc, namespace: team-blue, uid: c0307ffd-8663-40d4-bba4-deaa2263772f}
ports:
- {name: main, port: 8443, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: nestbox-59mn2m6zx4-db6mc, namespace: team-blue, creationTimestamp: '2026-12-30T14:20:00Z'}
container: syncer
previous: false
text: |
  2026-12-30T13:46:09Z INFO nestbox syncer 0.7.1
  2026-12-30T13:46:14Z INFO the inner API server answers
  2026-12-30T13:46:20Z INFO 11 controllers started
  2026-12-30T14:19:00Z INFO synced 3 pods
---
apiVersion: batch/v1
kind: Job
metadata:
  name: nestbox-certgen
  namespace: team-blue
  uid: 277322c8-b42b-4eff-9d6c-2e7a9688775e
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502434'
  labels: {app.kubernetes.io/instance: nestbox, app.kubernetes.io/managed-by: Helm, helm.sh/chart: nestbox-0.6.0}
  annotations: {meta.helm.sh/release-name: nestbox, meta.helm.sh/release-namespace: team-blue}
  generation: 1
spec:
  backoffLimit: 6
  completions: 1
  parallelism: 1
  template:
    metadata:
      labels: {app.kubernetes.io/name: nestbox-certgen, batch.kubernetes.io/controller-uid: 277322c8-b42b-4eff-9d6c-2e7a9688775e, batch.kubernetes.io/job-name: nestbox-certgen, job-name: nestbox-certgen}
    spec:
      containers:
      - name: certs
        image: registry.example.com/nestbox/syncer:0.6.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        args: [certs, --prefix=nestbox]
      restartPolicy: OnFailure
      dnsPolicy: ClusterFirst
      serviceAccountName: nestbox
      terminationGracePeriodSeconds: 30
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 277322c8-b42b-4eff-9d6c-2e7a9688775e}
status:
  startTime: '2026-12-04T14:20:00Z'
  succeeded: 1
  ready: 0
  completionTime: '2026-12-04T14:20:17Z'
  conditions:
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-04T14:20:17Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: nestbox-certgen-fdhwl
  namespace: team-blue
  uid: 6cd839e4-5b81-4b33-8d0e-2331f0ebe589
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502435'
  labels: {app.kubernetes.io/name: nestbox-certgen, batch.kubernetes.io/controller-uid: 277322c8-b42b-4eff-9d6c-2e7a9688775e, batch.kubernetes.io/job-name: nestbox-certgen, job-name: nestbox-certgen}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: nestbox-certgen, uid: 277322c8-b42b-4eff-9d6c-2e7a9688775e, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: certs
    image: registry.example.com/nestbox/syncer:0.6.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    args: [certs, --prefix=nestbox]
  restartPolicy: OnFailure
  dnsPolicy: ClusterFirst
  serviceAccountName: nestbox
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Succeeded
  qosClass: Burstable
  startTime: '2026-12-04T14:20:00Z'
  podIP: 10.42.1.15
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-04T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-04T14:20:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-04T14:20:14Z', reason: PodCompleted}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-04T14:20:14Z', reason: PodCompleted}
  containerStatuses:
  - name: certs
    image: registry.example.com/nestbox/syncer:0.6.0
    imageID: registry.example.com/nestbox/syncer@sha256:8c8de0f6cd52fa002c1bdffb69493af04521239b754d617173e0b0be345a6fe3
    containerID: containerd://75663c105d2334f12de3dd8335aac0c30977f95f704bd1868d33c7ece34a5d5f
    ready: false
    started: false
    restartCount: 0
    lastState: {}
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-04T14:20:06Z', finishedAt: '2026-12-04T14:20:14Z', containerID: 'containerd://75663c105d2334f12de3dd8335aac0c30977f95f704bd1868d33c7ece34a5d5f'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: nestbox-certgen-fdhwl, namespace: team-blue, creationTimestamp: '2026-12-30T14:20:00Z'}
container: certs
previous: false
text: |
  looking for the secret nestbox-certs
  wrote a new CA and 6 certificates
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.nestbox.v1
  namespace: team-blue
  uid: 80b43f52-0b98-48a4-a95f-5db8e83fb224
  creationTimestamp: '2026-12-04T14:20:00Z'
  resourceVersion: '7502437'
  labels: {name: nestbox, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWmJXL2JOaEQrSzRLSG9WOG0rUzF4TXdIOTBLVkkwcUZwak5qZGdNSEFRRWxubXcxRmFpVGx4aTN5MzNjVUpWbXlOZHRaMHJ4czBZZFdPdktPNUhPODV4NjMzMXFjeE5EeW5SWUhwUU54M2ZySnlVd3FJV0ZtMTBCaU4yQXBtSkVGU0VVRlIzc1h2eWlmQ256OTFwcFNxZlNmRVNSTUxDRXlYcjFPYitCMmUyN25ZTnc5OEhzZHY5UDV3d1JnWk0rSkVURFFkb3I5VktHa2liYUx0OTV6cFFsalRpaml4TXd6VTlDaVUyVkd5L2czYUE3blJPcHNsekZvRWhGTnNvK0dZNjhPMStwNEE2OWpiQ1JKZm1zMDA0cDUwV3ZkWkVzSlBxVXpFOTU4eFlUVEtVWTNNMXpYbmZBZm5KRklaUWkra3kvYTFvRGJKeHBVVzRGYzBCQklHSXFVYTI5SllqYmhxMVY4WjlHZDhDdktJOThaMmFsdjdkUUpMNDdsVDdqam1HT1Y4UXREbGt2ZktUTnA3SXdFd0ZUbTR6aDRTdThxRFVCeXhGSjVWTFNwQVppSDlWaE5FL0dVWkFhUkd5eDk1d3hZYk9mTjhjMVQ4M1lHZmhuRHpmQ2I4SjFvU01HZ0FRTVprTkFqcVo0TFNiOFNjeGU4cTZOc0Z5dDBMdEgxT1dJaVV3Wm1hUmZqMFZNcDBzUnV4SFZldlRKL1MxQVpYSVUxRVpHeWIvblZLYjlDQ1RyL3NCY3lKa24yamZjN0tOeG5vTzBMb3lwLyswSjBPTS85SkdBZTdIdWFST1Y3c3BwaTYzUFBYQWFZR3NwbmQwanBMemJDczh3c2J2OFNwdG5pUlc2M0hOeE1xMTdsalZPcU5QZ01vYmFYcFprUzlrWm1OeThocWNJMFpRcWFTQWtCVXBWRWpmTEpJOWhLU3k3b01McER0cHFEUFhoZVZRS2hiMHN6WVRRa0NwdWkrY3pyOFdQakxyRnN6N08xWXVCNktOQVBWN3lRRVVpSUxvRkVTeHVCWVlLRnpCR0lUZFY5cUdLeVB5cTJla2RhNHArelplNnVsd2xrMTR0aFNYMHE2N3ZJZXJGc05ZSG1ZZlV0M0NZMUpWYm1RVmJTaEhLOFJLWEp6Vy9JeXNNOE5FYWdzRlJnaGlRbGx4NWNFOVB1UGV6NjdlS3FHZysvN3gxNnZlNmE0ekJsckVENC9mU2owRVBrVUxEbFlaODZwNjZzZjZVWXZHN0VYU2NwSnJqVGlldm1HR0loY1lYZTRlQ2Nyb1kweUpqeXJLN1BRU216SGFMbnZ0T09ZTkd1RExwTXpMWjY1UWM0b1pZTDdKTUlXZHRmQVYrTXNGYTNWeUk5Rk9ZQzkvcXZmNjRPSjFKb0VRcm1PK1BqWVJVV2dseUw2dytsQ0tBR2d3NlRrUWl2UUsrQmt6VEhCMGxGTkFMY1JtU3FvMU1MUldNUXFTNUhENnVEVTBKWkttRTh4eFROQlVOdTZWZUhWUnBpMWxSbHVKTDhoV0JwRE9lR0Nac3dNbGU2R2lzMkU0dmsxTVlLanhDa2JhaE5Mc2xWbVhYY2pFYWlLRkwybG4waHk5SXY0cW9ZT0dhcHdreWZHTkZjREtzYWcxdnVpR0JLVWxaT3FWeU9VNG1rT2F5ajJ5L1J0UUJzRnRmYU9heFNxQ1hTbXVyTVZYclpzTWVNMEhoYzlJZGNUV3hReFRyVXRmb25XZkxPUlZUYm8yRy8zeVhWY0lHRVhjS0NMSWhWZ0lzcVpiZGxDRDBpTXFvZjFnU3pSYUtXaUcxY1NjbEdoVGZXZDc0UVhzTlR1azlidE9uYVI2ZC96MDc0TVAzTnRvdjgxcjRmTm5Tb2ZSdkJpcmMyR1d1ZFFyQ1VVS1N1RTljYVplMU1sUDBwYUpydGJ2bnlycHk3TldjWTRkN0VTeDdyeVdnWGhIZUdOYVBlWVRHaU9JQ1NYUWFkanAyK29BYTdNMm9LWnZtQnhsUVh4SDRQcWlXSFErMGxWM0EzVlZPNVNFeXVSNmswdGR3Ny9MRmkvTVRKQXRzS0NkaHE2TjRsVDVuUWZSVVBPaGd5QVhrNzJWTzYrWXV1MSs5N0J5L2laNGY0R1J3YzlMK24rTm1JL3lqaUIwbXpqbzJia2E5ckw0dDZNOWM2VVg2N1hXVm12NjdiZHVpbkZ6V2tIbEFnM0szWlBCZDlrSjl5dHp3b2E2eXFEbGFWOS9qcTRMNlV3WXNxcUozdytTcUMyNmtCdGNUYzNsSUtXQjgveitHTEN0aXFBbzd1ckFKTUJ6M2QxQUQyYU1aditiVkpIcXd2akhjaW5JUFo4ZGw0UEh6eS8ycnlXRjIvVmtYL2w2Ny8zKy80ZCtqMlIvKzYyMzhXUVVObUF0T1JLbjMrVnhGc1ZXVG1Mc3lBUC9rY0JTUzhFdE5wM293SHhwVC9iemtldSt6c1JCTEdnRkVWNTVaNy8wVmN3V3YvUHJoV3BpOXQ4Si9hNE1idnZUWGt6QS9BUk1LVVhyOVpvOUkxcHI3Z0o3WjdQQ2hadDI3K0JpcUZVdStCSWdBQQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.nestbox.v2
  namespace: team-blue
  uid: b33d3a5c-450f-4d95-9ca2-461c2efb12eb
  creationTimestamp: '2026-12-30T13:46:00Z'
  resourceVersion: '8998678'
  labels: {name: nestbox, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxYWJWTWJOeEQrS3pmdWROTE9jT2MzSU9uTjVFTUtoWkFKNE1GT01tMmM2ZWp1WkZ0QkoxMGxuWVBEOE4rN091bmU3TU9ZUWtsbzRRT2NWcnVTOWxudDduUEdseTJHWXR6eW5SYkRVZ1g4b3JYbFpDS1pvRENUSzR4aU42QXAxak56TENUaERPUTlHQkUyNGZCNDJab1FJZFdmRVU0b1grQklXL1U2dlYyMzIzTTcyNlB1dHQvcitKM09IM29CaXE1UjdIZEczYjYvdlpzclJwaGlaVlRNVUlhQ0pNcHMzbnFYVEFXS3NEUE9qejF1T1JORUtJNThKMFNNY2VVa1NJV3pVc0VOc1ZCVHpFRHhDMUV6NTV5d3lIbkRBMS8vOG9KcmxZbDBDSnNqU21CbG1lRFFVemhPS0ZMWWQ0Nk0zSUhmS1F4RExyQTM0TkhJS2d4QisvSTArSXhEZFl3Vjh1ZGRyeHhkbmdERy9yZzFCdWNPTWNNQ0RDcWlrendDZHZ3V0JaaEtQMGJKUjZrRVlkTlA1cy9sdUlXU3hEdFBBeXdZNENVOXd0czZmT09XMytETkZyajRtUWZ1OVJwWFc4NHJEUi9TU0RkcytCTWo5R2RRMHM3NXVjZVpwKzg1VGVIUS9zZFBtZGdNTS9VdFFJcW9QYzRVSXVCcG9WSklyTllhamN1bG9ZVktIMXRxdDQ1aU5OVUNnYWNFRHJydzhBV0NLR0F2NUhIYk90bVdDd1lHZnNkNzduVzEwUjZQWThRaTJLemlHL2d2cHJLUVhWWTJHYmRjTnhGNFFpNWVGcmNPb1BqQUJWeW02VDRSTmxnRERnWXJMbWlwM2VFM05qOFFQTTVWN0hESVV4SGlVcVV5L1I3bEdJMndpQW5Mb25PTXBRU3ZCMGpOWU9OMmhPZHRWYzY2bEUvMVlSb01PQ1hoQWt3T0lGOEs4QVlwcGNYTTBlU0VxNEhBRWpPbE5ZWXFJc3lmSUNxeEhad0NsTGxnTlByZFBGNEJHbWVBREJLcVdPcVVIVUJlcGlMYmFmOWtXRXpzMFZUQ2VROTA2Y2oyd0dKT1F2d3FESG5LbEExd2dUUE1oek1jcFJRTE94WGhDVXFwY21VdWgyQmMrYzZFWUJwbFdSdkhxVUlCemVvV25FbWxVbGNPVXlWMDNGcmhEQTZhMWE4WU1qSkNDbVdEaG9KWWxyMVdkbnUwRFBMdWZhT1lWTVR6WHVzcTI0cXpDWm5xNWZVSWJoMlp3T3BhdzNYZE1mdkJNY0gzbmZ5dTVsVkd0cVhCQlJsY3ZBV0s2WmlWdS9qT3ZEdG11cHI1U3hDT1dlNldQMmFPbzkwcTFzOEZwc1k0UlkzWGNtcHFqWDUwbk5YcVFoaUF5Y0w2V2sySzRDWGNxOGdORnI3ekd0UFk2TTNneVpPemRnWitzWVpya3BMZGlJYmdrTlNyR0lnQWhSNUsxWXdMOGpXNzdONzVpK3dVSlRwbllQb1lNUkZ3dWZYV0xxeEhEZ1ZQRTNNUTEzbjJUUCtGTk0zZ3lxVUpqNlI1c2xlbkdJVUNLenN3RnhMS2V6YUcreDNrNWxPc3pBT0ZTbXFldnVqdWFPMEVoamlZNXpTSml1ZWtWREdkZThOWUJoQWFLSjUzQ09tdlpvVkhHVms0L2htZVpKdm5zVjNqdUZhclh1VVZMMldhOFF0eldacEx3c2JJM0Z5WG9LVGlTUXBsdjZrb0FVQ3lFcWloVlI3aXRXWEp4U3FNN2hDdDVzVWVQSzZhSi9vbU5SUG9ka2o2VGxjUGJUNmVOSjRTMHZZNDJ5dUdwbXU3cEhNcUlpeHdkSVpSdERBclVBZ3dGeGFCV0dmZDJ5b21tNk5pc25lb05QT2NMcXk1V2lRNHUxNFVVdXBka2Q4RjU3WGJWZ09vZjJqOUNMY0pUWUdWL2dsTEJwaUxYSHREU2d2OVF6Sys1NnlsZTlyQzczczdYcSs3WkZqaE9rNk42aFJxOVpwYVN2OUtZZkc2RUU2ZHBCRGdUaWV1aTJNY2N3RTc5SFoyajBrNXBab1puTk5JNE5aWldRY3lGbGZvSlJuM0xNYzVmREhBV2oxZVdLV2xjTWIrODErcTA0bmdpb2VjK3M1b2IxQ0ZCVUd0aGYwSGdnZTRCb01La3lFUHo3RmFBaWRwWGg4TEF1OE5HSTRSNmV6bzFKWWlNZWFwS21aM3FwTVR3eVpITXdqUmpGT29MZjNxdEV4RGlKcXNURmVDUDgvZVNZNTFKV3pDU0YvcDZscXhWc3lEVTV2TExjeXJ3VFVteVhrUmRWRWp4YzRyK2dVdENydUl5WHlpeG9udHRGemx4WTdsdnJsSzVYSWNDaWlhZ3pxNi9RTGR1WDFIVzA2dUpUOE1VNmdGMG9qcWxhdXdNc3Z1VVVUaS9PVTNaeE1ycFdJWjZscitveXg0eHp5cW5WRlh2dytDS0t4Zk9ncFlvQXBDRnNDbVVwcGo2WUllSVJIVm5kV0xtU1NSQzhBMnJvUmtKY01iODl0dUJOZndrR3pTRmsyNE51SHAvMlluZkpqK1p0cUZ2YlZIZzRZT3RXa2pLT3ZXYXNWYUxpR1FTa0JTbHd2WFVzbTZNVkRtUXlqZGJHK21ML3VGN3RxWXdRcjNSbDdzV3Q4TmR3RjRwNUF6Y2grU0VjZ0JMcXJMYnFkajFPZEVZL2VhNklSWnZDVXhVWGxodndmV1l1R1FHOUVWT0UxVlZHd1NvNHRoS25RdTkzWityQWpmTVRTSHRxSS9MQ2ltN3AzeUZBSGRsUEdBZ1M0bVdOeU85aFJtK2dQSGZ0L2JmaUkvTjVDZjNlM3QvcjlKZmxiVy95YmtCK21QTmF2WXVGbnhkYzFsa1M5blNpWFNiN2VybGRtdjg3WWIrTk1URzVJUFNCRHUxbXdlQ3ord1h0NU1ENG9jcTdLRE12TytQVHU0TDJid3hBcHFIajVlUm5BN05tRCtlWFU3S2xEN2g5Y1RDMWpQQWw3Y21RWG9EbnE0eWdHTWE5cHU4YldKSGl4dkRIY2luR0Y5NHRlajBlQzcvOVRrVzNYOVdoYjlYN3IrZjcvajM2SGJ2L2pIM2Y0ekR4b2lrMzBwcE5MbjMvQmdMU1BMdjBUeHZjY29RT0U1bjB4c005N1ZJdWdhMER6TWR6NXNaMGNDVVlvcGtiR1YzUHNiY1FXdnpmdmdVcG8rdGNIcjJ1REsrOTRTY3ZvRmNPbmJMTTJWdXZ3R3gwTVc2OWJWM3l3RUdudWJKZ0FB}
