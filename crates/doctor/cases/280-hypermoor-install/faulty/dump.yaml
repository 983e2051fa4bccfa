apiVersion: v1
kind: Node
metadata: {name: node-1, uid: bc488341-6ded-494f-9025-fb2670e23184, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64,
      node-role.kubernetes.io/control-plane: ''}}
spec: {podCIDR: 10.244.1.0/24, taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: 4eb243eb-6e08-423e-911c-7cb179ee1db8, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-11-13T12:07:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-11-13T12:07:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: 7598fcf0-1d99-4add-848e-d2511f5aba19, creationTimestamp: '2026-11-13T12:07:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: hypermoor-ccm, namespace: kube-system, uid: f35422a3-bd06-4888-b4f3-cd56eba8ba55, creationTimestamp: '2026-12-30T13:44:00Z'}
type: Opaque
data: {cloud.conf: W0dsb2JhbF0Kc2VydmVyPW1hbmFnZXIuaHlwZXJtb29yLmV4YW1wbGUKZGF0YWNlbnRlcj1kYzEK}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hypermoor-ccm.v1, namespace: kube-system, uid: 14bf10a7-939c-4eeb-9a8c-389dfc0479e2, creationTimestamp: '2026-12-30T13:44:00Z', labels: {name: hypermoor-ccm,
      owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTNXUHpRckNNQkNFWDZYa2JLUnBpb2UrZ1hmeDRFWFdkR3VMK1NQWkNxWDAzVTBpNkVHODdjdzN6TzZ1eklKQjFsVnNYRHdHNDF6Z1NobTJxd3FJSGxTaGovbUdQQzZSc0xBbmhqZzVtNGhJYXJLRFMrUEtJZ0hOTWVkNzlOb3QyT2V3aGtqWGo1RmdVemNITGhvdTY1T1FYZHQyZFgzSndSNmpDcE9uZHpNNzJ0U25kYVdjOFJvSjJaWXlhb1JBWlpsQmdoNElpdmo3eGZkU0p2WlM3a1Uyd2Z2emo3K1ZlbWVINlo0cnQrMEZOMDhpNGh3QkFBQT0=}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.hypermoor-disk.v1, namespace: kube-system, uid: 63f4e253-4a19-479e-96a7-be97a7ac00b7, creationTimestamp: '2026-12-30T13:49:00Z', labels: {name: hypermoor-disk,
      owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTNXUHpRckNNQkNFWDZYa2JFdmFpbURmd0x0NDhDSnJzOVZnL3NpdVFwRyt1MGtFQmNIYnpuekQ3TzVUT0xBb2hrcGM1NERSZWg5cnBla21WbFVoRkdBcytIWS9ZMDB6TWRyTUhoaEplNWRJbTVSMmswL2pVeEFEM3lubkZRYmpaMVE1YklENDlERVM3R1MzcWR1dTd1Vys3WWYxZHBEeW1JTUthWXc2OEx0WjdGenFNNllhdlEwR0djV1NNdU1WSXBkbEZoa1VNQlR4LzQzdnFhSnYya1ptRDBJNC9OcExhZmR1MHBmY3VDd3ZjL3Z5c0J3QkFBQT0=}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: hypermoor-ccm, namespace: kube-system, uid: 22a18664-dff5-47f4-8fda-f1d607dc68bb, creationTimestamp: '2026-12-30T13:44:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: hypermoor-ccm, uid: daac1d31-896f-426d-ba59-ee6ff3d1c314, creationTimestamp: '2026-12-30T13:44:00Z'}
rules: [{apiGroups: [''], resources: [nodes, nodes/status, services, services/status, events], verbs: [get, list, watch, create, update, patch, delete]}, {apiGroups: [coordination.k8s.io],
      resources: [leases], verbs: [get, list, watch, create, update, patch, delete]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: hypermoor-ccm, uid: 6259b74a-34ff-4e36-879b-772917bbe196, creationTimestamp: '2026-12-30T13:44:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hypermoor-ccm}
subjects: [{kind: ServiceAccount, name: hypermoor-ccm, namespace: kube-system}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: hypermoor-disk-controller, namespace: kube-system, uid: 19254905-effc-4595-a516-827ae945a25f, creationTimestamp: '2026-12-30T13:49:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: hypermoor-disk-controller, uid: 57a1060c-4f8a-4474-ad7f-b224c02ae020, creationTimestamp: '2026-12-30T13:49:00Z'}
rules: [{apiGroups: [''], resources: [nodes, persistentvolumes], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: hypermoor-disk-controller, uid: 1fdded49-7166-4e8b-827f-9c4ecb5d4f71, creationTimestamp: '2026-12-30T13:49:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: hypermoor-disk-controller}
subjects: [{kind: ServiceAccount, name: hypermoor-disk-controller, namespace: kube-system}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: hypermoor-ccm, namespace: kube-system, uid: 99f9d4b7-1424-4463-9feb-c1a950780cd5, creationTimestamp: '2026-12-30T13:44:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: hypermoor-ccm}, annotations: {meta.helm.sh/release-name: hypermoor-ccm, meta.helm.sh/release-namespace: kube-system}, generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: hypermoor-ccm}}, template: {metadata: {labels: {app.kubernetes.io/name: hypermoor-ccm}}, spec: {containers: [{name: cloud-controller-manager,
            image: 'registry.example.com/hypermoor/ccm:v1.33.1', args: [--cloud-provider=hypermoor, --cloud-config=/etc/cloud/cloud.conf, --v=2], volumeMounts: [{name: config,
                mountPath: /etc/cloud, readOnly: true}]}], hostNetwork: true, nodeSelector: {node-role.kubernetes.io/control-plane: ''}, tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized,
            value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], volumes: [{name: config, secret: {secretName: hypermoor-ccm}}],
        serviceAccountName: hypermoor-ccm}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 1, numberAvailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hypermoor-ccm-pkl8m, namespace: kube-system, uid: 257973f3-a10a-4e9e-8503-29d5b3de4269, creationTimestamp: '2026-12-30T13:44:00Z', labels: {app.kubernetes.io/name: hypermoor-ccm},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: hypermoor-ccm, uid: 99f9d4b7-1424-4463-9feb-c1a950780cd5, controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: cloud-controller-manager, image: 'registry.example.com/hypermoor/ccm:v1.33.1', args: [--cloud-provider=hypermoor, --cloud-config=/etc/cloud/cloud.conf,
          --v=2], volumeMounts: [{name: config, mountPath: /etc/cloud, readOnly: true}]}], hostNetwork: true, nodeSelector: {node-role.kubernetes.io/control-plane: ''}, tolerations: [
      {key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], volumes: [
      {name: config, secret: {secretName: hypermoor-ccm}}], serviceAccountName: hypermoor-ccm, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:44:00Z', hostIP: 10.20.0.11, podIP: 10.20.0.11, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:44:00Z'},
      {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:44:00Z'}, {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-30T13:44:00Z'}, {type: PodScheduled,
        status: 'True', lastTransitionTime: '2026-12-30T13:44:00Z'}], containerStatuses: [{name: cloud-controller-manager, image: 'registry.example.com/hypermoor/ccm:v1.33.1',
        ready: true, restartCount: 0, started: true, state: {running: {startedAt: '2026-12-30T13:44:07Z'}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hypermoor-disk-controller, namespace: kube-system, uid: 82b56cc8-5fb6-4e15-8487-946c24971828, creationTimestamp: '2026-12-30T13:49:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: hypermoor-disk}, annotations: {meta.helm.sh/release-name: hypermoor-disk, meta.helm.sh/release-namespace: kube-system, deployment.kubernetes.io/revision: '1'},
    generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: hypermoor-disk-controller}}, template: {metadata: {labels: {app.kubernetes.io/name: hypermoor-disk-controller}},
      spec: {containers: [{name: controller, image: 'registry.example.com/hypermoor/disk-controller:v3.1.0'}], serviceAccountName: hypermoor-disk-controller}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:49:00Z',
        reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:59:00Z',
        reason: ProgressDeadlineExceeded, message: ReplicaSet "hypermoor-disk-controller-lpmgghcjgr" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: hypermoor-disk-controller-lpmgghcjgr, namespace: kube-system, uid: c69e55f0-ea51-48e1-8035-abc9c4a225a5, creationTimestamp: '2026-12-30T13:49:00Z', labels: {app.kubernetes.io/name: hypermoor-disk-controller,
      pod-template-hash: lpmgghcjgr}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: hypermoor-disk-controller,
        uid: 82b56cc8-5fb6-4e15-8487-946c24971828, controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: hypermoor-disk-controller, pod-template-hash: lpmgghcjgr}}, template: {metadata: {labels: {app.kubernetes.io/name: hypermoor-disk-controller,
          pod-template-hash: lpmgghcjgr}}, spec: {containers: [{name: controller, image: 'registry.example.com/hypermoor/disk-controller:v3.1.0'}], serviceAccountName: hypermoor-disk-controller}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: hypermoor-disk-controller-lpmgghcjgr-bnr85, namespace: kube-system, uid: 8d5289d2-d5a7-4b53-a02a-48fa51fdd8b4, creationTimestamp: '2026-12-30T13:49:00Z', labels: {app.kubernetes.io/name: hypermoor-disk-controller,
      pod-template-hash: lpmgghcjgr}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: hypermoor-disk-controller-lpmgghcjgr, uid: c69e55f0-ea51-48e1-8035-abc9c4a225a5,
        controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: controller, image: 'registry.example.com/hypermoor/disk-controller:v3.1.0'}], serviceAccountName: hypermoor-disk-controller, nodeName: node-2}
status: {phase: Running, startTime: '2026-12-30T13:49:00Z', hostIP: 10.20.0.12, podIP: 10.244.2.146, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'},
      {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:49:00Z', reason: ContainersNotReady}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:49:00Z',
        reason: ContainersNotReady}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:49:00Z'}], containerStatuses: [{name: controller, image: 'registry.example.com/hypermoor/disk-controller:v3.1.0',
        ready: false, restartCount: 10, started: false, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=controller pod=hypermoor-disk-controller-lpmgghcjgr-bnr85_kube-system(8d5289d2-d5a7-4b53-a02a-48fa51fdd8b4)}},
        lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-30T14:18:00Z', finishedAt: '2026-12-30T14:18:03Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: hypermoor-disk-controller-lpmgghcjgr-bnr85.18850a5fb370dac1, namespace: kube-system, uid: 5e492ae5-7a02-489c-9fe1-8dcf4d67076f, creationTimestamp: '2026-12-30T13:49:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: hypermoor-disk-controller-lpmgghcjgr-bnr85, namespace: kube-system, uid: 8d5289d2-d5a7-4b53-a02a-48fa51fdd8b4}
type: Warning
reason: BackOff
message: Back-off restarting failed container controller in pod hypermoor-disk-controller-lpmgghcjgr-bnr85_kube-system(8d5289d2-d5a7-4b53-a02a-48fa51fdd8b4)
count: 124
firstTimestamp: '2026-12-30T13:49:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: hypermoor-ccm-pkl8m, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cloud-controller-manager
previous: false
text: |
  I1230 13:44:08.154254       1 serving.go:386] Generated self-signed cert in-memory
  I1230 13:44:09.258983       1 leaderelection.go:271] successfully acquired lease kube-system/cloud-controller-manager
  I1230 13:44:10.363712       1 session.go:88] signed in to manager.hypermoor.example
  I1230 13:44:11.468441       1 controllermanager.go:329] Started "cloud-node-controller"
  I1230 13:44:12.573170       1 controllermanager.go:329] Started "cloud-node-lifecycle-controller"
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: hypermoor-disk-controller-lpmgghcjgr-bnr85, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: controller
previous: true
text: |
  I1230 14:18:00.047175       1 main.go:52] disk controller v3.1.0
  I1230 14:18:01.151904       1 inventory.go:61] matching 2 nodes to virtual machines
  E1230 14:18:02.256633       1 inventory.go:94] no virtual machine for node "node-1": providerID is empty
  E1230 14:18:02.256633       1 inventory.go:94] no virtual machine for node "node-2": providerID is empty
  F1230 14:18:03.361362       1 main.go:77] the node inventory could not be built
