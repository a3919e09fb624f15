version: 1
policy: pod-startup
about: A placeholder is expected in a file, and is a fault once it reaches a cluster.
checks:
  - input: unfilled.yaml
    verdict: deny
    codes: [invalid-image]
    files: {verdict: pass, codes: []}
    audit: {verdict: deny}
