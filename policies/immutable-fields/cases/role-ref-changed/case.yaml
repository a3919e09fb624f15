version: 1
policy: immutable-fields
about: >-
  A binding was pointed at another role.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [role-ref-changed]
    controlPlane:
      - refused: cannot change roleRef
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [role-ref-changed]
    controlPlane:
      - objects: {kind: RoleBinding, name: web-edit, count: 1}
  - input: other-kind.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [role-ref-changed]
    controlPlane:
      - refused: cannot change roleRef
  - input: cluster.yaml
    old: cluster-old.yaml
    files: {verdict: deny}
    codes: [role-ref-changed]
    controlPlane:
      - refused: cannot change roleRef
  - input: no-group.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [role-ref-changed]
