version: 1
policy: service-backends
about: >-
  The Service leaves targetPort out, so it sends to port 80, while the container listens on 8080.
with: [web.yaml]
checks:
  - input: bad.yaml
    codes: [wrong-target-port]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [wrong-target-port]
  - input: bad.yaml
    with: [../common/web.yaml]
    files: {verdict: pass}
    nearMiss: [wrong-target-port]
  - input: bad.yaml
    with: [health-port.yaml]
    files: {verdict: pass}
    nearMiss: [wrong-target-port]
  - input: two-ports.yaml
    files: {verdict: pass}
    nearMiss: [wrong-target-port]
  - input: metrics.yaml
    files: {verdict: pass}
    nearMiss: [wrong-target-port]
