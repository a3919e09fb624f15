version: 1
policy: immutable-fields
about: >-
  A label was added to the selector as well as to the pods, and the upgrade was refused.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [selector-changed]
    controlPlane:
      - refused: field is immutable
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
    controlPlane:
      - field: {object: Deployment/web, path: spec.template.metadata.labels.team, equals: shop}
  # A label leaves the selector.
  - input: good.yaml
    old: bad.yaml
    files: {verdict: deny}
    codes: [selector-changed]
    controlPlane:
      - refused: field is immutable
  - input: expression.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [selector-changed]
    controlPlane:
      - refused: field is immutable
  - input: daemon-set.yaml
    old: daemon-set-old.yaml
    files: {verdict: deny}
    codes: [selector-changed]
    controlPlane:
      - refused: field is immutable
  - input: replica-set.yaml
    old: replica-set-old.yaml
    files: {verdict: deny}
    codes: [selector-changed]
    controlPlane:
      - refused: field is immutable
  - input: stateful-set.yaml
    old: stateful-set-old.yaml
    files: {verdict: deny}
    codes: [selector-changed]
    controlPlane:
      - refused: updates to statefulset spec
  # A replace without force is an update too.
  - input: argo-replaced.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [selector-changed]
  - input: renamed.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
  - input: placeholder.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
  - input: patch.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
  - input: argo-forced.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
  - input: flux-forced.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
  - input: bad.yaml
    files: {verdict: pass}
    nearMiss: [selector-changed]
