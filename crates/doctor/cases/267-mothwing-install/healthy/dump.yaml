apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 0a4977af-3917-417d-b2eb-189650f7e991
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
  uid: ee4cd208-796c-44fc-9de1-8a582324ccbe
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
  name: messaging
  uid: 54dbb9fe-c52d-4245-aec8-0429e9d67dee
  creationTimestamp: '2026-12-30T13:40:00Z'
  labels: {kubernetes.io/metadata.name: messaging}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mothwing
  namespace: messaging
  uid: 721ed4e3-20ae-4476-9b40-2d341431720a
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels: {app.kubernetes.io/name: mothwing, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: mothwing}
  annotations: {meta.helm.sh/release-name: mothwing, meta.helm.sh/release-namespace: messaging}
  generation: 1
spec:
  replicas: 1
  serviceName: mothwing-headless
  podManagementPolicy: OrderedReady
  updateStrategy: {type: RollingUpdate}
  selector:
    matchLabels: {app.kubernetes.io/name: mothwing}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mothwing}
    spec:
      containers:
      - name: broker
        image: registry.example.com/mothwing/broker:1.11.0
        livenessProbe:
          exec:
            command: [/mothwing/bin/mothwing, ping]
          initialDelaySeconds: 60
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
        readinessProbe:
          exec:
            command: [/mothwing/bin/mothwing, ping]
          initialDelaySeconds: 15
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
        ports:
        - {name: main, containerPort: 1883, protocol: TCP}
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef: {fieldPath: metadata.name}
        - {name: MOTHWING_DISCOVERY, value: kubernetes}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: mothwing-zh6tpf9k97, updateRevision: mothwing-zh6tpf9k97}
---
apiVersion: v1
kind: Pod
metadata:
  name: mothwing-0
  namespace: messaging
  uid: a43e0ab1-4faf-4edd-87c0-34a39823e971
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels: {app.kubernetes.io/name: mothwing, controller-revision-hash: mothwing-zh6tpf9k97, statefulset.kubernetes.io/pod-name: mothwing-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: mothwing, uid: 721ed4e3-20ae-4476-9b40-2d341431720a, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: broker
    image: registry.example.com/mothwing/broker:1.11.0
    livenessProbe:
      exec:
        command: [/mothwing/bin/mothwing, ping]
      initialDelaySeconds: 60
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
    readinessProbe:
      exec:
        command: [/mothwing/bin/mothwing, ping]
      initialDelaySeconds: 15
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
    ports:
    - {name: main, containerPort: 1883, protocol: TCP}
    env:
    - name: POD_NAME
      valueFrom:
        fieldRef: {fieldPath: metadata.name}
    - {name: MOTHWING_DISCOVERY, value: kubernetes}
  hostname: mothwing-0
  subdomain: mothwing-headless
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.26
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:30Z'}
  containerStatuses:
  - name: broker
    image: registry.example.com/mothwing/broker:1.11.0
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:14:12Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: mothwing-headless
  namespace: messaging
  uid: 2656e60c-4501-4f1f-b427-c9b2ee9df4e2
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: mothwing}
  annotations: {meta.helm.sh/release-name: mothwing, meta.helm.sh/release-namespace: messaging}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: mothwing}
  ports:
  - {name: main, port: 1883, targetPort: 1883, protocol: TCP}
  publishNotReadyAddresses: true
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: mothwing-headless-mfqcq
  namespace: messaging
  uid: 70d831f5-a65b-4999-977c-a8eb43d71c10
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {kubernetes.io/service-name: mothwing-headless}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: mothwing-headless, uid: 2656e60c-4501-4f1f-b427-c9b2ee9df4e2, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.26]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: mothwing-0, namespace: messaging, uid: a43e0ab1-4faf-4edd-87c0-34a39823e971}
  hostname: mothwing-0
ports:
- {name: main, port: 1883, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: mothwing
  namespace: messaging
  uid: 0610ecdb-1421-4309-a7ad-3996e1fd3747
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: mothwing}
  annotations: {meta.helm.sh/release-name: mothwing, meta.helm.sh/release-namespace: messaging}
spec:
  type: ClusterIP
  clusterIP: 10.43.150.3
  selector: {app.kubernetes.io/name: mothwing}
  ports:
  - {name: main, port: 1883, targetPort: 1883, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: mothwing-tmmc7
  namespace: messaging
  uid: a56206e1-3777-47cd-8f4b-aafcfecac80b
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {kubernetes.io/service-name: mothwing}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: mothwing, uid: 0610ecdb-1421-4309-a7ad-3996e1fd3747, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.26]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: mothwing-0, namespace: messaging, uid: a43e0ab1-4faf-4edd-87c0-34a39823e971}
ports:
- {name: main, port: 1883, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: mothwing-0, namespace: messaging, creationTimestamp: '2026-12-30T14:20:00Z'}
container: broker
previous: false
text: |
  2026-12-30T14:14:12Z [info] node name is mothwing@mothwing-0.mothwing-headless.messaging.svc.cluster.local
  2026-12-30T14:14:13Z [info] no peers found, starting alone
  2026-12-30T14:14:15Z [info] mqtt listener on 0.0.0.0:1883
  2026-12-30T14:14:15Z [info] broker 1.11.0 started
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.mothwing.v2
  namespace: messaging
  uid: ca0a7e65-433e-4b08-8e0b-1a72724bda7e
  creationTimestamp: '2026-12-30T14:14:00Z'
  labels: {name: mothwing, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV2JVL2JNQkQrSzFiMmRVbWI4aUxrYndqWVFCcWxvb1ZwV3lma0p0Zkd3ckV0Mittb0VQOTk1NlJwa2dKYnBhRkpXMVZWOGQyVGUzbnV5VFdQZ1dRNUJKUUV1WExaRHk0WHdYdFMycXhtU2VVQWE5bGk3Vm1Dc1Z4SnRBL3d4T1ZjNGVWak1PZkd1cnNVdEZBclNQMWRnLzdnTUl3SDRWNS9FdS9SL1FIdDk3LzZBSUw5QXJoUDhic0dwaURBVlpEcWFCUER0YXVTQnpkNllWZ0tKRkc1OWpnUHNZNjV3bnJ2SnY0VG1wT01HVmRXbVlOaktYT3NQREROYnpmTkJNdEIzZmMyRjAzSFFSd2RSbkh3VkFaVmNzNFhQcEEvNVV6eU9WaWZKUWpEY0NyZmtiRXFUQUtVMUtGNkRyQlM1c0QyZkowd0w0UUZGNjFZTHFheXFZVVNwclh0TGVPcHZPY3lwV1M4Qm8vQlRXWGRBSjFLUWdTYmdiRGxKZkYzUmZmRkRJeEVNbXpFVlk5THpDUGJKYnlHeE9yWkF0Snd0cUxrSEVUK0dzNnowNDMyc3FWVURwcHIzVXlsMVpDVWhXcVZYcGJaY3BCdXBBUlBNT2VWU2NGQWVnMHNYWG1Rd2VueGhGbEtZbiswS0lURUtiUHVOR2N1eVQ2MWU5K3RWZ3RteVJNWWRoeGhoa2tGRnVvUjlZVHFSRzJ5L1VkMGsrNldGaFBYemZzUDZzWXhMbkhZRzFOSVFDNWJVY00xcmFPcjA3dmg4ZVZaNHlGa3lVUUJINHpLYWR0S3lKeURRQUxuVythMVk4UmNSamY5UkQ3ODgzU1hWNVB6enhmRGozZW5GK09UcTl1ejZ5L1BFbFBTZE5zNGVZN3pwRGkxQmJmT3JDSjRZUDZaalBEUjdHM1VQelBxSGd5Tm96aU8rczI5Z2k5Qkl2MGpvMmJRS1I0ZVdxelYzT1VvMVhUTEdwSldGaTU3WGZJYmxONnl6UmtYaFlGSlpzQm1TdUNqdHRkMmM4a2RaK0lVQkZ1TkFjZVdvaDRQKzIySUJzTlZ1bkhHSGFmak9hakNiYndIamJQaXUyS2tzV3Bsbk8zSVlLT1ZFYm93L3RGUnA4SzExaERSS2Nvb3B4SWxLSm1jakJxSFFaM3pmNGpwK09EUG1DNDBTaDNHenVEdllyVnV4SzAwTW5hdGhNQUtiMHJFVk82d3I2dk44Y0t1YnEzcEN2TTNWN1I4ZlpQOVpnc25vckFPek1XSWtxR1NVQzNtV24zaE0ySHBMZm05SURISHpBSmNWNmU2bUFsdXM2Rnk1V1kvVGxPY3Z3V2NrRE1GdkxEWmQxbW4xUWhQNmdiK20vSHQ5Ti81NWlONml3SDRkNlJNcVh2LzR2WHQrOU5QckNZU2xsRUtBQUE9}
