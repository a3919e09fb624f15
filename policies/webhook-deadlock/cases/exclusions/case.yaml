version: 1
policy: webhook-deadlock
about: >-
  An exclusion is ineffective if it names a namespace under a label that the namespace lacks. An
  opt-out label that nobody uses yet is fine.
context: [cluster.yaml]
checks:
  - input: name.yaml
    verdict: warn
    codes: [ineffective-exclusion]
  - input: misspelt.yaml
    verdict: warn
    codes: [ineffective-exclusion]
  - input: carried.yaml
    verdict: pass
    nearMiss: [ineffective-exclusion]
  - input: also-by-name.yaml
    verdict: pass
    nearMiss: [ineffective-exclusion]
  - input: opt-out.yaml
    verdict: pass
    nearMiss: [ineffective-exclusion]
  - input: name.yaml
    context: []
    verdict: warn
    codes: [ineffective-exclusion]
