apiVersion: v1
kind: Node
metadata: {name: node-1, uid: d77abebd-1ee9-4ec7-b8e2-b5e8805df797, creationTimestamp: '2026-12-30T13:32:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64,
      node-role.kubernetes.io/control-plane: ''}}
spec: {podCIDR: 10.244.1.0/24, taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}, {key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]}
status: {addresses: [{type: InternalIP, address: 10.20.0.11}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T13:32:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T13:32:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:32:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: d5780c3c-c7f8-4978-8c5a-81a33ccc3341, creationTimestamp: '2026-12-30T13:32:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.244.2.0/24, taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]}
status: {addresses: [{type: InternalIP, address: 10.20.0.12}], capacity: {cpu: '8', memory: 32Gi, pods: '110'}, allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.4,
      containerRuntimeVersion: 'containerd://2.0.5', architecture: amd64}, conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-30T13:32:00Z', reason: KubeletHasSufficientMemory},
      {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-30T13:32:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:32:00Z',
        lastHeartbeatTime: '2026-12-30T14:19:52Z', reason: KubeletReady, message: kubelet is posting ready status}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: kube-system, uid: e2e6ec1c-18a2-4e55-909e-e4201ba2da5d, creationTimestamp: '2026-12-30T13:32:00Z', labels: {kubernetes.io/metadata.name: kube-system}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Namespace
metadata: {name: web, uid: 28d95f58-dfeb-48b0-82fd-4ae6e22fcdb0, creationTimestamp: '2026-12-30T13:41:00Z', labels: {kubernetes.io/metadata.name: web}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Secret
metadata: {name: tundrastack-ccm, namespace: kube-system, uid: c868f090-be7e-4f4d-a409-eb699f29dfa4, creationTimestamp: '2026-12-30T13:37:00Z'}
type: Opaque
data: {cloud.conf: W0dsb2JhbF0KYXV0aC11cmw9aHR0cDovL2N0cmxob3N0OjUwMDAvdjMKcmVnaW9uPW9uZQp1c2VybmFtZT1rdWJlCg==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.tundrastack-ccm.v1, namespace: kube-system, uid: 120cfde5-fe17-4677-a5e6-929c48c58d33, creationTimestamp: '2026-12-30T13:37:00Z', labels: {name: tundrastack-ccm,
      owner: helm, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTMyUHp3ckNNQXpHWDJYMDdFYTNnc0xld0x0NDhDS3h6YlNzLzFnellZeTl1MjBGUFFqZWt1LzM1VXV5TWdjV1dWOHhtcDJhSUJMSXNaYlNzbDFWVUF3Z0N4L25HOVp4aVlTRlBYR0sycnRFMnRScE4vaFVyaXpOMHh5elgyRXdma0dWelNibFhqOUNnaDN2OW5YYjFZS2ZXdEdMUTgvNUpSc1ZSam5wUU85a2RuUXB6NWhLZWhzTUVySXRlZVFESmlyTExCSW9JQ2pObnorK3Q3S3VFYUxoV1lRUXpqLzZWaFo0TitoN0R0MjJGOHJ2S1RFZ0FRQUE=}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: tundrastack-ccm, namespace: kube-system, uid: 395a6a36-1cc2-43f9-96cb-d242026fb6f5, creationTimestamp: '2026-12-30T13:37:00Z'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: tundrastack-ccm, uid: 4924ebeb-fe4c-4b54-9390-fea3bcae2b09, creationTimestamp: '2026-12-30T13:37:00Z'}
rules: [{apiGroups: [''], resources: [nodes, nodes/status, services, services/status, events], verbs: [get, list, watch, create, update, patch, delete]}, {apiGroups: [coordination.k8s.io],
      resources: [leases], verbs: [get, list, watch, create, update, patch, delete]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: tundrastack-ccm, uid: 5ece167d-2cc7-49f6-92b0-150f2b0166f2, creationTimestamp: '2026-12-30T13:37:00Z'}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tundrastack-ccm}
subjects: [{kind: ServiceAccount, name: tundrastack-ccm, namespace: kube-system}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: tundrastack-ccm, namespace: kube-system, uid: ad1d6575-ae6b-4598-94ad-63752d4d17b1, creationTimestamp: '2026-12-30T13:37:00Z', labels: {app.kubernetes.io/managed-by: Helm,
      app.kubernetes.io/instance: tundrastack-ccm}, annotations: {meta.helm.sh/release-name: tundrastack-ccm, meta.helm.sh/release-namespace: kube-system}, generation: 1}
spec: {selector: {matchLabels: {app.kubernetes.io/name: tundrastack-ccm}}, template: {metadata: {labels: {app.kubernetes.io/name: tundrastack-ccm}}, spec: {containers: [{name: cloud-controller-manager,
            image: 'registry.example.com/tundrastack/ccm:v1.33.0', args: [--cloud-provider=tundrastack, --cloud-config=/etc/cloud/cloud.conf, --v=2], volumeMounts: [{name: config,
                mountPath: /etc/cloud, readOnly: true}]}], hostNetwork: true, nodeSelector: {node-role.kubernetes.io/control-plane: ''}, tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized,
            value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], volumes: [{name: config, secret: {secretName: tundrastack-ccm}}],
        serviceAccountName: tundrastack-ccm}}}
status: {observedGeneration: 1, desiredNumberScheduled: 1, currentNumberScheduled: 1, updatedNumberScheduled: 1, numberMisscheduled: 0, numberReady: 0, numberUnavailable: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: tundrastack-ccm-kcbbd, namespace: kube-system, uid: 265c88ad-692c-4d98-986d-7963ca69e43a, creationTimestamp: '2026-12-30T13:37:00Z', labels: {app.kubernetes.io/name: tundrastack-ccm},
    ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: tundrastack-ccm, uid: ad1d6575-ae6b-4598-94ad-63752d4d17b1, controller: true, blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: cloud-controller-manager, image: 'registry.example.com/tundrastack/ccm:v1.33.0', args: [--cloud-provider=tundrastack, --cloud-config=/etc/cloud/cloud.conf,
          --v=2], volumeMounts: [{name: config, mountPath: /etc/cloud, readOnly: true}]}], hostNetwork: true, nodeSelector: {node-role.kubernetes.io/control-plane: ''}, tolerations: [
      {key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}], volumes: [
      {name: config, secret: {secretName: tundrastack-ccm}}], serviceAccountName: tundrastack-ccm, nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T13:37:00Z', hostIP: 10.20.0.11, podIP: 10.20.0.11, conditions: [{type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T13:37:00Z'},
      {type: Ready, status: 'False', lastTransitionTime: '2026-12-30T13:37:00Z', reason: ContainersNotReady}, {type: ContainersReady, status: 'False', lastTransitionTime: '2026-12-30T13:37:00Z',
        reason: ContainersNotReady}, {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T13:37:00Z'}], containerStatuses: [{name: cloud-controller-manager, image: 'registry.example.com/tundrastack/ccm:v1.33.0',
        ready: false, restartCount: 12, started: false, state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=cloud-controller-manager
              pod=tundrastack-ccm-kcbbd_kube-system(265c88ad-692c-4d98-986d-7963ca69e43a)}}, lastState: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-12-30T14:18:00Z',
            finishedAt: '2026-12-30T14:18:03Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: tundrastack-ccm-kcbbd.1885b4750932ad66, namespace: kube-system, uid: 9ac43ae8-678f-41f4-ad46-07dba0cbe5be, creationTimestamp: '2026-12-30T13:37:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: tundrastack-ccm-kcbbd, namespace: kube-system, uid: 265c88ad-692c-4d98-986d-7963ca69e43a}
type: Warning
reason: BackOff
message: Back-off restarting failed container cloud-controller-manager in pod tundrastack-ccm-kcbbd_kube-system(265c88ad-692c-4d98-986d-7963ca69e43a)
count: 172
firstTimestamp: '2026-12-30T13:37:00Z'
lastTimestamp: '2026-12-30T14:19:00Z'
source: {component: kubelet}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: landing, namespace: web, uid: 0fe5e874-76d9-4076-ad21-3e297f6b070f, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/name: landing}, annotations: {
      deployment.kubernetes.io/revision: '1'}, generation: 1}
spec: {replicas: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app.kubernetes.io/name: landing}}, template: {metadata: {labels: {app.kubernetes.io/name: landing}}, spec: {
        containers: [{name: app, image: 'registry.example.com/web/landing:1.4.0'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-12-30T13:41:00Z',
        reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.}, {type: Progressing, status: 'False', lastTransitionTime: '2026-12-30T13:51:00Z',
        reason: ProgressDeadlineExceeded, message: ReplicaSet "landing-8bgmw7mb2b" has timed out progressing.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: landing-8bgmw7mb2b, namespace: web, uid: 717f7d09-fadc-4cb6-ac3d-50dd77ef480f, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/name: landing, pod-template-hash: 8bgmw7mb2b},
    annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: landing, uid: 0fe5e874-76d9-4076-ad21-3e297f6b070f,
        controller: true, blockOwnerDeletion: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: landing, pod-template-hash: 8bgmw7mb2b}}, template: {metadata: {labels: {app.kubernetes.io/name: landing, pod-template-hash: 8bgmw7mb2b}},
      spec: {containers: [{name: app, image: 'registry.example.com/web/landing:1.4.0'}]}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: landing-8bgmw7mb2b-zbh4b, namespace: web, uid: 7a338320-7aa7-40fe-973d-8bfe408eef1a, creationTimestamp: '2026-12-30T13:41:00Z', labels: {app.kubernetes.io/name: landing,
      pod-template-hash: 8bgmw7mb2b}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: landing-8bgmw7mb2b, uid: 717f7d09-fadc-4cb6-ac3d-50dd77ef480f, controller: true,
        blockOwnerDeletion: true}]}
spec: {restartPolicy: Always, containers: [{name: app, image: 'registry.example.com/web/landing:1.4.0'}]}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-12-30T13:41:00Z', reason: Unschedulable, message: '0/2 nodes are available: 1
          node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption:
          0/2 nodes are available: 2 Preemption is not helpful for scheduling.'}]}
---
apiVersion: v1
kind: Event
metadata: {name: landing-8bgmw7mb2b-zbh4b.1885b5a0d79839a7, namespace: web, uid: f9d2a9bc-952c-45cf-b925-830c37236e4d, creationTimestamp: '2026-12-30T13:41:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: landing-8bgmw7mb2b-zbh4b, namespace: web, uid: 7a338320-7aa7-40fe-973d-8bfe408eef1a}
type: Warning
reason: FailedScheduling
message: '0/2 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 1 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}. preemption:
  0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
count: 8
firstTimestamp: '2026-12-30T13:41:00Z'
lastTimestamp: '2026-12-30T14:18:00Z'
source: {component: default-scheduler}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: tundrastack-ccm-kcbbd, namespace: kube-system, creationTimestamp: '2026-12-30T14:20:00Z'}
container: cloud-controller-manager
previous: true
text: |
  I1230 14:18:00.047175       1 serving.go:386] Generated self-signed cert in-memory
  W1230 14:18:01.151904       1 client_config.go:667] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.
  F1230 14:18:02.256633       1 main.go:71] Cloud provider could not be initialized: could not init cloud provider "tundrastack": Post "http://ctrlhost:5000/v3/sessions": dial tcp: lookup ctrlhost on 192.0.2.53:53: no such host
