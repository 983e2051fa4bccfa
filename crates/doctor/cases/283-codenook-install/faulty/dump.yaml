apiVersion: v1
kind: Node
metadata: {name: node-1, uid: dfe51258-a8a1-4f0e-a72e-979a90e19e88, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: bcfc1c16-d7b7-4a6e-b314-22d360f5ead7, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-operators, uid: 291d90a5-a783-4b70-957d-cff3a5d4b035, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/metadata.name: openshift-operators}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: openshift-operators, uid: 49bf3307-7458-4b99-9bb8-6fd4bb200f4c, creationTimestamp: '2026-10-27T06:03:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 64d11b72-f6c1-4adc-bdb2-02f1b006a4e9, creationTimestamp: '2026-10-27T06:03:00Z'}
spec: {channel: stable-4.21}
status: {desired: {version: 4.21.3}, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-27T06:53:00Z'}, {type: Failing, status: 'False', lastTransitionTime: '2026-10-27T06:53:00Z'}, {type: Progressing,
      status: 'False', lastTransitionTime: '2026-10-27T06:53:00Z'}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nookclusters.ide.codenook.example, uid: ddd425aa-466e-4ae1-b61c-ea883049a6b3, creationTimestamp: '2026-12-30T13:46:00Z'}
spec: {group: ide.codenook.example, scope: Namespaced, names: {kind: NookCluster, plural: nookclusters, singular: nookcluster}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-12-30T13:46:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:46:00Z',
      reason: InitialNamesAccepted}]}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: global-operators, namespace: openshift-operators, uid: 44b16e3b-903d-4c88-a39e-9b40618e4605, creationTimestamp: '2026-10-27T06:03:00Z', annotations: {olm.providedAPIs: ''}}
spec: {upgradeStrategy: Default}
status: {namespaces: [''], lastUpdated: '2026-10-27T06:03:00Z'}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: codenook-operator, namespace: openshift-operators, uid: a139480a-8257-4845-bd07-a74a9e8ff387, creationTimestamp: '2026-12-30T13:46:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: codenook.v7.55.0, namespace: openshift-operators, uid: 224e67d3-6628-4423-8c84-bb364659561f, creationTimestamp: '2026-12-30T13:46:00Z', annotations: {olm.operatorGroup: global-operators, olm.operatorNamespace: openshift-operators,
    olm.targetNamespaces: ''}}
spec: {version: 7.55.0, customresourcedefinitions: {owned: [{name: nookclusters.ide.codenook.example, kind: NookCluster, version: v1}]}, installModes: [{type: OwnNamespace, supported: false}, {type: SingleNamespace, supported: false},
    {type: AllNamespaces, supported: true}], install: {strategy: deployment, spec: {deployments: [{name: codenook-operator, spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: codenook-operator, app.kubernetes.io/instance: codenook}},
            template: {metadata: {labels: {app.kubernetes.io/name: codenook-operator, app.kubernetes.io/instance: codenook}}, spec: {containers: [{name: manager, image: 'registry.example.com/codenook/codenook-operator:7.55.0',
                    ports: [{name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}],
                serviceAccountName: codenook-operator}}}}]}}}
status: {phase: Failed, reason: InterOperatorGroupOwnerConflict, message: intersecting operatorgroups provide the same apis, lastTransitionTime: '2026-12-30T13:46:30Z', lastUpdateTime: '2026-12-30T13:46:30Z', conditions: [
    {phase: Failed, reason: InterOperatorGroupOwnerConflict, message: intersecting operatorgroups provide the same apis, lastTransitionTime: '2026-12-30T13:46:30Z', lastUpdateTime: '2026-12-30T13:46:30Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: codenook.v7.55.0.1886b6f7e1195156, namespace: openshift-operators, uid: f637f4e7-21bb-4e00-bc44-473327f5fa8f, creationTimestamp: '2026-12-30T13:46:00Z'}
involvedObject: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: codenook.v7.55.0, uid: 224e67d3-6628-4423-8c84-bb364659561f, namespace: openshift-operators}
type: Warning
reason: InterOperatorGroupOwnerConflict
message: intersecting operatorgroups provide the same apis
count: 14
firstTimestamp: '2026-12-30T13:46:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: operator-lifecycle-manager}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {name: install-x7k2d, namespace: openshift-operators, uid: d79c309c-b07b-4cfd-bf2a-ab2279ed0e87, creationTimestamp: '2026-12-30T13:45:00Z'}
spec: {approval: Automatic, approved: true, clusterServiceVersionNames: [codenook.v7.55.0], generation: 1}
status: {phase: Complete, conditions: [{type: Installed, status: 'True', lastTransitionTime: '2026-12-30T13:46:05Z'}]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: codenook, namespace: openshift-operators, uid: 7180d1af-222a-4a17-8ab8-bff2e92efbc9, creationTimestamp: '2026-12-30T13:45:00Z'}
spec: {name: codenook, channel: stable, installPlanApproval: Automatic, source: community-operators, sourceNamespace: openshift-marketplace}
status: {state: AtLatestKnown, currentCSV: codenook.v7.55.0, installedCSV: codenook.v7.55.0, installPlanRef: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, name: install-x7k2d, uid: d79c309c-b07b-4cfd-bf2a-ab2279ed0e87,
    namespace: openshift-operators}, lastUpdated: '2026-12-30T14:18:00Z', conditions: [{type: CatalogSourcesUnhealthy, status: 'False', lastTransitionTime: '2026-12-30T13:45:00Z', reason: AllCatalogSourcesHealthy, message: all
        available catalogsources are healthy}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-marketplace, uid: e090384a-a4fe-47b7-a1ed-e9cc2237e2ae, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/metadata.name: openshift-marketplace}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: openshift-marketplace, uid: 71fc5494-bb01-4fde-bcd1-5098e9239d4b, creationTimestamp: '2026-10-27T06:03:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: community-operators, namespace: openshift-marketplace, uid: acecf281-8d8d-42e8-9ea3-008954df8ffc, creationTimestamp: '2026-10-27T06:03:00Z'}
spec: {sourceType: grpc, image: 'registry.example.com/catalog/community:v4.21'}
status: {connectionState: {lastObservedState: READY, lastConnect: '2026-12-30T14:17:00Z'}}
---
apiVersion: v1
kind: Namespace
metadata: {name: team-benches, uid: 3cca43dd-9603-440f-99c8-ffb3d6e195d8, creationTimestamp: '2026-11-02T12:03:00Z', labels: {kubernetes.io/metadata.name: team-benches}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: team-benches, uid: 9b62a875-d7cf-4f40-a462-035dc5bdcfd3, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: team-benches-q4m8z, namespace: team-benches, uid: ab107ab2-1e2c-4ee2-8559-4533d7633f6d, creationTimestamp: '2026-11-02T12:03:00Z', annotations: {olm.providedAPIs: NookCluster.v1.ide.codenook.example}}
spec: {targetNamespaces: [team-benches], upgradeStrategy: Default}
status: {namespaces: [team-benches], lastUpdated: '2026-11-02T12:03:00Z'}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: benchready-operator, namespace: team-benches, uid: e0de2ffb-26c2-460f-9546-b242cb5ce69b, creationTimestamp: '2026-11-02T12:03:00Z'}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: benchready.v2.10.1, namespace: team-benches, uid: 4ca45249-3a54-4b1c-beda-dc94ba18e28a, creationTimestamp: '2026-11-02T12:03:00Z', annotations: {olm.operatorGroup: team-benches-q4m8z, olm.operatorNamespace: team-benches,
    olm.targetNamespaces: team-benches}}
spec: {version: 2.10.1, customresourcedefinitions: {owned: [{name: nookclusters.ide.codenook.example, kind: NookCluster, version: v1}]}, installModes: [{type: OwnNamespace, supported: true}, {type: SingleNamespace, supported: true},
    {type: AllNamespaces, supported: false}], install: {strategy: deployment, spec: {deployments: [{name: benchready-operator, spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready}},
            template: {metadata: {labels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready}}, spec: {containers: [{name: manager, image: 'registry.example.com/codenook/benchready-operator:2.10.1',
                    ports: [{name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}],
                serviceAccountName: benchready-operator}}}}]}}}
status: {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2026-12-30T13:47:30Z', lastUpdateTime: '2026-12-30T13:47:30Z', conditions: [{phase: Succeeded, reason: InstallSucceeded,
      message: install strategy completed with no errors, lastTransitionTime: '2026-12-30T13:47:30Z', lastUpdateTime: '2026-12-30T13:47:30Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: benchready-operator, namespace: team-benches, uid: 63526966-aa9d-4aa7-8c31-d5d2c021af9e, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: benchready.v2.10.1, uid: 4ca45249-3a54-4b1c-beda-dc94ba18e28a, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready}},
  template: {metadata: {labels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready}}, spec: {containers: [{name: manager, image: 'registry.example.com/codenook/benchready-operator:2.10.1',
          ports: [{name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: benchready-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "benchready-operator-vnvx9gz5l7" has
        successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: benchready-operator-vnvx9gz5l7, namespace: team-benches, uid: 115b6bc0-0ab8-4687-97ec-9f640de88dac, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready,
    pod-template-hash: vnvx9gz5l7}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: benchready-operator, uid: 63526966-aa9d-4aa7-8c31-d5d2c021af9e, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready, pod-template-hash: vnvx9gz5l7}}, template: {metadata: {labels: {app.kubernetes.io/name: benchready-operator,
        app.kubernetes.io/instance: benchready, pod-template-hash: vnvx9gz5l7}}, spec: {containers: [{name: manager, image: 'registry.example.com/codenook/benchready-operator:2.10.1', ports: [{name: http, containerPort: 8081,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: benchready-operator}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: benchready-operator-vnvx9gz5l7-xr42z, namespace: team-benches, uid: 4f670ea6-a4b7-4a04-89ce-555ac3d8c480, creationTimestamp: '2026-11-02T12:03:00Z', labels: {app.kubernetes.io/name: benchready-operator, app.kubernetes.io/instance: benchready,
    pod-template-hash: vnvx9gz5l7}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: benchready-operator-vnvx9gz5l7, uid: 115b6bc0-0ab8-4687-97ec-9f640de88dac, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/codenook/benchready-operator:2.10.1', ports: [{name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {
          path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: benchready-operator, restartPolicy: Always, nodeName: node-1}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-11-02T12:03:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-02T12:03:25Z'}], hostIP: 10.0.0.11, startTime: '2026-11-02T12:03:00Z', containerStatuses: [{name: manager,
      image: 'registry.example.com/codenook/benchready-operator:2.10.1', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-11-02T12:03:08Z'}}}], podIP: 10.42.1.198}
