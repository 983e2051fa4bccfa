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
                required: [coordinatorStatefulSet, workerStatefulSet]
                properties:
                  coordinatorStatefulSet:
                    type: object
                    properties:
                      name: {type: string}
                      state: {type: string}
                  workerStatefulSet:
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
---
apiVersion: v1
kind: Event
metadata: {name: clickcount.1886ccc00086baba, namespace: streams, uid: 77b72215-9e90-4c4a-af75-fc4bfa9db574, creationTimestamp: '2026-12-30T13:47:00Z', resourceVersion: '8996725'}
involvedObject: {apiVersion: eddyline.example.com/v1beta1, kind: StreamCluster, name: clickcount, uid: 02960487-1d7d-4268-8c3f-ddbc31242f81, namespace: streams}
reason: StateChange
message: The cluster is now Creating
type: Normal
count: 19
firstTimestamp: '2026-12-30T13:47:00Z'
lastTimestamp: '2026-12-30T14:19:12Z'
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
  {"level": "info", "ts": "2026-12-30T13:47:00Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "error", "ts": "2026-12-30T13:47:00Z", "msg": "Reconciler error", "controller": "streamcluster", "namespace": "streams", "name": "clickcount", "error": "saving the status: StreamCluster.eddyline.example.com \"clickcount\" is invalid: [status.parts.coordinatorStatefulSet: Required value, status.parts.workerStatefulSet: Required value]"}
  {"level": "info", "ts": "2026-12-30T13:47:06Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "error", "ts": "2026-12-30T13:47:06Z", "msg": "Reconciler error", "controller": "streamcluster", "namespace": "streams", "name": "clickcount", "error": "saving the status: StreamCluster.eddyline.example.com \"clickcount\" is invalid: [status.parts.coordinatorStatefulSet: Required value, status.parts.workerStatefulSet: Required value]"}
  {"level": "info", "ts": "2026-12-30T13:47:30Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "error", "ts": "2026-12-30T13:47:30Z", "msg": "Reconciler error", "controller": "streamcluster", "namespace": "streams", "name": "clickcount", "error": "saving the status: StreamCluster.eddyline.example.com \"clickcount\" is invalid: [status.parts.coordinatorStatefulSet: Required value, status.parts.workerStatefulSet: Required value]"}
  {"level": "info", "ts": "2026-12-30T13:50:00Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "error", "ts": "2026-12-30T13:50:00Z", "msg": "Reconciler error", "controller": "streamcluster", "namespace": "streams", "name": "clickcount", "error": "saving the status: StreamCluster.eddyline.example.com \"clickcount\" is invalid: [status.parts.coordinatorStatefulSet: Required value, status.parts.workerStatefulSet: Required value]"}
  {"level": "info", "ts": "2026-12-30T13:58:00Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "error", "ts": "2026-12-30T13:58:00Z", "msg": "Reconciler error", "controller": "streamcluster", "namespace": "streams", "name": "clickcount", "error": "saving the status: StreamCluster.eddyline.example.com \"clickcount\" is invalid: [status.parts.coordinatorStatefulSet: Required value, status.parts.workerStatefulSet: Required value]"}
  {"level": "info", "ts": "2026-12-30T14:08:30Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "error", "ts": "2026-12-30T14:08:30Z", "msg": "Reconciler error", "controller": "streamcluster", "namespace": "streams", "name": "clickcount", "error": "saving the status: StreamCluster.eddyline.example.com \"clickcount\" is invalid: [status.parts.coordinatorStatefulSet: Required value, status.parts.workerStatefulSet: Required value]"}
  {"level": "info", "ts": "2026-12-30T14:19:12Z", "msg": "state changes", "cluster": "streams/clickcount", "old": "", "new": "Creating"}
  {"level": "error", "ts": "2026-12-30T14:19:12Z", "msg": "Reconciler error", "controller": "streamcluster", "namespace": "streams", "name": "clickcount", "error": "saving the status: StreamCluster.eddyline.example.com \"clickcount\" is invalid: [status.parts.coordinatorStatefulSet: Required value, status.parts.workerStatefulSet: Required value]"}
