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
metadata: {name: emberflow-operator, namespace: emberflow, uid: 5b983bf5-84d3-4897-8cb8-cbd8f74dcc8c, creationTimestamp: '2026-12-30T13:52:30Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: emberflow-operator, uid: 2102532c-96d5-4dc3-931a-966b71d3d64d, creationTimestamp: '2026-12-30T13:52:30Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
rules: [{apiGroups: ['', emberflow.example.com], resources: [pods, secrets, services, emberjobs], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: emberflow-operator, uid: c999cb0f-fb73-4a4a-a69f-478865b974a7, creationTimestamp: '2026-12-30T13:52:30Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: emberflow-operator}
subjects: [{kind: ServiceAccount, name: emberflow-operator, namespace: emberflow}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: emberflow-operator, namespace: emberflow, uid: 4c7c92d2-710b-433f-8db8-034ae971bb4d, creationTimestamp: '2026-12-30T13:52:30Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow, deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: emberflow-operator}}, template: {
    metadata: {labels: {app: emberflow-operator}}, spec: {containers: [{name: operator, image: 'registry.example.com/emberflow/operator:1.4.2', args: [--admission=true, --tls-dir=/etc/tls], volumeMounts: [
            {name: tls, mountPath: /etc/tls}]}], volumes: [{name: tls, secret: {secretName: emberflow-admission-tls}}], serviceAccountName: emberflow-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not
        have minimum availability., lastTransitionTime: '2026-12-30T13:52:30Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "emberflow-operator-bmdz7t8kmc"
        has timed out progressing., lastTransitionTime: '2026-12-30T14:02:31Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: emberflow-operator-bmdz7t8kmc, namespace: emberflow, uid: 091c922f-fe88-490b-86af-e69f840c9600, creationTimestamp: '2026-12-30T13:52:30Z', labels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: emberflow-operator, uid: 4c7c92d2-710b-433f-8db8-034ae971bb4d, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc}}, template: {metadata: {labels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc}}, spec: {
      containers: [{name: operator, image: 'registry.example.com/emberflow/operator:1.4.2', args: [--admission=true, --tls-dir=/etc/tls], volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [
        {name: tls, secret: {secretName: emberflow-admission-tls}}], serviceAccountName: emberflow-operator}}}
status: {replicas: 1, readyReplicas: 0, availableReplicas: 0}
---
apiVersion: v1
kind: Pod
metadata: {name: emberflow-operator-bmdz7t8kmc-llkxh, namespace: emberflow, uid: 0f8c197b-1e71-41cb-8f2d-0d793938a4f7, creationTimestamp: '2026-12-30T13:52:30Z', labels: {app: emberflow-operator, pod-template-hash: bmdz7t8kmc},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: emberflow-operator-bmdz7t8kmc, uid: 091c922f-fe88-490b-86af-e69f840c9600, controller: true}]}
spec: {containers: [{name: operator, image: 'registry.example.com/emberflow/operator:1.4.2', args: [--admission=true, --tls-dir=/etc/tls], volumeMounts: [{name: tls, mountPath: /etc/tls}]}], volumes: [
    {name: tls, secret: {secretName: emberflow-admission-tls}}], serviceAccountName: emberflow-operator, nodeName: work-1}
status: {phase: Pending, startTime: '2026-12-30T13:52:30Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:52:30Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:52:30Z'},
    {type: ContainersReady, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [operator]', lastTransitionTime: '2026-12-30T13:52:30Z'}, {type: Ready, status: 'False',
      reason: ContainersNotReady, message: 'containers with unready status: [operator]', lastTransitionTime: '2026-12-30T13:52:30Z'}], containerStatuses: [{name: operator, image: 'registry.example.com/emberflow/operator:1.4.2',
      ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: emberflow-admission, namespace: emberflow, uid: 0ddda02f-1057-40c6-b8da-b4d7f68155f5, creationTimestamp: '2026-12-30T13:52:30Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: emberflow},
  annotations: {meta.helm.sh/release-name: emberflow, meta.helm.sh/release-namespace: emberflow}}
spec: {type: ClusterIP, clusterIP: 10.96.71.14, selector: {app: emberflow-operator}, ports: [{port: 443, targetPort: 9443, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: emberflow-admission-hnvrw, namespace: emberflow, uid: 6e28ec3c-6221-46ca-b037-e8fd33df6fb1, creationTimestamp: '2026-12-30T13:52:30Z', labels: {kubernetes.io/service-name: emberflow-admission},
  ownerReferences: [{apiVersion: v1, kind: Service, name: emberflow-admission, uid: 0ddda02f-1057-40c6-b8da-b4d7f68155f5, controller: true}]}
addressType: "IPv4"
endpoints: []
ports: [{port: 9443, protocol: TCP}]
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.emberflow.v1, namespace: emberflow, uid: 3801d63c-dc80-4b10-b0a7-179bc6782cc6, creationTimestamp: '2026-12-30T13:52:30Z', labels: {owner: helm, name: emberflow, status: pending-install,
    version: '1'}}
type: "helm.sh/release.v1"
data: {release: SDRzSUFBQUFBQUFDQSsxWFM0L2JOaEQrSzRLQXdrQlJ5by9kYkJJQk9iUUoycVpvMGtVMnlhSGRZRUdSc3paamlpUkl5b2tiK0w5blNLMHNhdjFxMDU3UzZtSnozdlBOY0ViNmxDdGFRMTVtT2RRVjJGdXBQK1RmWlpIb0RHVzduQlZZSjdSQytoUlBRdDFxL1BzcGw5VDVHdzVHNmpYd29EU2J6QzdJZEViT0pxK25aK1dEV1hrMitUM29PMDk5NDRLRUFjV0ZtaE9oa0NabFlISnd6QXJqV3dmNWN5VzhvREs3azhnYXhjRitvT3Q4ZzdKc1FhMlB2bXZ3bEZOUDQyRnZPbjNRK2JRNEwyYUJSbzE0MjVOWHMzd1RyTlpVaVZ0d3dYQk9DTGxXdlZpWnJhYlhhaWtVTDdNcnNDdkI0SHZHZEtQOHRlcENLSzlWbG9VUXltd2JBTkVHTFBYYWRyd0liQ0lRNkpKV0lGMVV6ekpxVExGc2tLdkFneXVFSG1OWWRBNmNWT3N5K3hsa2ZVZ3VJcVYyckZPbE5PS09TWFF1UXNERkFpMFZiakcySUlFNklQY0NQeUc1bThZT1lMYWlyS0NOWDJnci9veitpK1dqR0dnUDVWUFpPQS8ybFpid04zRDhLdkN5allUZ2dHQms0aWVyRzlPNkk5bG8xUDV1aFF2NFNHc2pvV0E2Sm1QQjZjWXk2QlNNNXE3OTU0Qlo4TnREN0ZPWFdIdXZxM2pFTzFGdDNYMDcrdWZWKzBIRSsveWZLeUttL2dwdW80dXVqRWV3QzJKN0d2OFlVSzZwM2dQemJhZnNuejlmTW5ST2o3Y1RwYVM4Rmk2b2Z2V0R6UmxnMGI1Zkc5aFc3dmxsSUxIdWdCdHhVankrS0I1T2krbDU0RGkweWJBRWZmS0hDbVMwOWYxTnRyN016cy9QV2kxUDdSejhaU1ErM2xLTjFWNHpMY3ZzOWRQTFBhVkVYeTY1cGMvaVlxN2gvMVdWaXZNdEt2ZENzN0FTTFk2ajZTaXB2a1VGd2FqRFNzZXFXVDNIT2V5ZUFlVlNLTGdDcGhWSDdzVmtFdXZ2RVV1WXIrL3lhSHNIcnp2S3p0OFlyQUcwREp1UzdvUXhHZnJ4cXNIYWw5bnN3VGNKOFkyaUt5cXdDTEpuM2V1MG1ucTIrRFV0MDlIdTg0Q2JwWGM5YUpEd3lLR2xvN1l3bGc2dDhDQWduaUkwdGxjbmQwMDMxQXFQcUdsSTE4SmNJSFRyZE9XTnQ5N0duVjRaMytTU29PdzhqWkZrcEI5UVQ3eHRZTWp6MGhFdTdKTXhlRGJHUTg5ZGFkblU4Q0lNMXFIQk51NkJMS0lWNUM2cFg1VFpmVk90b2QzTUJ4YmFkVjJtSmx2U3kwUFRsaVQ2YnJBSFhoNjh6ZUdGZDZIMU1yeDQvN0huSlprc1lUMkhLQlltUnVEOW9xdHdOSmphUUhUY3RZc2J0MHJGbXRieDdUMTlkMDZIVVJYYU1abEdhUG5FR0dvTkh4dEN1Mk9pdS9jaHpSS25xUFBkbDhVdW4zQzhNQjZJMFhpZmNVNUZtbXNZQStEQTAzay92QnAvdGJmNytQK056a1lwaEpZUGVuRmNDWVdqZGdrQkt6ZHNiZGR0NzU1NFlHbW5PcUhuVHFpa25ZZUREMWNUTHFZV3dkL1VqemlVR2d0ZjBwbXd3aGtjV3pOUDY1YS9pNStFb1ZJM3NWSUNXcUZodWFKWS9QNjBqWXJmZ0RFeTREYzB0bUx3Z0JDYVlDZWxtUVd1aDNqWWJONXRQZ1B6emg2SUNROEFBQT09}
---
apiVersion: v1
kind: Event
metadata: {name: emberflow-operator-bmdz7t8kmc-llkxh.1885f2a423cfb668, namespace: emberflow, uid: b078c212-fb3c-4800-9ad8-9cdfb0715e43, creationTimestamp: '2026-12-30T13:52:30Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: emberflow-operator-bmdz7t8kmc-llkxh, namespace: emberflow, uid: 0f8c197b-1e71-41cb-8f2d-0d793938a4f7}
type: "Normal"
reason: "Scheduled"
message: "Successfully assigned emberflow/emberflow-operator-bmdz7t8kmc-llkxh to work-1"
count: 1
firstTimestamp: "2026-12-30T13:52:30Z"
lastTimestamp: "2026-12-30T13:52:30Z"
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: emberflow-operator-bmdz7t8kmc-llkxh.1885fa95d5248fa3, namespace: emberflow, uid: 921611a8-b444-4044-a1c3-3c02d3352178, creationTimestamp: '2026-12-30T13:52:30Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: emberflow-operator-bmdz7t8kmc-llkxh, namespace: emberflow, uid: 0f8c197b-1e71-41cb-8f2d-0d793938a4f7}
type: "Warning"
reason: "FailedMount"
message: "MountVolume.SetUp failed for volume \"tls\" : secret \"emberflow-admission-tls\" not found"
count: 21
firstTimestamp: "2026-12-30T13:52:30Z"
lastTimestamp: "2026-12-30T14:18:42Z"
source: {component: kubelet}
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
