version: 1
policy: field-types
about: >-
  A rule may cover every version, search at any depth, filter a list, and allow several types.
settings:
  rules:
    - apiVersion: example.com/*
      kind: Widget
      path: $.spec.outputs[?@.type == 'kafka'].brokers
      types: [array]
    - kind: Widget
      path: $.spec..timeout
      types: [string, integer, null]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [wrong-type]
  - input: good.yaml
    verdict: pass
    nearMiss: [wrong-type]
