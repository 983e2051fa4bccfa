apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 3aa9a416-5c62-4571-ac23-05dc398d2d38, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 1bbd6cdc-2c20-42d5-ad04-a726a4616dd2, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: filehaven, uid: b02b441d-9f61-487d-8d69-698022a7a1d9, creationTimestamp: '2026-12-30T13:47:00Z', labels: {kubernetes.io/metadata.name: filehaven}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: filehaven, uid: 8763e44d-46f2-461f-8f0c-264ad07da433, creationTimestamp: '2026-12-30T13:47:00Z'}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: 705426e4-38ca-47a7-a962-887ab940e805, creationTimestamp: '2026-10-27T06:03:00Z', annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: filehaven-data, namespace: filehaven, uid: 5468245c-5675-475e-9eec-f19a00eba5b0, creationTimestamp: '2026-12-30T13:48:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: filehaven},
  annotations: {meta.helm.sh/release-name: filehaven, meta.helm.sh/release-namespace: filehaven}}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 8Gi}}, volumeName: pvc-5468245c-5675-475e-9eec-f19a00eba5b0}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}}
---
apiVersion: v1
kind: Secret
metadata: {name: filehaven-admin, namespace: filehaven, uid: f9b862e3-496d-476b-b636-218d9c801184, creationTimestamp: '2026-12-30T13:48:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: filehaven},
  annotations: {meta.helm.sh/release-name: filehaven, meta.helm.sh/release-namespace: filehaven}}
type: Opaque
data: {password: ZXhhbXBsZS10emZkMnprNw==}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: filehaven, namespace: filehaven, uid: 3d5ff025-2a3a-4a99-8c44-cbb2afb24a8b, creationTimestamp: '2026-12-30T13:48:00Z', labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven, app.kubernetes.io/managed-by: Helm},
  annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: filehaven, meta.helm.sh/release-namespace: filehaven}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: Recreate}, selector: {matchLabels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven}}, template: {metadata: {labels: {app.kubernetes.io/name: filehaven,
        app.kubernetes.io/instance: filehaven}}, spec: {containers: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {httpGet: {
              path: /status, port: 8080}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, resources: {requests: {cpu: 100m, memory: 256Mi}}, livenessProbe: {httpGet: {path: /status, port: 8080},
            periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: filehaven-admin, key: password}}}], volumeMounts: [{name: data,
              mountPath: /srv/filehaven}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: filehaven-data}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:48:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:58:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "filehaven-grpkkb4kbq" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: filehaven-grpkkb4kbq, namespace: filehaven, uid: 34a595f2-9bcc-4eba-bf76-625aa52705d6, creationTimestamp: '2026-12-30T13:48:00Z', labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
    pod-template-hash: grpkkb4kbq}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: filehaven, uid: 3d5ff025-2a3a-4a99-8c44-cbb2afb24a8b, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven, pod-template-hash: grpkkb4kbq}}, template: {metadata: {labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
        pod-template-hash: grpkkb4kbq}}, spec: {containers: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {httpGet: {path: /status,
              port: 8080}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, resources: {requests: {cpu: 100m, memory: 256Mi}}, livenessProbe: {httpGet: {path: /status, port: 8080}, periodSeconds: 10,
            timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: filehaven-admin, key: password}}}], volumeMounts: [{name: data, mountPath: /srv/filehaven}]}],
      volumes: [{name: data, persistentVolumeClaim: {claimName: filehaven-data}}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: filehaven-grpkkb4kbq-4pd2k, namespace: filehaven, uid: 586536cc-e53a-49ed-a608-2ef66693dcf2, creationTimestamp: '2026-12-30T13:48:00Z', labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
    pod-template-hash: grpkkb4kbq}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: filehaven-grpkkb4kbq, uid: 34a595f2-9bcc-4eba-bf76-625aa52705d6, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {httpGet: {path: /status, port: 8080}, periodSeconds: 10,
        timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, resources: {requests: {cpu: 100m, memory: 256Mi}}, livenessProbe: {httpGet: {path: /status, port: 8080}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3,
        initialDelaySeconds: 30}, env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: filehaven-admin, key: password}}}], volumeMounts: [{name: data, mountPath: /srv/filehaven}]}], volumes: [{name: data, persistentVolumeClaim: {
        claimName: filehaven-data}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:48:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:48:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:48:00Z', reason: ContainersNotReady, message: 'containers with unready status: [filehaven]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:48:00Z',
      reason: ContainersNotReady, message: 'containers with unready status: [filehaven]'}], hostIP: 10.0.0.12, startTime: '2026-12-30T13:48:00Z', containerStatuses: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2',
      ready: false, started: false, restartCount: 10, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=filehaven pod=filehaven-grpkkb4kbq-4pd2k_filehaven(586536cc-e53a-49ed-a608-2ef66693dcf2)}},
      lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T14:17:00Z', finishedAt: '2026-12-30T14:18:00Z'}}}], podIP: 10.42.2.124}
---
apiVersion: v1
kind: Service
metadata: {name: filehaven, namespace: filehaven, uid: 26fab705-4fa6-421f-a567-b168370818ee, creationTimestamp: '2026-12-30T13:48:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: filehaven}, annotations: {
    meta.helm.sh/release-name: filehaven, meta.helm.sh/release-namespace: filehaven}}
spec: {type: ClusterIP, clusterIP: 10.43.3.61, selector: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven}, ports: [{name: http, port: 8080, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: filehaven-fh7zq, namespace: filehaven, uid: 5b05a9bb-5fdb-48a9-810e-619b0eccab4d, creationTimestamp: '2026-12-30T13:48:00Z', labels: {kubernetes.io/service-name: filehaven}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: filehaven, uid: 26fab705-4fa6-421f-a567-b168370818ee, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8080
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.124
  conditions:
    ready: false
    serving: false
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: filehaven-grpkkb4kbq-4pd2k
    namespace: filehaven
    uid: 586536cc-e53a-49ed-a608-2ef66693dcf2
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: filehaven-grpkkb4kbq-4pd2k, namespace: filehaven, creationTimestamp: '2026-12-30T14:20:00Z'}
container: filehaven
previous: true
text: |
  2026-12-30T14:17:01Z entrypoint: files of 25.0.2 are in place
  2026-12-30T14:17:02Z entrypoint: no hooks to run
  2026-12-30T14:17:03Z [notice] 4 workers started
  2026-12-30T14:17:03Z [notice] listening on 0.0.0.0:80
  2026-12-30T14:17:59Z [notice] got SIGTERM, stopping workers
---
apiVersion: v1
kind: Event
metadata: {name: filehaven-grpkkb4kbq-4pd2k.1886c67006c1a379, namespace: filehaven, uid: 34be279e-36bf-4f29-84e2-3fb481552d0d, creationTimestamp: '2026-12-30T13:49:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: filehaven-grpkkb4kbq-4pd2k, uid: 586536cc-e53a-49ed-a608-2ef66693dcf2, namespace: filehaven}
type: Warning
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.2.124:8080/status": dial tcp 10.42.2.124:8080: connect: connection refused'
count: 37
firstTimestamp: '2026-12-30T13:49:00Z'
lastTimestamp: '2026-12-30T14:17:58Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: filehaven-grpkkb4kbq-4pd2k.1886f46f1dd40bdf, namespace: filehaven, uid: 2461f782-5099-4ebc-87dd-cc38f2937ee6, creationTimestamp: '2026-12-30T13:49:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: filehaven-grpkkb4kbq-4pd2k, uid: 586536cc-e53a-49ed-a608-2ef66693dcf2, namespace: filehaven}
type: Warning
reason: Unhealthy
message: 'Liveness probe failed: Get "http://10.42.2.124:8080/status": dial tcp 10.42.2.124:8080: connect: connection refused'
count: 33
firstTimestamp: '2026-12-30T13:49:00Z'
lastTimestamp: '2026-12-30T14:17:58Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: filehaven-grpkkb4kbq-4pd2k.1886674c6bc4ab50, namespace: filehaven, uid: 14e2e4bc-49e8-4ecb-8551-3a584fe407ea, creationTimestamp: '2026-12-30T13:49:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: filehaven-grpkkb4kbq-4pd2k, uid: 586536cc-e53a-49ed-a608-2ef66693dcf2, namespace: filehaven}
type: Normal
reason: Killing
message: Container filehaven failed liveness probe, will be restarted
count: 11
firstTimestamp: '2026-12-30T13:49:00Z'
lastTimestamp: '2026-12-30T14:17:59Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: filehaven-grpkkb4kbq-4pd2k.1886e1addea5fcb1, namespace: filehaven, uid: b08873b6-13d8-4cdc-ac3a-4140fedc6661, creationTimestamp: '2026-12-30T13:54:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: filehaven-grpkkb4kbq-4pd2k, uid: 586536cc-e53a-49ed-a608-2ef66693dcf2, namespace: filehaven}
type: Warning
reason: BackOff
message: Back-off restarting failed container filehaven in pod filehaven-grpkkb4kbq-4pd2k_filehaven(586536cc-e53a-49ed-a608-2ef66693dcf2)
count: 81
firstTimestamp: '2026-12-30T13:54:00Z'
lastTimestamp: '2026-12-30T14:19:43Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.filehaven.v1, namespace: filehaven, uid: 249e853d-1fe2-401d-9035-81f58235fb9f, creationTimestamp: '2026-12-30T13:48:00Z', labels: {name: filehaven, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV2JXL2JOaEQrSzRUM2RaSmxld2tDQWYzUXhXZ1hiRTZNT0dpTHpFTkJTMmVMTUY4MGtuSnJCUG52TzFLV1pDbktZS05BQzlTZnpMc2orZHp6M09uNE5KQlV3Q0FtZ3pYamtORWR5TUd2eEJ0TlRwT1huaDFvdzVSRSt3aFhUSzRWL24zQ0dHM3M1eFJ5cnZhUXVsM2phSHdaak1iQkpIb1lUZUxmcnVJb2VuUUhjSHBpWUFvY2JCbFNMazJpV1c3THl3YzMwbGpLT1VtVXlGMmNDMEdMTFl6ejF1Yy9vem5KcUxZZXBRQkxVMnFwWC9RbTNxUTNtSVNUOE5MWmFNNCtOT2JkMkIrNm83d0FkOWZUczc5RHlUWGIrQ1d1QkpWc0RjWmRPZ2lDWUNsL0lRdFY2QVJpVXQ4MnRJRElxUVV6ckcyQkF4Zms3akpqUWRxZDRvV0FoRk1td2owVmZDa2JMREhaalpaeXkyUWFrM205NDRQZmNlMTJMR1dWYnJ5VWhIQzZBbTc4WDBKb25vZmJZZ1ZhSW5VbVpHcklISit5aGZDMVVNeU9iaUFOVnZ1WS9BRmN1RGhINXRGV24waGw5NFhVT3Rma2tIZ2tORW5BbUpsQ2NmMDZJUGRBMDQrYVdiaERNTTZrd1hqcUt1Z2Eva1hpYmJVa3hGaWxFVTlNcnQ0elp6dXNrUU5qYmowc2wxbEtkYnFVWjRsQlU4RmtZQ0RSWUYraHYyWTN4OHUrS0kxYVBIN0tzdFduMzgzalloU0JlTnpPWks1dnY3eDVVMm0xOE9mOVVIRjhZcStyWS9jNUd1NXlpa1NmU1ZuWmR3SUxzWWN3Qkd1R1RkRk82OWp2U2taZlhJZWdIczVPcU9WY3F3MFdxNWxpQlhNbUFZVldNalV4dVl5aXNwQnp6aEtLaHBFdlUveThKVmlxaHp3RnRVbjIxM0htWitWK1lsYkdhbFJzc3o5Y1VTcDk3eW9TemM1V2lWcWhPdGJGL1hnYjRaa1lUMFNKT0N0UzNROXB0QlFKMWMyOUFRRzVPMElSSFBSNk81M2QzSDZldjEwc1B0N2RUeHMvSWY1Ny9VNHJFUjliblF5dUhmK0UvVDJzT3k1Q3RvQ0ZVN1YyMS9scVY1VS9KdnhIU2NNR3Y4eDZIOEpYNmlaVmlBT3JhWmloQVkwakp4NWZoRkU0YmpaemhrNnNwYmxXSzJqQldsUEdDdzBQR1paYXBqajIwZVRZblZtYnZ3ZmJ5U1NuTm92SnNKeVBIWmZTRmorZDBWVjBiR2VTV1ViNUZEamQxM1U4YVlYZ2xHSXFyWjJqbHRNeUFhcXd0ZmVpY2ZicVhTRXhMVTFyNGVlOUlNdVRYTVl0WEZwWmxTZ2VrNGZyZWVQQUNrL1pUMHBwZDBSVzFzNmdQSFJUWHJpakk5RTJDeEJLWTdXUEx5NW5ySEdWTDVDWkttUkhHK0ZNOHdNSmVqZnNFYlJTcUhvTE5PY2ROL0xMR0UvRXkvZE1Ldy8vSnJydGZYU2NOYkJjLzdFRS92ZDF0U2hqZnVUSVBtWDgxTzBUdk9pTWJrWDI5SWlsZWdPMmJMUnFZMmRFZlZPU1BRbVYwK2VhRjZpMHZrRWM3ckdkS2JWMXorcS8vM24rRCtkWWNlaWNEQUFB}
