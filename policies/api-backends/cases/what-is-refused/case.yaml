version: 1
policy: api-backends
about: >-
  An audit says what a dead webhook refuses. One that matches nothing today is only a warning.
context: [namespaces.yaml]
checks:
  - input: some-namespaces.yaml
    codes: [missing-service]
    audit: {verdict: deny}
  - input: everything.yaml
    codes: [missing-service]
    audit: {verdict: deny}
  - input: no-namespace.yaml
    codes: [missing-service]
    audit: {verdict: warn}
  - input: widgets.yaml
    codes: [missing-service]
    audit: {verdict: warn}
  - input: widgets.yaml
    codes: [missing-service]
    audit: {verdict: deny}
    with: [definition.yaml]
