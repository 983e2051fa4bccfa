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
    name: kestrelwatch, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kestrelwatch, namespace: kestrelwatch, uid: 48f85b92-14ae-4fae-970e-6f937cfd2f25, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: kestrelwatch, helm.sh/chart: kestrelwatch-2.6.0}, annotations: {meta.helm.sh/release-name: kestrelwatch, meta.helm.sh/release-namespace: kestrelwatch}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kestrelwatch, namespace: kestrelwatch, uid: 4f00482f-3648-4179-9f28-0381906c650f, creationTimestamp: '2026-10-30T14:03:00Z', generation: 2, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: kestrelwatch, helm.sh/chart: kestrelwatch-2.6.0}, annotations: {meta.helm.sh/release-name: kestrelwatch, meta.helm.sh/release-namespace: kestrelwatch}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: kestrelwatch}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {
    metadata: {labels: {app.kubernetes.io/name: kestrelwatch}}, spec: {serviceAccountName: kestrelwatch, tolerations: [{operator: Exists}], initContainers: [{name: probe-loader,
          image: 'registry.example.com/kestrelwatch/loader:0.22.0', volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}]}], containers: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.22.0',
          args: [--engine=ebpf], securityContext: {privileged: true}, resources: {requests: {cpu: 100m, memory: 512Mi}, limits: {memory: 1Gi}}, readinessProbe: {httpGet: {
              path: /healthz, port: 8765}}, volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}, {name: proc, mountPath: /host/proc}]}], volumes: [{name: probe,
          emptyDir: {}}, {name: proc, hostPath: {path: /proc, type: ''}}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2, numberUnavailable: 1, updatedNumberScheduled: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kestrelwatch-d8hgk, namespace: kestrelwatch, uid: 2e5ee2e1-3055-48c8-bab3-389aed91bf2a, creationTimestamp: '2026-12-30T13:39:00Z', labels: {app.kubernetes.io/name: kestrelwatch,
    controller-revision-hash: 2zxqkn9h95, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kestrelwatch, uid: 4f00482f-3648-4179-9f28-0381906c650f,
      controller: true, blockOwnerDeletion: true}]}
spec: {serviceAccountName: kestrelwatch, tolerations: [{operator: Exists}], initContainers: [{name: probe-loader, image: 'registry.example.com/kestrelwatch/loader:0.22.0',
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}]}], containers: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.22.0', args: [--engine=ebpf],
      securityContext: {privileged: true}, resources: {requests: {cpu: 100m, memory: 512Mi}, limits: {memory: 1Gi}}, readinessProbe: {httpGet: {path: /healthz, port: 8765}},
      volumeMounts: [{name: probe, mountPath: /var/lib/kestrelwatch}, {name: proc, mountPath: /host/proc}]}], volumes: [{name: probe, emptyDir: {}}, {name: proc, hostPath: {
        path: /proc, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In,
                values: [vm-a]}]}]}}}, nodeName: vm-a}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:39:07Z'},
    {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: ContainersNotReady, message: 'containers with unready status: [sensor]'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: ContainersNotReady, message: 'containers with unready status: [sensor]'}, {type: PodScheduled, status: 'True',
      lastTransitionTime: '2026-12-30T13:39:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:39:00Z', containerStatuses: [{name: sensor, image: 'registry.example.com/kestrelwatch/sensor:0.22.0',
      ready: false, started: false, restartCount: 12, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=sensor pod=kestrelwatch-d8hgk_kestrelwatch(2e5ee2e1-3055-48c8-bab3-389aed91bf2a)}},
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:00Z', finishedAt: '2026-12-30T14:17:04Z'}}}], initContainerStatuses: [{name: probe-loader,
      image: 'registry.example.com/kestrelwatch/loader:0.22.0', ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:39:03Z',
          finishedAt: '2026-12-30T13:39:06Z'}}}], podIP: 10.244.1.184}
---
apiVersion: v1
kind: Event
metadata: {name: kestrelwatch-d8hgk.18863e16bb35a389, namespace: kestrelwatch, uid: 4c0c5fa5-5e0a-4067-8fe2-973759aed24a, creationTimestamp: '2026-12-30T13:40:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kestrelwatch-d8hgk, namespace: kestrelwatch, uid: 2e5ee2e1-3055-48c8-bab3-389aed91bf2a, fieldPath: 'spec.containers{sensor}'}
type: Warning
reason: BackOff
message: Back-off restarting failed container sensor in pod kestrelwatch-d8hgk_kestrelwatch(2e5ee2e1-3055-48c8-bab3-389aed91bf2a)
count: 164
firstTimestamp: '2026-12-30T13:40:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: kubelet}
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
metadata: {name: kestrelwatch-d8hgk, namespace: kestrelwatch, creationTimestamp: '2026-12-30T14:20:00Z'}
container: sensor
previous: true
text: |
  2026-12-30T14:17:00Z kestrelwatch 0.22.0 (x86_64)
  2026-12-30T14:17:00Z settings read from /etc/kestrelwatch/sensor.yaml
  2026-12-30T14:17:01Z 84 rules compiled
  2026-12-30T14:17:02Z ring buffer size is 8 MiB for each CPU
  2026-12-30T14:17:02Z opening the syscall source with the eBPF probe
  2026-12-30T14:17:03Z an event source failed, shutting down
  Error: cannot read /sys/devices/system/cpu/cpu8/online: No such file or directory
