apiVersion: v1
kind: Namespace
metadata: {name: catalogue, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {allocatable: {cpu: 3920m, memory: 7620Mi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-2}}
status: {allocatable: {cpu: 3920m, memory: 7620Mi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-3, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-3}}
status: {allocatable: {cpu: 3920m, memory: 7620Mi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: folioclusters.folio.example.com, creationTimestamp: '2026-10-19T07:44:05Z'}
spec: {group: folio.example.com, scope: Namespaced, names: {kind: FolioCluster, plural: folioclusters}, versions: [{name: v1, served: true,
        storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: foliodb-operator, namespace: catalogue, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: foliodb-operator}}, template: {metadata: {labels: {app: foliodb-operator}}, spec: {containers: [
          {name: operator, image: 'registry.example.com/foliodb/operator:1.19.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: foliodb-operator-2vmrfqzdzm, namespace: catalogue, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: foliodb-operator,
      pod-template-hash: 2vmrfqzdzm}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: foliodb-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: foliodb-operator, pod-template-hash: 2vmrfqzdzm}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: foliodb-operator-2vmrfqzdzm-jxpcf, namespace: catalogue, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: foliodb-operator,
      pod-template-hash: 2vmrfqzdzm}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: foliodb-operator-2vmrfqzdzm, controller: true}]}
spec: {nodeName: node-1, containers: [{name: operator, image: 'registry.example.com/foliodb/operator:1.19.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: operator,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: foliodb-operator-2vmrfqzdzm-jxpcf, namespace: catalogue, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  2026-12-30T14:06:40Z	INFO	cluster is gone, dropping its watches	{"name": "items"}
---
apiVersion: v1
kind: Namespace
metadata: {name: mailer, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: outbox, namespace: mailer, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: outbox}}, template: {metadata: {labels: {app: outbox}}, spec: {containers: [{name: web,
            image: 'registry.example.com/mailer/outbox:4.0.7'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: outbox-mkkc56gbj2, namespace: mailer, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: outbox, pod-template-hash: mkkc56gbj2},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: outbox, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: outbox, pod-template-hash: mkkc56gbj2}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: outbox-mkkc56gbj2-q4c4r, namespace: mailer, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: outbox, pod-template-hash: mkkc56gbj2},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: outbox-mkkc56gbj2, controller: true}]}
spec: {nodeName: node-1, containers: [{name: web, image: 'registry.example.com/mailer/outbox:4.0.7'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: web,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
