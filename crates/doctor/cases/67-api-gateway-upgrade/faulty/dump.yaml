apiVersion: v1
kind: Namespace
metadata: {name: gateway, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: ingress-1, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:19:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.postern.v1, namespace: gateway,
  creationTimestamp: "2026-11-18T10:31:07Z", labels: {name: postern, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.postern.v2, namespace: gateway,
  creationTimestamp: "2026-12-30T13:33:18Z", labels: {name: postern, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: postern, namespace: gateway, creationTimestamp: "2026-11-18T10:31:07Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: postern, meta.helm.sh/release-namespace: gateway}}
spec:
  replicas: 1
  selector: {matchLabels: {app: postern}}
  template: {metadata: {labels: {app: postern}}, spec: {containers: [{name: proxy,
    image: "registry.example.com/postern/proxy:3.8.0", ports: [{name: http, containerPort: 8000}],
    readinessProbe: {tcpSocket: {port: 7080}, periodSeconds: 10}}]}}
status:
  observedGeneration: 2
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-11-18T10:31:22Z"}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded,
    lastTransitionTime: "2026-12-30T13:43:19Z",
    message: "ReplicaSet \"postern-fdb4ff77f8\" has timed out progressing."}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: postern-8c9788b476
  namespace: gateway
  creationTimestamp: "2026-11-18T10:31:07Z"
  labels: {app: postern, pod-template-hash: "8c9788b476"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: postern, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: postern, pod-template-hash: "8c9788b476"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: postern-8c9788b476-7bwqb
  namespace: gateway
  creationTimestamp: "2026-11-18T10:31:07Z"
  labels: {app: postern, pod-template-hash: "8c9788b476"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: postern-8c9788b476,
    controller: true}]
spec: {nodeName: ingress-1, containers: [{name: proxy,
  image: "registry.example.com/postern/proxy:3.8.0", ports: [{name: http, containerPort: 7080}],
  readinessProbe: {tcpSocket: {port: 7080}, periodSeconds: 10}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-18T10:31:22Z"}], containerStatuses: [{name: proxy, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-18T10:31:13Z"}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: postern-fdb4ff77f8
  namespace: gateway
  creationTimestamp: "2026-12-30T13:33:18Z"
  labels: {app: postern, pod-template-hash: fdb4ff77f8}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: postern, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: postern, pod-template-hash: fdb4ff77f8}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: postern-fdb4ff77f8-vfrlz
  namespace: gateway
  creationTimestamp: "2026-12-30T13:33:18Z"
  labels: {app: postern, pod-template-hash: fdb4ff77f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: postern-fdb4ff77f8,
    controller: true}]
spec: {nodeName: ingress-1, containers: [{name: proxy,
  image: "registry.example.com/postern/proxy:3.8.0", ports: [{name: http, containerPort: 8000}],
  readinessProbe: {tcpSocket: {port: 7080}, periodSeconds: 10}}]}
status:
  phase: Running
  podIP: "10.244.2.58"
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:33:18Z"},
    {type: Ready, status: "False", reason: ContainersNotReady,
    lastTransitionTime: "2026-12-30T13:33:18Z", message: "containers with unready status: [proxy]"}]
  containerStatuses: [{name: proxy, ready: false, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T13:33:24Z"}}}]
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
