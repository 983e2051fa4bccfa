apiVersion: v1
kind: Namespace
metadata: {name: kiln-system, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kilnhooks.operator.kiln.example.com, creationTimestamp: "2026-11-18T10:31:07Z"}
spec: {group: operator.kiln.example.com, scope: Cluster, names: {kind: KilnHooks,
  plural: kilnhooks}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  reason: InitialNamesAccepted, lastTransitionTime: "2026-11-18T10:31:07Z"}]}
---
apiVersion: operator.kiln.example.com/v1
kind: KilnHooks
metadata: {name: hooks, creationTimestamp: "2026-11-18T10:31:07Z", generation: 1,
  finalizers: [operator.kiln.example.com/cleanup]}
spec: {targetNamespace: kiln-system}
status:
  observedGeneration: 1
  version: "0.9.0"
  conditions:
  - {type: PrerequisitesMet, status: "True", lastTransitionTime: "2026-11-18T10:31:07Z"}
  - {type: Applied, status: "True", lastTransitionTime: "2026-12-30T14:24:10Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:24:10Z"}
  - {type: Degraded, status: "False", lastTransitionTime: "2026-12-30T14:24:10Z"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kiln-operator, namespace: kiln-system, creationTimestamp: "2026-11-18T10:31:07Z"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kiln-system, creationTimestamp: "2026-10-06T08:12:40Z"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: kiln-operator, creationTimestamp: "2026-11-18T10:31:07Z"}
rules:
- {apiGroups: [operator.kiln.example.com], resources: ["*"], verbs: ["*"]}
- {apiGroups: [apps], resources: [deployments], verbs: ["*"]}
- {apiGroups: [""], resources: [serviceaccounts, services, configmaps, events], verbs: ["*"]}
- {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles, clusterrolebindings],
  verbs: [get, list, watch, create, update, delete]}
- {apiGroups: [hooks.kiln.example.com], resources: [listeners, bindings], verbs: [get, list, watch,
  update]}
- {apiGroups: [serving.example.com], resources: [routes, routes/status], verbs: [get, list, watch,
  create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: kiln-operator, creationTimestamp: "2026-11-18T10:31:07Z"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kiln-operator}
subjects: [{kind: ServiceAccount, name: kiln-operator, namespace: kiln-system}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: kiln-hooks-controller, creationTimestamp: "2026-11-18T10:31:07Z",
  ownerReferences: [{apiVersion: operator.kiln.example.com/v1, kind: KilnHooks, name: hooks,
  controller: true}]}
rules: [{apiGroups: [hooks.kiln.example.com], resources: [listeners, bindings], verbs: [get, list,
  watch, update]}, {apiGroups: [serving.example.com], resources: [routes, routes/status],
  verbs: [get, list, watch, create, update]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiln-operator, namespace: kiln-system, creationTimestamp: "2026-11-18T10:31:07Z",
  generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: kiln-operator}},
  template: {metadata: {labels: {app: kiln-operator}}, spec: {serviceAccountName: kiln-operator,
  containers: [{name: operator, image: "registry.example.com/kiln/operator:0.9.0"}]}}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:22:45Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:22:30Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: kiln-operator-bc76cdff49
  namespace: kiln-system
  creationTimestamp: "2026-12-30T13:22:30Z"
  labels: {app: kiln-operator, pod-template-hash: bc76cdff49}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kiln-operator, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: kiln-operator, pod-template-hash: bc76cdff49}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: kiln-operator-bc76cdff49-88gns
  namespace: kiln-system
  creationTimestamp: "2026-12-30T13:22:30Z"
  labels: {app: kiln-operator, pod-template-hash: bc76cdff49}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: kiln-operator-bc76cdff49,
    controller: true}]
spec: {nodeName: worker-2, serviceAccountName: kiln-operator, containers: [{name: operator,
  image: "registry.example.com/kiln/operator:0.9.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:22:45Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:22:36Z"}}}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: wiki, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: wiki, creationTimestamp: "2026-10-06T08:12:40Z"}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: pages, namespace: wiki, creationTimestamp: "2026-10-06T08:12:40Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: pages}},
  template: {metadata: {labels: {app: pages}}, spec: {containers: [{name: main,
  image: "registry.example.com/apps/pages:2.4.2"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: pages-54d6899567, updateRevision: pages-54d6899567}
---
apiVersion: v1
kind: Pod
metadata: {name: pages-0, namespace: wiki, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: pages, controller-revision-hash: pages-54d6899567},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: pages, controller: true}]}
spec: {nodeName: worker-2, containers: [{name: main,
  image: "registry.example.com/apps/pages:2.4.2"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
