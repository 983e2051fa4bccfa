apiVersion: v1
kind: Node
metadata:
  name: cp-1
  uid: 59c35470-ed3d-4212-820b-eca3f595f6b9
  creationTimestamp: '2026-12-30T13:31:00Z'
  resourceVersion: '8998040'
  labels: {kubernetes.io/hostname: cp-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, node-role.kubernetes.io/control-plane: 'true', node-role.kubernetes.io/etcd: 'true'}
spec:
  taints:
  - {key: node-role.kubernetes.io/control-plane, value: 'true', effect: NoSchedule}
  - {key: node-role.kubernetes.io/etcd, value: 'true', effect: NoExecute}
status:
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31200Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T13:31:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientMemory}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T13:31:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasNoDiskPressure}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-12-30T13:31:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientPID}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:30Z', lastHeartbeatTime: '2026-12-30T14:19:50Z', reason: KubeletReady, message: kubelet is posting ready status}
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: fc052df4-20fd-46fd-aefb-bb3e9cc5f43d
  creationTimestamp: '2026-12-30T14:11:00Z'
  resourceVersion: '8999641'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, node-role.kubernetes.io/worker: ''}
spec: {}
status:
  capacity: {cpu: '8', memory: 32768Mi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 31200Mi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T14:11:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientMemory}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T14:11:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasNoDiskPressure}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-12-30T14:11:00Z', lastHeartbeatTime: '2026-12-30T14:19:00Z', reason: KubeletHasSufficientPID}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:30Z', lastHeartbeatTime: '2026-12-30T14:19:50Z', reason: KubeletReady, message: kubelet is posting ready status}
  nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 023de1e7-12ad-468a-8d21-954d61aa06e3
  creationTimestamp: '2026-12-30T13:31:00Z'
  resourceVersion: '8998042'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: 605ad2c3-0263-469e-835d-6fdb64fca3ac, creationTimestamp: '2026-12-30T13:31:00Z', resourceVersion: '8998043'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: drover-system
  uid: b70d337d-f969-4255-804d-096f837f7f52
  creationTimestamp: '2026-12-30T13:33:00Z'
  resourceVersion: '8998124'
  labels: {kubernetes.io/metadata.name: drover-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: drover-system, uid: c1784a43-8a0a-42fe-b3bb-0d6ce6cd2b0c, creationTimestamp: '2026-12-30T13:33:00Z', resourceVersion: '8998125'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: dc8b9c73-3686-48c2-bd0b-4c1b5b5af5d5
  creationTimestamp: '2026-12-30T13:32:00Z'
  resourceVersion: '8998086'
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
      dnsPolicy: Default
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      tolerations:
      - {key: CriticalAddonsOnly, operator: Exists}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:12:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:12:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-jspfxckbbw" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-jspfxckbbw
  namespace: kube-system
  uid: b1c9c2dd-3dff-4f54-8d7f-993770d24137
  creationTimestamp: '2026-12-30T13:32:00Z'
  resourceVersion: '8998087'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: jspfxckbbw}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: dc8b9c73-3686-48c2-bd0b-4c1b5b5af5d5, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: jspfxckbbw}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: jspfxckbbw}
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
      dnsPolicy: Default
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      tolerations:
      - {key: CriticalAddonsOnly, operator: Exists}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-jspfxckbbw-fdzdg
  namespace: kube-system
  uid: 0c78a1ae-df45-4bc1-95e6-e0ede10ab4b1
  creationTimestamp: '2026-12-30T13:32:00Z'
  resourceVersion: '8998088'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: jspfxckbbw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-jspfxckbbw, uid: b1c9c2dd-3dff-4f54-8d7f-993770d24137, controller: true, blockOwnerDeletion: true}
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
  dnsPolicy: Default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: CriticalAddonsOnly, operator: Exists}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T14:11:36Z'
  podIP: 10.42.1.11
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:36Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:36Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:12:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:25Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://e16015c0dbd98132f98b3066bffabda52f1f83b87f279921a3ca2e827ddeafa2
    ready: true
    started: true
    restartCount: 0
    lastState: {}
    state:
      running: {startedAt: '2026-12-30T14:12:08Z'}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: 44b46308-8d87-42ca-acca-bce684c15ad8, creationTimestamp: '2026-12-30T13:32:00Z', resourceVersion: '8998089'}
spec:
  type: ClusterIP
  clusterIP: 10.43.0.10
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
  uid: 4cdb1613-2b14-43d9-aebe-fb6f48df2bad
  creationTimestamp: '2026-12-30T13:32:00Z'
  resourceVersion: '8998090'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 44b46308-8d87-42ca-acca-bce684c15ad8, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.11]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-jspfxckbbw-fdzdg, namespace: kube-system, uid: 0c78a1ae-df45-4bc1-95e6-e0ede10ab4b1}
ports:
- {name: main, port: 53, protocol: TCP}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: drover, namespace: drover-system, uid: c7b8e39d-7294-4a49-b354-684afa307594, creationTimestamp: '2026-12-30T13:33:00Z', resourceVersion: '8998131'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: drover, uid: 47e83a5a-1531-4082-b51e-bcbee5f70f6a, creationTimestamp: '2026-12-30T13:33:00Z', resourceVersion: '8998132'}
rules:
- apiGroups: ['*']
  resources: ['*']
  verbs: ['*']
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: drover, uid: c9d12854-20df-4dc1-b235-beb3c4301c62, creationTimestamp: '2026-12-30T13:33:00Z', resourceVersion: '8998133'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: drover}
subjects:
- {kind: ServiceAccount, name: drover, namespace: drover-system}
---
apiVersion: v1
kind: Secret
metadata: {name: drover-join, namespace: drover-system, uid: 9a847703-07a9-4a15-8d70-331ad7c6f1eb, creationTimestamp: '2026-12-30T13:33:00Z', resourceVersion: '8998134'}
type: Opaque
data: {token: ZXhhbXBsZS10b2tlbg==}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: drover-cluster-agent
  namespace: drover-system
  uid: da17d88c-e5fb-43ab-81cb-b33ef6838ab1
  creationTimestamp: '2026-12-30T13:33:00Z'
  resourceVersion: '8998135'
  labels: {app.kubernetes.io/name: drover-cluster-agent}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  selector:
    matchLabels: {app.kubernetes.io/name: drover-cluster-agent}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/name: drover-cluster-agent}
    spec:
      containers:
      - name: agent
        image: registry.example.com/drover/agent:v3.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        env:
        - {name: DROVER_SERVER, value: 'https://drover.corp.example'}
        - name: DROVER_TOKEN
          valueFrom:
            secretKeyRef: {name: drover-join, key: token}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: drover
      terminationGracePeriodSeconds: 30
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
      - {key: node-role.kubernetes.io/etcd, operator: Exists, effect: NoExecute}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "drover-cluster-agent-6hzgl7hk7d" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: drover-cluster-agent-6hzgl7hk7d
  namespace: drover-system
  uid: 2fe3e6d8-da23-41ce-8205-7263c6df66ef
  creationTimestamp: '2026-12-30T13:33:00Z'
  resourceVersion: '8998136'
  labels: {app.kubernetes.io/name: drover-cluster-agent, pod-template-hash: 6hzgl7hk7d}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: drover-cluster-agent, uid: da17d88c-e5fb-43ab-81cb-b33ef6838ab1, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: drover-cluster-agent, pod-template-hash: 6hzgl7hk7d}
  template:
    metadata:
      labels: {app.kubernetes.io/name: drover-cluster-agent, pod-template-hash: 6hzgl7hk7d}
    spec:
      containers:
      - name: agent
        image: registry.example.com/drover/agent:v3.5.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 100m, memory: 256Mi}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        env:
        - {name: DROVER_SERVER, value: 'https://drover.corp.example'}
        - name: DROVER_TOKEN
          valueFrom:
            secretKeyRef: {name: drover-join, key: token}
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      serviceAccountName: drover
      terminationGracePeriodSeconds: 30
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
      - {key: node-role.kubernetes.io/etcd, operator: Exists, effect: NoExecute}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: drover-cluster-agent-6hzgl7hk7d-8vqbv
  namespace: drover-system
  uid: fecf96e2-f4e4-4b1b-954f-09fae27d9a36
  creationTimestamp: '2026-12-30T13:33:00Z'
  resourceVersion: '8998137'
  labels: {app.kubernetes.io/name: drover-cluster-agent, pod-template-hash: 6hzgl7hk7d}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: drover-cluster-agent-6hzgl7hk7d, uid: 2fe3e6d8-da23-41ce-8205-7263c6df66ef, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: agent
    image: registry.example.com/drover/agent:v3.5.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 100m, memory: 256Mi}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    env:
    - {name: DROVER_SERVER, value: 'https://drover.corp.example'}
    - name: DROVER_TOKEN
      valueFrom:
        secretKeyRef: {name: drover-join, key: token}
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  serviceAccountName: drover
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
  - {key: node-role.kubernetes.io/etcd, operator: Exists, effect: NoExecute}
  nodeName: cp-1
status:
  phase: Running
  qosClass: Burstable
  startTime: '2026-12-30T13:33:00Z'
  podIP: 10.42.1.12
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:33:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:25Z'}
  containerStatuses:
  - name: agent
    image: registry.example.com/drover/agent:v3.5.1
    imageID: registry.example.com/drover/agent@sha256:ffe272e40dfc480293642a441d1077eaf2c3396b65ba57297a009111d3a91528
    containerID: containerd://75fb63fbdb7398a6c596770acebce5025cbbc23c5bece854b1f2fec842f0dce1
    ready: true
    started: true
    restartCount: 11
    lastState:
      terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:08:00Z', finishedAt: '2026-12-30T14:08:02Z'}
    state:
      running: {startedAt: '2026-12-30T14:13:08Z'}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: drover-cluster-agent-6hzgl7hk7d-8vqbv, namespace: drover-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: agent
previous: false
text: |
  2026-12-30T14:13:12Z INFO drover agent v3.5.1, server https://drover.corp.example
  2026-12-30T14:13:12Z INFO name servers: 10.43.0.10
  2026-12-30T14:13:13Z INFO the server answers
  2026-12-30T14:13:15Z INFO tunnel open, cluster registered
  2026-12-30T14:19:00Z INFO status sent: 2 nodes
