version: 1
policy: missing-references
about: >-
  A volume tries to reach into another namespace. The API server checks no name in a volume.
with: [claim.yaml]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [impossible-name]
    controlPlane:
      - event: {reason: FailedScheduling, message: persistentvolumeclaim "storage/data" not found}
  - input: good.yaml
    verdict: pass
    nearMiss: [impossible-name]
    controlPlane:
      - pods: {selector: app=web, ready: 1}
  - input: secret.yaml
    verdict: deny
    codes: [impossible-name]
  - input: scaled-to-zero.yaml
    verdict: warn
    codes: [impossible-name]
  - input: shouted.yaml
    verdict: deny
    codes: [impossible-name]
    files: {verdict: pass, codes: []}
  - input: unmounted.yaml
    verdict: pass
    nearMiss: [impossible-name]
  - input: optional.yaml
    verdict: pass
    nearMiss: [impossible-name]
  - input: placeholder.yaml
    verdict: pass
    nearMiss: [impossible-name]
