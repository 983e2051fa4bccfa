apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 12118b92-d73a-4373-bb6d-2be420f8eeb8, creationTimestamp: '2026-12-30T13:28:02Z', labels: {kubernetes.io/metadata.name: kube-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: cp-1, uid: 2cefdfed-8239-4499-acf8-9c59ff6ab972, creationTimestamp: '2026-12-30T13:28:02Z', labels: {kubernetes.io/hostname: cp-1, kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ''}}
spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}, {key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-12-30T13:28:02Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-12-30T13:28:02Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-12-30T13:28:02Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: work-1, uid: 126d8cdc-c21d-4ad1-9538-8fab7b023d85, creationTimestamp: '2026-12-30T13:28:02Z', labels: {kubernetes.io/hostname: work-1, kubernetes.io/os: linux}}
spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]}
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
  annotations: {meta.helm.sh/release-name: nimbara-cloud-controller, meta.helm.sh/release-namespace: kube-system, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: nimbara-cloud-controller}}, template: {
    metadata: {labels: {app: nimbara-cloud-controller}}, spec: {containers: [{name: controller, image: 'registry.example.com/nimbara/cloud-controller:1.12.0', args: [--cloud-provider=nimbara,
            --leader-elect=false], env: [{name: NIMBARA_TOKEN, valueFrom: {secretKeyRef: {name: nimbara, key: token}}}]}], dnsPolicy: ClusterFirst, priorityClassName: system-cluster-critical,
      tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, operator: Exists}], serviceAccountName: nimbara-cloud-controller}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T13:31:47Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "nimbara-cloud-controller-rvf4lqtkjp"
        has successfully progressed., lastTransitionTime: '2026-12-30T13:31:47Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: nimbara-cloud-controller-rvf4lqtkjp, namespace: kube-system, uid: e70b6a18-f8ed-4178-a9b3-16d9b75b9824, creationTimestamp: '2026-12-30T13:31:47Z', labels: {app: nimbara-cloud-controller,
    pod-template-hash: rvf4lqtkjp}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: nimbara-cloud-controller, uid: 44d88def-98cd-41cf-9509-d9b7b6f7323d,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: nimbara-cloud-controller, pod-template-hash: rvf4lqtkjp}}, template: {metadata: {labels: {app: nimbara-cloud-controller, pod-template-hash: rvf4lqtkjp}},
    spec: {containers: [{name: controller, image: 'registry.example.com/nimbara/cloud-controller:1.12.0', args: [--cloud-provider=nimbara, --leader-elect=false], env: [{name: NIMBARA_TOKEN, valueFrom: {
                secretKeyRef: {name: nimbara, key: token}}}]}], dnsPolicy: ClusterFirst, priorityClassName: system-cluster-critical, tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized,
          value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, operator: Exists}], serviceAccountName: nimbara-cloud-controller}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: nimbara-cloud-controller-rvf4lqtkjp-dhl5c, namespace: kube-system, uid: 3e9f152d-6e53-4a70-bb12-fcca7cdfb7be, creationTimestamp: '2026-12-30T13:31:47Z', labels: {app: nimbara-cloud-controller,
    pod-template-hash: rvf4lqtkjp}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: nimbara-cloud-controller-rvf4lqtkjp, uid: e70b6a18-f8ed-4178-a9b3-16d9b75b9824, controller: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/nimbara/cloud-controller:1.12.0', args: [--cloud-provider=nimbara, --leader-elect=false], env: [{name: NIMBARA_TOKEN, valueFrom: {
            secretKeyRef: {name: nimbara, key: token}}}]}], dnsPolicy: ClusterFirst, priorityClassName: system-cluster-critical, tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized,
      value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, operator: Exists}], serviceAccountName: nimbara-cloud-controller, nodeName: work-1}
status: {phase: Running, startTime: '2026-12-30T13:31:47Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:31:47Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:31:47Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:31:47Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:47Z'}], containerStatuses: [{name: controller,
      image: 'registry.example.com/nimbara/cloud-controller:1.12.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:47Z'}}}], podIP: 10.244.1.81}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: 4b0f7199-3e2a-49ad-81ac-e3b078e3a955, creationTimestamp: '2026-12-30T13:28:02Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: kube-dns, k8s-app: kube-dns}}, template: {
    metadata: {labels: {app: kube-dns, k8s-app: kube-dns}}, spec: {containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1', args: [-conf, /etc/coredns/Corefile]}], dnsPolicy: Default,
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not
        have minimum availability., lastTransitionTime: '2026-12-30T13:28:02Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "coredns-zlqrlfsdhh"
        has timed out progressing., lastTransitionTime: '2026-12-30T13:38:03Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-zlqrlfsdhh, namespace: kube-system, uid: 68e563ae-f6c2-4b83-a51f-cf390deb8419, creationTimestamp: '2026-12-30T13:28:02Z', labels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 4b0f7199-3e2a-49ad-81ac-e3b078e3a955, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh}}, template: {metadata: {labels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh}},
    spec: {containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1', args: [-conf, /etc/coredns/Corefile]}], dnsPolicy: Default, tolerations: [{key: CriticalAddonsOnly,
          operator: Exists}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}}
status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-zlqrlfsdhh-c54hq, namespace: kube-system, uid: fd9d5df2-c8f8-445c-8fba-e188210abfcc, creationTimestamp: '2026-12-30T13:28:02Z', labels: {app: kube-dns, k8s-app: kube-dns, pod-template-hash: zlqrlfsdhh},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-zlqrlfsdhh, uid: 68e563ae-f6c2-4b83-a51f-cf390deb8419, controller: true}]}
spec: {containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.1', args: [-conf, /etc/coredns/Corefile]}], dnsPolicy: Default, tolerations: [{key: CriticalAddonsOnly, operator: Exists},
    {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized:
        true}. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-12-30T13:28:02Z'}]}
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
endpoints: []
ports: [{port: 53, protocol: UDP}]
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.nimbara-cloud-controller.v1, namespace: kube-system, uid: 2c57e493-d195-4869-91bd-5a3d148a64c9, creationTimestamp: '2026-12-30T13:31:47Z', labels: {owner: helm, name: nimbara-cloud-controller,
    status: deployed, version: '1'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQTQxVnlXN2JNQkQ5RlVKQWtVc29XMDZiQWdKeVNMT2dRVnEzeU5KRDZ5SVlVMk9iTUVVS0pDVkVEZkx2SGNwV0pBdlpkSkw0Wm5uelpvWjZpRFRrR0tVczBqS2Znd1V1bENrekxvejIxaWlGTnRwbmpZMHJRRFNHNjNLTzNOWE9ZeDZ3Q3EyVFJoT1MwSmZVQzBPdkQ1RUM1Kzh5TEpTcE1RdHVrL0hra0NjVGZqQytTUTdTZ3lUOStQbDM4SGNlZk9tQ3haUDFmbmgzd3NyQ2J5SkhGNXJNbEdMQzVJVkNqOUVqMllnVldOOGt5OUZEQmg2YWovY1UxSkdPa2ppWnhPTndDSVg4MVoxWGsrZ3haTWxCeXdXNmtDamluTTkwWjVZeUtBbzNxcEtaWGt1ZHBleTBxU0JIN1dlNjVaVE9OR09CVThwZVl0UmFOQktuckNkd1FCVE1VYmttREFzSjQ0QmJUU3E0V0pvUjhZTWxabnhlcCt3cnF2d2xPeGtrMU9JTkdxQzFvWVpRY1czR1VFZThvc0N4VzQwc0tnU0gvTzE2WG5GOHZrekdzaWYxQnRRdFZuS2o5MTZ5TjlPdVFOR1FzK1FnQlRnYXZmQlpXTE8wNk53cFFxYWt4bXNrU2htaGgrTnh3SjIzNEhGWmJ3dnpkVUVzcm9peDFNdmJnbnFGRzhEMmo3YkdWQTdjWDVkMlNTNlRUeDk2aDdjYUtwRFVKTlZCanFvVjN0aFdRdkJpOWEzZnhxWkJyd3RJc2hTcUk3QXpUdUZSdS9IZUVaRjR0Y3FGSjRCQU10a3VDTjhPNnRBdlBES0hVTHpGcFNRaDZ4anZJZXhpVENzNTJtWWREYk9tbStYcWNiVExQbVhPK0pZcDlhNlNHZHFqYmFoZEc1b2R3bmlqNnRFQ2xNTU9SMTN0Uk54VU1MMzQvdVg0NnZqdTVzZmwyYlNER2F0QWxYaHVUWjcyVDBQTGhFVi9pZlVWTGdiUVlIMkg0QnBwODd4Wm8yNlJUTHVmaGlhVHprOVVTUU51ejZWMXZvVUxLNDJWdmo2aE85Sk5tOUNiTlNBdEdtdE9WNStud1ZhdGh6Y2s1czVXaGtxYnhOcGsxSU9nWVN2aFlIbEtMVFZGQXlYL1lkWnhiM1NnaGZLMnhMMmVtb3NGYVV6Nm1XdXh3cXhVK0V3K1R0M0ZRWnB0MHpuTnJPNTF4eFNCT0cwQ083dW51WEV0NHRCV1V1Q3hFS2JVZnZyR2RSSnU1NVV4Ni9DYitQUDM4VDlYVVVrL3RRWUFBQT09}
---
apiVersion: v1
kind: Event
metadata: {name: coredns-zlqrlfsdhh-c54hq.1885f64a6d25e718, namespace: kube-system, uid: f8826767-067b-4823-b99e-d88d3a7be53a, creationTimestamp: '2026-12-30T13:28:02Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: coredns-zlqrlfsdhh-c54hq, namespace: kube-system, uid: fd9d5df2-c8f8-445c-8fba-e188210abfcc}
type: "Warning"
reason: "FailedScheduling"
message: "0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
count: 11
firstTimestamp: "2026-12-30T13:28:02Z"
lastTimestamp: "2026-12-30T14:18:42Z"
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: nimbara-cloud-controller-rvf4lqtkjp-dhl5c, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "controller"
previous: false
text: |
  I1230 14:18:12.530118 1 node_controller.go:429] Initializing node cp-1 with cloud provider
  E1230 14:18:42.429771 1 node_controller.go:244] error syncing 'cp-1': failed to get instance metadata for node cp-1: Get "https://compute.example.com/v2/machines?name=cp-1": dial tcp: lookup compute.example.com: i/o timeout, requeuing
  I1230 14:18:42.530118 1 node_controller.go:429] Initializing node work-1 with cloud provider
  E1230 14:19:12.429771 1 node_controller.go:244] error syncing 'work-1': failed to get instance metadata for node work-1: Get "https://compute.example.com/v2/machines?name=work-1": dial tcp: lookup compute.example.com: i/o timeout, requeuing
  I1230 14:19:12.530118 1 node_controller.go:429] Initializing node cp-1 with cloud provider
  E1230 14:19:42.429771 1 node_controller.go:244] error syncing 'cp-1': failed to get instance metadata for node cp-1: Get "https://compute.example.com/v2/machines?name=cp-1": dial tcp: lookup compute.example.com: i/o timeout, requeuing
