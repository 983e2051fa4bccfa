apiVersion: v1
kind: Namespace
metadata: {name: sealwright, uid: 1d6b5a54-965d-4376-9875-5bec6af9ed7d, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: sealwright}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 46dffeca-33fb-42da-bc8a-29ccc653badf, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.11}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: a4a77df0-4c12-4817-80ce-95bec45fc875, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.0.8.12}], capacity: {cpu: '4', memory: 16Gi, pods: '110'}, allocatable: {cpu: 3900m, memory: 15Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.32.6, containerRuntimeVersion: 'containerd://1.7.27',
      architecture: amd64, osImage: Ubuntu 24.04.2 LTS}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T08:31:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z',
        lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: sealwright-operator, namespace: sealwright, uid: 36a314c9-a7d2-4e2a-98ee-29d18e936d9e, creationTimestamp: '2026-10-12T08:31:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.sealwright.v1, namespace: sealwright, uid: 9a814044-67d8-4647-b1d2-5e55766ed496, creationTimestamp: '2026-10-12T08:31:00Z', labels: {name: sealwright, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUHZRcURNQkRIWDBWdVZvbHBLZUliZEM4ZHVwUWp4aHFJU1VpdWxpSjU5eVlXNnVMUTdmL3h1K051QVlPVGhLNkFJRkcvdkhxTUJHV3hwc0doMktsbTZZT3lKaFZOY3NvTU5za0ZCdVVEM1h2cHRIM0xQbzl4eGs5Vnc2cUdYMWpiSFpxT3NWdGVvUEZQTUJEU00yVGlSNWRaQitHVm8rOE5jRFlKMDdvUWRuSmFrb1NZR0RHaXAvV3NTUkwyU0xpYS9WKzNoNERWYlgzTUdUcDEzZUtaUTR6eEEyNnhlaWtzQVFBQQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.sealwright.v2, namespace: sealwright, uid: cf962055-0422-48d0-9267-cc0cb5c74d1d, creationTimestamp: '2026-12-30T13:44:00Z', labels: {name: sealwright, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUTNRckNNQXlGWDZYazJrblhpV2lmUTcwUVFVS2JhYUYycFkxL3lON2RiaUo2c2J2azVNdmhKQzhJZUNIUUFqS2h2eWQzT2pQTXhLam1pR1ppZEtPVVhSZktRSlhPaGJZcjVRdGFseklmTFVYZlBja09hMHFxWlZYTHFsWWJ1ZEpOcmFYY0R3WWVKMEZWTlhKVE4zcXgrSUtaa2E5NUlGcDB2ckJGczVSTmNwRS9DV0FiVHdrdGljTmZ5QU9JRDYrRjZRTFRnNFVsdE40RkV2UXdSTFpZOWNYTG5ESHhHUDVDakJZWngyYjZJNyt6UWM3WGN6bG9HTjN1Sjk4VTlIMy9CdUs1WVZaU0FRQUE=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sealwright-operator, namespace: sealwright, uid: 8c1f980b-47ce-4c73-a93f-73398ec54961, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: sealwright}, annotations: {
      meta.helm.sh/release-name: sealwright, meta.helm.sh/release-namespace: sealwright, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: sealwright-operator}}, template: {metadata: {labels: {
          app.kubernetes.io/name: sealwright-operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/sealwright/operator:0.9.0', env: [{name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}], ports: [
              {name: metrics, containerPort: 8383}], readinessProbe: {httpGet: {path: /ready, port: 8081}, periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: sealwright-operator}}}
status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable,
        message: Deployment has minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:54:01Z', reason: ProgressDeadlineExceeded, message: ReplicaSet "sealwright-operator-ccxjn6pchf" has timed
          out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sealwright-operator-ccxjn6pchf, namespace: sealwright, uid: 52e32025-f191-4d2b-acbf-28d4a7d65858, creationTimestamp: '2026-12-30T13:44:00Z', labels: {app.kubernetes.io/name: sealwright-operator, pod-template-hash: ccxjn6pchf},
    annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sealwright-operator, uid: 8c1f980b-47ce-4c73-a93f-73398ec54961, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: sealwright-operator, pod-template-hash: ccxjn6pchf}}}
status: {replicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: sealwright-operator-ppnhd9jjwc, namespace: sealwright, uid: f9af2c81-c3d0-4d17-bf3c-b7336993c58f, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: sealwright-operator, pod-template-hash: ppnhd9jjwc},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: sealwright-operator, uid: 8c1f980b-47ce-4c73-a93f-73398ec54961, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: sealwright-operator, pod-template-hash: ppnhd9jjwc}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: sealwright-operator-ccxjn6pchf-zknv4, namespace: sealwright, uid: 26c0a79d-7915-4f62-b4d9-c49412178e00, creationTimestamp: '2026-12-30T13:44:00Z', labels: {app.kubernetes.io/name: sealwright-operator, pod-template-hash: ccxjn6pchf},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sealwright-operator-ccxjn6pchf, uid: 52e32025-f191-4d2b-acbf-28d4a7d65858, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/sealwright/operator:0.9.0', env: [{name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}], ports: [{name: metrics, containerPort: 8383}], readinessProbe: {httpGet: {
            path: /ready, port: 8081}, periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: sealwright-operator, nodeName: node-2, restartPolicy: Always}
status: {phase: Running, startTime: '2026-12-30T13:44:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:44:00Z'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:44:00Z', reason: ContainersNotReady,
        message: 'containers with unready status: [operator]'}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:44:00Z', reason: ContainersNotReady, message: 'containers with unready status: [operator]'}, {
        type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:44:00Z'}], containerStatuses: [{name: operator, image: 'registry.example.com/sealwright/operator:0.9.0', ready: false, started: true, restartCount: 0, state: {
          running: {startedAt: '2026-12-30T13:44:06Z'}}}], hostIP: 10.0.8.12, podIP: 10.42.2.239}
---
apiVersion: v1
kind: Pod
metadata: {name: sealwright-operator-ppnhd9jjwc-dn4hk, namespace: sealwright, uid: 22db4dbd-1415-48f8-827c-f26ffadc7ffd, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: sealwright-operator, pod-template-hash: ppnhd9jjwc},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: sealwright-operator-ppnhd9jjwc, uid: f9af2c81-c3d0-4d17-bf3c-b7336993c58f, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/sealwright/operator:0.8.4', env: [{name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}], ports: [{name: metrics, containerPort: 8383}], readinessProbe: {httpGet: {
            path: /ready, port: 8081}, periodSeconds: 10, failureThreshold: 3}}], serviceAccountName: sealwright-operator, nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: operator, image: 'registry.example.com/sealwright/operator:0.8.4',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.10}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: sealwright-operator-lock, namespace: sealwright, uid: 53805d34-11c9-4f23-b270-ffdc6d7db643, creationTimestamp: '2026-10-12T08:31:08Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: sealwright-operator-ppnhd9jjwc-dn4hk,
        uid: 22db4dbd-1415-48f8-827c-f26ffadc7ffd}]}
---
apiVersion: v1
kind: Service
metadata: {name: sealwright-operator-metrics, namespace: sealwright, uid: 8973697c-6aaf-4f6b-9108-7cb16cd054bd, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.72.50, selector: {app.kubernetes.io/name: sealwright-operator}, ports: [{name: metrics, port: 8383, targetPort: 8383, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: sealwright-operator-metrics-gx4xw, namespace: sealwright, uid: de5b563f-0687-40de-86df-0b1546ff9263, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: sealwright-operator-metrics}, ownerReferences: [
      {apiVersion: v1, kind: Service, name: sealwright-operator-metrics, uid: 8973697c-6aaf-4f6b-9108-7cb16cd054bd, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.2.239], conditions: {ready: false}, nodeName: node-2, targetRef: {apiVersion: v1, kind: Pod, name: sealwright-operator-ccxjn6pchf-zknv4, uid: 26c0a79d-7915-4f62-b4d9-c49412178e00, namespace: sealwright}}, {addresses: [
        10.42.1.10], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: sealwright-operator-ppnhd9jjwc-dn4hk, uid: 22db4dbd-1415-48f8-827c-f26ffadc7ffd, namespace: sealwright}}]
ports: [{name: metrics, port: 8383, protocol: TCP}]
---
apiVersion: v1
kind: Event
metadata: {name: sealwright-operator-ccxjn6pchf-zknv4.1885a3f781ca1ab6, namespace: sealwright, creationTimestamp: '2026-12-30T13:44:10Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: sealwright-operator-ccxjn6pchf-zknv4, uid: 26c0a79d-7915-4f62-b4d9-c49412178e00, namespace: sealwright}
type: Warning
reason: Unhealthy
message: 'Readiness probe failed: Get "http://10.42.2.239:8081/ready": dial tcp 10.42.2.239:8081: connect: connection refused'
count: 211
firstTimestamp: '2026-12-30T13:44:10Z'
lastTimestamp: '2026-12-30T14:19:10Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: sealwright-operator-ccxjn6pchf-zknv4, namespace: sealwright, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:44:06Z","msg":"sealwright operator starting","version":"0.9.0"}
  {"level":"info","ts":"2026-12-30T13:44:06Z","msg":"no watch namespace given, watching all"}
  {"level":"info","ts":"2026-12-30T13:44:07Z","msg":"campaigning for leader","lock":"sealwright-operator-lock"}
  {"level":"info","ts":"2026-12-30T13:44:07Z","msg":"lock is taken","owner":"sealwright-operator-ppnhd9jjwc-dn4hk"}
  {"level":"info","ts":"2026-12-30T13:44:08Z","msg":"still a follower, will retry"}
  {"level":"info","ts":"2026-12-30T13:44:10Z","msg":"still a follower, will retry"}
  {"level":"info","ts":"2026-12-30T13:44:14Z","msg":"still a follower, will retry"}
  {"level":"info","ts":"2026-12-30T14:19:31Z","msg":"still a follower, will retry"}
  {"level":"info","ts":"2026-12-30T14:19:48Z","msg":"still a follower, will retry"}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: sealwright-operator-ppnhd9jjwc-dn4hk, namespace: sealwright, creationTimestamp: '2026-12-30T14:20:00Z'}
container: operator
previous: false
text: |
  {"level":"info","ts":"2026-12-30T14:10:02Z","msg":"resync finished","stores":0}
  {"level":"info","ts":"2026-12-30T14:15:02Z","msg":"resync finished","stores":0}
---
apiVersion: v1
kind: Namespace
metadata: {name: office, uid: e32b0c55-c0d1-4764-9f79-60de948664c7, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/metadata.name: office}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: timesheets, namespace: office, uid: 9113c006-808f-49c6-926f-4400d135974e, creationTimestamp: '2026-10-12T08:31:00Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: timesheets}}, template: {metadata: {labels: {app.kubernetes.io/name: timesheets}},
      spec: {containers: [{name: app, image: 'registry.example.com/office/timesheets:2.7.1', ports: [{containerPort: 8080}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: MinimumReplicasAvailable, message: Deployment
          has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z', reason: NewReplicaSetAvailable, message: ReplicaSet "timesheets-72dbmgfrs6" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: timesheets-72dbmgfrs6, namespace: office, uid: 95d9e40f-60a5-413a-ab9b-43884a9c236a, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: timesheets, pod-template-hash: 72dbmgfrs6}, annotations: {deployment.kubernetes.io/revision: '1'},
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: timesheets, uid: 9113c006-808f-49c6-926f-4400d135974e, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: timesheets, pod-template-hash: 72dbmgfrs6}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: timesheets-72dbmgfrs6-z72jl, namespace: office, uid: 0a446aaf-ba9d-494f-ac7d-1d749ef9d920, creationTimestamp: '2026-10-12T08:31:00Z', labels: {app.kubernetes.io/name: timesheets, pod-template-hash: 72dbmgfrs6}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: timesheets-72dbmgfrs6, uid: 95d9e40f-60a5-413a-ab9b-43884a9c236a, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: app, image: 'registry.example.com/office/timesheets:2.7.1', ports: [{containerPort: 8080}]}], nodeName: node-1, restartPolicy: Always}
status: {phase: Running, startTime: '2026-10-12T08:31:00Z', conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: ContainersReady,
        status: 'True', lastTransitionTime: '2026-10-12T08:31:16Z'}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T08:31:00Z'}], containerStatuses: [{name: app, image: 'registry.example.com/office/timesheets:2.7.1',
        ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-10-12T08:31:06Z'}}}], hostIP: 10.0.8.11, podIP: 10.42.1.116}
---
apiVersion: v1
kind: Service
metadata: {name: timesheets, namespace: office, uid: c9b071a3-ed6d-4cec-8e17-d04f1c02fea3, creationTimestamp: '2026-10-12T08:31:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.96.190, selector: {app.kubernetes.io/name: timesheets}, ports: [{name: http, port: 80, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: timesheets-lt9q2, namespace: office, uid: 4f3fc1b4-d026-401c-a895-cf2be0dea4e4, creationTimestamp: '2026-10-12T08:31:00Z', labels: {kubernetes.io/service-name: timesheets}, ownerReferences: [{apiVersion: v1, kind: Service, name: timesheets,
        uid: c9b071a3-ed6d-4cec-8e17-d04f1c02fea3, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.116], conditions: {ready: true}, nodeName: node-1, targetRef: {apiVersion: v1, kind: Pod, name: timesheets-72dbmgfrs6-z72jl, uid: 0a446aaf-ba9d-494f-ac7d-1d749ef9d920, namespace: office}}]
ports: [{name: http, port: 8080, protocol: TCP}]
