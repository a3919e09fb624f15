version: 1
policy: cgroup-driver
about: >-
  A file was raised to version 3 for containerd 2, and kept the plugin name of version 2.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [wrong-plugin]
  - input: good.yaml
    verdict: pass
    nearMiss: [wrong-plugin]
