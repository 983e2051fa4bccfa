apiVersion: v1
kind: Namespace
metadata: {name: flux-system, creationTimestamp: "2026-12-30T13:31:04Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: coredns, namespace: kube-system, creationTimestamp: "2026-11-17T08:42:10Z"}
data: {Corefile: ".:53 {\n errors\n kubernetes east.example.com in-addr.arpa ip6.arpa\n forward .
  /etc/resolv.conf\n cache 30\n}\n"}
---
apiVersion: v1
kind: Service
metadata: {name: source-controller, namespace: flux-system,
  creationTimestamp: "2026-12-30T13:31:04Z"}
spec: {clusterIP: "10.96.71.4", selector: {app: source-controller}, ports: [{name: http, port: 80,
  targetPort: 9090}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: source-controller, namespace: flux-system,
  creationTimestamp: "2026-12-30T13:31:04Z", generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: source-controller}},
  template: {metadata: {labels: {app: source-controller}}, spec: {containers: [{name: manager,
  image: "registry.example.com/fluxcd/source-controller:v1.6.2", args: ["--storage-path=/data",
  "--storage-adv-addr=source-controller.flux-system.svc.east.example.com."]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:11:20Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T14:11:20Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: source-controller-f75c58464d, namespace: flux-system,
  creationTimestamp: "2026-12-30T14:11:20Z", labels: {app: source-controller,
  pod-template-hash: f75c58464d}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: source-controller,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: source-controller,
  pod-template-hash: f75c58464d}}, template: {metadata: {labels: {app: source-controller,
  pod-template-hash: f75c58464d}}, spec: {containers: [{name: manager,
  image: "registry.example.com/fluxcd/source-controller:v1.6.2", args: ["--storage-path=/data",
  "--storage-adv-addr=source-controller.flux-system.svc.east.example.com."]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: source-controller-f75c58464d-vnbh8, namespace: flux-system,
  creationTimestamp: "2026-12-30T14:11:20Z", labels: {app: source-controller,
  pod-template-hash: f75c58464d}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: source-controller-f75c58464d, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/fluxcd/source-controller:v1.6.2",
  args: ["--storage-path=/data",
  "--storage-adv-addr=source-controller.flux-system.svc.east.example.com."]}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:11:20Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:11:20Z"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kustomize-controller, namespace: flux-system,
  creationTimestamp: "2026-12-30T13:31:04Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: kustomize-controller}},
  template: {metadata: {labels: {app: kustomize-controller}}, spec: {containers: [{name: manager,
  image: "registry.example.com/fluxcd/kustomize-controller:v1.6.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T13:31:04Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kustomize-controller-8887469c66, namespace: flux-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: kustomize-controller,
  pod-template-hash: "8887469c66"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: kustomize-controller, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: kustomize-controller,
  pod-template-hash: "8887469c66"}}, template: {metadata: {labels: {app: kustomize-controller,
  pod-template-hash: "8887469c66"}}, spec: {containers: [{name: manager,
  image: "registry.example.com/fluxcd/kustomize-controller:v1.6.1"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kustomize-controller-8887469c66-27c6w, namespace: flux-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: kustomize-controller,
  pod-template-hash: "8887469c66"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: kustomize-controller-8887469c66, controller: true}]}
spec: {containers: [{name: manager,
  image: "registry.example.com/fluxcd/kustomize-controller:v1.6.1"}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:04Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:04Z"}}}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: flux-system, namespace: flux-system, creationTimestamp: "2026-12-30T13:31:04Z"}
spec: {interval: "1m", url: "https://git.example.com/platform/fleet", ref: {branch: main}}
status: {artifact: {revision: "main@sha1:7be41c0d92aa5f3e86d1704cb9f25a6e03d8c417",
  url: "http://source-controller.flux-system.svc.east.example.com./gitrepository/flux-system/flux-\
  system/7be41c0d92aa5f3e86d1704cb9f25a6e03d8c417.tar.gz"}, conditions: [{type: Ready,
  status: "True", lastTransitionTime: "2026-12-30T13:31:40Z", reason: Succeeded,
  message: "stored artifact for revision 'main@sha1:7be41c0d92aa5f3e86d1704cb9f25a6e03d8c417'"}]}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: flux-system, namespace: flux-system, creationTimestamp: "2026-12-30T13:31:04Z"}
spec: {interval: "10m", path: "./clusters/east", prune: true, sourceRef: {kind: GitRepository,
  name: flux-system}}
status: {lastAppliedRevision: "main@sha1:7be41c0d92aa5f3e86d1704cb9f25a6e03d8c417",
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:12:02Z",
  reason: ReconciliationSucceeded,
  message: "Applied revision: main@sha1:7be41c0d92aa5f3e86d1704cb9f25a6e03d8c417"}]}
---
apiVersion: v1
kind: Event
metadata: {name: flux-system.188511c130ac669b, namespace: flux-system}
involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, name: flux-system,
  namespace: flux-system}
type: Warning
reason: ArtifactFailed
message: "failed to download archive: GET
  http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/7b\
  e41c0d92aa5f3e86d1704cb9f25a6e03d8c417.tar.gz giving up after 10 attempt(s): Get
  \"http://source-controller.flux-system.svc.cluster.local./gitrepository/flux-system/flux-system/\
  7be41c0d92aa5f3e86d1704cb9f25a6e03d8c417.tar.gz\": dial tcp: lookup
  source-controller.flux-system.svc.cluster.local. on 10.96.0.10:53: no such host"
count: 3
firstTimestamp: "2026-12-30T13:35:12Z"
lastTimestamp: "2026-12-30T14:02:20Z"
