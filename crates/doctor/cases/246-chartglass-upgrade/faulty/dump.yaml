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
    pip install psycopg2-binary==2.9.9 frostlake-connector==3.1.0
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
  uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b
  creationTimestamp: '2026-12-30T13:54:00Z'
  resourceVersion: '8997429'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chartglass}
  annotations: {helm.sh/hook: 'post-install,post-upgrade', helm.sh/hook-delete-policy: before-hook-creation}
spec:
  backoffLimit: 2
  completions: 1
  parallelism: 1
  selector:
    matchLabels: {batch.kubernetes.io/controller-uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chartglass-init-db, batch.kubernetes.io/job-name: chartglass-init-db, job-name: chartglass-init-db, batch.kubernetes.io/controller-uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b}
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
  startTime: '2026-12-30T13:54:00Z'
  ready: 0
  failed: 3
  conditions:
  - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-12-30T13:56:27Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
  - {type: Failed, status: 'True', lastTransitionTime: '2026-12-30T13:56:27Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
---
apiVersion: v1
kind: Pod
metadata:
  name: chartglass-init-db-zzz8q
  namespace: chartglass
  uid: 4e27be27-53f7-4485-8723-382e710ce82f
  creationTimestamp: '2026-12-30T13:54:00Z'
  resourceVersion: '8997430'
  labels: {app.kubernetes.io/name: chartglass-init-db, batch.kubernetes.io/job-name: chartglass-init-db, job-name: chartglass-init-db, batch.kubernetes.io/controller-uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: chartglass-init-db, uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b, controller: true, blockOwnerDeletion: true}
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
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.17
  startTime: '2026-12-30T13:54:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:54:24Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:54:24Z', reason: PodFailed}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}
  containerStatuses:
  - name: init-db
    image: registry.example.com/chartglass/chartglass:5.0.1
    imageID: registry.example.com/chartglass/chartglass@sha256:893a7e2026130a73ad6f92cd7d4559e9290b0afbb418e91949e78738462a5343
    containerID: containerd://db455401c99a9842cc04a92c6b16784d6505778f0800af457f5ef2767674983c
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:54:03Z', finishedAt: '2026-12-30T13:54:24Z', containerID: 'containerd://db455401c99a9842cc04a92c6b16784d6505778f0800af457f5ef2767674983c'}
---
apiVersion: v1
kind: Event
metadata: {name: chartglass-init-db-zzz8q.18868fd5275c7e2b, namespace: chartglass, uid: b8268155-f0f0-4b22-baf7-9eaead522691, creationTimestamp: '2026-12-30T13:54:00Z', resourceVersion: '8997431'}
involvedObject: {apiVersion: v1, kind: Pod, name: chartglass-init-db-zzz8q, uid: 4e27be27-53f7-4485-8723-382e710ce82f, namespace: chartglass}
reason: Scheduled
message: Successfully assigned chartglass/chartglass-init-db-zzz8q to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:54:00Z'
lastTimestamp: '2026-12-30T13:54:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: chartglass-init-db-lk67r
  namespace: chartglass
  uid: e1489840-2941-4f10-bc3e-012007be0eb7
  creationTimestamp: '2026-12-30T13:55:00Z'
  resourceVersion: '8997532'
  labels: {app.kubernetes.io/name: chartglass-init-db, batch.kubernetes.io/job-name: chartglass-init-db, job-name: chartglass-init-db, batch.kubernetes.io/controller-uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: chartglass-init-db, uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b, controller: true, blockOwnerDeletion: true}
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
  nodeName: worker-2
status:
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.4.12
  podIP: 10.244.2.18
  startTime: '2026-12-30T13:55:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:55:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:55:24Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:55:24Z', reason: PodFailed}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:55:00Z'}
  containerStatuses:
  - name: init-db
    image: registry.example.com/chartglass/chartglass:5.0.1
    imageID: registry.example.com/chartglass/chartglass@sha256:893a7e2026130a73ad6f92cd7d4559e9290b0afbb418e91949e78738462a5343
    containerID: containerd://da440af0dec33db026bf4293e2a50405408218ae6610eec09d4e2c85a9a34c16
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:55:03Z', finishedAt: '2026-12-30T13:55:24Z', containerID: 'containerd://da440af0dec33db026bf4293e2a50405408218ae6610eec09d4e2c85a9a34c16'}
---
apiVersion: v1
kind: Event
metadata: {name: chartglass-init-db-lk67r.1886042cc76112e2, namespace: chartglass, uid: 7daba53d-be83-4c80-ac29-243a63cc8e58, creationTimestamp: '2026-12-30T13:55:00Z', resourceVersion: '8997533'}
involvedObject: {apiVersion: v1, kind: Pod, name: chartglass-init-db-lk67r, uid: e1489840-2941-4f10-bc3e-012007be0eb7, namespace: chartglass}
reason: Scheduled
message: Successfully assigned chartglass/chartglass-init-db-lk67r to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:55:00Z'
lastTimestamp: '2026-12-30T13:55:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: chartglass-init-db-r9gpv
  namespace: chartglass
  uid: 2328db88-fd98-4523-9c77-7b66f63a7055
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997634'
  labels: {app.kubernetes.io/name: chartglass-init-db, batch.kubernetes.io/job-name: chartglass-init-db, job-name: chartglass-init-db, batch.kubernetes.io/controller-uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: chartglass-init-db, uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b, controller: true, blockOwnerDeletion: true}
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
  phase: Failed
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.19
  startTime: '2026-12-30T13:56:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:56:24Z', reason: PodFailed}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:56:24Z', reason: PodFailed}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}
  containerStatuses:
  - name: init-db
    image: registry.example.com/chartglass/chartglass:5.0.1
    imageID: registry.example.com/chartglass/chartglass@sha256:893a7e2026130a73ad6f92cd7d4559e9290b0afbb418e91949e78738462a5343
    containerID: containerd://a5b5ed1b380c405f5717dda416a9c1e310bd4d226e52c26375cb79a349ff1a6b
    ready: false
    started: false
    restartCount: 0
    state:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T13:56:03Z', finishedAt: '2026-12-30T13:56:24Z', containerID: 'containerd://a5b5ed1b380c405f5717dda416a9c1e310bd4d226e52c26375cb79a349ff1a6b'}
---
apiVersion: v1
kind: Event
metadata: {name: chartglass-init-db-r9gpv.1886989c8a5d764d, namespace: chartglass, uid: 1d982537-0584-4b27-b683-d7a99b5fd716, creationTimestamp: '2026-12-30T13:56:00Z', resourceVersion: '8997635'}
involvedObject: {apiVersion: v1, kind: Pod, name: chartglass-init-db-r9gpv, uid: 2328db88-fd98-4523-9c77-7b66f63a7055, namespace: chartglass}
reason: Scheduled
message: Successfully assigned chartglass/chartglass-init-db-r9gpv to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:56:00Z'
lastTimestamp: '2026-12-30T13:56:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: chartglass-init-db.1886cc3903528dd4, namespace: chartglass, uid: dec987a5-2361-4be0-9dab-33b591976bb7, creationTimestamp: '2026-12-30T13:56:27Z', resourceVersion: '8997681'}
involvedObject: {apiVersion: batch/v1, kind: Job, name: chartglass-init-db, uid: a1a70e6b-5d43-4925-9253-09a9d98ca56b, namespace: chartglass}
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
type: Warning
count: 1
firstTimestamp: '2026-12-30T13:56:27Z'
lastTimestamp: '2026-12-30T13:56:27Z'
source: {component: job-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: chartglass-init-db-zzz8q, namespace: chartglass, creationTimestamp: '2026-12-30T14:20:00Z'}
container: init-db
previous: false
text: |
  Collecting psycopg2-binary==2.9.9
  Collecting frostlake-connector==3.1.0
  Collecting cryptography<42.0.0,>=3.1.0 (from frostlake-connector==3.1.0)
    Downloading cryptography-41.0.7-cp37-abi3-manylinux_2_28_x86_64.whl (4.4 MB)
  Installing collected packages: psycopg2-binary, cryptography, frostlake-connector
    Attempting uninstall: cryptography
      Found existing installation: cryptography 43.0.3
      Successfully uninstalled cryptography-43.0.3
  ERROR: pip's dependency resolver does not currently take into account all the packages that are installed. This behaviour is the source of the following dependency conflicts.
  chartglass 5.0.1 requires cryptography<44.0.0,>=43.0.1, but you have cryptography 41.0.7 which is incompatible.
  Successfully installed cryptography-41.0.7 frostlake-connector-3.1.0 psycopg2-binary-2.9.9
  Migrating the metadata database
  Traceback (most recent call last):
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 568, in _build_master
      ws.require(__requires__)
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 777, in resolve
      raise VersionConflict(dist, req).with_context(dependent_req)
  pkg_resources.ContextualVersionConflict: (cryptography 41.0.7 (/usr/local/lib/python3.10/site-packages), Requirement.parse('cryptography<44.0.0,>=43.0.1'), {'chartglass'})

  During handling of the above exception, another exception occurred:

  Traceback (most recent call last):
    File "/usr/local/bin/chartglass", line 6, in <module>
      from pkg_resources import load_entry_point
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 772, in resolve
      raise DistributionNotFound(req, requirers)
  pkg_resources.DistributionNotFound: The 'cryptography<44.0.0,>=43.0.1' distribution was not found and is required by chartglass
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: chartglass-init-db-lk67r, namespace: chartglass, creationTimestamp: '2026-12-30T14:20:00Z'}
container: init-db
previous: false
text: |
  Collecting psycopg2-binary==2.9.9
  Collecting frostlake-connector==3.1.0
  Collecting cryptography<42.0.0,>=3.1.0 (from frostlake-connector==3.1.0)
    Downloading cryptography-41.0.7-cp37-abi3-manylinux_2_28_x86_64.whl (4.4 MB)
  Installing collected packages: psycopg2-binary, cryptography, frostlake-connector
    Attempting uninstall: cryptography
      Found existing installation: cryptography 43.0.3
      Successfully uninstalled cryptography-43.0.3
  ERROR: pip's dependency resolver does not currently take into account all the packages that are installed. This behaviour is the source of the following dependency conflicts.
  chartglass 5.0.1 requires cryptography<44.0.0,>=43.0.1, but you have cryptography 41.0.7 which is incompatible.
  Successfully installed cryptography-41.0.7 frostlake-connector-3.1.0 psycopg2-binary-2.9.9
  Migrating the metadata database
  Traceback (most recent call last):
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 568, in _build_master
      ws.require(__requires__)
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 777, in resolve
      raise VersionConflict(dist, req).with_context(dependent_req)
  pkg_resources.ContextualVersionConflict: (cryptography 41.0.7 (/usr/local/lib/python3.10/site-packages), Requirement.parse('cryptography<44.0.0,>=43.0.1'), {'chartglass'})

  During handling of the above exception, another exception occurred:

  Traceback (most recent call last):
    File "/usr/local/bin/chartglass", line 6, in <module>
      from pkg_resources import load_entry_point
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 772, in resolve
      raise DistributionNotFound(req, requirers)
  pkg_resources.DistributionNotFound: The 'cryptography<44.0.0,>=43.0.1' distribution was not found and is required by chartglass
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: chartglass-init-db-r9gpv, namespace: chartglass, creationTimestamp: '2026-12-30T14:20:00Z'}
container: init-db
previous: false
text: |
  Collecting psycopg2-binary==2.9.9
  Collecting frostlake-connector==3.1.0
  Collecting cryptography<42.0.0,>=3.1.0 (from frostlake-connector==3.1.0)
    Downloading cryptography-41.0.7-cp37-abi3-manylinux_2_28_x86_64.whl (4.4 MB)
  Installing collected packages: psycopg2-binary, cryptography, frostlake-connector
    Attempting uninstall: cryptography
      Found existing installation: cryptography 43.0.3
      Successfully uninstalled cryptography-43.0.3
  ERROR: pip's dependency resolver does not currently take into account all the packages that are installed. This behaviour is the source of the following dependency conflicts.
  chartglass 5.0.1 requires cryptography<44.0.0,>=43.0.1, but you have cryptography 41.0.7 which is incompatible.
  Successfully installed cryptography-41.0.7 frostlake-connector-3.1.0 psycopg2-binary-2.9.9
  Migrating the metadata database
  Traceback (most recent call last):
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 568, in _build_master
      ws.require(__requires__)
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 777, in resolve
      raise VersionConflict(dist, req).with_context(dependent_req)
  pkg_resources.ContextualVersionConflict: (cryptography 41.0.7 (/usr/local/lib/python3.10/site-packages), Requirement.parse('cryptography<44.0.0,>=43.0.1'), {'chartglass'})

  During handling of the above exception, another exception occurred:

  Traceback (most recent call last):
    File "/usr/local/bin/chartglass", line 6, in <module>
      from pkg_resources import load_entry_point
    File "/usr/local/lib/python3.10/site-packages/pkg_resources/__init__.py", line 772, in resolve
      raise DistributionNotFound(req, requirers)
  pkg_resources.DistributionNotFound: The 'cryptography<44.0.0,>=43.0.1' distribution was not found and is required by chartglass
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
  resourceVersion: '3096041'
  labels: {name: chartglass, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJXL2JOaEQrSzV5TEFSdFF5Uzk1UWFJaEg5SmtUWUkxalJDN1c1RjVDQ2pwYkJHbVNJMmtuQmhkL3Z1T2ttVkp0cEk2eGJDMG13SUUwdDN4ZVBmYzhmZ2tuenFDSnREeFNDZU1xVEpUVHJYdXZDYTVWS2MwYkZITlFXa21CU3I2K01YRVJPTHJwODZFS1cxdUkwaTVYRUJrbHcxNmczMm4zM2Y2aDZQK3JqZm9lYjNlalhXQWpyWXpqSUNES1V6c3B6YlVaTnArclJiblJqcFVMRFZGU0owTGdXYWNrMUFtcVYzZGVYaTlUQ0NQTWdGREkycG8vdEdlZXBWZlo5Y2R1RHRXUnRQMDExWXhxNG5uZzg1RHZwc1VFemExTzlpdmhBbzJBVzIzN3ppT014YXZ5RkJtS2dTUFZQdDJEV0M0MUlEdWFnZ1ZHSGRCRXo0VzFRWWVtZmZId29idWpRVWhLUzY2a3lyeXlNM0hPQTQrdnRFM3cvNDhTTzczeG1MR0JNcUh1Wit4S0RQT2wzRWFBTmY1S3lHWWxEdkxBbEFDY2RJdWsxMW13UlBOMEI2enhiem9GQ0luV0hqa0hIaGk3U3lnOWJWT0ZKVGl2Sm1hZnMwaVJjbFZTdi9NWUN5MndhYW9ld0tpRFI4TVVYY3RTRVgrcHl2YmZ4ZUROcnNuY05rZUxwMUNXTlJleWFrQ3JVK0JScHdKd0VwTEVXbVA3UGQ2VnE4d2N4WlNGUFNMenptekNKMHpiYVJhdkdNSk02aktUVFdlc0JDbFN6UVNhc0w0WFIyZloyU2pqY0lpVFJmTGxVcHlERzc2SVVYZ1llVXRvZmZEVEUxeC9XRHYrNXJ3ZzZCenlyQTB2SzRxT3VTNjdza3F5b1lvbzY1WDF6NjhtY0V6Y3NBc1NwVHRnN2dhaWdpcnlwbERRTXhycnAxbEZmMnI0ZWpzK3VmaHJYODhIUDUyZFgxYW1SQXlwenlEdDBvbVhsMXE0YmRuOUJkWVhNTmtUVVhJRExDcnluTytybncwZnZ1d2hGcUVGVXl4NUdyaHdqMjF3OURGbWRqbExGQlVMYnFwMU1aMmtkZmZkL2ZYbHZvWjU3N0VIc0lBTGlidnBmSFJNRDlJemUxTEg1VThsY3JvQmpvckNIMVVlV1J2ZDJkUXo2VndsS0JGWFlvZGJtUW91VWRHSjM2bFVOanc2RXByWDhrQUdvQk5zSGt5QmFNWXc0a2x4L08vMDNBSWlzbG9kVkNLNWk4ZkU2WkRHYzdBckpVZ2JZM1lzQVJrWmlwZjlmaDBQcjEwdzVFQ25HL2E2RFh2WVpyWlFIcEpVNXhBZ29mVW5vSDlTMWFxSXFITGVwendUQnRRYisxdFc2cHhYNE9OVUpvYzh6dTZXQlZGZzVxekVJN0RVR2JDdk0veGptQkNNNzVhai80U0pxaTlRczhVemgyL2lkWk9iN3Zwdk56cGthdXJ2SlZ5bTYvNVdxcm03S3FablkwK1hlK05sbzdGa2t6Qk5OdCtiZDV1UFplS1FiaXMvWVcvWFQwS0hwTFE5SE5rSXBEUzJPbWR1anIyeUY5RmJLKys2d1pNZEhXOFRKQ2xoQzI1VmFvWG9VeW5Bd2NOY0pZY0hRM2NRL2VRVEJUT0EwNW40T0RPSXMvejZHakg3YnY1YVdPQ21TZjhhekRFZ2F6NGdEQ1daTnk1WkZPOFVuRDBFeFBEYXN3VCt5dWdHc2Fkd3JwS25rUUJ5VkpjRk1HR0N1OGowRVF2UkZqMjRrbU96eVZOWDdnYkMvNnFuMmpKL3hNM2FvUG9XMlJGM3p3bDJwWVBJYXZBV2tlTlc3OXh0QXVSRTlhL1hOTEZDTHJMMXUvV0o5QlBaSm9KRmtvbGlCT1FucHYvZUFlOWd3TWNDVlY0THE3M2tENWgwcmY0K3NPUDVUaklCMGdyUnp0OWMzdU9ORzJEbVgwUmthb2R3dXJWeS84MC9FSTZkUWZCTTVpVUJlUUZtRlJzVEhxMlNaV293Y25lallGeUU3ZXhxUFZvc2JIQ0dHekU1Nk9SdnoxVmV3SHloVTBpZVpiQXBlVlB6WklrVnVRWHVkZmFlYk1zTFFwYmdpdkJjVGVqTXZoNm1GNDk1ZVl4WDk2V0RTaVgvaTlsaEp2dERucWJxYmRmZEszZy9LZEk1ai9ETUt0ejh4bUdXUm8rbTJHMjBrdjd6NjFZeXBuOWI5dnZmeno4RFhydDU1TW1GQUFB}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.chartglass.v2
  namespace: chartglass
  uid: 49c818cf-633c-496a-aa9b-1da105096848
  creationTimestamp: '2026-12-30T13:53:00Z'
  resourceVersion: '8997342'
  labels: {name: chartglass, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWmJXL2JOaEQrSzV5S0FkdFF5Uzk1V2FzaEg5cW1iYm8xalJHblc5RzVDQ2pwYkxHbVNJMmszQmhkL3Z1T2xHUkxqdEk2eGJiMHhRRUM2M2c4M2oxM1BENm0zbnVDWnVDRnhJdFRxc3lNVTYyOXU4UkpkVTdqanFFRktNMmt3SUVoUGpFeGxmajF2VGRsU3B2ekJISXVsNURZYWNQK2NOOGZEUHpCL2JQQmJqanNoLzMrYTJzQURYVXBEdjJkL3RsZ0o5emJxUlVUNEdCS0ZmdW9EVFdGdGs5VHlqaktuWXFPRmN0TjZaRDNNcDhwbWdDWk5IeWVlS1RVRDBrdXRmR0xTaWVWY3E1WFF3TUNTa2xGWkJ3WFNxRmtJaWJtSi9KV1JtUnR5bWVDR1QrSlZyTWUwbmd1cDlQbkxHUG04VVVNa0VDQ0U0VjNlYmVDeldHVGdhRUpOZFE5ZEFPK1J0WGJDL3JCd01wb252L2VLV1lOOFdMb1hiclZwSml5bVYzQlBtVlVzQ2xvdTd6bisvNUUzQ0ZqV2FnWXdrWTRQUU5aenFrQjNkTVFLekRCa21aOEl0WUxoR1F4bUFqck91SkJTSTZUM2ttRmdiOStsYWJScTRmNjlYaXdpTEtMdlltWU00SHlzYk16RVhYRWJocW5FWER0dmhLQ1FRWHpJZ0lsTUxjNllMTEhCR1pXdEYyN1RoZmpvak5JL0dnWmtpUGdtZFd6Z0RibllvSnFzU3ZodGwyenpGRnlrdE8vQ3BpSWJiQXBTelVEMFlVUHVxaDdGcVF5L3NPVjd2K0xRWmZlQjNEWkhpNmRRMXptWHNtWkFxMFBnU2FjQ2NCTVM1SG9rT3ozKzNaY1llUXNwaWdZbEk4TFpoRTZZdHBJdFhRN0JJZWNxc1o5SGFPMFFpT2pKazZmTi9HNVFUVGFLRXpTYkZuTlZKS2pjN09YT1FJUEsyc1p2UmdYYW9iemgzdmZONFF2QlYzZ1RxWVJidzZWRlhMYXRHUUg2b0tvdlc1bTEzNTRPNElieElCUjFDamJEK0pxS0NLczFzWjhBbUxSTU8xWFdSeWRqTStlbmo0ZW40OGVqTWQvbkp3ZXJsVUlXVkJld0JNbHM3QXB0ZkRiUGZvYkxFOWh1akZFeUJ5d3F1cDl2amw0cmYvMnd6SnFFVll3dzVTclpRQVhGQUdESUpaWmo3TklVYlhzMlFac3F5Z2M3QWY3RzFOSEJlY2ppVFdFRGp5YnZwQm1oSXB1STdXWHIyMnM1YmxVUnJmUVdVRTR3cUdRN08zdURKdXhsSVl5MUdoS3NjS05qQ1VQeWRtajBYcEFZY0dqS2ExSFNrYlFBc3dlQTRXQ3N4VGRTU1hIL2IvVE1naUt5V1MxVWNyaXJ6OG16c2N5bm9QWlNFSGU2YkZoR2NqQ3JHMDEvZE91ZSttV0lRWFkzN1RSRzlianZMQ085TE8yT0lNTU42bmRBL3ZIckI1S2hLN3o4WWdYMm9CNllzLzRlaGpYTlZnSXRjb0QvbzR1VjBuUm9CWXNoZ2R4TEF0aFhqaThFNWpTZ3EvbW83Mk1DV3FQN3FjSys4Nm9qZFpPZjd2dVhLMTB6ZEZWbjBwTzUzTStsdFo5ZGxYTS9wVTYzYXlOam9yRmxNekF0TXQrbzk5dTNaZktSbGpsL3Rsb3UzeVVQQ1NqK2NmSVJDU2xzZDA3RDNRYWtyOUwzKzU4MTR1WTZPbTBDcERseE9XQmM1THJaU3p6MmRCSEJld2xCd2ZENEg1d24wd1Y5Z05PNStEanlzTEZlWEN3RXd3Q3Q5c3NZZnVBZlEyRytGQ1VEeENuRXBuak1VTithTEQxRTVQQ3FzMFQreStpR2laZXFiME9uaUFockVqbGxTRThqMEFUdlJSeFhZdVBIRDdITkwvbGFpeDVzLzVBU1g1TDNLZ0xvaStSRlgzeGxHaGJQb1NzQW5PZHRFNzkxdFl1Ulg3Y2ZBcElEejNvVmFYZmEzYWdYOGlzRUN5V1NoQS9JdjNBL1lYMyt2ZnV0WDVNQmpnL1JQcUVRWi9qMXg5K3JOdUJheUNkSE8zdzRma1IwclFyek95VGlGUmpFNjYvaHU2bjRTZlNxWGNRM1lCSldVQnVnVW1seHVSUHIxSWxhckN6OTFLZzNLUmRMR3JUV3l5c09BWHI4ZEhaMldoN3FuWUw1QXVMUlBJaWcyUExuOW9weWF4b1ZNYmVLT2VyYWVrWXNDazRFUnhYTTZxQXo0ZnBOVU51Yi9QcXRHeEJXZGsvbGdrdXRqdnNYdzI5KzZEckJPZXJJcG4vRHNOYzc1dVBNTXhhOGNZTXM1TmUyc3N0ZHl2bmhlVFByb3V5K3Y3TktsclE3ZWl2MGozYVh0QldicVR2cll4YzZyeU5tN0ZtSWlONzNqYllDdHJkU0NVVlFocFh4WFUrVTh3Q25oMDk2M1IxdTFpeDFidk5xOGFyeW41NXRlbm4xWmFLWUNvVitHN0luUzY0eUcyUXdncmZiYW9vYWx4OVl1K3lJanlnOEp3cUFTcWJaRTRWZ2dHYzZheVMvQmUzS0EydmI0YzZiQXhXUHpxK2NHTFFRdlZiUGV0ZXdBTFVWM1BVMmY2SEFTSEl0c042ellibGVtaWpaM2x2Vmk5Z3psMlhZbEJPNm1wVlR0bTkxbEdGY0M4NUhJaVFuRlBUOFlKbnQzN0JVeldNNi9UMncrSFBUaTlQOFllM1ZYaFN2dmk1dkh4eitROVNpWkVkdWhvQUFBPT0=}
