apiVersion: v1
kind: Namespace
metadata: {name: tidegate, uid: 90a8be8c-77b1-4b58-a046-132ed14fc939, creationTimestamp: '2026-12-30T13:41:00Z', labels: {kubernetes.io/metadata.name: tidegate}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 2c1dd2a7-02a1-498a-9569-d917238bde1f, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 124f0f79-b2dd-4634-be07-0be6ae4c9d50, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, topology.kubernetes.io/region: eu-west-1}}
spec: {podCIDR: 10.42.1.0/24, providerID: 'aws:///eu-west-1a/i-0a19d68272676b983'}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 56aff951-c495-4c4d-a9d4-c9df3662075b, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64, topology.kubernetes.io/region: eu-west-1}}
spec: {podCIDR: 10.42.2.0/24, providerID: 'aws:///eu-west-1a/i-0bd63cf5d73c1c2e6'}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: tidegate-controller, namespace: tidegate, uid: 0181d8bc-39fe-4c1b-b209-909e68f4b672, creationTimestamp: '2026-12-30T13:41:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tidegate.v1, namespace: tidegate, uid: 8ab18089-e007-495c-b9e0-d6f851565fed, creationTimestamp: '2026-12-30T13:41:00Z', labels: {name: tidegate, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUVFhdkNNQkNFLzByWXMwcFR4VU4veGtNOFBJVEhrcDM2QWpFTnpWWVU2WDgzcmFBSFBYamIrVEk3bWVSR2tVK2d4cEI2d1pFVnREQXp5NG5kMjhFWmZmWmRMTmdXNVdQYmxmRkdyZSt6L2dsUzZLNlFhYW11NnUzUzFzdDF0YlByWm1PYnF2cWRBZ0ovYWN6S091VEprWWRVYm9VVWYrR0M3SHFmOU5HQ2ZoREFHZWJ3ckhrZzA3SVBrTWE0TGlvdWFnUXN3VWNZWEJ6bW9MRWt1WC91ZGE1L2dyS3c4aXcrL2NmcjJXUlhtNVdkR0NlL2YrRnpUZU00M2dFc2h2UENUZ0VBQUE9PQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tidegate.v2, namespace: tidegate, uid: cb7919d9-ba19-4dcc-9c8b-5d9b0aabec2d, creationTimestamp: '2026-12-30T14:14:00Z', labels: {name: tidegate, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTMyUHp3ckNNQXpHWDJYMHZJMjJHeDc2SE9yQmk0UTJtNFg5S1cwY3lPaTcyMDV4QjBYSTRjdVhYOEtYbFUwd0lsTUZJMnV3QjBKV0Zwc1hIT2l2d1lJKzJIbEt0a3lkbmJvNXlaVjExZ2U2R25URC9FQ1RseVNYaDBySXF1RkgwYWhXS000ditjQUFmOEJXcFhxRGdZRHVJUk1mdXN3NmFHOGR2VEt3aytzOUdDejBQTG9CVThTWUdIMERUMXVzRVFrTUVHek5yei8zZDVpbzIxcGtENXc5Ny9ZaVdZenhDUXAzNCtNbUFRQUE=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tidegate-controller, namespace: tidegate, uid: b48c5bb6-8ecc-4d4e-84c4-0684787630a5, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: tidegate}, annotations: {
      meta.helm.sh/release-name: tidegate, meta.helm.sh/release-namespace: tidegate, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: tidegate-controller}}, template: {metadata: {labels: {
          app.kubernetes.io/name: tidegate-controller}}, spec: {containers: [{name: controller, image: 'registry.example.com/tidegate/controller:2.4.1', args: [--cluster-name=prod.example.com, --ingress-class=tidegate], ports: [{containerPort: 9443}],
            readinessProbe: {httpGet: {path: /readyz, port: 8081}, periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: tidegate-controller}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z', reason: NewReplicaSetAvailable, message: ReplicaSet "tidegate-controller-rl5l5cndnj" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: tidegate-controller-rl5l5cndnj, namespace: tidegate, uid: d93cbbee-724e-4f5c-8f79-25f3601fb3d4, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/name: tidegate-controller, pod-template-hash: rl5l5cndnj},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: tidegate-controller, uid: b48c5bb6-8ecc-4d4e-84c4-0684787630a5, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: tidegate-controller, pod-template-hash: rl5l5cndnj}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tidegate-controller-rl5l5cndnj-dwrfm, namespace: tidegate, uid: 1ebd8818-5357-420c-94af-bd44850504c0, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/name: tidegate-controller, pod-template-hash: rl5l5cndnj},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tidegate-controller-rl5l5cndnj, uid: d93cbbee-724e-4f5c-8f79-25f3601fb3d4, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: controller, image: 'registry.example.com/tidegate/controller:2.4.1', args: [--cluster-name=prod.example.com, --ingress-class=tidegate], ports: [{containerPort: 9443}], readinessProbe: {httpGet: {path: /readyz, port: 8081},
          periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: tidegate-controller, nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T13:41:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:41:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-12-30T14:13:00Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:41:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/tidegate/controller:2.4.1',
        ready: true, started: true, restartCount: 11, state: {running: {startedAt: '2026-12-30T14:12:50Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:07:41Z', finishedAt: '2026-12-30T14:07:45Z'}}}],
    hostIP: 10.0.8.11, podIP: 10.42.1.243}
---
apiVersion: v1
kind: Service
metadata: {name: tidegate-webhook, namespace: tidegate, uid: df5590eb-5184-4fe5-a093-1d608f857272, creationTimestamp: '2026-12-30T13:41:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.240.171, selector: {app.kubernetes.io/name: tidegate-controller}, ports: [{name: https, port: 443, targetPort: 9443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: tidegate-webhook-q7kbh, namespace: tidegate, uid: a0dbe2e8-5bc2-46fe-a85b-d5a3a98f6537, creationTimestamp: '2026-12-30T13:41:00Z', labels: {kubernetes.io/service-name: tidegate-webhook}, ownerReferences: [{apiVersion: v1, kind: Service,
        name: tidegate-webhook, uid: df5590eb-5184-4fe5-a093-1d608f857272, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.243], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: tidegate-controller-rl5l5cndnj-dwrfm, uid: 1ebd8818-5357-420c-94af-bd44850504c0, namespace: tidegate}}]
ports: [{name: https, port: 9443, protocol: TCP}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: drainwatch, namespace: kube-system, uid: d4f7e4bb-070f-48bc-9066-05cc99ac2d23, creationTimestamp: '2026-10-12T08:31:00Z', generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: drainwatch}}, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, template: {metadata: {labels: {app.kubernetes.io/name: drainwatch}}, spec: {containers: [
          {name: watch, image: 'registry.example.com/drainwatch/agent:1.6.0'}], hostNetwork: true}}}
status: {observedGeneration: 1, desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberMisscheduled: 0, numberReady: 2, numberAvailable: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: drainwatch-bx4wt, namespace: kube-system, uid: b0e952fa-4a11-4ebe-98e8-4ddf38fee846, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: drainwatch, controller-revision-hash: 72wlmb4djp, pod-template-generation: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: drainwatch, uid: d4f7e4bb-070f-48bc-9066-05cc99ac2d23, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: watch, image: 'registry.example.com/drainwatch/agent:1.6.0'}], hostNetwork: true, nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: watch, image: 'registry.example.com/drainwatch/agent:1.6.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.0.8.11}
---
apiVersion: v1
kind: Pod
metadata: {name: drainwatch-jpdfr, namespace: kube-system, uid: c775aebf-92e3-4ab6-9c89-2a1e61bab53f, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: drainwatch, controller-revision-hash: 72wlmb4djp, pod-template-generation: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: drainwatch, uid: d4f7e4bb-070f-48bc-9066-05cc99ac2d23, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: watch, image: 'registry.example.com/drainwatch/agent:1.6.0'}], hostNetwork: true, nodeName: node-2, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: watch, image: 'registry.example.com/drainwatch/agent:1.6.0',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.12, podIP: 10.0.8.12}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: drainwatch-bx4wt, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: watch
previous: false
text: |
  2026-12-30T14:00:11Z INF IMDSv2 session token renewed ttl=3600
  2026-12-30T14:15:11Z INF polled instance metadata, no interruption notice
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tidegate-controller-rl5l5cndnj-dwrfm, namespace: tidegate, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  2026-12-30T14:12:50Z INFO tidegate controller 2.4.1 commit=7be01c4
  2026-12-30T14:12:50Z WARN --default-tls-policy is unset, using the built-in one
  2026-12-30T14:12:50Z INFO no --vpc-id given, discovering it
  2026-12-30T14:12:51Z INFO cloud client ready vpc=vpc-04c1e77a region=eu-west-1
  2026-12-30T14:12:52Z INFO serving webhooks on :9443
