apiVersion: v1
kind: Namespace
metadata: {name: sprout-system, creationTimestamp: "2026-12-30T13:31:04Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, creationTimestamp: "2026-12-30T13:23:50Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: bootstrap-1, creationTimestamp: "2026-12-30T13:26:00Z",
  labels: {kubernetes.io/hostname: bootstrap-1, kubernetes.io/os: linux}}
spec: {taints: [{key: example.com/bootstrap, value: "true", effect: NoSchedule}]}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T13:26:00Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.sprout.v1, namespace: sprout-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {name: sprout, owner: helm, status: failed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sprout, namespace: sprout-system, creationTimestamp: "2026-12-30T13:31:04Z",
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: sprout,
  meta.helm.sh/release-namespace: sprout-system}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: sprout}},
  template: {metadata: {labels: {app: sprout}}, spec: {dnsPolicy: ClusterFirst,
  tolerations: [{key: example.com/bootstrap, value: "true", effect: NoSchedule}],
  containers: [{name: controller, image: "registry.example.com/sprout/controller:0.10.0"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", lastTransitionTime: "2026-12-30T13:31:04Z",
  reason: MinimumReplicasUnavailable, message: "Deployment does not have minimum availability."},
  {type: Progressing, status: "False", lastTransitionTime: "2026-12-30T13:41:05Z",
  reason: ProgressDeadlineExceeded,
  message: "ReplicaSet \"sprout-f56fcb47ff\" has timed out progressing."}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sprout-f56fcb47ff, namespace: sprout-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: sprout, pod-template-hash: f56fcb47ff},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sprout, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sprout, pod-template-hash: f56fcb47ff}},
  template: {metadata: {labels: {app: sprout, pod-template-hash: f56fcb47ff}},
  spec: {dnsPolicy: ClusterFirst, tolerations: [{key: example.com/bootstrap, value: "true",
  effect: NoSchedule}], containers: [{name: controller,
  image: "registry.example.com/sprout/controller:0.10.0"}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sprout-f56fcb47ff-p472p, namespace: sprout-system,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: sprout, pod-template-hash: f56fcb47ff},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sprout-f56fcb47ff,
  controller: true}]}
spec: {dnsPolicy: ClusterFirst, tolerations: [{key: example.com/bootstrap, value: "true",
  effect: NoSchedule}], containers: [{name: controller,
  image: "registry.example.com/sprout/controller:0.10.0"}], nodeName: bootstrap-1}
status: {phase: Running, conditions: [{type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotReady,
  message: "containers with unready status: [controller]"}], containerStatuses: [{name: controller,
  ready: false, restartCount: 12, state: {waiting: {reason: CrashLoopBackOff,
  message: "back-off 5m0s restarting failed container=controller
  pod=sprout-f56fcb47ff-p472p_sprout-system(0002bcfc-8f3d-4643-aee4-8712dde43941)"}},
  lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:16:10Z",
  finishedAt: "2026-12-30T14:16:41Z"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, creationTimestamp: "2026-12-30T13:24:10Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {k8s-app: kube-dns}},
  template: {metadata: {labels: {k8s-app: kube-dns}}, spec: {dnsPolicy: Default,
  containers: [{name: coredns, image: "registry.example.com/coredns/coredns:v1.12.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", lastTransitionTime: "2026-12-30T13:24:10Z",
  reason: MinimumReplicasUnavailable, message: "Deployment does not have minimum availability."},
  {type: Progressing, status: "False", lastTransitionTime: "2026-12-30T13:34:11Z",
  reason: ProgressDeadlineExceeded,
  message: "ReplicaSet \"coredns-b49c8d766c\" has timed out progressing."}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-b49c8d766c, namespace: kube-system,
  creationTimestamp: "2026-12-30T13:24:10Z", labels: {k8s-app: kube-dns,
  pod-template-hash: b49c8d766c}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: coredns, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {k8s-app: kube-dns, pod-template-hash: b49c8d766c}},
  template: {metadata: {labels: {k8s-app: kube-dns, pod-template-hash: b49c8d766c}},
  spec: {dnsPolicy: Default, containers: [{name: coredns,
  image: "registry.example.com/coredns/coredns:v1.12.1"}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-b49c8d766c-qnq62, namespace: kube-system,
  creationTimestamp: "2026-12-30T13:24:10Z", labels: {k8s-app: kube-dns,
  pod-template-hash: b49c8d766c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: coredns-b49c8d766c, controller: true}]}
spec: {dnsPolicy: Default, containers: [{name: coredns,
  image: "registry.example.com/coredns/coredns:v1.12.1"}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: "False",
  lastTransitionTime: "2026-12-30T13:24:10Z", reason: Unschedulable,
  message: "0/1 nodes are available: 1 node(s) had untolerated taint {example.com/bootstrap: true}.
  preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling."}]}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, creationTimestamp: "2026-12-30T13:24:10Z"}
spec: {clusterIP: "10.100.0.10", selector: {k8s-app: kube-dns}, ports: [{name: dns, port: 53,
  protocol: UDP}]}
---
apiVersion: v1
kind: Event
metadata: {name: coredns-b49c8d766c-qnq62.1885ab67730717e4, namespace: kube-system}
involvedObject: {apiVersion: v1, kind: Pod, name: coredns-b49c8d766c-qnq62, namespace: kube-system}
type: Warning
reason: FailedScheduling
message: "0/1 nodes are available: 1 node(s) had untolerated taint {example.com/bootstrap: true}.
  preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling."
count: 11
firstTimestamp: "2026-12-30T13:26:01Z"
lastTimestamp: "2026-12-30T14:16:30Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: sprout-system, name: sprout-f56fcb47ff-p472p}
container: controller
previous: true
text: >
  2026-12-30T14:16:10Z INFO sprout 0.10.0 starting

  2026-12-30T14:16:11Z INFO connected to Kubernetes {"version": "v1.33.4"}

  2026-12-30T14:16:11Z INFO loading machine types {"region": "north-2"}

  2026-12-30T14:16:41Z FATAL cannot load machine types {"error": "Get
  \"https://compute.example.com/v1/types\": dial tcp: lookup compute.example.com on 10.100.0.10:53:
  read udp 10.0.3.17:40912->10.100.0.10:53: i/o timeout"}
