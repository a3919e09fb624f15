{{- if eq .Values.engine "gatekeeper" -}}
{{- $lookups := list -}}
{{- range $policy := include "pitfall.policies" . | fromJsonArray -}}
  {{- with $policy.gatekeeper -}}
    {{- include "pitfall.document" (dict "root" $ "object" .template) -}}
    {{- range .constraints -}}
      {{- $context := dict "root" $ "policy" $policy "constraint" . -}}
      {{- include "pitfall.gatekeeper.configure" $context -}}
      {{- include "pitfall.gatekeeper.defer" $context -}}
      {{- include "pitfall.document" (dict "root" $ "object" .) -}}
    {{- end -}}
    {{- $lookups = concat $lookups $policy.lookups -}}
  {{- end -}}
{{- end -}}
{{- include "pitfall.grant" (dict "root" . "name" "pitfall-provider" "rules" $lookups "verbs" (list "list" "watch") "namespace" .Release.Namespace "account" "pitfall") -}}
{{- end }}
