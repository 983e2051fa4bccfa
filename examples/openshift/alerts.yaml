# Slurmyard's budgets for workers and login pods refuse every eviction on purpose, and OpenShift's
# alert takes that for a fault. This drops the alert for those budgets, in the namespace hpc.
apiVersion: monitoring.openshift.io/v1
kind: AlertRelabelConfig
metadata: {name: slurmyard-budgets, namespace: openshift-monitoring}
spec:
  configs:
    - sourceLabels: [alertname, namespace, poddisruptionbudget]
      regex: PodDisruptionBudgetLimit;hpc;.+-(worker|login|login-set)
      action: Drop
