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
metadata: {name: portcullis, namespace: portcullis, creationTimestamp: '2026-10-19T07:41:15Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: portcullis, meta.helm.sh/release-namespace: portcullis}}
spec: {replicas: 1, selector: {matchLabels: {app: portcullis}}, template: {metadata: {labels: {app: portcullis}},
    spec: {containers: [{name: gateway, image: 'registry.example.com/portcullis/gateway:1.8.6'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-10-19T07:41:15Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: portcullis-b66bc95696, namespace: portcullis, creationTimestamp: '2026-10-19T07:41:15Z', labels: {app: portcullis,
    pod-template-hash: b66bc95696}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: portcullis, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: portcullis, pod-template-hash: b66bc95696}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: portcullis-b66bc95696-hnf68, namespace: portcullis, creationTimestamp: '2026-10-19T07:41:15Z', labels: {
    app: portcullis, pod-template-hash: b66bc95696}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: portcullis-b66bc95696, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: gateway, image: 'registry.example.com/portcullis/gateway:1.8.6'},
    {name: twine-proxy, image: 'registry.example.com/twine/proxy:2.9.1'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-19T07:41:15Z'}], containerStatuses: [
    {name: gateway, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}, {
      name: twine-proxy, ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-19T07:41:15Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.portcullis.v1, namespace: portcullis, creationTimestamp: '2026-10-19T07:41:15Z',
  labels: {name: portcullis, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUFRRckNNQkNGcjFKbWJVdFR0R3B2NE42Vkd4blNpSUZwRWpKVFFVcnVibEpCTjkzTm0vZTkrVm5BNFdSZ3FDRDRLSG9tc2d5N2F1MXlRTDFodlV4azYxMDJWRmJXUFh3dUZ5Qmt1WThta0grYnNhUzZ0dXRyMWRicWZHMlB3MTRONm5BcmVSYVVtUXZ4bzNlbFpoMXRrTzlrdUxpTUVWWGFUNEdNR0VpWjBVK01zaTZiak9DSWdxdlkvdUIvSnFqbTFQU1FVdm9BeHF4NW5lNEFBQUE9}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.portcullis.v2, namespace: portcullis, creationTimestamp: '2026-12-30T13:32:10Z',
  labels: {name: portcullis, owner: helm, status: pending-upgrade, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIxUFFRckNNQkQ4U3RtekxVa0tnbjJGQjA5ZVpFbFdEYVJKU0xhQ2xQemROQ0plZXR2Wm1kbVpYY0hqVERCMUVFTml2VGhuTXh5NnRzMFI5UTcxb3BSdDhKVlFGVmwvRDNWY3dXSG1tNkhvd3B2TTVsSkNIWHVwK2xGYzVEaU5hcExpdXZrekl5KzUzU1Z2ckgvMFMzd2tOTFNSaHJKT052STNBTTZKSXFhcTZYNmFVa1g2aVlsYjZFeU1CaGtiMlAva1h4ZmtjQm9FbEZJK05GY0dBZllBQUFBPQ==}
---
apiVersion: batch/v1
kind: Job
metadata: {name: portcullis-mint-certs, namespace: portcullis, creationTimestamp: '2026-12-30T13:32:10Z', annotations: {
    helm.sh/hook: 'pre-install,pre-upgrade', helm.sh/hook-delete-policy: before-hook-creation}}
spec: {completions: 1, backoffLimit: 6, template: {metadata: {labels: {job-name: portcullis-mint-certs}, annotations: {
        sidecar.othermesh.example.com/inject: 'false'}}, spec: {restartPolicy: OnFailure, containers: [{name: mint,
          image: 'registry.example.com/portcullis/mint-certs:1.9.0', args: [--secret=portcullis-hook-tls]}]}}}
status: {startTime: '2026-12-30T13:32:10Z', active: 1, ready: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: portcullis-mint-certs-lhxxb, namespace: portcullis, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    job-name: portcullis-mint-certs}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: portcullis-mint-certs,
      controller: true}], annotations: {sidecar.othermesh.example.com/inject: 'false', twine.example.com/inject: enabled,
    twine.example.com/proxy-version: 2.9.1}}
spec: {nodeName: worker-1, restartPolicy: OnFailure, containers: [{name: twine-proxy, image: 'registry.example.com/twine/proxy:2.9.1'},
    {name: mint, image: 'registry.example.com/portcullis/mint-certs:1.9.0', args: [--secret=portcullis-hook-tls]}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [mint]', lastTransitionTime: '2026-12-30T13:32:10Z'}], containerStatuses: [{name: mint,
      ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:32:10Z',
          finishedAt: '2026-12-30T13:32:13Z'}}}, {name: twine-proxy, ready: true, restartCount: 0, state: {
        running: {startedAt: '2026-12-30T13:32:10Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: portcullis-mint-certs-lhxxb, namespace: portcullis, creationTimestamp: '2026-12-30T14:20:00Z'}
container: mint
previous: false
text: |
  13:32:11 INFO issuing a serving certificate
  13:32:13 INFO stored it in portcullis/portcullis-hook-tls; done
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: portcullis-mint-certs-lhxxb, namespace: portcullis, creationTimestamp: '2026-12-30T14:20:00Z'}
container: twine-proxy
previous: false
text: |
  13:32:10 INFO outbound listener on 127.0.0.1:4310
  13:32:11 INFO workload identity granted
