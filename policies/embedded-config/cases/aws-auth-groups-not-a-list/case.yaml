version: 1
policy: embedded-config
about: >-
  One group was written without a list around it.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [aws-auth-groups-not-a-list]
  - input: good.yaml
    verdict: pass
    nearMiss: [aws-auth-groups-not-a-list]
  - input: placeholder.yaml
    verdict: pass
    nearMiss: [aws-auth-groups-not-a-list]
