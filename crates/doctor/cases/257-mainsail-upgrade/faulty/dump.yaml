apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 8818a57d-ad36-407a-b4d6-72dc8f078f8b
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
  uid: 739cd495-79d6-4793-aa2f-407447524dde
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
  uid: 9d9fa393-967b-452f-bb3d-afae714187f1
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
  uid: 9916d545-3538-490f-8bfe-02ddcce4e6be
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910403'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 38ede02e-e84d-4630-bb1e-8bacd95c9ecc, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910404'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 519e3924-a833-478a-b19e-2688fcfc64db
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
  uid: 88b2b921-e41b-4245-a0fd-a13191d6da1c
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910406'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 519e3924-a833-478a-b19e-2688fcfc64db, controller: true, blockOwnerDeletion: true}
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
  uid: 479dc1af-a22b-4f07-9f26-7ddcf77a2e3f
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910407'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: nnkngxx7hz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-nnkngxx7hz, uid: 88b2b921-e41b-4245-a0fd-a13191d6da1c, controller: true, blockOwnerDeletion: true}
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
metadata: {name: kube-dns, namespace: kube-system, uid: 5b0dec67-63ac-41b7-baa1-e691717c32dc, creationTimestamp: '2026-10-20T14:20:00Z', resourceVersion: '4910408'}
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
  uid: 1dc97813-39b0-46cc-8340-13abc627100e
  creationTimestamp: '2026-10-20T14:20:00Z'
  resourceVersion: '4910409'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 5b0dec67-63ac-41b7-baa1-e691717c32dc, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: coredns-nnkngxx7hz-ckbbg, namespace: kube-system, uid: 479dc1af-a22b-4f07-9f26-7ddcf77a2e3f}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: mainsail-system
  uid: 1dc34aa3-0332-4e96-bffe-9c331f406de5
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827210'
  labels: {kubernetes.io/metadata.name: mainsail-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: mainsail-system, uid: 38e07d23-df92-44c4-96fb-ad1c58aa48e6, creationTimestamp: '2026-12-27T14:20:00Z', resourceVersion: '8827211'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: traits.core.mainsail.example, uid: 3cec1a16-45c1-47b2-abb5-22d4ba660d09, creationTimestamp: '2026-12-27T14:20:00Z', resourceVersion: '8827212'}
spec:
  group: core.mainsail.example
  names: {kind: Trait, listKind: TraitList, plural: traits, singular: trait}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v1beta1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: Trait, listKind: TraitList, plural: traits, singular: trait}
  storedVersions: [v1beta1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-27T14:20:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-27T14:20:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: mainsail
  namespace: mainsail-system
  uid: 00d3d4d1-5a00-4753-bbba-091d2dc2d200
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827213'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: mainsail
  uid: b3dcc9f3-9278-4261-aa4f-0e8e731d3328
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827214'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
rules:
- apiGroups: [core.mainsail.example]
  resources: ['*']
  verbs: ['*']
- apiGroups: [apps]
  resources: [deployments]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [configmaps, events]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: mainsail
  uid: 5b552fcb-61d8-45e7-8f27-7a0e4af79bd2
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827215'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: mainsail}
subjects:
- {kind: ServiceAccount, name: mainsail, namespace: mainsail-system}
---
apiVersion: v1
kind: Secret
metadata: {name: mainsail-admission, namespace: mainsail-system, uid: 13b627ae-eb1e-4c13-a0ed-714120a3b78a, creationTimestamp: '2026-12-27T14:20:00Z', resourceVersion: '8827216'}
type: kubernetes.io/tls
data: {tls.crt: ZXhhbXBsZQ==, tls.key: ZXhhbXBsZQ==}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mainsail-core
  namespace: mainsail-system
  uid: 79bdac33-8f48-4db9-a521-b9ec7fcf1a74
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827217'
  labels: {app.kubernetes.io/name: mainsail-core, app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: mainsail-core}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mainsail-core}
    spec:
      containers:
      - name: core
        image: registry.example.com/mainsail/core:v1.12.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9443, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 9443}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        args: [--use-webhook=true]
        volumeMounts:
        - {name: tls, mountPath: /certs}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: mainsail
      terminationGracePeriodSeconds: 30
      volumes:
      - name: tls
        secret: {secretName: mainsail-admission}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-27T14:20:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-27T14:20:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "mainsail-core-x2zjlb5ns8" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: mainsail-core-x2zjlb5ns8
  namespace: mainsail-system
  uid: 011e22ef-aa90-47ec-8fb8-fa5078579520
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827218'
  labels: {app.kubernetes.io/name: mainsail-core, pod-template-hash: x2zjlb5ns8}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: mainsail-core, uid: 79bdac33-8f48-4db9-a521-b9ec7fcf1a74, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: mainsail-core, pod-template-hash: x2zjlb5ns8}
  template:
    metadata:
      labels: {app.kubernetes.io/name: mainsail-core, pod-template-hash: x2zjlb5ns8}
    spec:
      containers:
      - name: core
        image: registry.example.com/mainsail/core:v1.12.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        ports:
        - {name: main, containerPort: 9443, protocol: TCP}
        readinessProbe:
          tcpSocket: {port: 9443}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
        args: [--use-webhook=true]
        volumeMounts:
        - {name: tls, mountPath: /certs}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: mainsail
      terminationGracePeriodSeconds: 30
      volumes:
      - name: tls
        secret: {secretName: mainsail-admission}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: mainsail-core-x2zjlb5ns8-5bqwh
  namespace: mainsail-system
  uid: 55802eb0-44a7-496d-8fbe-649bd243aa0c
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827219'
  labels: {app.kubernetes.io/name: mainsail-core, pod-template-hash: x2zjlb5ns8}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: mainsail-core-x2zjlb5ns8, uid: 011e22ef-aa90-47ec-8fb8-fa5078579520, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: core
    image: registry.example.com/mainsail/core:v1.12.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    ports:
    - {name: main, containerPort: 9443, protocol: TCP}
    readinessProbe:
      tcpSocket: {port: 9443}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
    args: [--use-webhook=true]
    volumeMounts:
    - {name: tls, mountPath: /certs}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: mainsail
  terminationGracePeriodSeconds: 30
  volumes:
  - name: tls
    secret: {secretName: mainsail-admission}
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-27T14:20:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-27T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-27T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-27T14:20:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-27T14:20:25Z'}
  containerStatuses:
  - name: core
    image: registry.example.com/mainsail/core:v1.12.2
    imageID: registry.example.com/mainsail/core@sha256:04338d8651b1f325ad38fb4566c352d4f32f977ac003d2f88fdd515001f31abd
    containerID: containerd://a85951f08bb7041cdbda3eeb8f47cea9086763cca4179a9e990c6592549226fd
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-27T14:20:08Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: mainsail-webhook
  namespace: mainsail-system
  uid: 8c82c609-c059-4e7b-b488-4c80c8881fe5
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827220'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
spec:
  type: ClusterIP
  clusterIP: 10.43.95.169
  selector: {app.kubernetes.io/name: mainsail-core}
  ports:
  - {name: main, port: 443, targetPort: 9443, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: mainsail-webhook-shmzf
  namespace: mainsail-system
  uid: 7fb4fd9c-ff2a-42c4-9d3a-7be9aa16515a
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827221'
  labels: {kubernetes.io/service-name: mainsail-webhook, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: mainsail-webhook, uid: 8c82c609-c059-4e7b-b488-4c80c8881fe5, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.12]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: mainsail-core-x2zjlb5ns8-5bqwh, namespace: mainsail-system, uid: 55802eb0-44a7-496d-8fbe-649bd243aa0c}
ports:
- {name: main, port: 9443, protocol: TCP}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: mainsail-admission
  uid: a6dda9b4-3011-47a7-a47f-21d70dd71065
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827222'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
webhooks:
- name: traits.validate.mainsail.example
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 10
  matchPolicy: Equivalent
  namespaceSelector: {}
  objectSelector: {}
  clientConfig:
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJMRENCMUtBREFnRUNBZ0VITUFvR0NDcUdTTTQ5QkFNQ01CWXhGREFTQmdOVkJBTU1DMjFoYVc1ellXbHMKTFdOaE1CNFhEVEkyTVRJeU56RTBNVFV3TUZvWERUTTJNVEl5TnpBd01EQXdNRm93RmpFVU1CSUdBMVVFQXd3TApiV0ZwYm5OaGFXd3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVErWmRwZENXbXNZRVdiCmVuQWNRTFR0dFBVaDd5QXZoby9kUTFITGZEbVAvSHQrZEsvMXFhc0M1MDJGUitVVit5WVFZRUhZai9jcmxtSTMKQW9zSWp3d3lveE13RVRBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUFvR0NDcUdTTTQ5QkFNQ0EwY0FNRVFDSUR6bgpRRW1YVGpINW5leTRLaGVkbXB3cmNjZzgzV1RLT1l5eVBvQXBpdWtEQWlBd21FY1o1dU1rb0FYWGRyWlFjdUlBClp3UDdWQzhtQ1dCWjVjVVRlbkNBamc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    service: {name: mainsail-webhook, namespace: mainsail-system, path: /validate-traits, port: 443}
  rules:
  - apiGroups: [core.mainsail.example]
    apiVersions: [v1beta1]
    operations: [CREATE, UPDATE]
    resources: [traits]
    scope: '*'
---
apiVersion: core.mainsail.example/v1beta1
kind: Trait
metadata:
  name: replicas
  namespace: mainsail-system
  uid: 018b7938-3606-44b2-a577-15f65ef90ffd
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827223'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
  generation: 1
spec:
  appliesTo: [deployments.apps]
  template: |
    patch: spec: replicas: input.count
    input: count: *1 | int
status:
  observedGeneration: 1
  conditions:
  - {type: Synced, status: 'True', lastTransitionTime: '2026-12-27T14:20:40Z', reason: ReconcileSuccess}
---
apiVersion: core.mainsail.example/v1beta1
kind: Trait
metadata:
  name: extra-labels
  namespace: mainsail-system
  uid: 7a16e52b-9e10-4262-867b-c74dcdeac3a1
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827224'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
  generation: 1
spec:
  appliesTo: [deployments.apps]
  template: |
    patch: metadata: labels: input
    input: [string]: string
status:
  observedGeneration: 1
  conditions:
  - {type: Synced, status: 'True', lastTransitionTime: '2026-12-27T14:20:40Z', reason: ReconcileSuccess}
---
apiVersion: core.mainsail.example/v1beta1
kind: Trait
metadata:
  name: compute-limits
  namespace: mainsail-system
  uid: 2284982f-0bed-41cd-950f-3ba866b99647
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827225'
  labels: {app.kubernetes.io/instance: mainsail, app.kubernetes.io/managed-by: Helm, helm.sh/chart: mainsail-1.12.2}
  annotations: {meta.helm.sh/release-name: mainsail, meta.helm.sh/release-namespace: mainsail-system}
  generation: 1
spec:
  appliesTo: [deployments.apps]
  template: |
    if scope.workload.kind == "Deployment" {
      patch: spec: template: spec: containers: [{resources: limits: input.limits}]
    }
    input: limits: {cpu: string, memory: string}
status:
  observedGeneration: 1
  conditions:
  - {type: Synced, status: 'True', lastTransitionTime: '2026-12-27T14:20:40Z', reason: ReconcileSuccess}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.mainsail.v1
  namespace: mainsail-system
  uid: 040de9c6-121d-411d-bb50-788783197eca
  creationTimestamp: '2026-12-27T14:20:00Z'
  resourceVersion: '8827226'
  labels: {name: mainsail, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJYUGlPQkwrS3k2dXJxWnFhMDB3RExrTFZma1F3TTZFRFI0d3RrblliRjBKVzRDQ2JIbHRtUXpKNXI5Znk3S05JU1NacWEycjdOMzVrOVhkYXJXZWZsRkxUN1VRQmJqV1VXb0JJbUdDQ0szOXJHUzBKRUxlSGtOTnRnbkhnZUJ2Y0p3UUZnSlhneEVKRnd4K24yb0xFaWY4WHo2T0tOdGlYOHh0TnBxbnF0WlVtLyt3dGMrZFpxUFRhTXlFQW9xK1U5REhGSE1wSW9lSkY1T0l5OFZyVjJIQ0VhV0t4NEpJeUFrUm9QQTBFZHhTL3pPUXZSV0tlV1psZ0RueUVVZlo0Tmp1ZDd1cmFYV3RXVzhLSW9vaTl6aWRWT2liWnUwNVc0MkZDN0lVSzRoUmdFS3l3SWxZdnFhcTZsMzROMlhDMHRqREhhVlk5d1NRalNqaU9EbEpjTHdoSGthZXg5S1ExN2Nvb0hmaGJwbU9zdEh1d2pVSi9ZNHlrYUlYVXZRdUxMYld1UXNWUld4dHQwQkJ5ZHk2SStkT0ZWeUs1cGdtMlZSRmdlM1cxK2tjeHlIQW10UUpPeUVDNjlBN1VIbE1FcmFMbHRoWDU5dU84Z1hUUU1xdDRLK2VyRTR5UjFRTWtGRGVoZThENDlFVWJJMWpSdkVSVk9JNTh1b281U3NXazBja0lxUysvbWRtenc2dm50UmdnWVozd2ZwZ09PS1VZckc2Q2hySlpjelNTTnFpUXJESHVGN0kxL0UzSkdKZnNHS2NaT0FWZ3A5KytpUitJSnpuZTZTWEtzSG81SmdHbVVFQkRubHlxR21KdWZ5aEpNbi9IaEQzVnJtTk1RYVh5ZjgwOHN2L2FDY2lNL3VZTlo4K0hiTkZwbFNBcEtXcWdqZi9XYk4rSkJ6bkVGMGtYUDc1cU94S1JYLzU0QVJUTGJ6STFpKzg5OFplaGRpUkJIeTVzU1NkMzJPUHk3Zy9YdUordEs2OTc4ZGRrQi94bjhpTWlxdjZwZXliTGxKRmp2N3BpdnVLem85d2VCSmhyeU96TXFMRVF3bWMvR0lZeFd3SmlacjBNZklwQ2ZFRVE1cjZ3RDF0TktUNGhnZ2d2MEEyc25oN1RRSUM2cldNbDBDbWVVRE45eCtJSEx5dUl2SURtQ1E4Qmw4dXQvbE12bzFBQ3FJTWJGbzZaYUtEUFZWU3VVeUF2azNTZUFsVG11Mi9WNGhPaURhd0NwclRIYXVJbThMcWFoQ0lqKzd2NElmOFdxSXNQZ0NTZ3dnRVlrbFM4ekRielJBZkNaQXdQY1pMQURuZUZpZENIWnFpa3pMY3haVE9wbkRuM3RSUlN1bUlnVmNoSXE0V0p1TWo4Q2lXdVNhLy9WSzhvLzZlUWxPelR3UzdvMVI0dUJIc2t3TWNRQUFJR0UrSFpNZUNZaENRTUNzV1E0Z2pZUTdpcTQ0Q1diazVxVEJWeXBadnpzbzNZQkJhZ1NaaThaNTlhaVZQcSthVldJK1lDUCt6ejU5YlZUWkVPV2Nlb3gzRjdvMnFzQ0FvMXJEK0tHWnp2QWNEOTZJSjg5YVlINEFUSGRlUFk4TDhNbmRrZXBTcVNJQlp5a3R1dThwY2dHL1RHTnNyY05HS1VhaFFlNHFUMUFPdkpSVzJWZ25NZUxtUGphcW1DVllmOEh6RjJQcWN4MmtGeVEyamFZQ0hvZ1lmQTVUVHBMcHVJT1J5UjNvNDVpVVQ3T0JRWVFwdlhkQUh0QzJaZnBnVWpQeWNNTVNGb21BbmV5ZUIrZUlVT0FpTXl4aks3bWdmMlZhSnJOelB5OVRhMjBpQ29XSFlkNkVrN1MrdUlqOGdpU2h6MzNQYzVOdjRucjcrN1RNbWQ5UmZ2ckV2cTVxc3lybHJyMFpIem9EdnJwVzd4SDZaMGpMSHloU0RlSU9tOERDeEQxTDZmYmR0RUNYZ0NUZzhjdHhsUDVyR3N0RTUwamtVUVpFWDVsZWFQN2ZVTzVWNmUxVzliMGRBSmU0KzNNczVLckoxeTNNcFJvUW45Unk1NDNlV2Nnc1dkQXI0SVVldmNPMG1LMWNKOGJHK1dHU05vV0t5TUp1WVY3Nnk3dWNiT3F5V3NwWm12VVVocXYrZUVyQUo3N3JKTEhVbVJTakNuVjB3V05hS0hsSTlTbUNpOUZHT3RZZTZhZWlMRnVGNjB1RFhFNjFuT2Y3QUp0Mis1UTZjaVRNYmpCdUdZMlc4QnUrdHRjSEVHUXd0M2V3TkhkNjFkQ08wSExNN2E3aFh0bU5zckliWjl4emZ0dTF4ZTd3MnpIRkQ2MDF2VnBjZ1o0OEQvNnU3SG5SdFIrc1A3dzEyNjNvYXB2Um0vbVg0aTIzNFg1R3U5VXhqcGJ2NmVtdTcxZ0E3N1ZQTDdwcXU0YlpzWjdhWjZwWmoyd1BUMVduYkRxT3UzOUQwOFkxdldzRlp5d29pdzNXMDNzVHh1MFBYTllEZXNpOGduaHV6aDl1Zy9SVmRHa0N4WnNPMTIzSTFxK3ZxZy9DMlpURFVqRWFPWVF6RzYwRTQyNDFOR0xmc3Rka2R1M284RGF5SG1XN2V6Ry9NbWVYNnBCZTQ2WGhxV3JaaE5YeWo2NksrM3g3ZnpOaDhlN1oyYk9QS3ZwenBjL2RpTS9reWptZDZzaG5lR0N1dk1kU0cvY0dsUTdqckV0NmV1c2JNY2xZelJNN3V2ZUFibjlqRFg4YlRzOGZKTkdyNUxickJ1dGF5WEt2cmdKMDJuVjA1YTYwM250NSt0cHlCTTNhQTdpdzN4L0hXSDI0YmhtbTVSbi9pV0tmelpXUlpVKzNXdll5dXpHbWJZdHU2UnBmdWVuN1RiWG1CZVQ5N1hENENIdGUyUnR2WTdXN0dOOTNJbjNKOVBLVmR2NmtadHhyVGZFZUw1dzNqZG5wcGJhZlV1UGNkMnUzUnFPWDAvZW40Y2NYSG10K2IzcnYzcm12Uk9XQ0dBdTlzTkdaWnZGdzc3bGVyOTBvc0xjL1A4ODVSSGhqbFVmWDZVVkZ3WHo4dXN2SW96KzRpZFZXWnlpVzNXbUdMaHdyNWpsQzl5Yi81V0pGZEhQZlNYU2I4SE9wZDNxUXc2SXV5S3Jqajl5ejl3dGFMa1RQcWw2UERIbFZWcWpZbkhoTm5qM3orZUxmV1p6T1BsUFNqbXprcGJaWUYzUmFUajlidDR1NzAzM05pZzBLb2Q0bk5YcjRIMVlzM28vSkNwUHlSSDYyaTJIYmtaYVp5WHlSaGxQSjZlWXRYSkVHQUNwU084cE9tL0FFay9vSCt3ZDlBc1NxeC8vL3dVUWxDc1J2cGxEMy8vQXE5QzNRbnYzVVUrZk9CRGhMUC9DbFVJeXFlRWY3WFhVUVdzbXJWSDFpOHBnejVkUUdQY242dTNOVXF6MUExNWFsU3RIZUp0OU1ueDVYbkJPWFhwMTIxVkNTWVJYN0swZk52VXVmelhpUVVray9aRlY5R3c4L2x4VjZPWVVidCtkOTNqRVB2VlJvQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.mainsail.v2
  namespace: mainsail-system
  uid: 84391830-2e29-4838-a4d3-49fdc868ec90
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8999067'
  labels: {name: mainsail, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStVWmEzUGlPUEt2dUxqYW1xcXRNY0V3NUM1VTVVTjRPQk0yTUdCc2s3RFp1aEsyQWdxeTViVmtHSkxOZjkrV1pSdERTREpUVzFlemQrY3ZTTjJ0VnIvVkVrK1ZFQVc0MHRJcUFTSWhSNFJXUG1vcGpFZkkyMFBvZk1zRkRpUitqV05PV0FqWU9zeEllTTlnK0ZTNUp6RVgvL1p4Uk5rVyszSnR2VlkvMVkyNlh2K25iWHhxMVd1dFdtMG1HVkQwQ21HalpodU5Wdk0wSi9ReHhVS1JxQ24zWWhJSnRYbkZpUll4OHJGMlZ3aDVWOUh1NFFmN0xjMURZY2lFRmlIaExZSENZMEdVQ0t4VEVoREJnVzVEeEZKYmtkRFg3QmdSMGRLUUh4QXU5ZEkyZUw1a2JBV3JoRVR4NmhwUjRpT0JxL2srVmZ3VkJSSEZ3TWZISWNHK0pwWllpL0h2Q2ViQVNrN0FWaEdGTlZyQ01RZFczR01SMEgvVU5rc0NFaEd1U2ZGODdGRVVnNGFnSFJkSUpGd3FwblNvUEFQUVc2SllwT1lOc0VBZ0JFb254OXkyYzB2RnFCcjFhbDBDVVJTNXgrR2tCRi9YSzgvcGJpeThKd3U1ZzV3RktDVDNvSkNrMEhYOUx2eUhObUZKN09HV2x1OTdrcXZKVHppTzE4VER5UE5ZRW9ycUZnWDBMdHh0MDlMV3hsMG9EZDdTSm9yMFFwSGVoYmxxcmJ0UTA2UnF1dzF5U0JxUE8zQVdqUkpMMFJ4VG5pN1ZORkMzdWtybU9BNGhibmlWc0JPZ0Z5ajBEbGdlb3dSMTBRTDcrbnpiMGo1akdpaTZKWXlxZkhtU09xSWtnRExsWGZpK1lUeWFnS3h4ekNnK1lwVjRqcndxU3NTU3hlUVJ5ZEN1cnY2VnlyT3pWMGR4c0lERHU4YjZ3ZWFJRTRybDdqcHdKSmN4U3lJbGk2NTVMRDZTUUlDS01VK05seE4rK1BtREhFQTR6L2RBTDFtQzBQd1lCMVZhQWh3S2ZzaHBnWVVhVU1LejBVYVdpRXpHR0lQTDFEaUovR0ljN1VoVVNUb216WWNQeDJSUktSVWdKYW11NGZWL1ZxenZDY2M1UkJjSkYzODlLdHVLMGQ4K09FRlVDOStuKytmZWUwTlhTWFlrQVY4cXhwUDVBL2FFaXZ2akplNTc2OXI3ZnR3RitSSC95Y3dvdWFwYjBMN3BJbDNtNkYrdXVLL3cvQkVPNXhIMldpb3JJMG84eEZ1YUlhZFJ6QmFRcUx5TGtVOUppQ2NZMHRRSDdHbXRwc2pYUkJyeU0yUWppN2ZYc21tQXBTbU9RNlo1QU0zMEQyUU9YcGN0OGgwMjRkQmdDTHpZWml2Rk5nSXFpREtRYWVFVWlRN3lsRUhGTmdINk9rbmlCU3lwTjM4cUFaMFFyV0VYTktjN1ZCNDN1ZFRsSUpBZjNkZmd1L3hhV0ZsK1lFZ0JKQkNJQlVqUHdteTNRbjRrUUZMMEdDL0F5UEUyUHhHcTBLbWRGT0V1bDdUV3VUdjNsbzRTU2tjTXZBb1JjWFUvWkdJRUhzVXExOVMzWDRwMzBMUkwyd2VDM0ZFaVBWd0w5c0VCRGlBQXBCbFBCMlNIZ21JUWtEQXRGZ09JSXlrT0VzdVdCbG01UGlraGRjb1diNjdLRkRBSkxaa21ZdkdlZkhvcFQ4dmlGYlllTVJuK1o1OCtOY3BvaUhMQlBFWmJtdDBabGMyQ29GakQvcU9ZemZHZUdZUVhUWmkzd3VMQU9ORngvamdtekM5eVI2Vkh3WW9FbUNXaXdEYkxTTm5nSmpHMmwrQ2lKYU5Rb2ZZWTg4UURyL0VTMmlnRlpyell0NDJ1UTR1dFowMzd1WWlUa2lYWGpDWUJIc2dhZk15Z2d2THl2b0dreXh6cDRWZ1VTSkJEUUlYSnZYVkJOMmhiSVAyUTU0anNuRERsVFNoSDg3MlRZUGppRkRnSWpNc1l5dTVvMzdLTndySktuNWVwdGFjSXg5QXc3THRRZ2ZZMzE0c2J6N2NjTjVrYTM5TFh2MzNHWkk3NjJ6ZjJSVlZUVlRsejdkWG95Qm53emJWeWw5Z3ZVMXJsV0pGaUVHL1FGQjRtOWtGS3YrKzI3T29LaDBkbWQ5V1BKckZxZEk1MERubFFaSVg1bGViUExmaE9GZDlPbWUvYkVWQ0t1eC91NWN3cXFuWExjdW05Uzcvc0huTVZMT2dVOENhelh1N2FkVnF1T1BGeDcvNCtiUXkxSVF2VGhWbmxLK3ArcHRCaHRWUzFOTzB0Y3RMZTd3a0JtZkN1bTB4VFo1S0hJdHpaSllLbHJlZ2gxS01FRmlvZlpiYjJVRHNKZmRraVhFOXE0bnBpZEN6SDc5dWszYlhjdmpOeFp2MXh6WFNzRkZjVG5aWFJuemo5Z2RVYmRnYU9hRnM5TTdTY1lYdFdjNjlzeDF4YnRXSFhjM3pidHNmTjhjb2NqbXRHWjNxenZBUTZleHo0WDl4VnYyMDdSbmZ3WUxKYjF6TXdwVGZ6ejROZmJOUC9nbnBHWjJndWUyNXZ0YlZkcTQrZDVxbGx0NGV1NlRac1o3YWU5aXpIdHZ0RHQwZWJkaGkxL1pyUkc5LzRReXM0YTFoQlpMcU8wWms0Zm52Z3VpYkFHL1lGeEhOdHRya05tbC9RcFFrUWF6Wll1UTNYc05wdXJ4L2VOa3lHNnRISU1jMytlTlVQWjd2NUVPWU5lelZzajkxZVBBMnN6YXczdkpuZkRHZVc2NU5PNENiajZkQ3lUYXZtbTIwWGRmM20rR2JHNXR1emxXT2JWL2JsckRkM0w5YVR6K040MXVQcndZMjU5R29EWTlEdFh6cEV1QzRSemFscnppeG5PVVBrN01FTHZvcUpQZmhsUEQxN25FeWpodCtnYTl3ekdwWnJ0UjJRMDZheksyZGxkTWJUMjArVzAzZkdEc0NkeGZxNHZYdWIyNW81dEZ5ek8zR3MwL2tpc3F5cGNldGVSbGZEYVpOaTI3cEdsKzVxZnROdWVNSHdZZmE0ZUFSN1hOc0diV0szdlI3ZnRDTi9LbnJqS1czN2RjTzhOWmpoTzBZOHI1bTMwMHRyTzZYbWcrL1Fkb2RHRGFmclQ4ZVBTekUyL003MHdYMXdYWXZPd1dZbzhNNUdZNWJHeTdYamZyRTZyOFRTNHZ3ODZ4elZnVkVjVmE4ZkZUbjI5ZU1pTFkvcTdNNVRWMWVwWEdETEZUWi9xRkR2Q09XYi9KdVBGZW5GY1MvZFZjTFBvZDVsVFFxRHZpaXRnanQ4eCtwZDJMMTg1b3k2eGV5d1I5VzFzc3pwbzJFcmUvNTR0OWFuSzQrVTlLUEtuQlF5cTRLZXZvSWVyZHY1M2VtLzU4UUdobER2dU0xZXZnZFY4emVqNGtLay9aRWRyYkxZdHRSbHBuUmZKR0dVaUdweGk5Y1VRQm9WSUMzdFowUDdBMERpQi9vSGZ3WEd1ckw5LzRlUENpUGsyaWluN1BublYraGRvRHY1cmFXcHdROTAwTUYvRC8vYkxpTDNxbXBWTnl4ZVVZYjhhdm9ueS9tNWRsY3BQVU5WdEtkUzBkNGwzbzZmbXBlZUU3UmZuM2JWVWxQR3pQTlR6WjUvVXp5Zjl5SWhwM3hLci9ncUdqNFdGM3MxaHhXVjV6OEJHdDh3d3c0YkFBQT0=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: mainsail-core-x2zjlb5ns8-5bqwh, namespace: mainsail-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: core
previous: false
text: |
  I1230 13:56:00.204117       1 admit.go:61] "trait checked" name="replicas" allowed=true
  I1230 13:56:00.204117       1 admit.go:61] "trait checked" name="extra-labels" allowed=true
  I1230 13:56:00.204117       1 admit.go:61] "trait checked" name="compute-limits" allowed=false reason="the template uses \"scope\", which is not declared"
  I1230 14:19:00.204117       1 traits.go:88] "resync done" traits=3
