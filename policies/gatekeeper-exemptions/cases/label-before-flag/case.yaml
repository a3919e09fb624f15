version: 1
policy: gatekeeper-exemptions
about: >-
  The label needs a flag on the webhook Deployment, whatever its value. The audit Deployment does
  not count, and without Gatekeeper the label means nothing.
context: [gatekeeper.yaml]
checks:
  - input: namespace.yaml
    verdict: deny
    codes: [label-without-flag]
  - input: namespace.yaml
    context: [with-flag.yaml]
    verdict: pass
    nearMiss: [label-without-flag]
  - input: namespace.yaml
    context: [gatekeeper.yaml, audit.yaml]
    verdict: deny
    codes: [label-without-flag]
  - input: namespace.yaml
    context: [audit.yaml]
    verdict: pass
    nearMiss: [label-without-flag]
  - input: namespace.yaml
    old: namespace.yaml
    verdict: warn
    codes: [label-without-flag]
  - input: namespace.yaml
    old: namespace.yaml
    settings: {strict: true}
    verdict: deny
    codes: [label-without-flag]
  - input: namespace.yaml
    failLookups: [Deployment]
    verdict: warn
    codes: [not-checked]
  - input: own-namespace.yaml
    verdict: pass
    nearMiss: [label-without-flag]
  - input: namespace.yaml
    context: [gatekeeper.yaml, unguarded.yaml]
    verdict: warn
    codes: [label-without-flag]
  - input: namespace.yaml
    context: [gatekeeper.yaml, second-install.yaml]
    verdict: warn
    codes: [label-without-flag]
  - input: namespace.yaml
    context: [gatekeeper.yaml, unread-install.yaml]
    verdict: warn
    codes: [label-without-flag]
  - input: bad.yaml
    context: []
    verdict: deny
    codes: [label-without-flag]
  - input: good.yaml
    context: []
    verdict: pass
    nearMiss: [label-without-flag]
