apiVersion: v1
kind: Namespace
metadata: {name: kestrelwatch, uid: 71e9bddf-39df-48bc-b343-91f311e17205, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: kestrelwatch}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: vm-a, uid: 304656d6-d1da-44fc-85a9-2ae1163fa447, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: vm-a, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: 7900m, memory: 32068Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 5.15.0-161-generic,
    osImage: Ubuntu 22.04.5 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: vm-b, uid: c82203e5-df7a-4b10-b7ad-1a66a2f42544, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: vm-b, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: 7900m, memory: 32068Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 5.15.0-161-generic,
    osImage: Ubuntu 22.04.5 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: vm-c, uid: 35dcb42a-c683-480a-92e1-144b15bb7ffb, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: vm-c, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.3.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.13}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: 7900m, memory: 32068Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:33Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 5.15.0-161-generic,
    osImage: Ubuntu 22.04.5 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kestrelwatch.v1, namespace: kestrelwatch, uid: 2667d4d5-f8a2-456b-9a93-99c61d2d95ba, creationTimestamp: '2026-10-30T14:03:00Z', labels: {
    name: kestrelwatch, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kestrelwatch.v2, namespace: kestrelwatch, uid: dc574801-8827-4e01-8c06-ba82f9f02e4e, creationTimestamp: '2026-12-30T13:39:00Z', labels: {
    name: kestrelwatch, owner: helm, status: superseded, version: '2'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kestrelwatch.v3, namespace: kestrelwatch, uid: 03a5378f-f687-4354-a181-b4ad61dc8caf, creationTimestamp: '2026-12-30T14:16:00Z', labels: {
    name: kestrelwatch, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kestrelwatch, namespace: kestrelwatch, uid: 48f85b92-14ae-4fae-970e-6f937cfd2f25, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: kestrelwatch, helm.sh/chart: kestrelwatch-2.5.3}, annotations: {meta.helm.sh/release-name: kestrelwatch, meta.helm.sh/release-namespace: kestrelwatch}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kestrelwatch, namespace: kestrelwatch, uid: 4f00482f-3648-4179-9f28-0381906c650f, creationTimestamp: '2026-10-30T14:03:00Z', generation: 3, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: kestrelwatch, helm.sh/chart: kestrelwatch-2.5.3}, annotations: {meta.helm.sh/release-name: kestrelwatch, meta.helm.sh/release-namespace: kestrelwatch}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: kestrelwatch}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {
    metadata: {labels: {app.kubernetes.io/name: kestrelwatch}}, spec: {serviceAccountName: kestrelwatch, tolerations: [{operator: Exists}], initContainers: [{name: probe-loader,
          image: 'registry.example.com/kestrelwatch/loader:0.21.3', volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}]}], containers: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.21.3',
          args: [--engine=ebpf], securityContext: {privileged: true}, resources: {requests: {cpu: 100m, memory: 512Mi}, limits: {memory: 1Gi}}, readinessProbe: {httpGet: {
              path: /healthz, port: 8765}}, volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}, {name: proc, mountPath: /host/proc}]}], volumes: [{name: probe,
          emptyDir: {}}, {name: proc, hostPath: {path: /proc, type: ''}}]}}}
status: {observedGeneration: 3, desiredNumberScheduled: 3, currentNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, numberAvailable: 3, updatedNumberScheduled: 3}
---
apiVersion: v1
kind: Pod
metadata: {name: kestrelwatch-hkcqk, namespace: kestrelwatch, uid: e19037a5-27c0-4ab2-8b04-df2df6452f87, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: kestrelwatch,
    controller-revision-hash: wzzwhlxr4v, pod-template-generation: '3'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kestrelwatch, uid: 4f00482f-3648-4179-9f28-0381906c650f,
      controller: true, blockOwnerDeletion: true}]}
spec: {serviceAccountName: kestrelwatch, tolerations: [{operator: Exists}], initContainers: [{name: probe-loader, image: 'registry.example.com/kestrelwatch/loader:0.21.3',
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}]}], containers: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.21.3', args: [--engine=ebpf],
      securityContext: {privileged: true}, resources: {requests: {cpu: 100m, memory: 512Mi}, limits: {memory: 1Gi}}, readinessProbe: {httpGet: {path: /healthz, port: 8765}},
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}, {name: proc, mountPath: /host/proc}]}], volumes: [{name: probe, emptyDir: {}}, {name: proc, hostPath: {
        path: /proc, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In,
                values: [vm-a]}]}]}}}, nodeName: vm-a}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:07Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T14:16:00Z', containerStatuses: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.21.3',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:09Z'}}}], initContainerStatuses: [{name: probe-loader, image: 'registry.example.com/kestrelwatch/loader:0.21.3',
      ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:16:03Z', finishedAt: '2026-12-30T14:16:06Z'}}}], podIP: 10.244.1.47}
---
apiVersion: v1
kind: Pod
metadata: {name: kestrelwatch-mwjh7, namespace: kestrelwatch, uid: ca31c0f2-cf96-4f2c-a682-1dbd574c6665, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/name: kestrelwatch,
    controller-revision-hash: wzzwhlxr4v, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kestrelwatch, uid: 4f00482f-3648-4179-9f28-0381906c650f,
      controller: true, blockOwnerDeletion: true}]}
spec: {serviceAccountName: kestrelwatch, tolerations: [{operator: Exists}], initContainers: [{name: probe-loader, image: 'registry.example.com/kestrelwatch/loader:0.21.3',
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}]}], containers: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.21.3', args: [--engine=ebpf],
      securityContext: {privileged: true}, resources: {requests: {cpu: 100m, memory: 512Mi}, limits: {memory: 1Gi}}, readinessProbe: {httpGet: {path: /healthz, port: 8765}},
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}, {name: proc, mountPath: /host/proc}]}], volumes: [{name: probe, emptyDir: {}}, {name: proc, hostPath: {
        path: /proc, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In,
                values: [vm-b]}]}]}}}, nodeName: vm-b}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:03:07Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}], hostIP: 10.20.0.12, startTime: '2026-10-30T14:03:00Z', containerStatuses: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.21.3',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T14:03:09Z'}}}], initContainerStatuses: [{name: probe-loader, image: 'registry.example.com/kestrelwatch/loader:0.21.3',
      ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-10-30T14:03:03Z', finishedAt: '2026-10-30T14:03:06Z'}}}], podIP: 10.244.2.117}
---
apiVersion: v1
kind: Pod
metadata: {name: kestrelwatch-5sd4w, namespace: kestrelwatch, uid: b51f322a-39b9-4c21-af70-49b2329f2838, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/name: kestrelwatch,
    controller-revision-hash: wzzwhlxr4v, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kestrelwatch, uid: 4f00482f-3648-4179-9f28-0381906c650f,
      controller: true, blockOwnerDeletion: true}]}
spec: {serviceAccountName: kestrelwatch, tolerations: [{operator: Exists}], initContainers: [{name: probe-loader, image: 'registry.example.com/kestrelwatch/loader:0.21.3',
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}]}], containers: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.21.3', args: [--engine=ebpf],
      securityContext: {privileged: true}, resources: {requests: {cpu: 100m, memory: 512Mi}, limits: {memory: 1Gi}}, readinessProbe: {httpGet: {path: /healthz, port: 8765}},
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}, {name: proc, mountPath: /host/proc}]}], volumes: [{name: probe, emptyDir: {}}, {name: proc, hostPath: {
        path: /proc, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In,
                values: [vm-c]}]}]}}}, nodeName: vm-c}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:03:07Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}], hostIP: 10.20.0.13, startTime: '2026-10-30T14:03:00Z', containerStatuses: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.21.3',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T14:03:09Z'}}}], initContainerStatuses: [{name: probe-loader, image: 'registry.example.com/kestrelwatch/loader:0.21.3',
      ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-10-30T14:03:03Z', finishedAt: '2026-10-30T14:03:06Z'}}}], podIP: 10.244.3.136}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: kestrelwatch-hkcqk, namespace: kestrelwatch, creationTimestamp: '2026-12-30T14:20:00Z'}
container: sensor
previous: false
text: |
  2026-12-30T14:16:09Z kestrelwatch 0.21.3 (x86_64)
  2026-12-30T14:16:09Z settings read from /etc/kestrelwatch/sensor.yaml
  2026-12-30T14:16:10Z 84 rules compiled
  2026-12-30T14:16:11Z ring buffer size is 8 MiB for each CPU
  2026-12-30T14:16:11Z opening the syscall source with the eBPF probe
  2026-12-30T14:16:12Z capturing events
