version: 1
policy: gatekeeper-exemptions
about: >-
  An update drops a flag while namespaces still carry the label. It is only a warning, because it
  may be a rollback.
context: [namespaces.yaml]
checks:
  - input: dropped.yaml
    old: old.yaml
    verdict: warn
    codes: [flag-dropped]
  - input: dropped.yaml
    old: old.yaml
    settings: {levels: {flag-dropped: deny}}
    verdict: deny
    codes: [flag-dropped]
  - input: replaced.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [flag-dropped]
  - input: dropped.yaml
    verdict: pass
    nearMiss: [flag-dropped]
