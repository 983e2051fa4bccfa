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
  meta.helm.sh/release-namespace: sprout-system}, generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: sprout}},
  template: {metadata: {labels: {app: sprout}}, spec: {dnsPolicy: Default,
  tolerations: [{key: example.com/bootstrap, value: "true", effect: NoSchedule}],
  containers: [{name: controller, image: "registry.example.com/sprout/controller:0.10.0"}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:11:20Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T14:11:20Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sprout-b6559dbfd5, namespace: sprout-system,
  creationTimestamp: "2026-12-30T14:11:20Z", labels: {app: sprout, pod-template-hash: b6559dbfd5},
  annotations: {deployment.kubernetes.io/revision: "2"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: sprout, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sprout, pod-template-hash: b6559dbfd5}},
  template: {metadata: {labels: {app: sprout, pod-template-hash: b6559dbfd5}},
  spec: {dnsPolicy: Default, tolerations: [{key: example.com/bootstrap, value: "true",
  effect: NoSchedule}], containers: [{name: controller,
  image: "registry.example.com/sprout/controller:0.10.0"}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sprout-b6559dbfd5-nl8v4, namespace: sprout-system,
  creationTimestamp: "2026-12-30T14:11:20Z", labels: {app: sprout, pod-template-hash: b6559dbfd5},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sprout-b6559dbfd5,
  controller: true}]}
spec: {dnsPolicy: Default, tolerations: [{key: example.com/bootstrap, value: "true",
  effect: NoSchedule}], containers: [{name: controller,
  image: "registry.example.com/sprout/controller:0.10.0"}], nodeName: bootstrap-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:11:20Z"}], containerStatuses: [{name: controller, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:11:20Z"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, creationTimestamp: "2026-12-30T13:24:10Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {k8s-app: kube-dns}},
  template: {metadata: {labels: {k8s-app: kube-dns}}, spec: {dnsPolicy: Default,
  containers: [{name: coredns, image: "registry.example.com/coredns/coredns:v1.12.1"}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:13:40Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T14:13:40Z", reason: NewReplicaSetAvailable}]}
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
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-b49c8d766c-qnq62, namespace: kube-system,
  creationTimestamp: "2026-12-30T13:24:10Z", labels: {k8s-app: kube-dns,
  pod-template-hash: b49c8d766c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: coredns-b49c8d766c, controller: true}]}
spec: {dnsPolicy: Default, containers: [{name: coredns,
  image: "registry.example.com/coredns/coredns:v1.12.1"}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:13:40Z"}], containerStatuses: [{name: coredns, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:13:40Z"}}}]}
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
count: 9
firstTimestamp: "2026-12-30T13:26:01Z"
lastTimestamp: "2026-12-30T14:11:30Z"
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.sprout.v2, namespace: sprout-system,
  creationTimestamp: "2026-12-30T14:11:20Z", labels: {name: sprout, owner: helm, status: deployed,
  version: "2"}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-12-30T14:13:12Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-30T14:13:12Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
