apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 2d8d73a6-4035-4d7a-a381-4e9713efe07b, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, microk8s.io/cluster: 'true', node.kubernetes.io/microk8s-controlplane: microk8s-controlplane},
  annotations: {csi.volume.kubernetes.io/nodeid: '{"s3.bucketmount.example.com":"node-1"}'}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-1, uid: 77cce751-99a3-447d-913e-2f1fa9c79b98, creationTimestamp: '2026-10-12T09:14:00Z', ownerReferences: [{apiVersion: v1, kind: Node, name: node-1, uid: 2d8d73a6-4035-4d7a-a381-4e9713efe07b}]}
spec: {drivers: [{name: s3.bucketmount.example.com, nodeID: node-1, topologyKeys: null}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: bucketmount, uid: e8207fa7-4f5f-48b2-9251-157163d6c163, creationTimestamp: '2026-12-30T13:36:00Z', labels: {kubernetes.io/metadata.name: bucketmount}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: analytics, uid: b3b0e6aa-6103-46e1-9f64-8ff818a2c48c, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: analytics}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: s3.bucketmount.example.com, uid: 424fa3ed-e557-40d8-8246-5ecb44ab3c0b, creationTimestamp: '2026-12-30T13:36:00Z'}
spec: {attachRequired: false, podInfoOnMount: false, volumeLifecycleModes: [Persistent]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: buckets, uid: b59d93dd-4ce0-47ab-992c-0a3edca9e643, creationTimestamp: '2026-12-30T13:36:00Z'}
provisioner: s3.bucketmount.example.com
reclaimPolicy: Delete
volumeBindingMode: Immediate
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: bucketmount-controller, namespace: bucketmount, uid: c51ef1db-d585-435b-bd4f-483464324365, creationTimestamp: '2026-12-30T13:36:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: bucketmount-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: bucketmount-controller}},
    spec: {containers: [{name: provisioner, image: 'registry.example.com/sig-storage/csi-provisioner:v5.2.0', args: [--csi-address=/csi/csi.sock], volumeMounts: [{name: socket, mountPath: /csi}]}, {name: driver, image: 'registry.example.com/bucketmount/driver:0.9.1',
          volumeMounts: [{name: socket, mountPath: /csi}]}], volumes: [{name: socket, emptyDir: {}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:36:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z', lastUpdateTime: '2026-12-30T13:36:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "bucketmount-controller-bccb9b7b45" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: bucketmount-controller-bccb9b7b45, namespace: bucketmount, uid: 68696f22-2301-468d-88d8-5c806c23f631, creationTimestamp: '2026-12-30T13:36:00Z', generation: 1, labels: {app.kubernetes.io/name: bucketmount-controller, pod-template-hash: bccb9b7b45},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: bucketmount-controller, uid: c51ef1db-d585-435b-bd4f-483464324365, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: bucketmount-controller, pod-template-hash: bccb9b7b45}}, template: {metadata: {labels: {app.kubernetes.io/name: bucketmount-controller, pod-template-hash: bccb9b7b45}}, spec: {containers: [
        {name: provisioner, image: 'registry.example.com/sig-storage/csi-provisioner:v5.2.0', args: [--csi-address=/csi/csi.sock], volumeMounts: [{name: socket, mountPath: /csi}]}, {name: driver, image: 'registry.example.com/bucketmount/driver:0.9.1',
          volumeMounts: [{name: socket, mountPath: /csi}]}], volumes: [{name: socket, emptyDir: {}}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: bucketmount-controller-bccb9b7b45-cjv5s, namespace: bucketmount, uid: a0ff8e24-e5a7-4e17-a449-2fe42e121bb8, creationTimestamp: '2026-12-30T13:36:00Z', labels: {app.kubernetes.io/name: bucketmount-controller, pod-template-hash: bccb9b7b45},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: bucketmount-controller-bccb9b7b45, uid: 68696f22-2301-468d-88d8-5c806c23f631, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: provisioner, image: 'registry.example.com/sig-storage/csi-provisioner:v5.2.0', args: [--csi-address=/csi/csi.sock], volumeMounts: [{name: socket, mountPath: /csi}]}, {name: driver, image: 'registry.example.com/bucketmount/driver:0.9.1',
      volumeMounts: [{name: socket, mountPath: /csi}]}], volumes: [{name: socket, emptyDir: {}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:36:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T13:36:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:36:22Z'}], containerStatuses: [{name: provisioner, image: 'registry.example.com/sig-storage/csi-provisioner:v5.2.0', ready: true,
      started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:36:09Z'}}}, {name: driver, image: 'registry.example.com/bucketmount/driver:0.9.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:36:09Z'}}}],
  podIP: 10.42.1.119}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: bucketmount-node, namespace: bucketmount, uid: d0d8731c-b8dd-4f12-81f7-9671515a5895, creationTimestamp: '2026-12-30T13:36:00Z', generation: 2}
spec: {selector: {matchLabels: {app.kubernetes.io/name: bucketmount-node}}, template: {metadata: {labels: {app.kubernetes.io/name: bucketmount-node}}, spec: {containers: [{name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.13.0',
          args: [--csi-address=/csi/csi.sock, --kubelet-registration-path=/var/snap/microk8s/common/var/lib/kubelet/plugins/s3.bucketmount.example.com/csi.sock], volumeMounts: [{name: plugin, mountPath: /csi}, {name: registration, mountPath: /registration}]},
        {name: driver, image: 'registry.example.com/bucketmount/driver:0.9.1', securityContext: {privileged: true}, volumeMounts: [{name: plugin, mountPath: /csi}, {name: pods, mountPath: /var/snap/microk8s/common/var/lib/kubelet/pods, mountPropagation: Bidirectional}]}],
      volumes: [{name: plugin, hostPath: {path: /var/snap/microk8s/common/var/lib/kubelet/plugins/s3.bucketmount.example.com, type: DirectoryOrCreate}}, {name: registration, hostPath: {path: /var/snap/microk8s/common/var/lib/kubelet/plugins_registry, type: DirectoryOrCreate}},
        {name: pods, hostPath: {path: /var/snap/microk8s/common/var/lib/kubelet/pods, type: DirectoryOrCreate}}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberReady: 1, numberAvailable: 1, numberMisscheduled: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: bucketmount-node-clmzb, namespace: bucketmount, uid: f2ebc9de-c4c2-424e-ac35-9d35b1d4f02b, creationTimestamp: '2026-12-30T14:11:00Z', labels: {app.kubernetes.io/name: bucketmount-node, controller-revision-hash: 7cf5cddf46}, ownerReferences: [
    {apiVersion: apps/v1, kind: DaemonSet, name: bucketmount-node, uid: d0d8731c-b8dd-4f12-81f7-9671515a5895, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.13.0', args: [--csi-address=/csi/csi.sock, --kubelet-registration-path=/var/snap/microk8s/common/var/lib/kubelet/plugins/s3.bucketmount.example.com/csi.sock],
      volumeMounts: [{name: plugin, mountPath: /csi}, {name: registration, mountPath: /registration}]}, {name: driver, image: 'registry.example.com/bucketmount/driver:0.9.1', securityContext: {privileged: true}, volumeMounts: [{name: plugin, mountPath: /csi},
        {name: pods, mountPath: /var/snap/microk8s/common/var/lib/kubelet/pods, mountPropagation: Bidirectional}]}], volumes: [{name: plugin, hostPath: {path: /var/snap/microk8s/common/var/lib/kubelet/plugins/s3.bucketmount.example.com, type: DirectoryOrCreate}},
    {name: registration, hostPath: {path: /var/snap/microk8s/common/var/lib/kubelet/plugins_registry, type: DirectoryOrCreate}}, {name: pods, hostPath: {path: /var/snap/microk8s/common/var/lib/kubelet/pods, type: DirectoryOrCreate}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:11:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:11:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:22Z'}], containerStatuses: [{name: registrar, image: 'registry.example.com/sig-storage/csi-node-driver-registrar:v2.13.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:11:09Z'}}}, {name: driver, image: 'registry.example.com/bucketmount/driver:0.9.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:11:09Z'}}}],
  podIP: 10.42.1.120}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: bucketmount-node-clmzb, namespace: bucketmount, creationTimestamp: '2026-12-30T14:20:00Z'}
container: registrar
previous: false
text: |
  I1230 14:11:09.311204       1 main.go:150] "Version" version="v2.13.0"
  I1230 14:11:09.311290       1 main.go:151] "Running node-driver-registrar" mode=""
  I1230 14:11:10.402117       1 node_register.go:56] "Starting Registration Server" socketPath="/registration/s3.bucketmount.example.com-reg.sock"
  I1230 14:11:10.402466       1 node_register.go:66] "Registration Server started" socketPath="/registration/s3.bucketmount.example.com-reg.sock"
  I1230 14:11:10.402590       1 node_register.go:96] "Skipping HTTP server"
  I1230 14:11:11.120034       1 main.go:96] "Received GetInfo call" request="&InfoRequest{}"
  I1230 14:11:11.158871       1 main.go:108] "Received NotifyRegistrationStatus call" status="&RegistrationStatus{PluginRegistered:true,Error:,}"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: datasets, namespace: analytics, uid: 96554610-48cf-461f-b620-9977769cba28, creationTimestamp: '2026-12-30T13:42:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteMany], storageClassName: buckets, resources: {requests: {storage: 10Gi}}, volumeName: pvc-96554610-48cf-461f-b620-9977769cba28}
status: {phase: Bound, accessModes: [ReadWriteMany], capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-96554610-48cf-461f-b620-9977769cba28, uid: 1623126a-b4d0-42f7-951c-ff4f02808366, creationTimestamp: '2026-12-30T13:42:02Z', finalizers: [kubernetes.io/pv-protection]}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteMany], storageClassName: buckets, persistentVolumeReclaimPolicy: Delete, claimRef: {kind: PersistentVolumeClaim, name: datasets, namespace: analytics, uid: 96554610-48cf-461f-b620-9977769cba28},
  csi: {driver: s3.bucketmount.example.com, volumeHandle: vol-grvmz8pnlmxc}}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: notebook, namespace: analytics, uid: 15eb9675-77dd-474d-95b4-0edac767b144, creationTimestamp: '2026-12-30T13:42:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: notebook}}, template: {metadata: {labels: {app.kubernetes.io/name: notebook}},
    spec: {containers: [{name: notebook, image: 'registry.example.com/analytics/notebook:2.6.0', volumeMounts: [{name: datasets, mountPath: /datasets}]}], volumes: [{name: datasets, persistentVolumeClaim: {claimName: datasets}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:12:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z', lastUpdateTime: '2026-12-30T13:42:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "notebook-dc4d86644b" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: notebook-dc4d86644b, namespace: analytics, uid: 91f8bb9a-e613-4392-bd22-e15862b53947, creationTimestamp: '2026-12-30T13:42:00Z', generation: 1, labels: {app.kubernetes.io/name: notebook, pod-template-hash: dc4d86644b}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: notebook, uid: 15eb9675-77dd-474d-95b4-0edac767b144, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: notebook, pod-template-hash: dc4d86644b}}, template: {metadata: {labels: {app.kubernetes.io/name: notebook, pod-template-hash: dc4d86644b}}, spec: {containers: [{name: notebook, image: 'registry.example.com/analytics/notebook:2.6.0',
          volumeMounts: [{name: datasets, mountPath: /datasets}]}], volumes: [{name: datasets, persistentVolumeClaim: {claimName: datasets}}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: notebook-dc4d86644b-9b4zj, namespace: analytics, uid: 88d35af0-2683-4f51-a2b9-213661e0b1a8, creationTimestamp: '2026-12-30T14:12:00Z', labels: {app.kubernetes.io/name: notebook, pod-template-hash: dc4d86644b}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: notebook-dc4d86644b, uid: 91f8bb9a-e613-4392-bd22-e15862b53947, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: notebook, image: 'registry.example.com/analytics/notebook:2.6.0', volumeMounts: [{name: datasets, mountPath: /datasets}]}], volumes: [{name: datasets, persistentVolumeClaim: {claimName: datasets}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:12:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:12:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:22Z'}], containerStatuses: [{name: notebook, image: 'registry.example.com/analytics/notebook:2.6.0', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T14:12:09Z'}}}], podIP: 10.42.1.121}
---
apiVersion: v1
kind: Event
metadata: {name: datasets.18f60bd7a55e8ca9, namespace: analytics, uid: 94c9768c-8183-4711-abe9-0654d7657c53, creationTimestamp: '2026-12-30T13:42:02Z'}
involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: datasets, namespace: analytics, uid: 96554610-48cf-461f-b620-9977769cba28}
type: Normal
reason: ProvisioningSucceeded
message: Successfully provisioned volume pvc-96554610-48cf-461f-b620-9977769cba28
count: 1
firstTimestamp: '2026-12-30T13:42:02Z'
lastTimestamp: '2026-12-30T13:42:02Z'
source: {component: s3.bucketmount.example.com_bucketmount-controller}
