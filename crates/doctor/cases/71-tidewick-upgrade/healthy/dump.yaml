apiVersion: v1
kind: Namespace
metadata: {name: tidewick, creationTimestamp: "2026-11-09T08:12:41Z"}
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
metadata: {name: sh.helm.release.v1.tidewick.v1, namespace: tidewick,
  creationTimestamp: "2026-11-09T08:12:41Z", labels: {name: tidewick, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tidewick.v2, namespace: tidewick,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {name: tidewick, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scalerules.tidewick.example.com, creationTimestamp: "2026-11-09T08:12:41Z"}
spec: {group: tidewick.example.com, names: {kind: ScaleRule, plural: scalerules}, scope: Namespaced,
  versions: [{name: v1, served: true, storage: true}]}
status: {conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-09T08:12:41Z"}], storedVersions: [v1]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: clustermetricsources.tidewick.example.com,
  creationTimestamp: "2026-12-30T14:08:00Z"}
spec: {group: tidewick.example.com, names: {kind: ClusterMetricSource,
  plural: clustermetricsources}, scope: Cluster, versions: [{name: v1, served: true,
  storage: true}]}
status: {conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-12-30T14:08:00Z"}], storedVersions: [v1]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tidewick-operator, namespace: tidewick, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: tidewick, meta.helm.sh/release-namespace: tidewick}}
spec: {replicas: 1, selector: {matchLabels: {app: tidewick-operator}},
  template: {metadata: {labels: {app: tidewick-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/tidewick/operator:2.7.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:28:14Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:10:20Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tidewick-operator-vwvll2h8qq, namespace: tidewick,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {app: tidewick-operator,
  pod-template-hash: vwvll2h8qq}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tidewick-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tidewick-operator,
  pod-template-hash: vwvll2h8qq}}, template: {metadata: {labels: {app: tidewick-operator,
  pod-template-hash: vwvll2h8qq}}, spec: {containers: [{name: manager,
  image: "registry.example.com/tidewick/operator:2.7.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tidewick-operator-vwvll2h8qq-bchx6, namespace: tidewick,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {app: tidewick-operator,
  pod-template-hash: vwvll2h8qq}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: tidewick-operator-vwvll2h8qq, controller: true}]}
spec: {containers: [{name: manager, image: "registry.example.com/tidewick/operator:2.7.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:10:20Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 13, state: {running: {startedAt: "2026-12-30T14:10:09Z"}},
  lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: "2026-12-30T14:05:01Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: tidewick-operator-vwvll2h8qq-bchx6.18857d2e554fda22, namespace: tidewick,
  creationTimestamp: "2026-12-30T13:28:15Z"}
involvedObject: {apiVersion: v1, kind: Pod, name: tidewick-operator-vwvll2h8qq-bchx6,
  namespace: tidewick}
type: Warning
reason: BackOff
message: "Back-off restarting failed container manager in pod
  tidewick-operator-vwvll2h8qq-bchx6_tidewick(e5ab5209-28fc-c0a0-5539-9535cafcc814)"
count: 211
firstTimestamp: "2026-12-30T13:28:15Z"
lastTimestamp: "2026-12-30T14:09:50Z"
source: {component: kubelet}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logferry, namespace: tidewick, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {selector: {matchLabels: {app: logferry}}, template: {metadata: {labels: {app: logferry}},
  spec: {containers: [{name: agent, image: "registry.example.com/tools/logferry:1.8.2"}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: logferry-9mzrn, namespace: tidewick, creationTimestamp: "2026-11-09T08:12:41Z",
  labels: {app: logferry}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: logferry,
  controller: true}]}
spec: {containers: [{name: agent, image: "registry.example.com/tools/logferry:1.8.2"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: agent, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
