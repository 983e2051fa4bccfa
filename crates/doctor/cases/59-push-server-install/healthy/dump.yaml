apiVersion: v1
kind: Namespace
metadata: {name: pushwire, creationTimestamp: "2026-12-30T13:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.pushwire.v1, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:12:00Z", labels: {owner: helm, name: pushwire,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.pushwire.v2, namespace: pushwire,
  creationTimestamp: "2026-12-30T14:23:00Z", labels: {owner: helm, name: pushwire, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pushwire, namespace: pushwire, creationTimestamp: "2026-12-30T13:12:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: pushwire,
  meta.helm.sh/release-namespace: pushwire}}
spec:
  replicas: 1
  selector: {matchLabels: {app: pushwire}}
  template:
    metadata: {labels: {app: pushwire}}
    spec: {containers: [{name: server, image: "registry.example.com/pushwire/server:5.0.2",
      ports: [{containerPort: 7001}], startupProbe: {httpGet: {path: /status, port: 7001},
      periodSeconds: 5, failureThreshold: 24}, livenessProbe: {httpGet: {path: /status,
      port: 7001}}, readinessProbe: {httpGet: {path: /status, port: 7001}}}]}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T14:23:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T14:23:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pushwire-c4f79b8d6, namespace: pushwire, creationTimestamp: "2026-12-30T14:23:00Z",
  labels: {app: pushwire, pod-template-hash: c4f79b8d6}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: pushwire, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pushwire, pod-template-hash: c4f79b8d6}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pushwire-c4f79b8d6-s9mxb, namespace: pushwire,
  creationTimestamp: "2026-12-30T14:23:00Z", labels: {app: pushwire, pod-template-hash: c4f79b8d6},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: pushwire-c4f79b8d6,
  controller: true}]}
spec:
  nodeName: worker-1
  containers:
  - {name: server, image: "registry.example.com/pushwire/server:5.0.2",
     ports: [{containerPort: 7001}], startupProbe: {httpGet: {path: /status, port: 7001},
     periodSeconds: 5, failureThreshold: 24}, livenessProbe: {httpGet: {path: /status, port: 7001}},
     readinessProbe: {httpGet: {path: /status, port: 7001}}}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:23:00Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:23:00Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: pushwire, namespace: pushwire, creationTimestamp: "2026-12-30T13:12:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: pushwire,
  meta.helm.sh/release-namespace: pushwire}}
spec: {selector: {app: pushwire}, ports: [{port: 7001}]}
---
apiVersion: v1
kind: Event
metadata: {name: pushwire-7d8b5f6c49-p5zgt.18c90d78d1271f47, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:12:10Z"}
type: Warning
reason: Unhealthy
involvedObject: {apiVersion: v1, kind: Pod, namespace: pushwire, name: pushwire-7d8b5f6c49-p5zgt}
message: "Startup probe failed: HTTP probe failed with statuscode: 404"
count: 336
firstTimestamp: "2026-12-30T13:12:10Z"
lastTimestamp: "2026-12-30T14:17:10Z"
---
apiVersion: v1
kind: Event
metadata: {name: pushwire-7d8b5f6c49-p5zgt.18d6cb846634114d, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:24:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, namespace: pushwire, name: pushwire-7d8b5f6c49-p5zgt}
message: "Back-off restarting failed container server in pod
  pushwire-7d8b5f6c49-p5zgt_pushwire(f277e028-5ac8-4eef-bbba-671b252a2288)"
count: 128
firstTimestamp: "2026-12-30T13:24:00Z"
lastTimestamp: "2026-12-30T14:19:11Z"
