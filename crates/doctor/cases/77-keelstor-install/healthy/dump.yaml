apiVersion: v1
kind: Namespace
metadata: {name: keelstor, creationTimestamp: "2026-12-30T13:31:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: keelstor, namespace: keelstor, creationTimestamp: "2026-12-30T13:31:00Z"}
spec: {}
status: {namespaces: [""]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: keelstor-operator.v4.2.0, namespace: keelstor,
  creationTimestamp: "2026-12-30T13:31:00Z"}
spec: {version: "4.2.0"}
status: {phase: Succeeded, reason: InstallSucceeded, message: "install strategy completed with no
  errors", lastTransitionTime: "2026-12-30T13:31:20Z"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: keelstor-operator.v4.2.0-7fQk2mXw, creationTimestamp: "2026-12-30T13:31:00Z",
  labels: {olm.owner: keelstor-operator.v4.2.0, olm.owner.kind: ClusterServiceVersion}}
rules: [{apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles, clusterrolebindings],
  verbs: [get, list, watch, create, update]}, {apiGroups: ["", apps, keelstor.example.com],
  resources: ["*"], verbs: ["*"]}, {apiGroups: [policy], resources: [podsecuritypolicies],
  resourceNames: [keelstor], verbs: [use]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: keelstor-operator.v4.2.0-7fQk2mXw, creationTimestamp: "2026-12-30T13:31:00Z",
  labels: {olm.owner: keelstor-operator.v4.2.0, olm.owner.kind: ClusterServiceVersion}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole,
  name: keelstor-operator.v4.2.0-7fQk2mXw}
subjects: [{kind: ServiceAccount, name: keelstor-operator, namespace: keelstor}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: keelstor-operator, namespace: keelstor, creationTimestamp: "2026-12-30T13:31:00Z",
  generation: 1, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1,
  kind: ClusterServiceVersion, name: keelstor-operator.v4.2.0, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: keelstor-operator}},
  template: {metadata: {labels: {app: keelstor-operator}}, spec: {containers: [{name: operator,
  image: "registry.example.com/keelstor/operator:4.2.0"}], serviceAccountName: keelstor-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:31:14Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:31:14Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: keelstor-operator-drdp6b6mrn, namespace: keelstor,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: keelstor-operator,
  pod-template-hash: drdp6b6mrn}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: keelstor-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: keelstor-operator,
  pod-template-hash: drdp6b6mrn}}, template: {metadata: {labels: {app: keelstor-operator,
  pod-template-hash: drdp6b6mrn}}, spec: {containers: [{name: operator,
  image: "registry.example.com/keelstor/operator:4.2.0"}], serviceAccountName: keelstor-operator}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: keelstor-operator-drdp6b6mrn-n92zm, namespace: keelstor,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: keelstor-operator,
  pod-template-hash: drdp6b6mrn}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: keelstor-operator-drdp6b6mrn, controller: true}]}
spec: {containers: [{name: operator, image: "registry.example.com/keelstor/operator:4.2.0"}],
  serviceAccountName: keelstor-operator, nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:14Z"}], containerStatuses: [{name: operator, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:06Z"}}}]}
---
apiVersion: keelstor.example.com/v1
kind: StorageDriver
metadata: {name: keelstor, creationTimestamp: "2026-12-30T13:34:00Z"}
spec: {namespace: keelstor}
status: {state: Installed, message: "driver 4.2.0 is running"}
---
apiVersion: v1
kind: Event
metadata: {name: keelstor.18859d81f64972da, namespace: default,
  creationTimestamp: "2026-12-30T13:34:05Z"}
involvedObject: {apiVersion: keelstor.example.com/v1, kind: StorageDriver, name: keelstor}
type: Warning
reason: SetupFailed
message: "setup stopped at the controller role: clusterroles.rbac.authorization.k8s.io
  \"keelstor-controller\" is forbidden: user \"system:serviceaccount:keelstor:keelstor-operator\"
  (groups=[\"system:serviceaccounts\" \"system:serviceaccounts:keelstor\" \"system:authenticated\"])
  is attempting to grant RBAC permissions not currently held:\n{APIGroups:[\"policy\"],
  Resources:[\"podsecuritypolicies\"], ResourceNames:[\"keelstor\"], Verbs:[\"use\"]}"
count: 34
firstTimestamp: "2026-12-30T13:34:05Z"
lastTimestamp: "2026-12-30T14:07:05Z"
source: {component: keelstor-operator}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: keelstor-controller, creationTimestamp: "2026-12-30T14:08:00Z",
  ownerReferences: [{apiVersion: keelstor.example.com/v1, kind: StorageDriver, name: keelstor,
  controller: true}]}
rules: [{apiGroups: [policy], resources: [podsecuritypolicies], resourceNames: [keelstor],
  verbs: [use]}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: keelstor-node, namespace: keelstor, creationTimestamp: "2026-12-30T14:08:00Z",
  generation: 1, ownerReferences: [{apiVersion: keelstor.example.com/v1, kind: StorageDriver,
  name: keelstor, controller: true}]}
spec: {selector: {matchLabels: {app: keelstor-node}},
  template: {metadata: {labels: {app: keelstor-node}}, spec: {containers: [{name: driver,
  image: "registry.example.com/keelstor/driver:4.2.0"}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: keelstor-node-f6fcn, namespace: keelstor,
  creationTimestamp: "2026-12-30T14:08:00Z", labels: {app: keelstor-node},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: keelstor-node, controller: true}]}
spec: {containers: [{name: driver, image: "registry.example.com/keelstor/driver:4.2.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:08:14Z"}], containerStatuses: [{name: driver, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:08:06Z"}}}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: wiki, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: wiki-db, namespace: wiki, creationTimestamp: "2026-11-09T08:12:41Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: wiki-db}},
  template: {metadata: {labels: {app: wiki-db}}, spec: {containers: [{name: main,
  image: "registry.example.com/tools/wiki-db:4.1.0"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: wiki-db-726zmxtdx, updateRevision: wiki-db-726zmxtdx}
---
apiVersion: v1
kind: Pod
metadata: {name: wiki-db-0, namespace: wiki, creationTimestamp: "2026-11-09T08:12:41Z",
  labels: {app: wiki-db, controller-revision-hash: wiki-db-726zmxtdx},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: wiki-db, controller: true}]}
spec: {containers: [{name: main, image: "registry.example.com/tools/wiki-db:4.1.0"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
