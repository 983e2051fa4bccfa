apiVersion: v1
kind: Namespace
metadata: {name: cadenza, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:31:40Z"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: pg, namespace: cadenza, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {replicas: 1, serviceName: pg, selector: {matchLabels: {app: pg}},
  template: {metadata: {labels: {app: pg}}, spec: {containers: [{name: postgres,
  image: "registry.example.com/library/postgres:16.4"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pg-0, namespace: cadenza, creationTimestamp: "2026-10-06T09:12:00Z",
  labels: {app: pg}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: pg,
  controller: true}]}
spec: {nodeName: worker-1, containers: [{name: postgres,
  image: "registry.example.com/library/postgres:16.4"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T09:12:00Z"}], containerStatuses: [{name: postgres, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T09:12:00Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: pg, namespace: cadenza, creationTimestamp: "2026-10-06T09:12:00Z"}
spec: {selector: {app: pg}, ports: [{port: 5432}]}
---
apiVersion: v1
kind: Event
metadata: {name: cadenza-setup-6vq8x.18f25b66cb66bc44, namespace: cadenza,
  creationTimestamp: "2026-12-30T13:29:00Z"}
type: Warning
reason: BackOff
involvedObject: {apiVersion: v1, kind: Pod, namespace: cadenza, name: cadenza-setup-6vq8x}
message: "Back-off restarting failed container add-tenant in pod
  cadenza-setup-6vq8x_cadenza(ef098522-45d6-4d9c-82b0-bf4ba32865b0)"
count: 231
firstTimestamp: "2026-12-30T13:29:00Z"
lastTimestamp: "2026-12-30T14:19:11Z"
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cadenza.v1, namespace: cadenza,
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {owner: helm, name: cadenza,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cadenza.v2, namespace: cadenza,
  creationTimestamp: "2026-12-30T14:24:00Z", labels: {owner: helm, name: cadenza, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cadenza-gateway, namespace: cadenza, creationTimestamp: "2026-12-30T14:25:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: cadenza,
  meta.helm.sh/release-namespace: cadenza}}
spec: {replicas: 1, selector: {matchLabels: {app: cadenza-gateway}},
  template: {metadata: {labels: {app: cadenza-gateway}}, spec: {containers: [{name: gateway,
  image: "registry.example.com/cadenza/server:2.2.0"}]}}}
status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1,
  conditions: [{type: Available, status: "True", lastTransitionTime: "2026-12-30T14:25:00Z",
  reason: MinimumReplicasAvailable}, {type: Progressing, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cadenza-gateway-5c9d7b6f84, namespace: cadenza,
  creationTimestamp: "2026-12-30T14:25:00Z", labels: {app: cadenza-gateway,
  pod-template-hash: "5c9d7b6f84"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: cadenza-gateway, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: cadenza-gateway,
  pod-template-hash: "5c9d7b6f84"}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cadenza-gateway-5c9d7b6f84-d3wjn, namespace: cadenza,
  creationTimestamp: "2026-12-30T14:25:00Z", labels: {app: cadenza-gateway,
  pod-template-hash: "5c9d7b6f84"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: cadenza-gateway-5c9d7b6f84, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: gateway,
  image: "registry.example.com/cadenza/server:2.2.0"}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:25:00Z"}], containerStatuses: [{name: gateway, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:25:00Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: cadenza-gateway, namespace: cadenza, creationTimestamp: "2026-12-30T14:25:00Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: cadenza,
  meta.helm.sh/release-namespace: cadenza}}
spec: {selector: {app: cadenza-gateway}, ports: [{port: 7400}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: cadenza-setup, namespace: cadenza, creationTimestamp: "2026-12-30T14:24:00Z",
  annotations: {helm.sh/hook: "pre-install,pre-upgrade",
  helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: cadenza,
  app.kubernetes.io/managed-by: Helm}}
spec: {backoffLimit: 100, selector: {matchLabels: {job-name: cadenza-setup}},
  template: {metadata: {labels: {job-name: cadenza-setup}}, spec: {restartPolicy: OnFailure,
  containers: [{name: schema, image: "registry.example.com/cadenza/tools:2.2.0", args: [schema,
  apply, "--host=pg"]}]}}}
status: {startTime: "2026-12-30T14:24:00Z", succeeded: 1, completionTime: "2026-12-30T14:25:00Z",
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:25:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: cadenza-setup-l7f2c, namespace: cadenza, creationTimestamp: "2026-12-30T14:24:00Z",
  labels: {job-name: cadenza-setup}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
  name: cadenza-setup, controller: true}]}
spec: {nodeName: worker-1, restartPolicy: OnFailure, containers: [{name: schema,
  image: "registry.example.com/cadenza/tools:2.2.0", args: [schema, apply, "--host=pg"]}]}
status: {phase: Succeeded, containerStatuses: [{name: schema, ready: false, restartCount: 0,
  state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:25:00Z"}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: cadenza-tenants, namespace: cadenza, creationTimestamp: "2026-12-30T14:26:00Z",
  annotations: {helm.sh/hook: "post-install,post-upgrade",
  helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: cadenza,
  app.kubernetes.io/managed-by: Helm}}
spec: {backoffLimit: 100, selector: {matchLabels: {job-name: cadenza-tenants}},
  template: {metadata: {labels: {job-name: cadenza-tenants}}, spec: {restartPolicy: OnFailure,
  containers: [{name: add-tenant, image: "registry.example.com/cadenza/tools:2.2.0", args: [tenant,
  add, billing, "--address=cadenza-gateway:7400"]}]}}}
status: {startTime: "2026-12-30T14:26:00Z", succeeded: 1, completionTime: "2026-12-30T14:27:00Z",
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:27:00Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: cadenza-tenants-l7f2c, namespace: cadenza,
  creationTimestamp: "2026-12-30T14:26:00Z", labels: {job-name: cadenza-tenants},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: cadenza-tenants, controller: true}]}
spec: {nodeName: worker-1, restartPolicy: OnFailure, containers: [{name: add-tenant,
  image: "registry.example.com/cadenza/tools:2.2.0", args: [tenant, add, billing,
  "--address=cadenza-gateway:7400"]}]}
status: {phase: Succeeded, containerStatuses: [{name: add-tenant, ready: false, restartCount: 0,
  state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:27:00Z"}}}]}
