apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 6cdc9275-256a-4e9b-91c5-6c5ba665eb70, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: e45b842d-de03-4a06-9bfe-57941c498ecc, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: notewharf, uid: c3c24813-486f-42ac-9a56-e2279726396f, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/metadata.name: notewharf}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: notewharf, uid: b092be11-66b2-44c7-b508-37ae163925ba, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: notewharf-hub, namespace: notewharf, uid: 07afe7b2-1faa-4f2f-ba92-8132218f458d, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: notewharf, meta.helm.sh/release-namespace: notewharf}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: Recreate}, selector: {matchLabels: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf}}, template: {metadata: {labels: {app.kubernetes.io/name: notewharf-hub,
        app.kubernetes.io/instance: notewharf}}, spec: {containers: [{name: hub, image: 'registry.example.com/notewharf/hub:4.2.0', ports: [{name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /hub/health, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "notewharf-hub-4jmh6pgdl4" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: notewharf-hub-9p9g867s5k, namespace: notewharf, uid: feada160-9ce6-429f-b233-c94bff0acef2, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf,
    pod-template-hash: 9p9g867s5k}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: notewharf-hub, uid: 07afe7b2-1faa-4f2f-ba92-8132218f458d, controller: true,
      blockOwnerDeletion: true}], generation: 2}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf, pod-template-hash: 9p9g867s5k}}, template: {metadata: {labels: {app.kubernetes.io/name: notewharf-hub,
        app.kubernetes.io/instance: notewharf, pod-template-hash: 9p9g867s5k}}, spec: {containers: [{name: hub, image: 'registry.example.com/notewharf/hub:4.1.0', ports: [{name: http, containerPort: 8081, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /hub/health, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: notewharf-hub-4jmh6pgdl4, namespace: notewharf, uid: a907684d-4346-46eb-bdd9-2428d7addde5, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf,
    pod-template-hash: 4jmh6pgdl4}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: notewharf-hub, uid: 07afe7b2-1faa-4f2f-ba92-8132218f458d, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf, pod-template-hash: 4jmh6pgdl4}}, template: {metadata: {labels: {app.kubernetes.io/name: notewharf-hub,
        app.kubernetes.io/instance: notewharf, pod-template-hash: 4jmh6pgdl4}}, spec: {containers: [{name: hub, image: 'registry.example.com/notewharf/hub:4.2.0', ports: [{name: http, containerPort: 8081, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /hub/health, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: notewharf-hub-4jmh6pgdl4-298t9, namespace: notewharf, uid: ca9f461e-bb46-4e8a-8354-c7b3898bf497, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf,
    pod-template-hash: 4jmh6pgdl4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: notewharf-hub-4jmh6pgdl4, uid: a907684d-4346-46eb-bdd9-2428d7addde5, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: hub, image: 'registry.example.com/notewharf/hub:4.2.0', ports: [{name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /hub/health,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:16:00Z', containerStatuses: [{name: hub,
      image: 'registry.example.com/notewharf/hub:4.2.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:08Z'}}}], podIP: 10.42.1.87}
---
apiVersion: v1
kind: Service
metadata: {name: notewharf-hub, namespace: notewharf, uid: bb0ec9b0-faa7-4862-91ae-489c8013292a, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: notewharf},
  annotations: {meta.helm.sh/release-name: notewharf, meta.helm.sh/release-namespace: notewharf}}
spec: {type: ClusterIP, clusterIP: 10.43.181.250, selector: {app.kubernetes.io/name: notewharf-hub, app.kubernetes.io/instance: notewharf}, ports: [{name: http, port: 8081, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: notewharf-hub-zh4ss, namespace: notewharf, uid: 9de9ef81-78f6-4ba8-8c3e-037ab4a8d0c8, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: notewharf-hub}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: notewharf-hub, uid: bb0ec9b0-faa7-4862-91ae-489c8013292a, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8081
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.87
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: notewharf-hub-4jmh6pgdl4-298t9
    namespace: notewharf
    uid: ca9f461e-bb46-4e8a-8354-c7b3898bf497
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: notewharf-proxy, namespace: notewharf, uid: be3328d6-a1d4-43c1-92c1-4dae16fcd7c8, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: notewharf-proxy, app.kubernetes.io/instance: notewharf,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: notewharf, meta.helm.sh/release-namespace: notewharf}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: notewharf-proxy, app.kubernetes.io/instance: notewharf}},
  template: {metadata: {labels: {app.kubernetes.io/name: notewharf-proxy, app.kubernetes.io/instance: notewharf}}, spec: {containers: [{name: proxy, image: 'registry.example.com/notewharf/proxy:2.6.1', ports: [{name: http,
              containerPort: 8000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "notewharf-proxy-cggn4vw4vt" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: notewharf-proxy-cggn4vw4vt, namespace: notewharf, uid: 06064da7-4ec2-440c-9580-9f355b55f07d, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: notewharf-proxy, app.kubernetes.io/instance: notewharf,
    pod-template-hash: cggn4vw4vt}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: notewharf-proxy, uid: be3328d6-a1d4-43c1-92c1-4dae16fcd7c8, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: notewharf-proxy, app.kubernetes.io/instance: notewharf, pod-template-hash: cggn4vw4vt}}, template: {metadata: {labels: {app.kubernetes.io/name: notewharf-proxy,
        app.kubernetes.io/instance: notewharf, pod-template-hash: cggn4vw4vt}}, spec: {containers: [{name: proxy, image: 'registry.example.com/notewharf/proxy:2.6.1', ports: [{name: http, containerPort: 8000, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: notewharf-proxy-cggn4vw4vt-87zl6, namespace: notewharf, uid: 6cfb813a-9963-4649-b7b3-9a5b1ad0ea9a, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: notewharf-proxy, app.kubernetes.io/instance: notewharf,
    pod-template-hash: cggn4vw4vt}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: notewharf-proxy-cggn4vw4vt, uid: 06064da7-4ec2-440c-9580-9f355b55f07d, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/notewharf/proxy:2.6.1', ports: [{name: http, containerPort: 8000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}], hostIP: 10.0.0.11, startTime: '2026-11-02T12:03:00Z', containerStatuses: [{name: proxy,
      image: 'registry.example.com/notewharf/proxy:2.6.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-02T12:03:08Z'}}}], podIP: 10.42.1.127}
---
apiVersion: v1
kind: Service
metadata: {name: notewharf-proxy, namespace: notewharf, uid: 4784dd3b-26c0-41fe-98d3-d81e4734cdff, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: notewharf},
  annotations: {meta.helm.sh/release-name: notewharf, meta.helm.sh/release-namespace: notewharf}}
spec: {type: ClusterIP, clusterIP: 10.43.94.2, selector: {app.kubernetes.io/name: notewharf-proxy, app.kubernetes.io/instance: notewharf}, ports: [{name: http, port: 80, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: notewharf-proxy-rkn59, namespace: notewharf, uid: 3cbfe7a5-6b18-40ac-b6b5-56489613492f, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: notewharf-proxy}, ownerReferences: [
    {apiVersion: v1, kind: Service, name: notewharf-proxy, uid: 4784dd3b-26c0-41fe-98d3-d81e4734cdff, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8000
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.127
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: notewharf-proxy-cggn4vw4vt-87zl6
    namespace: notewharf
    uid: 6cfb813a-9963-4649-b7b3-9a5b1ad0ea9a
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: prepull-watcher, namespace: notewharf, uid: 0b33721d-954c-45aa-b388-d164a9d80efe, creationTimestamp: '2026-12-30T13:54:00Z', annotations: {helm.sh/hook: 'pre-install,pre-upgrade', helm.sh/hook-delete-policy: before-hook-creation}}
rules:
- apiGroups:
  - apps
  resources:
  - daemonsets
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: prepull-watcher, namespace: notewharf, uid: 8eb85fad-87b0-4673-b6bc-77891c8e5ceb, creationTimestamp: '2026-12-30T13:54:00Z', annotations: {helm.sh/hook: 'pre-install,pre-upgrade', helm.sh/hook-delete-policy: before-hook-creation}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: prepull-watcher}
subjects:
- kind: ServiceAccount
  name: prepull-watcher
  namespace: notewharf
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: prepull-watcher, namespace: notewharf, uid: d8692264-9c54-4ac4-8e60-eef5544ab6fd, creationTimestamp: '2026-12-30T14:13:00Z'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: notewharf-await-images, namespace: notewharf, uid: b9707b85-1efb-4a8d-a002-f5280ac90458, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/instance: notewharf}, annotations: {helm.sh/hook: 'pre-install,pre-upgrade',
    helm.sh/hook-delete-policy: before-hook-creation}, generation: 1}
spec: {backoffLimit: 6, completions: 1, parallelism: 1, selector: {matchLabels: {batch.kubernetes.io/controller-uid: b9707b85-1efb-4a8d-a002-f5280ac90458}}, template: {metadata: {labels: {batch.kubernetes.io/job-name: notewharf-await-images,
        batch.kubernetes.io/controller-uid: b9707b85-1efb-4a8d-a002-f5280ac90458}}, spec: {containers: [{name: await, image: 'registry.example.com/notewharf/image-waiter:4.2.0', resources: {requests: {cpu: 100m, memory: 256Mi}},
          args: [--timeout=20m]}], serviceAccountName: prepull-watcher, restartPolicy: OnFailure}}}
status: {startTime: '2026-12-30T14:14:00Z', ready: 0, succeeded: 1, completionTime: '2026-12-30T14:15:12Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:15:12Z', reason: CompletionsReached,
      message: Reached expected number of succeeded pods}]}
---
apiVersion: v1
kind: Pod
metadata: {name: notewharf-await-images-smzpl, namespace: notewharf, uid: 0a3b1ac8-625e-401a-83b5-2a181d425266, creationTimestamp: '2026-12-30T14:14:00Z', labels: {batch.kubernetes.io/job-name: notewharf-await-images, batch.kubernetes.io/controller-uid: b9707b85-1efb-4a8d-a002-f5280ac90458},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: notewharf-await-images, uid: b9707b85-1efb-4a8d-a002-f5280ac90458, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: await, image: 'registry.example.com/notewharf/image-waiter:4.2.0', resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [--timeout=20m]}], serviceAccountName: prepull-watcher, restartPolicy: OnFailure,
  nodeName: node-1}
status: {phase: Succeeded, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T14:15:10Z', reason: PodCompleted}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:15:10Z', reason: PodCompleted}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:14:00Z',
  containerStatuses: [{name: await, image: 'registry.example.com/notewharf/image-waiter:4.2.0', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:14:04Z',
          finishedAt: '2026-12-30T14:15:10Z'}}}], podIP: 10.42.1.54}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.notewharf.v1, namespace: notewharf, uid: 71a6b28e-348b-4253-8554-4a57d899ab4d, creationTimestamp: '2026-11-02T12:03:00Z', labels: {name: notewharf, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxWDMyL1RNQkQrVjZ3ZzNraWFaS3lhL0xwSk1BbWtpbTQ4UUJGeWsydGp6YkdON1pTVmFmODc1MlROajdaRExTQzBrYWY2N3V6N3Z2UDVQdlV1a0t5RWdKSkFLZ2ZmQzJZV3dTdFNHNjFtMmE1bkJjWnlKZEdlNElyTGhjS2ZkOEdDRyt1KzVxQ0ZXa1B1ZDZWeE9nNlRKSXpUcXlTbDhRbU40MC8rQU1FT0RNeEJnR3RDbXFYTkROZXVTUjVjU3V1WUVDUlRwZlp4UGdRdHJyTGVheXVOT0NISDdmZm95QkM5cTNHVzRGak9IS3NYZTZsM0JJUFhVUkxGM3NZMC85aVpWMmw5NklxSkNueTJ1L3M2aDVJTHZxeVh1Q3FaNUF1d1Bta1FodUZNdmlCVFZaa01LR216alJ3Z2R1YkFqbHBiV0ZUenNLbE9DZEpGYTFhS21lenlVOEswdHFOVk1wTTNYT2FVWExTeE03a2hSMmVTRU1IbUlHejlrL2hOMFUwMUJ5T3hWRGJpYXNSOS9lUUF6Mk9oeUlVdElRL25hMHJlZ2lnZmkvUGw3QjNucWZqUVg1anJGaHNnc0JxeUdyTTJhbW5BMmd0Z3VlQVNwb0FGemkwbDR6ajJmb084ZWNiUWtQaWx4V2JKbkRJUGZFdm1zdUpkdndKSDFlQUlkdFladk1IbCtpR05XMnVNK2dDWkFUUjcyK2FTTjhqNmQrUS9NVVI1Sk00amtDTFdUWEg5aCtWMERBdHJ1dHdoNFNYZU5NWGlMamtTVzBkd3kvenppdkNWZFQwNndnTnAvVFk2RkUzT05wUC90REt1enl2c1VrN1FSY2xaZkpaMDd2WU01M1RmaW8zZ1ZLWUVKVmZuazg2QjljM3hLR3NuUnMyQjluY3NHQmVWZ2FzQys2ZFFBaC9KU2QvdEU3d0JOOWlDYVpncktQSFVSZ1V3NFlvdGQ0MTRCeHNZcnZLMk5aTzRqOC9XNzkwTzhoajRoalBEMmEza21hNzg3cmdjbWtzb2xjRkhsNTZPMy9PWlBIcU9XREFybnNHZUlkTE5qMmtUODArSHgyOU9oTGFmd3AxVzBWc050YWRwSEROTGNKUEJQVzVOalQ4aStnaXBaaUNjaThvNk1KZVRJMjhSZWR5dS94YzlxTW5zdS8rQjR6bHJRa3RrU3hXTUVvaDNlYTN6VGdnOG9OdHBaZnk4VFU5ZjlvelhrcTF3aExHNTZMc2VsS1YvMHRPUWw1YjAzeE9ZK2tpYVJ1TW8yWmFZWHJZRFJTYU9uNXpJMUFMejQ1a3JURE9ibm92R0hEeGpEbENaSjZNeExha2RsZkgvV2dxbGJ2ei9rODlmN244QzQrY3gydWNOQUFBPQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.notewharf.v2, namespace: notewharf, uid: ab6ff116-dd92-491b-a448-b564b32015e7, creationTimestamp: '2026-12-30T13:54:00Z', labels: {name: notewharf, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxWTNXL2JOaEQvVndnTmV4bEtXVllhb3hPd2g2RkY5NEZ1TTVaa0Q1dUxnSkxPRmhHSzVFaktqUmZrZjkrUnNpVlpkcnE0KzBBeVBZbkg0MzMrZUtmVFhTUlpEVkZHSXFrY2ZLaVlXVVl2U0NCYXpZckRuVFVZeTVWRWVvb3JMcGNLWCsraUpUZldYWmVnaGRwQTZVK2xTVHFqMHlsTjBzdHBtaVZuV1pMODZnVUlkcFF4cFdmSjVmUXNPMys1WXl4QmdHdFoycVV0RE5ldVZSNWQ2WlZoSlpCRmI5NGlJa3ZHQlpRWjBRWm9zK1dvbExxeDNjNlVnREhLRUZVVWpURklXY2lGKzRJNFhrTkpWT1BJQjhZZGx5dXlSQ1pYQVNtVUxMblhpb3pTRzJJZGM0MzFOclF5bzNza0ZtaUFDNUdvd2JHU09SWVdSNFBiaHpCNkdhZHg0bWxNODE5Njhqb05RdGRNTk9BMTNkMEhIVW91K1Nvc2NWVXp5WmRndmRLSVVycVFuNUVMMVpnQ010SnBtemlvdFdBTzdLU2owYXJKYVJ2L0dxU0xONndXQzlucnp3alQyazdXMDRXODRSSWo5cWJqWGNpZGN4ZzFRZ1RMUWRqd1N2eWgrS2JKd1VoTW1vMjVtbkNKa1pKNzlqekVpcjZ3RlpRMDMyVGtXeEQxUTN3K25BTngzaFhQK2hGeUFQR2VCVlpERVd6V1JxME1XUHNHV0NtNGhBdndxYllabVNXSjN6Zm9OeThZRXFaK2FSR09oVk5tNjIvTlhGRzlHMGJncEJpYzRKMTFCak80Mm16VnVJMUdycCtoTUlCa1Q5c2xlV2ZaTUVmK0VmdFdubWpuQ1phaXJidmcrZ2ZENlJnRzF2UzZLZUUxWmpyRDRLNDRPcmFKNFphaDlSQVhxdTR4T2tHQldiZ2J2Uld0ems2VGY3UXlidWdYN1ZYT2NTc2pyNUpYMDM2N2srR2NIbElSQ0U0VlNtVGs4dlc4MzhENGxpaksycmxST1dUREUvN2lOd1l1SzhSUHBRUmVrclBodGxmd0RiaTlJNmlHdVNvajNyVkpCVXk0YXJRZExENndEUXhYWlFmTmFUSzB6NGI3YnZmMEdQZ2RhNGF6SStXRmJ2enBwTjRuMTFBcmc1Y3VQWi85d0JmeTVEcGl3YXg1QVVlS1NGOC9MbHFlLzdSNGZHSkY2UEJFRDZDaVI0QTZBaHJIekFyY2ZDK1BvNnJ4dHh4OXdLbTJJTHdXalhWZ3ZwdWZtRVgwNDNiemYra0h3WmxqK2QvYmVNNDlvWE5rMUJXTUVtanY2a3FYZlNQd0J0MWVOTWJYMi9UODh3SHhTckkxbGpDV2krSFd0ck1NSlQyTjl0STUvYzgxbUNBeVMrTlpQQjIzbUlHMlJ6YVpKSGx5VFNZMG1EK2VlWWRwYTlOejZUR1ByakdQNkRKUHBzZDBUaDEwR1QrMWhORUtCNURmamt3NmxQbEppb2JyYUQyeno1VG4rRjdsZnVtUnVuZmdLQVNHUWdJQ290SG9NOFJEN3V2dm9GT2hwaEVpbUVUUnpFOXpPMWhVbU0zWVZoUHZTanMzaG1nSjhXSXdReDZ5MG5ZNnBWcGhQMEJRNUlEekl0Q3dGYjdNdzhENHFSQWNaMkVZaFVjZ0xHZkZqVm91My9HYUkweG1ub1RWRDR0ZzYzamJ1elF6NkNVSWJ1c3RaVlRvLzdyVUloYjNLeU9sZm83R0tmcXJkRmdISGxlU0F4ZjFub0k1L3ZFZnd2Q3ZscWRPTU40enZHVnRibitTYjl0U3ZOdmZWcVN2aTBJMTB2MjQ3UnFnR3lIUWZzUWdtUFord0JxL2tzSUZpUWJJQ3VqdndSVzk3MzUyWEFjNGNXaVBITU5VWUE2L1VFd2p3eStHWUNxVTE4eDk3R2ZLTnY5SCtaRHB5eDJmcnBnTjkvanQ5dC9HL2Z2N1B3SFB5TFJnSkJJQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.notewharf.v3, namespace: notewharf, uid: e4a7c7ce-db5e-4e0b-a8f7-f8c9dbfa7e32, creationTimestamp: '2026-12-30T14:14:00Z', labels: {name: notewharf, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxWTYyL2JOaEQvVndRTisxYktrdElZaFlCK0dGcnNoVzR6Nm1RZlZoY0JMWjB0SWhUSmtaUWJMOGovdmlObDYyV25zN3NIa2duK1lONGQ3OFhmM1ltNkR3V3RJTXlDVUVnTG4wcXFWK0dMd0JPTm92a2had1BhTUNtUWZvRXJKbFlTLzk2SEs2YU52U2xBY2JtRnd1MUs0M1JLa29URTZWV1NadkZGRnNlL09RV2NIaFZNeVVWOGxiek04TGNUTElDRGJVU2FwY2sxVTdZeEhsNnJ0YVlGQkxtc2xKTnpJc1pTV3h2SGJmVS9JRGxIMzYzM3NnSkxDMnFwWHh3TnZBc3ZmQm1sVWV4b1ZMRmZPL0ltOVVvM2xOZmdiTjAvZUJ0U3JOamFMM0ZWVWNGV1lKelJrQkN5RUY4RmMxbnJITEtndFRheGdKNVRDMmJTMGtoWkwwbmpld1hDUmx0YThZWG83R2NCVmNwTU5zbEMzREpSWk1IYlZuWWg5c0ZsQ3hFRW5DNkJHLzgzY0p1aTIzb0pXbUNpVE1Ua2hBbk1sUmo0ODVnb3hrTFhVSkRsTmd1K0IxNDlKdWZTMlZQblFuR2lueUY3Z0EwOE1BcHk3N1BTY3EzQm1MZEFDODRFekFFVFhKZ3NtTWF4NDJ1TW0rVVVDWWxiR29SS2JxWGV4VnRSbTVmditoazRLd2RuUkdlc3hoTmNiM2RtN0ZhaDFIdklOU0RaMGZhSHZQZXNmMGJ1NFVNdnovVHpERS9SMTMxeTNZUHB0QlFUcXp2YkpHQVZublNHeVYwekRHd2J3UjExeFJWaGpYVVluYURDek5kRzUwVmpzN1hrSGlXMTdjZEZPcE16WkdYQnEvaFYwckZiSGRhcVBoV0JZR1V1ZVJaY3ZabDFETXh2Z2FxTW1XbTVoS3kvWTBVWnJ6VmNsWWlmVW5Jc2tvcysyeG40RHV4Z0M1cWh0c3dDRjlxa0JNcHRPV0o3anc5OEE4MWswVUl6aWZ2K0dWL3ZabUJIdysvWU02d1pHYzlWN1hiSDFaQmNRU1UxRmwxNk9mMkpMY1RaZmNTQTNyQWNqalNScm4vTUc1bi90SGw4WVVkbzhVUU9vS0pHZ0RvQ0drdjFHdXhzY0k2anJ2RzNBbjBrcUtZaHZPRzFzYUIvbUoxNWloakgzZmIvTWc5OE1NZk9mOEI0empPaERXUTBGYlRrNk8vNldoWGRJSEFPM2MxcjdmcHRldmwxajNndDZBWmJHRjN5UG1zM1dmcWFuc1o0YVlQKzV3YU1WNW1sMFRSS3hpT21aKzNFSVJQSFQyN0krQUh6eHpPZk1FMXZlaTR6NXVRZWM4S1VlVEl6cGczcVlNcTRXMHNwNWEyN24zdzRjdE1oOUJObGx2aHlORTdZblpTVCtGRXUzZEloZGJEaEtBVDZTandDd3RIVnA0K0hwZXUvdlVtRmxrYUlvQUpWVTNlLzI4T2l4Tk9NVERseG9iamFCK0t6eGZrTDk3OXVib0NIb3FTNU9SSWxjUjRnS0phd2tpanZXZjdOSEUxOE9RVEhwOURQd2drSVc5TDhWcTVXNzFqRkVDWlRSOXBkWVgzZ3pleFNWR09Vd0ptcGRwUlJvLy9yVm90WUhIWkdRaXlyUU5iMmRkcnZBNmUxWkM5RlhLU2dqNy84K3pUOHErMnBWWXgxaGxYV25PMHY0dHVtRmUvNXU0NzBUWjdMV3RpZmQxTURWTTA1K284WUJOM1VCMnp3TGNrWFNOaERsa2QvQjY3d1kvc2g0c2JEaVVHejVSaW12TEQvdktGcjRUOHhlRmVodUtIMmN4ODY5cDh3SHBHN3pKTFV5Nm1TR2wvSDh6clBBUXIzZWVQaDQ4T2ZTSFl2WXNNUkFBQT0=}
