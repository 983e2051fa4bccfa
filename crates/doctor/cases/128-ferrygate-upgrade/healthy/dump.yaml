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
metadata: {name: ferrygate, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', generation: 5, finalizers: [
    finalizers.fluxcd.io]}
spec: {interval: 15m, chartRef: {kind: OCIRepository, name: ferrygate}, upgrade: {crds: Skip, strategy: {name: RetryOnFailure,
      retryInterval: 5m}}}
status: {observedGeneration: 5, lastAttemptedRevision: 1.8.0, lastAttemptedReleaseAction: upgrade, history: [{name: ferrygate,
      namespace: edge, chartName: ferrygate, chartVersion: 1.8.0, version: 4, status: deployed}], conditions: [
    {type: Ready, status: 'True', reason: UpgradeSucceeded, message: Helm upgrade succeeded for release edge/ferrygate.v4
        with chart ferrygate@1.8.0, lastTransitionTime: '2026-12-30T14:08:20Z', observedGeneration: 5}, {type: Released,
      status: 'True', reason: UpgradeSucceeded, message: Helm upgrade succeeded for release edge/ferrygate.v4
        with chart ferrygate@1.8.0, lastTransitionTime: '2026-12-30T14:08:20Z', observedGeneration: 5}]}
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
metadata: {name: sh.helm.release.v1.ferrygate.v4, namespace: edge, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    name: ferrygate, owner: helm, status: deployed, version: '4'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyT3dRcURNQkJFZjBYMnJCSlRLZUozdEpkZXlwS3NOcUFtSk51Q1NQNjlTUXJ0cGJlWjJiZTdjOENHSzhGWXdVVGU3ek15UVYyVk1EaFVaVUo2THVHTGZEQjJTMUdmbk5rbW0rUUJDd2ErYTNLTDNVbG5YZ3A1YmpyWm5NU2w2MGN4akZMYzhuNWc1R2ZJeEpldXN3N0tHOGVmeTNCMXMwZE5sYktyV3lpMWlZbFJEL1JjbnEzRXFKR3htTC9WZnkyaGE0ZFdRSXp4RGJCZVgzdm1BQUFB}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ferrygate, namespace: edge, creationTimestamp: '2026-10-19T07:41:15Z', generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: ferrygate, meta.helm.sh/release-namespace: edge}}
spec: {replicas: 1, selector: {matchLabels: {app: ferrygate}}, template: {metadata: {labels: {app: ferrygate}}, spec: {
      containers: [{name: controller, image: 'registry.example.com/ferrygate/controller:1.8.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ferrygate-776f69d995, namespace: edge, creationTimestamp: '2026-12-30T14:08:20Z', labels: {app: ferrygate,
    pod-template-hash: 776f69d995}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: ferrygate, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ferrygate, pod-template-hash: 776f69d995}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ferrygate-776f69d995-t577t, namespace: edge, creationTimestamp: '2026-12-30T14:08:20Z', labels: {app: ferrygate,
    pod-template-hash: 776f69d995}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ferrygate-776f69d995,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: controller, image: 'registry.example.com/ferrygate/controller:1.8.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:20Z'}], containerStatuses: [
    {name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}]}
