apiVersion: v1
kind: Node
metadata: {name: node-1, uid: c8c87b12-5443-42ba-9f63-673f2bfd16de, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.2, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: backup, uid: 4eb35477-34ad-46cc-b503-71dcdc2f1d93, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: backup}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backuptargets.arkvault.example.com, uid: feba40a4-6ea1-4598-91fa-7f9dd68be712, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: arkvault.example.com, scope: Namespaced, names: {kind: BackupTarget, plural: backuptargets}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: backup, uid: edb7667a-a06b-4d83-9ab0-4bb578a205e3, creationTimestamp: '2026-10-12T09:14:00Z'}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: arkvault, namespace: backup, uid: e4836465-0de9-4e28-8a62-f2e8171c2f7b, creationTimestamp: '2026-10-12T09:14:00Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: arkvault-bucket, namespace: backup, uid: 96ea4a68-b28f-49e4-98d9-a36c72a5c401, creationTimestamp: '2026-10-12T09:14:00Z'}
type: Opaque
data: {credentials: cmVkYWN0ZWQ=}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: arkvault, namespace: backup, uid: b8f176ce-e455-4deb-85ed-626e80b0d115, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: arkvault, helm.sh/chart: arkvault-7.3.0}, annotations: {
    meta.helm.sh/release-name: arkvault, meta.helm.sh/release-namespace: backup, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: arkvault}}, template: {metadata: {labels: {app.kubernetes.io/name: arkvault}},
    spec: {serviceAccountName: arkvault, containers: [{name: server, image: 'registry.example.com/arkvault/server:1.9.0', volumeMounts: [{name: credentials, mountPath: /credentials}]}], volumes: [{name: credentials, secret: {secretName: arkvault-bucket}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-12-30T14:12:42Z', reason: NewReplicaSetAvailable, message: ReplicaSet "arkvault-cf7ddcd5cf" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: arkvault-f8868f9c75, namespace: backup, uid: fd94a222-6296-44d9-a3bd-d5623610821b, creationTimestamp: '2026-10-12T09:14:00Z', generation: 2, labels: {app.kubernetes.io/name: arkvault, pod-template-hash: f8868f9c75}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: arkvault, uid: b8f176ce-e455-4deb-85ed-626e80b0d115, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: arkvault, pod-template-hash: f8868f9c75}}, template: {metadata: {labels: {app.kubernetes.io/name: arkvault, pod-template-hash: f8868f9c75}}, spec: {serviceAccountName: arkvault, containers: [
        {name: server, image: 'registry.example.com/arkvault/server:1.8.2', volumeMounts: [{name: credentials, mountPath: /credentials}]}], volumes: [{name: credentials, secret: {secretName: arkvault-bucket}}]}}}
status: {replicas: 0, observedGeneration: 2}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: arkvault-cf7ddcd5cf, namespace: backup, uid: a46c262a-faf7-4956-8817-5d528839fe78, creationTimestamp: '2026-12-30T14:12:20Z', generation: 1, labels: {app.kubernetes.io/name: arkvault, pod-template-hash: cf7ddcd5cf}, annotations: {deployment.kubernetes.io/revision: '2'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: arkvault, uid: b8f176ce-e455-4deb-85ed-626e80b0d115, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: arkvault, pod-template-hash: cf7ddcd5cf}}, template: {metadata: {labels: {app.kubernetes.io/name: arkvault, pod-template-hash: cf7ddcd5cf}}, spec: {serviceAccountName: arkvault, containers: [
        {name: server, image: 'registry.example.com/arkvault/server:1.9.0', volumeMounts: [{name: credentials, mountPath: /credentials}]}], volumes: [{name: credentials, secret: {secretName: arkvault-bucket}}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: arkvault-cf7ddcd5cf-2lznk, namespace: backup, uid: e1cedc0a-da2b-4e20-a79e-5f06b0dd80e2, creationTimestamp: '2026-12-30T14:12:20Z', labels: {app.kubernetes.io/name: arkvault, pod-template-hash: cf7ddcd5cf}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: arkvault-cf7ddcd5cf, uid: a46c262a-faf7-4956-8817-5d528839fe78, controller: true, blockOwnerDeletion: true}]}
spec: {serviceAccountName: arkvault, containers: [{name: server, image: 'registry.example.com/arkvault/server:1.9.0', volumeMounts: [{name: credentials, mountPath: /credentials}]}], volumes: [{name: credentials, secret: {secretName: arkvault-bucket}}],
  nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:12:20Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:12:20Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:12:20Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:12:42Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:12:42Z'}], containerStatuses: [{name: server, image: 'registry.example.com/arkvault/server:1.9.0', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-12-30T14:12:29Z'}}}], podIP: 10.42.1.112}
---
apiVersion: v1
kind: Service
metadata: {name: arkvault, namespace: backup, uid: 70ebea8f-ee6c-42b9-b9f8-9d628cd57d88, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: arkvault, helm.sh/chart: arkvault-7.3.0}, annotations: {
    meta.helm.sh/release-name: arkvault, meta.helm.sh/release-namespace: backup}}
spec: {type: ClusterIP, clusterIP: 10.43.140.52, selector: {app.kubernetes.io/name: arkvault}, ports: [{name: main, port: 8085, targetPort: 8085, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: arkvault-5qqsb, namespace: backup, uid: 57016bcf-4d1c-4649-b313-451b83981bf9, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: arkvault}, ownerReferences: [{apiVersion: v1, kind: Service, name: arkvault,
      uid: 70ebea8f-ee6c-42b9-b9f8-9d628cd57d88, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.112], conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: arkvault-cf7ddcd5cf-2lznk, namespace: backup, uid: e1cedc0a-da2b-4e20-a79e-5f06b0dd80e2}}]
ports: [{name: main, port: 8085, protocol: TCP}]
---
apiVersion: arkvault.example.com/v1
kind: BackupTarget
metadata: {name: offsite, namespace: backup, uid: 18e209d5-8159-4a34-a000-aa64fe27eeb4, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1}
spec: {url: 'https://objects.example.com', bucket: cluster-backups}
status: {phase: Available, lastCheckedAt: '2026-12-30T14:19:31Z'}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.arkvault.v1, namespace: backup, uid: 7ede02d5-90d8-4a53-b7aa-7b80887fdb98, creationTimestamp: '2026-10-12T09:14:00Z', labels: {name: arkvault, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUE1RN0NNQXhGcjRJOHAxVlNJUkM1QVRzVEN6S0pLNkttYVpRNGxWRFZ1NU4yWUdGaHM1NmY5ZjBYQ0RnU2FNQTB6Rmc4ZzloSmptZzIvRVF6bEZqaFRDbTdLWUJXQWx6b0o5QUw5QzVsZmxpS2ZucVRyWFludTFPalpLTzZtN3hvZGRSUzN1dXR4Nyswek1nbDEzMHVzYWFScmJJQVM5a2tGM2tQaDJ1b2x2Y0hNNDNSRXhPc0Fzd0xFMi8vak1Sb2tYR2JmMnQ5RzhDNTdWb0Y2N3ArQU5zSGN5VCtBQUFB}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.arkvault.v2, namespace: backup, uid: 8be03e4f-444a-4d30-846f-6e68c0bc7005, creationTimestamp: '2026-12-30T13:44:00Z', labels: {name: arkvault, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUXdXckRNQkJFZjBYc3NkaEJ0a05MOVIzcHBSakNWcEpqWVZzU3ExVkNDZjczeW1uclMzdGJadDR5dTNNSGo0c0ZCVWpURmZQTVVEMlVGRkZ2OGdmcUtjY2lYaTBsRnp5b3RnTG5od0RxRG9PanhHZGo0eHcrclNsMEs5dm51cEYxMDU3a3EycU9Tc3Izc2p2amYxaGJkL0xVZE9yNGl5Vkd6cW40QTdxNWdCVVltelM1eUk5Z2VJc1hRbU5GdngvYmcvaG1sWWhrNi93RGpDRk1hWGNhWVlrQ2lhQjFKaXBLNzN0K0V1d1dhMFRJTEc3bzJQbUxHQXJFb3hVNmVPTzJ6QUo2V0N2UUl4SnZEeStXMFNEak52L3RiYThJWGc3ZFFjSzZybDhkU3hzc1h3RUFBQT09}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: arkvault-cf7ddcd5cf-2lznk, namespace: backup, creationTimestamp: '2026-12-30T14:20:00Z'}
container: server
previous: false
text: |
  time="2026-12-30T14:18:31Z" level=info msg="backup target is reachable" target=backup/offsite
  time="2026-12-30T14:19:31Z" level=info msg="backup target is reachable" target=backup/offsite
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.arkvault.v3, namespace: backup, uid: 43f27c11-ee59-4c86-9ff9-a94e857b006a, creationTimestamp: '2026-12-30T14:12:00Z', labels: {name: arkvault, owner: helm, status: deployed, version: '3'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUFFRNkNNQkJGcjJKbVhVaGJqTWFlQXpkdXpGaUtOaFRhdEFPSklkemRRZ3diM2YyOGVaUDVNOE9BdlFFRkdMc0pSMGZBTnBJQzZoVS9VSGRqeUhBeU1Way9nS29ZMktIMW9HWm9iVXgwYjB4dy9tMmFiRXN1VDRYZ2haQTF2eWh4Vkp6ZjhxN0RmNW9zS2w1blI4aXZsZ2hwVEhtK3F5ekhwS01OdEoyR2EzaEdiTXhCK3o0NFF3WVdCdnFGa2RZMnZTRnNrSEROdjAvdC9lRmNWaVdIWlZrK3VFZ281L3dBQUFBPQ==}
---
apiVersion: v1
kind: Namespace
metadata: {name: web, uid: 76194cf5-acb6-4636-8235-0e29231410a1, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: web}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: web, uid: ed088d4d-d7f0-4334-88f8-23cd3b5adea2, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, annotations: {deployment.kubernetes.io/revision: '1'}}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: storefront}}, template: {metadata: {labels: {app.kubernetes.io/name: storefront}},
    spec: {containers: [{name: web, image: 'registry.example.com/web/storefront:5.1.3'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "storefront-6cc85866b6" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: storefront-6cc85866b6, namespace: web, uid: 717533ec-604f-40c0-8b14-e1a1bdab0cf6, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: storefront, uid: ed088d4d-d7f0-4334-88f8-23cd3b5adea2, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}}, template: {metadata: {labels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}}, spec: {containers: [{name: web, image: 'registry.example.com/web/storefront:5.1.3'}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: storefront-6cc85866b6-b5wcp, namespace: web, uid: 8c2ad7fa-0e00-45d1-9428-5a6f13485052, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: storefront, pod-template-hash: 6cc85866b6}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: storefront-6cc85866b6, uid: 717533ec-604f-40c0-8b14-e1a1bdab0cf6, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/web/storefront:5.1.3'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: web, image: 'registry.example.com/web/storefront:5.1.3', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.113}
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: web, uid: 87dc3ccf-fcad-40f0-9050-be71d317879f, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.88.14, selector: {app.kubernetes.io/name: storefront}, ports: [{name: main, port: 8080, targetPort: 8080, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: storefront-2g9zx, namespace: web, uid: d420ac10-d6e0-4c1e-9ca1-5e8697b11de7, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: storefront}, ownerReferences: [{apiVersion: v1, kind: Service, name: storefront,
      uid: 87dc3ccf-fcad-40f0-9050-be71d317879f, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.113], conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: storefront-6cc85866b6-b5wcp, namespace: web, uid: 8c2ad7fa-0e00-45d1-9428-5a6f13485052}}]
ports: [{name: main, port: 8080, protocol: TCP}]
