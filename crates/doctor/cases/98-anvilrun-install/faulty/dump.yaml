apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: ci, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.anvilrun.v1, namespace: ci,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: anvilrun, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: anvilrun-operator, namespace: ci, creationTimestamp: "2026-12-30T13:31:00Z",
  generation: 1, annotations: {meta.helm.sh/release-name: anvilrun,
  meta.helm.sh/release-namespace: ci}}
spec: {replicas: 1, selector: {matchLabels: {app: anvilrun-operator}},
  template: {metadata: {labels: {app: anvilrun-operator}}, spec: {containers: [{name: manager,
  image: registry.example.com/anvilrun/operator:v0.11.0}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:31:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:31:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: anvilrun-operator-8694f7c5db, namespace: ci,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: anvilrun-operator,
  pod-template-hash: "8694f7c5db"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: anvilrun-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: anvilrun-operator,
  pod-template-hash: "8694f7c5db"}}, template: {metadata: {labels: {app: anvilrun-operator,
  pod-template-hash: "8694f7c5db"}}, spec: {containers: [{name: manager,
  image: registry.example.com/anvilrun/operator:v0.11.0}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: anvilrun-operator-8694f7c5db-kcwgp, namespace: ci,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: anvilrun-operator,
  pod-template-hash: "8694f7c5db"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: anvilrun-operator-8694f7c5db, controller: true}]}
spec: {nodeName: node-a, containers: [{name: manager,
  image: registry.example.com/anvilrun/operator:v0.11.0}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:00Z"}}}]}
---
apiVersion: anvilrun.example.com/v1
kind: BuildServer
metadata: {name: main, namespace: ci, creationTimestamp: "2026-12-30T13:31:00Z", generation: 1,
  annotations: {meta.helm.sh/release-name: anvilrun, meta.helm.sh/release-namespace: ci}}
spec: {plugins: [{name: scm-checkout, version: "5.1"}, {name: pod-agents, version: "8.0"},
  {name: settings-loader, version: "2.9"}]}
status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: Provisioning,
  lastTransitionTime: "2026-12-30T13:31:00Z", message: "the server pod is not ready"},
  {type: Degraded, status: "False", reason: AsExpected,
  lastTransitionTime: "2026-12-30T13:31:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: anvilrun-main, namespace: ci, creationTimestamp: "2026-12-30T13:31:00Z",
  labels: {app: anvilrun-main}, ownerReferences: [{apiVersion: anvilrun.example.com/v1,
  kind: BuildServer, name: main, controller: true}]}
spec: {nodeName: node-a, containers: [{name: server,
  image: registry.example.com/anvilrun/server:3.41.2, readinessProbe: {httpGet: {path: /healthz,
  port: 8080}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "False", reason: ContainersNotReady,
  lastTransitionTime: "2026-12-30T13:31:00Z"}], containerStatuses: [{name: server, ready: false,
  restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 5m0s restarting
  failed container=server pod=anvilrun-main_ci(d568c8f4-12a0-47d4-84e8-ac8531ec8795)"}},
  lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:17:29Z",
  finishedAt: "2026-12-30T14:17:41Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: anvilrun-main.188644ce6d672b43, namespace: ci,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, name: anvilrun-main, namespace: ci}
message: "Back-off restarting failed container server in pod
  anvilrun-main_ci(d568c8f4-12a0-47d4-84e8-ac8531ec8795)"
source: {component: kubelet}
count: 212
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T14:18:10Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: ci, name: anvilrun-main}
container: server
previous: true
text: |
  + mkdir -p /srv/anvilrun/plugins
  + plugin-tool fetch --list /etc/anvilrun/plugins.txt
  Reading the index at https://plugins.example.com/index.json
  Warning: the index has no checksum for theme-plain 1.2
  Selected scm-checkout 5.1 (pinned)
  Selected pod-agents 8.0 (pinned)
  Selected keyring 4.7 (newest, wanted by scm-checkout and pod-agents)
  Unable to settle on a set of plugins:
    keyring 4.7 needs settings-loader 2.14 or later, and the list pins settings-loader 2.9
  + exit 1
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: ci, name: anvilrun-operator-8694f7c5db-kcwgp}
container: manager
previous: false
text: |
  2026-12-30T14:17:30Z INFO reconciling {"buildserver": "ci/main"}
  2026-12-30T14:17:42Z INFO server pod is not ready, will look again {"pod": "anvilrun-main"}
  2026-12-30T14:19:42Z INFO server pod is not ready, will look again {"pod": "anvilrun-main"}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: module-mirror, namespace: ci, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {replicas: 1, serviceName: module-mirror, selector: {matchLabels: {app: module-mirror}},
  template: {metadata: {labels: {app: module-mirror}}, spec: {containers: [{name: mirror,
  image: registry.example.com/tools/module-mirror:0.15.1}]}}}
status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: module-mirror-0, namespace: ci, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: module-mirror}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: module-mirror, controller: true}]}
spec: {nodeName: node-a, containers: [{name: mirror,
  image: registry.example.com/tools/module-mirror:0.15.1}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: mirror, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
