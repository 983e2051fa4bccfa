apiVersion: v1
kind: Namespace
metadata: {name: objects, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "7841204Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:32:36Z"}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "7841204Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:32:36Z"}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: block, creationTimestamp: "2026-09-14T07:02:51Z"}
provisioner: block.csi.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.bucketry.v1, namespace: objects,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {name: bucketry, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Service
metadata: {name: bucketry, namespace: objects, creationTimestamp: "2026-12-30T14:24:12Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: bucketry,
  meta.helm.sh/release-namespace: objects}}
spec: {clusterIP: "10.43.18.204", selector: {app: bucketry}, ports: [{port: 9000}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: bucketry, namespace: objects, creationTimestamp: "2026-12-30T14:24:12Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: bucketry, meta.helm.sh/release-namespace: objects}}
spec: {replicas: 1, serviceName: bucketry, selector: {matchLabels: {app: bucketry}},
  template: {metadata: {labels: {app: bucketry}}, spec: {containers: [{name: server,
  image: "registry.example.com/bucketry/server:5.2.0", resources: {requests: {memory: "2Gi"}},
  volumeMounts: [{name: data, mountPath: /data}]}]}},
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce],
  storageClassName: block, resources: {requests: {storage: "50Gi"}}}}]}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: bucketry-9bjntgsrl, updateRevision: bucketry-9bjntgsrl}
---
apiVersion: v1
kind: Pod
metadata: {name: bucketry-0, namespace: objects, creationTimestamp: "2026-12-30T14:24:12Z",
  labels: {app: bucketry, controller-revision-hash: bucketry-9bjntgsrl},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: bucketry, controller: true}]}
spec: {containers: [{name: server, image: "registry.example.com/bucketry/server:5.2.0",
  resources: {requests: {memory: "2Gi"}}, volumeMounts: [{name: data, mountPath: /data}]}],
  nodeName: worker-2, volumes: [{name: data, persistentVolumeClaim: {claimName: data-bucketry-0}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:31Z"}], containerStatuses: [{name: server, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:20Z"}}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-bucketry-0, namespace: objects, creationTimestamp: "2026-12-30T13:37:03Z"}
spec: {accessModes: [ReadWriteOnce], storageClassName: block,
  resources: {requests: {storage: "50Gi"}}, volumeName: pvc-f2b85e76-6c00-4a21-94c4-8c72144353e4}
status: {phase: Bound}
---
apiVersion: batch/v1
kind: Job
metadata: {name: bucketry-setup, namespace: objects, creationTimestamp: "2026-12-30T14:24:14Z",
  annotations: {helm.sh/hook: post-install}}
spec: {backoffLimit: 20, template: {metadata: {labels: {job-name: bucketry-setup}},
  spec: {containers: [{name: setup, image: "registry.example.com/bucketry/cli:5.2.0",
  args: [make-buckets, "--server=http://bucketry:9000"],
  terminationMessagePolicy: FallbackToLogsOnError}], restartPolicy: OnFailure}}}
status: {startTime: "2026-12-30T14:24:14Z", completionTime: "2026-12-30T14:24:53Z", succeeded: 1,
  conditions: [{type: Complete, status: "True", lastTransitionTime: "2026-12-30T14:24:53Z"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: bucketry-setup-gw7jj, namespace: objects,
  creationTimestamp: "2026-12-30T14:24:14Z", labels: {job-name: bucketry-setup},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bucketry-setup, controller: true}]}
spec: {containers: [{name: setup, image: "registry.example.com/bucketry/cli:5.2.0",
  args: [make-buckets, "--server=http://bucketry:9000"],
  terminationMessagePolicy: FallbackToLogsOnError}], restartPolicy: OnFailure, nodeName: worker-1}
status: {phase: Succeeded, conditions: [{type: Ready, status: "False", reason: PodCompleted,
  lastTransitionTime: "2026-12-30T14:24:53Z"}], containerStatuses: [{name: setup, ready: false,
  restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
  finishedAt: "2026-12-30T14:24:53Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: bucketry-0.18f60b920b49b802, namespace: objects,
  creationTimestamp: "2026-12-30T13:37:03Z"}
type: Warning
reason: FailedScheduling
involvedObject: {kind: Pod, namespace: objects, name: bucketry-0}
message: "0/2 nodes are available: 2 Insufficient memory. preemption: 0/2 nodes are available: 2 No
  preemption victims found for incoming pod."
count: 10
firstTimestamp: "2026-12-30T13:37:03Z"
lastTimestamp: "2026-12-30T14:17:33Z"
source: {component: default-scheduler}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: link-shortener, namespace: objects, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: link-shortener}},
  template: {metadata: {labels: {app: link-shortener}}, spec: {containers: [{name: web,
  image: "registry.example.com/tools/links:1.9"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:41:45Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-11-09T08:41:45Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: link-shortener-fc2prwq9p, namespace: objects,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: link-shortener,
  pod-template-hash: fc2prwq9p}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: link-shortener, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: link-shortener, pod-template-hash: fc2prwq9p}},
  template: {metadata: {labels: {app: link-shortener, pod-template-hash: fc2prwq9p}},
  spec: {containers: [{name: web, image: "registry.example.com/tools/links:1.9"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: link-shortener-fc2prwq9p-9mtvx, namespace: objects,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: link-shortener,
  pod-template-hash: fc2prwq9p}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: link-shortener-fc2prwq9p, controller: true}]}
spec: {containers: [{name: web, image: "registry.example.com/tools/links:1.9"}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
