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
  generation: 2
spec:
  appliesTo: [deployments.apps]
  template: |
    scope: _
    if scope.workload.kind == "Deployment" {
      patch: spec: template: spec: containers: [{resources: limits: input.limits}]
    }
    input: limits: {cpu: string, memory: string}
status:
  observedGeneration: 2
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
  labels: {name: mainsail, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWJYUGlPQkwrS3k2dXJxWnFhMDB3RExrTFZma1F3TTZFRFF3WTJ5UnN0cTZFcllDQ2JIa3RtUXpKNXI5Znk3S05TVWd5VTF0WDJidnpKNnU3MVdvOS9hS1dIbXNSQ25HdG85VkNSQ0tPQ0szOXJHVTBIaU4vajZIekxSYzRsUHdOVGpoaEVYQU5HSkhvbHNIdlkrMldKRno4SzhBeFpWc2N5TG5OUnZOWU41cDY4eCtPOGJuVGJIUWFqYmxVUU5GM0NnYVlZcUZFMUpEN0NZbUZXcngyRVhHQktOVjhGc1pTVG9vQVJhUmNjbmthZzUwNGdPbFB3UEJYS0JHWm5TRVdLRUFDWllORCs5L3RyMmJValdhOUtZa29qcjNEZEZLaGI1cTFwMncxRnQyU3BWeEJqa0lVa1Z2TTVmSTFYZGR2b3I5cFU1WW1QdTVveGJwSGdHMU1rY0Q4aU9Oa1EzeU1mSitsa2FodlVVaHZvdDB5SFcxajNFUnJFZ1VkYmFwRXo1VG9UVlJzclhNVGFacmMybTZCZ3BJNWRrZk8zU3E1RkMwdzVkbFVUWVB0MXRmcEFpY1JBTXZyaEIwUmlYYmtQMU41U0JLMmk1WTQwQmZianZZRjAxREpyZUN2emxkSG1TTXFCaWdvYjZMM2dmRnBDclltQ2FQNEFDckpBdmwxbElvVlM4Z0RrakZTWC84enMyZUhWMDlwc0VIRHUyQjlNQnhKU3JGY1hRZU41RHhoYWF4czBTSGNFMXd2NU92NEc1TFJMMWtKNWhsNGhlQ25uejdKSHdqbnhSN3BwVW93bWgvU29ISTB4SkhnenpVdHNWQS9sUEQ4N3g0SmY1WGJtR0J3bWZwUDQ2RDhqM2NpS3JjUFdmUHAweUZiVkVxRlNGbXFhM2p6bnpYclI4SnhBZEZGb3VXZmo4cXVVdlNYRDA0dzFjYTMyZnFGOTk3WXF4UTdrSUF2TjhiVHhSMzJoWXI3d3lYdVIrdmErMzdjQmZrQi84bk1xTGlxWDhxKzZTSmQ1dWlmcnJpdjZQd0loL01ZK3gyVmxURWxQdUp3OXN0aG5MQWxKQ3J2WXhSUUV1RXBoalFOZ0h2Y2FDanhEWkZBZm9Gc1pNbjJrb1FFMUJzWmowT20rVUROOXgvS0hMeXNJdklEbUhDUmdDK1gyM3ltMk1ZZ0JWRUdOaTNkTXRIQm5pcXBYQ1pFMzZacHNvUXB6ZmJmSzBRM1FodFlCUzNvamxYRVRXRjFOUWprUi9kMzhFTitMVkdXSHdBcFFBUUNzU1RwZVpqdFpzaVBoRWlhbnVBbGdKeHNpeE9oRG0zUlVSbnVja3BuVTdoemIrbzRwWFRNd0tzUUVSZTNJeWJHNEZHc2NrMTkrNlY0Ui8wOWhhWm1ud2gyeDZuMGNDUGNKNGM0aEFDUU1CNFB5WTRGeFNBa1VWWXNoaEJIMGh3a1ZoME5zbkp6VkdIcWxDM2ZuSlZ2d0NLMEFrM01rajM3OUVxZVZzMHJzUjR6R2Y0bm56KzNxbXlJY3NGOFJqdWEweHRYWVVGUXJHSDljY0lXZUE4RzRjZFQ1cSt4ZUFaT2ZGZy9UZ2dMeXR4UjZWR3FJaUZtcVNpNTdTcnpGbnliSnRoWmdZdFdqRUtGMmxQTVV4Kzh4aXRzb3hLWXlYSWZHMTFQT2RidjhXTEYyUHBVSkdrRnlRMmphWWlIc2dZZkFsUlFYbDAzbEhLNUkzMmNpSklKZGdpb01JVzN6dWc5MnBiTUlPSUZJejhuTEhtbEtOaDg3eVFZdlRnRm5nWEdlUUpsZDd5UGJLdEVWdTNuWldydGJZUmphQmoyWGFoSSs0dnJLQWdKbDJYdWU0NmJmQnZmMDllL2ZjYmtqdnJMTi9abFZWTlZPWGZ0eGZqQUdmRGR0WEtYMkM5VFd1VlltV0lRYjlBVVBrL3NaeW45dnRzMmlCTHdCQndlT2U2cUgwMFQxZWdjNkJ5S29NZ0w4eXZObjFmcW5TbTl2YXJldHlPZ0VuY2Y3dVVjRmRXNjVibVVJQ0o0UFVmdThKMmwzSUlOblFLK3o5RXJYTHZKeWhVbkFUWnZiN1BHVUJ1eEtKdVlWNzZ5N3VjYmVsNHRWUzNOZW90QzFQdzlKV0FUM25XVFdlcE1pMUNFTzd0a3NLd1ZmVTcxS1lHSnlrYzUxajdxcGxFZ1c0VExhVU5jVG8yZTdRWURoM1Q3dGpkd3ArNThNR2xZcnAzeEdxSzNOZ1pUZHpDMHpWRnY2SXF1YlZxUjdZNjY4NFozNGJqV3htNk0rcjRiT0k0emFVL1cxbWpTTUhxenE5VTV5RG1UTVBqcXJRZGR4elg2d3p1TFhYdStnU205V253Wi91Sll3VmRrR3IyUnRUSTljNzExUEh1QTNmYXg3WFJIbnVXMUhIZSttWm0yNnppRGtXZlN0aFBGM2FCaG1KT3JZR1NISnkwN2pDM1BOWHBUTitnT1BjOENlc3M1ZzNodXpPK3Z3L1pYZEc0QnhaNFAxMTdMTSt5dVp3Nmk2NWJGVURNZXU1WTFtS3dIMFh3M0hzRzQ1YXhIM1lsbkpyUFF2cCtibzZ2RjFXaHVld0hwaFY0Nm1ZMXN4N0liZ2RYMVVEOW9UNjdtYkxFOVdidU9kZUdjejgyRmQ3YVpmcGtrYzVOdmhsZld5bThNaldGL2NPNFM0WGxFdEdlZU5iZmQxUnlSa3pzLy9DYW16dkNYeWV6a1lUcUxXMEdMYnJCcHRHelA3cnBncDBQbkYrN2E2RTFtMTU5dGQrQk9YS0M3eTgxaHZNMzc2NFkxc2oyclAzWHQ0OFV5dHUyWmNlMmR4eGVqV1p0aXg3NUU1OTU2Y2RWdCtlSG9idjZ3ZkFBOExoMkR0ckhYM1V5dXVuRXdFK1prUnJ0QjA3Q3VEV1lFcnBFc0d0YjE3TnplenFoMUY3aTAyNk54eSswSHM4bkRTa3lNb0RlNzgrNDh6NllMd0F5Ri9zbDR3cko0dVhTOXIzYnZsVmhhbnA3bW5hTTZNTXFqNnZXam91QytmbHhrNVZHZDNVWHE2aXFWUzI2MXdoWVBGZW9kb1hxVGYvT3hJcnM0N3FXN1N2Z0YxTHU4U1dIUUYyVlZjTWZ2MmVhWll4WWpkOXd2Ujg5N1ZGMnIyc3g5SnM4ZTlmenhicTNQWmg0bzZRYzNjMVRhckFxNkl5Y2ZyTnZGM2VtLzU4UUdoVkR2dU1OZXZnZlZpemVqOGtLay9aRWZyYkxZZHRSbHBuSmZKRkdjaW5wNWk5Y1VRWUlLbEk3Mms2SDlBU1R4Z2Y3QjMwQ3hyckQvLy9CUkNVS3hHK1dVUGYvOENyMExkQ2UvZFRUMTg0RU9rZy85S1ZRaktwOFIvdGRkUkc1VjFhcmZzMlJOR1FycUVoN3Q5RlM3cVZXZW9XcmFZNlZvN3hKdnAwK05LODhKMnErUHUycXBLVENML0ZTanA5K1V6cWU5U0Nna0g3TXJ2b3FHbjh1THZSckRqTnJUdndIckcyQytWeG9BQUE9PQ==}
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
  I1230 14:15:00.204117       1 admit.go:61] "trait checked" name="replicas" allowed=true
  I1230 14:15:00.204117       1 admit.go:61] "trait checked" name="extra-labels" allowed=true
  I1230 14:15:00.204117       1 admit.go:61] "trait checked" name="compute-limits" allowed=true
  I1230 14:19:00.204117       1 traits.go:88] "resync done" traits=3
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.mainsail.v3
  namespace: mainsail-system
  uid: fe92688a-c22c-4527-b77c-5b3bb9314a5b
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999829'
  labels: {name: mainsail, owner: helm, status: deployed, version: '3'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWWIzUGlOaFAvS2g0Nm5adnAxTVNHSTIyWXlZc0FkaTQwY0dCc2s5QjBPc0lXb0NCYnJpMlRJMm0rZTFlV2JVeENrcnZwZE5MbnFWOVp1NnZWNnJkL3ROSkRMVVFCcnJXVldvQkltQ0JDYXo4cUdTMkprTGZIVUpOdHduRWcrQnNjSjRTRndHM0NpSVFMQnI4UHRRV0pFLzY3anlQS3R0Z1hjeHRhNDFqVkcycmpKMXYvMkc1b2JVMmJDUVVVdlNEWTFJU2czaW9FZlV3eGx5SnltSGd4aWJoY3ZPWkV5eGo1V1BGWUVBazVJWkp3eE5ORWNFdjlqMEQyVmlqbW1aVUI1c2hISEdXRFE3dmY3YTZtMS9WR3ZTR0lLSXJjdzNSU29XOGF0Y2RzTlJZdXlGS3NJRVlCQ3NrQ0oyTDVtcXFxTitGM3lvU2xzWWZiU3JIdUVTQWJVY1J4Y3BUZ2VFTThqRHlQcFNHdmIxRkFiOExkTW0xbG85K0VheEw2YldVaVJjK2s2RTFZYksxOUV5cUsyTnB1Z1lLU3VYVkh6cDBxdUJUTk1VMnlxWW9DMjYydjB6bU9RNEExcVJOMkJQSWNoZDRUbFlja1lidG9pWDExdm0wcm56QU5wTndLL3VySjZpaHpSTVVBQ2VWTitEWXdIazNCMWpobUZCOUFKWjRqcjQ1U3ZtSXh1VWNpUXVycm56TjdkbmgxcFFZTE5Md0oxanZERWFjVWk5VlYwRWpPWTVaRzBoWVZnajNHOVVLK2pyOGdFZnVDRmVNa0E2OFEvUEREQi9FRDRUemZJejFYQ1VZbmh6VElEQXB3eUpPbm1wYVl5eDlLa3Z6dkRuRnZsZHNZWTNDWi9FOGp2L3lQZGlJeXN3OVo4K0hESVZ0a1NnVklXcW9xZVBQUG12VXQ0VGlINkNMaDh1OUhaVWNxK3RjSEo1aHE0VVcyZnVHOVYvWXF4QTRrNFBPTkplbjhGbnRjeHYzaEV2ZXRkZTF0UCs2Qy9JRC9SR1pVWE5VclpWOTFrU3B5OUc5WDNCZDB2b2ZEa3doN2JabVZFU1VlU3RxS0xvWlJ6SmFRcUVrUEk1K1NFRTh3cEtrUDNHTk5rK0liSW9EOEJObkk0dTBsQ1FpbzF6TmVBcG5tQVRYZmZ5Qnk4TEtLeURkZ2t2QVlmTG5jNWpQNU5nSXBpREt3YWVtVWlRNzJWRW5sTWdINk1rbmpKVXhwdEw2dkVKMFFiV0FWTktjN1ZoRTNoZFhWSUJBZjNkL0JOL20xUkZsOEFDUUhFUWpFa3FUbVliYWJJVDRTSUdGNmpKY0Fjcnd0VG9RNk5FVkhaYmlMS2UxTjRjNjlxYU9VMGhFRHIwSkVYQ3lHakkvQW8xam1tdnoyUy9HTytrY0tUYzArRWV5T1V1RmhMZGduQnppQUFCQXdIZy9JamdYRklDQmhWaXdHRUVmQ0hNUlhiUVd5Y25OVVlhcVVMVitkbFcvQUpMUUNUY1RpUGZ2VVNwNVd6U3V4SGpFUi9pY2ZQemFyYkloeXpqeEcyNHJkSFZWaFFWQ3NZZjFSek9aNER3YnVSUlBtclRGL0FrNTBXRCtPQ2ZQTDNKSHBVYW9pQVdZcEw3bXRLbk1CdmsxamJLL0FSU3RHb1VMdEtVNVNEN3lXVk5oNkpURGo1VDQycXBvbVdMM0Q4eFZqNjFNZXB4VWtONHltQVI2SUdud0lVRTZUNnJxQmtNc2Q2ZUdZbDB5d2cwT0ZLYngxUnUvUXRtVDZZVkl3OG5QQ0ZCZUtncDNzblFURFo2ZkFrOEE0ajZIc2p2YVJiWmJJeXYwOFQ2MjlqU1FZR29aOUYwclMvdUlxOGdPU2lETDNOY2ROdm8ydjZldGZQMk55Ui8zckcvdXlxc21xbkx2MlluVGdEUGpxV3JsTDdPY3BMWE9zVERHSU4yZ0tueWIyazVSKzIyMGJSQWw0QWc2UEhIZlpqNmF4YkhRT2RBNUZVT1NGK1lYbXp5MzFUcVhlYmxYdjZ4RlFpYnQzOTNLT2ltemQ4bHlLRWVGSlBVZnU4SjJsM0lJRm5RSyt5OUVyWEx2SnlsVkNmR3dzRmxsanFBeFptRTNNSzE5WjkvTU5QYTJXc3BabXZVVWhhdnlSRXJBSjc3ckpMSFVtUlNqQ25WMHdXTmFLUHFWNmxNQkU2YU1jYXc5MTB0QVhMY0xsUk9PWEU3MXJPWDdmSnAyZTVmYWRpVFByanpYVHNUS2V4cnRydlQ5eCtnUExHSFlIRHU5WWhobGF6ckF6MDl3TDJ6RTNsamJzZVk1djIvYTROVjZidzdHbWQ2ZFhxM09RczhlQi85bGQ5enUyby9jR3R5YTdkajBkVTNvMS96VDR4VGI5ejhqUXUwTnpaYmpHZW11N1ZoODdyV1BMN2d4ZDAyM2F6bXd6TlN6SHR2dEQxNkF0TzR3NnZxWWI0eXQvYUFVblRTdUlUTmZSdXhQSDd3eGMxd1I2MHo2RGVOWm1kOWRCNnpNNk40Rml6UVpydCtucVZzYzErdUYxMDJTb0VZMGMwK3lQMS8xd3Roc1BZZHkwMThQTzJEWGlhV0Rkell6aDFmeHFPTE5jbjNRRE54MVBoNVp0V3BwdmRselU4MXZqcXhtYmIwL1dqbTFlMk9jelkrNmViU2FmeHZITVNEYURLM1BsYVFOOTBPdWZPNFM3THVHdHFXdk9MR2MxUStUazFndSs4SWs5K0dVOFBibWZUS09tMzZRYmJPaE55N1U2RHRocDA5bUZzOWE3NCtuMVI4dnBPMk1INk01eWN4aHY0KzVhTTRlV2EvWW1qblU4WDBhV05kV3YzZlBvWWpodFVXeGJsK2pjWGMrdk9rMHZHTjdPN3BmM2dNZWxyZE1XZGp1YjhWVW44cWZjR0U5cHgyL281clhPZE4vUjQ3bG1Yay9QcmUyVW1yZStRenRkR2pXZG5qOGQzNi80V1BlNzAxdjMxblV0T2dmTVVPQ2RqTVlzaTVkTHgvMXNkVitJcGVYcGFkNDV5Z09qUEtwZVBpb0s3c3ZIUlZZZTVkbGRwSzRxVTdua1ZpdHM4VkFoM3hHcU4vbFhIeXV5aStOZXVzdUVuME85eTVzVUJuMVJWZ1YzL0s1bG5ObEdNWEpHdlhMMHRFZFZsYXJOaWNmRTJTT2ZQOTZzOWRuTUF5WDk0R2FPU3B0bFFiZkY1SU4xdTdnNy9lK2MyS0FRNmwxaXMrZnZRZlhpemFpOEVDbC81a2VyS0xadGVabXAzQmRKR0tXOFh0N2lGVWtRb0FLbHJmeWdLMzhDaWIramYvQVhVS3hLN1A4YlBpcEJLSFlqbmJMbm4xK2hkNEh1NUxlMkluL2UwVUhpbVQrRmFrVEZNOEwvdTR2eWt2Vjc3b3lGSk5UdldMeW1EUGwxQVpaeWVxcmMxQ3FQVWpYbG9WTENkMm00MHk3SGxjY0Y1ZGVIWGUxVUpMUkZ0c3JSNDI5UzUrTmVYQlNTRDltRlg4YkdqK1UxWDQ1aFJ1M3hMeVNBdytCakdnQUE=}
