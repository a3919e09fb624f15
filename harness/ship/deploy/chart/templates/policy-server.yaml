{{- if and (eq .Values.engine "kubewarden") (include "pitfall.kubewarden.hasOwnServer" .) -}}
apiVersion: policies.kubewarden.io/v1
kind: PolicyServer
metadata:
  name: {{ include "pitfall.kubewarden.server" . }}
  labels: {{- include "pitfall.labels" . | nindent 4 }}
spec: {{- include "pitfall.kubewarden.serverSpec" . | fromJson | toYaml | nindent 2 }}
{{- if not (dig "ownPolicyServer" "spec" "serviceAccountName" "" .Values.kubewarden) }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "pitfall.kubewarden.serverAccount" . }}
  namespace: {{ quote .Values.kubewarden.namespace }}
  labels: {{- include "pitfall.labels" . | nindent 4 }}
{{- end }}
{{- end }}
