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
apiVersion: serving.inferloom.example/v1alpha1
kind: ModelRuntime
metadata:
  name: inferloom-onnx
  uid: fbd93bfc-64bc-4517-8e00-96a9b4fbb259
  creationTimestamp: '2026-12-30T14:16:00Z'
  resourceVersion: '8999629'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
spec:
  formats: [onnx]
  image: registry.example.com/inferloom/onnx-server:0.9.0
---
apiVersion: serving.inferloom.example/v1alpha1
kind: ModelRuntime
metadata:
  name: inferloom-trees
  uid: 890acc13-84a7-4c46-b24a-46f04580bca4
  creationTimestamp: '2026-12-30T14:16:00Z'
  resourceVersion: '8999630'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
spec:
  formats: [trees]
  image: registry.example.com/inferloom/trees-server:0.9.0
---
apiVersion: serving.inferloom.example/v1alpha1
kind: ModelRuntime
metadata:
  name: inferloom-tensor
  uid: 94a92cfa-7d0f-42f7-8e4d-6805cd6fb6cb
  creationTimestamp: '2026-12-30T14:16:00Z'
  resourceVersion: '8999631'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: inferloom}
  annotations: {meta.helm.sh/release-name: inferloom, meta.helm.sh/release-namespace: inferloom}
spec:
  formats: [tensor]
  image: registry.example.com/inferloom/tensor-server:0.9.0
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.inferloom.v1
  namespace: inferloom
  uid: 7779439e-9709-4911-abcf-685167c08a30
  creationTimestamp: '2026-12-30T13:56:00Z'
  resourceVersion: '8997632'
  labels: {name: inferloom, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWmUwOGJPUkQvS2xaT0o2U3F1M2xRT0xwU2RXcHBTNUVLRjZWQUg1ZlR5ZkZPa2oyODlwN3REYVFWMy8zRzlqNGhnYUNxcGRJMWY2QmR6M2c4ODV1bmx5OGRRVlBvUktTVGlDa29MbVhhZVV6Y29zNG91MGxaZ05LSkZMamVmK3hJRWgrL2RLYUowdWJ2R0RJdWx4RGJYWVBlWURmb0Q0THQza2wvTzlyWmpYcTlUMVlBcHhzeXhzREJlQmI3cWcwMXViWnZPczlRQ1lpUjV0ZzBVMGxtdkZLZEVlNmlHc2k0Vm52Y0lWT2FjSWdqc2sxQUthazBrWXpsU3VIU1dJek5JM0lvRENoQnVTZlgxR0lqWVpUelJNeklCVXptVXA2amREWUhkaDZtRXJWVXVUQkpDcUVHdFVDbXNEbzRoRXVhWmh6R25VcVFrVTVXS1NnaVE2a05pcHNiayttbzI2MzJCZ1ZIUTVwZXNPakprKzJ1T3pwb0h2MjcvU056ODZ6ZjAvYXdPRUZURE10SXZ4YyszUTMzK21IL3QyMjdOeUpNQ2dITVZBOElHMUV3elJIUG4xRDhoR0lsRktKemhZbkc1bFFabCt3cEdCcFRROTNMeXZwUlY0a09uaFgyN0JyTnNyT1Z5MGxqZVRIb1hMbkRwSmdtTTN1QWZVdXBTS2FnN2VtZElBakc0aGZ5VHVhS1FVU3FZN3NHRUZWcVFIY2Q1QXdvWXhLUkNKYzA1V05SbnhPUlJYOHN6aE9Cbm56bldaOTcxckVvVGNPNlFBaW5FK0RhUFJLQzZvZm4rUVFEQXF1U0RoT0pYc0dhSkZwS3JHTkZBK2dNNG1DeWpNZ2I0STdQQXRmWUdxREpSa25PUVpWVVY0RmIwamN3bnZGY0d4dXdIRlpZcmlhVWhUUTNjNm1TejlUNk9UemZjeXJXbU94N0NTT1U4TU1Bb25JTzl1QUFaU1VIU3VhWlZ5TWc2L01MeVFxMGc2cGszbnEwWlI4d1BDZmwwZ3lNZitDSkxwNHVxR0Z6LzhnVUlLcitPYy9pNmptcldYeWZXcVVhbXExWGFlRzdYd3JDNk8rb3pkYldLbDJLWE5IRkFTN3RVcHA5VDhXWWxDcE9SRE1hVjJucSt2ckRBd2FMYit1M2UyWDRCQlBXQnY5WEovb0xMK2pIeVhmVWFRUlRkM1RwbDF1TXNtd3JpdGZ0WitoODhnLzJPbDlXVnJlRGIxYWxOV0JNckd0TkZmNk1oa3pacm54d09mODRPSk9Ud2VYNXB3K0hzNDhmem5yMDRPbVNmaGp0V0Q3RDlSckd3ZGt5UHVBcGZYODhqdzlPbjVYTTU3Qzh5VXdIWnp0MVg3VDZQV2c0RktOT2dQcXVoOW9zTTF4b0MzY2JOc21qc3RqZDZRYVh2b2RpaHJWQVIyUnJTcmtHVnh4OEpUL0NvU3NpS0RVUlZXbzUyVWMwZStpTVFpMitLbERyWHJVQ0pkdmdHdlhrWmNYN1hhMWV4WGQzMnQ0M3FYVUd6Rm1RS2VrQzRTWFFHTWQvd0ZTUklzYTQyTzMxZk1QSWVNSW9MdlQ5NnlLeGFMM0J4aURWOG0yU0pwaW9mY2Vxc2VnelhDMlFTVzA3ZU52RTZ2Nm1hYVBRYjdObEljQVNzSzZmdXFaVENVM3A1YnRjelZETVlPZlh4dUtwb0F1OGtkQUpiNUo4am8yYWtsd2RLV0trVkw3cGNQdmpiVVB1YndvYVUySnVmNWFJR1lheFZ5MWh6MWF6NWhFQkNRS2NFMkpRZ1lPMnBpUXB0ZllxbUtFZjFMSWNFa09HMFY3SGZhMUE1QzRvMS9ZUGM4NkhFcjJMMFhjNFBaWm1pSUVBb25HTXQ4aEhxYXFYTTZsTVc4L0ttcUcwaGZzcFhzTnFjaTNIVnBSNkZVUFBTQ1o1UkU3Mmh6VUJ5eE0yYnd6Sm9aSVRpSm83N0FVelYzQXlSMFhua3R0UElFMnl2V0FlZ0dsdElYWXNtVWVrYThVdVAxOGpPVzMzZW52OTlyckc2NmZWK00zSnliQ2xNYWhFeGxXSzlIdE5ZbkUvcmFsTms1cFRWNzM2YjQ3WFFIMU5YNWJsVm5RdmJTK25rR0xDMlVEZVBVcHEwa0x5UElVajIrRGJMa250MHREYmJ0S3NpNk5GMVlUc21BeXFXMXcyQWdiS3o0QnRmeFd0cXVtWFB3UkhGWXpLb2FURVFwY3hWQXdyciszSHM1S01saHU4YUpjc3ova0ZYVlpTZFdzK09iNGpmV3lPcXJTWXJBOFVWclJoMngzYmxUczhLTTNNV21HUkgxcGE0TWN3cFRrM3ZnTStHYlRjNjltUGIydnJtMS9tTjduRi93amp5aVlOcENvR3dZMDg5L2xWRllNVkNZL0JnWmVOZHRXNDFrZnVXMmg5Z1MrQzhYQzRrVnNXbENlSU5DWkRZYmlmTlhMbHgvSVZzMEtjSnRvK0ZpVjR6WjNrckpMNzNzdmRiOHA5QUE5ditERlBGREFVSHlsS1kwZlkvZUdpQUtGMCtzSVZPc1lUYkIzZXZNSUVSbC9rSXJiTjk2Nkp2eW9GVlRiZUVvOGwrV1pNdHVyOXpTK0lGVU16S291V1VoYW8xL2hhbzNXdkQ2QjJPaXErNi9qUEpjMzc5NTNmZHR6RnNJV3N4NWJ5YkU2TFZpS3gvN2pBcVJuMlI2K2VuN3dxMzA2SEw2dTM2ejBuYVBtK3FJT2FTWnNzeFlja25jVHdhanAxdDBoeUxJVWZqSzYzdGQ1R0dkVUM3V2Irck1XaVc1dnNVOGdXWXo0cVBmaUFKVkVLY2Rtb2UxT3BjTUl0dmUySm13NW1scnRvd3VWazlyK0UxQ2l3a2JnRzA0SzZLYWlPL1NlcWlDb0lMZFY2V0F2eXhyZzYvbXZBMnY5MXVBYlJpY2lmZjEzOUI4Z0dndHg1SFFBQQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.inferloom.v2
  namespace: inferloom
  uid: b3fe229f-e7c2-414b-a219-07cfb14f5064
  creationTimestamp: '2026-12-30T14:16:00Z'
  resourceVersion: '8999633'
  labels: {name: inferloom, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWjYyL2JOaEQvVndRUFE0Q2g4aXNQdEFMMm9VMWJOOENTR1c2U1BwWmhvS216elpraU5aSnk0aGI5MzNjazlYVGt4RUhScHNEbVR4VHZkTHo3M1pQeTU0NGdDWFNpb01QRURCU1hNdWs4Q2R5bVRnbTlUVm1CMGt3SzNCOCtjU1NKeTgrZEdWUGEvQlZEeXVVYVl2dldzRDg4Q2dmRGNMOS9QdGlQRG8raWZ2K2pGY0RKSFl3SDBhQmtqSUdEOFN6MlVSdGlNbTJmeXBjZGs2YUtwY2FyMUxsSTU0ckVFRkNacFBidHpoZmtvUXVpak5NeUFVTmlZb2g3YURXOE1xL1Q3ejdyOXUwZVNkUEwxbTFXMjE0Tk8xL2NZVkxNMk53ZVlKOFNJdGdNdEQyOUU0YmhsZmdwZUNzelJTRUt5bU43QmxCWllrRDNOS2dWbzBBb2xaa3czVFZKK0pXb3pvbUMxZUJLTEptSW8rQ3RaMzN1V2E5RVlWcDBKWUtBa3lsdzdaWkJnT3AzbDlrVWxFQkFkSmZKSGhNSXBtZ29zWTBWRFNCemlNUHBPZ3JlQUhkOEZyamFxeUdhYkpUa0hGUkJkYUhUa0w2RDhaUm4yb0JDU2RCaXVab1MyaVdaV1VqRlBoSHI3Kzd5cVZPeHd1VFlTNWlnaEI4R0VKVnhzQWVIS0l1TmxNeFNyMFlZT0dlTGViZDhyd3MzeElhdEpTdlFEcXFDZWUrWFBidkE4SndXVzNNd2ZzR1p6bGZYeE5DRlgxSUZpS3BmWjJsY3J0T0t4U2RZbTJwb3RtN1R3bWRlQXNMbzc2ak4zbDZiTG5tdTZQd0FsM1lKU2IrbllsUktGVE5SajhZMlRUa1FEWThQR0t5K3JkOGVsT0ZUVEZnYi9GK2Q2Qys4b0I4bjMxR25DY3pjMFlWZjdqREtzclVVcjd2UDBObjBiNkRHbDVYMmR2RE5xclFHaklsdHJhbkVuNUl1VlNZSzZPaG04V0Y0S2FmRG0rWEg5eWZ6RCs4disyVDBiRTNlVHc0dG4rRjZDK1B3Y2gyUGVFTGVuUzNpMGNXdkJmTVMxcmVaeWZEeXNPcUxWcjlIRFlkcm1DNmtYSWFvNzNhb3pUckZqYVp3OThJdWVWUVV1M3ZkNE5MM1JNeXhGdWdvMkpzUnJzRVZCMS9KVDJXTVI2QlVKc3JVY3JKUFNmcllHWVZhZkZXZ1ZyMnFCU1hiNEdyMTVHWEorMTJ0YnVPN1AyMGZtdFE2QmVvc1NKVjBnZkFTU015WkFFd1ZLV0tNaTZOKzN6ZU1sRE5LY0dQZ0gxZk1vdlVHRzROVTY5OVl3akJSQjQ1Vlk5R251SnNqazloMjhGc2RxNGVicG8xQ3Y4M1h1UUJMd0xwKzRacE9LVFFoTjI4ek5VY3h3OE9mYTVzWGdxd0lRMi94T3NubjJLUXV5ZFdSUEVZSzVlc090ei9lTk9UaHBxQXhCZWIyWjRtWVlSaDc1UmIyYkRXdkh4RUdZWWh6UWd3cWROQldGSllRYTYrQ09mcEJyWXNoc1l0WG5GNFY5NVVDa2J1Z2JMdy96amdmUy9RdVJ0L0o3RXlhTVFZQ2lOb3gzaUlmcGFyYVRxVXlUVDFMYThiU0Z1NW5Cd2Y3RmJtU1l5dEt0WXVoWnlTVlBBck9qOGNWQWNzVE5tOE15YkdTVTRqcWI4elFuWm1DOHdVcXVwQWNrN1J4ek1LWWRBU204VXBneDVKRkZQU3MyUFduRFpMVDltbi82YUM1citrQ3JNWnZ6cy9IRFkxQk1SbVhLVExvMTRtR0pTQXpVMUhySnRXbnJtcjNud3l2Z1hwRFg1cG1WblEvYVc0bmtHREMyVUErT21VVmFTVjVsc0NwYmZCTmx5UjJhK3h0TjBuYXc5R2liRUoyVEFiVnl5OGJJUVhsWjhDbXYvSldWZmZMNzRLakNrWmxVRkJpb1lzWXlvZVYxL2JXWDVEUmNvTVg3WUxsT2I4bTYxS3Fic3duWi9la2o4MVJsZVNUOVVoaFJSczMzYkZmdXNPRFVzK3NGb3Y4ME5JQVA0WVp5Ymp4SGZCZzJIQ3Zaeis3cTYzdmZwbmY1UmIvSTR3cnV6U1FzaGlFdC9MYzUxZFpERm9TSG9NREx4dk5xckhSUng1YWFIMkJ6NFB4Wkx5VFcxYUVNMFFha3lFMzNNOGFtZkpqZWN1c0VDZE0yMlZlZ3JmY1NTNUx1ZSs4M09PNjNFZndjSUtoelJWbUd4YXI3aDBmRzNJWThvOFVoYkVUN1A1d25ZTlFPSDNsQ2gzbERGdUhOeTgzZ1pJWG1ZaHQ4NzF2NGk5TFFabU5kOFJqUWI0ZGs0MTZqeVdjTHNPNnZTVkRQU3J6bGxJVXFOZjRXS0hsWkhSM3hReXJYZjVkeDM4dXFkKy83LzIyNHk2R0RXUTl0b1NuQzVLM0Vvbjl4d1ZPeFhBOGVmWDgvRlh4ZERGK1dUNXQ5cHl3NGZ1OERtb3FiYkxrSDVJMGkrSFZiT1p1a2NHWkZINHcybXhyL1oweXFnSGE3ZnpaaWtXdk10bW5rQzNHZkZKNDhCRkxvaFRpcGxiM1psTGhoRnQ0MnhOM0hjd3NkOTZFaThuc1B3bXBVV0FqY1F1bU9YVlhVQjM3LzZnaXFpQzBWTnRoemNrNzQrcjRONEMxLzNXNEJ0R0pnai8rL1BJdm91MmFwRElhQUFBPQ==}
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
