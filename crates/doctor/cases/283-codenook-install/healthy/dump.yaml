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
metadata: {name: global-operators, namespace: openshift-operators, uid: 44b16e3b-903d-4c88-a39e-9b40618e4605, creationTimestamp: '2026-10-27T06:03:00Z', annotations: {olm.providedAPIs: NookCluster.v1.ide.codenook.example}}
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
status: {phase: Succeeded, reason: InstallSucceeded, message: install strategy completed with no errors, lastTransitionTime: '2026-12-30T14:16:30Z', lastUpdateTime: '2026-12-30T14:16:30Z', conditions: [{phase: Succeeded, reason: InstallSucceeded,
      message: install strategy completed with no errors, lastTransitionTime: '2026-12-30T14:16:30Z', lastUpdateTime: '2026-12-30T14:16:30Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: codenook-operator, namespace: openshift-operators, uid: b64ad9d3-4567-4c2c-9de1-709cd9e7e275, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: codenook-operator, app.kubernetes.io/instance: codenook},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: codenook.v7.55.0, uid: 224e67d3-6628-4423-8c84-bb364659561f, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: codenook-operator, app.kubernetes.io/instance: codenook}},
  template: {metadata: {labels: {app.kubernetes.io/name: codenook-operator, app.kubernetes.io/instance: codenook}}, spec: {containers: [{name: manager, image: 'registry.example.com/codenook/codenook-operator:7.55.0', ports: [
            {name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: codenook-operator}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "codenook-operator-sblz99m4jg" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: codenook-operator-sblz99m4jg, namespace: openshift-operators, uid: dfa8870a-707c-4752-9274-966de5201ae5, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: codenook-operator, app.kubernetes.io/instance: codenook,
    pod-template-hash: sblz99m4jg}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: codenook-operator, uid: b64ad9d3-4567-4c2c-9de1-709cd9e7e275, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: codenook-operator, app.kubernetes.io/instance: codenook, pod-template-hash: sblz99m4jg}}, template: {metadata: {labels: {app.kubernetes.io/name: codenook-operator,
        app.kubernetes.io/instance: codenook, pod-template-hash: sblz99m4jg}}, spec: {containers: [{name: manager, image: 'registry.example.com/codenook/codenook-operator:7.55.0', ports: [{name: http, containerPort: 8081,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: codenook-operator}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: codenook-operator-sblz99m4jg-drdch, namespace: openshift-operators, uid: 94a5aad3-67d2-4559-bcee-3e111d877900, creationTimestamp: '2026-12-30T14:16:00Z', labels: {app.kubernetes.io/name: codenook-operator,
    app.kubernetes.io/instance: codenook, pod-template-hash: sblz99m4jg}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: codenook-operator-sblz99m4jg, uid: dfa8870a-707c-4752-9274-966de5201ae5, controller: true,
      blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/codenook/codenook-operator:7.55.0', ports: [{name: http, containerPort: 8081, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {
          path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}}], serviceAccountName: codenook-operator, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:16:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:16:25Z'}], hostIP: 10.0.0.12, startTime: '2026-12-30T14:16:00Z', containerStatuses: [{name: manager,
      image: 'registry.example.com/codenook/codenook-operator:7.55.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:16:08Z'}}}], podIP: 10.42.2.17}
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
