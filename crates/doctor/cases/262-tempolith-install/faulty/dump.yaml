apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 469cbdda-cc43-44ef-b36d-c60811299987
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
  uid: 8602feae-d4f8-4a08-807f-89197c02861b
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
  name: telemetry
  uid: 3ea7b6ba-ded7-4d9d-bbec-eda8e9863498
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/metadata.name: telemetry}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: 6ab06b2f-0f23-44a2-b75b-5ffa378c4daf
  creationTimestamp: '2026-09-01T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: tempolith-data
  namespace: telemetry
  uid: f4ccfa48-bc92-4926-b105-64dac3c53cce
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tempolith}
  annotations: {helm.sh/resource-policy: keep, meta.helm.sh/release-name: tempolith, meta.helm.sh/release-namespace: telemetry}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests: {storage: 50Gi}
  volumeName: pvc-f4ccfa48-bc92-4926-b105-64dac3c53cce
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 50Gi}
---
apiVersion: v1
kind: Secret
metadata:
  name: tempolith-auth
  namespace: telemetry
  uid: a61371d0-35fd-40db-94f9-1e8a0062019d
  creationTimestamp: '2026-12-30T13:59:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tempolith}
  annotations: {meta.helm.sh/release-name: tempolith, meta.helm.sh/release-namespace: telemetry}
type: Opaque
data: {admin-password: ZXhhbXBsZS1vbmx5}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: tempolith
  namespace: telemetry
  uid: a9a98138-a597-4a93-83cf-d06f9e51fcbc
  creationTimestamp: '2026-12-30T13:59:00Z'
  labels: {app.kubernetes.io/name: tempolith, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tempolith}
  annotations: {meta.helm.sh/release-name: tempolith, meta.helm.sh/release-namespace: telemetry}
  generation: 1
spec:
  replicas: 1
  serviceName: tempolith
  podManagementPolicy: OrderedReady
  updateStrategy: {type: RollingUpdate}
  selector:
    matchLabels: {app.kubernetes.io/name: tempolith}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tempolith}
    spec:
      containers:
      - name: server
        image: registry.example.com/tempolith/server:2.4.1
        readinessProbe:
          httpGet: {path: /health, port: 8086, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        ports:
        - {name: main, containerPort: 8086, protocol: TCP}
        volumeMounts:
        - {name: data, mountPath: /var/lib/tempolith}
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: tempolith-data}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: tempolith-hrhxlzddz4, updateRevision: tempolith-hrhxlzddz4}
---
apiVersion: v1
kind: Pod
metadata:
  name: tempolith-0
  namespace: telemetry
  uid: 34d44376-80d8-4bf4-a80d-93dd3ed61bbb
  creationTimestamp: '2026-12-30T13:59:00Z'
  labels: {app.kubernetes.io/name: tempolith, controller-revision-hash: tempolith-hrhxlzddz4, statefulset.kubernetes.io/pod-name: tempolith-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: tempolith, uid: a9a98138-a597-4a93-83cf-d06f9e51fcbc, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: server
    image: registry.example.com/tempolith/server:2.4.1
    readinessProbe:
      httpGet: {path: /health, port: 8086, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 3
    ports:
    - {name: main, containerPort: 8086, protocol: TCP}
    volumeMounts:
    - {name: data, mountPath: /var/lib/tempolith}
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: tempolith-data}
  hostname: tempolith-0
  subdomain: tempolith
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.94
  startTime: '2026-12-30T13:59:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:59:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:59:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:59:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:59:30Z'}
  containerStatuses:
  - name: server
    image: registry.example.com/tempolith/server:2.4.1
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:59:12Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: tempolith
  namespace: telemetry
  uid: d2202a91-f52e-448b-b982-77eab20f03d5
  creationTimestamp: '2026-12-30T13:59:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tempolith}
  annotations: {meta.helm.sh/release-name: tempolith, meta.helm.sh/release-namespace: telemetry}
spec:
  type: ClusterIP
  clusterIP: 10.43.181.133
  selector: {app.kubernetes.io/name: tempolith}
  ports:
  - {name: main, port: 8086, targetPort: 8086, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: tempolith-z7w6h
  namespace: telemetry
  uid: 55638445-e972-4004-a57f-265dc94b7a56
  creationTimestamp: '2026-12-30T13:59:00Z'
  labels: {kubernetes.io/service-name: tempolith}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: tempolith, uid: d2202a91-f52e-448b-b982-77eab20f03d5, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.94]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: tempolith-0, namespace: telemetry, uid: 34d44376-80d8-4bf4-a80d-93dd3ed61bbb}
  hostname: tempolith-0
ports:
- {name: main, port: 8086, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tempolith-0, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: server
previous: false
text: |
  2026-12-30T13:59:12Z info tempolith 2.4.1 starting
  2026-12-30T13:59:13Z info opened catalog /var/lib/tempolith/catalog.db orgs=1 buckets=4
  2026-12-30T13:59:19Z info loaded 36 shards
  2026-12-30T13:59:20Z info listening on :8086
---
apiVersion: batch/v1
kind: Job
metadata:
  name: tempolith-setup
  namespace: telemetry
  uid: 4607b17b-2c1d-4ed4-926c-cea4c815bc1e
  creationTimestamp: '2026-12-30T14:00:00Z'
  labels: {app.kubernetes.io/instance: tempolith}
  annotations: {helm.sh/hook: post-install, helm.sh/hook-delete-policy: before-hook-creation}
spec:
  backoffLimit: 1
  completions: 1
  parallelism: 1
  template:
    metadata:
      labels: {batch.kubernetes.io/job-name: tempolith-setup, job-name: tempolith-setup}
    spec:
      restartPolicy: Never
      containers:
      - name: setup
        image: registry.example.com/tempolith/cli:2.4.1
        command: [sh, -c, 'tempo setup --host http://tempolith:8086 --org plant --user admin --password "$ADMIN_PASSWORD"']
        env:
        - name: ADMIN_PASSWORD
          valueFrom:
            secretKeyRef: {name: tempolith-auth, key: admin-password}
status:
  startTime: '2026-12-30T14:00:00Z'
  failed: 2
  conditions:
  - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-12-30T14:00:27Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
  - {type: Failed, status: 'True', lastTransitionTime: '2026-12-30T14:00:27Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
---
apiVersion: v1
kind: Pod
metadata:
  name: tempolith-setup-zm2cr
  namespace: telemetry
  uid: 7a5a6825-140d-4b67-90a8-1b30323ffaaf
  creationTimestamp: '2026-12-30T14:00:00Z'
  labels: {batch.kubernetes.io/job-name: tempolith-setup, job-name: tempolith-setup}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: tempolith-setup, uid: 4607b17b-2c1d-4ed4-926c-cea4c815bc1e, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Never
  containers:
  - name: setup
    image: registry.example.com/tempolith/cli:2.4.1
    command: [sh, -c, 'tempo setup --host http://tempolith:8086 --org plant --user admin --password "$ADMIN_PASSWORD"']
    env:
    - name: ADMIN_PASSWORD
      valueFrom:
        secretKeyRef: {name: tempolith-auth, key: admin-password}
  nodeName: worker-1
status:
  phase: Failed
  podIP: 10.42.1.105
  startTime: '2026-12-30T14:00:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:00:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:00:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:00:00Z', reason: PodFailed}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:00:00Z', reason: PodFailed}
  containerStatuses:
  - name: setup
    image: registry.example.com/tempolith/cli:2.4.1
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:00:03Z', finishedAt: '2026-12-30T14:00:06Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tempolith-setup-zm2cr, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: setup
previous: false
text: |
  connecting to http://tempolith:8086
  server version 2.4.1
  Error: setup refused (422): this server is already initialised
---
apiVersion: v1
kind: Pod
metadata:
  name: tempolith-setup-tgf4d
  namespace: telemetry
  uid: c9b719c4-266e-4f6f-896a-d79d8b350d96
  creationTimestamp: '2026-12-30T14:00:18Z'
  labels: {batch.kubernetes.io/job-name: tempolith-setup, job-name: tempolith-setup}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: tempolith-setup, uid: 4607b17b-2c1d-4ed4-926c-cea4c815bc1e, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Never
  containers:
  - name: setup
    image: registry.example.com/tempolith/cli:2.4.1
    command: [sh, -c, 'tempo setup --host http://tempolith:8086 --org plant --user admin --password "$ADMIN_PASSWORD"']
    env:
    - name: ADMIN_PASSWORD
      valueFrom:
        secretKeyRef: {name: tempolith-auth, key: admin-password}
  nodeName: worker-2
status:
  phase: Failed
  podIP: 10.42.2.74
  startTime: '2026-12-30T14:00:18Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:00:18Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:00:18Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:00:18Z', reason: PodFailed}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:00:18Z', reason: PodFailed}
  containerStatuses:
  - name: setup
    image: registry.example.com/tempolith/cli:2.4.1
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:00:21Z', finishedAt: '2026-12-30T14:00:24Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tempolith-setup-tgf4d, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: setup
previous: false
text: |
  connecting to http://tempolith:8086
  server version 2.4.1
  Error: setup refused (422): this server is already initialised
---
apiVersion: v1
kind: Event
metadata: {name: tempolith-setup.1886f022f436dbce, namespace: telemetry, uid: 66dd6ecd-28be-4121-924d-160f9d65e8bf, creationTimestamp: '2026-12-30T14:00:27Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: tempolith-setup, namespace: telemetry, uid: 4607b17b-2c1d-4ed4-926c-cea4c815bc1e}
type: Warning
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
count: 1
firstTimestamp: '2026-12-30T14:00:27Z'
lastTimestamp: '2026-12-30T14:00:27Z'
source: {component: job-controller}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tempolith.v1
  namespace: telemetry
  uid: b4a7e3f6-25a3-4503-b70e-33536561240e
  creationTimestamp: '2026-12-30T13:59:00Z'
  labels: {name: tempolith, owner: helm, status: failed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQThWWDYzUGJOZ3ovVjNqYVB1MUd2NUowcmI3MXNUNjJKdkhGV2R2cjNNdFJGR3h4a1VpVnBMejZldm5mQjVLUzliQzllbDlXZjBoRUFBUitCRUFBL0JwSlZrQVVrOGhDVWFwYzJDejZtWGlpS1Jtdk9Ua1VZUFhXY1RhZ2pWQVM2Vk5jQ2JsUytQazFXZ2x0N0YwS1phNjJrTHBkczhuc0VaM082Tm5rZG5vV1h6eUpKNU9QVGtIT1RoUk0wYXdOSW1GcHVCYWxEY2FqRytReUEyVFpBbDlHWk1WRURtbGMveWVsTXBZS2FTekxjd1JNUUd1bGllSzgwaHJGbG5KcGZ5Si9xWVRzZEZBRHRpcDNlcDR4ZnE5V3E3ZWlFUGJYTHh3Z2hSUjNTUWNJdGRyS09DeEJPbnBBSXMrWXR0NGo2REdXTXN2OGdwWGkzYzV4MFdiVytIalA4YTE3bytub2JEU0pIcnhXSlZkaTdUUzVWY0drV0lGeFppSks2VkwrUUJhcTBoemk5aHhqOTVVekMyWmNPcFhHZ3JRYmxWY0Y4SnlKWXJSbFJiNlVMYTZZYktaTGVTOGtubnErMi9ITzczanVkaXhsY3lMMEd5RTVTeUEzL3BNUVZwYWoreW9CTFRGaVppVFUyRHRkOWlBZEU4WGpzRFdrTk5uRzVEWGtoWk56dnVsc3BjNXNRL2Q1NlpoMVZpNmxLWUY3Skl4ek1PWlNZYTc0TlNVM3dOTDNXbGk0UmpDT3BNRjRYelhRTlh5dTBKZk5raEJqbFVZOE1ibVl2QktPV0JQUUNjWmNlVnp1YUNuVHFlTUdud1o2dWVGMGRjNzVpcDAvcGdsL01xUG5UekMzaytua2dqNDZUeGsvNHhkbjNPRTRJV3dHdUFaN0pFNjdNTEMwRUpLV0NPMXZwVEYwSHo5a1dmTGhtZm00bUc2UzRzdEZFOUtGMS9aZFk4aXFzUDl3RE8yMlJNSjF5VEFjcC9rSHJ4K3NxdHdjZEJKQ05PTTJveGUxOE9KLzlzRWh1WUZmRHJqcWhFd3ZWWHJwN1JWNFMrZTRpNlBWYTUwQzFqV1g4OXVRNnlVeW1NSFM1eE1aOVhCTTV2cXdCYk04ZTlzOS9vbG9EZWlONEhYTzl6aE5kQm9MWFVlN1g5NjNkcUk5dE5nYzIvMndHRm9tSkVaNlI2SkVGUDdPYWxoajRkTGJFWHhoQ0FWR1hCWGpObnNjY3REeGJIUSttcllnZ3NuQWE2bWwwcllMbGJhRzU4aUt5ZVBKNDBjdHUxRlRvRVNYV21wbEZWZllmbTZmejF1R3hoaWhLbVBtV2lVUWQzZTRibEpwdU0yd1ZHVXF4K3c5NjdJemE4dFhZSHRiMEF5eldVekdHYkM4Y1ZyM0lQdG8wYWs4QTRmNDllM3R2SWNZdEZBcEZnd2xVNWM2a3k3VGlnSlVaWGZjRHJSUUNTOVZKUWQrS3h4cEhnQnVtQjduSWhrUEF0ejFZRlByVzUzZFFPL0xlTVQ3L2FybklOL3pybzQwbGFyRUwxaFlqWC9YMjNwZnFFYzNLcytGWFAvaEpVNHMyLzV5L0d0L1hRU1o3MW1OVHlveHpRV2dlN2s5ektrRFdXNlpYb1B0WDVWQkJUcnA5b2RBUE04ckRMQitNdyt6VjZiVXZSdTkvdnk2UDBhRkVjNUpPVzg3MW04cWNVdDNSM3FTdmJEaEhoODBKd2tiekNXdlArcU9rTkduM1ZoNjV6UndBVUVvZ1pYU1FCMHFpbjJXK1NIMTAyQlU2K1pDNG1wdnB6OGh3a0UyTUNtVjlZcWFsTWd3a2lPVGpaMlZ1RGZhN3ZOcFFFbkx1ak1jQW5pb1IzczNkSElnNmN5L2RSZkJpb3FGTlFBTGxKSnBCQUc1TUVWTitjOTl3UHRqa0FzNGw5TWorSnB0M3hENWR0dkF3MkNJMGw2NU1sbDNSWGwzNWMyUThFYWc2RTVqZlQyT3gyMUJpMTJ5STFQcE5VRW5TSXZmRlZhRk1LcmhvaG5XdXZWcEdmMzQ5TVhsbTZ1NytkUEY0djMxell0bDFMSkJibm9BdzRrSDhoMWxHNVpYOEZLcll0QWp3a1Q1TzJ4dllEVmdFWElQbUNiOWFYSW9jbXlnQzcvVE9qRFB4YkgyMjRrc2RqNHNIN3U1NWdwOFo5NjlIblVsL2F2S0MwRjZ4K3p3SFhtT2o4am1IVmtuN0hHNTJTOWVyc3p3UGVrRVh0YlB1WWRQRC84QWpubkVoeDhQQUFBPQ==}
