apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 41889bec-5040-4e02-894f-1e4952e46827
  resourceVersion: '3816065'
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
  uid: a378e9bd-356c-4327-9b76-f1e5dc134d69
  resourceVersion: '3816163'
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
  uid: 171d05e6-d30f-4232-82b1-a2f63bf3700f
  resourceVersion: '3816023'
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
  uid: 93fdd58b-79d3-46e0-bf1d-2c8dcd159450
  resourceVersion: '3816147'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: cf0b6be9-07c2-4ae7-8575-a4d2f2d3c60c, resourceVersion: '3816207', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 75123494-42e8-47ae-a7ba-11434bc44aa6
  resourceVersion: '3816117'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 7e071470-4286-4a1d-8fa6-d44fcdd9f8ca, resourceVersion: '3816126', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 03b4c931-f882-43d8-8be6-4858a771e9f4
  resourceVersion: '3816063'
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
  uid: 05a9fb59-12a3-4464-9bd9-029c963f8179
  resourceVersion: '3816065'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 03b4c931-f882-43d8-8be6-4858a771e9f4, controller: true, blockOwnerDeletion: true}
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
  uid: 5bf1e76d-fc2d-45a5-8468-a7ac3f1e4e0b
  resourceVersion: '3816151'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: 05a9fb59-12a3-4464-9bd9-029c963f8179, controller: true, blockOwnerDeletion: true}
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
  uid: 96d9aa0f-65f4-41ab-936c-3cbcc5e8dce8
  resourceVersion: '3816210'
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
  uid: 8ab5a05a-815b-4dc8-8a38-32c829d19237
  resourceVersion: '3816198'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 96d9aa0f-65f4-41ab-936c-3cbcc5e8dce8, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: 5bf1e76d-fc2d-45a5-8468-a7ac3f1e4e0b}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: messaging
  uid: 09738a03-5113-46a3-9145-93ac7c3a1826
  resourceVersion: '5543949'
  creationTimestamp: '2026-11-20T14:19:00Z'
  labels: {kubernetes.io/metadata.name: messaging}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: messaging, uid: f7d4d38b-add5-4bb0-92c8-b3fc9fc4f024, resourceVersion: '5544187', creationTimestamp: '2026-11-20T14:19:00Z'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: hutchline
  namespace: messaging
  uid: 9737d434-3784-46cc-9fb4-9872a1a49bd2
  resourceVersion: '5544151'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: hutchline, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hutchline}
  annotations: {meta.helm.sh/release-name: hutchline, meta.helm.sh/release-namespace: messaging}
  generation: 2
spec:
  replicas: 1
  serviceName: hutchline-headless
  podManagementPolicy: OrderedReady
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: hutchline}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hutchline}
    spec:
      containers:
      - name: broker
        image: registry.example.com/hutchline/broker:3.12.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 5672, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 5672}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/hutchline}
        env:
        - {name: HUTCH_CLUSTERING, value: 'false'}
        - {name: HUTCH_PLUGINS, value: management}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      securityContext: {fsGroup: 1001, runAsUser: 1001}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, availableReplicas: 0, collisionCount: 0, updateRevision: hutchline-wv9fdt2mcn, currentRevision: hutchline-r5rldflnl5}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: hutchline-r5rldflnl5
  namespace: messaging
  uid: ffcb6c08-680a-4586-bc91-e67b9491e788
  resourceVersion: '5544255'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: hutchline}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: hutchline, uid: 9737d434-3784-46cc-9fb4-9872a1a49bd2, controller: true, blockOwnerDeletion: true}
revision: 1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: hutchline}
      spec:
        containers:
        - name: broker
          image: registry.example.com/hutchline/broker:3.11.18
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
          ports:
          - {name: main, containerPort: 5672, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 5672}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/hutchline}
          env:
          - {name: HUTCH_CLUSTERING, value: 'false'}
          - {name: HUTCH_PLUGINS, value: management}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
        securityContext: {fsGroup: 1001, runAsUser: 1001}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: hutchline-wv9fdt2mcn
  namespace: messaging
  uid: 08d9c812-ce36-4f93-8624-8b3bbd1e2a1a
  resourceVersion: '8998206'
  creationTimestamp: '2026-12-30T13:49:58Z'
  labels: {app.kubernetes.io/name: hutchline}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: hutchline, uid: 9737d434-3784-46cc-9fb4-9872a1a49bd2, controller: true, blockOwnerDeletion: true}
revision: 2
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app.kubernetes.io/name: hutchline}
      spec:
        containers:
        - name: broker
          image: registry.example.com/hutchline/broker:3.12.0
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 1Gi}
          ports:
          - {name: main, containerPort: 5672, protocol: TCP}
          readinessProbe:
            tcpSocket: {port: 5672}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            successThreshold: 1
          volumeMounts:
          - {name: data, mountPath: /var/lib/hutchline}
          env:
          - {name: HUTCH_CLUSTERING, value: 'false'}
          - {name: HUTCH_PLUGINS, value: management}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
        securityContext: {fsGroup: 1001, runAsUser: 1001}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-hutchline-0
  namespace: messaging
  uid: e469af63-a304-41e1-be1e-d13730202941
  resourceVersion: '5544228'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: hutchline}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-e469af63-a304-41e1-be1e-d13730202941
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-e469af63-a304-41e1-be1e-d13730202941
  uid: b6873fa2-6efa-4046-abbd-d15f16a375ee
  resourceVersion: '5544182'
  creationTimestamp: '2026-11-20T14:20:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-3ed543169d807eee}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-hutchline-0, namespace: messaging, uid: e469af63-a304-41e1-be1e-d13730202941}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: hutchline-0
  namespace: messaging
  uid: 53e6f1a1-4642-4124-ad61-70e786f12731
  resourceVersion: '8998283'
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {app.kubernetes.io/name: hutchline, controller-revision-hash: hutchline-wv9fdt2mcn, statefulset.kubernetes.io/pod-name: hutchline-0, apps.kubernetes.io/pod-index: '0'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: hutchline, uid: 9737d434-3784-46cc-9fb4-9872a1a49bd2, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: broker
    image: registry.example.com/hutchline/broker:3.12.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 5672, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 5672}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/hutchline}
    env:
    - {name: HUTCH_CLUSTERING, value: 'false'}
    - {name: HUTCH_PLUGINS, value: management}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  securityContext: {fsGroup: 1001, runAsUser: 1001}
  hostname: hutchline-0
  subdomain: hutchline-headless
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-hutchline-0}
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
  startTime: '2026-12-30T13:50:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:50:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [broker]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:50:00Z', reason: ContainersNotReady, message: 'containers with unready status: [broker]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:50:00Z'}
  containerStatuses:
  - name: broker
    image: registry.example.com/hutchline/broker:3.12.0
    imageID: registry.example.com/hutchline/broker@sha256:5a1505b40bca9478df6b5407107daa7956abc5d68569d1ae90fc775a1df53d57
    containerID: containerd://99aa3a8674c05fbf2b599d90d7878d93e8d06d434500c115ba591e601f927766
    ready: false
    started: false
    restartCount: 9
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=broker pod=hutchline-0_messaging(53e6f1a1-4642-4124-ad61-70e786f12731)}
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:14Z', finishedAt: '2026-12-30T14:18:20Z', containerID: 'containerd://99aa3a8674c05fbf2b599d90d7878d93e8d06d434500c115ba591e601f927766'}
---
apiVersion: v1
kind: Event
metadata: {name: hutchline-0.1886117c205a2385, namespace: messaging, uid: 9d0a73f0-f342-49f7-9a8a-abf9138c491d, resourceVersion: '8998389', creationTimestamp: '2026-12-30T13:50:32Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hutchline-0, namespace: messaging, uid: 53e6f1a1-4642-4124-ad61-70e786f12731, fieldPath: 'spec.containers{broker}'}
reason: BackOff
message: Back-off restarting failed container broker in pod hutchline-0_messaging(53e6f1a1-4642-4124-ad61-70e786f12731)
type: Warning
count: 117
firstTimestamp: '2026-12-30T13:50:32Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: hutchline-0.1886ad7a418b6def, namespace: messaging, uid: 542ffcb4-4ceb-49d0-894f-2cbc199cc578, resourceVersion: '8998284', creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hutchline-0, namespace: messaging, uid: 53e6f1a1-4642-4124-ad61-70e786f12731}
reason: Scheduled
message: Successfully assigned messaging/hutchline-0 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T13:50:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: hutchline-0.18861352f0b55eec, namespace: messaging, uid: 774684e0-0aa1-46ed-99b6-c6ee28d1c91b, resourceVersion: '8998325', creationTimestamp: '2026-12-30T13:50:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hutchline-0, namespace: messaging, uid: 53e6f1a1-4642-4124-ad61-70e786f12731, fieldPath: 'spec.containers{broker}'}
reason: Started
message: Started container broker
type: Normal
count: 10
firstTimestamp: '2026-12-30T13:50:06Z'
lastTimestamp: '2026-12-30T14:18:14Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: hutchline-headless
  namespace: messaging
  uid: f1d46af1-a043-4a21-95ad-58cbf8e6776e
  resourceVersion: '5544241'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: hutchline, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hutchline}
  annotations: {meta.helm.sh/release-name: hutchline, meta.helm.sh/release-namespace: messaging}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: hutchline}
  ports:
  - {name: main, port: 5672, targetPort: 5672, protocol: TCP}
  publishNotReadyAddresses: true
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: hutchline-headless-nn5jc
  namespace: messaging
  uid: 150b4475-ac1b-455b-a62d-cd6c62d404d6
  resourceVersion: '5544021'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/service-name: hutchline-headless, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: hutchline-headless, uid: f1d46af1-a043-4a21-95ad-58cbf8e6776e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: hutchline-0, namespace: messaging, uid: 53e6f1a1-4642-4124-ad61-70e786f12731}
ports:
- {name: main, port: 5672, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: hutchline
  namespace: messaging
  uid: af840cc6-9d92-41bd-90f6-d506908f9556
  resourceVersion: '5544175'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: hutchline, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hutchline}
  annotations: {meta.helm.sh/release-name: hutchline, meta.helm.sh/release-namespace: messaging}
spec:
  type: ClusterIP
  clusterIP: 10.43.7.125
  selector: {app.kubernetes.io/name: hutchline}
  ports:
  - {name: main, port: 5672, targetPort: 5672, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: hutchline-kt6wk
  namespace: messaging
  uid: 88800628-8eaa-4d94-9086-7e2924f49224
  resourceVersion: '5544136'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/service-name: hutchline, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: hutchline, uid: af840cc6-9d92-41bd-90f6-d506908f9556, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: hutchline-0, namespace: messaging, uid: 53e6f1a1-4642-4124-ad61-70e786f12731}
ports:
- {name: main, port: 5672, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: hutchline-0, namespace: messaging, creationTimestamp: '2026-12-30T14:20:00Z'}
container: broker
previous: true
text: |
  2026-12-30T14:18:14Z [info] checking settings
  2026-12-30T14:18:14Z [info] found existing data in /var/lib/hutchline
  2026-12-30T14:18:15Z [info] starting Hutchline 3.12.0
  2026-12-30T14:18:19Z [error] this version depends on the feature flag queue_index_v2, which is off in the stored node state; turn it on under the previous version first
  2026-12-30T14:18:19Z [error] the feature registry did not load
  2026-12-30T14:18:20Z [error] boot aborted
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.hutchline.v1
  namespace: messaging
  uid: 9e7d6472-1678-4c99-92f1-27d918cc06c0
  resourceVersion: '5544157'
  creationTimestamp: '2026-11-20T14:19:59Z'
  labels: {name: hutchline, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWV1M0L2lSaEQrS3kxeTJFc01tTWxNc3I2TlVNSWd6Y3hhQXlSU1FyUnEybVhjb2g5T1A4aWkxZnozVk5zWTJ3eWpjTmhMRkE3SXJxcXUxL2QxbGI4T0ZKVXdTTWlnOEk0Vmdpc1lmRThxb1MwcHF6VDRhT21XcTIzUTdNRllyaFhLWTN6akt0ZjQrSFdRYzJQZDV3eEtvUStRaFZPVDhlUXVpdU5vTWw3R1B5VHh4K1QyNCsvQmdhQlhHbVlnd05VbTlhdGxocGV1RGo2WUsrdW9FSVJwV1FhN1lJSVM1MjNRV2w5aW5wRGg4VmRVc0lJYVYrVXB3ZEdNT2xxOVhDeTlMWEFReDhQNGJqZ0pVbHJ5WDF2RmZqSjRyZnhxbGZOdDhCWGVKRlU4QnhzQ0RhSW9XcXZ2eUVKN3d5QWhwd2dqQjVndmRXQkhJVnZJdmJEZ2hnY3F4VnExUVJKQ3k5S085dkZhN2JqS0VySTRHaS9BclZWVFJMSldoQWk2QVdHclJ4Sk9EWGQrQTBaaFMreVE2eEVQZlZLOUhONHp4ZnpwRnJKb2MwaklBd2o1bmwxbzI1bTdkMFFWaFJKeUl0QmEyUkpZbFd1cHM2Y3FuZ1RsVWkwNHc2aWZUQVlHc2hlZzJTRVlHYVFKWjlRaTJjS3JSVVl3cDgyeFdFa3gzR08zL0N1enRXRDJuTUZ6WHhNVkdGWmdxc0drZ2FrSjFlMTQrSWwrMkNzRFkraW0vdkJEK2ppS0t0TTZpZ2lvZmNkdGRHenR3Mm81ZmZnOGZWd3Rsaisveko5bnJRVWhleW84bW56SUtYTHB3M3RuMDhmVmJQNjh1SEJRbm5Cb2xWeWlLRUVBdHR3NmN4akNGeHJ1MlJDdjI2Z2w4OGJvSFpqa1poaHV5azlucDFNdlJBUHNQSC9XTGpWZ2UwSHE5R29ucmJUVXh0bGVDMDU5U2xHVmtOdTdIeWZkTW1vM0VpMjYwdEpvcDVrV0NWbE8wMVpoRUdSMFpXMXE5QWFTN29tY2N1RU5MQXZNczlBQ2I5MU56eUVZcnJNRllEWlpZT1M0cTdTZU1YVGFPUnQzMVk2VkM4MTI0SG9CNjFyZkZ1UzRCTzNkS2RSdE4zMWJqUlRiY3lTNDVNNmUrWllndGNIZXh6UGVWUmo0eStPUU9yZG1wVS9JNUhZc3IzQ3kxOEpMZU5KZW5RRWxneWlscmtqSWFFL05TUERONk93Q2RDRUxONnFSWnNvMlpKa0tieDJZWDhKS2FkUll0OE1aM3BqY2k3L3B3VFpLeXdySXZBQlQzK2dNY3VxRmkwN2lreDB3YjdnN1RKRlA4S1dMUlc1blJ2c3lvRHJ1QUdlOHVyY3JIQmQ5eFhGKzNETVc2dTBGYlV3d2Y4a1ZEZHRxWm5BSXBuM3kzRlRrOFNWMkFCYk80UC8yY0V6SGFJSGQycTRxM1NuRkVvdm5ydG9NUjk2NVE0bGhYN3JXUVZGak14V1V5Mld6YWlvdjBkc2hkbzVDYnpqUml0QlBPb1B1ZEFxaitUZnNJWHpDbmRJQjV3MHBMOUxNNHZDdTVzcGtIUGgwelpLc1czMWhRWFoyWTIzekg5aUx2Ulh6THd1UzFiZGduaWJrV2RmZTJza1l2Umw2NTVQa3d2akRDN1FGMTUraHBkOEliZ3VjenRYU3ZjOHlCTk1pa3NRWkR4ZVc3bFZsMTl5Y05oWDhENUcrNmd2b202UDVUYkFLbjd1RjFydndJZjNIbjYvL0FMU25ObjhpREFBQQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.hutchline.v2
  namespace: messaging
  uid: 9ddc2c11-ede9-4f74-9f40-6312a37800be
  resourceVersion: '8998351'
  creationTimestamp: '2026-12-30T13:49:54Z'
  labels: {name: hutchline, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWV1M0L2lSaEQrS3kxeTJFc01HR1kyV3Q5R0tHRkdtcG0xQmtpa2hHalZ0TXU0UlQrY2ZwQkZxL252cWJZeHRobEc0YkNYS0J5UVhmVjF2YjdxS244YktDcGhrSkJCNFIwckJGY3crSkZVUWx0U1ZtbncwZEl0Vjl1ZzJZT3hYQ3VVVC9DTnExemo0N2RCem8xMVh6SW9oVDVBRms1TnhwT1BVUnhIay9FeXZrbmlUOG50cDkrREFVRXZBaWZSRklIVDVBYUJOeFV3QXdHdWh0U3ZsaGxldXRyNVlGVnVEYzJBTUMzTGdBc1E2Nmp6Tm1oUDlsOVJ6QXBxWEJXbEJFY3o2bWoxY2pIeE5yMUJQQm1PaDNFUTBwTC8yc3IzazhGclpWYXJuRytEcWZBbXFlSTUyT0JuRUVYUld2MUFGdG9iQmdrNU9SZzV3R0NwQXpzS29VTHVoUVUzUEZBcDFxcDFraEJhbG5hMGo5ZHF4MVdXa01VUnZBQzNWazBPeVZvUkl1Z0doSzBlU1RnMTNQa05HSVgxc0VPdVIxeWhIOVdMNFQwb3hrKzNrRVdiUTBMdVFjajNjS0ZxWitiZUVWWDlrNUJUOTZ5VkxZRlZzWlk2ZTZyOFNWQXUxWUl6OVByWlpHQWdld0dhSFFMSUlJZWNVWnVRT0x4YWJBZm10RGttS3ltNmUreW1mMlcwRnN5ZU0zanVhNklDM1FvTU5VQWFtaHBYM1lxSG4raTd2ZEl4dW03eUR6OXNIMGRSWlZwREVRRzE3NWlOanFXOVh5MW45MTltajZ2Rjh1ZVhoK2Q1aXlCa1Q0Vkh5SWVjWWk5OWVPOXMrcmlhUHp3dkxoeVVKeDVhSlpjb1NwQ0FMYmZPSElid2xZWkxOc1M3Tm1xYmVXUDBEa3d5SFlhTGNuWTQ5VUkwdkQ3a3o5cWxCbXpQUngxZGJhT1ZsdG80MjZ2QXFVd3BxaEp5Ky9HblNUZUwyb3hFUkZkYUd1MDAweUloeTFuYUtneHlqS2FzVFkzZVFOSTlrVk11dklGbGdYRVdXdUNsbS9ZTWd1RTZXd0JHazRXR0hIZVYxak9HUmp0bjQ2N2FzWEtoMlE1Y3oyR2Q2OXVFSEplZ3ZUdTV1dTJHYjZ1SlludUdCSmZjMlRQYkVxUTJXUHQ0enJzS0EzOTVuRkhuYUZaNkhPZTNZM21Ga2IwV1hzS1Q5dXFNS0JsRUtYVkZRa1o3YWthQ2IwWm4vZCtsTEZ5b1Jwb3AyelRMVEhqcndQd1Mxa21qeHJ3ZFR2QUdjaWYrcGdmYktDMHJJUE1DVEgyaE04aXBGeTQ2aVU4NFlONXdkNWhoUDhIWExoZTVuUnZ0eThEcXVFT2M4ZXJPcm5CYTlCWEg4WEhIV01pMzU3U0JZUHlTS3hvMjFkemdERXo3elRPdG1zZVhXQUZZT0lQLzI4TXhIS01GVm11N3FuU25FRXRNbnJ0cU1Sejd6aDFLZFB2U1JRZEZ6YzFNVUM2WHphYXByRVJ2WjlnNUM3M1pSS3VHZnRJWmRJZFRtTXkvWVEzaE02NlVEamx2bXZKaW0xbWMzZFZZbVl4RFAxMnpJK3RTWDlpUG5kVllZLzREYTdHM1lmNWxQN0w2Rmp5a0NYbld0YlYyTWtadmh0NzVKTGt3L3ZBQ2JjSDFaMmpwTjRMYkFxZHp0WFB2c2d6SnRNZ2tjY2JEaFoxN1ZkcDFiODZhRFA2SFRGLzFBZlRkMmZ3dVhJV3YzVUxyWGZpSS91UFAxMzhBY3NuK3V4NE1BQUE9}
