version: 1
policy: namespace-limits
about: >-
  A hardened container has no seccompProfile, so under the restricted level its pods are refused.
with: [namespace.yaml]
checks:
  - input: bad.yaml
    codes: [pod-security-requires]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: "must set securityContext.seccompProfile.type"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [pod-security-requires]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: bare.yaml
    codes: [pod-security-requires]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: bad.yaml
    context: [mutator.yaml]
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [pod-security-requires]
