apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 1a4308e8-64de-49b0-942c-eea84bb60bb0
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
kind: Namespace
metadata:
  name: default
  uid: 52037f0d-389f-4a46-b529-7f00567beab4
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232001'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: 1cd8c444-31a0-4085-8b20-d4b40242ecaf, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232002'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: c8967fd0-1087-40bb-ac94-fa25711c37d9
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232003'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: c536a09b-227a-4c6a-abca-8b71a73c92b6, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232004'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: b1cf68dd-3e14-4334-a4f0-215f0cd7d086
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232005'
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
  uid: b29b698f-e7e8-40ed-941f-f22457517442
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232006'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: b1cf68dd-3e14-4334-a4f0-215f0cd7d086, controller: true, blockOwnerDeletion: true}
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
  name: coredns-kxwcxnrmlj-pvn62
  namespace: kube-system
  uid: 8a16b529-af95-41cb-b88e-cd3dc213dd77
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: b29b698f-e7e8-40ed-941f-f22457517442, controller: true, blockOwnerDeletion: true}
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
    containerID: containerd://2d49a0e19b0a4248e81ce9441396a73b53efb1636cb644792d4259d27bde2519
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: f76d4f30-6e46-4917-b697-7cade8352d6d, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232008'}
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
  uid: eb415fa7-b416-4635-b137-a261d05f907f
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232009'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: f76d4f30-6e46-4917-b697-7cade8352d6d, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-pvn62, namespace: kube-system, uid: 8a16b529-af95-41cb-b88e-cd3dc213dd77}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  uid: 7a6f48f4-52f1-42ff-8f89-f7106d6e7a78
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, accel.example.com/present: 'true', accel.example.com/product: Studio-W2080, accel.example.com/driver: '570.86'}
spec: {podCIDR: 10.244.2.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.12}
  - {type: Hostname, address: gpu-1}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110', accel.example.com/gpu: '2'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110', accel.example.com/gpu: '2'}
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
  name: gpu-2
  uid: 39387247-8f93-4194-8248-34d9841d173f
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232011'
  labels: {kubernetes.io/hostname: gpu-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64, accel.example.com/present: 'true', accel.example.com/product: Studio-W2080, accel.example.com/driver: '570.86'}
spec: {podCIDR: 10.244.3.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.13}
  - {type: Hostname, address: gpu-2}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110', accel.example.com/gpu: '2'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110', accel.example.com/gpu: '2'}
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
  name: gpu-3
  uid: 2905cc64-0fd7-46c7-a50c-efcc0df125ca
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232012'
  labels: {kubernetes.io/hostname: gpu-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64, accel.example.com/present: 'true', accel.example.com/product: Studio-W2080, accel.example.com/driver: '570.86'}
spec: {podCIDR: 10.244.4.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.14}
  - {type: Hostname, address: gpu-3}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110', accel.example.com/gpu: '2'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110', accel.example.com/gpu: '2'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientPID, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:20Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, osImage: Ubuntu 24.04.3 LTS, kernelVersion: 6.8.0-87-generic, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: accel-device-plugin
  namespace: kube-system
  uid: ba91b4e8-61d8-4df6-9166-cb1cf4ee2c3e
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232013'
  labels: {app.kubernetes.io/name: accel-device-plugin}
  generation: 1
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: accel-device-plugin}
  template:
    metadata:
      labels: {app.kubernetes.io/name: accel-device-plugin}
    spec:
      containers:
      - name: plugin
        image: registry.example.com/accel/device-plugin:0.17.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      nodeSelector: {accel.example.com/present: 'true'}
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, observedGeneration: 1, numberAvailable: 3}
---
apiVersion: v1
kind: Pod
metadata:
  name: accel-device-plugin-fkdq5
  namespace: kube-system
  uid: 74ef06a5-373a-4026-94de-f4910ae659ce
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232014'
  labels: {app.kubernetes.io/name: accel-device-plugin, controller-revision-hash: pwmp2tq5tq, pod-template-generation: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: accel-device-plugin, uid: ba91b4e8-61d8-4df6-9166-cb1cf4ee2c3e, controller: true, blockOwnerDeletion: true}
  generateName: accel-device-plugin-
spec:
  containers:
  - name: plugin
    image: registry.example.com/accel/device-plugin:0.17.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeSelector: {accel.example.com/present: 'true'}
  nodeName: gpu-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.12
  podIP: 10.244.2.13
  startTime: '2026-11-13T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  containerStatuses:
  - name: plugin
    image: registry.example.com/accel/device-plugin:0.17.1
    imageID: registry.example.com/accel/device-plugin@sha256:269e1cc2615630eb7728825471330737572c3369aef4c353a5a488b32e367fec
    containerID: containerd://396cf4e940215fb239e6321f68ccd71628b666c9dbf8e4e6c22d285f11e9e088
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: accel-device-plugin-vwml4
  namespace: kube-system
  uid: f2906df6-55fb-4d05-8ffe-0e9b6b476159
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232015'
  labels: {app.kubernetes.io/name: accel-device-plugin, controller-revision-hash: pwmp2tq5tq, pod-template-generation: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: accel-device-plugin, uid: ba91b4e8-61d8-4df6-9166-cb1cf4ee2c3e, controller: true, blockOwnerDeletion: true}
  generateName: accel-device-plugin-
spec:
  containers:
  - name: plugin
    image: registry.example.com/accel/device-plugin:0.17.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeSelector: {accel.example.com/present: 'true'}
  nodeName: gpu-2
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.13
  podIP: 10.244.3.14
  startTime: '2026-11-13T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  containerStatuses:
  - name: plugin
    image: registry.example.com/accel/device-plugin:0.17.1
    imageID: registry.example.com/accel/device-plugin@sha256:269e1cc2615630eb7728825471330737572c3369aef4c353a5a488b32e367fec
    containerID: containerd://688c2150f9d0a40517c87009041c12a43eccbac70a7b5cb740b9528ef9a13fab
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: accel-device-plugin-xsmqb
  namespace: kube-system
  uid: 85ea3c33-9ae8-4942-ac13-b1690cb90fbf
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232016'
  labels: {app.kubernetes.io/name: accel-device-plugin, controller-revision-hash: pwmp2tq5tq, pod-template-generation: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: accel-device-plugin, uid: ba91b4e8-61d8-4df6-9166-cb1cf4ee2c3e, controller: true, blockOwnerDeletion: true}
  generateName: accel-device-plugin-
spec:
  containers:
  - name: plugin
    image: registry.example.com/accel/device-plugin:0.17.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeSelector: {accel.example.com/present: 'true'}
  nodeName: gpu-3
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.14
  podIP: 10.244.4.15
  startTime: '2026-11-13T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  containerStatuses:
  - name: plugin
    image: registry.example.com/accel/device-plugin:0.17.1
    imageID: registry.example.com/accel/device-plugin@sha256:269e1cc2615630eb7728825471330737572c3369aef4c353a5a488b32e367fec
    containerID: containerd://ea881af0dc6f5caaba09531c65b2968fdf34a33bb79d488d4047f25672958229
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: gpu-metrics
  uid: baeee829-7bd6-4232-b2b7-cce5a4db2c05
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995617'
  labels: {kubernetes.io/metadata.name: gpu-metrics}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: gpu-metrics, uid: 0e6338dd-75e7-4d8b-8fd9-2c68f00ae2e7, creationTimestamp: '2026-12-30T13:36:00Z', resourceVersion: '8995618'}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: gaugewright-counters
  namespace: gpu-metrics
  uid: 2e26305b-e153-47e0-a5ff-de33c5aaa6da
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995619'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: gaugewright}
  annotations: {meta.helm.sh/release-name: gaugewright, meta.helm.sh/release-namespace: gpu-metrics}
data:
  basic.csv: |
    GPU_TEMP,gauge
    POWER_DRAW,gauge
    GPU_BUSY,gauge
    MEM_USED,gauge
  full.csv: |
    GPU_TEMP,gauge
    POWER_DRAW,gauge
    GPU_BUSY,gauge
    MEM_USED,gauge
    PROF_ENGINE_ACTIVE,gauge
    PROF_TENSOR_ACTIVE,gauge
    PROF_DRAM_ACTIVE,gauge
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: gaugewright
  namespace: gpu-metrics
  uid: 4af30468-6aec-490b-9ca6-5ca82cc27f90
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995620'
  labels: {app.kubernetes.io/name: gaugewright, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: gaugewright}
  annotations: {meta.helm.sh/release-name: gaugewright, meta.helm.sh/release-namespace: gpu-metrics}
  generation: 1
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: gaugewright}
  template:
    metadata:
      labels: {app.kubernetes.io/name: gaugewright}
    spec:
      containers:
      - name: exporter
        image: registry.example.com/gaugewright/exporter:2.1.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 9400, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /health, port: 9400, scheme: HTTP}
        volumeMounts:
        - {name: counters, mountPath: /etc/gaugewright, readOnly: true}
        args: [--counters, /etc/gaugewright/full.csv]
        securityContext:
          runAsUser: 0
          capabilities:
            add: [SYS_ADMIN]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      nodeSelector: {accel.example.com/present: 'true'}
      volumes:
      - name: counters
        configMap: {name: gaugewright-counters, defaultMode: 420}
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberMisscheduled: 0, numberReady: 0, observedGeneration: 1, numberUnavailable: 3}
---
apiVersion: v1
kind: Pod
metadata:
  name: gaugewright-q85gx
  namespace: gpu-metrics
  uid: 5a77a22f-3f8a-4862-9767-5f6c8e4587ea
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995621'
  labels: {app.kubernetes.io/name: gaugewright, controller-revision-hash: grfdr54ksl, pod-template-generation: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: gaugewright, uid: 4af30468-6aec-490b-9ca6-5ca82cc27f90, controller: true, blockOwnerDeletion: true}
  generateName: gaugewright-
spec:
  containers:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 9400, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /health, port: 9400, scheme: HTTP}
    volumeMounts:
    - {name: counters, mountPath: /etc/gaugewright, readOnly: true}
    args: [--counters, /etc/gaugewright/full.csv]
    securityContext:
      runAsUser: 0
      capabilities:
        add: [SYS_ADMIN]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeSelector: {accel.example.com/present: 'true'}
  volumes:
  - name: counters
    configMap: {name: gaugewright-counters, defaultMode: 420}
  nodeName: gpu-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.12
  podIP: 10.244.2.16
  startTime: '2026-12-30T13:36:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imageID: registry.example.com/gaugewright/exporter@sha256:a228f57c4d623e70dfa52b9ef94c6c48e5f0734d1c2d432c69ddd77411f5acce
    containerID: containerd://0b75744558b0e1107d7867f3a8f3ee5d64ae5ed0bda0e8fc43288c890a473dfc
    ready: false
    started: false
    restartCount: 13
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:01Z', containerID: 'containerd://0b75744558b0e1107d7867f3a8f3ee5d64ae5ed0bda0e8fc43288c890a473dfc'}
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=gaugewright-q85gx_gpu-metrics(5a77a22f-3f8a-4862-9767-5f6c8e4587ea)}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-q85gx.1886320d2bff53d9, namespace: gpu-metrics, uid: d6c89f9d-08bb-460a-885c-4a54a2dd6a65, creationTimestamp: '2026-12-30T13:36:00Z', resourceVersion: '8995622'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-q85gx, uid: 5a77a22f-3f8a-4862-9767-5f6c8e4587ea, namespace: gpu-metrics}
reason: Scheduled
message: Successfully assigned gpu-metrics/gaugewright-q85gx to gpu-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:36:00Z'
lastTimestamp: '2026-12-30T13:36:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-q85gx.18866b5a002be50b, namespace: gpu-metrics, uid: 09ff1b34-fdd6-4f64-9d69-11d09ef7ef75, creationTimestamp: '2026-12-30T13:36:24Z', resourceVersion: '8995663'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-q85gx, uid: 5a77a22f-3f8a-4862-9767-5f6c8e4587ea, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: Pulled
message: Container image "registry.example.com/gaugewright/exporter:2.1.0" already present on machine
type: Normal
count: 13
firstTimestamp: '2026-12-30T13:36:24Z'
lastTimestamp: '2026-12-30T14:18:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-q85gx.188606f5486270ae, namespace: gpu-metrics, uid: 5cd539a5-1884-4f80-a967-d83eea2bf2af, creationTimestamp: '2026-12-30T13:36:36Z', resourceVersion: '8995684'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-q85gx, uid: 5a77a22f-3f8a-4862-9767-5f6c8e4587ea, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: BackOff
message: Back-off restarting failed container exporter in pod gaugewright-q85gx_gpu-metrics(5a77a22f-3f8a-4862-9767-5f6c8e4587ea)
type: Warning
count: 198
firstTimestamp: '2026-12-30T13:36:36Z'
lastTimestamp: '2026-12-30T14:19:36Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: gaugewright-hmbz9
  namespace: gpu-metrics
  uid: 60eb2049-de12-4a9d-bb07-c1f89013deb3
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995625'
  labels: {app.kubernetes.io/name: gaugewright, controller-revision-hash: grfdr54ksl, pod-template-generation: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: gaugewright, uid: 4af30468-6aec-490b-9ca6-5ca82cc27f90, controller: true, blockOwnerDeletion: true}
  generateName: gaugewright-
spec:
  containers:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 9400, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /health, port: 9400, scheme: HTTP}
    volumeMounts:
    - {name: counters, mountPath: /etc/gaugewright, readOnly: true}
    args: [--counters, /etc/gaugewright/full.csv]
    securityContext:
      runAsUser: 0
      capabilities:
        add: [SYS_ADMIN]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeSelector: {accel.example.com/present: 'true'}
  volumes:
  - name: counters
    configMap: {name: gaugewright-counters, defaultMode: 420}
  nodeName: gpu-2
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.13
  podIP: 10.244.3.17
  startTime: '2026-12-30T13:36:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imageID: registry.example.com/gaugewright/exporter@sha256:a228f57c4d623e70dfa52b9ef94c6c48e5f0734d1c2d432c69ddd77411f5acce
    containerID: containerd://3f21df925bc753eab89f180179d01b81a86596111bf0a2a8e1d2ccb33a1f896e
    ready: false
    started: false
    restartCount: 13
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:01Z', containerID: 'containerd://3f21df925bc753eab89f180179d01b81a86596111bf0a2a8e1d2ccb33a1f896e'}
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=gaugewright-hmbz9_gpu-metrics(60eb2049-de12-4a9d-bb07-c1f89013deb3)}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-hmbz9.18862b53333a0096, namespace: gpu-metrics, uid: 101c4f64-e313-4690-8b23-ac2ad732a1a1, creationTimestamp: '2026-12-30T13:36:00Z', resourceVersion: '8995626'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-hmbz9, uid: 60eb2049-de12-4a9d-bb07-c1f89013deb3, namespace: gpu-metrics}
reason: Scheduled
message: Successfully assigned gpu-metrics/gaugewright-hmbz9 to gpu-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:36:00Z'
lastTimestamp: '2026-12-30T13:36:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-hmbz9.188698cc2046def7, namespace: gpu-metrics, uid: 70e7790b-3260-4f93-889b-9b7719c4f290, creationTimestamp: '2026-12-30T13:36:24Z', resourceVersion: '8995667'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-hmbz9, uid: 60eb2049-de12-4a9d-bb07-c1f89013deb3, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: Pulled
message: Container image "registry.example.com/gaugewright/exporter:2.1.0" already present on machine
type: Normal
count: 13
firstTimestamp: '2026-12-30T13:36:24Z'
lastTimestamp: '2026-12-30T14:18:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-hmbz9.18860c2e2895afce, namespace: gpu-metrics, uid: c8d56dec-dfc4-4931-999a-a5c24b3be84f, creationTimestamp: '2026-12-30T13:36:36Z', resourceVersion: '8995688'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-hmbz9, uid: 60eb2049-de12-4a9d-bb07-c1f89013deb3, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: BackOff
message: Back-off restarting failed container exporter in pod gaugewright-hmbz9_gpu-metrics(60eb2049-de12-4a9d-bb07-c1f89013deb3)
type: Warning
count: 198
firstTimestamp: '2026-12-30T13:36:36Z'
lastTimestamp: '2026-12-30T14:19:36Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: gaugewright-t4hcm
  namespace: gpu-metrics
  uid: bdcbbf27-bf7d-4291-ac4f-892d42b08912
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995629'
  labels: {app.kubernetes.io/name: gaugewright, controller-revision-hash: grfdr54ksl, pod-template-generation: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: DaemonSet, name: gaugewright, uid: 4af30468-6aec-490b-9ca6-5ca82cc27f90, controller: true, blockOwnerDeletion: true}
  generateName: gaugewright-
spec:
  containers:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 9400, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /health, port: 9400, scheme: HTTP}
    volumeMounts:
    - {name: counters, mountPath: /etc/gaugewright, readOnly: true}
    args: [--counters, /etc/gaugewright/full.csv]
    securityContext:
      runAsUser: 0
      capabilities:
        add: [SYS_ADMIN]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeSelector: {accel.example.com/present: 'true'}
  volumes:
  - name: counters
    configMap: {name: gaugewright-counters, defaultMode: 420}
  nodeName: gpu-3
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.14
  podIP: 10.244.4.18
  startTime: '2026-12-30T13:36:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imageID: registry.example.com/gaugewright/exporter@sha256:a228f57c4d623e70dfa52b9ef94c6c48e5f0734d1c2d432c69ddd77411f5acce
    containerID: containerd://09eb0e40240abcfad97cc419610b77a6634843ab4feeb56874403901b19c7058
    ready: false
    started: false
    restartCount: 13
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:01Z', containerID: 'containerd://09eb0e40240abcfad97cc419610b77a6634843ab4feeb56874403901b19c7058'}
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=exporter pod=gaugewright-t4hcm_gpu-metrics(bdcbbf27-bf7d-4291-ac4f-892d42b08912)}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-t4hcm.18869486c6c30db3, namespace: gpu-metrics, uid: fd5e68a1-5e74-4c4d-b3e4-1e6bc70253b6, creationTimestamp: '2026-12-30T13:36:00Z', resourceVersion: '8995630'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-t4hcm, uid: bdcbbf27-bf7d-4291-ac4f-892d42b08912, namespace: gpu-metrics}
reason: Scheduled
message: Successfully assigned gpu-metrics/gaugewright-t4hcm to gpu-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:36:00Z'
lastTimestamp: '2026-12-30T13:36:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-t4hcm.18865170d5bfadc9, namespace: gpu-metrics, uid: 9087daa3-3f88-4691-8268-45010df6b018, creationTimestamp: '2026-12-30T13:36:24Z', resourceVersion: '8995671'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-t4hcm, uid: bdcbbf27-bf7d-4291-ac4f-892d42b08912, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: Pulled
message: Container image "registry.example.com/gaugewright/exporter:2.1.0" already present on machine
type: Normal
count: 13
firstTimestamp: '2026-12-30T13:36:24Z'
lastTimestamp: '2026-12-30T14:18:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-t4hcm.188655a7a72fd969, namespace: gpu-metrics, uid: 23c1497d-baaa-4594-bf1b-c5ad3ec241f7, creationTimestamp: '2026-12-30T13:36:36Z', resourceVersion: '8995692'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-t4hcm, uid: bdcbbf27-bf7d-4291-ac4f-892d42b08912, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: BackOff
message: Back-off restarting failed container exporter in pod gaugewright-t4hcm_gpu-metrics(bdcbbf27-bf7d-4291-ac4f-892d42b08912)
type: Warning
count: 198
firstTimestamp: '2026-12-30T13:36:36Z'
lastTimestamp: '2026-12-30T14:19:36Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: gaugewright
  namespace: gpu-metrics
  uid: 5a048b06-2aff-4f62-a7a5-d76fd274f468
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995633'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: gaugewright}
  annotations: {meta.helm.sh/release-name: gaugewright, meta.helm.sh/release-namespace: gpu-metrics}
spec:
  type: ClusterIP
  clusterIP: 10.96.93.221
  selector: {app.kubernetes.io/name: gaugewright}
  ports:
  - {name: main, port: 9400, targetPort: 9400, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: gaugewright-qfsgz
  namespace: gpu-metrics
  uid: 3f584b80-4717-4e71-bd06-b1bcc5043871
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995634'
  labels: {kubernetes.io/service-name: gaugewright, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: gaugewright, uid: 5a048b06-2aff-4f62-a7a5-d76fd274f468, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.2.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: gpu-1
  targetRef: {kind: Pod, name: gaugewright-q85gx, namespace: gpu-metrics, uid: 5a77a22f-3f8a-4862-9767-5f6c8e4587ea}
- addresses: [10.244.3.17]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: gpu-2
  targetRef: {kind: Pod, name: gaugewright-hmbz9, namespace: gpu-metrics, uid: 60eb2049-de12-4a9d-bb07-c1f89013deb3}
- addresses: [10.244.4.18]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: gpu-3
  targetRef: {kind: Pod, name: gaugewright-t4hcm, namespace: gpu-metrics, uid: bdcbbf27-bf7d-4291-ac4f-892d42b08912}
ports:
- {name: main, port: 9400, protocol: TCP}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.gaugewright.v1
  namespace: gpu-metrics
  uid: e983dd43-c625-424f-bbab-fcbc32f88dc0
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995635'
  labels: {name: gaugewright, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQThWV1c0L2lOaFQrSzFiNnNDOGJick1kYWZOR1o5aFpwTUpFQkhhMUxSVXl6b0ZZNDlpcDdiQ0R0dlBmZTV3UWtuQ3BlR21iQjRUUC9mS2RZLy93SkUzQkM0aTNwZmtXdm11K1RhejNuaFJrazFGVzhyTGNUOEZxem96ajdVQWJyaVJ5K25qaWNxUHc3dzl2dzdXeHF4Z3lvZllRTzcxQmIzRHY5d2YrWFcvZXZ3dnU3b05lN3pkblFOQWJCV01RWUVzUmR6U1cydHk0MDFHNUVESk04OHlXSVhsamlXSkNFS2JTekdsN2J5akRFcXB0RVNYbVFXTnFhWEc0a255ZG9EZm85RHM5UjZOWjl1VWltVGZJdTRIM1ZyaFRjc08zem9VN3BWVHlEUmpuMy9OOWZ5bC9JcEhLTllPQU5CeDNMV0RBMUlMcGx1b3B6VHA3bW9xbHJKMEVaTmRmU2hkL3NKU0VyS25ock1QTUxpQi91VE1oVCtGaU5SOU53dmVGNVpJV1BuOGR6VmFQcytIWEp0VkovcktJdmpWcGs5Rmt0WWhHanpWdGt3dnhyenBBN2RuenA5Vm8ralNlamxiRGgvbjR5K2lNT3g5Tm8rZlpOUzQ2bnB6d1hyaU1BL0pRMUhGQ3M2V3MybDZVVGRBMUNCT1VKckN4blpkOERWb2lXRXlIcXk1M0NKSW43Ymttak0ybFc0ajk5VDRnbjBHa1RzN0JxcVhzTTVWTGl5MnN1TVZvb1VnOVdFdDVFelJpQ3FtU0J1d0ZhR0J3cHV2d1VXYi9XSWhHWVAvajdDL0puVlhrWXBuK3FUb21BMWJFYkhBbk1LdjBJWUdVV3BiODJrenBadjlWVlN0THpTSzVUN1N0M213WFk2eUNkUjlPczZWY1lwZU9KSjlRdlcxYTlvbmZ3a2hGN1lKbDNTWVNxbm1zaFhpS0hRaUloaTAzVnU4NzhFcmQ0dXZnL210cHdtdW1OTm9QaXQxMW9oK2kyVkFKenJDUDQ4MVUyVkNEQVdscnNUTFR5a2hOZCtkMkpzZDhRMlFGNU9PSFhzTmJaU2hGaVNZMTA4b3Fwa1JBNWc5aHpkQkFZelJsVEtqVkdvS214b1p5a1d1WUp4aHBvZ1FDL3E3SlRxek5uc0MyVk5BTnRVbEF1Z2xRWVpNVDFzVm9zWmNzQVJmeDUvazhiRVVNbXFzNEFrdzNObmdWdHRRc1QwSGx0dVkyVXpMRmhKdFdhQnIrelBHS01DZnhzaXgzcG50cG01emlaR3RzMWVEbit3bXZXUVpZcnJuZDQ5Nno4TnJPbmRHTXJybmdsc09wRXhySEp4U2ZSTitpMWZCeE1wNjJnc3psMEN3TVlvZzBzdDBwa2Fjd2NlaHRBeUYxcExDcytBbU96d0Z4anY2eSs4OVNZS0pXNTFCeFlta3FxRDZJM0tEU0ovZnlxTmhTeFJDMWQwU1JKR01nV3NPUmxSQVB5RHRuL1YwbGlsU0xqNFhLeFZCOHAvdGpWSmo3ampNWXNpTGNhUkY1REJ1YWk2Ti9qQ2Zsa3JybnlKUEdQUmEyY1hKM3JGeFp0K1pTWU5WOTFXckh3ZjRFOHdySWg4R0ZZYnAyMDF5cmI1N2hub1BJYXZ6ZDdnL090QktDeSsyaTRCMERTT2xybEd1M1lIb04wa0xTSFk0ZlhRczRZdHZ1TXp6TW1sWnV2Tk1PUmIzeTJDa3ZzNmlVK2I4djhwdHVxSG9sK21mYjduVExYTmg3aUw0dDJQYnlQTG4wYnIzZ2lwWWNobVNNNXQyTE5WSHF4YjJoZi8vajdXOWV1VmtHL2dzQUFBPT0=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gaugewright-q85gx, namespace: gpu-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: true
text: |
  time="2026-12-30T14:18:00Z" level=info msg="gaugewright 2.1.0 is starting"
  time="2026-12-30T14:18:00Z" level=info msg="the GPU management library is up, 2 devices"
  time="2026-12-30T14:18:00Z" level=info msg="read 7 counters from /etc/gaugewright/full.csv"
  time="2026-12-30T14:18:00Z" level=fatal msg="cannot watch the counters: the library module that serves this request is not loaded"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gaugewright-hmbz9, namespace: gpu-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: true
text: |
  time="2026-12-30T14:18:00Z" level=info msg="gaugewright 2.1.0 is starting"
  time="2026-12-30T14:18:00Z" level=info msg="the GPU management library is up, 2 devices"
  time="2026-12-30T14:18:00Z" level=info msg="read 7 counters from /etc/gaugewright/full.csv"
  time="2026-12-30T14:18:00Z" level=fatal msg="cannot watch the counters: the library module that serves this request is not loaded"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gaugewright-t4hcm, namespace: gpu-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: true
text: |
  time="2026-12-30T14:18:00Z" level=info msg="gaugewright 2.1.0 is starting"
  time="2026-12-30T14:18:00Z" level=info msg="the GPU management library is up, 2 devices"
  time="2026-12-30T14:18:00Z" level=info msg="read 7 counters from /etc/gaugewright/full.csv"
  time="2026-12-30T14:18:00Z" level=fatal msg="cannot watch the counters: the library module that serves this request is not loaded"
