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
kind: Deployment
metadata:
  name: mothwing
  namespace: messaging
  uid: 49ea0701-d42e-4688-b322-04055ad04f52
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {app.kubernetes.io/name: mothwing, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: mothwing}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: mothwing, meta.helm.sh/release-namespace: messaging}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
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
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:42:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:52:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "mothwing-zh6tpf9k97" has timed out progressing.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: mothwing-zh6tpf9k97
  namespace: messaging
  uid: 78531782-f7f7-4978-9731-43251e47215d
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {app.kubernetes.io/name: mothwing, pod-template-hash: zh6tpf9k97}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: mothwing, uid: 49ea0701-d42e-4688-b322-04055ad04f52, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: mothwing, pod-template-hash: zh6tpf9k97}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mothwing, pod-template-hash: zh6tpf9k97}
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
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: mothwing-zh6tpf9k97-tksb6
  namespace: messaging
  uid: 32eec396-3e3f-42c7-9bd7-4e2da7f02c95
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {app.kubernetes.io/name: mothwing, pod-template-hash: zh6tpf9k97}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: mothwing-zh6tpf9k97, uid: 78531782-f7f7-4978-9731-43251e47215d, controller: true, blockOwnerDeletion: true}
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
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.52
  startTime: '2026-12-30T13:42:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:42:00Z', reason: ContainersNotReady, message: 'containers with unready status: [broker]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:42:00Z', reason: ContainersNotReady, message: 'containers with unready status: [broker]'}
  containerStatuses:
  - name: broker
    image: registry.example.com/mothwing/broker:1.11.0
    ready: false
    started: false
    restartCount: 10
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=broker pod=mothwing-zh6tpf9k97-tksb6_messaging(32eec396-3e3f-42c7-9bd7-4e2da7f02c95)}
    lastState:
      terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-30T14:16:32Z', finishedAt: '2026-12-30T14:18:02Z'}
---
apiVersion: v1
kind: Event
metadata: {name: mothwing-zh6tpf9k97-tksb6.188618d927a2519e, namespace: messaging, uid: 315d2e18-602d-4288-9e27-fe322d4e5009, creationTimestamp: '2026-12-30T13:43:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: mothwing-zh6tpf9k97-tksb6, namespace: messaging, uid: 32eec396-3e3f-42c7-9bd7-4e2da7f02c95}
type: Warning
reason: BackOff
message: Back-off restarting failed container broker in pod mothwing-zh6tpf9k97-tksb6_messaging(32eec396-3e3f-42c7-9bd7-4e2da7f02c95)
count: 152
firstTimestamp: '2026-12-30T13:43:00Z'
lastTimestamp: '2026-12-30T14:19:30Z'
source: {component: kubelet}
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
- addresses: [10.42.2.52]
  conditions: {ready: true, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: mothwing-zh6tpf9k97-tksb6, namespace: messaging, uid: 32eec396-3e3f-42c7-9bd7-4e2da7f02c95}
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
- addresses: [10.42.2.52]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: mothwing-zh6tpf9k97-tksb6, namespace: messaging, uid: 32eec396-3e3f-42c7-9bd7-4e2da7f02c95}
ports:
- {name: main, port: 1883, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: mothwing-zh6tpf9k97-tksb6, namespace: messaging, creationTimestamp: '2026-12-30T14:20:00Z'}
container: broker
previous: true
text: |
  2026-12-30T14:16:32Z [info] node name is mothwing@mothwing-zh6tpf9k97-tksb6.messaging.svc.cluster.local
  2026-12-30T14:16:33Z [info] no peers found, starting alone
  2026-12-30T14:16:35Z [info] mqtt listener on 0.0.0.0:1883
  2026-12-30T14:16:35Z [info] broker 1.11.0 started
  2026-12-30T14:18:00Z [notice] SIGTERM received, shutting down
---
apiVersion: v1
kind: Event
metadata: {name: mothwing-zh6tpf9k97-tksb6.1886a2dd2c0116c3, namespace: messaging, uid: f689de08-7169-46ac-a4f1-bd7d77bc8f75, creationTimestamp: '2026-12-30T13:42:30Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: mothwing-zh6tpf9k97-tksb6, namespace: messaging, uid: 32eec396-3e3f-42c7-9bd7-4e2da7f02c95}
type: Warning
reason: Unhealthy
message: |
  Readiness probe failed: no answer from node mothwing@mothwing-zh6tpf9k97-tksb6.messaging.svc.cluster.local
count: 84
firstTimestamp: '2026-12-30T13:42:30Z'
lastTimestamp: '2026-12-30T14:17:54Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: mothwing-zh6tpf9k97-tksb6.18867c17815e4788, namespace: messaging, uid: 42b137af-db74-4bc7-9c01-09d5d37caae8, creationTimestamp: '2026-12-30T13:43:12Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: mothwing-zh6tpf9k97-tksb6, namespace: messaging, uid: 32eec396-3e3f-42c7-9bd7-4e2da7f02c95}
type: Warning
reason: Unhealthy
message: |
  Liveness probe failed: no answer from node mothwing@mothwing-zh6tpf9k97-tksb6.messaging.svc.cluster.local
count: 33
firstTimestamp: '2026-12-30T13:43:12Z'
lastTimestamp: '2026-12-30T14:18:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: mothwing-zh6tpf9k97-tksb6.188640fee4610010, namespace: messaging, uid: 22203329-5c40-4f3f-94e2-4ff99eff417c, creationTimestamp: '2026-12-30T13:43:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: mothwing-zh6tpf9k97-tksb6, namespace: messaging, uid: 32eec396-3e3f-42c7-9bd7-4e2da7f02c95}
type: Normal
reason: Killing
message: Container broker failed liveness probe, will be restarted
count: 11
firstTimestamp: '2026-12-30T13:43:36Z'
lastTimestamp: '2026-12-30T14:18:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.mothwing.v1
  namespace: messaging
  uid: 98f7a8a0-eba9-4869-b47e-becbfc36690d
  creationTimestamp: '2026-12-30T13:42:00Z'
  labels: {name: mothwing, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV2JXdmJNQkQrSzhKajMyYkhUdGRTL0swMDNSclkwcENrSGRzeWltSmZiQkZaTXBLY05aVCs5NTNpK0MxTldXQmxzUG1UZGMvcGRQZmNvN01mSFVFemNFTGlaTktrUDVsSW5IZGthOU01alVvQXRLYkpEbG1EMGt3S3RBZTRZbUlwOGZYUldUS2x6WDBNT1pjYmlPMnV2dDgvYzRPK2UrTFBncFB3ZlQvMC9XODJBS2RIT3NiQXdaUXU1VkpIaXVXbVBOd1pDbTBvNXlTU1dXNzlyQXRhVEtFdFdzZC9Rbk9VVW1XMldXWmdhRXdOM1M1b3p1N3FZcHgxdjZwN240dW1ZaWZ3emp6ZmVkb0dsV0xKRWh2SXJqSXEyQkswUGNWeFhYY3UzcENwTEZRRUlhbEM5UXhncHRTQTdwWFpaU0NNdDZFWm40c21sWkRRUE5lOWRUQVhLeWJpa0F4cTM3bW8wZy9uZ2hCT0Y4RDE5cFhZVGQ2cVdJQVNTSVgybU93eHk0OW9KL0NTSitaT0U0amR4U1lrMThDemwvd3NOOTFvaHkxYjNhQzVVczFjNkJ5aWJhSzVrb2xDK3dCb3pKbUFLU0NOc1E3Sm1lOWJYR0d4TEtKb0NPeFNvd0lpSTlXdXlJeWFLUDNVTHZ1NE5MVlJTSHV5MlcxU2t1UFp5VzJPVkVJZEtLTVAwMElsdUxWLytyWmx2QlYwVFJtU3pkdVEyZVM0bkxRaldhQnFjWlZ3dTEvMjRkM2tqMHNmQzZqNHN3OHlaaWh5cDVvNExnR3hia1YxZDUwWjN3enVSeGVmcnhxRWtEWGxCWHhRTWd2YlZrS1dESGc4Z2VXZWVRZU1xVW5EdWg3UGhuOSszT2ViMmZXWDRlamovV0E0dmJ5NXU1cDhmWFp3U0pwcUc1QmwxQkt2SUdIWXE0MEhEOVJlYWcvdmRxKytQZ3NsVjZEQ3dBc0N6Mi8yY3JZR2daSWFLN21BVHZMdzBHS3Q0aTVEdGNkN1ZwZTBUbUdpMXlXLzhjcjNiRXZVUmFGZ2xxS2tVOG54c3A2MFlTYVlZWlFQZ05OTlMraHRseHdVazNFTkJoM1FzQXhrWVdyMHRBRkx2a3RHR21zdWxkRWRHZFJhR1NPRThjL1BPeG51dElZZW5hU1VOREtTUENTenkzRURLTHl6N0I5aU9qajlFNlovUDhRMXFEV0w0TUFFYjRiM3RQVDVtNU83T3ovYzFFNWFiTm9Sd3puaWhUYWdodU9RaktUWTN1OUdVZTR6c2VSN2tqb2dHME54b0pxdTl2Sml3WmxPUjlKTU1MWE5SUnpiRHdJZzYwWVZjR0RxSHpNaXkzRjhXUlh3MzdUdm1FL3E2N2ZvTlJwZ2Y1eFNLVmYyYit6N2o2ZGYwVVFQcDJZS0FBQT0=}
