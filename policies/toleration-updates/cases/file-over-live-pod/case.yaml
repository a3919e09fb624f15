version: 1
policy: toleration-updates
about: >-
  A source file lacks the two tolerations that the API server gave its pod. The server adds them to
  the update too, unless the file now tolerates those taints in another way.
checks:
  - input: source.yaml
    old: live.yaml
    verdict: pass
    nearMiss: [removed]
  - input: source.yaml
    old: live.yaml
    user: alice
    verdict: deny
    codes: [removed]
  - input: tolerates-all.yaml
    old: live.yaml
    verdict: deny
    codes: [removed]
