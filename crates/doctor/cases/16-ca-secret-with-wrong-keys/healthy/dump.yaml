apiVersion: v1
kind: Namespace
metadata: {name: braid, creationTimestamp: "2026-12-30T13:24:00Z",
   labels: {kubernetes.io/metadata.name: braid}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status:
  nodeInfo: {kubeletVersion: v1.34.2}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T08:12:00Z",
     lastHeartbeatTime: "2026-12-30T14:19:31Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.braid.v1, namespace: braid,
   creationTimestamp: "2026-12-30T13:26:00Z",
   labels: {name: braid, owner: helm, status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.braid.v2, namespace: braid,
   creationTimestamp: "2026-12-30T14:13:00Z",
   labels: {name: braid, owner: helm, status: deployed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: braid-signer, namespace: braid, creationTimestamp: "2026-12-30T14:11:03Z",
   annotations: {cert-manager.io/certificate-name: braid-signer}}
type: kubernetes.io/tls
---
apiVersion: v1
kind: Secret
metadata: {name: braid-root, namespace: braid, creationTimestamp: "2026-12-30T14:11:00Z"}
type: kubernetes.io/tls
data: {tls.crt: "UkVEQUNURUQ=", tls.key: "UkVEQUNURUQ="}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: braid-root, namespace: braid, creationTimestamp: "2026-12-30T13:25:00Z"}
spec: {ca: {secretName: braid-root}}
status:
  conditions:
  - {type: Ready, status: "True", reason: KeyPairVerified,
     lastTransitionTime: "2026-12-30T14:11:01Z", message: "Signing CA verified"}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: braid-signer, namespace: braid, creationTimestamp: "2026-12-30T13:25:00Z"}
spec:
  secretName: braid-signer
  isCA: true
  commonName: signer.braid.example.com
  issuerRef: {kind: Issuer, name: braid-root}
status:
  notAfter: "2027-03-30T14:11:03Z"
  conditions:
  - {type: Ready, status: "True", reason: Ready, lastTransitionTime: "2026-12-30T14:11:03Z",
     message: "Certificate is up to date and has not expired"}
---
apiVersion: cert-manager.io/v1
kind: CertificateRequest
metadata:
  name: braid-signer-1
  namespace: braid
  creationTimestamp: "2026-12-30T13:25:01Z"
  ownerReferences:
  - {apiVersion: cert-manager.io/v1, kind: Certificate, name: braid-signer, controller: true}
spec: {isCA: true, issuerRef: {kind: Issuer, name: braid-root}}
status:
  conditions:
  - {type: Approved, status: "True", reason: cert-manager.io,
     lastTransitionTime: "2026-12-30T13:25:01Z"}
  - {type: Ready, status: "True", reason: Issued, lastTransitionTime: "2026-12-30T14:11:03Z",
     message: "Certificate fetched from issuer successfully"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: braid-identity, namespace: braid, creationTimestamp: "2026-12-30T13:26:00Z",
   generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
   annotations: {meta.helm.sh/release-name: braid, meta.helm.sh/release-namespace: braid}}
spec:
  replicas: 1
  selector: {matchLabels: {app: braid-identity}}
  template:
    metadata: {labels: {app: braid-identity}}
    spec:
      volumes: [{name: signer, secret: {secretName: braid-signer}}]
      containers:
      - {name: identity, image: "registry.example.com/braid/identity:2.9.1",
         volumeMounts: [{name: signer, mountPath: /run/signer}]}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-12-30T14:12:14Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-12-30T14:12:14Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: braid-identity-5c7f8d6b94
  namespace: braid
  creationTimestamp: "2026-12-30T13:26:00Z"
  labels: {app: braid-identity, pod-template-hash: "5c7f8d6b94"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: braid-identity, controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: braid-identity, pod-template-hash: "5c7f8d6b94"}}
  template:
    metadata: {labels: {app: braid-identity, pod-template-hash: "5c7f8d6b94"}}
    spec:
      volumes: [{name: signer, secret: {secretName: braid-signer}}]
      containers:
      - {name: identity, image: "registry.example.com/braid/identity:2.9.1",
         volumeMounts: [{name: signer, mountPath: /run/signer}]}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: braid-identity-5c7f8d6b94-v5jlw
  namespace: braid
  creationTimestamp: "2026-12-30T13:26:00Z"
  labels: {app: braid-identity, pod-template-hash: "5c7f8d6b94"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: braid-identity-5c7f8d6b94, controller: true}
spec:
  volumes: [{name: signer, secret: {secretName: braid-signer}}]
  containers:
  - {name: identity, image: "registry.example.com/braid/identity:2.9.1",
     volumeMounts: [{name: signer, mountPath: /run/signer}]}
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:26:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:12:14Z"}
  containerStatuses:
  - {name: identity, image: "registry.example.com/braid/identity:2.9.1", ready: true,
     restartCount: 0, state: {running: {startedAt: "2026-12-30T14:12:10Z"}}}
---
apiVersion: v1
kind: Event
metadata: {name: braid-identity-5c7f8d6b94-v5jlw.1885629860955711, namespace: braid}
involvedObject: {kind: Pod, namespace: braid, name: braid-identity-5c7f8d6b94-v5jlw}
type: Warning
reason: FailedMount
message: "MountVolume.SetUp failed for volume \"signer\" : secret \"braid-signer\" not found"
source: {component: kubelet}
count: 30
firstTimestamp: "2026-12-30T13:26:01Z"
lastTimestamp: "2026-12-30T14:10:05Z"
