version: 1
policy: immutable-fields
about: >-
  A claim that has no volume yet cannot be resized.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [claim-changed]
    controlPlane:
      - refused: spec is immutable after creation
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [claim-changed]
    controlPlane:
      - field: {object: PersistentVolumeClaim/data, path: status.phase, equals: Pending}
