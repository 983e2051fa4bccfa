apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: quartz-gpu}, name: quartz-gpu, uid: bb688b16-5009-4778-adca-62a4d06a53de}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: research}, name: research, uid: 28d82929-0ab3-4ad5-ace3-0e93cb1daac3}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 3a5d34d9-10d0-4137-959e-63618f172870}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux, quartz.example.com/gpu: 'true'}, name: gpu-1, uid: 188c3e7e-a0d7-4607-bf1b-7f499f2331a3}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-12-30T13:36:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-12-30T13:36:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-12-30T13:36:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: gpu.quartz.example.com, uid: 08d390dd-22be-4e90-a7ee-6413cfe41ff6}
spec: {selectors: [{cel: {expression: device.driver == 'gpu.quartz.example.com'}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {annotations: {meta.helm.sh/release-name: quartz-gpu, meta.helm.sh/release-namespace: quartz-gpu}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 2, labels: {app.kubernetes.io/instance: quartz-gpu, app.kubernetes.io/managed-by: Helm},
  name: quartz-driver, namespace: quartz-gpu, uid: e3dcf0b4-a2c5-46c1-8233-a3c678607b3c}
spec: {selector: {matchLabels: {app.kubernetes.io/name: quartz-driver}}, template: {metadata: {labels: {app.kubernetes.io/name: quartz-driver}}, spec: {containers: [{image: 'registry.example.com/quartz/driver:41.2', name: driver, securityContext: {
            privileged: true}, volumeMounts: [{mountPath: /driver, mountPropagation: Bidirectional, name: driver-root}]}], hostPID: true, initContainers: [{env: [{name: EVICT_GPU_PODS, value: 'true'}, {name: EVICT_TIMEOUT, value: 300s}],
          image: 'registry.example.com/quartz/driver-prep:0.9.2', name: prepare}], nodeSelector: {quartz.example.com/gpu: 'true'}, volumes: [{hostPath: {path: /run/quartz/driver}, name: driver-root}]}}, updateStrategy: {rollingUpdate: {
      maxSurge: 0, maxUnavailable: 1}, type: RollingUpdate}}
status: {currentNumberScheduled: 1, desiredNumberScheduled: 1, numberAvailable: 1, numberMisscheduled: 0, numberReady: 1, observedGeneration: 2, updatedNumberScheduled: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T14:10:00Z', labels: {app.kubernetes.io/name: quartz-driver, controller-revision-hash: rl9h5lthzc}, name: quartz-driver-wglsg, namespace: quartz-gpu, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: DaemonSet, name: quartz-driver, uid: e3dcf0b4-a2c5-46c1-8233-a3c678607b3c}], uid: dbdc1ca8-0bd9-4661-a066-a9e837fe55c4}
spec: {containers: [{image: 'registry.example.com/quartz/driver:41.2', name: driver, securityContext: {privileged: true}, volumeMounts: [{mountPath: /driver, mountPropagation: Bidirectional, name: driver-root}]}], hostPID: true, initContainers: [
    {env: [{name: EVICT_GPU_PODS, value: 'true'}, {name: EVICT_TIMEOUT, value: 300s}], image: 'registry.example.com/quartz/driver-prep:0.9.2', name: prepare}], nodeName: gpu-1, nodeSelector: {quartz.example.com/gpu: 'true'}, volumes: [
    {hostPath: {path: /run/quartz/driver}, name: driver-root}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:10:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:10:11Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:10:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/quartz/driver:41.2', name: driver, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:10:12Z'}}}], initContainerStatuses: [{image: 'registry.example.com/quartz/driver-prep:0.9.2',
      name: prepare, ready: true, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: '2026-12-30T14:10:10Z', reason: Completed, startedAt: '2026-12-30T14:10:03Z'}}}], phase: Running, podIP: 10.42.9.225, startTime: '2026-12-30T14:10:00Z'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {annotations: {meta.helm.sh/release-name: quartz-gpu, meta.helm.sh/release-namespace: quartz-gpu}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/instance: quartz-gpu, app.kubernetes.io/managed-by: Helm},
  name: quartz-dra-plugin, namespace: quartz-gpu, uid: 3741f9cb-938c-4b38-8e8f-080934d19ad8}
spec: {selector: {matchLabels: {app.kubernetes.io/name: quartz-dra-plugin}}, template: {metadata: {labels: {app.kubernetes.io/name: quartz-dra-plugin}}, spec: {containers: [{image: 'registry.example.com/quartz/dra:1.2.0', name: plugin,
          securityContext: {privileged: true}, volumeMounts: [{mountPath: /var/lib/kubelet/plugins, name: plugins}, {mountPath: /var/lib/kubelet/plugins_registry, name: registry}, {mountPath: /driver, mountPropagation: HostToContainer,
              name: driver-root}]}], initContainers: [{image: 'registry.example.com/quartz/dra:1.2.0', name: await-driver, volumeMounts: [{mountPath: /driver, mountPropagation: HostToContainer, name: driver-root}]}], nodeSelector: {
        quartz.example.com/gpu: 'true'}, volumes: [{hostPath: {path: /var/lib/kubelet/plugins}, name: plugins}, {hostPath: {path: /var/lib/kubelet/plugins_registry}, name: registry}, {hostPath: {path: /run/quartz/driver}, name: driver-root}]}},
  updateStrategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}, type: RollingUpdate}}
status: {currentNumberScheduled: 1, desiredNumberScheduled: 1, numberAvailable: 1, numberMisscheduled: 0, numberReady: 1, observedGeneration: 1, updatedNumberScheduled: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T14:12:00Z', labels: {app.kubernetes.io/name: quartz-dra-plugin, controller-revision-hash: jqndzmr45c}, name: quartz-dra-plugin-5dkg9, namespace: quartz-gpu, ownerReferences: [{apiVersion: apps/v1,
      blockOwnerDeletion: true, controller: true, kind: DaemonSet, name: quartz-dra-plugin, uid: 3741f9cb-938c-4b38-8e8f-080934d19ad8}], uid: f5620b39-84b7-4b13-a72f-c662697fe1dc}
spec: {containers: [{image: 'registry.example.com/quartz/dra:1.2.0', name: plugin, securityContext: {privileged: true}, volumeMounts: [{mountPath: /var/lib/kubelet/plugins, name: plugins}, {mountPath: /var/lib/kubelet/plugins_registry,
          name: registry}, {mountPath: /driver, mountPropagation: HostToContainer, name: driver-root}]}], initContainers: [{image: 'registry.example.com/quartz/dra:1.2.0', name: await-driver, volumeMounts: [{mountPath: /driver, mountPropagation: HostToContainer,
          name: driver-root}]}], nodeName: gpu-1, nodeSelector: {quartz.example.com/gpu: 'true'}, volumes: [{hostPath: {path: /var/lib/kubelet/plugins}, name: plugins}, {hostPath: {path: /var/lib/kubelet/plugins_registry}, name: registry},
    {hostPath: {path: /run/quartz/driver}, name: driver-root}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:12:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:12:11Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:12:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/quartz/dra:1.2.0', name: plugin, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:12:12Z'}}}], initContainerStatuses: [{image: 'registry.example.com/quartz/dra:1.2.0',
      name: await-driver, ready: true, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: '2026-12-30T14:12:10Z', reason: Completed, startedAt: '2026-12-30T14:12:03Z'}}}], phase: Running, podIP: 10.42.9.235, startTime: '2026-12-30T14:12:00Z'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {creationTimestamp: '2026-12-28T14:00:00Z', generation: 1, name: finetune, namespace: research, uid: c9329cb4-26e7-4296-99a3-316c2f1beb22}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: finetune}}, serviceName: finetune, template: {metadata: {labels: {app.kubernetes.io/name: finetune}}, spec: {containers: [{image: 'registry.example.com/research/finetune:2026.12',
          name: trainer, resources: {claims: [{name: gpu}]}}], resourceClaims: [{name: gpu, resourceClaimName: finetune-gpu}], terminationGracePeriodSeconds: 30}}}
status: {availableReplicas: 1, currentReplicas: 1, currentRevision: finetune-bzd5vsgf6w, observedGeneration: 1, readyReplicas: 1, replicas: 1, updateRevision: finetune-bzd5vsgf6w, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: finetune, controller-revision-hash: finetune-bzd5vsgf6w}, name: finetune-0, namespace: research, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: StatefulSet, name: finetune, uid: c9329cb4-26e7-4296-99a3-316c2f1beb22}], uid: 43978856-93ae-4640-af5c-91114ba4a040}
spec: {containers: [{image: 'registry.example.com/research/finetune:2026.12', name: trainer, resources: {claims: [{name: gpu}]}}], nodeName: gpu-1, resourceClaims: [{name: gpu, resourceClaimName: finetune-gpu}], terminationGracePeriodSeconds: 30}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:14:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:14:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:14:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/research/finetune:2026.12', name: trainer, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:12Z'}}}], phase: Running, podIP: 10.42.9.199,
  startTime: '2026-12-30T14:14:00Z'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {creationTimestamp: '2026-12-28T14:00:00Z', finalizers: [resource.kubernetes.io/delete-protection], name: finetune-gpu, namespace: research, uid: d2a23f48-c5e0-4296-8a4c-cf25969ede18}
spec: {devices: {requests: [{exactly: {allocationMode: ExactCount, count: 1, deviceClassName: gpu.quartz.example.com}, name: gpu}]}}
status: {allocation: {devices: {results: [{device: gpu-0, driver: gpu.quartz.example.com, pool: gpu-1, request: gpu}]}, nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [gpu-1]}]}]}}, reservedFor: [
    {name: finetune-0, resource: pods, uid: 43978856-93ae-4640-af5c-91114ba4a040}]}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-12-28T14:00:00Z', name: finetune, namespace: research, uid: d75cdcab-f377-4f8a-afef-9bb5b6454ecf}
spec: {clusterIP: None, ports: [{name: main, port: 29500, protocol: TCP, targetPort: 29500}], selector: {app.kubernetes.io/name: finetune}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.9.199], conditions: {ready: true}, targetRef: {kind: Pod, name: finetune-0, namespace: research, uid: 43978856-93ae-4640-af5c-91114ba4a040}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-12-28T14:00:00Z', labels: {kubernetes.io/service-name: finetune}, name: finetune-qjf6n, namespace: research, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: finetune, uid: d75cdcab-f377-4f8a-afef-9bb5b6454ecf}], uid: 2008773b-91b2-41a9-aa74-26432b3378cd}
ports: [{name: main, port: 29500}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {creationTimestamp: '2026-12-30T14:13:00Z', name: gpu-1-gpu.quartz.example.com-qvl6r, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Node, name: gpu-1, uid: 188c3e7e-a0d7-4607-bf1b-7f499f2331a3}],
  uid: 735af4bc-2a56-4373-98bd-f327a9c0e365}
spec: {devices: [{name: gpu-0}], driver: gpu.quartz.example.com, nodeName: gpu-1, pool: {generation: 1, name: gpu-1, resourceSliceCount: 1}}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: intranet}, name: intranet, uid: b54a2372-ac5b-45a8-bdd0-263ad18633e1}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: handbook, namespace: intranet, uid: ade25e05-f196-4cdf-b1de-dfabce8b569f}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}},
    spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "handbook-qc7cgvqfsl" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: handbook, pod-template-hash: qc7cgvqfsl}, name: handbook-qc7cgvqfsl, namespace: intranet,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: handbook, uid: ade25e05-f196-4cdf-b1de-dfabce8b569f}], uid: 001f9a01-32c8-422a-9a6c-5f17c01b1add}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: qc7cgvqfsl}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook, pod-template-hash: qc7cgvqfsl}}, spec: {containers: [{
          image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: qc7cgvqfsl}, name: handbook-qc7cgvqfsl-8nh8d, namespace: intranet, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: handbook-qc7cgvqfsl, uid: 001f9a01-32c8-422a-9a6c-5f17c01b1add}], uid: f4c1409e-d753-4fe7-9a42-5c6db25b0275}
spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.6.7, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: handbook, namespace: intranet, uid: 21235b8e-0b81-4943-af9c-da4ed0b97adf}
spec: {clusterIP: 10.43.71.231, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: handbook}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.7], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-qc7cgvqfsl-8nh8d, namespace: intranet, uid: f4c1409e-d753-4fe7-9a42-5c6db25b0275}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: handbook}, name: handbook-wrdxm, namespace: intranet, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: handbook, uid: 21235b8e-0b81-4943-af9c-da4ed0b97adf}], uid: 218d9a17-c3cd-46be-8277-2efe813f1aab}
ports: [{name: main, port: 8080}]
