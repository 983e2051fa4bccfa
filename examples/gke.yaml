# H200s with RDMA on Google's GKE. NOT RUN on GKE: docs/guides/platforms.md says what it needs.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: home}
spec:
  # Filestore.
  storageClassName: standard-rwx
  accessModes: [ReadWriteMany]
  resources: {requests: {storage: 1Ti}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: rdma}
spec:
  spec:
    devices:
      requests:
        - name: nics
          exactly: {deviceClassName: mrdma.google.com, allocationMode: All}
---
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: lab}
spec:
  login:
    service:
      type: LoadBalancer
      annotations: {networking.gke.io/load-balancer-type: Internal}
  volumes: [{path: /home, claim: home}]
  topology:
    labels: [cloud.google.com/gce-topology-block, cloud.google.com/gce-topology-subblock]
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: gpu}
spec:
  cluster: lab
  # Slurm's image with CUDA and rdma-core.
  image: registry.example.com/hpc/slurm-cuda:24.11
  replicas: 2
  gpuType: h200
  resources:
    limits: {cpu: 216, memory: 2700Gi, nvidia.com/gpu: 8}
    claims: [{name: rdma}]
  podTemplate:
    spec:
      nodeSelector: {cloud.google.com/gke-accelerator: nvidia-h200-141gb}
      tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
      resourceClaims: [{name: rdma, resourceClaimTemplateName: rdma}]
      # Google's NCCL plugin. For a hostPath, the namespace's Pod Security level must be `privileged`.
      volumes: [{name: gib, hostPath: {path: /home/kubernetes/bin/gib}}]
      containers:
        - name: slurmd
          volumeMounts: [{name: gib, mountPath: /usr/local/gib, readOnly: true}]
