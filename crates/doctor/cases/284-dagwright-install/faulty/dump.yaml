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
metadata: {name: dagwright-postgresql, namespace: dagwright, uid: 16ab2b01-4ce4-4449-bdf0-1541f898982d, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: dagwright},
  annotations: {meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}}
type: Opaque
data: {password: ZXhhbXBsZS1oYnNqMjd4eg==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: dagwright-postgresql, namespace: dagwright, uid: 54902a3a-409f-4daa-a0f8-3c128ab41b98, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright,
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
metadata: {name: data-dagwright-postgresql-0, namespace: dagwright, uid: 44878ae3-71de-47ea-bd64-53eb3463d842, creationTimestamp: '2026-12-30T13:59:00Z'}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 8Gi}}, volumeName: pvc-44878ae3-71de-47ea-bd64-53eb3463d842}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: dagwright-postgresql-0, namespace: dagwright, uid: a340ef3d-202d-43c8-aa0c-972348f99f04, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright,
    controller-revision-hash: dagwright-postgresql-n4smz2l57f, statefulset.kubernetes.io/pod-name: dagwright-postgresql-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: dagwright-postgresql, uid: 54902a3a-409f-4daa-a0f8-3c128ab41b98,
      controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: db, image: 'registry.example.com/library/postgres:17.4', ports: [{name: tcp, containerPort: 5432, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5432}},
      resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}], volumeMounts: [{name: data, mountPath: /data}]}], volumes: [
    {name: data, persistentVolumeClaim: {claimName: data-dagwright-postgresql-0}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:59:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:59:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T13:59:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:59:25Z'}], hostIP: 10.0.0.12, startTime: '2026-12-30T13:59:00Z', containerStatuses: [{name: db,
      image: 'registry.example.com/library/postgres:17.4', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:59:08Z'}}}], podIP: 10.42.2.234}
---
apiVersion: v1
kind: Service
metadata: {name: dagwright-postgresql, namespace: dagwright, uid: 06f300bd-67bb-4816-9151-aa7f1f3043d5, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: dagwright},
  annotations: {meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}}
spec: {type: ClusterIP, clusterIP: 10.43.40.45, selector: {app.kubernetes.io/name: dagwright-postgresql, app.kubernetes.io/instance: dagwright}, ports: [{name: tcp, port: 5432, targetPort: tcp, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: dagwright-postgresql-rv64n, namespace: dagwright, uid: b4e1afc7-2b5a-4701-8331-2d8f70156f74, creationTimestamp: '2026-12-30T13:59:00Z', labels: {kubernetes.io/service-name: dagwright-postgresql}, ownerReferences: [
    {apiVersion: v1, kind: Service, name: dagwright-postgresql, uid: 06f300bd-67bb-4816-9151-aa7f1f3043d5, controller: true, blockOwnerDeletion: true}]}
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
    uid: a340ef3d-202d-43c8-aa0c-972348f99f04
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dagwright-web, namespace: dagwright, uid: 1ffb2225-595f-4ed4-ad17-db1aeac273aa, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright}},
  template: {metadata: {labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright}}, spec: {containers: [{name: web, image: 'registry.example.com/dagwright/dagwright:2.4.1', ports: [{name: http,
              containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST,
              value: dagwright-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T13:59:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T13:59:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "dagwright-web-98nrv55tft" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: dagwright-web-98nrv55tft, namespace: dagwright, uid: cc2ca5bd-0aeb-478a-8b1a-ff15f9e38733, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright,
    pod-template-hash: 98nrv55tft}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: dagwright-web, uid: 1ffb2225-595f-4ed4-ad17-db1aeac273aa, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright, pod-template-hash: 98nrv55tft}}, template: {metadata: {labels: {app.kubernetes.io/name: dagwright-web,
        app.kubernetes.io/instance: dagwright, pod-template-hash: 98nrv55tft}}, spec: {containers: [{name: web, image: 'registry.example.com/dagwright/dagwright:2.4.1', ports: [{name: http, containerPort: 8080, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: dagwright-postgresql}, {name: DB_PASSWORD,
              valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: dagwright-web-98nrv55tft-rkgvt, namespace: dagwright, uid: 686b9a83-1625-4034-a348-207e67a992da, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright,
    pod-template-hash: 98nrv55tft}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: dagwright-web-98nrv55tft, uid: cc2ca5bd-0aeb-478a-8b1a-ff15f9e38733, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/dagwright/dagwright:2.4.1', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: DB_HOST, value: dagwright-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}],
  serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:59:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:59:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T13:59:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:59:25Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T13:59:00Z', containerStatuses: [{name: web,
      image: 'registry.example.com/dagwright/dagwright:2.4.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:59:08Z'}}}], podIP: 10.42.1.229}
---
apiVersion: v1
kind: Service
metadata: {name: dagwright-web, namespace: dagwright, uid: a682f9a5-3692-42be-97f7-9dfd6eef3d99, creationTimestamp: '2026-12-30T13:59:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: dagwright},
  annotations: {meta.helm.sh/release-name: dagwright, meta.helm.sh/release-namespace: dagwright}}
spec: {type: ClusterIP, clusterIP: 10.43.73.35, selector: {app.kubernetes.io/name: dagwright-web, app.kubernetes.io/instance: dagwright}, ports: [{name: http, port: 8080, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: dagwright-web-zj2bs, namespace: dagwright, uid: 3ad2ae59-45f1-42cd-a883-513424d9bf5a, creationTimestamp: '2026-12-30T13:59:00Z', labels: {kubernetes.io/service-name: dagwright-web}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: dagwright-web, uid: a682f9a5-3692-42be-97f7-9dfd6eef3d99, controller: true, blockOwnerDeletion: true}]}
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
    uid: 686b9a83-1625-4034-a348-207e67a992da
---
apiVersion: batch/v1
kind: Job
metadata: {name: dagwright-add-admin, namespace: dagwright, uid: eb2b6574-9632-4f93-a807-20bf77bade7e, creationTimestamp: '2026-12-30T13:30:00Z', labels: {app.kubernetes.io/instance: dagwright}, annotations: {helm.sh/hook: post-install,
    helm.sh/hook-delete-policy: hook-succeeded}, generation: 1}
spec: {backoffLimit: 6, completions: 1, parallelism: 1, selector: {matchLabels: {batch.kubernetes.io/controller-uid: eb2b6574-9632-4f93-a807-20bf77bade7e}}, template: {metadata: {labels: {batch.kubernetes.io/job-name: dagwright-add-admin,
        batch.kubernetes.io/controller-uid: eb2b6574-9632-4f93-a807-20bf77bade7e}}, spec: {containers: [{name: add-admin, image: 'registry.example.com/dagwright/dagwright:2.4.1', resources: {requests: {cpu: 100m, memory: 256Mi}},
          args: [users, add, --name=admin], env: [{name: DB_HOST, value: dagwright-postgresql}, {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}], restartPolicy: OnFailure}}}
status: {startTime: '2026-12-30T13:30:00Z', ready: 0, succeeded: 1, completionTime: '2026-12-30T13:35:06Z', conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-30T13:35:06Z', reason: CompletionsReached,
      message: Reached expected number of succeeded pods}]}
---
apiVersion: v1
kind: Pod
metadata: {name: dagwright-add-admin-wdsdk, namespace: dagwright, uid: 0355ee07-0d65-4af1-bbc1-1893a280c14c, creationTimestamp: '2026-12-30T13:30:00Z', labels: {batch.kubernetes.io/job-name: dagwright-add-admin, batch.kubernetes.io/controller-uid: eb2b6574-9632-4f93-a807-20bf77bade7e},
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dagwright-add-admin, uid: eb2b6574-9632-4f93-a807-20bf77bade7e, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: add-admin, image: 'registry.example.com/dagwright/dagwright:2.4.1', resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [users, add, --name=admin], env: [{name: DB_HOST, value: dagwright-postgresql},
        {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: dagwright-postgresql, key: password}}}]}], restartPolicy: OnFailure, serviceAccountName: default, nodeName: node-2}
status: {phase: Succeeded, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:30:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:30:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:35:04Z', reason: PodCompleted}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:35:04Z', reason: PodCompleted}], hostIP: 10.0.0.12, startTime: '2026-12-30T13:30:00Z',
  containerStatuses: [{name: add-admin, image: 'registry.example.com/dagwright/dagwright:2.4.1', ready: false, started: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-30T13:30:04Z',
          finishedAt: '2026-12-30T13:35:04Z'}}}], podIP: 10.42.2.146}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: dagwright-add-admin-wdsdk, namespace: dagwright, creationTimestamp: '2026-12-30T14:20:00Z'}
container: add-admin
previous: false
text: |
  2026-12-30T13:30:05Z INFO waiting for the schema
  2026-12-30T13:34:57Z INFO schema is at revision 41
  2026-12-30T13:35:03Z INFO added user admin
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.dagwright.v1, namespace: dagwright, uid: a113bbe2-a7fd-4fcc-9e58-cc36c2922f70, creationTimestamp: '2026-12-30T13:59:00Z', labels: {name: dagwright, owner: helm, status: failed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWTYyL2JOaEQvVndRTit6Sk1mdVhSVEVBL3JNM1NibTBhSTA3WHJuTVJVTkxaWWsyUktrazU5WUw4N3p0U2I5bXA0d3paVW1BQzJraDNSL0x1eDN2NXJsMU9FbkI5eDQzSS9FclNlYXpkSHgxTFZDa0oxemxMa0lvS2p2UWhmbEUrRS9oNjdjNm9WUG95Z3BTSkZVUm0xV2d3T3ZTR0kyOXZjREhjOHc5KzhnZUREMllEUnU0b0dBRURuWXZrbnlxVU5OWDU0ZTQ1Y29rQ1oxcXJOM1dkR2FFTUlyLzQ2NlJDYVk5eXBRbGp2bk5GSktkODdqc3ZoVmkwZUU2MVIxOURraktpUWZVcm1rZWlDUDhsbFBkV0pHSFZJVU1IcEJUU0VXR1lTWW1VS1ovcUg1eFBJbEM5Z09nd2JpcFhiNEpxRWlhQlJDc0h2bENsRlM3anhrSlVSV2ZLR0plZjRONGdNWXlKMUJiaUJEU0ppQ2IyWStPdDFYZmpEbnRQZWdOREl5bjl2U1l2UjNiVEpXRVptSk91Yit3WmdzL28zSDdpVjBJNG5ZRXloN3FlNTAzNWQ4NUVaRElFZnd0TUJ0RzVCUFdaZVFwQ0NkckNOZVcxQ3I2ekhFNjVNUUt4Y3B5VUtIVWxKRUw1NFgwY0IrK2ZxUStUb2ZpRHYvbDgraW5haC9uVHAxTytvQno1RTd2ZmxKY1kyT1dNQk1DVWZYVWNrcWE5UlJhQTVPZzBxa2RGMzk0dGI2bDlteWlhVE9ZUWVjRUtuUU5ZWXVRTXdvMmxEZXRLcmcyUTF1NTZsU0xoTENXZk01anllNE9IZmdDempLbU5DS0wycW05Z0xKQXBoQ2YvTWp5YjVMWkR0aXVnS29Vd2R4VVJuVm90RXVCNkxCZ05VWmN6R1FIRzNibUpKU01rTWF2UWtDZ01UZk9wTUVXRVdzZ0Nnc1NFNU9zbUtEdkJzcnZCQ3VTU2h2RG1xMEtsTDVSS05tL1FQS3l0OEk0cTc2NDBxbDFpYmg1TURacFFqczVYa1R3SCtMS2hrRmZjN1Boc2N2SGkvSmZKNWZqbnllVGQyZmx4TGVJNE51T2NTSkg0VGFyQnlBVDJLMWlkdzZ6RGNwd0Y0Q1dYU2FMTDNHYUdlV2lDSHVPalg4d3h6OHBWRDc0UVJCdDZvVWo2akFhU3lGVy9YT2NQbi9UMjY2WEY5a0ZOU1lYVXFtVjNCYzRZV2I1enNMODNhbXFaYjZIRHRFbE1wZEFpRkZpT0xwNlBhNGFwQjdpVFVtTXBBbWdoWVlwQkp1RWlSaVZqd1REbTkxb2JncVFpd2dRcGVHUThmOUJrNHVFVEVTNUFkN0JOTnlpTTI5dE1wVnF5RWpDWEthMDZHNFJwWnM0YUpHMXlBb21RZUdtamc4TlRXck9XZ21VSm5JcU1keEJNREdsTWRPdzdmZVAyNi9DVjFDekZONWhvaWYvUFY4VW1lYjQ5RjR4aFhYOXJKUXdqUCs0NUl6UzVLRk90WGVHdHgxZjdsSTcza3hEaFVLY2lncWI3bTN6elRsSU5aeGgwSlhrVGVodXhVNWlSckZjZXZhZ1FLbWlvc1ZKNXVqQVJIUkhqOWZjdndUYjczRktEeTdKcVpSNTlYVzJVZ1RJR3ZXNTRkVjE2UTZCcEl1ZWc4MkF0MW5WcXhEK3k5dXVXNWI3Nm5HVktnL3gxdk9QRlhrSGc1VTJ6S1lEYjI0TGpTdmJSZFFWb3lpWS9hSkMvNWdCU0dFalZNY1lnQmoxVWVlOXdNSGdVTFVCaGhtb25LdGxNVWRYUkNma3l5YVRKQmFPRDd4dkV0NXdzTWVtVGdEVlp0eVM3Lzc2QktFeStmK2R3L096eUpUWVBhLzNDdHZMZVdQOXQ5QngxakZkdi9xaTMzeHQyKzQ0SzBqczFIa2VEbzhGNjVZeTFmdGpPd3h6d1lyMjF5S3Q1RElUcCtLOU5iY2VhWXJkM01BL1FrK3ljZHIrVlFuckhCTHBXUWV2clNEdmV0S1dFbGdzZnNvWVdScTBWVHpQYWlJVlltQ0hHbnh2R0lmVzR4VWlhU3pMczMwUmdQbzJMdHFUdk1QVnhPNU9ScGgvWVlVK2orT0l4SFU4Z25BdjhvWTdTcFR2RWVJczlGZmVORVg1ckdMWE85L0pSR0thYi9IZXZwYWtNbTFPSUlMcS9wM1hCcmtkVTIvMG9JT0ZDekdhdmFVTFJGUTROQ1RNY0pycmN5THo4cGtTaVFjQ29TZ3BLcDFwdHJ4am9iKzNjbDJFOHFpWUJ0VzUrZXA3Ui9HbGxSLzc4WDNqdVZuaGFMdkRBdnd0eFkwd245VFNIbitUMUpvOXVXR0x6YXNQYmJVYUgrN0VhRFYvYWVLQ1FDN1dEd29yWlViUE11SjJZMnJNZ3VpUjY0OUI1THg4NkZ6NjhWUzZOaWJJWjU2UVkxZDU4dlBrYnQ1N3pxMHdYQUFBPQ==}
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
status: {observedGeneration: 1, lastAttemptedRevision: 1.7.0, lastAttemptedReleaseAction: install, storageNamespace: dagwright, conditions: [{type: Stalled, status: 'True', lastTransitionTime: '2026-12-30T13:59:42Z', reason: RetriesExceeded,
      message: Failed to install after 4 attempt(s)}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:59:42Z', reason: InstallFailed, message: "Helm install failed for release dagwright/dagwright with chart\
        \ dagwright@1.7.0: failed post-install: warning: Hook post-install dagwright/templates/dagwright-add-admin.yaml failed: 1 error occurred:\n\t* jobs.batch \"dagwright-add-admin\" already exists"}, {type: Released, status: 'False',
      lastTransitionTime: '2026-12-30T13:59:42Z', reason: InstallFailed, message: "Helm install failed for release dagwright/dagwright with chart dagwright@1.7.0: failed post-install: warning: Hook post-install dagwright/templates/dagwright-add-admin.yaml\
        \ failed: 1 error occurred:\n\t* jobs.batch \"dagwright-add-admin\" already exists"}], failures: 4, installFailures: 4}
---
apiVersion: v1
kind: Event
metadata: {name: dagwright.1886e87008549738, namespace: dagwright, uid: 4919ac5f-a70a-4d7f-aa39-716cbc4f04b4, creationTimestamp: '2026-12-30T13:35:00Z'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: dagwright, uid: 65624fcf-aa81-407d-bcd5-295f46833a0c, namespace: dagwright}
type: Warning
reason: InstallFailed
message: "Helm install failed for release dagwright/dagwright with chart dagwright@1.7.0: failed post-install: 1 error occurred:\n\t* timed out waiting for the condition"
count: 1
firstTimestamp: '2026-12-30T13:35:00Z'
lastTimestamp: '2026-12-30T13:35:00Z'
source: {component: helm-controller}
---
apiVersion: v1
kind: Event
metadata: {name: dagwright.188699cbc51ea2ab, namespace: dagwright, uid: dfe8001f-9edb-4950-b195-cd0da1b23627, creationTimestamp: '2026-12-30T13:36:00Z'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: dagwright, uid: 65624fcf-aa81-407d-bcd5-295f46833a0c, namespace: dagwright}
type: Normal
reason: UninstallSucceeded
message: Helm uninstall remediation for release dagwright/dagwright.v1 with chart dagwright@1.7.0 succeeded
count: 3
firstTimestamp: '2026-12-30T13:36:00Z'
lastTimestamp: '2026-12-30T13:58:00Z'
source: {component: helm-controller}
---
apiVersion: v1
kind: Event
metadata: {name: dagwright.188640b9468f6d8a, namespace: dagwright, uid: f50f8db1-2047-4ab1-b971-463aec07bfc5, creationTimestamp: '2026-12-30T13:42:00Z'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: dagwright, uid: 65624fcf-aa81-407d-bcd5-295f46833a0c, namespace: dagwright}
type: Warning
reason: InstallFailed
message: "Helm install failed for release dagwright/dagwright with chart dagwright@1.7.0: failed post-install: warning: Hook post-install dagwright/templates/dagwright-add-admin.yaml failed: 1 error occurred:\n\t* jobs.batch\
  \ \"dagwright-add-admin\" already exists"
count: 3
firstTimestamp: '2026-12-30T13:42:00Z'
lastTimestamp: '2026-12-30T13:59:42Z'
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
