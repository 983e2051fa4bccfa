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
  generation: 2}
spec: {interval: 10m, upgrade: {remediation: {retries: 0}}, chart: {spec: {chart: tallyvault, version: 7.0.0, sourceRef: {
        kind: HelmRepository, name: tallyvault}}}}
status: {observedGeneration: 2, lastAttemptedRevision: 7.0.0, conditions: [{type: Stalled, status: 'True', reason: RetriesExceeded,
      message: Failed to upgrade after 1 attempt(s), lastTransitionTime: '2026-12-30T13:36:09Z'}, {type: Ready,
      status: 'False', reason: UpgradeFailed, message: 'Helm upgrade failed for release metrics/tallyvault
        with chart tallyvault@7.0.0: cannot patch "tallyvault-writer" with kind StatefulSet: Internal error
        occurred: failed calling webhook "shrink-guard.tallyvault.example.com": failed to call webhook: Post
        "https://tallyvault-stepper.metrics.svc:443/admit/shrink?timeout=10s": tls: failed to verify certificate:
        x509: certificate is valid for stepper.metrics.svc, not tallyvault-stepper.metrics.svc', lastTransitionTime: '2026-12-30T13:36:09Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tallyvault.v1, namespace: metrics, uid: 896e76e1-6b05-45b0-94e4-4df61b7e580e, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {name: tallyvault, owner: helm, status: deployed, version: '1'}}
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
            --tls.secret=stepper-cert]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tallyvault-stepper-s87spjnch5, namespace: metrics, uid: 7b64e7c5-1747-4d14-ad97-fc8bdf110709, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {app: tallyvault-stepper, pod-template-hash: s87spjnch5}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: tallyvault-stepper, uid: 3a9106dd-3382-4bd6-b3b8-b1400e1fa2fe, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tallyvault-stepper, pod-template-hash: s87spjnch5}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tallyvault-stepper-s87spjnch5-kvglq, namespace: metrics, uid: 75ddaa47-3f84-4b9a-a0dd-36650557f730,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: tallyvault-stepper, pod-template-hash: s87spjnch5},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tallyvault-stepper-s87spjnch5, uid: 7b64e7c5-1747-4d14-ad97-fc8bdf110709,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: stepper, image: 'registry.example.com/tallyvault/stepper:0.31.0',
      args: [--tls.enabled=true, --tls.secret=stepper-cert]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: stepper, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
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
endpoints: [{addresses: [10.244.1.37], conditions: {ready: true}, targetRef: {kind: Pod, name: tallyvault-stepper-s87spjnch5-kvglq,
      namespace: metrics}}]
---
apiVersion: v1
kind: Secret
metadata: {name: stepper-cert, namespace: metrics, uid: 6e805f39-1b54-4dce-a9c8-3ec57a64c74d, creationTimestamp: '2026-12-30T13:31:04Z'}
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
  annotations: {meta.helm.sh/release-name: tallyvault, meta.helm.sh/release-namespace: metrics}, generation: 1}
spec: {replicas: 1, serviceName: tallyvault-writer, selector: {matchLabels: {app: tallyvault-writer}}, template: {
    metadata: {labels: {app: tallyvault-writer}}, spec: {containers: [{name: writer, image: 'registry.example.com/tallyvault/server:2.17.0'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: tallyvault-writer-g9p6xg4lt5,
  updateRevision: tallyvault-writer-g9p6xg4lt5}
---
apiVersion: v1
kind: Pod
metadata: {name: tallyvault-writer-0, namespace: metrics, uid: 8320e8cc-9d15-4cae-bff8-465e59877cba, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: tallyvault-writer, controller-revision-hash: tallyvault-writer-g9p6xg4lt5}, ownerReferences: [
    {apiVersion: apps/v1, kind: StatefulSet, name: tallyvault-writer, uid: bb750b61-7845-4f80-b668-5b576a4b2478,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: writer, image: 'registry.example.com/tallyvault/server:2.17.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: writer, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: tallyvault.1885f7244f180004, namespace: metrics, uid: 2308ef98-adfd-468f-9e82-d7fbd265400d, creationTimestamp: '2026-12-30T13:36:09Z'}
involvedObject: {kind: HelmRelease, namespace: metrics, name: tallyvault}
type: Warning
reason: UpgradeFailed
message: 'Helm upgrade failed for release metrics/tallyvault with chart tallyvault@7.0.0: cannot patch "tallyvault-writer"
  with kind StatefulSet: Internal error occurred: failed calling webhook "shrink-guard.tallyvault.example.com":
  failed to call webhook: Post "https://tallyvault-stepper.metrics.svc:443/admit/shrink?timeout=10s": tls:
  failed to verify certificate: x509: certificate is valid for stepper.metrics.svc, not tallyvault-stepper.metrics.svc'
count: 1
firstTimestamp: '2026-12-30T13:36:09Z'
lastTimestamp: '2026-12-30T13:36:09Z'
source: {component: helm-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: metrics, name: tallyvault-stepper-s87spjnch5-kvglq, creationTimestamp: '2026-12-30T14:20:00Z'}
container: stepper
previous: false
text: |
  ts=2026-12-30T13:31:04Z level=info msg="made a self-signed key pair" secret=stepper-cert
  ts=2026-12-30T13:31:04Z level=info msg="wrote CA to webhook" name=shrink-guard-metrics
  2026/12/30 13:36:09 http: TLS handshake error from 10.244.0.1:50418: remote error: tls: bad certificate
  ts=2026-12-30T14:19:02Z level=info msg="no group needs a step"
