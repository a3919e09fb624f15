version: 1
policy: network-policies
about: >-
  One dash too many makes two peers, so every pod of the namespace is let in.
with: [prometheus.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [split-peer]}
    audit: {verdict: warn, codes: [split-peer]}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [split-peer]
  - input: by-label.yaml
    with: [prometheus.yaml, namespace.yaml]
    codes: [split-peer]
    files: {verdict: warn}
  - input: bad.yaml
    with: [prometheus.yaml, local-prometheus.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [split-peer]
  - input: bad.yaml
    with: [../common/web.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [split-peer]
  - input: other-namespace.yaml
    files: {verdict: pass}
    nearMiss: [split-peer]
  - input: own-namespace-too.yaml
    files: {verdict: pass}
    nearMiss: [split-peer]
