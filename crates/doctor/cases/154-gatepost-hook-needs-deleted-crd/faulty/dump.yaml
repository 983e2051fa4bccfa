apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: gatepost, uid: eeff65e4-0f5c-4b49-ab73-809e6bcb62a5, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: a13142e3-3680-4db4-85f5-4815fd84b09d, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: basket, namespace: shop, uid: 5446c901-a622-40dd-b68e-401b92521ce8, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: basket}}, template: {
      metadata: {labels: {app: basket}}, spec: {containers: [{name: web, image: 'registry.example.com/shop/basket:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: basket-qpr4kvpxfz, namespace: shop, uid: 601548e7-3cb8-45f9-a82d-1b791d0a4996, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: basket, pod-template-hash: qpr4kvpxfz},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: basket, uid: 5446c901-a622-40dd-b68e-401b92521ce8,
        controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: basket, pod-template-hash: qpr4kvpxfz}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: basket-qpr4kvpxfz-f4tvb, namespace: shop, uid: 743a1ed9-509c-4289-8458-f794f5cbe0c9, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: basket,
      pod-template-hash: qpr4kvpxfz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: basket-qpr4kvpxfz, uid: 601548e7-3cb8-45f9-a82d-1b791d0a4996,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/shop/basket:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: docs, uid: f57b1d95-b067-42b2-94f3-217b9b923f7b, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: handbook, namespace: docs, uid: 6cf9439a-1e00-43bd-b3b3-913ca871ea62, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: handbook}}, template: {
      metadata: {labels: {app: handbook}}, spec: {containers: [{name: web, image: 'registry.example.com/docs/handbook:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: handbook-6jkngsxxmt, namespace: docs, uid: 20f0f01d-0d5a-4328-9224-bfbf1937cd07, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: handbook,
      pod-template-hash: 6jkngsxxmt}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: handbook,
        uid: 6cf9439a-1e00-43bd-b3b3-913ca871ea62, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: handbook, pod-template-hash: 6jkngsxxmt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: handbook-6jkngsxxmt-nftvk, namespace: docs, uid: 7314c66f-6496-4bb1-823d-ff941ed6782b, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: handbook,
      pod-template-hash: 6jkngsxxmt}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: handbook-6jkngsxxmt, uid: 20f0f01d-0d5a-4328-9224-bfbf1937cd07,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/docs/handbook:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.gatepost-controller.v1, namespace: gatepost, uid: 327ad413-9c37-43e2-9fa1-f87c857fc9a6, creationTimestamp: '2026-09-14T08:31:07Z',
    labels: {owner: helm, name: gatepost-controller, version: '1', status: uninstalling}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: gatepost-controller, namespace: gatepost, uid: b7d70bd8-b11d-4028-b7ec-be6908550936, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: gatepost-controller}, annotations: {meta.helm.sh/release-name: gatepost-controller, meta.helm.sh/release-namespace: gatepost}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: gatepost-controller, uid: 6a95374c-eb8e-4f07-95d0-5824b1a2ccf4, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: gatepost-controller}, annotations: {meta.helm.sh/release-name: gatepost-controller, meta.helm.sh/release-namespace: gatepost}}
rules: [{apiGroups: [rules.example.com], resources: [ruleservers, admissionrules], verbs: ['*']}, {apiGroups: [apps], resources: [deployments], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: gatepost-controller, uid: 7a2dd433-a645-43a6-b0fd-2d143cb499bc, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: gatepost-controller}, annotations: {meta.helm.sh/release-name: gatepost-controller, meta.helm.sh/release-namespace: gatepost}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gatepost-controller}
subjects: [{kind: ServiceAccount, name: gatepost-controller, namespace: gatepost}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gatepost-controller, namespace: gatepost, uid: 59dfafed-7365-4c2e-acd2-2d2b39ab4cb3, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1, labels: {
      app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: gatepost-controller}, annotations: {meta.helm.sh/release-name: gatepost-controller,
      meta.helm.sh/release-namespace: gatepost}}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: gatepost-controller}},
    template: {metadata: {labels: {app: gatepost-controller}}, spec: {containers: [{name: manager, image: 'registry.example.com/gatepost/controller:1.4.2'}],
        serviceAccountName: gatepost-controller}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: gatepost-controller-2qk69kb54s, namespace: gatepost, uid: 26116d5b-8f34-4386-9daf-d0c81010297b, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      app: gatepost-controller, pod-template-hash: 2qk69kb54s}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: gatepost-controller, uid: 59dfafed-7365-4c2e-acd2-2d2b39ab4cb3, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: gatepost-controller, pod-template-hash: 2qk69kb54s}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: gatepost-controller-2qk69kb54s-h4pqm, namespace: gatepost, uid: da870e31-aa58-4359-836d-5238dcca9bd2, creationTimestamp: '2026-09-14T08:31:07Z',
    labels: {app: gatepost-controller, pod-template-hash: 2qk69kb54s}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gatepost-controller-2qk69kb54s,
        uid: 26116d5b-8f34-4386-9daf-d0c81010297b, controller: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/gatepost/controller:1.4.2'}], serviceAccountName: gatepost-controller, nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: gatepost-controller-cleanup, namespace: gatepost, uid: 92cee82e-69e3-4874-bd3d-31d761fc6233, creationTimestamp: '2026-12-30T13:52:19Z', annotations: {
      helm.sh/hook: pre-delete, helm.sh/hook-weight: '1', helm.sh/hook-delete-policy: 'before-hook-creation,hook-succeeded'}}
spec: {completions: 1, backoffLimit: 2, template: {spec: {containers: [{name: cleanup, image: 'registry.example.com/tools/kubectl:1.33.2', command: [kubectl,
              delete, --all, ruleservers.rules.example.com]}], restartPolicy: Never, serviceAccountName: gatepost-controller}}}
status: {startTime: '2026-12-30T13:52:19Z', failed: 3, conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified
          backoff limit, lastTransitionTime: '2026-12-30T13:53:12Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: gatepost-controller-cleanup-s2z4q, namespace: gatepost, uid: 141a8602-5f30-48b2-9a4d-0e1926d6d3cc, creationTimestamp: '2026-12-30T13:52:19Z', labels: {
      job-name: gatepost-controller-cleanup}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: gatepost-controller-cleanup, uid: 92cee82e-69e3-4874-bd3d-31d761fc6233,
        controller: true}]}
spec: {containers: [{name: cleanup, image: 'registry.example.com/tools/kubectl:1.33.2', command: [kubectl, delete, --all, ruleservers.rules.example.com]}], restartPolicy: Never,
    serviceAccountName: gatepost-controller, nodeName: node-1}
status: {phase: Failed, startTime: '2026-12-30T13:52:19Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:52:19Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:52:19Z'}, {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-12-30T13:52:25Z'}],
    containerStatuses: [{name: cleanup, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:52:23Z',
            finishedAt: '2026-12-30T13:52:25Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gatepost-controller-cleanup-s2z4q, namespace: gatepost, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cleanup
previous: false
text: |
  error: the server doesn't have a resource type "ruleservers"
---
apiVersion: v1
kind: Pod
metadata: {name: gatepost-controller-cleanup-txf24, namespace: gatepost, uid: c36fecc3-ddf6-4d34-ba53-23e87656dabe, creationTimestamp: '2026-12-30T13:52:35Z', labels: {
      job-name: gatepost-controller-cleanup}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: gatepost-controller-cleanup, uid: 92cee82e-69e3-4874-bd3d-31d761fc6233,
        controller: true}]}
spec: {containers: [{name: cleanup, image: 'registry.example.com/tools/kubectl:1.33.2', command: [kubectl, delete, --all, ruleservers.rules.example.com]}], restartPolicy: Never,
    serviceAccountName: gatepost-controller, nodeName: node-1}
status: {phase: Failed, startTime: '2026-12-30T13:52:35Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:52:35Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:52:35Z'}, {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-12-30T13:52:41Z'}],
    containerStatuses: [{name: cleanup, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:52:39Z',
            finishedAt: '2026-12-30T13:52:41Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gatepost-controller-cleanup-txf24, namespace: gatepost, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cleanup
previous: false
text: |
  error: the server doesn't have a resource type "ruleservers"
---
apiVersion: v1
kind: Pod
metadata: {name: gatepost-controller-cleanup-h5tcf, namespace: gatepost, uid: 8c4b1789-ce6a-426b-a895-4f518858b4d2, creationTimestamp: '2026-12-30T13:53:03Z', labels: {
      job-name: gatepost-controller-cleanup}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: gatepost-controller-cleanup, uid: 92cee82e-69e3-4874-bd3d-31d761fc6233,
        controller: true}]}
spec: {containers: [{name: cleanup, image: 'registry.example.com/tools/kubectl:1.33.2', command: [kubectl, delete, --all, ruleservers.rules.example.com]}], restartPolicy: Never,
    serviceAccountName: gatepost-controller, nodeName: node-1}
status: {phase: Failed, startTime: '2026-12-30T13:53:03Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:53:03Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:53:03Z'}, {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-12-30T13:53:09Z'}],
    containerStatuses: [{name: cleanup, ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:53:07Z',
            finishedAt: '2026-12-30T13:53:09Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gatepost-controller-cleanup-h5tcf, namespace: gatepost, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cleanup
previous: false
text: |
  error: the server doesn't have a resource type "ruleservers"
---
apiVersion: v1
kind: Event
metadata: {name: gatepost-controller-cleanup.18857856874069a5, namespace: gatepost, creationTimestamp: '2026-12-30T13:53:12Z'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: gatepost-controller-cleanup, namespace: gatepost, uid: 92cee82e-69e3-4874-bd3d-31d761fc6233}
type: Warning
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
count: 1
firstTimestamp: '2026-12-30T13:53:12Z'
lastTimestamp: '2026-12-30T13:53:12Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: gatepost-controller-2qk69kb54s-h4pqm, namespace: gatepost, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  W1230 14:18:41.120 1 reflector.go:561] failed to list *v1.RuleServer: the server could not find the requested resource (get ruleservers.rules.example.com)
  W1230 14:18:58.733 1 reflector.go:561] failed to list *v1.AdmissionRule: the server could not find the requested resource (get admissionrules.rules.example.com)
  W1230 14:19:30.018 1 reflector.go:561] failed to list *v1.RuleServer: the server could not find the requested resource (get ruleservers.rules.example.com)
---
apiVersion: v1
kind: Namespace
metadata: {name: mail, uid: c80b9bf8-edae-44b6-8029-e4843312e520, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: relay, namespace: mail, uid: 73d6eea0-c1da-4319-8cd8-a390e5e0f9a5, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: relay}}, template: {metadata: {
        labels: {app: relay}}, spec: {containers: [{name: web, image: 'registry.example.com/mail/relay:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: relay-vbcsq92jzv, namespace: mail, uid: 978e4ade-2280-435c-80fb-d527c23e6d5d, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: relay, pod-template-hash: vbcsq92jzv},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: relay, uid: 73d6eea0-c1da-4319-8cd8-a390e5e0f9a5,
        controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: relay, pod-template-hash: vbcsq92jzv}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: relay-vbcsq92jzv-cvrvg, namespace: mail, uid: 70b67a1a-ac95-4f0b-ad50-5cc5a37312b0, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: relay,
      pod-template-hash: vbcsq92jzv}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: relay-vbcsq92jzv, uid: 978e4ade-2280-435c-80fb-d527c23e6d5d,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/mail/relay:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
