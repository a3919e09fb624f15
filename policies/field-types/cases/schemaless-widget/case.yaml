version: 1
policy: field-types
about: >-
  A CRD without a schema stores whatever YAML made of a value. Rules say what its controller can
  decode.
settings:
  rules:
    - apiVersion: example.com/v1
      kind: Widget
      resource: widgets
      path: $.spec.env[*].value
      types: [string]
    - apiVersion: example.com/v1
      kind: Widget
      resource: widgets
      path: $.spec.replicas
      types: [integer]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [wrong-type]
  - input: good.yaml
    verdict: pass
    nearMiss: [wrong-type]
  # The same values in another group, version and kind.
  - input: others.yaml
    verdict: pass
    nearMiss: [wrong-type]
  # Without rules it does nothing.
  - input: bad.yaml
    settings: {}
    verdict: pass
  # Old faults do not block an update, even at another index.
  - input: moved.yaml
    old: bad.yaml
    verdict: warn
    codes: [wrong-type]
