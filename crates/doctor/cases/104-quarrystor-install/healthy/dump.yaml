apiVersion: v1
kind: Namespace
metadata: {name: quarrystor, creationTimestamp: "2026-12-30T13:33:20Z",
  labels: {kubernetes.io/metadata.name: quarrystor, pod-security.kubernetes.io/enforce: privileged}}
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
metadata: {name: sh.helm.release.v1.quarrystor.v1, namespace: quarrystor,
  creationTimestamp: "2026-12-30T13:33:20Z", labels: {name: quarrystor, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: quarrystor-engine, namespace: quarrystor,
  creationTimestamp: "2026-12-30T13:33:20Z", annotations: {meta.helm.sh/release-name: quarrystor,
  meta.helm.sh/release-namespace: quarrystor}, generation: 1}
spec: {selector: {matchLabels: {app: quarrystor-engine}},
  template: {metadata: {labels: {app: quarrystor-engine}}, spec: {containers: [{name: engine,
  image: "registry.example.com/quarrystor/engine:2.4.0", securityContext: {privileged: true},
  volumeMounts: [{name: dev, mountPath: /dev}]}], hostNetwork: true, volumes: [{name: dev,
  hostPath: {path: /dev}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  numberReady: 1, numberMisscheduled: 0, updatedNumberScheduled: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: quarrystor-engine-t8wq5, namespace: quarrystor,
  creationTimestamp: "2026-12-30T14:10:26Z", labels: {app: quarrystor-engine},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: quarrystor-engine,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: engine,
  image: "registry.example.com/quarrystor/engine:2.4.0", securityContext: {privileged: true},
  volumeMounts: [{name: dev, mountPath: /dev}]}], hostNetwork: true, volumes: [{name: dev,
  hostPath: {path: /dev}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:10:26Z"}], containerStatuses: [{name: engine, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:10:26Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: quarrystor-engine, namespace: quarrystor,
  creationTimestamp: "2026-12-30T13:33:20Z", annotations: {meta.helm.sh/release-name: quarrystor,
  meta.helm.sh/release-namespace: quarrystor}}
spec: {clusterIP: None, selector: {app: quarrystor-engine}, ports: [{name: grpc, port: 10480}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quarrystor-api, namespace: quarrystor, creationTimestamp: "2026-12-30T13:33:20Z",
  annotations: {meta.helm.sh/release-name: quarrystor, meta.helm.sh/release-namespace: quarrystor},
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: quarrystor-api}},
  template: {metadata: {labels: {app: quarrystor-api}}, spec: {containers: [{name: api,
  image: "registry.example.com/quarrystor/api:2.4.0"}], initContainers: [{name: wait-for-engine,
  image: "registry.example.com/tools/shell:1.37", command: [sh, "-c", "until nc -z quarrystor-engine
  10480; do sleep 2; done"]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:10:43Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:10:43Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: quarrystor-api-6c58b7fd94, namespace: quarrystor,
  creationTimestamp: "2026-12-30T13:33:20Z", labels: {app: quarrystor-api,
  pod-template-hash: "6c58b7fd94"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: quarrystor-api, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: quarrystor-api, pod-template-hash: "6c58b7fd94"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: quarrystor-api-6c58b7fd94-j3xnb, namespace: quarrystor,
  creationTimestamp: "2026-12-30T13:33:20Z", labels: {app: quarrystor-api,
  pod-template-hash: "6c58b7fd94"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: quarrystor-api-6c58b7fd94, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: api,
  image: "registry.example.com/quarrystor/api:2.4.0"}], initContainers: [{name: wait-for-engine,
  image: "registry.example.com/tools/shell:1.37", command: [sh, "-c", "until nc -z quarrystor-engine
  10480; do sleep 2; done"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:10:43Z"}], containerStatuses: [{name: api, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:10:43Z"}}}],
  initContainerStatuses: [{name: wait-for-engine, ready: true, restartCount: 0,
  state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:10:41Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: quarrystor-engine.1885f1bbcdcbfa58, namespace: quarrystor,
  creationTimestamp: "2026-12-30T13:55:12Z"}
involvedObject: {kind: DaemonSet, namespace: quarrystor, name: quarrystor-engine}
type: Warning
reason: FailedCreate
message: "Error creating: pods \"quarrystor-engine-c2hrl\" is forbidden: violates PodSecurity
  \"baseline:latest\": host namespaces (hostNetwork=true), hostPath volumes (volume \"dev\"),
  privileged (container \"engine\" must not set securityContext.privileged=true)"
count: 1
firstTimestamp: "2026-12-30T13:55:12Z"
lastTimestamp: "2026-12-30T13:55:12Z"
source: {component: daemonset-controller}
---
apiVersion: v1
kind: Namespace
metadata: {name: portal, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: frontend, namespace: portal, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: frontend}},
  template: {metadata: {labels: {app: frontend}}, spec: {containers: [{name: web,
  image: "registry.example.com/portal/frontend:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: frontend-7f94d6b58c, namespace: portal, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: frontend, pod-template-hash: "7f94d6b58c"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: frontend, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: frontend, pod-template-hash: "7f94d6b58c"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: frontend-7f94d6b58c-p6mgz, namespace: portal,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: frontend,
  pod-template-hash: "7f94d6b58c"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: frontend-7f94d6b58c, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/portal/frontend:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
