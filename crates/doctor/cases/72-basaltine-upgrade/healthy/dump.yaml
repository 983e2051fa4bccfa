apiVersion: v1
kind: Namespace
metadata: {name: basaltine, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.basaltine.v1, namespace: basaltine,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {name: basaltine, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.basaltine.v2, namespace: basaltine,
  creationTimestamp: "2026-12-30T13:26:00Z", labels: {name: basaltine, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: basaltine.example.com/v1
kind: StoreOption
metadata: {name: installed-release, namespace: basaltine, creationTimestamp: "2026-11-09T08:12:41Z"}
spec: {value: v3.5.0-dev}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.basaltine.v3, namespace: basaltine,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {name: basaltine, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: basaltine-manager, namespace: basaltine, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 3, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: basaltine, meta.helm.sh/release-namespace: basaltine}}
spec: {selector: {matchLabels: {app: basaltine-manager}},
  template: {metadata: {labels: {app: basaltine-manager}}, spec: {containers: [{name: manager,
  image: "registry.example.com/basaltine/manager:nightly-20261230", args: [serve]}]}}}
status: {observedGeneration: 3, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: basaltine-manager-6qm2f, namespace: basaltine,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {app: basaltine-manager},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: basaltine-manager,
  controller: true}]}
spec: {containers: [{name: manager,
  image: "registry.example.com/basaltine/manager:nightly-20261230", args: [serve]}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:08:14Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:08:06Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: basaltine-manager-rwdkd.1885e30765c5fcee, namespace: basaltine,
  creationTimestamp: "2026-12-30T13:26:15Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: basaltine-manager-rwdkd, namespace: basaltine}
type: Warning
reason: BackOff
message: "Back-off restarting failed container manager in pod
  basaltine-manager-rwdkd_basaltine(3f3c42a8-4014-b351-8544-286287d6a8bc)"
count: 211
firstTimestamp: "2026-12-30T13:26:15Z"
lastTimestamp: "2026-12-30T14:07:30Z"
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: status-page, namespace: basaltine, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: status-page}},
  template: {metadata: {labels: {app: status-page}}, spec: {containers: [{name: web,
  image: "registry.example.com/tools/status-page:2.2.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:55Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:55Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: status-page-47bk8zdj8v, namespace: basaltine,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: status-page,
  pod-template-hash: "47bk8zdj8v"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: status-page, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: status-page, pod-template-hash: "47bk8zdj8v"}},
  template: {metadata: {labels: {app: status-page, pod-template-hash: "47bk8zdj8v"}},
  spec: {containers: [{name: web, image: "registry.example.com/tools/status-page:2.2.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: status-page-47bk8zdj8v-sqzfz, namespace: basaltine,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: status-page,
  pod-template-hash: "47bk8zdj8v"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: status-page-47bk8zdj8v, controller: true}]}
spec: {containers: [{name: web, image: "registry.example.com/tools/status-page:2.2.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report-mailer, namespace: basaltine, creationTimestamp: "2026-11-09T08:12:41Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: run,
  image: "registry.example.com/tools/report-mailer:0.7.1"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:42Z"}
