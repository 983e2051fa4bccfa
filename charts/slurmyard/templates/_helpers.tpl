{{/* The name of everything in the release's namespace. */}}
{{- define "slurmyard.name" -}}
{{ .Release.Name }}
{{- end }}

{{/* The name of everything outside it, which a release of the same name elsewhere must not share. */}}
{{- define "slurmyard.globalName" -}}
{{ .Release.Name }}.{{ .Release.Namespace }}.slurmyard.dev
{{- end }}

{{- define "slurmyard.selector" -}}
app.kubernetes.io/name: slurmyard
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "slurmyard.labels" -}}
{{ include "slurmyard.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "slurmyard.image" -}}
{{ .Values.image.registry }}/{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
{{- end }}

{{/* Empty for no. `helm upgrade --reuse-values` keeps an older chart's values, which do not say. */}}
{{- define "slurmyard.servesMetrics" -}}
{{ if dig "enabled" true (.Values.metrics | default dict) }}yes{{ end }}
{{- end }}

{{/* Unlike a release's name, a Service's has no dot and begins with a letter. */}}
{{- define "slurmyard.metricsName" -}}
{{ regexReplaceAll "^([0-9])" (include "slurmyard.name" . | replace "." "-") "x${1}" }}-metrics
{{- end }}

{{/* A Role, or without a namespace a ClusterRole, bound to the operator. */}}
{{- define "slurmyard.grant" -}}
{{- $kind := ternary "Role" "ClusterRole" (not (empty .namespace)) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ .name | quote }}
  {{- with .namespace }}
  namespace: {{ . | quote }}
  {{- end }}
  labels: {{- include "slurmyard.labels" .root | nindent 4 }}
rules: {{- include .rules .root | trim | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ .name | quote }}
  {{- with .namespace }}
  namespace: {{ . | quote }}
  {{- end }}
  labels: {{- include "slurmyard.labels" .root | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ .name | quote }}}
subjects:
  - kind: ServiceAccount
    name: {{ include "slurmyard.name" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end }}

{{/* Empty for no. Older values, which `helm upgrade --reuse-values` keeps, do not say. */}}
{{- define "slurmyard.hasPriorityClass" -}}
{{ if dig "create" true (.Values.slurmPriorityClass | default dict) }}yes{{ end }}
{{- end }}

{{/* It outlives its release, and Helm adopts only what Helm has made, so each installer has its own. */}}
{{- define "slurmyard.priorityClass" -}}
{{ .Release.Name }}.{{ .Release.Namespace }}.chart.slurmyard.dev
{{- end }}
