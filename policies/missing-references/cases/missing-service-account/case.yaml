version: 1
policy: missing-references
about: >-
  The ServiceAccount is created under one name and the template uses another, so every pod is
  refused.
with: [account.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [missing-service-account]}
    audit: {verdict: warn, codes: [missing-service-account]}
    controlPlane:
      - event: {reason: FailedCreate, message: serviceaccount "web" not found}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [missing-service-account]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: old-field.yaml
    codes: [missing-service-account]
    files: {verdict: warn}
  - input: spare.yaml
    codes: [missing-service-account]
    files: {verdict: warn}
  - input: namesake.yaml
    codes: [missing-service-account]
    files: {verdict: warn}
  - input: spare.yaml
    with: [account.yaml, good.yaml]
    files: {verdict: pass}
    nearMiss: [missing-service-account]
  - input: bad.yaml
    with: []
    codes: [missing-service-account]
    files: {verdict: pass, codes: []}
    audit: {verdict: warn}
  - input: default.yaml
    files: {verdict: pass}
    nearMiss: [missing-service-account]
  - input: patch.yaml
    files: {verdict: pass}
    nearMiss: [missing-service-account]
