apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 5410b627-d2c3-48e5-9573-f1e85ccbcc2b, creationTimestamp: '2026-12-30T11:10:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: devbox, uid: 4c1609fc-460f-4cf1-89bf-c994dff5e6c7, creationTimestamp: '2026-12-30T11:10:00Z', labels: {kubernetes.io/hostname: devbox, kubernetes.io/os: linux,
    kubernetes.io/arch: amd64, node-role.kubernetes.io/control-plane: ''}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15684Mi, pods: '110'}, conditions: [
    {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T11:10:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T11:10:00Z',
      reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T11:10:00Z', reason: KubeletReady, message: kubelet is posting ready status,
      lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'docker://28.4.0', kernelVersion: 6.6.95,
    osImage: Buildroot 2025.02, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: mailcoat, namespace: kube-system, uid: 9ce6c401-a72e-40ed-9063-5c00e0e99a85, creationTimestamp: '2026-12-30T13:54:00Z'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: mailcoat, namespace: kube-system, uid: a1ad1c4c-4ab6-42c3-ac9e-1ce36d7b6e57, creationTimestamp: '2026-12-30T13:54:00Z', generation: 2}
spec: {selector: {matchLabels: {app.kubernetes.io/name: mailcoat}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {metadata: {
      labels: {app.kubernetes.io/name: mailcoat}}, spec: {hostNetwork: true, hostPID: true, serviceAccountName: mailcoat, tolerations: [{operator: Exists}], containers: [{
          name: agent, image: 'registry.example.com/mailcoat/agent:v0.9.2', args: [--grpc-port=31750], securityContext: {privileged: true}, volumeMounts: [{name: modules, mountPath: /lib/modules},
            {name: bpf, mountPath: /sys/fs/bpf}, {name: debug, mountPath: /sys/kernel/debug}, {name: runtime-socket, mountPath: /var/run/docker.sock}]}], volumes: [{name: modules,
          hostPath: {path: /lib/modules, type: Directory}}, {name: bpf, hostPath: {path: /sys/fs/bpf, type: Directory}}, {name: debug, hostPath: {path: /sys/kernel/debug, type: Directory}},
        {name: runtime-socket, hostPath: {path: /var/run/docker.sock, type: Socket}}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 1, currentNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1, updatedNumberScheduled: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: mailcoat-zbwn4, namespace: kube-system, uid: 759685de-2a2e-4905-8b8f-21873ab29534, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/name: mailcoat,
    controller-revision-hash: kpf9ptjtgn, pod-template-generation: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: mailcoat, uid: a1ad1c4c-4ab6-42c3-ac9e-1ce36d7b6e57,
      controller: true, blockOwnerDeletion: true}]}
spec: {hostNetwork: true, hostPID: true, serviceAccountName: mailcoat, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/mailcoat/agent:v0.9.2',
      args: [--grpc-port=31750], securityContext: {privileged: true}, volumeMounts: [{name: modules, mountPath: /lib/modules}, {name: bpf, mountPath: /sys/fs/bpf}, {name: debug,
          mountPath: /sys/kernel/debug}, {name: runtime-socket, mountPath: /var/run/docker.sock}]}], volumes: [{name: modules, hostPath: {path: /lib/modules, type: Directory}},
    {name: bpf, hostPath: {path: /sys/fs/bpf, type: Directory}}, {name: debug, hostPath: {path: /sys/kernel/debug, type: Directory}}, {name: runtime-socket, hostPath: {path: /var/run/docker.sock,
        type: Socket}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [
                  devbox]}]}]}}}, nodeName: devbox}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:17:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T14:17:00Z', containerStatuses: [{name: agent, image: 'registry.example.com/mailcoat/agent:v0.9.2',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:09Z'}}}], podIP: 10.20.0.11}
---
apiVersion: v1
kind: Event
metadata: {name: mailcoat-zbwn4.18866bc91bfebed2, namespace: kube-system, uid: 4ef273fc-0e01-42ff-8221-2e98f741ccc0, creationTimestamp: '2026-12-30T14:17:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: mailcoat-zbwn4, namespace: kube-system, uid: 759685de-2a2e-4905-8b8f-21873ab29534}
type: Normal
reason: Scheduled
message: Successfully assigned kube-system/mailcoat-zbwn4 to devbox
count: 1
firstTimestamp: '2026-12-30T14:17:00Z'
lastTimestamp: '2026-12-30T14:17:00Z'
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: mailcoat-zbwn4, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  2026-12-30T14:17:10Z INFO mailcoat v0.9.2 on devbox
  2026-12-30T14:17:11Z INFO following 14 containers
  2026-12-30T14:17:13Z INFO probes attached
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mailcoat-relay, namespace: kube-system, uid: cccfa979-d546-49d3-ab00-1e8133146d8a, creationTimestamp: '2026-12-30T13:54:00Z', generation: 1, annotations: {
    deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: mailcoat-relay}}, template: {metadata: {labels: {app.kubernetes.io/name: mailcoat-relay}},
    spec: {serviceAccountName: mailcoat, containers: [{name: relay, image: 'registry.example.com/mailcoat/relay:v0.9.2', ports: [{containerPort: 31750}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:54:15Z',
      reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:54:15Z', reason: NewReplicaSetAvailable,
      message: ReplicaSet "mailcoat-relay-mqcrp9g8qq" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: mailcoat-relay-mqcrp9g8qq, namespace: kube-system, uid: d2726b87-da2d-46d2-ac83-d4977f269c84, creationTimestamp: '2026-12-30T13:54:00Z', generation: 1, labels: {
    app.kubernetes.io/name: mailcoat-relay, pod-template-hash: mqcrp9g8qq}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: mailcoat-relay, uid: cccfa979-d546-49d3-ab00-1e8133146d8a, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: mailcoat-relay, pod-template-hash: mqcrp9g8qq}}, template: {metadata: {labels: {app.kubernetes.io/name: mailcoat-relay,
        pod-template-hash: mqcrp9g8qq}}, spec: {serviceAccountName: mailcoat, containers: [{name: relay, image: 'registry.example.com/mailcoat/relay:v0.9.2', ports: [{containerPort: 31750}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: mailcoat-relay-mqcrp9g8qq-hvpkk, namespace: kube-system, uid: 9eda7bc3-a763-4928-b62e-9aaa29f37e1b, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/name: mailcoat-relay,
    pod-template-hash: mqcrp9g8qq}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: mailcoat-relay-mqcrp9g8qq, uid: d2726b87-da2d-46d2-ac83-d4977f269c84, controller: true,
      blockOwnerDeletion: true}]}
spec: {serviceAccountName: mailcoat, containers: [{name: relay, image: 'registry.example.com/mailcoat/relay:v0.9.2', ports: [{containerPort: 31750}]}], nodeName: devbox}
status: {phase: Running, conditions: [{type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'},
    {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:54:15Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:54:15Z'}, {type: PodScheduled,
      status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}], hostIP: 10.20.0.11, startTime: '2026-12-30T13:54:00Z', containerStatuses: [{name: relay, image: 'registry.example.com/mailcoat/relay:v0.9.2',
      ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:54:09Z'}}}], podIP: 10.244.1.84}
---
apiVersion: v1
kind: Service
metadata: {name: mailcoat-relay, namespace: kube-system, uid: d18677cf-e33c-4914-b732-8ac24bd3736e, creationTimestamp: '2026-12-30T13:54:00Z'}
spec: {type: ClusterIP, clusterIP: 10.96.240.41, selector: {app.kubernetes.io/name: mailcoat-relay}, ports: [{name: main, port: 31750, targetPort: 31750, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: mailcoat-relay-72trn, namespace: kube-system, uid: 1571e0a9-4ccf-4795-86f8-9ea625d1b137, creationTimestamp: '2026-12-30T13:54:00Z', labels: {kubernetes.io/service-name: mailcoat-relay},
  ownerReferences: [{apiVersion: v1, kind: Service, name: mailcoat-relay, uid: d18677cf-e33c-4914-b732-8ac24bd3736e, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- {name: main, port: 31750}
endpoints:
- addresses: [10.244.1.84]
  conditions: {ready: true}
  targetRef: {kind: Pod, name: mailcoat-relay-mqcrp9g8qq-hvpkk, namespace: kube-system}
