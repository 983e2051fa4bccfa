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
        scheme: postgresql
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
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "weftwork-web-g6nrbgvwjv" has successfully progressed.}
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
  uid: cf39f810-617a-4338-ae5d-da5b9e73e85d
  creationTimestamp: '2026-12-30T13:52:00Z'
  resourceVersion: '8997226'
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
  name: weftwork-web-g6nrbgvwjv-f2ppc
  namespace: weftwork
  uid: f257b6f3-faab-4784-9e44-7b89919d4899
  creationTimestamp: '2026-12-30T13:52:00Z'
  resourceVersion: '8997227'
  labels: {app.kubernetes.io/name: weftwork-web, pod-template-hash: g6nrbgvwjv}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: weftwork-web-g6nrbgvwjv, uid: cf39f810-617a-4338-ae5d-da5b9e73e85d, controller: true, blockOwnerDeletion: true}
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
  startTime: '2026-12-30T13:52:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:52:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:52:00Z'}
  containerStatuses:
  - name: web
    image: registry.example.com/weftwork/core:2.15.0
    imageID: registry.example.com/weftwork/core@sha256:d0f81f635c7b32b1afdb9287bccc74a68db5e7dfe63d7d61f36217cda68f1b3b
    containerID: containerd://45e7c8cd090507bb48453225aea11c1a873c77e719fd17c033acf7a72a5eaf93
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:52:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-web-g6nrbgvwjv-f2ppc.1886bce525a27ce3, namespace: weftwork, uid: f1d1304b-ac4c-4c60-8279-f24395ee02f3, creationTimestamp: '2026-12-30T13:52:00Z', resourceVersion: '8997228'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-web-g6nrbgvwjv-f2ppc, uid: f257b6f3-faab-4784-9e44-7b89919d4899, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-web-g6nrbgvwjv-f2ppc to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:52:00Z'
lastTimestamp: '2026-12-30T13:52:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-web-g6nrbgvwjv-f2ppc.18868e88668a209d, namespace: weftwork, uid: ddbae447-9e21-4553-baa1-8387f7f025f8, creationTimestamp: '2026-12-30T13:52:07Z', resourceVersion: '8997240'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-web-g6nrbgvwjv-f2ppc, uid: f257b6f3-faab-4784-9e44-7b89919d4899, namespace: weftwork, fieldPath: 'spec.containers{web}'}
reason: Started
message: Started container web
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:52:07Z'
lastTimestamp: '2026-12-30T13:52:07Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: weftwork-daemon
  namespace: weftwork
  uid: 39185abb-e8c1-4a0a-b324-9c077311896d
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240030'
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
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "weftwork-daemon-lphdfffz27" has successfully progressed.}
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
  resourceVersion: '3240031'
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
  uid: db603087-f552-4759-86cc-ad13eaba0b2e
  creationTimestamp: '2026-12-30T13:52:00Z'
  resourceVersion: '8997232'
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
  name: weftwork-daemon-lphdfffz27-tttx8
  namespace: weftwork
  uid: 81164c16-04dd-4d77-a938-b7f88b077c17
  creationTimestamp: '2026-12-30T13:52:00Z'
  resourceVersion: '8997233'
  labels: {app.kubernetes.io/name: weftwork-daemon, pod-template-hash: lphdfffz27}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: weftwork-daemon-lphdfffz27, uid: db603087-f552-4759-86cc-ad13eaba0b2e, controller: true, blockOwnerDeletion: true}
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
  startTime: '2026-12-30T13:52:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:52:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:52:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:52:00Z'}
  containerStatuses:
  - name: daemon
    image: registry.example.com/weftwork/core:2.15.0
    imageID: registry.example.com/weftwork/core@sha256:d0f81f635c7b32b1afdb9287bccc74a68db5e7dfe63d7d61f36217cda68f1b3b
    containerID: containerd://b1f816f4e0721ad599c1c16b513a90e5a747adaf0ae3bfa16552e1f07d32a092
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:52:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-daemon-lphdfffz27-tttx8.188635e45e214df7, namespace: weftwork, uid: 5c57c13b-e232-4ff9-81b9-e5a059b979a6, creationTimestamp: '2026-12-30T13:52:00Z', resourceVersion: '8997234'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-daemon-lphdfffz27-tttx8, uid: 81164c16-04dd-4d77-a938-b7f88b077c17, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-daemon-lphdfffz27-tttx8 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:52:00Z'
lastTimestamp: '2026-12-30T13:52:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-daemon-lphdfffz27-tttx8.188626750a39b01a, namespace: weftwork, uid: 28dae288-f0cc-4ce1-bc98-951b9f1932c0, creationTimestamp: '2026-12-30T13:52:07Z', resourceVersion: '8997246'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-daemon-lphdfffz27-tttx8, uid: 81164c16-04dd-4d77-a938-b7f88b077c17, namespace: weftwork, fieldPath: 'spec.containers{daemon}'}
reason: Started
message: Started container daemon
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:52:07Z'
lastTimestamp: '2026-12-30T13:52:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: weftwork-web
  namespace: weftwork
  uid: 004319bd-3c3c-4b63-9fd4-49968b07a4e6
  creationTimestamp: '2026-11-20T14:20:00Z'
  resourceVersion: '3240036'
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
  resourceVersion: '3240037'
  labels: {kubernetes.io/service-name: weftwork-web, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: weftwork-web, uid: 004319bd-3c3c-4b63-9fd4-49968b07a4e6, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: weftwork-web-g6nrbgvwjv-f2ppc, namespace: weftwork, uid: f257b6f3-faab-4784-9e44-7b89919d4899}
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
  resourceVersion: '3240038'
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
  resourceVersion: '3240039'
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
  resourceVersion: '3240040'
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
  resourceVersion: '3240041'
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
  resourceVersion: '3240042'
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
  resourceVersion: '3240043'
  labels: {name: weftwork, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxYWJXL2JOaEQrSzRLSG9WOG1XM2JTb05DM3BGblRZazFqeE9sV2RCa0NpanBickNsU0l5a25YdGYvdnFQZWJTdU5rcTUxM1ZhZnBPUHgrTno3MGZEN25pQXg5SHluZHcxVGN5M1Z2UGVMazlGMFF1akd3Z0tVWmxJZ2VZaGZURXdsdnI3dlRablM1aXFFaE1zbGhIYlR5QnNkdU1PaE8vSXVodnYreVBNOTc2MFZ3RWxIeGhBNG1KekZmbXBEVEtydGwwNFRCQUVocm1Wc21pcVdtQnhVNzRWQVJzNGRLdVBFN3U5OVFCNGFFV1V5bkRFWUVoSkRzbzgyeFd2OWVxUCtjTDkvWUlra1NYNXZwN01HZlRIcWZjaE9rMkxLWnZZRSt4VVR3YWFnN2ZFOTEzVXZ4VS9PUkthS2d1K1U1dzRNSUZoaVFBODBxQVdqUUNpVnFURDlKWW41cGFpUDhaM0Y4RkxNbVFoOVo1S3pIdWFzbDZKVXpiOFVqc05KQUZ4bnI0NkQ4UHZ6TkFBbDBDQzZ6K1NBV1N1SkpvYmJPQkUrbVVIb0JrdmZlUTQ4dG56V2JxczdxM0Jwa3UvV2x2SlVHMUJLY21oUlZRV0U5a2xxSXFuWVA4UTZ1RDkva29HcWpmQTBsM0NPRXJacEFaVnlzR2U1dUorZEtKa20rY211RXhCREkvdXFRR2VHS0JmZXlVRGJOd3k0b0tUTndPUXZuT25pN2JyYzd6cFVBVm90ZjArVHNIcFBhcFk4Wjlwd1BIclVCaUtSNFpjRVFhVlVJUk5OWDdhaDRrQTBiTjg0c0FCaFBpT00rNlJIZ05IT3hPelRzK1FvRjdUVlpFRVk1ekROVGlzOThSRTlMRnRMc20vSzFXbndEcWpKODdDOVJ2NlB0VXNEK3ZxMkNsMFpOaUZhNDBhRTh2Wk5GQVZ2anZUYnlYQVJ4RGVQNnpKdTVXelBIMjRZM0dvRnMwencreXdoZjZlZEFqWnY2ekcwZGk0RXB4c3hlVnp4ZmtuZDIvaHV0VWMzSStrRWFPNXJKV2RZUS9ReGtKQXpBZWhaS1VMdE93ZWVsOWVYaEROS2tERE1QeGZNV3VZNTFoR3BsaTlaekF3dVphd2Fhd1JGYW1HRjJGYVBsMDI3ZE5aREc0V3VtUzJMZlpoN0NHMzJPaXRObGF5WTNFeFNOY1BkbzhjL040aXZCVmtRaGc3aHphVThLczZia3V4Q0dRWWw1cVpQN2NOWDhYZldBSFVvTFd3ZnRLa2hhRjFWaThKU0xSWU53VzdodmZIWjVPTGsvTmZKMWZod012bmo3UHk0WnNHYVRuZ0t6NVNNL1NiVm10N200Mit3TEV0VTg1a0R4bEtaMCt1THQ2QzNENHVKdGE2Q0dUcGJMZnR3USt4NDJzY3BkY0Jab0loYURoS3BqWTBmZjNqUVAxamJPazQ1SDB1TUhqeit4ZlNWTkdOa2hMeWlOUTh2WmRUMFJDcWpWMnhUR1hDTVM3N3plSDl2MU5Ra0Z4UWpSNU9Lc1cwa2xkeDNMcDZPNndYc2R0aE5NT2JIU2dhd1lxNHBCazZxNENKQ09KSGttUEY3S3dKQk1SbFdLWktIZmZrWW1rd2tuWU5aYzBEU2l0aXdHR1JxYWxsTmZNMldYbE94bm1tajE2VFRKTFZBdkhpVkhFT002V25qLytDVWxVdWgwS1UvaXE3MHpONkF5bVU4MStDVm8yUTU1TmRrV1RsRnJ6U2xWNW05UTVpU2xGZjdVVjVjekVrbkN1dk5lTlZhZTE2M0RwV2QwK1VTOFhXMm43cXlWa0hzYnNUbmVreTBSQ3E2QXFlMjFYQmZxN0FkYTFGZStncVB2eGgzR3VLeTIyQk1rcnRHaGRLcUdaL3YvRnZVUHNSb2EwY1pHVldWcUlNMFF0SkhhazliMHRoREF4eXkxejFvbnhUalpuTktLbVFWcGUvS0Zsem4rR2l0c25LU0NocUJxc0RsUVZZYnRxVGo1ZWZLR0g2bHE1eDlZbnRrTWVabEZqc2x5UmFqc2hUMkNRUGlOekVNWFVQYk5OU2c3c3c0VkdEZTVYbW9VT0hoQTlGR3duNWxvMUNWUlZRcThQUGYyUjQ0Q1ZXMjZqUUU3WG1ldDRVaEtESW1PZG1jY29pSmZHY1FBZUVtYWh1QTF0R2lwN0RxV3NUUEx5N0czYWVzTGN4TkdHeVNwekdjMnRGbjFTV3hKWTF6M2NIUXdXYjNLZjNTTE01Tko1d0pqdWNabGNMbkd0UFdNWFdZMDVwYU56T1VsbDF1eFpyRkhIZ3FRenh0ZjlRU2xLMHRxdDA2Mzh1Rm5XQ2tpYmJSY21WaGR5N3VGZXlkdnJ4WFd2em9WeDM2VmROY1B5cnc5MU9CZCtPUzNtM2d2L09XL3NUcmRFY3Y1NXY3M3RFTGxBKzRwSDhUZlpCaXlMcTRsUzhObzdyRmkrME1POU1YTitIdmNuL2MxS1pMbi94WU42cUVEUktXZ0hXWTl1MmZLL3JEWVgvdmdXM0pvcnpIUFdwL08vZW9UL2d4ZVIzeGp4K1RkN2xQM2J2QzNkbXk2dmk0bzJudFA3QnBiVUxlNkYvMnIwYVJsSFA3NzZjLy8vcndIM0lYbSs2eUpRQUE=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.weftwork.v2
  namespace: weftwork
  uid: b60fcef8-b76d-4f47-9ee6-aae2f36fb325
  creationTimestamp: '2026-12-30T13:52:00Z'
  resourceVersion: '8997244'
  labels: {name: weftwork, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxYWJXL2JOaEQrSzRLSG9WOG1XN2FUb05DM3RsblRZczFpeE9sV2RCa0NpanBickNsU0pTbW5YdGYvdnFQZWJTdU5rcTUxM1ZhZnBPUHg3dUc5MC9EN25pQXg5SHluZHcwemN5M1ZvdmVMazlGMFF1ald3aEtVWmxJZ2VZUmZUTXdrdnI3dnpaalM1aXFFaE1zVmhIYlR5QnNkdWNPaE8vSXVoZ2YreVBNOTc3VVZ3RWtyNDhnZEkrUFlQeHlWakNGd01EbUwvZFNHbUZUYnIycHp4cVNwWW9uSklmVmVKbk5GUW5Db2pCTzd1L2NCZVdoRWxNbFF4bUJJU0F6SlB0cU9YWit1TitvUEQvdWVKWklrK2FPZHpocjA1YWozSWRNbXhZek5yUWI3RlJQQlpxQ3QrcDdydXBmaUoyY3FVMFhCZDBxOUF3TUlsaGpRQXcxcXlTZ1FTbVVxVEg5RlluNHBhalcrc3h4ZWlnVVRvZTlNYzlaSE9ldWxLSS9tWHdySDRTUUFyck5YeDBINC9VVWFnQkpvRU4xbmNzQUVHbE0wTWR6RWlmREpIRUkzV1BuT00rQ3g1Yk4yVzk5WkJVdVRmUHRwS1UrMUFhVWtoNWFqcW9EUVBrbE5KQlg3aDFnSDl4Y1BNMUMxRVo3a0VzNVJ3aTR0b0ZJT1ZwZUwrOW1Ka21tU2EzYWRnQmdhMlZjRk9qTkV1ZkJHQnRxK1ljQUZKVzBPSm4vaFRCZHYxK1YrMTZFSzBHcjVlNXFFMVh0U3MrUVowNGJqd1lNMkVJa012eVFJS3FVS21XajZzZzBWQjZKaDk4YUJKUWp6R1dIY0pUMENqSFltNXArZUpZOXpRVHRORm9SeERyTk1XK21KajV6RHNyVWsrN1pjblFadmdKbzhEOXRyNVA5WXV6U2dyMitxMEpWaEU2STFia1FvcjE5RlVmRHFzWDQ5SFM2RCtOMWhYY2F0bk4zNXd3MkRHNjFnVmdsK255WGtiZG9wWVBPK0hFTnI1MEp3dWhHVHh4WHZseng3RzkrTjl1aG1KSjBBelgydDVCeHJpRDRHRW5JbUFEMHJSYWg5NThqejh2cVNjRVlKRW9iNTU1Slp5enpET2lMVjZnV0xtY0dsakZWamphQklMYXdRMityeG9tbVh6dWZRUnFGcjVxdGlIK1llUXB1L3pFcFRKU3NtNzZhcG11UHUwZUhQRGVKTFFaYUVvVU40Y3ltUGl2T21KTHRRaGtHSnVlbFQrL0IxL0oxUGdHY29MV3dmdEtraGFGMVZpOEpTTFpZTndXN2h2Y25aOU9May9OZnAxZVRSZFBybjJmbHh6WUkxbmZBVW5pb1orMDJxTmIzTng5OWdWWmFvNXJNQWpLVXlwemNYYjBCdkh4WVRhMTBGYzNTMld2WGhIYkhqYVIrbjFBRm5nU0pxTlVpa05qWisvT0ZSLzJoajZ5VGxmQ0l4ZWxEOTg5bnYwa3lRRWZLSzFsUmV5cWpwaVZSR3I5bW1NdUFFbDN6bjhHQThhcDRrRnhRalI1T0tzVzBrbGR4M0xwNU02Z1hzZHRoTk1PWW5TZ2F3WnE0WkJrNnE0Q0pDT0pIa21QSGpOWUdnbUF5ckZNbkR2bndNVGFhU0xzQnNPQ0JwUld4WURESTF0YXdtdm1aTHI2bFl6N1RSRzlKcGtsb2dYcnhPamlIRzlMVHhmM1RLeXFWUTZOSWZSVmQ2YXU4LzVUTHFOWGpsS0ZrZThXdXlxcHlpMTVyUzc1bTlRNWlSbEZmN1VWNWN6RWtuQ3V2TlpOMWFZNjliaDhyMGRMbEVmSjN0cDY2c1ZSQzdXL0c1R1JNdGtZcXV3S2x0UGR3M0ttekhXcFNYdnNManp5ZWRocmpzTmhpVDVMWlJvYlJxeHVjNy94YTFEekhhMmxGR1JsVWw2aUNOa1BTUjJ0T1dORlpwZ0VQMnBnZnRrMkxjYkU5SlJlalNDSnAxNWkxdjZDbks0cFV0eHM3eDQ0MnF5MGtxY0xlcWdPY0JXQnU5cE9QRjZNb1lmcVdyZkg1bysyY3hBbWJXUENYSkRpTzJGUFlKdytNM01TaGRROXVrMUtEdXphaFVZTjduV2FrNHd2MkhwYTJFL2NyR3BDcUxxRlRnNTcvQjNYTktxbXpWYVVBYWU1NjNnd0VwTWlZNTJaNkFpSWw4WnhBQjRTWnFHNDQyMGRZMSs5bkZ4YVQ3QkxhRG1RcURUZkkwaGxNN0ZxMjdKTGFrU1g1Mk1IU3czWmxLdnpTTGM5TUpaNEtqUHFOUytGd2ozQ2FtRGpOYzg5VE5ES1ZsbDF1elpqRWpuc29RdFIyTVdvS3l0VVcxVytkN3Vjd1RqRFRSTm5hdUxlelBwYjZDdmRjWCsrb1VQL3BWaDM3Vk5OZVBDdno5Vk9EOXVNQjNHL2h2dmNFLzlEcmQzOHY1NXE3Mzl3TGxQUzd3MzBRZnBCaXlMbTdsSzhPb2J2RmlPOFBlOU1WdCtQdmNIN2RQMDZWUGZxd2JWY0lHQ1V2QU9rejc5bThYL2VHd1A3NW5XN0lvNzNDUE90ak5QZW9UZm1qZVJQempoK1o5N2xOM3JuQzN0cXc2UG01cFdnZjNiRnJia0xmNmwvMGJVaVRsd3Y0djZxKy9QL3dIVHl2Vkxjd2xBQUE9}
---
apiVersion: batch/v1
kind: Job
metadata: {name: weftwork-run-b7a56873, namespace: weftwork, uid: 2a50f062-03af-4eb1-ac59-e62037600fb2, creationTimestamp: '2026-12-30T13:55:00Z', resourceVersion: '8997545'}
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
  failed: 1
  conditions:
  - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-12-30T13:55:09Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
  - {type: Failed, status: 'True', lastTransitionTime: '2026-12-30T13:55:09Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-run-b7a56873-wkqnk
  namespace: weftwork
  uid: cecbce62-d8ec-4c44-bc9b-ad3ea5d32d3a
  creationTimestamp: '2026-12-30T13:55:00Z'
  resourceVersion: '8997546'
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
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.20
  startTime: '2026-12-30T13:55:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:55:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:55:06Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:55:06Z', reason: PodFailed}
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
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:55:03Z', finishedAt: '2026-12-30T13:55:06Z', containerID: 'containerd://97edc84afba32a7b8dd2ae93527d23ab14abb97bd448716e063c61014b98055b'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-b7a56873-wkqnk.1886c3f2904de1b7, namespace: weftwork, uid: f926c08b-030d-41e5-8f90-861d05783691, creationTimestamp: '2026-12-30T13:55:00Z', resourceVersion: '8997547'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-run-b7a56873-wkqnk, uid: cecbce62-d8ec-4c44-bc9b-ad3ea5d32d3a, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-run-b7a56873-wkqnk to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:55:00Z'
lastTimestamp: '2026-12-30T13:55:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-b7a56873.18861f8b0c446204, namespace: weftwork, uid: 5f72ed7b-9afb-4f6e-8e4c-ed98d25b73d3, creationTimestamp: '2026-12-30T13:55:09Z', resourceVersion: '8997563'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: weftwork-run-b7a56873, uid: 2a50f062-03af-4eb1-ac59-e62037600fb2, namespace: weftwork}
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
type: Warning
count: 1
firstTimestamp: '2026-12-30T13:55:09Z'
lastTimestamp: '2026-12-30T13:55:09Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-run-b7a56873-wkqnk, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: run
previous: false
text: |
  2026-12-30T13:55:04Z INFO weftwork 2.14.6, run b7a56873
  2026-12-30T13:55:04Z INFO reading /etc/weftwork/instance.yaml
  Traceback (most recent call last):
    File "/usr/local/bin/weftwork", line 8, in <module>
      sys.exit(main())
    File "/usr/local/lib/python3.12/site-packages/weftwork/cli/run.py", line 71, in execute_run
      instance = Instance.load(path)
    File "/usr/local/lib/python3.12/site-packages/weftwork/instance/settings.py", line 142, in check
      raise SettingsError(problems)
  weftwork.errors.SettingsError: storage.postgres has the key "scheme", which is not one of: database, hostname, password_env, port, username
---
apiVersion: batch/v1
kind: Job
metadata: {name: weftwork-run-e629fa65, namespace: weftwork, uid: 170393bb-2758-4a6a-8c37-92235a947d90, creationTimestamp: '2026-12-30T14:05:00Z', resourceVersion: '8998550'}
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
  failed: 1
  conditions:
  - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-12-30T14:05:09Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
  - {type: Failed, status: 'True', lastTransitionTime: '2026-12-30T14:05:09Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-run-e629fa65-488dk
  namespace: weftwork
  uid: f49d3beb-1b50-4496-a3f8-78e0c60cb943
  creationTimestamp: '2026-12-30T14:05:00Z'
  resourceVersion: '8998551'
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
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.21
  startTime: '2026-12-30T14:05:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:05:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:05:06Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:05:06Z', reason: PodFailed}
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
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:05:03Z', finishedAt: '2026-12-30T14:05:06Z', containerID: 'containerd://124ad291cbf76473e4757c39ea777086fbcc8d45927e1e329d01ea8cdc8189f7'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-e629fa65-488dk.188680ad7bdee73d, namespace: weftwork, uid: d7f1a2c4-6183-4b83-8978-3bda10731632, creationTimestamp: '2026-12-30T14:05:00Z', resourceVersion: '8998552'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-run-e629fa65-488dk, uid: f49d3beb-1b50-4496-a3f8-78e0c60cb943, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-run-e629fa65-488dk to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:05:00Z'
lastTimestamp: '2026-12-30T14:05:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-e629fa65.1886c4d4efcbc0bd, namespace: weftwork, uid: 12ea86b2-f6d7-434f-8ce1-160a359a3f63, creationTimestamp: '2026-12-30T14:05:09Z', resourceVersion: '8998568'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: weftwork-run-e629fa65, uid: 170393bb-2758-4a6a-8c37-92235a947d90, namespace: weftwork}
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
type: Warning
count: 1
firstTimestamp: '2026-12-30T14:05:09Z'
lastTimestamp: '2026-12-30T14:05:09Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-run-e629fa65-488dk, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: run
previous: false
text: |
  2026-12-30T14:05:04Z INFO weftwork 2.14.6, run e629fa65
  2026-12-30T14:05:04Z INFO reading /etc/weftwork/instance.yaml
  Traceback (most recent call last):
    File "/usr/local/bin/weftwork", line 8, in <module>
      sys.exit(main())
    File "/usr/local/lib/python3.12/site-packages/weftwork/cli/run.py", line 71, in execute_run
      instance = Instance.load(path)
    File "/usr/local/lib/python3.12/site-packages/weftwork/instance/settings.py", line 142, in check
      raise SettingsError(problems)
  weftwork.errors.SettingsError: storage.postgres has the key "scheme", which is not one of: database, hostname, password_env, port, username
---
apiVersion: batch/v1
kind: Job
metadata: {name: weftwork-run-ef2d127d, namespace: weftwork, uid: ffb07e21-2895-4ee6-bc98-f7cc3858fb34, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999555'}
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
  failed: 1
  conditions:
  - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-12-30T14:15:09Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
  - {type: Failed, status: 'True', lastTransitionTime: '2026-12-30T14:15:09Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
---
apiVersion: v1
kind: Pod
metadata:
  name: weftwork-run-ef2d127d-ftq8t
  namespace: weftwork
  uid: f96a3f58-1f05-4922-a9d5-ca656c646336
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999556'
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
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.22
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:15:06Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:15:06Z', reason: PodFailed}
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
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:15:03Z', finishedAt: '2026-12-30T14:15:06Z', containerID: 'containerd://56188dc135bcc252f041327d071e99c4f9cb6c779b65621cbf482f17f2d8cd79'}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-ef2d127d-ftq8t.18869403fe712086, namespace: weftwork, uid: a85edaca-26bd-4e8f-b6c2-c69c80c82492, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999557'}
involvedObject: {apiVersion: v1, kind: Pod, name: weftwork-run-ef2d127d-ftq8t, uid: f96a3f58-1f05-4922-a9d5-ca656c646336, namespace: weftwork}
reason: Scheduled
message: Successfully assigned weftwork/weftwork-run-ef2d127d-ftq8t to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: weftwork-run-ef2d127d.18865478edd856b0, namespace: weftwork, uid: 72aae84b-a74b-470a-82b9-b8d9e110ac5f, creationTimestamp: '2026-12-30T14:15:09Z', resourceVersion: '8999573'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: weftwork-run-ef2d127d, uid: ffb07e21-2895-4ee6-bc98-f7cc3858fb34, namespace: weftwork}
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
type: Warning
count: 1
firstTimestamp: '2026-12-30T14:15:09Z'
lastTimestamp: '2026-12-30T14:15:09Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-run-ef2d127d-ftq8t, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: run
previous: false
text: |
  2026-12-30T14:15:04Z INFO weftwork 2.14.6, run ef2d127d
  2026-12-30T14:15:04Z INFO reading /etc/weftwork/instance.yaml
  Traceback (most recent call last):
    File "/usr/local/bin/weftwork", line 8, in <module>
      sys.exit(main())
    File "/usr/local/lib/python3.12/site-packages/weftwork/cli/run.py", line 71, in execute_run
      instance = Instance.load(path)
    File "/usr/local/lib/python3.12/site-packages/weftwork/instance/settings.py", line 142, in check
      raise SettingsError(problems)
  weftwork.errors.SettingsError: storage.postgres has the key "scheme", which is not one of: database, hostname, password_env, port, username
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: weftwork-daemon-lphdfffz27-tttx8, namespace: weftwork, creationTimestamp: '2026-12-30T14:20:00Z'}
container: daemon
previous: false
text: |
  2026-12-30T13:52:09Z INFO weftwork 2.15.0 daemon started
  2026-12-30T13:55:00Z INFO scheduler: launched run b7a56873 of orders_rollup
  2026-12-30T13:56:00Z WARNING monitor: the Job of run b7a56873 ended before the run began, marking it failed
  2026-12-30T14:05:00Z INFO scheduler: launched run e629fa65 of orders_rollup
  2026-12-30T14:06:00Z WARNING monitor: the Job of run e629fa65 ended before the run began, marking it failed
  2026-12-30T14:15:00Z INFO scheduler: launched run ef2d127d of orders_rollup
  2026-12-30T14:16:00Z WARNING monitor: the Job of run ef2d127d ended before the run began, marking it failed
