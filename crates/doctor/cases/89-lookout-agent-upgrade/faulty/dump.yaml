apiVersion: v1
kind: Namespace
metadata: {name: lookout, creationTimestamp: "2026-09-14T07:02:51Z"}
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
metadata: {name: sh.helm.release.v1.lookout.v1, namespace: lookout,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {name: lookout, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lookout.v2, namespace: lookout,
  creationTimestamp: "2026-12-30T13:29:52Z", labels: {name: lookout, owner: helm, status: failed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: lookout-enrol-key, namespace: lookout, creationTimestamp: "2026-11-09T08:41:26Z"}
type: Opaque
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lookout-admission, namespace: lookout, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: lookout, meta.helm.sh/release-namespace: lookout}}
spec: {replicas: 1, selector: {matchLabels: {app: lookout-admission}},
  template: {metadata: {labels: {app: lookout-admission}}, spec: {containers: [{name: admission,
  image: "registry.example.com/lookout/admission:1.14.0", env: [{name: LOG_LEVEL, value: debug},
  {name: TOKEN, valueFrom: {secretKeyRef: {name: lookout-token, key: token}}}]}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-11-09T08:41:45Z"}, {type: Progressing,
  status: "False", reason: ProgressDeadlineExceeded, message: 'ReplicaSet
  "lookout-admission-5cx9hfmjm" has timed out progressing.',
  lastTransitionTime: "2026-12-30T13:39:53Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lookout-admission-5cx9hfmjm, namespace: lookout,
  creationTimestamp: "2026-12-30T13:29:52Z", labels: {app: lookout-admission,
  pod-template-hash: "5cx9hfmjm"}, annotations: {deployment.kubernetes.io/revision: "2"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: lookout-admission,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lookout-admission,
  pod-template-hash: "5cx9hfmjm"}}, template: {metadata: {labels: {app: lookout-admission,
  pod-template-hash: "5cx9hfmjm"}}, spec: {containers: [{name: admission,
  image: "registry.example.com/lookout/admission:1.14.0", env: [{name: LOG_LEVEL, value: debug},
  {name: TOKEN, valueFrom: {secretKeyRef: {name: lookout-token, key: token}}}]}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lookout-admission-5cx9hfmjm-jp4kx, namespace: lookout,
  creationTimestamp: "2026-12-30T13:29:52Z", labels: {app: lookout-admission,
  pod-template-hash: "5cx9hfmjm"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lookout-admission-5cx9hfmjm, controller: true}]}
spec: {containers: [{name: admission, image: "registry.example.com/lookout/admission:1.14.0",
  env: [{name: LOG_LEVEL, value: debug}, {name: TOKEN,
  valueFrom: {secretKeyRef: {name: lookout-token, key: token}}}]}], nodeName: worker-1}
status: {phase: Pending, conditions: [{type: PodScheduled, status: "True",
  lastTransitionTime: "2026-12-30T13:29:52Z"}, {type: Ready, status: "False",
  reason: ContainersNotReady, message: "containers with unready status: [admission]",
  lastTransitionTime: "2026-12-30T13:29:52Z"}], containerStatuses: [{name: admission, ready: false,
  restartCount: 0, state: {waiting: {reason: CreateContainerConfigError,
  message: 'secret "lookout-token" not found'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lookout-admission-pr65tsvvz, namespace: lookout,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: lookout-admission,
  pod-template-hash: pr65tsvvz}, annotations: {deployment.kubernetes.io/revision: "1"},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: lookout-admission,
  controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lookout-admission, pod-template-hash: pr65tsvvz}},
  template: {metadata: {labels: {app: lookout-admission, pod-template-hash: pr65tsvvz}},
  spec: {containers: [{name: admission, image: "registry.example.com/lookout/admission:1.14.0",
  env: [{name: LOG_LEVEL, value: info}, {name: TOKEN,
  valueFrom: {secretKeyRef: {name: lookout-token, key: token}}}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lookout-admission-pr65tsvvz-hd2pr, namespace: lookout,
  creationTimestamp: "2026-11-09T08:41:26Z", labels: {app: lookout-admission,
  pod-template-hash: pr65tsvvz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lookout-admission-pr65tsvvz, controller: true}]}
spec: {containers: [{name: admission, image: "registry.example.com/lookout/admission:1.14.0",
  env: [{name: LOG_LEVEL, value: info}, {name: TOKEN,
  valueFrom: {secretKeyRef: {name: lookout-token, key: token}}}]}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: admission, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: lookout-admission-5cx9hfmjm-jp4kx.18f60b2e6e33caae, namespace: lookout,
  creationTimestamp: "2026-12-30T13:29:55Z"}
type: Warning
reason: Failed
involvedObject: {kind: Pod, namespace: lookout, name: lookout-admission-5cx9hfmjm-jp4kx}
message: 'Error: secret "lookout-token" not found'
count: 231
firstTimestamp: "2026-12-30T13:29:55Z"
lastTimestamp: "2026-12-30T14:19:31Z"
source: {component: kubelet}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: scan-cache, namespace: lookout, creationTimestamp: "2026-11-09T08:41:26Z",
  generation: 1}
spec: {replicas: 1, serviceName: scan-cache, selector: {matchLabels: {app: scan-cache}},
  template: {metadata: {labels: {app: scan-cache}}, spec: {containers: [{name: cache,
  image: "registry.example.com/tools/cache:7.4"}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1,
  currentRevision: scan-cache-92hbmg48t, updateRevision: scan-cache-92hbmg48t}
---
apiVersion: v1
kind: Pod
metadata: {name: scan-cache-0, namespace: lookout, creationTimestamp: "2026-11-09T08:41:26Z",
  labels: {app: scan-cache, controller-revision-hash: scan-cache-92hbmg48t},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: scan-cache, controller: true}]}
spec: {containers: [{name: cache, image: "registry.example.com/tools/cache:7.4"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:41:45Z"}], containerStatuses: [{name: cache, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-11-09T08:41:34Z"}}}]}
