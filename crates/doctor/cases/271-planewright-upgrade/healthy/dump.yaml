apiVersion: v1
kind: Node
metadata: {name: node-1, uid: c747c937-c05b-4783-9bcc-a662c51364f9, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 481de902-1d13-47a4-b6f8-cf443987b5a8, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: planewright-system, uid: 863f6b42-5723-42d2-bda1-91ece42654ab, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: planewright-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: contextsets.compose.planewright.example, uid: b92268cf-72d1-4961-80f8-d933f302b166, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {group: compose.planewright.example, scope: Cluster, names: {kind: ContextSet, plural: contextsets}, versions: [{name: v1alpha1, served: true, storage: false, schema: {openAPIV3Schema: {
            type: object, x-kubernetes-preserve-unknown-fields: true}}}, {name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}
status: {storedVersions: [v1alpha1, v1beta1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: NoConflicts}, {type: Established,
        status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: blueprints.compose.planewright.example, uid: ba67adb7-b573-45ac-b23b-e81af716f35e, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {group: compose.planewright.example, scope: Cluster, names: {kind: Blueprint, plural: blueprints}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {
            type: object, x-kubernetes-preserve-unknown-fields: true}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: NoConflicts}, {type: Established, status: 'True',
        lastTransitionTime: '2026-11-13T12:07:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: compose.planewright.example/v1beta1
kind: ContextSet
metadata: {name: shared-network, uid: c002e405-5aea-44c7-b1dd-304b2c3e7aad, creationTimestamp: '2026-12-24T08:20:00Z'}
data: {network: core-net}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: planewright, namespace: planewright-system, uid: 1b9864de-931f-41e0-9281-c44ae7d89deb, creationTimestamp: '2026-11-13T12:07:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: planewright, uid: c6c992e3-49ef-4002-a224-b8f933e1c4e5, creationTimestamp: '2026-11-13T12:07:00Z'}
rules: [{apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get, list, watch, create, update, patch, delete]}, {apiGroups: [compose.planewright.example],
      resources: ['*'], verbs: [get, list, watch, create, update, patch, delete]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: planewright, uid: 965ecf30-cc59-4d79-9baf-546152c9acf9, creationTimestamp: '2026-11-13T12:07:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: planewright}
subjects: [{kind: ServiceAccount, name: planewright, namespace: planewright-system}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: planewright, namespace: planewright-system, uid: 5a482d77-9748-498a-9514-13311eacd3fc, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: planewright}, annotations: {meta.helm.sh/release-name: planewright, meta.helm.sh/release-namespace: planewright-system, deployment.kubernetes.io/revision: '4'},
    generation: 4}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: planewright}}, template: {metadata: {labels: {app.kubernetes.io/name: planewright}},
      spec: {containers: [{name: planewright, image: 'registry.example.com/planewright/core:v2.8.1', args: [core, start]}], initContainers: [{name: setup, image: 'registry.example.com/planewright/core:v2.8.1',
            args: [core, setup]}], serviceAccountName: planewright}}}
status: {observedGeneration: 4, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-28T14:00:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-28T14:00:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "planewright-sn5jpk95x5" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: planewright-sn5jpk95x5, namespace: planewright-system, uid: 56fa9f31-48b7-4999-81cb-38dd934ae062, creationTimestamp: '2026-12-28T14:00:00Z', labels: {app.kubernetes.io/name: planewright,
      pod-template-hash: sn5jpk95x5}, annotations: {deployment.kubernetes.io/revision: '4'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: planewright, uid: 5a482d77-9748-498a-9514-13311eacd3fc,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: planewright, pod-template-hash: sn5jpk95x5}}, template: {metadata: {labels: {app.kubernetes.io/name: planewright,
          pod-template-hash: sn5jpk95x5}}, spec: {containers: [{name: planewright, image: 'registry.example.com/planewright/core:v2.8.1', args: [core, start]}], initContainers: [
          {name: setup, image: 'registry.example.com/planewright/core:v2.8.1', args: [core, setup]}], serviceAccountName: planewright}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: planewright-sn5jpk95x5-h675k, namespace: planewright-system, uid: 746e0ef6-7e58-4343-8b5b-ac802e1f571e, creationTimestamp: '2026-12-28T14:00:00Z', labels: {app.kubernetes.io/name: planewright,
      pod-template-hash: sn5jpk95x5}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: planewright-sn5jpk95x5, uid: 56fa9f31-48b7-4999-81cb-38dd934ae062, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: planewright, image: 'registry.example.com/planewright/core:v2.8.1', args: [core, start]}], initContainers: [{name: setup, image: 'registry.example.com/planewright/core:v2.8.1',
        args: [core, setup]}], serviceAccountName: planewright, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-28T14:00:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.121, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-28T14:00:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-28T14:00:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-28T14:00:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-28T14:00:00Z'}], initContainerStatuses: [{name: setup, image: 'registry.example.com/planewright/core:v2.8.1', ready: true,
        restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-28T14:00:02Z', finishedAt: '2026-12-28T14:00:06Z'}}}], containerStatuses: [
      {name: planewright, image: 'registry.example.com/planewright/core:v2.8.1', ready: true, restartCount: 0, started: true, state: {running: {startedAt: '2026-12-28T14:00:07Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: planewright-fx5k6srjt7, namespace: planewright-system, uid: 8d112735-223a-4748-8978-66c89d13647a, creationTimestamp: '2026-12-30T13:46:00Z', labels: {app.kubernetes.io/name: planewright,
      pod-template-hash: fx5k6srjt7}, annotations: {deployment.kubernetes.io/revision: '3'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: planewright, uid: 5a482d77-9748-498a-9514-13311eacd3fc,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: planewright, pod-template-hash: fx5k6srjt7}}, template: {metadata: {labels: {app.kubernetes.io/name: planewright,
          pod-template-hash: fx5k6srjt7}}, spec: {containers: [{name: planewright, image: 'registry.example.com/planewright/core:v2.7.3', args: [core, start]}], initContainers: [
          {name: setup, image: 'registry.example.com/planewright/core:v2.7.3', args: [core, setup]}], serviceAccountName: planewright}}}
status: {replicas: 0}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.planewright.v1, namespace: planewright-system, uid: d76473a8-42dd-4d65-a14e-5b0073a2bfc6, creationTimestamp: '2026-11-13T12:07:00Z', labels: {name: planewright,
      owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTNXUHdRcURNQXlHWDBWNm50SjJNTUUzMkgzc3NNc0lObXFodHNYRURSSGZmYTA3RElUZGt2Ly84aWRaaFljUlJWT0k2TURqZTdMOXdPSlU3REpGYUk5ZVNRc3hqaGw1NFVRMitBU28xRm5maFZTdWdoaDRwanhHYzB3SUdqUVpkMEQ4TkJoZFdKS1FiQzMxcFZTcVZPZWIwbzJzR3lrZkdUUkk3V1FqZjdQRjFhZEU1NG8yak5FaG85Z1MwdzR3OGI1dVJBWURESHZ6NTVuZnBVSlhkU1d6QmpIZWovSzJSd2ZmMlQ3SGJkc0hVZmhTeWg4QkFBQT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.planewright.v2, namespace: planewright-system, uid: 3c5b351c-64e8-47d3-8fa0-9f9dd266d239, creationTimestamp: '2026-12-28T14:00:00Z', labels: {name: planewright,
      owner: helm, status: superseded, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTNXUHdRcURNQXlHWDBWNm5xSmxEUEU1dGgxMkdjRkdMV2dibXJnaDRydXZkWWVCTU1naCtmUGxUN0lxQnhPcUpsTTBnc04zc1AwZzZwVHRNaE8weDE3T0N3dE9DWGxoWU90ZEJIU3NyT3Q4VEZmRkFqSnpHdU9aSW9JR1RjSkhZSGthcE5FdlVZaHRYZXBMWHVsYzE5ZnEzSlJsakVjQ0RYSWJMTW5YVzkyb0QyQXdhLzFFSXdxcUxUTHRBRUgyZFJNS0dCRFlpei9QL0M1VnVxaUxLbWxBZEQvSzIyN3RYV2Y3WkxkdEgxZTVCcDBmQVFBQQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.planewright.v3, namespace: planewright-system, uid: 09797c0f-f0a0-4ab7-be5f-54430b62762b, creationTimestamp: '2026-12-30T13:46:00Z', labels: {name: planewright,
      owner: helm, status: failed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTNXUDBRckNNQXhGZjZYMDJjbmNaTUsrUTMyUWdZUTIyd3BkVzlxb0c3Si90OTBlbElGdnliMDNKOG1iR3hpUTE0dzdEUVpmWG5VOThSMWI1T0JBYkwwc1RJRndTSkVuK3FDc2lZRXlkc3EwTnBadkhnam9FZEpZQzBxalRGRU5nZTRTbmJaVEZLSlY1RVdWSFlxc3pNK0hzajVXZFo3ZlVsQmlFRjQ1V3JuODRqb1BFbG56ZTBMRDJVcXVtYkNHY0NRbUVhUldCaG1PQWxIR0hYT0VpUjQ4TFRjTlNDQ0JZR24rZlB4OWh4ZjcwNzVNR2poMzNjcnpncmFtVlYzQ3pmTUgyWGRxMWtRQkFBQT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.planewright.v4, namespace: planewright-system, uid: f1b3a46c-da86-49d4-b5ae-079211a42278, creationTimestamp: '2026-12-30T14:16:00Z', labels: {name: planewright,
      owner: helm, status: deployed, version: '4'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTNXUDBRckNNQXhGZjJYMDJZMnRqaUg3REJFZmZKSFlkbHV4YTBzYmxUSDY3N1lWRkFhK0pmZWUzQ1FyMFRBTDBoZkVLdERpNWVRNElka1ZXZllXMk5Zci9lSlJ6QWw1Q3VlbDBSRm9ZeWYxWUdLNUVvK0FENS9HdUxES0xJSW5XSUhINjFlSUpxMXBWemEwM05lbnB1MmJycS9yU3dLNThNeEppNTlrY2pSSzNZRGRDelFGSlNFQ2JBS0hlZE1zRURnZzVPYlBINzhqQ2EwT1ZaTTBzUGE4bFVPT05ucVFZNG9MNFEzVGlMc0VHZ0VBQUE9PQ==}
