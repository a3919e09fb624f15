version: 1
policy: immutable-fields
about: >-
  A Secret that named no type was given one.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [secret-type-changed]
    controlPlane:
      - refused: field is immutable
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [secret-type-changed]
    controlPlane:
      - objects: {kind: Secret, name: basic-login, count: 1}
  - input: old.yaml
    old: bad.yaml
    files: {verdict: deny}
    codes: [secret-type-changed]
    controlPlane:
      - refused: field is immutable
  - input: opaque.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [secret-type-changed]
    controlPlane:
      - objects: {kind: Secret, name: login, count: 1}
