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
status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', observedGeneration: 1, reason: Succeeded, message: 'stored artifact: revision ''sha256:f966437e9f9109c54adca68a0799516254c2b8d0733a9820b9b28a667819814f'''}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: tracehouse, namespace: telemetry, uid: 5ef858bb-28a3-4f72-8291-c968f48e9fd6, creationTimestamp: '2026-10-12T09:14:00Z', generation: 2, finalizers: [finalizers.fluxcd.io]}
spec: {interval: 10m, chart: {spec: {chart: tracehouse, version: 1.4.1, sourceRef: {kind: HelmRepository, name: tracehouse}}}, values: {docdb: {persistence: {enabled: true}}}}
status: {observedGeneration: 2, failures: 1, upgradeFailures: 1, lastAttemptedRevision: 1.4.1, lastAttemptedReleaseAction: upgrade, conditions: [{type: Stalled, status: 'True', lastTransitionTime: '2026-12-30T13:39:00Z', observedGeneration: 2, reason: RetriesExceeded,
      message: Failed to upgrade after 1 attempt(s)}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', observedGeneration: 2, reason: UpgradeFailed, message: 'Helm upgrade failed for release telemetry/tracehouse with chart tracehouse@1.4.1:
        context deadline exceeded'}, {type: Released, status: 'False', lastTransitionTime: '2026-12-30T13:39:00Z', observedGeneration: 2, reason: UpgradeFailed, message: 'Helm upgrade failed for release telemetry/tracehouse with chart tracehouse@1.4.1:
        context deadline exceeded'}], history: [{name: tracehouse, namespace: telemetry, version: 2, chartName: tracehouse, chartVersion: 1.4.1, status: failed, firstDeployed: '2026-10-12T09:14:00Z', lastDeployed: '2026-12-30T13:34:00Z'}, {name: tracehouse,
      namespace: telemetry, version: 1, chartName: tracehouse, chartVersion: 1.4.0, status: deployed, firstDeployed: '2026-10-12T09:14:00Z', lastDeployed: '2026-10-12T09:14:00Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracehouse.v1, namespace: telemetry, uid: f6f56e05-74af-482c-b93f-1d66ffb33ac6, creationTimestamp: '2026-10-12T09:14:00Z', labels: {name: tracehouse, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQxUHl3cURNQkQ4bGJKbmxVU2swUHhCN3ozMVVwYTR4VUJNUXJJV1JQTHZYVDE0NnFHM1lSN016QVlCWndJRG5OSFNGSmRDMEJ4Y1NVTHNBbm1haWZNcS9JZHljVEdBMFEyNDhJNWdObmk3WFBnMVV2SnhwVkVDdmVxdnJWYXQ3aC9xWnZSZ2xIcEsxdU5mdHNMSVN4SDl0RFlDaTgwdThWRU45eUFlN3k4Mnpza1RFOVFHN0lTWjl6V3lGRWRrM1BHdlorY0QwTjNRS2FpMWZnSHVCVjJXQXdFQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tracehouse.v2, namespace: telemetry, uid: e8f2b249-8e0f-4fd5-b837-4fe000d52277, creationTimestamp: '2026-12-30T13:34:00Z', labels: {name: tracehouse, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUHdXb0RNUXhFZjhYb3ZCdHNieWpVMzVGZVNxQUllN1l4T1BaaUt5VWg3TC9YbTlMU1EyNWk5RWFhdVZQbU04aVJWUFk0bFVzRERRK3RMVjNZRmtnNFErcXQ2MStvTFpaTXpnNFU4MXpJM1dtT3RjbEh3SkxLRGFFYnJMWXZvOUdqc1FmOTZzemVhZjNldlltZllYYWM5TUZNYnZyRm1yQmNXdC9QSEZNSEJ3cG92c1pGSG8vcGJmbXNIS0NPL3hJZlNmM1FUdm1TQlZkUkFSeFN6RkM0ZWlEMFErdEEvc1JWdHN5OUR3Y1czdVpuL2Y5Nmt0bnRkNGJXZGYwR0dGSXNxU2tCQUFBPQ==}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tracehouse-docdb, namespace: telemetry, uid: 58481cae-eb4a-4662-96ea-f9481cefc238, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tracehouse, helm.sh/chart: tracehouse-1.4.1,
    helm.toolkit.fluxcd.io/name: tracehouse, helm.toolkit.fluxcd.io/namespace: telemetry}, annotations: {meta.helm.sh/release-name: tracehouse, meta.helm.sh/release-namespace: telemetry, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: tracehouse-docdb}}, template: {metadata: {labels: {app.kubernetes.io/name: tracehouse-docdb}},
    spec: {containers: [{name: docdb, image: 'registry.example.com/tracehouse/docdb:5.2.19', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {
            claimName: tracehouse-docdb}}]}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has minimum availability.},
    {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:44:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "tracehouse-docdb-7db986b45d" has timed out progressing.}], readyReplicas: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tracehouse-docdb-47d95566cc, namespace: telemetry, uid: 39f18268-0eb7-4570-ac82-b85930377ea2, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 47d95566cc},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tracehouse-docdb, uid: 58481cae-eb4a-4662-96ea-f9481cefc238, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 47d95566cc}}, template: {metadata: {labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 47d95566cc}}, spec: {containers: [{name: docdb,
          image: 'registry.example.com/tracehouse/docdb:5.2.8', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: tracehouse-docdb}}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tracehouse-docdb-7db986b45d, namespace: telemetry, uid: e95d61e2-d165-4c6e-9543-ff1b28f05914, creationTimestamp: '2026-12-30T13:34:00Z', generation: 1, labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tracehouse-docdb, uid: 58481cae-eb4a-4662-96ea-f9481cefc238, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d}}, template: {metadata: {labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d}}, spec: {containers: [{name: docdb,
          image: 'registry.example.com/tracehouse/docdb:5.2.19', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: tracehouse-docdb}}]}}}
status: {replicas: 1, observedGeneration: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tracehouse-docdb-7db986b45d-lh74m, namespace: telemetry, uid: 7cd75cdc-5509-4a0e-84e3-a58ef0d349de, creationTimestamp: '2026-12-30T13:34:00Z', labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 7db986b45d}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: tracehouse-docdb-7db986b45d, uid: e95d61e2-d165-4c6e-9543-ff1b28f05914, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: docdb, image: 'registry.example.com/tracehouse/docdb:5.2.19', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {
        claimName: tracehouse-docdb}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:34:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:34:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:34:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:34:00Z', reason: ContainersNotReady, message: 'containers with unready status: [docdb]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:34:00Z', reason: ContainersNotReady, message: 'containers
        with unready status: [docdb]'}], containerStatuses: [{name: docdb, image: 'registry.example.com/tracehouse/docdb:5.2.19', ready: false, started: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting
            failed container=docdb pod=tracehouse-docdb-7db986b45d-lh74m_telemetry(7cd75cdc-5509-4a0e-84e3-a58ef0d349de)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:48Z', finishedAt: '2026-12-30T14:17:50Z'}}}],
  podIP: 10.42.1.50}
---
apiVersion: v1
kind: Event
metadata: {name: tracehouse-docdb-7db986b45d-lh74m.18f60b6f56d6febd, namespace: telemetry, uid: 6822258b-c90c-4f50-afa8-ac9325c7559b, creationTimestamp: '2026-12-30T13:34:34Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tracehouse-docdb-7db986b45d-lh74m, namespace: telemetry, uid: 7cd75cdc-5509-4a0e-84e3-a58ef0d349de}
type: Warning
reason: BackOff
message: Back-off restarting failed container docdb in pod tracehouse-docdb-7db986b45d-lh74m_telemetry(7cd75cdc-5509-4a0e-84e3-a58ef0d349de)
count: 182
firstTimestamp: '2026-12-30T13:34:34Z'
lastTimestamp: '2026-12-30T14:19:12Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Pod
metadata: {name: tracehouse-docdb-47d95566cc-tn9fd, namespace: telemetry, uid: bd46f3ca-c01d-4da6-a36d-d28207324d8f, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: tracehouse-docdb, pod-template-hash: 47d95566cc}, ownerReferences: [
    {apiVersion: apps/v1, kind: ReplicaSet, name: tracehouse-docdb-47d95566cc, uid: 39f18268-0eb7-4570-ac82-b85930377ea2, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: docdb, image: 'registry.example.com/tracehouse/docdb:5.2.8', readinessProbe: {tcpSocket: {port: 27017}, periodSeconds: 10}, volumeMounts: [{name: data, mountPath: /srv/docdb}]}], volumes: [{name: data, persistentVolumeClaim: {
        claimName: tracehouse-docdb}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: docdb, image: 'registry.example.com/tracehouse/docdb:5.2.8', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.51}
---
apiVersion: v1
kind: Event
metadata: {name: tracehouse-docdb.18f60b676cc26a2f, namespace: telemetry, uid: 0b7acded-1a69-4989-aa73-cfb8f27ac7a2, creationTimestamp: '2026-12-30T13:34:00Z'}
involvedObject: {apiVersion: apps/v1, kind: Deployment, name: tracehouse-docdb, namespace: telemetry, uid: 58481cae-eb4a-4662-96ea-f9481cefc238}
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set tracehouse-docdb-7db986b45d from 0 to 1
count: 1
firstTimestamp: '2026-12-30T13:34:00Z'
lastTimestamp: '2026-12-30T13:34:00Z'
source: {component: deployment-controller}
---
apiVersion: v1
kind: Event
metadata: {name: tracehouse.18f60bad45dade9f, namespace: telemetry, uid: ed20384c-71ae-40e7-8bf8-9e4d9cc0c2d1, creationTimestamp: '2026-12-30T13:39:00Z'}
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: tracehouse, namespace: telemetry, uid: 5ef858bb-28a3-4f72-8291-c968f48e9fd6}
type: Warning
reason: UpgradeFailed
message: 'Helm upgrade failed for release telemetry/tracehouse with chart tracehouse@1.4.1: context deadline exceeded'
count: 1
firstTimestamp: '2026-12-30T13:39:00Z'
lastTimestamp: '2026-12-30T13:39:00Z'
source: {component: helm-controller}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tracehouse-docdb-7db986b45d-lh74m, namespace: telemetry, creationTimestamp: '2026-12-30T14:20:00Z'}
container: docdb
previous: true
text: |
  {"t":"2026-12-30T14:17:48.6Z","s":"I","msg":"docdb starting","version":"5.2.19","dataDir":"/srv/docdb"}
  {"t":"2026-12-30T14:17:48.6Z","s":"W","msg":"soft limit on open files is below the advised value","current":1024}
  {"t":"2026-12-30T14:17:49.1Z","s":"E","msg":"storage did not open","error":"flock /srv/docdb/docdb.lock: Resource temporarily unavailable"}
  {"t":"2026-12-30T14:17:49.2Z","s":"I","msg":"closing listeners"}
  {"t":"2026-12-30T14:17:49.9Z","s":"I","msg":"exiting","code":1}
---
apiVersion: v1
kind: Service
metadata: {name: tracehouse-docdb, namespace: telemetry, uid: 54a9cdc3-57e8-4d24-921f-254bb19acdb9, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tracehouse, helm.sh/chart: tracehouse-1.4.1,
    helm.toolkit.fluxcd.io/name: tracehouse, helm.toolkit.fluxcd.io/namespace: telemetry}, annotations: {meta.helm.sh/release-name: tracehouse, meta.helm.sh/release-namespace: telemetry}}
spec: {type: ClusterIP, clusterIP: 10.43.61.9, selector: {app.kubernetes.io/name: tracehouse-docdb}, ports: [{name: main, port: 27017, targetPort: 27017, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: tracehouse-docdb-4fntm, namespace: telemetry, uid: 5c29ed9d-74fe-452c-9508-02c66b8503a9, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: tracehouse-docdb}, ownerReferences: [{apiVersion: v1, kind: Service,
      name: tracehouse-docdb, uid: 54a9cdc3-57e8-4d24-921f-254bb19acdb9, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.50], conditions: {ready: false, serving: false, terminating: false}, targetRef: {kind: Pod, name: tracehouse-docdb-7db986b45d-lh74m, namespace: telemetry, uid: 7cd75cdc-5509-4a0e-84e3-a58ef0d349de}}, {addresses: [10.42.1.51],
    conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: tracehouse-docdb-47d95566cc-tn9fd, namespace: telemetry, uid: bd46f3ca-c01d-4da6-a36d-d28207324d8f}}]
ports: [{name: main, port: 27017, protocol: TCP}]
