version: 1
policy: route-backends
about: >-
  Two Ingresses of one class send the same host and path to different Services, and only one gets
  traffic.
with: [web.yaml]
checks:
  - input: bad.yaml
    codes: [duplicate-path]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [duplicate-path]
  - input: other-namespace.yaml
    with: []
    codes: [duplicate-path]
    files: {verdict: warn}
  - input: canary.yaml
    files: {verdict: pass}
    nearMiss: [duplicate-path]
  - input: same-backend.yaml
    files: {verdict: pass}
    nearMiss: [duplicate-path]
  - input: other-class.yaml
    files: {verdict: pass}
    nearMiss: [duplicate-path]
  - input: own-balancers.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [duplicate-path]
  - input: unknown-class.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [duplicate-path]
  - input: unknown-class.yaml
    with: [class.yaml]
    codes: [duplicate-path]
    files: {verdict: warn}
