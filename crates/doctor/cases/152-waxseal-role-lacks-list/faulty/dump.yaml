apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: lockbox, uid: 62225be3-0fd6-4506-8805-4e0433180c01, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.waxseal.v1, namespace: lockbox, uid: f075cc2c-8818-45e9-9c28-5d60688f5aa2, creationTimestamp: '2026-09-14T08:31:07Z', labels: {
      owner: helm, name: waxseal, version: '1', status: superseded}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.waxseal.v2, namespace: lockbox, uid: 691adf40-b89a-48be-bbec-d0cb2a90239c, creationTimestamp: '2026-12-30T13:37:44Z', labels: {
      owner: helm, name: waxseal, version: '2', status: deployed}}
type: helm.sh/release.v1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: wrappedsecrets.wax.example.com, uid: b1f3b593-16c2-42df-a6f0-5f578c202259, creationTimestamp: '2026-09-14T08:31:07Z'}
spec: {group: wax.example.com, scope: Namespaced, names: {kind: WrappedSecret, plural: wrappedsecrets}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', reason: InitialNamesAccepted, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: waxseal, namespace: lockbox, uid: 965f8d7f-f280-4d6e-8c07-fbf0eecdd4fa, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: waxseal}, annotations: {meta.helm.sh/release-name: waxseal, meta.helm.sh/release-namespace: lockbox}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: waxseal, namespace: lockbox, uid: 160bff46-18f8-4bae-9d04-6c0bdee9691f, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: waxseal}, annotations: {meta.helm.sh/release-name: waxseal, meta.helm.sh/release-namespace: lockbox}}
rules: [{apiGroups: [''], resources: [secrets], verbs: [get, create]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: waxseal, namespace: lockbox, uid: d1641c3a-1295-46f7-8d8f-8f7c9ac91de3, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: waxseal}, annotations: {meta.helm.sh/release-name: waxseal, meta.helm.sh/release-namespace: lockbox}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: waxseal}
subjects: [{kind: ServiceAccount, name: waxseal, namespace: lockbox}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: waxseal-unwrap, uid: 0109113d-863f-444a-9fa8-efe8f4d3b7d6, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: waxseal}, annotations: {meta.helm.sh/release-name: waxseal, meta.helm.sh/release-namespace: lockbox}}
rules: [{apiGroups: [wax.example.com], resources: [wrappedsecrets], verbs: [get, list, watch]}, {apiGroups: [''], resources: [secrets], verbs: [create, update,
        delete]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: waxseal-unwrap, uid: 46a190ac-a4cd-489b-ba07-0f5fa6702816, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: waxseal}, annotations: {meta.helm.sh/release-name: waxseal, meta.helm.sh/release-namespace: lockbox}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: waxseal-unwrap}
subjects: [{kind: ServiceAccount, name: waxseal, namespace: lockbox}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: waxseal, namespace: lockbox, uid: 379cc6a2-76aa-4318-9c09-3315ac237ad7, creationTimestamp: '2026-09-14T08:31:07Z', generation: 2, labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: waxseal}, annotations: {meta.helm.sh/release-name: waxseal, meta.helm.sh/release-namespace: lockbox}}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: waxseal}}, template: {
      metadata: {labels: {app: waxseal}}, spec: {containers: [{name: controller, image: 'registry.example.com/waxseal/controller:0.12.0', readinessProbe: {
              httpGet: {path: /healthz, port: 8080}}}], serviceAccountName: waxseal}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available,
        status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded,
        message: ReplicaSet "waxseal-ltn2l9nf76" has timed out progressing., lastTransitionTime: '2026-12-30T13:47:45Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: waxseal-2qf6vsln2r, namespace: lockbox, uid: 3742d075-c43d-439a-b3f6-cdb5c7c291b8, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: waxseal,
      pod-template-hash: 2qf6vsln2r}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: waxseal,
        uid: 379cc6a2-76aa-4318-9c09-3315ac237ad7, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: waxseal, pod-template-hash: 2qf6vsln2r}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: waxseal-2qf6vsln2r-fdbp9, namespace: lockbox, uid: 822c3e3c-54c1-48c5-8919-4161c7e6eb03, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: waxseal,
      pod-template-hash: 2qf6vsln2r}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: waxseal-2qf6vsln2r, uid: 3742d075-c43d-439a-b3f6-cdb5c7c291b8,
        controller: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/waxseal/controller:0.11.4', readinessProbe: {httpGet: {path: /healthz, port: 8080}}}], serviceAccountName: waxseal,
    nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: waxseal-ltn2l9nf76, namespace: lockbox, uid: 1fd5661e-b972-4019-b388-0f710f69ea36, creationTimestamp: '2026-12-30T13:37:44Z', labels: {app: waxseal,
      pod-template-hash: ltn2l9nf76}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: waxseal,
        uid: 379cc6a2-76aa-4318-9c09-3315ac237ad7, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: waxseal, pod-template-hash: ltn2l9nf76}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: waxseal-ltn2l9nf76-k65cr, namespace: lockbox, uid: e76fb936-7e2f-401b-93aa-e511e1b90ef1, creationTimestamp: '2026-12-30T13:37:44Z', labels: {app: waxseal,
      pod-template-hash: ltn2l9nf76}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: waxseal-ltn2l9nf76, uid: 1fd5661e-b972-4019-b388-0f710f69ea36,
        controller: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/waxseal/controller:0.12.0', readinessProbe: {httpGet: {path: /healthz, port: 8080}}}], serviceAccountName: waxseal,
    nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:37:44Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:37:44Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:37:44Z'}, {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with
          unready status: [controller]', lastTransitionTime: '2026-12-30T13:37:44Z'}], containerStatuses: [{name: controller, ready: false, restartCount: 13,
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=controller pod=waxseal-ltn2l9nf76-k65cr_lockbox(e76fb936-7e2f-401b-93aa-e511e1b90ef1)}},
        lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-12-30T14:17:21Z', finishedAt: '2026-12-30T14:17:23Z'}}}]}
---
apiVersion: v1
kind: Secret
metadata: {name: waxseal-master, namespace: lockbox, uid: ecb36c66-76e1-4760-9ec2-540418885700, creationTimestamp: '2026-09-14T08:31:07Z'}
type: kubernetes.io/tls
---
apiVersion: v1
kind: Event
metadata: {name: waxseal-ltn2l9nf76-k65cr.18853b6e34f44654, namespace: lockbox, creationTimestamp: '2026-12-30T13:37:53Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: waxseal-ltn2l9nf76-k65cr, namespace: lockbox, uid: e76fb936-7e2f-401b-93aa-e511e1b90ef1}
type: Warning
reason: BackOff
message: Back-off restarting failed container controller in pod waxseal-ltn2l9nf76-k65cr_lockbox(e76fb936-7e2f-401b-93aa-e511e1b90ef1)
count: 188
firstTimestamp: '2026-12-30T13:37:53Z'
lastTimestamp: '2026-12-30T14:19:02Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: waxseal-ltn2l9nf76-k65cr, namespace: lockbox, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: true
text: |
  2026/12/30 14:17:21 waxseal 0.12.0
  2026/12/30 14:17:21 loading the key ring
  panic: secrets is forbidden: User "system:serviceaccount:lockbox:waxseal" cannot list resource "secrets" in API group "" in the namespace "lockbox"

  goroutine 1 [running]:
  main.loadRing(...)
  	/src/cmd/waxseal/ring.go:61 +0x1c4
---
apiVersion: v1
kind: Namespace
metadata: {name: billing, uid: 6ed45610-8c8c-401e-ad6c-6503d3eac1f9, creationTimestamp: '2026-09-14T08:31:07Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: invoices, namespace: billing, uid: 347824b5-8741-4880-a367-ca418df814f9, creationTimestamp: '2026-09-14T08:31:07Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: invoices}}, template: {
      metadata: {labels: {app: invoices}}, spec: {containers: [{name: web, image: 'registry.example.com/billing/invoices:3.2.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-09-14T08:31:19Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-09-14T08:31:19Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: invoices-6bwk7bwcsz, namespace: billing, uid: da2324f4-68dd-4dab-abb6-fa71d35a92ad, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: invoices,
      pod-template-hash: 6bwk7bwcsz}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: invoices,
        uid: 347824b5-8741-4880-a367-ca418df814f9, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: invoices, pod-template-hash: 6bwk7bwcsz}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: invoices-6bwk7bwcsz-pgc9m, namespace: billing, uid: ce96b162-8e54-47ad-b695-1e379a197526, creationTimestamp: '2026-09-14T08:31:07Z', labels: {app: invoices,
      pod-template-hash: 6bwk7bwcsz}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: invoices-6bwk7bwcsz, uid: da2324f4-68dd-4dab-abb6-fa71d35a92ad,
        controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/billing/invoices:3.2.1'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-09-14T08:31:07Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-09-14T08:31:07Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-09-14T08:31:19Z'}], containerStatuses: [
      {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-09-14T08:31:11Z'}}}]}
