version: 1
policy: pod-mutators
about: >-
  A Kyverno mutate rule runs on updates unless it says otherwise. Anchors that only test write
  nothing.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [immutable-field]
  - input: good.yaml
    verdict: pass
    nearMiss: [immutable-field]
  # One unreadable rule does not hide the next.
  - input: unreadable.yaml
    verdict: warn
    codes: [immutable-field, not-checked]
