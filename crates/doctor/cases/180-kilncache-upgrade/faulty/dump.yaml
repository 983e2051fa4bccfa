apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 16a28ff9-cbbd-48cd-bab9-3aa6ce9d1e20, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
status: {capacity: {cpu: '8', memory: 32863412Ki, pods: '110'}, allocatable: {cpu: 7800m, memory: 31712436Ki, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.5, architecture: amd64, osImage: Ubuntu 24.04.3 LTS, containerRuntimeVersion: 'containerd://1.7.28'},
  conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-12T09:14:00Z',
      lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastHeartbeatTime: '2026-12-30T14:20:00Z', reason: KubeletReady, message: kubelet is posting ready
        status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: kilncache-system, uid: 5341ca04-d695-4fcb-8df7-8e1aaedb7295, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: kilncache-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: sessions, uid: 2ce71645-1c27-4cd1-83b6-4f90db81b231, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/metadata.name: sessions}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.kilncache.example.com, uid: a41be789-c70b-4db6-950d-dbc5b1f96e4c, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: kilncache.example.com, scope: Namespaced, names: {kind: Cache, plural: caches}, versions: [{name: v1beta1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1beta1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: cacheclusters.kilncache.example.com, uid: 59fb4244-c966-4b6c-9034-2f34b96cffd7, creationTimestamp: '2026-10-12T09:14:00Z'}
spec: {group: kilncache.example.com, scope: Namespaced, names: {kind: CacheCluster, plural: cacheclusters}, versions: [{name: v1beta1, served: true, storage: true, subresources: {status: {}}}]}
status: {storedVersions: [v1beta1], conditions: [{type: NamesAccepted, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: NoConflicts}, {type: Established, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kilncache-operator, namespace: kilncache-system, uid: def2bc98-2d02-474b-955b-3531e0652acb, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: kilncache-operator, helm.sh/chart: kilncache-operator-0.14.1},
  annotations: {meta.helm.sh/release-name: kilncache-operator, meta.helm.sh/release-namespace: kilncache-system, deployment.kubernetes.io/revision: '2'}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: kilncache-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: kilncache-operator}},
    spec: {containers: [{name: manager, image: 'registry.example.com/kilncache/operator:0.14.0', args: [--leader-elect], readinessProbe: {httpGet: {path: /readyz, port: 8081}}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T14:17:50Z', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum
        availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z', lastUpdateTime: '2026-12-30T13:22:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet "kilncache-operator-559488647f" has successfully progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kilncache-operator-db78dc59f4, namespace: kilncache-system, uid: d91234c8-d799-4acc-9b85-593d45f1174a, creationTimestamp: '2026-10-12T09:14:00Z', generation: 2, labels: {app.kubernetes.io/name: kilncache-operator, pod-template-hash: db78dc59f4},
  annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kilncache-operator, uid: def2bc98-2d02-474b-955b-3531e0652acb, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: kilncache-operator, pod-template-hash: db78dc59f4}}, template: {metadata: {labels: {app.kubernetes.io/name: kilncache-operator, pod-template-hash: db78dc59f4}}, spec: {containers: [{
          name: manager, image: 'registry.example.com/kilncache/operator:0.13.0', args: [--leader-elect], readinessProbe: {httpGet: {path: /readyz, port: 8081}}}]}}}
status: {replicas: 0, observedGeneration: 2}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kilncache-operator-559488647f, namespace: kilncache-system, uid: 81cefe0c-52a1-4a0a-9daf-af6f9aa35992, creationTimestamp: '2026-12-30T13:22:00Z', generation: 1, labels: {app.kubernetes.io/name: kilncache-operator, pod-template-hash: 559488647f},
  annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kilncache-operator, uid: def2bc98-2d02-474b-955b-3531e0652acb, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: kilncache-operator, pod-template-hash: 559488647f}}, template: {metadata: {labels: {app.kubernetes.io/name: kilncache-operator, pod-template-hash: 559488647f}}, spec: {containers: [{
          name: manager, image: 'registry.example.com/kilncache/operator:0.14.0', args: [--leader-elect], readinessProbe: {httpGet: {path: /readyz, port: 8081}}}]}}}
status: {replicas: 1, observedGeneration: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kilncache-operator-559488647f-q9757, namespace: kilncache-system, uid: b041e67f-f555-4559-b1c2-7929abbd1fd0, creationTimestamp: '2026-12-30T13:22:00Z', labels: {app.kubernetes.io/name: kilncache-operator, pod-template-hash: 559488647f},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: kilncache-operator-559488647f, uid: 81cefe0c-52a1-4a0a-9daf-af6f9aa35992, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: manager, image: 'registry.example.com/kilncache/operator:0.14.0', args: [--leader-elect], readinessProbe: {httpGet: {path: /readyz, port: 8081}}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:22:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:22:00Z'}, {type: ContainersReady,
      status: 'False', lastTransitionTime: '2026-12-30T14:17:50Z', reason: ContainersNotReady, message: 'containers with unready status: [manager]'}, {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T14:17:50Z', reason: ContainersNotReady,
      message: 'containers with unready status: [manager]'}], containerStatuses: [{name: manager, image: 'registry.example.com/kilncache/operator:0.14.0', ready: false, started: false, restartCount: 10, state: {waiting: {reason: CrashLoopBackOff, message: back-off
            5m0s restarting failed container=manager pod=kilncache-operator-559488647f-q9757_kilncache-system(b041e67f-f555-4559-b1c2-7929abbd1fd0)}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:15:33Z', finishedAt: '2026-12-30T14:17:50Z'}}}],
  podIP: 10.42.1.70}
---
apiVersion: v1
kind: Event
metadata: {name: kilncache-operator-559488647f-q9757.18f60b069121c704, namespace: kilncache-system, uid: 33297010-3c59-4504-b53a-2fccb4794ca6, creationTimestamp: '2026-12-30T13:27:04Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: kilncache-operator-559488647f-q9757, namespace: kilncache-system, uid: b041e67f-f555-4559-b1c2-7929abbd1fd0}
type: Warning
reason: BackOff
message: Back-off restarting failed container manager in pod kilncache-operator-559488647f-q9757_kilncache-system(b041e67f-f555-4559-b1c2-7929abbd1fd0)
count: 140
firstTimestamp: '2026-12-30T13:27:04Z'
lastTimestamp: '2026-12-30T14:19:12Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kilncache-operator.v1, namespace: kilncache-system, uid: 082b15da-12a2-40ed-81c4-d2558182ceb8, creationTimestamp: '2026-10-12T09:14:00Z', labels: {name: kilncache-operator, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTQyUHl3ckNNQkJGZjBWbTNaYWtpbUQrd0wwck56SWtJd2J6SWpNVml2VGZqVjBJYnNUZHdEbVh1ZmNKQ1NPQmdic1B5YUs5VVo4TFZaUmNvVnNaRjdUZkFzOHNGQnQrVUdXZkV4amRnVS9YRE9ZSlYxOVpMbzVLeURPNWxodlZ1TysxNnZWNFVnZWpkMGFwYzhzRy9FdGpRWm00Y1o1YUxTYlg1QTRjc2EyK3lQb2NqcWxaSVd4c2ppV1FFQ3dkMkJ0V2VmZUpKT2hROEgzL212clpBbXJRMjBIQnNpd3ZXY3Rjc0IwQkFBQT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kilncache-operator.v2, namespace: kilncache-system, uid: 40112900-f318-4b5b-bc6c-1b77cfc201d5, creationTimestamp: '2026-12-30T13:22:00Z', labels: {name: kilncache-operator, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTMyUFFRcURNQkJGcjFKbWJTU0pVbWpPMFc2NktVTWNhNmlha0V3TEl0NjlVWXBRS04xOWVPOHo4MmNZY1NBdzhIRDlhTkYySkh5Z2lPd2pGQnRMQWUyM2tLYkVOR1Q4b3BpY0g4SG9BdHpZZWpBenRDNG12alVVZWo5UmszdGE2cU5RVWloOWxpZWphaVBsTlhkNy9LVnBVY216cW96V0h5MHg4ak5sdnF0RmpzbEdGM2c3RFpkd2o5alF3Zm9oOU1RRVN3RzJ3OGpyTndNeE5zaTQ1bjlEOXlVZ1MxV1hDcFpsZVFOcmxUQjNHd0VBQUE9PQ==}
---
apiVersion: kilncache.example.com/v1beta1
kind: Cache
metadata: {name: logins, namespace: sessions, uid: 9ca50bf4-8b43-42e6-8153-35a4bb94082f, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1}
spec: {version: 7.2.6, maxMemory: 512Mi}
status: {state: Ready}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: logins, namespace: sessions, uid: ebf573d7-1cfd-47e2-b691-67a5ca772585, creationTimestamp: '2026-10-12T09:14:00Z', generation: 1, ownerReferences: [{apiVersion: kilncache.example.com/v1beta1, kind: Cache, name: logins, uid: 9ca50bf4-8b43-42e6-8153-35a4bb94082f,
      controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, serviceName: logins, podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}, selector: {matchLabels: {app.kubernetes.io/name: logins}}, template: {metadata: {labels: {app.kubernetes.io/name: logins}},
    spec: {containers: [{name: cache, image: 'registry.example.com/kilncache/server:7.2.6', readinessProbe: {tcpSocket: {port: 6379}, periodSeconds: 10}}]}}}
status: {observedGeneration: 1, replicas: 1, availableReplicas: 1, currentRevision: logins-4545bcd8cc, updateRevision: logins-4545bcd8cc, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: logins-0, namespace: sessions, uid: 9b10011c-9209-4fcb-a0b3-74931f0a9eff, creationTimestamp: '2026-10-12T09:14:00Z', labels: {app.kubernetes.io/name: logins, controller-revision-hash: logins-4545bcd8cc, statefulset.kubernetes.io/pod-name: logins-0},
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: logins, uid: ebf573d7-1cfd-47e2-b691-67a5ca772585, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: cache, image: 'registry.example.com/kilncache/server:7.2.6', readinessProbe: {tcpSocket: {port: 6379}, periodSeconds: 10}}], hostname: logins-0, subdomain: logins, nodeName: node-1}
status: {phase: Running, startTime: '2026-10-12T09:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-12T09:14:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-12T09:14:22Z'}], containerStatuses: [{name: cache, image: 'registry.example.com/kilncache/server:7.2.6', ready: true, started: true,
      restartCount: 0, state: {running: {startedAt: '2026-10-12T09:14:09Z'}}}], podIP: 10.42.1.71}
---
apiVersion: v1
kind: Service
metadata: {name: logins, namespace: sessions, uid: 4e4da129-677c-466d-b4c1-4d8697aa39c2, creationTimestamp: '2026-10-12T09:14:00Z', ownerReferences: [{apiVersion: kilncache.example.com/v1beta1, kind: Cache, name: logins, uid: 9ca50bf4-8b43-42e6-8153-35a4bb94082f,
      controller: true, blockOwnerDeletion: true}]}
spec: {type: ClusterIP, clusterIP: None, selector: {app.kubernetes.io/name: logins}, ports: [{name: main, port: 6379, targetPort: 6379, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: logins-7ntwk, namespace: sessions, uid: cdeaacc8-7592-4d9d-a2af-fbd413e54a7d, creationTimestamp: '2026-10-12T09:14:00Z', labels: {kubernetes.io/service-name: logins}, ownerReferences: [{apiVersion: v1, kind: Service, name: logins, uid: 4e4da129-677c-466d-b4c1-4d8697aa39c2,
      controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.71], conditions: {ready: true, serving: true, terminating: false}, hostname: logins-0, targetRef: {kind: Pod, name: logins-0, namespace: sessions, uid: 9b10011c-9209-4fcb-a0b3-74931f0a9eff}}]
ports: [{name: main, port: 6379, protocol: TCP}]
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: kilncache-operator-559488647f-q9757, namespace: kilncache-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: true
text: |
  {"level":"info","ts":"2026-12-30T14:15:33Z","msg":"starting manager","version":"0.14.0"}
  I1230 14:15:50.102311       1 leaderelection.go:271] successfully acquired lease kilncache-system/kilncache-leader
  {"level":"error","ts":"2026-12-30T14:15:50Z","msg":"if kind is a CRD, it should be installed before calling Start","logger":"controller-runtime.source.EventHandler","kind":"FailoverWarden.kilncache.example.com","error":"no matches for kind \"FailoverWarden\" in version \"kilncache.example.com/v1beta1\""}
  {"level":"info","ts":"2026-12-30T14:15:50Z","msg":"Starting workers","controller":"cache"}
  {"level":"info","ts":"2026-12-30T14:15:50Z","msg":"Starting workers","controller":"cachecluster"}
  {"level":"info","ts":"2026-12-30T14:15:51Z","msg":"statefulset is up to date","controller":"cache","name":"logins","namespace":"sessions"}
  {"level":"error","ts":"2026-12-30T14:17:40Z","msg":"if kind is a CRD, it should be installed before calling Start","logger":"controller-runtime.source.EventHandler","kind":"FailoverWarden.kilncache.example.com","error":"no matches for kind \"FailoverWarden\" in version \"kilncache.example.com/v1beta1\""}
  {"level":"error","ts":"2026-12-30T14:17:50Z","msg":"Could not wait for Cache to sync","controller":"failoverwarden","error":"failed to wait for failoverwarden caches to sync: timed out waiting for cache to be synced for Kind *v1beta1.FailoverWarden"}
  {"level":"info","ts":"2026-12-30T14:17:50Z","msg":"Stopping and waiting for leader election runnables"}
  {"level":"error","ts":"2026-12-30T14:17:50Z","msg":"problem running manager","logger":"setup","error":"failed to wait for failoverwarden caches to sync: timed out waiting for cache to be synced for Kind *v1beta1.FailoverWarden"}
