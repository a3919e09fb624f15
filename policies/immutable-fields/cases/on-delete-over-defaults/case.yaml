version: 1
policy: immutable-fields
about: >-
  A StatefulSet was switched to OnDelete, and the apply kept the rollingUpdate that nobody had
  written.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: warn}
    codes: [on-delete-over-defaults]
    controlPlane:
      - refused: only allowed for updateStrategy
  - input: bad.yaml
    old: old.yaml
    apply: server
    files: {verdict: warn}
    codes: [on-delete-over-defaults]
    controlPlane:
      - refused: only allowed for updateStrategy
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [on-delete-over-defaults]
    controlPlane:
      - field: {object: StatefulSet/db, path: spec.updateStrategy.type, equals: OnDelete}
  - input: bad.yaml
    old: stated.yaml
    files: {verdict: pass}
    nearMiss: [on-delete-over-defaults]
    controlPlane:
      - field: {object: StatefulSet/db, path: spec.updateStrategy.type, equals: OnDelete}
  - input: bad.yaml
    old: stored.yaml
    files: {verdict: deny}
    codes: [on-delete-over-defaults]
