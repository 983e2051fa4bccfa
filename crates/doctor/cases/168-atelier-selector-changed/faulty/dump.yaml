apiVersion: v1
kind: Namespace
metadata: {name: atelier-operator, uid: 75303994-44fb-483c-b28b-d4ab66664784, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: atelier-operator}}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: atelier-apps, uid: 4290860a-69d0-4d40-b4ad-29309b75286e, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: atelier-apps}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: work-1, uid: 38385c41-bb7a-445c-8283-e4001e59f99e, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-1, kubernetes.io/os: linux, node.openshift.io/os_id: rhcos}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'cri-o://1.34.2', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: work-2, uid: 1e15b766-3abf-4936-82c1-bd1b303d544a, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-2, kubernetes.io/os: linux, node.openshift.io/os_id: rhcos}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'cri-o://1.34.2', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 86bfcf75-8718-4c45-b438-d4c2d11d7e2b, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {channel: stable-4.21}
status: {desired: {version: 4.21.3}, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: workspaces.atelier.example.com, uid: 3dae79e8-14ee-4354-a3fd-07d3258e4fb3, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: atelier.example.com, scope: Cluster, names: {kind: Workspace, plural: workspaces}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: atelier, namespace: atelier-operator, uid: b0523533-d23c-474a-857c-172965fcb08f, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {}
status: {namespaces: ['']}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: atelier, namespace: atelier-operator, uid: d88a19e5-62eb-461a-b047-9846583218bd, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {name: atelier, channel: stable, source: partners, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status: {state: AtLatestKnown, currentCSV: atelier.v3.6.0, installedCSV: atelier.v3.6.0}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: atelier.v3.6.0, namespace: atelier-operator, uid: aeef5077-90fa-471f-b980-e254b2755a26, creationTimestamp: '2026-12-30T13:24:51Z'}
spec: {version: 3.6.0, replaces: atelier.v3.4.1, install: {strategy: deployment, spec: {deployments: [{name: atelier-operator}]}}}
status: {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: atelier-operator, namespace: atelier-operator, uid: a171245d-0dec-464c-8ce6-b5c9e57ec651, creationTimestamp: '2026-11-09T08:31:17Z', ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1,
      kind: ClusterServiceVersion, name: atelier.v3.6.0, uid: aeef5077-90fa-471f-b980-e254b2755a26, controller: true}], annotations: {deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: atelier-operator}}, template: {
    metadata: {labels: {app: atelier-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/atelier/operator:3.6.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T13:24:51Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "atelier-operator-2859ppscwv"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:24:51Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: atelier-operator-2859ppscwv, namespace: atelier-operator, uid: 06576a60-7283-4fab-9868-56ee57d95b71, creationTimestamp: '2026-12-30T13:24:51Z', labels: {app: atelier-operator, pod-template-hash: 2859ppscwv},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: atelier-operator, uid: a171245d-0dec-464c-8ce6-b5c9e57ec651, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: atelier-operator, pod-template-hash: 2859ppscwv}}, template: {metadata: {labels: {app: atelier-operator, pod-template-hash: 2859ppscwv}}, spec: {containers: [
        {name: manager, image: 'registry.example.com/atelier/operator:3.6.0'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: atelier-operator-2859ppscwv-47d6m, namespace: atelier-operator, uid: bf2ac0a1-3d32-49d0-9bec-4f8ca164114f, creationTimestamp: '2026-12-30T13:24:51Z', labels: {app: atelier-operator, pod-template-hash: 2859ppscwv},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: atelier-operator-2859ppscwv, uid: 06576a60-7283-4fab-9868-56ee57d95b71, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/atelier/operator:3.6.0'}], nodeName: work-1}
status: {phase: Running, startTime: '2026-12-30T13:24:51Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:24:51Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:24:51Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:24:51Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:24:51Z'}], containerStatuses: [{name: manager,
      image: 'registry.example.com/atelier/operator:3.6.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:24:51Z'}}}], podIP: 10.244.1.40}
---
apiVersion: atelier.example.com/v1
kind: Workspace
metadata: {name: main, uid: ccc27eb6-9ff6-4894-bcbb-c066051e861b, creationTimestamp: '2026-11-09T08:31:17Z', generation: 1}
spec: {namespace: atelier-apps, parts: {console: Managed, tracking: Managed}}
status: {observedGeneration: 1, phase: Progressing, version: 3.4.1, conditions: [{type: TrackingReady, status: 'True', reason: Applied, lastTransitionTime: '2026-12-30T13:25:40Z'}, {type: ConsoleReady,
      status: 'False', reason: ApplyFailed, message: 'Deployment.apps "atelier-console" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"atelier-console","atelier.example.com/part":"console"}}:
        field is immutable', lastTransitionTime: '2026-12-30T13:25:19Z'}, {type: Ready, status: 'False', reason: PartsNotReady, message: 1 of 2 parts is not ready, lastTransitionTime: '2026-12-30T13:25:19Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: atelier-console, namespace: atelier-apps, uid: dc14aff7-d25d-4545-b11b-72e556765b20, creationTimestamp: '2026-11-09T08:31:17Z', ownerReferences: [{apiVersion: atelier.example.com/v1, kind: Workspace,
      name: main, uid: ccc27eb6-9ff6-4894-bcbb-c066051e861b, controller: true}], annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: atelier-console}}, template: {metadata: {
      labels: {app: atelier-console}}, spec: {containers: [{name: console, image: 'registry.example.com/atelier/console:3.4.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "atelier-console-6n86trhdhz"
        has successfully progressed., lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: atelier-console-6n86trhdhz, namespace: atelier-apps, uid: 3dd39342-bdb8-4ac8-9539-4157040ec692, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: atelier-console, pod-template-hash: 6n86trhdhz},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: atelier-console, uid: dc14aff7-d25d-4545-b11b-72e556765b20, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: atelier-console, pod-template-hash: 6n86trhdhz}}, template: {metadata: {labels: {app: atelier-console, pod-template-hash: 6n86trhdhz}}, spec: {containers: [
        {name: console, image: 'registry.example.com/atelier/console:3.4.1'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: atelier-console-6n86trhdhz-bkl2t, namespace: atelier-apps, uid: 92e66739-b920-4971-b22a-a07b4f7b9d9c, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: atelier-console, pod-template-hash: 6n86trhdhz},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: atelier-console-6n86trhdhz, uid: 3dd39342-bdb8-4ac8-9539-4157040ec692, controller: true}]}
spec: {containers: [{name: console, image: 'registry.example.com/atelier/console:3.4.1'}], nodeName: work-2}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: console,
      image: 'registry.example.com/atelier/console:3.4.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.78}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: atelier-tracking, namespace: atelier-apps, uid: ab43fd0e-3df3-4e92-b513-48ecd615c4d6, creationTimestamp: '2026-11-09T08:31:17Z', ownerReferences: [{apiVersion: atelier.example.com/v1, kind: Workspace,
      name: main, uid: ccc27eb6-9ff6-4894-bcbb-c066051e861b, controller: true}], annotations: {deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: atelier-tracking}}, template: {
    metadata: {labels: {app: atelier-tracking}}, spec: {containers: [{name: tracking, image: 'registry.example.com/atelier/tracking:3.6.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T13:25:18Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "atelier-tracking-gtkrvhxvtt"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:25:18Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: atelier-tracking-gtkrvhxvtt, namespace: atelier-apps, uid: 0c3fc9ad-ec7d-4c2c-90d9-1bd40c29adb0, creationTimestamp: '2026-12-30T13:25:18Z', labels: {app: atelier-tracking, pod-template-hash: gtkrvhxvtt},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: atelier-tracking, uid: ab43fd0e-3df3-4e92-b513-48ecd615c4d6, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: atelier-tracking, pod-template-hash: gtkrvhxvtt}}, template: {metadata: {labels: {app: atelier-tracking, pod-template-hash: gtkrvhxvtt}}, spec: {containers: [
        {name: tracking, image: 'registry.example.com/atelier/tracking:3.6.0'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: atelier-tracking-gtkrvhxvtt-j2l62, namespace: atelier-apps, uid: cf3dd3e5-12d2-447a-9dc6-09eb0dcb644f, creationTimestamp: '2026-12-30T13:25:18Z', labels: {app: atelier-tracking, pod-template-hash: gtkrvhxvtt},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: atelier-tracking-gtkrvhxvtt, uid: 0c3fc9ad-ec7d-4c2c-90d9-1bd40c29adb0, controller: true}]}
spec: {containers: [{name: tracking, image: 'registry.example.com/atelier/tracking:3.6.0'}], nodeName: work-2}
status: {phase: Running, startTime: '2026-12-30T13:25:18Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:25:18Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:25:18Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:25:18Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:25:18Z'}], containerStatuses: [{name: tracking,
      image: 'registry.example.com/atelier/tracking:3.6.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:25:18Z'}}}], podIP: 10.244.1.192}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: atelier-operator-2859ppscwv-47d6m, namespace: atelier-operator, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "manager"
previous: false
text: |
  2026-12-30T13:47:10Z INFO part applied {"part": "tracking"}
  2026-12-30T13:47:10Z ERROR Reconciler error {"controller": "workspace", "name": "main", "error": "Deployment.apps \"atelier-console\" is invalid: spec.selector: Invalid value: {\"matchLabels\":{\"app\":\"atelier-console\",\"atelier.example.com/part\":\"console\"}}: field is immutable"}
  2026-12-30T14:03:50Z INFO part applied {"part": "tracking"}
  2026-12-30T14:03:50Z ERROR Reconciler error {"controller": "workspace", "name": "main", "error": "Deployment.apps \"atelier-console\" is invalid: spec.selector: Invalid value: {\"matchLabels\":{\"app\":\"atelier-console\",\"atelier.example.com/part\":\"console\"}}: field is immutable"}
