version: 1
policy: namespace-limits
about: >-
  A LimitRange is held against pods and not against templates, so a request under its minimum
  leaves the Deployment without pods.
with: [limit-range.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "minimum memory usage per Container is 256Mi, but request is 64Mi"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [outside-limit-range]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: no-resources.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [outside-limit-range]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
  - input: over-maximum.yaml
    verdict: warn
    codes: [outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "maximum memory usage per Container is 2Gi, but limit is 4Gi"}
  - input: wide.yaml
    with: [ratio.yaml]
    verdict: warn
    codes: [outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "ratio per Container is 2, but provided ratio is 10"}
  - input: no-resources.yaml
    with: [ratio.yaml]
    verdict: warn
    codes: [outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "no request is specified or request is 0"}
  - input: no-resources.yaml
    with: [pod-maximum.yaml]
    verdict: warn
    codes: [outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "No limit is specified"}
  - input: sidecar.yaml
    with: [pod-maximum.yaml]
    verdict: warn
    codes: [outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: deny}
    controlPlane:
      - event: {reason: FailedCreate, message: "maximum cpu usage per Pod is 1, but limit is 1200m"}
  - input: init-container.yaml
    with: [pod-maximum.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [outside-limit-range]
    controlPlane:
      - pods: {selector: "app=web", ready: 1}
