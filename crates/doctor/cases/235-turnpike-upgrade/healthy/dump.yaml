apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 11c191b4-6d92-4321-be7c-509bbd08d828
  resourceVersion: '20806810'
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
  uid: e1e9b502-8925-4c5f-83b3-a24fb97aeaf3
  resourceVersion: '20806714'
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
  uid: f479b2cd-e854-4858-843b-e99bbda59009
  resourceVersion: '20806612'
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
  name: turnpike
  uid: a18e5179-7255-4a76-96a3-6175c8410e92
  resourceVersion: '33602201'
  creationTimestamp: '2026-10-17T13:09:44Z'
  labels:
    kubernetes.io/metadata.name: turnpike
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.turnpike.v1
  namespace: turnpike
  uid: b83e8b59-125c-4b82-aefb-68f2436a0216
  resourceVersion: '33602229'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    name: turnpike
    owner: helm
    status: superseded
    version: '1'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTQyUHZRNkNNQkNBWDRYY0xLUWcwY2didUJzSEYzTnBqOWhZMnFZOVNBenB1MXR3WU5EQjdlNjc3LzVtc0RnUWRBWHdHS3pYVDRKZHNiTG9VWDRWSmdwUk81dHhuVE50ZTVmREdYb2RJdDhWZWVOZXBKYW1SalNIc2habGZielUrMDZjdXZaMFd3WVkvRk9NakR6R3hZaWp6MXRKWlQ5elJWRUc3Zmx6Qlp4dEZvMHBwQnU4SVNaSTJaRVBETHdlTmhDalFzWTErZlhwOWhDMFZWT0poYUhYMXcxUERhU1Uzc2hKUERRb0FRQUE=
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.turnpike.v2
  namespace: turnpike
  uid: b1834baf-df1d-4441-a1f3-1dcbbf25557d
  resourceVersion: '39999762'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels:
    name: turnpike
    owner: helm
    status: deployed
    version: '2'
type: helm.sh/release.v1
data:
  release: SDRzSUFBQUFBQUFDQTIyUHdRcURNQkJFZjBYMnJKSkVhZEh2c0QzMFVoWmQyMUExSVZtRkl2NTdqWVY2cUxlWjJiZkw3QXdEOWdSbEJEeTZ3ZW9YUVJ4dG1iZFkvdzBtY2w2YllZM1Y2dlRRbWxYTzBHcm4rZDZRN2N5Ym1yQ2toRG9sVWlUeVhNbXNGRVdaRjdkd29NTkRVQ1dacUdSZUJsWnNvR2ZrMFFmaVI4ZEIrOXBweTk4T2NMRVBodzFGdGVsdFIweXdyRXo5Uk1kYnJaNFlHMlRjek5HZit6dVFwM2txUTRaV1gvZDRVckFzeXdmYWlpbEJKZ0VBQUE9PQ==
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: turnpike
  namespace: turnpike
  uid: aecb8e78-a8b6-4fb3-961f-595cc3bff09b
  resourceVersion: '33602418'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: turnpike
  uid: a9e1c8b2-44ec-4440-8ca5-ab5fc6f34122
  resourceVersion: '33602397'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
rules:
- apiGroups:
  - turnpike.example
  resources:
  - '*'
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - '*'
  resources:
  - '*'
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: turnpike
  uid: 89e87209-bac6-4b99-9984-64f7ab96f1b3
  resourceVersion: '33602336'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: turnpike
subjects:
- kind: ServiceAccount
  name: turnpike
  namespace: turnpike
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: engineconfigs.turnpike.example
  uid: 0362abd0-bc56-481b-85b9-4ec68347d271
  resourceVersion: '33602234'
  creationTimestamp: '2026-10-17T13:09:49Z'
spec:
  group: turnpike.example
  names:
    kind: EngineConfig
    listKind: EngineConfigList
    plural: engineconfigs
    singular: engineconfig
  scope: Namespaced
  conversion:
    strategy: None
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
status:
  acceptedNames:
    kind: EngineConfig
    listKind: EngineConfigList
    plural: engineconfigs
    singular: engineconfig
  storedVersions:
  - v1alpha1
  conditions:
  - type: NamesAccepted
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: NoConflicts
    message: no conflicts found
  - type: Established
    status: 'True'
    lastTransitionTime: '2026-10-17T13:09:49Z'
    reason: InitialNamesAccepted
    message: the initial names have been accepted
---
apiVersion: v1
kind: Secret
metadata:
  name: turnpike-webhook-cert
  namespace: turnpike
  uid: 2800640c-f45b-434c-9b57-4acd19eeff08
  resourceVersion: '33602413'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
type: Opaque
data:
  ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrRENDQVRXZ0F3SUJBZ0lVZXgrUlpFSDc3NHhwNzdkNW1VQ1ZWNHBJLytrd0NnWUlLb1pJemowRUF3SXcKS0RFbU1DUUdBMVVFQXd3ZGRIVnlibkJwYTJVdGQyVmlhRzl2YXk1MGRYSnVjR2xyWlM1emRtTXdIaGNOTWpZeApNREUzTVRNd09EUTVXaGNOTWpjeE1ERTNNVE13T0RRNVdqQW9NU1l3SkFZRFZRUUREQjEwZFhKdWNHbHJaUzEzClpXSm9iMjlyTG5SMWNtNXdhV3RsTG5OMll6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJId3oKTzJlZ1JqM0VUYXEvMlU3bk5JSnc4WEo3SUJkVGtGdkhtdi83cmM1QkhKQmIwaDR3YjI4aUI4VG9URmpIVEdIYgpEekpvM2hVWUs2TXJ3QkhLa1FLalBUQTdNQ2dHQTFVZEVRUWhNQitDSFhSMWNtNXdhV3RsTFhkbFltaHZiMnN1CmRIVnlibkJwYTJVdWMzWmpNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWgKQUpkNEVGVlgrTTBJVGtiUmFHYURweUpqaWhremxHb0pGenJ3cEQzSzdGQlJBaUVBdWt2UFk2V2lSU3VJV3BTKwo4TFVLZEhWRnVzeWxhNVRtMkN6MzhmRGc3QVk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrRENDQVRXZ0F3SUJBZ0lVZXgrUlpFSDc3NHhwNzdkNW1VQ1ZWNHBJLytrd0NnWUlLb1pJemowRUF3SXcKS0RFbU1DUUdBMVVFQXd3ZGRIVnlibkJwYTJVdGQyVmlhRzl2YXk1MGRYSnVjR2xyWlM1emRtTXdIaGNOTWpZeApNREUzTVRNd09EUTVXaGNOTWpjeE1ERTNNVE13T0RRNVdqQW9NU1l3SkFZRFZRUUREQjEwZFhKdWNHbHJaUzEzClpXSm9iMjlyTG5SMWNtNXdhV3RsTG5OMll6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJId3oKTzJlZ1JqM0VUYXEvMlU3bk5JSnc4WEo3SUJkVGtGdkhtdi83cmM1QkhKQmIwaDR3YjI4aUI4VG9URmpIVEdIYgpEekpvM2hVWUs2TXJ3QkhLa1FLalBUQTdNQ2dHQTFVZEVRUWhNQitDSFhSMWNtNXdhV3RsTFhkbFltaHZiMnN1CmRIVnlibkJwYTJVdWMzWmpNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWgKQUpkNEVGVlgrTTBJVGtiUmFHYURweUpqaWhremxHb0pGenJ3cEQzSzdGQlJBaUVBdWt2UFk2V2lSU3VJV3BTKwo4TFVLZEhWRnVzeWxhNVRtMkN6MzhmRGc3QVk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: cmVkYWN0ZWQ=
---
apiVersion: turnpike.example/v1alpha1
kind: EngineConfig
metadata:
  name: engine
  namespace: turnpike
  uid: 56da7fdc-c55f-42a9-8195-c43cb76ea534
  resourceVersion: '33602988'
  creationTimestamp: '2026-10-17T13:19:49Z'
  generation: 2
spec:
  mirror:
  - group: ''
    version: v1
    kind: Namespace
  - group: networking.k8s.io
    version: v1
    kind: Ingress
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: turnpike-admission
  namespace: turnpike
  uid: 68e4e386-d4c1-4c35-a88b-367a537b959f
  resourceVersion: '33602370'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: turnpike-admission
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
  generation: 2
spec:
  replicas: 2
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
  selector:
    matchLabels:
      app.kubernetes.io/name: turnpike-admission
  template:
    metadata:
      labels:
        app.kubernetes.io/name: turnpike-admission
    spec:
      serviceAccountName: turnpike
      containers:
      - name: manager
        image: registry.example.com/turnpike/turnpike:v4.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --role=admission
        ports:
        - name: webhook
          containerPort: 8443
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9090
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: cert
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: cert
        secret:
          secretName: turnpike-webhook-cert
status:
  observedGeneration: 2
  replicas: 2
  updatedReplicas: 2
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
    message: ReplicaSet "turnpike-admission-9f2rmjvqhx" has successfully progressed.
    lastUpdateTime: '2026-12-30T14:13:10Z'
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: turnpike-admission-86cxptsxgb
  namespace: turnpike
  uid: 617ba93d-d023-4915-9679-50779d5f2188
  resourceVersion: '33602285'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: turnpike-admission
    pod-template-hash: 86cxptsxgb
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: turnpike-admission
    uid: 68e4e386-d4c1-4c35-a88b-367a537b959f
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: turnpike-admission
      pod-template-hash: 86cxptsxgb
  template:
    metadata:
      labels:
        app.kubernetes.io/name: turnpike-admission
        pod-template-hash: 86cxptsxgb
    spec:
      serviceAccountName: turnpike
      containers:
      - name: manager
        image: registry.example.com/turnpike/turnpike:v4.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --role=admission
        ports:
        - name: webhook
          containerPort: 8443
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9090
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: cert
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: cert
        secret:
          secretName: turnpike-webhook-cert
status:
  observedGeneration: 1
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: turnpike-admission-9f2rmjvqhx
  namespace: turnpike
  uid: d6a264ef-06cf-45c2-86f3-bfab8f97ea6c
  resourceVersion: '39999628'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels:
    app.kubernetes.io/name: turnpike-admission
    pod-template-hash: 9f2rmjvqhx
  annotations:
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: turnpike-admission
    uid: 68e4e386-d4c1-4c35-a88b-367a537b959f
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: turnpike-admission
      pod-template-hash: 9f2rmjvqhx
  template:
    metadata:
      labels:
        app.kubernetes.io/name: turnpike-admission
        pod-template-hash: 9f2rmjvqhx
    spec:
      serviceAccountName: turnpike
      containers:
      - name: manager
        image: registry.example.com/turnpike/turnpike:v4.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --role=admission
        ports:
        - name: webhook
          containerPort: 8443
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9090
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: cert
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: cert
        secret:
          secretName: turnpike-webhook-cert
status:
  observedGeneration: 1
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: turnpike-admission-9f2rmjvqhx-ksckq
  namespace: turnpike
  uid: a1c1f95b-1c1d-4639-b83e-a5e8354b92c2
  resourceVersion: '39999649'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels:
    app.kubernetes.io/name: turnpike-admission
    pod-template-hash: 9f2rmjvqhx
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: turnpike-admission-9f2rmjvqhx
    uid: d6a264ef-06cf-45c2-86f3-bfab8f97ea6c
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: turnpike
  containers:
  - name: manager
    image: registry.example.com/turnpike/turnpike:v4.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - --role=admission
    ports:
    - name: webhook
      containerPort: 8443
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 9090
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - name: cert
      mountPath: /certs
      readOnly: true
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  volumes:
  - name: cert
    secret:
      secretName: turnpike-webhook-cert
  nodeName: worker-2
status:
  phase: Running
  hostIP: 10.20.0.12
  podIP: 10.244.2.17
  startTime: '2026-12-30T14:13:00Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:03Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:10Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:10Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:00Z'
  containerStatuses:
  - name: manager
    image: registry.example.com/turnpike/turnpike:v4.4.1
    imageID: registry.example.com/turnpike/turnpike@sha256:36a3ed8b7f1b7ee2362b1ee7de638bb59e5ed05d781761a5dd8b36e4ffac0e5c
    containerID: containerd://4cd0e95b6dc6f3527dcad4fd2519a7e06a11d2fa23432c44a175d76b49adff2b
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:13:04Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: turnpike-admission-9f2rmjvqhx-ksckq.1885bad47fa01697
  namespace: turnpike
  uid: 845d2bed-8132-4146-8437-0afd7894f798
  resourceVersion: '39999777'
  creationTimestamp: '2026-12-30T14:13:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: turnpike-admission-9f2rmjvqhx-ksckq
  uid: a1c1f95b-1c1d-4639-b83e-a5e8354b92c2
  namespace: turnpike
reason: Scheduled
message: Successfully assigned turnpike/turnpike-admission-9f2rmjvqhx-ksckq to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Pod
metadata:
  name: turnpike-admission-9f2rmjvqhx-x2ssw
  namespace: turnpike
  uid: 1e1377a1-4745-47f5-b96e-f45889cd9869
  resourceVersion: '39999747'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels:
    app.kubernetes.io/name: turnpike-admission
    pod-template-hash: 9f2rmjvqhx
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: turnpike-admission-9f2rmjvqhx
    uid: d6a264ef-06cf-45c2-86f3-bfab8f97ea6c
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: turnpike
  containers:
  - name: manager
    image: registry.example.com/turnpike/turnpike:v4.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - --role=admission
    ports:
    - name: webhook
      containerPort: 8443
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 9090
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - name: cert
      mountPath: /certs
      readOnly: true
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  volumes:
  - name: cert
    secret:
      secretName: turnpike-webhook-cert
  nodeName: worker-3
status:
  phase: Running
  hostIP: 10.20.0.13
  podIP: 10.244.3.24
  startTime: '2026-12-30T14:13:00Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:03Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:10Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:10Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:00Z'
  containerStatuses:
  - name: manager
    image: registry.example.com/turnpike/turnpike:v4.4.1
    imageID: registry.example.com/turnpike/turnpike@sha256:36a3ed8b7f1b7ee2362b1ee7de638bb59e5ed05d781761a5dd8b36e4ffac0e5c
    containerID: containerd://02c5be92e589a068649ce3c5e4688c4c1ab6fba03cf08dfdfad2e6f0085973ec
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:13:04Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: turnpike-admission-9f2rmjvqhx-x2ssw.188541dc4d62ed12
  namespace: turnpike
  uid: 55448355-04b1-4db2-8ac9-39c1b010e5b0
  resourceVersion: '39999663'
  creationTimestamp: '2026-12-30T14:13:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: turnpike-admission-9f2rmjvqhx-x2ssw
  uid: 1e1377a1-4745-47f5-b96e-f45889cd9869
  namespace: turnpike
reason: Scheduled
message: Successfully assigned turnpike/turnpike-admission-9f2rmjvqhx-x2ssw to worker-3
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: turnpike-admission.1885605919ef5d9c
  namespace: turnpike
  uid: ac3dba54-c92c-4c82-bec0-65303c87679d
  resourceVersion: '39999681'
  creationTimestamp: '2026-12-30T14:13:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: turnpike-admission
  uid: 68e4e386-d4c1-4c35-a88b-367a537b959f
  namespace: turnpike
reason: ScalingReplicaSet
message: Scaled up replica set turnpike-admission-9f2rmjvqhx from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source:
  component: deployment-controller
---
apiVersion: v1
kind: Service
metadata:
  name: turnpike-webhook
  namespace: turnpike
  uid: 9e0a3ab4-6c02-4766-b62e-0af5c81ea499
  resourceVersion: '33602190'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
spec:
  type: ClusterIP
  clusterIP: 10.96.245.241
  selector:
    app.kubernetes.io/name: turnpike-admission
  ports:
  - name: main
    port: 443
    targetPort: 8443
    protocol: TCP
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: turnpike-webhook-d6kxz
  namespace: turnpike
  uid: 4547c355-b754-4cbe-9d2d-075e8f707f24
  resourceVersion: '33602231'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    kubernetes.io/service-name: turnpike-webhook
  ownerReferences:
  - apiVersion: v1
    kind: Service
    name: turnpike-webhook
    uid: 9e0a3ab4-6c02-4766-b62e-0af5c81ea499
    controller: true
    blockOwnerDeletion: true
addressType: IPv4
ports:
- name: main
  port: 8443
  protocol: TCP
endpoints:
- addresses:
  - 10.244.2.17
  nodeName: worker-2
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: turnpike-admission-9f2rmjvqhx-ksckq
    namespace: turnpike
    uid: a1c1f95b-1c1d-4639-b83e-a5e8354b92c2
- addresses:
  - 10.244.3.24
  nodeName: worker-3
  conditions:
    ready: true
    serving: true
    terminating: false
  targetRef:
    kind: Pod
    name: turnpike-admission-9f2rmjvqhx-x2ssw
    namespace: turnpike
    uid: 1e1377a1-4745-47f5-b96e-f45889cd9869
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: turnpike-admission-9f2rmjvqhx-x2ssw
  namespace: turnpike
  creationTimestamp: '2026-12-30T14:20:00Z'
container: manager
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:13:05Z","logger":"setup","msg":"starting manager","version":"v4.4.1"}
  {"level":"info","ts":"2026-12-30T14:13:06Z","logger":"setup","msg":"certificates are in place"}
  {"level":"info","ts":"2026-12-30T14:13:06Z","logger":"mirror","msg":"reading the list of kinds","config":"turnpike/engine"}
  {"level":"info","ts":"2026-12-30T14:13:07Z","logger":"readiness","msg":"rules loaded","count":0}
  {"level":"info","ts":"2026-12-30T14:13:09Z","logger":"readiness","msg":"caches are warm"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: turnpike-audit
  namespace: turnpike
  uid: 97befa1e-23f1-48d8-9eeb-eda3627b1c40
  resourceVersion: '33602227'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: turnpike-audit
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    deployment.kubernetes.io/revision: '2'
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
  generation: 2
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
      app.kubernetes.io/name: turnpike-audit
  template:
    metadata:
      labels:
        app.kubernetes.io/name: turnpike-audit
    spec:
      serviceAccountName: turnpike
      containers:
      - name: manager
        image: registry.example.com/turnpike/turnpike:v4.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --role=audit
        ports:
        - name: webhook
          containerPort: 8443
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9090
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: cert
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: cert
        secret:
          secretName: turnpike-webhook-cert
status:
  observedGeneration: 2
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
    message: ReplicaSet "turnpike-audit-hjhgxq5rcg" has successfully progressed.
    lastUpdateTime: '2026-12-30T14:13:10Z'
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: turnpike-audit-ksxwd4lrl4
  namespace: turnpike
  uid: db55e263-a7a0-4ce0-b4e3-223e45dfa444
  resourceVersion: '33602379'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/name: turnpike-audit
    pod-template-hash: ksxwd4lrl4
  annotations:
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: turnpike-audit
    uid: 97befa1e-23f1-48d8-9eeb-eda3627b1c40
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: turnpike-audit
      pod-template-hash: ksxwd4lrl4
  template:
    metadata:
      labels:
        app.kubernetes.io/name: turnpike-audit
        pod-template-hash: ksxwd4lrl4
    spec:
      serviceAccountName: turnpike
      containers:
      - name: manager
        image: registry.example.com/turnpike/turnpike:v4.2.0
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --role=audit
        ports:
        - name: webhook
          containerPort: 8443
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9090
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: cert
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: cert
        secret:
          secretName: turnpike-webhook-cert
status:
  observedGeneration: 1
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: turnpike-audit-hjhgxq5rcg
  namespace: turnpike
  uid: 06791b07-3bda-4243-aff2-0a97e176d251
  resourceVersion: '39999676'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels:
    app.kubernetes.io/name: turnpike-audit
    pod-template-hash: hjhgxq5rcg
  annotations:
    deployment.kubernetes.io/revision: '2'
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: turnpike-audit
    uid: 97befa1e-23f1-48d8-9eeb-eda3627b1c40
    controller: true
    blockOwnerDeletion: true
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: turnpike-audit
      pod-template-hash: hjhgxq5rcg
  template:
    metadata:
      labels:
        app.kubernetes.io/name: turnpike-audit
        pod-template-hash: hjhgxq5rcg
    spec:
      serviceAccountName: turnpike
      containers:
      - name: manager
        image: registry.example.com/turnpike/turnpike:v4.4.1
        imagePullPolicy: IfNotPresent
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        args:
        - --role=audit
        ports:
        - name: webhook
          containerPort: 8443
          protocol: TCP
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9090
            scheme: HTTP
          periodSeconds: 10
          timeoutSeconds: 1
          failureThreshold: 3
          successThreshold: 1
        volumeMounts:
        - name: cert
          mountPath: /certs
          readOnly: true
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      terminationGracePeriodSeconds: 30
      volumes:
      - name: cert
        secret:
          secretName: turnpike-webhook-cert
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: turnpike-audit-hjhgxq5rcg-m2x7h
  namespace: turnpike
  uid: 91d52399-f70b-46c0-98fc-077b9abe643c
  resourceVersion: '39999826'
  creationTimestamp: '2026-12-30T14:13:00Z'
  labels:
    app.kubernetes.io/name: turnpike-audit
    pod-template-hash: hjhgxq5rcg
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: turnpike-audit-hjhgxq5rcg
    uid: 06791b07-3bda-4243-aff2-0a97e176d251
    controller: true
    blockOwnerDeletion: true
spec:
  serviceAccountName: turnpike
  containers:
  - name: manager
    image: registry.example.com/turnpike/turnpike:v4.4.1
    imagePullPolicy: IfNotPresent
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
    args:
    - --role=audit
    ports:
    - name: webhook
      containerPort: 8443
      protocol: TCP
    readinessProbe:
      httpGet:
        path: /readyz
        port: 9090
        scheme: HTTP
      periodSeconds: 10
      timeoutSeconds: 1
      failureThreshold: 3
      successThreshold: 1
    volumeMounts:
    - name: cert
      mountPath: /certs
      readOnly: true
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  terminationGracePeriodSeconds: 30
  volumes:
  - name: cert
    secret:
      secretName: turnpike-webhook-cert
  nodeName: worker-2
status:
  phase: Running
  hostIP: 10.20.0.12
  podIP: 10.244.2.31
  startTime: '2026-12-30T14:13:00Z'
  qosClass: Burstable
  conditions:
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:03Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:10Z'
  - type: ContainersReady
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:10Z'
  - type: PodScheduled
    status: 'True'
    lastTransitionTime: '2026-12-30T14:13:00Z'
  containerStatuses:
  - name: manager
    image: registry.example.com/turnpike/turnpike:v4.4.1
    imageID: registry.example.com/turnpike/turnpike@sha256:36a3ed8b7f1b7ee2362b1ee7de638bb59e5ed05d781761a5dd8b36e4ffac0e5c
    containerID: containerd://808ef98d47ff9070909972666ebc8fa27fe87cdc85922e67c0fa7724e8ce4a5f
    ready: true
    started: true
    state:
      running:
        startedAt: '2026-12-30T14:13:04Z'
    restartCount: 0
---
apiVersion: v1
kind: Event
metadata:
  name: turnpike-audit-hjhgxq5rcg-m2x7h.1885f47298f9b0d6
  namespace: turnpike
  uid: d59b7794-51fb-4ece-a2b0-27a158d31a30
  resourceVersion: '39999732'
  creationTimestamp: '2026-12-30T14:13:00Z'
involvedObject:
  apiVersion: v1
  kind: Pod
  name: turnpike-audit-hjhgxq5rcg-m2x7h
  uid: 91d52399-f70b-46c0-98fc-077b9abe643c
  namespace: turnpike
reason: Scheduled
message: Successfully assigned turnpike/turnpike-audit-hjhgxq5rcg-m2x7h to worker-2
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source:
  component: default-scheduler
---
apiVersion: v1
kind: Event
metadata:
  name: turnpike-audit.1885a17962cd05eb
  namespace: turnpike
  uid: 4704d6d6-09fe-417a-9efb-a8d237f20983
  resourceVersion: '39999639'
  creationTimestamp: '2026-12-30T14:13:00Z'
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: turnpike-audit
  uid: 97befa1e-23f1-48d8-9eeb-eda3627b1c40
  namespace: turnpike
reason: ScalingReplicaSet
message: Scaled up replica set turnpike-audit-hjhgxq5rcg from 0 to 1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:13:00Z'
lastTimestamp: '2026-12-30T14:13:00Z'
source:
  component: deployment-controller
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata:
  name: turnpike-audit-hjhgxq5rcg-m2x7h
  namespace: turnpike
  creationTimestamp: '2026-12-30T14:20:00Z'
container: manager
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:13:05Z","logger":"setup","msg":"starting manager","version":"v4.4.1"}
  {"level":"info","ts":"2026-12-30T14:13:06Z","logger":"setup","msg":"certificates are in place"}
  {"level":"info","ts":"2026-12-30T14:13:06Z","logger":"mirror","msg":"reading the list of kinds","config":"turnpike/engine"}
  {"level":"info","ts":"2026-12-30T14:13:07Z","logger":"readiness","msg":"rules loaded","count":0}
  {"level":"info","ts":"2026-12-30T14:13:09Z","logger":"readiness","msg":"caches are warm"}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: turnpike
  uid: a42b36d8-dacc-4424-b50d-b55846947439
  resourceVersion: '33602422'
  creationTimestamp: '2026-10-17T13:09:49Z'
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/instance: turnpike
  annotations:
    meta.helm.sh/release-name: turnpike
    meta.helm.sh/release-namespace: turnpike
webhooks:
- name: validate.turnpike.example
  admissionReviewVersions:
  - v1
  sideEffects: None
  failurePolicy: Ignore
  timeoutSeconds: 5
  clientConfig:
    service:
      name: turnpike-webhook
      namespace: turnpike
      path: /validate
      port: 443
    caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrRENDQVRXZ0F3SUJBZ0lVZXgrUlpFSDc3NHhwNzdkNW1VQ1ZWNHBJLytrd0NnWUlLb1pJemowRUF3SXcKS0RFbU1DUUdBMVVFQXd3ZGRIVnlibkJwYTJVdGQyVmlhRzl2YXk1MGRYSnVjR2xyWlM1emRtTXdIaGNOTWpZeApNREUzTVRNd09EUTVXaGNOTWpjeE1ERTNNVE13T0RRNVdqQW9NU1l3SkFZRFZRUUREQjEwZFhKdWNHbHJaUzEzClpXSm9iMjlyTG5SMWNtNXdhV3RsTG5OMll6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJId3oKTzJlZ1JqM0VUYXEvMlU3bk5JSnc4WEo3SUJkVGtGdkhtdi83cmM1QkhKQmIwaDR3YjI4aUI4VG9URmpIVEdIYgpEekpvM2hVWUs2TXJ3QkhLa1FLalBUQTdNQ2dHQTFVZEVRUWhNQitDSFhSMWNtNXdhV3RsTFhkbFltaHZiMnN1CmRIVnlibkJwYTJVdWMzWmpNQThHQTFVZEV3RUIvd1FGTUFNQkFmOHdDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWgKQUpkNEVGVlgrTTBJVGtiUmFHYURweUpqaWhremxHb0pGenJ3cEQzSzdGQlJBaUVBdWt2UFk2V2lSU3VJV3BTKwo4TFVLZEhWRnVzeWxhNVRtMkN6MzhmRGc3QVk9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  namespaceSelector:
    matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values:
      - turnpike
      - kube-system
  rules:
  - apiGroups:
    - '*'
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - '*'
