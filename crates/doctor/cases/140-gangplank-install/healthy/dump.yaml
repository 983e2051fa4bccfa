apiVersion: v1
kind: Namespace
metadata: {name: gangplank-system, uid: efedec44-ccd9-4b1a-a012-df85eea5c8e8, creationTimestamp: '2026-12-30T13:31:04Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 2beeca91-986d-4525-9dcd-92332a513868, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: gangplank-policy, namespace: gangplank-system, uid: 1266e98f-fadd-4b29-8dd8-e4920d6814ae, creationTimestamp: '2026-12-30T13:31:04Z'}
data: {policy.yaml: 'groups: []'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gangplank-admission, namespace: gangplank-system, uid: 49a2669c-60a3-4ba4-b7d5-fee4f3fc0259, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 2}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-admission}}, template: {metadata: {labels: {app: gangplank-admission}},
    spec: {containers: [{name: admission, image: 'registry.example.com/gangplank/admission:1.4.0', imagePullPolicy: Always,
          args: ['--listen=:8443', --policy-file=/etc/gangplank/policy.yaml, -v=3], volumeMounts: [{name: policy,
              mountPath: /etc/gangplank}]}], volumes: [{name: policy, configMap: {name: gangplank-policy}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:06:12Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:06:12Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: gangplank-admission-8t7sqqsnlt, namespace: gangplank-system, uid: a7d9e18d-cade-40cf-a012-fdcf8da9c1cb,
  creationTimestamp: '2026-12-30T14:06:12Z', labels: {app: gangplank-admission, pod-template-hash: 8t7sqqsnlt},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gangplank-admission, uid: 49a2669c-60a3-4ba4-b7d5-fee4f3fc0259,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-admission, pod-template-hash: 8t7sqqsnlt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: gangplank-admission-8t7sqqsnlt-25nf9, namespace: gangplank-system, uid: 620932da-5fef-4044-a581-21ac4e17f732,
  creationTimestamp: '2026-12-30T14:06:12Z', labels: {app: gangplank-admission, pod-template-hash: 8t7sqqsnlt},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gangplank-admission-8t7sqqsnlt, uid: a7d9e18d-cade-40cf-a012-fdcf8da9c1cb,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: admission, image: 'registry.example.com/gangplank/admission:1.4.0',
      imagePullPolicy: Always, args: ['--listen=:8443', --policy-file=/etc/gangplank/policy.yaml, -v=3], volumeMounts: [
        {name: policy, mountPath: /etc/gangplank}]}], volumes: [{name: policy, configMap: {name: gangplank-policy}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:12Z'}], containerStatuses: [
    {name: admission, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:12Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: gangplank-admission, namespace: gangplank-system, uid: fcc7a464-94a3-4a4c-bb83-0450cd369752, creationTimestamp: '2026-12-30T13:31:04Z'}
spec: {selector: {app: gangplank-admission}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: gangplank-admission-f9g62, namespace: gangplank-system, uid: 8e4c2804-64d1-4e62-8e88-1e021eec3347, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {kubernetes.io/service-name: gangplank-admission}}
addressType: IPv4
ports: [{port: 8443}]
endpoints: [{addresses: [10.244.1.37], conditions: {ready: true}, targetRef: {kind: Pod, name: gangplank-admission-8t7sqqsnlt-25nf9,
      namespace: gangplank-system}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gangplank-scheduler, namespace: gangplank-system, uid: 3ccbc1bb-4df0-47bc-87f1-2384a9a1778d, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-scheduler}}, template: {metadata: {labels: {app: gangplank-scheduler}},
    spec: {containers: [{name: scheduler, image: 'registry.example.com/gangplank/scheduler:latest'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: gangplank-scheduler-xq4bbb7b84, namespace: gangplank-system, uid: f9d05da2-ca13-4b5a-b093-3dd3230d552e,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: gangplank-scheduler, pod-template-hash: xq4bbb7b84},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gangplank-scheduler, uid: 3ccbc1bb-4df0-47bc-87f1-2384a9a1778d,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-scheduler, pod-template-hash: xq4bbb7b84}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: gangplank-scheduler-xq4bbb7b84-gh6pg, namespace: gangplank-system, uid: 7be8cb89-b86f-4660-ba7b-33e350a04632,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: gangplank-scheduler, pod-template-hash: xq4bbb7b84},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gangplank-scheduler-xq4bbb7b84, uid: f9d05da2-ca13-4b5a-b093-3dd3230d552e,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: scheduler, image: 'registry.example.com/gangplank/scheduler:latest'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: scheduler, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
