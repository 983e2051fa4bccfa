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
      storageclasses, csinodes, csidrivers, csistoragecapacities], verbs: [get, list, watch]}]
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
metadata: {name: sh.helm.release.v1.poolsizer.v2, namespace: kube-system, uid: 1afeb3f0-3481-4b52-9e3f-1880b7e27503, creationTimestamp: '2026-12-30T13:18:26Z', labels: {owner: helm, name: poolsizer, status: deployed,
    version: '2'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQStWVzNXL2JOaEQvVndnQmc0R2hVbXlsRFFJQmU5aFdvSHNZaHFGWjlyQzVLTTdVUmVKQ2tRUkphWFdLL08rNzA0ZWxPSGJXWVcrYlhueTg3N3NmNzh6UGlZRUdrMElremxvZDFBUDY1SlhvbWNHQjdDWDM3UTdUc0E4Ukc1WjE2SU95aGlRNW5aUzVzMFIrVGpTRStMRkVwKzBlU3piTDEvbFZ1c25UeS9Vdm04dGljMTNrVjcreGZZZ1EyOEFhQisxWFRBZnBsWXVENStUV1ZSNUtGTkkyVG1QRTVKRjBaQTArOXNFYWpGQkNoUDV3c29JNXkrUjFsbWRyNW9GVHY4N3NMazhlMldzRFJ0MWhZTWRKbXFaYk02c1Z3dTlBWnRERzJucjFBSnhkZG44ZE1tVXZ1czNXM0N0VEZ1SjczVkp2L0h1cmNXdW16SXF0RVlJeks4UWhMMlpwMktFT3ZWUUljQzdqN25wREpmWmVLUm1vc0V4MyswTDhnTG81cDZjTXRkSElZKzlnakkxOW1sTUl6aWVyeVZNVzZndVBHaUZnZWlLdkZ6VDdpMUNJeFRYWUd0OXE1QkFwNWFiZWVkdTZJV0FxVml2KzlSaHM2eVZPWEdNSjRJRjB0aHlwZ0w1VGN1SWZRazE2akFGRk03R3p1bTNPc2FVRzFZd3lhYzJkcWhwdzR4azdVdXRwdWc2N0taY0s0MEJvOGpOUWYwS1U5ZWpESTBRYzZOYVZQZjI4U2tKa2pMR2JUWjNWU3U1UGxiLzZldlhsV1R5UEpxMzFwVExMKzNjcVNnL1orWEsvckxJUXJhY3IrRUtZVVlNYUg4S0VpZ3hxQVRHZFNxOTRCQS9ueVFnSVlSVVYvZ05VL3UxUWZrY01aYXIvejJ4U3plL3hyZzh5b2Z0QzAxanR4Q0k3MGFIUTd2NUFHWWU1SDB4dWhoSCtWa3JibW5pbXIrY1NmUVlzVDlVQ3c3ZjkvME9EN1BqdnNEc1g0eitES2h1VWg0WWNKZWV4VTBNTFZ6bHRtdUJRRnNQb09scEpFQXF4NGFQenRxSnBEbThSU3EwTTNpQnR6SktrVitzMXkwUDB0QldxL1ZoSjNEdktncTRENlZhMzQ4WmdnVit5Um1VcUJ6N2R0TDRpay96TlZ3dm1yWUVPRk1HZ1oxR2dhaVd0aEtsblBPay9Mb0hxSVRqcUdQWEI2VG5pa3l2Qm4zN3E0SlFMaWp6MWhqOHFQd0kxd3M5V3FUaUpGWCtxQWE3T1kwVXJ5dTh6L0FUOE9zbm9rWEp4VUorcG90dGtsNit6elNJZlh5M1RTMFdhc3ZZM20rS3FxSkRTQUQxTE5TMVFRMkQ5N08wT0YxWkMxREc2ZHhpZjhBaGNpSFVoTG1vRUhldUhJNW4xc1JEWDYrczNFejg4R2R5Zmprdm01MUp0N1QyLzAzNy84UGdYb0RJRHpDY0tBQUE9}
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
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not
        have minimum availability., lastTransitionTime: '2026-12-30T13:41:10Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "denoise-qfx7c7lhb2"
        has timed out progressing., lastTransitionTime: '2026-12-30T13:51:11Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: denoise-qfx7c7lhb2, namespace: render, uid: c91d3901-f58a-4641-9dfb-7f01a0373382, creationTimestamp: '2026-12-30T13:41:10Z', labels: {app: denoise, pod-template-hash: qfx7c7lhb2}, annotations: {
    deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: denoise, uid: 3e666a2c-e7b8-42f0-9b81-22591b97931e, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: denoise, pod-template-hash: qfx7c7lhb2}}, template: {metadata: {labels: {app: denoise, pod-template-hash: qfx7c7lhb2}}, spec: {containers: [{name: worker,
          image: 'registry.example.com/render/denoise:3.2.0', resources: {requests: {cpu: '6', memory: 8Gi}}}]}}}
status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: denoise-qfx7c7lhb2-kvdp6, namespace: render, uid: 565dcab9-1da2-4ec4-9cd7-05a0eec24531, creationTimestamp: '2026-12-30T13:41:10Z', labels: {app: denoise, pod-template-hash: qfx7c7lhb2},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: denoise-qfx7c7lhb2, uid: c91d3901-f58a-4641-9dfb-7f01a0373382, controller: true}]}
spec: {containers: [{name: worker, image: 'registry.example.com/render/denoise:3.2.0', resources: {requests: {cpu: '6', memory: 8Gi}}}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes are available: 2 No preemption
        victims found for incoming pod.', lastTransitionTime: '2026-12-30T13:41:10Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: denoise-qfx7c7lhb2-kvdp6.1885f579286c709a, namespace: render, uid: 2b7d2f7c-6a6e-4875-a3fc-8cbbabe7c29e, creationTimestamp: '2026-12-30T13:41:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: denoise-qfx7c7lhb2-kvdp6, namespace: render, uid: 565dcab9-1da2-4ec4-9cd7-05a0eec24531}
type: "Warning"
reason: "FailedScheduling"
message: "0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes are available: 2 No preemption victims found for incoming pod."
count: 8
firstTimestamp: "2026-12-30T13:41:10Z"
lastTimestamp: "2026-12-30T14:18:42Z"
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: poolsizer-ggfrr9brdc-28qb8, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "poolsizer"
previous: false
text: |
  I1230 14:17:58.310442 1 reflector.go:404] "Listing and watching" type="*v1.VolumeAttachment"
  E1230 14:17:58.310497 1 reflector.go:205] "Failed to watch" err="failed to list *v1.VolumeAttachment: volumeattachments.storage.k8s.io is forbidden: User \"system:serviceaccount:kube-system:poolsizer\" cannot list resource \"volumeattachments\" in API group \"storage.k8s.io\" at the cluster scope"
  I1230 14:18:44.902115 1 reflector.go:404] "Listing and watching" type="*v1.VolumeAttachment"
  E1230 14:18:44.902197 1 reflector.go:205] "Failed to watch" err="failed to list *v1.VolumeAttachment: volumeattachments.storage.k8s.io is forbidden: User \"system:serviceaccount:kube-system:poolsizer\" cannot list resource \"volumeattachments\" in API group \"storage.k8s.io\" at the cluster scope"
  I1230 14:19:37.118530 1 reflector.go:404] "Listing and watching" type="*v1.VolumeAttachment"
  E1230 14:19:37.118597 1 reflector.go:205] "Failed to watch" err="failed to list *v1.VolumeAttachment: volumeattachments.storage.k8s.io is forbidden: User \"system:serviceaccount:kube-system:poolsizer\" cannot list resource \"volumeattachments\" in API group \"storage.k8s.io\" at the cluster scope"
