apiVersion: v1
kind: Namespace
metadata: {name: gangplank-system, uid: efedec44-ccd9-4b1a-a012-df85eea5c8e8, creationTimestamp: '2026-12-30T13:31:04Z'}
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
kind: ConfigMap
metadata: {name: gangplank-policy, namespace: gangplank-system, uid: 1266e98f-fadd-4b29-8dd8-e4920d6814ae, creationTimestamp: '2026-12-30T13:31:04Z'}
data: {policy.yaml: 'groups: []'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gangplank-admission, namespace: gangplank-system, uid: 49a2669c-60a3-4ba4-b7d5-fee4f3fc0259, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-admission}}, template: {metadata: {labels: {app: gangplank-admission}},
    spec: {containers: [{name: admission, image: 'registry.example.com/gangplank/admission:latest', imagePullPolicy: Always,
          args: ['--listen=:8443', --policy-file=/etc/gangplank/policy.yaml, -v=3], volumeMounts: [{name: policy,
              mountPath: /etc/gangplank}]}], volumes: [{name: policy, configMap: {name: gangplank-policy}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available,
      status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability.,
      lastTransitionTime: '2026-12-30T13:31:04Z'}, {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded,
      message: ReplicaSet "gangplank-admission-7hlc49trh4" has timed out progressing., lastTransitionTime: '2026-12-30T13:41:05Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: gangplank-admission-7hlc49trh4, namespace: gangplank-system, uid: c8416c9d-02a3-4bbc-b73c-36e9073de5b4,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: gangplank-admission, pod-template-hash: 7hlc49trh4},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gangplank-admission, uid: 49a2669c-60a3-4ba4-b7d5-fee4f3fc0259,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-admission, pod-template-hash: 7hlc49trh4}}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: gangplank-admission-7hlc49trh4-v5xj6, namespace: gangplank-system, uid: f13bf456-326e-4877-ad2e-8c36372a11df,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: gangplank-admission, pod-template-hash: 7hlc49trh4},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gangplank-admission-7hlc49trh4, uid: c8416c9d-02a3-4bbc-b73c-36e9073de5b4,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: admission, image: 'registry.example.com/gangplank/admission:latest',
      imagePullPolicy: Always, args: ['--listen=:8443', --policy-file=/etc/gangplank/policy.yaml, -v=3], volumeMounts: [
        {name: policy, mountPath: /etc/gangplank}]}], volumes: [{name: policy, configMap: {name: gangplank-policy}}]}
status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers
        with unready status: [admission]', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: admission, ready: false, restartCount: 13, state: {waiting: {reason: CrashLoopBackOff, message: back-off
            5m0s restarting failed container=admission pod=gangplank-admission-7hlc49trh4-v5xj6_gangplank-system(f13bf456-326e-4877-ad2e-8c36372a11df)}},
      lastState: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-12-30T14:17:24Z', finishedAt: '2026-12-30T14:17:45Z'}}}]}
---
apiVersion: v1
kind: Service
metadata: {name: gangplank-admission, namespace: gangplank-system, uid: fcc7a464-94a3-4a4c-bb83-0450cd369752, creationTimestamp: '2026-12-30T13:31:04Z'}
spec: {selector: {app: gangplank-admission}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: gangplank-admission-f9g62, namespace: gangplank-system, uid: 8e4c2804-64d1-4e62-8e88-1e021eec3347, creationTimestamp: '2026-12-30T13:31:04Z',
  labels: {kubernetes.io/service-name: gangplank-admission}}
addressType: IPv4
ports: [{port: 8443}]
endpoints: [{addresses: [10.244.1.37], conditions: {ready: false}, targetRef: {kind: Pod, name: gangplank-admission-7hlc49trh4-v5xj6,
      namespace: gangplank-system}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gangplank-scheduler, namespace: gangplank-system, uid: 3ccbc1bb-4df0-47bc-87f1-2384a9a1778d, creationTimestamp: '2026-12-30T13:31:04Z',
  generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-scheduler}}, template: {metadata: {labels: {app: gangplank-scheduler}},
    spec: {containers: [{name: scheduler, image: 'registry.example.com/gangplank/scheduler:latest'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [
    {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'},
    {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-30T13:31:04Z'}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: gangplank-scheduler-xq4bbb7b84, namespace: gangplank-system, uid: f9d05da2-ca13-4b5a-b093-3dd3230d552e,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: gangplank-scheduler, pod-template-hash: xq4bbb7b84},
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: gangplank-scheduler, uid: 3ccbc1bb-4df0-47bc-87f1-2384a9a1778d,
      controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app: gangplank-scheduler, pod-template-hash: xq4bbb7b84}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: gangplank-scheduler-xq4bbb7b84-gh6pg, namespace: gangplank-system, uid: 7be8cb89-b86f-4660-ba7b-33e350a04632,
  creationTimestamp: '2026-12-30T13:31:04Z', labels: {app: gangplank-scheduler, pod-template-hash: xq4bbb7b84},
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: gangplank-scheduler-xq4bbb7b84, uid: f9d05da2-ca13-4b5a-b093-3dd3230d552e,
      controller: true}]}
spec: {nodeName: worker-1, containers: [{name: scheduler, image: 'registry.example.com/gangplank/scheduler:latest'}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-30T13:31:04Z'}], containerStatuses: [
    {name: scheduler, ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T13:31:04Z'}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: gangplank-admission-7hlc49trh4-v5xj6.1885f73a1cd47feb, namespace: gangplank-system, uid: 4be82b2d-8f70-438f-9afc-e8c67dd3cc79,
  creationTimestamp: '2026-12-30T13:31:04Z'}
involvedObject: {kind: Pod, namespace: gangplank-system, name: gangplank-admission-7hlc49trh4-v5xj6}
type: Normal
reason: Pulled
message: Successfully pulled image "registry.example.com/gangplank/admission:latest" in 812ms (812ms including
  waiting)
count: 14
firstTimestamp: '2026-12-30T13:31:04Z'
lastTimestamp: '2026-12-30T14:17:23Z'
source: {component: kubelet}
---
apiVersion: v1
kind: Event
metadata: {name: gangplank-admission-7hlc49trh4-v5xj6.1885f7bacc9bda38, namespace: gangplank-system, uid: 57943ab6-8aa4-4cc5-81e7-8f299ca670bb,
  creationTimestamp: '2026-12-30T13:31:50Z'}
involvedObject: {kind: Pod, namespace: gangplank-system, name: gangplank-admission-7hlc49trh4-v5xj6}
type: Warning
reason: BackOff
message: Back-off restarting failed container admission in pod gangplank-admission-7hlc49trh4-v5xj6_gangplank-system(f13bf456-326e-4877-ad2e-8c36372a11df)
count: 214
firstTimestamp: '2026-12-30T13:31:50Z'
lastTimestamp: '2026-12-30T14:19:20Z'
source: {component: kubelet}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {namespace: gangplank-system, name: gangplank-admission-7hlc49trh4-v5xj6, creationTimestamp: '2026-12-30T14:20:00Z'}
container: admission
previous: true
text: |
  unknown flag: --policy-file
  Usage of /gangplank-admission:
        --api-burst int        most requests sent to the API server at once (default 100)
        --fail-open            admit a job when its queue cannot be read
        --kubeconfig string    credentials to use outside a cluster
        --listen string        address of the HTTPS server (default ":8443")
        --log-errors-to string   file that gets error lines too
        --timeout duration     give up on a review after this long (default 10s)
    -v, --v Level              how much to log
        --version              print the version and exit
