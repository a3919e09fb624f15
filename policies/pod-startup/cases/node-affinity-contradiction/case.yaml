version: 1
policy: pod-startup
about: >-
  One term asks for two zones, and no node is in both.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [impossible-node-affinity]
    controlPlane:
      - event: {reason: FailedScheduling, message: "didn't match Pod's node affinity/selector"}
      - pods: {selector: app=zoned, pending: 2}
  - input: good.yaml
    verdict: pass
    nearMiss: [impossible-node-affinity]
    controlPlane:
      - pods: {selector: app=zoned, ready: 2}
