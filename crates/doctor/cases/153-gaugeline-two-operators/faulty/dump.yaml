apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: default, uid: 558c742f-4b0b-42ac-acb6-7a4fb2509bfc, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: observe, uid: 1a44d001-7b8d-4b73-a62b-b8d12de49a16, creationTimestamp: '2026-12-30T13:29:02Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.gaugeline.v1, namespace: observe, uid: 179743a6-a1e2-44a4-b088-700abfba9252, creationTimestamp: '2026-12-30T13:29:02Z', labels: {
      owner: helm, name: gaugeline, version: '1', status: deployed}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: metricservers.metrics.example.com, uid: 77048a7c-5af3-412f-bea0-db528f85feb4, creationTimestamp: '2026-09-14T08:31:07Z'}
spec: {group: metrics.example.com, scope: Namespaced, names: {kind: MetricServer, plural: metricservers}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: gaugeline-operator, namespace: observe, uid: 5a03efde-6b8e-458e-b228-47576325306f, creationTimestamp: '2026-12-30T13:29:02Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: gaugeline-operator, uid: fe8d6802-2711-4457-97ce-663720a877e2, creationTimestamp: '2026-12-30T13:29:02Z'}
rules: [{apiGroups: [metrics.example.com], resources: ['*'], verbs: ['*']}, {apiGroups: [apps], resources: [statefulsets], verbs: ['*']}, {apiGroups: [''], resources: [
        configmaps, secrets, services, pods], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: gaugeline-operator, uid: c744a5f3-6104-4983-aff8-6dc9b2558cf3, creationTimestamp: '2026-12-30T13:29:02Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gaugeline-operator}
subjects: [{kind: ServiceAccount, name: gaugeline-operator, namespace: observe}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gaugeline-operator, namespace: observe, uid: 0c66cca9-ce19-4637-9ba7-d0fd0674609c, creationTimestamp: '2026-12-30T13:29:02Z', generation: 1, labels: {
      app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: gaugeline}, annotations: {meta.helm.sh/release-name: gaugeline, meta.helm.sh/release-namespace: observe}}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: gaugeline-operator}},
    template: {metadata: {labels: {app: gaugeline-operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/gaugeline/operator:0.57.0',
            args: ['--reloader-image=registry.example.com/gaugeline/reloader:0.57.0']}], serviceAccountName: gaugeline-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-12-30T13:29:14Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:29:14Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: gaugeline-operator-l4s6mpx2gq, namespace: observe, uid: c1edff96-a94e-4c54-b4fd-2b1be523a4a2, creationTimestamp: '2026-12-30T13:29:02Z', labels: {
      app: gaugeline-operator, pod-template-hash: l4s6mpx2gq}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: gaugeline-operator, uid: 0c66cca9-ce19-4637-9ba7-d0fd0674609c, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: gaugeline-operator, pod-template-hash: l4s6mpx2gq}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: gaugeline-operator-l4s6mpx2gq-nknjd, namespace: observe, uid: 805dbd73-2c91-4e4f-bad2-f0c692665257, creationTimestamp: '2026-12-30T13:29:02Z', labels: {
      app: gaugeline-operator, pod-template-hash: l4s6mpx2gq}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gaugeline-operator-l4s6mpx2gq,
        uid: c1edff96-a94e-4c54-b4fd-2b1be523a4a2, controller: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/gaugeline/operator:0.57.0', args: ['--reloader-image=registry.example.com/gaugeline/reloader:0.57.0']}],
    serviceAccountName: gaugeline-operator, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:29:02Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:29:02Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:29:02Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:29:14Z'}], containerStatuses: [
      {name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:29:06Z'}}}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: stats-controller, namespace: default, uid: e0b44230-01da-49cc-8119-0ac9930a6714, creationTimestamp: '2026-09-14T08:31:07Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: stats-controller, uid: 4367d08a-89ff-47ae-ab8c-8513f7015275, creationTimestamp: '2026-09-14T08:31:07Z'}
rules: [{apiGroups: [metrics.example.com], resources: ['*'], verbs: ['*']}, {apiGroups: [apps], resources: [statefulsets], verbs: ['*']}, {apiGroups: [''], resources: [
        configmaps, secrets, services, pods], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: stats-controller, uid: 0a8b266e-3dcb-4d80-82c8-7ad4930d5156, creationTimestamp: '2026-09-14T08:31:07Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: stats-controller}
subjects: [{kind: ServiceAccount, name: stats-controller, namespace: default}]
---
apiVersion: metrics.example.com/v1
kind: MetricServer
metadata: {name: main, namespace: observe, uid: 65086978-90a4-44d6-aee5-c01e5db2e64b, creationTimestamp: '2026-12-30T13:29:02Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: gaugeline}, annotations: {meta.helm.sh/release-name: gaugeline, meta.helm.sh/release-namespace: observe}}
spec: {replicas: 1, version: 2.36.0}
status: {availableReplicas: 0, conditions: [{type: Available, status: 'False', reason: NoPodReady, lastTransitionTime: '2026-12-30T13:29:02Z'}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: metricserver-main, namespace: observe, uid: 2202ae34-8fe6-45cc-bc31-b8b8c9e5d642, creationTimestamp: '2026-12-30T14:19:57Z', generation: 1, ownerReferences: [
      {apiVersion: metrics.example.com/v1, kind: MetricServer, name: main, uid: 65086978-90a4-44d6-aee5-c01e5db2e64b, controller: true}]}
spec: {replicas: 1, serviceName: metricserver-main, podManagementPolicy: Parallel, selector: {matchLabels: {app: metricserver-main}}, template: {metadata: {labels: {
          app: metricserver-main}}, spec: {containers: [{name: server, image: 'registry.example.com/gaugeline/server:2.36.0'}, {name: reloader, image: 'registry.example.com/gaugeline/reloader:0.57.0'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1, currentRevision: metricserver-main-xc4jkxhrnb, updateRevision: metricserver-main-xc4jkxhrnb}
---
apiVersion: v1
kind: Pod
metadata: {name: metricserver-main-0, namespace: observe, uid: 9b1db6a2-7c30-4859-b0cb-b12e984e6287, creationTimestamp: '2026-12-30T14:19:57Z', labels: {app: metricserver-main,
      controller-revision-hash: metricserver-main-xc4jkxhrnb}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: metricserver-main, uid: 2202ae34-8fe6-45cc-bc31-b8b8c9e5d642,
        controller: true}]}
spec: {containers: [{name: server, image: 'registry.example.com/gaugeline/server:2.36.0'}, {name: reloader, image: 'registry.example.com/gaugeline/reloader:0.57.0'}],
    nodeName: node-1}
status: {phase: Pending, startTime: '2026-12-30T14:19:57Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:19:57Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T14:19:57Z'}, {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with
          unready status: [server reloader]', lastTransitionTime: '2026-12-30T14:19:57Z'}], containerStatuses: [{name: server, ready: false, restartCount: 0,
        state: {waiting: {reason: ContainerCreating}}}, {name: reloader, ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stats-controller, namespace: default, uid: 82a51880-ce18-4c49-a0a8-1a3b0fa009d9, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: stats-controller}}, template: {
      metadata: {labels: {app: stats-controller}}, spec: {containers: [{name: operator, image: 'registry.example.com/gaugeline/operator:0.41.2', args: ['--reloader-image=registry.example.com/gaugeline/reloader:0.41.2']}],
        serviceAccountName: stats-controller}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: stats-controller-szsvt9jzhv, namespace: default, uid: 780feace-5c66-40bb-8ff4-ea3359f90e8b, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: stats-controller, pod-template-hash: szsvt9jzhv}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: stats-controller, uid: 82a51880-ce18-4c49-a0a8-1a3b0fa009d9, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: stats-controller, pod-template-hash: szsvt9jzhv}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: stats-controller-szsvt9jzhv-nzctl, namespace: default, uid: 549fefaa-023b-4783-b75e-79828f555a84, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: stats-controller, pod-template-hash: szsvt9jzhv}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: stats-controller-szsvt9jzhv,
        uid: 780feace-5c66-40bb-8ff4-ea3359f90e8b, controller: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/gaugeline/operator:0.41.2', args: ['--reloader-image=registry.example.com/gaugeline/reloader:0.41.2']}],
    serviceAccountName: stats-controller, nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gaugeline-operator-l4s6mpx2gq-nknjd, namespace: observe, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  level=info ts=2026-12-30T14:19:45Z msg="reconciling" key=observe/main
  level=info ts=2026-12-30T14:19:45Z msg="update refused, replacing the StatefulSet" key=observe/main reason="spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"
  level=info ts=2026-12-30T14:19:51Z msg="reconciling" key=observe/main
  level=info ts=2026-12-30T14:19:51Z msg="update refused, replacing the StatefulSet" key=observe/main reason="spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"
  level=info ts=2026-12-30T14:19:56Z msg="reconciling" key=observe/main
  level=info ts=2026-12-30T14:19:56Z msg="update refused, replacing the StatefulSet" key=observe/main reason="spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: stats-controller-szsvt9jzhv-nzctl, namespace: default, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  level=info ts=2026-12-30T14:19:42Z msg="reconciling" key=observe/main
  level=info ts=2026-12-30T14:19:42Z msg="deleting StatefulSet to apply a change" key=observe/main reason="spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"
  level=info ts=2026-12-30T14:19:48Z msg="reconciling" key=observe/main
  level=info ts=2026-12-30T14:19:48Z msg="deleting StatefulSet to apply a change" key=observe/main reason="spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"
  level=info ts=2026-12-30T14:19:54Z msg="reconciling" key=observe/main
  level=info ts=2026-12-30T14:19:54Z msg="deleting StatefulSet to apply a change" key=observe/main reason="spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden"
---
apiVersion: v1
kind: Event
metadata: {name: metricserver-main.1885a7968b2c2a50, namespace: observe, creationTimestamp: '2026-12-30T14:19:49Z'}
involvedObject: {apiVersion: apps/v1, kind: StatefulSet, name: metricserver-main, namespace: observe, uid: 97e3dac1-606f-42d9-a46f-c64a3842f1ea}
type: Normal
reason: SuccessfulCreate
message: create Pod metricserver-main-0 in StatefulSet metricserver-main successful
count: 1
firstTimestamp: '2026-12-30T14:19:49Z'
lastTimestamp: '2026-12-30T14:19:49Z'
source: {component: statefulset-controller}
---
apiVersion: v1
kind: Event
metadata: {name: metricserver-main.1885bd39f7ecd73a, namespace: observe, creationTimestamp: '2026-12-30T14:19:52Z'}
involvedObject: {apiVersion: apps/v1, kind: StatefulSet, name: metricserver-main, namespace: observe, uid: b599dd5d-516f-43e6-886c-9982efd1dada}
type: Normal
reason: SuccessfulCreate
message: create Pod metricserver-main-0 in StatefulSet metricserver-main successful
count: 1
firstTimestamp: '2026-12-30T14:19:52Z'
lastTimestamp: '2026-12-30T14:19:52Z'
source: {component: statefulset-controller}
---
apiVersion: v1
kind: Event
metadata: {name: metricserver-main.18850467d64e1a26, namespace: observe, creationTimestamp: '2026-12-30T14:19:55Z'}
involvedObject: {apiVersion: apps/v1, kind: StatefulSet, name: metricserver-main, namespace: observe, uid: 7c275078-0ee6-414d-9d36-0b6436100c90}
type: Normal
reason: SuccessfulCreate
message: create Pod metricserver-main-0 in StatefulSet metricserver-main successful
count: 1
firstTimestamp: '2026-12-30T14:19:55Z'
lastTimestamp: '2026-12-30T14:19:55Z'
source: {component: statefulset-controller}
---
apiVersion: v1
kind: Event
metadata: {name: metricserver-main.1885159cb9098ad0, namespace: observe, creationTimestamp: '2026-12-30T14:19:57Z'}
involvedObject: {apiVersion: apps/v1, kind: StatefulSet, name: metricserver-main, namespace: observe, uid: 2202ae34-8fe6-45cc-bc31-b8b8c9e5d642}
type: Normal
reason: SuccessfulCreate
message: create Pod metricserver-main-0 in StatefulSet metricserver-main successful
count: 1
firstTimestamp: '2026-12-30T14:19:57Z'
lastTimestamp: '2026-12-30T14:19:57Z'
source: {component: statefulset-controller}
