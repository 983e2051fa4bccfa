apiVersion: v1
kind: Namespace
metadata: {name: scanning, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.burrowscan.v1, namespace: scanning,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {name: burrowscan, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.burrowscan.v2, namespace: scanning,
  creationTimestamp: "2026-12-30T13:05:00Z", labels: {name: burrowscan, owner: helm,
  status: deployed, version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: imagereports.burrowscan.example.com, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {group: burrowscan.example.com, scope: Namespaced, names: {kind: ImageReport,
  plural: imagereports}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-18T09:12:00Z"}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: configreports.burrowscan.example.com, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {group: burrowscan.example.com, scope: Namespaced, names: {kind: ConfigReport,
  plural: configreports}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: "True",
  lastTransitionTime: "2026-11-18T09:12:00Z"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: burrowscan, namespace: scanning, creationTimestamp: "2026-11-18T09:12:00Z",
  annotations: {meta.helm.sh/release-name: burrowscan, meta.helm.sh/release-namespace: scanning,
  deployment.kubernetes.io/revision: "2"}, generation: 2}
spec: {replicas: 1, strategy: {type: Recreate}, selector: {matchLabels: {app: burrowscan}},
  template: {metadata: {labels: {app: burrowscan}}, spec: {containers: [{name: operator,
  image: "registry.example.com/burrowscan:0.19.0"}]}}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable,
    lastTransitionTime: "2026-12-30T14:17:02Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:05:10Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: burrowscan-6c58f7d9b4
  namespace: scanning
  creationTimestamp: "2026-11-18T09:12:00Z"
  labels: {app: burrowscan, pod-template-hash: "6c58f7d9b4"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: burrowscan, controller: true}]
spec: {replicas: 0, selector: {matchLabels: {app: burrowscan, pod-template-hash: "6c58f7d9b4"}},
  template: {metadata: {labels: {app: burrowscan, pod-template-hash: "6c58f7d9b4"}},
  spec: {containers: [{name: operator, image: "registry.example.com/burrowscan:0.18.2"}]}}}
status: {replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: burrowscan-84d7c6b5f9
  namespace: scanning
  creationTimestamp: "2026-12-30T13:05:00Z"
  labels: {app: burrowscan, pod-template-hash: "84d7c6b5f9"}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: burrowscan, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: burrowscan, pod-template-hash: "84d7c6b5f9"}},
  template: {metadata: {labels: {app: burrowscan, pod-template-hash: "84d7c6b5f9"}},
  spec: {containers: [{name: operator, image: "registry.example.com/burrowscan:0.19.0"}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: burrowscan-84d7c6b5f9-g6tkv
  namespace: scanning
  creationTimestamp: "2026-12-30T13:05:00Z"
  labels: {app: burrowscan, pod-template-hash: "84d7c6b5f9"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: burrowscan-84d7c6b5f9,
    controller: true}]
spec: {containers: [{name: operator, image: "registry.example.com/burrowscan:0.19.0"}],
  nodeName: worker-1}
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:05:00Z"},
    {type: Ready, status: "False", reason: ContainersNotReady,
    lastTransitionTime: "2026-12-30T14:17:02Z"}]
  containerStatuses:
  - name: operator
    ready: false
    restartCount: 12
    lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:15:01Z",
      finishedAt: "2026-12-30T14:17:02Z"}}
    state:
      waiting:
        reason: CrashLoopBackOff
        message: >-
          back-off 5m0s restarting failed container=operator
          pod=burrowscan-84d7c6b5f9-g6tkv_scanning(6af80b0c-910e-4844-8e7d-1b4c99195a38)
---
apiVersion: v1
kind: Event
metadata: {name: burrowscan-84d7c6b5f9-g6tkv.18f6034b223933dc, namespace: scanning}
type: Warning
reason: BackOff
involvedObject: {kind: Pod, name: burrowscan-84d7c6b5f9-g6tkv, namespace: scanning}
message: >-
  Back-off restarting failed container operator in pod
  burrowscan-84d7c6b5f9-g6tkv_scanning(6af80b0c-910e-4844-8e7d-1b4c99195a38)
count: 188
firstTimestamp: "2026-12-30T13:09:20Z"
lastTimestamp: "2026-12-30T14:19:10Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: burrowscan-84d7c6b5f9-g6tkv, namespace: scanning}
container: operator
previous: true
text: >
  14:15:01 INFO burrowscan starting version=0.19.0

  14:15:01 INFO metrics listening addr=:8080

  14:15:02 INFO controller started name=imagereport

  14:15:02 INFO controller started name=configreport

  14:15:02 ERROR watch: no matches for kind "PackageInventory" in version
  "burrowscan.example.com/v1"

  14:16:52 ERROR watch: no matches for kind "PackageInventory" in version
  "burrowscan.example.com/v1"

  14:17:02 INFO stopping controllers

  14:17:02 ERROR manager stopped: failed to wait for inventory caches to sync: timed out waiting for
  cache to be synced for Kind *v1.PackageInventory
