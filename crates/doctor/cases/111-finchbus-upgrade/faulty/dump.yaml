apiVersion: v1
kind: Namespace
metadata: {name: events, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-2}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-3, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-3}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Service
metadata: {name: finchbus, namespace: events, creationTimestamp: '2026-10-19T07:44:05Z'}
spec: {selector: {app: finchbus}, ports: [{port: 6400}], clusterIP: None, publishNotReadyAddresses: true}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: finchbus, namespace: events, creationTimestamp: '2026-10-19T07:44:05Z', generation: 6}
spec: {replicas: 3, serviceName: finchbus, podManagementPolicy: OrderedReady, selector: {matchLabels: {app: finchbus}}, template: {metadata: {
        labels: {app: finchbus}}, spec: {containers: [{name: server, image: 'registry.example.com/finchbus/server:3.4.2', args: [--journal,
              '--peers=finchbus-0.finchbus:6400,finchbus-1.finchbus:6400,finchbus-2.finchbus:6400'], startupProbe: {httpGet: {path: /healthz,
                port: 8400}, periodSeconds: 10, failureThreshold: 30}}]}}}
status: {observedGeneration: 6, replicas: 1, availableReplicas: 0, currentReplicas: 1, updatedReplicas: 1, currentRevision: finchbus-9sjw4pxjmm,
    updateRevision: finchbus-9sjw4pxjmm}
---
apiVersion: v1
kind: Pod
metadata: {name: finchbus-0, namespace: events, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: finchbus, controller-revision-hash: finchbus-9sjw4pxjmm},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: finchbus, controller: true}]}
spec: {nodeName: node-1, containers: [{name: server, image: 'registry.example.com/finchbus/server:3.4.2', args: [--journal, '--peers=finchbus-0.finchbus:6400,finchbus-1.finchbus:6400,finchbus-2.finchbus:6400'],
        startupProbe: {httpGet: {path: /healthz, port: 8400}, periodSeconds: 10, failureThreshold: 30}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: "containers with unready status: [server]",
        lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: server, ready: false, restartCount: 11, state: {running: {
            startedAt: '2026-12-30T14:17:10Z'}}, started: false, lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:12:10Z',
            finishedAt: '2026-12-30T14:17:09Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: finchbus-0.1885fb973588c649, namespace: events, creationTimestamp: '2026-12-30T13:22:31Z'}
involvedObject: {kind: Pod, namespace: events, name: finchbus-0}
type: Warning
reason: Unhealthy
message: "Startup probe failed: HTTP probe failed with statuscode: 503"
count: 341
firstTimestamp: "2026-12-30T13:22:31Z"
lastTimestamp: "2026-12-30T14:19:11Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: finchbus-0.1885fb98c6f26bc3, namespace: events, creationTimestamp: '2026-12-30T13:27:15Z'}
involvedObject: {kind: Pod, namespace: events, name: finchbus-0}
type: Normal
reason: Killing
message: "Container server failed startup probe, will be restarted"
count: 11
firstTimestamp: "2026-12-30T13:27:15Z"
lastTimestamp: "2026-12-30T14:17:09Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: finchbus-0, namespace: events, creationTimestamp: '2026-12-30T14:20:00Z'}
container: server
previous: false
text: |
  14:17:10.204 INF finchbus 3.4.2 starting as finchbus-0
  14:17:10.251 INF journal enabled, group size 3
  14:17:10.260 INF accepting clients on :4400
  14:18:41.310 ERR peer dial: lookup finchbus-1.finchbus on 10.96.0.10:53: no such host
  14:18:41.312 ERR peer dial: lookup finchbus-2.finchbus on 10.96.0.10:53: no such host
  14:18:41.870 WRN /healthz: journal group has not elected a leader
  14:19:41.310 ERR peer dial: lookup finchbus-1.finchbus on 10.96.0.10:53: no such host
  14:19:41.312 ERR peer dial: lookup finchbus-2.finchbus on 10.96.0.10:53: no such host
  14:19:41.870 WRN /healthz: journal group has not elected a leader
---
apiVersion: v1
kind: Namespace
metadata: {name: tickets, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: frontdesk, namespace: tickets, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: frontdesk}}, template: {metadata: {labels: {app: frontdesk}}, spec: {containers: [{name: web,
            image: 'registry.example.com/tickets/frontdesk:4.0.7'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: frontdesk-dwjl572zpn, namespace: tickets, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: frontdesk, pod-template-hash: dwjl572zpn},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: frontdesk, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: frontdesk, pod-template-hash: dwjl572zpn}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: frontdesk-dwjl572zpn-9wtmp, namespace: tickets, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: frontdesk, pod-template-hash: dwjl572zpn},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: frontdesk-dwjl572zpn, controller: true}]}
spec: {nodeName: node-1, containers: [{name: web, image: 'registry.example.com/tickets/frontdesk:4.0.7'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: web,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
