apiVersion: v1
kind: Namespace
metadata: {name: edge, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: {name: ferrygate, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', generation: 3}
spec: {interval: 1h, url: 'oci://registry.example.com/charts/ferrygate', ref: {tag: 1.8.0}}
status: {observedGeneration: 3, conditions: [{type: Ready, status: 'True', reason: Succeeded, message: stored artifact
        for tag 1.8.0, lastTransitionTime: '2026-12-30T13:32:10Z'}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: ferrygate, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', generation: 4, finalizers: [
    finalizers.fluxcd.io]}
spec: {interval: 15m, chartRef: {kind: OCIRepository, name: ferrygate}, upgrade: {crds: CreateReplace, strategy: {
      name: RetryOnFailure, retryInterval: 5m}}}
status: {observedGeneration: 4, lastAttemptedRevision: 1.8.0, lastAttemptedReleaseAction: upgrade, failures: 10, upgradeFailures: 10,
  history: [{name: ferrygate, namespace: edge, chartName: ferrygate, chartVersion: 1.7.2, version: 3, status: deployed}],
  conditions: [{type: Ready, status: 'False', reason: UpgradeFailed, message: 'Helm upgrade failed for release
        edge/ferrygate with chart ferrygate@1.8.0: failed to apply CustomResourceDefinitions: failed to create
        CustomResourceDefinition backendtrusts.routing.example.com: customresourcedefinitions.apiextensions.k8s.io
        "backendtrusts.routing.example.com" is forbidden: ValidatingAdmissionPolicy ''no-downgrades.routing.example.com''
        with binding ''no-downgrades.routing.example.com'' denied request: These definitions are older than
        bundle v2.3.0 and may not be installed over it.', lastTransitionTime: '2026-12-30T13:32:10Z', observedGeneration: 4},
    {type: Released, status: 'False', reason: UpgradeFailed, message: 'Helm upgrade failed for release edge/ferrygate
        with chart ferrygate@1.8.0: failed to apply CustomResourceDefinitions: failed to create CustomResourceDefinition
        backendtrusts.routing.example.com: customresourcedefinitions.apiextensions.k8s.io "backendtrusts.routing.example.com"
        is forbidden: ValidatingAdmissionPolicy ''no-downgrades.routing.example.com'' with binding ''no-downgrades.routing.example.com''
        denied request: These definitions are older than bundle v2.3.0 and may not be installed over it.',
      lastTransitionTime: '2026-12-30T13:32:10Z', observedGeneration: 4}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: no-downgrades.routing.example.com, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {failurePolicy: Fail, matchConstraints: {resourceRules: [{apiGroups: [apiextensions.k8s.io], apiVersions: [
          v1], operations: [CREATE, UPDATE], resources: [customresourcedefinitions]}]}, validations: [{expression: 'object.spec.group
        != "routing.example.com" || !object.metadata.annotations["routing.example.com/bundle"].matches("^v2[.][0-2][.]")',
      message: These definitions are older than bundle v2.3.0 and may not be installed over it., reason: Forbidden}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: no-downgrades.routing.example.com, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {policyName: no-downgrades.routing.example.com, validationActions: [Deny]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backendtrusts.routing.example.com, creationTimestamp: '2026-10-19T07:41:15Z', annotations: {routing.example.com/bundle: v2.3.1}}
spec: {group: routing.example.com, scope: Namespaced, names: {kind: BackendTrust, plural: backendtrusts}, versions: [
    {name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: webroutes.routing.example.com, creationTimestamp: '2026-10-19T07:41:15Z', annotations: {routing.example.com/bundle: v2.3.1}}
spec: {group: routing.example.com, scope: Namespaced, names: {kind: WebRoute, plural: webroutes}, versions: [{name: v1,
      served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.ferrygate.v3, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', labels: {
    name: ferrygate, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyT3pRcURNQkNFWDBYMnJHTFNINm5QWVMrOWxDVlpyYUFtSk51Q1NONjlTUXJ0cGJlWjJXOTNaNGNWRjRLdWdJR2MyMFprZ3JMSW9iZW84b1QwbU1NWE9UK1pOVWFINktaMU1GSHVNS1BudXlZN200MTA0bVVqejVWb0tuSHBtN1k3aWs2Y2JtbmZNL0xUSitKTGwwbDc1U2JMbjh0d3RhTkRUWVV5aTUwcHRnbVJVUTkwbko4dHhLaVJNWnUvMVg4dFFkUnRMU0dFOEFZNUdkTjI1Z0FBQUE9PQ==}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ferrygate, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: ferrygate, meta.helm.sh/release-namespace: edge}}
spec: {replicas: 1, selector: {matchLabels: {app: ferrygate}}, template: {metadata: {labels: {app: ferrygate}}, spec: {
      containers: [{name: controller, image: 'registry.example.com/ferrygate/controller:1.7.2'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ferrygate-c5bc969668, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: ferrygate,
    pod-template-hash: c5bc969668}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: ferrygate, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ferrygate, pod-template-hash: c5bc969668}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ferrygate-c5bc969668-wzlgf, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: ferrygate,
    pod-template-hash: c5bc969668}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ferrygate-c5bc969668,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: controller, image: 'registry.example.com/ferrygate/controller:1.7.2'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: ferrygate.1885f32bd166f361, namespace: edge, creationTimestamp: '2026-12-30T13:32:10Z'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, namespace: edge, name: ferrygate}
type: Warning
reason: UpgradeFailed
message: 'Helm upgrade failed for release edge/ferrygate with chart ferrygate@1.8.0: failed to apply CustomResourceDefinitions:
  failed to create CustomResourceDefinition backendtrusts.routing.example.com: customresourcedefinitions.apiextensions.k8s.io
  "backendtrusts.routing.example.com" is forbidden: ValidatingAdmissionPolicy ''no-downgrades.routing.example.com''
  with binding ''no-downgrades.routing.example.com'' denied request: These definitions are older than bundle
  v2.3.0 and may not be installed over it.'
count: 10
firstTimestamp: '2026-12-30T13:32:10Z'
lastTimestamp: '2026-12-30T14:17:40Z'
source: {component: helm-controller}
