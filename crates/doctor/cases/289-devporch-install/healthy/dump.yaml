apiVersion: v1
kind: Node
metadata: {name: node-1, uid: ac596405-0112-4638-84dc-f724e4eed97d, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.1.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.11}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:51Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Node
metadata: {name: node-2, uid: f2f6a5c2-39cb-432e-9a37-da0b1fd92777, creationTimestamp: '2026-10-27T06:03:00Z', labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}}
spec: {podCIDR: 10.42.2.0/24}
status: {capacity: {cpu: '8', memory: 32386400Ki, pods: '110'}, allocatable: {cpu: '8', memory: 32386400Ki, pods: '110'}, addresses: [{type: InternalIP, address: 10.0.0.12}], conditions: [{type: MemoryPressure, status: 'False',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasSufficientMemory}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletHasNoDiskPressure}, {type: Ready, status: 'True',
      lastTransitionTime: '2026-10-27T06:03:00Z', reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: '2026-12-30T14:19:42Z'}], nodeInfo: {architecture: amd64, kubeletVersion: v1.34.2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: devporch, uid: ac497f17-9512-4ef1-8493-a81ede1a9772, creationTimestamp: '2026-12-30T13:52:00Z', labels: {kubernetes.io/metadata.name: devporch}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: devporch, uid: 0a8df985-026d-439a-a4c9-444b75b3b15a, creationTimestamp: '2026-12-30T13:52:00Z'}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: devporch-config, namespace: devporch, uid: 12a3231e-74a0-4816-8143-5fa5b3f6575b, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: devporch},
  annotations: {meta.helm.sh/release-name: devporch, meta.helm.sh/release-namespace: devporch}}
data: {site.yaml: "backend:\n  database:\n    client: sqlite\n    connection: \":memory:\"\n"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: devporch, namespace: devporch, uid: 4da1ece2-7169-489a-bcd9-8ae815c5ab33, creationTimestamp: '2026-12-30T13:53:00Z', labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch, app.kubernetes.io/managed-by: Helm},
  annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: devporch, meta.helm.sh/release-namespace: devporch}, generation: 2}
spec: {replicas: 1, progressDeadlineSeconds: 600, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}, selector: {matchLabels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch}},
  template: {metadata: {labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch}}, spec: {containers: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0', ports: [{name: http, containerPort: 7007,
              protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [node, packages/backend], env: [{
              name: PORCH_LISTEN_PORT, value: '7007'}], args: [--config, /etc/devporch/site.yaml], volumeMounts: [{name: config, mountPath: /etc/devporch}]}], volumes: [{name: config, configMap: {name: devporch-config}}]}}}
status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z', reason: MinimumReplicasAvailable,
      message: Deployment has minimum availability.}, {type: Progressing, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet "devporch-z7twrd94kb" has successfully
        progressed.}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: devporch-6rhtzg7dgd, namespace: devporch, uid: 04323d53-f461-40ae-b1a2-21591a017309, creationTimestamp: '2026-12-30T13:53:00Z', labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
    pod-template-hash: 6rhtzg7dgd}, annotations: {deployment.kubernetes.io/revision: '1'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: devporch, uid: 4da1ece2-7169-489a-bcd9-8ae815c5ab33, controller: true,
      blockOwnerDeletion: true}], generation: 2}
spec: {replicas: 0, selector: {matchLabels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch, pod-template-hash: 6rhtzg7dgd}}, template: {metadata: {labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
        pod-template-hash: 6rhtzg7dgd}}, spec: {containers: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0', ports: [{name: http, containerPort: 7007, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [node, packages/backend], env: [{name: PORCH_LISTEN_PORT, value: '7007'}]}]}}}
status: {observedGeneration: 2, replicas: 0}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: devporch-z7twrd94kb, namespace: devporch, uid: 29f85c90-b1fb-45c0-8f45-72389ecedd1c, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
    pod-template-hash: z7twrd94kb}, annotations: {deployment.kubernetes.io/revision: '2'}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: devporch, uid: 4da1ece2-7169-489a-bcd9-8ae815c5ab33, controller: true,
      blockOwnerDeletion: true}], generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch, pod-template-hash: z7twrd94kb}}, template: {metadata: {labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
        pod-template-hash: z7twrd94kb}}, spec: {containers: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0', ports: [{name: http, containerPort: 7007, protocol: TCP}], readinessProbe: {periodSeconds: 10,
            failureThreshold: 3, httpGet: {path: /healthz, port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [node, packages/backend], env: [{name: PORCH_LISTEN_PORT, value: '7007'}], args: [--config,
            /etc/devporch/site.yaml], volumeMounts: [{name: config, mountPath: /etc/devporch}]}], volumes: [{name: config, configMap: {name: devporch-config}}]}}}
status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: devporch-z7twrd94kb-69476, namespace: devporch, uid: 1714bf34-04c3-4452-96c5-3af580699f2f, creationTimestamp: '2026-12-30T14:17:00Z', labels: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch,
    pod-template-hash: z7twrd94kb}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: devporch-z7twrd94kb, uid: 29f85c90-b1fb-45c0-8f45-72389ecedd1c, controller: true, blockOwnerDeletion: true}]}
spec: {containers: [{name: backend, image: 'registry.example.com/devporch/demo:1.38.0', ports: [{name: http, containerPort: 7007, protocol: TCP}], readinessProbe: {periodSeconds: 10, failureThreshold: 3, httpGet: {path: /healthz,
          port: http}}, resources: {requests: {cpu: 100m, memory: 256Mi}}, command: [node, packages/backend], env: [{name: PORCH_LISTEN_PORT, value: '7007'}], args: [--config, /etc/devporch/site.yaml], volumeMounts: [{name: config,
          mountPath: /etc/devporch}]}], volumes: [{name: config, configMap: {name: devporch-config}}], serviceAccountName: default, restartPolicy: Always, nodeName: node-2}
status: {phase: Running, conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:17:00Z'}, {type: ContainersReady,
      status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z'}, {type: Ready, status: 'True', lastTransitionTime: '2026-12-30T14:17:25Z'}], hostIP: 10.0.0.12, startTime: '2026-12-30T14:17:00Z', containerStatuses: [{name: backend,
      image: 'registry.example.com/devporch/demo:1.38.0', ready: true, started: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:17:08Z'}}}], podIP: 10.42.2.233}
---
apiVersion: v1
kind: Service
metadata: {name: devporch, namespace: devporch, uid: 787a5208-c136-48d8-b343-88dc5dd80f42, creationTimestamp: '2026-12-30T13:53:00Z', labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: devporch}, annotations: {
    meta.helm.sh/release-name: devporch, meta.helm.sh/release-namespace: devporch}}
spec: {type: ClusterIP, clusterIP: 10.43.214.106, selector: {app.kubernetes.io/name: devporch, app.kubernetes.io/instance: devporch}, ports: [{name: http, port: 7007, targetPort: http, protocol: TCP}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: devporch-86qhm, namespace: devporch, uid: 9ad93c38-b189-4e6b-896e-b22719b57d30, creationTimestamp: '2026-12-30T13:53:00Z', labels: {kubernetes.io/service-name: devporch}, ownerReferences: [{apiVersion: v1,
      kind: Service, name: devporch, uid: 787a5208-c136-48d8-b343-88dc5dd80f42, controller: true, blockOwnerDeletion: true}]}
addressType: IPv4
ports:
- name: http
  port: 7007
  protocol: TCP
endpoints:
- addresses:
  - 10.42.2.233
  conditions:
    ready: true
    serving: true
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: devporch-z7twrd94kb-69476
    namespace: devporch
    uid: 1714bf34-04c3-4452-96c5-3af580699f2f
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: devporch-z7twrd94kb-69476, namespace: devporch, creationTimestamp: '2026-12-30T14:20:00Z'}
container: backend
previous: false
text: |
  {"timestamp": "2026-12-30T14:17:09Z", "level": "info", "message": "read settings from /etc/devporch/site.yaml and the environment"}
  {"timestamp": "2026-12-30T14:17:10Z", "level": "warn", "message": "no signing key is set, making a temporary one"}
  {"timestamp": "2026-12-30T14:17:11Z", "level": "info", "message": "starting plugins: app, auth, catalog, search"}
  {"timestamp": "2026-12-30T14:17:14Z", "level": "info", "message": "all plugins are up"}
  {"timestamp": "2026-12-30T14:17:14Z", "level": "info", "message": "listening on :7007"}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.devporch.v1, namespace: devporch, uid: 62daa42d-d667-4419-91bb-b6939daad82d, creationTimestamp: '2026-12-30T13:53:00Z', labels: {name: devporch, owner: helm, status: superseded, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTcxVjMydmJNQkQrVjRUSDZNdnMyQWxOaDE3YnNSYTZMVFRwSHJhTW90aVhXRVNXTkVrMnpVci85NTNzSnJhVEZCb0c4NVB1bCs3NzdrN25wMEN5QWdKS2dnd3FyVXlhQng5SXJiT2FwUWVHQ296bFNxSTZRWW5McGNMalU3RGt4cnFIRExSUUc4aDgwREFlanNOa0dJN2lXVEtpNXlNYXh6LzhCWUs5MFRFREFhNXhhVVNiR3E1ZGt6eTRrZFl4SVVpcUN1Mzl2QXRxWEdtOTFaWWFjVUtHNGM5b1NITm1YSTJ6QU1jeTVsZ3RIQ1BlOGd1RzBUaUt2WTVwL3IxVlY4UDZ6b3FKRW55eXArYzZoWkpMdnFwRmxBb20rUktzenhtRVlUaVg3OGhVbFNZRlNyYkpCZzRRT1hOZ0IxdFYySlNsQU9taURTdkVYTGFaS1dGYTIwR1Z6T1dheTR5U3E1M3ZYRzVaMGJra1JMQUZDRnNmaVErSzF1VUNqTVFhMllpckFmZUZrMTBrcjNraUNiYUNMRnhzS0xrR1Viem01OHZZdisyNHBwNm5ydHBxU0d1YzJxaVZBV3V2Z0dXQ1M1Z0Nsak96bEl6ajJOc05jdVVwUTBYaVJZdVRrVHBsWGpnV3pLWDViWmYxS2J6ZnhzZzZnNjFhYlY0U0dDVVE1K3BlWTlWaGw3UmdqOVBTckRCMGVQNitvN3lYckdJYyt5SzZKcmZSS041MWIvS0c3VmhzeVhWYjZ6L1JKM29hMWJlUlJicmJ6dmdQZStFWWRzVzBXVVAvN25BK3NnNk9rRWlWUVZmR2ZxOXhndXhnZ1FlUVdXc0RXZlVqYXd5VGIzZVgxdyszTjlQWnA2OFBLTXhhRjBMcTkwYkoyVVVjWDV5MUJsNHdYM0FESzQ0OTJrVHd5UHhDaUJEZjdsM2hvVkEwaVVZZm83aU5iSEllUU1NSVozdmdkdnduYUtMRUErZ0NhKzdKbmROZExZNjBVNmtTbE13dUo2M0I0SVRqVmRaT2pGb0E3VVlzY1VSS0E3TWNYMEt1QkQ3eFVkZnNFM3dHMXd2Qk5NemxsQXh5WU1MbGYvWnNOZHdEWUdDNHluWXZMSW03NEd5OXBHd3ZpWUhmdU9pYzNjdWM2dEpIeDBWZlhXQ3B6Y2FQK2ZnTG44c1RscDhGVS9FVWpteStkdWxORzUvL3VmRk8zbVc3K1FrUFJrUHZEZENSSVhFTUY0aWI5RnEzdCsvK2hlRWhtMllOWFlyU09qQTNpTUwvOFhLbDF2N2Y5dlBYODE4cGVoWnZJQWdBQUE9PQ==}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.devporch.v2, namespace: devporch, uid: caa933ee-13c0-468d-afff-5d10a08e70a5, creationTimestamp: '2026-12-30T14:17:00Z', labels: {name: devporch, owner: helm, status: deployed, version: '2'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQThWVzI0N2JOaEQ5RlVKRmtaZEtsdTFtTitEcnBtZ0NaRnNqOXZhaFZiQ2dwYkZFV0NJVmtqTGlMUHp2SFpLNjJ0NWlGd1ZhdjFpYzZ6a3p3NUdlQXNFcUNDZ0pNampVVXFWRjhCTnhNbDJ6OUVKeEFLVzVGQ2hlNEltTG5jVEhwMkRIbFRhUEdkU2xQRUptblJieDRpYWNMOEpsdkprdjZkc2xqZU0vYllDUy9ZUGh6M1IrMnhsbVVJTHhKdjZvVThWcjQ1TUhEM1d1V0FZa2xWVnQ3YXlKTnN3MDJpTnU0NTlRbkJaTUdZZXlBc015WnBnN1hLTTlzQXNXMFUwVVd4bXIrUitEK0xCd01RK3NiTUNtZWpxNUZGTHNlTzdDYWpDR2k5enBnaTFMOXlBeTkyd1RiNWtHZDBoTERzS0NDdlRYa252NEdFUkEyaEdrRlZSU0hXbHdPcmtVRlJOOEI5cjVoR0dZaUIvSVdqWXFCVW82QmpNRFdBeG1RTTg2VWVpUnRYOFZxNk1qcThwRURLUW9PY3dUWWNIUlJCQ2lFWXl6b1NUcDROUEVhanI4L2tTSXAwQ0pKOUFKZXc3b255UTlDL3VjdERiNGh3ZXg1eGlaM0RsZzk2eE9STmNkaDZOa1d5ZzE5UjZzcnFOOXN3VWxzTk02NG5MR0JUWmJqTWsvWjRsMVl6bGs0ZlpJeVFjb0sydG5Xejk0dHNYcEZHN3N4M0ZmVVcwL2R4WFc1VXFkRVp1ZTJXSjc1dTk3Mi8rUytqVzdhVGt1Qy9Sc1pYUU5xY05aSzVrcjBQbzlzS3prQXRhQU5jMDBKVGR4YlBVS3VmS1VvV0R1aGd5dmRtcWthamxXektURnB6SHIxL0IrR1NOdEZMWXFQN1lKbEN3UlovNVFZOVdoVDFxeGIrdEc1ZWk2ZVB2alNQZ2cySUZ4N0VzNVZwbGpqY2ZQNDBoVzBZMUZSMjdjV3ZzcnAwUmZSL1ZsWkpGdTE1bjJVaHFHWFZGRDFwQXdsWTlCaENRYzNZTk9OZ09UOXRNOTYzZkRZSUxyRjZjc213UVNNb1B4R2FkbWozT29aKzA2R1hRZ0RsTlB4MlQxKytlN0Q0K2ZQcTQzdi96MmlJZk5ZRUtJVzd5VXZMbU40OXMzZzRKWHpMWk5RYzZ4MDhjSXZqSDdYb2dRMzRBL3cxMUU1OUh5WFJRUG5qN25CVFQwTU5QNjlGVmNvWW9TQzJBTXpNY3BqS25IVXJ3WVJxWVN0K25tYmpVb0ZONFRES1gxU3NrdDBMSEhEZ2V0VWJBcDhENFZzc1JGc1J5cmJZSmZ3VXhjTUEwekJTV3pBbGhwaXU5bk9nZjNBaGdvTHJQK25zN2pNVGp0VnAyZUpGSHdGZDk0UnA5bFR1dkdlc2ZWVk55dWZid3NOL2Q4VUIxazJWUndMeHR4VnR6S2lsYWV4WGptTGlzOEhWSWZjRHpYYWZkQ29aZStWemIrdGRDdldQZ2ExSUduOE14YjFTLzZ0YmY1LzE1d0w5amYvYlNIRjROY240MzdsWkUydUV6QXJDYURkcmJqL3czRFN6Wis5ZDZWalRhZ1BpSUsrLzFVU0xtM24xMS9mVG45RFoxdkdvWFZDZ0FB}
