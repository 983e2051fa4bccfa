apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: pki, uid: d81b21b3-4212-4a34-9802-cbf323b2038b, creationTimestamp: '2026-12-30T13:41:10Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.sigilworks.v1, namespace: pki, uid: fd879b97-df4f-47b6-b7a6-77661c0b541b, creationTimestamp: '2026-12-30T13:41:10Z', labels: {
      owner: helm, name: sigilworks, version: '1', status: superseded}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: certificates.certs.example.com, uid: 4f7422ad-efda-4999-8522-2d9396b26a57, creationTimestamp: '2026-09-14T08:31:07Z', annotations: {certs.example.com/inject-ca-from-secret: pki/sigilworks-webhook-ca}}
spec: {group: certs.example.com, scope: Namespaced, names: {kind: Certificate, plural: certificates}, versions: [{name: v1, served: true, storage: true}, {name: v1alpha2,
        served: true, storage: false}], conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: pki,
            name: sigilworks-webhook, path: /convert, port: 443}}}}}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: issuers.certs.example.com, uid: 5c032adb-b8b1-4276-9c61-9ebe9647ef20, creationTimestamp: '2026-09-14T08:31:07Z', annotations: {certs.example.com/inject-ca-from-secret: pki/sigilworks-webhook-ca}}
spec: {group: certs.example.com, scope: Namespaced, names: {kind: Issuer, plural: issuers}, versions: [{name: v1, served: true, storage: true}, {name: v1alpha2,
        served: true, storage: false}], conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: pki,
            name: sigilworks-webhook, path: /convert, port: 443}}}}}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sigilworks, namespace: pki, uid: b66094be-ab3a-48e5-8409-b213f4416093, creationTimestamp: '2026-12-30T13:41:10Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: sigilworks}, annotations: {meta.helm.sh/release-name: sigilworks, meta.helm.sh/release-namespace: pki}}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: sigilworks}}, template: {
      metadata: {labels: {app: sigilworks}}, spec: {containers: [{name: controller, image: 'registry.example.com/sigilworks/controller:1.6.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-12-30T13:41:22Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:41:22Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sigilworks-2gr2md657k, namespace: pki, uid: 0b48f88c-047d-4fdd-b29f-405795e1b89f, creationTimestamp: '2026-12-30T13:41:10Z', labels: {app: sigilworks,
      pod-template-hash: 2gr2md657k}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sigilworks,
        uid: b66094be-ab3a-48e5-8409-b213f4416093, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sigilworks, pod-template-hash: 2gr2md657k}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sigilworks-2gr2md657k-6rp65, namespace: pki, uid: 01aff65d-5133-4481-95ce-30cefd9cc5d6, creationTimestamp: '2026-12-30T13:41:10Z', labels: {app: sigilworks,
      pod-template-hash: 2gr2md657k}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sigilworks-2gr2md657k, uid: 0b48f88c-047d-4fdd-b29f-405795e1b89f,
        controller: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/sigilworks/controller:1.6.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:41:10Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:41:10Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:41:10Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:41:22Z'}], containerStatuses: [
      {name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:41:14Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sigilworks-webhook, namespace: pki, uid: 9b23c900-7dc5-4a5c-84b1-3e90361979d5, creationTimestamp: '2026-12-30T13:41:10Z', generation: 1, labels: {
      app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: sigilworks}, annotations: {meta.helm.sh/release-name: sigilworks, meta.helm.sh/release-namespace: pki}}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: sigilworks-webhook}},
    template: {metadata: {labels: {app: sigilworks-webhook}}, spec: {containers: [{name: webhook, image: 'registry.example.com/sigilworks/webhook:1.6.1',
            ports: [{containerPort: 10250}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-12-30T13:41:22Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:41:22Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sigilworks-webhook-mbzsslg5rh, namespace: pki, uid: 92fc559e-2ce2-4091-917b-eb7a87752b87, creationTimestamp: '2026-12-30T13:41:10Z', labels: {app: sigilworks-webhook,
      pod-template-hash: mbzsslg5rh}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sigilworks-webhook,
        uid: 9b23c900-7dc5-4a5c-84b1-3e90361979d5, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: sigilworks-webhook, pod-template-hash: mbzsslg5rh}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sigilworks-webhook-mbzsslg5rh-rngf8, namespace: pki, uid: 3279fa45-eb7d-4cfe-bf1d-cb5c0d1649d4, creationTimestamp: '2026-12-30T13:41:10Z', labels: {
      app: sigilworks-webhook, pod-template-hash: mbzsslg5rh}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sigilworks-webhook-mbzsslg5rh,
        uid: 92fc559e-2ce2-4091-917b-eb7a87752b87, controller: true}]}
spec: {containers: [{name: webhook, image: 'registry.example.com/sigilworks/webhook:1.6.1', ports: [{containerPort: 10250}]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:41:10Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:41:10Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:41:10Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:41:22Z'}], containerStatuses: [
      {name: webhook, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:41:14Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: sigilworks-webhook, namespace: pki, uid: ee7a38d7-8348-4729-868a-c8d6cfe965e4, creationTimestamp: '2026-12-30T13:41:10Z'}
spec: {type: ClusterIP, clusterIP: 10.96.18.150, selector: {app: sigilworks-webhook}, ports: [{port: 443, targetPort: 10250}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: sigilworks-webhook-5xjqf, namespace: pki, uid: a87bdbb4-adc5-4f92-abab-3c550aa158f3, creationTimestamp: '2026-12-30T13:41:10Z', labels: {kubernetes.io/service-name: sigilworks-webhook},
    ownerReferences: [{apiVersion: v1, kind: Service, name: sigilworks-webhook, uid: ee7a38d7-8348-4729-868a-c8d6cfe965e4, controller: true}]}
addressType: IPv4
ports: [{port: 10250}]
endpoints: [{addresses: [10.244.1.16], conditions: {ready: true}, targetRef: {kind: Pod, name: sigilworks-webhook-mbzsslg5rh-rngf8, namespace: pki}}]
---
apiVersion: v1
kind: Secret
metadata: {name: sigilworks-webhook-ca, namespace: pki, uid: 9ecb112d-1e13-4cc4-a47b-bc0f29784102, creationTimestamp: '2026-12-30T13:41:18Z'}
type: Opaque
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: sigilworks-webhook, uid: af3a83d8-3f46-4c5f-8f0c-90cb4c35d6d0, creationTimestamp: '2026-12-30T13:41:10Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: sigilworks}, annotations: {meta.helm.sh/release-name: sigilworks, meta.helm.sh/release-namespace: pki}}
webhooks: [{name: validate.certs.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: pki, name: sigilworks-webhook,
          path: /validate}}, rules: [{apiGroups: [certs.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: ['*/*']}]}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: sigilworks-2gr2md657k-6rp65, namespace: pki, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  I1230 13:41:16.204 main.go:88] starting controller version=1.6.1
  I1230 13:41:17.911 leaderelection.go:258] successfully acquired lease pki/sigilworks
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.sigilworks.v2, namespace: pki, uid: 05e0140f-b993-4d60-ad94-f4ec7975ffd6, creationTimestamp: '2026-12-30T14:08:30Z', labels: {
      owner: helm, name: sigilworks, version: '2', status: deployed}}
type: helm.sh/release.v1
