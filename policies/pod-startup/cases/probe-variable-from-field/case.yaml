version: 1
policy: pod-startup
about: >-
  A probe refers to the pod's address, which the kubelet replaces with nothing before the shell
  runs.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [empty-variable-in-probe]
  - input: good.yaml
    verdict: pass
    nearMiss: [empty-variable-in-probe]
