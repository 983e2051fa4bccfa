{{- if include "slurmyard.hasPriorityClass" . }}
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: {{ include "slurmyard.priorityClass" . | quote }}
  # Slurm's pods name it, and must still come back after the operator has been removed.
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
description: Slurm's pods. Kubernetes' own are the only ones that preempt them, and they preempt none.
value: 1000000000
preemptionPolicy: Never
{{- end }}
