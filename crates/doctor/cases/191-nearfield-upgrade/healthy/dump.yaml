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
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: nearfield}}, strategy: {type: Recreate}, template: {metadata: {labels: {app.kubernetes.io/name: nearfield}}, spec: {containers: [{image: 'registry.example.com/nearfield/server:1.6.1',
          name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}}, volumeMounts: [{mountPath: /var/lib/nearfield, name: data},
            {mountPath: /etc/nearfield, name: config}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield}, name: config}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-12-30T14:14:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-12-30T14:14:40Z',
      message: ReplicaSet "nearfield-dl7j7w2psk" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 2, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 2, labels: {app.kubernetes.io/name: nearfield, pod-template-hash: 9n9bsjshfg}, name: nearfield-9n9bsjshfg, namespace: retrieval,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: nearfield, uid: 0cedbb69-cfcd-4bbb-b2d9-cac98c344eb2}], uid: b4aec19c-945d-498f-a069-a903438db871}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: nearfield, pod-template-hash: 9n9bsjshfg}}, template: {metadata: {labels: {app.kubernetes.io/name: nearfield, pod-template-hash: 9n9bsjshfg}}, spec: {containers: [
        {image: 'registry.example.com/nearfield/server:1.6.0', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}},
          volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield}, name: config}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '2'}, creationTimestamp: '2026-12-30T14:14:00Z', generation: 1, labels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}, name: nearfield-dl7j7w2psk, namespace: retrieval,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: nearfield, uid: 0cedbb69-cfcd-4bbb-b2d9-cac98c344eb2}], uid: 9f52f707-17e7-40f7-b399-726a428faecf}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}}, template: {metadata: {labels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}}, spec: {containers: [
        {image: 'registry.example.com/nearfield/server:1.6.1', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}},
          volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield}, name: config}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: nearfield, pod-template-hash: dl7j7w2psk}, name: nearfield-dl7j7w2psk-lgdd2, namespace: retrieval, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: nearfield-dl7j7w2psk, uid: 9f52f707-17e7-40f7-b399-726a428faecf}], uid: 78d962eb-9fe9-4751-b3c5-42ed13cba380}
spec: {containers: [{image: 'registry.example.com/nearfield/server:1.6.1', name: server, ports: [{containerPort: 7410}], readinessProbe: {httpGet: {path: /healthz, port: 7410}, periodSeconds: 10}, resources: {requests: {cpu: '2', memory: 8Gi}},
      volumeMounts: [{mountPath: /var/lib/nearfield, name: data}, {mountPath: /etc/nearfield, name: config}]}], nodeName: node-1, volumes: [{name: data, persistentVolumeClaim: {claimName: nearfield-data}}, {configMap: {name: nearfield},
      name: config}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T14:14:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T14:14:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T14:14:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/nearfield/server:1.6.1', name: server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:12Z'}}}], phase: Running, podIP: 10.42.8.249,
  startTime: '2026-12-30T14:14:00Z'}
---
apiVersion: v1
kind: Service
metadata: {annotations: {meta.helm.sh/release-name: nearfield, meta.helm.sh/release-namespace: retrieval}, creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/instance: nearfield, app.kubernetes.io/managed-by: Helm},
  name: nearfield, namespace: retrieval, uid: 0700e5d8-c80d-4fdb-a81a-9fb1e49bf36c}
spec: {clusterIP: 10.43.136.74, ports: [{name: main, port: 7410, protocol: TCP, targetPort: 7410}], selector: {app.kubernetes.io/name: nearfield}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.8.249], conditions: {ready: true}, targetRef: {kind: Pod, name: nearfield-dl7j7w2psk-lgdd2, namespace: retrieval, uid: 78d962eb-9fe9-4751-b3c5-42ed13cba380}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: nearfield}, name: nearfield-cxq9d, namespace: retrieval, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: nearfield, uid: 0700e5d8-c80d-4fdb-a81a-9fb1e49bf36c}], uid: 0d9d0166-9882-4e06-92ab-8f364ca9d08c}
ports: [{name: main, port: 7410}]
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTIxUFFRckNNQkQ4U3RtelNoTEZRMy9nWFR3b0lrdXp4V0NhaEdRdGlQVHZabHZFaTdlZDJabWQyVGNFSEFqYUJnSmg3aDE1QzZ0bUprdkNidDVrNHV4b1JDK2JrWEp4TVZSZVYrUkNIK3Y0Qm8rRmI1YVNqeSt5WWpMSzdOZGFyL1gycUhldFVhMVNaL0ZiOHNTTFJHQmg1R2NSVko2cG5pWkxkcEdWTHJ2RVN4UWNRaFY2MzNSeFNPS0hxV3E2TzJhZTB3ZGl0TWc0Zzc4UC9XcUQybWl6VVVKaWNxY2ZQeHFZNU95QXdmVlUrRnZ4SHVOREdsNnUwd2VJUnN0cUxnRUFBQT09}
kind: Secret
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {name: nearfield, owner: helm, status: superseded, version: '1'}, name: sh.helm.release.v1.nearfield.v1, namespace: retrieval, uid: 959f4383-a125-4d9d-a6f5-fc7e76f253ea}
type: helm.sh/release.v1
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTIxUHkyckRNQkQ4RmFGekUyUVpTdkYzdEQya0NXV1J4bzJvTEFscGF4S0MvNzJTVGZHbHQ1M0h6dTQ4WktBSmNoQXlnUExvNEsxOEVpdFpFcGxWeWVEc01KTnZ5b3hjWEF5VjF4VzVNTVk2UHFTbndwOFd5Y2M3YkZ2U1NqOGZPbjNvMVd2WEQvM0xvTlNwN1Z0NDhHWnBzRER4VDJsb0pPZGhOMHN4MlNYZXpzaTM5SlhKUXB6M0Y4OVNiUFpCbUJnWU54WVdaTDBMRUxnWndOYWtwVWFaSzJWZUg1ekFaSWxwQmY5MjNwdEpkZXowc1dza0pmZSs4N09XUzR1ZEtMZ1JoZjlhWEdQOGJpVStMc3N2OGZGQWlGRUJBQUE9}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:38:00Z', labels: {name: nearfield, owner: helm, status: failed, version: '2'}, name: sh.helm.release.v1.nearfield.v2, namespace: retrieval, uid: 296b9c1f-77b8-4d2d-a9ba-6c6347e8cc9e}
type: helm.sh/release.v1
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTQxVXlXN2JNQkQ5RlVLWFhDcFpjb0swNExVQjBrTlRCRjF5YUIwVVkycHNFYUZJbHFTRXVrSCt2VU1wMXVLb2k2Q0RPTnQ3YjJiRXgwUkRqUWxuaVVad080bXFURjZ4enVndGlNN2pNRGlKTGFqb2FkRjVhVFRaeitrazljN1E1Mk9pd0lmdkpWcGxEbGpHcEhXK3ZreUxkWHFlZnk0dU9MMTUvalhtbDZndzlDSHg2QU9FeHNmVGtOd0ZlZUdrRFQxUThzWHVIWlRJaEtsdHpFNmVLRVpVNEVLSFhXT0FFZ0owaDBVNUkra2t6NHAxVmtRaldIazMydHQxOGhUTDFxRGxEbjJzbktScHV0RmpHR2RnclYrMXhVWS9TRjF5ZHRWUnJsR0hqVDZTNEJ2TkdHaHRTQmpsK083TVdEbUVaZy9ORnAwbUdUNlRadVd3bFgzeHMvVlpIeHRMWlJXcU92TVYrUldDeHpUcTRteFE5WS9JYm5hY0RaT0w0UXEycUk1OFNNa0pFYWxwRmxxOEJIa1pTajJDUFpicDlzRFpPMEtQY1F2OGxvbDRpNklqWVozWk8vVCtDcUZVVXVNbkZFYVhuclBMUEk5K1J5MlRBc2hReEtNbmVTSVk5eXlnaGlDcTkxTkpTMHdYV1BuZ0lPRCs4SndWRHBZaVBxSndTT1pvQzBoYlJ0OTg3UEV3MlBpb09laC93aEx3VVhoOFNHb0FFdTNHUWltVE5iVTFObXN2aWVVaHc1OFFGejZqdlY4TnhWWWVIZTB6TDdMTHJCaEo5SkM5YjdSYTQ4S1Vham9DMzVLTHM5Y1hSVDY2cVFjbCtieS9kV2FMa3p6R3FoRHNOWWFaamVwRHFEaGJWUWdxVkw5T2ZBc0FaRVVuVFRuTWVvN3VUZU1FK2htSXd4OE4vWS8rQkZuWVp2TExISjhhYStOb0s5OWN5OUhSR3RYVWVHTWFmZEtMT3BwdWV3a3R1SldTMjlYSjBLYk5qVnZ3cDNRTTRtK3BwSFluOTBkN1QyZzYrU1VBRzI4ZEgrakt1T3ZpM3lxUTlhd0xJbG8rekhjdG5SWkpuNEZ2d1BLWHBCYjR6dG5HVzdJeTVpSGV6OS91bjM0RGpBb3RweXdHQUFBPQ==}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T14:14:00Z', labels: {name: nearfield, owner: helm, status: deployed, version: '3'}, name: sh.helm.release.v1.nearfield.v3, namespace: retrieval, uid: f420f76c-a6ed-4b0e-917d-a4be6be9f8b9}
type: helm.sh/release.v1
---
apiVersion: doctor.slurmyard.dev/v1
container: server
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: nearfield-dl7j7w2psk-lgdd2, namespace: retrieval}
previous: false
text: |
  2026-12-30 14:14:12 INFO  nearfield 1.6.1, standalone mode
  2026-12-30 14:14:13 INFO  journal opened, 0 records to replay
  2026-12-30 14:14:33 INFO  14 collections loaded, serving on :7410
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
