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
metadata: {name: causeway-gateway, namespace: causeway, creationTimestamp: '2026-12-30T13:32:10Z', generation: 2, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: causeway, meta.helm.sh/release-namespace: causeway}}
spec: {replicas: 1, selector: {matchLabels: {app: causeway-gateway}}, template: {metadata: {labels: {app: causeway-gateway}},
    spec: {shareProcessNamespace: true, securityContext: {runAsNonRoot: true, fsGroup: 1001}, containers: [
        {name: control, image: 'registry.example.com/causeway/control:1.3.0', securityContext: {runAsUser: 102,
            allowPrivilegeEscalation: true, capabilities: {add: [KILL], drop: [ALL]}}, readinessProbe: {httpGet: {
              path: /readyz, port: 8081}, periodSeconds: 5}}, {name: proxy, image: 'registry.example.com/causeway/proxy:1.3.0',
          securityContext: {runAsUser: 101, capabilities: {add: [NET_BIND_SERVICE], drop: [ALL]}}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: causeway-gateway-9c764445f9, namespace: causeway, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    app: causeway-gateway, pod-template-hash: 9c764445f9}, annotations: {deployment.kubernetes.io/revision: '2'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: causeway-gateway, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: causeway-gateway, pod-template-hash: 9c764445f9}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: causeway-gateway-9c764445f9-rqhc4, namespace: causeway, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    app: causeway-gateway, pod-template-hash: 9c764445f9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: causeway-gateway-9c764445f9, controller: true}]}
spec: {nodeName: worker-1, shareProcessNamespace: true, securityContext: {runAsNonRoot: true, fsGroup: 1001}, containers: [
    {name: control, image: 'registry.example.com/causeway/control:1.3.0', securityContext: {runAsUser: 102,
        allowPrivilegeEscalation: true, capabilities: {add: [KILL], drop: [ALL]}}, readinessProbe: {httpGet: {
          path: /readyz, port: 8081}, periodSeconds: 5}}, {name: proxy, image: 'registry.example.com/causeway/proxy:1.3.0',
      securityContext: {runAsUser: 101, capabilities: {add: [NET_BIND_SERVICE], drop: [ALL]}}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:20Z'}], containerStatuses: [
    {name: control, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}, {
      name: proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:20Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.causeway.v2, namespace: causeway, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    name: causeway, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIxT1FRckNNQkQ4U3Rselc5SlVSUG9PdlhpUkpWbTEwRFlodTFWS3lkOU5LdWhCYnpPek16dXp3b1FqUVZlQXdabnBpUXVVeGFheFIvTnplRkRnM2sxSjFvbjEwOVVsdU1LQUxCZExmbkFMMlp6UlN1K3JSbGV0T2phN1RoMDZyYzQ1ejRJeWMzWjgzR1hHYkVMdjVmMFpUdjRXMEZKaDNPZ0hFb0tZUE9hT1FiYXlrUVF0Q203azMvcnZTR2pxdGxZUVkzd0JCUzBoUE9nQUFBQT0=}
