apiVersion: v1
kind: Namespace
metadata: {name: reefblock, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-2}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-3, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-3}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reefblock-provisioner, namespace: reefblock, creationTimestamp: '2026-10-19T07:44:05Z', generation: 2}
spec: {replicas: 3, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: reefblock-provisioner}},
    template: {metadata: {labels: {app: reefblock-provisioner}}, spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
              {labelSelector: {matchLabels: {app: reefblock-provisioner}}, topologyKey: kubernetes.io/hostname}]}}, containers: [{name: plugin,
            image: 'registry.example.com/reefblock/csi:v2.6.0'}]}}}
status: {observedGeneration: 2, replicas: 4, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded,
        message: "ReplicaSet \"reefblock-provisioner-fhtdqplxsd\" has timed out progressing.", lastTransitionTime: '2026-12-30T13:32:15Z'}],
    unavailableReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: reefblock-provisioner-xssvqc2z9r, namespace: reefblock, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: reefblock-provisioner,
      pod-template-hash: xssvqc2z9r}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: reefblock-provisioner, controller: true}]}
spec: {replicas: 3, selector: {matchLabels: {app: reefblock-provisioner, pod-template-hash: xssvqc2z9r}}}
status: {replicas: 3, readyReplicas: 3, availableReplicas: 3}
---
apiVersion: v1
kind: Pod
metadata: {name: reefblock-provisioner-xssvqc2z9r-c9cdn, namespace: reefblock, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: reefblock-provisioner,
      pod-template-hash: xssvqc2z9r}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: reefblock-provisioner-xssvqc2z9r,
        controller: true}]}
spec: {nodeName: node-1, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: reefblock-provisioner}},
            topologyKey: kubernetes.io/hostname}]}}, containers: [{name: plugin, image: 'registry.example.com/reefblock/csi:v2.5.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: plugin,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: reefblock-provisioner-xssvqc2z9r-hfk7q, namespace: reefblock, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: reefblock-provisioner,
      pod-template-hash: xssvqc2z9r}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: reefblock-provisioner-xssvqc2z9r,
        controller: true}]}
spec: {nodeName: node-2, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: reefblock-provisioner}},
            topologyKey: kubernetes.io/hostname}]}}, containers: [{name: plugin, image: 'registry.example.com/reefblock/csi:v2.5.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: plugin,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: reefblock-provisioner-xssvqc2z9r-754q4, namespace: reefblock, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: reefblock-provisioner,
      pod-template-hash: xssvqc2z9r}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: reefblock-provisioner-xssvqc2z9r,
        controller: true}]}
spec: {nodeName: node-3, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: reefblock-provisioner}},
            topologyKey: kubernetes.io/hostname}]}}, containers: [{name: plugin, image: 'registry.example.com/reefblock/csi:v2.5.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: plugin,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: reefblock-provisioner-fhtdqplxsd, namespace: reefblock, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: reefblock-provisioner,
      pod-template-hash: fhtdqplxsd}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: reefblock-provisioner, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: reefblock-provisioner, pod-template-hash: fhtdqplxsd}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: reefblock-provisioner-fhtdqplxsd-zpdnw, namespace: reefblock, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: reefblock-provisioner,
      pod-template-hash: fhtdqplxsd}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: reefblock-provisioner-fhtdqplxsd,
        controller: true}]}
spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: reefblock-provisioner}},
            topologyKey: kubernetes.io/hostname}]}}, containers: [{name: plugin, image: 'registry.example.com/reefblock/csi:v2.6.0'}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: "0/3 nodes are available: 3 node(s)\
          \ didn't match pod anti-affinity rules. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod.",
        lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: reefblock-provisioner-fhtdqplxsd-zpdnw.1885fb7a7919f937, namespace: reefblock, creationTimestamp: '2026-12-30T13:22:31Z'}
involvedObject: {kind: Pod, namespace: reefblock, name: reefblock-provisioner-fhtdqplxsd-zpdnw}
type: Warning
reason: FailedScheduling
message: "0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules. preemption: 0/3 nodes are available: 3 No preemption victims found for incoming pod."
count: 12
firstTimestamp: "2026-12-30T13:22:31Z"
lastTimestamp: "2026-12-30T14:19:11Z"
source: {component: default-scheduler}
---
apiVersion: v1
kind: Namespace
metadata: {name: forum, creationTimestamp: '2026-10-19T07:44:05Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: boards, namespace: forum, creationTimestamp: '2026-10-19T07:44:05Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: boards}}, template: {metadata: {labels: {app: boards}}, spec: {containers: [{name: web,
            image: 'registry.example.com/forum/boards:4.0.7'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:44:05Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: boards-mj2757sx8x, namespace: forum, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: boards, pod-template-hash: mj2757sx8x},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: boards, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: boards, pod-template-hash: mj2757sx8x}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: boards-mj2757sx8x-n5k6p, namespace: forum, creationTimestamp: '2026-10-19T07:44:05Z', labels: {app: boards, pod-template-hash: mj2757sx8x},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: boards-mj2757sx8x, controller: true}]}
spec: {nodeName: node-1, containers: [{name: web, image: 'registry.example.com/forum/boards:4.0.7'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:44:05Z'}], containerStatuses: [{name: web,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:44:05Z'}}}]}
