apiVersion: v1
kind: Namespace
metadata: {name: slabvol-system, uid: 6e705c80-ba3b-4b94-bf0c-36f90eb41dad, creationTimestamp: '2026-12-30T13:22:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: ledger, uid: 22c22642-2fec-4078-99e6-edc5da4b8b63, creationTimestamp: '2026-12-30T13:38:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: 'true', node.kubernetes.io/instance-type: k3s},
    annotations: {slabvol.example.com/capacity: '214744170496', k3s.io/node-args: '["server", "--disable", "local-storage", "--kube-scheduler-arg", "config=/etc/slabvol/scheduler.yaml"]'}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6+k3s1, architecture: amd64, osImage: Ubuntu 24.04.2
        LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: slabvol, uid: 7ad3035f-3957-489b-bda3-2af28f512bc2, creationTimestamp: '2026-12-30T13:22:00Z'}
provisioner: slabvol.example.com
volumeBindingMode: WaitForFirstConsumer
reclaimPolicy: Delete
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: slabvol.example.com, uid: d052502f-0881-4b6b-8b07-592adaaf1dde, creationTimestamp: '2026-12-30T13:22:00Z'}
spec: {attachRequired: false}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-1, uid: 266204f9-6cfd-45da-8636-e37f29b24ba3, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {drivers: [{name: slabvol.example.com, nodeID: node-1}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: slabvol-hook, uid: 4688f8cc-c967-491b-91f8-105b1277e09e, creationTimestamp: '2026-12-30T13:22:00Z'}
webhooks: [{name: pods.slabvol.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [v1], namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [slabvol-system, kube-system]}]},
      clientConfig: {caBundle: cmVkYWN0ZWQ=, service: {name: slabvol-controller, namespace: slabvol-system, port: 9443}}, rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: slabvol-controller, namespace: slabvol-system, uid: 6814b4a8-488f-4c74-b561-6a6980f98d3f, creationTimestamp: '2026-12-30T13:22:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: slabvol-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: slabvol-controller}}, spec: {containers: [{name: controller, image: 'registry.example.com/slabvol/slabvol:0.14.0',
            args: [controller]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:22:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-12-30T13:22:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: slabvol-controller-859g679vjh, namespace: slabvol-system, uid: 9a173a53-91e3-42be-9657-a753842a1882, creationTimestamp: '2026-12-30T13:22:00Z', labels: {app.kubernetes.io/name: slabvol-controller, pod-template-hash: 859g679vjh},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: slabvol-controller, uid: 6814b4a8-488f-4c74-b561-6a6980f98d3f, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: slabvol-controller, pod-template-hash: 859g679vjh}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: slabvol-controller-859g679vjh-5vh8z, namespace: slabvol-system, uid: fd76aead-4b09-417b-91fa-46157fdbd3cd, creationTimestamp: '2026-12-30T13:22:00Z', labels: {app.kubernetes.io/name: slabvol-controller, pod-template-hash: 859g679vjh},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: slabvol-controller-859g679vjh, uid: 9a173a53-91e3-42be-9657-a753842a1882, controller: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/slabvol/slabvol:0.14.0', args: [controller]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:22:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:22:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:22:24Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/slabvol/slabvol:0.14.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:09Z'}}}],
    podIP: 10.42.1.26}
---
apiVersion: v1
kind: Service
metadata: {name: slabvol-controller, namespace: slabvol-system, uid: 30f9c402-b4ad-477c-a36f-bd9ef86d9620, creationTimestamp: '2026-12-30T13:22:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.159, selector: {app.kubernetes.io/name: slabvol-controller}, ports: [{name: main, port: 9443, targetPort: 9443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: slabvol-controller-5qtjs, namespace: slabvol-system, uid: d6935958-2b9c-442d-86eb-33f8705c124a, creationTimestamp: '2026-12-30T13:22:00Z', labels: {kubernetes.io/service-name: slabvol-controller}, ownerReferences: [{apiVersion: v1,
        kind: Service, name: slabvol-controller, uid: 30f9c402-b4ad-477c-a36f-bd9ef86d9620, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.26], conditions: {ready: true}, targetRef: {kind: Pod, name: slabvol-controller-859g679vjh-5vh8z, namespace: slabvol-system}}]
ports: [{name: main, port: 9443}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: slabvol-node, namespace: slabvol-system, uid: 39da862d-a224-4b72-9790-e903324e107a, creationTimestamp: '2026-12-30T13:22:00Z', generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: slabvol-node}}, template: {metadata: {labels: {app.kubernetes.io/name: slabvol-node}}, spec: {containers: [{name: node, image: 'registry.example.com/slabvol/slabvol:0.14.0', args: [
              node], securityContext: {privileged: true}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: slabvol-node-f59zc, namespace: slabvol-system, uid: 3bfa01eb-78cf-4b19-9d82-79af809dd0bf, creationTimestamp: '2026-12-30T13:22:00Z', labels: {app.kubernetes.io/name: slabvol-node}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
        name: slabvol-node, uid: 39da862d-a224-4b72-9790-e903324e107a, controller: true}]}
spec: {containers: [{name: node, image: 'registry.example.com/slabvol/slabvol:0.14.0', args: [node], securityContext: {privileged: true}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:22:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:22:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:22:24Z'}], containerStatuses: [{name: node, image: 'registry.example.com/slabvol/slabvol:0.14.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:09Z'}}}],
    podIP: 10.42.1.153}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: slabvol-scheduler, namespace: slabvol-system, uid: f1b09d78-6bce-48db-b669-da49f28733fb, creationTimestamp: '2026-12-30T13:22:00Z', generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: slabvol-scheduler}}, template: {metadata: {labels: {app.kubernetes.io/name: slabvol-scheduler}}, spec: {hostNetwork: true, nodeSelector: {node-role.kubernetes.io/control-plane: 'true'},
        containers: [{name: extender, image: 'registry.example.com/slabvol/slabvol:0.14.0', args: [scheduler-extender, '--listen=localhost:9251']}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: slabvol-scheduler-z4sbd, namespace: slabvol-system, uid: bac09867-cce7-4025-89b5-b8019bc50486, creationTimestamp: '2026-12-30T13:22:00Z', labels: {app.kubernetes.io/name: slabvol-scheduler}, ownerReferences: [{apiVersion: apps/v1,
        kind: DaemonSet, name: slabvol-scheduler, uid: f1b09d78-6bce-48db-b669-da49f28733fb, controller: true}]}
spec: {hostNetwork: true, nodeSelector: {node-role.kubernetes.io/control-plane: 'true'}, containers: [{name: extender, image: 'registry.example.com/slabvol/slabvol:0.14.0', args: [scheduler-extender, '--listen=localhost:9251']}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:22:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:22:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:22:24Z'}], containerStatuses: [{name: extender, image: 'registry.example.com/slabvol/slabvol:0.14.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:09Z'}}}],
    podIP: 10.42.1.152}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger-db, namespace: ledger, uid: 14371c10-23b7-45c7-a7c0-d0e2f9d59e0b, creationTimestamp: '2026-12-30T13:39:00Z', generation: 1}
spec: {replicas: 1, serviceName: ledger-db, selector: {matchLabels: {app.kubernetes.io/name: ledger-db}}, template: {metadata: {labels: {app.kubernetes.io/name: ledger-db}}, spec: {containers: [{name: db, image: 'registry.example.com/ledger/db:15.4',
            volumeMounts: [{name: data, mountPath: /var/lib/db}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: slabvol, resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: ledger-db-fk5nwdwxwg, updateRevision: ledger-db-fk5nwdwxwg, readyReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ledger-db-0, namespace: ledger, uid: 4ab8259a-67eb-4584-a345-4595d1909732, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: ledger-db, controller-revision-hash: ledger-db-fk5nwdwxwg}, ownerReferences: [
      {apiVersion: apps/v1, kind: StatefulSet, name: ledger-db, uid: 14371c10-23b7-45c7-a7c0-d0e2f9d59e0b, controller: true}]}
spec: {containers: [{name: db, image: 'registry.example.com/ledger/db:15.4', volumeMounts: [{name: data, mountPath: /var/lib/db}], resources: {requests: {slabvol.example.com/capacity: '10737418240'}, limits: {slabvol.example.com/capacity: '10737418240'}}}],
    volumes: [{name: data, persistentVolumeClaim: {claimName: data-ledger-db-0}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T14:14:24Z'}], containerStatuses: [{name: db, image: 'registry.example.com/ledger/db:15.4', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:09Z'}}}],
    podIP: 10.42.1.96}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-ledger-db-0, namespace: ledger, uid: 4336e986-13e5-493d-9071-01014bd3fd29, creationTimestamp: '2026-12-30T13:39:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: slabvol, resources: {requests: {storage: 10Gi}}, volumeName: pvc-4336e986-13e5-493d-9071-01014bd3fd29}
status: {phase: Bound, capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-4336e986-13e5-493d-9071-01014bd3fd29, uid: 85f29b31-ebd9-44e7-8555-bc344dd04d33, creationTimestamp: '2026-12-30T14:14:12Z'}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: slabvol, claimRef: {name: data-ledger-db-0, namespace: ledger}, csi: {driver: slabvol.example.com, volumeHandle: wvs6vfnvzjfx}}
status: {phase: Bound}
---
apiVersion: v1
kind: Service
metadata: {name: ledger-db, namespace: ledger, uid: 400369a7-2fba-4f89-a664-ec10cf1ac791, creationTimestamp: '2026-12-30T13:39:00Z'}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: ledger-db}, ports: [{name: main, port: 5432, targetPort: 5432}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: ledger-db-h65sk, namespace: ledger, uid: 9b4ef7a9-e1d5-460c-8357-731011f8ba6d, creationTimestamp: '2026-12-30T13:39:00Z', labels: {kubernetes.io/service-name: ledger-db}, ownerReferences: [{apiVersion: v1, kind: Service, name: ledger-db,
        uid: 400369a7-2fba-4f89-a664-ec10cf1ac791, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.96], conditions: {ready: true}, targetRef: {kind: Pod, name: ledger-db-0, namespace: ledger}}]
ports: [{name: main, port: 5432}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: slabvol-scheduler-z4sbd, namespace: slabvol-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: extender
previous: false
text: |
  2026-12-30T13:22:12Z INFO listening addr=localhost:9251
  2026-12-30T14:14:00Z INFO POST /predicate status=200
  2026-12-30T14:14:00Z INFO POST /prioritize status=200
