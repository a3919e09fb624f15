version: 1
policy: network-policies
about: >-
  The rule for DNS omits the protocol, which means TCP, and resolvers ask over UDP.
with: [../common/web.yaml]
checks:
  - input: bad.yaml
    verdict: warn
    codes: [dns-tcp-only]
    controlPlane:
      - field: {object: NetworkPolicy/web, path: "spec.egress[1].ports[0].protocol", equals: TCP}
  - input: good.yaml
    verdict: pass
    nearMiss: [dns-tcp-only]
    controlPlane:
      - field: {object: NetworkPolicy/web, path: "spec.egress[1].ports[0].protocol", equals: UDP}
  - input: bad.yaml
    with: []
    verdict: warn
    codes: [dns-tcp-only]
  - input: bad.yaml
    with: [../common/web.yaml, ../common/allow-dns.yaml]
    verdict: warn
    codes: [dns-tcp-only]
    files: {verdict: pass}
  - input: bad.yaml
    with: [../common/web.yaml, ../common/cilium.yaml]
    verdict: warn
    codes: [dns-tcp-only]
    files: {verdict: pass}
  - input: two-rules.yaml
    verdict: pass
    nearMiss: [dns-tcp-only]
  - input: ingress.yaml
    verdict: pass
    nearMiss: [dns-tcp-only]
