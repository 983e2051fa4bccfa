apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: ca85830c-622a-43e5-a1ab-8a951e658df6, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: ip-10-20-0-11, uid: 03203735-de23-49b7-8f8b-2fd620d7518f, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: ip-10-20-0-11, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.12.40-63.x86_64,
    osImage: Cloud Linux 2026, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: ip-10-20-0-12, uid: 2f97bbe6-6e8c-4cf5-9112-36b15c788b6e, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: ip-10-20-0-12, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.12.40-63.x86_64,
    osImage: Cloud Linux 2026, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: ip-10-20-0-13, uid: aaa485c4-97f6-4de1-bbae-6083bf9dd7b1, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: ip-10-20-0-13, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.3.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.13}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:33Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.12.40-63.x86_64,
    osImage: Cloud Linux 2026, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: subnetry-node, namespace: kube-system, uid: 49aeb6d0-b57e-443c-9b20-39a3970916fb, creationTimestamp: '2026-10-30T14:03:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: subnetry-node, uid: 6f25ce52-f34d-421d-b87c-c9479b8b255a, creationTimestamp: '2026-10-30T14:03:00Z'}
rules:
- apiGroups: ['']
  resources: [pods, namespaces]
  verbs: [get, list, watch]
- apiGroups: ['']
  resources: [nodes]
  verbs: [get, list, watch, update]
- apiGroups: ['']
  resources: [events]
  verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: subnetry-node, uid: 26ec8f5b-2cfd-40aa-9c4e-9e515b28da2f, creationTimestamp: '2026-10-30T14:03:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: subnetry-node}
subjects:
- {kind: ServiceAccount, name: subnetry-node, namespace: kube-system}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: subnetry-node, namespace: kube-system, uid: 6a83f2cd-59b3-4d49-a155-7938b8ddd813, creationTimestamp: '2026-10-30T14:03:00Z', generation: 2}
spec: {selector: {matchLabels: {app.kubernetes.io/name: subnetry-node}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {
    metadata: {labels: {app.kubernetes.io/name: subnetry-node}}, spec: {hostNetwork: true, serviceAccountName: subnetry-node, priorityClassName: system-node-critical, tolerations: [
        {operator: Exists}], containers: [{name: agent, image: 'registry.example.com/subnetry/agent:v2.8.0', env: [{name: WARM_INTERFACES, value: '1'}, {name: CUSTOM_SUBNETS,
              value: 'false'}], readinessProbe: {exec: {command: [/app/probe, '-addr=:50051']}}, securityContext: {capabilities: {add: [NET_ADMIN, NET_RAW]}}, volumeMounts: [
            {name: cni, mountPath: /host/etc/cni/net.d}]}], volumes: [{name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, numberAvailable: 3, updatedNumberScheduled: 3}
---
apiVersion: v1
kind: Pod
metadata: {name: subnetry-node-2fpbg, namespace: kube-system, uid: 1f5179a9-daa9-48ce-a264-9f339d780adb, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: subnetry-node,
    controller-revision-hash: zjlbkwhdc9, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: subnetry-node, uid: 6a83f2cd-59b3-4d49-a155-7938b8ddd813,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, serviceAccountName: subnetry-node, priorityClassName: system-node-critical, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/subnetry/agent:v2.8.0',
      env: [{name: WARM_INTERFACES, value: '1'}, {name: CUSTOM_SUBNETS, value: 'false'}], readinessProbe: {exec: {command: [/app/probe, '-addr=:50051']}}, securityContext: {
        capabilities: {add: [NET_ADMIN, NET_RAW]}}, volumeMounts: [{name: cni, mountPath: /host/etc/cni/net.d}]}], volumes: [{name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [ip-10-20-0-11]}]}]}}},
  nodeName: ip-10-20-0-11}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:14:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T14:14:00Z', containerStatuses: [{name: agent, image: 'registry.example.com/subnetry/agent:v2.8.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:09Z'}}}], podIP: 10.20.0.11}
---
apiVersion: v1
kind: Pod
metadata: {name: subnetry-node-8c424, namespace: kube-system, uid: 97cf1ed2-378f-4dc4-be4d-67532ec8485d, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: subnetry-node,
    controller-revision-hash: zjlbkwhdc9, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: subnetry-node, uid: 6a83f2cd-59b3-4d49-a155-7938b8ddd813,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, serviceAccountName: subnetry-node, priorityClassName: system-node-critical, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/subnetry/agent:v2.8.0',
      env: [{name: WARM_INTERFACES, value: '1'}, {name: CUSTOM_SUBNETS, value: 'false'}], readinessProbe: {exec: {command: [/app/probe, '-addr=:50051']}}, securityContext: {
        capabilities: {add: [NET_ADMIN, NET_RAW]}}, volumeMounts: [{name: cni, mountPath: /host/etc/cni/net.d}]}], volumes: [{name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [ip-10-20-0-12]}]}]}}},
  nodeName: ip-10-20-0-12}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T14:15:00Z', containerStatuses: [{name: agent, image: 'registry.example.com/subnetry/agent:v2.8.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:09Z'}}}], podIP: 10.20.0.12}
---
apiVersion: v1
kind: Pod
metadata: {name: subnetry-node-rwgqw, namespace: kube-system, uid: ad48f838-873c-4246-baed-5b44dd9e8f2d, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: subnetry-node,
    controller-revision-hash: zjlbkwhdc9, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: subnetry-node, uid: 6a83f2cd-59b3-4d49-a155-7938b8ddd813,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, serviceAccountName: subnetry-node, priorityClassName: system-node-critical, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/subnetry/agent:v2.8.0',
      env: [{name: WARM_INTERFACES, value: '1'}, {name: CUSTOM_SUBNETS, value: 'false'}], readinessProbe: {exec: {command: [/app/probe, '-addr=:50051']}}, securityContext: {
        capabilities: {add: [NET_ADMIN, NET_RAW]}}, volumeMounts: [{name: cni, mountPath: /host/etc/cni/net.d}]}], volumes: [{name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [ip-10-20-0-13]}]}]}}},
  nodeName: ip-10-20-0-13}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:16:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}], hostIP: 10.20.0.13, startTime: '2026-12-30T14:16:00Z', containerStatuses: [{name: agent, image: 'registry.example.com/subnetry/agent:v2.8.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:09Z'}}}], podIP: 10.20.0.13}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: subnetry-node-2fpbg, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:14:09Z","msg":"subnetry agent v2.8.0 starting"}
  {"level":"info","ts":"2026-12-30T14:14:10Z","msg":"found 2 attached interfaces with 18 addresses"}
  {"level":"info","ts":"2026-12-30T14:14:11Z","msg":"restored 7 pod routing rules"}
  {"level":"info","ts":"2026-12-30T14:14:11Z","msg":"custom subnets are off, clearing label subnetry.example/subnet-config"}
  {"level":"info","ts":"2026-12-30T14:14:12Z","msg":"address manager listening on 127.0.0.1:50051"}
