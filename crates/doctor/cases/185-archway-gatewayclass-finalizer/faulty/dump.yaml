apiVersion: v1
kind: Node
metadata: {name: node-1, uid: f8cf71ac-26c0-4f31-846b-7ab6b4d24992, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: be21dbf1-77f2-4add-a747-4cbae0aa3f45, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: archway-system, uid: 6b735322-afde-44b9-a28d-1ceb8adb3114, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: archway-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: archway-system, uid: 175122e4-afec-4c5a-b67b-51fb7bcec540, creationTimestamp: '2026-10-12T08:31:00Z'}
---
apiVersion: v1
kind: Namespace
metadata: {name: argocd, uid: 3d641573-c0ee-4bf9-aa9f-058235020747, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: argocd}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: applications.argoproj.io, uid: e9280c36-b2d9-4a8a-b890-5233d0fed2ca, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: argoproj.io, scope: Namespaced, names: {kind: Application, plural: applications}, versions: [{name: v1alpha1, served: true, storage: true}]}
status: {storedVersions: [v1alpha1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: argocd-application-controller, namespace: argocd, uid: 8ef62723-717c-4401-bfd8-ae69b2cae13b, creationTimestamp: '2026-10-12T08:31:00Z', generation: 1}
spec: {replicas: 1, serviceName: argocd-application-controller, selector: {matchLabels: {app.kubernetes.io/name: argocd-application-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: argocd-application-controller}}, spec: {
        containers: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v3.0.6'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: argocd-application-controller-l7jc97hxvn, updateRevision: argocd-application-controller-l7jc97hxvn}
---
apiVersion: v1
kind: Pod
metadata: {name: argocd-application-controller-0, namespace: argocd, uid: e87d1200-ff3b-43b1-99d0-3c86131f16ae, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: argocd-application-controller, controller-revision-hash: argocd-application-controller-l7jc97hxvn},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: argocd-application-controller, uid: 8ef62723-717c-4401-bfd8-ae69b2cae13b, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v3.0.6'}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v3.0.6',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.50}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gatewayclasses.gateway.networking.k8s.io, uid: 8426eacc-b4d1-4a1e-b523-82000bedaa71, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: gateway.networking.k8s.io, scope: Cluster, names: {kind: GatewayClass, plural: gatewayclasses}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gateways.gateway.networking.k8s.io, uid: 4de0e0c2-7b7f-4995-ac50-4d1273a5a117, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: gateway.networking.k8s.io, scope: Namespaced, names: {kind: Gateway, plural: gateways}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: httproutes.gateway.networking.k8s.io, uid: 0fb76671-568c-4179-a6b1-f0a5b1399cd2, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: gateway.networking.k8s.io, scope: Namespaced, names: {kind: HTTPRoute, plural: httproutes}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: wiki, namespace: argocd, uid: f7367c11-1730-417a-939c-2584d663b739, creationTimestamp: '2026-10-12T08:31:00Z', finalizers: [resources-finalizer.argocd.argoproj.io]}
spec: {project: default, source: {repoURL: 'https://git.example.com/platform/addons.git', path: wiki, targetRevision: main}, destination: {server: 'https://kubernetes.default.svc', namespace: docs}, syncPolicy: {automated: {prune: true}}}
status: {sync: {status: Synced}, health: {status: Healthy}, reconciledAt: '2026-12-30T14:18:02Z'}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: archway, namespace: argocd, uid: bd76adc2-050b-40f2-8cdb-ce9ae62103df, creationTimestamp: '2026-10-12T08:31:00Z', finalizers: [resources-finalizer.argocd.argoproj.io], deletionTimestamp: '2026-12-30T13:36:02Z', deletionGracePeriodSeconds: 0}
spec: {project: default, source: {repoURL: 'https://git.example.com/platform/addons.git', path: archway, targetRevision: main}, destination: {server: 'https://kubernetes.default.svc', namespace: archway-system}, syncPolicy: {automated: {
        prune: true}}}
status: {sync: {status: OutOfSync}, health: {status: Progressing}, reconciledAt: '2026-12-30T13:35:10Z', resources: [{group: gateway.networking.k8s.io, version: v1, kind: GatewayClass, name: archway, status: Synced, health: {status: Progressing,
          message: Pending deletion}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: archway, uid: e040f0b8-663c-4a5c-b898-7282ad32f8ff, creationTimestamp: '2026-10-12T08:31:00Z', generation: 2, deletionTimestamp: '2026-12-30T13:36:04Z', deletionGracePeriodSeconds: 0, finalizers: [gateway-exists-finalizer.gateway.networking.k8s.io],
    annotations: {argocd.argoproj.io/tracking-id: 'archway:gateway.networking.k8s.io/GatewayClass:archway-system/archway'}}
spec: {controllerName: archway.example.com/gateway-controller}
status: {conditions: [{type: Accepted, status: 'True', lastTransitionTime: '2026-10-12T08:31:30Z', observedGeneration: 1, reason: Accepted, message: The class is served}]}
---
apiVersion: v1
kind: Event
metadata: {name: archway-controller-kzf6msphg7-b2l2r.18856f8a890ef49d, namespace: archway-system, creationTimestamp: '2026-12-30T13:36:03Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: archway-controller-kzf6msphg7-b2l2r, uid: 11dc4cb3-d3c7-40a1-9a20-f9a66f2db4ac, namespace: archway-system}
type: Normal
reason: Killing
message: Stopping container controller
count: 1
firstTimestamp: '2026-12-30T13:36:03Z'
lastTimestamp: '2026-12-30T13:36:03Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: argocd-application-controller-0, namespace: argocd, creationTimestamp: '2026-12-30T14:20:00Z'}
container: application-controller
previous: false
text: |
  time="2026-12-30T14:15:04Z" level=info msg="Deleting resources" application=archway
  time="2026-12-30T14:15:04Z" level=info msg="1 objects remaining for deletion" application=archway
  time="2026-12-30T14:18:02Z" level=info msg="Reconciliation completed" application=wiki
  time="2026-12-30T14:18:04Z" level=info msg="Deleting resources" application=archway
  time="2026-12-30T14:18:04Z" level=info msg="1 objects remaining for deletion" application=archway
---
apiVersion: v1
kind: Namespace
metadata: {name: docs, uid: f782c40b-a487-410d-be7e-db5a74b678fb, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: docs}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: docs, uid: a1cde8d9-abd9-4815-8121-15d2fdf51d4f, creationTimestamp: '2026-10-12T08:31:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: wiki}}, template: {metadata: {labels: {app.kubernetes.io/name: wiki}},
      spec: {containers: [{name: app, image: 'registry.example.com/docs/wiki:2.7.1', ports: [{containerPort: 8080}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "wiki-pd8zdfzdkr" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: wiki-pd8zdfzdkr, namespace: docs, uid: 362e2069-9740-48f4-b8e4-db5e806fcda6, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: wiki, pod-template-hash: pd8zdfzdkr}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: wiki, uid: a1cde8d9-abd9-4815-8121-15d2fdf51d4f, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: wiki, pod-template-hash: pd8zdfzdkr}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: wiki-pd8zdfzdkr-qb98j, namespace: docs, uid: abc08086-5344-49bc-abde-7dd8d229dc35, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: wiki, pod-template-hash: pd8zdfzdkr}, ownerReferences: [{apiVersion: apps/v1,
        kind: ReplicaSet, name: wiki-pd8zdfzdkr, uid: 362e2069-9740-48f4-b8e4-db5e806fcda6, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/docs/wiki:2.7.1', ports: [{containerPort: 8080}]}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: app, image: 'registry.example.com/docs/wiki:2.7.1', ready: true,
        started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.65}
---
apiVersion: v1
kind: Service
metadata: {name: wiki, namespace: docs, uid: b0b54792-7513-47eb-bc74-27916ceadd43, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.215.130, selector: {app.kubernetes.io/name: wiki}, ports: [{name: http, port: 80, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: wiki-w924l, namespace: docs, uid: aeca30ad-dedf-4c7d-93f3-724d8f83ad7d, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: wiki}, ownerReferences: [{apiVersion: v1, kind: Service, name: wiki, uid: b0b54792-7513-47eb-bc74-27916ceadd43,
        controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.65], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: wiki-pd8zdfzdkr-qb98j, uid: abc08086-5344-49bc-abde-7dd8d229dc35, namespace: docs}}]
ports: [{name: http, port: 8080, protocol: TCP}]
