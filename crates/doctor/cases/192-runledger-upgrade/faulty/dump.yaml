apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: experiments}, name: experiments, uid: de3f72f9-1795-486d-b79c-2e749bd23997}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux}, name: node-1, uid: 6fc5cef4-5814-4242-b6ec-47a16d70452d}
spec: {}
status: {allocatable: {cpu: 15800m, memory: 62464Mi, pods: '110'}, capacity: {cpu: '16', memory: 65536Mi, pods: '110'}, conditions: [{lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasSufficientMemory,
      status: 'False', type: MemoryPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z', lastTransitionTime: '2026-11-13T14:20:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}, {lastHeartbeatTime: '2026-12-30T14:20:00Z',
      lastTransitionTime: '2026-11-13T14:20:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}], nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.1.4', kubeletVersion: v1.34.2}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: charts, namespace: experiments, uid: d685a504-c363-41ac-be0c-1c608ab0f5a7}
spec: {interval: 1h, url: 'https://charts.example.com'}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', message: 'stored artifact: revision ''sha256:186753cb9ff9d6328475a56f447f70c53e0fd5fb4c10e447f46e37305a3f998a''', observedGeneration: 1, reason: Succeeded, status: 'True',
      type: Ready}], observedGeneration: 1}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', finalizers: [finalizers.fluxcd.io], generation: 2, name: runledger, namespace: experiments, uid: ef571b46-5133-4e6a-ac59-04c234fbd07e}
spec: {chart: {spec: {chart: runledger, sourceRef: {kind: HelmRepository, name: charts}, version: 0.9.0}}, interval: 10m, values: {database: {migrate: true}}}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:38:00Z', message: Failed to upgrade after 1 attempt(s), observedGeneration: 2, reason: RetriesExceeded, status: 'True', type: Stalled}, {lastTransitionTime: '2026-12-30T13:38:00Z',
      message: 'Helm upgrade failed for release experiments/runledger with chart runledger@0.9.0: context deadline exceeded', observedGeneration: 2, reason: UpgradeFailed, status: 'False', type: Ready}, {lastTransitionTime: '2026-12-30T13:38:00Z',
      message: 'Helm upgrade failed for release experiments/runledger with chart runledger@0.9.0: context deadline exceeded', observedGeneration: 2, reason: UpgradeFailed, status: 'False', type: Released}], failures: 1, history: [{
      chartName: runledger, chartVersion: 0.9.0, lastDeployed: '2026-12-30T13:33:00Z', name: runledger, namespace: experiments, status: failed, version: 2}, {chartName: runledger, chartVersion: 0.7.3, lastDeployed: '2026-11-13T14:20:00Z',
      name: runledger, namespace: experiments, status: deployed, version: 1}], lastAttemptedReleaseAction: upgrade, lastAttemptedRevision: 0.9.0, observedGeneration: 2, upgradeFailures: 1}
---
apiVersion: v1
data: {password: cmVkYWN0ZWQ=}
kind: Secret
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', name: runledger-db, namespace: experiments, uid: 18083b2d-ee14-4290-b46f-07d017ec7f58}
type: Opaque
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: runledger, meta.helm.sh/release-namespace: experiments}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 2, labels: {app.kubernetes.io/instance: runledger,
    app.kubernetes.io/managed-by: Helm}, name: runledger, namespace: experiments, uid: a19e46a9-02c3-4a30-bdb4-ca083032b423}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: runledger}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {app.kubernetes.io/name: runledger}},
    spec: {containers: [{args: [serve, --port=5100], env: [{name: RUNLEDGER_DB_HOST, value: pg.db.example.com}, {name: RUNLEDGER_DB_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: runledger-db}}}], image: 'registry.example.com/runledger/runledger:3.4.0',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 5100}, periodSeconds: 10}}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-12-30T13:43:01Z',
      message: ReplicaSet "runledger-p4h55xxtvb" has timed out progressing., reason: ProgressDeadlineExceeded, status: 'False', type: Progressing}], observedGeneration: 2, readyReplicas: 1, replicas: 2, unavailableReplicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: runledger, pod-template-hash: qpv4flbt2t}, name: runledger-qpv4flbt2t, namespace: experiments,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: runledger, uid: a19e46a9-02c3-4a30-bdb4-ca083032b423}], uid: 99634775-d0e3-45c2-b853-7e6813573f54}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: runledger, pod-template-hash: qpv4flbt2t}}, template: {metadata: {labels: {app.kubernetes.io/name: runledger, pod-template-hash: qpv4flbt2t}}, spec: {containers: [
        {args: [serve, --port=5100], env: [{name: RUNLEDGER_DB_HOST, value: pg.db.example.com}, {name: RUNLEDGER_DB_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: runledger-db}}}], image: 'registry.example.com/runledger/runledger:2.9.2',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 5100}, periodSeconds: 10}}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: runledger, pod-template-hash: qpv4flbt2t}, name: runledger-qpv4flbt2t-nxwmg, namespace: experiments, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: runledger-qpv4flbt2t, uid: 99634775-d0e3-45c2-b853-7e6813573f54}], uid: 1eef926a-dfc8-4ba1-8a1c-c53febde018b}
spec: {containers: [{args: [serve, --port=5100], env: [{name: RUNLEDGER_DB_HOST, value: pg.db.example.com}, {name: RUNLEDGER_DB_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: runledger-db}}}], image: 'registry.example.com/runledger/runledger:2.9.2',
      name: server, readinessProbe: {httpGet: {path: /healthz, port: 5100}, periodSeconds: 10}}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/runledger/runledger:2.9.2', name: server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.4.98,
  startTime: '2026-11-13T14:20:00Z'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '2'}, creationTimestamp: '2026-12-30T13:33:00Z', generation: 1, labels: {app.kubernetes.io/name: runledger, pod-template-hash: p4h55xxtvb}, name: runledger-p4h55xxtvb, namespace: experiments,
  ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: runledger, uid: a19e46a9-02c3-4a30-bdb4-ca083032b423}], uid: f9bc54bf-2534-4bb8-bfee-ca9f322b7f26}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: runledger, pod-template-hash: p4h55xxtvb}}, template: {metadata: {labels: {app.kubernetes.io/name: runledger, pod-template-hash: p4h55xxtvb}}, spec: {containers: [
        {args: [serve, --port=5100], env: [{name: RUNLEDGER_DB_HOST, value: pg.db.example.com}, {name: RUNLEDGER_DB_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: runledger-db}}}], image: 'registry.example.com/runledger/runledger:3.4.0',
          name: server, readinessProbe: {httpGet: {path: /healthz, port: 5100}, periodSeconds: 10}}]}}}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-12-30T13:33:00Z', labels: {app.kubernetes.io/name: runledger, pod-template-hash: p4h55xxtvb}, name: runledger-p4h55xxtvb-kgwmc, namespace: experiments, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true,
      controller: true, kind: ReplicaSet, name: runledger-p4h55xxtvb, uid: f9bc54bf-2534-4bb8-bfee-ca9f322b7f26}], uid: 96f27e4d-f445-4383-a725-835b850b1b8b}
spec: {containers: [{args: [serve, --port=5100], env: [{name: RUNLEDGER_DB_HOST, value: pg.db.example.com}, {name: RUNLEDGER_DB_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: runledger-db}}}], image: 'registry.example.com/runledger/runledger:3.4.0',
      name: server, readinessProbe: {httpGet: {path: /healthz, port: 5100}, periodSeconds: 10}}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-12-30T13:33:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-12-30T13:33:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-30T13:33:00Z', message: 'containers
        with unready status: [server]', reason: ContainersNotReady, status: 'False', type: Ready}], containerStatuses: [{image: 'registry.example.com/runledger/runledger:3.4.0', lastState: {terminated: {exitCode: 1, finishedAt: '2026-12-30T14:18:00Z',
          reason: Error, startedAt: '2026-12-30T14:17:56Z'}}, name: server, ready: false, restartCount: 13, state: {waiting: {message: back-off 5m0s restarting failed container=server pod=runledger-p4h55xxtvb-kgwmc_experiments(96f27e4d-f445-4383-a725-835b850b1b8b),
          reason: CrashLoopBackOff}}}], phase: Running, podIP: 10.42.4.247, startTime: '2026-12-30T13:33:00Z'}
---
apiVersion: batch/v1
kind: Job
metadata: {annotations: {helm.sh/hook: 'post-install,post-upgrade', helm.sh/hook-delete-policy: before-hook-creation}, creationTimestamp: '2026-11-13T14:21:00Z', labels: {app.kubernetes.io/instance: runledger, app.kubernetes.io/managed-by: Helm},
  name: runledger-migrate, namespace: experiments, uid: 69f9c9b1-ca47-4a94-b1dd-43ed9ce6b0ae}
spec: {backoffLimit: 6, completions: 1, parallelism: 1, selector: {matchLabels: {batch.kubernetes.io/controller-uid: 69f9c9b1-ca47-4a94-b1dd-43ed9ce6b0ae}}, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: 69f9c9b1-ca47-4a94-b1dd-43ed9ce6b0ae,
        batch.kubernetes.io/job-name: runledger-migrate}}, spec: {containers: [{args: [db, migrate], env: [{name: RUNLEDGER_DB_HOST, value: pg.db.example.com}, {name: RUNLEDGER_DB_PASSWORD, valueFrom: {secretKeyRef: {key: password,
                  name: runledger-db}}}], image: 'registry.example.com/runledger/runledger:2.9.2', name: migrate}], restartPolicy: Never}}}
status: {completionTime: '2026-11-13T14:21:14Z', conditions: [{lastTransitionTime: '2026-11-13T14:21:14Z', reason: CompletionsReached, status: 'True', type: Complete}], startTime: '2026-11-13T14:21:00Z', succeeded: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:21:00Z', labels: {batch.kubernetes.io/controller-uid: 69f9c9b1-ca47-4a94-b1dd-43ed9ce6b0ae, batch.kubernetes.io/job-name: runledger-migrate}, name: runledger-migrate-7ftl2, namespace: experiments,
  ownerReferences: [{apiVersion: batch/v1, blockOwnerDeletion: true, controller: true, kind: Job, name: runledger-migrate, uid: 69f9c9b1-ca47-4a94-b1dd-43ed9ce6b0ae}], uid: 7dd1b7c3-f6a9-4615-b5f4-bd86a0b116e1}
spec: {containers: [{args: [db, migrate], env: [{name: RUNLEDGER_DB_HOST, value: pg.db.example.com}, {name: RUNLEDGER_DB_PASSWORD, valueFrom: {secretKeyRef: {key: password, name: runledger-db}}}], image: 'registry.example.com/runledger/runledger:2.9.2',
      name: migrate}], nodeName: node-1, restartPolicy: Never}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:21:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:21:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:21:11Z', reason: PodCompleted,
      status: 'False', type: Ready}], containerStatuses: [{image: 'registry.example.com/runledger/runledger:2.9.2', name: migrate, ready: false, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: '2026-11-13T14:21:10Z',
          reason: Completed, startedAt: '2026-11-13T14:21:03Z'}}}], phase: Succeeded, podIP: 10.42.4.48, startTime: '2026-11-13T14:21:00Z'}
---
apiVersion: v1
kind: Service
metadata: {annotations: {meta.helm.sh/release-name: runledger, meta.helm.sh/release-namespace: experiments}, creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/instance: runledger, app.kubernetes.io/managed-by: Helm},
  name: runledger, namespace: experiments, uid: d949526b-3a06-46c3-9070-d56470fa0826}
spec: {clusterIP: 10.43.160.89, ports: [{name: main, port: 5100, protocol: TCP, targetPort: 5100}], selector: {app.kubernetes.io/name: runledger}, type: ClusterIP}
---
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: [{addresses: [10.42.4.98], conditions: {ready: true}, targetRef: {kind: Pod, name: runledger-qpv4flbt2t-nxwmg, namespace: experiments, uid: 1eef926a-dfc8-4ba1-8a1c-c53febde018b}}, {addresses: [10.42.4.247], conditions: {
      ready: false}, targetRef: {kind: Pod, name: runledger-p4h55xxtvb-kgwmc, namespace: experiments, uid: 96f27e4d-f445-4383-a725-835b850b1b8b}}]
kind: EndpointSlice
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/service-name: runledger}, name: runledger-8j4xt, namespace: experiments, ownerReferences: [{apiVersion: v1, blockOwnerDeletion: true, controller: true, kind: Service,
      name: runledger, uid: d949526b-3a06-46c3-9070-d56470fa0826}], uid: 96f56bc2-e6ab-4324-935c-9cebe95a7d69}
ports: [{name: main, port: 5100}]
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQTIxUHpZb0NNUXgrbFNGblI5cHhjV0hld0x0NDJFVWtUT05hN0I5dEZFWG0zYmVwdUY3Mmx1OHYrZktBZ0o1ZzdDQmZnaVB6UXhrV1hTTkx3cWtwZEV1VXJhZkFSYlFyNVdKanFJcXV5SVpqck9NREhCWStHRW91M3NsSWJGRER1dGU2MTZ1dC9oZ0hOU3IxSlhsRGp2aHBFVmdZK1ZJRS9ZV2JxVXpaSm40ZWdrMm9OdWU2S2Zva2FaaXJaenBoNW5iYkU2TkJ4Z2IrZmVoZEd0VHljN2tTRHBQZHZlbnJBTE5zOVJqc2tRcS8rcDFpUEV1OTcvMzhDemM2RE5jdEFRQUE=}
kind: Secret
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {name: runledger, owner: helm, status: deployed, version: '1'}, name: sh.helm.release.v1.runledger.v1, namespace: experiments, uid: 01641c57-a74a-4ff6-bd42-c734697a7941}
type: helm.sh/release.v1
---
apiVersion: v1
data: {release: SDRzSUFBQUFBQUFDQSsxV1cyL2JOaFQrSzRTQW9TK2xMTnVOc3dqWXd3WjNMYmFnRGV4bUJUb0hCaVVlUzF3a2tpQnAxMTdoLzc1RHlyYmtTOXNnR1BZMFBlbmNyL3pJTDVGa05VUXBpY3hTVnNBTE1ORkxFcGhXc3p4SVlLM0JpQnFrczE2MkFtT0ZraWdaSUNYa1F1SHZsNmhpMXMwNTZFcHRnSHV6UVRJWTBmNkFEcE1QL1dFNkhLWko4c25iYzZqQU5TcWV0STY1cGZYVWdnbk1vRkd4dVJIYU5XR2llMTBZeG9ITTJpUm5FV25VVTVJcjZXRHRDQWZHS3lHQndEb0g0T2hwaTY3eWtoa1hFcXpCTWM0Y0M4VEZxdHZLb2lTK2lSUFBZMXI4MGJKWGcyanJ2ZFpNaWdWWTd6aWlsTTVrcTVZU3ByWHRyZm96K1NnazVqY09QZkh0bThsOUR1bE1Fc0trVkZnODJ0aEFFOElQcXZIak1nTWpzVkUyRnFwbllDVWE1eThHTHhwZDd5b3VvYXBqVzZLOEFtYUIrckpTMG5icDI1cGh3aW5wek5jYlZDeURhcDhSMW5LU2lwQTRNWm1maHpsWHhTNnhBampOTmlsNWkvRzkzb1VNdjVhSzFaQ0hOTFJSaFFGcng3c0pUd0Zuem0xS1Jrbmk1UWJiSm5LR2pMNG5MWmFZTzJWMkpkVE01ZVZ0dDZoTHVWN0l5enJESEJTYm5aVlJGUVl2N2pVT0VBNmVhcmFlTGsyQnRvT3JIenJNZThsV3VLQXNxN29pdDlGSVRycWV2TUJCcmF2VzY5R1crSzg2enY2SitXTUYrdzc2ejU4VGh0MHpyU05LbUNtNmZpazJ6NnlneTZCVUsrTit1dW8zdlc0K2tLc2pxeWI2NVA3ZDdldnhtOWVUK2ZpWCtkdjMwdyt0Q2lFclZpMVJSeGN4ejJKWU02d1k0bHpWMzNGejkvTjArdkg5Wkh6bTZsZWo2clRMOVlQUERiamZZVE9CeFltSWtFZkFMZFRNMnMvSzhGUGhTZmNvejFvTlVUTS9YZ09Gd0kzWWRIUHZIU3phdjNRWXY0bzdyV3BjaDdhYWxtdHdsWEVXMXQ0WmxjRlJzcVZ6K2cyNGt3STBjMlZLZWlXd3lwVi9uOGh3UUNrNW5oQnk4U1FwZmpncmZSUjZRQ3VWZXZSdysrY0ZFS1MxS1B6T2V6MFBYbDc0bThvODZlTWY2ZmIyUzJ0N1ovYnhodFZWZElLVFhZak0vSm5zWUNRRytTNDQ3aEhNRjRDVFZOYlJnRVZWOVRJUXkrYVdPRmVtelkyRGU0d29nVXVRd1VJWm9FR0VDeE9DL09mQXQyL1Zrd0F3WS9taldpeHVSUzF3MENQUHd1M0RKV3o2MDhDZVpnWjdBWld3OWRPQk1BemlKSHNQRkI3c01NbWx3T0VNUnFQa3BwOWMweXdmL1VoZkpWYzNsR1hYR2VVMzE4bG93Yk9NY2Y0c0ZQczNnMy9kNDE4cW85OW8vck5Rc29zUGxCeDUreDhlbndHUEp4M0V5OTdocysxdWQyRGZRY0JPRHlqNDU1K2hDRjlSRndFQ1FuVkFJSHBBUm5pUll1RHc0QXNPZ2MrWjJ6ODhkeWZvaUtkTGZCc0ZZbnQ0cWM0RGJnaG9vbDRDaitoaCs3RDlCNnJnN0psS0N3QUE=}
kind: Secret
metadata: {creationTimestamp: '2026-12-30T13:33:00Z', labels: {name: runledger, owner: helm, status: failed, version: '2'}, name: sh.helm.release.v1.runledger.v2, namespace: experiments, uid: b05e7bfe-1798-4bc6-a433-fb5697bf8e8a}
type: helm.sh/release.v1
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-30T13:38:00Z'
involvedObject: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: runledger, namespace: experiments, uid: ef571b46-5133-4e6a-ac59-04c234fbd07e}
kind: Event
lastTimestamp: '2026-12-30T13:38:00Z'
message: 'Helm upgrade failed for release experiments/runledger with chart runledger@0.9.0: context deadline exceeded'
metadata: {creationTimestamp: '2026-12-30T13:38:00Z', name: runledger.1886501de8333fe2, namespace: experiments}
reason: UpgradeFailed
source: {component: helm-controller}
type: Warning
---
apiVersion: v1
count: 206
firstTimestamp: '2026-12-30T13:34:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: runledger-p4h55xxtvb-kgwmc, namespace: experiments, uid: 96f27e4d-f445-4383-a725-835b850b1b8b}
kind: Event
lastTimestamp: '2026-12-30T14:19:00Z'
message: Back-off restarting failed container server in pod runledger-p4h55xxtvb-kgwmc_experiments(96f27e4d-f445-4383-a725-835b850b1b8b)
metadata: {creationTimestamp: '2026-12-30T13:34:00Z', name: runledger-p4h55xxtvb-kgwmc.1886d5a2077b17f5, namespace: experiments}
reason: BackOff
source: {component: kubelet}
type: Warning
---
apiVersion: doctor.slurmyard.dev/v1
container: server
kind: DoctorLog
metadata: {creationTimestamp: '2026-12-30T14:20:00Z', name: runledger-p4h55xxtvb-kgwmc, namespace: experiments}
previous: true
text: |
  14:17:57 INFO runledger.cli: version 3.4.0
  14:17:57 WARNING runledger.config: ARTIFACT_DIR is deprecated and will be ignored from 4.0
  14:17:58 INFO runledger.store: connected to pg.db.example.com:5432/runledger
  Traceback (most recent call last):
    File "/app/runledger/cli.py", line 212, in serve
      store = open_store(settings)
    File "/app/runledger/store/sql.py", line 74, in open_store
      check_revision(engine)
  runledger.errors.StoreError: database schema is at revision 0041, this release needs 0047
---
apiVersion: v1
kind: Namespace
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {kubernetes.io/metadata.name: flux-system}, name: flux-system, uid: 1e45a2ab-d320-4ac0-add6-19754c013f31}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, name: helm-controller, namespace: flux-system, uid: d4c653be-6cc1-4cbd-8e7a-07cbcdb3d739}
spec: {progressDeadlineSeconds: 600, replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller}}, strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}, type: RollingUpdate}, template: {metadata: {labels: {
        app.kubernetes.io/name: helm-controller}}, spec: {containers: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager}]}}}
status: {availableReplicas: 1, conditions: [{lastTransitionTime: '2026-11-13T14:20:40Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}, {lastTransitionTime: '2026-11-13T14:20:40Z',
      message: ReplicaSet "helm-controller-vvpp7xpvll" has successfully progressed., reason: NewReplicaSetAvailable, status: 'True', type: Progressing}], observedGeneration: 1, readyReplicas: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {annotations: {deployment.kubernetes.io/revision: '1'}, creationTimestamp: '2026-11-13T14:20:00Z', generation: 1, labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: vvpp7xpvll}, name: helm-controller-vvpp7xpvll,
  namespace: flux-system, ownerReferences: [{apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: Deployment, name: helm-controller, uid: d4c653be-6cc1-4cbd-8e7a-07cbcdb3d739}], uid: 36692456-c1c6-4683-91b5-6bed47924d49}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: helm-controller, pod-template-hash: vvpp7xpvll}}, template: {metadata: {labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: vvpp7xpvll}}, spec: {
      containers: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager}]}}}
status: {availableReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-11-13T14:20:00Z', labels: {app.kubernetes.io/name: helm-controller, pod-template-hash: vvpp7xpvll}, name: helm-controller-vvpp7xpvll-jqxr7, namespace: flux-system, ownerReferences: [{apiVersion: apps/v1,
      blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: helm-controller-vvpp7xpvll, uid: 36692456-c1c6-4683-91b5-6bed47924d49}], uid: f9288826-7e48-43ca-8c69-456790682836}
spec: {containers: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager}], nodeName: node-1}
status: {conditions: [{lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: PodScheduled}, {lastTransitionTime: '2026-11-13T14:20:00Z', status: 'True', type: Initialized}, {lastTransitionTime: '2026-11-13T14:20:40Z', status: 'True',
      type: Ready}], containerStatuses: [{image: 'registry.example.com/fluxcd/helm-controller:v1.3.0', name: manager, ready: true, restartCount: 0, state: {running: {startedAt: '2026-11-13T14:20:12Z'}}}], phase: Running, podIP: 10.42.4.106,
  startTime: '2026-11-13T14:20:00Z'}
