version: 1
policy: missing-references
about: >-
  A volume names a claim by another name than it has, so the pod is never scheduled.
with: [claim.yaml]
checks:
  - input: bad.yaml
    codes: [missing-claim]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedScheduling, message: persistentvolumeclaim "data" not found}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [missing-claim]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: unmounted.yaml
    codes: [missing-claim]
    files: {verdict: warn}
  - input: bad.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [missing-claim]
  - input: claim-template.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-claim]
  - input: claim-of-stateful-set.yaml
    files: {verdict: pass}
    nearMiss: [missing-claim]
