version: 1
policy: pod-startup
about: >-
  A space after the image is accepted in the Deployment, and refused in each of its pods. An update
  that leaves the fault as it was is not denied.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [image-whitespace]
  - input: good.yaml
    verdict: pass
    nearMiss: [image-whitespace]
  - input: bad.yaml
    old: good.yaml
    verdict: deny
    codes: [image-whitespace]
  - input: bad.yaml
    old: bad.yaml
    verdict: warn
    codes: [image-whitespace]
