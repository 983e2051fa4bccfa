apiVersion: v1
kind: Namespace
metadata: {name: quayside, uid: 781a8583-43d5-44c5-81a5-93a5bfd1b849, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: quayside}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: c844338d-e411-4b6f-b27c-aec903e139b4, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: a8668d85-cd92-48cd-9fc0-6eece35fab51, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: quayside-controller, namespace: quayside, uid: 2d0b93ec-430d-47d2-95e4-c2e90fc5aebc, creationTimestamp: '2026-10-12T08:31:00Z'}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: quayside-controller, namespace: quayside, uid: d61db1a4-efb3-4d61-9e24-a8ff6a1659c7, creationTimestamp: '2026-10-12T08:31:00Z'}
data: {timeout-client: 50s, max-connections: '4000'}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.quayside.v1, namespace: quayside, uid: 6d5d4123-4ace-439c-9fd1-b600d5652727, creationTimestamp: '2026-10-12T08:31:00Z', labels: {name: quayside, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUHdRckRJQkJFZnlYc09RbHFTeWo1Zzk1TEQ3MlVSUTBWakZvMWdSRDg5Mm9LemFFOTlEWXorM2FaWGNIZ0tLR3Y0RG5oRXBTUVVGZGJGaHp5cjhFc2ZWRFc1SmhtcDh4Z3MxeGhVRDdFdTVCTzIwV0tzc1FJNnhwS0dzb3U1TlFmYUUvSXJSelErQ2NZSXNZcEZPSkQxMFVIN3BXTDd3NXdOaG5UdXVKMmRGcEdDU2t6L0lFK2JyVkdHVkZneE0zOCtuTi9CMGhMajIxWFFuVHF1dWN6ZzVUU0MvdldZTk1uQVFBQQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.quayside.v2, namespace: quayside, uid: ff2ac817-ea9a-4501-9802-0d3427365a19, creationTimestamp: '2026-12-30T13:41:00Z', labels: {name: quayside, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUTBZckNNQkJGZnlYTTgxYVMxRjJXZklmNklJSU1tZWx1b0tZeEdVV1IvdnVtTGVqRCtwWTVPYm5jeVFNaW5oaWNndk1GN3lVUXc0ZWFXVW5vLzExY09aY3d4SXB0blVMc2hucDhRQmR5a1NOeDZvYzcwL1RJYXZ2VkdOMFl1OUhmcmpWTzYvMFUwT05iMFRhdDNwaldyWjlpRVpSTG1Zd09RMS9keW9pTHp5SEowZ0MyNlNjanNUbzhLeDVBTGJaVGZvakNOMUhFU0gySXJQam1tYWtHalRYSi8yS1d1ZnFKQlFrRjUrSGRYN3hXQnIweW55czlRVXhoOStKWEMrTTQvZ0hoZWczcFN3RUFBQT09}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quayside-controller, namespace: quayside, uid: e5c3c17f-56e7-44d8-8ee8-025c358a388a, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: quayside}, annotations: {
      meta.helm.sh/release-name: quayside, meta.helm.sh/release-namespace: quayside, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: quayside-controller}}, template: {metadata: {labels: {
          app.kubernetes.io/name: quayside-controller}}, spec: {containers: [{name: controller, image: 'registry.example.com/quayside/controller:0.15.0', args: [--configmap=quayside/quayside-controller], ports: [{name: http, containerPort: 80},
              {name: https, containerPort: 443}], readinessProbe: {httpGet: {path: /healthz, port: 10253}, periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: quayside-controller, securityContext: {runAsUser: 99, runAsNonRoot: true}}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable,
        message: Deployment has minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:51:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "quayside-controller-2fdrkqghv8" has timed
          out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: quayside-controller-2fdrkqghv8, namespace: quayside, uid: da4feea6-eb15-4780-9f1c-d6a9d6cdfb2a, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/name: quayside-controller, pod-template-hash: 2fdrkqghv8},
    annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: quayside-controller, uid: e5c3c17f-56e7-44d8-8ee8-025c358a388a, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: quayside-controller, pod-template-hash: 2fdrkqghv8}}}
status: {replicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: quayside-controller-9z844d6pqb, namespace: quayside, uid: 8c98c950-64e3-4443-8cd5-938f1919baa4, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: quayside-controller, pod-template-hash: 9z844d6pqb},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: quayside-controller, uid: e5c3c17f-56e7-44d8-8ee8-025c358a388a, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: quayside-controller, pod-template-hash: 9z844d6pqb}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: quayside-controller-2fdrkqghv8-zrmnr, namespace: quayside, uid: c2a2f714-ec55-4913-a8b9-2a8416e48aaf, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/name: quayside-controller, pod-template-hash: 2fdrkqghv8},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: quayside-controller-2fdrkqghv8, uid: da4feea6-eb15-4780-9f1c-d6a9d6cdfb2a, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/quayside/controller:0.15.0', args: [--configmap=quayside/quayside-controller], ports: [{name: http, containerPort: 80}, {name: https, containerPort: 443}], readinessProbe: {
          httpGet: {path: /healthz, port: 10253}, periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: quayside-controller, securityContext: {runAsUser: 99, runAsNonRoot: true}, nodeName: node-2, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T13:41:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:41:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:41:00Z', reason: ContainersNotReady,
        message: 'containers with unready status: [controller]'}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:41:00Z', reason: ContainersNotReady, message: 'containers with unready status: [controller]'},
      {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:41:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/quayside/controller:0.15.0', ready: false, started: false, restartCount: 12,
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=controller pod=quayside-controller-2fdrkqghv8-zrmnr_quayside(c2a2f714-ec55-4913-a8b9-2a8416e48aaf)}}, lastState: {terminated: {exitCode: 1,
            reason: Error, startedAt: '2026-12-30T14:17:31Z', finishedAt: '2026-12-30T14:17:33Z'}}}], hostIP: 10.0.8.12, podIP: 10.42.2.174}
---
apiVersion: v1
kind: Pod
metadata: {name: quayside-controller-9z844d6pqb-j7bbf, namespace: quayside, uid: ea248246-5b1b-4888-ab09-48df2b4c8d5f, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: quayside-controller, pod-template-hash: 9z844d6pqb},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: quayside-controller-9z844d6pqb, uid: 8c98c950-64e3-4443-8cd5-938f1919baa4, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/quayside/controller:0.14.6', args: [--configmap=quayside/quayside-controller], ports: [{name: http, containerPort: 80}, {name: https, containerPort: 443}], readinessProbe: {
          httpGet: {path: /healthz, port: 10253}, periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: quayside-controller, nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/quayside/controller:0.14.6',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.119}
---
apiVersion: v1
kind: Service
metadata: {name: quayside-controller, namespace: quayside, uid: 3ab98f94-8518-484f-b2c8-4f031eaec50d, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.186.156, selector: {app.kubernetes.io/name: quayside-controller}, ports: [{name: http, port: 80, targetPort: 80, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: quayside-controller-l7zht, namespace: quayside, uid: 5d726992-86ed-4176-85ee-46311c7b041d, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: quayside-controller}, ownerReferences: [{apiVersion: v1,
        kind: Service, name: quayside-controller, uid: 3ab98f94-8518-484f-b2c8-4f031eaec50d, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.2.174], conditions: {ready: false}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: quayside-controller-2fdrkqghv8-zrmnr, uid: c2a2f714-ec55-4913-a8b9-2a8416e48aaf, namespace: quayside}}, {addresses: [
        10.42.1.119], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: quayside-controller-9z844d6pqb-j7bbf, uid: ea248246-5b1b-4888-ab09-48df2b4c8d5f, namespace: quayside}}]
ports: [{name: http, port: 80, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: quayside, uid: 673926cf-3fa2-4426-819b-c7b335320a31, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {controller: quayside.example.com/controller}
---
apiVersion: v1
kind: Event
metadata: {name: quayside-controller-2fdrkqghv8-zrmnr.1885cd5760f4af96, namespace: quayside, creationTimestamp: '2026-12-30T13:41:14Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: quayside-controller-2fdrkqghv8-zrmnr, uid: c2a2f714-ec55-4913-a8b9-2a8416e48aaf, namespace: quayside}
type: Warning
reason: BackOff
message: Back-off restarting failed container controller in pod quayside-controller-2fdrkqghv8-zrmnr_quayside(c2a2f714-ec55-4913-a8b9-2a8416e48aaf)
count: 181
firstTimestamp: '2026-12-30T13:41:14Z'
lastTimestamp: '2026-12-30T14:19:21Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: quayside-controller-2fdrkqghv8-zrmnr, namespace: quayside, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: true
text: |
  2026-12-30T14:17:31Z I quayside 0.15.0 starting
  2026-12-30T14:17:31Z W no default certificate is set, using a self-signed one
  2026-12-30T14:17:31Z I wrote /etc/quayside/proxy.cfg with 2 listeners
  2026-12-30T14:17:31Z W no saved server state in /var/lib/quayside, starting cold
  2026-12-30T14:17:32Z E listener web: bind 0.0.0.0:80: Permission denied
  2026-12-30T14:17:32Z E listener websecure: bind 0.0.0.0:443: Permission denied
  2026-12-30T14:17:33Z F the proxy ended with status 1
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: 8347aa32-bac6-46ed-8661-2172ffa09a2a, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: shop}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: shop, uid: 32270647-a50e-4b6f-9ec4-f64ffa8246a2, creationTimestamp: '2026-10-12T08:31:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: storefront}}, template: {metadata: {labels: {app.kubernetes.io/name: storefront}},
      spec: {containers: [{name: app, image: 'registry.example.com/shop/storefront:2.7.1', ports: [{containerPort: 8080}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "storefront-glwbrb8kcx" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: storefront-glwbrb8kcx, namespace: shop, uid: 4c192fa5-8153-4f2c-9649-734f49c606ee, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: storefront, pod-template-hash: glwbrb8kcx}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: storefront, uid: 32270647-a50e-4b6f-9ec4-f64ffa8246a2, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: storefront, pod-template-hash: glwbrb8kcx}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: storefront-glwbrb8kcx-tnk44, namespace: shop, uid: 4b397a1d-fba1-4636-aab2-0a5822a77aaf, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: storefront, pod-template-hash: glwbrb8kcx}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: storefront-glwbrb8kcx, uid: 4c192fa5-8153-4f2c-9649-734f49c606ee, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/shop/storefront:2.7.1', ports: [{containerPort: 8080}]}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: app, image: 'registry.example.com/shop/storefront:2.7.1',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.151}
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: shop, uid: 2b24dd99-52c8-4147-996c-3f703e7517b0, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.187.166, selector: {app.kubernetes.io/name: storefront}, ports: [{name: http, port: 80, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: storefront-t8dft, namespace: shop, uid: 7b33768c-13f5-4f81-8074-2f7f0603becd, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: storefront}, ownerReferences: [{apiVersion: v1, kind: Service, name: storefront,
        uid: 2b24dd99-52c8-4147-996c-3f703e7517b0, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.151], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: storefront-glwbrb8kcx-tnk44, uid: 4b397a1d-fba1-4636-aab2-0a5822a77aaf, namespace: shop}}]
ports: [{name: http, port: 8080, protocol: TCP}]
