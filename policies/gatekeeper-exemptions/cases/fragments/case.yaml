version: 1
policy: gatekeeper-exemptions
about: >-
  A test's assertion on the status of Gatekeeper's Deployment says nothing of its flags.
checks:
  - input: labelled.yaml
    context: [status.yaml]
    files: {verdict: pass}
    nearMiss: [label-without-flag]
  - input: status.yaml
    old: gatekeeper.yaml
    context: [labelled.yaml]
    files: {verdict: pass}
    nearMiss: [flag-dropped]
