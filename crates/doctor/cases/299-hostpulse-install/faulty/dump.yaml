apiVersion: v1
kind: Namespace
metadata: {name: hostpulse, uid: 533823b5-f22d-4a3e-8f5d-d5f0c372cc57, creationTimestamp: '2026-12-30T13:51:00Z', labels: {kubernetes.io/metadata.name: hostpulse}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: monitoring, uid: 0142af03-1b75-4754-94af-49d110e4aeeb, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/metadata.name: monitoring}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: lab-1, uid: bf6720e5-6032-4f4a-a68d-ba7e353eeade, creationTimestamp: '2026-10-30T14:03:00Z', labels: {kubernetes.io/hostname: lab-1, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-30T14:03:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kernelVersion: 6.8.0-88-generic,
    osImage: Ubuntu 24.04.3 LTS, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.nodestat.v1, namespace: monitoring, uid: 01d4c190-6c57-4a83-8777-9dbbcbd1cdd0, creationTimestamp: '2026-10-30T14:03:00Z', labels: {name: nodestat,
    owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: nodestat-exporter, namespace: monitoring, uid: 6e264ff7-73c8-4fea-ac3d-9d499de5c9d4, creationTimestamp: '2026-10-30T14:03:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: nodestat, helm.sh/chart: nodestat-4.16.0}, annotations: {meta.helm.sh/release-name: nodestat, meta.helm.sh/release-namespace: monitoring}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: nodestat-exporter}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {
    metadata: {labels: {app.kubernetes.io/name: nodestat-exporter}}, spec: {hostNetwork: true, hostPID: true, containers: [{name: exporter, image: 'registry.example.com/nodestat/exporter:v1.8.2',
          args: [--path.procfs=/host/proc, --path.sysfs=/host/sys, '--web.listen-address=:9100'], ports: [{name: metrics, containerPort: 9100, hostPort: 9100, protocol: TCP}],
          volumeMounts: [{name: proc, mountPath: /host/proc}, {name: sys, mountPath: /host/sys}]}], volumes: [{name: proc, hostPath: {path: /proc, type: ''}}, {name: sys, hostPath: {
            path: /sys, type: ''}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1, updatedNumberScheduled: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: nodestat-exporter-knjbd, namespace: monitoring, uid: c5a6dda3-69d0-42b3-bc82-315d4b179442, creationTimestamp: '2026-10-30T14:03:00Z', labels: {app.kubernetes.io/name: nodestat-exporter,
    controller-revision-hash: kz8fdjr6gg, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: nodestat-exporter, uid: 6e264ff7-73c8-4fea-ac3d-9d499de5c9d4,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, hostPID: true, containers: [{name: exporter, image: 'registry.example.com/nodestat/exporter:v1.8.2', args: [--path.procfs=/host/proc, --path.sysfs=/host/sys,
        '--web.listen-address=:9100'], ports: [{name: metrics, containerPort: 9100, hostPort: 9100, protocol: TCP}], volumeMounts: [{name: proc, mountPath: /host/proc}, {name: sys,
          mountPath: /host/sys}]}], volumes: [{name: proc, hostPath: {path: /proc, type: ''}}, {name: sys, hostPath: {path: /sys, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [lab-1]}]}]}}}, nodeName: lab-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:03:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-10-30T14:03:00Z'}], hostIP: 10.20.0.11, startTime: '2026-10-30T14:03:00Z', containerStatuses: [{name: exporter, image: 'registry.example.com/nodestat/exporter:v1.8.2',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T14:03:09Z'}}}], podIP: 10.20.0.11}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hostpulse.v1, namespace: hostpulse, uid: 43dc996f-3b77-4df1-be81-37daa688c7e2, creationTimestamp: '2026-12-30T13:51:00Z', labels: {name: hostpulse,
    owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: hostpulse-exporter, namespace: hostpulse, uid: 47a78a04-1c1a-45e9-aae5-a2600c13d28b, creationTimestamp: '2026-12-30T13:51:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: hostpulse, helm.sh/chart: hostpulse-8.10.1}, annotations: {meta.helm.sh/release-name: hostpulse, meta.helm.sh/release-namespace: hostpulse}}
spec: {selector: {matchLabels: {app.kubernetes.io/name: hostpulse-exporter}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {
    metadata: {labels: {app.kubernetes.io/name: hostpulse-exporter}}, spec: {hostNetwork: true, hostPID: true, containers: [{name: exporter, image: 'registry.example.com/hostpulse/exporter:1.9.1',
          args: [--path.procfs=/host/proc, --path.sysfs=/host/sys, '--web.listen-address=:9100'], ports: [{name: metrics, containerPort: 9100, hostPort: 9100, protocol: TCP}],
          volumeMounts: [{name: proc, mountPath: /host/proc}, {name: sys, mountPath: /host/sys}]}], volumes: [{name: proc, hostPath: {path: /proc, type: ''}}, {name: sys, hostPath: {
            path: /sys, type: ''}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, numberMisscheduled: 0, numberReady: 0, numberUnavailable: 1, updatedNumberScheduled: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hostpulse-exporter-vkz25, namespace: hostpulse, uid: b362c7a0-0974-4e62-a235-00668a64a9c3, creationTimestamp: '2026-12-30T13:51:00Z', labels: {app.kubernetes.io/name: hostpulse-exporter,
    controller-revision-hash: lmf5n86v6b, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: hostpulse-exporter, uid: 47a78a04-1c1a-45e9-aae5-a2600c13d28b,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, hostPID: true, containers: [{name: exporter, image: 'registry.example.com/hostpulse/exporter:1.9.1', args: [--path.procfs=/host/proc, --path.sysfs=/host/sys,
        '--web.listen-address=:9100'], ports: [{name: metrics, containerPort: 9100, hostPort: 9100, protocol: TCP}], volumeMounts: [{name: proc, mountPath: /host/proc}, {name: sys,
          mountPath: /host/sys}]}], volumes: [{name: proc, hostPath: {path: /proc, type: ''}}, {name: sys, hostPath: {path: /sys, type: ''}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [lab-1]}]}]}}}}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z', reason: Unschedulable, message: '0/1 nodes are available:
        1 node(s) didn''t have free ports for the requested pod ports. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'}]}
---
apiVersion: v1
kind: Event
metadata: {name: hostpulse-exporter-vkz25.188602ed924c4859, namespace: hostpulse, uid: fdbae8b4-cfdd-4b5a-8ffb-8432c932a9de, creationTimestamp: '2026-12-30T13:51:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hostpulse-exporter-vkz25, namespace: hostpulse, uid: b362c7a0-0974-4e62-a235-00668a64a9c3}
type: Warning
reason: FailedScheduling
message: '0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming
  pod.'
count: 6
firstTimestamp: '2026-12-30T13:51:00Z'
lastTimestamp: '2026-12-30T14:16:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Service
metadata: {name: hostpulse-exporter, namespace: hostpulse, uid: 2324e97b-8d66-45d2-ade8-f3beb20e76e8, creationTimestamp: '2026-12-30T13:51:00Z', labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: hostpulse, helm.sh/chart: hostpulse-8.10.1}, annotations: {meta.helm.sh/release-name: hostpulse, meta.helm.sh/release-namespace: hostpulse}}
spec: {type: ClusterIP, clusterIP: 10.96.122.41, selector: {app.kubernetes.io/name: hostpulse-exporter}, ports: [{name: main, port: 9100, targetPort: 9100, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: hostpulse-exporter-ss9f8, namespace: hostpulse, uid: 58cef20e-5e00-43e7-9141-f1195686b39c, creationTimestamp: '2026-12-30T13:51:00Z', labels: {kubernetes.io/service-name: hostpulse-exporter},
  ownerReferences: [{apiVersion: v1, kind: Service, name: hostpulse-exporter, uid: 2324e97b-8d66-45d2-ade8-f3beb20e76e8, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- {name: main, port: 9100}
endpoints: []
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hostpulse-operator, namespace: hostpulse, uid: 72cde716-0401-4829-a1c5-c6988d085f98, creationTimestamp: '2026-12-30T13:51:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
    app.kubernetes.io/instance: hostpulse, helm.sh/chart: hostpulse-8.10.1}, annotations: {meta.helm.sh/release-name: hostpulse, meta.helm.sh/release-namespace: hostpulse,
    deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: hostpulse-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: hostpulse-operator}},
    spec: {containers: [{name: operator, image: 'registry.example.com/hostpulse/operator:0.64.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:51:15Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:51:15Z', reason: NewReplicaSetAvailable,
      message: ReplicaSet "hostpulse-operator-zxbhbhjxk8" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hostpulse-operator-zxbhbhjxk8, namespace: hostpulse, uid: 9951f3e2-0a59-43e2-9e81-003913eb1fdd, creationTimestamp: '2026-12-30T13:51:00Z', generation: 1, labels: {
    app.kubernetes.io/name: hostpulse-operator, pod-template-hash: zxbhbhjxk8}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
      kind: Deployment, name: hostpulse-operator, uid: 72cde716-0401-4829-a1c5-c6988d085f98, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: hostpulse-operator, pod-template-hash: zxbhbhjxk8}}, template: {metadata: {labels: {app.kubernetes.io/name: hostpulse-operator,
        pod-template-hash: zxbhbhjxk8}}, spec: {containers: [{name: operator, image: 'registry.example.com/hostpulse/operator:0.64.1'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hostpulse-operator-zxbhbhjxk8-rwm4x, namespace: hostpulse, uid: d6ce57b6-47a5-4bff-af5c-cde8840fa322, creationTimestamp: '2026-12-30T13:51:00Z', labels: {
    app.kubernetes.io/name: hostpulse-operator, pod-template-hash: zxbhbhjxk8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hostpulse-operator-zxbhbhjxk8,
      uid: 9951f3e2-0a59-43e2-9e81-003913eb1fdd, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/hostpulse/operator:0.64.1'}], nodeName: lab-1}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:51:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:51:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:51:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:51:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:51:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:51:00Z', containerStatuses: [{name: operator, image: 'registry.example.com/hostpulse/operator:0.64.1',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:51:09Z'}}}], podIP: 10.244.1.134}
