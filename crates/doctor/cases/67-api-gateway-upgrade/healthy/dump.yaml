apiVersion: v1
kind: Namespace
metadata: {name: gateway, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: ingress-1, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.postern.v1, namespace: gateway,
  creationTimestamp: "2026-11-18T10:31:07Z", labels: {name: postern, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.postern.v2, namespace: gateway,
  creationTimestamp: "2026-12-30T13:33:18Z", labels: {name: postern, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.postern.v3, namespace: gateway,
  creationTimestamp: "2026-12-30T14:24:10Z", labels: {name: postern, owner: helm, status: deployed,
  version: "3"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: postern, namespace: gateway, creationTimestamp: "2026-11-18T10:31:07Z",
  generation: 3, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: postern, meta.helm.sh/release-namespace: gateway}}
spec:
  replicas: 1
  selector: {matchLabels: {app: postern}}
  template: {metadata: {labels: {app: postern}}, spec: {containers: [{name: proxy,
    image: "registry.example.com/postern/proxy:3.8.0", ports: [{name: http, containerPort: 8000}],
    readinessProbe: {tcpSocket: {port: 8000}, periodSeconds: 10}}]}}
status:
  observedGeneration: 3
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:24:25Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:24:10Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: postern-bf99cd5488
  namespace: gateway
  creationTimestamp: "2026-12-30T14:24:10Z"
  labels: {app: postern, pod-template-hash: bf99cd5488}
  annotations: {deployment.kubernetes.io/revision: "3"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: postern, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: postern, pod-template-hash: bf99cd5488}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: postern-bf99cd5488-85kl5
  namespace: gateway
  creationTimestamp: "2026-12-30T14:24:10Z"
  labels: {app: postern, pod-template-hash: bf99cd5488}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: postern-bf99cd5488,
    controller: true}]
spec: {nodeName: ingress-1, containers: [{name: proxy,
  image: "registry.example.com/postern/proxy:3.8.0", ports: [{name: http, containerPort: 8000}],
  readinessProbe: {tcpSocket: {port: 8000}, periodSeconds: 10}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:25Z"}], containerStatuses: [{name: proxy, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:16Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: postern, namespace: gateway, creationTimestamp: "2026-11-18T10:31:07Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: postern,
  meta.helm.sh/release-namespace: gateway}}
spec: {type: ClusterIP, clusterIP: "10.96.49.63", selector: {app: postern}, ports: [{name: http,
  port: 80, targetPort: http}]}
---
apiVersion: v1
kind: Event
metadata: {name: postern-fdb4ff77f8-vfrlz.18f60b615ebd34fe, namespace: gateway,
  creationTimestamp: "2026-12-30T13:33:34Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: postern-fdb4ff77f8-vfrlz, namespace: gateway}
type: Warning
reason: Unhealthy
message: "Readiness probe failed: dial tcp 10.244.2.58:7080: connect: connection refused"
source: {component: kubelet}
count: 291
firstTimestamp: "2026-12-30T13:33:34Z"
lastTimestamp: "2026-12-30T14:18:44Z"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ratelimit, namespace: gateway, creationTimestamp: "2026-10-06T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: ratelimit}},
  template: {metadata: {labels: {app: ratelimit}}, spec: {containers: [{name: main,
  image: "registry.example.com/apps/ratelimit:2.7.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: ratelimit-9f6dd789b9, updateRevision: ratelimit-9f6dd789b9}
---
apiVersion: v1
kind: Pod
metadata: {name: ratelimit-0, namespace: gateway, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: ratelimit, controller-revision-hash: ratelimit-9f6dd789b9},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ratelimit, controller: true}]}
spec: {nodeName: ingress-1, containers: [{name: main,
  image: "registry.example.com/apps/ratelimit:2.7.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
