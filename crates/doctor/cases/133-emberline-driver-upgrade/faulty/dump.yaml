apiVersion: v1
kind: Namespace
metadata: {name: emberline, uid: 1fff9f42-b11f-4def-a9aa-d391ae8822f2, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: reports, uid: b491d6a0-a08a-4068-952c-4f2eb518707d, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 2beeca91-986d-4525-9dcd-92332a513868, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-1, uid: b87b9e20-b61e-4ac8-98d7-085edaa7b884, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: gpu-1, emberline.example.com/present: 'true'}}
spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: emberline.example.com/v1
kind: AcceleratorStack
metadata: {name: default, uid: f12a4ce5-93e2-4773-acb9-ca39e2fdd622, creationTimestamp: '2026-11-09T08:12:40Z', generation: 2}
spec: {driver: {version: 12.4.1, drain: {enabled: true, deleteEmptyDir: false}}}
status: {state: notReady, conditions: [{type: Ready, status: 'False', reason: OperandNotReady, message: 'waiting for:
        driver', lastTransitionTime: '2026-12-30T13:31:04Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: emberline-operator, namespace: emberline, uid: 1ad222f3-7560-4329-a27a-4aa99be4fb49, creationTimestamp: '2026-11-09T08:12:40Z',
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: emberline-operator}}, template: {metadata: {labels: {app: emberline-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/emberline/operator:5.2.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: emberline-operator-ncmvdcjtgg, namespace: emberline, uid: e124ab27-ba6e-46b1-877f-a95a76f6826a, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: emberline-operator, pod-template-hash: ncmvdcjtgg}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: emberline-operator, uid: 1ad222f3-7560-4329-a27a-4aa99be4fb49, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: emberline-operator, pod-template-hash: ncmvdcjtgg}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: emberline-operator-ncmvdcjtgg-tzkbw, namespace: emberline, uid: 1a88a363-3d8b-4d5e-8a79-92f84543364e,
  creationTimestamp: '2026-11-09T08:12:40Z', labels: {app: emberline-operator, pod-template-hash: ncmvdcjtgg},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: emberline-operator-ncmvdcjtgg, uid: e124ab27-ba6e-46b1-877f-a95a76f6826a,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager, image: 'registry.example.com/emberline/operator:5.2.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: emberline-driver, namespace: emberline, uid: a12cbd3f-d732-4589-9c04-f6f70b8a9c12, creationTimestamp: '2026-11-09T08:12:40Z',
  generation: 2, ownerReferences: [{apiVersion: emberline.example.com/v1, kind: AcceleratorStack, name: default,
      uid: f12a4ce5-93e2-4773-acb9-ca39e2fdd622, controller: true}]}
spec: {selector: {matchLabels: {app: emberline-driver}}, template: {metadata: {labels: {app: emberline-driver}},
    spec: {nodeSelector: {emberline.example.com/present: 'true'}, initContainers: [{name: prepare, image: 'registry.example.com/emberline/prepare:0.9.0',
          env: [{name: DRAIN_NODE, value: 'true'}, {name: DRAIN_EMPTYDIR, value: 'false'}]}], containers: [
        {name: driver, image: 'registry.example.com/emberline/driver:12.4.1', securityContext: {privileged: true}}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0,
  numberReady: 0, numberAvailable: 0, numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: emberline-driver-x7c4n, namespace: emberline, uid: 62e9aba9-4bee-41fe-a7d0-fb1d8d0750c7, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {app: emberline-driver}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: emberline-driver,
      uid: a12cbd3f-d732-4589-9c04-f6f70b8a9c12, controller: true}]}
spec: {nodeName: gpu-1, nodeSelector: {emberline.example.com/present: 'true'}, initContainers: [{name: prepare, image: 'registry.example.com/emberline/prepare:0.9.0',
      env: [{name: DRAIN_NODE, value: 'true'}, {name: DRAIN_EMPTYDIR, value: 'false'}]}], containers: [{name: driver,
      image: 'registry.example.com/emberline/driver:12.4.1', securityContext: {privileged: true}}]}
status: {phase: Pending, conditions: [{type: Initialized, status: 'False', reason: ContainersNotInitialized, message: 'containers
        with incomplete status: [prepare]', lastTransitionTime: '2026-12-30T13:31:04Z'}, {type: Ready, status: 'False',
      reason: ContainersNotReady, lastTransitionTime: '2026-12-30T13:31:04Z'}], initContainerStatuses: [{name: prepare,
      ready: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting
            failed container=prepare pod=emberline-driver-x7c4n_emberline(62e9aba9-4bee-41fe-a7d0-fb1d8d0750c7)}},
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:24Z', finishedAt: '2026-12-30T14:17:45Z'}}}],
  containerStatuses: [{name: driver, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: chart-renderer, namespace: reports, uid: 47e8d487-af7e-4fd6-bf37-8d3fdd2d9479, creationTimestamp: '2026-11-09T08:12:40Z',
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: chart-renderer}}, template: {metadata: {labels: {app: chart-renderer}},
    spec: {containers: [{name: web, image: 'registry.example.com/reports/renderer:3.1.0', volumeMounts: [{
              name: scratch, mountPath: /tmp}]}], volumes: [{name: scratch, emptyDir: {}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: chart-renderer-4d7dpj2x6q, namespace: reports, uid: af04b714-7d20-468d-88e7-d053509174ae, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: chart-renderer, pod-template-hash: 4d7dpj2x6q}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: chart-renderer, uid: 47e8d487-af7e-4fd6-bf37-8d3fdd2d9479, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: chart-renderer, pod-template-hash: 4d7dpj2x6q}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: chart-renderer-4d7dpj2x6q-jlp2g, namespace: reports, uid: 575ace80-efe3-4427-bfce-05834c3688b1, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: chart-renderer, pod-template-hash: 4d7dpj2x6q}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: chart-renderer-4d7dpj2x6q, uid: af04b714-7d20-468d-88e7-d053509174ae, controller: true}]}
spec: {nodeName: gpu-1, containers: [{name: web, image: 'registry.example.com/reports/renderer:3.1.0', volumeMounts: [
        {name: scratch, mountPath: /tmp}]}], volumes: [{name: scratch, emptyDir: {}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: emberline-driver-x7c4n.1885f7fdcddc2f7d, namespace: emberline, uid: 157a6986-8adb-41aa-aac5-ebe556c8ad43,
  creationTimestamp: '2026-12-30T13:31:50Z'}
involvedObject: {kind: Pod, namespace: emberline, name: emberline-driver-x7c4n}
type: Warning
reason: BackOff
message: Back-off restarting failed container prepare in pod emberline-driver-x7c4n_emberline(62e9aba9-4bee-41fe-a7d0-fb1d8d0750c7)
count: 214
firstTimestamp: '2026-12-30T13:31:50Z'
lastTimestamp: '2026-12-30T14:19:20Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: emberline, name: emberline-driver-x7c4n, creationTimestamp: '2026-12-30T14:20:00Z'}
container: prepare
previous: true
text: |
  loaded module is 12.1.7, wanted 12.4.1
  module ember has 2 users, so the node has to be emptied first
  node/gpu-1 already cordoned
  error: unable to drain node "gpu-1" due to error: cannot delete Pods with local storage (use --delete-emptydir-data to override): reports/chart-renderer-4d7dpj2x6q-jlp2g, continuing command...
  There are pending nodes to be drained:
   gpu-1
  leaving the old module in place
  putting component labels back on gpu-1
  prepare failed
