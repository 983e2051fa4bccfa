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
apiVersion: batch/v1
kind: Job
metadata: {name: flintjob-cert-cleanup, namespace: batch-system, uid: 8d5244e1-e75d-45c6-a026-95ca60b4e15b, creationTimestamp: '2026-12-30T14:06:12Z',
  annotations: {helm.sh/hook: pre-delete, helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: flintjob,
    app.kubernetes.io/managed-by: Helm}}
spec: {completions: 1, backoffLimit: 6, template: {spec: {restartPolicy: OnFailure, containers: [{name: cleanup,
          image: 'registry.example.com/flintjob/tools:1.2.0', args: [drop-secret, flintjob-webhook-certs]}]},
    metadata: {annotations: {lattice.example.com/inject: 'false'}}}}
status: {startTime: '2026-12-30T14:06:12Z', succeeded: 1, completionTime: '2026-12-30T14:06:31Z', conditions: [{type: Complete,
      status: 'True', lastTransitionTime: '2026-12-30T14:06:31Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: flintjob-cert-cleanup-cqfhn, namespace: batch-system, uid: 1a0de645-e2a7-41f3-95ea-c058bb208812, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {job-name: flintjob-cert-cleanup}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flintjob-cert-cleanup,
      uid: 8d5244e1-e75d-45c6-a026-95ca60b4e15b, controller: true}], annotations: {lattice.example.com/inject: 'false'}}
spec: {nodeName: worker-1, restartPolicy: OnFailure, containers: [{name: cleanup, image: 'registry.example.com/flintjob/tools:1.2.0',
      args: [drop-secret, flintjob-webhook-certs]}]}
status: {phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-12-30T14:06:29Z'}],
  containerStatuses: [{name: cleanup, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
          startedAt: '2026-12-30T14:06:12Z', finishedAt: '2026-12-30T14:06:29Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: batch-system, name: flintjob-cert-cleanup-cqfhn, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cleanup
previous: false
text: |
  flintjob-webhook-certs is already gone
