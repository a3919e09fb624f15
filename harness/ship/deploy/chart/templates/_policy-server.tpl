{{/*
Which PolicyServer loads the modules. Values that `--reuse-values` kept may lack ownPolicyServer,
so its defaults are here too.
*/}}

{{- define "pitfall.kubewarden.hasOwnServer" -}}
{{- if dig "ownPolicyServer" "enabled" false .Values.kubewarden }}true{{ end -}}
{{- end -}}

{{- define "pitfall.kubewarden.server" -}}
{{- if include "pitfall.kubewarden.hasOwnServer" . }}pitfall{{ else }}{{ .Values.kubewarden.policyServer }}{{ end -}}
{{- end -}}

{{- define "pitfall.kubewarden.serverAccount" -}}
{{- if include "pitfall.kubewarden.hasOwnServer" . -}}
  {{- dig "ownPolicyServer" "spec" "serviceAccountName" "pitfall-policy-server" .Values.kubewarden -}}
{{- else -}}
  {{- .Values.kubewarden.serviceAccounts.policyServer | default "" -}}
{{- end -}}
{{- end -}}

{{/* The spec of our own PolicyServer, as JSON. */}}
{{- define "pitfall.kubewarden.serverSpec" -}}
{{- $values := .Values.kubewarden -}}
{{- $spec := mergeOverwrite (dict "replicas" 2) (deepCopy ($values.ownPolicyServer.spec | default dict)) -}}
{{- $_ := set $spec "serviceAccountName" (include "pitfall.kubewarden.serverAccount" .) -}}
{{- if not $spec.image -}}
  {{- /* The one that came with Kubewarden has the version of its controller. */ -}}
  {{- $image := dig "spec" "image" "" (lookup "policies.kubewarden.io/v1" "PolicyServer" "" $values.policyServer) -}}
  {{- $advice := printf "cannot read the image of PolicyServer %s: set kubewarden.ownPolicyServer.spec.image to the policy-server image of your Kubewarden release" $values.policyServer -}}
  {{- $_ := set $spec "image" (required $advice $image) -}}
{{- end -}}
{{- /* A missed deadline is a denial. This one outlasts the webhooks, which fail open. */ -}}
{{- $env := list (dict "name" "KUBEWARDEN_POLICY_TIMEOUT" "value" "5") -}}
{{- range $spec.env }}{{ if eq .name "KUBEWARDEN_POLICY_TIMEOUT" }}{{ $env = list }}{{ end }}{{ end -}}
{{- $_ := set $spec "env" (concat $env ($spec.env | default list)) -}}
{{- toJson $spec -}}
{{- end -}}

{{/* Kubewarden refuses to move a policy to another server, which would stop an upgrade halfway. */}}
{{- define "pitfall.kubewarden.refuseMove" -}}
{{- $server := include "pitfall.kubewarden.server" . -}}
{{- if .Capabilities.APIVersions.Has "policies.kubewarden.io/v1/ClusterAdmissionPolicy" -}}
  {{- range (lookup "policies.kubewarden.io/v1" "ClusterAdmissionPolicy" "" "").items -}}
    {{- $isOurs := eq (dig "metadata" "annotations" "meta.helm.sh/release-name" "" .) $.Release.Name -}}
    {{- if and $isOurs (hasPrefix "pitfall-" .metadata.name) (ne .spec.policyServer $server) -}}
      {{- fail (printf "Kubewarden cannot move %s from PolicyServer %s to %s. Run `kubectl delete clusteradmissionpolicies -l app.kubernetes.io/name=pitfall`, and then this command again" .metadata.name .spec.policyServer $server) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end -}}
