apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 3f1b204e-e697-464d-85d7-fe0e98c190a2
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
  uid: 7add2ad3-9dcd-4a6e-878b-c967eb4d74bb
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
  uid: f500b86f-f413-41a7-ba34-526c60318869
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232002'
  labels: {kubernetes.io/metadata.name: default}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: default, uid: dbdebea3-65c6-4e57-81ab-48dec9601406, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232003'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: dda139f8-94de-47e6-89c4-8803fd00ef13
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232004'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: bdc26a61-2d23-4be7-9233-d6a498979436, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232005'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 2fb96f1d-4cf0-4fdc-a5e9-d4b7ebf3aef0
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
  uid: 47432a1e-8c81-46dc-8025-814296d360da
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232007'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 2fb96f1d-4cf0-4fdc-a5e9-d4b7ebf3aef0, controller: true, blockOwnerDeletion: true}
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
  name: coredns-kxwcxnrmlj-mfd5j
  namespace: kube-system
  uid: dbd41274-d65e-40d1-971d-7c866d0ef317
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232008'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: kxwcxnrmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-kxwcxnrmlj, uid: 47432a1e-8c81-46dc-8025-814296d360da, controller: true, blockOwnerDeletion: true}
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
    containerID: containerd://0cdada9640c5073d69ce65cc071a53287ad0d5c6d1bb353f4887e26095a35c3d
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-11-13T14:20:07Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 12924512-c245-45db-83db-5724e4601f7c, creationTimestamp: '2026-11-13T14:20:00Z', resourceVersion: '2232009'}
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
  uid: 4d4ae39b-098c-4573-83cf-32c8d69e0c2d
  creationTimestamp: '2026-11-13T14:20:00Z'
  resourceVersion: '2232010'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 12924512-c245-45db-83db-5724e4601f7c, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.244.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-kxwcxnrmlj-mfd5j, namespace: kube-system, uid: dbd41274-d65e-40d1-971d-7c866d0ef317}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: streams
  uid: 7f1eb0b7-7fc5-4237-9fb0-f4a12a897a70
  creationTimestamp: '2026-12-30T13:42:00Z'
  resourceVersion: '8996211'
  labels: {kubernetes.io/metadata.name: streams}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: streams, uid: f43f38f7-9b5c-4f33-8fc9-cbd032e34a13, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8996212'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: eddyline-system
  uid: 0df16208-4d87-418c-9c2d-9b921911b934
  creationTimestamp: '2026-12-30T13:42:00Z'
  resourceVersion: '8996213'
  labels: {kubernetes.io/metadata.name: eddyline-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: eddyline-system, uid: b9e1b3f3-ea03-4c41-9cfc-d37b16e4c8c2, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8996214'}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: streamclusters.eddyline.example.com, uid: d6328529-8ed7-4453-a2e2-d257ecfcf99a, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8996215'}
spec:
  group: eddyline.example.com
  names: {kind: StreamCluster, listKind: StreamClusterList, plural: streamclusters, singular: streamcluster}
  scope: Namespaced
  conversion: {strategy: None}
  versions:
  - name: v1beta1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status:
            type: object
            properties:
              state: {type: string}
              parts:
                type: object
                required: [coordinatorDeployment, workerDeployment]
                properties:
                  coordinatorDeployment:
                    type: object
                    properties:
                      name: {type: string}
                      state: {type: string}
                  workerDeployment:
                    type: object
                    properties:
                      name: {type: string}
                      state: {type: string}
status:
  acceptedNames: {kind: StreamCluster, listKind: StreamClusterList, plural: streamclusters, singular: streamcluster}
  storedVersions: [v1beta1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z', reason: NoConflicts, message: no conflicts found}
  - {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z', reason: InitialNamesAccepted, message: the initial names have been accepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: eddyline-operator, namespace: eddyline-system, uid: 98fef50f-3519-4b1e-bc10-f21e07220604, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8996216'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: eddyline-operator, uid: 80064eb7-4783-4b4d-8b13-c1b856c49d4e, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8996217'}
rules:
- apiGroups: [eddyline.example.com]
  resources: ['*']
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [apps]
  resources: [deployments, statefulsets]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [batch]
  resources: [jobs]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: ['']
  resources: [pods, services, configmaps]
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
metadata: {name: eddyline-operator, uid: 998cca25-3a9b-4dd5-985a-d681eeb3ed64, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8996218'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: eddyline-operator}
subjects:
- {kind: ServiceAccount, name: eddyline-operator, namespace: eddyline-system}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: eddyline-operator
  namespace: eddyline-system
  uid: 18b6ac59-537e-451d-9582-f6cb1b7bcff0
  creationTimestamp: '2026-12-30T13:42:00Z'
  resourceVersion: '8996219'
  labels: {app.kubernetes.io/name: eddyline-operator}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: eddyline-operator}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: eddyline-operator}
    spec:
      containers:
      - name: manager
        image: registry.example.com/eddyline/operator:latest
        imagePullPolicy: Always
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8080, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: eddyline-operator
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:42:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:42:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "eddyline-operator-ghh85274zw" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: eddyline-operator-ghh85274zw
  namespace: eddyline-system
  uid: 2b99d944-f650-4782-9b94-396d7405a6d6
  creationTimestamp: '2026-12-30T13:42:00Z'
  resourceVersion: '8996220'
  labels: {app.kubernetes.io/name: eddyline-operator, pod-template-hash: ghh85274zw}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: eddyline-operator, uid: 18b6ac59-537e-451d-9582-f6cb1b7bcff0, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: eddyline-operator, pod-template-hash: ghh85274zw}
  template:
    metadata:
      labels: {app.kubernetes.io/name: eddyline-operator, pod-template-hash: ghh85274zw}
    spec:
      containers:
      - name: manager
        image: registry.example.com/eddyline/operator:latest
        imagePullPolicy: Always
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 8080, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          httpGet: {path: /readyz, port: 8081, scheme: HTTP}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: eddyline-operator
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: eddyline-operator-ghh85274zw-nw994
  namespace: eddyline-system
  uid: 7a19d3cb-4204-465e-8edd-042a140a1b8a
  creationTimestamp: '2026-12-30T13:42:00Z'
  resourceVersion: '8996221'
  labels: {app.kubernetes.io/name: eddyline-operator, pod-template-hash: ghh85274zw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: eddyline-operator-ghh85274zw, uid: 2b99d944-f650-4782-9b94-396d7405a6d6, controller: true, blockOwnerDeletion: true}
  generateName: eddyline-operator-ghh85274zw-
spec:
  containers:
  - name: manager
    image: registry.example.com/eddyline/operator:latest
    imagePullPolicy: Always
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 8080, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      httpGet: {path: /readyz, port: 8081, scheme: HTTP}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: eddyline-operator
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.13
  startTime: '2026-12-30T13:42:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:42:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:42:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:42:00Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/eddyline/operator:latest
    imageID: registry.example.com/eddyline/operator@sha256:46e30c58276cc7dd10d11d6eefe9867c04b4dde51252c615470947853be0d31f
    containerID: containerd://3c4faf37339b8e1cb2637020229a49b2234f795a81d550f098ab8e87c87b1111
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T13:42:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: eddyline-operator-ghh85274zw-nw994.1886fcb7482b8c2a, namespace: eddyline-system, uid: 0817f5a4-0718-44d0-baef-4baa2629fd31, creationTimestamp: '2026-12-30T13:42:00Z', resourceVersion: '8996222'}
involvedObject: {apiVersion: v1, kind: Pod, name: eddyline-operator-ghh85274zw-nw994, uid: 7a19d3cb-4204-465e-8edd-042a140a1b8a, namespace: eddyline-system}
reason: Scheduled
message: Successfully assigned eddyline-system/eddyline-operator-ghh85274zw-nw994 to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:42:00Z'
lastTimestamp: '2026-12-30T13:42:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: eddyline-operator-ghh85274zw-nw994.18867cdb9f9a3954, namespace: eddyline-system, uid: 3169be68-0265-4314-98de-eb27d33233b1, creationTimestamp: '2026-12-30T13:42:07Z', resourceVersion: '8996234'}
involvedObject: {apiVersion: v1, kind: Pod, name: eddyline-operator-ghh85274zw-nw994, uid: 7a19d3cb-4204-465e-8edd-042a140a1b8a, namespace: eddyline-system, fieldPath: 'spec.containers{manager}'}
reason: Started
message: Started container manager
type: Normal
count: 1
firstTimestamp: '2026-12-30T13:42:07Z'
lastTimestamp: '2026-12-30T13:42:07Z'
source: {component: kubelet}
---
apiVersion: eddyline.example.com/v1beta1
kind: StreamCluster
metadata: {name: clickcount, namespace: streams, uid: 02960487-1d7d-4268-8c3f-ddbc31242f81, creationTimestamp: '2026-12-30T13:47:00Z', resourceVersion: '8996724', generation: 1}
spec:
  image: registry.example.com/eddyline/engine:1.19
  workers: 2
  job: {jar: /opt/jobs/clickcount.jar, parallelism: 2}
status:
  state: Running
  parts:
    coordinatorDeployment: {name: clickcount-coordinator, state: Ready}
    workerDeployment: {name: clickcount-worker, state: Ready}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: clickcount-coordinator
  namespace: streams
  uid: 211db1e6-13d9-4c5c-bd89-6fc151cdd971
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999525'
  labels: {app.kubernetes.io/name: clickcount-coordinator}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
  ownerReferences:
  - {apiVersion: eddyline.example.com/v1beta1, kind: StreamCluster, name: clickcount, uid: 02960487-1d7d-4268-8c3f-ddbc31242f81, controller: true}
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: clickcount-coordinator}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: clickcount-coordinator}
    spec:
      containers:
      - name: coordinator
        image: registry.example.com/eddyline/engine:1.19
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 6123, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 6123}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "clickcount-coordinator-5qgxzw5jm6" has successfully progressed.}
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: clickcount-coordinator-5qgxzw5jm6
  namespace: streams
  uid: 13a2e24c-7d28-437b-b537-9bab2656fc21
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999526'
  labels: {app.kubernetes.io/name: clickcount-coordinator, pod-template-hash: 5qgxzw5jm6}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: clickcount-coordinator, uid: 211db1e6-13d9-4c5c-bd89-6fc151cdd971, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: clickcount-coordinator, pod-template-hash: 5qgxzw5jm6}
  template:
    metadata:
      labels: {app.kubernetes.io/name: clickcount-coordinator, pod-template-hash: 5qgxzw5jm6}
    spec:
      containers:
      - name: coordinator
        image: registry.example.com/eddyline/engine:1.19
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 6123, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 6123}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: clickcount-coordinator-5qgxzw5jm6-hl4lv
  namespace: streams
  uid: 5663a8c8-7995-4a3b-b86c-0ab50887bdc6
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999527'
  labels: {app.kubernetes.io/name: clickcount-coordinator, pod-template-hash: 5qgxzw5jm6}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: clickcount-coordinator-5qgxzw5jm6, uid: 13a2e24c-7d28-437b-b537-9bab2656fc21, controller: true, blockOwnerDeletion: true}
  generateName: clickcount-coordinator-5qgxzw5jm6-
spec:
  containers:
  - name: coordinator
    image: registry.example.com/eddyline/engine:1.19
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 6123, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 6123}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.11
  podIP: 10.244.1.14
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: coordinator
    image: registry.example.com/eddyline/engine:1.19
    imageID: registry.example.com/eddyline/engine@sha256:ecdb870f9bdf521627c1fb627db1b33cb46f1a3ec02911257af6e41939d5108a
    containerID: containerd://141aeab12c534ad683325aa517dab766d1fe199efbe89fe4455a8ff3f33a02fa
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: clickcount-coordinator-5qgxzw5jm6-hl4lv.1886d891e5bcf4e2, namespace: streams, uid: 6ced2ace-dda0-4578-86e5-6b710d6d56e6, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999528'}
involvedObject: {apiVersion: v1, kind: Pod, name: clickcount-coordinator-5qgxzw5jm6-hl4lv, uid: 5663a8c8-7995-4a3b-b86c-0ab50887bdc6, namespace: streams}
reason: Scheduled
message: Successfully assigned streams/clickcount-coordinator-5qgxzw5jm6-hl4lv to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: clickcount-coordinator-5qgxzw5jm6-hl4lv.1886bee07fec2401, namespace: streams, uid: f46ba6f5-748b-4382-bf28-2c47687a1b9b, creationTimestamp: '2026-12-30T14:15:07Z', resourceVersion: '8999540'}
involvedObject: {apiVersion: v1, kind: Pod, name: clickcount-coordinator-5qgxzw5jm6-hl4lv, uid: 5663a8c8-7995-4a3b-b86c-0ab50887bdc6, namespace: streams, fieldPath: 'spec.containers{coordinator}'}
reason: Started
message: Started container coordinator
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:07Z'
lastTimestamp: '2026-12-30T14:15:07Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: clickcount-worker
  namespace: streams
  uid: f0681c9f-b2d5-43f8-8284-da98e680b256
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999530'
  labels: {app.kubernetes.io/name: clickcount-worker}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
  ownerReferences:
  - {apiVersion: eddyline.example.com/v1beta1, kind: StreamCluster, name: clickcount, uid: 02960487-1d7d-4268-8c3f-ddbc31242f81, controller: true}
spec:
  replicas: 2
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: clickcount-worker}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: clickcount-worker}
    spec:
      containers:
      - name: worker
        image: registry.example.com/eddyline/engine:1.19
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 6123, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 6123}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 2
  updatedReplicas: 2
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet "clickcount-worker-lckqk989gw" has successfully progressed.}
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: clickcount-worker-lckqk989gw
  namespace: streams
  uid: bc1b4fea-f33a-44a5-850f-c217c7d74487
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999531'
  labels: {app.kubernetes.io/name: clickcount-worker, pod-template-hash: lckqk989gw}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: clickcount-worker, uid: f0681c9f-b2d5-43f8-8284-da98e680b256, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: clickcount-worker, pod-template-hash: lckqk989gw}
  template:
    metadata:
      labels: {app.kubernetes.io/name: clickcount-worker, pod-template-hash: lckqk989gw}
    spec:
      containers:
      - name: worker
        image: registry.example.com/eddyline/engine:1.19
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        ports:
        - {containerPort: 6123, name: main, protocol: TCP}
        readinessProbe:
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          tcpSocket: {port: 6123}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {replicas: 2, observedGeneration: 1, readyReplicas: 2, availableReplicas: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: clickcount-worker-lckqk989gw-x6n4g
  namespace: streams
  uid: 2b58635d-c578-47bd-8547-b9f54d3afa2c
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999532'
  labels: {app.kubernetes.io/name: clickcount-worker, pod-template-hash: lckqk989gw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: clickcount-worker-lckqk989gw, uid: bc1b4fea-f33a-44a5-850f-c217c7d74487, controller: true, blockOwnerDeletion: true}
  generateName: clickcount-worker-lckqk989gw-
spec:
  containers:
  - name: worker
    image: registry.example.com/eddyline/engine:1.19
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 6123, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 6123}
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
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: worker
    image: registry.example.com/eddyline/engine:1.19
    imageID: registry.example.com/eddyline/engine@sha256:ecdb870f9bdf521627c1fb627db1b33cb46f1a3ec02911257af6e41939d5108a
    containerID: containerd://56121dd70694c47ba73cdc178f0d35f973dcc20f05afb18eb122283ec168721e
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: clickcount-worker-lckqk989gw-x6n4g.188607ce4ab45600, namespace: streams, uid: d73b956b-0d6f-4f6d-85e9-4c540cea5625, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999533'}
involvedObject: {apiVersion: v1, kind: Pod, name: clickcount-worker-lckqk989gw-x6n4g, uid: 2b58635d-c578-47bd-8547-b9f54d3afa2c, namespace: streams}
reason: Scheduled
message: Successfully assigned streams/clickcount-worker-lckqk989gw-x6n4g to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: clickcount-worker-lckqk989gw-x6n4g.1886561546189290, namespace: streams, uid: 84840aac-ef0a-409b-b995-5c3f27416ca8, creationTimestamp: '2026-12-30T14:15:07Z', resourceVersion: '8999545'}
involvedObject: {apiVersion: v1, kind: Pod, name: clickcount-worker-lckqk989gw-x6n4g, uid: 2b58635d-c578-47bd-8547-b9f54d3afa2c, namespace: streams, fieldPath: 'spec.containers{worker}'}
reason: Started
message: Started container worker
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:07Z'
lastTimestamp: '2026-12-30T14:15:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata:
  name: clickcount-worker-lckqk989gw-24vrp
  namespace: streams
  uid: 82abc191-b956-4e5f-ae3d-e73a043e0c01
  creationTimestamp: '2026-12-30T14:15:00Z'
  resourceVersion: '8999535'
  labels: {app.kubernetes.io/name: clickcount-worker, pod-template-hash: lckqk989gw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: clickcount-worker-lckqk989gw, uid: bc1b4fea-f33a-44a5-850f-c217c7d74487, controller: true, blockOwnerDeletion: true}
  generateName: clickcount-worker-lckqk989gw-
spec:
  containers:
  - name: worker
    image: registry.example.com/eddyline/engine:1.19
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    ports:
    - {containerPort: 6123, name: main, protocol: TCP}
    readinessProbe:
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      tcpSocket: {port: 6123}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.4.12
  podIP: 10.244.2.16
  startTime: '2026-12-30T14:15:00Z'
  conditions:
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:15:15Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}
  containerStatuses:
  - name: worker
    image: registry.example.com/eddyline/engine:1.19
    imageID: registry.example.com/eddyline/engine@sha256:ecdb870f9bdf521627c1fb627db1b33cb46f1a3ec02911257af6e41939d5108a
    containerID: containerd://0b4e19c831400f536dc76a2f426429eec22e2b9b5d69d9cdea817d3a1a51d013
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:15:07Z'}
---
apiVersion: v1
kind: Event
metadata: {name: clickcount-worker-lckqk989gw-24vrp.18868e3c3aa11b7d, namespace: streams, uid: 169fc644-83ce-4aec-881d-96156aa2e0cf, creationTimestamp: '2026-12-30T14:15:00Z', resourceVersion: '8999536'}
involvedObject: {apiVersion: v1, kind: Pod, name: clickcount-worker-lckqk989gw-24vrp, uid: 82abc191-b956-4e5f-ae3d-e73a043e0c01, namespace: streams}
reason: Scheduled
message: Successfully assigned streams/clickcount-worker-lckqk989gw-24vrp to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:00Z'
lastTimestamp: '2026-12-30T14:15:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: clickcount-worker-lckqk989gw-24vrp.18865a30938ba4e2, namespace: streams, uid: 0097a4b2-a2a8-4cfa-8a04-f9290fcfa7e4, creationTimestamp: '2026-12-30T14:15:07Z', resourceVersion: '8999548'}
involvedObject: {apiVersion: v1, kind: Pod, name: clickcount-worker-lckqk989gw-24vrp, uid: 82abc191-b956-4e5f-ae3d-e73a043e0c01, namespace: streams, fieldPath: 'spec.containers{worker}'}
reason: Started
message: Started container worker
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:15:07Z'
lastTimestamp: '2026-12-30T14:15:07Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: clickcount.1886f3644c8681b4, namespace: streams, uid: 2d673209-ae9a-4683-a299-27376932c745, creationTimestamp: '2026-12-30T14:16:00Z', resourceVersion: '8999638'}
involvedObject: {apiVersion: eddyline.example.com/v1beta1, kind: StreamCluster, name: clickcount, uid: 02960487-1d7d-4268-8c3f-ddbc31242f81, namespace: streams}
reason: StateChange
message: The cluster is now Running
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
lastTimestamp: '2026-12-30T14:16:00Z'
source: {component: eddyline-operator}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: eddyline-operator-ghh85274zw-nw994, namespace: eddyline-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  {"level": "info", "ts": "2026-12-30T13:42:08Z", "msg": "starting manager", "version": "0.6.1"}
  {"level": "info", "ts": "2026-12-30T13:42:09Z", "msg": "Starting workers", "controller": "streamcluster"}
  {"level": "info", "ts": "2026-12-30T14:15:00Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "info", "ts": "2026-12-30T14:16:00Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "Creating", "new": "Running"}
