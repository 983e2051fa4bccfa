apiVersion: v1
kind: Namespace
metadata: {name: edge, uid: 4e4a4704-aca2-4b44-b0f3-d6bdf3fff7d5, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: edge}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: books, uid: 6b14996b-a8a4-4347-a1ed-b95baa481cea, creationTimestamp: '2026-12-30T13:34:00Z', labels: {kubernetes.io/metadata.name: books}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 50b6a1ca-0f4f-4f64-976f-ad59de6be297, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: clusterissuers.certwright.example.com, uid: 37aff549-84ed-410c-ae99-2b9ad2629652, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: certwright.example.com, scope: Cluster, names: {kind: ClusterIssuer, plural: clusterissuers}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: certificates.certwright.example.com, uid: 9bdf6de4-ba74-4907-b649-3e27ee82d885, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: certwright.example.com, scope: Namespaced, names: {kind: Certificate, plural: certificates}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: challenges.certwright.example.com, uid: 583cc696-a613-4c57-af5d-4e005d65847d, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {group: certwright.example.com, scope: Namespaced, names: {kind: Challenge, plural: challenges}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: certwright, namespace: edge, uid: 1a2401c0-9d57-4dcb-9155-0ba3c828e986, creationTimestamp: '2026-10-12T08:31:00Z'}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: edge, uid: 2bc31ea1-c628-4dd1-9664-a38fbed3ea52, creationTimestamp: '2026-10-12T08:31:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: certwright, namespace: edge, uid: 5886e783-4dac-4012-8295-9cf8be05c9ec, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: certwright}, annotations: {meta.helm.sh/release-name: certwright,
      meta.helm.sh/release-namespace: edge, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: certwright}}, template: {metadata: {labels: {app.kubernetes.io/name: certwright}},
      spec: {containers: [{name: controller, image: 'registry.example.com/certwright/controller:1.16.2'}], serviceAccountName: certwright}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "certwright-mf5m5bwmfb" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: certwright-mf5m5bwmfb, namespace: edge, uid: 734078fc-38d2-4537-8632-3b9ef629ba16, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: certwright, pod-template-hash: mf5m5bwmfb}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: certwright, uid: 5886e783-4dac-4012-8295-9cf8be05c9ec, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: certwright, pod-template-hash: mf5m5bwmfb}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: certwright-mf5m5bwmfb-sq97x, namespace: edge, uid: 01982c4a-ebd7-4f29-905b-aa79c99ea22b, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: certwright, pod-template-hash: mf5m5bwmfb}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: certwright-mf5m5bwmfb, uid: 734078fc-38d2-4537-8632-3b9ef629ba16, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/certwright/controller:1.16.2'}], serviceAccountName: certwright, nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/certwright/controller:1.16.2',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.92}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: zonehook, namespace: edge, uid: 305dad64-5f24-4561-9da5-48cd4a4d5604, creationTimestamp: '2026-12-30T13:20:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: zonehook}, annotations: {meta.helm.sh/release-name: zonehook,
      meta.helm.sh/release-namespace: edge, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: zonehook}}, template: {metadata: {labels: {app.kubernetes.io/name: zonehook}},
      spec: {containers: [{name: solver, image: 'registry.example.com/zonehook/solver:0.3.0', args: [--secure-port=8443, --group=dns.zonehook.example.com]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:20:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:20:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "zonehook-9bhrqpkcmd" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: zonehook-9bhrqpkcmd, namespace: edge, uid: 7fbef0d1-46c2-44b9-b7d1-43646916c968, creationTimestamp: '2026-12-30T13:20:00Z', labels: {app.kubernetes.io/name: zonehook, pod-template-hash: 9bhrqpkcmd}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: zonehook, uid: 305dad64-5f24-4561-9da5-48cd4a4d5604, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: zonehook, pod-template-hash: 9bhrqpkcmd}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: zonehook-9bhrqpkcmd-8k2f4, namespace: edge, uid: aa275170-7877-4876-af9c-78cb3d16312a, creationTimestamp: '2026-12-30T13:20:00Z', labels: {app.kubernetes.io/name: zonehook, pod-template-hash: 9bhrqpkcmd}, ownerReferences: [{
        apiVersion: apps/v1, kind: ReplicaSet, name: zonehook-9bhrqpkcmd, uid: 7fbef0d1-46c2-44b9-b7d1-43646916c968, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: solver, image: 'registry.example.com/zonehook/solver:0.3.0', args: [--secure-port=8443, --group=dns.zonehook.example.com]}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T13:20:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:20:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:20:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T13:20:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:20:00Z'}], containerStatuses: [{name: solver, image: 'registry.example.com/zonehook/solver:0.3.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:20:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.144}
---
apiVersion: v1
kind: Service
metadata: {name: zonehook, namespace: edge, uid: 826c9ca9-e9a2-4af7-a614-1b1d05d293e8, creationTimestamp: '2026-12-30T13:20:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.218.68, selector: {app.kubernetes.io/name: zonehook}, ports: [{name: https, port: 443, targetPort: 8443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: zonehook-ndqvn, namespace: edge, uid: c5850512-b95a-42d5-aa09-6775fe07962c, creationTimestamp: '2026-12-30T13:20:00Z', labels: {kubernetes.io/service-name: zonehook}, ownerReferences: [{apiVersion: v1, kind: Service, name: zonehook,
        uid: 826c9ca9-e9a2-4af7-a614-1b1d05d293e8, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.144], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: zonehook-9bhrqpkcmd-8k2f4, uid: aa275170-7877-4876-af9c-78cb3d16312a, namespace: edge}}]
ports: [{name: https, port: 8443, protocol: TCP}]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1alpha1.dns.zonehook.example.com, uid: 9cd00abd-440e-4c9f-9c3b-615bac4e2cca, creationTimestamp: '2026-12-30T13:20:00Z'}
spec: {group: dns.zonehook.example.com, version: v1alpha1, groupPriorityMinimum: 1000, versionPriority: 15, service: {name: zonehook, namespace: edge, port: 443}}
status: {conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:20:20Z', reason: Passed, message: all checks passed}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: 'zonehook:caller', uid: a966cafa-5d68-4b40-89b7-0639a02c626c, creationTimestamp: '2026-12-30T13:20:00Z'}
rules: [{apiGroups: [dns.zonehook.example.com], resources: ['*'], verbs: [create]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: 'zonehook:caller', uid: b67b695a-1b36-4dfa-9554-9259d43790dd, creationTimestamp: '2026-12-30T13:20:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: zonehook}, annotations: {meta.helm.sh/release-name: zonehook,
      meta.helm.sh/release-namespace: edge}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: 'zonehook:caller'}
subjects: [{kind: ServiceAccount, name: certwright, namespace: certwright-system}]
---
apiVersion: certwright.example.com/v1
kind: ClusterIssuer
metadata: {name: public, uid: 664caf49-5380-4825-a583-10096b728b1a, creationTimestamp: '2026-12-30T13:25:00Z'}
spec: {acme: {server: 'https://acme.example.com/directory', solver: {group: dns.zonehook.example.com, name: zonehook}}}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:25:03Z', reason: AccountRegistered}]}
---
apiVersion: certwright.example.com/v1
kind: Certificate
metadata: {name: ledger, namespace: books, uid: 8bdb246f-0137-402e-b911-dc2d0b3dc409, creationTimestamp: '2026-12-30T13:34:00Z'}
spec: {secretName: ledger-tls, dnsNames: [ledger.example.com], issuerRef: {kind: ClusterIssuer, name: public}}
status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:34:00Z', reason: Issuing, message: Waiting for the first certificate}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: books, uid: eafb6c0e-7087-48c7-a622-7b467242d3d9, creationTimestamp: '2026-12-30T13:34:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: ledger}}, template: {metadata: {labels: {app.kubernetes.io/name: ledger}},
      spec: {containers: [{name: app, image: 'registry.example.com/books/ledger:14.0.2', volumeMounts: [{name: tls, mountPath: /tls}]}], volumes: [{name: tls, secret: {secretName: ledger-tls}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:34:00Z', reason: MinimumReplicasUnavailable, message: Deployment does
          not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:44:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "ledger-r7tlx4wkpk" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ledger-r7tlx4wkpk, namespace: books, uid: 009ea30a-2ae9-4792-b8ab-63281a4b623c, creationTimestamp: '2026-12-30T13:34:00Z', labels: {app.kubernetes.io/name: ledger, pod-template-hash: r7tlx4wkpk}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ledger, uid: eafb6c0e-7087-48c7-a622-7b467242d3d9, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: ledger, pod-template-hash: r7tlx4wkpk}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ledger-r7tlx4wkpk-sk9fg, namespace: books, uid: cc542cba-df3c-4792-85fa-fd66590d0ffc, creationTimestamp: '2026-12-30T13:34:00Z', labels: {app.kubernetes.io/name: ledger, pod-template-hash: r7tlx4wkpk}, ownerReferences: [{apiVersion: apps/v1,
        kind: ReplicaSet, name: ledger-r7tlx4wkpk, uid: 009ea30a-2ae9-4792-b8ab-63281a4b623c, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/books/ledger:14.0.2', volumeMounts: [{name: tls, mountPath: /tls}]}], volumes: [{name: tls, secret: {secretName: ledger-tls}}], nodeName: node-1, restartPolicy: Always}
status: {phase: Pending, startTime: '2026-12-30T13:34:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:34:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:34:00Z', reason: ContainersNotReady,
        message: 'containers with unready status: [app]'}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:34:00Z', reason: ContainersNotReady, message: 'containers with unready status: [app]'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T13:34:00Z'}], containerStatuses: [{name: app, image: 'registry.example.com/books/ledger:14.0.2', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}],
    hostIP: 10.0.8.11}
---
apiVersion: certwright.example.com/v1
kind: Challenge
metadata: {name: ledger-1-2291847, namespace: books, uid: 5310d977-2f1e-4051-8dcf-b6513c1a24ae, creationTimestamp: '2026-12-30T13:34:03Z', ownerReferences: [{apiVersion: certwright.example.com/v1, kind: Certificate, name: ledger, uid: 8bdb246f-0137-402e-b911-dc2d0b3dc409,
        controller: true, blockOwnerDeletion: true}]}
spec: {type: DNS-01, dnsName: ledger.example.com}
status: {state: pending, presented: false, processing: true, reason: 'zonehook.dns.zonehook.example.com is forbidden: User "system:serviceaccount:edge:certwright" cannot create resource "zonehook" in API group "dns.zonehook.example.com" at
      the cluster scope'}
---
apiVersion: v1
kind: Event
metadata: {name: ledger-1-2291847.1885841cc74646f7, namespace: books, creationTimestamp: '2026-12-30T13:34:04Z'}
involvedObject: {apiVersion: certwright.example.com/v1, kind: Challenge, name: ledger-1-2291847, uid: 5310d977-2f1e-4051-8dcf-b6513c1a24ae, namespace: books}
type: Warning
reason: PublishFailed
message: 'The TXT record was not published: zonehook.dns.zonehook.example.com is forbidden: User "system:serviceaccount:edge:certwright" cannot create resource "zonehook" in API group "dns.zonehook.example.com" at the cluster scope'
count: 10
firstTimestamp: '2026-12-30T13:34:04Z'
lastTimestamp: '2026-12-30T14:16:40Z'
source: {component: certwright}
---
apiVersion: v1
kind: Event
metadata: {name: ledger-r7tlx4wkpk-sk9fg.1885a3cafc55832b, namespace: books, creationTimestamp: '2026-12-30T13:34:01Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: ledger-r7tlx4wkpk-sk9fg, uid: cc542cba-df3c-4792-85fa-fd66590d0ffc, namespace: books}
type: Warning
reason: FailedMount
message: 'MountVolume.SetUp failed for volume "tls" : secret "ledger-tls" not found'
count: 30
firstTimestamp: '2026-12-30T13:34:01Z'
lastTimestamp: '2026-12-30T14:19:02Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: certwright-mf5m5bwmfb-sq97x, namespace: edge, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  I1230 14:16:39.902113       1 issuer.go:58] "account is still registered" issuer="public"
  I1230 14:16:40.011872       1 solve.go:64] "publishing TXT record" name="ledger.example.com"
  E1230 14:16:40.015330       1 queue.go:152] "will retry" err="zonehook.dns.zonehook.example.com is forbidden: User \"system:serviceaccount:edge:certwright\" cannot create resource \"zonehook\" in API group \"dns.zonehook.example.com\" at the cluster scope" key="books/ledger-1-2291847"
