apiVersion: v1
kind: Namespace
metadata: {name: stage-41, uid: 5345a3a7-66e9-4f83-9da2-1f8c733d899c, creationTimestamp: '2026-12-28T14:00:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: rillmq-system, uid: f53af23f-3611-4a0a-962e-198d8d6c860c, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: rillclusters.rillmq.example.com, uid: 7083a0f3-3ba6-41ab-90fb-786755d1e7b6, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {group: rillmq.example.com, scope: Namespaced, names: {kind: RillCluster, plural: rillclusters}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: rilltopics.rillmq.example.com, uid: dbb17153-2e41-43bc-9448-fffc2d5a3a65, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {group: rillmq.example.com, scope: Namespaced, names: {kind: RillTopic, plural: rilltopics}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rillmq-operator, namespace: rillmq-system, uid: c98a0996-0ee9-4d2a-a067-aab3e5367906, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: rillmq-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: rillmq-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/rillmq/operator:1.4.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rillmq-operator-9dnbdm5tct, namespace: rillmq-system, uid: 79adcf15-119b-44a2-a7c7-196de01f83ec, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: rillmq-operator, pod-template-hash: 9dnbdm5tct}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: rillmq-operator, uid: c98a0996-0ee9-4d2a-a067-aab3e5367906, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: rillmq-operator, pod-template-hash: 9dnbdm5tct}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: rillmq-operator-9dnbdm5tct-7wpcl, namespace: rillmq-system, uid: d966ab37-ec30-429f-bb1d-a2dc11cfaf0d, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: rillmq-operator, pod-template-hash: 9dnbdm5tct},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: rillmq-operator-9dnbdm5tct, uid: 79adcf15-119b-44a2-a7c7-196de01f83ec, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/rillmq/operator:1.4.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/rillmq/operator:1.4.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.167}
---
apiVersion: rillmq.example.com/v1
kind: RillCluster
metadata: {name: bus, namespace: stage-41, uid: 692818d5-3f21-4bef-8380-7f7a986521fe, creationTimestamp: '2026-12-28T14:00:00Z', generation: 2, deletionTimestamp: '2026-12-30T13:28:00Z', deletionGracePeriodSeconds: 0, finalizers: [rillmq.example.com/topics],
    labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: bus, meta.helm.sh/release-namespace: stage-41}}
spec: {brokers: 1, coordinators: ['tallykeeper-client.stage-41.svc.cluster.local:2181']}
status: {state: Running}
---
apiVersion: rillmq.example.com/v1
kind: RillTopic
metadata: {name: bus-balancer-samples, namespace: stage-41, uid: 33fdc4c7-bfc9-4521-ab9a-9cc779f9b3ef, creationTimestamp: '2026-12-28T14:03:00Z', generation: 2, deletionTimestamp: '2026-12-30T13:28:06Z', deletionGracePeriodSeconds: 0, finalizers: [
      rillmq.example.com/drop-topic], ownerReferences: [{apiVersion: rillmq.example.com/v1, kind: RillCluster, name: bus, uid: 692818d5-3f21-4bef-8380-7f7a986521fe, controller: true}]}
spec: {clusterRef: {name: bus}, partitions: 4, replication: 1}
status: {state: Created}
---
apiVersion: v1
kind: Pod
metadata: {name: bus-0-glqqx, namespace: stage-41, uid: 55ed8e06-cc7e-42a5-b0ad-9057cc93b55e, creationTimestamp: '2026-12-28T14:00:00Z', labels: {app.kubernetes.io/name: bus}, ownerReferences: [{apiVersion: rillmq.example.com/v1, kind: RillCluster,
        name: bus, uid: 692818d5-3f21-4bef-8380-7f7a986521fe, controller: true}]}
spec: {containers: [{name: broker, image: 'registry.example.com/rillmq/broker:3.6.1', env: [{name: COORDINATORS, value: 'tallykeeper-client.stage-41.svc.cluster.local:2181'}], ports: [{containerPort: 9092}]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-28T14:00:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-28T14:00:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-28T14:00:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-28T14:00:24Z'}], containerStatuses: [{name: broker, image: 'registry.example.com/rillmq/broker:3.6.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-28T14:00:09Z'}}}],
    podIP: 10.42.1.11}
---
apiVersion: v1
kind: Service
metadata: {name: bus, namespace: stage-41, uid: d3239ef7-f477-4045-9bde-c7ed91415c77, creationTimestamp: '2026-12-28T14:00:00Z', ownerReferences: [{apiVersion: rillmq.example.com/v1, kind: RillCluster, name: bus, uid: 692818d5-3f21-4bef-8380-7f7a986521fe,
        controller: true}]}
spec: {type: ClusterIP, clusterIP: 10.43.7.215, selector: {app.kubernetes.io/name: bus}, ports: [{name: main, port: 9092, targetPort: 9092}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: bus-glqqx, namespace: stage-41, uid: 7b7c3473-e69e-4a48-9d6c-4757604dfec4, creationTimestamp: '2026-12-28T14:00:00Z', labels: {kubernetes.io/service-name: bus}, ownerReferences: [{apiVersion: v1, kind: Service, name: bus, uid: d3239ef7-f477-4045-9bde-c7ed91415c77,
        controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.11], conditions: {ready: true}, targetRef: {kind: Pod, name: bus-0-glqqx, namespace: stage-41}}]
ports: [{name: main, port: 9092}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: bus-0-glqqx, namespace: stage-41, creationTimestamp: '2026-12-30T14:20:00Z'}
container: broker
previous: false
text: |
  2026-12-30T14:19:24Z WARN coordinator session is down, reconnecting
  java.net.UnknownHostException: tallykeeper-client.stage-41.svc.cluster.local: Name or service not known
  2026-12-30T14:19:39Z WARN coordinator session is down, reconnecting
  java.net.UnknownHostException: tallykeeper-client.stage-41.svc.cluster.local: Name or service not known
  2026-12-30T14:19:54Z WARN coordinator session is down, reconnecting
  java.net.UnknownHostException: tallykeeper-client.stage-41.svc.cluster.local: Name or service not known
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: rillmq-operator-9dnbdm5tct-7wpcl, namespace: rillmq-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T14:17:53Z INFO teardown postponed, 1 topic left cluster=stage-41/bus
  2026-12-30T14:17:54Z ERROR Reconciler error topic=stage-41/bus-balancer-samples error="drop topic via bus.stage-41.svc:9092: request timed out"
  2026-12-30T14:18:53Z INFO teardown postponed, 1 topic left cluster=stage-41/bus
  2026-12-30T14:18:54Z ERROR Reconciler error topic=stage-41/bus-balancer-samples error="drop topic via bus.stage-41.svc:9092: request timed out"
  2026-12-30T14:19:53Z INFO teardown postponed, 1 topic left cluster=stage-41/bus
  2026-12-30T14:19:54Z ERROR Reconciler error topic=stage-41/bus-balancer-samples error="drop topic via bus.stage-41.svc:9092: request timed out"
---
apiVersion: v1
kind: Event
metadata: {name: tallykeeper-0.1885f6e7d6c53927, namespace: stage-41, creationTimestamp: '2026-12-30T13:27:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tallykeeper-0, namespace: stage-41, uid: b6717b91-c759-4cc0-bf30-aa9a784e6390}
type: Normal
reason: Killing
message: Stopping container tallykeeper
count: 1
firstTimestamp: '2026-12-30T13:27:36Z'
lastTimestamp: '2026-12-30T13:27:36Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Namespace
metadata: {name: billing, uid: 465e2969-f6d7-4e1e-bfa3-9dd6407c08d5, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: invoices, namespace: billing, uid: dbd7cebc-b78d-4f54-a305-7d30173e5415, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: invoices}}, template: {metadata: {labels: {app.kubernetes.io/name: invoices}}, spec: {containers: [{name: web, image: 'registry.example.com/billing/invoices:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: invoices-qmsw5q4v2r, namespace: billing, uid: a80792d6-dcca-4d47-baf0-ea8dd0905a4b, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: invoices, pod-template-hash: qmsw5q4v2r}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: invoices, uid: dbd7cebc-b78d-4f54-a305-7d30173e5415, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: invoices, pod-template-hash: qmsw5q4v2r}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: invoices-qmsw5q4v2r-wjzns, namespace: billing, uid: b22c679f-8787-4d46-8ccc-5a29c3375b7c, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: invoices, pod-template-hash: qmsw5q4v2r}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: invoices-qmsw5q4v2r, uid: a80792d6-dcca-4d47-baf0-ea8dd0905a4b, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/billing/invoices:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/billing/invoices:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.169}
---
apiVersion: v1
kind: Service
metadata: {name: invoices, namespace: billing, uid: 6d27dd77-efed-40cd-a862-ea69cf5d5524, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.91, selector: {app.kubernetes.io/name: invoices}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: invoices-zdm6v, namespace: billing, uid: f3e3ebda-f199-4247-886c-f9ccb2858335, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: invoices}, ownerReferences: [{apiVersion: v1, kind: Service, name: invoices,
        uid: 6d27dd77-efed-40cd-a862-ea69cf5d5524, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.169], conditions: {ready: true}, targetRef: {kind: Pod, name: invoices-qmsw5q4v2r-wjzns, namespace: billing}}]
ports: [{name: main, port: 8080}]
---
apiVersion: v1
kind: Namespace
metadata: {name: docs, uid: 76d9ef7f-1089-4fa5-9075-8a380b5f3c3a, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: handbook, namespace: docs, uid: f57196d8-987d-4ccd-9e73-7c8e4cfa8791, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}}, spec: {containers: [{name: web, image: 'registry.example.com/docs/handbook:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: handbook-cbrmq8mr2t, namespace: docs, uid: 87b4a0b7-41ec-4339-961d-b2a8ed744953, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: cbrmq8mr2t}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: handbook, uid: f57196d8-987d-4ccd-9e73-7c8e4cfa8791, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: cbrmq8mr2t}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: handbook-cbrmq8mr2t-924vd, namespace: docs, uid: adab5f1e-bfcf-4edb-93c0-07b4d089d781, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: cbrmq8mr2t}, ownerReferences: [{
        apiVersion: apps/v1, kind: ReplicaSet, name: handbook-cbrmq8mr2t, uid: 87b4a0b7-41ec-4339-961d-b2a8ed744953, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/docs/handbook:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/docs/handbook:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.97}
---
apiVersion: v1
kind: Service
metadata: {name: handbook, namespace: docs, uid: 7475ca46-b031-4cdd-9c45-7818b6e90287, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.150, selector: {app.kubernetes.io/name: handbook}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: handbook-xxj97, namespace: docs, uid: 9fb4cd41-53ec-40b7-b046-86819266510f, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: handbook}, ownerReferences: [{apiVersion: v1, kind: Service, name: handbook,
        uid: 7475ca46-b031-4cdd-9c45-7818b6e90287, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.97], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-cbrmq8mr2t-924vd, namespace: docs}}]
ports: [{name: main, port: 8080}]
