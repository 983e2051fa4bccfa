apiVersion: v1
kind: Namespace
metadata: {name: lintmill, creationTimestamp: "2026-12-30T13:32:26Z"}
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
metadata: {name: sh.helm.release.v1.lintmill.v1, namespace: lintmill,
  creationTimestamp: "2026-12-30T13:32:26Z", labels: {name: lintmill, owner: helm, status: failed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata: {name: lintmill-scripts, namespace: lintmill, creationTimestamp: "2026-12-30T13:32:26Z",
  annotations: {meta.helm.sh/release-name: lintmill, meta.helm.sh/release-namespace: lintmill}}
data: {start.sh: "echo \"preparing add-ons\"\nls /addons/*.jar 2>/dev/null || echo \"no add-ons to
  copy\"\necho \"starting server\"\n/srv/lintmill/bin/launch\n"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lintmill.v2, namespace: lintmill,
  creationTimestamp: "2026-12-30T14:08:44Z", labels: {name: lintmill, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lintmill, namespace: lintmill, creationTimestamp: "2026-12-30T13:32:26Z",
  annotations: {meta.helm.sh/release-name: lintmill, meta.helm.sh/release-namespace: lintmill},
  generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: lintmill}},
  template: {metadata: {labels: {app: lintmill}}, spec: {containers: [{name: server,
  image: "registry.example.com/lintmill/server:6.1.0", command: [bash, /scripts/start.sh],
  volumeMounts: [{name: scripts, mountPath: /scripts}, {name: data,
  mountPath: /srv/lintmill/data}]}], volumes: [{name: scripts, configMap: {name: lintmill-scripts}},
  {name: data, emptyDir: {}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:08:45Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:08:45Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lintmill-6cb49d7f85, namespace: lintmill,
  creationTimestamp: "2026-12-30T14:08:45Z", labels: {app: lintmill,
  pod-template-hash: "6cb49d7f85"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: lintmill, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lintmill, pod-template-hash: "6cb49d7f85"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lintmill-6cb49d7f85-m2vjd, namespace: lintmill,
  creationTimestamp: "2026-12-30T14:08:45Z", labels: {app: lintmill,
  pod-template-hash: "6cb49d7f85"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lintmill-6cb49d7f85, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: server,
  image: "registry.example.com/lintmill/server:6.1.0", command: [bash, /scripts/start.sh],
  volumeMounts: [{name: scripts, mountPath: /scripts}, {name: data,
  mountPath: /srv/lintmill/data}]}], volumes: [{name: scripts, configMap: {name: lintmill-scripts}},
  {name: data, emptyDir: {}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:08:45Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:08:45Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: lintmill-5f8d6c97b7-h6wrc.1885f708a824f61a, namespace: lintmill,
  creationTimestamp: "2026-12-30T13:32:41Z"}
involvedObject: {kind: Pod, namespace: lintmill, name: lintmill-5f8d6c97b7-h6wrc}
type: Warning
reason: BackOff
message: "Back-off restarting failed container server in pod
  lintmill-5f8d6c97b7-h6wrc_lintmill(5c1e7a90-42bd-4f63-9a17-d08e3b6c21f4)"
count: 160
firstTimestamp: "2026-12-30T13:32:41Z"
lastTimestamp: "2026-12-30T14:07:55Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Namespace
metadata: {name: ci, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dashboard, namespace: ci, creationTimestamp: "2026-11-09T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: dashboard}},
  template: {metadata: {labels: {app: dashboard}}, spec: {containers: [{name: web,
  image: "registry.example.com/ci/dashboard:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: dashboard-7b5f9c6d88, namespace: ci, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: dashboard, pod-template-hash: "7b5f9c6d88"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: dashboard, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: dashboard, pod-template-hash: "7b5f9c6d88"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: dashboard-7b5f9c6d88-t4gxs, namespace: ci,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: dashboard,
  pod-template-hash: "7b5f9c6d88"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: dashboard-7b5f9c6d88, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/ci/dashboard:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 2, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
