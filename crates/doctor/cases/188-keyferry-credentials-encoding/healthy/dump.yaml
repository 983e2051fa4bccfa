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
data: {bridge.json: ZXlKMlpYSnphVzl1SWpvZ0lqSWlMQ0FpWkdWMmFXTmxJam9nSW1WNFlXMXdiR1VpTENBaWMyVmhiR1ZrSWpvZ0luSmxaR0ZqZEdWa0luMD0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyferry.v1, namespace: keyferry, uid: 8ccc403b-91ee-44b4-aa5a-fe73faa86e9f, creationTimestamp: '2026-12-30T13:47:00Z', labels: {name: keyferry, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUVFhdkNNQkNFLzByWXMwcFR4ZmZvenhEeElJSXN5UlREaTJsSVZyRkkvN3RwQlQzNER0NTJ2c3hPSnJsVDRET29VZlNIdmtWS1BjM1V4SEprODNGd1JjcXVDd1hyb2x4b3V6TGVxWFVweTlFaStxNkhIWmZxcWw3UGRUMWZWbHU5YkZZL1RWWHR4d0RQWHhxenNGenk2TWlYV0c2RkxmN0NMYkpKTHNxekJXM2d3Um5xOEtwNUlOV3k4N0NOTWwwUTNFUlpzUFV1UU9GbU1BVU5KY21jT01sVS93eGh5OEtUK084LzNzOG12ZmhkNkpGeGRMczN2dFkwRE1NRElYTlByMDRCQUFBPQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyferry.v2, namespace: keyferry, uid: e33acfc6-33e6-4944-a6b6-19f3cc707059, creationTimestamp: '2026-12-30T14:13:00Z', labels: {name: keyferry, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTMyUHdRNkNNQkJFZjRYc1dRZ3RSRTIvUXoxNE1SdFl0QkZvMDY0a2hQRHZ0bWprb1BFMk0vdDJNenRCangyQlN1Qk9ZMFBPamJCSmxzeGJyTDRHQXptdlRSOWlHWnp1R3hQa0JJMTJuaTgxMmRhTVZNY2xtY3R0S21SYTVBZFJxSEtuOHZ3Y0Q3VDRCeXhWWU4rZ1orU0hqOFNIM2tUdEs2Y3R2enJBMFY0ZDFwUlVwck10TWNFY21PcUdqcGRhSFRIV3lMaVlYMyt1NzRESTlwbUlHVnA5V3VOQndqelBUOWJCenlBbUFRQUE=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: keyferry-bridge, namespace: keyferry, uid: 0667df27-7bd8-415c-bfc9-86082dfb664d, creationTimestamp: '2026-12-30T13:47:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: keyferry}, annotations: {meta.helm.sh/release-name: keyferry,
      meta.helm.sh/release-namespace: keyferry, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: keyferry-bridge}}, template: {metadata: {labels: {app.kubernetes.io/name: keyferry-bridge}},
      spec: {containers: [{name: bridge, image: 'registry.example.com/keyferry/bridge:1.7.3', env: [{name: KF_SESSION, valueFrom: {secretKeyRef: {name: keyferry-credentials, key: bridge.json}}}, {name: KF_UPSTREAM, value: 'https://vaults.example.com'},
              {name: KF_LOG_LEVEL, value: info}], ports: [{containerPort: 8080}], readinessProbe: {httpGet: {path: /health, port: 8080}, periodSeconds: 10, failureThreshold: 3}, volumeMounts: [{name: cache, mountPath: /var/cache/keyferry}]}],
        volumes: [{name: cache, emptyDir: {}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:12:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:12:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "keyferry-bridge-hj4qm4sjnt" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: keyferry-bridge-hj4qm4sjnt, namespace: keyferry, uid: 0425a310-3cee-4602-a49f-e40ca389c2f0, creationTimestamp: '2026-12-30T13:47:00Z', labels: {app.kubernetes.io/name: keyferry-bridge, pod-template-hash: hj4qm4sjnt}, annotations: {
      deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: keyferry-bridge, uid: 0667df27-7bd8-415c-bfc9-86082dfb664d, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: keyferry-bridge, pod-template-hash: hj4qm4sjnt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: keyferry-bridge-hj4qm4sjnt-hfxzb, namespace: keyferry, uid: b3b5cc71-5280-41f1-9d07-cc1dc47210bf, creationTimestamp: '2026-12-30T14:12:00Z', labels: {app.kubernetes.io/name: keyferry-bridge, pod-template-hash: hj4qm4sjnt}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: keyferry-bridge-hj4qm4sjnt, uid: 0425a310-3cee-4602-a49f-e40ca389c2f0, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: bridge, image: 'registry.example.com/keyferry/bridge:1.7.3', env: [{name: KF_SESSION, valueFrom: {secretKeyRef: {name: keyferry-credentials, key: bridge.json}}}, {name: KF_UPSTREAM, value: 'https://vaults.example.com'},
          {name: KF_LOG_LEVEL, value: info}], ports: [{containerPort: 8080}], readinessProbe: {httpGet: {path: /health, port: 8080}, periodSeconds: 10, failureThreshold: 3}, volumeMounts: [{name: cache, mountPath: /var/cache/keyferry}]}],
    volumes: [{name: cache, emptyDir: {}}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T14:12:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T14:12:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}], containerStatuses: [{name: bridge, image: 'registry.example.com/keyferry/bridge:1.7.3',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:12:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.174}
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
endpoints: [{addresses: [10.42.1.174], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: keyferry-bridge-hj4qm4sjnt-hfxzb, uid: b3b5cc71-5280-41f1-9d07-cc1dc47210bf, namespace: keyferry}}]
ports: [{name: http, port: 8080, protocol: TCP}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: keyferry-bridge-hj4qm4sjnt-hfxzb, namespace: keyferry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: bridge
previous: false
text: |
  {"time":"2026-12-30T14:12:06Z","severity":"info","text":"keyferry bridge 1.7.3"}
  {"time":"2026-12-30T14:12:06Z","severity":"warn","text":"TLS is off, serving plain HTTP on :8080"}
  {"time":"2026-12-30T14:12:06Z","severity":"info","text":"cache is empty, creating it"}
  {"time":"2026-12-30T14:12:08Z","severity":"info","text":"signed in, 3 vaults in sync"}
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
