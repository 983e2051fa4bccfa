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
  protocol: TCP}]}]}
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
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1,
  conditions: [{type: Available, status: "False", lastTransitionTime: "2026-12-30T13:31:04Z",
  reason: MinimumReplicasUnavailable, message: "Deployment does not have minimum availability."},
  {type: Progressing, status: "False", lastTransitionTime: "2026-12-30T13:41:05Z",
  reason: ProgressDeadlineExceeded,
  message: "ReplicaSet \"ferry-cache-965889d758\" has timed out progressing."}]}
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
status: {replicas: 1}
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
status: {phase: Pending, conditions: [{type: Initialized, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotInitialized,
  message: "containers with incomplete status: [make-password]"}, {type: Ready, status: "False",
  lastTransitionTime: "2026-12-30T13:31:04Z", reason: ContainersNotReady,
  message: "containers with unready status: [cache]"}],
  initContainerStatuses: [{name: make-password, ready: false, restartCount: 12,
  state: {waiting: {reason: CrashLoopBackOff,
  message: "back-off 5m0s restarting failed container=make-password
  pod=ferry-cache-965889d758-999nb_ferry(6736f267-8e0d-4279-afe1-cf391a24e0b6)"}},
  lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "2026-12-30T14:16:10Z",
  finishedAt: "2026-12-30T14:16:41Z"}}}], containerStatuses: [{name: cache, ready: false,
  restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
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
lastTimestamp: "2026-12-30T14:18:47Z"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: ferry, name: ferry-cache-965889d758-999nb}
container: make-password
previous: true
text: >
  level=info msg="ferry 2.11.1"

  level=info msg="using the in-cluster configuration"

  level=info msg="making sure that the cache has a password" namespace=ferry

  level=fatal msg="Post \"https://10.96.0.1:443/api/v1/namespaces/ferry/secrets\": dial tcp
  10.96.0.1:443: i/o timeout"
