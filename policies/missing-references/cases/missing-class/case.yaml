version: 1
policy: missing-references
about: >-
  The template names a PriorityClass that does not exist, so every pod is refused.
with: [class.yaml]
checks:
  - input: bad.yaml
    codes: [missing-class]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: no PriorityClass with name critical was found}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [missing-class]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: runtime.yaml
    with: [gvisor.yaml]
    codes: [missing-class]
    files: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: RuntimeClass "gvisr" not found}
  - input: bad.yaml
    with: []
    codes: [missing-class]
    files: {verdict: pass, codes: []}
    audit: {verdict: warn}
  - input: built-in.yaml
    files: {verdict: pass}
    nearMiss: [missing-class]
