apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-12-30T13:36:00Z', labels: {kubernetes.io/metadata.name: deskloft}, name: deskloft, uid: e3f97b0d-76ef-42b0-8c40-32e2dee9feed}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: olm}, name: olm, uid: 7616bd09-c400-4bfe-aa77-0565f0c5081c}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 74848e69-e922-4502-81b7-592c5b4ec8e6}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {creationTimestamp: '2026-12-30T13:39:00Z', name: lofts.deskloft.example.com, uid: a49c78c3-d7d1-4528-a0ff-f25905ea5512}
spec: {group: deskloft.example.com, names: {kind: Loft, plural: lofts}, scope: Namespaced, versions: [{name: v1, served: true, storage: true}]}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:39:00Z', reason: InitialNamesAccepted, status: 'True', type: Established}], storedVersions: [v1]}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {creationTimestamp: '2026-12-30T13:37:00Z', name: deskloft, namespace: deskloft, uid: 9bca16b6-ea38-4e67-910b-e3b6e1fe15a3}
spec: {targetNamespaces: [deskloft]}
status: {namespaces: [deskloft]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {creationTimestamp: '2026-12-30T13:37:00Z', name: deskloft, namespace: deskloft, uid: 0ed2464f-f792-4520-bb91-2eab51618cc4}
spec: {image: 'registry.example.com/deskloft/catalog:nightly', sourceType: grpc}
status: {connectionState: {address: 'deskloft.deskloft.svc:50051', lastConnect: '2026-12-30T13:38:00Z', lastObservedState: READY}}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:37:00Z', labels: {olm.catalogSource: deskloft}, name: deskloft-mtxht, namespace: deskloft, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, blockOwnerDeletion: true, controller: true,
      kind: CatalogSource, name: deskloft, uid: 0ed2464f-f792-4520-bb91-2eab51618cc4}], uid: 42b13235-132f-43ff-bd9a-cb5c05e91338}
spec: {containers: [{image: 'registry.example.com/deskloft/catalog:nightly', name: registry-server}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:37:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T13:37:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T13:37:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/deskloft/catalog:nightly', name: registry-server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:37:12Z'}}}], phase: Running, podIP: 10.42.2.133,
  startTime: '2026-12-30T13:37:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {creationTimestamp: '2026-12-30T13:38:00Z', name: deskloft, namespace: deskloft, uid: 895ae938-d566-4407-943a-7b93e3505fd6}
spec: {channel: nightly, installPlanApproval: Automatic, name: deskloft, source: deskloft, sourceNamespace: deskloft}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:38:00Z', message: all available catalogsources are healthy, reason: AllCatalogSourcesHealthy, status: 'False', type: CatalogSourcesUnhealthy}], currentCSV: deskloft-operator.v2.14.0,
  installPlanRef: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, name: install-mvfcp, namespace: deskloft}, installedCSV: deskloft-operator.v2.14.0, state: AtLatestKnown}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {creationTimestamp: '2026-12-30T13:38:00Z', name: install-mvfcp, namespace: deskloft, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, blockOwnerDeletion: false, controller: false, kind: Subscription, name: deskloft,
      uid: 895ae938-d566-4407-943a-7b93e3505fd6}], uid: 3ea8b5b7-0838-4878-a55c-80702403788c}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [deskloft-operator.v2.14.0]}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:39:00Z', status: 'True', type: Installed}], phase: Complete}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {annotations: {olm.operatorGroup: deskloft, olm.operatorNamespace: deskloft, olm.targetNamespaces: deskloft}, creationTimestamp: '2026-12-30T13:39:00Z', name: deskloft-operator.v2.14.0, namespace: deskloft, uid: 214fa4b6-b883-4da8-ac94-6527e813d1b7}
spec: {customresourcedefinitions: {owned: [{kind: Loft, name: lofts.deskloft.example.com, version: v1}]}, install: {spec: {deployments: [{name: deskloft-operator, spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: deskloft-operator}},
            template: {metadata: {labels: {app.kubernetes.io/name: deskloft-operator}}, spec: {containers: [{env: [{name: WATCH_NAMESPACE, value: deskloft}, {name: RELATED_IMAGE_server, value: 'registry.example.com/deskloft/server:2.14.0'},
                      {name: RELATED_IMAGE_gateway, value: 'registry.example.com/deskloft/gateway:2.14.0'}], image: 'registry.example.com/deskloft/operator:2.14.0', name: operator, readinessProbe: {httpGet: {path: /readyz, port: 6789},
                      periodSeconds: 10}}], serviceAccountName: deskloft-operator}}}}]}, strategy: deployment}, installModes: [{supported: true, type: OwnNamespace}], version: 2.14.0}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:39:00Z', message: requirements not yet checked, phase: Pending, reason: RequirementsUnknown}, {lastTransitionTime: '2026-12-30T13:39:00Z', message: 'all requirements found, attempting
        install', phase: InstallReady, reason: AllRequirementsMet}, {lastTransitionTime: '2026-12-30T13:39:02Z', message: 'installing: waiting for deployment deskloft-operator to become ready: deployment "deskloft-operator" not available:
        Deployment does not have minimum availability.', phase: Installing, reason: InstallWaiting}, {lastTransitionTime: '2026-12-30T13:44:00Z', message: install timeout, phase: Failed, reason: InstallCheckFailed}, {lastTransitionTime: '2026-12-30T13:44:01Z',
      message: 'installing: waiting for deployment deskloft-operator to become ready: deployment "deskloft-operator" not available: Deployment does not have minimum availability.', phase: Pending, reason: NeedsReinstall}, {lastTransitionTime: '2026-12-30T13:44:03Z',
      message: 'installing: waiting for deployment deskloft-operator to become ready: deployment "deskloft-operator" not available: Deployment does not have minimum availability.', phase: Installing, reason: InstallWaiting}, {lastTransitionTime: '2026-12-30T13:49:02Z',
      message: 'install failed: deployment deskloft-operator not ready before timeout: deployment "deskloft-operator" exceeded its progress deadline', phase: Failed, reason: InstallCheckFailed}], lastTransitionTime: '2026-12-30T13:49:02Z',
  message: 'install failed: deployment deskloft-operator not ready before timeout: deployment "deskloft-operator" exceeded its progress deadline', phase: Failed, reason: InstallCheckFailed}
---
apiVersion: v1
kind: ServiceAccount
metadata: {creationTimestamp: '2026-12-30T13:39:00Z', name: deskloft-operator, namespace: deskloft, uid: 9ff0f77e-5588-4d9c-abe3-431086d22a8d}
---
apiVersion: v1
kind: ServiceAccount
metadata: {creationTimestamp: '2026-12-30T13:36:00Z', name: default, namespace: deskloft, uid: c3df8685-a35b-4384-a16d-c73c91ea63f6}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-12-30T13:39:00Z', generation: 1, labels: {olm.owner: deskloft-operator.v2.14.0, olm.owner.kind: ClusterServiceVersion, olm.owner.namespace: deskloft},
  name: deskloft-operator, namespace: deskloft, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, blockOwnerDeletion: false, controller: false, kind: ClusterServiceVersion, name: deskloft-operator.v2.14.0, uid: 214fa4b6-b883-4da8-ac94-6527e813d1b7}],
  uid: 19c799ab-363d-46cf-b329-92e862d593ad}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: deskloft-operator}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {
        app.kubernetes.io/name: deskloft-operator}}, spec: {containers: [{env: [{name: WATCH_NAMESPACE, value: deskloft}, {name: RELATED_IMAGE_server, value: 'registry.example.com/deskloft/server:2.14.0'}, {name: RELATED_IMAGE_gateway,
              value: 'registry.example.com/deskloft/gateway:2.14.0'}], image: 'registry.example.com/deskloft/operator:2.14.0', name: operator, readinessProbe: {httpGet: {path: /readyz, port: 6789}, periodSeconds: 10}}], serviceAccountName: deskloft-operator}}}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:39:00Z', message: Deployment does not have minimum availability., reason: MinimumReplicasUnavailable, status: 'False', type: Available}, {lastTransitionTime: '2026-12-30T13:49:01Z',
      message: ReplicaSet "deskloft-operator-n6ttkjdtnk" has timed out progressing., reason: ProgressDeadlineExceeded, status: 'False', type: Progressing}], observedGeneration: 1, replicas: 1, unavailableReplicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-12-30T13:39:00Z', generation: 1, labels: {app.kubernetes.io/name: deskloft-operator, pod-template-hash: n6ttkjdtnk}, name: deskloft-operator-n6ttkjdtnk,
  namespace: deskloft, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: deskloft-operator, uid: 19c799ab-363d-46cf-b329-92e862d593ad}], uid: 7b265241-b897-43a8-b26b-57d07ce3f403}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: deskloft-operator, pod-template-hash: n6ttkjdtnk}}, template: {metadata: {labels: {app.kubernetes.io/name: deskloft-operator, pod-template-hash: n6ttkjdtnk}}, spec: {
      containers: [{env: [{name: WATCH_NAMESPACE, value: deskloft}, {name: RELATED_IMAGE_server, value: 'registry.example.com/deskloft/server:2.14.0'}, {name: RELATED_IMAGE_gateway, value: 'registry.example.com/deskloft/gateway:2.14.0'}],
          image: 'registry.example.com/deskloft/operator:2.14.0', name: operator, readinessProbe: {httpGet: {path: /readyz, port: 6789}, periodSeconds: 10}}], serviceAccountName: deskloft-operator}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:39:00Z', labels: {app.kubernetes.io/name: deskloft-operator, pod-template-hash: n6ttkjdtnk}, name: deskloft-operator-n6ttkjdtnk-n8rqs, namespace: deskloft, ownerReferences: [{apiVersion: apps/v1,
      blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: deskloft-operator-n6ttkjdtnk, uid: 7b265241-b897-43a8-b26b-57d07ce3f403}], uid: fcdc509b-2bee-4b38-8a15-7d515ad44f67}
spec: {containers: [{env: [{name: WATCH_NAMESPACE, value: deskloft}, {name: RELATED_IMAGE_server, value: 'registry.example.com/deskloft/server:2.14.0'}, {name: RELATED_IMAGE_gateway, value: 'registry.example.com/deskloft/gateway:2.14.0'}],
      image: 'registry.example.com/deskloft/operator:2.14.0', name: operator, readinessProbe: {httpGet: {path: /readyz, port: 6789}, periodSeconds: 10}}], nodeName: node-1, serviceAccountName: deskloft-operator}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:39:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T13:39:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T13:39:00Z', message: 'containers
        with unready status: [operator]', reason: ContainersNotReady, status: 'False', type: Ready}], containerStatuses: [{image: 'registry.example.com/deskloft/operator:2.14.0', lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-30T14:18:00Z',
          reason: Error, startedAt: '2026-12-30T14:17:59Z'}}, name: operator, ready: false, restartCount: 12, state: {waiting: {message: back-off 5m0s restarting failed container=operator pod=deskloft-operator-n6ttkjdtnk-n8rqs_deskloft(fcdc509b-2bee-4b38-8a15-7d515ad44f67),
          reason: CrashLoopBackOff}}}], phase: Running, podIP: 10.42.2.107, startTime: '2026-12-30T13:39:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: olm-operator, namespace: olm, uid: 9e8bd9f8-9f2d-4125-a127-7cd97eccba50}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: olm-operator}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {
        app.kubernetes.io/name: olm-operator}}, spec: {containers: [{image: 'registry.example.com/operator-framework/olm:v0.32.0', name: olm-operator}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "olm-operator-p99rfnq9gk" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: olm-operator, pod-template-hash: p99rfnq9gk}, name: olm-operator-p99rfnq9gk,
  namespace: olm, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: olm-operator, uid: 9e8bd9f8-9f2d-4125-a127-7cd97eccba50}], uid: 30f9ecc5-1193-429f-be98-04bf5829d4bf}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: olm-operator, pod-template-hash: p99rfnq9gk}}, template: {metadata: {labels: {app.kubernetes.io/name: olm-operator, pod-template-hash: p99rfnq9gk}}, spec: {containers: [
        {image: 'registry.example.com/operator-framework/olm:v0.32.0', name: olm-operator}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: olm-operator, pod-template-hash: p99rfnq9gk}, name: olm-operator-p99rfnq9gk-l8txr, namespace: olm, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: olm-operator-p99rfnq9gk, uid: 30f9ecc5-1193-429f-be98-04bf5829d4bf}], uid: 02ac2a95-771e-4d97-a371-2e21bb543833}
spec: {containers: [{image: 'registry.example.com/operator-framework/olm:v0.32.0', name: olm-operator}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/operator-framework/olm:v0.32.0', name: olm-operator, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.2.162,
  startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:49:00Z'
involvedObject: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: deskloft-operator.v2.14.0, namespace: deskloft, uid: 214fa4b6-b883-4da8-ac94-6527e813d1b7}
kind: Event
lastTimestamp: '2026-12-30T13:49:00Z'
message: 'install failed: deployment deskloft-operator not ready before timeout: deployment "deskloft-operator" exceeded its progress deadline'
metadata: {creationTimestamp: '2026-12-30T13:49:00Z', name: deskloft-operator.v2.14.0.1886e982c790fe6e, namespace: deskloft}
reason: InstallCheckFailed
source: {component: operator-lifecycle-manager}
type: Warning
---
apiVersion: v1
count: 180
firstTimestamp: '2026-12-30T13:40:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: deskloft-operator-n6ttkjdtnk-n8rqs, namespace: deskloft, uid: fcdc509b-2bee-4b38-8a15-7d515ad44f67}
kind: Event
lastTimestamp: '2026-12-30T14:19:00Z'
message: Back-off restarting failed container operator in pod deskloft-operator-n6ttkjdtnk-n8rqs_deskloft(fcdc509b-2bee-4b38-8a15-7d515ad44f67)
metadata: {creationTimestamp: '2026-12-30T13:40:00Z', name: deskloft-operator-n6ttkjdtnk-n8rqs.18860efb285cd5ee, namespace: deskloft}
reason: BackOff
source: {component: kubelet}
type: Warning
---
apiVersion: doctor.slurmyard.dev/v1
container: operator
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: deskloft-operator-n6ttkjdtnk-n8rqs, namespace: deskloft}
previous: true
text: |
  time="2026-12-30T14:17:59Z" level=info msg="deskloft-operator 2.14.0, go1.25.3 linux/amd64"
  time="2026-12-30T14:17:59Z" level=warning msg="route.openshift.io is not served, Ingresses will be used"
  time="2026-12-30T14:18:00Z" level=info msg="operand image" name=server
  time="2026-12-30T14:18:00Z" level=info msg="operand image" name=gateway
  time="2026-12-30T14:18:00Z" level=fatal msg="cannot load defaults: nothing in the environment for RELATED_IMAGE_cert_job"
