apiVersion: v1
kind: Namespace
metadata: {name: tarnwick, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1.example.com, creationTimestamp: "2026-11-02T07:29:00Z"}
status:
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-11-02T07:30:00Z",
    lastHeartbeatTime: "2026-12-30T14:19:21Z"}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: brokers.tarnwick.example.com, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {group: tarnwick.example.com, scope: Namespaced, names: {kind: Broker, plural: brokers},
  versions: [{name: v1, served: true, storage: true}]}
status:
  storedVersions: [v1]
  conditions:
  - {type: Established, status: "True", reason: InitialNamesAccepted,
    lastTransitionTime: "2026-11-18T09:12:00Z"}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: streams.tarnwick.example.com, creationTimestamp: "2026-11-18T09:12:00Z"}
spec: {group: tarnwick.example.com, scope: Namespaced, names: {kind: Stream, plural: streams},
  versions: [{name: v1, served: true, storage: true}]}
status:
  storedVersions: [v1]
  conditions:
  - {type: Established, status: "True", reason: InitialNamesAccepted,
    lastTransitionTime: "2026-11-18T09:12:00Z"}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: brokerpools.tarnwick.example.com, creationTimestamp: "2026-12-30T14:09:00Z"}
spec: {group: tarnwick.example.com, scope: Namespaced, names: {kind: BrokerPool,
  plural: brokerpools}, versions: [{name: v1, served: true, storage: true}]}
status:
  storedVersions: [v1]
  conditions:
  - {type: Established, status: "True", reason: InitialNamesAccepted,
    lastTransitionTime: "2026-12-30T14:09:00Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tarnwick.v1, namespace: tarnwick,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {name: tarnwick, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tarnwick.v2, namespace: tarnwick,
  creationTimestamp: "2026-12-30T13:24:00Z", labels: {name: tarnwick, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tarnwick-operator, namespace: tarnwick, creationTimestamp: "2026-11-18T09:12:00Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: tarnwick, meta.helm.sh/release-namespace: tarnwick}}
spec: {replicas: 1, strategy: {type: Recreate}, selector: {matchLabels: {app: tarnwick-operator}},
  template: {metadata: {labels: {app: tarnwick-operator}}, spec: {containers: [{name: operator,
  image: "registry.example.com/tarnwick/operator:0.27.0", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:11:30Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-30T14:11:30Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tarnwick-operator-6c9d7b58f4, namespace: tarnwick,
  creationTimestamp: "2026-12-30T13:24:00Z", labels: {app: tarnwick-operator,
  pod-template-hash: "6c9d7b58f4"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tarnwick-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tarnwick-operator,
  pod-template-hash: "6c9d7b58f4"}}, template: {metadata: {labels: {app: tarnwick-operator,
  pod-template-hash: "6c9d7b58f4"}}, spec: {containers: [{name: operator, image:
  "registry.example.com/tarnwick/operator:0.27.0", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tarnwick-operator-6c9d7b58f4-w2k8p, namespace: tarnwick,
  creationTimestamp: "2026-12-30T13:24:00Z", labels: {app: tarnwick-operator,
  pod-template-hash: "6c9d7b58f4"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: tarnwick-operator-6c9d7b58f4, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: operator, image:
  "registry.example.com/tarnwick/operator:0.27.0", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:24:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:11:30Z"}
  containerStatuses: [{name: operator, ready: true, restartCount: 13, state:
    {running: {startedAt: "2026-12-30T14:11:12Z"}}, lastState: {terminated: {exitCode: 1,
    reason: Error, startedAt: "2026-12-30T14:06:02Z", finishedAt: "2026-12-30T14:06:09Z"}}}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tarnwick-operator-7f5b84c6d9, namespace: tarnwick,
  creationTimestamp: "2026-11-18T09:12:00Z", labels: {app: tarnwick-operator,
  pod-template-hash: "7f5b84c6d9"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tarnwick-operator,
  controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: tarnwick-operator,
  pod-template-hash: "7f5b84c6d9"}}, template: {metadata: {labels: {app: tarnwick-operator,
  pod-template-hash: "7f5b84c6d9"}}, spec: {containers: [{name: operator, image:
  "registry.example.com/tarnwick/operator:0.25.1", readinessProbe: {httpGet: {path: /readyz,
  port: 8081}}}]}}}
status: {replicas: 0}
---
apiVersion: v1
kind: Event
metadata: {name: tarnwick-operator-6c9d7b58f4-w2k8p.18f698c63842c3b3, namespace: tarnwick}
involvedObject: {apiVersion: v1, kind: Pod, namespace: tarnwick,
  name: tarnwick-operator-6c9d7b58f4-w2k8p}
type: Warning
reason: BackOff
message: "Back-off restarting failed container operator in pod
  tarnwick-operator-6c9d7b58f4-w2k8p_tarnwick(3b1f6c52-90de-4a77-b0c4-52e81d7a6f19)"
count: 208
firstTimestamp: "2026-12-30T13:24:25Z"
lastTimestamp: "2026-12-30T14:10:58Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: tarnwick, name: tarnwick-operator-6c9d7b58f4-w2k8p}
container: operator
previous: true
text: |
  2026-12-30 14:06:03 INFO  Launcher - Tarnwick operator 0.27.0 on Java 21.0.5
  2026-12-30 14:06:04 WARN  Platform - No route API here, so external routes are off
  2026-12-30 14:06:05 INFO  Watches - Watching Broker in all namespaces
  2026-12-30 14:06:05 INFO  Watches - Watching Stream in all namespaces
  2026-12-30 14:06:06 ERROR Launcher - A controller did not come up
  com.example.tarnwick.WatchException: HTTP 404 from /apis/tarnwick.example.com/v1/brokerpools
      at com.example.tarnwick.kube.Watches.open(Watches.java:141)
      at com.example.tarnwick.Launcher.startControllers(Launcher.java:88)
      at java.base/java.lang.Thread.run(Thread.java:1583)
  2026-12-30 14:06:07 INFO  Launcher - Closing 2 watches and stopping
