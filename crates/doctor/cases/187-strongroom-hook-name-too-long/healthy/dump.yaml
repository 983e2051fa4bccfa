apiVersion: v1
kind: Namespace
metadata: {name: strongroom, uid: a8c758d5-fac0-46ff-a011-91b122b7e207, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: strongroom}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: flux-system, uid: 6886c668-0bd6-4513-94ab-69185c2ca7c4, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: flux-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 54892395-f06d-4d99-945c-456526a5bbf0, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: eea1418c-dcf9-4ffa-9fc6-a52a4d3eb7a7, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmreleases.helm.toolkit.fluxcd.io, uid: 6d3e14c0-9088-4ad4-a1d7-1472549768f7, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: helm.toolkit.fluxcd.io, scope: Namespaced, names: {kind: HelmRelease, plural: helmreleases}, versions: [{name: v2, served: true, storage: true}]}
status: {storedVersions: [v2], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmrepositories.source.toolkit.fluxcd.io, uid: 200dd4f4-ca33-4ee1-accb-6dc3562e62c9, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: source.toolkit.fluxcd.io, scope: Namespaced, names: {kind: HelmRepository, plural: helmrepositories}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: syncedsecrets.strongroom.example.com, uid: 779575ed-a7fc-46f6-b289-f66c7407e269, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: strongroom.example.com, scope: Namespaced, names: {kind: SyncedSecret, plural: syncedsecrets}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system, uid: f6a97c2b-adfe-4e5e-8a84-6aecd4c58844, creationTimestamp: '2026-10-12T08:31:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: helm-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller}},
      spec: {containers: [{name: manager, image: 'registry.example.com/mirror/helm-controller:v1.3.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "helm-controller-7xll8v7jgr" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: helm-controller-7xll8v7jgr, namespace: flux-system, uid: fd082b4f-c3a2-4dfa-ab17-de88350625d8, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: 7xll8v7jgr}, annotations: {
      deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: helm-controller, uid: f6a97c2b-adfe-4e5e-8a84-6aecd4c58844, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller, pod-template-hash: 7xll8v7jgr}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: helm-controller-7xll8v7jgr-csx2t, namespace: flux-system, uid: dbf1a133-32dd-4ec3-9719-5851a6106c04, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: 7xll8v7jgr},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: helm-controller-7xll8v7jgr, uid: fd082b4f-c3a2-4dfa-ab17-de88350625d8, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/mirror/helm-controller:v1.3.0'}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/mirror/helm-controller:v1.3.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.189}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: strongroom, namespace: strongroom, uid: 57e36bfb-0a3f-47a7-b679-6eb73c8621fe, creationTimestamp: '2026-10-12T08:31:00Z', generation: 1}
spec: {type: oci, url: 'oci://registry.example.com/charts', interval: 1h}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: helm-controller-7xll8v7jgr-csx2t, namespace: flux-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:13:08Z","msg":"uninstalled Helm release for deleted resource","controller":"helmrelease","HelmRelease":{"name":"platform-secrets","namespace":"strongroom"}}
---
apiVersion: v1
kind: Namespace
metadata: {name: office, uid: 8841b450-8946-4c09-b9b2-bde8c2d0e0d0, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: office}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rota, namespace: office, uid: fc64af86-5dff-4123-8af6-2eb5391434df, creationTimestamp: '2026-10-12T08:31:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: rota}}, template: {metadata: {labels: {app.kubernetes.io/name: rota}},
      spec: {containers: [{name: app, image: 'registry.example.com/office/rota:2.7.1', ports: [{containerPort: 8080}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "rota-vt8hb4cnww" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rota-vt8hb4cnww, namespace: office, uid: 76c3fa1e-dd2e-4952-b34e-fd4725fb62c9, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: rota, pod-template-hash: vt8hb4cnww}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: rota, uid: fc64af86-5dff-4123-8af6-2eb5391434df, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: rota, pod-template-hash: vt8hb4cnww}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: rota-vt8hb4cnww-nhbbk, namespace: office, uid: 72217956-a562-4ebe-91bc-732c2c3078d5, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: rota, pod-template-hash: vt8hb4cnww}, ownerReferences: [{apiVersion: apps/v1,
        kind: ReplicaSet, name: rota-vt8hb4cnww, uid: 76c3fa1e-dd2e-4952-b34e-fd4725fb62c9, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/office/rota:2.7.1', ports: [{containerPort: 8080}]}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: app, image: 'registry.example.com/office/rota:2.7.1', ready: true,
        started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.127}
---
apiVersion: v1
kind: Service
metadata: {name: rota, namespace: office, uid: 92bb0d07-de7e-436a-a652-aaa7e0ace12d, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.68.71, selector: {app.kubernetes.io/name: rota}, ports: [{name: http, port: 80, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: rota-gst2n, namespace: office, uid: a55336dc-c75c-4d59-9fc2-0f787f365e80, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: rota}, ownerReferences: [{apiVersion: v1, kind: Service, name: rota, uid: 92bb0d07-de7e-436a-a652-aaa7e0ace12d,
        controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.127], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: rota-vt8hb4cnww-nhbbk, uid: 72217956-a562-4ebe-91bc-732c2c3078d5, namespace: office}}]
ports: [{name: http, port: 8080, protocol: TCP}]
