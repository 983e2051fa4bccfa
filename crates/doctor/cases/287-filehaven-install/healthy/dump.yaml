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
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: filehaven, meta.helm.sh/release-namespace: filehaven}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: Recreate}, selector: {matchLabels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven}}, template: {metadata: {labels: {app.kubernetes.io/name: filehaven,
        app.kubernetes.io/instance: filehaven}}, spec: {containers: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2', ports: [{name: http, containerPort: 80, protocol: TCP}], readinessProbe: {httpGet: {
              path: /status, port: 80}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, resources: {requests: {cpu: 100m, memory: 256Mi}}, livenessProbe: {httpGet: {path: /status, port: 80},
            periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: filehaven-admin, key: password}}}], volumeMounts: [{name: data,
              mountPath: /srv/filehaven}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: filehaven-data}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "filehaven-jbtkhsqrb8" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: filehaven-grpkkb4kbq, namespace: filehaven, uid: 34a595f2-9bcc-4eba-bf76-625aa52705d6, creationTimestamp: '2026-12-30T13:48:00Z', labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
    pod-template-hash: grpkkb4kbq}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: filehaven, uid: 3d5ff025-2a3a-4a99-8c44-cbb2afb24a8b, controller: true,
      blockOwnerDeletion: true}], generation: 2}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven, pod-template-hash: grpkkb4kbq}}, template: {metadata: {labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
        pod-template-hash: grpkkb4kbq}}, spec: {containers: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {httpGet: {path: /status,
              port: 8080}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, resources: {requests: {cpu: 100m, memory: 256Mi}}, livenessProbe: {httpGet: {path: /status, port: 8080}, periodSeconds: 10,
            timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: filehaven-admin, key: password}}}], volumeMounts: [{name: data, mountPath: /srv/filehaven}]}],
      volumes: [{name: data, persistentVolumeClaim: {claimName: filehaven-data}}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: filehaven-jbtkhsqrb8, namespace: filehaven, uid: ac9be432-31d3-452e-9cc2-3e0175749c16, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
    pod-template-hash: jbtkhsqrb8}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: filehaven, uid: 3d5ff025-2a3a-4a99-8c44-cbb2afb24a8b, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven, pod-template-hash: jbtkhsqrb8}}, template: {metadata: {labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
        pod-template-hash: jbtkhsqrb8}}, spec: {containers: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2', ports: [{name: http, containerPort: 80, protocol: TCP}], readinessProbe: {httpGet: {path: /status,
              port: 80}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, resources: {requests: {cpu: 100m, memory: 256Mi}}, livenessProbe: {httpGet: {path: /status, port: 80}, periodSeconds: 10,
            timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: filehaven-admin, key: password}}}], volumeMounts: [{name: data, mountPath: /srv/filehaven}]}],
      volumes: [{name: data, persistentVolumeClaim: {claimName: filehaven-data}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: filehaven-jbtkhsqrb8-9zd7l, namespace: filehaven, uid: 3c6d51b7-867f-4413-ad2c-99f785229b14, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/name: filehaven, app.kubernetes.io/instance: filehaven,
    pod-template-hash: jbtkhsqrb8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: filehaven-jbtkhsqrb8, uid: ac9be432-31d3-452e-9cc2-3e0175749c16, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: filehaven, image: 'registry.example.com/filehaven/server:25.0.2', ports: [{name: http, containerPort: 80, protocol: TCP}], readinessProbe: {httpGet: {path: /status, port: 80}, periodSeconds: 10,
        timeoutSeconds: 5, failureThreshold: 3, initialDelaySeconds: 30}, resources: {requests: {cpu: 100m, memory: 256Mi}}, livenessProbe: {httpGet: {path: /status, port: 80}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3,
        initialDelaySeconds: 30}, env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: filehaven-admin, key: password}}}], volumeMounts: [{name: data, mountPath: /srv/filehaven}]}], volumes: [{name: data, persistentVolumeClaim: {
        claimName: filehaven-data}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:17:00Z', containerStatuses: [{name: filehaven,
      image: 'registry.example.com/filehaven/server:25.0.2', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:08Z'}}}], podIP: 10.42.1.7}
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
  port: 80
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.7
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: filehaven-jbtkhsqrb8-9zd7l
    namespace: filehaven
    uid: 3c6d51b7-867f-4413-ad2c-99f785229b14
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: filehaven-jbtkhsqrb8-9zd7l, namespace: filehaven, creationTimestamp: '2026-12-30T14:20:00Z'}
container: filehaven
previous: false
text: |
  2026-12-30T14:17:09Z entrypoint: files of 25.0.2 are in place
  2026-12-30T14:17:10Z entrypoint: no hooks to run
  2026-12-30T14:17:11Z [notice] 4 workers started
  2026-12-30T14:17:11Z [notice] listening on 0.0.0.0:80
  2026-12-30T14:19:52Z 10.0.0.11 "GET /status HTTP/1.1" 200 "kube-probe/1.34"
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.filehaven.v1, namespace: filehaven, uid: 249e853d-1fe2-401d-9035-81f58235fb9f, creationTimestamp: '2026-12-30T13:48:00Z', labels: {name: filehaven, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV2JXL2JOaEQrSzRUM2RaSmxld2tDQWYzUXhXZ1hiRTZNT0dpTHpFTkJTMmVMTUY4MGtuSnJCUG52TzFLV1pDbktZS05BQzlTZnpMc2orZHp6M09uNE5KQlV3Q0FtZ3pYamtORWR5TUd2eEJ0TlRwT1huaDFvdzVSRSt3aFhUSzRWL24zQ0dHM3M1eFJ5cnZhUXVsM2phSHdaak1iQkpIb1lUZUxmcnVJb2VuUUhjSHBpWUFvY2JCbFNMazJpV1c3THl3YzMwbGpLT1VtVXlGMmNDMEdMTFl6em1pSkhuSkRpOW1kMEpCblYxdU1VWUdsS0xmV0wzdFNiQkFlVGNCSmVPaHZOMllmR3ZCdjdRM2VVRitCdWUzcjJkeWk1Wmh1L3hKV2drcTNCdUVzSFFSQXM1Uzlrb1FxZFFFenEyNFlXRUR1MVlJYTFMWERnQWdlZUdRdlM3aFF2QkNTY01oSHVxZUJMMldDSnlXNjBsRnNtMDVqTTZ4MGYvSTVydDJNcHEzVGpwU1NFMHhWdzQvOFNRdk04M0JZcjBCTEpNeUZUUStZWWxTMkVyNFZpZG5RRGFiRGF4K1FQNE1MRk9US1B0dnBFS3JzdnBkYTVKb2ZFSTZGSkFzYk1GTXJyMXdHNUI1cCsxTXpDSFlKeEpnM0dVMWRCMS9BdkVtK3JKU0hHS28xNFluTDFuam5iWVkwY0dIUHJZYm5NVXFyVHBUeExESm9LSmdNRGlRYjdDdjAxdXpsZTlrVnAxT0x4VTVhdFB2MXVIaGVqQ01UamRpWnpmZnZselp0S3E0VS83NGVLNHhON1hSMjd6OUZ3bDFNaytrekt5czRXV0lnOWhDRllNMnlLZGxySGZsY3krdUk2QlBWd2RrSXQ1MXB0c0ZqTkZDdVlNd2tvdEpLcGljbGxGSldGbkhPV1VEU01mSm5pQnk3QlVqM2tLYWhOc3IrT016OHI5eE96TWxhallwdjk0WXBTNlh0WGtXaDJ0a3JVQ3RXeEx1N0gyd2pQeEhnaVNzUlprZXArU0tPbFNLaHU3ZzBJeU4wUml1Q2cxOXZwN09iMjgvenRZdkh4N243YStBbngzK3QzV29uNDJPcGtjTzM0Sit6dllkMXhFYklGTEp5cXRidk9WN3VxL0RIaFAwb2FOdmhsMXZzUXZsSTNxMEljV1UzRERBMW9IRG54K0NLTXduR3ptVE4wWWkzTnRWcEJDOWFhTWw1b2VNaXcxRExGc1k4bXgrN00ydnc5MkU0bU9iVlpUSWJsaE95NGxMYjQ2WXl1b21NN2s4d3l5cWZBNmI2dTQwa3JCS2NVVTJudEhMV2NsZ2xRaGEyOUY0MnpWKzhLaVdscFdncy83d1ZabnVReWJ1SFN5cXBFOFpnOFhNOGJCMVo0eW41U1Nyc2pzckoyQnVXaG0vTENIUjJKdGxtQVVCcXJmWHh4T1dPTnEzeUJ6RlFoTzlvSVo1b2ZTTkM3WVkrZ2xVTFZXNkE1NzdpUlg4WjRJbDYrWjFwNStEZlJiZStqNDZ5QjVmcVBKZkMvcjZ0RkdmTWpSL1lwNDZkdW4rQkZaM1Fyc3FkSExOVWJzR1dqVlJzN0krcWJrdXhKcUp3KzE3eEFwZlVONG5DUDdVeXByWHRXLy8zUDgzOTdsYXFIbmd3QUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.filehaven.v2, namespace: filehaven, uid: 099b3772-2eb3-4e79-bfc8-1521f1afe077, creationTimestamp: '2026-12-30T14:17:00Z', labels: {name: filehaven, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV2JXL2JOaEQrSzRUM2RiSmx1OGtLQWYzUXhWaFhiRTZNT0d1THpFTkJTMmVMTU45R1VtNk5JUDk5UjhxU0xFVXBZZ3hZZ2VtVGVIYzhQbmZQSFk4UEEwa0ZEQkl5MkRBT09kMkRIUHhJZ3RCcW1qN1Y3TUZZcGlUS0o3aGljcVB3OXdGdGpIV2ZNOUJjSFNEenV5Yng1RElhVDZKcGZEZWVKcTllSjNGODd4MXcrZzNEVjhuNHA4b3dBdzZ1TkNtWE5qVk11L0x3d1I5NmEyZ0dKRlZDZXp0dlloMTFoZlhhMnY4aml0T2NHaGRRQ25BMG80NkdSVy9nVFhpRDZYQTZ2UFF5cXRtSFJyeWZCS2Q3eWd2d1p6MDhoak9VM0xCdDhJdS9qaklKWnFIQ3NhOWpieUNvWkJ1d1hqQ0lvbWdsZnlCTFZaZ1VFbElER0RuQVlLZ0RPNnBsa2NjYmFYKytkU0RkWHZGQ1FNb3BFOE1ERlh3bEczZ0oyWTlYY3Nka2xwQkZ2ZU5EMkhIbGQ2eGtsWUZrSlFuaGRBM2NobDlDcU5iRFhiRUdJekdiZHNqVWlFbE1xR3doZk00VW82TmJ5S0wxSVNHL0FoZmV6dWYzWkdzSXBKS0gybXI1dFJyU2dJU21LVmc3VjhoM1dFZmtGbWoyMFRBSE53akdpd3pZa0xvS3VvRy9rUXRYTFFteFRobkVnN2wveDd6c3VNWWNXSHNkWVBuSU1tcXlsVHlMREpvSkppTUxxUUgzVFBycjdHbzg3SXN5eU1YOXB6eGZmL3JaM2kvSE1ZajczVnhxYy8zbHpadUtxMlh3OTEzSkNZRTl6NDQ3YUJUY2FJcUpQak5sWlNzS0xNU2VoQ0ZZTzJxS2RsYmIvcWZKNkxQckpLZ25aeStvWlczVUZvdlZ6ckNDT1Y0SlNMU1NtVTNJWlJ5WGhhdzVTeWtLeHFGTThjWkxzVlNQY1FycTB2ejMwOGpQaXYyRlVWbG5rTEh0NFhoRXlmU3RyMGdVZTFsRmFvWHFsQmYvOFRiQ016RytFQ1hpckpMcXYvcU9iYzZOQ01qOUNZcm95TmZiMmZ6OTllZkYyK1h5NDgzdHJORVRFcTd3WDR3U3lhblUwK0RiOFRjNDNNS21veUprQjFnNFZXdDNsYzkyVmZreEVTNGxBMXU4bWMxaENGK3BIMTVEbkdGTnc0d3NHSnhDeWVSaUdBOG56V2JPVUltMXREQnFEUzFZRzhwNFllQXV4MUxMRmNjK21wNnFjK2YwTzNDZFNEUjFlVUpHNWNqc3FIQnUrYkYxS21XU09VYjVERGc5MUZVOGJabmdqR0lxcTVYamx0SXhBYXB3dGZhaVVmYXlYZUd3TFVaYm83VUxzZlRqbzIyaE1zcXBWUEdFM0YwdEdnVldkOGIrbCtuc0RzZEsyaG1SeHo3U2hYY2RpN1pZZ0ZBRzYzeHljVGxuamFwOGU4eFZJVHU4Q0M5YUhGTmc5cU1lTWl0K3FsZEE0KyswaFovYWhFUThmY20wNGdpdm9ldmU1OFpabzhwM0hrdmhtKytxWlduelBZZjFTd1pQM1RyUms3Nm82ckdxeUo0T2NkUnN3WlZOVm0zc0RLZC9GV1JQUU9YY3VlSUZNbTNlSXc3LzhzNlYydmszOXA5L1BmNER6SERBd2FrTUFBQT0=}
