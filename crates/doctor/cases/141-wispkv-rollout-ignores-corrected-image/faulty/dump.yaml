apiVersion: v1
kind: Namespace
metadata: {name: sessions, uid: 961ecb26-5630-4899-a8ec-1ea142db0b88, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: wispkv-system, uid: 3a6c6640-c4dd-482a-bef4-7bc18cc73c1d, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 302af53d-f803-44ec-8ec6-8900111a8db3, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: wisps.cache.wispkv.example.com, uid: 9e033b6e-73e4-4c58-8e3e-ae702fdafac5, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {group: cache.wispkv.example.com, scope: Namespaced, names: {kind: Wisp, plural: wisps}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wispkv-operator, namespace: wispkv-system, uid: e8b5dc96-6152-4524-89a6-0a3ce3d898ff, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: wispkv-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: wispkv-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/wispkv/operator:1.4.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: wispkv-operator-gbglkdr4sb, namespace: wispkv-system, uid: 4b3eaaef-ef67-40b6-aa3c-bd408a4356d6, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: wispkv-operator, pod-template-hash: gbglkdr4sb}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: wispkv-operator, uid: e8b5dc96-6152-4524-89a6-0a3ce3d898ff, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: wispkv-operator, pod-template-hash: gbglkdr4sb}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: wispkv-operator-gbglkdr4sb-zqzq2, namespace: wispkv-system, uid: 59e92c55-9006-4b4d-8199-a77d55c68b7b, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: wispkv-operator, pod-template-hash: gbglkdr4sb},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: wispkv-operator-gbglkdr4sb, uid: 4b3eaaef-ef67-40b6-aa3c-bd408a4356d6, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/wispkv/operator:1.4.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/wispkv/operator:1.4.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.19}
---
apiVersion: cache.wispkv.example.com/v1
kind: Wisp
metadata: {name: carts, namespace: sessions, uid: 660ac700-5afa-4a13-aa24-c6013ebfd19d, creationTimestamp: '2026-10-30T12:03:00Z', generation: 3}
spec: {replicas: 2, image: 'registry.example.com/wispkv/server:v1.27.1'}
status: {phase: Ready, rolloutActive: true}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: carts, namespace: sessions, uid: b9bd3b5a-88e2-4142-a792-6950bcba13af, creationTimestamp: '2026-10-30T12:03:00Z', generation: 2, ownerReferences: [{apiVersion: cache.wispkv.example.com/v1, kind: Wisp, name: carts, uid: 660ac700-5afa-4a13-aa24-c6013ebfd19d,
        controller: true}]}
spec: {replicas: 2, serviceName: carts, selector: {matchLabels: {app.kubernetes.io/name: carts}}, template: {metadata: {labels: {app.kubernetes.io/name: carts}}, spec: {containers: [{name: wispkv, image: 'registry.example.com/wispkv/server:v1.72.1',
            ports: [{containerPort: 6379}]}]}}, updateStrategy: {type: OnDelete}}
status: {observedGeneration: 2, replicas: 2, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: carts-jxzgxtllmh, updateRevision: carts-2ps84gwccd, readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: carts-0, namespace: sessions, uid: 1ccad6f7-71b7-40bd-8344-afde45a73fa7, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: carts, controller-revision-hash: carts-jxzgxtllmh, role: primary}, ownerReferences: [
      {apiVersion: apps/v1, kind: StatefulSet, name: carts, uid: b9bd3b5a-88e2-4142-a792-6950bcba13af, controller: true}]}
spec: {containers: [{name: wispkv, image: 'registry.example.com/wispkv/server:v1.26.4', ports: [{containerPort: 6379}]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: wispkv, image: 'registry.example.com/wispkv/server:v1.26.4', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.154}
---
apiVersion: v1
kind: Pod
metadata: {name: carts-1, namespace: sessions, uid: f4cc18e2-abd4-4bcc-9ef8-a2ce441b6e0b, creationTimestamp: '2026-12-30T13:33:00Z', labels: {app.kubernetes.io/name: carts, controller-revision-hash: carts-2ps84gwccd}, ownerReferences: [{apiVersion: apps/v1,
        kind: StatefulSet, name: carts, uid: b9bd3b5a-88e2-4142-a792-6950bcba13af, controller: true}]}
spec: {containers: [{name: wispkv, image: 'registry.example.com/wispkv/server:v1.72.1', ports: [{containerPort: 6379}]}], nodeName: node-2}
status: {phase: Pending, startTime: '2026-12-30T13:33:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:33:06Z'}, {type: Ready,
        status: 'False', lastTransitionTime: '2026-12-30T13:33:00Z', reason: ContainersNotReady, message: 'containers with unready status: [wispkv]'}], containerStatuses: [{name: wispkv, image: 'registry.example.com/wispkv/server:v1.72.1',
        ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/wispkv/server:v1.72.1"'}}}], podIP: 10.42.2.174}
---
apiVersion: v1
kind: Service
metadata: {name: carts, namespace: sessions, uid: fd9085ae-a8b2-4c8d-ab28-7488b3b462f2, creationTimestamp: '2026-10-30T12:03:00Z', ownerReferences: [{apiVersion: cache.wispkv.example.com/v1, kind: Wisp, name: carts, uid: 660ac700-5afa-4a13-aa24-c6013ebfd19d,
        controller: true}]}
spec: {type: ClusterIP, clusterIP: 10.43.7.139, selector: {app.kubernetes.io/name: carts, role: primary}, ports: [{name: main, port: 6379, targetPort: 6379}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: carts-vmc8w, namespace: sessions, uid: 0d5c317e-71df-47f8-bbf1-695421ccf549, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: carts}, ownerReferences: [{apiVersion: v1, kind: Service, name: carts,
        uid: fd9085ae-a8b2-4c8d-ab28-7488b3b462f2, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.154], conditions: {ready: true}, targetRef: {kind: Pod, name: carts-0, namespace: sessions}}]
ports: [{name: main, port: 6379}]
---
apiVersion: v1
kind: Event
metadata: {name: carts.1885fd48292f24c6, namespace: sessions, creationTimestamp: '2026-12-30T13:33:00Z'}
involvedObject: {apiVersion: cache.wispkv.example.com/v1, kind: Wisp, name: carts, namespace: sessions, uid: 660ac700-5afa-4a13-aa24-c6013ebfd19d}
type: Normal
reason: Rollout
message: Replacing members, followers first
count: 1
firstTimestamp: '2026-12-30T13:33:00Z'
lastTimestamp: '2026-12-30T13:33:00Z'
source: {component: wispkv-operator}
---
apiVersion: v1
kind: Event
metadata: {name: carts-1.1885ff6b9861f219, namespace: sessions, creationTimestamp: '2026-12-30T13:33:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: carts-1, namespace: sessions, uid: f4cc18e2-abd4-4bcc-9ef8-a2ce441b6e0b}
type: Warning
reason: Failed
message: 'Failed to pull image "registry.example.com/wispkv/server:v1.72.1": rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/wispkv/server:v1.72.1": failed to resolve reference "registry.example.com/wispkv/server:v1.72.1": registry.example.com/wispkv/server:v1.72.1: not found'
count: 13
firstTimestamp: '2026-12-30T13:33:06Z'
lastTimestamp: '2026-12-30T14:16:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: carts-1.1885f34389e8ceb6, namespace: sessions, creationTimestamp: '2026-12-30T13:33:12Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: carts-1, namespace: sessions, uid: f4cc18e2-abd4-4bcc-9ef8-a2ce441b6e0b}
type: Normal
reason: BackOff
message: Back-off pulling image "registry.example.com/wispkv/server:v1.72.1"
count: 198
firstTimestamp: '2026-12-30T13:33:12Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: wispkv-operator-gbglkdr4sb-zqzq2, namespace: wispkv-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T14:19:30Z INFO rollout is active, checking replaced members wisp=sessions/carts
  2026-12-30T14:19:30Z INFO member carts-1 has not synced, requeue in 10s wisp=sessions/carts
  2026-12-30T14:19:41Z INFO rollout is active, checking replaced members wisp=sessions/carts
  2026-12-30T14:19:41Z INFO member carts-1 has not synced, requeue in 10s wisp=sessions/carts
  2026-12-30T14:19:50Z INFO rollout is active, checking replaced members wisp=sessions/carts
  2026-12-30T14:19:50Z INFO member carts-1 has not synced, requeue in 10s wisp=sessions/carts
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: e87d5c11-da15-4c3b-9e7a-bc3793a8e740, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: shop, uid: d34ef51e-4edb-42fe-b4ac-902cd8b6e10c, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: storefront}}, template: {metadata: {labels: {app.kubernetes.io/name: storefront}}, spec: {containers: [{name: web, image: 'registry.example.com/shop/storefront:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: storefront-s62bxfkvnk, namespace: shop, uid: 3215177a-7206-43e0-8f89-db01ce4f62c3, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: storefront, pod-template-hash: s62bxfkvnk}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: storefront, uid: d34ef51e-4edb-42fe-b4ac-902cd8b6e10c, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: storefront, pod-template-hash: s62bxfkvnk}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: storefront-s62bxfkvnk-dhvp8, namespace: shop, uid: dd644e51-a885-4a26-89e6-807e34c4aa5b, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: storefront, pod-template-hash: s62bxfkvnk}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: storefront-s62bxfkvnk, uid: 3215177a-7206-43e0-8f89-db01ce4f62c3, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/shop/storefront:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/shop/storefront:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.217}
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: shop, uid: f560b4a8-738d-459c-a861-113d9c5c9af7, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.173, selector: {app.kubernetes.io/name: storefront}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: storefront-fqqkq, namespace: shop, uid: 9b64dff0-cc2e-46fc-92b9-3e3b7e8d3183, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: storefront}, ownerReferences: [{apiVersion: v1, kind: Service, name: storefront,
        uid: f560b4a8-738d-459c-a861-113d9c5c9af7, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.217], conditions: {ready: true}, targetRef: {kind: Pod, name: storefront-s62bxfkvnk-dhvp8, namespace: shop}}]
ports: [{name: main, port: 8080}]
