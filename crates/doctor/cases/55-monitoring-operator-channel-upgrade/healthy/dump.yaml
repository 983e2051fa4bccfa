apiVersion: v1
kind: Namespace
metadata: {name: lookout, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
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
  versions: [{name: v2, served: true, storage: true}]}
status: {storedVersions: [v2], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: InitialNamesAccepted}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: lookout-operator, namespace: lookout, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {name: lookout-operator, channel: stable, installPlanApproval: Automatic,
  source: partner-catalog, sourceNamespace: openshift-marketplace}
status: {state: AtLatestKnown, currentCSV: lookout-operator.v2.7.0,
  installedCSV: lookout-operator.v2.7.0, installPlanRef: {name: install-p9m4w, namespace: lookout},
  conditions: [{type: CatalogSourcesUnhealthy, status: "False",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: AllCatalogSourcesHealthy}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-p9m4w, namespace: lookout, creationTimestamp: "2026-12-30T14:25:00Z",
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription,
  name: lookout-operator, controller: false}]}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [lookout-operator.v2.7.0]}
status: {phase: Complete, conditions: [{type: Installed, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z"}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: lookout-operator.v2.7.0, namespace: lookout,
  creationTimestamp: "2026-12-30T13:10:00Z"}
spec: {version: "2.7.0", replaces: lookout-operator.v2.6.0,
  customresourcedefinitions: {owned: [{name: probesets.lookout.example.com, kind: ProbeSet,
  version: v2}]}}
status: {phase: Succeeded, reason: InstallSucceeded, message: "install strategy completed with no
  errors", lastTransitionTime: "2026-12-30T14:26:00Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lookout-operator, namespace: lookout, creationTimestamp: "2026-10-06T09:12:00Z",
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion,
  name: lookout-operator.v2.7.0, controller: false}]}
spec: {replicas: 1, selector: {matchLabels: {app: lookout-operator}},
  template: {metadata: {labels: {app: lookout-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/lookout/operator:2.7.0"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T14:25:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lookout-operator-7c5f8d4b97, namespace: lookout,
  creationTimestamp: "2026-12-30T14:25:00Z", labels: {app: lookout-operator,
  pod-template-hash: "7c5f8d4b97"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: lookout-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lookout-operator,
  pod-template-hash: "7c5f8d4b97"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lookout-operator-7c5f8d4b97-n6gsb, namespace: lookout,
  creationTimestamp: "2026-12-30T14:25:00Z", labels: {app: lookout-operator,
  pod-template-hash: "7c5f8d4b97"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lookout-operator-7c5f8d4b97, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/lookout/operator:2.7.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:25:00Z"}}}]}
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
metadata: {namespace: lookout, name: lookout-operator-7c5f8d4b97-n6gsb,
  creationTimestamp: "2026-12-30T14:25:00Z"}
container: manager
previous: false
text: |
  2026-12-30T14:29:02Z INFO reconciling {"probeset": "lookout/main"}
  2026-12-30T14:29:02Z INFO 14 targets, none changed
  2026-12-30T14:29:02Z INFO done {"requeueAfter": "10m"}
