apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-12-30T13:34:00Z', labels: {kubernetes.io/metadata.name: slicewise}, name: slicewise, uid: 75b2f7d4-09e0-44a3-ba27-ca108848b84c}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: research}, name: research, uid: 5e8b44e2-b7f1-45ea-8196-17187e0f7643}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: c09c9115-cb37-47cb-8ccc-cc28cd769371}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {accel-share: 'on', feature.node.kubernetes.io/pci-0302.present: 'true', kubernetes.io/arch: amd64, kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux, node.kubernetes.io/instance-type: gpu-2x24g},
  name: gpu-1, uid: 4cbf2bd2-ca70-43ea-b061-3d8070d2687c}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110', slicewise.example.com/vgpu: '16'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110', slicewise.example.com/vgpu: '16'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory, status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure,
      status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {
    architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTkxVzNXL1RNQkQvVjZ4SXFDODRhVHMyb1VoN1lnOGdnWVFvNHdHS2tPdmNFcXVPYmRsT1dEWHRmK2VjTEY5dFVka1lMK1FoaXUvejk3czduM0lYS1ZaQ2xKTElTY0hocDNBUXZTU04wQm5HRHpVMVdDZTBRdmtDVDBMZGFQeThpeVJ6L2tjR1J1b2RaTUZwT1Y5ZTBNV1NuczAvTDg3U3MxZnBmUDQxK0djZ3diY200ZWc4ODVVTHA5NjVNWExjQ3VQYlJORTdoV1pTRXE1TEU3eWplN1RoQmJPK3lWMkNaeG56ckRrY3BUT0FqcGJ4ZVR3UE1tYkVsMEZjTDZQN0VMVmtTdHlBQzRFalN1bGFEV1lwWWNhNHBGNnMxVmFvTENWWERFcXRWdURYcW9PUXJoVWhUQ21OdE5ERk5XZENnam91UUpheEt4S0xGV0FPYUVDYWtoN25DY3VtRzN2bWttMUFkamtRWEx5dE5tQVZWc2pGUWljaWxFM3h3eVNIcGtpYjVaRFJ6UzRsYnpGN3NOdkRSek9vOFpNYVdlVkNkUWFIc0p3QjNrQnlpSjU3YmJzYU1NK0w5MlBFeDRDY1RPb0JaNEI1R0ZXMkwzeDQ1RFREazNJZzlvNUVlTGhXbmdtRlU5Q0xLR0UySDJlaGhGSUxUbGVXdC8yNjdPUEhjTXZDM01ZNHZrbWRtMnJxMWRnNWFzQlN6bXgyK1hwUWl4S2JraElMdVhEZTdpYUIrdkREVjlyTTl1RGU4anpDcm1FSXZMTEM3OTRnT2JqMUl5cUVHQ3RxSVFFSElpWGVWakRvYWkyckVqN29TdmtwK3pLSVBqSmZwQ1NwbVUyazJDU2g2bmhka3drQ04wNzAwQW5OdCtCN2hkSVpyS2F6MC9TUmM1RFU0YTFIbDVsV3MwN1ZZaHIzcHRDdXhUSWg5VGh3QjlBcWczTUdLMi94bmU4ZVFsc3RwVkQ1ZGFQcjA1WHNkbFhaMExyNVNIU3RXTTBFenFkRXhhSlYrSjNCdzZkeGxMVTZ1WGVhVFZtQ09yMTRzdDUwN3c1WXBOMEdueTFtLzlHU2NyeUFySkpnLzJCQkdhdHp2TFB1Q2xpRzljZWh3NXVldVpSY3pKdStXU3llNE13OWRPdFo5dGtFbjN2Y01DM1BYL3h1bkhyVjBZSDZKMXR6d3VSSkc3T0xzTGNQdTdoN2EvUnZkKzJ6TE5NUjZmQVBVV2k5RFQ4djM3N2Yvd0xWekdTTlNRa0FBQT09}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:34:00Z', labels: {name: slicewise, owner: helm, status: deployed, version: '1'}, name: sh.helm.release.v1.slicewise.v1, namespace: slicewise, uid: 75196dd0-e919-4d55-bcaa-2378eb842dfe}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {annotations: {meta.helm.sh/release-name: slicewise, meta.helm.sh/release-namespace: slicewise}, creationTimestamp: '2026-12-30T13:34:00Z', generation: 1, labels: {app.kubernetes.io/instance: slicewise, app.kubernetes.io/managed-by: Helm},
  name: slicewise-device-plugin, namespace: slicewise, uid: ea25bb6f-f490-4957-b002-dc2c5c9b53de}
spec: {selector: {matchLabels: {app.kubernetes.io/name: slicewise-device-plugin}}, template: {metadata: {labels: {app.kubernetes.io/name: slicewise-device-plugin}}, spec: {containers: [{args: [--resource-name=slicewise.example.com/vgpu,
            --slices-per-card=8], image: 'registry.example.com/slicewise/slicewise:2.5.0', name: device-plugin, securityContext: {privileged: true}, volumeMounts: [{mountPath: /var/lib/kubelet/device-plugins, name: sockets}]}], nodeSelector: {
        accel-share: 'on'}, volumes: [{hostPath: {path: /var/lib/kubelet/device-plugins}, name: sockets}]}}, updateStrategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}, type: RollingUpdate}}
status: {currentNumberScheduled: 1, desiredNumberScheduled: 1, numberAvailable: 1, numberMisscheduled: 0, numberReady: 1, observedGeneration: 1, updatedNumberScheduled: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: slicewise, meta.helm.sh/release-namespace: slicewise}, creationTimestamp: '2026-12-30T13:34:00Z', generation: 1, labels: {app.kubernetes.io/instance: slicewise,
    app.kubernetes.io/managed-by: Helm}, name: slicewise-scheduler, namespace: slicewise, uid: 276cd893-26e5-4ec7-8e64-c3ac2dafd096}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: slicewise-scheduler}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {
        app.kubernetes.io/name: slicewise-scheduler}}, spec: {containers: [{args: [schedule, --scheduler-name=slicewise, --resource-name=slicewise.example.com/vgpu], image: 'registry.example.com/slicewise/slicewise:2.5.0', name: scheduler}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-12-30T13:34:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-12-30T13:34:40Z',
      message: ReplicaSet "slicewise-scheduler-6w9hlssswt" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-12-30T13:34:00Z', generation: 1, labels: {app.kubernetes.io/name: slicewise-scheduler, pod-template-hash: 6w9hlssswt}, name: slicewise-scheduler-6w9hlssswt,
  namespace: slicewise, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: slicewise-scheduler, uid: 276cd893-26e5-4ec7-8e64-c3ac2dafd096}], uid: 9c7a1782-7161-4b2a-a5a2-a7a43c50183c}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: slicewise-scheduler, pod-template-hash: 6w9hlssswt}}, template: {metadata: {labels: {app.kubernetes.io/name: slicewise-scheduler, pod-template-hash: 6w9hlssswt}},
    spec: {containers: [{args: [schedule, --scheduler-name=slicewise, --resource-name=slicewise.example.com/vgpu], image: 'registry.example.com/slicewise/slicewise:2.5.0', name: scheduler}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:34:00Z', labels: {app.kubernetes.io/name: slicewise-scheduler, pod-template-hash: 6w9hlssswt}, name: slicewise-scheduler-6w9hlssswt-42mxp, namespace: slicewise, ownerReferences: [{apiVersion: apps/v1,
      blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: slicewise-scheduler-6w9hlssswt, uid: 9c7a1782-7161-4b2a-a5a2-a7a43c50183c}], uid: 05b0bacd-0b2a-4400-98f6-4a14e7bc5a90}
spec: {containers: [{args: [schedule, --scheduler-name=slicewise, --resource-name=slicewise.example.com/vgpu], image: 'registry.example.com/slicewise/slicewise:2.5.0', name: scheduler}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:34:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T13:34:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T13:34:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/slicewise/slicewise:2.5.0', name: scheduler, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:34:12Z'}}}], phase: Running, podIP: 10.42.4.62,
  startTime: '2026-12-30T13:34:00Z'}
---
apiVersion: v1
kind: Service
metadata: {annotations: {meta.helm.sh/release-name: slicewise, meta.helm.sh/release-namespace: slicewise}, creationTimestamp: '2026-12-30T13:34:00Z', labels: {app.kubernetes.io/instance: slicewise, app.kubernetes.io/managed-by: Helm},
  name: slicewise-scheduler, namespace: slicewise, uid: 14da71d8-e87e-446b-89d2-76f15af69817}
spec: {clusterIP: 10.43.229.187, ports: [{name: main, port: 9395, protocol: TCP, targetPort: 9395}], selector: {app.kubernetes.io/name: slicewise-scheduler}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.4.62], conditions: {ready: true}, targetRef: {kind: Pod, name: slicewise-scheduler-6w9hlssswt-42mxp, namespace: slicewise, uid: 05b0bacd-0b2a-4400-98f6-4a14e7bc5a90}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-12-30T13:34:00Z', labels: {kubernetes.io/service-name: slicewise-scheduler}, name: slicewise-scheduler-r65qd, namespace: slicewise, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true,
      kind: Service, name: slicewise-scheduler, uid: 14da71d8-e87e-446b-89d2-76f15af69817}], uid: 628a75f3-841e-40e9-8592-874d03a77c59}
ports: [{name: main, port: 9395}]
---
apiVersion: batch/v1
kind: Job
metadata: {creationTimestamp: '2026-12-30T13:47:00Z', name: embed-batch, namespace: research, uid: 75678be7-ffbf-4a5a-b501-13cb5e18efd2}
spec: {backoffLimit: 6, completions: 1, parallelism: 1, selector: {matchLabels: {batch.kubernetes.io/controller-uid: 75678be7-ffbf-4a5a-b501-13cb5e18efd2}}, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: 75678be7-ffbf-4a5a-b501-13cb5e18efd2,
        batch.kubernetes.io/job-name: embed-batch}}, spec: {containers: [{image: 'registry.example.com/research/embed:1.3', name: main, resources: {limits: {slicewise.example.com/vgpu: '1'}, requests: {slicewise.example.com/vgpu: '1'}}}],
      restartPolicy: Never, schedulerName: slicewise}}}
status: {active: 1, ready: 1, startTime: '2026-12-30T13:47:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:47:00Z', labels: {batch.kubernetes.io/controller-uid: 75678be7-ffbf-4a5a-b501-13cb5e18efd2, batch.kubernetes.io/job-name: embed-batch}, name: embed-batch-gjlh5, namespace: research, ownerReferences: [
    {apiVersion: batch/v1, blockOwnerDeletion: true, controller: true, kind: Job, name: embed-batch, uid: 75678be7-ffbf-4a5a-b501-13cb5e18efd2}], uid: 365fc37c-8a90-4208-9902-f6987149345a}
spec: {containers: [{image: 'registry.example.com/research/embed:1.3', name: main, resources: {limits: {slicewise.example.com/vgpu: '1'}, requests: {slicewise.example.com/vgpu: '1'}}}], nodeName: gpu-1, restartPolicy: Never, schedulerName: slicewise}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:16:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:16:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:16:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/research/embed:1.3', name: main, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:12Z'}}}], phase: Running, podIP: 10.42.8.99, startTime: '2026-12-30T14:16:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: slicewise-device-plugin, controller-revision-hash: 8scg4j9vgg}, name: slicewise-device-plugin-67tt7, namespace: slicewise, ownerReferences: [{apiVersion: apps/v1,
      blockOwnerDeletion: true, controller: true, kind: DaemonSet, name: slicewise-device-plugin, uid: ea25bb6f-f490-4957-b002-dc2c5c9b53de}], uid: 0680aa6f-8cb2-42c2-9ebd-1a6626083c60}
spec: {containers: [{args: [--resource-name=slicewise.example.com/vgpu, --slices-per-card=8], image: 'registry.example.com/slicewise/slicewise:2.5.0', name: device-plugin, securityContext: {privileged: true}, volumeMounts: [{mountPath: /var/lib/kubelet/device-plugins,
          name: sockets}]}], nodeName: gpu-1, nodeSelector: {accel-share: 'on'}, volumes: [{hostPath: {path: /var/lib/kubelet/device-plugins}, name: sockets}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:14:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:14:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:14:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/slicewise/slicewise:2.5.0', name: device-plugin, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:12Z'}}}], phase: Running, podIP: 10.42.8.130,
  startTime: '2026-12-30T14:14:00Z'}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: intranet}, name: intranet, uid: e3377aae-5bbd-44b7-8bfe-572b78643973}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: handbook, namespace: intranet, uid: ee39e9d9-3f9d-4a56-9f6b-83a33a7c581e}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}},
    spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "handbook-2f78t6d6f2" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: handbook, pod-template-hash: 2f78t6d6f2}, name: handbook-2f78t6d6f2, namespace: intranet,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: handbook, uid: ee39e9d9-3f9d-4a56-9f6b-83a33a7c581e}], uid: 25f69103-31b4-4ff1-baad-6982ccd9ba0e}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: 2f78t6d6f2}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook, pod-template-hash: 2f78t6d6f2}}, spec: {containers: [{
          image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: 2f78t6d6f2}, name: handbook-2f78t6d6f2-mfhvz, namespace: intranet, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: handbook-2f78t6d6f2, uid: 25f69103-31b4-4ff1-baad-6982ccd9ba0e}], uid: c5aee54a-12e8-4c0e-9670-82ee5dd71acc}
spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.4.182, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: handbook, namespace: intranet, uid: 573b40a7-601e-43a3-93d3-3af9b81cbd74}
spec: {clusterIP: 10.43.228.37, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: handbook}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.4.182], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-2f78t6d6f2-mfhvz, namespace: intranet, uid: c5aee54a-12e8-4c0e-9670-82ee5dd71acc}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: handbook}, name: handbook-qlt46, namespace: intranet, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: handbook, uid: 573b40a7-601e-43a3-93d3-3af9b81cbd74}], uid: e0d4e361-ef16-4dfd-b579-08ee79424cb8}
ports: [{name: main, port: 8080}]
