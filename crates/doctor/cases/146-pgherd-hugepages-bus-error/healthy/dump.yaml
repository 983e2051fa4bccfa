apiVersion: v1
kind: Namespace
metadata: {name: orders, uid: ba3d1a3e-0d49-4272-8fa8-aa75cc21c167, creationTimestamp: '2026-12-30T13:40:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: pgherd-system, uid: 0dd9548f-429f-4b45-8ad6-4a2af4a3933f, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: 2Gi}, allocatable: {cpu: 7800m, memory: 29696Mi, pods: '110', hugepages-2Mi: 2Gi}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 302af53d-f803-44ec-8ec6-8900111a8db3, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: 2Gi}, allocatable: {cpu: 7800m, memory: 29696Mi, pods: '110', hugepages-2Mi: 2Gi}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: 3daa7ee3-6b95-41f7-a07c-18bc6c00ac35, creationTimestamp: '2026-10-30T12:03:00Z'}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
reclaimPolicy: Delete
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: herds.pgherd.example.com, uid: 3833d602-0723-40d0-89c0-62526aa734ae, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {group: pgherd.example.com, scope: Namespaced, names: {kind: Herd, plural: herds}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pgherd-operator, namespace: pgherd-system, uid: 1a5016c3-2f51-4a4e-8aac-bcfbcfb29687, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: pgherd-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: pgherd-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/pgherd/operator:1.4.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pgherd-operator-r2j6jpnw8t, namespace: pgherd-system, uid: 56d3ac6d-2bf1-4e53-90ae-e4d8f7de4118, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: pgherd-operator, pod-template-hash: r2j6jpnw8t}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: pgherd-operator, uid: 1a5016c3-2f51-4a4e-8aac-bcfbcfb29687, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: pgherd-operator, pod-template-hash: r2j6jpnw8t}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pgherd-operator-r2j6jpnw8t-bq4dg, namespace: pgherd-system, uid: 08b01289-2d28-4887-b34d-3612bfe54887, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: pgherd-operator, pod-template-hash: r2j6jpnw8t},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: pgherd-operator-r2j6jpnw8t, uid: 56d3ac6d-2bf1-4e53-90ae-e4d8f7de4118, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/pgherd/operator:1.4.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/pgherd/operator:1.4.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.179}
---
apiVersion: pgherd.example.com/v1
kind: Herd
metadata: {name: orders-pg, namespace: orders, uid: 917c2258-765f-4b9b-b557-8b8f1f926399, creationTimestamp: '2026-12-30T13:41:00Z', generation: 2}
spec: {replicas: 1, image: 'registry.example.com/library/postgres:14.12', resources: {requests: {cpu: 500m, memory: 2Gi, hugepages-2Mi: 512Mi}, limits: {memory: 2Gi, hugepages-2Mi: 512Mi}}, storage: {size: 10Gi}}
status: {readyInstances: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: orders-pg-auth, namespace: orders, uid: 1abab44c-60dd-46c5-a8e9-e643de5efdd7, creationTimestamp: '2026-12-30T13:40:00Z'}
type: Opaque
data: {password: cmVkYWN0ZWQ=}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-pg-1, namespace: orders, uid: 775332ef-26bc-44dd-977c-427026563295, creationTimestamp: '2026-12-30T13:41:00Z', generation: 2, ownerReferences: [{apiVersion: pgherd.example.com/v1, kind: Herd, name: orders-pg, uid: 917c2258-765f-4b9b-b557-8b8f1f926399,
        controller: true}]}
spec: {replicas: 1, serviceName: orders-pg-1, selector: {matchLabels: {app.kubernetes.io/name: orders-pg-1}}, template: {metadata: {labels: {app.kubernetes.io/name: orders-pg-1}}, spec: {containers: [{name: postgres, image: 'registry.example.com/library/postgres:14.12',
            resources: {requests: {cpu: 500m, memory: 2Gi, hugepages-2Mi: 512Mi}, limits: {memory: 2Gi, hugepages-2Mi: 512Mi}}, env: [{name: PGDATA, value: /pg/data}, {name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: orders-pg-auth,
                    key: password}}}], volumeMounts: [{name: data, mountPath: /pg}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 2, replicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: orders-pg-1-s6ndrcq74d, updateRevision: orders-pg-1-s6ndrcq74d, readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: orders-pg-1-0, namespace: orders, uid: e60f1b3b-9a13-434d-bf78-9d86b96aaf4e, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: orders-pg-1, controller-revision-hash: orders-pg-1-s6ndrcq74d}, ownerReferences: [
      {apiVersion: apps/v1, kind: StatefulSet, name: orders-pg-1, uid: 775332ef-26bc-44dd-977c-427026563295, controller: true}]}
spec: {containers: [{name: postgres, image: 'registry.example.com/library/postgres:14.12', resources: {requests: {cpu: 500m, memory: 2Gi, hugepages-2Mi: 512Mi}, limits: {memory: 2Gi, hugepages-2Mi: 512Mi}}, env: [{name: PGDATA, value: /pg/data},
          {name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: orders-pg-auth, key: password}}}], volumeMounts: [{name: data, mountPath: /pg}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-orders-pg-1-0}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T14:14:24Z'}], containerStatuses: [{name: postgres, image: 'registry.example.com/library/postgres:14.12', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:09Z'}}}],
    podIP: 10.42.1.152}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-orders-pg-1-0, namespace: orders, uid: 989dc287-0287-4348-a2bf-f399b00829dc, creationTimestamp: '2026-12-30T13:41:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}, volumeName: pvc-989dc287-0287-4348-a2bf-f399b00829dc}
status: {phase: Bound, capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-989dc287-0287-4348-a2bf-f399b00829dc, uid: 23bbddef-3c96-43fb-92cb-01448d62e0e6, creationTimestamp: '2026-12-30T13:41:00Z'}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: standard, claimRef: {name: data-orders-pg-1-0, namespace: orders}, csi: {driver: disk.csi.example.com, volumeHandle: rlrdz79lmqsx}}
status: {phase: Bound}
---
apiVersion: v1
kind: Service
metadata: {name: orders-pg-1, namespace: orders, uid: c7a5b033-9290-40bc-8466-315f4fd37548, creationTimestamp: '2026-12-30T13:41:00Z', ownerReferences: [{apiVersion: pgherd.example.com/v1, kind: Herd, name: orders-pg, uid: 917c2258-765f-4b9b-b557-8b8f1f926399,
        controller: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: orders-pg-1}, ports: [{name: main, port: 5432, targetPort: 5432}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: orders-pg-1-hm4vv, namespace: orders, uid: 377ebce1-a674-44aa-950a-767f0f76037e, creationTimestamp: '2026-12-30T13:41:00Z', labels: {kubernetes.io/service-name: orders-pg-1}, ownerReferences: [{apiVersion: v1, kind: Service,
        name: orders-pg-1, uid: c7a5b033-9290-40bc-8466-315f4fd37548, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.152], conditions: {ready: true}, targetRef: {kind: Pod, name: orders-pg-1-0, namespace: orders}}]
ports: [{name: main, port: 5432}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: orders-pg-1-0, namespace: orders, creationTimestamp: '2026-12-30T14:20:00Z'}
container: postgres
previous: false
text: |
  2026-12-30T14:14:18Z LOG: database system is ready to accept connections
---
apiVersion: v1
kind: Namespace
metadata: {name: web, uid: dda8b61d-732d-4707-abaf-ecb9874d32e9, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: catalogue, namespace: web, uid: 6a2a9310-3399-4ba1-bac2-9261085391db, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: catalogue}}, template: {metadata: {labels: {app.kubernetes.io/name: catalogue}}, spec: {containers: [{name: web, image: 'registry.example.com/web/catalogue:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: catalogue-n6b86nkcnh, namespace: web, uid: 92b4cc61-5250-4a60-836b-7fe49301b7e4, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: catalogue, pod-template-hash: n6b86nkcnh}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: catalogue, uid: 6a2a9310-3399-4ba1-bac2-9261085391db, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: catalogue, pod-template-hash: n6b86nkcnh}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: catalogue-n6b86nkcnh-fw9ww, namespace: web, uid: e3ef3583-086e-4008-8499-149c75da4fd2, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: catalogue, pod-template-hash: n6b86nkcnh}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: catalogue-n6b86nkcnh, uid: 92b4cc61-5250-4a60-836b-7fe49301b7e4, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/web/catalogue:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/web/catalogue:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.167}
---
apiVersion: v1
kind: Service
metadata: {name: catalogue, namespace: web, uid: 4fe40371-2422-4c71-8cd3-717aec5557e1, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.171, selector: {app.kubernetes.io/name: catalogue}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: catalogue-497c5, namespace: web, uid: a7a1425d-ffc4-471f-af82-0ae3703385ab, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: catalogue}, ownerReferences: [{apiVersion: v1, kind: Service, name: catalogue,
        uid: 4fe40371-2422-4c71-8cd3-717aec5557e1, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.167], conditions: {ready: true}, targetRef: {kind: Pod, name: catalogue-n6b86nkcnh-fw9ww, namespace: web}}]
ports: [{name: main, port: 8080}]
