apiVersion: v1
kind: Namespace
metadata: {name: weftmesh-system, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: tickets, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: counter, namespace: tickets, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: counter}}, template: {metadata: {labels: {app: counter}}, spec: {
      containers: [{name: web, image: 'registry.example.com/tickets/counter:3.0.4'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: counter-68b6ccdf69, namespace: tickets, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: counter,
    pod-template-hash: 68b6ccdf69}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: counter, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: counter, pod-template-hash: 68b6ccdf69}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: counter-68b6ccdf69-9jbf6, namespace: tickets, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: counter,
    pod-template-hash: 68b6ccdf69}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: counter-68b6ccdf69,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web, image: 'registry.example.com/tickets/counter:3.0.4'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.weftmesh.v1, namespace: weftmesh-system, creationTimestamp: '2026-12-30T14:04:02Z',
  labels: {name: weftmesh, owner: helm, status: uninstalling, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdRckNNQXlHWDZYa3BPQ2txN0tEWngvQmt4Y0phK1lLWFR1YVRCbXlkN2VkQnhHRUhQNC9YLzZRdkNEZ1FIQlM4S1JPQnVJZWRtcnQ4WWp0RDZoNFpxR2g4QWNsZGpGa1dtZm5RaGV6ZklGSGxwdWwwY2VaYklrYWJacXFOdFZCWCtyalNlY3kxNUpuUVptNFRFekJoZXk4ZCtGZWlDVnVreHZsc3gzTzVLbG81WUlhVTd3bllsYWJtQlE3VDBIOHJEck15bTVoeWVHMnh5VHJKUU1KV2hSY3piOFB2eCtBMlRkN0RjdXl2QUV6RkhYL0RBRUFBQT09}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: weftmesh-pre-delete, namespace: weftmesh-system, creationTimestamp: '2026-12-30T14:15:20Z'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: meshes.weftmesh.example.com, creationTimestamp: '2026-12-30T14:04:09Z'}
spec: {group: weftmesh.example.com, scope: Namespaced, names: {kind: Mesh, plural: meshes}, versions: [{name: v1,
      served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T14:04:09Z'}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: weftmesh-unhook, namespace: weftmesh-system, creationTimestamp: '2026-12-30T14:15:20Z', annotations: {
    helm.sh/hook: pre-delete, helm.sh/hook-delete-policy: 'before-hook-creation,hook-succeeded'}}
spec: {completions: 1, backoffLimit: 6, template: {metadata: {labels: {job-name: weftmesh-unhook}}, spec: {serviceAccountName: weftmesh-pre-delete,
      restartPolicy: OnFailure, containers: [{name: unhook, image: 'registry.example.com/tools/kubectl:1.33.2',
          command: [kubectl, delete, validatingwebhookconfiguration, weftmesh-admission]}]}}}
status: {startTime: '2026-12-30T14:15:20Z', active: 1, ready: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: weftmesh-unhook-nrlt9, namespace: weftmesh-system, creationTimestamp: '2026-12-30T14:15:20Z', labels: {
    job-name: weftmesh-unhook}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: weftmesh-unhook,
      controller: true}]}
spec: {nodeName: worker-1, serviceAccountName: weftmesh-pre-delete, restartPolicy: OnFailure, containers: [{name: unhook,
      image: 'registry.example.com/tools/kubectl:1.33.2', command: [kubectl, delete, validatingwebhookconfiguration,
        weftmesh-admission]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [unhook]', lastTransitionTime: '2026-12-30T14:15:20Z'}], containerStatuses: [
    {name: unhook, ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff, message: back-off
            2m40s restarting failed container=unhook pod=weftmesh-unhook-nrlt9_weftmesh-system(c8ac8941-4d4c-4498-b6d1-dd05cb4a7dce)}},
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:21Z', finishedAt: '2026-12-30T14:18:22Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: weftmesh-unhook-nrlt9.1885fb5f94da2fd0, namespace: weftmesh-system, creationTimestamp: '2026-12-30T14:15:27Z'}
involvedObject: {apiVersion: v1, kind: Pod, namespace: weftmesh-system, name: weftmesh-unhook-nrlt9}
type: Warning
reason: BackOff
message: Back-off restarting failed container unhook in pod weftmesh-unhook-nrlt9_weftmesh-system(c8ac8941-4d4c-4498-b6d1-dd05cb4a7dce)
count: 17
firstTimestamp: '2026-12-30T14:15:27Z'
lastTimestamp: '2026-12-30T14:19:05Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftmesh-unhook-nrlt9, namespace: weftmesh-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: unhook
previous: true
text: |
  Error from server (NotFound): validatingwebhookconfigurations.admissionregistration.k8s.io "weftmesh-admission" not found
