apiVersion: v1
kind: Namespace
metadata: {name: pierlight, creationTimestamp: "2026-12-30T13:34:10Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-09T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:18:47Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pierlight-controller, namespace: pierlight,
  creationTimestamp: "2026-12-30T13:34:10Z", labels: {helm.sh/chart: pierlight-0.16.2,
  app.kubernetes.io/version: v0.16.2}, generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: pierlight-controller}},
  template: {metadata: {labels: {app: pierlight-controller}}, spec: {containers: [{name: controller,
  image: "registry.example.com/pierlight/controller:v0.16.2", args: ["--metrics-port=7610",
  "--log-level=info", "--hook-service=pierlight-hook"]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:09:31Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:09:31Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pierlight-controller-787fc4d6b5, namespace: pierlight,
  creationTimestamp: "2026-12-30T14:09:31Z", labels: {app: pierlight-controller,
  pod-template-hash: "787fc4d6b5"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: pierlight-controller, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pierlight-controller,
  pod-template-hash: "787fc4d6b5"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pierlight-controller-787fc4d6b5-g5c2v, namespace: pierlight,
  creationTimestamp: "2026-12-30T14:09:31Z", labels: {app: pierlight-controller,
  pod-template-hash: "787fc4d6b5"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: pierlight-controller-787fc4d6b5, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: controller,
  image: "registry.example.com/pierlight/controller:v0.16.2", args: ["--metrics-port=7610",
  "--log-level=info", "--hook-service=pierlight-hook"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:09:31Z"}], containerStatuses: [{name: controller, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:09:31Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: pierlight-hook, namespace: pierlight, creationTimestamp: "2026-12-30T13:34:10Z"}
spec: {selector: {app: pierlight-controller}, ports: [{port: 443, targetPort: 9443}]}
---
apiVersion: v1
kind: Event
metadata: {name: pierlight-controller-6b7d59c8f4-s8dhl.1885fa99b4b1f784, namespace: pierlight,
  creationTimestamp: "2026-12-30T13:34:16Z"}
involvedObject: {kind: Pod, namespace: pierlight, name: pierlight-controller-6b7d59c8f4-s8dhl}
type: Warning
reason: BackOff
message: "Back-off restarting failed container controller in pod
  pierlight-controller-6b7d59c8f4-s8dhl_pierlight(5c1e7a90-42bd-4f63-9a17-d08e3b6c21f4)"
count: 162
firstTimestamp: "2026-12-30T13:34:16Z"
lastTimestamp: "2026-12-30T14:09:02Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Namespace
metadata: {name: blog, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reader, namespace: blog, creationTimestamp: "2026-11-09T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: reader}},
  template: {metadata: {labels: {app: reader}}, spec: {containers: [{name: web,
  image: "registry.example.com/blog/reader:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: reader-58f6c9b7d4, namespace: blog, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: reader, pod-template-hash: "58f6c9b7d4"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: reader, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: reader, pod-template-hash: "58f6c9b7d4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: reader-58f6c9b7d4-c9xlw, namespace: blog,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: reader, pod-template-hash: "58f6c9b7d4"},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: reader-58f6c9b7d4,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/blog/reader:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: sitemap, namespace: blog, creationTimestamp: "2026-11-09T08:12:40Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: run,
  image: "registry.example.com/tools/sitemap:1.6"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:38Z"}
