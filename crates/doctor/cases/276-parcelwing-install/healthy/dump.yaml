apiVersion: v1
kind: Node
metadata: {name: node-1, uid: a1501413-fdbf-4602-8dda-d75e8c4146f3, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: f2d0bfec-27bf-4db0-8f1c-881d5b127162, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: argocd, uid: cc0fe114-5721-4886-89d5-35c417a9d021, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: argocd}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: argocd-application-controller, namespace: argocd, uid: 6d632071-0872-43b4-a738-74e97057a15d, creationTimestamp: '2026-11-13T12:07:00Z'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: argocd-application-controller, namespace: argocd, uid: 5ae68a29-929a-4316-b2ea-2cc6d1fc9051, creationTimestamp: '2026-11-13T12:07:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: argocd-application-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: argocd-application-controller}},
      spec: {containers: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v2.9.6'}], serviceAccountName: argocd-application-controller}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: argocd-application-controller-0, namespace: argocd, uid: b75798cd-b88f-4eaf-bc62-5d8b8db590df, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: argocd-application-controller},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: argocd-application-controller, uid: 5ae68a29-929a-4316-b2ea-2cc6d1fc9051, controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v2.9.6'}], serviceAccountName: argocd-application-controller,
    nodeName: node-1}
status: {phase: Running, startTime: '2026-11-13T12:07:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.188, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}], containerStatuses: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v2.9.6', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-11-13T12:07:07Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: argocd-repo-server, namespace: argocd, uid: ec8b641a-81c1-4cac-aadf-37469c5fbff6, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: argocd-repo-server},
    annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: argocd-repo-server}}, template: {metadata: {labels: {app.kubernetes.io/name: argocd-repo-server}},
      spec: {containers: [{name: repo-server, image: 'registry.example.com/mirror/argocd:v2.9.6'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "argocd-repo-server-ghbpjm5qr6" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: argocd-repo-server-ghbpjm5qr6, namespace: argocd, uid: d6642a01-3356-46ad-b693-8b25d96b7bc0, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: argocd-repo-server,
      pod-template-hash: ghbpjm5qr6}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: argocd-repo-server,
        uid: ec8b641a-81c1-4cac-aadf-37469c5fbff6, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: argocd-repo-server, pod-template-hash: ghbpjm5qr6}}, template: {metadata: {labels: {app.kubernetes.io/name: argocd-repo-server,
          pod-template-hash: ghbpjm5qr6}}, spec: {containers: [{name: repo-server, image: 'registry.example.com/mirror/argocd:v2.9.6'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: argocd-repo-server-ghbpjm5qr6-5pmt7, namespace: argocd, uid: 62459584-9d8c-4346-9ddc-30a8a1d4b312, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: argocd-repo-server,
      pod-template-hash: ghbpjm5qr6}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: argocd-repo-server-ghbpjm5qr6, uid: d6642a01-3356-46ad-b693-8b25d96b7bc0,
        controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: repo-server, image: 'registry.example.com/mirror/argocd:v2.9.6'}], nodeName: node-2}
status: {phase: Running, startTime: '2026-11-13T12:07:00Z', hostIP: 10.20.0.12, podIP: 10.244.2.103, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}], containerStatuses: [{name: repo-server, image: 'registry.example.com/mirror/argocd:v2.9.6', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-11-13T12:07:07Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: argocd-repo-server, namespace: argocd, uid: 10887716-5d89-4c16-8452-2a1953f648b8, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {type: ClusterIP, clusterIP: 10.96.54.67, selector: {app.kubernetes.io/name: argocd-repo-server}, ports: [{name: main, port: 8081, targetPort: 8081, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: argocd-repo-server-mxcp2, namespace: argocd, uid: 6564143a-11c4-478f-b736-1c55496b8b42, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/service-name: argocd-repo-server},
    ownerReferences: [{apiVersion: v1, kind: Service, name: argocd-repo-server, uid: 10887716-5d89-4c16-8452-2a1953f648b8, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.244.2.103], conditions: {ready: true}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: argocd-repo-server-ghbpjm5qr6-5pmt7, namespace: argocd,
        uid: 62459584-9d8c-4346-9ddc-30a8a1d4b312}}]
ports: [{name: main, port: 8081, protocol: TCP}]
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default, namespace: argocd, uid: d0006d75-83bb-4183-8f6c-7e6fb1ce4426, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {sourceRepos: ['*'], destinations: [{server: '*', namespace: '*'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: cluster-west1, namespace: argocd, uid: e95935b1-3771-4ab1-8f36-7f0bda6e9ec1, creationTimestamp: '2026-11-13T12:07:00Z', labels: {argocd.argoproj.io/secret-type: cluster}}
type: Opaque
data: {name: d2VzdDE=, server: aHR0cHM6Ly9rOHMtd2VzdDEuZXhhbXBsZS5jb206NjQ0Mw==, config: eyJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlfX0=}
---
apiVersion: v1
kind: Secret
metadata: {name: cluster-east2, namespace: argocd, uid: 8d9cef56-e2dd-415d-a648-851992133ac8, creationTimestamp: '2026-12-30T14:15:00Z', labels: {argocd.argoproj.io/secret-type: cluster}}
type: Opaque
data: {name: ZWFzdDI=, server: aHR0cHM6Ly9rOHMtZWFzdDIuZXhhbXBsZS5jb206NjQ0Mw==, config: eyJ0bHNDbGllbnRDb25maWciOnsiaW5zZWN1cmUiOmZhbHNlfX0=}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: parcelwing-west1, namespace: argocd, uid: 91819058-5625-4246-9db9-cb30dd58e24d, creationTimestamp: '2026-12-24T08:20:00Z'}
spec: {project: default, source: {repoURL: 'https://git.example.com/platform/addons.git', path: parcelwing, targetRevision: main}, destination: {server: 'https://k8s-west1.example.com:6443',
      namespace: parcelwing}}
status: {reconciledAt: '2026-12-30T14:19:00Z', health: {status: Healthy}, sync: {status: Synced, revision: 8c41f0d7a95be3026d1c7f48ab90e5d3c2617b4e}, operationState: {phase: Succeeded,
      message: successfully synced (all tasks run), startedAt: '2026-12-24T08:21:00Z', finishedAt: '2026-12-24T08:21:20Z'}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: parcelwing-east2, namespace: argocd, uid: 3a2d8664-1c65-469a-9dec-2d491f8162c3, creationTimestamp: '2026-12-30T13:52:00Z'}
spec: {project: default, source: {repoURL: 'https://git.example.com/platform/addons.git', path: parcelwing, targetRevision: main}, destination: {server: 'https://k8s-east2.example.com:6443',
      namespace: parcelwing}}
status: {reconciledAt: '2026-12-30T14:19:00Z', health: {status: Healthy}, sync: {status: Synced, revision: 8c41f0d7a95be3026d1c7f48ab90e5d3c2617b4e}, operationState: {phase: Succeeded,
      message: successfully synced (all tasks run), startedAt: '2026-12-30T14:16:00Z', finishedAt: '2026-12-30T14:16:20Z'}}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: argocd-application-controller-0, namespace: argocd, creationTimestamp: '2026-12-30T14:20:00Z'}
container: application-controller
previous: false
text: |
  time="2026-12-30T14:19:00Z" level=info msg="Refreshing app status (comparison expired, requesting refresh), level (2)" application=argocd/parcelwing-west1
  time="2026-12-30T14:19:00Z" level=info msg="No status changes. Skipping patch" application=argocd/parcelwing-west1
  time="2026-12-30T14:19:00Z" level=info msg="Reconciliation completed" application=argocd/parcelwing-west1
  time="2026-12-30T14:19:01Z" level=info msg="Refreshing app status (comparison expired, requesting refresh), level (2)" application=argocd/parcelwing-east2
  time="2026-12-30T14:19:01Z" level=info msg="No status changes. Skipping patch" application=argocd/parcelwing-east2
  time="2026-12-30T14:19:01Z" level=info msg="Reconciliation completed" application=argocd/parcelwing-east2
