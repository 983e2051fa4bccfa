apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 4ed1d8bd-c12b-4720-a822-d81df6358e40
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 85a518fd-b0a1-46ea-a483-e0a7b39d54f8
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: cobbleset-system
  uid: ad03c520-d570-4d41-9372-18f7bfdb8471
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/metadata.name: cobbleset-system}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: cobbleset-system, uid: ddf0cc82-0614-42a4-8aae-1a2789a2b14d, creationTimestamp: '2026-10-30T14:20:00Z'}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: cobbleset-config
  namespace: cobbleset-system
  uid: d3f561ed-68a2-4fa7-bb79-f1d698526411
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: cobbleset}
  annotations: {meta.helm.sh/release-name: cobbleset, meta.helm.sh/release-namespace: cobbleset-system}
data:
  config.yaml: |
    maxConcurrentReconciles: 4
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cobbleset
  namespace: cobbleset-system
  uid: fada889f-3044-421b-a206-693c5585bf36
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: cobbleset}
  annotations: {meta.helm.sh/release-name: cobbleset, meta.helm.sh/release-namespace: cobbleset-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cobbleset
  uid: fc5acffb-bc61-48d1-bb3f-030e92eee308
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: cobbleset}
  annotations: {meta.helm.sh/release-name: cobbleset, meta.helm.sh/release-namespace: cobbleset-system}
rules:
- apiGroups: [apps.cobbleset.example]
  resources: ['*']
  verbs: ['*']
- apiGroups: ['', apps, coordination.k8s.io]
  resources: [pods, services, configmaps, secrets, events, persistentvolumeclaims, statefulsets, deployments, leases]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cobbleset
  uid: 1dde1c2a-d8ea-4783-8c39-150cf119fbd6
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: cobbleset}
  annotations: {meta.helm.sh/release-name: cobbleset, meta.helm.sh/release-namespace: cobbleset-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cobbleset}
subjects:
- {kind: ServiceAccount, name: cobbleset, namespace: cobbleset-system}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cobbleset
  namespace: cobbleset-system
  uid: 61592bfc-2772-4694-8fed-003e8cea56bb
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: cobbleset, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: cobbleset}
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: cobbleset, meta.helm.sh/release-namespace: cobbleset-system}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: cobbleset}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cobbleset}
    spec:
      serviceAccountName: cobbleset
      containers:
      - name: manager
        image: registry.example.com/cobbleset/manager:0.6.2
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        volumeMounts:
        - {name: config, mountPath: /etc/cobbleset}
      volumes:
      - name: config
        configMap: {name: cobbleset-config}
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "cobbleset-mfnxnsn2kg" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: cobbleset-mfnxnsn2kg
  namespace: cobbleset-system
  uid: 22edf827-c21e-4e2b-a5c1-81c0ea3b0e92
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: cobbleset, pod-template-hash: mfnxnsn2kg}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: cobbleset, uid: 61592bfc-2772-4694-8fed-003e8cea56bb, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: cobbleset, pod-template-hash: mfnxnsn2kg}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cobbleset, pod-template-hash: mfnxnsn2kg}
    spec:
      serviceAccountName: cobbleset
      containers:
      - name: manager
        image: registry.example.com/cobbleset/manager:0.6.2
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        volumeMounts:
        - {name: config, mountPath: /etc/cobbleset}
      volumes:
      - name: config
        configMap: {name: cobbleset-config}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: cobbleset-mfnxnsn2kg-lxjld
  namespace: cobbleset-system
  uid: ee93bf8b-25ec-42d3-9cf3-af7a4dc86503
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: cobbleset, pod-template-hash: mfnxnsn2kg}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: cobbleset-mfnxnsn2kg, uid: 22edf827-c21e-4e2b-a5c1-81c0ea3b0e92, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  serviceAccountName: cobbleset
  containers:
  - name: manager
    image: registry.example.com/cobbleset/manager:0.6.2
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    volumeMounts:
    - {name: config, mountPath: /etc/cobbleset}
  volumes:
  - name: config
    configMap: {name: cobbleset-config}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.192
  startTime: '2026-10-30T14:20:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/cobbleset/manager:0.6.2
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-10-30T14:20:12Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: cobbleset
  namespace: cobbleset-system
  uid: 59d7dfb0-8cab-48a1-a998-9a8792cd3bf6
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: cobbleset}
  annotations: {meta.helm.sh/release-name: cobbleset, meta.helm.sh/release-namespace: cobbleset-system}
spec:
  type: ClusterIP
  clusterIP: 10.43.205.100
  selector: {app.kubernetes.io/name: cobbleset}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: cobbleset-vxd8b
  namespace: cobbleset-system
  uid: 053e4d17-9f4a-45b9-ab98-799baef912de
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/service-name: cobbleset}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: cobbleset, uid: 59d7dfb0-8cab-48a1-a998-9a8792cd3bf6, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.192]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: cobbleset-mfnxnsn2kg-lxjld, namespace: cobbleset-system, uid: ee93bf8b-25ec-42d3-9cf3-af7a4dc86503}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.cobbleset.v1
  namespace: cobbleset-system
  uid: 175aea8b-5ff8-41d0-b73b-dc5c62ffd150
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {name: cobbleset, owner: helm, status: uninstalling, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTgxWFcyOGpOUlQrSzlZZ0ZFRE1aSkx0bG1yZW9FV0F4S0txM2QwSENFS081eVF4OWRqRzltUTNyUHJmT2JibmxtYUtwdUxTelpQdGMvL09aVTQrSkpKV2tCUWtZV3E5Rm1EQkpWK1M4R2cxWmNlVTFCNnNnOG96N01GWXJpU1NGM2pqY3FQdytDSFpjR1BkYnlWb29RNVFldUZsdmp4UEYzbjZJbis5T0N1V2VaSG5QM3NGZ2s1a0xFR0FHN0lzQTh1TDR1eXJuc1V5dzdXTERpVlhYZ0xQaEV1aWpkb2FzSlo4cGd5eFhJQjA0a0EyRkUvbDUxN1dPdXBxNjhWcXlTWGVoT0J5bTl3amllMm9jU0dzQ2h3dHFhUGhRalYvMjBXZjdKY3RYaWNnOWhnbGVYYWVMWlA3b0ZYSkRkOTZUZjVXVWNrM1lMMlpKRTNUbGZ5RTNLcmFNQ2hJcDJ1T21HdEJIZGg1Rks2b3pnNjBFaXZaKzFLUS9XSWx2WlBGU2hJU0dRTlhRV1lWZlgrcEpLdU53Zmh2QUlrTUFiQUZPVnRKejAzSWJDWHZ1Q3dMY2hrRVgxRzlrbTNVUWFHZ2F4QzJpTnhVNit5dVhvT1JtQnFiY1RVUDBNa2p0eDlqeFpEcEZzcDBmU2pJOXlBcXorZnhHNGltMGYyV0VpcHhTSTUxdUpJVEVMTmc5cHdCWlV6VjBqMENXd3o5TnJKK0hWbWZNLzUvSTNBbWF1UTFSZ2tZaWRxc0tjdG83WGJLOEQrcDc1YnM3aUs0MStOeEdUWGNvSWJuQmNQVXZsZ3hhbFRBdnpPcTF0RzJ2MnViZFp3WnZLY1lQbmdhTm4wQXArV2NmVEh6Qit6SjlkSFRxYzdack5jZFQwd3BVM0k1aEduTWhGWmxJOUFVWFNmZU5HMUhaUVpjYzRFOXRtUnoxajQ3Q0xsMGV5WHFDcGlndkdxRmNFN0JwaGEyazR6RHMrckZCVkFiYlE2ajNFYndrWXlxNCtrZGRXelgrR1lBOWNaenJjdnVySHVXT0lDZlduTnJMQ0VjcFArODlMNkppcDY1QXRHUkc5Z0VlMjI5L0Uwa25tMmtoMFlVMjNyOU96QVhxM3Q4RFAwbjA2RXZucEVNK2NvZkpPT3E0LzFma3pERzl3Z1NUd0hIYW1EQjVYWTF1QUphNGpjZmJ2MTNzY1NQNG5tZXgvYldnak9LRHd0L3RkZ0d6Q25UaEZ2NUJ2bHhDTUJFZjYwem1JSHRvWkhDeXZJTHg1dlFlNTBtL0dEZjFtYUxzc3VYbnc0ZTMwaTZ4OTJGb3JvQnlSMDBYbStHbWp5aHpYYnI4VEIxL2llT3ZaL29QMGJRSXVoL2lKbWppSjdwRmFXRVY5VDdibUNMTThjYzJybU1rN3FhOTlVWWsyNktzQnoxWGtTYkRiRi8xc3E0b2JOcGIvb2FTUVc1eUMveW50enI0WEw0aWxsM2lpbmNpbDVmWHZlRU9IQmYrWTQ3TmxMNXAydnFkZ1daZzJQekIxZ01UZlZMUzBEcHFJMS9HZ095TlR1RWpyWDdWekZtNEhRL0duTmcrbG8wWlIvNnFCZWh2cHU3OGtoUE1xOGYxTWRJRFRpSzNlYU9DK2xCeDAvcWp0aUt6ZFQvNFhwU0xrQnVzWXBMMkhESncwZGtmQ0tmN2prNG82blFPOXBsN051ZzZhclQ5Q0IxMFYvN2h4amdOcTFWVWFaWVpIbVdmNHdCTWNwMjhPU1FnbFFibFArN3RsUHF6djhSL09YWCs3OEFORE9hK2hZUEFBQT0=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: cobbleset-mfnxnsn2kg-lxjld, namespace: cobbleset-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T13:44:00Z INFO engine definition removed {"name": "sql"}
  2026-12-30T13:44:00Z INFO engine definition removed {"name": "cache"}
  E1230 14:18:00.403943       1 reflector.go:158] "Unhandled Error" err="pkg/mod/k8s.io/client-go@v0.31.2/tools/cache/reflector.go:243: Failed to watch *v1alpha1.EngineDefinition: failed to list *v1alpha1.EngineDefinition: the server could not find the requested resource (get enginedefinitions.apps.cobbleset.example)" logger="UnhandledError"
  E1230 14:18:01.404020       1 reflector.go:158] "Unhandled Error" err="pkg/mod/k8s.io/client-go@v0.31.2/tools/cache/reflector.go:243: Failed to watch *v1alpha1.DataCluster: failed to list *v1alpha1.DataCluster: the server could not find the requested resource (get dataclusters.apps.cobbleset.example)" logger="UnhandledError"
  E1230 14:19:00.403030       1 reflector.go:158] "Unhandled Error" err="pkg/mod/k8s.io/client-go@v0.31.2/tools/cache/reflector.go:243: Failed to watch *v1alpha1.EngineDefinition: failed to list *v1alpha1.EngineDefinition: the server could not find the requested resource (get enginedefinitions.apps.cobbleset.example)" logger="UnhandledError"
  E1230 14:19:01.403107       1 reflector.go:158] "Unhandled Error" err="pkg/mod/k8s.io/client-go@v0.31.2/tools/cache/reflector.go:243: Failed to watch *v1alpha1.DataCluster: failed to list *v1alpha1.DataCluster: the server could not find the requested resource (get dataclusters.apps.cobbleset.example)" logger="UnhandledError"
