apiVersion: v1
kind: Namespace
metadata: {name: moatguard, uid: b560418e-9024-4997-a194-ee4c93c87523, creationTimestamp: '2026-12-30T13:56:00Z', labels: {kubernetes.io/metadata.name: moatguard}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: rke-1, uid: 48d6ee3a-cc63-497d-9e90-75df0e936ff1, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: rke-1, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic,
    osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: rke-1, uid: bbc08e91-f9fd-4d63-8ac8-7265acdf6b05, creationTimestamp: '2026-10-30T14:03:00Z'}
spec: {drivers: [{name: driver.stackbarn.example, nodeID: rke-1}]}
---
apiVersion: v1
kind: Node
metadata: {name: rke-2, uid: 66f38591-562d-4f29-be7c-fd2200d6697f, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: rke-2, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic,
    osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: rke-2, uid: 409a22a5-38c3-48f0-9192-8ce9f6925dbd, creationTimestamp: '2026-10-30T14:03:00Z'}
spec: {drivers: [{name: driver.stackbarn.example, nodeID: rke-2}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.moatguard.v1, namespace: moatguard, uid: a19565b7-3ca5-4947-a6d7-f843c48d9fef, creationTimestamp: '2026-12-30T13:56:00Z', labels: {name: moatguard,
    owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: driver.stackbarn.example, uid: 601fa035-4976-4fe6-9d28-f278ed993f26, creationTimestamp: '2026-10-30T14:03:00Z'}
spec: {attachRequired: true, podInfoOnMount: true}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: stackbarn, uid: ec78e84a-a992-4ef5-ba82-79a749e855ce, creationTimestamp: '2026-10-30T14:03:00Z'}
provisioner: driver.stackbarn.example
reclaimPolicy: Retain
volumeBindingMode: Immediate
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: moatguard-data, namespace: moatguard, uid: da386f9c-73f5-4222-bb0b-f004c488e899, creationTimestamp: '2026-12-30T13:56:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}, storageClassName: stackbarn, volumeName: pvc-da386f9c-73f5-4222-bb0b-f004c488e899}
status: {phase: Bound, accessModes: [ReadWriteMany], capacity: {storage: 5Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-da386f9c-73f5-4222-bb0b-f004c488e899, uid: eb80b8d2-bb2a-4c06-8f5d-ecb06fd679d0, creationTimestamp: '2026-12-30T13:56:00Z'}
spec: {accessModes: [ReadWriteMany], capacity: {storage: 5Gi}, storageClassName: stackbarn, persistentVolumeReclaimPolicy: Retain, claimRef: {kind: PersistentVolumeClaim, name: moatguard-data,
    namespace: moatguard, uid: da386f9c-73f5-4222-bb0b-f004c488e899}, csi: {driver: driver.stackbarn.example, volumeHandle: pvc-da386f9c-73f5-4222-bb0b-f004c488e899, volumeAttributes: {
      share: 'true', numberOfReplicas: '2'}}}
status: {phase: Bound}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: csi-982429a71857a979c75581e4f6436b23fa3e6ce77015d5972899d3e12748793a, uid: 362290ed-d1ea-4350-9355-814325cf3edb, creationTimestamp: '2026-12-30T13:56:00Z'}
spec: {attacher: driver.stackbarn.example, nodeName: rke-1, source: {persistentVolumeName: pvc-da386f9c-73f5-4222-bb0b-f004c488e899}}
status: {attached: true}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: csi-98b8c21bdc8c9fc7caf672fd521ef1f2b5857476d05aaeaa845ef6d7b44cfad1, uid: 00bc9b4a-a317-4010-bfb2-5720f1abde59, creationTimestamp: '2026-12-30T13:56:00Z'}
spec: {attacher: driver.stackbarn.example, nodeName: rke-2, source: {persistentVolumeName: pvc-da386f9c-73f5-4222-bb0b-f004c488e899}}
status: {attached: true}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: moatguard-controller, namespace: moatguard, uid: e651d32c-bddc-4cf8-9c32-072e04f31629, creationTimestamp: '2026-12-30T13:56:00Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: moatguard, helm.sh/chart: moatguard-2.8.3}, annotations: {meta.helm.sh/release-name: moatguard, meta.helm.sh/release-namespace: moatguard,
    deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 2, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: moatguard-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: moatguard-controller}},
    spec: {initContainers: [{name: init, image: 'registry.example.com/moatguard/controller:5.4.1', command: [/usr/local/bin/prepare-certs]}], containers: [{name: controller,
          image: 'registry.example.com/moatguard/controller:5.4.1', ports: [{containerPort: 10443}], volumeMounts: [{name: data, mountPath: /var/moatguard}]}], volumes: [{
          name: data, persistentVolumeClaim: {claimName: moatguard-data}}]}}}
status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, unavailableReplicas: 2, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z',
      reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:06:01Z',
      reason: ProgressDeadlineExceeded, message: ReplicaSet "moatguard-controller-zwwbw6v8hl" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: moatguard-controller-zwwbw6v8hl, namespace: moatguard, uid: aea0288b-f778-4d2d-824a-c4024e6c7108, creationTimestamp: '2026-12-30T13:56:00Z', generation: 1,
  labels: {app.kubernetes.io/name: moatguard-controller, pod-template-hash: zwwbw6v8hl}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: moatguard-controller, uid: e651d32c-bddc-4cf8-9c32-072e04f31629, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 2, selector: {matchLabels: {app.kubernetes.io/name: moatguard-controller, pod-template-hash: zwwbw6v8hl}}, template: {metadata: {labels: {app.kubernetes.io/name: moatguard-controller,
        pod-template-hash: zwwbw6v8hl}}, spec: {initContainers: [{name: init, image: 'registry.example.com/moatguard/controller:5.4.1', command: [/usr/local/bin/prepare-certs]}],
      containers: [{name: controller, image: 'registry.example.com/moatguard/controller:5.4.1', ports: [{containerPort: 10443}], volumeMounts: [{name: data, mountPath: /var/moatguard}]}],
      volumes: [{name: data, persistentVolumeClaim: {claimName: moatguard-data}}]}}}
status: {observedGeneration: 1, replicas: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: moatguard-controller-zwwbw6v8hl-zpr8k, namespace: moatguard, uid: c904972b-af1b-4814-a400-f55f7c2914f9, creationTimestamp: '2026-12-30T13:56:00Z', labels: {
    app.kubernetes.io/name: moatguard-controller, pod-template-hash: zwwbw6v8hl}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: moatguard-controller-zwwbw6v8hl,
      uid: aea0288b-f778-4d2d-824a-c4024e6c7108, controller: true, blockOwnerDeletion: true}]}
spec: {initContainers: [{name: init, image: 'registry.example.com/moatguard/controller:5.4.1', command: [/usr/local/bin/prepare-certs]}], containers: [{name: controller, image: 'registry.example.com/moatguard/controller:5.4.1',
      ports: [{containerPort: 10443}], volumeMounts: [{name: data, mountPath: /var/moatguard}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: moatguard-data}}],
  nodeName: rke-1}
status: {phase: Pending, conditions: [{type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z'}, {type: Initialized, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z',
      reason: ContainersNotInitialized, message: 'containers with incomplete status: [init]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: ContainersNotReady,
      message: 'containers with unready status: [controller]'}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: ContainersNotReady,
      message: 'containers with unready status: [controller]'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:56:00Z',
  containerStatuses: [{name: controller, image: 'registry.example.com/moatguard/controller:5.4.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}],
  initContainerStatuses: [{name: init, image: 'registry.example.com/moatguard/controller:5.4.1', ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: moatguard-controller-zwwbw6v8hl-wk9zc, namespace: moatguard, uid: 71efac5d-be8d-458e-b97c-167136b52db2, creationTimestamp: '2026-12-30T13:56:00Z', labels: {
    app.kubernetes.io/name: moatguard-controller, pod-template-hash: zwwbw6v8hl}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: moatguard-controller-zwwbw6v8hl,
      uid: aea0288b-f778-4d2d-824a-c4024e6c7108, controller: true, blockOwnerDeletion: true}]}
spec: {initContainers: [{name: init, image: 'registry.example.com/moatguard/controller:5.4.1', command: [/usr/local/bin/prepare-certs]}], containers: [{name: controller, image: 'registry.example.com/moatguard/controller:5.4.1',
      ports: [{containerPort: 10443}], volumeMounts: [{name: data, mountPath: /var/moatguard}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: moatguard-data}}],
  nodeName: rke-2}
status: {phase: Pending, conditions: [{type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z'}, {type: Initialized, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z',
      reason: ContainersNotInitialized, message: 'containers with incomplete status: [init]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: ContainersNotReady,
      message: 'containers with unready status: [controller]'}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: ContainersNotReady,
      message: 'containers with unready status: [controller]'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T13:56:00Z',
  containerStatuses: [{name: controller, image: 'registry.example.com/moatguard/controller:5.4.1', ready: false, started: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}],
  initContainerStatuses: [{name: init, image: 'registry.example.com/moatguard/controller:5.4.1', ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: moatguard-controller, namespace: moatguard, uid: 99bea16b-e298-4aca-9238-8401f6940710, creationTimestamp: '2026-12-30T13:56:00Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: moatguard, helm.sh/chart: moatguard-2.8.3}, annotations: {meta.helm.sh/release-name: moatguard, meta.helm.sh/release-namespace: moatguard}}
spec: {type: ClusterIP, clusterIP: 10.96.32.41, selector: {app.kubernetes.io/name: moatguard-controller}, ports: [{name: main, port: 10443, targetPort: 10443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: moatguard-controller-h8wjj, namespace: moatguard, uid: 16ad2bf2-61a9-4c28-8a55-5ed6a57bcb4e, creationTimestamp: '2026-12-30T13:56:00Z', labels: {kubernetes.io/service-name: moatguard-controller},
  ownerReferences: [{apiVersion: v1, kind: Service, name: moatguard-controller, uid: 99bea16b-e298-4aca-9238-8401f6940710, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- {name: main, port: 10443}
endpoints: []
---
apiVersion: v1
kind: Event
metadata: {name: moatguard-controller-zwwbw6v8hl-zpr8k.18866ab6d58dda3f, namespace: moatguard, uid: 26b9518b-e6a7-450b-b013-78fed9e6a082, creationTimestamp: '2026-12-30T13:57:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: moatguard-controller-zwwbw6v8hl-zpr8k, namespace: moatguard, uid: c904972b-af1b-4814-a400-f55f7c2914f9}
type: Normal
reason: SuccessfulAttachVolume
message: 'AttachVolume.Attach succeeded for volume "pvc-da386f9c-73f5-4222-bb0b-f004c488e899" '
count: 1
firstTimestamp: '2026-12-30T13:57:00Z'
lastTimestamp: '2026-12-30T13:57:00Z'
source: {component: attachdetach-controller}
---
apiVersion: v1
kind: Event
metadata: {name: moatguard-controller-zwwbw6v8hl-zpr8k.1886d397e99b81cd, namespace: moatguard, uid: bb8fc5dd-7810-44a4-80e3-901e72d2d889, creationTimestamp: '2026-12-30T13:57:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: moatguard-controller-zwwbw6v8hl-zpr8k, namespace: moatguard, uid: c904972b-af1b-4814-a400-f55f7c2914f9}
type: Warning
reason: FailedMount
message: |
  MountVolume.MountDevice failed for volume "pvc-da386f9c-73f5-4222-bb0b-f004c488e899" : rpc error: code = Internal desc = mount failed: exit status 32
  Mounting command: /usr/local/sbin/hostmount
  Mounting arguments: mount -t nfs -o vers=4.1,noresvport,timeo=600 10.96.77.12:/pvc-da386f9c-73f5-4222-bb0b-f004c488e899 /var/lib/kubelet/plugins/kubernetes.io/csi/driver.stackbarn.example/52bba66db1b42071c80ba7205b94d81de877edaabcc5da146dbbadea98c3122b/globalmount
  Output: mount: /var/lib/kubelet/plugins/kubernetes.io/csi/driver.stackbarn.example/52bba66db1b42071c80ba7205b94d81de877edaabcc5da146dbbadea98c3122b/globalmount: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
count: 19
firstTimestamp: '2026-12-30T13:57:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: moatguard-controller-zwwbw6v8hl-wk9zc.188601f4410b65fa, namespace: moatguard, uid: f1d52fd8-3b73-4691-a9e1-a9ad75b5dbe6, creationTimestamp: '2026-12-30T13:57:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: moatguard-controller-zwwbw6v8hl-wk9zc, namespace: moatguard, uid: 71efac5d-be8d-458e-b97c-167136b52db2}
type: Normal
reason: SuccessfulAttachVolume
message: 'AttachVolume.Attach succeeded for volume "pvc-da386f9c-73f5-4222-bb0b-f004c488e899" '
count: 1
firstTimestamp: '2026-12-30T13:57:00Z'
lastTimestamp: '2026-12-30T13:57:00Z'
source: {component: attachdetach-controller}
---
apiVersion: v1
kind: Event
metadata: {name: moatguard-controller-zwwbw6v8hl-wk9zc.188656839d0f0fb7, namespace: moatguard, uid: 75fdf455-74d0-480f-a766-1ae71a3383a1, creationTimestamp: '2026-12-30T13:57:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: moatguard-controller-zwwbw6v8hl-wk9zc, namespace: moatguard, uid: 71efac5d-be8d-458e-b97c-167136b52db2}
type: Warning
reason: FailedMount
message: |
  MountVolume.MountDevice failed for volume "pvc-da386f9c-73f5-4222-bb0b-f004c488e899" : rpc error: code = Internal desc = mount failed: exit status 32
  Mounting command: /usr/local/sbin/hostmount
  Mounting arguments: mount -t nfs -o vers=4.1,noresvport,timeo=600 10.96.77.12:/pvc-da386f9c-73f5-4222-bb0b-f004c488e899 /var/lib/kubelet/plugins/kubernetes.io/csi/driver.stackbarn.example/52bba66db1b42071c80ba7205b94d81de877edaabcc5da146dbbadea98c3122b/globalmount
  Output: mount: /var/lib/kubelet/plugins/kubernetes.io/csi/driver.stackbarn.example/52bba66db1b42071c80ba7205b94d81de877edaabcc5da146dbbadea98c3122b/globalmount: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
count: 19
firstTimestamp: '2026-12-30T13:57:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: kubelet}
