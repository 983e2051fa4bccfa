apiVersion: v1
kind: Namespace
metadata: {name: causeway, creationTimestamp: '2026-12-30T13:32:10Z'}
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
kind: Service
metadata: {name: causeway-gateway, namespace: causeway, creationTimestamp: '2026-12-30T13:32:10Z'}
spec: {type: ClusterIP, selector: {app: causeway-gateway}, ports: [{port: 80, targetPort: 80}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: wiki, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pages, namespace: wiki, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: pages}}, template: {metadata: {labels: {app: pages}}, spec: {containers: [
        {name: web, image: 'registry.example.com/wiki/pages:1.22.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: pages-f9b949f4f4, namespace: wiki, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: pages, pod-template-hash: f9b949f4f4},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: pages, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: pages, pod-template-hash: f9b949f4f4}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pages-f9b949f4f4-h579w, namespace: wiki, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: pages,
    pod-template-hash: f9b949f4f4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: pages-f9b949f4f4,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: web, image: 'registry.example.com/wiki/pages:1.22.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: causeway-gateway, namespace: causeway, creationTimestamp: '2026-12-30T13:32:10Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: causeway, meta.helm.sh/release-namespace: causeway}}
spec: {replicas: 1, selector: {matchLabels: {app: causeway-gateway}}, template: {metadata: {labels: {app: causeway-gateway}},
    spec: {shareProcessNamespace: true, securityContext: {runAsNonRoot: true, fsGroup: 1001}, containers: [
        {name: control, image: 'registry.example.com/causeway/control:1.3.0', securityContext: {runAsUser: 102,
            allowPrivilegeEscalation: false, capabilities: {add: [KILL], drop: [ALL]}}, readinessProbe: {httpGet: {
              path: /readyz, port: 8081}, periodSeconds: 5}}, {name: proxy, image: 'registry.example.com/causeway/proxy:1.3.0',
          securityContext: {runAsUser: 101, capabilities: {add: [NET_BIND_SERVICE], drop: [ALL]}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available,
      status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-12-30T13:32:10Z'}, {type: Progressing,
      status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "causeway-gateway-678cf76b8f"
        has timed out progressing., lastTransitionTime: '2026-12-30T13:42:11Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: causeway-gateway-678cf76b8f, namespace: causeway, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    app: causeway-gateway, pod-template-hash: 678cf76b8f}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: causeway-gateway, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: causeway-gateway, pod-template-hash: 678cf76b8f}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: causeway-gateway-678cf76b8f-ghzpj, namespace: causeway, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    app: causeway-gateway, pod-template-hash: 678cf76b8f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: causeway-gateway-678cf76b8f, controller: true}]}
spec: {nodeName: worker-1, shareProcessNamespace: true, securityContext: {runAsNonRoot: true, fsGroup: 1001}, containers: [
    {name: control, image: 'registry.example.com/causeway/control:1.3.0', securityContext: {runAsUser: 102,
        allowPrivilegeEscalation: false, capabilities: {add: [KILL], drop: [ALL]}}, readinessProbe: {httpGet: {
          path: /readyz, port: 8081}, periodSeconds: 5}}, {name: proxy, image: 'registry.example.com/causeway/proxy:1.3.0',
      securityContext: {runAsUser: 101, capabilities: {add: [NET_BIND_SERVICE], drop: [ALL]}}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [control]', lastTransitionTime: '2026-12-30T13:32:10Z'}], containerStatuses: [
    {name: control, ready: false, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:32:10Z'}}},
    {name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:32:10Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.causeway.v1, namespace: causeway, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    name: causeway, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyT3ZRN0NNQXlFWDZYeTNGYjVrUmo2QnV4TUxNaEtqYWlVSmxGdFFGV1ZkeWNwRWd5dytjN2YyYmRCd0psZ2FNRGhuZW1KSzdUTjduRkM5N040ME1KVERNWFdSVTNoR3N1NGdVZVd5MGpKeDVYR21qSEtIRHB0T3F0TzJnN1dERnFkYTU0RjVjNlYrTkJ0bmRrdFU1TDNaVGlHZ25uZnVEZ25UMEtRQytOdXVNaitiQ2JCRVFWMzhhLzl0eVRvM3ZZS2NzNHZRZFlNZmVnQUFBQT0=}
---
apiVersion: v1
kind: Event
metadata: {name: causeway-gateway-678cf76b8f-ghzpj.1885f417bc3eb8fd, namespace: causeway, creationTimestamp: '2026-12-30T13:32:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, namespace: causeway, name: causeway-gateway-678cf76b8f-ghzpj}
type: Warning
reason: Unhealthy
message: 'Readiness probe failed: HTTP probe failed with statuscode: 500'
count: 563
firstTimestamp: '2026-12-30T13:32:10Z'
lastTimestamp: '2026-12-30T14:19:05Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: causeway-gateway-678cf76b8f-ghzpj, namespace: causeway, creationTimestamp: '2026-12-30T14:20:00Z'}
container: control
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:32:12Z","msg":"control plane starting","version":"1.3.0"}
  {"level":"info","ts":"2026-12-30T13:32:14Z","msg":"caches are filled"}
  {"level":"info","ts":"2026-12-30T13:32:14Z","msg":"wrote the proxy's configuration","files":3}
  {"level":"error","ts":"2026-12-30T13:32:14Z","msg":"configuration was not applied","error":"reloading the proxy: signal SIGHUP to pid 21: operation not permitted"}
  {"level":"info","ts":"2026-12-30T13:32:15Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:20Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:25Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:30Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:35Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:40Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:45Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:50Z","msg":"readiness check did not pass","check":"first-config"}
  {"level":"info","ts":"2026-12-30T13:32:55Z","msg":"readiness check did not pass","check":"first-config"}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: causeway-gateway-678cf76b8f-ghzpj, namespace: causeway, creationTimestamp: '2026-12-30T14:20:00Z'}
container: proxy
previous: false
text: |
  2026/12/30 13:32:11 [notice] main process 21 started
  2026/12/30 13:32:11 [notice] 4 workers started
