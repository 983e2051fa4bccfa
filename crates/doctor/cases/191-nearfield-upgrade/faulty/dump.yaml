apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: retrieval}, name: retrieval, uid: e42f4ea5-b692-4c2c-8b7c-f0d1fb7021e5}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 6a074bfc-3a97-4925-98ed-0cd81f4581ee}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {annotations: {meta.helm.sh/release-name: nearfield, meta.helm.sh/release-namespace: retrieval}, creationTimestamp: '2026-11-13T14:20:00Z', finalizers: [kubernetes.io/pvc-protection], labels: {app.kubernetes.io/instance: nearfield,
    app.kubernetes.io/managed-by: Helm}, name: nearfield-data, namespace: retrieval, uid: 5acc36dd-a813-473a-bccb-30fb44dc04ab}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}, storageClassName: standard, volumeName: pvc-5acc36dd-a813-473a-bccb-30fb44dc04ab}
status: {capacity: {storage: 50Gi}, phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: pvc-5acc36dd-a813-473a-bccb-30fb44dc04ab, uid: c5710380-2d34-40fc-aecf-e8747fedc440}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 50Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: nearfield-data, namespace: retrieval, uid: 5acc36dd-a813-473a-bccb-30fb44dc04ab}, csi: {driver: disk.csi.example.com,
    volumeHandle: cl79gxdtbwcp}, storageClassName: standard}
status: {phase: Bound}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: standard, uid: ed8851b5-471c-4197-baf1-3d2fcb610522}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
data:
  server.toml: |
    mode = "standalone"
    listen = "0.0.0.0:7410"
    [journal]
    dir = "/var/lib/nearfield/journal"
kind: ConfigMap
metadata: {annotations: {meta.helm.sh/release-name: nearfield, meta.helm.sh/release-namespace: retrieval}, creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/instance: nearfield, app.kubernetes.io/managed-by: Helm},
  name: nearfield, namespace: retrieval, uid: 11ba279e-d9e1-4f6f-a794-3ab4d903113d}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: nearfield, meta.helm.sh/release-namespace: retrieval}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 2, labels: {app.kubernetes.io/instance: nearfield,
    app.kubernetes.io/managed-by: Helm}, name: nearfield, namespace: retrieval, uid: 0cedbb69-cfcd-4bbb-b2d9-cac98c344eb2}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: nearfield}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: nearfield}},
    spec: {containers: [{image: 'registry.example.com/nearfield/server:1.6.1', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2',
              memory: 8Gi}}, volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield},
          name: config}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-12-30T13:48:01Z',
      message: ReplicaSet "nearfield-dl7j7w2psk" has timed out progressing., reason: ProgressDeadlineExceeded, status: 'False', type: Progressing}], observedGeneration: 2, readyReplicas: 1, replicas: 2, unavailableReplicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: nearfield, pod-template-hash: 9n9bsjshfg}, name: nearfield-9n9bsjshfg, namespace: retrieval,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: nearfield, uid: 0cedbb69-cfcd-4bbb-b2d9-cac98c344eb2}], uid: b4aec19c-945d-498f-a069-a903438db871}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: nearfield, pod-template-hash: 9n9bsjshfg}}, template: {metadata: {labels: {app.kubernetes.io/name: nearfield, pod-template-hash: 9n9bsjshfg}}, spec: {containers: [
        {image: 'registry.example.com/nearfield/server:1.6.0', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}},
          volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield}, name: config}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: nearfield, pod-template-hash: 9n9bsjshfg}, name: nearfield-9n9bsjshfg-l7q57, namespace: retrieval, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: nearfield-9n9bsjshfg, uid: b4aec19c-945d-498f-a069-a903438db871}], uid: 37489321-6ede-42e9-95bb-4e1fb4f0f358}
spec: {containers: [{image: 'registry.example.com/nearfield/server:1.6.0', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}},
      volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], nodeName: node-1, volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield},
      name: config}]}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/nearfield/server:1.6.0', name: server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.8.226,
  startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '2'}, creationTimestamp: '2026-12-30T13:38:00Z', generation: 1, labels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}, name: nearfield-dl7j7w2psk, namespace: retrieval,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: nearfield, uid: 0cedbb69-cfcd-4bbb-b2d9-cac98c344eb2}], uid: 96f9dff1-2499-4a2e-bb3f-bff9a4177bc9}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}}, template: {metadata: {labels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}}, spec: {containers: [
        {image: 'registry.example.com/nearfield/server:1.6.1', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}},
          volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield}, name: config}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:38:00Z', labels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}, name: nearfield-dl7j7w2psk-lgdd2, namespace: retrieval, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: nearfield-dl7j7w2psk, uid: 96f9dff1-2499-4a2e-bb3f-bff9a4177bc9}], uid: f09d8ced-2cb5-498b-b758-5ed13d061395}
spec: {containers: [{image: 'registry.example.com/nearfield/server:1.6.1', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}},
      volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], nodeName: node-1, volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield},
      name: config}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:38:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T13:38:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T13:38:00Z', message: 'containers
        with unready status: [server]', reason: ContainersNotReady, status: 'False', type: Ready}], containerStatuses: [{image: 'registry.example.com/nearfield/server:1.6.1', lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-30T14:18:00Z',
          reason: Error, startedAt: '2026-12-30T14:17:59Z'}}, name: server, ready: false, restartCount: 12, state: {waiting: {message: back-off 5m0s restarting failed container=server pod=nearfield-dl7j7w2psk-lgdd2_retrieval(f09d8ced-2cb5-498b-b758-5ed13d061395),
          reason: CrashLoopBackOff}}}], phase: Running, podIP: 10.42.8.249, startTime: '2026-12-30T13:38:00Z'}
---
apiVersion: v1
kind: Service
metadata: {annotations: {meta.helm.sh/release-name: nearfield, meta.helm.sh/release-namespace: retrieval}, creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/instance: nearfield, app.kubernetes.io/managed-by: Helm},
  name: nearfield, namespace: retrieval, uid: 0700e5d8-c80d-4fdb-a81a-9fb1e49bf36c}
spec: {clusterIP: 10.43.136.74, ports: [{name: main, port: 7410, protocol: TCP, targetPort: 7410}], selector: {app.kubernetes.io/name: nearfield}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.8.226], conditions: {ready: true}, targetRef: {kind: Pod, name: nearfield-9n9bsjshfg-l7q57, namespace: retrieval, uid: 37489321-6ede-42e9-95bb-4e1fb4f0f358}}, {addresses: [10.42.8.249], conditions: {ready: false},
    targetRef: {kind: Pod, name: nearfield-dl7j7w2psk-lgdd2, namespace: retrieval, uid: f09d8ced-2cb5-498b-b758-5ed13d061395}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: nearfield}, name: nearfield-cxq9d, namespace: retrieval, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: nearfield, uid: 0700e5d8-c80d-4fdb-a81a-9fb1e49bf36c}], uid: 0d9d0166-9882-4e06-92ab-8f364ca9d08c}
ports: [{name: main, port: 7410}]
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTIxUFFZckRNQXo4U3RDNURiYTM5SkFmN0gzcG9XVXBJbGFvV2NjMnRqWlFTdjYrbGtQYnk5NDBveG5ONkFFQlo0S2hnMENZSjBmZXdxNXJaRWs0dGswbXpvNFc5TEpaS0JjWFErVjFSUzVNc1k0UDhGajRhaW41ZUNjckpxUE1jYS8xWG45ODZjTmcxS0RVV2Z5V1BQRW1FVmdZK2JjSWVwbWJxSXpaSmQ2QzRETlVtZmZkR09ja2JsaXJacnhoNXBZOUU2TkZ4Z2IrZmVkZEdsU3ZUYStFeE9ST2IzNHhzTXJaR1lPYnFQQ3o0QzNHSCtsMytWNy9BQUNTbXJZc0FRQUE=}
kind: Secret
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {name: nearfield, owner: helm, status: deployed, version: '1'}, name: sh.helm.release.v1.nearfield.v1, namespace: retrieval, uid: 959f4383-a125-4d9d-a6f5-fc7e76f253ea}
type: helm.sh/release.v1
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTQxVlRXL2JNQXo5SzRLQm9aZjVzMXRYK0xvQzNXRWRpblh0WWNzd01EWmpDNVVsVFpLTlpFWC8reWc3aWUzVUsrWlQrRWcrUHBLUzhoUklhRERJV1NBUnpJYWpLSU8zckFldGhxTDNHSFNHWXdmQ2V6bzBsaXRKZUVZV2x4dEZQNThDQWRiOUtsRUx0Y1BTSjJWSmRoR21XWGllZkV2UDgvUExQRW0rKy93U0Jib2h4SnZXZ1d1dHR6YkFCWlpEaUMwTTEyNG9FOXpyeWtDSmJEVktYQVZzQ005Wm9hVERyV01sUWltNFJJYmJBckVrcG1laUttb3dyaGZZb0lNU0hQVEdZczlqWjBFU3BWbVVlaEEwZnhqeExndWVQVzBEa20vUWV1WWdETU9WSE1OeUJscmJ1RXRYOHBGTEVualZENlZCNlZieUlDSmZTY1pBU2tYZFU0N3RiY2JLWTJqMDJLN1JTSnFVamJpS0RYWjhJRC9Mem9aWVR4WFZLSnJJMXVRWENCWkQzMWZPeGpHOUh0a3ZPR2ZIOWZwd0FXc1VCejNVeVlrUUxtbGhzbmhaNUdVb3pRZ3FMTVAxTG1lZnFMcVBXOUMzTE1ScUxIb1IycWpLb0xWWCsvWGVJUzI4dERtN1NCTHZOelF5WGdBQnFUY3R0VmM0WmZZTk5PQ0srdk8wcFNXbEM2cXNNK0N3MnUyempCSlV2THJYdER3OE1qV3d2V3ROUmJuWit6Y1Q4RjVDUjZjVDFtTHFjanRONXRjcGszYzRiTFFZV1djbnhIOWlydjQvOVZNSGh3bjZ6MThTb09tWmtTaGt2SUdxbjNyRnFkMWRoRnNnS1JnVnFvbVBaTEZGUXhjalQ2T0xLQjFGRENVSDM0aHFaZHhVYWpnV3ZpVlh6ajY4UzVQUmJXaW41TFAyMXFnMVR2SVlxNTNUMStobUdQR0RxM01XMXdqQzFYOU9mQXNGQ0VYRFZYazhOUFBxVnJXbVFEc3JZdkIzU3hmYm5sUXVkRHU1ZTRldndVWVpPdDZYMTN4MGRFcTBEZDZvVnA3TW92SFE3ZEJDQnlZV2ZCMmZMRzA2WEg4Sy9wV09ybmd0bGJyZDhPcUFENEttbTE4cW9QM3paUjI5UFE5OS9FY0J2SmxOb2ZESWwvbFpDNmNrNGI3d0RlajhwYWdGdlhPMS9ybXRsWHIwL3dZL2ZqNy9CVTdZZmFHYUJnQUE=}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:38:00Z', labels: {name: nearfield, owner: helm, status: failed, version: '2'}, name: sh.helm.release.v1.nearfield.v2, namespace: retrieval, uid: 296b9c1f-77b8-4d2d-a9ba-6c6347e8cc9e}
type: helm.sh/release.v1
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:38:00Z'
involvedObject: {apiVersion: apps/v1, kind: Deployment, name: nearfield, namespace: retrieval, uid: 0cedbb69-cfcd-4bbb-b2d9-cac98c344eb2}
kind: Event
lastTimestamp: '2026-12-30T13:38:00Z'
message: Scaled up replica set nearfield-dl7j7w2psk from 0 to 1
metadata: {creationTimestamp: '2026-12-30T13:38:00Z', name: nearfield.18867004713e9744, namespace: retrieval}
reason: ScalingReplicaSet
source: {component: deployment-controller}
type: Normal
---
apiVersion: v1
count: 184
firstTimestamp: '2026-12-30T13:39:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: nearfield-dl7j7w2psk-lgdd2, namespace: retrieval, uid: f09d8ced-2cb5-498b-b758-5ed13d061395}
kind: Event
lastTimestamp: '2026-12-30T14:19:00Z'
message: Back-off restarting failed container server in pod nearfield-dl7j7w2psk-lgdd2_retrieval(f09d8ced-2cb5-498b-b758-5ed13d061395)
metadata: {creationTimestamp: '2026-12-30T13:39:00Z', name: nearfield-dl7j7w2psk-lgdd2.1886a992b0089a27, namespace: retrieval}
reason: BackOff
source: {component: kubelet}
type: Warning
---
apiVersion: doctor.slurmyard.dev/v1
container: server
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: nearfield-dl7j7w2psk-lgdd2, namespace: retrieval}
previous: true
text: |
  2026-12-30 14:17:59 INFO  nearfield 1.6.1, standalone mode
  2026-12-30 14:17:59 INFO  read /etc/nearfield/server.toml
  2026-12-30 14:17:59 WARN  no GPU found, indexes will be built on the CPU
  2026-12-30 14:17:59 INFO  distance kernels: avx2
  2026-12-30 14:18:00 ERROR cannot take the lock on /var/lib/nearfield/journal: Permission denied
  2026-12-30 14:18:00 INFO  shutting down
---
apiVersion: doctor.slurmyard.dev/v1
container: server
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: nearfield-9n9bsjshfg-l7q57, namespace: retrieval}
previous: false
text: |
  2026-12-30 14:10:00 INFO  journal checkpoint 88412 written
  2026-12-30 14:12:41 WARN  slow query on collection tickets: 1.3s
  2026-12-30 14:15:00 INFO  journal checkpoint 88413 written
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: intranet}, name: intranet, uid: 022a36ce-6c42-42d1-8596-15736cd2abfd}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: handbook, namespace: intranet, uid: 09df26a1-4050-48bd-b6eb-80b98069312c}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}},
    spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "handbook-4wkpp5j9rt" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: handbook, pod-template-hash: 4wkpp5j9rt}, name: handbook-4wkpp5j9rt, namespace: intranet,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: handbook, uid: 09df26a1-4050-48bd-b6eb-80b98069312c}], uid: 60f7c0fd-9a2d-4822-8a72-733d0f5fb597}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: 4wkpp5j9rt}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook, pod-template-hash: 4wkpp5j9rt}}, spec: {containers: [{
          image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: 4wkpp5j9rt}, name: handbook-4wkpp5j9rt-fjzrd, namespace: intranet, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: handbook-4wkpp5j9rt, uid: 60f7c0fd-9a2d-4822-8a72-733d0f5fb597}], uid: 39135c6a-872c-4416-8db1-49bce2604bc5}
spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.8.3, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: handbook, namespace: intranet, uid: c509f761-032f-4061-a804-5de0ede1b69b}
spec: {clusterIP: 10.43.23.11, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: handbook}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.8.3], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-4wkpp5j9rt-fjzrd, namespace: intranet, uid: 39135c6a-872c-4416-8db1-49bce2604bc5}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: handbook}, name: handbook-6mzpf, namespace: intranet, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: handbook, uid: c509f761-032f-4061-a804-5de0ede1b69b}], uid: 3d28444a-fa2f-4e8e-86b9-2df8117afb56}
ports: [{name: main, port: 8080}]
