version: 1
policy: gatekeeper-exemptions
about: >-
  The flag is in the Deployment, but pods without it may still answer. No status is no evidence, and
  a label that is already there needs no warning.
checks:
  - input: namespace.yaml
    context: [half-way.yaml]
    verdict: warn
    codes: [flag-rolling-out]
  - input: namespace.yaml
    context: [not-begun.yaml]
    verdict: warn
    codes: [flag-rolling-out]
  - input: namespace.yaml
    context: [done.yaml]
    verdict: pass
    nearMiss: [flag-rolling-out]
  - input: namespace.yaml
    context: [empty-status.yaml]
    verdict: pass
    nearMiss: [flag-rolling-out]
  - input: namespace.yaml
    context: [half-way.yaml]
    old: namespace.yaml
    verdict: pass
    nearMiss: [flag-rolling-out]
