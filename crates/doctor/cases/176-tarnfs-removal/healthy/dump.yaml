apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 9be3563b-c90b-42f1-9911-cd5bacbcd757, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: tarnfs-system, uid: 5432feef-d0e1-4e02-840b-cce61edc9f30, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: tarnfs-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: csi.tarnfs.example.com, uid: cfe2d7f7-9f66-4c6c-a244-e3ba5d8bd5ba, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {attachRequired: false, podInfoOnMount: true}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: tarnfs-keep, uid: 7f8ba685-4bee-4fcc-bda7-2c78b2ae165d, creationTimestamp: '2026-10-12T09:14:00Z'}
provisioner: csi.tarnfs.example.com
reclaimPolicy: Retain
volumeBindingMode: Immediate
parameters: {csi.storage.k8s.io/provisioner-secret-name: tarnfs-credentials, csi.storage.k8s.io/provisioner-secret-namespace: '${pvc.namespace}', csi.storage.k8s.io/node-publish-secret-name: tarnfs-credentials, csi.storage.k8s.io/node-publish-secret-namespace: '${pvc.namespace}',
  protectSecret: 'true'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tarnfs-controller, namespace: tarnfs-system, uid: f2ed8f90-f44c-4ae5-894d-072972fd536b, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: tarnfs-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: tarnfs-controller}},
    spec: {containers: [{name: controller, image: 'registry.example.com/tarnfs/csi:0.21.0', args: [--provisioner, --leader-election, --v=4]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "tarnfs-controller-d4944f65c8" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tarnfs-controller-d4944f65c8, namespace: tarnfs-system, uid: aff9da79-2742-440e-bb5d-bd34a2c312c1, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: tarnfs-controller, pod-template-hash: d4944f65c8},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tarnfs-controller, uid: f2ed8f90-f44c-4ae5-894d-072972fd536b, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tarnfs-controller, pod-template-hash: d4944f65c8}}, template: {metadata: {labels: {app.kubernetes.io/name: tarnfs-controller, pod-template-hash: d4944f65c8}}, spec: {containers: [{name: controller,
          image: 'registry.example.com/tarnfs/csi:0.21.0', args: [--provisioner, --leader-election, --v=4]}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tarnfs-controller-d4944f65c8-pjkt9, namespace: tarnfs-system, uid: 30035599-20a0-4471-a0d6-384315c3c136, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: tarnfs-controller, pod-template-hash: d4944f65c8}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: tarnfs-controller-d4944f65c8, uid: aff9da79-2742-440e-bb5d-bd34a2c312c1, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/tarnfs/csi:0.21.0', args: [--provisioner, --leader-election, --v=4]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/tarnfs/csi:0.21.0', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.82}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-1ca1d95e-f425-4b54-83e9-6abebce57c04, uid: 326d3d3e-9c59-47a3-ac72-d86e722fab3c, creationTimestamp: '2026-11-03T11:20:00Z', finalizers: [kubernetes.io/pv-protection], annotations: {pv.kubernetes.io/provisioned-by: csi.tarnfs.example.com}}
spec: {capacity: {storage: 200Gi}, accessModes: [ReadWriteMany], storageClassName: tarnfs-keep, persistentVolumeReclaimPolicy: Retain, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: uploads, namespace: media, uid: 1ca1d95e-f425-4b54-83e9-6abebce57c04},
  csi: {driver: csi.tarnfs.example.com, volumeHandle: pvc-1ca1d95e-f425-4b54-83e9-6abebce57c04, volumeAttributes: {protectSecret: 'true', subPath: media-uploads}, nodePublishSecretRef: {name: tarnfs-credentials, namespace: media}}}
status: {phase: Released, lastPhaseTransitionTime: '2026-12-30T13:28:38Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tarnfs-controller-d4944f65c8-pjkt9, namespace: tarnfs-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  I1103 11:20:00.214 1 provision.go:88] creating volume for claim media/uploads
  I1103 11:20:00.391 1 provision.go:141] added finalizer tarnfs.example.com/volume-in-use to secret media/tarnfs-credentials
  I1103 11:20:00.440 1 provision.go:160] volume pvc-1ca1d95e-f425-4b54-83e9-6abebce57c04 is ready
  W1229 03:12:47.005 1 reflector.go:492] watch of *v1.StorageClass ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
  I1230 13:28:38.702 1 volumes.go:57] volume pvc-1ca1d95e-f425-4b54-83e9-6abebce57c04 changed phase to Released
  I1230 13:28:38.702 1 volumes.go:73] no delete call is due for pvc-1ca1d95e-f425-4b54-83e9-6abebce57c04
  I1230 14:13:38.915 1 volumes.go:73] no delete call is due for pvc-1ca1d95e-f425-4b54-83e9-6abebce57c04
---
apiVersion: v1
kind: Namespace
metadata: {name: web, uid: 14ad73bb-013e-42db-a547-766ab15eb5bf, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: web}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: web, uid: 78c81236-732a-40de-a056-2077b7388d6d, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: storefront}}, template: {metadata: {labels: {app.kubernetes.io/name: storefront}},
    spec: {containers: [{name: web, image: 'registry.example.com/web/storefront:5.1.3'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "storefront-6cc85866b6" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: storefront-6cc85866b6, namespace: web, uid: d528f701-f5e7-4448-a383-1a9c661a7654, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: storefront, uid: 78c81236-732a-40de-a056-2077b7388d6d, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}}, template: {metadata: {labels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}}, spec: {containers: [{name: web, image: 'registry.example.com/web/storefront:5.1.3'}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: storefront-6cc85866b6-b5wcp, namespace: web, uid: 55f1070a-3d87-40e9-a4f7-060d54361060, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: storefront-6cc85866b6, uid: d528f701-f5e7-4448-a383-1a9c661a7654, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/web/storefront:5.1.3'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: web, image: 'registry.example.com/web/storefront:5.1.3', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.83}
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: web, uid: d26c5ebc-c804-4b22-96d4-3e23a43d7609, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.88.14, selector: {app.kubernetes.io/name: storefront}, ports: [{name: main, port: 8080, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: storefront-2g9zx, namespace: web, uid: 79e8c82f-01d6-4a18-9862-5bf3e205f366, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: storefront}, ownerReferences: [{apiVersion: v1, kind: Service, name: storefront,
      uid: d26c5ebc-c804-4b22-96d4-3e23a43d7609, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.83], conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: storefront-6cc85866b6-b5wcp, namespace: web, uid: 55f1070a-3d87-40e9-a4f7-060d54361060}}]
ports: [{name: main, port: 8080, protocol: TCP}]
