apiVersion: v1
kind: Namespace
metadata: {name: monitoring, uid: 8d961b63-8bc4-472a-ab28-faf588fad4f1, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: monitoring}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: e45ba0c5-4cbb-4806-bef5-dfaa3f195477, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 18af8370-49bd-42d9-9226-7efea64538d2, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: argocd, uid: c35648d7-5456-4c59-9fa5-17b630e2500d, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: argocd}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: applications.argoproj.io, uid: a4eb05ed-d833-48bc-86c3-735db856c78b, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: argoproj.io, scope: Namespaced, names: {kind: Application, plural: applications}, versions: [{name: v1alpha1, served: true, storage: true}]}
status: {storedVersions: [v1alpha1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: argocd-application-controller, namespace: argocd, uid: ed7d24e2-ce31-4fc6-9b1c-b9179cdca0ea, creationTimestamp: '2026-10-12T08:31:00Z', generation: 1}
spec: {replicas: 1, serviceName: argocd-application-controller, selector: {matchLabels: {app.kubernetes.io/name: argocd-application-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: argocd-application-controller}}, spec: {
        containers: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v3.0.6'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: argocd-application-controller-29x7w6w5rp, updateRevision: argocd-application-controller-29x7w6w5rp}
---
apiVersion: v1
kind: Pod
metadata: {name: argocd-application-controller-0, namespace: argocd, uid: 6d42a6f4-6d00-4874-8c16-1eb957426931, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: argocd-application-controller, controller-revision-hash: argocd-application-controller-29x7w6w5rp},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: argocd-application-controller, uid: ed7d24e2-ce31-4fc6-9b1c-b9179cdca0ea, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v3.0.6'}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: application-controller, image: 'registry.example.com/mirror/argocd:v3.0.6',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.72}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: alertrules.watchtide.example.com, uid: 39227bda-cd29-459f-b160-c7172aefa567, creationTimestamp: '2026-12-30T13:42:00Z'}
spec: {group: watchtide.example.com, scope: Namespaced, names: {kind: AlertRule, plural: alertrules}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: watchtide, namespace: argocd, uid: 49d6d470-641e-4610-a6d8-ab84cb3746d1, creationTimestamp: '2026-12-30T13:42:00Z', finalizers: [resources-finalizer.argocd.argoproj.io]}
spec: {project: default, source: {repoURL: 'https://git.example.com/platform/addons.git', path: watchtide, targetRevision: main}, destination: {server: 'https://kubernetes.default.svc', namespace: monitoring}, syncPolicy: {automated: {prune: true}}}
status: {sync: {status: Synced}, health: {status: Healthy}, reconciledAt: '2026-12-30T14:18:20Z', resources: [{group: apps, version: v1, kind: Deployment, namespace: monitoring, name: watchtide-operator, status: Synced, health: {status: Healthy}},
      {group: watchtide.example.com, version: v1, kind: AlertRule, namespace: monitoring, name: node-health, status: Synced}], operationState: {phase: Succeeded, message: successfully synced (all tasks run), startedAt: '2026-12-30T14:13:00Z',
      finishedAt: '2026-12-30T14:13:05Z', syncResult: {revision: df4d14a2919f26cc1a357659c5211c7106162101, resources: [{group: watchtide.example.com, version: v1, kind: AlertRule, namespace: monitoring, name: node-health, syncPhase: Sync,
            status: Synced, message: alertrule.watchtide.example.com/node-health created}]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: watchtide-operator, namespace: monitoring, uid: 88763372-378b-46b8-9814-7c2f14a765cf, creationTimestamp: '2026-12-30T13:42:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: watchtide-operator}}, template: {metadata: {labels: {
          app.kubernetes.io/name: watchtide-operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/watchtide/operator:0.35.0', args: ['--webhook-listen=:10250'], ports: [{name: https, containerPort: 10250}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:42:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:42:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "watchtide-operator-s5l8pjp8wf" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: watchtide-operator-s5l8pjp8wf, namespace: monitoring, uid: 8a4b9ab2-0ee6-4307-b925-a60a6dac884c, creationTimestamp: '2026-12-30T13:42:00Z', labels: {app.kubernetes.io/name: watchtide-operator, pod-template-hash: s5l8pjp8wf},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: watchtide-operator, uid: 88763372-378b-46b8-9814-7c2f14a765cf, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: watchtide-operator, pod-template-hash: s5l8pjp8wf}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: watchtide-operator-s5l8pjp8wf-6jcmk, namespace: monitoring, uid: 05d5d4d2-e1c3-42cb-a5f1-8ae26befa4a4, creationTimestamp: '2026-12-30T13:42:00Z', labels: {app.kubernetes.io/name: watchtide-operator, pod-template-hash: s5l8pjp8wf},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: watchtide-operator-s5l8pjp8wf, uid: 8a4b9ab2-0ee6-4307-b925-a60a6dac884c, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/watchtide/operator:0.35.0', args: ['--webhook-listen=:10250'], ports: [{name: https, containerPort: 10250}]}], nodeName: node-2, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T13:42:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:42:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T13:42:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}], containerStatuses: [{name: operator, image: 'registry.example.com/watchtide/operator:0.35.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:42:06Z'}}}], hostIP: 10.0.8.12, podIP: 10.42.2.12}
---
apiVersion: v1
kind: Service
metadata: {name: watchtide-operator, namespace: monitoring, uid: c43696d9-15ef-4244-9414-3a93636a312c, creationTimestamp: '2026-12-30T13:42:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.4.157, selector: {app.kubernetes.io/name: watchtide-operator}, ports: [{name: https, port: 443, targetPort: 10250, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: watchtide-operator-fg2xb, namespace: monitoring, uid: 4aed7897-be7e-439b-8712-feb01a54f63d, creationTimestamp: '2026-12-30T13:42:00Z', labels: {kubernetes.io/service-name: watchtide-operator}, ownerReferences: [{apiVersion: v1,
        kind: Service, name: watchtide-operator, uid: c43696d9-15ef-4244-9414-3a93636a312c, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.2.12], conditions: {ready: true}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: watchtide-operator-s5l8pjp8wf-6jcmk, uid: 05d5d4d2-e1c3-42cb-a5f1-8ae26befa4a4, namespace: monitoring}}]
ports: [{name: https, port: 10250, protocol: TCP}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: watchtide-admission, uid: 21ef47d0-8cd4-479f-94e2-630de1258b28, creationTimestamp: '2026-12-30T13:42:00Z'}
webhooks: [{name: rules.watchtide.example.com, admissionReviewVersions: [v1], sideEffects: None, failurePolicy: Fail, timeoutSeconds: 10, clientConfig: {caBundle: cmVkYWN0ZWQ=, service: {name: watchtide-operator, namespace: monitoring, path: /check-rules,
          port: 443}}, namespaceSelector: {}, objectSelector: {}, rules: [{apiGroups: [watchtide.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [alertrules], scope: '*'}]}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: same-namespace-only, namespace: monitoring, uid: 3db4956a-4c0e-4823-9a6d-b37132404e81, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{from: [{podSelector: {}}]}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: watchtide-operator-s5l8pjp8wf-6jcmk, namespace: monitoring, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  ts=2026-12-30T13:42:06Z level=info msg="watchtide operator 0.35.0"
  ts=2026-12-30T13:42:06Z level=warn msg="no storage class is configured, data will not persist"
  ts=2026-12-30T13:42:07Z level=info msg="admission server listening" addr=:10250
  ts=2026-12-30T13:42:08Z level=info msg="caches are in sync"
  ts=2026-12-30T14:13:04Z level=info msg="rule admitted" name=monitoring/node-health
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: allow-admission, namespace: monitoring, uid: e774e71c-aa01-4c1e-911d-f0ad202291c8, creationTimestamp: '2026-12-30T14:12:00Z'}
spec: {podSelector: {matchLabels: {app.kubernetes.io/name: watchtide-operator}}, policyTypes: [Ingress], ingress: [{ports: [{port: 10250, protocol: TCP}]}]}
---
apiVersion: watchtide.example.com/v1
kind: AlertRule
metadata: {name: node-health, namespace: monitoring, uid: f6636ba3-530e-4580-bf98-aedf560fc15a, creationTimestamp: '2026-12-30T14:13:04Z'}
spec: {rules: [{alert: NodeDown, expr: up == 0}]}
