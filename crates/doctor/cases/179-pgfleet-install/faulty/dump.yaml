apiVersion: v1
kind: Node
metadata: {name: node-1, uid: a8d85d56-fd5b-4d9a-8580-7a22352dbdae, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: wiki-dev, uid: 8187db29-0709-4459-a27b-6ca17a88b20d, creationTimestamp: '2026-12-30T13:38:00Z', labels: {kubernetes.io/metadata.name: wiki-dev}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: pgfleet-system, uid: 1970b9e4-5433-4d6f-a333-907efebe05d2, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: pgfleet-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: c3938b85-a35a-442d-9993-17dfc430de30, creationTimestamp: '2026-10-12T09:14:00Z'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pggroups.pgfleet.example.com, uid: 3e1639ed-8919-40b8-b0b6-a29d01097ffc, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: pgfleet.example.com, scope: Namespaced, names: {kind: PgGroup, plural: pggroups}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pgfleet-operator, namespace: pgfleet-system, uid: a327aae6-7ff2-4c36-b299-491635259cf5, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: pgfleet-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: pgfleet-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/pgfleet/operator:1.2.0', env: [{name: WATCH_NAMESPACE, value: '*'}, {name: MEMBER_SERVICE_ACCOUNT, value: pgfleet-member}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "pgfleet-operator-866fbd88bc" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pgfleet-operator-866fbd88bc, namespace: pgfleet-system, uid: e4539bc3-3e7a-46b5-8d06-788630353ad5, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: pgfleet-operator, pod-template-hash: 866fbd88bc},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: pgfleet-operator, uid: a327aae6-7ff2-4c36-b299-491635259cf5, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: pgfleet-operator, pod-template-hash: 866fbd88bc}}, template: {metadata: {labels: {app.kubernetes.io/name: pgfleet-operator, pod-template-hash: 866fbd88bc}}, spec: {containers: [{name: manager,
          image: 'registry.example.com/pgfleet/operator:1.2.0', env: [{name: WATCH_NAMESPACE, value: '*'}, {name: MEMBER_SERVICE_ACCOUNT, value: pgfleet-member}]}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pgfleet-operator-866fbd88bc-9bptt, namespace: pgfleet-system, uid: b574b6ad-59d3-4b75-bb30-d17e91f56475, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: pgfleet-operator, pod-template-hash: 866fbd88bc}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: pgfleet-operator-866fbd88bc, uid: e4539bc3-3e7a-46b5-8d06-788630353ad5, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/pgfleet/operator:1.2.0', env: [{name: WATCH_NAMESPACE, value: '*'}, {name: MEMBER_SERVICE_ACCOUNT, value: pgfleet-member}]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/pgfleet/operator:1.2.0', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.118}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: wiki-dev, uid: 9f584c3d-6037-45c2-ad2b-0a8a65fcae72, creationTimestamp: '2026-12-30T13:38:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: pgfleet-member, uid: 8871b2ec-fa5a-425a-bb60-5585bbf33685, creationTimestamp: '2026-10-12T09:14:00Z'}
rules: [{apiGroups: [''], resources: [endpoints, pods], verbs: [get, list, watch, patch, update]}]
---
apiVersion: pgfleet.example.com/v1
kind: PgGroup
metadata: {name: wiki-db, namespace: wiki-dev, uid: 66ceb12c-a6d4-4fdd-b93e-93a89e934945, creationTimestamp: '2026-12-30T13:39:00Z', generation: 1}
spec: {instances: 1, version: '16', volume: {size: 10Gi}}
status: {state: CreateFailed}
---
apiVersion: v1
kind: Secret
metadata: {name: wiki-db-superuser, namespace: wiki-dev, uid: 35870b8b-e2ef-4788-9076-516163f4cc8c, creationTimestamp: '2026-12-30T13:39:00Z', ownerReferences: [{apiVersion: pgfleet.example.com/v1, kind: PgGroup, name: wiki-db, uid: 66ceb12c-a6d4-4fdd-b93e-93a89e934945,
      controller: true, blockOwnerDeletion: true}]}
type: Opaque
data: {password: cmVkYWN0ZWQ=}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: wiki-db, namespace: wiki-dev, uid: 78b18035-93d5-4dc8-aeec-6e46d5236bdc, creationTimestamp: '2026-12-30T13:39:00Z', generation: 1, ownerReferences: [{apiVersion: pgfleet.example.com/v1, kind: PgGroup, name: wiki-db, uid: 66ceb12c-a6d4-4fdd-b93e-93a89e934945,
      controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, serviceName: wiki-db, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, selector: {matchLabels: {app.kubernetes.io/name: wiki-db}}, template: {metadata: {labels: {app.kubernetes.io/name: wiki-db}},
    spec: {serviceAccountName: pgfleet-member, securityContext: {fsGroup: 103}, containers: [{name: postgres, image: 'registry.example.com/pgfleet/postgres:16.6', env: [{name: SUPERUSER_PASSWORD, valueFrom: {secretKeyRef: {name: wiki-db-superuser, key: password}}}],
          volumeMounts: [{name: data, mountPath: /pgdata}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 1, replicas: 0, availableReplicas: 0, currentRevision: wiki-db-5bccfc6cdb, updateRevision: wiki-db-5bccfc6cdb}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-wiki-db-0, namespace: wiki-dev, uid: 207002c2-a451-4be5-828c-2e22755e59ef, creationTimestamp: '2026-12-30T13:39:00Z', finalizers: [kubernetes.io/pvc-protection], labels: {app.kubernetes.io/name: wiki-db}}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}}
status: {phase: Pending}
---
apiVersion: v1
kind: Service
metadata: {name: wiki-db, namespace: wiki-dev, uid: 7abe7cc1-fa03-477d-a7bb-c611d343d015, creationTimestamp: '2026-12-30T13:39:00Z', ownerReferences: [{apiVersion: pgfleet.example.com/v1, kind: PgGroup, name: wiki-db, uid: 66ceb12c-a6d4-4fdd-b93e-93a89e934945,
      controller: true, blockOwnerDeletion: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: wiki-db}, ports: [{name: main, port: 5432, targetPort: 5432, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: wiki-db-kqpkf, namespace: wiki-dev, uid: 9d464b0f-5cde-4e31-8bc9-3feabd901778, creationTimestamp: '2026-12-30T13:39:00Z', labels: {kubernetes.io/service-name: wiki-db}, ownerReferences: [{apiVersion: v1, kind: Service, name: wiki-db, uid: 7abe7cc1-fa03-477d-a7bb-c611d343d015,
      controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: null
ports: null
---
apiVersion: v1
kind: Event
metadata: {name: wiki-db.18f60bad45c990e4, namespace: wiki-dev, uid: 069372d3-489b-41f8-ae00-006f0b621a0c, creationTimestamp: '2026-12-30T13:39:00Z'}
involvedObject: {apiVersion: apps/v1, kind: StatefulSet, name: wiki-db, namespace: wiki-dev, uid: 78b18035-93d5-4dc8-aeec-6e46d5236bdc}
type: Normal
reason: SuccessfulCreate
message: create Claim data-wiki-db-0 Pod wiki-db-0 in StatefulSet wiki-db success
count: 1
firstTimestamp: '2026-12-30T13:39:00Z'
lastTimestamp: '2026-12-30T13:39:00Z'
source: {component: statefulset-controller}
---
apiVersion: v1
kind: Event
metadata: {name: wiki-db.18f60bad454b284b, namespace: wiki-dev, uid: 29146f86-4823-4778-8fcc-81a029f8351e, creationTimestamp: '2026-12-30T13:39:00Z'}
involvedObject: {apiVersion: apps/v1, kind: StatefulSet, name: wiki-db, namespace: wiki-dev, uid: 78b18035-93d5-4dc8-aeec-6e46d5236bdc}
type: Warning
reason: FailedCreate
message: 'create Pod wiki-db-0 in StatefulSet wiki-db failed error: pods "wiki-db-0" is forbidden: error looking up service account wiki-dev/pgfleet-member: serviceaccount "pgfleet-member" not found'
count: 19
firstTimestamp: '2026-12-30T13:39:00Z'
lastTimestamp: '2026-12-30T14:17:31Z'
source: {component: statefulset-controller}
---
apiVersion: v1
kind: Event
metadata: {name: data-wiki-db-0.18f60bad462cce1b, namespace: wiki-dev, uid: 41211d36-3619-4b74-b9bc-aeb119e1c8b6, creationTimestamp: '2026-12-30T13:39:00Z'}
involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-wiki-db-0, namespace: wiki-dev, uid: 207002c2-a451-4be5-828c-2e22755e59ef}
type: Normal
reason: WaitForFirstConsumer
message: waiting for first consumer to be created before binding
count: 162
firstTimestamp: '2026-12-30T13:39:00Z'
lastTimestamp: '2026-12-30T14:19:12Z'
source: {component: persistentvolume-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: pgfleet-operator-866fbd88bc-9bptt, namespace: pgfleet-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  time="2026-12-29T09:02:11Z" level=info msg="made service account and role binding pgfleet-member" namespace=wiki-dev
  time="2026-12-29T09:02:49Z" level=info msg="group is running" group=wiki-dev/wiki-db
  time="2026-12-30T13:36:20Z" level=info msg="group was deleted" group=wiki-dev/wiki-db
  time="2026-12-30T13:39:00Z" level=info msg="new group queued" group=wiki-dev/wiki-db
  time="2026-12-30T13:39:00Z" level=warning msg="no archive bucket is set, WAL shipping is off" group=wiki-dev/wiki-db
  time="2026-12-30T13:39:00Z" level=info msg="made secret, service and statefulset" group=wiki-dev/wiki-db
  time="2026-12-30T13:49:00Z" level=error msg="creation failed: no member pod appeared within 10m" group=wiki-dev/wiki-db
