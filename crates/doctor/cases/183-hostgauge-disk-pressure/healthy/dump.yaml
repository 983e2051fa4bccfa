apiVersion: v1
kind: Namespace
metadata: {name: observe, uid: 397483bc-b5a5-4b68-8a80-61fd847031c7, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: observe}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: d627f33a-425e-49ad-a727-2e8af8b63530, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 6611eaaa-2a34-4cf2-af09-a32e5c9519f1, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-3, uid: abba706a-fa55-470d-910e-1193917d4b93, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.3.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.13}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T14:09:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hostgauge.v1, namespace: observe, uid: 08bc97c9-7e26-413b-9056-dc769ca16701, creationTimestamp: '2026-10-12T08:31:00Z', labels: {name: hostgauge, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUHpRckNNQXlBWDJYa3JOSjFJTEkzOEM0ZXZFaHNzMW5vMXRKa0E1Rzl1MTA5N09MQlcvTGx5OThiUmh3STJncWVnYVhIcVNmWVZRVnlSRk1xNGNHVTVzSm5TdXpDbUdtZE16ZDJJWWR2NkZ4aXVWdUtQcnpJcmoxYTZlTytWdnRhWDlTcGJlcFdxZHM2d09PZklndkt4S3ZCVTh4YnlXWS9jMHRza292eXZRTE9ZeGE5cjB3WW9pY2hXTEpqbnBpa0hEYVFvRVhCa3Z6OGRQc0ltb00rcUpWaGROY056eHFXWmZrQXNWRGlxeWtCQUFBPQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hostgauge.v2, namespace: observe, uid: d36aa54c-3e45-421d-8351-11dc9d6ac0c7, creationTimestamp: '2026-12-30T13:38:00Z', labels: {name: hostgauge, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUTBZckRJQkJGZjBYbWVWT013bEw4am5ZZlNxSE02aVFWVWhXZGhpNGwvNzdHVXZMU04rZDR2Tnp4Q1FGdkJFYkFOUlllOFQ0U2ZJa0dTMExiYnVKdm9UdzNQbE11UG9aS1ZaMThHR0k5UG1Id3VmREZVWnJpSDduMWpaTHF1K3RsMTZ1RDNCdmRHeWxQYThDRUgwWFZhWG5vdGRIN3QxZ1krVjVXWTBBL1ZiY3lSOFZtbi9qVkFJNXB6T2hJbkxmdVp4QXYzUWdiQTlPRGhTTjBrdzhrNkdHSlhFMWFhcFM5WXViVy9VYU1EaG5iOFBFenRxVkI3L1JPcmd5VC85bndyR0JabG4rMjRTYVRUQUVBQUE9PQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hostgauge.v3, namespace: observe, uid: 08dea65a-3494-4931-a995-4e6501b90bf4, creationTimestamp: '2026-12-30T14:14:00Z', labels: {name: hostgauge, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdRckNNQXhBZjJYazdFYlhpc2krWTNyd0luR05XMkZiU3hzSEl2dDMyeXJ1SXVTUXZMeUU1QVV6VGdSTkFZTU4zT09qSjlnVkdRYUhYZTdZV3lDL1pMNlFEOGJPa2FwWW1mbHVZL3FDdS9HQnI1cmNhSitrMDR3VThsRFdvcXhsSzQ2TnFoc2hMbW5CaUg5RldTclIxdnNteGxjTWpQd0l5ZmpadTVTSHpodkhueHZnNUhxUG1vck9UbTRrSmxpajB3M29PWjgxRWFOR3hsejgvWFA3QjFTbEtwRVlPblBlOENKaFhkYzNERzJKM0NjQkFBQT0=}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: hostgauge-exporter, namespace: observe, uid: bc9f7942-dd1b-489c-98da-a5cdfad98b61, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hostgauge}, annotations: {
      meta.helm.sh/release-name: hostgauge, meta.helm.sh/release-namespace: observe}, generation: 2}
spec: {selector: {matchLabels: {app.kubernetes.io/name: hostgauge-exporter}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {metadata: {labels: {app.kubernetes.io/name: hostgauge-exporter}},
      spec: {containers: [{name: exporter, image: 'registry.example.com/hostgauge/exporter:1.9.1', args: ['--listen=:9100'], ports: [{containerPort: 9100, hostPort: 9100}], readinessProbe: {httpGet: {path: /, port: 9100}, periodSeconds: 10,
              failureThreshold: 3}}], hostNetwork: true, hostPID: true, tolerations: [{operator: Exists, effect: NoSchedule}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, numberAvailable: 3}
---
apiVersion: v1
kind: Pod
metadata: {name: hostgauge-exporter-hh4rv, namespace: observe, uid: 9fe1ed67-75ae-46c4-8b54-0a5b2dc1b39d, creationTimestamp: '2026-12-30T14:11:30Z', labels: {app.kubernetes.io/name: hostgauge-exporter, controller-revision-hash: xp7792pn2p, pod-template-generation: '2'},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: hostgauge-exporter, uid: bc9f7942-dd1b-489c-98da-a5cdfad98b61, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: exporter, image: 'registry.example.com/hostgauge/exporter:1.9.1', args: ['--listen=:9100'], ports: [{containerPort: 9100, hostPort: 9100}], readinessProbe: {httpGet: {path: /, port: 9100}, periodSeconds: 10, failureThreshold: 3}}],
    hostNetwork: true, hostPID: true, tolerations: [{operator: Exists, effect: NoSchedule}], nodeName: node-1, restartPolicy: Always, priority: 0}
status: {phase: Running, startTime: '2026-12-30T14:11:30Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:46Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T14:11:46Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:30Z'}], containerStatuses: [{name: exporter, image: 'registry.example.com/hostgauge/exporter:1.9.1',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:11:36Z'}}}], hostIP: 10.0.8.11, podIP: 10.0.8.11}
---
apiVersion: v1
kind: Pod
metadata: {name: hostgauge-exporter-hfxqm, namespace: observe, uid: 931269a6-5733-4113-9ddd-425b4c658c79, creationTimestamp: '2026-12-30T14:11:50Z', labels: {app.kubernetes.io/name: hostgauge-exporter, controller-revision-hash: xp7792pn2p, pod-template-generation: '2'},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: hostgauge-exporter, uid: bc9f7942-dd1b-489c-98da-a5cdfad98b61, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: exporter, image: 'registry.example.com/hostgauge/exporter:1.9.1', args: ['--listen=:9100'], ports: [{containerPort: 9100, hostPort: 9100}], readinessProbe: {httpGet: {path: /, port: 9100}, periodSeconds: 10, failureThreshold: 3}}],
    hostNetwork: true, hostPID: true, tolerations: [{operator: Exists, effect: NoSchedule}], nodeName: node-2, restartPolicy: Always, priority: 0}
status: {phase: Running, startTime: '2026-12-30T14:11:50Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:50Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:06Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T14:12:06Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:50Z'}], containerStatuses: [{name: exporter, image: 'registry.example.com/hostgauge/exporter:1.9.1',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:11:56Z'}}}], hostIP: 10.0.8.12, podIP: 10.0.8.12}
---
apiVersion: v1
kind: Pod
metadata: {name: hostgauge-exporter-fs7m6, namespace: observe, uid: 7894dc01-fa7c-49ae-bb48-ccbc72bcab08, creationTimestamp: '2026-12-30T14:11:10Z', labels: {app.kubernetes.io/name: hostgauge-exporter, controller-revision-hash: xp7792pn2p, pod-template-generation: '2'},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: hostgauge-exporter, uid: bc9f7942-dd1b-489c-98da-a5cdfad98b61, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: exporter, image: 'registry.example.com/hostgauge/exporter:1.9.1', args: ['--listen=:9100'], ports: [{containerPort: 9100, hostPort: 9100}], readinessProbe: {httpGet: {path: /, port: 9100}, periodSeconds: 10, failureThreshold: 3}}],
    hostNetwork: true, hostPID: true, tolerations: [{operator: Exists, effect: NoSchedule}], nodeName: node-3, restartPolicy: Always, priority: 0}
status: {phase: Running, startTime: '2026-12-30T14:11:10Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:10Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:26Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T14:11:26Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:10Z'}], containerStatuses: [{name: exporter, image: 'registry.example.com/hostgauge/exporter:1.9.1',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:11:16Z'}}}], hostIP: 10.0.8.13, podIP: 10.0.8.13}
---
apiVersion: v1
kind: Service
metadata: {name: hostgauge-exporter, namespace: observe, uid: a9bddf43-0f22-4b6d-8031-2f8e085bb869, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.52.5, selector: {app.kubernetes.io/name: hostgauge-exporter}, ports: [{name: metrics, port: 9100, targetPort: 9100, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: hostgauge-exporter-k8fvs, namespace: observe, uid: 772c7b86-bf8b-41cf-9459-6cad74859a47, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: hostgauge-exporter}, ownerReferences: [{apiVersion: v1,
        kind: Service, name: hostgauge-exporter, uid: a9bddf43-0f22-4b6d-8031-2f8e085bb869, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.0.8.11], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: hostgauge-exporter-hh4rv, uid: 9fe1ed67-75ae-46c4-8b54-0a5b2dc1b39d, namespace: observe}}, {addresses: [10.0.8.12],
      conditions: {ready: true}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: hostgauge-exporter-hfxqm, uid: 931269a6-5733-4113-9ddd-425b4c658c79, namespace: observe}}, {addresses: [10.0.8.13], conditions: {ready: true},
      nodeName: node-3, targetRef: {apiVersion: v1, kind: Pod, name: hostgauge-exporter-fs7m6, uid: 7894dc01-fa7c-49ae-bb48-ccbc72bcab08, namespace: observe}}]
ports: [{name: metrics, port: 9100, protocol: TCP}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hostgauge-collector, namespace: observe, uid: a886266d-939a-41b6-857a-ed88e2997964, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hostgauge}, annotations: {
      meta.helm.sh/release-name: hostgauge, meta.helm.sh/release-namespace: observe, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: hostgauge-collector}}, template: {metadata: {labels: {
          app.kubernetes.io/name: hostgauge-collector}}, spec: {containers: [{name: collector, image: 'registry.example.com/hostgauge/collector:3.1.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "hostgauge-collector-qdmmf6tnvh" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hostgauge-collector-qdmmf6tnvh, namespace: observe, uid: f540f996-d89e-4f0a-8e6b-4b2f60232222, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: hostgauge-collector, pod-template-hash: qdmmf6tnvh}, annotations: {
      deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hostgauge-collector, uid: a886266d-939a-41b6-857a-ed88e2997964, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: hostgauge-collector, pod-template-hash: qdmmf6tnvh}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hostgauge-collector-qdmmf6tnvh-2fshk, namespace: observe, uid: df716d97-e836-41ff-8d6c-7ff3b67d755e, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: hostgauge-collector, pod-template-hash: qdmmf6tnvh},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hostgauge-collector-qdmmf6tnvh, uid: f540f996-d89e-4f0a-8e6b-4b2f60232222, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: collector, image: 'registry.example.com/hostgauge/collector:3.1.0'}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: collector, image: 'registry.example.com/hostgauge/collector:3.1.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.218}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: hostgauge-collector-qdmmf6tnvh-2fshk, namespace: observe, creationTimestamp: '2026-12-30T14:20:00Z'}
container: collector
previous: false
text: |
  ts=2026-12-30T14:18:00Z level=info msg="batch sent" samples=18234
  ts=2026-12-30T14:19:00Z level=info msg="batch sent" samples=18240
