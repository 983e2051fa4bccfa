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
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: hostedplanes.hearthkube.example.com, uid: 2cedebe5-a82f-4e5c-bcdb-38363ca34695}
spec: {group: hearthkube.example.com, names: {kind: HostedPlane, plural: hostedplanes}, scope: Namespaced, versions: [{name: v1, served: true, storage: true}]}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', reason: InitialNamesAccepted, status: 'True', type: Established}], storedVersions: [v1]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {creationTimestamp: '2026-12-30T09:20:00Z', deletionGracePeriodSeconds: 0, deletionTimestamp: '2026-12-30T13:31:00Z', finalizers: [finalizers.fluxcd.io], generation: 2, name: blue, namespace: tenants, uid: ac74b237-5b48-401c-8ff1-18aeb3d13b48}
spec: {chart: {spec: {chart: tenant-cluster, sourceRef: {kind: HelmRepository, name: charts}, version: 0.21.0}}, interval: 10m, values: {workers: {minReplicas: 0}}}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:36:00Z', message: "Helm uninstall failed for release tenants/blue.v1 with chart tenant-cluster@0.21.0: 1 error occurred:\n\t* timed out waiting for the condition", observedGeneration: 2,
      reason: UninstallFailed, status: 'False', type: Ready}, {lastTransitionTime: '2026-12-30T13:36:00Z', message: "Helm uninstall failed for release tenants/blue.v1 with chart tenant-cluster@0.21.0: 1 error occurred:\n\t* timed out\
        \ waiting for the condition", observedGeneration: 2, reason: UninstallFailed, status: 'False', type: Released}], failures: 9, history: [{chartName: tenant-cluster, chartVersion: 0.21.0, lastDeployed: '2026-12-30T09:20:00Z',
      name: blue, namespace: tenants, status: uninstalling, version: 1}], observedGeneration: 2}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {annotations: {meta.helm.sh/release-name: blue, meta.helm.sh/release-namespace: tenants}, creationTimestamp: '2026-12-30T09:20:00Z', deletionGracePeriodSeconds: 0, deletionTimestamp: '2026-12-30T13:32:00Z', finalizers: [finalizers.fluxcd.io],
  generation: 2, labels: {app.kubernetes.io/instance: blue, app.kubernetes.io/managed-by: Helm, hearthkube.example.com/tenant: blue}, name: blue-netfabric, namespace: tenants, uid: d53eb964-e101-4098-911d-5819a71c1ba2}
spec: {chart: {spec: {chart: netfabric, sourceRef: {kind: HelmRepository, name: charts}, version: 1.8.2}}, interval: 10m, kubeConfig: {secretRef: {name: blue-kubeconfig}}, releaseName: netfabric, storageNamespace: kube-system, targetNamespace: kube-system}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:37:00Z', message: "Helm uninstall failed for release kube-system/netfabric.v1 with chart netfabric@1.8.2: 1 error occurred:\n\t* timed out waiting for the condition", observedGeneration: 2,
      reason: UninstallFailed, status: 'False', type: Ready}, {lastTransitionTime: '2026-12-30T13:37:00Z', message: "Helm uninstall failed for release kube-system/netfabric.v1 with chart netfabric@1.8.2: 1 error occurred:\n\t* timed\
        \ out waiting for the condition", observedGeneration: 2, reason: UninstallFailed, status: 'False', type: Released}], failures: 10, history: [{chartName: netfabric, chartVersion: 1.8.2, lastDeployed: '2026-12-30T09:23:00Z', name: netfabric,
      namespace: kube-system, status: uninstalling, version: 1}], installFailures: 1, observedGeneration: 2}
---
apiVersion: hearthkube.example.com/v1
kind: HostedPlane
metadata: {annotations: {meta.helm.sh/release-name: blue, meta.helm.sh/release-namespace: tenants}, creationTimestamp: '2026-12-30T09:20:00Z', generation: 1, labels: {app.kubernetes.io/instance: blue, app.kubernetes.io/managed-by: Helm},
  name: blue, namespace: tenants, uid: 95aa2f04-b9b4-48ef-936f-24e4a9dd15a6}
spec: {version: v1.33.5, workers: {maxReplicas: 4, minReplicas: 0}}
status: {conditions: [{lastTransitionTime: '2026-12-30T09:22:00Z', reason: APIServerAvailable, status: 'True', type: Ready}], nodes: 0, observedGeneration: 1, readyNodes: 0}
---
apiVersion: v1
data: {value: cmVkYWN0ZWQ=}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T09:21:00Z', name: blue-kubeconfig, namespace: tenants, ownerReferences: [{apiVersion: hearthkube.example.com/v1, blockOwnerDeletion: true, controller: true, kind: HostedPlane, name: blue, uid: 95aa2f04-b9b4-48ef-936f-24e4a9dd15a6}],
  uid: ca6fa7e6-d8d9-4dde-84ed-e905e2d62e2c}
type: Opaque
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTYxVVMyL2JNQXorSzRKUEd6QTVkcEltblljZUJ1dzBGTVV3RER0c0tRcFpwbU10c21SSWN0cWd5SDhmS2NkTnNqNU84OGw4ZnVRbmtvK0pFUzBrQlV0SzNVUHlnVVhaZDBKR1pRQWpUUENrMzRMenloclU1aWdwVTF2OGZVeTA4T0d1Z2s3YkhWUVVNczJtQzU1UCtTejdrWDBzcGxtUlpiOG92Z0lONFpsTFBpL3l4ZWppZ3dpOUo0L2VLSU9TMXNxc2gyQXZuZXJDVUVEeWhYTGhQMU9HZGM2dUhYalAzbG5Idk5KZ2d0NnhXdUJmOVQ3Wlk3QnNoQXV4MkJhQ3FFUVFVUmdiSDNya1V2YytnRHR2TmNuU2FaNW1wQlNkK25uVWI2Zkpubkszd3FnYVBLVlB5S3V4ZGtNZC9INDhJNVlIRUs2eTk0WjhOc3BFR3I3YWtzUk9oT1o1SFpNQWJhZEZBRDg1UzVEdVJLdVRmNUNQdFJXc0ZFRTJrMjIrTW9SVE1FUlptYkh4WW1VWUU4WllaQnE5ZlpRWmEwQzNxVzhtVkgyQmpBSWZYdXU1OVdEZ25kVks3aEFOYW92dTBTUWR4S3dVUmMyajliVHlVUjJIcTJDSDBWb1ozNEdNZFpSQ2JteGRYNnRXaFlJdFNDVXRrZ0JEcVN3blRTY2NqZ1ZvNWR1RHhtTkZNbGgzNktXbC9xOUZDWHJzamcyY3BKdStCR2V3ZXA4cU81SFdCR2N4bGVPOVFwNldVSmV6NWNXVUw4czg1L055UHVPbHJFdGVpd3preGVYRllua1pTeHJmWllRN1paWStmUTc5ZjhGZnovakhsdndWMHBHaWtXTDZDRnNvZy9QeXBPSkVOQTVVZFZJMlo3NDVsVGc4eUZPWjRHWFFqSnZ4S2Rrd0czRmVIUDRLRDU1eGpUTHVYMFArS1R3SWV0QVU0U1pEMUJXVmU4eUxtZm05VU9FcXVCNCt2UVZpY1VzcWZBbURJT2M1VkN2V3lJT0R0ZkxCN2M1QnJkVitja2hiNU9sc2Zvd2I2RHZZUmpXZWxvRGxmenZNK3czZ2NSaHRIdHhXU2Znc3BlMU51SG1KZmRwVURLRWJpa2NoT2E1V2NvdVdlRHhkYitJOWlqaFEzWW53MW8wOGJNU1RYN3dnRFZKTnd2ZmVHTHFZKzZkN2V4Y1hWY0VBLzlLMkpyZjcyLzFmbjZiMkxBY0dBQUE9}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T09:20:00Z', labels: {name: blue, owner: helm, status: uninstalling, version: '1'}, name: sh.helm.release.v1.blue.v1, namespace: tenants, uid: f0b9684d-de81-4f5f-b38c-38bbd6c64c25}
type: helm.sh/release.v1
---
apiVersion: batch/v1
kind: Job
metadata: {annotations: {helm.sh/hook: pre-delete, helm.sh/hook-delete-policy: before-hook-creation}, creationTimestamp: '2026-12-30T14:16:00Z', name: blue-teardown, namespace: tenants, uid: 7efb3752-7b11-4b43-bcfb-fa0ec5856786}
spec: {backoffLimit: 6, completions: 1, parallelism: 1, selector: {matchLabels: {batch.kubernetes.io/controller-uid: 7efb3752-7b11-4b43-bcfb-fa0ec5856786}}, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: 7efb3752-7b11-4b43-bcfb-fa0ec5856786,
        batch.kubernetes.io/job-name: blue-teardown}}, spec: {containers: [{command: [sh, -exc, kubectl -n tenants delete helmreleases -l hearthkube.example.com/tenant=blue --wait=true; kubectl -n tenants delete hostedplanes blue],
          image: 'registry.example.com/tools/kubectl:1.34', name: kubectl}], restartPolicy: Never, serviceAccountName: blue-teardown}}}
status: {active: 1, ready: 1, startTime: '2026-12-30T14:16:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T14:16:00Z', labels: {batch.kubernetes.io/controller-uid: 7efb3752-7b11-4b43-bcfb-fa0ec5856786, batch.kubernetes.io/job-name: blue-teardown}, name: blue-teardown-4p7rf, namespace: tenants, ownerReferences: [
    {apiVersion: batch/v1, blockOwnerDeletion: true, controller: true, kind: Job, name: blue-teardown, uid: 7efb3752-7b11-4b43-bcfb-fa0ec5856786}], uid: dcfdb0c0-5993-4d37-88ba-f9e8e570a9d5}
spec: {containers: [{command: [sh, -exc, kubectl -n tenants delete helmreleases -l hearthkube.example.com/tenant=blue --wait=true; kubectl -n tenants delete hostedplanes blue], image: 'registry.example.com/tools/kubectl:1.34', name: kubectl}],
  nodeName: node-1, restartPolicy: Never, serviceAccountName: blue-teardown}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:16:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:16:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:16:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/tools/kubectl:1.34', name: kubectl, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:12Z'}}}], phase: Running, podIP: 10.42.6.57, startTime: '2026-12-30T14:16:00Z'}
---
apiVersion: v1
count: 9
firstTimestamp: '2026-12-30T13:36:00Z'
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: blue, namespace: tenants, uid: ac74b237-5b48-401c-8ff1-18aeb3d13b48}
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: "Helm uninstall failed for release tenants/blue.v1 with chart tenant-cluster@0.21.0: 1 error occurred:\n\t* timed out waiting for the condition"
metadata: {creationTimestamp: '2026-12-30T13:36:00Z', name: blue.1886af2a18776ee8, namespace: tenants}
reason: UninstallFailed
source: {component: helm-controller}
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T14:17:00Z'
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: blue-netfabric, namespace: tenants, uid: d53eb964-e101-4098-911d-5819a71c1ba2}
kind: Event
lastTimestamp: '2026-12-30T14:17:00Z'
message: "Helm uninstall failed for release kube-system/netfabric.v1 with chart netfabric@1.8.2: 1 error occurred:\n\t* timed out waiting for the condition\n\nLast Helm logs:\n\n2026-12-30T14:12:00Z: Watching for changes to Job netfabric-node-cleanup\
  \ with timeout of 5m0s\n2026-12-30T14:12:00Z: netfabric-node-cleanup: Jobs active: 1, jobs failed: 0, jobs succeeded: 0"
metadata: {creationTimestamp: '2026-12-30T14:17:00Z', name: blue-netfabric.1886e7ec06201132, namespace: tenants}
reason: UninstallFailed
source: {component: helm-controller}
type: Warning
---
apiVersion: doctor.slurmyard.dev/v1
container: kubectl
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: blue-teardown-4p7rf, namespace: tenants}
previous: false
text: |
  + kubectl -n tenants delete helmreleases -l hearthkube.example.com/tenant=blue --wait=true
  helmrelease.helm.toolkit.fluxcd.io "blue-netfabric" deleted from tenants namespace
