apiVersion: v1
kind: Namespace
metadata: {name: streams, creationTimestamp: '2026-12-30T13:22:14Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Service
metadata: {name: comberlog-registry, namespace: streams, creationTimestamp: '2026-12-30T13:22:14Z'}
spec: {selector: {app: comberlog-registry}, ports: [{port: 2281}], clusterIP: None}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: comberlog-registry, namespace: streams, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {replicas: 1, serviceName: comberlog-registry, selector: {matchLabels: {app: comberlog-registry}}, template: {metadata: {labels: {app: comberlog-registry}},
      spec: {containers: [{name: registry, image: 'registry.example.com/comberlog/server:2.9.0'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: comberlog-registry-8fdl2jthl2,
    updateRevision: comberlog-registry-8fdl2jthl2}
---
apiVersion: v1
kind: Pod
metadata: {name: comberlog-registry-0, namespace: streams, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: comberlog-registry, controller-revision-hash: comberlog-registry-8fdl2jthl2},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: comberlog-registry, controller: true}]}
spec: {nodeName: node-1, containers: [{name: registry, image: 'registry.example.com/comberlog/server:2.9.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: registry,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: comberlog-seed, namespace: streams, creationTimestamp: '2026-12-30T13:22:14Z'}
spec: {completions: 1, backoffLimit: 6, template: {spec: {restartPolicy: Never, containers: [{name: seed, image: 'registry.example.com/comberlog/server:2.9.0',
            command: [sh, -c], args: ["bin/comberlog seed-registry \\\n\n  --cluster-name comberlog \\\n  --registry comberlog-registry:2281\
                \ || true\n"]}]}}}
status: {succeeded: 1, startTime: '2026-12-30T13:22:14Z', completionTime: '2026-12-30T13:22:52Z', conditions: [{type: Complete, status: 'True',
        lastTransitionTime: '2026-12-30T13:22:52Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: comberlog-seed-zj7kp, namespace: streams, creationTimestamp: '2026-12-30T13:22:14Z', labels: {job-name: comberlog-seed}, ownerReferences: [
      {apiVersion: batch/v1, kind: Job, name: comberlog-seed, controller: true}]}
spec: {nodeName: node-1, restartPolicy: Never, containers: [{name: seed, image: 'registry.example.com/comberlog/server:2.9.0', command: [
          sh, -c], args: ["bin/comberlog seed-registry \\\n\n  --cluster-name comberlog \\\n  --registry comberlog-registry:2281 || true\n"]}]}
status: {phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [
      {name: seed, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:22:14Z',
            finishedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: comberlog-broker, namespace: streams, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {replicas: 1, serviceName: comberlog-broker, selector: {matchLabels: {app: comberlog-broker}}, template: {metadata: {labels: {app: comberlog-broker}},
      spec: {initContainers: [{name: await-cluster, image: 'registry.example.com/comberlog/server:2.9.0', command: [sh, -c, "until bin/regctl\
                \ --server comberlog-registry:2281 get /clusters/comberlog; do sleep 5; done"]}], containers: [{name: broker, image: 'registry.example.com/comberlog/server:2.9.0'}]}}}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 0, currentReplicas: 1, updatedReplicas: 1, currentRevision: comberlog-broker-t9mm8f2r9m,
    updateRevision: comberlog-broker-t9mm8f2r9m}
---
apiVersion: v1
kind: Pod
metadata: {name: comberlog-broker-0, namespace: streams, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: comberlog-broker, controller-revision-hash: comberlog-broker-t9mm8f2r9m},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: comberlog-broker, controller: true}]}
spec: {nodeName: node-1, initContainers: [{name: await-cluster, image: 'registry.example.com/comberlog/server:2.9.0', command: [sh, -c, "until\
            \ bin/regctl --server comberlog-registry:2281 get /clusters/comberlog; do sleep 5; done"]}], containers: [{name: broker, image: 'registry.example.com/comberlog/server:2.9.0'}]}
status: {phase: Pending, conditions: [{type: Initialized, status: 'False', reason: ContainersNotInitialized, message: "containers with incomplete\
          \ status: [await-cluster]", lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Ready, status: 'False', reason: ContainersNotReady,
        message: "containers with unready status: [broker]", lastTransitionTime: '2026-12-30T13:22:14Z'}], initContainerStatuses: [{name: await-cluster,
        ready: false, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}], containerStatuses: [{name: broker, ready: false,
        restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: comberlog-seed.1885fb07327ff1bf, namespace: streams, creationTimestamp: '2026-12-30T13:22:52Z'}
involvedObject: {kind: Job, namespace: streams, name: comberlog-seed}
type: Normal
reason: Completed
message: "Job completed"
count: 1
firstTimestamp: "2026-12-30T13:22:52Z"
lastTimestamp: "2026-12-30T13:22:52Z"
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: comberlog-seed-zj7kp, namespace: streams, creationTimestamp: '2026-12-30T14:20:00Z'}
container: seed
previous: false
text: |
  Exception in thread "main" com.example.cli.UsageException: required options were not given: --cluster-name, --registry
  	at com.example.cli.Parser.check(Parser.java:212)
  	at com.example.comberlog.SeedRegistry.main(SeedRegistry.java:74)
  sh: 3: --cluster-name: not found
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: comberlog-broker-0, namespace: streams, creationTimestamp: '2026-12-30T14:20:00Z'}
container: await-cluster
previous: false
text: |
  connected to comberlog-registry:2281
  no entry at /clusters/comberlog
  connected to comberlog-registry:2281
  no entry at /clusters/comberlog
  connected to comberlog-registry:2281
  no entry at /clusters/comberlog
  connected to comberlog-registry:2281
  no entry at /clusters/comberlog
---
apiVersion: v1
kind: Namespace
metadata: {name: maps, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tiles, namespace: maps, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: tiles}}, template: {metadata: {labels: {app: tiles}}, spec: {containers: [{name: web, image: 'registry.example.com/maps/tiles:4.0.7'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tiles-tskpzbvndv, namespace: maps, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: tiles, pod-template-hash: tskpzbvndv},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tiles, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tiles, pod-template-hash: tskpzbvndv}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tiles-tskpzbvndv-x65fr, namespace: maps, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: tiles, pod-template-hash: tskpzbvndv},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tiles-tskpzbvndv, controller: true}]}
spec: {nodeName: node-1, containers: [{name: web, image: 'registry.example.com/maps/tiles:4.0.7'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: web,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
