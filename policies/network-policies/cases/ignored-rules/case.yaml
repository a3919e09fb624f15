version: 1
policy: network-policies
about: >-
  policyTypes lacks Egress, so the egress rules restrict nothing.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [ignored-rules]
  - input: good.yaml
    verdict: pass
    nearMiss: [ignored-rules]
  - input: ingress.yaml
    verdict: warn
    codes: [ignored-rules]
  - input: defaulted.yaml
    verdict: pass
    nearMiss: [ignored-rules]
    controlPlane:
      - field: {object: NetworkPolicy/web, path: spec.policyTypes, equals: [Ingress, Egress]}
  - input: defaulted.yaml
    old: before.yaml
    verdict: warn
    codes: [ignored-rules]
    controlPlane:
      - field: {object: NetworkPolicy/web, path: spec.policyTypes, equals: [Ingress]}
  - input: defaulted.yaml
    old: before-with-types.yaml
    verdict: pass
    nearMiss: [ignored-rules]
    controlPlane:
      - field: {object: NetworkPolicy/web, path: spec.policyTypes, equals: [Ingress, Egress]}
  - input: empty-list.yaml
    verdict: pass
    nearMiss: [ignored-rules]
  - input: allows-all.yaml
    verdict: pass
    nearMiss: [ignored-rules]
