version: 1
policy: toleration-updates
about: >-
  Each way in which a toleration can be lost gets its own account.
checks:
  # The scheduler treats the two operators alike; validation does not.
  - input: operator-dropped.yaml
    old: old.yaml
    verdict: deny
    codes: [changed]
  - input: key-renamed.yaml
    old: old.yaml
    verdict: deny
    codes: [changed]
  - input: merged-into-broader.yaml
    old: old.yaml
    verdict: deny
    codes: [removed]
  - input: one-changed-one-removed.yaml
    old: old.yaml
    verdict: deny
    codes: [changed, removed]
  - input: reordered-and-extended.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [changed, removed]
