version: 1
policy: immutable-fields
about: >-
  An export moved to another server, and its volume was edited in place.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [volume-changed]
    controlPlane:
      - refused: immutable after creation
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [volume-changed]
    controlPlane:
      - field: {object: PersistentVolume/archive, path: spec.capacity.storage, equals: 20Gi}
  - input: csi.yaml
    old: csi-old.yaml
    files: {verdict: deny}
    codes: [volume-changed]
    controlPlane:
      - refused: immutable after creation
  - input: block.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [volume-changed]
    controlPlane:
      - refused: field is immutable
