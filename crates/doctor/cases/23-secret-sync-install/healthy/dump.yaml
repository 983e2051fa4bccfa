apiVersion: v1
kind: Namespace
metadata: {name: lockbox, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lockbox.v1, namespace: lockbox,
  creationTimestamp: "2026-12-30T13:35:00Z", labels: {name: lockbox, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: secretlinks.lockbox.example.com, creationTimestamp: "2026-12-30T13:35:00Z",
  annotations: {meta.helm.sh/release-name: lockbox, meta.helm.sh/release-namespace: lockbox}}
spec:
  group: lockbox.example.com
  scope: Namespaced
  names: {kind: SecretLink, plural: secretlinks}
  versions: [{name: v1, served: true, storage: true}]
  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1],
    clientConfig: {caBundle: "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCg==",
    service: {name: lockbox-webhook, namespace: lockbox, path: /convert}}}}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-12-30T13:35:00Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lockbox-certs, namespace: lockbox, creationTimestamp: "2026-12-30T13:35:00Z",
  annotations: {meta.helm.sh/release-name: lockbox, meta.helm.sh/release-namespace: lockbox,
  deployment.kubernetes.io/revision: "1"}, generation: 1}
spec:
  replicas: 1
  selector: {matchLabels: {app: lockbox-certs}}
  template: {metadata: {labels: {app: lockbox-certs}}, spec: {containers: [{name: certs,
    image: "registry.example.com/lockbox:0.12.1", args: [cert-rotator, "--service=lockbox-webhook"],
    readinessProbe: {httpGet: {path: /readyz, port: 8081}}}]}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:10:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:10:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lockbox-certs-5f7b8d96c4
  namespace: lockbox
  creationTimestamp: "2026-12-30T13:35:00Z"
  labels: {app: lockbox-certs, pod-template-hash: "5f7b8d96c4"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: lockbox-certs, controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: lockbox-certs, pod-template-hash: "5f7b8d96c4"}}
  template:
    metadata: {labels: {app: lockbox-certs, pod-template-hash: "5f7b8d96c4"}}
    spec: {containers: [{name: certs, image: "registry.example.com/lockbox:0.12.1",
      args: [cert-rotator, "--service=lockbox-webhook"], readinessProbe: {httpGet: {path: /readyz,
      port: 8081}}}]}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: lockbox-certs-5f7b8d96c4-n4gxp
  namespace: lockbox
  creationTimestamp: "2026-12-30T13:35:00Z"
  labels: {app: lockbox-certs, pod-template-hash: "5f7b8d96c4"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: lockbox-certs-5f7b8d96c4,
    controller: true}]
spec: {containers: [{name: certs, image: "registry.example.com/lockbox:0.12.1", args: [cert-rotator,
  "--service=lockbox-webhook"], readinessProbe: {httpGet: {path: /readyz, port: 8081}}}],
  nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:35:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:00Z"}]
  containerStatuses: [{name: certs, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T13:35:00Z"}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lockbox-webhook, namespace: lockbox, creationTimestamp: "2026-12-30T13:35:00Z",
  annotations: {meta.helm.sh/release-name: lockbox, meta.helm.sh/release-namespace: lockbox,
  deployment.kubernetes.io/revision: "1"}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: lockbox-webhook}},
  template: {metadata: {labels: {app: lockbox-webhook}}, spec: {containers: [{name: webhook,
  image: "registry.example.com/lockbox:0.12.1", args: [webhook]}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:35:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:35:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lockbox-webhook-7d6c54fb89
  namespace: lockbox
  creationTimestamp: "2026-12-30T13:35:00Z"
  labels: {app: lockbox-webhook, pod-template-hash: "7d6c54fb89"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: lockbox-webhook,
    controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: lockbox-webhook, pod-template-hash: "7d6c54fb89"}}
  template: {metadata: {labels: {app: lockbox-webhook, pod-template-hash: "7d6c54fb89"}},
    spec: {containers: [{name: webhook, image: "registry.example.com/lockbox:0.12.1",
    args: [webhook]}]}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: lockbox-webhook-7d6c54fb89-b9fzs
  namespace: lockbox
  creationTimestamp: "2026-12-30T13:35:00Z"
  labels: {app: lockbox-webhook, pod-template-hash: "7d6c54fb89"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: lockbox-webhook-7d6c54fb89,
    controller: true}]
spec: {containers: [{name: webhook, image: "registry.example.com/lockbox:0.12.1", args: [webhook]}],
  nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:35:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:35:00Z"}]
  containerStatuses: [{name: webhook, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T13:35:00Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: lockbox-certs-5f7b8d96c4-n4gxp.18f60417bc3eb8fd, namespace: lockbox}
type: Warning
reason: Unhealthy
involvedObject: {kind: Pod, name: lockbox-certs-5f7b8d96c4-n4gxp, namespace: lockbox}
message: "Readiness probe failed: HTTP probe failed with statuscode: 500"
count: 208
firstTimestamp: "2026-12-30T13:35:20Z"
lastTimestamp: "2026-12-30T14:09:50Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lockbox.v2, namespace: lockbox,
  creationTimestamp: "2026-12-30T14:10:00Z", labels: {name: lockbox, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
