apiVersion: v1
kind: Namespace
metadata: {name: gantry, creationTimestamp: "2026-11-24T11:06:52Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-12T08:04:11Z"}
status:
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: "2026-10-12T08:04:36Z",
    lastHeartbeatTime: "2026-12-30T14:19:38Z", reason: KubeletReady}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.farrowgate.v2, namespace: gantry,
  creationTimestamp: "2026-12-30T13:37:19Z",
  labels: {name: farrowgate, owner: helm, status: failed, version: "2", modifiedAt: "1798638141"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.farrowgate.v1
  namespace: gantry
  creationTimestamp: "2026-11-24T11:06:52Z"
  labels: {name: farrowgate, owner: helm, status: superseded, version: "1",
    modifiedAt: "1795518412"}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.farrowgate.v3
  namespace: gantry
  creationTimestamp: "2026-12-30T14:09:02Z"
  labels: {name: farrowgate, owner: helm, status: deployed, version: "3", modifiedAt: "1798639823"}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: farrowgate-enrolment, namespace: gantry, creationTimestamp: "2026-12-30T14:09:03Z",
  labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: farrowgate, meta.helm.sh/release-namespace: gantry}}
type: Opaque
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: farrowgate, namespace: gantry, creationTimestamp: "2026-11-24T11:06:52Z",
  generation: 2, labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: farrowgate, meta.helm.sh/release-namespace: gantry}}
spec:
  replicas: 1
  serviceName: farrowgate
  selector: {matchLabels: {app: farrowgate}}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata: {labels: {app: farrowgate}}
    spec:
      containers:
      - {name: agent, image: "registry.example.com/farrowgate/agent:6.1.0",
        volumeMounts: [{name: enrolment, mountPath: /etc/farrowgate/enrol, readOnly: true}]}
      volumes: [{name: enrolment, secret: {secretName: farrowgate-enrolment}}]
status: {observedGeneration: 2, replicas: 1, readyReplicas: 1, availableReplicas: 1,
  updatedReplicas: 1, currentRevision: farrowgate-6b7f59c8d4, updateRevision: farrowgate-6b7f59c8d4}
---
apiVersion: v1
kind: Pod
metadata: {name: farrowgate-0, namespace: gantry, creationTimestamp: "2026-12-30T13:37:26Z",
  labels: {app: farrowgate, controller-revision-hash: farrowgate-6b7f59c8d4},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: farrowgate, controller: true}]}
spec:
  nodeName: worker-1
  containers:
  - {name: agent, image: "registry.example.com/farrowgate/agent:6.1.0",
    volumeMounts: [{name: enrolment, mountPath: /etc/farrowgate/enrol, readOnly: true}]}
  volumes: [{name: enrolment, secret: {secretName: farrowgate-enrolment}}]
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:10:21Z"}]
  containerStatuses:
  - {name: agent, ready: true, restartCount: 0,
    state: {running: {startedAt: "2026-12-30T14:10:12Z"}}}
---
apiVersion: v1
kind: Event
metadata: {name: farrowgate-0.18f60b97c804fdaf, namespace: gantry,
  creationTimestamp: "2026-12-30T13:37:27Z"}
involvedObject: {apiVersion: v1, kind: Pod, namespace: gantry, name: farrowgate-0}
type: Warning
reason: FailedMount
message: >-
  MountVolume.SetUp failed for volume "enrolment" : secret "farrowgate-enrolment" not found
count: 23
firstTimestamp: "2026-12-30T13:37:27Z"
lastTimestamp: "2026-12-30T14:08:04Z"
source: {component: kubelet}
