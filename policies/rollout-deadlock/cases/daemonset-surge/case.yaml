version: 1
policy: rollout-deadlock
about: >-
  With maxSurge the new pod must start beside the old one, where the host port is taken.
checks:
  - input: bad.yaml
    old: old.yaml
    verdict: deny
    codes: [daemonset-surge]
    controlPlane:
      - pods: {selector: app=web, ready: 3, pending: 1}
      - event: {reason: FailedScheduling, message: "didn't have free ports"}
  - input: good.yaml
    old: old.yaml
    verdict: pass
    nearMiss: [daemonset-surge]
    controlPlane:
      - pods: {selector: app=web, ready: 3, pending: 0}
      - field: {object: DaemonSet/web, path: status.updatedNumberScheduled, equals: 3}
  - input: shapes.yaml
    verdict: deny
    codes: [daemonset-surge]
  - input: by-version.yaml
    verdict: warn
    codes: [daemonset-surge]
  - input: near-misses.yaml
    verdict: pass
    nearMiss: [daemonset-surge]
