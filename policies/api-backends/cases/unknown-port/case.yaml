version: 1
policy: api-backends
about: >-
  A caller that names no port calls 443, and a port that it names is the Service's, not the pod's.
with: [service.yaml]
checks:
  - input: bad.yaml
    codes: [unknown-port]
    files: {verdict: deny}
    audit: {verdict: deny}
  - input: good.yaml
    nearMiss: [unknown-port]
    files: {verdict: pass}
  - input: target-port.yaml
    codes: [unknown-port]
    files: {verdict: deny}
  - input: bad.yaml
    codes: [unknown-port]
    files: {verdict: warn}
    with: []
    context: [two-ports.yaml]
  - input: ../missing-service/fail-open.yaml
    codes: [unknown-port]
    files: {verdict: warn}
  - input: ../missing-service/api.yaml
    codes: [unknown-port]
    files: {verdict: deny}
    audit: {verdict: deny}
  - input: ../conversion/left-behind.yaml
    codes: [unknown-port]
    files: {verdict: warn}
    audit: {verdict: deny}
  - input: bad.yaml
    nearMiss: [unknown-port]
    files: {verdict: pass}
    with: [placeholder-port.yaml]
  - input: target-port.yaml
    nearMiss: [unknown-port]
    files: {verdict: pass}
    with: [../common/external-name.yaml]
