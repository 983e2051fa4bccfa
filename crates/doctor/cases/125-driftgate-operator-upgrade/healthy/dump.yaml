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
metadata: {name: driftgate, namespace: driftgate, creationTimestamp: '2026-12-30T14:08:20Z'}
spec: {name: driftgate, channel: stable, source: partner-catalog, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status: {state: AtLatestKnown, currentCSV: driftgate.v1.7.0, installedCSV: driftgate.v1.7.0, installPlanRef: {apiVersion: operators.coreos.com/v1alpha1,
    kind: InstallPlan, name: install-r7wkd, namespace: driftgate}, conditions: [{type: CatalogSourcesUnhealthy,
      status: 'False', reason: AllCatalogSourcesHealthy, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-r7wkd, namespace: driftgate, creationTimestamp: '2026-12-30T14:08:20Z', ownerReferences: [{
      apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, name: driftgate, controller: false}]}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [driftgate.v1.7.0]}
status: {phase: Complete, conditions: [{type: Installed, status: 'True', lastTransitionTime: '2026-12-30T14:08:20Z'}],
  plan: [{resolving: driftgate.v1.7.0, resource: {kind: ClusterServiceVersion, name: driftgate.v1.7.0}, status: Present},
    {resolving: driftgate.v1.7.0, resource: {kind: CustomResourceDefinition, name: syncpolicies.driftgate.example.com},
      status: Present}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: driftgate.v1.7.0, namespace: driftgate, creationTimestamp: '2026-12-30T14:08:20Z'}
spec: {version: 1.7.0, replaces: driftgate.v1.6.2, installModes: [{type: OwnNamespace, supported: true}], customresourcedefinitions: {
    owned: [{name: syncpolicies.driftgate.example.com, kind: SyncPolicy, version: v1}]}, install: {strategy: deployment,
    spec: {deployments: [{name: driftgate-operator}]}}}
status: {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2026-12-30T14:08:20Z'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: syncpolicies.driftgate.example.com, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {group: driftgate.example.com, scope: Namespaced, names: {kind: SyncPolicy, plural: syncpolicies}, versions: [
    {name: v1, served: true, storage: false}, {name: v1beta1, served: true, storage: true}]}
status: {storedVersions: [v1beta1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: driftgate-operator, namespace: driftgate, creationTimestamp: '2026-10-19T07:41:15Z', generation: 2,
  ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: driftgate.v1.7.0,
      controller: false}]}
spec: {replicas: 1, selector: {matchLabels: {app: driftgate-operator}}, template: {metadata: {labels: {app: driftgate-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/driftgate/operator:1.7.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: driftgate-operator-87554c4f95, namespace: driftgate, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    app: driftgate-operator, pod-template-hash: 87554c4f95}, annotations: {deployment.kubernetes.io/revision: '2'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: driftgate-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: driftgate-operator, pod-template-hash: 87554c4f95}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: driftgate-operator-87554c4f95-xlcjd, namespace: driftgate, creationTimestamp: '2026-12-30T14:08:20Z',
  labels: {app: driftgate-operator, pod-template-hash: 87554c4f95}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: driftgate-operator-87554c4f95, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager, image: 'registry.example.com/driftgate/operator:1.7.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:20Z'}], containerStatuses: [
    {name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}]}
