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
    su lintel -c ./bin/launch.sh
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
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: lintel, meta.helm.sh/release-namespace: quality}
  generation: 1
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
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:49:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "lintel-v2vc4zkcwt" has timed out progressing.}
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
  generation: 1
spec:
  replicas: 1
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
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: lintel-v2vc4zkcwt-w7w8r
  namespace: quality
  uid: 2c472d1e-24b6-453d-86ed-5f7a112055f1
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998382'
  labels: {app.kubernetes.io/name: lintel, pod-template-hash: v2vc4zkcwt}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: lintel-v2vc4zkcwt, uid: deaf7aa7-0fc9-4831-88ef-38d27afcf5c9, controller: true, blockOwnerDeletion: true}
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
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T13:39:00Z'
  podIP: 10.42.1.13
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: ContainersNotReady, message: 'containers with unready status: [lintel]'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', reason: ContainersNotReady, message: 'containers with unready status: [lintel]'}
  containerStatuses:
  - name: lintel
    image: registry.example.com/lintel/server:9.7-community
    imageID: registry.example.com/lintel/server@sha256:cfdb91648cc4528e8e16de5ba628226380cbd4de6e5fc6a9e83e08e86cf4dd1d
    containerID: containerd://9150d8f3a947acf6ce8bf2166fc6cb39d4a7019a021536c3a67e730114a0ea5e
    ready: false
    started: false
    restartCount: 12
    lastState:
      terminated: {exitCode: 127, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:02Z', containerID: 'containerd://9150d8f3a947acf6ce8bf2166fc6cb39d4a7019a021536c3a67e730114a0ea5e'}
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=lintel pod=lintel-v2vc4zkcwt-w7w8r_quality(2c472d1e-24b6-453d-86ed-5f7a112055f1)}
---
apiVersion: v1
kind: Event
metadata: {name: lintel-v2vc4zkcwt-w7w8r.1886dceac95658e5, namespace: quality, uid: bc0894b1-7d88-4f15-a09a-17036dd113d5, creationTimestamp: '2026-12-30T13:40:00Z', resourceVersion: '8998423'}
involvedObject: {apiVersion: v1, kind: Pod, name: lintel-v2vc4zkcwt-w7w8r, uid: 2c472d1e-24b6-453d-86ed-5f7a112055f1, namespace: quality, fieldPath: 'spec.containers{lintel}'}
reason: Pulled
message: Container image "registry.example.com/lintel/server:9.7-community" already present on machine
type: Normal
count: 12
firstTimestamp: '2026-12-30T13:40:00Z'
lastTimestamp: '2026-12-30T14:18:00Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: lintel-v2vc4zkcwt-w7w8r.18867e0796f8ac59, namespace: quality, uid: 08a7c3a3-db92-470b-8180-da0f15c156b2, creationTimestamp: '2026-12-30T13:40:00Z', resourceVersion: '8998424'}
involvedObject: {apiVersion: v1, kind: Pod, name: lintel-v2vc4zkcwt-w7w8r, uid: 2c472d1e-24b6-453d-86ed-5f7a112055f1, namespace: quality, fieldPath: 'spec.containers{lintel}'}
reason: BackOff
message: Back-off restarting failed container lintel in pod lintel-v2vc4zkcwt-w7w8r_quality(2c472d1e-24b6-453d-86ed-5f7a112055f1)
type: Warning
count: 184
firstTimestamp: '2026-12-30T13:40:00Z'
lastTimestamp: '2026-12-30T14:19:30Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: lintel
  namespace: quality
  uid: ca372791-5b64-4b2f-9e1c-79268ec7d64d
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998385'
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
  resourceVersion: '8998386'
  labels: {kubernetes.io/service-name: lintel, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: lintel, uid: ca372791-5b64-4b2f-9e1c-79268ec7d64d, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: lintel-v2vc4zkcwt-w7w8r, namespace: quality, uid: 2c472d1e-24b6-453d-86ed-5f7a112055f1}
ports:
- {name: main, port: 9000, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: lintel-v2vc4zkcwt-w7w8r, namespace: quality, creationTimestamp: '2026-12-30T14:20:00Z'}
container: lintel
previous: true
text: |
  copying bundled plugins
  starting the server
  ./bin/launch.sh: line 31: exec: java: not found
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.lintel.v1
  namespace: quality
  uid: 9b3c9111-b463-48a9-8669-eed0dc091a18
  creationTimestamp: '2026-12-30T13:39:00Z'
  resourceVersion: '8998388'
  labels: {name: lintel, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWVcyL2JOaFQrSzVxTHZReVRKVHRKMndqb1E1cXNhYkM2TVN4bjdRSURBUzBkVzF3b1VpVXB0MXJYLzc1RDZ1cExFdy90dW15WUh3THpuRVB5WEQ5KzhjY2VKeW4wQXFmSEtOZkFlajg2VnFJeUVsbnh1NXd3cWdzalg0RlVWSENVRG5CRitVTGcxNCs5QlpWSzM4U1FNVkZBYlBZTS9lRmpkekIwRC96cDRDQTRPQTU4LzlvY3dNaWVoakV3MEtWSnVWU1JwSmt1TCs5ZGNLVUpZMDRrMHN6WUdST1U2RndaYlhQK0p4UkhDWkhhZXBtQ0pqSFJ4QzYyWTI1ajZ3MzdnNzV2WkNUTGZ0a3BwaDN4YXRqN1pHOFNmRUdYNW5TelNnbW5DMURtNnA3cnVqUCt5QWxGTGlNSW5QSk9Ud002VHpRb1QwRWtRZmNMa3JJWmJ3OFBuTlZneG04cGp3TW50Q1l6WGdjUnpMamptQ0RxNDl4NFhvdHM1UUtucXB1Uk1qSUhwdXdleDhHZytyZjVIQ1RIektrK0ZSNDE2ZVN0YTUrenc1aklFbUozWGdUT1MyQnBhWmZndDc1S1BKdnB4aDJickJuWFJZYkhYbWJrWFE0ejNuaWVFYVhlQzRtQlhiOU5rdm5iNStvNkhMei85ZTNyMytQaGNYRjk4dXpaak4rYk5TdzRMSEttZHFZT3ZWZGVKMytWY2ZpM0pYSEhPZDg0MXlxRHlMb25jUUJvUkJTT3FWa3FrQ3Nhd2V0dEJ6TVJqK3c5S1hBOUZyZ0piN3VVTVVpSUowRGlvdHpPSU5KQ1ZwR25SRWZKcTI0dTlzeEdubUhPSWRRUy95NkxhbS9aSHhQQjBIUjVaUzJNb3E1eWZXZTNZT2JEMXUvZnV4NU5pc3dIQjFZVHlyRmpHcEZidFVNbWxGNUtVTzBGTk1VMEJaamFKVlZhRm4zNFFBejI5QkdDUEVibmtzakNxM2NGZ3lmOXc0MnQ0NXl4T3NNWGk5ZENqOUVRczk2YTRkcTJlamNzSThYSlVYcGRpTDVuT1ZiWDk5TjFjUXFwa0hqRDhPanhpTFlxRFRLbG5CajRISUZTeGgyaWs4RHhZbGg1SGFYTHhQTE9YVlVBTHlpRDFpNFRjczIvT29rcEpyZnJYcFB2c1RETmUzUjRNT3lxTXltMGlBUUxuT25wdUpzV0V1TW1wY1pTekdFdERUcktRaEhkZ3Q1SVRyYjdmSkJVeEFpa2dzZG1OUHkxbzJnS0l0ZU45cWlyWEJES2NnblRCRXVVQ0lad2N0QlZxenpDcXFtT2V0Q3FnYTkycEdaOEdVN1BKeitGTitPVE1IeHpPVG5ybnJjaUxJY1hVcVFiWVpYUHhNOVFUR0N4b2RvSlk5M1BMV0RaYXRSdGxTdkI4aFJHSXVjN0syaG1ybnRTYWd5cjFsa1JhUnEvYWZwM3JMYkVoVVo0cXB2bGhMMG5SVE5KTVZlMTRwVGxDbnZzaFdFUHRickNxcE1vTWxlVmtCWERndVNzTWVtMDVibEVrQjZ2MS9YQTFyVU03SlFSbWs3ckY4TUc2RzZEeVdhc2F5QkJiRzFISW9ZdVNoaHdmQ09waGt1RThzWjNCRWtjRXJ4VXFkSnpBL1V4YVJOZXB6dUdjb1pVZ1FsSU8zbmJBb0NkNDE5ZGhHUHVuOU05SHNveXAvZndDMnZ6N3lNWVRiSEtsNlRxcVl2eGpwZHJyemVpQmJOdEdOdkVGZXp5SmVoTk5OdkFzZnVxVTlMR2xHUjMxdWZVV28xSWRsZUY3Tmc5eENJMTdsb1AwU3h3L2lpM1Bmck9tMVB1cWFRYVBkQ09XdzBVUklsd1praXJzd0s1Z1RQUGVjd2dkaktXTDlIVldhKzBpakxINVk0bk11MVZxYTBNdlIvNnZ4RzVwcW0yZW12blc1Zk1CVG9CQ3o4ZzY3TlZYc1hodUpIVHQ0NHlrdk1vNlJ0Lzd5dHMrVytJWVZiMzA5T3p4dmFPK240VmF2cUFlQ2tPaW5rNDFCbUNLZTZBQnNJZiszNXB2cUltV3krcEFiemlGVTJwcnQvdEx5YWxaVGZ1dzBYUmthNm9PVDhsSDhKY1doZysrcjRqdk9Ka2hZU0J6Rm1yK3NwODlxK1IyZTZlKzZtczdlSnlEb0xqL2hNWHBXbk9xMGI3bjlEZVFXaVBmZC8vTWtLYmFKMmRiOVBaTWpTRUQ2LzhrV01YMjkyOEhOc2pTc0I0L1hJNkhUOVVIbnoyL09acThtcUwvQWJPYi9FOENscHFHWGhlODBvSDVxbjFOcHU2YytJL3pLbHJUOExUeWNWNGVoTmVqWGJFTjR6bmg0dmpwNGVIY0JRZEg1R25yWW1aTjJTTmE4bXFuOGR5NVpXL2hkbGZRT3hydWplZnJ6WitqdEp2cUI4Q2oyK0Qyc2ExcldpaW1pU3RWWElYUmZvMmxQay96WmYzSThzdExIWEpjaXZkd01qZXB6OEJlUmVmSTQ4V0FBQT0=}
