version: 1
policy: service-backends
about: >-
  The probes use the Service's port instead of the one that the container listens on.
with: [service.yaml]
checks:
  - input: bad.yaml
    codes: [probe-on-service-port]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [probe-on-service-port]
  - input: undeclared.yaml
    files: {verdict: pass}
    nearMiss: [probe-on-service-port]
  - input: declared-too.yaml
    files: {verdict: pass}
    nearMiss: [probe-on-service-port]
  - input: other-host.yaml
    files: {verdict: pass}
    nearMiss: [probe-on-service-port]
  - input: bad.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [probe-on-service-port]
  - input: bad.yaml
    with: [service.yaml, direct.yaml]
    files: {verdict: pass}
    nearMiss: [probe-on-service-port]
