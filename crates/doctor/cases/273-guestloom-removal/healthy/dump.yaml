apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 1db3da5c-b63b-4403-87a1-da9dcd5e5cca, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 6adbeb46-2627-4030-acb0-6927012d7a66, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: ddeb46c3-2b4a-4a15-a154-b026e6684416, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: metrics-server, namespace: kube-system, uid: e6cd0595-c3ad-4986-8faf-39eff10e3dd2, creationTimestamp: '2026-11-13T12:07:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics-server, namespace: kube-system, uid: fcfe4884-3d26-4c30-aae7-20c075d0ef5a, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: metrics-server},
    annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: metrics-server}}, template: {metadata: {labels: {app.kubernetes.io/name: metrics-server}},
      spec: {containers: [{name: metrics-server, image: 'registry.example.com/mirror/metrics-server:v0.7.2', ports: [{containerPort: 10250}]}], serviceAccountName: metrics-server}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "metrics-server-rgqtpknckp" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: metrics-server-rgqtpknckp, namespace: kube-system, uid: 681a95f1-7ef2-49ee-bbd7-5b7abcbce652, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: metrics-server,
      pod-template-hash: rgqtpknckp}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: metrics-server, uid: fcfe4884-3d26-4c30-aae7-20c075d0ef5a,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: metrics-server, pod-template-hash: rgqtpknckp}}, template: {metadata: {labels: {app.kubernetes.io/name: metrics-server,
          pod-template-hash: rgqtpknckp}}, spec: {containers: [{name: metrics-server, image: 'registry.example.com/mirror/metrics-server:v0.7.2', ports: [{containerPort: 10250}]}],
        serviceAccountName: metrics-server}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: metrics-server-rgqtpknckp-rtbrp, namespace: kube-system, uid: 3a56bbf6-3709-48d6-9c26-6ee432bc27c1, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: metrics-server,
      pod-template-hash: rgqtpknckp}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: metrics-server-rgqtpknckp, uid: 681a95f1-7ef2-49ee-bbd7-5b7abcbce652, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: metrics-server, image: 'registry.example.com/mirror/metrics-server:v0.7.2', ports: [{containerPort: 10250}]}], serviceAccountName: metrics-server,
    nodeName: node-1}
status: {phase: Running, startTime: '2026-11-13T12:07:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.63, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}], containerStatuses: [{name: metrics-server, image: 'registry.example.com/mirror/metrics-server:v0.7.2', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-11-13T12:07:07Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: metrics-server, namespace: kube-system, uid: 94fe2910-555f-452c-817e-fdc1a0f52bd4, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {type: ClusterIP, clusterIP: 10.96.42.219, selector: {app.kubernetes.io/name: metrics-server}, ports: [{name: main, port: 443, targetPort: 10250, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: metrics-server-hrvh7, namespace: kube-system, uid: 9092e79e-a703-40cc-8e98-862f200d1ab4, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/service-name: metrics-server},
    ownerReferences: [{apiVersion: v1, kind: Service, name: metrics-server, uid: 94fe2910-555f-452c-817e-fdc1a0f52bd4, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.244.1.63], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: metrics-server-rgqtpknckp-rtbrp, namespace: kube-system,
        uid: 3a56bbf6-3709-48d6-9c26-6ee432bc27c1}}]
ports: [{name: main, port: 10250, protocol: TCP}]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.metrics.k8s.io, uid: 6731fe3a-7fcd-4070-bd3a-341788f8a24a, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {group: metrics.k8s.io, version: v1beta1, groupPriorityMinimum: 1000, versionPriority: 15, insecureSkipTLSVerify: true, service: {name: metrics-server, namespace: kube-system,
      port: 443}}
status: {conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: Passed, message: all checks passed}]}
