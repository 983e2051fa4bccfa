apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 10a5525d-3419-463f-b681-6586634a190d
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: ba943234-b6e0-4c11-91f2-09d31ca8f8ef
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: lakehouse
  uid: 03d4ec9b-4d2c-4a9c-9c7d-c97aff5d2a07
  creationTimestamp: '2026-12-30T13:50:00Z'
  labels: {kubernetes.io/metadata.name: lakehouse}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: querrel-etc, namespace: lakehouse, uid: 15a1c2e4-b03c-43dd-88e6-15c545dd0b1b, creationTimestamp: '2026-12-30T13:51:00Z'}
data:
  jvm.options: |
    -server
    -Xmx3G
  server.properties: |
    coordinator=${ENV:IS_COORDINATOR}
    http.port=8080
    discovery.uri=http://querrel:8080
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: querrel-coordinator
  namespace: lakehouse
  uid: 470b7fdd-ab6e-4937-b31d-716a593bb06f
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {app.kubernetes.io/name: querrel-coordinator}
  annotations: {deployment.kubernetes.io/revision: '2'}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: querrel-coordinator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: querrel-coordinator}
    spec:
      containers:
      - name: querrel
        image: registry.example.com/lakehouse/querrel:415
        readinessProbe:
          httpGet: {path: /v1/info, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        resources:
          limits: {memory: 4Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        volumeMounts:
        - {name: etc, mountPath: /querrel-server-415/etc}
        env:
        - {name: IS_COORDINATOR, value: 'true'}
      volumes:
      - name: etc
        configMap: {name: querrel-etc}
status:
  observedGeneration: 2
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "querrel-coordinator-nms4z9qspz" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: querrel-coordinator-nms4z9qspz
  namespace: lakehouse
  uid: e71fe444-20e6-47e0-86de-6f4192143be1
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: nms4z9qspz}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: querrel-coordinator, uid: 470b7fdd-ab6e-4937-b31d-716a593bb06f, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: nms4z9qspz}
  template:
    metadata:
      labels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: nms4z9qspz}
    spec:
      containers:
      - name: querrel
        image: registry.example.com/lakehouse/querrel:415
        readinessProbe:
          httpGet: {path: /v1/info, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        resources:
          limits: {memory: 4Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        volumeMounts:
        - {name: etc, mountPath: /querrel-server-415/etc}
        env:
        - {name: IS_COORDINATOR, value: 'true'}
      volumes:
      - name: etc
        configMap: {name: querrel-etc}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: querrel-coordinator-nms4z9qspz-56qnm
  namespace: lakehouse
  uid: ce71d51b-e05b-434d-8484-b2616bb4bd15
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: nms4z9qspz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: querrel-coordinator-nms4z9qspz, uid: e71fe444-20e6-47e0-86de-6f4192143be1, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:415
    readinessProbe:
      httpGet: {path: /v1/info, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 3
    resources:
      limits: {memory: 4Gi}
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    volumeMounts:
    - {name: etc, mountPath: /querrel-server-415/etc}
    env:
    - {name: IS_COORDINATOR, value: 'true'}
  volumes:
  - name: etc
    configMap: {name: querrel-etc}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.183
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z'}
  containerStatuses:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:415
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:12Z'}
---
apiVersion: v1
kind: Service
metadata: {name: querrel, namespace: lakehouse, uid: fab30c96-9f55-42cc-942b-46dbed884b14, creationTimestamp: '2026-12-30T13:51:00Z'}
spec:
  type: ClusterIP
  clusterIP: 10.43.42.245
  selector: {app.kubernetes.io/name: querrel-coordinator}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: querrel-tc9bl
  namespace: lakehouse
  uid: 01b3f934-2cb8-4718-81c3-32cc3e2e49fa
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {kubernetes.io/service-name: querrel}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: querrel, uid: fab30c96-9f55-42cc-942b-46dbed884b14, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.183]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: querrel-coordinator-nms4z9qspz-56qnm, namespace: lakehouse, uid: ce71d51b-e05b-434d-8484-b2616bb4bd15}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: querrel-coordinator-nms4z9qspz-56qnm, namespace: lakehouse, creationTimestamp: '2026-12-30T14:20:00Z'}
container: querrel
previous: false
text: |
  preparing the coordinator
  2026-12-30T14:15:14Z INFO read /querrel-server-415/etc/server.properties
  2026-12-30T14:15:26Z INFO server started on port 8080
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: querrel-worker
  namespace: lakehouse
  uid: 260ad609-f2fd-45cb-a46d-c97feb909d22
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {app.kubernetes.io/name: querrel-worker}
  annotations: {deployment.kubernetes.io/revision: '2'}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: querrel-worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: querrel-worker}
    spec:
      containers:
      - name: querrel
        image: registry.example.com/lakehouse/querrel:415
        readinessProbe:
          httpGet: {path: /v1/info, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        resources:
          limits: {memory: 4Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        volumeMounts:
        - {name: etc, mountPath: /querrel-server-415/etc}
        env:
        - {name: IS_COORDINATOR, value: 'false'}
      volumes:
      - name: etc
        configMap: {name: querrel-etc}
status:
  observedGeneration: 2
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "querrel-worker-lq9bhpkdrq" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: querrel-worker-lq9bhpkdrq
  namespace: lakehouse
  uid: 4490fa56-4f5e-45d4-be94-ecc23c49406f
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: lq9bhpkdrq}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: querrel-worker, uid: 260ad609-f2fd-45cb-a46d-c97feb909d22, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: lq9bhpkdrq}
  template:
    metadata:
      labels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: lq9bhpkdrq}
    spec:
      containers:
      - name: querrel
        image: registry.example.com/lakehouse/querrel:415
        readinessProbe:
          httpGet: {path: /v1/info, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        resources:
          limits: {memory: 4Gi}
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        volumeMounts:
        - {name: etc, mountPath: /querrel-server-415/etc}
        env:
        - {name: IS_COORDINATOR, value: 'false'}
      volumes:
      - name: etc
        configMap: {name: querrel-etc}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: querrel-worker-lq9bhpkdrq-hv8gs
  namespace: lakehouse
  uid: 55a58c9c-3f75-4915-86e1-7547831d7cdc
  creationTimestamp: '2026-12-30T14:15:00Z'
  labels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: lq9bhpkdrq}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: querrel-worker-lq9bhpkdrq, uid: 4490fa56-4f5e-45d4-be94-ecc23c49406f, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:415
    readinessProbe:
      httpGet: {path: /v1/info, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 3
    resources:
      limits: {memory: 4Gi}
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    volumeMounts:
    - {name: etc, mountPath: /querrel-server-415/etc}
    env:
    - {name: IS_COORDINATOR, value: 'false'}
  volumes:
  - name: etc
    configMap: {name: querrel-etc}
  nodeName: worker-1
status:
  phase: Running
  podIP: 10.42.1.46
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:30Z'}
  containerStatuses:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:415
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:12Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: querrel-worker-lq9bhpkdrq-hv8gs, namespace: lakehouse, creationTimestamp: '2026-12-30T14:20:00Z'}
container: querrel
previous: false
text: |
  preparing the worker
  2026-12-30T14:15:14Z INFO read /querrel-server-415/etc/server.properties
  2026-12-30T14:15:26Z INFO server started on port 8080
