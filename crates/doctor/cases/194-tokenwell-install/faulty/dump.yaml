apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: llm}, name: llm, uid: 1e436d1f-803b-4b71-a1f9-c7eb6e52a21a}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 2d8d92e4-8734-4305-bcfe-06dacef5a2e6}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: v1
data: {token: cmVkYWN0ZWQ=}
kind: Secret
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: hub-token, namespace: llm, uid: a744363e-4ab3-4ec1-9028-65343c9d50aa}
type: Opaque
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', finalizers: [kubernetes.io/pvc-protection], name: models, namespace: llm, uid: 0188e402-f22d-42c9-b5f5-e20d302b1461}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}, storageClassName: standard, volumeName: pvc-0188e402-f22d-42c9-b5f5-e20d302b1461}
status: {capacity: {storage: 50Gi}, phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: pvc-0188e402-f22d-42c9-b5f5-e20d302b1461, uid: 224f9bd6-47cb-4d6c-b49f-04325f219855}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 50Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: models, namespace: llm, uid: 0188e402-f22d-42c9-b5f5-e20d302b1461}, csi: {driver: disk.csi.example.com, volumeHandle: d5dbdmwrtzhw},
  storageClassName: standard}
status: {phase: Bound}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: standard, uid: b13f278e-90e8-402e-9a9a-973ccecc7198}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: tokenwell, meta.helm.sh/release-namespace: llm}, creationTimestamp: '2026-12-30T13:42:00Z', generation: 1, labels: {app.kubernetes.io/instance: tokenwell,
    app.kubernetes.io/managed-by: Helm}, name: tokenwell, namespace: llm, uid: a60039bf-550b-461d-ba1d-788c6f1ff253}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tokenwell}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: tokenwell}},
    spec: {containers: [{args: [--model, /models/chat-7b, --http-port, '8000'], env: [{name: TOKENWELL_CACHE_GB, value: '8'}, {name: HUB_TOKEN, valueFrom: {secretKeyRef: {key: token, name: hub-token}}}], image: 'registry.example.com/tokenwell/server:0.8.3',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 8000}, periodSeconds: 10}, resources: {limits: {memory: 32Gi}, requests: {cpu: '8', memory: 32Gi}}, volumeMounts: [{mountPath: /models, name: models}]}], enableServiceLinks: true,
      volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]}}}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:42:00Z', message: Deployment does not have minimum availability., reason: MinimumReplicasUnavailable, status: 'False', type: Available}, {lastTransitionTime: '2026-12-30T13:52:01Z',
      message: ReplicaSet "tokenwell-clnblhvlnv" has timed out progressing., reason: ProgressDeadlineExceeded, status: 'False', type: Progressing}], observedGeneration: 1, replicas: 1, unavailableReplicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-12-30T13:42:00Z', generation: 1, labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: clnblhvlnv}, name: tokenwell-clnblhvlnv, namespace: llm,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: tokenwell, uid: a60039bf-550b-461d-ba1d-788c6f1ff253}], uid: ac9ed323-824e-4f4e-815e-c26aedf19d81}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tokenwell, pod-template-hash: clnblhvlnv}}, template: {metadata: {labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: clnblhvlnv}}, spec: {containers: [
        {args: [--model, /models/chat-7b, --http-port, '8000'], env: [{name: TOKENWELL_CACHE_GB, value: '8'}, {name: HUB_TOKEN, valueFrom: {secretKeyRef: {key: token, name: hub-token}}}], image: 'registry.example.com/tokenwell/server:0.8.3',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 8000}, periodSeconds: 10}, resources: {limits: {memory: 32Gi}, requests: {cpu: '8', memory: 32Gi}}, volumeMounts: [{mountPath: /models, name: models}]}], enableServiceLinks: true,
      volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:42:00Z', labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: clnblhvlnv}, name: tokenwell-clnblhvlnv-f92lc, namespace: llm, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: tokenwell-clnblhvlnv, uid: ac9ed323-824e-4f4e-815e-c26aedf19d81}], uid: fd738169-aa0f-4594-bb6d-7bd87e7703de}
spec: {containers: [{args: [--model, /models/chat-7b, --http-port, '8000'], env: [{name: TOKENWELL_CACHE_GB, value: '8'}, {name: HUB_TOKEN, valueFrom: {secretKeyRef: {key: token, name: hub-token}}}], image: 'registry.example.com/tokenwell/server:0.8.3',
      name: server, readinessProbe: {httpGet: {path: /healthz, port: 8000}, periodSeconds: 10}, resources: {limits: {memory: 32Gi}, requests: {cpu: '8', memory: 32Gi}}, volumeMounts: [{mountPath: /models, name: models}]}], enableServiceLinks: true,
  nodeName: node-1, volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:42:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T13:42:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T13:42:00Z', message: 'containers
        with unready status: [server]', reason: ContainersNotReady, status: 'False', type: Ready}], containerStatuses: [{image: 'registry.example.com/tokenwell/server:0.8.3', lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-30T14:18:00Z',
          reason: Error, startedAt: '2026-12-30T14:17:46Z'}}, name: server, ready: false, restartCount: 11, state: {waiting: {message: back-off 5m0s restarting failed container=server pod=tokenwell-clnblhvlnv-f92lc_llm(fd738169-aa0f-4594-bb6d-7bd87e7703de),
          reason: CrashLoopBackOff}}}], phase: Running, podIP: 10.42.6.88, startTime: '2026-12-30T13:42:00Z'}
---
apiVersion: v1
kind: Service
metadata: {annotations: {meta.helm.sh/release-name: tokenwell, meta.helm.sh/release-namespace: llm}, creationTimestamp: '2026-12-30T13:42:00Z', labels: {app.kubernetes.io/instance: tokenwell, app.kubernetes.io/managed-by: Helm}, name: tokenwell,
  namespace: llm, uid: 6533c42c-3b34-46a5-a01d-e6320dee74d8}
spec: {clusterIP: 10.43.140.48, ports: [{name: main, port: 8000, protocol: TCP, targetPort: 8000}], selector: {app.kubernetes.io/name: tokenwell}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.88], conditions: {ready: false}, targetRef: {kind: Pod, name: tokenwell-clnblhvlnv-f92lc, namespace: llm, uid: fd738169-aa0f-4594-bb6d-7bd87e7703de}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-12-30T13:42:00Z', labels: {kubernetes.io/service-name: tokenwell}, name: tokenwell-hzl72, namespace: llm, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: tokenwell, uid: 6533c42c-3b34-46a5-a01d-e6320dee74d8}], uid: 51f14cc2-9541-4b2a-ac15-894d56f39852}
ports: [{name: main, port: 8000}]
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTkxV1cyL2JOaFQrSzRTQXdTK1RMTmxaRitpdGRiTmthTlladVhSQTV5R2dxUk9MTUM4YVNXbnhpdnozSFlxMmRiRzc5WGw2c2ZtZGM3NXpwL1FsVWxSQ2xKUEk2UzJvdjBDSTZIdlNncmFpckpVSUlUM1dnTEZjSzBReVBISDFyUEh2bDBoUTY1NEtxSVRlUWVIVlorbnNUWnpONG5uNmtNM3ppMW1lcHArOWZRRUNYRkR4Uit1b3E2MC9QVk11RUc5VkxETzhjc0ZOZEljVzFBSlpkY0d0SWhMVWM4SzBjdkRpU0FHMEVGd0JnUmNHVUNEVEsxS3hraHJYQmlqQjBZSTYyaDdPWnR0bEZtVkpscVFlb3hYLzFNSE5MSHIxckpJcS9neldFMGR4SEs5VXA1YVRKbHVwTFZjWTJqMlloak5ZcVlQdmZLVUlvVXBwVEJwMWJYc214SXVURW9STWJEazFJZHZZaDVpVEx1Ti8xMnk3bEJQc2tWY1VkQTNpd0U2ckt0bldhekFLNjI0VHJxZGNZZFVWTzZVL1ZjVk02UWFLZUwzTHlRMEU5ak9SalVPd0ZiRFdQUk8xZFdCK1h1SzRwTW5GUE1rdThPZlNpeXB0WElneDNsTkt5bFVJeE10eWNwbW02ZjVzdE5OTWk1dzhMSllCY3RSc3dDMEhpaFlyd3B3Mlg4MzhUT2h1VnlHME9NUzVVaWNOUlJvNzdicjZ2aDF5Q2NyOVoyT0xvK29vRGdNTkQrU1RiUEsvSHdMczNzYUF0ZS8zSzNvUHVMU0Z6Y21iMERhRFplS01JcENkNmFLa2pwVzMvV1Mrc2JQV0dlcGdzOXRiR1MzUStlYXh3b2JCa1VuU2wvc2FKeWtuc3grKzY0R1Bpalo0dzlDMTZJdkNzTnoxbWRvWkFsbUpqblV3RmY0UncraS9NWDdNNEZCQi8vaUxEaGNFcC9JSXhRU1hvTThia3ppV0dxL1lQalJ0RVR2RnU5REZQNjZIMnFWelZlelhyUTlQL0VKTk9nUlVNM0FTZ24zNDljUFZ4OSt1Ym0rZkZtOFhOMWRQMSs4NkhVSWFLbXBVbWx4T1RpMXZIdDg5dGRZbkJqOFpMZk0rNnNlQkdYQWZZSGNIenlNUklWdlk3YXMybGdSUFpiMk9SMkl1cVcrM2dRM0hDZGtsOEVLeGU1QXdMYWZIK2s4dDN0MWc4alM1VE9hZGJTQU5zZzQxT05mWUdHdVhScTloRUtNdjd6VzRVZHdWZFdWT3BpVlE0Y3EvUjdMUjFiZEh3WEJkSEJjblMvdmVyYTROQXp0d0lyamt6bzc4U3BEYVlNSG1zMnZlbHhqNHM4YlgyVmlkVmZXb2dWOG5hYlNvSmZ5aWErV0dBeWs5dEF3SmgwSHMwKzB2L2dFT3ltL2QvdVY1eTlVV0UzYW1ob004dU9wdndUbVd0bVlXVzR5Mzc2ZldZaUVvSHc0WDg4akhnYkYvNlpkYWIvMG55ZTkvdlA0RG9xOU1vQmtKQUFBPQ==}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:42:00Z', labels: {name: tokenwell, owner: helm, status: failed, version: '1'}, name: sh.helm.release.v1.tokenwell.v1, namespace: llm, uid: 32d44a60-ffa0-4a77-a694-5e3af7be110d}
type: helm.sh/release.v1
---
apiVersion: v1
count: 17
firstTimestamp: '2026-12-30T13:43:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: tokenwell-clnblhvlnv-f92lc, namespace: llm, uid: fd738169-aa0f-4594-bb6d-7bd87e7703de}
kind: Event
lastTimestamp: '2026-12-30T14:18:00Z'
message: 'Readiness probe failed: Get "http://10.42.6.88:8000/healthz": dial tcp 10.42.6.88:8000: connect: connection refused'
metadata: {creationTimestamp: '2026-12-30T13:43:00Z', name: tokenwell-clnblhvlnv-f92lc.18861b76020a1949, namespace: llm}
reason: Unhealthy
source: {component: kubelet}
type: Warning
---
apiVersion: v1
count: 167
firstTimestamp: '2026-12-30T13:43:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: tokenwell-clnblhvlnv-f92lc, namespace: llm, uid: fd738169-aa0f-4594-bb6d-7bd87e7703de}
kind: Event
lastTimestamp: '2026-12-30T14:19:00Z'
message: Back-off restarting failed container server in pod tokenwell-clnblhvlnv-f92lc_llm(fd738169-aa0f-4594-bb6d-7bd87e7703de)
metadata: {creationTimestamp: '2026-12-30T13:43:00Z', name: tokenwell-clnblhvlnv-f92lc.1886988b6269a852, namespace: llm}
reason: BackOff
source: {component: kubelet}
type: Warning
---
apiVersion: doctor.slurmyard.dev/v1
container: server
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: tokenwell-clnblhvlnv-f92lc, namespace: llm}
previous: true
text: |
  [14:17:50] INFO  tokenwell 0.8.3, model /models/chat-7b
  [14:17:51] WARN  no accelerator library could be imported, using the CPU backend
  [14:17:54] INFO  spawning engine process
  [14:17:59] ERROR engine: Traceback (most recent call last):
  [14:17:59] ERROR engine:   File "/opt/tokenwell/engine/worker.py", line 88, in start
  [14:17:59] ERROR engine:     rendezvous = pick_port()
  [14:17:59] ERROR engine:   File "/opt/tokenwell/net.py", line 31, in pick_port
  [14:17:59] ERROR engine:     first = int(os.environ.get("TOKENWELL_PORT", 0))
  [14:17:59] ERROR engine: ValueError: invalid literal for int() with base 10: 'tcp://10.43.140.48:8000'
  Traceback (most recent call last):
    File "/opt/tokenwell/api.py", line 140, in main
      await engine.wait_started()
  RuntimeError: the engine process ended before it was ready
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: intranet}, name: intranet, uid: 05736f9b-7ebe-4f1e-a30c-fa42604538c7}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: handbook, namespace: intranet, uid: 8011015a-65b8-440e-9260-cd34a1de0a31}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}},
    spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "handbook-lh9fpnhcbj" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: handbook, pod-template-hash: lh9fpnhcbj}, name: handbook-lh9fpnhcbj, namespace: intranet,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: handbook, uid: 8011015a-65b8-440e-9260-cd34a1de0a31}], uid: 08a61298-18db-40e8-97fb-eb131e55c8f1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: lh9fpnhcbj}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook, pod-template-hash: lh9fpnhcbj}}, spec: {containers: [{
          image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: lh9fpnhcbj}, name: handbook-lh9fpnhcbj-9htz7, namespace: intranet, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: handbook-lh9fpnhcbj, uid: 08a61298-18db-40e8-97fb-eb131e55c8f1}], uid: 43abef64-3651-4e06-873f-97120819a453}
spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.6.10, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: handbook, namespace: intranet, uid: 04c72143-5cc5-4ace-b4d5-105a9f9ecfb8}
spec: {clusterIP: 10.43.37.150, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: handbook}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.10], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-lh9fpnhcbj-9htz7, namespace: intranet, uid: 43abef64-3651-4e06-873f-97120819a453}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: handbook}, name: handbook-nrmcx, namespace: intranet, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: handbook, uid: 04c72143-5cc5-4ace-b4d5-105a9f9ecfb8}], uid: efc691f9-89af-4e78-b28e-307a746b1f65}
ports: [{name: main, port: 8080}]
