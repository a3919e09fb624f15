version: 1
policy: gatekeeper-exemptions
about: >-
  Gatekeeper's Deployment with a prefix flag, and copies of it with one fault each.
checks:
  - input: literal-flag.yaml
    verdict: warn
    codes: [literal-flag]
  - input: empty-flag.yaml
    verdict: warn
    codes: [empty-flag]
  - input: good.yaml
    verdict: pass
    nearMiss: [literal-flag, empty-flag]
