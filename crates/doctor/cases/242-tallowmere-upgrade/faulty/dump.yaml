apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: d410cd84-a4ff-41d9-ae61-b3a2b1d4e1f3
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232000'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.244.1.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.11}
  - {type: Hostname, address: worker-1}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientPID, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:20Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, osImage: Ubuntu 24.04.3 LTS, kernelVersion: 6.8.0-87-generic, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 5c0a1435-68fa-490f-b17e-a7df20b32e96
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232001'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.244.2.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.12}
  - {type: Hostname, address: worker-2}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientPID, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:20Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, osImage: Ubuntu 24.04.3 LTS, kernelVersion: 6.8.0-87-generic, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Namespace
metadata:
  name: default
  uid: 09ba47db-08eb-449d-aaf2-73749e1097c5
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232002'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: 9aa6715c-b43f-47e3-b4a0-7c912abb4a2b, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232003'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 4d3b7b00-9bb0-4383-80e9-2c5dc0ad4391
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232004'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 5f0e5db6-3c49-4880-aae8-e006291e5bf5, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232005'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 451c5ac8-2132-4483-876d-848b81812bcd
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232006'
  labels: {app.kubernetes.io/name: coredns}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: coredns}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 53, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 53}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-kxwcxnrmlj" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-kxwcxnrmlj
  namespace: kube-system
  uid: 852a78e9-e1ff-4c36-b4eb-f52297ba5c5a
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 451c5ac8-2132-4483-876d-848b81812bcd, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 53, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 53}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-kxwcxnrmlj-qx525
  namespace: kube-system
  uid: 4c77e61b-7b76-4b47-b255-75fc2b89fc4a
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232008'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: 852a78e9-e1ff-4c36-b4eb-f52297ba5c5a, controller: true, blockOwnerDeletion: true}
  generateName: coredns-kxwcxnrmlj-
spec:
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 53, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 53}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.11
  startTime: '2026-11-13T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-13T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-13T14:20:00Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://ac6cae4ac94ef4041f7ce5d7fefea6668d5a1ddcaecd69c8d1cf0807382611e1
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 97296d29-f815-4cb4-b5ba-56e78219de17, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232009'}
spec:
  type: ClusterIP
  clusterIP: 10.96.0.10
  selector: {app.kubernetes.io/name: coredns}
  ports:
  - {name: main, port: 53, targetPort: 53, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kube-dns-2ktph
  namespace: kube-system
  uid: ce36de15-88cb-4cc0-ac9e-aebd0551e11d
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 97296d29-f815-4cb4-b5ba-56e78219de17, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-qx525, namespace: kube-system, uid: 4c77e61b-7b76-4b47-b255-75fc2b89fc4a}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: scoring
  uid: a4cf849a-5afc-4ba0-b741-1f775dfbe8d7
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248011'
  labels: {kubernetes.io/metadata.name: scoring}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: scoring, uid: a1d2e185-b490-4778-bfd3-5d7f1e622433, creationTimestamp: '2026-11-27T14:20:00Z', resourceVersion: '4248012'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: tallowmere
  uid: 1d600b0b-9f17-454b-a500-e4d80b4ddcc7
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248013'
  labels: {kubernetes.io/metadata.name: tallowmere}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: tallowmere, uid: 7820bfa8-8fcb-4da3-9fa5-69c5dcbead72, creationTimestamp: '2026-11-27T14:20:00Z', resourceVersion: '4248014'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: modelrollouts.ml.tallowmere.example
  uid: 3fc879d0-00a4-44de-8709-6afe365ae9fa
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248015'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallowmere}
  annotations: {meta.helm.sh/release-name: tallowmere, meta.helm.sh/release-namespace: tallowmere}
spec:
  group: ml.tallowmere.example
  names: {kind: ModelRollout, listKind: ModelRolloutList, plural: modelrollouts, singular: modelrollout}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v1alpha2
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
  - name: v1alpha3
    served: true
    storage: false
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: ModelRollout, listKind: ModelRolloutList, plural: modelrollouts, singular: modelrollout}
  storedVersions: [v1alpha3, v1alpha2]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-11-27T14:20:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-11-27T14:20:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tallowmere-operator
  namespace: tallowmere
  uid: 5ea24423-c09b-4520-95c8-c293405f983c
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248016'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallowmere}
  annotations: {meta.helm.sh/release-name: tallowmere, meta.helm.sh/release-namespace: tallowmere}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tallowmere-operator
  uid: bdf351a0-bdb4-4e93-8b36-1db0f3c0acc3
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248017'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallowmere}
  annotations: {meta.helm.sh/release-name: tallowmere, meta.helm.sh/release-namespace: tallowmere}
rules:
- apiGroups: [ml.tallowmere.example]
  resources: ['*']
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [apps]
  resources: [deployments]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [services]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [events]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tallowmere-operator
  uid: 2b673e81-70da-41c2-b949-285a4695823d
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248018'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallowmere}
  annotations: {meta.helm.sh/release-name: tallowmere, meta.helm.sh/release-namespace: tallowmere}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tallowmere-operator}
subjects:
- {kind: ServiceAccount, name: tallowmere-operator, namespace: tallowmere}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tallowmere-operator
  namespace: tallowmere
  uid: 8c61fe9d-e6c8-4b1b-b756-25da336a80fa
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248019'
  labels: {app.kubernetes.io/name: tallowmere-operator, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallowmere}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: tallowmere, meta.helm.sh/release-namespace: tallowmere}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: tallowmere-operator}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tallowmere-operator}
    spec:
      containers:
      - name: manager
        image: registry.example.com/tallowmere/operator:1.7.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8080, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: tallowmere-operator
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:01:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:01:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "tallowmere-operator-nnqw9lhxjv" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tallowmere-operator-486bhwbtx8
  namespace: tallowmere
  uid: e2e105c9-52e0-46f7-81ce-387d294af2e7
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248020'
  labels: {app.kubernetes.io/name: tallowmere-operator, pod-template-hash: 486bhwbtx8}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: tallowmere-operator, uid: 8c61fe9d-e6c8-4b1b-b756-25da336a80fa, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: tallowmere-operator, pod-template-hash: 486bhwbtx8}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tallowmere-operator, pod-template-hash: 486bhwbtx8}
    spec:
      containers:
      - name: manager
        image: registry.example.com/tallowmere/operator:1.6.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8080, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: tallowmere-operator
      terminationGracePeriodSeconds: 30
status: {replicas: 0, observedGeneration: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tallowmere-operator-nnqw9lhxjv
  namespace: tallowmere
  uid: 42a0ed06-46e2-4339-aa6c-67004f9e50f1
  creationTimestamp: '2026-12-30T14:01:00Z'
  resourceVersion: '8998121'
  labels: {app.kubernetes.io/name: tallowmere-operator, pod-template-hash: nnqw9lhxjv}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: tallowmere-operator, uid: 8c61fe9d-e6c8-4b1b-b756-25da336a80fa, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: tallowmere-operator, pod-template-hash: nnqw9lhxjv}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tallowmere-operator, pod-template-hash: nnqw9lhxjv}
    spec:
      containers:
      - name: manager
        image: registry.example.com/tallowmere/operator:1.7.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8080, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: tallowmere-operator
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: tallowmere-operator-nnqw9lhxjv-p8s8h
  namespace: tallowmere
  uid: cbfb4772-4744-4a6c-8bdb-9fb1dec32a3f
  creationTimestamp: '2026-12-30T14:01:00Z'
  resourceVersion: '8998122'
  labels: {app.kubernetes.io/name: tallowmere-operator, pod-template-hash: nnqw9lhxjv}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: tallowmere-operator-nnqw9lhxjv, uid: 42a0ed06-46e2-4339-aa6c-67004f9e50f1, controller: true, blockOwnerDeletion: true}
  generateName: tallowmere-operator-nnqw9lhxjv-
spec:
  containers:
  - name: manager
    image: registry.example.com/tallowmere/operator:1.7.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8080, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /readyz, port: 8081, scheme: HTTP}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: tallowmere-operator
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.13
  startTime: '2026-12-30T14:01:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:01:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:01:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:01:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:01:00Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/tallowmere/operator:1.7.0
    imageID: registry.example.com/tallowmere/operator@sha256:afd22be49ed3218a99670164a0e35bbe511eacd09ec988f3702fd50a951d13c7
    containerID: containerd://382071fa8780fa1913a6fb15c21787e7442d8798b6cb3955c10983b114c9c796
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:01:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: tallowmere-operator-nnqw9lhxjv-p8s8h.188606851352eae2, namespace: tallowmere, uid: 2eaf2d5d-14ca-4dd3-ad6b-b3d9eff3fd78, creationTimestamp: '2026-12-30T14:01:00Z', resourceVersion: '8998123'}
involvedObject: {apiVersion: v1, kind: Pod, name: tallowmere-operator-nnqw9lhxjv-p8s8h, uid: cbfb4772-4744-4a6c-8bdb-9fb1dec32a3f, namespace: tallowmere}
reason: Scheduled
message: Successfully assigned tallowmere/tallowmere-operator-nnqw9lhxjv-p8s8h to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:01:00Z'
lastTimestamp: '2026-12-30T14:01:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: tallowmere-operator-nnqw9lhxjv-p8s8h.1886edb5a8560c13, namespace: tallowmere, uid: 5f1fbe65-858e-4227-8e82-eb597e9e628b, creationTimestamp: '2026-12-30T14:01:07Z', resourceVersion: '8998135'}
involvedObject: {apiVersion: v1, kind: Pod, name: tallowmere-operator-nnqw9lhxjv-p8s8h, uid: cbfb4772-4744-4a6c-8bdb-9fb1dec32a3f, namespace: tallowmere, fieldPath: 'spec.containers{manager}'}
reason: Started
message: Started container manager
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:01:07Z'
lastTimestamp: '2026-12-30T14:01:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: tallowmere-metrics
  namespace: tallowmere
  uid: ec58fe26-d1ae-4167-9db6-1fb3fe35237e
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248025'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tallowmere}
  annotations: {meta.helm.sh/release-name: tallowmere, meta.helm.sh/release-namespace: tallowmere}
spec:
  type: ClusterIP
  clusterIP: 10.96.174.189
  selector: {app.kubernetes.io/name: tallowmere-operator}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: tallowmere-metrics-q8t2d
  namespace: tallowmere
  uid: ce1d318d-928f-4be1-acc3-f8e732a54a11
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248026'
  labels: {kubernetes.io/service-name: tallowmere-metrics, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: tallowmere-metrics, uid: ec58fe26-d1ae-4167-9db6-1fb3fe35237e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: tallowmere-operator-nnqw9lhxjv-p8s8h, namespace: tallowmere, uid: cbfb4772-4744-4a6c-8bdb-9fb1dec32a3f}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tallowmere.v1
  namespace: tallowmere
  uid: 511b90f3-6dc9-4fab-9d15-59c392318059
  creationTimestamp: '2026-11-27T14:20:00Z'
  resourceVersion: '4248027'
  labels: {name: tallowmere, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTgxWVgwOGpOeEQvS2xhcUNxbnFMa2xvS2RvM2VxaUF5cUVJdUh0b1UxWE83aVJ4OGRxdTdRM2tUbnozenF4M3M3dGhqeU9xRHNpVGQyWTgvczFmai9ONW9IZ09nNFFOUEpkUzMrVmdZZkFqSzZuTzhMU0h0UUxyaEZiSUdPR1hVSE9OeTgrRHViRE8vNTJCa1hvTkdXMGJEOGVIMFdnVWpYKzVHZjJVaklmSmNQZ0hLWkQ4bVlJWlNQQkJoRDZkNTc1dzlPVUtneUFnUTE0cDVsSXJqQStnQnVmS0VXQ1c2dHpRL3NFRHlxUkxibjJKTXdmUE0rNTUrZEZ2ZkdQaFlCUWZ4aU9pY1dNKzlwSkZpN3dhRHg3SzA3U2Fpd1dkUUY4NVYySU9qbzRmUkZFMFZkK3hhMTNZRkJMV25MdnZBZUZ5RDI0L0xaelh1UVZYQ21Vd0YwcVFjZkdhNTNLcW1pTVRobXU0OTZEb3k4VzNSeTRXZW44MW1xcGJvYktFdlNzMVhWV2FUamFhcHFyMlFqSlZqRWsrQStuS0pVT1ZKcjR0Wm1BVitxN1VKOGlocWd2M1M3Sm9LMTlBRnMzV0NUc0RtWk1jT1RsaHVjWndXbzBLQ3UvaVhNYU5zaGp1T2NWcXFweUJ0TVNCSHF5aVVNRnkzcUp6RnFqMlVxdnkrSVhWaFVHOS9ackNzYlZSd1IzdkNjSlZnQkRvVWpqLyt5UGVCVklEMzhqQ2Nya0Z2Z0lrMUtLUTNIYVp4SE9wTm1qd1pWMUNHUkVyYXdLZ3FQTEphc1NsV2ZKeHBURmRRczRyeEl5aEVuVThPZjk0Y04ybE0rYlhwRi9QL29IVU45VDdxQWxGWkRCOXdLNGdLdFN0MG5jcW1ndVFtY01RMnFJS1hzblBPaFN2TFVZdllYTXVYVTByWm5VbXVnMkVVSW1VM2ozV0hMdzFhMXFrcnhuem5QS2trMFFLUEUxMW9YeFBVVGIxZHgxRWo0UG9hMVJkc3pmQ0NHQUphYnVwRGNyTnJ2Wm5kU2VKVFFVczVqdjAyRzVuUEkxNTRaZmFpays4N0ZxUHUxTFFnTVVHYjhZbHRwQmxTa1RVVWsrcHM5U1Yrc1grMHMya2lPMzlzRmNWK3F3bUxjQ0hoYXc2U3NUdXVFK1hZWmxhUUkrR2RXR3l6ZG8wSXVFRzdJT0ZGcnMrRk9GZXpVR0ZQdlZDYVBiMityQlVsZktTUUZLdGJTWlVPL1A2a0VuZ0RsN2ZRYkQ2dG5IYXJaeG5XSjE0cWYzL3F2NDFLSG83eFkyWXJtQmVIbDBINWdtalNLeW5VejE1Qk40c2RIK0ZGdExmL0w5ZFMyNXF2bmRFTks0VnBwT043TXVHcDAvdXEvN1kxVm1iOGRGWXZjQmljeWZBTXlrVVhBTU9sRFF3SEE2SG9SQ05GQ2xId2loOHJnUjU2MHpRMExDK0VMbnd5Q3BGSFJaVGl0VEtNem1WMlVYYlZ6dGJ0aGxsdzM2YUhMRmFQcFMxdk5HWjgvdnJ3dEw0TXY3NSt4YnhnK0lyTGpCWXNzMEtNOVJWV3hNeDZoU3BzYmZqWFk2L1hUdDJ0Z1J0cVQxT1AvU3g1K2h0MjZpTW1NakxJY3pDQXAxcjEvVU5HdVB6YkwrVnpiWGFoSjVXNHdaUnVYMVNTRG5SR0RGTXFQUDVwZllUR2doVmExeXMzaGhsNHRtR2JMVDFiZnVpQnVNRVdRazdHaDRORzNhalI2ZzJGZFBKNjFUalErRG0zYVJoWUNmR1BvZHBOckY2QmtsN3h4eGpWRmk0V1NMUXBaWlllQWR0OXRKN2N3cStzNFZSQzE4bWJKL1Vyajl0c1dxMG95NjluTElSOGRuTnphU0RHS3pRMlNidFJ4MGp2Y2dCM3lvTnQyM1M5bmdjcVA4VytJQjFXM2hUVTVEcVlkNGw1NUJqRVZGMkhyNFhOU3RUcm81ZzFWVi9vejhNYWphZTYvR0ZYb3NjeXp1K2Rwc0p2ZE5KTDUvT1NNcDZtMWNqd0tuRkhqSHArdUpndU5PYy81d0IvNVZ2T2p6Y2l0UTlxekZ1Q2lKNmxPdG1xeUo2c2g1amhOTkp0M1MyR3VTT0xTUjByaW9senZFWStsZGxxZlV0L2RIejUxOFAvd0dGWHN4dW9SSUFBQT09}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tallowmere.v2
  namespace: tallowmere
  uid: bdf94c2d-eb48-408d-bfd0-7ace87cbc035
  creationTimestamp: '2026-12-10T14:20:00Z'
  resourceVersion: '6120028'
  labels: {name: tallowmere, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTgxWWJVOGpOeEQrSzZ0VUZWTFZYVGFoUjlGK280Y0txQnlLZUxrUGJhcks4VTRTRjYvdDJ0NUE3c1IvNzlqZTE3QkhpYXJqeUNmdnpIZzhiODk0bk04alFRb1laZEhJRXM3bGZRRWFSajlHbm1vVW9RT3NOV2pEcEVER0JMK1lXRWhjZmg0dG1EYjJyeHdVbHh2STNiWkpPam1NeCtONDh2UE4rS2Rza21acCtydFR3TW1nNENRZXAzM0JIRGpZSU9JK2pTVzJOTzZyMmV5RkROVk0yV0RTNkZZdE5ja2hvckpRYnZmb0VXWG9pbWpyclN6QWtweFk0aitHWFcvOUc0MlR3MlRpYUVTcGo0TmsxaUd2SjZOSGY1b1VDN1owSjdpdmdnaTJBT09PSDhWeFBCUGZSZGV5MUJTeXFEMTMzd0thU3l5WWZWb2FLd3NOeGd2bHNHQ0NPZWVTRFNuNFRMUkhaaEd1NGNHQ2NGOG11VHN5Q1pQNzYvRk0zREdSWjlGN3IrbXEwblRTYUpxSk9nclpURVFSSjNQZ3hpOGpWS21TdTNJT1dtRHN2RDRtTU82aWIrNlhaTkZYc29ROG5tK3k2QXg0NGVSY2tMT29rSmhNTFZGQmFVMVM4S1JWbHNBRGNibWFDYU9BZWpzd2dsVVdLck9NMVJpY0phcTlsTUlmdjlTeVZLaDNXRk00dG5ZcWhPT0RNK0VxbUJEb25CbjcyeFBlQlZJRFgvRlNFNzVsZkdVUUU4dVNFOTFuT3A2aFVxSERseldBY2tlc3ZBa0d4VlZNMW1QQzFZcE1LbzEwQlFXcExJNGlWQ0tPcCtjZkQ2Nzc5Q2l5RzZkZnp2OEdhbHZxUTl5bUlsWllQcURYRUpmaVRzaDdFUzhZOE54Z0NuVlpKYy96OHg3RlNvM1o2NUhLZVYySXByRWd3TkJWOTRBekIyL05tUVhoNXFYZXZBU2U3aWhHZ1ZBcVMyRUhRTm5pN3pxSUhnZlJiNEc2ZG0rTUtVQUlTZDFndzlWbVgvdUx1aFBIcGdJYTZ4MEdmTmR6UWhOUzJwWFU3QlB4WGV0cFZ3b2FFR3p3WmtLaVMrNUxJbll0OWRSMWxocXBYK3d2L1VxS283MGY5aXFnejJ2U0VteFk4S3FqeE5FOXNYUVZsbFFEUmpTc1M1VTNhOVdLaFB0dnlDejAyQXhaRVM3R0FrVG9VNjlremQ3ZWtDMFZVbDdURUNxbHpwbm9WdDZRWlJ5SWdXOGZJRmgvM1R6dEJ1YzVvaE12dGYrUDZsK0NvcmNEYnJUcENoYis2RG94enpqbHhBWTYxYk5INE0zaUxyRFFRb2FiLzlkcnlTM21CMGRFWlRwcE9tbGtYemM5UTNML0dZOWRnOVdNajByTEpZTE5uQURKT1JOd0RUaFF1b25oTUUwREVCVm5sQ0JoSEQ3WHpFWHJqTG1wWVhQQkNtYVI1VVVOZ29raXRZcE00V0IyMFkzVnpwNDFvMnpZN3laSFJNdXR4M0tqc3lBUDE2VjI4OHZrM2ZjZDRxMGdhOEl3V2J6TENrUFVWVmVUWTlRbFV0dmV6YmNmZi90KzdPd0orbEpIM1Awd3hwWmd0SFdyTW81WTRhY3dEVXNNcnQ3VU4yaUN6N1A5VGpYWGFqUC90R290OHR1bkplZFRpUm5EZ2pwZlhFbzdkUk9oNk15TDFSdkRGNTV1eVVwcTIvVXZibTJjSWl1TGp0S2p0R1czZXBqb1VyR2NyS1FTSHdJMzc2Y3RBenN4OWprc3M2bVdjOGk2T3hhWW8xTER6UW9OWFVtT3dEdm9zbGZXcWxPd3ZTMlJhK0dyTE5wM2FqZWZ0bGkxdGVNKzNZL1phUEhaemMyMFp6Rm9Kdk9tN01jOUp5MHJBTjhxTGJmcjB2WjRIS2ovbFBpQU5WdjJVbFU2MVduUkp4ZFFJSWhjZFI1K1lEVXJGNmJPWU5WVmYzVi9GOVJzUE5maUM3MFdPZWIzWkdPYUNiM1hTUytmcjBoWDlicW9Sb0JUalQxaTJvL0ZRYnJUblArU0FmOGIzM1I0dUdiVXZLZ3hOb0NJbjlTNjJrTEVRTlZqam5BNjZVTm5xMEh1MkVKQzU2cEs0aHlQY2YrcXJLUzhjMy96L1BIbjQ3K2VjeEhybnhJQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.tallowmere.v3
  namespace: tallowmere
  uid: 784882f6-c073-47ae-9ba7-9532fdff2e76
  creationTimestamp: '2026-12-30T14:01:00Z'
  resourceVersion: '8998129'
  labels: {name: tallowmere, owner: helm, status: failed, version: '3'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTgxWWJXL2JOaEQrSzRTSEljQXdLYkt6cFlHK1pRMldCRXNESTI4ZlZoY0RMWjF0TGhUSmtaUVR0OGgvMzVHVUxNbFJNaHREMCtaRElOMGQ3L1c1NDhsZkJvSVdNRWpKd0ZMTzVVTUJHZ1kvRTA4MWltWTlyQ1ZvdzZSQXhnRytNVEdUK1BobE1HUGEyTDl5VUZ5dUlIZkhSc25vTUJvT285RzdtK0V2NlNoSmsrUlBwNERUWHNGUmRKQTR3V1JZQytiQXdRWVI5Mm9zdGFWeGJ6UEtPTks5aU1rMFV6WTROTGhWYzAxeklKT1d6NU1CQ2ZJcHlhZ1EwaEpGYmJaQW1VS2lCUzFSc0xRbUxuamNISXJoa1JhS3U4TVB6QzdJUFJNNWVWOGFLNHNyTUxMVUdaekFqQW5tTEtjdmNtS3FHRHhhRUM1akpyNC9NakdUVzF0bWhqQ3hwSnloNnlINEdNMW95TzlDQ2N6SDVGTkt6b01Jd2Y4bHBLaDhPYVJjTGVqQkJETlNvR09FS2dWVW95NWlGR1J4VlVBemVNSUVaZ3VxclM5Z0FaYm0xRkwvMG8rS3B2U0RZZnd1VGh3TmxkLzFrbG1MdkJ3Tm5ydzFLV1pzN2l5NHQ0SUtOZ1BqekEraUtKcUlIOGkxVDJCS0dydjdGakFkMUlMWnozeVdkWlhsdk1ueWloWjhJaHFUS2VuTCsvNXlPQkd1a0MvWGF5THFMS1FUUVFpblUrREdQeEtYeGZpK25JSVdDRXF2andtc2l1aTYrNUlzeGtybmtFZlRWVXJPZ0JkT3ppVVpTN1FGRm9Rcm5QY0RNMWhWb1hMTFdJM0ptYVBhU3ltOCtibVdwVUs5L1pxQzJUcW9rSTRQem9XcjRFS2djMmJzSDg5NEYwZ05mTVZMVGZtRzg1VkRUTXhMVG5XWDZYZ21rd29EdnF4blMrNklOUnE5UTFHVmt3ckNvMHBqdG9DQ1ZoNFRna3JFOGZqODd1QzZTeWZFcnB4K09mMGJNdHRRSDZPbUZKRkMrSUJlUWxTS2V5RWZSRFJqd0hPREpkUmxWVHpQenpzVTdEcXNYb2RVVG1zZ21yVUhvVWtkdWlkaUcwQTdTeXdEbW1XeUZMWUh4ZzFpcjRQb2NSRDlGamh0emtaWUFRU2QxR3MwdVdwMnRXL1Z6eHpiRURRaUJIcGkxMU9heGJTMEM2blpaK3I3L0hrZkJ3MElUL2h1VXFKTDdpRVJ1U0YwNm5xeHh2YUxIZGxGVWtUMmZ0cXJXbU5haytaZ3d3T3ZlakFpRCs0YUM0K1pCc3hvZUM1VnZuNVdqVWk0VFB2Y3dvaE5ueGZoaWk1QWhNNStJMi8yOXZwOHFUcmxMUjNKcE5RNUUyM2s5WG5HZ1JyNDlnbUM1ZGV0MDI3dFBNWHV4R3ZnLzNmMWIwSFI5OVBjNk5NVnpMenB1akN2Qk9YRWVpYlZxeWJ3Wm5IM1Z4Z2gvY1AvNjQza3B1ZDdseXBsV21VNldjdStiWG42NVA0ekg3c21hNzF3S1MzbjJHem1CR2pPbVlCcndCWE1MUXlIU1JJYVVYR1dVU1FNdyt1U3VXeWRNYmMwckM1WXdTeXl2S2pCWnNxUVdtV21jRzEyMGM3VnpwR3RsNzl3M3UxYTJDMjN2cGZYT2d2NmVGMXF0NzZNZnYyeFJid1ZkSWtmUm5USzI2eXdRMTIxTlRsR0RaSGE5M2E5L2NMWWpXUG5TQWhaWjl6OVlZNHR4V3pyUm1WRVdPR1hNQTF6VEs1ZTFUZG9uTWxpdjRYbVdtM3FQMFlhai96eGNjbjVXR0xGRUZEbnMwdHB4MjRoRksxMXNkcktQZkIwUTFaUzIzWjhVZVBqR0ZrcE9VcU9Xc1lhUFV5MHFRZ25Lek9KcS9QTiszSER3RW1NY3c1aE50WnlDbW43aFB0NExUWGNMTkRSaGVUWWVBZHQ5c0phZFFxMmM0UzRFYjVJeWI1VHUvcTh3YXE5SFhicGZzdEdqODl1YnNZZGowRXptYTloUCt3RWFWa0J1TjAzM0haSW0rdHhvUDVUNGllZjJmQTNVNlZUblJSZGNnRUZOcEZENStFSFZyTnlZZW9LVmxQMWQvZmJRODFHdXhhL2FXdVJZLzVBVjJhOW9YY202ZVhyaUhTbzEwVzFBcHhxbkJIamJpNE9rcDMyL0cwVy9HOTgwNkZ4elRLejFXQmNOMFQwRE90cW95TjZVSTgxd3UyazJ6b2JBM0xIRVJJbVZ3V0pjelRqZm9kWVNIbnZmalA2K09ucFh3MWtNdVhzRWdBQQ==}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tallowmere-operator-nnqw9lhxjv-p8s8h, namespace: tallowmere, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T14:01:08Z", "msg": "starting manager"}
  {"level": "info", "ts": "2026-12-30T14:01:25Z", "msg": "Starting workers", "controller": "modelrollout"}
  {"level": "info", "ts": "2026-12-30T14:01:26Z", "msg": "rollout is up to date", "name": "churn", "namespace": "scoring"}
---
apiVersion: ml.tallowmere.example/v1alpha2
kind: ModelRollout
metadata: {name: churn, namespace: scoring, uid: 221c453a-24db-4ed8-ba68-4dc28810ebaa, creationTimestamp: '2026-11-30T14:20:00Z', resourceVersion: '4680031'}
spec: {image: 'registry.example.com/scoring/churn:14', replicas: 1}
status:
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-30T14:20:20Z', reason: Serving}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: churn-main
  namespace: scoring
  uid: 0b2fccf7-40b5-4b84-852a-60bb1c5c4085
  creationTimestamp: '2026-11-30T14:20:00Z'
  resourceVersion: '4680032'
  labels: {app.kubernetes.io/name: churn-main}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
  ownerReferences:
  - {apiVersion: ml.tallowmere.example/v1alpha2, kind: ModelRollout, name: churn, uid: 221c453a-24db-4ed8-ba68-4dc28810ebaa, controller: true}
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: churn-main}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: churn-main}
    spec:
      containers:
      - name: model
        image: registry.example.com/scoring/churn:14
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 9000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 9000}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-30T14:20:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-30T14:20:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "churn-main-gxqfbdltjr" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: churn-main-gxqfbdltjr
  namespace: scoring
  uid: f984e3cd-1696-409e-9b85-908156bb06a8
  creationTimestamp: '2026-11-30T14:20:00Z'
  resourceVersion: '4680033'
  labels: {app.kubernetes.io/name: churn-main, pod-template-hash: gxqfbdltjr}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: churn-main, uid: 0b2fccf7-40b5-4b84-852a-60bb1c5c4085, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: churn-main, pod-template-hash: gxqfbdltjr}
  template:
    metadata:
      labels: {app.kubernetes.io/name: churn-main, pod-template-hash: gxqfbdltjr}
    spec:
      containers:
      - name: model
        image: registry.example.com/scoring/churn:14
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 9000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 9000}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: churn-main-gxqfbdltjr-hq9bl
  namespace: scoring
  uid: 6cba340d-fdbd-470b-8c79-0346ac97ca9c
  creationTimestamp: '2026-11-30T14:20:00Z'
  resourceVersion: '4680034'
  labels: {app.kubernetes.io/name: churn-main, pod-template-hash: gxqfbdltjr}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: churn-main-gxqfbdltjr, uid: f984e3cd-1696-409e-9b85-908156bb06a8, controller: true, blockOwnerDeletion: true}
  generateName: churn-main-gxqfbdltjr-
spec:
  containers:
  - name: model
    image: registry.example.com/scoring/churn:14
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 9000, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 9000}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.15
  startTime: '2026-11-30T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-30T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-30T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-30T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-30T14:20:00Z'}
  containerStatuses:
  - name: model
    image: registry.example.com/scoring/churn:14
    imageID: registry.example.com/scoring/churn@sha256:b249a1651c6f3eaf261c359f9bd1779bb6a2267ef32e6a70801681b1eccc4102
    containerID: containerd://77b6014693edc666229d3d0f392601792decca3a28d88214004adae548858613
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-30T14:20:07Z'}
