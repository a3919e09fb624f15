version: 1
policy: workload-controllers
about: >-
  Labels that were copied from a running pod put pod-template-hash in the selector. The Deployment
  disowns each ReplicaSet that it makes, and makes another.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [generated-label-in-selector]
    controlPlane:
      - field: {object: Deployment/web, path: status.collisionCount, atLeast: 3}
  - input: good.yaml
    verdict: pass
    nearMiss: [generated-label-in-selector]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
      - field: {object: Deployment/web, path: status.collisionCount, absent: true}
  - input: shapes.yaml
    verdict: deny
    codes: [generated-label-in-selector]
  - input: uncertain.yaml
    verdict: warn
    codes: [generated-label-in-selector]
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [generated-label-in-selector]
