apiVersion: v1
kind: Namespace
metadata: {name: files, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "16105228Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:32:36Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.foldhaven.v1, namespace: files,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: foldhaven, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.foldhaven.v2, namespace: files,
  creationTimestamp: "2026-12-30T13:31:15Z", labels: {name: foldhaven, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.foldhaven.v3, namespace: files,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {name: foldhaven, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: foldhaven-data, namespace: files, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {accessModes: [ReadWriteOnce], storageClassName: block,
  resources: {requests: {storage: "10Gi"}}, volumeName: pvc-ba53100e-1598-437e-996f-312b60018f93}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: foldhaven, namespace: files, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 3, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: foldhaven, meta.helm.sh/release-namespace: files}}
spec: {replicas: 1, selector: {matchLabels: {app: foldhaven}}, strategy: {type: Recreate},
  template: {metadata: {labels: {app: foldhaven}}, spec: {containers: [{name: app,
  image: "registry.example.com/foldhaven/server:12.1.0", env: [{name: DB_HOST, value: files-db}],
  livenessProbe: {httpGet: {path: /health, port: 8080}, initialDelaySeconds: 360, periodSeconds: 10,
  failureThreshold: 3}, readinessProbe: {httpGet: {path: /health, port: 8080}},
  volumeMounts: [{name: data, mountPath: /srv/app}]}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: foldhaven-data}}]}}}
status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:28:16Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:28:16Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: foldhaven-pczfkwqfg, namespace: files, creationTimestamp: "2026-12-30T14:24:12Z",
  labels: {app: foldhaven, pod-template-hash: pczfkwqfg}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: foldhaven, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: foldhaven, pod-template-hash: pczfkwqfg}},
  template: {metadata: {labels: {app: foldhaven, pod-template-hash: pczfkwqfg}},
  spec: {containers: [{name: app, image: "registry.example.com/foldhaven/server:12.1.0",
  env: [{name: DB_HOST, value: files-db}], livenessProbe: {httpGet: {path: /health, port: 8080},
  initialDelaySeconds: 360, periodSeconds: 10, failureThreshold: 3},
  readinessProbe: {httpGet: {path: /health, port: 8080}}, volumeMounts: [{name: data,
  mountPath: /srv/app}]}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: foldhaven-data}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: foldhaven-pczfkwqfg-cfwk7, namespace: files,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {app: foldhaven, pod-template-hash: pczfkwqfg},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: foldhaven-pczfkwqfg,
  controller: true}]}
spec: {containers: [{name: app, image: "registry.example.com/foldhaven/server:12.1.0",
  env: [{name: DB_HOST, value: files-db}], livenessProbe: {httpGet: {path: /health, port: 8080},
  initialDelaySeconds: 360, periodSeconds: 10, failureThreshold: 3},
  readinessProbe: {httpGet: {path: /health, port: 8080}}, volumeMounts: [{name: data,
  mountPath: /srv/app}]}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: foldhaven-data}}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:28:16Z"}], containerStatuses: [{name: app, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:20Z"}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: files-db, namespace: files, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, serviceName: files-db, selector: {matchLabels: {app: files-db}},
  template: {metadata: {labels: {app: files-db}}, spec: {containers: [{name: db,
  image: "registry.example.com/tools/postgres:16.6"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: files-db-9mbtqkm4p, updateRevision: files-db-9mbtqkm4p}
---
apiVersion: v1
kind: Pod
metadata: {name: files-db-0, namespace: files, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: files-db, controller-revision-hash: files-db-9mbtqkm4p},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: files-db, controller: true}]}
spec: {containers: [{name: db, image: "registry.example.com/tools/postgres:16.6"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: db, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: trash-sweep, namespace: files, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: main,
  image: "registry.example.com/tools/sweep:2.0"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:48Z"}
---
apiVersion: v1
kind: Event
metadata: {name: foldhaven-pczfkwqfg-cfwk7.18f60e27bc175bf2, namespace: files,
  creationTimestamp: "2026-12-30T14:24:25Z"}
type: Warning
reason: Unhealthy
involvedObject: {kind: Pod, namespace: files, name: foldhaven-pczfkwqfg-cfwk7}
message: 'Readiness probe failed: Get "http://10.42.1.58:8080/health": dial tcp 10.42.1.58:8080:
  connect: connection refused'
count: 23
firstTimestamp: "2026-12-30T14:24:25Z"
lastTimestamp: "2026-12-30T14:28:05Z"
source: {component: kubelet}
