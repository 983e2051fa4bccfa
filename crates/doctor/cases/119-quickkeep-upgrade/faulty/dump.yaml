apiVersion: v1
kind: Namespace
metadata: {name: quickkeep-system, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: search, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: keystores.quickkeep.example.com, creationTimestamp: '2026-10-19T07:44:05Z'}
spec: {group: quickkeep.example.com, scope: Namespaced, names: {kind: KeyStore, plural: keystores}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quickkeep-operator, namespace: quickkeep-system, creationTimestamp: '2026-10-19T07:44:05Z', generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: quickkeep-operator}}, template: {metadata: {labels: {app: quickkeep-operator}}, spec: {
        containers: [{name: manager, image: 'registry.example.com/quickkeep/operator:v0.22.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: quickkeep-operator-qpswqmcvlc, namespace: quickkeep-system, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: quickkeep-operator,
      pod-template-hash: qpswqmcvlc}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: quickkeep-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: quickkeep-operator, pod-template-hash: qpswqmcvlc}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: quickkeep-operator-qpswqmcvlc-52c6g, namespace: quickkeep-system, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: quickkeep-operator,
      pod-template-hash: qpswqmcvlc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: quickkeep-operator-qpswqmcvlc, controller: true}]}
spec: {nodeName: node-1, containers: [{name: manager, image: 'registry.example.com/quickkeep/operator:v0.22.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: manager,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: quickkeep-operator-tnn4v5htx9, namespace: quickkeep-system, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: quickkeep-operator,
      pod-template-hash: tnn4v5htx9}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: quickkeep-operator, controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: quickkeep-operator, pod-template-hash: tnn4v5htx9}}}
status: {replicas: 0}
---
apiVersion: quickkeep.example.com/v1
kind: KeyStore
metadata: {name: hints, namespace: search, creationTimestamp: '2026-10-19T07:44:05Z', generation: 2}
spec: {image: 'registry.example.com/quickkeep/server:7.0.5', storage: 2Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: hints, namespace: search, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1, ownerReferences: [{apiVersion: quickkeep.example.com/v1,
        kind: KeyStore, name: hints, controller: true}]}
spec: {replicas: 1, serviceName: hints, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {
            requests: {storage: 2Gi}}}}], selector: {matchLabels: {app: hints}}, template: {metadata: {labels: {app: hints}}, spec: {
        containers: [{name: store, image: 'registry.example.com/quickkeep/server:6.2.5', volumeMounts: [{name: data, mountPath: /data}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: hints-prdplf5qfh,
    updateRevision: hints-prdplf5qfh}
---
apiVersion: v1
kind: Pod
metadata: {name: hints-0, namespace: search, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: hints, controller-revision-hash: hints-prdplf5qfh},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: hints, controller: true}]}
spec: {nodeName: node-1, containers: [{name: store, image: 'registry.example.com/quickkeep/server:6.2.5', volumeMounts: [{name: data, mountPath: /data}]}],
    volumes: [{name: data, persistentVolumeClaim: {claimName: data-hints-0}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: store,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-hints-0, namespace: search, creationTimestamp: '2026-10-19T07:44:05Z'}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, volumeName: pvc-2510c390-11c5-4e70-8182-423e3a695e91, resources: {requests: {
        storage: 2Gi}}}
status: {phase: Bound, capacity: {storage: 2Gi}}
---
apiVersion: v1
kind: Service
metadata: {name: hints, namespace: search, creationTimestamp: '2026-10-19T07:44:05Z'}
spec: {selector: {app: hints}, ports: [{port: 6390}]}
---
apiVersion: v1
kind: Service
metadata: {name: hints-headless, namespace: search, creationTimestamp: '2026-10-19T07:44:05Z'}
spec: {selector: {app: hints}, ports: [{port: 6390}], clusterIP: None}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: quickkeep-operator-qpswqmcvlc-52c6g, namespace: quickkeep-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:44:09Z","msg":"statefulset differs, updating","namespace":"search","name":"hints"}
  {"level":"error","ts":"2026-12-30T13:44:09Z","msg":"Reconciler error","controller":"keystore","namespace":"search","name":"hints","error":"StatefulSet.apps \"hints\" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"}
  {"level":"info","ts":"2026-12-30T14:00:49Z","msg":"statefulset differs, updating","namespace":"search","name":"hints"}
  {"level":"error","ts":"2026-12-30T14:00:49Z","msg":"Reconciler error","controller":"keystore","namespace":"search","name":"hints","error":"StatefulSet.apps \"hints\" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"}
  {"level":"info","ts":"2026-12-30T14:17:29Z","msg":"statefulset differs, updating","namespace":"search","name":"hints"}
  {"level":"error","ts":"2026-12-30T14:17:29Z","msg":"Reconciler error","controller":"keystore","namespace":"search","name":"hints","error":"StatefulSet.apps \"hints\" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"}
