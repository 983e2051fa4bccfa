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
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft}},
  template: {metadata: {labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft}}, spec: {containers: [{name: chat, image: 'registry.example.com/chatterloft/server:5.3.2', ports: [{name: http,
              containerPort: 3000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST,
              value: chatterloft-mongodb}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "chatterloft-jld5nr8j9k" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: chatterloft-jld5nr8j9k, namespace: chatterloft, uid: 28865c57-3776-48c5-b5ff-9e534abe2877, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft,
    pod-template-hash: jld5nr8j9k}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: chatterloft, uid: 575b83dc-0e75-4b33-b9ff-21a36548f716, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft, pod-template-hash: jld5nr8j9k}}, template: {metadata: {labels: {app.kubernetes.io/name: chatterloft,
        app.kubernetes.io/instance: chatterloft, pod-template-hash: jld5nr8j9k}}, spec: {containers: [{name: chat, image: 'registry.example.com/chatterloft/server:5.3.2', ports: [{name: http, containerPort: 3000, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: chatterloft-mongodb}, {name: DB_PASSWORD,
              valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: chatterloft-jld5nr8j9k-6gqpg, namespace: chatterloft, uid: e40000e9-c9cd-40e0-aa76-d20ec12c25d0, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: chatterloft, app.kubernetes.io/instance: chatterloft,
    pod-template-hash: jld5nr8j9k}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: chatterloft-jld5nr8j9k, uid: 28865c57-3776-48c5-b5ff-9e534abe2877, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: chat, image: 'registry.example.com/chatterloft/server:5.3.2', ports: [{name: http, containerPort: 3000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: chatterloft-mongodb}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: chatterloft-mongodb, key: password}}}]}], serviceAccountName: default,
  restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}], hostIP: 10.0.0.11, startTime: '2026-11-02T12:03:00Z', containerStatuses: [{name: chat,
      image: 'registry.example.com/chatterloft/server:5.3.2', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-02T12:03:08Z'}}}], podIP: 10.42.1.189}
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
  - 10.42.1.189
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: chatterloft-jld5nr8j9k-6gqpg
    namespace: chatterloft
    uid: e40000e9-c9cd-40e0-aa76-d20ec12c25d0
---
apiVersion: v1
kind: ConfigMap
metadata: {name: chatterloft-mongodb-scripts, namespace: chatterloft, uid: a5547318-3bb5-4f84-9a34-f7cebae14409, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: chatterloft},
  annotations: {meta.helm.sh/release-name: chatterloft, meta.helm.sh/release-namespace: chatterloft}}
data: {ping.sh: 'mongosh --quiet --eval "db.runCommand({ping:1})"'}
---
apiVersion: v1
kind: Pod
metadata: {name: chatterloft-pre-upgrade, namespace: chatterloft, uid: 1cedf404-64aa-4b1d-a4c5-f3fd0aa35e9a, creationTimestamp: '2026-12-30T14:01:00Z', labels: {app.kubernetes.io/name: chatterloft-pre-upgrade, app.kubernetes.io/instance: chatterloft},
  annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: before-hook-creation}}
spec: {containers: [{name: check, image: 'registry.example.com/library/mongo:7.0.14', resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [mongosh, --host, chatterloft-mongodb, /checks/db-version.js], volumeMounts: [
        {name: checks, mountPath: /checks}]}], restartPolicy: Never, volumes: [{name: checks, configMap: {name: chatterloft-checks, defaultMode: 420}}], serviceAccountName: default, nodeName: node-1}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:01:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:01:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T14:01:00Z', reason: ContainersNotReady, message: 'containers with unready status: [check]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:01:00Z',
      reason: ContainersNotReady, message: 'containers with unready status: [check]'}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:01:00Z', containerStatuses: [{name: check, image: 'registry.example.com/library/mongo:7.0.14',
      ready: false, started: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: chatterloft-pre-upgrade.1886e57a5769e241, namespace: chatterloft, uid: 9e9a735f-630d-4abe-b3df-152f8118dffc, creationTimestamp: '2026-12-30T14:01:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: chatterloft-pre-upgrade, uid: 1cedf404-64aa-4b1d-a4c5-f3fd0aa35e9a, namespace: chatterloft}
type: Warning
reason: FailedMount
message: 'MountVolume.SetUp failed for volume "checks" : configmap "chatterloft-checks" not found'
count: 17
firstTimestamp: '2026-12-30T14:01:00Z'
lastTimestamp: '2026-12-30T14:19:40Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.chatterloft.v1, namespace: chatterloft, uid: 35fb5683-211c-4781-879b-0d0a9e44d883, creationTimestamp: '2026-11-02T12:03:00Z', labels: {name: chatterloft, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWWJXL2JOaEQrSzRTSEFSdFF5Ykt6SklXQWZsZ1RyQzAyeDBic3Rtbm1JYUNrczBXRUlsV1NjdXNHK2U4N1VwWXR5ODZMazJWSTlDRVI3NDUzeDRmM1psMjFCTTJnRlpKV25GSmpRSEU1TWExWHhKRjFUdU50dkJrb3phUkFUZ2RYVEV3a3ZsNjFKa3hwYzVGQXp1VWNFcnV2RzNRUHZFN0hDN3FqVGpjTTlzSWdPTGNLT0wybllBSWNUQ2xTTG5Xc1dHNUs0NjBQUWh2S09ZbGxsbHM1SzRJVVUyakxYZXEvZnVWT29JenpNZ05ERTJxb1c5eHcrTlVCVy92K250KzFOSnF6VHl2eXJPdlV6aWd2d0ZxN3VuWldwSml3cVZ2aUtxT0NUVUJic3kzUDg4YmlKektVaFlvaEpEVjdiUVBvUFRXZzJ6V3FsMGt4bFVua2FZZ1ZHSDlPTXo0V0t4OUNNdXVNaFQxSE9CYUU1RlRyYjFJbElUay9TOVBvN0swK0gzWU9vdXhrTHpyNzBqbjU5dWJOV0Z3eWdmeWgwemNXRlF4dU82Y1JjTzFlQ2FGNTdsOFdFU2lCa0dxZnlUYXpPSXVHM3pjSjQ2bnBGQkl2bW9ma1BmRE15bG1ZMXpaWHg2dVlMdElhNnMwOFIxSS9wMThMR0l1SEE0Z0JBWk9DNjYwb292KzZiYUZjb0xNUUh2N3ZFRzJUdXhPMm5USFZPY1Jsd01pazU3eklRSmlCNUN4R1gvb3FBUVhKS2RCa2JvVVVaaENMcWNZOHQwdU55UmdicVJZZ1pOVEU2VjkxV0hZRVp1Y2phMUF6RnNQSmJUSlZNRlJPMXUvUVBuemQ0WjFkM3RscGRMc0MzVDVZSWd4bEF1TnZTZklJaUZuTkkyOXh0OGR2TDA3Ny9kSEY0UGZoOEhQLzlIZ2xRWWdyUEg4b21ZVjFxb1hJcHZlZk1EK0ZTWU5GeUNYZ0pWZWxvc204NHhEMllSa0dUSWhoTVdYYXFMa1AzNmt0dkQ3VzN6Wm5rYUpxM25hYndrTS84RHUvclhhV3l1dTZjcW1NWGp2MEVwa0Jza0xTUFF3NmgzVW5TeDBtenV2RVhFa2pZOGxETWpvYXJCZ0tReGhWYVQxUU1vSTFJQ2FVOFVMQktGV2dVOGt4NmZmV0ZJSmlNc0VxS1VWaUF6K29NOUg0VU1hWFlCclE1dHM4UnYydVdPazFZUVZZenJUUkRRMXhYbGhqUWJaT3ppQ1RDaSt0dTMvUVl5dldUUElpZzU0c1JBUER6SklHMUtRaGFkdXczOFN2b2hZNXZzSFFLUHc3blMrVWxDWDNWSExPeFBTams3Q00wdHdScHl3YlZiWFc3ZkEyODJ2ZFNpUDRhWXh3Nko1TW9CNzl0dDU4VnN4QUg1T3VJbTlEYnl0MkdpdVNDOHZYNzVZSUxXam9zZFpsdGJBWm5WQWI5WS9veEs3NjNOQ0txKzdxWkY1Q2U2MjFnaW9UdldhT2JjVDFsblF6VkUzQmxEbTcyTmhvRkk4ODhhMm5LeVAyaUJjYW1SOEdEN2plY2t5MGJmRHU4ZUI0S2ZzY3A0T3RvWEMvRUZCeWlnbW5qekVUTWZWaFdmNE9ndUM1REFMTzhIcTVVdlZDdFRTZDBlL0RRdG1LME4zL3VVYjhLT2dNYXorTmVKMTFROGw3Rm1QRW84ZUg5LzNoYUdOcXVLUEoxN2EvaU1Ham51RzJSSU1LM1crMjV2Qmg1WFlZUC9hQ0lOanNucWt4VHp0K1dBUHZOdWVMc3FPblFMbEpmMnliUFRZY3UzbU1lWUs1Wk9laSs0SjY2UU43Nk9wQ3lndDZIZHlyZzFiYm5yaUYvamV0Y3prWnVZOHkyaXMvZjJRMHYvTnpCZFphWDJOSU93MDZKWjczdFdCZzhEOWdnU0hqVmhMNXFoQkhNc003U242NXNodkN6dld2NDFZVkhVZk9Wby9tejJYV3FsQzRMVjdzZDZSVXlrdjd4ZWp2ZjY3L0JiSzZJZWg5RXdBQQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.chatterloft.v2, namespace: chatterloft, uid: 0476991c-7876-433f-9504-48d5188b25c3, creationTimestamp: '2026-12-30T14:01:00Z', labels: {name: chatterloft, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWmJXL2JOaEQrSzRTR0FjbFEyWkx6MGtKWVA3UUorb0l1c1JHN2E5ZTVDR2pwYkhHUlNKV2szSHBCL3Z1T2xHVExzcHpVYVR1ay9wQ0l2T1B4K1BEZWRMcDJPRTNCQ1lnVHhsUnJrSW1ZYXVjUnNkTXFvMkViYlE1U01jR1Iwc01SNDFPQmo5Zk9sRW1sTHlQSUVyR0F5S3pyZWIxajEvZGRyemZ5ZTRGM0VIamVCeU1nb2EyTVBmZkFHL21IZ2VkWGpCRWtvQXVXWXFoQ3lUSmRiTzY4eldhU1JrREdkUVhIRHBsU2xrQVVrRXlDbTVjOHNSQlhha254Q1VncEpCRmhtRXVKTTJNKzFyOFJ6VktJaU1nMStVeVpabnhHcHNpa1l5Q2g0QkV6K3lJak42b29UWFd1akJhRlRPZm1rY1ZKYW90RkNwcEdWRk03MkFMeENrYm5xSFBZT1RCek5HTi9ycWJuUFN0MlRwTWN6RjdYTjNZWHdhZHNab2M0U2lsblUxQm1XOGQxM1RIL2hReEZMa01JU0cyL3JvWTBTNmdHMWEzTnVxbmdNeEZOWEFXaEJOMVowRFFaODVVT0FabjdZMjdPZ1FBUmtsR2xQZ3VKK0gxNEg4ZVQ5OC9WaDZGL1BFblBEeWJ2Ly9MUFB6OTlPdVpYakNOOWFPV05lUVdEWFo3UUNTVEtQaEpDczZ4emxVOUFjcnhnMVdHaXl6aGl5aHQ2YjJQR1U5TVpSTzVrRVpCWGtLU0d6OEM4dHJnNlhrVzA5dHdRcnhjWlR2VXoraW1ITWI4L2dHZ09NTTBUMVlvaTZxKzZCc29TblpKNStMOUQxTVozSjJ3N1k2b3lDQXVERWRHWjFTSUZyZ2NpWVNIcTBwY1JvTXRkQUkwV2hrbGlIR0FoVmVpVlpxalE1VU10WkFsQ1NuVVkvMUdIWlVkZ2RqNnlBamxuSVp6ZnhsTVpRNlZrL1E3TkwxbFhlR2VWZDFZYTFhNUFOejhNRVpveWp2YTNuSElKOEhsTkk3ZTgyOVBubHhmOS91aHk4R3c0Zk5lL09GMXhFR0lEendzcDBxQStheUF5N3YwR0ZoY3diWkFJdVFLODVDcFVOSWwzSE1MOFdJb0dFNkJaekpqU2N0R0JMeFRCaGs0bzBtN0NKcExLUmRjdUNoNTN2STUvdUZwWkNLL0x5b1RVYXUzUVMyUUdTTUlFOXRqekg5ZVZMR1RvTUt0UFpsSm9FWW9rSUtPVHdZb2cwWVJSbEZJREtTYXdCb1JKQ3JtRVVTeEJ4U0pCcHo5WUV3aVNpUWlqSktZVlkvaGVuWWliRDBWNEJib0JiZGFtTWNxM3dVcXRNVXZBY0thMGFrZ0lzOXhzNXFYcjB5bWtRdUtsOVk2T3o5aUtOQmRKbnNLWnlIa0R3OVJNRGFpT0E5STFacitKWHpXYlovZ0VReTN4NzJ4UkNpbEM3b1ZJRXN5d2J5MkhJUlRiblNTVXBhTXExdG9WN3FaL3JlL1NNSDRhSWh6cVRFUlF0MzRUYjk1SnBxR1BUbGROdDZIWGlwM0NpR1ROOHNuTEpVTGxIR3FzVkJFdGpFZEgxRmo5TjJSaUczMjJwT0lxdTFxZW55RzkxbEpCNVlsdTA4YzI3THJGM1RTVk05Q0Z6NVlMRzRuaUcwOTg2K2tLaXoxSmNvWEUxNE43WEc5UjdKbzBlSGQ1Y0xya2ZZalZRYXNwZkowSlNERkRoMU9uNklubytyQU1mOGVlOTFBS0FidnhlcmlTOVVDMTNEcWxYNGE1TkJHaGQvUnJiZkl0cDNPTS9YU1MxRWxiUXQ2REtDTyt1WHg0MVIrT05xcUdPNUo4YmZsUFVYalVQZHlFYUpDQmZXZHJGaCtHYjRmeTQ4RHp2TTNzR1d2OVk4c1BzOEhMemZxaXlPZ3gwRVRILzdiVkhodUtiUzlqZmtCZHNuUFEvWWx5NlQxejZPcENpZ3Q2NG4xVkJxMlcvZUFVK24xUzU3SXlzcTBmNVJidGo1Um1kN1lyTU5aMkZKcTBsYUJpNHJxZmNnWWEvd01HR0RKMm9rbEg1dnhFcEhoSDBkNjFXUkQ0Ti90anA3S09FN3ZYR2MwZVNxMVZvWENidmV5TWNCaERlTFVEc0toRzJidnEvSU51ejZaa0w2TlN3V3V1OXhEU2tyYTN2MDkrSjhmN0JFSFhlLzcrdzhPME9QZHRVSnFXbk8wY09nSDV1N1dSNTlhYWpJYmJuTkd3REVSa2hpYW1ObFpzdVlTYUhJdS8wK2p0dFljdjNLWUJJK1ZjYUdwYWxSV1dNUUtBZnRBMUIxbHJpbTZTM2FMaDZtWmxyMllDVTRIOGxvU1pseFlkME85N1Y1djMwbER4cXhodURaeU5lc2FrWWV2eTVRSGNLa0pVUXhkUHJIUTEybG8wdUtSYm1GQjN6U01LNHYzYUdOVlpVV3BaZlc3azBaWWMycEkvVzk3cFc5N24xOS9sVi83UVVFVVY1VGxlcWx5MjhjNEJUMXpybHowTFF5T3FlQkdPWUVyelJLOWU2MWZBbDg2LzFMNWtOYS9yQVRuc2VjM3QyOXkxcVp6eEZWUUh6Mlg4MUttNzVNZmxWNFJMYTlRTUNwNDJ5N2JNOXRzRVpnWGJ1YmNuaHVpUzZ0dStVdUNWWnZZN1JUdmZjY1dYeFZUWitQR2kvR1J3OC9IbVA3TjdWVHFCR1FBQQ==}
