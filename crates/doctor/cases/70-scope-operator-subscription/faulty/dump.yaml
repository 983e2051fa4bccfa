apiVersion: v1
kind: Namespace
metadata: {name: shared-services, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: compute-0, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:19:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: shared, namespace: shared-services, creationTimestamp: "2026-10-06T08:12:40Z"}
spec: {targetNamespaces: [shared-services]}
status: {namespaces: [shared-services]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: paddock-operator, namespace: shared-services,
  creationTimestamp: "2026-12-30T13:23:49Z"}
spec: {name: paddock-operator, channel: stable, installPlanApproval: Automatic,
  source: partner-catalog, sourceNamespace: openshift-marketplace}
status:
  state: AtLatestKnown
  currentCSV: paddock-operator.v1.6.0
  installedCSV: paddock-operator.v1.6.0
  installPlanRef: {name: install-m4v9t, namespace: shared-services}
  conditions: [{type: CatalogSourcesUnhealthy, status: "False", reason: AllCatalogSourcesHealthy,
    lastTransitionTime: "2026-12-30T13:23:50Z"}]
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-m4v9t, namespace: shared-services,
  creationTimestamp: "2026-12-30T13:24:09Z"}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [paddock-operator.v1.6.0]}
status:
  phase: Complete
  conditions: [{type: Installed, status: "True", lastTransitionTime: "2026-12-30T13:24:16Z"}]
  plan:
  - {resolving: paddock-operator.v1.6.0, status: Created, resource: {kind: ClusterServiceVersion,
    name: paddock-operator.v1.6.0}}
  - {resolving: paddock-operator.v1.6.0, status: Created, resource: {kind: CustomResourceDefinition,
    name: scopes.paddock.example.com}}
  - {resolving: paddock-operator.v1.6.0, status: Created, resource: {kind: ServiceAccount,
    name: paddock-operator}}
  - {resolving: paddock-operator.v1.6.0, status: Created, resource: {kind: ClusterRole,
    name: paddock-operator.v1.6.0-7c5d9f8b64}}
  - {resolving: paddock-operator.v1.6.0, status: Created, resource: {kind: ClusterRoleBinding,
    name: paddock-operator.v1.6.0-7c5d9f8b64}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: paddock-operator.v1.6.0, namespace: shared-services,
  creationTimestamp: "2026-12-30T13:24:13Z", annotations: {olm.operatorGroup: shared,
  olm.targetNamespaces: shared-services}}
spec:
  version: "1.6.0"
  installModes: [{type: OwnNamespace, supported: true}]
  customresourcedefinitions: {owned: [{name: scopes.paddock.example.com, kind: Scope, version: v1}]}
  install:
    strategy: deployment
    spec:
      clusterPermissions: [{serviceAccountName: paddock-operator,
        rules: [{apiGroups: [paddock.example.com], resources: [scopes], verbs: ["*"]}]}]
      deployments:
      - name: paddock-operator
        spec:
          selector: {matchLabels: {app: paddock-operator}}
          template: {metadata: {labels: {app: paddock-operator}},
            spec: {serviceAccountName: paddock-operator, containers: [{name: manager,
            image: "registry.example.com/paddock/operator:1.6.0"}]}}
status:
  phase: Pending
  reason: RequirementsNotMet
  message: "one or more requirements couldn't be found"
  lastTransitionTime: "2026-12-30T13:24:14Z"
  conditions: [{phase: Pending, reason: RequirementsNotMet,
    message: "one or more requirements couldn't be found",
    lastTransitionTime: "2026-12-30T13:24:14Z"}]
  requirementStatus:
  - {group: apiextensions.k8s.io, version: v1, kind: CustomResourceDefinition,
    name: scopes.paddock.example.com, status: Present,
    message: "CRD is present and Established condition is true"}
  - group: ""
    version: v1
    kind: ServiceAccount
    name: paddock-operator
    status: PresentNotSatisfied
    message: "Policy rule not satisfied for service account"
    dependents:
    - group: rbac.authorization.k8s.io
      version: v1
      kind: PolicyRule
      status: NotSatisfied
      message: "cluster
        rule:{\"verbs\":[\"*\"],\"apiGroups\":[\"paddock.example.com\"],\"resources\":[\"scopes\"]}"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scopes.paddock.example.com, creationTimestamp: "2026-12-30T13:24:13Z"}
spec: {group: paddock.example.com, scope: Namespaced, names: {kind: Scope, plural: scopes},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  reason: InitialNamesAccepted, lastTransitionTime: "2026-12-30T13:24:13Z"}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: paddock-operator, namespace: shared-services,
  creationTimestamp: "2026-12-30T13:24:14Z"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: shared-services, creationTimestamp: "2026-10-06T08:12:40Z"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: auditor, namespace: shared-services, creationTimestamp: "2026-10-06T08:12:40Z"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: paddock-operator.v1.6.0-7c5d9f8b64, creationTimestamp: "2026-12-30T13:24:15Z",
  labels: {olm.owner: paddock-operator.v1.6.0, olm.owner.kind: ClusterServiceVersion,
  olm.owner.namespace: shared-services}}
rules: [{apiGroups: [paddock.example.com], resources: [scopes], verbs: ["*"]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: node-auditor, creationTimestamp: "2026-10-06T08:12:40Z"}
rules: [{apiGroups: [""], resources: [nodes], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: node-auditor, creationTimestamp: "2026-10-06T08:12:40Z"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: node-auditor}
subjects: [{kind: ServiceAccount, name: auditor, namespace: shared-services}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: licenses, namespace: shared-services, creationTimestamp: "2026-10-06T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: licenses}},
  template: {metadata: {labels: {app: licenses}}, spec: {containers: [{name: main,
  image: "registry.example.com/apps/licenses:1.15.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: licenses-4cd9c9f8b7, updateRevision: licenses-4cd9c9f8b7}
---
apiVersion: v1
kind: Pod
metadata: {name: licenses-0, namespace: shared-services, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: licenses, controller-revision-hash: licenses-4cd9c9f8b7},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: licenses, controller: true}]}
spec: {nodeName: compute-0, containers: [{name: main,
  image: "registry.example.com/apps/licenses:1.15.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
