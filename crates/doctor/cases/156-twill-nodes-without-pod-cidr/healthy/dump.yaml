apiVersion: v1
kind: Node
metadata: {name: cp-1, uid: 73d39621-740a-4076-9f34-c9bd330a8180, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: cp-1, kubernetes.io/os: linux}}
spec: {podCIDR: 10.244.0.0/24, podCIDRs: [10.244.0.0/24]}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {podCIDR: 10.244.1.0/24, podCIDRs: [10.244.1.0/24]}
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
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2, updatedNumberScheduled: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: twill-agent-jqj8n, namespace: kube-system, uid: 7bd574f3-14bb-42c5-b203-c2d4bd883f48, creationTimestamp: '2026-12-30T14:08:30Z', labels: {app: twill-agent,
      controller-revision-hash: 47tldlrn4p, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: twill-agent, uid: f169be91-ccb0-4ff0-96e5-3caf52668500,
        controller: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/twill/agent:0.24.1', args: [--subnets-from=kubernetes, --masquerade], volumeMounts: [{name: cfg,
            mountPath: /etc/twill}]}], hostNetwork: true, tolerations: [{operator: Exists}], volumes: [{name: cfg, configMap: {name: twill}}], initContainers: [
      {name: place-cni, image: 'registry.example.com/twill/cni:1.4.0'}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
            {matchFields: [{key: metadata.name, operator: In, values: [cp-1]}]}]}}}, nodeName: cp-1}
status: {phase: Running, startTime: '2026-12-30T14:08:30Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:42Z'}], containerStatuses: [
      {name: agent, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:34Z'}}}], initContainerStatuses: [{name: place-cni, ready: true,
        restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:08:31Z', finishedAt: '2026-12-30T14:08:33Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: twill-agent-88vmd, namespace: kube-system, uid: f5d98b4d-4bd1-4c2c-9a12-ae8f74dfb281, creationTimestamp: '2026-12-30T14:08:30Z', labels: {app: twill-agent,
      controller-revision-hash: 47tldlrn4p, pod-template-generation: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: twill-agent, uid: f169be91-ccb0-4ff0-96e5-3caf52668500,
        controller: true}]}
spec: {containers: [{name: agent, image: 'registry.example.com/twill/agent:0.24.1', args: [--subnets-from=kubernetes, --masquerade], volumeMounts: [{name: cfg,
            mountPath: /etc/twill}]}], hostNetwork: true, tolerations: [{operator: Exists}], volumes: [{name: cfg, configMap: {name: twill}}], initContainers: [
      {name: place-cni, image: 'registry.example.com/twill/cni:1.4.0'}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
            {matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}]}}}, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:08:30Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T14:08:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:42Z'}], containerStatuses: [
      {name: agent, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:34Z'}}}], initContainerStatuses: [{name: place-cni, ready: true,
        restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:08:31Z', finishedAt: '2026-12-30T14:08:33Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: dec24a37-78b9-489b-8245-ba4c0b6b7931, creationTimestamp: '2026-12-30T13:40:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: coredns}}, template: {
      metadata: {labels: {app: coredns}}, spec: {containers: [{name: coredns, image: 'registry.example.com/k8s/coredns:1.12.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-12-30T14:08:55Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:55Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: coredns-qmncssz795, namespace: kube-system, uid: 628e924f-6299-47ea-b32b-91783a98dab0, creationTimestamp: '2026-12-30T13:40:07Z', labels: {app: coredns,
      pod-template-hash: qmncssz795}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: coredns,
        uid: dec24a37-78b9-489b-8245-ba4c0b6b7931, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: coredns, pod-template-hash: qmncssz795}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: coredns-qmncssz795-m76x4, namespace: kube-system, uid: 5c65cade-ffa9-474a-b113-15aff611ed21, creationTimestamp: '2026-12-30T13:40:07Z', labels: {
      app: coredns, pod-template-hash: qmncssz795}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: coredns-qmncssz795, uid: 628e924f-6299-47ea-b32b-91783a98dab0,
        controller: true}]}
spec: {containers: [{name: coredns, image: 'registry.example.com/k8s/coredns:1.12.0'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:40:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:40:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:40:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:55Z'}], containerStatuses: [
      {name: coredns, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:50Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: twill-agent-jqj8n, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  I1230 14:08:34.310 agent.go:74] using interface eth0 (192.0.2.10)
  I1230 14:08:35.318 nodes.go:52] node cache is synced
  I1230 14:08:35.320 agent.go:140] joined the overlay with 10.244.0.0/24
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: twill-agent-88vmd, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  I1230 14:08:34.310 agent.go:74] using interface eth0 (192.0.2.11)
  I1230 14:08:35.318 nodes.go:52] node cache is synced
  I1230 14:08:35.320 agent.go:140] joined the overlay with 10.244.1.0/24
