version: 1
policy: webhook-deadlock
about: >-
  Rules are matched as the API server matches them. A Binding has none of the labels of its pod, so
  an objectSelector does not spare it.
context: [cluster.yaml]
checks:
  - input: wildcards.yaml
    verdict: deny
    codes: [self-blocking]
  - input: binding.yaml
    verdict: deny
    codes: [self-blocking]
  - input: object-selector.yaml
    verdict: pass
    nearMiss: [self-blocking]
  - input: template-hash.yaml
    verdict: deny
    codes: [self-blocking]
  - input: token.yaml
    verdict: warn
    codes: [self-blocking]
  - input: elsewhere.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup]
