version: 1
policy: rollout-deadlock
about: >-
  The only node that the pod may use gives its host port to the old pod, which may not stop until
  the new one is ready.
checks:
  - input: bad.yaml
    old: old.yaml
    verdict: deny
    codes: [no-room-to-surge]
    controlPlane:
      - pods: {selector: app=web, ready: 1, pending: 1}
      - event: {reason: FailedScheduling, message: "didn't have free ports"}
  - input: good.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [no-room-to-surge]
    controlPlane:
      - pods: {selector: app=web, ready: 1, pending: 0}
      - field: {object: Deployment/web, path: status.updatedReplicas, equals: 1}
  - input: shapes.yaml
    verdict: deny
    codes: [no-room-to-surge]
  - input: uncertain.yaml
    verdict: warn
    codes: [no-room-to-surge]
  - input: autoscaled.yaml
    verdict: warn
    codes: [no-room-to-surge]
    files: {verdict: deny}
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [no-room-to-surge]
