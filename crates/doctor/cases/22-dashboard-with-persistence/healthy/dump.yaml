apiVersion: v1
kind: Namespace
metadata: {name: insight, creationTimestamp: "2026-11-18T09:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-11-18T09:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:41Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.glimmerboard.v1, namespace: insight,
  creationTimestamp: "2026-12-30T13:38:00Z", labels: {name: glimmerboard, owner: helm,
  status: superseded, version: "1"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: glimmerboard, namespace: insight, creationTimestamp: "2026-12-30T13:38:00Z"}
spec: {accessModes: [ReadWriteOnce], storageClassName: local, volumeName: local-pv-3fa1}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: glimmerboard, namespace: insight, creationTimestamp: "2026-12-30T13:38:00Z",
  annotations: {meta.helm.sh/release-name: glimmerboard, meta.helm.sh/release-namespace: insight,
  deployment.kubernetes.io/revision: "2"}, generation: 2}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: glimmerboard}}
  template:
    metadata: {labels: {app: glimmerboard}}
    spec:
      securityContext: {runAsUser: 610, fsGroup: 610}
      initContainers:
      - name: prepare-state
        image: "registry.example.com/toolbox:1.9"
        command: [sh, "-exc", "id; chown -R 610:610 /srv/state"]
        securityContext: {runAsUser: 0, capabilities: {drop: [ALL], add: [CHOWN, DAC_OVERRIDE]}}
        volumeMounts: [{name: state, mountPath: /srv/state}]
      containers: [{name: server, image: "registry.example.com/glimmerboard:4.1.2",
        volumeMounts: [{name: state, mountPath: /srv/state}]}]
      volumes: [{name: state, persistentVolumeClaim: {claimName: glimmerboard}}]
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable,
    lastTransitionTime: "2026-12-30T14:11:00Z"}, {type: Progressing, status: "True",
    reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:11:00Z"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: glimmerboard-69bd4c7f85
  namespace: insight
  creationTimestamp: "2026-12-30T14:11:00Z"
  labels: {app: glimmerboard, pod-template-hash: "69bd4c7f85"}
  annotations: {deployment.kubernetes.io/revision: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: glimmerboard, controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: glimmerboard, pod-template-hash: "69bd4c7f85"}}
  template:
    metadata: {labels: {app: glimmerboard, pod-template-hash: "69bd4c7f85"}}
    spec:
      securityContext: {runAsUser: 610, fsGroup: 610}
      initContainers:
      - name: prepare-state
        image: "registry.example.com/toolbox:1.9"
        command: [sh, "-exc", "id; chown -R 610:610 /srv/state"]
        securityContext: {runAsUser: 0, capabilities: {drop: [ALL], add: [CHOWN, DAC_OVERRIDE]}}
        volumeMounts: [{name: state, mountPath: /srv/state}]
      containers: [{name: server, image: "registry.example.com/glimmerboard:4.1.2",
        volumeMounts: [{name: state, mountPath: /srv/state}]}]
      volumes: [{name: state, persistentVolumeClaim: {claimName: glimmerboard}}]
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: glimmerboard-69bd4c7f85-tq5wm
  namespace: insight
  creationTimestamp: "2026-12-30T14:11:00Z"
  labels: {app: glimmerboard, pod-template-hash: "69bd4c7f85"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: glimmerboard-69bd4c7f85,
    controller: true}]
spec:
  securityContext: {runAsUser: 610, fsGroup: 610}
  initContainers:
  - {name: prepare-state, image: "registry.example.com/toolbox:1.9", command: [sh, "-exc",
    "id; chown -R 610:610 /srv/state"], securityContext: {runAsUser: 0, capabilities: {drop: [ALL],
    add: [CHOWN, DAC_OVERRIDE]}}, volumeMounts: [{name: state, mountPath: /srv/state}]}
  containers: [{name: server, image: "registry.example.com/glimmerboard:4.1.2",
    volumeMounts: [{name: state, mountPath: /srv/state}]}]
  volumes: [{name: state, persistentVolumeClaim: {claimName: glimmerboard}}]
  nodeName: worker-1
status:
  phase: Running
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T14:11:00Z"},
    {type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:11:00Z"}]
  initContainerStatuses: [{name: prepare-state, ready: true, restartCount: 0,
    state: {terminated: {exitCode: 0, reason: Completed, startedAt: "2026-12-30T14:11:00Z",
    finishedAt: "2026-12-30T14:11:00Z"}}}]
  containerStatuses: [{name: server, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:11:00Z"}}}]
---
apiVersion: v1
kind: Event
metadata: {name: glimmerboard-846f9cd5b7-h7rcd.18f605044d38d03c, namespace: insight}
type: Warning
reason: BackOff
involvedObject: {kind: Pod, name: glimmerboard-846f9cd5b7-h7rcd, namespace: insight}
message: >-
  Back-off restarting failed container prepare-state in pod
  glimmerboard-846f9cd5b7-h7rcd_insight(823243ff-d305-49dd-b079-bd3c0641fcd8)
count: 188
firstTimestamp: "2026-12-30T13:38:09Z"
lastTimestamp: "2026-12-30T14:09:40Z"
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.glimmerboard.v2, namespace: insight,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: glimmerboard, owner: helm,
  status: deployed, version: "2"}}
type: helm.sh/release.v1
