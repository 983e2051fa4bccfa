apiVersion: v1
kind: Namespace
metadata: {name: stepladder, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: agent-1, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-12-30T13:13:50Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: agent-2, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {kubernetes.io/hostname: agent-2}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-12-30T14:27:20Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.34.2}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: noderollouts.stepladder.example.com, creationTimestamp: "2026-10-06T08:12:40Z"}
spec: {group: stepladder.example.com, scope: Namespaced, names: {kind: NodeRollout,
  plural: noderollouts}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  reason: InitialNamesAccepted, lastTransitionTime: "2026-10-06T08:12:40Z"}]}
---
apiVersion: stepladder.example.com/v1
kind: NodeRollout
metadata: {name: agents, namespace: stepladder, creationTimestamp: "2026-12-30T13:07:20Z",
  generation: 1}
spec: {version: v1.34.2, concurrency: 1, drain: {force: true, ignoreDaemonSets: true}}
status: {observedGeneration: 1, applying: [], conditions: [{type: Resolved, status: "True",
  lastTransitionTime: "2026-12-30T13:07:21Z"}, {type: Complete, status: "True",
  lastTransitionTime: "2026-12-30T14:27:30Z"}]}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: agents-on-agent-2
  namespace: stepladder
  creationTimestamp: "2026-12-30T13:14:20Z"
  ownerReferences: [{apiVersion: stepladder.example.com/v1, kind: NodeRollout, name: agents,
    controller: true}]
spec:
  completions: 1
  backoffLimit: 6
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {kubernetes.io/hostname: agent-2}
      tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}]
      initContainers: [{name: drain, image: "registry.example.com/tools/kubectl:1.34.2",
        args: [drain, agent-2, "--ignore-daemonsets", "--force", "--pod-selector=!job-name"]}]
      containers: [{name: upgrade, image: "registry.example.com/stepladder/node:v1.34.2"}]
status: {startTime: "2026-12-30T13:14:20Z", completionTime: "2026-12-30T14:27:30Z", succeeded: 1,
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:27:30Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: agents-on-agent-2-q6rl5, namespace: stepladder,
  creationTimestamp: "2026-12-30T13:14:20Z", labels: {job-name: agents-on-agent-2},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: agents-on-agent-2, controller: true}]}
spec:
  nodeName: agent-2
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: agent-2}
  tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}]
  initContainers: [{name: drain, image: "registry.example.com/tools/kubectl:1.34.2", args: [drain,
    agent-2, "--ignore-daemonsets", "--force", "--pod-selector=!job-name"]}]
  containers: [{name: upgrade, image: "registry.example.com/stepladder/node:v1.34.2"}]
status:
  phase: Succeeded
  conditions: [{type: Ready, status: "False", reason: PodCompleted,
    lastTransitionTime: "2026-12-30T14:27:28Z"}]
  containerStatuses: [{name: upgrade, ready: false, restartCount: 0,
    state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:27:28Z"}}}]
  initContainerStatuses: [{name: drain, ready: true, restartCount: 0,
    state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:24:55Z"}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-db, namespace: shop, creationTimestamp: "2026-10-06T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: orders-db}},
  template: {metadata: {labels: {app: orders-db}}, spec: {containers: [{name: db,
  image: "registry.example.com/apps/sqlstore:16.4"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: orders-db-67f647b58d, updateRevision: orders-db-67f647b58d}
---
apiVersion: v1
kind: Pod
metadata: {name: orders-db-0, namespace: shop, creationTimestamp: "2026-12-30T14:24:30Z",
  labels: {app: orders-db, controller-revision-hash: orders-db-67f647b58d},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: orders-db, controller: true}]}
spec: {nodeName: agent-1, containers: [{name: db,
  image: "registry.example.com/apps/sqlstore:16.4"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:45Z"}], containerStatuses: [{name: db, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:36Z"}}}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: orders-db, namespace: shop, creationTimestamp: "2026-10-06T08:12:40Z"}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: orders-db}}}
status: {currentHealthy: 1, desiredHealthy: 0, expectedPods: 1, disruptionsAllowed: 1,
  conditions: [{type: DisruptionAllowed, status: "True", reason: SufficientPods,
  lastTransitionTime: "2026-12-30T14:24:45Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cart-cache, namespace: shop, creationTimestamp: "2026-10-06T08:12:40Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: cart-cache}},
  template: {metadata: {labels: {app: cart-cache}}, spec: {containers: [{name: cache,
  image: "registry.example.com/apps/kv:7.2.5"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: cart-cache-5f9c4d4bfd, updateRevision: cart-cache-5f9c4d4bfd}
---
apiVersion: v1
kind: Pod
metadata: {name: cart-cache-0, namespace: shop, creationTimestamp: "2026-12-30T13:14:35Z",
  labels: {app: cart-cache, controller-revision-hash: cart-cache-5f9c4d4bfd},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: cart-cache, controller: true}]}
spec: {nodeName: agent-1, containers: [{name: cache, image: "registry.example.com/apps/kv:7.2.5"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:14:50Z"}], containerStatuses: [{name: cache, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:14:41Z"}}}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: cart-cache, namespace: shop, creationTimestamp: "2026-10-06T08:12:40Z"}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: cart-cache}}}
status: {currentHealthy: 1, desiredHealthy: 0, expectedPods: 1, disruptionsAllowed: 1,
  conditions: [{type: DisruptionAllowed, status: "True", reason: SufficientPods,
  lastTransitionTime: "2026-12-30T13:14:50Z"}]}
