apiVersion: v1
kind: Namespace
metadata: {name: tracing, creationTimestamp: "2026-12-30T13:33:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-marketplace, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: community, namespace: openshift-marketplace,
  creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {sourceType: grpc, image: "registry.example.com/catalog:v4"}
status: {connectionState: {lastObservedState: READY, lastConnect: "2026-12-30T12:02:00Z"}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: spanloom-operator, namespace: tracing, creationTimestamp: "2026-12-30T13:34:00Z"}
spec: {name: spanloom-operator, channel: stable, source: community,
  sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status:
  state: AtLatestKnown
  currentCSV: spanloom-operator.v1.14.0
  installedCSV: spanloom-operator.v1.14.0
  installPlanRef: {name: install-p8c4t, namespace: tracing}
  conditions: [{type: CatalogSourcesUnhealthy, status: "False", reason: AllCatalogSourcesHealthy,
    lastTransitionTime: "2026-12-30T13:34:00Z"}]
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-p8c4t, namespace: tracing, creationTimestamp: "2026-12-30T13:34:00Z"}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [spanloom-operator.v1.14.0]}
status: {phase: Complete, conditions: [{type: Installed, status: "True",
  lastTransitionTime: "2026-12-30T13:34:12Z"}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: spanloom-operator.v1.14.0, namespace: tracing,
  creationTimestamp: "2026-12-30T13:34:10Z", annotations: {olm.operatorGroup: tracing,
  olm.operatorNamespace: tracing, olm.targetNamespaces: tracing}}
spec:
  version: "1.14.0"
  displayName: Spanloom
  installModes: [{type: OwnNamespace, supported: true}, {type: SingleNamespace, supported: true},
    {type: MultiNamespace, supported: false}, {type: AllNamespaces, supported: true}]
  customresourcedefinitions: {owned: [{name: tracestores.spanloom.example.com, kind: TraceStore,
    version: v1}]}
  install:
    strategy: deployment
    spec:
      deployments:
      - name: spanloom-operator
        spec:
          replicas: 1
          selector: {matchLabels: {app: spanloom-operator}}
          template: {metadata: {labels: {app: spanloom-operator}},
            spec: {containers: [{name: manager,
            image: "registry.example.com/spanloom/operator:1.14.0"}]}}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: "install strategy completed with no errors"
  lastTransitionTime: "2026-12-30T14:12:00Z"
  conditions:
  - {phase: Failed, reason: NoOperatorGroup, message: "csv in namespace with no operatorgroups",
    lastTransitionTime: "2026-12-30T13:34:13Z"}
  - {phase: Succeeded, reason: InstallSucceeded,
    message: "install strategy completed with no errors",
    lastTransitionTime: "2026-12-30T14:12:00Z"}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tracestores.spanloom.example.com, creationTimestamp: "2026-12-30T13:34:09Z"}
spec: {group: spanloom.example.com, scope: Namespaced, names: {kind: TraceStore,
  plural: tracestores}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-12-30T13:34:09Z"}]}
---
apiVersion: v1
kind: Event
metadata: {name: spanloom-operator.v1.14.0.18f60e29094890b8, namespace: tracing}
type: Warning
reason: NoOperatorGroup
involvedObject: {kind: ClusterServiceVersion, name: spanloom-operator.v1.14.0, namespace: tracing}
message: "csv in namespace with no operatorgroups"
count: 41
firstTimestamp: "2026-12-30T13:34:13Z"
lastTimestamp: "2026-12-30T14:10:30Z"
source: {component: operator-lifecycle-manager}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: tracing, namespace: tracing, creationTimestamp: "2026-12-30T14:11:00Z"}
spec: {targetNamespaces: [tracing]}
status: {namespaces: [tracing]}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: spanloom-operator
  namespace: tracing
  creationTimestamp: "2026-12-30T14:12:00Z"
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion,
    name: spanloom-operator.v1.14.0, controller: true}]
  annotations: {deployment.kubernetes.io/revision: "1"}
  generation: 1
spec: {replicas: 1, selector: {matchLabels: {app: spanloom-operator}},
  template: {metadata: {labels: {app: spanloom-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/spanloom/operator:1.14.0"}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:12:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:12:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: spanloom-operator-66f8b9d7c5
  namespace: tracing
  creationTimestamp: "2026-12-30T14:12:00Z"
  labels: {app: spanloom-operator, pod-template-hash: "66f8b9d7c5"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: spanloom-operator,
    controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: spanloom-operator, pod-template-hash: "66f8b9d7c5"}}
  template: {metadata: {labels: {app: spanloom-operator, pod-template-hash: "66f8b9d7c5"}},
    spec: {containers: [{name: manager, image: "registry.example.com/spanloom/operator:1.14.0"}]}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: spanloom-operator-66f8b9d7c5-v3jhx
  namespace: tracing
  creationTimestamp: "2026-12-30T14:12:00Z"
  labels: {app: spanloom-operator, pod-template-hash: "66f8b9d7c5"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: spanloom-operator-66f8b9d7c5,
    controller: true}]
spec: {containers: [{name: manager, image: "registry.example.com/spanloom/operator:1.14.0"}],
  nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:12:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:12:00Z"}]
  containerStatuses: [{name: manager, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:12:00Z"}}}]
