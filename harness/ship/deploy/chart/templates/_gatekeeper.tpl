{{- define "pitfall.gatekeeper.image" -}}
{{- $image := .Values.gatekeeper.image -}}
{{- if $image.repository }}{{ $image.repository }}{{ else }}{{ include "pitfall.registry" . }}/pitfall{{ end -}}
:{{ $image.tag | default (printf "v%s" .Chart.AppVersion) }}
{{- with $image.digest }}@{{ . }}{{ end -}}
{{- end -}}

{{- define "pitfall.gatekeeper.secretName" -}}
{{- .Values.gatekeeper.tls.secretName | default "pitfall-tls" -}}
{{- end -}}

{{/* Lays the values over .constraint of .policy. */}}
{{- define "pitfall.gatekeeper.configure" -}}
{{- $values := .root.Values -}}
{{- $match := .constraint.spec.match -}}
{{- $parameters := .constraint.spec.parameters -}}
{{- /* Nothing in the provider's namespace may wait for the provider. */ -}}
{{- $_ := set $match "excludedNamespaces" (concat $match.excludedNamespaces (list .root.Release.Namespace) ($values.excludedNamespaces | default list) | uniq) -}}
{{- if .policy.configured -}}
  {{- $kinds := list -}}
  {{- range $position, $rule := .policy.settings.rules -}}
    {{- $group := "*" -}}
    {{- with .apiVersion }}{{ $group = include "pitfall.group" . }}{{ end -}}
    {{- if or (contains "*" .kind) (has (printf "%s/%s" $group .kind) (list "/Node" "*/Node" "coordination.k8s.io/Lease" "*/Lease")) -}}
      {{- fail (printf "policies.%s.settings.rules[%d] names %s, but no constraint of this chart may cover leases or nodes" $.policy.id $position .kind) -}}
    {{- end -}}
    {{- $kinds = append $kinds (dict "apiGroups" (list $group) "kinds" (list .kind)) | uniq -}}
  {{- end -}}
  {{- $_ := set $match "kinds" $kinds -}}
{{- end -}}
{{- with $wanted := .policy.onlyKinds -}}
  {{- $groups := list -}}
  {{- range $group := $match.kinds -}}
    {{- $kinds := list -}}
    {{- range $group.kinds }}{{ if has . $wanted }}{{ $kinds = append $kinds . }}{{ end }}{{ end -}}
    {{- with $kinds }}{{ $groups = append $groups (set $group "kinds" .) }}{{ end -}}
  {{- end -}}
  {{- $_ := set $match "kinds" $groups -}}
{{- end -}}
{{- with .policy.mutationSetting -}}
  {{- if get $.policy.settings . -}}
    {{- fail (printf "policies.%s.settings.%s changes objects, which Gatekeeper's providers cannot do" $.policy.id .) -}}
  {{- end -}}
  {{- $_ := unset $.policy.settings . -}}
{{- end -}}
{{- $_ := set $parameters "settings" .policy.settings -}}
{{- if $parameters.onProviderFailure -}}
  {{- $_ := set $parameters "onProviderFailure" $values.gatekeeper.onProviderFailure -}}
{{- end -}}
{{- end -}}

{{/*
Gatekeeper makes a constraint's API from its template, so at first Helm cannot even read the
constraint. Until that API is served it is a hook, marked so that the next upgrade adopts it.
*/}}
{{- define "pitfall.gatekeeper.defer" -}}
{{- $release := .root.Release -}}
{{- if not (.root.Capabilities.APIVersions.Has (printf "%s/%s" .constraint.apiVersion .constraint.kind)) -}}
  {{- $_ := set .constraint.metadata "annotations" (dict "helm.sh/hook" "post-install,post-upgrade" "meta.helm.sh/release-name" $release.Name "meta.helm.sh/release-namespace" $release.Namespace) -}}
{{- end -}}
{{- end -}}
