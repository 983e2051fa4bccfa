apiVersion: v1
kind: Namespace
metadata: {name: sharedir, uid: 50ff4a53-bc5f-49ce-b1a6-77eb8f64c425, creationTimestamp: '2026-12-30T13:34:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: cache, uid: bc8a3db4-b281-410c-be53-71416eda7139, creationTimestamp: '2026-12-30T13:42:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.20.15, architecture: amd64, osImage: Ubuntu 24.04.2
        LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 302af53d-f803-44ec-8ec6-8900111a8db3, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.20.15, architecture: amd64, osImage: Ubuntu 24.04.2
        LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: shared, uid: f7c8925d-ef1a-4d50-a15a-2d2863e45abe, creationTimestamp: '2026-12-30T13:35:00Z'}
provisioner: example.com/sharedir
volumeBindingMode: Immediate
reclaimPolicy: Delete
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sharedir-provisioner, namespace: sharedir, uid: b25b4c34-9025-41ec-9391-11d806571507, creationTimestamp: '2026-12-30T13:35:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: sharedir,
      meta.helm.sh/release-namespace: sharedir}}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: sharedir-provisioner}}, template: {metadata: {labels: {app.kubernetes.io/name: sharedir-provisioner}}, spec: {containers: [{name: provisioner, image: 'registry.example.com/sharedir/provisioner:v2.1.0',
            env: [{name: PROVISIONER_NAME, value: example.com/sharedir}, {name: NFS_SERVER, value: filer.example.com}, {name: NFS_PATH, value: /export/k8s}], volumeMounts: [{name: export, mountPath: /export}]}], volumes: [{name: export,
            nfs: {server: filer.example.com, path: /export/k8s}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:35:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-12-30T13:35:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sharedir-provisioner-htgdsfqm45, namespace: sharedir, uid: b5c00248-c069-42f8-b0a3-7a39c88c3e9a, creationTimestamp: '2026-12-30T13:35:00Z', labels: {app.kubernetes.io/name: sharedir-provisioner, pod-template-hash: htgdsfqm45},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sharedir-provisioner, uid: b25b4c34-9025-41ec-9391-11d806571507, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: sharedir-provisioner, pod-template-hash: htgdsfqm45}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sharedir-provisioner-htgdsfqm45-4tj4l, namespace: sharedir, uid: 007b35d1-6e96-462c-b63f-1556de4a64ee, creationTimestamp: '2026-12-30T13:35:00Z', labels: {app.kubernetes.io/name: sharedir-provisioner, pod-template-hash: htgdsfqm45},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sharedir-provisioner-htgdsfqm45, uid: b5c00248-c069-42f8-b0a3-7a39c88c3e9a, controller: true}]}
spec: {containers: [{name: provisioner, image: 'registry.example.com/sharedir/provisioner:v2.1.0', env: [{name: PROVISIONER_NAME, value: example.com/sharedir}, {name: NFS_SERVER, value: filer.example.com}, {name: NFS_PATH, value: /export/k8s}],
        volumeMounts: [{name: export, mountPath: /export}]}], volumes: [{name: export, nfs: {server: filer.example.com, path: /export/k8s}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:35:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:35:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:35:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:35:24Z'}], containerStatuses: [{name: provisioner, image: 'registry.example.com/sharedir/provisioner:v2.1.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:35:09Z'}}}],
    podIP: 10.42.1.68}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: pagecache, namespace: cache, uid: bbde3e22-61b2-423a-a1b7-85e68e5c941f, creationTimestamp: '2026-12-30T13:43:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: pagecache,
      meta.helm.sh/release-namespace: cache}}
spec: {replicas: 1, serviceName: pagecache, selector: {matchLabels: {app.kubernetes.io/name: pagecache}}, template: {metadata: {labels: {app.kubernetes.io/name: pagecache}}, spec: {containers: [{name: cache, image: 'registry.example.com/pagecache/server:6.0.9',
            volumeMounts: [{name: data, mountPath: /data}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: shared, resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 0, currentReplicas: 1, updatedReplicas: 1, currentRevision: pagecache-v26blr2vhb, updateRevision: pagecache-v26blr2vhb}
---
apiVersion: v1
kind: Pod
metadata: {name: pagecache-0, namespace: cache, uid: f5ac1458-96ce-4d0d-92ab-a22bc9f4e218, creationTimestamp: '2026-12-30T13:43:00Z', labels: {app.kubernetes.io/name: pagecache, controller-revision-hash: pagecache-v26blr2vhb}, ownerReferences: [
      {apiVersion: apps/v1, kind: StatefulSet, name: pagecache, uid: bbde3e22-61b2-423a-a1b7-85e68e5c941f, controller: true}]}
spec: {containers: [{name: cache, image: 'registry.example.com/pagecache/server:6.0.9', volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-pagecache-0}}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-12-30T13:43:00Z', reason: Unschedulable, message: '0/2 nodes are available: 2 pod has unbound immediate PersistentVolumeClaims.'}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-pagecache-0, namespace: cache, uid: b0c11e1f-0a64-4c4d-8eb6-47d037b4b1cb, creationTimestamp: '2026-12-30T13:43:00Z', finalizers: [kubernetes.io/pvc-protection], annotations: {volume.beta.kubernetes.io/storage-provisioner: example.com/sharedir}}
spec: {accessModes: [ReadWriteOnce], storageClassName: shared, resources: {requests: {storage: 10Gi}}}
status: {phase: Pending}
---
apiVersion: v1
kind: Service
metadata: {name: pagecache, namespace: cache, uid: c6911c2d-f22d-4e33-abc0-cc054b10bbc2, creationTimestamp: '2026-12-30T13:43:00Z'}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: pagecache}, ports: [{name: main, port: 6379, targetPort: 6379}]}
---
apiVersion: discovery.k8s.io/v1beta1
kind: EndpointSlice
metadata: {name: pagecache-vf9pk, namespace: cache, uid: 0d23eaca-1f50-43d2-8fee-e9e42228891f, creationTimestamp: '2026-12-30T13:43:00Z', labels: {kubernetes.io/service-name: pagecache}, ownerReferences: [{apiVersion: v1, kind: Service, name: pagecache,
        uid: c6911c2d-f22d-4e33-abc0-cc054b10bbc2, controller: true}]}
addressType: IPv4
endpoints: null
ports: null
---
apiVersion: v1
kind: Event
metadata: {name: pagecache-0.1885f5ddda8172ac, namespace: cache, creationTimestamp: '2026-12-30T13:43:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: pagecache-0, namespace: cache, uid: f5ac1458-96ce-4d0d-92ab-a22bc9f4e218}
type: Warning
reason: FailedScheduling
message: '0/2 nodes are available: 2 pod has unbound immediate PersistentVolumeClaims.'
count: 33
firstTimestamp: '2026-12-30T13:43:00Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: data-pagecache-0.1885f7af2fea683b, namespace: cache, creationTimestamp: '2026-12-30T13:43:00Z'}
involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-pagecache-0, namespace: cache, uid: b0c11e1f-0a64-4c4d-8eb6-47d037b4b1cb}
type: Normal
reason: ExternalProvisioning
message: waiting for a volume to be created, either by external provisioner "example.com/sharedir" or manually created by system administrator
count: 149
firstTimestamp: '2026-12-30T13:43:00Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: persistentvolume-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: sharedir-provisioner-htgdsfqm45-4tj4l, namespace: sharedir, creationTimestamp: '2026-12-30T14:20:00Z'}
container: provisioner
previous: false
text: |
  I1230 13:35:12.204118       1 leaderelection.go:194] successfully acquired lease sharedir/example.com-sharedir
  I1230 13:43:00.410233       1 claims.go:211] handling claim cache/data-pagecache-0 of class shared
  E1230 13:43:00.413870       1 claims.go:228] cannot refer to claim cache/data-pagecache-0: selfLink was empty, can't make reference
  I1230 13:50:12.410233       1 claims.go:211] handling claim cache/data-pagecache-0 of class shared
  E1230 13:50:12.413870       1 claims.go:228] cannot refer to claim cache/data-pagecache-0: selfLink was empty, can't make reference
  I1230 14:05:12.410233       1 claims.go:211] handling claim cache/data-pagecache-0 of class shared
  E1230 14:05:12.413870       1 claims.go:228] cannot refer to claim cache/data-pagecache-0: selfLink was empty, can't make reference
---
apiVersion: v1
kind: Namespace
metadata: {name: blog, uid: a68ee888-d2de-41be-80d8-308117298fd7, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: frontend, namespace: blog, uid: 437dcf15-c312-47b1-9368-1cbf779f5ff4, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: frontend}}, template: {metadata: {labels: {app.kubernetes.io/name: frontend}}, spec: {containers: [{name: web, image: 'registry.example.com/blog/frontend:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: frontend-bfhllf9ghf, namespace: blog, uid: 007077e4-9c6d-4ac6-8751-6fb8a9469d02, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: frontend, pod-template-hash: bfhllf9ghf}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: frontend, uid: 437dcf15-c312-47b1-9368-1cbf779f5ff4, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: frontend, pod-template-hash: bfhllf9ghf}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: frontend-bfhllf9ghf-c8w6t, namespace: blog, uid: c2b7a648-8003-4b99-8e75-dce4ee76dfbc, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: frontend, pod-template-hash: bfhllf9ghf}, ownerReferences: [{
        apiVersion: apps/v1, kind: ReplicaSet, name: frontend-bfhllf9ghf, uid: 007077e4-9c6d-4ac6-8751-6fb8a9469d02, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/blog/frontend:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/blog/frontend:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.29}
---
apiVersion: v1
kind: Service
metadata: {name: frontend, namespace: blog, uid: 66e3cf50-135c-4c69-85db-1588cf7d0892, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.177, selector: {app.kubernetes.io/name: frontend}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1beta1
kind: EndpointSlice
metadata: {name: frontend-cbbfx, namespace: blog, uid: 4bb26230-6e72-4ae6-bd8d-648b132c9467, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: frontend}, ownerReferences: [{apiVersion: v1, kind: Service, name: frontend,
        uid: 66e3cf50-135c-4c69-85db-1588cf7d0892, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.29], conditions: {ready: true}, targetRef: {kind: Pod, name: frontend-bfhllf9ghf-c8w6t, namespace: blog}}]
ports: [{name: main, port: 8080}]
