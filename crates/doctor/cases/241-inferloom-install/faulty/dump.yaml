apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: d6ae3da5-d62c-41ab-ad05-74b0b4cf21cd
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
  uid: 7dee0c87-fa24-4f1c-a0dc-91fc5c0fcf0a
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
  uid: dc28fcfa-f3b9-4d57-ace9-02822b1e1745
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232002'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: b66dd794-0a24-4bc1-bea3-2dd95b08776e, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232003'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: bb885319-9f23-42a2-986c-d6de99a720e5
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232004'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 52518fdf-fff6-439c-85bb-6f9daab6dc2b, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232005'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: ea3ff9a3-4840-4004-8dad-5c7b645b965a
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
  uid: 2849bc89-cc75-4c5a-b361-a858670bf227
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: ea3ff9a3-4840-4004-8dad-5c7b645b965a, controller: true, blockOwnerDeletion: true}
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
  name: coredns-kxwcxnrmlj-5xd4h
  namespace: kube-system
  uid: 70c50d47-efe7-4696-80b6-3a3c23e4387c
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232008'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: 2849bc89-cc75-4c5a-b361-a858670bf227, controller: true, blockOwnerDeletion: true}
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
    containerID: containerd://2718ceb953836a444c6fce901937ef39262a4de3e799aeee06099cd2d5686b54
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 6c26fe7a-26e9-447d-9e70-a3474bf4731f, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232009'}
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
  uid: 52c5f87c-c34a-428b-9a25-f7356f6a706e
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 6c26fe7a-26e9-447d-9e70-a3474bf4731f, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-5xd4h, namespace: kube-system, uid: 70c50d47-efe7-4696-80b6-3a3c23e4387c}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: inferloom
  uid: 8bf02af1-c839-445a-9227-6004f6fbb7d2
  creationTimestamp: '2026-12-30T13:54:00Z'
  resourceVersion: '8997411'
  labels: {kubernetes.io/metadata.name: inferloom}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: inferloom, uid: 45160394-87e8-478a-b23a-905a8e0c77ef, creationTimestamp: '2026-12-30T13:54:00Z', resourceVersion: '8997412'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: modelruntimes.serving.inferloom.example
  uid: 0fd51b02-2103-4138-8605-8324f663bb9e
  creationTimestamp: '2026-12-30T13:54:00Z'
  resourceVersion: '8997413'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom-crds}
  annotations: {meta.helm.sh/release-name: inferloom-crds, meta.helm.sh/release-namespace: inferloom}
spec:
  group: serving.inferloom.example
  names: {kind: ModelRuntime, listKind: ModelRuntimeList, plural: modelruntimes, singular: modelruntime}
  scope: Cluster
  conversion: {strategy: None}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: ModelRuntime, listKind: ModelRuntimeList, plural: modelruntimes, singular: modelruntime}
  storedVersions: [v1alpha1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: predictors.serving.inferloom.example
  uid: 63b6c93f-2acf-4152-bc98-c88d9e1bef9d
  creationTimestamp: '2026-12-30T13:54:00Z'
  resourceVersion: '8997414'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom-crds}
  annotations: {meta.helm.sh/release-name: inferloom-crds, meta.helm.sh/release-namespace: inferloom}
spec:
  group: serving.inferloom.example
  names: {kind: Predictor, listKind: PredictorList, plural: predictors, singular: predictor}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  acceptedNames: {kind: Predictor, listKind: PredictorList, plural: predictors, singular: predictor}
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.inferloom-crds.v1
  namespace: inferloom
  uid: cc0eb65d-e4cb-441e-90bb-0fcba3df1898
  creationTimestamp: '2026-12-30T13:54:00Z'
  resourceVersion: '8997415'
  labels: {name: inferloom-crds, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxVlVXL1RNQkQrSzFaNG5iT2tCUVI1UStPQkNaaW1EZTFoQkNIWHZyU216dG15bmRKcTZuL0hkdEoyYWRuRUcwTGl6Zjd1L04xM2QxK2Jod3haQzFsRk1va05XS1YxUzdrVkxqc2pLZUlNNCtOd2pLekFPcWt4NE9WWkN1bHdmTWdhYVozL0xzQW92UUVSWDAyS3lXdGFUdWkwK0ZKT3ExY3ZxNks0andTSy9XR2lBQVcrVDRsWDU1bnZYTHp0SDZja3g2MDB2cGVVWFdKSVU0cHczWnI0T3R1R0hMNWcxaWVWTFhnbW1HZnA4blQzaHg2ekluK2JGeEZqeHR6OUZwYVA0TlVrMjZhS0doczVqMVhpcldVb0czQlJRa1lwcmZFRnVkV2Q1VkNSY2UxekQwRTI4K0RPZWVlOGJpMjRsQ2lna1NoamsvbUd0YXJHUTltS2hET3NQV0M4dVh6NXh1VlNuNi9LR3BjU1JVVXVFdFBOd1BSK3oxVGpiaHBWallRb05nUGwwcEVFU3BNdnV4bFlERE5NZkRJT0ZrOGxQNVVmZW1aekVIUzJxY2dIVUczTWl3T3ZTS3ZEWW0ySFhnYUw1UTdzU3VJODM3UG1zR1p4ZHpVNkF6enBDZE1jTmpMSWM5NkdJYzBEOVpWR2lOamM2czVVNUJtMnZ2eXV3WDQwbjZPVW0xNUtqeXZwL01lVDJLZUE5bkdqT3N2VVVST0RxRkM0VTh5T2d6SG11RGFoOFFzVk5nRTJJa003dlJvNkRHWlZNbVVXckJ6bytBSmFOc2dsSkREZ3Urdkx1K250R0NmRWJ5SzVudjBBN2cvb21oNzJRVTN3VVpnTTBBNlhxSDhpYlNRbzRTcmliVGMwbnVKaWhIaHR3d3BIVURmYk9kTHRGZlMveTJqMUd2KzdPNHhhU0I1Rzk1ZXRmYjNUY2V6cmZlRFUxQWZ0eDQ0Mmo5a0dPMS90UGhIaUdVZi93MTZPLys0THJaZnhrL1AxMi9ZWHZVSGVFQzRIQUFBPQ==}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: inferloom-controller
  namespace: inferloom
  uid: db687d1c-5196-4596-9302-fa135d2f4592
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997616'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: inferloom-controller
  uid: bdfefbaa-244c-4aed-aa9a-d246879f5dee
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997617'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
rules:
- apiGroups: [serving.inferloom.example]
  resources: ['*']
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [apps]
  resources: [deployments]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [services, configmaps]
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
  name: inferloom-controller
  uid: 1ad278a4-e5c9-46d5-a088-f76afe5b58b9
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997618'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: inferloom-controller}
subjects:
- {kind: ServiceAccount, name: inferloom-controller, namespace: inferloom}
---
apiVersion: v1
kind: Secret
metadata:
  name: inferloom-webhook-tls
  namespace: inferloom
  uid: 2617d706-fced-423c-ae77-50f163f0064c
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997619'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
type: kubernetes.io/tls
data: {tls.crt: cGxhY2Vob2xkZXIgY2VydGlmaWNhdGU=, tls.key: cGxhY2Vob2xkZXIga2V5, ca.crt: cGxhY2Vob2xkZXIgYXV0aG9yaXR5}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: inferloom-config
  namespace: inferloom
  uid: 58a657d3-c6c2-4c2c-be3d-c62b4ff78705
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997620'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
data: {deployMode: plain, createIngress: 'false'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: inferloom-controller
  namespace: inferloom
  uid: 64e32347-7bd4-4de9-9f40-c27eb2aca302
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997621'
  labels: {app.kubernetes.io/name: inferloom-controller, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: inferloom-controller}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: inferloom-controller}
    spec:
      containers:
      - name: manager
        image: registry.example.com/inferloom/controller:0.9.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 9443, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
        volumeMounts:
        - {name: tls, mountPath: /tmp/k8s-webhook-server/serving-certs, readOnly: true}
        args: [--leader-elect]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: inferloom-controller
      terminationGracePeriodSeconds: 30
      volumes:
      - name: tls
        secret: {secretName: inferloom-webhook-tls, defaultMode: 420}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:56:41Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:56:41Z', reason: NewReplicaSetAvailable, message: ReplicaSet "inferloom-controller-4xn8dh98jw" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: inferloom-controller-4xn8dh98jw
  namespace: inferloom
  uid: 9f45d6bf-6bae-4e72-b8ff-c04bfe3b3a08
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997622'
  labels: {app.kubernetes.io/name: inferloom-controller, pod-template-hash: 4xn8dh98jw}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: inferloom-controller, uid: 64e32347-7bd4-4de9-9f40-c27eb2aca302, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: inferloom-controller, pod-template-hash: 4xn8dh98jw}
  template:
    metadata:
      labels: {app.kubernetes.io/name: inferloom-controller, pod-template-hash: 4xn8dh98jw}
    spec:
      containers:
      - name: manager
        image: registry.example.com/inferloom/controller:0.9.0
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 9443, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
        volumeMounts:
        - {name: tls, mountPath: /tmp/k8s-webhook-server/serving-certs, readOnly: true}
        args: [--leader-elect]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: inferloom-controller
      terminationGracePeriodSeconds: 30
      volumes:
      - name: tls
        secret: {secretName: inferloom-webhook-tls, defaultMode: 420}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: inferloom-controller-4xn8dh98jw-6m26r
  namespace: inferloom
  uid: 06bb6761-a32a-49ce-9934-5ef436932c5b
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997623'
  labels: {app.kubernetes.io/name: inferloom-controller, pod-template-hash: 4xn8dh98jw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: inferloom-controller-4xn8dh98jw, uid: 9f45d6bf-6bae-4e72-b8ff-c04bfe3b3a08, controller: true, blockOwnerDeletion: true}
  generateName: inferloom-controller-4xn8dh98jw-
spec:
  containers:
  - name: manager
    image: registry.example.com/inferloom/controller:0.9.0
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 9443, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /readyz, port: 8081, scheme: HTTP}
    volumeMounts:
    - {name: tls, mountPath: /tmp/k8s-webhook-server/serving-certs, readOnly: true}
    args: [--leader-elect]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: inferloom-controller
  terminationGracePeriodSeconds: 30
  volumes:
  - name: tls
    secret: {secretName: inferloom-webhook-tls, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.13
  startTime: '2026-12-30T13:56:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:56:41Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:56:41Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/inferloom/controller:0.9.0
    imageID: registry.example.com/inferloom/controller@sha256:e6fe3fe919e8cb51ee6c02b3c4add882fb67e1a339554cac7f7d19152884027f
    containerID: containerd://c071e03de912801b4a26b3c6e1c2dde2f8c510fae5a501dba3560e8a33ee2a00
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:56:33Z'}
---
apiVersion: v1
kind: Event
metadata: {name: inferloom-controller-4xn8dh98jw-6m26r.188612f9224a186f, namespace: inferloom, uid: 3c7d0133-3c55-4259-b617-d5338b5beba7, creationTimestamp: '2026-12-30T13:56:00Z', resourceVersion: '8997624'}
involvedObject: {apiVersion: v1, kind: Pod, name: inferloom-controller-4xn8dh98jw-6m26r, uid: 06bb6761-a32a-49ce-9934-5ef436932c5b, namespace: inferloom}
reason: Scheduled
message: Successfully assigned inferloom/inferloom-controller-4xn8dh98jw-6m26r to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:56:00Z'
lastTimestamp: '2026-12-30T13:56:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: inferloom-controller-4xn8dh98jw-6m26r.188614e6d2c70f1c, namespace: inferloom, uid: a8fa815b-8603-4941-91c1-698ce537ae14, creationTimestamp: '2026-12-30T13:56:33Z', resourceVersion: '8997680'}
involvedObject: {apiVersion: v1, kind: Pod, name: inferloom-controller-4xn8dh98jw-6m26r, uid: 06bb6761-a32a-49ce-9934-5ef436932c5b, namespace: inferloom, fieldPath: 'spec.containers{manager}'}
reason: Started
message: Started container manager
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:56:33Z'
lastTimestamp: '2026-12-30T13:56:33Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: inferloom-webhook
  namespace: inferloom
  uid: b9d37a8c-05c6-4602-9060-ce8d3b1cfa36
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997626'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
spec:
  type: ClusterIP
  clusterIP: 10.96.81.173
  selector: {app.kubernetes.io/name: inferloom-controller}
  ports:
  - {name: main, port: 443, targetPort: 9443, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: inferloom-webhook-bmwn5
  namespace: inferloom
  uid: ffa8c442-1160-47af-9817-adeab67bbf4d
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997627'
  labels: {kubernetes.io/service-name: inferloom-webhook, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: inferloom-webhook, uid: b9d37a8c-05c6-4602-9060-ce8d3b1cfa36, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: inferloom-controller-4xn8dh98jw-6m26r, namespace: inferloom, uid: 06bb6761-a32a-49ce-9934-5ef436932c5b}
ports:
- {name: main, port: 9443, protocol: TCP}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: modelruntime.serving.inferloom.example
  uid: 83540819-32db-45e5-a66d-e7462f82e09d
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997628'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
webhooks:
- name: check.modelruntime.serving.inferloom.example
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Fail
  timeoutSeconds: 10
  clientConfig:
    caBundle: cGxhY2Vob2xkZXIgYXV0aG9yaXR5
    service: {name: inferloom-webhook, namespace: inferloom, port: 443, path: /check-modelruntime}
  rules:
  - apiGroups: [serving.inferloom.example]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [modelruntimes]
    scope: '*'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.inferloom.v1
  namespace: inferloom
  uid: 7779439e-9709-4911-abcf-685167c08a30
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997629'
  labels: {name: inferloom, owner: helm, status: failed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSswWmEwOGJPZkN2V0RtZGtLcnU1a0hoNkVyVnFhVXRSU3BjbEFKOVhFNG54enRKOXZEYWU3WTNrRmI4OXh2Yis0UUVncXFXU3RkOFFONlo4WGplTXpaZk9vS20wSWxJSnhGVFVGekt0UE9ZT0tET0tMdUpXWURTaVJRSTd6OTJLSW5MTDUxcG9yVDVPNGFNeXlYRWR0ZWdOOWdOK29OZ3UzZlMzNDUyZHFOZTc1Tmx3T21HaERGd01KN0VmbXBEVGE3dDE1UW1IT0dPUkRPVlpNWUwxQm5oRHFxQmpHdVJ4eDNpeVNPeVRVQXBxVFNSak9WS0lXZ3N4dVlST1JRR2xLRGNvMnRzc1pFd3lua2ladVFDSm5NcHo1RTdtd003RDFPSkVxcGNtQ1NGVUlOYUlGRllIUnpDSlUwekR1Tk94Y2hJeDZ0a0ZKR2gxQWJaelkzSmROVHRWbnVEZ3FMQlRTOVk5T1RKZHRjZEhUU1AvdDMra2JsNTF1OXBlMWljb0NxR1phVGZDNS91aG52OXNQL2J0dDBiRVNhRkFHYXFCWnFOS0pqbUd1S2ZwdmhwaXBXbUVKMHJURFEycDhxNFJFL0IwSmdhNmo1VzFvNjZRblR3ckxCbllUVEx6bGFDa3daNE1laGN1Y09rbUNZemU0RDlTcWxJcHFEdDZaMGdDTWJpRi9KTzVvcEJSS3BqdXdiUXF0U0E3anFUTTZDTVNiUkV1S1FwSDR2Nm5JZ3MrbU54bmdqMDVEdFArdHlUamtXcEd0WUZRamlkQU5kdVNRaUtINTduRXd3SXJFZzZUQ1I2QmV1UmFBbXhqaFFWb0RPSWc4a3lJbStBT3pwcnVNYldBRlUyU25JT3FzUzY2dHZpdm9IeWpPZmEySURsc0VKek5hRXNwTG1aUzVWOHB0YlA0Zm1lRTdHMnliN25NRUlPUDR4QlZNN0JIaHdncitSQXlUenpZZ1JrZlg0aFdvRjJwaXFKdHg1dDJRV0c1NlFFemNENEJVOTBzYnFnaHMzOWtpbEFxL3AxbnNYVk9xdEpmSTlhSlJxcXJWZEo0VHRmQ3NMbzd5ak4xdFlxV1lwYzBjVUJMdTFTbW4xUHdaaVVLazVFTXhwWFNlcjYrc01iREJiZjFtLzN5dkFKSnF3Ti9xOU85QmVlMFkrVDd5alRDS2J1Nk5JdnR5aGx5VllVcjl2UDBQbmtIK3gxdnF5c2JnZmZyRXByd0poWTE1b3Erek1hTW1XNzhzSGwvT1BnVEU0R2wrZWZQaHpPUG40NDY5R0RwMHY2WWJSajZRelhhd2dIWjh2NGdLZjAvZkU4UGpoOVZoS2Z3L0ltTVIyYzdkUjkwY3Izb09GUWpEb0J5cnZlMUdhWklhRE4zRzNZSkkvS1luZW5HMXo2SG9vWjFnSWRrYTBwNVJwY2NmQ1YvQWlIcm9nZzEwUlVxZVY0SDlIc29UTUtwZmlxUUsxNzFRb3IyUWJYcUNjdks5cnZxdlVxdXJ2VDlyNUpyVE5nVG9OTVNSY0lMNEhHT1A0RHBvb1VNY2JGYnEvbkcwYkdFMFlSMFBlZmk4UmE2dzAyQnFtV2I1TTB3VVR0TzFLTlJaOGh0TEJNYXR2QjI2YXQ3cSthTmdyOU5sc1dEQ3dDNi9xcGF6b1YwNVJldnN2VkROa01kbjV0QUU4RlhlQ05oRTU0RStWemJOVGs1T3BJRVNPbDhFMkgyeDl2SzNKL1ZWQ1owdWIyWjVHWVlSaDdGUWg3dHBvMWp3aElFT0NjRUlNS25HbHJUSkpTcTYrQ0dmcEJMY3NoTVdRWTdYWGMxd0pFN29KeWJmOHc1M3dvMGJzWWZZZlRZMm1HR0FnZ0dzZDRqWHlVcWhxY1NXWGFjbGJhREtVdDNFL3hHbGFqYXo2Mm90UlFERDBqbWVRUk9ka2YxZ2dzVDlpOE1TU0hTazRnYXU2d0Y4eGN3Y2tjQloxTGJwOUFtbWg3d1R3QTA5cEM3Rmd5ajBqWHNsMSt2b1p5MHU3MTl2cHR1TWJycDVYNHpjbkpzQ1V4cUVUR1ZZcjBlMDFrY1QrdHNVMlZtbE5YRGYwM3gydWd2aVl2eTNMTHVwZTJ3U21rbUhBMmtIZVBraHExa0R4UDRjZzIrTFpMVWdzYWV0MU5tblZ4dEtpYWtCMlRRWFdMeTBiQVFQa1pzTzJ2b2xVMS9mS0g0Q2lDVVRtVW1Gam9Nb2FLWWVXMWZUZ3IwYWk1d1l0MlNmS2NYOUJseFZXMzVwUGpPOUxINXFoS2k4bjZRR0ZGRzdiZHNWMjV3eHVsbVZrck5QSkRTOHY0TVV4cHpvM3ZnRThHTGZkNjh1UGIydnJtbC9sTmJ2RS93cml5U1FPcGlrRndJODk5ZmxYRllFWENZM0RnWmFOZE5hNzFrZnNXV2wvZ2kyQThIRzdrbGdYbENWb2FrNkZRM004YXVmSmorWXBaSVU0VGJaZEZDVjV6SnptcitMNzNmUGViZkIvQXd4cys1b25DRE1ValJhbnNDTHMvWEJSR0tKMitjSVdPOFFSYmgxZXZVSUhSRjdtSWJmTzlhK0t2U2tHVmpiZkVZNG0rR1pPdGVuL3pCYkVpYUVabDBWTEtBdlVhUDJ0cjNlc0IxRTVIeGJ1T2Z5NXAzci92Zk50eEY4T1daYjF0S2MvbXRHZ2xFdnVQQzV5YVlILzA2dm5KcS9McmRQaXkrcnJlYzRLVzc0czZxSm0weVZJOEpPa2tobGZUcWJ0RmttTXAvR0IwdmEzMU5zcW9sdEZ1NXM5YVczUnJsWDBLMldMTVI2VUhIN0FrU2lFdUczVnZLaFZPdUtXM1BYTFR3Y3hTRjAyNG5NeitseVkxQ213a3JyRnBnZDNVcUk3OHAxWFJxaUMwVk92TldxQTN0cXVqdjJaWSs3OE8xeUE2RWZuenI2di9BREF4NDl4MUhRQUE=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: inferloom-controller-4xn8dh98jw-6m26r, namespace: inferloom, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T13:56:34Z", "msg": "starting manager"}
  {"level": "info", "ts": "2026-12-30T13:56:34Z", "msg": "Registering webhook", "logger": "controller-runtime.webhook", "path": "/check-modelruntime"}
  {"level": "info", "ts": "2026-12-30T13:56:35Z", "msg": "Serving webhook server", "logger": "controller-runtime.webhook", "host": "", "port": 9443}
  {"level": "info", "ts": "2026-12-30T13:56:36Z", "msg": "Starting workers", "controller": "predictor"}
