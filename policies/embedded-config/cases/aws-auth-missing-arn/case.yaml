version: 1
policy: embedded-config
about: >-
  A dash before username has made two entries of one.
checks:
  - input: bad.yaml
    verdict: warn
    codes: [aws-auth-missing-arn]
  - input: good.yaml
    verdict: pass
    nearMiss: [aws-auth-missing-arn]
  - input: role-among-users.yaml
    verdict: warn
    codes: [aws-auth-missing-arn]
  - input: other-case.yaml
    verdict: pass
    nearMiss: [aws-auth-missing-arn]
  - input: sso.yaml
    verdict: pass
    nearMiss: [aws-auth-missing-arn]
