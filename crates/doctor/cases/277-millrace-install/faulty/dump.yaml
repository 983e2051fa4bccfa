apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 3ddeb4a5-abf5-4962-97eb-e09c0f9dc185, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.31.9,
      containerRuntimeVersion: 'cri-o://1.31.8', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 430aabb9-2226-4eab-a882-ee82e3dfdb9b, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.31.9,
      containerRuntimeVersion: 'cri-o://1.31.8', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-marketplace, uid: 34805009-c1b7-4545-a4da-10a460eb8bc5, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: openshift-marketplace}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: community-operators, namespace: openshift-marketplace, uid: bdffba61-464f-464f-95f9-82583ea1bd61, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/community:latest'}
status: {connectionState: {address: 'community-operators.openshift-marketplace.svc:50051', lastObservedState: READY, lastConnect: '2026-12-30T14:14:00Z'}}
---
apiVersion: v1
kind: Pod
metadata: {name: community-operators-jxhnr, namespace: openshift-marketplace, uid: bf7137ba-2767-4079-9440-719edf649657, creationTimestamp: '2026-12-30T09:10:00Z', labels: {olm.catalogSource: community-operators},
    ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: community-operators, uid: bdffba61-464f-464f-95f9-82583ea1bd61, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: registry-server, image: 'registry.example.com/catalogs/community:latest', ports: [{containerPort: 50051}]}], nodeName: node-2}
status: {phase: Running, startTime: '2026-12-30T09:10:00Z', hostIP: 10.20.0.12, podIP: 10.244.2.196, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'}], containerStatuses: [{name: registry-server, image: 'registry.example.com/catalogs/community:latest', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-12-30T09:10:07Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: community-operators, namespace: openshift-marketplace, uid: 6d8a917b-6fce-41d2-9a0d-91aa1c269826, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {type: ClusterIP, clusterIP: 10.96.57.35, selector: {olm.catalogSource: community-operators}, ports: [{name: main, port: 50051, targetPort: 50051, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: community-operators-d5htv, namespace: openshift-marketplace, uid: 0ac7a21d-dde1-4bc7-83b8-4de66ce7b4cb, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/service-name: community-operators},
    ownerReferences: [{apiVersion: v1, kind: Service, name: community-operators, uid: 6d8a917b-6fce-41d2-9a0d-91aa1c269826, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.244.2.196], conditions: {ready: true}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: community-operators-jxhnr, namespace: openshift-marketplace,
        uid: bf7137ba-2767-4079-9440-719edf649657}}]
ports: [{name: main, port: 50051, protocol: TCP}]
---
apiVersion: v1
kind: Namespace
metadata: {name: millrace, uid: 6596daba-8131-4444-8477-641932a9576a, creationTimestamp: '2026-12-30T13:53:00Z', labels: {kubernetes.io/metadata.name: millrace}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: millrace, namespace: millrace, uid: eb789f4a-dc08-4f1a-ad98-5316ed59f9b7, creationTimestamp: '2026-12-30T13:54:00Z'}
spec: {targetNamespaces: [millrace]}
status: {namespaces: [millrace]}
---
apiVersion: packages.operators.coreos.com/v1
kind: PackageManifest
metadata: {name: millrace-operator, namespace: openshift-marketplace, uid: f3c22c93-bc64-46bc-9283-b07b781580e9, creationTimestamp: '2026-12-30T09:10:00Z'}
status: {packageName: millrace-operator, catalogSource: community-operators, catalogSourceNamespace: openshift-marketplace, defaultChannel: stable, channels: [{name: stable, currentCSV: millrace-operator.v0.16.0,
        entries: [{name: millrace-operator.v0.16.0, version: 0.16.0}, {name: millrace-operator.v0.15.2, version: 0.15.2}]}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: millrace-api-wait, namespace: millrace, uid: bb6734f1-0411-41ef-9b70-c2364e2a04e5, creationTimestamp: '2026-12-30T13:54:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: millrace-api-wait, uid: 1d9d7961-cb15-40dc-833f-3684da10aea5, creationTimestamp: '2026-12-30T13:54:00Z'}
rules: [{apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: millrace-api-wait, uid: 4dc7d6db-f11d-4f78-a089-26556dbfe916, creationTimestamp: '2026-12-30T13:54:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: millrace-api-wait}
subjects: [{kind: ServiceAccount, name: millrace-api-wait, namespace: millrace}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: millrace-api-wait, namespace: millrace, uid: ff09b8cf-f196-40ac-aee7-96499d86fbd2, creationTimestamp: '2026-12-30T13:54:00Z', annotations: {helm.sh/hook: post-install}}
spec: {completions: 1, parallelism: 1, backoffLimit: 6, template: {metadata: {labels: {batch.kubernetes.io/job-name: millrace-api-wait, job-name: millrace-api-wait}}, spec: {containers: [
          {name: wait, image: 'registry.example.com/tools/cli:4.18', command: [sh, -c, until oc get crd factorylines.millrace.example; do echo "not there yet"; sleep 10; done]}],
        restartPolicy: Never, serviceAccountName: millrace-api-wait}}}
status: {startTime: '2026-12-30T13:54:00Z', active: 1, ready: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: millrace-api-wait-q68xh, namespace: millrace, uid: 720fcd2d-ed96-44b5-b243-95bb3696ebad, creationTimestamp: '2026-12-30T13:54:00Z', labels: {batch.kubernetes.io/job-name: millrace-api-wait,
      job-name: millrace-api-wait}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: millrace-api-wait, uid: ff09b8cf-f196-40ac-aee7-96499d86fbd2, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Never, containers: [{name: wait, image: 'registry.example.com/tools/cli:4.18', command: [sh, -c, until oc get crd factorylines.millrace.example; do echo "not
            there yet"; sleep 10; done]}], serviceAccountName: millrace-api-wait, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:54:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.119, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}], containerStatuses: [{name: wait, image: 'registry.example.com/tools/cli:4.18', ready: true, restartCount: 0,
        started: true, state: {running: {startedAt: '2026-12-30T13:54:07Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.millrace.v1, namespace: millrace, uid: 3e3e1c5c-7b38-4a12-95ed-f8f49e8f0ad7, creationTimestamp: '2026-12-30T13:54:00Z', labels: {name: millrace, owner: helm,
      status: failed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUXdXckVNQXhFZjBYNFdEYUxrN1E5NUROSzZhRUVpbkNVWFlGakcxdnBVcGI4ZStWc2FXSHB5WjdSWThieTFRUmN5QXhnRnZZK295TnpnTjBycVlxN3dTZmx3akdvM2FyaU1FZTlYazBSbExWVWVFYjJORlhVWTVHUGlaS1BYMnJvcUxQZGM5TjJUVzlmMjM1NGVoeXNmYS9nUk1WbFRuTExOUy9rQ1F2QitGczhHcmpGRGo4bnBGaWs0YUMxM3V0VGdIS09HYUp6YTg2S2pXR1VCeEJlRkkycndBVlpPSnhnVmtqT0JDNkdpZmUrVGZ2ZEdiUHNheXdrT0tIZ0x2NzdsNy8xalQzMlIxczlUT250M3Q3MjNCaG1QdFdzYmZzR3VDYnFqMmNCQUFBPQ==}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: millrace-api-wait-q68xh, namespace: millrace, creationTimestamp: '2026-12-30T14:20:00Z'}
container: wait
previous: false
text: |
  Error from server (NotFound): customresourcedefinitions.apiextensions.k8s.io "factorylines.millrace.example" not found
  not there yet
  Error from server (NotFound): customresourcedefinitions.apiextensions.k8s.io "factorylines.millrace.example" not found
  not there yet
  Error from server (NotFound): customresourcedefinitions.apiextensions.k8s.io "factorylines.millrace.example" not found
  not there yet
  Error from server (NotFound): customresourcedefinitions.apiextensions.k8s.io "factorylines.millrace.example" not found
  not there yet
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: millrace-operator, namespace: millrace, uid: 978b3ca8-ac01-41c8-b2d6-200440c8467a, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: millrace}, annotations: {meta.helm.sh/release-name: millrace, meta.helm.sh/release-namespace: millrace}}
spec: {name: millrace-operator, channel: stable, source: community-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic, startingCSV: millrace-operator.v0.12.1}
status: {lastUpdated: '2026-12-30T14:19:00Z', conditions: [{type: CatalogSourcesUnhealthy, status: 'False', lastTransitionTime: '2026-12-30T13:54:00Z', reason: AllCatalogSourcesHealthy,
        message: all available catalogsources are healthy}, {type: ResolutionFailed, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z', reason: ConstraintsNotSatisfiable,
        message: 'constraints not satisfiable: no operators found with name millrace-operator.v0.12.1 in channel stable of package millrace-operator in the catalog referenced
          by subscription millrace-operator, subscription millrace-operator exists'}]}
