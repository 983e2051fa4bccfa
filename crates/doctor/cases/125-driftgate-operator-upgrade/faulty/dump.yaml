apiVersion: v1
kind: Namespace
metadata: {name: driftgate, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-marketplace, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: partner-catalog, namespace: openshift-marketplace, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/partner:v4'}
status: {connectionState: {lastObservedState: READY, lastConnect: '2026-12-30T12:58:40Z'}}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: driftgate, namespace: driftgate, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {targetNamespaces: [driftgate]}
status: {namespaces: [driftgate]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: driftgate, namespace: driftgate, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {name: driftgate, channel: stable, source: partner-catalog, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status: {state: UpgradePending, currentCSV: driftgate.v1.7.0, installedCSV: driftgate.v1.6.2, installPlanRef: {apiVersion: operators.coreos.com/v1alpha1,
    kind: InstallPlan, name: install-m4tzq, namespace: driftgate}, conditions: [{type: CatalogSourcesUnhealthy,
      status: 'False', reason: AllCatalogSourcesHealthy, lastTransitionTime: '2026-10-19T07:41:15Z'}, {type: InstallPlanFailed,
      status: 'True', reason: InstallComponentFailed, lastTransitionTime: '2026-12-30T13:32:19Z'}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-m4tzq, namespace: driftgate, creationTimestamp: '2026-12-30T13:32:10Z', ownerReferences: [{
      apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, name: driftgate, controller: false}]}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [driftgate.v1.7.0]}
status: {phase: Failed, conditions: [{type: Installed, status: 'False', reason: InstallComponentFailed, message: 'error
        updating CRD: syncpolicies.driftgate.example.com: Operation cannot be fulfilled on customresourcedefinitions.apiextensions.k8s.io
        "syncpolicies.driftgate.example.com": the object has been modified; please apply your changes to the
        latest version and try again', lastTransitionTime: '2026-12-30T13:32:19Z'}], plan: [{resolving: driftgate.v1.7.0,
      resource: {kind: ClusterServiceVersion, name: driftgate.v1.7.0}, status: Created}, {resolving: driftgate.v1.7.0,
      resource: {kind: CustomResourceDefinition, name: syncpolicies.driftgate.example.com}, status: Unknown}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: driftgate.v1.7.0, namespace: driftgate, creationTimestamp: '2026-12-30T13:32:10Z'}
spec: {version: 1.7.0, replaces: driftgate.v1.6.2, installModes: [{type: OwnNamespace, supported: true}], customresourcedefinitions: {
    owned: [{name: syncpolicies.driftgate.example.com, kind: SyncPolicy, version: v1}]}, install: {strategy: deployment,
    spec: {deployments: [{name: driftgate-operator}]}}}
status: {phase: Pending, reason: RequirementsNotMet, message: one or more requirements couldn't be found, requirementStatus: [
    {group: apiextensions.k8s.io, version: v1, kind: CustomResourceDefinition, name: syncpolicies.driftgate.example.com,
      status: NotPresent, message: CRD version not served}], lastTransitionTime: '2026-12-30T13:32:10Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: driftgate.v1.6.2, namespace: driftgate, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {version: 1.6.2, installModes: [{type: OwnNamespace, supported: true}], customresourcedefinitions: {owned: [
      {name: syncpolicies.driftgate.example.com, kind: SyncPolicy, version: v1beta1}]}, install: {strategy: deployment,
    spec: {deployments: [{name: driftgate-operator}]}}}
status: {phase: Replacing, reason: BeingReplaced, message: 'being replaced by csv: driftgate.v1.7.0', lastTransitionTime: '2026-12-30T13:32:10Z'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: syncpolicies.driftgate.example.com, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {group: driftgate.example.com, scope: Namespaced, names: {kind: SyncPolicy, plural: syncpolicies}, versions: [
    {name: v1beta1, served: true, storage: true}]}
status: {storedVersions: [v1beta1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: driftgate-operator, namespace: driftgate, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1,
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: driftgate.v1.6.2,
      controller: false}]}
spec: {replicas: 1, selector: {matchLabels: {app: driftgate-operator}}, template: {metadata: {labels: {app: driftgate-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/driftgate/operator:1.6.2'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: driftgate-operator-449f94cbbf, namespace: driftgate, creationTimestamp: '2026-10-19T07:41:15Z', labels: {
    app: driftgate-operator, pod-template-hash: 449f94cbbf}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: driftgate-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: driftgate-operator, pod-template-hash: 449f94cbbf}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: driftgate-operator-449f94cbbf-49b77, namespace: driftgate, creationTimestamp: '2026-10-19T07:41:15Z',
  labels: {app: driftgate-operator, pod-template-hash: 449f94cbbf}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: driftgate-operator-449f94cbbf, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager, image: 'registry.example.com/driftgate/operator:1.6.2'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
