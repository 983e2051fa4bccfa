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
      health_url: https://cloud.forgehub.example/browse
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
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: runtally, meta.helm.sh/release-namespace: ci-metrics}
  generation: 1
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
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:46:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "runtally-5krchp8lmj" has timed out progressing.}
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
  generation: 1
spec:
  replicas: 1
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
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: runtally-5krchp8lmj-2fsb2
  namespace: ci-metrics
  uid: bcd5a825-9a00-4da1-9772-d187d2a1f8ac
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998256'
  labels: {app.kubernetes.io/name: runtally, pod-template-hash: 5krchp8lmj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: runtally-5krchp8lmj, uid: 9db1108f-4192-47e6-ab95-79d38dad2752, controller: true, blockOwnerDeletion: true}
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
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T13:36:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:36:00Z', reason: ContainersNotReady, message: 'containers with unready status: [exporter]'}
  containerStatuses:
  - name: exporter
    image: registry.example.com/runtally/exporter:1.8.2
    imageID: registry.example.com/runtally/exporter@sha256:8e48c8c40730b289d6b145aee60e2adef0c16d89495a3440a4e5d9511a19514d
    containerID: containerd://3886bb9f1b6ca2f6dc2858e1dc443cb02362925167fd579f6e1f3ec2c23a5b14
    ready: false
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T13:36:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: runtally
  namespace: ci-metrics
  uid: ea8a7258-6ada-4184-bf03-890c3ad97d4e
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998257'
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
  resourceVersion: '8998258'
  labels: {kubernetes.io/service-name: runtally, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: runtally, uid: ea8a7258-6ada-4184-bf03-890c3ad97d4e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: runtally-5krchp8lmj-2fsb2, namespace: ci-metrics, uid: bcd5a825-9a00-4da1-9772-d187d2a1f8ac}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: runtally-5krchp8lmj-2fsb2, namespace: ci-metrics, creationTimestamp: '2026-12-30T14:20:00Z'}
container: exporter
previous: false
text: |
  time="2026-12-30T13:36:08Z" level=info msg="runtally 1.8.2 is starting"
  time="2026-12-30T13:36:08Z" level=info msg="configuration read" url="https://forge.corp.example" health_url="https://cloud.forgehub.example/browse" projects=2
  time="2026-12-30T13:36:09Z" level=info msg="serving metrics" listen=":8080"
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
kind: Event
metadata: {name: runtally-5krchp8lmj-2fsb2.1886a050be0a09dc, namespace: ci-metrics, uid: 395cdb7c-f12f-449d-bcf9-eb9da070bbe1, creationTimestamp: '2026-12-30T13:36:18Z', resourceVersion: '8998300'}
involvedObject: {apiVersion: v1, kind: Pod, name: runtally-5krchp8lmj-2fsb2, uid: bcd5a825-9a00-4da1-9772-d187d2a1f8ac, namespace: ci-metrics, fieldPath: 'spec.containers{exporter}'}
reason: Unhealthy
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
type: Warning
count: 262
firstTimestamp: '2026-12-30T13:36:18Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.runtally.v1
  namespace: ci-metrics
  uid: a671e7c4-261c-4c02-8612-d00dfd15bef2
  creationTimestamp: '2026-12-30T13:36:00Z'
  resourceVersion: '8998261'
  labels: {name: runtally, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWV1dXL2JPQkQrSzRJWGZWdFpQcEFnRVpDSE5tME90RW1NeEZrVWdRR0Rvc1lXTnp5MEpPWEVhUFBmZDBoWmwrMjJmbGtzcWlkeExuN3p6WERJYnoxSkJQVGlvS2NMYVFubjY5NmZnWmVabkZDdm9Dd1VZRFdqeHFsV29BMVRFaFZEWERHNVVQajdyYmRnMnRoNUNqbFhhMGlkMjJnd09nNkhvM0E4bUE3SDhmZzRIZ3llWEFCT0RqUk1nWU10VGNxbG9acmx0dHk4ZHkyTmd4dFFKWEpuNTB4UVlndmp0SFg4TnhUVGpHanJVV0llSkNXVytNVyt4SnZzZXNQK1NYL2taQ1RQLzlvclppM3hhdFI3ODNzcHVXQkxINy8xdTFCNkNmNnYwTnlaWjlibUpvNGlyK2hUcGZNK3ZCS1hDWVp4Y1FTUmJBSEd3ZTZGWVRpVGZ3UVBxdEFVNHFEQ0cxbEFCMkxCUk9WV2d1VDlOUkY4Smh0c2NiQWF6dVF6azJrY25IdXJHNUxQWkVWRVBKTkI0SWhvd2xZU1gvODRhS3J2Rkp3a3dJMzNDZ0lrcHY5Y0pLQWw4bS82VEVYTUZVWFNyV2o3TERFL3NvUTBUTlp4Y0FWY2xIWVovdlZORnZtS05VRkNUL3BNMW9qTGZIMnljZkM5OVBWVWJwQUZBZkljQno5bXVUTExnSENielR2V2xLc2k3WHVmckVncWp5alI2c1hVamhyK0tiQThjOHNFcUFLeEhwbFNsV3YxTjFCcmFpVGhobDlYS2d3cUlpek9EM1V2a0d6Q0tNN25URnJRSzRMWXhnTU0vK3MrTUVBMTJKODJ3WU0zK1YwN3dLNXpESDJYRTJTLzFROVdQUU5tK2ZRMXk1S3ZIOHpUdzNDUWpDeFBsbWRuaDlCV1Rnc0JjaDkxaU54RURYOGZhOXYvak1QZFNQOEQweVlINmhGcVRKaFJZbkRndXlYMjkxS0RNUitCcEp4SndINVNNa1h0OFdCUW1xK1lJKzZLR2F2MCtnc1RES01QdmM3Z1JLY28zV1F1aUtYWmx6WVhoN0Zock1heUxkY2JwN0luN3ZIQU1MbDh6TEVnbTFPcTI2SjZCMEZlSHdvM0tvTFIwYnVXOEZHU0ZXRllHdDZvcWhhcEFMZnI3VDdlQlg5b01XdHUzWWYwV1lKRTZ0MlJBYSs1MGpnQ212aE1FSWRjd3hMcDFldHFPT0ZzRTFIZDJKVmJ2Q2xseDNsU2NENVJXRkZzaHV2RnJiSVRyS2J2NXNvTTEvNm90UE9xQjE1WGlPanp3bFYzSUxwaUFRS0w3M2c4dm1HTkNrRUpKb203dzIrd2h4d2NZck00d0JPNGlscktrS3ZsVDcwMkNWeXdacFM3bWFrNytDb2FCZExiaGxjelBsR3U4MDhHSjRPMkdqdmNLcXB3Nms3UEoyMWFTSXBPeGt5MFNxQkRnN3M1THNGdVVaT1hxWlZYVE9UYzExc0dlN2ZIOXFBWk9OeFgwK21rQXd3MFUybDk0SVlkdDgxRlZHdVAyc29GTm5haFlacGhiVFBGY1l5TjIycFRVQ3kzYWFtSGpScmthZytuRjNmM2w1L20wN3ZQbjI3YmtmQ3lLdUJDSzdIRlJYa3hmWWIxUFN5MlZQc21aL3Q3Qml5MEgvQzdLTTd2YmkrdUwrY1BqemM3SU9MZ05JSFRveE55bWlUanhYZzhYclJPcVY1Mit5UU15eGZGV1FTV05nZXA5Y3hvckZlS0Z3SnVGQnJ0YTdiU3B3MUhPTk5ObjdmRE4wOEpIT1RhVmozOW5yK1F0YW1VcVRTVjRwd1hCby9DaFh0cFYycUQ3d05HNFQybGJwTmJqeUNGQlNsNGJkSTZQWmNhTDZOSnQ0dkdkUmVWaWUxT29lMk1hUFdNN0JSeXU0aUhQRlk4OWwrOFZyek43L3BjcVFkOWVVZHRLbmc5MlhNWkhuSnpOQU51ZDdSdER4TnNxU1hZN1FtM05kdDZiLzhDN1grV2lRQU9BQUE9}
