apiVersion: v1
kind: Namespace
metadata: {name: ferry, creationTimestamp: "2026-12-30T13:31:04Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: default, creationTimestamp: "2026-11-17T08:42:10Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-11-17T08:42:10Z",
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-11-17T08:42:10Z",
  reason: KubeletReady, lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Service
metadata: {name: kubernetes, namespace: default, creationTimestamp: "2026-11-17T08:42:10Z"}
spec: {clusterIP: "10.96.0.1", ports: [{name: https, port: 443, protocol: TCP, targetPort: 443}]}
---
apiVersion: v1
kind: Endpoints
metadata: {name: kubernetes, namespace: default, creationTimestamp: "2026-11-17T08:42:10Z"}
subsets: [{addresses: [{ip: "10.0.0.4"}], ports: [{name: https, port: 443, protocol: TCP}]}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: ferry-cache, namespace: ferry, creationTimestamp: "2026-12-30T13:31:04Z"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ferry-cache, namespace: ferry, creationTimestamp: "2026-12-30T13:31:04Z"}
spec: {podSelector: {matchLabels: {app: ferry-cache}}, policyTypes: [Ingress, Egress],
  ingress: [{from: [{podSelector: {}}], ports: [{port: 6379, protocol: TCP}]}],
  egress: [{ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]}, {ports: [{port: 6443,
  protocol: TCP}, {port: 443, protocol: TCP}]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ferry-cache, namespace: ferry, creationTimestamp: "2026-12-30T13:31:04Z",
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: ferry-cache}},
  template: {metadata: {labels: {app: ferry-cache}}, spec: {serviceAccountName: ferry-cache,
  initContainers: [{name: make-password, image: "registry.example.com/ferry/ferry:2.11.1",
  args: [cache, ensure-password]}], containers: [{name: cache,
  image: "registry.example.com/ferry/cache:7.2.4", ports: [{containerPort: 6379}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z", reason: MinimumReplicasAvailable}, {type: Progressing,
  status: "True", lastTransitionTime: "2026-12-30T14:12:02Z", reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ferry-cache-965889d758, namespace: ferry,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: ferry-cache,
  pod-template-hash: "965889d758"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: ferry-cache, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ferry-cache, pod-template-hash: "965889d758"}},
  template: {metadata: {labels: {app: ferry-cache, pod-template-hash: "965889d758"}},
  spec: {serviceAccountName: ferry-cache, initContainers: [{name: make-password,
  image: "registry.example.com/ferry/ferry:2.11.1", args: [cache, ensure-password]}],
  containers: [{name: cache, image: "registry.example.com/ferry/cache:7.2.4",
  ports: [{containerPort: 6379}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ferry-cache-965889d758-999nb, namespace: ferry,
  creationTimestamp: "2026-12-30T13:31:04Z", labels: {app: ferry-cache,
  pod-template-hash: "965889d758"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: ferry-cache-965889d758, controller: true}]}
spec: {serviceAccountName: ferry-cache, initContainers: [{name: make-password,
  image: "registry.example.com/ferry/ferry:2.11.1", args: [cache, ensure-password]}],
  containers: [{name: cache, image: "registry.example.com/ferry/cache:7.2.4",
  ports: [{containerPort: 6379}]}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:12:02Z"}], containerStatuses: [{name: cache, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:12:02Z"}}}],
  initContainerStatuses: [{name: make-password, ready: true, restartCount: 12,
  state: {terminated: {exitCode: 0, reason: Completed, finishedAt: "2026-12-30T14:12:02Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: ferry-cache-965889d758-999nb.18857789196cc50b, namespace: ferry}
involvedObject: {apiVersion: v1, kind: Pod, name: ferry-cache-965889d758-999nb, namespace: ferry}
type: Warning
reason: BackOff
message: "Back-off restarting failed container make-password in pod
  ferry-cache-965889d758-999nb_ferry(6736f267-8e0d-4279-afe1-cf391a24e0b6)"
count: 171
firstTimestamp: "2026-12-30T13:33:40Z"
lastTimestamp: "2026-12-30T14:09:50Z"
