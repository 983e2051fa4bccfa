apiVersion: v1
kind: Namespace
metadata: {name: plait-system, creationTimestamp: "2026-12-30T13:29:00Z",
   labels: {kubernetes.io/metadata.name: plait-system, plait.example.com/injection: disabled}}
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
metadata: {name: sh.helm.release.v1.plaitd.v1, namespace: plait-system,
   creationTimestamp: "2026-12-30T13:29:00Z",
   labels: {name: plaitd, owner: helm, status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.plait-gateway.v1, namespace: plait-system,
   creationTimestamp: "2026-12-30T13:32:00Z",
   labels: {name: plait-gateway, owner: helm, status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: plait-injector, creationTimestamp: "2026-12-30T13:29:00Z"}
webhooks:
- name: inject.plait.example.com
  failurePolicy: Fail
  sideEffects: None
  clientConfig: {service: {name: plaitd, namespace: plait-system, path: /inject}}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  objectSelector: {matchLabels: {plait.example.com/inject: "true"}}
  namespaceSelector:
    matchExpressions: [{key: plait.example.com/injection, operator: NotIn, values: [disabled]}]
---
apiVersion: v1
kind: Service
metadata: {name: plaitd, namespace: plait-system}
spec:
  selector: {app: plaitd}
  ports: [{port: 443, targetPort: 9443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plaitd, namespace: plait-system, creationTimestamp: "2026-12-30T13:29:00Z",
   generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
   annotations: {meta.helm.sh/release-name: plaitd, meta.helm.sh/release-namespace: plait-system}}
spec:
  replicas: 1
  selector: {matchLabels: {app: plaitd}}
  template:
    metadata: {labels: {app: plaitd}}
    spec:
      containers: [{name: control, image: "registry.example.com/plait/control:1.9.2"}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-12-30T13:29:10Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-12-30T13:29:10Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: plaitd-6f9d7c5b88, namespace: plait-system,
   creationTimestamp: "2026-12-30T13:29:00Z",
   labels: {app: plaitd, pod-template-hash: "6f9d7c5b88"},
   ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plaitd, controller: true}]}
spec:
  replicas: 1
  selector: {matchLabels: {app: plaitd, pod-template-hash: "6f9d7c5b88"}}
  template:
    metadata: {labels: {app: plaitd, pod-template-hash: "6f9d7c5b88"}}
    spec:
      containers: [{name: control, image: "registry.example.com/plait/control:1.9.2"}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: plaitd-6f9d7c5b88-l2mxh
  namespace: plait-system
  creationTimestamp: "2026-12-30T13:29:00Z"
  labels: {app: plaitd, pod-template-hash: "6f9d7c5b88"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: plaitd-6f9d7c5b88, controller: true}
spec:
  containers: [{name: control, image: "registry.example.com/plait/control:1.9.2"}]
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:29:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:29:10Z"}
  containerStatuses:
  - {name: control, image: "registry.example.com/plait/control:1.9.2", ready: true, restartCount: 0,
     state: {running: {startedAt: "2026-12-30T13:29:06Z"}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: plait-gateway
  namespace: plait-system
  creationTimestamp: "2026-12-30T13:32:00Z"
  generation: 1
  labels: {app.kubernetes.io/managed-by: Helm}
  annotations: {meta.helm.sh/release-name: plait-gateway,
     meta.helm.sh/release-namespace: plait-system}
spec:
  replicas: 1
  selector: {matchLabels: {app: plait-gateway}}
  template:
    metadata: {labels: {app: plait-gateway, plait.example.com/inject: "true"}}
    spec:
      containers: [{name: proxy, image: registry.example.com/plait/set-at-admission}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable,
     lastTransitionTime: "2026-12-30T13:32:00Z",
     message: "Deployment does not have minimum availability."}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded,
     lastTransitionTime: "2026-12-30T13:42:01Z",
     message: "ReplicaSet \"plait-gateway-7b8c6d9f45\" has timed out progressing."}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: plait-gateway-7b8c6d9f45
  namespace: plait-system
  creationTimestamp: "2026-12-30T13:32:00Z"
  labels: {app: plait-gateway, plait.example.com/inject: "true", pod-template-hash: "7b8c6d9f45"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plait-gateway, controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: plait-gateway, pod-template-hash: "7b8c6d9f45"}}
  template:
    metadata:
      labels: {app: plait-gateway, plait.example.com/inject: "true",
         pod-template-hash: "7b8c6d9f45"}
    spec:
      containers: [{name: proxy, image: registry.example.com/plait/set-at-admission}]
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: plait-gateway-7b8c6d9f45-q3wfn
  namespace: plait-system
  creationTimestamp: "2026-12-30T13:32:00Z"
  labels: {app: plait-gateway, plait.example.com/inject: "true", pod-template-hash: "7b8c6d9f45"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: plait-gateway-7b8c6d9f45, controller: true}
spec:
  containers: [{name: proxy, image: registry.example.com/plait/set-at-admission}]
  nodeName: worker-1
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:32:00Z"}
  - {type: Ready, status: "False", reason: ContainersNotReady,
     lastTransitionTime: "2026-12-30T13:32:00Z"}
  containerStatuses:
  - name: proxy
    image: registry.example.com/plait/set-at-admission
    ready: false
    restartCount: 0
    state:
      waiting: {reason: ImagePullBackOff,
         message: "Back-off pulling image \"registry.example.com/plait/set-at-admission\""}
---
apiVersion: v1
kind: Event
metadata: {name: plait-gateway-7b8c6d9f45-q3wfn.18859167919bce3b, namespace: plait-system}
involvedObject: {kind: Pod, namespace: plait-system, name: plait-gateway-7b8c6d9f45-q3wfn}
type: Warning
reason: Failed
message: >-
  Failed to pull image "registry.example.com/plait/set-at-admission": rpc error: code = NotFound
  desc = failed to pull and unpack image "registry.example.com/plait/set-at-admission:latest":
  failed to resolve reference "registry.example.com/plait/set-at-admission:latest":
  registry.example.com/plait/set-at-admission:latest: not found
source: {component: kubelet}
count: 5
firstTimestamp: "2026-12-30T13:32:02Z"
lastTimestamp: "2026-12-30T13:35:10Z"
