apiVersion: v1
kind: Namespace
metadata: {name: clusters, creationTimestamp: "2026-10-06T09:12:00Z"}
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
apiVersion: armada.example.com/v1
kind: ManagedCluster
metadata: {name: trial, namespace: clusters, creationTimestamp: "2026-12-30T12:50:00Z",
  deletionTimestamp: "2026-12-30T13:22:00Z", finalizers: [armada.example.com/cluster]}
spec: {infrastructureRef: {apiVersion: nimbus.example.com/v1, kind: NimbusCluster, name: trial}}
status: {phase: Deleting, conditions: [{type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:22:00Z", reason: Deleting, message: "waiting for the
  infrastructure to go"}]}
---
apiVersion: nimbus.example.com/v1
kind: NimbusCluster
metadata: {name: trial, namespace: clusters, creationTimestamp: "2026-12-30T12:50:00Z",
  deletionTimestamp: "2026-12-30T13:22:00Z", finalizers: [nimbus.example.com/network],
  ownerReferences: [{apiVersion: armada.example.com/v1, kind: ManagedCluster, name: trial,
  controller: true}]}
spec: {region: north-1, credentialsSecretRef: {name: trial-cloud-login}}
status: {ready: false}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: clusters, name: nimbus-provider-6d4b8f9c75-h5cpz,
  creationTimestamp: "2026-10-06T09:12:00Z"}
container: manager
previous: false
text: |
  I1230 13:56:07.530018       1 cluster.go:131] "Deleting" cluster="clusters/trial"
  E1230 13:56:07.811542       1 session.go:58] "Sign-in refused" status=401 cluster="clusters/trial"
  I1230 14:05:00.000913       1 cache.go:40] "Dropped idle sessions" count=0
  I1230 14:12:47.812204       1 cluster.go:131] "Deleting" cluster="clusters/trial"
  I1230 14:12:47.813377       1 session.go:41] "Signing in" secret="trial-cloud-login" user="ci-bto"
  E1230 14:12:48.090465       1 session.go:58] "Sign-in refused" status=401 cluster="clusters/trial"
  E1230 14:12:48.090710       1 controller.go:329] "Reconciler error" err="no session" name="trial"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: clusters, name: armada-controller-79f6c5d8b4-z8rlm,
  creationTimestamp: "2026-10-06T09:12:00Z"}
container: manager
previous: false
text: |
  I1230 14:17:30.441021       1 delete.go:64] "No machines left" cluster="clusters/trial"
  I1230 14:17:30.441388       1 delete.go:92] "Waiting for NimbusCluster" cluster="clusters/trial"
  I1230 14:19:30.447150       1 delete.go:92] "Waiting for NimbusCluster" cluster="clusters/trial"
