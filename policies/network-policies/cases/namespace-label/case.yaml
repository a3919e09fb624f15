version: 1
policy: network-policies
about: >-
  The namespace carries no label called name, so the peer matches nothing.
with: [../common/monitoring.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [namespace-label]}
    audit: {verdict: warn, codes: [namespace-label]}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [namespace-label]
  - input: expression.yaml
    codes: [namespace-label]
    files: {verdict: warn}
  - input: bad.yaml
    with: [labelled.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [namespace-label]
  - input: bad.yaml
    with: []
    verdict: pass
    files: {verdict: pass}
    nearMiss: [namespace-label]
  - input: opt-in.yaml
    files: {verdict: pass}
    nearMiss: [namespace-label]
  - input: both-labels.yaml
    files: {verdict: pass}
    nearMiss: [namespace-label]
  - input: bad.yaml
    with: [../common/monitoring.yaml, ../common/cilium.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [namespace-label]
