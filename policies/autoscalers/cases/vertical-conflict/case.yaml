version: 1
policy: autoscalers
about: >-
  A vertical autoscaler changes the CPU request that the horizontal one measures against.
with: [web.yaml]
checks:
  - input: bad.yaml
    codes: [vertical-conflict]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: good.yaml
    files: {verdict: pass}
    audit: {verdict: pass}
    nearMiss: [vertical-conflict]
  - input: bad.yaml
    with: []
    context: [web.yaml]
    codes: [vertical-conflict]
    files: {verdict: warn}
