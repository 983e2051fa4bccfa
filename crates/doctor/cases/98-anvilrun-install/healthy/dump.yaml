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
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: anvilrun, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.anvilrun.v2, namespace: ci,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: anvilrun, owner: helm, status: deployed,
  version: "2"}}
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
metadata: {name: main, namespace: ci, creationTimestamp: "2026-12-30T13:31:00Z", generation: 2,
  annotations: {meta.helm.sh/release-name: anvilrun, meta.helm.sh/release-namespace: ci}}
spec: {plugins: [{name: scm-checkout, version: "5.1"}, {name: pod-agents, version: "8.0"},
  {name: settings-loader, version: "2.14"}]}
status: {observedGeneration: 2, conditions: [{type: Ready, status: "True", reason: ServerUp,
  lastTransitionTime: "2026-12-30T14:12:00Z"}, {type: Degraded, status: "False", reason: AsExpected,
  lastTransitionTime: "2026-12-30T13:31:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: anvilrun-main, namespace: ci, creationTimestamp: "2026-12-30T14:11:00Z",
  labels: {app: anvilrun-main}, ownerReferences: [{apiVersion: anvilrun.example.com/v1,
  kind: BuildServer, name: main, controller: true}]}
spec: {nodeName: node-a, containers: [{name: server,
  image: registry.example.com/anvilrun/server:3.41.2, readinessProbe: {httpGet: {path: /healthz,
  port: 8080}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:11:00Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:11:00Z"}}}]}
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
lastTimestamp: "2026-12-30T14:08:10Z"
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
