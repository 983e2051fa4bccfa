apiVersion: v1
kind: Node
metadata:
  name: ci-control-plane
  uid: b8c4b5d0-8d0e-4068-b556-41ae6a3b8da8
  creationTimestamp: '2026-12-30T13:58:00Z'
  resourceVersion: '8997800'
  labels: {kubernetes.io/hostname: ci-control-plane, kubernetes.io/os: linux, kubernetes.io/arch: amd64, node-role.kubernetes.io/control-plane: ''}
spec: {podCIDR: 10.244.1.0/24}
status:
  addresses:
  - {type: InternalIP, address: 10.0.4.11}
  - {type: Hostname, address: ci-control-plane}
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31000Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: KubeletHasSufficientPID, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:58:20Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, osImage: Ubuntu 24.04.3 LTS, kernelVersion: 6.8.0-87-generic, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Namespace
metadata:
  name: default
  uid: f6ecae36-5214-4c5e-90fc-e5a091dc941b
  creationTimestamp: '2026-12-30T13:58:00Z'
  resourceVersion: '8997801'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: d20e12bf-c1fd-40e4-b176-e2fb03fb0da7, creationTimestamp: '2026-12-30T13:58:00Z', resourceVersion: '8997802'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 6df23f83-7498-4e60-9af5-720fbf885112
  creationTimestamp: '2026-12-30T13:58:00Z'
  resourceVersion: '8997803'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 307d6de8-e1dd-4fb4-93f3-7f812d0bb410, creationTimestamp: '2026-12-30T13:58:00Z', resourceVersion: '8997804'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: b7ce56f2-530c-4e06-8080-8f22e09ea34d
  creationTimestamp: '2026-12-30T13:58:00Z'
  resourceVersion: '8997805'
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
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:58:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:58:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-kxwcxnrmlj" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-kxwcxnrmlj
  namespace: kube-system
  uid: 53bae78f-8e36-4770-8432-ad35b835207d
  creationTimestamp: '2026-12-30T13:58:00Z'
  resourceVersion: '8997806'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: b7ce56f2-530c-4e06-8080-8f22e09ea34d, controller: true, blockOwnerDeletion: true}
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
  name: coredns-kxwcxnrmlj-pqb8t
  namespace: kube-system
  uid: d72b0157-b870-478a-b51a-b03e3c08d512
  creationTimestamp: '2026-12-30T13:58:00Z'
  resourceVersion: '8997807'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: 53bae78f-8e36-4770-8432-ad35b835207d, controller: true, blockOwnerDeletion: true}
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
  nodeName: ci-control-plane
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.11
  startTime: '2026-12-30T13:58:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:58:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:58:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://9ec17a72cf0103a149bfa01c6e8b9d41497c56da3e648c0402222e6a3b1aebaf
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:58:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: coredns-kxwcxnrmlj-pqb8t.1886a15ce729417d, namespace: kube-system, uid: 0b3dc736-6e87-4386-bd7d-d20e90b8b8b4, creationTimestamp: '2026-12-30T13:58:00Z', resourceVersion: '8997808'}
involvedObject: {apiVersion: v1, kind: Pod, name: coredns-kxwcxnrmlj-pqb8t, uid: d72b0157-b870-478a-b51a-b03e3c08d512, namespace: kube-system}
reason: Scheduled
message: Successfully assigned kube-system/coredns-kxwcxnrmlj-pqb8t to ci-control-plane
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:58:00Z'
lastTimestamp: '2026-12-30T13:58:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: coredns-kxwcxnrmlj-pqb8t.1886a392cf39a1f6, namespace: kube-system, uid: fb214d9a-fb5d-4702-94f5-00261c6dd176, creationTimestamp: '2026-12-30T13:58:07Z', resourceVersion: '8997820'}
involvedObject: {apiVersion: v1, kind: Pod, name: coredns-kxwcxnrmlj-pqb8t, uid: d72b0157-b870-478a-b51a-b03e3c08d512, namespace: kube-system, fieldPath: 'spec.containers{coredns}'}
reason: Started
message: Started container coredns
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:58:07Z'
lastTimestamp: '2026-12-30T13:58:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: ace6e471-0922-4a3a-b272-273587d495ec, creationTimestamp: '2026-12-30T13:58:00Z', resourceVersion: '8997810'}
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
  uid: 58bbec49-998b-402d-89f2-6f6953ea68e6
  creationTimestamp: '2026-12-30T13:58:00Z'
  resourceVersion: '8997811'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: ace6e471-0922-4a3a-b272-273587d495ec, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: ci-control-plane
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-pqb8t, namespace: kube-system, uid: d72b0157-b870-478a-b51a-b03e3c08d512}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: snugfit
  uid: b88bc295-c415-4d4d-86b0-895681450e53
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998212'
  labels: {kubernetes.io/metadata.name: snugfit}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: snugfit, uid: a53fae05-746a-4264-9c57-d66da58bc65c, creationTimestamp: '2026-12-30T14:02:00Z', resourceVersion: '8998213'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podsizers.autoscaling.snugfit.example
  uid: 829ff5ef-1eb8-4067-a91e-fc00d5f4c816
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998214'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
spec:
  group: autoscaling.snugfit.example
  names: {kind: PodSizer, listKind: PodSizerList, plural: podsizers, singular: podsizer}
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
  acceptedNames: {kind: PodSizer, listKind: PodSizerList, plural: podsizers, singular: podsizer}
  storedVersions: [v1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: snugfit
  namespace: snugfit
  uid: 0f872ae7-0ea7-43a7-a734-bbb7eede7e85
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998215'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: snugfit
  uid: 914b9c68-0f31-428a-8942-4fb36f4feae7
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998216'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
rules:
- apiGroups: [autoscaling.snugfit.example]
  resources: ['*']
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [pods, pods/eviction]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [apps]
  resources: [deployments]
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
  name: snugfit
  uid: 8711abda-1e5b-4ece-a0c7-8fe08f6547a2
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998217'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: snugfit}
subjects:
- {kind: ServiceAccount, name: snugfit, namespace: snugfit}
---
apiVersion: v1
kind: Secret
metadata:
  name: snugfit-tls
  namespace: snugfit
  uid: 76efdd3c-e8da-42e9-8494-63d04b374c37
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998218'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
type: kubernetes.io/tls
data: {tls.crt: cGxhY2Vob2xkZXIgY2VydGlmaWNhdGU=, tls.key: cGxhY2Vob2xkZXIga2V5, ca.crt: cGxhY2Vob2xkZXIgYXV0aG9yaXR5}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: snugfit-recommender
  namespace: snugfit
  uid: 9ad523b9-278b-478a-9304-0c4101a025dd
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998219'
  labels: {app.kubernetes.io/name: snugfit-recommender, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: snugfit-recommender}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: snugfit-recommender}
    spec:
      containers:
      - name: recommender
        image: registry.example.com/snugfit/recommender:1.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8942, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 8942, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: snugfit
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "snugfit-recommender-hrm2qhmkkw" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: snugfit-recommender-hrm2qhmkkw
  namespace: snugfit
  uid: e5f7c9df-2db8-456f-b82a-9130445f3201
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998220'
  labels: {app.kubernetes.io/name: snugfit-recommender, pod-template-hash: hrm2qhmkkw}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: snugfit-recommender, uid: 9ad523b9-278b-478a-9304-0c4101a025dd, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: snugfit-recommender, pod-template-hash: hrm2qhmkkw}
  template:
    metadata:
      labels: {app.kubernetes.io/name: snugfit-recommender, pod-template-hash: hrm2qhmkkw}
    spec:
      containers:
      - name: recommender
        image: registry.example.com/snugfit/recommender:1.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8942, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 8942, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: snugfit
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: snugfit-recommender-hrm2qhmkkw-rbshg
  namespace: snugfit
  uid: 1626cf33-8af3-4fec-bae8-594352b56b69
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998221'
  labels: {app.kubernetes.io/name: snugfit-recommender, pod-template-hash: hrm2qhmkkw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: snugfit-recommender-hrm2qhmkkw, uid: e5f7c9df-2db8-456f-b82a-9130445f3201, controller: true, blockOwnerDeletion: true}
  generateName: snugfit-recommender-hrm2qhmkkw-
spec:
  containers:
  - name: recommender
    image: registry.example.com/snugfit/recommender:1.5.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8942, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /healthz, port: 8942, scheme: HTTP}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: snugfit
  terminationGracePeriodSeconds: 30
  nodeName: ci-control-plane
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.13
  startTime: '2026-12-30T14:02:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z'}
  containerStatuses:
  - name: recommender
    image: registry.example.com/snugfit/recommender:1.5.1
    imageID: registry.example.com/snugfit/recommender@sha256:c07fe927d5eb64e8d59e5af625ead91b6f38790be73b1353c67ec9a75653b114
    containerID: containerd://06ea62b06a5b43fc53fc8a46d278e2c2e86e7ce28fe8d2e9487eca4185fed438
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:02:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: snugfit-recommender-hrm2qhmkkw-rbshg.1886f502d6770dae, namespace: snugfit, uid: 7b6dfdf5-33a7-46e5-beca-32d43e29ceb6, creationTimestamp: '2026-12-30T14:02:00Z', resourceVersion: '8998222'}
involvedObject: {apiVersion: v1, kind: Pod, name: snugfit-recommender-hrm2qhmkkw-rbshg, uid: 1626cf33-8af3-4fec-bae8-594352b56b69, namespace: snugfit}
reason: Scheduled
message: Successfully assigned snugfit/snugfit-recommender-hrm2qhmkkw-rbshg to ci-control-plane
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:02:00Z'
lastTimestamp: '2026-12-30T14:02:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: snugfit-recommender-hrm2qhmkkw-rbshg.1886020b533992ac, namespace: snugfit, uid: 09075fe8-820f-4cfe-965f-b097333d04ac, creationTimestamp: '2026-12-30T14:02:07Z', resourceVersion: '8998234'}
involvedObject: {apiVersion: v1, kind: Pod, name: snugfit-recommender-hrm2qhmkkw-rbshg, uid: 1626cf33-8af3-4fec-bae8-594352b56b69, namespace: snugfit, fieldPath: 'spec.containers{recommender}'}
reason: Started
message: Started container recommender
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:02:07Z'
lastTimestamp: '2026-12-30T14:02:07Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: snugfit-recommender-hrm2qhmkkw-rbshg, namespace: snugfit, creationTimestamp: '2026-12-30T14:20:00Z'}
container: recommender
previous: false
text: |
  I1230 14:02:08.120441       1 main.go:88] "Starting" component="recommender" version="1.5.1"
  I1230 14:19:08.310027       1 loop.go:140] "Pass complete" sizers=0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: snugfit-updater
  namespace: snugfit
  uid: 35877a5a-e11a-48c4-9fdc-942cc4b96a32
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998225'
  labels: {app.kubernetes.io/name: snugfit-updater, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: snugfit-updater}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: snugfit-updater}
    spec:
      containers:
      - name: updater
        image: registry.example.com/snugfit/updater:1.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8942, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 8942, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: snugfit
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "snugfit-updater-tdfxf7w8bq" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: snugfit-updater-tdfxf7w8bq
  namespace: snugfit
  uid: 2bec4ff3-b312-4163-b234-48ef1027a959
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998226'
  labels: {app.kubernetes.io/name: snugfit-updater, pod-template-hash: tdfxf7w8bq}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: snugfit-updater, uid: 35877a5a-e11a-48c4-9fdc-942cc4b96a32, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: snugfit-updater, pod-template-hash: tdfxf7w8bq}
  template:
    metadata:
      labels: {app.kubernetes.io/name: snugfit-updater, pod-template-hash: tdfxf7w8bq}
    spec:
      containers:
      - name: updater
        image: registry.example.com/snugfit/updater:1.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8942, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /healthz, port: 8942, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: snugfit
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: snugfit-updater-tdfxf7w8bq-zlxnv
  namespace: snugfit
  uid: 8b29ff15-22a1-48fb-babd-c2c024026ccd
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998227'
  labels: {app.kubernetes.io/name: snugfit-updater, pod-template-hash: tdfxf7w8bq}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: snugfit-updater-tdfxf7w8bq, uid: 2bec4ff3-b312-4163-b234-48ef1027a959, controller: true, blockOwnerDeletion: true}
  generateName: snugfit-updater-tdfxf7w8bq-
spec:
  containers:
  - name: updater
    image: registry.example.com/snugfit/updater:1.5.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8942, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /healthz, port: 8942, scheme: HTTP}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: snugfit
  terminationGracePeriodSeconds: 30
  nodeName: ci-control-plane
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.14
  startTime: '2026-12-30T14:02:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z'}
  containerStatuses:
  - name: updater
    image: registry.example.com/snugfit/updater:1.5.1
    imageID: registry.example.com/snugfit/updater@sha256:a6ac7911d2edec2f1a4a99d2bedb1e323def00f71232beafd2e3f460e0704359
    containerID: containerd://a6d8e6332a6533c564ac7540705a23b72e9678160aac796ee8d8ff2d508751e6
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:02:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: snugfit-updater-tdfxf7w8bq-zlxnv.18868c2022e55b4f, namespace: snugfit, uid: aa810aa6-040b-43a4-b6bf-d47295eabede, creationTimestamp: '2026-12-30T14:02:00Z', resourceVersion: '8998228'}
involvedObject: {apiVersion: v1, kind: Pod, name: snugfit-updater-tdfxf7w8bq-zlxnv, uid: 8b29ff15-22a1-48fb-babd-c2c024026ccd, namespace: snugfit}
reason: Scheduled
message: Successfully assigned snugfit/snugfit-updater-tdfxf7w8bq-zlxnv to ci-control-plane
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:02:00Z'
lastTimestamp: '2026-12-30T14:02:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: snugfit-updater-tdfxf7w8bq-zlxnv.188607f1daeaff08, namespace: snugfit, uid: 9e662e4e-8efa-49f9-bbdc-20bf4fe8f272, creationTimestamp: '2026-12-30T14:02:07Z', resourceVersion: '8998240'}
involvedObject: {apiVersion: v1, kind: Pod, name: snugfit-updater-tdfxf7w8bq-zlxnv, uid: 8b29ff15-22a1-48fb-babd-c2c024026ccd, namespace: snugfit, fieldPath: 'spec.containers{updater}'}
reason: Started
message: Started container updater
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:02:07Z'
lastTimestamp: '2026-12-30T14:02:07Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: snugfit-updater-tdfxf7w8bq-zlxnv, namespace: snugfit, creationTimestamp: '2026-12-30T14:20:00Z'}
container: updater
previous: false
text: |
  I1230 14:02:08.120441       1 main.go:88] "Starting" component="updater" version="1.5.1"
  I1230 14:19:08.310027       1 loop.go:140] "Pass complete" sizers=0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: snugfit-admission
  namespace: snugfit
  uid: 2d63e766-2442-4468-9269-94931428515d
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998231'
  labels: {app.kubernetes.io/name: snugfit-admission, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: snugfit-admission}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: snugfit-admission}
    spec:
      containers:
      - name: admission
        image: registry.example.com/snugfit/admission:1.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 8000}
        volumeMounts:
        - {name: tls, mountPath: /etc/tls, readOnly: true}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: snugfit
      terminationGracePeriodSeconds: 30
      volumes:
      - name: tls
        secret: {secretName: snugfit-tls, defaultMode: 420}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app.kubernetes.io/name: snugfit-admission}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "snugfit-admission-xmd28bwqzx" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: snugfit-admission-xmd28bwqzx
  namespace: snugfit
  uid: 5d415f9c-b2c8-4419-b88e-7e9e1ccdc82f
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998232'
  labels: {app.kubernetes.io/name: snugfit-admission, pod-template-hash: xmd28bwqzx}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: snugfit-admission, uid: 2d63e766-2442-4468-9269-94931428515d, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: snugfit-admission, pod-template-hash: xmd28bwqzx}
  template:
    metadata:
      labels: {app.kubernetes.io/name: snugfit-admission, pod-template-hash: xmd28bwqzx}
    spec:
      containers:
      - name: admission
        image: registry.example.com/snugfit/admission:1.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 8000}
        volumeMounts:
        - {name: tls, mountPath: /etc/tls, readOnly: true}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: snugfit
      terminationGracePeriodSeconds: 30
      volumes:
      - name: tls
        secret: {secretName: snugfit-tls, defaultMode: 420}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app.kubernetes.io/name: snugfit-admission}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: snugfit-admission-xmd28bwqzx-687nd
  namespace: snugfit
  uid: 06be7295-2152-40ff-9010-df1664809002
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998233'
  labels: {app.kubernetes.io/name: snugfit-admission, pod-template-hash: xmd28bwqzx}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: snugfit-admission-xmd28bwqzx, uid: 5d415f9c-b2c8-4419-b88e-7e9e1ccdc82f, controller: true, blockOwnerDeletion: true}
  generateName: snugfit-admission-xmd28bwqzx-
spec:
  containers:
  - name: admission
    image: registry.example.com/snugfit/admission:1.5.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8000, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 8000}
    volumeMounts:
    - {name: tls, mountPath: /etc/tls, readOnly: true}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: snugfit
  terminationGracePeriodSeconds: 30
  volumes:
  - name: tls
    secret: {secretName: snugfit-tls, defaultMode: 420}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app.kubernetes.io/name: snugfit-admission}
  nodeName: ci-control-plane
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.15
  startTime: '2026-12-30T14:02:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:02:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:02:00Z'}
  containerStatuses:
  - name: admission
    image: registry.example.com/snugfit/admission:1.5.1
    imageID: registry.example.com/snugfit/admission@sha256:5675686d7165756c35e13576193bdb1142d5be45be9dc352fd3df35d5116768e
    containerID: containerd://fb58cac45e97ef6c980dbe1e91ab8fe6e20f57669bf12ea0dcd5cb99e95623ee
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:02:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: snugfit-admission-xmd28bwqzx-687nd.1886b972dce7aaff, namespace: snugfit, uid: f8a5ca3c-6028-4964-bda9-b13cbdc86639, creationTimestamp: '2026-12-30T14:02:00Z', resourceVersion: '8998234'}
involvedObject: {apiVersion: v1, kind: Pod, name: snugfit-admission-xmd28bwqzx-687nd, uid: 06be7295-2152-40ff-9010-df1664809002, namespace: snugfit}
reason: Scheduled
message: Successfully assigned snugfit/snugfit-admission-xmd28bwqzx-687nd to ci-control-plane
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:02:00Z'
lastTimestamp: '2026-12-30T14:02:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: snugfit-admission-xmd28bwqzx-687nd.188636d222991796, namespace: snugfit, uid: 9059496d-8d31-4d35-9a94-90b902c199f8, creationTimestamp: '2026-12-30T14:02:07Z', resourceVersion: '8998246'}
involvedObject: {apiVersion: v1, kind: Pod, name: snugfit-admission-xmd28bwqzx-687nd, uid: 06be7295-2152-40ff-9010-df1664809002, namespace: snugfit, fieldPath: 'spec.containers{admission}'}
reason: Started
message: Started container admission
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:02:07Z'
lastTimestamp: '2026-12-30T14:02:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: snugfit-admission
  namespace: snugfit
  uid: 1bf9549c-e7c7-4f4f-8834-f93449832e33
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998236'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: snugfit}
  annotations: {meta.helm.sh/release-name: snugfit, meta.helm.sh/release-namespace: snugfit}
spec:
  type: ClusterIP
  clusterIP: 10.96.63.18
  selector: {app.kubernetes.io/name: snugfit-admission}
  ports:
  - {name: main, port: 443, targetPort: 8000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: snugfit-admission-mvr68
  namespace: snugfit
  uid: 996ec31a-5008-4807-b0e4-654c2902473e
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998237'
  labels: {kubernetes.io/service-name: snugfit-admission, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: snugfit-admission, uid: 1bf9549c-e7c7-4f4f-8834-f93449832e33, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: ci-control-plane
  targetRef: {kind: Pod, name: snugfit-admission-xmd28bwqzx-687nd, namespace: snugfit, uid: 06be7295-2152-40ff-9010-df1664809002}
ports:
- {name: main, port: 8000, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: snugfit-admission-xmd28bwqzx-687nd, namespace: snugfit, creationTimestamp: '2026-12-30T14:20:00Z'}
container: admission
previous: false
text: |
  I1230 14:02:08.402113       1 main.go:71] "Starting" component="admission" version="1.5.1"
  I1230 14:02:08.611950       1 server.go:54] "Listening" address=":8000"
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.snugfit.v1
  namespace: snugfit
  uid: b3b1918b-8bb6-4202-96d3-b8432e93d017
  creationTimestamp: '2026-12-30T14:02:00Z'
  resourceVersion: '8998239'
  labels: {name: snugfit, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWmJXL2JOaEQrSzRLSEljQXcrUzFKMFJyWWg2elozS0JwWnNScDFuWWVCcG82MjV3cFVpTXAxMjdSLzc0anFWZGJxUnVrUzFhMC9rUWRqOGZuM2tuNmZVdVFHRnFEb0tWRk9wOHgwL294Y0NTZEVMcE5YNEhTVEFxazl2Q0xpWm5FNGZ2V2pDbHQvb29nNFhJRGtWM1Q3L1lmaGIxK2VOaTk2aDBOdXYxQnQvdkdDdURrRXhrajRHQThpLzNVaHBoVU96UnBnaUFnd2puSHBxbGlpZkdnV3BlNGltZ0lKam5vU1N1WUVjWWhHZ1JVQ2dOckUwUkFJczRFQkxDbTRPUjhRRUYwUVpSeHlzUmdTRVFNY1I4TnRpbHQwT3ExajlzOVN5TkpjdDFJWmhYeXF0LzY0TGFTWXNibVZyejlpb2xnTTlCMjcxWVloaFB4WFRDV3FhSXdDTEpOT3diaWhCTUR1a05UYldTc1FEdU9DR1pNTUt0N2UwTmlQaEhsZm9NQXg2Z3RDUHVsMjh2SHVzMWtaOVdiaUNVVGFJMm5UdEpsSnVtMGtEUVJ1ZjZEaVFnQ1RxYkF0UnNHS0RKcEw5TXBLSUd1Y2ZLWVFNZUlDdGFiR0ZGTE1vY29uRzRHd1RQZ3NlV3p0aDBFaVl3MGU0ZW8yeVExVWxPQ3ZwbTNNM0Z0V0JQVUhTWkNKMEFkRExSZTVvRU1sVFlLYlROSHdSZFNnS1hObFV3VHRNREg1UG50YzgyOFRVWXlHbHNvbnNhWk5zOXI5SE9rK0xtRXA0cndDdmdNQ202VmNxTEtDVXZYVkNhbzZFV2VVNUVsWmpwNEFHRm1DK3NlSjRjdUlDWVp0aURBNWVKa2RIWjlPSzdUZzhCc3JHUTUvUnVvS2FucnNEUittR0MwZ0ZwQm1JcWxrRzlGT0dQQUl6MElqRW9oMjg3T1J6V0trUXI5VlNPbDB6enVkSUhBcDZXTjVJbllHN3gyRzBhQlVDcFRZUnBDdG96T3NXYzk4YXozSHBPVmhVVWxyRkQzcHluSDdBS2xKSWNHTmRXVVVCdnNDNm5ZTytMU2R6Yzl2WVJMYVdQMW9iUlhLWGUrRG0weEdkcWt5c04xVDJyVkF5VU1EbjQ0eUdKK21wUG1ZUHlBWjBrVkJtK0pvUXMvcEFyUWtINmNKbEV4VGtvVzN5Q2F3QjBjTkdHd0dWbU9Pb0R4NWV2ZHZlRkNIK2dtWkw0ZHhpQ012a2MwVkVvVk1WR052eVp3cnAvcUIvY2VyUDViODl3aW82ZVlvRGJ1NzV6WVAzdEJENWpmQ09JU1ptNnYzQTBmMGNLeU5WU25IYkhZS1d3LzhwV2p1WjUvcmtLckFaMThVeXNwVEVwSm15cURKOERoZXZHNmZ5Mm4vZlh5emF1eitldFgxMTB5ZkxJaHJ5NlBMWi9oK2diRy92VW1HdktZL0g2eGlJWXZmOHFabDdEWlpTYjk2K095ajFsOEQrWGhFREhlWkZwL2NxZ0xkT3g3YlY2V3E4WlRaNklyMFg1YThONmpEWnI0Nm5aUlFHV01xQ0ovUU5zN3VXMjg0akNhS0RuSFVxVlBzenNGK2xzS2U3aDYxTzM2TXBad1Jna1NldjV6eGF5ZG5qRjd3TnFjczVoaHRQVWNxOFpTUkpHYTJTUzJSZXE4YXFWYnExVWNqUDE2ekhiYnIxKzZTbGpJak1sNm5DcDcxT3NmZjE4aHZoUmtoUmNuTXVYVktSODFsMVZKTGhleTRNaXhWejN0anRKMVBXNnRDZXFTVzl6KzdFMk9vTFZWS1RJTVdPd09yQXJtYUZ5MXlZOGpiUlRVeVlPNEluYmdMbWtsSXJkOGxISStrdWd4akthejJZVTBJM3Q0RnBXanRZZTVBOC9kQ2FReVZSM0RFdWRJMnFyeStNbFJ2NXpPWmNYSVVhVmlTQmxKSlY0dXJwNk95Z25zWmRnc01OUkdTazVoVUYxaEw3aXBncXNGZ2wxSWptbDNXSjFlR0pNTXdkU1dCTFlKTGdaQlp3R0VtOFc3cmJsR3VObTFCQ0UvdTdvYTFTQ0RZbmhGeW1QZngzTnhSV0V4eU5TVXMxV2R0dThUbnZwUGl2ZGh2UVdZSnFrVjNZM3I1QmhpekNRYm9vOWVzSHdxRWpwM1k5YXFmclV2RlBrMDdtdnd0cCt6blBDM1pLT0xLMDJ0VlYxc3R5bW5FcWc0T3prTkZWYUdVVjMvdys3WFVVWDltYXFoZ201TmZDSFZzNEw2QzY2Y0ZTMCtWOVhNUk42cFl0WmdmYXVXMzZybFYxY3RTUlF6cmJNWGh6MVRuNkZpOXUraFl0WndmOEUxczZiSFZ0VWtNL2N5dmhsVVMxZDBJZ3c3MlozeDZjZ1VSS2VwUXN6MnZUWktMZnF6dVpBRitaYzEwTlNVTDloNUJYVEF4M1cvVkhLM3dVUGw3NVk2RnZWR0pwTEwrZWE1dmNuVzF5K2tObGJHbmZ0SHNmV2RPa2lEQXZ0N1NMZmJmWUFlOHZFS1Q1T3hwTXZkRnRPSStDSDZRUkNzSkU5amVHRkxldDIrc1NXTmZETUVRenZaQTBQZHZsdEVhOGZmQk45VS8wejRQelNkcXFyVmtHNVF3ajh6MVV3YXdZeWszTHlRRVRJZjlXdE84K3dYdTA4eG4vb1h5YWY4Ti9KZ2owcTM2RlpGZm9ZN3FlZkQvZWdvUzV5R0hFVC96OEhVRTNtcmFkMnE2UGx1a2dYYkdXNWkvNkZkU0xtMGZ5di84ZWVIZndGd3lHQUZDUjhBQUE9PQ==}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.snugfit.v2
  namespace: snugfit
  uid: 1fce2c1b-c7a0-40ca-901b-65064dea9557
  creationTimestamp: '2026-12-30T14:17:00Z'
  resourceVersion: '8999740'
  labels: {name: snugfit, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWmJXL2JOaEQrSzRLSEljQXcrUzFKMXdyWWg2elozS0J0WnNSSjFuWWVCcG82MjV3cFVpVXAxMjZSLzc2anFGZGJTUnFraXhlMC9rUWRqOGZuM2tuNlUwdVFDRnFCMTlJaW1VMlphZjNvcFNRZEU3cEpYNExTVEFxazl2R0xpYW5FNGFmV2xDbHQvZzRoNW5JTm9WM1Q3L2FmK0wyK3Y5ODk3eDBFM1g3UTdiNnpBamk1a2JIM1U4NFlBZ2ZqV095bk5zUWsybjRWaTFNbVRSV0xqWVBVdW9obmlvVGdVUm5GZG5YckNubm9uQ2lUb296QWtKQVlrbjQwS0YwcTErcTFEOXM5U3lOeGZObElaaFh5c3QrNlNyZVNZc3BtcVhnU1JreG44NTlhQ2pFelNpeitYc29aRWNHbW9DMnVsdS83WS9HZE41S0pvaEI0R2FDT0FWU0NHTkFkbW1nakl3VTY1UWhoeWdTektyZlhKT0pqVVdJSlBCekR5b0N3WDdxOWVLcmJUSGFXdmJGWU1CRUczdk5VMGxrbTZiaVFOQmE1YllLeDhEeE9Kc0IxT3ZSUVpOeGVKQk5RQWkyYXltTUN2U0VxV0s5alJDM0pERUovc2c2OEY4QWp5MmZ0SG5peEREWDdpS2piSkRGU1U4S1ptTFV6Y1cxWUVldkFzZEF4MEJRR1dqYnpUb1pLRzRXMm1hSGdVeW5BMG1aS0pqRmE0Q1o1YnZ0Y00yZVRvUXhIRm9xamNhYk55eHI5RlZMY1hNd1RSWGdGZkFZRnQwbzRVZVdFcFdzcVkxVDBORStrMEJJekhSd0FQN09GZFU4cWg4NGhJaGsyejhQbDRtaDRjcmsvcXRNOXo2eXRaRG41QjZncHFTdS9OTDRmWTdTQVdvS2ZpSVdRSDRRL1pjQkRIWGhHSlpCdForZkRHc1ZJaGY2cWtaSkpIbmU2UU9CeUVlUDZhaXh1RFY2N0RhTkFLSldKTUEwaFcwYm55TEVlT2RZSGo4bkt3cUw4VmFpM3B5bkg3QUtsSkljR05kV0VVQnZzYzZuWVI1S203M1o2T2dsbjBzYnFyclJYQ1U5OTdkdGlNckJKbFlmckxhbFZEeFRmMi90aEw0djVTVTZhZ1hFRG5pV1Y3MzBnaHM3ZGtDcEFRN3B4RW9mRk9DNVpYRmRvQXJlMzE0VEJabVE1NmdER2w2dDNENFlMZmFDYmtMazJGb0V3K2dIUlVDbFZ5RVExL3ByQWNTQWE5TTY5Qjh2LzFqeDN5T2dKSnFpTiszc245aTlPMEE3ekcwR2N3VFRkSzNmRERWcFl0b2JxdENVV080WHRSNjV5Tk5mekwxVm9OYUNUcjJzbGhVa3BhVk5sQW84T1Z2TzMvVXM1NmE4Vzc5NmN6TjYrdWV5U3diTTFlWE4yYVBrTTE5Y3c5aS9YNFlCSDVJL1RlVGk0K0RsblhzQjZtNW4wTHcvTFBtYng3Y3JEUG1LOHpyVHU1RkFYbUxMZmF2T3lYRFdlT21OZGlmYmpndmNCYmRERVY3ZUxBcndYSUtyUUhkQnVuZHcwWG5FWWpaV2NZYW5TeDBCQ2JJYUEvcGJDSHE2ZWRMdXVqTG5UUGg3MjNlZVNXVHU5WVBhQXRYN0ZJb2JSMWt0Wk5aWWlpdFRNSnBFdFVxK3FWcnF6V3NYQjJLM0hiTGY5K2lLdGhJWE1pS3hHaWJKSHZmN2g5eFhpaFNCTHd0Qk52RHJsb3Vhc0tpbk5oU3c0Y3V4VlQ2ZEg2Ym9lZDlZRWRja3RibjlvWTBQUTJxb1U2WHNzU2crc0NtWm9YTFhPanlOdEZOVEpnN2dpTmtndmNDV2lkUGt3NFh3bzBXTVlUU2ZUVTJtRzl2QXNLa2RyQjNNTFhub25rTXBVZGZSTG5FTnBxOHJUWndmOWNqcVhGU0ZIbFlvaFpTU1ZlTGs0Zno0c0o3Q1hZYlBBVUJzcU9ZR2d1bUtLZmtvVW5NOFI3Rnh5VEx2OTZ2VGNtSGdBcHJiRXMwMXdIbmlkT1JCdTVoODM1aHJoWnRjU2hQemkvSHhZZ3d5SzRSVXBqMzBYejhVVmhVVWdFMVBPVm5YYXZFODQ2dnNFNzhONkF6Q05FeXU2RzlYSkVVU1lTVFpFbjd4bStWUW9kTzdHckZYOVpwOGw4bW5jMXhCbGNwWWovb0dzZFhHbHFiV3EwODAybGFvRUtzcE9UZ09GbFdGWTEzKy8rM1ZVVVhlbWFxaWdHeE9QcEhwV1VEL2l5bG5SNGt0VnpVemt2U3BtRGRhM2F2bXRXbjUxMWJKNEJ0NnVsMXRUajZSaTFuQS80cHBaMDJPamFwSnAraksrRHFxbEt6d1NoaDF0ejdoMFpBckM0MFFoWnZ0ZUd5WVcvY2xNeUlMODZ3cG9Zc29YN0x3Q3BzQkhkYjlVY3JmQlErWHZqam9XOVViR2tzdlorcVc5eWRiWHo2VTJWc2E5KzBleDliMDZTSU1DdC9lUWJyZTdneDV5YzRXbjhValN4WGFMYVVTOGkzN2dlVXZKa3doZTI1SmV0MjlrU1VQWERNSFFUdmJBVUxmdkJ0SGE4WGZCMTlVL0UvNFBUYWVxYWpXa0c1Und6MHcxazRZd0pRazNyMldJekFmOW10TWMrK24yVTh6bi9rWHlPZitON094UjZRN2Rxc2hQZnl2MVhMZ2ZIR1NKMDVDRDZQOFptSG9pYnpTdE94VTkxMDJ5WUR2QlRleS90M01wRi9hLzJELy91dm9YTnJSK2d2NGVBQUE9}
