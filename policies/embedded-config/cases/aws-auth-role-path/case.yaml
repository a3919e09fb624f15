version: 1
policy: embedded-config
about: >-
  The ARN was copied from IAM with its path.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [aws-auth-role-path]
  - input: good.yaml
    verdict: pass
    nearMiss: [aws-auth-role-path]
  - input: both-ways.yaml
    verdict: pass
    nearMiss: [aws-auth-role-path]
  - input: user-path.yaml
    verdict: pass
    nearMiss: [aws-auth-role-path]
