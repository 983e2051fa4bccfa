apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 6512966d-a632-4272-bfa8-74c4a9321767, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 5a648990-a902-4f55-b1d8-b2d16805dccc, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: default, uid: f261e261-3d10-4d0c-a8d9-22501e4bfce0, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/metadata.name: default}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: ef867629-383a-4de9-bbea-bee725da1c1f, creationTimestamp: '2026-10-27T06:03:00Z'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: sharedtypes.federation.orbdeck.example, uid: caca0e28-60d4-4141-8e07-d80b40d46c48, creationTimestamp: '2026-11-02T12:03:00Z'}
spec: {group: federation.orbdeck.example, scope: Namespaced, names: {kind: SharedType, plural: sharedtypes, singular: sharedtype}, versions: [{name: v1beta1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1beta1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z',
      reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: 80c63c10-5635-477a-86e4-181ca8bb5715, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/metadata.name: shop}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: shop, uid: d1e7d494-fa5b-48cf-94fe-d6bac6fc9486, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: shop, uid: 9c86277c-df14-4b3c-9f51-cd5be6eb33ab, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront}, annotations: {
    deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront}},
  template: {metadata: {labels: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront}}, spec: {containers: [{name: app, image: 'registry.example.com/shop/storefront:2.7.1', ports: [{name: http, containerPort: 8080,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "storefront-g2vn8gdffk" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: storefront-g2vn8gdffk, namespace: shop, uid: ff72e158-323a-402a-9ba3-e7343615d05e, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront,
    pod-template-hash: g2vn8gdffk}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: storefront, uid: 9c86277c-df14-4b3c-9f51-cd5be6eb33ab, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront, pod-template-hash: g2vn8gdffk}}, template: {metadata: {labels: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront,
        pod-template-hash: g2vn8gdffk}}, spec: {containers: [{name: app, image: 'registry.example.com/shop/storefront:2.7.1', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3,
            httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: storefront-g2vn8gdffk-ffq5p, namespace: shop, uid: 4428f320-810c-4372-a4eb-fd052812d99f, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront,
    pod-template-hash: g2vn8gdffk}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: storefront-g2vn8gdffk, uid: ff72e158-323a-402a-9ba3-e7343615d05e, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/shop/storefront:2.7.1', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}], hostIP: 10.0.0.11, startTime: '2026-11-02T12:03:00Z', containerStatuses: [{name: app,
      image: 'registry.example.com/shop/storefront:2.7.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-02T12:03:08Z'}}}], podIP: 10.42.1.77}
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: shop, uid: 06a81fc7-c11f-43e2-91fe-2b6d9e75eb7f, creationTimestamp: '2026-11-02T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.3.41, selector: {app.kubernetes.io/name: storefront, app.kubernetes.io/instance: storefront}, ports: [{name: http, port: 80, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: storefront-fqqkq, namespace: shop, uid: a989a652-563a-46f6-875e-ef2437457f27, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: storefront}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: storefront, uid: 06a81fc7-c11f-43e2-91fe-2b6d9e75eb7f, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8080
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.77
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: storefront-g2vn8gdffk-ffq5p
    namespace: shop
    uid: 4428f320-810c-4372-a4eb-fd052812d99f
