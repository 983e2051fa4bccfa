apiVersion: v1
kind: Namespace
metadata: {name: rackline, uid: ce9358c1-0e90-47cc-a5ed-f113ce40fc24, creationTimestamp: '2026-12-30T13:34:12Z', labels: {kubernetes.io/metadata.name: rackline}}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: checks, uid: 05216e59-4dc0-42ef-ae30-70cec043370c, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: checks}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: hpc-1, uid: 597bff9a-4428-4137-b0fd-2a27e6966a24, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: hpc-1, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: hpc-2, uid: fd5f73c0-6c4e-4406-9db3-e4f39693ae20, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: hpc-2, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: computepools.rackline.example.com, uid: 1bf144a1-7ff1-4665-8243-2be8cd7ac654, creationTimestamp: '2026-12-30T13:34:12Z'}
spec: {group: rackline.example.com, scope: Namespaced, names: {kind: ComputePool, plural: computepools}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-12-30T13:34:12Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-12-30T13:34:12Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: rackline-admission, namespace: rackline, uid: 7d12c519-15b7-4288-8962-f2d054c7d8ef, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: rackline-operator, namespace: rackline, uid: 75093b41-8f43-41ac-ab1d-0ff1872e5317, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: node-stats, uid: c73803f4-0c6f-4e19-af42-a19420c39211, creationTimestamp: '2026-11-09T08:31:17Z'}
rules: [{apiGroups: [''], resources: [nodes], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: node-stats, uid: c063e3be-1660-4345-b91d-932d5aea640d, creationTimestamp: '2026-11-09T08:31:17Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: node-stats}
subjects: [{kind: ServiceAccount, name: node-stats, namespace: checks}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: node-stats, namespace: checks, uid: e8144dc0-fbd4-4391-b893-ea334a1e1bb7, creationTimestamp: '2026-11-09T08:31:17Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rackline-admission, namespace: rackline, uid: d9a06ccc-b145-4fa6-aa7f-e6b3bf015f41, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: rackline-admission}}, template: {
    metadata: {labels: {app: rackline-admission}}, spec: {containers: [{name: webhook, image: 'registry.example.com/rackline/webhook:1.1.0', readinessProbe: {httpGet: {path: /readyz, port: 8081}}}],
      serviceAccountName: rackline-admission}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T13:34:12Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "rackline-admission-45lc25lpc7"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:34:12Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rackline-admission-45lc25lpc7, namespace: rackline, uid: e0cc4992-25c2-4c88-9b5e-c713d31f77ab, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app: rackline-admission, pod-template-hash: 45lc25lpc7},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: rackline-admission, uid: d9a06ccc-b145-4fa6-aa7f-e6b3bf015f41, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: rackline-admission, pod-template-hash: 45lc25lpc7}}, template: {metadata: {labels: {app: rackline-admission, pod-template-hash: 45lc25lpc7}}, spec: {
      containers: [{name: webhook, image: 'registry.example.com/rackline/webhook:1.1.0', readinessProbe: {httpGet: {path: /readyz, port: 8081}}}], serviceAccountName: rackline-admission}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: rackline-admission-45lc25lpc7-w4ktj, namespace: rackline, uid: ae184641-6ccd-4bd3-bf3d-9a5156737312, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app: rackline-admission, pod-template-hash: 45lc25lpc7},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: rackline-admission-45lc25lpc7, uid: e0cc4992-25c2-4c88-9b5e-c713d31f77ab, controller: true}]}
spec: {containers: [{name: webhook, image: 'registry.example.com/rackline/webhook:1.1.0', readinessProbe: {httpGet: {path: /readyz, port: 8081}}}], serviceAccountName: rackline-admission, nodeName: hpc-1}
status: {phase: Running, startTime: '2026-12-30T13:34:12Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'}], containerStatuses: [{name: webhook,
      image: 'registry.example.com/rackline/webhook:1.1.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:34:12Z'}}}], podIP: 10.244.1.35}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rackline-operator, namespace: rackline, uid: 0ed31201-92cf-4762-8304-ff09f1629597, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: rackline-operator}}, template: {
    metadata: {labels: {app: rackline-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/rackline/operator:1.1.0'}], serviceAccountName: rackline-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T13:34:12Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "rackline-operator-dcxh68xgfg"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:34:12Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rackline-operator-dcxh68xgfg, namespace: rackline, uid: 85a75338-1c2c-43ab-93c7-55ce4d2b40d7, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app: rackline-operator, pod-template-hash: dcxh68xgfg},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: rackline-operator, uid: 0ed31201-92cf-4762-8304-ff09f1629597, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: rackline-operator, pod-template-hash: dcxh68xgfg}}, template: {metadata: {labels: {app: rackline-operator, pod-template-hash: dcxh68xgfg}}, spec: {
      containers: [{name: manager, image: 'registry.example.com/rackline/operator:1.1.0'}], serviceAccountName: rackline-operator}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: rackline-operator-dcxh68xgfg-p27vh, namespace: rackline, uid: 6cdd642d-f6b6-4d8d-9fab-8511a8311f70, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app: rackline-operator, pod-template-hash: dcxh68xgfg},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: rackline-operator-dcxh68xgfg, uid: 85a75338-1c2c-43ab-93c7-55ce4d2b40d7, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/rackline/operator:1.1.0'}], serviceAccountName: rackline-operator, nodeName: hpc-1}
status: {phase: Running, startTime: '2026-12-30T13:34:12Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:34:12Z'}], containerStatuses: [{name: manager,
      image: 'registry.example.com/rackline/operator:1.1.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:34:12Z'}}}], podIP: 10.244.1.47}
---
apiVersion: v1
kind: Service
metadata: {name: rackline-admission, namespace: rackline, uid: 1b8f99d4-d10c-4739-b471-9c50d8b71dc7, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
spec: {type: ClusterIP, clusterIP: 10.96.40.9, selector: {app: rackline-admission}, ports: [{port: 443, targetPort: 9443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: rackline-admission-8bs8x, namespace: rackline, uid: 8e9ab099-37fc-4929-a2fa-b673d415d427, creationTimestamp: '2026-12-30T13:34:12Z', labels: {kubernetes.io/service-name: rackline-admission},
  ownerReferences: [{apiVersion: v1, kind: Service, name: rackline-admission, uid: 1b8f99d4-d10c-4739-b471-9c50d8b71dc7, controller: true}]}
addressType: "IPv4"
endpoints: [{addresses: [10.244.1.35], conditions: {ready: true}, targetRef: {kind: Pod, name: rackline-admission-45lc25lpc7-w4ktj, namespace: rackline}}]
ports: [{port: 9443, protocol: TCP}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: rackline-admission, uid: bc58d518-9072-43a7-b3dd-5aae17137054, creationTimestamp: '2026-12-30T13:34:12Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
webhooks: [{name: placement.rackline.example.com, failurePolicy: Fail, timeoutSeconds: 10, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: rackline-admission, namespace: rackline,
        path: /placement, port: 443}}, namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, rackline]}]}, rules: [{apiGroups: [''],
        apiVersions: [v1], operations: [CREATE], resources: [pods/binding]}]}]
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.rackline.v2, namespace: rackline, uid: 53b000f1-bed0-4ff1-9064-857c014d4309, creationTimestamp: '2026-12-30T14:08:21Z', labels: {owner: helm, name: rackline, status: deployed,
    version: '2'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQSsxWWJXL2JOaEQrSzRTQXdjQlF5WmFiRllHK2RXbldEZGlLSW1rMm9NMHdVTlJaNWt5UkJFazVjWXY4OXg0bDBaSVMyMTNmQnF5ZXY0UTZIbzkzejkxek91VmRKR2tGVVVZaVE5bEtjQW5SSTlMSXJLYnN3Y1lhak9WS29uaU9UMXd1RkM3ZlJZSmE5MWNCV3FnTkZQN01mRFovRXFmeitQSHNWWHFTelU2emVmcmFuN2VPdXRwNmphMzJJNysyekhEdFdzdlJsUzROTFlBd1ZXa0JEcUk3MUdGTGFseHpXUVdPRnRUUjVtR1g5NzJUVVpxa3ljekxxT2EvOStMMVBMcnpSaXNxK1FLc3R4dkZjWHd0ZTdXTXJOTnJ1ZUt5eU1nbG1EVm44SlF4VlV0M0xZTUgyYlVreEh1UWtYQi9USXVLVzI4ZzdEVTQ5Z3BlTEdnT3dqYW5DYUZhSjZzNkJ5TXhWSnR3TlVXdmFBbEZuRzh5OGpPSWFwOGVsd2ludkcrY1Nxa1FaZlFnM09EZFRaWm9LTEhMcVFFQjFFSThkdnNEaWc5aStFSmdLUTJHT21XT0N5dVRVNWJRMmkyVjRXK2IyNVBWYWVObGorS1pxSzBEYzZFRWZFUzkvZmZCTXJVQWJ6NUd0L2h6bzJyZFhoYVR5Y1QvTldCVmJSZ0VxVmFGYlZkU1lSdnhTNlIvSHJaTGNPMUNjTnV0YnFoankrNXd1L3pjQlAySUFpN0w0OG9UeG4wQmkrYUNrS2tEd0htMUhZVjlDQ1ZiNTM4RGMyMHg3RzR0bjlCOHZ5NFpoLzNzVytaaTBFbmdsdnAzZElLdjZuWUhBN0NIK09yZjZiVURyWlRvOVB4SUFJdGFXSEIyek9raGtTZmZULzRsb241ak9mdzZQTzFCK2hTYWZ2QzEveURSdnF3R09YM1dESThWL0QrTUJlMWlpOGc5dnd5c2VZdmhKRVVLV1Ewc2E0bXBCV2ZVWmlUMWo5cW9FcmxxbndFdHZOVkxZRW9XdVB0a052UDcxbUhHb054MFViaU5SaGV3T0ZDM3ZOS0lmK2VIR1lvNlpZeUYzbDdXcHNRajh4KytHd2l2SkYxVGpoa1EvWmJGVUJrV1I4REx2Nk4vSGVhb1FYOWZraDFnUCtxdkhoV0gvNG14cFlPMjBKZUFsdjhoSUk2aWt1bVB4MTNCM1VDK1ZHclZXK1VWOWRFYUtISHVNSnRobjV5R3k2YmRxYXo1U09uUEdrd0JibHY3MHFnY0JxNFNzblJPUHdjM2toRS94aXd6TXZYbk5tL3ZiU25qTW5JNk8wMkQzSTdJK1dJdlg3NFVCWTlpeEQ5eUJnNXovSmtFSEpyNjUveHJTOFI4SlAvQ1hXTUNIaVJJNzk1RGZnVHVkSmZ1R1VkK3EzMDF5dktQbHZ4blNpNTRXYmZhUi9VRjBYVy9kbkJvVFdIaE1HZ1l0Ry9BWEdDdDFnWmVLbVFPaHZZVFBqWkZ4eXRRdGR0U0ptMFp3d3M0WHl5YTZZUzhVRjFzQWNVTHBDWGNkT2tMWSthNm9TSVRISjFvVTlNQjBGWEZ0dklPNVNiczcyd1QyM2E5RFhZcmIzcjF5Y25qVWF1ODNFSEc4MXZ0TzhVZ1B6aDZBZUp4cndpNllrcThzWERMdHVnUkVmZkwxdDgxRlRVTWllVk54WGFETTJEVkM0ZWhoSytEZHVvZmZoLzAwMzh6YzQ0ZzdrRU9yb3kyemk3T243NDY3eHJaNk5NaGZCaE04ekRFKzMvck5SVVVaZVRObjNmdkFZdXhSdXJLRkFBQQ==}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: probe-runner, namespace: checks, uid: a6d32aa0-84ed-45e2-b7ed-507d26d2bd90, creationTimestamp: '2026-12-30T13:47:40Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: probe-runner}}, template: {metadata: {
      labels: {app: probe-runner}}, spec: {containers: [{name: runner, image: 'registry.example.com/checks/runner:0.6.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "probe-runner-87968m9qmk"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:47:40Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: probe-runner-87968m9qmk, namespace: checks, uid: 14ae0106-b829-4ee5-8925-83e063e08a9b, creationTimestamp: '2026-12-30T13:47:40Z', labels: {app: probe-runner, pod-template-hash: 87968m9qmk},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: probe-runner, uid: a6d32aa0-84ed-45e2-b7ed-507d26d2bd90, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: probe-runner, pod-template-hash: 87968m9qmk}}, template: {metadata: {labels: {app: probe-runner, pod-template-hash: 87968m9qmk}}, spec: {containers: [
        {name: runner, image: 'registry.example.com/checks/runner:0.6.0'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: probe-runner-87968m9qmk-5qqzp, namespace: checks, uid: b6695721-f582-4864-ace2-384369c7158f, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: probe-runner, pod-template-hash: 87968m9qmk},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: probe-runner-87968m9qmk, uid: 14ae0106-b829-4ee5-8925-83e063e08a9b, controller: true}]}
spec: {containers: [{name: runner, image: 'registry.example.com/checks/runner:0.6.0'}], nodeName: hpc-2}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: runner,
      image: 'registry.example.com/checks/runner:0.6.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.14}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: rackline-admission, uid: e6f875b7-26f4-488e-9426-9eb0cc557f6f, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
rules: [{apiGroups: [''], resources: [pods, nodes], verbs: [get, list, watch, patch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: rackline-admission, uid: 5d85b769-ef59-449d-9d5c-072f2a09ee40, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: rackline-admission}
subjects: [{kind: ServiceAccount, name: rackline-admission, namespace: rackline}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: rackline-operator, uid: 8fb73315-f5cb-4824-b9ba-c51c8829cf03, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
rules: [{apiGroups: [rackline.example.com, apps, ''], resources: [computepools, statefulsets, pods], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: rackline-operator, uid: 2cd8498e-fe2e-4718-a31d-6181bee6a7ab, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackline},
  annotations: {meta.helm.sh/release-name: rackline, meta.helm.sh/release-namespace: rackline}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: rackline-operator}
subjects: [{kind: ServiceAccount, name: rackline-operator, namespace: rackline}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: rackline-admission-45lc25lpc7-w4ktj, namespace: rackline, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "webhook"
previous: false
text: |
  I1230 14:08:49.301877 1 cache.go:61] caches are synced
