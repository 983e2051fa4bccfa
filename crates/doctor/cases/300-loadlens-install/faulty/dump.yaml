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
metadata: {name: loadlens, namespace: kube-system, uid: 7988014b-3761-4ebc-9398-df07b1ff11b0, creationTimestamp: '2026-11-01T16:03:00Z', labels: {k8s-app: loadlens}, annotations: {
    kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"kind\":\"ServiceAccount\",\"metadata\":{\"annotations\":{},\"labels\":{\"k8s-app\":\"loadlens\"\
      },\"name\":\"loadlens\",\"namespace\":\"kube-system\"}}\n"}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: plinth-addons, namespace: plinth-system, uid: 2d87fcfa-7a36-4866-9597-d997c6394a44, creationTimestamp: '2026-12-30T13:49:00Z'}
spec: {backoffLimit: 1000, completions: 1, parallelism: 1, template: {metadata: {labels: {batch.kubernetes.io/job-name: plinth-addons}}, spec: {restartPolicy: OnFailure, serviceAccountName: plinth-installer,
      containers: [{name: installer, image: 'registry.example.com/plinth/installer:v3.2.0', args: [apply, --stage=addons]}]}}}
status: {startTime: '2026-12-30T13:49:00Z', active: 1, ready: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: plinth-addons-sbxj2, namespace: plinth-system, uid: 33613a6d-7bba-4fa6-b8a1-7c9cd85bc17a, creationTimestamp: '2026-12-30T13:49:00Z', labels: {batch.kubernetes.io/job-name: plinth-addons},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: plinth-addons, uid: 2d87fcfa-7a36-4866-9597-d997c6394a44, controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: OnFailure, serviceAccountName: plinth-installer, containers: [{name: installer, image: 'registry.example.com/plinth/installer:v3.2.0', args: [apply, --stage=addons]}],
  nodeName: node-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'},
    {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:49:00Z', reason: ContainersNotReady, message: 'containers with unready status: [installer]'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:49:00Z', reason: ContainersNotReady, message: 'containers with unready status: [installer]'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:49:00Z', containerStatuses: [{name: installer, image: 'registry.example.com/plinth/installer:v3.2.0',
      ready: false, started: false, restartCount: 10, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=installer pod=plinth-addons-sbxj2_plinth-system(33613a6d-7bba-4fa6-b8a1-7c9cd85bc17a)}},
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:00Z', finishedAt: '2026-12-30T14:17:04Z'}}}], podIP: 10.244.1.24}
---
apiVersion: v1
kind: Event
metadata: {name: plinth-addons-sbxj2.188649194ee18b79, namespace: plinth-system, uid: 345f3476-7711-4f0a-9cfa-2c37b946b869, creationTimestamp: '2026-12-30T13:50:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: plinth-addons-sbxj2, namespace: plinth-system, uid: 33613a6d-7bba-4fa6-b8a1-7c9cd85bc17a, fieldPath: 'spec.containers{installer}'}
type: Warning
reason: BackOff
message: Back-off restarting failed container installer in pod plinth-addons-sbxj2_plinth-system(33613a6d-7bba-4fa6-b8a1-7c9cd85bc17a)
count: 124
firstTimestamp: '2026-12-30T13:50:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: plinth-addons-sbxj2, namespace: plinth-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: installer
previous: true
text: |
  2026-12-30T14:17:00Z [addons] cluster version v1.34.2 is supported
  2026-12-30T14:17:01Z [addons] step 1 of 2: check the default storage class: skipped
  2026-12-30T14:17:01Z [addons] step 2 of 2: resource metrics
  + helm upgrade --install loadlens /charts/loadlens --namespace kube-system --wait
  Release "loadlens" does not exist. Installing it now.
  Error: Unable to continue with install: ServiceAccount "loadlens" in namespace "kube-system" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "loadlens"; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "kube-system"
  2026-12-30T14:17:04Z [addons] step 2 of 2 failed with status 1
