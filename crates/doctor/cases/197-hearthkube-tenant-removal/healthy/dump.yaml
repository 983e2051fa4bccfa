apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: tenants}, name: tenants, uid: f9df186d-9193-467f-a881-a7c2a8ae3f93}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 59b403ce-855f-4962-a210-cf6c1a0a4a26}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: charts, namespace: tenants, uid: 0dc1e4df-1264-4a16-a6ec-47aa9155c8ac}
spec: {interval: 1h, url: 'https://charts.example.com'}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', message: 'stored artifact: revision ''sha256:03f4fe3ab2859dc519d7bf17300e1d583362e981faf436bf2ff508a9ca4413c9''', observedGeneration: 1, reason: Succeeded, status: 'True',
      type: Ready}], observedGeneration: 1}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', finalizers: [finalizers.fluxcd.io], generation: 1, name: portal, namespace: tenants, uid: a1fe87fd-c7ca-4b35-a12d-330994d3b99d}
spec: {chart: {spec: {chart: portal, sourceRef: {kind: HelmRepository, name: charts}, version: 2.2.0}}, interval: 10m}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:45Z', message: Helm install succeeded for release tenants/portal.v1 with chart portal@2.2.0, observedGeneration: 1, reason: InstallSucceeded, status: 'True', type: Ready}],
  history: [{chartName: portal, chartVersion: 2.2.0, lastDeployed: '2026-11-13T14:20:00Z', name: portal, namespace: tenants, status: deployed, version: 1}], observedGeneration: 1}
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTJXUFFRdkNNQXlGLzhySTJVbGJ4Y1ArZ1hmeG9JaUVMYkppMTVZMURrVDIzMjBxdW9PM3ZJLzNrcGNYZUJ3SW1ncGlHQmtkcktwQ1VzUzJZQ2FQbnBQd2ljWmtnODlVWjJYOUxlVHhCUTRUWHp1S0xqeXBrNGhSWmxkclhldk5RVzhib3hxbFRwTHZ5QkYvTENJVEl6K1NxRis0bUZJNzJzaWZRN0QzMmVaYzFZWWhTaHJtN0dsN0hMbmNIb2l4UThZaS9qOVpHb05abTdVU2h0RWVGendabUdYbGdON2VLUEczWEIvQ1hicWRML01iV1UwY3VpTUJBQUE9}
kind: Secret
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {name: portal, owner: helm, status: deployed, version: '1'}, name: sh.helm.release.v1.portal.v1, namespace: tenants, uid: b7d1644f-92e0-4f4b-a7a4-196bc50de4e8}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: portal, meta.helm.sh/release-namespace: tenants}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/instance: portal,
    app.kubernetes.io/managed-by: Helm}, name: portal, namespace: tenants, uid: 977ba4ba-6117-45a5-b475-f13951d802bd}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: portal}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: portal}},
    spec: {containers: [{image: 'registry.example.com/hearthkube/portal:2.2.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "portal-h6zqnmpwmr" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: portal, pod-template-hash: h6zqnmpwmr}, name: portal-h6zqnmpwmr, namespace: tenants,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: portal, uid: 977ba4ba-6117-45a5-b475-f13951d802bd}], uid: 61dcbb5e-3c81-4bf4-bd68-5f5bca6b346a}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: portal, pod-template-hash: h6zqnmpwmr}}, template: {metadata: {labels: {app.kubernetes.io/name: portal, pod-template-hash: h6zqnmpwmr}}, spec: {containers: [{image: 'registry.example.com/hearthkube/portal:2.2.0',
          name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: portal, pod-template-hash: h6zqnmpwmr}, name: portal-h6zqnmpwmr-d5zl7, namespace: tenants, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: portal-h6zqnmpwmr, uid: 61dcbb5e-3c81-4bf4-bd68-5f5bca6b346a}], uid: 68a7a0b0-826f-4336-aa6a-d866561295c6}
spec: {containers: [{image: 'registry.example.com/hearthkube/portal:2.2.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/hearthkube/portal:2.2.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.6.45, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: flux-system}, name: flux-system, uid: 84325bed-8a48-4d30-bf2a-2c94fd27ae5c}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: helm-controller, namespace: flux-system, uid: edcbfc46-361c-4822-97d4-c5f74edb1fef}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {
        app.kubernetes.io/name: helm-controller}}, spec: {containers: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "helm-controller-7lsvv75kzr" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: 7lsvv75kzr}, name: helm-controller-7lsvv75kzr,
  namespace: flux-system, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: helm-controller, uid: edcbfc46-361c-4822-97d4-c5f74edb1fef}], uid: 3580603f-54a8-4a00-9b45-0dab1717d081}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller, pod-template-hash: 7lsvv75kzr}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: 7lsvv75kzr}}, spec: {
      containers: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: 7lsvv75kzr}, name: helm-controller-7lsvv75kzr-nbmz9, namespace: flux-system, ownerReferences: [{apiVersion: apps/v1,
      blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: helm-controller-7lsvv75kzr, uid: 3580603f-54a8-4a00-9b45-0dab1717d081}], uid: ffc951ed-1526-4b41-9563-02aabb39f114}
spec: {containers: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.6.5,
  startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: portal, namespace: tenants, uid: 3b4f6c09-ab89-445a-9503-4e905117fc36}
spec: {clusterIP: 10.43.223.236, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: portal}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.45], conditions: {ready: true}, targetRef: {kind: Pod, name: portal-h6zqnmpwmr-d5zl7, namespace: tenants, uid: 68a7a0b0-826f-4336-aa6a-d866561295c6}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: portal}, name: portal-kxnpx, namespace: tenants, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: portal, uid: 3b4f6c09-ab89-445a-9503-4e905117fc36}], uid: 3a794ede-27a8-41ed-a5f6-4520b3fedd64}
ports: [{name: main, port: 8080}]
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: intranet}, name: intranet, uid: e928f9f5-a780-47fd-92a6-38a4efd57e4c}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: handbook, namespace: intranet, uid: 0b404668-7916-488c-ae19-dfe8876e54fc}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}},
    spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "handbook-xws5gmpjrm" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: handbook, pod-template-hash: xws5gmpjrm}, name: handbook-xws5gmpjrm, namespace: intranet,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: handbook, uid: 0b404668-7916-488c-ae19-dfe8876e54fc}], uid: 4532201f-d585-4e70-9dcd-2ce6a27990d5}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: xws5gmpjrm}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook, pod-template-hash: xws5gmpjrm}}, spec: {containers: [{
          image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: xws5gmpjrm}, name: handbook-xws5gmpjrm-khgn7, namespace: intranet, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: handbook-xws5gmpjrm, uid: 4532201f-d585-4e70-9dcd-2ce6a27990d5}], uid: c75f33a7-10a8-4478-b74e-801d7c13fd08}
spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.6.80, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: handbook, namespace: intranet, uid: 3c269ef5-1a10-465c-ae10-dd946994c04b}
spec: {clusterIP: 10.43.22.52, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: handbook}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.80], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-xws5gmpjrm-khgn7, namespace: intranet, uid: c75f33a7-10a8-4478-b74e-801d7c13fd08}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: handbook}, name: handbook-56jc5, namespace: intranet, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: handbook, uid: 3c269ef5-1a10-465c-ae10-dd946994c04b}], uid: 4f5c87ad-6114-424d-a16f-968106cbf65e}
ports: [{name: main, port: 8080}]
