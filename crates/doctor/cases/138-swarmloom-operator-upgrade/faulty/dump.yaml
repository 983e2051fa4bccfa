apiVersion: v1
kind: Namespace
metadata: {name: swarmloom-system, uid: 238269b8-c864-40ec-a618-a395bcb8ca3d, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: vision, uid: 20ee7702-289f-44d0-91d9-014cee8e7431, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: speech, uid: 291e3668-60dc-4c91-9b4f-416c3434a0fc, creationTimestamp: '2026-11-09T08:12:40Z'}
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
kind: Secret
metadata: {name: sh.helm.release.v1.swarmloom.v1, namespace: swarmloom-system, uid: c5fc1a6a-cfb6-42cc-9ef8-d86bb7cd4dce,
  creationTimestamp: '2026-11-09T08:12:40Z', labels: {name: swarmloom, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.swarmloom.v2, namespace: swarmloom-system, uid: 1bf07ccb-7cdf-4da5-b634-ed30965196ef,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {name: swarmloom, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: swarmloom-operator, namespace: swarmloom-system, uid: 1eccf638-4689-4dce-9692-6a2b210bd31f, creationTimestamp: '2026-11-09T08:12:40Z',
  annotations: {meta.helm.sh/release-name: swarmloom, meta.helm.sh/release-namespace: swarmloom-system}, generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: swarmloom-operator}}, template: {metadata: {labels: {app: swarmloom-operator}},
    spec: {containers: [{name: operator, image: 'registry.example.com/swarmloom/operator:2.1.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available,
      status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.,
      lastTransitionTime: '2026-12-30T13:31:04Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
      lastTransitionTime: '2026-12-30T13:31:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: swarmloom-operator-zndvgm7l2k, namespace: swarmloom-system, uid: 06436c04-3bb7-4b6f-8cb4-7df91418a5cb,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: swarmloom-operator, pod-template-hash: zndvgm7l2k},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: swarmloom-operator, uid: 1eccf638-4689-4dce-9692-6a2b210bd31f,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: swarmloom-operator, pod-template-hash: zndvgm7l2k}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: swarmloom-operator-zndvgm7l2k-57g77, namespace: swarmloom-system, uid: 6cf969eb-346c-4621-becf-c63b9d843448,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: swarmloom-operator, pod-template-hash: zndvgm7l2k},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: swarmloom-operator-zndvgm7l2k, uid: 06436c04-3bb7-4b6f-8cb4-7df91418a5cb,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: operator, image: 'registry.example.com/swarmloom/operator:2.1.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [operator]', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: operator, ready: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: back-off
            5m0s restarting failed container=operator pod=swarmloom-operator-zndvgm7l2k-57g77_swarmloom-system(6cf969eb-346c-4621-becf-c63b9d843448)}},
      lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-12-30T14:17:24Z', finishedAt: '2026-12-30T14:17:45Z'}}}]}
---
apiVersion: swarmloom.example.com/v1
kind: ComputeSwarm
metadata: {name: transcribe, namespace: speech, uid: 63ea23ba-120b-4d5b-b68f-f55089b5e683, creationTimestamp: '2026-11-09T08:12:40Z',
  generation: 1}
spec: {lead: {template: {spec: {containers: [{name: lead, image: 'registry.example.com/swarmloom/runtime:2.9.0',
            resources: {limits: {cpu: '4', memory: 16Gi}, requests: {cpu: '4', memory: 16Gi}}}]}}}}
status: {state: ready, observedGeneration: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: transcribe-lead, namespace: speech, uid: b72b1471-6c90-4abd-b95d-5cd2d374ae18, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {swarm: transcribe}, ownerReferences: [{apiVersion: swarmloom.example.com/v1, kind: ComputeSwarm,
      name: transcribe, uid: 63ea23ba-120b-4d5b-b68f-f55089b5e683, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: lead, image: 'registry.example.com/swarmloom/runtime:2.9.0', resources: {
        limits: {cpu: '4', memory: 16Gi}, requests: {cpu: '4', memory: 16Gi}}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: lead, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: swarmloom.example.com/v1
kind: ComputeSwarm
metadata: {name: segment-train, namespace: vision, uid: b5f5b834-3a32-4f66-9557-2e1a0b68e78a, creationTimestamp: '2026-11-09T08:12:40Z',
  generation: 1}
spec: {lead: {template: {spec: {containers: [{name: lead, image: 'registry.example.com/swarmloom/runtime:2.9.0',
            resources: {limits: {cpu: '4', memory: 16Gi}}}]}}}}
status: {state: ready, observedGeneration: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: segment-train-lead, namespace: vision, uid: 8302fa9c-8ca0-4934-af53-68c2c8d09e88, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {swarm: segment-train}, ownerReferences: [{apiVersion: swarmloom.example.com/v1, kind: ComputeSwarm,
      name: segment-train, uid: b5f5b834-3a32-4f66-9557-2e1a0b68e78a, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: lead, image: 'registry.example.com/swarmloom/runtime:2.9.0', resources: {
        limits: {cpu: '4', memory: 16Gi}, requests: {cpu: '4', memory: 16Gi}}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: lead, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: swarmloom-operator-zndvgm7l2k-57g77.1885f7214fd99eef, namespace: swarmloom-system, uid: 38b50531-e493-421d-985c-6e6647b4f12c,
  creationTimestamp: '2026-12-30T13:31:50Z'}
involvedObject: {kind: Pod, namespace: swarmloom-system, name: swarmloom-operator-zndvgm7l2k-57g77}
type: Warning
reason: BackOff
message: Back-off restarting failed container operator in pod swarmloom-operator-zndvgm7l2k-57g77_swarmloom-system(6cf969eb-346c-4621-becf-c63b9d843448)
count: 214
firstTimestamp: '2026-12-30T13:31:50Z'
lastTimestamp: '2026-12-30T14:19:20Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: swarmloom-system, name: swarmloom-operator-zndvgm7l2k-57g77, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: true
text: |
  {"level":"info","ts":"2026-12-30T14:17:25Z","msg":"starting manager","version":"2.1.0"}
  I1230 14:17:44.201733       1 leaderelection.go:260] successfully acquired lease swarmloom-system/swarmloom-leader
  {"level":"info","ts":"2026-12-30T14:17:44Z","msg":"status written","ComputeSwarm":{"name":"transcribe","namespace":"speech"}}
  {"level":"info","ts":"2026-12-30T14:17:45Z","msg":"lead pod exists","ComputeSwarm":{"name":"segment-train","namespace":"vision"}}
  {"level":"info","ts":"2026-12-30T14:17:45Z","msg":"Observed a panic in reconciler: assignment to entry in nil map","controller":"computeswarm","ComputeSwarm":{"name":"segment-train","namespace":"vision"}}
  panic: assignment to entry in nil map [recovered]
  	panic: assignment to entry in nil map

  goroutine 287 [running]:
  sigs.k8s.io/controller-runtime/pkg/internal/controller.(*Controller).Reconcile.func1()
  	/go/pkg/mod/sigs.k8s.io/controller-runtime@v0.16.3/pkg/internal/controller/controller.go:119 +0x1e5
  panic({0x18c2a40?, 0x1d7e310?})
  	/usr/local/go/src/runtime/panic.go:914 +0x21f
  example.com/swarmloom/internal/sizing.fillRequestsFromLimits(...)
  	/src/internal/sizing/totals.go:58
  example.com/swarmloom/internal/sizing.Totals(0xc000a1c000)
  	/src/internal/sizing/totals.go:31 +0x2c8
  example.com/swarmloom/internal/swarm.(*Reconciler).writeStatus(0xc0003b2180, 0xc000a1c000)
  	/src/internal/swarm/status.go:112 +0x9d
