version: 1
policy: volume-binding
about: >-
  A claim leaves out storageClassName and is given the default class, which the volume that it
  names does not have.
checks:
  - input: bad.yaml
    with: [default.yaml, volume.yaml]
    codes: [claim-gets-default-class]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: VolumeMismatch, message: "storageClassName does not match"}
  - input: good.yaml
    with: [default.yaml, volume.yaml]
    files: {verdict: pass}
    nearMiss: [claim-gets-default-class]
    controlPlane:
      - field: {object: PersistentVolumeClaim/archive, path: status.phase, equals: Bound}
  - input: bad.yaml
    with: [volume.yaml]
    codes: [claim-gets-default-class]
    files: {verdict: warn}
    audit: {verdict: pass}
  - input: bad.yaml
    with: [manual.yaml]
    codes: [claim-gets-default-class]
    files: {verdict: warn}
    audit: {verdict: deny}
  - input: bad.yaml
    with: [default.yaml, standard.yaml]
    files: {verdict: pass}
    nearMiss: [claim-gets-default-class]
  - input: bad.yaml
    with: [standard.yaml]
    files: {verdict: pass}
    nearMiss: [claim-gets-default-class]
