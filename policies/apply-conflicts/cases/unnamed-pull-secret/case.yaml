version: 1
policy: apply-conflicts
about: >-
  An unset value left an imagePullSecrets entry without a name. The install worked, and the upgrade
  did not.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [unnamed-pull-secret]
  - input: good.yaml
    verdict: pass
    nearMiss: [unnamed-pull-secret]
  - input: next.yaml
    old: bad.yaml
    verdict: warn
    codes: [unnamed-pull-secret]
    controlPlane:
      - refused: does not contain declared merge key
  - input: good-next.yaml
    old: bad.yaml
    verdict: pass
    nearMiss: [unnamed-pull-secret]
    controlPlane:
      - field: {object: Deployment/web, path: spec.template.spec.imagePullSecrets, absent: true}
  - input: empty.yaml
    verdict: warn
    codes: [unnamed-pull-secret]
  - input: named.yaml
    verdict: pass
    nearMiss: [unnamed-pull-secret]
  - input: hook.yaml
    verdict: pass
    nearMiss: [unnamed-pull-secret]
