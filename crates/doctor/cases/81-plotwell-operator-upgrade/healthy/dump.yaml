apiVersion: v1
kind: Namespace
metadata: {name: plotwell, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "16105228Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:32:36Z"}]}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: plotwell, namespace: plotwell, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {targetNamespaces: [plotwell]}
status: {namespaces: [plotwell]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: plotwell-operator, namespace: plotwell, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {name: plotwell-operator, channel: v3, source: partner-catalog,
  sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status: {state: AtLatestKnown, currentCSV: plotwell-operator.v3.2.1,
  installedCSV: plotwell-operator.v3.2.1, installPlanRef: {name: install-q7w2m,
  namespace: plotwell}, conditions: [{type: CatalogSourcesUnhealthy, status: "False",
  reason: AllCatalogSourcesHealthy, lastTransitionTime: "2026-11-09T08:41:26Z"}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-q7w2m, namespace: plotwell, creationTimestamp: "2026-12-30T13:26:31Z"}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [plotwell-operator.v3.2.1]}
status: {phase: Complete, conditions: [{type: Installed, status: "True",
  lastTransitionTime: "2026-12-30T13:26:41Z"}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: plotwell-operator.v3.2.1, namespace: plotwell,
  creationTimestamp: "2026-12-30T13:26:40Z"}
spec: {version: "3.2.1", replaces: plotwell-operator.v3.2.0, install: {strategy: deployment,
  spec: {deployments: [{name: plotwell-manager,
  spec: {selector: {matchLabels: {app.kubernetes.io/name: plotwell}},
  template: {metadata: {labels: {app.kubernetes.io/name: plotwell}},
  spec: {containers: [{name: manager,
  image: "registry.example.com/plotwell/operator:3.2.1"}]}}}}]}}}
status: {phase: Succeeded, reason: InstallSucceeded,
  message: "install strategy completed with no errors", lastTransitionTime: "2026-12-30T14:24:37Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plotwell-manager, namespace: plotwell, creationTimestamp: "2026-12-30T14:24:12Z",
  generation: 1, labels: {olm.owner: plotwell-operator.v3.2.1},
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion,
  name: plotwell-operator.v3.2.1, controller: false}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: plotwell}},
  template: {metadata: {labels: {app.kubernetes.io/name: plotwell}},
  spec: {containers: [{name: manager, image: "registry.example.com/plotwell/operator:3.2.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:24:31Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:24:31Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: plotwell-manager-7658mwgjl, namespace: plotwell,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {app.kubernetes.io/name: plotwell,
  pod-template-hash: "7658mwgjl"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: plotwell-manager, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: plotwell,
  pod-template-hash: "7658mwgjl"}}, template: {metadata: {labels: {app.kubernetes.io/name: plotwell,
  pod-template-hash: "7658mwgjl"}}, spec: {containers: [{name: manager,
  image: "registry.example.com/plotwell/operator:3.2.1"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: plotwell-manager-7658mwgjl-r7dsd, namespace: plotwell,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {app.kubernetes.io/name: plotwell,
  pod-template-hash: "7658mwgjl"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: plotwell-manager-7658mwgjl, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/plotwell/operator:3.2.1"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:31Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:20Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: plotwell-operator.v3.2.1.18f60b026c357032, namespace: plotwell,
  creationTimestamp: "2026-12-30T13:26:46Z"}
type: Warning
reason: InstallComponentFailed
involvedObject: {kind: ClusterServiceVersion, namespace: plotwell, name: plotwell-operator.v3.2.1}
message: 'install strategy failed: Deployment.apps "plotwell-manager" is invalid: spec.selector:
  Invalid value:
  v1.LabelSelector{MatchLabels:map[string]string{"app.kubernetes.io/name":"plotwell"},
  MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable'
count: 38
firstTimestamp: "2026-12-30T13:26:46Z"
lastTimestamp: "2026-12-30T14:17:52Z"
source: {component: operator-lifecycle-manager}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: report-cache, namespace: plotwell, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, serviceName: report-cache, selector: {matchLabels: {app: report-cache}},
  template: {metadata: {labels: {app: report-cache}}, spec: {containers: [{name: cache,
  image: "registry.example.com/tools/cache:7.4"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: report-cache-92hbmg48t, updateRevision: report-cache-92hbmg48t}
---
apiVersion: v1
kind: Pod
metadata: {name: report-cache-0, namespace: plotwell, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: report-cache, controller-revision-hash: report-cache-92hbmg48t},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: report-cache, controller: true}]}
spec: {containers: [{name: cache, image: "registry.example.com/tools/cache:7.4"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: cache, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: usage-export, namespace: plotwell, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: main,
  image: "registry.example.com/tools/export:1.3"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:48Z"}
