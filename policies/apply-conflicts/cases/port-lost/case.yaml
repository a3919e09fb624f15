version: 1
policy: apply-conflicts
about: >-
  UDP 53 was added beside TCP 53. The apply reported success, and the port was never stored.
checks:
  - input: bad.yaml
    old: old.yaml
    files: {verdict: warn}
    codes: [port-lost]
    controlPlane:
      - field: {object: Service/dns, path: 'spec.ports[1]', absent: true}
  - input: good.yaml
    old: old.yaml
    apply: server
    files: {verdict: pass}
    nearMiss: [port-lost]
    controlPlane:
      - field: {object: Service/dns, path: 'spec.ports[1].protocol', equals: UDP}
  - input: bad.yaml
    verdict: pass
    nearMiss: [port-lost]
    controlPlane:
      - field: {object: Service/dns, path: 'spec.ports[1].protocol', equals: UDP}
  - input: without-udp.yaml
    old: three.yaml
    files: {verdict: warn}
    codes: [port-lost]
    controlPlane:
      - field: {object: Service/dns, path: 'spec.ports[1]', absent: true}
  - input: bad.yaml
    old: metrics-only.yaml
    files: {verdict: warn}
    codes: [port-lost]
    controlPlane:
      - field: {object: Service/dns, path: 'spec.ports[1]', absent: true}
  - input: udp.yaml
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [port-lost]
    controlPlane:
      - field: {object: Service/dns, path: 'spec.ports[0].protocol', equals: UDP}
  - input: with-metrics.yaml
    old: bad.yaml
    files: {verdict: pass}
    nearMiss: [port-lost]
    controlPlane:
      - field: {object: Service/dns, path: 'spec.ports[1].protocol', equals: UDP}
  - input: container.yaml
    old: container-old.yaml
    files: {verdict: warn}
    codes: [port-lost]
  - input: container-old.yaml
    old: container-twice.yaml
    files: {verdict: warn}
    codes: [port-lost]
  # What admission sees of the first change, and of the removal.
  - input: merged.yaml
    old: stored.yaml
    verdict: deny
    codes: [port-lost]
  - input: both-gone.yaml
    old: stored-three.yaml
    verdict: deny
    codes: [port-lost]
  - input: merged.yaml
    old: merged.yaml
    verdict: warn
    codes: [port-lost]
    files: {verdict: warn}
  # An edit that takes one out loses nothing. A file may yet be applied on the client side.
  - input: edited.yaml
    old: stored-three.yaml
    verdict: pass
    files: {verdict: warn, codes: [port-lost]}
  # A plain duplicate must be removable.
  - input: container-merged.yaml
    old: container-stored.yaml
    verdict: warn
    codes: [port-lost]
  - input: audited.yaml
    audit: {verdict: deny}
    codes: [port-lost]
