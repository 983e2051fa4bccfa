# Two teams in one namespace, each with a Slurm of its own: keys, queue, users, homes and network.
# Objects' names start with the team's, and `slurmName` keeps that out of Slurm. See docs/guides/teams.md.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: physics-home}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 100Gi}}}
---
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: physics}
spec:
  networkPolicies: {}
  volumes: [{path: /home, claim: physics-home}]
  partitions:
    batch: {settings: {MaxTime: "2-00:00:00"}}
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: physics-cpu}
spec: {cluster: physics, slurmName: cpu, replicas: 1}
---
apiVersion: slurmyard.dev/v1
kind: SlurmUser
metadata: {name: physics-ada}
spec: {cluster: physics, slurmName: ada, uid: 2001}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: biology-home}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 100Gi}}}
---
apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: biology}
spec:
  networkPolicies: {}
  volumes: [{path: /home, claim: biology-home}]
  partitions:
    batch: {settings: {MaxTime: "04:00:00"}}
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: biology-cpu}
spec: {cluster: biology, slurmName: cpu, replicas: 1}
---
apiVersion: slurmyard.dev/v1
kind: SlurmUser
metadata: {name: biology-bo}
spec: {cluster: biology, slurmName: bo, uid: 3001}
