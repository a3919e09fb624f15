version: 1
policy: webhook-deadlock
about: >-
  Tests' assertions and patches hold parts of objects. What they leave out has no default, and
  they hide no fault of the whole object.
context: [cluster.yaml]
checks:
  - input: no-name.yaml
    verdict: pass
    nearMiss: [self-blocking, blocks-startup, lease-timeout]
  - input: no-address.yaml
    verdict: pass
    nearMiss: [lease-timeout]
  - input: no-module.yaml
    files: {verdict: pass}
    nearMiss: [blocks-startup]
  - input: selector-patch.yaml
    verdict: warn
    codes: [ineffective-exclusion]
  - input: self-blocking.yaml
    context: [cluster.yaml, statuses.yaml]
    files: {verdict: deny}
    codes: [self-blocking]
  - input: self-blocking.yaml
    context: [cluster.yaml, unreadable.yaml]
    verdict: deny
    codes: [self-blocking]
