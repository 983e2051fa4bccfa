apiVersion: v1
kind: Namespace
metadata: {name: twinplate, creationTimestamp: '2026-12-30T13:22:14Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, creationTimestamp: '2026-10-19T07:44:05Z', labels: {kubernetes.io/hostname: node-1}}
status: {nodeInfo: {kernelVersion: 6.17.0-14-generic, osImage: "Ubuntu 24.04.4 LTS", architecture: amd64}, conditions: [{type: Ready, status: 'True',
        reason: KubeletReady, lastTransitionTime: '2026-10-19T07:44:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: twinplate-api, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: twinplate-api}}, template: {metadata: {labels: {app: twinplate-api}}, spec: {containers: [
          {name: api, image: 'registry.example.com/twinplate/api:1.31.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True',
        reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable,
        lastTransitionTime: '2026-12-30T13:22:14Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: twinplate-api-f925t6p6jk, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: twinplate-api, pod-template-hash: f925t6p6jk},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: twinplate-api, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: twinplate-api, pod-template-hash: f925t6p6jk}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: twinplate-api-f925t6p6jk-d7ztl, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: twinplate-api,
      pod-template-hash: f925t6p6jk}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: twinplate-api-f925t6p6jk, controller: true}]}
spec: {nodeName: node-1, containers: [{name: api, image: 'registry.example.com/twinplate/api:1.31.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: api,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: twinplate-api, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z'}
spec: {selector: {app: twinplate-api}, ports: [{port: 3480}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: twinplate-csi-node, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {selector: {matchLabels: {app: twinplate-csi-node}}, template: {metadata: {labels: {app: twinplate-csi-node}}, spec: {initContainers: [
          {name: await-node, image: 'registry.example.com/twinplate/csi:1.9.0', args: [await-node, '--api=http://twinplate-api:3480']}],
        containers: [{name: plugin, image: 'registry.example.com/twinplate/csi:1.9.0'}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1,
    numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: twinplate-csi-node-fdljc, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: twinplate-csi-node},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: twinplate-csi-node, controller: true}]}
spec: {nodeName: node-1, initContainers: [{name: await-node, image: 'registry.example.com/twinplate/csi:1.9.0', args: [await-node, '--api=http://twinplate-api:3480']}],
    containers: [{name: plugin, image: 'registry.example.com/twinplate/csi:1.9.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:22:14Z'}], containerStatuses: [{name: plugin,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}], initContainerStatuses: [{name: await-node,
        ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:22:14Z', finishedAt: '2026-12-30T13:22:14Z'}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: twinplate-agent, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', generation: 2}
spec: {selector: {matchLabels: {app: twinplate-agent}}, template: {metadata: {labels: {app: twinplate-agent}}, spec: {initContainers: [{name: build-module,
            image: 'registry.example.com/twinplate/module-builder:5.1.9', securityContext: {privileged: true}}], containers: [{name: agent,
            image: 'registry.example.com/twinplate/agent:1.31.0'}]}}}
status: {observedGeneration: 2, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1,
    numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: twinplate-agent-49p7g, namespace: twinplate, creationTimestamp: '2026-12-30T14:06:40Z', labels: {app: twinplate-agent}, ownerReferences: [
      {apiVersion: apps/v1, kind: DaemonSet, name: twinplate-agent, controller: true}]}
spec: {nodeName: node-1, initContainers: [{name: build-module, image: 'registry.example.com/twinplate/module-builder:5.1.9', securityContext: {
          privileged: true}}], containers: [{name: agent, image: 'registry.example.com/twinplate/agent:1.31.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:40Z'}], containerStatuses: [{name: agent,
        ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:40Z'}}}], initContainerStatuses: [{name: build-module,
        ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:06:40Z', finishedAt: '2026-12-30T14:06:40Z'}}}]}
