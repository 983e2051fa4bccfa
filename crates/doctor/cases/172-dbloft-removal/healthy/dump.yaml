apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 3bbbc61d-95bb-4b1a-9465-e2f8baa7f286, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: databases, uid: 213b8cd6-f984-4f7d-b259-2a249c372584, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: databases}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: dbloft-system, uid: 5a563216-beff-4b85-96ef-86d4d01f11da, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: dbloft-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: manageddatabases.dbloft.example.com, uid: 2903966e-b039-4d77-991d-c9c10c8f8202, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: dbloft.example.com, scope: Namespaced, names: {kind: ManagedDatabase, plural: manageddatabases}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: databasebackups.dbloft.example.com, uid: 41910854-de5f-4589-b174-e2f0fdfe53ce, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: dbloft.example.com, scope: Namespaced, names: {kind: DatabaseBackup, plural: databasebackups}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: 0648c923-bfb8-47f9-bab8-13886bd76928, creationTimestamp: '2026-10-12T09:14:00Z'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dbloft-operator, namespace: dbloft-system, uid: bf0c0add-9b6b-4a6c-bf04-5a8802617777, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: dbloft, helm.sh/chart: dbloft-1.1.0},
  annotations: {meta.helm.sh/release-name: dbloft, meta.helm.sh/release-namespace: dbloft-system, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: dbloft-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: dbloft-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/dbloft/operator:1.1.0', args: [--leader-elect]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-12-21T10:05:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "dbloft-operator-97fcdc9748" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: dbloft-operator-68d97459cf, namespace: dbloft-system, uid: d6d9ec68-3eb5-4280-aeee-c0eba4590cb7, creationTimestamp: '2026-10-12T09:14:00Z', generation: 2, labels: {app.kubernetes.io/name: dbloft-operator, pod-template-hash: 68d97459cf},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: dbloft-operator, uid: bf0c0add-9b6b-4a6c-bf04-5a8802617777, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: dbloft-operator, pod-template-hash: 68d97459cf}}, template: {metadata: {labels: {app.kubernetes.io/name: dbloft-operator, pod-template-hash: 68d97459cf}}, spec: {containers: [{name: manager,
          image: 'registry.example.com/dbloft/operator:1.0.2', args: [--leader-elect]}]}}}
status: {replicas: 0, observedGeneration: 2}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: dbloft-operator-97fcdc9748, namespace: dbloft-system, uid: 5e4c74bc-67ae-4e6e-ba82-5fb1252b6339, creationTimestamp: '2026-12-21T10:05:00Z', generation: 1, labels: {app.kubernetes.io/name: dbloft-operator, pod-template-hash: 97fcdc9748},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: dbloft-operator, uid: bf0c0add-9b6b-4a6c-bf04-5a8802617777, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: dbloft-operator, pod-template-hash: 97fcdc9748}}, template: {metadata: {labels: {app.kubernetes.io/name: dbloft-operator, pod-template-hash: 97fcdc9748}}, spec: {containers: [{name: manager,
          image: 'registry.example.com/dbloft/operator:1.1.0', args: [--leader-elect]}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: dbloft-operator-97fcdc9748-db6fw, namespace: dbloft-system, uid: 4b2be446-1405-4475-9743-abf698a5894f, creationTimestamp: '2026-12-21T10:05:00Z', labels: {app.kubernetes.io/name: dbloft-operator, pod-template-hash: 97fcdc9748}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: dbloft-operator-97fcdc9748, uid: 5e4c74bc-67ae-4e6e-ba82-5fb1252b6339, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/dbloft/operator:1.1.0', args: [--leader-elect]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-21T10:05:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-21T10:05:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-21T10:05:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-21T10:05:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-21T10:05:22Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/dbloft/operator:1.1.0', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-21T10:05:09Z'}}}], podIP: 10.42.1.86}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.dbloft.v1, namespace: dbloft-system, uid: 3b967317-4554-4bed-9d43-79571e6a2a03, creationTimestamp: '2026-10-12T09:14:00Z', labels: {name: dbloft, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUHpRckNNQkNFWDBYMm5KYWtpR0Rld0xzbkx4S2JMUWJ5UjNZcmxKSjNOKzFCd1pPMzNaMXZtTmtWb2drSUd1ekRwNGxCN0R0bE0zNlBIUzNFR0pyMndrSXVSZEJLZ0l0VEFyM0M1QXJ4M1dMMmFVSGJUSU1jVHAyU25ScXU4cXpWVVV0NWExNXYvc0tJRGMvVWRKcHpTMFBiWUFFV2FTd3U4eDRPbDlnbzd3OWpDdGtqSTFRQjQ5TVUzdm9FWkdNTm0yMysvZTNUSDFRdit3RnFyVzhMRC8yTkFRRUFBQT09}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.dbloft.v2, namespace: dbloft-system, uid: 154c8371-590c-4af8-98c3-4ca114ba05b1, creationTimestamp: '2026-12-21T10:05:00Z', labels: {name: dbloft, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHpRckNNQkNFWDBYMm5KWWtxR0NlbzE2OHlOcHNOWkEwSVZtRlV2cnV0c1VmRUcrenU5OHdzeVAwR0FnTTJJdVBIWU5ZNTVLdy9TNnJNaFNtTU44ZWxJdUxQUmd0d1BWZEJETkM1M0xoczZYazQwQjJObW1wOTVXU2xkS05QQmkxTlZLZVpxL0hmNWl1dEdxVU5ITDN3Z29qMzh1Uy9VYkZMRXViWGVJMUdvN3BtdEhTcG8waGVXS0NTVUI3dzh4TG0wQ01GaGtYL2Z2WnB6Mm9XdFVTcG1sNkFvK3hCZGYvQUFBQQ==}
---
apiVersion: dbloft.example.com/v1
kind: ManagedDatabase
metadata: {name: ledger, namespace: databases, uid: 5c9fb829-4835-4c6d-9a7d-5693ec59edbe, creationTimestamp: '2026-12-23T08:40:00Z', generation: 1, finalizers: [dbloft.example.com/engine-teardown]}
spec: {engine: mysql, version: 8.4.3, replicas: 1, storage: 10Gi}
status: {observedGeneration: 1, state: ready, ready: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger, namespace: databases, uid: c581dbe6-663f-4c37-939f-2ba2384a5719, creationTimestamp: '2026-12-23T08:40:00Z', generation: 1, ownerReferences: [{apiVersion: dbloft.example.com/v1, kind: ManagedDatabase, name: ledger, uid: 5c9fb829-4835-4c6d-9a7d-5693ec59edbe,
      controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, serviceName: ledger, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, selector: {matchLabels: {app.kubernetes.io/name: ledger}}, template: {metadata: {labels: {app.kubernetes.io/name: ledger}},
    spec: {containers: [{name: db, image: 'registry.example.com/dbloft/mysql:8.4.3', volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard,
        resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 1, currentRevision: ledger-54ffc9f5ff, updateRevision: ledger-54ffc9f5ff, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ledger-0, namespace: databases, uid: 68ec3b98-9e04-41ad-a8f2-1b54822293ba, creationTimestamp: '2026-12-23T08:40:00Z', labels: {app.kubernetes.io/name: ledger, controller-revision-hash: ledger-54ffc9f5ff, statefulset.kubernetes.io/pod-name: ledger-0},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ledger, uid: c581dbe6-663f-4c37-939f-2ba2384a5719, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: db, image: 'registry.example.com/dbloft/mysql:8.4.3', volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}], hostname: ledger-0, subdomain: ledger, volumes: [{name: data, persistentVolumeClaim: {claimName: data-ledger-0}}],
  nodeName: node-1}
status: {phase: Running, startTime: '2026-12-23T08:40:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-23T08:40:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-23T08:40:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-23T08:40:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-23T08:40:22Z'}], containerStatuses: [{name: db, image: 'registry.example.com/dbloft/mysql:8.4.3', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-23T08:40:09Z'}}}], podIP: 10.42.1.87}
---
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: databases, uid: 6095f984-75f7-4ef9-b3fb-64fdcf8a3507, creationTimestamp: '2026-12-23T08:40:00Z', ownerReferences: [{apiVersion: dbloft.example.com/v1, kind: ManagedDatabase, name: ledger, uid: 5c9fb829-4835-4c6d-9a7d-5693ec59edbe,
      controller: true, blockOwnerDeletion: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: ledger}, ports: [{name: main, port: 3306, targetPort: 3306, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: ledger-9tflm, namespace: databases, uid: 7dda2328-924c-4f4f-bb0b-0986facffa40, creationTimestamp: '2026-12-23T08:40:00Z', labels: {kubernetes.io/service-name: ledger}, ownerReferences: [{apiVersion: v1, kind: Service, name: ledger, uid: 6095f984-75f7-4ef9-b3fb-64fdcf8a3507,
      controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.87], conditions: {ready: true, serving: true, terminating: false}, hostname: ledger-0, targetRef: {kind: Pod, name: ledger-0, namespace: databases, uid: 68ec3b98-9e04-41ad-a8f2-1b54822293ba}}]
ports: [{name: main, port: 3306, protocol: TCP}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-ledger-0, namespace: databases, uid: d7ce1d1c-33e7-48e3-8fd2-60c42bcbc618, creationTimestamp: '2026-12-23T08:40:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}, volumeName: pvc-d7ce1d1c-33e7-48e3-8fd2-60c42bcbc618}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-d7ce1d1c-33e7-48e3-8fd2-60c42bcbc618, uid: addf321a-2b9d-42c7-b9b4-0d0a8eeebe0b, creationTimestamp: '2026-12-23T08:40:02Z', finalizers: [kubernetes.io/pv-protection]}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: standard, persistentVolumeReclaimPolicy: Delete, claimRef: {kind: PersistentVolumeClaim, name: data-ledger-0, namespace: databases, uid: d7ce1d1c-33e7-48e3-8fd2-60c42bcbc618},
  csi: {driver: disk.csi.example.com, volumeHandle: vol-z6wqpv2dfdm8, fsType: ext4}}
status: {phase: Bound}
---
apiVersion: dbloft.example.com/v1
kind: DatabaseBackup
metadata: {name: ledger-20261230, namespace: databases, uid: 6f4aee71-e3d0-4333-b534-efd644fbe3ae, creationTimestamp: '2026-12-30T02:00:00Z', ownerReferences: [{apiVersion: dbloft.example.com/v1, kind: ManagedDatabase, name: ledger, uid: 5c9fb829-4835-4c6d-9a7d-5693ec59edbe,
      controller: true, blockOwnerDeletion: true}]}
spec: {database: ledger}
status: {state: Succeeded, completedAt: '2026-12-30T02:03:41Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: dbloft-operator-97fcdc9748-db6fw, namespace: dbloft-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-21T10:05:10Z INFO setup dbloft operator 1.1.0
  2026-12-21T10:05:26Z INFO acquired lease dbloft-system/dbloft-leader
  2026-12-23T08:40:00Z INFO finalizer added {"database":"databases/ledger","finalizer":"dbloft.example.com/engine-teardown"}
  2026-12-30T02:00:00Z ERROR Reconciler error {"backup":"databases/ledger-20261230","error":"Operation cannot be fulfilled on databasebackups.dbloft.example.com \"ledger-20261230\": the object has been modified; please apply your changes to the latest version and try again"}
  2026-12-30T02:03:41Z INFO backup finished {"backup":"databases/ledger-20261230"}
  2026-12-30T12:48:00Z INFO tearing down engine {"database":"databases/invoices"}
  2026-12-30T12:48:37Z INFO finalizer removed {"database":"databases/invoices","finalizer":"dbloft.example.com/engine-teardown"}
  2026-12-30T12:48:37Z INFO reconciled {"database":"databases/invoices","requeue":false}
  2026-12-30T14:15:02Z INFO reconciled {"database":"databases/ledger","requeue":false}
