version: 1
policy: gatekeeper-exemptions
about: >-
  The flag for kube-system is in place. Neither it nor a Config exempts the namespace until that has
  the label.
context: [gatekeeper.yaml]
checks:
  - input: unlabelled.yaml
    verdict: warn
    codes: [critical-intercepted]
  - input: labelled.yaml
    verdict: pass
    nearMiss: [critical-intercepted]
  - input: config.yaml
    context: [gatekeeper.yaml, unlabelled.yaml]
    verdict: warn
    codes: [config-exclusion-only]
  - input: config.yaml
    context: [gatekeeper.yaml, labelled.yaml]
    verdict: pass
    nearMiss: [config-exclusion-only]
