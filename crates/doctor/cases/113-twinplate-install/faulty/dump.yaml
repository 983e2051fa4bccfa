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
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 0,
    numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: twinplate-csi-node-fdljc, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: twinplate-csi-node},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: twinplate-csi-node, controller: true}]}
spec: {nodeName: node-1, initContainers: [{name: await-node, image: 'registry.example.com/twinplate/csi:1.9.0', args: [await-node, '--api=http://twinplate-api:3480']}],
    containers: [{name: plugin, image: 'registry.example.com/twinplate/csi:1.9.0'}]}
status: {phase: Pending, conditions: [{type: Initialized, status: 'False', reason: ContainersNotInitialized, message: "containers with incomplete\
          \ status: [await-node]", lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Ready, status: 'False', reason: ContainersNotReady,
        message: "containers with unready status: [plugin]", lastTransitionTime: '2026-12-30T13:22:14Z'}], initContainerStatuses: [{name: await-node,
        ready: false, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:22:14Z'}}}], containerStatuses: [{name: plugin, ready: false,
        restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: twinplate-agent, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', generation: 1}
spec: {selector: {matchLabels: {app: twinplate-agent}}, template: {metadata: {labels: {app: twinplate-agent}}, spec: {initContainers: [{name: build-module,
            image: 'registry.example.com/twinplate/module-builder:5.1.8', securityContext: {privileged: true}}], containers: [{name: agent,
            image: 'registry.example.com/twinplate/agent:1.31.0'}]}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 0,
    numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: twinplate-agent-rdqsp, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:14Z', labels: {app: twinplate-agent}, ownerReferences: [
      {apiVersion: apps/v1, kind: DaemonSet, name: twinplate-agent, controller: true}]}
spec: {nodeName: node-1, initContainers: [{name: build-module, image: 'registry.example.com/twinplate/module-builder:5.1.8', securityContext: {
          privileged: true}}], containers: [{name: agent, image: 'registry.example.com/twinplate/agent:1.31.0'}]}
status: {phase: Pending, conditions: [{type: Initialized, status: 'False', reason: ContainersNotInitialized, message: "containers with incomplete\
          \ status: [build-module]", lastTransitionTime: '2026-12-30T13:22:14Z'}, {type: Ready, status: 'False', reason: ContainersNotReady,
        message: "containers with unready status: [agent]", lastTransitionTime: '2026-12-30T13:22:14Z'}], initContainerStatuses: [{name: build-module,
        ready: false, restartCount: 15, state: {waiting: {reason: CrashLoopBackOff, message: "back-off 5m0s restarting failed container=build-module\
              \ pod=twinplate-agent-rdqsp_twinplate(80d1c00e-4524-4e5b-8843-2f8e4eed5e91)"}}, lastState: {terminated: {exitCode: 1, reason: Error,
            startedAt: '2026-12-30T14:17:02Z', finishedAt: '2026-12-30T14:17:09Z'}}}], containerStatuses: [{name: agent, ready: false,
        restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: twinplate-agent-rdqsp.1885fb87c539f617, namespace: twinplate, creationTimestamp: '2026-12-30T13:22:31Z'}
involvedObject: {kind: Pod, namespace: twinplate, name: twinplate-agent-rdqsp}
type: Warning
reason: BackOff
message: "Back-off restarting failed container build-module in pod twinplate-agent-rdqsp_twinplate(80d1c00e-4524-4e5b-8843-2f8e4eed5e91)"
count: 187
firstTimestamp: "2026-12-30T13:22:31Z"
lastTimestamp: "2026-12-30T14:19:11Z"
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: twinplate-agent-rdqsp, namespace: twinplate, creationTimestamp: '2026-12-30T14:20:00Z'}
container: build-module
previous: true
text: |
  twinblk is not loaded; compiling 5.1.8 from source
  make -C /lib/modules/6.17.0-14-generic/build M=/tmp/src/twinblk modules
    CC [M]  twinblk_bitmap.o
    CC [M]  twinblk_link.o
  twinblk_link.c:418:33: error: implicit declaration of function 'from_timer' [-Werror=implicit-function-declaration]
  cc1: some warnings being treated as errors
  make[2]: *** [scripts/Makefile.build:287: twinblk_link.o] Error 1
  make[1]: *** [Makefile:248: __sub-make] Error 2
  make: *** [Makefile:96: module] Error 2
  no twinblk.ko was produced, giving up
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: twinplate-csi-node-fdljc, namespace: twinplate, creationTimestamp: '2026-12-30T14:20:00Z'}
container: await-node
previous: false
text: |
  time="2026-12-30T14:19:34Z" level=info msg="still waiting" error="GET http://twinplate-api:3480/nodes/node-1: 404 Not Found"
  time="2026-12-30T14:19:44Z" level=info msg="still waiting" error="GET http://twinplate-api:3480/nodes/node-1: 404 Not Found"
  time="2026-12-30T14:19:54Z" level=info msg="still waiting" error="GET http://twinplate-api:3480/nodes/node-1: 404 Not Found"
