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
metadata: {annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: tokenwell, meta.helm.sh/release-namespace: llm}, creationTimestamp: '2026-12-30T13:42:00Z', generation: 2, labels: {app.kubernetes.io/instance: tokenwell,
    app.kubernetes.io/managed-by: Helm}, name: tokenwell, namespace: llm, uid: a60039bf-550b-461d-ba1d-788c6f1ff253}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tokenwell}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: tokenwell}},
    spec: {containers: [{args: [--model, /models/chat-7b, --http-port, '8000'], env: [{name: TOKENWELL_CACHE_GB, value: '8'}, {name: HUB_TOKEN, valueFrom: {secretKeyRef: {key: token, name: hub-token}}}], image: 'registry.example.com/tokenwell/server:0.8.3',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 8000}, periodSeconds: 10}, resources: {limits: {memory: 32Gi}, requests: {cpu: '8', memory: 32Gi}}, volumeMounts: [{mountPath: /models, name: models}]}], enableServiceLinks: false,
      volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-12-30T14:13:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-12-30T14:13:40Z',
      message: ReplicaSet "tokenwell-w9bgj68klk" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 2, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-12-30T13:42:00Z', generation: 2, labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: clnblhvlnv}, name: tokenwell-clnblhvlnv, namespace: llm,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: tokenwell, uid: a60039bf-550b-461d-ba1d-788c6f1ff253}], uid: ac9ed323-824e-4f4e-815e-c26aedf19d81}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: tokenwell, pod-template-hash: clnblhvlnv}}, template: {metadata: {labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: clnblhvlnv}}, spec: {containers: [
        {args: [--model, /models/chat-7b, --http-port, '8000'], env: [{name: TOKENWELL_CACHE_GB, value: '8'}, {name: HUB_TOKEN, valueFrom: {secretKeyRef: {key: token, name: hub-token}}}], image: 'registry.example.com/tokenwell/server:0.8.3',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 8000}, periodSeconds: 10}, resources: {limits: {memory: 32Gi}, requests: {cpu: '8', memory: 32Gi}}, volumeMounts: [{mountPath: /models, name: models}]}], enableServiceLinks: true,
      volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '2'}, creationTimestamp: '2026-12-30T14:13:00Z', generation: 1, labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: w9bgj68klk}, name: tokenwell-w9bgj68klk, namespace: llm,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: tokenwell, uid: a60039bf-550b-461d-ba1d-788c6f1ff253}], uid: e15ae7f6-b9de-4111-bf46-49b81b8f8bc8}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tokenwell, pod-template-hash: w9bgj68klk}}, template: {metadata: {labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: w9bgj68klk}}, spec: {containers: [
        {args: [--model, /models/chat-7b, --http-port, '8000'], env: [{name: TOKENWELL_CACHE_GB, value: '8'}, {name: HUB_TOKEN, valueFrom: {secretKeyRef: {key: token, name: hub-token}}}], image: 'registry.example.com/tokenwell/server:0.8.3',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 8000}, periodSeconds: 10}, resources: {limits: {memory: 32Gi}, requests: {cpu: '8', memory: 32Gi}}, volumeMounts: [{mountPath: /models, name: models}]}], enableServiceLinks: false,
      volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T14:13:00Z', labels: {app.kubernetes.io/name: tokenwell, pod-template-hash: w9bgj68klk}, name: tokenwell-w9bgj68klk-pggdg, namespace: llm, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: tokenwell-w9bgj68klk, uid: e15ae7f6-b9de-4111-bf46-49b81b8f8bc8}], uid: e0e357c4-06b1-4a29-b126-ce124af52fcf}
spec: {containers: [{args: [--model, /models/chat-7b, --http-port, '8000'], env: [{name: TOKENWELL_CACHE_GB, value: '8'}, {name: HUB_TOKEN, valueFrom: {secretKeyRef: {key: token, name: hub-token}}}], image: 'registry.example.com/tokenwell/server:0.8.3',
      name: server, readinessProbe: {httpGet: {path: /healthz, port: 8000}, periodSeconds: 10}, resources: {limits: {memory: 32Gi}, requests: {cpu: '8', memory: 32Gi}}, volumeMounts: [{mountPath: /models, name: models}]}], enableServiceLinks: false,
  nodeName: node-1, volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:13:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:13:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:13:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/tokenwell/server:0.8.3', name: server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:13:12Z'}}}], phase: Running, podIP: 10.42.6.246,
  startTime: '2026-12-30T14:13:00Z'}
---
apiVersion: v1
kind: Service
metadata: {annotations: {meta.helm.sh/release-name: tokenwell, meta.helm.sh/release-namespace: llm}, creationTimestamp: '2026-12-30T13:42:00Z', labels: {app.kubernetes.io/instance: tokenwell, app.kubernetes.io/managed-by: Helm}, name: tokenwell,
  namespace: llm, uid: 6533c42c-3b34-46a5-a01d-e6320dee74d8}
spec: {clusterIP: 10.43.140.48, ports: [{name: main, port: 8000, protocol: TCP, targetPort: 8000}], selector: {app.kubernetes.io/name: tokenwell}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.246], conditions: {ready: true}, targetRef: {kind: Pod, name: tokenwell-w9bgj68klk-pggdg, namespace: llm, uid: e0e357c4-06b1-4a29-b126-ce124af52fcf}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-12-30T13:42:00Z', labels: {kubernetes.io/service-name: tokenwell}, name: tokenwell-hzl72, namespace: llm, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: tokenwell, uid: 6533c42c-3b34-46a5-a01d-e6320dee74d8}], uid: 51f14cc2-9541-4b2a-ac15-894d56f39852}
ports: [{name: main, port: 8000}]
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdXNERJUXhFZndWeGJpSWdWUS83R1ZYVlE1cW9zc0Nyb0hnQnJaMDBVYlQvWGlDcTl0SWI4endlUEErZFlFSTlLQzM1ak9rSGlmU0w2cEFMK0Q0aG1ocTc0c3d4cDBwc1ZUR051VDRmbW9EbE8yQ2hmTWZRN002NHQ0MTFtNTM1c0x2aDFRM0c3TnQrUUVKNVdwcGtBYmx3VTN3cE5ScERuWFViK3prV2VYNmwzK3NXTUtyRGV1QkJxeEVpWVJpVXowbndKaW9nQklvSkZkNDg5cVNsUnZrVHpOS1BuRkFnZ0VBWC96WmUyMm03dFZ2VEdKVDR1ZUtyMDB0TG5TREZFVm4raXB4eVByY2VYOGZsRjh5MVlQQk9BUUFB}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:42:00Z', labels: {name: tokenwell, owner: helm, status: superseded, version: '1'}, name: sh.helm.release.v1.tokenwell.v1, namespace: llm, uid: 32d44a60-ffa0-4a77-a694-5e3af7be110d}
type: helm.sh/release.v1
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTkxV1cyL1RNQlQrSzFZazFCZVNKdTJBS1crc2pBMHhvR0liU0ZBMHVjNVpZOVdYWUR1Qmd2YmZPVTdhNXRKTzhFeGZXbi9uTy9majQvNE9GSlVRcENSd2VnM3FCd2dSUENVMWFBdkthb2tRMG1NVkdNdTFRbVNDSjY3dU5mNzhIUWhxM1YwR2hkQWJ5RHg5RWsrZWg4a2tuTVkzeVVtYVROTTQvdUwxTXhEZ0dvby9Xa2RkYWYxcHIxeVRMRE84Y0kyajRMWllHWm9CWVZvV1hqdDRRQTdMcVhHMWJ3bU9adFRSK25BMGtUYm9JSW1TS1BZWUxmaW5GcTRtd1lPM0txbmk5MkM5NFNBTXc0VnFhU21wa29WYWM1V2w1QnBNeFJrczFNNTN1bENFVUtVMDVvTmNXNThKOGVJb0J5RWptNDhOcGs0dGhEN0VsT3dEL0F1emJrQktzUHllS09nU3hNNDZMWXBvWFM3QktDeUtqYmdlYzRVRlZlelEvQ0VWTTZVcnlNTGxKaVdYMEZnL0V0a3dCRnNBcTkwelVWb0g1czA4SlVrY25VeWo1QVMvVHIybzBNWTFNWVpiazVKeTFRVGlaU2s1amVONGV6YmFhYVpGU201bTh3WnkxS3pBelh0RWl4VmhUcHRITXo4U3V0c1VDTTEyY1M3VVFVUFJqQjIzWFgxVmo2QUU1ZjdhMkd4UEhjUmhvT0tOOGRGazlOOFBBWFp2WmNEYVYwQXp3UlZjQTlNcXN5bDUzclROWUprNG93Z2tSN29vcVdQNVZUZVpmK3lzZFlZNldHMjJXa1lMZEw2NkxiQmhzTGNrNmMvckVpY0pOOVd6Sngzd1Z0R0tjcXloNklxYVlmbll0VlRQRU9ES2FhMzJwc0ovUkQvNmY0d2ZNOWhWMEgrd1pnNHZDRTdsSGdvSlhvS3UzWkNFb2RTNFBidlF1RWJzR0hlaEMxOHMrK3pjdVNMMDE2MExqL3lGR3JVSXFLcm5wQW4yNXNQYjgvZWZ6Nit1N21Zdlo1Zm5keGRuTFllUWlvb1NTYVBUMGFIbTVlM1pYYTE5b1BEYWFKbDJVVDhPeklCN0M1dVBjRDhRRWJLR3piWnFRMG5qS1MrWDRVRE1KZlh0TnJEaU9DR2JDSDVTLzJCRStHNk05L1VmVzl6ZFlOSTRPbzJtclc1anRKRzFxTUc1eHNaWU96ZDZDYjBZZlhrdndBM2lMcWpMVXpMT2dRcVgveHJJQnF0dmk0TGhPdHRmbkNUdWVyZTZOQXhzejRuZ2tqczc4Q3RCYW9NRm0wNHVlRmRpNEh1Sno5bVF6b3B5ME1ESGpWUmFsQkxlNlZLNS9rQktEODJiaEp0QjdKcmJMdjRlRHNyZnV1M2plY1hWR2hPK3A4TENqdEQ0Nmw2RFkyYnFvbG5zTWE3ZlQ3WEdURkRlbnk3bWtmYzlaZi9xNTFxdi9kK05yOThlL2dDNXl5WEs5UWdBQUE9PQ==}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T14:13:00Z', labels: {name: tokenwell, owner: helm, status: deployed, version: '2'}, name: sh.helm.release.v1.tokenwell.v2, namespace: llm, uid: 10a3770b-4323-4588-b939-5bc53950b4f2}
type: helm.sh/release.v1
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
