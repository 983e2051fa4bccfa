apiVersion: v1
kind: Namespace
metadata: {name: sealwright, creationTimestamp: '2026-12-30T13:31:52Z'}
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
metadata: {name: sealwright, namespace: sealwright, creationTimestamp: '2026-12-30T13:31:52Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: sealwright}}, template: {metadata: {labels: {app: sealwright}},
    spec: {containers: [{name: controller, image: 'registry.example.com/sealwright/controller:1.12.3'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:31:52Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:31:52Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sealwright-465d577df7, namespace: sealwright, creationTimestamp: '2026-12-30T13:31:52Z', labels: {app: sealwright,
    pod-template-hash: 465d577df7}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: sealwright, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sealwright, pod-template-hash: 465d577df7}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sealwright-465d577df7-b4dtg, namespace: sealwright, creationTimestamp: '2026-12-30T13:31:52Z', labels: {
    app: sealwright, pod-template-hash: 465d577df7}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: sealwright-465d577df7, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: controller, image: 'registry.example.com/sealwright/controller:1.12.3'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:52Z'}], containerStatuses: [
    {name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:52Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: sealwright-hook, namespace: sealwright, creationTimestamp: '2026-12-30T13:31:52Z'}
spec: {type: ClusterIP, selector: {app: sealwright}, ports: [{port: 443, targetPort: 10250}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: certificates.sealwright.example.com, creationTimestamp: '2026-12-30T13:31:52Z'}
spec: {group: sealwright.example.com, scope: Namespaced, names: {kind: Certificate, plural: certificates}, versions: [
    {name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T13:31:52Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: issuers.sealwright.example.com, creationTimestamp: '2026-12-30T13:31:52Z'}
spec: {group: sealwright.example.com, scope: Namespaced, names: {kind: Issuer, plural: issuers}, versions: [{name: v1,
      served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-12-30T13:31:52Z'}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: sealwright-hook, creationTimestamp: '2026-12-30T13:31:52Z'}
webhooks: [{name: hook.sealwright.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [v1],
    clientConfig: {service: {name: sealwright-hook, namespace: sealwright, path: /validate, port: 443}, caBundle: UExBQ0VIT0xERVI=},
    rules: [{apiGroups: [sealwright.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [
          '*/*']}]}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: sealwright-465d577df7-b4dtg, namespace: sealwright, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  2026/12/30 13:32:04 serving admission requests on :10250
  2026/12/30 13:32:11 http: TLS handshake error from 10.42.0.1:51844: remote error: tls: bad certificate
  2026/12/30 13:33:26 wrote the CA bundle into sealwright-hook
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: anchorfold, namespace: sealwright, creationTimestamp: '2026-12-30T13:32:10Z', generation: 1, labels: {
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: anchorfold, meta.helm.sh/release-namespace: sealwright}}
spec: {replicas: 1, selector: {matchLabels: {app: anchorfold}}, template: {metadata: {labels: {app: anchorfold}},
    spec: {initContainers: [{name: roots, image: 'registry.example.com/anchorfold/public-roots:2026.3'}], containers: [
        {name: anchorfold, image: 'registry.example.com/anchorfold/controller:0.9.2', volumeMounts: [{name: tls,
              mountPath: /tls}]}], volumes: [{name: tls, secret: {secretName: anchorfold-tls}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available,
      status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-12-30T13:32:10Z'}, {type: Progressing,
      status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "anchorfold-489bc9fd58" has timed
        out progressing., lastTransitionTime: '2026-12-30T13:42:11Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: anchorfold-489bc9fd58, namespace: sealwright, creationTimestamp: '2026-12-30T13:32:10Z', labels: {app: anchorfold,
    pod-template-hash: 489bc9fd58}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: anchorfold, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: anchorfold, pod-template-hash: 489bc9fd58}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: anchorfold-489bc9fd58-c9hhv, namespace: sealwright, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    app: anchorfold, pod-template-hash: 489bc9fd58}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: anchorfold-489bc9fd58, controller: true}]}
spec: {nodeName: worker-1, initContainers: [{name: roots, image: 'registry.example.com/anchorfold/public-roots:2026.3'}],
  containers: [{name: anchorfold, image: 'registry.example.com/anchorfold/controller:0.9.2', volumeMounts: [
        {name: tls, mountPath: /tls}]}], volumes: [{name: tls, secret: {secretName: anchorfold-tls}}]}
status: {phase: Pending, conditions: [{type: Initialized, status: 'False', reason: ContainersNotInitialized, message: 'containers
        with incomplete status: [roots]', lastTransitionTime: '2026-12-30T13:32:10Z'}, {type: Ready, status: 'False',
      reason: ContainersNotReady, message: 'containers with unready status: [anchorfold]', lastTransitionTime: '2026-12-30T13:32:10Z'}],
  containerStatuses: [{name: anchorfold, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}],
  initContainerStatuses: [{name: roots, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.anchorfold.v1, namespace: sealwright, creationTimestamp: '2026-12-30T13:32:10Z',
  labels: {name: anchorfold, owner: helm, status: failed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUlRVL0RNQXlHLzRxVk0rdjZNWkNJaERoelE0Z1Rtb1M4MUYyanBVbVZ1TnVxcWYrZHBBT3RJRTZPUHg2L2puMFJGanNTRWdSYTFUcmZPRk9MTzVpam9VYzFwd0toT1htOWJ6bWxqdVNEZGpZbWl1aHAyN2o0dkFpRGdUOXI2bzBicVU1VW1aY1BxNkpjVmZsN1VjbXFsRVgra2ZqQXlFTklGUTFxUTdOY1RVRjUzZk8xcjNnalF4Z0l0b3VwdGdLdTlmTGJBanRRbnBBSlBBVTNlRVVTWGl5VHQyaUF2SGNlbkZLRDl3dEdvVEhhN3VGRXU5YTVRMVJJSnJ2OU1LTXpkcjJoVExsdUszNXBSZlNIay9EcUFpZWF1UTl5dmI0MVdQMXRHSTVLYmpiVitvaEcxM0hhWjlZZHVZR2ZxandrQlRaaEtSUFhxNXNSRkhuV2pWWVJrSEMrengvbE1nUkI3MjJzMzQwdzJJTjFKd3M0Y055VTVsRk1jYUdxUmMvelhUcGlqTEk0Ty84ZiszWlJrV2VQV1NtbWFmb0NZY2tVOFJrQ0FBQT0=}
---
apiVersion: v1
kind: Event
metadata: {name: anchorfold-489bc9fd58-c9hhv.1885f90c98967268, namespace: sealwright, creationTimestamp: '2026-12-30T13:32:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, namespace: sealwright, name: anchorfold-489bc9fd58-c9hhv}
type: Warning
reason: FailedMount
message: 'MountVolume.SetUp failed for volume "tls" : secret "anchorfold-tls" not found'
count: 31
firstTimestamp: '2026-12-30T13:32:10Z'
lastTimestamp: '2026-12-30T14:19:05Z'
source: {component: kubelet}
