apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "slurmyard.name" . | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "slurmyard.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {{- include "slurmyard.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- toYaml (merge (include "slurmyard.labels" . | fromYaml) .Values.podLabels) | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "slurmyard.name" . | quote }}
      enableServiceLinks: false
      {{- range $field := list "imagePullSecrets" "affinity" "priorityClassName" }}
      {{- with get $.Values $field }}
      {{ $field }}: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      {{- $selector := deepCopy (.Values.nodeSelector | default dict) }}
      {{- with .Values.image.architecture }}
      {{- $_ := set $selector "kubernetes.io/arch" . }}
      {{- end }}
      {{- with $selector }}
      nodeSelector: {{- toYaml . | nindent 8 }}
      {{- end }}
      # The workers of a lost Node wait for the operator, so it does not wait the usual five minutes itself.
      tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 5}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5}
        {{- with .Values.tolerations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      # No UID is named, so that OpenShift can assign one.
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: operator
          image: {{ include "slurmyard.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - --name={{ include "slurmyard.name" . }}
            - --agent-image={{ include "slurmyard.image" . }}
            - --agent-pull-policy={{ .Values.image.pullPolicy }}
            - --slurm-image={{ .Values.image.registry }}/{{ .Values.slurmImage.repository }}:{{ .Values.slurmImage.tag }}
            {{- /* `helm upgrade --reuse-values` keeps an older chart's values, which lack this one. */}}
            {{- with .Values.databaseImage | default (dict "repository" "slurmyard-mariadb" "tag" "11.8") }}
            - --database-image={{ $.Values.image.registry }}/{{ .repository }}:{{ .tag }}
            {{- end }}
            {{- with .Values.image.architecture }}
            - --architecture={{ . }}
            {{- end }}
            {{- if include "slurmyard.hasPriorityClass" . }}
            - --priority-class={{ include "slurmyard.priorityClass" . }}
            {{- end }}
            {{- range .Values.imagePullSecrets }}
            - --pull-secret={{ .name }}
            {{- end }}
            {{- range .Values.watchNamespaces }}
            - --watch-namespace={{ . }}
            {{- end }}
            {{- range .Values.disruptionTaints }}
            - --disruption-taint={{ . }}
            {{- end }}
            {{- range .Values.terminationTaints }}
            - --termination-taint={{ . }}
            {{- end }}
            {{- range .Values.nodeConditions }}
            - --node-condition={{ . }}
            {{- end }}
            {{- if (.Values.nodeHeartbeats).enabled }}
            - --heartbeat-grace={{ .Values.nodeHeartbeats.graceSeconds | default 3 }}
            {{- end }}
            {{- with .Values.clusterDomain }}
            - --cluster-domain={{ . }}
            {{- end }}
          env:
            - name: RUST_LOG
              value: error,slurmyard_operator={{ .Values.logLevel }}
            - name: LOG_FORMAT
              value: {{ .Values.logFormat | default "text" }}
            {{- /* A pass moves between threads, and each one's arena would keep room for a whole pass. */}}
            - name: MALLOC_ARENA_MAX
              value: "1"
            {{- if include "slurmyard.servesMetrics" . }}
            - name: METRICS_PORT
              value: "8080"
            {{- end }}
            - name: POD_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: POD_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
          {{- if include "slurmyard.servesMetrics" . }}
          ports:
            - {name: metrics, containerPort: 8080}
          {{- end }}
          readinessProbe:
            tcpSocket: {port: 8081}
            periodSeconds: 2
          resources: {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          terminationMessagePolicy: FallbackToLogsOnError
