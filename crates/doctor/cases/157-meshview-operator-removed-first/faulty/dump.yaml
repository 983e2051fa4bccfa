apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: mesh-system, uid: 5d51adc6-8975-461d-8efd-72146edc2b4e, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: meshview-operator, uid: 62cb889f-e1e1-4d47-8d7c-ded4436e5378, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: consoles.meshview.example.com, uid: d6f13bf9-0991-4683-9d88-2aef05ed1c26, creationTimestamp: '2026-09-14T08:31:07Z'}
spec: {group: meshview.example.com, scope: Namespaced, names: {kind: Console, plural: consoles}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: meshd, namespace: mesh-system, uid: 92b74d5c-5f6d-4cb7-8d25-e3dbf24f5340, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: meshd}}, template: {metadata: {
        labels: {app: meshd}}, spec: {containers: [{name: discovery, image: 'registry.example.com/mesh/meshd:1.24.3'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: meshd-z8c2wc8kzp, namespace: mesh-system, uid: 73c2071c-804b-4930-9bb1-db1d81b45db6, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: meshd,
      pod-template-hash: z8c2wc8kzp}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: meshd,
        uid: 92b74d5c-5f6d-4cb7-8d25-e3dbf24f5340, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: meshd, pod-template-hash: z8c2wc8kzp}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: meshd-z8c2wc8kzp-5x5fj, namespace: mesh-system, uid: b28792f0-6213-4582-88f5-55354aeecdee, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: meshd,
      pod-template-hash: z8c2wc8kzp}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: meshd-z8c2wc8kzp, uid: 73c2071c-804b-4930-9bb1-db1d81b45db6,
        controller: true}]}
spec: {containers: [{name: discovery, image: 'registry.example.com/mesh/meshd:1.24.3'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: discovery, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: meshd, namespace: mesh-system, uid: 1b3d7410-3c3f-4ff4-9c85-97bdbc1117fa, creationTimestamp: '2026-09-14T08:31:07Z'}
spec: {type: ClusterIP, clusterIP: 10.96.5.31, selector: {app: meshd}, ports: [{port: 15012, targetPort: 15012}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: meshd-lsmhb, namespace: mesh-system, uid: d18afd31-11ac-4847-b8b1-16077872879d, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/service-name: meshd},
    ownerReferences: [{apiVersion: v1, kind: Service, name: meshd, uid: 1b3d7410-3c3f-4ff4-9c85-97bdbc1117fa, controller: true}]}
addressType: IPv4
ports: [{port: 15012}]
endpoints: [{addresses: [10.244.1.247], conditions: {ready: true}, targetRef: {kind: Pod, name: meshd-z8c2wc8kzp-5x5fj, namespace: mesh-system}}]
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: a13142e3-3680-4db4-85f5-4815fd84b09d, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: basket, namespace: shop, uid: 5446c901-a622-40dd-b68e-401b92521ce8, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: basket}}, template: {
      metadata: {labels: {app: basket}}, spec: {containers: [{name: web, image: 'registry.example.com/shop/basket:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: basket-qpr4kvpxfz, namespace: shop, uid: 601548e7-3cb8-45f9-a82d-1b791d0a4996, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: basket, pod-template-hash: qpr4kvpxfz},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: basket, uid: 5446c901-a622-40dd-b68e-401b92521ce8,
        controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: basket, pod-template-hash: qpr4kvpxfz}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: basket-qpr4kvpxfz-f4tvb, namespace: shop, uid: 743a1ed9-509c-4289-8458-f794f5cbe0c9, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: basket,
      pod-template-hash: qpr4kvpxfz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: basket-qpr4kvpxfz, uid: 601548e7-3cb8-45f9-a82d-1b791d0a4996,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/shop/basket:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: docs, uid: f57b1d95-b067-42b2-94f3-217b9b923f7b, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: handbook, namespace: docs, uid: 6cf9439a-1e00-43bd-b3b3-913ca871ea62, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: handbook}}, template: {
      metadata: {labels: {app: handbook}}, spec: {containers: [{name: web, image: 'registry.example.com/docs/handbook:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: handbook-6jkngsxxmt, namespace: docs, uid: 20f0f01d-0d5a-4328-9224-bfbf1937cd07, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: handbook,
      pod-template-hash: 6jkngsxxmt}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: handbook,
        uid: 6cf9439a-1e00-43bd-b3b3-913ca871ea62, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: handbook, pod-template-hash: 6jkngsxxmt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: handbook-6jkngsxxmt-nftvk, namespace: docs, uid: 7314c66f-6496-4bb1-823d-ff941ed6782b, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: handbook,
      pod-template-hash: 6jkngsxxmt}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: handbook-6jkngsxxmt, uid: 20f0f01d-0d5a-4328-9224-bfbf1937cd07,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/docs/handbook:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: meshview.example.com/v1
kind: Console
metadata: {name: meshview, namespace: mesh-system, uid: c9983729-d9cf-4f66-9c91-12831381638b, creationTimestamp: '2026-09-14T08:31:07Z', generation: 2, deletionTimestamp: '2026-12-30T13:44:05Z',
    deletionGracePeriodSeconds: 0, finalizers: [meshview.example.com/teardown], managedFields: [{manager: meshview-operator, operation: Update, apiVersion: meshview.example.com/v1,
        time: '2026-09-14T08:31:07Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"meshview.example.com/teardown"': {}}}}}]}
spec: {auth: {strategy: token}, replicas: 1}
status: {conditions: [{type: Running, status: 'True', reason: Successful, message: Last pass finished, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: meshview, namespace: mesh-system, uid: 7c1be31c-13d7-4515-a7a9-56b2cf225442, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: meshview}}, template: {
      metadata: {labels: {app: meshview}}, spec: {containers: [{name: console, image: 'registry.example.com/meshview/console:1.62.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: meshview-xdgqhlnv7v, namespace: mesh-system, uid: 17f11edd-0fcb-476a-837f-79d03efde15e, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: meshview,
      pod-template-hash: xdgqhlnv7v}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: meshview,
        uid: 7c1be31c-13d7-4515-a7a9-56b2cf225442, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: meshview, pod-template-hash: xdgqhlnv7v}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: meshview-xdgqhlnv7v-gbhl9, namespace: mesh-system, uid: 48b5418d-502d-4272-8b56-c150d2cb6857, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: meshview, pod-template-hash: xdgqhlnv7v}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: meshview-xdgqhlnv7v, uid: 17f11edd-0fcb-476a-837f-79d03efde15e,
        controller: true}]}
spec: {containers: [{name: console, image: 'registry.example.com/meshview/console:1.62.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: console, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: meshview, namespace: mesh-system, uid: 5de7f932-4978-457f-8f21-7138df2100ab, creationTimestamp: '2026-09-14T08:31:07Z'}
spec: {type: ClusterIP, clusterIP: 10.96.8.124, selector: {app: meshview}, ports: [{port: 20001, targetPort: 20001}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: meshview-hhlmc, namespace: mesh-system, uid: e35a5701-6e87-4bc1-be75-3f0f7ac45bde, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/service-name: meshview},
    ownerReferences: [{apiVersion: v1, kind: Service, name: meshview, uid: 5de7f932-4978-457f-8f21-7138df2100ab, controller: true}]}
addressType: IPv4
ports: [{port: 20001}]
endpoints: [{addresses: [10.244.1.233], conditions: {ready: true}, targetRef: {kind: Pod, name: meshview-xdgqhlnv7v-gbhl9, namespace: mesh-system}}]
---
apiVersion: v1
kind: Event
metadata: {name: meshview-operator-6c9f7bd54d-q8wzr.18856583cd7e596a, namespace: meshview-operator, creationTimestamp: '2026-12-30T13:43:12Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: meshview-operator-6c9f7bd54d-q8wzr, namespace: meshview-operator, uid: f2849b3f-0759-45bf-a96c-016370cae2df}
type: Normal
reason: Killing
message: Stopping container operator
count: 1
firstTimestamp: '2026-12-30T13:43:12Z'
lastTimestamp: '2026-12-30T13:43:12Z'
source: {component: kubelet}
