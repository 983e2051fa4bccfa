apiVersion: v1
kind: Namespace
metadata: {name: wendlow-system, creationTimestamp: "2026-10-12T08:20:31Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.wendlow.v1
  namespace: wendlow-system
  creationTimestamp: "2026-10-12T08:20:31Z"
  labels: {name: wendlow, owner: helm, status: uninstalling, version: "1", modifiedAt: "1798637654"}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: wendlow-operator
  namespace: wendlow-system
  creationTimestamp: "2026-10-12T08:20:31Z"
  generation: 1
  labels: {app.kubernetes.io/managed-by: Helm}
  annotations: {meta.helm.sh/release-name: wendlow, meta.helm.sh/release-namespace: wendlow-system}
spec:
  replicas: 1
  selector: {matchLabels: {app: wendlow-operator}}
  template:
    metadata: {labels: {app: wendlow-operator}}
    spec: {containers: [{name: operator, image: "registry.example.com/wendlow/operator:1.19.2"}],
      tolerations: [{operator: Exists}]}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Progressing, status: "True", lastTransitionTime: "2026-10-12T08:20:31Z",
    reason: NewReplicaSetAvailable}
  - {type: Available, status: "False", lastTransitionTime: "2026-12-30T13:27:48Z",
    reason: MinimumReplicasUnavailable, message: "Deployment does not have minimum availability."}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wendlow-operator-84d5f7c6b9
  namespace: wendlow-system
  creationTimestamp: "2026-10-12T08:20:31Z"
  labels: {app: wendlow-operator, pod-template-hash: "84d5f7c6b9"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: wendlow-operator, controller: true}
spec: {replicas: 1,
  selector: {matchLabels: {app: wendlow-operator, pod-template-hash: "84d5f7c6b9"}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: wendlow-operator-84d5f7c6b9-tl6xs
  namespace: wendlow-system
  creationTimestamp: "2026-12-30T13:27:48Z"
  labels: {app: wendlow-operator, pod-template-hash: "84d5f7c6b9"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: wendlow-operator-84d5f7c6b9, controller: true}
spec: {containers: [{name: operator, image: "registry.example.com/wendlow/operator:1.19.2"}],
  tolerations: [{operator: Exists}]}
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "False", lastTransitionTime: "2026-12-30T13:27:48Z",
    reason: Unschedulable, message: "no nodes available to schedule pods"}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: wendlow-teardown
  namespace: wendlow-system
  creationTimestamp: "2026-12-30T13:34:15Z"
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: wendlow}
  annotations: {helm.sh/hook: pre-delete,
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"}
spec:
  backoffLimit: 6
  completions: 1
  selector: {matchLabels: {job-name: wendlow-teardown}}
  template:
    metadata: {labels: {job-name: wendlow-teardown}}
    spec:
      containers:
      - {name: teardown, image: "registry.example.com/wendlow/operator:1.19.2", args: [teardown]}
      restartPolicy: Never
      tolerations: [{operator: Exists}]
status: {startTime: "2026-12-30T13:34:15Z", active: 1, ready: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: wendlow-teardown-b9jq4, namespace: wendlow-system,
  creationTimestamp: "2026-12-30T13:34:15Z", labels: {job-name: wendlow-teardown},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: wendlow-teardown, controller: true}]}
spec:
  containers:
  - {name: teardown, image: "registry.example.com/wendlow/operator:1.19.2", args: [teardown]}
  restartPolicy: Never
  tolerations: [{operator: Exists}]
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "False", lastTransitionTime: "2026-12-30T13:34:15Z",
    reason: Unschedulable, message: "no nodes available to schedule pods"}
---
apiVersion: v1
kind: Event
metadata: {name: wendlow-operator-84d5f7c6b9-tl6xs.18f60b10df70b6b5, namespace: wendlow-system,
  creationTimestamp: "2026-12-30T13:27:48Z"}
involvedObject: {apiVersion: v1, kind: Pod, namespace: wendlow-system,
  name: wendlow-operator-84d5f7c6b9-tl6xs}
type: Warning
reason: FailedScheduling
message: "no nodes available to schedule pods"
count: 11
firstTimestamp: "2026-12-30T13:27:48Z"
lastTimestamp: "2026-12-30T14:17:55Z"
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: wendlow-teardown-b9jq4.18f60b6afa7014b5, namespace: wendlow-system,
  creationTimestamp: "2026-12-30T13:34:15Z"}
involvedObject: {apiVersion: v1, kind: Pod, namespace: wendlow-system, name: wendlow-teardown-b9jq4}
type: Warning
reason: FailedScheduling
message: "no nodes available to schedule pods"
count: 10
firstTimestamp: "2026-12-30T13:34:15Z"
lastTimestamp: "2026-12-30T14:19:20Z"
source: {component: default-scheduler}
