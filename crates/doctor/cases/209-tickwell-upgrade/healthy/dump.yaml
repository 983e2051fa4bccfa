apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: c3df5cc9-316b-4d6b-9368-255922e93f1d
  resourceVersion: '3816195'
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
  uid: 1ef0a5eb-5e63-4cab-88f4-19353729f52c
  resourceVersion: '3816030'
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
  uid: 36e7a6d6-173c-430c-88f3-6fa2a3175cb2
  resourceVersion: '3816054'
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
  uid: 36ef8799-5740-4096-98b8-e7d93632c1db
  resourceVersion: '3816054'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: d98034dd-3ad1-43e3-a07f-7ac30077c649, resourceVersion: '3816217', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: dba63be8-64bd-4b70-800f-fc834aa90e82
  resourceVersion: '3816219'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: a23b353e-d9b6-4c41-9dbe-845e33b6d344, resourceVersion: '3816162', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 922b1c5c-a873-4d63-b388-d01ab806d755
  resourceVersion: '3816206'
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
  uid: 7ea47823-868e-4e76-9116-52e2ab271a76
  resourceVersion: '3816186'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 922b1c5c-a873-4d63-b388-d01ab806d755, controller: true, blockOwnerDeletion: true}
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
  uid: 63f19c43-e998-4a0f-a196-21a47283b1c2
  resourceVersion: '3816159'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: 7ea47823-868e-4e76-9116-52e2ab271a76, controller: true, blockOwnerDeletion: true}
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
  uid: 4fe80ea9-07c2-433d-8a63-ac48a0f5d329
  resourceVersion: '3816139'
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
  uid: b74c90e4-f5e5-4888-9479-ed1eeecc9898
  resourceVersion: '3816243'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 4fe80ea9-07c2-433d-8a63-ac48a0f5d329, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: 63f19c43-e998-4a0f-a196-21a47283b1c2}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: telemetry
  uid: 8b3577cc-2382-4757-a8cf-cb387fc0416a
  resourceVersion: '5544079'
  creationTimestamp: '2026-11-20T14:19:00Z'
  labels: {kubernetes.io/metadata.name: telemetry}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: telemetry, uid: b019c1c6-bf74-4173-9ec3-83cb439dc5fa, resourceVersion: '5544116', creationTimestamp: '2026-11-20T14:19:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickwell
  namespace: telemetry
  uid: 3e2cfcfe-c892-42e4-8e76-f422b4ed31d2
  resourceVersion: '8999712'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: tickwell, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tickwell}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: tickwell, meta.helm.sh/release-namespace: telemetry}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: tickwell}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tickwell}
    spec:
      containers:
      - name: tickwell
        image: registry.example.com/tickwell/server:1.8.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 8086, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ping, port: 8086, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/tickwell}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: tickwell-series}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "tickwell-m95dlkhcnq" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tickwell-m95dlkhcnq
  namespace: telemetry
  uid: a38ad3e9-a702-4efe-a8f9-6efc7c5097a7
  resourceVersion: '8999813'
  creationTimestamp: '2026-12-30T14:14:10Z'
  labels: {app.kubernetes.io/name: tickwell, pod-template-hash: m95dlkhcnq}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: tickwell, uid: 3e2cfcfe-c892-42e4-8e76-f422b4ed31d2, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: tickwell, pod-template-hash: m95dlkhcnq}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tickwell, pod-template-hash: m95dlkhcnq}
    spec:
      containers:
      - name: tickwell
        image: registry.example.com/tickwell/server:1.8.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 8086, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ping, port: 8086, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - {name: data, mountPath: /var/lib/tickwell}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: tickwell-series}
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tickwell-m95dlkhcnq-pvqrn
  namespace: telemetry
  uid: b35b2fe3-c89f-45af-bf99-e7536295e017
  resourceVersion: '8999829'
  creationTimestamp: '2026-12-30T14:14:10Z'
  labels: {app.kubernetes.io/name: tickwell, pod-template-hash: m95dlkhcnq}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: tickwell-m95dlkhcnq, uid: a38ad3e9-a702-4efe-a8f9-6efc7c5097a7, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: tickwell
    image: registry.example.com/tickwell/server:1.8.4
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 8086, protocol: TCP}
    readinessProbe:
      httpGet: {path: /ping, port: 8086, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - {name: data, mountPath: /var/lib/tickwell}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: tickwell-series}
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
  startTime: '2026-12-30T14:14:10Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:14:11Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:10Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:10Z'}
  containerStatuses:
  - name: tickwell
    image: registry.example.com/tickwell/server:1.8.4
    imageID: registry.example.com/tickwell/server@sha256:f6563181bc845838285530d99fba9558b30cc908172587e507fc069393a55e80
    containerID: containerd://236fdbe827f92ceaef40955d67730b1e4d514cf4190701eb7acc5d6e1e348a86
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:14:16Z'}
---
apiVersion: v1
kind: Event
metadata: {name: tickwell-m95dlkhcnq-pvqrn.18868ebbe866ed04, namespace: telemetry, uid: 875fdac7-5e60-4ba0-b750-702f98b762c2, resourceVersion: '8999785', creationTimestamp: '2026-12-30T14:14:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tickwell-m95dlkhcnq-pvqrn, namespace: telemetry, uid: b35b2fe3-c89f-45af-bf99-e7536295e017}
reason: Scheduled
message: Successfully assigned telemetry/tickwell-m95dlkhcnq-pvqrn to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:10Z'
lastTimestamp: '2026-12-30T14:14:10Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: tickwell-m95dlkhcnq-pvqrn.18866da0f0a9c8bb, namespace: telemetry, uid: 5c8d7ca0-dcbf-47c5-82d6-fa389f694c60, resourceVersion: '8999748', creationTimestamp: '2026-12-30T14:14:16Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tickwell-m95dlkhcnq-pvqrn, namespace: telemetry, uid: b35b2fe3-c89f-45af-bf99-e7536295e017, fieldPath: 'spec.containers{tickwell}'}
reason: Started
message: Started container tickwell
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:16Z'
lastTimestamp: '2026-12-30T14:14:16Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: tickwell
  namespace: telemetry
  uid: f9aaf1d6-5266-4958-9f56-e226ae839a11
  resourceVersion: '5544249'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: tickwell, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tickwell}
  annotations: {meta.helm.sh/release-name: tickwell, meta.helm.sh/release-namespace: telemetry}
spec:
  type: ClusterIP
  clusterIP: 10.43.198.196
  selector: {app.kubernetes.io/name: tickwell}
  ports:
  - {name: main, port: 8086, targetPort: 8086, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: tickwell-mhk8l
  namespace: telemetry
  uid: 9c353c81-8b42-4acc-928c-eb876d4da6c4
  resourceVersion: '5544156'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {kubernetes.io/service-name: tickwell, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: tickwell, uid: f9aaf1d6-5266-4958-9f56-e226ae839a11, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: tickwell-m95dlkhcnq-pvqrn, namespace: telemetry, uid: b35b2fe3-c89f-45af-bf99-e7536295e017}
ports:
- {name: main, port: 8086, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tickwell-m95dlkhcnq-pvqrn, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: tickwell
previous: false
text: |
  2026-12-30T14:14:50Z INFO retention pass finished, 0 shards dropped
  2026-12-30T14:18:50Z INFO POST /write 204
  2026-12-30T14:19:50Z INFO POST /write 204
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tickwell-series
  namespace: telemetry
  uid: 372c1a22-61a8-4cc7-992e-91e42bdbfc61
  resourceVersion: '8999625'
  creationTimestamp: '2026-12-30T14:12:50Z'
  labels: {app.kubernetes.io/name: tickwell, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tickwell}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com, meta.helm.sh/release-name: tickwell, meta.helm.sh/release-namespace: telemetry}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-372c1a22-61a8-4cc7-992e-91e42bdbfc61
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-372c1a22-61a8-4cc7-992e-91e42bdbfc61
  uid: 495d8bd5-0207-43cb-822b-0adf3d368321
  resourceVersion: '8999643'
  creationTimestamp: '2026-12-30T14:12:50Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-94bd6ab39a19f53a}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: tickwell-series, namespace: telemetry, uid: 372c1a22-61a8-4cc7-992e-91e42bdbfc61}
status: {phase: Bound}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: copy-series
  namespace: telemetry
  uid: ddb69281-00d0-4b1f-a8e7-19ab6bcafcec
  resourceVersion: '8999821'
  creationTimestamp: '2026-12-30T14:13:20Z'
  labels: {app.kubernetes.io/name: copy-series, app.kubernetes.io/instance: tickwell, app.kubernetes.io/managed-by: Helm}
  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: before-hook-creation}
  generation: 1
spec:
  backoffLimit: 6
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: ddb69281-00d0-4b1f-a8e7-19ab6bcafcec}
  template:
    metadata:
      labels: {app.kubernetes.io/name: copy-series, job-name: copy-series, batch.kubernetes.io/job-name: copy-series, batch.kubernetes.io/controller-uid: ddb69281-00d0-4b1f-a8e7-19ab6bcafcec}
    spec:
      containers:
      - name: copy
        image: registry.example.com/tickwell/server:1.8.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 256Mi}
          limits: {memory: 256Mi}
        volumeMounts:
        - {name: data, mountPath: /target}
        command: [tickwell, copy, '--from=http://tickwell:8086', --to=/target]
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: tickwell-series}
status:
  startTime: '2026-12-30T14:13:20Z'
  ready: 0
  succeeded: 1
  completionTime: '2026-12-30T14:14:05Z'
  conditions:
  - {type: SuccessCriteriaMet, status: 'True', lastTransitionTime: '2026-12-30T14:14:05Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:14:05Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: copy-series-5qprn
  namespace: telemetry
  uid: 292b57e0-e15d-4444-8669-c1cfa7eb68b4
  resourceVersion: '8999641'
  creationTimestamp: '2026-12-30T14:13:20Z'
  labels: {app.kubernetes.io/name: copy-series, job-name: copy-series, batch.kubernetes.io/job-name: copy-series, batch.kubernetes.io/controller-uid: ddb69281-00d0-4b1f-a8e7-19ab6bcafcec}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: copy-series, uid: ddb69281-00d0-4b1f-a8e7-19ab6bcafcec, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: copy
    image: registry.example.com/tickwell/server:1.8.4
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 256Mi}
      limits: {memory: 256Mi}
    volumeMounts:
    - {name: data, mountPath: /target}
    command: [tickwell, copy, '--from=http://tickwell:8086', --to=/target]
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: tickwell-series}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Succeeded
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.19
  podIPs:
  - {ip: 10.42.1.19}
  startTime: '2026-12-30T14:13:20Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T14:14:03Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:20Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:14:02Z', reason: PodCompleted}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:14:02Z', reason: PodCompleted}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:20Z'}
  containerStatuses:
  - name: copy
    image: registry.example.com/tickwell/server:1.8.4
    imageID: registry.example.com/tickwell/server@sha256:f6563181bc845838285530d99fba9558b30cc908172587e507fc069393a55e80
    containerID: containerd://f16685478d539b3aee0ba1a1899fd20985bada6784be82eb686bcc9df8e3411f
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:13:22Z', finishedAt: '2026-12-30T14:14:02Z', containerID: 'containerd://f16685478d539b3aee0ba1a1899fd20985bada6784be82eb686bcc9df8e3411f'}
---
apiVersion: v1
kind: Event
metadata: {name: copy-series-5qprn.1886c011db953cce, namespace: telemetry, uid: 1dc02f33-3f12-4da0-8de2-4eeccd7f9968, resourceVersion: '8999629', creationTimestamp: '2026-12-30T14:13:20Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: copy-series-5qprn, namespace: telemetry, uid: 292b57e0-e15d-4444-8669-c1cfa7eb68b4}
reason: Scheduled
message: Successfully assigned telemetry/copy-series-5qprn to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:20Z'
lastTimestamp: '2026-12-30T14:13:20Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: copy-series-5qprn.1886c5150342511a, namespace: telemetry, uid: 6ba3a9da-0cd3-4db7-b43a-3698b2dc5926, resourceVersion: '8999709', creationTimestamp: '2026-12-30T14:13:22Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: copy-series-5qprn, namespace: telemetry, uid: 292b57e0-e15d-4444-8669-c1cfa7eb68b4, fieldPath: 'spec.containers{copy}'}
reason: Started
message: Started container copy
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:22Z'
lastTimestamp: '2026-12-30T14:13:22Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: copy-series.1886a97a996ed66b, namespace: telemetry, uid: 1b485d96-9aa4-42cd-9089-0d6d5990fdef, resourceVersion: '8999627', creationTimestamp: '2026-12-30T14:13:20Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: copy-series, namespace: telemetry, uid: ddb69281-00d0-4b1f-a8e7-19ab6bcafcec}
reason: SuccessfulCreate
message: 'Created pod: copy-series-5qprn'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:20Z'
lastTimestamp: '2026-12-30T14:13:20Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: copy-series-5qprn, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: copy
previous: false
text: |
  2026-12-30T14:13:23Z INFO copying 12 shards
  2026-12-30T14:14:01Z INFO copy finished
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tickwell.v2
  namespace: telemetry
  uid: ef58c4a8-1912-4414-a397-851df15eab2b
  resourceVersion: '8999838'
  creationTimestamp: '2026-12-30T14:13:19Z'
  labels: {name: tickwell, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxWGJXL2JOaEQrSzRLR2ZadjhsaGVrQXZxaFNORzBRNXNKVGRJQm00dUFwczQyRjRyVVNNcXRVZVMvNzQ2eUpFcDJWbU1yaHFINkpONGRqOCs5OE83NEpWYXNnRGlOWWlmNHd5ZVFNdjRwOGpSYk1sNHpRRUlCem15SnN3RmpoVlpJbitGS3FLWEczeS94VWhqcjduTW9wZDVDVHJ0bWs5bDVNcDBtczhudDlEU2RQa3ZQbnYxR0NpUTdLRGhMVG1yQkU1VDFnamtlNjJxUmVtbTVFYVdyRDQvdnlwVmhPVVJjRnlYSmtZaDF6RldXdUszK1J5VHpOVFBPbzBRcldNNGM4NHREZG5mV3hiUFI5R1EwSVNJcnhZZU92cG5GajE2clZrdXhJazIwS3BnU1M3QjBUSndreVZ6OUVOM295bkJJbzBiLzJBRkNaUTdzdUlaWGdIS2pMU3ZrWEhWSHBCRXJTenZlVE9mcVFhZzhqVjYyc25QVjRFL25Lb29rVzRDMC9qZWlUYU9IYWdGR29TL3NTT2l4VU9nT0ZRSjRTaEt4c3hYa3lXS2JScTlCRmsvSmtjUDYyZzVUZk9JZ3VVbWJ1YklsY0ErME5IcGx3TnFYd0hJcEZOd0F1akczYVhRK21SRGZvTEdDTXlSTWFXbFJCWGZhN0l3c21PUHJ0NkhaeDhHMHpxRGJWOXZkSnFNbG5yMjZLOUdWMENvcTJPZWJ5cXh3Nit6c3g0QjRwOWlHQ1hTMkRGbHVXK0x5ZmFpSkdFMklHOEJodk9pVGZmREh3VWNER3YvUmh4NXpESDFuT2oxSkpBcEcwQTJzQkZxN0hjRm5SdmRpaE5kajNDYWdCWU1Kbms1SEY2UFREb0xmbWxWU1pocDlqem53Wm5tdFhZWmg4am5YaUIzQ1JWK3BqUXN0U2pxQUdiTFM2R0p5Y2Q2eEcwVUZTb1JVekF5bnVaWnBkSHVaZFF5RGlZS3FyTTJNWGtBYTdsaGlWQ29EdDJ0RXV0WVNyOHBKeUY0N1YxNkI2MjNCWTVoYnA5RzR4S2dOR0FleG91djVHZ2p2Njl2YnJJY1hqTkI1bTcvVFNjaTBGZWVJT1lBMkRkbE9GS0FyMTI0K0MrMjF2bXpZSG00cEN1SHN3SlFDQ20wd1hOTXJFVElNL0ZsaElScEs4N0tpOUowVVJ5alphRmtWOEU1WGFoRFpna2haN2NJTk0yTXBGdVA5akdoQ1RKbmZVSE5sbS9TNmxKVjFZRjVSeDJqWWFMYkRJdDJJdkpDZjJOWTJUQXBCWGtrdzE3VmFXTEpLdXFRbHQzS1kzb0xEQzg0SlprKzRFY0Z6QzZFWU5aRXJnMVVxNjBmeHBJMWk3WUx3aHUzYjVKUEE0bjNEZS9MQnkxOUtKb3FlNHpsUnJudFhKMEdjQXRDNnIvZUpuVVVIbWtUWEgyNXFtZStoT2JTVkpOa3JFc1ByZWFCY1lBS3R3UFZyenFDQkhBTzdydXk3SkgyVEhST21MZzNxdFBGQi85dWdaWWNTNS84ZXdqWnh2eHBKNXN2Zk81MURFOC8zV01kL05jTEJMNHBEM2VuN2hXNnZiRmtNbSs5cHMwbGRtM1lFZEpXMTlZMGlCK1RNNU1SdGFsYU85RmRDZ3QyaWU5RlVHdURXV2ovUVdQaDdOL1J4WFc1MzlwQUVSWVhJUCtzRkxhbExoS05oRU9zLzlNSkhOaDRNZldHY0Z6U25CQ01jYWgzRWxpbWxuUzlEamNGckRNeklyc2VFTmNYMGhxU3FKOXg5ZGxKUHhrbTVxNVlMV0dxVTl5eU9EWlBVZHRFTExBMGl0R0Q4UVMrWGI2bXg0UFQxVFdlWDNvbkhqUzg0cHFBejgxNnoyVzhzaVZjZHJwTmthWFR4bkhwOU9tNWJVZHB2NHlUbTlQTnhYU0FHZzg5L01EUDFRZitERGo4N08zLzNEWHI4UU0xUlhYN29zMy9mMjY5aEU3VHM3N1MxVTNWQU85R3pWSGJpNERySEg5dW43YjIvd0ZTQlNPYlFMZmJDL3NGc0t1VWZyZDZWa044emQvRHBQSnY0cDNQektINUM3alNkbkhtNWNzMnNMNGMzTkxCQ1RnL214NCtQZndHN1BnVFlGQkFBQUE9PQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tickwell.v1
  namespace: telemetry
  uid: 30beda9a-ab6c-4f16-a5ff-7e1889e0fa97
  resourceVersion: '5544047'
  creationTimestamp: '2026-11-20T14:19:59Z'
  labels: {name: tickwell, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV3lXN2JNQkQ5RlVGRmI1VXNPUXNTM1lJRVRRSzBnVkE3UGJRdUNwb2FTNFM1cUNUbFJBank3eDFLMW1MSFFYMnVUdWE4bWVHYmxYN3hKUkhnSjU1dkdWMC9BZWYrSjYrUm1aTFFGZ0FPQXF5dUhiSUJiWmlTS0kveHhPUks0YzhYZjhXMHNiOHpLTG1xSVhOVzAyaDZIc1J4TUkzbThXa1NYeVpubHorY0EwNk9WTXp3V3R1cXRFZEROU3R0ZTdsL0w0MGxuSHRVaWRMcE9SV1UyTW80MUZRbDhvUU16VjhSb0FYUnR1R0pjWkNNV05JY0RrVSt4T2RQdzNnYVJrNUlTdlo5a0crbS9tdmpWY2tWeTUwbmR4SkVzaFVZZDQwZkJNRkNmdkJtcXRJVUVxL3pQN0dBWklrRk0ya1RJRURhc0NhQ0wrUndSZUtSc2pTVFRieVFheWF6eEx2cGRSZXk0NThzcE9keHNnUnVtcCtlTXdyWDFSSzB4R3lZa0trSmN5bVNZd0x2YVNKM2trTVdMT3ZFdXdNdTN0TnpDZHYxZGxqU3RBNkt1OFpaU0ZNQ2JZaVdXdVVhakxrQmtuRW1ZUWFZeHN3azNua1VPVnhqc0l3U0ZNVHVhTkFGdFVwdmd4VEUwdUxMT096amFCcXJNZTE1dlRYU2l1UGQrV09KcVlUZWtTRFBzMHJuYURvOSt6Z1NQa3F5SVF5VHpjZVFyVXM4Zmh0N2NrQlg0bzd3dUY3dTQ3dmtqNk9QQVhUNWN4OW16QkxNblI3OEJCNFR4RkhYa0RPTXRnN2htYmpKQ0hGQUpuMERHdERZNEVrY1hvU25BNFhHTkswNFR4WG1IbnZnZnZXZ2JJcGxhbnF1VXp2RXkzMmwwblljVVRBUVRCRkt2SXZvNG55QU8wY0NOY1pTN0F5cnFPS0pONzlPQjBCam82QXJZMUt0bHBDTUxWWllsVXJEdkVDbWhlSTRLaWRqdUxDMnZBVzdZNExYRUZzazNxVEVxdTBCQjdsaTZta0JqdS9kZko3dThBWE5WTmIzYnh5TlFWTlJpcHhIMU9JeGJKa0FWZG5lK0d3Y3IybldodG5oelpsZzF1eUZJa0FvamVXS2I5a1kwUENud2tXMHIwM0x5clZ2Skk1d3NsRzhFdkJWVlhLdnNzS0owamFGRzZJbm5DMG5ienVpSzdIci9FNmFTZE8xMXpXdmpBWDkyYjBaSFl4aFcxelNuY29WZnlLMTZVQlhncXppb0I5YXQ3QWlGYmRCTCs3MXNMMFpoU3RLSGMwZDVVNEY3eFZNRXZlTTNHcmNVdWx1RlUvNktyWXBHRThZVHJhdGI1aDJDMzkvS3RwSS83MzN0d3dQTFAxaDM4OWFuZjloMmZlYklYZ3o5UHZqZG1EOHNTRnlzTHM3Wk85Qk9JWjJ1Nm0zVFhlUHZ0MlRYaWkxZG44VmZ2NTYvUXQ5dmdPWEF3a0FBQT09}
