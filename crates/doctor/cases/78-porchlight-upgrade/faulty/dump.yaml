apiVersion: v1
kind: Namespace
metadata: {name: porchlight, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.porchlight.v1, namespace: porchlight,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {name: porchlight, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.porchlight.v2, namespace: porchlight,
  creationTimestamp: "2026-12-30T13:33:00Z", labels: {name: porchlight, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: porchlight-gateway, namespace: porchlight,
  creationTimestamp: "2026-11-09T08:12:41Z", generation: 2,
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: porchlight,
  meta.helm.sh/release-namespace: porchlight}}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%",
  maxUnavailable: "25%"}}, selector: {matchLabels: {app: porchlight-gateway}},
  template: {metadata: {labels: {app: porchlight-gateway}}, spec: {containers: [{name: gateway,
  image: "registry.example.com/porchlight/gateway:1.15.0", ports: [{containerPort: 8080,
  hostPort: 80}]}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:55Z"}, {type: Progressing,
  status: "False", reason: ProgressDeadlineExceeded, message: "ReplicaSet
  \"porchlight-gateway-k2565l458h\" has timed out progressing.",
  lastTransitionTime: "2026-12-30T13:43:01Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: porchlight-gateway-dtwkxpvxtj, namespace: porchlight,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: porchlight-gateway,
  pod-template-hash: dtwkxpvxtj}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: porchlight-gateway,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: porchlight-gateway,
  pod-template-hash: dtwkxpvxtj}}, template: {metadata: {labels: {app: porchlight-gateway,
  pod-template-hash: dtwkxpvxtj}}, spec: {containers: [{name: gateway,
  image: "registry.example.com/porchlight/gateway:1.14.2", ports: [{containerPort: 8080,
  hostPort: 80}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: porchlight-gateway-dtwkxpvxtj-dxdkv, namespace: porchlight,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {app: porchlight-gateway,
  pod-template-hash: dtwkxpvxtj}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: porchlight-gateway-dtwkxpvxtj, controller: true}]}
spec: {containers: [{name: gateway, image: "registry.example.com/porchlight/gateway:1.14.2",
  ports: [{containerPort: 8080, hostPort: 80}]}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: gateway, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: porchlight-gateway-k2565l458h, namespace: porchlight,
  creationTimestamp: "2026-12-30T13:33:00Z", labels: {app: porchlight-gateway,
  pod-template-hash: k2565l458h}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: porchlight-gateway,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: porchlight-gateway,
  pod-template-hash: k2565l458h}}, template: {metadata: {labels: {app: porchlight-gateway,
  pod-template-hash: k2565l458h}}, spec: {containers: [{name: gateway,
  image: "registry.example.com/porchlight/gateway:1.15.0", ports: [{containerPort: 8080,
  hostPort: 80}]}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: porchlight-gateway-k2565l458h-pg96q, namespace: porchlight,
  creationTimestamp: "2026-12-30T13:33:00Z", labels: {app: porchlight-gateway,
  pod-template-hash: k2565l458h}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: porchlight-gateway-k2565l458h, controller: true}]}
spec: {containers: [{name: gateway, image: "registry.example.com/porchlight/gateway:1.15.0",
  ports: [{containerPort: 8080, hostPort: 80}]}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable,
  message: "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.
  preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.",
  lastTransitionTime: "2026-12-30T13:33:00Z"}]}
---
apiVersion: v1
kind: Event
metadata: {name: porchlight-gateway-k2565l458h-pg96q.1885292c64679ce1, namespace: porchlight,
  creationTimestamp: "2026-12-30T13:33:00Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: porchlight-gateway-k2565l458h-pg96q,
  namespace: porchlight}
type: Warning
reason: FailedScheduling
message: "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.
  preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod."
count: 10
firstTimestamp: "2026-12-30T13:33:00Z"
lastTimestamp: "2026-12-30T14:18:00Z"
source: {component: default-scheduler}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: session-cache, namespace: porchlight, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: session-cache}},
  template: {metadata: {labels: {app: session-cache}}, spec: {containers: [{name: main,
  image: "registry.example.com/tools/session-cache:4.1.0"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: session-cache-pjmn8rv7b,
  updateRevision: session-cache-pjmn8rv7b}
---
apiVersion: v1
kind: Pod
metadata: {name: session-cache-0, namespace: porchlight, creationTimestamp: "2026-11-09T08:12:41Z",
  labels: {app: session-cache, controller-revision-hash: session-cache-pjmn8rv7b},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: session-cache,
  controller: true}]}
spec: {containers: [{name: main, image: "registry.example.com/tools/session-cache:4.1.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
