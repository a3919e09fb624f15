version: 1
policy: gatekeeper-exemptions
about: >-
  The chart's extraNamespaces labels namespaces and adds no flag. Values from elsewhere may add one,
  and the post-upgrade job is off by default.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [chart-label-without-flag]
  - input: good.yaml
    verdict: pass
    nearMiss: [chart-label-without-flag]
  - input: values-from.yaml
    verdict: pass
    nearMiss: [chart-label-without-flag]
  - input: job-off.yaml
    verdict: pass
    nearMiss: [chart-label-without-flag]
