version: 1
policy: gatekeeper-exemptions
about: >-
  A critical namespace is exempt only if Gatekeeper's webhooks skip it. The settings add to
  kube-system.
context: [gatekeeper.yaml]
checks:
  - input: kube-system.yaml
    verdict: warn
    codes: [critical-intercepted]
  - input: kube-system.yaml
    context: [flag-alone.yaml]
    verdict: warn
    codes: [critical-intercepted]
  - input: kube-system.yaml
    context: []
    verdict: pass
    nearMiss: [critical-intercepted]
  - input: kube-system.yaml
    context: [gatekeeper.yaml, skips-by-name.yaml]
    verdict: pass
    nearMiss: [critical-intercepted]
  - input: labelled.yaml
    context: [flag-alone.yaml, ignores-label.yaml]
    verdict: warn
    codes: [critical-intercepted]
  - input: calico.yaml
    verdict: pass
    nearMiss: [critical-intercepted]
  - input: calico.yaml
    settings: {criticalNamespaces: [calico-system]}
    verdict: warn
    codes: [critical-intercepted]
  - input: calico.yaml
    settings: {criticalNamespacePrefixes: [calico-]}
    verdict: warn
    codes: [critical-intercepted]
  - input: calico.yaml
    settings: {criticalNamespaceSelector: {matchLabels: {field.cattle.io/projectId: p-system}}}
    verdict: warn
    codes: [critical-intercepted]
  - input: calico.yaml
    settings: {criticalNamespaceSelector: {matchExpressions: [{key: team, operator: Exists}]}}
    verdict: pass
    nearMiss: [critical-intercepted]
