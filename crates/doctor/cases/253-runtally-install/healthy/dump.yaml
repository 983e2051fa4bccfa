apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 7d7bdcbe-0495-4384-980d-ae7b75246d29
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
  uid: f2ee78e5-3221-441f-902a-d1b5e63fae7f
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
  uid: a7300e82-5809-4096-a9b8-a67347127545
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
  uid: e41f3565-5afe-4bd1-ae7c-26acfa7a04ec
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 3abf83bd-e52f-4a93-8105-1d55b346af22, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 368e5707-82d1-478a-a366-2b4f6790cba8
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
  uid: 94f68b0b-39e6-4a4b-85e9-6cfb308d7969
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 368e5707-82d1-478a-a366-2b4f6790cba8, controller: true, blockOwnerDeletion: true}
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
  uid: fc08f2a3-aacf-4598-a18b-913f029ae732
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 94f68b0b-39e6-4a4b-85e9-6cfb308d7969, controller: true, blockOwnerDeletion: true}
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
metadata: {name: kube-dns, namespace: kube-system, uid: e0df6096-e22a-4e3f-99a4-9f24c134fa4e, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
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
  uid: 2057b55b-7131-4f4d-a7e4-69905208be00
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: e0df6096-e22a-4e3f-99a4-9f24c134fa4e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: fc08f2a3-aacf-4598-a18b-913f029ae732}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: ci-metrics
  uid: 3aec8c53-cb3c-4ccc-9dab-4698517d45cb
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998250'
  labels: {kubernetes.io/metadata.name: ci-metrics}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: ci-metrics, uid: aa129176-cff8-4269-958c-ac018ede5573, creationTimestamp: '2026-12-30T13:36:00Z', resourceVersion: '8998251'}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: runtally
  namespace: ci-metrics
  uid: a7a58b66-9c23-40be-8eda-9417d9a21862
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998252'
  labels: {app.kubernetes.io/instance: runtally, app.kubernetes.io/managed-by: Helm, helm.sh/chart: runtally-1.8.2}
  annotations: {meta.helm.sh/release-name: runtally, meta.helm.sh/release-namespace: ci-metrics}
data:
  config.yaml: |
    forge:
      url: https://forge.corp.example
      health_url: https://forge.corp.example/-/alive
      request_timeout: 5s
    projects:
      - name: platform/api
      - name: platform/web
    poll_interval: 30s
---
apiVersion: v1
kind: Secret
metadata:
  name: runtally
  namespace: ci-metrics
  uid: 59399a95-158d-4c93-bacb-b7eded519736
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998253'
  labels: {app.kubernetes.io/instance: runtally, app.kubernetes.io/managed-by: Helm, helm.sh/chart: runtally-1.8.2}
  annotations: {meta.helm.sh/release-name: runtally, meta.helm.sh/release-namespace: ci-metrics}
type: Opaque
data: {token: ZXhhbXBsZS10b2tlbg==}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: runtally
  namespace: ci-metrics
  uid: 55721446-5ef8-4d59-8c78-5ad8287a1156
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998254'
  labels: {app.kubernetes.io/name: runtally, app.kubernetes.io/instance: runtally, app.kubernetes.io/managed-by: Helm, helm.sh/chart: runtally-1.8.2}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: runtally, meta.helm.sh/release-namespace: ci-metrics}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: runtally}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: runtally}
    spec:
      containers:
      - name: exporter
        image: registry.example.com/runtally/exporter:1.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: FORGE_TOKEN
          valueFrom:
            secretKeyRef: {name: runtally, key: token}
        - {name: CONFIG_SUM, value: f8a2bd5e4cf8cdb1}
        args: [--config=/etc/runtally/config.yaml]
        volumeMounts:
        - {name: config, mountPath: /etc/runtally}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: config
        configMap: {name: runtally}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:14:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:14:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "runtally-zrvwjwgxz9" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: runtally-5krchp8lmj
  namespace: ci-metrics
  uid: 9db1108f-4192-47e6-ab95-79d38dad2752
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998255'
  labels: {app.kubernetes.io/name: runtally, pod-template-hash: 5krchp8lmj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: runtally, uid: 55721446-5ef8-4d59-8c78-5ad8287a1156, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: runtally, pod-template-hash: 5krchp8lmj}
  template:
    metadata:
      labels: {app.kubernetes.io/name: runtally, pod-template-hash: 5krchp8lmj}
    spec:
      containers:
      - name: exporter
        image: registry.example.com/runtally/exporter:1.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: FORGE_TOKEN
          valueFrom:
            secretKeyRef: {name: runtally, key: token}
        - {name: CONFIG_SUM, value: 9be958a9bb3f333f}
        args: [--config=/etc/runtally/config.yaml]
        volumeMounts:
        - {name: config, mountPath: /etc/runtally}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: config
        configMap: {name: runtally}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: runtally-zrvwjwgxz9
  namespace: ci-metrics
  uid: 7b053ed9-4041-47ae-a27a-7a46e5512157
  creationTimestamp: '2026-12-30T14:14:00Z'
  resourceVersion: '8999776'
  labels: {app.kubernetes.io/name: runtally, pod-template-hash: zrvwjwgxz9}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: runtally, uid: 55721446-5ef8-4d59-8c78-5ad8287a1156, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: runtally, pod-template-hash: zrvwjwgxz9}
  template:
    metadata:
      labels: {app.kubernetes.io/name: runtally, pod-template-hash: zrvwjwgxz9}
    spec:
      containers:
      - name: exporter
        image: registry.example.com/runtally/exporter:1.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: FORGE_TOKEN
          valueFrom:
            secretKeyRef: {name: runtally, key: token}
        - {name: CONFIG_SUM, value: f8a2bd5e4cf8cdb1}
        args: [--config=/etc/runtally/config.yaml]
        volumeMounts:
        - {name: config, mountPath: /etc/runtally}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: config
        configMap: {name: runtally}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: runtally-zrvwjwgxz9-7ph76
  namespace: ci-metrics
  uid: 972adef0-a880-4760-8631-fabfa0d16f7e
  creationTimestamp: '2026-12-30T14:14:00Z'
  resourceVersion: '8999777'
  labels: {app.kubernetes.io/name: runtally, pod-template-hash: zrvwjwgxz9}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: runtally-zrvwjwgxz9, uid: 7b053ed9-4041-47ae-a27a-7a46e5512157, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: exporter
    image: registry.example.com/runtally/exporter:1.8.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    readinessProbe:
      httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - name: FORGE_TOKEN
      valueFrom:
        secretKeyRef: {name: runtally, key: token}
    - {name: CONFIG_SUM, value: f8a2bd5e4cf8cdb1}
    args: [--config=/etc/runtally/config.yaml]
    volumeMounts:
    - {name: config, mountPath: /etc/runtally}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: config
    configMap: {name: runtally}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:14:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:25Z'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/runtally/exporter:1.8.2
    imageID: registry.example.com/runtally/exporter@sha256:8e48c8c40730b289d6b145aee60e2adef0c16d89495a3440a4e5d9511a19514d
    containerID: containerd://538043ba5323f498b8b2b4284c16ded3606b6e8b43d11c67a9e9870dbd662e6d
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T14:14:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: runtally
  namespace: ci-metrics
  uid: ea8a7258-6ada-4184-bf03-890c3ad97d4e
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998258'
  labels: {app.kubernetes.io/instance: runtally, app.kubernetes.io/managed-by: Helm, helm.sh/chart: runtally-1.8.2}
  annotations: {meta.helm.sh/release-name: runtally, meta.helm.sh/release-namespace: ci-metrics}
spec:
  type: ClusterIP
  clusterIP: 10.43.210.127
  selector: {app.kubernetes.io/name: runtally}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: runtally-4w84f
  namespace: ci-metrics
  uid: 78a9e55c-add6-4a2e-acc5-a6f67e0eece7
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998259'
  labels: {kubernetes.io/service-name: runtally, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: runtally, uid: ea8a7258-6ada-4184-bf03-890c3ad97d4e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: runtally-zrvwjwgxz9-7ph76, namespace: ci-metrics, uid: 972adef0-a880-4760-8631-fabfa0d16f7e}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: runtally-zrvwjwgxz9-7ph76, namespace: ci-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: false
text: |
  time="2026-12-30T14:14:08Z" level=info msg="runtally 1.8.2 is starting"
  time="2026-12-30T14:14:08Z" level=info msg="configuration read" url="https://forge.corp.example" health_url="https://forge.corp.example/-/alive" projects=2
  time="2026-12-30T14:14:09Z" level=info msg="serving metrics" listen=":8080"
  time="2026-12-30T14:18:00Z" level=info msg="pipelines fetched" project=platform/api refs=4
  time="2026-12-30T14:18:01Z" level=info msg="pipelines fetched" project=platform/web refs=2
  time="2026-12-30T14:18:30Z" level=info msg="pipelines fetched" project=platform/api refs=4
  time="2026-12-30T14:18:31Z" level=info msg="pipelines fetched" project=platform/web refs=2
  time="2026-12-30T14:19:00Z" level=info msg="pipelines fetched" project=platform/api refs=4
  time="2026-12-30T14:19:01Z" level=info msg="pipelines fetched" project=platform/web refs=2
  time="2026-12-30T14:19:30Z" level=info msg="pipelines fetched" project=platform/api refs=4
  time="2026-12-30T14:19:31Z" level=info msg="pipelines fetched" project=platform/web refs=2
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.runtally.v1
  namespace: ci-metrics
  uid: a671e7c4-261c-4c02-8612-d00dfd15bef2
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998261'
  labels: {name: runtally, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWVzIyN2JPQkQ5RmNHTHZxMHNYNUFnRVpDSE5tMHVhSk1ZaWJNb0FnTUdSWTB0Ym5qUmtwUVRvODIvNzVDeWJyYmIrbVd4cUo0a25wblJtVFBESWIvMUpCSFFpNE9lTHFRbG5LOTdmd1oremVTRWVvQ3lVSURWakJvSHJVQWJwaVFDUS94aWNxSHc5VnR2d2JTeDh4UnlydGFRT3JmUllIUWNEa2ZoZURBZGp1UHhjVHdZUExrQW5CeG9tQUlIVzVxVW40WnFsdHZ5NTcxcmFSemRnQ3FST3p0bmdpdTJNQTQxUlk0OElVWDNOd1JvUnJUMVBERVRraEpML01lKzFKdjhlc1ArU1gvazFraWUvN1YzbWJXV1Y2UGVtLytYa2d1MjlQRmJyd3VsbCtEZkNzMmRlV1p0YnVJbzhrQ2ZLcDMzNFpXNFhEQ01peU9JWkFzd2puWXZETU9aL0NONFVJV21FQWNWMzhnQ09oQUxKaXAvSlVqZVh4UEJaN0xoRmdlcjRVdytNNW5Hd2JtM3VpSDVURlpDeERNWkJFNklKbXkxNGpzZ0RwcjZPNENUQkxqeFhrR0F3dlNmaXdTMHhBcVlQbE1SYzJXUmRDdmFQa3ZNanl3aERaTjFIRndCRjZWZGhtOTlrMFcrWWsyUTBJcytrelhqTWwrZmJCeDhMMzI5bEJ0bVFZQTZ4OEdQVmE3TU1pRGNadk9PTmVXcVNQdmVKeXVTeWlOS3RIb3h0YU9HZndvc3o5d3lBYXBBcmtlbWhIS3QvZ1pxVGMwazNPanJTb1ZCUllURitTSDJBc2ttak9KOHpxUUZ2U0xJYlR6QThML3VBd05VZy8xcEV6eDRrOSsxQSt3Nng5QjNPVUgxVy8xZzFUTmdsazlmc3l6NStzRThQUXdIeWNqeVpIbDJkb2hzNVR3U0lQZEpoOHhOMU9qM3NiYjl6elRjamZRL0tHMXlvSjZoeG9RWkpRWkh2dnZFL2w1cU1PWWprSlF6Q2RoUFNxYUlIZzhHcGZtS09lR3VtTEZLcjc4d3dURDYwR01HWnpyRjFVM21nbGlhZldscmNaZ2F4bW9zMjNLOWNTcDc0aDQzREpQTHh4d0xzdG1sdXIxVS8wR1ExNGZDallwZ2RQU3V0ZmdveVlvd0xBMXZvS3BGS3NMdGVydUhkOGtmV3N4YVcvZWdmSmFna0hwM1pNQnJyalNPZ0NZK0U4UXgxN0JFZWZXNkdrNDQyMFJVTjNibEZtOUsyWEdlRkp4UEZGWVVtK0Y2Y2F2c0JLdnB1N2t5dzIrL1ZkcDUxUU92dTRqczg4SlZkeUM2eXdJRUZ0L3BlSHpER2doSkNTYUpPOFZ2c0ljY0hXS3pPTUFkdUlwYVlNalY4cWRlbXdRdVdEUEszY3pVSFg2VmpBTGxiZE9yRlo4bzEva25nNU5CRzhZT3Q0b3FuTHJUODBsYkZwS2lrekVUclJMb3lPQk9qa3V3VzlMa1pXcmxFUk01OS9XV3dkN2ZZM3ZRREJ6dnErbDAwaUVHbXFtMDNuRERqdHZtSUtyUm96YTR3TVl1TkV3enJHMm1PSTZ4Y1JzMkJjVnlteFk4YkdDUXF6MmFYdHpkWDM2YVQrOCtmN3B0UjhMRHFvQUxyY1NXRnVYQjlCblc5N0RZZ3ZaTnp2YnpERmhvUCtCM1daemYzVjVjWDg0ZkhtOTJTTVRCYVFLblJ5ZmtORW5HaS9GNHZHanRVcjNzOWtrWWxqZUtzd2dzYlRaUzY1clJXSzhVTHdUY0tEVGExMnlsVDV1T2NLYWJQbStIYjY0U09NaTFyWHI2UFg4aGExT0JxVFFWY000TGcxdmh3dDIxSzlqZy9ZQlJlRStwKzhtdFo1RENnaFM4Tm1udG5rdU5oOUdrMjBYanVvdkt4SGFuMEhaR3RMcEdkZ3E1WGNSRExpdWUreTl1Szk3bWQ3MnUxSU8rUEtNMkZieWU3RGtNRHprNW1nRzNPOXEyaHdtMjFCTHM5b1RibW0yOXQzOEJMQUNkN3dJT0FBQT0=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.runtally.v2
  namespace: ci-metrics
  uid: c2445bb1-1b82-49e5-8223-2084de56309b
  creationTimestamp: '2026-12-30T14:14:00Z'
  resourceVersion: '8999782'
  labels: {name: runtally, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWVzIyN2JPQkQ5RmNHTGZWdFpzdDBFZ1lBOGROTW1LZG9rUnVJc2lzQ0FRVk5qaVJ0ZXRDVGx4bWp6N3p1a3JyNDB5Y3RpVWNNUEV1ZWlNK2NNaC93K2tFVEFJQWtHdXBTV2NMNFovQkg0TlZNUTZnMlVoUUtzWnRRNDB4cTBZVXFpWVl4dlRLNFVQbjRmckpnMmRwRkN3ZFVHVWhjMmpzZkg0V2djVHVMWmFKSk1qcE00Zm5BSk9IbkI4VjJDLzlveEJRNjJjcWxlRGRXc3NOWEhCL2RGcGtrS0FWV2ljSDdPeFZoaVMrT3NiZjVuWEtZNTBkYWp4RHBJU2l6eEw0Y0s3Nm9iaklZbnc3RmJJMFh4MThGbDFsdGVqd2ZQL2x0S3Jsam04L2NlVjBwbjRKOUt6WjE3Ym0xaGtpanloaUZWdWhqQ0UzR1Z1TlE1RUc3enhhdStVUmdSenRhQW4zYmZGa1N5RlJoWDZpQU13N244TGJoVHBhYVFCRTJOa1FVTUpCWk1WTUVUcEJodWlPQnoyZFdUQk92UlhENHltU2JCbWZlNklzVmNOdVFsY3hrRWpyd3ViYlBpZXlZSnVvNXhCazZXd0kyUENnSWtjL2hZTGtGTDFNd01tWXFZUk5razNjbDJ5QlBySXhtazRYS1RCSmZBUmVXWDQ5UFE1SkZYdVVzU2VxSG1za1ZjMWV1TFRZSWZWYXludEVZV0JNaDNFdnljN2NhdFUrY2w3MGFiSmtyRFB5VnFzN0JNZ0NvUjZKR3BUSVZXZndPMXBvVVIxdVE2blRDdmlGQ1puOXErd2JKT296aGZNR2xCcndrQ204U1kvdlVtTUVBMTJCYzc0TTY3L0tyeTIwMkJxVzhLZ3V6M21zR3FSOEFxSDc3bStmTHJuK2JoYmhRdng1WXZzOVBUdDlCV2pSY0I4aEIxaU54RUhYOGZXdC8vak1QOVRQOEQwNllBNmhGcUxKaFJZcEpnNUY2eHZ6TU54bndBa25JbUFmdEp5UlN0eDNGY3VhK1pJKzZTR2F2MDVnc1RETE9Qdk0zZ0VVQnh0YTVjRUV2ekwzMHUzc2FHc1JwbHl6WjFVTlVUdDdoaG1NenVDeFNrM3FXNnY5UitRWkNudTlMTmlXQjg5SHR2OFY2U05XRW9EZTlNVFlzMGdQdDZ1eC9mQnY5V01WdHUzUS9wc3dTSjFQc2pBNTRLcFhFRWRQbVpJQTY1aGd6cDFadG1PdUdvRWxIYjJFMVlVa3U1RlR3dE9aOHFWQlNiNGRQcVd0a3BxdW03dVhIRGQ3OVYrblcxQTI5N0VkRVhwVk0zRnR2TEFnU0s3M2c4dm1LZENVRUpKb2s3OUsrd2h4d2NZdk1rd0IyNGpuckdrS3ZzeGFpNmdIUFd6WEUzTS9VV3ZvWkdnZlQyNGJXTVQ1WHIvSlA0Sk82YnNjT3RvZ3FuN3V4czJxZUZwQmhrekZTckpXelI0STZOQzdBNzFCUlZhZFg1RXJud3pZN0R3YzlqZTlBY0hPN0wyV3k2QlF3MFUybTc0VVpiWWZWQjFGcVArc1lWTm5hcFlaYWp0cm5pT01ZbWZiTXBLY3B0ZXVaUlp3YTVQc0RwK2MzdHhjZkY3T2J6eCt0K0pqeXNTampYU3V4d1VSMU1uMkZ6QzZzZDA2SEoyZjg5QWdydEIvdytpck9iNi9OUEY0dTcrNnM5RUVtd09pSGpaWG9FNytqcWhLYkxYa2xFWjl0OUVvYlZkZUkwQWt1N2pkUzdZM1RlYThWTEFWY0tuUTQxV3hYVGh5T2NhOTNuL2ZUZFZRSUh1YlpOVDcvbjM4akdOTVpVbXNad3hrdURXK0hjWGMwYnM4SDdBYVB3bmxMM2tXdVBJSVVWS1hucjB0czlGeG9QbytsMkYwM2FMcW9LMjU5Q3V4WFI1ZzY1SmVTdWlHKzVySGpzcjl4V3ZNK3ZlbDFwQjMxMVJ0VUtmcG9lT0F6ZmNuSjBBMjUvdE8wT0UyeXBET3p1aE51WmJZUG5md0VaV3NYV01RNEFBQT09}
