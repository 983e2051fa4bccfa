apiVersion: v1
kind: Node
metadata: {name: node-1, uid: ac596405-0112-4638-84dc-f724e4eed97d, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: f2f6a5c2-39cb-432e-9a37-da0b1fd92777, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: devporch, uid: ac497f17-9512-4ef1-8493-a81ede1a9772, creationTimestamp: '2026-12-30T13:52:00Z', labels: {kubernetes.io/metadata.name: devporch}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: devporch, uid: 0a8df985-026d-439a-a4c9-444b75b3b15a, creationTimestamp: '2026-12-30T13:52:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: devporch, namespace: devporch, uid: 4da1ece2-7169-489a-bcd9-8ae815c5ab33, creationTimestamp: '2026-12-30T13:53:00Z', labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch, app.kubernetes.io/managed-by: Helm},
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: devporch, meta.helm.sh/release-namespace: devporch}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch}},
  template: {metadata: {labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch}}, spec: {containers: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0', ports: [{name: http, containerPort: 7007,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [node, packages/backend], env: [{
              name: PORCH_LISTEN_PORT, value: '7007'}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:53:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:03:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "devporch-6rhtzg7dgd" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: devporch-6rhtzg7dgd, namespace: devporch, uid: 04323d53-f461-40ae-b1a2-21591a017309, creationTimestamp: '2026-12-30T13:53:00Z', labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
    pod-template-hash: 6rhtzg7dgd}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: devporch, uid: 4da1ece2-7169-489a-bcd9-8ae815c5ab33, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch, pod-template-hash: 6rhtzg7dgd}}, template: {metadata: {labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
        pod-template-hash: 6rhtzg7dgd}}, spec: {containers: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0', ports: [{name: http, containerPort: 7007, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [node, packages/backend], env: [{name: PORCH_LISTEN_PORT, value: '7007'}]}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: devporch-6rhtzg7dgd-f4wt2, namespace: devporch, uid: e7b78000-c180-4dad-b526-61abd334d39b, creationTimestamp: '2026-12-30T13:53:00Z', labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
    pod-template-hash: 6rhtzg7dgd}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: devporch-6rhtzg7dgd, uid: 04323d53-f461-40ae-b1a2-21591a017309, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0', ports: [{name: http, containerPort: 7007, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [node, packages/backend], env: [{name: PORCH_LISTEN_PORT, value: '7007'}]}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:53:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:53:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:53:00Z', reason: ContainersNotReady, message: 'containers with unready status: [backend]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:53:00Z',
      reason: ContainersNotReady, message: 'containers with unready status: [backend]'}], hostIP: 10.0.0.12, startTime: '2026-12-30T13:53:00Z', containerStatuses: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0',
      ready: false, started: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=backend pod=devporch-6rhtzg7dgd-f4wt2_devporch(e7b78000-c180-4dad-b526-61abd334d39b)}},
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:00Z', finishedAt: '2026-12-30T14:17:06Z'}}}], podIP: 10.42.2.238}
---
apiVersion: v1
kind: Service
metadata: {name: devporch, namespace: devporch, uid: 787a5208-c136-48d8-b343-88dc5dd80f42, creationTimestamp: '2026-12-30T13:53:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: devporch}, annotations: {
    meta.helm.sh/release-name: devporch, meta.helm.sh/release-namespace: devporch}}
spec: {type: ClusterIP, clusterIP: 10.43.214.106, selector: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch}, ports: [{name: http, port: 7007, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: devporch-86qhm, namespace: devporch, uid: 9ad93c38-b189-4e6b-896e-b22719b57d30, creationTimestamp: '2026-12-30T13:53:00Z', labels: {kubernetes.io/service-name: devporch}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: devporch, uid: 787a5208-c136-48d8-b343-88dc5dd80f42, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 7007
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.238
  conditions:
    ready: false
    serving: false
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: devporch-6rhtzg7dgd-f4wt2
    namespace: devporch
    uid: e7b78000-c180-4dad-b526-61abd334d39b
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: devporch-6rhtzg7dgd-f4wt2, namespace: devporch, creationTimestamp: '2026-12-30T14:20:00Z'}
container: backend
previous: true
text: |
  {"timestamp": "2026-12-30T14:17:01Z", "level": "info", "message": "read settings from defaults.yaml and the environment"}
  {"timestamp": "2026-12-30T14:17:02Z", "level": "warn", "message": "no signing key is set, making a temporary one"}
  {"timestamp": "2026-12-30T14:17:03Z", "level": "info", "message": "starting plugins: app, auth, catalog, search"}
  /app/packages/backend/dist/start.js:212
        throw new StartupError(failures);
        ^

  StartupError: 2 plugins could not start
    auth: Error: the setting 'backend.database' is required but has no value
    catalog: Error: the setting 'backend.database' is required but has no value
      at Host.start (/app/packages/backend/dist/start.js:212:13)
      at process.processTicksAndRejections (node:internal/process/task_queues:105:5)

  Node.js v22.14.0
---
apiVersion: v1
kind: Event
metadata: {name: devporch-6rhtzg7dgd-f4wt2.1886e8aa273f35dc, namespace: devporch, uid: 1cff9036-5a6b-4b97-a20a-ed2dbed2ee39, creationTimestamp: '2026-12-30T13:54:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: devporch-6rhtzg7dgd-f4wt2, uid: e7b78000-c180-4dad-b526-61abd334d39b, namespace: devporch}
type: Warning
reason: BackOff
message: Back-off restarting failed container backend in pod devporch-6rhtzg7dgd-f4wt2_devporch(e7b78000-c180-4dad-b526-61abd334d39b)
count: 118
firstTimestamp: '2026-12-30T13:54:00Z'
lastTimestamp: '2026-12-30T14:19:17Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.devporch.v1, namespace: devporch, uid: 62daa42d-d667-4419-91bb-b6939daad82d, creationTimestamp: '2026-12-30T13:53:00Z', labels: {name: devporch, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTcxVjMydmJNQkQrVjRUSDZNdnMyQWxOaDE3YnNSYTZMVFRwSHJhTW90aVhXRVNXTkVrMnpVci85NTNzSnJhVEZCb0c4NVB1OS9mcFR1ZW5RTElDQWtxQ0RDcXRUSm9ISDBpdHM1cWxCNFlLak9WS29qcEJpY3Vsd3VOVHNPVEd1b2NNdEZBYnlIelFNQjZPdzJRWWp1SlpNcUxuSXhySFAzd0N3ZDdvbUlFQTE3ZzBvazBOMTY0cEh0eEk2NWdRSkZXRjluN2VCVFd1dEEzaWwvelBxRTV6Wmx5TnNnREhNdVpZTFJ5ajNiSUxodEU0aXIyT2FmNjlWVmZET21mRlJBbSsxTk56WFVMSkpWL1ZJa29GazN3SjF0Y013akNjeTNka3FrcVRBaVhiWWdNSGlKczVzSU90S214QUZ5QmR0R0dGbU11Mk1pVk1henVva3JsY2M1bFJjclh6bmNzdEt6cVhoQWkyQUdIckkvRkIwYnBjZ0pGNFF6Ymlhc0Q5dGNrdWt0YzhrUVJiUVJZdU5wUmNneWhlOC9QWDJNOTJYRk5QVTFkdE5hUTFUbTNVeW9DMVY4QXl3U1ZNQWE4enM1U000OWpiRFhMbEtVTkY0a1dMYzVFNlpWNDRGc3lsK1cyWDlTbTgzOGJJT29PdFdtMWVDaGdsRU9mcVh1T3R3NjVvd1I2bnBWbGg2UEQ4ZlVkNUwxbkZPUFpGZEUxdW8xRzg2MmJ5aHUxWWJNbDFXK3MvMFNkNkd0VzNrVVc2Mjg3NEQzdmhHSGJGdEZWRC8rcHdQcklPanBCSWxVRlh4bjZ2Y1lMc1lJRUhrRmxyQTFuMUkyc01rMjkzbDljUHR6ZlQyYWV2RHlqTVdoZEM2dmRHeWRsRkhGK2N0UVplTUgvaEJsWWNlN1NKNEpINWRSQWh2dDI3d2tPaGFCS05Qa1p4RzluVVBJQ0dFYzcyd08zNFQ5QkVpUWZRQmRia3laM1RYUzJPdEZPcEVwVE1MaWV0d2VDRVl5cHJKMFl0Z0hZamxqZ2lwWUZaamk4aFZ3S2YrS2hyOWdVK2crdUZZQm5tY2tvR09URGg4ajk3dGhydUFUQXdYR1c3RjViRVhYQzJYbEsyVjhUQWIxeDB6dTVWVG5YcG8rT2lyeTd3cXMzR2ovbjRDNS9MRTVhZkJWUHhGSTVzdm5icFRSdWYvN254VHQ1bHUva0pEMFpEN3czUWtTRnhEQmVJbS9SYXQ3ZnYvb1hoSVp0bURWMkswam93TjRqQy8vRnlwZGIrMy9iejEvTmZwRTFKMFI0SUFBQT0=}
