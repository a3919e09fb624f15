version: 1
policy: pod-mutators
about: >-
  What counts is the location and, for tolerations, whether existing ones are kept.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [immutable-field]
  - input: mutable.yaml
    verdict: pass
    nearMiss: [immutable-field]
  - input: not-pod-updates.yaml
    verdict: pass
    nearMiss: [immutable-field]
  # The cure for older releases: Gatekeeper no longer gets pod updates.
  - input: bad.yaml
    context: [webhook-on-create.yaml]
    verdict: pass
    nearMiss: [immutable-field]
  - input: bad.yaml
    context: [webhook-on-update.yaml]
    verdict: warn
    codes: [immutable-field]
