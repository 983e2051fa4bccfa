apiVersion: v1
kind: Namespace
metadata: {name: clusters, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: trial-cloud-login, namespace: clusters, creationTimestamp: "2026-12-30T12:50:00Z"}
type: Opaque
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: nimbus-provider, namespace: clusters, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: nimbus-provider}},
  template: {metadata: {labels: {app: nimbus-provider}}, spec: {containers: [{name: manager,
  image: "registry.example.com/nimbus/provider:0.9.3"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: nimbus-provider-6d4b8f9c75, namespace: clusters,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: nimbus-provider,
  pod-template-hash: "6d4b8f9c75"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: nimbus-provider, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: nimbus-provider,
  pod-template-hash: "6d4b8f9c75"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: nimbus-provider-6d4b8f9c75-h5cpz, namespace: clusters,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: nimbus-provider,
  pod-template-hash: "6d4b8f9c75"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: nimbus-provider-6d4b8f9c75, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/nimbus/provider:0.9.3"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T09:12:00Z"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: armada-controller, namespace: clusters, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {replicas: 1, selector: {matchLabels: {app: armada-controller}},
  template: {metadata: {labels: {app: armada-controller}}, spec: {containers: [{name: manager,
  image: "registry.example.com/armada/controller:1.8.1"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: armada-controller-79f6c5d8b4, namespace: clusters,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: armada-controller,
  pod-template-hash: "79f6c5d8b4"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: armada-controller, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: armada-controller,
  pod-template-hash: "79f6c5d8b4"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: armada-controller-79f6c5d8b4-z8rlm, namespace: clusters,
  creationTimestamp: "2026-10-06T09:12:00Z", labels: {app: armada-controller,
  pod-template-hash: "79f6c5d8b4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: armada-controller-79f6c5d8b4, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: manager,
  image: "registry.example.com/armada/controller:1.8.1"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z"}], containerStatuses: [{name: manager, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T09:12:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: trial.188be830dc8a034b, namespace: clusters,
  creationTimestamp: "2026-12-30T12:50:05Z"}
type: Warning
reason: ReconcileFailed
involvedObject: {apiVersion: nimbus.example.com/v1, kind: NimbusCluster, namespace: clusters,
  name: trial}
message: "could not list networks"
count: 27
firstTimestamp: "2026-12-30T12:50:05Z"
lastTimestamp: "2026-12-30T14:12:48Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: clusters, name: nimbus-provider-6d4b8f9c75-h5cpz,
  creationTimestamp: "2026-10-06T09:12:00Z"}
container: manager
previous: false
text: |
  I1230 14:24:07.118230       1 cluster.go:131] "Deleting" cluster="clusters/trial"
  I1230 14:24:07.902114       1 network.go:77] "No network to delete" cluster="clusters/trial"
  I1230 14:24:07.931660       1 cluster.go:170] "Finalizer removed" cluster="clusters/trial"
