version: 1
policy: rollout-deadlock
about: >-
  Three replicas must each have a zone of their own, and may use two.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [too-many-replicas]
    controlPlane:
      - pods: {selector: app=web, ready: 2, pending: 1}
  - input: good.yaml
    verdict: pass
    nearMiss: [too-many-replicas]
    controlPlane:
      - pods: {selector: app=web, ready: 2, pending: 0}
  - input: shapes.yaml
    verdict: deny
    codes: [too-many-replicas]
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [too-many-replicas]
