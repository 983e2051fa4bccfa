apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: ef5ef814-800c-4d77-a3ae-5e20843211c6, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-3, uid: 6e1c8e95-8a62-440b-8307-935bfdd8bc62, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: edge, uid: 76c06cb9-9ced-4484-ab02-5723f53e19a1, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.portico.v1, namespace: edge, uid: a7382c3b-8656-4a23-86de-41ad97ccf96f, creationTimestamp: '2026-09-14T08:31:07Z', labels: {owner: helm,
      name: portico, version: '1', status: superseded}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.portico.v2, namespace: edge, uid: 0ca9e0c9-0dde-4a52-afee-6422a6b28264, creationTimestamp: '2026-12-30T13:33:50Z', labels: {owner: helm,
      name: portico, version: '2', status: deployed}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: portico, namespace: edge, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, creationTimestamp: '2026-09-14T08:31:07Z', generation: 2, labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: portico}, annotations: {meta.helm.sh/release-name: portico, meta.helm.sh/release-namespace: edge}}
spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, selector: {matchLabels: {app: portico}}, template: {metadata: {
        labels: {app: portico}}, spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.9.4', ports: [{name: http, containerPort: 80,
                hostPort: 80, protocol: TCP}, {name: https, containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000,
                protocol: TCP}]}], hostNetwork: true}}}
status: {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, numberAvailable: 3, updatedNumberScheduled: 0}
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: {name: portico-sll78dn4bs, namespace: edge, uid: 873e8f4e-d687-4820-bb90-6c0445e9be73, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: portico,
      controller-revision-hash: sll78dn4bs}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c,
        controller: true}]}
revision: 1
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: {name: portico-nldm6vt9d9, namespace: edge, uid: 61d42e53-83c7-4728-bdd7-133eee09cb23, creationTimestamp: '2026-12-30T13:33:50Z', labels: {app: portico,
      controller-revision-hash: nldm6vt9d9}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c,
        controller: true}]}
revision: 2
---
apiVersion: v1
kind: Pod
metadata: {name: portico-hqx7j, namespace: edge, uid: f85b8cab-2af1-49d8-ba58-f7761decd188, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: portico, controller-revision-hash: sll78dn4bs,
      pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.8.7', ports: [{name: http, containerPort: 80, hostPort: 80, protocol: TCP}, {name: https,
            containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000, protocol: TCP}]}], hostNetwork: true, affinity: {
      nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}]}}},
    nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: portico-6nsm9, namespace: edge, uid: 4e6bc6d2-ebee-4440-ac6b-e02e1319cc17, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: portico, controller-revision-hash: sll78dn4bs,
      pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.8.7', ports: [{name: http, containerPort: 80, hostPort: 80, protocol: TCP}, {name: https,
            containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000, protocol: TCP}]}], hostNetwork: true, affinity: {
      nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-2]}]}]}}},
    nodeName: node-2}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: portico-d5dvg, namespace: edge, uid: 094f1c59-d451-4e14-88b7-1cfec5329080, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: portico, controller-revision-hash: sll78dn4bs,
      pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.8.7', ports: [{name: http, containerPort: 80, hostPort: 80, protocol: TCP}, {name: https,
            containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000, protocol: TCP}]}], hostNetwork: true, affinity: {
      nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-3]}]}]}}},
    nodeName: node-3}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: portico-wd7fw, namespace: edge, uid: cb0be1cd-de30-48d7-b798-5e5be4999eb8, creationTimestamp: '2026-12-30T13:33:50Z', labels: {app: portico, controller-revision-hash: nldm6vt9d9,
      pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.9.4', ports: [{name: http, containerPort: 80, hostPort: 80, protocol: TCP}, {name: https,
            containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000, protocol: TCP}]}], hostNetwork: true, affinity: {
      nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-2]}]}]}}}}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 1 node(s) didn''t have free
          ports for the requested pod ports, 2 node(s) didn''t satisfy plugin(s) [NodeAffinity]. preemption: 0/3 nodes are available: 1 No preemption victims
          found for incoming pod, 2 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-12-30T13:33:50Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: portico.188538a20515302e, namespace: edge, creationTimestamp: '2026-12-30T13:33:50Z'}
involvedObject: {apiVersion: apps/v1, kind: DaemonSet, name: portico, namespace: edge, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c}
type: Normal
reason: SuccessfulCreate
message: 'Created pod: portico-wd7fw'
count: 1
firstTimestamp: '2026-12-30T13:33:50Z'
lastTimestamp: '2026-12-30T13:33:50Z'
source: {component: daemonset-controller}
---
apiVersion: v1
kind: Event
metadata: {name: portico-wd7fw.18855eb3c872221a, namespace: edge, creationTimestamp: '2026-12-30T13:33:50Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: portico-wd7fw, namespace: edge, uid: cb0be1cd-de30-48d7-b798-5e5be4999eb8}
type: Warning
reason: FailedScheduling
message: '0/3 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 2 node(s) didn''t satisfy plugin(s) [NodeAffinity]. preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.'
count: 10
firstTimestamp: '2026-12-30T13:33:50Z'
lastTimestamp: '2026-12-30T14:19:10Z'
source: {component: default-scheduler}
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
