apiVersion: v1
kind: Namespace
metadata: {name: marl-system, uid: 99fe5635-060a-4bff-9fc3-1ce86a5ebbe4, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: accounts, uid: 6500d514-208b-4543-b262-e2932e437d21, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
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
metadata: {name: marlclusters.marl.example.com, uid: 66740cbe-5e65-47fc-baaa-deb7b3251149, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {group: marl.example.com, scope: Namespaced, names: {kind: MarlCluster, plural: marlclusters}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.marl-operator.v2, namespace: marl-system, uid: 2cc29819-2a0a-4d04-8ac0-3f5207c75fcb, creationTimestamp: '2026-12-30T13:35:48Z', labels: {owner: helm, name: marl-operator, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTVWVDBZcmJNQkQ4RmFIbmsrM1liVGtFL1lOeUhGemJoOWFsN0NrYlIwU1doS1NFaGlQLzNsMWZIU2VRbzYyZXBKM1Y3TXhxOVNJOWpDaTFrQ01rcDBMRUJDVWtlU2NtSUVjd0M1cVB1ZURJMkFGVHRzRVQwdExKK2syZzdZdmMySlRMenpWR0Y0NjQ1bnR0MDM1UXExWjF6ZWRWcDd2Myt0MzlOeVp3OEkrSnVVRFpaODQ0WjkveFBwdGtZM25WSUwvRUljRWFoUWxqZEZoUW5pakhiQ0dWU2RhSUJkWlFZRHE4NlhmeEpKdnF2dW80QnRGK1hjS0hWcDZZZVFSdk41aVpYQ3FsZXIra2FRRXg1dnF3NnYzTytyVVdUNlFmTjN2M2hLWDNzeERkZXlGWWlCWlhNbnFmSTVvSlRlVFdHc2hhclBpWTBhR2hqQWtUZEt1WTdTZDRScGYvUkFRWHJuYjdaMHllT3BBckcrcWJGWmdySGF6Qmg5c292WEIwcEhtdWRDbVpsN3V1K2g5MXFmTHNqcGNKdm9EMTFMZHpTQWxJd3lXM0VrcVZFSU1MdzFGUmx6OXVTNG02cmlmdUdhZ3VobE4zVGRQVWxMbHcyQkVHa3BOd3NMbWtZNFcvZ0tla29tR1plT3BabzU2ZWZibjRhdVBhQVV2NksrRXM3RGJoakM3eEdGSzVkbjN1elNOQldyQ3Azdk5BYmtQWThXLzQvdVAwRzRNQWlyaTdBd0FB}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: marl-operator, namespace: marl-system, uid: b1334be4-ce60-4f7e-be14-2a40dc6fecb5, creationTimestamp: '2026-10-30T12:03:00Z', generation: 2, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: marl-operator,
      meta.helm.sh/release-namespace: marl-system}}
spec: {replicas: 1, serviceName: marl-operator, selector: {matchLabels: {app.kubernetes.io/name: marl-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: marl-operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/marl/operator:0.8.3',
            args: ['--topology-api=http://marl-topology.marl-system:3000/api']}, {name: topology, image: 'registry.example.com/marl/topology:0.8.3', ports: [{containerPort: 3000}]}]}}}
status: {observedGeneration: 2, replicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: marl-operator-wgxbdrl44z, updateRevision: marl-operator-wgxbdrl44z, readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: marl-operator-0, namespace: marl-system, uid: e7300b80-56cd-4e15-ac02-5d6a8d9e664f, creationTimestamp: '2026-12-30T13:36:00Z', labels: {app.kubernetes.io/name: marl-operator, controller-revision-hash: marl-operator-wgxbdrl44z},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: marl-operator, uid: b1334be4-ce60-4f7e-be14-2a40dc6fecb5, controller: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/marl/operator:0.8.3', args: ['--topology-api=http://marl-topology.marl-system:3000/api']}, {name: topology, image: 'registry.example.com/marl/topology:0.8.3', ports: [{containerPort: 3000}]}],
    nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:36:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:36:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:36:24Z'}], containerStatuses: [{name: operator, image: 'registry.example.com/marl/operator:0.8.3', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:36:09Z'}}},
      {name: topology, image: 'registry.example.com/marl/topology:0.8.3', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:36:09Z'}}}], podIP: 10.42.1.242}
---
apiVersion: v1
kind: Service
metadata: {name: marl-operator, namespace: marl-system, uid: cd249e75-7344-4b1e-9f6e-7f58459537de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: marl-operator,
      meta.helm.sh/release-namespace: marl-system}}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: marl-operator}, ports: [{name: main, port: 9125, targetPort: 9125}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: marl-operator-4cnbv, namespace: marl-system, uid: cc2c0d05-e55f-4c15-96db-810bbe94d9c1, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: marl-operator}, ownerReferences: [{apiVersion: v1, kind: Service,
        name: marl-operator, uid: cd249e75-7344-4b1e-9f6e-7f58459537de, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.242], conditions: {ready: true}, targetRef: {kind: Pod, name: marl-operator-0, namespace: marl-system}}]
ports: [{name: main, port: 9125}]
---
apiVersion: v1
kind: Service
metadata: {name: marl-topology, namespace: marl-system, uid: 67a498bb-05d2-46c7-abbe-adc026407940, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: marl-operator,
      meta.helm.sh/release-namespace: marl-system}}
spec: {type: ClusterIP, clusterIP: 10.43.7.5, selector: {app.kubernetes.io/name: marl-operator}, ports: [{name: main, port: 3000, targetPort: 3000}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: marl-topology-rg6bz, namespace: marl-system, uid: 1d220f2b-59f6-40a3-a648-4fc3b2e737f6, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: marl-topology}, ownerReferences: [{apiVersion: v1, kind: Service,
        name: marl-topology, uid: 67a498bb-05d2-46c7-abbe-adc026407940, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.242], conditions: {ready: true}, targetRef: {kind: Pod, name: marl-operator-0, namespace: marl-system}}]
ports: [{name: main, port: 3000}]
---
apiVersion: marl.example.com/v1
kind: MarlCluster
metadata: {name: accounts, namespace: accounts, uid: 47ad2a26-f6ec-421d-8f82-3db68653d920, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, readOnly: false}
status: {readyNodes: 1, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:38:00Z', reason: StatefulSetReady}, {type: ReadOnly, status: 'False', lastTransitionTime: '2026-12-30T14:15:00Z', reason: PrimaryWritable}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: accounts-db, namespace: accounts, uid: 54a7e9fb-67c8-4c80-928c-0b9957ea9a69, creationTimestamp: '2026-10-30T12:03:00Z', generation: 2, ownerReferences: [{apiVersion: marl.example.com/v1, kind: MarlCluster, name: accounts, uid: 47ad2a26-f6ec-421d-8f82-3db68653d920,
        controller: true}]}
spec: {replicas: 1, serviceName: accounts-db, selector: {matchLabels: {app.kubernetes.io/name: accounts-db}}, template: {metadata: {labels: {app.kubernetes.io/name: accounts-db}}, spec: {containers: [{name: db, image: 'registry.example.com/marl/server:8.0.36',
            args: [--super-read-only=ON], volumeMounts: [{name: data, mountPath: /var/lib/db}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {
              storage: 10Gi}}}}]}
status: {observedGeneration: 2, replicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: accounts-db-tz69cx9bzn, updateRevision: accounts-db-tz69cx9bzn, readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: accounts-db-0, namespace: accounts, uid: 95b305f7-2aaf-4109-96c6-d7cffc01744f, creationTimestamp: '2026-12-30T13:37:00Z', labels: {app.kubernetes.io/name: accounts-db, controller-revision-hash: accounts-db-tz69cx9bzn}, ownerReferences: [
      {apiVersion: apps/v1, kind: StatefulSet, name: accounts-db, uid: 54a7e9fb-67c8-4c80-928c-0b9957ea9a69, controller: true}]}
spec: {containers: [{name: db, image: 'registry.example.com/marl/server:8.0.36', args: [--super-read-only=ON], volumeMounts: [{name: data, mountPath: /var/lib/db}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-accounts-db-0}}],
    nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:37:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:37:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:37:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:37:24Z'}], containerStatuses: [{name: db, image: 'registry.example.com/marl/server:8.0.36', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:37:09Z'}}}],
    podIP: 10.42.1.244}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-accounts-db-0, namespace: accounts, uid: d1742cf4-3891-4395-a538-d6b1744509bf, creationTimestamp: '2026-10-30T12:03:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}, volumeName: pvc-d1742cf4-3891-4395-a538-d6b1744509bf}
status: {phase: Bound, capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-d1742cf4-3891-4395-a538-d6b1744509bf, uid: 57777430-ebc9-487c-89e4-b2fb6240ec8b, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: standard, claimRef: {name: data-accounts-db-0, namespace: accounts}, csi: {driver: disk.csi.example.com, volumeHandle: zcpd2258jcrb}}
status: {phase: Bound}
---
apiVersion: v1
kind: Service
metadata: {name: accounts-db, namespace: accounts, uid: dcad534f-9a3f-4936-9cd5-decc6e5667f1, creationTimestamp: '2026-10-30T12:03:00Z', ownerReferences: [{apiVersion: marl.example.com/v1, kind: MarlCluster, name: accounts, uid: 47ad2a26-f6ec-421d-8f82-3db68653d920,
        controller: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: accounts-db}, ports: [{name: main, port: 3306, targetPort: 3306}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: accounts-db-hkkbg, namespace: accounts, uid: 9126e6a0-02af-4c1e-91ff-fbf9b68e2bd2, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: accounts-db}, ownerReferences: [{apiVersion: v1, kind: Service,
        name: accounts-db, uid: dcad534f-9a3f-4936-9cd5-decc6e5667f1, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.244], conditions: {ready: true}, targetRef: {kind: Pod, name: accounts-db-0, namespace: accounts}}]
ports: [{name: main, port: 3306}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: marl-operator-0, namespace: marl-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: topology
previous: false
text: |
  2026-12-30T13:36:12Z INFO HTTP API listening on :3000
  2026-12-30T13:36:24Z INFO elected leader
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: marl-operator-0, namespace: marl-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  2026-12-30T14:15:00Z INFO made accounts-db-0 writable cluster=accounts/accounts
---
apiVersion: v1
kind: Namespace
metadata: {name: portal, uid: 9b8b2772-4560-4a4a-b5e0-ae6a62f89756, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: login, namespace: portal, uid: 00e2c1be-0f72-4031-b7e7-f301f552a62b, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: login}}, template: {metadata: {labels: {app.kubernetes.io/name: login}}, spec: {containers: [{name: web, image: 'registry.example.com/portal/login:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: login-g79xqsffqp, namespace: portal, uid: 6bb302a8-9765-40bc-87ef-bee09e27f946, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: login, pod-template-hash: g79xqsffqp}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: login, uid: 00e2c1be-0f72-4031-b7e7-f301f552a62b, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: login, pod-template-hash: g79xqsffqp}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: login-g79xqsffqp-nb6tk, namespace: portal, uid: 39df0cf3-eaf3-471c-85d9-85b4a9abe1e0, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: login, pod-template-hash: g79xqsffqp}, ownerReferences: [{apiVersion: apps/v1,
        kind: ReplicaSet, name: login-g79xqsffqp, uid: 6bb302a8-9765-40bc-87ef-bee09e27f946, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/portal/login:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/portal/login:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.51}
---
apiVersion: v1
kind: Service
metadata: {name: login, namespace: portal, uid: 03c3b258-2bc0-44dc-8697-daad34e06d5f, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.218, selector: {app.kubernetes.io/name: login}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: login-qcj9s, namespace: portal, uid: c6a5370b-28f4-4bb9-8689-581334124a44, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: login}, ownerReferences: [{apiVersion: v1, kind: Service, name: login,
        uid: 03c3b258-2bc0-44dc-8697-daad34e06d5f, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.51], conditions: {ready: true}, targetRef: {kind: Pod, name: login-g79xqsffqp-nb6tk, namespace: portal}}]
ports: [{name: main, port: 8080}]
