apiVersion: v1
kind: Namespace
metadata: {name: streams, creationTimestamp: "2026-09-14T07:02:51Z"}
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
kind: ServiceAccount
metadata: {name: default, namespace: streams, creationTimestamp: "2026-09-14T07:02:51Z"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: rillstream-operator, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: rillstream-operator, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z"}
rules: [{apiGroups: ["", apps], resources: [secrets, configmaps, services, events, pods,
  statefulsets], verbs: [get, list, watch, create, update, patch, delete]},
  {apiGroups: [rillstream.example.com, helm.toolkit.fluxcd.io, source.toolkit.fluxcd.io],
  resources: ["*"], verbs: ["*"]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: rillstream-operator, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: rillstream-operator}
subjects: [{kind: ServiceAccount, name: rillstream-operator, namespace: streams}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rillstream-operator, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: rillstream-operator}},
  template: {metadata: {labels: {app: rillstream-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/rillstream/operator:0.8.3"}],
  serviceAccountName: rillstream-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:41:45Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:41:45Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rillstream-operator-rgzglwzx4, namespace: streams,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: rillstream-operator,
  pod-template-hash: rgzglwzx4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: rillstream-operator, controller: true}]}
spec:
  replicas: 1
  selector: {matchLabels: {app: rillstream-operator, pod-template-hash: rgzglwzx4}}
  template: {metadata: {labels: {app: rillstream-operator, pod-template-hash: rgzglwzx4}},
    spec: {containers: [{name: manager, image: "registry.example.com/rillstream/operator:0.8.3"}],
    serviceAccountName: rillstream-operator}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: rillstream-operator-rgzglwzx4-zqdmp, namespace: streams,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: rillstream-operator,
  pod-template-hash: rgzglwzx4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: rillstream-operator-rgzglwzx4, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/rillstream/operator:0.8.3"}],
  serviceAccountName: rillstream-operator, nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: rillstream.example.com/v1
kind: Broker
metadata: {name: events, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {chartVersion: "4.x"}
status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: ReleaseNotReady,
  message: "waiting for HelmRelease streams/events", lastTransitionTime: "2026-12-30T13:12:31Z"}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: rillstream, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {url: "https://charts.example.com", interval: "30m"}
status: {conditions: [{type: Ready, status: "True", reason: Succeeded,
  lastTransitionTime: "2026-11-09T08:41:26Z"}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: events, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1, ownerReferences: [{apiVersion: rillstream.example.com/v1, kind: Broker,
  name: events, controller: true}]}
spec: {interval: "5m", chart: {spec: {chart: rillstream, version: "4.x",
  sourceRef: {kind: HelmRepository, name: rillstream}}}}
status: {observedGeneration: 1, lastAttemptedRevision: "4.9.2", failures: 14,
  conditions: [{type: Ready, status: "False", reason: UpgradeFailed, message: 'Helm upgrade failed
  for release streams/events with chart rillstream@4.9.2: Unable to continue with update: could not
  get information about the resource ScrapeTarget "events-bridge" in namespace "streams":
  scrapetargets.metrics.example.com "events-bridge" is forbidden: User
  "system:serviceaccount:streams:rillstream-operator" cannot get resource "scrapetargets" in API
  group "metrics.example.com" in the namespace "streams"',
  lastTransitionTime: "2026-12-30T13:12:31Z"}, {type: Released, status: "False",
  reason: UpgradeFailed, message: 'Helm upgrade failed for release streams/events with chart
  rillstream@4.9.2: Unable to continue with update: could not get information about the resource
  ScrapeTarget "events-bridge" in namespace "streams": scrapetargets.metrics.example.com
  "events-bridge" is forbidden: User "system:serviceaccount:streams:rillstream-operator" cannot get
  resource "scrapetargets" in API group "metrics.example.com" in the namespace "streams"',
  lastTransitionTime: "2026-12-30T13:12:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.events.v1, namespace: streams,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: events, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: events, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: events, meta.helm.sh/release-namespace: streams}}
spec: {replicas: 1, serviceName: events, selector: {matchLabels: {app: events}},
  template: {metadata: {labels: {app: events}}, spec: {containers: [{name: broker,
  image: "registry.example.com/rillstream/broker:9.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: events-5jndrpmrh, updateRevision: events-5jndrpmrh}
---
apiVersion: v1
kind: Pod
metadata: {name: events-0, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: events, controller-revision-hash: events-5jndrpmrh},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: events, controller: true}]}
spec: {containers: [{name: broker, image: "registry.example.com/rillstream/broker:9.3.1"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: broker, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: lag-report, namespace: streams, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: main,
  image: "registry.example.com/tools/lag:0.6"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:48Z"}
