# Workers for train.sbatch. Run only with stand-ins for the GPUs: see docs/guides/training.md.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: home}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Ti}}}
---
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: lab}
spec:
  volumes: [{path: /home, claim: home}]
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: gpu}
spec:
  cluster: lab
  # Slurm's image with PyTorch.
  image: registry.example.com/hpc/slurm-torch:24.11
  replicas: 2
  resources: {limits: {cpu: 96, memory: 1Ti, nvidia.com/gpu: 8}}
  # No job spans two versions of NCCL.
  update: {strategy: AllAtOnce}
  podTemplate:
    spec:
      tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
      # When a pod is deleted, its jobs get SIGTERM, this long to save a checkpoint, and a place in the queue again.
      terminationGracePeriodSeconds: 120
