apiVersion: v1
kind: Namespace
metadata: {name: speech, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: pool-a-1, creationTimestamp: "2026-10-06T08:12:40Z"}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:40Z", lastHeartbeatTime: "2026-12-30T14:34:21Z"}],
  nodeInfo: {kubeletVersion: v1.33.5}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: tenant-compute, namespace: speech, creationTimestamp: "2026-10-06T08:12:40Z"}
spec: {hard: {requests.cpu: "8", requests.memory: "16Gi", limits.cpu: "16", limits.memory: "32Gi"}}
status: {hard: {requests.cpu: "8", requests.memory: "16Gi", limits.cpu: "16",
  limits.memory: "32Gi"}, used: {requests.cpu: "500m", requests.memory: "512Mi", limits.cpu: "1",
  limits.memory: "1Gi"}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: tenant-objects, namespace: speech, creationTimestamp: "2026-10-06T08:12:40Z"}
spec: {hard: {pods: "40"}}
status: {hard: {pods: "40"}, used: {pods: "2"}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.murmur.v1, namespace: speech,
  creationTimestamp: "2026-12-30T13:31:12Z", labels: {name: murmur, owner: helm, status: superseded,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: speech, creationTimestamp: "2026-10-06T08:12:40Z"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.murmur.v2, namespace: speech,
  creationTimestamp: "2026-12-30T14:24:10Z", labels: {name: murmur, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: murmur-api, namespace: speech, creationTimestamp: "2026-12-30T13:31:12Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: murmur, meta.helm.sh/release-namespace: speech}}
spec:
  replicas: 1
  selector: {matchLabels: {app: murmur-api}}
  template: {metadata: {labels: {app: murmur-api}}, spec: {containers: [{name: api,
    image: "registry.example.com/murmur/api:0.14.0", resources: {requests: {cpu: "250m",
    memory: "256Mi"}, limits: {cpu: "500m", memory: "512Mi"}}}]}}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T13:31:27Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:31:12Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: murmur-api-bd9f84cf57
  namespace: speech
  creationTimestamp: "2026-12-30T13:31:12Z"
  labels: {app: murmur-api, pod-template-hash: bd9f84cf57}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: murmur-api, controller: true}]
spec: {replicas: 1, selector: {matchLabels: {app: murmur-api, pod-template-hash: bd9f84cf57}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: murmur-api-bd9f84cf57-z7dt7
  namespace: speech
  creationTimestamp: "2026-12-30T13:31:12Z"
  labels: {app: murmur-api, pod-template-hash: bd9f84cf57}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: murmur-api-bd9f84cf57,
    controller: true}]
spec: {nodeName: pool-a-1, containers: [{name: api, image: "registry.example.com/murmur/api:0.14.0",
  resources: {requests: {cpu: "250m", memory: "256Mi"}, limits: {cpu: "500m", memory: "512Mi"}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:31:27Z"}], containerStatuses: [{name: api, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:31:18Z"}}}]}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: murmur-make-buckets
  namespace: speech
  creationTimestamp: "2026-12-30T14:24:10Z"
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: murmur}
  annotations: {helm.sh/hook: "post-install,post-upgrade",
    helm.sh/hook-delete-policy: before-hook-creation}
spec:
  completions: 1
  backoffLimit: 6
  template:
    spec:
      restartPolicy: OnFailure
      containers: [{name: buckets, image: "registry.example.com/murmur/tools:0.14.0",
        args: [ensure-bucket, recordings], resources: {requests: {cpu: "250m", memory: "256Mi"},
        limits: {cpu: "500m", memory: "512Mi"}}}]
status: {startTime: "2026-12-30T14:24:10Z", completionTime: "2026-12-30T14:24:24Z", succeeded: 1,
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:24:24Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: murmur-make-buckets-nhhqx, namespace: speech,
  creationTimestamp: "2026-12-30T14:24:10Z", labels: {job-name: murmur-make-buckets},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: murmur-make-buckets, controller: true}]}
spec: {nodeName: pool-a-1, restartPolicy: OnFailure, containers: [{name: buckets,
  image: "registry.example.com/murmur/tools:0.14.0", args: [ensure-bucket, recordings],
  resources: {requests: {cpu: "250m", memory: "256Mi"}, limits: {cpu: "500m", memory: "512Mi"}}}]}
status:
  phase: Succeeded
  conditions: [{type: Ready, status: "False", reason: PodCompleted,
    lastTransitionTime: "2026-12-30T14:24:22Z"}]
  containerStatuses: [{name: buckets, ready: false, restartCount: 0,
    state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:24:22Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: murmur-make-buckets.18f60b7eb6170e60, namespace: speech,
  creationTimestamp: "2026-12-30T13:35:40Z"}
involvedObject: {apiVersion: batch/v1, kind: Job, name: murmur-make-buckets, namespace: speech}
type: Warning
reason: FailedCreate
message: "(combined from similar events): Error creating: pods \"murmur-make-buckets-q7x2n\" is
  forbidden: failed quota: tenant-compute: must specify limits.cpu for: buckets; limits.memory for:
  buckets; requests.cpu for: buckets; requests.memory for: buckets"
source: {component: job-controller}
count: 44
firstTimestamp: "2026-12-30T13:35:40Z"
lastTimestamp: "2026-12-30T14:18:44Z"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: glossary, namespace: speech, creationTimestamp: "2026-10-06T08:12:40Z",
  generation: 1}
spec:
  replicas: 1
  selector: {matchLabels: {app: glossary}}
  template: {metadata: {labels: {app: glossary}}, spec: {containers: [{name: main,
    image: "registry.example.com/apps/glossary:1.6.2", resources: {requests: {cpu: "250m",
    memory: "256Mi"}, limits: {cpu: "500m", memory: "512Mi"}}}]}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: glossary-77746bd75b, updateRevision: glossary-77746bd75b}
---
apiVersion: v1
kind: Pod
metadata: {name: glossary-0, namespace: speech, creationTimestamp: "2026-10-06T08:12:40Z",
  labels: {app: glossary, controller-revision-hash: glossary-77746bd75b},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: glossary, controller: true}]}
spec: {nodeName: pool-a-1, containers: [{name: main,
  image: "registry.example.com/apps/glossary:1.6.2", resources: {requests: {cpu: "250m",
  memory: "256Mi"}, limits: {cpu: "500m", memory: "512Mi"}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:55Z"}], containerStatuses: [{name: main, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:46Z"}}}]}
