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
  targetRevision: "0.12.1"}, destination: {server: "https://kubernetes.default.svc",
  namespace: sorrelsql}, syncPolicy: {automated: {prune: true, selfHeal: true}}}
status:
  sync: {status: Synced, revision: "0.12.1"}
  health: {status: Healthy}
  reconciledAt: "2026-12-30T14:19:58Z"
  resources: [{group: apps, version: v1, kind: Deployment, namespace: sorrelsql,
    name: sorrelsql-webhook, status: Synced}, {group: cert-manager.io, version: v1,
    kind: Certificate, namespace: sorrelsql, name: sorrelsql-webhook, status: Synced},
    {group: cert-manager.io, version: v1, kind: Issuer, namespace: sorrelsql, name: selfsigned,
    status: Synced}]
  operationState: {phase: Succeeded, message: "successfully synced (all tasks run)",
    startedAt: "2026-12-30T14:09:10Z", finishedAt: "2026-12-30T14:09:12Z",
    operation: {initiatedBy: {automated: true}, sync: {prune: true}},
    syncResult: {revision: "0.12.1", resources: [{group: cert-manager.io, version: v1,
    kind: Certificate, namespace: sorrelsql, name: sorrelsql-webhook, status: Synced, message:
    "certificate.cert-manager.io/sorrelsql-webhook configured", syncPhase: Sync}]}}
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
  issuerRef: {kind: Issuer, name: selfsigned}, secretTemplate:
  {labels: {app.kubernetes.io/name: sorrelsql}}}
status:
  revision: 338
  notAfter: "2027-03-30T14:09:14Z"
  conditions:
  - {type: Ready, status: "True", reason: Ready, message: "Certificate is up to date and has not
    expired", lastTransitionTime: "2026-12-30T14:09:14Z"}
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
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:10:40Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-30T14:10:40Z"}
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
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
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
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:22:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:40Z"}
  containerStatuses: [{name: webhook, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T14:10:31Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: sorrelsql-webhook-84d5b7c6f9-q6jdw.18f67cf018e39a53, namespace: sorrelsql}
involvedObject: {apiVersion: v1, kind: Pod, namespace: sorrelsql,
  name: sorrelsql-webhook-84d5b7c6f9-q6jdw}
type: Warning
reason: FailedMount
message: 'MountVolume.SetUp failed for volume "tls" : secret "sorrelsql-webhook-tls" not found'
count: 31
firstTimestamp: "2026-12-30T13:22:01Z"
lastTimestamp: "2026-12-30T14:08:27Z"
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
count: 338
firstTimestamp: "2026-12-30T13:22:03Z"
lastTimestamp: "2026-12-30T14:09:14Z"
source: {component: cert-manager-certificates-issuing}
---
apiVersion: v1
kind: Secret
metadata: {name: sorrelsql-webhook-tls, namespace: sorrelsql,
  creationTimestamp: "2026-12-30T14:09:14Z", labels: {app.kubernetes.io/name: sorrelsql},
  annotations: {cert-manager.io/certificate-name: sorrelsql-webhook}}
type: kubernetes.io/tls
