apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 58b48cf4-67f0-4669-8525-11010178a325, creationTimestamp: '2026-09-14T08:31:07Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
spec: {}
status: {allocatable: {cpu: '4', memory: 15Gi, pods: '110'}, conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-09-14T08:31:07Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: identity, uid: f8d7c9bc-c51b-44e0-a139-d5c8fd10befb, creationTimestamp: '2026-12-30T13:31:15Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.attestor.v1, namespace: identity, uid: 5d7132a4-5d51-4bf8-ad47-c8ca81661f3e, creationTimestamp: '2026-12-30T13:31:15Z', labels: {
      owner: helm, name: attestor, version: '1', status: deployed}}
type: helm.sh/release.v1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: attestor-db, namespace: identity, uid: 43cd38b9-3d09-4acc-b719-f31d5e88032c, creationTimestamp: '2026-12-30T13:31:35Z', generation: 1}
spec: {replicas: 1, serviceName: attestor-db, podManagementPolicy: OrderedReady, selector: {matchLabels: {app: attestor-db}}, template: {metadata: {labels: {
          app: attestor-db}}, spec: {containers: [{name: postgres, image: 'registry.example.com/db/postgres:16.4'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, currentRevision: attestor-db-8f7qllvt56, updateRevision: attestor-db-8f7qllvt56}
---
apiVersion: v1
kind: Pod
metadata: {name: attestor-db-0, namespace: identity, uid: 62243496-6761-4514-9cf9-e722960ab7cc, creationTimestamp: '2026-12-30T13:31:35Z', labels: {app: attestor-db,
      controller-revision-hash: attestor-db-8f7qllvt56}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: attestor-db, uid: 43cd38b9-3d09-4acc-b719-f31d5e88032c,
        controller: true}]}
spec: {containers: [{name: postgres, image: 'registry.example.com/db/postgres:16.4'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:31:35Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:31:35Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:31:35Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:47Z'}], containerStatuses: [
      {name: postgres, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:39Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: attestor-db-pool, namespace: identity, uid: 4e571ef7-76aa-4247-a63b-d767310041b7, creationTimestamp: '2026-12-30T13:32:50Z', generation: 1}
spec: {replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app: attestor-db-pool}}, template: {
      metadata: {labels: {app: attestor-db-pool}}, spec: {containers: [{name: pooler, image: 'registry.example.com/db/pooler:1.22.1', ports: [{containerPort: 5432}]}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', reason: MinimumReplicasAvailable,
        lastTransitionTime: '2026-12-30T13:33:02Z'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:33:02Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: attestor-db-pool-jljq9lhl7l, namespace: identity, uid: 1f3b072c-070f-4837-a7b0-34607a49cb19, creationTimestamp: '2026-12-30T13:32:50Z', labels: {
      app: attestor-db-pool, pod-template-hash: jljq9lhl7l}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1,
        kind: Deployment, name: attestor-db-pool, uid: 4e571ef7-76aa-4247-a63b-d767310041b7, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: attestor-db-pool, pod-template-hash: jljq9lhl7l}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: attestor-db-pool-jljq9lhl7l-lh9fv, namespace: identity, uid: f848f6fa-f569-4e46-9aed-47dc582091db, creationTimestamp: '2026-12-30T13:32:50Z', labels: {
      app: attestor-db-pool, pod-template-hash: jljq9lhl7l}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: attestor-db-pool-jljq9lhl7l,
        uid: 1f3b072c-070f-4837-a7b0-34607a49cb19, controller: true}]}
spec: {containers: [{name: pooler, image: 'registry.example.com/db/pooler:1.22.1', ports: [{containerPort: 5432}]}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:32:50Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:32:50Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:32:50Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:33:02Z'}], containerStatuses: [
      {name: pooler, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:32:54Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: attestor-db-pool, namespace: identity, uid: 4a0796b6-0fe0-4739-b686-b80d3d92171c, creationTimestamp: '2026-12-30T13:32:50Z'}
spec: {type: ClusterIP, clusterIP: 10.96.16.118, selector: {app: attestor-db-pool}, ports: [{port: 5432, targetPort: 5432}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: attestor-db-pool-cfpmk, namespace: identity, uid: 330da4bb-17e7-4ace-b507-e467b698b1da, creationTimestamp: '2026-12-30T13:32:50Z', labels: {kubernetes.io/service-name: attestor-db-pool},
    ownerReferences: [{apiVersion: v1, kind: Service, name: attestor-db-pool, uid: 4a0796b6-0fe0-4739-b686-b80d3d92171c, controller: true}]}
addressType: IPv4
ports: [{port: 5432}]
endpoints: [{addresses: [10.244.1.170], conditions: {ready: true}, targetRef: {kind: Pod, name: attestor-db-pool-jljq9lhl7l-lh9fv, namespace: identity}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: attestor, namespace: identity, uid: 266b49ee-19f9-40cd-b3e7-eb549bb163d9, creationTimestamp: '2026-12-30T13:31:15Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: attestor}, annotations: {meta.helm.sh/release-name: attestor, meta.helm.sh/release-namespace: identity}}
spec: {replicas: 2, serviceName: attestor, podManagementPolicy: OrderedReady, selector: {matchLabels: {app: attestor}}, template: {metadata: {labels: {app: attestor}},
      spec: {containers: [{name: server, image: 'registry.example.com/attestor/server:1.8.7', env: [{name: DB_HOST, value: attestor-db-pool}], lifecycle: {
              postStart: {exec: {command: [sh, -c, until attestor ping --socket /run/attestor/api.sock; do sleep 2; done; attestor enrol --from /etc/attestor/entries]}}},
            readinessProbe: {httpGet: {path: /ready, port: 8080}}}], shareProcessNamespace: true, initContainers: [{name: render-config, image: 'registry.example.com/attestor/tools:1.8.7'}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 1, currentRevision: attestor-s6fqkrslkv, updateRevision: attestor-s6fqkrslkv}
---
apiVersion: v1
kind: Pod
metadata: {name: attestor-0, namespace: identity, uid: 9379eeb1-d460-41b5-b882-07b7923fa80a, creationTimestamp: '2026-12-30T13:31:15Z', labels: {app: attestor, controller-revision-hash: attestor-s6fqkrslkv},
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: attestor, uid: 266b49ee-19f9-40cd-b3e7-eb549bb163d9, controller: true}]}
spec: {containers: [{name: server, image: 'registry.example.com/attestor/server:1.8.7', env: [{name: DB_HOST, value: attestor-db-pool}], lifecycle: {postStart: {
            exec: {command: [sh, -c, until attestor ping --socket /run/attestor/api.sock; do sleep 2; done; attestor enrol --from /etc/attestor/entries]}}},
        readinessProbe: {httpGet: {path: /ready, port: 8080}}}], shareProcessNamespace: true, initContainers: [{name: render-config, image: 'registry.example.com/attestor/tools:1.8.7'}],
    nodeName: node-1}
status: {phase: Pending, startTime: '2026-12-30T13:31:15Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:31:15Z'}, {type: Initialized,
        status: 'True', lastTransitionTime: '2026-12-30T13:31:15Z'}, {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with
          unready status: [server]', lastTransitionTime: '2026-12-30T13:31:15Z'}], containerStatuses: [{name: server, ready: false, restartCount: 0, state: {
          waiting: {reason: PodInitializing}}}], initContainerStatuses: [{name: render-config, ready: true, restartCount: 0, state: {terminated: {exitCode: 0,
            reason: Completed, startedAt: '2026-12-30T13:31:16Z', finishedAt: '2026-12-30T13:31:18Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: attestor, namespace: identity, uid: 6b0e2578-01f8-41a1-bb53-83b2c6168afc, creationTimestamp: '2026-12-30T13:31:15Z'}
spec: {type: ClusterIP, clusterIP: 10.96.8.138, selector: {app: attestor}, ports: [{port: 8081, targetPort: 8081}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: attestor-fcbnp, namespace: identity, uid: 95f71962-1d02-4220-835a-01a1ceaf14f7, creationTimestamp: '2026-12-30T13:31:15Z', labels: {kubernetes.io/service-name: attestor},
    ownerReferences: [{apiVersion: v1, kind: Service, name: attestor, uid: 6b0e2578-01f8-41a1-bb53-83b2c6168afc, controller: true}]}
addressType: IPv4
ports: [{port: 8081}]
endpoints: []
---
apiVersion: v1
kind: Event
metadata: {name: attestor-0.18852b22e6363c14, namespace: identity, creationTimestamp: '2026-12-30T13:31:16Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: attestor-0, namespace: identity, uid: 9379eeb1-d460-41b5-b882-07b7923fa80a}
type: Normal
reason: Started
message: Started container render-config
count: 1
firstTimestamp: '2026-12-30T13:31:16Z'
lastTimestamp: '2026-12-30T13:31:16Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: attestor-0.18856d07854657a8, namespace: identity, creationTimestamp: '2026-12-30T13:31:19Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: attestor-0, namespace: identity, uid: 9379eeb1-d460-41b5-b882-07b7923fa80a}
type: Normal
reason: Created
message: 'Created container: server'
count: 1
firstTimestamp: '2026-12-30T13:31:19Z'
lastTimestamp: '2026-12-30T13:31:19Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: attestor-0.1885da155ee4da90, namespace: identity, creationTimestamp: '2026-12-30T13:31:19Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: attestor-0, namespace: identity, uid: 9379eeb1-d460-41b5-b882-07b7923fa80a}
type: Normal
reason: Started
message: Started container server
count: 1
firstTimestamp: '2026-12-30T13:31:19Z'
lastTimestamp: '2026-12-30T13:31:19Z'
source: {component: kubelet}
