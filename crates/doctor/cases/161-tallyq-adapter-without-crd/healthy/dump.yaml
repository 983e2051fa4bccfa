apiVersion: v1
kind: Namespace
metadata: {name: tallyq-system, uid: 05d84087-a293-4a6d-94d6-60694bae4266, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: tallyq-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: work-1, uid: 38385c41-bb7a-445c-8283-e4001e59f99e, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-1, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: work-2, uid: 1e15b766-3abf-4936-82c1-bd1b303d544a, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-2, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: lanes.tallyq.example.com, uid: 27bb3a0d-d290-4fff-9297-4f4e445ab5f8, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: tallyq.example.com, scope: Cluster, names: {kind: Lane, plural: lanes}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tickets.tallyq.example.com, uid: d93a2432-fd5e-483a-8bf8-b6e0a30e8135, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: tallyq.example.com, scope: Namespaced, names: {kind: Ticket, plural: tickets}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: tallyq-manager, namespace: tallyq-system, uid: fafc32c4-96ae-445f-bd72-af8b146eb0ec, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallyq},
  annotations: {meta.helm.sh/release-name: tallyq, meta.helm.sh/release-namespace: tallyq-system}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: tallyq-manager, uid: a2560922-9e2a-4387-9810-821076373920, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallyq}, annotations: {
    meta.helm.sh/release-name: tallyq, meta.helm.sh/release-namespace: tallyq-system}}
rules: [{apiGroups: [tallyq.example.com, batch, ringworks.example.com, coordination.k8s.io], resources: ['*'], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: tallyq-manager, uid: 6be63f5a-c1a0-4b56-bcc7-06470562c71a, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallyq}, annotations: {
    meta.helm.sh/release-name: tallyq, meta.helm.sh/release-namespace: tallyq-system}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tallyq-manager}
subjects: [{kind: ServiceAccount, name: tallyq-manager, namespace: tallyq-system}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: tallyq-config, namespace: tallyq-system, uid: acbe593e-99c2-4f8e-b29d-978e236afa53, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallyq},
  annotations: {meta.helm.sh/release-name: tallyq, meta.helm.sh/release-namespace: tallyq-system}}
data: {config.yaml: 'leaderElect: true

    adapters:

    - batch/job

    '}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tallyq-manager, namespace: tallyq-system, uid: 1e8a487c-40fe-4880-a119-717ec3abde16, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallyq},
  annotations: {meta.helm.sh/release-name: tallyq, meta.helm.sh/release-namespace: tallyq-system, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: tallyq-manager}}, template: {metadata: {
      labels: {app: tallyq-manager}}, spec: {containers: [{name: manager, image: 'registry.example.com/tallyq/manager:0.9.0', args: [--config=/etc/tallyq/config.yaml], readinessProbe: {httpGet: {
              path: /readyz, port: 8081}}, volumeMounts: [{name: config, mountPath: /etc/tallyq}]}], volumes: [{name: config, configMap: {name: tallyq-config}}], serviceAccountName: tallyq-manager}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "tallyq-manager-z2sjbd4m4c"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:21:09Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tallyq-manager-z2sjbd4m4c, namespace: tallyq-system, uid: f22f10e8-a4b8-42db-8e70-39e1b6ba3748, creationTimestamp: '2026-12-30T13:21:09Z', labels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tallyq-manager, uid: 1e8a487c-40fe-4880-a119-717ec3abde16, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c}}, template: {metadata: {labels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c}}, spec: {containers: [
        {name: manager, image: 'registry.example.com/tallyq/manager:0.9.0', args: [--config=/etc/tallyq/config.yaml], readinessProbe: {httpGet: {path: /readyz, port: 8081}}, volumeMounts: [{name: config,
              mountPath: /etc/tallyq}]}], volumes: [{name: config, configMap: {name: tallyq-config}}], serviceAccountName: tallyq-manager}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tallyq-manager-z2sjbd4m4c-jfpf9, namespace: tallyq-system, uid: 6b6ba639-797c-4722-acf3-c352d1628aa2, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tallyq-manager-z2sjbd4m4c, uid: f22f10e8-a4b8-42db-8e70-39e1b6ba3748, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/tallyq/manager:0.9.0', args: [--config=/etc/tallyq/config.yaml], readinessProbe: {httpGet: {path: /readyz, port: 8081}}, volumeMounts: [
        {name: config, mountPath: /etc/tallyq}]}], volumes: [{name: config, configMap: {name: tallyq-config}}], serviceAccountName: tallyq-manager, nodeName: work-1}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: manager,
      image: 'registry.example.com/tallyq/manager:0.9.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.214}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tallyq-manager-dddqn7f9kr, namespace: tallyq-system, uid: bc63ccfe-83d5-4281-9134-42c95d45e8b0, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: tallyq-manager, pod-template-hash: dddqn7f9kr},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tallyq-manager, uid: 1e8a487c-40fe-4880-a119-717ec3abde16, controller: true}]}
spec: {replicas: 0, selector: {matchLabels: {app: tallyq-manager, pod-template-hash: dddqn7f9kr}}, template: {metadata: {labels: {app: tallyq-manager, pod-template-hash: dddqn7f9kr}}, spec: {containers: [
        {name: manager, image: 'registry.example.com/tallyq/manager:0.8.2', args: [--config=/etc/tallyq/config.yaml], readinessProbe: {httpGet: {path: /readyz, port: 8081}}, volumeMounts: [{name: config,
              mountPath: /etc/tallyq}]}], volumes: [{name: config, configMap: {name: tallyq-config}}], serviceAccountName: tallyq-manager}}}
status: {replicas: 0, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tallyq.v3, namespace: tallyq-system, uid: bfc22ae0-286d-4140-a109-f0087c5c1f9d, creationTimestamp: '2026-12-30T14:08:21Z', labels: {owner: helm, name: tallyq, status: deployed,
    version: '3'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQStWVjIyN1VNQkQ5RlNzUzZrdHoyUlNxRW9rSFJCRThVRlJSeWdNc1FyUE9OREYxYkdON280YXEvODQ0bDAyMkYvZ0EvSlRNbkprNWM4YVozRVlLR293S0ZubVFzdnNWSGJMZTRnendoVGwybmZQWUJHK0wxZ210eUhkRWIwSmRhWHE4alNRNC82TkVJM1dIWlFqTXMvdzRYdVh4VWZaNTlieklUb3A4OVRYRU93OSs2d0ppaHo0TXo0NWJZZnlRT2JvMGxZVVNHZGVOa2VneHVpTU1yOEg2dmxpREhrcncwTDg4YkdDbUdHWEp5eVFMTmpEaXkyeHU4K2d1cEd4QWlTdDBJV3NVeC9GYXpiQ0N0YXUxdWhhcUxOZ2JyYTVFZFFabXJhYlN4Vm94RmtvWGJKU0k5NkRKM0F1NDh3M3lCWitFRFVyWFJ6TUd4aVRYMncxYVJUMjZST2lVQ0VHRlpienBDdlllWmZNVVRpalNVYzBWQWc2VTBpUXVjWi95QjdKSlRXa1NWNmNXSllMRGVFbjZIN0RIbTlpMVAzU2NkTkRJZ2gxUVdJbjJyVVR1S2NSdWNhMUc5aVVZVDZJV2t5Rm1HL0M4VG4vcXpXUTZXS3NIK2xQWExwMkhjTnBmbHdhVi85c1VCZ0h0ZnpDR0VGTHVOTGxIekdJckJoVVBjdExXR2VROUdVc0Jnb01yMkNxOEdxc3JpODZkMHV5a1VIaUJOTk9Tdk1kWkZ2ek9XL0JZZFdNanZqUEU0NU9XaEswdURVMEFCNGRkbWtZd05RUTNGMXRiVVVqKzR0bkNlS21nQlVFamtMUExZYmc0Mms2U2hRdnlZVG1rWHY3SHhreGlHRG1YM2JzYTRjajlMRS9tSVE2VFN1R1FFQjVJRWp1SHh1TlYyd3NLUnpRUXVyUllDVktzUy9BR3d0NUthSDJsUTZIeFJ0bWlYMGdMTHJaYVVvdFpQTzZSVnlsNlBnVXZQclFaYTJsbXhNKzVjNnMzdUVqQ1dPMjllWWQrejBiREJsOFhMQTF4M2U5N0xtM3BvejNKVGxhenZkVnkyK0NaM2lxL1QzRVFZVjUzMDJrQzlId29NcE9mRUVPNmgyTGV6OE9uWGJ2SC9vbE4yMDhOYlNzNHZ1WTgxUC80NkRJSWY0QmE2K3Z3My9uMi9lNFB3aTJUdGZZR0FBQT0=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tallyq-manager-z2sjbd4m4c-jfpf9, namespace: tallyq-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "manager"
previous: false
text: |
  2026-12-30T14:08:23Z INFO setup loaded configuration
  2026-12-30T14:08:41Z INFO Starting workers {"controller": "job", "worker count": 1}
---
apiVersion: v1
kind: Namespace
metadata: {name: wiki, uid: 386c63ac-566a-439c-bc26-bd70fcdc5994, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: wiki}}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pages, namespace: wiki, uid: 58588d45-4090-42b8-8953-ab06846f7b9e, creationTimestamp: '2026-11-09T08:31:17Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: pages}}, template: {metadata: {
      labels: {app: pages}}, spec: {containers: [{name: web, image: 'registry.example.com/wiki/pages:2.3.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "pages-bc4kkfwqs8" has successfully
        progressed., lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pages-bc4kkfwqs8, namespace: wiki, uid: 423c2c5b-0f86-4d70-b189-896579e4abea, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: pages, pod-template-hash: bc4kkfwqs8}, annotations: {
    deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: pages, uid: 58588d45-4090-42b8-8953-ab06846f7b9e, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pages, pod-template-hash: bc4kkfwqs8}}, template: {metadata: {labels: {app: pages, pod-template-hash: bc4kkfwqs8}}, spec: {containers: [{name: web,
          image: 'registry.example.com/wiki/pages:2.3.1'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pages-bc4kkfwqs8-mkwz8, namespace: wiki, uid: ae92a532-f7d0-4d7e-84ff-a4baab0eff03, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: pages, pod-template-hash: bc4kkfwqs8}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: pages-bc4kkfwqs8, uid: 423c2c5b-0f86-4d70-b189-896579e4abea, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/wiki/pages:2.3.1'}], nodeName: work-2}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: web,
      image: 'registry.example.com/wiki/pages:2.3.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.67}
