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
  targetRevision: "1.9.0", helm: {valuesObject: {database: {host: pg.example.com}}}},
  destination: {server: "https://kubernetes.default.svc", namespace: tidewheel},
  syncPolicy: {automated: {prune: true}}}
status: {sync: {status: Synced, revision: "1.9.0"}, health: {status: Progressing,
  lastTransitionTime: "2026-12-30T13:31:04Z"}, resources: [{group: apps, version: v1,
  kind: StatefulSet, namespace: tidewheel, name: tidewheel-scheduler, status: Synced}],
  operationState: {phase: Running, startedAt: "2026-12-30T13:31:01Z",
  message: "waiting for healthy state of apps/StatefulSet/tidewheel-scheduler",
  syncResult: {revision: "1.9.0", resources: [{group: apps, version: v1, kind: StatefulSet,
  namespace: tidewheel, name: tidewheel-scheduler, status: Synced, syncPhase: Sync,
  hookPhase: Running, message: "Waiting for 1 pods to be ready..."}]}}}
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
status: {replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1}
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
status: {phase: Pending, conditions: [{type: Initialized, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotInitialized,
  message: "containers with incomplete status: [await-schema]"}, {type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotReady,
  message: "containers with unready status: [scheduler]"}],
  initContainerStatuses: [{name: await-schema, ready: false, restartCount: 12,
  state: {waiting: {reason: CrashLoopBackOff,
  message: "back-off 5m0s restarting failed container=await-schema
  pod=tidewheel-scheduler-0_tidewheel(f42d17f2-6dd2-448e-a45b-d3e1c85477a9)"}},
  lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:16:10Z",
  finishedAt: "2026-12-30T14:16:41Z"}}}], containerStatuses: [{name: scheduler, ready: false,
  restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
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
lastTimestamp: "2026-12-30T14:18:47Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: tidewheel, name: tidewheel-scheduler-0}
container: await-schema
previous: true
text: |
  [14:16:11] INFO connected to pg.example.com:5432/tidewheel
  [14:16:11] INFO schema version: none, wanted: 0147
  [14:16:26] INFO waiting for migrations (15s)
  [14:16:41] ERROR gave up after 30s: 147 migrations have not been applied
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: argocd, name: argocd-application-controller-0}
container: application-controller
previous: false
text: >
  time="2026-12-30T14:19:02Z" level=info msg="Resuming in-progress operation. phase: Running,
  message: waiting for healthy state of apps/StatefulSet/tidewheel-scheduler"
  application=argocd/tidewheel

  time="2026-12-30T14:19:02Z" level=info msg=Tasks application=argocd/tidewheel tasks="[Sync/0
  resource apps/StatefulSet:tidewheel/tidewheel-scheduler obj->obj (Synced,Running,Waiting for 1
  pods to be ready...), PostSync/0 hook batch/Job:tidewheel/tidewheel-migrate nil->obj (,,)]"

  time="2026-12-30T14:19:02Z" level=info msg="sync/terminate complete" application=argocd/tidewheel
  duration=41.2ms
