apiVersion: v1
kind: Namespace
metadata: {name: hpc, uid: 0d111cd8-1c9a-43ae-9713-406994c1a551, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: control-1, uid: 6f034493-efe4-4722-b66b-feafc1c92a64, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: control-1, node-role.kubernetes.io/control-plane: ''}}
spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 2beeca91-986d-4525-9dcd-92332a513868, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-1, rackrun.example.com/cpus: '32', rackrun.example.com/memory-mb: '128000'}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, uid: d4e150f8-5d66-4282-8168-655b05abf348, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-2, rackrun.example.com/cpus: '32', rackrun.example.com/memory-mb: '128000'}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.rackrun.v1, namespace: hpc, uid: 4d48a78f-b3ee-4a16-b713-df6a21fe9a62, creationTimestamp: '2026-12-30T13:29:30Z',
  labels: {name: rackrun, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rackrun-operator, namespace: hpc, uid: 25272773-c4c0-4542-9560-ff585f1443b5, creationTimestamp: '2026-12-30T13:29:30Z',
  annotations: {meta.helm.sh/release-name: rackrun, meta.helm.sh/release-namespace: hpc}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: rackrun-operator}}, template: {metadata: {labels: {app: rackrun-operator}},
    spec: {containers: [{name: operator, image: 'registry.example.com/rackrun/operator:0.3.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:29:30Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:29:30Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rackrun-operator-pkws4gz6l5, namespace: hpc, uid: 0f402fa2-aade-4a83-9be2-4ed8aa925665, creationTimestamp: '2026-12-30T13:29:30Z',
  labels: {app: rackrun-operator, pod-template-hash: pkws4gz6l5}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: rackrun-operator, uid: 25272773-c4c0-4542-9560-ff585f1443b5, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: rackrun-operator, pod-template-hash: pkws4gz6l5}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: rackrun-operator-pkws4gz6l5-6g64v, namespace: hpc, uid: 5a67cbc6-e459-404c-80c7-2590ab171412, creationTimestamp: '2026-12-30T13:29:30Z',
  labels: {app: rackrun-operator, pod-template-hash: pkws4gz6l5}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: rackrun-operator-pkws4gz6l5, uid: 0f402fa2-aade-4a83-9be2-4ed8aa925665, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: operator, image: 'registry.example.com/rackrun/operator:0.3.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:29:30Z'}], containerStatuses: [
    {name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:29:30Z'}}}]}
---
apiVersion: rackrun.example.com/v1
kind: BatchGrid
metadata: {name: main, namespace: hpc, uid: 2cc61bc1-401b-4464-bb88-ff4641abd4db, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 1}
spec: {accounting: false, restApi: false}
status: {state: PENDING}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: main-surveyor, namespace: hpc, uid: 9be1c13c-40ec-418f-b3f6-ed5e041b40bb, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 1, ownerReferences: [{apiVersion: rackrun.example.com/v1, kind: BatchGrid, name: main, uid: 2cc61bc1-401b-4464-bb88-ff4641abd4db,
      controller: true}]}
spec: {selector: {matchLabels: {app: main-surveyor}}, template: {metadata: {labels: {app: main-surveyor}}, spec: {
      containers: [{name: surveyor, image: 'registry.example.com/rackrun/surveyor:0.3.0'}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberMisscheduled: 0,
  numberReady: 2, numberAvailable: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: main-surveyor-spsk9, namespace: hpc, uid: 5f77a1bb-c2e5-4b9c-91eb-3aee8a0066ae, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {app: main-surveyor}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: main-surveyor,
      uid: 9be1c13c-40ec-418f-b3f6-ed5e041b40bb, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: surveyor, image: 'registry.example.com/rackrun/surveyor:0.3.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: surveyor, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: main-surveyor-mnsd9, namespace: hpc, uid: 9468d4cb-c56b-467c-98a2-d950c87564d5, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {app: main-surveyor}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: main-surveyor,
      uid: 9be1c13c-40ec-418f-b3f6-ed5e041b40bb, controller: true}]}
spec: {nodeName: worker-2, containers: [{name: surveyor, image: 'registry.example.com/rackrun/surveyor:0.3.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: surveyor, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: hpc, name: main-surveyor-spsk9, creationTimestamp: '2026-12-30T14:20:00Z'}
container: surveyor
previous: false
text: |
  2026-12-30T13:31:04Z INFO wrote hardware labels, idling
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: hpc, name: rackrun-operator-pkws4gz6l5-6g64v, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  2026-12-30T13:31:04Z INFO created daemonset grid=hpc/main name=main-surveyor
  2026-12-30T14:19:10Z INFO survey incomplete, a node has no hardware labels yet grid=hpc/main
  2026-12-30T14:19:20Z INFO survey incomplete, a node has no hardware labels yet grid=hpc/main
  2026-12-30T14:19:30Z INFO survey incomplete, a node has no hardware labels yet grid=hpc/main
  2026-12-30T14:19:40Z INFO survey incomplete, a node has no hardware labels yet grid=hpc/main
  2026-12-30T14:19:50Z INFO survey incomplete, a node has no hardware labels yet grid=hpc/main
