apiVersion: v1
kind: Namespace
metadata: {name: slatepool-system, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: slatepool, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "16105228Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:19:36Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: poolclusters.slatepool.example.com, creationTimestamp: "2026-11-09T08:41:26Z",
  annotations: {meta.helm.sh/release-name: slatepool,
  meta.helm.sh/release-namespace: slatepool-system}}
spec: {group: slatepool.example.com, scope: Namespaced, names: {kind: PoolCluster,
  plural: poolclusters}, versions: [{name: v1, served: true, storage: true,
  subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  reason: InitialNamesAccepted, lastTransitionTime: "2026-11-09T08:41:26Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.slatepool.v1, namespace: slatepool-system,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: slatepool, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.slatepool.v2, namespace: slatepool-system,
  creationTimestamp: "2026-12-30T13:08:22Z", labels: {name: slatepool, owner: helm,
  status: deployed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: slatepool-operator, namespace: slatepool-system,
  creationTimestamp: "2026-11-09T08:41:26Z", generation: 2,
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: slatepool,
  meta.helm.sh/release-namespace: slatepool-system}}
spec: {replicas: 1, selector: {matchLabels: {app: slatepool-operator}},
  template: {metadata: {labels: {app: slatepool-operator}}, spec: {containers: [{name: operator,
  image: "registry.example.com/slatepool/operator:2.0.1", env: [{name: LOG_LEVEL, value: info},
  {name: OWN_NAMESPACE_ONLY, value: "true"}, {name: DISCOVER_DISKS, value: "false"}]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:08:41Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:08:41Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: slatepool-operator-8559dnkxb, namespace: slatepool-system,
  creationTimestamp: "2026-12-30T13:08:22Z", labels: {app: slatepool-operator,
  pod-template-hash: "8559dnkxb"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: slatepool-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: slatepool-operator,
  pod-template-hash: "8559dnkxb"}}, template: {metadata: {labels: {app: slatepool-operator,
  pod-template-hash: "8559dnkxb"}}, spec: {containers: [{name: operator,
  image: "registry.example.com/slatepool/operator:2.0.1", env: [{name: LOG_LEVEL, value: info},
  {name: OWN_NAMESPACE_ONLY, value: "true"}, {name: DISCOVER_DISKS, value: "false"}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: slatepool-operator-8559dnkxb-9t9vl, namespace: slatepool-system,
  creationTimestamp: "2026-12-30T13:08:22Z", labels: {app: slatepool-operator,
  pod-template-hash: "8559dnkxb"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: slatepool-operator-8559dnkxb, controller: true}]}
spec: {containers: [{name: operator, image: "registry.example.com/slatepool/operator:2.0.1",
  env: [{name: LOG_LEVEL, value: info}, {name: OWN_NAMESPACE_ONLY, value: "true"},
  {name: DISCOVER_DISKS, value: "false"}]}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:08:41Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:08:30Z"}}}]}
---
apiVersion: slatepool.example.com/v1
kind: PoolCluster
metadata: {name: main, namespace: slatepool, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 3}
spec: {version: "2.0.1", monitors: 1}
status: {observedGeneration: 2, phase: Ready, version: "1.7.4", conditions: [{type: Ready,
  status: "True", reason: ClusterCreated, lastTransitionTime: "2026-11-09T08:42:56Z"},
  {type: Degraded, status: "False", reason: AsExpected,
  lastTransitionTime: "2026-11-09T08:42:56Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: main-monitor, namespace: slatepool, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1, ownerReferences: [{apiVersion: slatepool.example.com/v1, kind: PoolCluster,
  name: main, controller: true}]}
spec: {replicas: 1, serviceName: main-monitor, selector: {matchLabels: {app: main-monitor}},
  template: {metadata: {labels: {app: main-monitor}}, spec: {containers: [{name: monitor,
  image: "registry.example.com/slatepool/daemon:1.7.4"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: main-monitor-vqwclc97b, updateRevision: main-monitor-vqwclc97b}
---
apiVersion: v1
kind: Pod
metadata: {name: main-monitor-0, namespace: slatepool, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: main-monitor, controller-revision-hash: main-monitor-vqwclc97b},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: main-monitor, controller: true}]}
spec: {containers: [{name: monitor, image: "registry.example.com/slatepool/daemon:1.7.4"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: monitor, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ops-toolbox, namespace: slatepool, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, serviceName: ops-toolbox, selector: {matchLabels: {app: ops-toolbox}},
  template: {metadata: {labels: {app: ops-toolbox}}, spec: {containers: [{name: toolbox,
  image: "registry.example.com/tools/shell:3.21"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: ops-toolbox-gzhtz2g2c, updateRevision: ops-toolbox-gzhtz2g2c}
---
apiVersion: v1
kind: Pod
metadata: {name: ops-toolbox-0, namespace: slatepool, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: ops-toolbox, controller-revision-hash: ops-toolbox-gzhtz2g2c},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ops-toolbox, controller: true}]}
spec: {containers: [{name: toolbox, image: "registry.example.com/tools/shell:3.21"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: toolbox, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: slatepool-system, name: slatepool-operator-8559dnkxb-9t9vl}
container: operator
previous: false
text: |
  2026-12-30T13:08:31Z INFO slatepool operator 2.0.1 starting
  2026-12-30T13:08:31Z WARN the flag --legacy-agent is deprecated and has no effect
  2026-12-30T13:08:47Z INFO cache scope set namespaces=["slatepool-system"]
  2026-12-30T13:08:47Z INFO Starting Controller controller=poolcluster
  2026-12-30T13:08:48Z INFO Starting workers controller=poolcluster worker count=1
