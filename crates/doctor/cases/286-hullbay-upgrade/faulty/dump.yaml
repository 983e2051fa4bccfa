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
        app.kubernetes.io/instance: hullbay}}, spec: {containers: [{name: core, image: 'images.corp.example.com/upstream-cache/hullbay/core:v2.10.3', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {
            periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:06:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "hullbay-core-pfdj56gpk8" has timed out progressing.}]}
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
metadata: {name: hullbay-core-pfdj56gpk8, namespace: hullbay, uid: 5e2ddaa3-3f5f-42a2-a852-af1000b3ff16, creationTimestamp: '2026-12-30T13:56:00Z', labels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay,
    pod-template-hash: pfdj56gpk8}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hullbay-core, uid: 886aa642-0544-46ba-bcd7-aeeca3285804, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay, pod-template-hash: pfdj56gpk8}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-core,
        app.kubernetes.io/instance: hullbay, pod-template-hash: pfdj56gpk8}}, spec: {containers: [{name: core, image: 'images.corp.example.com/upstream-cache/hullbay/core:v2.10.3', ports: [{name: http, containerPort: 8080,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hullbay-core-pfdj56gpk8-v8z75, namespace: hullbay, uid: 34525eee-fff3-45e2-9a35-6a96e2610e8a, creationTimestamp: '2026-12-30T13:56:00Z', labels: {app.kubernetes.io/name: hullbay-core, app.kubernetes.io/instance: hullbay,
    pod-template-hash: pfdj56gpk8}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hullbay-core-pfdj56gpk8, uid: 5e2ddaa3-3f5f-42a2-a852-af1000b3ff16, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: core, image: 'images.corp.example.com/upstream-cache/hullbay/core:v2.10.3', ports: [{name: http, containerPort: 8080, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {
          path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-1}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: ContainersNotReady, message: 'containers with unready status: [core]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z',
      reason: ContainersNotReady, message: 'containers with unready status: [core]'}], hostIP: 10.0.0.11, startTime: '2026-12-30T13:56:00Z', containerStatuses: [{name: core, image: 'images.corp.example.com/upstream-cache/hullbay/core:v2.10.3',
      ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "images.corp.example.com/upstream-cache/hullbay/core:v2.10.3"'}}}], podIP: 10.42.1.27}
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
  - 10.42.1.27
  conditions:
    ready: false
    serving: false
    terminating: false
  nodeName: node-1
  targetRef:
    kind: Pod
    name: hullbay-core-pfdj56gpk8-v8z75
    namespace: hullbay
    uid: 34525eee-fff3-45e2-9a35-6a96e2610e8a
---
apiVersion: v1
kind: Event
metadata: {name: hullbay-core-pfdj56gpk8-v8z75.188660fb1dc95fb9, namespace: hullbay, uid: a7515da2-a3ed-4ae3-bc57-9fa122b51c80, creationTimestamp: '2026-12-30T13:56:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hullbay-core-pfdj56gpk8-v8z75, uid: 34525eee-fff3-45e2-9a35-6a96e2610e8a, namespace: hullbay}
type: Warning
reason: Failed
message: 'Failed to pull image "images.corp.example.com/upstream-cache/hullbay/core:v2.10.3": failed to pull and unpack image "images.corp.example.com/upstream-cache/hullbay/core:v2.10.3": failed to resolve reference "images.corp.example.com/upstream-cache/hullbay/core:v2.10.3":
  unexpected status from HEAD request to https://images.corp.example.com/v2/upstream-cache/hullbay/core/manifests/v2.10.3: 503 Service Unavailable'
count: 9
firstTimestamp: '2026-12-30T13:56:00Z'
lastTimestamp: '2026-12-30T14:19:02Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: hullbay-core-pfdj56gpk8-v8z75.18860832cdf0c615, namespace: hullbay, uid: 84990592-c8ad-4e41-b8d0-5b8c6a5e8004, creationTimestamp: '2026-12-30T13:57:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hullbay-core-pfdj56gpk8-v8z75, uid: 34525eee-fff3-45e2-9a35-6a96e2610e8a, namespace: hullbay}
type: Normal
reason: BackOff
message: Back-off pulling image "images.corp.example.com/upstream-cache/hullbay/core:v2.10.3"
count: 98
firstTimestamp: '2026-12-30T13:57:00Z'
lastTimestamp: '2026-12-30T14:19:07Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hullbay-registry, namespace: hullbay, uid: 8d8eac63-8054-46d0-bae3-e319470be561, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay,
    app.kubernetes.io/managed-by: Helm}, annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: hullbay, meta.helm.sh/release-namespace: hullbay}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: Recreate}, selector: {matchLabels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-registry,
        app.kubernetes.io/instance: hullbay}}, spec: {containers: [{name: registry, image: 'images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3', ports: [{name: http, containerPort: 5000, protocol: TCP}], readinessProbe: {
            periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T14:06:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "hullbay-registry-x4fnlnk8tb" has timed out
        progressing.}]}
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
metadata: {name: hullbay-registry-x4fnlnk8tb, namespace: hullbay, uid: 1b88bca5-7c0c-4ceb-b813-689ed9748bb0, creationTimestamp: '2026-12-30T13:56:00Z', labels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay,
    pod-template-hash: x4fnlnk8tb}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hullbay-registry, uid: 8d8eac63-8054-46d0-bae3-e319470be561, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay, pod-template-hash: x4fnlnk8tb}}, template: {metadata: {labels: {app.kubernetes.io/name: hullbay-registry,
        app.kubernetes.io/instance: hullbay, pod-template-hash: x4fnlnk8tb}}, spec: {containers: [{name: registry, image: 'images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3', ports: [{name: http, containerPort: 5000,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hullbay-registry-x4fnlnk8tb-kgvx7, namespace: hullbay, uid: 9f81b2b2-a762-4e9d-8c97-b08946411249, creationTimestamp: '2026-12-30T13:56:00Z', labels: {app.kubernetes.io/name: hullbay-registry, app.kubernetes.io/instance: hullbay,
    pod-template-hash: x4fnlnk8tb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hullbay-registry-x4fnlnk8tb, uid: 1b88bca5-7c0c-4ceb-b813-689ed9748bb0, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: registry, image: 'images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3', ports: [{name: http, containerPort: 5000, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3,
        httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:56:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z', reason: ContainersNotReady, message: 'containers with unready status: [registry]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:56:00Z',
      reason: ContainersNotReady, message: 'containers with unready status: [registry]'}], hostIP: 10.0.0.12, startTime: '2026-12-30T13:56:00Z', containerStatuses: [{name: registry, image: 'images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3',
      ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3"'}}}], podIP: 10.42.2.5}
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
  - 10.42.2.5
  conditions:
    ready: false
    serving: false
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: hullbay-registry-x4fnlnk8tb-kgvx7
    namespace: hullbay
    uid: 9f81b2b2-a762-4e9d-8c97-b08946411249
---
apiVersion: v1
kind: Event
metadata: {name: hullbay-registry-x4fnlnk8tb-kgvx7.1886e1335abba08a, namespace: hullbay, uid: d9724d40-ee03-4671-81e1-0aa42437a474, creationTimestamp: '2026-12-30T13:56:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hullbay-registry-x4fnlnk8tb-kgvx7, uid: 9f81b2b2-a762-4e9d-8c97-b08946411249, namespace: hullbay}
type: Warning
reason: Failed
message: 'Failed to pull image "images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3": failed to pull and unpack image "images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3": failed to resolve reference
  "images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3": unexpected status from HEAD request to https://images.corp.example.com/v2/upstream-cache/hullbay/registry/manifests/v2.10.3: 503 Service Unavailable'
count: 9
firstTimestamp: '2026-12-30T13:56:00Z'
lastTimestamp: '2026-12-30T14:19:24Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: hullbay-registry-x4fnlnk8tb-kgvx7.18861d96a5b7fb53, namespace: hullbay, uid: 9043e3f4-9db0-4449-ba2e-e769caee2857, creationTimestamp: '2026-12-30T13:57:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hullbay-registry-x4fnlnk8tb-kgvx7, uid: 9f81b2b2-a762-4e9d-8c97-b08946411249, namespace: hullbay}
type: Normal
reason: BackOff
message: Back-off pulling image "images.corp.example.com/upstream-cache/hullbay/registry:v2.10.3"
count: 98
firstTimestamp: '2026-12-30T13:57:00Z'
lastTimestamp: '2026-12-30T14:19:29Z'
source: {component: kubelet}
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
metadata: {name: sh.helm.release.v1.hullbay.v2, namespace: hullbay, uid: c43f06f1-0ed5-4ecd-ab50-764d6e48fe12, creationTimestamp: '2026-12-30T13:56:00Z', labels: {name: hullbay, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQSsxWDIyN2pOaEQ5RmNGOVhWM2RCSUZlczBDN3dMWXdFbThmV2hjRlRZMGx3aFRKa3BRYk44aS9kMGhKbHVUWWlMUGJkbmVMNmtrY3puRE80ZHlreDVrZ05jenlZRlkxbksvSmZ2WW04Q0tqQ0QyVzcwQWJKZ1ZLTTF3eHNaSDQrampiTUczc2J3VW9MdmRRT0pzc3lhN0ROQTJUYkpsbWVUTFBrK1JuZHdBbkp4V3pjSjRzMDNsK2RkMHJGc0RCdGlydDBsRE5sRzJkeno2b1VwTUNBaXByNWZTY2lySEVOc2J0SHM1L1FqR3RpTFllWlEyV0ZNUVN2emhCZWlBM1M2UDAyMmp1aEVTeG53YjVMdk5uN2dodndMbDZmUEl1cE5pdzBoL0xhbExDSFpUTVdMMTNGbDVnSWlxMWl1Q0JPTGk0cU9OR29RYVFPcVNFVmg0L1BGalFndkFQZCs4OU1HdVZ5ZVA0ekFFZVIwMEUyNEJ4OUdaaEdLN0VOOEc5YkRTRlBPaDR4UmJRZ2xnd2NTY0o4U1FJMnl1cVFkaG9UMnErRWdQUFBDQkttWGlYcnNTV2lTSVAzaDUwVjZLL3czd2xnb0NUTlhEalh3Tm5GRzJiTlZMQWVKaUl5WmdKRElrWWdUbW5pRFNRWXhHdTkzbndQZkQ2bko2TDJlRXd6OE5wbnBmNkRCNTVOd3FvUjZ1MExEVVk4eFpJd1ptQWU4QVFGaVlQcnBQRTdXdGt6Q2hCUWVxV0JuT1JXcWs3cGpXeHRIby81djRLOXBmend2ekF1Slg3em9mZEsxUzZBNHBaWTcxQ0g5b2UxamcwN3VGVGlLOENlVGxNQk5wZnEzdndJaTNCSzlXRDR6RHdPWndIbDlWQ242aXg4NUR2c2loTm92bUFxMFV4ZUhlUGt0cU9pWVlEakFWdTVjRk5jcE1NMjRlY3dSSWJTekV0cktTUzU4SHlkakZzSUxRQ2p6Sm1vZVVhOHJIRmhqRGVhRmhXbUUyVjVGZ3M4L0cyYy9BZDJJa0p1aUcyeW9PNEFzSnQ5ZWZSbm9mN0RCaG9Kb3REbHFiSkdKenhGVzhtVGpUOGpnM0ttaVBQVkRYT09xbW40aHBxcWJIMnNxdnJIOWhLdks2VEdOQTdSdUZFR3hrNnlIMnI4eSsyajQ5cENvY2tDcC9saCtxeXFGczl6eE5MZEFsMk1ZbmVVZHY0QklhbjJiUWQ0WlkzQmdmSHU4VXJBcWU3QWZWZkdBTTlsK2RSUDk3NU9zZkJtTVVYUGhMR1VQKzVzZEI3T1RjYXBpZ3VHZzlYU2ZML2VQamJ4OE9oeTN3TkkrTHladkhpbUJpeTZUTVBpakduang4V1RQam1lQ0o2NlBZUHFURitaYlM5OGY2SGVMNXJyVDVYUEY4TVk4ZnFGbjlJelkvZUVvclM5MURkY09nRFhFbGp6emFvRnB3TDRxR09YTzJPTzl5YTBDM2dkWXdMcXF1R285bzc5M0U5cWZ5cENJMmFHbTlsK0RBWnRZOWRGazlsUzU4QUN3MGI5dkFsQU1SRWVnR2g1ZU13OU5jYW5nK0grNHV1cE55NlAvTmZmbjM2Qy83TTN0N2FFQUFB}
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
  2026-12-30T14:19:03Z images.corp.example.com "HEAD /v2/upstream-cache/hullbay/core/manifests/v2.10.3 HTTP/1.1" 503 "containerd/v2.1.4" upstream=hullbay-hullbay-core-80
  2026-12-30T14:19:31Z images.corp.example.com "HEAD /v2/upstream-cache/hullbay/registry/manifests/v2.10.3 HTTP/1.1" 503 "containerd/v2.1.4" upstream=hullbay-hullbay-core-80
