apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 9e76642f-c456-4bdd-a7c8-24b8ab9f42b0, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: media, uid: 857868b0-cd6c-49e4-aded-b4d9a94974f9, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: media}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: a7d2d41c-7ddf-47a2-ae21-d03f6eebf079, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux,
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
metadata: {name: worker-1, uid: 39cd1c84-6e9a-438d-9b46-db2ca1b0c31c, creationTimestamp: '2026-10-30T14:03:00Z'}
spec: {drivers: [{name: fs.shelfmount.example, nodeID: worker-1}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, uid: aa876149-c79c-4a04-9e13-9f11b967dd68, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux,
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
metadata: {name: worker-2, uid: 6052e980-31de-4d66-8472-7ba7222fb4c4, creationTimestamp: '2026-10-30T14:03:00Z'}
spec: {drivers: [{name: fs.shelfmount.example, nodeID: worker-2}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shelfmount.v1, namespace: kube-system, uid: e53f0cc6-3b43-4061-acc8-109a12e4624b, creationTimestamp: '2026-10-30T15:33:00Z', labels: {name: shelfmount,
    owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.shelfmount.v2, namespace: kube-system, uid: 1b44f95c-421c-4306-9e5b-dfb349728c3c, creationTimestamp: '2026-12-30T13:28:00Z', labels: {name: shelfmount,
    owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.cloud.example, uid: 127489f2-e3a3-4257-ac30-85727765b969, creationTimestamp: '2026-10-30T14:03:00Z'}
spec: {attachRequired: true, podInfoOnMount: false, volumeLifecycleModes: [Persistent]}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: fs.shelfmount.example, uid: 7ab51ec7-c5fe-4f42-8007-03aee50e875e, creationTimestamp: '2026-12-30T14:13:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shelfmount,
    helm.sh/chart: shelfmount-1.1.0}, annotations: {meta.helm.sh/release-name: shelfmount, meta.helm.sh/release-namespace: kube-system}}
spec: {attachRequired: false, podInfoOnMount: false, volumeLifecycleModes: [Persistent]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: shelfmount-node, namespace: kube-system, uid: da4f1620-b52d-4b17-864a-3b32832d8f5e, creationTimestamp: '2026-10-30T15:33:00Z', generation: 2, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: shelfmount, helm.sh/chart: shelfmount-1.1.0}, annotations: {meta.helm.sh/release-name: shelfmount, meta.helm.sh/release-namespace: kube-system}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: shelfmount-node}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {
    metadata: {labels: {app.kubernetes.io/name: shelfmount-node}}, spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: plugin, image: 'registry.example.com/shelfmount/driver:v1.1.0',
          args: ['--endpoint=unix:/csi/csi.sock'], securityContext: {privileged: true}, volumeMounts: [{name: kubelet, mountPath: /var/lib/kubelet}, {name: plugin, mountPath: /csi}]},
        {name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.14.0', args: [--csi-address=/csi/csi.sock, --kubelet-registration-path=/var/lib/kubelet/plugins/fs.shelfmount.example/csi.sock],
          volumeMounts: [{name: plugin, mountPath: /csi}, {name: registration, mountPath: /registration}]}], volumes: [{name: kubelet, hostPath: {path: /var/lib/kubelet, type: Directory}},
        {name: plugin, hostPath: {path: /var/lib/kubelet/plugins/fs.shelfmount.example/, type: DirectoryOrCreate}}, {name: registration, hostPath: {path: /var/lib/kubelet/plugins_registry/,
            type: Directory}}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: shelfmount-node-65ztp, namespace: kube-system, uid: 925c7151-a727-4656-9cc6-21f1fbf46994, creationTimestamp: '2026-12-30T13:28:00Z', labels: {app.kubernetes.io/name: shelfmount-node,
    controller-revision-hash: q4gkgm26xx, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shelfmount-node, uid: da4f1620-b52d-4b17-864a-3b32832d8f5e,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: plugin, image: 'registry.example.com/shelfmount/driver:v1.1.0', args: ['--endpoint=unix:/csi/csi.sock'],
      securityContext: {privileged: true}, volumeMounts: [{name: kubelet, mountPath: /var/lib/kubelet}, {name: plugin, mountPath: /csi}]}, {name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.14.0',
      args: [--csi-address=/csi/csi.sock, --kubelet-registration-path=/var/lib/kubelet/plugins/fs.shelfmount.example/csi.sock], volumeMounts: [{name: plugin, mountPath: /csi},
        {name: registration, mountPath: /registration}]}], volumes: [{name: kubelet, hostPath: {path: /var/lib/kubelet, type: Directory}}, {name: plugin, hostPath: {path: /var/lib/kubelet/plugins/fs.shelfmount.example/,
        type: DirectoryOrCreate}}, {name: registration, hostPath: {path: /var/lib/kubelet/plugins_registry/, type: Directory}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-1]}]}]}}}, nodeName: worker-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:28:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:28:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:28:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:28:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:28:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:28:00Z', containerStatuses: [{name: plugin, image: 'registry.example.com/shelfmount/driver:v1.1.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:28:09Z'}}}, {name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.14.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:28:09Z'}}}], podIP: 10.20.0.11}
---
apiVersion: v1
kind: Pod
metadata: {name: shelfmount-node-spxmc, namespace: kube-system, uid: f46a04e5-22b8-44eb-b274-32bacf7b425e, creationTimestamp: '2026-12-30T13:29:00Z', labels: {app.kubernetes.io/name: shelfmount-node,
    controller-revision-hash: q4gkgm26xx, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: shelfmount-node, uid: da4f1620-b52d-4b17-864a-3b32832d8f5e,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: plugin, image: 'registry.example.com/shelfmount/driver:v1.1.0', args: ['--endpoint=unix:/csi/csi.sock'],
      securityContext: {privileged: true}, volumeMounts: [{name: kubelet, mountPath: /var/lib/kubelet}, {name: plugin, mountPath: /csi}]}, {name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.14.0',
      args: [--csi-address=/csi/csi.sock, --kubelet-registration-path=/var/lib/kubelet/plugins/fs.shelfmount.example/csi.sock], volumeMounts: [{name: plugin, mountPath: /csi},
        {name: registration, mountPath: /registration}]}], volumes: [{name: kubelet, hostPath: {path: /var/lib/kubelet, type: Directory}}, {name: plugin, hostPath: {path: /var/lib/kubelet/plugins/fs.shelfmount.example/,
        type: DirectoryOrCreate}}, {name: registration, hostPath: {path: /var/lib/kubelet/plugins_registry/, type: Directory}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-2]}]}]}}}, nodeName: worker-2}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:29:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:29:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:29:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:29:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:29:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T13:29:00Z', containerStatuses: [{name: plugin, image: 'registry.example.com/shelfmount/driver:v1.1.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:29:09Z'}}}, {name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.14.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:29:09Z'}}}], podIP: 10.20.0.12}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: shelfmount-node-spxmc, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: plugin
previous: false
text: |
  I1230 13:29:10.612529       1 driver.go:88] shelfmount v1.1.0, node service only
  I1230 13:29:10.612529       1 driver.go:121] serving on /csi/csi.sock
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: shelfmount-node-spxmc, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: registrar
previous: false
text: |
  I1230 13:29:10.612529       1 main.go:150] "Version" version="v2.14.0"
  I1230 13:29:11.000457       1 main.go:108] "Received NotifyRegistrationStatus call" status="&RegistrationStatus{PluginRegistered:true,Error:,}"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads, namespace: media, uid: e3817ff5-6d91-4846-b168-3fc8d1205933, creationTimestamp: '2026-10-30T17:23:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}, storageClassName: '', volumeName: pvc-e3817ff5-6d91-4846-b168-3fc8d1205933}
status: {phase: Bound, accessModes: [ReadWriteMany], capacity: {storage: 5Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-e3817ff5-6d91-4846-b168-3fc8d1205933, uid: 3cfba27f-ea19-4655-b15c-9992b032c6ad, creationTimestamp: '2026-10-30T17:23:00Z'}
spec: {accessModes: [ReadWriteMany], capacity: {storage: 5Gi}, storageClassName: '', persistentVolumeReclaimPolicy: Retain, claimRef: {kind: PersistentVolumeClaim, name: uploads,
    namespace: media, uid: e3817ff5-6d91-4846-b168-3fc8d1205933}, csi: {driver: fs.shelfmount.example, volumeHandle: share-4c1e97ab, volumeAttributes: {encryptInTransit: 'true'}}}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: media-library, namespace: media, uid: 79d52cc1-6451-4106-813a-d5f292b01f43, creationTimestamp: '2026-12-30T13:42:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: media-library}}, template: {metadata: {labels: {app.kubernetes.io/name: media-library}},
    spec: {containers: [{name: app, image: 'registry.example.com/media/library:5.2.0', volumeMounts: [{name: uploads, mountPath: /srv/uploads}]}], volumes: [{name: uploads,
          persistentVolumeClaim: {claimName: uploads}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z', reason: NewReplicaSetAvailable,
      message: ReplicaSet "media-library-4f5k8tvmx2" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: media-library-4f5k8tvmx2, namespace: media, uid: 1cb8f978-8e45-4860-86b7-9956d0941b39, creationTimestamp: '2026-12-30T13:42:00Z', generation: 1, labels: {
    app.kubernetes.io/name: media-library, pod-template-hash: 4f5k8tvmx2}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: media-library, uid: 79d52cc1-6451-4106-813a-d5f292b01f43, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: media-library, pod-template-hash: 4f5k8tvmx2}}, template: {metadata: {labels: {app.kubernetes.io/name: media-library,
        pod-template-hash: 4f5k8tvmx2}}, spec: {containers: [{name: app, image: 'registry.example.com/media/library:5.2.0', volumeMounts: [{name: uploads, mountPath: /srv/uploads}]}],
      volumes: [{name: uploads, persistentVolumeClaim: {claimName: uploads}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: media-library-4f5k8tvmx2-6mgf4, namespace: media, uid: 34afcf51-c02f-4aa7-89b8-4e2feb79535c, creationTimestamp: '2026-12-30T13:42:00Z', labels: {app.kubernetes.io/name: media-library,
    pod-template-hash: 4f5k8tvmx2}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: media-library-4f5k8tvmx2, uid: 1cb8f978-8e45-4860-86b7-9956d0941b39, controller: true,
      blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/media/library:5.2.0', volumeMounts: [{name: uploads, mountPath: /srv/uploads}]}], volumes: [{name: uploads, persistentVolumeClaim: {
        claimName: uploads}}], nodeName: worker-2}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T13:42:00Z', containerStatuses: [{name: app, image: 'registry.example.com/media/library:5.2.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:09Z'}}}], podIP: 10.244.2.93}
