apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: e3577703-ccfe-4c0b-93e5-7f4c70d9aee6, creationTimestamp: '2026-12-30T13:22:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: cp-1, uid: b914d1e8-d32e-4804-960d-2abe08703ab2, creationTimestamp: '2026-12-30T13:22:00Z', labels: {kubernetes.io/hostname: cp-1, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64, node-role.kubernetes.io/control-plane: ''}}
spec: {podCIDR: 10.244.1.0/24, taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}, {key: node.kubernetes.io/not-ready, effect: NoSchedule}]}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T13:22:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T13:22:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:22:00Z', reason: KubeletNotReady, message: 'container runtime network
        not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized', lastHeartbeatTime: '2026-12-30T14:19:51Z'}],
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic, osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 8c0c2d2d-5752-462e-93a0-6e132eec4f80, creationTimestamp: '2026-12-30T13:25:00Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24, taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T13:25:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T13:25:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:25:00Z', reason: KubeletNotReady, message: 'container runtime network
        not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized', lastHeartbeatTime: '2026-12-30T14:19:42Z'}],
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic, osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kube-proxy, namespace: kube-system, uid: c611d119-5896-41c2-b227-8b4eb0217be2, creationTimestamp: '2026-12-30T13:22:00Z', generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: kube-proxy}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {metadata: {
      labels: {app.kubernetes.io/name: kube-proxy}}, spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:v1.34.2',
          securityContext: {privileged: true}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-proxy-fzdfr, namespace: kube-system, uid: 1f5629e9-8da5-4055-aba2-bc5080f4366e, creationTimestamp: '2026-12-30T13:22:00Z', labels: {app.kubernetes.io/name: kube-proxy,
    controller-revision-hash: wbkqwtb6cl, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, uid: c611d119-5896-41c2-b227-8b4eb0217be2,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:v1.34.2', securityContext: {privileged: true}}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [cp-1]}]}]}}}, nodeName: cp-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:22:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:22:00Z', containerStatuses: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:v1.34.2',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:09Z'}}}], podIP: 10.20.0.11}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-proxy-f56gh, namespace: kube-system, uid: 76949465-6745-4df2-9be4-3e8b3d7d5e69, creationTimestamp: '2026-12-30T13:25:00Z', labels: {app.kubernetes.io/name: kube-proxy,
    controller-revision-hash: wbkqwtb6cl, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: kube-proxy, uid: c611d119-5896-41c2-b227-8b4eb0217be2,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:v1.34.2', securityContext: {privileged: true}}],
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-1]}]}]}}},
  nodeName: worker-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:25:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:25:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T13:25:00Z', containerStatuses: [{name: kube-proxy, image: 'registry.example.com/kube-proxy:v1.34.2',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:25:09Z'}}}], podIP: 10.20.0.12}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: plaitnet, namespace: kube-system, uid: 746309d8-54b4-4f1f-af54-a0c57b8bd50e, creationTimestamp: '2026-12-30T13:33:00Z'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: plaitnet, namespace: kube-system, uid: 25d5e057-ce3b-410c-bb77-a51814a7191e, creationTimestamp: '2026-12-30T13:33:00Z', generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: plaitnet}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {metadata: {
      labels: {app.kubernetes.io/name: plaitnet}}, spec: {hostNetwork: true, serviceAccountName: plaitnet, tolerations: [{operator: Exists}], containers: [{name: plaitnet,
          image: 'registry.example.com/plaitnet/plaitnet:v3.4.0', args: [--conf-file=auto, --cni-version=1.0.0], securityContext: {privileged: true}, volumeMounts: [{name: cni,
              mountPath: /host/etc/cni/net.d}, {name: cnibin, mountPath: /host/opt/cni/bin}]}], volumes: [{name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}, {name: cnibin,
          hostPath: {path: /opt/cni/bin, type: ''}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: plaitnet-676qg, namespace: kube-system, uid: b9c7eac2-2fe8-4d61-a458-dd5f15dc9c1b, creationTimestamp: '2026-12-30T13:33:00Z', labels: {app.kubernetes.io/name: plaitnet,
    controller-revision-hash: nmsbnm97pn, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: plaitnet, uid: 25d5e057-ce3b-410c-bb77-a51814a7191e,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, serviceAccountName: plaitnet, tolerations: [{operator: Exists}], containers: [{name: plaitnet, image: 'registry.example.com/plaitnet/plaitnet:v3.4.0',
      args: [--conf-file=auto, --cni-version=1.0.0], securityContext: {privileged: true}, volumeMounts: [{name: cni, mountPath: /host/etc/cni/net.d}, {name: cnibin, mountPath: /host/opt/cni/bin}]}],
  volumes: [{name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}, {name: cnibin, hostPath: {path: /opt/cni/bin, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [cp-1]}]}]}}}, nodeName: cp-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:33:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:33:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:33:00Z', containerStatuses: [{name: plaitnet, image: 'registry.example.com/plaitnet/plaitnet:v3.4.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:33:09Z'}}}], podIP: 10.20.0.11}
---
apiVersion: v1
kind: Pod
metadata: {name: plaitnet-6l68j, namespace: kube-system, uid: a402e3fa-ad97-4db0-8c0c-0001bae50798, creationTimestamp: '2026-12-30T13:33:00Z', labels: {app.kubernetes.io/name: plaitnet,
    controller-revision-hash: nmsbnm97pn, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: plaitnet, uid: 25d5e057-ce3b-410c-bb77-a51814a7191e,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, serviceAccountName: plaitnet, tolerations: [{operator: Exists}], containers: [{name: plaitnet, image: 'registry.example.com/plaitnet/plaitnet:v3.4.0',
      args: [--conf-file=auto, --cni-version=1.0.0], securityContext: {privileged: true}, volumeMounts: [{name: cni, mountPath: /host/etc/cni/net.d}, {name: cnibin, mountPath: /host/opt/cni/bin}]}],
  volumes: [{name: cni, hostPath: {path: /etc/cni/net.d, type: ''}}, {name: cnibin, hostPath: {path: /opt/cni/bin, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [worker-1]}]}]}}}, nodeName: worker-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:33:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:33:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}], hostIP: 10.20.0.12, startTime: '2026-12-30T13:33:00Z', containerStatuses: [{name: plaitnet, image: 'registry.example.com/plaitnet/plaitnet:v3.4.0',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:33:09Z'}}}], podIP: 10.20.0.12}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: plaitnet-676qg, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: plaitnet
previous: false
text: |
  2026-12-30T13:33:10Z copied plaitnet to /host/opt/cni/bin
  2026-12-30T13:33:10Z wrote kubeconfig to /host/etc/cni/net.d/plaitnet.d
  2026-12-30T13:33:11Z building 00-plaitnet.conf from the files in /host/etc/cni/net.d
  2026-12-30T13:50:11Z no primary plugin configuration yet, looking again (try 1020)
  2026-12-30T14:05:11Z no primary plugin configuration yet, looking again (try 1920)
  2026-12-30T14:19:11Z no primary plugin configuration yet, looking again (try 2760)
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: plaitnet-6l68j, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: plaitnet
previous: false
text: |
  2026-12-30T13:33:10Z copied plaitnet to /host/opt/cni/bin
  2026-12-30T13:33:10Z wrote kubeconfig to /host/etc/cni/net.d/plaitnet.d
  2026-12-30T13:33:11Z building 00-plaitnet.conf from the files in /host/etc/cni/net.d
  2026-12-30T13:50:11Z no primary plugin configuration yet, looking again (try 1020)
  2026-12-30T14:05:11Z no primary plugin configuration yet, looking again (try 1920)
  2026-12-30T14:19:11Z no primary plugin configuration yet, looking again (try 2760)
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: 9dd7dc59-3602-41d7-9df0-c600304ccf7a, creationTimestamp: '2026-12-30T13:22:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: coredns}}, template: {metadata: {labels: {app.kubernetes.io/name: coredns}},
    spec: {priorityClassName: system-cluster-critical, tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:22:00Z',
      reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:32:01Z',
      reason: ProgressDeadlineExceeded, message: ReplicaSet "coredns-pbdqj4cpp6" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-pbdqj4cpp6, namespace: kube-system, uid: 48e3055d-e032-495c-b472-cfb706e89ec8, creationTimestamp: '2026-12-30T13:22:00Z', generation: 1, labels: {
    app.kubernetes.io/name: coredns, pod-template-hash: pbdqj4cpp6}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: coredns, uid: 9dd7dc59-3602-41d7-9df0-c600304ccf7a, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: pbdqj4cpp6}}, template: {metadata: {labels: {app.kubernetes.io/name: coredns,
        pod-template-hash: pbdqj4cpp6}}, spec: {priorityClassName: system-cluster-critical, tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}],
      containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1'}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-pbdqj4cpp6-wtnxl, namespace: kube-system, uid: 858c4efd-11e6-4ee4-a0d7-c5ffecb15010, creationTimestamp: '2026-12-30T13:22:00Z', labels: {app.kubernetes.io/name: coredns,
    pod-template-hash: pbdqj4cpp6}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-pbdqj4cpp6, uid: 48e3055d-e032-495c-b472-cfb706e89ec8, controller: true,
      blockOwnerDeletion: true}]}
spec: {priorityClassName: system-cluster-critical, tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1'}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-12-30T13:22:00Z', reason: Unschedulable, message: '0/2 nodes are available:
        2 node(s) had untolerated taint {node.kubernetes.io/not-ready: }. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'}]}
---
apiVersion: v1
kind: Event
metadata: {name: coredns-pbdqj4cpp6-wtnxl.1886c847d41a4495, namespace: kube-system, uid: 638483f9-a21e-491d-86dd-5007b29a001e, creationTimestamp: '2026-12-30T13:22:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: coredns-pbdqj4cpp6-wtnxl, namespace: kube-system, uid: 858c4efd-11e6-4ee4-a0d7-c5ffecb15010}
type: Warning
reason: FailedScheduling
message: '0/2 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/not-ready: }. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
count: 12
firstTimestamp: '2026-12-30T13:22:00Z'
lastTimestamp: '2026-12-30T14:17:00Z'
source: {component: default-scheduler}
