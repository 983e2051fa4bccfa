apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 12118b92-d73a-4373-bb6d-2be420f8eeb8, creationTimestamp: '2026-12-30T13:28:02Z', labels: {kubernetes.io/metadata.name: kube-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: cp-1, uid: 2cefdfed-8239-4499-acf8-9c59ff6ab972, creationTimestamp: '2026-12-30T13:28:02Z', labels: {kubernetes.io/hostname: cp-1, kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ''}}
spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], providerID: 'nimbara://44711'}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-12-30T13:28:02Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-12-30T13:28:02Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-12-30T13:28:02Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: work-1, uid: 126d8cdc-c21d-4ad1-9538-8fab7b023d85, creationTimestamp: '2026-12-30T13:28:02Z', labels: {kubernetes.io/hostname: work-1, kubernetes.io/os: linux}}
spec: {taints: [], providerID: 'nimbara://44712'}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-12-30T13:28:02Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-12-30T13:28:02Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-12-30T13:28:02Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: nimbara-cloud-controller, namespace: kube-system, uid: 72b63597-b20b-4bac-a48c-8e1465770850, creationTimestamp: '2026-12-30T13:31:47Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: nimbara-cloud-controller, uid: 57a0acc4-1098-4e04-b263-b25637abf1cd, creationTimestamp: '2026-12-30T13:31:47Z'}
rules: [{apiGroups: [''], resources: [nodes, nodes/status, services, events], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: nimbara-cloud-controller, uid: 272a5b14-83d2-4e13-9399-f384cc734caa, creationTimestamp: '2026-12-30T13:31:47Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: nimbara-cloud-controller}
subjects: [{kind: ServiceAccount, name: nimbara-cloud-controller, namespace: kube-system}]
---
apiVersion: v1
kind: Secret
metadata: {name: nimbara, namespace: kube-system, uid: d2500c22-550d-41a9-8048-d5daffe849c4, creationTimestamp: '2026-12-30T13:31:47Z'}
type: "Opaque"
data: {token: ''}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: nimbara-cloud-controller, namespace: kube-system, uid: 44d88def-98cd-41cf-9509-d9b7b6f7323d, creationTimestamp: '2026-12-30T13:31:47Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: nimbara-cloud-controller},
  annotations: {meta.helm.sh/release-name: nimbara-cloud-controller, meta.helm.sh/release-namespace: kube-system, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: nimbara-cloud-controller}}, template: {
    metadata: {labels: {app: nimbara-cloud-controller}}, spec: {containers: [{name: controller, image: 'registry.example.com/nimbara/cloud-controller:1.12.0', args: [--cloud-provider=nimbara,
            --leader-elect=false], env: [{name: NIMBARA_TOKEN, valueFrom: {secretKeyRef: {name: nimbara, key: token}}}]}], dnsPolicy: Default, priorityClassName: system-cluster-critical, tolerations: [
        {key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, operator: Exists}], serviceAccountName: nimbara-cloud-controller}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "nimbara-cloud-controller-tv6zwwgdhw"
        has successfully progressed., lastTransitionTime: '2026-12-30T14:08:21Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: nimbara-cloud-controller-tv6zwwgdhw, namespace: kube-system, uid: 3bd78116-a647-4e48-8fa2-a51e51928840, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: nimbara-cloud-controller,
    pod-template-hash: tv6zwwgdhw}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: nimbara-cloud-controller, uid: 44d88def-98cd-41cf-9509-d9b7b6f7323d,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: nimbara-cloud-controller, pod-template-hash: tv6zwwgdhw}}, template: {metadata: {labels: {app: nimbara-cloud-controller, pod-template-hash: tv6zwwgdhw}},
    spec: {containers: [{name: controller, image: 'registry.example.com/nimbara/cloud-controller:1.12.0', args: [--cloud-provider=nimbara, --leader-elect=false], env: [{name: NIMBARA_TOKEN, valueFrom: {
                secretKeyRef: {name: nimbara, key: token}}}]}], dnsPolicy: Default, priorityClassName: system-cluster-critical, tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized,
          value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, operator: Exists}], serviceAccountName: nimbara-cloud-controller}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: nimbara-cloud-controller-tv6zwwgdhw-w8sh9, namespace: kube-system, uid: 90a968f8-3570-4eb8-9ff9-4297c9a78a30, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: nimbara-cloud-controller,
    pod-template-hash: tv6zwwgdhw}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: nimbara-cloud-controller-tv6zwwgdhw, uid: 3bd78116-a647-4e48-8fa2-a51e51928840, controller: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/nimbara/cloud-controller:1.12.0', args: [--cloud-provider=nimbara, --leader-elect=false], env: [{name: NIMBARA_TOKEN, valueFrom: {
            secretKeyRef: {name: nimbara, key: token}}}]}], dnsPolicy: Default, priorityClassName: system-cluster-critical, tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized,
      value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, operator: Exists}], serviceAccountName: nimbara-cloud-controller, nodeName: work-1}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: controller,
      image: 'registry.example.com/nimbara/cloud-controller:1.12.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.171}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: 4b0f7199-3e2a-49ad-81ac-e3b078e3a955, creationTimestamp: '2026-12-30T13:28:02Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: kube-dns, k8s-app: kube-dns}}, template: {
    metadata: {labels: {app: kube-dns, k8s-app: kube-dns}}, spec: {containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1', args: [-conf, /etc/coredns/Corefile]}], dnsPolicy: Default,
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-zlqrlfsdhh" has
        successfully progressed., lastTransitionTime: '2026-12-30T13:28:02Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-zlqrlfsdhh, namespace: kube-system, uid: 68e563ae-f6c2-4b83-a51f-cf390deb8419, creationTimestamp: '2026-12-30T13:28:02Z', labels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 4b0f7199-3e2a-49ad-81ac-e3b078e3a955, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh}}, template: {metadata: {labels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh}},
    spec: {containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1', args: [-conf, /etc/coredns/Corefile]}], dnsPolicy: Default, tolerations: [{key: CriticalAddonsOnly,
          operator: Exists}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-zlqrlfsdhh-mjndk, namespace: kube-system, uid: 9aa73367-bbd6-4bc5-82de-057e14e2121b, creationTimestamp: '2026-12-30T14:08:30Z', labels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-zlqrlfsdhh, uid: 68e563ae-f6c2-4b83-a51f-cf390deb8419, controller: true}]}
spec: {containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1', args: [-conf, /etc/coredns/Corefile]}], dnsPolicy: Default, tolerations: [{key: CriticalAddonsOnly, operator: Exists},
    {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], nodeName: cp-1}
status: {phase: Running, startTime: '2026-12-30T14:08:30Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}], containerStatuses: [{name: coredns,
      image: 'registry.example.com/coredns/coredns:v1.12.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:30Z'}}}], podIP: 10.244.1.193}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: a97225df-d6f9-4004-81f0-2552e849da52, creationTimestamp: '2026-12-30T13:28:02Z'}
spec: {type: ClusterIP, clusterIP: 10.96.0.10, selector: {app: kube-dns}, ports: [{port: 53, targetPort: 53, protocol: UDP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: kube-dns-2ktph, namespace: kube-system, uid: f4af0bd4-ca3f-4d2b-981d-d161bd58fa5a, creationTimestamp: '2026-12-30T13:28:02Z', labels: {kubernetes.io/service-name: kube-dns}, ownerReferences: [
    {apiVersion: v1, kind: Service, name: kube-dns, uid: a97225df-d6f9-4004-81f0-2552e849da52, controller: true}]}
addressType: "IPv4"
endpoints: [{addresses: [10.244.1.193], conditions: {ready: true}, targetRef: {kind: Pod, name: coredns-zlqrlfsdhh-mjndk, namespace: kube-system}}]
ports: [{port: 53, protocol: UDP}]
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.nimbara-cloud-controller.v2, namespace: kube-system, uid: 95e4555e-be8e-4ca0-97f0-b707d7eb49c5, creationTimestamp: '2026-12-30T14:08:21Z', labels: {owner: helm, name: nimbara-cloud-controller,
    status: deployed, version: '2'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQTQxVjIyN2JNQXo5RmNIQTBKZktTYnl0R0F6MG9WczdiT2lXRGIzc1ljdFFNRExqQ0pFbFE1S05la1gvZlpRVDE0N1JtMTlpNi9CeWVFZ3FkNUdHQXFPVVJWb1dTN0RBaFRKVnhvWFIzaHFsMEVhSHJMVnhKWWpXY0ZNdGtidkdlU3dDVnFOMTBtaENFdnFTZW1YbzlTNVM0UHhOaHFVeURXYkJMWmttUjN5VzhMZlRxOW03ZFBvaFRXYS9nNy96NENzWExCNnNEOE83RTFhV2ZoczV1aTV6Q3hreVlZcFNvY2Zvbm16RUdxeHZreFhvSVFNUDdjZHJDdXBKUjdONGxzVFRjQWlsL05XZjEwbDBIN0lVb09VS1hVZ1VjYzRYdWpkTEdaU2xtOVN6aGQ1SW5hWHN0SzJnUU8wWHV1T1VMalJqZ1ZQS25tTFVXYlFTcDJ3Z2NFQVVMRkc1Tmd3TENlT0FXMDBxdUZpYUNmR0RIRE8rYkZMMkJWWHhsSjNVcExRV0w5QUFyUTAxaElyck1vWTY0alVGanQxNllsRWhPT1F2MS9PTTQrTmxNcFk5cURlaWJyR1dXNzBQa29PRmRpV0tscHdsQnluQXBXd1dQa3RyY292T25TSmtTbXE4UktLVUVYbzBuUWJjZVFzZTgyWlhtRzlLWW5GQmpLWE9yMHZxRlc0Qk96emFHVk01Y0h0WjJaeGNrdmR2Qm9mWEdtcVExQ1RWUTQ2cUZkN1lUa0x3WXYxdDJNYTJRYzhMU0xLVXFpZXdOMDdoVWZ2eFhoR1JlSFhLaFNlQVFETFpQZ2pmRGVyWUx6eXlnRkM4eFZ5U2tFMk10eEIyTWFhVm5PeXlUc1paMCsxeURUamFmRWlaTTc1alNyMnJaWWIyZUJkcTM0Wm1oekRlcW5xOEF1V3d4MUhYZXhHM0ZjeS9mdjk0Y25GeWMvWGovR3pldzR6Vm9DcjhiRTJSRGs5RHk0UkZmNDdOQmE1RzBHaDl4K0FHYWZPODJhRHVrRXk3bjRZbXN3azN3Z29xNVR1a3ROSlk2WnRQZEQyNmVSdDF1d0VrUTBXL2x0T3Q1Mm1tVmVmaERlbTR0NUNoeURhbk5obkpIK1RyMUJ2dFRhV2xwbWlnNUQvTWV0cXRCTFJMM2xaNE1CQnl0U0o1U1RwektkYVlWUW9meWNlcHNUaEtzK3MzcDNIVmc4YVlNaENuSldCbnR6UXlya01jMmxvS1BCSENWTnJQWDdoSndzVzhObVlUL2lIKy9MMy9EMjFJS0Zld0JnQUE=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: nimbara-cloud-controller-tv6zwwgdhw-w8sh9, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "controller"
previous: false
text: |
  I1230 14:08:27.118220 1 node_controller.go:477] Successfully initialized node cp-1 with cloud provider
  I1230 14:08:28.118220 1 node_controller.go:477] Successfully initialized node work-1 with cloud provider
