apiVersion: v1
kind: Namespace
metadata: {name: kelpstore, uid: a61cdd42-4671-44c9-821d-a7c12e8ec48e, creationTimestamp: '2026-12-30T13:53:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kelps.kelpstore.example.com, uid: ce2f516d-7086-4286-a2ac-68bad1d9b3cf, creationTimestamp: '2026-12-30T13:54:00Z'}
spec: {group: kelpstore.example.com, scope: Namespaced, names: {kind: Kelp, plural: kelps}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kelpstore-operator.v1, namespace: kelpstore, uid: 670579f0-2ff6-4964-ac38-231c4e1cbdd5, creationTimestamp: '2026-12-30T13:54:00Z', labels: {owner: helm, name: kelpstore-operator, status: pending-install, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTVWVjIyN2NJQkQ5RmVUbmdQZVdWckdVaDZwVnBWUnRFNmxWSDlxTklvSW5hN1FZRU9CdFYxSCt2UU83dnF5enVmbkp6QXpEWWM2WjRUN1R2SWFzSU5rYWxQWEJPS0RHZ3VQNGw1MlE1UFdXaThPUTZObUE4OUpvdEU5eEpmV2R3ZC83N0U0NkgyNUtzTXBzb1l5N1pwUFpPenFkMGZuazUzUmVuQzZLeWVSM1RLRDRLd045NEtIeE1jS0NMcVZlVWFuUnBsUjBsdUNGa3pic29HUVhXZ2JKRmRsSGtFYVg0UDd5YmZhQXNhTGlMaVNVTlFSZThzRFQ0dmtLOVBmTUp1eU16YUtOVy9tck4yOW0yVU5NWDNNdDc4REhFekpLNlZMM1lRWGgxdnA4TTEzcXRkUmxRVDZsZTllZ3cxSzNZSXFsSmlTQ0tjaGpLRXZ0TFlnVTRuQ3ZGTnhqNWVQU2d3S0JFY2xIU00yRHFMN3lXMUIrYnlIeGNMWnVic0ZwQ09DWk5QblR4eEFTb0xhS0IyZ1REdUhGVHgwbWYydDZSTnplSkg3QzZNQ2x4anAxSmtwa3pWZVl3TUZLK3VDMkRQNXh4QVJNbURydnN1WnQxaUlSMCtQWm5ZNTBZQkxYbTYxeFlRaWI5bWRmb2FzZ1o0dkZ2SGR2akdwcStHWWFQZHBWUjlNVkQxVkJjdGZvbkplMTlKSGxQcWpGRUpRZkdoM3c4bEtyTFRwY0E2M0hnOXRJQVIrRWlJbS9QMXU2RnRhd1dFZU84aUFjaEdKNDlzNDB6dDVocDJuL0k5bjJpdjJ4US9tQ1hBZTE2RmdXcXZFQjNNVVZDbmJDRm5QMm5zM21aOUhUTTBJNzB1UytqSFpFU2VCdUJlR1FxSkgwM3lqenJVWGZ4eGJjVXNmT3JveFp4MUh6NTloWUVPRENDbEpjckVsMGZqRzNjV2xSRGNkSFNONTJrOC8zMjltVzEybDBEZWZGc09hM3NZTUhzd0xQR0ZXZGEyMXdLR0owcTRNS1ZNMThsVWY4QmRiT2gzWklucVJGWTFlT2wvQTRtSlpZd3dEVUdwd3BLTXhrODQwUUFDV1V4eWplWDJOQThHaGd2TnplU09Xb0ViRXpBZ3d0bEZhSSsveUlzbGhuWTM0akR2ZnNSRTRqNVBNblJkNXVlRzdJQkdOVXgxZ3haYWRzTXA0dlhSM2Ezc1p5T3hUb3JvNlgrak9YcW5HdjdQSXVXUlFHYlBCZFNDck1oa3dtb1EzSXpLN1QreGZwdTBuMFNkaHRPdVF3aGFYSEZvZFZldkFTVUNodmVKSmVUSXRYdGpIUDBHWXI3bE1ENE90Mi9mQWZkTzV5R2lrSUFBQT0=}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kelpstore-operator, namespace: kelpstore, uid: 6fde09c2-153b-4026-a9eb-37aa67a07e0a, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kelpstore-certgen, namespace: kelpstore, uid: a8e99b93-8f4d-4895-9b14-5939a717a2a5, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kelpstore-operator, namespace: kelpstore, uid: 3ee8a195-9291-4d22-9266-b858f0b41aeb, creationTimestamp: '2026-12-30T13:54:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: kelpstore-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: kelpstore-operator}}, spec: {serviceAccountName: kelpstore-operator, containers: [{name: manager,
            image: 'registry.example.com/kelpstore/operator:0.9.2', ports: [{containerPort: 9443}], volumeMounts: [{name: tls, mountPath: /run/admission, readOnly: true}]}], volumes: [{name: tls, secret: {secretName: kelpstore-admission-tls}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:54:00Z', reason: MinimumReplicasUnavailable, message: Deployment does
          not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:04:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "kelpstore-operator-mvln5mmddt" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kelpstore-operator-mvln5mmddt, namespace: kelpstore, uid: 67fc7212-f832-4b0d-bc74-8b979c14cc23, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/name: kelpstore-operator, pod-template-hash: mvln5mmddt}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: kelpstore-operator, uid: 3ee8a195-9291-4d22-9266-b858f0b41aeb, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: kelpstore-operator, pod-template-hash: mvln5mmddt}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kelpstore-operator-mvln5mmddt-hj8nw, namespace: kelpstore, uid: f2738e0f-73b8-4e03-88c0-2b8f7e7765ad, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/name: kelpstore-operator, pod-template-hash: mvln5mmddt},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: kelpstore-operator-mvln5mmddt, uid: 67fc7212-f832-4b0d-bc74-8b979c14cc23, controller: true}]}
spec: {serviceAccountName: kelpstore-operator, containers: [{name: manager, image: 'registry.example.com/kelpstore/operator:0.9.2', ports: [{containerPort: 9443}], volumeMounts: [{name: tls, mountPath: /run/admission, readOnly: true}]}],
    volumes: [{name: tls, secret: {secretName: kelpstore-admission-tls}}], nodeName: node-1}
status: {phase: Pending, startTime: '2026-12-30T13:54:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:54:06Z'}, {type: Ready,
        status: 'False', lastTransitionTime: '2026-12-30T13:54:00Z', reason: ContainersNotReady, message: 'containers with unready status: [manager]'}], containerStatuses: [{name: manager, image: 'registry.example.com/kelpstore/operator:0.9.2',
        ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: kelpstore-admission, namespace: kelpstore, uid: 75c4cb6e-1da3-4826-ba13-514a8434e92f, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
spec: {type: ClusterIP, clusterIP: 10.43.7.239, selector: {app.kubernetes.io/name: kelpstore-operator}, ports: [{name: main, port: 9443, targetPort: 9443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: kelpstore-admission-kc4jl, namespace: kelpstore, uid: 0195444b-3392-4f0f-85c2-370601c4726d, creationTimestamp: '2026-12-30T13:54:00Z', labels: {kubernetes.io/service-name: kelpstore-admission}, ownerReferences: [{apiVersion: v1,
        kind: Service, name: kelpstore-admission, uid: 75c4cb6e-1da3-4826-ba13-514a8434e92f, controller: true}]}
addressType: IPv4
endpoints: null
ports: null
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: kelpstore-admission, uid: 1fca33d6-a89a-4cc0-bf9b-c42f1d03e52c, creationTimestamp: '2026-12-30T13:54:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator, meta.helm.sh/release-namespace: kelpstore}}
webhooks: [{name: validate.kelpstore.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: kelpstore-admission, namespace: kelpstore, port: 9443, path: /validate}}, rules: [{apiGroups: [
            kelpstore.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [kelps]}]}]
---
apiVersion: v1
kind: Event
metadata: {name: kelpstore-operator-mvln5mmddt-hj8nw.1885f1dd6c5905aa, namespace: kelpstore, creationTimestamp: '2026-12-30T13:54:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kelpstore-operator-mvln5mmddt-hj8nw, namespace: kelpstore, uid: f2738e0f-73b8-4e03-88c0-2b8f7e7765ad}
type: Warning
reason: FailedMount
message: 'MountVolume.SetUp failed for volume "tls" : secret "kelpstore-admission-tls" not found'
count: 21
firstTimestamp: '2026-12-30T13:54:00Z'
lastTimestamp: '2026-12-30T14:19:18Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Namespace
metadata: {name: media, uid: d30891fc-65ca-4057-a06e-02b97a186e1d, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: thumbnailer, namespace: media, uid: 1d3825ea-8c23-49cd-a0d1-706df8bf717f, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: thumbnailer}}, template: {metadata: {labels: {app.kubernetes.io/name: thumbnailer}}, spec: {containers: [{name: web, image: 'registry.example.com/media/thumbnailer:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: thumbnailer-hrtc4tnj6w, namespace: media, uid: 82be5e7b-ac7a-4116-adb8-c54b9c6426e1, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: thumbnailer, pod-template-hash: hrtc4tnj6w}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: thumbnailer, uid: 1d3825ea-8c23-49cd-a0d1-706df8bf717f, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: thumbnailer, pod-template-hash: hrtc4tnj6w}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: thumbnailer-hrtc4tnj6w-rvpn4, namespace: media, uid: b5037de1-4f72-4191-b5c3-a956906691d6, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: thumbnailer, pod-template-hash: hrtc4tnj6w}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: thumbnailer-hrtc4tnj6w, uid: 82be5e7b-ac7a-4116-adb8-c54b9c6426e1, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/media/thumbnailer:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/media/thumbnailer:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.16}
---
apiVersion: v1
kind: Service
metadata: {name: thumbnailer, namespace: media, uid: 5cef4b79-5722-4d4a-84ea-d4e944e76b85, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.27, selector: {app.kubernetes.io/name: thumbnailer}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: thumbnailer-5xr2p, namespace: media, uid: f5fe1176-1917-4427-a28f-b3c141b02b9b, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: thumbnailer}, ownerReferences: [{apiVersion: v1, kind: Service, name: thumbnailer,
        uid: 5cef4b79-5722-4d4a-84ea-d4e944e76b85, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.16], conditions: {ready: true}, targetRef: {kind: Pod, name: thumbnailer-hrtc4tnj6w-rvpn4, namespace: media}}]
ports: [{name: main, port: 8080}]
