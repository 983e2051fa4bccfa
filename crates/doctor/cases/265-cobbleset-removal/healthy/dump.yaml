apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 4ed1d8bd-c12b-4720-a822-d81df6358e40
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 85a518fd-b0a1-46ea-a483-e0a7b39d54f8
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: cobbleset-system
  uid: ad03c520-d570-4d41-9372-18f7bfdb8471
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/metadata.name: cobbleset-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: enginedefinitions.apps.cobbleset.example, uid: 51a7e7bb-7954-4390-899b-e0c610416581, creationTimestamp: '2026-12-30T14:15:00Z'}
spec:
  group: apps.cobbleset.example
  scope: Cluster
  names: {kind: EngineDefinition, plural: enginedefinitions, singular: enginedefinition}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  storedVersions: [v1alpha1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z', reason: NoConflicts}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z', reason: InitialNamesAccepted}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: dataclusters.apps.cobbleset.example, uid: b8400829-b173-4cc1-a55e-751d2a971f30, creationTimestamp: '2026-12-30T14:15:00Z'}
spec:
  group: apps.cobbleset.example
  scope: Namespaced
  names: {kind: DataCluster, plural: dataclusters, singular: datacluster}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  storedVersions: [v1alpha1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z', reason: NoConflicts}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z', reason: InitialNamesAccepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: cobbleset-system, uid: ddf0cc82-0614-42a4-8aae-1a2789a2b14d, creationTimestamp: '2026-10-30T14:20:00Z'}
