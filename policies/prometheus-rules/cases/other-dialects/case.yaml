version: 1
policy: prometheus-rules
about: >-
  Other programs take the same files, and so promtool is no judge of these.
checks:
  - input: loki.yaml
    files: {verdict: pass}
    nearMiss: [invalid-expression]
  - input: victoriametrics.yaml
    files: {verdict: pass}
    nearMiss: [ill-typed-expression, invalid-template]
  - input: newer.yaml
    files: {verdict: pass}
    nearMiss: [invalid-expression, invalid-template]
  - input: placeholders.yaml
    files: {verdict: pass}
    nearMiss: [invalid-expression, invalid-template]
  - input: grafana.yaml
    files: {verdict: pass}
    nearMiss: [missing-expression]
