version: 1
policy: apply-conflicts
about: >-
  One of two entries for a variable was removed, and the new pods started with neither.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: warn}
    codes: [env-lost]
    controlPlane:
      - field: {object: Deployment/web, path: 'spec.template.spec.containers[0].env[1]', absent: true}
  - input: bad.yaml
    old: single.yaml
    files: {verdict: pass}
    nearMiss: [env-lost]
    controlPlane:
      - field: {object: Deployment/web, path: 'spec.template.spec.containers[0].env[1].value', equals: debug}
  - input: server-side.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [env-lost]
  - input: both-removed.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [env-lost]
  # What admission sees of that change.
  - input: merged.yaml
    old: stored.yaml
    verdict: warn
    codes: [env-lost]
  # kubectl set env leaves the annotation as it was.
  - input: edited.yaml
    old: stored.yaml
    verdict: pass
    nearMiss: [env-lost]
