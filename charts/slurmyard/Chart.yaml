apiVersion: v2
name: slurmyard
description: The Slurmyard operator, which runs Slurm clusters on Kubernetes
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
keywords: [slurm, hpc, operator]
