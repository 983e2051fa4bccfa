apiVersion: v1
kind: Namespace
metadata: {name: skybridge-system, uid: d6a8d4c3-e96a-4113-be34-d5bf8c0cd18b, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: skybridge-system}}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: billing, uid: ea8afd6a-c42e-41ff-b677-9a455ed98076, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: billing}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: work-1, uid: 38385c41-bb7a-445c-8283-e4001e59f99e, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-1, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: work-2, uid: 1e15b766-3abf-4936-82c1-bd1b303d544a, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-2, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: bridgecontexts.skybridge.example.com, uid: f8593627-2f09-49da-974a-051786d2ebd8, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: skybridge.example.com, scope: Namespaced, names: {kind: BridgeContext, plural: bridgecontexts}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: cloudbuckets.skybridge.example.com, uid: f22bf816-fe77-4565-9562-1c11c829b918, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: skybridge.example.com, scope: Namespaced, names: {kind: CloudBucket, plural: cloudbuckets}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: cloudtopics.skybridge.example.com, uid: 10f4ce3b-e6d1-4205-91ab-a4d19c1f840c, creationTimestamp: '2026-11-09T08:31:17Z'}
spec: {group: skybridge.example.com, scope: Namespaced, names: {kind: CloudTopic, plural: cloudtopics}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: skybridge-operator, namespace: skybridge-system, uid: 6b519e17-9b63-44c5-9032-82b67d1223cc, creationTimestamp: '2026-11-09T08:31:17Z', generation: 1}
spec: {replicas: 1, serviceName: skybridge-operator, selector: {matchLabels: {app: skybridge-operator}}, template: {metadata: {labels: {app: skybridge-operator}}, spec: {containers: [{name: operator,
          image: 'registry.example.com/skybridge/operator:1.19.0'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: skybridge-operator-bkkxtq7jcn, updateRevision: skybridge-operator-bkkxtq7jcn}
---
apiVersion: v1
kind: Pod
metadata: {name: skybridge-operator-0, namespace: skybridge-system, uid: d376a76b-b8d4-4867-9c81-ca70105d797f, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: skybridge-operator, controller-revision-hash: skybridge-operator-bkkxtq7jcn},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: skybridge-operator, uid: 6b519e17-9b63-44c5-9032-82b67d1223cc, controller: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/skybridge/operator:1.19.0'}], nodeName: work-1}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: operator,
      image: 'registry.example.com/skybridge/operator:1.19.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.216}
---
apiVersion: skybridge.example.com/v1
kind: BridgeContext
metadata: {name: context, namespace: billing, uid: 49dfde1b-0267-4a81-969e-10a9273af662, creationTimestamp: '2026-11-09T08:31:17Z', finalizers: [skybridge.example.com/context]}
spec: {identity: billing@iam.example.com}
status: {healthy: true}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: skybridge-agent-billing, namespace: skybridge-system, uid: 3e73bc4c-555e-47d9-a1dd-982358483a0c, creationTimestamp: '2026-11-09T08:31:17Z', generation: 1, labels: {skybridge.example.com/for-namespace: billing}}
spec: {replicas: 1, serviceName: skybridge-agent-billing, selector: {matchLabels: {app: skybridge-agent-billing}}, template: {metadata: {labels: {app: skybridge-agent-billing}}, spec: {containers: [
        {name: agent, image: 'registry.example.com/skybridge/agent:1.19.0', args: [--only-namespace=billing]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: skybridge-agent-billing-pmgmcgzwmm, updateRevision: skybridge-agent-billing-pmgmcgzwmm}
---
apiVersion: v1
kind: Pod
metadata: {name: skybridge-agent-billing-0, namespace: skybridge-system, uid: a7b06e66-ce4c-45b1-b08e-e05d7eface77, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: skybridge-agent-billing, controller-revision-hash: skybridge-agent-billing-pmgmcgzwmm},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: skybridge-agent-billing, uid: 3e73bc4c-555e-47d9-a1dd-982358483a0c, controller: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/skybridge/agent:1.19.0', args: [--only-namespace=billing]}], nodeName: work-2}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: agent,
      image: 'registry.example.com/skybridge/agent:1.19.0', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.44}
---
apiVersion: skybridge.example.com/v1
kind: CloudBucket
metadata: {name: invoices, namespace: billing, uid: fad62416-5ea1-484b-a471-56115f72d5c4, creationTimestamp: '2026-11-09T08:31:17Z', finalizers: [skybridge.example.com/release], generation: 1}
spec: {region: north-1}
status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', reason: InSync, message: matches the cloud resource, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: skybridge-operator-0, namespace: skybridge-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "operator"
previous: false
text: |
  2026-12-30T13:26:46Z INFO context is being deleted {"namespace": "trials"}
  2026-12-30T13:26:47Z INFO removed agent {"statefulset": "skybridge-agent-trials"}
  2026-12-30T13:26:47Z INFO context finalized {"namespace": "trials"}
  2026-12-30T14:11:03Z INFO context reconciled {"namespace": "billing"}
---
apiVersion: v1
kind: Namespace
metadata: {name: portal, uid: feeac6af-5242-465b-a98c-d85f3102b7da, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: portal}}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: front, namespace: portal, uid: 31f0c8f3-4b01-48f6-9241-39ffc3d6bbd2, creationTimestamp: '2026-11-09T08:31:17Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: front}}, template: {metadata: {
      labels: {app: front}}, spec: {containers: [{name: web, image: 'registry.example.com/portal/front:2.3.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "front-dx2pd4kj8w" has successfully
        progressed., lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: front-dx2pd4kj8w, namespace: portal, uid: c5fb882b-a7f8-4cee-bd51-ce102a17b4ca, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: front, pod-template-hash: dx2pd4kj8w}, annotations: {
    deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: front, uid: 31f0c8f3-4b01-48f6-9241-39ffc3d6bbd2, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: front, pod-template-hash: dx2pd4kj8w}}, template: {metadata: {labels: {app: front, pod-template-hash: dx2pd4kj8w}}, spec: {containers: [{name: web,
          image: 'registry.example.com/portal/front:2.3.1'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: front-dx2pd4kj8w-kdgbg, namespace: portal, uid: 04f2c3e0-7879-40e3-8153-b41900466c97, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: front, pod-template-hash: dx2pd4kj8w}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: front-dx2pd4kj8w, uid: c5fb882b-a7f8-4cee-bd51-ce102a17b4ca, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/portal/front:2.3.1'}], nodeName: work-2}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: web,
      image: 'registry.example.com/portal/front:2.3.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.94}
