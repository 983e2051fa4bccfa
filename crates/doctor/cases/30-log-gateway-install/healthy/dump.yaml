apiVersion: v1
kind: Namespace
metadata: {name: logs, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, creationTimestamp: "2026-11-18T09:12:00Z"}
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
metadata: {name: sh.helm.release.v1.logbarrow.v1, namespace: logs,
  creationTimestamp: "2026-12-30T13:37:00Z", labels: {name: logbarrow, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata: {name: logbarrow-gateway, namespace: logs, creationTimestamp: "2026-12-30T13:37:00Z"}
data: {RESOLVER: platform-coredns.kube-system.svc.cluster.local, LISTEN: ":8080"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: logbarrow-gateway, namespace: logs, creationTimestamp: "2026-12-30T13:37:00Z",
  annotations: {meta.helm.sh/release-name: logbarrow, meta.helm.sh/release-namespace: logs,
  deployment.kubernetes.io/revision: "2"}, generation: 2}
spec:
  replicas: 1
  selector: {matchLabels: {app: logbarrow-gateway}}
  template:
    metadata: {labels: {app: logbarrow-gateway}, annotations: {checksum/config: "9e41b07c"}}
    spec: {containers: [{name: proxy, image: "registry.example.com/logbarrow/gateway:2.9.1",
      envFrom: [{configMapRef: {name: logbarrow-gateway}}]}]}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:12:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:12:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: logbarrow-gateway-79c4f6d8b7
  namespace: logs
  creationTimestamp: "2026-12-30T14:12:00Z"
  labels: {app: logbarrow-gateway, pod-template-hash: "79c4f6d8b7"}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: logbarrow-gateway,
    controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: logbarrow-gateway, pod-template-hash: "79c4f6d8b7"}}
  template:
    metadata: {labels: {app: logbarrow-gateway, pod-template-hash: "79c4f6d8b7"},
      annotations: {checksum/config: "9e41b07c"}}
    spec: {containers: [{name: proxy, image: "registry.example.com/logbarrow/gateway:2.9.1",
      envFrom: [{configMapRef: {name: logbarrow-gateway}}]}]}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: logbarrow-gateway-79c4f6d8b7-p2xnw
  namespace: logs
  creationTimestamp: "2026-12-30T14:12:00Z"
  labels: {app: logbarrow-gateway, pod-template-hash: "79c4f6d8b7"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: logbarrow-gateway-79c4f6d8b7,
    controller: true}]
spec: {containers: [{name: proxy, image: "registry.example.com/logbarrow/gateway:2.9.1",
  envFrom: [{configMapRef: {name: logbarrow-gateway}}]}], nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:12:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:12:00Z"}]
  containerStatuses: [{name: proxy, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:12:00Z"}}}]
---
apiVersion: v1
kind: Service
metadata: {name: platform-coredns, namespace: kube-system,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {k8s-app: kube-dns}}
spec: {clusterIP: "10.43.0.10", selector: {app: platform-coredns}, ports: [{name: dns, port: 53,
  protocol: UDP}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: platform-coredns, namespace: kube-system,
  creationTimestamp: "2026-11-18T09:12:00Z", annotations: {deployment.kubernetes.io/revision: "1"},
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: platform-coredns}},
  template: {metadata: {labels: {app: platform-coredns}}, spec: {containers: [{name: coredns,
  image: "registry.example.com/coredns:1.12.1"}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-11-18T09:12:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-18T09:12:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: platform-coredns-6d9b85c7f4
  namespace: kube-system
  creationTimestamp: "2026-11-18T09:12:00Z"
  labels: {app: platform-coredns, pod-template-hash: "6d9b85c7f4"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: platform-coredns,
    controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: platform-coredns, pod-template-hash: "6d9b85c7f4"}}
  template: {metadata: {labels: {app: platform-coredns, pod-template-hash: "6d9b85c7f4"}},
    spec: {containers: [{name: coredns, image: "registry.example.com/coredns:1.12.1"}]}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: platform-coredns-6d9b85c7f4-s5qrh
  namespace: kube-system
  creationTimestamp: "2026-11-18T09:12:00Z"
  labels: {app: platform-coredns, pod-template-hash: "6d9b85c7f4"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: platform-coredns-6d9b85c7f4,
    controller: true}]
spec: {containers: [{name: coredns, image: "registry.example.com/coredns:1.12.1"}],
  nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-11-18T09:12:00Z"}]
  containerStatuses: [{name: coredns, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-11-18T09:12:00Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: logbarrow-gateway-5b9d7c64f8-l8vcj.18f6095bf95349a2, namespace: logs}
type: Warning
reason: BackOff
involvedObject: {kind: Pod, name: logbarrow-gateway-5b9d7c64f8-l8vcj, namespace: logs}
message: >-
  Back-off restarting failed container proxy in pod
  logbarrow-gateway-5b9d7c64f8-l8vcj_logs(34fa0fd7-6792-49ee-b715-294b1d4d2308)
count: 188
firstTimestamp: "2026-12-30T13:37:12Z"
lastTimestamp: "2026-12-30T14:11:20Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.logbarrow.v2, namespace: logs,
  creationTimestamp: "2026-12-30T14:12:00Z", labels: {name: logbarrow, owner: helm,
  status: deployed, version: "2"}}
type: helm.sh/release.v1
