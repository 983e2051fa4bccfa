apiVersion: v1
kind: Namespace
metadata: {name: portcullis, creationTimestamp: '2026-10-19T07:41:15Z', annotations: {twine.example.com/inject: enabled}}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: twine, creationTimestamp: '2026-10-19T07:41:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, creationTimestamp: '2026-10-19T07:41:15Z', labels: {kubernetes.io/hostname: worker-1}}
spec: {}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-19T07:41:15Z',
      lastHeartbeatTime: '2026-12-30T14:19:05Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: twine-injector, namespace: twine, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: twine-injector}}, template: {metadata: {labels: {app: twine-injector}},
    spec: {containers: [{name: injector, image: 'registry.example.com/twine/injector:2.9.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: twine-injector-b944444bcb, namespace: twine, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: twine-injector,
    pod-template-hash: b944444bcb}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: twine-injector, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: twine-injector, pod-template-hash: b944444bcb}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: twine-injector-b944444bcb-jklc7, namespace: twine, creationTimestamp: '2026-10-19T07:41:15Z', labels: {
    app: twine-injector, pod-template-hash: b944444bcb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: twine-injector-b944444bcb, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: injector, image: 'registry.example.com/twine/injector:2.9.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: injector, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: twine-injector, namespace: twine, creationTimestamp: '2026-10-19T07:41:15Z'}
spec: {type: ClusterIP, selector: {app: twine-injector}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: twine-injector, creationTimestamp: '2026-10-19T07:41:15Z'}
webhooks: [{name: inject.twine.example.com, failurePolicy: Ignore, sideEffects: None, admissionReviewVersions: [v1],
    clientConfig: {service: {name: twine-injector, namespace: twine, port: 443}}, rules: [{apiGroups: [''],
        apiVersions: [v1], operations: [CREATE], resources: [pods]}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: portcullis, namespace: portcullis, creationTimestamp: '2026-10-19T07:41:15Z', generation: 2, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: portcullis, meta.helm.sh/release-namespace: portcullis}}
spec: {replicas: 1, selector: {matchLabels: {app: portcullis}}, template: {metadata: {labels: {app: portcullis}},
    spec: {containers: [{name: gateway, image: 'registry.example.com/portcullis/gateway:1.9.0'}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:08:50Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:08:50Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: portcullis-cbd5c9b69b, namespace: portcullis, creationTimestamp: '2026-12-30T14:08:50Z', labels: {app: portcullis,
    pod-template-hash: cbd5c9b69b}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: portcullis, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: portcullis, pod-template-hash: cbd5c9b69b}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: portcullis-cbd5c9b69b-9q6zq, namespace: portcullis, creationTimestamp: '2026-12-30T14:08:50Z', labels: {
    app: portcullis, pod-template-hash: cbd5c9b69b}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: portcullis-cbd5c9b69b, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: gateway, image: 'registry.example.com/portcullis/gateway:1.9.0'},
    {name: twine-proxy, image: 'registry.example.com/twine/proxy:2.9.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:50Z'}], containerStatuses: [
    {name: gateway, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:50Z'}}}, {
      name: twine-proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:50Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.portcullis.v3, namespace: portcullis, creationTimestamp: '2026-12-30T14:08:20Z',
  labels: {name: portcullis, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIxUFFRckNNQkQ4U3Rselc5SlVSUHNPZS9FaVM3SnFJRzFDc2hXazVPOG1GZlRTMjh6T3pNN3VDak5PQkVNRjNnVldpN1VtUWwxdDAraFI3VWd2Q3RHNE9RdDlabWErdXd4WHNCajVwc2xiOXlaZFVsTElZOVBKcGhlWDdqQ0kweURGdGVRakl5K3hPSDd1dXVDb2d2SDgzUXlqZndUVVZDazNlVXRNa0xKSFBUSHdWallSbzBiR2pleC84RDhUdXZiY0NrZ3BmUUJOTzNZZDdnQUFBQT09}
---
apiVersion: batch/v1
kind: Job
metadata: {name: portcullis-mint-certs, namespace: portcullis, creationTimestamp: '2026-12-30T14:08:20Z', annotations: {
    helm.sh/hook: 'pre-install,pre-upgrade', helm.sh/hook-delete-policy: before-hook-creation}}
spec: {completions: 1, backoffLimit: 6, template: {metadata: {labels: {job-name: portcullis-mint-certs}, annotations: {
        sidecar.othermesh.example.com/inject: 'false', twine.example.com/inject: disabled}}, spec: {restartPolicy: OnFailure,
      containers: [{name: mint, image: 'registry.example.com/portcullis/mint-certs:1.9.0', args: [--secret=portcullis-hook-tls]}]}}}
status: {startTime: '2026-12-30T14:08:20Z', succeeded: 1, completionTime: '2026-12-30T14:08:45Z', conditions: [{type: Complete,
      status: 'True', lastTransitionTime: '2026-12-30T14:08:45Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: portcullis-mint-certs-h95bm, namespace: portcullis, creationTimestamp: '2026-12-30T14:08:20Z', labels: {
    job-name: portcullis-mint-certs}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: portcullis-mint-certs,
      controller: true}], annotations: {sidecar.othermesh.example.com/inject: 'false', twine.example.com/inject: disabled}}
spec: {nodeName: worker-1, restartPolicy: OnFailure, containers: [{name: mint, image: 'registry.example.com/portcullis/mint-certs:1.9.0',
      args: [--secret=portcullis-hook-tls]}]}
status: {phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-12-30T14:08:20Z'}],
  containerStatuses: [{name: mint, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
          startedAt: '2026-12-30T14:08:20Z', finishedAt: '2026-12-30T14:08:23Z'}}}]}
