apiVersion: v1
kind: Namespace
metadata: {name: telemetry, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: spanloom-operator, namespace: telemetry, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: spanloom-operator}},
  template: {metadata: {labels: {app: spanloom-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/spanloom/operator:0.58.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:28:14Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:28:14Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: spanloom-operator-pw957vm64w, namespace: telemetry,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {app: spanloom-operator,
  pod-template-hash: pw957vm64w}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: spanloom-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: spanloom-operator,
  pod-template-hash: pw957vm64w}}, template: {metadata: {labels: {app: spanloom-operator,
  pod-template-hash: pw957vm64w}}, spec: {containers: [{name: manager,
  image: "registry.example.com/spanloom/operator:0.58.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: spanloom-operator-pw957vm64w-ptq94, namespace: telemetry,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {app: spanloom-operator,
  pod-template-hash: pw957vm64w}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: spanloom-operator-pw957vm64w, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/spanloom/operator:0.58.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:28:14Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:28:06Z"}}}]}
---
apiVersion: spanloom.example.com/v1
kind: Relay
metadata: {name: edge, namespace: telemetry, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {config: {inputs: [{type: grpc, listen: "0.0.0.0:4417"}], selfMetrics: [{type: scrape,
  listen: "0.0.0.0:9464"}]}}
status: {version: "0.58.0", readyReplicas: 0}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: edge-relay-41c7e0, namespace: telemetry, creationTimestamp: "2026-12-30T13:29:00Z",
  ownerReferences: [{apiVersion: spanloom.example.com/v1, kind: Relay, name: edge,
  controller: true}]}
data:
  relay.yaml: |
    inputs: [{type: grpc, listen: "0.0.0.0:4417"}]
    selfMetrics:
      - {type: scrape, listen: "0.0.0.0:9464"}
      - {type: scrape, listen: "0.0.0.0:9464"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: edge-relay, namespace: telemetry, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 2, ownerReferences: [{apiVersion: spanloom.example.com/v1, kind: Relay, name: edge,
  controller: true}]}
spec: {replicas: 1, strategy: {type: Recreate}, selector: {matchLabels: {app: edge-relay}},
  template: {metadata: {labels: {app: edge-relay}}, spec: {containers: [{name: relay,
  image: "registry.example.com/spanloom/relay:0.58.0", volumeMounts: [{name: conf,
  mountPath: "/conf"}]}], volumes: [{name: conf, configMap: {name: edge-relay-41c7e0}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable,
  lastTransitionTime: "2026-12-30T13:29:00Z"}, {type: Progressing, status: "False",
  reason: ProgressDeadlineExceeded, message: "ReplicaSet \"edge-relay-2s24j45mdf\" has timed out
  progressing.", lastTransitionTime: "2026-12-30T13:39:01Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: edge-relay-2s24j45mdf, namespace: telemetry,
  creationTimestamp: "2026-12-30T13:29:00Z", labels: {app: edge-relay,
  pod-template-hash: "2s24j45mdf"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: edge-relay, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: edge-relay, pod-template-hash: "2s24j45mdf"}},
  template: {metadata: {labels: {app: edge-relay, pod-template-hash: "2s24j45mdf"}},
  spec: {containers: [{name: relay, image: "registry.example.com/spanloom/relay:0.58.0",
  volumeMounts: [{name: conf, mountPath: "/conf"}]}], volumes: [{name: conf,
  configMap: {name: edge-relay-41c7e0}}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: edge-relay-2s24j45mdf-pdvnb, namespace: telemetry,
  creationTimestamp: "2026-12-30T13:29:00Z", labels: {app: edge-relay,
  pod-template-hash: "2s24j45mdf"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: edge-relay-2s24j45mdf, controller: true}]}
spec: {containers: [{name: relay, image: "registry.example.com/spanloom/relay:0.58.0",
  volumeMounts: [{name: conf, mountPath: "/conf"}]}], volumes: [{name: conf,
  configMap: {name: edge-relay-41c7e0}}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "False", reason: ContainersNotReady,
  lastTransitionTime: "2026-12-30T13:29:00Z"}], containerStatuses: [{name: relay, ready: false,
  restartCount: 14, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 5m0s restarting
  failed container=relay
  pod=edge-relay-2s24j45mdf-pdvnb_telemetry(f50e1544-13ee-47e8-017c-9ae64b47a169)"}},
  lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:17:02Z",
  finishedAt: "2026-12-30T14:17:04Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: edge-relay-2s24j45mdf-pdvnb.18859c560b20d16c, namespace: telemetry,
  creationTimestamp: "2026-12-30T13:29:15Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: edge-relay-2s24j45mdf-pdvnb, namespace: telemetry}
type: Warning
reason: BackOff
message: "Back-off restarting failed container relay in pod
  edge-relay-2s24j45mdf-pdvnb_telemetry(f50e1544-13ee-47e8-017c-9ae64b47a169)"
count: 211
firstTimestamp: "2026-12-30T13:29:15Z"
lastTimestamp: "2026-12-30T14:19:10Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: telemetry, name: edge-relay-2s24j45mdf-pdvnb}
container: relay
previous: true
text: |
  2026-12-30T14:17:02Z info relay 0.58.0 reading /conf/relay.yaml
  2026-12-30T14:17:03Z warn input grpc accepts traffic from every interface
  2026-12-30T14:17:03Z info self-metrics endpoint 1 of 2 is up
  Error: self-metrics endpoint 2 of 2: listen tcp 0.0.0.0:9464: bind: address already in use
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: telemetry, name: spanloom-operator-pw957vm64w-ptq94}
container: manager
previous: false
text: |
  2026-12-30T13:28:21Z INFO Starting workers {"controller": "relay", "worker count": 1}
  2026-12-30T13:29:00Z INFO migrated {"relay": "telemetry/edge", "from": "0.41.0", "to": "0.58.0"}
  2026-12-30T13:29:00Z INFO defaults applied {"relay": "telemetry/edge"}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: index-pruner, namespace: telemetry, creationTimestamp: "2026-11-09T08:12:41Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: run,
  image: "registry.example.com/tools/index-pruner:0.7.1"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:42Z"}
