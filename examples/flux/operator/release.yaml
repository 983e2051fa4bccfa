apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: slurmyard, namespace: flux-system}
spec:
  chart:
    spec:
      sourceRef: {kind: GitRepository, name: slurmyard}
      chart: charts/slurmyard
      # By default, Flux takes a new commit only when the chart's version has changed.
      reconcileStrategy: Revision
  releaseName: slurmyard
  targetNamespace: slurmyard-system
  storageNamespace: slurmyard-system
  interval: 10m
  # By default, a release that fails once is not tried again. This retries for ever, and never uninstalls in between.
  install:
    createNamespace: true
    strategy: {name: RetryOnFailure, retryInterval: 30s}
  upgrade:
    strategy: {name: RetryOnFailure, retryInterval: 30s}
  values:
    image: {registry: registry.example.com/hpc}
