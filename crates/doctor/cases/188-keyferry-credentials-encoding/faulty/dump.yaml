apiVersion: v1
kind: Namespace
metadata: {name: keyferry, uid: c0230c51-2ead-43d2-81c7-f882c1744229, creationTimestamp: '2026-12-30T13:45:00Z', labels: {kubernetes.io/metadata.name: keyferry}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: b04cbda8-c723-412a-8f8e-42c70b5bfadc, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 1218cd58-708c-4e71-a929-3d972102673c, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Secret
metadata: {name: keyferry-credentials, namespace: keyferry, uid: bb162528-6d5d-4074-9247-e98828b382c5, creationTimestamp: '2026-12-30T13:45:30Z'}
type: Opaque
data: {bridge.json: eyJ2ZXJzaW9uIjogIjIiLCAiZGV2aWNlIjogImV4YW1wbGUiLCAic2VhbGVkIjogInJlZGFjdGVkIn0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyferry.v1, namespace: keyferry, uid: 8ccc403b-91ee-44b4-aa5a-fe73faa86e9f, creationTimestamp: '2026-12-30T13:47:00Z', labels: {name: keyferry, owner: helm, status: failed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUVFRdkNNQXlGLzBySldXV2RvcktmSWVKQkJBbnRHeFpyTjlvb0R0bC90NXVnQnoxNFM3NjhQRjd5b01BWFVLWG9qSzVHakIxTjFNaFN5K1pyY0VOTXJna1o2OXk1VURlNWZGRHRZcEtqUmV1YkRuWllLb3R5T2RYbGRGNXM5YnhhcktxaTJBOEdudjhVSm1HNXBrRlJzL05abTVsRk10RzE4a3BBRzNod2dqcThJeDVJdmRTVk1rMFEzRVZac1BVdVFPRnVBSnVOK3V4a1RoeGxqSDZCc0dYaHNmbjFpOC9KcEdmcm1SNFl0Mjczd2JlUytyNS9BcmdQbDUxS0FRQUE=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: keyferry-bridge, namespace: keyferry, uid: 0667df27-7bd8-415c-bfc9-86082dfb664d, creationTimestamp: '2026-12-30T13:47:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: keyferry}, annotations: {meta.helm.sh/release-name: keyferry,
      meta.helm.sh/release-namespace: keyferry, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: keyferry-bridge}}, template: {metadata: {labels: {app.kubernetes.io/name: keyferry-bridge}},
      spec: {containers: [{name: bridge, image: 'registry.example.com/keyferry/bridge:1.7.3', env: [{name: KF_SESSION, valueFrom: {secretKeyRef: {name: keyferry-credentials, key: bridge.json}}}, {name: KF_UPSTREAM, value: 'https://vaults.example.com'},
              {name: KF_LOG_LEVEL, value: info}], ports: [{containerPort: 8080}], readinessProbe: {httpGet: {path: /health, port: 8080}, periodSeconds: 10, failureThreshold: 3}, volumeMounts: [{name: cache, mountPath: /var/cache/keyferry}]}],
        volumes: [{name: cache, emptyDir: {}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:47:00Z', reason: MinimumReplicasUnavailable, message: Deployment does
          not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:57:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "keyferry-bridge-hj4qm4sjnt" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: keyferry-bridge-hj4qm4sjnt, namespace: keyferry, uid: 0425a310-3cee-4602-a49f-e40ca389c2f0, creationTimestamp: '2026-12-30T13:47:00Z', labels: {app.kubernetes.io/name: keyferry-bridge, pod-template-hash: hj4qm4sjnt}, annotations: {
      deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: keyferry-bridge, uid: 0667df27-7bd8-415c-bfc9-86082dfb664d, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: keyferry-bridge, pod-template-hash: hj4qm4sjnt}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: keyferry-bridge-hj4qm4sjnt-npm5p, namespace: keyferry, uid: e301593c-8270-4544-97c2-a5ec848141db, creationTimestamp: '2026-12-30T13:47:00Z', labels: {app.kubernetes.io/name: keyferry-bridge, pod-template-hash: hj4qm4sjnt}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: keyferry-bridge-hj4qm4sjnt, uid: 0425a310-3cee-4602-a49f-e40ca389c2f0, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: bridge, image: 'registry.example.com/keyferry/bridge:1.7.3', env: [{name: KF_SESSION, valueFrom: {secretKeyRef: {name: keyferry-credentials, key: bridge.json}}}, {name: KF_UPSTREAM, value: 'https://vaults.example.com'},
          {name: KF_LOG_LEVEL, value: info}], ports: [{containerPort: 8080}], readinessProbe: {httpGet: {path: /health, port: 8080}, periodSeconds: 10, failureThreshold: 3}, volumeMounts: [{name: cache, mountPath: /var/cache/keyferry}]}],
    volumes: [{name: cache, emptyDir: {}}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T13:47:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:47:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:47:00Z', reason: ContainersNotReady,
        message: 'containers with unready status: [bridge]'}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:47:00Z', reason: ContainersNotReady, message: 'containers with unready status: [bridge]'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T13:47:00Z'}], containerStatuses: [{name: bridge, image: 'registry.example.com/keyferry/bridge:1.7.3', ready: false, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:47:06Z'}}}],
    hostIP: 10.0.8.11, podIP: 10.42.1.50}
---
apiVersion: v1
kind: Service
metadata: {name: keyferry-bridge, namespace: keyferry, uid: 6989efec-c258-430a-a32e-a65f01d39f81, creationTimestamp: '2026-12-30T13:47:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.236.231, selector: {app.kubernetes.io/name: keyferry-bridge}, ports: [{name: http, port: 8080, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: keyferry-bridge-p2rmd, namespace: keyferry, uid: 5d5388b3-ab46-4e63-9a1c-71163be69ad3, creationTimestamp: '2026-12-30T13:47:00Z', labels: {kubernetes.io/service-name: keyferry-bridge}, ownerReferences: [{apiVersion: v1, kind: Service,
        name: keyferry-bridge, uid: 6989efec-c258-430a-a32e-a65f01d39f81, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.50], conditions: {ready: false}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: keyferry-bridge-hj4qm4sjnt-npm5p, uid: e301593c-8270-4544-97c2-a5ec848141db, namespace: keyferry}}]
ports: [{name: http, port: 8080, protocol: TCP}]
---
apiVersion: v1
kind: Event
metadata: {name: keyferry-bridge-hj4qm4sjnt-npm5p.1885d1ae71c3d85c, namespace: keyferry, creationTimestamp: '2026-12-30T13:47:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: keyferry-bridge-hj4qm4sjnt-npm5p, uid: e301593c-8270-4544-97c2-a5ec848141db, namespace: keyferry}
type: Warning
reason: Unhealthy
message: 'Readiness probe failed: HTTP probe failed with statuscode: 503'
count: 193
firstTimestamp: '2026-12-30T13:47:10Z'
lastTimestamp: '2026-12-30T14:19:10Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: keyferry-bridge-hj4qm4sjnt-npm5p, namespace: keyferry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: bridge
previous: false
text: |
  {"time":"2026-12-30T13:47:06Z","severity":"info","text":"keyferry bridge 1.7.3"}
  {"time":"2026-12-30T13:47:06Z","severity":"warn","text":"TLS is off, serving plain HTTP on :8080"}
  {"time":"2026-12-30T13:47:06Z","severity":"info","text":"cache is empty, creating it"}
  {"time":"2026-12-30T13:47:06Z","severity":"error","text":"sign-in postponed for 30s: reading the session: decoding credentials: illegal base64 data at input byte 0"}
  {"time":"2026-12-30T14:19:06Z","severity":"error","text":"sign-in postponed for 30s: reading the session: decoding credentials: illegal base64 data at input byte 0"}
  {"time":"2026-12-30T14:19:10Z","severity":"info","text":"GET /health 503"}
  {"time":"2026-12-30T14:19:36Z","severity":"error","text":"sign-in postponed for 30s: reading the session: decoding credentials: illegal base64 data at input byte 0"}
  {"time":"2026-12-30T14:19:40Z","severity":"info","text":"GET /health 503"}
  {"time":"2026-12-30T14:19:50Z","severity":"info","text":"GET /health 503"}
---
apiVersion: v1
kind: Namespace
metadata: {name: billing, uid: df41961d-5c1d-4247-ae7d-ee5c68c8d7c8, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: billing}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: invoices, namespace: billing, uid: 14d1d4f8-a75b-437b-a7de-7093fa121560, creationTimestamp: '2026-10-12T08:31:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: invoices}}, template: {metadata: {labels: {app.kubernetes.io/name: invoices}},
      spec: {containers: [{name: app, image: 'registry.example.com/billing/invoices:2.7.1', ports: [{containerPort: 8080}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "invoices-mr844bx4bg" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: invoices-mr844bx4bg, namespace: billing, uid: c969e741-4fd9-4555-9c14-933eb3befb27, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: invoices, pod-template-hash: mr844bx4bg}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: invoices, uid: 14d1d4f8-a75b-437b-a7de-7093fa121560, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: invoices, pod-template-hash: mr844bx4bg}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: invoices-mr844bx4bg-7d5g5, namespace: billing, uid: b6ef0a07-6b2a-4b02-9479-57921e44981e, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: invoices, pod-template-hash: mr844bx4bg}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: invoices-mr844bx4bg, uid: c969e741-4fd9-4555-9c14-933eb3befb27, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/billing/invoices:2.7.1', ports: [{containerPort: 8080}]}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: app, image: 'registry.example.com/billing/invoices:2.7.1',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.50}
---
apiVersion: v1
kind: Service
metadata: {name: invoices, namespace: billing, uid: 11b1b171-5294-4d1d-a4b5-92c1e42e6bb2, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.72.44, selector: {app.kubernetes.io/name: invoices}, ports: [{name: http, port: 80, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: invoices-6xtfc, namespace: billing, uid: ae5734ee-bfec-421d-9575-f1036d9eeb8b, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: invoices}, ownerReferences: [{apiVersion: v1, kind: Service, name: invoices,
        uid: 11b1b171-5294-4d1d-a4b5-92c1e42e6bb2, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.50], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: invoices-mr844bx4bg-7d5g5, uid: b6ef0a07-6b2a-4b02-9479-57921e44981e, namespace: billing}}]
ports: [{name: http, port: 8080, protocol: TCP}]
