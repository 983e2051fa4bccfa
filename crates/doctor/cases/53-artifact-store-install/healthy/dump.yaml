apiVersion: v1
kind: Namespace
metadata: {name: cratehouse, creationTimestamp: "2026-10-06T09:12:00Z"}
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
metadata: {name: sh.helm.release.v1.cratehouse.v1, namespace: cratehouse,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {owner: helm, name: cratehouse,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: cratehouse-db, namespace: cratehouse, creationTimestamp: "2026-12-30T13:20:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: cratehouse,
  meta.helm.sh/release-namespace: cratehouse}}
type: Opaque
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: shared-pg, namespace: cratehouse, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {replicas: 1, serviceName: shared-pg, selector: {matchLabels: {app: shared-pg}},
  template: {metadata: {labels: {app: shared-pg}}, spec: {containers: [{name: postgres,
  image: "registry.example.com/library/postgres:16.4",
  readinessProbe: {tcpSocket: {port: 5432}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: shared-pg-0, namespace: cratehouse, creationTimestamp: "2026-12-30T14:23:00Z",
  labels: {app: shared-pg}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
  name: shared-pg, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: postgres,
  image: "registry.example.com/library/postgres:16.4", readinessProbe: {tcpSocket: {port: 5432}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:23:00Z"}], containerStatuses: [{name: postgres, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:23:00Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: shared-pg, namespace: cratehouse, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {selector: {app: shared-pg}, ports: [{port: 5432}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cratehouse-api, namespace: cratehouse, creationTimestamp: "2026-12-30T13:20:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: cratehouse,
  meta.helm.sh/release-namespace: cratehouse}}
spec:
  replicas: 1
  selector: {matchLabels: {app: cratehouse-api}}
  template: {metadata: {labels: {app: cratehouse-api}}, spec: {containers: [{name: api,
    image: "registry.example.com/cratehouse/api:4.1.0", env: [{name: DB_HOST, value: shared-pg},
    {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: cratehouse-db, key: password}}}],
    readinessProbe: {httpGet: {path: /ping, port: 8080}}}]}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T14:27:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T14:27:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cratehouse-api-5d7f9c8b66, namespace: cratehouse,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {app: cratehouse-api,
  pod-template-hash: "5d7f9c8b66"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: cratehouse-api, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: cratehouse-api, pod-template-hash: "5d7f9c8b66"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cratehouse-api-5d7f9c8b66-r8wnc, namespace: cratehouse,
  creationTimestamp: "2026-12-30T13:20:00Z", labels: {app: cratehouse-api,
  pod-template-hash: "5d7f9c8b66"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: cratehouse-api-5d7f9c8b66, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: api,
  image: "registry.example.com/cratehouse/api:4.1.0", env: [{name: DB_HOST, value: shared-pg},
  {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: cratehouse-db, key: password}}}],
  readinessProbe: {httpGet: {path: /ping, port: 8080}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:27:00Z"}], containerStatuses: [{name: api, ready: true,
  restartCount: 17, state: {running: {startedAt: "2026-12-30T14:27:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: cratehouse-api-5d7f9c8b66-r8wnc.187de89e40cd9b45, namespace: cratehouse,
  creationTimestamp: "2026-12-30T13:20:40Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, namespace: cratehouse,
  name: cratehouse-api-5d7f9c8b66-r8wnc}
message: "Back-off restarting failed container api in pod
  cratehouse-api-5d7f9c8b66-r8wnc_cratehouse(e6664ab4-aea6-4a0c-94d7-66a7db98828e)"
count: 271
firstTimestamp: "2026-12-30T13:20:40Z"
lastTimestamp: "2026-12-30T14:19:11Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: cratehouse, name: cratehouse-api-5d7f9c8b66-r8wnc,
  creationTimestamp: "2026-12-30T13:20:00Z"}
container: api
previous: false
text: |
  2026-12-30T14:27:00Z info  connected to shared-pg:5432, database cratehouse, server 16.4
  2026-12-30T14:27:03Z info  schema moved from step 0 to step 31
  2026-12-30T14:27:03Z info  listening on :8080
