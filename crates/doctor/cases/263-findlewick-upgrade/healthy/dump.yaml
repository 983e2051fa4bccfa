apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 2a71d01d-4bae-4a9e-8c39-a41633fde644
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
  uid: bbb78964-3981-40e5-96b8-a268b5bd6610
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
  name: site-search
  uid: 28323b6a-ab92-4d8b-b961-243fd0596a40
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/metadata.name: site-search}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: findlewick-env, namespace: site-search, uid: 42be7135-6d7c-4b62-b49f-6e2a700bb5e2, creationTimestamp: '2026-10-30T14:20:00Z'}
data: {FINDLE_MODE: production, FINDLE_DATA: /findle/data}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: bb9600bb-3fa3-4da6-9c32-8071f1e77adb
  creationTimestamp: '2026-09-01T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-findlewick-0
  namespace: site-search
  uid: 49686582-16bc-4fd6-b3ef-fdaf0ec5d34b
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: findlewick}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-49686582-16bc-4fd6-b3ef-fdaf0ec5d34b
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: findlewick
  namespace: site-search
  uid: f286f98a-b2af-4558-a006-83371407b38a
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: findlewick}
  generation: 3
spec:
  replicas: 1
  serviceName: findlewick
  podManagementPolicy: OrderedReady
  updateStrategy: {type: RollingUpdate}
  selector:
    matchLabels: {app.kubernetes.io/name: findlewick}
  template:
    metadata:
      labels: {app.kubernetes.io/name: findlewick}
    spec:
      securityContext: {runAsUser: 1000, fsGroup: 1000}
      containers:
      - name: findlewick
        image: registry.example.com/findlewick/engine:2.15.0
        args: ['--listen=0.0.0.0:7700', --migrate-on-start]
        envFrom:
        - configMapRef: {name: findlewick-env}
        readinessProbe:
          httpGet: {path: /health, port: 7700, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 2Gi}
        ports:
        - {name: main, containerPort: 7700, protocol: TCP}
        volumeMounts:
        - {name: data, mountPath: /findle}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 3, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: findlewick-lp9c4hl8mq, updateRevision: findlewick-lp9c4hl8mq}
---
apiVersion: v1
kind: Pod
metadata:
  name: findlewick-0
  namespace: site-search
  uid: ebcc33d0-f1b9-4f43-8f6b-896adac5f4a2
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels: {app.kubernetes.io/name: findlewick, controller-revision-hash: findlewick-lp9c4hl8mq, statefulset.kubernetes.io/pod-name: findlewick-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: findlewick, uid: f286f98a-b2af-4558-a006-83371407b38a, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  securityContext: {runAsUser: 1000, fsGroup: 1000}
  containers:
  - name: findlewick
    image: registry.example.com/findlewick/engine:2.15.0
    args: ['--listen=0.0.0.0:7700', --migrate-on-start]
    envFrom:
    - configMapRef: {name: findlewick-env}
    readinessProbe:
      httpGet: {path: /health, port: 7700, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 3
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 2Gi}
    ports:
    - {name: main, containerPort: 7700, protocol: TCP}
    volumeMounts:
    - {name: data, mountPath: /findle}
  hostname: findlewick-0
  subdomain: findlewick
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-findlewick-0}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.29
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  containerStatuses:
  - name: findlewick
    image: registry.example.com/findlewick/engine:2.15.0
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:14:12Z'}
---
apiVersion: v1
kind: Service
metadata: {name: findlewick, namespace: site-search, uid: 9745c126-4e52-48bf-bbbd-44b72163ec3c, creationTimestamp: '2026-10-30T14:20:00Z'}
spec:
  type: ClusterIP
  clusterIP: 10.43.147.32
  selector: {app.kubernetes.io/name: findlewick}
  ports:
  - {name: main, port: 7700, targetPort: 7700, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: findlewick-qg2nt
  namespace: site-search
  uid: fd09163d-68eb-4d1f-9207-dc3519c5f5a6
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/service-name: findlewick}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: findlewick, uid: 9745c126-4e52-48bf-bbbd-44b72163ec3c, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.29]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: findlewick-0, namespace: site-search, uid: ebcc33d0-f1b9-4f43-8f6b-896adac5f4a2}
  hostname: findlewick-0
ports:
- {name: main, port: 7700, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: findlewick-0, namespace: site-search, creationTimestamp: '2026-12-30T14:20:00Z'}
container: findlewick
previous: false
text: |
  2026-12-30T14:14:12Z INFO findlewick starting in production mode
  2026-12-30T14:14:12Z INFO data directory: /findle/data
  2026-12-30T14:14:13Z INFO migrating the index from 2.14.3 to 2.15.0
  2026-12-30T14:14:24Z INFO migration finished
  2026-12-30T14:14:25Z INFO listening on 0.0.0.0:7700
