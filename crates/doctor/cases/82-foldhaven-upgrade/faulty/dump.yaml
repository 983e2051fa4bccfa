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
  lastHeartbeatTime: "2026-12-30T14:19:36Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.foldhaven.v1, namespace: files,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: foldhaven, owner: helm,
  status: deployed, version: "1"}}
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
kind: PersistentVolumeClaim
metadata: {name: foldhaven-data, namespace: files, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {accessModes: [ReadWriteOnce], storageClassName: block,
  resources: {requests: {storage: "10Gi"}}, volumeName: pvc-ba53100e-1598-437e-996f-312b60018f93}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: foldhaven, namespace: files, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: foldhaven, meta.helm.sh/release-namespace: files}}
spec: {replicas: 1, selector: {matchLabels: {app: foldhaven}}, strategy: {type: Recreate},
  template: {metadata: {labels: {app: foldhaven}}, spec: {containers: [{name: app,
  image: "registry.example.com/foldhaven/server:12.1.0", env: [{name: DB_HOST, value: files-db}],
  livenessProbe: {httpGet: {path: /health, port: 8080}, initialDelaySeconds: 10, periodSeconds: 10,
  failureThreshold: 3}, readinessProbe: {httpGet: {path: /health, port: 8080}},
  volumeMounts: [{name: data, mountPath: /srv/app}]}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: foldhaven-data}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable,
  lastTransitionTime: "2026-12-30T13:31:15Z"}, {type: Progressing, status: "False",
  reason: ProgressDeadlineExceeded, message: 'ReplicaSet "foldhaven-jq6xr88fv" has timed out
  progressing.', lastTransitionTime: "2026-12-30T13:41:16Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: foldhaven-jq6xr88fv, namespace: files, creationTimestamp: "2026-12-30T13:31:15Z",
  labels: {app: foldhaven, pod-template-hash: jq6xr88fv}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: foldhaven, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: foldhaven, pod-template-hash: jq6xr88fv}},
  template: {metadata: {labels: {app: foldhaven, pod-template-hash: jq6xr88fv}},
  spec: {containers: [{name: app, image: "registry.example.com/foldhaven/server:12.1.0",
  env: [{name: DB_HOST, value: files-db}], livenessProbe: {httpGet: {path: /health, port: 8080},
  initialDelaySeconds: 10, periodSeconds: 10, failureThreshold: 3},
  readinessProbe: {httpGet: {path: /health, port: 8080}}, volumeMounts: [{name: data,
  mountPath: /srv/app}]}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: foldhaven-data}}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: foldhaven-jq6xr88fv-spg46, namespace: files,
  creationTimestamp: "2026-12-30T13:31:15Z", labels: {app: foldhaven, pod-template-hash: jq6xr88fv},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: foldhaven-jq6xr88fv,
  controller: true}]}
spec: {containers: [{name: app, image: "registry.example.com/foldhaven/server:12.1.0",
  env: [{name: DB_HOST, value: files-db}], livenessProbe: {httpGet: {path: /health, port: 8080},
  initialDelaySeconds: 10, periodSeconds: 10, failureThreshold: 3},
  readinessProbe: {httpGet: {path: /health, port: 8080}}, volumeMounts: [{name: data,
  mountPath: /srv/app}]}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: foldhaven-data}}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: "True",
  lastTransitionTime: "2026-12-30T13:31:15Z"}, {type: Ready, status: "False",
  reason: ContainersNotReady, message: "containers with unready status: [app]",
  lastTransitionTime: "2026-12-30T13:31:15Z"}], containerStatuses: [{name: app, ready: false,
  restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 5m0s restarting
  failed container=app pod=foldhaven-jq6xr88fv-spg46_files(ffce14cb-72c5-421d-9a85-0d188baad053)"}},
  lastState: {terminated: {exitCode: 137, reason: Error, startedAt: "2026-12-30T14:16:02Z",
  finishedAt: "2026-12-30T14:17:12Z"}}}]}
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
metadata: {name: foldhaven-jq6xr88fv-spg46.18f60b45b8b40b82, namespace: files,
  creationTimestamp: "2026-12-30T13:31:35Z"}
type: Warning
reason: Unhealthy
involvedObject: {kind: Pod, namespace: files, name: foldhaven-jq6xr88fv-spg46}
message: 'Liveness probe failed: Get "http://10.42.1.57:8080/health": dial tcp 10.42.1.57:8080:
  connect: connection refused'
count: 42
firstTimestamp: "2026-12-30T13:31:35Z"
lastTimestamp: "2026-12-30T14:16:42Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: foldhaven-jq6xr88fv-spg46.18f60b4357102cd7, namespace: files,
  creationTimestamp: "2026-12-30T13:31:25Z"}
type: Warning
reason: Unhealthy
involvedObject: {kind: Pod, namespace: files, name: foldhaven-jq6xr88fv-spg46}
message: 'Readiness probe failed: Get "http://10.42.1.57:8080/health": dial tcp 10.42.1.57:8080:
  connect: connection refused'
count: 118
firstTimestamp: "2026-12-30T13:31:25Z"
lastTimestamp: "2026-12-30T14:17:05Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: foldhaven-jq6xr88fv-spg46.18f60b4a5b013a40, namespace: files,
  creationTimestamp: "2026-12-30T13:31:55Z"}
type: Normal
reason: Killing
involvedObject: {kind: Pod, namespace: files, name: foldhaven-jq6xr88fv-spg46}
message: "Container app failed liveness probe, will be restarted"
count: 14
firstTimestamp: "2026-12-30T13:31:55Z"
lastTimestamp: "2026-12-30T14:16:42Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: foldhaven-jq6xr88fv-spg46.18f60bb480195ca7, namespace: files,
  creationTimestamp: "2026-12-30T13:39:31Z"}
type: Warning
reason: BackOff
involvedObject: {kind: Pod, namespace: files, name: foldhaven-jq6xr88fv-spg46}
message: "Back-off restarting failed container app in pod
  foldhaven-jq6xr88fv-spg46_files(ffce14cb-72c5-421d-9a85-0d188baad053)"
count: 131
firstTimestamp: "2026-12-30T13:39:31Z"
lastTimestamp: "2026-12-30T14:18:41Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: files, name: foldhaven-jq6xr88fv-spg46}
container: app
previous: true
text: |
  14:16:02 entrypoint: foldhaven 12.1.0
  14:16:02 entrypoint: warning: MAIL_HOST is not set, mail is off
  14:16:03 entrypoint: database files-db:5432 answers
  14:16:03 entrypoint: the volume holds 12.0.4, bringing it to 12.1.0
  14:16:04 step 1 of 3: copying program files to /srv/app
  14:16:34 copied 4100 of 23870 files
  14:17:04 copied 8350 of 23870 files
