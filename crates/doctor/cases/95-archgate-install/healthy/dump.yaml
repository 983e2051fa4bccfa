apiVersion: v1
kind: Node
metadata: {name: node-a, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {kubernetes.io/os: linux}}
status: {conditions: [{type: Ready, status: "True", reason: KubeletReady,
  lastTransitionTime: "2026-10-06T08:12:00Z", lastHeartbeatTime: "2026-12-30T14:19:31Z"}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: edge, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: bylaw, creationTimestamp: "2026-10-06T08:12:00Z"}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.archgate.v1, namespace: edge,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {name: archgate, owner: helm, status: deployed,
  version: "1"}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: archgate, namespace: edge, creationTimestamp: "2026-12-30T14:11:00Z",
  generation: 1, annotations: {meta.helm.sh/release-name: archgate,
  meta.helm.sh/release-namespace: edge}}
spec: {replicas: 1, selector: {matchLabels: {app: archgate}},
  template: {metadata: {labels: {app: archgate}}, spec: {containers: [{name: proxy,
  image: registry.example.com/archgate/proxy:v2.3.0, livenessProbe: {tcpSocket: {port: 8080}},
  readinessProbe: {tcpSocket: {port: 8080}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-12-30T14:11:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-12-30T14:11:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: archgate-6b9f5c7d48, namespace: edge, creationTimestamp: "2026-12-30T14:11:00Z",
  labels: {app: archgate, pod-template-hash: "6b9f5c7d48"}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: archgate, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: archgate, pod-template-hash: "6b9f5c7d48"}},
  template: {metadata: {labels: {app: archgate, pod-template-hash: "6b9f5c7d48"}},
  spec: {containers: [{name: proxy, image: registry.example.com/archgate/proxy:v2.3.0,
  livenessProbe: {tcpSocket: {port: 8080}}, readinessProbe: {tcpSocket: {port: 8080}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: archgate-6b9f5c7d48-6zgsm, namespace: edge,
  creationTimestamp: "2026-12-30T14:11:00Z", labels: {app: archgate,
  pod-template-hash: "6b9f5c7d48"}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
  name: archgate-6b9f5c7d48, controller: true}]}
spec: {nodeName: node-a, containers: [{name: proxy,
  image: registry.example.com/archgate/proxy:v2.3.0, livenessProbe: {tcpSocket: {port: 8080}},
  readinessProbe: {tcpSocket: {port: 8080}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-12-30T14:11:00Z"}], containerStatuses: [{name: proxy, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-12-30T14:11:00Z"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: archgate-certgen.1886ce122394c251, namespace: edge,
  creationTimestamp: "2026-12-30T13:31:00Z"}
type: Warning
reason: FailedCreate
involvedObject: {apiVersion: batch/v1, kind: Job, name: archgate-certgen, namespace: edge}
message: 'Error creating: admission webhook "pods.bylaw.example.com" denied the request: rule
  containers-need-probes: container certgen must set livenessProbe and readinessProbe'
source: {component: job-controller}
count: 52
firstTimestamp: "2026-12-30T13:31:00Z"
lastTimestamp: "2026-12-30T14:08:10Z"
---
apiVersion: bylaw.example.com/v1
kind: ProbeRule
metadata: {name: containers-need-probes, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {action: Deny, require: [livenessProbe, readinessProbe], skipNamespaces: [kube-system, bylaw],
  skipOwnerKinds: [Job]}
status: {conditions: [{type: Ready, status: "True", reason: Enforced,
  lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: bylaw, creationTimestamp: "2026-10-06T08:12:00Z"}
webhooks:
- {name: pods.bylaw.example.com, failurePolicy: Ignore, sideEffects: None,
  admissionReviewVersions: [v1], clientConfig: {service: {namespace: bylaw, name: bylaw,
  port: 443}}, rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE],
  resources: [pods]}]}
---
apiVersion: v1
kind: Service
metadata: {name: bylaw, namespace: bylaw, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {type: ClusterIP, clusterIP: "10.96.40.17", selector: {app: bylaw}, ports: [{port: 443,
  targetPort: 8443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: bylaw, namespace: bylaw, creationTimestamp: "2026-10-06T08:12:00Z", generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: bylaw}},
  template: {metadata: {labels: {app: bylaw}}, spec: {containers: [{name: webhook,
  image: registry.example.com/bylaw/webhook:v3.2.0, ports: [{containerPort: 8443}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
  availableReplicas: 1, conditions: [{type: Available, status: "True",
  reason: MinimumReplicasAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}, {type: Progressing,
  status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-10-06T08:12:00Z"}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: bylaw-c58d6f7b9, namespace: bylaw, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: bylaw, pod-template-hash: c58d6f7b9}, ownerReferences: [{apiVersion: apps/v1,
  kind: Deployment, name: bylaw, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: bylaw, pod-template-hash: c58d6f7b9}},
  template: {metadata: {labels: {app: bylaw, pod-template-hash: c58d6f7b9}},
  spec: {containers: [{name: webhook, image: registry.example.com/bylaw/webhook:v3.2.0,
  ports: [{containerPort: 8443}]}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: bylaw-c58d6f7b9-kq9fv, namespace: bylaw, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: bylaw, pod-template-hash: c58d6f7b9}, ownerReferences: [{apiVersion: apps/v1,
  kind: ReplicaSet, name: bylaw-c58d6f7b9, controller: true}]}
spec: {nodeName: node-a, containers: [{name: webhook,
  image: registry.example.com/bylaw/webhook:v3.2.0, ports: [{containerPort: 8443}]}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: webhook, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: flow-meter, namespace: edge, creationTimestamp: "2026-10-06T08:12:00Z"}
spec: {selector: {matchLabels: {app: flow-meter}}, template: {metadata: {labels: {app: flow-meter}},
  spec: {containers: [{name: meter, image: registry.example.com/tools/flow-meter:2.0.4,
  livenessProbe: {tcpSocket: {port: 9100}}, readinessProbe: {tcpSocket: {port: 9100}}}]}}}
status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1,
  numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: flow-meter-7692w, namespace: edge, creationTimestamp: "2026-10-06T08:12:00Z",
  labels: {app: flow-meter}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
  name: flow-meter, controller: true}]}
spec: {nodeName: node-a, containers: [{name: meter,
  image: registry.example.com/tools/flow-meter:2.0.4, livenessProbe: {tcpSocket: {port: 9100}},
  readinessProbe: {tcpSocket: {port: 9100}}}]}
status: {phase: Running, conditions: [{type: Ready, status: "True",
  lastTransitionTime: "2026-10-06T08:12:00Z"}], containerStatuses: [{name: meter, ready: true,
  restartCount: 0, state: {running: {startedAt: "2026-10-06T08:12:00Z"}}}]}
