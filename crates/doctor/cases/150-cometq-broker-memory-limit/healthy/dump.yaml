apiVersion: v1
kind: Namespace
metadata: {name: queues, uid: dffd36b4-a543-4162-b493-356528d19c50, creationTimestamp: '2026-12-30T13:27:00Z'}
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
metadata: {name: locators.cometq.example.com, uid: c7c7b1bd-31b7-4c05-ad7e-1a0d51443b3b, creationTimestamp: '2026-12-30T13:27:00Z'}
spec: {group: cometq.example.com, scope: Namespaced, names: {kind: Locator, plural: locators}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:27:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: brokers.cometq.example.com, uid: 3eb35bc3-15b0-47e6-9b21-b83eedbb863e, creationTimestamp: '2026-12-30T13:27:00Z'}
spec: {group: cometq.example.com, scope: Namespaced, names: {kind: Broker, plural: brokers}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:27:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cometq-operator, namespace: queues, uid: 27eabfe6-6d85-4c14-9d20-ee31030c2a4d, creationTimestamp: '2026-12-30T13:28:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: cometq-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: cometq-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/cometq/operator:1.4.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:28:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-12-30T13:28:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cometq-operator-9gwd7m4pgf, namespace: queues, uid: bee52882-33a3-482f-a2e4-1ea4d733d493, creationTimestamp: '2026-12-30T13:28:00Z', labels: {app.kubernetes.io/name: cometq-operator, pod-template-hash: 9gwd7m4pgf}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: cometq-operator, uid: 27eabfe6-6d85-4c14-9d20-ee31030c2a4d, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: cometq-operator, pod-template-hash: 9gwd7m4pgf}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cometq-operator-9gwd7m4pgf-hmhg9, namespace: queues, uid: 2a1700e9-0de6-4470-9460-d272d6c456a6, creationTimestamp: '2026-12-30T13:28:00Z', labels: {app.kubernetes.io/name: cometq-operator, pod-template-hash: 9gwd7m4pgf}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: cometq-operator-9gwd7m4pgf, uid: bee52882-33a3-482f-a2e4-1ea4d733d493, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/cometq/operator:1.4.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:28:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:28:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:28:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:28:24Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/cometq/operator:1.4.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:28:09Z'}}}],
    podIP: 10.42.1.50}
---
apiVersion: cometq.example.com/v1
kind: Locator
metadata: {name: locator, namespace: queues, uid: e94a6856-e6b1-447d-a4d0-3309b85ca552, creationTimestamp: '2026-12-30T13:37:00Z', generation: 1}
spec: {size: 1}
status: {members: [locator-0]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: locator, namespace: queues, uid: 804d67d4-fa6e-40e9-ba9c-ec91ad0dbc1c, creationTimestamp: '2026-12-30T13:37:00Z', generation: 1, ownerReferences: [{apiVersion: cometq.example.com/v1, kind: Locator, name: locator, uid: e94a6856-e6b1-447d-a4d0-3309b85ca552,
        controller: true}]}
spec: {replicas: 1, serviceName: locator, selector: {matchLabels: {app.kubernetes.io/name: locator}}, template: {metadata: {labels: {app.kubernetes.io/name: locator}}, spec: {containers: [{name: locator, image: 'registry.example.com/cometq/locator:4.9.1'}]}}}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: locator-8m7cd85tl9, updateRevision: locator-8m7cd85tl9, readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: locator-0, namespace: queues, uid: 8d6a68a1-bfe2-4765-8d4a-90742742a9f6, creationTimestamp: '2026-12-30T13:37:00Z', labels: {app.kubernetes.io/name: locator, controller-revision-hash: locator-8m7cd85tl9}, ownerReferences: [{
        apiVersion: apps/v1, kind: StatefulSet, name: locator, uid: 804d67d4-fa6e-40e9-ba9c-ec91ad0dbc1c, controller: true}]}
spec: {containers: [{name: locator, image: 'registry.example.com/cometq/locator:4.9.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:37:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:37:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:37:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:37:24Z'}], containerStatuses: [{name: locator, image: 'registry.example.com/cometq/locator:4.9.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:37:09Z'}}}],
    podIP: 10.42.1.63}
---
apiVersion: v1
kind: Service
metadata: {name: locator, namespace: queues, uid: 00259e7d-963e-4dc9-888b-8affe5bc552a, creationTimestamp: '2026-12-30T13:37:00Z', ownerReferences: [{apiVersion: cometq.example.com/v1, kind: Locator, name: locator, uid: e94a6856-e6b1-447d-a4d0-3309b85ca552,
        controller: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: locator}, ports: [{name: main, port: 9876, targetPort: 9876}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: locator-zwb6j, namespace: queues, uid: 63034ac5-8a05-4e53-965a-3a0f0f629208, creationTimestamp: '2026-12-30T13:37:00Z', labels: {kubernetes.io/service-name: locator}, ownerReferences: [{apiVersion: v1, kind: Service, name: locator,
        uid: 00259e7d-963e-4dc9-888b-8affe5bc552a, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.63], conditions: {ready: true}, targetRef: {kind: Pod, name: locator-0, namespace: queues}}]
ports: [{name: main, port: 9876}]
---
apiVersion: cometq.example.com/v1
kind: Broker
metadata: {name: jobs, namespace: queues, uid: 4b22e13b-1935-4735-ab10-d16369b6e8cc, creationTimestamp: '2026-12-30T13:37:00Z', generation: 2}
spec: {size: 1, locator: 'locator:9876', resources: {requests: {cpu: 250m, memory: 3Gi}, limits: {cpu: '1', memory: 3Gi}}}
status: {members: [jobs-primary-0]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: jobs-primary, namespace: queues, uid: a2775747-4c17-434c-894d-12ed16dc9e58, creationTimestamp: '2026-12-30T13:38:00Z', generation: 2, ownerReferences: [{apiVersion: cometq.example.com/v1, kind: Broker, name: jobs, uid: 4b22e13b-1935-4735-ab10-d16369b6e8cc,
        controller: true}]}
spec: {replicas: 1, serviceName: jobs-primary, selector: {matchLabels: {app.kubernetes.io/name: jobs-primary}}, template: {metadata: {labels: {app.kubernetes.io/name: jobs-primary}}, spec: {containers: [{name: broker, image: 'registry.example.com/cometq/broker:4.9.1',
            resources: {requests: {cpu: 250m, memory: 3Gi}, limits: {cpu: '1', memory: 3Gi}}, env: [{name: LOCATOR, value: 'locator:9876'}], volumeMounts: [{name: data, mountPath: /store}]}]}}, volumeClaimTemplates: [{metadata: {name: data},
        spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 2, replicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: jobs-primary-pw9lsfjwxv, updateRevision: jobs-primary-pw9lsfjwxv, readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: jobs-primary-0, namespace: queues, uid: e61f149a-5778-46ee-801e-b2c95586115e, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: jobs-primary, controller-revision-hash: jobs-primary-pw9lsfjwxv}, ownerReferences: [
      {apiVersion: apps/v1, kind: StatefulSet, name: jobs-primary, uid: a2775747-4c17-434c-894d-12ed16dc9e58, controller: true}]}
spec: {containers: [{name: broker, image: 'registry.example.com/cometq/broker:4.9.1', resources: {requests: {cpu: 250m, memory: 3Gi}, limits: {cpu: '1', memory: 3Gi}}, env: [{name: LOCATOR, value: 'locator:9876'}], volumeMounts: [{name: data,
            mountPath: /store}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-jobs-primary-0}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T14:14:24Z'}], containerStatuses: [{name: broker, image: 'registry.example.com/cometq/broker:4.9.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:09Z'}}}],
    podIP: 10.42.1.133}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-jobs-primary-0, namespace: queues, uid: 32180abb-1f3b-4a12-bc96-2db20344a49e, creationTimestamp: '2026-12-30T13:38:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}, volumeName: pvc-32180abb-1f3b-4a12-bc96-2db20344a49e}
status: {phase: Bound, capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-32180abb-1f3b-4a12-bc96-2db20344a49e, uid: f8362a99-0360-4a05-9d10-51ee3f255cb0, creationTimestamp: '2026-12-30T13:38:00Z'}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: standard, claimRef: {name: data-jobs-primary-0, namespace: queues}, csi: {driver: disk.csi.example.com, volumeHandle: 4nthj557r49v}}
status: {phase: Bound}
---
apiVersion: v1
kind: Service
metadata: {name: jobs-primary, namespace: queues, uid: ac532a66-2cce-4b40-a14a-a1b76713334e, creationTimestamp: '2026-12-30T13:38:00Z', ownerReferences: [{apiVersion: cometq.example.com/v1, kind: Broker, name: jobs, uid: 4b22e13b-1935-4735-ab10-d16369b6e8cc,
        controller: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: jobs-primary}, ports: [{name: main, port: 10911, targetPort: 10911}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: jobs-primary-xh2ks, namespace: queues, uid: 03ad37ba-56e6-46da-b117-8bccddc6f058, creationTimestamp: '2026-12-30T13:38:00Z', labels: {kubernetes.io/service-name: jobs-primary}, ownerReferences: [{apiVersion: v1, kind: Service,
        name: jobs-primary, uid: ac532a66-2cce-4b40-a14a-a1b76713334e, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.133], conditions: {ready: true}, targetRef: {kind: Pod, name: jobs-primary-0, namespace: queues}}]
ports: [{name: main, port: 10911}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: jobs-primary-0, namespace: queues, creationTimestamp: '2026-12-30T14:20:00Z'}
container: broker
previous: false
text: |
  writing broker.conf for group jobs, id 0
  exec java -server -Xms2g -Xmx2g -XX:+AlwaysPreTouch com.example.cometq.BrokerMain -c broker.conf
  broker jobs/0 registered with locator:9876
