apiVersion: v1
kind: Namespace
metadata: {name: kube-system, creationTimestamp: '2026-12-30T13:31:20Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: control-1, creationTimestamp: '2026-12-30T13:31:20Z', labels: {kubernetes.io/hostname: control-1, node-role.kubernetes.io/etcd: 'true',
    node-role.kubernetes.io/control-plane: 'true'}}
spec: {taints: [{key: node-role.kubernetes.io/etcd, effect: NoExecute}, {key: node-role.kubernetes.io/control-plane,
      effect: NoSchedule}]}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-12-30T14:09:00Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: skeinnet-operator, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z', generation: 2,
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: skeinnet, meta.helm.sh/release-namespace: kube-system}}
spec: {replicas: 1, selector: {matchLabels: {app: skeinnet-operator}}, template: {metadata: {labels: {app: skeinnet-operator}},
    spec: {hostNetwork: true, priorityClassName: system-cluster-critical, tolerations: [{key: node-role.kubernetes.io/control-plane,
          operator: Exists}, {key: node.kubernetes.io/not-ready, operator: Exists}, {key: node-role.kubernetes.io/etcd,
          operator: Exists}, {key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists}], containers: [
        {name: operator, image: 'registry.example.com/skeinnet/operator:1.14.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: skeinnet-operator-c6c7877dc5, namespace: kube-system, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    app: skeinnet-operator, pod-template-hash: c6c7877dc5}, annotations: {deployment.kubernetes.io/revision: '2'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: skeinnet-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: skeinnet-operator, pod-template-hash: c6c7877dc5}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: skeinnet-operator-c6c7877dc5-8pgr6, namespace: kube-system, creationTimestamp: '2026-12-30T14:08:20Z',
  labels: {app: skeinnet-operator, pod-template-hash: c6c7877dc5}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: skeinnet-operator-c6c7877dc5, controller: true}]}
spec: {nodeName: control-1, hostNetwork: true, priorityClassName: system-cluster-critical, tolerations: [{key: node-role.kubernetes.io/control-plane,
      operator: Exists}, {key: node.kubernetes.io/not-ready, operator: Exists}, {key: node-role.kubernetes.io/etcd,
      operator: Exists}, {key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists}], containers: [
    {name: operator, image: 'registry.example.com/skeinnet/operator:1.14.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:20Z'}], containerStatuses: [
    {name: operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: skeinnet-agent, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: skeinnet, meta.helm.sh/release-namespace: kube-system}}
spec: {selector: {matchLabels: {app: skeinnet-agent}}, template: {metadata: {labels: {app: skeinnet-agent}}, spec: {
      hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/skeinnet/agent:1.14.0',
          readinessProbe: {httpGet: {host: 127.0.0.1, path: /healthz, port: 9610}}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0,
  numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: skeinnet-agent-s6qst, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z', labels: {app: skeinnet-agent},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: skeinnet-agent, controller: true}]}
spec: {nodeName: control-1, hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/skeinnet/agent:1.14.0',
      readinessProbe: {httpGet: {host: 127.0.0.1, path: /healthz, port: 9610}}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:50Z'}], containerStatuses: [
    {name: agent, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:32:10Z'}}}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: meshnodes.skeinnet.example.com, creationTimestamp: '2026-12-30T14:08:20Z'}
spec: {group: skeinnet.example.com, scope: Namespaced, names: {kind: MeshNode, plural: meshnodes}, versions: [{name: v1,
      served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: addresspools.skeinnet.example.com, creationTimestamp: '2026-12-30T14:08:20Z'}
spec: {group: skeinnet.example.com, scope: Namespaced, names: {kind: AddressPool, plural: addresspools}, versions: [
    {name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
