apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 6fc9af3e-9ab1-4f82-bb54-27d4dc89a61e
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
  uid: 3717e144-1629-4c36-872a-a2e01f7d7d97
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
  name: timeseries
  uid: 8fb75b05-3ed1-4d47-9905-3e8bfabbe572
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/metadata.name: timeseries}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: chronoclusters.chronodell.example, uid: 7001f369-5472-404b-95f8-f7fbe7393099, creationTimestamp: '2026-10-30T14:20:00Z'}
spec:
  group: chronodell.example
  scope: Namespaced
  names: {kind: ChronoCluster, plural: chronoclusters, singular: chronocluster}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
status:
  storedVersions: [v1alpha1]
  conditions:
  - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z', reason: NoConflicts}
  - {type: Established, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z', reason: InitialNamesAccepted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: chronodell-operator, namespace: timeseries, uid: 6cc78a87-02f5-43b2-a109-9353440a7f5f, creationTimestamp: '2026-10-30T14:20:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: chronodell-operator, uid: e3d939e4-5cae-485c-b19f-f7a6108bc4a2, creationTimestamp: '2026-10-30T14:20:00Z'}
rules:
- apiGroups: [chronodell.example]
  resources: ['*']
  verbs: ['*']
- apiGroups: ['', apps, coordination.k8s.io]
  resources: [pods, services, configmaps, secrets, events, persistentvolumeclaims, statefulsets, deployments, leases]
  verbs: [get, list, watch, create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: chronodell-operator, uid: 8f033bf3-0040-4b26-8d28-fdaf53668e09, creationTimestamp: '2026-10-30T14:20:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: chronodell-operator}
subjects:
- {kind: ServiceAccount, name: chronodell-operator, namespace: timeseries}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chronodell-operator
  namespace: timeseries
  uid: 7343c1fc-5cdd-49f2-81a2-c37fb60c10a9
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: chronodell-operator}
  annotations: {deployment.kubernetes.io/revision: '1'}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: chronodell-operator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chronodell-operator}
    spec:
      serviceAccountName: chronodell-operator
      containers:
      - {name: manager, image: 'registry.example.com/chronodell/operator:0.5.3'}
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "chronodell-operator-7x5jsdnwmx" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: chronodell-operator-7x5jsdnwmx
  namespace: timeseries
  uid: 3fe6fc21-8d0c-404f-8dd7-00f987519a5b
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: chronodell-operator, pod-template-hash: 7x5jsdnwmx}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: chronodell-operator, uid: 7343c1fc-5cdd-49f2-81a2-c37fb60c10a9, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: chronodell-operator, pod-template-hash: 7x5jsdnwmx}
  template:
    metadata:
      labels: {app.kubernetes.io/name: chronodell-operator, pod-template-hash: 7x5jsdnwmx}
    spec:
      serviceAccountName: chronodell-operator
      containers:
      - {name: manager, image: 'registry.example.com/chronodell/operator:0.5.3'}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: chronodell-operator-7x5jsdnwmx-msmqf
  namespace: timeseries
  uid: af39d644-5026-4e8f-9d1e-f71ff5f62099
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: chronodell-operator, pod-template-hash: 7x5jsdnwmx}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: chronodell-operator-7x5jsdnwmx, uid: 3fe6fc21-8d0c-404f-8dd7-00f987519a5b, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  serviceAccountName: chronodell-operator
  containers:
  - {name: manager, image: 'registry.example.com/chronodell/operator:0.5.3'}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.56
  startTime: '2026-10-30T14:20:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z'}
  containerStatuses:
  - name: manager
    image: registry.example.com/chronodell/operator:0.5.3
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-10-30T14:20:12Z'}
---
apiVersion: chronodell.example/v1alpha1
kind: ChronoCluster
metadata:
  name: metrics
  namespace: timeseries
  uid: 7f2dabb8-1010-4989-864b-eb7c1fca3c94
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: metrics}
  annotations: {meta.helm.sh/release-name: metrics, meta.helm.sh/release-namespace: timeseries}
  generation: 2
  managedFields:
  - manager: helm
    operation: Apply
    apiVersion: chronodell.example/v1alpha1
    time: '2026-12-10T14:20:00Z'
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:image: {}
        f:selfMonitor:
          f:enabled: {}
  - manager: chronodell-operator
    operation: Update
    apiVersion: chronodell.example/v1alpha1
    time: '2026-12-10T14:20:01Z'
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:frontendPools: {}
        f:selfMonitor:
          f:image: {}
  - manager: chronodell-operator
    operation: Update
    apiVersion: chronodell.example/v1alpha1
    time: '2026-12-10T14:20:40Z'
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions: {}
        f:phase: {}
        f:version: {}
    subresource: status
spec:
  image: registry.example.com/chronodell/server:1.1.2
  frontendPools:
  - {name: default, replicas: 1, httpPort: 4000}
  selfMonitor: {enabled: false, image: 'registry.example.com/chronodell/server:1.1.2'}
status:
  phase: Running
  version: 1.1.2
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-10T14:20:40Z', reason: ClusterReady}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: 08fb6c58-11da-49c2-9a06-e1e7fbf4feed
  creationTimestamp: '2026-09-01T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-metrics-store-0
  namespace: timeseries
  uid: 12dd3a7a-c286-4ce0-98a5-5bd20c6c2b9d
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {app.kubernetes.io/name: metrics-store}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests: {storage: 40Gi}
  volumeName: pvc-12dd3a7a-c286-4ce0-98a5-5bd20c6c2b9d
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 40Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: metrics-store
  namespace: timeseries
  uid: 7279824a-0cc0-44ba-badc-bdda2256bc65
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {app.kubernetes.io/name: metrics-store}
  ownerReferences:
  - {apiVersion: chronodell.example/v1alpha1, kind: ChronoCluster, name: metrics, uid: 7f2dabb8-1010-4989-864b-eb7c1fca3c94, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  serviceName: metrics-store
  podManagementPolicy: OrderedReady
  updateStrategy: {type: RollingUpdate}
  selector:
    matchLabels: {app.kubernetes.io/name: metrics-store}
  template:
    metadata:
      labels: {app.kubernetes.io/name: metrics-store}
    spec:
      containers:
      - name: store
        image: registry.example.com/chronodell/server:1.1.2
        args: [store]
        ports:
        - {name: main, containerPort: 4001, protocol: TCP}
        volumeMounts:
        - {name: data, mountPath: /data}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      resources:
        requests: {storage: 40Gi}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: metrics-store-hcfqgb6rkf, updateRevision: metrics-store-hcfqgb6rkf}
---
apiVersion: v1
kind: Pod
metadata:
  name: metrics-store-0
  namespace: timeseries
  uid: 019c0a74-79ed-40d0-82db-0e8a5a66dc80
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {app.kubernetes.io/name: metrics-store, controller-revision-hash: metrics-store-hcfqgb6rkf, statefulset.kubernetes.io/pod-name: metrics-store-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: metrics-store, uid: 7279824a-0cc0-44ba-badc-bdda2256bc65, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: store
    image: registry.example.com/chronodell/server:1.1.2
    args: [store]
    ports:
    - {name: main, containerPort: 4001, protocol: TCP}
    volumeMounts:
    - {name: data, mountPath: /data}
  hostname: metrics-store-0
  subdomain: metrics-store
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-metrics-store-0}
  nodeName: worker-1
status:
  phase: Running
  podIP: 10.42.1.41
  startTime: '2026-12-10T14:20:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-10T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-10T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-10T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-10T14:20:30Z'}
  containerStatuses:
  - name: store
    image: registry.example.com/chronodell/server:1.1.2
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-10T14:20:12Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: metrics-store
  namespace: timeseries
  uid: 209e4c75-8077-4e5b-9808-58d25597d360
  creationTimestamp: '2026-12-10T14:20:00Z'
  ownerReferences:
  - {apiVersion: chronodell.example/v1alpha1, kind: ChronoCluster, name: metrics, uid: 7f2dabb8-1010-4989-864b-eb7c1fca3c94, controller: true, blockOwnerDeletion: true}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: metrics-store}
  ports:
  - {name: main, port: 4001, targetPort: 4001, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: metrics-store-24hm2
  namespace: timeseries
  uid: a62a05d2-4677-4cd2-b89e-a99ef32aa4ee
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {kubernetes.io/service-name: metrics-store}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: metrics-store, uid: 209e4c75-8077-4e5b-9808-58d25597d360, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.1.41]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-1
  targetRef: {kind: Pod, name: metrics-store-0, namespace: timeseries, uid: 019c0a74-79ed-40d0-82db-0e8a5a66dc80}
  hostname: metrics-store-0
ports:
- {name: main, port: 4001, protocol: TCP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metrics-frontend-default
  namespace: timeseries
  uid: 5a15607e-645d-46be-90f2-c393af8ec4cb
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {app.kubernetes.io/name: metrics-frontend-default}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: chronodell.example/v1alpha1, kind: ChronoCluster, name: metrics, uid: 7f2dabb8-1010-4989-864b-eb7c1fca3c94, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  selector:
    matchLabels: {app.kubernetes.io/name: metrics-frontend-default}
  template:
    metadata:
      labels: {app.kubernetes.io/name: metrics-frontend-default}
    spec:
      containers:
      - name: frontend
        image: registry.example.com/chronodell/server:1.1.2
        args: [frontend, '--store=metrics-store:4001']
        ports:
        - {name: main, containerPort: 4000, protocol: TCP}
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: 'True', lastTransitionTime: '2026-12-10T14:20:30Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.}
  - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-10T14:20:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "metrics-frontend-default-fgs9k6x8tw" has successfully progressed.}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: metrics-frontend-default-fgs9k6x8tw
  namespace: timeseries
  uid: ddb8171e-4d68-4305-a9ab-62b14538fc89
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {app.kubernetes.io/name: metrics-frontend-default, pod-template-hash: fgs9k6x8tw}
  annotations: {deployment.kubernetes.io/revision: '1'}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: metrics-frontend-default, uid: 5a15607e-645d-46be-90f2-c393af8ec4cb, controller: true, blockOwnerDeletion: true}
  generation: 1
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: metrics-frontend-default, pod-template-hash: fgs9k6x8tw}
  template:
    metadata:
      labels: {app.kubernetes.io/name: metrics-frontend-default, pod-template-hash: fgs9k6x8tw}
    spec:
      containers:
      - name: frontend
        image: registry.example.com/chronodell/server:1.1.2
        args: [frontend, '--store=metrics-store:4001']
        ports:
        - {name: main, containerPort: 4000, protocol: TCP}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: metrics-frontend-default-fgs9k6x8tw-cqhdn
  namespace: timeseries
  uid: 2b3ac17f-f91f-4ca4-ae5b-14d965bfd4a2
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {app.kubernetes.io/name: metrics-frontend-default, pod-template-hash: fgs9k6x8tw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: metrics-frontend-default-fgs9k6x8tw, uid: ddb8171e-4d68-4305-a9ab-62b14538fc89, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: frontend
    image: registry.example.com/chronodell/server:1.1.2
    args: [frontend, '--store=metrics-store:4001']
    ports:
    - {name: main, containerPort: 4000, protocol: TCP}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.123
  startTime: '2026-12-10T14:20:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-10T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-10T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-10T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-12-10T14:20:30Z'}
  containerStatuses:
  - name: frontend
    image: registry.example.com/chronodell/server:1.1.2
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-12-10T14:20:12Z'}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.metrics.v1
  namespace: timeseries
  uid: 41e0db2b-70e5-4ff6-adf5-aabc51ddb13b
  creationTimestamp: '2026-12-10T14:20:00Z'
  labels: {name: metrics, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQxU1RZdmNNQXo5SzhhOWJqNHBwZmk2bC9aUUtHenBvVTFaTkk0eU1lUEl3WGFHaG1YK2UyVW5NOU9sRlBabVNVL1NlL0o3a1FRVFNpWGtoTkViSGVTRHlLa3dnODc1YURoQWJ6Q1h6dWlEY2NTRmhpTkRnK1BuaXh5TUQvRzV4OW02RmZ2VTF0YnRoNkpwaTZiKzFyeFhiYTNxK2tjYVlPR053QjR0eGcyeWhVRjdNOGR0dWZ4TUlZSzFRcnRwVHJnRTRVeGNRcXJlNWw4NHJVZndNYk5raWRCRGhCekFiTDdmeE1oemV4V2VJajE2UjQ0WjJFTGJKVVQwcjdYTHV2eFlOdktTeHpzYXpER05UTkVFWkFZTWFaOHNpcUtqZCtMSkxWNmpFdjhPclNJeWU0Z1lxcTI0NThzVkp0dlJuZUhmelNYK2hxUzVPamRnNXhHYWprNkdlaVVlTStSeEc5SFJWYXpxU0FnTEI3UWhQNFdBZVM1UHl3RTk4ZUZDYVZ4bDBqVXBrZHhkOEQ4Z3k0TWo5c1ZoVmVJVDJpbmgwdEZlTmQ3c284VGRQQjJGR1hWbU1ERFBpTlIvZFc3blZPeERlaHhnc1hIYjd2a1RqWWJBVmtzSk0vRm14ZG1qQ2RHdjF6T1U3SURxZnAyS3QvRS9xYVpzeWphMUJiVERGMGNtT3IvTFI0S0RSVDdZQURaZ1IrbHJSK2RPeVRrL2YzSEFzdTM2eklKR2wrMFhBc2pMSDNOdHYwd3BBd0FB}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.metrics.v2
  namespace: timeseries
  uid: 399035aa-7381-472f-9189-7cb6f06c651f
  creationTimestamp: '2026-12-30T14:01:00Z'
  labels: {name: metrics, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTUxVFRZdmJNQkQ5SzBLOXJoWGJYVW9SOUZEMlVpaUZRajhPcmNzeWtjZXhHbGt5a3B4dFdQYS9keVRIY1VMWlBmU20rZEM4bVRkdkhybUZBYmxrZk1Eb3RRcjhobVZYR0VGbGY5UmtvTmVZUXdmMFFUdExnWm9zYlR0SHowZmVhUi9pZll1amNVZHMwN2U2ck44VVZWMVU1ZGZxVnRhbExNc2ZxWUNCWnhKZjU4U3lXaEpiTkJqbmxOa015dXN4enVEODI3anowQ0pybHI0YnpqclFCbHZKbExPZDBTb3lwOVRrUGJic29hY0lnM0UwUjIxM3pHMS9JNFhYeVRhbklrejEzbGxIMEViZ0h4aEdnNXREQldic29icGhIN1Z0MzkzbGpEc3poWWhlc3ZlcDVnbVpQZWpZcy9xTUg5Wld3aHhyK0FwUXVCRTlST2VwOHlta3RsNEFsNDB0bUFnakt0RlJVa1RiZm5iT2hOVWQwSFNmbk5WVVVPZ0JkcGhJQ3hIaUZCSmZjNGY4aVp5cUJ4L3oxbWhxYUNGQ05tRFUzOC9MNVlkNkVVS3lMcnBXOCtUWFd1Q2xlQ3RxL3BUTDA4aDZsMG9tYXdDck93d0pqeGRGMGRoWDdJdWJ2RUxKL2kyNmlVaFRRNlNGek1HVFh4eGhNSTFkTzVRdmNkWFlQUzFLc3F0Tk5YWVpscWhrek1BV1RjaFBsblFoOXRNV3ZTWEJCYUhkUmx0aXpxWW1GM1U5azBqakVkVnRzVDFLOWdITmtQSVNhVmNmeitja0x5VFgyTFMyM01IVlJyT25PQlZwc1lQSnhCbmQwOUZvQmFTcUtqbnlraVY1ZHpwRWYxeG9FTW9ObTVXZERhSFJubVFsS25HYnZsM281RFErV3RqbXUrbkFCSng5LzFVOGFhSjNicDhFOS9NWEdmbmc3b21KM3VVN0RnSDQwMStJTzVSOGNnUUFBQT09}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: chronodell-operator-7x5jsdnwmx-msmqf, namespace: timeseries, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T14:19:00Z INFO reconciling timeseries/metrics
  2026-12-30T14:19:01Z INFO cluster timeseries/metrics is ready at version 1.1.2
