apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 59880c5a-7d90-41b7-a43e-76f9425cbe71, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: flux-system, uid: eabd5e08-6013-4152-a92c-483a32b883de, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: flux-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: metal-1, uid: 41e728d2-95ba-4f5c-8818-c1a0ef455c01, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: metal-1, kubernetes.io/os: linux,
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
metadata: {name: metal-2, uid: d4de1896-7a7a-40f6-bbc2-77de3be56887, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: metal-2, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic,
    osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hexloom.v1, namespace: kube-system, uid: bf735844-00e6-4025-a775-2673d1634488, creationTimestamp: '2026-10-30T14:03:00Z', labels: {name: hexloom,
    owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hexloom.v2, namespace: kube-system, uid: 64148b69-3af0-4a2d-911b-358513077bbb, creationTimestamp: '2026-12-30T13:36:00Z', labels: {name: hexloom,
    owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: hexloom, namespace: kube-system, uid: d222091d-397f-4ddd-ad73-eb635b782d86, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: hexloom, helm.sh/chart: hexloom-1.9.6, helm.toolkit.fluxcd.io/name: hexloom, helm.toolkit.fluxcd.io/namespace: kube-system}, annotations: {
    meta.helm.sh/release-name: hexloom, meta.helm.sh/release-namespace: kube-system}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: hexloom, namespace: kube-system, uid: 02f311ee-64ef-4d21-ab2d-17cf84981e6f, creationTimestamp: '2026-10-30T14:03:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: hexloom, helm.sh/chart: hexloom-1.9.6, helm.toolkit.fluxcd.io/name: hexloom, helm.toolkit.fluxcd.io/namespace: kube-system}, annotations: {
    meta.helm.sh/release-name: hexloom, meta.helm.sh/release-namespace: kube-system}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: hexloom}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {metadata: {
      labels: {app.kubernetes.io/name: hexloom}}, spec: {hostNetwork: true, serviceAccountName: hexloom, tolerations: [{operator: Exists}], initContainers: [{name: clean-state,
          image: 'registry.example.com/hexloom/agent:v1.9.6', volumeMounts: [{name: bpf, mountPath: /sys/fs/bpf}]}], containers: [{name: agent, image: 'registry.example.com/hexloom/agent:v1.9.6',
          securityContext: {privileged: true}, volumeMounts: [{name: bpf, mountPath: /sys/fs/bpf}, {name: cgroup, mountPath: /sys/fs/cgroup}, {name: cni, mountPath: /host/etc/cni/net.d}]}],
      volumes: [{name: bpf, hostPath: {path: /sys/fs/bpf, type: DirectoryOrCreate}}, {name: cgroup, hostPath: {path: /sys/fs/cgroup, type: Directory}}, {name: cni, hostPath: {
            path: /etc/cni/net.d, type: ''}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: hexloom-7wwln, namespace: kube-system, uid: 6d57525d-2731-4346-9d12-f49eaedbfc0d, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/name: hexloom,
    controller-revision-hash: zkhvs6rhpt, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: hexloom, uid: 02f311ee-64ef-4d21-ab2d-17cf84981e6f,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, serviceAccountName: hexloom, tolerations: [{operator: Exists}], initContainers: [{name: clean-state, image: 'registry.example.com/hexloom/agent:v1.9.6',
      volumeMounts: [{name: bpf, mountPath: /sys/fs/bpf}]}], containers: [{name: agent, image: 'registry.example.com/hexloom/agent:v1.9.6', securityContext: {privileged: true},
      volumeMounts: [{name: bpf, mountPath: /sys/fs/bpf}, {name: cgroup, mountPath: /sys/fs/cgroup}, {name: cni, mountPath: /host/etc/cni/net.d}]}], volumes: [{name: bpf, hostPath: {
        path: /sys/fs/bpf, type: DirectoryOrCreate}}, {name: cgroup, hostPath: {path: /sys/fs/cgroup, type: Directory}}, {name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [metal-1]}]}]}}},
  nodeName: metal-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:03:07Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}], hostIP: 10.20.0.11, startTime: '2026-10-30T14:03:00Z', containerStatuses: [{name: agent, image: 'registry.example.com/hexloom/agent:v1.9.6',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T14:03:09Z'}}}], initContainerStatuses: [{name: clean-state, image: 'registry.example.com/hexloom/agent:v1.9.6',
      ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-10-30T14:03:03Z', finishedAt: '2026-10-30T14:03:06Z'}}}], podIP: 10.20.0.11}
---
apiVersion: v1
kind: Pod
metadata: {name: hexloom-tjbnx, namespace: kube-system, uid: 2404b059-221e-49d6-b40a-ee727d17d625, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/name: hexloom,
    controller-revision-hash: zkhvs6rhpt, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: hexloom, uid: 02f311ee-64ef-4d21-ab2d-17cf84981e6f,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, serviceAccountName: hexloom, tolerations: [{operator: Exists}], initContainers: [{name: clean-state, image: 'registry.example.com/hexloom/agent:v1.9.6',
      volumeMounts: [{name: bpf, mountPath: /sys/fs/bpf}]}], containers: [{name: agent, image: 'registry.example.com/hexloom/agent:v1.9.6', securityContext: {privileged: true},
      volumeMounts: [{name: bpf, mountPath: /sys/fs/bpf}, {name: cgroup, mountPath: /sys/fs/cgroup}, {name: cni, mountPath: /host/etc/cni/net.d}]}], volumes: [{name: bpf, hostPath: {
        path: /sys/fs/bpf, type: DirectoryOrCreate}}, {name: cgroup, hostPath: {path: /sys/fs/cgroup, type: Directory}}, {name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [metal-2]}]}]}}},
  nodeName: metal-2}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:03:07Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}], hostIP: 10.20.0.12, startTime: '2026-10-30T14:03:00Z', containerStatuses: [{name: agent, image: 'registry.example.com/hexloom/agent:v1.9.6',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T14:03:09Z'}}}], initContainerStatuses: [{name: clean-state, image: 'registry.example.com/hexloom/agent:v1.9.6',
      ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-10-30T14:03:03Z', finishedAt: '2026-10-30T14:03:06Z'}}}], podIP: 10.20.0.12}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: hexloom, namespace: flux-system, uid: 341d280e-863a-4d0d-a480-19389d4e2418, creationTimestamp: '2026-10-30T14:03:00Z', generation: 1}
spec: {interval: 1h, url: 'https://charts.hexloom.example'}
status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: Succeeded, message: 'stored artifact: revision
        ''sha256:633f2d664d38546da8c63ae117c42f20daa95cef3524152e34bdeb75c8c12e70'''}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: hexloom, namespace: kube-system, uid: 553cedcd-a3a1-4ede-9682-b15d296b13aa, creationTimestamp: '2026-10-30T14:03:00Z', generation: 2, finalizers: [finalizers.fluxcd.io]}
spec: {interval: 10m, releaseName: hexloom, chart: {spec: {chart: hexloom, version: 1.9.7, sourceRef: {kind: HelmRepository, name: hexloom, namespace: flux-system}}}, values: {
    ipam: {mode: kubernetes}, cgroups: {mountOnStart: false, root: /sys/fs/cgroup}}}
status: {observedGeneration: 2, lastAttemptedRevision: 1.9.7, lastAttemptedReleaseAction: upgrade, conditions: [{type: Stalled, status: 'True', lastTransitionTime: '2026-12-30T13:36:06Z',
      reason: RetriesExceeded, message: Failed to upgrade after 1 attempt(s), observedGeneration: 2}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:36:05Z',
      reason: UpgradeFailed, message: 'Helm upgrade failed for release kube-system/hexloom with chart hexloom@1.9.7: cannot patch "hexloom" with kind DaemonSet: DaemonSet.apps
        "hexloom" is invalid: spec.template.spec.initContainers[0].volumeMounts[0].name: Not found: "host-procfs"', observedGeneration: 2}, {type: Released, status: 'False',
      lastTransitionTime: '2026-12-30T13:36:05Z', reason: UpgradeFailed, message: 'Helm upgrade failed for release kube-system/hexloom with chart hexloom@1.9.7: cannot patch
        "hexloom" with kind DaemonSet: DaemonSet.apps "hexloom" is invalid: spec.template.spec.initContainers[0].volumeMounts[0].name: Not found: "host-procfs"', observedGeneration: 2}],
  history: [{name: hexloom, namespace: kube-system, version: 2, chartName: hexloom, chartVersion: 1.9.7, status: failed, lastDeployed: '2026-12-30T13:36:00Z'}, {name: hexloom,
      namespace: kube-system, version: 1, chartName: hexloom, chartVersion: 1.9.6, status: deployed, lastDeployed: '2026-10-30T14:03:00Z'}], failures: 1, upgradeFailures: 1}
---
apiVersion: v1
kind: Event
metadata: {name: hexloom.188682ca0574c6e6, namespace: kube-system, uid: 5bb1e81c-4fb8-499d-aaa3-9de4b8f38f4c, creationTimestamp: '2026-12-30T13:36:00Z'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: hexloom, namespace: kube-system, uid: 553cedcd-a3a1-4ede-9682-b15d296b13aa}
type: Warning
reason: UpgradeFailed
message: 'Helm upgrade failed for release kube-system/hexloom with chart hexloom@1.9.7: cannot patch "hexloom" with kind DaemonSet: DaemonSet.apps "hexloom" is invalid: spec.template.spec.initContainers[0].volumeMounts[0].name:
  Not found: "host-procfs"'
count: 1
firstTimestamp: '2026-12-30T13:36:00Z'
lastTimestamp: '2026-12-30T13:36:00Z'
source: {component: helm-controller}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system, uid: 47c8a07a-655f-4375-b199-0660d1ace5a2, creationTimestamp: '2026-10-30T14:03:00Z', generation: 1, annotations: {
    deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: helm-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller}},
    spec: {containers: [{name: manager, image: 'registry.example.com/fluxcd/helm-controller:v1.4.3'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z', reason: NewReplicaSetAvailable,
      message: ReplicaSet "helm-controller-mq6dgx78kv" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: helm-controller-mq6dgx78kv, namespace: flux-system, uid: d2360c1c-d355-420f-8e02-3f271dcdfb5b, creationTimestamp: '2026-10-30T14:03:00Z', generation: 1, labels: {
    app.kubernetes.io/name: helm-controller, pod-template-hash: mq6dgx78kv}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: helm-controller, uid: 47c8a07a-655f-4375-b199-0660d1ace5a2, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller, pod-template-hash: mq6dgx78kv}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller,
        pod-template-hash: mq6dgx78kv}}, spec: {containers: [{name: manager, image: 'registry.example.com/fluxcd/helm-controller:v1.4.3'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: helm-controller-mq6dgx78kv-4wdg7, namespace: flux-system, uid: a66a7abc-6c29-43bb-894b-4a0857fe1da7, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/name: helm-controller,
    pod-template-hash: mq6dgx78kv}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: helm-controller-mq6dgx78kv, uid: d2360c1c-d355-420f-8e02-3f271dcdfb5b, controller: true,
      blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/fluxcd/helm-controller:v1.4.3'}], nodeName: metal-2}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}], hostIP: 10.20.0.12, startTime: '2026-10-30T14:03:00Z', containerStatuses: [{name: manager, image: 'registry.example.com/fluxcd/helm-controller:v1.4.3',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T14:03:09Z'}}}], podIP: 10.244.2.45}
