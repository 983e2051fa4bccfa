apiVersion: v1
kind: Namespace
metadata: {name: weftmesh-system, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: tickets, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: counter, namespace: tickets, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: counter}}, template: {metadata: {labels: {app: counter}}, spec: {
      containers: [{name: web, image: 'registry.example.com/tickets/counter:3.0.4'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: counter-68b6ccdf69, namespace: tickets, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: counter,
    pod-template-hash: 68b6ccdf69}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: counter, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: counter, pod-template-hash: 68b6ccdf69}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: counter-68b6ccdf69-9jbf6, namespace: tickets, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: counter,
    pod-template-hash: 68b6ccdf69}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: counter-68b6ccdf69,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web, image: 'registry.example.com/tickets/counter:3.0.4'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
