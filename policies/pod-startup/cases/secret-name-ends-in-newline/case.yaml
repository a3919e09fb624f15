version: 1
policy: pod-startup
about: >-
  The API server does not check the name of a volume's Secret, so the kubelet waits for one that
  cannot exist.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [newline-in-name]
  - input: good.yaml
    verdict: pass
    nearMiss: [newline-in-name]
