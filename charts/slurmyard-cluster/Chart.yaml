apiVersion: v2
name: slurmyard-cluster
description: One Slurm cluster and its node sets, for a Kubernetes that has the Slurmyard operator
type: application
version: 0.1.0
appVersion: 0.1.0
keywords: [slurm, hpc]
