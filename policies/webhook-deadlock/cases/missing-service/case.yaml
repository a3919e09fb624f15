version: 1
policy: webhook-deadlock
about: >-
  Files may just not show a webhook's Service, while an audit knows that it is gone. A URL may
  still lead somewhere.
checks:
  - input: ../own-backend/bad.yaml
    codes: [self-blocking]
    files: {verdict: warn}
    audit: {verdict: warn}
  - input: ../own-backend/url.yaml
    codes: [self-blocking]
    audit: {verdict: warn}
