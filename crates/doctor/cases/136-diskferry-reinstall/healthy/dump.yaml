apiVersion: v1
kind: Namespace
metadata: {name: virt-platform, uid: c24327e0-e3ac-4142-b942-b80e0344f5e1, creationTimestamp: '2026-12-30T13:31:04Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: virt-trial, uid: 18ce3077-86fa-4138-a94b-c33dc15fdc9c, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 2beeca91-986d-4525-9dcd-92332a513868, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: diskferry.example.com/v1
kind: DiskFerry
metadata: {name: diskferry, uid: cbb6f407-f8b5-4f6a-aaab-64f9e9faddbe, creationTimestamp: '2026-12-30T13:31:04Z', generation: 1}
spec: {namespace: virt-platform}
status: {phase: Deployed, conditions: [{type: Available, status: 'True', reason: DeployCompleted, lastTransitionTime: '2026-12-30T14:06:12Z'},
    {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:06:12Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: diskferry-operator, namespace: virt-platform, uid: 6f00821d-5ae0-417b-9842-1ff55e0a5f77, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: diskferry-operator}}, template: {metadata: {labels: {app: diskferry-operator}},
    spec: {containers: [{name: operator, image: 'registry.example.com/diskferry/operator:1.10.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: diskferry-operator-l5bmj7q7rk, namespace: virt-platform, uid: ba319229-1e25-4231-88dd-9e4110f9bdb4,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: diskferry-operator, pod-template-hash: l5bmj7q7rk},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: diskferry-operator, uid: 6f00821d-5ae0-417b-9842-1ff55e0a5f77,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: diskferry-operator, pod-template-hash: l5bmj7q7rk}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: diskferry-operator-l5bmj7q7rk-nlhhq, namespace: virt-platform, uid: 8a082913-bb2a-48ad-be1c-7f03b5f1e3d0,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: diskferry-operator, pod-template-hash: l5bmj7q7rk},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: diskferry-operator-l5bmj7q7rk, uid: ba319229-1e25-4231-88dd-9e4110f9bdb4,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: operator, image: 'registry.example.com/diskferry/operator:1.10.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: diskferry-api, namespace: virt-platform, uid: 50ecde14-c214-4f94-946b-7dce8fc06b3a, creationTimestamp: '2026-12-30T13:31:04Z',
  ownerReferences: [{apiVersion: diskferry.example.com/v1, kind: DiskFerry, name: diskferry, uid: cbb6f407-f8b5-4f6a-aaab-64f9e9faddbe,
      controller: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: diskferry-api}}, template: {metadata: {labels: {app: diskferry-api}},
    spec: {containers: [{name: api, image: 'registry.example.com/diskferry/api:1.10.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: diskferry-api-zbwscdrsvc, namespace: virt-platform, uid: df2f5809-7196-453a-9613-ccd3ee341cdf, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {app: diskferry-api, pod-template-hash: zbwscdrsvc}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: diskferry-api, uid: 50ecde14-c214-4f94-946b-7dce8fc06b3a, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: diskferry-api, pod-template-hash: zbwscdrsvc}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: diskferry-api-zbwscdrsvc-42tm9, namespace: virt-platform, uid: 5036ffa5-4cd4-4b92-af22-7062a9ee4b80,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: diskferry-api, pod-template-hash: zbwscdrsvc}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: diskferry-api-zbwscdrsvc, uid: df2f5809-7196-453a-9613-ccd3ee341cdf,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: api, image: 'registry.example.com/diskferry/api:1.10.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: api, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: diskferry-api, namespace: virt-platform, uid: 0e98fb53-21e7-4469-b7f5-eeb864658f01, creationTimestamp: '2026-12-30T13:31:04Z'}
spec: {selector: {app: diskferry-api}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: diskferry-api-g26lr, namespace: virt-platform, uid: e815bf14-d1cd-4a6b-8a1a-3373a405ad7b, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {kubernetes.io/service-name: diskferry-api}}
addressType: IPv4
ports: [{port: 8443}]
endpoints: [{addresses: [10.244.1.37], conditions: {ready: true}, targetRef: {kind: Pod, name: diskferry-api-zbwscdrsvc-42tm9,
      namespace: virt-platform}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: diskferry-import-check, uid: 8ed0c8b6-b3ef-4247-b29f-972f393e9135, creationTimestamp: '2026-12-30T14:06:12Z'}
webhooks: [{name: imports.diskferry.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [v1],
    clientConfig: {caBundle: LS0tLS1CRUdJTg==, service: {name: diskferry-api, namespace: virt-platform, path: /imports,
        port: 443}}, rules: [{apiGroups: [diskferry.example.com], apiVersions: [v1], operations: [CREATE, UPDATE],
        resources: [diskimports]}]}]
