apiVersion: v1
kind: Namespace
metadata: {name: herdscale, uid: 932566da-c009-4feb-927a-05d6e65d144a, creationTimestamp: '2026-11-09T08:12:40Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: worker-1, uid: 2beeca91-986d-4525-9dcd-92332a513868, creationTimestamp: '2026-11-09T08:12:40Z', labels: {
    kubernetes.io/hostname: worker-1}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-11-09T08:12:40Z',
      lastHeartbeatTime: '2026-12-30T14:18:47Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.herdscale.v1, namespace: herdscale, uid: 8dc86469-5fe8-49d4-bac7-3395a778693e, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {name: herdscale, owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: herdscale, namespace: herdscale, uid: 852b391d-226a-4867-b4fd-c8508bf4b29a, creationTimestamp: '2026-11-09T08:12:40Z',
  annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/herdscale-controller'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: herdscale, namespace: herdscale, uid: 82a570cc-d44b-4a7c-a58a-54b045e0480e, creationTimestamp: '2026-11-09T08:12:40Z',
  annotations: {meta.helm.sh/release-name: herdscale, meta.helm.sh/release-namespace: herdscale}, generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: herdscale}}, template: {metadata: {labels: {app: herdscale}}, spec: {
      containers: [{name: controller, image: 'registry.example.com/herdscale/controller:1.8.2', env: [{name: CLUSTER_NAME,
              value: prod-east}]}], serviceAccountName: herdscale}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: herdscale-r9dxf8tl2c, namespace: herdscale, uid: fa0d3110-be0e-4218-b88a-add3bd842585, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: herdscale, pod-template-hash: r9dxf8tl2c}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment,
      name: herdscale, uid: 82a570cc-d44b-4a7c-a58a-54b045e0480e, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: herdscale, pod-template-hash: r9dxf8tl2c}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: herdscale-r9dxf8tl2c-w8dwz, namespace: herdscale, uid: 016c4d12-e073-4277-8ed2-39a8f61d0129, creationTimestamp: '2026-11-09T08:12:40Z',
  labels: {app: herdscale, pod-template-hash: r9dxf8tl2c}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet,
      name: herdscale-r9dxf8tl2c, uid: fa0d3110-be0e-4218-b88a-add3bd842585, controller: true}]}
spec: {nodeName: worker-1, containers: [{name: controller, image: 'registry.example.com/herdscale/controller:1.8.2',
      env: [{name: CLUSTER_NAME, value: prod-east}]}], serviceAccountName: herdscale}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}], containerStatuses: [
    {name: controller, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-09T08:12:40Z'}}}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: machineshapes.herdscale.example.com, uid: 6aaf976c-25ac-4ff2-be0b-fb42b9416e65, creationTimestamp: '2026-11-09T08:12:40Z'}
spec: {group: herdscale.example.com, scope: Cluster, names: {kind: MachineShape, plural: machineshapes}, versions: [
    {name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.herdscale-pools.v1, namespace: herdscale, uid: 4eb4e465-933d-403d-895c-290573c5431e,
  creationTimestamp: '2026-11-09T08:12:40Z', labels: {name: herdscale-pools, owner: helm, status: uninstalling,
    version: '1'}}
type: helm.sh/release.v1
---
apiVersion: herdscale.example.com/v1
kind: MachineShape
metadata: {name: burst, uid: ff8443bf-4ea8-4021-b71c-e0d185d1351f, creationTimestamp: '2026-11-09T08:12:40Z', annotations: {
    meta.helm.sh/release-name: herdscale-pools, meta.helm.sh/release-namespace: herdscale}, generation: 2,
  deletionTimestamp: '2026-12-30T13:31:04Z', deletionGracePeriodSeconds: 0, finalizers: [herdscale.example.com/release]}
spec: {role: herdscale-node, imageFamily: minimal, subnetTags: {cluster: prod-east}}
status: {conditions: [{type: SubnetsResolved, status: 'True', reason: Resolved, lastTransitionTime: '2026-11-09T08:12:40Z'},
    {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-11-09T08:12:40Z'}]}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: herdscale, name: herdscale-r9dxf8tl2c-w8dwz, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: false
text: |
  {"level":"info","ts":"2026-12-30T13:31:05Z","msg":"pool removed, no machine claims remain","controller":"pool","pool":"burst"}
  {"level":"error","ts":"2026-12-30T14:17:31Z","msg":"Reconciler error","controller":"machineshape","MachineShape":{"name":"burst"},"error":"sweeping profiles: operation error IAM: ListInstanceProfiles, https response error StatusCode: 403, api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/herdscale-controller/1798637 is not authorized to perform: iam:ListInstanceProfiles on resource: arn:aws:iam::111122223333:instance-profile/herdscale/prod-east/ because no identity-based policy allows the iam:ListInstanceProfiles action"}
  {"level":"info","ts":"2026-12-30T14:17:31Z","msg":"nothing to consolidate","controller":"packing"}
  {"level":"error","ts":"2026-12-30T14:18:31Z","msg":"Reconciler error","controller":"machineshape","MachineShape":{"name":"burst"},"error":"sweeping profiles: operation error IAM: ListInstanceProfiles, https response error StatusCode: 403, api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/herdscale-controller/1798637 is not authorized to perform: iam:ListInstanceProfiles on resource: arn:aws:iam::111122223333:instance-profile/herdscale/prod-east/ because no identity-based policy allows the iam:ListInstanceProfiles action"}
  {"level":"info","ts":"2026-12-30T14:18:31Z","msg":"nothing to consolidate","controller":"packing"}
  {"level":"error","ts":"2026-12-30T14:19:31Z","msg":"Reconciler error","controller":"machineshape","MachineShape":{"name":"burst"},"error":"sweeping profiles: operation error IAM: ListInstanceProfiles, https response error StatusCode: 403, api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/herdscale-controller/1798637 is not authorized to perform: iam:ListInstanceProfiles on resource: arn:aws:iam::111122223333:instance-profile/herdscale/prod-east/ because no identity-based policy allows the iam:ListInstanceProfiles action"}
  {"level":"info","ts":"2026-12-30T14:19:31Z","msg":"nothing to consolidate","controller":"packing"}
