{{- if eq .Values.engine "gatekeeper" -}}
{{- $entries := dict -}}
{{- $kinds := list -}}
{{- $lookups := list -}}
{{- range $policy := include "pitfall.policies" . | fromJsonArray -}}
  {{- with $policy.gatekeeper -}}
    {{- $entry := include "pitfall.gatekeeper.entry" (dict "policy" $policy) | fromJson -}}
    {{- $_ := set $entries $policy.id $entry -}}
    {{- $kinds = concat $kinds ($entry.kinds | default .kinds) -}}
    {{- $lookups = concat $lookups $policy.lookups -}}
    {{- /* Operators may have constraints of their own on it. */ -}}
    {{- include "pitfall.document" (dict "root" $ "object" .template) -}}
    {{- include "pitfall.gatekeeper.retire" (dict "root" $ "kind" .template.spec.crd.spec.names.kind) -}}
  {{- end -}}
{{- end -}}

{{- if $entries -}}
  {{- $shared := .Files.Get "engines/gatekeeper.yaml" | fromYaml -}}
  {{- include "pitfall.document" (dict "root" $ "object" $shared.template) -}}
  {{- range $shared.constraints -}}
    {{- $context := dict "root" $ "constraint" . "entries" $entries "kinds" $kinds -}}
    {{- include "pitfall.gatekeeper.configure" $context -}}
    {{- include "pitfall.gatekeeper.defer" $context -}}
    {{- include "pitfall.document" (dict "root" $ "object" .) -}}
  {{- end -}}
{{- end -}}
{{- include "pitfall.grant" (dict "root" . "name" "pitfall-provider" "rules" $lookups "verbs" (list "list" "watch") "namespace" .Release.Namespace "account" "pitfall") -}}
{{- end }}
