version: 1
policy: kubelet-settings
about: >-
  The operator keeps some fields to itself, whatever their case. Which ones depends on its release.
checks:
  - input: always.yaml
    verdict: deny
    codes: [refused-field]
  - input: blank.yaml
    verdict: pass
    nearMiss: [refused-field]
  - input: kubelet-file.yaml
    verdict: pass
    nearMiss: [refused-field]
  - input: swap.yaml
    verdict: warn
    codes: [refused-field]
  - input: swap.yaml
    settings: {openshiftVersion: "4.20"}
    verdict: pass
    nearMiss: [refused-field]
  - input: swap.yaml
    settings: {openshiftVersion: "4.21"}
    verdict: deny
    codes: [refused-field]
  - input: swap.yaml
    settings: {openshiftVersion: "5.0"}
    verdict: deny
    codes: [refused-field]
  - input: log-level-0.yaml
    verdict: warn
    codes: [refused-field]
  - input: log-level-0.yaml
    settings: {openshiftVersion: "4.21"}
    verdict: deny
    codes: [refused-field]
  - input: log-level-0.yaml
    settings: {openshiftVersion: "4.22"}
    verdict: pass
    nearMiss: [refused-field]
  - input: timeout.yaml
    verdict: pass
    nearMiss: [refused-field]
  - input: timeout.yaml
    settings: {openshiftVersion: "4.10"}
    verdict: deny
    codes: [refused-field]
  - input: auto-sizing.yaml
    verdict: deny
    codes: [refused-field]
  - input: system-cgroup.yaml
    verdict: warn
    codes: [refused-field]
  - input: system-cgroup.yaml
    settings: {openshiftVersion: "4.22"}
    verdict: deny
    codes: [refused-field]
  - input: system-cgroup.yaml
    settings: {openshiftVersion: "4.21"}
    verdict: pass
    nearMiss: [refused-field]
  - input: no-static-pods-on-masters.yaml
    settings: {openshiftVersion: "4.23"}
    verdict: deny
    codes: [refused-field]
  - input: no-static-pods-on-workers.yaml
    settings: {openshiftVersion: "4.23"}
    verdict: pass
    nearMiss: [refused-field]
