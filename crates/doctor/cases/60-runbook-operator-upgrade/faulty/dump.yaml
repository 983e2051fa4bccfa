apiVersion: v1
kind: Namespace
metadata: {name: runbook, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:40Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.runbook.v1, namespace: runbook,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {owner: helm, name: runbook,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.runbook.v2, namespace: runbook,
  creationTimestamp: "2026-12-30T13:14:00Z", labels: {owner: helm, name: runbook, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: consoles.runbook.example.com, creationTimestamp: "2026-10-06T09:12:00Z",
  generation: 1, labels: {app.kubernetes.io/version: "2.5.1"}}
spec:
  group: runbook.example.com
  scope: Namespaced
  names: {kind: Console, plural: consoles}
  versions:
  - {name: v1, served: true, storage: true, subresources: {status: {}},
     schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
     properties: {hostname: {type: string}, replicas: {type: integer, default: 1}}},
     status: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: runbook-operator, namespace: runbook, creationTimestamp: "2026-10-06T09:12:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: runbook,
  meta.helm.sh/release-namespace: runbook}}
spec: {replicas: 1, selector: {matchLabels: {app: runbook-operator}},
  template: {metadata: {labels: {app: runbook-operator}}, spec: {containers: [{name: manager,
  image: "registry.example.com/runbook/operator:2.9.0"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T13:14:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T13:14:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: runbook-operator-8486d5c7f9, namespace: runbook,
  creationTimestamp: "2026-12-30T13:14:00Z", labels: {app: runbook-operator,
  pod-template-hash: "8486d5c7f9"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: runbook-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: runbook-operator,
  pod-template-hash: "8486d5c7f9"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: runbook-operator-8486d5c7f9-g7bqn, namespace: runbook,
  creationTimestamp: "2026-12-30T13:14:00Z", labels: {app: runbook-operator,
  pod-template-hash: "8486d5c7f9"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: runbook-operator-8486d5c7f9, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/runbook/operator:2.9.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:14:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:14:00Z"}}}]}
---
apiVersion: runbook.example.com/v1
kind: Console
metadata: {name: ops, namespace: runbook, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {hostname: ops.example.com, replicas: 1}
status: {version: "2.5.1", conditions: [{type: Successful, status: "False",
  lastTransitionTime: "2026-12-30T13:15:00Z"}, {type: Failure, status: "True",
  lastTransitionTime: "2026-12-30T13:15:00Z", reason: Failed, message: "the install play ended with
  1 failed task"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ops-frontend, namespace: runbook, creationTimestamp: "2026-10-06T09:12:00Z",
  ownerReferences: [{apiVersion: runbook.example.com/v1, kind: Console, name: ops,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ops-frontend}},
  template: {metadata: {labels: {app: ops-frontend}}, spec: {containers: [{name: frontend,
  image: "registry.example.com/runbook/console:2.5.1"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ops-frontend-59c8f6b7d4, namespace: runbook,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: ops-frontend,
  pod-template-hash: "59c8f6b7d4"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: ops-frontend, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ops-frontend, pod-template-hash: "59c8f6b7d4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ops-frontend-59c8f6b7d4-f6jrw, namespace: runbook,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: ops-frontend,
  pod-template-hash: "59c8f6b7d4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: ops-frontend-59c8f6b7d4, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: frontend,
  image: "registry.example.com/runbook/console:2.5.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z"}], containerStatuses: [{name: frontend, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T09:12:00Z"}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: runbook, name: runbook-operator-8486d5c7f9-g7bqn,
  creationTimestamp: "2026-12-30T13:14:00Z"}
container: manager
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:16:20Z","msg":"starting play","console":"runbook/ops"}
  TASK [console : Read the database settings] ********************************
  ok: [localhost]
  TASK [console : Look for a restore in progress] ****************************
  skipping: [localhost]
  TASK [console : Render the frontend Deployment] ****************************
  fatal: [localhost]: FAILED! => {"changed": false, "msg": "'autoscale_frontend' is undefined"}
  PLAY RECAP *****************************************************************
  localhost : ok=31 changed=0 unreachable=0 failed=1 skipped=12
  {"level":"error","ts":"2026-12-30T14:16:49Z","msg":"play failed","console":"runbook/ops"}
