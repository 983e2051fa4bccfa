apiVersion: v1
kind: Node
metadata: {name: master-1, uid: 0be7ed1c-a8ec-4745-97df-8b4fe4b13c0b, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: master-1, kubernetes.io/os: linux,
      node-role.kubernetes.io/master: ''}}
spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 18133e13-5de6-40b9-8c94-4aa35907097c, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux,
      node-role.kubernetes.io/worker: ''}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-2, uid: a536891b-9d7d-4ad0-b0cf-c88c019a1f06, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux,
      node-role.kubernetes.io/worker: ''}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: worker-3, uid: d5db9161-4763-43dc-9a51-072cfa045083, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: worker-3, kubernetes.io/os: linux,
      node-role.kubernetes.io/worker: ''}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: delivery, uid: 36d8331b-bacf-46c7-8253-72eb55c1bff4, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: convoys.convoy.example.com, uid: 8cfa600b-f283-4771-8964-9409d1e97764, creationTimestamp: '2026-09-14T08:31:07Z'}
spec: {group: convoy.example.com, scope: Namespaced, names: {kind: Convoy, plural: convoys}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: convoy.example.com/v1
kind: Convoy
metadata: {name: convoy, namespace: delivery, uid: 13443eeb-e30d-4ead-ab3b-6195c61b8bad, creationTimestamp: '2026-09-14T08:31:07Z', generation: 2}
spec: {ha: {enabled: true}}
status: {phase: Available}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: convoy-operator, namespace: delivery, uid: d005d306-c79b-4618-a04f-eda5d87eefc9, creationTimestamp: '2026-12-30T13:26:01Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: convoy-operator}}, template: {
      metadata: {labels: {app: convoy-operator}}, spec: {containers: [{name: manager, image: 'registry.example.com/convoy/operator:1.17.2'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-12-30T13:26:13Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:26:13Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: convoy-operator-sblxf2blcp, namespace: delivery, uid: 30e03755-ac35-4540-84c5-a2c2ce167153, creationTimestamp: '2026-12-30T13:26:01Z', labels: {
      app: convoy-operator, pod-template-hash: sblxf2blcp}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: convoy-operator, uid: d005d306-c79b-4618-a04f-eda5d87eefc9, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: convoy-operator, pod-template-hash: sblxf2blcp}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: convoy-operator-sblxf2blcp-hhkgw, namespace: delivery, uid: 21c7b552-bcfd-4d81-8570-9d726d0c294b, creationTimestamp: '2026-12-30T13:26:01Z', labels: {
      app: convoy-operator, pod-template-hash: sblxf2blcp}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: convoy-operator-sblxf2blcp, uid: 30e03755-ac35-4540-84c5-a2c2ce167153,
        controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/convoy/operator:1.17.2'}], nodeName: worker-1}
status: {phase: Running, startTime: '2026-12-30T13:26:01Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:26:01Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:26:01Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:26:13Z'}], containerStatuses: [
      {name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:26:05Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: convoy-cache-proxy, namespace: delivery, uid: ef24a7c8-4383-4c33-b74b-f7a05203f7b8, creationTimestamp: '2026-09-14T08:31:07Z', generation: 2, ownerReferences: [
      {apiVersion: convoy.example.com/v1, kind: Convoy, name: convoy, uid: 13443eeb-e30d-4ead-ab3b-6195c61b8bad, controller: true}]}
spec: {replicas: 3, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: convoy-cache-proxy}},
    template: {metadata: {labels: {app: convoy-cache-proxy}}, spec: {containers: [{name: proxy, image: 'registry.example.com/convoy/cache-proxy:2.8.14', resources: {
              requests: {cpu: 250m, memory: 128Mi}}}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {
                    app: convoy-cache-proxy}}, topologyKey: kubernetes.io/hostname}]}}}}}
status: {observedGeneration: 2, replicas: 4, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3, unavailableReplicas: 1, conditions: [{type: Available,
        status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded,
        message: ReplicaSet "convoy-cache-proxy-2lmtcwqjwq" has timed out progressing., lastTransitionTime: '2026-12-30T13:36:42Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: convoy-cache-proxy-mr45rg8jr9, namespace: delivery, uid: bb97a062-57e7-4570-97ac-22e9aa4590d3, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: convoy-cache-proxy, pod-template-hash: mr45rg8jr9}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: convoy-cache-proxy, uid: ef24a7c8-4383-4c33-b74b-f7a05203f7b8, controller: true}]}
spec: {replicas: 3, selector: {matchLabels: {app: convoy-cache-proxy, pod-template-hash: mr45rg8jr9}}}
status: {replicas: 3, readyReplicas: 3, availableReplicas: 3}
---
apiVersion: v1
kind: Pod
metadata: {name: convoy-cache-proxy-mr45rg8jr9-9f5lx, namespace: delivery, uid: 770880f4-bfac-41bf-8880-a18d4de7be09, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: convoy-cache-proxy, pod-template-hash: mr45rg8jr9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: convoy-cache-proxy-mr45rg8jr9,
        uid: bb97a062-57e7-4570-97ac-22e9aa4590d3, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/convoy/cache-proxy:2.6.17', resources: {requests: {cpu: 250m, memory: 128Mi}}}], affinity: {podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: convoy-cache-proxy}}, topologyKey: kubernetes.io/hostname}]}},
    nodeName: worker-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: convoy-cache-proxy-mr45rg8jr9-qmk68, namespace: delivery, uid: b5d443e6-dedd-416a-aba1-f77c4fcea088, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: convoy-cache-proxy, pod-template-hash: mr45rg8jr9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: convoy-cache-proxy-mr45rg8jr9,
        uid: bb97a062-57e7-4570-97ac-22e9aa4590d3, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/convoy/cache-proxy:2.6.17', resources: {requests: {cpu: 250m, memory: 128Mi}}}], affinity: {podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: convoy-cache-proxy}}, topologyKey: kubernetes.io/hostname}]}},
    nodeName: worker-2}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: convoy-cache-proxy-mr45rg8jr9-pcg72, namespace: delivery, uid: e3a12be4-d05c-44b4-afda-16e6934c97b9, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: convoy-cache-proxy, pod-template-hash: mr45rg8jr9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: convoy-cache-proxy-mr45rg8jr9,
        uid: bb97a062-57e7-4570-97ac-22e9aa4590d3, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/convoy/cache-proxy:2.6.17', resources: {requests: {cpu: 250m, memory: 128Mi}}}], affinity: {podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: convoy-cache-proxy}}, topologyKey: kubernetes.io/hostname}]}},
    nodeName: worker-3}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: convoy-cache-proxy-2lmtcwqjwq, namespace: delivery, uid: 94e240ea-834e-4886-8667-2858171cae3a, creationTimestamp: '2026-12-30T13:26:41Z', labels: {
      app: convoy-cache-proxy, pod-template-hash: 2lmtcwqjwq}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: convoy-cache-proxy, uid: ef24a7c8-4383-4c33-b74b-f7a05203f7b8, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: convoy-cache-proxy, pod-template-hash: 2lmtcwqjwq}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: convoy-cache-proxy-2lmtcwqjwq-hdbfb, namespace: delivery, uid: 8210a5e2-219e-4a82-8f79-64374abe21e9, creationTimestamp: '2026-12-30T13:26:41Z', labels: {
      app: convoy-cache-proxy, pod-template-hash: 2lmtcwqjwq}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: convoy-cache-proxy-2lmtcwqjwq,
        uid: 94e240ea-834e-4886-8667-2858171cae3a, controller: true}]}
spec: {containers: [{name: proxy, image: 'registry.example.com/convoy/cache-proxy:2.8.14', resources: {requests: {cpu: 250m, memory: 128Mi}}}], affinity: {podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: convoy-cache-proxy}}, topologyKey: kubernetes.io/hostname}]}}}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/4 nodes are available: 1 node(s) had untolerated
          taint {node-role.kubernetes.io/master: }, 3 node(s) didn''t match pod anti-affinity rules. preemption: 0/4 nodes are available: 1 Preemption is
          not helpful for scheduling, 3 No preemption victims found for incoming pod.', lastTransitionTime: '2026-12-30T13:26:41Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: convoy-cache-proxy.1885aeb9191dc7dc, namespace: delivery, creationTimestamp: '2026-12-30T13:26:41Z'}
involvedObject: {apiVersion: apps/v1, kind: Deployment, name: convoy-cache-proxy, namespace: delivery, uid: ef24a7c8-4383-4c33-b74b-f7a05203f7b8}
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set convoy-cache-proxy-2lmtcwqjwq from 0 to 1
count: 1
firstTimestamp: '2026-12-30T13:26:41Z'
lastTimestamp: '2026-12-30T13:26:41Z'
source: {component: deployment-controller}
---
apiVersion: v1
kind: Event
metadata: {name: convoy-cache-proxy-2lmtcwqjwq-hdbfb.1885edc076b055a2, namespace: delivery, creationTimestamp: '2026-12-30T13:26:41Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: convoy-cache-proxy-2lmtcwqjwq-hdbfb, namespace: delivery, uid: 8210a5e2-219e-4a82-8f79-64374abe21e9}
type: Warning
reason: FailedScheduling
message: '0/4 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/master: }, 3 node(s) didn''t match pod anti-affinity rules. preemption: 0/4 nodes are available: 1 Preemption is not helpful for scheduling, 3 No preemption victims found for incoming pod.'
count: 11
firstTimestamp: '2026-12-30T13:26:41Z'
lastTimestamp: '2026-12-30T14:17:02Z'
source: {component: default-scheduler}
