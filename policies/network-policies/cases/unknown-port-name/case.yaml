version: 1
policy: network-policies
about: >-
  The policy has the name that the Service gives its port, and only a container's names count.
with: [../common/web.yaml, ../common/web-service.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [unknown-port-name]}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [unknown-port-name]
  - input: slip.yaml
    with: [../common/web.yaml]
    codes: [unknown-port-name]
    files: {verdict: warn}
  - input: feature-is-off.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port-name]
  - input: sidecar.yaml
    files: {verdict: pass}
    nearMiss: [unknown-port-name]
  - input: bad.yaml
    with: [../common/web-service.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [unknown-port-name]
  - input: bad.yaml
    with: [../common/web.yaml, ../common/web-service.yaml, ../common/cilium.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [unknown-port-name]
