version: 1
policy: rollout-deadlock
about: >-
  The new pod lands on another node, and waits for a disk that the old pod keeps until the new one
  is ready.
checks:
  - input: bad.yaml
    with: [claim.yaml]
    verdict: pass
    files: {verdict: warn, codes: [read-write-once]}
    audit: {verdict: warn, codes: [read-write-once]}
  - input: good.yaml
    with: [claim.yaml]
    files: {verdict: pass}
    nearMiss: [read-write-once]
  - input: apart.yaml
    with: [claim.yaml]
    old: old.yaml
    codes: [read-write-once]
    files: {verdict: warn}
    controlPlane:
      - pods: {selector: app=web, ready: 1, pending: 1}
      - event: {reason: FailedAttachVolume, message: "Multi-Attach"}
  - input: apart-stops-first.yaml
    with: [claim.yaml]
    old: old.yaml
    files: {verdict: pass}
    nearMiss: [read-write-once]
    controlPlane:
      - pods: {selector: app=web, ready: 1, pending: 0}
      - field: {object: Deployment/web, path: status.updatedReplicas, equals: 1}
  - input: replicas.yaml
    with: [claim.yaml]
    codes: [read-write-once]
    files: {verdict: warn}
  - input: disks.yaml
    codes: [read-write-once]
    files: {verdict: warn}
  - input: one-node.yaml
    with: [claim.yaml]
    files: {verdict: pass}
    nearMiss: [read-write-once]
  - input: other-storage.yaml
    files: {verdict: pass}
    nearMiss: [read-write-once]
  - input: bad.yaml
    with: [claim.yaml, local-default.yaml]
    files: {verdict: pass}
    nearMiss: [read-write-once]
  - input: bad.yaml
    with: [claim.yaml, node.yaml]
    audit: {verdict: pass}
    nearMiss: [read-write-once]
  - input: bad.yaml
    with: [share.yaml]
    files: {verdict: pass}
    nearMiss: [read-write-once]
