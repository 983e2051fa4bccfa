# Slurmyard's budgets for workers and login pods refuse every eviction on purpose, and OpenShift
# warns of that. This drops the warning for those budgets, in the namespace hpc.
apiVersion: monitoring.openshift.io/v1
kind: AlertRelabelConfig
metadata: {name: slurmyard-budgets, namespace: openshift-monitoring}
spec:
  configs:
    - sourceLabels: [alertname, namespace, poddisruptionbudget]
      regex: PodDisruptionBudgetAtLimit;hpc;.+-(worker|login|login-set)
      action: Drop
