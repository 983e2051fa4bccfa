apiVersion: v1
kind: Namespace
metadata: {name: tensorgate, uid: 59cfee55-b853-48e6-9a08-84d0da0b6e1c, creationTimestamp: '2026-12-30T13:47:00Z', labels: {kubernetes.io/metadata.name: tensorgate}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: render, uid: bf537a54-e69e-474a-95ac-9182219b4f9d, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: render}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: cpu-1, uid: 0558cdcb-b6ce-48f5-a88d-49881e5d0b49, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: cpu-1, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64, node.kubernetes.io/instance-type: c8.standard}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: 7900m, memory: 32068Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic,
    osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-1, uid: 4b847fed-bb33-449d-9df7-454b7f3cf722, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64, node.kubernetes.io/instance-type: g32.dual, tensorgate.example/gpu.present: 'true'}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '32', memory: 128Gi, pods: '110', tensorgate.example/gpu: '2'}, allocatable: {cpu: 31900m, memory: 130372Mi,
    pods: '110', tensorgate.example/gpu: '2'}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory},
    {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4',
    kernelVersion: 6.8.0-88-generic, osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-2, uid: 83acbb11-44ab-4063-ba3c-7b3f2e2d8433, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: gpu-2, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64, node.kubernetes.io/instance-type: g32.dual, tensorgate.example/gpu.present: 'true'}}
spec: {podCIDR: 10.244.3.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.13}], capacity: {cpu: '32', memory: 128Gi, pods: '110', tensorgate.example/gpu: '2'}, allocatable: {cpu: 31900m, memory: 130372Mi,
    pods: '110', tensorgate.example/gpu: '2'}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory},
    {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:33Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4',
    kernelVersion: 6.8.0-88-generic, osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tensorgate.v1, namespace: tensorgate, uid: 2ae3aba1-9559-4338-b021-f24a6802aafe, creationTimestamp: '2026-12-30T13:47:00Z', labels: {name: tensorgate,
    owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: tensorgate, uid: ae4c38de-7edd-4fe0-ad4f-108b07217e60, creationTimestamp: '2026-10-30T14:03:00Z'}
handler: tensorgate
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: tensorgate-device-plugin, namespace: tensorgate, uid: 0b73a560-4e3c-4917-9b4e-23a50a17b8dc, creationTimestamp: '2026-12-30T13:47:00Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tensorgate, helm.sh/chart: tensorgate-0.15.0}, annotations: {meta.helm.sh/release-name: tensorgate, meta.helm.sh/release-namespace: tensorgate}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: tensorgate-device-plugin}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}},
  template: {metadata: {labels: {app.kubernetes.io/name: tensorgate-device-plugin}}, spec: {runtimeClassName: tensorgate, priorityClassName: system-node-critical, affinity: {
        nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: feature.node.kubernetes.io/pci-1f3c.present, operator: In,
                    values: ['true']}]}, {matchExpressions: [{key: tensorgate.example/gpu.present, operator: In, values: ['true']}]}]}}}, tolerations: [{key: tensorgate.example/gpu,
          operator: Exists, effect: NoSchedule}], containers: [{name: plugin, image: 'registry.example.com/tensorgate/device-plugin:v0.15.0', volumeMounts: [{name: plugins,
              mountPath: /var/lib/kubelet/device-plugins}]}], volumes: [{name: plugins, hostPath: {path: /var/lib/kubelet/device-plugins, type: ''}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: tensorgate-device-plugin-xpl45, namespace: tensorgate, uid: 13119596-0177-4bf3-a793-0f9c359e503d, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: tensorgate-device-plugin,
    controller-revision-hash: fbmns6j5lg, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: tensorgate-device-plugin, uid: 0b73a560-4e3c-4917-9b4e-23a50a17b8dc,
      controller: true, blockOwnerDeletion: true}]}
spec: {runtimeClassName: tensorgate, priorityClassName: system-node-critical, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
          {matchFields: [{key: metadata.name, operator: In, values: [gpu-1]}]}]}}}, tolerations: [{key: tensorgate.example/gpu, operator: Exists, effect: NoSchedule}], containers: [
    {name: plugin, image: 'registry.example.com/tensorgate/device-plugin:v0.15.0', volumeMounts: [{name: plugins, mountPath: /var/lib/kubelet/device-plugins}]}], volumes: [
    {name: plugins, hostPath: {path: /var/lib/kubelet/device-plugins, type: ''}}], nodeName: gpu-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T14:15:00Z', containerStatuses: [{name: plugin, image: 'registry.example.com/tensorgate/device-plugin:v0.15.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:09Z'}}}], podIP: 10.244.2.10}
---
apiVersion: v1
kind: Pod
metadata: {name: tensorgate-device-plugin-h9k5c, namespace: tensorgate, uid: b970b734-d7ae-4787-afe1-c5b10516db42, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: tensorgate-device-plugin,
    controller-revision-hash: fbmns6j5lg, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: tensorgate-device-plugin, uid: 0b73a560-4e3c-4917-9b4e-23a50a17b8dc,
      controller: true, blockOwnerDeletion: true}]}
spec: {runtimeClassName: tensorgate, priorityClassName: system-node-critical, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
          {matchFields: [{key: metadata.name, operator: In, values: [gpu-2]}]}]}}}, tolerations: [{key: tensorgate.example/gpu, operator: Exists, effect: NoSchedule}], containers: [
    {name: plugin, image: 'registry.example.com/tensorgate/device-plugin:v0.15.0', volumeMounts: [{name: plugins, mountPath: /var/lib/kubelet/device-plugins}]}], volumes: [
    {name: plugins, hostPath: {path: /var/lib/kubelet/device-plugins, type: ''}}], nodeName: gpu-2}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}], hostIP: 10.20.0.13, startTime: '2026-12-30T14:15:00Z', containerStatuses: [{name: plugin, image: 'registry.example.com/tensorgate/device-plugin:v0.15.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:09Z'}}}], podIP: 10.244.3.108}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: tensorgate-sharing-daemon, namespace: tensorgate, uid: df3512aa-bb16-4255-987d-f96d7d87da37, creationTimestamp: '2026-12-30T13:47:00Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tensorgate, helm.sh/chart: tensorgate-0.15.0}, annotations: {meta.helm.sh/release-name: tensorgate, meta.helm.sh/release-namespace: tensorgate}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: tensorgate-sharing-daemon}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}},
  template: {metadata: {labels: {app.kubernetes.io/name: tensorgate-sharing-daemon}}, spec: {runtimeClassName: tensorgate, nodeSelector: {tensorgate.example/sharing.enabled: 'true'},
      containers: [{name: daemon, image: 'registry.example.com/tensorgate/device-plugin:v0.15.0', command: [sharing-daemon]}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 0, currentNumberScheduled: 0, numberMisscheduled: 0, numberReady: 0}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tensorgate-device-plugin-xpl45, namespace: tensorgate, creationTimestamp: '2026-12-30T14:20:00Z'}
container: plugin
previous: false
text: |
  I1230 14:15:10.637900       1 main.go:71] found 2 devices
  I1230 14:15:11.466575       1 server.go:140] registered tensorgate.example/gpu with the kubelet
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: frame-upscaler, namespace: render, uid: cb685e0c-56b9-471d-96de-728d945ffa89, creationTimestamp: '2026-12-30T13:52:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: frame-upscaler}}, template: {metadata: {labels: {app.kubernetes.io/name: frame-upscaler}},
    spec: {runtimeClassName: tensorgate, containers: [{name: app, image: 'registry.example.com/render/upscaler:1.8.0', resources: {limits: {tensorgate.example/gpu: '1'}, requests: {
              cpu: '2', tensorgate.example/gpu: '1'}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z', reason: NewReplicaSetAvailable,
      message: ReplicaSet "frame-upscaler-6kpmfh6j2t" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: frame-upscaler-6kpmfh6j2t, namespace: render, uid: 36eb5e31-5725-441b-aa19-49a03dbeb364, creationTimestamp: '2026-12-30T13:52:00Z', generation: 1, labels: {
    app.kubernetes.io/name: frame-upscaler, pod-template-hash: 6kpmfh6j2t}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: frame-upscaler, uid: cb685e0c-56b9-471d-96de-728d945ffa89, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: frame-upscaler, pod-template-hash: 6kpmfh6j2t}}, template: {metadata: {labels: {app.kubernetes.io/name: frame-upscaler,
        pod-template-hash: 6kpmfh6j2t}}, spec: {runtimeClassName: tensorgate, containers: [{name: app, image: 'registry.example.com/render/upscaler:1.8.0', resources: {limits: {
              tensorgate.example/gpu: '1'}, requests: {cpu: '2', tensorgate.example/gpu: '1'}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: frame-upscaler-6kpmfh6j2t-x5bdn, namespace: render, uid: cafd3ddd-02b4-4d56-80ef-9b8d7da491f0, creationTimestamp: '2026-12-30T13:52:00Z', labels: {app.kubernetes.io/name: frame-upscaler,
    pod-template-hash: 6kpmfh6j2t}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: frame-upscaler-6kpmfh6j2t, uid: 36eb5e31-5725-441b-aa19-49a03dbeb364, controller: true,
      blockOwnerDeletion: true}]}
spec: {runtimeClassName: tensorgate, containers: [{name: app, image: 'registry.example.com/render/upscaler:1.8.0', resources: {limits: {tensorgate.example/gpu: '1'}, requests: {
          cpu: '2', tensorgate.example/gpu: '1'}}}], nodeName: gpu-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:52:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:52:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T13:52:00Z', containerStatuses: [{name: app, image: 'registry.example.com/render/upscaler:1.8.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:09Z'}}}], podIP: 10.244.2.63}
