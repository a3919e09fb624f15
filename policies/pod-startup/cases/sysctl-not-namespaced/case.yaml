version: 1
policy: pod-startup
about: >-
  A search engine asks for vm.max_map_count, which no kubelet can allow.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [node-sysctl]
  - input: good.yaml
    verdict: pass
    nearMiss: [node-sysctl]
