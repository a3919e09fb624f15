version: 1
policy: missing-references
about: >-
  Names that start with system- are reserved, so no class of that name can ever be created.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [reserved-priority-class]
    controlPlane:
      - event: {reason: FailedCreate, message: no PriorityClass with name system-critical was found}
  - input: good.yaml
    verdict: pass
    nearMiss: [reserved-priority-class]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: scaled-to-zero.yaml
    verdict: warn
    codes: [reserved-priority-class]
  - input: placeholder.yaml
    verdict: pass
    nearMiss: [reserved-priority-class]
