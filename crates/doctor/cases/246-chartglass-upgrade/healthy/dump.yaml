apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 507b40e8-69a1-426d-922e-d9626001abd0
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
  uid: bb8f6938-fc9c-4a2b-bdf3-f465c5d4dedf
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
  uid: b2ff5d30-ab0d-43ef-b2d7-5704ba0b7913
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232002'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: 2cae48f0-2db9-4272-8985-f82aec35d8e2, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232003'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: b42ac39a-a9f6-4231-90b7-c8701fd9f042
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232004'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 1d9b15f5-963a-4742-ac54-3c067453b899, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232005'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 7e5b90a0-85bd-47b6-8ce5-155c6e813fe1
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
  uid: 0d720aa1-f9ca-4307-892a-3e93ed7c71d7
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 7e5b90a0-85bd-47b6-8ce5-155c6e813fe1, controller: true, blockOwnerDeletion: true}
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
  name: coredns-kxwcxnrmlj-jqqdb
  namespace: kube-system
  uid: 5973e0e8-ca90-44c5-b2d8-14aac62450cf
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232008'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: 0d720aa1-f9ca-4307-892a-3e93ed7c71d7, controller: true, blockOwnerDeletion: true}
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
    containerID: containerd://d4c064fbd5763e83cdca2577d1e59be3143586a0d59d2a1ef85a451282489397
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 8f180884-de07-402d-89fd-618434822473, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232009'}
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
  uid: a14fe266-3f06-4bd3-9776-cd6e93427c70
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 8f180884-de07-402d-89fd-618434822473, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-jqqdb, namespace: kube-system, uid: 5973e0e8-ca90-44c5-b2d8-14aac62450cf}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: chartglass
  uid: eaf64af9-8bd4-4ba2-a194-b12e9f1e4a5f
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096011'
  labels: {kubernetes.io/metadata.name: chartglass}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: chartglass, uid: 4736ab3a-407f-4c8e-aab5-5b3b683bfad9, creationTimestamp: '2026-11-19T14:20:00Z', resourceVersion: '3096012'}
---
apiVersion: v1
kind: Secret
metadata:
  name: chartglass-db
  namespace: chartglass
  uid: 60771d8a-3f99-4e89-9a42-7077a9711f4d
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096013'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {meta.helm.sh/release-name: chartglass, meta.helm.sh/release-namespace: chartglass}
type: Opaque
data: {password: ZXhhbXBsZS1vbmx5}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chartglass-db
  namespace: chartglass
  uid: c2d29771-0392-46b3-8d4b-3b803572a266
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096014'
  labels: {app.kubernetes.io/name: chartglass-db, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: chartglass, meta.helm.sh/release-namespace: chartglass}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: chartglass-db}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chartglass-db}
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
            secretKeyRef: {name: chartglass-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-11-19T14:20:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-11-19T14:20:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "chartglass-db-2mxgm2ntzl" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: chartglass-db-2mxgm2ntzl
  namespace: chartglass
  uid: 024bbd47-08c8-415f-85cc-ead4d6b1ca6a
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096015'
  labels: {app.kubernetes.io/name: chartglass-db, pod-template-hash: 2mxgm2ntzl}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: chartglass-db, uid: c2d29771-0392-46b3-8d4b-3b803572a266, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: chartglass-db, pod-template-hash: 2mxgm2ntzl}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chartglass-db, pod-template-hash: 2mxgm2ntzl}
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
            secretKeyRef: {name: chartglass-db, key: password}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: chartglass-db-2mxgm2ntzl-sq2mg
  namespace: chartglass
  uid: 0d5b7d47-6a29-45d2-95a6-08e908f86cf0
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096016'
  labels: {app.kubernetes.io/name: chartglass-db, pod-template-hash: 2mxgm2ntzl}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: chartglass-db-2mxgm2ntzl, uid: 024bbd47-08c8-415f-85cc-ead4d6b1ca6a, controller: true, blockOwnerDeletion: true}
  generateName: chartglass-db-2mxgm2ntzl-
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
        secretKeyRef: {name: chartglass-db, key: password}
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
  startTime: '2026-11-19T14:20:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-11-19T14:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-11-19T14:20:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-19T14:20:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-19T14:20:00Z'}
  containerStatuses:
  - name: postgres
    image: registry.example.com/library/postgres:16.6
    imageID: registry.example.com/library/postgres@sha256:91be49b69011a3334255d03c09bf27418ad49779ac868f1a41c18feed5efa4af
    containerID: containerd://5195a1ea25546995c235749e9884a9833db5a2a19654785612f78eb1ba971e0a
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-19T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: chartglass-db
  namespace: chartglass
  uid: 0e127daa-ed74-430b-8195-c214d21bf8b4
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096017'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {meta.helm.sh/release-name: chartglass, meta.helm.sh/release-namespace: chartglass}
spec:
  type: ClusterIP
  clusterIP: 10.96.210.52
  selector: {app.kubernetes.io/name: chartglass-db}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: chartglass-db-46zjz
  namespace: chartglass
  uid: a2d04f76-d3cc-4d9a-af09-a13690200278
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096018'
  labels: {kubernetes.io/service-name: chartglass-db, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: chartglass-db, uid: 0e127daa-ed74-430b-8195-c214d21bf8b4, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: chartglass-db-2mxgm2ntzl-sq2mg, namespace: chartglass, uid: 0d5b7d47-6a29-45d2-95a6-08e908f86cf0}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: chartglass-db-2mxgm2ntzl-sq2mg, namespace: chartglass, creationTimestamp: '2026-12-30T14:20:00Z'}
container: postgres
previous: false
text: |
  2026-12-30 14:17:00.114 UTC [27] LOG:  checkpoint starting: time
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: chartglass-scripts
  namespace: chartglass
  uid: 8cda9422-6c41-40e0-a5c8-c321943e643c
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096020'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {meta.helm.sh/release-name: chartglass, meta.helm.sh/release-namespace: chartglass}
data:
  bootstrap.sh: |
    #!/bin/sh
    pip install psycopg2-binary==2.9.9 frostlake-connector==3.12.0
  init.sh: |
    #!/bin/sh
    set -eu
    echo "Migrating the metadata database"
    chartglass db upgrade
    chartglass roles sync
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chartglass
  namespace: chartglass
  uid: c4f7966c-6db3-4b7c-8e06-b06a7d676e8e
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096021'
  labels: {app.kubernetes.io/name: chartglass, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: chartglass, meta.helm.sh/release-namespace: chartglass}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: chartglass}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chartglass}
    spec:
      containers:
      - name: web
        image: registry.example.com/chartglass/chartglass:5.0.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8088, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /health, port: 8088, scheme: HTTP}
        env:
        - {name: DB_HOST, value: chartglass-db}
        volumeMounts:
        - {name: scripts, mountPath: /app/scripts, readOnly: true}
        command: [/bin/sh, -c, '. /app/scripts/bootstrap.sh; gunicorn -b 0.0.0.0:8088 "chartglass.app:create_app()"']
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: chartglass-scripts, defaultMode: 420}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:53:40Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:53:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet "chartglass-f57qrnsj5d" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: chartglass-75m4f9rwx7
  namespace: chartglass
  uid: 60c68ba2-03ee-4d54-9747-2062c843affd
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096022'
  labels: {app.kubernetes.io/name: chartglass, pod-template-hash: 75m4f9rwx7}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: chartglass, uid: c4f7966c-6db3-4b7c-8e06-b06a7d676e8e, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: chartglass, pod-template-hash: 75m4f9rwx7}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chartglass, pod-template-hash: 75m4f9rwx7}
    spec:
      containers:
      - name: web
        image: registry.example.com/chartglass/chartglass:4.2.3
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8088, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /health, port: 8088, scheme: HTTP}
        env:
        - {name: DB_HOST, value: chartglass-db}
        volumeMounts:
        - {name: scripts, mountPath: /app/scripts, readOnly: true}
        command: [/bin/sh, -c, '. /app/scripts/bootstrap.sh; gunicorn -b 0.0.0.0:8088 "chartglass.app:create_app()"']
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: chartglass-scripts, defaultMode: 420}
status: {replicas: 0, observedGeneration: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: chartglass-f57qrnsj5d
  namespace: chartglass
  uid: 88c772cd-fba8-4477-82e6-bbec3d13011e
  creationTimestamp: '2026-12-30T13:53:00Z'
  resourceVersion: '8997323'
  labels: {app.kubernetes.io/name: chartglass, pod-template-hash: f57qrnsj5d}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: chartglass, uid: c4f7966c-6db3-4b7c-8e06-b06a7d676e8e, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: chartglass, pod-template-hash: f57qrnsj5d}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chartglass, pod-template-hash: f57qrnsj5d}
    spec:
      containers:
      - name: web
        image: registry.example.com/chartglass/chartglass:5.0.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8088, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /health, port: 8088, scheme: HTTP}
        env:
        - {name: DB_HOST, value: chartglass-db}
        volumeMounts:
        - {name: scripts, mountPath: /app/scripts, readOnly: true}
        command: [/bin/sh, -c, '. /app/scripts/bootstrap.sh; gunicorn -b 0.0.0.0:8088 "chartglass.app:create_app()"']
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: chartglass-scripts, defaultMode: 420}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: chartglass-f57qrnsj5d-nfw6m
  namespace: chartglass
  uid: 4d73b38a-8856-4f00-90a1-9ee85836ea42
  creationTimestamp: '2026-12-30T13:53:00Z'
  resourceVersion: '8997324'
  labels: {app.kubernetes.io/name: chartglass, pod-template-hash: f57qrnsj5d}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: chartglass-f57qrnsj5d, uid: 88c772cd-fba8-4477-82e6-bbec3d13011e, controller: true, blockOwnerDeletion: true}
  generateName: chartglass-f57qrnsj5d-
spec:
  containers:
  - name: web
    image: registry.example.com/chartglass/chartglass:5.0.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8088, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /health, port: 8088, scheme: HTTP}
    env:
    - {name: DB_HOST, value: chartglass-db}
    volumeMounts:
    - {name: scripts, mountPath: /app/scripts, readOnly: true}
    command: [/bin/sh, -c, '. /app/scripts/bootstrap.sh; gunicorn -b 0.0.0.0:8088 "chartglass.app:create_app()"']
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: scripts
    configMap: {name: chartglass-scripts, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.15
  startTime: '2026-12-30T13:53:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:53:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:53:40Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:53:40Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:53:00Z'}
  containerStatuses:
  - name: web
    image: registry.example.com/chartglass/chartglass:5.0.1
    imageID: registry.example.com/chartglass/chartglass@sha256:893a7e2026130a73ad6f92cd7d4559e9290b0afbb418e91949e78738462a5343
    containerID: containerd://c410c3c151bf81f561a9043d12f4e0488ccab03d8a9a05cd835023eeeb65a992
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:53:32Z'}
---
apiVersion: v1
kind: Event
metadata: {name: chartglass-f57qrnsj5d-nfw6m.1886ae70f7050b5a, namespace: chartglass, uid: 26d113a5-8675-4485-a955-3e38e51733cb, creationTimestamp: '2026-12-30T13:53:00Z', resourceVersion: '8997325'}
involvedObject: {apiVersion: v1, kind: Pod, name: chartglass-f57qrnsj5d-nfw6m, uid: 4d73b38a-8856-4f00-90a1-9ee85836ea42, namespace: chartglass}
reason: Scheduled
message: Successfully assigned chartglass/chartglass-f57qrnsj5d-nfw6m to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:53:00Z'
lastTimestamp: '2026-12-30T13:53:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: chartglass-f57qrnsj5d-nfw6m.18869f2da69464b0, namespace: chartglass, uid: b94a77e7-afa6-44eb-8c3a-24441389bb49, creationTimestamp: '2026-12-30T13:53:32Z', resourceVersion: '8997379'}
involvedObject: {apiVersion: v1, kind: Pod, name: chartglass-f57qrnsj5d-nfw6m, uid: 4d73b38a-8856-4f00-90a1-9ee85836ea42, namespace: chartglass, fieldPath: 'spec.containers{web}'}
reason: Started
message: Started container web
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:53:32Z'
lastTimestamp: '2026-12-30T13:53:32Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: chartglass
  namespace: chartglass
  uid: cc4c997c-6989-477e-a82e-43fcf4e05d8b
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096027'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {meta.helm.sh/release-name: chartglass, meta.helm.sh/release-namespace: chartglass}
spec:
  type: ClusterIP
  clusterIP: 10.96.224.235
  selector: {app.kubernetes.io/name: chartglass}
  ports:
  - {name: main, port: 8088, targetPort: 8088, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: chartglass-lwmgm
  namespace: chartglass
  uid: 2fc6a0c9-b3e9-44ab-ae7a-3b7a5ed3682c
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096028'
  labels: {kubernetes.io/service-name: chartglass, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: chartglass, uid: cc4c997c-6989-477e-a82e-43fcf4e05d8b, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: chartglass-f57qrnsj5d-nfw6m, namespace: chartglass, uid: 4d73b38a-8856-4f00-90a1-9ee85836ea42}
ports:
- {name: main, port: 8088, protocol: TCP}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: chartglass-init-db
  namespace: chartglass
  uid: dc8ebfb5-fe55-4f09-ad2b-683f4c1f161f
  creationTimestamp: '2026-12-30T14:14:00Z'
  resourceVersion: '8999429'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {helm.sh/hook: 'post-install,post-upgrade', helm.sh/hook-delete-policy: before-hook-creation}
spec:
  backoffLimit: 2
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: dc8ebfb5-fe55-4f09-ad2b-683f4c1f161f}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chartglass-init-db, batch.kubernetes.io/job-name: chartglass-init-db, job-name: chartglass-init-db, batch.kubernetes.io/controller-uid: dc8ebfb5-fe55-4f09-ad2b-683f4c1f161f}
    spec:
      containers:
      - name: init-db
        image: registry.example.com/chartglass/chartglass:5.0.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        env:
        - {name: DB_HOST, value: chartglass-db}
        volumeMounts:
        - {name: scripts, mountPath: /app/scripts, readOnly: true}
        command: [/bin/sh, -c, . /app/scripts/bootstrap.sh; . /app/scripts/init.sh]
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: chartglass-scripts, defaultMode: 420}
status:
  startTime: '2026-12-30T14:14:00Z'
  ready: 0
  succeeded: 1
  completionTime: '2026-12-30T14:14:27Z'
  conditions:
  - {type: Complete, status: 'True', lastTransitionTime: '2026-12-30T14:14:27Z', reason: CompletionsReached, message: Reached expected number of succeeded pods}
---
apiVersion: v1
kind: Pod
metadata:
  name: chartglass-init-db-lmthj
  namespace: chartglass
  uid: 3afa0f41-a5b7-4e35-b4b7-effeda24596d
  creationTimestamp: '2026-12-30T14:14:00Z'
  resourceVersion: '8999430'
  labels: {app.kubernetes.io/name: chartglass-init-db, batch.kubernetes.io/job-name: chartglass-init-db, job-name: chartglass-init-db, batch.kubernetes.io/controller-uid: dc8ebfb5-fe55-4f09-ad2b-683f4c1f161f}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: chartglass-init-db, uid: dc8ebfb5-fe55-4f09-ad2b-683f4c1f161f, controller: true, blockOwnerDeletion: true}
  generateName: chartglass-init-db-
spec:
  containers:
  - name: init-db
    image: registry.example.com/chartglass/chartglass:5.0.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    env:
    - {name: DB_HOST, value: chartglass-db}
    volumeMounts:
    - {name: scripts, mountPath: /app/scripts, readOnly: true}
    command: [/bin/sh, -c, . /app/scripts/bootstrap.sh; . /app/scripts/init.sh]
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: scripts
    configMap: {name: chartglass-scripts, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Succeeded
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.17
  startTime: '2026-12-30T14:14:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:14:24Z', reason: PodCompleted}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:14:24Z', reason: PodCompleted}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}
  containerStatuses:
  - name: init-db
    image: registry.example.com/chartglass/chartglass:5.0.1
    imageID: registry.example.com/chartglass/chartglass@sha256:893a7e2026130a73ad6f92cd7d4559e9290b0afbb418e91949e78738462a5343
    containerID: containerd://90d23ad814cc32592994607c55ec3c60022747b41a40564f2953c298688e6fa6
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:14:03Z', finishedAt: '2026-12-30T14:14:24Z', containerID: 'containerd://90d23ad814cc32592994607c55ec3c60022747b41a40564f2953c298688e6fa6'}
---
apiVersion: v1
kind: Event
metadata: {name: chartglass-init-db-lmthj.188656d8d5f69af5, namespace: chartglass, uid: ac2a2fc3-2990-4c96-82e7-9ec2121eb004, creationTimestamp: '2026-12-30T14:14:00Z', resourceVersion: '8999431'}
involvedObject: {apiVersion: v1, kind: Pod, name: chartglass-init-db-lmthj, uid: 3afa0f41-a5b7-4e35-b4b7-effeda24596d, namespace: chartglass}
reason: Scheduled
message: Successfully assigned chartglass/chartglass-init-db-lmthj to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:14:00Z'
lastTimestamp: '2026-12-30T14:14:00Z'
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: chartglass-init-db-lmthj, namespace: chartglass, creationTimestamp: '2026-12-30T14:20:00Z'}
container: init-db
previous: false
text: |
  Collecting psycopg2-binary==2.9.9
  Collecting frostlake-connector==3.12.0
  Installing collected packages: psycopg2-binary, frostlake-connector
  Successfully installed frostlake-connector-3.12.0 psycopg2-binary-2.9.9
  Migrating the metadata database
  INFO  [alembic.runtime.migration] Running upgrade 3c1f0a9d77e2 -> 91be4d20c5aa
  Roles are in sync
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: chartglass-f57qrnsj5d-nfw6m, namespace: chartglass, creationTimestamp: '2026-12-30T14:20:00Z'}
container: web
previous: false
text: |
  10.244.1.1 - - [30/Dec/2026:14:19:20 +0000] "GET /health HTTP/1.1" 200 2 "-" "kube-probe/1.34"
  10.244.1.1 - - [30/Dec/2026:14:19:30 +0000] "GET /health HTTP/1.1" 200 2 "-" "kube-probe/1.34"
  10.244.1.1 - - [30/Dec/2026:14:19:40 +0000] "GET /health HTTP/1.1" 200 2 "-" "kube-probe/1.34"
  10.244.1.1 - - [30/Dec/2026:14:19:50 +0000] "GET /health HTTP/1.1" 200 2 "-" "kube-probe/1.34"
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.chartglass.v1
  namespace: chartglass
  uid: 02d45ca8-e691-4c5c-a4ba-046e6a47526f
  creationTimestamp: '2026-11-19T14:20:00Z'
  resourceVersion: '3096034'
  labels: {name: chartglass, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJVL2tOaEQrSys2ZUtyWFNKZnZDaXlBVkh6am9BZXB4ckZpdVBkR3RrSlBNYml3YzI3V2RoZFdWLzk1eHN0a2t1NEZiVGxXNWE0T0VrcG54ZU9hWjhmaUJUeDFCVStnRXBCTWxWTnNwcDhaMFhwTmNhaFNOV2xRejBJWkpnWW8rZmpFeGtmajZxVE5oMnRpYkdCU1hjNGpkc2tGdnNPdjErMTUvLzZxL0hReDZRYTkzN1J5Z284ME1ZK0JnQ3hQM2FTeTFtWEZmSmxNWUJNU295ODFNcEpteVJWQ2RNNEdHbkpOSXBzcXQ3enk4WHFTUXg1bUNwVEcxTlA5b1Q3N0tzTFB0RC93dEo2TksvZG9xWmpYeGJOQjV5SGVUWXNLbWJnZjNsVkxCSm1EYzloM1A4OGJpRlJuSlRFY1FrR3JmcmdVTWwxb3dYUU9SQnV2UGFjckhvdG9nSUxQK1dMalFnN0VnUk9HaU82bmpnRngvVEpMdzR4dHpQZXJQd3ZSK1p5eHVtVUQ1S1BjekZtWEcrVEpPUStBbWZ5VUVrL0p2c3hDMFFKeU16MlNYT2ZCRU03VEhiREV2T29YWUMrY0JPUVdlT2pzSGFIMnRGNGVsT0crbnBsODdWeWk1VVBUUERNWmlFMnlLdGtsQnRPR0RJWnF1QTZuSS8zaHArKzlpMEdiM0JDNmJ3MlVVUkVYdHRaeHFNT1lZYU15WkFLeTBGTEVKeUc2djUvUWFNMmNSUlVHLytKd3hoOUFwTTFicStUdVdNb3VxM05UZ0dZdFF1a0FqcFRaSzN0WHhlVVkyeG1vczBuUytXS2tseCtDbUh4UUNEMHR2S2IwZlpYcUs2d2M3MzllRUh3U2RVWWFsNFhWVjBTR1hkVTlPVVRaRUdYVzl1dTdoelF5ZWtRTm1VYUxzSHNUVlVrUllWODQ4QW1KV2MrMHRxamk4R0YyZFhQNDh1aGtlamthL1hWd2VWeWFFekNqUDRLMldhVkNYT3ZqZEdmMEY1cGN3V1ZFUmNndllWZVU1WDFVK0dyOTdXRW9kd2hxbVdISTk5K0dldW1IbzQwenNjaFpxcXVkZEpZMTFYUlQwZC8zZGxhWERqUE9oeEI3Q0FNNG03NlVkb21GK2tKcmJsejRxdVpMYW1nWTZTd2lIcUFySXp2YldvSjVMNFNoRmk3b1VPOXpLU1BLQVhCME5LNFhHaGtkWHhneTFES0VCMkFTYko5TndsV0E0aWVSNC9yY2FEa0V6R1M4UFN0SDg1V01qTlpMUkxkaVZFcWpXaUMxTFFXYTI4bFdQeitUVHl6UWNhY0Q1WnF4WjhSNnB6QVhTUzV2aUZGSThwTzRNN0o2elVoVUxVOWJqaUdmR2duN3I3dHRTamZ0YWJJVFM1SkRmMGZteUtBYjBqRVZ3R0VVeUUvWjlqbmNNRTVyeDVYcjBsekpCM1JWNm9uSHVESnRvYmZVMm04NkxuUjY1dXNwYktiZjVtcStsYXM0dW05bGI2OVBWM21qcFdDekpGR3l6N1ZmbTdjWnpxUmlFaTlxZkRUZXJSOEZEVXFvK1J5WkNLYTJiM3NvM1NVRCtLbUo3OVYwM1pLSnJra1dDVEJHMjRGYkt6Q09wcGdNUERYQ1dIQndNL0gxL24wdzB6Z05PYjhIRG5VV2U1OEhCbHQvMzg5UEdCTE5QK0RkZ2lRZFo4UUZSSXNtNGM4Nm1lS1hnNkNjMmdlV1lKKzVYU0EyTU80VjFsVHlKUTVJcFhCVERtZ3J2SXpERXpFVlU5dUpSanM4NVZTL2NqUVYvTlUrMDVQK0pHN1ZCOUMyeW9tK2VFbTNLaDVCVllLM2p4cTNmT05xRnlJdnFYejdwWWdUZFJldDM2eFBvSnpMTkJJdWtGc1FMU2MvUGY0SzkzdDRlam9RcVBCL1hCMGlmTU9rYmZQM2h4M0ljNUFPa2xhTWR2N2s1UlpxMnhzeStpRWpWRG1IMUd1Ui9HbjRobmJxRDhCbE15Z0h5QWt3cXNWYWRyRk1sYW5HeWR4T2czQ1p0TEdvMVdteXNLQUVYOGVuVjFYQnpxdllDNUF1YlJQSXNoWFBIbjVvbFNaMW9XT1JlYStmMXNyUW9YQWt1Qk1mZHJNN2c2MkY2OVpTYngzeHhXemFnWFBnL2x6RnV0ajNvcmFmZWZ0RzFndk9mSXBuL0RNT3N6czFuR0dacCtHeUcyVW92M1QrM0VpbHYzZi9iZnYvajRXK1R0dUlRS0JRQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.chartglass.v2
  namespace: chartglass
  uid: 49c818cf-633c-496a-aa9b-1da105096848
  creationTimestamp: '2026-12-30T13:53:00Z'
  resourceVersion: '8997335'
  labels: {name: chartglass, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJXL2JOaEQrSzV5S0FkdFF5YktkQkttR2ZHaWJ0aW5XTkVic2JrWG5JYUNvczhXWklsV1NjbU4wL2U4N1NwWXRPVXJyRk1QYWJnNFFTTWZqOGU2NUZ6NzJlMC9TREx5SWVDeWwyczRGTmNhN1QwcXB5U25yV0ZxQ05seEpYQmpnRzVjemhZL3Z2Um5YeGw0bGtBdTFnc1J0RzRTREk3L2Y5L3NQSnYyRGFCQkdZZmpHR1VCRFhZb0RmeGhPK3NQb2NGZ3JKaURBVmlydTFWaHFDK1BlWnBRTGxKY3FobW1lMjhvaDcxVSsxelFCTW0zNFBQVklwUitSWEJuckYydWRWS21GMlN6MUNXaXRORkdNRlZxalpDcW45aWZ5cDRySjFwVFBKYmQrRW05MlBhSnNvV2F6Rnp6ajlzazFBMGdnd1kzUyszQi9EVnVKVFFhV0p0VFM4cVViOEMycTNtRVFCbjBubzNuK2E2ZVlOOFRMZ2ZlaFBFM0pHWis3RTl4YlJpV2ZnWEhIZTc3dlQrVTlNbGFGWmhBMXd1bFp5SEpCTFppZUFhYkJCaXVhaWFuY0hoQ1JaWDhxbmV1SUJ5RTVibnFuTkFiKzVuV2F4cThmbVRmai9qTE9yZytuY3NFbHlzZWxuYW1zSXk2M0NScURNT1VqSVJoVXNDaGkwQkp6YXdLdWVseGlabVhidGR0ME1TNDZoOFNQVnhFNUE1RTVQUWRvY3k4bXFCYVhKZHkyYTFjNVNpNXkrcmFBcWR3SG02cFVNNUJkK0tDTHB1ZEFxdUkvM2VqK3V4aDA2WDBFbC8zaE1qbXdLdmRhelRVWWN3bzBFVndDWmxySnhFVGtLQXpkdXNiSU9hTW82RmV2Uys0UU91UEdLcjBxT3dTWFNsV0RmYzFRdWtZam81YWxMNXI0M0NFYVl6VW1hYjVhNzlSS29IUHpWemtDRHh0ckdiMGVGM3FPK3dlSDN6ZUVyeVJkWWlmVFdEU1hxZ3E1YkZweUMzVkIxRjQzcytzK29oM0JIV0xBS0dxVTNRZHh0UlFSMWx0alBnRzViSmoyMTFrY1hZd256eTZmaks5R0Q4ZmozeTR1VDdjcWhDeXBLT0NwVmxuVWxEcjRYWS8rQXF0TG1PMHNFYklBcktxNnozY1hiL1hmZlhoR0hjSWE1cGh5dlFyZ21pSmdFRENWOVFTUE5kV3JuaHZBcm9xaS9sRnd0TE4xVkFneFVsaEQ2TUR6MlV0bFI2aFlObEw3K05yR1ZwNHJiVTBMblEyRUkxeUt5T0hCY05DTXBUS1VvVVpUaWhWdUZWTWlJcFBIbysyQ3hvSkhVOGFNdElxaEJaaTdCZ29Oa3hUZFNaWEEvaCsyRElMbUt0azBTbFg4OWNleWZLellBdXhPQ3ZKT2p5M1BRQlYyYTZ2cG55bW5sMmtaMG9EenpWaXpZNTNsaFhNa3pOcmlEREpzVXRjRFIrZThYa3FrcWZQeFdCVEdnbjdxN3ZoNkdjKzFXQWkxeWtQeGpxNDJTVEdnbDV6QlE4WlVJZTNMRXU4RVpyUVFtLzFvTCtPU3VxdjdtY2E1TTJxak5RejNtODdyazI2NXV1cGJxZFQ1bXErbDdaemRGTE4vbzA1M2E2T2pZakVsYzdEdHN0K1p0M3ZQcFdvUXJuUC9mTFJmUGlvZWt0SDhVMlFpVnNxNjZaMEhKbzNJWDVWdjk3N3J4VnoyVExvT2tPZWt6SU1RSkRjcnB2TDV3RWNGbkNVbko0UGdRZkNBekRUT0EwRVg0T1BKc296ejVHUVk5SU95Mnh4aCs0aDlBNWI0VUZRdndGS0Z6UEdjSXorME9QcUpUV0V6NW9uN0YxTURVNi9TM2daUGtCQ3VTZVdOSmJ5UHdCQ3prcXl1eGNjbFB1YzAvOExWV1BGbTg1R1MvRDl4b3k2SXZrVlc5TTFUb24zNUVMSUt6SFhTdXZWYnJWMkpmTlo4QzBnUFBlaXRTNy9YbkVBL2sza2hPVk5hRWo4bVlWRCtSY2ZoOFhIcnkyU0EreU9rVHhqMEZUNys4R005RHNvQjBzblJUaDlkblNGTnU4SE1Qb3RJTlpwdyt4aVZYdzAvazA2OWcvZ09UTW9COGdXWVZHcHQvdXdtVmFJV0ozc3ZCU3BzMnNXaWRyM0Z3bUlwT0kvUEpwUFIvbFR0QzVBdkxCSWxpZ3pPSFg5cXB5UnpvbEVWZTZPY2I2YWxZOEdsNEVJS1BNM3FBcjRlcHRjTXVkM202OXV5QmVYYS9ybEs4TENEUVhnejlPNkxyaE9jL3hUSi9HY1k1clp2UHNFd2E4VTdNOHhPZXVsKzNDcC9sZk1pOHZzZkgvNEdMa2w3cnB3VUFBQT0=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.chartglass.v3
  namespace: chartglass
  uid: 346976b7-1897-41aa-bd85-1df328427f76
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999336'
  labels: {name: chartglass, owner: helm, status: deployed, version: '3'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWmJXL2JOaEQrSzV5S0FSdFF5VzlKMW1ySWg3WlptMjVOWThUcFZuUXVBa282VzV3bGtpVXB0MGFYLzc0akpkbVNvN1JPc1MxOWNZREFQQjZQZDg4ZGo0K2w5eDZuT1hnaDhlS1VLalBQcU5iZVhlS2tXdEs0WTJvSlNqUEJjV0tFSThabkFyKys5MlpNYVhPUmdNekVDaEs3Yk5nZkh2aURnVCs0Zno3WUM0ZjlzTjkvWlEyZ29TN0ZvVC9xVzhYQnFGWk1JQU5UcXRpaE50UVUybzdXaTUyU2poV1RwblRKZXlIbmlpWkFZcEZMdTlxN3ZGc0Y0THpNd2RDRUd1b0czYUZ2NHZQMmczNHdzRElxNWUrZFl0WVFMNGZlcGR0TjhCbWIyeDNzS0tlY3pVRGI3VDNmOTZmOERwbUlRc1VRa3MyK1BRUG9MaldnZXhwaUJTWlkwVHliOHMwR0lWa09wdHk2SGs0NUlSSVh2UlVxQ2Ntcmwya2F2WHlvWDAwR3l5aC90ei9sQzhaUlBuRjJwcnlPMkMzTGFBU1pkbDhKd2FDQ1JSR0I0b2lURHBqb01ZNFk4N1pyMStsaVhIUU9pUit0UW5JTVdXNzFMS0ROdFg0UzFXSlhURzI3WmlWUmNpcnBtd0ttZkJkc3lyem53THZ3UVJkMXo0SlV4biswMXYxL01lalMrd0F1dThPbEpjUmw3cFdZSzlENkNHaVNNUTZZYWNFVEhaS0RmdC9PSzR5Y3hSUUZnM0s0WkJhaFk2YU5VS3RuTEdjR3A1eXF4aE1XbzdSQ0k2Y21UcDgxOGJsQk5Ob29UTko4VmExVUlrUG41aThrQWc5cmF6bDlOeW5VSE5jUDk3OXZDRjl3dXFRTVU1TTFwOG9LT1d0YXNoTjFRZFJlTjdOclAxazdnaHZFZ0ZIVUtOc1A0bW9vSXF3Mnhud0NmTmt3N1ZkWkhKOU96cCtjL1RLNUdEK1lUUDQ0UFR2YXFCQ3lwRmtCajVYSXc2YlV3bS9QNkcrd09vUFoxaFFoQzhDcXFzLzU5dVMxL3RzUHk2bEZXTUVjVTY1V0FieWp0aGtHMkJON0dZc1VWYXVlRk5yWUtnb0hCOEhCMXRKeGtXVmpnVFdFRGp5ZFBSZG1qSXJ1SUxXM3IyMXM1RklvbzF2b3JDRWM0MVJJOXZkR3cyWXNwYUVjTlpwU3JIQWpZcEdGNVB6UmVET2hzT0RSbE5aakpTSm9BVGJENGlrVW5LZm9UaW95UFAramxrRlFUQ1RyZzFJV2YvMHhzWnlJZUFGbUt3V3kwMlBEY2hDRjJkaHErcWRkOTlJdFF3cXd2Mm1qdDZ6SHNyQ085UE8yT0ljY0Q2azlBd2Nucko1S3VLN3o4U2dydEFIMTJONjI5VFR1YTdBUWFwVUgyVnU2V2lkRmcxcXlHQjdFc1NpNGVlN3dUbUJHaTJ5OUh1M2xqRk43aFQ1UjJIZkdiYlJHL2QyNmM3WFROVmRYZlNzNW5jLzVXdHIwMlhVeCsxZnFkTHMyT2lvV1V6SUgweTc3clg2N2MxOHFHMkdWKzZmajNmSlI4cENjeW8rUmlVZ0lZN3UzREhRYWtyOUwzKzU4MTRzWTcrbTBDcEJKNHZLUVpVVHFWU3prZk9pakF2YVN3OE5oY0QrNFQyWUsrMEZHRitEanp0ekZlWGc0Q2diRHdCMDN4cG41d0FZYURQR2hLQWNRcDRKTXZST0daTTVnN3ljbWhYV2ZKL1pmUkRWTXZWSjdFejFKSWxLVURQREtGRjVJb0lsZThiZ3V4a2NPb0JNcWI3a2NTd0tyUDFDVDN4STU2b0xvUzZSRlh6d24ycFVRSWEzQVhDZXRhNzkxdEV1Ukh6ZEhBZW1oQjcycTlIdk5GdlF6bVJlY3hVSng0a2VrSDdpLzhGNy8zajFzQ1J2M0Fsd2ZJbi9Db0MvdzZ3OC8xdTNBTlpCT2tuYjA4T0lZZWRvVmF2WkpUS3B4Q0RkZlEvZmI4QlA1MUZ1SWJrQ2xMQ0MzUUtWU1krU1RxMXlKR3V6c3ZSUm9adEl1R3JYdExSWlduSUwxK1BqOGZMdzdWN3NGOW9WRklySWloeE5Mb05vcHlhMW9YTWJlS09lcmFlbVlzQ2s0NVJudVpsUUJudy9WYTRiY1B1YlZiZG1Dc3JKL0loTGNiRy9ZdnhwNjkwWFhDYzVYeFRML0hZcTVPVGNmb1ppMTRvMHBaaWUvdEUrM1VpRVc5bkhibjExUHlueEw1N0JYV2tVTHVwMzlWYmloN1FWdDVVYjYvaEtSUzUyMzlXaXNtY2pJM3JjTnRvSjJ0MUpKT1JmR1ZYR2R6eFN6Z0hkSHp6cGQvakwxSzdwNjF3MWFyTENwN0pkUEdYMVpIYWtJWmtLQjc2YmM3WUtiM0FZcHJQRGRwWW9pR2kvRWJGWlJHUGREbzNyODZRQXFtNlNrQ3NHQWpPbThrdndYajFFYVh0OE9kZGlhckg1MGZPSEVvSVhxdDNyWFBZY2xxSy9tcXJQOUR3TkNrRzJIOVpvTnkvWFFScy95WHEvZmhWeTRMc1dnWE5UVnFweXllOE9pQ3U3ZWNqZ1FJYm1ncHVOZHkxNzlycVYrWDNLdDN2QW5weWRUL09GdEZTWkZIQU1ra0hpWGw2OHYvd0ZYL1RrL1NCb0FBQT09}
