apiVersion: v1
kind: Namespace
metadata: {name: metrics, uid: e3c288ab-677d-4734-afc4-41c03ed4397b, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 2beeca91-986d-4525-9dcd-92332a513868, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: tallyvault, namespace: metrics, uid: a2960ae8-c4eb-4789-8276-9c8b87729345, creationTimestamp: '2026-11-09T08:12:40Z'}
spec: {url: 'https://charts.example.com/tallyvault'}
status: {conditions: [{type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: tallyvault, namespace: metrics, uid: 81bc9b81-c7bb-4e45-8c58-c295f59d8ba4, creationTimestamp: '2026-11-09T08:12:40Z',
  generation: 3}
spec: {interval: 10m, upgrade: {remediation: {retries: 0}}, chart: {spec: {chart: tallyvault, version: 7.0.2, sourceRef: {
        kind: HelmRepository, name: tallyvault}}}}
status: {observedGeneration: 3, lastAttemptedRevision: 7.0.2, conditions: [{type: Ready, status: 'True', reason: UpgradeSucceeded,
      message: Helm upgrade succeeded for release metrics/tallyvault.v3 with chart tallyvault@7.0.2, lastTransitionTime: '2026-12-30T14:08:02Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tallyvault.v1, namespace: metrics, uid: 896e76e1-6b05-45b0-94e4-4df61b7e580e, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {name: tallyvault, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tallyvault.v2, namespace: metrics, uid: b31e49db-77a8-4651-a9d9-59d33852cb85, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {name: tallyvault, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tallyvault-stepper, namespace: metrics, uid: 3a9106dd-3382-4bd6-b3b8-b1400e1fa2fe, creationTimestamp: '2026-11-09T08:12:40Z',
  annotations: {meta.helm.sh/release-name: tallyvault, meta.helm.sh/release-namespace: metrics}, generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: tallyvault-stepper}}, template: {metadata: {labels: {app: tallyvault-stepper}},
    spec: {containers: [{name: stepper, image: 'registry.example.com/tallyvault/stepper:0.31.0', args: [--tls.enabled=true,
            --tls.secret=stepper-cert, --tls.hostname=tallyvault-stepper.metrics.svc]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:06:12Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:06:12Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tallyvault-stepper-zz6fldjppc, namespace: metrics, uid: c4771ff6-9207-4c3c-b81d-dc00beafee83, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {app: tallyvault-stepper, pod-template-hash: zz6fldjppc}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: tallyvault-stepper, uid: 3a9106dd-3382-4bd6-b3b8-b1400e1fa2fe, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tallyvault-stepper, pod-template-hash: zz6fldjppc}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tallyvault-stepper-zz6fldjppc-kwcpv, namespace: metrics, uid: 81887da2-c27d-4596-9882-742aa1e4993d,
  creationTimestamp: '2026-12-30T14:06:12Z', labels: {app: tallyvault-stepper, pod-template-hash: zz6fldjppc},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tallyvault-stepper-zz6fldjppc, uid: c4771ff6-9207-4c3c-b81d-dc00beafee83,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: stepper, image: 'registry.example.com/tallyvault/stepper:0.31.0',
      args: [--tls.enabled=true, --tls.secret=stepper-cert, --tls.hostname=tallyvault-stepper.metrics.svc]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:12Z'}], containerStatuses: [
    {name: stepper, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:12Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: tallyvault-stepper, namespace: metrics, uid: db5055c4-8322-4060-a864-48183b47c0a8, creationTimestamp: '2026-12-30T13:31:04Z'}
spec: {selector: {app: tallyvault-stepper}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: tallyvault-stepper-qlszb, namespace: metrics, uid: 22f83bd3-2faa-4f99-9c41-c6cf56806f31, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {kubernetes.io/service-name: tallyvault-stepper}}
addressType: IPv4
ports: [{port: 8443}]
endpoints: [{addresses: [10.244.1.37], conditions: {ready: true}, targetRef: {kind: Pod, name: tallyvault-stepper-zz6fldjppc-kwcpv,
      namespace: metrics}}]
---
apiVersion: v1
kind: Secret
metadata: {name: stepper-cert, namespace: metrics, uid: 6e805f39-1b54-4dce-a9c8-3ec57a64c74d, creationTimestamp: '2026-12-30T14:06:12Z'}
type: Opaque
data: {ca: cmVkYWN0ZWQ=, cert: cmVkYWN0ZWQ=, key: cmVkYWN0ZWQ=}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: shrink-guard-metrics, uid: 04c88b77-c30c-48d0-8664-b8bff7183d4a, creationTimestamp: '2026-12-30T13:31:04Z',
  annotations: {meta.helm.sh/release-name: tallyvault, meta.helm.sh/release-namespace: metrics}}
webhooks: [{name: shrink-guard.tallyvault.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [
      v1], clientConfig: {caBundle: LS0tLS1CRUdJTg==, service: {name: tallyvault-stepper, namespace: metrics,
        path: /admit/shrink, port: 443}}, rules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE,
          UPDATE], resources: [statefulsets]}], namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: metrics}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: tallyvault-writer, namespace: metrics, uid: bb750b61-7845-4f80-b668-5b576a4b2478, creationTimestamp: '2026-11-09T08:12:40Z',
  annotations: {meta.helm.sh/release-name: tallyvault, meta.helm.sh/release-namespace: metrics}, generation: 2}
spec: {replicas: 1, serviceName: tallyvault-writer, selector: {matchLabels: {app: tallyvault-writer}}, template: {
    metadata: {labels: {app: tallyvault-writer}}, spec: {containers: [{name: writer, image: 'registry.example.com/tallyvault/server:3.0.0'}]}}}
status: {observedGeneration: 2, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: tallyvault-writer-gbj8gvbwpw,
  updateRevision: tallyvault-writer-gbj8gvbwpw}
---
apiVersion: v1
kind: Pod
metadata: {name: tallyvault-writer-0, namespace: metrics, uid: 8320e8cc-9d15-4cae-bff8-465e59877cba, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {app: tallyvault-writer, controller-revision-hash: tallyvault-writer-gbj8gvbwpw}, ownerReferences: [
    {apiVersion: apps/v1, kind: StatefulSet, name: tallyvault-writer, uid: bb750b61-7845-4f80-b668-5b576a4b2478,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: writer, image: 'registry.example.com/tallyvault/server:3.0.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:12Z'}], containerStatuses: [
    {name: writer, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:12Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tallyvault.v3, namespace: metrics, uid: 6018300b-95d2-4be0-8a13-f02ccdefa2d0, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {name: tallyvault, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
