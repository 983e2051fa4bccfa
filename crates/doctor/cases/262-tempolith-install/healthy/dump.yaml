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
  uid: 29add26b-c217-4da3-9932-92023b5f10da
  creationTimestamp: '2026-12-30T14:13:00Z'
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
  uid: 04625be1-98d7-4070-9c9c-26cf399ccbe8
  creationTimestamp: '2026-12-30T14:13:00Z'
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
  uid: f8c8dd86-7724-468f-95da-fd758d90a9fd
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {app.kubernetes.io/name: tempolith, controller-revision-hash: tempolith-hrhxlzddz4, statefulset.kubernetes.io/pod-name: tempolith-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: tempolith, uid: 04625be1-98d7-4070-9c9c-26cf399ccbe8, controller: true, blockOwnerDeletion: true}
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
  podIP: 10.42.2.210
  startTime: '2026-12-30T14:13:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:13:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:30Z'}
  containerStatuses:
  - name: server
    image: registry.example.com/tempolith/server:2.4.1
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:13:12Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: tempolith
  namespace: telemetry
  uid: 7f36395a-f9a2-47f0-a46b-eeb3eb690e6f
  creationTimestamp: '2026-12-30T14:13:00Z'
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
  uid: 05963ffd-49d1-4b90-aca2-a20548b438cf
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {kubernetes.io/service-name: tempolith}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: tempolith, uid: 7f36395a-f9a2-47f0-a46b-eeb3eb690e6f, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.210]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: tempolith-0, namespace: telemetry, uid: f8c8dd86-7724-468f-95da-fd758d90a9fd}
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
  2026-12-30T14:13:12Z info tempolith 2.4.1 starting
  2026-12-30T14:13:13Z info opened catalog /var/lib/tempolith/catalog.db orgs=1 buckets=4
  2026-12-30T14:13:19Z info loaded 36 shards
  2026-12-30T14:13:20Z info listening on :8086
---
apiVersion: batch/v1
kind: Job
metadata:
  name: tempolith-setup
  namespace: telemetry
  uid: 0c9c940a-9154-47c9-91c2-873147e0a6f1
  creationTimestamp: '2026-12-30T14:14:00Z'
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
        command: [sh, -c, 'tempo org show plant --host http://tempolith:8086 || tempo setup --host http://tempolith:8086 --org plant --user admin --password "$ADMIN_PASSWORD"']
        env:
        - name: ADMIN_PASSWORD
          valueFrom:
            secretKeyRef: {name: tempolith-auth, key: admin-password}
status:
  startTime: '2026-12-30T14:14:00Z'
  succeeded: 1
  completionTime: '2026-12-30T14:14:09Z'
  conditions:
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:14:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: tempolith-setup-pr5q7
  namespace: telemetry
  uid: c47dfee4-0260-43ba-86fa-10839e29bc84
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels: {batch.kubernetes.io/job-name: tempolith-setup, job-name: tempolith-setup}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: tempolith-setup, uid: 0c9c940a-9154-47c9-91c2-873147e0a6f1, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Never
  containers:
  - name: setup
    image: registry.example.com/tempolith/cli:2.4.1
    command: [sh, -c, 'tempo org show plant --host http://tempolith:8086 || tempo setup --host http://tempolith:8086 --org plant --user admin --password "$ADMIN_PASSWORD"']
    env:
    - name: ADMIN_PASSWORD
      valueFrom:
        secretKeyRef: {name: tempolith-auth, key: admin-password}
  nodeName: worker-1
status:
  phase: Succeeded
  podIP: 10.42.1.107
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:14:00Z', reason: PodCompleted}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:14:00Z', reason: PodCompleted}
  containerStatuses:
  - name: setup
    image: registry.example.com/tempolith/cli:2.4.1
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:14:03Z', finishedAt: '2026-12-30T14:14:06Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tempolith-setup-pr5q7, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: setup
previous: false
text: |
  connecting to http://tempolith:8086
  server version 2.4.1
  NAME   BUCKETS
  plant  4
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tempolith.v1
  namespace: telemetry
  uid: 94250486-6080-4eb6-a0f7-405f3423f30e
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels: {name: tempolith, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQThWWFgzUGJOZ3ovS2p4dGo2UC9KRTR2MVZ2WDN0cHVUZUtMczdiWHVaZWpLTmppUXBFY1NibjF0Zm51QlNuSmxtVjc5VjVXUC9oRUFBUitCRUFBL0pJb1ZrS1Nrc1JEYWJRVXZraCtJWkhvRE9NTlIwSUozcTREWndYV0NhMlFQc2FWVUF1Tm4xK1NoYkRPMytkZ3BGNURIbmFkamM2ZTBQRVpQUi9kalNmcCtEd2RqVDRFQlpLZEtKaWpXVitMMUV2SHJUQytOcDY4VnM0ektRblhwUWx5UVFRcHZuS0J1OUgvaUdSZU1Pc2pTandGeTVsbmNjR01lTHM1VExJNmE4Kzk1NHp0a1pQeDRId3dUaDZqVnEwV1loazBoVlhKbEZpQUMyWVNTdWxjL1VSbXVySWNVckxSTlF4ZmtubHdReE5VT2cvS3I3U3NTdUNTaVhLd1pxV2NxeTJ1bEt6R2MvVWdWSjZTNldiSDI3amplZGd4VisySjBya2lSTElNcEl1ZmhEQmpCZzlWQmxhaGQ5eEE2S0VJTGxNN2tJNko0bkhZRW5LYXJWUHlDbVFaNUlKdk9sdHBNTnZTWTY0RVpwTXBjK1VNOElpRWNRN09YV21NWDF4VGNnc3NmMmVGaHhzRUUwZ1dYUFJWQzkzQ1B4WDZzbDBTNHJ5MmlDY2xGNk9YSWhBYkFqckJ1ZXVJS3h3dFp6WVAzTnFuTmQyc09GMU1PRit3eVNYTitOTXpPbm1LK1phTlJ4ZjB5U1JuL0p4Zm5QT0E0NFN3T2VBVy9KRTRiY0xBOGxJb2FoRGFKMjB4ZEIvZUYwWDIvbGYzWVRaZVplWG5pemFrczZqdGg4YVFWZlgrd3pIMGE0T0VHOE13SEtmNUJ5OGdMQ3JwRGpvSklicmhOcU5uamZEc2YvYkJJYm1lWHc2NDZvUk1OenEvaXZaS3ZLVlQzTVhSNm8zTndVSWVjbjVkNTdwQkJuTllQMk1pb3g2T3lkd2N0bVNlRjIrNnh6OFJyUU83RXJ6SitSMU9HNTNXUXRmUjRTZDNyWjFvRHkyMnh3NC9MSWFlQ1lXUjNwQW9FV1c4c3hhV1dManNlZ0NmV2FqVkF5elp3MjMyQk9SZzA3UEJaRERlZ3FoTjFyd3QxV2pydTFEcDF2QVVXU201SEYwKzJiSmJOU1ZLZEtuR2FxKzVsaW01ZXo3ZE1pekdDRlU1TjdVNmc3UzdZOEdFckN6Y0ZWaXFDaTB4ZTgrNzdNSjc4eEw4emhZMHczeVJrbUVCVExaTzZ4NWtIeTA2bFJjUUVMKzZ1NXZ1SUFZcmRJNEZRNnM4cE02b3kvU2lCRjM1RGJjRHJhNkVWN3BTUGIrVmdUU3RBYTZZSFVxUkRYc0I3bnF3cmZWYm5kMUE3OHRFeFB2OWFzZEJzZWRkSDJrcWxjRXZtSG1MLzh0MXM2K3VSN2RhU3FHV2YwYUpFOHQydkJ6LzJsOW50Y3lQck1ZbmxaajJBdEM5M083bjFJRXM5OHd1d2U5ZWxWNEZPdW4yMTRGNExpc01zSDJOeXNPWVZHajlFSWF2djc3c2oxRVVPMEpsZ2xUd2RtRDlyck93REhka1IzSW5iTGduQmkxSXdncHpLZXBQakhhZWlub0FURDV1UnNYN29JRUxxSVV5V0dnTE5LQ2kyR2RaSEJ3LzlrYTFiaTVrb2ZaMitoTWk3R1VEVTByN3FLaE5pUUlqT1hERk1GakJXYU9EYTU5UGE1VFVOSjNoRU1CRFBUcTZvWk1ER2VNUGVyRjRJMHJobXk3U0RNRVJXRTB4ekNJSWtNS1ZEZVUvOTRIb2oxNHUvSzB6ZWdSZnUrMDdJdDl2RzNnWURGRytVNjVjMFYxUjNsMUZNMFRiSlVycFR3UVBxVHloNkZmblkyRk9oOXZLbG9hc0oxKy9OcHNpcmthMlg4LzN0MUVhakxUNks2d3E5YWlIaTNiWUkvUGs1MmN2cmw1ZjMwK2Z6V2J2Ym01ZnpKT3RZbENyblZQVmJ1ckpkMkNzbUt6Z042dkxYbU9weDlBL1lIMExpeDZMa0FmQTNOb2RRZnNpeDZiQStuZGEyK1pTSE92Wm5YVEFkb2sxWnpNTVhVTnM1NXRub0sxVWZJcEZJY2p2bVQvd0lKeTBEOEwycVhkYzdtbVVNd1Z6c2Z6TUtoenNJUS9Qd01lUGo5OEExOVBjY3VzT0FBQT0=}
