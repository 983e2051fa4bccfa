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
      name: portico, version: '2', status: superseded}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: portico, namespace: edge, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, creationTimestamp: '2026-09-14T08:31:07Z', generation: 3, labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: portico}, annotations: {meta.helm.sh/release-name: portico, meta.helm.sh/release-namespace: edge}}
spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}, selector: {matchLabels: {app: portico}}, template: {metadata: {
        labels: {app: portico}}, spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.9.4', ports: [{name: http, containerPort: 80,
                hostPort: 80, protocol: TCP}, {name: https, containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000,
                protocol: TCP}]}], hostNetwork: true}}}
status: {observedGeneration: 3, desiredNumberScheduled: 3, currentNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, numberAvailable: 3, updatedNumberScheduled: 3}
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
kind: Secret
metadata: {name: sh.helm.release.v1.portico.v3, namespace: edge, uid: cd7d764b-6267-4ead-8f20-f02f3f74f887, creationTimestamp: '2026-12-30T14:08:30Z', labels: {owner: helm,
      name: portico, version: '3', status: deployed}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Pod
metadata: {name: portico-88vmd, namespace: edge, uid: 87358908-8fcd-4746-9b02-8b520231c32c, creationTimestamp: '2026-12-30T14:08:30Z', labels: {app: portico, controller-revision-hash: nldm6vt9d9,
      pod-template-generation: '3'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.9.4', ports: [{name: http, containerPort: 80, hostPort: 80, protocol: TCP}, {name: https,
            containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000, protocol: TCP}]}], hostNetwork: true, affinity: {
      nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}]}}},
    nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:08:30Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:42Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:34Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: portico-2r4bf, namespace: edge, uid: 867a77c1-3984-4037-8ca3-e47c3a467c06, creationTimestamp: '2026-12-30T14:09:00Z', labels: {app: portico, controller-revision-hash: nldm6vt9d9,
      pod-template-generation: '3'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.9.4', ports: [{name: http, containerPort: 80, hostPort: 80, protocol: TCP}, {name: https,
            containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000, protocol: TCP}]}], hostNetwork: true, affinity: {
      nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-2]}]}]}}},
    nodeName: node-2}
status: {phase: Running, startTime: '2026-12-30T14:09:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:09:00Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T14:09:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:09:12Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:09:04Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: portico-fv4vz, namespace: edge, uid: a090d9dc-7c4b-4f72-bd44-6e9e3a884c7f, creationTimestamp: '2026-12-30T14:09:30Z', labels: {app: portico, controller-revision-hash: nldm6vt9d9,
      pod-template-generation: '3'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: portico, uid: 7b8a25b6-ba06-49b0-9ad6-67fbac74846c, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/portico/proxy:2.9.4', ports: [{name: http, containerPort: 80, hostPort: 80, protocol: TCP}, {name: https,
            containerPort: 443, hostPort: 443, protocol: TCP}, {name: admin, containerPort: 9000, hostPort: 9000, protocol: TCP}]}], hostNetwork: true, affinity: {
      nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-3]}]}]}}},
    nodeName: node-3}
status: {phase: Running, startTime: '2026-12-30T14:09:30Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:09:30Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T14:09:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:09:42Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:09:34Z'}}}]}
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
