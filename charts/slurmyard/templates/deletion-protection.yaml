{{- if .Values.deletionProtection.enabled }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: protect.{{ include "slurmyard.globalName" . }}
  labels: {{- include "slurmyard.labels" . | nindent 4 }}
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [slurmyard.dev], apiVersions: [v1], operations: [DELETE], resources: [slurmclusters]}
  validations:
    - expression: >-
        oldObject.metadata.?labels[?'slurmyard.dev/protected'].orValue('') != 'true' &&
        oldObject.metadata.?annotations[?'slurmyard.dev/protected'].orValue('') != 'true'
      message: >-
        this cluster is protected, and deleting it would end its jobs: first remove its label or annotation
        slurmyard.dev/protected
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: protect.{{ include "slurmyard.globalName" . }}
  labels: {{- include "slurmyard.labels" . | nindent 4 }}
spec:
  policyName: protect.{{ include "slurmyard.globalName" . }}
  validationActions: [Deny]
{{- end }}
