apiVersion: slurmyard.dev/v1
kind: SlurmCluster
metadata: {name: lab}
spec: {}
---
apiVersion: slurmyard.dev/v1
kind: SlurmNodeSet
metadata: {name: cpu}
spec: {cluster: lab, replicas: 2}
