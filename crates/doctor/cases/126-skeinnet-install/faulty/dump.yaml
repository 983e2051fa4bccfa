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
      effect: NoSchedule}, {key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule, value: 'true'},
    {key: node.kubernetes.io/not-ready, effect: NoSchedule}]}
status: {conditions: [{type: Ready, status: 'False', reason: KubeletNotReady, message: 'container runtime network not
        ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin
        not initialized', lastTransitionTime: '2026-12-30T13:31:20Z', lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: skeinnet-operator, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z', generation: 1,
  labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: skeinnet, meta.helm.sh/release-namespace: kube-system}}
spec: {replicas: 1, selector: {matchLabels: {app: skeinnet-operator}}, template: {metadata: {labels: {app: skeinnet-operator}},
    spec: {hostNetwork: true, priorityClassName: system-cluster-critical, tolerations: [{key: node-role.kubernetes.io/control-plane,
          operator: Exists}, {key: node.kubernetes.io/not-ready, operator: Exists}], containers: [{name: operator,
          image: 'registry.example.com/skeinnet/operator:1.14.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available,
      status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-12-30T13:32:10Z'}, {type: Progressing,
      status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "skeinnet-operator-dbf788b494"
        has timed out progressing., lastTransitionTime: '2026-12-30T13:42:11Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: skeinnet-operator-dbf788b494, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    app: skeinnet-operator, pod-template-hash: dbf788b494}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: skeinnet-operator, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: skeinnet-operator, pod-template-hash: dbf788b494}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: skeinnet-operator-dbf788b494-4flhx, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z',
  labels: {app: skeinnet-operator, pod-template-hash: dbf788b494}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: skeinnet-operator-dbf788b494, controller: true}]}
spec: {hostNetwork: true, priorityClassName: system-cluster-critical, tolerations: [{key: node-role.kubernetes.io/control-plane,
      operator: Exists}, {key: node.kubernetes.io/not-ready, operator: Exists}], containers: [{name: operator,
      image: 'registry.example.com/skeinnet/operator:1.14.0'}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes
        are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/etcd: }. preemption: 0/1 nodes
        are available: 1 Preemption is not helpful for scheduling.', lastTransitionTime: '2026-12-30T13:32:10Z'}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: skeinnet-agent, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: skeinnet, meta.helm.sh/release-namespace: kube-system}}
spec: {selector: {matchLabels: {app: skeinnet-agent}}, template: {metadata: {labels: {app: skeinnet-agent}}, spec: {
      hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/skeinnet/agent:1.14.0',
          readinessProbe: {httpGet: {host: 127.0.0.1, path: /healthz, port: 9610}}}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0,
  numberReady: 0, numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: skeinnet-agent-s6qst, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z', labels: {app: skeinnet-agent},
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: skeinnet-agent, controller: true}]}
spec: {nodeName: control-1, hostNetwork: true, tolerations: [{operator: Exists}], containers: [{name: agent, image: 'registry.example.com/skeinnet/agent:1.14.0',
      readinessProbe: {httpGet: {host: 127.0.0.1, path: /healthz, port: 9610}}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [agent]', lastTransitionTime: '2026-12-30T13:32:10Z'}], containerStatuses: [{
      name: agent, ready: false, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:32:10Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: skeinnet-operator-dbf788b494-4flhx.1885f8cbade5ed3e, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: skeinnet-operator-dbf788b494-4flhx}
type: Warning
reason: FailedScheduling
message: '0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/etcd: }. preemption:
  0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
count: 11
firstTimestamp: '2026-12-30T13:32:10Z'
lastTimestamp: '2026-12-30T14:19:05Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: skeinnet-agent-s6qst.1885f619c1533491, namespace: kube-system, creationTimestamp: '2026-12-30T13:32:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, namespace: kube-system, name: skeinnet-agent-s6qst}
type: Warning
reason: Unhealthy
message: 'Readiness probe failed: Get "http://127.0.0.1:9610/healthz": dial tcp 127.0.0.1:9610: connect: connection
  refused'
count: 282
firstTimestamp: '2026-12-30T13:32:10Z'
lastTimestamp: '2026-12-30T14:19:05Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: skeinnet-agent-s6qst, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  time=2026-12-30T14:19:31Z level=info msg="resource types are not there yet; the operator installs them" missing="meshnodes.skeinnet.example.com addresspools.skeinnet.example.com"
  time=2026-12-30T14:19:41Z level=info msg="resource types are not there yet; the operator installs them" missing="meshnodes.skeinnet.example.com addresspools.skeinnet.example.com"
  time=2026-12-30T14:19:51Z level=info msg="resource types are not there yet; the operator installs them" missing="meshnodes.skeinnet.example.com addresspools.skeinnet.example.com"
