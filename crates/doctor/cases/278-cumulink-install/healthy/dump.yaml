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
      owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUDBVNEVJUXhGZjJYQ3N6TmhacUxHK1FQZmZkSVlVNkc3UzJRQW9aaHNOdnk3aFhGZE5mSkU3ejI5YlUvQ3dZcGk2WVRLYTdiR3ZZbXJybWtwZ1BwbDlPbVlDTmZxZjJCTXhqdDJSNjZNMjNuK25rUWlvSnhxVDhxQkVkU29LMjRoMFl2R1lQMlJCYlluT2QzMDQ5VFA4bUdjbCt2YlJjckhDbXBNS3BwQVc3YTRkNXhvYmFmOEdpd1Npc0tNT2tDa05tNUZBZzBFcmZqdmpNdWE0bTZRdzdpTkNPZzBPbVd3YnZwMDZYelBtTEhmNGhrRWF5Qjk2My9peG1FZXBxb3A3N1E1Nzl2SUFSMjhXcjZ6UEpleUVUdXpienYrbkZEck03bDBGRE5XMXZxc214VngveFhxZktSRFA0bkM3eE5sak4rVXJnRUFBQT09}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.cumulink.v2, namespace: cumulink-system, uid: 19b2ced5-a37c-4ff1-912e-f35d460f33ea, creationTimestamp: '2026-12-30T14:16:00Z', labels: {name: cumulink,
      owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUDNVNERJUkNGWDJYRHRVdFlhcHE0ejZFM0dtTkdtRzZKTENBTUprMno3eTQvdG8xR3JvWnp2amt6YzJZT1ZtVHp3RlJlc3pYdWc5ME5UVXNCMUM5alRLZEV1RmIvQzJNeTNoVlhscDl4QjEvS00wc0VsRlB0MFJpc1A2R3VzSVZFYjFlaG1GTEkvVGpKY1NjZXAvdDUyczlDUEZkUVkxTFJCT3JKN0Nrc0VUUU95cS9CSWlIYkNxT09FS2tOVzVGQUEwSDcvSGZFYlVuMndBV2Yrb2lBVHFOVEJ1dWVMN2ZPejR3Wnh4NWZRTEFHMGxYL0V6ZnhIWmRWVTk1cGM5bTNrUndkdk50eTUvYTZiWjA0bUtYdDJKTnFkV0htZ1dMR1NsbWZkYk1pTGo5eHprYzZqcEp0NVgwRDRlWnBRYVlCQUFBPQ==}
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
      app.kubernetes.io/instance: cumulink}, annotations: {meta.helm.sh/release-name: cumulink, meta.helm.sh/release-namespace: cumulink-system, deployment.kubernetes.io/revision: '2'},
    generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: cumulink-queue}}, template: {metadata: {labels: {app.kubernetes.io/name: cumulink-queue}},
      spec: {containers: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', args: [--region, $(CLOUD_REGION), --endpoint-url, $(CLOUD_ENDPOINT_URL),
              --log-level, $(LOG_LEVEL)], env: [{name: CLOUD_REGION, value: north-2}, {name: CLOUD_ENDPOINT_URL}, {name: LOG_LEVEL, value: info}]}], serviceAccountName: cumulink-queue}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "cumulink-queue-v82s55ppk2" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cumulink-queue-v82s55ppk2, namespace: cumulink-system, uid: ec2026b1-95ad-46cd-b8c2-a2fb1581714a, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: cumulink-queue,
      pod-template-hash: v82s55ppk2}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cumulink-queue, uid: b509a470-4f51-4ee6-a1ba-de569842ffe7,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: cumulink-queue, pod-template-hash: v82s55ppk2}}, template: {metadata: {labels: {app.kubernetes.io/name: cumulink-queue,
          pod-template-hash: v82s55ppk2}}, spec: {containers: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', args: [--region, $(CLOUD_REGION),
              --endpoint-url, $(CLOUD_ENDPOINT_URL), --log-level, $(LOG_LEVEL)], env: [{name: CLOUD_REGION, value: north-2}, {name: CLOUD_ENDPOINT_URL}, {name: LOG_LEVEL, value: info}]}],
        serviceAccountName: cumulink-queue}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: cumulink-queue-v82s55ppk2-swcnw, namespace: cumulink-system, uid: d210591d-32f8-4b6b-bd3f-3f5de1b9d30f, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: cumulink-queue,
      pod-template-hash: v82s55ppk2}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cumulink-queue-v82s55ppk2, uid: ec2026b1-95ad-46cd-b8c2-a2fb1581714a, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', args: [--region, $(CLOUD_REGION), --endpoint-url, $(CLOUD_ENDPOINT_URL),
          --log-level, $(LOG_LEVEL)], env: [{name: CLOUD_REGION, value: north-2}, {name: CLOUD_ENDPOINT_URL}, {name: LOG_LEVEL, value: info}]}], serviceAccountName: cumulink-queue,
    nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:16:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.215, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-12-30T14:16:07Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cumulink-queue-c8pm4hsktr, namespace: cumulink-system, uid: b8004e19-3044-4347-8a22-5697e31b58de, creationTimestamp: '2026-12-30T13:57:00Z', labels: {app.kubernetes.io/name: cumulink-queue,
      pod-template-hash: c8pm4hsktr}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: cumulink-queue, uid: b509a470-4f51-4ee6-a1ba-de569842ffe7,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: cumulink-queue, pod-template-hash: c8pm4hsktr}}, template: {metadata: {labels: {app.kubernetes.io/name: cumulink-queue,
          pod-template-hash: c8pm4hsktr}}, spec: {containers: [{name: controller, image: 'registry.example.com/cumulink/queue-controller:1.3.2', args: [--region, $(CLOUD_REGION),
              --endpoint-url, $(CLOUD_ENDPOINT_URL), --log-level, $(LOG_LEVEL)], env: [{name: CLOUD_REGION}, {name: CLOUD_ENDPOINT_URL}, {name: LOG_LEVEL, value: info}]}], serviceAccountName: cumulink-queue}}}
status: {replicas: 0}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: cumulink-queue-v82s55ppk2-swcnw, namespace: cumulink-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: "2026-12-30T14:16:08Z\tINFO\tsetup\tqueue controller 1.3.2\n2026-12-30T14:16:09Z\tINFO\tsetup\tstarting manager\t{\"region\": \"north-2\"}\n2026-12-30T14:16:10Z\tINFO\tStarting workers\t{\"controller\"\
  : \"queue\", \"worker count\": 1}\n"
