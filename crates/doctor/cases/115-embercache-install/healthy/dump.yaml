apiVersion: v1
kind: Namespace
metadata: {name: operators, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: carts, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: cachegroups.embercache.example.com, creationTimestamp: '2026-12-30T13:22:14Z'}
spec: {group: embercache.example.com, scope: Namespaced, names: {kind: CacheGroup, plural: cachegroups}, versions: [{name: v1, served: true,
        storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: embercache-operator, namespace: operators, creationTimestamp: '2026-12-30T13:22:14Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: embercache-operator, creationTimestamp: '2026-12-30T13:22:14Z'}
rules: [{apiGroups: [embercache.example.com], resources: ['*'], verbs: ['*']}, {apiGroups: [''], resources: [pods, services, configmaps, events],
      verbs: ['*']}, {apiGroups: [apps], resources: [statefulsets], verbs: ['*']}, {apiGroups: [coordination.k8s.io], resources: [leases],
      verbs: [get, create, update]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: embercache-operator, creationTimestamp: '2026-12-30T13:22:14Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: embercache-operator}
subjects: [{kind: ServiceAccount, name: embercache-operator, namespace: operators}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: embercache-operator, namespace: operators, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: embercache-operator}}, template: {metadata: {labels: {app: embercache-operator}}, spec: {
        serviceAccountName: embercache-operator, containers: [{name: operator, image: 'registry.example.com/embercache/operator:v1.3.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: embercache-operator-f27qcfq7tj, namespace: operators, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: embercache-operator,
      pod-template-hash: f27qcfq7tj}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: embercache-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: embercache-operator, pod-template-hash: f27qcfq7tj}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: embercache-operator-f27qcfq7tj-2rknq, namespace: operators, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: embercache-operator,
      pod-template-hash: f27qcfq7tj}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: embercache-operator-f27qcfq7tj,
        controller: true}]}
spec: {nodeName: node-1, serviceAccountName: embercache-operator, containers: [{name: operator, image: 'registry.example.com/embercache/operator:v1.3.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: operator,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: embercache.example.com/v1
kind: CacheGroup
metadata: {name: sessions, namespace: carts, creationTimestamp: '2026-12-30T13:24:02Z', generation: 1}
spec: {replicas: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: sessions-cache, namespace: carts, creationTimestamp: '2026-12-30T14:06:40Z', generation: 1, ownerReferences: [{apiVersion: embercache.example.com/v1,
        kind: CacheGroup, name: sessions, controller: true}]}
spec: {replicas: 1, serviceName: sessions-cache, selector: {matchLabels: {app: sessions-cache}}, template: {metadata: {labels: {app: sessions-cache}},
      spec: {containers: [{name: cache, image: 'registry.example.com/embercache/server:7.2'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: sessions-cache-tqtplgsxbn,
    updateRevision: sessions-cache-tqtplgsxbn}
---
apiVersion: v1
kind: Pod
metadata: {name: sessions-cache-0, namespace: carts, creationTimestamp: '2026-12-30T14:06:40Z', labels: {app: sessions-cache, controller-revision-hash: sessions-cache-tqtplgsxbn},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: sessions-cache, controller: true}]}
spec: {nodeName: node-1, containers: [{name: cache, image: 'registry.example.com/embercache/server:7.2'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:40Z'}], containerStatuses: [{name: cache,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:40Z'}}}]}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: embercache-lock, namespace: operators, creationTimestamp: '2026-12-30T14:06:40Z'}
spec: {holderIdentity: embercache-operator-f27qcfq7tj-2rknq, leaseDurationSeconds: 15, renewTime: '2026-12-30T14:19:58.000000Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: embercache-operator-f27qcfq7tj-2rknq, namespace: operators, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  I1230 14:06:40.402117       1 leaderelection.go:260] successfully acquired lease operators/embercache-lock
  time="2026-12-30T14:06:40Z" level=info msg="created statefulset" group=carts/sessions
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: carts, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: checkout}}, template: {metadata: {labels: {app: checkout}}, spec: {containers: [{name: web,
            image: 'registry.example.com/carts/checkout:3.8.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: checkout-ssbb9kgzqt, namespace: carts, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: checkout, pod-template-hash: ssbb9kgzqt},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: checkout, pod-template-hash: ssbb9kgzqt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: checkout-ssbb9kgzqt-zlhnq, namespace: carts, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: checkout, pod-template-hash: ssbb9kgzqt},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: checkout-ssbb9kgzqt, controller: true}]}
spec: {nodeName: node-1, containers: [{name: web, image: 'registry.example.com/carts/checkout:3.8.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: web,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
