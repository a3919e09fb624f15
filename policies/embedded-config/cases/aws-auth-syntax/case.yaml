version: 1
policy: embedded-config
about: >-
  mapRoles is not valid YAML, so the authenticator drops every role mapping, the nodes' among
  them.
checks:
  - input: bad.yaml
    verdict: deny
    codes: [aws-auth-syntax]
    audit: {verdict: deny}
  - input: good.yaml
    verdict: pass
    nearMiss: [aws-auth-syntax]
  - input: no-dash.yaml
    verdict: deny
    codes: [aws-auth-syntax]
  - input: bare-variable.yaml
    verdict: deny
    codes: [aws-auth-syntax]
  - input: placeholder.yaml
    verdict: deny
    codes: [aws-auth-syntax]
    files: {verdict: pass, codes: []}
  - input: blank.yaml
    verdict: pass
    nearMiss: [aws-auth-syntax]
  - input: json.yaml
    verdict: pass
    nearMiss: [aws-auth-syntax]
  - input: elsewhere.yaml
    verdict: pass
    nearMiss: [aws-auth-syntax]
