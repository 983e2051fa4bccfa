apiVersion: v1
kind: Namespace
metadata: {name: plumbline, creationTimestamp: "2026-12-30T13:19:47Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: edge-1, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: plumbline, namespace: argocd, creationTimestamp: "2026-12-30T13:19:43Z"}
spec: {project: default, destination: {server: "https://kubernetes.default.svc",
  namespace: plumbline}, source: {repoURL: "https://charts.example.com", chart: plumbline,
  targetRevision: "3.8.3", helm: {valuesObject: {service: {port: 8443}}}}}
status:
  sync: {status: Synced}
  health: {status: Healthy, lastTransitionTime: "2026-12-30T14:24:10Z"}
  operationState: {phase: Succeeded, message: "successfully synced (all tasks run)",
    startedAt: "2026-12-30T14:24:10Z", finishedAt: "2026-12-30T14:24:13Z"}
  resources:
  - {version: v1, kind: Service, namespace: plumbline, name: plumbline, status: Synced,
    health: {status: Healthy}}
  - {group: apps, version: v1, kind: Deployment, namespace: plumbline, name: plumbline,
    status: Synced, health: {status: Healthy}}
  - {group: apiregistration.k8s.io, version: v1, kind: APIService, name: v1beta1.usage.example.com,
    status: Synced, health: {status: Healthy}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plumbline, namespace: plumbline, creationTimestamp: "2026-12-30T13:19:47Z",
  generation: 1, labels: {app.kubernetes.io/instance: plumbline}}
spec:
  replicas: 1
  selector: {matchLabels: {app: plumbline}}
  template: {metadata: {labels: {app: plumbline}}, spec: {containers: [{name: server,
    image: "registry.example.com/plumbline/server:0.6.1", ports: [{name: https,
    containerPort: 10250}]}]}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:20:02Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:19:47Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: plumbline-bb8d95fd76
  namespace: plumbline
  creationTimestamp: "2026-12-30T13:19:47Z"
  labels: {app: plumbline, pod-template-hash: bb8d95fd76}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: plumbline, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: plumbline, pod-template-hash: bb8d95fd76}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: plumbline-bb8d95fd76-8tr6n
  namespace: plumbline
  creationTimestamp: "2026-12-30T13:19:47Z"
  labels: {app: plumbline, pod-template-hash: bb8d95fd76}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plumbline-bb8d95fd76,
    controller: true}]
spec: {nodeName: edge-1, containers: [{name: server,
  image: "registry.example.com/plumbline/server:0.6.1", ports: [{name: https,
  containerPort: 10250}]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:20:02Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:19:53Z"}}}], podIP: "10.244.1.37"}
---
apiVersion: v1
kind: Service
metadata: {name: plumbline, namespace: plumbline, creationTimestamp: "2026-12-30T13:19:47Z",
  labels: {app.kubernetes.io/instance: plumbline}}
spec: {type: ClusterIP, clusterIP: "10.96.63.81", selector: {app: plumbline}, ports: [{name: https,
  port: 8443, targetPort: https}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: plumbline-k8w4d, namespace: plumbline, creationTimestamp: "2026-12-30T13:19:47Z",
  labels: {kubernetes.io/service-name: plumbline}}
addressType: IPv4
ports: [{name: https, port: 10250}]
endpoints: [{addresses: ["10.244.1.37"], conditions: {ready: true}}]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.usage.example.com, creationTimestamp: "2026-12-30T13:19:47Z",
  labels: {app.kubernetes.io/instance: plumbline}}
spec: {group: usage.example.com, version: v1beta1, groupPriorityMinimum: 100, versionPriority: 100,
  insecureSkipTLSVerify: true, service: {name: plumbline, namespace: plumbline, port: 8443}}
status: {conditions: [{type: Available, status: "True", reason: Passed,
  lastTransitionTime: "2026-12-30T14:24:10Z", message: "all checks passed"}]}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.apps, creationTimestamp: "2026-10-06T08:12:40Z"}
spec: {group: apps, version: v1, groupPriorityMinimum: 17800, versionPriority: 15}
status: {conditions: [{type: Available, status: "True", reason: Local,
  lastTransitionTime: "2026-10-06T08:12:40Z", message: "Local APIServices are always available"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: forum, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: board, namespace: forum, creationTimestamp: "2026-10-06T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: board}},
  template: {metadata: {labels: {app: board}}, spec: {containers: [{name: main,
  image: "registry.example.com/apps/board:2.5.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: board-799ff74748, updateRevision: board-799ff74748}
---
apiVersion: v1
kind: Pod
metadata: {name: board-0, namespace: forum, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: board, controller-revision-hash: board-799ff74748},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: board, controller: true}]}
spec: {nodeName: edge-1, containers: [{name: main, image: "registry.example.com/apps/board:2.5.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
