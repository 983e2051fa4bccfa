apiVersion: v1
kind: Namespace
metadata: {name: cadenza, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-06T09:12:00Z"}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-10-06T09:12:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:40Z"}]}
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
  creationTimestamp: "2026-12-30T13:28:00Z", labels: {owner: helm, name: cadenza, status: failed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: batch/v1
kind: Job
metadata: {name: cadenza-setup, namespace: cadenza, creationTimestamp: "2026-12-30T13:28:00Z",
  annotations: {helm.sh/hook: "pre-install,pre-upgrade",
  helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: cadenza,
  app.kubernetes.io/managed-by: Helm}}
spec:
  backoffLimit: 100
  selector: {matchLabels: {job-name: cadenza-setup}}
  template:
    metadata: {labels: {job-name: cadenza-setup}}
    spec:
      restartPolicy: OnFailure
      initContainers:
      - {name: schema, image: "registry.example.com/cadenza/tools:2.2.0", args: [schema, apply,
         "--host=pg"]}
      - {name: add-tenant, image: "registry.example.com/cadenza/tools:2.2.0", args: [tenant, add,
         billing, "--address=cadenza-gateway:7400"]}
      containers:
      - {name: done, image: "registry.example.com/cadenza/tools:2.2.0", command: ["true"]}
status: {startTime: "2026-12-30T13:28:00Z", active: 1, ready: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: cadenza-setup-6vq8x, namespace: cadenza, creationTimestamp: "2026-12-30T13:28:00Z",
  labels: {job-name: cadenza-setup}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
  name: cadenza-setup, controller: true}]}
spec:
  nodeName: worker-1
  restartPolicy: OnFailure
  initContainers:
  - {name: schema, image: "registry.example.com/cadenza/tools:2.2.0", args: [schema, apply,
     "--host=pg"]}
  - {name: add-tenant, image: "registry.example.com/cadenza/tools:2.2.0", args: [tenant, add,
     billing, "--address=cadenza-gateway:7400"]}
  containers: [{name: done, image: "registry.example.com/cadenza/tools:2.2.0", command: ["true"]}]
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:28:00Z"}
  - {type: Initialized, status: "False", lastTransitionTime: "2026-12-30T13:28:00Z",
     reason: ContainersNotInitialized, message: "containers with incomplete status: [add-tenant]"}
  - {type: Ready, status: "False", lastTransitionTime: "2026-12-30T13:28:00Z",
     reason: ContainersNotReady, message: "containers with unready status: [done]"}
  initContainerStatuses:
  - {name: schema, ready: true, restartCount: 0, state: {terminated: {exitCode: 0,
     reason: Completed, finishedAt: "2026-12-30T13:28:31Z"}}}
  - {name: add-tenant, ready: false, restartCount: 14, state: {waiting: {reason: CrashLoopBackOff,
     message: "back-off 5m0s restarting failed container=add-tenant
     pod=cadenza-setup-6vq8x_cadenza(ef098522-45d6-4d9c-82b0-bf4ba32865b0)"}},
     lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:17:02Z",
     finishedAt: "2026-12-30T14:17:04Z"}}}
  containerStatuses:
  - {name: done, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: cadenza, name: cadenza-setup-6vq8x, creationTimestamp: "2026-12-30T13:28:00Z"}
container: add-tenant
previous: true
text: |
  cadenza tools 2.2.0
  no profile file, using flags only
  checking whether tenant billing exists
  error: dial tcp: lookup cadenza-gateway on 10.96.0.10:53: no such host
  adding tenant billing
  error: dial tcp: lookup cadenza-gateway on 10.96.0.10:53: no such host
