apiVersion: v1
kind: Namespace
metadata: {name: hypervale, uid: 2447ffef-0a36-4660-8cd7-de98c4ad9d82, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: hypervale}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: metal-1, uid: bf75908a-e386-4134-b739-1d60c07a7b35, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: metal-1, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '48', memory: 256Gi, pods: '110'}, allocatable: {cpu: '48', memory: 256Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: metal-2, uid: db8d38b1-bf09-4e82-91e7-7c846349e8ad, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: metal-2, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '48', memory: 256Gi, pods: '110'}, allocatable: {cpu: '48', memory: 256Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: virtstacks.hypervale.example.com, uid: 20e14321-0fef-4f7a-96e9-080a6cc262f0, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: hypervale.example.com, scope: Namespaced, names: {kind: VirtStack, plural: virtstacks}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: vmruntimes.hypervale.example.com, uid: 0902c778-7631-45a4-9cf6-7076b64ad58d, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: hypervale.example.com, scope: Namespaced, names: {kind: VmRuntime, plural: vmruntimes}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: diskimporters.hypervale.example.com, uid: 446d63cc-5122-4106-a395-c3e0c510dfd2, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: hypervale.example.com, scope: Cluster, names: {kind: DiskImporter, plural: diskimporters}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: hypervale-operator, namespace: hypervale, uid: 86e56047-d0c9-4667-8b25-bfc951ce3c2d, creationTimestamp: '2026-11-09T08:31:17Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: hypervale-operator, uid: 95d32acc-98bd-4351-a0a1-39bf3e574c79, creationTimestamp: '2026-11-09T08:31:17Z'}
rules: [{apiGroups: [hypervale.example.com], resources: ['*'], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: hypervale-operator, uid: 6c3fa7e3-9ab4-4147-a888-06a897a63207, creationTimestamp: '2026-11-09T08:31:17Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hypervale-operator}
subjects: [{kind: ServiceAccount, name: hypervale-operator, namespace: hypervale}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hypervale-operator, namespace: hypervale, uid: f5b7650c-e14c-40ac-a418-577fe0e542f4, creationTimestamp: '2026-11-09T08:31:17Z', annotations: {deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: hypervale-operator}}, template: {
    metadata: {labels: {app: hypervale-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/hypervale/operator:2.8.1'}], serviceAccountName: hypervale-operator}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "hypervale-operator-zlbckmrsjz"
        has successfully progressed., lastTransitionTime: '2026-12-30T14:08:21Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hypervale-operator-zlbckmrsjz, namespace: hypervale, uid: 0158f7de-03c8-4b64-9a89-398c199c0559, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: hypervale-operator, pod-template-hash: zlbckmrsjz},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hypervale-operator, uid: f5b7650c-e14c-40ac-a418-577fe0e542f4, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: hypervale-operator, pod-template-hash: zlbckmrsjz}}, template: {metadata: {labels: {app: hypervale-operator, pod-template-hash: zlbckmrsjz}}, spec: {
      containers: [{name: manager, image: 'registry.example.com/hypervale/operator:2.8.1'}], serviceAccountName: hypervale-operator}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hypervale-operator-zlbckmrsjz-57pm7, namespace: hypervale, uid: 346cd511-9096-4d2d-b16a-833abe29ed37, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: hypervale-operator, pod-template-hash: zlbckmrsjz},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hypervale-operator-zlbckmrsjz, uid: 0158f7de-03c8-4b64-9a89-398c199c0559, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/hypervale/operator:2.8.1'}], serviceAccountName: hypervale-operator, nodeName: metal-1}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: manager,
      image: 'registry.example.com/hypervale/operator:2.8.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.127}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hypervale-webhook, namespace: hypervale, uid: 75a10db0-8d96-4a9d-ad7b-fd3fe4358d3f, creationTimestamp: '2026-11-09T08:31:17Z', annotations: {deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: hypervale-webhook}}, template: {
    metadata: {labels: {app: hypervale-webhook}}, spec: {containers: [{name: webhook, image: 'registry.example.com/hypervale/webhook:2.8.1'}], serviceAccountName: hypervale-operator}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "hypervale-webhook-z59vs8l26v"
        has successfully progressed., lastTransitionTime: '2026-12-30T14:08:21Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hypervale-webhook-z59vs8l26v, namespace: hypervale, uid: 03757cb5-5229-4df6-a14c-51b4bb4cf8be, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: hypervale-webhook, pod-template-hash: z59vs8l26v},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hypervale-webhook, uid: 75a10db0-8d96-4a9d-ad7b-fd3fe4358d3f, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: hypervale-webhook, pod-template-hash: z59vs8l26v}}, template: {metadata: {labels: {app: hypervale-webhook, pod-template-hash: z59vs8l26v}}, spec: {
      containers: [{name: webhook, image: 'registry.example.com/hypervale/webhook:2.8.1'}], serviceAccountName: hypervale-operator}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hypervale-webhook-z59vs8l26v-chmzr, namespace: hypervale, uid: f4d44afc-5edc-42db-a662-44b4c419b688, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: hypervale-webhook, pod-template-hash: z59vs8l26v},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hypervale-webhook-z59vs8l26v, uid: 03757cb5-5229-4df6-a14c-51b4bb4cf8be, controller: true}]}
spec: {containers: [{name: webhook, image: 'registry.example.com/hypervale/webhook:2.8.1'}], serviceAccountName: hypervale-operator, nodeName: metal-2}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: webhook,
      image: 'registry.example.com/hypervale/webhook:2.8.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.224}
---
apiVersion: v1
kind: Service
metadata: {name: hypervale-webhook, namespace: hypervale, uid: 9549db9f-2c5a-4800-ae4a-81d3894938a6, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {type: ClusterIP, clusterIP: 10.96.18.77, selector: {app: hypervale-webhook}, ports: [{port: 443, targetPort: 9443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: hypervale-webhook-pqjcq, namespace: hypervale, uid: 9a012906-fced-49dc-b143-11be2d64d425, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/service-name: hypervale-webhook},
  ownerReferences: [{apiVersion: v1, kind: Service, name: hypervale-webhook, uid: 9549db9f-2c5a-4800-ae4a-81d3894938a6, controller: true}]}
addressType: "IPv4"
endpoints: [{addresses: [10.244.1.224], conditions: {ready: true}, targetRef: {kind: Pod, name: hypervale-webhook-z59vs8l26v-chmzr, namespace: hypervale}}]
ports: [{port: 9443, protocol: TCP}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: hypervale, uid: 99c22d66-8cec-4abe-81d4-9563fcb64f76, creationTimestamp: '2026-11-09T08:31:17Z'}
webhooks: [{name: stack.hypervale.example.com, failurePolicy: Fail, timeoutSeconds: 10, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: hypervale-webhook, namespace: hypervale,
        path: /check, port: 443}}, rules: [{apiGroups: [hypervale.example.com], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], resources: [virtstacks]}]}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: hypervale-operator-zlbckmrsjz-57pm7, namespace: hypervale, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "manager"
previous: false
text: |
  2026-12-30T14:08:40Z INFO all parts are gone, releasing the stack {"name": "main"}
  2026-12-30T14:08:40Z INFO stack removed {"name": "main"}
