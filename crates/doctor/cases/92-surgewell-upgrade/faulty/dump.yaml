apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: surgewell, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: surgewell, namespace: surgewell, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 2}
spec: {interval: "10m", chart: {spec: {chart: surgewell, version: "3.6.2",
  sourceRef: {kind: HelmRepository, name: surgewell, namespace: flux-system}}}}
status:
  observedGeneration: 2
  lastAttemptedRevision: "3.6.2"
  upgradeFailures: 1
  conditions:
  - {type: Stalled, status: "True", reason: RetriesExceeded,
    lastTransitionTime: "2026-12-30T13:36:02Z", message: "Failed to upgrade after 1 attempt(s)"}
  - {type: Ready, status: "False", reason: UpgradeFailed,
    lastTransitionTime: "2026-12-30T13:36:02Z", message: "Helm upgrade failed for release
    surgewell/surgewell with chart surgewell@3.6.2: context deadline exceeded"}
  - {type: Released, status: "False", reason: UpgradeFailed,
    lastTransitionTime: "2026-12-30T13:36:02Z", message: "Helm upgrade failed for release
    surgewell/surgewell with chart surgewell@3.6.2: context deadline exceeded"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.surgewell.v1, namespace: surgewell,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {name: surgewell, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.surgewell.v2, namespace: surgewell,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: surgewell, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: surgewell-operator, namespace: surgewell,
  creationTimestamp: "2026-10-06T08:12:00Z", generation: 2,
  annotations: {meta.helm.sh/release-name: surgewell, meta.helm.sh/release-namespace: surgewell}}
spec: {replicas: 1, selector: {matchLabels: {app: surgewell-operator}},
  template: {metadata: {labels: {app: surgewell-operator}}, spec: {containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect",
  "--tls-dir=/tls"]}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "False", reason: ProgressDeadlineExceeded, lastTransitionTime: "2026-12-30T13:41:01Z",
  message: 'ReplicaSet "surgewell-operator-5f9d74c6b8" has timed out progressing.'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: surgewell-operator-7b8c6d5f94, namespace: surgewell,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "7b8c6d5f94"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: surgewell-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: surgewell-operator,
  pod-template-hash: "7b8c6d5f94"}}, template: {metadata: {labels: {app: surgewell-operator,
  pod-template-hash: "7b8c6d5f94"}}, spec: {containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect"]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: surgewell-operator-7b8c6d5f94-7psmt, namespace: surgewell,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "7b8c6d5f94"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: surgewell-operator-7b8c6d5f94, controller: true}]}
spec: {nodeName: node-a, containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: surgewell-operator-5f9d74c6b8, namespace: surgewell,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "5f9d74c6b8"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: surgewell-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: surgewell-operator,
  pod-template-hash: "5f9d74c6b8"}}, template: {metadata: {labels: {app: surgewell-operator,
  pod-template-hash: "5f9d74c6b8"}}, spec: {containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect",
  "--tls-dir=/tls"]}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: surgewell-operator-5f9d74c6b8-ztd6m, namespace: surgewell,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: surgewell-operator,
  pod-template-hash: "5f9d74c6b8"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: surgewell-operator-5f9d74c6b8, controller: true}]}
spec: {nodeName: node-a, containers: [{name: operator,
  image: registry.example.com/surgewell/operator:3.6.1, args: ["--leader-elect",
  "--tls-dir=/tls"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "False", reason: ContainersNotReady,
  lastTransitionTime: "2026-12-30T13:31:00Z"}], containerStatuses: [{name: operator, ready: false,
  restartCount: 14, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 5m0s restarting
  failed container=operator
  pod=surgewell-operator-5f9d74c6b8-ztd6m_surgewell(0c96b836-492f-47e3-906c-c29ff5e83864)"}},
  lastState: {terminated: {exitCode: 2, reason: Error, startedAt: "2026-12-30T14:17:40Z",
  finishedAt: "2026-12-30T14:17:41Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: surgewell-operator-5f9d74c6b8-ztd6m.188689290517cf58, namespace: surgewell,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, name: surgewell-operator-5f9d74c6b8-ztd6m,
  namespace: surgewell}
message: "Back-off restarting failed container operator in pod
  surgewell-operator-5f9d74c6b8-ztd6m_surgewell(0c96b836-492f-47e3-906c-c29ff5e83864)"
source: {component: kubelet}
count: 212
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T14:18:10Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: surgewell, name: surgewell-operator-5f9d74c6b8-ztd6m}
container: operator
previous: true
text: |
  2026/12/30 14:17:40 maxprocs: Leaving GOMAXPROCS=4: CPU quota undefined
  flag provided but not defined: -tls-dir
  Usage of /surgewell:
    -leader-elect
          Run one active copy at a time.
    -log-level string
          One of debug, info or error. (default "info")
    -poll-timeout duration
          How long to wait for a queue to answer. (default 3s)
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: queue-report, namespace: surgewell, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "30 4 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/queue-report:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T04:30:00Z", lastSuccessfulTime: "2026-12-30T04:30:42Z"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: team-contacts, namespace: surgewell, creationTimestamp: "2026-10-06T08:12:00Z"}
data: {owner: platform}
