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
  status: failed, version: "1"}}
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
  deployment.kubernetes.io/revision: "1"}, generation: 1}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: glimmerboard}}
  template:
    metadata: {labels: {app: glimmerboard}}
    spec:
      securityContext: {runAsUser: 610, fsGroup: 610}
      initContainers: [{name: prepare-state, image: "registry.example.com/toolbox:1.9",
        command: [sh, "-exc", "id; chown -R 610:610 /srv/state"], securityContext: {runAsUser: 0,
        capabilities: {drop: [ALL]}}, volumeMounts: [{name: state, mountPath: /srv/state}]}]
      containers: [{name: server, image: "registry.example.com/glimmerboard:4.1.2",
        volumeMounts: [{name: state, mountPath: /srv/state}]}]
      volumes: [{name: state, persistentVolumeClaim: {claimName: glimmerboard}}]
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable,
    lastTransitionTime: "2026-12-30T13:38:00Z"}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded,
    lastTransitionTime: "2026-12-30T13:48:01Z",
    message: 'ReplicaSet "glimmerboard-846f9cd5b7" has timed out progressing.'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: glimmerboard-846f9cd5b7
  namespace: insight
  creationTimestamp: "2026-12-30T13:38:00Z"
  labels: {app: glimmerboard, pod-template-hash: "846f9cd5b7"}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: glimmerboard, controller: true}]
spec:
  replicas: 1
  selector: {matchLabels: {app: glimmerboard, pod-template-hash: "846f9cd5b7"}}
  template:
    metadata: {labels: {app: glimmerboard, pod-template-hash: "846f9cd5b7"}}
    spec:
      securityContext: {runAsUser: 610, fsGroup: 610}
      initContainers: [{name: prepare-state, image: "registry.example.com/toolbox:1.9",
        command: [sh, "-exc", "id; chown -R 610:610 /srv/state"], securityContext: {runAsUser: 0,
        capabilities: {drop: [ALL]}}, volumeMounts: [{name: state, mountPath: /srv/state}]}]
      containers: [{name: server, image: "registry.example.com/glimmerboard:4.1.2",
        volumeMounts: [{name: state, mountPath: /srv/state}]}]
      volumes: [{name: state, persistentVolumeClaim: {claimName: glimmerboard}}]
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: glimmerboard-846f9cd5b7-h7rcd
  namespace: insight
  creationTimestamp: "2026-12-30T13:38:00Z"
  labels: {app: glimmerboard, pod-template-hash: "846f9cd5b7"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: glimmerboard-846f9cd5b7,
    controller: true}]
spec:
  securityContext: {runAsUser: 610, fsGroup: 610}
  initContainers: [{name: prepare-state, image: "registry.example.com/toolbox:1.9", command: [sh,
    "-exc", "id; chown -R 610:610 /srv/state"], securityContext: {runAsUser: 0,
    capabilities: {drop: [ALL]}}, volumeMounts: [{name: state, mountPath: /srv/state}]}]
  containers: [{name: server, image: "registry.example.com/glimmerboard:4.1.2",
    volumeMounts: [{name: state, mountPath: /srv/state}]}]
  volumes: [{name: state, persistentVolumeClaim: {claimName: glimmerboard}}]
  nodeName: worker-1
status:
  phase: Pending
  conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2026-12-30T13:38:00Z"},
    {type: Ready, status: "False", reason: ContainersNotReady,
    lastTransitionTime: "2026-12-30T13:38:00Z"}]
  initContainerStatuses:
  - name: prepare-state
    ready: false
    restartCount: 12
    lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:17:02Z",
      finishedAt: "2026-12-30T14:17:03Z"}}
    state:
      waiting:
        reason: CrashLoopBackOff
        message: >-
          back-off 5m0s restarting failed container=prepare-state
          pod=glimmerboard-846f9cd5b7-h7rcd_insight(823243ff-d305-49dd-b079-bd3c0641fcd8)
  containerStatuses: [{name: server, ready: false, restartCount: 0,
    state: {waiting: {reason: PodInitializing}}}]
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
lastTimestamp: "2026-12-30T14:19:10Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: glimmerboard-846f9cd5b7-h7rcd, namespace: insight}
container: prepare-state
previous: true
text: |
  + id
  uid=0(root) gid=0(root) groups=0(root),610
  + chown -R 610:610 /srv/state
  chown: /srv/state: Operation not permitted
  chown: /srv/state: Operation not permitted
