version: 1
policy: api-schema
about: >-
  A password was written under a Secret's data as it is.
checks:
  - input: bad.yaml
    files: {verdict: deny}
    codes: [not-base64]
    controlPlane:
      - refused: illegal base64 data
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [not-base64]
    controlPlane:
      - field: {object: Secret/db, path: "data.password", equals: bm90LWEtcmVhbC1vbmU=}
  - input: encrypted.yaml
    files: {verdict: pass}
    nearMiss: [not-base64, unknown-field]
  - input: stand-ins.yaml
    files: {verdict: pass}
    nearMiss: [not-base64]
