apiVersion: v1
kind: Node
metadata: {name: cp-1, uid: 73d39621-740a-4076-9f34-c9bd330a8180, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: cp-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 81b6c92c-4290-4bf3-96de-915d417dde8f, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Pod
metadata: {name: kube-controller-manager-cp-1, namespace: kube-system, uid: 84889c3e-9195-452e-b52e-d82a5a35a9d1, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      component: kube-controller-manager, tier: control-plane}, ownerReferences: [{apiVersion: v1, kind: Node, name: cp-1, uid: 73d39621-740a-4076-9f34-c9bd330a8180,
        controller: true}], annotations: {kubernetes.io/config.source: file}}
spec: {containers: [{name: kube-controller-manager, image: 'registry.example.com/k8s/kube-controller-manager:v1.33.2', command: [kube-controller-manager, --kubeconfig=/etc/kubernetes/controller-manager.conf,
          --leader-elect=true, '--controllers=*,bootstrapsigner,tokencleaner', --use-service-account-credentials=true]}], hostNetwork: true, nodeName: cp-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: kube-controller-manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: twill, namespace: kube-system, uid: 6d51bc6f-9e5d-4e0d-a70d-e83f2f82b6ba, creationTimestamp: '2026-12-30T13:39:27Z'}
data: {overlay.json: '{"network": "10.244.0.0/16", "backend": "vxlan"}'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: twill-agent, namespace: kube-system, uid: f169be91-ccb0-4ff0-96e5-3caf52668500, creationTimestamp: '2026-12-30T13:39:27Z', generation: 1}
spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}, selector: {matchLabels: {app: twill-agent}}, template: {metadata: {
        labels: {app: twill-agent}}, spec: {containers: [{name: agent, image: 'registry.example.com/twill/agent:0.24.1', args: [--subnets-from=kubernetes,
              --masquerade], volumeMounts: [{name: cfg, mountPath: /etc/twill}]}], hostNetwork: true, tolerations: [{operator: Exists}], volumes: [{name: cfg,
            configMap: {name: twill}}], initContainers: [{name: place-cni, image: 'registry.example.com/twill/cni:1.4.0'}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberMisscheduled: 0, numberReady: 0, numberAvailable: 0, updatedNumberScheduled: 2,
    numberUnavailable: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: twill-agent-qcbl9, namespace: kube-system, uid: c4712eb1-1062-41f6-b414-3991229e5154, creationTimestamp: '2026-12-30T13:39:27Z', labels: {app: twill-agent,
      controller-revision-hash: 47tldlrn4p, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: twill-agent, uid: f169be91-ccb0-4ff0-96e5-3caf52668500,
        controller: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/twill/agent:0.24.1', args: [--subnets-from=kubernetes, --masquerade], volumeMounts: [{name: cfg,
            mountPath: /etc/twill}]}], hostNetwork: true, tolerations: [{operator: Exists}], volumes: [{name: cfg, configMap: {name: twill}}], initContainers: [
      {name: place-cni, image: 'registry.example.com/twill/cni:1.4.0'}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
            {matchFields: [{key: metadata.name, operator: In, values: [cp-1]}]}]}}}, nodeName: cp-1}
status: {phase: Running, startTime: '2026-12-30T13:39:27Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:39:27Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:39:27Z'}, {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with
          unready status: [agent]', lastTransitionTime: '2026-12-30T13:39:27Z'}], containerStatuses: [{name: agent, ready: false, restartCount: 12, state: {
          waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=agent pod=twill-agent-qcbl9_kube-system(c4712eb1-1062-41f6-b414-3991229e5154)}},
        lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:21Z', finishedAt: '2026-12-30T14:17:23Z'}}}], initContainerStatuses: [
      {name: place-cni, ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:39:28Z', finishedAt: '2026-12-30T13:39:30Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: twill-agent-7789s, namespace: kube-system, uid: 0d846929-7b19-4da9-a343-894efb340c1f, creationTimestamp: '2026-12-30T13:39:27Z', labels: {app: twill-agent,
      controller-revision-hash: 47tldlrn4p, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: twill-agent, uid: f169be91-ccb0-4ff0-96e5-3caf52668500,
        controller: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/twill/agent:0.24.1', args: [--subnets-from=kubernetes, --masquerade], volumeMounts: [{name: cfg,
            mountPath: /etc/twill}]}], hostNetwork: true, tolerations: [{operator: Exists}], volumes: [{name: cfg, configMap: {name: twill}}], initContainers: [
      {name: place-cni, image: 'registry.example.com/twill/cni:1.4.0'}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
            {matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}]}}}, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:39:27Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:39:27Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:39:27Z'}, {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with
          unready status: [agent]', lastTransitionTime: '2026-12-30T13:39:27Z'}], containerStatuses: [{name: agent, ready: false, restartCount: 12, state: {
          waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=agent pod=twill-agent-7789s_kube-system(0d846929-7b19-4da9-a343-894efb340c1f)}},
        lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:21Z', finishedAt: '2026-12-30T14:17:23Z'}}}], initContainerStatuses: [
      {name: place-cni, ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:39:28Z', finishedAt: '2026-12-30T13:39:30Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: dec24a37-78b9-489b-8245-ba4c0b6b7931, creationTimestamp: '2026-12-30T13:40:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: coredns}}, template: {
      metadata: {labels: {app: coredns}}, spec: {containers: [{name: coredns, image: 'registry.example.com/k8s/coredns:1.12.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable,
        lastTransitionTime: '2026-12-30T13:40:19Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "coredns-qmncssz795"
          has timed out progressing., lastTransitionTime: '2026-12-30T13:50:08Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-qmncssz795, namespace: kube-system, uid: 628e924f-6299-47ea-b32b-91783a98dab0, creationTimestamp: '2026-12-30T13:40:07Z', labels: {app: coredns,
      pod-template-hash: qmncssz795}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns,
        uid: dec24a37-78b9-489b-8245-ba4c0b6b7931, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: coredns, pod-template-hash: qmncssz795}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-qmncssz795-m76x4, namespace: kube-system, uid: 5c65cade-ffa9-474a-b113-15aff611ed21, creationTimestamp: '2026-12-30T13:40:07Z', labels: {
      app: coredns, pod-template-hash: qmncssz795}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-qmncssz795, uid: 628e924f-6299-47ea-b32b-91783a98dab0,
        controller: true}]}
spec: {containers: [{name: coredns, image: 'registry.example.com/k8s/coredns:1.12.0'}], nodeName: node-1}
status: {phase: Pending, startTime: '2026-12-30T13:40:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:40:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:40:07Z'}, {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with
          unready status: [coredns]', lastTransitionTime: '2026-12-30T13:40:07Z'}], containerStatuses: [{name: coredns, ready: false, restartCount: 0, state: {
          waiting: {reason: ContainerCreating}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: twill-agent-qcbl9, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: true
text: |
  I1230 14:17:21.310 agent.go:74] using interface eth0 (192.0.2.10)
  I1230 14:17:22.318 nodes.go:52] node cache is synced
  E1230 14:17:22.320 agent.go:131] cannot join the overlay: no pod address range is set for node "cp-1"
---
apiVersion: v1
kind: Event
metadata: {name: twill-agent-qcbl9.1885d810156dc609, namespace: kube-system, creationTimestamp: '2026-12-30T13:39:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: twill-agent-qcbl9, namespace: kube-system, uid: c4712eb1-1062-41f6-b414-3991229e5154}
type: Warning
reason: BackOff
message: Back-off restarting failed container agent in pod twill-agent-qcbl9_kube-system(c4712eb1-1062-41f6-b414-3991229e5154)
count: 176
firstTimestamp: '2026-12-30T13:39:36Z'
lastTimestamp: '2026-12-30T14:19:02Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: twill-agent-7789s, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: true
text: |
  I1230 14:17:21.310 agent.go:74] using interface eth0 (192.0.2.11)
  I1230 14:17:22.318 nodes.go:52] node cache is synced
  E1230 14:17:22.320 agent.go:131] cannot join the overlay: no pod address range is set for node "node-1"
---
apiVersion: v1
kind: Event
metadata: {name: twill-agent-7789s.188556e32e4b5e2c, namespace: kube-system, creationTimestamp: '2026-12-30T13:39:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: twill-agent-7789s, namespace: kube-system, uid: 0d846929-7b19-4da9-a343-894efb340c1f}
type: Warning
reason: BackOff
message: Back-off restarting failed container agent in pod twill-agent-7789s_kube-system(0d846929-7b19-4da9-a343-894efb340c1f)
count: 176
firstTimestamp: '2026-12-30T13:39:36Z'
lastTimestamp: '2026-12-30T14:19:02Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: coredns-qmncssz795-m76x4.188514a28eece5d0, namespace: kube-system, creationTimestamp: '2026-12-30T13:42:07Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: coredns-qmncssz795-m76x4, namespace: kube-system, uid: 5c65cade-ffa9-474a-b113-15aff611ed21}
type: Warning
reason: FailedCreatePodSandBox
message: '(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb": plugin type="twill" failed (add): open /run/twill/lease.env: no such file or directory'
count: 171
firstTimestamp: '2026-12-30T13:42:07Z'
lastTimestamp: '2026-12-30T14:19:48Z'
source: {component: kubelet}
