apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 000734ba-0359-4f2d-a3b0-b0c84f123419
  resourceVersion: '3816000'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.1.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.11}
  - {type: Hostname, address: worker-1}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:53Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 4603636d-64bc-4598-abc1-7052feaea0be
  resourceVersion: '3816070'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.2.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.12}
  - {type: Hostname, address: worker-2}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:46Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: d651cbf4-79c9-4281-949b-8a51dae1aa3a
  resourceVersion: '3816214'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {podCIDR: 10.42.3.0/24}
status:
  capacity: {cpu: '8', memory: 32863360Ki, pods: '110', ephemeral-storage: 101430960Ki}
  allocatable: {cpu: 7910m, memory: 31712384Ki, pods: '110', ephemeral-storage: 101430960Ki}
  addresses:
  - {type: InternalIP, address: 10.0.0.13}
  - {type: Hostname, address: worker-3}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:39Z'}
  nodeInfo: {architecture: amd64, operatingSystem: linux, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: 14b433bb-3e07-4c1f-988f-3af0ca350bec
  resourceVersion: '3816020'
  creationTimestamp: '2026-10-31T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com, uid: eee74de7-0840-4056-adc6-4ebf0b0d471c, resourceVersion: '3816238', creationTimestamp: '2026-10-31T14:20:00Z'}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 65300e8b-8378-416e-becb-07009b59c8ba
  resourceVersion: '3816101'
  creationTimestamp: '2026-10-31T14:20:00Z'
  labels: {kubernetes.io/metadata.name: kube-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: kube-system, uid: ebaa952b-f712-40d7-a2ff-149b9b1a2c55, resourceVersion: '3816235', creationTimestamp: '2026-10-31T14:20:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: coredns
  namespace: kube-system
  uid: 743365b6-5b49-4a0e-a4ce-4741479d13e9
  resourceVersion: '3816176'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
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
          requests: {cpu: 250m, memory: 170Mi}
          limits: {memory: 170Mi}
        ports:
        - {name: main, containerPort: 8181, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 8181, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z', reason: NewReplicaSetAvailable, message: ReplicaSet "coredns-n6vns99kmb" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: coredns-n6vns99kmb
  namespace: kube-system
  uid: d8436eb1-07d0-425c-9bf9-8980524cf8d7
  resourceVersion: '3816276'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: coredns, uid: 743365b6-5b49-4a0e-a4ce-4741479d13e9, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  template:
    metadata:
      labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
    spec:
      containers:
      - name: coredns
        image: registry.example.com/coredns/coredns:v1.12.1
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 170Mi}
          limits: {memory: 170Mi}
        ports:
        - {name: main, containerPort: 8181, protocol: TCP}
        readinessProbe:
          httpGet: {path: /ready, port: 8181, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 3
          successThreshold: 1
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: coredns-n6vns99kmb-c6dmj
  namespace: kube-system
  uid: 3a2e1b5a-bda0-4bc9-b9b7-e1040f5e7b85
  resourceVersion: '3816118'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns, pod-template-hash: n6vns99kmb}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: coredns-n6vns99kmb, uid: d8436eb1-07d0-425c-9bf9-8980524cf8d7, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 170Mi}
      limits: {memory: 170Mi}
    ports:
    - {name: main, containerPort: 8181, protocol: TCP}
    readinessProbe:
      httpGet: {path: /ready, port: 8181, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 3
      successThreshold: 1
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.13
  podIPs:
  - {ip: 10.42.1.13}
  startTime: '2026-10-31T14:21:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-10-31T14:21:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-31T14:21:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-31T14:21:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-31T14:21:00Z'}
  containerStatuses:
  - name: coredns
    image: registry.example.com/coredns/coredns:v1.12.1
    imageID: registry.example.com/coredns/coredns@sha256:f1a1e70d73ef4553d3d7623a4d92de0581362d04c3127ba3b6b8d6c3f4ba8226
    containerID: containerd://b8495a32660e6be4253c626b66f735d495087709ab0b67912148bca9d3704e7f
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-10-31T14:21:06Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: kube-dns
  namespace: kube-system
  uid: 7ddb3d11-f6dd-4a5a-9914-ed11360b7760
  resourceVersion: '3816185'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {app.kubernetes.io/name: coredns}
spec:
  type: ClusterIP
  clusterIP: 10.43.101.144
  selector: {app.kubernetes.io/name: coredns}
  ports:
  - {name: main, port: 53, targetPort: 53, protocol: UDP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: kube-dns-2ktph
  namespace: kube-system
  uid: fd3cbd65-5754-4f0f-ae3d-f515b14ed127
  resourceVersion: '3816313'
  creationTimestamp: '2026-10-31T14:21:00Z'
  labels: {kubernetes.io/service-name: kube-dns, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: kube-dns, uid: 7ddb3d11-f6dd-4a5a-9914-ed11360b7760, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.13]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: coredns-n6vns99kmb-c6dmj, namespace: kube-system, uid: 3a2e1b5a-bda0-4bc9-b9b7-e1040f5e7b85}
ports:
- {name: main, port: 53, protocol: UDP}
---
apiVersion: v1
kind: Namespace
metadata:
  name: acornbase
  uid: d3b8ec6b-6c2e-4f3f-a7e7-40399d5c3c69
  resourceVersion: '8999951'
  creationTimestamp: '2026-12-30T14:15:40Z'
  labels: {kubernetes.io/metadata.name: acornbase}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: acornbase, uid: d4dbf5f1-bbda-4b02-a2d5-20d0fc558af6, resourceVersion: '8999952', creationTimestamp: '2026-12-30T14:15:40Z'}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: acornbase-scripts
  namespace: acornbase
  uid: 71e07140-06ab-492f-bac0-32d354d00412
  resourceVersion: '8999873'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: acornbase}
  annotations: {meta.helm.sh/release-name: acornbase, meta.helm.sh/release-namespace: acornbase}
data:
  alive.sh: |
    #!/bin/bash
    acornsh --port "$ACORN_PORT" --eval "server.ping()"
  ready.sh: |
    #!/bin/bash
    set -o pipefail
    acornsh --port "$ACORN_PORT" --quiet --eval "server.writable()" | grep -q true
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: acornbase
  namespace: acornbase
  uid: 161ed1a3-b516-4fdd-9b84-05c09d16f36d
  resourceVersion: '8999782'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels: {app.kubernetes.io/name: acornbase, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: acornbase}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com, meta.helm.sh/release-name: acornbase, meta.helm.sh/release-namespace: acornbase}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-161ed1a3-b516-4fdd-9b84-05c09d16f36d
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-161ed1a3-b516-4fdd-9b84-05c09d16f36d
  uid: 2b1cd9e3-a8d1-4fe6-91c9-6ea87c624eaa
  resourceVersion: '8999803'
  creationTimestamp: '2026-12-30T14:16:00Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-c9596a1941f0f272}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: acornbase, namespace: acornbase, uid: 161ed1a3-b516-4fdd-9b84-05c09d16f36d}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: acornbase
  namespace: acornbase
  uid: 484c77bb-28ab-47ef-93dc-6bc1922c68f5
  resourceVersion: '8999832'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels: {app.kubernetes.io/name: acornbase, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: acornbase}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: acornbase, meta.helm.sh/release-namespace: acornbase}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector:
    matchLabels: {app.kubernetes.io/name: acornbase}
  strategy: {type: Recreate}
  template:
    metadata:
      labels: {app.kubernetes.io/name: acornbase}
    spec:
      containers:
      - name: acornbase
        image: registry.example.com/acornbase/server:6.0.9
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 27017, protocol: TCP}
        readinessProbe:
          exec:
            command: [/scripts/ready.sh]
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 6
          successThreshold: 1
          initialDelaySeconds: 5
        volumeMounts:
        - {name: data, mountPath: /var/lib/acornbase}
        - {name: scripts, mountPath: /scripts}
        env:
        - {name: ACORN_PORT, value: '27017'}
        livenessProbe:
          exec:
            command: [/scripts/alive.sh]
          periodSeconds: 20
          timeoutSeconds: 5
          failureThreshold: 6
          successThreshold: 1
          initialDelaySeconds: 30
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: acornbase}
      - name: scripts
        configMap: {name: acornbase-scripts, defaultMode: 493}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:20Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:20Z', reason: NewReplicaSetAvailable, message: ReplicaSet "acornbase-4lrk2j8pxc" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: acornbase-4lrk2j8pxc
  namespace: acornbase
  uid: 792d4e8a-c982-4456-9b20-7cc0c9747c69
  resourceVersion: '8999881'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels: {app.kubernetes.io/name: acornbase, pod-template-hash: 4lrk2j8pxc}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: acornbase, uid: 484c77bb-28ab-47ef-93dc-6bc1922c68f5, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: acornbase, pod-template-hash: 4lrk2j8pxc}
  template:
    metadata:
      labels: {app.kubernetes.io/name: acornbase, pod-template-hash: 4lrk2j8pxc}
    spec:
      containers:
      - name: acornbase
        image: registry.example.com/acornbase/server:6.0.9
        imagePullPolicy: IfNotPresent
        resources:
          requests: {cpu: 250m, memory: 1Gi}
          limits: {memory: 1Gi}
        ports:
        - {name: main, containerPort: 27017, protocol: TCP}
        readinessProbe:
          exec:
            command: [/scripts/ready.sh]
          periodSeconds: 10
          timeoutSeconds: 5
          failureThreshold: 6
          successThreshold: 1
          initialDelaySeconds: 5
        volumeMounts:
        - {name: data, mountPath: /var/lib/acornbase}
        - {name: scripts, mountPath: /scripts}
        env:
        - {name: ACORN_PORT, value: '27017'}
        livenessProbe:
          exec:
            command: [/scripts/alive.sh]
          periodSeconds: 20
          timeoutSeconds: 5
          failureThreshold: 6
          successThreshold: 1
          initialDelaySeconds: 30
      restartPolicy: Always
      dnsPolicy: ClusterFirst
      schedulerName: default-scheduler
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: acornbase}
      - name: scripts
        configMap: {name: acornbase-scripts, defaultMode: 493}
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: acornbase-4lrk2j8pxc-jcc7g
  namespace: acornbase
  uid: ba21db23-835e-432f-9dc9-d4585bf64cc8
  resourceVersion: '8999946'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels: {app.kubernetes.io/name: acornbase, pod-template-hash: 4lrk2j8pxc}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: acornbase-4lrk2j8pxc, uid: 792d4e8a-c982-4456-9b20-7cc0c9747c69, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: acornbase
    image: registry.example.com/acornbase/server:6.0.9
    imagePullPolicy: IfNotPresent
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {memory: 1Gi}
    ports:
    - {name: main, containerPort: 27017, protocol: TCP}
    readinessProbe:
      exec:
        command: [/scripts/ready.sh]
      periodSeconds: 10
      timeoutSeconds: 5
      failureThreshold: 6
      successThreshold: 1
      initialDelaySeconds: 5
    volumeMounts:
    - {name: data, mountPath: /var/lib/acornbase}
    - {name: scripts, mountPath: /scripts}
    env:
    - {name: ACORN_PORT, value: '27017'}
    livenessProbe:
      exec:
        command: [/scripts/alive.sh]
      periodSeconds: 20
      timeoutSeconds: 5
      failureThreshold: 6
      successThreshold: 1
      initialDelaySeconds: 30
  restartPolicy: Always
  dnsPolicy: ClusterFirst
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: acornbase}
  - name: scripts
    configMap: {name: acornbase-scripts, defaultMode: 493}
  tolerations:
  - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  nodeName: worker-1
status:
  phase: Running
  qosClass: Burstable
  hostIP: 10.0.0.11
  podIP: 10.42.1.16
  podIPs:
  - {ip: 10.42.1.16}
  startTime: '2026-12-30T14:16:00Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:16:01Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:20Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:16:20Z'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}
  containerStatuses:
  - name: acornbase
    image: registry.example.com/acornbase/server:6.0.9
    imageID: registry.example.com/acornbase/server@sha256:eb50e36c1bfbd4f76bf3ed8e6e5b220911a5824e83461303ecaff933c3c4b078
    containerID: containerd://fafec700300bd4bbcba7c32e73cbf0aa53f360e8314388be6a9b8c159c714e93
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-30T14:16:06Z'}
---
apiVersion: v1
kind: Event
metadata: {name: acornbase-4lrk2j8pxc-jcc7g.1886dcf100609b32, namespace: acornbase, uid: e1c87295-fffa-490f-9d6a-6ded7bda99a9, resourceVersion: '8999985', creationTimestamp: '2026-12-30T14:16:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: acornbase-4lrk2j8pxc-jcc7g, namespace: acornbase, uid: ba21db23-835e-432f-9dc9-d4585bf64cc8}
reason: Scheduled
message: Successfully assigned acornbase/acornbase-4lrk2j8pxc-jcc7g to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
lastTimestamp: '2026-12-30T14:16:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: acornbase-4lrk2j8pxc-jcc7g.188621e4333fa90d, namespace: acornbase, uid: 3775405c-48ef-4329-9a4b-aad74c35cac7, resourceVersion: '8999821', creationTimestamp: '2026-12-30T14:16:06Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: acornbase-4lrk2j8pxc-jcc7g, namespace: acornbase, uid: ba21db23-835e-432f-9dc9-d4585bf64cc8, fieldPath: 'spec.containers{acornbase}'}
reason: Started
message: Started container acornbase
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:16:06Z'
lastTimestamp: '2026-12-30T14:16:06Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: acornbase
  namespace: acornbase
  uid: 4eac61f5-2698-46b7-95d8-7e5ee31c6e87
  resourceVersion: '8999838'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels: {app.kubernetes.io/name: acornbase, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: acornbase}
  annotations: {meta.helm.sh/release-name: acornbase, meta.helm.sh/release-namespace: acornbase}
spec:
  type: ClusterIP
  clusterIP: 10.43.72.10
  selector: {app.kubernetes.io/name: acornbase}
  ports:
  - {name: main, port: 27017, targetPort: 27017, protocol: TCP}
status:
  loadBalancer: {}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: acornbase-xltq9
  namespace: acornbase
  uid: 99293f97-0511-4d3d-a993-a17fd8f07498
  resourceVersion: '8999913'
  creationTimestamp: '2026-12-30T14:16:00Z'
  labels: {kubernetes.io/service-name: acornbase, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: acornbase, uid: 4eac61f5-2698-46b7-95d8-7e5ee31c6e87, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: acornbase-4lrk2j8pxc-jcc7g, namespace: acornbase, uid: ba21db23-835e-432f-9dc9-d4585bf64cc8}
ports:
- {name: main, port: 27017, protocol: TCP}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: acornbase-4lrk2j8pxc-jcc7g, namespace: acornbase, creationTimestamp: '2026-12-30T14:20:00Z'}
container: acornbase
previous: false
text: |
  2026-12-30T14:16:06Z I control  Acornbase 6.0.9 starting, port 27017
  2026-12-30T14:16:07Z I storage  opened /var/lib/acornbase
  2026-12-30T14:16:09Z I network  accepting connections on 0.0.0.0:27017
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.acornbase.v1
  namespace: acornbase
  uid: fe503546-1a6e-4f37-b72d-60ddaa235eeb
  resourceVersion: '9000013'
  creationTimestamp: '2026-12-30T14:15:59Z'
  labels: {name: acornbase, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxWGJXL2JOaEQrSzV3NklCc3dXWmJUcElpK0JRbmFCVmdUSXdrNllQTlEwTkxaSnNLM2tKUmJvODEvMzFHMFhxTVVCbGJzUS8zRjVyM2ZjOGM3K2tza3FZQW9JeEhObFpGTGFpSDZqVlJFcTJuK25MTUZZNW1TU0UveHhPUks0Yzh2MFlvWjZ6NFdvTG5hUWVHMVp0UFphWnpPNHVQcGZmbzZTMCt5azdPL3ZBRk9EeFFzZ0lNTEl1Rm9jOE8wQzg2aksya2Q1WnprU21ndjUwV1E0a3JydVkzOUp5VG5HMnBjRmFVQVJ3dnFhSFVZVGJ4TkwwcVBKOVBKekJPcFpoOWErbllXUFZWbWxWeXh0VGZsVDRKS3RnTHIvVVJ4SEMva0szS25TcE5EUmhvSGlRTU1sanF3U1ZBV1ZFOTJWUENGYkYxa1pKc3VwSTh5VzBoQ0tHZGJtTmhOUm81ZS9aUXNtVXpRMG1ZaFBZOEUwM1pENGxncjQ4Z2krdm44NHViMit1UDg1dlorRVNFWnRwUWoyWUxCekNhYXlmVXZ2eTZpV3YzSWZ4bWd4ZTVGRHhZY2lSWFJUTU9LTW42dzQ4ZVNlYzFCQUo4TWMzVEp3UWRCdnBLMUFVM2lSK0pNQ1oyWUhwZ3NNbkpSUWZTZTZvV3M2MVlod3VrU3VNMzJjV2c5ZVNpWFlDVDJnSjB3bFREZkdMS0grMHVpV0RPNmhpSmU3akx5TzNEaDVYeFhkRlRqMEhTMlpsV1hvbWY2Z0dKclgxbnJRTHF0NHFXQW5GTW1YaWg4eUgzZWFIeW9OQzY4eHYrS3c1amNBSnNSdUY2R3lXcklRMFBuT1ZqN1h1RjlyczR4dWNVRy9CTWJBMjR3M05DUnRrS3pUczdBWTRsWHF6NWlVenBsTU9LTXpLYnZtQ2Z1Q1FpVHRkZFZTRDc1Z3ByQ2N3UHEzbVZHM2pJT2RvZlFpb05LRndhSndFS00xQXNSc2tsYnRNdEc5c2VvbERZS0w2aTFsMWdmemlUY0FVNnR3bWJrZERvTlpkS2M1UlFKYVZVRG5OYzUxbUdmcDZBdTMvelJ6ZnpBUUswekNQMTZ0OWR5TzQwU3Q1RGpuSEtWUUYyZDJsRVhhdi9oZmFjSHVrWEhkZUwrZzZrNmlrbWIxbEJNUUc0N1p1TTlwcDNKMS9DdzZTZ3ZrWGswZXpOTjN4eTFIQ2FxempXd3hndHVkaFA0VFAwR20rQWlTOW9PRFBNeU84VVZkRGJRblplY3p4VWlqejF3dGJwV2JvNUZxcHF1RnZNclEyTGg1a1l0SWVzR0JaODdLZGFKQ3V5cVlrQ05TYktmZkVtOWdib0NmaFdVQnU0MzZIcWpPRGIvYVpmTkpIT004a3ZnZE5kMHpmRzBLNEl6a2FtaVljNTZURnRXUTZKalB1MnlIUk9nU3Rjb243VE0wY0pXL25CTjJWN3htZ3JQa1lVUitEcDF2UVJUQWtWNmNSdmxWSzU0UnU0djVpM0RMMUgyL1RDdmQvSi94ZnprRzVDbjN3bnk0YlN1ZTFBd1p3Y1pDaERLWU51bVlXcTNGZ2J6ZlkrU0xyRXNKMU54Z0pGNnhKZHlVR1hoU1hQcThIbVRiS2xKT0ZzbUkrMVJsOXNQa3BmVU8wK0J2dEtBVVVoYjM4OExYdUtxTVcvOTY3aG1JMTRPSDZTMXlEbi9SSGVOcnMwM1VKUWNUTmhpQlQ2NlN1N2lodHpJNFh4Z09aem51USt3SjF5TG9GL0JKUFVQNW5jR2gveThYLzcyT2dic3VuTnVEQXM5OWlUcFZheDYxbHlQWDhEcXVvWG5YRTluSDNQWXphL1BqcCtETy9vVUcwWC9nSFcraCsyYmI2KzdJUE9EN1BCbTdNWFBCcG9lenIyUjJZYWR1Z1kzbUpDRFRYOVE2R0dONysvREZWcjNmNncyU2ozNC8ydC8vL1AwTHhLVFNYV0pEZ0FB}
