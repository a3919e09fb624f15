version: 1
policy: prometheus-monitors
about: >-
  A monitor was put in Prometheus's namespace, and looks for its Service only there.
with: [../common/service.yaml]
checks:
  - input: bad.yaml
    codes: [wrong-namespace]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [wrong-namespace]
  - input: other-name.yaml
    codes: [wrong-namespace]
    files: {verdict: warn}
  - input: pods.yaml
    with: [../common/deployment.yaml]
    codes: [wrong-namespace]
    files: {verdict: warn}
  - input: any.yaml
    files: {verdict: pass}
    nearMiss: [wrong-namespace]
  - input: no-namespace.yaml
    files: {verdict: pass}
    nearMiss: [wrong-namespace]
  - input: bad.yaml
    with: [service-anywhere.yaml]
    files: {verdict: pass}
    nearMiss: [wrong-namespace]
  - input: other-name.yaml
    with: [service-in-default.yaml]
    files: {verdict: pass}
    nearMiss: [wrong-namespace]
  - input: other-port.yaml
    files: {verdict: pass}
    nearMiss: [wrong-namespace]
