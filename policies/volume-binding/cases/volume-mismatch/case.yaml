version: 1
policy: volume-binding
about: >-
  A claim asks for 10Gi of a volume that holds 10G, which is less.
checks:
  - input: bad.yaml
    with: [volume.yaml]
    codes: [volume-mismatch]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: VolumeMismatch, message: "requested PV is too small"}
  - input: good.yaml
    with: [volume.yaml]
    files: {verdict: pass}
    nearMiss: [volume-mismatch]
    controlPlane:
      - field: {object: PersistentVolumeClaim/archive, path: status.phase, equals: Bound}
  - input: class.yaml
    with: [volume.yaml]
    codes: [volume-mismatch]
    files: {verdict: deny}
    controlPlane:
      - event: {reason: VolumeMismatch, message: "storageClassName does not match"}
  - input: access-mode.yaml
    with: [volume.yaml]
    codes: [volume-mismatch]
    files: {verdict: deny}
    controlPlane:
      - event: {reason: VolumeMismatch, message: "incompatible accessMode"}
  - input: block.yaml
    with: [volume.yaml]
    codes: [volume-mismatch]
    files: {verdict: deny}
    controlPlane:
      - event: {reason: VolumeMismatch, message: "incompatible volumeMode"}
  - input: attributes.yaml
    with: [volume.yaml]
    codes: [volume-mismatch]
    files: {verdict: deny}
    controlPlane:
      - event: {reason: VolumeMismatch, message: "volumeAttributesClassName does not match"}
  - input: reserved.yaml
    files: {verdict: pass}
    nearMiss: [volume-mismatch]
    controlPlane:
      - field: {object: PersistentVolumeClaim/archive, path: status.phase, equals: Bound}
  - input: bad.yaml
    context: [volume.yaml]
    codes: [volume-mismatch]
    files: {verdict: warn}
  - input: expandable.yaml
    codes: [volume-mismatch]
    files: {verdict: warn}
  - input: bad.yaml
    with: [volume.yaml]
    old: good.yaml
    files: {verdict: pass}
    nearMiss: [volume-mismatch]
  - input: near-misses.yaml
    with: [volume.yaml]
    files: {verdict: pass}
    nearMiss: [volume-mismatch]
  - input: bad.yaml
    files: {verdict: pass}
    nearMiss: [volume-mismatch]
