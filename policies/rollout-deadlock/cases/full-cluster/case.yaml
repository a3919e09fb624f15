version: 1
policy: rollout-deadlock
about: >-
  Three replicas that avoid each other fill three nodes. 25% of three rounds down to none that may
  stop, so the new pod has nowhere to go.
checks:
  - input: bad.yaml
    with: [nodes.yaml]
    old: old.yaml
    verdict: pass
    files: {verdict: warn, codes: [no-room-to-surge]}
    audit: {verdict: warn, codes: [no-room-to-surge]}
    controlPlane:
      - pods: {selector: app=web, ready: 3, pending: 1}
      - event: {reason: FailedScheduling, message: "didn't match pod anti-affinity rules"}
  - input: good.yaml
    with: [nodes.yaml]
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [no-room-to-surge]
    controlPlane:
      - pods: {selector: app=web, ready: 3, pending: 0}
      - field: {object: Deployment/web, path: status.updatedReplicas, equals: 3}
  - input: bad.yaml
    context: [nodes.yaml, control-plane.yaml]
    codes: [no-room-to-surge]
    audit: {verdict: warn}
  - input: tolerant.yaml
    context: [nodes.yaml, control-plane.yaml]
    audit: {verdict: pass}
    nearMiss: [no-room-to-surge]
  - input: bad.yaml
    context: [nodes.yaml, cordoned.yaml]
    audit: {verdict: pass}
    nearMiss: [no-room-to-surge]
  - input: bad.yaml
    context: [on-demand.yaml]
    audit: {verdict: pass}
    nearMiss: [no-room-to-surge]
  - input: unknown-key.yaml
    context: [nodes.yaml]
    audit: {verdict: pass}
    nearMiss: [no-room-to-surge]
  - input: bad.yaml
    files: {verdict: pass}
    nearMiss: [no-room-to-surge]
  - input: bad.yaml
    with: [labels-only.yaml]
    files: {verdict: pass}
    nearMiss: [no-room-to-surge]
  - input: four.yaml
    context: [nodes.yaml]
    codes: [too-many-replicas]
    audit: {verdict: warn}
