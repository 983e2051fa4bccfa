apiVersion: v1
kind: Namespace
metadata: {name: lookout, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:40Z"}]}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: lookout, namespace: lookout, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {targetNamespaces: [lookout]}
status: {namespaces: [lookout]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: probesets.lookout.example.com, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {group: lookout.example.com, scope: Namespaced, names: {kind: ProbeSet, plural: probesets},
  versions: [{name: v1alpha1, served: false, storage: false}, {name: v2, served: true,
  storage: true}]}
status: {storedVersions: [v1alpha1, v2], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: InitialNamesAccepted}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: lookout-operator, namespace: lookout, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {name: lookout-operator, channel: stable, installPlanApproval: Automatic,
  source: partner-catalog, sourceNamespace: openshift-marketplace}
status:
  state: UpgradePending
  currentCSV: lookout-operator.v2.7.0
  installedCSV: lookout-operator.v2.6.0
  installPlanRef: {name: install-k7x2d, namespace: lookout}
  conditions:
  - {type: CatalogSourcesUnhealthy, status: "False", lastTransitionTime: "2026-10-06T09:12:00Z",
     reason: AllCatalogSourcesHealthy}
  - {type: InstallPlanFailed, status: "True", lastTransitionTime: "2026-12-30T13:11:00Z",
     reason: InstallComponentFailed}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-k7x2d, namespace: lookout, creationTimestamp: "2026-12-30T13:10:00Z",
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription,
  name: lookout-operator, controller: false}]}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [lookout-operator.v2.7.0]}
status: {phase: Failed, conditions: [{type: Installed, status: "False",
  lastTransitionTime: "2026-12-30T13:11:00Z", reason: InstallComponentFailed, message: "risk of data
  loss updating \"probesets.lookout.example.com\": new CRD removes version v1alpha1 that is listed
  as a stored version on the existing CRD"}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: lookout-operator.v2.6.0, namespace: lookout,
  creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {version: "2.6.0", customresourcedefinitions: {owned: [{name: probesets.lookout.example.com,
  kind: ProbeSet, version: v2}]}}
status: {phase: Replacing, reason: BeingReplaced, message: "being replaced by
  csv: lookout-operator.v2.7.0", lastTransitionTime: "2026-12-30T13:10:00Z"}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: lookout-operator.v2.7.0, namespace: lookout,
  creationTimestamp: "2026-12-30T13:10:00Z"}
spec: {version: "2.7.0", replaces: lookout-operator.v2.6.0,
  customresourcedefinitions: {owned: [{name: probesets.lookout.example.com, kind: ProbeSet,
  version: v2}]}}
status: {phase: Pending, reason: RequirementsNotMet, message: "one or more requirements couldn't be
  found", lastTransitionTime: "2026-12-30T13:10:00Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lookout-operator, namespace: lookout, creationTimestamp: "2026-10-06T09:12:00Z",
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion,
  name: lookout-operator.v2.6.0, controller: false}]}
spec: {replicas: 1, selector: {matchLabels: {app: lookout-operator}},
  template: {metadata: {labels: {app: lookout-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/lookout/operator:2.6.0"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lookout-operator-58b6d9f7c4, namespace: lookout,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: lookout-operator,
  pod-template-hash: "58b6d9f7c4"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: lookout-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lookout-operator,
  pod-template-hash: "58b6d9f7c4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lookout-operator-58b6d9f7c4-t4kvr, namespace: lookout,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: lookout-operator,
  pod-template-hash: "58b6d9f7c4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lookout-operator-58b6d9f7c4, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/lookout/operator:2.6.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 1, state: {running: {startedAt: "2026-10-06T09:12:00Z"}}}]}
---
apiVersion: lookout.example.com/v2
kind: ProbeSet
metadata: {name: main, namespace: lookout, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {interval: "30s"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: Reconciled}, {type: Degraded, status: "False",
  lastTransitionTime: "2026-10-06T09:12:00Z"}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: lookout, name: lookout-operator-58b6d9f7c4-t4kvr,
  creationTimestamp: "2026-10-06T09:12:00Z"}
container: manager
previous: false
text: |
  2026-12-30T14:10:02Z INFO reconciling {"probeset": "lookout/main"}
  2026-12-30T14:10:02Z INFO 14 targets, none changed
  2026-12-30T14:10:02Z INFO done {"requeueAfter": "10m"}
