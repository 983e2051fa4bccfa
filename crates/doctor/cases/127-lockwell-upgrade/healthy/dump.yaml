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
metadata: {name: sh.helm.release.v1.lockwell.v3, namespace: lockwell, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    name: lockwell, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIxT1FRN0NNQXo3eXBUek5uVWRJTFIzd0lVTGl0b0FFOTFhdFFHRXB2NmR0a2h3Z0p2dDJMRVhtSEVpR0Nvd1ZsMGZaQXpVVmRHQ1EvVnp1Sk1QbzUyVDNDYzJ6aWViNEFJR0F4ODFPV09mcEhOR0NybHBPdG4wWXRldEJyRWRwRGprZkdEa1c4aU9qN3ZPT0NnL09uNS9ocjA3ZTlSVUtUczVRMHdRazBkZDBITXBtNGhSSTJNaC85Wi9SNEpvdTNVcklNYjRBcG0zTkZIcEFBQUE=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lockwell-injector, namespace: lockwell, creationTimestamp: '2026-10-19T07:41:15Z', generation: 3, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: lockwell, meta.helm.sh/release-namespace: lockwell}}
spec: {replicas: 1, selector: {matchLabels: {app: lockwell-injector}}, strategy: {type: RollingUpdate, rollingUpdate: {
      maxSurge: 0, maxUnavailable: 1}}, template: {metadata: {labels: {app: lockwell-injector}}, spec: {affinity: {
        podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {
                  app: lockwell-injector}}, topologyKey: kubernetes.io/hostname}]}}, containers: [{name: injector,
          image: 'registry.example.com/lockwell/injector:0.11.0', ports: [{containerPort: 8080}]}]}}}
status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lockwell-injector-6bc8887b6d, namespace: lockwell, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    app: lockwell-injector, pod-template-hash: 6bc8887b6d}, annotations: {deployment.kubernetes.io/revision: '3'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: lockwell-injector, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lockwell-injector, pod-template-hash: 6bc8887b6d}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lockwell-injector-6bc8887b6d-7zkkf, namespace: lockwell, creationTimestamp: '2026-12-30T14:08:20Z',
  labels: {app: lockwell-injector, pod-template-hash: 6bc8887b6d}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: lockwell-injector-6bc8887b6d, controller: true}]}
spec: {nodeName: worker-1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {
            matchLabels: {app: lockwell-injector}}, topologyKey: kubernetes.io/hostname}]}}, containers: [
    {name: injector, image: 'registry.example.com/lockwell/injector:0.11.0', ports: [{containerPort: 8080}]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:20Z'}], containerStatuses: [
    {name: injector, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}]}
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
