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
metadata: {name: sh.helm.release.v1.trainyard.v1, namespace: trainyard, uid: 7c74db82-5b25-433c-9b0b-dab4b2db0bba, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {name: trainyard, owner: helm, status: failed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: trainyard-admit-tls, namespace: trainyard, uid: 18f3c893-458b-4d9c-89aa-9908d70e0dd4, creationTimestamp: '2026-12-30T13:31:04Z',
  annotations: {meta.helm.sh/release-name: trainyard, meta.helm.sh/release-namespace: trainyard}}
type: kubernetes.io/tls
data: {tls.crt: cmVkYWN0ZWQ=, tls.key: cmVkYWN0ZWQ=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trainyard-admit, namespace: trainyard, uid: 15ab0aa0-9901-427e-8024-edc1e6c13f13, creationTimestamp: '2026-12-30T13:31:04Z',
  annotations: {meta.helm.sh/release-name: trainyard, meta.helm.sh/release-namespace: trainyard}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: trainyard-admit}}, template: {metadata: {labels: {app: trainyard-admit}},
    spec: {containers: [{name: admit, image: 'registry.example.com/trainyard/admit:1.0.0', args: [--cert-dir=/etc/tls],
          volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [{name: tls, secret: {secretName: trainyard-admit-tls}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available,
      status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.,
      lastTransitionTime: '2026-12-30T13:31:04Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded,
      message: ReplicaSet "trainyard-admit-dfx2j95x6j" has timed out progressing., lastTransitionTime: '2026-12-30T13:41:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: trainyard-admit-dfx2j95x6j, namespace: trainyard, uid: 4df0f242-84d2-454f-a803-7d47ebeeec9d, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {app: trainyard-admit, pod-template-hash: dfx2j95x6j}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: trainyard-admit, uid: 15ab0aa0-9901-427e-8024-edc1e6c13f13, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: trainyard-admit, pod-template-hash: dfx2j95x6j}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: trainyard-admit-dfx2j95x6j-6j42g, namespace: trainyard, uid: 762cf73e-1699-4798-8247-0eb4980ad3d2, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {app: trainyard-admit, pod-template-hash: dfx2j95x6j}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: trainyard-admit-dfx2j95x6j, uid: 4df0f242-84d2-454f-a803-7d47ebeeec9d, controller: true}]}
spec: {nodeName: head-1, containers: [{name: admit, image: 'registry.example.com/trainyard/admit:1.0.0', args: [
        --cert-dir=/etc/tls], volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [{name: tls, secret: {
        secretName: trainyard-admit-tls}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [admit]', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [{
      name: admit, ready: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: back-off
            5m0s restarting failed container=admit pod=trainyard-admit-dfx2j95x6j-6j42g_trainyard(762cf73e-1699-4798-8247-0eb4980ad3d2)}},
      lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:24Z', finishedAt: '2026-12-30T14:17:45Z'}}}]}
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
endpoints: [{addresses: [10.244.1.37], conditions: {ready: false}, targetRef: {kind: Pod, name: trainyard-admit-dfx2j95x6j-6j42g,
      namespace: trainyard}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: trainyard, uid: 44fcdf83-0b87-4b39-87e4-291f4fe461dd, creationTimestamp: '2026-12-30T13:31:04Z', annotations: {
    meta.helm.sh/release-name: trainyard, meta.helm.sh/release-namespace: trainyard}}
webhooks: [{name: workspace.trainyard.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [
      v1], clientConfig: {caBundle: LS0tLS1CRUdJTg==, service: {name: trainyard-admit, namespace: trainyard,
        path: /workspaces, port: 443}}, rules: [{apiGroups: [trainyard.example.com], apiVersions: [v1], operations: [
          CREATE, UPDATE], resources: [workspaces]}]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: trainyard-seed, namespace: trainyard, uid: 4c58e216-5e42-4c9f-89dd-e0db14a0eaf9, creationTimestamp: '2026-12-30T13:31:04Z',
  annotations: {helm.sh/hook: post-install, helm.sh/hook-delete-policy: before-hook-creation}, labels: {app.kubernetes.io/instance: trainyard,
    app.kubernetes.io/managed-by: Helm}}
spec: {completions: 1, backoffLimit: 6, template: {spec: {restartPolicy: Never, containers: [{name: seed, image: 'registry.example.com/trainyard/seed:1.0.0'}]}}}
status: {startTime: '2026-12-30T13:31:04Z', active: 1, ready: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: trainyard-seed-q8k2m, namespace: trainyard, uid: c0c614dc-23ae-4329-85e3-c732f7f0ca2b, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {job-name: trainyard-seed}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: trainyard-seed,
      uid: 4c58e216-5e42-4c9f-89dd-e0db14a0eaf9, controller: true}]}
spec: {nodeName: head-1, restartPolicy: Never, containers: [{name: seed, image: 'registry.example.com/trainyard/seed:1.0.0'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: seed, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: trainyard-admit-dfx2j95x6j-6j42g.1885f728e5c1c9f6, namespace: trainyard, uid: 94e527fd-787f-4a41-ae4d-c4a6b87e3691,
  creationTimestamp: '2026-12-30T13:31:50Z'}
involvedObject: {kind: Pod, namespace: trainyard, name: trainyard-admit-dfx2j95x6j-6j42g}
type: Warning
reason: BackOff
message: Back-off restarting failed container admit in pod trainyard-admit-dfx2j95x6j-6j42g_trainyard(762cf73e-1699-4798-8247-0eb4980ad3d2)
count: 214
firstTimestamp: '2026-12-30T13:31:50Z'
lastTimestamp: '2026-12-30T14:19:20Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: trainyard, name: trainyard-admit-dfx2j95x6j-6j42g, creationTimestamp: '2026-12-30T14:20:00Z'}
container: admit
previous: true
text: |
  I1230 14:17:44.310552       1 main.go:61] trainyard admit 1.0.0
  I1230 14:17:44.402871       1 routes.go:33] registered /workspaces
  I1230 14:17:44.403120       1 certs.go:48] loaded key pair from /etc/tls
  E1230 14:17:45.011904       1 main.go:97] "cannot start" err="watching /etc/tls for changes: too many open files"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: trainyard, name: trainyard-seed-q8k2m, creationTimestamp: '2026-12-30T14:20:00Z'}
container: seed
previous: false
text: |
  2026-12-30T14:19:10Z default workspace not created, retrying: Internal error occurred: failed calling webhook "workspace.trainyard.example.com": failed to call webhook: Post "https://trainyard-admit.trainyard.svc:443/workspaces?timeout=10s": no endpoints available for service "trainyard-admit"
  2026-12-30T14:19:40Z default workspace not created, retrying: Internal error occurred: failed calling webhook "workspace.trainyard.example.com": failed to call webhook: Post "https://trainyard-admit.trainyard.svc:443/workspaces?timeout=10s": no endpoints available for service "trainyard-admit"
