apiVersion: v1
kind: Node
metadata: {name: node-1, uid: f0804c54-f756-4023-8440-97404a953c91, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 3a4f273a-85a8-499f-89ec-e8ee8cbc1766, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: dagwright, uid: 43fe6b08-b6b5-44e4-ac29-350006ea8aab, creationTimestamp: '2026-12-30T13:28:00Z', labels: {kubernetes.io/metadata.name: dagwright}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: dagwright, uid: 2d1b9ec7-fa51-46b1-a5d1-f1e24b0ef1e4, creationTimestamp: '2026-12-30T13:28:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: dagwright-postgresql, namespace: dagwright, uid: 0bf056c6-adbf-4aea-8ef7-703d942e1c9d, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: dagwright},
  annotations: {meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}}
type: Opaque
data: {password: ZXhhbXBsZS1oYnNqMjd4eg==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: dagwright-postgresql, namespace: dagwright, uid: 65df8bff-b39d-4e57-9a61-95ff5185297a, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright,
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}, generation: 1}
spec: {replicas: 1, serviceName: dagwright-postgresql, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate}, selector: {matchLabels: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright}},
  template: {metadata: {labels: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright}}, spec: {containers: [{name: db, image: 'registry.example.com/library/postgres:17.4', ports: [{name: tcp,
              containerPort: 5432, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5432}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: POSTGRES_PASSWORD, valueFrom: {
                secretKeyRef: {name: dagwright-postgresql, key: password}}}], volumeMounts: [{name: data, mountPath: /data}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard,
        resources: {requests: {storage: 8Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: dagwright-postgresql-n4smz2l57f, updateRevision: dagwright-postgresql-n4smz2l57f}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: b88b8f2d-3c33-460d-b654-45c2fbf1604c, creationTimestamp: '2026-10-27T06:03:00Z', annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-dagwright-postgresql-0, namespace: dagwright, uid: 028e7543-6ebc-4e80-9239-bf20e1856df4, creationTimestamp: '2026-12-30T14:15:00Z'}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 8Gi}}, volumeName: pvc-028e7543-6ebc-4e80-9239-bf20e1856df4}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: dagwright-postgresql-0, namespace: dagwright, uid: b5191376-54d0-48e8-9769-00fdb170d851, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright,
    controller-revision-hash: dagwright-postgresql-n4smz2l57f, statefulset.kubernetes.io/pod-name: dagwright-postgresql-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: dagwright-postgresql, uid: 65df8bff-b39d-4e57-9a61-95ff5185297a,
      controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: db, image: 'registry.example.com/library/postgres:17.4', ports: [{name: tcp, containerPort: 5432, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5432}},
      resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}], volumeMounts: [{name: data, mountPath: /data}]}], volumes: [
    {name: data, persistentVolumeClaim: {claimName: data-dagwright-postgresql-0}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:15:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:25Z'}], hostIP: 10.0.0.12, startTime: '2026-12-30T14:15:00Z', containerStatuses: [{name: db,
      image: 'registry.example.com/library/postgres:17.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:08Z'}}}], podIP: 10.42.2.234}
---
apiVersion: v1
kind: Service
metadata: {name: dagwright-postgresql, namespace: dagwright, uid: 6b2fab59-9ee5-4ca0-a904-ee860646bdb5, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: dagwright},
  annotations: {meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}}
spec: {type: ClusterIP, clusterIP: 10.43.40.45, selector: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright}, ports: [{name: tcp, port: 5432, targetPort: tcp, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: dagwright-postgresql-rv64n, namespace: dagwright, uid: a4537d14-666a-446e-8349-17e118586f09, creationTimestamp: '2026-12-30T14:15:00Z', labels: {kubernetes.io/service-name: dagwright-postgresql}, ownerReferences: [
    {apiVersion: v1, kind: Service, name: dagwright-postgresql, uid: 6b2fab59-9ee5-4ca0-a904-ee860646bdb5, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: tcp
  port: 5432
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.234
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: dagwright-postgresql-0
    namespace: dagwright
    uid: b5191376-54d0-48e8-9769-00fdb170d851
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dagwright-web, namespace: dagwright, uid: 4b2f39fc-5bad-441b-8873-115b28df04e7, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright}},
  template: {metadata: {labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright}}, spec: {containers: [{name: web, image: 'registry.example.com/dagwright/dagwright:2.4.1', ports: [{name: http,
              containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST,
              value: dagwright-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:15:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:15:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "dagwright-web-98nrv55tft" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: dagwright-web-98nrv55tft, namespace: dagwright, uid: 6686c6eb-2ca7-43db-9a09-db5901c54961, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright,
    pod-template-hash: 98nrv55tft}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: dagwright-web, uid: 4b2f39fc-5bad-441b-8873-115b28df04e7, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright, pod-template-hash: 98nrv55tft}}, template: {metadata: {labels: {app.kubernetes.io/name: dagwright-web,
        app.kubernetes.io/instance: dagwright, pod-template-hash: 98nrv55tft}}, spec: {containers: [{name: web, image: 'registry.example.com/dagwright/dagwright:2.4.1', ports: [{name: http, containerPort: 8080, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: dagwright-postgresql}, {name: DB_PASSWORD,
              valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: dagwright-web-98nrv55tft-rkgvt, namespace: dagwright, uid: 7ce2f85f-0f31-4ce8-8cb9-6c42de89a8fc, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright,
    pod-template-hash: 98nrv55tft}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: dagwright-web-98nrv55tft, uid: 6686c6eb-2ca7-43db-9a09-db5901c54961, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/dagwright/dagwright:2.4.1', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: dagwright-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}],
  serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:15:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:15:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:25Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:15:00Z', containerStatuses: [{name: web,
      image: 'registry.example.com/dagwright/dagwright:2.4.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:15:08Z'}}}], podIP: 10.42.1.229}
---
apiVersion: v1
kind: Service
metadata: {name: dagwright-web, namespace: dagwright, uid: fb8a7a5a-78e4-40ef-adcc-9903370bba24, creationTimestamp: '2026-12-30T14:15:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: dagwright},
  annotations: {meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}}
spec: {type: ClusterIP, clusterIP: 10.43.73.35, selector: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright}, ports: [{name: http, port: 8080, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: dagwright-web-zj2bs, namespace: dagwright, uid: 04bf3c1c-a7a8-4725-9117-0dca9f691f3e, creationTimestamp: '2026-12-30T14:15:00Z', labels: {kubernetes.io/service-name: dagwright-web}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: dagwright-web, uid: fb8a7a5a-78e4-40ef-adcc-9903370bba24, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8080
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.229
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: dagwright-web-98nrv55tft-rkgvt
    namespace: dagwright
    uid: 7ce2f85f-0f31-4ce8-8cb9-6c42de89a8fc
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.dagwright.v1, namespace: dagwright, uid: c787c5cf-ce56-4bc5-ad7f-6b648a7fe759, creationTimestamp: '2026-12-30T14:15:00Z', labels: {name: dagwright, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWWJXL2JOaEQrSzRLSGZadjhGaWNOQk9URG1xeHB0Nll4b25UdE1oY0JKWjB0TGhTcGtKUlROOGgvMzVGNnNTUTdjWndoV3dwTVFBTHBlRHplUGJ3MzMyMkhrd1E2bnRPSnlPeEcwbG1zT3o4NWxxaFNFcTZ1ekVFcUtqalNCL2hGK1ZUZzYyMW5TcVhTbHhHa1RDd2dNcnVHL2VHZU94aTZPLzN6d2NnYjdIcjkvb1VSd01nakdTTmdvSE9XL0ZPRmtxWTZQN3p6aml0TkdITkNrYVNHejdBZ1JXZktxbHpLdjBOeUdCT3ByWllKYUJJUlRlekhXc09YNW5VRzNWZmR2cUdSbFA2K0pNK0hWdWljc0F6TVdiZDM5Z3pCcDNSbVAvRXJJWnhPUVpsRE82N3JUdmdQamk4eUdZTG5WS2YxTktEbVJJUHFWVFEzRlVyUEpLaHI1aW9JSmVqdWdpUnN3cGNxZU01OE1PSEdDRy9DSFNjbFN0MElHWG5PeGVjNERqNi9WaGYrUVB6QlAxeWYvQldOWUhad01PRlhsT082YitWTmVJbUIzYzVJQUV6WlY4Y2hhZHE5eWdLUUhQRlVYU3A2MUlETUcycmZ4NG9ta3hsRWJyRHduTGZBRXNObkVLNXRyVmxYcmxvZmEwalhpeFFKcHltNXptRENud3dlZWdKTU02YldJb2phcTU2QnNVQ21ZUGIvWlhqVzhXMkdiRnRBVlFwaDdpb2lPckZhSk1EMVdEQWFvaTZuTWdJSjBSbVFhR0dZSkFZT0RZbkM4RGFmQ21NdzFFSVdFQ1JFaC9IN09paGJ3Yks5d1Fya25JYnc0VUdtMGhkS0plczNhQjdXVkhoTGxiZFhHdFV1TVRjUHBnWk5LRWZucTBpdUEzeGVVOGd0Ym5aODZwOGZuLzNpWDQ1Lzl2MVBwMmRIU3hiSHNSbm5qUlNKVjZjYWpFeGcvd2FMTTVpMmxoem5DdkNTeXlUUlh0eGtobmxvZ2g3am9WL01xTkp5MFlXdnhDVGNMdWJkSHFPQkpITFJLL2Q1ZzFmZDBYSnJJVDVZVWxJaHRXcllYWUV6eGlYUDJSM3RET3RhNWlKMG1OYUpxUlJhaElKNXp2bmhlTGtnMFlkUmtsSmpLUUpvSURFbGxHVVN6bU5VTWhZTVkzNm5JUkFrRlJFbVNNRWo0L245K2lJZTdvdndDblFMMjNTTndpamVaaXJWNEpXQXVVeHAxUklRcHBrNXE1ODB5UWtrUXVLbERYZjNUdWh5YVM1WWxzQ0p5SGdMd2NTUXhrVEhudE16YnI4S1gwbk5VbndEWDB2OFAxc1VRdko4ZXlZWW8zejIwWEtZaGZ5NFEwWm9jbDZtV3J2RFhZMnY1aWt0N3ljaHdxRk9SQVIxOXpmNTVwT2tHazR4NkVyeU92VFdZcWN3STFtdjNEK3VFQ3BvcUxGU2Vib3dFUjBSNC9WUEw4RTIrOXhUZzh1eWFubGVmRjJ0bFlFeUJ0MTJlTFZkZWsyZ2FTSm5vUE5nTGZhMWFzUS9zdlpoeTNKZlBXU1owaURmamJlODJCc0kzTHd2TkFWd2MxdHdWUEcrdUs0QVRWbm5Celh5UXc0Z2hZRlVIV0VNWXRCRGxmZjIrdjBYMFFJVVpxaG1vcEwxRkZVZG5aQ3ZmaVpOTGhqdS9sZ2pmdVJramttZkJLeStkRSt5Kys4YmlNTGtwM2NPUjY4djMyTHpzTkl2YkNydnRmM2ZSOCt4alBIcXpSdDJSOTFCdSsrb0lIMVU0N0hmMysrdlZzNVk2K2Z0UE13Qng2dXRSVjdOWXlCTXg5L1d0UjByaXQzZndUeERUN0oxMnYxZUN1a2pFK2hLQlYxZVI5cnlwZzBsdE56NG5EVzBNR3FsZUpyUlJpekVsUmxpL0xsbUhPS1NLTUsvaEZwT2MwbG0rVmNSbUUvam9nM3V0WGRmU2JBMzMybE5SdXArRUppeVVpdStlRXpMRXdqbkFuK29JM2ZwRGpIZVlsZkZQV01FSmh4TUpDN05wMEtyNjI0K1RjSjBrLy91dFRTVllYTUtFVVJQOTdRMjJKWEZqL0NqZ0lSWFlqcDlUeE9LcnJCblNNVTB5eHFabDkrVVNEUUlHRlZKUVdsVnE4MFZBLzJ0bWZzeWpFZFZKNkRXOVUvWE5ab2ZWSGJrei8rRjUzR0ZwK0VDei95N0VBVmpPbGxPYy9pYnZON2swUTF6YkY1dGVIZnEwZEg1VWsxWEwyMDhVTWlabWtGaDJleTBWbWJjVGt6dFdSQmRFcjEyYnJ1VHoyM0xpZXk5ZktPQjVVdGpvbXpHOGFzVDcrNiszUDBOdS9CODZKSVdBQUE9}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: dagwright, namespace: dagwright, uid: 9c5e4fad-242e-458e-8cae-fabd773fa28f, creationTimestamp: '2026-12-30T13:28:00Z', generation: 1}
spec: {interval: 10m, url: 'https://charts.dagwright.example'}
status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:28:03Z', reason: Succeeded, message: 'stored artifact: revision ''sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1'''}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: dagwright, namespace: dagwright, uid: 65624fcf-aa81-407d-bcd5-295f46833a0c, creationTimestamp: '2026-12-30T13:29:00Z', generation: 1, finalizers: [finalizers.fluxcd.io]}
spec: {interval: 10m, chart: {spec: {chart: dagwright, version: 1.7.0, sourceRef: {kind: HelmRepository, name: dagwright}}}, install: {remediation: {retries: 3}}}
status: {observedGeneration: 1, lastAttemptedRevision: 1.7.0, lastAttemptedReleaseAction: install, storageNamespace: dagwright, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:15:42Z', reason: InstallSucceeded,
      message: Helm install succeeded for release dagwright/dagwright.v1 with chart dagwright@1.7.0}, {type: Released, status: 'True', lastTransitionTime: '2026-12-30T14:15:42Z', reason: InstallSucceeded, message: Helm install
        succeeded for release dagwright/dagwright.v1 with chart dagwright@1.7.0}]}
---
apiVersion: v1
kind: Event
metadata: {name: dagwright.1886a1dba58b5a2c, namespace: dagwright, uid: e39b41d3-5773-4792-90d9-5cfa7f14d254, creationTimestamp: '2026-12-30T14:16:00Z'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: dagwright, uid: 65624fcf-aa81-407d-bcd5-295f46833a0c, namespace: dagwright}
type: Normal
reason: InstallSucceeded
message: Helm install succeeded for release dagwright/dagwright.v1 with chart dagwright@1.7.0
count: 1
firstTimestamp: '2026-12-30T14:16:00Z'
lastTimestamp: '2026-12-30T14:16:00Z'
source: {component: helm-controller}
---
apiVersion: v1
kind: Namespace
metadata: {name: flux-system, uid: b8e42b53-be6b-4aaf-8861-85057afe9526, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/metadata.name: flux-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: flux-system, uid: 1477afec-f17d-4866-b0a3-7149cadd2e49, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system, uid: 0400a4ed-1758-4e69-9fd4-e1f3d14ce93c, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: helm-controller, app.kubernetes.io/instance: flux-system},
  annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: helm-controller, app.kubernetes.io/instance: flux-system}},
  template: {metadata: {labels: {app.kubernetes.io/name: helm-controller, app.kubernetes.io/instance: flux-system}}, spec: {containers: [{name: manager, image: 'registry.example.com/fluxcd/helm-controller:v1.4.2', ports: [
            {name: http, containerPort: 9440, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "helm-controller-5ddvmhzh4l" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: helm-controller-5ddvmhzh4l, namespace: flux-system, uid: f35a5e2a-1f77-47c9-9cf5-fb0e3cb32c93, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: helm-controller, app.kubernetes.io/instance: flux-system,
    pod-template-hash: 5ddvmhzh4l}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: helm-controller, uid: 0400a4ed-1758-4e69-9fd4-e1f3d14ce93c, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller, app.kubernetes.io/instance: flux-system, pod-template-hash: 5ddvmhzh4l}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller,
        app.kubernetes.io/instance: flux-system, pod-template-hash: 5ddvmhzh4l}}, spec: {containers: [{name: manager, image: 'registry.example.com/fluxcd/helm-controller:v1.4.2', ports: [{name: http, containerPort: 9440, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: helm-controller-5ddvmhzh4l-nf2dt, namespace: flux-system, uid: 6c4072c2-476b-48b0-8ca4-78201c957ede, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: helm-controller, app.kubernetes.io/instance: flux-system,
    pod-template-hash: 5ddvmhzh4l}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: helm-controller-5ddvmhzh4l, uid: f35a5e2a-1f77-47c9-9cf5-fb0e3cb32c93, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/fluxcd/helm-controller:v1.4.2', ports: [{name: http, containerPort: 9440, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {
          path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}], hostIP: 10.0.0.12, startTime: '2026-11-02T12:03:00Z', containerStatuses: [{name: manager,
      image: 'registry.example.com/fluxcd/helm-controller:v1.4.2', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-02T12:03:08Z'}}}], podIP: 10.42.2.114}
