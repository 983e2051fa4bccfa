apiVersion: v1
kind: Namespace
metadata: {name: vectors, uid: 1a4b2e8e-3c05-45a4-81ed-6ee0ac5738ee, creationTimestamp: '2026-12-30T13:45:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, uid: 3daa7ee3-6b95-41f7-a07c-18bc6c00ac35, creationTimestamp: '2026-10-30T12:03:00Z'}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
reclaimPolicy: Delete
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.embervec.v1, namespace: vectors, uid: 619654db-0267-4d6a-b2f1-1b24d7bd0345, creationTimestamp: '2026-12-30T13:46:00Z', labels: {owner: helm, name: embervec, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTdWVTMyL1VNQXorVjZJKzAxNTduWWJVTnpTaENZbkJ0QTJRNEJEeVV0OHVXcHFFT08xMlRQdmZjZHIxcnQwUGFRK1FwK1N6WTMvKzdPUXVNZEJnVW9rRW0wdjBIY3JramVneGNpQjdBMlBCZW9wNGg1NlVOWXdXZkZKbWJYbDdsNnlWcC9DclJxZnRGdXQ0WjVrdkQ5TmltWmI1UlZGV0I0ZFZubitQQVRTODBwRUNoSmFpeDg3N1RkeVQ5TXFGZ1VQeXdiQ2Ixa0xheG1rTW1OeXpqOXlBRHoydEJnUFVFS0EvUEZmbXZweWt5QTZ5UEdMZzFOYzkzQzJUK3hpMEFhUFdTREZ1a3FicHl1emRLZ0hPMGFJclZ1WmFtYm9TNTB3ZDE2MCt4N0F5STRkcVpZU0lIQ294TWxnWmNpaDdnK2NhbFFSaVhlT1JVUGVhOXpZaEdnaHk4eEV1VWRNREltTE83THJsUUlicnBrelp4ZVBnTVl6dmxNUlBUd3dCV1M4bU9jYWZjb3hMejNPOUxodm5HOHVKUzFvVFFCbldhQWVsUWpWd3hkYzhYaWtLZnB2aExjVE9aZHpBeFJockVXbWpyN3BsVm1aRjJocm5WYWMwWG1HOUovUmMrcmc4UXMxSmlVNjl2Y1JKQlVKc1FuREhHR2FZRUE3Q3BoS0xlRy83NTVISitsQ0p0MlZaN25GQzJYb1Z0a2RjSGQ3T2cvRWsycHZUa2V4N2tzQWE5d095QmswNGRmV3RlVWZIM3JhdUVzczh6NS9ZdnJBSVBBd3pVMmQxMitDSmJVMlk5aVlWVFlST2gwTDJLdkw4ekhJT2tzVStqNmd5S2h3OTF5WnVCdzk4UFVzaU4vYkdUSUgwYkhxS1ZLdHl4amQ5bWMwL25nUEg3d2M4cG9OQy8xR3hsOXUvSHRzNWFqRGtQdEtnbW91SDV6WndTSisrdDhlSlpnOEpwT1I1UHJFMVRsdDB4Z1A3amFuZ1p5TjNwRDJTYmIzRWFiRWVmN2Y4Y2RGc1ZHT3BmUWVLL0ZqdGlodEFwa3cwL0JuOHU1b2FQT3NkZjhhTnRkZnhSLzd4OC80dlVIK0g5RFlHQUFBPQ==}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: embervec, namespace: vectors, uid: 6e1fa238-8bd8-421e-9e83-f037ce689aa0, creationTimestamp: '2026-12-30T13:46:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: embervec,
      meta.helm.sh/release-namespace: vectors}}
spec: {replicas: 1, serviceName: embervec, selector: {matchLabels: {app.kubernetes.io/name: embervec}}, template: {metadata: {labels: {app.kubernetes.io/name: embervec}}, spec: {securityContext: {fsGroup: 3000}, initContainers: [{name: prepare-volume,
            image: 'registry.example.com/embervec/server:v2.3.1-unprivileged', command: [chown, -R, '1000:3000', /embervec/store], volumeMounts: [{name: data, mountPath: /embervec/store}]}], containers: [{name: embervec, image: 'registry.example.com/embervec/server:v2.3.1-unprivileged',
            securityContext: {runAsUser: 1000, runAsGroup: 2000, allowPrivilegeEscalation: false}, readinessProbe: {httpGet: {path: /readyz, port: 7333}}, volumeMounts: [{name: data, mountPath: /embervec/store}]}]}}, volumeClaimTemplates: [
      {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}}}]}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 0, currentReplicas: 1, updatedReplicas: 1, currentRevision: embervec-9wl84qn4jw, updateRevision: embervec-9wl84qn4jw}
---
apiVersion: v1
kind: Pod
metadata: {name: embervec-0, namespace: vectors, uid: 3fab4c97-2500-465f-9a19-a863a8fedb9d, creationTimestamp: '2026-12-30T13:46:00Z', labels: {app.kubernetes.io/name: embervec, controller-revision-hash: embervec-9wl84qn4jw}, ownerReferences: [
      {apiVersion: apps/v1, kind: StatefulSet, name: embervec, uid: 6e1fa238-8bd8-421e-9e83-f037ce689aa0, controller: true}]}
spec: {securityContext: {fsGroup: 3000}, initContainers: [{name: prepare-volume, image: 'registry.example.com/embervec/server:v2.3.1-unprivileged', command: [chown, -R, '1000:3000', /embervec/store], volumeMounts: [{name: data, mountPath: /embervec/store}]}],
    containers: [{name: embervec, image: 'registry.example.com/embervec/server:v2.3.1-unprivileged', securityContext: {runAsUser: 1000, runAsGroup: 2000, allowPrivilegeEscalation: false}, readinessProbe: {httpGet: {path: /readyz, port: 7333}},
        volumeMounts: [{name: data, mountPath: /embervec/store}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: data-embervec-0}}], nodeName: node-1}
status: {phase: Pending, startTime: '2026-12-30T13:46:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:46:00Z'}, {type: Initialized, status: 'False', lastTransitionTime: '2026-12-30T13:46:00Z', reason: ContainersNotInitialized,
        message: 'containers with incomplete status: [prepare-volume]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:46:00Z', reason: ContainersNotReady, message: 'containers with unready status: [embervec]'}], containerStatuses: [
      {name: embervec, image: 'registry.example.com/embervec/server:v2.3.1-unprivileged', ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}], podIP: 10.42.1.153, initContainerStatuses: [{name: prepare-volume,
        image: 'registry.example.com/embervec/server:v2.3.1-unprivileged', ready: false, restartCount: 11, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=prepare-volume pod=embervec-0_vectors(3fab4c97-2500-465f-9a19-a863a8fedb9d)}},
        lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:17:48Z', finishedAt: '2026-12-30T14:17:50Z'}}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-embervec-0, namespace: vectors, uid: 637bf871-4229-4750-91f3-3dd383f4dc31, creationTimestamp: '2026-12-30T13:46:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: standard, resources: {requests: {storage: 10Gi}}, volumeName: pvc-637bf871-4229-4750-91f3-3dd383f4dc31}
status: {phase: Bound, capacity: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-637bf871-4229-4750-91f3-3dd383f4dc31, uid: 37037d28-e016-4987-b1f4-fd036f23a1e1, creationTimestamp: '2026-12-30T13:46:00Z'}
spec: {capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce], storageClassName: standard, claimRef: {name: data-embervec-0, namespace: vectors}, csi: {driver: disk.csi.example.com, volumeHandle: hqpwsxv2lfvc}}
status: {phase: Bound}
---
apiVersion: v1
kind: Service
metadata: {name: embervec, namespace: vectors, uid: 565964f2-65a4-4b1d-98e2-7551660c4590, creationTimestamp: '2026-12-30T13:46:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: embervec, meta.helm.sh/release-namespace: vectors}}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: embervec}, ports: [{name: main, port: 7333, targetPort: 7333}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: embervec-7pqt8, namespace: vectors, uid: 37868766-e295-4a7e-8635-2b226805d917, creationTimestamp: '2026-12-30T13:46:00Z', labels: {kubernetes.io/service-name: embervec}, ownerReferences: [{apiVersion: v1, kind: Service, name: embervec,
        uid: 565964f2-65a4-4b1d-98e2-7551660c4590, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.153], conditions: {ready: false}, targetRef: {kind: Pod, name: embervec-0, namespace: vectors}}]
ports: [{name: main, port: 7333}]
---
apiVersion: v1
kind: Event
metadata: {name: embervec-0.1885f846b11561c9, namespace: vectors, creationTimestamp: '2026-12-30T13:46:30Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: embervec-0, namespace: vectors, uid: 3fab4c97-2500-465f-9a19-a863a8fedb9d}
type: Normal
reason: Pulled
message: Container image "registry.example.com/embervec/server:v2.3.1-unprivileged" already present on machine
count: 11
firstTimestamp: '2026-12-30T13:46:30Z'
lastTimestamp: '2026-12-30T14:17:48Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: embervec-0.1885f4f2d46f6d36, namespace: vectors, creationTimestamp: '2026-12-30T13:46:30Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: embervec-0, namespace: vectors, uid: 3fab4c97-2500-465f-9a19-a863a8fedb9d}
type: Warning
reason: BackOff
message: Back-off restarting failed container prepare-volume in pod embervec-0_vectors(3fab4c97-2500-465f-9a19-a863a8fedb9d)
count: 151
firstTimestamp: '2026-12-30T13:46:30Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: embervec-0, namespace: vectors, creationTimestamp: '2026-12-30T14:20:00Z'}
container: prepare-volume
previous: true
text: |
  chown: cannot read directory '/embervec/store/lost+found': Permission denied
  chown: changing ownership of '/embervec/store': Operation not permitted
---
apiVersion: v1
kind: Namespace
metadata: {name: search, uid: cec1c59a-75c4-4dbc-9d8b-8756d27c92c3, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: query-ui, namespace: search, uid: ebdc4873-72fd-4fd5-bb14-8a5920088eee, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: query-ui}}, template: {metadata: {labels: {app.kubernetes.io/name: query-ui}}, spec: {containers: [{name: web, image: 'registry.example.com/search/query-ui:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: query-ui-62zd4n48df, namespace: search, uid: 1382934f-938a-4bf7-817e-8b0ef994133e, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: query-ui, pod-template-hash: 62zd4n48df}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: query-ui, uid: ebdc4873-72fd-4fd5-bb14-8a5920088eee, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: query-ui, pod-template-hash: 62zd4n48df}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: query-ui-62zd4n48df-f5jfd, namespace: search, uid: 6ea193c6-5604-4a83-a608-5f533fe22b96, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: query-ui, pod-template-hash: 62zd4n48df}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: query-ui-62zd4n48df, uid: 1382934f-938a-4bf7-817e-8b0ef994133e, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/search/query-ui:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/search/query-ui:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.107}
---
apiVersion: v1
kind: Service
metadata: {name: query-ui, namespace: search, uid: 5b839a79-a720-47d8-92e7-d804c1f310d6, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.139, selector: {app.kubernetes.io/name: query-ui}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: query-ui-mwjz9, namespace: search, uid: 552db6f1-fd15-49bc-88c4-bb1ca96f2f90, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: query-ui}, ownerReferences: [{apiVersion: v1, kind: Service, name: query-ui,
        uid: 5b839a79-a720-47d8-92e7-d804c1f310d6, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.107], conditions: {ready: true}, targetRef: {kind: Pod, name: query-ui-62zd4n48df-f5jfd, namespace: search}}]
ports: [{name: main, port: 8080}]
