version: 1
policy: network-policies
about: >-
  The only egress rule allows the database and not DNS, so the database's name cannot be resolved.
with: [../common/web.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [egress-without-dns]}
    audit: {verdict: warn, codes: [egress-without-dns]}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: dns-in-own-namespace.yaml
    codes: [egress-without-dns]
    files: {verdict: warn}
  - input: every-port-elsewhere.yaml
    codes: [egress-without-dns]
    files: {verdict: warn}
  - input: two-policies.yaml
    codes: [egress-without-dns]
    files: {verdict: warn}
  - input: bad.yaml
    with: [cron-job.yaml]
    verdict: pass
    files: {verdict: warn, codes: [egress-without-dns]}
  - input: bad.yaml
    with: [../common/web.yaml, ../common/allow-dns.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: bad.yaml
    with: [../common/web.yaml, ../common/cilium.yaml]
    verdict: pass
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: bad.yaml
    with: [../common/web.yaml, calico.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: bad.yaml
    with: [../common/web.yaml, calico-elsewhere.yaml]
    verdict: pass
    files: {verdict: warn, codes: [egress-without-dns]}
  - input: bad.yaml
    with: []
    verdict: pass
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: bad.yaml
    with: [host-network.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: bad.yaml
    with: [own-resolver.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: default-deny.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: only-addresses.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: only-api-server.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: openshift.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: named-port.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: port-range.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: all-namespaces.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: dns-namespace.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: node-local-cache.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
  - input: placeholder.yaml
    files: {verdict: pass}
    nearMiss: [egress-without-dns]
