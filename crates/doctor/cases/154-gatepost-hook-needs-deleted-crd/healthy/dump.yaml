apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: gatepost, uid: eeff65e4-0f5c-4b49-ab73-809e6bcb62a5, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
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
apiVersion: v1
kind: Namespace
metadata: {name: mail, uid: c80b9bf8-edae-44b6-8029-e4843312e520, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: relay, namespace: mail, uid: 73d6eea0-c1da-4319-8cd8-a390e5e0f9a5, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: relay}}, template: {metadata: {
        labels: {app: relay}}, spec: {containers: [{name: web, image: 'registry.example.com/mail/relay:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: relay-vbcsq92jzv, namespace: mail, uid: 978e4ade-2280-435c-80fb-d527c23e6d5d, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: relay, pod-template-hash: vbcsq92jzv},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: relay, uid: 73d6eea0-c1da-4319-8cd8-a390e5e0f9a5,
        controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: relay, pod-template-hash: vbcsq92jzv}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: relay-vbcsq92jzv-cvrvg, namespace: mail, uid: 70b67a1a-ac95-4f0b-ad50-5cc5a37312b0, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: relay,
      pod-template-hash: vbcsq92jzv}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: relay-vbcsq92jzv, uid: 978e4ade-2280-435c-80fb-d527c23e6d5d,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/mail/relay:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
