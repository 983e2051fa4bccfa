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
  uid: 252d99fa-8a70-4e5c-b9c4-8e3735ce66d7
  resourceVersion: '5544037'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: tickwell, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tickwell}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: tickwell, meta.helm.sh/release-namespace: telemetry}
  generation: 1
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
        emptyDir: {}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-20T14:20:20Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-20T14:20:20Z', reason: NewReplicaSetAvailable, message: ReplicaSet "tickwell-zwvrhpc2t6" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tickwell-zwvrhpc2t6
  namespace: telemetry
  uid: c6a72993-d6ea-402a-9268-2f25bdcca672
  resourceVersion: '5544198'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: tickwell, pod-template-hash: zwvrhpc2t6}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: tickwell, uid: 252d99fa-8a70-4e5c-b9c4-8e3735ce66d7, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: tickwell, pod-template-hash: zwvrhpc2t6}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tickwell, pod-template-hash: zwvrhpc2t6}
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
        emptyDir: {}
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tickwell-zwvrhpc2t6-qjwvh
  namespace: telemetry
  uid: b8805b0b-1e1f-47c7-b6c7-74c567f48198
  resourceVersion: '5544184'
  creationTimestamp: '2026-11-20T14:20:00Z'
  labels: {app.kubernetes.io/name: tickwell, pod-template-hash: zwvrhpc2t6}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: tickwell-zwvrhpc2t6, uid: c6a72993-d6ea-402a-9268-2f25bdcca672, controller: true, blockOwnerDeletion: true}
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
    emptyDir: {}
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
  startTime: '2026-11-20T14:20:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-11-20T14:20:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:20:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-20T14:20:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  containerStatuses:
  - name: tickwell
    image: registry.example.com/tickwell/server:1.8.4
    imageID: registry.example.com/tickwell/server@sha256:f6563181bc845838285530d99fba9558b30cc908172587e507fc069393a55e80
    containerID: containerd://fc00952e58675c5cfbddd920b6f463c90435fcf9cb02bbb73013a408d94d1254
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:20:06Z'}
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
  targetRef: {kind: Pod, name: tickwell-zwvrhpc2t6-qjwvh, namespace: telemetry, uid: b8805b0b-1e1f-47c7-b6c7-74c567f48198}
ports:
- {name: main, port: 8086, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tickwell-zwvrhpc2t6-qjwvh, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: tickwell
previous: false
text: |
  2026-12-30T14:14:50Z INFO retention pass finished, 0 shards dropped
  2026-12-30T14:18:50Z INFO POST /write 204
  2026-12-30T14:19:50Z INFO POST /write 204
---
apiVersion: batch/v1
kind: Job
metadata:
  name: copy-series
  namespace: telemetry
  uid: a14a7c17-be6d-4633-a345-e65a78d3375e
  resourceVersion: '8999361'
  creationTimestamp: '2026-12-30T14:06:40Z'
  labels: {app.kubernetes.io/name: copy-series, app.kubernetes.io/instance: tickwell, app.kubernetes.io/managed-by: Helm}
  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: before-hook-creation}
  generation: 1
spec:
  backoffLimit: 6
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: a14a7c17-be6d-4633-a345-e65a78d3375e}
  template:
    metadata:
      labels: {app.kubernetes.io/name: copy-series, job-name: copy-series, batch.kubernetes.io/job-name: copy-series, batch.kubernetes.io/controller-uid: a14a7c17-be6d-4633-a345-e65a78d3375e}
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
status: {startTime: '2026-12-30T14:06:40Z', ready: 0, active: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: copy-series-blj9c
  namespace: telemetry
  uid: 93468cdc-795e-49fe-84af-9562d67ef915
  resourceVersion: '8999347'
  creationTimestamp: '2026-12-30T14:06:40Z'
  labels: {app.kubernetes.io/name: copy-series, job-name: copy-series, batch.kubernetes.io/job-name: copy-series, batch.kubernetes.io/controller-uid: a14a7c17-be6d-4633-a345-e65a78d3375e}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: copy-series, uid: a14a7c17-be6d-4633-a345-e65a78d3375e, controller: true, blockOwnerDeletion: true}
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
status:
  phase: Pending
  qosClass: Burstable
  conditions:
  - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-12-30T14:06:40Z', reason: Unschedulable, message: '0/3 nodes are available: persistentvolumeclaim "tickwell-series" not found. preemption:
      0/3 nodes are available: 3 Preemption is not helpful for scheduling.'}
---
apiVersion: v1
kind: Event
metadata: {name: copy-series-blj9c.18864634540e86e9, namespace: telemetry, uid: d0458949-fae1-4d10-be2f-80d5ec358f07, resourceVersion: '8999408', creationTimestamp: '2026-12-30T14:06:40Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: copy-series-blj9c, namespace: telemetry, uid: 93468cdc-795e-49fe-84af-9562d67ef915}
reason: FailedScheduling
message: '0/3 nodes are available: persistentvolumeclaim "tickwell-series" not found. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
type: Warning
count: 3
firstTimestamp: '2026-12-30T14:06:40Z'
lastTimestamp: '2026-12-30T14:16:40Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: copy-series.188626894aab6989, namespace: telemetry, uid: 2c621b96-cfee-433d-938d-dc1c111d7522, resourceVersion: '8999244', creationTimestamp: '2026-12-30T14:06:40Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: copy-series, namespace: telemetry, uid: a14a7c17-be6d-4633-a345-e65a78d3375e}
reason: SuccessfulCreate
message: 'Created pod: copy-series-blj9c'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:06:40Z'
lastTimestamp: '2026-12-30T14:06:40Z'
source: {component: job-controller}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tickwell.v2
  namespace: telemetry
  uid: 16eb6ac0-6515-4743-bdad-06aaee934841
  resourceVersion: '8999221'
  creationTimestamp: '2026-12-30T14:06:39Z'
  labels: {name: tickwell, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxWDMyL2JOaEQrVndnTmV4a215M0orSUJYUWh5SkYwdzV0WmpSSkIyd3VBcG82VzF3b1VpTXBwMGFSLzMxSHlwSXBXVjJOcmRoRC9XVGVIWThmdnp2ZW5UNUhrcFlRWlNTeW5EMDhnaERSejhUTFRFVlpvd0FCSlZpOWRab05hTU9WUlBrTVYxeXVGUDc5SEsyNE52WStoMHFvTGVSdTEydzZPNC9UTko1TmI5UFRMSDJXblQzNzNUa1FkTlJ3RnA5NHcrbDVkdElZNW5pc2JVeWFwV0dhVjdZNVBMcXIxcHJtUUJZZDdrVkVWcFFMeUROU2FZanJuVUdoMUlQcE5Da0JyWlVtaXJGYWE1UXM1TUwrUkN3dklTZXF0dVNSY3N2bG1xelF5QlpBbUpJNWQ0ZWlvWFE0aktXMk5nNUM0ek42UWlFcnFMYWVDQ1NLNXRSU3Z4aWpkazlnTkp1a0o1T3BFOUtLZjlqTE43UG95WHRWY3NYWHpwTmJsVlR5RlJoM1RCVEg4VUwrUUc1VXJSbGtwUFdmV0NnclFTMllwR0c0QkdrblcxcUtoZHdma1JGYVZTYlpwQXY1d0NXUzhyS3pYY2dXUHhKRGlLQkxFTWIvSlc3VDVLRmVncFlZRmpQaEt1RVN5WkFoZ0M5WkluYTZoanhlYmpQeUdrVDVKVHRIV04vYnVNVG5Kb3JiekZ4SVV3SHpRQ3V0MWhxTWVRazBGMXpDRGJnUW1veWNUNmRPci9HeW5GRVVwRzVwMEFXelN1OHVXVkxMaXJmaHRZK0RhYXhHMnRmYjNTYXRCSjY5dnF1UVN1Z2NsZlRUVGEzWHVIVjI5bU1ndkpOMGc3bEVseUpVMlcyRnkvZWhKNmRvUTl3Q0R1UGxmcUlQL2pqNGVJR1dQL2REeGl4Rjd2VGVUMHg0U1IxMERXdU90OTFPNEJORkpEQmhxa3k2QkRTZ01jR3pkSEl4T2QxRDhGdm50UkJ6aGR4akRyeFpYU3M3eHpENW5Hdk54bkM1WDZXMERXOFU3d0hPVVpXUmkrbkYrVjdkT2lyUklwUmlabGpGbE1qSTdlVjhyOUNZS09qS21MbFdTOGpDSGU2RjF4cHVDMFJhS0lGUDVTUlVGOVpXVjJCN1cvQVlhb3VNSkJWR2JhQVl4WXJVc3dJYzN0ZTN0L01lWHRCYzVWMytwdE5RYVdyR0VITUFMUTNWcnFCaE9lczJuNFgzTmI1c21CNXV3VXR1emVBcUpaUktZN2pTS3g0cU5QeFZZeUVhV3JPcWR1azdMWTl3c2xHaUx1R2RxdVVnc3FVVHpSc0tOMVFuZ2krVHc0eG9RK3d5djVYbTByVHBkU2xxWTBHL2NrMnBWZU8xTFJicDF1U0ZlS1JiMHlwZENQSmFnTDV1M01LSzFzTEduYml6dy9UbURGNHc1bUQyakZzVFBMZmtrcnFXY2FXeFNzMzdVVHpwb3RoUUVMNnd3enY1SkRENDN2Q2RmUEQybDRMeXNrYzhjNUxyM3RPSkVTY0h2TjNYKzhUdVJpTk5ZdDhmYmhxYjc2RTVkSlVrUGlnU3crYzVVaTR3Z2RaZyt6Vm4wRUNPZ2QxVTlsMlN2cGtmRTZaOUdqUnA0NFArajBHYmp5WE9JSVJ5UEd1K1NpUDF0ZWVkeXFFbDh6MFcwZDgwdC9DclpOQzAyWDZWT2FnWkJqbnpEV1UyZFlYQlRVRitWTVB4NW8vOTVNUlV0ZDNoY2hidWFrNzhpMXE2cFN1MTRYd1ZFUGFuV25wNm9zSGtGSksxZE0wK21JUFE2NEFnS3FXeS9pMjN3QXRNMElrcEVvZTFOMmdlcXVObWdvMnJYY2xaQWc2VkVIc1Z3NjdUVEpWdEZJS2JCa3d2S1h0UXE5VmJWNTF4aFBtbUEwRHZ4T05tQU96MVNHYmVxOWlIMVRuMnJzTjFISyswS3ArN2hwa2xYVDNQK3IzUW1WbjFQR2xlMldCNitCOEdqejdvZjlFbVoyZm43NzVCb3h5NE9hcFZEam43N3czeUdqWkIzL3RPKzZPckRuaFBaTmFWblNoNHp0SEg3aFAwM2o5Z1Y0R2N6ZGdyOXNiK3cxYlgwbi81ZVNvaHY2ZDI5QlAzZE9vL2NUR0RLLytSTzJxWHBxMWRWVkRqeStHcjNTZm4wOGVudndFZUhmZmt1UThBQUE9PQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tickwell.v1
  namespace: telemetry
  uid: 30beda9a-ab6c-4f16-a5ff-7e1889e0fa97
  resourceVersion: '5544047'
  creationTimestamp: '2026-11-20T14:19:59Z'
  labels: {name: tickwell, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV3lXN2JNQkQ5RlVGRmI1VXNPUXNTM1lJRVRRSzBnVkE3UGJRdUNwb2FTNFM1cUNUbFJBank3eDFLMW1MSFFYMnVUdVpzZkRQelp1Z1hYeElCZnVMNWx0SDFFM0R1Zi9JYW1Ta0piUlhBUVlEVnRkTnNRQnVtSk1walBERzVVdmp6eFY4eGJlenZERXF1YXNpYzF6U2FuZ2R4SEV5amVYeWF4SmZKMmVVUEY0Q1RJdzB6dk5hMkp1M1JVTTFLMjE3dTMwdGpDZWNlVmFKMGRzNEVKYll5VHR2SGYwVXhMWWkyRFVyTWdtVEVrdVp3S084aE8zOGF4dE13Y2tKU3N1K0RmRFAxWDV1b1NxNVk3aUs1a3lDU3JjQzRhL3dnQ0JieWd6ZFRsYWFRZUYzOGlRV0VTaXlZU1F0UGdMUmhUUVJmeU9HS3hDTmxhU2FiZUNIWFRHYUpkOVBiTG1TSFAxbEl6K05rQ2R3MFB6M25GSzZySldpSnRUQWhVeFBtQ2lUSEFONnpST3draHl4WTFvbDNCMXk4WitjS3RodnRzS1FoRG9vNzJpeWtLWUUyUUV1dGNnM0czQURKT0pNd0F5eGpaaEx2UElxY1htT3lqQklVeE81b01BUzFTbStURk1UUzRzczQ3ZU5nR3F1eDdIbTlkZEtLNDkzNVk0bWxoRDZRSU0relN1Zm9PajM3T0JJK1NySWhESXZOeHlwYmwzajhObzdrRkYyTE84RGpmcm1QNzRJL0RqNG0wTlhQZlZneFM3QjJlb2dUZUV3UUIxMUR6akRiT29SbjR1WWl4UEdZOUFRMG9KSGdTUnhlaEtjRGhNWTFyVGhQRmRZZU9YQy9lbEEyeFRZMW5Pdk1EdUZ5WDZtMEhXY1VEQUJUVkNYZVJYUnhQcWk3UUFJdHhsSmtobFZVOGNTYlg2ZURRaU5STUpReHFWWkxTTVllSyt4S3BXRmVJTkpDY1J5Vms3RzZzTGE4QmJ2amd0Y1FXeVRlcE1TdTdTa09Zc1hTMHdJYzNydjVQTjNCQzVxcHJPZHZISTJWcHFJVU1ZK2d4V08xWlFKVVpYdm5zM0crcGxrYlpnYzNaNEpaczVlS0FLRTB0aXUrWldPRmhqOFZMcUo5YTFwV2pyNlJPQ0xJUnZGS3dGZFZ5YjNPQ2lkSzJ4SnVpSjV3dHB5OFpVVFhZc2Y4VHBwSjA5SHJtbGZHZ3Y3c1hveE9qV2xiWE5LZHlSVi9JclhwbEs0RldjVkJQN1JoWVVVcWJvTmUzTnNodlJtRkswb2R6QjNqemdUdkZVd1M5NGpjYXR4UzZXNFhUL291dGlVWVR4aE90cTF2bUhZTGYzOHEya3ovdmZlM0NBOHMvV0hmejFxYi8ySFo5NXNoZURQMCsrTjJZUHlSRURuWTNSMnk5eUFjQTd2ZDFGdlMzV05zOTZRWFNxM2RINFdmdjE3L0FpNUo4SkFCQ1FBQQ==}
