apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 39fd21e7-285c-415b-92fd-d334b6f4f2d9, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.31.9,
      containerRuntimeVersion: 'cri-o://1.31.8', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: aefc6b30-8bd3-4ba0-97e5-b8025d9c803e, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.31.9,
      containerRuntimeVersion: 'cri-o://1.31.8', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-marketplace, uid: cde73483-0edb-46b8-aa6f-50997d7a44a7, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: openshift-marketplace}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: community-operators, namespace: openshift-marketplace, uid: 1a57bee2-b4d7-4e69-bec3-26d8fc592b98, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {sourceType: grpc, image: 'registry.example.com/catalogs/community:latest'}
status: {connectionState: {address: 'community-operators.openshift-marketplace.svc:50051', lastObservedState: READY, lastConnect: '2026-12-30T14:14:00Z'}}
---
apiVersion: v1
kind: Pod
metadata: {name: community-operators-jxhnr, namespace: openshift-marketplace, uid: c22e4d2f-7d0b-4fae-b681-1df68affead8, creationTimestamp: '2026-12-30T09:10:00Z', labels: {olm.catalogSource: community-operators},
    ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, name: community-operators, uid: 1a57bee2-b4d7-4e69-bec3-26d8fc592b98, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: registry-server, image: 'registry.example.com/catalogs/community:latest', ports: [{containerPort: 50051}]}], nodeName: node-2}
status: {phase: Running, startTime: '2026-12-30T09:10:00Z', hostIP: 10.20.0.12, podIP: 10.244.2.199, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T09:10:00Z'}], containerStatuses: [{name: registry-server, image: 'registry.example.com/catalogs/community:latest', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-12-30T09:10:07Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: community-operators, namespace: openshift-marketplace, uid: 79410e12-24f9-4efe-8782-97a673c4efc7, creationTimestamp: '2026-11-13T12:07:00Z'}
spec: {type: ClusterIP, clusterIP: 10.96.57.35, selector: {olm.catalogSource: community-operators}, ports: [{name: main, port: 50051, targetPort: 50051, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: community-operators-d5htv, namespace: openshift-marketplace, uid: f6470fa7-f155-45ce-9e56-b08b37708d9a, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/service-name: community-operators},
    ownerReferences: [{apiVersion: v1, kind: Service, name: community-operators, uid: 79410e12-24f9-4efe-8782-97a673c4efc7, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.244.2.199], conditions: {ready: true}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: community-operators-jxhnr, namespace: openshift-marketplace,
        uid: c22e4d2f-7d0b-4fae-b681-1df68affead8}}]
ports: [{name: main, port: 50051, protocol: TCP}]
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-operator-lifecycle-manager, uid: 97a34377-5004-4608-9087-483dfb6cb16a, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: openshift-operator-lifecycle-manager}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: stackhaven, uid: 8c61fb4c-820b-4846-b25d-24c5b3474eb4, creationTimestamp: '2026-12-30T13:42:00Z', labels: {kubernetes.io/metadata.name: stackhaven}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: stackhaven, namespace: stackhaven, uid: bf25bc24-c134-4373-8054-fe9695cab40e, creationTimestamp: '2026-12-30T13:42:00Z'}
spec: {targetNamespaces: [stackhaven]}
status: {namespaces: [stackhaven]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa, namespace: openshift-marketplace, uid: 4db9720e-24a5-4bfb-9840-73648a71107b, creationTimestamp: '2026-12-30T13:43:00Z'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa, namespace: openshift-marketplace, uid: 098895c1-605c-4ec1-8f07-ecc263bafcc3, creationTimestamp: '2026-12-30T13:43:00Z',
    ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa, uid: 4db9720e-24a5-4bfb-9840-73648a71107b, controller: true,
        blockOwnerDeletion: true}]}
spec: {completions: 1, parallelism: 1, backoffLimit: 3, template: {metadata: {labels: {batch.kubernetes.io/job-name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa,
          job-name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa}}, spec: {containers: [{name: extract, image: 'registry.example.com/olm/opm:v0.17.0', command: [
              opm, alpha, bundle, extract, -m, /bundle/, -n, openshift-marketplace, -c, 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa], env: [{name: CONTAINER_IMAGE,
                value: 'registry.example.com/stackhaven/bundle:4.2.0'}], volumeMounts: [{name: bundle, mountPath: /bundle}]}], restartPolicy: Never, volumes: [{name: bundle,
            emptyDir: {}}], initContainers: [{name: pull, image: 'registry.example.com/stackhaven/bundle:4.2.0', command: [/util/cpb, /bundle]}]}}}
status: {startTime: '2026-12-30T13:43:00Z', failed: 4, conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-12-30T13:45:00Z', reason: BackoffLimitExceeded, message: Job
          has reached the specified backoff limit}]}
---
apiVersion: v1
kind: Pod
metadata: {name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d2-57bkg, namespace: openshift-marketplace, uid: ebbbe7d9-a93f-47ca-b086-3becd954679a, creationTimestamp: '2026-12-30T13:43:00Z',
    labels: {batch.kubernetes.io/job-name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa, job-name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa},
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa, uid: 098895c1-605c-4ec1-8f07-ecc263bafcc3, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Never, containers: [{name: extract, image: 'registry.example.com/olm/opm:v0.17.0', command: [opm, alpha, bundle, extract, -m, /bundle/, -n, openshift-marketplace,
          -c, 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa], env: [{name: CONTAINER_IMAGE, value: 'registry.example.com/stackhaven/bundle:4.2.0'}], volumeMounts: [
          {name: bundle, mountPath: /bundle}]}], volumes: [{name: bundle, emptyDir: {}}], initContainers: [{name: pull, image: 'registry.example.com/stackhaven/bundle:4.2.0',
        command: [/util/cpb, /bundle]}], nodeName: node-1}
status: {phase: Failed, startTime: '2026-12-30T13:43:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.240, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:43:00Z'},
      {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:43:00Z', reason: PodFailed}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:43:00Z',
        reason: PodFailed}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:43:00Z'}], initContainerStatuses: [{name: pull, image: 'registry.example.com/stackhaven/bundle:4.2.0',
        ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:43:02Z', finishedAt: '2026-12-30T13:43:06Z'}}}], containerStatuses: [
      {name: extract, image: 'registry.example.com/olm/opm:v0.17.0', ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:43:07Z',
            finishedAt: '2026-12-30T13:43:09Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: catalog-operator, namespace: openshift-operator-lifecycle-manager, uid: 9d9ebacc-c7fb-4bce-a1e9-e68af0c118f6, creationTimestamp: '2026-11-13T12:07:00Z', labels: {app.kubernetes.io/name: catalog-operator},
    annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: catalog-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: catalog-operator}},
      spec: {containers: [{name: catalog-operator, image: 'registry.example.com/olm/olm:v0.17.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "catalog-operator-lh6gzmk86n" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: catalog-operator-lh6gzmk86n, namespace: openshift-operator-lifecycle-manager, uid: 8d08276b-abdb-4997-9904-3a84daf2e71f, creationTimestamp: '2026-11-13T12:07:00Z', labels: {
      app.kubernetes.io/name: catalog-operator, pod-template-hash: lh6gzmk86n}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: catalog-operator, uid: 9d9ebacc-c7fb-4bce-a1e9-e68af0c118f6, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: catalog-operator, pod-template-hash: lh6gzmk86n}}, template: {metadata: {labels: {app.kubernetes.io/name: catalog-operator,
          pod-template-hash: lh6gzmk86n}}, spec: {containers: [{name: catalog-operator, image: 'registry.example.com/olm/olm:v0.17.0'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: catalog-operator-lh6gzmk86n-5v8vw, namespace: openshift-operator-lifecycle-manager, uid: 875141b3-e4a7-4934-964b-3a5d80c2fd36, creationTimestamp: '2026-11-13T12:07:00Z',
    labels: {app.kubernetes.io/name: catalog-operator, pod-template-hash: lh6gzmk86n}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: catalog-operator-lh6gzmk86n,
        uid: 8d08276b-abdb-4997-9904-3a84daf2e71f, controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: catalog-operator, image: 'registry.example.com/olm/olm:v0.17.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-11-13T12:07:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.140, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z'}], containerStatuses: [{name: catalog-operator, image: 'registry.example.com/olm/olm:v0.17.0', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-11-13T12:07:07Z'}}}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-q7x2m, namespace: stackhaven, uid: c88d28b7-9ba1-460f-86ea-a59edde6389b, creationTimestamp: '2026-12-30T13:43:00Z'}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [stackhaven-operator.v4.2.0]}
status: {phase: Failed, conditions: [{type: Installed, status: 'False', lastTransitionTime: '2026-12-30T13:45:00Z', reason: InstallCheckFailed, message: 'Bundle unpacking failed. Reason:
          BackoffLimitExceeded, and Message: Job has reached the specified backoff limit'}], bundleLookups: [{identifier: stackhaven-operator.v4.2.0, path: 'registry.example.com/stackhaven/bundle:4.2.0',
        catalogSourceRef: {name: community-operators, namespace: openshift-marketplace}, conditions: [{type: BundleLookupFailed, status: 'True', lastTransitionTime: '2026-12-30T13:45:00Z',
            reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}]}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: stackhaven-operator, namespace: stackhaven, uid: 124d3340-2c86-4d64-86cd-f4b19d8c3903, creationTimestamp: '2026-12-30T13:43:00Z'}
spec: {name: stackhaven-operator, channel: stable, source: community-operators, sourceNamespace: openshift-marketplace, installPlanApproval: Automatic}
status: {lastUpdated: '2026-12-30T14:19:00Z', conditions: [{type: CatalogSourcesUnhealthy, status: 'False', lastTransitionTime: '2026-12-30T13:43:00Z', reason: AllCatalogSourcesHealthy,
        message: all available catalogsources are healthy}, {type: InstallPlanFailed, status: 'True', lastTransitionTime: '2026-12-30T13:45:00Z', reason: InstallCheckFailed,
        message: 'Bundle unpacking failed. Reason: BackoffLimitExceeded, and Message: Job has reached the specified backoff limit'}], state: UpgradePending, currentCSV: stackhaven-operator.v4.2.0,
    installPlanRef: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, name: install-q7x2m, namespace: stackhaven, uid: c88d28b7-9ba1-460f-86ea-a59edde6389b}}
---
apiVersion: v1
kind: Event
metadata: {name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa.1885a57eef7d26dc, namespace: openshift-marketplace, uid: dad3aca3-875d-4083-bb48-62dbab77ca24, creationTimestamp: '2026-12-30T13:45:00Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d295defa, namespace: openshift-marketplace, uid: 098895c1-605c-4ec1-8f07-ecc263bafcc3}
type: Warning
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
count: 1
firstTimestamp: '2026-12-30T13:45:00Z'
lastTimestamp: '2026-12-30T13:45:00Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: 55eb53d3a8c8b81946aefa7d5f79e9a374890bfb1d8b894716262a9d2-57bkg, namespace: openshift-marketplace, creationTimestamp: '2026-12-30T14:20:00Z'}
container: extract
previous: false
text: |
  time="2026-12-30T13:43:08Z" level=info msg="Using in-cluster kube client config"
  time="2026-12-30T13:43:08Z" level=info msg="Reading file" file=/bundle/manifests/guests.crd.yaml
  time="2026-12-30T13:43:08Z" level=info msg="Reading file" file=/bundle/manifests/havens.crd.yaml
  time="2026-12-30T13:43:08Z" level=info msg="Reading file" file=/bundle/manifests/networks.crd.yaml
  time="2026-12-30T13:43:08Z" level=info msg="Reading file" file=/bundle/manifests/stackhaven-operator.clusterserviceversion.yaml
  time="2026-12-30T13:43:08Z" level=error msg="File with size 164207 exceeded 1048576 limit, aboring" file=/bundle/manifests/stackhaven-operator.clusterserviceversion.yaml
  Error: error loading manifests from directory: file stackhaven-operator.clusterserviceversion.yaml bigger than total allowed limit
  Usage:
    opm alpha bundle extract [flags]
