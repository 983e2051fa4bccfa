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
  generation: 2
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
        args: [--counters, /etc/gaugewright/basic.csv]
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
status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, observedGeneration: 2, numberAvailable: 3}
---
apiVersion: v1
kind: Pod
metadata:
  name: gaugewright-xrsqq
  namespace: gpu-metrics
  uid: c5a3e1a8-e52a-41cb-bc87-8d67b61399dd
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999521'
  labels: {app.kubernetes.io/name: gaugewright, controller-revision-hash: ps4825hmlc, pod-template-generation: '2'}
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
    args: [--counters, /etc/gaugewright/basic.csv]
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
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imageID: registry.example.com/gaugewright/exporter@sha256:a228f57c4d623e70dfa52b9ef94c6c48e5f0734d1c2d432c69ddd77411f5acce
    containerID: containerd://de15764c8bf1018c5af546e6ce9c39ebcddb5fc4e595bd0602f4639ee8475beb
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-xrsqq.1886e17d2b1dcf1f, namespace: gpu-metrics, uid: 803715e9-8c2c-45fe-8d5f-d23acd581107, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999522'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-xrsqq, uid: c5a3e1a8-e52a-41cb-bc87-8d67b61399dd, namespace: gpu-metrics}
reason: Scheduled
message: Successfully assigned gpu-metrics/gaugewright-xrsqq to gpu-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-xrsqq.1886692d9c8dd569, namespace: gpu-metrics, uid: 1bcfeba5-ddc3-4674-9b9f-1b926a474e94, creationTimestamp: '2026-12-30T14:15:07Z', resourceVersion: '8999534'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-xrsqq, uid: c5a3e1a8-e52a-41cb-bc87-8d67b61399dd, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: Started
message: Started container exporter
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:07Z'
lastTimestamp: '2026-12-30T14:15:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: gaugewright-g4xbf
  namespace: gpu-metrics
  uid: ed20367a-3e30-4840-aedf-feb8446a2b38
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999524'
  labels: {app.kubernetes.io/name: gaugewright, controller-revision-hash: ps4825hmlc, pod-template-generation: '2'}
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
    args: [--counters, /etc/gaugewright/basic.csv]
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
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imageID: registry.example.com/gaugewright/exporter@sha256:a228f57c4d623e70dfa52b9ef94c6c48e5f0734d1c2d432c69ddd77411f5acce
    containerID: containerd://83f8ea298bd956ef3a73c3ef028a5dc51fd0200ae96162994bbc7e55c6de1964
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-g4xbf.188644b1540ba8d0, namespace: gpu-metrics, uid: 196f66a3-3752-4363-8a6a-b015e562bc12, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999525'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-g4xbf, uid: ed20367a-3e30-4840-aedf-feb8446a2b38, namespace: gpu-metrics}
reason: Scheduled
message: Successfully assigned gpu-metrics/gaugewright-g4xbf to gpu-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-g4xbf.18862636b082590a, namespace: gpu-metrics, uid: 650b94f8-5f82-4fda-bbcb-26860d12e0fc, creationTimestamp: '2026-12-30T14:15:07Z', resourceVersion: '8999537'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-g4xbf, uid: ed20367a-3e30-4840-aedf-feb8446a2b38, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: Started
message: Started container exporter
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:07Z'
lastTimestamp: '2026-12-30T14:15:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: gaugewright-h9n2v
  namespace: gpu-metrics
  uid: 0595c3da-901d-40de-b4e2-aeec9e342f51
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999527'
  labels: {app.kubernetes.io/name: gaugewright, controller-revision-hash: ps4825hmlc, pod-template-generation: '2'}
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
    args: [--counters, /etc/gaugewright/basic.csv]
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
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/gaugewright/exporter:2.1.0
    imageID: registry.example.com/gaugewright/exporter@sha256:a228f57c4d623e70dfa52b9ef94c6c48e5f0734d1c2d432c69ddd77411f5acce
    containerID: containerd://9fc76484a3a092c2eff51fbaa3e4b1640aeac016926753db1300747cfee5be66
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-h9n2v.1886bb9792b9501d, namespace: gpu-metrics, uid: b1289379-0b0d-465f-ab23-47a89cc28803, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999528'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-h9n2v, uid: 0595c3da-901d-40de-b4e2-aeec9e342f51, namespace: gpu-metrics}
reason: Scheduled
message: Successfully assigned gpu-metrics/gaugewright-h9n2v to gpu-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: gaugewright-h9n2v.1886f7ae269d4ed9, namespace: gpu-metrics, uid: 610d565d-d08b-4ce1-ad08-c19df3a1a4f8, creationTimestamp: '2026-12-30T14:15:07Z', resourceVersion: '8999540'}
involvedObject: {apiVersion: v1, kind: Pod, name: gaugewright-h9n2v, uid: 0595c3da-901d-40de-b4e2-aeec9e342f51, namespace: gpu-metrics, fieldPath: 'spec.containers{exporter}'}
reason: Started
message: Started container exporter
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:07Z'
lastTimestamp: '2026-12-30T14:15:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: gaugewright
  namespace: gpu-metrics
  uid: 5a048b06-2aff-4f62-a7a5-d76fd274f468
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8995630'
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
  resourceVersion: '8995631'
  labels: {kubernetes.io/service-name: gaugewright, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: gaugewright, uid: 5a048b06-2aff-4f62-a7a5-d76fd274f468, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.2.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: gpu-1
  targetRef: {kind: Pod, name: gaugewright-xrsqq, namespace: gpu-metrics, uid: c5a3e1a8-e52a-41cb-bc87-8d67b61399dd}
- addresses: [10.244.3.17]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: gpu-2
  targetRef: {kind: Pod, name: gaugewright-g4xbf, namespace: gpu-metrics, uid: ed20367a-3e30-4840-aedf-feb8446a2b38}
- addresses: [10.244.4.18]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: gpu-3
  targetRef: {kind: Pod, name: gaugewright-h9n2v, namespace: gpu-metrics, uid: 0595c3da-901d-40de-b4e2-aeec9e342f51}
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
  resourceVersion: '8995632'
  labels: {name: gaugewright, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQThWV1c0L2lOaFQrSzFiNnNDOGJick1kYWZOR1o5aFpwTUpFQkhhMUxSVXl6b0ZZNDlpcDdiQ0R0dlBmZTV3UWtuQ3BlR21iQjRUUDlUdFgrNGNuYVFwZVFMd3R6YmZ3WGZOdFlyMzNwQ0NiakxLU2wrVitDbFp6Wmh4dkI5cHdKWkhUeHhPWEc0Vi9mM2dicm8xZHhaQUp0WWZZNlExNmczdS9QL0R2ZXZQK1hYQjNIL1I2dnprRGd0NG9HSU1BVzRxNG83SFU1c2FkVEo0aENJaVJWNGdacG5sbVMxRGVXS0tnRUlTcE5IUDYzaHZLc0lScVcrREVTR2hNTFMwT1Y4S3ZRL1FHblg2bjUyZzB5NzVjSlBNR2VUZnczZ3AzU203NDFybHdwNVJLdmdIai9IdSs3eS9sVHlSU3VXWVFrSWJqcmdVRVRDMllicW1lMHF5enA2bFl5dHBKUUhiOXBYVDRnNlVrWkUwTlp4MW1kZ0g1eTUwSmVRb1hxL2xvRXI0dkxKZTA4UG5yYUxaNm5BMi9OcWxPOHBkRjlLMUptNHdtcTBVMGVxeHBtMXlJZjlVQmFzK2VQNjFHMDZmeGRMUWFQc3pIWDBabjNQbG9HajNQcm5IUjhlU0U5OEpsSEpDSElvOFRtaTFsVmZZaWJZS3VRWmlnTklHRjdiemthOUFTbThWMHVPcHkxMEh5cER6WGhMRzRkQXV4djk0SDVET0kxTW01dG1vcCswemwwbUlKSzI0eFhDaFNqOVpTM3RRYU1ZVlVTUVAyUW1zZ09OTjEvVkZHLzFpSVJtRC80K2d2eVoxbDVHS2EvaWs3SmdOV1lEYTRGWmhWK2hCQVNpMUxmbTJHZExQL0txdVZwV2FTM0NmYVZtKzJpeGdyc083RGFiYVVTNnpTa2VRVHFyZE55ejd4V3oxU1VidGdXYmZaQ2RVODFrSTh4UW9FUk1PV0c2djNIWGlsYnZGMWNQKzFOT0UxVXhydEI4WHVPdEVQMFd5b0JHZFl4L0ZtcW15b3dZQzB0VmdaYVdXa3BydHpPNUpqdkNHeUF2THhRNi9oclRLVW9rU1RtbWxsRlZNaUlQT0hzR1pvb0RHYU1pYlVhZzFCVTJORHVjZzF6Qk5FbWlpQkRYL1haQ2ZXWms5Z1d5cm9odG9rSU4wRXFMREpDZXNpV3F3bFM4QWgvanlmaHkzRW9MbUtJOEJ3WTRPWFlVdk44aFJVYm10dU15UlRUTGhwUWRQd1o0NVhoRG5CeTdMY21lNmxiWEtLazYyeFZJT2Y3eWU4WmhsZ3VlWjJqM3ZQd21zN2RrWXp1dWFDV3c2blRtZ2NuMUI4RW4yTFZzUEh5WGphQXBuTG9Wa1k3Q0hTaUhhblJKN0N4SFZ2dXhGU1J3ckxqSi8wOFhsRG5IZC9XZjFuS1RCUXEzT29PTEUwVmFzK2lOeWcwaWYzOXFqWVVzVVF0WGRFRVNSaklGckRrWlV0SHBCM3p2cTdTaFNwRmg4TGxZdWgrRTczUjFRWSs0NHpHTElDN3JSQUhzT0c1dUxvSC9Ha1hGTDNISG5TdU1mQ2RwL2NIVE5YNXEyNUZGaDFYN1hLY2JBL3diZ0M4bUZ3WVppdTNUVFg4cHRudU9jZ3NocC90L3VETTYyRTRISzdLSGhIQUNsOWpYTHRGa3l2UVZwSXVzUHhvMnNCeDk2Mit3d1BzNmFWRysrMFExS3ZQSGJLeXl3cVpmN3ZpL3ltRzZwZWlmN1p0anZkTWhmMkhuYmZGbXg3ZVo1Y2VyZGVjRVZKRGtNeVJ2UHV4Wm9vOWVKZTBiLy84ZlkzYmlHb1p3QU1BQUE9}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.gaugewright.v2
  namespace: gpu-metrics
  uid: 7964a3ad-41ac-43f3-a9dc-6d19a2ddb9ab
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999533'
  labels: {name: gaugewright, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQThWV1cyL2JOaFQrSzRUMzBKZksxelJBOWVZbGJtcGdkZ1RMYnRITmcwRlR4eElSaXRSSXlvM1I1Yi92VUlvc3liRUx2MnpUZzJHZSsrVTdoL3pSa1RTRmprODZNYzFqK0s1NW5Oak9lMUtRVFVaWnljdHlMd1dyT1RPT3R3ZHR1SkxJR2VLSnk1M0N2ejg2TzY2TjNVU1FDWFdBeU9rTis4TmJiekQwUnYzbFlPU1BidjErLzNkblFOQ2ZDTjc0Z3crVllBUUNiQ25panNaU214dDNPaW9YUW9acG50a3lwTTRxaXpXTmdEQ1ZaazY3ODRJeUxLSGFGbEZpSGpTaWxoYUhDOG5YQ1hhRzNVRzM3MmcweTc2Y0pmTUdlVC9zdkJUdWxOenh1SERCVkM0dFNqajJsaHJPdXN6c2k1aFNLdmtPakF1cjQzbmVXdjVDUXBWckJqNXB4Tk96Z0hsUUM2WlhXazFwMWozUVZLeGw3ZHNuKzhGYXVyVDh0U1RrNk1jbmY3c3pJUS9CYXJPY3pJTDNoZVdTRmp4K25TdzI5NHZ4MXliVlNmNjZDcjgxYWJQSmJMTUtKL2MxYlpjTDhhODZRTzNGNDZmTlpQNHduVTgyNDd2bDlNdmtEWGM1bVllUGkwdGNkRHc3NFQxeEdmbmtycWpqakdacldhR2hLSnVnV3hER0wwMWd2N3RQK1JhMFJBeVpMbGM5TGhGLzhxUTlsNFN4dVRTR3lOc2VmUElaUk9ya0hOcGF5bDRGam9wYlRCeUsxUE8ybGxkQkk2S1FLbW5Bbm9FR0JtZDZEaDlsOXZlRmFBajJQODcrbk55Ymlwd3QwOCtxWXpKZ1Jjd0dWd1d6U3I4bWtGTExrdCthS1YzdHY2cHFaYWxaSlBlSnR0V3I3V0tNVmJEdXcybTJsRXZzMHBIa0VhcmpwbVdQZUMyTVZOUWVXTlpySXVFNDhiVVVUN0VGUHRFUWMyUDFvUXZQMUMzRUx1N0ZsaW84WjBxakE3L1lhU2Y2QWM1NW9BUm4yTWpwYnE1c29NR0F0TFZZbVdwbHBLYTdjenVWWThJQnNuenk4YWJmOEZZWlNsR2lTYzIwc29vcDRaUGxYVkF6Tk5BSVRSa1RhTFVGdjZteG8xemtHcFlKUnBvb2dZZ2ZOZG1KdGRrRDJKWUt1cUUyOFVrdkFTcHNjc0k2R3kwMmt5WGdJdjY4WEFhdGlFRnpGWVdBNlViR0o0T1dtdVVwcU56VzNHWktwaGh4MHdwTncxODUzaEhtSkY2VzVjNTBQMjJUVXh4dGphMGFmcmlkOFpwbGdPV2Eyd011UGd2UDdkd1p6ZWlXQzI0NW5EcWhVWFJDOFVqNExkeU03MmZUZVN2SVhJN055aUNHU0NQYnZSSjVDak1IM3pZUVVrY0t5b3FmQVBrdElON0N2K3orb3hTWXFOVTVWSnhJbWdxcWR5STNxUFRKdlVncXRsUVJoTzBsVVNUSkdJaldjR1FseEgzeXpsbC9WNGtpMWVJam9uSXhGdC9wNFJnVjVyN25ETWFzQ0hkZVJCN0JqdWJpNkIvalNibWs3cG55b0hHUkJXMmNqSTZWSyt2VzNBcXN1ckJhN1hpMVA4TzhmSEl6UEROTWw2NmFTL1hOTTF4MEVGcU52L0hoMVpsV1FuQVpyd3JlTVlDVVBvZTVkZ3VtM3lDdEpOM2orTkd0Z0NPMjdTSER3NkpwNWNwTDdiV29GMTQ3NVcwV2xqTC85MDErMVJWVnIwVHZ6Ylk3M1RKbjloNmlMd2JiWHA0bnQ5NjFOMXpSa3RjaG1hSjU5NUpObEhweXI5US8vbno1QjJBMFdHTVdEQUFB}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gaugewright-xrsqq, namespace: gpu-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: false
text: |
  time="2026-12-30T14:15:08Z" level=info msg="gaugewright 2.1.0 is starting"
  time="2026-12-30T14:15:08Z" level=info msg="the GPU management library is up, 2 devices"
  time="2026-12-30T14:15:08Z" level=info msg="read 4 counters from /etc/gaugewright/basic.csv"
  time="2026-12-30T14:15:08Z" level=info msg="listening on :9400"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gaugewright-g4xbf, namespace: gpu-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: false
text: |
  time="2026-12-30T14:15:08Z" level=info msg="gaugewright 2.1.0 is starting"
  time="2026-12-30T14:15:08Z" level=info msg="the GPU management library is up, 2 devices"
  time="2026-12-30T14:15:08Z" level=info msg="read 4 counters from /etc/gaugewright/basic.csv"
  time="2026-12-30T14:15:08Z" level=info msg="listening on :9400"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gaugewright-h9n2v, namespace: gpu-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: false
text: |
  time="2026-12-30T14:15:08Z" level=info msg="gaugewright 2.1.0 is starting"
  time="2026-12-30T14:15:08Z" level=info msg="the GPU management library is up, 2 devices"
  time="2026-12-30T14:15:08Z" level=info msg="read 4 counters from /etc/gaugewright/basic.csv"
  time="2026-12-30T14:15:08Z" level=info msg="listening on :9400"
