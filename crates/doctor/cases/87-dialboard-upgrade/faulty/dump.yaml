apiVersion: v1
kind: Namespace
metadata: {name: monitoring, creationTimestamp: "2026-09-14T07:02:51Z"}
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
kind: Node
metadata: {name: worker-2, creationTimestamp: "2026-09-14T07:02:51Z"}
status: {allocatable: {cpu: "4", memory: "16105228Ki", pods: "110"}, conditions: [{type: Ready,
  status: "True", reason: KubeletReady, lastTransitionTime: "2026-09-14T07:02:51Z",
  lastHeartbeatTime: "2026-12-30T14:19:36Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.dialboard.v1, namespace: monitoring,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: dialboard, owner: helm,
  status: deployed, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.dialboard.v2, namespace: monitoring,
  creationTimestamp: "2026-12-30T13:33:44Z", labels: {name: dialboard, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: dialboard, namespace: monitoring, creationTimestamp: "2026-11-09T08:41:26Z"}
spec: {accessModes: [ReadWriteOnce], storageClassName: block,
  resources: {requests: {storage: "10Gi"}}, volumeName: pvc-033d1289-c49a-4ed8-9034-603f5fe82ae6}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dialboard, namespace: monitoring, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: dialboard, meta.helm.sh/release-namespace: monitoring}}
spec: {replicas: 1, selector: {matchLabels: {app: dialboard}}, strategy: {type: RollingUpdate,
  rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}},
  template: {metadata: {labels: {app: dialboard}}, spec: {containers: [{name: web,
  image: "registry.example.com/dialboard/web:8.4.0", volumeMounts: [{name: data,
  mountPath: /var/lib/db}]}], initContainers: [{name: own-data,
  image: "registry.example.com/tools/shell:3.21"}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: dialboard}}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:41:45Z"}, {type: Progressing,
  status: "False", reason: ProgressDeadlineExceeded, message: 'ReplicaSet "dialboard-2cjfx2jsx" has
  timed out progressing.', lastTransitionTime: "2026-12-30T13:43:45Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: dialboard-2cjfx2jsx, namespace: monitoring,
  creationTimestamp: "2026-12-30T13:33:44Z", labels: {app: dialboard,
  pod-template-hash: "2cjfx2jsx"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: dialboard, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: dialboard, pod-template-hash: "2cjfx2jsx"}},
  template: {metadata: {labels: {app: dialboard, pod-template-hash: "2cjfx2jsx"}},
  spec: {containers: [{name: web, image: "registry.example.com/dialboard/web:8.4.0",
  volumeMounts: [{name: data, mountPath: /var/lib/db}]}], initContainers: [{name: own-data,
  image: "registry.example.com/tools/shell:3.21"}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: dialboard}}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: dialboard-2cjfx2jsx-zgdp8, namespace: monitoring,
  creationTimestamp: "2026-12-30T13:33:44Z", labels: {app: dialboard,
  pod-template-hash: "2cjfx2jsx"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: dialboard-2cjfx2jsx, controller: true}]}
spec: {containers: [{name: web, image: "registry.example.com/dialboard/web:8.4.0",
  volumeMounts: [{name: data, mountPath: /var/lib/db}]}], initContainers: [{name: own-data,
  image: "registry.example.com/tools/shell:3.21"}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: dialboard}}], nodeName: worker-2}
status: {phase: Pending, conditions: [{type: PodScheduled, status: "True",
  lastTransitionTime: "2026-12-30T13:33:44Z"}, {type: Ready, status: "False",
  reason: ContainersNotReady, message: "containers with unready status: [web]",
  lastTransitionTime: "2026-12-30T13:33:44Z"}], containerStatuses: [{name: web, ready: false,
  restartCount: 0, state: {waiting: {reason: PodInitializing}}}],
  initContainerStatuses: [{name: own-data, ready: false, restartCount: 0,
  state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: dialboard-p42p92ddp, namespace: monitoring,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: dialboard, pod-template-hash: p42p92ddp},
  annotations: {deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: dialboard, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: dialboard, pod-template-hash: p42p92ddp}},
  template: {metadata: {labels: {app: dialboard, pod-template-hash: p42p92ddp}},
  spec: {containers: [{name: web, image: "registry.example.com/dialboard/web:8.3.2",
  volumeMounts: [{name: data, mountPath: /var/lib/db}]}], initContainers: [{name: own-data,
  image: "registry.example.com/tools/shell:3.21"}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: dialboard}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: dialboard-p42p92ddp-cxdxr, namespace: monitoring,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: dialboard, pod-template-hash: p42p92ddp},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: dialboard-p42p92ddp,
  controller: true}]}
spec: {containers: [{name: web, image: "registry.example.com/dialboard/web:8.3.2",
  volumeMounts: [{name: data, mountPath: /var/lib/db}]}], initContainers: [{name: own-data,
  image: "registry.example.com/tools/shell:3.21"}], volumes: [{name: data,
  persistentVolumeClaim: {claimName: dialboard}}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: web, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}],
  initContainerStatuses: [{name: own-data, ready: true, restartCount: 0,
  state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-11-09T08:41:32Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: dialboard-2cjfx2jsx-zgdp8.18f60b63b81f5cdf, namespace: monitoring,
  creationTimestamp: "2026-12-30T13:33:44Z"}
type: Warning
reason: FailedAttachVolume
involvedObject: {kind: Pod, namespace: monitoring, name: dialboard-2cjfx2jsx-zgdp8}
message: 'Multi-Attach error for volume "pvc-033d1289-c49a-4ed8-9034-603f5fe82ae6" Volume is already
  used by pod(s) dialboard-p42p92ddp-cxdxr'
count: 1
firstTimestamp: "2026-12-30T13:33:44Z"
lastTimestamp: "2026-12-30T13:33:44Z"
source: {component: attachdetach-controller}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: alert-router, namespace: monitoring, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, serviceName: alert-router, selector: {matchLabels: {app: alert-router}},
  template: {metadata: {labels: {app: alert-router}}, spec: {containers: [{name: router,
  image: "registry.example.com/tools/router:0.28"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: alert-router-hbqb7wh48, updateRevision: alert-router-hbqb7wh48}
---
apiVersion: v1
kind: Pod
metadata: {name: alert-router-0, namespace: monitoring, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: alert-router, controller-revision-hash: alert-router-hbqb7wh48},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: alert-router, controller: true}]}
spec: {containers: [{name: router, image: "registry.example.com/tools/router:0.28"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: router, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
