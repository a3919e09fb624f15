{{/* Not empty if policies for .api are wanted. */}}
{{- define "pitfall.kubewarden.wants" -}}
{{- $served := .root.Capabilities.APIVersions -}}
{{- $switch := "true" -}}
{{- with .api.switch }}{{ $switch = dig . "auto" $.root.Values.apis | toString }}{{ end -}}
{{- if eq $switch "auto" -}}
  {{- /* Without a cluster Helm knows no kinds, and lists every built-in version as served. */ -}}
  {{- $byVersion := not (or ($served.Has "v1/Pod") (hasPrefix "admissionregistration.k8s.io/" .api.groupVersion)) -}}
  {{- if or ($served.Has (printf "%s/%s" .api.groupVersion .api.kindName)) (and $byVersion ($served.Has .api.groupVersion)) -}}
    true
  {{- end -}}
{{- else if eq $switch "true" -}}
  true
{{- end -}}
{{- end -}}

{{/* The webhook rule for an .apiVersion and a .resource. */}}
{{- define "pitfall.kubewarden.rule" -}}
apiGroups: [{{ include "pitfall.group" .apiVersion | quote }}]
apiVersions: [{{ splitList "/" .apiVersion | last | quote }}]
resources: [{{ quote .resource }}]
operations: [CREATE, UPDATE]
{{- end -}}

{{/* The rules of .route that this cluster needs, as a JSON list. */}}
{{- define "pitfall.kubewarden.rules" -}}
{{- $declared := .route.policy.spec.rules -}}
{{- $rules := list -}}
{{- if .policy.configured -}}
  {{- range $position, $rule := .policy.settings.rules -}}
    {{- $name := printf "policies.%s.settings.rules[%d]" $.policy.id $position -}}
    {{- if not (and .apiVersion .resource) -}}
      {{- fail (printf "%s needs an apiVersion and a resource (the plural of %s), to make a webhook rule from" $name .kind) -}}
    {{- end -}}
    {{- if not (regexMatch "^[a-z0-9-]+$" .resource) -}}
      {{- fail (printf "%s names %s, which is not a lower-case plural, such as widgets" $name .resource) -}}
    {{- end -}}
    {{- if has (printf "%s/%s" (include "pitfall.group" .apiVersion) .resource) (list "/nodes" "coordination.k8s.io/leases") -}}
      {{- fail (printf "%s names %s, but no webhook of this chart may cover leases or nodes" $name .resource) -}}
    {{- end -}}
    {{- $rules = append $rules (include "pitfall.kubewarden.rule" . | fromYaml) | uniq -}}
  {{- end -}}
{{- else if .route.wildcard -}}
  {{- $rules = $declared -}}
{{- end -}}
{{- range $position, $api := .route.apis -}}
  {{- $isNeeded := or (not $.policy.onlyKinds) (has $api.kindName $.policy.onlyKinds) -}}
  {{- if and $isNeeded (include "pitfall.kubewarden.wants" (dict "root" $.root "api" $api)) -}}
    {{- $rules = append $rules (index $declared $position) -}}
  {{- end -}}
{{- end -}}
{{- with .route.requires -}}
  {{- if not (include "pitfall.kubewarden.wants" (dict "root" $.root "api" .)) }}{{ $rules = list }}{{ end -}}
{{- end -}}
{{- toJson $rules -}}
{{- end -}}

{{/* Adds excludedNamespaces to the namespace selector of .matching, a policy's spec or a webhook. */}}
{{- define "pitfall.kubewarden.exclude" -}}
{{- with .root.Values.excludedNamespaces -}}
  {{- $expressions := dig "namespaceSelector" "matchExpressions" list $.matching -}}
  {{- $expression := dict "key" "kubernetes.io/metadata.name" "operator" "NotIn" "values" . -}}
  {{- $_ := set $.matching "namespaceSelector" (dict "matchExpressions" (append $expressions $expression)) -}}
{{- end -}}
{{- end -}}

{{/* Lays the values over the ClusterAdmissionPolicy of .route. */}}
{{- define "pitfall.kubewarden.configure" -}}
{{- $values := .root.Values.kubewarden -}}
{{- $spec := .route.policy.spec -}}
{{- $version := printf ":v%s" .root.Chart.AppVersion -}}
{{- with .policy.digest }}{{ $version = printf "@%s" . }}{{ end -}}
{{- $_ := set $spec "module" (printf "registry://%s/%s%s" (include "pitfall.registry" .root) .policy.id $version) -}}
{{- $_ := set $spec "policyServer" (include "pitfall.kubewarden.server" .root) -}}
{{- $_ := set $spec "settings" .policy.settings -}}
{{- $grants := list -}}
{{- range .policy.lookups }}{{ $grants = append $grants .grant }}{{ end -}}
{{- with $grants }}{{ $_ := set $spec "contextAwareResources" . }}{{ end -}}
{{- $_ := unset $spec "timeoutEvalSeconds" -}}
{{- if and $values.timeoutEvalSeconds (not (include "pitfall.kubewarden.hasOwnServer" .root)) -}}
  {{- $_ := set $spec "timeoutEvalSeconds" $values.timeoutEvalSeconds -}}
{{- end -}}
{{- include "pitfall.kubewarden.exclude" (dict "root" .root "matching" $spec) -}}
{{- end -}}

{{/*
The ClusterAdmissionPolicy that lets the audit scanner replay .entry through .object, as JSON.
The scanner ignores match conditions, so this one keeps admission from asking twice.
*/}}
{{- define "pitfall.kubewarden.audit" -}}
{{- $audit := deepCopy .object -}}
{{- $name := printf "%s-audit-%s-%s" $audit.metadata.name .entry.resource (include "pitfall.group" .entry.apiVersion | replace "." "-") -}}
{{- $_ := set $audit.metadata "name" $name -}}
{{- $_ := set $audit.spec "backgroundAudit" true -}}
{{- $_ := set $audit.spec "matchConditions" (list (dict "name" "audit-only" "expression" "false")) -}}
{{- $_ := set $audit.spec "rules" (list (include "pitfall.kubewarden.rule" .entry | fromYaml)) -}}
{{- /* The scanner counts a repaired object as a pass. */ -}}
{{- with .policy.mutationSetting }}{{ $_ := unset $audit.spec.settings . }}{{ end -}}
{{- toJson $audit -}}
{{- end -}}

{{/* Kubewarden's CA as base64, with the one before it during a rotation. */}}
{{- define "pitfall.kubewarden.caBundle" -}}
{{- $values := .Values.kubewarden -}}
{{- if $values.caBundle -}}
  {{- b64enc $values.caBundle -}}
{{- else if include "pitfall.live" . -}}
  {{- $data := (lookup "v1" "Secret" $values.namespace "kubewarden-ca").data -}}
  {{- if not $data -}}
    {{- fail (printf "there is no Secret kubewarden-ca in namespace %s: install Kubewarden first, or set kubewarden.namespace or kubewarden.caBundle" $values.namespace) -}}
  {{- end -}}
  {{- print (get $data "ca.crt" | b64dec) (get $data "old-ca.crt" | b64dec) | b64enc -}}
{{- end -}}
{{- end -}}

{{/* Lays the values over a late .webhook. */}}
{{- define "pitfall.kubewarden.configureLate" -}}
{{- $values := .root.Values.kubewarden -}}
{{- $client := .webhook.clientConfig -}}
{{- $excluded := first .webhook.namespaceSelector.matchExpressions -}}
{{- $_ := set $excluded "values" (prepend (rest $excluded.values) $values.namespace | uniq) -}}
{{- $_ := set $client.service "namespace" $values.namespace -}}
{{- $_ := set $client.service "name" (printf "policy-server-%s" (include "pitfall.kubewarden.server" .root)) -}}
{{- with include "pitfall.kubewarden.caBundle" .root }}{{ $_ := set $client "caBundle" . }}{{ end -}}
{{- include "pitfall.kubewarden.exclude" (dict "root" .root "matching" .webhook) -}}
{{- end -}}

{{/* Why .object will not work as it is rendered, if it will not. With a cluster, both are failures. */}}
{{- define "pitfall.kubewarden.warning" -}}
{{- if not .object.webhooks -}}
  {{- include "pitfall.registryWarning" .root -}}
{{- else if not (first .object.webhooks).clientConfig.caBundle -}}
  this has no CA, so before Kubewarden 1.39 it fails open and checks nothing. Pass --set-file kubewarden.caBundle=ca.crt.
{{- end -}}
{{- end -}}
