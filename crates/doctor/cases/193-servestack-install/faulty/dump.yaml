apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-12-30T13:25:00Z', labels: {kubernetes.io/metadata.name: accel-dra}, name: accel-dra, uid: 053e4a03-107a-42af-8b52-2a2f9ace04ec}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-12-30T13:29:00Z', labels: {kubernetes.io/metadata.name: models}, name: models, uid: 7312e88f-5ed0-4232-b7e7-a67548a8c968}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: kube-system}, name: kube-system, uid: d8855904-e7ed-4ac8-bd60-9251c76760bd}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: dd405d80-5050-4cf4-a619-4a5a1d1ca6b5}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {accel.example.com/present: 'true', kubernetes.io/arch: amd64, kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux}, name: gpu-1, uid: 6f23962d-07c6-4ea5-8318-777f23a3ad53}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: system-node-critical, uid: 2a732385-821c-41d1-87c4-e4bd82e26421}
value: 2000001000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: system-cluster-critical, uid: 9cd547c9-8ba0-4dc2-b7e8-d75b78ce92b6}
value: 2000000000
---
apiVersion: v1
kind: ResourceQuota
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: provider-critical-pods, namespace: kube-system, uid: 93f1727e-61c4-4124-abec-00cd555cdbfc}
spec: {hard: {pods: 1G}, scopeSelector: {matchExpressions: [{operator: In, scopeName: PriorityClass, values: [system-node-critical, system-cluster-critical]}]}}
status: {hard: {pods: 1G}, used: {pods: '1'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: coredns, namespace: kube-system, uid: 175fed87-ffad-4b2d-9665-e36027f2d0bc}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: coredns}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: coredns}},
    spec: {containers: [{image: 'registry.example.com/coredns/coredns:v1.12.1', name: coredns}], priorityClassName: system-cluster-critical}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "coredns-cppbpbbgpn" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: coredns, pod-template-hash: cppbpbbgpn}, name: coredns-cppbpbbgpn, namespace: kube-system,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: coredns, uid: 175fed87-ffad-4b2d-9665-e36027f2d0bc}], uid: d9d8dea7-aa3f-4dd8-930b-9ec8ed0a68fb}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: cppbpbbgpn}}, template: {metadata: {labels: {app.kubernetes.io/name: coredns, pod-template-hash: cppbpbbgpn}}, spec: {containers: [{image: 'registry.example.com/coredns/coredns:v1.12.1',
          name: coredns}], priorityClassName: system-cluster-critical}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: coredns, pod-template-hash: cppbpbbgpn}, name: coredns-cppbpbbgpn-wrbhc, namespace: kube-system, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: coredns-cppbpbbgpn, uid: d9d8dea7-aa3f-4dd8-930b-9ec8ed0a68fb}], uid: d11e500a-609a-4800-9b7e-1679a865d9b7}
spec: {containers: [{image: 'registry.example.com/coredns/coredns:v1.12.1', name: coredns}], nodeName: node-1, priorityClassName: system-cluster-critical}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/coredns/coredns:v1.12.1', name: coredns, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.4.100,
  startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {creationTimestamp: '2026-12-30T13:25:00Z', name: gpu.accel.example.com, uid: 7b6bae29-c2f4-4286-b9cc-b00c8630174e}
spec: {selectors: [{cel: {expression: device.driver == 'gpu.accel.example.com'}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {annotations: {meta.helm.sh/release-name: accel-dra, meta.helm.sh/release-namespace: accel-dra}, creationTimestamp: '2026-12-30T13:25:00Z', generation: 1, labels: {app.kubernetes.io/instance: accel-dra, app.kubernetes.io/managed-by: Helm},
  name: accel-dra-kubelet-plugin, namespace: accel-dra, uid: 54303a73-92ef-4366-b073-c9380f216d73}
spec: {selector: {matchLabels: {app.kubernetes.io/name: accel-dra-kubelet-plugin}}, template: {metadata: {labels: {app.kubernetes.io/name: accel-dra-kubelet-plugin}}, spec: {containers: [{image: 'registry.example.com/accel/dra-driver:0.6.0',
          name: plugin, securityContext: {privileged: true}, volumeMounts: [{mountPath: /var/lib/kubelet/plugins, name: plugins}, {mountPath: /var/lib/kubelet/plugins_registry, name: registry}]}], nodeSelector: {accel.example.com/present: 'true'},
      priorityClassName: system-node-critical, volumes: [{hostPath: {path: /var/lib/kubelet/plugins}, name: plugins}, {hostPath: {path: /var/lib/kubelet/plugins_registry}, name: registry}]}}, updateStrategy: {rollingUpdate: {maxSurge: 0,
      maxUnavailable: 1}, type: RollingUpdate}}
status: {currentNumberScheduled: 0, desiredNumberScheduled: 1, numberMisscheduled: 0, numberReady: 0, numberUnavailable: 1, observedGeneration: 1}
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTUxVVRXL2JNQXo5SzRJdnZVeTJrMkk5K0xvZU5tQWJobVhkWWN0UU1ESWJDNUVsUVpLREdFWCsreWk1VHB3UG9GdHpDRUx5aWUveGlkRnpwcUhGckdJWkNJR0sxdzZ5ZHl3bHZRVnhXZG1pODlKb3lzOG9rdnJKME0vblRJRVBqelZhWlhxczQ2RjVPYi9qc3ptL0xYL01icXY1KzZvc2Y4WHpOU29NQXlTR1BrRG9mSXdPaHhQSUN5ZHRHSWl5VDVwZ1NqRmhXaHRQWjN2Q2lBWmNTTnd0QnFnaFFBcXVqbk1VblpYNVhWN0dIRmo1ODVqZXpyTjk3TnFDbGsvb1krT01jNzdVUjFqRndGcGZiR2RMdlpHNnJ0ZzlZR3YwQXNOU2p4S3FwV1lNdERZMEZoM3hLV1lzbHZNR1ZadjdwbkRrQUhqa1VTbjFISFcrZ2t5M2NRWlhzRUkxY3BDNGZOT3QwR2x5eU9mU0ZETGFwc1VseVNXVXhvWTExbnpWVit3anNVZmNtVDRlVDVENzNLcHVMZldJdU5UbExZcWt5Uk5jQk9OR0V5Q0k1dk5VOGpVbHI3TUdwQzJBZ0JOdkQ5YkhqenFsZUJzSnFSL0hpQjloZEFDcGFSRU9LYzVrUzU1VnpPRmErdUQ2SEhjUTl6T25OUzFTN3lMMnJwMms5YXZTM2gwMURRcW1mSWtUUmVkazZEOFFIZTdDWkFiR0xQV1JDdW1XS2haY2g4ZmExcWl1eFMrbTAyRTZObWR0VEgyRDBGU3MySUlybEZ3Vkw2TVdBN1dmTWt3MStmL3M4emk2Y05ud3ZLSk5qWXZUMVVpM0ZCMDc4ZEE2OUtoRHhXN2l2RGNqbEl3d3lTUjZjL3pYUk9GN1QxdkJZMmRPRDBlUUF0UUlIOXlaM2x0ai9ERE5pYjMvYU5OVms5N1U4NHBsbDRaMWxuWWJGOEhSOTdwLzZlNk1VbEt2SDFMdHdOakNidEc1dUpIbEpQV2dZUXVTL2hPS0NyT2hFSHBMd2ZkcGw2V09iMkpqekNZK3hyLy83UDhDaTU3S1l4a0dBQUE9}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:25:00Z', labels: {name: accel-dra, owner: helm, status: deployed, version: '1'}, name: sh.helm.release.v1.accel-dra.v1, namespace: accel-dra, uid: 5997c364-e458-471b-8001-22513ca22360}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-12-30T13:30:00Z', generation: 1, name: summarizer, namespace: models, uid: aef21417-d135-4e9e-862c-262cd4ccae65}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: summarizer}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: summarizer}},
    spec: {containers: [{image: 'registry.example.com/servestack/engine:0.3.1', name: engine, resources: {claims: [{name: gpu}], requests: {cpu: '4', memory: 24Gi}}}], resourceClaims: [{name: gpu, resourceClaimName: summarizer-gpu}]}}}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:30:00Z', message: Deployment does not have minimum availability., reason: MinimumReplicasUnavailable, status: 'False', type: Available}, {lastTransitionTime: '2026-12-30T13:40:01Z',
      message: ReplicaSet "summarizer-zjj8nnfhd4" has timed out progressing., reason: ProgressDeadlineExceeded, status: 'False', type: Progressing}], observedGeneration: 1, replicas: 1, unavailableReplicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-12-30T13:30:00Z', generation: 1, labels: {app.kubernetes.io/name: summarizer, pod-template-hash: zjj8nnfhd4}, name: summarizer-zjj8nnfhd4, namespace: models,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: summarizer, uid: aef21417-d135-4e9e-862c-262cd4ccae65}], uid: d3967959-0a24-4b69-bc72-ad2dea7a4734}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: summarizer, pod-template-hash: zjj8nnfhd4}}, template: {metadata: {labels: {app.kubernetes.io/name: summarizer, pod-template-hash: zjj8nnfhd4}}, spec: {containers: [
        {image: 'registry.example.com/servestack/engine:0.3.1', name: engine, resources: {claims: [{name: gpu}], requests: {cpu: '4', memory: 24Gi}}}], resourceClaims: [{name: gpu, resourceClaimName: summarizer-gpu}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:30:00Z', labels: {app.kubernetes.io/name: summarizer, pod-template-hash: zjj8nnfhd4}, name: summarizer-zjj8nnfhd4-qrk4c, namespace: models, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: summarizer-zjj8nnfhd4, uid: d3967959-0a24-4b69-bc72-ad2dea7a4734}], uid: b243200b-7645-4231-82e8-5578cd500bfc}
spec: {containers: [{image: 'registry.example.com/servestack/engine:0.3.1', name: engine, resources: {claims: [{name: gpu}], requests: {cpu: '4', memory: 24Gi}}}], resourceClaims: [{name: gpu, resourceClaimName: summarizer-gpu}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:30:00Z', message: '0/2 nodes are available: 2 cannot allocate all claims. still not schedulable, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.',
      reason: Unschedulable, status: 'False', type: PodScheduled}], phase: Pending}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-12-30T13:30:00Z', name: summarizer, namespace: models, uid: af486f6c-df0b-49e3-9921-02b77456e3d8}
spec: {clusterIP: 10.43.13.221, ports: [{name: main, port: 8000, protocol: TCP, targetPort: 8000}], selector: {app.kubernetes.io/name: summarizer}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: []
kind: EndpointSlice
metadata: {creationTimestamp: '2026-12-30T13:30:00Z', labels: {kubernetes.io/service-name: summarizer}, name: summarizer-rfgnr, namespace: models, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: summarizer, uid: af486f6c-df0b-49e3-9921-02b77456e3d8}], uid: 0eedc4ff-74a4-4efc-968b-ee095378f768}
ports: [{name: main, port: 8000}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {creationTimestamp: '2026-12-30T13:30:00Z', name: summarizer-gpu, namespace: models, uid: 8a4e30b3-fcc3-4bff-a2cb-c3287407b1d5}
spec: {devices: {requests: [{exactly: {allocationMode: ExactCount, count: 1, deviceClassName: gpu.accel.example.com}, name: gpu}]}}
status: {}
---
apiVersion: v1
count: 21
firstTimestamp: '2026-12-30T13:25:00Z'
involvedObject: {apiVersion: apps/v1, kind: DaemonSet, name: accel-dra-kubelet-plugin, namespace: accel-dra, uid: 54303a73-92ef-4366-b073-c9380f216d73}
kind: Event
lastTimestamp: '2026-12-30T14:16:00Z'
message: 'Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]'
metadata: {creationTimestamp: '2026-12-30T13:25:00Z', name: accel-dra-kubelet-plugin.1886163b96dd1cc9, namespace: accel-dra}
reason: FailedCreate
source: {component: daemonset-controller}
type: Warning
---
apiVersion: v1
count: 11
firstTimestamp: '2026-12-30T13:30:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: summarizer-zjj8nnfhd4-qrk4c, namespace: models, uid: b243200b-7645-4231-82e8-5578cd500bfc}
kind: Event
lastTimestamp: '2026-12-30T14:18:00Z'
message: '0/2 nodes are available: 2 cannot allocate all claims. still not schedulable, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
metadata: {creationTimestamp: '2026-12-30T13:30:00Z', name: summarizer-zjj8nnfhd4-qrk4c.1886b69ac55092f1, namespace: models}
reason: FailedScheduling
source: {component: default-scheduler}
type: Warning
