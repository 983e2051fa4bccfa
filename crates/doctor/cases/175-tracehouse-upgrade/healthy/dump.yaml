apiVersion: v1
kind: Node
metadata: {name: node-1, uid: d7780093-3bb6-43a8-8f18-e038492ad86d, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: telemetry, uid: a6a4586c-44e6-4575-b6d4-ea922e0224c9, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: telemetry}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: 735cd676-65b4-48b7-bd46-70dc083aabe4, creationTimestamp: '2026-10-12T09:14:00Z'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: tracehouse-docdb, namespace: telemetry, uid: 75de457d-401f-46cb-8337-e46997da91cc, creationTimestamp: '2026-10-12T09:14:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}, volumeName: pvc-75de457d-401f-46cb-8337-e46997da91cc}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-75de457d-401f-46cb-8337-e46997da91cc, uid: af4be421-e81b-4854-8fdd-f670708972a7, creationTimestamp: '2026-10-12T09:14:02Z', finalizers: [kubernetes.io/pv-protection]}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: standard, persistentVolumeReclaimPolicy: Delete, claimRef: {kind: PersistentVolumeClaim, name: tracehouse-docdb, namespace: telemetry, uid: 75de457d-401f-46cb-8337-e46997da91cc},
  csi: {driver: disk.csi.example.com, volumeHandle: vol-k7pgmf9zbm6l, fsType: ext4}}
status: {phase: Bound}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: tracehouse, namespace: telemetry, uid: c9e9fc26-9851-4299-94a7-0e3af8675eee, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1}
spec: {url: 'https://charts.example.com/tracehouse', interval: 1h}
status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', observedGeneration: 1, reason: Succeeded, message: 'stored artifact: revision ''sha256:8760b7ca9e6d7df19fc6957f9d3a555211327394626d2b30720d85e9b335305e'''}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: tracehouse, namespace: telemetry, uid: 5ef858bb-28a3-4f72-8291-c968f48e9fd6, creationTimestamp: '2026-10-12T09:14:00Z', generation: 3, finalizers: [finalizers.fluxcd.io]}
spec: {interval: 10m, chart: {spec: {chart: tracehouse, version: 1.4.2, sourceRef: {kind: HelmRepository, name: tracehouse}}}, values: {docdb: {persistence: {enabled: true}, strategy: {type: Recreate}}}}
status: {observedGeneration: 3, lastAttemptedRevision: 1.4.2, lastAttemptedReleaseAction: upgrade, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:24Z', observedGeneration: 3, reason: UpgradeSucceeded, message: Helm upgrade
        succeeded for release telemetry/tracehouse.v3 with chart tracehouse@1.4.2}, {type: Released, status: 'True', lastTransitionTime: '2026-12-30T14:11:24Z', observedGeneration: 3, reason: UpgradeSucceeded, message: Helm upgrade succeeded for release
        telemetry/tracehouse.v3 with chart tracehouse@1.4.2}], history: [{name: tracehouse, namespace: telemetry, version: 3, chartName: tracehouse, chartVersion: 1.4.2, status: deployed, firstDeployed: '2026-10-12T09:14:00Z', lastDeployed: '2026-12-30T14:11:00Z'},
    {name: tracehouse, namespace: telemetry, version: 2, chartName: tracehouse, chartVersion: 1.4.1, status: failed, firstDeployed: '2026-10-12T09:14:00Z', lastDeployed: '2026-12-30T13:34:00Z'}, {name: tracehouse, namespace: telemetry, version: 1, chartName: tracehouse,
      chartVersion: 1.4.0, status: superseded, firstDeployed: '2026-10-12T09:14:00Z', lastDeployed: '2026-10-12T09:14:00Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracehouse.v1, namespace: telemetry, uid: f6f56e05-74af-482c-b93f-1d66ffb33ac6, creationTimestamp: '2026-10-12T09:14:00Z', labels: {name: tracehouse, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQxUHl3ckRJQkQ4bGJKbkV6U0VRdjJEM252cXBZaHVpR0JVZEZNSXdYL3ZKb2VlZXVodG1BY3pzME0wQzRJR0tzYmluTmFLSUU2dVppWU9BUU11U0dWai9vMmwraFJCS3dFK1RnbjBEcE12bFY0T2MwZ2JPZzRNY3JoMlNuWnFlTWliVnFPVzhzblpZUDZ5VlRLMFZ0YnJtcmtOSFpzRk9LeTIrRXhuT2R3anUwSzQyTFRrZ0lUUUJOalpGRHIyOEZiakRKa0QvL3IyL1FDcUgzc0pyYlVQRWxpRjlBVUJBQUE9}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracehouse.v2, namespace: telemetry, uid: e8f2b249-8e0f-4fd5-b837-4fe000d52277, creationTimestamp: '2026-12-30T13:34:00Z', labels: {name: tracehouse, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdXb0RNUXhFZjhYb3ZCdHNieWpVMzVGZVNxQUllN1l4T1BaaUt5VWg3TC9YbTlMU1EyNWk5RWFhdVZQbU04aVJWUFk0bFVzRERRK3RMVjNZRmtnNFErcXQ2MStvTFpaTXpnNFU4MXpJM1dtT3RjbEh3SkxLRGFFYnJMWXZvOUdqc1FmOTZzemVhZjNldlltZllYYWM5TUZNYnZyRm1yQmNXdC9QSEZNSEJ3cG92c1pGSG8vcGJmbXNIS0NPL3hJZlNmM1FUdm1TQlZkUkFSeFN6RkM0ZWlEMFErdEEvc1JWdHN5OUR3Y1czdVpuL2Y5Nmt0bnRkNGJXZGYwR0dGSXNxU2tCQUFBPQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracehouse.v3, namespace: telemetry, uid: bed077f6-d57c-44d2-91a3-f6e7a044697e, creationTimestamp: '2026-12-30T14:11:00Z', labels: {name: tracehouse, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdRcURNQkJFZjZYc1dTV0pVbWkrdzE1NktVdGNheUNha0t3RkVmKzlVWW9uYjh2TUczWm1oUWxIQWcwYzBkRGc1MFJRSEZvS1dkZ05jalFTeHlYclg0ckorZ2wwWFlDZGVnOTZoZDdHeE8rT2d2TUxkVG1naExxWFVwUlN0ZUtoWmFPRmVPV3N3eXRNbGJWb015UGxIMHVNUEtmc24yaVJ6MlNpRFh5OGhtZjRST3pvWnZ3WUhESEJWb0FaTVBMZUpqZkZEaG4zKzJyWnVRQmsxVlFLdG0zN0FiTTdhSFVEQVFBQQ==}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tracehouse-docdb, namespace: telemetry, uid: 58481cae-eb4a-4662-96ea-f9481cefc238, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tracehouse, helm.sh/chart: tracehouse-1.4.2,
    helm.toolkit.fluxcd.io/name: tracehouse, helm.toolkit.fluxcd.io/namespace: telemetry}, annotations: {meta.helm.sh/release-name: tracehouse, meta.helm.sh/release-namespace: telemetry, deployment.kubernetes.io/revision: '2'}, generation: 3}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: Recreate}, selector: {matchLabels: {app.kubernetes.io/name: tracehouse-docdb}}, template: {metadata: {labels: {app.kubernetes.io/name: tracehouse-docdb}}, spec: {containers: [{name: docdb,
          image: 'registry.example.com/tracehouse/docdb:5.2.19', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: tracehouse-docdb}}]}}}
status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:11:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:11:22Z', lastUpdateTime: '2026-12-30T14:11:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "tracehouse-docdb-7db986b45d" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tracehouse-docdb-47d95566cc, namespace: telemetry, uid: 39f18268-0eb7-4570-ac82-b85930377ea2, creationTimestamp: '2026-10-12T09:14:00Z', generation: 2, labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 47d95566cc},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tracehouse-docdb, uid: 58481cae-eb4a-4662-96ea-f9481cefc238, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 47d95566cc}}, template: {metadata: {labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 47d95566cc}}, spec: {containers: [{name: docdb,
          image: 'registry.example.com/tracehouse/docdb:5.2.8', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: tracehouse-docdb}}]}}}
status: {replicas: 0, observedGeneration: 2}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tracehouse-docdb-7db986b45d, namespace: telemetry, uid: e95d61e2-d165-4c6e-9543-ff1b28f05914, creationTimestamp: '2026-12-30T13:34:00Z', generation: 1, labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tracehouse-docdb, uid: 58481cae-eb4a-4662-96ea-f9481cefc238, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d}}, template: {metadata: {labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d}}, spec: {containers: [{name: docdb,
          image: 'registry.example.com/tracehouse/docdb:5.2.19', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: tracehouse-docdb}}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tracehouse-docdb-7db986b45d-59np2, namespace: telemetry, uid: 4f947d85-3d10-4112-9890-0a8f487ce32c, creationTimestamp: '2026-12-30T14:11:00Z', labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: tracehouse-docdb-7db986b45d, uid: e95d61e2-d165-4c6e-9543-ff1b28f05914, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: docdb, image: 'registry.example.com/tracehouse/docdb:5.2.19', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {
        claimName: tracehouse-docdb}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:11:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:11:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:11:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:11:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:11:22Z'}], containerStatuses: [{name: docdb, image: 'registry.example.com/tracehouse/docdb:5.2.19', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T14:11:09Z'}}}], podIP: 10.42.1.50}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tracehouse-docdb-7db986b45d-59np2, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: docdb
previous: false
text: |
  {"t":"2026-12-30T14:11:09.8Z","s":"I","msg":"docdb starting","version":"5.2.19"}
  {"t":"2026-12-30T14:11:14.2Z","s":"I","msg":"accepting connections","port":27017}
---
apiVersion: v1
kind: Service
metadata: {name: tracehouse-docdb, namespace: telemetry, uid: 54a9cdc3-57e8-4d24-921f-254bb19acdb9, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tracehouse, helm.sh/chart: tracehouse-1.4.2,
    helm.toolkit.fluxcd.io/name: tracehouse, helm.toolkit.fluxcd.io/namespace: telemetry}, annotations: {meta.helm.sh/release-name: tracehouse, meta.helm.sh/release-namespace: telemetry}}
spec: {type: ClusterIP, clusterIP: 10.43.61.9, selector: {app.kubernetes.io/name: tracehouse-docdb}, ports: [{name: main, port: 27017, targetPort: 27017, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: tracehouse-docdb-4fntm, namespace: telemetry, uid: 5c29ed9d-74fe-452c-9508-02c66b8503a9, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: tracehouse-docdb}, ownerReferences: [{apiVersion: v1, kind: Service,
      name: tracehouse-docdb, uid: 54a9cdc3-57e8-4d24-921f-254bb19acdb9, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.50], conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: tracehouse-docdb-7db986b45d-59np2, namespace: telemetry, uid: 4f947d85-3d10-4112-9890-0a8f487ce32c}}]
ports: [{name: main, port: 27017, protocol: TCP}]
