version: 1
policy: cgroup-driver
about: >-
  Imported files override the main one, and each format has its own plugin name. Only what every
  release reads alike is denied.
checks:
  - input: import-mends.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: pass
    nearMiss: [driver-mismatch]
  - input: import-breaks.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: not-imported.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
  - input: no-format.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: warn
    codes: [driver-mismatch]
  - input: inline-tables.yaml
    settings: {kubernetesVersion: "1.30"}
    verdict: deny
    codes: [driver-mismatch]
  - input: old-plugin-name.yaml
    verdict: warn
    codes: [wrong-plugin]
  - input: new-plugin-name.yaml
    verdict: pass
    nearMiss: [wrong-plugin]
