version: 1
policy: rollout-deadlock
about: >-
  Only one pod may use the claim, so the new pod is never scheduled while the old one waits for
  it.
checks:
  - input: bad.yaml
    with: [claim.yaml]
    old: old.yaml
    verdict: pass
    files: {verdict: deny, codes: [read-write-once-pod]}
    controlPlane:
      - pods: {selector: app=web, ready: 1, pending: 1}
      - event: {reason: FailedScheduling, message: "ReadWriteOncePod"}
  - input: good.yaml
    with: [claim.yaml]
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [read-write-once-pod]
    controlPlane:
      - pods: {selector: app=web, ready: 1, pending: 0}
      - field: {object: Deployment/web, path: status.updatedReplicas, equals: 1}
  - input: replicas.yaml
    with: [claim.yaml]
    codes: [read-write-once-pod]
    files: {verdict: deny}
    audit: {verdict: deny}
    controlPlane:
      - pods: {selector: app=web, ready: 1, pending: 1}
  - input: shapes.yaml
    with: [claim.yaml]
    codes: [read-write-once-pod]
    files: {verdict: deny}
  - input: bad.yaml
    context: [claim.yaml]
    codes: [read-write-once-pod]
    files: {verdict: warn}
  - input: every-node.yaml
    with: [claim.yaml]
    codes: [read-write-once-pod]
    files: {verdict: warn}
  - input: near-misses.yaml
    with: [claim.yaml]
    files: {verdict: pass}
    nearMiss: [read-write-once-pod]
