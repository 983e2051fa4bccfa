apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: a07ff773-9a67-4724-a1eb-257fc2812a6c
  resourceVersion: '20806649'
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
  uid: ca6314cb-2422-49cd-b2b2-7bd385841132
  resourceVersion: '20806620'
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
  uid: 580f506b-6aa2-4060-943a-5df041fb4dd8
  resourceVersion: '20806709'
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
  name: kube-system
  uid: 34412f89-f557-4bc3-9d07-3b42bc9e89d4
  resourceVersion: '20806708'
  creationTimestamp: '2026-05-22T10:49:22Z'
  labels:
    kubernetes.io/metadata.name: kube-system
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.metrics-server.v1
  namespace: kube-system
  uid: 70b1119c-00a2-49fa-b96a-f66441213980
  resourceVersion: '33602374'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: metrics-server
    owner: helm
    status: deployed
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUFFRdkNNQXlGLzhySTJjbmFpZUwrZ1hmeDRFVmlsMkd4MjBxVERZYnN2OXRPY0NmQjI4dDdYMExlQ3pwc0Nhb01XcEpnRGVkTVlhUUFtMnhKMktOWjR1ZHdwNXduRm1wVEZoRzJmUmNURlNmYk5YMlVMMmhzWUxuVjVGMC9VWjMyZEtIM3VTcHlkVGlyc2lxTzFlNTRUUWNjL2dteW9BeWNpQys5U1pwTnNGNCtQOENwaTVoem1lbGI3MGdJNXNpWUJ3Wlozb3Jkc0ViQlpmaGRlQzBGNVZicHJVNG1lbnRaL1ZIRFBNOXZJdXJKVnpZQkFBQT0=
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: metrics-server
  namespace: kube-system
  uid: 7a27fd0b-15e3-42d7-8cae-0869a103ecd7
  resourceVersion: '33602391'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: metrics-server
  annotations:
    meta.helm.sh/release-name: metrics-server
    meta.helm.sh/release-namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: metrics-server
  uid: 85e2a60e-d327-435d-89dc-5d8e169eb379
  resourceVersion: '33602308'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: metrics-server
  annotations:
    meta.helm.sh/release-name: metrics-server
    meta.helm.sh/release-namespace: kube-system
rules:
- apiGroups:
  - ''
  resources:
  - nodes
  - pods
  - nodes/metrics
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: metrics-server
  uid: 058edafa-92c0-4aa8-a005-10579f57f664
  resourceVersion: '33602267'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: metrics-server
  annotations:
    meta.helm.sh/release-name: metrics-server
    meta.helm.sh/release-namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: metrics-server
subjects:
- kind: ServiceAccount
  name: metrics-server
  namespace: kube-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metrics-server
  namespace: kube-system
  uid: d374f8fc-bcec-4417-9a0a-96f0058241b6
  resourceVersion: '33602330'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: metrics-server
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: metrics-server
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: metrics-server
    meta.helm.sh/release-namespace: kube-system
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
      app.kubernetes.io/name: metrics-server
  template:
    metadata:
      labels:
        app.kubernetes.io/name: metrics-server
    spec:
      serviceAccountName: metrics-server
      containers:
      - name: metrics-server
        image: registry.example.com/mirror/metrics-server:v0.7.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --secure-port=4443
        - --cert-dir=/tmp
        ports:
        - name: https
          containerPort: 4443
          protocol: TCP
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
    message: ReplicaSet "metrics-server-r27prvws9h" has successfully progressed.
    lastUpdateTime: '2026-10-17T13:09:59Z'
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: metrics-server-r27prvws9h
  namespace: kube-system
  uid: efbe730d-66ed-4a1d-8533-271e6ddc522f
  resourceVersion: '33602234'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: metrics-server
    pod-template-hash: r27prvws9h
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: metrics-server
    uid: d374f8fc-bcec-4417-9a0a-96f0058241b6
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: metrics-server
      pod-template-hash: r27prvws9h
  template:
    metadata:
      labels:
        app.kubernetes.io/name: metrics-server
        pod-template-hash: r27prvws9h
    spec:
      serviceAccountName: metrics-server
      containers:
      - name: metrics-server
        image: registry.example.com/mirror/metrics-server:v0.7.2
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --secure-port=4443
        - --cert-dir=/tmp
        ports:
        - name: https
          containerPort: 4443
          protocol: TCP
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
  name: metrics-server-r27prvws9h-2fhzp
  namespace: kube-system
  uid: f16a0693-c34e-4c9b-b3f4-c65eb11c8a01
  resourceVersion: '33602278'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: metrics-server
    pod-template-hash: r27prvws9h
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: metrics-server-r27prvws9h
    uid: efbe730d-66ed-4a1d-8533-271e6ddc522f
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: metrics-server
  containers:
  - name: metrics-server
    image: registry.example.com/mirror/metrics-server:v0.7.2
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - --secure-port=4443
    - --cert-dir=/tmp
    ports:
    - name: https
      containerPort: 4443
      protocol: TCP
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
  - name: metrics-server
    image: registry.example.com/mirror/metrics-server:v0.7.2
    imageID: registry.example.com/mirror/metrics-server@sha256:ce2c7d3a72e201f0e4a57743b0733578d14cf3b7d339e7f39b028a7694f01af9
    containerID: containerd://3452be640c158871792a306382e83b35c0b6acfcdeba6d26a7cff575477ca836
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
  name: metrics-server
  namespace: kube-system
  uid: d6577124-b960-4177-ac5d-119c4fa62545
  resourceVersion: '33602378'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: metrics-server
  annotations:
    meta.helm.sh/release-name: metrics-server
    meta.helm.sh/release-namespace: kube-system
spec:
  type: ClusterIP
  clusterIP: 10.96.167.15
  selector:
    app.kubernetes.io/name: metrics-server
  ports:
  - name: main
    port: 443
    targetPort: 4443
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: metrics-server-hrvh7
  namespace: kube-system
  uid: cde06998-0f7f-4039-a291-e9bf74bae443
  resourceVersion: '33602238'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    kubernetes.io/service-name: metrics-server
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: metrics-server
    uid: d6577124-b960-4177-ac5d-119c4fa62545
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 4443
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
    name: metrics-server-r27prvws9h-2fhzp
    namespace: kube-system
    uid: f16a0693-c34e-4c9b-b3f4-c65eb11c8a01
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: metrics-server-r27prvws9h-2fhzp
  namespace: kube-system
  creationTimestamp: '2026-12-30T14:20:00Z'
container: metrics-server
previous: false
text: |
  I1017 13:09:54.577598       1 serving.go:374] Generated self-signed cert (/tmp/apiserver.crt, /tmp/apiserver.key)
  I1017 13:09:55.845371       1 secure_serving.go:213] Serving securely on [::]:4443
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1beta1.metrics.k8s.io
  uid: 323e5f19-b46d-48a9-9395-a8baf74e080f
  resourceVersion: '33602247'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: metrics-server
  annotations:
    meta.helm.sh/release-name: metrics-server
    meta.helm.sh/release-namespace: kube-system
spec:
  group: metrics.k8s.io
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 100
  insecureSkipTLSVerify: true
  service:
    name: metrics-server
    namespace: kube-system
    port: 443
status:
  conditions:
  - type: Available
    status: 'False'
    lastTransitionTime: '2026-10-17T13:09:50Z'
    reason: FailedDiscoveryCheck
    message: 'failing or missing response from https://10.244.1.17:4443/apis/metrics.k8s.io/v1beta1: Get "https://10.244.1.17:4443/apis/metrics.k8s.io/v1beta1": net/http: request canceled while waiting
      for connection (Client.Timeout exceeded while awaiting headers)'
---
apiVersion: v1
kind: Namespace
metadata:
  name: harpoon
  uid: 2228ae9b-1296-4fdc-bc76-4ddce8d21c6e
  resourceVersion: '39999675'
  creationTimestamp: '2026-12-30T14:11:32Z'
  labels:
    kubernetes.io/metadata.name: harpoon
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: harpoon-installer
  namespace: harpoon
  uid: bb45fdb7-6655-470d-b204-aafe48d73038
  resourceVersion: '39999513'
  creationTimestamp: '2026-12-30T14:11:38Z'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: harpoon-installer
  uid: 55fb07d0-eeb8-45a2-9da5-9f143894d54b
  resourceVersion: '39999747'
  creationTimestamp: '2026-12-30T14:11:38Z'
rules:
- apiGroups:
  - ''
  resources:
  - serviceaccounts
  - pods
  - services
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
  - storage.k8s.io
  resources:
  - csidrivers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: harpoon-installer
  uid: 0f69a733-9b11-457d-bee5-fa80788bb5fb
  resourceVersion: '39999690'
  creationTimestamp: '2026-12-30T14:11:38Z'
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: harpoon-installer
subjects:
- kind: ServiceAccount
  name: harpoon-installer
  namespace: harpoon
---
apiVersion: v1
kind: Pod
metadata:
  name: harpoon-installer
  namespace: harpoon
  uid: 92c624c6-c1bc-4a21-993d-4ae616b44d1c
  resourceVersion: '39999631'
  creationTimestamp: '2026-12-30T14:11:40Z'
  labels:
    app: harpoon-installer
spec:
  serviceAccountName: harpoon-installer
  containers:
  - name: harpoon-installer
    image: registry.example.com/harpoon/harpoon:26.10.0
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    command:
    - harpoonctl
    - install
    - --namespace=harpoon
  restartPolicy: Never
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
status:
  phase: Failed
  hostIP: 10.20.0.11
  podIP: 10.244.1.24
  startTime: '2026-12-30T14:11:40Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:11:43Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-12-30T14:11:40Z'
    reason: PodFailed
  - type: ContainersReady
    status: 'False'
    lastTransitionTime: '2026-12-30T14:11:40Z'
    reason: PodFailed
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:11:40Z'
  containerStatuses:
  - name: harpoon-installer
    image: registry.example.com/harpoon/harpoon:26.10.0
    imageID: registry.example.com/harpoon/harpoon@sha256:082f13e427f06b28d013145a560a7c5fd4a0884aab51f2fac72b044ca27d87da
    containerID: containerd://ec156efc1556bb8a2a34444d0057e62458937f9277d813beaf04e58b5b3f85da
    ready: false
    started: false
    state:
      terminated:
        exitCode: 1
        reason: Error
        startedAt: '2026-12-30T14:11:44Z'
        finishedAt: '2026-12-30T14:14:46Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: harpoon-installer.18858e988b32f3fd
  namespace: harpoon
  uid: 0ef30aad-ac79-4c15-add3-bd0557f7784b
  resourceVersion: '39999602'
  creationTimestamp: '2026-12-30T14:11:40Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: harpoon-installer
  uid: 92c624c6-c1bc-4a21-993d-4ae616b44d1c
  namespace: harpoon
reason: Scheduled
message: Successfully assigned harpoon/harpoon-installer to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:11:40Z'
lastTimestamp: '2026-12-30T14:11:40Z'
source:
  component: default-scheduler
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: harpoon-installer
  namespace: harpoon
  creationTimestamp: '2026-12-30T14:20:00Z'
container: harpoon-installer
previous: false
text: |
  time="2026-12-30T14:11:44Z" level=info msg="running inside the cluster" version=26.10.0
  time="2026-12-30T14:11:44Z" level=info msg="installing" namespace=harpoon
  time="2026-12-30T14:11:46Z" level=warning msg="object not created yet, retrying" kind=ServiceAccount error="unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
  time="2026-12-30T14:11:56Z" level=warning msg="object not created yet, retrying" kind=ServiceAccount error="unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
  time="2026-12-30T14:12:24Z" level=warning msg="object not created yet, retrying" kind=ServiceAccount error="unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
  time="2026-12-30T14:13:24Z" level=warning msg="object not created yet, retrying" kind=ServiceAccount error="unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
  time="2026-12-30T14:14:45Z" level=fatal msg="install aborted: service account harpoon was not created within 3m0s"
