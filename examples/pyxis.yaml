# GPU workers that run `srun --container-image=…`. Build the image from images/slurm-cuda first: see docs/guides/containers.md.
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: gpulab}
spec:
  # srun and sbatch load Pyxis too, so login pods need this image as much as workers do.
  image: registry.example.com/hpc/slurm-cuda:24.11
  security: Privileged
  configFiles:
    plugstack.conf:
      text: |
        required /usr/local/lib/spank_pyxis.so
  files:
    - path: /etc/enroot/enroot.conf
      components: [worker]
      text: |
        ENROOT_RUNTIME_PATH /scratch/enroot-$(id -u)/runtime
        ENROOT_CACHE_PATH /scratch/enroot-$(id -u)/cache
        ENROOT_DATA_PATH /scratch/enroot-$(id -u)/data
        ENROOT_TEMP_PATH /scratch
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: gpu}
spec:
  cluster: gpulab
  replicas: 2
  resources: {limits: {cpu: 32, memory: 256Gi, nvidia.com/gpu: 8}}
  podTemplate:
    spec:
      # Enroot stacks an image's layers with overlayfs, which the container's own overlayfs cannot hold.
      volumes: [{name: scratch, emptyDir: {}}]
      containers:
        - name: slurmd
          volumeMounts: [{name: scratch, mountPath: /scratch}]
