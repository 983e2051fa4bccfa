apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: dcc58199-be3b-4a9c-b983-1d53c7a2e6b1, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: plinth-system, uid: 2a07e375-cc92-4006-a3c7-fce776686d42, creationTimestamp: '2026-12-30T13:49:00Z', labels: {kubernetes.io/metadata.name: plinth-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: af8aa940-b800-4aab-bf46-9ec16c1ce4ea, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic,
    osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 3101a706-2eea-4bed-a95e-1f5e2f1539c3, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic,
    osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: plinth-installer, namespace: plinth-system, uid: 8d837657-961e-496e-b58b-5b9e5bb65676, creationTimestamp: '2026-12-30T13:49:00Z'}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: loadlens, namespace: kube-system, uid: 7988014b-3761-4ebc-9398-df07b1ff11b0, creationTimestamp: '2026-11-01T16:03:00Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: loadlens, helm.sh/chart: loadlens-3.13.0}, annotations: {meta.helm.sh/release-name: loadlens, meta.helm.sh/release-namespace: kube-system}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: plinth-addons, namespace: plinth-system, uid: 2d87fcfa-7a36-4866-9597-d997c6394a44, creationTimestamp: '2026-12-30T13:49:00Z'}
spec: {backoffLimit: 1000, completions: 1, parallelism: 1, template: {metadata: {labels: {batch.kubernetes.io/job-name: plinth-addons}}, spec: {restartPolicy: OnFailure, serviceAccountName: plinth-installer,
      containers: [{name: installer, image: 'registry.example.com/plinth/installer:v3.2.0', args: [apply, --stage=addons]}]}}}
status: {startTime: '2026-12-30T13:49:00Z', succeeded: 1, ready: 0, completionTime: '2026-12-30T14:17:51Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:17:51Z',
      reason: CompletionsReached, message: Reached expected number of succeeded pods}]}
---
apiVersion: v1
kind: Pod
metadata: {name: plinth-addons-sbxj2, namespace: plinth-system, uid: 33613a6d-7bba-4fa6-b8a1-7c9cd85bc17a, creationTimestamp: '2026-12-30T13:49:00Z', labels: {batch.kubernetes.io/job-name: plinth-addons},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: plinth-addons, uid: 2d87fcfa-7a36-4866-9597-d997c6394a44, controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: OnFailure, serviceAccountName: plinth-installer, containers: [{name: installer, image: 'registry.example.com/plinth/installer:v3.2.0', args: [apply, --stage=addons]}],
  nodeName: node-1}
status: {phase: Succeeded, conditions: [{type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: Initialized, status: 'True',
      lastTransitionTime: '2026-12-30T13:49:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:17:49Z', reason: PodCompleted}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T14:17:49Z', reason: PodCompleted}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}],
  hostIP: 10.20.0.11, startTime: '2026-12-30T13:49:00Z', containerStatuses: [{name: installer, image: 'registry.example.com/plinth/installer:v3.2.0', ready: false, started: false,
      restartCount: 10, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:17:03Z', finishedAt: '2026-12-30T14:17:48Z'}}}], podIP: 10.244.1.24}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: plinth-addons-sbxj2, namespace: plinth-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: installer
previous: false
text: |
  2026-12-30T14:17:03Z [addons] cluster version v1.34.2 is supported
  2026-12-30T14:17:04Z [addons] step 1 of 2: check the default storage class: skipped
  2026-12-30T14:17:04Z [addons] step 2 of 2: resource metrics
  + helm upgrade --install loadlens /charts/loadlens --namespace kube-system --wait
  Release "loadlens" does not exist. Installing it now.
  NAME: loadlens
  STATUS: deployed
  REVISION: 1
  2026-12-30T14:17:48Z [addons] done
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.loadlens.v1, namespace: kube-system, uid: 07fe77e7-4fe0-48e3-b98f-da27b93c6c18, creationTimestamp: '2026-12-30T14:17:06Z', labels: {name: loadlens,
    owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: loadlens, namespace: kube-system, uid: ecbc4204-2dbd-46dd-9c4f-e2d0d4b64eef, creationTimestamp: '2026-12-30T14:17:06Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: loadlens, helm.sh/chart: loadlens-3.13.0}, annotations: {meta.helm.sh/release-name: loadlens, meta.helm.sh/release-namespace: kube-system, deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: loadlens}}, template: {metadata: {labels: {app.kubernetes.io/name: loadlens}},
    spec: {serviceAccountName: loadlens, containers: [{name: loadlens, image: 'registry.example.com/loadlens/server:v0.8.0', args: [--secure-port=10250], ports: [{containerPort: 10250}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:21Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:17:21Z', reason: NewReplicaSetAvailable,
      message: ReplicaSet "loadlens-cmqxcgslh8" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: loadlens-cmqxcgslh8, namespace: kube-system, uid: bfdfd4e1-7a2a-4810-93c5-09959b53bbfe, creationTimestamp: '2026-12-30T14:17:06Z', generation: 1, labels: {
    app.kubernetes.io/name: loadlens, pod-template-hash: cmqxcgslh8}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: loadlens, uid: ecbc4204-2dbd-46dd-9c4f-e2d0d4b64eef, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: loadlens, pod-template-hash: cmqxcgslh8}}, template: {metadata: {labels: {app.kubernetes.io/name: loadlens,
        pod-template-hash: cmqxcgslh8}}, spec: {serviceAccountName: loadlens, containers: [{name: loadlens, image: 'registry.example.com/loadlens/server:v0.8.0', args: [--secure-port=10250],
          ports: [{containerPort: 10250}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: loadlens-cmqxcgslh8-lhft6, namespace: kube-system, uid: 6e740f9e-947c-4e4d-8f8d-719e584094d5, creationTimestamp: '2026-12-30T14:17:06Z', labels: {app.kubernetes.io/name: loadlens,
    pod-template-hash: cmqxcgslh8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: loadlens-cmqxcgslh8, uid: bfdfd4e1-7a2a-4810-93c5-09959b53bbfe, controller: true,
      blockOwnerDeletion: true}]}
spec: {serviceAccountName: loadlens, containers: [{name: loadlens, image: 'registry.example.com/loadlens/server:v0.8.0', args: [--secure-port=10250], ports: [{containerPort: 10250}]}],
  nodeName: node-2}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:17:06Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:17:06Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:21Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:17:21Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:06Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T14:17:06Z', containerStatuses: [{name: loadlens, image: 'registry.example.com/loadlens/server:v0.8.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:15Z'}}}], podIP: 10.244.2.95}
---
apiVersion: v1
kind: Service
metadata: {name: loadlens, namespace: kube-system, uid: e0bc8521-9be1-4d45-942f-f13665130143, creationTimestamp: '2026-12-30T14:17:06Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: loadlens, helm.sh/chart: loadlens-3.13.0}, annotations: {meta.helm.sh/release-name: loadlens, meta.helm.sh/release-namespace: kube-system}}
spec: {type: ClusterIP, clusterIP: 10.96.156.41, selector: {app.kubernetes.io/name: loadlens}, ports: [{name: main, port: 443, targetPort: 10250, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: loadlens-427ml, namespace: kube-system, uid: 80cf362e-5501-4627-961d-d9415f144a79, creationTimestamp: '2026-12-30T14:17:06Z', labels: {kubernetes.io/service-name: loadlens},
  ownerReferences: [{apiVersion: v1, kind: Service, name: loadlens, uid: e0bc8521-9be1-4d45-942f-f13665130143, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- {name: main, port: 10250}
endpoints:
- addresses: [10.244.2.95]
  conditions: {ready: true}
  targetRef: {kind: Pod, name: loadlens-cmqxcgslh8-lhft6, namespace: kube-system}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.metrics.k8s.io, uid: 1a5870e4-542a-40ec-b70d-fe32f42d7e0b, creationTimestamp: '2026-12-30T14:17:06Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: loadlens, helm.sh/chart: loadlens-3.13.0}, annotations: {meta.helm.sh/release-name: loadlens, meta.helm.sh/release-namespace: kube-system}}
spec: {group: metrics.k8s.io, version: v1beta1, groupPriorityMinimum: 100, versionPriority: 100, insecureSkipTLSVerify: true, service: {name: loadlens, namespace: kube-system,
    port: 443}}
status: {conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:26Z', reason: Passed, message: all checks passed}]}
