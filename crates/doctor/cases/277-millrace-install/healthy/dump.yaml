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
metadata: {name: millrace, namespace: millrace, uid: eb789f4a-dc08-4f1a-ad98-5316ed59f9b7, creationTimestamp: '2026-12-30T14:15:00Z'}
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
metadata: {name: millrace-api-wait, namespace: millrace, uid: bb6734f1-0411-41ef-9b70-c2364e2a04e5, creationTimestamp: '2026-12-30T14:15:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: millrace-api-wait, uid: 1d9d7961-cb15-40dc-833f-3684da10aea5, creationTimestamp: '2026-12-30T14:15:00Z'}
rules: [{apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: millrace-api-wait, uid: 4dc7d6db-f11d-4f78-a089-26556dbfe916, creationTimestamp: '2026-12-30T14:15:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: millrace-api-wait}
subjects: [{kind: ServiceAccount, name: millrace-api-wait, namespace: millrace}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: millrace-api-wait, namespace: millrace, uid: ff09b8cf-f196-40ac-aee7-96499d86fbd2, creationTimestamp: '2026-12-30T14:15:00Z', annotations: {helm.sh/hook: post-install}}
spec: {completions: 1, parallelism: 1, backoffLimit: 6, template: {metadata: {labels: {batch.kubernetes.io/job-name: millrace-api-wait, job-name: millrace-api-wait}}, spec: {containers: [
          {name: wait, image: 'registry.example.com/tools/cli:4.18', command: [sh, -c, until oc get crd factorylines.millrace.example; do echo "not there yet"; sleep 10; done]}],
        restartPolicy: Never, serviceAccountName: millrace-api-wait}}}
status: {startTime: '2026-12-30T14:15:00Z', succeeded: 1, completionTime: '2026-12-30T14:16:09Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: millrace-api-wait-b9k6w, namespace: millrace, uid: 6b4b3d28-66a1-42d4-a33f-ed42965f84d7, creationTimestamp: '2026-12-30T14:15:00Z', labels: {batch.kubernetes.io/job-name: millrace-api-wait,
      job-name: millrace-api-wait}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: millrace-api-wait, uid: ff09b8cf-f196-40ac-aee7-96499d86fbd2, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Never, containers: [{name: wait, image: 'registry.example.com/tools/cli:4.18', command: [sh, -c, until oc get crd factorylines.millrace.example; do echo "not
            there yet"; sleep 10; done]}], serviceAccountName: millrace-api-wait, nodeName: node-1}
status: {phase: Succeeded, startTime: '2026-12-30T14:15:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.112, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'},
      {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:15:00Z', reason: PodCompleted}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:15:00Z',
        reason: PodCompleted}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}], containerStatuses: [{name: wait, image: 'registry.example.com/tools/cli:4.18',
        ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:15:02Z', finishedAt: '2026-12-30T14:16:06Z'}}}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: factorylines.millrace.example, uid: 7ed7e67b-ede0-4e80-bb3d-56e1c7d1710b, creationTimestamp: '2026-12-30T14:16:00Z'}
spec: {group: millrace.example, scope: Namespaced, names: {kind: FactoryLine, plural: factorylines}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {
            type: object, x-kubernetes-preserve-unknown-fields: true}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z', reason: NoConflicts}, {type: Established, status: 'True',
        lastTransitionTime: '2026-12-30T14:16:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: millrace-operator.v0.16.0, namespace: millrace, uid: 2d7f6a19-8b6f-4958-8e8d-2e4b182fee0f, creationTimestamp: '2026-12-30T14:16:00Z', annotations: {olm.operatorGroup: millrace,
      olm.targetNamespaces: millrace}}
spec: {version: 0.16.0, installModes: [{type: OwnNamespace, supported: true}], customresourcedefinitions: {owned: [{name: factorylines.millrace.example, kind: FactoryLine, version: v1}]}}
status: {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-dddt7, namespace: millrace, uid: 43921bb2-51a5-4d71-b511-4aba2e6eeb25, creationTimestamp: '2026-12-30T14:16:00Z'}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [millrace-operator.v0.16.0]}
status: {phase: Complete, conditions: [{type: Installed, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: millrace-operator, namespace: millrace, uid: 26f00e36-df26-4ffd-9614-8deb87368676, creationTimestamp: '2026-12-30T14:16:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: millrace-operator, namespace: millrace, uid: 1ebbb495-3746-420e-ae4d-67e62362e04a, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: millrace-operator},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: millrace-operator.v0.16.0,
        uid: 2d7f6a19-8b6f-4958-8e8d-2e4b182fee0f, controller: true, blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: millrace-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: millrace-operator}},
      spec: {containers: [{name: manager, image: 'registry.example.com/millrace-operator/manager:0.16.0'}], serviceAccountName: millrace-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "millrace-operator-hczkxvl7sz" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: millrace-operator-hczkxvl7sz, namespace: millrace, uid: 9e3962ce-05d0-4b3a-a7e9-fd22f75f6286, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: millrace-operator,
      pod-template-hash: hczkxvl7sz}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: millrace-operator,
        uid: 1ebbb495-3746-420e-ae4d-67e62362e04a, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: millrace-operator, pod-template-hash: hczkxvl7sz}}, template: {metadata: {labels: {app.kubernetes.io/name: millrace-operator,
          pod-template-hash: hczkxvl7sz}}, spec: {containers: [{name: manager, image: 'registry.example.com/millrace-operator/manager:0.16.0'}], serviceAccountName: millrace-operator}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: millrace-operator-hczkxvl7sz-92d5q, namespace: millrace, uid: 96c93a90-15ad-4b2e-b1de-75deea0be140, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: millrace-operator,
      pod-template-hash: hczkxvl7sz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: millrace-operator-hczkxvl7sz, uid: 9e3962ce-05d0-4b3a-a7e9-fd22f75f6286,
        controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: manager, image: 'registry.example.com/millrace-operator/manager:0.16.0'}], serviceAccountName: millrace-operator, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:16:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.155, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/millrace-operator/manager:0.16.0', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-12-30T14:16:07Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.millrace.v1, namespace: millrace, uid: 3e3e1c5c-7b38-4a12-95ed-f8f49e8f0ad7, creationTimestamp: '2026-12-30T14:15:00Z', labels: {name: millrace, owner: helm,
      status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyT3pRckNNQkNFWDZYa2JFdlNxb2UrZ1hmeDRFV1daTlZBL2toV1FVcmUzU1NDUXZHMjg4MHdPd3R6WUpITkhiUGFtQWdTMmFackxJVXFWc1lUWTlMZUZTeUswdTdxeTdtd1JFQ1BWTU1LZy9FdlZEVnNJTkhsQzRvNThuSGZpN0dmK0ZGc1o3R2JPVC9Yb01Ja293NzBhV1lIVi9xTTZhUzN3U0FoeXlVajd4Q3BQYk5Jb0lDZ2lYL3JmeU1aSDZaQlZBWWhuTlk0dDE3dnJ2cFd1M0orQThscVVzNE5BUUFB}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: millrace-operator, namespace: millrace, uid: 978b3ca8-ac01-41c8-b2d6-200440c8467a, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: millrace}, annotations: {meta.helm.sh/release-name: millrace, meta.helm.sh/release-namespace: millrace}}
spec: {name: millrace-operator, channel: stable, source: community-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic, startingCSV: millrace-operator.v0.16.0}
status: {lastUpdated: '2026-12-30T14:19:00Z', conditions: [{type: CatalogSourcesUnhealthy, status: 'False', lastTransitionTime: '2026-12-30T14:15:00Z', reason: AllCatalogSourcesHealthy,
        message: all available catalogsources are healthy}], state: AtLatestKnown, currentCSV: millrace-operator.v0.16.0, installedCSV: millrace-operator.v0.16.0, installPlanRef: {
      apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, name: install-dddt7, namespace: millrace, uid: 43921bb2-51a5-4d71-b511-4aba2e6eeb25}}
