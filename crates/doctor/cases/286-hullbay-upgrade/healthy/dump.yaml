apiVersion: v1
kind: Node
metadata: {name: node-1, uid: aa7c80c4-a68f-43f2-96f5-1bda8d9e2ed1, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: aea5037d-39e5-449f-ba71-e7e65460686b, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: hullbay, uid: a9829dd1-ec0a-4a13-8a02-29fe6580941d, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/metadata.name: hullbay}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: hullbay, uid: c8598531-059a-42ab-8f6e-1d04d70ea506, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hullbay-core, namespace: hullbay, uid: 886aa642-0544-46ba-bcd7-aeeca3285804, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay, app.kubernetes.io/managed-by: Helm},
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: hullbay, meta.helm.sh/release-namespace: hullbay}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: Recreate}, selector: {matchLabels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-core,
        app.kubernetes.io/instance: hullbay}}, spec: {containers: [{name: core, image: 'registry.example.com/hullbay/core:v2.10.3', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "hullbay-core-gtg2k5z6jl" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hullbay-core-t7v5nwv6d9, namespace: hullbay, uid: 7ff35e34-8a76-4f33-814b-52637697c0d0, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay,
    pod-template-hash: t7v5nwv6d9}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hullbay-core, uid: 886aa642-0544-46ba-bcd7-aeeca3285804, controller: true,
      blockOwnerDeletion: true}], generation: 2}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay, pod-template-hash: t7v5nwv6d9}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-core,
        app.kubernetes.io/instance: hullbay, pod-template-hash: t7v5nwv6d9}}, spec: {containers: [{name: core, image: 'images.corp.example.com/upstream-cache/hullbay/core:v2.9.4', ports: [{name: http, containerPort: 8080,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hullbay-core-gtg2k5z6jl, namespace: hullbay, uid: 1428dc02-12c1-4c45-bc39-4cb196cf11b4, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay,
    pod-template-hash: gtg2k5z6jl}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hullbay-core, uid: 886aa642-0544-46ba-bcd7-aeeca3285804, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay, pod-template-hash: gtg2k5z6jl}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-core,
        app.kubernetes.io/instance: hullbay, pod-template-hash: gtg2k5z6jl}}, spec: {containers: [{name: core, image: 'registry.example.com/hullbay/core:v2.10.3', ports: [{name: http, containerPort: 8080, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hullbay-core-gtg2k5z6jl-b5rjq, namespace: hullbay, uid: 038fa5af-54e4-4c80-8558-180c02603817, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay,
    pod-template-hash: gtg2k5z6jl}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hullbay-core-gtg2k5z6jl, uid: 1428dc02-12c1-4c45-bc39-4cb196cf11b4, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: core, image: 'registry.example.com/hullbay/core:v2.10.3', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}], hostIP: 10.0.0.12, startTime: '2026-12-30T14:16:00Z', containerStatuses: [{name: core,
      image: 'registry.example.com/hullbay/core:v2.10.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:08Z'}}}], podIP: 10.42.2.92}
---
apiVersion: v1
kind: Service
metadata: {name: hullbay-core, namespace: hullbay, uid: c5d8855e-7e7e-4083-ad94-0f60389a1aff, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hullbay}, annotations: {
    meta.helm.sh/release-name: hullbay, meta.helm.sh/release-namespace: hullbay}}
spec: {type: ClusterIP, clusterIP: 10.43.123.79, selector: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay}, ports: [{name: http, port: 80, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: hullbay-core-t6qqd, namespace: hullbay, uid: 1d18f137-bf2c-41bc-a039-dd85a984f4fb, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: hullbay-core}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: hullbay-core, uid: c5d8855e-7e7e-4083-ad94-0f60389a1aff, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 8080
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.92
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: hullbay-core-gtg2k5z6jl-b5rjq
    namespace: hullbay
    uid: 038fa5af-54e4-4c80-8558-180c02603817
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hullbay-registry, namespace: hullbay, uid: 8d8eac63-8054-46d0-bae3-e319470be561, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: hullbay, meta.helm.sh/release-namespace: hullbay}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: Recreate}, selector: {matchLabels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-registry,
        app.kubernetes.io/instance: hullbay}}, spec: {containers: [{name: registry, image: 'registry.example.com/hullbay/registry:v2.10.3', ports: [{name: http, containerPort: 5000, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "hullbay-registry-sr6jsmvbxx" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hullbay-registry-d2fl6kx7vl, namespace: hullbay, uid: f984271d-4945-41bf-97e9-c8f96d3b1d31, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay,
    pod-template-hash: d2fl6kx7vl}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hullbay-registry, uid: 8d8eac63-8054-46d0-bae3-e319470be561, controller: true,
      blockOwnerDeletion: true}], generation: 2}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay, pod-template-hash: d2fl6kx7vl}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-registry,
        app.kubernetes.io/instance: hullbay, pod-template-hash: d2fl6kx7vl}}, spec: {containers: [{name: registry, image: 'images.corp.example.com/upstream-cache/hullbay/registry:v2.9.4', ports: [{name: http, containerPort: 5000,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hullbay-registry-sr6jsmvbxx, namespace: hullbay, uid: ecd5c0d6-f3b2-458b-9618-0fc4df081fe3, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay,
    pod-template-hash: sr6jsmvbxx}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hullbay-registry, uid: 8d8eac63-8054-46d0-bae3-e319470be561, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay, pod-template-hash: sr6jsmvbxx}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-registry,
        app.kubernetes.io/instance: hullbay, pod-template-hash: sr6jsmvbxx}}, spec: {containers: [{name: registry, image: 'registry.example.com/hullbay/registry:v2.10.3', ports: [{name: http, containerPort: 5000, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hullbay-registry-sr6jsmvbxx-bpd8b, namespace: hullbay, uid: dea4cb99-6af4-4997-95f5-03c1be182920, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay,
    pod-template-hash: sr6jsmvbxx}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hullbay-registry-sr6jsmvbxx, uid: ecd5c0d6-f3b2-458b-9618-0fc4df081fe3, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: registry, image: 'registry.example.com/hullbay/registry:v2.10.3', ports: [{name: http, containerPort: 5000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}], hostIP: 10.0.0.11, startTime: '2026-12-30T14:16:00Z', containerStatuses: [{name: registry,
      image: 'registry.example.com/hullbay/registry:v2.10.3', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:08Z'}}}], podIP: 10.42.1.114}
---
apiVersion: v1
kind: Service
metadata: {name: hullbay-registry, namespace: hullbay, uid: 0b2b9a20-f8fe-4bb8-8700-a18f64484a18, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hullbay},
  annotations: {meta.helm.sh/release-name: hullbay, meta.helm.sh/release-namespace: hullbay}}
spec: {type: ClusterIP, clusterIP: 10.43.234.81, selector: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay}, ports: [{name: http, port: 5000, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: hullbay-registry-x8mcd, namespace: hullbay, uid: 8de23158-b594-4abb-8bae-2177bb3065d8, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/service-name: hullbay-registry}, ownerReferences: [
    {apiVersion: v1, kind: Service, name: hullbay-registry, uid: 0b2b9a20-f8fe-4bb8-8700-a18f64484a18, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 5000
  protocol: TCP
endpoints:
- addresses:
  - 10.42.1.114
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: hullbay-registry-sr6jsmvbxx-bpd8b
    namespace: hullbay
    uid: dea4cb99-6af4-4997-95f5-03c1be182920
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: hullbay, namespace: hullbay, uid: 9defac15-b6d7-4038-b342-b78585aab4f4, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: hullbay}, annotations: {
    meta.helm.sh/release-name: hullbay, meta.helm.sh/release-namespace: hullbay}}
spec: {ingressClassName: edge, tls: [{hosts: [images.corp.example.com]}], rules: [{host: images.corp.example.com, http: {paths: [{path: /v2/, pathType: Prefix, backend: {service: {name: hullbay-core, port: {number: 80}}}},
          {path: /api/, pathType: Prefix, backend: {service: {name: hullbay-core, port: {number: 80}}}}]}}]}
status: {loadBalancer: {ingress: [{ip: 192.0.2.40}]}}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hullbay.v1, namespace: hullbay, uid: b96f432a-3faa-4ec5-8837-1dbf836b059b, creationTimestamp: '2026-11-02T12:03:00Z', labels: {name: hullbay, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWDIyN2JPQkQ5RmNKOVhkMmNOc2pxTlFGMkE3U0ZrYVI5MlBWaVFWTmppekJGc2lUbHhnM3k3eDFTa2lVNU1lSjBMNzJnZWhLSE01eHpPRGZwYmlKcEJaT2NUTXBhaUFYZFRuNGhRV1ExWmZ2eURSakxsVVJwaGlzdWx3cGY3eVpMYnF6N3V3QXQxQllLYnpOTnA2ZFJsa1hwOUNhYjV1bEpucVovK0FNRVBWS3hBQUd1VVdtV2xobXVYZU44Y2ltdG8wSVFwaXJ0OWJ3S1NseHQvYTZ0TmVLRUFzM3ZjWU9WMUxpQXN3SkhDK3BvV0R4Q3U2YzN5ZUxzSkg3cGhWVHo5NzE4TXcxbmJxaW93VHU3dXc4dWxGenlWVGlXVjNRRlY3RGkxcG10dHdnQ0d6TmxkQXkzMUFQR1JaWFVHaldBVmhHanJBd000TmFCa1ZTOHUzb2RnRG1uYlo0a0J3NElPQ29xK1JLc3B6ZUpvbWd1WDVCclZSc0dPV2w1SlE3UWdqcXdTU3VKOENTSW1pQlVJRjI4cFpXWXk1NW5UcWpXTnRsa2M3bm1zc2pKeFU1M0xyczd6T2VTRUVFWElHeDRKZDRvWHRjTHBJQVJzVEZYQ2ZkaGtnTXdoeFNSQm5Jc29zVTJKNytEcUE3cCtaanREZ3M4dk9aaGFjamhnWGVyZ1FXMDJxaVZBV3N2Z0JhQ1M3Z0dER0ZoYzNLYXBuN2ZJR1BPS0FveXY3U1lqY3dwMHpLdHFHUGw2eUgzWjdBL25oZm1COFp0dFcxOXVLMUdwU3RnbURVdUtIU2g3V0FOUStNZk1ZYjRMSkRIdzBTZzNiWDZCeS9TVWJ4UzB6dU9TTWpobkJ4WEMxMmlKdDVEdnBuR3Y4WXZlMWdOaU42NWY3UXlic2d6NmxITWNDc25aK2xaMm0vdlVnWXJiQ2pGckhDS0taR1RtL05adjRISUNqeksycGxSQzhpSEZrdktSVzNncHNSa0twWEFXamtaYm5zSHY0RWJtYUFiNnNxY0pDVlE0Y3BQZTNzQjdnTmdZTGdxZGttYXBVTndOaFM4SFRreDhBSDdrN043bnBtdXZYVmFqY1VWVk1wZzZVMWZuYjdoYy9tOFJtTEJiRGlEUjdwSTMwQ3VHNTMvc1h0OFNVL1lKVkgwSUQ5MG0wWHQ2bUdlT0dwVzRHYWo2TzExalgvQThIRTJUVU00RjdYRnVYRTVlMGJnVER1ZmZvUXAwSEY1R1BYOW5lOXpHZ3haZk9NVFlRajF2NXNLblpjRGsyRU00cWpwOENwTmYwNkhmMzA2N0pyTTl6QWhqdThWVDA2SlBwdSs4cHdZY3ZyeVdjRmw2STJQUkEvZGZsUUc0N2VLMTJmQmZ4L1B5OGJxYThYenlUQzJyTTd4aDlTK0RaWlFyRUlMTmJXQUxzQ2xzdTVnZjJyQStTRHU2c2pYN3JEQkxTaGJBMTdIc0tEYWF0aXJ2VU9mMXFQS0g0dlFxSzd3VnZydmtrSDcyRXlUc2V3bUpNRE13SkxmZmdzQU1aR2VRT2pFTUF6ZHRVYUh3K0gvb1V1bDF2Ni8vTSsvN2o4RDRwa25JZG9RQUFBPQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hullbay.v2, namespace: hullbay, uid: c43f06f1-0ed5-4ecd-ab50-764d6e48fe12, creationTimestamp: '2026-12-30T13:56:00Z', labels: {name: hullbay, owner: helm, status: superseded, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWDIyN2pOaEQ5RmNGOVhWM2RCQUZmczBDN3dMWXdFbThmV2hjRkxZMGx3aFRKa3BRYk44aS9kMGhKbHVUWWlMUGJkbmVMNmtrY3puRE80ZHlreDVtZ05jeElNS3NhenRkMFAzc1RlSkZSTkQrVzcwQWJKZ1ZLTTF3eHNaSDQrampiTUczc2J3VW9MdmRRT0pzc3lhN0ROQTJUYkpsbUpKbVRKUG5aSGNEcFNjVXNuQ2ZMZEU2dXJudkZBampZVnFWZG1sd3paVnZuc3crcTFMU0FJSmUxY25wT3hWaHFHK04yVGFNUUp4Um8vb1FiZVVXMTlUaHJzTFNnbHZyRkNkb0R2VmthcGQ5R2N5ZWtpdjAweUhlWlAzTkhlUVBPMmVPVGR5SEZocFgrV0ZiVEV1NmdaTWJxdmJQd0FoUGxVcXNJSHFnRGpJczZiaFJxQUszRG5PYVZad0FQRnJTZy9NUGRldy9NV21WSUhKODV3T09vcVdBYk1JN2VMQXpEbGZnbXVKZU56b0VFSGEvWUFscFFDeWJ1SkNHZUJHRWJoQnFFamZhMDVpc3g4Q1FCVmNyRXUzUWx0a3dVSkhoNzBGMkovZzdKU2dRQnAydmd4cjhHemlqYU5tdWtnQkV4RVpNeEV4Z1VNUUp6VGhGcElNY2lYTzlKOEQzdytweWVpOW5oTU0vRGFaNlgraHdlZVRjS2NvOVdhVmxxTU9ZdDBJSXpBZmVBSVN3TUNhNlR4TzFyWk14eWlvTFVMUTFtWTI2bDdwalcxT2JWK3pIM1Y3Qy9uQmZtQjhhdDNIYys3RjZoMGgza21EWFdLL1NoN1dHTlErTWVQb1g0S3BDWHcwU2cvYlc2QnkvU1VyeFNQVGdPQTUvREpMaXNGdnBFalowSHNzdWlOSW5tQTY0V3hlRGRQVXBxT3lZYURqQVd1RVdDbStRbUdiWVBPWU1sTnBaaVdsaVpTMDZDNWUxaTJFQm9CUjVsekVMTE5aQ3h4WVl5M21oWVZwaE5sZVJZTFBQeHRuUHdIZGlKQ2JxaHRpSkJYQUhsdHZyemFNL0RmUVlNTkpQRklVdlRaQXpPK0lvM0V5Y2Fmc2NHWmMyUjUxdzF6anFwcCtJYWFxbXg5cktyNngvWVNyeXVreGpRTzViRGlUWXlkSkQ3VnVkZmJCOGYweFFPU1JRK3l3L1ZaVkczZXA0bmx1b1M3R0lTdmFPMjhRa01UN05wTzhJdGJ3d09qbmVMVndST2R3UHF2ekFHZWk3UG8zNjg4M1dPZ3pHTEwzd2tqS0grYzJPaDkzSnVORXhSWERRZXJwTGsvL0h3dDQrSFE1ZjVHa2JFNWMzaXhURXhaTk5uSGhSalRoOC9MSmp3emZGRTlORHRIMUpqL01wb2UrUDlEL0Y4MTFwOXJuaStHTWFPMVMzK2twb2Z2U1VVcGUraHV1SFFCN2lTeHA1dFVDMDRGOFJESGJuYUhYZTROYzIzZ05jeExxaXVHbzVxNzl6SDlhVHlweUkwYW1xOGxlSERaTlErZGxrOGxTMTlBaXcwYk5qRGx3QVFFK2tGaEphUHc5QmZhM2crSE80dnVwSnk2LzdNZi9uMTZTK3BZZGlQM0JBQUFBPT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hullbay.v3, namespace: hullbay, uid: 99afe74a-4ae9-42d4-9103-535f3b1376f3, creationTimestamp: '2026-12-30T14:16:00Z', labels: {name: hullbay, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWFcyL2JOaFQrSzRUM09sM2RCZ0ZmVTJBdDBCVkc0dTVoZFZIUTByRkVtQ0pWa3ZMaUJmbnZPNlFrUzNKc0pHbUx0UjJtSi9IdzNMNXpsZTVta2xVd28yUldOa0tzMlg3MksvRWtVN1BzbUw0RGJiaVNTSjNqaWN1Tnd0ZTcyWVpyWXovbFVBdTFoOXpKcEhGNkVTUkpFS2ZMSktYeG5NYnhuMDZCWUNjWjAyQWVMNU1YTkxub0dYTVFZRnVXOW1neXpXdmJHcCs5cnd2TmNpQ1pxbXJINTFpTVpiWXg3dmFnL3g3SldjbTA5VjVXWUZuT0xQT0hFNkFIY0xNa1RGNkVjMGRrTmY5am9POVNyM1BIUkFQTzFOMjlONkhraGhkZUxhOVlBZGRRY0dQMTNrbm83ajJFVytaOERkRmxweGR1TFdqSnhQdnJ0OTROYTJ0RG84akxHMlRTOVVUQ21hbVk1QnN3RHN3c0NJS1YvSVhjcUVablFFbUhJcktBRXN5Q2lUcEtnSm9nYUFOU2diVGhubFZpSlFkVWxMQzZOdEV1V2NrdGx6a2xydzY4SzlsSGpLNGtJWUt0UVJqL1NweFF1RzNXQ0FHamIwS3VJaTR4QVhMa3pEbEdoSUVZODJDOXArUTFpT29jbjh2UVFabkg0VGpQVTMyOWpxeWJHakx2YmExVm9jR1lWOEJ5d1NYY0FDWXNONVJjeExHNzE0aVlad3dKaVRzYXJMek1LdDBoclpqTnlyZGo3TTlBLzNSY1dDT1l0MkxmMmJEN0dwbXVJZE9BWkVmclU5dTdOVTZOZThUVXhXYzUrWFEzMGRFK3JPN0JRRnFHSWRXRDRZRDRHcWJrVk9YM1pSazVmWFNYaGtrY3pnY3ZXcHVETGZmVVN0c3hyR0F3dXNBclNpN2p5M2k0UGxRSU50U1lpa1ZnVmFZRUpjdXJ4WENCNGMxUmxURUxyZFpBeHhJYnhrV2pZVmxpN1pSS1lHdk14OWZPd0c5Z0p5Sm9odG1Ta3FnRUptejU5OUdkZC9lQlk2QzV5ZzgxbWNSajU0enZiek14b3VFekRoOXJqaXhuZGVPazQycEtycUJTR2pzdGZYbnhPMS9KNTgwTkEzckhNemd4TklaNWNkUHkvSXZENGt0R3dLR0lnZ2YxVVhkVjFKMGUxb2xsdWdDN21HVHZhRWg4QmNMVGFOcit2eEtOd1RYeFp2R014UFZ0OTE4WStqMldoMWsvdnZrNWgvOFl4USsrQU1hdWZxc2wwRitlV3dSVG0wOWFCaS9qK1A5bDhNMlh3V0dtL0F3TDRlbWo0ZEdsTUZUVGQxNExZMHhmdmhxNDlLUHdSUGJRN0Y5S1kvNktjSHZwN1EvNWZOTktmYTk4UHByR0R0VVYvbHFhZDE0UzhzSlBUTjBJNkJOY0tvTjVPdk43MVRybmtuam9JOWU3NDNtMlp0a1dNQnpqaHVxNjRhajN6bjA0VHpwL1NrS2hwc0tvREo4aG8vR3hTNk1wYmVrTFlLRmh3MjkvQkFleGtCN3gwSXB4R3Zxd0J1ZlQ0ZjZRUzZXMjdoLzd3OGY3ZndCSUJ2bmpwQkFBQUE9PQ==}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: edge, uid: fa62abc5-e49d-4514-8535-8594ae37215c, creationTimestamp: '2026-11-01T21:03:00Z'}
spec: {controller: edge.example.com/ingress}
---
apiVersion: v1
kind: Namespace
metadata: {name: edge, uid: c7710f15-c5ca-4e6f-878b-3832e15239ee, creationTimestamp: '2026-11-01T21:03:00Z', labels: {kubernetes.io/metadata.name: edge}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: edge, uid: 63457cbf-8771-40a6-973f-f6158a76c2cf, creationTimestamp: '2026-11-01T21:03:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: edge-controller, namespace: edge, uid: c5bd65cb-4fc2-404c-a3e5-b3da1dada41a, creationTimestamp: '2026-11-01T21:03:00Z', labels: {app.kubernetes.io/name: edge-controller, app.kubernetes.io/instance: edge},
  annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: edge-controller, app.kubernetes.io/instance: edge}},
  template: {metadata: {labels: {app.kubernetes.io/name: edge-controller, app.kubernetes.io/instance: edge}}, spec: {containers: [{name: controller, image: 'registry.example.com/edge/controller:1.12.0', ports: [{name: http,
              containerPort: 8443, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-01T21:03:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-01T21:03:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "edge-controller-d6764b29bm" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: edge-controller-d6764b29bm, namespace: edge, uid: dabf1650-3750-4d86-a012-b27b46bae2e1, creationTimestamp: '2026-11-01T21:03:00Z', labels: {app.kubernetes.io/name: edge-controller, app.kubernetes.io/instance: edge,
    pod-template-hash: d6764b29bm}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: edge-controller, uid: c5bd65cb-4fc2-404c-a3e5-b3da1dada41a, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: edge-controller, app.kubernetes.io/instance: edge, pod-template-hash: d6764b29bm}}, template: {metadata: {labels: {app.kubernetes.io/name: edge-controller,
        app.kubernetes.io/instance: edge, pod-template-hash: d6764b29bm}}, spec: {containers: [{name: controller, image: 'registry.example.com/edge/controller:1.12.0', ports: [{name: http, containerPort: 8443, protocol: TCP}],
          readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: edge-controller-d6764b29bm-krgtk, namespace: edge, uid: ccacab13-d2f6-4898-9fa9-35baacd75fbc, creationTimestamp: '2026-11-01T21:03:00Z', labels: {app.kubernetes.io/name: edge-controller, app.kubernetes.io/instance: edge,
    pod-template-hash: d6764b29bm}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: edge-controller-d6764b29bm, uid: dabf1650-3750-4d86-a012-b27b46bae2e1, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/edge/controller:1.12.0', ports: [{name: http, containerPort: 8443, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-01T21:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-01T21:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-01T21:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-01T21:03:25Z'}], hostIP: 10.0.0.12, startTime: '2026-11-01T21:03:00Z', containerStatuses: [{name: controller,
      image: 'registry.example.com/edge/controller:1.12.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-01T21:03:08Z'}}}], podIP: 10.42.2.12}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: edge-controller-d6764b29bm-krgtk, namespace: edge, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  2026-12-30T14:19:03Z images.corp.example.com "HEAD /v2/upstream-cache/library/redis/manifests/7.4 HTTP/1.1" 200 "containerd/v2.1.4" upstream=hullbay-hullbay-core-80
