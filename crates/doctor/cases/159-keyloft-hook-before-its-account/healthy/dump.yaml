apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: secret-mounts, uid: 216186e6-f067-49ed-9db3-39f90c30af0d, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: mountclasses.keyloft.example.com, uid: cd052104-7063-414f-9341-f411ecdd85bd, creationTimestamp: '2026-09-14T08:31:07Z'}
spec: {group: keyloft.example.com, scope: Namespaced, names: {kind: MountClass, plural: mountclasses}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: keyloft.example.com, uid: f5163b08-8d2e-46c2-9647-0d05455c9ae8, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: keyloft}, annotations: {meta.helm.sh/release-name: keyloft, meta.helm.sh/release-namespace: secret-mounts}}
spec: {attachRequired: false, volumeLifecycleModes: [Ephemeral]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: keyloft, namespace: secret-mounts, uid: 5c755a58-c06e-48f8-bd62-1471a3ae14c3, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: keyloft}, annotations: {meta.helm.sh/release-name: keyloft, meta.helm.sh/release-namespace: secret-mounts}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: keyloft, uid: a89a7167-ad09-48ce-ad5c-7ec92c279424, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: keyloft},
    annotations: {meta.helm.sh/release-name: keyloft, meta.helm.sh/release-namespace: secret-mounts}}
rules: [{apiGroups: [keyloft.example.com], resources: [mountclasses], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: keyloft, uid: 4b133d80-32d4-451a-babc-908990eea808, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: keyloft},
    annotations: {meta.helm.sh/release-name: keyloft, meta.helm.sh/release-namespace: secret-mounts}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: keyloft}
subjects: [{kind: ServiceAccount, name: keyloft, namespace: secret-mounts}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: keyloft, namespace: secret-mounts, uid: 51fd57dd-3d8b-45df-b8ee-358fe62e547a, creationTimestamp: '2026-09-14T08:31:07Z', generation: 2, labels: {
      app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: keyloft}, annotations: {meta.helm.sh/release-name: keyloft, meta.helm.sh/release-namespace: secret-mounts}}
spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}, selector: {matchLabels: {app: keyloft}}, template: {metadata: {
        labels: {app: keyloft}}, spec: {containers: [{name: driver, image: 'registry.example.com/keyloft/driver:1.2.0'}], serviceAccountName: keyloft}}}
status: {observedGeneration: 2, desiredNumberScheduled: 1, currentNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1, updatedNumberScheduled: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: keyloft-6bf4k, namespace: secret-mounts, uid: f2e6895c-e8d3-4a4d-8851-8c00ba44b937, creationTimestamp: '2026-12-30T14:15:10Z', labels: {app: keyloft,
      controller-revision-hash: h7qkv65fxb, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: keyloft, uid: 51fd57dd-3d8b-45df-b8ee-358fe62e547a,
        controller: true}]}
spec: {containers: [{name: driver, image: 'registry.example.com/keyloft/driver:1.2.0'}], serviceAccountName: keyloft, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
          nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}]}}}, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:15:10Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:10Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T14:15:10Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:22Z'}], containerStatuses: [
      {name: driver, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:14Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyloft.v1, namespace: secret-mounts, uid: c5e0d2f9-2528-4a67-8fb3-8ed925facca0, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      owner: helm, name: keyloft, version: '1', status: superseded}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyloft.v2, namespace: secret-mounts, uid: 450ea0e5-a8b9-4c58-bf03-55f7eee7acff, creationTimestamp: '2026-12-30T14:03:12Z', labels: {
      owner: helm, name: keyloft, version: '2', status: failed}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxVzMyL1RNQkQrVjZ5ODdHVkptM2FDRVlrSFFBSUpvUW1Od1FOMG1sem4wcGdtdG1VNzI4cTAvMzNuUzdLbXJGUUNKbUJpZmVyOTlOM243eTYraWhTdkljcFl0SVJWcFFzZjdUTlNPY01GNlIwSUN6NnVkYU84QzlaenNFNXFoYllKU2xJVkd2OWVSWVcwenAvbFlDcTlnanhFVHNhVEovSDRXWndlbkl3UHMybWFqWjkrRGdrcXZzMHhuY1RUOFVsNmtJMm5XVG9oUitlNWIxendLTGlzMEJkMU9UaGhwZkZ0QmRGSHM3QThCemJyNjU5RnJIWE9tTEVRTjUyOTFIcnBiaTFlMXBBejNYaDJ3YVdYYXNFS2Jaa3ZnUW10Y2tuSnIvRXdVWExycWJzYVBNKzU1eVJzZ1d3TlNwUW1rMlFjWFlkNE9oVjFYKzdFeEVhcVdOaWNFRjFLUlRpODFmTWdHdTdMZ2V2SVEyMHE3c0dOS0YreTRuVVYvR3F1WkFFdUZCaHhJeisxSldSc3pyMG9SK2ZwVElYRUdjTzBNOVUza00wVVkxd3BqZGlpdHlPWnNSS3FPbkVsbmJDQjNGMXpuRU1GSG1Lakt5bFdlQndnZUJDVENhbENhZmRKY28wUUFEbmtXNUpjZ0Z5VVBtTjc2VjZ3Qm5neTlqMDR2WVhJbUxFTktzNlVNeUNvL0RrWFMxMFU3MlF0TWVNMHFJUkd6S0R0a0tWQjA2UFlOWHdiSEg1NDY1NUxoUURlcW1MRzdXSXRrcUpGRFlZNnJISW9VbWtDQ2U3QUpWMDNDVnp5VUV5Q05RMTllemdzT04xWTBRUDZmQWxnMW42eTVndHMzY0pDT205WHcyU2puaUFCcW94b3Q0NXJBZTFCREQ4OHh5T2QzM2ZYZGdUSTJkN213SjVMQVMrRUNBMGNiVnlHaFFKRHkrNUNBdkV3TXV3QzVIVTBZRXAwaXFiMld0R1UwcXdHb3B4Ulh4TGFnRzFzaWJwUldST0djdEdlc0kyaW1hUGFJVC9qZnRmRzZLNzlSMzZIdlo4cHVhTnhmTjB1bGpDdGQyZDAyUGx3VGo5c29IVWZJN3NlMXMzY0QyeHVONm15YTNiL0RScHRvOHdHUFg2U0dLK3F4bm13eDdxQysyQ0Z4Y1dXOE1hWDJzcHYxR0t5UEhTSjFJUGxQamp5UVpQRk5oV0VPbkhOR3ZuRzZzYTBWWk1NbHg1VXdNUjFBQVJMdnpkN1A0RkE2THJYNWxCSVJWOXlZaUx1dW5udnVBRGZSWVJHb1AxdndrZnpQK0RsUzFUaGcrY3YwTE03K1dHekZQczRocUt0dk9QcERpQ0MyNVl4M1gyR2ErWmZRZmgyR0xaL0ZCNzM3dVBEK1RjL3dILzg4V3hNdFJvcTRtSW9qWVl2MWNkWDc2K1B6ZW4xRFFndGVYblREd0FB}
---
apiVersion: v1
kind: Namespace
metadata: {name: billing, uid: 6ed45610-8c8c-401e-ad6c-6503d3eac1f9, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: invoices, namespace: billing, uid: 347824b5-8741-4880-a367-ca418df814f9, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: invoices}}, template: {
      metadata: {labels: {app: invoices}}, spec: {containers: [{name: web, image: 'registry.example.com/billing/invoices:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: invoices-6bwk7bwcsz, namespace: billing, uid: da2324f4-68dd-4dab-abb6-fa71d35a92ad, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: invoices,
      pod-template-hash: 6bwk7bwcsz}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: invoices,
        uid: 347824b5-8741-4880-a367-ca418df814f9, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: invoices, pod-template-hash: 6bwk7bwcsz}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: invoices-6bwk7bwcsz-pgc9m, namespace: billing, uid: ce96b162-8e54-47ad-b695-1e379a197526, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: invoices,
      pod-template-hash: 6bwk7bwcsz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: invoices-6bwk7bwcsz, uid: da2324f4-68dd-4dab-abb6-fa71d35a92ad,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/billing/invoices:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.keyloft.v3, namespace: secret-mounts, uid: f39a825c-ebc8-48a7-be22-c6cfa2f225f0, creationTimestamp: '2026-12-30T14:14:40Z', labels: {
      owner: helm, name: keyloft, version: '3', status: deployed}}
type: helm.sh/release.v1
