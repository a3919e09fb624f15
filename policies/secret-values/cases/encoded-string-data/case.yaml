version: 1
policy: secret-values
about: >-
  A chart encoded a URL and put it under stringData, so the program got base64.
checks:
  - input: bad.yaml
    files: {verdict: warn}
    codes: [encoded-twice]
  - input: good.yaml
    files: {verdict: pass}
    nearMiss: [encoded-twice]
  - input: twice.yaml
    files: {verdict: warn}
    codes: [encoded-twice]
  - input: meant.yaml
    files: {verdict: pass}
    nearMiss: [encoded-twice]
  - input: ca-data.yaml
    files: {verdict: pass}
    nearMiss: [encoded-twice]
