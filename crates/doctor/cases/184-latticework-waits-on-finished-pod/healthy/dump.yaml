apiVersion: v1
kind: Namespace
metadata: {name: latticework, uid: bd9c5a72-3ddc-4d9e-984b-87bbeaaacbc3, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: latticework}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 962cfcf1-4ec1-4c08-99c2-9eee439b46a7, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T09:12:40Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 9011a518-33b1-49b5-89c1-b02c8515a8fe, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-3, uid: 6f881d0f-a93c-4c05-996b-bbe6900e85e9, creationTimestamp: '2026-12-30T13:30:40Z', labels: {kubernetes.io/hostname: node-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.3.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.13}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T13:30:40Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T13:30:40Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: latticework-agent, namespace: latticework, uid: 4ad7520b-40fc-4baa-9e04-a313d0e9bbb8, creationTimestamp: '2026-10-12T08:31:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.latticework.v1, namespace: latticework, uid: cbd1d631-5395-4eba-9e2d-1558814d2680, creationTimestamp: '2026-10-12T08:31:00Z', labels: {name: latticework, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUHpRckNNQXpIWDJYa3ZJMjJvc2pld0x0NDhDS2g2N0RZdGFXTkV4bDlkOXNKN3FMZzdmL3hTMGhtc0RncTZDb3dTS1NsZXJod2c3cGE0dWhSZnVzbUZhSjJOamM4TzIwSGwrVU1ndzZSTHIzeXhqMVZYK1lFRTd1R3M0YUxJOXQzRzk0eGRpNExEUDRKUmtLNngwSjg2THJvS0lQMjlMNEJEalpqeGxUU2pkNG9VcEF5STY4WWFEbHJWSVE5RWk3bXg3ZnJSOERhYmN0S2hsNmYxbmdTa0ZKNkFZRFEyMDB2QVFBQQ==}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: latticework-identity, namespace: latticework, uid: 82acbe79-c2cb-4de9-aabd-0e5f225b3080, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: latticework}, annotations: {
      meta.helm.sh/release-name: latticework, meta.helm.sh/release-namespace: latticework, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: latticework-identity}}, template: {metadata: {labels: {
          app.kubernetes.io/name: latticework-identity}}, spec: {containers: [{name: server, image: 'registry.example.com/latticework/identity:1.5.0', ports: [{containerPort: 8081}], readinessProbe: {httpGet: {path: /ready, port: 8080},
              periodSeconds: 10, failureThreshold: 3}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T09:06:51Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T09:06:51Z', reason: NewReplicaSetAvailable, message: ReplicaSet "latticework-identity-qblqbc8xrt" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: latticework-identity-qblqbc8xrt, namespace: latticework, uid: 06c679f6-2e96-41e5-9df0-e9be15a67dfd, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: latticework-identity, pod-template-hash: qblqbc8xrt},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: latticework-identity, uid: 82acbe79-c2cb-4de9-aabd-0e5f225b3080, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: latticework-identity, pod-template-hash: qblqbc8xrt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: latticework-identity-qblqbc8xrt-c94nq, namespace: latticework, uid: 3f9f4af6-93b5-4cbd-9c01-80b01c981447, creationTimestamp: '2026-12-30T09:06:35Z', labels: {app.kubernetes.io/name: latticework-identity, pod-template-hash: qblqbc8xrt},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: latticework-identity-qblqbc8xrt, uid: 06c679f6-2e96-41e5-9df0-e9be15a67dfd, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: server, image: 'registry.example.com/latticework/identity:1.5.0', ports: [{containerPort: 8081}], readinessProbe: {httpGet: {path: /ready, port: 8080}, periodSeconds: 10, failureThreshold: 3}}], nodeName: node-2,
    restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T09:06:35Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T09:06:35Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T09:06:51Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T09:06:51Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T09:06:35Z'}], containerStatuses: [{name: server, image: 'registry.example.com/latticework/identity:1.5.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T09:06:41Z'}}}], hostIP: 10.0.8.12, podIP: 10.42.2.32}
---
apiVersion: v1
kind: Service
metadata: {name: latticework-identity, namespace: latticework, uid: 60b53973-bcb2-4498-9447-9b27fd8b0b47, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.75.131, selector: {app.kubernetes.io/name: latticework-identity}, ports: [{name: grpc, port: 8081, targetPort: 8081, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: latticework-identity-9444b, namespace: latticework, uid: 94ac8207-655e-457b-9829-88713ae6aef8, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: latticework-identity}, ownerReferences: [{apiVersion: v1,
        kind: Service, name: latticework-identity, uid: 60b53973-bcb2-4498-9447-9b27fd8b0b47, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.2.32], conditions: {ready: true}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: latticework-identity-qblqbc8xrt-c94nq, uid: 3f9f4af6-93b5-4cbd-9c01-80b01c981447, namespace: latticework}}]
ports: [{name: grpc, port: 8081, protocol: TCP}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: latticework-agent, namespace: latticework, uid: 57adb8df-0c4c-47ac-98ce-637085fe16c1, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: latticework}, annotations: {
      meta.helm.sh/release-name: latticework, meta.helm.sh/release-namespace: latticework}, generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: latticework-agent}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {metadata: {labels: {app.kubernetes.io/name: latticework-agent}},
      spec: {containers: [{name: agent, image: 'registry.example.com/latticework/agent:1.5.0', args: ['--server=latticework-identity:8081']}], serviceAccountName: latticework-agent, hostPID: true, initContainers: [{name: await-identity,
            image: 'registry.example.com/tools/kubectl:1.32', command: [sh, -c, until kubectl wait pod -l app.kubernetes.io/name=latticework-identity --for=condition=Ready --timeout=120s; do sleep 5; done]}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberMisscheduled: 0, numberReady: 3, numberAvailable: 3}
---
apiVersion: v1
kind: Pod
metadata: {name: latticework-agent-7g2g2, namespace: latticework, uid: fe9ca9b8-fc1d-4901-9304-4bbdcde74e74, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: latticework-agent, controller-revision-hash: f7gph7t8n9,
      pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: latticework-agent, uid: 57adb8df-0c4c-47ac-98ce-637085fe16c1, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/latticework/agent:1.5.0', args: ['--server=latticework-identity:8081']}], serviceAccountName: latticework-agent, hostPID: true, initContainers: [{name: await-identity, image: 'registry.example.com/tools/kubectl:1.32',
        command: [sh, -c, until kubectl wait pod -l app.kubernetes.io/name=latticework-identity --for=condition=Ready --timeout=120s; do sleep 5; done]}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:05Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: agent, image: 'registry.example.com/latticework/agent:1.5.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, initContainerStatuses: [{name: await-identity, image: 'registry.example.com/tools/kubectl:1.32', ready: true,
        restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-10-12T08:31:02Z', finishedAt: '2026-10-12T08:31:05Z'}}}], podIP: 10.42.1.43}
---
apiVersion: v1
kind: Pod
metadata: {name: latticework-agent-d99g2, namespace: latticework, uid: 338005d9-f6d6-4db0-b0ea-b378e4607c94, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: latticework-agent, controller-revision-hash: f7gph7t8n9,
      pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: latticework-agent, uid: 57adb8df-0c4c-47ac-98ce-637085fe16c1, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/latticework/agent:1.5.0', args: ['--server=latticework-identity:8081']}], serviceAccountName: latticework-agent, hostPID: true, initContainers: [{name: await-identity, image: 'registry.example.com/tools/kubectl:1.32',
        command: [sh, -c, until kubectl wait pod -l app.kubernetes.io/name=latticework-identity --for=condition=Ready --timeout=120s; do sleep 5; done]}], nodeName: node-2, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:05Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: agent, image: 'registry.example.com/latticework/agent:1.5.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.12, initContainerStatuses: [{name: await-identity, image: 'registry.example.com/tools/kubectl:1.32', ready: true,
        restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-10-12T08:31:02Z', finishedAt: '2026-10-12T08:31:05Z'}}}], podIP: 10.42.2.94}
---
apiVersion: v1
kind: Pod
metadata: {name: latticework-agent-z8kwm, namespace: latticework, uid: 4e00f3ae-7482-44e0-8efd-aacdcda28e2b, creationTimestamp: '2026-12-30T13:31:00Z', labels: {app.kubernetes.io/name: latticework-agent, controller-revision-hash: f7gph7t8n9,
      pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: latticework-agent, uid: 57adb8df-0c4c-47ac-98ce-637085fe16c1, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/latticework/agent:1.5.0', args: ['--server=latticework-identity:8081']}], serviceAccountName: latticework-agent, hostPID: true, initContainers: [{name: await-identity, image: 'registry.example.com/tools/kubectl:1.32',
        command: [sh, -c, until kubectl wait pod -l app.kubernetes.io/name=latticework-identity --for=condition=Ready --timeout=120s; do sleep 5; done]}], nodeName: node-3, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T13:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:09Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:20Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T14:13:20Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z'}], containerStatuses: [{name: agent, image: 'registry.example.com/latticework/agent:1.5.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:13:10Z'}}}], hostIP: 10.0.8.13, initContainerStatuses: [{name: await-identity, image: 'registry.example.com/tools/kubectl:1.32', ready: true,
        restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:31:02Z', finishedAt: '2026-12-30T14:13:09Z'}}}], podIP: 10.42.3.42}
---
apiVersion: v1
kind: Event
metadata: {name: latticework-agent-z8kwm.18855d11d0eea519, namespace: latticework, creationTimestamp: '2026-12-30T13:31:02Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: latticework-agent-z8kwm, uid: 4e00f3ae-7482-44e0-8efd-aacdcda28e2b, namespace: latticework}
type: Normal
reason: Started
message: Started container await-identity
count: 1
firstTimestamp: '2026-12-30T13:31:02Z'
lastTimestamp: '2026-12-30T13:31:02Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: latticework-identity-qblqbc8xrt-c94nq, namespace: latticework, creationTimestamp: '2026-12-30T14:20:00Z'}
container: server
previous: false
text: |
  time="2026-12-30T14:02:44Z" level=info msg="agent certificate renewed" node=node-2
  time="2026-12-30T14:11:09Z" level=warning msg="entry cache rebuild was slow" took=1.4s
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: latticework-agent-z8kwm, namespace: latticework, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  time="2026-12-30T14:13:11Z" level=info msg="node attested" node=node-3
  time="2026-12-30T14:13:11Z" level=info msg="workload API is listening"
