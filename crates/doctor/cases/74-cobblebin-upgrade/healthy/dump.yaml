apiVersion: v1
kind: Namespace
metadata: {name: objects, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cobblebin.v1, namespace: objects,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {name: cobblebin, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cobblebin.v2, namespace: objects,
  creationTimestamp: "2026-12-30T13:29:00Z", labels: {name: cobblebin, owner: helm,
  status: deployed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cobblebin-operator, namespace: objects, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: cobblebin, meta.helm.sh/release-namespace: objects}}
spec: {replicas: 1, selector: {matchLabels: {app: cobblebin-operator}},
  template: {metadata: {labels: {app: cobblebin-operator}}, spec: {containers: [{name: operator,
  image: "registry.example.com/cobblebin/operator:5.3.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:29:14Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:29:14Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cobblebin-operator-psv5725rwt, namespace: objects,
  creationTimestamp: "2026-12-30T13:29:00Z", labels: {app: cobblebin-operator,
  pod-template-hash: psv5725rwt}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cobblebin-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: cobblebin-operator,
  pod-template-hash: psv5725rwt}}, template: {metadata: {labels: {app: cobblebin-operator,
  pod-template-hash: psv5725rwt}}, spec: {containers: [{name: operator,
  image: "registry.example.com/cobblebin/operator:5.3.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cobblebin-operator-psv5725rwt-lf5hn, namespace: objects,
  creationTimestamp: "2026-12-30T13:29:00Z", labels: {app: cobblebin-operator,
  pod-template-hash: psv5725rwt}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: cobblebin-operator-psv5725rwt, controller: true}]}
spec: {containers: [{name: operator, image: "registry.example.com/cobblebin/operator:5.3.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:29:14Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:29:06Z"}}}]}
---
apiVersion: cobblebin.example.com/v1
kind: Depot
metadata: {name: media, namespace: objects, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 2}
spec: {image: "registry.example.com/cobblebin/server:2026.10.1", servers: 1}
status: {state: Serving, readyServers: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: media-pool, namespace: objects, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 3, ownerReferences: [{apiVersion: cobblebin.example.com/v1, kind: Depot, name: media,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: media-pool}},
  template: {metadata: {labels: {app: media-pool}}, spec: {containers: [{name: server,
  image: "registry.example.com/cobblebin/server:2026.10.1", args: [serve, "/data",
  "--admin-listen=:7443"]}]}}}
status: {observedGeneration: 3, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: media-pool-4hx5tpjtm, updateRevision: media-pool-4hx5tpjtm}
---
apiVersion: v1
kind: Pod
metadata: {name: media-pool-0, namespace: objects, creationTimestamp: "2026-12-30T14:08:00Z",
  labels: {app: media-pool, controller-revision-hash: media-pool-4hx5tpjtm},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: media-pool, controller: true}]}
spec: {containers: [{name: server, image: "registry.example.com/cobblebin/server:2026.10.1",
  args: [serve, "/data", "--admin-listen=:7443"]}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:08:14Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:08:06Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: media-pool-0.18853a70557332c9, namespace: objects,
  creationTimestamp: "2026-12-30T13:30:15Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: media-pool-0, namespace: objects}
type: Warning
reason: BackOff
message: "Back-off restarting failed container server in pod
  media-pool-0_objects(2328fbb0-6290-2faf-b782-105a1c8bac2a)"
count: 211
firstTimestamp: "2026-12-30T13:30:15Z"
lastTimestamp: "2026-12-30T14:07:30Z"
source: {component: kubelet}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: disk-gauge, namespace: objects, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {selector: {matchLabels: {app: disk-gauge}}, template: {metadata: {labels: {app: disk-gauge}},
  spec: {containers: [{name: agent, image: "registry.example.com/tools/disk-gauge:1.8.2"}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: disk-gauge-xrl6l, namespace: objects, creationTimestamp: "2026-11-09T08:12:41Z",
  labels: {app: disk-gauge}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: disk-gauge, controller: true}]}
spec: {containers: [{name: agent, image: "registry.example.com/tools/disk-gauge:1.8.2"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: agent, ready: true,
  restartCount: 1, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
