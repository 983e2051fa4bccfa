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
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: flawdesk-broker, namespace: flawdesk, uid: ab514adf-065b-4b1e-a5b4-02f27f91cd43, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk,
    app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: flawdesk, meta.helm.sh/release-namespace: flawdesk}, generation: 1}
spec: {replicas: 1, serviceName: flawdesk-broker, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate}, selector: {matchLabels: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk}},
  template: {metadata: {labels: {app.kubernetes.io/name: flawdesk-broker, app.kubernetes.io/instance: flawdesk}}, spec: {containers: [{name: broker, image: 'registry.example.com/library/rabbitmq:4.1.0', ports: [{name: tcp,
              containerPort: 5672, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, tcpSocket: {port: 5672}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, env: [{name: RABBITMQ_DEFAULT_PASS,
              valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}, {name: RABBITMQ_ERLANG_COOKIE, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: cookie}}}], volumeMounts: [{name: data, mountPath: /data}]}]}},
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 8Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, currentReplicas: 1, updatedReplicas: 1, currentRevision: flawdesk-broker-n8wxgvdcbs, updateRevision: flawdesk-broker-n8wxgvdcbs}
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
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: ContainersNotReady, message: 'containers with unready status: [broker]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z',
      reason: ContainersNotReady, message: 'containers with unready status: [broker]'}], hostIP: 10.0.0.12, startTime: '2026-12-30T13:58:00Z', containerStatuses: [{name: broker, image: 'registry.example.com/library/rabbitmq:4.1.0',
      ready: false, started: false, restartCount: 0, state: {waiting: {reason: CreateContainerConfigError, message: secret "flawdesk-broker-auth" not found}}}], podIP: 10.42.2.195}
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
    ready: false
    serving: false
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
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:08:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "flawdesk-web-nch6bjgclv" has timed out progressing.}]}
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
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: flawdesk-web-nch6bjgclv-blqt7, namespace: flawdesk, uid: 250cefb7-8d27-4700-8f7d-febd4f480bef, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-web, app.kubernetes.io/instance: flawdesk,
    pod-template-hash: nch6bjgclv}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: flawdesk-web-nch6bjgclv, uid: bcc327e2-0616-45c0-8b13-5d1e44b0cf6b, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/flawdesk/app:2.7.0', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [web], env: [{name: SECRET_KEY, valueFrom: {secretKeyRef: {name: flawdesk, key: secret-key}}}, {name: BROKER_HOST, value: flawdesk-broker}, {
          name: BROKER_PASSWORD, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}]}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: ContainersNotReady, message: 'containers with unready status: [web]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: ContainersNotReady,
      message: 'containers with unready status: [web]'}], hostIP: 10.0.0.11, startTime: '2026-12-30T13:58:00Z', containerStatuses: [{name: web, image: 'registry.example.com/flawdesk/app:2.7.0', ready: false, started: false,
      restartCount: 0, state: {waiting: {reason: CreateContainerConfigError, message: secret "flawdesk-broker-auth" not found}}}], podIP: 10.42.1.201}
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
    ready: false
    serving: false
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
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:08:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "flawdesk-worker-dgfxlpwlvk" has timed out
        progressing.}]}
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
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: flawdesk-worker-dgfxlpwlvk-xqffc, namespace: flawdesk, uid: 3977d476-7fcd-4fc4-a4f0-57c02263fc55, creationTimestamp: '2026-12-30T13:58:00Z', labels: {app.kubernetes.io/name: flawdesk-worker, app.kubernetes.io/instance: flawdesk,
    pod-template-hash: dgfxlpwlvk}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: flawdesk-worker-dgfxlpwlvk, uid: 51538ab3-dc11-4749-be4d-919df7fa3907, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: worker, image: 'registry.example.com/flawdesk/app:2.7.0', resources: {requests: {cpu: 100m, memory: 256Mi}}, args: [worker], env: [{name: SECRET_KEY, valueFrom: {secretKeyRef: {name: flawdesk, key: secret-key}}},
        {name: BROKER_HOST, value: flawdesk-broker}, {name: BROKER_PASSWORD, valueFrom: {secretKeyRef: {name: flawdesk-broker-auth, key: password}}}]}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:58:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z', reason: ContainersNotReady, message: 'containers with unready status: [worker]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:58:00Z',
      reason: ContainersNotReady, message: 'containers with unready status: [worker]'}], hostIP: 10.0.0.11, startTime: '2026-12-30T13:58:00Z', containerStatuses: [{name: worker, image: 'registry.example.com/flawdesk/app:2.7.0',
      ready: false, started: false, restartCount: 0, state: {waiting: {reason: CreateContainerConfigError, message: secret "flawdesk-broker-auth" not found}}}], podIP: 10.42.1.215}
---
apiVersion: v1
kind: Event
metadata: {name: flawdesk-broker-0.188622be99d18621, namespace: flawdesk, uid: 12a6be4a-bea7-4be4-a730-2ec74cbe6820, creationTimestamp: '2026-12-30T13:59:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: flawdesk-broker-0, uid: 2e6b68e3-10ff-4086-8291-f7a8815f3ec2, namespace: flawdesk}
type: Warning
reason: Failed
message: 'Error: secret "flawdesk-broker-auth" not found'
count: 96
firstTimestamp: '2026-12-30T13:59:00Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: flawdesk-web-nch6bjgclv-blqt7.18860f362520217c, namespace: flawdesk, uid: ec23d957-a0d9-4303-8446-531f9c50a6aa, creationTimestamp: '2026-12-30T13:59:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: flawdesk-web-nch6bjgclv-blqt7, uid: 250cefb7-8d27-4700-8f7d-febd4f480bef, namespace: flawdesk}
type: Warning
reason: Failed
message: 'Error: secret "flawdesk-broker-auth" not found'
count: 96
firstTimestamp: '2026-12-30T13:59:00Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: flawdesk-worker-dgfxlpwlvk-xqffc.18864260db52c768, namespace: flawdesk, uid: 9ac415d8-a768-48f9-9cab-b1f1bbf45fba, creationTimestamp: '2026-12-30T13:59:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: flawdesk-worker-dgfxlpwlvk-xqffc, uid: 3977d476-7fcd-4fc4-a4f0-57c02263fc55, namespace: flawdesk}
type: Warning
reason: Failed
message: 'Error: secret "flawdesk-broker-auth" not found'
count: 96
firstTimestamp: '2026-12-30T13:59:00Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.flawdesk.v1, namespace: flawdesk, uid: a753e1f9-0bd5-40e8-a4ac-3d9a22fc276c, creationTimestamp: '2026-12-30T13:58:00Z', labels: {name: flawdesk, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWTYzUGFSaEQvVnpSMCtxM2k1Zm94bXNrSFA0ampzUjBJNENaMTZYaE8wZ0kzbkhUSzNRbWJadnkvZCs4a2hJU0VZNXk0anR2cWc0MTI5L1o1Kzl1Rkw3V1FCRkJ6ck5xWWtWc2Y1S3oyaTJWb01pSmVpVEVISVNrUGtkekNOeHFPT1g3OFVodFRJZFdORHhIakMvRDFvWGF6dldlMzJ2Wk9jOWphY1hZUG5HYnpXaXRnNUpHQ1BqQlFpVWp5S2oxQkk1VVlyNTJGVWhIR0xJOEhrWmJUSWtoUnNkVGNUUDg5a3IwcEVjcDRHWUFpUGxIRXZGU0Z2WXF1MXFydjFkdjdta2dpK3R1S1BtOGJwWFBDWXBCR2tTZUFLQmdBL3RkbXhvUkowR1lOK1Vqd0dZZ1MwelZrY3h6dXFGUTBuR1F5bVVkMkltV1RXRTFyOS9jbUZoNk82YVRLckJJeGFJbUFoSFFNMGlpeWJYc1UvbVFOZUN3OFFPT3Azb1lDVEJvZWxvM01sRFI2NmdzU3NGRzRpdGl4NXExUnFIUG1qRUxMU3FUc0dTd2M2L3JUZE9wK09wTFhnOWF0RzBTM0pMamVnY00zYjBiaGpJYStZeVdlamNKbDBvMENSbHhnMG55MExCSkY5Vm5zZ2dpeGdMSk9lWVBxcW9aNVh6ZEpZcGhrQXI3dG9pZnZnQVZhVGxlMGVESzd4bm15V2tUNDNvM0k1eGhHNFJZNVNzdWhyeG1NWXl4a1ZiN1FWZG5RU1V1emtBb1AvdGxVVk1rVjA1TkdVODdiR3FPVVBobUJaN3lPdUg5cFRBY1FxaDVuMUVNSHVzSUhBWDRmaUwvUVFnSTdrWHBFSWw0a0Y0aUJwN2hJd3c2SThxWVgrVVJzazRxdGdwUWc1dFNEOTV2NHkzb3ZQY3VYU2orczZPVjJmbTdsS2ZxNlRMRitzT1VWb1NIZXI0eGtXeERPYzY3WWFRbjdoMGRIWjhQTER6Y25uYmVIVnhmRG05N2hZTEFTc3l5RFdtOEZENXc4ZGRuWDU3RG93M2lOWlZtbTJ5TWk1UzBYL2pxek1ncURXQSs0MStsZkhMNC92VG51ZHMvUE90L0hQNC96R1lXbmVFY0R2TUlPWHRRSjRyQlkxT0dPNkpGU3g4blNZTlFWUkN3YWdyZ3VWY0ZuNTlkNnE5NWNuVTMwNTB1bm40Z0xKUXZseVdyWVE1Wmo3ZTd0dC9PdUptcVVGK1dKa2VDS2U1dzUxdkM0dDJJZzZ2dW9TY3FlNEM0VWtqRW1sTVVDaGxNQmNzb1pvczlPUVNFSXluMkVaUjc2dWgrYmVTWWFIM0J2Qm1vdHZWR0Z3Nmplb0tVc3lBcEFQSlZLcmlud29samJhZ1pGY2dBQkYxaTM5dTdlSlYyeDVwekZBVnp5T0Z6TFlLQkpQYUttanRYUWZWbE8zNUlhUjc2ZWkwcmczOGtpVlpKZ2ZwOHpocFAyeWtob1JtTHVtQkVhREpkNGIwN1laUUFvV2xsclV1SmhPdVFsOXlIZnBSb0ZQd3Fxb0l1b3NDUlhaYTh5ZHhKeDBsek5nOU1zUXlrTlBaWXlnVElOT1Q3UmpmbUVTWlpnNG9hcHZ4empSdWJsNXZnVzgyalpkdlo2UjYzZjRvcmVVa1JNUUNYOW1aNWJHMWJmRXViR2tKS0xlY3hpcVVDYzliYXE0aTI0ZHJMcDZnbjg5VjNrSkpQOXdWWVJES1NpN2pucUEwVVhmSUlkSlUrdzFiQzNJWU8zdldiekI5Zy8waGhrRVkxRUhvY3l3d0c1RzhSQ04zeDc5K2NjOFNva2MwUjI0ckk4YXdPaXZmUWFrd2I4bUIwR0c2Nkk4ZGxaL1ZSdk9JUE9jYjh6dkRudi9QNTkxb2JWRjVxSFY0ZXlKMGY5N25tbmYvT3VPeGlXWE5tdzFsVWMxd3ZheDI3LzVPV1h0SWZXb0F5RXNQeE91NzVmWG9FS3BmdnEvblBRUEdpV0IvaFVxZWRkZ0xTQjAvS0dreXdWVXlCTVRmK3EybjVLam0xZXBKNWhOZHB5SUx5T21mNDRiQzhOOUZVbG92UWlQV3FlTDQ4OTMwQlA0L21tYWM2RjdzcC94MEEzc1ZUVnZjQjR2V005QytNL05ObXptSjgyM0hQSC81L3ZyMjYrcjFYdkdlYWMvcWw5eXZsTS82ait4NS8zZndOZzM5R0JtQmdBQUE9PQ==}
