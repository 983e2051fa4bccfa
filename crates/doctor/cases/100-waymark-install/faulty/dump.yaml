apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: discovery, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.waymark.v1, namespace: discovery,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {name: waymark, owner: helm,
  status: pending-install, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: waymark-server, namespace: discovery, creationTimestamp: "2026-12-30T13:31:00Z",
  annotations: {meta.helm.sh/release-name: waymark, meta.helm.sh/release-namespace: discovery}}
spec: {replicas: 1, serviceName: waymark-server, selector: {matchLabels: {app: waymark-server}},
  template: {metadata: {labels: {app: waymark-server}}, spec: {containers: [{name: server,
  image: registry.example.com/waymark/waymark:1.9.3, args: [server, "--access-control"]}]}}}
status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: waymark-server-0, namespace: discovery, creationTimestamp: "2026-12-30T13:31:00Z",
  labels: {app: waymark-server}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: waymark-server, controller: true}]}
spec: {nodeName: node-a, containers: [{name: server,
  image: registry.example.com/waymark/waymark:1.9.3, args: [server, "--access-control"]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:00Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:00Z"}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: waymark-agent, namespace: discovery, creationTimestamp: "2026-12-30T13:31:00Z",
  annotations: {meta.helm.sh/release-name: waymark, meta.helm.sh/release-namespace: discovery}}
spec: {selector: {matchLabels: {app: waymark-agent}},
  template: {metadata: {labels: {app: waymark-agent}}, spec: {initContainers: [{name: fetch-token,
  image: registry.example.com/waymark/tools:0.12.0, args: [fetch-token,
  "--secret=waymark-agent-token"]}], containers: [{name: agent,
  image: registry.example.com/waymark/waymark:1.9.3}]}}}
status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1,
  numberReady: 0, numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: waymark-agent-lkh82, namespace: discovery,
  creationTimestamp: "2026-12-30T13:31:00Z", labels: {app: waymark-agent},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: waymark-agent, controller: true}]}
spec: {nodeName: node-a, initContainers: [{name: fetch-token,
  image: registry.example.com/waymark/tools:0.12.0, args: [fetch-token,
  "--secret=waymark-agent-token"]}], containers: [{name: agent,
  image: registry.example.com/waymark/waymark:1.9.3}]}
status: {phase: Pending, conditions: [{type: Initialized, status: "False",
  reason: ContainersNotInitialized, lastTransitionTime: "2026-12-30T13:31:00Z"}, {type: Ready,
  status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-12-30T13:31:00Z"}],
  initContainerStatuses: [{name: fetch-token, ready: false, restartCount: 0,
  state: {running: {startedAt: "2026-12-30T13:31:06Z"}}}], containerStatuses: [{name: agent,
  ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: discovery, name: waymark-agent-lkh82}
container: fetch-token
previous: false
text: |
  2026-12-30T13:31:06Z [info] waymark-tools 0.12.0, using the in-cluster configuration
  2026-12-30T13:31:06Z [info] the agent starts once the bootstrap job has stored its token
  2026-12-30T13:31:06Z [warn] no token yet: secrets "waymark-agent-token" not found
  2026-12-30T13:46:06Z [warn] no token yet: secrets "waymark-agent-token" not found
  2026-12-30T14:01:06Z [warn] no token yet: secrets "waymark-agent-token" not found
  2026-12-30T14:16:06Z [warn] no token yet: secrets "waymark-agent-token" not found
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: status-page, namespace: discovery, creationTimestamp: "2026-10-06T08:12:00Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: status-page}},
  template: {metadata: {labels: {app: status-page}}, spec: {containers: [{name: web,
  image: registry.example.com/tools/status-page:4.0.1}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: status-page-7c4f9b6d85, namespace: discovery,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: status-page,
  pod-template-hash: "7c4f9b6d85"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: status-page, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: status-page, pod-template-hash: "7c4f9b6d85"}},
  template: {metadata: {labels: {app: status-page, pod-template-hash: "7c4f9b6d85"}},
  spec: {containers: [{name: web, image: registry.example.com/tools/status-page:4.0.1}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: status-page-7c4f9b6d85-68rqx, namespace: discovery,
  creationTimestamp: "2026-10-06T08:12:00Z", labels: {app: status-page,
  pod-template-hash: "7c4f9b6d85"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: status-page-7c4f9b6d85, controller: true}]}
spec: {nodeName: node-a, containers: [{name: web,
  image: registry.example.com/tools/status-page:4.0.1}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 1, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: zone-export, namespace: discovery, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {schedule: "40 2 * * *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
  containers: [{name: run, image: registry.example.com/tools/zone-export:1.3}]}}}}}
status: {lastScheduleTime: "2026-12-30T02:40:00Z", lastSuccessfulTime: "2026-12-30T02:40:42Z"}
