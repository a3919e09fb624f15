version: 1
policy: service-backends
about: >-
  The Service and the pods use different label keys, so the Service has no endpoints.
with: [../common/web.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [selects-nothing]}
    controlPlane:
      - pods: {selector: app=web, ready: 2}
      - endpoints: {service: web, pods: 0}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [selects-nothing]
    controlPlane:
      - endpoints: {service: web, ports: [8080], pods: 2}
  - input: other-value.yaml
    codes: [selects-nothing]
    files: {verdict: warn}
  - input: own-labels.yaml
    with: []
    codes: [selects-nothing]
    files: {verdict: warn}
  - input: no-sign.yaml
    codes: [selects-nothing]
    files: {verdict: pass}
    audit: {verdict: warn}
  - input: leader.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: one-pod.yaml
    files: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: green.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: other-namespace.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: bad.yaml
    context: [served-elsewhere.yaml]
    files: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: operators.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: placeholder.yaml
    files: {verdict: pass}
    nearMiss: [selects-nothing]
  - input: bad.yaml
    context: [old-pod.yaml]
    codes: [selects-nothing]
    files: {verdict: warn}
    audit: {verdict: pass}
  - input: good.yaml
    with: [placeholder-label.yaml]
    files: {verdict: pass}
    nearMiss: [selects-nothing]
