apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-12-30T13:40:00Z', labels: {kubernetes.io/metadata.name: ci}, name: ci, uid: ac9bb6de-fb49-48df-8dab-ce577e0a75f6}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: argocd}, name: argocd, uid: 55ef971b-ae1a-483c-803e-aec076af5c8d}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 456d6ffd-86a3-4c15-bfd3-18606d1cd6d3}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {creationTimestamp: '2026-12-30T13:43:00Z', name: forgehand, namespace: argocd, uid: 32652859-96d2-4915-9510-22ae38fb7a87}
spec: {destination: {namespace: ci, server: 'https://kubernetes.default.svc'}, project: default, source: {chart: forgehand, repoURL: 'https://charts.example.com', targetRevision: 4.3.0}, syncPolicy: {automated: {prune: true}}}
status: {health: {lastTransitionTime: '2026-12-30T13:44:00Z', status: Progressing}, operationState: {finishedAt: '2026-12-30T13:44:03Z', message: successfully synced (all tasks run), phase: Succeeded, startedAt: '2026-12-30T13:44:00Z'},
  reconciledAt: '2026-12-30T14:19:00Z', resources: [{kind: ConfigMap, name: forgehand, namespace: ci, status: Synced, version: v1}, {kind: PersistentVolumeClaim, name: forgehand, namespace: ci, status: Synced, version: v1}, {kind: Service,
      name: forgehand, namespace: ci, status: Synced, version: v1}, {group: apps, kind: StatefulSet, name: forgehand, namespace: ci, status: Synced, version: v1}], sync: {revision: 4.3.0, status: Synced}}
---
apiVersion: v1
data:
  plugins.txt: |
    pod-agents:4.8.1
    pipelines:7.2
    scm-git:5.0.3
    config-loader:2.31
kind: ConfigMap
metadata: {annotations: {argocd.argoproj.io/tracking-id: 'forgehand:/ConfigMap:ci/forgehand'}, creationTimestamp: '2026-12-30T13:44:00Z', name: forgehand, namespace: ci, uid: 363320cf-3259-4780-acf3-d501334d9445}
---
apiVersion: v1
data: {password: cmVkYWN0ZWQ=}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:41:00Z', name: forgehand-admin, namespace: ci, uid: 30c0f102-8f68-4fb8-af85-338ac897cd56}
type: Opaque
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {annotations: {argocd.argoproj.io/tracking-id: 'forgehand:/PersistentVolumeClaim:ci/forgehand'}, creationTimestamp: '2026-12-30T13:44:00Z', finalizers: [kubernetes.io/pvc-protection], name: forgehand, namespace: ci, uid: 2bde21a2-7f6b-456b-9188-76397bc32071}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}, storageClassName: standard, volumeName: pvc-2bde21a2-7f6b-456b-9188-76397bc32071}
status: {capacity: {storage: 50Gi}, phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {creationTimestamp: '2026-12-30T13:44:00Z', name: pvc-2bde21a2-7f6b-456b-9188-76397bc32071, uid: 39a47175-5512-4939-8951-c5b03053ea60}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 50Gi}, claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, name: forgehand, namespace: ci, uid: 2bde21a2-7f6b-456b-9188-76397bc32071}, csi: {driver: disk.csi.example.com,
    volumeHandle: 8f2cgpz9npkh}, storageClassName: standard}
status: {phase: Bound}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: standard, uid: 9d625cfb-9037-4e90-ae42-735ab87e818f}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {annotations: {argocd.argoproj.io/tracking-id: 'forgehand:apps/StatefulSet:ci/forgehand'}, creationTimestamp: '2026-12-30T13:44:00Z', generation: 1, name: forgehand, namespace: ci, uid: 4ec52cd4-f280-4188-b538-e0dfed08859f}
spec: {podManagementPolicy: OrderedReady, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: forgehand}}, serviceName: forgehand, template: {metadata: {labels: {app.kubernetes.io/name: forgehand}}, spec: {containers: [{env: [
            {name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: forgehand-admin}}}], image: 'registry.example.com/forgehand/server:3.12.1', name: server, readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 10},
          volumeMounts: [{mountPath: /var/forgehand, name: home}, {mountPath: /etc/forgehand, name: config}]}], initContainers: [{command: [fh-plugins, install, --from, /etc/forgehand/plugins.txt, --newest-dependencies=true], image: 'registry.example.com/forgehand/server:3.12.1',
          name: init, volumeMounts: [{mountPath: /var/forgehand, name: home}, {mountPath: /etc/forgehand, name: config}]}], volumes: [{name: home, persistentVolumeClaim: {claimName: forgehand}}, {configMap: {name: forgehand}, name: config}]}},
  updateStrategy: {type: RollingUpdate}}
status: {availableReplicas: 0, currentReplicas: 1, currentRevision: forgehand-xnrdm6d528, observedGeneration: 1, replicas: 1, updateRevision: forgehand-xnrdm6d528, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:44:00Z', labels: {app.kubernetes.io/name: forgehand, controller-revision-hash: forgehand-xnrdm6d528}, name: forgehand-0, namespace: ci, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: StatefulSet, name: forgehand, uid: 4ec52cd4-f280-4188-b538-e0dfed08859f}], uid: 7132f5e6-76a1-45f4-840b-9775015040fe}
spec: {containers: [{env: [{name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: forgehand-admin}}}], image: 'registry.example.com/forgehand/server:3.12.1', name: server, readinessProbe: {httpGet: {path: /healthz, port: 8080},
        periodSeconds: 10}, volumeMounts: [{mountPath: /var/forgehand, name: home}, {mountPath: /etc/forgehand, name: config}]}], initContainers: [{command: [fh-plugins, install, --from, /etc/forgehand/plugins.txt, --newest-dependencies=true],
      image: 'registry.example.com/forgehand/server:3.12.1', name: init, volumeMounts: [{mountPath: /var/forgehand, name: home}, {mountPath: /etc/forgehand, name: config}]}], nodeName: node-1, volumes: [{name: home, persistentVolumeClaim: {
        claimName: forgehand}}, {configMap: {name: forgehand}, name: config}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:44:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T13:44:00Z', message: 'containers with incomplete status: [init]', reason: ContainersNotInitialized,
      status: 'False', type: Initialized}, {lastTransitionTime: '2026-12-30T13:44:00Z', message: 'containers with unready status: [server]', reason: ContainersNotReady, status: 'False', type: Ready}], containerStatuses: [{image: 'registry.example.com/forgehand/server:3.12.1',
      name: server, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}], initContainerStatuses: [{image: 'registry.example.com/forgehand/server:3.12.1', lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-30T14:18:00Z',
          reason: Error, startedAt: '2026-12-30T14:17:51Z'}}, name: init, ready: false, restartCount: 11, state: {waiting: {message: back-off 5m0s restarting failed container=init pod=forgehand-0_ci(7132f5e6-76a1-45f4-840b-9775015040fe),
          reason: CrashLoopBackOff}}}], phase: Pending, podIP: 10.42.6.191, startTime: '2026-12-30T13:44:00Z'}
---
apiVersion: v1
kind: Service
metadata: {annotations: {argocd.argoproj.io/tracking-id: 'forgehand:/Service:ci/forgehand'}, creationTimestamp: '2026-12-30T13:44:00Z', name: forgehand, namespace: ci, uid: 0732afea-0a07-4ca6-82b8-800d1804d4db}
spec: {clusterIP: 10.43.79.221, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: forgehand}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.191], conditions: {ready: false}, targetRef: {kind: Pod, name: forgehand-0, namespace: ci, uid: 7132f5e6-76a1-45f4-840b-9775015040fe}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-12-30T13:44:00Z', labels: {kubernetes.io/service-name: forgehand}, name: forgehand-8f2cg, namespace: ci, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: forgehand, uid: 0732afea-0a07-4ca6-82b8-800d1804d4db}], uid: bfe64b8c-a5ca-4195-a0df-9d25f2856bd5}
ports: [{name: main, port: 8080}]
---
apiVersion: v1
count: 11
firstTimestamp: '2026-12-30T13:45:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: forgehand-0, namespace: ci, uid: 7132f5e6-76a1-45f4-840b-9775015040fe}
kind: Event
lastTimestamp: '2026-12-30T14:18:00Z'
message: Container image "registry.example.com/forgehand/server:3.12.1" already present on machine
metadata: {creationTimestamp: '2026-12-30T13:45:00Z', name: forgehand-0.18861da35faef593, namespace: ci}
reason: Pulled
source: {component: kubelet}
type: Normal
---
apiVersion: v1
count: 158
firstTimestamp: '2026-12-30T13:45:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: forgehand-0, namespace: ci, uid: 7132f5e6-76a1-45f4-840b-9775015040fe}
kind: Event
lastTimestamp: '2026-12-30T14:19:00Z'
message: Back-off restarting failed container init in pod forgehand-0_ci(7132f5e6-76a1-45f4-840b-9775015040fe)
metadata: {creationTimestamp: '2026-12-30T13:45:00Z', name: forgehand-0.1886f222725a1341, namespace: ci}
reason: BackOff
source: {component: kubelet}
type: Warning
---
apiVersion: doctor.slurmyard.dev/v1
container: init
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: forgehand-0, namespace: ci}
previous: true
text: |
  reading 4 plugins from /etc/forgehand/plugins.txt
  no cached index, fetching https://plugins.example.com/index.json
  notice: scm-git 5.0.3 has a published advisory, see https://plugins.example.com/advisories
  selected keyring 12.4 (newest)
  selected step-api 9.17 (newest)
  selected ssh-keys 3.6 (newest)
  com.example.forgehand.plugins.ResolutionException: 2 requirements cannot be satisfied
    pod-agents 4.8.1 -> keyring 12.4 needs config-loader 2.32 or later; plugins.txt pins config-loader 2.31
    scm-git 5.0.3 -> keyring 12.4 needs config-loader 2.32 or later; plugins.txt pins config-loader 2.31
      at com.example.forgehand.plugins.Resolver.resolve(Resolver.java:188)
      at com.example.forgehand.plugins.Cli.main(Cli.java:52)
  nothing was installed
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: intranet}, name: intranet, uid: 7abe6b27-bc6a-4b11-92bf-8145c7388260}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: handbook, namespace: intranet, uid: 8cca731d-b306-4db5-974f-753c940ac7f4}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: handbook}},
    spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "handbook-sxqgjtxm4n" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: handbook, pod-template-hash: sxqgjtxm4n}, name: handbook-sxqgjtxm4n, namespace: intranet,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: handbook, uid: 8cca731d-b306-4db5-974f-753c940ac7f4}], uid: a1c4c82a-e89d-4d34-8b1a-e7e78b68b046}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: handbook, pod-template-hash: sxqgjtxm4n}}, template: {metadata: {labels: {app.kubernetes.io/name: handbook, pod-template-hash: sxqgjtxm4n}}, spec: {containers: [{
          image: 'registry.example.com/intranet/handbook:5.1.0', name: web}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: handbook, pod-template-hash: sxqgjtxm4n}, name: handbook-sxqgjtxm4n-n8jgf, namespace: intranet, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: handbook-sxqgjtxm4n, uid: a1c4c82a-e89d-4d34-8b1a-e7e78b68b046}], uid: 75bf0c8c-20f0-4c62-bce3-bcdbdb2b8a3b}
spec: {containers: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/intranet/handbook:5.1.0', name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.6.151, startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
kind: Service
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: handbook, namespace: intranet, uid: f48aa9c6-3379-41e0-b383-6a8e7582149e}
spec: {clusterIP: 10.43.166.88, ports: [{name: main, port: 8080, protocol: TCP, targetPort: 8080}], selector: {app.kubernetes.io/name: handbook}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.6.151], conditions: {ready: true}, targetRef: {kind: Pod, name: handbook-sxqgjtxm4n-n8jgf, namespace: intranet, uid: 75bf0c8c-20f0-4c62-bce3-bcdbdb2b8a3b}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: handbook}, name: handbook-ghlq6, namespace: intranet, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: handbook, uid: f48aa9c6-3379-41e0-b383-6a8e7582149e}], uid: 94efbbab-c437-4e6b-a211-dbae69aef98a}
ports: [{name: main, port: 8080}]
