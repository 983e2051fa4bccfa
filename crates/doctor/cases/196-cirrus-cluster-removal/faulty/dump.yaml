apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: fleet}, name: fleet, uid: 030bf355-6005-4604-96ed-96404a558b71}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: capi-system}, name: capi-system, uid: 584bd424-2b51-4f23-8fea-bfd158fb1837}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 36a56498-a022-4f99-a249-f168a4f7d818}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: clusters.cluster.x-k8s.io, uid: 71917e77-42b1-4358-9032-b776ae7b3c20}
spec: {group: cluster.x-k8s.io, names: {kind: Cluster, plural: clusters}, scope: Namespaced, versions: [{name: v1beta1, served: true, storage: true}]}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', reason: InitialNamesAccepted, status: 'True', type: Established}], storedVersions: [v1beta1]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: cirrusclusters.infrastructure.cirrus.example.com, uid: 1d687ae0-7a6e-4692-88fc-1820158cc151}
spec: {group: infrastructure.cirrus.example.com, names: {kind: CirrusCluster, plural: cirrusclusters}, scope: Namespaced, versions: [{name: v1, served: true, storage: true}]}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', reason: InitialNamesAccepted, status: 'True', type: Established}], storedVersions: [v1]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: capi-controller-manager, namespace: capi-system, uid: 91a777d9-9199-4b21-95c9-463c7b05a978}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: capi-controller-manager}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {
      labels: {app.kubernetes.io/name: capi-controller-manager}}, spec: {containers: [{image: 'registry.example.com/cluster-api/controller:v1.9.6', name: manager}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "capi-controller-manager-r6pj4c2r4f" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: capi-controller-manager, pod-template-hash: r6pj4c2r4f}, name: capi-controller-manager-r6pj4c2r4f,
  namespace: capi-system, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: capi-controller-manager, uid: 91a777d9-9199-4b21-95c9-463c7b05a978}], uid: f0785fe7-2f7d-4388-bc9f-bc28301f7170}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: capi-controller-manager, pod-template-hash: r6pj4c2r4f}}, template: {metadata: {labels: {app.kubernetes.io/name: capi-controller-manager, pod-template-hash: r6pj4c2r4f}},
    spec: {containers: [{image: 'registry.example.com/cluster-api/controller:v1.9.6', name: manager}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: capi-controller-manager, pod-template-hash: r6pj4c2r4f}, name: capi-controller-manager-r6pj4c2r4f-b8bn7, namespace: capi-system, ownerReferences: [
    {apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: capi-controller-manager-r6pj4c2r4f, uid: f0785fe7-2f7d-4388-bc9f-bc28301f7170}], uid: f4df1d40-c2f3-466b-a2ea-17f06e8d95b0}
spec: {containers: [{image: 'registry.example.com/cluster-api/controller:v1.9.6', name: manager}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/cluster-api/controller:v1.9.6', name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.9.205,
  startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: cirrus-provider, namespace: capi-system, uid: fb5eae4a-8c76-4bdc-b665-192bcf7371f4}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: cirrus-provider}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {
        app.kubernetes.io/name: cirrus-provider}}, spec: {containers: [{args: [--leader-elect], image: 'registry.example.com/cirrus/provider:0.11.2', name: manager}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "cirrus-provider-xxl68r5cl2" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: cirrus-provider, pod-template-hash: xxl68r5cl2}, name: cirrus-provider-xxl68r5cl2,
  namespace: capi-system, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: cirrus-provider, uid: fb5eae4a-8c76-4bdc-b665-192bcf7371f4}], uid: 3ab1d4f1-f01c-4202-95e4-42fdf2631aeb}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: cirrus-provider, pod-template-hash: xxl68r5cl2}}, template: {metadata: {labels: {app.kubernetes.io/name: cirrus-provider, pod-template-hash: xxl68r5cl2}}, spec: {
      containers: [{args: [--leader-elect], image: 'registry.example.com/cirrus/provider:0.11.2', name: manager}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: cirrus-provider, pod-template-hash: xxl68r5cl2}, name: cirrus-provider-xxl68r5cl2-6g682, namespace: capi-system, ownerReferences: [{apiVersion: apps/v1,
      blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: cirrus-provider-xxl68r5cl2, uid: 3ab1d4f1-f01c-4202-95e4-42fdf2631aeb}], uid: 6b8b5e32-bd20-49db-9a88-d451e4443f57}
spec: {containers: [{args: [--leader-elect], image: 'registry.example.com/cirrus/provider:0.11.2', name: manager}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/cirrus/provider:0.11.2', name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.9.121,
  startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: {annotations: {meta.helm.sh/release-name: edge3, meta.helm.sh/release-namespace: fleet}, creationTimestamp: '2026-11-13T16:00:00Z', finalizers: [cluster.cluster.x-k8s.io], generation: 2, labels: {app.kubernetes.io/instance: edge3,
    app.kubernetes.io/managed-by: Helm}, name: edge3, namespace: fleet, uid: e759fc37-597b-4a1f-834a-7add4fd14ec5}
spec: {controlPlaneEndpoint: {host: edge3.k8s.example.com, port: 6443}, infrastructureRef: {apiVersion: infrastructure.cirrus.example.com/v1, kind: CirrusCluster, name: edge3, namespace: fleet}}
status: {conditions: [{lastTransitionTime: '2026-11-13T16:04:00Z', status: 'True', type: Ready}, {lastTransitionTime: '2026-11-13T16:04:00Z', status: 'True', type: InfrastructureReady}], infrastructureReady: true, observedGeneration: 2,
  phase: Provisioned}
---
apiVersion: infrastructure.cirrus.example.com/v1
kind: CirrusCluster
metadata: {annotations: {meta.helm.sh/release-name: edge3, meta.helm.sh/release-namespace: fleet}, creationTimestamp: '2026-11-13T16:00:00Z', finalizers: [cirruscluster.infrastructure.cirrus.example.com], labels: {app.kubernetes.io/instance: edge3,
    app.kubernetes.io/managed-by: Helm, cluster.x-k8s.io/cluster-name: edge3}, name: edge3, namespace: fleet, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, blockOwnerDeletion: true, controller: true, kind: Cluster, name: edge3,
      uid: e759fc37-597b-4a1f-834a-7add4fd14ec5}], uid: 1e423aa6-6843-4698-a4c9-31c49b073004}
spec: {identityRef: {kind: Secret, name: edge3-cloud-login}, nodeCIDR: 10.60.0.0/24, region: north-1}
status: {loadBalancerID: lb-ng4f8f5v, networkID: net-nlvfwlwb, ready: true}
---
apiVersion: v1
data: {cloud.yaml: cmVkYWN0ZWQ=}
kind: Secret
metadata: {annotations: {meta.helm.sh/release-name: edge3, meta.helm.sh/release-namespace: fleet}, creationTimestamp: '2026-11-13T16:00:00Z', labels: {app.kubernetes.io/instance: edge3, app.kubernetes.io/managed-by: Helm}, name: edge3-cloud-login,
  namespace: fleet, uid: 5f6de144-93a2-422a-949e-a8754ea934c2}
type: Opaque
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTFXUHdXb0RNUXhFZjJYUnVSdnNUY2toZjlCNzZhR2xCR0ZyRzFPdmJTeHRvSVQ5OTFnT2FTbm80SG5NU09NckpGd0lqZ09RLzZJOVBBMGRjRUhYNlJ5SlJPbUZLb2VjR3JOTmhUVG45cnhDUkphVHB4THpEM2tOVEdZNmpOYU9kdjlxRDBkajJyeHIzbE1rdVZ0VXNxQ3NyT28zM0Uzc2FpaHlQd1F2cWRsaUhGeGVpcVpoYXg1M3hpcjk5a0tDSGdXN2VIekRoVnBYSGwxY1dhaitidzVtOTd3enlyQ0V0ejk4bVdEVDFRdW1NQlBMbytRNTUyL3QrUEc1M1FEWmtpTThLQUVBQUE9PQ==}
kind: Secret
metadata: {creationTimestamp: '2026-11-13T16:00:00Z', labels: {name: edge3, owner: helm, status: deployed, version: '1'}, name: sh.helm.release.v1.edge3.v1, namespace: fleet, uid: 11c3ead7-3015-4b04-97e9-ba643ba4aa26}
type: helm.sh/release.v1
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: {annotations: {meta.helm.sh/release-name: edge7, meta.helm.sh/release-namespace: fleet}, creationTimestamp: '2026-12-27T14:40:00Z', deletionGracePeriodSeconds: 0, deletionTimestamp: '2026-12-30T13:28:00Z', finalizers: [cluster.cluster.x-k8s.io],
  generation: 3, labels: {app.kubernetes.io/instance: edge7, app.kubernetes.io/managed-by: Helm}, name: edge7, namespace: fleet, uid: 6e6a869b-719c-415d-a17c-d81bf1d3cfc6}
spec: {controlPlaneEndpoint: {host: edge7.k8s.example.com, port: 6443}, infrastructureRef: {apiVersion: infrastructure.cirrus.example.com/v1, kind: CirrusCluster, name: edge7, namespace: fleet}}
status: {conditions: [{lastTransitionTime: '2026-12-27T14:44:00Z', status: 'True', type: Ready}, {lastTransitionTime: '2026-12-27T14:44:00Z', status: 'True', type: InfrastructureReady}], infrastructureReady: true, observedGeneration: 3,
  phase: Deleting}
---
apiVersion: infrastructure.cirrus.example.com/v1
kind: CirrusCluster
metadata: {annotations: {meta.helm.sh/release-name: edge7, meta.helm.sh/release-namespace: fleet}, creationTimestamp: '2026-12-27T14:40:00Z', deletionGracePeriodSeconds: 0, deletionTimestamp: '2026-12-30T13:28:00Z', finalizers: [cirruscluster.infrastructure.cirrus.example.com],
  labels: {app.kubernetes.io/instance: edge7, app.kubernetes.io/managed-by: Helm, cluster.x-k8s.io/cluster-name: edge7}, name: edge7, namespace: fleet, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, blockOwnerDeletion: true,
      controller: true, kind: Cluster, name: edge7, uid: 6e6a869b-719c-415d-a17c-d81bf1d3cfc6}], uid: 1eb4ff4c-235d-4b4d-88c3-9d010900279e}
spec: {identityRef: {kind: Secret, name: edge7-cloud-login}, nodeCIDR: 10.60.0.0/24, region: north-1}
status: {loadBalancerID: lb-l6d4qqhj, networkID: net-xctp2kcm, ready: true}
---
apiVersion: doctor.slurmyard.dev/v1
container: manager
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: cirrus-provider-xxl68r5cl2-6g682, namespace: capi-system}
previous: false
text: |
  I1230 13:49:51.402117       1 cluster.go:207] "tearing down" controller="cirruscluster" CirrusCluster="fleet/edge7"
  E1230 13:49:51.403551       1 controller.go:316] "Reconciler error" err="building cloud client: secrets \"edge7-cloud-login\" not found" controller="cirruscluster" controllerGroup="infrastructure.cirrus.example.com" controllerKind="CirrusCluster" CirrusCluster="fleet/edge7" namespace="fleet" name="edge7"
  W1230 13:58:12.771930       1 reflector.go:492] watch of *v1beta1.Machine ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding
  I1230 14:06:31.402117       1 cluster.go:207] "tearing down" controller="cirruscluster" CirrusCluster="fleet/edge7"
  E1230 14:06:31.403551       1 controller.go:316] "Reconciler error" err="building cloud client: secrets \"edge7-cloud-login\" not found" controller="cirruscluster" controllerGroup="infrastructure.cirrus.example.com" controllerKind="CirrusCluster" CirrusCluster="fleet/edge7" namespace="fleet" name="edge7"
  I1230 14:15:07.114902       1 cluster.go:131] "network and load balancer are up to date" controller="cirruscluster" CirrusCluster="fleet/edge3"
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: intranet}, name: intranet, uid: 1c36ac6e-d716-4138-a7f3-23b1c86d33ef}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: handbook, namespace: intranet, uid: 086f04f1-3fa9-4fef-9ad3-11dbe0f2434c}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}},
    spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "handbook-lg5xcbrsrl" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: handbook, pod-template-hash: lg5xcbrsrl}, name: handbook-lg5xcbrsrl, namespace: intranet,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: handbook, uid: 086f04f1-3fa9-4fef-9ad3-11dbe0f2434c}], uid: 0e840e24-4cd5-4e2d-ba0a-dca370a89212}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: lg5xcbrsrl}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook, pod-template-hash: lg5xcbrsrl}}, spec: {containers: [{
          image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: lg5xcbrsrl}, name: handbook-lg5xcbrsrl-l4rng, namespace: intranet, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: handbook-lg5xcbrsrl, uid: 0e840e24-4cd5-4e2d-ba0a-dca370a89212}], uid: ca6ca072-4d3d-4f7a-b42c-642fcd275a29}
spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.9.239, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: handbook, namespace: intranet, uid: d9da416a-d55d-4490-9494-ebcd93c2c291}
spec: {clusterIP: 10.43.109.113, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: handbook}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.9.239], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-lg5xcbrsrl-l4rng, namespace: intranet, uid: ca6ca072-4d3d-4f7a-b42c-642fcd275a29}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: handbook}, name: handbook-cfrg5, namespace: intranet, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: handbook, uid: d9da416a-d55d-4490-9494-ebcd93c2c291}], uid: c26f9f11-42c7-46d2-9679-03d2ec98dc40}
ports: [{name: main, port: 8080}]
