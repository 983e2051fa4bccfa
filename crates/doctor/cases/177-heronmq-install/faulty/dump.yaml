apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 4b1863a7-100d-4813-8d26-ecd8d6dfc8c2, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: messaging, uid: b5b7cd66-c570-4ef9-a9bd-cabd129f1ad1, creationTimestamp: '2026-12-30T13:30:00Z', labels: {kubernetes.io/metadata.name: messaging}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: 9c3fd6c0-1fba-4c0e-95cb-dfe4b231b28a, creationTimestamp: '2026-10-12T09:14:00Z'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: b6bac557-c103-4ed7-b5b5-02577b9b2359, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {attachRequired: true, fsGroupPolicy: ReadWriteOnceWithFSType}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: brokers.heronmq.example.com, uid: 774e128f-5973-4dc7-ac3f-40bddbafebf1, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: heronmq.example.com, scope: Namespaced, names: {kind: Broker, plural: brokers}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: heronmq-system, uid: c8f98eca-2cf1-4bd6-b8a5-1d4bf87d57ad, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: heronmq-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: heronmq-operator, namespace: heronmq-system, uid: fa73be49-11ed-40a7-80c9-211af926b893, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: heronmq-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: heronmq-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/heronmq/operator:1.3.0', args: [--leader-elect]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "heronmq-operator-5f5ff8f8cd" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: heronmq-operator-5f5ff8f8cd, namespace: heronmq-system, uid: dd1d269a-1448-4f3c-a076-952d7760094a, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: heronmq-operator, pod-template-hash: 5f5ff8f8cd},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: heronmq-operator, uid: fa73be49-11ed-40a7-80c9-211af926b893, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: heronmq-operator, pod-template-hash: 5f5ff8f8cd}}, template: {metadata: {labels: {app.kubernetes.io/name: heronmq-operator, pod-template-hash: 5f5ff8f8cd}}, spec: {containers: [{name: manager,
          image: 'registry.example.com/heronmq/operator:1.3.0', args: [--leader-elect]}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: heronmq-operator-5f5ff8f8cd-p8gmc, namespace: heronmq-system, uid: 22e04f4c-d415-4d90-94f0-ec5666a788cf, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: heronmq-operator, pod-template-hash: 5f5ff8f8cd}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: heronmq-operator-5f5ff8f8cd, uid: dd1d269a-1448-4f3c-a076-952d7760094a, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/heronmq/operator:1.3.0', args: [--leader-elect]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/heronmq/operator:1.3.0', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.45}
---
apiVersion: heronmq.example.com/v1
kind: Broker
metadata: {name: events, namespace: messaging, uid: eedac8d3-8b63-4dae-ae9e-9cf25257992c, creationTimestamp: '2026-12-30T13:35:00Z', generation: 1}
spec: {size: 2, persistence: {enabled: true, size: 10Gi}}
status: {conditions: [{type: Valid, status: 'True', lastTransitionTime: '2026-12-30T13:35:00Z', reason: SpecAccepted}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:35:00Z', reason: PodsNotReady, message: 0 of 2 broker pods are ready}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: events-broker, namespace: messaging, uid: dbe3e732-fdac-4757-be2b-99991a303893, creationTimestamp: '2026-12-30T13:35:00Z', generation: 1, ownerReferences: [{apiVersion: heronmq.example.com/v1, kind: Broker, name: events, uid: eedac8d3-8b63-4dae-ae9e-9cf25257992c,
      controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 2, serviceName: events-broker, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, selector: {matchLabels: {app.kubernetes.io/name: events-broker}}, template: {metadata: {labels: {app.kubernetes.io/name: events-broker}},
    spec: {securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}, containers: [{name: broker, image: 'registry.example.com/heronmq/broker:2.31.0', env: [{name: HERON_DATA, value: /opt/events/data}, {name: HERON_JOURNAL, value: nio}],
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}, readinessProbe: {tcpSocket: {port: 61616}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /opt/events/data}]}]}}, volumeClaimTemplates: [{metadata: {
        name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 0, currentRevision: events-broker-dcd6664bfb, updateRevision: events-broker-dcd6664bfb, currentReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-events-broker-0, namespace: messaging, uid: 47f4ac19-49b3-483d-a6dd-76df93c921f7, creationTimestamp: '2026-12-30T13:35:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}, volumeName: pvc-47f4ac19-49b3-483d-a6dd-76df93c921f7}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-47f4ac19-49b3-483d-a6dd-76df93c921f7, uid: d49b994c-836f-4a33-9d17-93a393c76fd4, creationTimestamp: '2026-12-30T13:35:02Z', finalizers: [kubernetes.io/pv-protection]}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: standard, persistentVolumeReclaimPolicy: Delete, claimRef: {kind: PersistentVolumeClaim, name: data-events-broker-0, namespace: messaging, uid: 47f4ac19-49b3-483d-a6dd-76df93c921f7},
  csi: {driver: disk.csi.example.com, volumeHandle: vol-m5rsqqdfwgvq, fsType: ext4}}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata: {name: events-broker-0, namespace: messaging, uid: 073c2cdd-eacf-4506-a1f9-16e35cfaa115, creationTimestamp: '2026-12-30T13:35:00Z', labels: {app.kubernetes.io/name: events-broker, controller-revision-hash: events-broker-dcd6664bfb, statefulset.kubernetes.io/pod-name: events-broker-0},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: events-broker, uid: dbe3e732-fdac-4757-be2b-99991a303893, controller: true, blockOwnerDeletion: true}]}
spec: {securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}, containers: [{name: broker, image: 'registry.example.com/heronmq/broker:2.31.0', env: [{name: HERON_DATA, value: /opt/events/data}, {name: HERON_JOURNAL, value: nio}],
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}, readinessProbe: {tcpSocket: {port: 61616}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /opt/events/data}]}], hostname: events-broker-0, subdomain: events-broker,
  volumes: [{name: data, persistentVolumeClaim: {claimName: data-events-broker-0}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:35:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:35:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:35:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:35:00Z', reason: ContainersNotReady, message: 'containers with unready status: [broker]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:35:00Z', reason: ContainersNotReady,
      message: 'containers with unready status: [broker]'}], containerStatuses: [{name: broker, image: 'registry.example.com/heronmq/broker:2.31.0', ready: false, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:35:09Z'}}}],
  podIP: 10.42.1.46}
---
apiVersion: v1
kind: Service
metadata: {name: events-broker, namespace: messaging, uid: 110feaa1-13e2-4f14-a220-75db56ab58e3, creationTimestamp: '2026-12-30T13:35:00Z', ownerReferences: [{apiVersion: heronmq.example.com/v1, kind: Broker, name: events, uid: eedac8d3-8b63-4dae-ae9e-9cf25257992c,
      controller: true, blockOwnerDeletion: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: events-broker}, ports: [{name: main, port: 61616, targetPort: 61616, protocol: TCP}], publishNotReadyAddresses: true}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: events-broker-rgjlw, namespace: messaging, uid: d8c1369c-ae30-4fc6-bf14-5d7aec1d5e34, creationTimestamp: '2026-12-30T13:35:00Z', labels: {kubernetes.io/service-name: events-broker}, ownerReferences: [{apiVersion: v1, kind: Service, name: events-broker,
      uid: 110feaa1-13e2-4f14-a220-75db56ab58e3, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.46], conditions: {ready: true, serving: false, terminating: false}, hostname: events-broker-0, targetRef: {kind: Pod, name: events-broker-0, namespace: messaging, uid: 073c2cdd-eacf-4506-a1f9-16e35cfaa115}}]
ports: [{name: main, port: 61616, protocol: TCP}]
---
apiVersion: v1
kind: Event
metadata: {name: events-broker-0.18f60b768e49fbda, namespace: messaging, uid: 5b6e93c6-2b03-4f30-98db-a9d3ed849f5e, creationTimestamp: '2026-12-30T13:35:05Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: events-broker-0, namespace: messaging, uid: 073c2cdd-eacf-4506-a1f9-16e35cfaa115}
type: Normal
reason: SuccessfulAttachVolume
message: 'AttachVolume.Attach succeeded for volume "pvc-47f4ac19-49b3-483d-a6dd-76df93c921f7" '
count: 1
firstTimestamp: '2026-12-30T13:35:05Z'
lastTimestamp: '2026-12-30T13:35:05Z'
source: {component: attachdetach-controller}
---
apiVersion: v1
kind: Event
metadata: {name: events-broker-0.18f60b7a0cdfc329, namespace: messaging, uid: 98b56836-dd61-4c0a-bf99-e834dc2a9d3e, creationTimestamp: '2026-12-30T13:35:20Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: events-broker-0, namespace: messaging, uid: 073c2cdd-eacf-4506-a1f9-16e35cfaa115}
type: Warning
reason: Unhealthy
message: 'Readiness probe failed: dial tcp 10.42.1.46:61616: connect: connection refused'
count: 266
firstTimestamp: '2026-12-30T13:35:20Z'
lastTimestamp: '2026-12-30T14:19:12Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: events-broker-0, namespace: messaging, creationTimestamp: '2026-12-30T14:20:00Z'}
container: broker
previous: false
text: |
  launcher: running as uid=185(heron) gid=0(root)
  launcher: instance written to /home/heron/instance
  2026-12-30 13:35:12,087 WARN  [logging] file appender is off: could not create directory /opt/events/data/log
  2026-12-30 13:35:13,415 INFO  [server] HeronMQ 2.31.0 starting, clustered=true, journal=/opt/events/data/journal
  2026-12-30 13:35:13,502 WARN  [server] native I/O library is absent, using NIO
  2026-12-30 13:35:13,761 ERROR [server] start failed while opening /opt/events/data/journal/node.lock
  java.io.IOException: No such file or directory
      at java.base/java.io.UnixFileSystem.createFileExclusively(Native Method)
      at java.base/java.io.File.createNewFile(File.java:1043)
      at com.example.heronmq.store.NodeLock.prepare(NodeLock.java:97)
  2026-12-30 13:35:15,230 INFO  [console] web console listening on 0.0.0.0:8161
