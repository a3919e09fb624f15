version: 1
policy: immutable-fields
about: >-
  A claim was moved to another class, which only a new claim can be.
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
      - objects: {kind: PersistentVolumeClaim, name: data-2, count: 1}
  - input: modes.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [claim-changed]
    controlPlane:
      - refused: spec is immutable after creation
  - input: block.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [claim-changed]
    controlPlane:
      - refused: spec is immutable after creation
  - input: selector.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [claim-changed]
    controlPlane:
      - refused: spec is immutable after creation
  - input: no-class.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [claim-changed]
    controlPlane:
      - refused: spec is immutable after creation
  - input: repinned.yaml
    old: pinned.yaml
    files: {verdict: deny}
    codes: [claim-changed]
    controlPlane:
      - refused: spec is immutable after creation
  - input: recloned.yaml
    old: cloned.yaml
    files: {verdict: deny}
    codes: [claim-changed]
    controlPlane:
      - refused: spec is immutable after creation
  # The class that it names may be the default that it got.
  - input: old.yaml
    old: no-class.yaml
    files: {verdict: pass}
    nearMiss: [claim-changed]
    controlPlane:
      - objects: {kind: PersistentVolumeClaim, name: data, count: 1}
  - input: no-class.yaml
    old: bound.yaml
    files: {verdict: pass}
    nearMiss: [claim-changed]
  - input: grown.yaml
    old: bound.yaml
    files: {verdict: pass}
    nearMiss: [claim-changed]
  - input: bad.yaml
    old: bound.yaml
    files: {verdict: deny}
    codes: [claim-changed]
  - input: grown.yaml
    old: unbound.yaml
    files: {verdict: deny}
    codes: [claim-changed]
  - input: bad.yaml
    old: unbound.yaml
    files: {verdict: pass}
    nearMiss: [claim-changed]
