apiVersion: v1
kind: Namespace
metadata: {name: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tolldb, namespace: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: tolldb}}, template: {metadata: {labels: {app: tolldb}}, spec: {
      containers: [{name: postgres, image: 'registry.example.com/db/postgres:16.4'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:32:10Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:32:10Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tolldb-f8dfb8dd67, namespace: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z', labels: {app: tolldb,
    pod-template-hash: f8dfb8dd67}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: tolldb, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tolldb, pod-template-hash: f8dfb8dd67}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tolldb-f8dfb8dd67-9vrq2, namespace: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    app: tolldb, pod-template-hash: f8dfb8dd67}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: tolldb-f8dfb8dd67, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: postgres, image: 'registry.example.com/db/postgres:16.4'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:32:10Z'}], containerStatuses: [
    {name: postgres, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:32:10Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: tolldb, namespace: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z'}
spec: {type: ClusterIP, selector: {app: tolldb}, ports: [{port: 5432, targetPort: 5432}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: tollbridge-schema, namespace: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z'}
spec: {completions: 1, backoffLimit: 6, template: {metadata: {labels: {job-name: tollbridge-schema}}, spec: {restartPolicy: OnFailure,
      containers: [{name: schema, image: 'registry.example.com/tollbridge/gateway:4.1.0', command: [toll, schema,
            create], env: [{name: TOLL_DB_HOST, value: tolldb}]}]}}}
status: {startTime: '2026-12-30T13:32:10Z', succeeded: 1, completionTime: '2026-12-30T13:32:45Z', conditions: [{type: Complete,
      status: 'True', lastTransitionTime: '2026-12-30T13:32:45Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: tollbridge-schema-9xl7z, namespace: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    job-name: tollbridge-schema}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tollbridge-schema,
      controller: true}]}
spec: {nodeName: worker-1, restartPolicy: OnFailure, containers: [{name: schema, image: 'registry.example.com/tollbridge/gateway:4.1.0',
      command: [toll, schema, create], env: [{name: TOLL_DB_HOST, value: tolldb}]}]}
status: {phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-12-30T13:32:43Z'}],
  containerStatuses: [{name: schema, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
          startedAt: '2026-12-30T13:32:39Z', finishedAt: '2026-12-30T13:32:42Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tollbridge-schema-9xl7z, namespace: tollbridge, creationTimestamp: '2026-12-30T14:20:00Z'}
container: schema
previous: false
text: |
  creating the schema in an empty database
  applied 14 steps: base to 013_route_tags
  the database is up to date
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tollbridge-ingress, namespace: tollbridge, creationTimestamp: '2026-12-30T13:32:10Z', generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: tollbridge-ingress}}, template: {metadata: {labels: {app: tollbridge-ingress}},
    spec: {initContainers: [{name: await-schema, image: 'registry.example.com/tollbridge/gateway:4.1.0', command: [
            sh, -c, until toll schema check; do sleep 5; done], env: [{name: TOLL_DB_HOST, value: tolldb}]}],
      containers: [{name: proxy, image: 'registry.example.com/tollbridge/gateway:4.1.0', env: [{name: TOLL_DB_HOST,
              value: tolldb}]}, {name: controller, image: 'registry.example.com/tollbridge/controller:0.12.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tollbridge-ingress-b888dd456c, namespace: tollbridge, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    app: tollbridge-ingress, pod-template-hash: b888dd456c}, annotations: {deployment.kubernetes.io/revision: '2'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tollbridge-ingress, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tollbridge-ingress, pod-template-hash: b888dd456c}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tollbridge-ingress-b888dd456c-6p8fw, namespace: tollbridge, creationTimestamp: '2026-12-30T14:08:20Z',
  labels: {app: tollbridge-ingress, pod-template-hash: b888dd456c}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: tollbridge-ingress-b888dd456c, controller: true}]}
spec: {nodeName: worker-1, initContainers: [{name: await-schema, image: 'registry.example.com/tollbridge/gateway:4.1.0',
      command: [sh, -c, until toll schema check; do sleep 5; done], env: [{name: TOLL_DB_HOST, value: tolldb}]}],
  containers: [{name: proxy, image: 'registry.example.com/tollbridge/gateway:4.1.0', env: [{name: TOLL_DB_HOST,
          value: tolldb}]}, {name: controller, image: 'registry.example.com/tollbridge/controller:0.12.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:20Z'}], containerStatuses: [
    {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}, {name: controller,
      ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}], initContainerStatuses: [
    {name: await-schema, ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
          startedAt: '2026-12-30T14:08:20Z', finishedAt: '2026-12-30T14:08:23Z'}}}]}
