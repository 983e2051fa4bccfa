apiVersion: v1
kind: Namespace
metadata: {name: emberflow, uid: e8803665-baa7-475f-aeb6-4ea58baef7a5, creationTimestamp: '2026-12-30T13:52:28Z', labels: {kubernetes.io/metadata.name: emberflow}}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: work-1, uid: 38385c41-bb7a-445c-8283-e4001e59f99e, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-1, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: v1
kind: Node
metadata: {name: work-2, uid: 1e15b766-3abf-4936-82c1-bd1b303d544a, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/hostname: work-2, kubernetes.io/os: linux}}
spec: {}
status: {capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.34.3, containerRuntimeVersion: 'containerd://2.1.4', architecture: amd64},
  conditions: [{type: MemoryPressure, status: 'False', reason: KubeletHasSufficientMemory, lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: DiskPressure, status: 'False', reason: KubeletHasNoDiskPressure,
      lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: emberjobs.emberflow.example.com, uid: 861b4ae6-72b0-4380-89b8-8ade5748bcef, creationTimestamp: '2026-12-30T13:52:28Z'}
spec: {group: emberflow.example.com, scope: Namespaced, names: {kind: EmberJob, plural: emberjobs}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', reason: NoConflicts, lastTransitionTime: '2026-12-30T13:52:28Z'}, {type: Established, status: 'True', reason: InitialNamesAccepted,
      lastTransitionTime: '2026-12-30T13:52:28Z'}]}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: emberflow-operator, namespace: emberflow, uid: 7d4e9d00-3023-498e-8506-f1d7ebf620e5, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: emberflow-operator, uid: db9b1e13-f36b-4cae-b448-4dcbd7e2b10b, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
rules: [{apiGroups: ['', emberflow.example.com], resources: [pods, secrets, services, emberjobs], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: emberflow-operator, uid: 61fdd146-fc39-4404-acf7-62c556bcaee5, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: emberflow-operator}
subjects: [{kind: ServiceAccount, name: emberflow-operator, namespace: emberflow}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: emberflow-operator, namespace: emberflow, uid: 3d55b401-60c1-4ee1-ae1d-7981caf71fee, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: emberflow-operator}}, template: {
    metadata: {labels: {app: emberflow-operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/emberflow/operator:1.4.2', args: [--admission=true, --tls-dir=/etc/tls], volumeMounts: [
            {name: tls, mountPath: /etc/tls}]}], volumes: [{name: tls, secret: {secretName: emberflow-admission-tls}}], serviceAccountName: emberflow-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "emberflow-operator-bmdz7t8kmc"
        has successfully progressed., lastTransitionTime: '2026-12-30T14:08:21Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: emberflow-operator-bmdz7t8kmc, namespace: emberflow, uid: 3f40b4a8-f3b2-4cab-a337-064d0a7c86fd, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: emberflow-operator, uid: 3d55b401-60c1-4ee1-ae1d-7981caf71fee, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc}}, template: {metadata: {labels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc}}, spec: {
      containers: [{name: operator, image: 'registry.example.com/emberflow/operator:1.4.2', args: [--admission=true, --tls-dir=/etc/tls], volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [
        {name: tls, secret: {secretName: emberflow-admission-tls}}], serviceAccountName: emberflow-operator}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: emberflow-operator-bmdz7t8kmc-4bvf2, namespace: emberflow, uid: 43e76284-058f-41ed-bc13-1ca00687f044, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: emberflow-operator-bmdz7t8kmc, uid: 3f40b4a8-f3b2-4cab-a337-064d0a7c86fd, controller: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/emberflow/operator:1.4.2', args: [--admission=true, --tls-dir=/etc/tls], volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [
    {name: tls, secret: {secretName: emberflow-admission-tls}}], serviceAccountName: emberflow-operator, nodeName: work-1}
status: {phase: Running, startTime: '2026-12-30T14:08:21Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:08:21Z'}], containerStatuses: [{name: operator,
      image: 'registry.example.com/emberflow/operator:1.4.2', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:08:21Z'}}}], podIP: 10.244.1.6}
---
apiVersion: v1
kind: Service
metadata: {name: emberflow-admission, namespace: emberflow, uid: 05ceda46-78f8-41c5-b628-ab4b7b82274a, creationTimestamp: '2026-12-30T14:08:21Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
spec: {type: ClusterIP, clusterIP: 10.96.71.14, selector: {app: emberflow-operator}, ports: [{port: 443, targetPort: 9443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: emberflow-admission-hnvrw, namespace: emberflow, uid: a028a8bc-f30b-4890-873d-62e57a5caa4a, creationTimestamp: '2026-12-30T14:08:21Z', labels: {kubernetes.io/service-name: emberflow-admission},
  ownerReferences: [{apiVersion: v1, kind: Service, name: emberflow-admission, uid: 05ceda46-78f8-41c5-b628-ab4b7b82274a, controller: true}]}
addressType: "IPv4"
endpoints: [{addresses: [10.244.1.6], conditions: {ready: true}, targetRef: {kind: Pod, name: emberflow-operator-bmdz7t8kmc-4bvf2, namespace: emberflow}}]
ports: [{port: 9443, protocol: TCP}]
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.emberflow.v1, namespace: emberflow, uid: cb4d8fe1-1a7a-4553-8cd9-465f04b6799a, creationTimestamp: '2026-12-30T14:08:21Z', labels: {owner: helm, name: emberflow, status: deployed,
    version: '1'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQSsxWDNZL2JOZ3ovVnd3RFE0Q2hzdU0wdS9VTTlHRnRzYTNEMmgxNjdSNjJLdzZ5ekV2VXlKSWh5Vm16SXYvN0tQbHN5L2xzdXo1MTgwc2k4c2NQa1JRcGZZZ2xyU0RPb3hpcUF2U2RVSC9GRHlKUE5EVmwrNXcxYU1PVlJIcUdLeTd2RlA3OUVBdHE3RzBKdFZBYktKM1FiRHE3SU5tTVBKeSt6dWI1OUZFK3kvNXc4c1pTMnhpSDZORVAzSC9ETks5dHF6bCtMaEVtUk1SVVZRdXdFRzhSdzVaVVcyK3NBa3RMYXFsZkhQUi84RExPa25reWN6UmE4OThIOG5vV2I1M1dpa3ArQjhZcGpna2hOM0tBNWRFNnU1RXJMc3M4dWdhOTVneCtZRXcxMHQ3SXpvWDhSa2FSY3lHUGVnZUlxa0ZUcTNUSDg1RU1BSTR1YUFIQ2VQRW9vbldkckJya1N0eXNTYmhLMFMyNmdKSVVteno2R1VSMURNZGRwT1NlZGlxbHdrRGpKam9UenVGa2lab1NzMHcxQ0tBR3lJN2paNUQ3MjlnTG1DNG9TMmhqbDByenY3MzlaUFhJT3pxRThxbG9qQVg5U2duNGhEaCtGZkhTalFCbmdLQm4vQ2V0bXJvMVI2TEpwUDN0d1FtOHA2NzRFendEanFYQnFFWXo2QVJxVlpyMm53R213ZllMWDZjbTBQWk9GWDZKWjZMb3pYMDcrZmZaZTRJRUxoZi91U1RpMWwvQm5UZlJwZkZFN0J6c1FPR2ZDcFJwaW5mQWJGc3BoL3ZQNXpTZDgrM3RUQ3BwV1hIalJMLzZ4bVpxWUY2LzNkVFFaKzc1bFNPeGJvRWpjSnBjWGlUZlowazJkeHlET2htbVlOajhzUVRWU3R2aEpHdWJSL1A1dzFiS1VyMEFlK1dKbHoyMTFzb3Fwa1Fldlg1NmRTQ1ZhTXNFcC9TWm42MFYvRCtxUW5qWlIyWEhOUTFyM3NaeGtrMkM3R3NVNEl3YXpMVFBtbFlMN01QbUdkQlNjQW5Yd0pRc2tYc3huZnI4VzR3bExEYjMrMmhyQjQ4N1loZHZhc3dCdEF3ZGt1N0J1Qm42L3JyQjNPZlI3THR2QXVJYlNkZVVZeExFd05xcHRJcGF0dncxVE5QSjZyT0FrMlV3UFNvUTk0bXhwcE82MEpjdVd1N0RnRmlLb2RHRE9Ma3Z1ckdVKzNoRjNYWTFMRGlHYmhPT3ZMUzNsblp5dWIvSkJVN3BSZWdqaWNqUW9CNWIzY0NZWjRVaEpkZVBVN0FzeGNYQVhTdlJWUERDTmRheHd0YnZFUmFqNVhCWDFDN3phRmRWcTJoLzV5TU43YmpPUTVVdDZlV3hia3NDZVRPYUF5K1BubVozNFYwcXRYSTM3VDhQWEpMSkNqWUw4RERYTVJ6dkYxVzRaWTFiRzBIVHJseE0yZ29sRzFxSmVPZnVIRGFqd3BWajBJMVE4NWsyMUNvKzFZVDIyMFIzN3QwMmMreWl4aExldmh2MithUUU5NDRndGNMempIM0swMHpER0VBSlpkanZ4MGZqWTJ0NzhQOUxWRGFpTUxUbHFCYlRna3RzdFN0d3NUTGowamJkOUI2SVI0WjJLT05xN294SVdIblkrSEEwNFdCcUkvaWIvQkdiVXFQaGN5b1QxdGlEZlduR1lkN2l0LzRwNkRKMTZ6UEZvUVdOMCtWaC9zR3BHK25mZ040ektHK3BQZlgwN0Y2VHgzR1hIbGN2Y1l3NHdIVnZjYnQ5dS8wSG1oZm9ZU3NQQUFBPQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: emberflow-admission-tls, namespace: emberflow, uid: 4859f9ee-b511-4838-b2bc-b37e572a3d2f, creationTimestamp: '2026-12-30T14:08:26Z'}
type: "Opaque"
data: {tls.crt: '', tls.key: ''}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: emberflow-operator-bmdz7t8kmc-4bvf2, namespace: emberflow, creationTimestamp: '2026-12-30T14:20:00Z'}
container: "operator"
previous: false
text: |
  I1230 14:08:34.120331 1 main.go:88] admission server listening on :9443
---
apiVersion: v1
kind: Namespace
metadata: {name: reports, uid: b7743c20-1a4a-4aa5-ba87-621378a94b70, creationTimestamp: '2026-11-09T08:31:17Z', labels: {kubernetes.io/metadata.name: reports}}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: viewer, namespace: reports, uid: c0b359a0-52d4-466d-a0c0-e435ede46b12, creationTimestamp: '2026-11-09T08:31:17Z', annotations: {deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: viewer}}, template: {metadata: {
      labels: {app: viewer}}, spec: {containers: [{name: web, image: 'registry.example.com/reports/viewer:2.3.1'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability., lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, message: ReplicaSet "viewer-dr8lzbsvp7" has
        successfully progressed., lastTransitionTime: '2026-11-09T08:31:17Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: viewer-dr8lzbsvp7, namespace: reports, uid: 3b87d390-5c56-4b42-83e8-ac5401803bb8, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: viewer, pod-template-hash: dr8lzbsvp7}, annotations: {
    deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: viewer, uid: c0b359a0-52d4-466d-a0c0-e435ede46b12, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: viewer, pod-template-hash: dr8lzbsvp7}}, template: {metadata: {labels: {app: viewer, pod-template-hash: dr8lzbsvp7}}, spec: {containers: [{name: web,
          image: 'registry.example.com/reports/viewer:2.3.1'}]}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: viewer-dr8lzbsvp7-5rtfj, namespace: reports, uid: 8728efdd-1cee-4e33-98bc-2bc3ab13c616, creationTimestamp: '2026-11-09T08:31:17Z', labels: {app: viewer, pod-template-hash: dr8lzbsvp7},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: viewer-dr8lzbsvp7, uid: 3b87d390-5c56-4b42-83e8-ac5401803bb8, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/reports/viewer:2.3.1'}], nodeName: work-2}
status: {phase: Running, startTime: '2026-11-09T08:31:17Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'},
    {type: ContainersReady, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:31:17Z'}], containerStatuses: [{name: web,
      image: 'registry.example.com/reports/viewer:2.3.1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:31:17Z'}}}], podIP: 10.244.1.238}
