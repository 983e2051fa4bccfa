apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 2ff27bea-0ee9-487f-b940-86ef4611a209, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: ad2f0ed2-ef7d-486e-a795-2edde2543969, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: flawdesk, uid: c94b065a-9584-4b14-85af-dcb57fa66fc8, creationTimestamp: '2026-12-30T13:57:00Z', labels: {kubernetes.io/metadata.name: flawdesk}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: flawdesk, uid: 0ac01c30-fe8e-46ef-8270-8354398b9810, creationTimestamp: '2026-12-30T13:57:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: flawdesk, namespace: flawdesk, uid: fdb21255-c9cb-4ee7-ad0f-ae99e1d327a3, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: flawdesk}, annotations: {
    meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}}
type: Opaque
data: {secret-key: ZXhhbXBsZS1wbmpwamZ3eA==}
---
apiVersion: v1
kind: Secret
metadata: {name: flawdesk-broker-auth, namespace: flawdesk, uid: 8b8b7a34-4bd6-4ad8-9a2b-fca279fae7c9, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: flawdesk},
  annotations: {meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}}
type: Opaque
data: {password: ZXhhbXBsZS1zN3BkYjducg==, cookie: ZXhhbXBsZS03YnRqc3JxNQ==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: flawdesk-broker, namespace: flawdesk, uid: ab514adf-065b-4b1e-a5b4-02f27f91cd43, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk,
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}, generation: 1}
spec: {replicas: 1, serviceName: flawdesk-broker, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate}, selector: {matchLabels: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk}},
  template: {metadata: {labels: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk}}, spec: {containers: [{name: broker, image: 'registry.example.com/library/rabbitmq:4.1.0', ports: [{name: tcp,
              containerPort: 5672, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5672}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: RABBITMQ_DEFAULT_PASS,
              valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}, {name: RABBITMQ_ERLANG_COOKIE, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: cookie}}}], volumeMounts: [{name: data, mountPath: /data}]}]}},
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 8Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: flawdesk-broker-n8wxgvdcbs, updateRevision: flawdesk-broker-n8wxgvdcbs}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: c1a3a151-9f27-4bd4-8c65-69a198d694ad, creationTimestamp: '2026-10-27T06:03:00Z', annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-flawdesk-broker-0, namespace: flawdesk, uid: c232d908-c1ab-4774-808e-2196f2cc3774, creationTimestamp: '2026-12-30T13:58:00Z'}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 8Gi}}, volumeName: pvc-c232d908-c1ab-4774-808e-2196f2cc3774}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 8Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: flawdesk-broker-0, namespace: flawdesk, uid: 2e6b68e3-10ff-4086-8291-f7a8815f3ec2, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk,
    controller-revision-hash: flawdesk-broker-n8wxgvdcbs, statefulset.kubernetes.io/pod-name: flawdesk-broker-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: flawdesk-broker, uid: ab514adf-065b-4b1e-a5b4-02f27f91cd43,
      controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: broker, image: 'registry.example.com/library/rabbitmq:4.1.0', ports: [{name: tcp, containerPort: 5672, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5672}},
      resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: RABBITMQ_DEFAULT_PASS, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}, {name: RABBITMQ_ERLANG_COOKIE, valueFrom: {secretKeyRef: {
              name: flawdesk-broker-auth, key: cookie}}}], volumeMounts: [{name: data, mountPath: /data}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-flawdesk-broker-0}}], serviceAccountName: default,
  restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z'}], hostIP: 10.0.0.12, startTime: '2026-12-30T13:58:00Z', containerStatuses: [{name: broker,
      image: 'registry.example.com/library/rabbitmq:4.1.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:12Z'}}}], podIP: 10.42.2.195}
---
apiVersion: v1
kind: Service
metadata: {name: flawdesk-broker, namespace: flawdesk, uid: e53bc2c0-77d0-40b4-9030-bcafb43f658e, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: flawdesk},
  annotations: {meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}}
spec: {type: ClusterIP, clusterIP: 10.43.95.204, selector: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk}, ports: [{name: tcp, port: 5672, targetPort: tcp, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: flawdesk-broker-srbgj, namespace: flawdesk, uid: 43c52a16-c2d6-4abe-a13e-30589e963f7e, creationTimestamp: '2026-12-30T13:58:00Z', labels: {kubernetes.io/service-name: flawdesk-broker}, ownerReferences: [{
      apiVersion: v1, kind: Service, name: flawdesk-broker, uid: e53bc2c0-77d0-40b4-9030-bcafb43f658e, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: tcp
  port: 5672
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.195
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: flawdesk-broker-0
    namespace: flawdesk
    uid: 2e6b68e3-10ff-4086-8291-f7a8815f3ec2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: flawdesk-web, namespace: flawdesk, uid: 05781a3a-d254-4d5f-8f76-5ddb62cbf404, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk}},
  template: {metadata: {labels: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk}}, spec: {containers: [{name: web, image: 'registry.example.com/flawdesk/app:2.7.0', ports: [{name: http, containerPort: 8080,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [web], env: [{name: SECRET_KEY, valueFrom: {
                secretKeyRef: {name: flawdesk, key: secret-key}}}, {name: BROKER_HOST, value: flawdesk-broker}, {name: BROKER_PASSWORD, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "flawdesk-web-nch6bjgclv" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: flawdesk-web-nch6bjgclv, namespace: flawdesk, uid: bcc327e2-0616-45c0-8b13-5d1e44b0cf6b, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk,
    pod-template-hash: nch6bjgclv}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: flawdesk-web, uid: 05781a3a-d254-4d5f-8f76-5ddb62cbf404, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk, pod-template-hash: nch6bjgclv}}, template: {metadata: {labels: {app.kubernetes.io/name: flawdesk-web,
        app.kubernetes.io/instance: flawdesk, pod-template-hash: nch6bjgclv}}, spec: {containers: [{name: web, image: 'registry.example.com/flawdesk/app:2.7.0', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {
            periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [web], env: [{name: SECRET_KEY, valueFrom: {secretKeyRef: {name: flawdesk,
                  key: secret-key}}}, {name: BROKER_HOST, value: flawdesk-broker}, {name: BROKER_PASSWORD, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: flawdesk-web-nch6bjgclv-blqt7, namespace: flawdesk, uid: 250cefb7-8d27-4700-8f7d-febd4f480bef, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk,
    pod-template-hash: nch6bjgclv}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: flawdesk-web-nch6bjgclv, uid: bcc327e2-0616-45c0-8b13-5d1e44b0cf6b, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/flawdesk/app:2.7.0', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [web], env: [{name: SECRET_KEY, valueFrom: {secretKeyRef: {name: flawdesk, key: secret-key}}}, {name: BROKER_HOST, value: flawdesk-broker}, {
          name: BROKER_PASSWORD, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}]}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T13:58:00Z', containerStatuses: [{name: web,
      image: 'registry.example.com/flawdesk/app:2.7.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:12Z'}}}], podIP: 10.42.1.201}
---
apiVersion: v1
kind: Service
metadata: {name: flawdesk-web, namespace: flawdesk, uid: 57fcf3e1-d467-44d3-b35b-52fdf107e854, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: flawdesk},
  annotations: {meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}}
spec: {type: ClusterIP, clusterIP: 10.43.247.72, selector: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk}, ports: [{name: http, port: 80, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: flawdesk-web-gvrgg, namespace: flawdesk, uid: b9262abb-18b0-48f1-bd28-cc27e3a4b891, creationTimestamp: '2026-12-30T13:58:00Z', labels: {kubernetes.io/service-name: flawdesk-web}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: flawdesk-web, uid: 57fcf3e1-d467-44d3-b35b-52fdf107e854, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8080
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.201
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: flawdesk-web-nch6bjgclv-blqt7
    namespace: flawdesk
    uid: 250cefb7-8d27-4700-8f7d-febd4f480bef
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: flawdesk-worker, namespace: flawdesk, uid: 50df0930-967f-45fa-9d85-adf0e15bdaab, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-worker, app.kubernetes.io/instance: flawdesk,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: flawdesk-worker, app.kubernetes.io/instance: flawdesk}},
  template: {metadata: {labels: {app.kubernetes.io/name: flawdesk-worker, app.kubernetes.io/instance: flawdesk}}, spec: {containers: [{name: worker, image: 'registry.example.com/flawdesk/app:2.7.0', resources: {requests: {
              cpu: 100m, memory: 256Mi}}, args: [worker], env: [{name: SECRET_KEY, valueFrom: {secretKeyRef: {name: flawdesk, key: secret-key}}}, {name: BROKER_HOST, value: flawdesk-broker}, {name: BROKER_PASSWORD, valueFrom: {
                secretKeyRef: {name: flawdesk-broker-auth, key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z', reason: NewReplicaSetAvailable, message: ReplicaSet "flawdesk-worker-dgfxlpwlvk" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: flawdesk-worker-dgfxlpwlvk, namespace: flawdesk, uid: 51538ab3-dc11-4749-be4d-919df7fa3907, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-worker, app.kubernetes.io/instance: flawdesk,
    pod-template-hash: dgfxlpwlvk}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: flawdesk-worker, uid: 50df0930-967f-45fa-9d85-adf0e15bdaab, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: flawdesk-worker, app.kubernetes.io/instance: flawdesk, pod-template-hash: dgfxlpwlvk}}, template: {metadata: {labels: {app.kubernetes.io/name: flawdesk-worker,
        app.kubernetes.io/instance: flawdesk, pod-template-hash: dgfxlpwlvk}}, spec: {containers: [{name: worker, image: 'registry.example.com/flawdesk/app:2.7.0', resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [
            worker], env: [{name: SECRET_KEY, valueFrom: {secretKeyRef: {name: flawdesk, key: secret-key}}}, {name: BROKER_HOST, value: flawdesk-broker}, {name: BROKER_PASSWORD, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth,
                  key: password}}}]}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: flawdesk-worker-dgfxlpwlvk-xqffc, namespace: flawdesk, uid: 3977d476-7fcd-4fc4-a4f0-57c02263fc55, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-worker, app.kubernetes.io/instance: flawdesk,
    pod-template-hash: dgfxlpwlvk}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: flawdesk-worker-dgfxlpwlvk, uid: 51538ab3-dc11-4749-be4d-919df7fa3907, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: worker, image: 'registry.example.com/flawdesk/app:2.7.0', resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [worker], env: [{name: SECRET_KEY, valueFrom: {secretKeyRef: {name: flawdesk, key: secret-key}}},
        {name: BROKER_HOST, value: flawdesk-broker}, {name: BROKER_PASSWORD, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}]}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:30Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T13:58:00Z', containerStatuses: [{name: worker,
      image: 'registry.example.com/flawdesk/app:2.7.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:12Z'}}}], podIP: 10.42.1.215}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.flawdesk.v1, namespace: flawdesk, uid: a753e1f9-0bd5-40e8-a4ac-3d9a22fc276c, creationTimestamp: '2026-12-30T13:58:00Z', labels: {name: flawdesk, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWTYzUGFSaEQvVnpSMCtxM2k1Zm94bXNrSFA0ampzUjBJNENaMTZYaE8wZ0kzbkhUSzNRbWJadnkvZCs4a2hJU0VZNXk0anR2cWc0MTI5L1o1Kzl1Rkw3V1FCRkJ6ck5xWWtWc2Y1S3oyaTJWb01pSmVpVEVISVNrUGtkekNOeHFPT1g3OFVodFRJZFdORHhIakMvRDFvWGF6dldlMzJ2Wk9jOWphY1hZUG5HYnpXaXRnNUpHQ1BqQlFpVWp5S2oxQkk1VVlyNTJGVWhIR0xJOEhrWmJUSWtoUnNkUmNHVWZvSi9oNC9CNFozcFFJWmZ3TVFCR2ZLR0plcWdKZnhWZHIxZmZxN1gxTkpCSDliVVdmdDQzU09XRXhTS1BJRTBBVURBRC9hek5qd2lSb3M0WjhKUGdNUklucEdySTVEbmRVS2hwT01wbk1JenVSc2ttc3ByWDdleE1MRDhkMFVtVldpUmkwUkVCQ09nWnBGTm0yUFFwL3NnWThGaDZnOFZSdlF3R21EUS9MUm1aS0dqMzFCUW5ZS0Z4RjdGanoxaWpVT1hOR29XVWxVdllNRm81MS9XazZkVDhkeWV0QjY5WU5vbHNTWE8vQTRaczNvM0JHUTkreEVzOUc0VExwUmdFakxqQnBQbG9XaWFMNkxIWkJoRmhDV2FlOFFYVmR3N3l2bXlReFRESUIzM2JSazNmQUFpMm5LMW84bVYza1BGa3RJbnp2UnVSekRLTndpeHlsNWRBWERjWXhGcklxWCtpcWJPaWtwVmxJaFFmL2JDcXE1SXJwU2FNcDUyMk5VVXFmak1BelhrZmN2elNtQXdoVmp6UHFvUU5kNFlNQXZ3L0VYMmdoZ2IxT1BTSVJNWklMeE1CVFhLUmhCMFI1MDR0OElyWkp4VlpCU2hCejZzSDdUZnhsdlplZTVVdWxIMWIwY2pzL3QvSVVmVjJtV0QvWThvclFFTzlYUnJJdENPYzVWK3kwaFAzRG82T3o0ZVdIbTVQTzI4T3JpK0ZONzNBd1dJbFpsa0d0dDRJSFRwNjY3T3R6V1BSaHZNYXlMTlB0RVpIeWxndC9uVmtaaFVHc0I5enI5QzhPMzUvZUhIZTc1MmVkNytPZngvbU13bE84b3dGZVlRY3Y2Z1J4V0N6cWNFZjBVS25qYkdrdzZnb2lGZzFCWEplcTRMUHphNzFWYjY3T0p2cnpwZE5QeElXU2hmSmtOZXdoeTdGMjkvYmJlVmNUTmNxTDhzUkljTVU5emh4cmVOeGJNUkQxZmRRa1pVOXdGd3JKR0JQS1lnSERxUUE1NVF6Ulo2ZWdFQVRsUHNJeUQzM2RqODA4RTQwUHVEY0R0WmJlcU1KaFZHL1FVaFprQlNDZVNpWFhGSGhSckcwMWd5STVnSUFMckZ0N2QrK1NybGh6enVJQUxua2NybVV3MEtRZVVWUEhhdWkrTEtkdlNZMGpYODlGSmZEdlpKRXFTVEMvenhuRFNYdGxKRFFqTVhmTUNBMkdTN3czSit3eUFCU3RyRFVwOFRBZDhwTDdrTzlTallJZkJWWFFSVlJZa3F1eVY1azdpVGhwcnViQmFaYWhsSVllUzVsQW1ZWWNuK2pHZk1Ja1N6Qnh3OVJmam5FajgzSnpmSXQ1dEd3N2U3MmoxbTl4Ulc4cElpYWdrdjVNejYwTnEyOEpjMk5JeWNVOFpyRlVJTTU2VzFYeEZsdzcyYVgxQlA3NkxuS1N5ZjVncXdnR1VsSDNIUFdCb2dzK3dZNlNKOWhxMk51UXdkdGVzL2tEN0I5cERMS0lSaUtQUTVuaGdOd05ZcUVidnIzN2M0NTRGWkk1SWp0eFdaNjFBZEZlZW8xSkEzN01Eb01OVjhUNDdLeCtxamVjUWVlNDN4bmVuSGQrL3o1cncrb0x6Y09yUTltVG8zNzN2Tk8vZWRjZERFdXViRmpyS283ckJlMWp0My95OGt2YVEydFFCa0pZZnFkZDN5K3ZRSVhTZlhYL09XZ2VOTXNEZktyVTh5NUEyc0JwZWNOSmxvb3BFS2FtZjFWdFB5WEhOaTlTejdBYWJUa1FYc2RNZnh5Mmx3YjZxaEpSZXBFZU5jK1h4NTV2b0tmeGZOTTA1MEozNWI5am9KdFlxdXBlWUx6ZXNaNkY4UithN0ZuTVR4dnV1ZVAvei9kWE45L1hxdmNNYzA3LzFEN2xmS1ovVlAvanovdS9BV0tkQjZ5YUdBQUE=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.flawdesk.v2, namespace: flawdesk, uid: d1e80e24-7066-48fc-b4cc-c8c25549b983, creationTimestamp: '2026-12-30T14:17:00Z', labels: {name: flawdesk, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWjYzUGFPQkQvVnp6YzNMY3pHR2dlNDVsK0NBbE5jMmtDQlhKdGN0d3dzcjJBRGxseUpKbUVkdksvVi9JTEcwd2EwdWFTM0owL0pIaDN0WS9mYWg4TVh5c1UrVkN4amNxWW9Cc1B4S3p5bXhIUlJJRGNOY1ljdU1DTUtuSkR2V0U2WnVyajE4b1ljeUZISGdTRUxjRFRoeHBXWTllc044eW1OYWczN1oxOTI3S3V0QUtDN2hGOFk5ZjNVa0VQQ01oWUpINFZMc2VCakkxWExvSUpSeDRZTHZNRExhZEZoRVF5RkpxYjZiOVRaSGVLdUl5ODlFRWlEMGtVdlpTRnZZeXVVcS91Vmh0N21vZ0MvTWVTUG05RVN1ZUloQ0FpUlM0SEpLRVA2cjgyTTBaRWdEWWJrVnVjellDdk1aMklIQjJIV3l3a3BwTk1KdlBJaktWTUZNcHA1ZTR1aW9YUk1aNlVtWlU4M0doVjgvUnBIMUU4QmhFWk1VMXpTSDh4K2l6a0xpakhFcHMxQ1FwUXBVTFVNamRFcEtlNlFENFowaVVhdGpHdkQ2bkcweDVTdzRpbHpCa3NiT1BxODNUcWZHNkpxMzc5eHZHREcrUmZOZUhnN2RzaG5XSHEyVWJzMlpDbUNZa1VFT1FBRWRGSHcwQkJVSjJGRG5DcWtpdXFtTlV3VmZtbGVWODNTYW93MFFRODAxR2V2QWZpYXptZDdlTEo3SXJueVhJUnFQZE9nSzVER05JdE1NcWw2b0Y0dVl6Tk1PU3hzcHFYdEhmdE5uKy9QZitvc1RLTUFBbHh3N2hYUVBUTGViTTF1L3piQzkzSnkwRTBEOENUb2FzTEhNYWhLcUV5ZEpYYm9xWWhUaEJKaFB2L0xDeGxjcVZRYmNSd0kzd2lBRGZ5T21EZVdXVGFCeXE3akdCWE9kRGhIbkR3ZW9DOGhSYmlxZ2RpRnduYnFNZmxTY0NWakNkaCswaTYwdzk1SUxhQllxc2dCZkE1ZHVGOEV6L05kK3BaUGxYNklVVXZ0L056SzArVnJ5bkUrbEhOVmlKTTFmM0tTS1lCZEo1enhVeFMyRHRvdFU0R1p4OUhSKzEzQnhjZkJxUHVRYisvRkRPTWFGNjg0OHkzODlTMGE1N0NvZ2ZqRlpaaFJMMDA3UUdyelB2cmI0Tjc3ZDZIZy9QajBXR25jM3JTL2puK3hYM3NNZDVoWDExaFcxM1VpWnFBZkZHRlc2U0hlVlhOOUJyQkRrZDhVZVBJY2JEMHIrMDMxWHJWV3A2TjllZFRwNStBY1NrSzZjbHkyRlVzMjlqWjNXdmtYWTNWU0RmSUV3UE9KSE1ac1kzQllYZkpVSlBWVTVxRTZITG1RQUdNTWNJazVEQ1ljaEJUUmxUM2FSWVVBc2ZNVXkyYVVVL1hvNVZuS3VOOTVzNUFyc0FibERpczFFZmRVaFJrT2FoK0txUllVZUFHb2JabCtVV3lEejdqS20rTm5kMHp2R1ROR1FsOU9HTWhYVUhRMTZRdWtsUGJxT202WEljdnBZYUJwemNTeWRYZnlTSlJFdmY4SGlORTdUZ1hrWVJteE9ZT0NjTCtJTzMzMFFsenZRRVVyYXdVS1hJVkhPS01lWkN2VXQwRlAzRXNvYU82UWtvdVE2OFVPNkg2WkhRMTk0OHpoQkthOGxpSXVKWHBsdU1oWFppUG1HUnhUOXl3STZRalBaSjU5cG4ra0htVWxwMjVXbEdydDdpa3RpVGlFNUJ4ZlNiblZvYlZqNFM1TWFUNFloNlNVRWpnSjkydHNuZ0RqaGwveDlBVCtQdTd5RkVtKzhKV0VSVklTZDV6MUh1U3p0bEVWWlE0VXFXbWFodXk5clpyV1M5Zy8waGlFTVZ1eFBOOUtEUHNvOXQreUhYQk4zWit6UkV2S0pxcnpvNGNrbWR0NkdqUHZjWWtBVDlraDFFRlYrengyVm45bEc4NC9mWmhyejBZbmJZdmY4N2FzUHk2ZVAvcXNPNUpxOWM1YmZkRzd6djl3Wm9yRzlhNmt1TjZRZnZVNlIwOS81SjIzeHFVTlNHVmZydFIzVnRmZ1FxcCsrNytzMi90VytzRGZDcmwweTVBMnNEeCtvWVRMeFZUUUVST3Y1UnRQMnVPYlY2a25tQTEybklndkk2Wi9yRGV2amJRbDVrSWtvdjBvSG1lSG51NmdaN0U4MFBUbkhGZGxmK09nUjdGVXBiM0F1UDFqdlVzalAvUVpNOWlmdHh3engzL2Y3Ni91dm0ra3Iwbm1IUDZSNDRwWXpQOWM4YWZmOTE5QTVvMGRFOFNHZ0FB}
