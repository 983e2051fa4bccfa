apiVersion: v1
kind: Namespace
metadata: {name: kube-system, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: wiki, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pages, namespace: wiki, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: pages}}, template: {metadata: {labels: {app: pages}}, spec: {containers: [{name: web, image: 'registry.example.com/wiki/pages:7.2.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pages-gtrcbmk5qf, namespace: wiki, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: pages, pod-template-hash: gtrcbmk5qf},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: pages, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pages, pod-template-hash: gtrcbmk5qf}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pages-gtrcbmk5qf-zhqgd, namespace: wiki, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: pages, pod-template-hash: gtrcbmk5qf},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: pages-gtrcbmk5qf, controller: true}]}
spec: {nodeName: node-1, containers: [{name: web, image: 'registry.example.com/wiki/pages:7.2.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: web,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: coredns}}, template: {metadata: {labels: {app: coredns}}, spec: {containers: [{name: coredns,
            image: 'registry.example.com/coredns/coredns:v1.12.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-64nkm2m6c8, namespace: kube-system, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: coredns, pod-template-hash: 64nkm2m6c8},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: coredns, pod-template-hash: 64nkm2m6c8}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-64nkm2m6c8-lksff, namespace: kube-system, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: coredns, pod-template-hash: 64nkm2m6c8},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-64nkm2m6c8, controller: true}]}
spec: {nodeName: node-1, containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: coredns,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
