apiVersion: v1
kind: Namespace
metadata: {name: observe, uid: 6c270308-6985-4b10-880a-d1c2d7bb07f4, creationTimestamp: '2026-11-09T08:12:40Z'}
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
metadata: {name: sh.helm.release.v1.glimmerdeck.v1, namespace: observe, uid: 176e479b-47be-4f12-a27a-d4921db6042f, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {name: glimmerdeck, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.glimmerdeck.v2, namespace: observe, uid: 30ee25d6-d31f-4e15-b8f3-d47899f683ad, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {name: glimmerdeck, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: glimmerdeck-intake, namespace: observe, uid: 0678f105-10e1-40c7-96b0-e80788a36442, creationTimestamp: '2026-11-09T08:12:40Z',
  annotations: {meta.helm.sh/release-name: glimmerdeck, meta.helm.sh/release-namespace: observe}, generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: glimmerdeck-intake}}, template: {metadata: {labels: {app: glimmerdeck-intake}},
    spec: {containers: [{name: intake, image: 'registry.example.com/glimmerdeck/intake:0.44.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:06:35Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:06:35Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: glimmerdeck-intake-wf8rnh5grv, namespace: observe, uid: c0adac87-4910-486b-a2d4-c4cd4968ff57, creationTimestamp: '2026-12-30T14:06:35Z',
  labels: {app: glimmerdeck-intake, pod-template-hash: wf8rnh5grv}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: glimmerdeck-intake, uid: 0678f105-10e1-40c7-96b0-e80788a36442, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: glimmerdeck-intake, pod-template-hash: wf8rnh5grv}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: glimmerdeck-intake-wf8rnh5grv-mp5lw, namespace: observe, uid: eec4fd38-4a0f-40fd-b4c8-8e290e499bc3,
  creationTimestamp: '2026-12-30T14:06:35Z', labels: {app: glimmerdeck-intake, pod-template-hash: wf8rnh5grv},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: glimmerdeck-intake-wf8rnh5grv, uid: c0adac87-4910-486b-a2d4-c4cd4968ff57,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: intake, image: 'registry.example.com/glimmerdeck/intake:0.44.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:35Z'}], containerStatuses: [
    {name: intake, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:35Z'}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: glimmerdeck-schema, namespace: observe, uid: 244c6507-070f-47d7-8bae-12bce3666211, creationTimestamp: '2026-12-30T14:06:12Z',
  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: glimmerdeck,
    app.kubernetes.io/managed-by: Helm}}
spec: {completions: 1, backoffLimit: 2, template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: 'registry.example.com/glimmerdeck/schema:0.44.0',
          args: [up, '--store=tcp://$(STORE_HOST):$(STORE_PORT)/traces'], env: [{name: STORE_HOST, value: columns.db.example.com},
            {name: STORE_PORT, value: '9440'}]}]}}}
status: {startTime: '2026-12-30T14:06:12Z', succeeded: 1, completionTime: '2026-12-30T14:06:31Z', conditions: [{type: Complete,
      status: 'True', lastTransitionTime: '2026-12-30T14:06:31Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.glimmerdeck.v3, namespace: observe, uid: e2a067dd-ae94-4f1b-8b79-0649baa96607, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {name: glimmerdeck, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Pod
metadata: {name: glimmerdeck-schema-q9n87, namespace: observe, uid: 61517cad-818e-451d-a363-bd5b4075695b, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {job-name: glimmerdeck-schema}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: glimmerdeck-schema,
      uid: 244c6507-070f-47d7-8bae-12bce3666211, controller: true}]}
spec: {nodeName: worker-1, restartPolicy: Never, containers: [{name: migrate, image: 'registry.example.com/glimmerdeck/schema:0.44.0',
      args: [up, '--store=tcp://$(STORE_HOST):$(STORE_PORT)/traces'], env: [{name: STORE_HOST, value: columns.db.example.com},
        {name: STORE_PORT, value: '9440'}]}]}
status: {phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-12-30T14:06:29Z'}],
  containerStatuses: [{name: migrate, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
          startedAt: '2026-12-30T14:06:12Z', finishedAt: '2026-12-30T14:06:29Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: observe, name: glimmerdeck-schema-q9n87, creationTimestamp: '2026-12-30T14:20:00Z'}
container: migrate
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:06:29Z","msg":"schema is current","applied":4}
