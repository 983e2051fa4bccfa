apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 1bb4655b-36e3-40f2-bfd4-825847e9d291, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: kube-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: render, uid: c42eb1a9-3064-417a-98e9-c6bac00ecf18, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: render}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: general-1, uid: 7799df20-be0c-4c1e-8866-6a8a90128b37, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: general-1, kubernetes.io/os: linux, pool: general}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: general-2, uid: 27ab37c1-57b1-4788-ac4a-8a892da16649, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: general-2, kubernetes.io/os: linux, pool: general}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: general-3, uid: c4f00b51-e8b6-4bca-87ab-654286720800, creationTimestamp: '2026-12-30T14:10:40Z', labels: {kubernetes.io/hostname: general-3, kubernetes.io/os: linux, pool: general}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-12-30T14:10:40Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-12-30T14:10:40Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-12-30T14:10:40Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: poolsizer, namespace: kube-system, uid: d3c32cf6-a33d-4507-b7fb-4a3e686a43bd, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: poolsizer},
  annotations: {meta.helm.sh/release-name: poolsizer, meta.helm.sh/release-namespace: kube-system}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: poolsizer, uid: a6949438-7362-4a1f-ac85-9641b123b47a, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: poolsizer}, annotations: {
    meta.helm.sh/release-name: poolsizer, meta.helm.sh/release-namespace: kube-system}}
rules: [{apiGroups: [''], resources: [nodes, pods, services, namespaces, persistentvolumes, persistentvolumeclaims, configmaps, events], verbs: [get, list, watch, create, update]}, {apiGroups: [apps,
      batch, policy], resources: ['*'], verbs: [get, list, watch]}, {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}, {apiGroups: [storage.k8s.io], resources: [
      storageclasses, csinodes, csidrivers, csistoragecapacities, volumeattachments], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: poolsizer, uid: d9eb47e9-0103-4d12-82c0-c27b62b364ca, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: poolsizer}, annotations: {
    meta.helm.sh/release-name: poolsizer, meta.helm.sh/release-namespace: kube-system}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: poolsizer}
subjects: [{kind: ServiceAccount, name: poolsizer, namespace: kube-system}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: poolsizer, namespace: kube-system, uid: 7671ae62-ca50-43bc-ac88-b1e4fd092b97, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: poolsizer},
  annotations: {meta.helm.sh/release-name: poolsizer, meta.helm.sh/release-namespace: kube-system, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: poolsizer}}, template: {metadata: {
      labels: {app: poolsizer}}, spec: {containers: [{name: poolsizer, image: 'registry.example.com/poolsizer/poolsizer:v1.34.1', args: ['--pool=1:6:general'], livenessProbe: {httpGet: {path: /healthz,
              port: 8085}}}], serviceAccountName: poolsizer}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T13:18:26Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "poolsizer-ggfrr9brdc" has
        successfully progressed., lastTransitionTime: '2026-12-30T13:18:26Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: poolsizer-ggfrr9brdc, namespace: kube-system, uid: 3f5febc5-03a0-48d8-8b0d-9a46c4760d0a, creationTimestamp: '2026-12-30T13:18:26Z', labels: {app: poolsizer, pod-template-hash: ggfrr9brdc},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: poolsizer, uid: 7671ae62-ca50-43bc-ac88-b1e4fd092b97, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: poolsizer, pod-template-hash: ggfrr9brdc}}, template: {metadata: {labels: {app: poolsizer, pod-template-hash: ggfrr9brdc}}, spec: {containers: [{name: poolsizer,
          image: 'registry.example.com/poolsizer/poolsizer:v1.34.1', args: ['--pool=1:6:general'], livenessProbe: {httpGet: {path: /healthz, port: 8085}}}], serviceAccountName: poolsizer}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: poolsizer-ggfrr9brdc-28qb8, namespace: kube-system, uid: 602e3a88-6e69-4ec1-8355-68493b831e30, creationTimestamp: '2026-12-30T13:18:26Z', labels: {app: poolsizer, pod-template-hash: ggfrr9brdc},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: poolsizer-ggfrr9brdc, uid: 3f5febc5-03a0-48d8-8b0d-9a46c4760d0a, controller: true}]}
spec: {containers: [{name: poolsizer, image: 'registry.example.com/poolsizer/poolsizer:v1.34.1', args: ['--pool=1:6:general'], livenessProbe: {httpGet: {path: /healthz, port: 8085}}}], serviceAccountName: poolsizer,
  nodeName: general-1}
status: {phase: Running, startTime: '2026-12-30T13:18:26Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:18:26Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:18:26Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:18:26Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:18:26Z'}], containerStatuses: [{name: poolsizer,
      image: 'registry.example.com/poolsizer/poolsizer:v1.34.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:18:26Z'}}}], podIP: 10.244.1.16}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: poolsizer-vtk5jwzvth, namespace: kube-system, uid: 14322b05-151b-4558-ba15-48dc4c4df2fd, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: poolsizer, pod-template-hash: vtk5jwzvth},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: poolsizer, uid: 7671ae62-ca50-43bc-ac88-b1e4fd092b97, controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: poolsizer, pod-template-hash: vtk5jwzvth}}, template: {metadata: {labels: {app: poolsizer, pod-template-hash: vtk5jwzvth}}, spec: {containers: [{name: poolsizer,
          image: 'registry.example.com/poolsizer/poolsizer:v1.31.2', args: ['--pool=1:6:general'], livenessProbe: {httpGet: {path: /healthz, port: 8085}}}], serviceAccountName: poolsizer}}}
status: {replicas: 0, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.poolsizer.v3, namespace: kube-system, uid: 49c368f2-e027-46cb-be48-de537c60a592, creationTimestamp: '2026-12-30T14:08:21Z', labels: {owner: helm, name: poolsizer, status: deployed,
    version: '3'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQStWVzNXL2JOaEQvVndnQmc0R2hVbXduRFZJQmUxaGJvSHNZaHFGcDlyQzVHTTdVUmVKQ2tRUkphWFdLL08rNzA0ZWxPSGJXb1crZFhueTg3N3NmNzh6UGlZRWFrMXdremxvZDFEMzY1SVhvbU1HQjdDUjN6UmJUc0FzUmE1YTE2SU95aGlUbmRGTG0xaEw1T2RFUTRwOEZPbTEzV0xEWmVybStURmZyOUh6NVlYV1JMNi95OWVwM3RnOFJZaE5ZWTYvOWd1a2d2WEt4OTV6Y3VOSkRnVUxhMm1tTW1EeVFqcXpBeHk1WWpSRUtpTkFkamxZd1pabGNaSyt5SmZQQXFkOG1kcnRPSHRockRVYmRZbURIU1pxbUd6T3A1Y0p2UVdiUXhNcDZkUStjWFhaM0ZUSmx6OXJWeHR3cFUrVGlqVzZvTi82OTFiZ3hZMmI1eGdqQm1lVmlueGV6Tkd4UmgwNHFCRGlYY1hlOW9SSTdyNVFNbEZpazIxMHVma0pkbjlKVGh0cG81S0YzTU1iR0xzMHhCT2VUVmVRcEM5V1pSNDBRTUQyUzF6T2EzVVhJeGV3YWJJeHZOSEtJbEhKVDc3eHRYQjh3RllzRi8zb010dkVTUjY2eEJIQlBPbHNNVkVEZktqbnk5NkZHUGNhQW9wbllXdDNVcDloU2c2b0htYlRtVnBVMXVPR01MYWwxTkYySDdaaExpYkVuTlBucHFiOGh5bXJ3NFJFaTluVGppbzUrV2lVaE1zVFlUcWJPYWlWM3g4cGZmTC80OGl5ZVJwUFcra0taK2YwN0ZxV0Q3SFM1WDFaWmlOYlRGWHdtektCQmpROWhSRVVHTllPWVRvVlhQSUw3ODJnRWhMQ0thdFRzTVlRWVFWYjFmd1ByYTJmMU5UR1VLZjgvSTBzMXY4ZmJMc2dJK2pOTlk3VWorKzFJaDBLei9RdGw3TmRCYjNMZFQvYVBVdHJHeEJOOVBaWG9FMkI1MkdZWXZ1MytOdmkyL0R0MnAySjhNNml5UWJGdnlFRnlIbHZWdDNDeHBnVVVITXE4bjJoSG13cENMbFo4ZE42V05PVGhMVUtobGNGcnBFVmFrUFJ5dVdSNWlKNldSYmtiS29rN1IxblFkU0RkOG1aWUpDendjOWFnVE9YQXArdkdsMlN5ZnZuZGpIbGpvQVZGTU9oSkZLaGFTWnRpN0JsUCtzOXpvRG9JRGpwR2ZYQjZpdmpvU3ZDbkh6czQ1b0lpajczaGo4cVBRSTN3azFVcWptTEZuNnFCcS9OWTBvcnl1d3cvQVQ5YU1ucTduTzNWSnlwdlY5bjVSYmFhNWVQTGVYcXBTRlBXL21HVlgrWWxVaHFnSjZtbXZXb0lyRis5M2VMTVNvZ3FSdmNPNHlNZWdRdXh5c1ZaaGFCamRYOGdzejdtNG1wNTlYTGtoMGVEKzh0aHlmeUtxcXk5NCtmYkh4OGYvZ0ZOQTlhdFBnb0FBQT09}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: tracer, namespace: render, uid: 21da075b-848e-4a77-8749-0abe91e3a83a, creationTimestamp: '2026-11-09T08:31:17Z', generation: 1}
spec: {replicas: 1, serviceName: tracer, selector: {matchLabels: {app: tracer}}, template: {metadata: {labels: {app: tracer}}, spec: {containers: [{name: worker, image: 'registry.example.com/render/tracer:3.2.0',
          resources: {requests: {cpu: '6', memory: 8Gi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: tracer-fwrbtgphwt, updateRevision: tracer-fwrbtgphwt}
---
apiVersion: v1
kind: Pod
metadata: {name: tracer-0, namespace: render, uid: c51527c1-989e-4757-b31e-2901e637a8bb, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: tracer, controller-revision-hash: tracer-fwrbtgphwt}, ownerReferences: [
    {apiVersion: apps/v1, kind: StatefulSet, name: tracer, uid: 21da075b-848e-4a77-8749-0abe91e3a83a, controller: true}]}
spec: {containers: [{name: worker, image: 'registry.example.com/render/tracer:3.2.0', resources: {requests: {cpu: '6', memory: 8Gi}}}], nodeName: general-1}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: worker,
      image: 'registry.example.com/render/tracer:3.2.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.237}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: encoder, namespace: render, uid: 5cddb167-9aae-4cd7-b8d3-d62489f526ac, creationTimestamp: '2026-11-09T08:31:17Z', generation: 1}
spec: {replicas: 1, serviceName: encoder, selector: {matchLabels: {app: encoder}}, template: {metadata: {labels: {app: encoder}}, spec: {containers: [{name: worker, image: 'registry.example.com/render/encoder:3.2.0',
          resources: {requests: {cpu: '6', memory: 8Gi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: encoder-7j5lsg594v, updateRevision: encoder-7j5lsg594v}
---
apiVersion: v1
kind: Pod
metadata: {name: encoder-0, namespace: render, uid: fe6b3374-0729-4609-b0b0-d557a98e2851, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: encoder, controller-revision-hash: encoder-7j5lsg594v},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: encoder, uid: 5cddb167-9aae-4cd7-b8d3-d62489f526ac, controller: true}]}
spec: {containers: [{name: worker, image: 'registry.example.com/render/encoder:3.2.0', resources: {requests: {cpu: '6', memory: 8Gi}}}], nodeName: general-2}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: worker,
      image: 'registry.example.com/render/encoder:3.2.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.223}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: denoise, namespace: render, uid: 3e666a2c-e7b8-42f0-9b81-22591b97931e, creationTimestamp: '2026-12-30T13:41:10Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: denoise}}, template: {metadata: {
      labels: {app: denoise}}, spec: {containers: [{name: worker, image: 'registry.example.com/render/denoise:3.2.0', resources: {requests: {cpu: '6', memory: 8Gi}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:11:02Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "denoise-qfx7c7lhb2" has
        successfully progressed., lastTransitionTime: '2026-12-30T13:41:10Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: denoise-qfx7c7lhb2, namespace: render, uid: c91d3901-f58a-4641-9dfb-7f01a0373382, creationTimestamp: '2026-12-30T13:41:10Z', labels: {app: denoise, pod-template-hash: qfx7c7lhb2}, annotations: {
    deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: denoise, uid: 3e666a2c-e7b8-42f0-9b81-22591b97931e, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: denoise, pod-template-hash: qfx7c7lhb2}}, template: {metadata: {labels: {app: denoise, pod-template-hash: qfx7c7lhb2}}, spec: {containers: [{name: worker,
          image: 'registry.example.com/render/denoise:3.2.0', resources: {requests: {cpu: '6', memory: 8Gi}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: denoise-qfx7c7lhb2-jt6bd, namespace: render, uid: 630d3c27-a725-41a0-8b43-e94eaa63581a, creationTimestamp: '2026-12-30T14:11:02Z', labels: {app: denoise, pod-template-hash: qfx7c7lhb2},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: denoise-qfx7c7lhb2, uid: c91d3901-f58a-4641-9dfb-7f01a0373382, controller: true}]}
spec: {containers: [{name: worker, image: 'registry.example.com/render/denoise:3.2.0', resources: {requests: {cpu: '6', memory: 8Gi}}}], nodeName: general-3}
status: {phase: Running, startTime: '2026-12-30T14:11:02Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:02Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:02Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:11:02Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:02Z'}], containerStatuses: [{name: worker,
      image: 'registry.example.com/render/denoise:3.2.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:11:02Z'}}}], podIP: 10.244.1.199}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: poolsizer-ggfrr9brdc-28qb8, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "poolsizer"
previous: false
text: |
  I1230 14:08:52.204418 1 loop.go:140] growing pool general from 2 to 3
  I1230 14:19:52.771302 1 loop.go:97] no unschedulable pods
