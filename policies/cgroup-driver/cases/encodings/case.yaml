version: 1
policy: cgroup-driver
about: >-
  Files are decoded before they are read. One that cannot be is named, and one that does not matter
  is left alone.
checks:
  - input: base64.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: gzip-base64.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: bad-base64.yaml
    verdict: warn
    codes: [not-checked]
  - input: bad-toml.yaml
    verdict: warn
    codes: [not-checked]
  - input: too-large.yaml
    verdict: warn
    codes: [not-checked]
  - input: unrelated.yaml
    verdict: pass
    nearMiss: [driver-mismatch]
