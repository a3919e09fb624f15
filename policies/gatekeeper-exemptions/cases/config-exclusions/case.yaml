version: 1
policy: gatekeeper-exemptions
about: >-
  Only an exclusion of a critical namespace from admission is mistaken for an exemption.
context: [cluster.yaml]
checks:
  - input: webhook.yaml
    verdict: warn
    codes: [config-exclusion-only]
  - input: audit.yaml
    verdict: pass
    nearMiss: [config-exclusion-only]
  - input: other.yaml
    verdict: pass
    nearMiss: [config-exclusion-only]
