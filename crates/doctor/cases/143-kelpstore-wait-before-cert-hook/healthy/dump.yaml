apiVersion: v1
kind: Namespace
metadata: {name: kelpstore, uid: a61cdd42-4671-44c9-821d-a7c12e8ec48e, creationTimestamp: '2026-12-30T13:53:00Z'}
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata: {name: node-1, uid: 79be364c-e621-4689-ad90-d8c2b37415de, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}}
status: {capacity: {cpu: '8', memory: 32768Mi, pods: '110', hugepages-2Mi: '0'}, allocatable: {cpu: 7800m, memory: 31744Mi, pods: '110', hugepages-2Mi: '0'}, nodeInfo: {kubeletVersion: v1.32.6, architecture: amd64, osImage: Ubuntu 24.04.2 LTS},
    conditions: [{type: MemoryPressure, status: 'False', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletHasSufficientMemory}, {type: Ready, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z', reason: KubeletReady}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kelps.kelpstore.example.com, uid: ce2f516d-7086-4286-a2ac-68bad1d9b3cf, creationTimestamp: '2026-12-30T13:54:00Z'}
spec: {group: kelpstore.example.com, scope: Namespaced, names: {kind: Kelp, plural: kelps}, versions: [{name: v1, served: true, storage: true}]}
status: {storedVersions: [v1], conditions: [{type: Established, status: 'True', lastTransitionTime: '2026-12-30T13:54:00Z', reason: InitialNamesAccepted}]}
---
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.kelpstore-operator.v1, namespace: kelpstore, uid: fc485176-9cdc-4ffc-a984-a6ae5f092390, creationTimestamp: '2026-12-30T14:14:00Z', labels: {owner: helm, name: kelpstore-operator, status: deployed, version: '1'}}
type: helm.sh/release.v1
data: {release: SDRzSUFBQUFBQUFDQTVWVlcydmJNQlQrSzhMUGxaM2JObXJvdzlnWWRHeHJZV01QVzBwUjVOTllSSmFFSkllRmt2KytJem0reEUzVE51VEJPdGRQNXp2bjZERlJySUlrSjhrR3BIRmVXNkRhZ0dYNGxWeVFxSFdHOFdPVG9ObUNkVUlybEUveEpOU0R4cy9INUVGWTUrOExNRkx2b0FoZXM4bnNQWjNPNkh6eWE3ckk4VCtaL0FrQkpIdWxvZlBNMXk1WWROWVg0ZHR4SzR4dk1DVFhDczJrSkZ4WFJvS0haSTgydkdUV1IxZ1ZlRll3eitMaC9KWDdpeVdUOURLZEJSa3o0bmN2M3M2U2ZRaGZNU1Vld0lVTUNhVjBxWHF6bkRCalhMYWRMdFZHcUNJbm55UDBDcFJmcWhaTXZsU0VCREE1ZVFwbHFad0JIazBzK2dyT0hKWTZIQjFJNEdnUmRZUlV6UFB5RzF1QmRBY0pDY25UVGIwQ3E3QVVMaFU2ZXo0TklSNndac3hERzNBSUwvemtjZkMzaGtmRTdVM0NqMnZsbVZCWXAwNUVpYWpZR2dOWVdBdm43UzZGZnl6d21DS2RXUmMxYTZQbWtaZ2VUNU1kNmNBZ3RoY2JiZjBRTnUxejM2SXFKNWVMeGJ4WGI3V3NLL2l1YXpYeXFvTG9sdmt5SjVtdFZjYUtTcmpBY20vVVl2RFNEWVVXV0hHajVBNFZ0b1pXNDhCdUJZZVBuSWZBUDg2V3JvVTFMTmFKVkE2NEJaOFBjemVpY2ZRT080MytUOXEyNzlpZkRjb1gyblZRaTQ1bExtdm53VjdmWXNOTzBzVTgvWkRPNXBkQjB6TkNPOUxFb1l4bVJJbG5kZzMrbUtoUjY3K3h6WGNHZFo5YWNFc1ZKcnZVZWhOMnk5OVRhNEdEOVd1SWRxRW1RZmxWcjhMUllEZWNYaUZaTzAwdU83aW5PMWJKWkxRdmhqVmZoUWtlN0FyTU1hbzZVMHJqRmtUcnRnOUtrRlhxeWl6Z3o3RjJ6bFBSck1DTGVLak4ycklDbmhyVEFzSitwRWJqVHNIR2pESlhjdzVRUUhHSzRzTTFCZ1NQRnNiTDQ0MVVqZ1lSSjhQRFVFSnBpYml2VG5SVzJzbFN0K1hIUGsyVDB3RDU2dGttYngzT0xSbXZ0ZXdZeTZmcHUzUXkzaTlkSGRyWnhuSmJiTkNtampmcUN4T3l0cStjOGk1WWFBelk0cnNRdXpBWk1oa2JiVUJtY2hmZnZVRGZmYVJQUU9OMHpHRTBpNjhyTHF2NDRFV2dVTnd6Zis2ZGJaL081KzB1bzUwcG1ZdUQ4clBMdU4vZjdmOERtR0FoZ2tzSUFBQT0=}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kelpstore-operator, namespace: kelpstore, uid: 9ead121d-6cd9-4513-9eab-8fb05c8dc9cb, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kelpstore-certgen, namespace: kelpstore, uid: 0e862f79-fa99-4c9a-82f9-a7020a8c415b, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kelpstore-operator, namespace: kelpstore, uid: ca1937fc-d568-4640-920f-0ae881763d05, creationTimestamp: '2026-12-30T14:14:00Z', generation: 1, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: kelpstore-operator}}, template: {metadata: {labels: {app.kubernetes.io/name: kelpstore-operator}}, spec: {serviceAccountName: kelpstore-operator, containers: [{name: manager,
            image: 'registry.example.com/kelpstore/operator:0.9.2', ports: [{containerPort: 9443}], volumeMounts: [{name: tls, mountPath: /run/admission, readOnly: true}]}], volumes: [{name: tls, secret: {secretName: kelpstore-admission-tls}}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-12-30T14:14:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-12-30T14:14:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: kelpstore-operator-mvln5mmddt, namespace: kelpstore, uid: 9ae85ed8-de5a-40cd-98ab-fc5caf9b6c4a, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: kelpstore-operator, pod-template-hash: mvln5mmddt}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: kelpstore-operator, uid: ca1937fc-d568-4640-920f-0ae881763d05, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: kelpstore-operator, pod-template-hash: mvln5mmddt}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: kelpstore-operator-mvln5mmddt-hj8nw, namespace: kelpstore, uid: 881caf5d-95a4-4adf-bc67-d84747b9913e, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/name: kelpstore-operator, pod-template-hash: mvln5mmddt},
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: kelpstore-operator-mvln5mmddt, uid: 9ae85ed8-de5a-40cd-98ab-fc5caf9b6c4a, controller: true}]}
spec: {serviceAccountName: kelpstore-operator, containers: [{name: manager, image: 'registry.example.com/kelpstore/operator:0.9.2', ports: [{containerPort: 9443}], volumeMounts: [{name: tls, mountPath: /run/admission, readOnly: true}]}],
    volumes: [{name: tls, secret: {secretName: kelpstore-admission-tls}}], nodeName: node-1}
status: {phase: Running, startTime: '2026-12-30T14:14:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-30T14:14:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-12-30T14:14:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-12-30T14:14:24Z'}], containerStatuses: [{name: manager, image: 'registry.example.com/kelpstore/operator:0.9.2', ready: true, restartCount: 0, state: {running: {startedAt: '2026-12-30T14:14:09Z'}}}],
    podIP: 10.42.1.195}
---
apiVersion: v1
kind: Service
metadata: {name: kelpstore-admission, namespace: kelpstore, uid: 3996cb0e-449a-419c-bb9a-8d8bf1090059, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator,
      meta.helm.sh/release-namespace: kelpstore}}
spec: {type: ClusterIP, clusterIP: 10.43.7.239, selector: {app.kubernetes.io/name: kelpstore-operator}, ports: [{name: main, port: 9443, targetPort: 9443}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: kelpstore-admission-kc4jl, namespace: kelpstore, uid: 799eba7f-6750-465b-a5cf-5f036158b19d, creationTimestamp: '2026-12-30T14:14:00Z', labels: {kubernetes.io/service-name: kelpstore-admission}, ownerReferences: [{apiVersion: v1,
        kind: Service, name: kelpstore-admission, uid: 3996cb0e-449a-419c-bb9a-8d8bf1090059, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.195], conditions: {ready: true}, targetRef: {kind: Pod, name: kelpstore-operator-mvln5mmddt-hj8nw, namespace: kelpstore}}]
ports: [{name: main, port: 9443}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: kelpstore-admission, uid: 019b621f-0f1f-48ad-8777-e116a8555ac9, creationTimestamp: '2026-12-30T14:14:00Z', labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: kelpstore-operator, meta.helm.sh/release-namespace: kelpstore}}
webhooks: [{name: validate.kelpstore.example.com, failurePolicy: Fail, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: kelpstore-admission, namespace: kelpstore, port: 9443, path: /validate}, caBundle: cmVkYWN0ZWQ=},
      rules: [{apiGroups: [kelpstore.example.com], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [kelps]}]}]
---
apiVersion: v1
kind: Secret
metadata: {name: kelpstore-admission-tls, namespace: kelpstore, uid: 0a7f3803-01a2-467f-bce7-3504aaa0d436, creationTimestamp: '2026-12-30T14:14:06Z'}
type: Opaque
data: {ca.crt: cmVkYWN0ZWQ=, tls.crt: cmVkYWN0ZWQ=, tls.key: cmVkYWN0ZWQ=}
---
apiVersion: doctor.slurmyard.dev/v1
kind: DoctorLog
metadata: {name: kelpstore-operator-mvln5mmddt-hj8nw, namespace: kelpstore, creationTimestamp: '2026-12-30T14:20:00Z'}
container: manager
previous: false
text: |
  2026-12-30T14:14:12Z INFO admission server listening on :9443
---
apiVersion: v1
kind: Namespace
metadata: {name: media, uid: d30891fc-65ca-4057-a06e-02b97a186e1d, creationTimestamp: '2026-10-30T12:03:00Z'}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: thumbnailer, namespace: media, uid: 1d3825ea-8c23-49cd-a0d1-706df8bf717f, creationTimestamp: '2026-10-30T12:03:00Z', generation: 1}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: thumbnailer}}, template: {metadata: {labels: {app.kubernetes.io/name: thumbnailer}}, spec: {containers: [{name: web, image: 'registry.example.com/media/thumbnailer:3.2.8'}]}}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: MinimumReplicasAvailable}, {type: Progressing,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z', reason: NewReplicaSetAvailable}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: thumbnailer-hrtc4tnj6w, namespace: media, uid: 82be5e7b-ac7a-4116-adb8-c54b9c6426e1, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: thumbnailer, pod-template-hash: hrtc4tnj6w}, ownerReferences: [
      {apiVersion: apps/v1, kind: Deployment, name: thumbnailer, uid: 1d3825ea-8c23-49cd-a0d1-706df8bf717f, controller: true}]}
spec: {replicas: 1, selector: {matchLabels: {app.kubernetes.io/name: thumbnailer, pod-template-hash: hrtc4tnj6w}}}
status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: thumbnailer-hrtc4tnj6w-rvpn4, namespace: media, uid: b5037de1-4f72-4191-b5c3-a956906691d6, creationTimestamp: '2026-10-30T12:03:00Z', labels: {app.kubernetes.io/name: thumbnailer, pod-template-hash: hrtc4tnj6w}, ownerReferences: [
      {apiVersion: apps/v1, kind: ReplicaSet, name: thumbnailer-hrtc4tnj6w, uid: 82be5e7b-ac7a-4116-adb8-c54b9c6426e1, controller: true}]}
spec: {containers: [{name: web, image: 'registry.example.com/media/thumbnailer:3.2.8'}], nodeName: node-1}
status: {phase: Running, startTime: '2026-10-30T12:03:00Z', conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-30T12:03:00Z'}, {type: Initialized, status: 'True', lastTransitionTime: '2026-10-30T12:03:06Z'}, {type: Ready,
        status: 'True', lastTransitionTime: '2026-10-30T12:03:24Z'}], containerStatuses: [{name: web, image: 'registry.example.com/media/thumbnailer:3.2.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-10-30T12:03:09Z'}}}],
    podIP: 10.42.1.16}
---
apiVersion: v1
kind: Service
metadata: {name: thumbnailer, namespace: media, uid: 5cef4b79-5722-4d4a-84ea-d4e944e76b85, creationTimestamp: '2026-10-30T12:03:00Z'}
spec: {type: ClusterIP, clusterIP: 10.43.7.27, selector: {app.kubernetes.io/name: thumbnailer}, ports: [{name: main, port: 8080, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: thumbnailer-5xr2p, namespace: media, uid: f5fe1176-1917-4427-a28f-b3c141b02b9b, creationTimestamp: '2026-10-30T12:03:00Z', labels: {kubernetes.io/service-name: thumbnailer}, ownerReferences: [{apiVersion: v1, kind: Service, name: thumbnailer,
        uid: 5cef4b79-5722-4d4a-84ea-d4e944e76b85, controller: true}]}
addressType: IPv4
endpoints: [{addresses: [10.42.1.16], conditions: {ready: true}, targetRef: {kind: Pod, name: thumbnailer-hrtc4tnj6w-rvpn4, namespace: media}}]
ports: [{name: main, port: 8080}]
