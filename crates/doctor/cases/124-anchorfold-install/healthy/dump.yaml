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
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:09:12Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:09:12Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: anchorfold-489bc9fd58, namespace: sealwright, creationTimestamp: '2026-12-30T13:32:10Z', labels: {app: anchorfold,
    pod-template-hash: 489bc9fd58}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [
    {apiVersion: apps/v1, kind: Deployment, name: anchorfold, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: anchorfold, pod-template-hash: 489bc9fd58}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: anchorfold-489bc9fd58-c9hhv, namespace: sealwright, creationTimestamp: '2026-12-30T13:32:10Z', labels: {
    app: anchorfold, pod-template-hash: 489bc9fd58}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: anchorfold-489bc9fd58, controller: true}]}
spec: {nodeName: worker-1, initContainers: [{name: roots, image: 'registry.example.com/anchorfold/public-roots:2026.3'}],
  containers: [{name: anchorfold, image: 'registry.example.com/anchorfold/controller:0.9.2', volumeMounts: [
        {name: tls, mountPath: /tls}]}], volumes: [{name: tls, secret: {secretName: anchorfold-tls}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:09:12Z'}], containerStatuses: [
    {name: anchorfold, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:09:10Z'}}}],
  initContainerStatuses: [{name: roots, ready: true, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
          startedAt: '2026-12-30T14:09:02Z', finishedAt: '2026-12-30T14:09:05Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.anchorfold.v2, namespace: sealwright, creationTimestamp: '2026-12-30T14:08:20Z',
  labels: {name: anchorfold, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIxUHl3N0NNQXo3bFNubmJlb0tRckR2Z0FzWEZMWFpRK3JXcWcwZ05QWGZhWXNFRjI1MmJNZkpCaXN1QkgwRnVLckorc0VhRFhWVnBzR2hLbElnTkU4L2p4Tm42VUUrekhaTmdreHNYZ2ViNEFZR0E5ODBPV05mcEhOS0NubG9PdG5zeExuYjkrTFlTM0hOK2NESTk1QWRYM2VkY1ZCK2R2elpEQmMzZXRSVUticzRRMHdRazBkTjZMbVVMY1Nva2JHUS94Lzh6Z1RSbmxvSk1jWTMrUXQ1OXU0QUFBQT0=}
---
apiVersion: sealwright.example.com/v1
kind: Issuer
metadata: {name: anchorfold, namespace: sealwright, creationTimestamp: '2026-12-30T14:08:20Z', labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: anchorfold, meta.helm.sh/release-namespace: sealwright}}
spec: {selfSigned: {}}
status: {conditions: [{type: Ready, status: 'True', reason: IsReady, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: sealwright.example.com/v1
kind: Certificate
metadata: {name: anchorfold, namespace: sealwright, creationTimestamp: '2026-12-30T14:08:20Z', labels: {app.kubernetes.io/managed-by: Helm},
  annotations: {meta.helm.sh/release-name: anchorfold, meta.helm.sh/release-namespace: sealwright}}
spec: {secretName: anchorfold-tls, issuerRef: {name: anchorfold}, dnsNames: [anchorfold.sealwright.svc]}
status: {conditions: [{type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-12-30T14:08:20Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: anchorfold-tls, namespace: sealwright, creationTimestamp: '2026-12-30T14:08:20Z'}
type: kubernetes.io/tls
data: {tls.crt: UExBQ0VIT0xERVI=, tls.key: UExBQ0VIT0xERVI=}
