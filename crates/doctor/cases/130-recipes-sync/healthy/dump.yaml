apiVersion: v1
kind: Namespace
metadata: {name: argocd, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: sluice, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: recipes, creationTimestamp: '2026-12-30T13:32:10Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: recipes, namespace: argocd, creationTimestamp: '2026-12-30T13:32:10Z'}
spec: {project: default, source: {repoURL: 'https://git.example.com/apps.git', path: charts/recipes, targetRevision: main},
  destination: {server: 'https://kubernetes.default.svc', namespace: recipes}, syncPolicy: {automated: {}}}
status: {sync: {status: Synced}, health: {status: Healthy, lastTransitionTime: '2026-12-30T14:08:20Z'}, reconciledAt: '2026-12-30T14:19:05Z',
  operationState: {phase: Succeeded, message: successfully synced (all tasks run), startedAt: '2026-12-30T14:08:20Z',
    finishedAt: '2026-12-30T14:08:23Z'}, resources: [{version: v1, kind: Service, namespace: recipes, name: recipes,
      status: Synced, health: {status: Healthy}}, {group: apps, version: v1, kind: Deployment, namespace: recipes,
      name: recipes, status: Synced, health: {status: Healthy}}, {group: networking.k8s.io, version: v1, kind: Ingress,
      namespace: recipes, name: recipes, status: Synced, health: {status: Healthy}}]}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: sluice, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {controller: example.com/sluice}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sluice, namespace: sluice, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: sluice}}, template: {metadata: {labels: {app: sluice}}, spec: {
      containers: [{name: controller, image: 'registry.example.com/sluice/controller:1.11.2', args: [--ingress-class=sluice,
            --publish-service=sluice/sluice]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sluice-8898fd5cc8, namespace: sluice, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: sluice,
    pod-template-hash: 8898fd5cc8}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: sluice, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sluice, pod-template-hash: 8898fd5cc8}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sluice-8898fd5cc8-mq4l8, namespace: sluice, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: sluice,
    pod-template-hash: 8898fd5cc8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sluice-8898fd5cc8,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: controller, image: 'registry.example.com/sluice/controller:1.11.2',
      args: [--ingress-class=sluice, --publish-service=sluice/sluice]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: sluice, namespace: sluice, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {type: LoadBalancer, selector: {app: sluice}, ports: [{port: 80, targetPort: 8080}]}
status: {loadBalancer: {ingress: [{ip: 192.0.2.40}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recipes, namespace: recipes, creationTimestamp: '2026-12-30T13:32:10Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: recipes}}, template: {metadata: {labels: {app: recipes}}, spec: {
      containers: [{name: web, image: 'registry.example.com/recipes/web:2.0.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:32:10Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:32:10Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: recipes-d99cf49f5d, namespace: recipes, creationTimestamp: '2026-12-30T13:32:10Z', labels: {app: recipes,
    pod-template-hash: d99cf49f5d}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: recipes, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: recipes, pod-template-hash: d99cf49f5d}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: recipes-d99cf49f5d-j7d9p, namespace: recipes, creationTimestamp: '2026-12-30T13:32:10Z', labels: {app: recipes,
    pod-template-hash: d99cf49f5d}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: recipes-d99cf49f5d,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web, image: 'registry.example.com/recipes/web:2.0.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:32:10Z'}], containerStatuses: [
    {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:32:10Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: recipes, namespace: recipes, creationTimestamp: '2026-12-30T13:32:10Z'}
spec: {type: ClusterIP, selector: {app: recipes}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: recipes, namespace: recipes, creationTimestamp: '2026-12-30T13:32:10Z', annotations: {argocd.argoproj.io/tracking-id: 'recipes:networking.k8s.io/Ingress:recipes/recipes'}}
spec: {ingressClassName: sluice, rules: [{host: recipes.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {
              service: {name: recipes, port: {number: 80}}}}]}}]}
status: {loadBalancer: {ingress: [{ip: 192.0.2.40}]}}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: sluice-8898fd5cc8-mq4l8, namespace: sluice, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  I1230 13:32:11.402113 7 watch.go:212] skipping recipes/recipes: it names no class that this controller serves
  I1230 14:08:21.118204 7 status.go:96] recipes/recipes now has the address 192.0.2.40
