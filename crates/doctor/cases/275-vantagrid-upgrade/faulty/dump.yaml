apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 5a4c16e8-38e1-4a5b-9cab-950dfbea6e64, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 12a834d0-6b6b-40df-bc3a-69a30b7ac6f3, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: monitoring, uid: 8dcedebe-6dd1-4b08-9e6d-3d191bb63c18, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: monitoring}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: flux-system, uid: 9a6c442f-9da2-491d-b876-d052fc62b4f6, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: flux-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: vantagrid, namespace: monitoring, uid: 0dbfc2eb-94ab-4952-9bd6-f82275f78e56, creationTimestamp: '2026-11-13T12:07:00Z'}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: vantagrid, namespace: monitoring, uid: 93b8af8d-dd07-48c6-bbe0-6da1b5029fd2, creationTimestamp: '2026-11-13T12:07:00Z', annotations: {reconcile.fluxcd.io/requestedAt: '2026-12-30T14:11:00Z'},
    generation: 2, finalizers: [finalizers.fluxcd.io]}
spec: {interval: 10m, chart: {spec: {chart: vantagrid, version: 6.1.0, sourceRef: {kind: HelmRepository, name: vantagrid}}}, upgrade: {remediation: {retries: 1, remediateLastFailure: true}}}
status: {observedGeneration: 2, helmChart: monitoring/monitoring-vantagrid, lastAttemptedRevision: 6.1.0, lastAttemptedReleaseAction: upgrade, lastHandledReconcileAt: '2026-12-30T14:11:00Z',
    history: [{name: vantagrid, namespace: monitoring, version: 5, status: deployed, chartName: vantagrid, chartVersion: 6.0.4, lastDeployed: '2026-12-30T11:21:00Z'}, {name: vantagrid,
        namespace: monitoring, version: 4, status: failed, chartName: vantagrid, chartVersion: 6.1.0, lastDeployed: '2026-12-30T11:16:00Z'}, {name: vantagrid, namespace: monitoring,
        version: 3, status: superseded, chartName: vantagrid, chartVersion: 6.0.4, lastDeployed: '2026-12-30T11:15:00Z'}], failures: 2, upgradeFailures: 2, conditions: [{type: Stalled,
        status: 'True', lastTransitionTime: '2026-12-30T11:22:00Z', reason: RetriesExceeded, message: Failed to upgrade after 2 attempt(s)}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T11:22:00Z',
        reason: RollbackSucceeded, message: Helm rollback to previous release monitoring/vantagrid.v3 with chart vantagrid@6.0.4 succeeded}, {type: Released, status: 'False',
        lastTransitionTime: '2026-12-30T11:21:00Z', reason: UpgradeFailed, message: 'Helm upgrade failed for release monitoring/vantagrid with chart vantagrid@6.1.0: context
          deadline exceeded'}, {type: Remediated, status: 'True', lastTransitionTime: '2026-12-30T11:22:00Z', reason: RollbackSucceeded, message: Helm rollback to previous release
          monitoring/vantagrid.v3 with chart vantagrid@6.0.4 succeeded}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: vantagrid, namespace: monitoring, uid: cd939411-0cc1-439b-9663-6a5c96aedf6a, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {interval: 1h, url: 'https://charts.vantagrid.example'}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T11:09:00Z', reason: Succeeded}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmChart
metadata: {name: monitoring-vantagrid, namespace: monitoring, uid: 37b0f3d3-8641-45f3-9298-cac02d534a4d, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {chart: vantagrid, version: 6.1.0, sourceRef: {kind: HelmRepository, name: vantagrid}}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T11:09:00Z', reason: ChartPullSucceeded, message: pulled 'vantagrid' chart with version '6.1.0'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.vantagrid.v1, namespace: monitoring, uid: 79c59529-91e5-4823-9777-599fcf92f35f, creationTimestamp: '2026-11-13T12:07:00Z', labels: {name: vantagrid,
      owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHpRckNNQXpIWDJYMDdFWTdaY0xld0x0NDhDS2h6V2FoYTB1YkRXVDAzVzNyUVJCditYL3dTN0l6Q3d1eXNXRWJXSUk1YU1VT1RUV2pCMW1UeFZsTkxtZzdsMmpERUxXek9SQlphVHU1UE80c0V0QWFTejJ1UGxkUVlTVVppUFJRNkkxN1pTUEhQZStIVm9oV0hLK2lIL2w1NVB4ZWlncWpETnJUaDgwdU5oT05hYVJidkVGQ2xuSkhQaUZRWGJjZ2dRS0NLdjYrOEwyVERSM3ZUc1VENzIrL2RxcGdaeWM5RjFoS2J6L1RTOFFUQVFBQQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.vantagrid.v2, namespace: monitoring, uid: e1de785b-b1bf-4492-97b8-75396c7a7277, creationTimestamp: '2026-12-30T11:10:00Z', labels: {name: vantagrid,
      owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdRb0NNUXhFZjZYMHJOS3U0R0cvUXoySUlLSE5yb0hkdExSUkZObC90NjBIUWJ4bFpzTEw1S1VaWnRTOTBuZGdnVEdSMXl2VnpCekJ0V1FPVEJJUzhWaWpPNlpNZ1V2UUZVVThoREsrZEJhUVc2N3JBOUNFalRKQmxvdkhPSVZuTVVyVW1XNjN0dDE2YS9iVzl0YjB4cHpxb3Nmc0VrWDVjUFVoamdrOHF2TzMxRm1yRDdkWExyRGdRNVJIOEJNeEtudzRSRjh1TEFYbHJwQ2tOWnBSd0lOQUUzKy8vTDZpZHh1N01kV0RHSSsvOXRMQWdRY2FLMnhaM3FmQlliazJBUUFB}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.vantagrid.v3, namespace: monitoring, uid: 03b11245-b219-4812-ac92-632d1e69e914, creationTimestamp: '2026-12-30T11:15:00Z', labels: {name: vantagrid,
      owner: helm, status: superseded, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyT3dRN0NJQkJFZjRWd3RnMjAya00vd3hnUFhzd0tXSWtVQ0d5Ym1JWi9GL0JnWXJ6dHZKbk16a1l0eklxT2hLNWdFYWFnSmQyUkNxTUhVWjNaV1kwdWFEc1ZhMVVoYW1lejBXZWw3ZDNsYzZNUkFaZFk0bkh4T2FLa3FrMEdJbDZsOHNhOU1zaDJ4N3FoNFYzVHN4UG5JeitNakYxS1VLb29ndmI0NmFaSFo4d054Sk9nSTV5bUhCQVBDRmgvelFwQkFrSVZmL2QvUjlLaFplMitNUEQrL0l0VExYYjJycWRTbHRJYjRSeHM1UkFCQUFBPQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.vantagrid.v4, namespace: monitoring, uid: 771411e2-77ea-4f0a-8a3c-cf0a58adf1cc, creationTimestamp: '2026-12-30T11:16:00Z', labels: {name: vantagrid,
      owner: helm, status: failed, version: '4'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdZckRNQXhFZjhYNDNCWTdYWExJZDdROUxJVkYyRXBXa01qRzFwWXNJZjllMnowVWxyMXBac1RUYU5NTUMrcEI2UWV3d0pUSTY0TnFabzdnV3JJRUpnbUplS3JSQTFPbXdDWDRLSXA0REdYY2RCYVFuMXpYUjZBWkcyV0dMRjhlNHh4K2kxR2l6blQ5MFhiSHM3bFlPOWgrTU9hekxuck1MbEdVRjFkZjQ1VEFvN3EvUzkyMWVuRUg1UUlMcnFJOGdwK0pVZUhxRUgyNXNCZVUrNFlrcmRHQ0FoNEVtdmozeS9jcnVqL1prNmtleEhqN2ErOE5ISGlrcWNMMi9Rbm1UbzJ4TmdFQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.vantagrid.v5, namespace: monitoring, uid: 907765b5-9ed4-45ac-bd99-fa515401a72b, creationTimestamp: '2026-12-30T11:21:00Z', labels: {name: vantagrid,
      owner: helm, status: deployed, version: '5'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyT3dRN0NJQkJFZjRWd3RnMmw2cUdmWVl3SEwyWUZXb2tVQ0t4TlRNTy9DNWhvWXJ6dHZKbk16a290eklvT2hDNWdFYWFnSmQyUUNxTUhVWjNaV1kwdWFEc1ZhMUVoYW1lenNjdEsyOUhsYzZVUkFSK3h4S1h5eGoxVjdURVE4ZklCMmVTTTc1dU9OejA3ZHQzQXU0R3hjd2xLRlVYUUh0L045T0NNdVlLNEUzU2tweWtIeEEwQzFrK3pRcENBVU1YZjlkK0pkTit5ZGxzWWVILzZ4YWtXT3p2cXFaU2w5QUlYU2g1R0RnRUFBQT09}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: vantagrid, namespace: monitoring, uid: f7516069-8a7e-45fb-b47a-314172cc2344, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: vantagrid}, annotations: {meta.helm.sh/release-name: vantagrid, meta.helm.sh/release-namespace: monitoring, deployment.kubernetes.io/revision: '5'},
    generation: 5}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: vantagrid}}, template: {metadata: {labels: {app.kubernetes.io/name: vantagrid}},
      spec: {containers: [{name: server, image: 'registry.example.com/vantagrid/server:6.0.4', ports: [{containerPort: 9090}]}], serviceAccountName: vantagrid}}}
status: {observedGeneration: 5, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "vantagrid-jgvm9dxfwb" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: vantagrid-jgvm9dxfwb, namespace: monitoring, uid: 2860fb9c-1d49-4997-9b46-1ce250dc6a27, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: vantagrid,
      pod-template-hash: jgvm9dxfwb}, annotations: {deployment.kubernetes.io/revision: '5'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: vantagrid, uid: f7516069-8a7e-45fb-b47a-314172cc2344,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: vantagrid, pod-template-hash: jgvm9dxfwb}}, template: {metadata: {labels: {app.kubernetes.io/name: vantagrid,
          pod-template-hash: jgvm9dxfwb}}, spec: {containers: [{name: server, image: 'registry.example.com/vantagrid/server:6.0.4', ports: [{containerPort: 9090}]}], serviceAccountName: vantagrid}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: vantagrid-jgvm9dxfwb-75s2m, namespace: monitoring, uid: 0558a178-9eba-4d94-b294-13b118fda8e9, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: vantagrid,
      pod-template-hash: jgvm9dxfwb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: vantagrid-jgvm9dxfwb, uid: 2860fb9c-1d49-4997-9b46-1ce250dc6a27, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: server, image: 'registry.example.com/vantagrid/server:6.0.4', ports: [{containerPort: 9090}]}], serviceAccountName: vantagrid, nodeName: node-1}
status: {phase: Running, startTime: '2026-11-13T12:07:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.10, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}], containerStatuses: [{name: server, image: 'registry.example.com/vantagrid/server:6.0.4', ready: true, restartCount: 0,
        started: true, state: {running: {startedAt: '2026-11-13T12:07:07Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: vantagrid-f4dkxfqzbj, namespace: monitoring, uid: e68ef281-e662-4d07-8d38-2af74d20531b, creationTimestamp: '2026-12-30T11:10:00Z', labels: {app.kubernetes.io/name: vantagrid,
      pod-template-hash: f4dkxfqzbj}, annotations: {deployment.kubernetes.io/revision: '4'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: vantagrid, uid: f7516069-8a7e-45fb-b47a-314172cc2344,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: vantagrid, pod-template-hash: f4dkxfqzbj}}, template: {metadata: {labels: {app.kubernetes.io/name: vantagrid,
          pod-template-hash: f4dkxfqzbj}}, spec: {containers: [{name: server, image: 'registry.example.com/vantagrid/server:6.1.0', ports: [{containerPort: 9090}]}], serviceAccountName: vantagrid}}}
status: {replicas: 0}
---
apiVersion: v1
kind: Service
metadata: {name: vantagrid, namespace: monitoring, uid: bf316702-f0e2-48cc-8d08-c2773440c55c, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {type: ClusterIP, clusterIP: 10.96.27.212, selector: {app.kubernetes.io/name: vantagrid}, ports: [{name: main, port: 9090, targetPort: 9090, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: vantagrid-5nhtq, namespace: monitoring, uid: 37a64f01-90fb-440c-abad-b9342d9f61ed, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/service-name: vantagrid},
    ownerReferences: [{apiVersion: v1, kind: Service, name: vantagrid, uid: bf316702-f0e2-48cc-8d08-c2773440c55c, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.244.1.10], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: vantagrid-jgvm9dxfwb-75s2m, namespace: monitoring, uid: 0558a178-9eba-4d94-b294-13b118fda8e9}}]
ports: [{name: main, port: 9090, protocol: TCP}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system, uid: c5d0dbdf-b32c-44b6-adbb-4757751ba40a, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: helm-controller},
    annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: helm-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller}},
      spec: {containers: [{name: manager, image: 'registry.example.com/mirror/helm-controller:v1.3.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "helm-controller-mlcwx67296" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: helm-controller-mlcwx67296, namespace: flux-system, uid: 38318df8-c0e8-409d-bf3b-82f1126ea577, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: helm-controller,
      pod-template-hash: mlcwx67296}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: helm-controller,
        uid: c5d0dbdf-b32c-44b6-adbb-4757751ba40a, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller, pod-template-hash: mlcwx67296}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller,
          pod-template-hash: mlcwx67296}}, spec: {containers: [{name: manager, image: 'registry.example.com/mirror/helm-controller:v1.3.0'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: helm-controller-mlcwx67296-9hc76, namespace: flux-system, uid: 4e72330f-430c-4bc4-acba-33a3da3d87ac, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: helm-controller,
      pod-template-hash: mlcwx67296}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: helm-controller-mlcwx67296, uid: 38318df8-c0e8-409d-bf3b-82f1126ea577, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: manager, image: 'registry.example.com/mirror/helm-controller:v1.3.0'}], nodeName: node-2}
status: {phase: Running, startTime: '2026-11-13T12:07:00Z', hostIP: 10.20.0.12, podIP: 10.244.2.83, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/mirror/helm-controller:v1.3.0', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-11-13T12:07:07Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: helm-controller-mlcwx67296-9hc76, namespace: flux-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:11:00Z", "msg": "HelmChart/monitoring/monitoring-vantagrid with SourceRef 'HelmRepository/monitoring/vantagrid' is in-sync", "controller": "helmrelease", "namespace": "monitoring", "name": "vantagrid"}
  {"level": "info", "ts": "2026-12-30T14:11:00Z", "msg": "release out-of-sync with desired state: release chart changed", "controller": "helmrelease", "namespace": "monitoring", "name": "vantagrid"}
  {"level": "error", "ts": "2026-12-30T14:11:00Z", "msg": "Reconciler error", "controller": "helmrelease", "namespace": "monitoring", "name": "vantagrid", "error": "terminal error: exceeded maximum retries: cannot upgrade release"}
