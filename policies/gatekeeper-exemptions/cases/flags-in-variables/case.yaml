version: 1
policy: gatekeeper-exemptions
about: >-
  A flag may take its value from the environment. Where that cannot be read, a missing flag is not
  certain.
checks:
  - input: namespace.yaml
    context: [plain.yaml]
    verdict: pass
    nearMiss: [label-without-flag]
  - input: other.yaml
    context: [plain.yaml]
    verdict: deny
    codes: [label-without-flag]
  - input: other.yaml
    context: [config-map.yaml]
    verdict: warn
    codes: [label-without-flag]
  - input: other.yaml
    context: [script.yaml]
    verdict: warn
    codes: [label-without-flag]
