version: 1
policy: gatekeeper-exemptions
about: >-
  Flags are plain string matches: lists and patterns match nothing, and an empty prefix or suffix
  everything.
checks:
  - input: literal.yaml
    verdict: warn
    codes: [literal-flag]
  - input: quoted.yaml
    verdict: warn
    codes: [literal-flag]
  - input: empty.yaml
    verdict: warn
    codes: [empty-flag]
  - input: good.yaml
    verdict: pass
    nearMiss: [literal-flag, empty-flag]
  - input: audit.yaml
    verdict: pass
    nearMiss: [literal-flag]
  - input: template.yaml
    verdict: pass
    nearMiss: [literal-flag, label-without-flag]
