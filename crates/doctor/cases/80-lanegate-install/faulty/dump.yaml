apiVersion: v1
kind: Namespace
metadata: {name: lanegate, creationTimestamp: "2026-12-30T13:30:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: "2026-10-02T07:30:15Z",
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-02T07:30:15Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: {name: lanegate, namespace: lanegate, creationTimestamp: "2026-12-30T13:30:00Z"}
spec: {interval: "1h", url: "oci://registry.example.com/charts/lanegate", ref: {tag: "12.1.0"}}
status: {conditions: [{type: Ready, status: "True", reason: Succeeded,
  lastTransitionTime: "2026-12-30T13:30:00Z"}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: lanegate, namespace: lanegate, creationTimestamp: "2026-12-30T13:30:00Z",
  generation: 1, finalizers: [finalizers.fluxcd.io]}
spec: {interval: "10m", chartRef: {kind: OCIRepository, name: lanegate}}
status: {observedGeneration: 1, failures: 1, installFailures: 1,
  lastAttemptedReleaseAction: install, history: [{name: lanegate, namespace: lanegate, version: 1,
  status: failed, chartName: lanegate, chartVersion: "12.1.0"}], conditions: [{type: Stalled,
  status: "True", reason: RetriesExceeded, message: "Failed to install after 1 attempt(s)",
  lastTransitionTime: "2026-12-30T13:35:03Z"}, {type: Ready, status: "False", reason: InstallFailed,
  message: "Helm install failed for release lanegate/lanegate with chart lanegate@12.1.0: context
  deadline exceeded", lastTransitionTime: "2026-12-30T13:35:03Z"}, {type: Released, status: "False",
  reason: InstallFailed, message: "Helm install failed for release lanegate/lanegate with chart
  lanegate@12.1.0: context deadline exceeded", lastTransitionTime: "2026-12-30T13:35:03Z"}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.lanegate.v1, namespace: lanegate,
  creationTimestamp: "2026-12-30T13:30:00Z", labels: {name: lanegate, owner: helm, status: failed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lanegate-proxy, namespace: lanegate, creationTimestamp: "2026-12-30T13:30:00Z",
  generation: 1, labels: {app.kubernetes.io/managed-by: Helm, helm.toolkit.fluxcd.io/name: lanegate,
  helm.toolkit.fluxcd.io/namespace: lanegate}, annotations: {meta.helm.sh/release-name: lanegate,
  meta.helm.sh/release-namespace: lanegate}}
spec: {replicas: 1, selector: {matchLabels: {app: lanegate-proxy}},
  template: {metadata: {labels: {app: lanegate-proxy}}, spec: {containers: [{name: proxy,
  image: "registry.example.com/lanegate/proxy:3.2.0", ports: [{name: web, containerPort: 8000}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T13:30:14Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T13:30:14Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: lanegate-proxy-9bchmhsl4h, namespace: lanegate,
  creationTimestamp: "2026-12-30T13:30:00Z", labels: {app: lanegate-proxy,
  pod-template-hash: "9bchmhsl4h"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
  name: lanegate-proxy, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: lanegate-proxy, pod-template-hash: "9bchmhsl4h"}},
  template: {metadata: {labels: {app: lanegate-proxy, pod-template-hash: "9bchmhsl4h"}},
  spec: {containers: [{name: proxy, image: "registry.example.com/lanegate/proxy:3.2.0",
  ports: [{name: web, containerPort: 8000}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: lanegate-proxy-9bchmhsl4h-fs5mk, namespace: lanegate,
  creationTimestamp: "2026-12-30T13:30:00Z", labels: {app: lanegate-proxy,
  pod-template-hash: "9bchmhsl4h"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: lanegate-proxy-9bchmhsl4h, controller: true}]}
spec: {containers: [{name: proxy, image: "registry.example.com/lanegate/proxy:3.2.0",
  ports: [{name: web, containerPort: 8000}]}], nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T13:30:14Z"}], containerStatuses: [{name: proxy, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T13:30:06Z"}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: lanegate-public, namespace: lanegate, creationTimestamp: "2026-12-30T13:30:00Z",
  labels: {app.kubernetes.io/managed-by: Helm, helm.toolkit.fluxcd.io/name: lanegate,
  helm.toolkit.fluxcd.io/namespace: lanegate}, annotations: {meta.helm.sh/release-name: lanegate,
  meta.helm.sh/release-namespace: lanegate}}
spec: {type: LoadBalancer, clusterIP: "10.96.71.18", selector: {app: lanegate-proxy},
  ports: [{name: web, port: 80, targetPort: web, nodePort: 31480}]}
status: {loadBalancer: {}}
---
apiVersion: v1
kind: Event
metadata: {name: lanegate.1885251ff689b097, namespace: lanegate,
  creationTimestamp: "2026-12-30T13:35:03Z"}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: lanegate,
  namespace: lanegate}
type: Warning
reason: InstallFailed
message: "Helm install failed for release lanegate/lanegate with chart lanegate@12.1.0: context
  deadline exceeded"
count: 1
firstTimestamp: "2026-12-30T13:35:03Z"
lastTimestamp: "2026-12-30T13:35:03Z"
source: {component: helm-controller}
---
apiVersion: v1
kind: Namespace
metadata: {name: monitoring, creationTimestamp: "2026-11-09T08:12:41Z"}
status: {phase: Active}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: host-probe, namespace: monitoring, creationTimestamp: "2026-11-09T08:12:41Z",
  generation: 1}
spec: {selector: {matchLabels: {app: host-probe}}, template: {metadata: {labels: {app: host-probe}},
  spec: {containers: [{name: agent, image: "registry.example.com/tools/host-probe:1.8.2"}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1,
  updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: host-probe-7qczp, namespace: monitoring, creationTimestamp: "2026-11-09T08:12:41Z",
  labels: {app: host-probe}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: host-probe, controller: true}]}
spec: {containers: [{name: agent, image: "registry.example.com/tools/host-probe:1.8.2"}],
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-11-09T08:12:55Z"}], containerStatuses: [{name: agent, ready: true,
  restartCount: 1, state: {running: {startedAt: "2026-11-09T08:12:47Z"}}}]}
