apiVersion: v1
kind: Namespace
metadata: {name: batch-system, uid: 3e1d5e6b-b108-4ccc-b973-8f023eed79a0, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {lattice.example.com/inject: enabled}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 2beeca91-986d-4525-9dcd-92332a513868, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.flintjob.v1, namespace: batch-system, uid: 7134f547-a3de-42a1-9e62-5d1908e44124,
  creationTimestamp: '2026-11-09T08:12:40Z', labels: {name: flintjob, owner: helm, status: uninstalling, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: flintjob-operator, namespace: batch-system, uid: 61bc4d04-8f5e-49c0-b582-cca078c7214e, creationTimestamp: '2026-11-09T08:12:40Z',
  annotations: {meta.helm.sh/release-name: flintjob, meta.helm.sh/release-namespace: batch-system}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: flintjob-operator}}, template: {metadata: {labels: {app: flintjob-operator}},
    spec: {containers: [{name: operator, image: 'registry.example.com/flintjob/operator:1.2.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: flintjob-operator-pb67572w66, namespace: batch-system, uid: 733a4330-eca8-48eb-90a9-56b632119def, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: flintjob-operator, pod-template-hash: pb67572w66}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: flintjob-operator, uid: 61bc4d04-8f5e-49c0-b582-cca078c7214e, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: flintjob-operator, pod-template-hash: pb67572w66}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: flintjob-operator-pb67572w66-llj65, namespace: batch-system, uid: d2f94494-1360-43a2-9fef-6fe294b71796,
  creationTimestamp: '2026-11-09T08:12:40Z', labels: {app: flintjob-operator, pod-template-hash: pb67572w66},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: flintjob-operator-pb67572w66, uid: 733a4330-eca8-48eb-90a9-56b632119def,
      controller: true}], annotations: {lattice.example.com/status: injected}}
spec: {nodeName: worker-1, containers: [{name: operator, image: 'registry.example.com/flintjob/operator:1.2.0'},
    {name: lattice-proxy, image: 'registry.example.com/lattice/proxy:1.7.3', args: [proxy, sidecar]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}},
    {name: lattice-proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: flintjob-cert-cleanup, namespace: batch-system, uid: 8d5244e1-e75d-45c6-a026-95ca60b4e15b, creationTimestamp: '2026-12-30T13:31:04Z',
  annotations: {helm.sh/hook: pre-delete, helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: flintjob,
    app.kubernetes.io/managed-by: Helm}}
spec: {completions: 1, backoffLimit: 6, template: {spec: {restartPolicy: OnFailure, containers: [{name: cleanup,
          image: 'registry.example.com/flintjob/tools:1.2.0', args: [drop-secret, flintjob-webhook-certs]}]}}}
status: {startTime: '2026-12-30T13:31:04Z', active: 1, ready: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: flintjob-cert-cleanup-7rxpp, namespace: batch-system, uid: 8a94b5c9-aadf-4b9c-afbf-aa2531bd456c, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {job-name: flintjob-cert-cleanup}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flintjob-cert-cleanup,
      uid: 8d5244e1-e75d-45c6-a026-95ca60b4e15b, controller: true}], annotations: {lattice.example.com/status: injected}}
spec: {nodeName: worker-1, restartPolicy: OnFailure, containers: [{name: cleanup, image: 'registry.example.com/flintjob/tools:1.2.0',
      args: [drop-secret, flintjob-webhook-certs]}, {name: lattice-proxy, image: 'registry.example.com/lattice/proxy:1.7.3',
      args: [proxy, sidecar]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [cleanup]', lastTransitionTime: '2026-12-30T13:31:11Z'}], containerStatuses: [
    {name: cleanup, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:31:04Z',
          finishedAt: '2026-12-30T13:31:11Z'}}}, {name: lattice-proxy, ready: true, restartCount: 0, state: {
        running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: flintjob-cert-cleanup.1885f7d8a67dc32c, namespace: batch-system, uid: 3842b63b-04b1-4bdb-86de-785b481b753b,
  creationTimestamp: '2026-12-30T13:31:04Z'}
involvedObject: {kind: Job, namespace: batch-system, name: flintjob-cert-cleanup}
type: Normal
reason: SuccessfulCreate
message: 'Created pod: flintjob-cert-cleanup-7rxpp'
count: 1
firstTimestamp: '2026-12-30T13:31:04Z'
lastTimestamp: '2026-12-30T13:31:04Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: batch-system, name: flintjob-cert-cleanup-7rxpp, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cleanup
previous: false
text: |
  removing flintjob-webhook-certs from batch-system
  removed
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: batch-system, name: flintjob-cert-cleanup-7rxpp, creationTimestamp: '2026-12-30T14:20:00Z'}
container: lattice-proxy
previous: false
text: |
  2026-12-30T13:31:04Z info listeners are up
  2026-12-30T14:01:37Z info config stream renewed
