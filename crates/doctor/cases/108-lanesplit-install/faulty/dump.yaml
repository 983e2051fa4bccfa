apiVersion: v1
kind: Namespace
metadata: {name: lanesplit, creationTimestamp: "2026-12-30T13:30:12Z"}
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
metadata: {name: sh.helm.release.v1.lanesplit.v1, namespace: lanesplit,
  creationTimestamp: "2026-12-30T13:30:12Z", labels: {name: lanesplit, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: portpolicies.nic.example.com, creationTimestamp: "2026-12-30T13:30:12Z"}
spec: {group: nic.example.com, scope: Namespaced, names: {kind: PortPolicy, plural: portpolicies},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-12-30T13:30:12Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: lanesettings.nic.example.com, creationTimestamp: "2026-12-30T13:30:12Z"}
spec: {group: nic.example.com, scope: Namespaced, names: {kind: LaneSetting, plural: lanesettings},
  versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-12-30T13:30:12Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lanesplit-operator, namespace: lanesplit,
  creationTimestamp: "2026-12-30T13:30:12Z", annotations: {meta.helm.sh/release-name: lanesplit,
  meta.helm.sh/release-namespace: lanesplit}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: lanesplit-operator}},
  template: {metadata: {labels: {app: lanesplit-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/lanesplit/operator:1.3.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:30:12Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:30:12Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lanesplit-operator-9c6f7d5b8, namespace: lanesplit,
  creationTimestamp: "2026-12-30T13:30:12Z", labels: {app: lanesplit-operator,
  pod-template-hash: "9c6f7d5b8"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: lanesplit-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lanesplit-operator,
  pod-template-hash: "9c6f7d5b8"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lanesplit-operator-9c6f7d5b8-f8k3w, namespace: lanesplit,
  creationTimestamp: "2026-12-30T13:30:12Z", labels: {app: lanesplit-operator,
  pod-template-hash: "9c6f7d5b8"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lanesplit-operator-9c6f7d5b8, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/lanesplit/operator:1.3.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:30:12Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:30:12Z"}}}]}
---
apiVersion: nic.example.com/v1
kind: PortPolicy
metadata: {name: fast-ports, namespace: lanesplit, creationTimestamp: "2026-12-30T13:35:47Z",
  generation: 1}
spec: {device: ens2f0, functions: 8, resourceName: fastnic}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: lanesplit, name: lanesplit-operator-9c6f7d5b8-f8k3w,
  creationTimestamp: "2026-12-30T14:20:00Z"}
container: manager
previous: false
text: |
  2026-12-30T13:30:19Z INFO setup starting manager version=1.3.0
  2026-12-30T13:30:20Z INFO Starting workers controller=lanesetting count=1
  2026-12-30T13:30:20Z INFO Starting workers controller=portpolicy count=1
  2026-12-30T14:17:47Z INFO reconciling controller=portpolicy name=fast-ports
  2026-12-30T14:17:47Z INFO no LaneSetting named "cluster" in lanesplit yet, retrying in 1m0s
  2026-12-30T14:18:47Z INFO reconciling controller=portpolicy name=fast-ports
  2026-12-30T14:18:47Z INFO no LaneSetting named "cluster" in lanesplit yet, retrying in 1m0s
  2026-12-30T14:19:47Z INFO reconciling controller=portpolicy name=fast-ports
  2026-12-30T14:19:47Z INFO no LaneSetting named "cluster" in lanesplit yet, retrying in 1m0s
---
apiVersion: v1
kind: Namespace
metadata: {name: docs, creationTimestamp: "2026-11-09T08:12:40Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: handbook, namespace: docs, creationTimestamp: "2026-11-09T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: handbook}},
  template: {metadata: {labels: {app: handbook}}, spec: {containers: [{name: web,
  image: "registry.example.com/docs/handbook:2.3.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:12:40Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: handbook-75c9d8f6b4, namespace: docs, creationTimestamp: "2026-11-09T08:12:40Z",
  labels: {app: handbook, pod-template-hash: "75c9d8f6b4"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: handbook, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: handbook, pod-template-hash: "75c9d8f6b4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: handbook-75c9d8f6b4-z3npt, namespace: docs,
  creationTimestamp: "2026-11-09T08:12:40Z", labels: {app: handbook,
  pod-template-hash: "75c9d8f6b4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: handbook-75c9d8f6b4, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web,
  image: "registry.example.com/docs/handbook:2.3.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:40Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:40Z"}}}]}
