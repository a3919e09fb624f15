version: 1
policy: prometheus-monitors
about: >-
  A ServiceMonitor names the Service's targetPort, and not its port, so it finds no target.
with: [../common/service.yaml]
checks:
  - input: bad.yaml
    codes: [unknown-port]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: number.yaml
    codes: [unknown-port]
    files: {verdict: warn}
  - input: pod-port.yaml
    with: [../common/deployment.yaml]
    codes: [unknown-port]
    files: {verdict: warn}
  - input: pod-number.yaml
    with: [../common/deployment.yaml]
    codes: [unknown-port]
    files: {verdict: warn}
  - input: sound-pod-port.yaml
    with: [../common/deployment.yaml]
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: injected.yaml
    with: [../common/deployment.yaml]
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: pattern.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: target-port.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: bad.yaml
    with: [../common/service.yaml, second-service.yaml]
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: bad.yaml
    with: [no-selector.yaml]
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: bad.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: many-programs.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: undeclared-target-port.yaml
    with: [../common/service.yaml, ../common/deployment.yaml]
    files: {verdict: warn}
    codes: [unknown-port]
  - input: target-port.yaml
    with: [../common/service.yaml, ../common/deployment.yaml]
    files: {verdict: pass}
    nearMiss: [unknown-port]
  - input: undeclared-target-port.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port]
