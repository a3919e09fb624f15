version: 1
policy: webhook-deadlock
about: >-
  A policy is judged by the webhook that it will produce, which skips Kubewarden's namespace unless
  told not to. Older releases drop its matchLabels, so where those would exempt, nothing is proven.
context: [cluster.yaml]
checks:
  - input: good.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: match-labels.yaml
    verdict: warn
    codes: [blocks-startup]
  - input: inside.yaml
    verdict: deny
    codes: [self-blocking]
  - input: inside.yaml
    context: []
    verdict: warn
    codes: [self-blocking]
  - input: inside.yaml
    context: []
    settings: {kubewardenNamespace: policy-system}
    verdict: deny
    codes: [self-blocking]
  - input: inside-everywhere.yaml
    context: []
    verdict: deny
    codes: [blocks-startup, self-blocking]
  - input: inside-match-labels.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: namespaced-inside.yaml
    verdict: deny
    codes: [self-blocking]
  - input: namespaced.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
  - input: good.yaml
    context: [cluster.yaml, guard.yaml]
    verdict: deny
    codes: [cycle]
  - input: match-labels.yaml
    context: [cluster.yaml, guard.yaml]
    verdict: warn
    codes: [blocks-startup, cycle]
  - input: match-labels.yaml
    context: [cluster.yaml, guard.yaml, kept.yaml]
    verdict: pass
    nearMiss: [blocks-startup, cycle]
  - input: dropped.yaml
    context: [cluster.yaml, guard.yaml, match-labels.yaml]
    verdict: deny
    codes: [blocks-startup, cycle]
