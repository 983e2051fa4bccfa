apiVersion: v1
kind: Namespace
metadata: {name: lockwell, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: v1
kind: Service
metadata: {name: lockwell-injector, namespace: lockwell, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {type: ClusterIP, selector: {app: lockwell-injector}, ports: [{port: 443, targetPort: 8080}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lockwell.v2, namespace: lockwell, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    name: lockwell, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIxT3V3N0NNQkQ3bGVybXRzcERNUFE3WUdGQnArU0FpclNKa2dPRXF2dzdTWkZnZ00zMjJXY3ZNT05FTURUZ3ZMayt5RGxvbTFWTEFjM1A0VTR4alg0dXNpcHNuRSsrd0FVY0pqNWFDczQveWRhTUVtcmJTZFZwc1pONjBHcVE0bER6aVpGdnFUbys3cmJpWk9JWStQMFo5dUVjMFZKai9CUWNNVUV1SG5QQnlHdlpSSXdXR1ZmeWIvMTNKSWhlYm5vQk9lY1gxYUEwZU9rQUFBQT0=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lockwell-injector, namespace: lockwell, creationTimestamp: '2026-10-19T07:41:15Z', generation: 2, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: lockwell, meta.helm.sh/release-namespace: lockwell}}
spec: {replicas: 1, selector: {matchLabels: {app: lockwell-injector}}, strategy: {type: RollingUpdate, rollingUpdate: {
      maxSurge: 25%, maxUnavailable: 25%}}, template: {metadata: {labels: {app: lockwell-injector}}, spec: {
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {
                  app: lockwell-injector}}, topologyKey: kubernetes.io/hostname}]}}, containers: [{name: injector,
          image: 'registry.example.com/lockwell/injector:0.11.0', ports: [{containerPort: 8080}]}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "lockwell-injector-6bc8887b6d"
        has timed out progressing., lastTransitionTime: '2026-12-30T13:42:11Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lockwell-injector-8c64cf4794, namespace: lockwell, creationTimestamp: '2026-10-19T07:41:15Z', labels: {
    app: lockwell-injector, pod-template-hash: 8c64cf4794}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: lockwell-injector, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lockwell-injector, pod-template-hash: 8c64cf4794}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lockwell-injector-8c64cf4794-dnntw, namespace: lockwell, creationTimestamp: '2026-10-19T07:41:15Z',
  labels: {app: lockwell-injector, pod-template-hash: 8c64cf4794}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: lockwell-injector-8c64cf4794, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: injector, image: 'registry.example.com/lockwell/injector:0.7.0', ports: [
        {containerPort: 8080}]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: injector, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lockwell-injector-6bc8887b6d, namespace: lockwell, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    app: lockwell-injector, pod-template-hash: 6bc8887b6d}, annotations: {deployment.kubernetes.io/revision: '2'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: lockwell-injector, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lockwell-injector, pod-template-hash: 6bc8887b6d}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lockwell-injector-6bc8887b6d-rtppx, namespace: lockwell, creationTimestamp: '2026-12-30T13:32:10Z',
  labels: {app: lockwell-injector, pod-template-hash: 6bc8887b6d}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: lockwell-injector-6bc8887b6d, controller: true}]}
spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {
              app: lockwell-injector}}, topologyKey: kubernetes.io/hostname}]}}, containers: [{name: injector,
      image: 'registry.example.com/lockwell/injector:0.11.0', ports: [{containerPort: 8080}]}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes
        are available: 1 node(s) didn''t match pod anti-affinity rules. preemption: 0/1 nodes are available:
        1 No preemption victims found for incoming pod.', lastTransitionTime: '2026-12-30T13:32:10Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: lockwell-injector-6bc8887b6d-rtppx.1885f90079ae61e1, namespace: lockwell, creationTimestamp: '2026-12-30T13:32:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, namespace: lockwell, name: lockwell-injector-6bc8887b6d-rtppx}
type: Warning
reason: FailedScheduling
message: '0/1 nodes are available: 1 node(s) didn''t match pod anti-affinity rules. preemption: 0/1 nodes are
  available: 1 No preemption victims found for incoming pod.'
count: 10
firstTimestamp: '2026-12-30T13:32:10Z'
lastTimestamp: '2026-12-30T14:19:05Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Namespace
metadata: {name: kiosk, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: kiosk, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: till}}, template: {metadata: {labels: {app: till}}, spec: {containers: [
        {name: web, image: 'registry.example.com/kiosk/till:5.2.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: till-485c7b6c68, namespace: kiosk, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: till, pod-template-hash: 485c7b6c68},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: till, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: till, pod-template-hash: 485c7b6c68}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: till-485c7b6c68-bcmbv, namespace: kiosk, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: till,
    pod-template-hash: 485c7b6c68}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: till-485c7b6c68,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web, image: 'registry.example.com/kiosk/till:5.2.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
