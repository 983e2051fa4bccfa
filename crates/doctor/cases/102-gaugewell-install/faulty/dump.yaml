apiVersion: v1
kind: Namespace
metadata: {name: observe, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-09T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:18:47Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.prod.v1, namespace: observe,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {name: prod, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: prod-host-probe, namespace: observe, creationTimestamp: "2026-11-09T08:12:40Z",
  annotations: {meta.helm.sh/release-name: prod, meta.helm.sh/release-namespace: observe},
  generation: 1}
spec: {selector: {matchLabels: {app: prod-host-probe}},
  template: {metadata: {labels: {app: prod-host-probe}}, spec: {containers: [{name: probe,
  image: "registry.example.com/gaugewell/host-probe:1.8.2", args: ["--listen=:9417"],
  ports: [{name: metrics, containerPort: 9417, hostPort: 9417}]}], hostNetwork: true}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  numberReady: 1, numberMisscheduled: 0, updatedNumberScheduled: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: prod-host-probe-m4t7c, namespace: observe,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: prod-host-probe},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: prod-host-probe,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: probe,
  image: "registry.example.com/gaugewell/host-probe:1.8.2", args: ["--listen=:9417"],
  ports: [{name: metrics, containerPort: 9417, hostPort: 9417}]}], hostNetwork: true}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: probe, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.trial.v1, namespace: observe,
  creationTimestamp: "2026-12-30T13:36:14Z", labels: {name: trial, owner: helm, status: failed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: trial-host-probe, namespace: observe, creationTimestamp: "2026-12-30T13:36:14Z",
  annotations: {meta.helm.sh/release-name: trial, meta.helm.sh/release-namespace: observe},
  generation: 1}
spec: {selector: {matchLabels: {app: trial-host-probe}},
  template: {metadata: {labels: {app: trial-host-probe}}, spec: {containers: [{name: probe,
  image: "registry.example.com/gaugewell/host-probe:1.8.2", args: ["--listen=:9417"],
  ports: [{name: metrics, containerPort: 9417, hostPort: 9417}]}], hostNetwork: true}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  numberReady: 0, numberMisscheduled: 0, updatedNumberScheduled: 1, numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: trial-host-probe-v9kdr, namespace: observe,
  creationTimestamp: "2026-12-30T13:36:14Z", labels: {app: trial-host-probe},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: trial-host-probe,
  controller: true}]}
spec: {containers: [{name: probe, image: "registry.example.com/gaugewell/host-probe:1.8.2",
  args: ["--listen=:9417"], ports: [{name: metrics, containerPort: 9417, hostPort: 9417}]}],
  hostNetwork: true, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
  {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-1]}]}]}}}}
status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable,
  message: "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.
  preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.",
  lastTransitionTime: "2026-12-30T13:36:14Z"}]}
---
apiVersion: v1
kind: Event
metadata: {name: trial-host-probe-v9kdr.1885faa66d2c7de1, namespace: observe,
  creationTimestamp: "2026-12-30T13:36:14Z"}
involvedObject: {kind: Pod, namespace: observe, name: trial-host-probe-v9kdr}
type: Warning
reason: FailedScheduling
message: "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.
  preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod."
count: 9
firstTimestamp: "2026-12-30T13:36:14Z"
lastTimestamp: "2026-12-30T14:16:40Z"
source: {component: default-scheduler}
---
apiVersion: v1
kind: Namespace
metadata: {name: wiki, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pages, namespace: wiki, creationTimestamp: "2026-11-09T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: pages}},
  template: {metadata: {labels: {app: pages}}, spec: {containers: [{name: web,
  image: "registry.example.com/wiki/pages:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pages-66d4f8c7b9, namespace: wiki, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: pages, pod-template-hash: "66d4f8c7b9"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: pages, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pages, pod-template-hash: "66d4f8c7b9"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pages-66d4f8c7b9-r5tjx, namespace: wiki, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: pages, pod-template-hash: "66d4f8c7b9"}, ownerReferences: [{apiVersion: apps/v1,
  kind: ReplicaSet, name: pages-66d4f8c7b9, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/wiki/pages:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 1, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
