apiVersion: v1
kind: Namespace
metadata: {name: ingress, creationTimestamp: "2026-12-30T13:30:00Z",
   labels: {kubernetes.io/metadata.name: ingress}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status:
  nodeInfo: {kubeletVersion: v1.34.2}
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T08:12:00Z",
     lastHeartbeatTime: "2026-12-30T14:19:31Z"}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: porter, namespace: ingress, creationTimestamp: "2026-12-30T13:30:00Z"}
spec: {interval: "1h", url: "https://charts.example.com/porter"}
status:
  conditions:
  - {type: Ready, status: "True", reason: Succeeded, lastTransitionTime: "2026-12-30T13:30:02Z"}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: porter, namespace: ingress, creationTimestamp: "2026-12-30T13:30:00Z",
   generation: 2, finalizers: [finalizers.fluxcd.io]}
spec:
  interval: "10m"
  chart: {spec: {chart: porter, version: "5.3.0", sourceRef: {kind: HelmRepository, name: porter}}}
  values: {service: {type: NodePort}}
status:
  observedGeneration: 2
  lastAttemptedRevision: "5.3.0"
  lastAttemptedReleaseAction: upgrade
  conditions:
  - {type: Ready, status: "True", reason: UpgradeSucceeded,
     lastTransitionTime: "2026-12-30T14:12:06Z",
     message: "Helm upgrade succeeded for release ingress/porter.v2 with chart porter@5.3.0"}
  - {type: Released, status: "True", reason: UpgradeSucceeded,
     lastTransitionTime: "2026-12-30T14:12:06Z",
     message: "Helm upgrade succeeded for release ingress/porter.v2 with chart porter@5.3.0"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.porter.v1, namespace: ingress,
   creationTimestamp: "2026-12-30T13:30:05Z",
   labels: {name: porter, owner: helm, status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.porter.v2, namespace: ingress,
   creationTimestamp: "2026-12-30T14:12:02Z",
   labels: {name: porter, owner: helm, status: deployed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Service
metadata:
  name: porter-controller
  namespace: ingress
  creationTimestamp: "2026-12-30T13:30:05Z"
  labels: {app.kubernetes.io/managed-by: Helm, helm.toolkit.fluxcd.io/name: porter,
     helm.toolkit.fluxcd.io/namespace: ingress}
  annotations: {meta.helm.sh/release-name: porter, meta.helm.sh/release-namespace: ingress}
spec:
  type: NodePort
  clusterIP: "10.96.41.17"
  selector: {app: porter-controller}
  ports: [{name: http, port: 80, targetPort: http, nodePort: 31480}]
status: {loadBalancer: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: porter-controller
  namespace: ingress
  creationTimestamp: "2026-12-30T13:30:05Z"
  generation: 1
  labels: {app.kubernetes.io/managed-by: Helm, helm.toolkit.fluxcd.io/name: porter,
     helm.toolkit.fluxcd.io/namespace: ingress}
  annotations: {meta.helm.sh/release-name: porter, meta.helm.sh/release-namespace: ingress}
spec:
  replicas: 1
  selector: {matchLabels: {app: porter-controller}}
  template:
    metadata: {labels: {app: porter-controller}}
    spec:
      containers:
      - {name: controller, image: "registry.example.com/porter/controller:2.4.1",
         ports: [{name: http, containerPort: 8080}]}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
     lastTransitionTime: "2026-12-30T13:30:15Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
     lastTransitionTime: "2026-12-30T13:30:15Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: porter-controller-5d6b8f7c49
  namespace: ingress
  creationTimestamp: "2026-12-30T13:30:05Z"
  labels: {app: porter-controller, pod-template-hash: "5d6b8f7c49"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: porter-controller, controller: true}
spec:
  replicas: 1
  selector: {matchLabels: {app: porter-controller, pod-template-hash: "5d6b8f7c49"}}
  template:
    metadata: {labels: {app: porter-controller, pod-template-hash: "5d6b8f7c49"}}
    spec:
      containers:
      - {name: controller, image: "registry.example.com/porter/controller:2.4.1",
         ports: [{name: http, containerPort: 8080}]}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: porter-controller-5d6b8f7c49-c7vzh
  namespace: ingress
  creationTimestamp: "2026-12-30T13:30:05Z"
  labels: {app: porter-controller, pod-template-hash: "5d6b8f7c49"}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: porter-controller-5d6b8f7c49, controller: true}
spec:
  containers:
  - {name: controller, image: "registry.example.com/porter/controller:2.4.1",
     ports: [{name: http, containerPort: 8080}]}
  nodeName: worker-1
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:30:05Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:30:15Z"}
  containerStatuses:
  - {name: controller, image: "registry.example.com/porter/controller:2.4.1", ready: true,
     restartCount: 0, state: {running: {startedAt: "2026-12-30T13:30:11Z"}}}
---
apiVersion: v1
kind: Event
metadata: {name: porter.1885a66aecfc24b3, namespace: ingress}
involvedObject: {kind: HelmRelease, namespace: ingress, name: porter}
type: Warning
reason: InstallFailed
message: >-
  Helm install failed for release ingress/porter with chart porter@5.3.0: context deadline exceeded
source: {component: helm-controller}
count: 1
firstTimestamp: "2026-12-30T13:35:06Z"
lastTimestamp: "2026-12-30T13:35:06Z"
