# Workers on which users run containers with Apptainer or Charliecloud: see docs/guides/containers.md.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: home}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 100Gi}}}
---
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: lab}
spec:
  volumes: [{path: /home, claim: home}]
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: containers}
spec:
  cluster: lab
  replicas: 1
  # The workers gain no capability, but the namespace's Pod Security level must be `privileged`.
  allowContainers: true
