version: 1
policy: apply-conflicts
about: >-
  A container served its metrics on its HTTP port, and declared that port under both names.
checks:
  - input: bad.yaml
    apply: server
    verdict: warn
    codes: [duplicate-port]
    controlPlane:
      - refused: duplicate entries for key
  - input: good.yaml
    apply: server
    verdict: pass
    nearMiss: [duplicate-port]
    controlPlane:
      - objects: {kind: Deployment, name: web, count: 1}
  - input: two-protocols.yaml
    verdict: pass
    nearMiss: [duplicate-port]
  - input: placeholder.yaml
    verdict: pass
    nearMiss: [duplicate-port]
