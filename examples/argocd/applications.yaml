# Argo CD installs the operator, and then a cluster. Point it at your copy of this repository: see docs/guides/gitops.md.
# The waves order the two when a parent Application syncs this file. Applied by hand, the second retries until it can go.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: slurmyard
  namespace: argocd
  annotations: {argocd.argoproj.io/sync-wave: "0"}
spec:
  project: default
  source:
    repoURL: https://git.example.com/hpc/slurmyard
    targetRevision: main
    path: charts/slurmyard
    helm:
      valuesObject:
        image: {registry: registry.example.com/hpc}
  destination: {name: in-cluster, namespace: slurmyard-system}
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    syncOptions: [CreateNamespace=true]
    # For ever, and each time with the newest commit.
    retry: {limit: -1, refresh: true, backoff: {duration: 10s, factor: 2, maxDuration: 2m}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: lab
  namespace: argocd
  annotations: {argocd.argoproj.io/sync-wave: "1"}
spec:
  project: default
  source:
    repoURL: https://git.example.com/hpc/slurmyard
    targetRevision: main
    path: examples/argocd/lab
  destination: {name: in-cluster, namespace: hpc}
  syncPolicy:
    automated: {prune: true, selfHeal: true}
    syncOptions: [CreateNamespace=true, SkipDryRunOnMissingResource=true]
    retry: {limit: -1, refresh: true, backoff: {duration: 10s, factor: 2, maxDuration: 2m}}
