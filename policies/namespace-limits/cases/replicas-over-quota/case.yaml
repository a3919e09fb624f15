version: 1
policy: namespace-limits
about: >-
  Five replicas of 1Gi do not fit a quota of 4Gi, so the Deployment stays a pod short.
with: [quota.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [replicas-over-quota]
    files: {verdict: warn}
    audit: {verdict: warn}
    controlPlane:
      - event: {reason: FailedCreate, message: "exceeded quota"}
      - pods: {selector: "app=web", ready: 4}
  - input: good.yaml
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [replicas-over-quota]
    controlPlane:
      - pods: {selector: "app=web", ready: 3}
  - input: bad.yaml
    with: [quota.yaml, autoscaler.yaml]
    verdict: pass
    audit: {verdict: pass}
    nearMiss: [replicas-over-quota]
  # The autoscaler of one environment does not meet the quota of another.
  - input: environments
    with: []
    files: {verdict: pass}
    nearMiss: [replicas-over-quota]
