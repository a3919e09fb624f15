version: 1
policy: network-policies
about: >-
  The policy opens the Service's port 80, and traffic arrives at the pod on 8080.
with: [../common/web.yaml, ../common/web-service.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [service-port]}
    audit: {verdict: warn, codes: [service-port]}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [service-port]
  - input: egress.yaml
    codes: [service-port]
    files: {verdict: warn}
  - input: bad.yaml
    with: [../common/web.yaml, named-target.yaml]
    verdict: pass
    files: {verdict: warn, codes: [service-port]}
  - input: bad.yaml
    with: [../common/web.yaml, ../common/web-service.yaml, same-namespace.yaml]
    verdict: pass
    files: {verdict: warn, codes: [service-port]}
  - input: both-ports.yaml
    files: {verdict: pass}
    nearMiss: [service-port]
  - input: both-by-name.yaml
    files: {verdict: pass}
    nearMiss: [service-port]
  - input: bad.yaml
    with: [../common/web.yaml, ../common/web-service.yaml, second-policy.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [service-port]
  - input: bad.yaml
    with: [../common/web.yaml, ../common/web-service.yaml, injected.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [service-port]
  - input: egress-anywhere.yaml
    files: {verdict: pass}
    nearMiss: [service-port]
  - input: bad.yaml
    with: [../common/web-service.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [service-port]
  - input: bad.yaml
    with: [../common/web.yaml, ../common/web-service.yaml, ../common/cilium.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [service-port]
