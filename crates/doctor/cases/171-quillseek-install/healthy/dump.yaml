apiVersion: v1
kind: Node
metadata: {name: node-1, uid: df112a63-68c9-4e52-a742-e46282357a68, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: search, uid: 72b09b40-bce6-47c2-a5a9-91f85c1f5f8d, creationTimestamp: '2026-12-30T13:30:00Z', labels: {kubernetes.io/metadata.name: search}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: searchclouds.quillseek.example.com, uid: e9397585-7394-4bba-97ce-503328f0d48c, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: quillseek.example.com, scope: Namespaced, names: {kind: SearchCloud, plural: searchclouds}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: quillseek-system, uid: d728b511-b339-4d8e-b4d2-7ab6d8e80c93, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: quillseek-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quillseek-operator, namespace: quillseek-system, uid: ff83bc19-6ab8-4c86-aae8-3684ba2984cd, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: quillseek-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: quillseek-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/quillseek/operator:0.4.2', args: [--leader-elect]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "quillseek-operator-bc4865448d" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: quillseek-operator-bc4865448d, namespace: quillseek-system, uid: 274b3044-935f-4809-9c73-6e567c1fbcc9, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: quillseek-operator, pod-template-hash: bc4865448d},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: quillseek-operator, uid: ff83bc19-6ab8-4c86-aae8-3684ba2984cd, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: quillseek-operator, pod-template-hash: bc4865448d}}, template: {metadata: {labels: {app.kubernetes.io/name: quillseek-operator, pod-template-hash: bc4865448d}}, spec: {containers: [{
          name: manager, image: 'registry.example.com/quillseek/operator:0.4.2', args: [--leader-elect]}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: quillseek-operator-bc4865448d-m2npl, namespace: quillseek-system, uid: 8f592c6f-48b1-4e8d-becb-4b7303721bf8, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: quillseek-operator, pod-template-hash: bc4865448d},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: quillseek-operator-bc4865448d, uid: 274b3044-935f-4809-9c73-6e567c1fbcc9, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/quillseek/operator:0.4.2', args: [--leader-elect]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/quillseek/operator:0.4.2', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.120}
---
apiVersion: quillseek.example.com/v1
kind: SearchCloud
metadata: {name: products, namespace: search, uid: b301bf3c-689d-464e-aa7c-98488b3158ff, creationTimestamp: '2026-12-30T13:31:00Z', generation: 1}
spec: {replicas: 2, version: 8.3.1, coordinator: {provided: {replicas: 1}}}
status: {replicas: 2, readyReplicas: 2, coordinatorConnection: 'products-coord-0.products-coord.search:2181/'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: products-coord, namespace: search, uid: d7ac4562-add1-4e70-8510-16991d3cb0da, creationTimestamp: '2026-12-30T13:31:00Z', generation: 1, ownerReferences: [{apiVersion: quillseek.example.com/v1, kind: SearchCloud, name: products, uid: b301bf3c-689d-464e-aa7c-98488b3158ff,
      controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, serviceName: products-coord, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, selector: {matchLabels: {app.kubernetes.io/name: products-coord}}, template: {metadata: {labels: {
        app.kubernetes.io/name: products-coord}}, spec: {containers: [{name: coord, image: 'registry.example.com/quillseek/coord:3.8.4', readinessProbe: {tcpSocket: {port: 2181}, periodSeconds: 10}}]}}}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 1, currentRevision: products-coord-9fc466459f, updateRevision: products-coord-9fc466459f, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: products-coord-0, namespace: search, uid: 60872006-de15-48d3-8e54-7b4915987f89, creationTimestamp: '2026-12-30T13:31:00Z', labels: {app.kubernetes.io/name: products-coord, controller-revision-hash: products-coord-9fc466459f, statefulset.kubernetes.io/pod-name: products-coord-0},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: products-coord, uid: d7ac4562-add1-4e70-8510-16991d3cb0da, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: coord, image: 'registry.example.com/quillseek/coord:3.8.4', readinessProbe: {tcpSocket: {port: 2181}, periodSeconds: 10}}], hostname: products-coord-0, subdomain: products-coord, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:31:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T13:31:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:22Z'}], containerStatuses: [{name: coord, image: 'registry.example.com/quillseek/coord:3.8.4', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:09Z'}}}], podIP: 10.42.1.121}
---
apiVersion: v1
kind: Service
metadata: {name: products-coord, namespace: search, uid: 1ed9fdd7-52ae-44a4-843a-6bb774ed31d5, creationTimestamp: '2026-12-30T13:31:00Z', ownerReferences: [{apiVersion: quillseek.example.com/v1, kind: SearchCloud, name: products, uid: b301bf3c-689d-464e-aa7c-98488b3158ff,
      controller: true, blockOwnerDeletion: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: products-coord}, ports: [{name: main, port: 2181, targetPort: 2181, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: products-coord-xm2pg, namespace: search, uid: 11fb34bc-abf1-4871-b024-c6769069ca7d, creationTimestamp: '2026-12-30T13:31:00Z', labels: {kubernetes.io/service-name: products-coord}, ownerReferences: [{apiVersion: v1, kind: Service, name: products-coord,
      uid: 1ed9fdd7-52ae-44a4-843a-6bb774ed31d5, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.121], conditions: {ready: true, serving: true, terminating: false}, hostname: products-coord-0, targetRef: {kind: Pod, name: products-coord-0, namespace: search, uid: 60872006-de15-48d3-8e54-7b4915987f89}}]
ports: [{name: main, port: 2181, protocol: TCP}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: products-search, namespace: search, uid: 36842e4d-e686-44c6-b985-3fe274949314, creationTimestamp: '2026-12-30T13:31:00Z', generation: 2, ownerReferences: [{apiVersion: quillseek.example.com/v1, kind: SearchCloud, name: products, uid: b301bf3c-689d-464e-aa7c-98488b3158ff,
      controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 2, serviceName: products-search, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, selector: {matchLabels: {app.kubernetes.io/name: products-search}}, template: {metadata: {labels: {
        app.kubernetes.io/name: products-search}}, spec: {containers: [{name: search, image: 'registry.example.com/quillseek/server:8.3.1', env: [{name: COORD_HOSTS, value: 'products-coord-0.products-coord.search:2181/'}, {name: HEAP, value: 1g}], readinessProbe: {
            httpGet: {path: /admin/ready, port: 8983}, periodSeconds: 5}}]}}}
status: {observedGeneration: 2, replicas: 2, availableReplicas: 2, currentRevision: products-search-8c7cb8c569, updateRevision: products-search-8c7cb8c569, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: {name: products-search-cd54c58c44, namespace: search, uid: 4a1b43fc-6aa2-4ae6-a8fa-6bcde16fc2aa, creationTimestamp: '2026-12-30T13:31:00Z', labels: {app.kubernetes.io/name: products-search, controller.kubernetes.io/hash: cd54c58c44}, ownerReferences: [
    {apiVersion: apps/v1, kind: StatefulSet, name: products-search, uid: 36842e4d-e686-44c6-b985-3fe274949314, controller: true, blockOwnerDeletion: true}]}
revision: 1
data: {spec: {template: {$patch: replace, metadata: {labels: {app.kubernetes.io/name: products-search}}, spec: {containers: [{name: search, image: 'registry.example.com/quillseek/server:8.3.1', env: [{name: COORD_HOSTS, value: /}, {name: HEAP, value: 1g}],
            readinessProbe: {httpGet: {path: /admin/ready, port: 8983}, periodSeconds: 5}}]}}}}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: {name: products-search-8c7cb8c569, namespace: search, uid: fd706997-628d-4393-9d70-15cc8584c5aa, creationTimestamp: '2026-12-30T13:31:24Z', labels: {app.kubernetes.io/name: products-search, controller.kubernetes.io/hash: 8c7cb8c569}, ownerReferences: [
    {apiVersion: apps/v1, kind: StatefulSet, name: products-search, uid: 36842e4d-e686-44c6-b985-3fe274949314, controller: true, blockOwnerDeletion: true}]}
revision: 2
data: {spec: {template: {$patch: replace, metadata: {labels: {app.kubernetes.io/name: products-search}}, spec: {containers: [{name: search, image: 'registry.example.com/quillseek/server:8.3.1', env: [{name: COORD_HOSTS, value: 'products-coord-0.products-coord.search:2181/'},
              {name: HEAP, value: 1g}], readinessProbe: {httpGet: {path: /admin/ready, port: 8983}, periodSeconds: 5}}]}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: products-search-0, namespace: search, uid: 388ba081-1f36-4c8b-b52e-879b875d21c5, creationTimestamp: '2026-12-30T14:12:00Z', labels: {app.kubernetes.io/name: products-search, controller-revision-hash: products-search-8c7cb8c569, statefulset.kubernetes.io/pod-name: products-search-0},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: products-search, uid: 36842e4d-e686-44c6-b985-3fe274949314, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: search, image: 'registry.example.com/quillseek/server:8.3.1', env: [{name: COORD_HOSTS, value: 'products-coord-0.products-coord.search:2181/'}, {name: HEAP, value: 1g}], readinessProbe: {httpGet: {path: /admin/ready, port: 8983},
        periodSeconds: 5}}], hostname: products-search-0, subdomain: products-search, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:12:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:12:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:22Z'}], containerStatuses: [{name: search, image: 'registry.example.com/quillseek/server:8.3.1', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T14:12:09Z'}}}], podIP: 10.42.1.122}
---
apiVersion: v1
kind: Pod
metadata: {name: products-search-1, namespace: search, uid: 9d6f76e4-f66c-4f9f-a559-b9ad8385cbb2, creationTimestamp: '2026-12-30T14:12:23Z', labels: {app.kubernetes.io/name: products-search, controller-revision-hash: products-search-8c7cb8c569, statefulset.kubernetes.io/pod-name: products-search-1},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: products-search, uid: 36842e4d-e686-44c6-b985-3fe274949314, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: search, image: 'registry.example.com/quillseek/server:8.3.1', env: [{name: COORD_HOSTS, value: 'products-coord-0.products-coord.search:2181/'}, {name: HEAP, value: 1g}], readinessProbe: {httpGet: {path: /admin/ready, port: 8983},
        periodSeconds: 5}}], hostname: products-search-1, subdomain: products-search, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:12:23Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:12:23Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:12:23Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:12:45Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:45Z'}], containerStatuses: [{name: search, image: 'registry.example.com/quillseek/server:8.3.1', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T14:12:32Z'}}}], podIP: 10.42.1.123}
---
apiVersion: v1
kind: Service
metadata: {name: products-search, namespace: search, uid: 52e3b06d-8272-46de-89c1-3499897dd8d6, creationTimestamp: '2026-12-30T13:31:00Z', ownerReferences: [{apiVersion: quillseek.example.com/v1, kind: SearchCloud, name: products, uid: b301bf3c-689d-464e-aa7c-98488b3158ff,
      controller: true, blockOwnerDeletion: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: products-search}, ports: [{name: main, port: 8983, targetPort: 8983, protocol: TCP}], publishNotReadyAddresses: true}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: products-search-z2hht, namespace: search, uid: 51b90feb-549e-4f09-bf9e-ab27077913ca, creationTimestamp: '2026-12-30T13:31:00Z', labels: {kubernetes.io/service-name: products-search}, ownerReferences: [{apiVersion: v1, kind: Service, name: products-search,
      uid: 52e3b06d-8272-46de-89c1-3499897dd8d6, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.122], conditions: {ready: true, serving: true, terminating: false}, hostname: products-search-0, targetRef: {kind: Pod, name: products-search-0, namespace: search, uid: 388ba081-1f36-4c8b-b52e-879b875d21c5}}, {addresses: [
      10.42.1.123], conditions: {ready: true, serving: true, terminating: false}, hostname: products-search-1, targetRef: {kind: Pod, name: products-search-1, namespace: search, uid: 9d6f76e4-f66c-4f9f-a559-b9ad8385cbb2}}]
ports: [{name: main, port: 8983, protocol: TCP}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: products-search-0, namespace: search, creationTimestamp: '2026-12-30T14:20:00Z'}
container: search
previous: false
text: |
  2026-12-30 14:12:12.204 INFO  (main) Quillseek 8.3.1 starting on port 8983
  2026-12-30 14:12:15.871 INFO  (main) session opened with products-coord-0.products-coord.search:2181/
  2026-12-30 14:12:19.330 INFO  (main) node registered as live
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: quillseek-operator-bc4865448d-m2npl, namespace: quillseek-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T13:31:00Z INFO creating StatefulSet {"cloud":"search/products","name":"products-coord"}
  2026-12-30T13:31:00Z INFO creating StatefulSet {"cloud":"search/products","name":"products-search"}
  2026-12-30T13:31:24Z INFO updating StatefulSet {"cloud":"search/products","name":"products-search","field":"containers[0].env"}
  2026-12-30T14:16:24Z INFO reconciled {"cloud":"search/products","ready":2,"desired":2}
