version: 1
policy: immutable-fields
about: >-
  A Service that had an address was made headless.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: deny}
    codes: [service-changed]
    controlPlane:
      - refused: may not change once set
  - input: good.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [service-changed]
    controlPlane:
      - objects: {kind: Service, name: web-headless, count: 1}
  - input: address.yaml
    old: bad.yaml
    files: {verdict: deny}
    codes: [service-changed]
    controlPlane:
      - refused: may not change once set
  - input: class-b.yaml
    old: class-a.yaml
    files: {verdict: deny}
    codes: [service-changed]
    controlPlane:
      - refused: may not change once set
  - input: class-a.yaml
    old: balancer.yaml
    files: {verdict: deny}
    codes: [service-changed]
    controlPlane:
      - refused: may not change once set
  - input: balancer.yaml
    old: class-a.yaml
    files: {verdict: deny}
    codes: [service-changed]
    controlPlane:
      - refused: may not change once set
  - input: class-a.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [service-changed]
    controlPlane:
      - field: {object: Service/web, path: spec.loadBalancerClass, equals: example.com/a}
  - input: bad.yaml
    old: external-name.yaml
    files: {verdict: pass}
    nearMiss: [service-changed]
    controlPlane:
      - field: {object: Service/web, path: spec.clusterIP, equals: None}
  - input: bad.yaml
    old: stored.yaml
    files: {verdict: deny}
    codes: [service-changed]
  - input: address.yaml
    old: stored.yaml
    files: {verdict: deny}
    codes: [service-changed]
  - input: old.yaml
    old: stored.yaml
    files: {verdict: pass}
    nearMiss: [service-changed]
  - input: address.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [service-changed]
  - input: balancer.yaml
    old: injected.yaml
    files: {verdict: pass}
    nearMiss: [service-changed]
  - input: pinned.yaml
    old: balancer.yaml
    files: {verdict: pass}
    nearMiss: [service-changed]
