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
   labels: {name: braid, owner: helm, status: failed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: braid-root, namespace: braid, creationTimestamp: "2026-12-30T13:24:00Z"}
type: Opaque
data: {ca.crt: "UkVEQUNURUQ=", ca.key: "UkVEQUNURUQ="}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: braid-root, namespace: braid, creationTimestamp: "2026-12-30T13:25:00Z"}
spec: {ca: {secretName: braid-root}}
status:
  conditions:
  - type: Ready
    status: "False"
    reason: ErrGetKeyPair
    lastTransitionTime: "2026-12-30T13:25:00Z"
    message: >-
      Error getting keypair for CA issuer: no data for "tls.crt" in secret 'braid/braid-root'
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
  conditions:
  - {type: Ready, status: "False", reason: DoesNotExist, lastTransitionTime: "2026-12-30T13:25:01Z",
     message: "Issuing certificate as Secret does not exist"}
  - {type: Issuing, status: "True", reason: DoesNotExist,
     lastTransitionTime: "2026-12-30T13:25:01Z",
     message: "Issuing certificate as Secret does not exist"}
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
  - {type: Ready, status: "False", reason: Pending, lastTransitionTime: "2026-12-30T13:25:01Z",
     message: "Referenced issuer does not have a Ready status condition"}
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
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable,
     lastTransitionTime: "2026-12-30T13:26:00Z",
     message: "Deployment does not have minimum availability."}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded,
     lastTransitionTime: "2026-12-30T13:36:01Z",
     message: "ReplicaSet \"braid-identity-5c7f8d6b94\" has timed out progressing."}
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
status: {replicas: 1}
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
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:26:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady,
     lastTransitionTime: "2026-12-30T13:26:00Z"}
  containerStatuses:
  - {name: identity, image: "registry.example.com/braid/identity:2.9.1", ready: false,
     restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
---
apiVersion: v1
kind: Event
metadata: {name: braid-identity-5c7f8d6b94-v5jlw.1885629860955711, namespace: braid}
involvedObject: {kind: Pod, namespace: braid, name: braid-identity-5c7f8d6b94-v5jlw}
type: Warning
reason: FailedMount
message: "MountVolume.SetUp failed for volume \"signer\" : secret \"braid-signer\" not found"
source: {component: kubelet}
count: 34
firstTimestamp: "2026-12-30T13:26:01Z"
lastTimestamp: "2026-12-30T14:18:09Z"
