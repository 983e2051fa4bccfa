apiVersion: v1
kind: Namespace
metadata: {name: tesseldb-system, creationTimestamp: '2026-12-30T13:22:14Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: ledger, creationTimestamp: '2026-10-19T07:44:05Z', labels: {meshwork-injection: enabled}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tesselclusters.tesseldb.example.com, creationTimestamp: '2026-12-30T13:22:14Z'}
spec: {group: tesseldb.example.com, scope: Namespaced, names: {kind: TesselCluster, plural: tesselclusters}, versions: [{name: v1, served: true,
        storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tesseldb-operator, namespace: tesseldb-system, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: tesseldb-operator}}, template: {metadata: {labels: {app: tesseldb-operator}}, spec: {containers: [
          {name: operator, image: 'registry.example.com/tesseldb/operator:0.4.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tesseldb-operator-mzhjfbsqqt, namespace: tesseldb-system, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: tesseldb-operator,
      pod-template-hash: mzhjfbsqqt}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tesseldb-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tesseldb-operator, pod-template-hash: mzhjfbsqqt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tesseldb-operator-mzhjfbsqqt-cts4g, namespace: tesseldb-system, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: tesseldb-operator,
      pod-template-hash: mzhjfbsqqt}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tesseldb-operator-mzhjfbsqqt, controller: true}]}
spec: {nodeName: node-1, containers: [{name: operator, image: 'registry.example.com/tesseldb/operator:0.4.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: operator,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: tesseldb.example.com/v1
kind: TesselCluster
metadata: {name: accounts, namespace: ledger, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {version: 2.8.1, coordinators: 1, shards: 1}
status: {phase: Creating}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: accounts-coordinator, namespace: ledger, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1, ownerReferences: [{apiVersion: tesseldb.example.com/v1,
        kind: TesselCluster, name: accounts, controller: true}]}
spec: {replicas: 1, serviceName: accounts-coordinator, selector: {matchLabels: {app: accounts-coordinator}}, template: {metadata: {labels: {
          app: accounts-coordinator}}, spec: {containers: [{name: coordinator, image: 'registry.example.com/tesseldb/server:2.8.1', args: [
              coordinator]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: accounts-coordinator-tdfflbrwwv,
    updateRevision: accounts-coordinator-tdfflbrwwv}
---
apiVersion: v1
kind: Pod
metadata: {name: accounts-coordinator-0, namespace: ledger, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: accounts-coordinator, controller-revision-hash: accounts-coordinator-tdfflbrwwv},
    annotations: {sidecar.meshwork.example.com/status: injected}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: accounts-coordinator,
        controller: true}]}
spec: {nodeName: node-1, initContainers: [{name: mesh-init, image: 'registry.example.com/meshwork/proxy:1.24.2'}], containers: [{name: mesh-proxy,
        image: 'registry.example.com/meshwork/proxy:1.24.2'}, {name: coordinator, image: 'registry.example.com/tesseldb/server:2.8.1',
        args: [coordinator]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: mesh-proxy,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}, {name: coordinator, ready: true, restartCount: 0,
        state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}], initContainerStatuses: [{name: mesh-init, ready: true, restartCount: 0,
        state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:22:14Z', finishedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: accounts-shard, namespace: ledger, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1, ownerReferences: [{apiVersion: tesseldb.example.com/v1,
        kind: TesselCluster, name: accounts, controller: true}]}
spec: {replicas: 1, serviceName: accounts-shard, selector: {matchLabels: {app: accounts-shard}}, template: {metadata: {labels: {app: accounts-shard}},
      spec: {containers: [{name: shard, image: 'registry.example.com/tesseldb/server:2.8.1', args: [shard]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: accounts-shard-vgql9fx2ml,
    updateRevision: accounts-shard-vgql9fx2ml}
---
apiVersion: v1
kind: Pod
metadata: {name: accounts-shard-0, namespace: ledger, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: accounts-shard, controller-revision-hash: accounts-shard-vgql9fx2ml},
    annotations: {sidecar.meshwork.example.com/status: injected}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: accounts-shard,
        controller: true}]}
spec: {nodeName: node-1, initContainers: [{name: mesh-init, image: 'registry.example.com/meshwork/proxy:1.24.2'}], containers: [{name: mesh-proxy,
        image: 'registry.example.com/meshwork/proxy:1.24.2'}, {name: shard, image: 'registry.example.com/tesseldb/server:2.8.1', args: [
          shard]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: mesh-proxy,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}, {name: shard, ready: true, restartCount: 0,
        state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}], initContainerStatuses: [{name: mesh-init, ready: true, restartCount: 0,
        state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:22:14Z', finishedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tesseldb-operator-mzhjfbsqqt-cts4g, namespace: tesseldb-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:44:07Z","msg":"checking shard placement","request":"ledger/accounts"}
  {"level":"error","ts":"2026-12-30T13:44:07Z","msg":"Reconciler error","controller":"tesselcluster","request":"ledger/accounts","error":"a container name must be specified for pod accounts-coordinator-0, choose one of: [mesh-init mesh-proxy coordinator]"}
  {"level":"info","ts":"2026-12-30T14:00:47Z","msg":"checking shard placement","request":"ledger/accounts"}
  {"level":"error","ts":"2026-12-30T14:00:47Z","msg":"Reconciler error","controller":"tesselcluster","request":"ledger/accounts","error":"a container name must be specified for pod accounts-coordinator-0, choose one of: [mesh-init mesh-proxy coordinator]"}
  {"level":"info","ts":"2026-12-30T14:17:27Z","msg":"checking shard placement","request":"ledger/accounts"}
  {"level":"error","ts":"2026-12-30T14:17:27Z","msg":"Reconciler error","controller":"tesselcluster","request":"ledger/accounts","error":"a container name must be specified for pod accounts-coordinator-0, choose one of: [mesh-init mesh-proxy coordinator]"}
