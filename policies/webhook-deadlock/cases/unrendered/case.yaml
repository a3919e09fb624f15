version: 1
policy: webhook-deadlock
about: >-
  A template, or what controller-gen writes for Kustomize to patch, is not what will be applied, so
  it proves nothing.
checks:
  - input: template.yaml
    verdict: warn
    codes: [self-blocking]
  - input: scaffold.yaml
    verdict: warn
    codes: [self-blocking]
  - input: condition.yaml
    verdict: warn
    codes: [self-blocking]
  - input: condition-on-user.yaml
    verdict: warn
    codes: [self-blocking]
  - input: brackets.yaml
    verdict: deny
    codes: [self-blocking]
