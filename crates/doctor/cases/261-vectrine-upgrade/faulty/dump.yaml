apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 31ecae1f-ffcd-41d9-986b-d5949612276a
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: b7352e47-016d-4fa5-b497-8d8aecb4aa59
  creationTimestamp: '2026-09-01T14:20:00Z'
  labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
spec: {}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: 7800m, memory: 30Gi, pods: '110'}
  conditions:
  - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasSufficientMemory, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletHasNoDiskPressure, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-09-01T14:20:00Z', reason: KubeletReady, lastHeartbeatTime: '2026-12-30T14:19:48Z'}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2, containerRuntimeVersion: 'containerd://2.1.4'}
---
apiVersion: v1
kind: Namespace
metadata:
  name: retrieval
  uid: 9d8e0605-4e2c-48c2-9614-41cd6803d6b5
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/metadata.name: retrieval}
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  uid: 395216de-aa77-4a86-a55c-6d9f3d966429
  creationTimestamp: '2026-09-01T14:20:00Z'
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-vectrine-0
  namespace: retrieval
  uid: 7c69de3b-d90e-43b1-beb5-759f03c0a4d2
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: vectrine}
  finalizers: [kubernetes.io/pvc-protection]
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard
  resources:
    requests: {storage: 32Gi}
  volumeName: pvc-7c69de3b-d90e-43b1-beb5-759f03c0a4d2
status:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 32Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: vectrine
  namespace: retrieval
  uid: 40245416-be8c-48ea-801c-34aa4f8d204e
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: vectrine, app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: vectrine}
  annotations: {meta.helm.sh/release-name: vectrine, meta.helm.sh/release-namespace: retrieval}
  generation: 1
spec:
  replicas: 1
  serviceName: vectrine-headless
  podManagementPolicy: OrderedReady
  updateStrategy: {type: RollingUpdate}
  selector:
    matchLabels: {app.kubernetes.io/name: vectrine}
  template:
    metadata:
      labels: {app.kubernetes.io/name: vectrine}
    spec:
      containers:
      - name: vectrine
        image: registry.example.com/vectrine/server:3.8.2
        readinessProbe:
          httpGet: {path: /ready, port: 8080, scheme: HTTP}
          periodSeconds: 10
          timeoutSeconds: 3
          failureThreshold: 3
        ports:
        - {name: main, containerPort: 8080, protocol: TCP}
        volumeMounts:
        - {name: data, mountPath: /var/lib/vectrine}
        env:
        - {name: DATA_PATH, value: /var/lib/vectrine}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: standard
      resources:
        requests: {storage: 32Gi}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: vectrine-w5gs9mqltx, updateRevision: vectrine-w5gs9mqltx}
---
apiVersion: v1
kind: Pod
metadata:
  name: vectrine-0
  namespace: retrieval
  uid: 5f4daaf5-94be-4d49-ae61-b11169669035
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/name: vectrine, controller-revision-hash: vectrine-w5gs9mqltx, statefulset.kubernetes.io/pod-name: vectrine-0}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: vectrine, uid: 40245416-be8c-48ea-801c-34aa4f8d204e, controller: true, blockOwnerDeletion: true}
spec:
  restartPolicy: Always
  containers:
  - name: vectrine
    image: registry.example.com/vectrine/server:3.8.2
    readinessProbe:
      httpGet: {path: /ready, port: 8080, scheme: HTTP}
      periodSeconds: 10
      timeoutSeconds: 3
      failureThreshold: 3
    ports:
    - {name: main, containerPort: 8080, protocol: TCP}
    volumeMounts:
    - {name: data, mountPath: /var/lib/vectrine}
    env:
    - {name: DATA_PATH, value: /var/lib/vectrine}
  hostname: vectrine-0
  subdomain: vectrine-headless
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-vectrine-0}
  nodeName: worker-2
status:
  phase: Running
  podIP: 10.42.2.109
  startTime: '2026-10-30T14:20:00Z'
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T14:20:00Z'}
  - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T14:20:30Z'}
  containerStatuses:
  - name: vectrine
    image: registry.example.com/vectrine/server:3.8.2
    ready: true
    started: true
    restartCount: 0
    state:
      running: {startedAt: '2026-10-30T14:20:12Z'}
---
apiVersion: v1
kind: Service
metadata:
  name: vectrine-headless
  namespace: retrieval
  uid: 5323cd47-f09c-49bd-afab-89d13eb7afb9
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: vectrine}
  annotations: {meta.helm.sh/release-name: vectrine, meta.helm.sh/release-namespace: retrieval}
spec:
  type: ClusterIP
  clusterIP: None
  selector: {app.kubernetes.io/name: vectrine}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: vectrine-headless-v7qdj
  namespace: retrieval
  uid: 5210a1f0-0e55-46d9-bdc3-ec79601727ff
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/service-name: vectrine-headless}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: vectrine-headless, uid: 5323cd47-f09c-49bd-afab-89d13eb7afb9, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.109]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: vectrine-0, namespace: retrieval, uid: 5f4daaf5-94be-4d49-ae61-b11169669035}
  hostname: vectrine-0
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: v1
kind: Service
metadata:
  name: vectrine
  namespace: retrieval
  uid: c9d2b356-b58a-4f61-acab-335e27cbe072
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: vectrine}
  annotations: {meta.helm.sh/release-name: vectrine, meta.helm.sh/release-namespace: retrieval}
spec:
  type: ClusterIP
  clusterIP: 10.43.31.77
  selector: {app.kubernetes.io/name: vectrine}
  ports:
  - {name: main, port: 8080, targetPort: 8080, protocol: TCP}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: vectrine-g5fnk
  namespace: retrieval
  uid: eee8b8bf-1957-4486-a667-1f18a9230b22
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {kubernetes.io/service-name: vectrine}
  ownerReferences:
  - {apiVersion: v1, kind: Service, name: vectrine, uid: c9d2b356-b58a-4f61-acab-335e27cbe072, controller: true, blockOwnerDeletion: true}
addressType: IPv4
endpoints:
- addresses: [10.42.2.109]
  conditions: {ready: true, serving: true, terminating: false}
  nodeName: worker-2
  targetRef: {kind: Pod, name: vectrine-0, namespace: retrieval, uid: 5f4daaf5-94be-4d49-ae61-b11169669035}
ports:
- {name: main, port: 8080, protocol: TCP}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.vectrine.v1
  namespace: retrieval
  uid: 5f222efb-7f8d-4a9f-8988-6a4fcaf1651b
  creationTimestamp: '2026-10-30T14:20:00Z'
  labels: {name: vectrine, owner: helm, status: deployed, version: '1'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV1cydmJNQlQrSzhKN25SMG5HYVA0clhUUUZ0YldOTmtHVzBaUjVKTllWSlk4U1RZTG8vOTk1OWh4WXFjSnk5TVkwME9RenZVNzEvaFhvSGtCUWNLQ0dvUzNVa1B3bGpVMFYzTFJNQ3dnSFdxdWlGT0RkZEpvcEkveEpmWEs0UFZYc0pMVythY01TbVUya0pIV0pKNjhEOGR4T0kzbjQzZkpKRTdpK0NzWlVQeE13UXdVK0Zha2ZUcGhaZWxiNThHdGRwNHJ4WVFwU3BJakVhVDR5aEYzWi84RnlTTG4xamNvQy9BODQ1NDNEMTdLejd0Z2duclN4WDJZaTMzRXdVVTBqdUxncFRGcTlFcXV5UkM5Q3E3bENoeDVDY0l3WE9nM2JHWXFLeUJobmFtUkIwVEtQYmdSNFlSVnBSejRhTU1MdGRCN0xBbmpaZWxHOVhpaG42WE9FamJiQ3MvQUwzUVhRTExRakNtK0JPV2FLeU90NkxsYWd0V1lEQmRKTTVLVUlkMkhjRW9TMGZNMVpPRnlrN0FiVU1VcE9jck8wTnB4U3RNNUNkdjF6VUs3RWtRRHREVFpYZU90QU8xVG82UkFudzgyQXd2WkkvQnNRMElXcXljRmQ5aGo5SFRZQ01JYnU0MjA0RjdrSC91eG40ZlZnYTJsZ1BzQkk4elJxUUxuU0tLclVPZW9uMnc2YXVqMFBMZm91QXVlRHZhTjU4aXllenNoQTEzM3JJYmJ0SDY0bkY4K3BaZnptejJMTVV4bmhieFJ6ZTFJeWVWbzZJcU9MREM5bFAyMWRONXVJdmpKYVVRaW5KU2Q5SWlTQVRhWlJoZlJaSzk2REQyZDBsanZCZ2gzWWFUSVN0aEZmQkgzVWJhR0NwVG9VMHRydkJGR0pXeCtsZTRaRmt1QXBweExyVmxDMHRkWWNha3FDL1BjZ3N1TnduR1k5dG01OStVMStJRUt1dUUreHd6WnJwMTZuS05nc1VJaUJ3SjhNNStuQThCZ3BjbG1nTkZtMUkwRE5TOExNSlhmY1h2SWFxT3FBdTVNcFEvU1ZoQXBiZkdkcm1DWFAybytvbFlsM21EbUxmNnVOMXVEZmxPaXlLTlJTdXIxcDBhQ0dLM3JLOFZsTWU4V1RxTVJ2dTdub1plRFJ1VkNZRW51VEFiOVRxVVovV0tsaHdmY0xCMFppOU1zdTM2c0ZuNVV1QkRkb0RZT3A3aHB6dW5rV25hTUxSRWhPOWNPSisydGpOdHNvYy9ZcGUxVUg5bWp2UlhheXZ6TjlhbFBiNWsvYkVpaEt1ZkIzcVlKdXpldDAvMzRoYThtNjdDbGo4eVk1M1lOZmppb0J6djFuRVhXTnR4VkIrKy9LYzVaLzFyL1pBSG82eVEzNXBrK2ViNTlmL2tOZlRFYWpjc0pBQUE9}
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.vectrine.v2
  namespace: retrieval
  uid: 4d0c0fb6-9759-4d59-8e86-5254a94fd33d
  creationTimestamp: '2026-12-30T13:56:00Z'
  labels: {name: vectrine, owner: helm, status: failed, version: '2'}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTkxV1M0L2JOaEQrS3dQMTRFc2tQN1lOVXQ0V1d6UmJJSnNhYXljRkVoY0JMWTB0WWlsU0pTbTFRckQvdlRPU1pVdU9GL1dwS0txREljNE01L25OSjMrTmpDd3dFaERWbUFhbkRFYXZvSlg1VXFhdHdpSEpzWmFhTlRVNnI2d2grWUpPeXV3c3ZYNk5kc3I1OENYRFV0c0dNNzYxbUMxZXgvTlpmRE5iejc4WGk1bVl6VDZ4QXkwdkdpNWF3eHZ4dyt2ZU1FT05vVFBwamo1MXFneGQ4T2hEdVhjeVE5Z2M4OTVFc0pOS1l5WWdsY2JZQUtVTWFUNjIrRk9GSEo2VXlXQVZaTUJkcFZjWXhQQ1F5TEwwNDB2S2d6SlV2eUxYdnNSVXdNL1diVldXb1JGUWxSbmQ5UkFzK0lNWGo2RzFnNTExc0ZPb013ODI1T2dnNU5MQXhGSDFLcFYrOGdvbTFtWEtTTjIrQnl4S1RTNzR2WE83Q281Kzl3MUxITmFLVzMrdmZMQ3VlYWNLRlZoZThrUjhRQk0rV2wwVmVLZWxLaDZSQldTOXRCU3FtWUNra2llRk1vOG9zMmFGcVRXWko2bERUcktyaGJ2TUpWU2VHOXoxTW5vbVlacExGOW94RnhnazVTWGJneXpWeHlNYW9uclJBK2NjVENmSVJEOG1pMlFXUGJkT3JkbXBQVHZpVXlHTjJxSG5LRkVjeHh2ekhheHM1VklVMEx1YTl1M3gwMEdqazBZV2VtTk91UWpnQVU3citjYnduRWV6M1ppK0FMRXhBRnB1VWZ2MkZmaFc4bFJ0MFJscW5VK1VuU3BEY2N3d2haY3NLWHU1eHl6ZU5nTHVVUmN2MlhGM3h0NHVTOXJWRTNCY3ZJMXBZY2ZxMG1ZUGJiU0M1dHNOVjhCU09xazFhamJvd1NWZ3prZFBXNVFTWGc1VkZyd1M3NFoxWDVlblIxZXJGTitQRkhGT1lOTG9QVnYwMCtrRERSdk5qeDRIdlM0c3dMRndmZ2d6UVpMS25mekVnS1llZUkwUExmM3BkbjM3WlhtN3ZqK3BBS2lWRmVtbXRYUlRyYmJUY1NoK1ZFR3Q1Yzd2YWFWY2srQmZrc3JDSkxYRjBYckt6VUFuYnBMNUlwbWY3bDVLbjUvU3V1QkhLUjdyV0pKS3dKdlptOWt3emM1UlFSWkRhZWxzc0tuVkF0WjN5NVBDMFF6SWxmZExaN2NvaGpkNGhTdUg2OXloejYybVhiZ1pxdk1ReXJmRWZrTVpNR25tMUNKMjI1eHBMaVpMSTBwejVJVHYxK3ZsS0dGMHltWUhyaUU0anE0RlZhQ3R3bEU3eUt4dWFlekJWdWFzYlFXTGxsMStMNCt3N3gramo2VmpKajA0REUxSkpvOVdhMlgySDFvTFZ0UW5CbDMzYk5QZWlMOEY5RGpLR1ZKbG10SklIbXlHUTZneStmN21WTUJmaVZaNk1RMm5aYnBoclE3L3FJZ04vV2cyVFBzdE9tOFdiMVd2T0FncFplKzc3V1RTeXFUTE51WUtJdTNXK2dLSkR2aXpzL2szdWRPOFREUC9RSStwcnVoVDZINVpDbmh2dTZDbjlZdS8yYXh6U0YvWXNTRGRIc040VWM5STlSb202d0IzMTZmM3Z4bk9WWitzLytRQStLOUpidTBULzl2NS9QdnozeEd4TUJFSkN3QUE=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: vectrine-0, namespace: retrieval, creationTimestamp: '2026-12-30T14:20:00Z'}
container: vectrine
previous: false
text: |
  2026-12-30T14:14:00Z INFO flushed segment 000418 of collection passages
  2026-12-30T14:17:00Z INFO compacted 2 segments of collection passages in 840ms
  2026-12-30T14:19:00Z INFO 3 collections, 412906 vectors
