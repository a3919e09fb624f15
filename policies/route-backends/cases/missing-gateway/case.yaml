version: 1
policy: route-backends
about: >-
  A parentRef without a namespace looks in the route's own, and the Gateway is in another.
with: [gateway.yaml]
checks:
  - input: bad.yaml
    codes: [missing-gateway]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-gateway]
  - input: istio.yaml
    with: [istio-gateway.yaml]
    codes: [missing-gateway]
    files: {verdict: warn}
  - input: istio-good.yaml
    with: [istio-gateway.yaml]
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-gateway]
  - input: bad.yaml
    with: []
    codes: [missing-gateway]
    files: {verdict: pass, codes: []}
    audit: {verdict: warn}
  - input: mesh.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [missing-gateway]
