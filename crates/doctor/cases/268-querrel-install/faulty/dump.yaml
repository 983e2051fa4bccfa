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
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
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
        image: registry.example.com/lakehouse/querrel:412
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
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:01:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "querrel-coordinator-jrfb9rj2qm" has timed out progressing.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: querrel-coordinator-jrfb9rj2qm
  namespace: lakehouse
  uid: f77f4e43-b601-404d-807e-dcb77c21a49d
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: jrfb9rj2qm}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: querrel-coordinator, uid: 470b7fdd-ab6e-4937-b31d-716a593bb06f, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: jrfb9rj2qm}
  template:
    metadata:
      labels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: jrfb9rj2qm}
    spec:
      containers:
      - name: querrel
        image: registry.example.com/lakehouse/querrel:412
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
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: querrel-coordinator-jrfb9rj2qm-bspsg
  namespace: lakehouse
  uid: 4427e7fc-8e7d-460d-b1ab-ea83ba0418cc
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {app.kubernetes.io/name: querrel-coordinator, pod-template-hash: jrfb9rj2qm}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: querrel-coordinator-jrfb9rj2qm, uid: f77f4e43-b601-404d-807e-dcb77c21a49d, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:412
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
  podIP: 10.42.2.177
  startTime: '2026-12-30T13:51:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:51:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:51:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z', reason: ContainersNotReady, message: 'containers with unready status: [querrel]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z', reason: ContainersNotReady, message: 'containers with unready status: [querrel]'}
  containerStatuses:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:412
    ready: false
    started: false
    restartCount: 10
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=querrel pod=querrel-coordinator-jrfb9rj2qm-bspsg_lakehouse(4427e7fc-8e7d-460d-b1ab-ea83ba0418cc)}
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:02Z'}
---
apiVersion: v1
kind: Event
metadata: {name: querrel-coordinator-jrfb9rj2qm-bspsg.1886292ff3ed43a6, namespace: lakehouse, uid: 9ab8deaf-bd03-43c8-8d16-9c24670afb25, creationTimestamp: '2026-12-30T13:52:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: querrel-coordinator-jrfb9rj2qm-bspsg, namespace: lakehouse, uid: 4427e7fc-8e7d-460d-b1ab-ea83ba0418cc}
type: Warning
reason: BackOff
message: Back-off restarting failed container querrel in pod querrel-coordinator-jrfb9rj2qm-bspsg_lakehouse(4427e7fc-8e7d-460d-b1ab-ea83ba0418cc)
count: 116
firstTimestamp: '2026-12-30T13:52:00Z'
lastTimestamp: '2026-12-30T14:19:30Z'
source: {component: kubelet}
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
- addresses: [10.42.2.177]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: querrel-coordinator-jrfb9rj2qm-bspsg, namespace: lakehouse, uid: 4427e7fc-8e7d-460d-b1ab-ea83ba0418cc}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: querrel-coordinator-jrfb9rj2qm-bspsg, namespace: lakehouse, creationTimestamp: '2026-12-30T14:20:00Z'}
container: querrel
previous: true
text: |
  preparing the coordinator
  cat: etc/server.properties: No such file or directory
  ERROR: the launcher cannot find its JVM options: /querrel-server-412/etc/jvm.options
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: querrel-worker
  namespace: lakehouse
  uid: 260ad609-f2fd-45cb-a46d-c97feb909d22
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {app.kubernetes.io/name: querrel-worker}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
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
        image: registry.example.com/lakehouse/querrel:412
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
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:01:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "querrel-worker-6vp2l7dgzp" has timed out progressing.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: querrel-worker-6vp2l7dgzp
  namespace: lakehouse
  uid: 1c6e64f7-dea3-4b17-b062-6ce540bcda2d
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: 6vp2l7dgzp}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: querrel-worker, uid: 260ad609-f2fd-45cb-a46d-c97feb909d22, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: 6vp2l7dgzp}
  template:
    metadata:
      labels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: 6vp2l7dgzp}
    spec:
      containers:
      - name: querrel
        image: registry.example.com/lakehouse/querrel:412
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
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: querrel-worker-6vp2l7dgzp-6tsch
  namespace: lakehouse
  uid: f12383c4-6c9d-4dd1-97ab-e8a1d17362ae
  creationTimestamp: '2026-12-30T13:51:00Z'
  labels: {app.kubernetes.io/name: querrel-worker, pod-template-hash: 6vp2l7dgzp}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: querrel-worker-6vp2l7dgzp, uid: 1c6e64f7-dea3-4b17-b062-6ce540bcda2d, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:412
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
  podIP: 10.42.1.20
  startTime: '2026-12-30T13:51:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:51:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:51:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z', reason: ContainersNotReady, message: 'containers with unready status: [querrel]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z', reason: ContainersNotReady, message: 'containers with unready status: [querrel]'}
  containerStatuses:
  - name: querrel
    image: registry.example.com/lakehouse/querrel:412
    ready: false
    started: false
    restartCount: 10
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=querrel pod=querrel-worker-6vp2l7dgzp-6tsch_lakehouse(f12383c4-6c9d-4dd1-97ab-e8a1d17362ae)}
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:02Z'}
---
apiVersion: v1
kind: Event
metadata: {name: querrel-worker-6vp2l7dgzp-6tsch.1886c1bcf38a3efb, namespace: lakehouse, uid: d2b7e851-6d84-4943-a037-fb27f87c80a8, creationTimestamp: '2026-12-30T13:52:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: querrel-worker-6vp2l7dgzp-6tsch, namespace: lakehouse, uid: f12383c4-6c9d-4dd1-97ab-e8a1d17362ae}
type: Warning
reason: BackOff
message: Back-off restarting failed container querrel in pod querrel-worker-6vp2l7dgzp-6tsch_lakehouse(f12383c4-6c9d-4dd1-97ab-e8a1d17362ae)
count: 116
firstTimestamp: '2026-12-30T13:52:00Z'
lastTimestamp: '2026-12-30T14:19:30Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: querrel-worker-6vp2l7dgzp-6tsch, namespace: lakehouse, creationTimestamp: '2026-12-30T14:20:00Z'}
container: querrel
previous: true
text: |
  preparing the worker
  cat: etc/server.properties: No such file or directory
  ERROR: the launcher cannot find its JVM options: /querrel-server-412/etc/jvm.options
