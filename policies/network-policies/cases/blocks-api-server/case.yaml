version: 1
policy: network-policies
about: >-
  The webhook's pods accept only pods of their own namespace, and the API server is not one.
with: [guard.yaml, webhook.yaml]
checks:
  - input: bad.yaml
    verdict: pass
    files: {verdict: warn, codes: [blocks-api-server]}
    audit: {verdict: warn, codes: [blocks-api-server]}
  - input: good.yaml
    verdict: pass
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: default-deny.yaml
    codes: [blocks-api-server]
    files: {verdict: warn}
  - input: bad.yaml
    with: [guard.yaml, api-service.yaml]
    verdict: pass
    files: {verdict: warn, codes: [blocks-api-server]}
  - input: bad.yaml
    with: [guard.yaml, conversion.yaml]
    verdict: pass
    files: {verdict: warn, codes: [blocks-api-server]}
  - input: bad.yaml
    with: [guard.yaml, one-version.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: by-name.yaml
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: addresses.yaml
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: kube-system.yaml
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: all-namespaces.yaml
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: openshift.yaml
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: bad.yaml
    with: [host-network.yaml, webhook.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
  - input: bad.yaml
    with: [guard.yaml, webhook.yaml, ../common/cilium.yaml]
    verdict: pass
    files: {verdict: pass}
    nearMiss: [blocks-api-server]
