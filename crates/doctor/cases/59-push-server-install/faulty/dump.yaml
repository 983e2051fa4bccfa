apiVersion: v1
kind: Namespace
metadata: {name: pushwire, creationTimestamp: "2026-12-30T13:12:00Z"}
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
metadata: {name: sh.helm.release.v1.pushwire.v1, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:12:00Z", labels: {owner: helm, name: pushwire, status: failed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pushwire, namespace: pushwire, creationTimestamp: "2026-12-30T13:12:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: pushwire,
  meta.helm.sh/release-namespace: pushwire}}
spec:
  replicas: 1
  selector: {matchLabels: {app: pushwire}}
  template:
    metadata: {labels: {app: pushwire}}
    spec: {containers: [{name: server, image: "registry.example.com/pushwire/server:5.0.2",
      ports: [{containerPort: 7001}], startupProbe: {httpGet: {path: /alive, port: 7001},
      periodSeconds: 5, failureThreshold: 24}, livenessProbe: {httpGet: {path: /alive, port: 7001}},
      readinessProbe: {httpGet: {path: /status, port: 7001}}}]}
status:
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "False", lastTransitionTime: "2026-12-30T13:12:00Z",
     reason: MinimumReplicasUnavailable}
  - {type: Progressing, status: "False", lastTransitionTime: "2026-12-30T13:22:00Z",
     reason: ProgressDeadlineExceeded, message: "ReplicaSet \"pushwire-7d8b5f6c49\" has timed out
     progressing."}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pushwire-7d8b5f6c49, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:12:00Z", labels: {app: pushwire,
  pod-template-hash: "7d8b5f6c49"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: pushwire, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pushwire, pod-template-hash: "7d8b5f6c49"}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pushwire-7d8b5f6c49-p5zgt, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:12:00Z", labels: {app: pushwire,
  pod-template-hash: "7d8b5f6c49"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: pushwire-7d8b5f6c49, controller: true}]}
spec:
  nodeName: worker-1
  containers:
  - {name: server, image: "registry.example.com/pushwire/server:5.0.2",
     ports: [{containerPort: 7001}], startupProbe: {httpGet: {path: /alive, port: 7001},
     periodSeconds: 5, failureThreshold: 24}, livenessProbe: {httpGet: {path: /alive, port: 7001}},
     readinessProbe: {httpGet: {path: /status, port: 7001}}}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:12:00Z"}
  - {type: Ready, status: "False", lastTransitionTime: "2026-12-30T13:12:00Z",
     reason: ContainersNotReady, message: "containers with unready status: [server]"}
  containerStatuses:
  - {name: server, ready: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff,
     message: "back-off 5m0s restarting failed container=server
     pod=pushwire-7d8b5f6c49-p5zgt_pushwire(f277e028-5ac8-4eef-bbba-671b252a2288)"}},
     lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-12-30T14:15:10Z",
     finishedAt: "2026-12-30T14:17:11Z"}}}
---
apiVersion: v1
kind: Service
metadata: {name: pushwire, namespace: pushwire, creationTimestamp: "2026-12-30T13:12:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: pushwire,
  meta.helm.sh/release-namespace: pushwire}}
spec: {selector: {app: pushwire}, ports: [{port: 7001}]}
---
apiVersion: v1
kind: Event
metadata: {name: pushwire-7d8b5f6c49-p5zgt.18c90d78d1271f47, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:12:10Z"}
type: Warning
reason: Unhealthy
involvedObject: {apiVersion: v1, kind: Pod, namespace: pushwire, name: pushwire-7d8b5f6c49-p5zgt}
message: "Startup probe failed: HTTP probe failed with statuscode: 404"
count: 336
firstTimestamp: "2026-12-30T13:12:10Z"
lastTimestamp: "2026-12-30T14:17:10Z"
---
apiVersion: v1
kind: Event
metadata: {name: pushwire-7d8b5f6c49-p5zgt.18d6cb846634114d, namespace: pushwire,
  creationTimestamp: "2026-12-30T13:24:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, namespace: pushwire, name: pushwire-7d8b5f6c49-p5zgt}
message: "Back-off restarting failed container server in pod
  pushwire-7d8b5f6c49-p5zgt_pushwire(f277e028-5ac8-4eef-bbba-671b252a2288)"
count: 128
firstTimestamp: "2026-12-30T13:24:00Z"
lastTimestamp: "2026-12-30T14:19:11Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: pushwire, name: pushwire-7d8b5f6c49-p5zgt,
  creationTimestamp: "2026-12-30T13:12:00Z"}
container: server
previous: true
text: |
  2026-12-30T14:15:10Z  INFO pushwire 5.0.2, settings from /etc/pushwire/server.toml
  2026-12-30T14:15:10Z  WARN no shared broker is set; channels stay local to this process
  2026-12-30T14:15:11Z  INFO accepting connections on 0.0.0.0:7001
  2026-12-30T14:17:10Z  INFO got SIGTERM, closing 0 connections
  2026-12-30T14:17:11Z  INFO stopped
