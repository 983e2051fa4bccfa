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
  creationTimestamp: "2026-12-30T13:34:10Z"}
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
status: {phase: Failed, reason: NoOperatorGroup, message: "csv in namespace with no operatorgroups",
  lastTransitionTime: "2026-12-30T13:34:13Z", conditions: [{phase: Failed, reason: NoOperatorGroup,
  message: "csv in namespace with no operatorgroups", lastTransitionTime: "2026-12-30T13:34:13Z"}]}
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
lastTimestamp: "2026-12-30T14:18:30Z"
source: {component: operator-lifecycle-manager}
