version: 1
policy: pod-startup
about: >-
  A Secret's key is mounted inside a ConfigMap's mount. The pod spec lists the keys of neither, so
  this is a warning.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [file-in-config-mount]
  - input: good.yaml
    verdict: pass
    nearMiss: [file-in-config-mount]
