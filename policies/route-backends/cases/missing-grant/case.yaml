version: 1
policy: route-backends
about: >-
  No ReferenceGrant in the Service's namespace admits the route, so its requests get a 500.
with: [service.yaml]
checks:
  - input: bad.yaml
    codes: [missing-grant]
    files: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [missing-grant]
  - input: bad.yaml
    with: [service.yaml, gateway.yaml]
    codes: [missing-grant]
    audit: {verdict: warn}
  - input: bad.yaml
    with: [misplaced.yaml]
    codes: [missing-grant]
    files: {verdict: warn}
  - input: grpc.yaml
    codes: [missing-grant]
    files: {verdict: warn}
  - input: bad.yaml
    with: [other-name.yaml]
    codes: [missing-grant]
    files: {verdict: warn}
  - input: certificate.yaml
    codes: [missing-grant]
    files: {verdict: warn}
  - input: certificate.yaml
    with: [secret-grant.yaml]
    files: {verdict: pass}
    nearMiss: [missing-grant]
  - input: bad.yaml
    with: []
    files: {verdict: pass}
    nearMiss: [missing-grant]
  - input: own-namespace.yaml
    files: {verdict: pass}
    nearMiss: [missing-grant]
  - input: mesh.yaml
    files: {verdict: pass}
    nearMiss: [missing-grant]
