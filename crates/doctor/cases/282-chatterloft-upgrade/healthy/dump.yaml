apiVersion: v1
kind: Node
metadata: {name: node-1, uid: f81acdd0-025f-42af-a08c-2b1f0b4d00e1, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 847f8651-cacd-4ef4-8d2e-faf3aa3a44f2, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: chatterloft, uid: 877b65e6-7839-4a71-a131-b2eec0f65a50, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/metadata.name: chatterloft}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: chatterloft, uid: 6bfea827-067c-4e62-9d72-43e1ee1ed4aa, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: chatterloft-mongodb, namespace: chatterloft, uid: ee64ca3c-b03b-41c9-b63d-43a183cfc1ad, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chatterloft},
  annotations: {meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}}
type: Opaque
data: {password: ZXhhbXBsZS16bmN3bXY1Nw==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: chatterloft-mongodb, namespace: chatterloft, uid: bed897b3-9b8f-4309-bd3a-73b95cbcd8b9, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: chatterloft-mongodb, app.kubernetes.io/instance: chatterloft,
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}, generation: 1}
spec: {replicas: 1, serviceName: chatterloft-mongodb, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate}, selector: {matchLabels: {app.kubernetes.io/name: chatterloft-mongodb, app.kubernetes.io/instance: chatterloft}},
  template: {metadata: {labels: {app.kubernetes.io/name: chatterloft-mongodb, app.kubernetes.io/instance: chatterloft}}, spec: {containers: [{name: db, image: 'registry.example.com/library/mongo:7.0.14', ports: [{name: tcp,
              containerPort: 27017, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 27017}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_ROOT_PASSWORD, valueFrom: {
                secretKeyRef: {name: chatterloft-mongodb, key: password}}}], volumeMounts: [{name: data, mountPath: /data}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard,
        resources: {requests: {storage: 8Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: chatterloft-mongodb-r8sjx669j7, updateRevision: chatterloft-mongodb-r8sjx669j7}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: af427d03-e051-44cb-90f3-35ffe0295dc2, creationTimestamp: '2026-10-27T06:03:00Z', annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-chatterloft-mongodb-0, namespace: chatterloft, uid: 042b1836-7be9-40cb-b2fa-692cc4091913, creationTimestamp: '2026-11-02T12:03:00Z'}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 8Gi}}, volumeName: pvc-042b1836-7be9-40cb-b2fa-692cc4091913}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: chatterloft-mongodb-0, namespace: chatterloft, uid: e14ac465-4444-4ab8-8483-90e61d2bbb4a, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: chatterloft-mongodb, app.kubernetes.io/instance: chatterloft,
    controller-revision-hash: chatterloft-mongodb-r8sjx669j7, statefulset.kubernetes.io/pod-name: chatterloft-mongodb-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: chatterloft-mongodb, uid: bed897b3-9b8f-4309-bd3a-73b95cbcd8b9,
      controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: db, image: 'registry.example.com/library/mongo:7.0.14', ports: [{name: tcp, containerPort: 27017, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 27017}},
      resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_ROOT_PASSWORD, valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}], volumeMounts: [{name: data, mountPath: /data}]}], volumes: [
    {name: data, persistentVolumeClaim: {claimName: data-chatterloft-mongodb-0}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}], hostIP: 10.0.0.12, startTime: '2026-11-02T12:03:00Z', containerStatuses: [{name: db,
      image: 'registry.example.com/library/mongo:7.0.14', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-02T12:03:08Z'}}}], podIP: 10.42.2.239}
---
apiVersion: v1
kind: Service
metadata: {name: chatterloft-mongodb, namespace: chatterloft, uid: 2423a1ed-aeb9-420b-a987-27f86571ef4b, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chatterloft},
  annotations: {meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}}
spec: {type: ClusterIP, clusterIP: 10.43.130.127, selector: {app.kubernetes.io/name: chatterloft-mongodb, app.kubernetes.io/instance: chatterloft}, ports: [{name: tcp, port: 27017, targetPort: tcp, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: chatterloft-mongodb-5wlhd, namespace: chatterloft, uid: e270bb81-80f3-4d6d-a563-e931554524ac, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: chatterloft-mongodb}, ownerReferences: [
    {apiVersion: v1, kind: Service, name: chatterloft-mongodb, uid: 2423a1ed-aeb9-420b-a987-27f86571ef4b, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: tcp
  port: 27017
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.239
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: chatterloft-mongodb-0
    namespace: chatterloft
    uid: e14ac465-4444-4ab8-8483-90e61d2bbb4a
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: chatterloft, namespace: chatterloft, uid: 575b83dc-0e75-4b33-b9ff-21a36548f716, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft}},
  template: {metadata: {labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft}}, spec: {containers: [{name: chat, image: 'registry.example.com/chatterloft/server:5.4.3', ports: [{name: http,
              containerPort: 3000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST,
              value: chatterloft-mongodb}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "chatterloft-92pb8kzf4w" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: chatterloft-jld5nr8j9k, namespace: chatterloft, uid: 28865c57-3776-48c5-b5ff-9e534abe2877, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft,
    pod-template-hash: jld5nr8j9k}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: chatterloft, uid: 575b83dc-0e75-4b33-b9ff-21a36548f716, controller: true,
      blockOwnerDeletion: true}], generation: 2}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft, pod-template-hash: jld5nr8j9k}}, template: {metadata: {labels: {app.kubernetes.io/name: chatterloft,
        app.kubernetes.io/instance: chatterloft, pod-template-hash: jld5nr8j9k}}, spec: {containers: [{name: chat, image: 'registry.example.com/chatterloft/server:5.3.2', ports: [{name: http, containerPort: 3000, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: chatterloft-mongodb}, {name: DB_PASSWORD,
              valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}]}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: chatterloft-92pb8kzf4w, namespace: chatterloft, uid: 87cbc969-cc77-4c24-a2a7-5045c753ca79, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft,
    pod-template-hash: 92pb8kzf4w}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: chatterloft, uid: 575b83dc-0e75-4b33-b9ff-21a36548f716, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft, pod-template-hash: 92pb8kzf4w}}, template: {metadata: {labels: {app.kubernetes.io/name: chatterloft,
        app.kubernetes.io/instance: chatterloft, pod-template-hash: 92pb8kzf4w}}, spec: {containers: [{name: chat, image: 'registry.example.com/chatterloft/server:5.4.3', ports: [{name: http, containerPort: 3000, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: chatterloft-mongodb}, {name: DB_PASSWORD,
              valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: chatterloft-92pb8kzf4w-kv7ng, namespace: chatterloft, uid: 144576d9-23e4-4d1c-a4e3-435e4ac37204, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft,
    pod-template-hash: 92pb8kzf4w}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: chatterloft-92pb8kzf4w, uid: 87cbc969-cc77-4c24-a2a7-5045c753ca79, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: chat, image: 'registry.example.com/chatterloft/server:5.4.3', ports: [{name: http, containerPort: 3000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: chatterloft-mongodb}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}]}], serviceAccountName: default,
  restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z'}], hostIP: 10.0.0.12, startTime: '2026-12-30T14:17:00Z', containerStatuses: [{name: chat,
      image: 'registry.example.com/chatterloft/server:5.4.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:08Z'}}}], podIP: 10.42.2.176}
---
apiVersion: v1
kind: Service
metadata: {name: chatterloft, namespace: chatterloft, uid: 7e635f81-e7b4-4d68-8433-db2c4990241c, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chatterloft},
  annotations: {meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}}
spec: {type: ClusterIP, clusterIP: 10.43.81.90, selector: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft}, ports: [{name: http, port: 80, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: chatterloft-bkn68, namespace: chatterloft, uid: ca4c67b8-6840-40ec-9b5f-48567727eedf, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: chatterloft}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: chatterloft, uid: 7e635f81-e7b4-4d68-8433-db2c4990241c, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 3000
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.176
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: chatterloft-92pb8kzf4w-kv7ng
    namespace: chatterloft
    uid: 144576d9-23e4-4d1c-a4e3-435e4ac37204
---
apiVersion: v1
kind: ConfigMap
metadata: {name: chatterloft-mongodb-scripts, namespace: chatterloft, uid: a5547318-3bb5-4f84-9a34-f7cebae14409, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chatterloft},
  annotations: {meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}}
data: {ping.sh: 'mongosh --quiet --eval "db.runCommand({ping:1})"'}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: chatterloft-checks, namespace: chatterloft, uid: b4bde70e-e393-4f02-80de-3cf2eeeb1e89, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chatterloft},
  annotations: {meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}}
data: {db-version.js: if (parseInt(db.version()) < 6) quit(1)}
---
apiVersion: v1
kind: Pod
metadata: {name: chatterloft-pre-upgrade, namespace: chatterloft, uid: e3ade25b-1f3e-49fb-bb11-6171316a6fbf, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: chatterloft-pre-upgrade, app.kubernetes.io/instance: chatterloft},
  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: before-hook-creation}}
spec: {containers: [{name: check, image: 'registry.example.com/library/mongo:7.0.14', resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [mongosh, --host, chatterloft-mongodb, /checks/db-version.js], volumeMounts: [
        {name: checks, mountPath: /checks}]}], restartPolicy: Never, volumes: [{name: checks, configMap: {name: chatterloft-checks, defaultMode: 420}}], serviceAccountName: default, nodeName: node-1}
status: {phase: Succeeded, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T14:16:09Z', reason: PodCompleted}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:16:09Z', reason: PodCompleted}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:16:00Z',
  containerStatuses: [{name: check, image: 'registry.example.com/library/mongo:7.0.14', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:16:04Z',
          finishedAt: '2026-12-30T14:16:09Z'}}}], podIP: 10.42.1.137}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.chatterloft.v1, namespace: chatterloft, uid: 35fb5683-211c-4781-879b-0d0a9e44d883, creationTimestamp: '2026-11-02T12:03:00Z', labels: {name: chatterloft, owner: helm, status: superseded,
    version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWWJXL2JOaEQrSzRTSEFSdFF5Ykt6SklXQWZsZ1RyQzAyeDBic3Rtbm1JYUNrczBXRUlsV1NjdXNHK2U4N1VwWXR5ODZMazJWSTlDRVI3NDUzeDRmM1psMjFCTTJnRlpKV25GSmpRSEU1TWExWHhKRjFUdU50dkJrb3phUkFUZ2RYVEV3a3ZsNjFKa3hwYzVGQXp1VWNFcnV2RzNRUHZFN0hDN3FqVGpjTTlzSWdPTGNLT0wybllBSWNUQ2xTTG5Xc1dHNUs0NjBQUWh2S09ZbGxsbHM1SzRJVVUyakwxVVdPZmtLQzI2OWZ1VE1vNC96TXdOQ0VHdW9XTnh4L2RjVFd2ci9uZHkyTjV1elRpanpyT3JVenlndXc5cTZ1blJVcEptenFscmpLcUdBVDBOWnN5L084c2ZpSkRHV2hZZ2hKelY3YkFQcFBEZWgyamVwbFVreGxFbmthWWdYR245T01qOFhLaDVETU9tTmh6eEdPQlNFNTFmcWJWRWxJenMvU05EcDdxOCtIbllNb085bUx6cjUwVHI2OWVUTVdsMHdnZitqMGpVVUZnOXZPYVFSY3UxZENhSjc3bDBVRVNpQ28ybWV5elN6U291SDNUY0o0YWpxRnhJdm1JWGtQUExOeUZ1YTF6ZFh4S3FhTHRZWjZNOCtSMU0vcDF3TEc0dUVBWWtqQXBPQjZLNHJvdjI1YktCZm9MSVNIL3p0RTIrVHVoRzFuVEhVT2NSa3dNdWs1THpJUVppQTVpOUdYdmtwQVFYSUtOSmxiSVlVNXltS3FNZFB0VW1NNnhrYXFCUWdaTlhINlZ4MldIWUhaK2NnYTFJekZjSEtiVEJVTWxaUDFPN1FQWDNkNFo1ZDNkaHJkcmtDM0Q1WUlRNW5BK0Z1U1BBSmlWdlBJVzl6dDhkdUwwMzUvZERINGZUajgzRDg5WGtrUTRnclBIMHBtWVoxcUliTHAvU2ZNVDJIU1lCRnlDWGpKVmFsb011ODRoSDFZaGdFVFlsaE1tVFpxN3NOM2FrdXZqeFc0elZta3FKcTMzYWJ3MEEvOHptK3JuYVh5dXE1Y0txUFhEcjFFWm9Dc2tIUVBnODVoM2NsU2g0bnpPakZYMHNoWThwQ01qZ1lyaHNJUVJsVmFENVNNWUEySUNXVzhVREJLRmVoVWNrejZ2VFdGb0poTXNFcEtrZGpBRCtwTU5ENlU4U1dZQnJUNU5vOVJ2eXRXZWsxWUFaWXpiWFJEUTV3WDFsaVFyWk16eUtUQ1MrdnVIL1RZaWpXVHZNaWdKd3ZSd0RDenBBRTFhVWphTnV3MzhhdW9SWTV2TURRSy8wN25DeVZseVQyVm5ETXgvZWdrTEtNMGQ4UXB5MFpWclhVN3ZNMzhXcmZTQ0g0YUl4eTZKeE9vUjcrdE41OFZNOURIcEt2STI5RGJpcDNHaXVUQzh2VzdKVUlMR25xc2RWa3RiRVluMUViOUl6cXhxejQzdE9LcXV6cVpsOUJlYTYyZ3lrU3ZtV01iY2IwbDNReFZVekJsemk0Mk5ockZJMDk4NituS2lEM2loVWJtaDhFRHJyY2NSRzBidkhzOE9GN0tQc2ZwWUdzbzNDOEVsSnhpd3VsanpFUk1mVmlXdjRNZ2VDNkRnRE84WHE1VXZWQXRUV2YwKzdCUXRpSjA5Myt1RVQ4S09zUGFUeU5lWjkxUThwN0ZHUEhvOGVGOWZ6amFtQnJ1YVBLMTdTOWk4S2hudUMzUm9FTDNtNjA1ZkZpNUhjYVB2U0FJTnJ0bmFzelRqaC9Xd0x2TithTHM2Q2xRYnRJZjIyYVBEY2R1SG1PZVlDN1p1ZWkrb0Y3NndCNjZ1cER5Z2w0SDkrcWcxYlluYnFIL1RldGNUa2J1czR6MnlzOGZHYzN2L0Z5QnRkYlhHTkpPZzA2SjUzMHRHQmo4RDFoZ3lMaVZSTDRxeEpITThJNlNYNjdzaHJCei9ldTRWVVhIa2JQVm8vbHptYlVxRkc2TEYvc2RLWlh5MG40eCt2dWY2MzhCaUFOeXluOFRBQUE9}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.chatterloft.v2, namespace: chatterloft, uid: 0476991c-7876-433f-9504-48d5188b25c3, creationTimestamp: '2026-12-30T14:01:00Z', labels: {name: chatterloft, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWmJXL2JOaEQrSzRTR0FjbFEyWkx6MGtKWVA3UUorb0l1c1JHN2E5ZTVDR2pwYkhHUlNKV2szSHBCL3Z1T2xHVExzcHpVYVR1ay9wQ0l2T1B4K1BEZWRMcDJPRTNCQ1lnVHhsUnJrSW1ZYXVjUnNkTXFvMkViYlE1U01jR1Iwc01SNDFPQmo5Zk9sRW1sTHlQSUVyR0F5S3pyZWIxajEvZGRyemZ5ZTRGM0VIamVCeU1nb2EyTVBmZkFHL21IZ2VkWGpCRWtvQXVXWXFoQ3lUSmRiTzY4eldhU1JrREdkUVhIRHBsU2xrQVVrRXlDbTVjOHNSQlhha254Q1VncEpCRmhtRXVKTTJNKzFyOFJ6VktJaU1nMStVeVpabnhHcHNpa1l5Q2g0QkV6K3lJak42b29UWFd1akJhRlRPZm1rY1ZKYW90RkNwcEdWRk03MkFMeENrYm5xSFBZT1RCek5HTi9ycWJuUFN0MlRwTWN6RjdYTjNZWHdhZHNab2M0U2lsblUxQm1XOGQxM1RIL2hReEZMa01JU0cyL3JvWTBTNmdHMWEzTnVxbmdNeEZOWEFXaEJOMVowRFFaODVVT0FabjdZMjdPZ1FBUmtsR2xQZ3VKK0gxNEg4ZVQ5OC9WaDZGL1BFblBEeWJ2Ly9MUFB6OTlPdVpYakNOOWFPV05lUVdEWFo3UUNTVEtQaEpDczZ4emxVOUFjcnhnMVdHaXl6aGl5aHQ2YjJQR1U5TVpSTzVrRVpCWGtLU0d6OEM4dHJnNlhrVzA5dHdRcnhjWlR2VXoraW1ITWI4L2dHZ09NTTBUMVlvaTZxKzZCc29TblpKNStMOUQxTVozSjJ3N1k2b3lDQXVERWRHWjFTSUZyZ2NpWVNIcTBwY1JvTXRkQUkwV2hrbGlIR0FoVmVpVlpxalE1VU10WkFsQ1NuVVkvMUdIWlVkZ2RqNnlBamxuSVp6ZnhsTVpRNlZrL1E3TkwxbFhlR2VWZDFZYTFhNUFOejhNRVpveWp2YTNuSElKOEhsTkk3ZTgyOVBubHhmOS91aHk4R3c0Zk5lL09GMXhFR0lEendzcDBxQStheUF5N3YwR0ZoY3diWkFJdVFLODVDcFVOSWwzSE1MOFdJb0dFNkJaekpqU2N0R0JMeFRCaGs0bzBtN0NKcExLUmRjdUNoNTN2STUvdUZwWkNLL0x5b1RVYXUzUVMyUUdTTUlFOXRqekg5ZVZMR1RvTUt0UFpsSm9FWW9rSUtPVHdZb2cwWVJSbEZJREtTYXdCb1JKQ3JtRVVTeEJ4U0pCcHo5WUV3aVNpUWlqSktZVlkvaGVuWWliRDBWNEJib0JiZGFtTWNxM3dVcXRNVXZBY0thMGFrZ0lzOXhzNXFYcjB5bWtRdUtsOVk2T3o5aUtOQmRKbnNLWnlIa0R3OVJNRGFpT0E5STFacitKWHpXYlovZ0VReTN4NzJ4UkNpbEM3b1ZJRXN5d2J5MkhJUlRiblNTVXBhTXExdG9WN3FaL3JlL1NNSDRhSWh6cVRFUlF0MzRUYjk1SnBxR1BUbGROdDZIWGlwM0NpR1ROOHNuTEpVTGxIR3FzVkJFdGpFZEgxRmo5TjJSaUczMjJwT0lxdTFxZW55RzkxbEpCNVlsdTA4YzI3THJGM1RTVk05Q0Z6NVlMRzRuaUcwOTg2K2tLaXoxSmNvWEUxNE43WEc5UjdKbzBlSGQ1Y0xya2ZZalZRYXNwZkowSlNERkRoMU9uNklubytyQU1mOGVlOTFBS0FidnhlcmlTOVVDMTNEcWxYNGE1TkJHaGQvUnJiZkl0cDNPTS9YU1MxRWxiUXQ2REtDTyt1WHg0MVIrT05xcUdPNUo4YmZsUFVYalVQZHlFYUpDQmZXZHJGaCtHYjRmeTQ4RHp2TTNzR1d2OVk4c1BzOEhMemZxaXlPZ3gwRVRILzdiVkhodUtiUzlqZmtCZHNuUFEvWWx5NlQxejZPcENpZ3Q2NG4xVkJxMlcvZUFVK24xUzU3SXlzcTBmNVJidGo1Um1kN1lyTU5aMkZKcTBsYUJpNHJxZmNnWWEvd01HR0RKMm9rbEg1dnhFcEhoSDBkNjFXUkQ0Ti90anA3S09FN3ZYR2MwZVNxMVZvWENidmV5TWNCaERlTFVEc0toRzJidnEvSU51ejZaa0w2TlN3V3V1OXhEU2tyYTN2MDkrSjhmN0JFSFhlLzcrdzhPME9QZHRVSnFXbk8wY09nSDV1N1dSNTlhYWpJYmJuTkd3REVSa2hpYW1ObFpzdVlTYUhJdS8wK2p0dFljdjNLWUJJK1ZjYUdwYWxSV1dNUUtBZnRBMUIxbHJpbTZTM2FMaDZtWmxyMllDVTRIOGxvU1pseFlkME85N1Y1djMwbER4cXhodURaeU5lc2FrWWV2eTVRSGNLa0pVUXhkUHJIUTEybG8wdUtSYm1GQjN6U01LNHYzYUdOVlpVV3BaZlc3azBaWWMycEkvVzk3cFc5N24xOS9sVi83UVVFVVY1VGxlcWx5MjhjNEJUMXpybHowTFF5T3FlQkdPWUVyelJLOWU2MWZBbDg2LzFMNWtOYS9yQVRuc2VjM3QyOXkxcVp6eEZWUUh6Mlg4MUttNzVNZmxWNFJMYTlRTUNwNDJ5N2JNOXRzRVpnWGJ1YmNuaHVpUzZ0dStVdUNWWnZZN1JUdmZjY1dYeFZUWitQR2kvR1J3OC9IbVA3TjdWVHFCR1FBQQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.chatterloft.v3, namespace: chatterloft, uid: 685b4471-278c-4826-b1a2-a20478bc52d1, creationTimestamp: '2026-12-30T14:16:00Z', labels: {name: chatterloft, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWmJXL2JOaEQrSzRTSEFRbFEyWktkcElXd2ZtZ1RyQzNXeEVic3JsM25JcUNsczhWRklsV1NjdXNGK2U4N1VwSXR5M0lTSjgyUStrTmk4WTdIdTRmM3B2TlZpOU1FV2o1cEJSSFZHbVFzcHJyMWpOaGxsZEtnaVRZSHFaamdTT25oRStOVGdWK3ZXbE1tbGI0SUlZM0ZBa0t6cit0Mmp4elBjOXp1eU92NmJzOTMzYzlHUUV3YkdidE96eDE1Qjc1M1ZES0dFSVBPV2ZKSEZVaVc2dnp3MW9kMEpta0lKQkJKYXZnTWk5SlVaOHBRbC9Ldm4xa0xwTFphSnFCcFNEVzFEMXVNWHhuWU9td2Z0SHRtamFic3o5WHl2R3ZGem1tY2dUbnQ2dHFlSXZpVXpld2pQaVdVc3lrb2MyekxjWnd4LzRVTVJTWUQ4RW5sdkk0RzFKNXFVSjNLcXBNSVBoUGh4RkVRU05EdEJVM2lNVi9wNEpPNU4rYkdEbi9NQ1VtcFV0K0VESDN5K1ZNVVRUNjlWcCtIM3RFa09ldE5QdjNsblgxNytYTE1MeGxIK3RES0cvTVNCcnM5cGhPSWxmMUtDRTNUOW1VMkFja1JVdFZtb3NNNG9zcHJlbTlqUnF2cERFSm5zdkRKVzRnVHcyZGdYdHRjbWxjU3JhZlZ4T3RGaWt2OWxIN05ZTXp2RHlBNkJFeXpXRFdpaVBxcmpvR3lRS2RnSHY3dkVEWHgzUXJienBpcUZJTGNZVVI0YXJWSWdPdUJpRm1BdXZSbENCTENjNkRod2pCSmpDQVdVT1VUenp3cURNWkFDMW1Ba0ZBZFJPK3JzT3dJek00bUs1QnpGc0RaVFR5bE01UktWdS9RZk9KMWhYZFdlV2VsVWUwU2RQUEJGS0VwNCtoL3l5V0hBSjlYTkhLS3V6MTVmWEhlNzQ4dUJxK0d3NC85ODVNVkJ5RTI4Znd1UmVKWFZ3MUVKcnovZ01VNVRHc2tRaTRCTDdsTUZYWGlMVWFZRDB2UVlYeDBpeGxUV2k3YThKMmF4TnZHL051SjJVUlN1ZWpZVGY3enR0djJEbFk3YytGVldhbVFXcTBadlVSbWdDU2ZkSis3M3ZPcWtya01IYVRWeFZRS0xRSVIrMlIwUEZnUkpMb3dpbEpxSU1VRTFvQ1lVaFpuRWthUkJCV0pHSU8rdHlZUUpCTWhaa25CUStQNGJwV0lodzlGY0FtNkJtM2FwREhLdDhsS3JURkx3SFNtdEtwSkNOTE1IT1ltNjhzSkpFTGlwWFVQajA3WmlqUVhjWmJBcWNoNERjUEVMQTJvam56U01XNi9pVis1bXFYNERZWmE0dC9ab2hDU3A5eHpFY2VNeno1WURrUElqenVPS1V0R1phNjFPNXpOK0ZvL3BlYjhORUE0MUtrSW9lcjlKdDk4bEV4REg0T3VYRzVDcnhFN2hSbkp1dVdMTjB1RWlqWFVXS2s4VzVpSURxbngrZ2RVWXB0OXRwVGlzcnBhbnAraHZGWktRUm1KVGozR052eTZJZHcwbFRQUWVjd1dHMnVGNG9FVzMyaGQ3ckhIY2FhUStHNXdqK3ZOMjBSVEJtOXZEMDZXdkUreE8yaDBoYnU1Z0JRekREaDFncEdJb1EvTDlIZmt1aytsRWJBSHI2Y3JXVTFVeTZNVCtuMllTWk1SdW9lL1ZoWS9jRHJIM0U4bmNaVzBKZVU5aVRiaXdlM0QyLzV3dE5FMTNGTGtLOXQvaXNhakd1RW1SWVAwN1R0YnZma3dmRHUwSHozWGRUZXJaNlQxNDdZZjVvQTNtLzFGWHRFam9MR08vbTNxUFRZVTI5N0dQRUpmc25QUy9ZbHE2VDFyNk9wQzhndDY0ZDZwZ3BiYkhybUUvcGpTdWV5TTdGQkdPZm40STZIcHJlTUt6TFZ0aFM1dEphaUlPTTdYaklIRy80QUpob3hiNGFRdE0zNHNFcnlqY08vS2JQQzk2LzF4cS9TT1kzdldLVTJmU3E5Vm9uQ1R2K3lNY0JCQmNMa0RzS2hHTWJ0cS80Tmh6NlprTDZWU3dUdXU5eERTZ3JhM3YwOStJMGY3QkVIWGU5NyswOE0wdC9zbUtNMUlMaExpMGd6Zi9tNGM1RG1wQkNmTFI0U0cyOWhvV0FZaU5JOG1wOVoyYkxtRWloeUxmNnMyMjJ0T1gzaE1EVWJLdWREVURDOUxMQ01FQU9PZ1l3ekJBcms2WjVQczVLTlFKeTFtTlJPWUN1UzNKS3k4VnV5UHZxdk5lNm1wZUNlR0d4Tm5yWjh4WmRpR2ZHR0FVMmFJOHRGQmk1VXVuN1kyRFE3cDVDN1VXWXVJbkhpL01VWnBLMG90dXMrTk90cFFReHZxWjhNN2ZjUDcvUHE3L0NvZWFxcW92RDNIUzVYTE1kNFpvTVdWZWRtcklEQ2k4aGZoRUtZMGkvWHF0WDRGZkJIOFMrMExWdk82N3BPRHJscy92aWxjNjhxWldFRjEwQzRUcDYxcVNINVp6dmN2ckZNenlIbWFQTnN5MjE4TnNDcll5YjIxR01JTHFtLzYvYUQ4WldBcm41ZnpwUkZWTm44TXN5QUFDTTJ2QnRkZnJ2OERsL0l6Vng0WkFBQT0=}
