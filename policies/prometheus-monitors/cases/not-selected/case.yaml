version: 1
policy: prometheus-monitors
about: >-
  A ServiceMonitor lacks the label by which the Prometheus selects monitors.
with: [prometheus.yaml, ../common/service.yaml]
checks:
  - input: bad.yaml
    codes: [not-selected]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [not-selected]
  - input: pods.yaml
    with: [central.yaml, ../common/deployment.yaml]
    codes: [not-selected]
    files: {verdict: warn}
  - input: bad.yaml
    with: [prometheus.yaml, takes-all.yaml]
    files: {verdict: pass}
    nearMiss: [not-selected]
  - input: bad.yaml
    with: [elsewhere.yaml]
    files: {verdict: pass}
    nearMiss: [not-selected]
  - input: pods.yaml
    files: {verdict: pass}
    nearMiss: [not-selected]
