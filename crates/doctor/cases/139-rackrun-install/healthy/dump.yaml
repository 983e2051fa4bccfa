apiVersion: v1
kind: Namespace
metadata: {name: hpc, uid: 0d111cd8-1c9a-43ae-9713-406994c1a551, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: control-1, uid: 6f034493-efe4-4722-b66b-feafc1c92a64, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: control-1, node-role.kubernetes.io/control-plane: '', rackrun.example.com/cpus: '32',
    rackrun.example.com/memory-mb: '128000'}}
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
status: {state: ACTIVE}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: main-surveyor, namespace: hpc, uid: 9be1c13c-40ec-418f-b3f6-ed5e041b40bb, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 2, ownerReferences: [{apiVersion: rackrun.example.com/v1, kind: BatchGrid, name: main, uid: 2cc61bc1-401b-4464-bb88-ff4641abd4db,
      controller: true}]}
spec: {selector: {matchLabels: {app: main-surveyor}}, template: {metadata: {labels: {app: main-surveyor}}, spec: {
      containers: [{name: surveyor, image: 'registry.example.com/rackrun/surveyor:0.3.0'}], tolerations: [
        {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberMisscheduled: 0,
  numberReady: 3, numberAvailable: 3}
---
apiVersion: v1
kind: Pod
metadata: {name: main-surveyor-jnrpp, namespace: hpc, uid: ee821f5a-aca8-44d7-9b22-a323c60cb1b3, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {app: main-surveyor}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: main-surveyor,
      uid: 9be1c13c-40ec-418f-b3f6-ed5e041b40bb, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: surveyor, image: 'registry.example.com/rackrun/surveyor:0.3.0'}],
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:12Z'}], containerStatuses: [
    {name: surveyor, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:12Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: main-surveyor-9qbfz, namespace: hpc, uid: d5cbaff7-4251-4fd7-8b11-6819fca682ff, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {app: main-surveyor}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: main-surveyor,
      uid: 9be1c13c-40ec-418f-b3f6-ed5e041b40bb, controller: true}]}
spec: {nodeName: worker-2, containers: [{name: surveyor, image: 'registry.example.com/rackrun/surveyor:0.3.0'}],
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:12Z'}], containerStatuses: [
    {name: surveyor, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:12Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: main-surveyor-s7pk6, namespace: hpc, uid: 5916a249-cdd0-49ee-bd8b-2ee9a1ead4b2, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {app: main-surveyor}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: main-surveyor,
      uid: 9be1c13c-40ec-418f-b3f6-ed5e041b40bb, controller: true}]}
spec: {nodeName: control-1, containers: [{name: surveyor, image: 'registry.example.com/rackrun/surveyor:0.3.0'}],
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:12Z'}], containerStatuses: [
    {name: surveyor, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:12Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: hpc, name: main-surveyor-jnrpp, creationTimestamp: '2026-12-30T14:20:00Z'}
container: surveyor
previous: false
text: |
  2026-12-30T14:06:12Z INFO wrote hardware labels, idling
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: main-scheduler, namespace: hpc, uid: 0178c489-a8db-4b76-989e-64f9334efbd7, creationTimestamp: '2026-12-30T14:06:30Z',
  ownerReferences: [{apiVersion: rackrun.example.com/v1, kind: BatchGrid, name: main, uid: 2cc61bc1-401b-4464-bb88-ff4641abd4db,
      controller: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: main-scheduler}}, template: {metadata: {labels: {app: main-scheduler}},
    spec: {containers: [{name: scheduler, image: 'registry.example.com/rackrun/scheduler:0.3.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:06:30Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:06:30Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: main-scheduler-wpvnz9hrf2, namespace: hpc, uid: 4585f6c1-ac51-44d6-b1e2-48729fae9788, creationTimestamp: '2026-12-30T14:06:30Z',
  labels: {app: main-scheduler, pod-template-hash: wpvnz9hrf2}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: main-scheduler, uid: 0178c489-a8db-4b76-989e-64f9334efbd7, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: main-scheduler, pod-template-hash: wpvnz9hrf2}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: main-scheduler-wpvnz9hrf2-vfqxs, namespace: hpc, uid: c91aeb9e-8bb2-4aba-b3ff-16f62575283d, creationTimestamp: '2026-12-30T14:06:30Z',
  labels: {app: main-scheduler, pod-template-hash: wpvnz9hrf2}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: main-scheduler-wpvnz9hrf2, uid: 4585f6c1-ac51-44d6-b1e2-48729fae9788, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: scheduler, image: 'registry.example.com/rackrun/scheduler:0.3.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:30Z'}], containerStatuses: [
    {name: scheduler, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:30Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: hpc, name: rackrun-operator-pkws4gz6l5-6g64v, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  2026-12-30T14:06:30Z INFO survey complete grid=hpc/main nodes=3
  2026-12-30T14:06:50Z INFO grid is active grid=hpc/main
