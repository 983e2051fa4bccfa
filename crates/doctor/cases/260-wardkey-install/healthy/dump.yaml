apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 9b44dfe1-1cb8-40a9-ba99-9633f9aaa238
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
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'cri-o://1.34.1'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 2519a63f-7568-42cd-b192-f2ab5e0ba5d5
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
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'cri-o://1.34.1'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: fc797b48-239d-4e80-867a-2f960c16e7f9
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910402'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 9597b360-0b49-4f31-9cd9-71111859e65a, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910403'}
spec: {channel: stable-4.21}
status:
  desired: {version: 4.21.3}
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-20T15:00:00Z', message: Done applying 4.21.3}
  - {type: Failing, status: 'False', lastTransitionTime: '2026-10-20T15:00:00Z'}
  - {type: Progressing, status: 'False', lastTransitionTime: '2026-10-20T15:00:00Z', message: Cluster version is 4.21.3}
---
apiVersion: v1
kind: Namespace
metadata:
  name: sso
  uid: 8d055e35-7122-4580-be32-35195cbf35f3
  creationTimestamp: '2026-12-30T13:10:00Z'
  resourceVersion: '8997204'
  labels: {kubernetes.io/metadata.name: sso}
  annotations: {openshift.io/sa.scc.uid-range: 1000740000/10000, openshift.io/sa.scc.supplemental-groups: 1000740000/10000, openshift.io/sa.scc.mcs: 's0:c27,c19'}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: sso, uid: 277d6746-43e7-48b2-8df6-8f1e27b59a8e, creationTimestamp: '2026-12-30T13:10:00Z', resourceVersion: '8997205'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: wardkeys.wardkey.example, uid: e1cb5918-54b4-4d36-a59b-29916890aaae, creationTimestamp: '2026-12-30T13:12:00Z', resourceVersion: '8997286'}
spec:
  group: wardkey.example
  names: {kind: Wardkey, listKind: WardkeyList, plural: wardkeys, singular: wardkey}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v2
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: Wardkey, listKind: WardkeyList, plural: wardkeys, singular: wardkey}
  storedVersions: [v2]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: wardkey-operator, namespace: sso, uid: 2959980a-2996-4c9f-9a54-3b787cf544da, creationTimestamp: '2026-12-30T13:12:00Z', resourceVersion: '8997287'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: wardkey-operator, namespace: sso, uid: 132303e0-f5f2-4844-b066-2f93770b7d01, creationTimestamp: '2026-12-30T13:12:00Z', resourceVersion: '8997288'}
rules:
- apiGroups: [wardkey.example]
  resources: ['*']
  verbs: ['*']
- apiGroups: [apps]
  resources: [statefulsets]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [pods, services, secrets]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: wardkey-operator, namespace: sso, uid: 2b276c11-dc6e-42ed-b558-67e9a9201947, creationTimestamp: '2026-12-30T13:12:00Z', resourceVersion: '8997289'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: wardkey-operator}
subjects:
- {kind: ServiceAccount, name: wardkey-operator, namespace: sso}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: wardkey-operator
  namespace: sso
  uid: 39bb84c1-ee75-4852-8b05-c92fb6d6c2c1
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8997290'
  labels: {app.kubernetes.io/name: wardkey-operator}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: wardkey-operator}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: wardkey-operator}
    spec:
      containers:
      - name: operator
        image: registry.example.com/wardkey/operator:14.0.7
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: RELATED_IMAGE_SERVER, value: 'registry.example.com/wardkey/server:14.0.7'}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: wardkey-operator
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:12:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:12:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "wardkey-operator-24hrcjvznp" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wardkey-operator-24hrcjvznp
  namespace: sso
  uid: f61d7273-4a13-4e76-b456-3ff8fd452222
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8997291'
  labels: {app.kubernetes.io/name: wardkey-operator, pod-template-hash: 24hrcjvznp}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: wardkey-operator, uid: 39bb84c1-ee75-4852-8b05-c92fb6d6c2c1, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: wardkey-operator, pod-template-hash: 24hrcjvznp}
  template:
    metadata:
      labels: {app.kubernetes.io/name: wardkey-operator, pod-template-hash: 24hrcjvznp}
    spec:
      containers:
      - name: operator
        image: registry.example.com/wardkey/operator:14.0.7
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        readinessProbe:
          httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: RELATED_IMAGE_SERVER, value: 'registry.example.com/wardkey/server:14.0.7'}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: wardkey-operator
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: wardkey-operator-24hrcjvznp-st4j6
  namespace: sso
  uid: 9931c05e-8a5c-4fcd-8f3c-3c9342a2c691
  creationTimestamp: '2026-12-30T13:12:00Z'
  resourceVersion: '8997292'
  labels: {app.kubernetes.io/name: wardkey-operator, pod-template-hash: 24hrcjvznp}
  annotations: {openshift.io/scc: restricted-v2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: wardkey-operator-24hrcjvznp, uid: f61d7273-4a13-4e76-b456-3ff8fd452222, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: operator
    image: registry.example.com/wardkey/operator:14.0.7
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    readinessProbe:
      httpGet: {path: /health/ready, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: RELATED_IMAGE_SERVER, value: 'registry.example.com/wardkey/server:14.0.7'}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop: [ALL]
      runAsNonRoot: true
      runAsUser: 1000740000
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: wardkey-operator
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
  securityContext:
    fsGroup: 1000740000
    seccompProfile: {type: RuntimeDefault}
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T13:12:00Z'
  podIP: 10.42.1.11
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:12:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:12:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:12:25Z'}
  containerStatuses:
  - name: operator
    image: registry.example.com/wardkey/operator:14.0.7
    imageID: registry.example.com/wardkey/operator@sha256:d1eab6ed38fc5f2eee71ae30dc86bb1102e7370a7c205b39f8eec2a91caf6b59
    containerID: cri-o://ed6990a8f049ef0182c5a09e43c01af80c1fbd2e71bb696cd2977746f30cf8e6
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T13:12:08Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: login-tls, namespace: sso, uid: 7614595c-ef9b-47fd-b4a4-cdcc44ea1565, creationTimestamp: '2026-12-30T13:30:00Z', resourceVersion: '8998013'}
type: kubernetes.io/tls
data: {tls.crt: ZXhhbXBsZQ==, tls.key: ZXhhbXBsZQ==}
---
apiVersion: wardkey.example/v2
kind: Wardkey
metadata: {name: login, namespace: sso, uid: 4b2e0693-bf0b-48a5-abf8-dcac16cb528e, creationTimestamp: '2026-12-30T13:34:00Z', resourceVersion: '8998174', generation: 2}
spec: {instances: 1, image: 'registry.example.com/wardkey/server:14.0.7', hostname: login.apps.example.com, tlsSecret: login-tls}
status:
  observedGeneration: 2
  instances: 1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z', message: ''}
  - {type: HasErrors, status: 'False', lastTransitionTime: '2026-12-30T14:13:00Z', message: ''}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: login
  namespace: sso
  uid: b3de1063-783f-4141-bd55-6a579a0fdb01
  creationTimestamp: '2026-12-30T13:34:00Z'
  resourceVersion: '8998175'
  labels: {app.kubernetes.io/name: login}
  ownerReferences:
  - {apiVersion: wardkey.example/v2, kind: Wardkey, name: login, uid: 4b2e0693-bf0b-48a5-abf8-dcac16cb528e, controller: true, blockOwnerDeletion: true}
  generation: 2
spec:
  replicas: 1
  serviceName: login
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: {app.kubernetes.io/name: login}
  updateStrategy: {type: RollingUpdate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: login}
    spec:
      containers:
      - name: server
        image: registry.example.com/wardkey/server:14.0.7
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 8443, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 8443}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        env:
        - {name: WK_HOSTNAME, value: login.apps.example.com}
        - {name: WK_TLS_DIR, value: /mnt/tls}
        args: [--log-detail, serve]
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
        volumeMounts:
        - {name: tls, mountPath: /mnt/tls}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: tls
        secret: {secretName: login-tls}
status: {observedGeneration: 2, replicas: 1, currentReplicas: 1, updatedReplicas: 1, availableReplicas: 1, readyReplicas: 1, currentRevision: login-kgg9968mx5, updateRevision: login-kgg9968mx5, collisionCount: 0}
---
apiVersion: v1
kind: Pod
metadata:
  name: login-0
  namespace: sso
  uid: 7e322a1f-3ad1-48c2-ab47-bce73ae4dc55
  creationTimestamp: '2026-12-30T14:13:00Z'
  resourceVersion: '8999736'
  labels: {app.kubernetes.io/name: login, controller-revision-hash: login-kgg9968mx5, statefulset.kubernetes.io/pod-name: login-0}
  annotations: {openshift.io/scc: restricted-v2}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: login, uid: b3de1063-783f-4141-bd55-6a579a0fdb01, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: server
    image: registry.example.com/wardkey/server:14.0.7
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 8443, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 8443}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    env:
    - {name: WK_HOSTNAME, value: login.apps.example.com}
    - {name: WK_TLS_DIR, value: /mnt/tls}
    args: [--log-detail, serve]
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop: [ALL]
      runAsNonRoot: true
      runAsUser: 1000740000
    volumeMounts:
    - {name: tls, mountPath: /mnt/tls}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: tls
    secret: {secretName: login-tls}
  hostname: login-0
  subdomain: login
  nodeName: worker-1
  securityContext:
    fsGroup: 1000740000
    seccompProfile: {type: RuntimeDefault}
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:13:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  containerStatuses:
  - name: server
    image: registry.example.com/wardkey/server:14.0.7
    imageID: registry.example.com/wardkey/server@sha256:eb3bd4696cdb0c2458c7000f97874c02f32f502e0c4b9657ef41ef6876edbaab
    containerID: cri-o://c3ee4dd4dec9934ac8b3be34596ea9f6e76bcac22199c2069f2cca0ec8b00c1a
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
  name: login
  namespace: sso
  uid: eaca1e34-a938-408e-8164-a74cfe15a514
  creationTimestamp: '2026-12-30T13:34:00Z'
  resourceVersion: '8998177'
  ownerReferences:
  - {apiVersion: wardkey.example/v2, kind: Wardkey, name: login, uid: 4b2e0693-bf0b-48a5-abf8-dcac16cb528e, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: 10.43.66.138
  selector: {app.kubernetes.io/name: login}
  ports:
  - {name: main, port: 8443, targetPort: 8443, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: login-qcj9s
  namespace: sso
  uid: ffb7e781-3d76-4606-aaae-c453f5246181
  creationTimestamp: '2026-12-30T13:34:00Z'
  resourceVersion: '8998178'
  labels: {kubernetes.io/service-name: login, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: login, uid: eaca1e34-a938-408e-8164-a74cfe15a514, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: login-0, namespace: sso, uid: 7e322a1f-3ad1-48c2-ab47-bce73ae4dc55}
ports:
- {name: main, port: 8443, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: login-0, namespace: sso, creationTimestamp: '2026-12-30T14:20:00Z'}
container: server
previous: false
text: |
  2026-12-30T14:13:10Z INFO  Wardkey 14.0.7 is starting
  2026-12-30T14:13:22Z INFO  listening on https://0.0.0.0:8443
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: wardkey-operator-24hrcjvznp-st4j6, namespace: sso, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  2026-12-30T13:12:12Z INFO  operator 14.0.7 watches the namespace sso
  2026-12-30T13:34:00Z INFO  login: StatefulSet and Service applied
  2026-12-30T14:19:00Z INFO  login: 1 of 1 servers are ready
