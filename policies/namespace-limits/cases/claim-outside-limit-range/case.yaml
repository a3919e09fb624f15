version: 1
policy: namespace-limits
about: >-
  A StatefulSet's claim template asks for more than a claim may have, so its first pod is never
  created.
with: [limit-range.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [claim-outside-limit-range]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: "maximum storage usage per PersistentVolumeClaim is 5Gi, but request is 10Gi"}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [claim-outside-limit-range]
    controlPlane:
      - pods: {selector: "app=db", ready: 1}
  - input: claims-exist.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [claim-outside-limit-range]
