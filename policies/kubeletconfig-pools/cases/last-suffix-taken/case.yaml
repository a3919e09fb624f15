version: 1
policy: kubeletconfig-pools
about: >-
  A pool has no room for a new config, so its setting goes into the latest one.
context: [cluster.yaml]
checks:
  - input: bad.yaml
    verdict: deny
    codes: [too-many-configs]
    files: {verdict: warn}
  - input: good.yaml
    verdict: pass
    nearMiss: [too-many-configs]
