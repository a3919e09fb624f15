version: 1
policy: immutable-fields
about: >-
  A value was edited in a ConfigMap that had been made immutable.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [data-changed]
    controlPlane:
      - refused: when `immutable` is set
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [data-changed]
    controlPlane:
      - objects: {kind: ConfigMap, name: settings-2, count: 1}
  - input: more.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [data-changed]
    controlPlane:
      - refused: when `immutable` is set
  - input: old.yaml
    old: more.yaml
    files: {verdict: deny}
    codes: [data-changed]
    controlPlane:
      - refused: when `immutable` is set
  - input: binary.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [data-changed]
    controlPlane:
      - refused: when `immutable` is set
  - input: mutable.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [data-changed]
    controlPlane:
      - refused: when `immutable` is set
  - input: secret.yaml
    old: secret-old.yaml
    files: {verdict: deny}
    codes: [data-changed]
    controlPlane:
      - refused: when `immutable` is set
  - input: bad.yaml
    old: mutable.yaml
    files: {verdict: pass}
    nearMiss: [data-changed]
    controlPlane:
      - field: {object: ConfigMap/settings, path: data.level, equals: debug}
  - input: secret-encoded.yaml
    old: secret-old.yaml
    files: {verdict: pass}
    nearMiss: [data-changed]
    controlPlane:
      - objects: {kind: Secret, name: login, count: 1}
  # A key that came by stringData stays.
  - input: secret-old.yaml
    old: secret-two-keys.yaml
    files: {verdict: pass}
    nearMiss: [data-changed]
    controlPlane:
      - field: {object: Secret/login, path: data.username, equals: d2Vi}
  - input: secret-of-chart.yaml
    old: secret-old.yaml
    files: {verdict: warn}
    codes: [data-changed]
