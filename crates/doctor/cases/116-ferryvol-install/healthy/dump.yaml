apiVersion: v1
kind: Namespace
metadata: {name: ferryvol-system, creationTimestamp: '2026-12-30T13:22:14Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: copysources.ferryvol.example.com, creationTimestamp: '2026-12-30T13:22:14Z'}
spec: {group: ferryvol.example.com, scope: Namespaced, names: {kind: CopySource, plural: copysources}, versions: [{name: v1, served: true,
        storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: copytargets.ferryvol.example.com, creationTimestamp: '2026-12-30T13:22:14Z'}
spec: {group: ferryvol.example.com, scope: Namespaced, names: {kind: CopyTarget, plural: copytargets}, versions: [{name: v1, served: true,
        storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local-path, creationTimestamp: '2026-10-19T07:44:05Z'}
provisioner: example.com/local-path
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ferryvol, namespace: ferryvol-system, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: ferryvol}}, template: {metadata: {labels: {app: ferryvol}}, spec: {containers: [{name: manager,
            image: 'registry.example.com/ferryvol/manager:0.8.1', args: [--leader-elect]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ferryvol-lcbx8dbc7f, namespace: ferryvol-system, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: ferryvol, pod-template-hash: lcbx8dbc7f},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ferryvol, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: ferryvol, pod-template-hash: lcbx8dbc7f}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ferryvol-lcbx8dbc7f-sthfs, namespace: ferryvol-system, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: ferryvol, pod-template-hash: lcbx8dbc7f},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ferryvol-lcbx8dbc7f, controller: true}]}
spec: {nodeName: node-1, containers: [{name: manager, image: 'registry.example.com/ferryvol/manager:0.8.1', args: [--leader-elect]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:09:58Z'}], containerStatuses: [{name: manager,
        ready: true, restartCount: 9, state: {running: {startedAt: '2026-12-30T14:09:55Z'}}, lastState: {terminated: {exitCode: 1, reason: Error,
            startedAt: '2026-12-30T14:02:50Z', finishedAt: '2026-12-30T14:04:51Z'}}}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: volumesnapshots.snapshot.storage.k8s.io, creationTimestamp: '2026-12-30T14:06:40Z'}
spec: {group: snapshot.storage.k8s.io, scope: Namespaced, names: {kind: VolumeSnapshot, plural: volumesnapshots}, versions: [{name: v1, served: true,
        storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T14:06:40Z'}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ferryvol-lcbx8dbc7f-sthfs, namespace: ferryvol-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T14:09:55Z	INFO	setup	starting manager
  2026-12-30T14:09:57Z	INFO	Starting workers	{"controller": "copysource", "worker count": 4}
---
apiVersion: v1
kind: Namespace
metadata: {name: photos, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gallery, namespace: photos, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: gallery}}, template: {metadata: {labels: {app: gallery}}, spec: {containers: [{name: web,
            image: 'registry.example.com/photos/gallery:4.0.7'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: gallery-6lm88m9twk, namespace: photos, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: gallery, pod-template-hash: 6lm88m9twk},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gallery, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: gallery, pod-template-hash: 6lm88m9twk}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: gallery-6lm88m9twk-lqfzd, namespace: photos, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: gallery, pod-template-hash: 6lm88m9twk},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gallery-6lm88m9twk, controller: true}]}
spec: {nodeName: node-1, containers: [{name: web, image: 'registry.example.com/photos/gallery:4.0.7'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: web,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
