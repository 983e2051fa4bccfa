# Workers on which users run containers with Charliecloud's ch-run: see docs/guides/containers.md.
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
  podTemplate:
    spec:
      # The default seccomp profile refuses user namespaces. The workers gain no capability, but the
      # namespace's Pod Security level must be `privileged`. Where Nodes have AppArmor, lift that too.
      securityContext:
        seccompProfile: {type: Unconfined}
        # appArmorProfile: {type: Unconfined}
