apiVersion: v1
kind: Namespace
metadata: {name: studyhall, creationTimestamp: "2026-09-14T07:02:51Z"}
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
metadata: {name: sh.helm.release.v1.studyhall.v1, namespace: studyhall,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: studyhall, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.studyhall.v2, namespace: studyhall,
  creationTimestamp: "2026-12-30T13:41:09Z", labels: {name: studyhall, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.studyhall.v3, namespace: studyhall,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {name: studyhall, owner: helm,
  status: deployed, version: "3"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata: {name: hub-config, namespace: studyhall, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app.kubernetes.io/managed-by: Helm, helm.sh/chart: studyhall-3.0.0,
  app.kubernetes.io/version: "3.0.0"}, annotations: {meta.helm.sh/release-name: studyhall,
  meta.helm.sh/release-namespace: studyhall}}
data: {hub_config.py: "import os\nfrom clusterclient_aio import models\nc.Hub.port = 8081\n"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: course-banner, namespace: studyhall, creationTimestamp: "2026-11-09T08:41:26Z"}
data: {text: "Labs close at six."}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hub, namespace: studyhall, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 3, labels: {app.kubernetes.io/managed-by: Helm, helm.sh/chart: studyhall-3.0.0,
  app.kubernetes.io/version: "3.0.0"}, annotations: {meta.helm.sh/release-name: studyhall,
  meta.helm.sh/release-namespace: studyhall}}
spec: {replicas: 1, selector: {matchLabels: {app: hub}}, strategy: {type: Recreate},
  template: {metadata: {labels: {app: hub}}, spec: {containers: [{name: hub,
  image: "registry.example.com/studyhall/hub:3.0.0", args: ["--config", /etc/hub/hub_config.py],
  volumeMounts: [{name: config, mountPath: /etc/hub}], env: [{name: CHART_VERSION,
  value: "3.0.0"}]}], volumes: [{name: config, configMap: {name: hub-config}}]}}}
status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:24:31Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:24:31Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hub-nmtkfn97t, namespace: studyhall, creationTimestamp: "2026-12-30T14:24:12Z",
  labels: {app: hub, pod-template-hash: nmtkfn97t}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: hub, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: hub, pod-template-hash: nmtkfn97t}},
  template: {metadata: {labels: {app: hub, pod-template-hash: nmtkfn97t}},
  spec: {containers: [{name: hub, image: "registry.example.com/studyhall/hub:3.0.0",
  args: ["--config", /etc/hub/hub_config.py], volumeMounts: [{name: config, mountPath: /etc/hub}],
  env: [{name: CHART_VERSION, value: "3.0.0"}]}], volumes: [{name: config,
  configMap: {name: hub-config}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hub-nmtkfn97t-c5fwm, namespace: studyhall,
  creationTimestamp: "2026-12-30T14:24:12Z", labels: {app: hub, pod-template-hash: nmtkfn97t},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hub-nmtkfn97t, controller: true}]}
spec: {containers: [{name: hub, image: "registry.example.com/studyhall/hub:3.0.0",
  args: ["--config", /etc/hub/hub_config.py], volumeMounts: [{name: config, mountPath: /etc/hub}],
  env: [{name: CHART_VERSION, value: "3.0.0"}]}], volumes: [{name: config,
  configMap: {name: hub-config}}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:24:31Z"}], containerStatuses: [{name: hub, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:24:20Z"}}}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: grades-db, namespace: studyhall, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, serviceName: grades-db, selector: {matchLabels: {app: grades-db}},
  template: {metadata: {labels: {app: grades-db}}, spec: {containers: [{name: db,
  image: "registry.example.com/tools/postgres:16.6"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: grades-db-9mbtqkm4p, updateRevision: grades-db-9mbtqkm4p}
---
apiVersion: v1
kind: Pod
metadata: {name: grades-db-0, namespace: studyhall, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: grades-db, controller-revision-hash: grades-db-9mbtqkm4p},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: grades-db, controller: true}]}
spec: {containers: [{name: db, image: "registry.example.com/tools/postgres:16.6"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: db, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: roster-sync, namespace: studyhall, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {schedule: "15 3 * * *", successfulJobsHistoryLimit: 0,
  jobTemplate: {spec: {template: {spec: {containers: [{name: main,
  image: "registry.example.com/tools/roster:1.1"}], restartPolicy: Never}}}}}
status: {lastScheduleTime: "2026-12-30T03:15:00Z", lastSuccessfulTime: "2026-12-30T03:15:48Z"}
---
apiVersion: v1
kind: Event
metadata: {name: hub-rv4xrbbrk-llv5b.18f60bd07c0cc193, namespace: studyhall,
  creationTimestamp: "2026-12-30T13:41:31Z"}
type: Warning
reason: BackOff
involvedObject: {kind: Pod, namespace: studyhall, name: hub-rv4xrbbrk-llv5b}
message: "Back-off restarting failed container hub in pod
  hub-rv4xrbbrk-llv5b_studyhall(04849c0e-0d99-4fe5-9699-3b501f083dc1)"
count: 178
firstTimestamp: "2026-12-30T13:41:31Z"
lastTimestamp: "2026-12-30T14:18:41Z"
source: {component: kubelet}
