apiVersion: v1
kind: Namespace
metadata: {name: strata-storage, uid: 3956fe42-fd3c-441a-bed4-45c7745ac9a4, creationTimestamp: '2026-12-30T13:24:00Z'}
status: {phase: Active}
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 9f2ed979-3b29-4fa5-9c08-6b48a7b7535a, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {channel: stable-4.19}
status: {desired: {version: 4.19.4}, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Progressing, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, node.openshift.io/os_id: rhcos, node-role.kubernetes.io/master: '',
      node-role.kubernetes.io/worker: ''}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Red Hat Enterprise
        Linux CoreOS 9.6}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z',
        reason: KubeletReady}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: strataclusters.strata.example.com, uid: 88a43d71-9303-4fb2-819a-41e79a405c16, creationTimestamp: '2026-12-30T13:25:00Z'}
spec: {group: strata.example.com, scope: Namespaced, names: {kind: StrataCluster, plural: strataclusters}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: strata-operator, namespace: strata-storage, uid: 59d48d5b-4586-4853-88da-ee9a21a04d4f, creationTimestamp: '2026-12-30T13:25:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: strata-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: strata-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/strata/operator:1.4.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:25:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-12-30T13:25:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: strata-operator-hbm6hbll2l, namespace: strata-storage, uid: 1171bc8f-c054-4082-af0f-f11f8dc45f4f, creationTimestamp: '2026-12-30T13:25:00Z', labels: {app.kubernetes.io/name: strata-operator, pod-template-hash: hbm6hbll2l}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: strata-operator, uid: 59d48d5b-4586-4853-88da-ee9a21a04d4f, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: strata-operator, pod-template-hash: hbm6hbll2l}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: strata-operator-hbm6hbll2l-p9bgb, namespace: strata-storage, uid: 89d17385-ecae-49c6-aa17-0dd0d8d08b73, creationTimestamp: '2026-12-30T13:25:00Z', labels: {app.kubernetes.io/name: strata-operator, pod-template-hash: hbm6hbll2l},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: strata-operator-hbm6hbll2l, uid: 1171bc8f-c054-4082-af0f-f11f8dc45f4f, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/strata/operator:1.4.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:25:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:25:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:25:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:25:24Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/strata/operator:1.4.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:25:09Z'}}}],
    podIP: 10.42.1.88}
---
apiVersion: strata.example.com/v1
kind: StrataCluster
metadata: {name: local, namespace: strata-storage, uid: 8b67efb7-87d1-401c-957d-bb80b21b3554, creationTimestamp: '2026-12-30T13:31:00Z', generation: 1, finalizers: [strata.example.com/cleanup]}
spec: {pools: [{name: pool1, thin: {sizePercent: 90}}]}
status: {ready: true, pools: [{name: pool1, node: node-1, members: [/dev/sdc]}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: strata-pool1, uid: ced45355-e384-4058-ae93-6e2a17db1863, creationTimestamp: '2026-12-30T13:31:00Z'}
provisioner: strata.example.com
volumeBindingMode: WaitForFirstConsumer
reclaimPolicy: Delete
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: strata-pool-agent, namespace: strata-storage, uid: da221ec6-6e9d-4d60-a50a-af0530fa03c4, creationTimestamp: '2026-12-30T13:31:00Z', generation: 1, ownerReferences: [{apiVersion: strata.example.com/v1, kind: StrataCluster, name: local,
        uid: 8b67efb7-87d1-401c-957d-bb80b21b3554, controller: true}]}
spec: {selector: {matchLabels: {app.kubernetes.io/name: strata-pool-agent}}, template: {metadata: {labels: {app.kubernetes.io/name: strata-pool-agent}}, spec: {hostPID: true, containers: [{name: agent, image: 'registry.example.com/strata/agent:1.4.0',
            securityContext: {privileged: true}, volumeMounts: [{name: conf, mountPath: /etc/strata}]}], volumes: [{name: conf, hostPath: {path: /etc/strata, type: DirectoryOrCreate}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: strata-pool-agent-tbqs2, namespace: strata-storage, uid: 36bc71f5-78d1-40b4-9089-0a827d1e4666, creationTimestamp: '2026-12-30T13:31:00Z', labels: {app.kubernetes.io/name: strata-pool-agent}, ownerReferences: [{apiVersion: apps/v1,
        kind: DaemonSet, name: strata-pool-agent, uid: da221ec6-6e9d-4d60-a50a-af0530fa03c4, controller: true}], annotations: {openshift.io/scc: privileged}}
spec: {hostPID: true, containers: [{name: agent, image: 'registry.example.com/strata/agent:1.4.0', securityContext: {privileged: true}, volumeMounts: [{name: conf, mountPath: /etc/strata}]}], volumes: [{name: conf, hostPath: {path: /etc/strata,
          type: DirectoryOrCreate}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:31:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:31:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T13:31:24Z'}], containerStatuses: [{name: agent, image: 'registry.example.com/strata/agent:1.4.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:09Z'}}}],
    podIP: 10.42.1.11}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: strata-node, namespace: strata-storage, uid: bfc7c96a-d5f6-4b09-9ecb-f11be5a78563, creationTimestamp: '2026-12-30T13:31:00Z', generation: 1, ownerReferences: [{apiVersion: strata.example.com/v1, kind: StrataCluster, name: local,
        uid: 8b67efb7-87d1-401c-957d-bb80b21b3554, controller: true}]}
spec: {selector: {matchLabels: {app.kubernetes.io/name: strata-node}}, template: {metadata: {labels: {app.kubernetes.io/name: strata-node}}, spec: {initContainers: [{name: await-config, image: 'registry.example.com/strata/agent:1.4.0', command: [
              sh, -c, while ! test -s /etc/strata/pools.yaml; do echo "pools.yaml is not there yet"; sleep 10; done], volumeMounts: [{name: conf, mountPath: /etc/strata}]}], containers: [{name: plugin, image: 'registry.example.com/strata/csi:1.4.0',
            securityContext: {privileged: true}, volumeMounts: [{name: conf, mountPath: /etc/strata}]}], volumes: [{name: conf, hostPath: {path: /etc/strata, type: DirectoryOrCreate}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: strata-node-5vnxp, namespace: strata-storage, uid: 020ba923-2de5-4a5e-9315-a757b153fc1b, creationTimestamp: '2026-12-30T13:31:00Z', labels: {app.kubernetes.io/name: strata-node}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet,
        name: strata-node, uid: bfc7c96a-d5f6-4b09-9ecb-f11be5a78563, controller: true}], annotations: {openshift.io/scc: privileged}}
spec: {initContainers: [{name: await-config, image: 'registry.example.com/strata/agent:1.4.0', command: [sh, -c, while ! test -s /etc/strata/pools.yaml; do echo "pools.yaml is not there yet"; sleep 10; done], volumeMounts: [{name: conf, mountPath: /etc/strata}]}],
    containers: [{name: plugin, image: 'registry.example.com/strata/csi:1.4.0', securityContext: {privileged: true}, volumeMounts: [{name: conf, mountPath: /etc/strata}]}], volumes: [{name: conf, hostPath: {path: /etc/strata, type: DirectoryOrCreate}}],
    nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:31:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:31:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T14:15:12Z'}], containerStatuses: [{name: plugin, image: 'registry.example.com/strata/csi:1.4.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:06Z'}}}],
    podIP: 10.42.1.98, initContainerStatuses: [{name: await-config, image: 'registry.example.com/strata/agent:1.4.0', ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:31:03Z',
            finishedAt: '2026-12-30T14:15:00Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: strata-pool-agent-tbqs2, namespace: strata-storage, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  2026-12-30T14:14:48Z INFO reconciling pool=pool1
  2026-12-30T14:14:48Z INFO skipping device name=/dev/sda rule=hasPartitions
  2026-12-30T14:14:48Z INFO skipping device name=/dev/sdb rule=hasPartitions
  2026-12-30T14:14:48Z INFO skipping device name=/dev/sr0 rule=readOnly
  2026-12-30T14:14:48Z INFO scan done pool=pool1 candidates=1
  2026-12-30T14:14:54Z INFO created pool1 on /dev/sdc and wrote /etc/strata/pools.yaml
---
apiVersion: v1
kind: Namespace
metadata: {name: edge, uid: 202731ae-f30e-4ab0-bd3e-1dafa2f03873, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: telemetry, namespace: edge, uid: 46f8c448-ec01-40ef-ac18-6ff463e731de, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: telemetry}}, template: {metadata: {labels: {app.kubernetes.io/name: telemetry}}, spec: {containers: [{name: web, image: 'registry.example.com/edge/telemetry:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: telemetry-cc9226j96g, namespace: edge, uid: cdac8436-762a-4b92-9533-fb78c41ff9b6, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: telemetry, pod-template-hash: cc9226j96g}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: telemetry, uid: 46f8c448-ec01-40ef-ac18-6ff463e731de, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: telemetry, pod-template-hash: cc9226j96g}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: telemetry-cc9226j96g-n2pkq, namespace: edge, uid: 3afd4878-2a79-4106-adf6-d030d3eba184, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: telemetry, pod-template-hash: cc9226j96g}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: telemetry-cc9226j96g, uid: cdac8436-762a-4b92-9533-fb78c41ff9b6, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/edge/telemetry:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/edge/telemetry:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.175}
---
apiVersion: v1
kind: Service
metadata: {name: telemetry, namespace: edge, uid: 4d57a5e8-f940-4cc2-a82a-22fe21503d37, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.143, selector: {app.kubernetes.io/name: telemetry}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: telemetry-5mwmg, namespace: edge, uid: 9a37b769-536e-4bb9-b7ae-6686c27658ea, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: telemetry}, ownerReferences: [{apiVersion: v1, kind: Service, name: telemetry,
        uid: 4d57a5e8-f940-4cc2-a82a-22fe21503d37, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.175], conditions: {ready: true}, targetRef: {kind: Pod, name: telemetry-cc9226j96g-n2pkq, namespace: edge}}]
ports: [{name: main, port: 8080}]
