apiVersion: v1
kind: Namespace
metadata: {name: gpu-system, uid: 195db853-646d-4cc4-84fc-7fe73b4083bc, creationTimestamp: '2026-12-30T13:44:19Z', labels: {kubernetes.io/metadata.name: gpu-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: cpu-1, uid: fdb3a345-7841-486e-a430-7a6d057ea0c4, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: cpu-1, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}], runtimeHandlers: [{name: ''}, {name: runc}]}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-1, uid: 4aec286e-e007-4373-b803-e490f2f59fdf, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux, accelerator: nvidia, feature.node.kubernetes.io/pci-10de.present: 'true',
    feature.node.kubernetes.io/kernel-loadedmodule.nvidia: 'true'}}
spec: {}
status: {capacity: {cpu: '16', memory: 64Gi, pods: '110', nvidia.com/gpu: '1'}, allocatable: {cpu: '16', memory: 64Gi, pods: '110', nvidia.com/gpu: '1'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4',
    architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False',
      reason: KubeletHasNoDiskPressure, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}], runtimeHandlers: [
    {name: ''}, {name: runc}, {name: nvidia}]}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-2, uid: 3bcab126-7cca-4f06-8f54-39a15f0b3aba, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: gpu-2, kubernetes.io/os: linux, accelerator: nvidia, feature.node.kubernetes.io/pci-10de.present: 'true',
    feature.node.kubernetes.io/kernel-loadedmodule.nvidia: 'true'}}
spec: {}
status: {capacity: {cpu: '16', memory: 64Gi, pods: '110', nvidia.com/gpu: '1'}, allocatable: {cpu: '16', memory: 64Gi, pods: '110', nvidia.com/gpu: '1'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4',
    architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False',
      reason: KubeletHasNoDiskPressure, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}], runtimeHandlers: [
    {name: ''}, {name: runc}, {name: nvidia}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: gpu-advertiser, namespace: gpu-system, uid: 6be3e983-f243-4462-bbff-a13f471c8c97, creationTimestamp: '2026-12-30T13:44:19Z', generation: 1}
spec: {selector: {matchLabels: {app: gpu-advertiser}}, template: {metadata: {labels: {app: gpu-advertiser}}, spec: {containers: [{name: plugin, image: 'registry.example.com/gpu/advertiser:0.17.1', env: [
            {name: NVIDIA_VISIBLE_DEVICES, value: all}], volumeMounts: [{name: sockets, mountPath: /var/lib/kubelet/device-plugins}]}], nodeSelector: {accelerator: nvidia}, priorityClassName: system-node-critical,
      volumes: [{name: sockets, hostPath: {path: /var/lib/kubelet/device-plugins}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: gpu-advertiser-kn4gh, namespace: gpu-system, uid: 3bba168b-e1b9-49f5-9df9-6384a94d1894, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: gpu-advertiser, controller-revision-hash: jmmnk8bk87,
    pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: gpu-advertiser, uid: 6be3e983-f243-4462-bbff-a13f471c8c97, controller: true}]}
spec: {containers: [{name: plugin, image: 'registry.example.com/gpu/advertiser:0.17.1', env: [{name: NVIDIA_VISIBLE_DEVICES, value: all}], volumeMounts: [{name: sockets, mountPath: /var/lib/kubelet/device-plugins}]}],
  nodeSelector: {accelerator: nvidia}, priorityClassName: system-node-critical, volumes: [{name: sockets, hostPath: {path: /var/lib/kubelet/device-plugins}}], nodeName: gpu-1}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: plugin,
      image: 'registry.example.com/gpu/advertiser:0.17.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.125}
---
apiVersion: v1
kind: Pod
metadata: {name: gpu-advertiser-d4r7n, namespace: gpu-system, uid: 731062e1-c3fc-429c-a42b-e34bd2b209e9, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: gpu-advertiser, controller-revision-hash: jmmnk8bk87,
    pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: gpu-advertiser, uid: 6be3e983-f243-4462-bbff-a13f471c8c97, controller: true}]}
spec: {containers: [{name: plugin, image: 'registry.example.com/gpu/advertiser:0.17.1', env: [{name: NVIDIA_VISIBLE_DEVICES, value: all}], volumeMounts: [{name: sockets, mountPath: /var/lib/kubelet/device-plugins}]}],
  nodeSelector: {accelerator: nvidia}, priorityClassName: system-node-critical, volumes: [{name: sockets, hostPath: {path: /var/lib/kubelet/device-plugins}}], nodeName: gpu-2}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: plugin,
      image: 'registry.example.com/gpu/advertiser:0.17.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.83}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gpu-advertiser-kn4gh, namespace: gpu-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "plugin"
previous: false
text: |
  I1230 14:08:22.101554 1 main.go:52] opening the GPU management library
  I1230 14:08:22.390112 1 server.go:131] registered nvidia.com/gpu with the kubelet, 1 device
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gpu-advertiser-d4r7n, namespace: gpu-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "plugin"
previous: false
text: |
  I1230 14:08:22.101554 1 main.go:52] opening the GPU management library
  I1230 14:08:22.390112 1 server.go:131] registered nvidia.com/gpu with the kubelet, 1 device
---
apiVersion: v1
kind: Namespace
metadata: {name: notes, uid: cd3548e7-0557-4e82-83e4-a6caa01d6627, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: notes}}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: editor, namespace: notes, uid: 61ce24ca-4d2d-4c2d-8a6b-7c68868a0f91, creationTimestamp: '2026-11-09T08:31:17Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: editor}}, template: {metadata: {
      labels: {app: editor}}, spec: {containers: [{name: web, image: 'registry.example.com/notes/editor:2.3.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "editor-2gzxwslxv9" has
        successfully progressed., lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: editor-2gzxwslxv9, namespace: notes, uid: 04b8b323-14bb-47fd-afca-6c5bccbe6d43, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: editor, pod-template-hash: 2gzxwslxv9}, annotations: {
    deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: editor, uid: 61ce24ca-4d2d-4c2d-8a6b-7c68868a0f91, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: editor, pod-template-hash: 2gzxwslxv9}}, template: {metadata: {labels: {app: editor, pod-template-hash: 2gzxwslxv9}}, spec: {containers: [{name: web,
          image: 'registry.example.com/notes/editor:2.3.1'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: editor-2gzxwslxv9-2mdkf, namespace: notes, uid: 1ac20311-f148-4fd3-a656-45b6e5ff6161, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: editor, pod-template-hash: 2gzxwslxv9}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: editor-2gzxwslxv9, uid: 04b8b323-14bb-47fd-afca-6c5bccbe6d43, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/notes/editor:2.3.1'}], nodeName: cpu-1}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: web,
      image: 'registry.example.com/notes/editor:2.3.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.48}
