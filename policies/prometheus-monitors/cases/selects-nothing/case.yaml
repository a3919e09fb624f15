version: 1
policy: prometheus-monitors
about: >-
  A ServiceMonitor was given the Service's selector in place of its labels.
with: [../common/service.yaml]
checks:
  - input: bad.yaml
    codes: [selects-nothing]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: namesake.yaml
    codes: [selects-nothing]
    files: {verdict: warn}
  - input: workload-labels.yaml
    with: [../common/deployment.yaml]
    codes: [selects-nothing]
    files: {verdict: warn}
  - input: no-sign.yaml
    codes: [selects-nothing]
    files: {verdict: pass}
    audit: {verdict: warn}
  - input: deployers-label.yaml
    files: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: placeholder.yaml
    files: {verdict: pass}
    nearMiss: [selects-nothing]
