apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: tracing, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.threadlight.v1, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {name: threadlight, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.threadlight.v2, namespace: tracing,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: threadlight, owner: helm,
  status: failed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: threadlight-operator, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", generation: 2,
  annotations: {meta.helm.sh/release-name: threadlight, meta.helm.sh/release-namespace: tracing}}
spec: {replicas: 1, selector: {matchLabels: {app: threadlight-operator}},
  template: {metadata: {labels: {app: threadlight-operator}}, spec: {containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.18.0, args: [run]}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "False", reason: ProgressDeadlineExceeded, lastTransitionTime: "2026-12-30T13:41:01Z",
  message: 'ReplicaSet "threadlight-operator-f7b96d4c8" has timed out progressing.'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: threadlight-operator-6d5c8b7f49, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: threadlight-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}}, template: {metadata: {labels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}}, spec: {containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.17.0, args: [run]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: threadlight-operator-6d5c8b7f49-kfz7w, namespace: tracing,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: threadlight-operator,
  pod-template-hash: "6d5c8b7f49"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: threadlight-operator-6d5c8b7f49, controller: true}]}
spec: {nodeName: node-a, containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.17.0, args: [run]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: threadlight-operator-f7b96d4c8, namespace: tracing,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: threadlight-operator,
  pod-template-hash: f7b96d4c8}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: threadlight-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: threadlight-operator,
  pod-template-hash: f7b96d4c8}}, template: {metadata: {labels: {app: threadlight-operator,
  pod-template-hash: f7b96d4c8}}, spec: {containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.18.0, args: [run]}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: threadlight-operator-f7b96d4c8-vbl5m, namespace: tracing,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: threadlight-operator,
  pod-template-hash: f7b96d4c8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: threadlight-operator-f7b96d4c8, controller: true}]}
spec: {nodeName: node-a, containers: [{name: operator,
  image: registry.example.com/threadlight/operator:2.18.0, args: [run]}]}
status: {phase: Running, conditions: [{type: Ready, status: "False", reason: ContainersNotReady,
  lastTransitionTime: "2026-12-30T13:31:00Z"}], containerStatuses: [{name: operator, ready: false,
  restartCount: 14, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 5m0s restarting
  failed container=operator
  pod=threadlight-operator-f7b96d4c8-vbl5m_tracing(ab407b18-f679-425d-97db-3b6541d21aa0)"}},
  lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:17:40Z",
  finishedAt: "2026-12-30T14:17:41Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: threadlight-operator-f7b96d4c8-vbl5m.1886bffc9d820dc4, namespace: tracing,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, name: threadlight-operator-f7b96d4c8-vbl5m,
  namespace: tracing}
message: "Back-off restarting failed container operator in pod
  threadlight-operator-f7b96d4c8-vbl5m_tracing(ab407b18-f679-425d-97db-3b6541d21aa0)"
source: {component: kubelet}
count: 212
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T14:18:10Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: tracing, name: threadlight-operator-f7b96d4c8-vbl5m}
container: operator
previous: true
text: |
  14:17:40Z INFO  setup  threadlight operator {"version": "2.18.0", "arch": "amd64"}
  14:17:40Z INFO  setup  no route API found, ingresses will be used
  14:17:41Z INFO  controller-runtime.webhook  Registering webhook {"path": "/mutate-collector"}
  14:17:41Z INFO  controller-runtime.webhook  Starting webhook server
  14:17:41Z INFO  Stopping and waiting for caches
  14:17:41Z ERROR failed to wait for collector caches to sync
  14:17:41Z ERROR open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: clock-probe, namespace: tracing, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {selector: {matchLabels: {app: clock-probe}},
  template: {metadata: {labels: {app: clock-probe}}, spec: {containers: [{name: probe,
  image: registry.example.com/tools/clock-probe:1.1.0}]}}}
status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1,
  numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: clock-probe-f2gqk, namespace: tracing, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: clock-probe}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: clock-probe, controller: true}]}
spec: {nodeName: node-a, containers: [{name: probe,
  image: registry.example.com/tools/clock-probe:1.1.0}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: probe, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
