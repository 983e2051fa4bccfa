apiVersion: v1
kind: Namespace
metadata: {name: preview, creationTimestamp: "2026-12-30T13:27:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1.example.com, creationTimestamp: "2026-11-02T07:29:00Z"}
status:
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-11-02T07:30:00Z",
    lastHeartbeatTime: "2026-12-30T14:19:21Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.wexring-checkout-preview-split-payments-form.v1,
  namespace: preview, creationTimestamp: "2026-12-30T13:28:00Z", labels: {name:
  wexring-checkout-preview-split-payments-form, owner: helm, status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wexring-operator, namespace: preview, creationTimestamp: "2026-12-30T13:28:00Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm}, annotations:
  {meta.helm.sh/release-name: wexring-checkout-preview-split-payments-form,
  meta.helm.sh/release-namespace: preview}}
spec: {replicas: 1, selector: {matchLabels: {app: wexring-operator}}, template:
  {metadata: {labels: {app: wexring-operator}}, spec: {containers: [{name: manager, image:
  "registry.example.com/wexring/operator:1.7.1", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:28:14Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-30T13:28:14Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: wexring-operator-8c5d7f6b49, namespace: preview,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {app: wexring-operator,
  pod-template-hash: "8c5d7f6b49"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: wexring-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: wexring-operator,
  pod-template-hash: "8c5d7f6b49"}}, template: {metadata: {labels: {app: wexring-operator,
  pod-template-hash: "8c5d7f6b49"}}, spec: {containers: [{name: manager, image:
  "registry.example.com/wexring/operator:1.7.1", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: wexring-operator-8c5d7f6b49-p9zkf, namespace: preview,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {app: wexring-operator,
  pod-template-hash: "8c5d7f6b49"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: wexring-operator-8c5d7f6b49, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: manager, image:
  "registry.example.com/wexring/operator:1.7.1", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:28:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:28:14Z"}
  containerStatuses: [{name: manager, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T13:28:05Z"}}}]
---
apiVersion: wexring.example.com/v1beta1
kind: RingDatacenter
metadata: {name: east1, namespace: preview, creationTimestamp: "2026-12-30T13:28:00Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm}, annotations:
  {meta.helm.sh/release-name: wexring-checkout-preview-split-payments-form,
  meta.helm.sh/release-namespace: preview}}
spec: {clusterName: wexring-checkout-preview-split-payments-form, size: 1, serverVersion: "4.1.5"}
status: {progress: Updating}
---
apiVersion: v1
kind: Service
metadata: {name: wexring-checkout-preview-split-payments-form-east1, namespace: preview,
  creationTimestamp: "2026-12-30T13:28:16Z",
  ownerReferences: [{apiVersion: wexring.example.com/v1beta1, kind: RingDatacenter, name: east1,
  controller: true}]}
spec: {clusterIP: None, publishNotReadyAddresses: true, selector: {app:
  wexring-checkout-preview-split-payments-form-east1}, ports: [{name: client, port: 9142}]}
---
apiVersion: v1
kind: Event
metadata: {name: east1.18f60b6edac20c2e, namespace: preview}
involvedObject: {apiVersion: wexring.example.com/v1beta1, kind: RingDatacenter, namespace: preview,
  name: east1}
type: Warning
reason: ReconcileFailed
message: 'Service "wexring-checkout-preview-split-payments-form-east1-every-member-headless" is
  invalid: metadata.name: Invalid value:
  "wexring-checkout-preview-split-payments-form-east1-every-member-headless": must be no more than
  63 characters'
count: 20
firstTimestamp: "2026-12-30T13:28:16Z"
lastTimestamp: "2026-12-30T14:06:47Z"
source: {component: wexring-operator}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: preview, name: wexring-operator-8c5d7f6b49-p9zkf}
container: manager
previous: false
text: >
  2026-12-30T14:06:47Z INFO reconciling datacenter preview/east1

  2026-12-30T14:06:47Z INFO client service is as wanted

  2026-12-30T14:06:47Z INFO member service is missing, making it

  2026-12-30T14:06:47Z ERROR Reconciler error {"controller": "ringdatacenter", "namespace":
  "preview", "name": "east1", "error": "Service
  \"wexring-checkout-preview-split-payments-form-east1-every-member-headless\" is invalid:
  metadata.name: Invalid value:
  \"wexring-checkout-preview-split-payments-form-east1-every-member-headless\": must be no more than
  63 characters"}
