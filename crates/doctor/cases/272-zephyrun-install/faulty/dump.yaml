apiVersion: v1
kind: Node
metadata: {name: node-1, uid: ba8a9b85-896e-4d43-bbc0-dbe06c09bcda, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.1.0/24, taints: [{key: kubernetes.io/arch, value: amd64, effect: NoSchedule}]}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 42fa9024-d70a-428a-8c24-e33574784488, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24, taints: [{key: kubernetes.io/arch, value: amd64, effect: NoSchedule}]}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: zephyrun, uid: 007cabca-7d9b-401d-b70d-7327dcb34fb6, creationTimestamp: '2026-12-30T13:35:00Z', labels: {kubernetes.io/metadata.name: zephyrun}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: servingstacks.operator.zephyrun.example, uid: 011570da-75c8-402f-9f3a-00a1b94479e1, creationTimestamp: '2026-12-30T13:36:00Z'}
spec: {group: operator.zephyrun.example, scope: Namespaced, names: {kind: ServingStack, plural: servingstacks}, versions: [{name: v1beta1, served: true, storage: true, schema: {
          openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}
status: {storedVersions: [v1beta1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z', reason: NoConflicts}, {type: Established, status: 'True',
        lastTransitionTime: '2026-12-30T13:36:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: operator.zephyrun.example/v1beta1
kind: ServingStack
metadata: {name: serving, namespace: zephyrun, uid: 5cdec713-7d48-46a6-a49a-d8bda2b3d381, creationTimestamp: '2026-12-30T13:39:00Z', generation: 1, finalizers: [servingstacks.operator.zephyrun.example]}
spec: {version: 3.4.0}
status: {observedGeneration: 1, version: 3.4.0, conditions: [{type: DeploymentsAvailable, status: 'True', lastTransitionTime: '2026-12-30T13:40:00Z'}, {type: InstallSucceeded, status: 'False',
        lastTransitionTime: '2026-12-30T13:40:00Z', reason: Error, message: 'Could not apply the release manifests: Job.batch "stored-version-rewrite-3.4.0" is invalid: spec.template:
          Invalid value: core.PodTemplateSpec{ObjectMeta:v1.ObjectMeta{Name:"", GenerateName:"", Namespace:"", Labels:map[string]string{"batch.kubernetes.io/job-name":"stored-version-rewrite-3.4.0",
          "job-name":"stored-version-rewrite-3.4.0"}}, Spec:core.PodSpec{Volumes:[]core.Volume(nil), Containers:[]core.Container{core.Container{Name:"rewrite", Image:"registry.example.com/zephyrun/rewrite:3.4.0"}},
          RestartPolicy:"OnFailure", DNSPolicy:"ClusterFirst", ServiceAccountName:"serving", SchedulerName:"default-scheduler", Tolerations:[]core.Toleration(nil)}}: field is
          immutable'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:40:00Z', reason: Error, message: 'Could not apply the release manifests: Job.batch "stored-version-rewrite-3.4.0"
          is invalid: spec.template: Invalid value: core.PodTemplateSpec{ObjectMeta:v1.ObjectMeta{Name:"", GenerateName:"", Namespace:"", Labels:map[string]string{"batch.kubernetes.io/job-name":"stored-version-rewrite-3.4.0",
          "job-name":"stored-version-rewrite-3.4.0"}}, Spec:core.PodSpec{Volumes:[]core.Volume(nil), Containers:[]core.Container{core.Container{Name:"rewrite", Image:"registry.example.com/zephyrun/rewrite:3.4.0"}},
          RestartPolicy:"OnFailure", DNSPolicy:"ClusterFirst", ServiceAccountName:"serving", SchedulerName:"default-scheduler", Tolerations:[]core.Toleration(nil)}}: field is
          immutable'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: serving, namespace: zephyrun, uid: 539d4999-d0b6-4fb4-ade4-51071e082f24, creationTimestamp: '2026-12-30T13:39:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.zephyrun-operator.v1, namespace: zephyrun, uid: 8dce6ea7-9ef5-4b08-82c8-e5bbbafdf35d, creationTimestamp: '2026-12-30T13:36:00Z', labels: {name: zephyrun-operator,
      owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTMyUHdRckNNQkJFZjZYa2JFdWJTQS85QSsvaXdZc3N5VllMYWJJa1c2R1cvcnRKQlVVUDNuWm1Ick83aTNBd291Z0s4VUM2eldGeXBTY013RDZJWGJHRmtVQi9FVG00WTRpRGQ4bHVraHBjNzlPNGlNakFVOHl3UWJKK1JwTmhDNUV2YnlPRnNwWnQyY2hTMWNkR2RhcnQ2dnFjUVlOUmg0SDQxU3dPTHZWWlcyZy9ra1ZHc1NaRzN5RHd0bXhFQmdNTW0vajd4dWRhb2FwOUpiTUhSS2RmZTkwV2VOY1AxMXk2cms4QWpZSlFId0VBQUE9PQ==}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: zephyrun-operator, namespace: zephyrun, uid: 940c7fff-6f5b-45d5-b09b-373430724d26, creationTimestamp: '2026-12-30T13:35:00Z', generation: 1}
spec: {interval: 10m, chart: {spec: {chart: zephyrun-operator, version: 3.4.2, sourceRef: {kind: HelmRepository, name: zephyrun}}}}
status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:37:00Z', reason: InstallSucceeded, message: Helm install succeeded for
          release zephyrun/zephyrun-operator.v1 with chart zephyrun-operator@3.4.2}]}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: zephyrun, namespace: zephyrun, uid: 7dbe308b-2e0e-4cfd-9bdc-4a806575851e, creationTimestamp: '2026-12-30T13:35:00Z'}
spec: {interval: 1h, url: 'https://charts.zephyrun.example'}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:35:00Z', reason: Succeeded}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: zephyrun-operator, namespace: zephyrun, uid: ca11e801-8b36-4a41-85a1-7f8a4f09a4b9, creationTimestamp: '2026-12-30T13:36:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: zephyrun-operator, uid: 925eb52b-fe3e-47f0-a25c-9ca86e7dcca9, creationTimestamp: '2026-12-30T13:36:00Z'}
rules: [{apiGroups: [apps, batch], resources: [deployments, jobs], verbs: [get, list, watch, create, update, patch, delete]}, {apiGroups: [''], resources: [serviceaccounts, services,
        configmaps, events], verbs: [get, list, watch, create, update, patch, delete]}, {apiGroups: [operator.zephyrun.example], resources: ['*'], verbs: [get, list, watch, create,
        update, patch, delete]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: zephyrun-operator, uid: 3bec5beb-c98d-4d4a-a268-774e98edcb97, creationTimestamp: '2026-12-30T13:36:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: zephyrun-operator}
subjects: [{kind: ServiceAccount, name: zephyrun-operator, namespace: zephyrun}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: zephyrun-operator, namespace: zephyrun, uid: 13cc3184-eb70-4b78-810d-b0e9e75c15d2, creationTimestamp: '2026-12-30T13:36:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: zephyrun-operator}, annotations: {meta.helm.sh/release-name: zephyrun-operator, meta.helm.sh/release-namespace: zephyrun, deployment.kubernetes.io/revision: '1'},
    generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: zephyrun-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: zephyrun-operator}},
      spec: {containers: [{name: operator, image: 'registry.example.com/zephyrun/operator:3.4.2'}], tolerations: [{key: kubernetes.io/arch, operator: Equal, value: amd64, effect: NoSchedule}],
        serviceAccountName: zephyrun-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "zephyrun-operator-76m2r6fxrn" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: zephyrun-operator-76m2r6fxrn, namespace: zephyrun, uid: 7de05f69-59b1-4dd5-8210-5627baa7b000, creationTimestamp: '2026-12-30T13:36:00Z', labels: {app.kubernetes.io/name: zephyrun-operator,
      pod-template-hash: 76m2r6fxrn}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: zephyrun-operator,
        uid: 13cc3184-eb70-4b78-810d-b0e9e75c15d2, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: zephyrun-operator, pod-template-hash: 76m2r6fxrn}}, template: {metadata: {labels: {app.kubernetes.io/name: zephyrun-operator,
          pod-template-hash: 76m2r6fxrn}}, spec: {containers: [{name: operator, image: 'registry.example.com/zephyrun/operator:3.4.2'}], tolerations: [{key: kubernetes.io/arch,
            operator: Equal, value: amd64, effect: NoSchedule}], serviceAccountName: zephyrun-operator}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: zephyrun-operator-76m2r6fxrn-w82jz, namespace: zephyrun, uid: 46cdc95f-4811-4c4a-9ae1-afa94e35475e, creationTimestamp: '2026-12-30T13:36:00Z', labels: {app.kubernetes.io/name: zephyrun-operator,
      pod-template-hash: 76m2r6fxrn}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: zephyrun-operator-76m2r6fxrn, uid: 7de05f69-59b1-4dd5-8210-5627baa7b000,
        controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: operator, image: 'registry.example.com/zephyrun/operator:3.4.2'}], tolerations: [{key: kubernetes.io/arch, operator: Equal, value: amd64,
        effect: NoSchedule}], serviceAccountName: zephyrun-operator, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:36:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.75, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T13:36:00Z'}], containerStatuses: [{name: operator, image: 'registry.example.com/zephyrun/operator:3.4.2', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-12-30T13:36:07Z'}}}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: stored-version-rewrite-3.4.0, namespace: zephyrun, uid: 58914698-d7ea-4870-a28e-675d62fde1dc, creationTimestamp: '2026-12-30T13:39:00Z', annotations: {managed.cloud.example/admission-version: 33.2.1},
    ownerReferences: [{apiVersion: operator.zephyrun.example/v1beta1, kind: ServingStack, name: serving, uid: 5cdec713-7d48-46a6-a49a-d8bda2b3d381, controller: true, blockOwnerDeletion: true}]}
spec: {completions: 1, parallelism: 1, backoffLimit: 6, template: {metadata: {labels: {batch.kubernetes.io/job-name: stored-version-rewrite-3.4.0, job-name: stored-version-rewrite-3.4.0}},
      spec: {containers: [{name: rewrite, image: 'registry.example.com/zephyrun/rewrite:3.4.0'}], restartPolicy: OnFailure, tolerations: [{key: kubernetes.io/arch, operator: Equal,
            value: amd64, effect: NoSchedule}], serviceAccountName: serving}}}
status: {startTime: '2026-12-30T13:39:00Z', succeeded: 1, completionTime: '2026-12-30T13:39:09Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: stored-version-rewrite-3.4.0-mg5z7, namespace: zephyrun, uid: 18b31e44-1f2d-4cf2-bc55-1825d71e895f, creationTimestamp: '2026-12-30T13:39:00Z', labels: {batch.kubernetes.io/job-name: stored-version-rewrite-3.4.0,
      job-name: stored-version-rewrite-3.4.0}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: stored-version-rewrite-3.4.0, uid: 58914698-d7ea-4870-a28e-675d62fde1dc,
        controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: OnFailure, containers: [{name: rewrite, image: 'registry.example.com/zephyrun/rewrite:3.4.0'}], tolerations: [{key: kubernetes.io/arch, operator: Equal, value: amd64,
        effect: NoSchedule}], serviceAccountName: serving, nodeName: node-1}
status: {phase: Succeeded, startTime: '2026-12-30T13:39:00Z', hostIP: 10.20.0.11, podIP: 10.244.1.29, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'},
      {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: PodCompleted}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z',
        reason: PodCompleted}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}], containerStatuses: [{name: rewrite, image: 'registry.example.com/zephyrun/rewrite:3.4.0',
        ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:39:02Z', finishedAt: '2026-12-30T13:39:06Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: serving-controller, namespace: zephyrun, uid: 8d1beacb-ebf3-4522-b1b8-ae6185b775e6, creationTimestamp: '2026-12-30T13:39:00Z', labels: {app.kubernetes.io/name: serving-controller},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: operator.zephyrun.example/v1beta1, kind: ServingStack, name: serving, uid: 5cdec713-7d48-46a6-a49a-d8bda2b3d381,
        controller: true, blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: serving-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: serving-controller}},
      spec: {containers: [{name: controller, image: 'registry.example.com/zephyrun/controller:3.4.0'}], tolerations: [{key: kubernetes.io/arch, operator: Equal, value: amd64,
            effect: NoSchedule}], serviceAccountName: serving}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z',
        reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z', reason: NewReplicaSetAvailable,
        message: ReplicaSet "serving-controller-h7kmbnbzlt" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: serving-controller-h7kmbnbzlt, namespace: zephyrun, uid: 6ea0d510-b4fd-4b41-b55b-91e45ffc4d6d, creationTimestamp: '2026-12-30T13:39:00Z', labels: {app.kubernetes.io/name: serving-controller,
      pod-template-hash: h7kmbnbzlt}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: serving-controller,
        uid: 8d1beacb-ebf3-4522-b1b8-ae6185b775e6, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: serving-controller, pod-template-hash: h7kmbnbzlt}}, template: {metadata: {labels: {app.kubernetes.io/name: serving-controller,
          pod-template-hash: h7kmbnbzlt}}, spec: {containers: [{name: controller, image: 'registry.example.com/zephyrun/controller:3.4.0'}], tolerations: [{key: kubernetes.io/arch,
            operator: Equal, value: amd64, effect: NoSchedule}], serviceAccountName: serving}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: serving-controller-h7kmbnbzlt-5rz8z, namespace: zephyrun, uid: 43f35422-dfe8-4c68-8ffe-b6f3843eca73, creationTimestamp: '2026-12-30T13:39:00Z', labels: {app.kubernetes.io/name: serving-controller,
      pod-template-hash: h7kmbnbzlt}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: serving-controller-h7kmbnbzlt, uid: 6ea0d510-b4fd-4b41-b55b-91e45ffc4d6d,
        controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: controller, image: 'registry.example.com/zephyrun/controller:3.4.0'}], tolerations: [{key: kubernetes.io/arch, operator: Equal,
        value: amd64, effect: NoSchedule}], serviceAccountName: serving, nodeName: node-2}
status: {phase: Running, startTime: '2026-12-30T13:39:00Z', hostIP: 10.20.0.12, podIP: 10.244.2.72, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/zephyrun/controller:3.4.0', ready: true,
        restartCount: 0, started: true, state: {running: {startedAt: '2026-12-30T13:39:07Z'}}}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: zephyrun-operator-76m2r6fxrn-w82jz, namespace: zephyrun, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:19:00Z", "msg": "reconciling", "key": "zephyrun/serving"}
  {"level": "info", "ts": "2026-12-30T14:19:01Z", "msg": "applying 14 manifests", "key": "zephyrun/serving"}
  {"level": "error", "ts": "2026-12-30T14:19:02Z", "msg": "Reconcile error", "key": "zephyrun/serving", "error": "Job.batch \"stored-version-rewrite-3.4.0\" is invalid: spec.template: Invalid value: core.PodTemplateSpec{ObjectMeta:v1.ObjectMeta{Name:\"\", GenerateName:\"\", Namespace:\"\", Labels:map[string]string{\"batch.kubernetes.io/job-name\":\"stored-version-rewrite-3.4.0\", \"job-name\":\"stored-version-rewrite-3.4.0\"}}, Spec:core.PodSpec{Volumes:[]core.Volume(nil), Containers:[]core.Container{core.Container{Name:\"rewrite\", Image:\"registry.example.com/zephyrun/rewrite:3.4.0\"}}, RestartPolicy:\"OnFailure\", DNSPolicy:\"ClusterFirst\", ServiceAccountName:\"serving\", SchedulerName:\"default-scheduler\", Tolerations:[]core.Toleration(nil)}}: field is immutable"}
---
apiVersion: v1
kind: Event
metadata: {name: serving.1885054927ed7263, namespace: zephyrun, uid: b91b120e-dd04-4d64-a33c-194213c0e2d0, creationTimestamp: '2026-12-30T13:40:00Z'}
involvedObject: {apiVersion: operator.zephyrun.example/v1beta1, kind: ServingStack, name: serving, namespace: zephyrun, uid: 5cdec713-7d48-46a6-a49a-d8bda2b3d381}
type: Warning
reason: InternalError
message: 'Job.batch "stored-version-rewrite-3.4.0" is invalid: spec.template: Invalid value: core.PodTemplateSpec{ObjectMeta:v1.ObjectMeta{Name:"", GenerateName:"", Namespace:"", Labels:map[string]string{"batch.kubernetes.io/job-name":"stored-version-rewrite-3.4.0",
  "job-name":"stored-version-rewrite-3.4.0"}}, Spec:core.PodSpec{Volumes:[]core.Volume(nil), Containers:[]core.Container{core.Container{Name:"rewrite", Image:"registry.example.com/zephyrun/rewrite:3.4.0"}},
  RestartPolicy:"OnFailure", DNSPolicy:"ClusterFirst", ServiceAccountName:"serving", SchedulerName:"default-scheduler", Tolerations:[]core.Toleration(nil)}}: field is immutable'
count: 19
firstTimestamp: '2026-12-30T13:40:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: servingstack-controller}
