apiVersion: v1
kind: Namespace
metadata: {name: wendlow-system, creationTimestamp: "2026-10-12T08:20:31Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-4, creationTimestamp: "2026-12-30T14:10:30Z"}
status:
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:55Z",
    lastHeartbeatTime: "2026-12-30T14:19:38Z", reason: KubeletReady}
---
apiVersion: v1
kind: Event
metadata: {name: wendlow-teardown-b9jq4.18f60b6afa7014b5, namespace: wendlow-system,
  creationTimestamp: "2026-12-30T13:34:15Z"}
involvedObject: {apiVersion: v1, kind: Pod, namespace: wendlow-system, name: wendlow-teardown-b9jq4}
type: Warning
reason: FailedScheduling
message: "no nodes available to schedule pods"
count: 8
firstTimestamp: "2026-12-30T13:34:15Z"
lastTimestamp: "2026-12-30T14:09:20Z"
source: {component: default-scheduler}
