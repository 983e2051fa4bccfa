apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 952493d9-4e4d-4b0b-92c8-ac9771e47b14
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
  uid: 2fc82221-bc22-4fb0-8c8e-cd24ca9999f7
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
  uid: afa2b0aa-e21a-4304-9be3-65a5b976859f
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232002'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: 2405221b-e08c-43f9-a4ba-a835c8bc136e, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232003'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: e911313a-3948-45ea-b940-92f901c88bce
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232004'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 3302b275-f77a-44b9-95f0-03597e3966f7, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232005'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: afe18913-f6fa-4228-9a3e-cef3005c956c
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
  uid: 3c10af02-534b-43aa-9dde-a90fd96acda5
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: afe18913-f6fa-4228-9a3e-cef3005c956c, controller: true, blockOwnerDeletion: true}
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
  name: coredns-kxwcxnrmlj-jrblv
  namespace: kube-system
  uid: 7d0407f0-e7c8-4c19-9aec-9081afeb86e0
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232008'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: 3c10af02-534b-43aa-9dde-a90fd96acda5, controller: true, blockOwnerDeletion: true}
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
    containerID: containerd://6b937efc5c309893be1cffc43ec12b56e27dab01af057686dbca229da69fc204
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 695f9dea-2279-47ba-a8aa-ffb865f9aef5, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232009'}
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
  uid: 1e4b3cd2-5259-4107-91f1-c6bd65959995
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 695f9dea-2279-47ba-a8aa-ffb865f9aef5, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-jrblv, namespace: kube-system, uid: 7d0407f0-e7c8-4c19-9aec-9081afeb86e0}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: research
  uid: c00067cd-e6ed-4416-bdc4-5debd897477f
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996911'
  labels: {kubernetes.io/metadata.name: research}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: research, uid: 768b134e-a4a2-4989-9744-fff0361a5ac3, creationTimestamp: '2026-12-30T13:49:00Z', resourceVersion: '8996912'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: computeclusters.shoalgate.example.com
  uid: a0d17ccc-69ce-4627-a786-8056ea001f73
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996913'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
spec:
  group: shoalgate.example.com
  names: {kind: ComputeCluster, listKind: ComputeClusterList, plural: computeclusters, singular: computecluster}
  scope: Namespaced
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
  acceptedNames: {kind: ComputeCluster, listKind: ComputeClusterList, plural: computeclusters, singular: computecluster}
  storedVersions: [v1alpha1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: shoalgate
  namespace: research
  uid: 75fb0d64-4133-4ade-acb0-6d13385f352f
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996914'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: shoalgate
  uid: 76daa26c-d591-4837-b0ac-2bccbf438b5a
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996915'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
rules:
- apiGroups: [shoalgate.example.com]
  resources: ['*']
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [pods, services, secrets]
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
  name: shoalgate
  uid: 598e0dc3-fb1c-426f-b2d3-e5e1a3113c85
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996916'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: shoalgate}
subjects:
- {kind: ServiceAccount, name: shoalgate, namespace: research}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: shoalgate-api
  namespace: research
  uid: edae814a-76ac-42e5-941f-6adbb00693df
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996917'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
data:
  gateway.toml: |
    listen = ":8000"
    [clusters]
    image = "registry.example.com/shoalgate/worker:0.8.2"
    max_workers = 40
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shoalgate-api
  namespace: research
  uid: 88a9c7a0-8927-44d6-a732-8e6a42d4e434
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996918'
  labels: {app.kubernetes.io/name: shoalgate-api, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
  generation: 2
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: shoalgate-api}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shoalgate-api}
    spec:
      containers:
      - name: api
        image: registry.example.com/shoalgate/server:0.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /api/health, port: 8000, scheme: HTTP}
        volumeMounts:
        - {name: config, mountPath: /etc/shoalgate, readOnly: true}
        command: [shoalgate-server, --config, /etc/shoalgate/gateway.toml]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: shoalgate
      terminationGracePeriodSeconds: 30
      volumes:
      - name: config
        configMap: {name: shoalgate-api, defaultMode: 420}
status:
  observedGeneration: 2
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "shoalgate-api-4bjlxgvhck" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: shoalgate-api-d5h8zrr8zp
  namespace: research
  uid: bc15bd7a-b050-40da-bb9a-1dbd8df2970f
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996919'
  labels: {app.kubernetes.io/name: shoalgate-api, pod-template-hash: d5h8zrr8zp}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: shoalgate-api, uid: 88a9c7a0-8927-44d6-a732-8e6a42d4e434, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: shoalgate-api, pod-template-hash: d5h8zrr8zp}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shoalgate-api, pod-template-hash: d5h8zrr8zp}
    spec:
      containers:
      - name: api
        image: registry.example.com/research/base-notebook:2026.12.14
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /api/health, port: 8000, scheme: HTTP}
        volumeMounts:
        - {name: config, mountPath: /etc/shoalgate, readOnly: true}
        command: [shoalgate-server, --config, /etc/shoalgate/gateway.toml]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: shoalgate
      terminationGracePeriodSeconds: 30
      volumes:
      - name: config
        configMap: {name: shoalgate-api, defaultMode: 420}
status: {replicas: 0, observedGeneration: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: shoalgate-api-4bjlxgvhck
  namespace: research
  uid: 0dca6ad0-986f-46df-bb94-8c9689521fc6
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999520'
  labels: {app.kubernetes.io/name: shoalgate-api, pod-template-hash: 4bjlxgvhck}
  annotations: {deployment.kubernetes.io/revision: '2'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: shoalgate-api, uid: 88a9c7a0-8927-44d6-a732-8e6a42d4e434, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: shoalgate-api, pod-template-hash: 4bjlxgvhck}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shoalgate-api, pod-template-hash: 4bjlxgvhck}
    spec:
      containers:
      - name: api
        image: registry.example.com/shoalgate/server:0.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8000, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /api/health, port: 8000, scheme: HTTP}
        volumeMounts:
        - {name: config, mountPath: /etc/shoalgate, readOnly: true}
        command: [shoalgate-server, --config, /etc/shoalgate/gateway.toml]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: shoalgate
      terminationGracePeriodSeconds: 30
      volumes:
      - name: config
        configMap: {name: shoalgate-api, defaultMode: 420}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: shoalgate-api-4bjlxgvhck-m5xbq
  namespace: research
  uid: b4d6607d-92c8-44dc-a423-312b64c934e4
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999521'
  labels: {app.kubernetes.io/name: shoalgate-api, pod-template-hash: 4bjlxgvhck}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: shoalgate-api-4bjlxgvhck, uid: 0dca6ad0-986f-46df-bb94-8c9689521fc6, controller: true, blockOwnerDeletion: true}
  generateName: shoalgate-api-4bjlxgvhck-
spec:
  containers:
  - name: api
    image: registry.example.com/shoalgate/server:0.8.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8000, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /api/health, port: 8000, scheme: HTTP}
    volumeMounts:
    - {name: config, mountPath: /etc/shoalgate, readOnly: true}
    command: [shoalgate-server, --config, /etc/shoalgate/gateway.toml]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: shoalgate
  terminationGracePeriodSeconds: 30
  volumes:
  - name: config
    configMap: {name: shoalgate-api, defaultMode: 420}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.13
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: api
    image: registry.example.com/shoalgate/server:0.8.2
    imageID: registry.example.com/shoalgate/server@sha256:9447d2238cad61dfc0e1d6a99275f7e3c7464caf81eeef695d718ad3371adaa2
    containerID: containerd://e7b82baa0fa2c96b6c4a02687bc4a55fd7b6e110474c076e988cb5d2c6074a98
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: shoalgate-api-4bjlxgvhck-m5xbq.1886c35699413985, namespace: research, uid: bcb68d6c-08b7-4dae-992f-bd13686a15f8, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999522'}
involvedObject: {apiVersion: v1, kind: Pod, name: shoalgate-api-4bjlxgvhck-m5xbq, uid: b4d6607d-92c8-44dc-a423-312b64c934e4, namespace: research}
reason: Scheduled
message: Successfully assigned research/shoalgate-api-4bjlxgvhck-m5xbq to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: shoalgate-api-4bjlxgvhck-m5xbq.1886b3ca19893209, namespace: research, uid: eb9ddc07-281b-4d28-8dd8-b852cabc946c, creationTimestamp: '2026-12-30T14:15:07Z', resourceVersion: '8999534'}
involvedObject: {apiVersion: v1, kind: Pod, name: shoalgate-api-4bjlxgvhck-m5xbq, uid: b4d6607d-92c8-44dc-a423-312b64c934e4, namespace: research, fieldPath: 'spec.containers{api}'}
reason: Started
message: Started container api
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:07Z'
lastTimestamp: '2026-12-30T14:15:07Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shoalgate-controller
  namespace: research
  uid: 5d990775-c9ef-4a57-98be-251429a952b7
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996924'
  labels: {app.kubernetes.io/name: shoalgate-controller, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: shoalgate-controller}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shoalgate-controller}
    spec:
      containers:
      - name: controller
        image: registry.example.com/shoalgate/server:0.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        command: [shoalgate-server, controller]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: shoalgate
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "shoalgate-controller-mlcljhw4v6" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: shoalgate-controller-mlcljhw4v6
  namespace: research
  uid: 169a5bf3-846b-47fc-bb9d-6528ee3f79af
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996925'
  labels: {app.kubernetes.io/name: shoalgate-controller, pod-template-hash: mlcljhw4v6}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: shoalgate-controller, uid: 5d990775-c9ef-4a57-98be-251429a952b7, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: shoalgate-controller, pod-template-hash: mlcljhw4v6}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shoalgate-controller, pod-template-hash: mlcljhw4v6}
    spec:
      containers:
      - name: controller
        image: registry.example.com/shoalgate/server:0.8.2
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        command: [shoalgate-server, controller]
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: shoalgate
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: shoalgate-controller-mlcljhw4v6-ldsj4
  namespace: research
  uid: ead954e3-2f0b-41ba-969a-aa58f9c84115
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996926'
  labels: {app.kubernetes.io/name: shoalgate-controller, pod-template-hash: mlcljhw4v6}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: shoalgate-controller-mlcljhw4v6, uid: 169a5bf3-846b-47fc-bb9d-6528ee3f79af, controller: true, blockOwnerDeletion: true}
  generateName: shoalgate-controller-mlcljhw4v6-
spec:
  containers:
  - name: controller
    image: registry.example.com/shoalgate/server:0.8.2
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    command: [shoalgate-server, controller]
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: shoalgate
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.14
  startTime: '2026-12-30T13:49:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}
  containerStatuses:
  - name: controller
    image: registry.example.com/shoalgate/server:0.8.2
    imageID: registry.example.com/shoalgate/server@sha256:9447d2238cad61dfc0e1d6a99275f7e3c7464caf81eeef695d718ad3371adaa2
    containerID: containerd://6460f1f4d7ada29c01d26a45a0a1205584663d39f1d0ce352337a160c5016c3a
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:49:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: shoalgate-controller-mlcljhw4v6-ldsj4.1886f1e1b5c9bd86, namespace: research, uid: 602ff061-0a57-44ba-910a-92c42b5498b5, creationTimestamp: '2026-12-30T13:49:00Z', resourceVersion: '8996927'}
involvedObject: {apiVersion: v1, kind: Pod, name: shoalgate-controller-mlcljhw4v6-ldsj4, uid: ead954e3-2f0b-41ba-969a-aa58f9c84115, namespace: research}
reason: Scheduled
message: Successfully assigned research/shoalgate-controller-mlcljhw4v6-ldsj4 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:49:00Z'
lastTimestamp: '2026-12-30T13:49:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: shoalgate-controller-mlcljhw4v6-ldsj4.1886ebf7c720e0a0, namespace: research, uid: cd173fa0-c8b0-4030-a60a-cbdb47cb645d, creationTimestamp: '2026-12-30T13:49:07Z', resourceVersion: '8996939'}
involvedObject: {apiVersion: v1, kind: Pod, name: shoalgate-controller-mlcljhw4v6-ldsj4, uid: ead954e3-2f0b-41ba-969a-aa58f9c84115, namespace: research, fieldPath: 'spec.containers{controller}'}
reason: Started
message: Started container controller
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:49:07Z'
lastTimestamp: '2026-12-30T13:49:07Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shoalgate-proxy
  namespace: research
  uid: 9ae7cc6a-3cd6-4123-bd64-8b89b77a5247
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996929'
  labels: {app.kubernetes.io/name: shoalgate-proxy, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: shoalgate-proxy}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shoalgate-proxy}
    spec:
      containers:
      - name: proxy
        image: registry.example.com/shoalgate/proxy:3.2.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8080, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 8080}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "shoalgate-proxy-rlqjpqnmrh" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: shoalgate-proxy-rlqjpqnmrh
  namespace: research
  uid: f507bfd2-6203-4732-86a8-7d18ccd076b7
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996930'
  labels: {app.kubernetes.io/name: shoalgate-proxy, pod-template-hash: rlqjpqnmrh}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: shoalgate-proxy, uid: 9ae7cc6a-3cd6-4123-bd64-8b89b77a5247, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: shoalgate-proxy, pod-template-hash: rlqjpqnmrh}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shoalgate-proxy, pod-template-hash: rlqjpqnmrh}
    spec:
      containers:
      - name: proxy
        image: registry.example.com/shoalgate/proxy:3.2.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8080, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 8080}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: shoalgate-proxy-rlqjpqnmrh-m52vp
  namespace: research
  uid: ebb756c5-83b1-4f46-9565-caec6e614a1a
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996931'
  labels: {app.kubernetes.io/name: shoalgate-proxy, pod-template-hash: rlqjpqnmrh}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: shoalgate-proxy-rlqjpqnmrh, uid: f507bfd2-6203-4732-86a8-7d18ccd076b7, controller: true, blockOwnerDeletion: true}
  generateName: shoalgate-proxy-rlqjpqnmrh-
spec:
  containers:
  - name: proxy
    image: registry.example.com/shoalgate/proxy:3.2.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8080, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 8080}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.15
  startTime: '2026-12-30T13:49:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:49:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}
  containerStatuses:
  - name: proxy
    image: registry.example.com/shoalgate/proxy:3.2.1
    imageID: registry.example.com/shoalgate/proxy@sha256:feeb753ae4c6960388447782294757eb21319d934a69ea586fbfb37c7f14606b
    containerID: containerd://fcf84cb81724b0d5887b319c4590b0f5dc23f5e40d76863e7f6993a639fc37ac
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:49:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: shoalgate-proxy-rlqjpqnmrh-m52vp.1886e57946a40171, namespace: research, uid: dec54387-b241-43c7-b234-2cc4dfca0b86, creationTimestamp: '2026-12-30T13:49:00Z', resourceVersion: '8996932'}
involvedObject: {apiVersion: v1, kind: Pod, name: shoalgate-proxy-rlqjpqnmrh-m52vp, uid: ebb756c5-83b1-4f46-9565-caec6e614a1a, namespace: research}
reason: Scheduled
message: Successfully assigned research/shoalgate-proxy-rlqjpqnmrh-m52vp to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:49:00Z'
lastTimestamp: '2026-12-30T13:49:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: shoalgate-proxy-rlqjpqnmrh-m52vp.188680e6cd3845a9, namespace: research, uid: 424daac1-8d22-4c10-a219-ade254a3ceb0, creationTimestamp: '2026-12-30T13:49:07Z', resourceVersion: '8996944'}
involvedObject: {apiVersion: v1, kind: Pod, name: shoalgate-proxy-rlqjpqnmrh-m52vp, uid: ebb756c5-83b1-4f46-9565-caec6e614a1a, namespace: research, fieldPath: 'spec.containers{proxy}'}
reason: Started
message: Started container proxy
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:49:07Z'
lastTimestamp: '2026-12-30T13:49:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: shoalgate-api
  namespace: research
  uid: 9c34396f-e6b5-485b-bf1c-537313fc5ba3
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996934'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
spec:
  type: ClusterIP
  clusterIP: 10.96.74.30
  selector: {app.kubernetes.io/name: shoalgate-api}
  ports:
  - {name: main, port: 8000, targetPort: 8000, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: shoalgate-api-2cjn2
  namespace: research
  uid: d41a73ed-7b85-4cbf-84d8-95d9b7f5f560
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996935'
  labels: {kubernetes.io/service-name: shoalgate-api, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: shoalgate-api, uid: 9c34396f-e6b5-485b-bf1c-537313fc5ba3, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: shoalgate-api-4bjlxgvhck-m5xbq, namespace: research, uid: b4d6607d-92c8-44dc-a423-312b64c934e4}
ports:
- {name: main, port: 8000, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: shoalgate-proxy
  namespace: research
  uid: e76f32dd-7678-4d6b-896d-384f340c52ab
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996936'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shoalgate}
  annotations: {meta.helm.sh/release-name: shoalgate, meta.helm.sh/release-namespace: research}
spec:
  type: ClusterIP
  clusterIP: 10.96.24.7
  selector: {app.kubernetes.io/name: shoalgate-proxy}
  ports:
  - {name: main, port: 80, targetPort: 8080, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: shoalgate-proxy-7hp2g
  namespace: research
  uid: f6b3a6df-5588-4298-96ab-960e7772f78f
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996937'
  labels: {kubernetes.io/service-name: shoalgate-proxy, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: shoalgate-proxy, uid: e76f32dd-7678-4d6b-896d-384f340c52ab, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.15]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: shoalgate-proxy-rlqjpqnmrh-m52vp, namespace: research, uid: ebb756c5-83b1-4f46-9565-caec6e614a1a}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.shoalgate.v1
  namespace: research
  uid: 51517b85-06dc-439f-bf9a-236d3f31390e
  creationTimestamp: '2026-12-30T13:49:00Z'
  resourceVersion: '8996938'
  labels: {name: shoalgate, owner: helm, status: superseded, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWmJXL2JOaEQrSzRTSEljQXd5Uy9KaWt6QVBtUXQxaFpyTWlOSisyRjFVZERTMmVaTWtScEpPZkc2L1BjZFNiM2FhdXFtYWQycy9WTHA3blI4N3Yzb3ZPc0pta0l2SWoyOWtKVFBxWUhlajhRUmRVWmp4MUdnZ2FwNFlSa3JVSnBKZ2VRaHZqRXhrL2o0cmpkalNwdTNDV1JjcmlHeEg0MEdvMGZCY0JRY0RpNkhoOUhSejlGZzhLZFZ3T21PZ2dsd01GN0V2bXBEVGE0ZDBEeERFSkFnejRucFdMSE1lRkM5Yy95S2FpQ1QycDVKajh3bzQ1QkVKSmJDd0xVaENkQ0VNd0VFcm1Od21tNVFWYnlneWpoelVqQTBvWWE2bDA0SDFYN29EY0xqY0dScE5NdGVkWkpaZzd3YTlXN2NZVkxNMk53ZGdBTHVmNWJTZWVId09kTkdyVU80cG1uR0lZeGwyaStqMEoraWZZR1FCcVpTTGlQcnZuQTRDb2RIWG05S0JadUJ0bmIwZ2lDWWlPL0loY3hWREJHcERPZ2JRTFg0b1B0eHJvMU1VYmVUU1dER0JMTytETmMwNVJOUlk0OElQcVB2UU5nM0hTNlBkY2hrZnpXY2lDVVQ2TnZIVHRONW9lbEpwV2tpU205R0UwRUlwMVBnMmowU1ZKbUZ5M3dLU21Db25UNG1NTkNpaGZaOW9tZ3AraXNKcHV1SVBBT2VXamtiS3h2bU5Nc054QndoSWZxd1V0VjA2RVRvREdJSEJHTlJ4TFBBaGM1SDZUa3FQcFBDQVpncm1XY05VRzFOL3VEU3FzSWZIc1JqRDhKek9JYjE5dzd1QzZSN2lZem5pdkl0RXdwWVRNeHpUdFVtMjNKMUxETTAvYXdzM01RU0M2czhzS0R3em1wSWViYWd3MEpudklDVUZzZ0pRU1hpWlB6ODFlRkZtMDZJV1Z2OWN2b1h4S2FtWGdkMVVJTE01cWhhUVpDTHBaQlhJcGd4NEltT2lGRjVFVWJIVDFvVUl4WEdzVVhLcDJWRzZncUJid0JZSnpjVHNVTmkyNE5ZRERTT1pTNU1SenJYbVh2aFJVKzg2Qjd5dGZWcDFYb2pVcGI4VGdZWHVhQWtKdVcydFdwSzQ1RG1aaUVWKzRlNkN0K3VZSy9oSERYczF3a3E1eTd3Z2UwNVQyM2xsUm44M3ZwcjUwdEFEbjQ0S0FwZ1dwTG1ZUHdETDZvdElGZlVXTy9heDFoQkFUc2dlWlpVejFrdDRpZFNGNnlEZ3k0TW1VeDBBZHRuV1BXR2h4bjlCZkhGVXFxRWlXYmN1d0M3MGFuMzdqZFlnZmljN3Ztb1dwcGlhV0RiL2ZTUyt0VXIybk5sSVpCem1Mbnp5bURjWW9rVjYrZ05IWXF4WmR2QjRLdTJ1NjNlYjdkejYxTktzL2QwOXNyQjlyc3J1ZzV4TjhHeCttODloMEdRWDNCTmpJNEhnOEdrNSttdnkzbjd4cis3amN5SmRhNWtOYkFycVphZ0lyZnpsY3BTZXYzVzB6V3FPQnBVT2VHZ245SnNuNmtRb01NK3hmOStnMCtoYzdRaUl0MG9naWVWN0JlMXVFdnVGaS9zNnB4cWE4eVVuQ05aUHlrdUV4ZUFTV20zblVlWVVLNnRaWnpGRkFsRC83cGkxajNQbU4xNDFpOVl5Z3l5bktqRzFoUWpOU296QjV2V2k2WnpQc0tXYW5mMVgyTEZJN2o1UzljVEsyMllteGU1c2x2WDZLZnZHOFNYZ3E3d3JrU252TW55cTk5NVU1TmxsTmxRb202RzFsVloyNEtQc0FHdEtMMXMvOWxyRzBVUHExcVpuV2twUmoxcHFHK3NCNEhiTTFXVEZ3UytaelJwZlRCeG80cWJ2YUlXYzAzQVpzQmRMbVViYXNZNTUyT0phWUY1K254MkpzM1lhaENOaGRwN3BQS0R1eE5JWlhUTHpzb2hZMlJGeExXd2lsM3FTRkdpU2NWOE5US1cyQVV2SDQ5ckJnNU9uRXVZeDJNbHB4QTF2N0RYNWx6QjVRSkJMaVRIVWo1c3NoZkdaRS9CdEQ0aGR1SXVJdEpIQy9vTG9Od3NOdGlkaUl0N0NLSitkbms1YnFFR3hXUlMxZGF3OVpsaEtjamMxTnltV1pzWENFLzlPOGZMc2Q3QUhHZTVWVDFJMitRVVVxeFVXd2lQVGh2eFdFbWVwM0JxcDFvN0xLa2xqYjM5cmN6YURzNW1Mdm80L0NINHVua1JJaVFSdXN5WFlnVC9abjlxS2Rsb3BhSEtsQ0luSE5OWFZ6ZW0xZ0ErMng2K3pvV2cwbUl6ZktxdzFZM2IvajZzL08ydGJsZGdNY2hhM2t4Z1JuTnVUbVdDeHgyTk9oS3pvOXkzSGZQdHpDQmJ6TFpMKzNiMVllN0RtVWh0N0E5Nk1MVk4rUnp6YWZPRUQ0MmV1aUs4cm1MNXZOdTg2VHI4czNYUXI2R25mVHZ0Qlp2QzlicXJzN1FZRDZlcFZMQWZkRCtwck5pbGxleldCcHpLNkRERXRmT09YYUFCYXNlOTgzZ2ZlK2Z0SzJHY1hjaDR1YjJXZGlMZXh3SjUzKzJ2V0xqdXQva1ZCKzN5dS9sWCt6TkczY0txUkE2MmNuVHpQdEtSclJpT09aajJWV3VqbGUxOHMvVWRwb2o3OC9IL0toYTdEcFFkb3JGakxJN3ZGb3NLNkZZMDdOOXJGM2lEdDM5b2Z2M201ajhKeEpGYUhoOEFBQT09}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: shoalgate-controller-mlcljhw4v6-ldsj4, namespace: research, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  [I 2026-12-30T13:49:09Z] controller 0.8.2 started
  [I 2026-12-30T13:49:09Z] watching computeclusters, 0 found
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.shoalgate.v2
  namespace: research
  uid: c853166e-8d11-4c67-9149-acde0aa56329
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999540'
  labels: {name: shoalgate, owner: helm, status: deployed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQStWWjYyL2JOaEQvVndnUFE0QmhraDlKaTB6QVBuUXQxaFpyTWlOSisyRjFVZERTMmVKTWtScEpPZkc2L3U4N2tucmFhdVkrM2F6NUpOMGRqL2Y4M2NsNU14QTBnMEZFQmpxVmxDK3BnY0dQeEJGMVRtUEhVYUNCcWppMWpEVW96YVJBOGdUZm1GaElmSHd6V0RDbHplc0VjaTQza05oRGs5SGtmakNlQk1lanEvRnhkUEpUTkJyOVlSVndlb3ZnU1RTK1Z3a213TUY0RWZ1cURUV0Z0bS8xWVNla1k4Vnk0MDBhUE0rWGlpWkFZcG5sOXZUZ0xjckVLVlhHV1ptQm9RazExTDMwK3QyNE54aUZwK0hFMG1pZXYrZ2xzeFo1UFJtOGRaZEpzV0JMZTRGOXk2aGdDOUQyOWtFUUJEUHhIYm1VaFlvaEl2VzFRd05vTEQ3b1lWeG9Jek1NdDVOSllNRUVzNjZGRzVyeG1XaHVqQWcrdzQwQllkOTB1RHJWSVpQRDlYZ21Wa3drRVhub05GMlVtaDdWbW1haWlrRTBFNFJ3T2dldTNTTkJsWG00S3VhZ0JFYk82V01Db3k0NjFyNUxGRDJsUzBpQytTWWlUNEJuVnM1R09ISzVLQXpFSEUxQzY4TmFWUWczMUtZcFJJbVowRG5FemhDTVlKbUYwaTV0RkVvdlVmRzVGTTZBcFpKRjNqS3FxOGxmWEhsVnhzTWI4ZEFiNFRtY2FmTmJEL2NaMHIxRXpndEYrWTRMcFZsTUxBdE8xVGJiY25Vc2MzVDl2T3FpeEJKTHI3eGhRUm1kOVpqeVBLWGpVbWVjUWtaTHl3bEJKZUxCOU9tTDQ4c3VuUkN6c2ZybC9FK0lUVU85Q1pxa0JMbHRXN1dHb0JBcklhOUZzR0RBRXgwUm80b3lqWTZmZENoR0tzeGpoMVRNcTRyVXRRVytHMjJWejhRZWhXMHZZakhRT0phRk1EM2wzRlR1cFJkOTRFVVBVSytkb3pVT1JxUkN3YjBjTG10QlNTektYVy9Wbk1ZaExVd3FGZnVidWc3ZjdXQ3Y0UUkxSERZSXF1QXU4WUhGbk1lMjg2b0tmbWYvZGVzbElFYy9ISlVOTUs5SVN6RCtnWmZkRnBCcmFteDA3V09zb0RRN0lFV2UxTTk1SStMSFE1OVpSMGQ5TnVReTBhWFp2c0xxTjd6TTZDOW9YeXlsU3BobzU3M1BZQTVVZ3o1NDNHQU40bk9HNTcxNmFZNnRnYkQ3OFMzMWkxZDA0TTVDUXk1ZzRlNnJrbkdMSjFhc0J4dDZGQ05rMjhIZ3U3WWZWajh0MnJtbEo2UDVPNUM5RHJBOWQwMDNJZTRtT0ZiL2FlWXdDUEl6bVEyaTA5Rm9OQnQ0K3N0cTNyN3k3eXpEa0RveEJVczhvelp0M0JrMmhsMUx0UUlWdVUydFVwYlJtOWVlcmxIRnlhaXVDV2Y2R2MwUFdRb0JCdXhqNHU4MzRneDZSeXRhcEZ0TjhLaVcvYUllOThuZEVvVjlnMU52amJtU1N5VHJSMEFUemdSY0FoYWwzWGJ1WTBFNVdNczVpeWtTeHY1MXpXeDRuakM3OFd5ZXNZd1paRGxSamRBVUl6V3FLZ2RCNjFrN09PL2hTNzI3K3BQWThXamM4cm5EeEZvYjF1WmxvZXpXTmJuM2ZZdjRYTkExWlpnWDNtYjUxZStpcmNreXFtcW9yRzZuMW5WWjE0UDM4QUc5cUtKcy96Q3VobUtFVmFQTXpyUU1zNTYwMUxmV2c4RHRtYXJOQ3dLUEdXM2FFRXpjNnVJMlZqUmlEZ1JzQmR5S0FQN0NFZ0c2WjZjRjUxT0p0WURGK1hSeExzM1VWcE5vYmRFK0RMWHo3a05BS3FNN3p0VlJtQ0lySWc2M2FuYWxJME9KTmhXTDFNaFlJdlJkUFp3MkRKeVdPSXl3ZUtkS3ppRnFuMWhnL2dzRlZ5a2FtVXFPL1h2Y1pxZkc1SS9CZEk0UU8yYlRpQXpSZzJFS2xKdDBpOTFyY2ZueGdWWS91YnFhZHF3R3hXUlNOOVM0Yzh5d0RHUmhHbTdicmUydkJrLzlxOEF2WXIxbGM1d1hWdlVvNjVJenlMQTliZlhmUDJ2bFl5MTVrY0daSFdYZHRHU1dOUFgrZDhwcE56bmJCZWp6OEx2Z20vYlhEeUdKMEZXOWxIUDNWL3RqUjhWR0x3MVZwaEo1d0xGbWRmMloxSm02NTdzVDE0VVFWRmF1ZzQ4VjR0dTBHKy9qT3Q3ZTYyN2JsZE9yRTgwRUZyVGc1a3dtZU4zSnBLY3dlM3A4TnpEZnp1Q3h6V3loMldQVWYzUHZ6aGpxMm42bnAxSFhsYzh4bExaditLTHpwdS95ejRhZ1h3T21mVHZ3Z3FCd3MrbERsZzdqN29CS2JmYWR4cFBhaTMyZ1pEOFljQ3FqNDNBU2pqOFFCVnBHN2JsM25oNWk3N3g5Sll6elN4bXZkdGZTWG9zUHNVQithdmdyRjY1UEMzN2xSZnY4V1A3Vi9uYlJRRmhkeU1GT2pXNS9qL1JVSzZaakNhYjdxYlVGWlh0L3pucUVLZlArZFBxL3lzVytBMldQYk95Wmk5TVB5MFZ0NkU0MjdMOVdVeWxYOWwrOUwxKzkvUmZ4UXhvaG9CNEFBQT09}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: shoalgate-api-4bjlxgvhck-m5xbq, namespace: research, creationTimestamp: '2026-12-30T14:20:00Z'}
container: api
previous: false
text: |
  [I 2026-12-30T14:15:08Z] API 0.8.2 listening on :8000
  [I 2026-12-30T14:19:00Z] 200 GET /api/health 0.4ms
