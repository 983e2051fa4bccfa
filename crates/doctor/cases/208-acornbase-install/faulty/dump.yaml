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
  uid: bc53859d-48a6-44ca-a35b-6256b8afc46d
  resourceVersion: '8999648'
  creationTimestamp: '2026-12-30T14:11:00Z'
  labels: {kubernetes.io/metadata.name: acornbase}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: acornbase, uid: 546578eb-de7c-46c3-857b-fed5c94cf580, resourceVersion: '8999544', creationTimestamp: '2026-12-30T14:11:00Z'}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: acornbase-scripts
  namespace: acornbase
  uid: 99039813-ed43-4628-9db0-d5031e035db6
  resourceVersion: '8999633'
  creationTimestamp: '2026-12-30T14:11:20Z'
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
  uid: cd581d58-efc2-48c9-8f72-f4f4080cf27a
  resourceVersion: '8999685'
  creationTimestamp: '2026-12-30T14:11:20Z'
  labels: {app.kubernetes.io/name: acornbase, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: acornbase}
  annotations: {pv.kubernetes.io/bind-completed: 'yes', volume.kubernetes.io/storage-provisioner: disk.csi.example.com, meta.helm.sh/release-name: acornbase, meta.helm.sh/release-namespace: acornbase}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  resources:
    requests: {storage: 20Gi}
  volumeName: pvc-cd581d58-efc2-48c9-8f72-f4f4080cf27a
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 20Gi}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-cd581d58-efc2-48c9-8f72-f4f4080cf27a
  uid: ba8ee05a-045c-4c3f-8823-1daea0147c0d
  resourceVersion: '8999666'
  creationTimestamp: '2026-12-30T14:11:20Z'
  finalizers: [kubernetes.io/pv-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  volumeMode: Filesystem
  capacity: {storage: 20Gi}
  persistentVolumeReclaimPolicy: Delete
  csi: {driver: disk.csi.example.com, volumeHandle: vol-7f3d4a23e7e6cf34}
  claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: acornbase, namespace: acornbase, uid: cd581d58-efc2-48c9-8f72-f4f4080cf27a}
status: {phase: Bound}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: acornbase
  namespace: acornbase
  uid: d3f80a74-38d3-440c-89de-73735d77197c
  resourceVersion: '8999691'
  creationTimestamp: '2026-12-30T14:11:20Z'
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
        image: registry.example.com/acornbase/server:4.4.2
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
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', lastTransitionTime: '2026-12-30T14:11:20Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:11:20Z', reason: ReplicaSetUpdated, message: ReplicaSet "acornbase-t4bnnhmvb6" is progressing.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: acornbase-t4bnnhmvb6
  namespace: acornbase
  uid: bc26cfa3-dff8-4144-8e5b-fbe295e33cde
  resourceVersion: '8999668'
  creationTimestamp: '2026-12-30T14:11:20Z'
  labels: {app.kubernetes.io/name: acornbase, pod-template-hash: t4bnnhmvb6}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: acornbase, uid: d3f80a74-38d3-440c-89de-73735d77197c, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: acornbase, pod-template-hash: t4bnnhmvb6}
  template:
    metadata:
      labels: {app.kubernetes.io/name: acornbase, pod-template-hash: t4bnnhmvb6}
    spec:
      containers:
      - name: acornbase
        image: registry.example.com/acornbase/server:4.4.2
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
status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: acornbase-t4bnnhmvb6-4f2hd
  namespace: acornbase
  uid: 1edc4d66-fee8-4b7b-9c24-a1b3807015b7
  resourceVersion: '8999510'
  creationTimestamp: '2026-12-30T14:11:20Z'
  labels: {app.kubernetes.io/name: acornbase, pod-template-hash: t4bnnhmvb6}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: acornbase-t4bnnhmvb6, uid: bc26cfa3-dff8-4144-8e5b-fbe295e33cde, controller: true, blockOwnerDeletion: true}
spec:
  containers:
  - name: acornbase
    image: registry.example.com/acornbase/server:4.4.2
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
  startTime: '2026-12-30T14:11:20Z'
  conditions:
  - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-30T14:11:21Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:20Z'}
  - {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:11:20Z', reason: ContainersNotReady, message: 'containers with unready status: [acornbase]'}
  - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T14:11:20Z', reason: ContainersNotReady, message: 'containers with unready status: [acornbase]'}
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:20Z'}
  containerStatuses:
  - name: acornbase
    image: registry.example.com/acornbase/server:4.4.2
    imageID: registry.example.com/acornbase/server@sha256:a3b4b81d2d4a6d1f209de9139c09980236f9e6f50f1635910e26ccac1db5279b
    containerID: containerd://f3e14106318096b797b4abc3cf13633b96e7f2d45215a4e5637ed1a2ce4db7f1
    ready: false
    started: true
    restartCount: 3
    state:
      running: {startedAt: '2026-12-30T14:18:26Z'}
    lastState:
      terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:16:06Z', finishedAt: '2026-12-30T14:18:25Z'}
---
apiVersion: v1
kind: Event
metadata: {name: acornbase-t4bnnhmvb6-4f2hd.188623bafc099388, namespace: acornbase, uid: 34ad82e4-5b14-4dde-8a6c-4f97f456482c, resourceVersion: '8999532', creationTimestamp: '2026-12-30T14:11:20Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: acornbase-t4bnnhmvb6-4f2hd, namespace: acornbase, uid: 1edc4d66-fee8-4b7b-9c24-a1b3807015b7}
reason: Scheduled
message: Successfully assigned acornbase/acornbase-t4bnnhmvb6-4f2hd to worker-1
type: Normal
count: 1
firstTimestamp: '2026-12-30T14:11:20Z'
lastTimestamp: '2026-12-30T14:11:20Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: acornbase-t4bnnhmvb6-4f2hd.18860a7f7d673003, namespace: acornbase, uid: 09f202de-2d70-4d33-846f-39cd9fbee7d7, resourceVersion: '8999495', creationTimestamp: '2026-12-30T14:11:26Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: acornbase-t4bnnhmvb6-4f2hd, namespace: acornbase, uid: 1edc4d66-fee8-4b7b-9c24-a1b3807015b7, fieldPath: 'spec.containers{acornbase}'}
reason: Started
message: Started container acornbase
type: Normal
count: 4
firstTimestamp: '2026-12-30T14:11:26Z'
lastTimestamp: '2026-12-30T14:18:26Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Service
metadata:
  name: acornbase
  namespace: acornbase
  uid: e670f70e-7c59-49d7-a961-cbce315d276e
  resourceVersion: '8999710'
  creationTimestamp: '2026-12-30T14:11:20Z'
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
  uid: b2a77f8d-1d8b-4d97-8640-420b3e7f493c
  resourceVersion: '8999658'
  creationTimestamp: '2026-12-30T14:11:20Z'
  labels: {kubernetes.io/service-name: acornbase, endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: acornbase, uid: e670f70e-7c59-49d7-a961-cbce315d276e, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.16]
  conditions: {ready: false, serving: false, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: acornbase-t4bnnhmvb6-4f2hd, namespace: acornbase, uid: 1edc4d66-fee8-4b7b-9c24-a1b3807015b7}
ports:
- {name: main, port: 27017, protocol: TCP}
---
apiVersion: v1
kind: Event
metadata: {name: acornbase-t4bnnhmvb6-4f2hd.1886ccb580637259, namespace: acornbase, uid: fa23a6c3-b26a-46a9-8b1b-55b260155c44, resourceVersion: '8999746', creationTimestamp: '2026-12-30T14:11:36Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: acornbase-t4bnnhmvb6-4f2hd, namespace: acornbase, uid: 1edc4d66-fee8-4b7b-9c24-a1b3807015b7, fieldPath: 'spec.containers{acornbase}'}
reason: Unhealthy
message: |
  Readiness probe failed: /scripts/ready.sh: line 3: acornsh: command not found
type: Warning
count: 49
firstTimestamp: '2026-12-30T14:11:36Z'
lastTimestamp: '2026-12-30T14:19:56Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: acornbase-t4bnnhmvb6-4f2hd.1886e2ecad82598b, namespace: acornbase, uid: 88c8a008-34e8-473c-afcd-878cfe0b2f21, resourceVersion: '8999660', creationTimestamp: '2026-12-30T14:12:04Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: acornbase-t4bnnhmvb6-4f2hd, namespace: acornbase, uid: 1edc4d66-fee8-4b7b-9c24-a1b3807015b7, fieldPath: 'spec.containers{acornbase}'}
reason: Unhealthy
message: |
  Liveness probe failed: /scripts/alive.sh: line 2: acornsh: command not found
type: Warning
count: 21
firstTimestamp: '2026-12-30T14:12:04Z'
lastTimestamp: '2026-12-30T14:19:44Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: acornbase-t4bnnhmvb6-4f2hd.1886125ff492945d, namespace: acornbase, uid: 389a0420-87bb-4928-aec4-e22a0374b2c6, resourceVersion: '8999680', creationTimestamp: '2026-12-30T14:13:44Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: acornbase-t4bnnhmvb6-4f2hd, namespace: acornbase, uid: 1edc4d66-fee8-4b7b-9c24-a1b3807015b7, fieldPath: 'spec.containers{acornbase}'}
reason: Killing
message: Container acornbase failed liveness probe, will be restarted
type: Normal
count: 3
firstTimestamp: '2026-12-30T14:13:44Z'
lastTimestamp: '2026-12-30T14:18:24Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: acornbase-t4bnnhmvb6-4f2hd, namespace: acornbase, creationTimestamp: '2026-12-30T14:20:00Z'}
container: acornbase
previous: true
text: |
  2026-12-30T14:16:06Z I control  Acornbase 4.4.2 starting, port 27017
  2026-12-30T14:16:07Z I storage  opened /var/lib/acornbase
  2026-12-30T14:16:09Z I network  accepting connections on 0.0.0.0:27017
  2026-12-30T14:18:24Z I control  received signal 15, stopping
  2026-12-30T14:18:25Z I control  stopped cleanly
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.acornbase.v1
  namespace: acornbase
  uid: 5e655c12-8f3e-4672-a4d7-8b01df8bfb96
  resourceVersion: '8999573'
  creationTimestamp: '2026-12-30T14:11:19Z'
  labels: {name: acornbase, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxWDYyL2JOaEQvVnpoMVFEWmdraXpuVVZUZkFnZnRBcXlKa1FRZHNIa29hT2xzRStFckpPWFdhUE8vN3loWno4aUZnUlg3VUgreGVlLzczZkdPL2hKSUtpQklTVUF6WmVTU1dnaCtJeVhSYXBxOTVHekJXS1lrMGhNOE1ibFMrUE5Mc0dMR3VvODVhSzUya0h1dDZXUjZFU2JUOEhUeWtKeWxTWkltYi83eUJqZzlVakFIRHE0U3FZNDJNMHk3eW5sd0xhMmpuSk5NQ2UzbHZBaFNYR0U5dDdIL2pPUnNRNDByb3hUZ2FFNGRMUStqaWJmcEJjbHBOSW1tbmtnMSs5RFN0OVBndVRTcjVJcXR2U2wvRWxTeUZWanZKd2pEY0NGZmtYdFZtQXhTMGppSUhXQ3cxSUdOSzJWQmRiU2pnaTlrNnlJbDIyUWhmWlRwUWhKQ09kdENaRGNwT1huMVU3eGtNa1pMbTRYMFBGS1p0aHNTaGxvWlJ4YkJ6NWV6Mjd1YmovUGJ1NGRGZ0dUWVVvNWtDd1l6aXpTVDYxOStYUVMxK29uL01rRHozVUVQRmh3SkZkRk13NG95ZnJUanA0SjV6VUVBbnd4emRNbkJCMEcra3JVQlRjSW40a3dCblpnZW1jeFRNaXNoZWsvMVF0WjFLeEhoZEFuY3B2czR0STRlaXlVWWlUMWdJNlppNWh0RDluQS9KSW8xbzJ2SXcrVXVKYjhERjE3T2QwVkhOYXlhenRhczhsTDBUQjlSYk8wcmF4MUl0MVc4RUpCeHlzU0J3bGU1enh1TkQ2WEd6R3Y4cnppTXlRMndHWUhyTUV4V1ExWTFkSmFCdGU4VjN1ZnlISkk3Yk1BL3NUSGdGc090T3RLV2FOYkpHWGdxOEdyVlIyeEtwd3hHbkpMcDVCM3p4RDBCWWJMMnBnekpKNTlUazN0dWhicDNtWkszaklQZEliVGlxTkpWZzBSZ0lVYnFoUWpadUMzYVZTUDdZMVJLRzRVWDFOb3JyQTluRXU0QnAxWnVVM0l4bVZSbDBweGxGQWxKV1FPYzF4bldZWitub0M3Yi9OSE4vTWhBclRNSS9YcTMxM0k3alJKM2tPR2NjcVZBWFozYVVSZHEvK0Y5cDBlNlJjZDE0djZEcVRxS1NadldVRWhBYmp0bXd6Mm1uY25YOExEcEtDK1FlVEo5UFVsZW43UWNKc3JPTmJER0MyNTJFWHltZm9ORnVNaml0Z09yZVptZVJXZlJkS0E3THppZkswUWVlK0I2ZGFQY0hJdFVObDB0NWxlR3hNTE5qVnBDMmcwS1BuZFNyQk1WMkZYNWdCcVNlRC81NG5vRGRRWDhLaWdNUEd6UTlVWnhiUDZMTHB0SjVoamxWOERwcnVtYTAwbFhCR2NpVTNuRG5QYVl0aWlIUk1kODBtVTdKa0FWcmxFK2I1bWpoUzM5NFpxeXZlSTFGWjRqQ3lQd2RlcDZxVXdKRk9uRmJaUlRtZUlwZVpqTlc0WmZvdXo3WVY3djVQK0srZmszSUUrK0UrVERhVjMzb0dET0RqSVVJSlRCdGsycXFkMWFHTXozUFVxNndMS2NUOFFSUnVvUlg4aEJsWVVuemFuRDUwMjhwU2JtYkJtUHRFZGRiajlJRHFsM25nSjlwUUVqbDdhK256TmU0S294Yi8zcnVHWWpYZzRmcExYSUpmOUVkNDJ1elRhUUZ4eE10Y1Z5ZkhRVjNJVU51WkhEK2NBeXVNd3lIMkJQdUJaQnY0Sko2aC9NN3d3TytYbS8vTzExckxEcnpya3hMUFRZazZSWHNmSlpjek4rQWN2clZqM25lanI3bUt2ZGZQYm05Q1c0bzAreFVmU1BXT2Q3Mkw3NTlycXZaSDZRSGQ2TXZmREZRTlBEdVRjeTI3QlQxK0FHRTNLdzZZOEt2VnJqKy90d2pkYjlINnVOVW8vKy85cmYvenovQytBQUdDYUpEZ0FB}
