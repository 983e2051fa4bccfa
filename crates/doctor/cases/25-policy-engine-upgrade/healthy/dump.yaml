apiVersion: v1
kind: Namespace
metadata: {name: edict, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: argocd, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: edict, namespace: argocd, creationTimestamp: "2026-11-18T09:12:00Z"}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: edict}
  source: {repoURL: "https://charts.example.com", chart: edict, targetRevision: "4.2.0",
    helm: {valuesObject: {controller: {image: registry.example.com/mirror/edict},
    migration: {image: registry.example.com/mirror/edict-cli}}}}
status:
  sync: {status: Synced}
  health: {status: Healthy}
  operationState:
    phase: Succeeded
    message: "successfully synced (no more tasks)"
    startedAt: "2026-12-30T14:11:50Z"
    finishedAt: "2026-12-30T14:12:21Z"
    syncResult: {revision: "4.2.0", resources: [{group: batch, version: v1, kind: Job,
      name: edict-migrate, namespace: edict, hookType: PostSync, syncPhase: PostSync,
      hookPhase: Succeeded}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: edict-admission, namespace: edict, creationTimestamp: "2026-11-18T09:12:00Z",
  labels: {app.kubernetes.io/instance: edict},
  annotations: {deployment.kubernetes.io/revision: "2"}, generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: edict-admission}},
  template: {metadata: {labels: {app: edict-admission}}, spec: {containers: [{name: controller,
  image: "registry.example.com/mirror/edict:2.6.0"}]}}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:36:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:36:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: edict-admission-58c6d7f4b9
  namespace: edict
  creationTimestamp: "2026-12-30T13:36:00Z"
  labels: {app: edict-admission, pod-template-hash: "58c6d7f4b9"}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: edict-admission,
    controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: edict-admission, pod-template-hash: "58c6d7f4b9"}}
  template: {metadata: {labels: {app: edict-admission, pod-template-hash: "58c6d7f4b9"}},
    spec: {containers: [{name: controller, image: "registry.example.com/mirror/edict:2.6.0"}]}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: edict-admission-58c6d7f4b9-f5hpl
  namespace: edict
  creationTimestamp: "2026-12-30T13:36:00Z"
  labels: {app: edict-admission, pod-template-hash: "58c6d7f4b9"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: edict-admission-58c6d7f4b9,
    controller: true}]
spec: {containers: [{name: controller, image: "registry.example.com/mirror/edict:2.6.0"}],
  nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:36:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:36:00Z"}]
  containerStatuses: [{name: controller, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T13:36:00Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: edict-migrate.18f60a57eef7d26d, namespace: edict}
type: Warning
reason: BackoffLimitExceeded
involvedObject: {kind: Job, name: edict-migrate, namespace: edict}
message: "Job has reached the specified backoff limit"
count: 1
firstTimestamp: "2026-12-30T13:37:08Z"
lastTimestamp: "2026-12-30T13:37:08Z"
source: {component: job-controller}
---
apiVersion: batch/v1
kind: Job
metadata: {name: edict-migrate, namespace: edict, creationTimestamp: "2026-12-30T14:12:00Z",
  labels: {app.kubernetes.io/instance: edict}, annotations: {helm.sh/hook: post-upgrade,
  helm.sh/hook-delete-policy: before-hook-creation}}
spec:
  backoffLimit: 0
  selector: {matchLabels: {job-name: edict-migrate}}
  template: {metadata: {labels: {job-name: edict-migrate}}, spec: {restartPolicy: Never,
    containers: [{name: edict-cli, image: "registry.example.com/mirror/edict-cli:2.6.0",
    args: [migrate, "--resource", rules.edict.example.com]}]}}
status: {succeeded: 1, startTime: "2026-12-30T14:12:00Z", completionTime: "2026-12-30T14:12:19Z",
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:12:19Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: edict-migrate-c2mzv, namespace: edict, creationTimestamp: "2026-12-30T14:12:00Z",
  labels: {job-name: edict-migrate}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
  name: edict-migrate, controller: true}]}
spec: {restartPolicy: Never, containers: [{name: edict-cli,
  image: "registry.example.com/mirror/edict-cli:2.6.0", args: [migrate, "--resource",
  rules.edict.example.com]}], nodeName: worker-1}
status:
  phase: Succeeded
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:12:00Z"},
    {type: Ready, status: "False", reason: PodCompleted,
    lastTransitionTime: "2026-12-30T14:12:00Z"}]
  containerStatuses: [{name: edict-cli, ready: false, restartCount: 0,
    state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-12-30T14:12:00Z",
    finishedAt: "2026-12-30T14:12:00Z"}}}]
