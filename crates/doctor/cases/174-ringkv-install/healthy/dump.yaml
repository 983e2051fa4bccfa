apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 8cc74679-d845-40fe-b24c-56f467bee240, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: d12281f9-2d16-453d-b95e-5d8acd5ccf1e, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: config, uid: f08774d9-6d8a-4bd2-9058-3003a00c04b5, creationTimestamp: '2026-12-30T13:32:00Z', labels: {kubernetes.io/metadata.name: config}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: keyrings.ringkv.example.com, uid: 1ad04b3c-e112-4bb8-a9ee-856673f52265, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: ringkv.example.com, scope: Namespaced, names: {kind: KeyRing, plural: keyrings}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: coredns, namespace: kube-system, uid: b5f0d12c-6f14-46f3-9257-c9c157d13790, creationTimestamp: '2026-10-12T09:14:00Z'}
data:
  Corefile: |
    .:53 {
        errors
        health
        ready
        kubernetes k8s.example.com in-addr.arpa ip6.arpa {
           pods insecure
           fallthrough in-addr.arpa ip6.arpa
        }
        forward . /etc/resolv.conf
        cache 30
        reload
    }
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: ec2d3b0d-eadb-442f-8772-a37adf5c5df2, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: coredns}}, template: {metadata: {labels: {app.kubernetes.io/name: coredns}},
    spec: {dnsPolicy: Default, containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.0', args: [-conf, /etc/coredns/Corefile], volumeMounts: [{name: config, mountPath: /etc/coredns}]}], volumes: [{name: config, configMap: {name: coredns}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-f7fcfc877c" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-f7fcfc877c, namespace: kube-system, uid: a5299161-3a51-4227-a9a1-9f49f7481e6b, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: coredns, pod-template-hash: f7fcfc877c}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns, uid: ec2d3b0d-eadb-442f-8772-a37adf5c5df2, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: f7fcfc877c}}, template: {metadata: {labels: {app.kubernetes.io/name: coredns, pod-template-hash: f7fcfc877c}}, spec: {dnsPolicy: Default, containers: [{name: coredns,
          image: 'registry.example.com/coredns/coredns:v1.12.0', args: [-conf, /etc/coredns/Corefile], volumeMounts: [{name: config, mountPath: /etc/coredns}]}], volumes: [{name: config, configMap: {name: coredns}}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-f7fcfc877c-jpmh7, namespace: kube-system, uid: 76130e8e-d716-456e-b9ef-6e80ffaa2f97, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: coredns, pod-template-hash: f7fcfc877c}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: coredns-f7fcfc877c, uid: a5299161-3a51-4227-a9a1-9f49f7481e6b, controller: true, blockOwnerDeletion: true}]}
spec: {dnsPolicy: Default, containers: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.0', args: [-conf, /etc/coredns/Corefile], volumeMounts: [{name: config, mountPath: /etc/coredns}]}], volumes: [{name: config, configMap: {name: coredns}}],
  nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: coredns, image: 'registry.example.com/coredns/coredns:v1.12.0', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.99}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: fb1bfb02-0a06-4d07-a7f5-888f33210671, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.0.10, selector: {app.kubernetes.io/name: coredns}, ports: [{name: main, port: 53, targetPort: 53, protocol: UDP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: kube-dns-76p66, namespace: kube-system, uid: 0596d1c8-ad69-4457-918e-e2693c8f1693, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: kube-dns}, ownerReferences: [{apiVersion: v1, kind: Service, name: kube-dns,
      uid: fb1bfb02-0a06-4d07-a7f5-888f33210671, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.99], conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: coredns-f7fcfc877c-jpmh7, namespace: kube-system, uid: 76130e8e-d716-456e-b9ef-6e80ffaa2f97}}]
ports: [{name: main, port: 53, protocol: UDP}]
---
apiVersion: v1
kind: Namespace
metadata: {name: ringkv-system, uid: 45f1a452-ec6f-4bb5-b483-306b01e52f54, creationTimestamp: '2026-12-30T13:25:00Z', labels: {kubernetes.io/metadata.name: ringkv-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ringkv-operator, namespace: ringkv-system, uid: 3a21f46a-7440-4685-bd21-812bf827d410, creationTimestamp: '2026-12-30T13:25:00Z', generation: 2, annotations: {deployment.kubernetes.io/revision: '2'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: ringkv-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: ringkv-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/ringkv/operator:0.5.1'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:25:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z', lastUpdateTime: '2026-12-30T14:10:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "ringkv-operator-8dc7946779" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ringkv-operator-688b784676, namespace: ringkv-system, uid: 1453ac3e-d655-424c-9d06-7d211f54a16c, creationTimestamp: '2026-12-30T13:25:00Z', generation: 2, labels: {app.kubernetes.io/name: ringkv-operator, pod-template-hash: 688b784676},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ringkv-operator, uid: 3a21f46a-7440-4685-bd21-812bf827d410, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: ringkv-operator, pod-template-hash: 688b784676}}, template: {metadata: {labels: {app.kubernetes.io/name: ringkv-operator, pod-template-hash: 688b784676}}, spec: {containers: [{name: manager,
          image: 'registry.example.com/ringkv/operator:0.5.0'}]}}}
status: {replicas: 0, observedGeneration: 2}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: ringkv-operator-8dc7946779, namespace: ringkv-system, uid: 31524be1-9f6a-4479-9a53-28f30815c3d1, creationTimestamp: '2026-12-30T14:10:00Z', generation: 1, labels: {app.kubernetes.io/name: ringkv-operator, pod-template-hash: 8dc7946779},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ringkv-operator, uid: 3a21f46a-7440-4685-bd21-812bf827d410, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: ringkv-operator, pod-template-hash: 8dc7946779}}, template: {metadata: {labels: {app.kubernetes.io/name: ringkv-operator, pod-template-hash: 8dc7946779}}, spec: {containers: [{name: manager,
          image: 'registry.example.com/ringkv/operator:0.5.1'}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: ringkv-operator-8dc7946779-npm8c, namespace: ringkv-system, uid: 18891e8d-dcd1-42f8-a533-875f26a52556, creationTimestamp: '2026-12-30T14:10:00Z', labels: {app.kubernetes.io/name: ringkv-operator, pod-template-hash: 8dc7946779}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: ringkv-operator-8dc7946779, uid: 31524be1-9f6a-4479-9a53-28f30815c3d1, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/ringkv/operator:0.5.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:10:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:10:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:10:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:10:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:10:22Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/ringkv/operator:0.5.1', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T14:10:09Z'}}}], podIP: 10.42.1.100}
---
apiVersion: ringkv.example.com/v1
kind: KeyRing
metadata: {name: flags, namespace: config, uid: 263787f3-e231-4eaa-ad68-191e43f5ad74, creationTimestamp: '2026-12-30T13:33:00Z', generation: 1}
spec: {size: 1, version: 3.2.7}
status: {phase: Running, members: {ready: [flags-0000]}}
---
apiVersion: v1
kind: Pod
metadata: {name: flags-0000, namespace: config, uid: f3ebf97d-e5f4-4b64-9904-3e7438a4178d, creationTimestamp: '2026-12-30T14:12:00Z', labels: {app.kubernetes.io/name: flags}, ownerReferences: [{apiVersion: ringkv.example.com/v1, kind: KeyRing, name: flags,
      uid: 263787f3-e231-4eaa-ad68-191e43f5ad74, controller: true, blockOwnerDeletion: true}]}
spec: {hostname: flags-0000, subdomain: flags, dnsPolicy: ClusterFirst, containers: [{name: member, image: 'registry.example.com/ringkv/server:3.2.7', args: [--name=flags-0000, '--listen-peers=http://0.0.0.0:2380', '--advertise-peer=http://flags-0000.flags.config.svc:2380',
        '--founders=flags-0000=http://flags-0000.flags.config.svc:2380'], readinessProbe: {tcpSocket: {port: 2379}, periodSeconds: 10}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:12:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:12:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:12:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:22Z'}], containerStatuses: [{name: member, image: 'registry.example.com/ringkv/server:3.2.7', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T14:12:09Z'}}}], podIP: 10.42.1.101}
---
apiVersion: v1
kind: Service
metadata: {name: flags, namespace: config, uid: 6bcf0b3d-0071-4baa-906e-c731eb345058, creationTimestamp: '2026-12-30T13:33:00Z', ownerReferences: [{apiVersion: ringkv.example.com/v1, kind: KeyRing, name: flags, uid: 263787f3-e231-4eaa-ad68-191e43f5ad74,
      controller: true, blockOwnerDeletion: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: flags}, ports: [{name: main, port: 2380, targetPort: 2380, protocol: TCP}], publishNotReadyAddresses: true}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: flags-h87c2, namespace: config, uid: 4c6ebd50-55e6-44a5-8d22-5af8146da63a, creationTimestamp: '2026-12-30T13:33:00Z', labels: {kubernetes.io/service-name: flags}, ownerReferences: [{apiVersion: v1, kind: Service, name: flags, uid: 6bcf0b3d-0071-4baa-906e-c731eb345058,
      controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.101], conditions: {ready: true, serving: true, terminating: false}, hostname: flags-0000, targetRef: {kind: Pod, name: flags-0000, namespace: config, uid: f3ebf97d-e5f4-4b64-9904-3e7438a4178d}}]
ports: [{name: main, port: 2380, protocol: TCP}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: flags-0000, namespace: config, creationTimestamp: '2026-12-30T14:20:00Z'}
container: member
previous: false
text: |
  2026-12-30 14:12:09.402 I ringkv 3.2.7 starting
  2026-12-30 14:12:11.018 I flags-0000 is leader for term 1
  2026-12-30 14:12:11.020 I serving clients on 0.0.0.0:2379
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: ringkv-operator-8dc7946779-npm8c, namespace: ringkv-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  time="2026-12-30T14:12:24Z" level=info msg="1 of 1 members answer" ring=config/flags
