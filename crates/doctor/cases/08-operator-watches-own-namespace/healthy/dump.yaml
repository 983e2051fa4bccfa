apiVersion: v1
kind: Namespace
metadata: {name: kestrelcol-system, creationTimestamp: "2026-12-30T13:18:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: analytics, creationTimestamp: "2026-12-30T13:25:00Z"}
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
metadata: {name: columnstores.kestrelcol.example.com, creationTimestamp: "2026-12-30T13:18:00Z"}
spec: {group: kestrelcol.example.com, scope: Namespaced, names: {kind: ColumnStore,
  plural: columnstores}, versions: [{name: v1, served: true, storage: true}]}
status:
  storedVersions: [v1]
  conditions:
  - {type: Established, status: "True", reason: InitialNamesAccepted,
    lastTransitionTime: "2026-12-30T13:18:00Z"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: kestrelcol-config, namespace: kestrelcol-system,
  creationTimestamp: "2026-12-30T13:18:00Z"}
data:
  config.yaml: |
    watch:
      namespaces: [analytics]
    reconcile:
      workers: 4
      timeoutSeconds: 300
    log:
      level: info
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kestrelcol-operator, namespace: kestrelcol-system,
  creationTimestamp: "2026-12-30T13:18:00Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: kestrelcol-operator}}, template:
  {metadata: {labels: {app: kestrelcol-operator}}, spec: {volumes: [{name: config,
  configMap: {name: kestrelcol-config}}], containers: [{name: operator, image:
  "registry.example.com/kestrelcol/operator:0.21.3", env: [{name: POD_NAMESPACE, valueFrom:
  {fieldRef: {fieldPath: metadata.namespace}}}], volumeMounts: [{name: config,
  mountPath: /etc/kestrelcol}]}]}}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:10:14Z"}
  - {type: Progressing, status: "True", reason: NewReplicaSetAvailable,
    lastTransitionTime: "2026-12-30T14:10:14Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kestrelcol-operator-69f7b5c8d6, namespace: kestrelcol-system,
  creationTimestamp: "2026-12-30T13:18:00Z", labels: {app: kestrelcol-operator,
  pod-template-hash: "69f7b5c8d6"}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kestrelcol-operator,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: kestrelcol-operator,
  pod-template-hash: "69f7b5c8d6"}}, template: {metadata: {labels: {app: kestrelcol-operator,
  pod-template-hash: "69f7b5c8d6"}}, spec: {volumes: [{name: config,
  configMap: {name: kestrelcol-config}}], containers: [{name: operator, image:
  "registry.example.com/kestrelcol/operator:0.21.3", env: [{name: POD_NAMESPACE, valueFrom:
  {fieldRef: {fieldPath: metadata.namespace}}}], volumeMounts: [{name: config,
  mountPath: /etc/kestrelcol}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kestrelcol-operator-69f7b5c8d6-g8s2d, namespace: kestrelcol-system,
  creationTimestamp: "2026-12-30T14:10:00Z", labels: {app: kestrelcol-operator,
  pod-template-hash: "69f7b5c8d6"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: kestrelcol-operator-69f7b5c8d6, controller: true}]}
spec: {nodeName: worker-1.example.com, volumes: [{name: config,
  configMap: {name: kestrelcol-config}}], containers: [{name: operator, image:
  "registry.example.com/kestrelcol/operator:0.21.3", env: [{name: POD_NAMESPACE, valueFrom:
  {fieldRef: {fieldPath: metadata.namespace}}}], volumeMounts: [{name: config,
  mountPath: /etc/kestrelcol}]}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:10:00Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:14Z"}
  containerStatuses: [{name: operator, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T14:10:05Z"}}}]
---
apiVersion: kestrelcol.example.com/v1
kind: ColumnStore
metadata: {name: metrics, namespace: analytics, creationTimestamp: "2026-12-30T13:26:00Z",
  generation: 1}
spec: {shards: 1, replicas: 1, version: "24.8"}
status:
  observedGeneration: 1
  phase: Completed
  conditions:
  - {type: Ready, status: "True", reason: HostsUp, lastTransitionTime: "2026-12-30T14:10:30Z"}
  - {type: Degraded, status: "False", reason: HostsUp, lastTransitionTime: "2026-12-30T14:10:30Z"}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: metrics-shard0, namespace: analytics, creationTimestamp: "2026-12-30T14:10:08Z",
  generation: 1, ownerReferences: [{apiVersion: kestrelcol.example.com/v1, kind: ColumnStore,
  name: metrics, controller: true}]}
spec: {replicas: 1, serviceName: metrics-shard0, selector: {matchLabels: {app: metrics-shard0}},
  template: {metadata: {labels: {app: metrics-shard0}}, spec: {containers: [{name: server, image:
  "registry.example.com/kestrelcol/server:24.8"}]}}}
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata: {name: metrics-shard0-0, namespace: analytics, creationTimestamp: "2026-12-30T14:10:08Z",
  labels: {app: metrics-shard0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: metrics-shard0, controller: true}]}
spec: {nodeName: worker-1.example.com, containers: [{name: server, image:
  "registry.example.com/kestrelcol/server:24.8"}]}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:10:08Z"}
  - {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:22Z"}
  containerStatuses: [{name: server, ready: true, restartCount: 0, state:
    {running: {startedAt: "2026-12-30T14:10:13Z"}}}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: kestrelcol-system, name: kestrelcol-operator-69f7b5c8d6-g8s2d}
container: operator
previous: false
text: |
  I1230 14:10:06.104211       1 main.go:58] kestrelcol operator 0.21.3
  I1230 14:10:06.109874       1 config.go:112] read /etc/kestrelcol/config.yaml
  W1230 14:10:06.110302       1 config.go:167] no templates folder, using the built-in ones
  I1230 14:10:06.131950       1 informers.go:44] starting informers, namespaces=[analytics]
  I1230 14:10:06.233518       1 controller.go:203] caches are filled, 4 workers started
  I1230 14:10:30.771046       1 worker.go:318] analytics/metrics: 1 of 1 hosts up
