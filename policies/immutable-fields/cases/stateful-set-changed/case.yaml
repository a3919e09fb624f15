version: 1
policy: immutable-fields
about: >-
  A label for all objects reached a StatefulSet's claim template, and the error did not say which
  field was at fault.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
    controlPlane:
      - refused: updates to statefulset spec
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [stateful-set-changed]
    controlPlane:
      - field: {object: StatefulSet/db, path: spec.template.metadata.labels.team, equals: shop}
  - input: grown.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
    controlPlane:
      - refused: updates to statefulset spec
  - input: service-name.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
    controlPlane:
      - refused: updates to statefulset spec
  - input: parallel.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
    controlPlane:
      - refused: updates to statefulset spec
  - input: no-class.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
    controlPlane:
      - refused: updates to statefulset spec
  - input: no-claims.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
    controlPlane:
      - refused: updates to statefulset spec
  - input: old.yaml
    old: parallel.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
    controlPlane:
      - refused: updates to statefulset spec
  - input: defaults.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [stateful-set-changed]
    controlPlane:
      - objects: {kind: StatefulSet, name: db, count: 1}
  - input: old.yaml
    old: defaults.yaml
    files: {verdict: pass}
    nearMiss: [stateful-set-changed]
    controlPlane:
      - objects: {kind: StatefulSet, name: db, count: 1}
  - input: mutable.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [stateful-set-changed]
    controlPlane:
      - field: {object: StatefulSet/db, path: spec.minReadySeconds, equals: 5}
  - input: good.yaml
    old: stored.yaml
    files: {verdict: pass}
    nearMiss: [stateful-set-changed]
  - input: grown.yaml
    old: stored.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
  - input: good.yaml
    old: stored-with-label.yaml
    files: {verdict: deny}
    codes: [stateful-set-changed]
