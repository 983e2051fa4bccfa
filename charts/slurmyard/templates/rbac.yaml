{{- define "slurmyard.rules.nodes" }}
- apiGroups: [""]
  resources: [nodes]
  verbs: [list, watch]
- apiGroups: [storage.k8s.io]
  resources: [storageclasses]
  verbs: [list, watch]
{{- end }}

{{- define "slurmyard.rules.conditions" }}
- apiGroups: [""]
  resources: [nodes/status]
  verbs: [patch]
{{- end }}

{{- define "slurmyard.rules.heartbeats" }}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [get, list, watch]
{{- end }}

{{- define "slurmyard.rules.clusters" }}
- apiGroups: [slurmyard.dev]
  resources: [slurmaccounts, slurmclusters, slurmhealthchecks, slurmnodesets, slurmusers]
  verbs: [get, list, watch]
{{- /* For people who sign in to a cluster's console. */}}
- apiGroups: [slurmyard.dev]
  resources: [slurmusers]
  verbs: [create, patch]
- apiGroups: [slurmyard.dev]
  resources: [slurmaccounts/status, slurmclusters/status, slurmhealthchecks/status, slurmnodesets/status, slurmusers/status]
  verbs: [patch]
- apiGroups: [""]
  resources: [configmaps, persistentvolumeclaims, pods, secrets, services]
  verbs: [get, list, watch, create, patch, delete]
# To nominate a Node for a pod that is lent a worker.
- apiGroups: [""]
  resources: [pods/status]
  verbs: [patch]
- apiGroups: [apps]
  resources: [deployments, statefulsets]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [policy]
  resources: [poddisruptionbudgets]
  verbs: [get, list, watch, create, patch, delete]
- apiGroups: [networking.k8s.io]
  resources: [networkpolicies]
  verbs: [get, list, watch, create, patch, delete]
# Their defaults change a worker's size, which Slurm must be told.
- apiGroups: [""]
  resources: [limitranges]
  verbs: [list, watch]
# A StatefulSet or a claim says only in events why it is stuck.
- apiGroups: [""]
  resources: [events]
  verbs: [list, create]
# For OpenShift's UID range. In a Role, this reaches the Role's own namespace only.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get]
{{- end }}

{{- define "slurmyard.rules.lease" }}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ include "slurmyard.name" . }}-leader]
  verbs: [get, update]
{{- end -}}

apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "slurmyard.name" . | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "slurmyard.labels" . | nindent 4 }}
{{- $global := include "slurmyard.globalName" . }}
{{- include "slurmyard.grant" (dict "root" . "rules" "slurmyard.rules.lease" "name" (printf "lease.%s" $global) "namespace" .Release.Namespace) }}
{{- include "slurmyard.grant" (dict "root" . "rules" "slurmyard.rules.nodes" "name" (printf "nodes.%s" $global)) }}
{{- if .Values.nodeConditions }}
{{- include "slurmyard.grant" (dict "root" . "rules" "slurmyard.rules.conditions" "name" (printf "conditions.%s" $global)) }}
{{- end }}
{{- if (.Values.nodeHeartbeats).enabled }}
{{- include "slurmyard.grant" (dict "root" . "rules" "slurmyard.rules.heartbeats" "name" (printf "heartbeats.%s" $global) "namespace" "kube-node-lease") }}
{{- end }}
{{- range .Values.watchNamespaces | default (list "") }}
{{- include "slurmyard.grant" (dict "root" $ "rules" "slurmyard.rules.clusters" "name" (printf "clusters.%s" $global) "namespace" .) }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ printf "view.%s" $global | quote }}
  labels:
    {{- include "slurmyard.labels" . | nindent 4 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [slurmyard.dev]
    resources: [slurmaccounts, slurmclusters, slurmhealthchecks, slurmnodesets, slurmusers]
    verbs: [get, list, watch]
