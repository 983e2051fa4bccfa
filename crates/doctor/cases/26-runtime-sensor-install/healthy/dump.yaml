apiVersion: v1
kind: Namespace
metadata: {name: runtime-watch, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kestrelguard.v1, namespace: runtime-watch,
  creationTimestamp: "2026-12-30T13:33:00Z", labels: {name: kestrelguard, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kestrelguard, namespace: runtime-watch, creationTimestamp: "2026-12-30T13:33:00Z",
  annotations: {meta.helm.sh/release-name: kestrelguard,
  meta.helm.sh/release-namespace: runtime-watch}, generation: 1}
spec:
  selector: {matchLabels: {app: kestrelguard}}
  template: {metadata: {labels: {app: kestrelguard}}, spec: {hostPID: true,
    containers: [{name: sensor, image: "registry.example.com/kestrelguard:0.21.3",
    securityContext: {privileged: true}, resources: {limits: {memory: "1Gi"}}}]}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2,
  updatedNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: kestrelguard-d4wtn, namespace: runtime-watch,
  creationTimestamp: "2026-12-30T13:33:00Z", labels: {app: kestrelguard},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kestrelguard, controller: true}]}
spec: {hostPID: true, containers: [{name: sensor, image: "registry.example.com/kestrelguard:0.21.3",
  securityContext: {privileged: true}, resources: {limits: {memory: "1Gi"}}}], nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:33:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:33:00Z"}]
  containerStatuses: [{name: sensor, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T13:33:00Z"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: kestrelguard-z7mbq, namespace: runtime-watch,
  creationTimestamp: "2026-12-30T13:33:00Z", labels: {app: kestrelguard},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kestrelguard, controller: true}]}
spec: {hostPID: true, containers: [{name: sensor, image: "registry.example.com/kestrelguard:0.21.3",
  securityContext: {privileged: true}, resources: {limits: {memory: "1Gi"}}}], nodeName: worker-2}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:33:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:11:10Z"}]
  containerStatuses: [{name: sensor, ready: true, restartCount: 11,
    state: {running: {startedAt: "2026-12-30T14:11:10Z"}}, lastState: {terminated: {exitCode: 1,
    reason: Error, startedAt: "2026-12-30T14:06:01Z", finishedAt: "2026-12-30T14:06:03Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: kestrelguard-z7mbq.18f607c9b9cc72cf, namespace: runtime-watch}
type: Warning
reason: BackOff
involvedObject: {kind: Pod, name: kestrelguard-z7mbq, namespace: runtime-watch}
message: >-
  Back-off restarting failed container sensor in pod
  kestrelguard-z7mbq_runtime-watch(b9bc114d-92b1-47bf-80d2-e945c546d092)
count: 188
firstTimestamp: "2026-12-30T13:33:20Z"
lastTimestamp: "2026-12-30T14:10:55Z"
source: {component: kubelet}
