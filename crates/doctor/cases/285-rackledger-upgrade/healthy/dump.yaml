apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 370cc6c4-6c0d-4a56-aa56-f6408404842f, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 56f8dab8-29d0-41ed-8338-d1379afc996f, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: rackledger, uid: 65d9fde3-cd84-4068-bc5d-3a18b9047a35, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/metadata.name: rackledger}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: rackledger, uid: c5cd4de1-51c6-4ac3-b8e8-2aa7aa8f54b8, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: rackledger-postgresql, namespace: rackledger, uid: 6ca55605-d4f8-4e5c-a3a8-b9d9fb16638e, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackledger},
  annotations: {meta.helm.sh/release-name: rackledger, meta.helm.sh/release-namespace: rackledger}}
type: Opaque
data: {password: ZXhhbXBsZS10ZzVrOTQ5Yw==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: rackledger-postgresql, namespace: rackledger, uid: 666c6478-5993-4056-9bfe-a2bbd2ac8e3c, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: rackledger-postgresql, app.kubernetes.io/instance: rackledger,
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: rackledger, meta.helm.sh/release-namespace: rackledger}, generation: 1}
spec: {replicas: 1, serviceName: rackledger-postgresql, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate}, selector: {matchLabels: {app.kubernetes.io/name: rackledger-postgresql, app.kubernetes.io/instance: rackledger}},
  template: {metadata: {labels: {app.kubernetes.io/name: rackledger-postgresql, app.kubernetes.io/instance: rackledger}}, spec: {containers: [{name: db, image: 'registry.example.com/library/postgres:17.4', ports: [{name: tcp,
              containerPort: 5432, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5432}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: POSTGRES_PASSWORD, valueFrom: {
                secretKeyRef: {name: rackledger-postgresql, key: password}}}], volumeMounts: [{name: data, mountPath: /data}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard,
        resources: {requests: {storage: 30Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: rackledger-postgresql-c755l2r5mf, updateRevision: rackledger-postgresql-c755l2r5mf}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: 7baad5c1-934e-4322-a52a-71cd98551654, creationTimestamp: '2026-10-27T06:03:00Z', annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-rackledger-postgresql-0, namespace: rackledger, uid: 2d9e8af1-69cd-4f0e-9b64-bbda514b584a, creationTimestamp: '2026-11-02T12:03:00Z'}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 30Gi}}, volumeName: pvc-2d9e8af1-69cd-4f0e-9b64-bbda514b584a}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 30Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: rackledger-postgresql-0, namespace: rackledger, uid: f50d2582-f1b5-4ce1-92cb-7da618617200, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: rackledger-postgresql, app.kubernetes.io/instance: rackledger,
    controller-revision-hash: rackledger-postgresql-c755l2r5mf, statefulset.kubernetes.io/pod-name: rackledger-postgresql-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rackledger-postgresql, uid: 666c6478-5993-4056-9bfe-a2bbd2ac8e3c,
      controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: db, image: 'registry.example.com/library/postgres:17.4', ports: [{name: tcp, containerPort: 5432, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5432}},
      resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: rackledger-postgresql, key: password}}}], volumeMounts: [{name: data, mountPath: /data}]}], volumes: [
    {name: data, persistentVolumeClaim: {claimName: data-rackledger-postgresql-0}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}], hostIP: 10.0.0.12, startTime: '2026-11-02T12:03:00Z', containerStatuses: [{name: db,
      image: 'registry.example.com/library/postgres:17.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-02T12:03:08Z'}}}], podIP: 10.42.2.196}
---
apiVersion: v1
kind: Service
metadata: {name: rackledger-postgresql, namespace: rackledger, uid: cf5f1832-53e8-4247-b296-cb9c7cbdd7ae, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackledger},
  annotations: {meta.helm.sh/release-name: rackledger, meta.helm.sh/release-namespace: rackledger}}
spec: {type: ClusterIP, clusterIP: 10.43.152.3, selector: {app.kubernetes.io/name: rackledger-postgresql, app.kubernetes.io/instance: rackledger}, ports: [{name: tcp, port: 5432, targetPort: tcp, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: rackledger-postgresql-wlbbn, namespace: rackledger, uid: b289f6a8-27ff-450b-a756-8f679e251d09, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: rackledger-postgresql}, ownerReferences: [
    {apiVersion: v1, kind: Service, name: rackledger-postgresql, uid: cf5f1832-53e8-4247-b296-cb9c7cbdd7ae, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: tcp
  port: 5432
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.196
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: rackledger-postgresql-0
    namespace: rackledger
    uid: f50d2582-f1b5-4ce1-92cb-7da618617200
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rackledger, namespace: rackledger, uid: 0bd1761e-84c9-4ead-86e0-28b7170b0c95, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: rackledger, meta.helm.sh/release-namespace: rackledger}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger}},
  template: {metadata: {labels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger}}, spec: {containers: [{name: web, image: 'registry.example.com/rackledger/rackledger:2.8.6', ports: [{name: http,
              containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST,
              value: rackledger-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: rackledger-postgresql, key: password}}}]}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:07:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:07:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "rackledger-rzx7tt5gjt" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rackledger-lzgd9hh5qj, namespace: rackledger, uid: e185c781-2e5d-4371-80bd-73b2d5337a10, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger,
    pod-template-hash: lzgd9hh5qj}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: rackledger, uid: 0bd1761e-84c9-4ead-86e0-28b7170b0c95, controller: true,
      blockOwnerDeletion: true}], generation: 2}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger, pod-template-hash: lzgd9hh5qj}}, template: {metadata: {labels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger,
        pod-template-hash: lzgd9hh5qj}}, spec: {containers: [{name: web, image: 'registry.example.com/rackledger/rackledger:2.8.5', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: rackledger-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {
                  name: rackledger-postgresql, key: password}}}]}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: rackledger-rzx7tt5gjt, namespace: rackledger, uid: b7bd8a4c-6721-4596-bb6e-38a07078e08a, creationTimestamp: '2026-12-30T14:07:00Z', labels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger,
    pod-template-hash: rzx7tt5gjt}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: rackledger, uid: 0bd1761e-84c9-4ead-86e0-28b7170b0c95, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger, pod-template-hash: rzx7tt5gjt}}, template: {metadata: {labels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger,
        pod-template-hash: rzx7tt5gjt}}, spec: {containers: [{name: web, image: 'registry.example.com/rackledger/rackledger:2.8.6', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: rackledger-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {
                  name: rackledger-postgresql, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: rackledger-rzx7tt5gjt-cckc9, namespace: rackledger, uid: c0c7c106-58e9-42d4-a9fd-319abfe26266, creationTimestamp: '2026-12-30T14:07:00Z', labels: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger,
    pod-template-hash: rzx7tt5gjt}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: rackledger-rzx7tt5gjt, uid: b7bd8a4c-6721-4596-bb6e-38a07078e08a, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/rackledger/rackledger:2.8.6', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: rackledger-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: rackledger-postgresql, key: password}}}]}],
  serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:07:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:07:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:07:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:07:25Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:07:00Z', containerStatuses: [{name: web,
      image: 'registry.example.com/rackledger/rackledger:2.8.6', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:07:08Z'}}}], podIP: 10.42.1.78}
---
apiVersion: v1
kind: Service
metadata: {name: rackledger, namespace: rackledger, uid: 0a18df9c-2bed-4584-b175-725e5cc125e8, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: rackledger},
  annotations: {meta.helm.sh/release-name: rackledger, meta.helm.sh/release-namespace: rackledger}}
spec: {type: ClusterIP, clusterIP: 10.43.0.138, selector: {app.kubernetes.io/name: rackledger, app.kubernetes.io/instance: rackledger}, ports: [{name: http, port: 80, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: rackledger-bcq6f, namespace: rackledger, uid: b7f2dda8-fca9-4656-a6de-41aee477dfc6, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: rackledger}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: rackledger, uid: 0a18df9c-2bed-4584-b175-725e5cc125e8, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8080
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.78
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: rackledger-rzx7tt5gjt-cckc9
    namespace: rackledger
    uid: c0c7c106-58e9-42d4-a9fd-319abfe26266
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.rackledger.v1, namespace: rackledger, uid: 4d556222-774d-42ae-a94f-440816a88bc8, creationTimestamp: '2026-11-02T12:03:00Z', labels: {name: rackledger, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWVcwL2pSaFQrSzVhcnZ0V09FeGFLTE8xREYxcDIxYkpKNCt5bE5CV2EyQ2Z4S09NWjc4dzRiRUQ4OTU2eDQvZ1NVd2lJQ3Z3UTJlYzI1M3h6YnNxTnpVa0N0bS9aa29STEJ0RUNwUDJUbFZOVlNzSU8xZ3Frb29Jam80OWZsTThGdnQ3WWN5cVZ2b3dnWldJTmtWRWJlSU1qcDk5M3ZNR2tQL0M5QTkvekxvd0JSaDRvR0FFRFhZZ1VueXFVTk5YRjRmWUhyalJoekFwRmtobzVJNElVblNuRFZWbUtma0tFNnJmSUNHTWlkZTVuQXBwRVJKUDhvenY0S2tLNzczcHUzOUJJU2o5WDVOVWd0N29pTEFPVlcwcUYwZ3NKNmhzclBvMnMwc0J6Qkc5c1JhL3pnNDdQcUgyTGozRko4RGxkN0tOODRCWGFxSndRVHVlZ1RFaTI0emhUL29NVmlFeUc0RnRWTEQwTkNBM1JvSG9WMGFrT2N4U0VFclM3SmdtYjhpcEMzMXIxcDl5QTVFKzVaYVZFcVNzaEk5KzYrQnJIczYvdjFFWFE5eTZ1UDh2aDVNL0R2NjdldnAzeUplWElEM0o3VTE1aW5Lc3pNZ09tOGxmTEltbnFMck1aU0k0M3Bsd3FldFJjSTI4NmZwY3NSazBXRURtenRXKzlCNVlZT1hPRmRkMWFmQ1U3VCtTbWZiMU9rVEpNeWJjTXB2d0pDR0xDd1R4anFoTkdqRUQxREpZYmVEYkN3ZitOVVpmY0EzRGJIMWFWUWxqa2pJak9jMGNTNEhva0dBM1JuYUdNUUVJMEJoS3RqWkRFSGtCRG9yQ1RtRStGNVI1cUlUY3dKRVNIOFI5MVlQYUQ1aEZCSzVBckdzTEgvNVlxYzZMMHMzNlI1bUZObi9mMStoRitvK2NsOE9iQnpxSUo1WmlGVzVKakFWL1ZYSEkyRnp3YUJwT3o4YS9CNWVpWElQZ3lISjlXSXBhVnQ3ZmZwRWo4T3RYQVpNcjhkMWlQWWQ1aVdkWVM4S2JMbHRGbTNodUhlV2lDZVlOU3NNQW1LTmN1ZkNlbXc3dlk2SHVNemlTUjYxNnA1L2QvZHQ5VXFvWDlhRlpSVWlHMWFnUytSV2VFTE44NmZITXdxTHRabU5CaFdpZW1VbWdSQ3VaYms1TlJ4WkNZeVdoSnFaRVVNMmhBTVNlVVpSSW1NVG9aQzRiVmY5QXdDSktLQ1B1bDRKSEpmNi9PeE1NREVTNUJ0OEJOT3h4RzgzblhVZzFaQ2RqWGxGWXRBMkdhbWJPOHBFbE9JQkVTYjIxd2VIUk9LOVpLc0N5QmM1SHhGb0tKSVkySWpuMnJaekovRjc2U21xWDRCb0dXK0x0WWI0d1V2WGNzR0tOODhTbVhNSXppdUJOR2FESXB1MjZ1NGV5V1dQT1VWdnFURU9GUTV5S0NldjZicnZORlVnMURyTHVTM0lWZUozWUsrMUtlbFdZR2w0d05FVjFXcXVnWnBxb2pZdkwrS1VNNWIwSjNUT1Z5ME9ZeXIySFMxa1pDV1lsT3U4amFpZDFSYnBySUJlaWlaRGQ2clhueHRJRHZDYTdJMlJPVzRWb21QNHoydnQ5aTNUWEQ4UDQxNFhRcisvSzJoSzQ4ZU5EbFMySEFWS2RZaFZqMnNPMThSNTczTWxhQi9OaG1vNUwxRnJVOU9DSGZnMHlhWGpBNC9MRkcvTVRKQ3BzK21iRTY2NDVtOXdKMmlLY3REcWZ2THQvajdyQ3pMdHc3M1dzR1hzbk9VYXZ0NnRVZnVNZnVZWHZ6dUlKOVZvOWo3OWpibloyeDFzKzdlNWdEem5hWGkyS2V4MENZanErN0ZvOGR4KzdlWVo1aEs5bXo0YjZhS2ZxNDBWbmRSYnBKcFFkTnpsTHRXVWRuNTd3MC82SEVRaXpOdnlWLy8zUDdMNzVXNnRONEVnQUE=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.rackledger.v2, namespace: rackledger, uid: ea46fe8e-0e21-4da6-bc72-3945781d5973, creationTimestamp: '2026-12-30T14:07:00Z', labels: {name: rackledger, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWWJVL2pPQkQrSzFaT0o3NXMyclM4TElxMEgyN2hGazYzTEQxYTJEMnVKK1FtMDhiQ3NiTzJVN1lnL3Z1Tm5ZWWtKU3h2NGdUNWdKTHhlRHgrNXBtWGN1VUptb0lYRWsvUjZKeERQQVBsdlNOT3FqTWF0U3pOUVdrbUJTNzA4WXVKcWNUWEsyL0tsRFpuTVdSY0xpQzIyL3BCZjh2djlmeWdQK3IxdzJBOURJSlRhNERUVnNXK3Z4Nk1laHRoOEw1VWpJR0RLVlNLVHgwcGxwbmljTzg0bXlrYUF4blgvQnQ3WkVvWnZvY2tva0pJUXpKcW9xU2g0MmRTbTVrQy9aMmorZ1V6Q1RsbklpWkRRdzFNY3o0RUU5WS9PalRMOUU4c01FMlltRlBPOEZDZFFSU1NUMUpOV0J5RENFbWV4V2hJRXlPSlhwclVZSndlbVVwRnBneDRySWswQ1NoaUVpcklta0prV0VUMTJqdXlKbFhNQk9YdTNVQ2FjVFJoM3d1elE2UHc3MnhoSlFybXpJWmxuMmtqMWVJelM1bXg4c3hHU3hzUTVrVHlQSVVkVGxsNkJGYUEyZ09KUnkzV0NNWDdyNlZNSEFHTkYwT0lwSWcxU2hWWUo0dTcyQWpZSytUYWdsK2c3RjJqTUVxb01vNENLUmlLZmxIMzBjNnJpanhlcnhOMCtsWkdNM1pTaWVkOVp4VUJ6VUU3U3hYYXhXZDVJMGZPSzArelMzZlE5aDd6cnZHeExra3haVE8zeWxJNksvUU1uVG15ZGJZN1c1NVRTNmxnVTlEV2VjLzMvYkg0aFF4bHJpSUlTZVYxdDhSZGQxc1o0R3VJRkxKa1FWTStGdFZkUWpMdmpZV0ZJeHdMZ2p6VStnTERHWkxUYjBreStmWlJudzU3d2VubGlUb2MvYlg1OThXSEQyTmhhWWpVYy9iR29rVFRiZWQwQWx5N1YwS1FrSjN6ZkFKS1lCeDFoOGt1RXhnYTBYVDhMbDI4TlVJUys1TkZTUGFCcDFiUEJxdSt0ODd3NWJLckJrMzdacEdoNURDajMzTVlpMmNnV0dWR0M0dzIvYm9XeXlVOFZXYit2eGkxNlQwQXQ4ZkQ2b3FJNDR5TUQ1d2pLV1pya2FvSXQ0cEJRZXd5MVNxVjVTSWtQZnVwc1daR1dBR1dNS1MyL0gydUEvTTRhSjV3YVExcXppTDQ4bk90a2hPbG4vVkEyb2MzZlg2czEwL3dtNUFiNE8yRE5jUlFKcENGTnlLZmdKalhYUEtYQVI0Y0RrZDdSNzhQendhL0RZZGZENDkyS3hWQ1hDSDdwR1FhMXFVV0pwdm1mOExpQ0tZclM0U2NBMGE2TEJtcmkvZmV3ejZ1N3FFV3pMQldxa1VIZmxBRUhEcVJUTHVjVFJSVmkyNjVMK3k5NzJ4VVd3djc4YVNTWkZJWjNiajREVG9EWEFySjVzWjZ2KzVtWWNKRVdWMllLV2xrSkhsSVJqdURha0VoazlHUzFnTWxKOUNBd25hWlhNRW9RU2NUeVRINzF4c0dRVEVaTDlzVjhqK29MK0xoUXhtZFl6TnY0cGUxT0l6bVhkWFNEVjBGV05lMDBTc0dvaXkzWndWcFU1eENpbjBYaDZMTnJRTldMYzFkMXoyUXVWaEJNTFdpQVRWSlNMcVcrYmZoSzZYTlpyODBVdFRlSThrNUU3TmpwMkVYNWxXVEg1VlYxKzN3YjZkWTg1UVYrdE1JNGRBSE1vWTYvMjNWK2FxWWdVUE11MUxjaGw0cmRuWXljYXpFVmwzS2x6TDBXT3VpWk5pa2pxbWwvWE42c3F0QmR6VGxzczg2bmJmUWFHc2RvVXhFZnpYSFZubmRrbTJHcWhtWUltT1grMWJheGZNdWZNL2xDc3J1OEJ5SE4vWEg0Tkh4TFg0eTJGNTQvNVN3ZTZQNytvYUVOaDQ4S1BoS1dqRDFMaVloWmozY0ZMNnRJSGdkazRBN3RsbW5WTDFDM1J5YzBoL0RYTmxTME4vOHRTWThGblNPTlo5T2VIM3BqbHIzQ2thSTU4ME51eC9QOW5GMHVEVXQzTnZjYXdiZXlNaFJ5KzNxTlhTL3hWWUhqd3Q0ek9TeEhXd0h0MXRuWXN6TGpoNzJnTDNiczBYUnpoT2czQ1NYYlhQSExjZnVIbUZlWUNoNVpNRjlNMTMwYWEyemlrVzJwTktET21lNTdVVmJaMnUvdFA4c1NhUTh0LzhXK2VmZjYvOEFIeHR2ZUx3VEFBQT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.rackledger.v3, namespace: rackledger, uid: dd801a18-f121-478f-92f5-319111174b80, creationTimestamp: '2026-12-30T14:17:00Z', labels: {name: rackledger, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTlWWWJWUGpOaEQrSzVwMCtxMU9uT1NnakdmdVF3OWFydFBTcERqY1hXazZqR0p2WWsxa3lTZko0UUxEZis5S2ptTW5NWVhBMEFGL1lPeDkwKzZqZlNPM0xVRlRhQVdrcFdnMDV4RFBRTFYrSUk2cU14bzFzQmFnTkpNQ0dYMzhZbUlxOGZXMk5XVkttNnNZTWk2WEVGdTFudDg3OUxwZHorK051cjNBN3dlK2Yya05jTm9vMlBQNi9xajdMdWorV0FyR3dNRVVJc1duamhUTFRIRjQ2eUtiS1JvRGlXU2FXVGtyb2cwMXViYmN0ZjA3SkVjSlZjWjVtWUtoTVRYVWZUU0hYc1hYNnJiOWRzL1NhTVkrVmVSRnoxbGRVSjZEZHBZeXFjMU1nZjdLaTA4cnF3MEloOTl0UzdNYmQ5RFJLV3ZkNFdOZGttTEtadnNvOTMybmJURlA2YXpnR1RwekFMYVAyb2NGTDZXQ1RVSGJhRnVlNTQzRmR5U1V1WW9nSUZXWUhRT0lHVFdnT3hYUnEvendORVFLVEh0SlV6NFdWZkFCV1hUSHd1SVhqQVVoR2RYNldxbzRJSmRma21UeTVZTytETHYrNWMwbk5SajllZkRYOWZ2M1l6Rm5Bdm1oc3pjV0pmeE9uZE1KY08xZUNhRloxcDduRTFBQ3IxSzNtZXd3Z2JjcE5oMi9UeGFqUmtoaWI3SU15RWZncVpXenQxdlhyY1ZYc2wyR2I5bzN5d3dwZzR4K3pXRXNub0VnWmlKTWM2NGJZY1FJZE1kaXVZSm5KUnorM3hnMXlUMEN0LzFoMVJsRVJjN0krTXc1a29Jd1E4bFpoTzRNVkF3SzRuT2c4ZElLS1N4ZUZsRWRrSzc5MU5nSElpUFZDb2FVbWlqNXZRN01mdEE4SVdnTmFzRWkrT08vcGNxY0tQMnNYNlI5K0tiUCszcjlCTC9SOHhKNCsyRFRNWlFKek1JMXlTTWdGaldYdk5VRkR3Zmg2UFQ4NS9CcStGTVlmaDZjbjFRaWhMak85NHVTYVZDbldwaHNtZjhHeTNPWWJyRUltUVBlZE5reXRwa1B4bUVmMS9kUUNtYllIOVd5RGQrb2JmMXRuQUFkemlhS3FtV24xTU14MG41WHFSYjI0MGxGeWFReWVpUHdOVHBEWkFYazRGMi9WM2V6TUdHaXJFN01sRFF5a2p3Z28rTmh4VkNZeVdoSjY2R1NFOWlBWWtvWnp4V01FblF5a1J5cnY3OWhFQlNUTWZaTEtXS2IvMzZkaVllSE1wcUQyUUkzYTNBWXpidXVwVGRrRldCZjAwWnZHWWl5M0o3bHA1dmtGRktwOE5aNkI0ZG5yR0l0Sk05VE9KTzUyRUl3dGFRaE5VbEFPamJ6ZCtFcnFYbUdieEFhaFg5bnk1V1JvdmVlUzg2Wm1GMDRDY3Nvamp2bWxLV2pzdXM2RFcrM3hEWlAyVXAvR2lFYytrekdVTTkvMjNVK0syWmdnSFZYa3B2UWE4Uk9ZMTl5V1duSGM4bFlFZEZscll1ZVlhczZwamJ2bnpPVVhSTzZaeXFYZzliSnZJVkpXeHNKWlNWNjIwVzJuZGdONVdhb21vRXBTbmFsdHpVdm5oZndBOEVWT1h2TWM5elkxSy9EdmUrMzJGUHRNSHg0VFRoWnk3NitMYUVwRHg1MStVcGFNUFVKVmlHV1BhdzczNkh2djQ1VndCMjcyYWhVdlVXdEQwN3B0ekJYdGhmMERyNnZFUzhFWFdEVHB4TmVaOTNUN0Y3QkR2Rzh4ZUhrdzlWSDNCMTIxb1VIcDN2TndCdlpPV3ExWGIwRzdwK3g3YzNqR3ZaWlBZNzhJMzkzZGliR3ZPenVZUTg0M1YwdWlubWVBT1VtdVdsYVBIWWN1MytIZVlHdFpNK0crMmFtNk5OR1ozVVgyU3FWSGpVNVM3VVhIWjJOODlMK3ZKSklPYmMvcFB6OXo5Mi9DV081ZTVFU0FBQT0=}
