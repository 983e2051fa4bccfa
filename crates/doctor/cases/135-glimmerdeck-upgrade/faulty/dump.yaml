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
  labels: {name: glimmerdeck, owner: helm, status: deployed, version: '1'}}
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
  annotations: {meta.helm.sh/release-name: glimmerdeck, meta.helm.sh/release-namespace: observe}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: glimmerdeck-intake}}, template: {metadata: {labels: {app: glimmerdeck-intake}},
    spec: {containers: [{name: intake, image: 'registry.example.com/glimmerdeck/intake:0.41.2'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: glimmerdeck-intake-2xxvgpm6wq, namespace: observe, uid: f87e943b-984c-4349-85ee-a799dff71d4b, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: glimmerdeck-intake, pod-template-hash: 2xxvgpm6wq}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: glimmerdeck-intake, uid: 0678f105-10e1-40c7-96b0-e80788a36442, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: glimmerdeck-intake, pod-template-hash: 2xxvgpm6wq}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: glimmerdeck-intake-2xxvgpm6wq-bwxx9, namespace: observe, uid: 48c0a6e4-abac-48cb-9bb1-fdcc7b241af7,
  creationTimestamp: '2026-11-09T08:12:40Z', labels: {app: glimmerdeck-intake, pod-template-hash: 2xxvgpm6wq},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: glimmerdeck-intake-2xxvgpm6wq, uid: f87e943b-984c-4349-85ee-a799dff71d4b,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: intake, image: 'registry.example.com/glimmerdeck/intake:0.41.2'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: intake, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: glimmerdeck-schema, namespace: observe, uid: 244c6507-070f-47d7-8bae-12bce3666211, creationTimestamp: '2026-12-30T13:31:04Z',
  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: glimmerdeck,
    app.kubernetes.io/managed-by: Helm}}
spec: {completions: 1, backoffLimit: 2, template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: 'registry.example.com/glimmerdeck/schema:0.44.0',
          args: [up, '--store=tcp://$(STORE_HOST):$(STORE_PORT)/traces'], env: [{name: STORE_HOST, value: columns.db.example.com},
            {name: STORE_PORT, value: '%!s(float64=9440)'}]}]}}}
status: {startTime: '2026-12-30T13:31:04Z', failed: 3, conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded,
      message: Job has reached the specified backoff limit, lastTransitionTime: '2026-12-30T13:31:44Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: glimmerdeck-schema-hq8mb, namespace: observe, uid: 152d71fb-4b8e-4908-a4fe-f696a46774ba, creationTimestamp: '2026-12-30T13:31:05Z',
  labels: {job-name: glimmerdeck-schema}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: glimmerdeck-schema,
      uid: 244c6507-070f-47d7-8bae-12bce3666211, controller: true}]}
spec: {nodeName: worker-1, restartPolicy: Never, containers: [{name: migrate, image: 'registry.example.com/glimmerdeck/schema:0.44.0',
      args: [up, '--store=tcp://$(STORE_HOST):$(STORE_PORT)/traces'], env: [{name: STORE_HOST, value: columns.db.example.com},
        {name: STORE_PORT, value: '%!s(float64=9440)'}]}]}
status: {phase: Failed, conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-12-30T13:31:05Z'}],
  containerStatuses: [{name: migrate, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error,
          startedAt: '2026-12-30T13:31:05Z', finishedAt: '2026-12-30T13:31:05Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: observe, name: glimmerdeck-schema-hq8mb, creationTimestamp: '2026-12-30T14:20:00Z'}
container: migrate
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:31:05Z","msg":"schema tool starting","version":"0.44.0"}
  {"level":"fatal","ts":"2026-12-30T13:31:05Z","msg":"cannot open store","error":"parse \"tcp://columns.db.example.com:%!s(float64=9440)/traces\": invalid port \":%!s(float64=9440)\" after host"}
---
apiVersion: v1
kind: Pod
metadata: {name: glimmerdeck-schema-gz9t5, namespace: observe, uid: 859f75c6-808b-4210-88fc-a1aa7b3d70c1, creationTimestamp: '2026-12-30T13:31:17Z',
  labels: {job-name: glimmerdeck-schema}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: glimmerdeck-schema,
      uid: 244c6507-070f-47d7-8bae-12bce3666211, controller: true}]}
spec: {nodeName: worker-1, restartPolicy: Never, containers: [{name: migrate, image: 'registry.example.com/glimmerdeck/schema:0.44.0',
      args: [up, '--store=tcp://$(STORE_HOST):$(STORE_PORT)/traces'], env: [{name: STORE_HOST, value: columns.db.example.com},
        {name: STORE_PORT, value: '%!s(float64=9440)'}]}]}
status: {phase: Failed, conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-12-30T13:31:17Z'}],
  containerStatuses: [{name: migrate, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error,
          startedAt: '2026-12-30T13:31:17Z', finishedAt: '2026-12-30T13:31:17Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: observe, name: glimmerdeck-schema-gz9t5, creationTimestamp: '2026-12-30T14:20:00Z'}
container: migrate
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:31:17Z","msg":"schema tool starting","version":"0.44.0"}
  {"level":"fatal","ts":"2026-12-30T13:31:17Z","msg":"cannot open store","error":"parse \"tcp://columns.db.example.com:%!s(float64=9440)/traces\": invalid port \":%!s(float64=9440)\" after host"}
---
apiVersion: v1
kind: Pod
metadata: {name: glimmerdeck-schema-qbwbl, namespace: observe, uid: 3ee71c0f-4d85-46f9-9b14-feaaf4dce577, creationTimestamp: '2026-12-30T13:31:40Z',
  labels: {job-name: glimmerdeck-schema}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: glimmerdeck-schema,
      uid: 244c6507-070f-47d7-8bae-12bce3666211, controller: true}]}
spec: {nodeName: worker-1, restartPolicy: Never, containers: [{name: migrate, image: 'registry.example.com/glimmerdeck/schema:0.44.0',
      args: [up, '--store=tcp://$(STORE_HOST):$(STORE_PORT)/traces'], env: [{name: STORE_HOST, value: columns.db.example.com},
        {name: STORE_PORT, value: '%!s(float64=9440)'}]}]}
status: {phase: Failed, conditions: [{type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-12-30T13:31:40Z'}],
  containerStatuses: [{name: migrate, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error,
          startedAt: '2026-12-30T13:31:40Z', finishedAt: '2026-12-30T13:31:40Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: observe, name: glimmerdeck-schema-qbwbl, creationTimestamp: '2026-12-30T14:20:00Z'}
container: migrate
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:31:40Z","msg":"schema tool starting","version":"0.44.0"}
  {"level":"fatal","ts":"2026-12-30T13:31:40Z","msg":"cannot open store","error":"parse \"tcp://columns.db.example.com:%!s(float64=9440)/traces\": invalid port \":%!s(float64=9440)\" after host"}
---
apiVersion: v1
kind: Event
metadata: {name: glimmerdeck-schema.1885f7fc1a11ac54, namespace: observe, uid: 7ce9eb1b-8033-41fb-93c0-c976db738921,
  creationTimestamp: '2026-12-30T13:31:44Z'}
involvedObject: {kind: Job, namespace: observe, name: glimmerdeck-schema}
type: Warning
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
count: 1
firstTimestamp: '2026-12-30T13:31:44Z'
lastTimestamp: '2026-12-30T13:31:44Z'
source: {component: job-controller}
