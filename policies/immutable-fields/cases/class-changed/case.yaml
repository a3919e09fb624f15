version: 1
policy: immutable-fields
about: >-
  A StorageClass was given another disk type, and a PriorityClass another value.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [class-changed]
    controlPlane:
      - refused: updates to parameters are forbidden
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [class-changed]
    controlPlane:
      - objects: {kind: StorageClass, name: fast-gp3, count: 1}
  - input: rest.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [class-changed]
    controlPlane:
      - refused: updates to provisioner are forbidden
      - refused: updates to reclaimPolicy are forbidden
      - refused: 'volumeBindingMode: Invalid value'
  - input: expandable.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [class-changed]
    controlPlane:
      - field: {object: StorageClass/fast, path: allowVolumeExpansion, equals: true}
  - input: priority.yaml
    old: priority-old.yaml
    files: {verdict: deny}
    codes: [class-changed]
    controlPlane:
      - refused: may not be changed in an update
  - input: no-preemption.yaml
    old: priority-old.yaml
    files: {verdict: deny}
    codes: [class-changed]
    controlPlane:
      - refused: field is immutable
  - input: ingress.yaml
    old: ingress-old.yaml
    files: {verdict: deny}
    codes: [class-changed]
    controlPlane:
      - refused: field is immutable
  - input: runtime.yaml
    old: runtime-old.yaml
    files: {verdict: deny}
    codes: [class-changed]
    controlPlane:
      - refused: field is immutable
