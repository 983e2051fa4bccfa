apiVersion: v1
kind: Namespace
metadata: {name: ingotfs, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "16105228Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:19:36Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "16105228Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:19:36Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.ingotfs.v1, namespace: ingotfs,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: ingotfs, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.ingotfs.v2, namespace: ingotfs,
  creationTimestamp: "2026-12-30T13:22:30Z", labels: {name: ingotfs, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: ingotfs-engine, namespace: ingotfs, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 3, labels: {app.kubernetes.io/managed-by: Helm, helm.sh/chart: ingotfs-4.1.0},
  annotations: {meta.helm.sh/release-name: ingotfs, meta.helm.sh/release-namespace: ingotfs}}
spec: {selector: {matchLabels: {app: ingotfs-engine}}, updateStrategy: {type: OnDelete},
  template: {metadata: {labels: {app: ingotfs-engine}}, spec: {containers: [{name: engine,
  image: "registry.example.com/ingotfs/engine:4.1.0", args: ["--grpc=:10124", "--api=v1"]},
  {name: pool-exporter, image: "registry.example.com/ingotfs/pool-exporter:3.6.2"}]}}}
status: {observedGeneration: 3, desiredNumberScheduled: 2, currentNumberScheduled: 2,
  updatedNumberScheduled: 1, numberReady: 1, numberAvailable: 1, numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ingotfs-engine-fvrpv, namespace: ingotfs,
  creationTimestamp: "2026-12-30T13:24:02Z", labels: {app: ingotfs-engine,
  pod-template-generation: "3"}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: ingotfs-engine, controller: true}]}
spec: {containers: [{name: engine, image: "registry.example.com/ingotfs/engine:4.1.0",
  args: ["--grpc=:10124", "--api=v1"]}, {name: pool-exporter,
  image: "registry.example.com/ingotfs/pool-exporter:3.6.2"}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: "True",
  lastTransitionTime: "2026-12-30T13:24:02Z"}, {type: Ready, status: "False",
  reason: ContainersNotReady, message: "containers with unready status: [pool-exporter]",
  lastTransitionTime: "2026-12-30T13:24:02Z"}], containerStatuses: [{name: engine, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:24:11Z"}}}, {name: pool-exporter,
  ready: false, restartCount: 14, state: {waiting: {reason: CrashLoopBackOff, message: "back-off
  5m0s restarting failed container=pool-exporter
  pod=ingotfs-engine-fvrpv_ingotfs(c53814cb-9200-4430-9bfa-0e47d70ba55a)"}},
  lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:16:20Z",
  finishedAt: "2026-12-30T14:16:51Z"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: ingotfs-engine-7vs27, namespace: ingotfs,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: ingotfs-engine,
  pod-template-generation: "2"}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: ingotfs-engine, controller: true}]}
spec: {containers: [{name: engine, image: "registry.example.com/ingotfs/engine:3.6.2",
  args: ["--grpc=:10124", "--api=v0"]}, {name: pool-exporter,
  image: "registry.example.com/ingotfs/pool-exporter:3.6.2"}], nodeName: worker-2}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: engine, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}, {name: pool-exporter,
  ready: true, restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: ingotfs-upgrade-4-1-0, namespace: ingotfs,
  creationTimestamp: "2026-12-30T13:22:10Z"}
spec: {backoffLimit: 20, template: {metadata: {labels: {job-name: ingotfs-upgrade-4-1-0}},
  spec: {containers: [{name: upgrade, image: "registry.example.com/ingotfs/upgrade:4.1.0"}],
  restartPolicy: OnFailure}}}
status: {startTime: "2026-12-30T13:22:10Z", active: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ingotfs-upgrade-4-1-0-x7p69, namespace: ingotfs,
  creationTimestamp: "2026-12-30T13:22:10Z", labels: {job-name: ingotfs-upgrade-4-1-0},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ingotfs-upgrade-4-1-0,
  controller: true}]}
spec: {containers: [{name: upgrade, image: "registry.example.com/ingotfs/upgrade:4.1.0"}],
  restartPolicy: OnFailure, nodeName: worker-2}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:22:29Z"}], containerStatuses: [{name: upgrade, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:22:18Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: ingotfs-engine-fvrpv.18f60aee6158c8a9, namespace: ingotfs,
  creationTimestamp: "2026-12-30T13:25:20Z"}
type: Warning
reason: BackOff
involvedObject: {kind: Pod, namespace: ingotfs, name: ingotfs-engine-fvrpv}
message: "Back-off restarting failed container pool-exporter in pod
  ingotfs-engine-fvrpv_ingotfs(c53814cb-9200-4430-9bfa-0e47d70ba55a)"
count: 221
firstTimestamp: "2026-12-30T13:25:20Z"
lastTimestamp: "2026-12-30T14:18:41Z"
source: {component: kubelet}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: audit-relay, namespace: ingotfs, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, serviceName: audit-relay, selector: {matchLabels: {app: audit-relay}},
  template: {metadata: {labels: {app: audit-relay}}, spec: {containers: [{name: relay,
  image: "registry.example.com/tools/relay:2.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: audit-relay-h7522p8pj, updateRevision: audit-relay-h7522p8pj}
---
apiVersion: v1
kind: Pod
metadata: {name: audit-relay-0, namespace: ingotfs, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: audit-relay, controller-revision-hash: audit-relay-h7522p8pj},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: audit-relay, controller: true}]}
spec: {containers: [{name: relay, image: "registry.example.com/tools/relay:2.2"}],
  nodeName: worker-2}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: relay, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: ingotfs, name: ingotfs-engine-fvrpv}
container: pool-exporter
previous: true
text: |
  2026-12-30T14:16:20Z  INFO exporter: pool-exporter 3.6.2, metrics on :9502
  2026-12-30T14:16:20Z  INFO exporter::engine: opening a v0 channel to 10.42.1.31:10124
  2026-12-30T14:16:30Z  WARN exporter::engine: engine did not answer in time, try 1 of 3
  2026-12-30T14:16:40Z  WARN exporter::engine: engine did not answer in time, try 2 of 3
  2026-12-30T14:16:51Z ERROR exporter: no channel to the engine, stopping
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: ingotfs, name: ingotfs-upgrade-4-1-0-x7p69}
container: upgrade
previous: false
text: |
  2026-12-30T13:23:48Z  INFO upgrade: control plane is at 4.1.0
  2026-12-30T13:23:55Z  INFO upgrade: restarting the engine on worker-1 (1 of 2)
  2026-12-30T14:18:02Z  INFO upgrade: ingotfs-engine-fvrpv is not Ready yet
  2026-12-30T14:19:02Z  INFO upgrade: ingotfs-engine-fvrpv is not Ready yet
