# H100s with EFA on Amazon EKS. NOT RUN on EKS: docs/guides/platforms.md says what it needs.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: home}
spec:
  storageClassName: fsx-lustre
  accessModes: [ReadWriteMany]
  resources: {requests: {storage: 1200Gi}}
---
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: lab}
spec:
  controller:
    storage: {storageClassName: gp3}
  login:
    service:
      type: LoadBalancer
      annotations:
        service.beta.kubernetes.io/aws-load-balancer-type: external
        service.beta.kubernetes.io/aws-load-balancer-nlb-target-type: ip
        service.beta.kubernetes.io/aws-load-balancer-scheme: internal
  volumes: [{path: /home, claim: home}]
  topology:
    labels:
      - topology.k8s.aws/network-node-layer-1
      - topology.k8s.aws/network-node-layer-2
      - topology.k8s.aws/network-node-layer-3
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: gpu}
spec:
  cluster: lab
  # Slurm's image with CUDA, NCCL, AWS' libfabric and aws-ofi-nccl.
  image: registry.example.com/hpc/slurm-efa:24.11
  # With Karpenter, `elastic: {max: 2, startTimeout: 20m}` in its place pays for Nodes only while there are jobs.
  replicas: 2
  gpuType: h100
  resources:
    limits:
      # All of a Node's devices, and a little less than its CPUs and memory.
      cpu: 184
      memory: 1800Gi
      nvidia.com/gpu: 8
      vpc.amazonaws.com/efa: 32
      hugepages-2Mi: 5120Mi
  podTemplate:
    spec:
      nodeSelector: {node.kubernetes.io/instance-type: p5.48xlarge}
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
        - {key: vpc.amazonaws.com/efa, operator: Exists, effect: NoSchedule}
