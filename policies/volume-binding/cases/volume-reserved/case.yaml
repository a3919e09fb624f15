version: 1
policy: volume-binding
about: >-
  A claim names a volume that is kept for another claim.
checks:
  - input: bad.yaml
    codes: [volume-reserved]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedBinding, message: "already bound to a different claim"}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [volume-reserved]
    controlPlane:
      - field: {object: PersistentVolumeClaim/archive, path: status.phase, equals: Bound}
  - input: old-uid.yaml
    codes: [volume-reserved]
    files: {verdict: warn}
    controlPlane:
      - event: {reason: FailedBinding, message: "already bound to a different claim"}
  - input: stored.yaml
    codes: [volume-reserved]
    audit: {verdict: deny}
  - input: other-namespace.yaml
    codes: [volume-reserved]
    files: {verdict: deny}
  - input: near-misses.yaml
    files: {verdict: pass}
    nearMiss: [volume-reserved]
  - input: default-namespace.yaml
    codes: [volume-reserved]
    files: {verdict: warn}
