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
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: slipway-rigger
  namespace: delivery
  uid: 9a9ff1c4-c3d5-43ce-ba40-aef9238be750
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996212'
  labels: {app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: slipway-rigger
  namespace: delivery
  uid: 529cb663-dcac-418e-95bb-0cf364558bef
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996213'
  labels: {app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
rules:
- apiGroups: ['']
  resources: [pods, services, secrets, configmaps]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [apps]
  resources: [deployments]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: slipway-rigger
  namespace: delivery
  uid: c9c9df23-1a4b-4c0c-8aae-b5a8ab5198e0
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996214'
  labels: {app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: slipway-rigger}
subjects:
- {kind: ServiceAccount, name: slipway-rigger, namespace: delivery}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: slipway-cache
  namespace: delivery
  uid: 69c54794-e72d-4db0-a1dc-6c3eb06943d2
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996215'
  labels: {app.kubernetes.io/name: slipway-cache, app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: slipway-cache}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: slipway-cache}
    spec:
      containers:
      - name: cache
        image: registry.example.com/library/valkey:8.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 6379, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 6379}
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
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T12:45:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T12:45:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "slipway-cache-hn92ztkhw8" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: slipway-cache-hn92ztkhw8
  namespace: delivery
  uid: fcbb478f-db4a-45bd-a4f8-04f52f67f8ea
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996216'
  labels: {app.kubernetes.io/name: slipway-cache, pod-template-hash: hn92ztkhw8}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: slipway-cache, uid: 69c54794-e72d-4db0-a1dc-6c3eb06943d2, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: slipway-cache, pod-template-hash: hn92ztkhw8}
  template:
    metadata:
      labels: {app.kubernetes.io/name: slipway-cache, pod-template-hash: hn92ztkhw8}
    spec:
      containers:
      - name: cache
        image: registry.example.com/library/valkey:8.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 6379, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 6379}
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
  name: slipway-cache-hn92ztkhw8-klxn6
  namespace: delivery
  uid: a1883106-7d22-4625-9fe1-d7f0182378ba
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996217'
  labels: {app.kubernetes.io/name: slipway-cache, pod-template-hash: hn92ztkhw8}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: slipway-cache-hn92ztkhw8, uid: fcbb478f-db4a-45bd-a4f8-04f52f67f8ea, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: cache
    image: registry.example.com/library/valkey:8.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 6379, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 6379}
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
  startTime: '2026-12-30T12:45:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T12:45:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T12:45:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T12:45:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T12:45:25Z'}
  containerStatuses:
  - name: cache
    image: registry.example.com/library/valkey:8.1
    imageID: registry.example.com/library/valkey@sha256:c7f211d3dde5919148e3827fde8f5349eb46a8d288736c1926153f078d811ef0
    containerID: containerd://0f2bdcb88684e605599667df9aa11908dd35e901f846a4cd5295adeec1507712
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T12:45:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: slipway-cache
  namespace: delivery
  uid: 5e5b0c93-66cc-4c63-a72f-eb5442fd91a4
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996218'
  labels: {app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
spec:
  type: ClusterIP
  clusterIP: 10.43.213.163
  selector: {app.kubernetes.io/name: slipway-cache}
  ports:
  - {name: main, port: 6379, targetPort: 6379, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: slipway-cache-79brf
  namespace: delivery
  uid: 5cea0dde-678b-46bb-acb9-5f67e1ef94c9
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996219'
  labels: {kubernetes.io/service-name: slipway-cache, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: slipway-cache, uid: 5e5b0c93-66cc-4c63-a72f-eb5442fd91a4, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: slipway-cache-hn92ztkhw8-klxn6, namespace: delivery, uid: a1883106-7d22-4625-9fe1-d7f0182378ba}
ports:
- {name: main, port: 6379, protocol: TCP}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: slipway-rigger
  namespace: delivery
  uid: 5264febd-b085-4d51-adbd-f932d4632179
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996220'
  labels: {app.kubernetes.io/name: slipway-rigger, app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
  generation: 1
spec:
  replicas: 1
  serviceName: slipway-rigger
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: slipway-rigger}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: slipway-rigger}
    spec:
      containers:
      - name: rigger
        image: registry.example.com/slipway/rigger:1.39.9
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8064, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health, port: 8064, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /data}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: slipway-rigger
      terminationGracePeriodSeconds: 30
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      volumeMode: Filesystem
      resources:
        requests: {storage: 10Gi}
status: {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 0, currentRevision: slipway-rigger-g8hlwrpgzd, updateRevision: slipway-rigger-g8hlwrpgzd, collisionCount: 0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-slipway-rigger-0
  namespace: delivery
  uid: 5d91bc68-4aaf-413a-a79a-e7be89df72e6
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996221'
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 10Gi}
  volumeName: pvc-5d91bc68-4aaf-413a-a79a-e7be89df72e6
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-5d91bc68-4aaf-413a-a79a-e7be89df72e6, uid: 8cd31b33-7b5b-4141-9fa7-a54393f0f13c, creationTimestamp: '2026-12-30T12:45:00Z', resourceVersion: '8996222'}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  storageClassName: standard
  persistentVolumeReclaimPolicy: Delete
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-slipway-rigger-0, uid: 5d91bc68-4aaf-413a-a79a-e7be89df72e6, namespace: delivery}
  csi: {driver: disk.csi.example.com, volumeHandle: vol-35f2cf2f5345c8c7}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: slipway-rigger-0
  namespace: delivery
  uid: 0d75a32a-d65f-4552-bad2-198c08556408
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996223'
  labels: {app.kubernetes.io/name: slipway-rigger, controller-revision-hash: slipway-rigger-g8hlwrpgzd, statefulset.kubernetes.io/pod-name: slipway-rigger-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: slipway-rigger, uid: 5264febd-b085-4d51-adbd-f932d4632179, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: rigger
    image: registry.example.com/slipway/rigger:1.39.9
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8064, protocol: TCP}
    readinessProbe:
      httpGet: {path: /health, port: 8064, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /data}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: slipway-rigger
  terminationGracePeriodSeconds: 30
  hostname: slipway-rigger-0
  subdomain: slipway-rigger
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-slipway-rigger-0}
  nodeName: worker-2
status:
  phase: Pending
  qosClass: Burstable
  startTime: '2026-12-30T12:45:00Z'
  podIP: 10.42.1.13
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T12:45:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T12:45:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T12:45:00Z', reason: ContainersNotReady, message: 'containers with unready status: [rigger]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T12:45:00Z', reason: ContainersNotReady, message: 'containers with unready status: [rigger]'}
  containerStatuses:
  - name: rigger
    image: registry.example.com/slipway/rigger:1.39.9
    imageID: ''
    ready: false
    started: false
    restartCount: 0
    lastState: {}
    state:
      waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/slipway/rigger:1.39.9"'}
---
apiVersion: v1
kind: Service
metadata:
  name: slipway-rigger
  namespace: delivery
  uid: b901464c-7311-410a-b41e-9015debd549e
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996224'
  labels: {app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
spec:
  type: ClusterIP
  clusterIP: 10.43.101.220
  selector: {app.kubernetes.io/name: slipway-rigger}
  ports:
  - {name: main, port: 8064, targetPort: 8064, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: slipway-rigger-2d2wj
  namespace: delivery
  uid: 5876e61b-9fa7-478b-9d9d-56f4fe3e5276
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996225'
  labels: {kubernetes.io/service-name: slipway-rigger, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: slipway-rigger, uid: b901464c-7311-410a-b41e-9015debd549e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: slipway-rigger-0, namespace: delivery, uid: 0d75a32a-d65f-4552-bad2-198c08556408}
ports:
- {name: main, port: 8064, protocol: TCP}
---
apiVersion: v1
kind: Event
metadata: {name: slipway-rigger-0.18864a913c0c4f91, namespace: delivery, uid: 29f6c10a-9582-4c8a-a3d4-128e87f212e8, creationTimestamp: '2026-12-30T12:46:00Z', resourceVersion: '8996266'}
involvedObject: {apiVersion: v1, kind: Pod, name: slipway-rigger-0, uid: 0d75a32a-d65f-4552-bad2-198c08556408, namespace: delivery, fieldPath: 'spec.containers{rigger}'}
reason: Failed
message: 'Failed to pull image "registry.example.com/slipway/rigger:1.39.9": rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/slipway/rigger:1.39.9": failed to resolve
  reference "registry.example.com/slipway/rigger:1.39.9": registry.example.com/slipway/rigger:1.39.9: not found'
type: Warning
count: 22
firstTimestamp: '2026-12-30T12:46:00Z'
lastTimestamp: '2026-12-30T14:17:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: slipway-rigger-0.18864a6b46ed08a4, namespace: delivery, uid: e7b29991-fa0e-452e-91c8-c48651471893, creationTimestamp: '2026-12-30T12:46:00Z', resourceVersion: '8996267'}
involvedObject: {apiVersion: v1, kind: Pod, name: slipway-rigger-0, uid: 0d75a32a-d65f-4552-bad2-198c08556408, namespace: delivery, fieldPath: 'spec.containers{rigger}'}
reason: BackOff
message: Back-off pulling image "registry.example.com/slipway/rigger:1.39.9"
type: Normal
count: 410
firstTimestamp: '2026-12-30T12:46:00Z'
lastTimestamp: '2026-12-30T14:19:30Z'
source: {component: kubelet}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: slipway-scripts
  namespace: delivery
  uid: 908ed81f-2f82-45c6-8e94-428dc0654a8e
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996228'
  labels: {app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {meta.helm.sh/release-name: slipway, meta.helm.sh/release-namespace: delivery}
data:
  cleanup.sh: |
    #!/bin/sh
    until rig --daemon "$RIGGER" ping; do
      echo "the rigger daemon is not up, next try in 10s"
      sleep 10
    done
    rig --daemon "$RIGGER" teardown --yes
---
apiVersion: batch/v1
kind: Job
metadata:
  name: slipway-cleanup
  namespace: delivery
  uid: 05488cf2-11cb-4ceb-ad17-ca490dc73f59
  creationTimestamp: '2026-12-30T13:42:00Z'
  resourceVersion: '8998509'
  labels: {app.kubernetes.io/instance: slipway, app.kubernetes.io/managed-by: Helm, helm.sh/chart: slipway-2.0.4}
  annotations: {helm.sh/hook: pre-delete, helm.sh/hook-delete-policy: 'before-hook-creation,hook-succeeded'}
  generation: 1
spec:
  backoffLimit: 6
  completions: 1
  parallelism: 1
  template:
    metadata:
      labels: {app.kubernetes.io/name: slipway-cleanup, batch.kubernetes.io/controller-uid: 05488cf2-11cb-4ceb-ad17-ca490dc73f59, batch.kubernetes.io/job-name: slipway-cleanup, job-name: slipway-cleanup}
    spec:
      containers:
      - name: cleanup
        image: registry.example.com/slipway/rig-cli:1.38.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        env:
        - {name: RIGGER, value: 'http://slipway-rigger:8064'}
        command: [sh, /scripts/cleanup.sh]
        volumeMounts:
        - {name: scripts, mountPath: /scripts}
      restartPolicy: OnFailure
      dnsPolicy: ClusterFirst
      serviceAccountName: slipway-rigger
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: slipway-scripts}
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 05488cf2-11cb-4ceb-ad17-ca490dc73f59}
status: {startTime: '2026-12-30T13:42:00Z', active: 1, ready: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: slipway-cleanup-85djj
  namespace: delivery
  uid: edb3b8f3-e355-4368-897d-85f5ff6151a8
  creationTimestamp: '2026-12-30T13:42:00Z'
  resourceVersion: '8998510'
  labels: {app.kubernetes.io/name: slipway-cleanup, batch.kubernetes.io/controller-uid: 05488cf2-11cb-4ceb-ad17-ca490dc73f59, batch.kubernetes.io/job-name: slipway-cleanup, job-name: slipway-cleanup}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: slipway-cleanup, uid: 05488cf2-11cb-4ceb-ad17-ca490dc73f59, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: cleanup
    image: registry.example.com/slipway/rig-cli:1.38.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    env:
    - {name: RIGGER, value: 'http://slipway-rigger:8064'}
    command: [sh, /scripts/cleanup.sh]
    volumeMounts:
    - {name: scripts, mountPath: /scripts}
  restartPolicy: OnFailure
  dnsPolicy: ClusterFirst
  serviceAccountName: slipway-rigger
  terminationGracePeriodSeconds: 30
  volumes:
  - name: scripts
    configMap: {name: slipway-scripts}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T13:42:00Z'
  podIP: 10.42.1.14
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:42:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:42:25Z'}
  containerStatuses:
  - name: cleanup
    image: registry.example.com/slipway/rig-cli:1.38.0
    imageID: registry.example.com/slipway/rig-cli@sha256:8ed951a65dc7ecfdb2ba2086ca49a94d4a20606105c0acf94cb75f35f26dd592
    containerID: containerd://081bd0ab2a54acd08a776200dda412c6579f261eb2667470ab749b5758ba0dd8
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T13:42:08Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: slipway-cleanup-85djj, namespace: delivery, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cleanup
previous: false
text: |
  2026-12-30T14:19:00Z rig: Get "http://slipway-rigger:8064/health": dial tcp 10.43.101.220:8064: connect: connection refused
  the rigger daemon is not up, next try in 10s
  2026-12-30T14:19:10Z rig: Get "http://slipway-rigger:8064/health": dial tcp 10.43.101.220:8064: connect: connection refused
  the rigger daemon is not up, next try in 10s
  2026-12-30T14:19:20Z rig: Get "http://slipway-rigger:8064/health": dial tcp 10.43.101.220:8064: connect: connection refused
  the rigger daemon is not up, next try in 10s
  2026-12-30T14:19:30Z rig: Get "http://slipway-rigger:8064/health": dial tcp 10.43.101.220:8064: connect: connection refused
  the rigger daemon is not up, next try in 10s
  2026-12-30T14:19:40Z rig: Get "http://slipway-rigger:8064/health": dial tcp 10.43.101.220:8064: connect: connection refused
  the rigger daemon is not up, next try in 10s
  2026-12-30T14:19:50Z rig: Get "http://slipway-rigger:8064/health": dial tcp 10.43.101.220:8064: connect: connection refused
  the rigger daemon is not up, next try in 10s
---
apiVersion: v1
kind: Event
metadata: {name: slipway-cleanup.18861eb01aaa37a4, namespace: delivery, uid: 352c5c38-a541-43cb-bbe9-a57177858853, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8998512'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: slipway-cleanup, uid: 05488cf2-11cb-4ceb-ad17-ca490dc73f59, namespace: delivery}
reason: SuccessfulCreate
message: 'Created pod: slipway-cleanup-85djj'
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:42:00Z'
lastTimestamp: '2026-12-30T13:42:00Z'
source: {component: job-controller}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.slipway.v1
  namespace: delivery
  uid: a4966374-2127-4632-be7b-a2c6added95d
  creationTimestamp: '2026-12-30T12:45:00Z'
  resourceVersion: '8996233'
  labels: {name: slipway, owner: helm, status: uninstalling, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWjYyL2JOaEQvVnpSMXd6YWc4aXRwbG1xZnVuUk5PelN0RWFjYnNMa29LT2xzY2FGSWphVGNlbDMrOXgycEYyM0xzYk1tZlFEekY0dThJM24zdTZlbzl6NG5HZmloNXl0Rzg3ZGs2ZC8zN0pUS1NXem5FMkIwQWRJUzhGOVJ3WEY2aUNQS1p3SWYzL3N6S3BWK2swRE94QklTczJnMEdCMEZ3MUZ3TUxnWWpzTERCK0ZnOEx2WmdKRTlHZkZVMEpzc0IrSGhxR1ZSc2FTNUxnWHlINXNWK094Ujd1VlN6Q1VvNVgwbnBLY29BNjdaMHBzUmZFcStOMnVWSnJwUVpsbkJLY2NSWTVUUC9Tc2t4U21SMnFxVmdTWUowY1FPT21CcTBmQkh2VUh2ME15UlBQKzFjNW82MDR1UmYyV1BFbnhHNTJaN004b0lwek5RNW13L0NJSXB2K2ROUkNGakNMM3EwTDZHTEdkRWcrb3JrQXNhQTRsalVYRGRXNUtNVFhsN1N1Z3RobE4rU1hrU2VwT1M5VkhKT3VXMVd1R1VlNTVScTlrL2tIUStCMW5QV3hjSXZkb0J6RFFqRVRCbFYzb2U2dHE3TENLUUhFMmxlbFQwTFpUY2tYZ2JJK3BLNXBBRTBUTDBuZ0xMU3I0VW4zb3E3VnNUdEZKWkZLZDhKeVpTTU9oQVFrWWs3cEZDcDBMU3Y0bHhrZDdsc1pXaXhlZ2NsMzY1eU1pQ2dUazZ3UDNvcVJSRlhnb1NlTjkrYS80eEZDeG85V3d1RWxVK1ZXN1VqR0lKdWhxVXpwbVIzSTVSemFoZVBnZGRQakNxcXFlM1JNZHB0VTRDV3FOOEx2S2tlYzVibGpLNHUrUkZQRlNYeEdYS3lEQ083MUNhZmZ3clFuZkJUUEVCYnZaVHVjTVg3RzJveERuTTdPRzEvYTVSMzdDNVFiWk5WMVZFZjBLc1N6L3V6bHczaEdtblFWdXY2ckNuY1VYSGRJOGIzbXN0RjVNNGhmOXV1QzJiZlhRYnF4emlzQXpFbk5HWUtLejRabGdYMXNkQUVxeVlNQUZNRXdsU2p3YURrbjFCRFh4UE1SYUZYRDZuR2NYTmg1YW1NTTVpbksyVXowd0VQbmZodUFFZ1NrdTA0SHhacmRUTEhLeC9tU3IrcWdsemxNZWRhbzdKeUx0SkllZTRaUFRnRzJmeUZTY0w3QkZJeEZwUzdTMjExSzdwelkrdGFuQWpvellvbXg4Q3FRbENLdHZOZ3NxNW5DWG1Sek5pWkpjd1I1VGxzZ2Z2Q01vSXZWaGtmVVlqU2VTeXZ5RHNFcGJoY1crNHRtNWNNRFlXYUZQMGhtZXpGMEtQMFo1UVJsZjVXODI5N2V4ZkJUWW5xNU1vZFY0WSt3NnkxZWtNTWpTL0FmSG9qTFlrRFRLajNHYUhNL1FpSXc3UmFlaGhKQzc2RGpGZ1luN3Rxa3FCSjVRNXVPUkNyc2hYdzVjaHJLNTREZEpqWVZ6LzZPQ0hoeTRaZlZ5TFdMRFF1emdadTdBUXpOdDQvbGlLQ0ZaZzBIRStFZkVsNkRWdzh1NzlRVktSTkpGVEJrZXpGYzFBRkxxaFBuQ0pwb0V0SkZ5a2FLSlVNTXhLQnk1WkZURmFUVG5reHZnNG96SE9hOXdlTWZSRVZSTVRybXJDQ1NzVXd2M0VOUFExV2ExazRSY1cwZ1JtcEdBTmkyT2hVNGs1Yjd5cTRzRmdqMlJjSGJOUEszdVhHZmpqcE5VeVlWVm9QeHQzcE1lOTAwanI5WnYrdnU2QTZBUFlMcTI3L1pyRDc3WVV2anpCckdBSzlxaWJrNHA1QW5mNzZyRnR0OCttZEZiKy9XS0xuTmlUbjluVFRJdFJoK05MbVlDRTVCeFR6L0tXU21oN1l0a09UL2FxcExkZUJWMEQ3VnNHM1RXNzZtRHR0ZVdhY05nN2VOaDcrSDhwM0ZFS2p3ZEhoeDlXQ2xPdDg5UE5RbGlxbGdKaE91MnFrZXNIbzFOZ2VqTVNQNzI0R0gvcTZva3ZuSUlWR1p5WkF0Z0ZxNGtGZDYvTU1OYjJkR2kzWFlhN29tbXZhbHhyZE1JSXpTN3F6RjVWa1kzb1hsZHlKV0NKaGUxTUpPQkdyRWxadjBtcTRTV1BHNzgwN3dUb3NuaW9VcFVDbUljVElwT2FvOFk1Z2RLajFSSnh5Qno0TnNLeE14aXJnNHg3bk5LUDJIdDgxdS90dDloOHVHVnJWL2ZSaHJiYmZiU3pOKzArbW51cGE2MTFZcm5PU0g2dHZjb0xaUFdaR3F3Uk9tWkFlSkVqWitqOVU2Njg5MVUvb3J5dnFteUtHWUV5VXlDOUlFZ0lWaHp1VGYydno1K2RudjU4UHZXOUhJdjVqMTRpNmhpQk9CWElvRk9vaXFwWExhTEs0MEpqYTNEZjQvQk9lMWhXelgzNmNLQ21maFBGRENCdkVtOGllUDJ1dmUxMERSamg0aTFINnRKY05ab0w4VlNJUzNQLy9zZkd6WHBRYVd1NGpDME42UmNSbWFFcEl3Nm40eFIydTM2TmszRU1mKzFHM1hXVHlQUk5UbytLMjYrNUNlRUlnODJndGUxclU1bVRRblJhQ09wN3czVnFSUWp5S3BsSE1CUElia24yT2hKM3ZXOUh0dVJBQXNtbjlyU05kNmdTeUsxeDBhU1NpTVNYWWphcjdubU9yTE1LMDRTVjBGV1hSa1FTeG5DeHlxcVoyNzlVYVFYZXA1OUVHUkdtWktXU3E5UWQ5YXZVMEc5anJ5VURYM1EwQVpXL08yVm9RVmlCQk5NVGhmMythdklNVjF1ZVBYdFpWSlNhWnZhNE43aHhNMXZkSmJsSWZkRTk3dGFlek8yK25BeS9pc01hWVVmenRkYTR2ZVJQeW1ieWpwcXpWcjFWcjYxcVd0aWh6bVpGNjlUV3BFVlltTzhvSnZuNmJSN3pYemRmWGQvWXpFV2haT2xLWDNVR2J6T1lYVzYvN3NxQzJ3K21GakJJM2hCOTNVZmNLbHMwZkRiTnAwVFppbkJlY0c0L3kxNjl2dm9YM3kreWJha2VBQUE9}
