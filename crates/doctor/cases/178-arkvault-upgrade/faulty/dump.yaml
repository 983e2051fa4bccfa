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
metadata: {name: arkvault, namespace: backup, uid: b8f176ce-e455-4deb-85ed-626e80b0d115, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: arkvault, helm.sh/chart: arkvault-7.2.1}, annotations: {
    meta.helm.sh/release-name: arkvault, meta.helm.sh/release-namespace: backup, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: arkvault}}, template: {metadata: {labels: {app.kubernetes.io/name: arkvault}},
    spec: {serviceAccountName: arkvault, containers: [{name: server, image: 'registry.example.com/arkvault/server:1.8.2', volumeMounts: [{name: credentials, mountPath: /credentials}]}], volumes: [{name: credentials, secret: {secretName: arkvault-bucket}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z', reason: MinimumReplicasAvailable, message: Deployment has
        minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-10-12T09:14:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "arkvault-f8868f9c75" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: arkvault-f8868f9c75, namespace: backup, uid: fd94a222-6296-44d9-a3bd-d5623610821b, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, labels: {app.kubernetes.io/name: arkvault, pod-template-hash: f8868f9c75}, annotations: {deployment.kubernetes.io/revision: '1'},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: arkvault, uid: b8f176ce-e455-4deb-85ed-626e80b0d115, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: arkvault, pod-template-hash: f8868f9c75}}, template: {metadata: {labels: {app.kubernetes.io/name: arkvault, pod-template-hash: f8868f9c75}}, spec: {serviceAccountName: arkvault, containers: [
        {name: server, image: 'registry.example.com/arkvault/server:1.8.2', volumeMounts: [{name: credentials, mountPath: /credentials}]}], volumes: [{name: credentials, secret: {secretName: arkvault-bucket}}]}}}
status: {replicas: 1, observedGeneration: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: arkvault-f8868f9c75-kwjr8, namespace: backup, uid: 9f3c74a0-68b8-402a-959a-264e750e603c, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: arkvault, pod-template-hash: f8868f9c75}, ownerReferences: [{apiVersion: apps/v1,
      kind: ReplicaSet, name: arkvault-f8868f9c75, uid: fd94a222-6296-44d9-a3bd-d5623610821b, controller: true, blockOwnerDeletion: true}]}
spec: {serviceAccountName: arkvault, containers: [{name: server, image: 'registry.example.com/arkvault/server:1.8.2', volumeMounts: [{name: credentials, mountPath: /credentials}]}], volumes: [{name: credentials, secret: {secretName: arkvault-bucket}}],
  nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: server, image: 'registry.example.com/arkvault/server:1.8.2', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.112}
---
apiVersion: v1
kind: Service
metadata: {name: arkvault, namespace: backup, uid: 70ebea8f-ee6c-42b9-b9f8-9d628cd57d88, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: arkvault, helm.sh/chart: arkvault-7.2.1}, annotations: {
    meta.helm.sh/release-name: arkvault, meta.helm.sh/release-namespace: backup}}
spec: {type: ClusterIP, clusterIP: 10.43.140.52, selector: {app.kubernetes.io/name: arkvault}, ports: [{name: main, port: 8085, targetPort: 8085, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: arkvault-5qqsb, namespace: backup, uid: 57016bcf-4d1c-4649-b313-451b83981bf9, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: arkvault}, ownerReferences: [{apiVersion: v1, kind: Service, name: arkvault,
      uid: 70ebea8f-ee6c-42b9-b9f8-9d628cd57d88, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.112], conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: arkvault-f8868f9c75-kwjr8, namespace: backup, uid: 9f3c74a0-68b8-402a-959a-264e750e603c}}]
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
metadata: {name: sh.helm.release.v1.arkvault.v1, namespace: backup, uid: 7ede02d5-90d8-4a53-b7aa-7b80887fdb98, creationTimestamp: '2026-10-12T09:14:00Z', labels: {name: arkvault, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUHNRckRJQkNHWDZYY2JJSkthYWx2MEwxVGxuSTFoa3FNaWw0Q0pmanVOUm15ZE9uMjg5MTMzSDhyZUp3TUtNQTBMamc3QXJhVEhGRnYrSVY2bkdPRmkwblpCZzlLTUxCK0NLQldHR3pLOU94TmRPRmorbXBMTGkrTjRJMlFEMzVUNHF3NDcrcXV3NyswVEVoenJ2TkRaVFZtbld5ay9UVGNmWFdjTytrd1JXZklRR0dnMzVob2F6TVp3aDRKdC96NzFORWZycTFzQlpSU3Z1VWdVcEg4QUFBQQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.arkvault.v2, namespace: backup, uid: 8be03e4f-444a-4d30-846f-6e68c0bc7005, creationTimestamp: '2026-12-30T13:44:00Z', labels: {name: arkvault, owner: helm, status: failed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTIyUXdXckRNQkJFZjBYc3NkaEJ0a05MOVIzcHBSakNWcEpqWVZzU3ExVkNDZjczeW1uclMzdGJadDR5dTNNSGo0c0ZCVWpURmZQTVVEMlVGRkZ2OGdmcUtjY2lYaTBsRnp5b3RnTG5od0RxRG9PanhHZGo0eHcrclNsMEs5dm51cEYxMDU3a3EycU9Tc3Izc2p2amYxaGJkL0xVZE9yNGl5Vkd6cW40QTdxNWdCVVltelM1eUk5Z2VJc1hRbU5GdngvYmcvaG1sWWhrNi93RGpDRk1hWGNhWVlrQ2lhQjFKaXBLNzN0K0V1d1dhMFRJTEc3bzJQbUxHQXJFb3hVNmVPTzJ6QUo2V0N2UUl4SnZEeStXMFNEak52L3RiYThJWGc3ZFFjSzZybDhkU3hzc1h3RUFBQT09}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: arkvault-f8868f9c75-kwjr8, namespace: backup, creationTimestamp: '2026-12-30T14:20:00Z'}
container: server
previous: false
text: |
  time="2026-12-30T14:18:31Z" level=info msg="backup target is reachable" target=backup/offsite
  time="2026-12-30T14:19:31Z" level=info msg="backup target is reachable" target=backup/offsite
---
apiVersion: batch/v1
kind: Job
metadata: {name: arkvault-apply-crds, namespace: backup, uid: db197992-3338-4e05-8fdc-2340098a7e92, creationTimestamp: '2026-12-30T13:44:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: arkvault, helm.sh/chart: arkvault-7.3.0},
  annotations: {helm.sh/hook: 'pre-install,pre-upgrade', helm.sh/hook-delete-policy: 'before-hook-creation,hook-succeeded'}}
spec: {backoffLimit: 3, completions: 1, parallelism: 1, selector: {matchLabels: {batch.kubernetes.io/controller-uid: db197992-3338-4e05-8fdc-2340098a7e92}}, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: db197992-3338-4e05-8fdc-2340098a7e92,
        batch.kubernetes.io/job-name: arkvault-apply-crds, job-name: arkvault-apply-crds}}, spec: {serviceAccountName: arkvault, restartPolicy: OnFailure, initContainers: [{name: kubectl, image: 'registry.example.com/archive/kubectl:1.34', command: [cp,
            /usr/local/bin/kubectl, /tools/], volumeMounts: [{name: tools, mountPath: /tools}]}], containers: [{name: apply, image: 'registry.example.com/arkvault/server:1.9.0', command: [/bin/sh, -c, /arkvault print-crds | /tools/kubectl apply -f -],
          volumeMounts: [{name: tools, mountPath: /tools}]}], volumes: [{name: tools, emptyDir: {}}]}}}
status: {active: 1, ready: 0, startTime: '2026-12-30T13:44:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: arkvault-apply-crds-xngqz, namespace: backup, uid: 983231d5-544f-46ae-a19f-732d2b7d4b90, creationTimestamp: '2026-12-30T13:44:00Z', labels: {batch.kubernetes.io/controller-uid: db197992-3338-4e05-8fdc-2340098a7e92, batch.kubernetes.io/job-name: arkvault-apply-crds,
    job-name: arkvault-apply-crds}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: arkvault-apply-crds, uid: db197992-3338-4e05-8fdc-2340098a7e92, controller: true, blockOwnerDeletion: true}], finalizers: [batch.kubernetes.io/job-tracking]}
spec: {serviceAccountName: arkvault, restartPolicy: OnFailure, initContainers: [{name: kubectl, image: 'registry.example.com/archive/kubectl:1.34', command: [cp, /usr/local/bin/kubectl, /tools/], volumeMounts: [{name: tools, mountPath: /tools}]}], containers: [
    {name: apply, image: 'registry.example.com/arkvault/server:1.9.0', command: [/bin/sh, -c, /arkvault print-crds | /tools/kubectl apply -f -], volumeMounts: [{name: tools, mountPath: /tools}]}], volumes: [{name: tools, emptyDir: {}}], nodeName: node-1}
status: {phase: Pending, startTime: '2026-12-30T13:44:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:44:00Z'}, {type: Initialized, status: 'False', lastTransitionTime: '2026-12-30T13:44:00Z', reason: ContainersNotInitialized,
      message: 'containers with incomplete status: [kubectl]'}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:44:00Z', reason: ContainersNotReady, message: 'containers with unready status: [apply]'}, {type: Ready, status: 'False',
      lastTransitionTime: '2026-12-30T13:44:00Z', reason: ContainersNotReady, message: 'containers with unready status: [apply]'}], containerStatuses: [{name: apply, image: 'registry.example.com/arkvault/server:1.9.0', ready: false, started: false, restartCount: 0,
      state: {waiting: {reason: PodInitializing}}}], podIP: 10.42.1.113, initContainerStatuses: [{name: kubectl, image: 'registry.example.com/archive/kubectl:1.34', ready: false, started: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff,
          message: 'Back-off pulling image "registry.example.com/archive/kubectl:1.34": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/archive/kubectl:1.34": failed to resolve reference "registry.example.com/archive/kubectl:1.34":
            registry.example.com/archive/kubectl:1.34: not found'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: arkvault-apply-crds-xngqz.18f60bf3d19c320b, namespace: backup, uid: a37a60e2-1944-47bb-82c6-52cb3c4d42bd, creationTimestamp: '2026-12-30T13:44:03Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: arkvault-apply-crds-xngqz, namespace: backup, uid: 983231d5-544f-46ae-a19f-732d2b7d4b90}
type: Warning
reason: Failed
message: 'Failed to pull image "registry.example.com/archive/kubectl:1.34": rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/archive/kubectl:1.34": failed to resolve reference "registry.example.com/archive/kubectl:1.34":
  registry.example.com/archive/kubectl:1.34: not found'
count: 5
firstTimestamp: '2026-12-30T13:44:03Z'
lastTimestamp: '2026-12-30T13:47:02Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: arkvault-apply-crds-xngqz.18f60bf40d20aadd, namespace: backup, uid: b3127039-8343-4a11-8d95-715be7e07445, creationTimestamp: '2026-12-30T13:44:04Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: arkvault-apply-crds-xngqz, namespace: backup, uid: 983231d5-544f-46ae-a19f-732d2b7d4b90}
type: Normal
reason: BackOff
message: Back-off pulling image "registry.example.com/archive/kubectl:1.34"
count: 154
firstTimestamp: '2026-12-30T13:44:04Z'
lastTimestamp: '2026-12-30T14:19:12Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: arkvault-apply-crds-xngqz.18f60bf40e0ca398, namespace: backup, uid: 031138f0-ada7-44cf-9648-3ffd16139a81, creationTimestamp: '2026-12-30T13:44:04Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: arkvault-apply-crds-xngqz, namespace: backup, uid: 983231d5-544f-46ae-a19f-732d2b7d4b90}
type: Warning
reason: Failed
message: 'Error: ImagePullBackOff'
count: 154
firstTimestamp: '2026-12-30T13:44:04Z'
lastTimestamp: '2026-12-30T14:19:12Z'
source: {component: kubelet}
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
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.114}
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
endpoints: [{addresses: [10.42.1.114], conditions: {ready: true, serving: true, terminating: false}, targetRef: {kind: Pod, name: storefront-6cc85866b6-b5wcp, namespace: web, uid: 8c2ad7fa-0e00-45d1-9428-5a6f13485052}}]
ports: [{name: main, port: 8080, protocol: TCP}]
