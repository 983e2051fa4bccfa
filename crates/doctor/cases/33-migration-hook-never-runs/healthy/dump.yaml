apiVersion: v1
kind: Namespace
metadata: {name: tidewheel, creationTimestamp: "2026-12-30T13:31:04Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: argocd, creationTimestamp: "2026-11-17T08:42:10Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: tidewheel, namespace: argocd, creationTimestamp: "2026-12-30T13:30:58Z"}
spec: {project: default, source: {repoURL: "https://charts.example.com", chart: tidewheel,
  targetRevision: "1.9.0", helm: {valuesObject: {database: {host: pg.example.com},
  migrate: {helmHook: false, annotations: {argocd.argoproj.io/hook: Sync,
  argocd.argoproj.io/hook-delete-policy: HookSucceeded}}}}},
  destination: {server: "https://kubernetes.default.svc", namespace: tidewheel},
  syncPolicy: {automated: {prune: true}}}
status: {sync: {status: Synced, revision: "1.9.0"}, health: {status: Healthy,
  lastTransitionTime: "2026-12-30T14:12:02Z"}, resources: [{group: apps, version: v1,
  kind: StatefulSet, namespace: tidewheel, name: tidewheel-scheduler, status: Synced}],
  operationState: {phase: Succeeded, startedAt: "2026-12-30T14:11:20Z",
  finishedAt: "2026-12-30T14:12:09Z", message: "successfully synced (no more tasks)",
  syncResult: {revision: "1.9.0", resources: [{group: apps, version: v1, kind: StatefulSet,
  namespace: tidewheel, name: tidewheel-scheduler, status: Synced, syncPhase: Sync,
  hookPhase: Succeeded, message: "partitioned roll out complete: 1 new pods have been updated..."},
  {group: batch, version: v1, kind: Job, namespace: tidewheel, name: tidewheel-migrate,
  hookType: Sync, syncPhase: Sync, hookPhase: Succeeded}]}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: tidewheel-scheduler, namespace: tidewheel,
  creationTimestamp: "2026-12-30T13:31:04Z",
  annotations: {argocd.argoproj.io/tracking-id:
  "tidewheel:apps/StatefulSet:tidewheel/tidewheel-scheduler"}}
spec: {replicas: 1, selector: {matchLabels: {app: tidewheel-scheduler}},
  template: {metadata: {labels: {app: tidewheel-scheduler}},
  spec: {initContainers: [{name: await-schema, image: "registry.example.com/tidewheel/server:4.2.1",
  args: [db, await, "--timeout=30"]}], containers: [{name: scheduler,
  image: "registry.example.com/tidewheel/server:4.2.1"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tidewheel-scheduler-0, namespace: tidewheel,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: tidewheel-scheduler},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: tidewheel-scheduler,
  controller: true}]}
spec: {initContainers: [{name: await-schema, image: "registry.example.com/tidewheel/server:4.2.1",
  args: [db, await, "--timeout=30"]}], containers: [{name: scheduler,
  image: "registry.example.com/tidewheel/server:4.2.1"}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z"}], containerStatuses: [{name: scheduler, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:12:02Z"}}}],
  initContainerStatuses: [{name: await-schema, ready: true, restartCount: 12,
  state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:12:02Z"}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: argocd-application-controller, namespace: argocd,
  creationTimestamp: "2026-11-17T08:42:10Z"}
spec: {replicas: 1, selector: {matchLabels: {app: argocd-application-controller}},
  template: {metadata: {labels: {app: argocd-application-controller}},
  spec: {containers: [{name: application-controller,
  image: "registry.example.com/argoproj/argocd:v3.1.5"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: argocd-application-controller-0, namespace: argocd,
  creationTimestamp: "2026-11-17T08:42:10Z", labels: {app: argocd-application-controller},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: argocd-application-controller,
  controller: true}]}
spec: {containers: [{name: application-controller,
  image: "registry.example.com/argoproj/argocd:v3.1.5"}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-17T08:42:10Z"}], containerStatuses: [{name: application-controller,
  ready: true, restartCount: 0, state: {running: {startedAt: "2026-11-17T08:42:10Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: tidewheel-scheduler-0.1885826d082d8759, namespace: tidewheel}
involvedObject: {apiVersion: v1, kind: Pod, name: tidewheel-scheduler-0, namespace: tidewheel}
type: Warning
reason: BackOff
message: "Back-off restarting failed container await-schema in pod
  tidewheel-scheduler-0_tidewheel(f42d17f2-6dd2-448e-a45b-d3e1c85477a9)"
count: 171
firstTimestamp: "2026-12-30T13:33:40Z"
lastTimestamp: "2026-12-30T14:09:50Z"
