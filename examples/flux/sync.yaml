# Flux installs the operator, and then a cluster. Point it at your copy of this repository: see docs/guides/gitops.md.
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: slurmyard, namespace: flux-system}
spec:
  url: https://git.example.com/hpc/slurmyard
  ref: {branch: main}
  interval: 1m
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: slurmyard, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: slurmyard}
  path: examples/flux/operator
  prune: true
  wait: true
  interval: 10m
  retryInterval: 30s
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: lab, namespace: flux-system}
spec:
  # The CRDs come with the operator.
  dependsOn: [{name: slurmyard}]
  sourceRef: {kind: GitRepository, name: slurmyard}
  path: examples/flux/lab
  targetNamespace: hpc
  prune: true
  # Deleting this Kustomization deletes no worker and no user.
  deletionPolicy: Orphan
  interval: 10m
  # A Kustomization never gives up, so a denial by a policy engine that has yet to see the new CRDs passes.
  retryInterval: 30s
  wait: true
  timeout: 10m
  # Without this, a cluster that has no status yet would count as ready.
  healthCheckExprs:
    - apiVersion: slurmyard.dev/v1
      kind: SlurmCluster
      current: status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')
