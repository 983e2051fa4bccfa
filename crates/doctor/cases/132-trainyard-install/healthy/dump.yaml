apiVersion: v1
kind: Namespace
metadata: {name: trainyard, uid: 6fb16afa-f9c4-4108-b82a-ae468f2e03cd, creationTimestamp: '2026-12-30T13:31:04Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: head-1, uid: d474757c-b721-4aff-8517-5aef2b290e3a, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: head-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.trainyard.v1, namespace: trainyard, uid: 7c74db82-5b25-433c-9b0b-dab4b2db0bba, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {name: trainyard, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: trainyard-admit-tls, namespace: trainyard, uid: 18f3c893-458b-4d9c-89aa-9908d70e0dd4, creationTimestamp: '2026-12-30T14:06:12Z',
  annotations: {meta.helm.sh/release-name: trainyard, meta.helm.sh/release-namespace: trainyard}}
type: kubernetes.io/tls
data: {tls.crt: cmVkYWN0ZWQ=, tls.key: cmVkYWN0ZWQ=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trainyard-admit, namespace: trainyard, uid: 15ab0aa0-9901-427e-8024-edc1e6c13f13, creationTimestamp: '2026-12-30T14:06:12Z',
  annotations: {meta.helm.sh/release-name: trainyard, meta.helm.sh/release-namespace: trainyard}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: trainyard-admit}}, template: {metadata: {labels: {app: trainyard-admit}},
    spec: {containers: [{name: admit, image: 'registry.example.com/trainyard/admit:1.0.0', args: [--cert-dir=/etc/tls],
          volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [{name: tls, secret: {secretName: trainyard-admit-tls}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T14:06:12Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T14:06:12Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: trainyard-admit-dfx2j95x6j, namespace: trainyard, uid: 4df0f242-84d2-454f-a803-7d47ebeeec9d, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {app: trainyard-admit, pod-template-hash: dfx2j95x6j}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: trainyard-admit, uid: 15ab0aa0-9901-427e-8024-edc1e6c13f13, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: trainyard-admit, pod-template-hash: dfx2j95x6j}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: trainyard-admit-dfx2j95x6j-x9p5m, namespace: trainyard, uid: 2e68fc0d-914f-4978-b6c4-2b798cd3604a, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {app: trainyard-admit, pod-template-hash: dfx2j95x6j}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: trainyard-admit-dfx2j95x6j, uid: 4df0f242-84d2-454f-a803-7d47ebeeec9d, controller: true}]}
spec: {nodeName: head-1, containers: [{name: admit, image: 'registry.example.com/trainyard/admit:1.0.0', args: [
        --cert-dir=/etc/tls], volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [{name: tls, secret: {
        secretName: trainyard-admit-tls}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:06:12Z'}], containerStatuses: [
    {name: admit, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:06:12Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: trainyard-admit, namespace: trainyard, uid: 4aeacaba-6e46-4068-a27c-d45889eaf501, creationTimestamp: '2026-12-30T13:31:04Z'}
spec: {selector: {app: trainyard-admit}, ports: [{port: 443, targetPort: 9443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: trainyard-admit-v2jql, namespace: trainyard, uid: f3a9f4f3-7e15-4d35-bc20-d783d9536101, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {kubernetes.io/service-name: trainyard-admit}}
addressType: IPv4
ports: [{port: 9443}]
endpoints: [{addresses: [10.244.1.37], conditions: {ready: true}, targetRef: {kind: Pod, name: trainyard-admit-dfx2j95x6j-x9p5m,
      namespace: trainyard}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: trainyard, uid: 44fcdf83-0b87-4b39-87e4-291f4fe461dd, creationTimestamp: '2026-12-30T14:06:12Z', annotations: {
    meta.helm.sh/release-name: trainyard, meta.helm.sh/release-namespace: trainyard}}
webhooks: [{name: workspace.trainyard.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [
      v1], clientConfig: {caBundle: LS0tLS1CRUdJTg==, service: {name: trainyard-admit, namespace: trainyard,
        path: /workspaces, port: 443}}, rules: [{apiGroups: [trainyard.example.com], apiVersions: [v1], operations: [
          CREATE, UPDATE], resources: [workspaces]}]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: trainyard-seed, namespace: trainyard, uid: 4c58e216-5e42-4c9f-89dd-e0db14a0eaf9, creationTimestamp: '2026-12-30T14:06:12Z',
  annotations: {helm.sh/hook: post-install, helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: trainyard,
    app.kubernetes.io/managed-by: Helm}}
spec: {completions: 1, backoffLimit: 6, template: {spec: {restartPolicy: Never, containers: [{name: seed, image: 'registry.example.com/trainyard/seed:1.0.0'}]}}}
status: {startTime: '2026-12-30T14:06:12Z', succeeded: 1, completionTime: '2026-12-30T14:06:31Z', conditions: [{type: Complete,
      status: 'True', lastTransitionTime: '2026-12-30T14:06:31Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: trainyard-seed-wh9ln, namespace: trainyard, uid: e7f4f187-4afa-4f9b-b148-53b4f6af1b52, creationTimestamp: '2026-12-30T14:06:12Z',
  labels: {job-name: trainyard-seed}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: trainyard-seed,
      uid: 4c58e216-5e42-4c9f-89dd-e0db14a0eaf9, controller: true}]}
spec: {nodeName: head-1, restartPolicy: Never, containers: [{name: seed, image: 'registry.example.com/trainyard/seed:1.0.0'}]}
status: {phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-12-30T14:06:29Z'}],
  containerStatuses: [{name: seed, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed,
          startedAt: '2026-12-30T14:06:12Z', finishedAt: '2026-12-30T14:06:29Z'}}}]}
