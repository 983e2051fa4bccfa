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

    - ringworks.example.com/ringjob

    '}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tallyq-manager, namespace: tallyq-system, uid: 1e8a487c-40fe-4880-a119-717ec3abde16, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallyq},
  annotations: {meta.helm.sh/release-name: tallyq, meta.helm.sh/release-namespace: tallyq-system, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: tallyq-manager}}, template: {metadata: {
      labels: {app: tallyq-manager}}, spec: {containers: [{name: manager, image: 'registry.example.com/tallyq/manager:0.9.0', args: [--config=/etc/tallyq/config.yaml], readinessProbe: {httpGet: {
              path: /readyz, port: 8081}}, volumeMounts: [{name: config, mountPath: /etc/tallyq}]}], volumes: [{name: config, configMap: {name: tallyq-config}}], serviceAccountName: tallyq-manager}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not
        have minimum availability., lastTransitionTime: '2026-12-30T14:17:21Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "tallyq-manager-z2sjbd4m4c"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:21:09Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tallyq-manager-z2sjbd4m4c, namespace: tallyq-system, uid: f22f10e8-a4b8-42db-8e70-39e1b6ba3748, creationTimestamp: '2026-12-30T13:21:09Z', labels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tallyq-manager, uid: 1e8a487c-40fe-4880-a119-717ec3abde16, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c}}, template: {metadata: {labels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c}}, spec: {containers: [
        {name: manager, image: 'registry.example.com/tallyq/manager:0.9.0', args: [--config=/etc/tallyq/config.yaml], readinessProbe: {httpGet: {path: /readyz, port: 8081}}, volumeMounts: [{name: config,
              mountPath: /etc/tallyq}]}], volumes: [{name: config, configMap: {name: tallyq-config}}], serviceAccountName: tallyq-manager}}}
status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: tallyq-manager-z2sjbd4m4c-g2xtg, namespace: tallyq-system, uid: b6f8b975-d065-4d8c-836c-ff4f61cdb124, creationTimestamp: '2026-12-30T13:21:09Z', labels: {app: tallyq-manager, pod-template-hash: z2sjbd4m4c},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tallyq-manager-z2sjbd4m4c, uid: f22f10e8-a4b8-42db-8e70-39e1b6ba3748, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/tallyq/manager:0.9.0', args: [--config=/etc/tallyq/config.yaml], readinessProbe: {httpGet: {path: /readyz, port: 8081}}, volumeMounts: [
        {name: config, mountPath: /etc/tallyq}]}], volumes: [{name: config, configMap: {name: tallyq-config}}], serviceAccountName: tallyq-manager, nodeName: work-1}
status: {phase: Running, startTime: '2026-12-30T13:21:09Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:21:09Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:21:09Z'},
    {type: ContainersReady, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [manager]', lastTransitionTime: '2026-12-30T14:17:21Z'}, {type: Ready, status: 'False',
      reason: ContainersNotReady, message: 'containers with unready status: [manager]', lastTransitionTime: '2026-12-30T14:17:21Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/tallyq/manager:0.9.0',
      ready: false, restartCount: 10, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=manager pod=tallyq-manager-z2sjbd4m4c-g2xtg_tallyq-system(b6f8b975-d065-4d8c-836c-ff4f61cdb124)}},
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:15:02Z', finishedAt: '2026-12-30T14:17:21Z'}}}], podIP: 10.244.1.218}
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
metadata: {name: sh.helm.release.v1.tallyq.v2, namespace: tallyq-system, uid: d720205a-5b53-42af-9095-a8e2a6ff2ab1, creationTimestamp: '2026-12-30T13:21:09Z', labels: {owner: helm, name: tallyq, status: deployed,
    version: '2'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQStWVjIyN1VNQkQ5RlNzUzZrdHoyVlJVYlNRZUVFWHdRRkZGS1Erd0NNMG0wOFNzWXh2Ykc1cFcvWGZHdVd5U1h1QUQ4Rk15MXpQblRKeTdRRUtOUWNZQ0IwSzB2NEpEMWxtc2hueG1EbTFySGRiZTI2Q3hYRW55cGZURzViV2l4N3RBZ0hVL0N0UkN0Vmo0eERSSmo4TlZHaDRsbjFkSFdicktrdE92UHQ4NmNEdnJJL2JSaC83WjVvWnIxMWNPcm5ScG9FQ1dxMW9MZEJqY1UweGVnWEZkc3hvZEZPQ2dlM2s4d0FReFNLTFRLUEUyMFB6TFpHN1M0TjZYckVIeWE3UythaENHNFZwT1lSbHJWbXU1NWJMSTJCc2xyM2w1RG5vdHg5YlpXakxtVzJkc29DanZna1p6UitEZTE5UG5mUUkyS0d5WHpSaG9IVzEzR3pTU1pyUVJWekVCZ2hLTGNOTm03RDJLK3JrNExvbEhPWFh3Y1NDbEluSUorMWpmZzQwcUtoUFpLallvRUN5R2M5RC9DSHQ2aVAzNC9jUlJDN1hJMkFHbEZXamVDc3dkcFpnZHJ1V0F2Z0R0aU5Sc05JUnNBeTZ2NHA5cU01a01sK1Z2WmJZMndodndxa2NrZnV5dHM3Q0R0WHdrRTVGajQwbXJzMjZyYXBUdWIyTDFQSnYvUUMyZlV1dzVlUURNWU1ON0ZnOVM0dFpxekRzd2hoSjREalpqSy8rcWpTb05XbnRHRWdzdThSSkorb0s4eDBuaS9kWVpjRmkyd3lDdTFZVGpreElVVzE1cFVnQjdoNW1iaG1BYUNHNHVkNmFrbFBUbGk1bnhTa0lEbkNRUWs4dWkzeTlsUnNyOEhuMllpOVRSLzVUTVJJWVdVOXZGYXZnamxsV2VyVU1ZUnBiOElTSWNFQ1ZtU2cySFZWc2srY05yOEZNYUxEa3gxaTRXdlc4MGJKVEp1bnRyaHNXVWMyZ2hDNGZyNWxXTUxoK1RaOS9qRkd0SU04Sm43WVZSRzV3VllheHlUcjlEdDdDUjJPQ3FqTVUrcjcxOTRGS0d2dTJUNUdRMTJSc2xkaldlcTUxMFM0ZzlDZE90T0o3YWgxNzBUU2J3WTBSZjdqR1pEK3ZrNDVXOFFQL01oZHlwaHFiaE9iN09jOS8vNDVPWGdmOVJWRXB0L2UvcDIvZjdQeEpCTmJrZEJ3QUE=}
---
apiVersion: v1
kind: Event
metadata: {name: tallyq-manager-z2sjbd4m4c-g2xtg.1885fd6d10125384, namespace: tallyq-system, uid: e6ee7fc1-c2e5-44ea-a76e-00ac9c0cf9db, creationTimestamp: '2026-12-30T13:25:52Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tallyq-manager-z2sjbd4m4c-g2xtg, namespace: tallyq-system, uid: b6f8b975-d065-4d8c-836c-ff4f61cdb124}
type: "Warning"
reason: "BackOff"
message: "Back-off restarting failed container manager in pod tallyq-manager-z2sjbd4m4c-g2xtg_tallyq-system(b6f8b975-d065-4d8c-836c-ff4f61cdb124)"
count: 148
firstTimestamp: "2026-12-30T13:25:52Z"
lastTimestamp: "2026-12-30T14:18:42Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tallyq-manager-z2sjbd4m4c-g2xtg, namespace: tallyq-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "manager"
previous: true
text: |
  2026-12-30T14:15:03Z INFO setup loaded configuration
  2026-12-30T14:15:21Z INFO Starting workers {"controller": "job", "worker count": 1}
  2026-12-30T14:16:51Z ERROR controller-runtime.source.EventHandler if kind is a CRD, it should be installed before calling Start {"kind": "RingJob.ringworks.example.com", "error": "no matches for kind \"RingJob\" in version \"ringworks.example.com/v2\""}
  2026-12-30T14:17:01Z ERROR controller-runtime.source.EventHandler if kind is a CRD, it should be installed before calling Start {"kind": "RingJob.ringworks.example.com", "error": "no matches for kind \"RingJob\" in version \"ringworks.example.com/v2\""}
  2026-12-30T14:17:11Z ERROR controller-runtime.source.EventHandler if kind is a CRD, it should be installed before calling Start {"kind": "RingJob.ringworks.example.com", "error": "no matches for kind \"RingJob\" in version \"ringworks.example.com/v2\""}
  2026-12-30T14:17:21Z INFO Stopping and waiting for leader election runnables
  2026-12-30T14:17:21Z INFO Stopping and waiting for caches
  2026-12-30T14:17:21Z ERROR setup manager stopped {"error": "failed to wait for ringjob caches to sync: timed out waiting for cache to be synced for Kind *v2.RingJob"}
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
