apiVersion: v1
kind: Namespace
metadata: {name: kiln, creationTimestamp: "2026-12-30T13:31:04Z",
  labels: {mesh.example.com/inject: enabled}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}],
  nodeInfo: {kernelVersion: "5.14.0-570.el9.x86_64", containerRuntimeVersion: "containerd://2.0.5"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiln-dashboard, namespace: kiln, creationTimestamp: "2026-12-30T13:31:04Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: kiln-dashboard}},
  template: {metadata: {labels: {app: kiln-dashboard}}, spec: {containers: [{name: dashboard,
  image: "registry.example.com/kiln/dashboard:1.10.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", lastTransitionTime: "2026-12-30T13:31:04Z",
  reason: MinimumReplicasUnavailable, message: "Deployment does not have minimum availability."},
  {type: Progressing, status: "False", lastTransitionTime: "2026-12-30T13:41:05Z",
  reason: ProgressDeadlineExceeded,
  message: "ReplicaSet \"kiln-dashboard-6fdc459df5\" has timed out progressing."}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kiln-dashboard-6fdc459df5, namespace: kiln,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: kiln-dashboard,
  pod-template-hash: "6fdc459df5"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: kiln-dashboard, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: kiln-dashboard, pod-template-hash: "6fdc459df5"}},
  template: {metadata: {labels: {app: kiln-dashboard, pod-template-hash: "6fdc459df5"}},
  spec: {containers: [{name: dashboard, image: "registry.example.com/kiln/dashboard:1.10.1"}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kiln-dashboard-6fdc459df5-5h9mh, namespace: kiln,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: kiln-dashboard,
  pod-template-hash: "6fdc459df5"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: kiln-dashboard-6fdc459df5, controller: true}]}
spec: {containers: [{name: dashboard, image: "registry.example.com/kiln/dashboard:1.10.1"}],
  initContainers: [{name: mesh-init, image: "registry.example.com/mesh/proxy:1.24.2",
  securityContext: {runAsUser: 0, capabilities: {add: [NET_ADMIN, NET_RAW]}}}], nodeName: worker-1}
status: {phase: Pending, conditions: [{type: Initialized, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotInitialized,
  message: "containers with incomplete status: [mesh-init]"}, {type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotReady,
  message: "containers with unready status: [dashboard]"}],
  initContainerStatuses: [{name: mesh-init, ready: false, restartCount: 13,
  state: {waiting: {reason: CrashLoopBackOff,
  message: "back-off 5m0s restarting failed container=mesh-init
  pod=kiln-dashboard-6fdc459df5-5h9mh_kiln(500bc2c4-1f8e-47a3-a63c-d530a7a715f7)"}},
  lastState: {terminated: {exitCode: 3, reason: Error, startedAt: "2026-12-30T14:16:41Z",
  finishedAt: "2026-12-30T14:16:41Z"}}}], containerStatuses: [{name: dashboard, ready: false,
  restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: kiln-dashboard-6fdc459df5-5h9mh.1885850f3f4988b7, namespace: kiln}
involvedObject: {apiVersion: v1, kind: Pod, name: kiln-dashboard-6fdc459df5-5h9mh, namespace: kiln}
type: Warning
reason: BackOff
message: "Back-off restarting failed container mesh-init in pod
  kiln-dashboard-6fdc459df5-5h9mh_kiln(500bc2c4-1f8e-47a3-a63c-d530a7a715f7)"
count: 171
firstTimestamp: "2026-12-30T13:33:40Z"
lastTimestamp: "2026-12-30T14:18:47Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: kiln, name: kiln-dashboard-6fdc459df5-5h9mh}
container: mesh-init
previous: true
text: >
  14:16:41 info redirecting inbound to :14006 and outbound to :14001

  14:16:41 info exec: iptables -t nat -N MESH_INBOUND

  iptables v1.8.10 (legacy): can't initialize iptables table `nat': Table does not exist (do you
  need to insmod?)

  Perhaps iptables or your kernel needs to be upgraded.

  14:16:41 error traffic rules were not set: exit status 3
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiln-pipelines, namespace: kiln, creationTimestamp: "2026-12-30T13:31:04Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: kiln-pipelines}},
  template: {metadata: {labels: {app: kiln-pipelines}}, spec: {containers: [{name: pipelines,
  image: "registry.example.com/kiln/pipelines:1.10.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", lastTransitionTime: "2026-12-30T13:31:04Z",
  reason: MinimumReplicasUnavailable, message: "Deployment does not have minimum availability."},
  {type: Progressing, status: "False", lastTransitionTime: "2026-12-30T13:41:05Z",
  reason: ProgressDeadlineExceeded,
  message: "ReplicaSet \"kiln-pipelines-8fd974b455\" has timed out progressing."}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kiln-pipelines-8fd974b455, namespace: kiln,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: kiln-pipelines,
  pod-template-hash: "8fd974b455"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: kiln-pipelines, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: kiln-pipelines, pod-template-hash: "8fd974b455"}},
  template: {metadata: {labels: {app: kiln-pipelines, pod-template-hash: "8fd974b455"}},
  spec: {containers: [{name: pipelines, image: "registry.example.com/kiln/pipelines:1.10.1"}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kiln-pipelines-8fd974b455-mqxzz, namespace: kiln,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: kiln-pipelines,
  pod-template-hash: "8fd974b455"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: kiln-pipelines-8fd974b455, controller: true}]}
spec: {containers: [{name: pipelines, image: "registry.example.com/kiln/pipelines:1.10.1"}],
  initContainers: [{name: mesh-init, image: "registry.example.com/mesh/proxy:1.24.2",
  securityContext: {runAsUser: 0, capabilities: {add: [NET_ADMIN, NET_RAW]}}}], nodeName: worker-1}
status: {phase: Pending, conditions: [{type: Initialized, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotInitialized,
  message: "containers with incomplete status: [mesh-init]"}, {type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotReady,
  message: "containers with unready status: [pipelines]"}],
  initContainerStatuses: [{name: mesh-init, ready: false, restartCount: 13,
  state: {waiting: {reason: CrashLoopBackOff,
  message: "back-off 5m0s restarting failed container=mesh-init
  pod=kiln-pipelines-8fd974b455-mqxzz_kiln(7cc95154-d77d-434f-ab3b-bd504a772f89)"}},
  lastState: {terminated: {exitCode: 3, reason: Error, startedAt: "2026-12-30T14:16:41Z",
  finishedAt: "2026-12-30T14:16:41Z"}}}], containerStatuses: [{name: pipelines, ready: false,
  restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: kiln, name: kiln-pipelines-8fd974b455-mqxzz}
container: mesh-init
previous: true
text: >
  14:16:41 info redirecting inbound to :14006 and outbound to :14001

  14:16:41 info exec: iptables -t nat -N MESH_INBOUND

  iptables v1.8.10 (legacy): can't initialize iptables table `nat': Table does not exist (do you
  need to insmod?)

  Perhaps iptables or your kernel needs to be upgraded.

  14:16:41 error traffic rules were not set: exit status 3
