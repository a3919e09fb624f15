version: 1
policy: namespace-limits
about: >-
  The namespace enforces the baseline level on pods only, so a DaemonSet with a hostPath volume is
  accepted and gets no pods.
checks:
  - input: bad.yaml
    codes: [pod-security-forbids]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: "hostPath volumes"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [pod-security-forbids]
    controlPlane:
      - pods: {selector: "app=log-agent", ready: 3}
  - input: several.yaml
    codes: [pod-security-forbids]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: "non-default capabilities"}
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [pod-security-forbids]}
