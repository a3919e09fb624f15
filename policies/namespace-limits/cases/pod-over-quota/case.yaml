version: 1
policy: namespace-limits
about: >-
  One pod asks for more memory than the whole namespace may use, so none is ever created.
with: [quota.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [pod-over-quota]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "exceeded quota: compute, requested: requests.memory=6Gi"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [pod-over-quota]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: job.yaml
    verdict: warn
    codes: [pod-over-quota]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "exceeded quota: compute, requested: requests.memory=6Gi"}
