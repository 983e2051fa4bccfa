apiVersion: v1
kind: Namespace
metadata: {name: argocd, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: sorrelsql, creationTimestamp: "2026-12-30T13:21:55Z"}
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
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: sorrelsql, namespace: argocd, creationTimestamp: "2026-12-30T13:21:50Z"}
spec: {project: default, source: {repoURL: registry.example.com/charts, chart: sorrelsql,
  targetRevision: "0.12.0"}, destination: {server: "https://kubernetes.default.svc",
  namespace: sorrelsql}, syncPolicy: {automated: {prune: true, selfHeal: true}}}
status:
  sync: {status: Synced, revision: "0.12.0"}
  health: {status: Degraded}
  reconciledAt: "2026-12-30T14:19:58Z"
  resources: [{group: apps, version: v1, kind: Deployment, namespace: sorrelsql,
    name: sorrelsql-webhook, status: Synced}, {group: cert-manager.io, version: v1,
    kind: Certificate, namespace: sorrelsql, name: sorrelsql-webhook, status: Synced},
    {group: cert-manager.io, version: v1, kind: Issuer, namespace: sorrelsql, name: selfsigned,
    status: Synced}]
  operationState: {phase: Succeeded, message: "successfully synced (all tasks run)",
    startedAt: "2026-12-30T14:19:57Z", finishedAt: "2026-12-30T14:19:58Z",
    operation: {initiatedBy: {automated: true}, sync: {prune: true, autoHealAttemptsCount: 412,
    resources: [{kind: Secret, name: sorrelsql-webhook-tls}]}}, syncResult: {revision: "0.12.0",
    resources: [{version: v1, kind: Secret, namespace: sorrelsql, name: sorrelsql-webhook-tls,
    status: Pruned, message: pruned, syncPhase: Sync}]}}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: selfsigned, namespace: sorrelsql, creationTimestamp: "2026-12-30T13:22:00Z",
  labels: {app.kubernetes.io/instance: sorrelsql}}
spec: {selfSigned: {}}
status:
  conditions:
  - {type: Ready, status: "True", reason: IsReady, lastTransitionTime: "2026-12-30T13:22:01Z"}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: sorrelsql-webhook, namespace: sorrelsql, creationTimestamp: "2026-12-30T13:22:00Z",
  labels: {app.kubernetes.io/instance: sorrelsql}}
spec: {secretName: sorrelsql-webhook-tls, dnsNames: [sorrelsql-webhook.sorrelsql.svc],
  issuerRef: {kind: Issuer, name: selfsigned},
  secretTemplate: {labels: {app.kubernetes.io/name: sorrelsql,
  app.kubernetes.io/instance: sorrelsql}}}
status:
  revision: 412
  notAfter: "2027-03-30T14:19:56Z"
  conditions:
  - {type: Ready, status: "False", reason: DoesNotExist, message: "Issuing certificate as Secret
    does not exist", lastTransitionTime: "2026-12-30T14:19:58Z"}
  - {type: Issuing, status: "True", reason: DoesNotExist, message: "Issuing certificate as Secret
    does not exist", lastTransitionTime: "2026-12-30T14:19:58Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sorrelsql-webhook, namespace: sorrelsql, creationTimestamp: "2026-12-30T13:22:00Z",
  generation: 1, labels: {app.kubernetes.io/instance: sorrelsql}}
spec: {replicas: 1, selector: {matchLabels: {app: sorrelsql-webhook}}, template:
  {metadata: {labels: {app: sorrelsql-webhook}}, spec: {volumes: [{name: tls,
  secret: {secretName: sorrelsql-webhook-tls}}], containers: [{name: webhook, image:
  "registry.example.com/sorrelsql/operator:0.12.0", volumeMounts: [{name: tls,
  mountPath: /tls}]}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable, message: "Deployment does
    not have minimum availability.", lastTransitionTime: "2026-12-30T13:22:00Z"}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: 'ReplicaSet
    "sorrelsql-webhook-84d5b7c6f9" has timed out progressing.',
    lastTransitionTime: "2026-12-30T13:32:01Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sorrelsql-webhook-84d5b7c6f9, namespace: sorrelsql,
  creationTimestamp: "2026-12-30T13:22:00Z", labels: {app: sorrelsql-webhook,
  pod-template-hash: "84d5b7c6f9"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sorrelsql-webhook,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sorrelsql-webhook,
  pod-template-hash: "84d5b7c6f9"}}, template: {metadata: {labels: {app: sorrelsql-webhook,
  pod-template-hash: "84d5b7c6f9"}}, spec: {volumes: [{name: tls,
  secret: {secretName: sorrelsql-webhook-tls}}], containers: [{name: webhook, image:
  "registry.example.com/sorrelsql/operator:0.12.0", volumeMounts: [{name: tls,
  mountPath: /tls}]}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sorrelsql-webhook-84d5b7c6f9-q6jdw, namespace: sorrelsql,
  creationTimestamp: "2026-12-30T13:22:00Z", labels: {app: sorrelsql-webhook,
  pod-template-hash: "84d5b7c6f9"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: sorrelsql-webhook-84d5b7c6f9, controller: true}]}
spec: {nodeName: worker-1.example.com, volumes: [{name: tls,
  secret: {secretName: sorrelsql-webhook-tls}}], containers: [{name: webhook, image:
  "registry.example.com/sorrelsql/operator:0.12.0", volumeMounts: [{name: tls, mountPath: /tls}]}]}
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:22:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady, message: "containers with unready
    status: [webhook]", lastTransitionTime: "2026-12-30T13:22:00Z"}
  containerStatuses: [{name: webhook, ready: false, restartCount: 0,
    state: {waiting: {reason: ContainerCreating}}}]
---
apiVersion: v1
kind: Event
metadata: {name: sorrelsql-webhook-84d5b7c6f9-q6jdw.18f67cf018e39a53, namespace: sorrelsql}
involvedObject: {apiVersion: v1, kind: Pod, namespace: sorrelsql,
  name: sorrelsql-webhook-84d5b7c6f9-q6jdw}
type: Warning
reason: FailedMount
message: 'MountVolume.SetUp failed for volume "tls" : secret "sorrelsql-webhook-tls" not found'
count: 36
firstTimestamp: "2026-12-30T13:22:01Z"
lastTimestamp: "2026-12-30T14:18:37Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: sorrelsql-webhook.18f634ad5c6d45b1, namespace: sorrelsql}
involvedObject: {apiVersion: cert-manager.io/v1, kind: Certificate, namespace: sorrelsql,
  name: sorrelsql-webhook}
type: Normal
reason: Issuing
message: "The certificate has been successfully issued"
count: 412
firstTimestamp: "2026-12-30T13:22:03Z"
lastTimestamp: "2026-12-30T14:19:56Z"
source: {component: cert-manager-certificates-issuing}
