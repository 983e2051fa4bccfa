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
metadata: {name: sh.helm.release.v1.rackline.v1, namespace: rackline, uid: 00356d79-22ee-4456-b1e4-124c432443b9, creationTimestamp: '2026-12-30T13:34:12Z', labels: {owner: helm, name: rackline, status: failed,
    version: '1'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQSsxWWJXL2JOaEQrSzRTQXdjQXd5WmFURllFK0xVMnpyc0JXQkU2ekFadUhnYUxPTW1lSkZFaktpVnZrdis5SWlaYVUyTzU3Z2RiekYwdkg0OTN4dVh2T1I3OEpCQzBoU0VpZ0tGc1ZYRUR3QTNFeVhWSDJhR0VOU25NcFVCempHeGNMaVk5dmdvSnE4MDhHVlNFM2tOazkwOG4wU1JoUHc1UEpxL2drT1RsTjR1bWZkcjgyMU5UYWFpd29MMUFYWlJsb3BuaGxHcnZCREFxZ0dzaDg2M2dla0VZN0lheW90UUdsWkFFNlVpbGxFYTNOVWlyK210cjkwZXBNUjF3U3JzbENxcFJuR1lpRTNHaFFhQzZqZ3Y0RWQ3U3NDb2lZTE5Fc28wSklRNWdDYW9BbzBMSld6THJ1KzBFOUxzajUxUXVTSzFsWE5yQjlqbEdWR21LVzRBTWxtc2tLZ25zOEpsdFNaUnhhSlJpYVVVUGR5eTc0TzVTRE9JcWppWlhSaXYvZWlkZlQ0TjRhTGFuZ0M5RFdiaENHNFZ4MGFnbFp4M094NGdKaHV3YTE1Z3pPR1pPMU1IUGhJMGptZ2hBYlFVSzgvNUJtSmRmV2dGOXpoZEFwV0hGQlV5aTAyMDBJcmFwb1ZhZWdCQml3S0l3eEtwcERGcWFiaFB3Q1JibFBqd3VzQi9IUXVNdUpROVY3c09GR1N6UVU2ZVZZTmZVUkRzTitpK0tqTTN3aXNEQzVpaHFwamd1cnZmVS83bEM4YUFnd1F3YTlSNzE5L1dDcEdsc0dtZzh4TFA3Y05vekdXVWhHSS92dG00eVhWakxUelpPUTJBbnRJOUkvOWNzNW1PYWg0THA5dXFXR0xkdk56ZVBISnVncENyaklqeXRQZU80WkxKd0RuNmtEd0ZtMUhZVjlDQ1ZkcC84Q00wMHg3RzR0SDlCOFB5OForLzNzVythaTE0bjY4NEJid1FQb1EzeEZ4YW8yVUVsWnRIcDJwb0ZGWFdnd2VzanBQcEZIMzQrK0VGRy9zUngrSHA1MklIMElUZC82cy84bzBiYXNlamw5NW1ibEV2NGZ4cngydGtYa1FWd0sxcnpCY0JRamhYUUZMR21JV1JXY1VZMVhFZnRhS1pralYvVXpvSm0xZWcxTWlneFhuMHdtZGwwYnpCamttL1lVWmxOaENGZ2NxSnZmVkloL0c0ZnFpMXBsUEF1OXU2NVZqbHVtUDM3WEU5NEl1c2FyQ1UyTGJrbmpVUmtXaDhmTC9rYi8ycytSUTM5ZmtnMWdQK3BjRDRyRGZvcWhwWU8yTUJhUGx2MGdJSWFpa3VxMmgyM0IzVUs2bEhMVldlVWx0YWRWa09QY29UYjlQam4yenNidHJzUmRVcnE5ZUp2Q0xvVzV1Rkl5aFY2b2hDeU5xWjZER2NpSUhXT1dDUm5iZlp2WEQ1YWtNZ2s1bTV6RlhxNEg1SHk1bHkrZmlvSkhNZUlmT1FQN09mNUlBdlpOdlR2L21oSlI3OGsvNzJ0SXdJTUU2Y0o3ekEvUG5kYnBubkhrdDlwV284ai9hTWgvSWNXQzUzV2pmVlEzaUxiN05ZTkRZd29MaDRGajBMNEIwLzZSVlN1NGtzZ2NQTnJQK09xS2pwY2dhN09sVE53d2htZHd1Vmk0NllTOGxPM1pQSW96cENYY3R1bnpZK2JhVVpFVkhJTm9VdE1DMEZiRnR2SU81Y2F2NzJ3VDIzYTlQZXhXN25yMTZlbkpvRlZlN3lEajVWMWxPMFV2UHpoNkFlTHhvQWphWW9xc01lOWxXL1NJaUhteGpYZE5peHI2eExLbVFyM0JHYkRzaFAyaitOdEJNL1gzN3dmZDlPOW16Z0hFSGNnK2xNSFN4ZXp5L05WbDI4Z0dWd2QvTVJpbmZvaTNmK3U1Q2dvUzh0ZmY5LzhCQ01PK0Fvc1ZBQUE9}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: probe-runner, namespace: checks, uid: a6d32aa0-84ed-45e2-b7ed-507d26d2bd90, creationTimestamp: '2026-12-30T13:47:40Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: probe-runner}}, template: {metadata: {
      labels: {app: probe-runner}}, spec: {containers: [{name: runner, image: 'registry.example.com/checks/runner:0.6.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not
        have minimum availability., lastTransitionTime: '2026-12-30T13:47:40Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "probe-runner-87968m9qmk"
        has timed out progressing., lastTransitionTime: '2026-12-30T13:57:41Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: probe-runner-87968m9qmk, namespace: checks, uid: 14ae0106-b829-4ee5-8925-83e063e08a9b, creationTimestamp: '2026-12-30T13:47:40Z', labels: {app: probe-runner, pod-template-hash: 87968m9qmk},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: probe-runner, uid: a6d32aa0-84ed-45e2-b7ed-507d26d2bd90, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: probe-runner, pod-template-hash: 87968m9qmk}}, template: {metadata: {labels: {app: probe-runner, pod-template-hash: 87968m9qmk}}, spec: {containers: [
        {name: runner, image: 'registry.example.com/checks/runner:0.6.0'}]}}}
status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: probe-runner-87968m9qmk-kkx5m, namespace: checks, uid: 0e7fdf6e-2a0b-4675-bf3d-5f4875c5363e, creationTimestamp: '2026-12-30T13:47:40Z', labels: {app: probe-runner, pod-template-hash: 87968m9qmk},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: probe-runner-87968m9qmk, uid: 14ae0106-b829-4ee5-8925-83e063e08a9b, controller: true}]}
spec: {containers: [{name: runner, image: 'registry.example.com/checks/runner:0.6.0'}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: SchedulerError, message: 'running Bind plugin "DefaultBinder": Internal error occurred: failed calling webhook "placement.rackline.example.com":
        failed to call webhook: Post "https://rackline-admission.rackline.svc:443/placement?timeout=10s": context deadline exceeded', lastTransitionTime: '2026-12-30T13:47:40Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: probe-runner-87968m9qmk-kkx5m.1885fe6376b50edb, namespace: checks, uid: 6408f9eb-f6f6-439b-a341-3137cc332042, creationTimestamp: '2026-12-30T13:47:50Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: probe-runner-87968m9qmk-kkx5m, namespace: checks, uid: 0e7fdf6e-2a0b-4675-bf3d-5f4875c5363e}
type: "Warning"
reason: "FailedScheduling"
message: "running Bind plugin \"DefaultBinder\": Internal error occurred: failed calling webhook \"placement.rackline.example.com\": failed to call webhook: Post \"https://rackline-admission.rackline.svc:443/placement?timeout=10s\": context deadline exceeded"
count: 94
firstTimestamp: "2026-12-30T13:47:50Z"
lastTimestamp: "2026-12-30T14:18:42Z"
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: rackline-admission-45lc25lpc7-w4ktj, namespace: rackline, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "webhook"
previous: false
text: |
  E1230 14:18:31.440912 1 reflector.go:205] "Failed to watch" err="failed to list *v1.Pod: pods is forbidden: User \"system:serviceaccount:rackline:rackline-admission\" cannot list resource \"pods\" in API group \"\" at the cluster scope"
  E1230 14:18:42.017265 1 placement.go:73] "reading pod" err="Timeout: failed waiting for *v1.Pod Informer to sync"
  E1230 14:19:20.771034 1 reflector.go:205] "Failed to watch" err="failed to list *v1.Pod: pods is forbidden: User \"system:serviceaccount:rackline:rackline-admission\" cannot list resource \"pods\" in API group \"\" at the cluster scope"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: rackline-operator-dcxh68xgfg-p27vh, namespace: rackline, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "manager"
previous: false
text: |
  E1230 14:18:55.092231 1 reflector.go:205] "Failed to watch" err="failed to list *v1.Pod: pods is forbidden: User \"system:serviceaccount:rackline:rackline-operator\" cannot list resource \"pods\" in API group \"\" at the cluster scope"
  E1230 14:19:41.602118 1 reflector.go:205] "Failed to watch" err="failed to list *v1.Pod: pods is forbidden: User \"system:serviceaccount:rackline:rackline-operator\" cannot list resource \"pods\" in API group \"\" at the cluster scope"
