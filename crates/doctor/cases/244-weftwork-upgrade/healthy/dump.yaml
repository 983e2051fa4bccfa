apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 52f5a79f-406f-4e07-9401-4688105fbb72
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
  uid: 0cf69d34-35ff-4ebb-a187-778769a9ad58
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
  uid: f3a81b1c-143b-415f-bfb9-71f3e24e3b6d
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232002'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: c29e7102-bd36-44ae-a879-f830f7b04c96, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232003'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: c7ad27e2-bbcd-41ac-b1d6-49eaf097cb96
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232004'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 9048ebc4-085c-4059-9722-8243ee23fd63, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232005'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 260d1ace-ffc2-46ed-811a-2561b60f94b9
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
  uid: a4ba5b6c-2ed4-4aee-b7a2-7258ca7fe764
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 260d1ace-ffc2-46ed-811a-2561b60f94b9, controller: true, blockOwnerDeletion: true}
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
  name: coredns-kxwcxnrmlj-pznbm
  namespace: kube-system
  uid: 86dec22a-b528-4161-8222-ad0d79dc3e23
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232008'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: a4ba5b6c-2ed4-4aee-b7a2-7258ca7fe764, controller: true, blockOwnerDeletion: true}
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
    containerID: containerd://f957d05502e0ea143b2d267157f75980d223f7706c6684e5e5026ed8e8a4f0e3
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 8eb4c714-0159-43b6-b237-8cb0f21bed60, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232009'}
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
  uid: e887d0b0-9620-4d33-b2f8-8df6442b2b98
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 8eb4c714-0159-43b6-b237-8cb0f21bed60, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-pznbm, namespace: kube-system, uid: 86dec22a-b528-4161-8222-ad0d79dc3e23}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: weftwork
  uid: bd59c8b9-9d9a-40f9-822c-15bc459475bf
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240011'
  labels: {kubernetes.io/metadata.name: weftwork}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: weftwork, uid: d3e9fde9-f9a2-43ce-95e8-c0c078554a43, creationTimestamp: '2026-11-20T14:20:00Z', resourceVersion: '3240012'}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: weftwork
  namespace: weftwork
  uid: 4eebd7a7-37b4-42bc-ac36-6f3884ccdc47
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240013'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: weftwork
  uid: 37461e79-76df-4346-b9fb-eebef8cccfa9
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240014'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
rules:
- apiGroups: [batch]
  resources: [jobs]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [pods]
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
  name: weftwork
  uid: 3eb8214a-8148-4a40-bd08-efed21ab0a25
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240015'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: weftwork}
subjects:
- {kind: ServiceAccount, name: weftwork, namespace: weftwork}
---
apiVersion: v1
kind: Secret
metadata:
  name: weftwork-db
  namespace: weftwork
  uid: 83b486a5-ac7d-45ff-a49c-8f58677abf52
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240016'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
type: Opaque
data: {password: ZXhhbXBsZS1vbmx5}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: weftwork-db
  namespace: weftwork
  uid: 844f7acb-1950-43cf-8bac-61e23ac160e6
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240017'
  labels: {app.kubernetes.io/name: weftwork-db, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-db}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-db}
    spec:
      containers:
      - name: postgres
        image: registry.example.com/library/postgres:16.6
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 5432, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 5432}
        env:
        - name: POSTGRES_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "weftwork-db-7kz9g9p6ph" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: weftwork-db-7kz9g9p6ph
  namespace: weftwork
  uid: c0f8f872-4678-45e7-92cf-efd6b89698fd
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240018'
  labels: {app.kubernetes.io/name: weftwork-db, pod-template-hash: 7kz9g9p6ph}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: weftwork-db, uid: 844f7acb-1950-43cf-8bac-61e23ac160e6, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-db, pod-template-hash: 7kz9g9p6ph}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-db, pod-template-hash: 7kz9g9p6ph}
    spec:
      containers:
      - name: postgres
        image: registry.example.com/library/postgres:16.6
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 5432, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 5432}
        env:
        - name: POSTGRES_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-db-7kz9g9p6ph-hc29w
  namespace: weftwork
  uid: e3aa3aaa-eb2e-4039-97ff-d6af7fc8ae7b
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240019'
  labels: {app.kubernetes.io/name: weftwork-db, pod-template-hash: 7kz9g9p6ph}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: weftwork-db-7kz9g9p6ph, uid: c0f8f872-4678-45e7-92cf-efd6b89698fd, controller: true, blockOwnerDeletion: true}
  generateName: weftwork-db-7kz9g9p6ph-
spec:
  containers:
  - name: postgres
    image: registry.example.com/library/postgres:16.6
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 5432, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 5432}
    env:
    - name: POSTGRES_PASSWORD
      valueFrom:
        secretKeyRef: {name: weftwork-db, key: password}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.13
  startTime: '2026-11-20T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  containerStatuses:
  - name: postgres
    image: registry.example.com/library/postgres:16.6
    imageID: registry.example.com/library/postgres@sha256:91be49b69011a3334255d03c09bf27418ad49779ac868f1a41c18feed5efa4af
    containerID: containerd://51b93ce24ba53dab800c19306658092625455a3b478fbeae958f37d6b41fe331
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: weftwork-db
  namespace: weftwork
  uid: 6c1ab2fe-f7ff-403d-8c89-f6ca1b876c9f
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240020'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
spec:
  type: ClusterIP
  clusterIP: 10.96.116.183
  selector: {app.kubernetes.io/name: weftwork-db}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: weftwork-db-lz7f4
  namespace: weftwork
  uid: 73efd485-c1d5-4dea-9f71-f9020ac7bec4
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240021'
  labels: {kubernetes.io/service-name: weftwork-db, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: weftwork-db, uid: 6c1ab2fe-f7ff-403d-8c89-f6ca1b876c9f, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: weftwork-db-7kz9g9p6ph-hc29w, namespace: weftwork, uid: e3aa3aaa-eb2e-4039-97ff-d6af7fc8ae7b}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-db-7kz9g9p6ph-hc29w, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: postgres
previous: false
text: |
  2026-12-30 14:17:00.114 UTC [27] LOG:  checkpoint starting: time
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: weftwork-instance
  namespace: weftwork
  uid: 8c852b34-ae43-4372-a125-8ccc68bb789e
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240023'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
data:
  instance.yaml: |
    storage:
      postgres:
        hostname: weftwork-db
        port: 5432
        database: weftwork
        username: weftwork
        password_env: DB_PASSWORD
    launcher:
      kind: kubernetes
      job_ttl_seconds: 1800
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: weftwork-web
  namespace: weftwork
  uid: da34e598-c56e-4e47-8380-9a92a0eed152
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240024'
  labels: {app.kubernetes.io/name: weftwork-web, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-web}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-web}
    spec:
      containers:
      - name: web
        image: registry.example.com/weftwork/core:2.15.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 3000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /health, port: 3000, scheme: HTTP}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "weftwork-web-g6nrbgvwjv" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: weftwork-web-9mqv76k79v
  namespace: weftwork
  uid: 827004c5-49d3-441e-a70b-9aff9e0ddc8d
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240025'
  labels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: 9mqv76k79v}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: weftwork-web, uid: da34e598-c56e-4e47-8380-9a92a0eed152, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: 9mqv76k79v}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: 9mqv76k79v}
    spec:
      containers:
      - name: web
        image: registry.example.com/weftwork/core:2.14.6
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 3000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /health, port: 3000, scheme: HTTP}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
status: {replicas: 0, observedGeneration: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: weftwork-web-g6nrbgvwjv
  namespace: weftwork
  uid: 9733cf93-f7fa-4502-96c2-795a6eec26e7
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8993226'
  labels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: g6nrbgvwjv}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: weftwork-web, uid: da34e598-c56e-4e47-8380-9a92a0eed152, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: g6nrbgvwjv}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: g6nrbgvwjv}
    spec:
      containers:
      - name: web
        image: registry.example.com/weftwork/core:2.15.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 3000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /health, port: 3000, scheme: HTTP}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-web-g6nrbgvwjv-lx5ts
  namespace: weftwork
  uid: 208ca007-d82f-4182-af65-707639894e81
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8993227'
  labels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: g6nrbgvwjv}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: weftwork-web-g6nrbgvwjv, uid: 9733cf93-f7fa-4502-96c2-795a6eec26e7, controller: true, blockOwnerDeletion: true}
  generateName: weftwork-web-g6nrbgvwjv-
spec:
  containers:
  - name: web
    image: registry.example.com/weftwork/core:2.15.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 3000, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /health, port: 3000, scheme: HTTP}
    volumeMounts:
    - {name: instance, mountPath: /etc/weftwork, readOnly: true}
    env:
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: weftwork-db, key: password}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: weftwork
  terminationGracePeriodSeconds: 30
  volumes:
  - name: instance
    configMap: {name: weftwork-instance, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.15
  startTime: '2026-12-30T13:12:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  containerStatuses:
  - name: web
    image: registry.example.com/weftwork/core:2.15.0
    imageID: registry.example.com/weftwork/core@sha256:d0f81f635c7b32b1afdb9287bccc74a68db5e7dfe63d7d61f36217cda68f1b3b
    containerID: containerd://04ff6169d45f356bd747a84d651882e427a6814f55d7029b1024b3be49c0f5f7
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:12:07Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: weftwork-daemon
  namespace: weftwork
  uid: 39185abb-e8c1-4a0a-b324-9c077311896d
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240028'
  labels: {app.kubernetes.io/name: weftwork-daemon, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-daemon}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-daemon}
    spec:
      containers:
      - name: daemon
        image: registry.example.com/weftwork/core:2.15.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "weftwork-daemon-lphdfffz27" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: weftwork-daemon-vhp2csn4qc
  namespace: weftwork
  uid: 794c2d1a-acc1-465d-afad-b080d307cf39
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240029'
  labels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: vhp2csn4qc}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: weftwork-daemon, uid: 39185abb-e8c1-4a0a-b324-9c077311896d, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: vhp2csn4qc}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: vhp2csn4qc}
    spec:
      containers:
      - name: daemon
        image: registry.example.com/weftwork/core:2.14.6
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
status: {replicas: 0, observedGeneration: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: weftwork-daemon-lphdfffz27
  namespace: weftwork
  uid: d40712a5-74c7-4632-b7aa-3e7f09bca180
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8993230'
  labels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: lphdfffz27}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: weftwork-daemon, uid: 39185abb-e8c1-4a0a-b324-9c077311896d, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: lphdfffz27}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: lphdfffz27}
    spec:
      containers:
      - name: daemon
        image: registry.example.com/weftwork/core:2.15.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-daemon-lphdfffz27-kqnhp
  namespace: weftwork
  uid: 47925057-fdee-4c90-be06-4cd6b9dd56dc
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8993231'
  labels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: lphdfffz27}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: weftwork-daemon-lphdfffz27, uid: d40712a5-74c7-4632-b7aa-3e7f09bca180, controller: true, blockOwnerDeletion: true}
  generateName: weftwork-daemon-lphdfffz27-
spec:
  containers:
  - name: daemon
    image: registry.example.com/weftwork/core:2.15.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    volumeMounts:
    - {name: instance, mountPath: /etc/weftwork, readOnly: true}
    env:
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: weftwork-db, key: password}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: weftwork
  terminationGracePeriodSeconds: 30
  volumes:
  - name: instance
    configMap: {name: weftwork-instance, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.16
  startTime: '2026-12-30T13:12:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:12:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  containerStatuses:
  - name: daemon
    image: registry.example.com/weftwork/core:2.15.0
    imageID: registry.example.com/weftwork/core@sha256:d0f81f635c7b32b1afdb9287bccc74a68db5e7dfe63d7d61f36217cda68f1b3b
    containerID: containerd://33cff14f6dc4c48e0f33af7270bb6caa148f96aef1fe81777400c51ea44a861c
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:12:07Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: weftwork-web
  namespace: weftwork
  uid: 004319bd-3c3c-4b63-9fd4-49968b07a4e6
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240032'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
spec:
  type: ClusterIP
  clusterIP: 10.96.15.58
  selector: {app.kubernetes.io/name: weftwork-web}
  ports:
  - {name: main, port: 80, targetPort: 3000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: weftwork-web-td95b
  namespace: weftwork
  uid: 16c6a9a7-367c-4f1b-a546-a3d6f55c472d
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240033'
  labels: {kubernetes.io/service-name: weftwork-web, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: weftwork-web, uid: 004319bd-3c3c-4b63-9fd4-49968b07a4e6, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: weftwork-web-g6nrbgvwjv-lx5ts, namespace: weftwork, uid: 208ca007-d82f-4182-af65-707639894e81}
ports:
- {name: main, port: 3000, protocol: TCP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: weftwork-code-analytics
  namespace: weftwork
  uid: 7186a630-d3a2-4892-89d3-2b8f84de748f
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240034'
  labels: {app.kubernetes.io/name: weftwork-code-analytics, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-code-analytics}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-code-analytics}
    spec:
      containers:
      - name: code
        image: registry.example.com/analytics/pipelines:2026.11.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 4000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 4000}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "weftwork-code-analytics-fjtvxcwc5g" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: weftwork-code-analytics-fjtvxcwc5g
  namespace: weftwork
  uid: 2614dbcc-ecff-4c39-b761-6384f3b9eb82
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240035'
  labels: {app.kubernetes.io/name: weftwork-code-analytics, pod-template-hash: fjtvxcwc5g}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: weftwork-code-analytics, uid: 7186a630-d3a2-4892-89d3-2b8f84de748f, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: weftwork-code-analytics, pod-template-hash: fjtvxcwc5g}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-code-analytics, pod-template-hash: fjtvxcwc5g}
    spec:
      containers:
      - name: code
        image: registry.example.com/analytics/pipelines:2026.11.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 4000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 4000}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-code-analytics-fjtvxcwc5g-675km
  namespace: weftwork
  uid: 9deb9a87-21a6-4044-a244-240f3af23c85
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240036'
  labels: {app.kubernetes.io/name: weftwork-code-analytics, pod-template-hash: fjtvxcwc5g}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: weftwork-code-analytics-fjtvxcwc5g, uid: 2614dbcc-ecff-4c39-b761-6384f3b9eb82, controller: true, blockOwnerDeletion: true}
  generateName: weftwork-code-analytics-fjtvxcwc5g-
spec:
  containers:
  - name: code
    image: registry.example.com/analytics/pipelines:2026.11.3
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 4000, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 4000}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.18
  startTime: '2026-11-20T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-20T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-20T14:20:00Z'}
  containerStatuses:
  - name: code
    image: registry.example.com/analytics/pipelines:2026.11.3
    imageID: registry.example.com/analytics/pipelines@sha256:67f61e00aa3fbb957e8eead547499a3a4372406bd158ffd885712f60111b941c
    containerID: containerd://ac1b59676192957c6fa84b1a29d8b14a539e6713a2ac1bdb5ede6b7f334fc491
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-20T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: weftwork-code-analytics
  namespace: weftwork
  uid: 7d6421c4-e2aa-4813-b2aa-e3d2ba2788c3
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240037'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: weftwork}
  annotations: {meta.helm.sh/release-name: weftwork, meta.helm.sh/release-namespace: weftwork}
spec:
  type: ClusterIP
  clusterIP: 10.96.163.81
  selector: {app.kubernetes.io/name: weftwork-code-analytics}
  ports:
  - {name: main, port: 4000, targetPort: 4000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: weftwork-code-analytics-c8l2g
  namespace: weftwork
  uid: 1faa65da-89d6-4b80-815a-595a1c8fc933
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240038'
  labels: {kubernetes.io/service-name: weftwork-code-analytics, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: weftwork-code-analytics, uid: 7d6421c4-e2aa-4813-b2aa-e3d2ba2788c3, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.18]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: weftwork-code-analytics-fjtvxcwc5g-675km, namespace: weftwork, uid: 9deb9a87-21a6-4044-a244-240f3af23c85}
ports:
- {name: main, port: 4000, protocol: TCP}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.weftwork.v1
  namespace: weftwork
  uid: a4db41fc-e21a-4526-af28-1aaf5422e6ba
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240039'
  labels: {name: weftwork, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxYWJXL2JOaEQrSzRLSG9WOG1XM2JTb05DM3BGblRZazFqeE9sV2RCa0NpanBickNsU0l5a25YdGYvdnFQZWJTdU5rcTUxM1ZhZnBPUHgrTno3MGZEN25pQXg5SHluZHcxVGN5M1Z2UGVMazlGMFF1akd3Z0tVWmxJZ2VZaGZURXdsdnI3dlRablM1aXFFaE1zbGhIYlR5QnNkdU1PaE8vSXVodnYreVBNOTc2MFZ3RWxIeGhBNG1KekZmbXBEVEtydGwwNFRCQUVocm1Wc21pcVdtQnhVNzRWQVJzNGRLdVBFN3U5OVFCNGFFV1V5bkRFWUVoSkRzbzgyeFd2OWVxUCtjTDkvWUlra1NYNXZwN01HZlRIcWZjaE9rMkxLWnZZRSt4VVR3YWFnN2ZFOTEzVXZ4VS9PUkthS2d1K1U1dzRNSUZoaVFBODBxQVdqUUNpVnFURDlKWW41cGFpUDhaM0Y4RkxNbVFoOVo1S3pIdWFzbDZKVXpiOFVqc05KQUZ4bnI0NkQ4UHZ6TkFBbDBDQzZ6K1NBV1N1SkpvYmJPQkUrbVVIb0JrdmZlUTQ4dG56V2JxczdxM0Jwa3UvV2x2SlVHMUJLY21oUlZRV0U5a2xxSXFuWVA4UTZ1RDkva29HcWpmQTBsM0NPRXJacEFaVnlzR2U1dUorZEtKa20rY211RXhCREkvdXFRR2VHS0JmZXlVRGJOd3k0b0tUTndPUXZuT25pN2JyYzd6cFVBVm90ZjArVHNIcFBhcFk4Wjlwd1BIclVCaUtSNFpjRVFhVlVJUk5OWDdhaDRrQTBiTjg0c0FCaFBpT00rNlJIZ05IT3hPelRzK1FvRjdUVlpFRVk1ekROVGlzOThSRTlMRnRMc20vSzFXbndEcWpKODdDOVJ2NlB0VXNEK3ZxMkNsMFpOaUZhNDBhRTh2Wk5GQVZ2anZUYnlYQVJ4RGVQNnpKdTVXelBIMjRZM0dvRnMwencreXdoZjZlZEFqWnY2ekcwZGk0RXB4c3hlVnp4ZmtuZDIvaHV0VWMzSStrRWFPNXJKV2RZUS9ReGtKQXpBZWhaS1VMdE93ZWVsOWVYaEROS2tERE1QeGZNV3VZNTFoR3BsaTlaekF3dVphd2Fhd1JGYW1HRjJGYVBsMDI3ZE5aREc0V3VtUzJMZlpoN0NHMzJPaXRObGF5WTNFeFNOY1BkbzhjL040aXZCVmtRaGc3aHphVThLczZia3V4Q0dRWWw1cVpQN2NOWDhYZldBSFVvTFd3ZnRLa2hhRjFWaThKU0xSWU53VzdodmZIWjVPTGsvTmZKMWZod012bmo3UHk0WnNHYVRuZ0t6NVNNL1NiVm10N200Mit3TEV0VTg1a0R4bEtaMCt1THQ2QzNENHVKdGE2Q0dUcGJMZnR3USt4NDJzY3BkY0Jab0loYURoS3BqWTBmZjNqUVAxamJPazQ1SDB1TUhqeit4ZlNWTkdOa2hMeWlOUTh2WmRUMFJDcWpWMnhUR1hDTVM3N3plSDl2MU5Ra0Z4UWpSNU9Lc1cwa2xkeDNMcDZPNndYc2R0aE5NT2JIU2dhd1lxNHBCazZxNENKQ09KSGttUEY3S3dKQk1SbFdLWktIZmZrWW1rd2tuWU5aYzBEU2l0aXdHR1JxYWxsTmZNMldYbE94bm1tajE2VFRKTFZBdkhpVkhFT002V25qLytDVWxVdWgwS1UvaXE3MHpONkF5bVU4MStDVm8yUTU1TmRrV1RsRnJ6U2xWNW05UTVpU2xGZjdVVjVjekVrbkN1dk5lTlZhZTE2M0RwV2QwK1VTOFhXMm43cXlWa0hzYnNUbmVreTBSQ3E2QXFlMjFYQmZxN0FkYTFGZStncVB2eGgzR3VLeTIyQk1rcnRHaGRLcUdaL3YvRnZVUHNSb2EwY1pHVldWcUlNMFF0SkhhazliMHRoREF4eXkxejFvbnhUalpuTktLbVFWcGUvS0Zsem4rR2l0c25LU0NocUJxc0RsUVZZYnRxVGo1ZWZLR0g2bHE1eDlZbnRrTWVabEZqc2x5UmFqc2hUMkNRUGlOekVNWFVQYk5OU2c3c3c0VkdEZTVYbW9VT0hoQTlGR3duNWxvMUNWUlZRcThQUGYyUjQ0Q1ZXMjZqUUU3WG1ldDRVaEtESW1PZG1jY29pSmZHY1FBZUVtYWh1QTF0R2lwN0RxV3NUUEx5N0czYWVzTGN4TkdHeVNwekdjMnRGbjFTV3hKWTF6M2NIUXdXYjNLZjNTTE01Tko1d0pqdWNabGNMbkd0UFdNWFdZMDVwYU56T1VsbDF1eFpyRkhIZ3FRenh0ZjlRU2xLMHRxdDA2Mzh1Rm5XQ2tpYmJSY21WaGR5N3VGZXlkdnJ4WFd2em9WeDM2VmROY1B5cnc5MU9CZCtPUzNtM2d2L09XL3NUcmRFY3Y1NXY3M3RFTGxBKzRwSDhUZlpCaXlMcTRsUzhObzdyRmkrME1POU1YTitIdmNuL2MxS1pMbi94WU42cUVEUktXZ0hXWTl1MmZLL3JEWVgvdmdXM0pvcnpIUFdwL08vZW9UL2d4ZVIzeGp4K1RkN2xQM2J2QzNkbXk2dmk0bzJudFA3QnBiVUxlNkYvMnIwYVJsSFA3NzZjLy8vcndIM0lYbSs2eUpRQUE=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.weftwork.v2
  namespace: weftwork
  uid: a6f3bd37-47bf-470a-9da3-66da6193714a
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8993240'
  labels: {name: weftwork, owner: helm, status: superseded, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxYWJXL2JOaEQrSzRLSG9WOG1XN2FUb05DM3RsblRZczFpeE9sV2RCa0NpanBickNtUkpTbW5YdGYvdnFQZWJTdU5rcTUxM1ZhZnBPUHg3dUc5MC9EN1hrSmk2UGxPN3hwbTVscW9SZThYSjZOcFNlald3aEtVWmlKQjhnaS9XRElUK1BxK04yTkttNnNRSkJjckNPMm1rVGM2Y29kRGQrUmREQS84a2VkNzNtc3JnSk5XeHBFN1JzYXhQeHlWakNGd01EbUwvZFNHbUZUYkw1MUtCQUVocm1Wc21pb21UUTZxOTFMT0ZRbkJvU0tXZG4vdkEvTFFpQ2lUNFl6QmtKQVlrbjIwSGJ3K1gyL1VIeDcyUFVza1V2N1JUbWNOK25MVSs1QnBFOG1NemEwRyt4V1RoTTFBVy9VOTEzVXZrNStjcVVnVkJkOHA5UTRNSUZoaVFBODBxQ1dqUUNnVmFXTDZLeEx6eTZSVzR6dkw0V1d5WUVub085T2M5VkhPZXBtVVIvTXZFOGZoSkFDdXMxZkhRZmo5UlJxQVN0QWd1cy9FZ0NWb3pxU0o0U1pPaEUvbUVMckJ5bmVlQVk4dG43WGIrczRxWEpyazIwOUxlYW9OS0NVNHRCeFZCWVQyU1dvaW9kZy94RHE0djNpWWdhcU44Q1NYY0k0U2Rta0JsWEt3dWx6Y3owNlVTR1d1MlhVQ1ltaGtYeFhvekJEbHdoc1JhUHVHQVJlVXREbVkvSVV6WGJ4ZGwvdGRoeXBBcStYdnFReXJkMW16NURuVGh1UEJnellRVW9SZkVnUVZRb1VzYWZxeURSVUhvbUgzeG9FbEpPWXp3cmhMZWdRWTdTeVpmM3FXUE00RjdUUlpFTVk1ekRKdHBTYytjZzdMMXBMczIzSjFHcndCYXZJOGJLK1IvMlB0MG9DK3ZxbENWNGFWUkd2Y2lGQmV2NHFpNE5Wai9YbzZYQWJ4dThPNmpGczV1L09IR3dZM1dzR3NKSDZmU2ZJMjdSU3dlVnVQb2JWeklUamRpTW5qaXZkTG5yMk43MFo3ZERPU2xrQnpYeXN4eHhxaWo0R0VuQ1dBbmhWSnFIM255UFB5K2lJNW93UUp3L3h6eWF4bG5tRWRFV3IxZ3NYTTRGTEdxckZHVUtRV1ZvaHQ5WGpSdEV2bmMyaWowRFh6VmJFUGN3K2h6VjltcGFtU0ZaTjMwMVROY2ZmbzhPY0c4V1ZDbG9TaFEzaHpLWStLODZZa3UxQ0dRWW01NlZQNzhIWDhuVStBWnlndGJCKzBxU0ZvWFZXTHdsS2RMQnVDM2NKN2s3UHB4Y241cjlPcnlhUHA5TSt6OCtPYUJXczY0U2s4VlNMMm0xUnJlcHVQdjhHcUxGSE5ad0VZUzJWT2J5N2VnTjQrTENiV3Vncm02R3kxNnNNN1lzZlRQazZwQTg0Q1JkUnFJSVUyTm43ODRWSC9hR1BySk9WOElqQjZVUDN6MmUvQ1RKQVI4b3JXVkY3S3FPbFNLS1BYYkZNWmNJSkx2bk40TUI0MVQ1SUxpcEdqU2NYWU5vSUs3anNYVHliMUFuWTc3Q1lZOHhNbEFsZ3oxd3dESjFWd0VTR2NTSERNK1BHYVFGQk1oRldLNUdGZlBvYktxYUFMTUJzT2tLMklEWXRCcEthVzFjVFhiT2sxRmV1Wk5ucERPcFdwQmVMRjYrUVlZa3hQRy85SHA2eGNDaE5kK3FQb1NrL3REYWhjUnIwR3J4d2x5eU4rVFZhVlUvUmFVL285czNjSU01THlhai9LaTRzNTZVUmh2Wm1zVzJ2c2RldFFtWjR1bDRpdnMvM1VsYlVLWW5jclBqZGpvaVZTMFJVNHRhMkgrMGFGN1ZpTDh0SlhlUHo1cE5NUWw5MEdZeUp2R3hWS3EyWjh2dk52VWZzUW82MGRaV1JVVmFJTzBnaEpINms5YlVsamxRWTRaRzk2MEQ0cHhzMzJsRlNFTG8yZ1dXZmU4b2Flb2l4ZTJXTHNIRC9lcUxxY3BBbnVWaFh3UEFCcm81ZDB2QmhkR2NPdmRKWFBEMjMvTEViQXpKcW5STzR3WWt0aG56QThmaE9EMGpXMFRVb042dDZNU2dYbWZaNlZpaVBjZjFqYVN0aXZiRXlxc29nS0JYNytHOXc5cDZUS1ZwMEdwTEhuZVRzWWtDSmo1TW4yQkVSTTVEdURDQWczVWR0d3RJbTJydG5QTGk0bTNTZXdIY3hVR0d5Q3B6R2MyckZvM1NXeEpVM3lzNE9oZyszT1ZQcWxXWnliVGpoTE9Pb3pLb1hQTmNKdFl1b3d3elZQM2N4UVduYTVOV3NXTStLcENGSGJ3YWdsS0Z0YlZMdDF2cGZMUE1GSVM5ckd6cldGL2JuVVY3RDMrbUpmbmVKSHYrclFyNXJtK2xHQnY1OEt2QjhYK0c0RC82MDMrSWRlcC90N09kL2M5ZjVlb0x6SEJmNmI2SU1VUTliRnJYeGxHTlV0WG14bjJKdSt1QTEvbi92ajltbTY5TW1QZGFOSzJFQXlDZFpoMnJkL3ZPZ1BoLzN4UGR1U1JYbUhlOVRCYnU1Um4vQkQ4eWJpSHo4MDczT2Z1bk9GdTdWbDFmRnhTOU02dUdmVDJvYTgxYi9zMzVBaUlSYjJuMUYvL2YzaFA2bjIrYTNPSlFBQQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.weftwork.v3
  namespace: weftwork
  uid: feee9904-806d-47b8-82f4-672eebd15c9d
  creationTimestamp: '2026-12-30T13:45:00Z'
  resourceVersion: '8996541'
  labels: {name: weftwork, owner: helm, status: deployed, version: '3'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxYWJXL2JOaEQrSzRLSG9WOG1XN2FUb05DM3RsblRZazFqeE9sV2RCa0NpanBickNtUkl5bW5YdGYvdnFQZWJTdU5rcTUxM1ZhZnBPUHgrTno3MGZEN1hrSmk2UGxPN3hwbTVscW9SZThYSjZOcFNlald3aEtVWmlKQjhoaS9XRElUK1BxK04yTkttNnNRSkJjckNPMm1rVGM2Y29kRGQrUmREQS84a2VkNzNoc3JnSk5XeHBFN1JzYXhmM0JZTW9iQXdlUXM5bE1iWWxKdHY2ck5HWk9taWttVFErcTlrbk5GUW5Db2lLWGQzZnVBUERRaXltUW9ZekFrSklaa0gyMXExOXIxUnYzaFlYOW9pVVRLMzl2cHJFRmZqbm9mc3RORU1tTnplNEw5aWtuQ1pxRHQ4VDNYZFMrVG41eXBTQlVGM3luUEhSaEFzTVNBSG1oUVMwYUJVQ3JTeFBSWEpPYVhTWDJNN3l5SGw4bUNKYUh2VEhQV1J6bnJaVktxNWw4bWpzTkpBRnhucjQ2RDhQdUxOQUNWb0VGMG40a0JTOUNZU1JQRFRad0luOHdoZElPVjd6d0RIbHMrYTdmMW5WV3dOTW0zYTB0NXFnMG9KVGkwcUtvQ1F2c2tOWkZRN0I5aUhkeGZQTXhBMVVaNGtrczRSd203dElCS09kaXpYTnpQVHBSSVpYNnk2d1RFME1pK0t0Q1pJY3FGdHlMUTlnMERMaWhwY3pENUMyZTZlTHN1OTdzT1ZZQld5OTlUR1ZidnNtYkpNNllOeDRNSGJTQ2tDTDhrQ0NxRUNsblM5R1ViS2c1RXcrNk5BMHRJekdlRWNaZjBDRERhV1RMLzlDeDVuQXZhYWJJZ2pIT1laYWVWbnZpSUhwYXRKZG0zNWVvMGVBdlU1SG5ZWGlQL3g5cWxBWDE5VTRXdURDdUoxcmdSb2J4NUhVWEI2OGY2elhTNERPSjNoM1VadDNKMjV3ODNERzYwZ2xsSi9ENlQ1TyswVThEbWZUbUcxczZGNEhRakpvOHIzaStwZXh2ZmpmYm9aaVF0Z2VhK1ZtS09OVVFmQXdrNVN3QTlLNUpRKzg2UjUrWDFSWEpHQ1JLRytlZVNXY3M4d3pvaTFPb0ZpNW5CcFl4Vlk0MmdTQzJzRU52cThhSnBsODU2YUtQUU5mTlZzUTl6RDZITlgyV2xxWklWazNmVFZNMXg5K2p3NXdieFZVS1doS0ZEZUhNcGo0cnpwaVM3VUlaQmlibnBVL3Z3ZGZ5ZE5VQWRTZ3ZiQjIxcUNGcFgxYUt3VkNmTGhtQzM4TjdrYkhweGN2N3I5R3J5YURyOTQrejh1R2JCbWs1NENrK1ZpUDBtMVpyZTV1TnZzQ3BMVlBOWkFNWlNtZE9iaXplZ3R3K0xpYld1Z2prNlc2MzY4STdZOGJTUFUrcUFzMEFSdFJwSW9ZMk5IMzk0MUQvYTJEcEpPWjhJakI0OC92bnNwVEFUWklTOG9qVVBMMlhVZENtVTBXdTJxUXc0d1NYZk9Ud1lqNXFhNUlKaTVHaFNNYmFOb0lMN3pzV1RTYjJBM1E2N0NjYjhSSWtBMXN3MXc4QkpGVnhFQ0NjU0hETit2Q1lRRkJOaGxTSjUySmVQb1hJcTZBTE1oZ05rSzJMRFloQ3BxV1UxOFRWYmVrM0ZlcWFOM3BCT1pXcUJlUEU2T1lZWTA5UEcvOUVwSzVmQ1JKZitLTHJTVTN2L0taZnhYSU5YanBMbEViOG1xOG9wZXEwcHZjenNIY0tNcEx6YWovTGlZazQ2VVZodkp1dldHbnZkT2xSMlRwZEx4TmZaZnVyS1dnV3h1eFdmbXpIUkVxbm9DcHphMXNOOW84SjJyRVY1NlNzOC9uelNhWWpMYm9NeGtiZU5DcVZWTXo3ZitiZW9mWWpSMW80eU1xb3FVUWRwaEtTUDFKNjJwTEdIQmpoa2IzclFQaW5HemZhVVZNZ3FTdCtWTGJqTzhlT055c3BKbXRBSVZBVXVEN0xhc0NVZEx6OVh4dkFyWGVYc1E5c2ppekV2czlncGtUdU15bExZSnd5STM4UXdkQTF0MDFDRHVqZmpVSUY1bitlaFFvWDdEMFJiQ2Z1VmpVSlZGbEdod005K1ovUHVPUWxWdHVvMEJJMDl6OXZCRUJRWkkwKzJweHhpSXQ4WlJFQzRpZG9Hb0UyMDZDbXN1aGJ4czR1TFNmY3Bhd2R6RXdhYjRHa01wM2IwV1hkSmJFbVRYSGN3ZExEZGZVcS9OSXR6MHdsbkNjZnpqRXJoYzQxcG01ZzZ6R2xOclpzWlNzc3V0MmJOWWc0OEZTR2VkakJxQ2NyV0Z0VnVuZS9sd2s0dzBwSzIwWEp0WVg4dTdoWHN2YjY4VjFyODZGY2QrbFhUWEQ4cThQZFRnZmZqa3Q1dDRMLzFsdjdRNjNSSEwrZWJ1OTdSQzVUM3VLUi9FMzJRWXNpNnVKV3ZES082eFl2dERIdlRGN2ZoNzNOLzNOYW1TNS84V0RlcWhBMGtrMkFkcG4zNzE0citjTmdmMzdNdFdaUjN1RWNkN09ZZTlRay9KbThpL3ZGajhqNzNxVHRYdUZ0YlZoMGZ0elN0ZzNzMnJXM0lXLzNML3RVb0VtSmgvL3YwNTE4Zi9nT25IaWxOc0NVQUFBPT0=}
---
apiVersion: batch/v1
kind: Job
metadata: {name: weftwork-run-b7a56873, namespace: weftwork, uid: 2a50f062-03af-4eb1-ac59-e62037600fb2, creationTimestamp: '2026-12-30T13:55:00Z', resourceVersion: '8997542'}
spec:
  backoffLimit: 0
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 2a50f062-03af-4eb1-ac59-e62037600fb2}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-run-b7a56873, batch.kubernetes.io/job-name: weftwork-run-b7a56873, job-name: weftwork-run-b7a56873, batch.kubernetes.io/controller-uid: 2a50f062-03af-4eb1-ac59-e62037600fb2}
    spec:
      containers:
      - name: run
        image: registry.example.com/analytics/pipelines:2026.11.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        args: [weftwork, execute-run, b7a56873]
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
  ttlSecondsAfterFinished: 1800
status:
  startTime: '2026-12-30T13:55:00Z'
  ready: 0
  succeeded: 1
  completionTime: '2026-12-30T13:55:51Z'
  conditions:
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T13:55:51Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-run-b7a56873-wkqnk
  namespace: weftwork
  uid: cecbce62-d8ec-4c44-bc9b-ad3ea5d32d3a
  creationTimestamp: '2026-12-30T13:55:00Z'
  resourceVersion: '8997543'
  labels: {app.kubernetes.io/name: weftwork-run-b7a56873, batch.kubernetes.io/job-name: weftwork-run-b7a56873, job-name: weftwork-run-b7a56873, batch.kubernetes.io/controller-uid: 2a50f062-03af-4eb1-ac59-e62037600fb2}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: weftwork-run-b7a56873, uid: 2a50f062-03af-4eb1-ac59-e62037600fb2, controller: true, blockOwnerDeletion: true}
  generateName: weftwork-run-b7a56873-
spec:
  containers:
  - name: run
    image: registry.example.com/analytics/pipelines:2026.11.3
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    volumeMounts:
    - {name: instance, mountPath: /etc/weftwork, readOnly: true}
    args: [weftwork, execute-run, b7a56873]
    env:
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: weftwork-db, key: password}
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  serviceAccountName: weftwork
  terminationGracePeriodSeconds: 30
  volumes:
  - name: instance
    configMap: {name: weftwork-instance, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Succeeded
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.20
  startTime: '2026-12-30T13:55:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:55:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:55:48Z', reason: PodCompleted}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:55:48Z', reason: PodCompleted}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:55:00Z'}
  containerStatuses:
  - name: run
    image: registry.example.com/analytics/pipelines:2026.11.3
    imageID: registry.example.com/analytics/pipelines@sha256:67f61e00aa3fbb957e8eead547499a3a4372406bd158ffd885712f60111b941c
    containerID: containerd://97edc84afba32a7b8dd2ae93527d23ab14abb97bd448716e063c61014b98055b
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:55:03Z', finishedAt: '2026-12-30T13:55:48Z', containerID: 'containerd://97edc84afba32a7b8dd2ae93527d23ab14abb97bd448716e063c61014b98055b'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-b7a56873-wkqnk.1886c3f2904de1b7, namespace: weftwork, uid: f926c08b-030d-41e5-8f90-861d05783691, creationTimestamp: '2026-12-30T13:55:00Z', resourceVersion: '8997544'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-run-b7a56873-wkqnk, uid: cecbce62-d8ec-4c44-bc9b-ad3ea5d32d3a, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-run-b7a56873-wkqnk to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:55:00Z'
lastTimestamp: '2026-12-30T13:55:00Z'
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-run-b7a56873-wkqnk, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: run
previous: false
text: |
  2026-12-30T13:55:04Z INFO weftwork 2.14.6, run b7a56873
  2026-12-30T13:55:04Z INFO reading /etc/weftwork/instance.yaml
  2026-12-30T13:55:07Z INFO step load_orders started
  2026-12-30T13:55:46Z INFO run finished, 3 of 3 steps succeeded
---
apiVersion: batch/v1
kind: Job
metadata: {name: weftwork-run-e629fa65, namespace: weftwork, uid: 170393bb-2758-4a6a-8c37-92235a947d90, creationTimestamp: '2026-12-30T14:05:00Z', resourceVersion: '8998546'}
spec:
  backoffLimit: 0
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: 170393bb-2758-4a6a-8c37-92235a947d90}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-run-e629fa65, batch.kubernetes.io/job-name: weftwork-run-e629fa65, job-name: weftwork-run-e629fa65, batch.kubernetes.io/controller-uid: 170393bb-2758-4a6a-8c37-92235a947d90}
    spec:
      containers:
      - name: run
        image: registry.example.com/analytics/pipelines:2026.11.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        args: [weftwork, execute-run, e629fa65]
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
  ttlSecondsAfterFinished: 1800
status:
  startTime: '2026-12-30T14:05:00Z'
  ready: 0
  succeeded: 1
  completionTime: '2026-12-30T14:05:51Z'
  conditions:
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:05:51Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-run-e629fa65-488dk
  namespace: weftwork
  uid: f49d3beb-1b50-4496-a3f8-78e0c60cb943
  creationTimestamp: '2026-12-30T14:05:00Z'
  resourceVersion: '8998547'
  labels: {app.kubernetes.io/name: weftwork-run-e629fa65, batch.kubernetes.io/job-name: weftwork-run-e629fa65, job-name: weftwork-run-e629fa65, batch.kubernetes.io/controller-uid: 170393bb-2758-4a6a-8c37-92235a947d90}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: weftwork-run-e629fa65, uid: 170393bb-2758-4a6a-8c37-92235a947d90, controller: true, blockOwnerDeletion: true}
  generateName: weftwork-run-e629fa65-
spec:
  containers:
  - name: run
    image: registry.example.com/analytics/pipelines:2026.11.3
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    volumeMounts:
    - {name: instance, mountPath: /etc/weftwork, readOnly: true}
    args: [weftwork, execute-run, e629fa65]
    env:
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: weftwork-db, key: password}
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  serviceAccountName: weftwork
  terminationGracePeriodSeconds: 30
  volumes:
  - name: instance
    configMap: {name: weftwork-instance, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Succeeded
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.21
  startTime: '2026-12-30T14:05:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:05:48Z', reason: PodCompleted}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:05:48Z', reason: PodCompleted}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  containerStatuses:
  - name: run
    image: registry.example.com/analytics/pipelines:2026.11.3
    imageID: registry.example.com/analytics/pipelines@sha256:67f61e00aa3fbb957e8eead547499a3a4372406bd158ffd885712f60111b941c
    containerID: containerd://124ad291cbf76473e4757c39ea777086fbcc8d45927e1e329d01ea8cdc8189f7
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:05:03Z', finishedAt: '2026-12-30T14:05:48Z', containerID: 'containerd://124ad291cbf76473e4757c39ea777086fbcc8d45927e1e329d01ea8cdc8189f7'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-e629fa65-488dk.188680ad7bdee73d, namespace: weftwork, uid: d7f1a2c4-6183-4b83-8978-3bda10731632, creationTimestamp: '2026-12-30T14:05:00Z', resourceVersion: '8998548'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-run-e629fa65-488dk, uid: f49d3beb-1b50-4496-a3f8-78e0c60cb943, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-run-e629fa65-488dk to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:00Z'
lastTimestamp: '2026-12-30T14:05:00Z'
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-run-e629fa65-488dk, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: run
previous: false
text: |
  2026-12-30T14:05:04Z INFO weftwork 2.14.6, run e629fa65
  2026-12-30T14:05:04Z INFO reading /etc/weftwork/instance.yaml
  2026-12-30T14:05:07Z INFO step load_orders started
  2026-12-30T14:05:46Z INFO run finished, 3 of 3 steps succeeded
---
apiVersion: batch/v1
kind: Job
metadata: {name: weftwork-run-ef2d127d, namespace: weftwork, uid: ffb07e21-2895-4ee6-bc98-f7cc3858fb34, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999550'}
spec:
  backoffLimit: 0
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: ffb07e21-2895-4ee6-bc98-f7cc3858fb34}
  template:
    metadata:
      labels: {app.kubernetes.io/name: weftwork-run-ef2d127d, batch.kubernetes.io/job-name: weftwork-run-ef2d127d, job-name: weftwork-run-ef2d127d, batch.kubernetes.io/controller-uid: ffb07e21-2895-4ee6-bc98-f7cc3858fb34}
    spec:
      containers:
      - name: run
        image: registry.example.com/analytics/pipelines:2026.11.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        volumeMounts:
        - {name: instance, mountPath: /etc/weftwork, readOnly: true}
        args: [weftwork, execute-run, ef2d127d]
        env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: weftwork-db, key: password}
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      serviceAccountName: weftwork
      terminationGracePeriodSeconds: 30
      volumes:
      - name: instance
        configMap: {name: weftwork-instance, defaultMode: 420}
  ttlSecondsAfterFinished: 1800
status:
  startTime: '2026-12-30T14:15:00Z'
  ready: 0
  succeeded: 1
  completionTime: '2026-12-30T14:15:51Z'
  conditions:
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:15:51Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-run-ef2d127d-ftq8t
  namespace: weftwork
  uid: f96a3f58-1f05-4922-a9d5-ca656c646336
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999551'
  labels: {app.kubernetes.io/name: weftwork-run-ef2d127d, batch.kubernetes.io/job-name: weftwork-run-ef2d127d, job-name: weftwork-run-ef2d127d, batch.kubernetes.io/controller-uid: ffb07e21-2895-4ee6-bc98-f7cc3858fb34}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: weftwork-run-ef2d127d, uid: ffb07e21-2895-4ee6-bc98-f7cc3858fb34, controller: true, blockOwnerDeletion: true}
  generateName: weftwork-run-ef2d127d-
spec:
  containers:
  - name: run
    image: registry.example.com/analytics/pipelines:2026.11.3
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    volumeMounts:
    - {name: instance, mountPath: /etc/weftwork, readOnly: true}
    args: [weftwork, execute-run, ef2d127d]
    env:
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: weftwork-db, key: password}
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  serviceAccountName: weftwork
  terminationGracePeriodSeconds: 30
  volumes:
  - name: instance
    configMap: {name: weftwork-instance, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Succeeded
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.22
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:15:48Z', reason: PodCompleted}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:15:48Z', reason: PodCompleted}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: run
    image: registry.example.com/analytics/pipelines:2026.11.3
    imageID: registry.example.com/analytics/pipelines@sha256:67f61e00aa3fbb957e8eead547499a3a4372406bd158ffd885712f60111b941c
    containerID: containerd://56188dc135bcc252f041327d071e99c4f9cb6c779b65621cbf482f17f2d8cd79
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:15:03Z', finishedAt: '2026-12-30T14:15:48Z', containerID: 'containerd://56188dc135bcc252f041327d071e99c4f9cb6c779b65621cbf482f17f2d8cd79'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-ef2d127d-ftq8t.18869403fe712086, namespace: weftwork, uid: a85edaca-26bd-4e8f-b6c2-c69c80c82492, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999552'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-run-ef2d127d-ftq8t, uid: f96a3f58-1f05-4922-a9d5-ca656c646336, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-run-ef2d127d-ftq8t to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-run-ef2d127d-ftq8t, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: run
previous: false
text: |
  2026-12-30T14:15:04Z INFO weftwork 2.14.6, run ef2d127d
  2026-12-30T14:15:04Z INFO reading /etc/weftwork/instance.yaml
  2026-12-30T14:15:07Z INFO step load_orders started
  2026-12-30T14:15:46Z INFO run finished, 3 of 3 steps succeeded
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-daemon-lphdfffz27-kqnhp, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: daemon
previous: false
text: |
  2026-12-30T13:12:09Z INFO weftwork 2.15.0 daemon started
  2026-12-30T13:55:00Z INFO scheduler: launched run b7a56873 of orders_rollup
  2026-12-30T13:56:00Z INFO monitor: run b7a56873 succeeded
  2026-12-30T14:05:00Z INFO scheduler: launched run e629fa65 of orders_rollup
  2026-12-30T14:06:00Z INFO monitor: run e629fa65 succeeded
  2026-12-30T14:15:00Z INFO scheduler: launched run ef2d127d of orders_rollup
  2026-12-30T14:16:00Z INFO monitor: run ef2d127d succeeded
