apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 41be9c12-a58b-4f3d-abc2-14efdc0c21bf
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910400'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, node-role.kubernetes.io/worker: ''}
spec: {}
status:
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31200Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientMemory}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasNoDiskPressure}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientPID}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:30Z', lastHeartbeatTime: '2026-12-30T14:19:50Z', reason: KubeletReady, message: kubelet is posting ready status}
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 9a771515-72a4-45e4-8803-8d0642c878d1
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910401'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64, node-role.kubernetes.io/worker: ''}
spec: {}
status:
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31200Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientMemory}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasNoDiskPressure}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-20T14:20:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientPID}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:30Z', lastHeartbeatTime: '2026-12-30T14:19:50Z', reason: KubeletReady, message: kubelet is posting ready status}
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: 031f8228-645c-4480-93c9-b23e28261d68
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910402'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 6e8ebf2c-12c4-4be6-80f8-c7441f0bf583
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: fb0bd57c-5af5-4363-9b1f-46e7c2378f28, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: e815ab62-25cb-468f-bf15-204e3d5c2508
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910405'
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
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 53, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 53}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-nnkngxx7hz" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-nnkngxx7hz
  namespace: kube-system
  uid: 8b2fe96e-aec7-467c-96f7-f0a4aaef7165
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: e815ab62-25cb-468f-bf15-204e3d5c2508, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 53, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 53}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-nnkngxx7hz-ckbbg
  namespace: kube-system
  uid: 3e28069a-cf62-4d3c-92ab-103c32cb833a
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 8b2fe96e-aec7-467c-96f7-f0a4aaef7165, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 53, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 53}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-10-20T14:20:00Z'
  podIP: 10.42.1.11
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-20T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-20T14:20:25Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://390aabd093b1ac0b5acbc57fd783b5d1627170c10df1f928f2c35dac1224f937
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-10-20T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 7952a4c1-4435-47e0-8489-f5bcfe1f1fda, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
spec:
  type: ClusterIP
  clusterIP: 10.43.101.144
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
  uid: 664ea079-cab4-4e93-91a3-420f208e2238
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 7952a4c1-4435-47e0-8489-f5bcfe1f1fda, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: 3e28069a-cf62-4d3c-92ab-103c32cb833a}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: quality
  uid: b36f552b-d678-4752-8fcc-8d3731b35165
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998370'
  labels: {kubernetes.io/metadata.name: quality}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: quality, uid: 0f9a53be-90c3-48d1-85b0-da9826d9ed5f, creationTimestamp: '2026-12-30T13:39:00Z', resourceVersion: '8998371'}
---
apiVersion: v1
kind: Secret
metadata:
  name: lintel-db
  namespace: quality
  uid: 1bff6277-64b6-4133-8c4f-4a4049460d32
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998372'
  labels: {app.kubernetes.io/instance: lintel, app.kubernetes.io/managed-by: Helm, helm.sh/chart: lintel-2.1.0}
  annotations: {meta.helm.sh/release-name: lintel, meta.helm.sh/release-namespace: quality}
type: Opaque
data: {password: ZXhhbXBsZS1wYXNzd29yZA==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: lintel-db
  namespace: quality
  uid: 7170ec7d-3ae1-44d8-a554-ecda1b933eb3
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998373'
  labels: {app.kubernetes.io/name: lintel-db, app.kubernetes.io/instance: lintel, app.kubernetes.io/managed-by: Helm, helm.sh/chart: lintel-2.1.0}
  annotations: {meta.helm.sh/release-name: lintel, meta.helm.sh/release-namespace: quality}
  generation: 1
spec:
  replicas: 1
  serviceName: lintel-db
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: lintel-db}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lintel-db}
    spec:
      containers:
      - name: postgres
        image: registry.example.com/library/postgres:17.4
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 5432, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 5432}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - name: POSTGRES_PASSWORD
          valueFrom:
            secretKeyRef: {name: lintel-db, key: password}
        volumeMounts:
        - {name: data, mountPath: /var/lib/postgresql}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      volumeMode: Filesystem
      resources:
        requests: {storage: 20Gi}
status: {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1, currentRevision: lintel-db-52xh575zq5, updateRevision: lintel-db-52xh575zq5,
  collisionCount: 0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-lintel-db-0
  namespace: quality
  uid: 0de918b7-cf72-4e54-b041-80c0b7702227
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998374'
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-0de918b7-cf72-4e54-b041-80c0b7702227
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-0de918b7-cf72-4e54-b041-80c0b7702227, uid: 71a085a9-715d-4c4d-9ba8-4f7d526ffd70, creationTimestamp: '2026-12-30T13:39:00Z', resourceVersion: '8998375'}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
  storageClassName: standard
  persistentVolumeReclaimPolicy: Delete
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: data-lintel-db-0, uid: 0de918b7-cf72-4e54-b041-80c0b7702227, namespace: quality}
  csi: {driver: disk.csi.example.com, volumeHandle: vol-bcd5a198db2bb864}
status: {phase: Bound}
---
apiVersion: v1
kind: Pod
metadata:
  name: lintel-db-0
  namespace: quality
  uid: 997fd1c7-c7fa-4083-b01c-56cc6556fd21
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998376'
  labels: {app.kubernetes.io/name: lintel-db, controller-revision-hash: lintel-db-52xh575zq5, statefulset.kubernetes.io/pod-name: lintel-db-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: lintel-db, uid: 7170ec7d-3ae1-44d8-a554-ecda1b933eb3, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: postgres
    image: registry.example.com/library/postgres:17.4
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 5432, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 5432}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - name: POSTGRES_PASSWORD
      valueFrom:
        secretKeyRef: {name: lintel-db, key: password}
    volumeMounts:
    - {name: data, mountPath: /var/lib/postgresql}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  hostname: lintel-db-0
  subdomain: lintel-db
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-lintel-db-0}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T13:39:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:39:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:39:25Z'}
  containerStatuses:
  - name: postgres
    image: registry.example.com/library/postgres:17.4
    imageID: registry.example.com/library/postgres@sha256:1564c9555de735daed25ed5a9c0afdaa29a8706dc9ab0e2013aa415d6968ae8f
    containerID: containerd://d89f4632c6ff2957b275ae48f22ba5c3180eeb105c07e45692720a5ed1422de8
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T13:39:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: lintel-db
  namespace: quality
  uid: a1552d65-8220-405b-995b-cb049ac24352
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998377'
  labels: {app.kubernetes.io/instance: lintel, app.kubernetes.io/managed-by: Helm, helm.sh/chart: lintel-2.1.0}
  annotations: {meta.helm.sh/release-name: lintel, meta.helm.sh/release-namespace: quality}
spec:
  type: ClusterIP
  clusterIP: 10.43.112.48
  selector: {app.kubernetes.io/name: lintel-db}
  ports:
  - {name: main, port: 5432, targetPort: 5432, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: lintel-db-gzm5d
  namespace: quality
  uid: f85af9fe-3f75-483e-bfc8-5aa9e872d5e0
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998378'
  labels: {kubernetes.io/service-name: lintel-db, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: lintel-db, uid: a1552d65-8220-405b-995b-cb049ac24352, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: lintel-db-0, namespace: quality, uid: 997fd1c7-c7fa-4083-b01c-56cc6556fd21}
ports:
- {name: main, port: 5432, protocol: TCP}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: lintel-start
  namespace: quality
  uid: 38bfe393-cee1-46ef-bb20-47cf0866afb4
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998379'
  labels: {app.kubernetes.io/instance: lintel, app.kubernetes.io/managed-by: Helm, helm.sh/chart: lintel-2.1.0}
  annotations: {meta.helm.sh/release-name: lintel, meta.helm.sh/release-namespace: quality}
data:
  start.sh: |
    #!/bin/sh
    set -e
    echo "copying bundled plugins"
    cp -n /opt/lintel/bundled/*.jar /opt/lintel/plugins/
    echo "starting the server"
    su lintel -c "PATH=$JAVA_HOME/bin:$PATH ./bin/launch.sh"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lintel
  namespace: quality
  uid: b5fd58a7-ef68-431e-a6ed-0374a31ccf1c
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998380'
  labels: {app.kubernetes.io/name: lintel, app.kubernetes.io/instance: lintel, app.kubernetes.io/managed-by: Helm, helm.sh/chart: lintel-2.1.0}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: lintel, meta.helm.sh/release-namespace: quality}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: lintel}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lintel}
    spec:
      containers:
      - name: lintel
        image: registry.example.com/lintel/server:9.7-community
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /api/status, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_URL, value: 'jdbc:postgresql://lintel-db:5432/lintel'}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: lintel-db, key: password}
        - {name: SCRIPT_SUM, value: 1586ffd5529fde9b}
        command: [sh, /scripts/start.sh]
        volumeMounts:
        - {name: scripts, mountPath: /scripts}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: lintel-start}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "lintel-v5jlcs88p2" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lintel-v2vc4zkcwt
  namespace: quality
  uid: deaf7aa7-0fc9-4831-88ef-38d27afcf5c9
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998381'
  labels: {app.kubernetes.io/name: lintel, pod-template-hash: v2vc4zkcwt}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: lintel, uid: b5fd58a7-ef68-431e-a6ed-0374a31ccf1c, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: lintel, pod-template-hash: v2vc4zkcwt}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lintel, pod-template-hash: v2vc4zkcwt}
    spec:
      containers:
      - name: lintel
        image: registry.example.com/lintel/server:9.7-community
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /api/status, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_URL, value: 'jdbc:postgresql://lintel-db:5432/lintel'}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: lintel-db, key: password}
        - {name: SCRIPT_SUM, value: 2db4f9844e5c95a8}
        command: [sh, /scripts/start.sh]
        volumeMounts:
        - {name: scripts, mountPath: /scripts}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: lintel-start}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: lintel-v5jlcs88p2
  namespace: quality
  uid: a99eab6f-5c2c-4b87-b713-6af986fd4f90
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999742'
  labels: {app.kubernetes.io/name: lintel, pod-template-hash: v5jlcs88p2}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: lintel, uid: b5fd58a7-ef68-431e-a6ed-0374a31ccf1c, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: lintel, pod-template-hash: v5jlcs88p2}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lintel, pod-template-hash: v5jlcs88p2}
    spec:
      containers:
      - name: lintel
        image: registry.example.com/lintel/server:9.7-community
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9000, protocol: TCP}
        readinessProbe:
          httpGet: {path: /api/status, port: 9000, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: DB_URL, value: 'jdbc:postgresql://lintel-db:5432/lintel'}
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: lintel-db, key: password}
        - {name: SCRIPT_SUM, value: 1586ffd5529fde9b}
        command: [sh, /scripts/start.sh]
        volumeMounts:
        - {name: scripts, mountPath: /scripts}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: scripts
        configMap: {name: lintel-start}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: lintel-v5jlcs88p2-6jw2g
  namespace: quality
  uid: 557a10e4-b2ff-4c44-88a8-5201d1398507
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999743'
  labels: {app.kubernetes.io/name: lintel, pod-template-hash: v5jlcs88p2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: lintel-v5jlcs88p2, uid: a99eab6f-5c2c-4b87-b713-6af986fd4f90, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: lintel
    image: registry.example.com/lintel/server:9.7-community
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 9000, protocol: TCP}
    readinessProbe:
      httpGet: {path: /api/status, port: 9000, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: DB_URL, value: 'jdbc:postgresql://lintel-db:5432/lintel'}
    - name: DB_PASSWORD
      valueFrom:
        secretKeyRef: {name: lintel-db, key: password}
    - {name: SCRIPT_SUM, value: 1586ffd5529fde9b}
    command: [sh, /scripts/start.sh]
    volumeMounts:
    - {name: scripts, mountPath: /scripts}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: scripts
    configMap: {name: lintel-start}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:13:00Z'
  podIP: 10.42.1.13
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  containerStatuses:
  - name: lintel
    image: registry.example.com/lintel/server:9.7-community
    imageID: registry.example.com/lintel/server@sha256:cfdb91648cc4528e8e16de5ba628226380cbd4de6e5fc6a9e83e08e86cf4dd1d
    containerID: containerd://c8eff2876ada6c2492f54ae3a89415167f572979d3fe16df0740e8ebcf35a101
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T14:13:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: lintel
  namespace: quality
  uid: ca372791-5b64-4b2f-9e1c-79268ec7d64d
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998384'
  labels: {app.kubernetes.io/instance: lintel, app.kubernetes.io/managed-by: Helm, helm.sh/chart: lintel-2.1.0}
  annotations: {meta.helm.sh/release-name: lintel, meta.helm.sh/release-namespace: quality}
spec:
  type: ClusterIP
  clusterIP: 10.43.116.71
  selector: {app.kubernetes.io/name: lintel}
  ports:
  - {name: main, port: 9000, targetPort: 9000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: lintel-ltbl4
  namespace: quality
  uid: 0210a8df-203e-4111-9199-60ec62938126
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998385'
  labels: {kubernetes.io/service-name: lintel, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: lintel, uid: ca372791-5b64-4b2f-9e1c-79268ec7d64d, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: lintel-v5jlcs88p2-6jw2g, namespace: quality, uid: 557a10e4-b2ff-4c44-88a8-5201d1398507}
ports:
- {name: main, port: 9000, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: lintel-v5jlcs88p2-6jw2g, namespace: quality, creationTimestamp: '2026-12-30T14:20:00Z'}
container: lintel
previous: false
text: |
  copying bundled plugins
  starting the server
  2026-12-30T14:13:11Z INFO  app  search node is up
  2026-12-30T14:13:19Z INFO  web  database schema is current
  2026-12-30T14:13:24Z INFO  app  Lintel is ready
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.lintel.v1
  namespace: quality
  uid: 9b3c9111-b463-48a9-8669-eed0dc091a18
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998387'
  labels: {name: lintel, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWVcyL2JOaFQrSzVxTHZReVRKVHRKMndqb1E1cXNhYkM2TVN4bjdRSURBUzBkVzF3b1VpVXB0MXJYLzc1RDZ1cExFdy90dW15WUh3THpuRVB5WEQ5KzhjY2VKeW4wQXFmSEtOZkFlajg2VnFJeUVsbnh1NXd3cWdzalg0RlVWSENVRG5CRitVTGcxNCs5QlpWSzM4U1FNVkZBYlBZTS9lRmpkekIwRC96cDRDQTRPQTU4LzlvY3dNaWVoakV3MEtWSnVWU1JwSmt1TCs5ZGNLVUpZMDRrMHN6WUdST1U2RndacmNvejlCTmkzUDRKRlZGQ3BMWitwcUJKVERTeGkrMm8yK2g2dy82Zzd4c1p5YkpmZG9wcFI3d2E5ajdabXdSZjBLVTUzYXhTd3VrQ2xMbTY1N3J1akQ5eVFwSExDQUtudk5QVGdPNFREY3BURUVuUS9ZS2tiTWJid3dObk5aanhXOHJqd0FtdHlZelhRUVF6N2pnbWlQbzRONTdYSWx1N3dLa3FaNlNNeklFcHU4ZHhNS2orYlQ0SHlURjNxaytGUjAxQ2VldmE1K3d3SnJLRTJKMFhnZk1TV0ZyYUpmaXRyeExQWnJweHh5WnJ4bldSNGJHWEdYbVh3NHczbm1kRXFmZENZbURYYjVOay92YTV1ZzRINzM5OSsvcjNlSGhjWEo4OGV6Ymo5MllOU3c2TG5LbWRxVVB2bGRmSlgyVWMvbTFKM0hIT044NjF5aUN5N2trY01Sb1JoWU5xbGdya2lrYndldHZCVE1RamUwOEtYSThGYnNMYkxtVU1FdUlKa0xnb3R6T0l0SkJWNUNuUlVmS3FtNHM5czVGbm1ITUl0Y1MveTZMYVcvYkhSREEwWFY1WkM2T29xMXpmMlMyWStiRDErL2V1UjVNaTg4R0IxWVJ5N0poRzVGYnRrQW1sbHhKVWV3Rk5NVTBCcG5aSmxaWkZIejRRZ3o1OUJDR1AwYmtrc3ZEcVhjSGdTZjl3WStzNFo2ek84TVhpdGRCak5NU3N0MmE0dHEzZURjdEljWEtVWGhlaTcxbU8xZlg5ZEYyY1Fpb2szakE4ZWp5aXJVcURUQ2tuQmtCSG9KUnhoK2drY0x3WVZsNUg2VEt4dkhOWEZjQUx5cUMxeTRSYzg2OU9Zb3JKN2JyWDVIc3NUUE1lSFI0TXUrcE1DaTBpd1FKbmVqcnVwb1hFdUVtcHNSUnpXRXVEanJKUVJMZWdONUtUN1Q0ZkpCVXhBcW5nc1JrTmYrMG9tb0xJZGFNOTZpb1hoTEpjd2pUQkVpV0NJWndjZE5VcWo3QnFxcU1ldEdyZ3F4MnBHVitHMC9QSlQrSE4rQ1FNMzF4T3pycm5yUWpMNFlVVTZVWlk1VFB4TXhRVFdHeW9kc0pZOTNNTFdMWWFkVnZsU3JBOGhaSEkrYzRLbXBucm5wUWF3NnAxVmtTYXhtK2EvaDJyTFhHaEVaN3FaamxoNzBuUlRGTE1WYTA0WmJuQ0hudGgrRU90cnJEcUpJck1WU1ZreGJBZ09XdE1PbTE1TGhHa3grdDFQYkIxTFFNN1pZU20wL3JGc0FHNjIyQ3lHZXNhU0JCYjI1R0lvWXNTQmh6ZlNLcmhFcUc4OFIxQkVvY0VMMVdxOU54QWZVemFoTmZwanFHY0lWVmdBdEpPM3JZQVlPZjRWeGZobVB2bmRJK0hzc3pwUGZ6QzJ2ejdDRVpUclBJbHFYcnFZcnpqNWRycmpXakJiQnZHTm5FRnUzd0plaFBOTm5Ec3Z1cVV0REVsMlozMU9iVldJNUxkVlNFN2RnK3hTSTI3MWtNMEM1dy95bTJQdnZQbWxIc3FxVVlQdE9OV0F3VlJJcHdaMHVxc1FHN2d6SE1lTTRpZGpPVkxkSFhXSzYyaXpIRzU0NGxNZTFWcUswUHZoLzV2Uks1cHFxM2Uydm5XSlhPQlRzRENEOGo2YkpWWGNUaHU1UFN0bzR6a1BFcjZ4dC83Q2x2K28yT1kxZjMwOUt5eHZhTytYNFdhUGlCZWlvTmlIZzUxaG1DS082Q0I4TWUrWDVxdnFNbldTMm9BcjNoRlU2cnJkL3VMU1duWmpmdHdVWFNrSzJyT1Q4bUhNSmNXaG8rKzd3aXZPRmtoWVNCejFxcStNcC85YTJTMnUrZCtLbXU3dUp5RDRMai94RVZwbXZPcTBmNG50SGNRMm1QZjk3K00wQ1phWitmYmRMWU1EZUhESzMvbTJNVjJOeS9IOW9nU01GNi9uRTdIRDVVSG56Mi91WnE4MmlLL2dmTmJQSStDbGxvR250ZTgwb0Y1YXIzTnB1NmMrQTl6NnRxVDhIUnlNWjdlaEZlakhmRU40L25oNHZqcDRTRWNSY2RINUdscll1WU5XZU5hc3VybnNWeDU1YTloOWhjUSs1cnV6ZWVyalorajlCdnFoOERqMjZDMmNXMHJtcWdtU1d1VjNFV1J2ZzFsL2svejVmM0ljZ3RMWGJMY1NqY3dzdmZwVHpVNUREZVJGZ0FB}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.lintel.v2
  namespace: quality
  uid: 6f61acf7-fe4a-4cb4-b58a-c64a87fa0a6a
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999748'
  labels: {name: lintel, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWVcyL2JOaFQrSzVyYnZReVRKVHQxdWdqb1E1cTBTYmU2TVd5bjdRSURBUzBkVzF3b1VpVXB0MXJYLzc1RDZ1cExFdy90dW15WUh3THpuRVB5WEQ5KzhjY09Kd2wwQXFmREtOZkFPajg2VnFKU0Vscnh1NHd3cW5Nalg0RlVWSENVOW5GRitVTGcxNCtkQlpWS1gwZVFNcEZEWlBiMC9mNmgyK3U3Qi82MGR4QWNIQVcrZjJVT1lPUVd3MGNCMnBhR0VURFFoVW14VktHa3FTNHU3MXltUzBraWNFS1JwTWJPbUNoTmRLYU10ajcvRTRyRG1FaHR2VXhBazRob1loZmJNVGV4ZGZyZFh0YzNNcEttcjNlS2FVdTg2bmMrMlpzRVg5Q2xPZDJzRXNMcEFwUzV1dU82N293L2NDWWlreUVFVG5HbnB3R2RKeHFVcHlDVW9MczVTZGlNTjRjSHpxbzM0emVVUjRFenNTWXpYZ1VSekxqam1DQ3E0OXhvWG9sczVRS25ySnVSTWpJSHB1d2V4OEdndWpmWkhDVEh6S2t1RlI3bG1EemV1UFk1TzR5SkxDRnk1M25nbkFOTENyc1l2M1ZWN05sTTErN1laTTI0emxNODlpSWw3ektZOGRyemxDajFYa2dNN09wdEhNL2ZQbFZYazk3N1g5KysrajNxSCtWWHgwK2V6UGlkV2NPQ3d5SmphbWZxMEh2bHRmSlhHay8rdGlUdU9PY2I1MXFsRUZyM0pBNEFEWWtLbko1WktwQXJHc0tyYlFkVEVRM3RQUWx3UFJLNENXKzdrQkZJaU1aQW9yell6aURVUXBhUkowU0g4Y3QyTHZiTVJwWml6bUdpSmY1ZDV1WGVvai9HZ3FIcDh0SmFHRVZWNWVyT2RzSE1oNjNmdjNjOTZoU1pEdzZzSnBSang5UWl0MnlIVkNpOWxLQ2FDMmlDYVFvd3RVdXF0TXk3OElFWTdPa2lCSG1NemlXUnVWZnRDbnFQdTQ4MnRvNHl4cW9NdjFpOEVucUVocGoxeGd6WHR0WGJZUmtwVG83UzYwTDBQYzJ3dXI2ZnJJc1RTSVRFRy9xRHd5RnRWQnBrUWpreDhEa0VwWXc3Uk1lQjQwV3c4bHBLbDRubHJidktBSjVUQm8xZEt1U2FmMVVTRTB4dTI3MDYzeU5obW5mdzZLRGZWcWRTYUJFS0ZqalRrMUU3TFNUQ1RVcU5wSmpEV2hwMG1FNUVlQU42SXpucDd2TkJVaEVoa0FvZW1kSHcxNDZpQ1loTTE5cEJXN2tnbEdVU3BqR1dLQllNNGVTZ3JWWlppRlZUTFhXdlVRTmY3VWpONkdJeVBScy9tMXlQamllVE54ZmowL1o1SzhJeWVDNUZzaEZXOFV6OEF2a1lGaHVxblREVy90d0FscTFDM1VhNUVpeExZQ2d5dnJPQ1p1YmFKeVhHc0d5ZEZaR204ZXVtZjhjcVMxeG9oS2VxV1k3WmU1TFhreFJ4VlNsT1dLYXd4NTRiOWxDcFM2dzZEa056VlFGWkVTeEl4bXFUVmx1ZVNRVHAwWHBkRDJ4ZGk4Qk9HS0hKdEhveGJJRHVOcGhzeHJvR0VzVFdkaWdpYUtPRUFjYzNrbXE0UUNpdmZVZVF4Q0hCUzVVcVBEZFFINUVtNFZXNkl5aG1TT1dZZ0tTVnR5MEEyRG4rNVVVNDV2NFozZU9oTEhKNkI3K3dOdjgrZ2xFWHEzaEp5cDU2TWRyeGN1MzFSalJndGcxam03aUNYYjRFdllsbUd6aDJWM1VLMnBpUTlOYjZuRmlySVVsdnE1QWR1L3RZcE5wZDZ5R2FCYzRmeGJZSDMzbHp5ajBWbDZNSDJuSExnWUl3RnM0TWFYV2FJemR3NWhtUEdFUk95cklsdWpyckZGWmg2cmpjOFVTcXZUSzFwYUgzUS9jM0l0YzA1Vlp2N1h6cmtybEF4MkRoQjJSMXRzcktPQnczUk12UjhmVDh5Y09majE4Zlg1OWZESjhaeDRPSFJ1aDBiUkNNWkR5TU1UcXovNjZ5Ri8ra0dONTFOM2s5clcxdnFmNVhJYTczaUxYaUdKbG5SWjBpMU9JT3FBSCswUGNMOHhVMTJUcW5CZzd6bHpTaHVuclZ2NWl5RnIyNkQxTkZSOXFpK3Z5RWZKaGswb0wwNFB1VzhKS1RGZElKTW1lTjZpdXozYjlHZGR0NzdpYTZ0b3VMS1FtT3VvOWRsQ1laTHh2dGY3cDdDOTA5OG4zL3kraHVySFY2dGsxMmk5QVFQcnppSjVCZFhIanpjbXlQTUFiajlmbDBPcnF2TFBuMDZmWGwrT1VXTlE2YzM2SjVHRFRFTS9DOCtnMFB6RVBzYlRaMTY4Ui9tSEZYbmt4T3hpOUcwK3ZKNVhCSGZMM0JUNGVMUlRRWTlJOFdFUnkxempiemhweHlMVm5WNDFtc3ZPS1hNdnY3aUgxcjkyYjc1Y2JQRWY0TjlYMWcrVTFRMjdpMkZVMVlVYWkxU3U0aVVOK0dVUCtuMmZSK1ZMcUJwVGFWYnFRYkdObjU5Q2Y3ZEE1eHJSWUFBQT09}
