apiVersion: v1
kind: Namespace
metadata: {name: serving, uid: 31d4d2f6-c430-46af-a259-32ec3bb4ca66, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: serving}}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: quillserve, uid: 2971ef95-987d-42a1-a6b4-b9dd511d064d, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: quillserve}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: cpu-1, uid: fdb3a345-7841-486e-a430-7a6d057ea0c4, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: cpu-1, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-1, uid: 4aec286e-e007-4373-b803-e490f2f59fdf, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux, nvidia.com/gpu.present: 'true'}}
spec: {}
status: {capacity: {cpu: '24', memory: 96Gi, pods: '110', nvidia.com/gpu: '2'}, allocatable: {cpu: '24', memory: 96Gi, pods: '110', nvidia.com/gpu: '2'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4',
    architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False',
      reason: KubeletHasNoDiskPressure, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: modelservers.quillserve.example.com, uid: f7ba802b-8385-49af-bc25-beb1d14729ec, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: quillserve.example.com, scope: Namespaced, names: {kind: ModelServer, plural: modelservers}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quillserve-controller, namespace: quillserve, uid: f37b8c01-f6ef-47df-b422-306c9ace3d2b, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: quillserve},
  annotations: {meta.helm.sh/release-name: quillserve, meta.helm.sh/release-namespace: quillserve, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: quillserve-controller}}, template: {
    metadata: {labels: {app: quillserve-controller}}, spec: {containers: [{name: manager, image: 'registry.example.com/quillserve/controller:0.5.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T13:39:41Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "quillserve-controller-m5g5tfn4sx"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:39:41Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: quillserve-controller-m5g5tfn4sx, namespace: quillserve, uid: 9e16e915-f1ea-4cca-9099-c6a37ac14bab, creationTimestamp: '2026-12-30T13:39:41Z', labels: {app: quillserve-controller, pod-template-hash: m5g5tfn4sx},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: quillserve-controller, uid: f37b8c01-f6ef-47df-b422-306c9ace3d2b, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: quillserve-controller, pod-template-hash: m5g5tfn4sx}}, template: {metadata: {labels: {app: quillserve-controller, pod-template-hash: m5g5tfn4sx}},
    spec: {containers: [{name: manager, image: 'registry.example.com/quillserve/controller:0.5.0'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: quillserve-controller-m5g5tfn4sx-5dzmb, namespace: quillserve, uid: 30a82f14-efd9-445c-a802-4c127ff7a800, creationTimestamp: '2026-12-30T13:39:41Z', labels: {app: quillserve-controller,
    pod-template-hash: m5g5tfn4sx}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: quillserve-controller-m5g5tfn4sx, uid: 9e16e915-f1ea-4cca-9099-c6a37ac14bab, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/quillserve/controller:0.5.0'}], nodeName: cpu-1}
status: {phase: Running, startTime: '2026-12-30T13:39:41Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:39:41Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:39:41Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:39:41Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:39:41Z'}], containerStatuses: [{name: manager,
      image: 'registry.example.com/quillserve/controller:0.5.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:39:41Z'}}}], podIP: 10.244.1.112}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.quillserve.v2, namespace: quillserve, uid: 00a5853b-0af0-4cba-b8e0-4ca13d9b6095, creationTimestamp: '2026-12-30T13:39:41Z', labels: {owner: helm, name: quillserve, status: deployed,
    version: '2'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQTRWVFRXL2JNQXo5SzRLQm9aZjZNMnVCK3R6RERqdXR5dzZiaDRHeFdWdUlUR21TWXRRbzh0OUhPVW1WZHRtcWswUlNqNCtQNUhOQ01HSlNpK1QzVGlybDBFNllYSXZGNmd5MEYxd1RXaWMxc2FQaWw2Ukh6ZGZuUklIenZ6bzBTcy9ZaFY5VlVkMm1aWld1aXEvbHFsN2QxUi9MNytHLzgrQjNMa1M4UkYrSHUydXROUDZBbkt4TmI2RkQwZXJSS1BTWTdEbW1IY0Q2SmRtSUhqcndzRHd1VnhCcEprVjJreFhCQmtaK2krYXBTdllCZGdTU2orZ0NjcEttYVVNeHJCWmdqTXVuc3FHdHBLNFc5d3ZsRWNrM2RDSlJOeVJFSUZHTFNDRnROWG1ybFVKN2NpOTZuc2NFaDRJTktyZEFpSkFzMis0MmFJbExkcG5VT1hPREhydDBNOWZpRTZyeFgzR1NXRmI2R3g2SU5Pdk5wWnh5Qk5iWndGQ1pHM0tMQ3NGaCtwYjlPNkVYS3hHaWV4SG5EVHVMa3p6SWVWVmROZVFNdGdzYnl4OWtDNjRXWlhnYXEzdUx6dDBqZEVvU1BpQ0wyTEgzdGlpQzMza0xIdnY1V0ltZkRaUDR3aHBMNnRlR1czSGtZYzlOeDJDdUJwNGVkcmJuTDlYTmh6UGptbUFDeVgxUTBlVzQyTlpyZTlJTWZEdDhQdS9VMG9QLzlOc2p6MjNNL21wVXdsR3Z3ZDZEWTBZbnpjSUpUbUNCYkVSSWp4TjRHQmdiZ2VVSW9XYUx2V1Q5NWd5ZklLeFV4cHVWeDN4NXpGY3Y2OUpRV0poQjYyMVkxUjgvOTM4QU9OeGRXeW9FQUFBPQ==}
---
apiVersion: quillserve.example.com/v1
kind: ModelServer
metadata: {name: chat-large, namespace: serving, uid: 9f6787fe-38fb-476c-9a39-173c41bb5b0d, creationTimestamp: '2026-12-02T10:12:44Z', generation: 1}
spec: {model: 'https://models.example.com/chat-large.bin', replicas: 1, gpus: 2}
status: {observedGeneration: 1, phase: Ready, readyReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: chat-large, namespace: serving, uid: e2a365f5-aab7-4678-aa2b-265411004456, creationTimestamp: '2026-12-02T10:12:44Z', ownerReferences: [{apiVersion: quillserve.example.com/v1, kind: ModelServer,
      name: chat-large, uid: 9f6787fe-38fb-476c-9a39-173c41bb5b0d, controller: true}], annotations: {deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: chat-large}}, template: {metadata: {
      labels: {app: chat-large}}, spec: {containers: [{name: server, image: 'registry.example.com/quillserve/runtime:0.5.0', resources: {requests: {cpu: '2', memory: 16Gi, nvidia.com/gpu: '2'},
            limits: {nvidia.com/gpu: '2'}}, readinessProbe: {httpGet: {path: /health, port: 8080}}}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum
        availability., lastTransitionTime: '2026-12-02T10:12:44Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "chat-large-sqz5lv8wpb" has timed
        out progressing., lastTransitionTime: '2026-12-30T13:50:06Z'}], readyReplicas: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: chat-large-sqz5lv8wpb, namespace: serving, uid: 2fb1e50d-4173-42ad-bdc8-1cceb10ad49b, creationTimestamp: '2026-12-30T13:40:05Z', labels: {app: chat-large, pod-template-hash: sqz5lv8wpb},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: chat-large, uid: e2a365f5-aab7-4678-aa2b-265411004456, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: chat-large, pod-template-hash: sqz5lv8wpb}}, template: {metadata: {labels: {app: chat-large, pod-template-hash: sqz5lv8wpb}}, spec: {containers: [{
          name: server, image: 'registry.example.com/quillserve/runtime:0.5.0', resources: {requests: {cpu: '2', memory: 16Gi, nvidia.com/gpu: '2'}, limits: {nvidia.com/gpu: '2'}}, readinessProbe: {
            httpGet: {path: /health, port: 8080}}}]}}}
status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: chat-large-sqz5lv8wpb-tqdrl, namespace: serving, uid: a0e0758d-3284-4e11-af73-fb877324c3e1, creationTimestamp: '2026-12-30T13:40:05Z', labels: {app: chat-large, pod-template-hash: sqz5lv8wpb},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: chat-large-sqz5lv8wpb, uid: 2fb1e50d-4173-42ad-bdc8-1cceb10ad49b, controller: true}]}
spec: {containers: [{name: server, image: 'registry.example.com/quillserve/runtime:0.5.0', resources: {requests: {cpu: '2', memory: 16Gi, nvidia.com/gpu: '2'}, limits: {nvidia.com/gpu: '2'}}, readinessProbe: {
        httpGet: {path: /health, port: 8080}}}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/2 nodes are available: 2 Insufficient nvidia.com/gpu. preemption: 0/2 nodes are available:
        1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-12-30T13:40:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: chat-large-j7dsvp6rc6, namespace: serving, uid: 8ba8d5cd-3b04-4b64-88ec-ff58ac9922e6, creationTimestamp: '2026-12-02T10:12:44Z', labels: {app: chat-large, pod-template-hash: j7dsvp6rc6},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: chat-large, uid: e2a365f5-aab7-4678-aa2b-265411004456, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: chat-large, pod-template-hash: j7dsvp6rc6}}, template: {metadata: {labels: {app: chat-large, pod-template-hash: j7dsvp6rc6}}, spec: {containers: [{
          name: server, image: 'registry.example.com/quillserve/runtime:0.4.7', resources: {requests: {cpu: '2', memory: 16Gi, nvidia.com/gpu: '2'}, limits: {nvidia.com/gpu: '2'}}, readinessProbe: {
            httpGet: {path: /health, port: 8080}}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: chat-large-j7dsvp6rc6-p7zsn, namespace: serving, uid: 7905722a-9868-4060-aaf3-dcb6cfbbbc6e, creationTimestamp: '2026-12-02T10:12:44Z', labels: {app: chat-large, pod-template-hash: j7dsvp6rc6},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: chat-large-j7dsvp6rc6, uid: 8ba8d5cd-3b04-4b64-88ec-ff58ac9922e6, controller: true}]}
spec: {containers: [{name: server, image: 'registry.example.com/quillserve/runtime:0.4.7', resources: {requests: {cpu: '2', memory: 16Gi, nvidia.com/gpu: '2'}, limits: {nvidia.com/gpu: '2'}}, readinessProbe: {
        httpGet: {path: /health, port: 8080}}}], nodeName: gpu-1}
status: {phase: Running, startTime: '2026-12-02T10:12:44Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-02T10:12:44Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-02T10:12:44Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-02T10:12:44Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-02T10:12:44Z'}], containerStatuses: [{name: server,
      image: 'registry.example.com/quillserve/runtime:0.4.7', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-02T10:12:44Z'}}}], podIP: 10.244.1.113}
---
apiVersion: v1
kind: Event
metadata: {name: chat-large.1885fe1286daaad0, namespace: serving, uid: 06c97be1-16c2-49a3-adc2-03a2f1e033d1, creationTimestamp: '2026-12-30T13:40:05Z'}
involvedObject: {apiVersion: apps/v1, kind: Deployment, name: chat-large, namespace: serving, uid: e2a365f5-aab7-4678-aa2b-265411004456}
type: "Normal"
reason: "ScalingReplicaSet"
message: "Scaled up replica set chat-large-sqz5lv8wpb from 0 to 1"
count: 1
firstTimestamp: "2026-12-30T13:40:05Z"
lastTimestamp: "2026-12-30T13:40:05Z"
source: {component: deployment-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: quillserve-controller-m5g5tfn4sx-5dzmb, namespace: quillserve, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "manager"
previous: false
text: |
  2026-12-30T13:40:05Z INFO updated deployment {"modelserver": "serving/chat-large"}
---
apiVersion: v1
kind: Event
metadata: {name: chat-large-sqz5lv8wpb-tqdrl.1885fc2ed38de439, namespace: serving, uid: 984a1d98-b678-4fa6-8445-789b45e0dfa6, creationTimestamp: '2026-12-30T13:40:05Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: chat-large-sqz5lv8wpb-tqdrl, namespace: serving, uid: a0e0758d-3284-4e11-af73-fb877324c3e1}
type: "Warning"
reason: "FailedScheduling"
message: "0/2 nodes are available: 2 Insufficient nvidia.com/gpu. preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling."
count: 9
firstTimestamp: "2026-12-30T13:40:05Z"
lastTimestamp: "2026-12-30T14:18:42Z"
source: {component: default-scheduler}
