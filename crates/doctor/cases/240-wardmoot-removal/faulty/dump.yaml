apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 1ecf0b77-e85c-4bdd-81f1-a4ea0d335a06
  resourceVersion: '20806606'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-1
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.1.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.11
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:51Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 274e0ca8-a279-465e-b3dd-73c733582b3a
  resourceVersion: '20806819'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-2
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.2.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.12
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:42Z'
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: 9af66dfa-5be5-48f8-a815-dc146a84b956
  resourceVersion: '20806649'
  creationTimestamp: '2026-05-22T10:49:27Z'
  labels:
    kubernetes.io/hostname: worker-3
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  podCIDR: 10.244.3.0/24
status:
  addresses:
  - type: InternalIP
    address: 10.20.0.13
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  allocatable:
    cpu: 7900m
    memory: 30Gi
    pods: '110'
  nodeInfo:
    kubeletVersion: v1.32.7
    containerRuntimeVersion: containerd://1.7.27
    architecture: amd64
    operatingSystem: linux
    osImage: Ubuntu 24.04.2 LTS
  conditions:
  - type: MemoryPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasSufficientMemory
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: DiskPressure
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletHasNoDiskPressure
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: KubeletReady
    message: kubelet is posting ready status
    lastHeartbeatTime: '2026-12-30T14:19:33Z'
---
apiVersion: v1
kind: Namespace
metadata:
  name: wardmoot
  uid: e194b8a5-a11d-4a7d-a2f1-1fde1df79a45
  resourceVersion: '33602237'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: wardmoot
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: wardmoot
  uid: c94807ea-9574-44bc-8e04-6a7c54014426
  resourceVersion: '33602316'
  creationTimestamp: '2026-10-17T13:09:49Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.wardmoot-controller.v1
  namespace: wardmoot
  uid: 981d49f5-c036-4c5d-a7fe-e182d68788e0
  resourceVersion: '33602195'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: wardmoot-controller
    owner: helm
    status: uninstalling
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQxUXpXNENJUkIrRmNLcFRWd0RyTEdSY3gvQjlPREZUSlpaSldHQkRLT05NZnZ1d25xd1BiVzM3MjkrN3pMQ2hOSUsrUTNrcHBTNEcxSmtTaUVneVpWWTdKSmgrSlZweGhXcCtCU3JyQ3Z6Y1V3VjN1WG9xZkRSWVE3cGhxNFZHV1cyblZhZC90anIzcXFkM2V3T3JVR0Fmd1lMQTE5S1MxeWlqNVdGNE9PcE9RN0xRRDd6Y3cvNWlRRWJGajZLVE9sRVdJcDRTeVNLRHhnNTNNUUlGYm4zWjIwTi94eHN1bDd0OWNacVpmczZlSzZaNFF6RXkxa1RNamhnV01nZkwzdDlScHExV2F1bVFmWmZML2xxNUR6UEQrNGU0MEY4QVFBQQ==
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: wardmoot-controller
  namespace: wardmoot
  uid: 57adc665-0c86-4f9a-a145-5065c6a005e9
  resourceVersion: '33602444'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: wardmoot-controller
  annotations:
    meta.helm.sh/release-name: wardmoot-controller
    meta.helm.sh/release-namespace: wardmoot
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: wardmoot-controller
  uid: 3a8addbb-a74e-4520-a00c-b1e54538988f
  resourceVersion: '33602408'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: wardmoot-controller
  annotations:
    meta.helm.sh/release-name: wardmoot-controller
    meta.helm.sh/release-namespace: wardmoot
rules:
- apiGroups:
  - policy.wardmoot.example
  resources:
  - rulehosts
  - admissionrules
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ''
  resources:
  - services
  - secrets
  - configmaps
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ''
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: wardmoot-controller
  uid: 78b107cc-792d-40cf-9051-e9a214589eb2
  resourceVersion: '33602376'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: wardmoot-controller
  annotations:
    meta.helm.sh/release-name: wardmoot-controller
    meta.helm.sh/release-namespace: wardmoot
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: wardmoot-controller
subjects:
- kind: ServiceAccount
  name: wardmoot-controller
  namespace: wardmoot
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: wardmoot-controller
  namespace: wardmoot
  uid: 988907bf-901c-4eb2-9492-f2a86e5c743e
  resourceVersion: '33602238'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: wardmoot-controller
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: wardmoot-controller
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: wardmoot-controller
    meta.helm.sh/release-namespace: wardmoot
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  selector:
    matchLabels:
      app.kubernetes.io/name: wardmoot-controller
  template:
    metadata:
      labels:
        app.kubernetes.io/name: wardmoot-controller
    spec:
      serviceAccountName: wardmoot-controller
      containers:
      - name: manager
        image: registry.example.com/wardmoot/controller:v2.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: metrics
          containerPort: 8088
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "wardmoot-controller-m8nlxqmxnm" has successfully progressed.
    lastUpdateTime: '2026-10-17T13:09:59Z'
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: wardmoot-controller-m8nlxqmxnm
  namespace: wardmoot
  uid: 7866f784-f05a-44b4-8423-b77156d8d3ba
  resourceVersion: '33602293'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: wardmoot-controller
    pod-template-hash: m8nlxqmxnm
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: wardmoot-controller
    uid: 988907bf-901c-4eb2-9492-f2a86e5c743e
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: wardmoot-controller
      pod-template-hash: m8nlxqmxnm
  template:
    metadata:
      labels:
        app.kubernetes.io/name: wardmoot-controller
        pod-template-hash: m8nlxqmxnm
    spec:
      serviceAccountName: wardmoot-controller
      containers:
      - name: manager
        image: registry.example.com/wardmoot/controller:v2.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        ports:
        - name: metrics
          containerPort: 8088
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: wardmoot-controller-m8nlxqmxnm-csnnh
  namespace: wardmoot
  uid: 4e5b6f23-28b0-4655-9beb-bf1672d7e311
  resourceVersion: '33602323'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: wardmoot-controller
    pod-template-hash: m8nlxqmxnm
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: wardmoot-controller-m8nlxqmxnm
    uid: 7866f784-f05a-44b4-8423-b77156d8d3ba
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: wardmoot-controller
  containers:
  - name: manager
    image: registry.example.com/wardmoot/controller:v2.2.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    ports:
    - name: metrics
      containerPort: 8088
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 8081
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  hostIP: 10.20.0.11
  podIP: 10.244.1.17
  startTime: '2026-10-17T13:09:49Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:52Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:59Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
  containerStatuses:
  - name: manager
    image: registry.example.com/wardmoot/controller:v2.2.0
    imageID: registry.example.com/wardmoot/controller@sha256:344a8ebe04a79853256c2a559924cf792f188d25c0a888fb962481bd6ed93ede
    containerID: containerd://6cf5acc725dfab710880bf5debbc50f4e8158fbf4cc0cacd94266228f37348fe
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-10-17T13:09:53Z'
    restartCount: 0
---
apiVersion: v1
kind: Service
metadata:
  name: wardmoot-controller-metrics
  namespace: wardmoot
  uid: b52ec4eb-1295-4bfe-a0b3-39bb5e15e806
  resourceVersion: '33602335'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: wardmoot-controller
  annotations:
    meta.helm.sh/release-name: wardmoot-controller
    meta.helm.sh/release-namespace: wardmoot
spec:
  type: ClusterIP
  clusterIP: 10.96.28.46
  selector:
    app.kubernetes.io/name: wardmoot-controller
  ports:
  - name: main
    port: 8088
    targetPort: 8088
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: wardmoot-controller-metrics-cw2gp
  namespace: wardmoot
  uid: c43bacd0-8398-48ca-abca-497d6b7cd446
  resourceVersion: '33602312'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    kubernetes.io/service-name: wardmoot-controller-metrics
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: wardmoot-controller-metrics
    uid: b52ec4eb-1295-4bfe-a0b3-39bb5e15e806
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 8088
  protocol: TCP
endpoints:
- addresses:
  - 10.244.1.17
  nodeName: worker-1
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: wardmoot-controller-m8nlxqmxnm-csnnh
    namespace: wardmoot
    uid: 4e5b6f23-28b0-4655-9beb-bf1672d7e311
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: wardmoot-controller
  namespace: wardmoot
  uid: f26f953e-d1fc-4534-bc10-0ec72d6c3a86
  resourceVersion: '33602222'
  creationTimestamp: '2026-10-17T13:09:49Z'
spec:
  holderIdentity: wardmoot-controller-m8nlxqmxnm-csnnh_a8e976c7-bb69-411f-88de-f50b55ae0bfb
  leaseDurationSeconds: 15
  acquireTime: '2026-10-17T13:09:55.204117Z'
  renewTime: '2026-12-30T14:19:58.771930Z'
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: wardmoot-controller-m8nlxqmxnm-csnnh
  namespace: wardmoot
  creationTimestamp: '2026-12-30T14:20:00Z'
container: manager
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:06:50Z","logger":"rulehost","msg":"finalizer released","name":"default"}
  E1230 14:18:23.447924       1 reflector.go:150] k8s.io/client-go/tools/cache/reflector.go:232: Failed to watch *v1.RuleHost: failed to list *v1.RuleHost: the server could not find the requested resource (get rulehosts.policy.wardmoot.example)
  E1230 14:18:40.404523       1 reflector.go:150] k8s.io/client-go/tools/cache/reflector.go:232: Failed to watch *v1.AdmissionRule: failed to list *v1.AdmissionRule: the server could not find the requested resource (get admissionrules.policy.wardmoot.example)
  E1230 14:19:16.087502       1 reflector.go:150] k8s.io/client-go/tools/cache/reflector.go:232: Failed to watch *v1.RuleHost: failed to list *v1.RuleHost: the server could not find the requested resource (get rulehosts.policy.wardmoot.example)
  E1230 14:19:31.259728       1 reflector.go:150] k8s.io/client-go/tools/cache/reflector.go:232: Failed to watch *v1.AdmissionRule: failed to list *v1.AdmissionRule: the server could not find the requested resource (get admissionrules.policy.wardmoot.example)
---
apiVersion: batch/v1
kind: Job
metadata:
  name: wardmoot-controller-pre-delete
  namespace: wardmoot
  uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  resourceVersion: '39999530'
  creationTimestamp: '2026-12-30T14:10:40Z'
  labels:
    app.kubernetes.io/instance: wardmoot-controller
    app.kubernetes.io/managed-by: Helm
  annotations:
    helm.sh/hook: pre-delete
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
status:
  startTime: '2026-12-30T14:10:40Z'
  failed: 4
  ready: 0
  conditions:
  - type: FailureTarget
    status: 'True'
    lastTransitionTime: '2026-12-30T14:12:19Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
  - type: Failed
    status: 'True'
    lastTransitionTime: '2026-12-30T14:12:19Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
spec:
  backoffLimit: 3
  completions: 1
  parallelism: 1
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  template:
    metadata:
      labels:
        job-name: wardmoot-controller-pre-delete
        batch.kubernetes.io/job-name: wardmoot-controller-pre-delete
        batch.kubernetes.io/controller-uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
    spec:
      serviceAccountName: wardmoot-controller
      containers:
      - name: cleanup
        image: registry.example.com/wardmoot/kubectl:v1.32.3
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        command:
        - kubectl
        - delete
        - --all
        - rulehosts.policy.wardmoot.example
      restartPolicy: Never
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
---
apiVersion: v1
kind: Pod
metadata:
  name: wardmoot-controller-pre-delete-fp2xv
  namespace: wardmoot
  uid: 33adf7a1-ee46-41a4-bc2f-09df1c052d6f
  resourceVersion: '39999579'
  creationTimestamp: '2026-12-30T14:10:40Z'
  labels:
    job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/controller-uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: wardmoot-controller-pre-delete
    uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: wardmoot-controller
  containers:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - kubectl
    - delete
    - --all
    - rulehosts.policy.wardmoot.example
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Failed
  hostIP: 10.20.0.11
  podIP: 10.244.1.24
  startTime: '2026-12-30T14:10:40Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:10:43Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:10:40Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:10:40Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:10:40Z'
  containerStatuses:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imageID: registry.example.com/wardmoot/kubectl@sha256:eddf8d98c0b6dd0652443ac2a633999bf0eef3683c98959222829451c21058c3
    containerID: containerd://3b438d112a36499d2ea1d38fabbc547edd3845c0c6d20d408f79797f218f971d
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:10:44Z'
        finishedAt: '2026-12-30T14:10:45Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete-fp2xv.188553bed78ab5ee
  namespace: wardmoot
  uid: 00198515-0159-4bc8-aced-852b73dc07d1
  resourceVersion: '39999478'
  creationTimestamp: '2026-12-30T14:10:40Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: wardmoot-controller-pre-delete-fp2xv
  uid: 33adf7a1-ee46-41a4-bc2f-09df1c052d6f
  namespace: wardmoot
reason: Scheduled
message: Successfully assigned wardmoot/wardmoot-controller-pre-delete-fp2xv to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:10:40Z'
lastTimestamp: '2026-12-30T14:10:40Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: wardmoot-controller-pre-delete-pvmgh
  namespace: wardmoot
  uid: 58661839-45ab-4b84-8ee0-28445c602b22
  resourceVersion: '39999472'
  creationTimestamp: '2026-12-30T14:10:57Z'
  labels:
    job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/controller-uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: wardmoot-controller-pre-delete
    uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: wardmoot-controller
  containers:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - kubectl
    - delete
    - --all
    - rulehosts.policy.wardmoot.example
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Failed
  hostIP: 10.20.0.12
  podIP: 10.244.2.31
  startTime: '2026-12-30T14:10:57Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:11:00Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:10:57Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:10:57Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:10:57Z'
  containerStatuses:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imageID: registry.example.com/wardmoot/kubectl@sha256:eddf8d98c0b6dd0652443ac2a633999bf0eef3683c98959222829451c21058c3
    containerID: containerd://6efee0400ed83525b9ed45c259b85058ac730db10f0240193b0e999ee797225a
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:11:01Z'
        finishedAt: '2026-12-30T14:11:02Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete-pvmgh.1885ed25361f02d7
  namespace: wardmoot
  uid: 8bfbc81a-5463-467b-afe4-674e5148118c
  resourceVersion: '39999615'
  creationTimestamp: '2026-12-30T14:10:57Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: wardmoot-controller-pre-delete-pvmgh
  uid: 58661839-45ab-4b84-8ee0-28445c602b22
  namespace: wardmoot
reason: Scheduled
message: Successfully assigned wardmoot/wardmoot-controller-pre-delete-pvmgh to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:10:57Z'
lastTimestamp: '2026-12-30T14:10:57Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: wardmoot-controller-pre-delete-hhpjn
  namespace: wardmoot
  uid: 4cf596c7-ca68-47d4-bc10-6a5a068a122e
  resourceVersion: '39999678'
  creationTimestamp: '2026-12-30T14:11:24Z'
  labels:
    job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/controller-uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: wardmoot-controller-pre-delete
    uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: wardmoot-controller
  containers:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - kubectl
    - delete
    - --all
    - rulehosts.policy.wardmoot.example
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-3
status:
  phase: Failed
  hostIP: 10.20.0.13
  podIP: 10.244.3.38
  startTime: '2026-12-30T14:11:24Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:11:27Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:11:24Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:11:24Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:11:24Z'
  containerStatuses:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imageID: registry.example.com/wardmoot/kubectl@sha256:eddf8d98c0b6dd0652443ac2a633999bf0eef3683c98959222829451c21058c3
    containerID: containerd://b61bfa385d5c6a130c1e97f8373931500059aaf4421049321adc728a06087775
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:11:28Z'
        finishedAt: '2026-12-30T14:11:29Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete-hhpjn.18851584f80176d4
  namespace: wardmoot
  uid: 5aa68936-5d7d-4498-934f-7272ec3dafb6
  resourceVersion: '39999487'
  creationTimestamp: '2026-12-30T14:11:24Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: wardmoot-controller-pre-delete-hhpjn
  uid: 4cf596c7-ca68-47d4-bc10-6a5a068a122e
  namespace: wardmoot
reason: Scheduled
message: Successfully assigned wardmoot/wardmoot-controller-pre-delete-hhpjn to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:11:24Z'
lastTimestamp: '2026-12-30T14:11:24Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: wardmoot-controller-pre-delete-gnttm
  namespace: wardmoot
  uid: 8fc4d4ee-5f7b-4edd-8d06-f8dd5331c481
  resourceVersion: '39999725'
  creationTimestamp: '2026-12-30T14:12:11Z'
  labels:
    job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/job-name: wardmoot-controller-pre-delete
    batch.kubernetes.io/controller-uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: wardmoot-controller-pre-delete
    uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: wardmoot-controller
  containers:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - kubectl
    - delete
    - --all
    - rulehosts.policy.wardmoot.example
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Failed
  hostIP: 10.20.0.11
  podIP: 10.244.1.45
  startTime: '2026-12-30T14:12:11Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:12:14Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:12:11Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:12:11Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:12:11Z'
  containerStatuses:
  - name: cleanup
    image: registry.example.com/wardmoot/kubectl:v1.32.3
    imageID: registry.example.com/wardmoot/kubectl@sha256:eddf8d98c0b6dd0652443ac2a633999bf0eef3683c98959222829451c21058c3
    containerID: containerd://9b4eb123430ac5e8af238e6cad83c3e44a3c8f67c1f7d8c2a6163bba9d2b9de8
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:12:15Z'
        finishedAt: '2026-12-30T14:12:16Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete-gnttm.18856a5e825f8ccf
  namespace: wardmoot
  uid: cfe56ae1-3f37-488e-9ce2-690935a168db
  resourceVersion: '39999614'
  creationTimestamp: '2026-12-30T14:12:11Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: wardmoot-controller-pre-delete-gnttm
  uid: 8fc4d4ee-5f7b-4edd-8d06-f8dd5331c481
  namespace: wardmoot
reason: Scheduled
message: Successfully assigned wardmoot/wardmoot-controller-pre-delete-gnttm to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:12:11Z'
lastTimestamp: '2026-12-30T14:12:11Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete.1885ff9652b6b398
  namespace: wardmoot
  uid: 462ef531-8175-4db8-9d00-a445dee62e46
  resourceVersion: '39999520'
  creationTimestamp: '2026-12-30T14:10:40Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: wardmoot-controller-pre-delete
  uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  namespace: wardmoot
reason: SuccessfulCreate
message: 'Created pod: wardmoot-controller-pre-delete-fp2xv'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:10:40Z'
lastTimestamp: '2026-12-30T14:10:40Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete.1885f4f544ee0bd9
  namespace: wardmoot
  uid: 6acf69ec-8d7f-444d-954e-2a5657ea98a7
  resourceVersion: '39999577'
  creationTimestamp: '2026-12-30T14:10:57Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: wardmoot-controller-pre-delete
  uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  namespace: wardmoot
reason: SuccessfulCreate
message: 'Created pod: wardmoot-controller-pre-delete-pvmgh'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:10:57Z'
lastTimestamp: '2026-12-30T14:10:57Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete.188506dbcda81092
  namespace: wardmoot
  uid: 4bb7cc57-7889-4b0d-abc6-28033902644d
  resourceVersion: '39999487'
  creationTimestamp: '2026-12-30T14:11:24Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: wardmoot-controller-pre-delete
  uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  namespace: wardmoot
reason: SuccessfulCreate
message: 'Created pod: wardmoot-controller-pre-delete-hhpjn'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:11:24Z'
lastTimestamp: '2026-12-30T14:11:24Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete.18858cb560308150
  namespace: wardmoot
  uid: 623dbddb-dad1-4430-83c6-88cf887dc503
  resourceVersion: '39999744'
  creationTimestamp: '2026-12-30T14:12:11Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: wardmoot-controller-pre-delete
  uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  namespace: wardmoot
reason: SuccessfulCreate
message: 'Created pod: wardmoot-controller-pre-delete-gnttm'
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:12:11Z'
lastTimestamp: '2026-12-30T14:12:11Z'
source:
  component: job-controller
---
apiVersion: v1
kind: Event
metadata:
  name: wardmoot-controller-pre-delete.18853f5b1148cdc7
  namespace: wardmoot
  uid: c43d61ce-a998-4d78-9281-158867d8fc75
  resourceVersion: '39999637'
  creationTimestamp: '2026-12-30T14:12:19Z'
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: wardmoot-controller-pre-delete
  uid: b0e577fa-3a6f-4be4-aa57-737e0d0fd190
  namespace: wardmoot
reason: BackoffLimitExceeded
message: Job has reached the specified backoff limit
type: Warning
count: 1
firstTimestamp: '2026-12-30T14:12:19Z'
lastTimestamp: '2026-12-30T14:12:19Z'
source:
  component: job-controller
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: wardmoot-controller-pre-delete-fp2xv
  namespace: wardmoot
  creationTimestamp: '2026-12-30T14:20:00Z'
container: cleanup
previous: false
text: |
  error: the server doesn't have a resource type "rulehosts"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: wardmoot-controller-pre-delete-pvmgh
  namespace: wardmoot
  creationTimestamp: '2026-12-30T14:20:00Z'
container: cleanup
previous: false
text: |
  error: the server doesn't have a resource type "rulehosts"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: wardmoot-controller-pre-delete-hhpjn
  namespace: wardmoot
  creationTimestamp: '2026-12-30T14:20:00Z'
container: cleanup
previous: false
text: |
  error: the server doesn't have a resource type "rulehosts"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: wardmoot-controller-pre-delete-gnttm
  namespace: wardmoot
  creationTimestamp: '2026-12-30T14:20:00Z'
container: cleanup
previous: false
text: |
  error: the server doesn't have a resource type "rulehosts"
