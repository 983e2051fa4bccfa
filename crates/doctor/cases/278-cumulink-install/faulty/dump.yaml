apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 0e2a9354-88d7-4bb8-88d0-01a8e486f53a, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 2898de08-bbb9-49e5-bc79-ea08a4e0c0d5, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: cumulink-system, uid: 72651825-48a4-4170-ada9-db81cbaa310f, creationTimestamp: '2026-12-30T13:57:00Z', labels: {kubernetes.io/metadata.name: cumulink-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: queues.queue.cumulink.example, uid: 4d9ecfb4-fb2c-44af-b909-ac77668a753d, creationTimestamp: '2026-12-30T13:57:00Z'}
spec: {group: queue.cumulink.example, scope: Namespaced, names: {kind: Queue, plural: queues}, versions: [{name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {
            type: object, x-kubernetes-preserve-unknown-fields: true}}}]}
status: {storedVersions: [v1alpha1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:57:00Z', reason: NoConflicts}, {type: Established, status: 'True',
        lastTransitionTime: '2026-12-30T13:57:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cumulink.v1, namespace: cumulink-system, uid: 2f3d19ff-a083-4dc2-8f21-b42b047065e6, creationTimestamp: '2026-12-30T13:57:00Z', labels: {name: cumulink,
      owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUDNVNERJUkNGWDJYRHRaRDlpUnIzRGJ6dmxVMWpScGkyUkJZUUJwT200ZDBGMXJacTVJbzU1NXN6TTJkbVlVRTJkMHltSlJsdDM5bGQxN1RvUWY0eWVEeEZ3cVg2bnhpaWRyYTRRNm0wM2J2eVBiTklRQ25XSG9YZXVCT3FDaHVJOUhvVmlqbjI0d01mUmo3MW0yR2E3eC9udm4rcG9NSW9nL2EwSnJOblcvS002YVJidkVGQ2xnc2pqeENvRFZ1UVFBRkJLLzQ3NHJZa2V4SzlHTllSSHExQ0t6WFdQYmUzem8rRUNma2FYMEF3R3VKVi94TTNpRW1NVlpQT0tuM1p0NUVDTGJ5WmNtZmU1YndTZTMxb08vNmNVT3NMT1hjVUVsYld1S1NhRmZEd0hXcGRvQ01mV1M3dkM2aDVHelNzQVFBQQ==}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: cumulink-queue, namespace: cumulink-system, uid: 81bf89d1-b5c4-4402-862f-37f9ef2fdf10, creationTimestamp: '2026-12-30T13:57:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: cumulink-queue, uid: d12112f4-f6a2-45e1-a5e4-87fa4238ca89, creationTimestamp: '2026-12-30T13:57:00Z'}
rules: [{apiGroups: [queue.cumulink.example], resources: [queues, queues/status], verbs: [get, list, watch, create, update, patch, delete]}, {apiGroups: [''], resources: [namespaces,
        configmaps, secrets], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: cumulink-queue, uid: 0b143a8a-46cb-4539-9bab-247065da1168, creationTimestamp: '2026-12-30T13:57:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cumulink-queue}
subjects: [{kind: ServiceAccount, name: cumulink-queue, namespace: cumulink-system}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cumulink-queue, namespace: cumulink-system, uid: b509a470-4f51-4ee6-a1ba-de569842ffe7, creationTimestamp: '2026-12-30T13:57:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: cumulink}, annotations: {meta.helm.sh/release-name: cumulink, meta.helm.sh/release-namespace: cumulink-system, deployment.kubernetes.io/revision: '1'},
    generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: cumulink-queue}}, template: {metadata: {labels: {app.kubernetes.io/name: cumulink-queue}},
      spec: {containers: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', args: [--region, $(CLOUD_REGION), --endpoint-url, $(CLOUD_ENDPOINT_URL),
              --log-level, $(LOG_LEVEL)], env: [{name: CLOUD_REGION}, {name: CLOUD_ENDPOINT_URL}, {name: LOG_LEVEL, value: info}]}], serviceAccountName: cumulink-queue}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:57:00Z',
        reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:07:00Z',
        reason: ProgressDeadlineExceeded, message: ReplicaSet "cumulink-queue-c8pm4hsktr" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cumulink-queue-c8pm4hsktr, namespace: cumulink-system, uid: b8004e19-3044-4347-8a22-5697e31b58de, creationTimestamp: '2026-12-30T13:57:00Z', labels: {app.kubernetes.io/name: cumulink-queue,
      pod-template-hash: c8pm4hsktr}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cumulink-queue, uid: b509a470-4f51-4ee6-a1ba-de569842ffe7,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: cumulink-queue, pod-template-hash: c8pm4hsktr}}, template: {metadata: {labels: {app.kubernetes.io/name: cumulink-queue,
          pod-template-hash: c8pm4hsktr}}, spec: {containers: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', args: [--region, $(CLOUD_REGION),
              --endpoint-url, $(CLOUD_ENDPOINT_URL), --log-level, $(LOG_LEVEL)], env: [{name: CLOUD_REGION}, {name: CLOUD_ENDPOINT_URL}, {name: LOG_LEVEL, value: info}]}], serviceAccountName: cumulink-queue}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cumulink-queue-c8pm4hsktr-c48qd, namespace: cumulink-system, uid: 7501b3bc-2ff4-4fa7-854d-291b869b5091, creationTimestamp: '2026-12-30T13:57:00Z', labels: {app.kubernetes.io/name: cumulink-queue,
      pod-template-hash: c8pm4hsktr}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cumulink-queue-c8pm4hsktr, uid: b8004e19-3044-4347-8a22-5697e31b58de, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', args: [--region, $(CLOUD_REGION), --endpoint-url, $(CLOUD_ENDPOINT_URL),
          --log-level, $(LOG_LEVEL)], env: [{name: CLOUD_REGION}, {name: CLOUD_ENDPOINT_URL}, {name: LOG_LEVEL, value: info}]}], serviceAccountName: cumulink-queue, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:57:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.122, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:57:00Z'},
      {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:57:00Z', reason: ContainersNotReady}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:57:00Z',
        reason: ContainersNotReady}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:57:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2',
        ready: false, restartCount: 8, started: false, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=controller pod=cumulink-queue-c8pm4hsktr-c48qd_cumulink-system(7501b3bc-2ff4-4fa7-854d-291b869b5091)}},
        lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:03Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: cumulink-queue-c8pm4hsktr-c48qd.18857f778baf08e1, namespace: cumulink-system, uid: f543aef5-87d1-4b00-8423-26c9a531a5bd, creationTimestamp: '2026-12-30T13:57:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: cumulink-queue-c8pm4hsktr-c48qd, namespace: cumulink-system, uid: 7501b3bc-2ff4-4fa7-854d-291b869b5091}
type: Warning
reason: BackOff
message: Back-off restarting failed container controller in pod cumulink-queue-c8pm4hsktr-c48qd_cumulink-system(7501b3bc-2ff4-4fa7-854d-291b869b5091)
count: 92
firstTimestamp: '2026-12-30T13:57:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: cumulink-queue-c8pm4hsktr-c48qd, namespace: cumulink-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: true
text: "2026-12-30T14:18:00Z\tINFO\tsetup\tqueue controller 1.3.2\n2026-12-30T14:18:01Z\tINFO\tsetup\twatching all namespaces\n2026-12-30T14:18:02Z\tERROR\tsetup\tcannot build the manager\t{\"error\": \"\
  no region to work in: give --region or CLOUD_REGION\"}\n"
